// Confirms a condition that acts on each sample anew, with its controls in the same processes.
// Chance picks the samples that have it, so Fisher's test holds however they depend on each other.
import { isByChance, isPatterned, repeated, textOf } from '../conditions.js';
import type { Planner } from '../evidence.js';
import { shareOf } from '../triggers/fisher.js';
import { CONTROL, failingPatterns, surveyOf } from '../triggers/patterns.js';
import type { Trial } from '../triggers/recurrence.js';
import { seriesOf, type Series } from '../triggers/series.js';
import { nameOf, type Target } from '../triggers/targets.js';
import { mostSamplesOf } from './plain.js';
import type { Arm, Trials } from './trials.js';

/** For each sample under the condition. They are quicker, and with two a failure tells more. */
const CONTROLS = 2;
/** Two processes with so many failures each confirm a trigger. */
const FAILURES = 3;
const [MOST_PROCESSES, MOST_SAMPLES] = [10, 1500];
/** A process gets the time of so many others, or of so many of its own starts. */
const SLICES = 2;
/** Below this rate it pays to try a failing pattern again, so many times at first. */
const [RARE, REPLAYS] = [0.4, 20];
/** The command of a replayed trigger takes its repeats from so many failures, if they come in time. */
const [FOR_A_RATE, RUNS_FOR_A_RATE] = [3, 2];

function scrambled(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function shuffled<T>(items: T[], seed: number): T[] {
  return items
    .map((item, at) => ({ item, place: scrambled(scrambled(seed) + at) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/** Whether more processes could well confirm it. `dry` is how many of the last have had no failure. */
function isPromising({ under, control, isConfirmed }: Series, dry: number, isReplay: boolean) {
  const isAhead = control.failed === 0 || shareOf(under) > 2 * shareOf(control);
  // The further it leads, the fewer failures it lacks, and the longer they are worth waiting for.
  const patience = isReplay && under.failed === 0 ? 1 : Math.max(2, under.failed - control.failed);
  return !isConfirmed && isAhead && dry < patience;
}

export class Interleaver {
  /** By target and condition. A failure in a later round adds to what the earlier ones have shown. */
  private readonly numbers = new Map<string, number>();

  constructor(
    private readonly trials: Trials,
    private readonly sliceMs: number,
  ) {}

  /** A control would be spared what `under` sets, too. */
  suits(target: Target, { under }: Arm): boolean {
    const { trials } = this;
    const bears = Math.min(mostSamplesOf(target, under, trials), trials.limitOf(target) - CONTROLS);
    return isPatterned(under) && bears > 1 && !isByChance(trials.situation.rules.under);
  }

  /** `trial` is the run in which the target has failed. Gives the last series, if one was begun. */
  *confirm(target: Target, trial: Trial): Planner<Series | undefined> {
    const { situation } = this.trials;
    const tests = this.trials.testsFor([target], 'test');
    const arm = { tests, under: repeated(trial.plan.under, 1) };
    const rate = () => surveyOf(arm.under, target, situation).rate;
    const failing = failingPatterns(trial, target, situation);
    const isRare = shareOf(rate()) < RARE || rate().failed === 1;
    if (isRare) {
      const replayed = yield* this.series(target, arm, situation.attempts.length, failing);
      if (replayed.isConfirmed) {
        const under = repeated(arm.under, this.fitting(target, arm, 0));
        for (let made = 0; made < RUNS_FOR_A_RATE && rate().failed < FOR_A_RATE; made++)
          yield* this.trials.run([target], { ...arm, under });
        return replayed;
      }
    }
    if (MOST_PROCESSES * this.fitting(target, arm) * shareOf(rate()) < FAILURES) return undefined;
    const key = `${String(nameOf(target))} ${textOf(arm.under)}`;
    const number = this.numbers.get(key) ?? situation.attempts.length;
    this.numbers.set(key, number);
    return yield* this.series(target, arm, number);
  }

  /** How many samples under the condition a process has room for, each with its controls. */
  private fitting(target: Target, { tests, under }: Arm, controls = CONTROLS): number {
    const { trials } = this;
    const ms = SLICES * Math.max(this.sliceMs, trials.msFor({ tests, under: [] }));
    const eachMs = trials.pace.sampleMs(tests, under) + controls * trials.pace.sampleMs(tests, []);
    const most = Math.min(ms / eachMs, MOST_SAMPLES, trials.limitOf(target) / (1 + controls));
    return Math.max(1, Math.floor(most));
  }

  /** With the patterns of `failing` again and again, or else with new ones. */
  private *series(target: Target, arm: Arm, number: number, failing?: number[]): Planner<Series> {
    const { trials } = this;
    const { situation } = trials;
    const surveyed = () => shareOf(surveyOf(arm.under, target, situation).rate);
    let share = failing ? FAILURES / REPLAYS : surveyed();
    for (let [made, dry, failed] = [1, 0, 0]; ; made++) {
      const count = Math.min(Math.ceil(FAILURES / share), this.fitting(target, arm));
      const first = failing ? 0 : trials.newPatterns(arm.under, count);
      const all = Array.from({ length: count * (1 + CONTROLS) }, (_, at) =>
        at < count ? (failing?.[at % failing.length] ?? first + at) : CONTROL,
      );
      const patterns = shuffled(all, situation.rules.now + situation.attempts.length);
      const pair = { series: number, isControl: false, isReplay: failing !== undefined };
      yield* trials.run(
        [target],
        { ...arm, under: repeated(arm.under, all.length), patterns },
        { purpose: 'trigger-confirm', pair },
      );
      const series = seriesOf(target, situation).find((one) => one.number === number) as Series;
      [dry, failed] = [series.under.failed > failed ? 0 : dry + 1, series.under.failed];
      if (made === MOST_PROCESSES || !isPromising(series, dry, pair.isReplay)) return series;
      share = failing ? shareOf(series.under) : surveyed();
    }
  }
}
