import type { Attempt } from './attempt.js';
import { keyOf } from './plan.js';
import { keyOfTree } from './tree.js';

function conditionsOf({ plan, afterLeftovers = false }: Attempt): string {
  return [keyOfTree(plan.tree), afterLeftovers, keyOf(plan.tests)].join();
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
