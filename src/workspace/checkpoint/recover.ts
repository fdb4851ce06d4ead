// `--recover`: puts back what a gate that was killed had swapped out.
import fs from 'node:fs';
import path from 'node:path';
import { listed, quoted } from '../../text.js';
import { namesIn, occupant, remove, standing, statsOf } from '../files.js';
import { moveOfHead } from '../git/head.js';
import { Repository } from '../git/repository.js';
import { statusOf, trackedFiles } from '../git/status.js';
import { raw, readable } from '../names.js';
import { digestOf, type Swapped, type Swapping } from './journal.js';
import { Lock } from './lock.js';
import { isDraft, WorkTree } from './work-tree.js';

export interface Recovery {
  isWhole: boolean;
  message: string;
}

const BUILD_AGAIN = "What is built or installed may still be the base's, so build again.";

/** Puts one path back, unless that would write over something new. Says whether it is back. */
async function putBack(
  { file, own, base }: Swapped,
  {
    root,
    folder,
    isCommitted,
  }: { root: string; folder: string; isCommitted: (file: string) => boolean },
): Promise<boolean> {
  const target = path.join(root, file);
  const parked = typeof own === 'string' ? path.join(folder, own) : undefined;
  const waiting = parked === undefined ? undefined : statsOf(parked);
  // A file returns by losing its second name.
  if (parked !== undefined && !waiting) return true;
  if ((occupant(root, file)?.relative ?? file) !== file) return own === undefined;

  const present = standing(root, file);
  if (present?.isDirectory() && typeof own !== 'number') {
    if (namesIn(target).length > 0) return own === undefined;
    await remove(target);
  } else if (present && !present.isDirectory()) {
    const digest = await digestOf(target);
    if (parked && digest === (await digestOf(parked)) && present.mode === waiting?.mode)
      return true;
    if (digest !== base && !isCommitted(file)) return false;
    if (!parked) await remove(target);
  }
  if (typeof own === 'number') {
    fs.mkdirSync(raw(target), { recursive: true });
    fs.chmodSync(raw(target), own);
  } else if (waiting) {
    const version = { stats: waiting, isSource: true, parked };
    await new WorkTree(root).put(file, version, undefined, { keep: folder });
  }
  return true;
}

/** Gives the paths that somebody has written to since. */
async function undo({ head, paths }: Swapping, repository: Repository, folder: string) {
  const { root } = repository;
  const move = await moveOfHead(repository, head);
  if (move && !move.byCommits) {
    throw new Error(
      `HEAD has moved since the gate was killed. Go back to ${head.slice(0, 7)} and try again, or delete ${quoted(folder)} to keep the files as they are`,
    );
  }
  const { uncommitted } = await statusOf(repository);
  const tracked = await trackedFiles(repository);
  // Such a file is git's own, as after a `git checkout .` in alarm.
  const isCommitted = (file: string) =>
    !move && tracked.get(file) === true && !uncommitted.has(file);
  const byPath = paths.toSorted((a, b) => (a.file < b.file ? -1 : 1));
  const going = byPath.filter(({ own }) => own === undefined).reverse();
  const left: string[] = [];
  for (const one of [...going, ...byPath.filter(({ own }) => own !== undefined)]) {
    if (!(await putBack(one, { root, folder, isCommitted }))) left.push(readable(one.file));
  }
  return left;
}

/** May be killed itself, and run again. Throws, with the saved files untouched, where it cannot go on. */
export async function recover(cwd: string): Promise<Recovery> {
  const repository = await Repository.open(cwd);
  const lock = new Lock(repository);
  const { journal, folder } = lock;
  if (lock.isTaken) throw new Error('a gate is still running its experiments here');
  const { untracked, ignored } = await statusOf(repository);
  for (const draft of lock.isAlone ? [...untracked, ...ignored].filter(isDraft) : [])
    await remove(path.join(repository.root, draft));
  if (!statsOf(folder)) return { isWhole: true, message: 'There is nothing to recover.' };

  const [swapping, { ref }] = [journal.read(), journal];
  const left = swapping ? await undo(swapping, repository, folder) : [];
  // Earlier releases leave the folder without a journal.
  const other = swapping ? undefined : await lock.otherSwap();
  if (typeof other === 'object')
    return { isWhole: false, message: `To put the files back, run \`${other.recovery}\`.` };
  await journal.discard(left.length > 0);
  if (left.length === 0) return { isWhole: true, message: `Your files are back. ${BUILD_AGAIN}` };
  const message = `Your files are back, but for ${listed(left)}, which changed after the kill and may be based on the base's version. \`git diff ${ref || 'HEAD'}\` compares with what you had. ${BUILD_AGAIN}`;
  return { isWhole: false, message };
}
