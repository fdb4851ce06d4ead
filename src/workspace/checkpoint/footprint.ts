import { reversed, type Checkpoint, type Difference, type Fault } from './checkpoint.js';
import type { Owners } from './owners.js';
import type { Start } from './start.js';

/** What wrote some files. */
export interface Writer {
  /** Some files were the base's. */
  isOnBase: boolean;
  /** Another gate is at work here, or there is no git to tell whose a file is. So only what a full attempt wrote too is ours. */
  isShared: boolean;
}

interface Sorted {
  due: Difference[];
  /** New files that the base's built output, which cannot be undone yet, may need. */
  later: Difference[];
  left: Difference[];
}

const BUILT = /\/.*\.(?:[cm]?js|css|html|wasm|class|jar|dll|exe|so|o|rlib)$/;

const isFile = ({ before, after }: Difference) => !(before ?? after)?.stats.isDirectory();

/** How the checkout differs, by the gate's doing, from what the last full attempt left. */
export class Footprint {
  /** What could not be put back at the last try. */
  faults: Fault[] = [];
  /** Files that a run on the base wrote, and that we cannot put back. */
  readonly ofBase = new Set<string>();
  /** The topmost folders in which something has since been written from the change's files. */
  private readonly redone = new Set<string>();
  private readonly pending = new Map<string, Difference>();

  constructor(
    private readonly start: Start,
    private readonly owners: Owners,
    /** The folder that takes what is undone. */
    private readonly keep: string,
  ) {}

  /** A checkpoint with a copy of every file that may have to come back. */
  async take(stop: AbortSignal, listed?: Checkpoint): Promise<Checkpoint> {
    const { checkpoints } = this.start;
    const now = listed ?? (await checkpoints.look(stop));
    await checkpoints.keep(
      now,
      (file) => !this.owners.isForeign(file) && !this.owners.isOthers(file),
      stop,
    );
    return now;
  }

  /** Restores these for the side runs that follow, until `putBack` brings them back. Throws on a fault. */
  async setAside(differences: Difference[], keep: string, stop: AbortSignal): Promise<void> {
    const { checkpoints } = this.start;
    this.defer(differences.map(reversed));
    const faults = await checkpoints.restore(differences, { keep, stop });
    this.defer(
      faults.map(({ file }) => ({ file, before: undefined, after: checkpoints.current(file) })),
    );
    if (faults[0]) throw faults[0].error;
  }

  /** Notes what a build or a reset wrote for the side runs that follow. */
  async adopt(differences: Difference[], writer: Writer): Promise<void> {
    const { due, later } = await this.sort(differences, writer);
    this.defer([...due, ...later]);
  }

  /** Undoes what a side run wrote. Gives what stays, though no full attempt wrote it and nothing holds it. */
  async undo(differences: Difference[], writer: Writer, keep: string): Promise<Difference[]> {
    const { due, later, left } = await this.sort(differences, writer);
    const faults = await this.start.checkpoints.restore(due, { keep });
    this.defer(later);
    this.fail(faults);
    const staying = [...left, ...faults].filter((one) => isFile(one) || this.isWatched(one));
    // A server may have the folder open into which the command builds.
    const served = differences.filter(({ file }) => this.owners.isOthers(file) && BUILT.test(file));
    const ofBase = writer.isOnBase
      ? [...staying.filter((one) => !('error' in one)), ...served]
      : [];
    for (const { file } of ofBase.filter((one) => !this.start.memory.has(one.file))) {
      this.ofBase.add(file);
      this.redone.delete(this.start.listing.topOf(file));
    }
    return staying.filter((one) => 'error' in one || !this.owners.wasWritten(one));
  }

  /** Notes files that are not back, for `putBack` to try again. */
  fail(faults: Fault[]): void {
    this.faults.push(...faults);
    this.defer(
      faults.map((fault) => ({ ...fault, after: this.start.checkpoints.current(fault.file) })),
    );
  }

  /** Makes the checkout as the last full attempt left it, but for what others have changed since. */
  async putBack(): Promise<boolean> {
    const all = [...this.pending.values()];
    this.forget();
    await this.owners.findHolders(all);
    const ours = all.filter(({ file, before }) => before?.parked ?? !this.owners.isOthers(file));
    this.fail(await this.start.checkpoints.restore(ours, { keep: this.keep, onlyNew: true }));
    return all.length > 0;
  }

  /** For when a full attempt has run, and has left what later steps are to find. */
  forget(): void {
    this.pending.clear();
    this.faults = [];
  }

  /** For when the command has run again on the change. A build need not rewrite all that is in a folder. */
  acceptRebuilt(): void {
    for (const file of this.ofBase) {
      if (this.redone.has(this.start.listing.topOf(file))) this.ofBase.delete(file);
    }
  }

  private defer(differences: Difference[]): void {
    for (const { file, before, after } of differences) {
      const earlier = this.pending.get(file);
      this.pending.set(file, { file, before: earlier ? earlier.before : before, after });
    }
  }

  private isWatched({ file }: Difference): boolean {
    return ['installed', 'too large'].includes(String(this.start.listing.sealed.get(file)));
  }

  private async sort(differences: Difference[], { isOnBase, isShared }: Writer): Promise<Sorted> {
    const { owners, start } = this;
    const { listing } = start;
    for (const { file } of isOnBase ? [] : differences) {
      this.ofBase.delete(file);
      this.redone.add(listing.topOf(file));
    }
    await owners.findHolders(differences);
    const all = await start.checkpoints.real(
      differences.filter(({ file }) => !owners.isOthers(file)),
    );
    const hasCopy = ({ file, before }: Difference) =>
      !before ||
      before.inIndex ||
      before.copy ||
      (before.stats.isDirectory() && !listing.sealed.has(file));
    const isOurs = (one: Difference) =>
      !owners.isForeign(one.file) && hasCopy(one) && (!isShared || owners.wasWritten(one));
    const [ours, left] = [all.filter(isOurs), all.filter((one) => !isOurs(one))];
    const rewritten = new Set(
      left.filter((one) => one.before && isFile(one)).map(({ file }) => listing.topOf(file)),
    );
    const isBeside = ({ file, before }: Difference) =>
      !before && rewritten.has(listing.topOf(file));
    const [due, beside] = [ours.filter((one) => !isBeside(one)), ours.filter(isBeside)];
    return isOnBase ? { due, later: beside, left } : { due, later: [], left: [...left, ...beside] };
  }
}
