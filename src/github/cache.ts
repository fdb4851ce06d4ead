import { hash, randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { isFeatureAvailable, restoreCache, saveCache } from '@actions/cache';
import type { Origin } from '../gate/memory.js';
import { NewerHistoryError, parseHistory, type History } from '../history/format.js';
import { MAX_HISTORY_MIB, type HistoryStore } from '../history/store.js';
import { readText } from '../reports/text-file.js';

/** Entries are immutable, so each run saves a new one, and the next restores the newest. */
export function cacheStore(gateId: string, origin: Origin): HistoryStore {
  // The path is part of an entry's identity. Only one inside the workspace is the same on every
  // runner, so the file is there for the length of a call, and never while the command runs.
  const file = `.binary-gate-${gateId}.json`;
  const briefly = async <T>(work: () => Promise<T>) => {
    if (!isFeatureAvailable()) throw new Error('this runner has no cache service');
    try {
      return await work();
    } finally {
      await rm(file, { force: true });
    }
  };
  const prefix = (branch: string) =>
    `binary-gate-${gateId}-${hash('sha256', branch).slice(0, 12)}-`;
  const own = prefix(origin.pullRequest?.base ?? origin.branch);
  const prefixes = origin.defaultBranch === undefined ? [own] : [own, prefix(origin.defaultBranch)];

  const restore = () =>
    briefly(async () => {
      const hit = await restoreCache([file], `${own}newest`, [...new Set(prefixes)]);
      return hit === undefined ? undefined : readText(file, MAX_HISTORY_MIB);
    });

  const update = async (change: (history: History) => History) => {
    // Restoring again takes in the runs that ended while this one ran.
    const text = await restore();
    let stored = parseHistory(undefined);
    try {
      stored = parseHistory(text);
    } catch (error) {
      // No one can mend a corrupt entry, and a new one does not overwrite it.
      if (error instanceof NewerHistoryError) throw error;
    }
    const history = change(stored);
    await briefly(async () => {
      await writeFile(file, JSON.stringify(history), { flag: 'wx' });
      const id = await saveCache([file], own + randomUUID());
      if (id === -1) throw new Error('the cache did not take it; the log says why');
    });
    return history;
  };

  const onBranch = !origin.pullRequest && !origin.branch.startsWith('refs/');
  return {
    place: 'the Actions cache',
    remedy: "If this lasts, delete the `binary-gate-` caches, or set `history` to a file's path.",
    read: async () => parseHistory(await restore()),
    update: onBranch ? update : undefined,
  };
}
