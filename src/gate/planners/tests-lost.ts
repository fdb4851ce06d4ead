import type { Passing } from '../checks/check.js';
import { baseSoFar, mayTouchAny, notReached, testsAtRisk } from '../checks/tests-lost.js';
import { allPaths } from '../comparison.js';
import type { Planner } from '../evidence.js';
import type { Selection } from '../plan.js';

/** Runs the base's version of the changed test files, or all of its tests where that cannot tell. */
export function* findLostTests(passing: Passing): Planner {
  const plan = { purpose: 'tests-lost', fromBase: allPaths(passing.comparison) } as const;
  const changed = testsAtRisk(passing);
  let tests: Selection | undefined =
    changed.tests.length + changed.files.length > 0 ? changed : undefined;
  while (tests && !mayTouchAny(passing) && !passing.situation.whyNot(tests)) {
    tests = notReached(yield { ...plan, tests }, passing);
  }
  if (tests || mayTouchAny(passing) || !baseSoFar(passing).gone.isCertain)
    yield { ...plan, tests: 'all' };
}
