import { isDependencyFile } from './dependencies.js';
import type { Repository } from './repository.js';
import type { Status } from './status.js';
import { treeWith } from './work.js';

export interface Change {
  /** From the repository's root, with `/`. */
  path: string;
  kind: 'added' | 'deleted' | 'modified';
  /** A rename is a deleted and an added entry; the added one has this. */
  renamedFrom?: string;
}

export interface Comparison {
  /** The files that differ from the base, with uncommitted edits. Never a submodule. */
  changes: Change[];
  /** The lock files, dependency manifests and submodules that differ. */
  dependencies: string[];
  /** Files that git neither tracks nor ignores, and that stay in place on the base. */
  untracked: string[];
}

const SUBMODULE = '160000';
const isFile = (mode = '') => mode !== '000000' && mode !== SUBMODULE;

/** `work` lists the uncommitted paths, untracked ones too, where they are wholly part of the change. */
export async function compareWith(
  repository: Repository,
  commit: string,
  { status, work, stop }: { status: Status; work: string[] | undefined; stop: AbortSignal },
): Promise<Comparison> {
  const tree = work?.length ? await treeWith(repository, work, { stop }) : 'HEAD';
  const diff = (...args: string[]) =>
    repository.list(['diff-tree', '-r', '-z', ...args, commit, tree, '--'], { stop });
  const [entries, renames] = await Promise.all([
    diff('--no-renames', '--ignore-submodules=none'),
    diff('--name-status', '--find-renames', '--diff-filter=R'),
  ]);
  stop.throwIfAborted();

  const sides = new Map<string, { onBase: boolean; here: boolean }>();
  const submodules: string[] = [];
  for (let index = 0; index < entries.length; index += 2) {
    const [modes = '', file = ''] = entries.slice(index, index + 2);
    const [before, after] = modes.slice(1).split(' ');
    if (before === SUBMODULE || after === SUBMODULE) submodules.push(file);
    sides.set(file, { onBase: isFile(before), here: isFile(after) });
  }
  for (const [file, state] of work ? [] : status.uncommitted) {
    if (sides.has(file)) continue;
    sides.set(file, { onBase: !state.includes('A'), here: !state.includes('D') });
  }
  const origins = new Map<string | undefined, string | undefined>();
  for (let index = 0; index < renames.length; index += 3) {
    origins.set(renames[index + 2], renames[index + 1]);
  }

  const changes: Change[] = [];
  for (const [path, { onBase, here }] of sides) {
    const renamedFrom = origins.get(path);
    if (onBase) changes.push({ path, kind: here ? 'modified' : 'deleted' });
    else if (here) changes.push({ path, kind: 'added', ...(renamedFrom && { renamedFrom }) });
  }
  changes.sort((a, b) => (a.path < b.path ? -1 : 1));
  const manifests = changes.map(({ path }) => path).filter(isDependencyFile);
  const taken = new Set(work);
  const untracked = status.untracked.filter((file) => !taken.has(file));
  return { changes, dependencies: [...manifests, ...submodules], untracked };
}
