import type { Condition } from '../conditions.js';
import type { Evidence } from '../evidence.js';
import { fisher, type Rate } from './fisher.js';
import { trialsOf, rateOf, recurrenceIn } from './recurrence.js';
import type { Target } from './targets.js';

export const FIX_OUTCOMES = ['fixed', 'not-fixed', 'unknown'] as const;

/** What a known flake does under its trigger, on the base and with the change. */
export interface Fix {
  test: string;
  under: Condition[];
  outcome: (typeof FIX_OUTCOMES)[number];
  onBase: Rate;
  here: Rate;
}

const THRESHOLD = 0.01;

/** Undefined unless history has a trigger for the test. */
export function fixOf(target: Target, evidence: Evidence): Fix | undefined {
  const { test } = target;
  const under = test ? evidence.rules.memory.triggerOf(test.name) : [];
  if (!test || under.length === 0) return undefined;
  const trials = trialsOf(target, 'flake-fix', evidence);
  const own = trials.filter(({ plan }) => !plan.fromBase);
  const ofBase = trials.filter(({ plan }) => plan.fromBase);
  const [here, onBase] = [rateOf(own, target, evidence), rateOf(ofBase, target, evidence)];

  // An edit may only have moved the flake to another seed, which the search then meets.
  const searched = trialsOf(target, 'trigger-search', evidence);
  const hasFailed = target.failures.length > 0 || rateOf(searched, target, evidence).failed > 0;
  const passes = own.every((trial) => recurrenceIn(trial, target, evidence) === 'passed');
  const shown = passes && fisher(onBase, here) < THRESHOLD ? 'fixed' : 'unknown';
  const outcome = here.failed > 0 || hasFailed ? 'not-fixed' : shown;
  return { test: test.name, under, outcome, onBase, here };
}
