import type { Comparison, NoBase } from '../comparison.js';
import { objectionTo } from '../flake-policy.js';
import type { Rules } from '../rules.js';
import { noVerdict, type Decision } from '../verdict.js';
import type { CheckName, Stayed } from '../vocabulary.js';
import { burnInOf, type BurnIn } from './burn-in.js';
import { BuiltBefore, ChangeStayed, NotChecked, type Passing } from './check.js';
import { requireControl } from './control.js';
import { isLost } from './follow-tests.js';
import { isUnproven, testsFirstOf, type TestsFirst } from './tests-first.js';
import { testsLostOf, type TestsLost } from './tests-lost.js';
import { rewrittenOf, type Rewritten } from './tests-rewritten.js';

/** What the checks on a change's tests found. One that was not asked for, or not made, is unset. */
export interface Checks {
  testsLost?: TestsLost;
  rewritten?: Rewritten[];
  testsFirst?: TestsFirst;
  burnIn?: BurnIn;
  /** `blocks` is false for a check that could not have blocked, and where no base is to be had. */
  notMade: {
    check: CheckName;
    why: string;
    blocks: boolean;
    byNature: boolean;
    builtBefore?: string;
    stayed?: Stayed;
  }[];
}

/** The checks that are switched on, in their order, each with whether it can block. */
export function checksAskedFor(
  rules: Pick<Rules, 'onTestsLost' | 'onTestsRewritten' | 'testsFirst' | 'burnIn' | 'onFlaky'>,
): [CheckName, boolean][] {
  const { onTestsLost, testsFirst } = rules;
  const { onTestsRewritten = onTestsLost !== 'ignore' || testsFirst ? 'warn' : 'ignore' } = rules;
  const all: [CheckName, boolean, boolean][] = [
    ['on-tests-lost', onTestsLost !== 'ignore', onTestsLost === 'fail'],
    ['on-tests-rewritten', onTestsRewritten !== 'ignore', onTestsRewritten === 'fail'],
    ['tests-first', testsFirst !== false, testsFirst === true],
    ['burn-in', rules.burnIn > 0, rules.onFlaky !== 'warn'],
  ];
  return all.filter(([, asked]) => asked).map(([check, , canBlock]) => [check, canBlock]);
}

/** A test that was failing, and that the change edited instead of the code, proves nothing. */
function withRewritten(first: TestsFirst, rewritten: Rewritten[] = []): TestsFirst {
  const namesOf = (some: Rewritten[]) =>
    new Set(some.map(({ failure, now }) => now ?? failure.name));
  const [names, bent] = [namesOf(rewritten), namesOf(rewritten.filter((one) => one.wasFailing))];
  const sound = (some: string[]) => some.filter((name) => !bent.has(name));
  const [failing, notLoading] = [sound(first.failing), sound(first.notLoading)];
  const proof = [...failing, ...notLoading];
  if (proof.length === 0 && first.failing.length + first.notLoading.length > 0)
    return { outcome: 'none-fails', failing, notLoading, onlyRewritten: true };
  const isAll = failing.length > 0 && proof.every((name) => names.has(name));
  return { ...first, failing, notLoading, ...(isAll && { onlyRewritten: true }) };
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
      requireControl(check, passing);
      if (check === 'on-tests-lost') checks.testsLost = testsLostOf(passing);
      else if (check === 'on-tests-rewritten') checks.rewritten = rewrittenOf(passing);
      else if (check === 'tests-first')
        checks.testsFirst = withRewritten(testsFirstOf(passing), checks.rewritten);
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
        ...(error instanceof ChangeStayed && { stayed: error.part }),
      });
    }
  }
  return checks;
}

/** The checks can take a pass away, and have none to give. */
export function applyChecks(pass: Decision, checks: Checks, rules: Rules): Decision {
  const { testsLost, rewritten, testsFirst, burnIn, notMade } = checks;
  const anyLost = testsLost && (testsLost.unnamed > 0 || testsLost.fates.some(isLost));
  if (anyLost && rules.onTestsLost === 'fail') return noVerdict('TESTS_LOST');
  if (rewritten?.length && rules.onTestsRewritten === 'fail') return noVerdict('TESTS_REWRITTEN');
  if (testsFirst && isUnproven(testsFirst) && rules.testsFirst === true)
    return noVerdict('UNPROVEN');

  const status = 'FAILED_FLAKY_TEST';
  const isFlaky = burnIn !== undefined && (burnIn.crashed || burnIn.flaky.length > 0);
  const objection =
    isFlaky && objectionTo({ isNamed: !burnIn.crashed, tests: burnIn.flaky }, rules);
  if (objection) return { status, passed: false, reason: null, objection };
  if (notMade.some(({ blocks }) => blocks)) return noVerdict('NOT_CHECKED');
  return isFlaky ? { ...pass, status } : pass;
}
