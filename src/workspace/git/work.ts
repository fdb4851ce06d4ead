// Work that is not committed, as git's objects. The index, HEAD and the stash stay as they are.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { standing } from '../files.js';
import type { GitOptions, Repository } from './repository.js';

const IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Binary Gate'],
    [`GIT_${role}_EMAIL`, ''],
  ]),
);
const DURABLE = ['-c', 'core.fsync=committed'];

/**
 * HEAD's tree with these paths as they now are on disk. With `idOnly`, their content is not stored,
 * and the tree only tells one state from another.
 */
export async function treeWith(
  repository: Repository,
  files: string[],
  { stop, idOnly }: Pick<GitOptions, 'stop'> & { idOnly?: boolean } = {},
): Promise<string> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'binary-gate-index-'));
  const options = { index: path.join(folder, 'index'), stop };
  const settings = [...DURABLE, '-c', 'core.safecrlf=false', '-c', 'core.sparseCheckout=false'];
  const git = (args: string[], input?: string[]) =>
    repository.text([...settings, ...args], { ...options, input });
  const update = ['update-index', '-z'];
  const present = new Set(files.filter((file) => isEntry(repository, file)));
  try {
    await git(['read-tree', (await repository.head()) || '--empty']);
    await git(
      [...update, '--force-remove', '--stdin'],
      files.filter((file) => !present.has(file)),
    );
    await git(
      [...update, '--add', '--replace', ...(idOnly ? ['--info-only'] : []), '--stdin'],
      [...present],
    );
    return await git(['write-tree', '--missing-ok']);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

function isEntry({ root }: Repository, file: string): boolean {
  const stats = standing(root, file);
  return stats !== undefined && (stats.isFile() || stats.isSymbolicLink());
}

/** Makes `ref` a commit on top of HEAD that has these paths as they are now. */
export async function saveWork(
  repository: Repository,
  ref: string,
  files: string[],
  stop: AbortSignal,
): Promise<void> {
  const tree = await treeWith(repository, files, { stop });
  const message = 'Uncommitted work, saved before a run on the base';
  const commit = await repository.text(
    [...DURABLE, 'commit-tree', '--no-gpg-sign', '-p', 'HEAD', '-m', message, tree],
    { env: IDENTITY, stop },
  );
  await repository.bytes([...DURABLE, 'update-ref', ref, commit]);
}

export async function dropWork(repository: Repository, ref: string): Promise<void> {
  await repository.bytes(['update-ref', '-d', ref]);
}
