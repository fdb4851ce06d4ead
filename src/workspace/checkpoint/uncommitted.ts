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

/** Shows that an installer made the folder above. */
const INSTALLERS_MARK =
  /^(.+(?=\/pyvenv\.cfg$|\/conda-meta\/)|(?:.+\/)?vendor(?=\/(?:autoload\.php$|modules\.txt$|bundle\/|cache\/|[^/]+\/\.cargo-checksum\.json$)))/;

/** People put files there too. */
export const isVendor = (folder: string) => path.posix.basename(folder) === 'vendor';

/** The untracked files, but for the gate's own, other repositories, and what tools install or cache. */
export function untrackedWork({ untracked }: Status, spare: Set<string>): string[] {
  const installed = new Set(untracked.flatMap((file) => INSTALLERS_MARK.exec(file)?.[1] ?? []));
  const isOwn = (file: string) => isDraft(file) || isWithin(file, spare);
  const isTools = (file: string) =>
    isWithin(file, installed) || parents(file).some((one) => isToolsFolder(one) && !isVendor(one));
  return untracked.filter((file) => !file.endsWith('/') && !isOwn(file) && !isTools(file));
}

export function isTooMuch(root: string, files: string[]): boolean {
  const sizeOf = (file: string) => statsOf(path.join(root, file))?.size ?? 0;
  return (
    files.length > MOST_FILES || files.reduce((sum, file) => sum + sizeOf(file), 0) > MOST_BYTES
  );
}

export function refuseTooMuch(root: string, untracked: string[]): void {
  if (!isTooMuch(root, untracked)) return;
  throw new Error(
    'the untracked files are over 10,000 or 256 MiB; have git ignore those that are no part of the change',
  );
}

/** Those of the untracked files that are no log or database in use. */
export async function notInUse(root: string, untracked: string[]): Promise<string[]> {
  const open = untracked.length > 0 ? await openFiles(root) : [];
  const inUse = new Set(open.flatMap(({ file, isWriting }) => (isWriting ? file : [])));
  return untracked.filter(
    (file) => isSource(file) || !inUse.has(file.replace(/-(?:journal|wal|shm)$/, '')),
  );
}

/** Those of the uncommitted `files` that are part of the change. A report that the command writes again is none. */
export async function uncommittedChange(start: Start, files: string[]): Promise<string[]> {
  const { root, status, checkpoint, checkpoints } = start;
  const isNew = (file: string) => !status.uncommitted.has(file);
  // One in a folder that is too large to list could not be put back.
  const isWork = (file: string) =>
    checkpoint.has(file) && (isSource(file) || checkpoints.current(file) === checkpoint.get(file));
  const untracked = await notInUse(root, files.filter(isNew).filter(isWork));
  return [...files.filter((file) => !isNew(file)), ...untracked];
}
