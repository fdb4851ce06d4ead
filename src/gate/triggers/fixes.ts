import { has, textOf, type Condition } from '../conditions.js';
import type { Evidence } from '../evidence.js';
import { lapseIn } from '../lapses.js';
import { isChange } from '../tree.js';
import { fisher, type Rate } from './fisher.js';
import { ratesIn, recurrenceIn, samplesIn, trialsOf, type Trial } from './recurrence.js';
import { knownTriggerOf, nameOf, type Target } from './targets.js';

export const FIX_OUTCOMES = ['fixed', 'not-fixed', 'unknown'] as const;

/** What a known flake does under its trigger, on the base and with the change. */
export interface Fix {
  test: string;
  under: Condition[];
  outcome: (typeof FIX_OUTCOMES)[number];
  onBase: Rate;
  here: Rate;
  /** For a trigger that is a seed: with how many others the test has passed. */
  otherSeeds?: number;
}

export const isApart = (onBase: Rate, here: Rate) => fisher(onBase, here) < 0.01;

/** Any edit that draws one more number gets past a seed. A whole search tries at least so many others. */
const OTHER_SEEDS = 10;

/** Undefined unless history has a trigger for the test. */
export function fixOf(target: Target, evidence: Evidence): Fix | undefined {
  const under = knownTriggerOf(target, evidence);
  if (under.length === 0) return undefined;
  const trials = trialsOf(target, 'flake-fix', evidence);
  const own = trials.filter(({ plan }) => isChange(plan.tree));
  const ofBase = trials.filter(({ plan }) => !isChange(plan.tree));
  const rateOf = (some: Trial[]): Rate => {
    const rates = ratesIn(some, target, evidence).filter(({ runs }) => runs > 0);
    return { failed: rates.filter(({ failed }) => failed > 0).length, runs: rates.length };
  };
  const [here, onBase] = [rateOf(own), rateOf(ofBase)];

  // An edit may only have moved the flake to another seed, which the search then meets.
  const searched = trialsOf(target, 'trigger-search', evidence);
  const hasFailed = target.failures.length > 0 || rateOf(searched).failed > 0;
  const passes = own.every((trial) => recurrenceIn(trial, target, evidence) === 'passed');
  const seeds = searched
    .filter(({ plan }) => has(plan.under, 'seed') && textOf(plan.under) !== textOf(under))
    .filter((trial) => recurrenceIn(trial, target, evidence) === 'passed');
  const passed = seeds.flatMap((trial) => samplesIn(trial, target, evidence));
  const otherSeeds = has(under, 'seed') ? passed.length : undefined;
  // A test that now seeds itself has no other seeds to fail with.
  const isPinned = seeds.some((trial) => lapseIn(trial, 'seed', target.test));
  const isSearched = isPinned || (otherSeeds ?? OTHER_SEEDS) >= OTHER_SEEDS;
  const shown = passes && isSearched && isApart(onBase, here) ? 'fixed' : 'unknown';
  const outcome = here.failed > 0 || hasFailed ? 'not-fixed' : shown;
  return { test: String(nameOf(target)), under, outcome, onBase, here, otherSeeds };
}
