import { NOT_FOUND_CODES } from '../gate/vocabulary.js';
import type { Conclusion, GateResult, Next, Reason, Verdict } from './schema.js';

/** Reasons that the change's author can mend in the code. Any other is about the set-up. */
const AUTHORS_TO_FIX: readonly (Reason | null)[] = [
  null,
  'REPORT_SHOWS_FAILURES',
  'ORDER_DEPENDENT',
  'TESTS_LOST',
  'TESTS_REWRITTEN',
  'UNPROVEN',
];
const ALWAYS_FAIL: readonly (Reason | null)[] = ['CANCELLED', 'INVALID_INPUT', 'INTERNAL_ERROR'];

/** Whether the run failed because the shell did not find a program. */
export function isNotFound({ status, passed, reason, exitCode, tests }: Conclusion): boolean {
  const isPlainFailure = status === 'RED' && !passed && reason === null && !tests?.failed;
  return isPlainFailure && NOT_FOUND_CODES.includes(exitCode ?? 0);
}

export function nextStep(conclusion: Conclusion): Next {
  const { status, passed, reason } = conclusion;
  if (passed) return 'ADVANCE';
  if (!AUTHORS_TO_FIX.includes(reason) || isNotFound(conclusion)) return 'ESCALATE';
  return status === 'QUALITY' ? 'RUN_QUALITY_CHECKS' : 'RETRY';
}

export function failsStep(result: Verdict & Pick<GateResult, 'mode'>, enforce: boolean): boolean {
  if (ALWAYS_FAIL.includes(result.reason)) return true;
  // Event mode only reports: what it saw fail is no failure of its own.
  const blocked = result.mode === 'event' ? result.reason !== null : !result.passed;
  return blocked && enforce;
}

/** The gate's own verdict in the words of a check run. */
export function conclusionOf(
  result: Verdict & Pick<GateResult, 'timedOut'>,
): 'success' | 'failure' | 'timed_out' | 'cancelled' {
  if (result.passed) return 'success';
  if (result.reason === 'CANCELLED') return 'cancelled';
  const timedOut =
    result.reason === 'TOTAL_TIMEOUT' ||
    result.reason === 'WAIT_TIMEOUT' ||
    (result.timedOut && result.reason === 'PROCESS_KILLED');
  return timedOut ? 'timed_out' : 'failure';
}
