// The runs of a search with no condition, which give the plain rate.
import { has, repeated, type Condition } from '../conditions.js';
import type { Planner } from '../evidence.js';
import { lapseIn } from '../lapses.js';
import { obstacleTo } from '../triggers/findings.js';
import { ALIKE, chanceOf, FAILURES, habitOf, plainRateOf } from '../triggers/plain.js';
import { isCutOff, samplesIn } from '../triggers/recurrence.js';
import type { Target } from '../triggers/targets.js';
import type { Trials } from './trials.js';

const [QUICK_SAMPLES, MOST_SAMPLES] = [2000, 5000];
/** The first runs are short, since a test may not bear being repeated. */
const FIRST_SAMPLES = [10, 300, QUICK_SAMPLES];
/** Most real flakes need nothing but samples, so such a run gets the time of so many others. */
const SLICES = 3;
const ENOUGH_FAILURES = 5;
/** So many rare flakes of a search get their rates before any other test gets its conditions. */
const MOST_COSTLY = 2;
/** What a few failures add where each is a time-out. */
const SLOW_FAILURES_MS = 5000;

/** How many samples of it a process under these conditions may take. */
export function mostSamplesOf(target: Target, under: Condition[], trials: Trials): number {
  const habit = habitOf(target, trials.situation);
  // An uneven one goes by the numbers that a generator gives next, and a seed replaces those.
  const isInTheWay = habit && (habit.isSimple || !has(under, 'seed'));
  return isInTheWay ? 1 : (trials.sampled.get(target) ?? 1);
}

function canRepeat(target: Target, { sampled, situation }: Trials): boolean {
  const isBarred = sampled.get(target) === 1 || habitOf(target, situation)?.isSure;
  return !isBarred && !obstacleTo('repeat', target, situation);
}

/** One process, and more like it for as long as chance cannot be told from a habit. */
function* repeat(targets: Target[], samples: number, trials: Trials): Planner {
  const tests = trials.testsFor(targets, 'test');
  // Failures can be slow, and a long row of them needs only its start to be seen again.
  let seenAgain = ALIKE;
  const neededBy = (target: Target) => {
    const habit = habitOf(target, trials.situation);
    return habit?.isSimple && habit.from + 2 * ALIKE <= samples ? habit.from + seenAgain : samples;
  };
  const isUnsure = (target: Target) => habitOf(target, trials.situation)?.isSure === false;
  for (let made = 0; made === 0 || (made < ALIKE && targets.some(isUnsure)); made++) {
    const taking = made > 0 ? Math.max(...new Set(targets.map(neededBy))) : samples;
    const arm = { tests, under: repeated([], taking) };
    const expectedMs = trials.msFor(arm);
    const trial = yield* trials.run(targets, arm);
    if (trial.durationMs > SLOW_FAILURES_MS + expectedMs) seenAgain = 1;
    if (isCutOff(trial)) {
      // The next may hang too, so it is to end well before this one did.
      for (const target of targets) {
        const taken = samplesIn(trial, target, trials.situation).length;
        trials.limits.set(target, Math.max(1, Math.floor(taken / 2)));
        trials.sampled.set(target, Number(trials.limits.get(target)));
      }
      return;
    }
    for (const target of targets) {
      const most = Math.max(samples, trials.sampled.get(target) ?? 0);
      trials.sampled.set(target, lapseIn(trial, 'repeat', target.test) ? 1 : most);
    }
  }
}

function affordable(targets: Target[], most: number, sliceMs: number, trials: Trials): number {
  const fitting = trials.pace.samplesIn(SLICES * sliceMs, trials.testsFor(targets, 'test'), []);
  const limits = targets.map((target) => trials.limitOf(target));
  return Math.min(most, ...new Set(limits), Math.max(2, fitting));
}

/** So many samples are likely to hold enough failures. */
function wantedOf(target: Target, { situation }: Trials): number {
  const { failed, runs } = plainRateOf(target, situation);
  return Math.ceil((ENOUGH_FAILURES * runs) / failed);
}

/** For a target that has failed: samples of it by itself, until they give its rate. */
export function* measureAlone(
  target: Target,
  sliceMs: number,
  trials: Trials,
  enough = ENOUGH_FAILURES,
): Planner {
  const isMeasured = () => {
    const chance = chanceOf(target, trials.situation);
    return chance?.trials[0]?.plan.about.length === 1 && chance.rate.failed >= enough;
  };
  for (let made = 0; made < ALIKE && canRepeat(target, trials) && !isMeasured(); made++) {
    const wanted = Math.min(MOST_SAMPLES, wantedOf(target, trials));
    yield* repeat([target], affordable([target], wanted, sliceMs, trials), trials);
    if (plainRateOf(target, trials.situation).failed === 0) return;
  }
}

/**
 * Takes ever more samples of the targets that bear it, until they fail or the time is used. A flake
 * so rare that its rate costs much is first given to `shortcut`, which says if it has found a trigger.
 */
export function* measure(
  targets: Target[],
  sliceMs: number,
  trials: Trials,
  shortcut?: (target: Target) => Planner<boolean>,
): Planner {
  for (const most of FIRST_SAMPLES) {
    const open = targets
      .filter((target) => canRepeat(target, trials))
      .filter((target) => plainRateOf(target, trials.situation).failed < ENOUGH_FAILURES);
    const samples = affordable(open, most, sliceMs, trials);
    const isMore = (target: Target) => samples >= 2 * (trials.sampled.get(target) ?? 1);
    if (open.some(isMore)) yield* repeat(open, samples, trials);
  }
  // Tests that are so quick get their full number now, since a round of conditions may use up the time.
  const quick = targets.filter((target) => {
    const { failed, runs } = plainRateOf(target, trials.situation);
    return (
      failed === 0 &&
      runs > QUICK_SAMPLES &&
      !trials.limits.has(target) &&
      canRepeat(target, trials)
    );
  });
  if (quick.length > 0) yield* repeat(quick, MOST_SAMPLES - QUICK_SAMPLES, trials);
  // Where it is cheap, a flake gets `repeat` as its trigger before the conditions can use up the time.
  const failed = targets
    .map((target) => ({ target, wanted: wantedOf(target, trials) }))
    .filter(({ wanted }) => Number.isFinite(wanted))
    .sort((a, b) => a.wanted - b.wanted);
  for (const [place, { target, wanted }] of failed.entries()) {
    const fitsIn = (ms: number) =>
      affordable([target], wanted, ms, trials) >= Math.min(wanted, MOST_SAMPLES);
    if (fitsIn(sliceMs / 2)) yield* measureAlone(target, sliceMs, trials);
    else if (place < MOST_COSTLY) {
      // One more failure may be all that `repeat` lacks.
      const isNear = plainRateOf(target, trials.situation).failed >= FAILURES - 1;
      if (shortcut && !isNear && (yield* shortcut(target))) continue;
      // Every other process would hold a failure, so the least evidence is within reach.
      if (fitsIn(2 * ENOUGH_FAILURES * sliceMs)) yield* measureAlone(target, sliceMs, trials, 0);
    }
  }
}

/** After a round of conditions: more samples of all, and then of each that has failed, by itself. */
export function* measureMore(targets: Target[], sliceMs: number, trials: Trials): Planner {
  const { situation } = trials;
  const able = targets.filter((target) => canRepeat(target, trials));
  const single = targets.filter((target) => !able.includes(target));
  if (single.length > 0)
    yield* trials.run(single, { tests: trials.testsFor(single, 'test'), under: [] });
  const hasFailed = (target: Target) => plainRateOf(target, situation).failed > 0;
  const quiet = able.filter((target) => !hasFailed(target));
  if (quiet.length > 0)
    yield* repeat(quiet, affordable(quiet, MOST_SAMPLES, sliceMs, trials), trials);
  for (const target of able.filter(hasFailed)) yield* measureAlone(target, sliceMs, trials);
}
