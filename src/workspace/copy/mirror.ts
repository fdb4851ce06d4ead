// Brings a private copy up to date, by differences.
import { hash } from 'node:crypto';
import fs, { type Stats } from 'node:fs';
import path from 'node:path';
import { counted } from '../../text.js';
import { unlessForbidden } from '../checkpoint/listing.js';
import { heed, makeParent, namesIn, remove, setTime, statsOf } from '../files.js';
import { decodeName, raw } from '../names.js';
import { LARGEST_TEXT, type Relocation } from './relocation.js';
import type { Item } from './survey.js';

/** A file that is written again within one tick of the disk's clock keeps its times. */
const TICK_MS = 2000;
const SLOW_MS = 2000;
/** Without a reflink, `copyFile` takes twice as long over a small file as reading and writing it. */
const SMALL = 2 ** 16;

interface Options {
  /** Lists the stamps of the files that are alike. If it is lost, all is copied anew. */
  manifest: string;
  relocation: Relocation;
  onSlow: (message: string) => void;
  stop: AbortSignal;
}

/** Clears the way, and says whether the item is still to be written. */
async function prepare({ to, names, target, stats }: Item, present: Stats, stop: AbortSignal) {
  if (names && present.isDirectory()) {
    if ((stats.mode | 0o700) !== present.mode) fs.chmodSync(raw(to), stats.mode | 0o700);
    for (const name of namesIn(to)) if (!names.has(name)) await remove(path.join(to, name), stop);
    return false;
  }
  const leadsTo = present.isSymbolicLink() && decodeName(fs.readlinkSync(raw(to), 'buffer'));
  if (leadsTo === target) return false;
  await remove(to, stop);
  return true;
}

/** So that a disk is not filled under its owner. */
function refuseIfFull(items: Item[], folder: string): void {
  const { bavail, bsize } = fs.statfsSync(folder);
  const needed = items.reduce((sum, { stats }) => sum + Math.ceil(stats.size / bsize), 0);
  if (needed <= bavail) return;
  const megabytes = String(Math.ceil((needed * bsize) / 2 ** 20));
  throw Object.assign(new Error(`it needs ${megabytes} MiB more`), { code: 'ENOSPC' });
}

class Writer {
  private hasReflinks = true;

  constructor(private readonly relocation: Relocation) {}

  /** Says whether it wrote a file with its own bytes. */
  write(item: Item): boolean {
    const { from, to, stats, target } = item;
    if (item.names) fs.mkdirSync(raw(to), stats.mode | 0o700);
    else if (target !== undefined) fs.symlinkSync(raw(target), raw(to), linkType(from));
    // The person may delete a file at any time.
    else return unlessForbidden(() => this.writeFile(item)) ?? false;
    return false;
  }

  private writeFile({ from, to, stats, mayPoint }: Item): boolean {
    const read = () => fs.readFileSync(raw(from));
    const bytes = mayPoint && stats.size <= LARGEST_TEXT ? read() : undefined;
    const text = bytes && this.relocation.textFor(bytes);
    if (text === undefined && this.reflink(from, to)) setTime(to, stats.mtimeMs);
    else if (text !== undefined || stats.size <= SMALL) create(to, text ?? bytes ?? read(), stats);
    else {
      fs.copyFileSync(raw(from), raw(to), fs.constants.COPYFILE_FICLONE);
      setTime(to, stats.mtimeMs);
    }
    return text === undefined;
  }

  private reflink(from: string, to: string): boolean {
    try {
      if (this.hasReflinks)
        fs.copyFileSync(raw(from), raw(to), fs.constants.COPYFILE_FICLONE_FORCE);
    } catch {
      this.hasReflinks = false;
    }
    return this.hasReflinks;
  }
}

function create(file: string, content: string | Buffer, { mode, mtimeMs }: Stats): void {
  const descriptor = fs.openSync(raw(file), 'wx', 0o600);
  try {
    fs.writeFileSync(descriptor, content);
    fs.fchmodSync(descriptor, mode);
    fs.futimesSync(descriptor, mtimeMs / 1000, mtimeMs / 1000);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** On Windows only a junction needs no privilege. */
function linkType(link: string) {
  const isFolder = path.sep !== '/' && fs.statSync(link, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? 'junction' : 'file';
}

export async function mirror(items: Item[], options: Options): Promise<void> {
  const { manifest, relocation, onSlow, stop } = options;
  const startedAt = Date.now();
  const known = new Set(statsOf(manifest) && fs.readFileSync(manifest, 'utf8').split('\n'));
  // A file that named nothing that is copied may do so once more is.
  const places = hash('sha256', [...relocation.places.keys()].join()).slice(0, 8);
  // A program may set a file's time back, but not its `ctime`.
  const stampOf = ({ stats, mayPoint }: Item, copy: Stats) =>
    [stats.ino, stats.size, stats.ctimeMs, copy.ino, copy.ctimeMs, mayPoint && places].join();

  const [stamps, due]: [string[], Item[]] = [[], []];
  for (const item of items) {
    const present = statsOf(item.to);
    const stamp = present && stampOf(item, present);
    if (stamp && known.has(stamp)) stamps.push(stamp);
    else if (!present || (await prepare(item, present, stop))) due.push(item);
    if (item.names) await heed(stop);
  }
  if (due.length === 0) return;

  refuseIfFull(due, path.dirname(manifest));
  for (const place of relocation.places.values()) makeParent(place);
  const writer = new Writer(relocation);
  let toldAt = startedAt;
  try {
    for (const [done, item] of due.entries()) {
      await heed(stop);
      if (Date.now() - toldAt > SLOW_MS) {
        const all = counted(due.length, 'file');
        onSlow(`Copying the checkout for experiments: ${String(done)} of ${all}.`);
        toldAt = Date.now() + SLOW_MS;
      }
      if (writer.write(item) && item.stats.ctimeMs < startedAt - TICK_MS)
        stamps.push(stampOf(item, fs.lstatSync(raw(item.to))));
    }
  } finally {
    await fs.promises.writeFile(manifest, stamps.join('\n')).catch(() => undefined);
  }
}
