import type { Repository } from './repository.js';

export interface Move {
  from: string;
  to: string;
  /** Only commits were made, which leave the files as they are. */
  byCommits: boolean;
}

/** How HEAD has moved since it was at `from`, if it has. Throws if the repository is gone. */
export async function moveOfHead(repository: Repository, from: string): Promise<Move | undefined> {
  const to = await repository.head();
  if (to === from) return undefined;
  const log = await repository.list(['log', '-z', '-g', '-100', '--format=%H %gs']).catch(() => []);
  const end = from ? log.findIndex((entry) => entry.startsWith(from)) : log.length;
  const byCommits = end > 0 && log.slice(0, end).every((entry) => /^\w+ commit\b/.test(entry));
  return { from, to, byCommits };
}
