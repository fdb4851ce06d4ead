import path from 'node:path';
import type { HistoryKeeper } from '../history/keeper.js';
import type { Settings } from '../settings/groups.js';
import { statsOf } from '../workspace/files.js';
import { Repository } from '../workspace/git/repository.js';
import type { Host } from './host.js';

/** In a linked worktree `.git` is a file, and stands for the folder that all worktrees share. */
async function throughGitFile(file: string): Promise<string> {
  const [, root, rest = ''] = /^(.*)[\\/]\.git[\\/](.+)$/s.exec(file) ?? [];
  if (!root || !statsOf(path.join(root, '.git'))?.isFile()) return file;
  const repository = await Repository.in(root).catch(() => undefined);
  return repository ? path.join(repository.commonDirectory, rest) : file;
}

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
      : async () => fileStore(await throughGitFile(path.resolve(workingDirectory, history.file)));
  const store = open && (await openInheriting(open, id, formerId));
  return store && new HistoryKeeper(store, cancelled, warn);
}
