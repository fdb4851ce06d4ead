import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CONDITION_KINDS, conditionsIn, textOf } from '../../src/gate/conditions.js';
import { NO_PAST, recall } from '../../src/gate/memory.js';
import { fisher } from '../../src/gate/triggers/fisher.js';
import { parseHistory } from '../../src/history/format.js';
import { recordRun } from '../../src/history/record.js';
import { storedTests } from '../../src/history/redacted-names.js';
import { namePattern } from '../../src/settings/values.js';
import { drive, MAIN, quarantined, reporting, shows } from '../support/decisions.js';
import { searchOn } from '../support/model-flakes.js';
import { seeded } from '../support/suite.js';

const ALL = CONDITION_KINDS.filter((kind) => kind !== 'repeat');
const UNREPEATED = { whyNotUnder: (kind) => (kind === 'repeat' ? 'no' : undefined) };
const FAILED = { file: 'a.test.js', runner: 'jest', outcome: 'failed', message: 'boom' };
const TIME_OUT = 'Error: Timeout of 2000ms exceeded.';

/** A test that fails the first attempt, and after that whenever `when` says so. */
const flake = (when, title = 'flake') => ({
  title,
  run: (now) => (now.number === 1 || when(now)) && 'boom',
});
const latent = (when, title = 'flake') => ({ title, run: (now) => when(now) && 'boom' });

/** Such as `seed=2 5/5, seed=3 0/5`. */
function told({ trigger }) {
  const arm = ({ under, failed, runs }) => `${textOf(under) || 'control'} ${failed}/${runs}`;
  return trigger && `${arm(trigger)}, ${arm(trigger.control)}`;
}
const titles = (tests) => tests.map(({ title }) => title);
const reasons = ({ notTried }) => Object.fromEntries(notTried.map(({ kind, why }) => [kind, why]));

/** History, in which each of these tests has flaked so often, perhaps with a trigger and errors. */
function history(flakes) {
  const past = {
    ...NO_PAST,
    marks: { get: (name) => 'K'.repeat(flakes[name]?.times ?? 0) },
    triggerOf: (name) => flakes[name]?.trigger,
    knowsErrors: (name, [error]) => flakes[name]?.errors?.includes(error),
  };
  return { memory: recall(past, MAIN, 0) };
}

test.each([
  [5, 5, 0, 5, 1 / 252],
  [9, 10, 0, 10, 11 / 184_756],
  [3, 4, 1, 4, 17 / 70],
  [0, 5, 0, 5, 1],
  [0, 0, 0, 0, 1],
])("Fisher's test of %i of %i against %i of %i", (a, b, c, d, p) => {
  expect(fisher({ failed: a, runs: b }, { failed: c, runs: d })).toBeCloseTo(p, 12);
});

test('stored conditions are read back, unless one is of a later release', () => {
  expect(textOf(conditionsIn('tz=UTC,pauses'))).toBe('tz=UTC,pauses');
  expect(conditionsIn('tz=UTC,locale=fr')).toEqual([]);
});

describe('a blocked flake', () => {
  test.each([
    [({ state }) => state.has('ran') || !state.add('ran'), 'twice 5/5, control 0/5'],
    [({ pauses }) => pauses, 'pauses 5/5, control 0/5'],
    [({ seed }) => ['2', '3'].includes(seed), 'seed=2 5/5, seed=4 0/5'],
    [({ seed }) => seed === '9', 'seed=9 5/5, seed=10 0/5'],
    [({ shuffle }) => shuffle, 'shuffle=1 5/5, control 0/5'],
    [({ tz }) => tz === 'Pacific/Pago_Pago', 'tz=Pacific/Pago_Pago 5/5, control 0/5'],
    [({ clock }) => clock?.includes('02-29'), 'clock=2028-02-29T00:05 5/5, clock=+7d 0/5'],
    [
      ({ clock, tz }) => clock && tz,
      'tz=America/St_Johns,clock=2027-03-14T00:30 5/5, clock=+7d 0/5',
    ],
    [({ clock }) => clock === 'minute-end', 'clock=minute-end 6/6, control 0/12'],
    [
      ({ clock, sample }) => clock === 'day-end' && sample > 0,
      'clock=day-end,repeat=4 15/20, control 0/20',
    ],
    [({ delays }) => delays, 'delays=8 6/6, control 0/12'],
    [({ delays }) => delays && delays !== '8', 'delays=30 6/6, control 0/12'],
    [({ delays }) => delays === true, 'delays,repeat=2 6/6, control 0/12'],
    [({ held }) => held > 100, 'pauses=150,repeat=2 6/6, control 0/12'],
    [({ listing }) => listing, 'listing 5/5, control 0/5'],
    [({ ports }) => ports, 'ports 5/5, control 0/5'],
    [({ load }) => load, 'load 5/5, control 0/5'],
  ])('gets its trigger: %#', async (when, expected) => {
    const run = await searchOn([{ title: 'other' }, flake(when)]);
    expect(run.searches.map(told)).toEqual([expected]);
    expect(run.searches[0].trigger).toMatchObject({ latent: false, failure: { message: 'boom' } });
    expect(titles(run.searches[0].trigger.tests)).toContain('flake');
    expect([run.status, run.passed, run.cause]).toEqual(['FAILED_FLAKY_TEST', false, 'FLAKE']);
    expect(run.news.map(({ type }) => type).indexOf('blocked')).toBeLessThan(
      run.news.findIndex(({ attempt }) => attempt?.plan.under),
    );
  });

  test('is confirmed by runs that took no part in the search, each side leading as often', async () => {
    const { provoked } = await searchOn([flake(({ pauses }) => pauses)]);
    const turns = provoked.map(({ purpose, under }) =>
      `${purpose.slice(8)} ${textOf(under)}`.trim(),
    );
    const [yes, no] = ['confirm pauses', 'confirm'];
    expect(turns.slice(-13)).toEqual([
      ...['search pauses,repeat=6', 'search pauses', 'search pauses'],
      ...[yes, no, no, yes, no, yes, yes, no, no, yes],
    ]);
  });

  test('with no trigger gets 60 runs at most, and every condition is tried in vain', async () => {
    const run = await searchOn([flake(() => false)]);
    expect(run.provoked.length).toBeLessThanOrEqual(60);
    expect(run.searches).toMatchObject([{ trigger: undefined, inVain: ALL, notTried: [] }]);
  });

  test.each([
    ['passes by policy', { onFlaky: 'warn' }],
    ['has no `diagnose`', { diagnose: undefined }],
  ])('gets no search if the run %s', async (_, settings) => {
    expect((await searchOn([flake(({ load }) => load)], settings)).provoked).toEqual([]);
  });

  test('gets none beside a test that the change broke', async () => {
    const broken = { title: 'broken', run: ({ onBase }) => !onBase && 'wrong' };
    const run = await searchOn([broken, flake(({ load }) => load)], { changes: { a: 'modified' } });
    expect([run.cause, run.provoked]).toEqual(['CHANGE', []]);
  });

  test('gets one if only the experiments show that it is a flake, or only a burn-in', async () => {
    const diagnosed = await searchOn([flake(({ load }) => load)], { rerunWhen: 'never' });
    expect([diagnosed.status, told(diagnosed.searches[0])]).toEqual([
      'RED',
      'load 5/5, control 0/5',
    ]);
    const burnt = await searchOn([latent(({ number, load }) => number === 3 || load)], {
      burnIn: 5,
      changes: { 'a.test.js': 'modified' },
    });
    expect(burnt.searches[0].trigger).toMatchObject({ latent: false, under: [{ kind: 'load' }] });
  });

  test('shares its runs with the others, and a quarantined one gets none', async () => {
    const tests = ['a', 'b', 'c'].map((title) => flake(({ tz }) => tz, title));
    const [one, two] = [
      await searchOn([tests[0], { title: 'steady' }]),
      await searchOn(tests, quarantined(['c'])),
    ];
    expect(two.searches.map(told)).toEqual(Array(2).fill('tz=Pacific/Kiritimati 5/5, control 0/5'));
    expect(two.provoked.length).toBe(one.provoked.length);
  });

  test('that fails from the start of some processes is tried with more seeds', async () => {
    const run = await searchOn([flake(({ seed, number }) => seed === '1003001' || number === 8)]);
    expect(told(run.searches[0])).toBe('seed=1003001 5/5, seed=1003002 0/5');
  });

  test('that fails with every seed gets none of them as its trigger', async () => {
    const [search] = (await searchOn([flake(({ seed }) => seed)])).searches;
    expect(search).toMatchObject({
      trigger: undefined,
      sightings: [{ kind: 'seed', counts: false }],
    });
  });

  test.each([
    ['on any other day than the true one', ({ clock }) => /\d/.test(clock)],
    ['with any shifted clock', ({ clock }) => clock],
  ])('that fails %s gets no time as its trigger', async (_, when) => {
    const [search] = (await searchOn([latent(when)], { hunt: ['*'] })).searches;
    expect(search).toMatchObject({
      trigger: undefined,
      sightings: [{ kind: 'clock', counts: false }],
    });
  });

  test('gets `race` for what the detector reports, or for its own error now and then', async () => {
    const racing = (when) => ({
      title: 'flake',
      run: (now) => (now.number === 1 ? 'boom' : now.race && when(now)),
    });
    const REPORT = 'Data race: a.go:1 against b.go:2';
    const searchFor = async (when) => (await searchOn([racing(when)], { hunt: ['*'] })).searches[0];
    expect(told(await searchFor(() => REPORT))).toBe('race 5/5, control 0/5');
    expect(told(await searchFor(({ sample }) => sample === 3 && REPORT))).toMatch(
      /^race,repeat=\d+ 5\/5, control 0\/5$/,
    );
    expect(told(await searchFor(({ sample }) => sample % 5 === 3 && 'boom'))).toMatch(
      /^race,repeat=\d+ \d+\/\d+, control 0\/\d\d+$/,
    );
    expect(await searchFor(() => 'boom')).toMatchObject({
      trigger: undefined,
      otherError: ['race'],
    });
  });

  test.each([
    ['jest', 'delays=1'],
    ['pytest', undefined],
  ])('gets early timers only on Node: %s', async (runner, expected) => {
    const [{ trigger }] = (await searchOn([{ ...flake(({ early }) => early), runner }])).searches;
    expect(trigger && textOf(trigger.under)).toBe(expected);
  });

  test('gets `ports` where a second run meets the port of the first', async () => {
    const [search] = (await searchOn([flake(({ ports, sample }) => ports || sample > 0)])).searches;
    expect(textOf(search.trigger.under)).toBe('ports');
  });

  test('is run twice again if it fails the first of the two by chance', async () => {
    const repeats = ({ state }) => state.has('ran') || !state.add('ran');
    let isUnlucky = true;
    const run = await searchOn([
      flake((now) => repeats(now) || (now.twice && isUnlucky && !(isUnlucky = false))),
    ]);
    expect(told(run.searches[0])).toBe('twice 5/5, control 0/5');
  });

  test('takes more pairs where the condition does not always work', async () => {
    let paused = 0;
    const run = await searchOn([flake(({ pauses }) => pauses && ++paused % 6 !== 0)], UNREPEATED);
    expect(told(run.searches[0])).toBe('pauses 6/7, control 0/7');
  });

  test('keeps a weak trigger only if the round finds no better one', async () => {
    const weak = () => {
      let paused = 0;
      return ({ pauses }) => pauses && ++paused % 3 !== 0;
    };
    const [first, second] = [weak(), weak()];
    const better = await searchOn([latent((now) => first(now) || now.load)], {
      hunt: ['*'],
      ...UNREPEATED,
    });
    expect(told(better.searches[0])).toBe('load 5/5, control 0/5');
    const only = await searchOn([latent(second)], { hunt: ['*'], ...UNREPEATED });
    expect(told(only.searches[0])).toMatch(/^pauses /);
  });
});

describe('the error', () => {
  const failing = (first, later) => ({
    title: 'flake',
    run: ({ number, load }) => (number === 1 ? first : load && later),
  });
  const at = (message, line) => ({ message, trace: `at /shop/a.test.js:${line}:3` });

  test.each([
    ['expected 3 to be 4', 'expected 5 to be 4', true],
    ['boom', 'no such file', false],
    ['boom', TIME_OUT, false],
    [TIME_OUT, TIME_OUT, true],
    [at('expected tea', 7), at('expected jam', 7), true],
    [at('expected tea', 7), at('expected jam', 9), false],
    [at('Error: late', 7), at(TIME_OUT, 7), false],
    [
      { message: 'tea', trace: 'a.test.js: a' },
      { message: 'tea too', trace: 'a.test.js: a' },
      false,
    ],
  ])('%j, and under load %j: counts %s', async (first, later, counts) => {
    const [search] = (await searchOn([failing(first, later)])).searches;
    expect(search.trigger !== undefined).toBe(counts);
    expect(search.otherError).toEqual(counts ? [] : ['load']);
  });

  test('of a test with no file must be the same', async () => {
    const run = await searchOn([
      { ...failing(at('expected a', 7), at('expected b', 7)), file: undefined },
    ]);
    expect(run.searches[0].trigger).toBeUndefined();
  });

  test.each([
    [{}, 'boom', true],
    [{}, TIME_OUT, undefined],
    [{ flake: { times: 1, errors: ['boom'] } }, 'boom', false],
    [{ flake: { times: 1, errors: ['boom'] } }, 'no such file', undefined],
    [{ flake: { times: 1 } }, 'no such file', false],
  ])('with the history %j, %s is latent: %s', async (past, error, isLatent) => {
    const run = await searchOn([failing(false, error)], { hunt: ['flake'], ...history(past) });
    expect(run.searches[0].trigger?.latent).toBe(isLatent);
  });

  test.each([
    ['ports', 50, TIME_OUT, 'ports'],
    ['delays', 50, TIME_OUT, 'delays=8'],
    ['delays', 1000, TIME_OUT, undefined],
    ['delays', 1, 'Error: Timeout of 500ms exceeded.', undefined],
    ['pauses', 1, TIME_OUT, undefined],
    ['ports', undefined, TIME_OUT, undefined],
  ])('under %s, of a test of %d ms, %j is a hang: %s', async (kind, durationMs, error, found) => {
    const hangs = { title: 'flake', durationMs, run: (now) => now[kind] && error };
    const [{ trigger }] = (await searchOn([hangs], { hunt: ['flake'] })).searches;
    expect(trigger && textOf(trigger.under)).toBe(found);
  });

  test('may be a time-out, if it comes with no condition', async () => {
    const random = seeded(1);
    const hangs = { title: 'flake', run: ({ sample }) => sample > 0 && random() < 0.1 && TIME_OUT };
    const [{ trigger }] = (await searchOn([hangs], { hunt: ['flake'] })).searches;
    expect(trigger).toMatchObject({ under: [{ kind: 'repeat' }], failure: { message: TIME_OUT } });
  });

  test('may be the one that history knows, though it failed with another here', async () => {
    const past = history({ flake: { times: 1, errors: ['boom'] } });
    expect((await searchOn([failing('other', 'boom')], past)).searches[0].trigger).toBeDefined();
  });
});

describe('order', () => {
  const bystanders = Array.from({ length: 12 }, (_, n) => ({ title: `t${n}` }));
  const victim = latent(({ state }) => state.has('dirty'), 'victim');
  const polluter = { title: 'polluter', run: ({ state }) => void state.add('dirty') };

  test('names the polluter, and sets it against the test alone', async () => {
    const run = await searchOn([victim, ...bystanders, polluter], { hunt: ['victim'] });
    const { trigger } = run.searches[0];
    expect(told({ trigger })).toMatch(/^shuffle=[12] 5\/5, control 0\/5$/);
    expect([titles(trigger.polluters), titles(trigger.tests)]).toEqual([
      ['polluter'],
      ['polluter', 'victim'],
    ]);
  });

  test('reaches other files only if the suite fits the time', async () => {
    const tests = [victim, { ...polluter, file: 'b.test.js' }];
    const [quick, slow] = await Promise.all(
      [60_000, 10].map((diagnose) => searchOn(tests, { hunt: ['victim'], diagnose })),
    );
    expect(titles(quick.searches[0].trigger.polluters)).toEqual(['polluter']);
    expect(slow.searches[0].trigger).toBeUndefined();
  });

  test('names no polluter where the tests cannot be selected', async () => {
    const run = await searchOn([victim, polluter], { hunt: ['victim'], select: false });
    expect(run.searches[0].trigger).toMatchObject({ polluters: [], tests: [] });
  });

  describe('of a test that any of many others sets up', () => {
    const setters = [...bystanders, polluter].map(({ title }) => ({ ...polluter, title }));
    const tests = [...setters, latent(({ state }) => !state.has('dirty'), 'needy')];

    test('puts it before one of them', async () => {
      const [search] = (await searchOn(tests, { hunt: ['needy'] })).searches;
      expect(told(search)).toBe('shuffle=1 5/5, shuffle=2 0/5');
      expect(search.trigger.tests).toHaveLength(2);
    });

    test('is no trigger for a flake with another error', async () => {
      const past = history({ needy: { times: 1, errors: ['other'] } });
      const run = await searchOn(tests, { hunt: ['needy'], ...past });
      expect(run.searches[0].trigger).toBeUndefined();
    });

    test('is not set against an order in which it has passed only once', async () => {
      const failing = reporting([{ title: 'needy', ...FAILED }]);
      let runs = 0;
      const isEven = ({ under = [] }) => textOf(under) === 'shuffle=2';
      const alter = (_, plan) => (isEven(plan) && runs++ > 0 ? failing : undefined);
      const { provoked } = await searchOn(tests, { hunt: ['needy'] }, alter);
      expect(runs).toBeGreaterThan(1);
      expect(provoked.filter((plan) => plan.pair && plan.tests.tests.length === 2)).toEqual([]);
    });

    test('is left to later orders if a few of them are not enough', async () => {
      const failing = reporting([{ title: 'needy', ...FAILED }]);
      const alter = (_, plan) => (plan.tests.tests?.length < 8 ? failing : undefined);
      const [{ trigger }] = (await searchOn(tests, { hunt: ['needy'] }, alter)).searches;
      expect(trigger.tests).toHaveLength(tests.length);
    });
  });

  test('a test that needs an earlier one runs with its file, or with the suite', async () => {
    const needy = latent(({ state, load }) => !state.has('dirty') || load, 'needy');
    const inFile = await searchOn([polluter, needy], { hunt: ['needy'] });
    expect(told(inFile.searches[0])).toMatch(/^shuffle=\d 5\/5, shuffle=\d 0\/5$/);
    const whyNotUnder = (kind) => (kind === 'shuffle' ? 'no' : undefined);
    const far = { title: 'far', file: 'c.test.js' };
    const loaded = await searchOn([polluter, needy, far], { hunt: ['needy', 'far'], whyNotUnder });
    expect(titles(loaded.searches[0].trigger.tests)).toEqual(['polluter', 'needy']);
    const apart = [{ ...polluter, file: 'b.test.js' }, needy];
    const inSuite = await searchOn(apart, { hunt: ['needy'], whyNotUnder });
    expect(inSuite.searches[0].trigger).toMatchObject({ under: [{ kind: 'load' }], tests: [] });
  });
});

describe('what was not tried is not called in vain', () => {
  const steady = [{ title: 'steady' }, { title: 'other' }];
  const hunt = ['steady'];

  test('a condition that cannot be had, or that `under` has', async () => {
    const whyNotUnder = (kind, runner) => (kind === 'clock' ? `not in ${runner}` : undefined);
    const run = await searchOn(steady, { hunt, whyNotUnder, under: [{ kind: 'load' }] });
    expect(reasons(run.searches[0])).toEqual({
      clock: 'not in jest',
      load: '`under` sets it for every run',
    });
    expect(run.provoked.flatMap(({ under }) => under.map(({ kind }) => kind))).not.toContain(
      'clock',
    );
  });

  test.each([
    [{ runner: 'jest' }, true],
    [{}, true],
    [{ runner: 'jest', file: 'a.test.js' }, true],
    [{ runner: 'jest', file: 'a.test.js', title: 'steady' }, true],
    [{ runner: 'jest', file: 'a.test.js', title: 'other' }, false],
    [{ runner: 'go' }, false],
  ])('one that lapsed for %j', async (where, isMissed) => {
    const lapses = ['tz', 'seed'].map((kind) => ({ kind, why: 'overridden', ...where }));
    const run = await searchOn(steady, { hunt }, (seen, { under }) => under && { ...seen, lapses });
    expect(reasons(run.searches[0])).toEqual(
      isMissed ? { tz: 'overridden', seed: 'overridden' } : {},
    );
    const zones = run.provoked.filter(({ under }) => under[0]?.kind === 'tz');
    expect(zones).toHaveLength(isMissed ? 1 : 4);
  });

  test('one that lapsed in a run with a failure, which is then told as one with no condition', async () => {
    const lapses = [{ kind: 'race', why: 'it needs cgo' }];
    const run = await searchOn(
      [latent(({ race, sample }) => race && sample === 3)],
      { hunt: ['*'] },
      (seen, { under }) => (under?.[0]?.kind === 'race' ? { ...seen, lapses } : seen),
    );
    expect(reasons(run.searches[0])).toMatchObject({ race: 'it needs cgo' });
    expect(run.searches[0].sightings).toMatchObject([{ kind: 'repeat', failed: 1, counts: true }]);
    expect(run.provoked.filter(({ under }) => under[0]?.kind === 'race')).toHaveLength(1);
  });

  test('one under which the test had no result', async () => {
    const run = await searchOn(steady, { hunt }, (_, { under }) => {
      if (under?.[0]?.kind === 'ports') return { exitCode: null };
    });
    expect(reasons(run.searches[0])).toEqual({ ports: 'its runs gave no result for the test' });
  });

  test('those that the time did not reach, and the one that was being confirmed', async () => {
    const run = await searchOn([flake(({ load }) => load)], {}, (_, { purpose }) => {
      if (purpose === 'trigger-confirm') return 'OUT_OF_TIME';
    });
    expect(run.searches[0]).toMatchObject({
      inVain: ['twice', 'seed', 'shuffle', 'clock', 'pauses', 'delays', 'race', 'listing', 'ports'],
      unconfirmed: ['load'],
      lastFailure: { under: [{ kind: 'load' }], tests: [{ title: 'flake' }] },
    });
    expect(reasons(run.searches[0]).tz).toBe('OUT_OF_TIME');
  });

  test('all of them, for a test that never passes, even if the time runs out for others', async () => {
    const tests = [latent(() => true), { title: 'steady' }];
    const run = await searchOn(tests, { hunt: ['flake', 'steady'] }, (_, { under }) =>
      under?.length > 0 ? 'OUT_OF_TIME' : undefined,
    );
    const forAll = (why) => Object.fromEntries(CONDITION_KINDS.map((kind) => [kind, why]));
    expect(run.searches.map(reasons)).toEqual([
      forAll('it did not pass even with no condition'),
      forAll('OUT_OF_TIME'),
    ]);
  });

  test('all of them, with the way out only if it fails just in the private copy', async () => {
    const why = async (fails) => {
      const inCopy = (seen, { kind }) => ({ ...seen, inCopy: kind === 'trial' });
      const run = await searchOn([latent(fails)], { hunt: ['flake'] }, inCopy);
      return reasons(run.searches[0]).seed;
    };
    expect(await why(({ number }) => number > 1)).toContain('`isolation: workspace`');
    expect(await why(() => true)).toBe('it did not pass even with no condition');
  });
});

describe('hunt', () => {
  const tests = ['a', 'b', 'c'].map((title) => ({
    title,
    suite: 'cart',
    file: `${title}.test.js`,
  }));
  const hunted = ({ searches }) => titles(searches.map(({ target }) => target.test));

  test('takes names, titles and globs, and lists what matches nothing', async () => {
    const run = await searchOn(tests, { hunt: ['cart › a', 'b', '*› b', 'd'] });
    expect(hunted(run)).toEqual(['a', 'b']);
    expect(run.searched.unmatched).toMatchObject([{ text: 'd' }]);
    expect([run.passed, run.news.some(({ type }) => type === 'blocked')]).toEqual([true, false]);
  });

  test('`known` takes the worst first, and starts with the stored trigger', async () => {
    const past = history({
      'cart › a': { times: 1 },
      'cart › c': { times: 3, trigger: 'seed=99' },
    });
    const run = await searchOn(tests, { hunt: ['known'], ...past });
    expect(hunted(run)).toEqual(['c', 'a']);
    expect(run.provoked.map(({ under }) => textOf(under)).find((text) => /^[^r]/.test(text))).toBe(
      'seed=99',
    );
  });

  test('`changed` takes three rounds of the changed files, and needs a base', async () => {
    const run = await searchOn(tests, { hunt: ['changed'], changes: { 'b.test.js': 'modified' } });
    expect([hunted(run), run.provoked.length]).toEqual([['b'], 63]);
    const base = { why: 'a schedule has no base', byNature: true };
    expect((await searchOn(tests, { hunt: ['changed'], base })).searched).toMatchObject({
      searches: [],
      noBase: base,
    });
  });

  test('does not search again what the search of a blocked flake has found', async () => {
    const [without, both] = await Promise.all(
      [undefined, ['flake']].map((hunt) => searchOn([flake(({ tz }) => tz)], { hunt })),
    );
    expect([both.searches.length, both.provoked.length]).toEqual([1, without.provoked.length]);
  });
});

describe('a known flake in a changed file', () => {
  const fixing = (run, trigger = 'seed=99', more = {}, alter = undefined) => {
    const settings = {
      hunt: ['changed'],
      changes: { 'a.test.js': 'modified' },
      ...history({ flake: { times: 2, errors: ['boom'], trigger } }),
      ...more,
    };
    return searchOn([{ title: 'flake', run }, { title: 'other' }], settings, alter);
  };
  const outcome = ({ searched: { fixes } }) =>
    fixes.map(
      (fix) =>
        `${fix.outcome} ${fix.onBase.failed}/${fix.onBase.runs} ${fix.here.failed}/${fix.here.runs}`,
    );

  test.each([
    [({ seed, onBase }) => seed === '99' && onBase && 'boom', 'fixed 5/5 0/5'],
    [({ seed }) => seed === '99' && 'boom', 'not-fixed 5/5 5/5'],
    [({ seed, onBase }) => seed === (onBase ? '99' : '2') && 'boom', 'not-fixed 5/5 0/5'],
    [({ seed, onBase }) => seed === '99' && (onBase ? 'boom' : 'other'), 'unknown 5/5 0/5'],
    [({ number, onBase }) => onBase && number % 2 === 0 && 'boom', 'fixed 5/9 0/11'],
    [() => false, 'unknown 0/5 0/5'],
  ])('is tried under its trigger on both sides: %#', async (run, expected) => {
    const ran = await fixing(run);
    expect([outcome(ran), ran.passed]).toEqual([[expected], true]);
  });

  test.each([
    ['OUT_OF_TIME', 'unknown 5/5 0/5'],
    [{ lapses: [{ kind: 'seed', why: 'it seeds itself' }] }, 'fixed 5/5 0/5'],
  ])('must pass with other seeds too, unless it takes none: %j', async (shown, expected) => {
    const alter = (seen, { purpose, under }) =>
      purpose === 'trigger-search' && textOf(under).startsWith('seed=1,')
        ? shown.lapses
          ? { ...seen, ...shown }
          : shown
        : undefined;
    expect(outcome(await fixing(({ onBase }) => onBase && 'boom', 'seed=99', {}, alter))).toEqual([
      expected,
    ]);
  });

  test('is not called fixed if it flaked in this very run', async () => {
    const run = await fixing(
      ({ number, onBase }) => (number === 1 || onBase) && 'boom',
      'shuffle=1',
    );
    expect(outcome(run)).toEqual(['not-fixed 5/5 0/5']);
  });

  test.each([
    ['NO_BUILD', 'unknown 0/0 0/5'],
    ['OUT_OF_TIME', 'unknown 0/0 0/0'],
  ])('is not judged if the base meets %s', async (obstacle, expected) => {
    const alter = (_, { fromBase }) => fromBase && obstacle;
    expect(outcome(await fixing(() => false, 'load', {}, alter))).toEqual([expected]);
  });

  test('is not judged if its trigger cannot be had here', async () => {
    const whyNotUnder = (kind) => (kind === 'load' ? 'no' : undefined);
    expect(outcome(await fixing(() => false, 'load', { whyNotUnder }))).toEqual([
      'unknown 0/0 0/0',
    ]);
  });
});

describe('without named tests', () => {
  const search = async (first, later, hunt) => {
    const settings = {
      diagnose: 1000,
      whyNotUnder: () => undefined,
      hunt: hunt?.map(namePattern),
      base: { why: 'none' },
    };
    const run = await drive(settings, ({ under = [] }, number) => {
      const seen = number === 1 ? first : under[0]?.kind === 'load' && later;
      return seen || { exitCode: 0, log: 'setting up' };
    });
    return run.searched;
  };
  const says = (log, exitCode = 1) => ({ exitCode, log });

  test.each([
    [says('setting up\nrace lost'), says('race lost'), false],
    [says('race lost'), says('disk full'), undefined],
    [says('race lost'), says('race lost', 7), undefined],
    [says('race lost'), says(`race lost\n${TIME_OUT}`), undefined],
    [says('', null), says('', null), false],
    [shows({ hook: 'O' }), shows({ hook: 'O' }), false],
    [shows({ hook: 'O' }), shows({ hook: 'F' }), undefined],
  ])('the command must fail as it did: %#', async (first, later, isLatent) => {
    expect((await search(first, later)).searches[0].trigger?.latent).toBe(isLatent);
  });

  test.each([
    [says('race lost'), true],
    [says(TIME_OUT), undefined],
    [says('', null), undefined],
  ])('`*` varies the whole command: %#', async (later, isLatent) => {
    const { searches, unmatched } = await search(false, later, ['*']);
    expect([searches[0].trigger?.latent, unmatched]).toEqual([isLatent, []]);
  });

  test('a condition counts as tried if it missed only some tests', async () => {
    const lapses = [
      { kind: 'tz', why: 'overridden' },
      { kind: 'seed', why: 'overridden', title: 'a' },
    ];
    const settings = { diagnose: 1000, whyNotUnder: () => undefined, hunt: [namePattern('*')] };
    const { searched } = await drive(settings, ({ under }) => ({
      exitCode: 0,
      lapses: under && lapses,
    }));
    const unnamed = 'it needs a named test';
    expect(reasons(searched.searches[0])).toEqual({
      tz: 'overridden',
      repeat: unnamed,
      twice: unnamed,
      race: unnamed,
    });
  });

  test('a crash in a burn-in is a real failure of the command', async () => {
    const settings = { burnIn: 5, changes: { 'a.test.js': 'modified' } };
    const run = await searchOn([{ title: 'a' }], settings, (_, { under }, number) =>
      number === 3 || under?.[0]?.kind === 'load' ? says('Segmentation fault', 139) : undefined,
    );
    expect(run.searches[0]).toMatchObject({ target: { test: null }, trigger: { latent: false } });
  });

  test('any other item matches nothing', async () => {
    expect(await search(false, false, ['cart'])).toMatchObject({
      searches: [],
      unmatched: [{ text: 'cart' }],
    });
  });

  test('a command that never passed by itself is compared with its failures alone', async () => {
    const settings = { diagnose: 1000, whyNotUnder: () => undefined, hunt: [namePattern('*')] };
    const run = await drive({ ...settings, base: { why: 'none' } }, ({ under }) =>
      under && under[0]?.kind !== 'load' ? { exitCode: 0 } : says('race lost'),
    );
    expect(textOf(run.searched.searches[0].trigger.under)).toBe('load');
  });
});

describe('under', () => {
  const lapse = (where) => ({ kind: 'tz', why: 'overridden', runner: 'jest', ...where });
  const [a, b] = ['a', 'b'].map((title) => lapse({ file: 'a.test.js', title }));

  test.each([
    [[], true],
    [[lapse()], false],
    [[a], true],
    [[a, b], false],
    [[lapse({ file: 'a.test.js' })], false],
  ])('a pass with the lapses %j counts: %s', async (lapses, passed) => {
    const tests = [{ title: 'a' }, { title: 'b' }, { title: 'c', runner: 'go', file: 'c_test.go' }];
    const settings = { under: [{ kind: 'tz', value: 'UTC' }], diagnose: undefined };
    const run = await searchOn(tests, settings, (seen) => ({ ...seen, lapses }));
    expect([run.passed, run.reason]).toEqual([passed, passed ? null : 'NOT_CHECKED']);
  });

  test('where no runner names the tests, any lapse may be theirs', async () => {
    for (const seen of [{ exitCode: 0 }, shows({ a: 'P' })])
      expect((await drive({}, () => ({ ...seen, lapses: [b] }))).reason).toBe('NOT_CHECKED');
  });
});

test('searches never change `passed`, a count or what history calls a flake', async () => {
  const rates = fc.array(fc.tuple(fc.constantFrom(0, 0.3, 1), fc.constantFrom(0, 0.5, 1)), {
    minLength: 1,
    maxLength: 3,
  });
  const settings = fc.record({
    onFlaky: fc.constantFrom('fail', 'warn', 'allow-known'),
    rerunWhen: fc.constantFrom('always', 'never'),
    hunt: fc.constantFrom(undefined, ['changed'], ['t0']),
    select: fc.boolean(),
    burnIn: fc.constantFrom(0, 2),
    stopAt: fc.integer({ min: 1, max: 80 }),
    obstacle: fc.constantFrom('OUT_OF_TIME', 'TOTAL_TIMEOUT', 'RESET_FAILED'),
  });
  let searched = 0;
  const property = fc.asyncProperty(rates, settings, fc.nat(), async (all, rules, seed) => {
    const outcomeWith = async (more) => {
      const random = seeded(seed);
      const tests = all.map(([usually, provoked], index) => ({
        title: `t${index}`,
        run: (now) => random() < (ALL.some((kind) => now[kind]) ? provoked : usually) && 'boom',
      }));
      let made = 0;
      const alter = (_, { under }) => (under && ++made > rules.stopAt ? rules.obstacle : undefined);
      const run = await searchOn(
        tests,
        { ...rules, changes: { 'a.test.js': 'modified' }, ...more },
        alter,
      );
      searched += run.provoked.length;
      const { decision: verdict, tally, status, passed, reason, cause, flaky, attempts } = run;
      const finished = {
        gate: { id: 'g' },
        origin: MAIN,
        at: new Date(0),
        verdict,
        attempts: [attempts],
        tests: storedTests(tally),
      };
      const stored = recordRun(parseHistory(undefined), finished);
      return { status, passed, reason, cause, flaky, counts: tally.counts(), stored };
    };
    const plain = await outcomeWith({ hunt: undefined, whyNotUnder: () => 'none' });
    expect(await outcomeWith({})).toEqual(plain);
  });
  await fc.assert(property, { seed: 18, numRuns: 200 });
  expect(searched).toBeGreaterThan(2000);
});
