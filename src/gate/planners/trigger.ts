import { has, isInRunner, repeated, repeatsIn, textOf, type Condition } from '../conditions.js';
import type { Planner } from '../evidence.js';
import { lapseIn } from '../lapses.js';
import { chanceOf, failsWholeProcesses, habitOf, plainSamplesOf } from '../triggers/plain.js';
import { recurrenceIn, samplesIn, trialsOf, type Trial } from '../triggers/recurrence.js';
import { knownTriggerOf, type Target } from '../triggers/targets.js';
import { FEWEST_RUNS, proveNeed } from './confirm.js';
import { FollowUp } from './follow-up.js';
import { heldMs, suitedTo } from './pace.js';
import { measure, measureMore, mostSamplesOf } from './plain.js';
import { Prospects } from './prospects.js';
import { FIRST_ORDERS, LIKELIEST, oneSeed, seeds, triesOf, type Try } from './schedule.js';
import type { Trials } from './trials.js';

export interface Effort {
  /** See `sliceOf`. */
  sliceMs: number;
  roundsFor: (target: Target) => number;
}

/** A flake that repeats bring out gets so many rounds, in which a condition may raise its rate. */
const ROUNDS_BY_CHANCE = 2;
const [FEW_SAMPLES, MOST_REPLAYS] = [4, 2];
/** A start is slow if so many of them are not affordable. */
const SLOW_START = 4;
/** Among so many targets, each gets too few samples to follow up a failure. */
const CROWD = 4;
/** Far from those of the rounds. */
const MORE_SEEDS = seeds(1000, 8, 1);

/** The try that repeats a stored trigger. */
export const tryOf = (under: Condition[]): Try => ({
  under: repeated(under, 1),
  scope: has(under, 'shuffle') ? 'file' : 'test',
  samples: repeatsIn(under),
});

class TriggerSearch {
  private readonly prospects: Prospects;
  private readonly followUp: FollowUp;
  /** One of their failures under a seed did not come again with that seed. */
  private readonly unseeded = new Set<Target>();
  /** They have failed in a crowd. True once they have had runs of their own. */
  private readonly sighted = new Map<Target, boolean>();
  private readonly hadMoreSeeds = new Set<Target>();
  private readonly replayed = new Map<Target, Set<number>>();

  constructor(
    private readonly trials: Trials,
    private readonly effort: Effort,
  ) {
    this.prospects = new Prospects(trials);
    this.followUp = new FollowUp(trials, this.prospects, effort.sliceMs);
  }

  *run(targets: Target[]): Planner {
    const { trials, effort } = this;
    const { situation } = trials;
    const { now } = situation.rules;
    const first = triesOf(0, now);
    const able = targets.filter((one) =>
      first.some((next) => this.prospects.isWorthTrying(one, next)),
    );
    let open = yield* trials.settle(able);
    yield* measure(open, effort.sliceMs, trials, (target) => this.tryLikeliest(target));
    for (const target of open) {
      if (this.goesByOrder(target)) yield* this.tryLikeliest(target);
      const stored = tryOf(knownTriggerOf(target, situation));
      if (stored.under.length > 0) yield* this.attempt([target], stored);
    }
    const roundsFor = (target: Target) =>
      chanceOf(target, situation) ? ROUNDS_BY_CHANCE : effort.roundsFor(target);
    const startMs = trials.msFor({ tests: trials.testsFor(open, 'test'), under: [] });
    const isStartSlow = !trials.isAffordable(SLOW_START * startMs);
    const isBuildSlow = !trials.isAffordable(trials.firstMs);
    for (let round = 0; open.length > 0; round++) {
      const hasFailed = open.some((one) => chanceOf(one, situation) ?? habitOf(one, situation));
      const isFileSlow = !trials.isAffordable(trials.pace.usualMs(trials.testsFor(open, 'file')));
      for (const next of triesOf(round, now, { hasFailed, isFileSlow, isStartSlow, isBuildSlow })) {
        yield* this.attempt(open, suitedTo(open, effort.sliceMs, next));
        for (const target of open) yield* this.tryNeed(target, next);
        for (const target of open) yield* this.replayHashOrders(target);
        yield* this.focus();
      }
      for (const target of open) yield* this.tryMoreSeeds(target);
      open = open.filter((target) => !this.prospects.hasTrigger(target));
      yield* measureMore(open, effort.sliceMs, trials);
      open = open.filter((target) => round + 1 < roundsFor(target));
    }
  }

  /** One that has failed is worth more time than all those that have not. */
  private *focus(): Planner {
    for (const [target, isDone] of this.sighted) {
      this.sighted.set(target, true);
      if (isDone || this.prospects.hasTrigger(target)) continue;
      yield* measure([target], this.effort.sliceMs, this.trials);
      if (!chanceOf(target, this.trials.situation)) yield* this.tryLikeliest(target);
    }
  }

  private *tryLikeliest(target: Target): Planner<boolean> {
    for (const next of this.goesByOrder(target) ? FIRST_ORDERS : LIKELIEST)
      yield* this.attempt([target], suitedTo([target], this.effort.sliceMs, next));
    return this.prospects.hasTrigger(target);
  }

  /** What needs its file, and fails whole processes even there, meets an order that the runner draws. */
  private goesByOrder(target: Target): boolean {
    return this.trials.needsItsFile(target) && failsWholeProcesses(target, this.trials.situation);
  }

  /** After the first two orders, for a target that fails in the sought way when it runs alone. */
  private *tryNeed(target: Target, next: Try): Planner {
    const { trials, prospects } = this;
    const isDue = textOf(next.under) === textOf((FIRST_ORDERS.at(-1) as Try).under);
    if (!isDue || !trials.needsItsFile(target) || !prospects.isWorthTrying(target, next)) return;
    const [alone] = trialsOf(target, 'trigger-search', trials.situation) as [Trial];
    if (recurrenceIn(alone, target, trials.situation) !== 'failed') return;
    const tests = trials.testsFor([target], 'file');
    yield* proveNeed(target, { tests, under: next.under }, trials);
    prospects.noteSeries(target);
  }

  /** One run for the targets that bear repeats, and one for the others. */
  private *attempt(all: Target[], next: Try): Planner {
    const { trials } = this;
    const targets = all.filter((target) => this.prospects.isWorthTrying(target, next));
    // Each test takes its pauses, and with many tests that leaves no time for other conditions.
    if (next.under.some((one) => heldMs(one) * targets.length > this.effort.sliceMs)) return;
    const bears = (target: Target) =>
      next.samples > 1 &&
      mostSamplesOf(target, next.under, trials) > 1 &&
      !(has(next.under, 'seed') && this.unseeded.has(target));
    const [repeating, single] = [targets.filter(bears), targets.filter((one) => !bears(one))];
    if (repeating.length > 0) yield* this.attemptTogether(repeating, next);
    if (single.length > 0) yield* this.attemptTogether(single, { ...next, samples: 1 });
  }

  /** One run for all the targets, and more for those that fail in it. */
  private *attemptTogether(targets: Target[], next: Try, triesLeft = 2): Planner {
    const { trials } = this;
    const { under } = next;
    trials.reserve(FEWEST_RUNS + 3);
    const trial = yield* trials.run(targets, this.followUp.armFor(targets, next));
    const showing = (wanted: string) =>
      targets.filter((target) => recurrenceIn(trial, target, trials.situation) === wanted);
    const hadAll = ({ test }: Target) =>
      repeated(under, 1).every(({ kind }) => !lapseIn(trial, kind, test));
    const failed = showing('failed').filter(hadAll);
    for (const target of targets.length >= CROWD ? failed : [])
      this.sighted.set(target, this.sighted.get(target) ?? false);
    for (const target of targets.filter((one) => !failed.includes(one)))
      this.prospects.noteRun(target, trial);

    if (has(trial.plan.under, 'repeat')) {
      for (const target of failed) yield* this.followSamples(target, trial, next);
      return;
    }
    // A test too slow for many samples has failed in its only one, perhaps by luck.
    const isLuck = has(under, 'delays') || has(under, 'pauses');
    const samples = isLuck ? Math.min(next.samples, FEW_SAMPLES) : 1;
    const isEachAlone = under.some((one) => isInRunner(one) || one.kind === 'clock');
    for (const group of isEachAlone ? failed.map((target) => [target]) : [failed]) {
      if (group.length > 0) yield* this.followUp.again(group, trial, { ...next, samples });
    }
    // A flake that fails its first run by chance says nothing of its second.
    if (has(under, 'twice') && triesLeft > 0 && showing('unclear').length > 0)
      yield* this.attemptTogether(showing('unclear'), next, triesLeft - 1);
  }

  /** For a target that has failed in some samples of a process. */
  private *followSamples(target: Target, trial: Trial, next: Try): Planner {
    const { situation } = this.trials;
    const samples = samplesIn(trial, target, situation);
    const seed = next.under.find(({ kind }) => kind === 'seed');
    if (seed) {
      yield* this.attempt([target], oneSeed(Number(seed.value) + samples.indexOf('failed')));
      if (!this.prospects.hasTrigger(target)) this.unseeded.add(target);
      return;
    }
    yield* this.followUp.samples(target, trial, next);
  }

  /** A failure that its condition did not bring again may have come from the process's hash order. */
  private *replayHashOrders(target: Target): Planner {
    const { situation } = this.trials;
    const replayed = this.replayed.get(target) ?? new Set();
    this.replayed.set(target, replayed);
    for (const trial of trialsOf(target, 'trigger-search', situation)) {
      const { hashSeed } = trial.plan;
      if (!hashSeed || replayed.has(hashSeed) || replayed.size >= MOST_REPLAYS) continue;
      if (samplesIn(trial, target, situation)[0] !== 'failed') continue;
      replayed.add(hashSeed);
      yield* this.attempt([target], oneSeed(hashSeed));
    }
  }

  /** What fails from a process's start may go by numbers that it draws once, as for its hash order. */
  private *tryMoreSeeds(target: Target): Planner {
    const { situation } = this.trials;
    const failedAtStart = plainSamplesOf(target, situation).some(([first]) => first === 'failed');
    if (!failedAtStart || chanceOf(target, situation) || this.hadMoreSeeds.has(target)) return;
    this.hadMoreSeeds.add(target);
    for (const next of MORE_SEEDS) yield* this.attempt([target], next);
  }
}

/** Looks for a condition under which each target fails on demand. */
export function findTriggers(targets: Target[], trials: Trials, effort: Effort): Planner {
  return new TriggerSearch(trials, effort).run(targets);
}
