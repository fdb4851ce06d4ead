// A test that has left one of the gate's shards may have gone to another.
import { isOwnFile } from '../comparison.js';
import { experimentsFor } from '../evidence.js';
import { testsIn, type TestRun } from '../tests.js';
import { isChange } from '../tree.js';
import { merged, newFilesIn, resultOf } from './base-runs.js';
import type { Passing } from './check.js';
import { followTests, isTestThatRan, type FollowedTest } from './follow-tests.js';

/** Where a test has gone from this shard: the other shards' changed test files, on each side. */
export function filesElsewhere(
  before: TestRun | undefined,
  passing: Passing,
): Record<'onBase' | 'here', string[]> {
  const { run, comparison, files } = passing;
  const hasGone =
    before && testsIn(before, (test, name) => isTestThatRan(test) && !run.tests.has(name));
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
export function followAcross(
  before: TestRun,
  searched: (file: string) => boolean,
  passing: Passing,
): FollowedTest[] {
  const { situation, run, comparison } = passing;
  const wide = experimentsFor(situation, 'tests-lost').filter(({ plan }) => plan.shard === 'every');
  const onBase = wide
    .filter(({ plan }) => !isChange(plan.tree))
    .map((one) => resultOf(one, passing));
  const here = wide.filter(({ plan }) => isChange(plan.tree)).flatMap((one) => one.run ?? []);
  const runs = { before: merged(before, [before, ...onBase]), now: merged(run, [...here, run]) };
  const ran = testsIn(
    runs.before,
    (test) => isTestThatRan(test) && searched(String(comparison.fileOf(test))),
  );
  return followTests(ran, runs, comparison, searched).filter(({ name }) => before.tests.has(name));
}
