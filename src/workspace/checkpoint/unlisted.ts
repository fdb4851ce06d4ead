import fs from 'node:fs';
import path from 'node:path';
import { heed, namesIn, statsOf } from '../files.js';
import { raw, relativeTo } from '../names.js';
import { unlessForbidden } from './listing.js';
import type { Start } from './start.js';

/** From when to when the command ran on files of the base. */
export type Period = [from: number, to: number];

const SHIPPED = /\.(?:[cm]?js|py|rb|php|go|css|html|wasm|class|jar|dll|exe|so|node)$/;
const SCRATCH = /^\.(?:git|tmp|vite.*|.*cache)$|^__pycache__$/;
const MOST_ENTRIES = 500_000;

/** Installed folders, and links to folders outside the checkout. No checkpoint looks into these. */
function unlistedFolders({ root, checkpoint, listing }: Start): string[] {
  const leadsOut = (file: string) => {
    const link = raw(path.join(root, file));
    if (!fs.existsSync(link) || !fs.statSync(link).isDirectory()) return false;
    return path.isAbsolute(relativeTo(root, fs.realpathSync.native(link)));
  };
  return [
    ...[...listing.sealed].flatMap(([file, seal]) => (seal === 'installed' ? file : [])),
    ...[...checkpoint].flatMap(([file, { stats }]) =>
      stats.isSymbolicLink() && leadsOut(file) ? file : [],
    ),
  ].filter((folder) => checkpoint.has(folder));
}

/** Of each such folder, the code that was written last, if a run on the base wrote it. */
export async function unlistedOutput(start: Start, onBase: Period[]): Promise<string[]> {
  let room = MOST_ENTRIES;
  const found: string[] = [];
  for (const top of onBase.length > 0 ? unlistedFolders(start) : []) {
    let newest = { file: '', at: 0 };
    const folders = [top];
    for (const folder of folders) {
      await heed(undefined);
      for (const name of unlessForbidden(() => namesIn(path.join(start.root, folder))) ?? []) {
        if (SCRATCH.test(name) || room-- <= 0) continue;
        const file = `${folder}/${name}`;
        const stats = unlessForbidden(() => statsOf(path.join(start.root, file)));
        if (stats?.isDirectory()) folders.push(file);
        else if (stats && SHIPPED.test(name) && stats.mtimeMs > newest.at)
          newest = { file, at: stats.mtimeMs };
      }
    }
    if (onBase.some(([from, to]) => from <= newest.at && newest.at <= to)) found.push(newest.file);
  }
  return found;
}
