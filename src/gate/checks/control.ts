// A failure in the private copy counts only if the change's own files pass there, as in the checkout.
import type { Attempt } from '../attempt.js';
import { obstacleTo } from '../evidence.js';
import { hasPassed, testsIn, type NamedTest } from '../tests.js';
import { isChange } from '../tree.js';
import type { CheckName, Experiment } from '../vocabulary.js';
import { NotChecked, type Passing } from './check.js';

const READS: Record<CheckName, Experiment[]> = {
  'on-tests-lost': ['tests-lost'],
  'on-tests-rewritten': ['tests-lost', 'tests-rewritten'],
  'tests-first': ['tests-first'],
  'burn-in': ['burn-in'],
};

const DIFFERS =
  "the change's own tests do not pass in the gate's private copy as they do in the checkout. They may need its path, or files beside it";

/** A filter by name lists what it left out as skipped. */
function missed({ plan: { tests }, run }: Attempt, name: string): boolean {
  const outcome = run?.tests.get(name)?.outcome;
  return outcome === 'failed' || (outcome === 'skipped' && (tests === 'all' || !tests.tests[0]));
}

/**
 * The tests that passed in the checkout, did not in one of this check's runs, and never have in the
 * copy. None if a run failed in another way and nothing has passed there. Undefined if all is well.
 */
export function inDoubt(check: CheckName, { situation, run }: Passing): NamedTest[] | undefined {
  const inCopy = situation.attempts.filter((attempt) => attempt.inCopy);
  const runs = inCopy.filter(({ plan }) => READS[check].some((one) => one === plan.purpose));
  const own = inCopy.filter(({ plan }) => isChange(plan.tree));
  const passesThere = (name: string) => own.some((one) => hasPassed(one.run?.tests.get(name)));
  const tests = testsIn(
    run,
    (test, name) => hasPassed(test) && runs.some((one) => missed(one, name)) && !passesThere(name),
  );
  const isShown =
    runs.every(({ passed }) => passed) ||
    own.some(({ passed }) => passed) ||
    [...run.tests.keys()].some(passesThere) ||
    // Behind an agent, every test may have failed in the checkout too.
    (run.failures.size > 0 && testsIn(run, hasPassed).length === 0);
  return tests.length === 0 && isShown ? undefined : tests;
}

export function requireControl(check: CheckName, passing: Passing): void {
  if (inDoubt(check, passing))
    throw new NotChecked(obstacleTo(passing.situation, 'control')?.message ?? DIFFERS);
}
