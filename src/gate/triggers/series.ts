import type { Evidence } from '../evidence.js';
import { fisher, type Rate } from './fisher.js';
import { rateOf, trialsOf, type Provoked } from './recurrence.js';
import type { Target } from './targets.js';

/** Fresh runs under one condition, taken in turn with a control. */
export interface Series {
  trials: Provoked[];
  controls: Provoked[];
  under: Rate;
  control: Rate;
  /** What Fisher's test must come below. */
  threshold: number;
  isConfirmed: boolean;
}

/**
 * A search looks at a series after every pair, and may try many. So each gets only a share of the
 * 1% in which chance may pass for a trigger. The shares add up to less than the whole.
 */
const thresholdFor = (index: number) => 0.005 / (index + 1) ** 2;

/** A target's series, in the order in which they were run. */
export function seriesOf(target: Target, evidence: Evidence): Series[] {
  const all = trialsOf(target, 'trigger-confirm', evidence);
  return [...new Set(all.map(({ plan }) => plan.series))].map((series, index) => {
    const own = all.filter(({ plan }) => plan.series === series);
    const trials = own.filter(({ plan }) => !plan.isControl);
    const controls = own.filter(({ plan }) => plan.isControl);
    const [under, control] = [rateOf(trials, target, evidence), rateOf(controls, target, evidence)];
    const threshold = thresholdFor(index);
    const isConfirmed = fisher(under, control) < threshold;
    return { trials, controls, under, control, threshold, isConfirmed };
  });
}

export const shareOf = ({ failed, runs }: Rate) => failed / runs;

/** Of the confirmed series, the one that brings the failure most often. */
export function bestSeries(target: Target, evidence: Evidence): Series | undefined {
  return seriesOf(target, evidence)
    .filter(({ isConfirmed }) => isConfirmed)
    .sort((a, b) => shareOf(b.under) - shareOf(a.under))[0];
}
