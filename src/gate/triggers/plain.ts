// What a test does with no condition: how often it fails, and whether that is chance.
import { MOST_REPEATS, repeated, repeatsIn } from '../conditions.js';
import type { Evidence } from '../evidence.js';
import { keyOf } from '../plan.js';
import { samplesFor, sumOf, type Rate } from './fisher.js';
import {
  AFTERMATH,
  endedIn,
  rateAmong,
  recurrenceIn,
  samplesIn,
  trialsOf,
  type Recurrence,
  type Trial,
} from './recurrence.js';
import type { Target } from './targets.js';

/** In so many processes the same runs must fail, for that to be no chance. */
export const ALIKE = 3;
/** The fewest failures, and processes with one, from which a rate is taken. */
export const [FAILURES, PROCESSES] = [3, 2];
/** How surely the command of a trigger is to fail. */
export const CERTAINTY = 0.95;

/** A test whose repeats fail alike in every process: they meet what its earlier runs have left. */
export interface Habit {
  /** The first repeat that fails. The first run is number 0. */
  from: number;
  isSure: boolean;
  /** From there on every run fails, or every other one. */
  isSimple: boolean;
}

/** Not those in which the test lacked the tests that it needs. */
export function plainTrialsOf(target: Target, evidence: Evidence): Trial[] {
  const all = trialsOf(target, 'trigger-search', evidence).filter(
    ({ plan }) => repeated(plan.under, 1).length === 0,
  );
  const passing = all.find((trial) => recurrenceIn(trial, target, evidence) === 'passed');
  if (!passing) return [];
  return all.slice(all.findIndex(({ plan }) => keyOf(plan.tests) === keyOf(passing.plan.tests)));
}

export const repeatsOf = (target: Target, evidence: Evidence) =>
  plainTrialsOf(target, evidence).filter(({ plan }) => repeatsIn(plan.under) > 1);

/** Such a test needs no habit to fail its second runs. */
function failsMostFirsts(target: Target, evidence: Evidence): boolean {
  const all = plainTrialsOf(target, evidence);
  const shareIn = (trials: Trial[]) =>
    trials.filter((trial) => samplesIn(trial, target, evidence)[0] === 'failed').length /
    trials.length;
  const ofSingles = shareIn(all.filter(({ plan }) => plan.under.length === 0));
  // The repeats of the tests before it may break the first run of one that never fails by itself.
  const isFlaky = ofSingles > 0 || target.failures.length > 0;
  return ofSingles > 1 / 2 || (isFlaky && shareIn(all) > 2 / 3);
}

export function habitOf(target: Target, evidence: Evidence): Habit | undefined {
  if (failsMostFirsts(target, evidence)) return undefined;
  // Its first run may be flaky besides.
  const patterns = repeatsOf(target, evidence).map((trial) =>
    endedIn(trial, target, evidence).map((sample, at) => at > 0 && sample !== 'passed'),
  );
  const first = patterns.find((pattern) => pattern.includes(true));
  if (!first) return undefined;
  const from = first.indexOf(true);
  const others = patterns.filter(({ length }) => length > from);
  if (others.some((other) => other.some((failed, at) => at < first.length && failed !== first[at])))
    return undefined;
  const isEvery = (step: number) => first.slice(from).every((one, at) => one === (at % step === 0));
  return { from, isSure: others.length >= ALIKE, isSimple: isEvery(1) || isEvery(2) };
}

/** By process. Of a test with a habit, only those that come before it shows. */
export function plainSamplesOf(target: Target, evidence: Evidence): Recurrence[][] {
  const habit = habitOf(target, evidence);
  return plainTrialsOf(target, evidence).map((trial) => {
    const samples = samplesIn(trial, target, evidence);
    if (!habit?.isSure || samples.length === 1) return samples;
    // The repeats of the tests before it may have broken its very first run.
    return samples[0] === 'passed' ? samples.slice(0, habit.from) : [];
  });
}

/** A test that passes elsewhere fails every sample of a process for what the first has met or left. */
export const failsThroughout = (samples: Recurrence[]) =>
  samples.length >= AFTERMATH && !samples.includes('passed');

const independent = (samples: Recurrence[]) =>
  failsThroughout(samples) ? samples.slice(0, 1) : samples;

/** With whatever error. */
export function plainRateOf(target: Target, evidence: Evidence): Rate {
  const samples = plainSamplesOf(target, evidence);
  return sumOf(samples.map((some) => rateAmong(independent(some), ['failed', 'other-error'])));
}

export interface Chance {
  trials: Trial[];
  rate: Rate;
  /** Of the first sample of each process, which is what one run of the command gives. */
  firsts: Rate;
  /** So many samples hold a failure 19 times in 20. */
  repeats: number;
}

function chanceIn(trials: Trial[], target: Target, evidence: Evidence): Chance[] {
  const samples = trials.map((trial) => samplesIn(trial, target, evidence));
  const rates = samples.map((some) => rateAmong(independent(some)));
  const rate = sumOf(rates);
  const mixed = samples.filter((some) => some.includes('failed', 1) && some.includes('passed'));
  const failsInEach = rates.length >= ALIKE && rates.every(({ failed }) => failed > 0);
  if ((mixed.length < PROCESSES && !failsInEach) || rate.failed < FAILURES) return [];
  // So few failures may have been luck, and the true rate is seldom below this one.
  const needed = samplesFor((Math.sqrt(rate.failed) - 0.75) ** 2 / rate.runs, CERTAINTY);
  // Failures may come in bursts, with long quiet between them.
  const quiet = rates.flatMap(({ failed, runs }) =>
    failed === 0 && runs >= needed ? 2 * runs : [],
  );
  const repeats = Math.min(MOST_REPEATS, Math.max(2, needed, ...quiet));
  return [
    { trials, rate, repeats, firsts: sumOf(samples.map((some) => rateAmong(some.slice(0, 1)))) },
  ];
}

/** Set if fresh processes show that the test fails now and then. The fewest tests beside it are best. */
export function chanceOf(target: Target, evidence: Evidence): Chance | undefined {
  if (habitOf(target, evidence)) return undefined;
  const trials = repeatsOf(target, evidence).sort(
    (a, b) => a.plan.about.length - b.plan.about.length,
  );
  return [...new Set(trials.map(({ plan }) => keyOf(plan.tests)))].flatMap((key) => {
    const alike = trials.filter(({ plan }) => keyOf(plan.tests) === key);
    return chanceIn(alike, target, evidence);
  })[0];
}

/** With no condition, it has failed in a process in which it has also passed. */
export function failsByChance(target: Target, evidence: Evidence): boolean {
  const isMixed = (samples: Recurrence[]) =>
    samples.includes('failed') && samples.lastIndexOf('passed') > samples.indexOf('failed');
  return !habitOf(target, evidence)?.isSure && plainSamplesOf(target, evidence).some(isMixed);
}

/** With no condition. */
export function failsWholeProcesses(target: Target, evidence: Evidence): boolean {
  return plainSamplesOf(target, evidence).some(failsThroughout);
}
