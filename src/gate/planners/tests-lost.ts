import { filesElsewhere } from '../checks/across-shards.js';
import type { Passing } from '../checks/check.js';
import {
  baseSoFar,
  mayBeNarrowed,
  mayTouchAny,
  notReached,
  quarantinedFlakes,
  testsAtRisk,
} from '../checks/tests-lost.js';
import type { Planner } from '../evidence.js';
import { comparing, selecting, type Selection } from '../plan.js';
import { BASE, CHANGE } from '../tree.js';

/** A flake that fails every other time goes through all of these once in 32 changes. */
const FLAKE_TRIES = 5;

function* tryQuarantinedFlakes(passing: Passing): Planner {
  for (let count = 0; count < FLAKE_TRIES; count++) {
    const some = selecting(quarantinedFlakes(passing).unseen);
    if (some.tests.length === 0) return;
    yield comparing('tests-lost', passing.situation.whyNot(some) ? 'all' : some);
  }
}

/** Runs the base's version of the changed test files, or all of its tests where that cannot tell. */
function* runOnBase(passing: Passing): Planner {
  /** Gives what cannot be selected. */
  function* narrowed(wanted: Selection | undefined): Planner<Selection | undefined> {
    let tests = wanted;
    while (tests && !passing.situation.whyNot(tests))
      tests = notReached(yield comparing('tests-lost', tests, BASE), passing);
    return tests;
  }
  if (!mayTouchAny(passing) && !mayBeNarrowed(passing)) {
    const changed = testsAtRisk(passing);
    const left = changed.tests.length + changed.files.length > 0 && (yield* narrowed(changed));
    const { isCertain, unnamed } = baseSoFar(passing).gone;
    if (!left && isCertain && unnamed === 0) return;
  }
  yield* narrowed(notReached(yield comparing('tests-lost', 'all', BASE), passing));
}

/** Runs the other shards' changed test files, to which a test may have moved. */
function* lookElsewhere(passing: Passing): Planner {
  const { onBase, here } = filesElsewhere(baseSoFar(passing).before, passing);
  for (const [files, tree] of [
    [onBase, BASE],
    [here, CHANGE],
  ] as const) {
    if (files.length === 0) continue;
    const some = selecting([], { files });
    const tests = passing.situation.whyNot(some) ? 'all' : some;
    yield { ...comparing('tests-lost', tests, tree), shard: 'every' };
  }
}

export function* findLostTests(passing: Passing): Planner {
  yield* tryQuarantinedFlakes(passing);
  yield* runOnBase(passing);
  yield* lookElsewhere(passing);
}
