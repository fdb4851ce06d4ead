// What the searches have shown.
import { CONDITION_KINDS, has, type Condition, type ConditionKind } from '../conditions.js';
import type { Evidence, Situation } from '../evidence.js';
import { lapseIn } from '../lapses.js';
import { sourceOf, type Failure, type NamedTest } from '../tests.js';
import type { Rate } from './fisher.js';
import { isLatent, recurrenceIn, trialsOf, type Trial } from './recurrence.js';
import { bestSeries } from './series.js';
import type { Target } from './targets.js';

/** A condition under which a test fails on demand. */
export interface Trigger extends Rate {
  under: Condition[];
  control: Rate & { under: Condition[] };
  latent: boolean;
  /** The tests that it takes, the target among them. Empty if it takes the whole command. */
  tests: NamedTest[];
  polluters: NamedTest[];
  /** As it fails under the condition. Unset for the command as a whole. */
  failure: Failure | undefined;
}

export interface Search {
  target: Target;
  trigger: Trigger | undefined;
  inVain: ConditionKind[];
  /** Those of `inVain` under which it failed with an error that does not count. */
  otherError: ConditionKind[];
  /** It failed under these, and the search ended before it could tell why. */
  unconfirmed: ConditionKind[];
  notTried: { kind: ConditionKind; why: string }[];
}

/** So many runs with no condition are made of a test alone, before it is given its file. */
export const BASELINE_RUNS = 3;

const NEVER_PASSED = 'it did not pass even with no condition';
const NO_RESULT = 'its runs gave no result for the test';

/** A run may have held other targets, which this one does not need. */
function testsNeeded({ plan }: Trial, target: Target, evidence: Evidence): NamedTest[] {
  const { test } = target;
  const isOfOrder = has(plan.under, 'shuffle');
  const baseline = trialsOf(target, 'trigger-search', evidence).filter(
    ({ plan: { under } }) => under.length === 0,
  );
  const passesAlone = baseline
    .slice(0, BASELINE_RUNS)
    .some((trial) => recurrenceIn(trial, target, evidence) === 'passed');
  if (test && passesAlone && !isOfOrder) return [test];
  if (!test || plan.tests === 'all') return [];
  return plan.tests.tests.filter((one) => isOfOrder || sourceOf(one) === sourceOf(test));
}

export function triggerOf(target: Target, evidence: Evidence): Trigger | undefined {
  const series = bestSeries(target, evidence);
  const trial = series?.trials.find((one) => recurrenceIn(one, target, evidence) === 'failed');
  if (!series || !trial) return undefined;
  const { under, suspects } = trial.plan;
  return {
    ...series.under,
    under,
    control: {
      ...series.control,
      under: series.controls.slice(0, 1).flatMap(({ plan }) => plan.under),
    },
    latent: isLatent(target, evidence),
    tests: testsNeeded(trial, target, evidence),
    polluters: suspects,
    failure: target.test ? trial.run?.failures.get(target.test.name) : undefined,
  };
}

/** Why a condition is not to be had for this target, as far as that shows without a run. */
export function obstacleTo(kind: ConditionKind, { test }: Target, situation: Situation) {
  return has(situation.rules.under, kind)
    ? '`under` sets it for every run'
    : situation.whyNotUnder(kind, test?.runner);
}

/** `stopped` is what ended the search before it had run its course. */
export function searchOf(
  target: Target,
  situation: Situation,
  stopped: string | undefined,
): Search {
  const trigger = triggerOf(target, situation);
  const trials = trialsOf(target, 'trigger-search', situation);
  const seen = (some: Trial[]) => some.map((trial) => recurrenceIn(trial, target, situation));
  // The search may have been following up a failure when it ended.
  const isOpen = (kind: ConditionKind) => {
    const lately = trials.slice(trials.findLastIndex(({ plan }) => !has(plan.under, kind)) + 1);
    return stopped !== undefined && !trigger && seen(lately).includes('failed');
  };

  const wasGivenUp = trials.length >= BASELINE_RUNS && !seen(trials).includes('passed');

  const search: Search = {
    target,
    trigger,
    inVain: [],
    otherError: [],
    unconfirmed: [],
    notTried: [],
  };
  for (const kind of CONDITION_KINDS.filter((one) => !has(trigger?.under, one))) {
    const own = trials.filter(({ plan }) => has(plan.under, kind));
    const results = seen(own.filter((trial) => !lapseIn(trial, kind, target.test)));
    const lapse = own.flatMap((trial) => lapseIn(trial, kind, target.test) ?? [])[0];
    const why = obstacleTo(kind, target, situation) ?? lapse?.why;
    if (isOpen(kind)) {
      search.unconfirmed.push(kind);
    } else if (results.some((result) => result !== 'unclear')) {
      search.inVain.push(kind);
      if (results.includes('other-error')) search.otherError.push(kind);
    } else if (why !== undefined || own.length > 0) {
      search.notTried.push({ kind, why: why ?? NO_RESULT });
    } else if (!trigger) {
      search.notTried.push({ kind, why: (wasGivenUp ? undefined : stopped) ?? NEVER_PASSED });
    }
  }
  return search;
}
