import { usual, type Pace } from '../history/times.js';
import type { FileTime, Share, Suite } from '../result/shards.js';

const SLOWEST_KEPT = 10;

const total = (files: { durationMs: number | null }[]) =>
  files.reduce((sum, { durationMs }) => sum + (durationMs ?? 0), 0);

/** What these legs show of how a shard's time follows from its files'. */
export function paceOf(shares: Share[]): Pace {
  const busy = shares.filter(({ files }) => total(files) > 0);
  // A leg with few files cannot keep all of its workers busy.
  const workers = Math.max(1, ...busy.map((one) => total(one.files) / Math.max(1, one.runnerMs)));
  const overheads = busy.map(({ files, durationMs }) => {
    const longest = files.reduce((most, file) => Math.max(most, file.durationMs ?? 0), 0);
    return Math.max(0, durationMs - Math.max(total(files) / workers, longest));
  });
  return { workers, overheadMs: usual(overheads) ?? 0 };
}

export function timingsOf(
  files: FileTime[],
  count: number,
  { workers, overheadMs }: Pace,
): Pick<Suite, 'slowest' | 'hasFloor'> {
  const slowest = files.toSorted((a, b) => b.durationMs - a.durationMs).slice(0, SLOWEST_KEPT);
  const even = total(files) / workers / count;
  // Where starting takes longer than any file, that is the floor.
  const longest = slowest[0]?.durationMs ?? 0;
  return { slowest, hasFloor: count > 1 && longest > Math.max(1.1 * even, overheadMs) };
}

/** How much sooner the slowest leg ended than one machine would have. */
export function savedBy(durations: number[], { overheadMs }: Pace): number {
  const alone = durations.reduce((sum, ms) => sum + Math.max(0, ms - overheadMs), overheadMs);
  return Math.round(Math.max(0, alone - Math.max(...durations)));
}
