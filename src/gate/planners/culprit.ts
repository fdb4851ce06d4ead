import type { Attempt } from '../attempt.js';
import { allPaths, type Comparison } from '../comparison.js';
import type { Planner, Situation } from '../evidence.js';
import { Obstacle, type Tests } from '../plan.js';
import { minimise } from './minimise.js';
import { byRun, sightOf, type Subject } from './subjects.js';

/** The parts that a change can be taken apart into. The two ends of a rename stay together. */
function partsOf({ changes }: Comparison): string[][] {
  const renamed = new Set(changes.map(({ renamedFrom }) => renamedFrom));
  return changes
    .filter(({ path, kind }) => kind !== 'deleted' || !renamed.has(path))
    .map(({ path, renamedFrom }) => (renamedFrom === undefined ? [path] : [path, renamedFrom]));
}

/** Undefined for a mix that cannot be put in place or built, which shows nothing. */
function* runMix(
  comparison: Comparison,
  tests: Tests,
  kept: string[],
): Planner<Attempt | undefined> {
  const ofChange = new Set(kept);
  const fromBase = allPaths(comparison).filter((path) => !ofChange.has(path));
  try {
    return yield { purpose: 'culprit', tests, fromBase };
  } catch (error) {
    if (error instanceof Obstacle && ['NO_BUILD', 'NO_FILES'].includes(error.kind))
      return undefined;
    throw error;
  }
}

/** For failures that the change brought: finds the fewest of its files that are enough. */
export function* findCulprits(
  situation: Situation,
  subjects: Subject[],
  comparison: Comparison,
): Planner {
  const parts = partsOf(comparison);
  const broken = subjects.filter(
    ({ ground, builtBefore }) => ground === 'passes-on-base' && !builtBefore?.length,
  );
  if (parts.length <= 1) {
    for (const subject of broken) subject.culprits = parts.flat();
    return;
  }
  for (const [tests, group] of byRun(broken)) {
    for (const lead of group) {
      if (lead.culprits.length > 0) continue;
      const runs = new Map<string, Attempt[]>();
      const fails = (attempt: Attempt, subject: Subject) =>
        sightOf(attempt, subject, situation, comparison) === 'same-error';
      const found = yield* minimise(parts, function* (some): Planner<boolean> {
        const attempt = yield* runMix(comparison, tests, some.flat());
        if (attempt) runs.set(some.join(), [...(runs.get(some.join()) ?? []), attempt]);
        return attempt !== undefined && fails(attempt, lead);
      });
      if (!found) continue;
      // The others ran beside it. If one file broke them each time too, it is theirs as well.
      const shares = (subject: Subject) =>
        found.items.length === 1 &&
        subject.culprits.length === 0 &&
        runs.get(found.items.join())?.every((attempt) => fails(attempt, subject));
      for (const subject of [lead, ...group.filter(shares)]) {
        subject.culprits = found.items.flat();
        subject.smallest &&= found.smallest;
      }
    }
  }
}
