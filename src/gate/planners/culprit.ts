import { recurrenceIn } from '../causes/recurrence.js';
import { culpritsOf } from '../causes/searches.js';
import { hasCulprits, standingOf } from '../causes/standing.js';
import { nameOf, type Facts, type Subject } from '../causes/subjects.js';
import { allPaths, partsOf, type Comparison } from '../comparison.js';
import type { Planner } from '../evidence.js';
import { Obstacle, searching } from '../plan.js';
import { withFromBase } from '../tree.js';
import { minimise } from './minimise.js';

/** For failures that the change brought: tries ever fewer of its files on the base. */
export function* findCulprits(
  subjects: Subject[],
  facts: Facts & { comparison: Comparison },
): Planner {
  const { comparison } = facts;
  const broken = subjects
    .map((subject) => ({ subject, ...standingOf(subject, facts) }))
    .filter(hasCulprits)
    .sort((a, b) => Number(a.tests === 'all') - Number(b.tests === 'all'));
  for (const { subject, tests } of broken) {
    if (culpritsOf(subject, tests, facts)) continue;
    yield* minimise(partsOf(comparison), function* (parts): Planner<boolean> {
      const kept = new Set(parts.flat());
      const fromBase = allPaths(comparison).filter((path) => !kept.has(path));
      const [tree, about] = [withFromBase(fromBase, comparison), [nameOf(subject)]];
      try {
        const attempt = yield searching('culprit', tests, { tree, about, shard: 'renamed too' });
        return recurrenceIn(attempt, subject, facts) === 'same-error';
      } catch (error) {
        // A mix that cannot be put in place or built shows nothing.
        if (error instanceof Obstacle && error.isOfThePlan) return false;
        throw error;
      }
    });
  }
}
