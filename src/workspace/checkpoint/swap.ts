import fs from 'node:fs';
import path from 'node:path';
import { BASE, filesFromBase, type Tree } from '../../gate/tree.js';
import { quoted } from '../../text.js';
import { makeParent, preserve, statsOf } from '../files.js';
import type { Base } from '../git/base.js';
import { compareWith, type Comparison } from '../git/changes.js';
import type { Move } from '../git/head.js';
import { trackedFiles } from '../git/status.js';
import { lineage, parents, raw, readable, twinsIn } from '../names.js';
import { stageBase, withoutHunks, type BaseFiles } from './base-files.js';
import { reversed, type Checkpoint, type Difference, type Fault } from './checkpoint.js';
import type { Version } from './copies.js';
import type { Start } from './start.js';

/** A parked link leads nowhere. That ends Node 20's search for tests, which spares no other folder. */
const PARKING = 'node_modules';

const isFile = (version?: Version): version is Version => version?.stats.isDirectory() === false;

/** What it takes to have the `chosen` files as on the base, with the folders that come and go. */
function swapOf(now: Checkpoint, onBase: BaseFiles, chosen: string[]): Difference[] {
  const swap = new Map<string, Version | undefined>();
  const paths = chosen.filter((file) => onBase.has(file));
  // A restore takes a folder away only if it is empty.
  for (const file of paths.filter((one) => !onBase.get(one))) {
    for (const step of [...parents(file), file]) swap.set(step, undefined);
  }
  for (const file of paths.filter((one) => onBase.get(one))) swap.set(file, onBase.get(file));

  const after = (file: string) => (swap.has(file) ? swap.get(file) : now.get(file));
  for (const file of [...onBase.keys()].filter((one) => isFile(after(one)))) {
    const copy = onBase.get(file)?.copy;
    for (const folder of parents(file)) {
      if (isFile(after(folder))) {
        throw new Error(`${quoted(readable(folder))} would be both a file and a folder`);
      }
      if (now.get(folder)?.stats.isDirectory()) swap.delete(folder);
      else if (copy)
        swap.set(folder, { stats: fs.lstatSync(raw(path.dirname(copy))), isSource: false });
    }
  }
  return [...swap].map(([file, version]) => ({ file, before: now.get(file), after: version }));
}

/** Where the case of letters does not count, two names of one file or folder can only go together. */
function refuseSplit(twins: Set<string>, changed: string[], swapped: string[]): void {
  const namesOf = (paths: string[]) =>
    paths.flatMap(lineage).flatMap((step) => (twins.has(step) ? step.toLowerCase() : []));
  const going = new Set(swapped);
  const staying = new Set(namesOf(changed.filter((file) => !going.has(file))));
  const split = namesOf(swapped).find((name) => staying.has(name));
  if (split)
    throw new Error(`this disk cannot hold ${quoted(readable(split))} under two spellings`);
}

/** A commit, and how the change differs from it. */
type Other = Pick<Base, 'commit'> & Comparison;

/** Puts another tree's files in place of the change's, and back. HEAD and the index stay as they are. */
export class Swap {
  /** What is swapped now. */
  private differences: Difference[] = [];
  private other: Other;
  private staged: BaseFiles | undefined;
  private count = 0;

  constructor(
    private readonly start: Start & Required<Pick<Start, 'git'>>,
    private readonly base: Base,
  ) {
    this.other = base;
  }

  /** The command that brings the change's files back, if we cannot. */
  get recovery(): string {
    return this.start.git.lock.journal.command(this.other.commit);
  }

  /** Gives the paths that it swapped, and the submodules that it left. Call `takeOut` however it ends. */
  async put(now: Checkpoint, tree: Tree, keep: string, stop: AbortSignal) {
    const { git, checkpoints, copies, listing, root } = this.start;
    const files = new Map(await this.stage(tree.kind === 'commit' ? tree : this.base, stop));
    const { changes, submodules, commit } = this.other;
    const hunks = tree.kind === 'mix' ? tree.hunks : [];
    const inPart = new Set(hunks.map((hunk) => hunk.path));
    for (const file of inPart) {
      const [onBase, place] = [files.get(file), copies.place()];
      if (!onBase) throw new Error(`${quoted(readable(file))} is not on the base`);
      const own = hunks.filter((hunk) => hunk.path === file);
      files.set(file, withoutHunks(path.join(root, file), onBase, own, place));
    }
    const swapped = [...filesFromBase(tree.kind === 'mix' ? tree : BASE, changes), ...inPart];
    listing.twins = twinsIn([...files.keys()]);
    if (statsOf(path.join(root, '.GIT'))) refuseSplit(listing.twins, [...files.keys()], swapped);
    const differences = swapOf(now, files, swapped);
    await git.lock.acquire();
    // A file that the checkpoint does not have as it is could not be put back.
    const edited = differences.find(
      ({ file, before }) =>
        isFile(checkpoints.current(file) ?? before) && checkpoints.current(file) !== before,
    );
    if (edited) throw new Error(`${quoted(readable(edited.file))} is being edited`);
    this.differences = differences;
    for (const { file, before } of differences) {
      if (!isFile(before)) continue;
      const parked = path.join(git.lock.folder, PARKING, String(++this.count));
      makeParent(parked);
      await preserve(path.join(root, file), parked, stop);
      before.parked = parked;
      checkpoints.recognise(file, before);
    }
    git.lock.journal.begin(commit, [...files.keys()]);
    const edit = { keep, stop, onlyNew: true, force: true };
    const [fault] = await checkpoints.restore(differences.map(reversed), edit);
    if (fault) throw fault.error;
    return { swapped, submodules };
  }

  /** Makes a checkpoint that was taken since `put` as it will be after `takeOut`. */
  leaveOut(checkpoint: Checkpoint): void {
    for (const { file, before } of this.differences) {
      if (before) checkpoint.set(file, before);
      else checkpoint.delete(file);
    }
  }

  /** Needs no git and no free space. If HEAD has moved, what git has written since stays. */
  async takeOut(keep: string, move: Move | undefined): Promise<Fault[]> {
    const { git, checkpoints, status } = this.start;
    const all = this.differences.splice(0);
    // A file that is absent shows no sign of whether a switch of branches took it away too.
    const kept =
      move && !move.byCommits
        ? await trackedFiles(git.repository).catch(() => undefined)
        : undefined;
    const untracked = new Set(status.untracked.flatMap(lineage));
    const due = all.filter(
      ({ file, after }) => !kept || after || kept.has(file) || untracked.has(file),
    );
    const faults = await checkpoints.restore(due, { keep, onlyNew: true, force: !move });
    // One that stays is harmless, since nothing that it lists is amiss.
    if (all.length > 0 && faults.length === 0) await git.lock.journal.end().catch(() => undefined);
    return faults;
  }

  private async stage({ commit }: { commit: string }, stop: AbortSignal): Promise<BaseFiles> {
    const { git, copies, status } = this.start;
    if (commit !== this.other.commit) {
      const options = { status, work: this.base.work, stop };
      const other = commit === this.base.commit && this.base;
      this.other = other || { commit, ...(await compareWith(git.repository, commit, options)) };
      this.staged = undefined;
    }
    // A test may have emptied the temporary directory.
    if (!this.staged || [...this.staged.values()].some((one) => one?.copy && !statsOf(one.copy)))
      this.staged = await stageBase(
        git.repository.reading(this.base.objects),
        this.other,
        this.start,
        copies.place(),
        stop,
      );
    return this.staged;
  }
}
