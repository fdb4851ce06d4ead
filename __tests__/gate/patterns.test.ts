import { describe, expect, test } from '@jest/globals';
import { has, repeatsIn, textOf } from '../../src/gate/conditions.js';
import { fisher } from '../../src/gate/triggers/fisher.js';
import { searchOn } from '../support/model-flakes.js';
import { seeded } from '../support/suite.js';

async function hunt(when, { durationMs = 50, ...settings } = {}, alter = undefined) {
  const tests = [{ title: 'flake', durationMs, run: (now) => when(now) && 'boom' }];
  const run = await searchOn(tests, { hunt: ['*'], diagnose: 120_000, ...settings }, alter);
  const confirming = run.plans.filter(({ purpose }) => purpose === 'trigger-confirm');
  const { trigger } = run.searches[0];
  return { ...run, trigger, confirming, condition: trigger && textOf(trigger.under) };
}
const isInterleaved = ({ patterns }) => patterns?.includes(-1) === true;

test("Fisher's test takes thousands of samples", () => {
  const rate = (failed) => ({ failed, runs: 3000 });
  expect(fisher(rate(400), rate(400))).toBeCloseTo(0.515, 2);
});

describe('a condition that acts on each sample', () => {
  test('is confirmed in two processes, in each of which other samples have it', async () => {
    const { condition, confirming } = await hunt(({ delays }) => delays);
    const places = confirming.map(({ patterns }) => patterns.map((one) => +(one >= 0)).join(''));
    expect([condition, places.map((one) => one.replaceAll('0', ''))]).toEqual([
      'delays=8',
      ['111', '111'],
    ]);
    expect(places[0]).not.toBe(places[1]);
  });

  test.each([
    [50, undefined],
    [1000, 'pauses=150x13'],
    [4000, 'pauses=150x20'],
  ])('gives a test of %i ms as many pauses as its time allows', async (durationMs, expected) => {
    const { trigger } = await hunt(({ held, holds }) => held === 150 && holds > 10, { durationMs });
    expect(trigger && textOf(trigger.under.slice(0, 1))).toBe(expected);
  });

  test('gives a slow test long pauses in the first round, and a second sample', async () => {
    const late = ({ held, sample }) => held === 1500 && sample > 0;
    const { condition, provoked } = await hunt(late, { durationMs: 2000 });
    expect(condition).toMatch(/^pauses=1500x2,repeat=/);
    expect(provoked.filter(({ under }) => textOf(under).startsWith('pauses=40x'))).toHaveLength(1);
  });

  test.each([
    ['boom', 'delays=3500'],
    ['Error: Timeout of 2000ms exceeded.', undefined],
    [undefined, undefined],
  ])('is seconds late only for a test that has failed an assertion: %s', async (real, expected) => {
    const run = ({ number, delays }) =>
      number === 1 ? real : delays === '3500' && (real ?? 'boom');
    const { searches } = await searchOn([{ title: 'flake', run }], { hunt: ['*'] });
    expect(searches[0].trigger && textOf(searches[0].trigger.under.slice(0, 1))).toBe(expected);
  });

  test('tries each pattern once', async () => {
    const { provoked } = await hunt(() => false);
    const runs = provoked.filter(({ under }) => textOf(under).startsWith('delays=8,'));
    expect(runs.slice(0, 2).map(({ patterns }) => patterns)).toEqual([[0], [24]]);
  });

  test('that fails with one pattern is confirmed by that one, and its command reaches it', async () => {
    const { trigger, confirming } = await hunt(({ held, pattern }) => held === 5 && pattern === 7);
    expect(trigger).toMatchObject({ isReplayed: true, failed: trigger.runs });
    expect(new Set(confirming.flatMap(({ patterns }) => patterns))).toEqual(new Set([7, -1]));
    // The patterns that came after it have shown how rare it is.
    expect(repeatsIn(trigger.under)).toBeGreaterThan(200);
  });

  test('has repeats enough for a first failing pattern that came late', async () => {
    const { trigger } = await hunt(({ delays, pattern }) => delays === '8' && pattern >= 19);
    expect(repeatsIn(trigger.under)).toBeGreaterThanOrEqual(20);
  });

  test('whose failures do not come again with their patterns is confirmed by new ones', async () => {
    const random = seeded(1);
    const seen = new Set();
    const isNew = (pattern) => seen.size < seen.add(pattern).size;
    const { trigger, confirming } = await hunt(
      ({ delays, pattern }) => delays === '8' && isNew(pattern) && random() < 0.2,
    );
    expect([trigger.isReplayed, confirming[0].pair.isReplay]).toEqual([false, true]);
  });

  test('is only reported if it is too rare for the time', async () => {
    let first;
    const once = ({ delays, number, sample }) =>
      delays && number === (first ??= number) && sample === 9;
    const slow = (seen, { under }) =>
      has(under, 'delays') ? { ...seen, durationMs: 200_000 } : seen;
    const { trigger, confirming, searches } = await hunt(once, {}, slow);
    expect([trigger, confirming.length]).toEqual([undefined, 1]);
    expect(searches[0].sightings).toMatchObject([{ kind: 'delays', failed: 1 }]);
  });

  test('is not named for what only one process has shown', async () => {
    let first;
    const { trigger } = await hunt(({ delays, number }) => {
      first ??= delays && number;
      return delays && number <= first + 1;
    });
    expect(trigger).toBeUndefined();
  });

  test('is not named for a failure of every third run of a process', async () => {
    const { trigger } = await hunt(({ number, sample }) => number > 8 && sample % 3 === 1);
    expect(has(trigger?.under, 'delays') || has(trigger?.under, 'pauses')).toBe(false);
  });

  test('keeps to the samples that a test bears', async () => {
    const cutOff = (seen, { under, limitMs }) =>
      textOf(under ?? []) === 'repeat=10' ? { ...seen, exitCode: null, durationMs: limitMs } : seen;
    const { condition, confirming } = await hunt(({ delays }) => delays, {}, cutOff);
    const most = Math.max(...confirming.map(({ under }) => repeatsIn(under)));
    expect([condition, most]).toEqual(['delays=8,repeat=4', 3]);
  });

  describe('is set against other processes', () => {
    const byProcesses = ({ condition, confirming }) => [
      condition.split(',')[0],
      isInterleaved(confirming.at(-1)),
    ];

    test('where only the first run of a process can fail', async () => {
      const run = await hunt(({ delays, sample }) => delays === '8' && sample === 0);
      expect(byProcesses(run)).toEqual(['delays=8', false]);
    });

    test('where what it leaves of one sample fails the next', async () => {
      const random = seeded(1);
      const run = await hunt(({ delays, state }) => {
        const isLeft = state.delete('work');
        if (delays === '8' && random() < 0.8) state.add('work');
        return isLeft;
      });
      expect(byProcesses(run)).toEqual(['delays=8', false]);
    });

    test('where a few controls fail, and no sample of a process without it', async () => {
      const run = await hunt(
        ({ delays, sample, pattern }) =>
          (delays === '8' && sample === 3) || (pattern === -1 && sample < 6),
        { durationMs: 400 },
        (_, { under = [] }) => (textOf(under).startsWith('delays=30') ? 'OUT_OF_TIME' : undefined),
      );
      expect(byProcesses(run)).toEqual(['delays=8', false]);
    });

    test('where `under` has one too, which a control must keep', async () => {
      const under = [{ kind: 'pauses', value: '5' }];
      const run = await hunt(({ delays }) => delays, { under });
      expect([run.condition, run.confirming.some(isInterleaved)]).toEqual(['delays=8', false]);
    });
  });
});

describe('a test that has failed by chance', () => {
  test('is spared the conditions that are the same for a whole process', async () => {
    const { provoked, searches } = await hunt(({ number, sample }) => number === 4 && sample === 7);
    const values = provoked.flatMap(({ under }) =>
      under.filter(({ kind }) => ['tz', 'clock', 'listing'].includes(kind)),
    );
    expect(textOf(values)).toBe('clock=minute-end,clock=minute-end');
    expect(searches[0].notTried).toEqual(
      ['tz', 'listing'].map((kind) => ({ kind, why: expect.stringContaining('by chance') })),
    );
  });

  test('under a condition gets its rate as soon as a control has failed too', async () => {
    const when = ({ number, sample, pattern, delays }) =>
      number > 8 &&
      (pattern < 0 ? sample < 3 : delays ? pattern === 5 : sample % 37 === number % 37);
    const { condition, provoked } = await hunt(when);
    const next = provoked[provoked.findLastIndex(isInterleaved) + 1];
    expect([condition, textOf(next.under)]).toEqual(
      Array(2).fill(expect.stringMatching(/^repeat=/)),
    );
  });

  test('waits for the conditions if two others are as rare', async () => {
    const run = ({ number, sample }) => number === 4 && sample === 7 && 'boom';
    const tests = ['a', 'b', 'c'].map((title) => ({ title, run }));
    const { provoked } = await searchOn(tests, { hunt: ['*'] }, (_, plan) =>
      has(plan.under, 'seed') ? 'OUT_OF_TIME' : undefined,
    );
    const alone = provoked.flatMap(({ about }) => (about.length === 1 ? about : []));
    expect(new Set(alone)).toEqual(new Set(['a', 'b']));
  });

  test('gets its rate before the other tests get their conditions', async () => {
    const random = seeded(1);
    const flake = { title: 'flake', run: ({ number }) => number > 2 && random() < 0.03 && 'boom' };
    const { searches } = await searchOn([flake, { title: 'sound' }], { hunt: ['*'] }, (_, plan) =>
      has(plan.under, 'seed') ? 'OUT_OF_TIME' : undefined,
    );
    expect(textOf(searches[0].trigger.under)).toMatch(/^repeat=/);
  });
});
