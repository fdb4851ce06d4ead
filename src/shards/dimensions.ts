// Which parts of a leg's place tell one suite from another. Nothing says which key of a matrix is
// the shard's, so any other that may be a suite's own counts as one.
import { groupedBy } from './grouped.js';
import type { Shard } from './suites.js';

const MATRIX = 'matrix.';
const SHARD_WORD = /shard|split|part|chunk|group|slice|batch|index/i;

const differIn = (shards: Shard[], valueOf: (shard: Shard) => string | undefined) =>
  new Set(shards.map(valueOf)).size > 1;

/** Whether the key's value has each leg's number, counted from 1 or from 0. `3.1` has no `1`. */
function hasNumbers(key: string, shards: Shard[]): boolean {
  const has = ({ place, index }: Shard, first: number) => {
    const numbers = place[key]?.match(/\d+(?:\.\d+)*/g)?.map(Number) ?? [];
    return place[key] === undefined || numbers.includes(index - 1 + first);
  };
  return [1, 0].some((first) => shards.every((shard) => has(shard, first)));
}

/** A number alone does not show it: `pydantic: [1, 2]` has the same. */
function namesShard(key: string, shards: Shard[]): boolean {
  const words = key.split(/[^a-zA-Z]|(?=[A-Z][a-z])/);
  if (words.some((word) => word.toLowerCase() === 'shard')) return true;
  const isWorded = ({ place, index, count }: Shard) => {
    const value = place[key];
    const fraction = new RegExp(`(?<![\\d.])${index}\\W*(?:of|/|-|_)\\W*${count}(?![\\d.])`);
    return value === undefined || SHARD_WORD.test(key + value) || fraction.test(value);
  };
  return hasNumbers(key, shards) && shards.every(isWorded);
}

/** Of the matrix's keys that change with the shard, those that give it. */
function shardKeysOf(keys: string[], shards: Shard[]): string[] {
  const named = keys.filter((key) => namesShard(key, shards));
  if (named.length > 0) return named;
  const numbered = keys.find((key) => hasNumbers(key, shards));
  if (numbered) return [numbered];
  // Each shard may be a job or a step. If not, it can only have come from the matrix.
  const stepOf = ({ leg: { place } }: Shard) => [place.job, place.caller, place.step].join();
  return differIn(shards, stepOf) ? [] : keys.slice(0, 1);
}

/** The keys of `place` for each of whose values every shard must be there. */
export function dimensionsOf(shards: Shard[]): string[] {
  const keys = [...new Set(shards.flatMap(({ place }) => Object.keys(place)))];
  const alike = groupedBy(shards, ({ index }) => index);
  // One in which two legs of the same number differ cannot be the shard's.
  const isCertain = (key: string) =>
    alike.some((same) => differIn(same, ({ place }) => place[key]));
  // `include` may give a key to some shards alone.
  const varies = (key: string) => new Set(shards.flatMap(({ place }) => place[key] ?? [])).size > 1;
  const open = keys.filter((key) => key.startsWith(MATRIX) && !isCertain(key) && varies(key));
  const own = shardKeysOf(open, shards);
  return keys.filter((key) => isCertain(key) || (open.includes(key) && !own.includes(key)));
}

/** Those of them that are the matrix's, as the workflow has them. */
export const matrixKeys = (keys: string[]) =>
  keys.flatMap((key) => (key.startsWith(MATRIX) ? key.slice(MATRIX.length) : []));
