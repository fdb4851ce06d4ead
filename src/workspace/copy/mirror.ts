// Brings a private copy up to date, by differences.
import { hash } from 'node:crypto';
import fs, { type Stats } from 'node:fs';
import path from 'node:path';
import { counted } from '../../text.js';
import { unlessForbidden } from '../checkpoint/listing.js';
import { heed, makeParent, namesIn, remove, setTime, statsOf } from '../files.js';
import { decodeName, raw } from '../names.js';
import type { Relocation } from './relocation.js';
import type { Item } from './survey.js';

/** A file that is written again within one tick of the disk's clock keeps its times. */
const TICK_MS = 2000;
const SLOW_MS = 2000;

/** A program may set a file's time back, but not its `ctime`. */
const stampOf = ({ ino, size, ctimeMs }: Stats) =>
  `${String(ino)} ${String(size)} ${String(ctimeMs)}`;

interface Options {
  /** For each copied file, this lists the stamps of both sides. If it is lost, all is copied anew. */
  manifest: string;
  relocation: Relocation;
  onSlow: (message: string) => void;
  stop: AbortSignal;
}

type Stamps = Map<string, string>;

function readManifest(file: string): Stamps {
  try {
    return new Map(JSON.parse(fs.readFileSync(file, 'utf8')) as [string, string][]);
  } catch {
    return new Map();
  }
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

/** Says whether the copy is the file's own bytes. */
function writeFile({ from, to, stats, mayPoint }: Item, relocation: Relocation): boolean {
  const text = mayPoint ? relocation.textFor(from, stats.size) : undefined;
  if (text === undefined) fs.copyFileSync(raw(from), raw(to), fs.constants.COPYFILE_FICLONE);
  else fs.writeFileSync(raw(to), text, { mode: stats.mode });
  setTime(to, stats.mtimeMs);
  return text === undefined;
}

/** So that a disk is not filled under its owner. */
function refuseIfFull(items: Item[], folder: string): void {
  const { bavail, bsize } = fs.statfsSync(folder);
  const needed = items.reduce((sum, { stats }) => sum + Math.ceil(stats.size / bsize), 0);
  if (needed <= bavail) return;
  const megabytes = String(Math.ceil((needed * bsize) / 2 ** 20));
  throw Object.assign(new Error(`it needs ${megabytes} MiB more`), { code: 'ENOSPC' });
}

export async function mirror(items: Item[], options: Options): Promise<void> {
  const { manifest, relocation, onSlow, stop } = options;
  const [known, startedAt] = [readManifest(manifest), Date.now()];
  const stamps: Stamps = new Map();
  // A file that named nothing that is copied may do so once more is.
  const places = hash('sha256', [...relocation.places.keys()].join()).slice(0, 8);
  const pair = ({ stats, mayPoint }: Item, to: Stats) =>
    `${stampOf(stats)} ${stampOf(to)} ${mayPoint ? places : ''}`;
  const due: Item[] = [];
  for (const item of items) {
    const present = statsOf(item.to);
    const stamp = present && item.stats.isFile() && pair(item, present);
    if (stamp && stamp === known.get(item.to)) stamps.set(item.to, stamp);
    else if (!present || (await prepare(item, present, stop))) due.push(item);
    if (item.names) await heed(stop);
  }
  if (due.length === 0) return;

  refuseIfFull(due, path.dirname(manifest));
  for (const place of relocation.places.values()) makeParent(place);
  let toldAt = startedAt;
  try {
    for (const [done, item] of due.entries()) {
      const { from, to, stats, target } = item;
      await heed(stop);
      if (Date.now() - toldAt > SLOW_MS) {
        onSlow(
          `Copying the checkout for experiments: ${String(done)} of ${counted(due.length, 'file')}.`,
        );
        toldAt = Date.now() + SLOW_MS;
      }
      if (item.names) fs.mkdirSync(raw(to), stats.mode | 0o700);
      else if (target !== undefined) fs.symlinkSync(raw(target), raw(to), linkType(from));
      else {
        // The person may delete a file at any time.
        const isPlain = unlessForbidden(() => writeFile(item, relocation));
        if (isPlain && stats.ctimeMs < startedAt - TICK_MS)
          stamps.set(to, pair(item, fs.lstatSync(raw(to))));
      }
    }
  } finally {
    await fs.promises.writeFile(manifest, JSON.stringify([...stamps])).catch(() => undefined);
  }
}

/** On Windows only a junction needs no privilege. */
function linkType(link: string) {
  const isFolder = path.sep !== '/' && fs.statSync(link, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? 'junction' : 'file';
}
