import { expect, test } from '@jest/globals';
import { falseTriggers } from '../support/model-flakes.js';
import { simulate } from '../support/simulation.js';

test('over 1,000 pull requests no bug gets in, few good changes are blocked, and blame is rarely wrong', async () => {
  const { totals, rows } = await simulate(1000, 1);
  const [plain, retry, , known, , narrowed, burnIn, diagnosed] = rows;
  expect(totals).toMatchObject({ good: 845, flake: 50 });
  expect(plain.goodBlocked).toBeGreaterThan(50);
  expect(rows.map(({ bugsIn }) => bugsIn)).toEqual(rows.map(() => 0));
  expect(known.goodBlocked).toBeLessThanOrEqual(0.05 * plain.goodBlocked);
  expect(narrowed.goodBlocked).toBeLessThanOrEqual(6);

  expect(known.flakesIn).toBeLessThan(retry.flakesIn);
  expect(burnIn.flakesIn).toBeLessThanOrEqual(3);
  expect(diagnosed.explained).toBeGreaterThan(200);
  expect(diagnosed.wrong).toBeLessThan(0.01 * diagnosed.explained);
}, 300_000);

test.each([0.05, 0.2, 0.4, 0.5, 0.6, 0.8, 0.95])(
  'a flake with no trigger that fails at the rate %d gets one in under 1% of searches',
  async (rate) => {
    expect(await falseTriggers(rate, 500, 18)).toBeLessThan(5);
  },
  300_000,
);
