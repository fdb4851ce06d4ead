import fs from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../text.js';
import { standing } from '../files.js';
import { nearestCheckout, Repository } from '../git/repository.js';
import { statusOf, trackedFiles, type Status } from '../git/status.js';
import { hiddenEdits } from '../git/work.js';
import { isWithin, parents, relativeTo } from '../names.js';
import { Checkpoints, type Checkpoint } from './checkpoint.js';
import { Copies } from './copies.js';
import { Listing } from './listing.js';
import { Lock, type OtherSwap } from './lock.js';
import { FailureNotes } from './failure-notes.js';
import { isVendor, untrackedWork } from './uncommitted.js';
import { WorkTree } from './work-tree.js';

export interface StartOptions {
  cwd: string;
  /** The folder for our copies. */
  store: string;
  /** Paths of our own, which are left alone. */
  spare: string[];
  /** Where runners note their failures, from the working directory or from the root. */
  memory: string[];
  /** Which files may have to be put back. */
  covers: 'none' | 'what git sees' | 'all';
  /** The checkout is somebody else's. What is not committed is part of the change, and nothing is put back. */
  isBorrowed?: boolean;
}

/** A checkout as the gate found it, and the means to bring it back. */
export interface Start {
  root: string;
  /** Unset outside a usable git checkout. */
  git?: { repository: Repository; lock: Lock; head: string };
  /** Why there is no `git`, and whether the user would have expected one. */
  noGit?: { why: string; isCheckout: boolean };
  otherSwap?: OtherSwap;
  hasSideRuns: boolean;
  status: Status;
  /** The paths that differ from HEAD or are untracked, if those are part of the change. */
  work?: string[];
  /** Each tracked file, with whether git looks at it. */
  tracked: Map<string, boolean>;
  checkpoint: Checkpoint;
  checkpoints: Checkpoints;
  listing: Listing;
  copies: Copies;
  memory: FailureNotes;
}

type GitView = Pick<Start, 'git' | 'noGit' | 'otherSwap' | 'status' | 'tracked' | 'work'>;

async function askGit({ cwd }: StartOptions): Promise<GitView> {
  const status: Status = { uncommitted: new Map(), untracked: [], ignored: new Set() };
  const nothing = { status, tracked: new Map<string, boolean>() };
  let lock: Lock | undefined;
  try {
    const repository = await Repository.open(cwd);
    lock = new Lock(repository);
    lock.join();
    const otherSwap = await lock.otherSwap();
    const [head, found, tracked] = await Promise.all([
      repository.head(),
      statusOf(repository),
      trackedFiles(repository),
    ]);
    if (!isWithin(repository.prefix, found.ignored)) {
      const hasMarks = [...tracked.values()].includes(false);
      for (const file of hasMarks ? await hiddenEdits(repository, head) : [])
        found.uncommitted.set(file, standing(repository.root, file) ? ' M' : ' D');
      return { git: { repository, lock, head }, otherSwap, status: found, tracked };
    }
    await lock.leave();
    return { ...nothing, noGit: { why: 'the repository around it ignores it', isCheckout: false } };
  } catch (error) {
    await lock?.leave();
    const isCheckout = nearestCheckout(cwd) !== undefined;
    return { ...nothing, noGit: { why: messageOf(error), isCheckout } };
  }
}

/** Takes the first checkpoint. It copies only the index, and the tracked files that differ from it. */
export async function takeStart(options: StartOptions, known?: GitView): Promise<Start> {
  const { cwd, covers, isBorrowed } = options;
  const view = known ?? (await askGit(options));
  const { git, status, tracked } = view;
  const root = git?.repository.root ?? (fs.existsSync(cwd) ? fs.realpathSync.native(cwd) : cwd);
  const folders = new Set(['']);
  for (const file of tracked.keys()) {
    if (!folders.has(path.posix.dirname(file))) for (const one of parents(file)) folders.add(one);
  }
  const spare = new Set([options.store, ...options.spare].map((file) => relativeTo(root, file)));
  const work = isBorrowed
    ? [...new Set([...status.uncommitted.keys(), ...untrackedWork(status, spare)])]
    : view.work;
  for (const above of (work ?? []).map(parents).filter((all) => all.some(isVendor)))
    for (const one of above) folders.add(one);
  const listing = new Listing(root, folders, spare);
  for (const entry of covers === 'all' ? [] : status.ignored) listing.sealed.set(entry, 'cache');

  const copies = new Copies(options.store, git?.repository);
  const isWhole = covers === 'all' || (covers !== 'none' && git !== undefined);
  const checkpoints = new Checkpoints({
    tree: new WorkTree(root),
    listing,
    copies,
    tracked,
    isWhole,
  });
  const memory = new FailureNotes(
    options.memory,
    { root, prefix: git?.repository.prefix ?? '' },
    checkpoints.followed,
  );
  const checkpoint = await checkpoints.look();
  for (const [file, version] of checkpoint) {
    const isEdited = status.uncommitted.get(file)?.endsWith(' ') === false;
    version.inIndex = version.isSource && tracked.get(file) && !isEdited;
  }
  if (isWhole && !isBorrowed) await copies.keepIndex();
  await checkpoints.keep(checkpoint, (file) => tracked.has(file) && !isBorrowed);
  return {
    ...view,
    root,
    work,
    checkpoint,
    checkpoints,
    listing,
    copies,
    memory,
    hasSideRuns: covers === 'all',
  };
}
