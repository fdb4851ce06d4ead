// The answers that a gate has given in a checkout.
import path from 'node:path';
import * as z from 'zod/mini';
import { letGo, type Answer } from './answer.js';
import { idOf, readStored, writeStored } from './session.js';

const MOST_TREES = 50;

const Given = z.object({
  /** The tree's. */
  id: z.string(),
  session: z.string(),
  /** How many tests had failed in that session. One more may be lost in this very tree. */
  failed: z.int(),
  blocked: z.boolean(),
  /** What the person is to hear. */
  told: z.optional(z.string()),
  isUrgent: z.optional(z.boolean()),
});
type Given = z.infer<typeof Given>;

const Stored = z.object({
  /** The untracked files that changed during the last run. */
  outputs: z.array(z.string()),
  /** Oldest first. */
  trees: z.array(Given),
});
type HookRecord = z.infer<typeof Stored>;

/** Each set of flags has its own, since what has passed one gate has not passed another. */
export function recordFile(gitDirectory: string, gate: string[]): string {
  return path.join(gitDirectory, `binary-gate-hook-${idOf(...gate)}.json`);
}

/** One that is missing or broken only costs a run. */
export function readRecord(file: string): HookRecord {
  return readStored(file, Stored) ?? { outputs: [], trees: [] };
}

/** Another session had another base. Its plain pass holds only for the tree that this one began with. */
export function answerOnRecord(
  trees: Given[],
  { id, session, failed }: Omit<Given, 'blocked'>,
  isUnchanged: boolean,
): Answer | undefined {
  const holds = (one: Given) =>
    one.session === session ? one.failed === failed : isUnchanged && failed === 0 && !one.told;
  const given = trees.findLast((one) => one.id === id && holds(one));
  if (!given?.blocked) return given && { message: given.told };
  const why = 'The agent has been sent back for these very files, so it may stop.';
  return { ...letGo(given.told, why), isUrgent: given.isUrgent };
}

export function writeRecord(file: string, { trees, outputs }: HookRecord): void {
  writeStored(file, { outputs, trees: trees.slice(-MOST_TREES) });
}
