import { readFile, stat } from 'node:fs/promises';
import { decodeBuffer } from 'encoding-sniffer';
import type * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { messageOf } from '../render/text.js';

export async function checkSize(file: string, maxMib: number): Promise<void> {
  const stats = await stat(file);
  if (!stats.isFile()) throw new Error('it is not a regular file');
  if (stats.size > maxMib * 2 ** 20) throw new Error(`it is over the limit of ${maxMib} MiB`);
}

/** Reads UTF-8, or what a byte order mark says. */
export async function readText(file: string, maxMib: number): Promise<string> {
  await checkSize(file, maxMib);
  return decodeBuffer(await readFile(file), { defaultEncoding: 'utf-8', maxBytes: 4 });
}

/** JSON.parse, with the line of a fault, which Node 20 does not give. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The rest of V8's message quotes the file, which may hold anything.
    const [fault = ''] = messageOf(error).split(/ (?:in JSON )?at position|, (?:\.\.\.)?"/);
    const at = /at position (\d+)/.exec(messageOf(error))?.[1];
    if (at === undefined && !fault.includes('end of JSON'))
      throw new Error(fault, { cause: error });
    const lines = text.slice(0, Number(at ?? text.length)).split('\n');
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
