import path from 'node:path';
import type { HistoryKeeper } from '../history/keeper.js';
import type { Settings } from '../settings/groups.js';
import type { Host } from './host.js';

/** Undefined if there is none to be had. While `id` has no history, it starts from `formerId`'s. */
export async function openHistory(
  { history, workingDirectory }: Settings['history'],
  { id, formerId = id }: { id: string; formerId?: string },
  { github, cancelled }: Host,
  warn: (message: string) => void,
): Promise<HistoryKeeper | undefined> {
  if (history === 'off') return undefined;
  const { HistoryKeeper } = await import('../history/keeper.js');
  const { openInheriting } = await import('../history/inherit.js');
  const { fileStore } = await import('../history/file-store.js');
  const open =
    history === 'cache'
      ? github?.historyCache.bind(github)
      : () => fileStore(path.resolve(workingDirectory, history.file));
  const store = open && (await openInheriting(open, id, formerId));
  return store && new HistoryKeeper(store, cancelled, warn);
}
