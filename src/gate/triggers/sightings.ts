// Every failure that a search has seen, whether or not it led to a trigger.
import { CONDITION_KINDS, repeated, textOf, type ConditionKind } from '../conditions.js';
import type { Evidence } from '../evidence.js';
import { lapseIn } from '../lapses.js';
import type { Failure } from '../tests.js';
import { sumOf, type Rate } from './fisher.js';
import { plainRateOf, plainTrialsOf } from './plain.js';
import {
  failureIn,
  rateAmong,
  recurrenceIn,
  samplesIn,
  trialsOf,
  type Trial,
} from './recurrence.js';
import type { Target } from './targets.js';

/** The failures under one condition. That is `repeat` for those with none. */
export interface Sighting extends Rate {
  kind: ConditionKind;
  /** False for what the condition would do to a sound test too, such as a time-out under load. */
  counts: boolean;
  /** Unset for the command as a whole. */
  failure: Failure | undefined;
}

/** The controls for a date: the same weekday and hour, and yet another time than the machine's. */
export const OTHER_DATES = ['+7d', '+14d'];
/** So many other seeds are tried as the control for one. */
export const OTHER_SEEDS = 4;

export const kindOf = ({ plan }: Trial) => repeated(plan.under, 1).at(-1)?.kind ?? 'repeat';

export function sightingsOf(target: Target, evidence: Evidence): Sighting[] {
  const all = trialsOf(target, 'trigger-search', evidence);
  const failsUnder = (text: string) =>
    all.some(
      (one) => textOf(one.plan.under) === text && recurrenceIn(one, target, evidence) === 'failed',
    );
  // A condition that did not take hold has no part in a failure.
  const lapsed = all.filter(
    (one) => kindOf(one) !== 'repeat' && lapseIn(one, kindOf(one), target.test),
  );
  const lapsedRates = lapsed.map((one) =>
    rateAmong(samplesIn(one, target, evidence), ['failed', 'other-error']),
  );
  return CONDITION_KINDS.flatMap((kind) => {
    const trials =
      kind === 'repeat'
        ? [...plainTrialsOf(target, evidence), ...lapsed]
        : all.filter((trial) => kindOf(trial) === kind && !lapsed.includes(trial));
    const samples = trials.map((trial) => samplesIn(trial, target, evidence));
    const isReal = samples.some((some) => some.includes('failed'));
    const seen = isReal ? 'failed' : 'other-error';
    const rate =
      kind === 'repeat'
        ? sumOf([plainRateOf(target, evidence), ...lapsedRates])
        : sumOf(samples.map((some) => rateAmong(some, [seen])));
    if (rate.failed === 0) return [];
    // What fails with every seed, or on any other day, is upset by the condition itself.
    const isUpset =
      (kind === 'seed' && rate.failed === rate.runs && rate.runs > OTHER_SEEDS) ||
      (kind === 'clock' && OTHER_DATES.every((date) => failsUnder(`clock=${date}`)));
    const counts = kind === 'repeat' || (isReal && !isUpset);
    return { ...rate, kind, counts, failure: failureIn(trials, seen, target, evidence) };
  });
}
