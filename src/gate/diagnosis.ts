import { isFullPass, type Attempt } from './attempt.js';
import { byConditions } from './alike.js';
import { isSameAssertion, isSameError } from './errors.js';
import type { Failure, Outcome } from './tests.js';
import type { Diagnosis } from './vocabulary.js';

export type Result = Outcome | 'absent';

/** What one attempt shows of something that has failed. */
export function resultIn(attempt: Attempt, { name, kind }: Failure): Result {
  const outcome = attempt.run?.tests.get(name)?.outcome;
  // A load error or hook is listed only when it fails, so a passing attempt is its pass.
  if (kind === 'outside' && !outcome) {
    const passed = isFullPass(attempt) || (attempt.passed && attempt.plan.purpose !== 'rerun');
    return passed ? 'passed' : 'absent';
  }
  // A filter lists what it left out as skipped.
  const leftOut = outcome === 'skipped' && attempt.plan.tests !== 'all';
  return leftOut ? 'absent' : (outcome ?? 'absent');
}

/** Runs in the private copy count once it has given this test what the checkout gave it. */
function trusted(failure: Failure, attempts: Attempt[]): Attempt[] {
  const inCheckout = attempts.filter(({ inCopy }) => !inCopy);
  const errors = inCheckout.flatMap(({ run }) => run?.failures.get(failure.name) ?? []);
  const agrees = (attempt: Attempt) => {
    if (errors.length === 0) return resultIn(attempt, failure) !== 'failed';
    const again = attempt.run?.failures.get(failure.name);
    return again && errors.some((one) => isSameError(one, again) || isSameAssertion(one, again));
  };
  return attempts.some((attempt) => attempt.inCopy && agrees(attempt)) ? attempts : inCheckout;
}

/**
 * What these attempts on the change's files make of a failure. Undefined if it is none of the
 * test's own: it passes in the suite, and fails only without the tests that set it up.
 */
export function diagnose(
  failure: Failure,
  everywhere: Attempt[],
  isKnownFlake: boolean,
): Diagnosis | undefined {
  const attempts = trusted(failure, everywhere);
  const all = byConditions(attempts).map((runs) => runs.map((run) => resultIn(run, failure)));
  const disagree = (results: Result[]) =>
    results.includes('flaky') || (results.includes('failed') && results.includes('passed'));
  if (all.some(disagree)) return 'flaky';

  const inFull = attempts
    .filter(({ plan }) => plan.tests === 'all')
    .map((attempt) => resultIn(attempt, failure));
  if (inFull.includes('passed')) return undefined;
  if (failure.kind === 'outside' || !all.some((results) => results.includes('passed'))) {
    return 'broken';
  }
  const fullFailures = inFull.filter((result) => result === 'failed').length;
  return fullFailures > 1 && !isKnownFlake ? 'order-dependent' : 'passes-alone';
}
