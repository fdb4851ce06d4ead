import type { Condition } from './conditions.js';
import type { NamedTest } from './tests.js';
import { CHANGE, keyOfTree, type Tree } from './tree.js';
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

/** What every plan asks of whoever carries it out. */
interface Needs {
  tests: Tests;
  tree: Tree;
  /** A `clean` run finds nothing that the attempts have left, which could pass for an effect of the change. */
  reset: 'as for a rerun' | 'clean';
  /** In one of the gate's shards: whose tests run. `renamed too` looks for a file by its old name. */
  shard: 'own' | 'renamed too' | 'every';
}

/** All tests, on the change's own files: the only plan that can earn a pass. */
export interface FullPlan extends Needs {
  kind: 'attempt';
  purpose: 'first' | 'rerun' | 'confirm';
  tests: 'all';
  tree: typeof CHANGE;
  /** The plug-ins of `auto` are left out. */
  isBare?: true;
}

export interface NarrowedPlan extends Needs {
  kind: 'attempt';
  purpose: 'rerun';
  tests: Selection;
  tree: typeof CHANGE;
}

/** An experiment that is set against others by its tests and its tree alone. */
export interface ComparisonPlan extends Needs {
  kind: 'comparison';
  purpose: Exclude<Experiment, (SearchPlan | TrialPlan | RebuildPlan)['purpose']>;
}

/** One step of a search for the tests, the lines or the commit that bring a failure. */
export interface SearchPlan extends Needs {
  kind: 'search';
  purpose: 'polluter' | 'culprit' | 'commit';
  /** The failures that it is for, by their names. Null is the command as a whole. */
  about: (string | null)[];
  /** Those of the tests that may be polluters. */
  suspects: NamedTest[];
}

/** A run about a trigger. What fails in one says nothing of the tests' usual results. */
export interface TrialPlan extends Needs, Pick<SearchPlan, 'about' | 'suspects'> {
  kind: 'trial';
  purpose: 'trigger-search' | 'trigger-confirm' | 'flake-fix' | 'flake-rate';
  /** May be empty. */
  under: Condition[];
  /** The command is ended after this long, if `timeout` has not ended it. */
  limitMs: number;
  /** Python's hash order for this run, as `seed` of that value would set it. */
  hashSeed?: number;
  /** As in runners/protocol.ts. */
  patterns?: number[];
  /**
   * In confirming a trigger: `series` is the same for the runs that are set against each other. A
   * replay has patterns that have failed before.
   */
  pair: { series: number; isControl: boolean; isReplay?: boolean } | null;
}

/** Writes again what a run on other files has built. It is owed to later steps, whatever the time. */
export interface RebuildPlan extends Needs {
  kind: 'rebuild';
  purpose: 'rebuild';
}

export type ExperimentPlan = ComparisonPlan | SearchPlan | TrialPlan | RebuildPlan;
export type Plan = FullPlan | NarrowedPlan | ExperimentPlan;

export const AS_A_RERUN = { tree: CHANGE, reset: 'as for a rerun', shard: 'own' } as const;

export function fullAttempt(purpose: FullPlan['purpose']): FullPlan {
  return { kind: 'attempt', purpose, tests: 'all', ...AS_A_RERUN };
}

export const BARE: FullPlan = { ...fullAttempt('rerun'), isBare: true };

export function narrowedRerun(tests: Selection): NarrowedPlan {
  return { kind: 'attempt', purpose: 'rerun', tests, ...AS_A_RERUN };
}

export function comparing(
  purpose: ComparisonPlan['purpose'],
  tests: Tests,
  tree: Tree = CHANGE,
): ComparisonPlan {
  return { kind: 'comparison', purpose, tests, tree, reset: 'clean', shard: 'own' };
}

export function searching(
  purpose: SearchPlan['purpose'],
  tests: Tests,
  rest?: Partial<Pick<SearchPlan, 'tree' | 'shard' | 'about' | 'suspects'>>,
): SearchPlan {
  const usual = { tree: CHANGE, reset: 'clean', shard: 'own' } as const;
  return { kind: 'search', purpose, tests, about: [], suspects: [], ...usual, ...rest };
}

export const REBUILD: RebuildPlan = {
  kind: 'rebuild',
  purpose: 'rebuild',
  tests: 'all',
  ...AS_A_RERUN,
};

export function isExperiment(plan: Plan): plan is ExperimentPlan {
  return plan.kind !== 'attempt';
}

export function isFullPlan(plan: Plan): plan is FullPlan {
  return plan.tests === 'all' && !isExperiment(plan);
}

/**
 * A search for a trigger decides nothing, and all its runs have the same files, so a cache cannot
 * mislead it. A run of the whole command could go by jest's memory of failures.
 */
export function maySkipCompiling({ purpose, tests }: Plan): boolean {
  return ['trigger-search', 'trigger-confirm'].includes(purpose) && tests !== 'all';
}

export function isBare(plan: Plan): boolean {
  return isFullPlan(plan) && plan.isBare === true;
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

/** Whether two plans run the same tests on the same files. */
export function isSameRun(...[a, b]: [Pick<Plan, 'tests' | 'tree'>, Pick<Plan, 'tests' | 'tree'>]) {
  return keyOf(a.tests) === keyOf(b.tests) && keyOfTree(a.tree) === keyOfTree(b.tree);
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
