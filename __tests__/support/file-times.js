import { seeded } from './suite.js';

/** Test files with log-normal times: a median of 1 s, and one in a hundred over 20 s. */
export function longTailed(count, seed) {
  const random = seeded(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return new Map(
    Array.from({ length: count }, (_, n) => [
      `src/area${n % 40}/thing${n}.test.js`,
      Math.ceil(1000 * Math.exp(1.3 * normal())),
    ]),
  );
}

export function slowestShard(files, shardOf) {
  const loads = new Map();
  for (const [file, ms] of files) loads.set(shardOf(file), (loads.get(shardOf(file)) ?? 0) + ms);
  return Math.max(...loads.values());
}
