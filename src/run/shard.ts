// Run mode as one of the gate's own shards.
import path from 'node:path';
import type { Attempt } from '../gate/attempt.js';
import type { Comparison } from '../gate/comparison.js';
import type { Memory } from '../gate/memory.js';
import { RUNNERS } from '../runners/index.js';
import type { Split } from '../runners/protocol.js';
import type { SessionReport } from '../runners/read-session.js';
import type { Settings } from '../settings/groups.js';
import { hashOf, readPlan, shardOf } from '../shards/split.js';
import { quoted } from '../text.js';
import type { Base } from '../workspace/git/base.js';
import { importedByTests } from './test-data.js';

/** `checksum` stands for the plan. */
export type Shard = Omit<Split, 'root'> & { checksum: string };

/** An input that turns out to be wrong. The message is a sentence. */
export class Refusal extends Error {}

const twice = (what: string) =>
  new Refusal(
    `\`shard\` splits the suite, and so does ${what}. Together they would drop tests. Remove one of them.`,
  );

/** Undefined without `shard`. Throws a `Refusal`. */
export function readShard(
  { shard, shardPlan }: Settings['leg'],
  command: string,
): Shard | undefined {
  if (!shard) return undefined;
  const flag = Object.values(RUNNERS).flatMap(({ shards }) => shards?.flag.exec(command) ?? [])[0];
  if (flag) throw twice(`${quoted(flag)} in the command`);
  if (shardPlan === undefined) return { ...shard, placed: {}, checksum: '' };
  const plan = readPlan(shardPlan);
  if (!plan) {
    throw new Refusal(
      `\`shard-plan\` is ${quoted(shardPlan.slice(0, 40))}, which is damaged or no plan. Give it plan mode's output of that name, unchanged.`,
    );
  }
  if (plan.count === shard.count) return { ...plan, ...shard };
  throw new Refusal(
    `\`shard-plan\` is for ${plan.count} shards, and \`shard\` is ${shard.index}/${shard.count}. Take the matrix from the same plan's \`shards\` output.`,
  );
}

/** A script or a runner's settings may hold the flag, where only its plug-in sees it. */
export function refuseOwnShards(runs: SessionReport['runs']): void {
  const split = runs.find(({ scope }) => scope?.shard);
  if (split) throw twice(`a shard flag or setting that ${split.runner} was given`);
}

export const unitOfPath = (file: string) =>
  file.endsWith('.go') ? path.posix.dirname(file) : file;
const isOwnUnit = (unit: string, shard: Omit<Split, 'root'>) =>
  shardOf(unit, shard) === shard.index;

/** A file that the change has renamed into this shard is compared with what it was called before. */
export function withOldNames(split: Split, changes: Comparison['changes']): Split {
  const placed = changes.flatMap(({ path: file, renamedFrom }) =>
    renamedFrom !== undefined && isOwnUnit(unitOfPath(file), split)
      ? [[hashOf(unitOfPath(renamedFrom)), split.index] as const]
      : [],
  );
  return { ...split, placed: { ...split.placed, ...Object.fromEntries(placed) } };
}

/** History counts the whole suite's tests, and a shard can only miss its own. */
export function memoryOfShard(memory: Memory, shard: Shard): Memory {
  const { base } = memory;
  const own = Object.entries(base?.passedByUnit ?? {}).filter(([unit]) => isOwnUnit(unit, shard));
  const passed = own.reduce((sum, [, count]) => sum + count, 0);
  return { ...memory, base: base && { ...base, passed } };
}

/** What the checks on a change's tests must know of the other shards. */
export async function shardAgainst(
  { root, changes }: Base,
  { fileOf }: Comparison,
  shard: Shard,
  attempts: Pick<Attempt, 'share' | 'run'>[],
): Promise<Comparison['shard']> {
  const here = new Set(attempts.flatMap(({ run }) => [...(run?.tests.values() ?? [])]).map(fileOf));
  const left = new Set(attempts.flatMap(({ share }) => [...(share?.left.values() ?? [])].flat()));
  const changed = changes.map((change) => change.path).filter((file) => left.has(file));
  // A helper may be named like a test, and this shard has not loaded it to see.
  const helpers = await importedByTests(root, changed);
  return {
    // A Rust file's path does not show which target, and so which shard, it is part of.
    isOwn: (file) => here.has(file) || file.endsWith('.rs') || isOwnUnit(unitOfPath(file), shard),
    elsewhere: [...left].filter((file) => !helpers.includes(file)),
  };
}
