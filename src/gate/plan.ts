import type { NamedTest } from './tests.js';
import type { Experiment, Reason } from './vocabulary.js';

/** Some of the tests. Runs that share one such object are runs under like conditions. */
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
}

export type Plan = FullPlan | NarrowedPlan | ExperimentPlan;

export function isExperiment(plan: Plan): plan is ExperimentPlan {
  return plan.purpose !== 'first' && plan.purpose !== 'rerun' && plan.purpose !== 'confirm';
}

export function isFullPlan(plan: Plan): plan is FullPlan {
  return plan.tests === 'all' && !isExperiment(plan);
}

export function selecting(tests: NamedTest[], rest?: Partial<Selection>): Selection {
  return { tests, files: [], ordered: false, ...rest };
}

export type Interruption = Extract<
  Reason,
  'CANCELLED' | 'TOTAL_TIMEOUT' | 'RESET_FAILED' | 'WORKSPACE_CHANGED'
>;

/** Why a plan was not carried out to its end. The message is a clause for the summary. */
export class Obstacle extends Error {
  constructor(
    /** After `NO_FILES` and `NO_BUILD`, a plan with other files may still succeed. */
    readonly kind: Interruption | 'OUT_OF_TIME' | 'NO_FILES' | 'NO_BUILD',
    why: string,
  ) {
    super(why);
  }
}
