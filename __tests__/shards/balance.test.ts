import { expect, test } from '@jest/globals';
import { addTimes, usualTimes } from '../../src/history/times.js';
import { fewestFor, planFor } from '../../src/shards/balance.js';
import { MAX_PLAN_BYTES, readPlan, shardOf, writePlan } from '../../src/shards/split.js';
import { paceOf, savedBy } from '../../src/shards/timings.js';
import { longTailed, slowestShard } from '../support/file-times.js';
import { seeded } from '../support/suite.js';

const SERIAL = { overheadMs: 0, workers: 1 };
const even = (count, ms) =>
  new Map(Array.from({ length: count }, (_, n) => [`t/${n}.test.js`, ms]));
const total = (files) => [...files.values()].reduce((sum, ms) => sum + ms);

test.each([
  ['200 long-tailed files', longTailed(200, 1), 8],
  ['20,000 long-tailed files', longTailed(20_000, 1), 256],
  ['20,000 equal files', even(20_000, 1000), 256],
  ['fewer files than shards', longTailed(3, 3), 8],
])('a plan for %s is small, and within 5%% of the best possible', (_, files, count) => {
  const plan = planFor(files, count, SERIAL);
  const text = writePlan(plan);
  const slowest = slowestShard(files, (file) => shardOf(file, plan));
  expect(text.length).toBeLessThanOrEqual(MAX_PLAN_BYTES);
  expect(readPlan(text)).toMatchObject({ count, placed: plan.placed });
  expect(slowest).toBeLessThanOrEqual(1.05 * Math.max(total(files) / count, ...files.values()));
  expect(Math.max(...plan.expectedMs)).toBe(slowest);
});

test.each([['pkg/p%'], ['test/%.test.js'], ['%']])(
  'the hash spreads paths like %s evenly',
  (form) => {
    const files = new Map(Array.from({ length: 4000 }, (_, n) => [form.replace('%', n), 1]));
    for (const count of [2, 3, 4, 8]) {
      const most = slowestShard(files, (file) => shardOf(file, { count, placed: {} }));
      expect(most).toBeLessThan((1.15 * files.size) / count);
    }
  },
);

test('a plan with any character changed or cut off is refused', () => {
  const text = writePlan(planFor(longTailed(30, 4), 3, SERIAL));
  const changed = [...text].map(
    (own, at) => text.slice(0, at) + (own === '2' ? '3' : '2') + text.slice(at + 1),
  );
  const cut = [...text].map((_, at) => text.slice(0, at));
  expect([...changed, ...cut].filter(readPlan)).toEqual([]);
  expect(readPlan(writePlan({ count: 2, placed: { 7: 3 } }))).toBeUndefined();
});

test('a time for each shard gives the fewest that fit', () => {
  const random = seeded(5);
  for (let round = 0; round < 30; round++) {
    const files = longTailed(5 + Math.floor(100 * random()), round);
    const pace = { overheadMs: Math.round(5000 * random()), workers: 1 + 3 * random() };
    const eachMs = pace.overheadMs + Math.max(...files.values()) * (1 + 3 * random());
    const fits = (count) => Math.max(...planFor(files, count, pace).expectedMs) <= eachMs;
    const { count } = fewestFor(files, eachMs, pace);
    expect(Array.from({ length: count }, (_, at) => fits(at + 1)).indexOf(true)).toBe(count - 1);
  }
});

test.each([
  ["stops at the matrix's limit", even(1024, 60_000), 256],
  [
    'takes no more shards than one slow file leaves useful',
    new Map([...even(10, 60_000), ['slow', 300_000]]),
    3,
  ],
])('a time that cannot be met %s', (_, files, count) => {
  expect(fewestFor(files, 60_000, SERIAL).count).toBe(count);
});

const run = (files, isAll = true) => ({ ...SERIAL, files: new Map(Object.entries(files)), isAll });
const after = (...runs) =>
  Object.fromEntries(usualTimes(runs.reduce((old, one) => addTimes(old, one), undefined)).files);

test('one slow run moves no time, and a lasting change does', () => {
  const times = (...all) => after(...all.map((a) => run({ a }))).a;
  expect([times(100, 9000), times(9000, 100), times(100, 100, 9000)]).toEqual([100, 100, 100]);
  expect(times(100, 100, 100, 100, 100, 9000, 9000, 9000)).toBe(9000);
});

test('a file loses its time when it is gone, and not when it was cached or unaffected', () => {
  const first = run({ a: 1, b: 2, c: 3 });
  expect(after(first, run({ a: 1, b: null }))).toEqual({ a: 1, b: 2 });
  expect(after(first, run({ a: 1 }, false))).toEqual({ a: 1, b: 2, c: 3 });
});

test('a build step and parallel workers are told apart from the files', () => {
  const files = Array.from({ length: 8 }, () => ({ durationMs: 10_000 }));
  const leg = { files, runnerMs: 20_000, durationMs: 80_000 };
  const pace = paceOf([leg, leg, { files: [], runnerMs: 1, durationMs: 60_000 }]);
  expect(pace).toEqual({ workers: 4, overheadMs: 60_000 });
  expect(savedBy([80_000, 80_000, 60_000], pace)).toBe(20_000);
  expect(fewestFor(even(16, 10_000), 70_000, pace).count).toBe(4);
});
