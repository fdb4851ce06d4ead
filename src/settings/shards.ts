import { MAX_SHARDS } from '../result/shards.js';
import { duration, Expected, integer } from './values.js';

export function shard(value: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^(\d+) *\/ *(\d+)$/.exec(value)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  throw new Expected(
    `this shard's number, counted from 1, and how many there are, such as 2/4. There can be ${MAX_SHARDS} at most`,
  );
}

export function shards(value: string): { count: number } | { eachMs: number } {
  try {
    return /[a-z]/i.test(value)
      ? { eachMs: duration(1)(value) }
      : { count: integer(1, MAX_SHARDS)(value) };
  } catch {
    throw new Expected(`a whole number from 1 to ${MAX_SHARDS}, or a time for each, such as 5m`);
  }
}
