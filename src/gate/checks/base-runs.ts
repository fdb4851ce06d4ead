// The runs that `on-tests-lost` makes on the base.
import type { Attempt } from '../attempt.js';
import type { ChangedFile } from '../comparison.js';
import { experimentsFor } from '../evidence.js';
import { failuresIn, type TestRun } from '../tests.js';
import { NotChecked, requireSwapSeen, type Passing } from './check.js';

export const MORE_RUNNERS =
  "a run on the base stops at the change's last test runner, and the change edits scripts that may have started more, for tests that are now gone";

export function newFilesIn({ comparison: { changes, untracked } }: Passing): Set<string> {
  return new Set([
    ...changes.flatMap(({ path, kind }) => (kind === 'added' ? path : [])),
    ...untracked,
  ]);
}

export const runsOnBase = ({ situation }: Passing) =>
  experimentsFor(situation, 'tests-lost').filter(
    ({ plan }) => plan.tree.kind === 'base' && plan.shard !== 'every',
  );

export const merged = (first: TestRun, runs: TestRun[]): TestRun => ({
  ...first,
  tests: new Map(runs.flatMap(({ tests }) => [...tests])),
});

/** The tests of a run on the base. Refuses one that may have left some out. */
export function resultOf(attempt: Attempt, passing: Passing): TestRun {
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
