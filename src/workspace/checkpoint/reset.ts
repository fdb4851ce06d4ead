import path from 'node:path';
import { lineage } from '../names.js';
import { BUILD_TREE } from '../outputs.js';
import type { Difference } from './checkpoint.js';
import type { Footprint } from './footprint.js';
import type { Owners } from './owners.js';
import type { Start } from './start.js';

/** How far back a run starts. Each takes away all that those before it do. */
export const RESETS = ['reports', 'what git sees', 'ignored files too'] as const;

export interface Reset {
  to: (typeof RESETS)[number];
  /** Also takes away a runner's note of its last failures, by which it may run those tests alone. */
  forgets: boolean;
  /** The folder that takes what git sees. */
  keep: string;
  stop: AbortSignal;
}

const isIgnoreFile = ({ file }: Difference) => path.posix.basename(file) === '.gitignore';
const depthOf = ({ file }: Difference) => lineage(file).length;

/** Those of the differences from the start that git would show. Changes nothing. */
export async function survey(all: Difference[], owners: Owners, stop?: AbortSignal) {
  const { edited, created } = await owners.split(all, stop);
  if (created.length === 0) return edited;
  const isIgnored = await owners.ignoring(stop);
  return [...edited, ...created.filter(({ file }) => !isIgnored(file))];
}

/**
 * Takes the checkout back towards the start, and gives what git would have shown of that. Throws on
 * a fault and on `stop`, and then every tracked file is whole: as it was left, or as it was before.
 */
export async function reset(
  all: Difference[],
  { start, owners, footprint }: { start: Start; owners: Owners; footprint: Footprint },
  { to, forgets, stop, keep }: Reset,
): Promise<Difference[]> {
  const { checkpoints, copies, listing, memory } = start;
  if (to !== 'reports') copies.verify();
  const isStale = ({ file, before }: Difference) =>
    !before &&
    checkpoints.followed.has(file) &&
    !owners.isOthers(file) &&
    (forgets || !memory.has(file));
  await footprint.setAside(all.filter(isStale), copies.place(), stop);
  if (to === 'reports') return [];
  const { edited, created } = await owners.split(
    all.filter((one) => !isStale(one)),
    stop,
  );
  await footprint.setAside(edited, keep, stop);

  // A new .gitignore may hide other new files. The topmost go first, and then git is asked again.
  const waiting = new Set(created);
  for (let isLast = created.length === 0; !isLast;) {
    const isIgnored = await owners.ignoring(stop);
    const seen = [...waiting].filter(({ file }) => !isIgnored(file));
    const least = seen
      .filter(isIgnoreFile)
      .reduce((most, one) => Math.min(most, depthOf(one)), Infinity);
    isLast = least === Infinity;
    const due = isLast ? seen : seen.filter((one) => isIgnoreFile(one) && depthOf(one) === least);
    await footprint.setAside(due, keep, stop);
    for (const one of due) waiting.delete(one);
  }

  if (to === 'ignored files too') {
    const loose = [...waiting].filter(
      ({ file }) => !BUILD_TREE.test(file) && !listing.sealed.has(file),
    );
    const versions = loose.flatMap(({ file, after }) => (after ? [[file, after] as const] : []));
    await checkpoints.keep(new Map(versions), () => true, stop);
    const kept = loose.filter(({ after }) => after?.copy ?? after?.stats.isDirectory());
    await footprint.setAside(kept, copies.place(), stop);
  }
  return [...edited, ...created.filter((one) => !waiting.has(one))];
}
