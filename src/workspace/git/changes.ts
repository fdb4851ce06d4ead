import { standing } from '../files.js';
import { isDependencyFile } from './dependencies.js';
import { hiddenFromGit } from './hidden.js';
import type { Repository } from './repository.js';
import type { Status } from './status.js';
import { withTreeOf, type Work } from './work.js';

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
  /** The submodules among those. */
  submodules: string[];
  /** What is not committed, where that is wholly part of the change. */
  work: Work | undefined;
  /** Files that git neither tracks nor ignores, and that stay in place on the base. */
  untracked: string[];
  /** The files for tests that git has come to ignore, where they cannot be part of the change. */
  hidden: string[];
}

const SUBMODULE = '160000';
const isFile = (mode = '') => mode !== '000000' && mode !== SUBMODULE;

/** The submodules that are not as `commit` has them in the working tree, where a commit does not show it. */
async function movedSubmodules(repository: Repository, commit: string, stop: AbortSignal) {
  if (!standing(repository.root, '.gitmodules')) return [];
  const args = ['diff-index', '-z', '--no-renames', '--ignore-submodules=untracked', commit, '--'];
  const entries = await repository.list(args, { stop });
  return entries.filter((_, at) => at % 2 === 1 && /^:\d+ 160000/.test(entries[at - 1] ?? ''));
}

export async function compareWith(
  repository: Repository,
  commit: string,
  { status, work, stop }: { status: Status; work: Work | undefined; stop: AbortSignal },
): Promise<Comparison> {
  const diffs = (tree: string, view: Repository) => {
    const diff = (...args: string[]) =>
      view.list(['diff-tree', '-r', '-z', ...args, commit, tree, '--'], { stop });
    return Promise.all([
      diff('--no-renames', '--ignore-submodules=none'),
      diff('--name-status', '--find-renames', '--diff-filter=R'),
    ]);
  };
  const [entries, renames] = await (work?.files.length
    ? withTreeOf(repository, work, { stop }, diffs)
    : diffs(work?.head ?? 'HEAD', repository));
  stop.throwIfAborted();

  const sides = new Map<string, { onBase: boolean; here: boolean }>();
  const submodules = new Set(await movedSubmodules(repository, commit, stop));
  for (let index = 0; index < entries.length; index += 2) {
    const [modes = '', file = ''] = entries.slice(index, index + 2);
    const [before, after] = modes.slice(1).split(' ');
    if (before === SUBMODULE || after === SUBMODULE) submodules.add(file);
    sides.set(file, { onBase: isFile(before), here: isFile(after) });
  }
  for (const [file, state] of work ? [] : status.uncommitted) {
    if (sides.has(file)) continue;
    sides.set(file, { onBase: !state.includes('A'), here: !state.includes('D') });
  }
  const hidden = await hiddenFromGit(repository, commit, {
    status,
    isWork: work !== undefined,
    stop,
  });
  for (const file of work ? hidden : []) sides.set(file, { onBase: sides.has(file), here: true });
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
  const taken = new Set(work?.files);
  const untracked = status.untracked.filter((file) => !taken.has(file));
  return {
    changes,
    dependencies: [...manifests, ...submodules],
    submodules: [...submodules],
    untracked,
    hidden: work ? [] : hidden,
    work,
  };
}
