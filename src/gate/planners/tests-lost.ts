import { allPaths, type ChangedFile } from '../comparison.js';
import type { Planner } from '../evidence.js';
import { fatesOf, type TestFate } from '../fates.js';
import { goneByHistory } from '../gone-by-history.js';
import { selecting } from '../plan.js';
import { failuresIn, hasPassed, hasRun, testsIn, type NamedTest, type TestRun } from '../tests.js';
import { NotChecked, requireSwapSeen, type Passing } from './check.js';

export interface TestsLost {
  fates: TestFate[];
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

/** Runs these files and tests on the base, or all tests with no `files`. */
function* runBase(passing: Passing, files?: string[], tests: NamedTest[] = []): Planner<TestRun> {
  const { situation, comparison } = passing;
  const selection = files && selecting(tests, { files });
  const narrowed = selection && !situation.whyNot(selection) ? selection : 'all';
  const attempt = yield { purpose: 'tests-lost', tests: narrowed, fromBase: allPaths(comparison) };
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
  const isGone = ({ path, kind }: ChangedFile) =>
    kind === 'deleted' && passing.files.alike.has(path) && !reached.has(path);
  if (stopped && comparison.scripts.length > 0 && comparison.changes.some(isGone))
    throw new NotChecked(MORE_RUNNERS);
  if (narrowed === 'all' || (run.complete && exitCode === 0)) return run;

  // What failed there had no passing test to lose, but it may have kept the others from running.
  const otherFiles = narrowed.files.filter((file) => !reached.has(file));
  const otherTests = tests.filter((test) => !reached.has(comparison.fileOf(test)));
  const left = otherFiles.length + otherTests.length;
  if (left === narrowed.files.length + tests.length) {
    throw new NotChecked('the command failed on the base before it reached the changed tests');
  }
  if (left === 0) return run;
  const rest = yield* runBase(passing, otherFiles, otherTests);
  return { ...rest, tests: new Map([...run.tests, ...rest.tests]) };
}

/** Finds the tests that passed on the base and that the change deletes, skips or quarantines. */
export function* findLostTests(passing: Passing): Planner<TestsLost> {
  const { situation, run: now, comparison, files } = passing;
  const isTestFile = (path: string) => files.holding.has(path) || files.alike.has(path);
  const onBase = comparison.changes
    .filter(({ path, kind }) => kind !== 'added' && isTestFile(path))
    .map(({ path }) => path);
  const quarantined = newlyQuarantined(passing);
  const excused = new Set(quarantined.map(({ name }) => name));

  const follow = (before: TestRun, searched: (file: string) => boolean): TestFate[] => {
    const passed = testsIn(
      before,
      (test) => hasPassed(test) && searched(String(comparison.fileOf(test))),
    );
    const fates = fatesOf(passed, { before, now }, comparison, searched).map((fate) =>
      excused.has(String(fate.now)) && fate.fate === 'moved'
        ? { ...fate, fate: 'quarantined' as const }
        : fate,
    );
    const names = [...excused].filter(
      (name) => hasPassed(before.tests.get(name)) && hasRun(now.tests.get(name)),
    );
    return [...fates, ...names.map((name) => ({ name, fate: 'quarantined' as const, now: null }))];
  };
  function* followAll(): Planner<TestsLost> {
    // An untouched file that did not run at all may be in another shard, or in a task's cache.
    const isPartial = !now.focused && (comparison.sharded || comparison.leavesTestsOut);
    const ran = new Set([...now.tests.values()].map(comparison.fileOf));
    const searched = (file: string) => !isPartial || isTestFile(file) || ran.has(file);
    return { fates: follow(yield* runBase(passing), searched), unnamed: 0 };
  }

  // A `.only`, a fixture or a base class can silence files that the change never touched.
  if (now.focused || files.support.size > 0) return yield* followAll();
  const hasWork = onBase.length + quarantined.length > 0;
  const before = hasWork ? yield* runBase(passing, onBase, quarantined) : undefined;
  const gone = goneByHistory(situation.rules.memory.base, now, before, comparison, files);
  if (!gone.isCertain) {
    const found = yield* followAll();
    const isCutShort = situation.attempts.at(-1)?.stopped && comparison.scripts.length > 0;
    if (isCutShort && gone.unnamed > found.fates.length) throw new NotChecked(MORE_RUNNERS);
    return found;
  }
  const skipped = gone.skipped.map((name) => ({ name, fate: 'skipped' as const, now: null }));
  return {
    fates: [...(before ? follow(before, isTestFile) : []), ...skipped],
    unnamed: gone.unnamed,
  };
}
