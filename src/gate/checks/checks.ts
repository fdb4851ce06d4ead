import type { Comparison, NoBase } from '../comparison.js';
import { objectionTo } from '../flake-policy.js';
import type { Rules } from '../rules.js';
import { noVerdict, type Decision } from '../verdict.js';
import { burnInOf, type BurnIn } from './burn-in.js';
import { BuiltBefore, NotChecked, type Passing } from './check.js';
import { isLost } from './follow-tests.js';
import { testsFirstOf, type TestsFirst } from './tests-first.js';
import { testsLostOf, type TestsLost } from './tests-lost.js';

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

/** What the attempts show of each check that was asked for. */
export function checksOf(
  passing: Passing | string,
  base: Comparison | NoBase,
  rules: Rules,
): Checks {
  const checks: Checks = { notMade: [] };
  const byNature = 'why' in base && base.byNature;
  for (const [check, canBlock] of checksAskedFor(rules)) {
    try {
      if (typeof passing === 'string') throw new NotChecked(passing);
      if (check === 'on-tests-lost') checks.testsLost = testsLostOf(passing);
      else if (check === 'tests-first') checks.testsFirst = testsFirstOf(passing);
      else checks.burnIn = burnInOf(passing);
    } catch (error) {
      if (!(error instanceof NotChecked)) throw error;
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
  const objection =
    isFlaky && objectionTo({ isNamed: !burnIn.crashed, tests: burnIn.flaky }, rules);
  if (objection) return { status, passed: false, reason: null, objection };
  if (notMade.some(({ blocks }) => blocks)) return noVerdict('NOT_CHECKED');
  return isFlaky ? { ...pass, status } : pass;
}
