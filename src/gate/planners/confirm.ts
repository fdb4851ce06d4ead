import { isByChance } from '../conditions.js';
import type { Planner } from '../evidence.js';
import { fisher } from '../triggers/fisher.js';
import { seriesOf, type Series } from '../triggers/series.js';
import type { Target } from '../triggers/targets.js';
import type { Arm, Trials } from './trials.js';

/** Five pairs are the fewest that can confirm a trigger. */
export const FEWEST_RUNS = 10;

/** Whether more pairs could well confirm it. */
function isPromising(series: Series, isChancy: boolean): boolean {
  const { under, control, trials, threshold } = series;
  const most = isChancy ? 20 : 12;
  const left = most - trials.length;
  const atBest = fisher(
    { failed: under.failed + left, runs: under.runs + left },
    { failed: control.failed, runs: control.runs + left },
  );
  const isAhead = trials.length < 4 || under.failed - control.failed >= 0.3 * trials.length;
  return atBest < threshold(most) && isAhead && (isChancy || trials.length - under.failed < 2);
}

/** The Thue–Morse order, in which neither a drift nor a failure on every nth run favours one side. */
const leadsIn = (pair: number) => pair.toString(2).replaceAll('0', '').length % 2 === 0;

/** Runs a condition in turn with its control, until that is settled for each target. */
export function* confirm(targets: Target[], trial: Arm, control: Arm, trials: Trials): Planner {
  const { situation } = trials;
  const series = situation.attempts.length;
  let open = targets;
  for (let pair = 0; open.length > 0; pair++) {
    for (const isControl of [!leadsIn(pair), leadsIn(pair)]) {
      const more = { purpose: 'trigger-confirm', pair: { series, isControl } } as const;
      yield* trials.run(open, isControl ? control : trial, more);
    }
    open = open.filter((target) =>
      seriesOf(target, situation)
        .slice(-1)
        .some((own) => !own.isConfirmed && isPromising(own, isByChance(trial.under))),
    );
  }
}
