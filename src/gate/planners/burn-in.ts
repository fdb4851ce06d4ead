import { repeatsOf, testsToBurnIn } from '../checks/burn-in.js';
import { testsOfFiles, type Passing } from '../checks/check.js';
import type { Planner } from '../evidence.js';
import { objectionTo } from '../flake-policy.js';
import { AS_A_RERUN, comparing } from '../plan.js';

/** Repeats the tests of the changed test files until one of them changes its mind. */
export function* burnIn(passing: Passing): Planner {
  const { situation, files } = passing;
  const known = testsToBurnIn(passing);
  if (known.length === 0) return;
  const tests = testsOfFiles(situation, [...files.holding], known);
  const { rules } = situation;
  for (let count = 0; count < rules.burnIn; count++) {
    yield { ...comparing('burn-in', tests), ...AS_A_RERUN };
    const { flaky, crashed } = repeatsOf(passing);
    // Past a flake that is forgiven for being known, there may be one that is not.
    const isForgiven =
      rules.onFlaky === 'allow-known' && !objectionTo({ isNamed: true, tests: flaky }, rules);
    if (crashed || (flaky.length > 0 && !isForgiven)) return;
  }
}
