import type { Passing } from '../checks/check.js';
import { rewrittenSoFar } from '../checks/tests-rewritten.js';
import type { Planner } from '../evidence.js';
import { comparing } from '../plan.js';

/** Runs the base's tests on the change's code, and those that fail there on the base and again. */
export function* findRewrittenTests(passing: Passing): Planner {
  for (;;) {
    const { lacks } = rewrittenSoFar(passing);
    if (!lacks) return;
    yield comparing('tests-rewritten', lacks.tests, lacks.tree);
  }
}
