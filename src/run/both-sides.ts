import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { decode } from '../reports/text-file.js';
import { readAtBase, type Base } from '../workspace/git/base.js';

/** Empty if there is no such file. */
export async function textHere(file: string): Promise<string> {
  return decode(await readFile(file).catch(() => Buffer.of())).replaceAll('\r\n', '\n');
}

/** Where a changed file is as the gate found it. */
export function changedFile({ root, work }: Base, file: string): string {
  return path.join((work?.files.includes(file) && work.snapshot) || root, file);
}

/** The text of a changed file on the base, and in the change. */
export async function bothSides(base: Base, file: string): Promise<[string, string]> {
  const before = decode((await readAtBase(base, file)) ?? Buffer.of());
  return [before.replaceAll('\r\n', '\n'), await textHere(changedFile(base, file))];
}
