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
 * Gives the slowest files, one by one, to the lightest shard, and leaves the rest to the hash. While
 * the plan has room, it then moves those from the heaviest shard to the lightest.
 */
function balance(items: Item[], count: number, { overheadMs, workers }: Pace): Balanced {
  const byHash = ({ hash }: Item) => shardByHash(hash, { count, placed: {} });
  const shards = Array.from({ length: count }, (_, at) => ({
    number: at + 1,
    /** Quickest first. */
    movable: [] as Item[],
    ms: 0,
    longest: 0,
  }));
  const slowest = items.slice(0, MAX_PLACED / 4);
  for (const item of items.slice(slowest.length).reverse())
    shards[byHash(item) - 1]?.movable.push(item);
  for (const shard of shards) shard.ms = sum(shard.movable);

  const placed = new Map<number, number>();
  const lightest = () => shards.reduce((a, b) => (b.ms < a.ms ? b : a));
  const put = (item: Item, shard: (typeof shards)[number]) => {
    shard.ms += item.ms;
    shard.longest = Math.max(shard.longest, item.ms);
    if (shard.number !== byHash(item)) placed.set(item.hash, shard.number);
  };
  for (const item of slowest) put(item, lightest());
  for (let tries = 0; placed.size < MAX_PLACED && tries < 2 * MAX_PLACED; tries++) {
    const heaviest = shards.reduce((a, b) => (b.ms > a.ms ? b : a));
    const item = heaviest.movable.pop();
    if (!item) break;
    heaviest.ms -= item.ms;
    put(item, lightest());
  }
  const expectedMs = shards.map(({ ms, longest, movable }) =>
    Math.round(overheadMs + Math.max(ms / workers, longest, movable.at(-1)?.ms ?? 0)),
  );
  return { count, placed: Object.fromEntries(placed), expectedMs };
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
