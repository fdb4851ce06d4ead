// A plan is a total function from a path to a shard: it places some files, and the hash the rest.
import { hash } from 'node:crypto';

export interface Placing {
  count: number;
  /** By the hash of a path, its shard. */
  placed: Record<number, number>;
}

export const MAX_PLAN_BYTES = 16 * 1024;
const ENTRY_BYTES = 5;
/** As many as fit in Base64 beside the plan's other parts. */
export const MAX_PLACED = Math.floor(((MAX_PLAN_BYTES - 32) * 3) / 4 / ENTRY_BYTES);
const PLAN = /^(v1\.(\d+)\.([\w-]*))\.([\da-f]{12})$/;

/**
 * FNV-1a, since each plug-in must have it too, and may load no library. The bytes that are added
 * carry a difference in a path's last letter up into the bits that pick the shard.
 */
export function hashOf(unit: string): number {
  let value = 0x811c9dc5;
  for (const byte of Buffer.from(`${unit}////`)) value = Math.imul(value ^ byte, 0x01000193) >>> 0;
  return value;
}

export function shardByHash(value: number, { count, placed }: Placing): number {
  return placed[value] ?? Math.floor((value * count) / 2 ** 32) + 1;
}

export const shardOf = (unit: string, placing: Placing) => shardByHash(hashOf(unit), placing);

const checksumOf = (text: string) => hash('sha256', text).slice(0, 12);

/** `v1.COUNT.ENTRIES.CHECKSUM`. An entry is four bytes of a hash, and one for the shard less 1. */
export function writePlan({ count, placed }: Placing): string {
  const entries = Object.entries(placed);
  const bytes = Buffer.alloc(entries.length * ENTRY_BYTES);
  entries.forEach(([value, shard], at) => {
    bytes.writeUInt8(shard - 1, bytes.writeUInt32BE(Number(value), at * ENTRY_BYTES));
  });
  const body = `v1.${count}.${bytes.toString('base64url')}`;
  return `${body}.${checksumOf(body)}`;
}

/** Undefined if the text is not as `writePlan` wrote it. `checksum` is empty if it places nothing. */
export function readPlan(text: string): (Placing & { checksum: string }) | undefined {
  const [, body = '', count, entries = '', checksum] = PLAN.exec(text) ?? [];
  const bytes = Buffer.from(entries, 'base64url');
  if (checksum !== checksumOf(body) || bytes.length % ENTRY_BYTES > 0) return undefined;
  const placed: Placing['placed'] = {};
  for (let at = 0; at < bytes.length; at += ENTRY_BYTES)
    placed[bytes.readUInt32BE(at)] = bytes.readUInt8(at + 4) + 1;
  const isTotal = Object.values(placed).every((shard) => shard <= Number(count));
  return isTotal ? { count: Number(count), placed, checksum: entries && checksum } : undefined;
}
