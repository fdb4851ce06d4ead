import { has, isByChance, isClockEnd, type Condition, type ConditionKind } from '../conditions.js';
import type { Planner } from '../evidence.js';
import type { NamedTest } from '../tests.js';
import { fisher } from '../triggers/fisher.js';
import { hasRaced, recurrenceIn } from '../triggers/recurrence.js';
import { seriesOf, type Series } from '../triggers/series.js';
import { OTHER_DATES, OTHER_SEEDS } from '../triggers/sightings.js';
import type { Target } from '../triggers/targets.js';
import { minimise } from './minimise.js';
import type { Arm, Trials } from './trials.js';

/** Five pairs are the fewest that can confirm a trigger. */
export const FEWEST_RUNS = 10;

/** Whether more pairs could well confirm it. */
function isPromising(series: Series, isChancy: boolean): boolean {
  const { compared, trials, threshold } = series;
  const [under, control] = compared;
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
function* confirm(targets: Target[], trial: Arm, control: Arm, trials: Trials): Planner {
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

/** A seed puts any few tests in the order that they have among all, so the rest can be left out. */
function* pollutersOf(target: Target, arm: Arm, trials: Trials): Planner<NamedTest[] | undefined> {
  const others = trials.companyOf(target, arm.tests);
  if (!trials.passesAlone(target) || others.length === 0) return undefined;
  return yield* minimise(others, function* (some): Planner<boolean> {
    const tests = trials.select([...some, target.test as NamedTest]);
    return (yield* trials.failing([target], { ...arm, tests })).length > 0;
  });
}

/**
 * For a target that fails alone and has passed under an even seed. With many tests that each set up
 * what it needs, nearly every order has one before it. So the fewest are found, and put after it.
 */
export function* proveNeed(target: Target, { tests, under }: Arm, trials: Trials): Planner {
  const withOnly = (some: NamedTest[]) => trials.select([...some, target.test as NamedTest]);
  const needed = yield* minimise(trials.companyOf(target, tests), function* (some) {
    const trial = yield* trials.run([target], { tests: withOnly(some), under });
    return recurrenceIn(trial, target, trials.situation) === 'passed';
  });
  if (!needed) return;
  const reversed = under.map((one) => ({ ...one, value: String(Number(one.value) - 1) }));
  const arm = { tests: withOnly(needed), under: reversed };
  yield* confirm([target], arm, { ...arm, under }, trials);
}

/** The values to set this one against. Empty if its control is to leave it out. */
function othersFor(condition: Condition): string[] {
  const { kind, value } = condition;
  if (kind === 'clock') return isClockEnd(condition) ? [] : OTHER_DATES;
  if (kind !== 'seed' && kind !== 'shuffle') return [];
  return Array.from({ length: OTHER_SEEDS }, (_, step) => String(Number(value) + step + 1));
}

/** The first of these values under which it passes. */
function* sparedBy(
  target: Target,
  { tests }: Arm,
  kind: ConditionKind,
  values: string[],
  trials: Trials,
): Planner<Arm | undefined> {
  for (const value of values) {
    const other = { tests, under: [{ kind, value }] };
    if ((yield* trials.failing([target], other)).length === 0) return other;
  }
  return undefined;
}

/**
 * With no seed at all, a test that depends on one would fail now and then in the control too. And
 * one that fails with every seed, or on any other day, is upset by the condition itself.
 */
function* controlFor(target: Target, arm: Arm, trials: Trials): Planner<Arm | undefined> {
  const { tests, under } = arm;
  const varied = under.filter((condition) => othersFor(condition).length > 0);
  for (const condition of varied) {
    const other = yield* sparedBy(target, arm, condition.kind, othersFor(condition), trials);
    if (other) return other;
  }
  if (varied.some(({ kind }) => kind !== 'shuffle')) return undefined;
  if (under.some(isClockEnd) && !(yield* sparedBy(target, arm, 'clock', OTHER_DATES, trials)))
    return undefined;
  // The detector fails one sample of a process at most, and chance may fail more.
  const isRace = has(under, 'race') && hasRaced(target, trials.situation);
  return { tests, under: isRace ? [] : under.filter(({ kind }) => kind === 'repeat') };
}

/** Sets a condition under which the targets keep failing against the control that suits it. */
export function* prove(targets: Target[], arm: Arm, trials: Trials): Planner {
  const [first] = targets as [Target];
  const polluters = has(arm.under, 'shuffle') ? yield* pollutersOf(first, arm, trials) : undefined;
  if (polluters) {
    const tests = trials.select([...polluters, first.test as NamedTest]);
    const alone = { under: [], tests: trials.testsFor(targets, 'test') };
    yield* confirm(targets, { ...arm, tests, suspects: polluters }, alone, trials);
  } else {
    const control = yield* controlFor(first, arm, trials);
    if (control) yield* confirm(targets, arm, control, trials);
  }
}
