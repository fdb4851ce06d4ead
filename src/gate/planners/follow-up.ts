// What follows a failure under a condition: whether it comes again, and how many samples bring it.
import { has, isByChance, repeated, repeatsIn, textOf } from '../conditions.js';
import type { Planner } from '../evidence.js';
import { fisher, samplesFor, shareOf, sumOf } from '../triggers/fisher.js';
import { failsThroughout, failsWholeProcesses, plainRateOf } from '../triggers/plain.js';
import {
  hasRaced,
  isLatent,
  rateAmong,
  ratesIn,
  samplesIn,
  trialsOf,
  type Trial,
} from '../triggers/recurrence.js';
import type { Target } from '../triggers/targets.js';
import { prove } from './confirm.js';
import { Interleaver } from './interleave.js';
import { measureAlone, mostSamplesOf } from './plain.js';
import type { Prospects } from './prospects.js';
import type { Try } from './schedule.js';
import type { Arm, Trials } from './trials.js';

/** How surely a process that confirms a trigger is to hold a failure. */
const CERTAINTY = 0.98;
/** Such a process gets the time of so many others. */
const SLICES = 2;
const SLICES_FOR_FEWEST = 3;

export class FollowUp {
  private readonly interleaver: Interleaver;

  constructor(
    private readonly trials: Trials,
    private readonly prospects: Prospects,
    private readonly sliceMs: number,
  ) {
    this.interleaver = new Interleaver(trials, sliceMs);
  }

  /** The arm with as many of these samples as the targets bear and the time allows. */
  armFor(targets: Target[], { under, scope, samples, fewest = 1 }: Try, slices = 1): Arm {
    const { trials } = this;
    const tests = trials.testsFor(targets, scope);
    const borne = targets.reduce(
      (most, one) => Math.min(most, mostSamplesOf(one, under, trials)),
      samples,
    );
    const fitting = (count: number) => trials.pace.samplesIn(count * this.sliceMs, tests, under);
    const least = Math.min(fewest, fitting(SLICES_FOR_FEWEST));
    return { tests, under: repeated(under, Math.min(borne, Math.max(least, fitting(slices)))) };
  }

  /** For targets that have failed in a process of one sample. */
  *again(targets: Target[], trial: Trial, next: Try): Planner {
    const [first] = targets as [Target];
    if (next.scope === 'test' && (yield* this.interleave(first, trial))) return;
    yield* this.follow(targets, this.armFor(targets, next, SLICES));
  }

  /** For a target that has failed in some samples of a process. */
  *samples(target: Target, trial: Trial, next: Try): Planner {
    const { situation } = this.trials;
    const samples = samplesIn(trial, target, situation);
    if (has(next.under, 'race') && hasRaced(target, situation)) {
      yield* this.again([target], trial, { ...next, samples: samples.length });
      return;
    }
    if (failsThroughout(samples) && failsWholeProcesses(target, situation)) return;
    const rate = rateAmong(samples);
    const expected = rate.runs * shareOf(plainRateOf(target, situation));
    if (rate.failed <= expected + 2 * Math.sqrt(expected)) return;
    if (yield* this.interleave(target, trial)) return;
    // Where the failure has ended the process, it says nothing of the samples after it.
    const unseen = Number(samples.length < repeatsIn(trial.plan.under));
    const wanted = samplesFor(rate.failed / (rate.runs + unseen), CERTAINTY);
    const arm = this.armFor([target], { ...next, samples: wanted }, SLICES);
    // With far fewer samples than that, no series could confirm it.
    if (4 * repeatsIn(arm.under) >= wanted) yield* this.follow([target], arm);
  }

  /**
   * False if only whole processes can tell: where a failure may need a process's first run, or what
   * the condition has left of one sample fails the next.
   */
  private *interleave(target: Target, trial: Trial): Planner<boolean> {
    const { situation } = this.trials;
    if (!this.interleaver.suits(target, trial.plan)) return false;
    const series = yield* this.interleaver.confirm(target, trial);
    this.prospects.noteSeries(target);
    if (series?.isConfirmed) return true;
    if (series?.control.failed) {
      const plain = () => plainRateOf(target, situation);
      if (fisher(series.control, plain()) < 0.01) return false;
      // A control may have failed by chance, and `repeat` would be the quickest trigger to find.
      yield* measureAlone(target, this.sliceMs, this.trials, 0);
      if (plain().failed === 0) return false;
    }
    return samplesIn(trial, target, situation)[0] !== 'failed';
  }

  private *follow(targets: Target[], arm: Arm): Planner {
    const { trials } = this;
    const recurring = yield* this.recurring(targets, arm);
    if (recurring.length > 0) yield* prove(recurring, this.enlarged(recurring, arm), trials);
    for (const target of recurring) this.prospects.noteSeries(target);
  }

  /** A first failure tends to come early by luck, so the runs since may show a need for more samples. */
  private enlarged(targets: Target[], arm: Arm): Arm {
    const [{ situation }, target] = [this.trials, targets[0] as Target];
    if (!has(arm.under, 'repeat') || has(arm.under, 'race') || targets.length > 1) return arm;
    const under = repeated(arm.under, 1);
    const alike = trialsOf(target, 'trigger-search', situation).filter(
      ({ plan }) => textOf(repeated(plan.under, 1)) === textOf(under),
    );
    const { failed, runs } = sumOf(ratesIn(alike, target, situation));
    const wanted = samplesFor((failed - 0.5) / runs, CERTAINTY);
    const larger = this.armFor(targets, { under, scope: 'test', samples: wanted }, SLICES);
    return repeatsIn(larger.under) > repeatsIn(arm.under) ? { ...arm, under: larger.under } : arm;
  }

  /** Those that fail twice more. A flake often fails by itself, and a series takes many runs. */
  private *recurring(targets: Target[], arm: Arm): Planner<Target[]> {
    const { situation } = this.trials;
    // Once is enough for a test that has never failed otherwise.
    const isSteady = (target: Target) =>
      isLatent(target, situation) && plainRateOf(target, situation).failed === 0;
    const failures = new Map(targets.map((target) => [target, Number(isSteady(target))]));
    const withAtLeast = (count: number) =>
      targets.filter((target) => Number(failures.get(target)) >= count);
    // With repeats, a process is meant to hold a failure nearly always.
    const byChance = has(arm.under, 'repeat') ? 3 : 4;
    for (let left = isByChance(arm.under) ? byChance : 2; left > 0; left--) {
      const open = withAtLeast(2 - left).filter((target) => Number(failures.get(target)) < 2);
      if (open.length === 0) break;
      for (const target of yield* this.trials.failing(open, arm))
        failures.set(target, Number(failures.get(target)) + 1);
    }
    return withAtLeast(2);
  }
}
