// What the searches have shown.
import {
  CONDITION_KINDS,
  has,
  isByChance,
  isSetting,
  MOST_REPEATS,
  repeated,
  repeatsIn,
  type Condition,
  type ConditionKind,
} from '../conditions.js';
import { onChange, type Evidence, type Situation } from '../evidence.js';
import { withRelatives } from '../identity.js';
import { lapseIn } from '../lapses.js';
import { sourceOf, type Failure, type NamedTest } from '../tests.js';
import { samplesFor, type Rate } from './fisher.js';
import { isInterleaved, surveyOf } from './patterns.js';
import { CERTAINTY, chanceOf, failsByChance, habitOf, plainRateOf, repeatsOf } from './plain.js';
import {
  failureIn,
  hasRaced,
  isLatent,
  recurrenceIn,
  samplesIn,
  trialsOf,
  type Trial,
} from './recurrence.js';
import { bestSeries, type Series } from './series.js';
import { kindOf, sightingsOf, type Sighting } from './sightings.js';
import type { Target } from './targets.js';

/** A condition under which a test fails on demand. */
export interface Trigger extends Rate {
  under: Condition[];
  control: Rate & { under: Condition[] };
  latent: boolean;
  /** Its rate is that of the patterns with which it had failed before. */
  isReplayed?: boolean;
  /** The tests that it takes, the target among them. Empty if it takes the whole command. */
  tests: NamedTest[];
  polluters: NamedTest[];
  /** As it fails under the condition. Unset for the command as a whole. */
  failure: Failure | undefined;
}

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

/** So many runs with no condition are made of a test alone, before it is given its file. */
export const BASELINE_RUNS = 3;

const NEVER_PASSED = 'it did not pass even with no condition';
const NOT_IN_COPY =
  "it did not pass in the gate's private copy, and `isolation: workspace` would search in the checkout";
const UNNAMED = 'it needs a named test';
const BY_CHANCE = 'it fails by chance within one process, where that is the same for every run';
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
  if (!test) return [];
  const ran = plan.tests === 'all' ? [] : plan.tests.tests;
  const isAmongOthers =
    has(plan.under, 'delays') && ran.length > withRelatives([test], evidence).length;
  if (passesAlone && !isOfOrder && !isAmongOthers) return [test];
  return ran.filter((one) => isOfOrder || sourceOf(one) === sourceOf(test));
}

type Shown = Pick<Trigger, keyof Rate | 'under' | 'control' | 'tests' | 'isReplayed'> & {
  trials: Trial[];
};

/** What has failed so many samples, and passed none, needs no repeats. */
const SURE_AFTER = 20;

/** The command takes the patterns from 0 on, so it has the first that failed, and enough others. */
function byPatterns({ trials, under, control }: Series, target: Target, evidence: Evidence): Shown {
  const [trial] = trials as [Trial];
  const { rate, lowest } = surveyOf(trial.plan.under, target, evidence);
  // Some of the failures may have been luck.
  const needed = samplesFor(Math.max(0.5, rate.failed - 1) / rate.runs, 0.98);
  const isSure = rate.failed === rate.runs && rate.runs >= SURE_AFTER;
  const repeats = isSure ? 1 : Math.max(needed, lowest + 1);
  return {
    ...under,
    trials,
    under: repeated(trial.plan.under, Math.min(repeats, MOST_REPEATS)),
    control: { ...control, under: [] },
    tests: testsNeeded(trial, target, evidence),
    isReplayed: trial.plan.pair?.isReplay,
  };
}

function byCondition(target: Target, evidence: Evidence): Shown | undefined {
  const series = bestSeries(target, evidence);
  if (!series) return undefined;
  if (series.trials.some(isInterleaved)) return byPatterns(series, target, evidence);
  const [trials, [control]] = [series.trials, series.controls as [Trial]];
  const [trial] = trials as [Trial];
  // What comes by chance may have come first each time by luck. The detector tells of a race only once.
  const isRace = has(trial.plan.under, 'race') && hasRaced(target, evidence);
  const needsAll = isByChance(trial.plan.under) && !isRace;
  const isAtOnce = needsAll
    ? series.under.failed === series.under.runs
    : trials.every((one) => samplesIn(one, target, evidence)[0] === 'failed');
  // If some of its processes have passed, the command takes the samples of several.
  const repeats = repeatsIn(trial.plan.under);
  const needed = repeats * samplesFor(series.reliability, CERTAINTY);
  return {
    ...(isRace ? series.compared[0] : series.under),
    trials,
    under: repeated(
      trial.plan.under,
      isAtOnce || repeats === 1 ? 1 : Math.min(needed, MOST_REPEATS),
    ),
    control: { ...series.control, under: repeated(control.plan.under, 1) },
    tests: testsNeeded(trial, target, evidence),
  };
}

function byChance(target: Target, evidence: Evidence): Shown | undefined {
  const chance = chanceOf(target, evidence);
  if (!chance) return undefined;
  const { trials, rate, firsts, repeats } = chance;
  const [trial] = trials as [Trial];
  const { about, tests } = trial.plan;
  // It has failed only beside other targets, so it may need them.
  const company = about.length > 1 && tests !== 'all' && tests.tests;
  return {
    ...rate,
    trials,
    under: repeated([], repeats),
    control: { ...firsts, under: [] },
    tests: company || testsNeeded(trial, target, evidence),
  };
}

export function triggerOf(target: Target, evidence: Evidence): Trigger | undefined {
  const shown = byCondition(target, evidence) ?? byChance(target, evidence);
  if (!shown) return undefined;
  const { trials, ...trigger } = shown;
  return {
    ...trigger,
    latent: isLatent(target, evidence),
    polluters: trials.slice(0, 1).flatMap(({ plan }) => plan.suspects),
    failure: failureIn(trials, 'failed', target, evidence),
  };
}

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
    ({ inCopy, passed, run }) =>
      !inCopy && (test ? run?.tests.get(test.name)?.outcome === 'passed' : passed),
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
