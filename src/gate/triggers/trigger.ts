// The trigger that a search has confirmed, and the repeats and tests that its command takes.
import {
  has,
  isByChance,
  MOST_REPEATS,
  repeated,
  repeatsIn,
  type Condition,
} from '../conditions.js';
import type { Evidence } from '../evidence.js';
import { withRelatives } from '../identity.js';
import { sourceOf, type Failure, type NamedTest } from '../tests.js';
import { samplesFor, type Rate } from './fisher.js';
import { isInterleaved, surveyOf } from './patterns.js';
import { CERTAINTY, chanceOf } from './plain.js';
import {
  failureIn,
  hasRaced,
  isLatent,
  recurrenceIn,
  samplesIn,
  trialsOf,
  type Trial,
} from './recurrence.js';
import { bestSeries, type Series } from './series.js';
import type { Target } from './targets.js';

/** A condition under which a test fails on demand. */
export interface Trigger extends Rate {
  under: Condition[];
  control: Rate & { under: Condition[] };
  latent: boolean;
  /** Its rate is that of the patterns with which it had failed before. */
  isReplayed?: boolean;
  /** The tests that it takes, the target among them. Empty if it takes the whole command. */
  tests: NamedTest[];
  polluters: NamedTest[];
  /** As it fails under the condition. Unset for the command as a whole. */
  failure: Failure | undefined;
}

/** So many runs with no condition are made of a test alone, before it is given its file. */
export const BASELINE_RUNS = 3;

/** A run may have held other targets, which this one does not need. */
export function testsNeeded({ plan }: Trial, target: Target, evidence: Evidence): NamedTest[] {
  const { test } = target;
  const isOfOrder = has(plan.under, 'shuffle');
  const baseline = trialsOf(target, 'trigger-search', evidence).filter(
    ({ plan: { under } }) => under.length === 0,
  );
  const passesAlone = baseline
    .slice(0, BASELINE_RUNS)
    .some((trial) => recurrenceIn(trial, target, evidence) === 'passed');
  if (!test) return [];
  const ran = plan.tests === 'all' ? [] : plan.tests.tests;
  const isAmongOthers =
    has(plan.under, 'delays') && ran.length > withRelatives([test], evidence).length;
  if (passesAlone && !isOfOrder && !isAmongOthers) return [test];
  return ran.filter((one) => isOfOrder || sourceOf(one) === sourceOf(test));
}

type Shown = Pick<Trigger, keyof Rate | 'under' | 'control' | 'tests' | 'isReplayed'> & {
  trials: Trial[];
};

/** What has failed so many samples, and passed none, needs no repeats. */
const SURE_AFTER = 20;

/** The command takes the patterns from 0 on, so it has the first that failed, and enough others. */
function byPatterns({ trials, under, control }: Series, target: Target, evidence: Evidence): Shown {
  const [trial] = trials as [Trial];
  const { rate, lowest } = surveyOf(trial.plan.under, target, evidence);
  // Some of the failures may have been luck.
  const needed = samplesFor(Math.max(0.5, rate.failed - 1) / rate.runs, 0.98);
  const isSure = rate.failed === rate.runs && rate.runs >= SURE_AFTER;
  const repeats = isSure ? 1 : Math.max(needed, lowest + 1);
  return {
    ...under,
    trials,
    under: repeated(trial.plan.under, Math.min(repeats, MOST_REPEATS)),
    control: { ...control, under: [] },
    tests: testsNeeded(trial, target, evidence),
    isReplayed: trial.plan.pair?.isReplay,
  };
}

function byCondition(target: Target, evidence: Evidence): Shown | undefined {
  const series = bestSeries(target, evidence);
  if (!series) return undefined;
  if (series.trials.some(isInterleaved)) return byPatterns(series, target, evidence);
  const [trials, [control]] = [series.trials, series.controls as [Trial]];
  const [trial] = trials as [Trial];
  // What comes by chance may have come first each time by luck. The detector tells of a race only once.
  const isRace = has(trial.plan.under, 'race') && hasRaced(target, evidence);
  const needsAll = isByChance(trial.plan.under) && !isRace;
  const isAtOnce = needsAll
    ? series.under.failed === series.under.runs
    : trials.every((one) => samplesIn(one, target, evidence)[0] === 'failed');
  // If some of its processes have passed, the command takes the samples of several.
  const repeats = repeatsIn(trial.plan.under);
  const needed = repeats * samplesFor(series.reliability, CERTAINTY);
  return {
    ...(isRace ? series.compared[0] : series.under),
    trials,
    under: repeated(
      trial.plan.under,
      isAtOnce || repeats === 1 ? 1 : Math.min(needed, MOST_REPEATS),
    ),
    control: { ...series.control, under: repeated(control.plan.under, 1) },
    tests: testsNeeded(trial, target, evidence),
  };
}

function byChance(target: Target, evidence: Evidence): Shown | undefined {
  const chance = chanceOf(target, evidence);
  if (!chance) return undefined;
  const { trials, rate, firsts, repeats } = chance;
  const [trial] = trials as [Trial];
  const { about, tests } = trial.plan;
  // It has failed only beside other targets, so it may need them.
  const company = about.length > 1 && tests !== 'all' && tests.tests;
  return {
    ...rate,
    trials,
    under: repeated([], repeats),
    control: { ...firsts, under: [] },
    tests: company || testsNeeded(trial, target, evidence),
  };
}

export function triggerOf(target: Target, evidence: Evidence): Trigger | undefined {
  const shown = byCondition(target, evidence) ?? byChance(target, evidence);
  if (!shown) return undefined;
  const { trials, ...trigger } = shown;
  return {
    ...trigger,
    latent: isLatent(target, evidence),
    polluters: trials.slice(0, 1).flatMap(({ plan }) => plan.suspects),
    failure: failureIn(trials, 'failed', target, evidence),
  };
}
