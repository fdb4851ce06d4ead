// Which of a working tree's files are somebody's work.
import path from 'node:path';
import { isSource } from '../../gate/test-files.js';
import { statsOf } from '../files.js';
import type { Status } from '../git/status.js';
import { isWithin, parents } from '../names.js';
import { isToolsFolder } from './listing.js';
import { openFiles } from './open-files.js';
import type { Start } from './start.js';
import { isDraft } from './work-tree.js';

const MOST_FILES = 10_000;
const MOST_BYTES = 256 * 2 ** 20;

/** The untracked files, but for the gate's own, other repositories, and what tools install or cache. */
export function untrackedWork({ untracked }: Status, spare: Set<string>): string[] {
  const environments = new Set(
    untracked.flatMap((file) => /^(.+)\/(?:pyvenv\.cfg$|conda-meta\/)/.exec(file)?.[1] ?? []),
  );
  const isOwn = (file: string) => isDraft(file) || isWithin(file, spare);
  const isTools = (file: string) =>
    isWithin(file, environments) || parents(file).some(isToolsFolder);
  return untracked.filter((file) => !file.endsWith('/') && !isOwn(file) && !isTools(file));
}

export function refuseTooMuch(root: string, untracked: string[]): void {
  const sizeOf = (file: string) => statsOf(path.join(root, file))?.size ?? 0;
  if (
    untracked.length <= MOST_FILES &&
    untracked.reduce((sum, file) => sum + sizeOf(file), 0) <= MOST_BYTES
  )
    return;
  throw new Error(
    'the untracked files are over 10,000 or 256 MiB; have git ignore those that are no part of the change',
  );
}

/**
 * The uncommitted part of the change. An untracked report that the command has written again is
 * none, nor is a log or a database that is in use. Throws if there is too much to be work.
 */
export async function uncommittedChange(start: Start): Promise<string[]> {
  const { root, work = [], status, checkpoint, checkpoints } = start;
  const isNew = (file: string) => !status.uncommitted.has(file);
  const open = work.some(isNew) ? await openFiles(root) : [];
  const inUse = new Set(open.flatMap(({ file, isWriting }) => (isWriting ? file : [])));
  const isOutput = (file: string) =>
    inUse.has(file.replace(/-(?:journal|wal|shm)$/, '')) ||
    checkpoints.current(file) !== checkpoint.get(file);
  // One in a folder that is too large to list could not be put back.
  const isWork = (file: string) => checkpoint.has(file) && (isSource(file) || !isOutput(file));
  const files = work.filter((file) => !isNew(file) || isWork(file));
  refuseTooMuch(root, files.filter(isNew));
  return files;
}
