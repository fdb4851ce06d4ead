import type { Attempt } from '../attempt.js';
import { isOwnFile, type ChangedFile } from '../comparison.js';
import { isFull, obstacleTo, onChange } from '../evidence.js';
import { withoutIds } from '../identity.js';
import { selecting, type Selection } from '../plan.js';
import { isProse } from '../test-files.js';
import { hasPassed, hasRun, testsIn, type NamedTest, type TestRun } from '../tests.js';
import { followAcross } from './across-shards.js';
import { merged, MORE_RUNNERS, newFilesIn, resultOf, runsOnBase } from './base-runs.js';
import { isIn, lacking, NotChecked, type Passing } from './check.js';
import { isTestThatRan, type FollowedTest } from './follow-tests.js';
import { goneByHistory, type Gone } from './gone-by-history.js';

export interface TestsLost {
  fates: FollowedTest[];
  /** How many more tests history shows to be gone, from files that the change did not touch. */
  unnamed: number;
}

function newlyQuarantined({ situation, run, comparison }: Passing): NamedTest[] {
  const [now, before] = [situation.rules.quarantine, comparison.quarantine];
  if (!before) return [];
  return testsIn(
    run,
    (_, name) => now.covers({ name }, run.tests) && !before.covers({ name }, run.tests),
  );
}

/** The known flakes that the change quarantines, and that have passed with it or not. */
export function quarantinedFlakes(passing: Passing): Record<'sound' | 'unseen', NamedTest[]> {
  const { situation, comparison } = passing;
  const flakes = newlyQuarantined(passing).filter(
    (test) => hasRun(test) && situation.rules.memory.knownFlake(test.name),
  );
  // An entry for a flake must not hide that the change has broken it for good.
  const isSound = ({ name }: NamedTest) =>
    comparison.changes.every(({ path }) => path === comparison.quarantineFile || isProse(path)) ||
    onChange(situation).some(({ run }) => hasPassed(run?.tests.get(name)));
  return { sound: flakes.filter(isSound), unseen: flakes.filter((test) => !isSound(test)) };
}

function atRiskByQuarantine(passing: Passing): NamedTest[] {
  const sound = new Set(quarantinedFlakes(passing).sound.map(({ name }) => name));
  return newlyQuarantined(passing).filter(({ name }) => !sound.has(name));
}

/** The changed test files, and those of newly quarantined tests whose titles may differ on the base. */
function filesToSearch(passing: Passing): Set<string> {
  const { files, comparison } = passing;
  const varying = atRiskByQuarantine(passing).filter(({ title }) => withoutIds(title) !== title);
  return new Set([
    ...files.holding,
    ...files.alike,
    ...varying.map(comparison.fileOf).filter((file) => file !== undefined),
  ]);
}

/** The base's tests that the change can have lost, unless `mayTouchAny`. */
export function testsAtRisk(passing: Passing): Selection {
  const { run, comparison } = passing;
  const isNew = newFilesIn(passing);
  const files = new Set(
    [...filesToSearch(passing)].filter((path) => !isNew.has(path) && isOwnFile(comparison, path)),
  );
  const isInFiles = isIn(files, comparison);
  // The base's files may put them in another shard, and only a test's name reaches it there.
  const skipped = comparison.sharded
    ? testsIn(run, (test) => !hasRun(test) && isInFiles(test))
    : [];
  return selecting([...atRiskByQuarantine(passing), ...skipped], { files: [...files] });
}

/** A `.only`, a fixture, a base class or a `TestMain` can silence files that the change never touched. */
export function mayTouchAny({ run, files, comparison }: Passing): boolean {
  const isHelper = ({ path, kind }: ChangedFile) => kind !== 'deleted' && files.helpers.has(path);
  return (
    run.focused ||
    files.support.size > 0 ||
    // Code that is named like a helper may be one too.
    comparison.code.length > 0 ||
    (!comparison.sharded && comparison.changes.some(isHelper))
  );
}

/** Whether the runner's settings or the scripts may now leave tests out, and history cannot tell. */
export function mayBeNarrowed({ situation, comparison }: Passing): boolean {
  const { filters, commit, shard, sharded, leavesTestsOut } = comparison;
  const isWhole = !shard && !sharded && !leavesTestsOut;
  const isCounted = situation.rules.memory.base?.commit === commit && isWhole;
  return filters.length > 0 && !isCounted;
}

/** All that a whole run on the base is known to hold. */
function everyKnown(passing: Passing): Selection {
  const { run, comparison } = passing;
  const { tests, files } = testsAtRisk(passing);
  const here = testsIn(run, () => true).flatMap((test) => comparison.fileOf(test) ?? []);
  const isNew = newFilesIn(passing);
  return selecting(tests, {
    files: [...new Set([...files, ...here.filter((file) => !isNew.has(file))])],
  });
}

/** What a run on the base did not get to. What failed there may have kept it from running. */
export function notReached(attempt: Attempt, passing: Passing): Selection | undefined {
  const [run, { tests: planned }] = [resultOf(attempt, passing), attempt.plan];
  if (run.complete && attempt.exitCode === 0) return undefined;
  const selection = planned === 'all' ? everyKnown(passing) : planned;
  const { fileOf } = passing.comparison;
  const reached = new Set([...run.tests.values()].map(fileOf));
  const files = selection.files.filter((file) => !reached.has(file));
  const tests = selection.tests.filter((test) => !reached.has(fileOf(test)));
  const left = files.length + tests.length;
  if (left === 0) return undefined;
  if (planned === 'all' ? reached.size === 0 : left === planned.files.length + planned.tests.length)
    throw new NotChecked('the command failed on the base before it reached the changed tests');
  return selecting(tests, { files });
}

/** The runs on the base so far, as one, and what history has to add to them. */
export function baseSoFar(passing: Passing): { before: TestRun | undefined; gone: Gone } {
  const { situation, run: now, comparison, files } = passing;
  const attempts = runsOnBase(passing);
  for (const attempt of attempts) notReached(attempt, passing);
  const runs = attempts.map((attempt) => resultOf(attempt, passing));
  const last = runs.at(-1);
  const before = last && merged(last, runs);
  return {
    before,
    gone: goneByHistory(situation.rules.memory.base, now, before, comparison, files),
  };
}

function follow(
  before: TestRun,
  searched: (file: string) => boolean,
  passing: Passing,
): FollowedTest[] {
  const { run: now } = passing;
  const excused = new Set(atRiskByQuarantine(passing).map(({ name }) => name));
  const fates = followAcross(before, searched, passing).map((fate) =>
    excused.has(String(fate.now)) ? { ...fate, fate: 'quarantined' as const } : fate,
  );
  const names = [...excused].filter(
    (name) => isTestThatRan(before.tests.get(name)) && hasRun(now.tests.get(name)),
  );
  return [...fates, ...names.map((name) => ({ name, fate: 'quarantined' as const, now: null }))];
}

function lostOnBase(passing: Passing): TestsLost {
  const { situation, run: now, comparison } = passing;
  const { before, gone } = baseSoFar(passing);
  // What history has counted is lost, even if no run could name it.
  if (obstacleTo(situation, 'tests-lost') && !(gone.isCertain && gone.unnamed > 0))
    throw lacking('tests-lost', passing);
  const files = filesToSearch(passing);
  const whole = runsOnBase(passing).find(isFull);
  if (!whole || !before) {
    const skipped = gone.skipped.map((name) => ({ name, fate: 'skipped' as const, now: null }));
    const followed = before ? follow(before, (file) => files.has(file), passing) : [];
    return { fates: [...followed, ...skipped], unnamed: gone.unnamed };
  }

  // An untouched file that did not run at all may be in another shard, or in a task's cache.
  const isPartial = !now.focused && (comparison.sharded || comparison.leavesTestsOut);
  const ran = new Set([...now.tests.values()].map(comparison.fileOf));
  const searched = (file: string) => !isPartial || files.has(file) || ran.has(file);
  const fates = follow(before, searched, passing);
  // History may know of tests that even this run did not get to.
  if (whole.stopped && comparison.scripts.length > 0 && gone.unnamed > 0)
    throw new NotChecked(MORE_RUNNERS);
  return { fates, unnamed: gone.isCertain && !mayTouchAny(passing) ? gone.unnamed : 0 };
}

/** The tests that ran on the base and that the change deletes, skips or quarantines. */
export function testsLostOf(passing: Passing): TestsLost {
  const { fates, unnamed } = lostOnBase(passing);
  const flakes = quarantinedFlakes(passing).sound.map(({ name }): FollowedTest => {
    return { name, fate: 'quarantined-flake', now: null };
  });
  return { fates: [...fates, ...flakes], unnamed };
}
