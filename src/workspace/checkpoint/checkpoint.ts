import path from 'node:path';
import { areAlike, heed, remove } from '../files.js';
import { isAttributes } from '../git/stage.js';
import { parents } from '../names.js';
import type { Copies, Version } from './copies.js';
import type { Entry, Listing } from './listing.js';
import type { Edit, WorkTree } from './work-tree.js';

/** The checkout at one moment. */
export type Checkpoint = Map<string, Version>;

/** A path that is not as it was. An unset version is that of no file at all. */
export interface Difference {
  file: string;
  before: Version | undefined;
  after: Version | undefined;
}

export interface Fault extends Difference {
  error: unknown;
}

export const reversed = ({ file, before, after }: Difference): Difference => ({
  file,
  before: after,
  after: before,
});

interface Parts {
  tree: WorkTree;
  listing: Listing;
  copies: Copies;
  /** Each tracked file. */
  tracked: { has(file: string): boolean };
  /** False if only the `followed` files matter. */
  isWhole: boolean;
}

/** Takes checkpoints of a checkout, and restores it to them. Whose a file is, the caller decides. */
export class Checkpoints {
  /** Files that are listed wherever they are, such as a report outside the checkout. */
  readonly followed = new Set<string>();
  private readonly known = new Map<string, { stamp: string; version: Version }>();

  constructor(private readonly parts: Parts) {}

  /** The checkout as it is now. Nothing is copied. */
  async look(stop?: AbortSignal): Promise<Checkpoint> {
    const { listing, isWhole } = this.parts;
    const now: Checkpoint = new Map();
    for (const [file, entry] of isWhole ? await listing.all(stop) : []) {
      now.set(file, this.versionOf(file, entry));
    }
    for (const file of this.followed) {
      const version = this.current(file);
      if (version) now.set(file, version);
    }
    return now;
  }

  current(file: string): Version | undefined {
    const entry = this.parts.listing.one(file);
    return entry && this.versionOf(file, entry);
  }

  /** Brings a checkpoint up to date, if only these files can have changed since. */
  refresh(checkpoint: Checkpoint, changed: Difference[]): void {
    for (const { file } of changed) {
      const version = this.current(file);
      if (version) checkpoint.set(file, version);
      else checkpoint.delete(file);
    }
  }

  /** Says that the file as it stands is this version, although its stamp has changed. */
  recognise(file: string, version: Version): void {
    const stamp = this.parts.listing.one(file)?.stamp;
    if (stamp !== undefined) this.known.set(file, { stamp, version });
  }

  /** Copies the `wanted` files that git cannot give back: source first, then the smallest folders. */
  async keep(checkpoint: Checkpoint, wanted: (file: string) => boolean, stop?: AbortSignal) {
    const { tree, listing, copies } = this.parts;
    const groups = new Map<string, Map<string, Version>>();
    for (const [file, version] of checkpoint) {
      if (version.inIndex || version.copy || version.stats.isDirectory() || !wanted(file)) continue;
      const top = version.isSource || this.followed.has(file) ? '' : listing.topOf(file);
      groups.set(top, (groups.get(top) ?? new Map<string, Version>()).set(file, version));
    }
    const bySize = [...groups].map(([top, group]) => {
      const size = [...group.values()].reduce((sum, { stats }) => sum + stats.size, 0);
      return { top, group, size };
    });
    for (const { top, group } of bySize.sort((a, b) => a.size - b.size)) {
      if (top && !copies.reserve([...group.values()])) continue;
      for (const [file, version] of group) {
        // A missing copy matters only if the file changes, and then the restore says so.
        version.copy = await copies.keep(tree.path(file), undefined, stop).catch(() => undefined);
        stop?.throwIfAborted();
      }
    }
  }

  differences(before: Checkpoint, after: Checkpoint): Difference[] {
    const { sealed } = this.parts.listing;
    const isHidden = (file: string) =>
      !this.followed.has(file) && parents(file).some((folder) => sealed.has(folder));
    const found: Difference[] = [];
    for (const [file, version] of after) {
      if (before.get(file) !== version)
        found.push({ file, before: before.get(file), after: version });
    }
    for (const [file, version] of before) {
      if (!after.has(file) && !isHidden(file))
        found.push({ file, before: version, after: undefined });
    }
    return found;
  }

  /** Leaves out the source files that were only written again, with the same content. */
  async real(differences: Difference[], stop?: AbortSignal): Promise<Difference[]> {
    const isClose = ({ before, after }: Difference) =>
      before?.isSource &&
      before.stats.size === after?.stats.size &&
      before.stats.mode === after.stats.mode;
    const close = new Set(differences.filter(isClose));
    // Should git fail, they count as changed, and the restore meets the same fault.
    await this.fetch([...close], differences, stop).catch(() => stop?.throwIfAborted());
    const real: Difference[] = [];
    for (const difference of differences) {
      await heed(stop);
      const { file, before } = difference;
      const copy = close.has(difference) && before?.copy;
      if (copy && (await areAlike(copy, this.parts.tree.path(file), stop)))
        this.recognise(file, before);
      else real.push(difference);
    }
    return real;
  }

  /**
   * Makes each file as it was `before`, and gives those that it could not. Unless `force` is set, a
   * file that has changed again is left as it is. Throws only on `stop`, with every file whole.
   */
  async restore(differences: Difference[], edit: Edit & { force?: boolean }): Promise<Fault[]> {
    const { tree, listing, copies } = this.parts;
    const faults: Fault[] = [];
    const unfetched = await this.fetch(differences, differences, edit.stop).catch(
      (error: unknown) => error,
    );
    const byPath = differences.toSorted((a, b) => (a.file < b.file ? -1 : 1));
    // What must go, goes first, from the inside out: it may stand where something else belongs.
    const going = byPath.filter(({ before }) => !before).reverse();
    for (const difference of [...going, ...byPath.filter(({ before }) => before)]) {
      const { file, before, after } = difference;
      await heed(edit.stop);
      try {
        const present = this.current(file);
        const isPlainFolder = present?.stats.isDirectory() && !listing.sealed.has(file);
        const isAsFound = present === after || isPlainFolder;
        if (present === before && before?.parked) {
          // It never left, and its second name would follow every edit.
          await remove(before.parked);
          before.parked = undefined;
          this.recognise(file, before);
        }
        if (present === before || !(isAsFound || edit.force)) continue;
        if (!before) {
          if (present)
            await tree.unlocked(file, () => tree.clear(file, present, edit, !isPlainFolder));
          continue;
        }
        if (listing.sealed.has(file) && (present || !before.copy))
          throw new Error('it is not copied');
        if (before.inIndex && !before.copy && !before.parked) throw unfetched;
        if (before.copy && !before.parked) copies.verify([before.copy]);
        await tree.unlocked(file, () => tree.put(file, before, present, edit));
        before.parked = undefined;
        this.recognise(file, before);
      } catch (error) {
        edit.stop?.throwIfAborted();
        faults.push({ ...difference, error });
      }
    }
    return faults;
  }

  private async fetch(some: Difference[], all: Difference[], stop?: AbortSignal): Promise<void> {
    const versions = some.flatMap(({ file, before }) =>
      before && !before.parked ? [[file, before] as const] : [],
    );
    const rulesDiffer = all.some(({ file }) => isAttributes(file));
    await this.parts.copies.fetch(new Map(versions), rulesDiffer, stop);
  }

  private versionOf(file: string, { stats, stamp }: Entry): Version {
    const known = this.known.get(file);
    if (known?.stamp === stamp) return known.version;
    const isSource = !path.isAbsolute(file) && this.parts.tracked.has(file) && !stats.isDirectory();
    const version = { stats, isSource };
    this.known.set(file, { stamp, version });
    return version;
  }
}
