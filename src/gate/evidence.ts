import type { Attempt } from './attempt.js';
import type { ConditionKind } from './conditions.js';
import {
  isExperiment,
  type ExperimentPlan,
  type Obstacle,
  type Plan,
  type Selection,
} from './plan.js';
import { isChange } from './tree.js';
import type { Experiment } from './vocabulary.js';
import type { Rules } from './rules.js';
import type { RunnerName, TestRun } from './tests.js';

/** What a gate knows at any point between its attempts. */
export interface Evidence {
  rules: Rules;
  /** Every attempt so far, experiments included. */
  attempts: Attempt[];
  /** The plans that were not carried out to their end. */
  unfinished: { plan: Plan; obstacle: Obstacle }[];
}

/** What a planner has to go by. */
export interface Situation extends Evidence {
  /** Why the command cannot be narrowed to this; undefined if it can. */
  whyNot: (selection: Selection) => string | undefined;
  /** Why this runner, or a command whose runner is unknown, cannot be put under a condition. */
  whyNotUnder: (kind: ConditionKind, runner: RunnerName | undefined) => string | undefined;
}

/**
 * Gives out one plan at a time, and is handed the attempt that came of it, by then the last of the
 * list. A plan that meets an `Obstacle` throws it where the plan was given out.
 */
export type Planner<Step = void> = Generator<Plan, Step, Attempt>;

/** The attempts that the verdict rests on. */
export function gateAttempts({ attempts }: Evidence): Attempt[] {
  return attempts.filter(({ plan }) => !isExperiment(plan));
}

/** The attempts and experiments on the change's own files, with nothing done to provoke a failure. */
export function onChange({ attempts }: Evidence): Attempt[] {
  return attempts.filter(({ plan }) => isChange(plan.tree) && plan.kind !== 'trial');
}

export function isFull({ plan }: Attempt): boolean {
  return plan.tests === 'all';
}

/** What the full attempts reported, experiments aside. */
export function fullRuns(evidence: Evidence): TestRun[] {
  return gateAttempts(evidence)
    .filter(isFull)
    .flatMap(({ run }) => run ?? []);
}

/** A run of an experiment, with the kind of plan that has such a purpose. */
export type RunFor<Purpose extends Experiment> = Attempt & {
  plan: ExperimentPlan & { purpose: Purpose };
};

export function experimentsFor<Purpose extends Experiment>(
  { attempts }: Evidence,
  purpose: Purpose,
): RunFor<Purpose>[] {
  return attempts.filter((attempt): attempt is RunFor<Purpose> => attempt.plan.purpose === purpose);
}

/** The last obstacle that an experiment of this purpose has met. */
export function obstacleTo({ unfinished }: Evidence, purpose: Experiment): Obstacle | undefined {
  return unfinished.findLast(({ plan }) => plan.purpose === purpose)?.obstacle;
}
