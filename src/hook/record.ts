import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';

const MOST_TREES = 50;

const Stored = z.object({
  /** How many times in a row the agent has been sent back. */
  blocks: z.int(),
  /** The base of the last block. A commit on the default branch must not move it. */
  base: z.optional(z.string()),
  /** The untracked files that changed during the last run. */
  outputs: z.array(z.string()),
  /** Oldest first. `blocked` is the verdict, and `told` what the person heard of a run that let the agent stop. */
  trees: z.array(
    z.object({ id: z.string(), blocked: z.optional(z.string()), told: z.optional(z.string()) }),
  ),
});
export type HookRecord = z.infer<typeof Stored>;

/** Each set of flags has its own, since what has passed one gate has not passed another. */
export function recordFile(gitDirectory: string, gate: string[]): string {
  const id = createHash('sha256').update(JSON.stringify(gate)).digest('hex').slice(0, 16);
  return path.join(gitDirectory, `binary-gate-hook-${id}.json`);
}

/** One that is missing or broken only costs a run. */
export function readRecord(file: string): HookRecord {
  try {
    return Stored.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return { blocks: 0, outputs: [], trees: [] };
  }
}

export function writeRecord(file: string, { trees, ...rest }: HookRecord): void {
  writeFileSync(file, JSON.stringify({ ...rest, trees: trees.slice(-MOST_TREES) }));
}
