import type { Condition } from './conditions.js';
import type { NamedTest } from './tests.js';
import type { Experiment, Reason } from './vocabulary.js';

/** Some of the tests. */
export interface Selection {
  tests: NamedTest[];
  /** Paths from the repository's root. Every test in them runs. */
  files: string[];
  /** The tests must run one after another, in the order given. */
  ordered: boolean;
}

export type Tests = 'all' | Selection;

/** All tests, on the change's own files: the only plan that can earn a pass. */
export interface FullPlan {
  purpose: 'first' | 'rerun' | 'confirm';
  tests: 'all';
}

export interface NarrowedPlan {
  purpose: 'rerun';
  tests: Selection;
}

export interface ExperimentPlan {
  purpose: Experiment;
  tests: Tests;
  /** The changed paths that are to be as on the base. Unset, the files are the change's own. */
  fromBase?: string[];
  /** In a search: the failures that it is for, by their names. Null is the command as a whole. */
  about?: (string | null)[];
  /** In a search for polluters: those of the tests that are on trial. */
  suspects?: NamedTest[];
  /** Set in every run that is about a trigger, to an empty list where it has no condition. */
  under?: Condition[];
  /** In confirming a trigger: the same for the runs that are set against each other. */
  series?: number;
  isControl?: boolean;
  /** In one of the gate's shards: the other shards' tests run too. */
  everyShard?: boolean;
  /** The command is ended after this long, if `timeout` has not ended it. */
  limitMs?: number;
}

export type Plan = FullPlan | NarrowedPlan | ExperimentPlan;

export function isExperiment(plan: Plan): plan is ExperimentPlan {
  return plan.purpose !== 'first' && plan.purpose !== 'rerun' && plan.purpose !== 'confirm';
}

/** Whether it is a run about a trigger. What fails in one says nothing of the tests' usual results. */
export function isProvoked(plan: Plan): plan is ExperimentPlan & { under: Condition[] } {
  return isExperiment(plan) && plan.under !== undefined;
}

export function isFullPlan(plan: Plan): plan is FullPlan {
  return plan.tests === 'all' && !isExperiment(plan);
}

export function selecting(tests: NamedTest[], rest?: Partial<Selection>): Selection {
  return { tests, files: [], ordered: false, ...rest };
}

const keys = new WeakMap<Selection, string>();

/** Equal for equal values, and for no others. */
export function keyOf(tests: Tests): string {
  if (tests === 'all') return tests;
  let key = keys.get(tests);
  if (key === undefined) {
    const names = tests.tests.map(({ name }) => name);
    key = JSON.stringify([
      tests.ordered ? names : names.sort(),
      tests.files.toSorted(),
      tests.ordered,
    ]);
    keys.set(tests, key);
  }
  return key;
}

export type Interruption = Extract<
  Reason,
  'CANCELLED' | 'TOTAL_TIMEOUT' | 'RESET_FAILED' | 'WORKSPACE_CHANGED'
>;

/** Why a plan was not carried out to its end. The message is a clause for the summary. */
export class Obstacle extends Error {
  constructor(
    readonly kind: Interruption | 'OUT_OF_TIME' | 'NO_FILES' | 'NO_BUILD',
    why: string,
  ) {
    super(why);
  }

  /** A plan with other files may still succeed. */
  get isOfThePlan(): boolean {
    return this.kind === 'NO_FILES' || this.kind === 'NO_BUILD';
  }
}
