import fs from 'node:fs';
import path from 'node:path';
import { quoted } from '../../text.js';
import { preserve, statsOf } from '../files.js';
import type { Base } from '../git/base.js';
import type { Move } from '../git/head.js';
import { statusOf, trackedFiles } from '../git/status.js';
import { parents, raw, readable } from '../names.js';
import { stageBase, type BaseFiles } from './base-files.js';
import { reversed, type Checkpoint, type Difference, type Fault } from './checkpoint.js';
import type { Version } from './copies.js';
import type { Start } from './start.js';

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

/** Puts the base's files in place of the change's, and back. HEAD and the index stay as they are. */
export class Swap {
  /** What is swapped now. */
  private differences: Difference[] = [];
  private onBase: BaseFiles | undefined;
  private count = 0;

  constructor(
    private readonly start: Start & Required<Pick<Start, 'git'>>,
    private readonly base: Base,
  ) {}

  /** The command that brings the change's files back, if we cannot. */
  get recovery(): string {
    return this.start.git.lock.command(this.base.commit);
  }

  /** Makes exactly these changed paths as on the base. Call `takeOut` however it ends. */
  async put(now: Checkpoint, chosen: string[], keep: string, stop: AbortSignal): Promise<void> {
    const { git, checkpoints, copies, root } = this.start;
    // A test may have emptied the temporary directory.
    if (!this.onBase || [...this.onBase.values()].some((one) => one?.copy && !statsOf(one.copy))) {
      this.onBase = await stageBase(
        git.repository,
        this.base,
        this.start.tracked,
        copies.place(),
        stop,
      );
    }
    const differences = swapOf(now, this.onBase, chosen);
    await git.lock.acquire(this.base.commit, [...this.onBase.keys()]);
    this.differences = differences;
    for (const { file, before } of differences) {
      if (!isFile(before) || checkpoints.current(file) !== before) continue;
      const parked = path.join(git.lock.folder, String(++this.count));
      await preserve(path.join(root, file), parked, stop);
      before.parked = parked;
      checkpoints.recognise(file, before);
    }
    const edit = { keep, stop, onlyNew: true, force: true };
    const [fault] = await checkpoints.restore(differences.map(reversed), edit);
    if (fault) throw fault.error;
  }

  /** The swapped files that have been staged. None was before the first swap, or it had been refused. */
  async staged(): Promise<string[]> {
    const status = await statusOf(this.start.git.repository).catch(() => undefined);
    return [...(status?.uncommitted ?? [])]
      .filter(([file, state]) => this.onBase?.has(file) && !state.startsWith(' '))
      .map(([file]) => file);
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
    const { git, checkpoints } = this.start;
    const all = this.differences.splice(0);
    // A file that is absent shows no sign of whether a switch of branches took it away too.
    const kept =
      move && !move.byCommits
        ? await trackedFiles(git.repository).catch(() => undefined)
        : undefined;
    const due = all.filter(({ file, after }) => !kept || after || kept.has(file));
    return checkpoints.restore(due, { keep, onlyNew: true, force: !move });
  }
}
