// Whether a run of a search brought out the failure that it looks for.
import type { Attempt } from '../attempt.js';
import { addedMs, has, repeated } from '../conditions.js';
import { isSameAssertion, isSameError, saysAsMuch, signatureOf } from '../errors.js';
import { experimentsFor, isFull, onChange, type Evidence } from '../evidence.js';
import type { TrialPlan } from '../plan.js';
import { hasRun, type Failure } from '../tests.js';
import type { Rate } from './fisher.js';
import { racingLines } from './race.js';
import { nameOf, type Target } from './targets.js';

/** A run about a trigger. */
export type Trial = Attempt & { plan: TrialPlan };

/** `unclear`: the run gave no result for it, and so no sample. */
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

const SHORTEST_HANG_MS = 1000;

/** A runner's limit has run out with no condition, or one that is far beyond what the test takes and the conditions add. */
function isHang({ message }: Failure, { plan }: Trial, { test }: Target): boolean {
  if (repeated(plan.under, 1).length === 0) return true;
  const limitMs = Number(/(\d+) ?ms\b/.exec(message)?.[1]);
  const mostMs = plan.under.reduce((sum, one) => sum + addedMs(one), test?.durationMs ?? Infinity);
  return limitMs >= Math.max(SHORTEST_HANG_MS, 2 * mostMs);
}

/** Enough load breaks any test, so a time-out counts only if the real failure was one, or it is a hang. */
function isRealError(failure: Failure, trial: Trial, target: Target, { rules }: Evidence): boolean {
  const { failures } = target;
  const isTimeOut = ({ message }: Failure) => rules.isTimeOut(message);
  const isKnown = rules.memory.knowsErrors(failure.name, [signatureOf(failure.message)]);
  if (failures.length === 0)
    return isKnown ?? (!isTimeOut(failure) || isHang(failure, trial, target));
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

/** What the race detector finds is a fault whatever the test has failed with. */
const isRace = ({ message }: Failure) => racingLines(message).length > 0;

function judge(failure: Failure, trial: Trial, target: Target, evidence: Evidence): Recurrence {
  const isDetecting = has(trial.plan.under, 'race');
  if (isDetecting && isRace(failure)) return 'failed';
  // The detector also shuffles goroutines. What fails every time under it minds its cost, not that.
  const isUpset = isDetecting && !trial.run?.tests.get(failure.name)?.samples?.includes(null);
  return !isUpset && isRealError(failure, trial, target, evidence) ? 'failed' : 'other-error';
}

/** The detector tells of each race only once in a process, so the rate of such a failure says nothing. */
export function hasRaced(target: Target, evidence: Evidence): boolean {
  return trialsOf(target, 'trigger-search', evidence).some(({ run }) => {
    const failure = run?.failures.get(String(nameOf(target)));
    return failure && isRace(failure);
  });
}

function onlySample(trial: Trial, target: Target, evidence: Evidence): Recurrence[] {
  const { test } = target;
  if (!test && trial.passed) return ['passed'];
  if (!test) return [endsAsItDid(trial, evidence) ? 'failed' : 'other-error'];
  const failure = trial.run?.failures.get(test.name);
  if (!failure) return hasRun(trial.run?.tests.get(test.name)) ? ['passed'] : [];
  // Two tries fail more often than one, whatever the cause. Only the second can be set against one.
  if (has(trial.plan.under, 'twice') && !failure.isRepeat) return [];
  return [judge(failure, trial, target, evidence)];
}

/** It took many times as long as such a run should. */
export const isCutOff = ({ exitCode, durationMs, plan }: Trial) =>
  exitCode === null && durationMs >= plan.limitMs;

const HUNG = 'It did not end, so its run was stopped';

const hasHung = (trial: Trial, { test }: Target) =>
  test !== null && isCutOff(trial) && trial.run?.unfinished.includes(test.name) === true;

const judged = new WeakMap<Trial, Map<Target, Recurrence[]>>();

/** What each run of the target showed in one process. */
export function samplesIn(trial: Trial, target: Target, evidence: Evidence): Recurrence[] {
  const ended = endedIn(trial, target, evidence);
  return hasHung(trial, target) ? [...ended, 'other-error'] : ended;
}

/** Not the one during which the process was stopped. */
export function endedIn(trial: Trial, target: Target, evidence: Evidence): Recurrence[] {
  const samples = target.test && trial.run?.tests.get(target.test.name)?.samples;
  if (!samples || has(trial.plan.under, 'twice')) return onlySample(trial, target, evidence);
  const known = judged.get(trial) ?? new Map<Target, Recurrence[]>();
  const all =
    known.get(target) ??
    samples.map((failure) => (failure ? judge(failure, trial, target, evidence) : 'passed'));
  judged.set(trial, known.set(target, all));
  return all;
}

export function recurrenceIn(trial: Trial, target: Target, evidence: Evidence): Recurrence {
  const samples = samplesIn(trial, target, evidence);
  const worstFirst = ['failed', 'other-error', 'passed'] as const;
  return worstFirst.find((one) => samples.includes(one)) ?? 'unclear';
}

/** The first error of this kind. The target must have had one in these runs. */
export function failureIn(trials: Trial[], wanted: Recurrence, target: Target, evidence: Evidence) {
  const trial = trials.find((one) => samplesIn(one, target, evidence).includes(wanted)) as Trial;
  const [{ run }, name] = [trial, String(nameOf(target))];
  const at = samplesIn(trial, target, evidence).indexOf(wanted);
  if (target.test && at === endedIn(trial, target, evidence).length)
    return { ...target.test, message: HUNG, trace: '' };
  return run?.tests.get(name)?.samples?.[at] ?? run?.failures.get(name);
}

/** So many failures in a row, up to a process's end, are taken for what the first of them left behind. */
export const AFTERMATH = 5;

/** Without the aftermath. */
export function ownSamples(samples: Recurrence[]): Recurrence[] {
  const tail = samples.lastIndexOf('passed') + 1;
  return tail > 0 && samples.length - tail >= AFTERMATH ? samples.slice(0, tail + 1) : samples;
}

export function rateAmong(samples: Recurrence[], counted: Recurrence[] = ['failed']): Rate {
  const own = ownSamples(samples);
  return { failed: own.filter((one) => counted.includes(one)).length, runs: own.length };
}

/** One for each process. */
export function ratesIn(trials: Trial[], target: Target, evidence: Evidence): Rate[] {
  return trials.map((trial) => rateAmong(samplesIn(trial, target, evidence)));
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
