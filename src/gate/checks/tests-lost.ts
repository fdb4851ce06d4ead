import type { Attempt } from '../attempt.js';
import { isOwnFile, type ChangedFile } from '../comparison.js';
import { experimentsFor, isFull, obstacleTo, onChange } from '../evidence.js';
import { withoutIds } from '../identity.js';
import { selecting, type Selection } from '../plan.js';
import { isProse } from '../test-files.js';
import { failuresIn, hasPassed, hasRun, testsIn, type NamedTest, type TestRun } from '../tests.js';
import { isIn, lacking, NotChecked, requireSwapSeen, type Passing } from './check.js';
import { followTests, type FollowedTest } from './follow-tests.js';
import { goneByHistory, type Gone } from './gone-by-history.js';

export interface TestsLost {
  fates: FollowedTest[];
  /** How many more tests history shows to be gone, from files that the change did not touch. */
  unnamed: number;
}

const MORE_RUNNERS =
  "a run on the base stops at the change's last test runner, and the change edits scripts that may have started more, for tests that are now gone";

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

function newFilesIn({ comparison: { changes, untracked } }: Passing): Set<string> {
  return new Set([
    ...changes.flatMap(({ path, kind }) => (kind === 'added' ? path : [])),
    ...untracked,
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

const runsOnBase = ({ situation }: Passing) =>
  experimentsFor(situation, 'tests-lost').filter(({ plan }) => plan.fromBase && !plan.everyShard);

const merged = (first: TestRun, runs: TestRun[]): TestRun => ({
  ...first,
  tests: new Map(runs.flatMap(({ tests }) => [...tests])),
});

/** The tests of a run on the base. Refuses one that may have left some out. */
function resultOf(attempt: Attempt, passing: Passing): TestRun {
  const { comparison } = passing;
  const { run, exitCode, stopped } = attempt;
  requireSwapSeen(attempt);
  if (!run || exitCode === null) throw new NotChecked('the tests gave no result on the base');
  const unloaded = failuresIn(run).filter(({ kind }) => kind === 'outside');
  if (unloaded.length > 0 && comparison.staleDependencies.length > 0) {
    throw new NotChecked(
      "the base's tests do not load with the change's dependencies. Set `build-command`",
    );
  }
  if (!run.complete && run.failures.size === 0)
    throw new NotChecked('the tests broke off on the base');
  const reached = new Set([...run.tests.values()].map(comparison.fileOf));
  const { alike, product } = passing.files;
  const isGone = ({ path, kind }: ChangedFile) =>
    kind === 'deleted' && alike.has(path) && !product.includes(path) && !reached.has(path);
  if (stopped && comparison.scripts.length > 0 && comparison.changes.some(isGone))
    throw new NotChecked(MORE_RUNNERS);
  return run;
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

/** Where a test has gone from this shard: the other shards' changed test files, on each side. */
export function filesElsewhere(passing: Passing): Record<'onBase' | 'here', string[]> {
  const { run, comparison, files } = passing;
  const { before } = baseSoFar(passing);
  const hasGone =
    before && testsIn(before, (test, name) => hasPassed(test) && !run.tests.has(name));
  const others = hasGone?.length
    ? [...files.holding, ...files.alike].filter(
        (path) => !isOwnFile(comparison, path) || comparison.shard?.elsewhere.includes(path),
      )
    : [];
  const isNew = newFilesIn(passing);
  return {
    onBase: others.filter((path) => !isNew.has(path)),
    here: others.filter((path) => files.holding.has(path)),
  };
}

/** As `followTests`, for the tests of `before`. One that has left this shard may be in another. */
function followAcross(
  before: TestRun,
  searched: (file: string) => boolean,
  passing: Passing,
): FollowedTest[] {
  const { situation, run, comparison } = passing;
  const wide = experimentsFor(situation, 'tests-lost').filter(({ plan }) => plan.everyShard);
  const onBase = wide.filter(({ plan }) => plan.fromBase).map((one) => resultOf(one, passing));
  const here = wide.filter(({ plan }) => !plan.fromBase).flatMap((one) => one.run ?? []);
  const runs = { before: merged(before, [before, ...onBase]), now: merged(run, [...here, run]) };
  const passed = testsIn(
    runs.before,
    (test) => hasPassed(test) && searched(String(comparison.fileOf(test))),
  );
  // Every shard must give a new test to the same old one.
  if (wide.length > 0) passed.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return followTests(passed, runs, comparison, searched).filter(({ name }) =>
    before.tests.has(name),
  );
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
    (name) => hasPassed(before.tests.get(name)) && hasRun(now.tests.get(name)),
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

/** The tests that passed on the base and that the change deletes, skips or quarantines. */
export function testsLostOf(passing: Passing): TestsLost {
  const { fates, unnamed } = lostOnBase(passing);
  const flakes = quarantinedFlakes(passing).sound.map(({ name }): FollowedTest => {
    return { name, fate: 'quarantined-flake', now: null };
  });
  return { fates: [...fates, ...flakes], unnamed };
}
