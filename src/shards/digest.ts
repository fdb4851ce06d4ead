import { fingerprint } from '../history/fingerprints.js';
import type { Digest } from '../result/shards.js';

const MODULUS = 2 ** 48;

export function added(digests: Digest[]): Digest {
  return digests.reduce(
    (all, { count, sum }) => ({ count: all.count + count, sum: (all.sum + sum) % MODULUS }),
    { count: 0, sum: 0 },
  );
}

export function digestOf(units: string[]): Digest {
  return added(units.map((unit) => ({ count: 1, sum: fingerprint(unit) })));
}

export const isSame = (a: Digest, b: Digest) => a.count === b.count && a.sum === b.sum;
