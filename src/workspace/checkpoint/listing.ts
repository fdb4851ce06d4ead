import type { Stats } from 'node:fs';
import path from 'node:path';
import { codeOf, heed, isSpelled, namesIn, stampOf, standing, statsOf } from '../files.js';
import { lineage } from '../names.js';

/** Their tools keep books of them, which half a restore would falsify. */
const INSTALLED =
  /^(?:node_modules|bower_components|vendor|Pods|site-packages|\.(?:yarn|pnpm-store|bundle|pixi))$/;
/** Their tools see for themselves what is out of date, and no later step ships them. */
const CACHE =
  /^(?:__pycache__|\.(?:tox|nox|gradle|m2|turbo|nx|terraform|(?:mypy|ruff|pytest)_cache))$/;
const MOST_IN_FOLDER = 100_000;
const MOST_UNTRACKED = 300_000;

export const isToolsFolder = (folder: string) =>
  [INSTALLED, CACHE].some((names) => names.test(path.posix.basename(folder)));

export const isCache = (file: string) =>
  file.split('/').some((name) => CACHE.test(name) || /^\.(?:cache|vite.*)$/.test(name));

/** Why a folder is one entry, and is not looked into. */
export type Seal = 'installed' | 'cache' | 'repository' | 'too large';

export interface Entry {
  stats: Stats;
  /** Changes whenever the entry does. */
  stamp: string;
}

/** A database's folder that a container wrote as another user is none of our business. */
export function unlessForbidden<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (['EACCES', 'EPERM', 'ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return undefined;
    throw error;
  }
}

/** Lists a checkout's files, links and folders, by their paths from its root. */
export class Listing {
  readonly sealed = new Map<string, Seal>();
  /** See `twinsIn`. */
  twins = new Set<string>();
  private rounds = 0;

  constructor(
    private readonly root: string,
    /** The folders that hold a tracked file. They are always looked into. */
    readonly tracked: Set<string>,
    private readonly spare: Set<string>,
  ) {}

  async all(stop?: AbortSignal): Promise<Map<string, Entry>> {
    this.rounds++;
    const found = new Map<string, Entry>();
    let room = MOST_UNTRACKED;
    const visitUntracked = async (top: string): Promise<void> => {
      const [inside, limit] = [new Map<string, Entry>(), Math.min(room, MOST_IN_FOLDER)];
      await visit(top, inside, limit);
      if (inside.size > limit) return void this.sealed.set(top, 'too large');
      room -= inside.size;
      for (const entry of inside) found.set(...entry);
    };
    const visit = async (folder: string, into: typeof found, limit: number): Promise<void> => {
      const names = unlessForbidden(() => namesIn(path.join(this.root, folder))) ?? [];
      if (!this.tracked.has(folder) && this.seal(folder, names)) return;
      for (const name of names) {
        const file = folder ? `${folder}/${name}` : name;
        if (into.size > limit) return;
        if (name === '.git' || this.spare.has(file)) continue;
        const stats = unlessForbidden(() => statsOf(path.join(this.root, file)));
        if (stats?.isDirectory() && !this.sealed.has(file)) {
          await heed(stop);
          const isTop = into === found && !this.tracked.has(file);
          await (isTop ? visitUntracked(file) : visit(file, into, limit));
        }
        if (stats) into.set(file, this.entryOf(file, stats));
      }
    };
    await visit('', found, Infinity);
    return found;
  }

  /** One entry. An absolute path is that of a file outside the checkout. */
  one(file: string): Entry | undefined {
    const stats = path.isAbsolute(file) ? statsOf(file) : standing(this.root, file);
    return stats && isSpelled(this.root, file, this.twins) ? this.entryOf(file, stats) : undefined;
  }

  /** The topmost folder above a file that holds nothing tracked, or else the file itself. */
  topOf(file: string): string {
    if (path.isAbsolute(file)) return file;
    return lineage(file).find((step) => !this.tracked.has(step)) ?? file;
  }

  private seal(folder: string, names: string[]): boolean {
    const name = path.posix.basename(folder);
    if (names.includes('.git')) this.sealed.set(folder, 'repository');
    else if (CACHE.test(name)) this.sealed.set(folder, 'cache');
    else if (INSTALLED.test(name) || names.includes('pyvenv.cfg') || names.includes('conda-meta')) {
      this.sealed.set(folder, 'installed');
    }
    return this.sealed.has(folder);
  }

  private entryOf(file: string, stats: Stats): Entry {
    // A program may set a file's time back, but not its `ctime`.
    if (!stats.isDirectory())
      return { stats, stamp: [stampOf(stats), stats.mode, stats.ctimeMs].join() };
    const seal = this.sealed.get(file);
    // Nothing shows that such a folder is unchanged.
    if (seal === 'too large') return { stats, stamp: String(this.rounds) };
    if (seal !== 'installed') return { stats, stamp: String(stats.mode) };
    // Installing a package renames or replaces an entry of one of these folders.
    const library = path.join(this.root, file, 'lib');
    const versions = statsOf(library)?.isDirectory() ? namesIn(library) : [];
    const sites = ['', ...versions].map((name) =>
      statsOf(path.join(library, name, 'site-packages')),
    );
    return { stats, stamp: [stats, ...sites].map(stampOf).join() };
  }
}
