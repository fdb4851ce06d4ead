import type { Planner, Situation } from '../evidence.js';
import { Obstacle } from '../plan.js';
import { BASE, CHANGE, type Tree } from '../tree.js';
import { obstacleTo } from '../triggers/findings.js';
import { triggerOf } from '../triggers/trigger.js';
import { fixOf, isApart, type Fix } from '../triggers/fixes.js';
import { distinct, nameOf, type Hunted, type Target } from '../triggers/targets.js';
import { sliceOf } from './pace.js';
import { Trials } from './trials.js';
import { findTriggers, tryOf } from './trigger.js';

/** A pull request waits for `changed`. A test that is asked for is known to be worth the time. */
const ROUNDS = { changed: 3, named: 30 };
const SLICE_FOR_CHANGED_MS = 500;
const ENOUGH_RUNS = 5;
const MOST_RUNS = 12;

/** Tries a known flake's trigger on the base, and then here. Each swap may cost a build. */
function* checkFix(target: Target, situation: Situation): Planner {
  const under = fixOf(target, situation)?.under;
  if (!under || under.some(({ kind }) => obstacleTo(kind, target, situation))) return;
  const trials = new Trials(situation);
  const arm = { under, tests: trials.testsFor([target], tryOf(under).scope) };
  function* repeat(tree: Tree, isDone: (fix: Fix) => boolean): Planner {
    for (let count = 1; count <= MOST_RUNS; count++) {
      yield* trials.run([target], { ...arm, tree }, { purpose: 'flake-fix' });
      if (count >= ENOUGH_RUNS && isDone(fixOf(target, situation) as Fix)) return;
    }
  }
  try {
    yield* repeat(BASE, ({ onBase: { failed } }) => !failed || failed >= ENOUGH_RUNS);
  } catch (error) {
    if (!(error instanceof Obstacle && error.isOfThePlan)) throw error;
  }
  yield* repeat(
    CHANGE,
    ({ here, onBase }) => here.failed > 0 || !onBase.failed || isApart(onBase, here),
  );
}

/** The searches that `hunt` asks for. */
export function* hunt({ named, changed }: Hunted, situation: Situation): Planner {
  for (const target of changed) yield* checkFix(target, situation);
  const names = new Set(named.map(nameOf));
  const targets = distinct([...named, ...changed]).filter((one) => !triggerOf(one, situation));
  yield* findTriggers(targets, new Trials(situation), {
    sliceMs: named.length > 0 ? sliceOf(situation) : SLICE_FOR_CHANGED_MS,
    roundsFor: (target) => (names.has(nameOf(target)) ? ROUNDS.named : ROUNDS.changed),
  });
}
