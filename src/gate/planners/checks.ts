import { NotChecked, type Passing } from '../checks/check.js';
import { checksAskedFor } from '../checks/checks.js';
import type { Planner } from '../evidence.js';
import { Obstacle } from '../plan.js';
import type { CheckName } from '../vocabulary.js';
import { burnIn } from './burn-in.js';
import { control } from './control.js';
import { proveTestsFirst } from './tests-first.js';
import { findLostTests } from './tests-lost.js';
import { findRewrittenTests } from './tests-rewritten.js';

const PLANNERS: Record<CheckName, (passing: Passing) => Planner> = {
  'on-tests-lost': findLostTests,
  'on-tests-rewritten': findRewrittenTests,
  'tests-first': proveTestsFirst,
  'burn-in': burnIn,
};

function* asFarAsItGoes(planner: Planner): Planner {
  try {
    yield* planner;
  } catch (error) {
    if (!(error instanceof NotChecked || error instanceof Obstacle)) throw error;
  }
}

/** The experiments of the checks. One that cannot be made ends early, and holds up no other. */
export function* checkTests(passing: Passing): Planner {
  for (const [check] of checksAskedFor(passing.situation.rules)) {
    yield* asFarAsItGoes(PLANNERS[check](passing));
    yield* asFarAsItGoes(control(check, passing));
  }
}
