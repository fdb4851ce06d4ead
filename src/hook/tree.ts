import { createHash } from 'node:crypto';
import path from 'node:path';
import { isSource } from '../gate/test-files.js';
import { refuseTooMuch, untrackedWork } from '../workspace/checkpoint/uncommitted.js';
import { isCache } from '../workspace/checkpoint/listing.js';
import { stampOf, standing, statsOf } from '../workspace/files.js';
import { Repository } from '../workspace/git/repository.js';
import { statusOf, trackedFiles } from '../workspace/git/status.js';
import { withTreeOf, type Work } from '../workspace/git/work.js';

/** A working tree's content, whether or not it is committed. Ignored files are no part of it. */
export interface Tree {
  whole: string;
  /** Without the untracked files that are no source, which a command's reports are among. */
  code: string;
  /** Those files, each with a stamp. */
  others: Map<string, string>;
  work: Work;
}

/** Submodules, and repositories that only lie in the checkout. */
async function innerRepositories(repository: Repository, untracked: string[]): Promise<string[]> {
  const entries = await repository.list(['ls-files', '-sz']);
  const submodules = entries.flatMap((entry) => /^160000 [^\t]*\t(.*)/s.exec(entry)?.[1] ?? []);
  return [...submodules, ...untracked.filter((file) => file.endsWith('/'))]
    .map((folder) => path.join(repository.root, folder))
    .filter((folder) => statsOf(path.join(folder, '.git')));
}

export async function treeOf(repository: Repository, stop: AbortSignal): Promise<Tree> {
  const { root } = repository;
  const [head, status, tracked] = await Promise.all([
    repository.head(),
    statusOf(repository, { stop }),
    trackedFiles(repository, { stop }),
  ]);
  const unwatched = [...tracked].flatMap(([file, isWatched]) =>
    !isWatched && standing(root, file) ? file : [],
  );
  const edited = [...status.uncommitted.keys(), ...unwatched];
  const untracked = untrackedWork(status, new Set());
  refuseTooMuch(root, untracked);
  const inner: Tree[] = [];
  for (const folder of await innerRepositories(repository, status.untracked))
    inner.push(await treeOf(await Repository.in(folder, stop), stop));
  // Packages that git does not ignore are too many to read, and no part of the change. But tests load them.
  const taken = new Set(untracked);
  const installed = status.untracked.filter((file) => !taken.has(file) && !isCache(file));
  const stamps = (files: string[]) =>
    files
      .map((file) => path.join(root, file))
      .map((file) => [file, stampOf(statsOf(file))] as const);
  const packages = stamps(installed.filter((file) => !file.endsWith('/')));
  const idOf = async (files: string[], part: 'whole' | 'code') => {
    const work = { head, files: [...edited, ...files] };
    const tree = await withTreeOf(repository, work, { stop, idOnly: true }, (id) => id);
    return createHash('sha256')
      .update([tree, ...inner.map((one) => one[part]), part === 'whole' && packages].join())
      .digest('hex');
  };
  const [whole, code] = await Promise.all([
    idOf(untracked, 'whole'),
    idOf(untracked.filter(isSource), 'code'),
  ]);
  const others = [...stamps(untracked.filter((file) => !isSource(file))), ...packages];
  return {
    whole,
    code,
    others: new Map([...others, ...inner.flatMap((one) => [...one.others])]),
    work: { head, files: [...edited, ...untracked] },
  };
}

/** The untracked files, source aside, that are not as they were. */
export function othersChanged(before: Tree, after: Tree): string[] {
  const files = new Set([...before.others.keys(), ...after.others.keys()]);
  return [...files].filter((file) => before.others.get(file) !== after.others.get(file));
}
