import { expect, test } from '@jest/globals';
import { suitesIn } from '../../src/shards/suites.js';

/** The suites that shards 1/2 and 2/2 make, if these are the keys of their places. */
function suitesOf(...places) {
  const results = places.map(({ job = 'test', ...matrix }, at) => {
    const values = Object.entries(matrix).map(([key, value]) => [`matrix.${key}`, value]);
    const place = { ...Object.fromEntries(values), job };
    const shards = [{ index: at + 1, count: 2, runner: null }];
    return { gate: { name: 'unit' }, leg: { suite: 'unit', shards, place } };
  });
  return suitesIn(results).map(({ name }) => name);
}

test.each([
  [
    { n: '1', total: '2' },
    { n: '2', total: '2' },
  ],
  [
    { n: '0', os: 'linux' },
    { n: '1', os: 'linux' },
  ],
  [{ suite: 'first' }, { suite: 'second' }],
  [
    { n: '1/2', title: 'Part 1' },
    { n: '2/2', title: 'Part 2' },
  ],
  [
    { shard: '1', file: 'report-1-of-2' },
    { shard: '2', file: 'report-2-of-2' },
  ],
  [
    { shard: '1/2', shardName: 'api' },
    { shard: '2/2', shardName: 'web' },
  ],
  [{ shard: '1/2', coverage: 'true' }, { shard: '2/2' }],
  [
    { n: '1', job: 'big' },
    { n: '2', job: 'small' },
  ],
])('%j and %j are one suite', (one, two) => {
  expect(suitesOf(one, two)).toEqual(['unit']);
});

test.each([
  [{ os: 'linux', shard: '1/2' }, { os: 'mac', shard: '2/2' }, 'linux', 'mac'],
  [{ os: 'linux', n: '1' }, { os: 'mac', n: '2' }, 'linux', 'mac'],
  [{ pydantic: '1', shard: '1' }, { pydantic: '2', shard: '2' }, '1', '2'],
  [{ ruby: '3.1', n: '1' }, { ruby: '3.2', n: '2' }, '3.1', '3.2'],
  [{ shards: 'few', n: '1/2' }, { shards: 'many', n: '2/2' }, 'few', 'many'],
  [{ os: 'linux', job: 'left' }, { os: 'mac', job: 'right' }, 'linux', 'mac'],
])('%j and %j are halves of two', (one, two, first, second) => {
  expect(suitesOf(one, two)).toEqual([`unit (${first})`, `unit (${second})`]);
});
