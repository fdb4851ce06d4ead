// Work that is not committed, as a tree of git's. Nothing of it is written into the repository.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isSpelled, standing } from '../files.js';
import { twinsIn } from '../names.js';
import type { Repository } from './repository.js';

export interface Work {
  /** Empty before the first commit. */
  head: string;
  /** The paths that differ from it. */
  files: string[];
  /** Holds them as they were, if the checkout may have changed since. */
  snapshot?: string;
}

/**
 * Hands `use` the tree of `head` with the work in it, and a view of the repository that knows that
 * tree for as long. With `idOnly`, the tree only tells one state from another. With `objects`, it
 * is kept in that folder.
 */
export async function withTreeOf<T>(
  repository: Repository,
  { head, files, snapshot = repository.root }: Work,
  { stop, idOnly, objects }: { stop?: AbortSignal; idOnly?: boolean; objects?: string },
  use: (tree: string, view: Repository) => T | Promise<T>,
): Promise<T> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'binary-gate-index-'));
  try {
    const view = repository.at(snapshot).storingIn(objects ?? path.join(folder, 'objects'));
    const settings = ['core.safecrlf=false', 'core.sparseCheckout=false', `lfs.storage=${folder}`];
    const git = (args: string[], input?: string[]) =>
      view.text([...settings.flatMap((setting) => ['-c', setting]), ...args], {
        index: path.join(folder, 'index'),
        stop,
        input,
      });
    const twins = twinsIn(files);
    const isEntry = (file: string) =>
      standing(snapshot, file)?.isDirectory() === false && isSpelled(snapshot, file, twins);
    const present = new Set(files.filter(isEntry));
    await git(['read-tree', head || '--empty']);
    await git(
      ['update-index', '-z', '--force-remove', '--stdin'],
      files.filter((file) => !present.has(file)),
    );
    await git(
      ['update-index', '-z', '--add', '--replace', ...(idOnly ? ['--info-only'] : []), '--stdin'],
      [...present],
    );
    return await use(await git(['write-tree', '--missing-ok']), view);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** The edits that `git status` does not show, because their files are marked for it to pass over. */
export async function hiddenEdits(repository: Repository, head: string): Promise<string[]> {
  const entries = await repository.list(['ls-files', '-z', '-v']);
  // What is absent under skip-worktree is outside a sparse checkout.
  const files = entries
    .filter(
      (entry) =>
        /^h/.test(entry) || (/^s/i.test(entry) && standing(repository.root, entry.slice(2))),
    )
    .map((entry) => entry.slice(2));
  if (!head || files.length === 0) return [];
  return withTreeOf(repository, { head, files }, { idOnly: true }, (tree, view) =>
    view.list(['diff-tree', '-r', '-z', '--name-only', '--ignore-submodules', head, tree, '--']),
  );
}
