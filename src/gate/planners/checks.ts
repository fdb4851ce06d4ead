import type { FullPass } from '../attempt.js';
import type { Comparison, NoBase } from '../comparison.js';
import type { Planner, Situation } from '../evidence.js';
import { isLost } from '../fates.js';
import { Obstacle } from '../plan.js';
import type { Rules } from '../rules.js';
import { testFilesOf } from '../test-files.js';
import { noVerdict, type Decision } from '../verdict.js';
import { burnIn, type BurnIn } from './burn-in.js';
import { BuiltBefore, NotChecked, type Passing } from './check.js';
import { proveTestsFirst, type TestsFirst } from './tests-first.js';
import { findLostTests, type TestsLost } from './tests-lost.js';

export type CheckName = 'on-tests-lost' | 'tests-first' | 'burn-in';

/** What the checks on a change's tests found. One that was not asked for, or not made, is unset. */
export interface Checks {
  testsLost?: TestsLost;
  testsFirst?: TestsFirst;
  burnIn?: BurnIn;
  /** `blocks` is false for a check that could not have blocked, and where no base is to be had. */
  notMade: {
    check: CheckName;
    why: string;
    blocks: boolean;
    byNature: boolean;
    builtBefore?: string;
  }[];
}

/** The checks that are switched on, each with whether it can block. Burn-in takes what time is left. */
export function checksAskedFor(
  rules: Pick<Rules, 'onTestsLost' | 'testsFirst' | 'burnIn' | 'onFlaky'>,
): [CheckName, boolean][] {
  const all: [CheckName, boolean, boolean][] = [
    ['on-tests-lost', rules.onTestsLost !== 'ignore', rules.onTestsLost === 'fail'],
    ['tests-first', rules.testsFirst, true],
    ['burn-in', rules.burnIn > 0, rules.onFlaky !== 'warn'],
  ];
  return all.filter(([, asked]) => asked).map(([check, , canBlock]) => [check, canBlock]);
}

function startFrom(
  situation: Situation,
  { run }: FullPass,
  base: Comparison | NoBase,
): Passing | string {
  if ('why' in base) return base.why;
  if (!run) return 'no test runner named its tests';
  const files = testFilesOf(run, base);
  if (files.uncertain) return 'the reports do not say which file each test is in';
  return { situation, run, comparison: base, files };
}

export function* checkTests(
  situation: Situation,
  proof: FullPass,
  base: Comparison | NoBase,
): Planner<Checks> {
  const checks: Checks = { notMade: [] };
  const passing = startFrom(situation, proof, base);
  const byNature = 'why' in base && base.byNature;
  for (const [check, canBlock] of checksAskedFor(situation.rules)) {
    try {
      if (typeof passing === 'string') throw new NotChecked(passing);
      if (check === 'on-tests-lost') checks.testsLost = yield* findLostTests(passing);
      else if (check === 'tests-first') checks.testsFirst = yield* proveTestsFirst(passing);
      else checks.burnIn = yield* burnIn(passing);
    } catch (error) {
      if (!(error instanceof NotChecked || error instanceof Obstacle)) throw error;
      const copy = error instanceof BuiltBefore && { builtBefore: error.copy };
      checks.notMade.push({
        check,
        why: error.message,
        blocks: canBlock && !byNature,
        byNature,
        ...copy,
      });
    }
  }
  return checks;
}

/** The checks can take a pass away, and have none to give. */
export function applyChecks(pass: Decision, checks: Checks, rules: Rules): Decision {
  const { testsLost, testsFirst, burnIn, notMade } = checks;
  const anyLost = testsLost && (testsLost.unnamed > 0 || testsLost.fates.some(isLost));
  if (anyLost && rules.onTestsLost === 'fail') return noVerdict('TESTS_LOST');
  if (testsFirst && !['proved', 'exempt'].includes(testsFirst.outcome))
    return noVerdict('UNPROVEN');

  const status = 'FAILED_FLAKY_TEST';
  const isFlaky = burnIn !== undefined && (burnIn.crashed || burnIn.flaky.length > 0);
  if (isFlaky && rules.onFlaky !== 'warn') {
    const blocked = { status, passed: false, reason: null } as const;
    if (rules.onFlaky === 'fail') return { ...blocked, objection: 'policy' };
    if (burnIn.crashed) return { ...blocked, objection: 'unnamed-failure' };
    const allKnown = burnIn.flaky.every((name) => rules.memory.knownFlake(name));
    if (!allKnown) return { ...blocked, objection: 'unknown-flake' };
  }
  if (notMade.some(({ blocks }) => blocks)) return noVerdict('NOT_CHECKED');
  return isFlaky ? { ...pass, status } : pass;
}
