import type { GitOptions, Repository } from './repository.js';

/** How a work tree differs from an index. Paths start at its root. */
export interface Status {
  /** Git's two letters for each file that differs from the index, or whose entry does from HEAD. */
  uncommitted: Map<string, string>;
  /** A folder here is a repository of its own, and ends in `/`. */
  untracked: string[];
  /** An ignored folder stands for all that is in it. */
  ignored: Set<string>;
}

export async function statusOf(repository: Repository, options: GitOptions = {}): Promise<Status> {
  const args = ['status', '--porcelain', '-z', '--no-renames', '--ignore-submodules=all'];
  const others = ['--untracked-files=all', '--ignored=matching'];
  const found: Status = { uncommitted: new Map(), untracked: [], ignored: new Set() };
  for (const entry of await repository.list([...args, ...others], options)) {
    const [state, file] = [entry.slice(0, 2), entry.slice(3)];
    if (state === '??') found.untracked.push(file);
    else if (state === '!!') found.ignored.add(file.replace(/\/$/, ''));
    else found.uncommitted.set(file, state);
  }
  return found;
}

/**
 * The files of an index, each with whether git looks at it. It does not if the file is outside a
 * sparse checkout, or marked by its owner.
 */
export async function trackedFiles(
  repository: Repository,
  options: GitOptions = {},
): Promise<Map<string, boolean>> {
  const entries = await repository.list(['ls-files', '-z', '-v'], options);
  return new Map(entries.map((entry) => [entry.slice(2), !/^[Sa-z]/.test(entry)]));
}
