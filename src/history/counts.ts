// How many tests each file had, by which a suite in shards can tell that it has lost some.
import type { FileCount } from '../gate/memory.js';

/**
 * What history keeps of a complete run's counts. One from a run on a single machine stands until
 * the shards reach it or the file changes, so that the first run in shards cannot hide the loss.
 */
export function nextCounts(
  old: Record<string, FileCount> | undefined,
  now: Record<string, FileCount>,
): Record<string, FileCount> {
  const before = new Map(Object.entries(old ?? {}));
  const kept = Object.entries(now).map(([file, count]): [string, FileCount] => {
    const was = before.get(file);
    return [file, was?.isWhole && !count.isWhole && isFewer(count, was) ? was : count];
  });
  return Object.fromEntries(kept);
}

export const isFewer = (now: FileCount, was: FileCount) =>
  now.content === was.content && now.ran < was.ran;
