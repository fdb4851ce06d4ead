import fs from 'node:fs';
import path from 'node:path';
import { quoted } from '../../text.js';
import { makeParent, preserve, statsOf } from '../files.js';
import type { Base } from '../git/base.js';
import type { Move } from '../git/head.js';
import { statusOf, trackedFiles } from '../git/status.js';
import { lineage, parents, raw, readable } from '../names.js';
import { stageBase, type BaseFiles } from './base-files.js';
import { reversed, type Checkpoint, type Difference, type Fault } from './checkpoint.js';
import type { Version } from './copies.js';
import { digestOf, type Swapped } from './journal.js';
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

/** Puts the base's files in place of the change's, and back. HEAD and the index stay as they are. */
export class Swap {
  /** What is swapped now. */
  private differences: Difference[] = [];
  private onBase: BaseFiles | undefined;
  private count = 0;
  /** The change's files as git last had them, be it in a commit or under our ref. */
  private secured: Checkpoint | undefined;
  private readonly digests = new Map<Version, string>();
  /** Files of the base that something wrote to, and that gave way to the change's. */
  readonly overwritten = new Set<string>();

  constructor(
    private readonly start: Start & Required<Pick<Start, 'git'>>,
    private readonly base: Base,
  ) {}

  /** The command that brings the change's files back, if we cannot. */
  get recovery(): string {
    return this.start.git.lock.journal.command(this.base.commit);
  }

  /** Makes exactly these changed paths as on the base. Call `takeOut` however it ends. */
  async put(now: Checkpoint, chosen: string[], keep: string, stop: AbortSignal): Promise<void> {
    const { git, checkpoints, copies, root } = this.start;
    // A test may have emptied the temporary directory.
    if (!this.onBase || [...this.onBase.values()].some((one) => one?.copy && !statsOf(one.copy))) {
      this.onBase = await stageBase(git.repository, this.base, this.start, copies.place(), stop);
    }
    const differences = swapOf(now, this.onBase, chosen);
    const changed = [...this.onBase.keys()];
    await git.lock.acquire();
    if (this.start.work) await this.secure(now, changed, stop);
    // A file that the checkpoint does not have as it is could not be put back.
    const edited = differences.find(
      ({ file, before }) =>
        isFile(checkpoints.current(file) ?? before) && checkpoints.current(file) !== before,
    );
    if (edited) throw new Error(`${quoted(readable(edited.file))} is being edited`);
    this.differences = differences;
    const paths: Swapped[] = [];
    for (const { file, before, after } of differences) {
      const name = `${PARKING}/${++this.count}`;
      if (isFile(before)) {
        const parked = path.join(git.lock.folder, name);
        makeParent(parked);
        await preserve(path.join(root, file), parked, stop);
        before.parked = parked;
        checkpoints.recognise(file, before);
      }
      const own = before?.stats.isDirectory() ? before.stats.mode : before && name;
      paths.push({ file, own, base: after && (!isFile(after) || (await this.digestOf(after))) });
    }
    git.lock.journal.begin({ head: git.head, paths }, this.base.commit, changed);
    const edit = { keep, stop, onlyNew: true, force: true };
    const [fault] = await checkpoints.restore(differences.map(reversed), edit);
    if (fault) throw fault.error;
  }

  /** The swapped files whose entry in the index is not what it was at the start. */
  async staged(): Promise<string[]> {
    const { git, copies } = this.start;
    // To git, an index that a test has deleted is an empty one.
    if (!statsOf(copies.index)) return [];
    const entries = (index?: string) => git.repository.list(['ls-files', '-sz'], { index });
    const both = await Promise.all([entries(copies.index), entries()]).catch(() => []);
    const [before, now] = both.map((all) => new Set(all));
    const changed = both.flat().filter((entry) => !before?.has(entry) || !now?.has(entry));
    const files = new Set(changed.map((entry) => entry.slice(entry.indexOf('\t') + 1)));
    return [...files].filter((file) => this.onBase?.has(file));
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
    const onForce = (file: string) => this.overwritten.add(file);
    const faults = await checkpoints.restore(due, { keep, onlyNew: true, force: !move, onForce });
    // One that stays is harmless, since nothing that it lists is amiss.
    if (all.length > 0 && faults.length === 0) await git.lock.journal.end().catch(() => undefined);
    return faults;
  }

  /** Has git hold every version of these files that is nowhere else. */
  private async secure(now: Checkpoint, files: string[], stop: AbortSignal): Promise<void> {
    const { repository, lock } = this.start.git;
    const { secured } = this;
    if (secured && files.every((file) => secured.get(file) === now.get(file))) return;
    const { uncommitted, untracked } = await statusOf(repository, { stop });
    const work = new Set([...uncommitted.keys(), ...untracked]);
    if (files.some((file) => work.has(file))) await lock.journal.saveWork(files, stop);
    this.secured = new Map(now);
  }

  private async digestOf(version: Version): Promise<string> {
    const digest = this.digests.get(version) ?? (await digestOf(String(version.copy)));
    this.digests.set(version, digest);
    return digest;
  }
}
