import { has, isByChance, isInRunner, type Condition } from '../conditions.js';
import type { Planner, Situation } from '../evidence.js';
import { lapseIn } from '../lapses.js';
import type { NamedTest } from '../tests.js';
import { obstacleTo } from '../triggers/findings.js';
import { recurrenceIn } from '../triggers/recurrence.js';
import { bestSeries, shareOf } from '../triggers/series.js';
import { knownTriggerOf, type Target } from '../triggers/targets.js';
import { confirm, FEWEST_RUNS } from './confirm.js';
import { minimise } from './minimise.js';
import { seeds, triesOf, type Try } from './schedule.js';
import { Trials, type Arm } from './trials.js';

export interface Effort {
  runs: number;
  roundsFor: (target: Target) => number;
}

/** A trigger that works less often than this is kept, while the round looks for a better one. */
const RELIABLE = 0.8;
const OTHER_SEEDS = 4;
/** Far from those of the rounds. */
const SEEDS_ALONE = seeds(1001, 12);

/** The try that repeats a stored trigger. */
export const tryOf = (under: Condition[]): Try => ({
  under,
  scope: has(under, 'shuffle') ? 'file' : 'test',
});

class TriggerSearch {
  /** For each target, the conditions that did not take hold, and would not next time either. */
  private readonly lapsed = new Map<Target, Condition[]>();
  private readonly triedAlone = new Set<Target>();
  /** How often the best trigger so far brings the failure. */
  private readonly shares = new Map<Target, number>();

  constructor(private readonly trials: Trials) {}

  *run(targets: Target[], { roundsFor }: Effort): Planner {
    const { situation } = this.trials;
    const { now } = situation.rules;
    const first = triesOf(0, now);
    const able = targets.filter((one) => first.some((next) => this.isWorthTrying(one, next)));
    let open = yield* this.trials.settle(able);
    for (const target of open) {
      const stored = knownTriggerOf(target, situation);
      if (stored.length > 0) yield* this.attempt([target], tryOf(stored));
    }
    for (let round = 0; open.length > 0; round++) {
      for (const next of triesOf(round, now)) yield* this.attempt(open, next);
      open = open.filter((target) => !this.shares.has(target) && round + 1 < roundsFor(target));
    }
  }

  private isWorthTrying(target: Target, { under }: Try): boolean {
    const canHave = ({ kind }: Condition) =>
      !has(this.lapsed.get(target), kind) && !obstacleTo(kind, target, this.trials.situation);
    return (this.shares.get(target) ?? 0) < RELIABLE && under.every(canHave);
  }

  /** One run for all the targets, and more for those that fail in it. */
  private *attempt(all: Target[], next: Try, triesLeft = 2): Planner {
    const { trials } = this;
    const { under, scope } = next;
    const targets = all.filter((target) => this.isWorthTrying(target, next));
    if (targets.length === 0) return;
    trials.reserve(FEWEST_RUNS + 3);
    const trial = yield* trials.run(targets, { under, tests: trials.testsFor(targets, scope) });
    const failed: Target[] = [];
    for (const target of targets) {
      const lapsed = under.filter(({ kind }) => lapseIn(trial, kind, target.test));
      if (recurrenceIn(trial, target, trials.situation) === 'failed') failed.push(target);
      else if (lapsed.length > 0)
        this.lapsed.set(target, [...(this.lapsed.get(target) ?? []), ...lapsed]);
    }

    const isEachAlone = under.some(({ kind }) => isInRunner(kind));
    const groups = isEachAlone ? failed.map((target) => [target]) : [failed];
    for (const group of groups.filter(({ length }) => length > 0)) {
      const arm = { under, tests: trials.testsFor(group, scope) };
      const recurring = yield* this.recurring(group, arm);
      if (recurring.length > 0) yield* this.confirm(recurring, arm);
      else for (const target of group) yield* this.trySeedsAlone(target);
    }
    // A flake that fails its first run by chance says nothing of its second.
    const unclear = targets.filter(
      (one) => recurrenceIn(trial, one, trials.situation) === 'unclear',
    );
    if (has(under, 'twice') && triesLeft > 0) yield* this.attempt(unclear, next, triesLeft - 1);
  }

  /** Those that fail twice more. A flake often fails by itself, and a series takes many runs. */
  private *recurring(targets: Target[], arm: Arm): Planner<Target[]> {
    const failures = new Map(targets.map((target) => [target, 0]));
    const withAtLeast = (count: number) =>
      targets.filter((target) => Number(failures.get(target)) >= count);
    for (let left = isByChance(arm.under) ? 4 : 2; left > 0; left--) {
      const open = withAtLeast(2 - left).filter((target) => Number(failures.get(target)) < 2);
      if (open.length === 0) break;
      for (const target of yield* this.trials.failing(open, arm))
        failures.set(target, Number(failures.get(target)) + 1);
    }
    return withAtLeast(2);
  }

  /**
   * A failure that does not come again may have come by chance, as one does with an unlucky number.
   * And where tests draw from one generator, a seed that breaks a test among others spares it alone.
   */
  private *trySeedsAlone(target: Target): Planner {
    if (this.triedAlone.has(target)) return;
    this.triedAlone.add(target);
    for (const next of SEEDS_ALONE) yield* this.attempt([target], next);
  }

  private *confirm(targets: Target[], arm: Arm): Planner {
    const { trials } = this;
    const [first] = targets as [Target];
    const polluters = has(arm.under, 'shuffle') ? yield* this.polluters(first, arm) : undefined;
    if (polluters) {
      const tests = trials.select([...polluters, first.test as NamedTest]);
      const alone = { under: [], tests: trials.testsFor(targets, 'test') };
      yield* confirm(targets, { ...arm, tests, suspects: polluters }, alone, trials);
    } else {
      const control = yield* this.controlFor(first, arm);
      if (control) yield* confirm(targets, arm, control, trials);
    }
    for (const target of targets) {
      const series = bestSeries(target, trials.situation);
      if (series) this.shares.set(target, shareOf(series.under));
    }
  }

  /** A seed puts any few tests in the order that they have among all, so the rest can be left out. */
  private *polluters(target: Target, arm: Arm): Planner<NamedTest[] | undefined> {
    const { trials } = this;
    const others = trials.companyOf(target, arm.tests);
    if (!trials.passesAlone(target) || others.length === 0) return undefined;
    return yield* minimise(others, function* (some): Planner<boolean> {
      const tests = trials.select([...some, target.test as NamedTest]);
      return (yield* trials.failing([target], { ...arm, tests })).length > 0;
    });
  }

  /** With no seed at all, a test that depends on one would fail now and then in the control too. */
  private *controlFor(target: Target, { tests, under }: Arm): Planner<Arm | undefined> {
    const seeded = under.filter(({ kind }) => kind === 'seed' || kind === 'shuffle');
    for (const { kind, value } of seeded) {
      for (let step = 1; step <= OTHER_SEEDS; step++) {
        const other = { tests, under: [{ kind, value: String(Number(value) + step) }] };
        if ((yield* this.trials.failing([target], other)).length === 0) return other;
      }
    }
    // What fails with every seed is upset by being seeded, and not by a number that chance could give.
    return has(under, 'seed') ? undefined : { tests, under: [] };
  }
}

/** Looks for a condition under which each target fails on demand. */
export function findTriggers(targets: Target[], situation: Situation, effort: Effort): Planner {
  return new TriggerSearch(new Trials(situation, effort.runs)).run(targets, effort);
}
