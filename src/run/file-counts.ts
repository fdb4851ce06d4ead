import { existsSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { FileCount } from '../gate/memory.js';
import type { Tally } from '../gate/tally.js';
import type { Test } from '../gate/tests.js';
import { fingerprint } from '../history/fingerprints.js';

export interface Folders {
  root: string;
  cwd: string;
}

/** Gives a test's file by its real path from the repository's root. */
export function fileFinder({ root, cwd }: Folders): (test: Test) => string {
  const paths = new Map<string, string>();
  return ({ file = '' }) => {
    let found = paths.get(file);
    if (found === undefined) {
      const whole = path.resolve(cwd, file);
      const real = existsSync(whole) ? realpathSync.native(whole) : whole;
      paths.set(file, (found = path.relative(root, real).replaceAll(path.sep, '/')));
    }
    return found;
  };
}

/** The same for a checkout with either kind of line end. Undefined if it is no file. */
function contentOf(file: string): number | undefined {
  try {
    return fingerprint(readFileSync(file, 'latin1').replaceAll('\r\n', '\n'));
  } catch {
    return undefined;
  }
}

/** How many tests ran in each file that has any, and in each of `others`. */
export function countByFile(tally: Tally, folders: Folders, others: string[] = []) {
  const fileOf = fileFinder(folders);
  const counts = new Map(others.map((file) => [file, 0]));
  for (const [name, test] of tally.tests()) {
    if (tally.inSuite(name)) counts.set(fileOf(test), (counts.get(fileOf(test)) ?? 0) + 1);
  }
  return [...counts].flatMap(([file, ran]): (FileCount & { file: string })[] => {
    const content = contentOf(path.resolve(folders.root, file));
    return content === undefined ? [] : [{ file, ran, content }];
  });
}
