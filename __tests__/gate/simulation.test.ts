import { expect, test } from '@jest/globals';
import { simulate } from '../support/simulation.js';

test('over 1,000 pull requests, allow-known lets no bug in and ends 95% of wrong blocks', async () => {
  const { totals, rows } = await simulate(1000, 1);
  const [plain, retry, , known] = rows;
  expect(totals.bug).toBeGreaterThan(50);
  expect(plain.goodBlocked).toBeGreaterThan(50);
  expect(rows.map(({ bugsIn }) => bugsIn)).toEqual(rows.map(() => 0));
  expect(known.goodBlocked).toBeLessThanOrEqual(0.05 * plain.goodBlocked);

  expect(known.flakesIn).toBeLessThan(retry.flakesIn);
});
