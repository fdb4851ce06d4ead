// The folders in the user's cache that hold private copies.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { endOrphans } from '../../process/execute.js';
import { quoted } from '../../text.js';
import { openFiles } from '../checkpoint/open-files.js';
import { cacheFolder, isUnused } from '../cache.js';
import { namesIn, remove } from '../files.js';
import { isAlive, newTicket, ticketsIn } from '../tickets.js';
import { isInside, realPath } from './relocation.js';

const COPIES_OF_ONE = 4;

export const poolFolder = () => path.join(cacheFolder(), 'copies');

/** With the links resolved in as much of it as there is. */
const resolved = (file: string): string =>
  realPath(file) ?? path.join(resolved(path.dirname(file)), path.basename(file));

const idOf = (folder: string) => createHash('sha256').update(folder).digest('hex').slice(0, 12);

/** The variable that every run in this copy has. */
export const markerOf = (folder: string) => `BINARY_GATE_COPY_${idOf(folder)}`;

/** The tests of a gate that was killed may still be running there. */
async function isStillUsed(folder: string): Promise<boolean> {
  const isUsed = async () => (await openFiles(folder)).length > 0;
  if (!(await isUsed())) return false;
  await endOrphans(markerOf(folder));
  return isUsed();
}

/** A folder that this gate alone uses, until it lets go. */
export interface Lease {
  folder: string;
  release: () => void;
}

/** Each gate makes its own ticket before it looks for others, so two never miss each other. */
async function tryFor(folder: string): Promise<Lease | undefined> {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const own = newTicket();
  const drop = (ticket: string) => {
    fs.rmSync(path.join(folder, ticket), { force: true });
  };
  fs.writeFileSync(path.join(folder, own), '');
  const others = ticketsIn(folder).filter((ticket) => ticket !== own);
  const isTaken = others.some(isAlive) || (others.length > 0 && (await isStillUsed(folder)));
  (isTaken ? [own] : others).forEach(drop);
  return isTaken ? undefined : { folder, release: drop.bind(null, own) };
}

async function dropUnused(pool: string, stop: AbortSignal): Promise<void> {
  for (const folder of namesIn(pool).map((name) => path.join(pool, name))) {
    // A ticket that comes or goes dates its folder.
    if (!isUnused(folder) || !(await tryFor(folder))) continue;
    // Its ticket may go before its files do, so it gets a name that no gate asks for.
    const going = `${folder}-${newTicket()}`;
    fs.renameSync(folder, going);
    await remove(going, stop);
  }
}

/** `onBusy` is called if the checkout's usual copy is in use. */
export async function lease(root: string, onBusy: () => void, stop: AbortSignal): Promise<Lease> {
  // The project's own tools would find the copy's tests.
  if (isInside(root, resolved(poolFolder())))
    throw new Error(
      `${quoted(poolFolder())} is in the checkout; set XDG_CACHE_HOME to a folder outside`,
    );
  fs.mkdirSync(poolFolder(), { recursive: true, mode: 0o700 });
  const pool = fs.realpathSync.native(poolFolder());
  fs.chmodSync(pool, 0o700);
  await dropUnused(pool, stop).catch(() => undefined);
  for (let number = 1; number <= COPIES_OF_ONE; number++) {
    const found = await tryFor(path.join(pool, `${idOf(root)}-${String(number)}`));
    if (found && number > 1) onBusy();
    if (found) return found;
  }
  throw new Error(`other gates are using all ${String(COPIES_OF_ONE)} copies of this checkout`);
}
