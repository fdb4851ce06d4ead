// What a search has learned of each target, and so which tries are still worth a run.
import {
  has,
  isClockEnd,
  isInRunner,
  isPatterned,
  isSetting,
  type Condition,
} from '../conditions.js';
import { lapseIn } from '../lapses.js';
import { obstacleTo } from '../triggers/findings.js';
import { failsByChance, habitOf } from '../triggers/plain.js';
import { isLatent, type Trial } from '../triggers/recurrence.js';
import { bestSeries, isOfPort, type Series } from '../triggers/series.js';
import type { Target } from '../triggers/targets.js';
import { heldMs, wasIdle } from './pace.js';
import type { Try } from './schedule.js';
import type { Trials } from './trials.js';

/** A trigger that works less often than this is kept, while the round looks for a better one. */
const RELIABLE = 0.8;

export class Prospects {
  /** The conditions that did not take hold or found nothing to do, and would not next time either. */
  private readonly spent = new Map<Target, Condition[]>();
  private readonly best = new Map<Target, Series>();

  constructor(private readonly trials: Trials) {}

  hasTrigger(target: Target): boolean {
    return this.best.has(target);
  }

  /** For a run in which the target did not fail. */
  noteRun(target: Target, trial: Trial): void {
    const spent = trial.plan.under.filter(
      (one) =>
        one.kind !== 'repeat' && (lapseIn(trial, one.kind, target.test) ?? wasIdle(one, trial)),
    );
    this.spent.set(target, [...(this.spent.get(target) ?? []), ...spent]);
  }

  noteSeries(target: Target): void {
    const series = bestSeries(target, this.trials.situation);
    if (series) this.best.set(target, series);
  }

  isWorthTrying(target: Target, next: Try): boolean {
    return this.isOpen(target, next) && this.suits(target, next) && this.canHave(target, next);
  }

  private isOpen(target: Target, { under }: Try): boolean {
    const best = this.best.get(target);
    if (!best || best.reliability < RELIABLE) return true;
    // Any test with a fixed port fails without it, and may have a race or a deadline too.
    const hasOnlyPort = isOfPort(best) && isLatent(target, this.trials.situation);
    return hasOnlyPort && (isPatterned(under) || has(under, 'race'));
  }

  private suits(target: Target, { under, scope, leastMs = 0, runners, isHarsh }: Try): boolean {
    const { isTimeOut } = this.trials.situation.rules;
    if (isHarsh && target.failures.every(({ message }) => isTimeOut(message))) return false;
    if ((target.test?.durationMs ?? Infinity) < leastMs) return false;
    if (runners && !runners.some((runner) => runner === target.test?.runner)) return false;
    if (isSetting(under) && failsByChance(target, this.trials.situation)) return false;
    if (scope === 'file' && has(under, 'delays')) return this.trials.lacksItsFile(target);
    if (!has(under, 'twice')) return true;
    // A second run that fails by chance, or with the numbers that come next, is no state.
    const habit = habitOf(target, this.trials.situation);
    return habit?.isSimple === true && habit.from === 1;
  }

  private canHave(target: Target, { under }: Try): boolean {
    const { situation } = this.trials;
    // Only a plug-in that is told of each test's start can move the clock then, or hold the test up.
    const actsAtStart = under.some((one) => isClockEnd(one) || heldMs(one) > 0);
    if (actsAtStart && situation.whyNotUnder('shuffle', target.test?.runner)) return false;
    const isSpent = (one: Condition) =>
      this.spent
        .get(target)
        ?.some((other) => other.kind === one.kind && isInRunner(other) === isInRunner(one));
    return under.every((one) => !isSpent(one) && !obstacleTo(one.kind, target, situation));
  }
}
