import fs from 'node:fs';
import path from 'node:path';
import { statsOf } from '../files.js';
import { raw } from '../names.js';
import type { Repository } from './repository.js';
import { trackedFiles } from './status.js';

export interface Staging {
  index: string;
  folder: string;
  /** The work tree's `.gitattributes` are not the index's. Only with its own can a filter be a script in it. */
  rulesDiffer: boolean;
  /** Given the LFS pointer that git has written for a file: whether the content is wanted. */
  wantsContent: (file: string, pointer: fs.Stats) => boolean;
  stop?: AbortSignal;
}

const POINTER = 'version https://git-lfs.github.com/spec/';
const MAX_POINTER_BYTES = 1024;

export const isAttributes = (file: string) => /(?:^|\/)\.gitattributes$/.test(file);

export function isPointer(file: string): boolean {
  const stats = statsOf(file);
  if (!stats?.isFile() || stats.size > MAX_POINTER_BYTES) return false;
  return fs.readFileSync(raw(file), 'latin1').startsWith(POINTER);
}

/** Whether the checkout was made with the content of its LFS files. */
export async function holdsLfsContent(repository: Repository, stop: AbortSignal): Promise<boolean> {
  const { root } = repository;
  const inLfs = await repository.list(['ls-files', '-z', ':(attr:filter=lfs)'], { stop });
  if (inLfs.length > 0) return !inLfs.some((file) => isPointer(path.join(root, file)));
  const objects = await repository.text(['rev-parse', '--git-path', 'lfs/objects'], { stop });
  return statsOf(path.resolve(root, objects)) !== undefined;
}

/** Writes `files` below a folder as a checkout of an index would, line ends and filters included. */
export async function stage(repository: Repository, files: string[], staging: Staging) {
  const { index, folder, rulesDiffer, wantsContent, stop } = staging;
  const write = async (input: string[], env?: NodeJS.ProcessEnv) => {
    if (input.length === 0) return;
    const args = ['checkout-index', '--force', '-z', '--stdin'];
    const options = { index, input, env, stop, strict: true };
    if (rulesDiffer) await repository.at(folder).bytes(args, options);
    else
      await repository.bytes([...args, `--prefix=${folder.replaceAll(path.sep, '/')}/`], options);
  };
  fs.mkdirSync(folder, { recursive: true });
  // Without `lfs: true`, actions/checkout leaves pointers, and the content may be out of reach.
  await write(files, { GIT_LFS_SKIP_SMUDGE: '1' });
  await write(
    files.filter((file) => {
      const staged = path.join(folder, file);
      return isPointer(staged) && wantsContent(file, fs.lstatSync(raw(staged)));
    }),
  );
  for (const file of files) repository.adapt?.(path.join(folder, file));
}

/** Reads a commit into `index`. Gives its files that this checkout would have, if it is sparse. */
export async function readCommit(
  repository: Repository,
  commit: string,
  options: { index: string; stop: AbortSignal },
): Promise<(file: string) => boolean> {
  const read = () => repository.bytes(['-c', 'index.sparse=false', 'read-tree', commit], options);
  const setting = ['config', '--type=bool', '--default=false', 'core.sparseCheckout'];
  const [isSparse] = await Promise.all([repository.text(setting), read()]);
  if (isSparse !== 'true') return () => true;
  // Git applies its own rules, to a work tree in which it has nothing to remove.
  const empty = repository.at(`${options.index}-empty`);
  fs.mkdirSync(empty.root, { recursive: true });
  await empty.bytes(['sparse-checkout', 'reapply'], options);
  const files = await trackedFiles(empty, options);
  return (file) => files.get(file) !== false;
}
