import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { decodeName } from '../names.js';

/** A file that a process has open, or the folder that it works in. */
export interface OpenFile {
  file: string;
  isWriting: boolean;
}

/** A process may end, or be another user's, at any read. */
function peek<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function onLinux(): OpenFile[] {
  const pids = fs.readdirSync('/proc').filter((pid) => /^\d+$/.test(pid));
  const links = pids.flatMap((pid) => [
    `/proc/${pid}/cwd`,
    ...peek(() => fs.readdirSync(`/proc/${pid}/fd`)).map((fd) => `/proc/${pid}/fd/${fd}`),
  ]);
  return links.flatMap((link) =>
    peek(() => [
      {
        file: decodeName(fs.readlinkSync(link, 'buffer')),
        isWriting: (fs.lstatSync(link).mode & fs.constants.S_IWUSR) !== 0,
      },
    ]),
  );
}

/** lsof exits with 1 if there is any process that it cannot look into. */
function byLsof(): Promise<OpenFile[]> {
  return new Promise((resolve) => {
    execFile('lsof', ['-wnP', '-Fan'], { maxBuffer: Infinity, timeout: 20_000 }, (_, output) => {
      const rows = [...output.matchAll(/^a(.)\nn(.*)/gm)];
      resolve(
        rows.map(([, mode, file = '']) => ({ file, isWriting: mode === 'w' || mode === 'u' })),
      );
    });
  });
}

/** What any process has open below `root`. Windows itself refuses to move such files. */
export async function openFiles(root: string): Promise<OpenFile[]> {
  if (process.platform === 'win32') return [];
  const all = process.platform === 'linux' ? onLinux() : await byLsof();
  return all
    .filter(({ file }) => file.startsWith(root + path.sep))
    .map((open) => ({ ...open, file: open.file.slice(root.length + 1) }));
}
