import path from 'node:path';
import { listed } from '../../text.js';
import type { LeftBehind } from '../../result/schema.js';
import { statusOf } from '../git/status.js';
import { isWithin, parents, readable, relativeTo } from '../names.js';
import { DATABASE } from '../outputs.js';
import type { Difference } from './checkpoint.js';
import type { Version } from './copies.js';
import { openFiles } from './open-files.js';
import type { Start } from './start.js';

/** Files whose names differ only in a count or a time are one run's and the next's. */
const likeness = (file: string) => file.replaceAll(/\d+/g, '0');

const isAnotherUsers = (version?: Version) =>
  version !== undefined && version.stats.uid !== (process.getuid?.() ?? version.stats.uid);

/** Tells the files of the gate's own runs from everybody else's. */
export class Owners {
  /** What another process has been seen to hold open. */
  private readonly others = new Set<string>();
  /** Reports that a full attempt wrote. They are ours even if a file was there before. */
  private readonly claimed = new Set<string>();
  readonly written = new Set<string>();
  /** Those of them that were there before, outside git, and are gone. */
  readonly deleted = new Set<string>();
  private readonly created = new Set<string>();

  constructor(
    private readonly start: Start,
    private readonly note: (message: string) => void,
  ) {}

  /** Has checkpoints cover the reports that a run wrote, wherever they are. See `Run.reports`. */
  follow(reports: Map<string, boolean>, isFull: boolean): void {
    const { root, checkpoint, checkpoints } = this.start;
    for (const [report, isOld] of reports) {
      if (isOld && !isFull) continue;
      const file = relativeTo(root, report);
      const version = isOld && !checkpoint.has(file) && checkpoints.current(file);
      if (version) checkpoint.set(file, version);
      if (isFull) this.claimed.add(file);
      checkpoints.followed.add(file);
    }
  }

  /** Notes what the full attempts have written. */
  learn(differences: Difference[]): void {
    for (const { file, before, after } of differences) {
      if (!after && before?.stats.isFile() && !before.isSource) this.deleted.add(file);
      this.written.add(file);
      if (!before) this.created.add(likeness(file));
    }
  }

  /** Whether a full attempt wrote this file too, or made it a folder or a namesake. */
  wasWritten({ file, before }: Difference): boolean {
    if (this.written.has(file) || this.start.checkpoints.followed.has(file)) return true;
    const isInNewFolder = parents(file).some((folder) => this.created.has(likeness(folder)));
    return isInNewFolder || (!before && this.created.has(likeness(file)));
  }

  /** It was untracked or ignored before the first attempt. */
  isForeign(file: string): boolean {
    const { checkpoint, listing } = this.start;
    const isOld = checkpoint.get(file)?.isSource === false && !listing.tracked.has(file);
    return isOld && !this.claimed.has(file);
  }

  isOthers(file: string): boolean {
    return isWithin(file, this.others) || this.start.listing.sealed.get(file) === 'repository';
  }

  /** Looks for other processes that use these files. Those of the attempt have all ended by now. */
  async findHolders(differences: Difference[]): Promise<void> {
    if (differences.length === 0) return;
    const { root, tracked, listing, git, checkpoint } = this.start;
    const held = new Set<string>();
    // What another user's process has open is hidden from us, and it could not write to our copy.
    const unseen = differences
      .filter(
        ({ file, after }) => DATABASE.test(file) && !tracked.has(file) && isAnotherUsers(after),
      )
      .map(({ file }) => ({ file, isWriting: true }));
    for (const { file, isWriting } of [...unseen, ...(await openFiles(root))]) {
      const isWorkedIn = listing.tracked.has(file) || git?.repository.prefix.startsWith(`${file}/`);
      if (isWorkedIn || (tracked.has(file) && !isWriting)) continue;
      // A database keeps files beside the one that it has open: a journal, or its whole folder.
      for (const ending of ['', '-journal', '-wal', '-shm']) held.add(listing.topOf(file) + ending);
    }
    const tops = new Set(differences.map(({ file }) => listing.topOf(file)));
    const found = [...held].filter((top) => tops.has(top) && !this.isOthers(top));
    for (const top of found) this.others.add(top);
    // A file from before the gate, such as its own log, would have been left alone in any case.
    const named = found.filter(
      (top) => !this.isForeign(top) || checkpoint.get(top)?.stats.isDirectory(),
    );
    if (named.length === 0) return;
    const names = listed(named.map(readable));
    this.note(
      `The gate undid nothing in ${names}, which another process uses. \`reset-command\` can.`,
    );
  }

  /** The tracked files that were edited, and the files that are new. */
  async split(all: Difference[], stop?: AbortSignal) {
    const { checkpoints, listing } = this.start;
    const ours = all.filter(({ file }) => !this.isOthers(file) && !path.isAbsolute(file));
    const edited = ours.filter(
      ({ file, before }) => before && (before.isSource || listing.tracked.has(file)),
    );
    return {
      edited: await checkpoints.real(edited, stop),
      created: ours.filter(({ before }) => !before),
    };
  }

  /** Adds differences to a list of the result's. */
  list(differences: Difference[], into: LeftBehind[]): void {
    for (const { file, before, after } of differences) {
      const isFile = [before, after].some((one) => one?.stats.isDirectory() === false);
      if (!isFile && !this.start.listing.sealed.has(file)) continue;
      into.push({
        path: readable(file),
        change: !before ? 'created' : after ? 'changed' : 'deleted',
      });
    }
  }

  /** Git's word on which files are ignored, by the rules of the start and those now in place. */
  async ignoring(stop?: AbortSignal): Promise<(file: string) => boolean> {
    const { git, status, copies, listing } = this.start;
    if (!git) return () => true;
    const { ignored, untracked } = await statusOf(git.repository, { index: copies.index, stop });
    // Something may have removed the index while git was starting.
    copies.verify([copies.index]);
    // A tool's folder may ignore all that is in it, by a .gitignore of its own.
    const shown = new Set(untracked.flatMap(parents));
    return (file) =>
      isWithin(file, ignored) ||
      isWithin(file, status.ignored) ||
      (listing.sealed.has(file) && !shown.has(file));
  }
}
