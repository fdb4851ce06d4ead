import { has } from '../conditions.js';
import type { Evidence } from '../evidence.js';
import { byProcess, fisher, shareOf, sumOf, type Rate } from './fisher.js';
import { isInterleaved, sidesIn } from './patterns.js';
import { ratesIn, trialsOf, type Trial } from './recurrence.js';
import type { Target } from './targets.js';

/** Fresh runs under one condition, taken in turn with a control. */
export interface Series {
  number: number | undefined;
  trials: Trial[];
  /** Empty if the trials are interleaved, and so hold their own. */
  controls: Trial[];
  /** Of the samples. */
  under: Rate;
  control: Rate;
  /** The same two, as Fisher's test takes them. */
  compared: [Rate, Rate];
  /** The share of the processes under the condition that had a failure. 1 if its command has other repeats. */
  reliability: number;
  /** What Fisher's test must come below, after so many pairs. */
  threshold: (pairs: number) => number;
  isConfirmed: boolean;
}

/**
 * A search may try many series, and looks at each after every pair. Each look is a chance for luck
 * to pass for a trigger, so the later ones get ever less of the 1% that luck may have. A series
 * that is confirmed hands its share on.
 */
const thresholdFor = (index: number, isByRates: boolean) => (pairs: number) =>
  // Rates of many samples seldom tie, so luck comes nearer to the limit than with failures against none.
  Math.min(0.01, (isByRates ? 0.007 : 0.025) / pairs) / (index + 1) ** 2;

/** What only one process has shown may be that process's own. */
const FRESH_PROCESSES = 2;

/** A target's series, in the order in which they were begun. */
export function seriesOf(target: Target, evidence: Evidence): Series[] {
  const all = trialsOf(target, 'trigger-confirm', evidence);
  let inVain = 0;
  return [...new Set(all.map(({ plan }) => plan.pair?.series))].map((number) => {
    const own = all.filter(({ plan }) => plan.pair?.series === number);
    const trials = own.filter(({ plan }) => !plan.pair?.isControl);
    const controls = own.filter(({ plan }) => plan.pair?.isControl);
    const isMixed = trials.some(isInterleaved);
    const sides = trials.map((trial) => sidesIn(trial, target, evidence));
    const more = sides.map(([under]) => under);
    const fewer = isMixed ? sides.map(([, spared]) => spared) : ratesIn(controls, target, evidence);
    const [under, control] = [sumOf(more), sumOf(fewer)];
    const isRepeated = trials.some(({ plan }) => has(plan.under, 'repeat'));
    const threshold = thresholdFor(inVain, isRepeated && control.failed > 0);
    const compared: [Rate, Rate] = isMixed ? [under, control] : byProcess(more, fewer);
    const failing = more.filter(({ failed }) => failed > 0).length;
    // Luck has had no chance in a process, or a series, in which nothing failed.
    const telling = sides.filter((both) => sumOf(both).failed > 0).length;
    const looks = isMixed ? Math.max(1, telling - (FRESH_PROCESSES - 1)) : trials.length;
    const isConfirmed = failing >= FRESH_PROCESSES && fisher(...compared) < threshold(looks);
    if (!isConfirmed && under.failed + control.failed > 0) inVain++;
    return {
      ...{ number, trials, controls, under, control, compared, threshold, isConfirmed },
      reliability: isMixed ? 1 : failing / compared[0].runs,
    };
  });
}

export const isOfPort = ({ trials }: Series) => has(trials[0]?.plan.under, 'ports');

/** Of the confirmed series, the one that brings the failure most often. A port is seldom taken, so it comes last. */
export function bestSeries(target: Target, evidence: Evidence): Series | undefined {
  return seriesOf(target, evidence)
    .filter(({ isConfirmed }) => isConfirmed)
    .sort(
      (a, b) => Number(isOfPort(a)) - Number(isOfPort(b)) || shareOf(b.under) - shareOf(a.under),
    )[0];
}
