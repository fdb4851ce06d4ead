// What a search has shown of each condition: tried in vain, left open, or not tried and why.
import { CONDITION_KINDS, has, isSetting, type ConditionKind } from '../conditions.js';
import { onChange, type Evidence, type Situation } from '../evidence.js';
import { lapseIn } from '../lapses.js';
import { hasPassed } from '../tests.js';
import type { Rate } from './fisher.js';
import { failsByChance, habitOf, plainRateOf, repeatsOf } from './plain.js';
import { recurrenceIn, samplesIn, trialsOf, type Trial } from './recurrence.js';
import { kindOf, sightingsOf, type Sighting } from './sightings.js';
import type { Target } from './targets.js';
import { BASELINE_RUNS, testsNeeded, triggerOf, type Trigger } from './trigger.js';

export interface Search {
  target: Target;
  trigger: Trigger | undefined;
  /** With no condition. Unset for what has failed beside the targets. */
  plain: Rate | undefined;
  sightings: Sighting[];
  /** With no trigger: the last run in which it failed in a way that counts. */
  lastFailure: Pick<Trigger, 'under' | 'tests'> | undefined;
  inVain: ConditionKind[];
  /** Those of `inVain` under which it failed with an error that does not count. */
  otherError: ConditionKind[];
  /** It failed under these, and the search ended before it could tell why. */
  unconfirmed: ConditionKind[];
  notTried: { kind: ConditionKind; why: string }[];
}

const NEVER_PASSED = 'it did not pass even with no condition';
const NOT_IN_COPY =
  "it did not pass in the gate's private copy, and `isolation: workspace` would search in the checkout";
const UNNAMED = 'it needs a named test';
const BY_CHANCE = 'it fails by chance within one process, where that is the same for every run';
const NO_RESULT = 'its runs gave no result for the test';

/** Why a condition is not to be had for this target, as far as that shows without a run. */
export function obstacleTo(kind: ConditionKind, { test }: Target, situation: Situation) {
  const { under } = situation.rules;
  const repeats = (one: ConditionKind) => one === 'repeat' || one === 'twice';
  if (under.some((set) => set.kind === kind || (repeats(kind) && repeats(set.kind))))
    return '`under` sets it for every run';
  const isUnnamed = !test && (repeats(kind) || kind === 'race');
  return situation.whyNotUnder(kind, test?.runner) ?? (isUnnamed ? UNNAMED : undefined);
}

function passedInCheckout({ test }: Target, evidence: Evidence): boolean {
  return onChange(evidence).some(
    ({ inCopy, passed, run }) => !inCopy && (test ? hasPassed(run?.tests.get(test.name)) : passed),
  );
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

  const mindsCopy = trials.some(({ inCopy }) => inCopy) && passedInCheckout(target, situation);
  const neverPassed = mindsCopy ? NOT_IN_COPY : NEVER_PASSED;
  const sightings = sightingsOf(target, situation).filter(({ kind }) => !has(trigger?.under, kind));
  const failed = trials.findLast(
    (trial) =>
      recurrenceIn(trial, target, situation) === 'failed' &&
      sightings.some(({ kind, counts }) => counts && kind === kindOf(trial)),
  );
  const lastFailure =
    failed && !trigger
      ? { under: failed.plan.under, tests: testsNeeded(failed, target, situation) }
      : undefined;

  const search: Search = {
    target,
    trigger,
    plain: plainRateOf(target, situation),
    sightings,
    lastFailure,
    inVain: [],
    otherError: [],
    unconfirmed: [],
    notTried: [],
  };
  const habit = habitOf(target, situation);
  if (habit?.isSure && !has(trigger?.under, 'twice')) {
    const why = `run ${habit.from + 1} in one process fails every time, so each sample took a process`;
    search.notTried.push({ kind: 'repeat', why });
  }
  // Repeats with no condition show what a second run does, too.
  const repeats = repeatsOf(target, situation);
  for (const kind of CONDITION_KINDS.filter((one) => !has(trigger?.under, one))) {
    const own = trials.filter(({ plan }) => has(plan.under, kind));
    const applied = own.filter((trial) => !lapseIn(trial, kind, target.test));
    const lapse = own.flatMap((trial) => lapseIn(trial, kind, target.test) ?? [])[0];
    const why = obstacleTo(kind, target, situation) ?? lapse?.why;
    const isCovered =
      kind === 'twice' &&
      !why &&
      repeats.some((trial) => samplesIn(trial, target, situation).length > 1);
    if (kind !== 'repeat' && isOpen(kind)) {
      search.unconfirmed.push(kind);
    } else if (isCovered || seen(applied).some((result) => result !== 'unclear')) {
      if (kind === 'repeat') continue;
      search.inVain.push(kind);
      if (seen(applied).includes('other-error')) search.otherError.push(kind);
    } else if (why !== undefined || own.length > 0) {
      search.notTried.push({ kind, why: why ?? NO_RESULT });
    } else if (!trigger) {
      const unreached = seen(trials).includes('passed') ? NO_RESULT : neverPassed;
      const spared = isSetting([{ kind }]) && failsByChance(target, situation) && BY_CHANCE;
      search.notTried.push({
        kind,
        why: spared || ((wasGivenUp ? undefined : stopped) ?? unreached),
      });
    }
  }
  return search;
}
