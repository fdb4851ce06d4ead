import { readFile, stat } from 'node:fs/promises';
import { decodeBuffer } from 'encoding-sniffer';
import type * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { messageOf } from '../text.js';

export async function checkSize(file: string, maxMib: number): Promise<void> {
  const stats = await stat(file);
  if (!stats.isFile()) throw new Error('it is not a regular file');
  if (stats.size > maxMib * 2 ** 20) throw new Error(`it is over the limit of ${maxMib} MiB`);
}

export async function readBytes(file: string, maxMib: number): Promise<Buffer> {
  await checkSize(file, maxMib);
  return readFile(file);
}

/** UTF-8, or what a byte order mark says. */
export function decode(bytes: Buffer): string {
  return decodeBuffer(bytes, { defaultEncoding: 'utf-8', maxBytes: 4 });
}

export async function readText(file: string, maxMib: number): Promise<string> {
  return decode(await readBytes(file, maxMib));
}

/** V8 gives a fault's offset, or quotes the ten characters on either side of it, or is at the end. */
function offsetOfFault(text: string, message: string): number {
  const [, token = '', cut, excerpt] = /token '(.+?)', (\.\.\.)?"(.*)"/su.exec(message) ?? [];
  if (excerpt !== undefined) return text.indexOf(excerpt) + (cut ? 10 : excerpt.indexOf(token));
  return Number(/at position (\d+)/.exec(message)?.[1] ?? text.length);
}

/** JSON.parse, with the line and column of a fault, and without quoting the file. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [fault] = messageOf(error).split(/ (?:in JSON )?at position|, (?:\.\.\.)?"/);
    const lines = text.slice(0, offsetOfFault(text, (error as Error).message)).split('\n');
    const column = (lines.at(-1)?.length ?? 0) + 1;
    throw new Error(`line ${lines.length}, column ${column}: ${fault}`, { cause: error });
  }
}

/** Validates, and says where the first fault is. */
export function conform<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
): z.infer<Schema> {
  const parsed = schema.safeParse(value, { error: english().localeError });
  if (parsed.success) return parsed.data;
  const [{ path, message } = { path: [], message: '' }] = parsed.error.issues;
  throw new Error(`at \`${path.map(String).join('.') || 'the top level'}\`: ${message}`);
}
