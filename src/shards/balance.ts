import type { Pace } from '../history/times.js';
import { MAX_SHARDS } from '../result/shards.js';
import { hashOf, MAX_PLACED, shardByHash, type Placing } from './split.js';

/** The files that share one hash, and so one shard. Nearly always a single file. */
interface Item {
  hash: number;
  ms: number;
}

export interface Balanced extends Placing {
  /** How long each shard should take. */
  expectedMs: number[];
}

/** Where no count can meet the wish, more shards must gain more than this to be worth having. */
const NEAR = 1.05;

const sum = (items: Item[]) => items.reduce((total, { ms }) => total + ms, 0);

/** Slowest first. */
function itemsOf(files: Map<string, number>): Item[] {
  const times = new Map<number, number>();
  for (const [file, ms] of files) {
    const hash = hashOf(file);
    // Files that take no time are spread too.
    times.set(hash, (times.get(hash) ?? 0) + Math.max(ms, 1));
  }
  return Array.from(times, ([hash, ms]) => ({ hash, ms })).sort(
    (a, b) => b.ms - a.ms || a.hash - b.hash,
  );
}

/**
 * Takes the slowest files away from the hash, and then more from whichever shard the hash has
 * filled most, while the plan has room. Each of those, slowest first, goes to the lightest shard.
 */
function balance(items: Item[], count: number, { overheadMs, workers }: Pace): Balanced {
  const byHash = ({ hash }: Item) => shardByHash(hash, { count, placed: {} });
  const shards = Array.from({ length: count }, (_, at) => ({
    number: at + 1,
    items: [] as Item[],
    ms: 0,
  }));
  const free = items.slice(0, MAX_PLACED / 2);
  for (const item of items.slice(free.length).reverse()) shards[byHash(item) - 1]?.items.push(item);
  for (const shard of shards) shard.ms = sum(shard.items);
  while (free.length < MAX_PLACED) {
    const heaviest = shards.reduce((a, b) => (b.ms > a.ms ? b : a));
    const item = heaviest.items.pop();
    if (!item) break;
    heaviest.ms -= item.ms;
    free.push(item);
  }

  const placed: Placing['placed'] = {};
  for (const item of free.sort((a, b) => b.ms - a.ms)) {
    const lightest = shards.reduce((a, b) => (b.ms < a.ms ? b : a));
    lightest.items.push(item);
    lightest.ms += item.ms;
    if (lightest.number !== byHash(item)) placed[item.hash] = lightest.number;
  }
  const expectedMs = shards.map((shard) => {
    const longest = shard.items.reduce((most, { ms }) => Math.max(most, ms), 0);
    return Math.round(overheadMs + Math.max(shard.ms / workers, longest));
  });
  return { count, placed, expectedMs };
}

export function planFor(files: Map<string, number>, count: number, pace: Pace): Balanced {
  return balance(itemsOf(files), count, pace);
}

/** The fewest shards that each fit in `eachMs`. If none do, the fewest that come near the quickest. */
export function fewestFor(files: Map<string, number>, eachMs: number, pace: Pace): Balanced {
  const items = itemsOf(files);
  const slowest = ({ expectedMs }: Balanced) => Math.max(...expectedMs);
  const quickest = slowest(balance(items, MAX_SHARDS, pace));
  const limit = quickest <= eachMs ? eachMs : NEAR * quickest;
  const least = sum(items) / pace.workers / Math.max(1, limit - pace.overheadMs + 1);
  for (let count = Math.min(MAX_SHARDS, Math.max(1, Math.floor(least))); ; count++) {
    const plan = balance(items, count, pace);
    if (slowest(plan) <= limit || count === MAX_SHARDS) return plan;
  }
}
