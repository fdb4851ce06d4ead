// A pattern is the seed of where delays and pauses fall in one sample, and where its minute ends.
import { repeated, textOf, type Condition } from '../conditions.js';
import type { Evidence } from '../evidence.js';
import { sumOf, type Rate } from './fisher.js';
import { ownSamples, samplesIn, trialsOf, type Trial } from './recurrence.js';
import type { Target } from './targets.js';

/** In the place of a pattern: the sample is spared the condition. */
export const CONTROL = -1;

/** A multiple of this goes by no earlier sample, and so suits a process's first. */
export const ALONE_EVERY = 8;

/** The gate chooses for each sample of such a run whether it has the condition. */
export const isInterleaved = ({ plan }: Trial) => plan.patterns?.includes(CONTROL) === true;

/** As `patterns` in runners/protocol.ts has it. */
export function patternOf({ plan: { patterns = [0] } }: Trial, sample: number): number {
  const own = Number(patterns[sample % patterns.length]);
  return own === CONTROL ? own : own + Math.floor(sample / patterns.length);
}

interface Sample {
  pattern: number;
  hasFailed: boolean;
}

function patternedIn(trial: Trial, target: Target, evidence: Evidence): Sample[] {
  return ownSamples(samplesIn(trial, target, evidence)).map((sample, at) => ({
    pattern: patternOf(trial, at),
    hasFailed: sample === 'failed',
  }));
}

const rateOf = (samples: Sample[]): Rate => ({
  failed: samples.filter(({ hasFailed }) => hasFailed).length,
  runs: samples.length,
});

/** Of the samples that had the condition, and of the controls. */
export function sidesIn(trial: Trial, target: Target, evidence: Evidence): [Rate, Rate] {
  const all = patternedIn(trial, target, evidence);
  const side = (isControl: boolean) =>
    rateOf(all.filter(({ pattern }) => (pattern === CONTROL) === isControl));
  return [side(false), side(true)];
}

export function failingPatterns(trial: Trial, target: Target, evidence: Evidence): number[] {
  return patternedIn(trial, target, evidence).flatMap(({ pattern, hasFailed }) =>
    hasFailed && pattern !== CONTROL ? pattern : [],
  );
}

/** What the patterns of a condition have shown, each tried once. `lowest` is the first that failed. */
export function surveyOf(under: Condition[], target: Target, evidence: Evidence) {
  const text = textOf(repeated(under, 1));
  const trials = (['trigger-search', 'trigger-confirm'] as const)
    .flatMap((purpose) => trialsOf(target, purpose, evidence))
    .filter(({ plan }) => textOf(repeated(plan.under, 1)) === text && !plan.pair?.isReplay);
  const failing = trials.flatMap((trial) => failingPatterns(trial, target, evidence));
  return {
    rate: sumOf(trials.map((trial) => sidesIn(trial, target, evidence)[0])),
    lowest: Math.max(0, ...failing.sort((a, b) => a - b).slice(0, 1)),
  };
}
