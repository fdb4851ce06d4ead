import type { Passing } from '../checks/check.js';
import { failuresWithout, proofFor } from '../checks/tests-first.js';
import { allPaths } from '../comparison.js';
import type { Planner } from '../evidence.js';
import { Obstacle } from '../plan.js';
import type { Failure } from '../tests.js';

/** Runs the changed test files on the base's other files, and then what that is to be set against. */
export function* proveTestsFirst(passing: Passing): Planner {
  const proof = proofFor(passing);
  if (typeof proof === 'string') return;
  const { tests, fromBase } = proof;
  let failures: Failure[] | undefined;
  try {
    failures = failuresWithout(yield { purpose: 'tests-first', tests, fromBase }, proof);
  } catch (error) {
    if (!(error instanceof Obstacle) || error.kind !== 'NO_BUILD') throw error;
  }
  if (!failures) yield { purpose: 'tests-first', tests, fromBase: allPaths(passing.comparison) };
  // A second run here also shows which titles vary.
  else if (failures.some(({ name }) => tests !== 'all' || !passing.run.tests.has(name)))
    yield { purpose: 'tests-first', tests };
}
