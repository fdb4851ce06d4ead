import fs, { type Stats } from 'node:fs';
import path from 'node:path';
import { quoted } from '../../text.js';
import { copy, makeParent, remove, stampOf, statsOf } from '../files.js';
import type { Repository } from '../git/repository.js';
import { stage } from '../git/stage.js';
import { readable } from '../names.js';

/** One state of a file, link or folder. While a file stays the same, so does this object. */
export interface Version {
  stats: Stats;
  /** It is tracked, here or on the base. It comes back with a new time, and others with their old one. */
  isSource: boolean;
  /** Git can write it, from our copy of the index. */
  inIndex?: boolean;
  copy?: string;
  /** The file itself, waiting under another name. It returns by a rename, which a full disk allows. */
  parked?: string;
}

const MOST_BYTES = 2 ** 30;

const markOf = (file: string) => stampOf(statsOf(file));

/** The folder from which files are put back. */
export class Copies {
  /** With a copy of the index, a test that stages or commits changes nothing for us. */
  readonly index: string;
  private readonly marks = new Map<string, string>();
  private count = 0;
  private bytes = 0;

  constructor(
    readonly folder: string,
    private readonly repository: Repository | undefined,
  ) {
    this.index = path.join(folder, 'index');
  }

  /** A path in the folder that nothing has yet. */
  place(): string {
    return path.join(this.folder, 'files', String(++this.count));
  }

  async keepIndex(): Promise<void> {
    const index = this.repository?.index;
    // A new repository has none yet.
    if (!index || !statsOf(index)) return;
    // A missing copy matters only if there is a rerun, so it cannot fail a green run.
    await this.keep(fs.realpathSync.native(index), this.index).catch(() =>
      this.marks.set(this.index, 'never written'),
    );
  }

  /** Whether there is room for these too. If so, it is theirs. */
  reserve(versions: Version[]): boolean {
    // A file takes at least a block, and copying it takes time however small it is.
    const bytes = versions.reduce((sum, { stats }) => sum + Math.max(stats.size, 2 ** 15), 0);
    if (this.bytes + bytes > MOST_BYTES) return false;
    this.bytes += bytes;
    return true;
  }

  async keep(file: string, to = this.place(), stop?: AbortSignal): Promise<string> {
    makeParent(to);
    await copy(file, to, stop);
    this.marks.set(to, markOf(to));
    return to;
  }

  /** The copies may hold credentials that a step wrote. */
  async discard(): Promise<void> {
    await remove(this.folder).catch(() => undefined);
  }

  /** Throws unless these copies are whole. To git, a missing index means that every file is new. */
  verify(copies: Iterable<string> = this.marks.keys()): void {
    for (const file of copies) {
      if ((this.marks.get(file) ?? markOf(file)) === markOf(file)) continue;
      throw new Error(
        `the snapshot of the workspace was deleted, changed or never written (${quoted(readable(file))}); the command must leave that folder alone`,
      );
    }
  }

  /** Has git write these versions, so that its failure leaves the checkout as it is. */
  async fetch(versions: Map<string, Version>, rulesDiffer: boolean, stop?: AbortSignal) {
    const wanted = new Map([...versions].filter(([, { inIndex, copy }]) => inIndex && !copy));
    if (!this.repository || wanted.size === 0) return;
    const [folder, { index }] = [this.place(), this];
    this.verify([index]);
    const wantsContent = (file: string, { size }: Stats) => size !== wanted.get(file)?.stats.size;
    await stage(this.repository, [...wanted.keys()], {
      index,
      folder,
      rulesDiffer,
      wantsContent,
      stop,
    });
    for (const [file, version] of wanted) version.copy = path.join(folder, file);
  }
}
