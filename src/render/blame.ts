import type { Finding, GateResult } from '../result/schema.js';
import { experimentsAnswer, type Answer } from './explanation.js';
import { spelled } from './flags.js';
import { blamed, blocking, diagnosed, namesOf } from './parts.js';
import { counted, listed } from '../text.js';

const SETTLE = '`diagnose: 5m` would find out.';

const theTests = (tests: Finding[]) => listed(namesOf(tests), 3);
const isOrAre = (items: unknown[]) => (items.length === 1 ? 'is' : 'are');

function flakeAnswer(result: GateResult): string {
  const { objection } = result;
  const findings = blamed(result);
  const alone = diagnosed(result, 'passes-alone').filter(({ flakes }) => !flakes);
  if (objection === 'not-shown-passing')
    return 'The gate cannot tell, since no rerun showed a failed test passing.';
  const { flaky = [], crashed } = result.checks?.burnIn ?? {};
  if (!result.passed && (crashed || flaky.length > 0) && !findings.some(({ flakes }) => flakes)) {
    return 'Probably. The flake is in a test file that it adds or edits.';
  }
  if (alone.length > 0) {
    return `The gate cannot tell. ${theTests(alone)} may be flaky, or may fail only after another test. ${spelled(result, SETTLE)}`;
  }
  if (findings.length > 0 && findings.every(({ flakes }) => flakes)) {
    const changed = findings.filter(({ knownError }) => knownError === false);
    if (changed.length > 0) {
      return `It may be. ${theTests(changed)} flaked before it, but never with this error.`;
    }
    if (objection === 'unnamed-failure') {
      return 'It may be. These tests were flaky before it, but they do not account for all that went wrong.';
    }
    return findings.every(({ knownError }) => knownError)
      ? 'No. These tests flaked with the same error before it.'
      : 'Probably not. These tests were flaky before it.';
  }
  const fresh = findings.filter(({ label, outcome }) => label === 'new' && outcome === 'flaky');
  return fresh.length > 0
    ? `It may be. History has never seen ${theTests(fresh)} flake.`
    : 'Not necessarily. The same code both failed and passed, so the flake may be older.';
}

export function isFailingOnBase(result: GateResult): boolean {
  const failed = blamed(result, 'failed');
  return failed.length > 0 && failed.every(({ label }) => label === 'failing-on-base');
}

function failureAnswer(result: GateResult): string {
  const { reason, attempts, mode } = result;
  const fresh = blamed(result, 'failed').filter(({ label }) => label === 'new');
  const known = fresh.filter(({ flakes }) => flakes);
  if (fresh.length > known.length) {
    return `Very likely. ${counted(fresh.length, 'failing test')} did not fail in the base branch's latest run.`;
  }
  if (known.length > 0) {
    return `It may be. ${theTests(known)} ${isOrAre(known)} known to flake, but never passed here. ${spelled(result, SETTLE)}`;
  }
  if (isFailingOnBase(result))
    return "Probably not. The same tests failed in the base branch's latest run.";
  if (mode === 'aggregate') return 'Probably, unless the same fail on the base branch.';
  if (reason === 'ORDER_DEPENDENT') {
    return `Only if it added, moved or changed a test that runs earlier, or code that one uses. ${spelled(result, SETTLE)}`;
  }
  return attempts.length > 1
    ? spelled(
        result,
        `Probably, unless the base fails too. No attempt of the whole command passed. ${SETTLE}`,
      )
    : 'Probably, though one attempt cannot rule out a flake.';
}

const LEG_ANSWERS = {
  CHANGE: 'Yes. What fails here does not fail on the base, in',
  UNKNOWN: 'The experiments could not tell in',
  BASE: 'No. The same fails on the base, in',
  FLAKE: 'Not necessarily. The failures are flaky in',
};

function guess(result: GateResult): string | undefined {
  const { status, reason, passed, cause, mode } = result;
  if (status === 'FAILED_FLAKY_TEST') return flakeAnswer(result);
  if (passed || mode === 'event') return undefined;
  if (mode === 'aggregate' && cause) {
    const legs = blocking(result).filter((member) => (member.cause ?? 'UNKNOWN') === cause);
    return `${LEG_ANSWERS[cause]} ${listed(namesOf(legs))}.`;
  }
  if (reason === 'INVALID_INPUT') return "Only if it touched the gate's inputs.";
  if (reason === 'TESTS_LOST' || reason === 'UNPROVEN') return undefined;
  if (result.next === 'ESCALATE') return 'The gate cannot tell, so a person should look.';
  if (status === 'QUALITY') return 'Probably, if the findings are in files that it touched.';
  return failureAnswer(result);
}

/** The answer to "is it my change?", where the gate has blocked or seen a flake. */
export function answerOf(result: GateResult): Answer | undefined {
  const found = experimentsAnswer(result);
  const detail = guess(result);
  // No experiment is run on a flake, and history may know more of it.
  const isBetter = found && (result.status !== 'FAILED_FLAKY_TEST' || result.cause !== 'FLAKE');
  if (isBetter) return found;
  return detail === undefined ? undefined : { lead: 'Is it your change?', detail };
}
