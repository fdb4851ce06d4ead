import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { decode } from '../reports/text-file.js';
import { readAtBase, type Base } from '../workspace/git/base.js';

/** Empty if there is no such file. */
export async function textHere(file: string): Promise<string> {
  return decode(await readFile(file).catch(() => Buffer.of())).replaceAll('\r\n', '\n');
}

/** The text of a changed file on the base, and in the change. */
export async function bothSides(base: Base, file: string): Promise<[string, string]> {
  const before = decode((await readAtBase(base, file)) ?? Buffer.of());
  return [before.replaceAll('\r\n', '\n'), await textHere(path.join(base.root, file))];
}
