import type { Attempt } from './attempt.js';
import { isExperiment, keyOf } from './plan.js';

function conditionsOf({ plan, afterLeftovers = false }: Attempt): string {
  const fromBase = isExperiment(plan) ? plan.fromBase?.toSorted() : undefined;
  return JSON.stringify([fromBase, afterLeftovers]) + keyOf(plan.tests);
}

const known = new WeakMap<Attempt, string>();

/** The attempts in groups, each of which ran the same tests on the same files. */
export function byConditions<T extends Attempt>(attempts: T[]): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const attempt of attempts) {
    const key = known.get(attempt) ?? conditionsOf(attempt);
    known.set(attempt, key);
    const group = groups.get(key);
    if (group) group.push(attempt);
    else groups.set(key, [attempt]);
  }
  return [...groups.values()];
}
