// Calls are synchronous, which is several times quicker over thousands of small files.
import fs, { type Stats } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { clock } from '../process/deadline.js';
import { onceUnlocked } from './locks.js';
import { decodeName, lineage, raw } from './names.js';

/** A file above this size is copied in pieces, so that the copy can be stopped. */
const LARGE = 16 * 2 ** 20;
const TURN_MS = 20;
let lastTurn = 0;

/** Lets signals and timers be heard during a long run of calls, and throws once `stop` is. */
export async function heed(stop: AbortSignal | undefined): Promise<void> {
  if (clock() - lastTurn > TURN_MS) {
    await setImmediate();
    lastTurn = clock();
  }
  stop?.throwIfAborted();
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

export function statsOf(file: string): Stats | undefined {
  try {
    return fs.lstatSync(raw(file), { throwIfNoEntry: false });
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** Changes whenever the file is written or replaced. `chmod` and `chown` leave it as it is. */
export function stampOf(stats: Stats | undefined): string {
  return stats ? [stats.ino, stats.size, stats.mtimeMs].join() : '';
}

export function namesIn(directory: string): string[] {
  return fs.readdirSync(raw(directory), 'buffer').map(decodeName);
}

/**
 * What stands at `relative`, or at the nearest parent that is no real directory. It follows no
 * link on the way, so nothing outside `root` is ever reached.
 */
export function occupant(
  root: string,
  relative: string,
): { relative: string; stats: Stats } | undefined {
  for (const step of lineage(relative)) {
    const stats = statsOf(path.join(root, step));
    if (!stats) return undefined;
    if (step === relative || !stats.isDirectory()) return { relative: step, stats };
  }
  return undefined;
}

/** What stands at exactly `relative`, reached through real directories. */
export function standing(root: string, relative: string): Stats | undefined {
  const found = occupant(root, relative);
  return found?.relative === relative ? found.stats : undefined;
}

/** macOS and Windows find a file under its twin's name too. Only its folder's list tells them apart. */
export function isSpelled(root: string, relative: string, twins: Set<string>): boolean {
  const isListed = (file: string) => namesIn(path.dirname(file)).includes(path.basename(file));
  return (
    twins.size === 0 ||
    lineage(relative).every((step) => !twins.has(step) || isListed(path.join(root, step)))
  );
}

export function makeParent(file: string): void {
  fs.mkdirSync(raw(path.dirname(file)), { recursive: true });
}

export function setTime(file: string, ms: number): void {
  fs.lutimesSync(raw(file), ms / 1000, ms / 1000);
}

/** Copies a file, link or folder with its modes and times. Sockets and pipes hold nothing. */
export async function copy(from: string, to: string, stop?: AbortSignal): Promise<void> {
  await heed(stop);
  const [source, target] = [raw(from), raw(to)];
  const stats = fs.lstatSync(source);
  if (stats.isDirectory()) {
    fs.mkdirSync(target);
    for (const name of namesIn(from)) await copy(path.join(from, name), path.join(to, name), stop);
    fs.chmodSync(target, stats.mode);
  } else if (stats.isSymbolicLink()) {
    fs.symlinkSync(fs.readlinkSync(source, 'buffer'), target);
  } else if (!stats.isFile()) {
    return;
  } else if (stats.size > LARGE) {
    const output = fs.createWriteStream(target, { flags: 'wx', mode: stats.mode });
    await pipeline(fs.createReadStream(source), output, { signal: stop });
    fs.chmodSync(target, stats.mode);
  } else {
    fs.copyFileSync(source, target, fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE);
  }
  setTime(to, stats.mtimeMs);
}

export async function remove(file: string, stop?: AbortSignal): Promise<void> {
  await heed(stop);
  const stats = statsOf(file);
  if (stats?.isDirectory()) {
    // The folders of Go's module cache are read-only.
    if ((stats.mode & 0o700) !== 0o700) fs.chmodSync(raw(file), stats.mode | 0o700);
    for (const name of namesIn(file)) await remove(path.join(file, name), stop);
    await onceUnlocked(fs.rmdirSync, [raw(file)], stop);
  } else if (stats) {
    await onceUnlocked(fs.unlinkSync, [raw(file)], stop);
  }
}

/** Across file systems, the original is removed only once the copy is whole. */
export async function move(from: string, to: string, stop?: AbortSignal): Promise<void> {
  await heed(stop);
  try {
    await onceUnlocked(fs.renameSync, [raw(from), raw(to)], stop);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    await copy(from, to, stop);
    await remove(from, stop);
  }
}

/** Gives a file that is about to be replaced a second name, or a copy where it cannot have one. */
export async function preserve(from: string, to: string, stop?: AbortSignal): Promise<void> {
  try {
    // On macOS, `link` follows a symbolic link.
    if (fs.lstatSync(raw(from)).isFile()) {
      fs.linkSync(raw(from), raw(to));
      return;
    }
  } catch {
    // Another file system, or another user's file.
  }
  await copy(from, to, stop);
}

/** Whether two files, or two links, have the same content. */
export async function areAlike(a: string, b: string, stop?: AbortSignal): Promise<boolean> {
  const [first, second] = [statsOf(a), statsOf(b)];
  if (!first || first.size !== second?.size) return false;
  if (first.isSymbolicLink()) {
    return fs.readlinkSync(raw(a), 'buffer').equals(fs.readlinkSync(raw(b), 'buffer'));
  }
  if (first.size <= LARGE) return fs.readFileSync(raw(a)).equals(fs.readFileSync(raw(b)));
  const { createHash } = await import('node:crypto');
  const [one, other] = [createHash('sha256'), createHash('sha256')];
  await pipeline(fs.createReadStream(raw(a)), one, { signal: stop });
  await pipeline(fs.createReadStream(raw(b)), other, { signal: stop });
  return one.digest().equals(other.digest());
}
