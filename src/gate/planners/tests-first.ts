import type { Passing } from '../checks/check.js';
import { failuresWithout, proofFor } from '../checks/tests-first.js';
import type { Planner } from '../evidence.js';
import { comparing, Obstacle } from '../plan.js';
import type { Failure } from '../tests.js';
import { BASE } from '../tree.js';

/** Runs the changed test files on the base's other files, and then what that is to be set against. */
export function* proveTestsFirst(passing: Passing): Planner {
  const proof = proofFor(passing);
  if (typeof proof === 'string') return;
  const { tests, tree } = proof;
  let failures: Failure[] | undefined;
  try {
    failures = failuresWithout(yield comparing('tests-first', tests, tree), proof);
  } catch (error) {
    if (!(error instanceof Obstacle) || error.kind !== 'NO_BUILD') throw error;
  }
  if (!failures) yield comparing('tests-first', tests, BASE);
  // A second run here also shows which titles vary.
  else if (failures.some(({ name }) => tests !== 'all' || !passing.run.tests.has(name)))
    yield comparing('tests-first', tests);
}
