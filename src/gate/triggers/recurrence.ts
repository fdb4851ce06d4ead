// Whether a run of a search brought out the failure that it looks for.
import type { Attempt } from '../attempt.js';
import { has } from '../conditions.js';
import { isSameAssertion, isSameError, saysAsMuch, signatureOf } from '../errors.js';
import { experimentsFor, isFull, onChange, type Evidence } from '../evidence.js';
import type { TrialPlan } from '../plan.js';
import { hasRun, type Failure } from '../tests.js';
import type { Rate } from './fisher.js';
import { nameOf, type Target } from './targets.js';

/** A run about a trigger. */
export type Trial = Attempt & { plan: TrialPlan };

/** `unclear`: the run gave no result for it. */
export type Recurrence = 'failed' | 'other-error' | 'passed' | 'unclear';

/** The runs in which the command has really failed. */
function failedRuns(evidence: Evidence): Attempt[] {
  return onChange(evidence).filter(
    (attempt) => !attempt.passed && (isFull(attempt) || attempt.plan.purpose === 'burn-in'),
  );
}

/** It has never really failed, here or in history. */
export function isLatent({ test, failures }: Target, evidence: Evidence): boolean {
  if (!test) return failedRuns(evidence).length === 0;
  return failures.length === 0 && evidence.rules.memory.flakesOf(test.name) === 0;
}

// Enough load breaks any test, so a time-out counts only if the real failure was one.

function isRealError(failure: Failure, { failures }: Target, { rules }: Evidence): boolean {
  const isTimeOut = ({ message }: Failure) => rules.isTimeOut(message);
  const isKnown = rules.memory.knowsErrors(failure.name, [signatureOf(failure.message)]);
  if (failures.length === 0) return isKnown ?? !isTimeOut(failure);
  const isAlike = (real: Failure) =>
    isSameError(real, failure) ||
    (isSameAssertion(real, failure) && isTimeOut(real) === isTimeOut(failure));
  return isKnown === true || failures.some(isAlike);
}

function endsAsItDid(attempt: Attempt, evidence: Evidence): boolean {
  const { isTimeOut } = evidence.rules;
  const real = failedRuns(evidence);
  if (real.length === 0) return attempt.exitCode !== null && !isTimeOut(attempt.log);
  // What a passing run says too is no part of the error.
  const said = `${attempt.log}\n${onChange(evidence).find(({ passed }) => passed)?.log ?? ''}`;
  return real.some(({ exitCode, log, failures }) =>
    failures.length > 0
      ? failures.some((one) => attempt.failures.some((again) => isSameError(one, again)))
      : exitCode === attempt.exitCode &&
        isTimeOut(log) === isTimeOut(attempt.log) &&
        saysAsMuch(said, [log]),
  );
}

export function recurrenceIn(trial: Trial, target: Target, evidence: Evidence): Recurrence {
  const { test } = target;
  const failure = test && trial.run?.failures.get(test.name);
  if (test && !failure) return hasRun(trial.run?.tests.get(test.name)) ? 'passed' : 'unclear';
  if (!test && trial.passed) return 'passed';
  // Two tries fail more often than one, whatever the cause. Only the second can be set against one.
  const failures = failure ? [failure] : trial.failures;
  if (has(trial.plan.under, 'twice') && !failures.some(({ isRepeat }) => isRepeat))
    return 'unclear';
  const isReal = failure ? isRealError(failure, target, evidence) : endsAsItDid(trial, evidence);
  return isReal ? 'failed' : 'other-error';
}

export function rateOf(trials: Trial[], target: Target, evidence: Evidence): Rate {
  const seen = trials.map((trial) => recurrenceIn(trial, target, evidence));
  return {
    failed: seen.filter((one) => one === 'failed').length,
    runs: seen.filter((one) => one !== 'unclear').length,
  };
}

/** A hunt may ask for each of thousands of tests, of runs that are about them all. */
const subjects = new WeakMap<Trial, Set<string | null>>();

export function trialsOf(
  target: Target,
  purpose: TrialPlan['purpose'],
  evidence: Evidence,
): Trial[] {
  return experimentsFor(evidence, purpose).filter((trial) => {
    const about = subjects.get(trial) ?? new Set(trial.plan.about);
    subjects.set(trial, about);
    return about.has(nameOf(target));
  });
}
