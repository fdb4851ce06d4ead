import { describe, expect, test } from '@jest/globals';
import { has, repeatsIn, textOf } from '../../src/gate/conditions.js';
import { maySkipCompiling } from '../../src/gate/plan.js';
import { failedOnlyAtFirst } from '../../src/gate/triggers/cold.js';
import { byProcess } from '../../src/gate/triggers/fisher.js';
import { gate, remembering, reporting, shows } from '../support/decisions.js';
import { searchOn } from '../support/model-flakes.js';
import { seeded } from '../support/suite.js';

/** Fails with this chance, and passes the gate's own attempts. */
function chancy(rateIn, title = 'flake', seed = 1) {
  const random = seeded(seed);
  return { title, run: (now) => now.number > 2 && random() < rateIn(now) && 'boom' };
}
const hunted = async (tests, more, alter) =>
  (await searchOn(tests, { hunt: ['*'], diagnose: 200_000, ...more }, alter)).searches;
const conditionOf = ({ trigger }) => trigger && textOf(trigger.under);

test.each([
  [[3, 4, 5], [0, 1, 2], 3, 0],
  [[9, 9, 0], [9, 0, 0], 2, 1],
  [[0, 0, 0], [0, 0, 0], 0, 0],
])('processes with %j and %j failures are %i and %i above the median', (more, fewer, a, b) => {
  const rates = (counts) => [
    ...counts.map((failed) => ({ failed, runs: 9 })),
    { failed: 0, runs: 0 },
  ];
  expect(byProcess(rates(more), rates(fewer))).toEqual([
    { failed: a, runs: 3 },
    { failed: b, runs: 3 },
  ]);
});

test('a failure that came early by luck is confirmed with more samples than it suggested', async () => {
  let first;
  const run = ({ load, number, sample }) =>
    load && (number === (first ??= number) ? sample % 5 === 1 : sample === 15) && 'boom';
  const { plans } = await searchOn([{ title: 'flake', run, durationMs: 1 }], {
    hunt: ['*'],
    diagnose: 200_000,
  });
  const [, again, confirming] = plans
    .filter(({ under }) => has(under, 'load'))
    .map(({ under }) => repeatsIn(under));
  expect(confirming).toBeGreaterThan(again);
});

test("only the narrowed runs of a search may use one another's caches", async () => {
  const run = ({ number, delays }) => (number === 1 || delays === '500') && 'boom';
  const { plans } = await searchOn([
    { title: 'flake', run },
    { title: 'other', file: 'b.test.js' },
  ]);
  const kinds = (isWarm) =>
    new Set(
      plans
        .filter((plan) => maySkipCompiling(plan) === isWarm)
        .map(({ purpose, tests }) => (tests === 'all' ? 'all' : purpose)),
    );
  expect([...kinds(true)]).toEqual(['trigger-search']);
  expect([...kinds(false)]).toEqual(expect.arrayContaining(['all', 'rerun']));
});

test('a trigger that some processes survive gets more repeats in its command', async () => {
  let processes = 0;
  const run = ({ load, sample }) => load && sample === 1 && ++processes % 5 !== 0 && 'boom';
  const { searches, plans } = await searchOn([{ title: 'flake', run }], { hunt: ['*'] });
  const { under } = plans.find(({ pair }) => pair?.isControl === false);
  expect(repeatsIn(searches[0].trigger.under)).toBe(2 * repeatsIn(under));
});

describe('one of many tests that has failed once gets runs of its own', () => {
  const crowd = Array.from({ length: 30 }, (_, n) => ({ title: `sound ${n}` }));
  const triggerOf = async (when) => {
    const run = (now) => ((now.seed === '1' && now.number < 7) || when(now)) && 'boom';
    const until = (_, plan) => (has(plan.under, 'listing') ? 'OUT_OF_TIME' : undefined);
    return conditionOf((await hunted([{ title: 'flake', run }, ...crowd], {}, until))[0]);
  };

  test('with more samples', async () => {
    const random = seeded(1);
    const isAlone = ({ repeat }) => repeat > 20 && random() < 0.05;
    expect(await triggerOf(isAlone)).toMatch(/^repeat=/);
  });

  test('and with the pauses that would take too long for all', async () => {
    expect(await triggerOf(({ held }) => held)).toBe('pauses=5');
  });
});

describe('a flake that no condition moves', () => {
  test.each([0.3, 0.03, 0.005])('gets `repeat`, often enough for the rate %d', async (rate) => {
    const [search] = await hunted([chancy(() => rate), { title: 'steady' }]);
    const [{ kind, value }] = search.trigger.under;
    expect([kind, search.trigger.tests.length, search.trigger.failure.message]).toEqual([
      'repeat',
      1,
      'boom',
    ]);
    expect(1 - (1 - rate) ** value).toBeGreaterThan(0.9);
    expect(search.plain.failed / search.plain.runs).toBeCloseTo(rate, 1);
  });

  test('gets `repeat` if it fails nearly every run, which is no habit', async () => {
    const mostly = { title: 'flake', run: ({ number }) => number > 1 && number !== 4 && 'boom' };
    expect(conditionOf((await hunted([mostly]))[0])).toBe('repeat=6');
  });

  test('gets `repeat` if it has passed only once, in a run with its file', async () => {
    const mostly = { title: 'flake', run: ({ number }) => number > 1 && number !== 6 && 'boom' };
    const run = await searchOn([{ title: 'other' }, mostly], { hunt: ['flake'] }, (_, plan) =>
      has(plan.under, 'seed') ? 'OUT_OF_TIME' : undefined,
    );
    expect(conditionOf(run.searches[0])).toMatch(/^repeat=/);
  });

  test('gets `repeat` if it has failed the attempt, and passed only its first run alone', async () => {
    let runs = 0;
    const passesOnce = (_, { purpose, under }) => {
      if (has(under, 'seed')) return 'OUT_OF_TIME';
      const isFirst = purpose === 'trigger-search' && runs++ === 0;
      return isFirst
        ? reporting([{ title: 'flake', file: 'a.test.js', runner: 'jest', outcome: 'passed' }])
        : undefined;
    };
    const run = await searchOn(
      [{ title: 'flake', run: () => 'boom' }],
      { hunt: ['flake'] },
      passesOnce,
    );
    expect(conditionOf(run.searches[0])).toMatch(/^repeat=/);
  });

  test('gets `repeat` before all but the likeliest conditions, though it is slow to measure', async () => {
    const run = await searchOn(
      [{ ...chancy(() => 0.03), durationMs: 50 }],
      { hunt: ['*'] },
      (_, plan) => (has(plan.under, 'seed') ? 'OUT_OF_TIME' : undefined),
    );
    expect(conditionOf(run.searches[0])).toMatch(/^repeat=/);
  });

  test('keeps the tests beside it, if it has failed only among them', async () => {
    const other = { title: 'other', run: ({ state }) => void state.add('other') };
    const searches = await hunted([other, chancy(({ state }) => state.size / 10)]);
    expect(searches[1].trigger.tests.map(({ title }) => title)).toEqual(['other', 'flake']);
  });

  test('gets more repeats than the longest process that had no failure', async () => {
    const run = await searchOn([chancy(({ repeat }) => (repeat === '10' ? 0 : 0.8))], {
      hunt: ['*'],
    });
    expect(conditionOf(run.searches[0])).toBe('repeat=20');
  });

  test('is reported with its error and rate, though it has failed too seldom for a trigger', async () => {
    const [search] = await hunted([
      chancy(({ number, sample }) => +(number === 4 && sample === 7)),
    ]);
    expect(search).toMatchObject({
      trigger: undefined,
      sightings: [{ kind: 'repeat', failed: 1, counts: true, failure: { message: 'boom' } }],
    });
    expect(search.plain.runs).toBeGreaterThan(5000);
  });

  test('counts once where its failure breaks all its later runs', async () => {
    const random = seeded(2);
    const run = ({ state, number }) =>
      number > 2 && (state.size > 0 || (random() < 0.02 && state.add(1))) && 'boom';
    const [{ trigger }] = await hunted([{ title: 'flake', run }]);
    expect([trigger.under[0].kind, trigger.failed / trigger.runs < 0.06]).toEqual(['repeat', true]);
  });
});

describe('a condition that raises the rate', () => {
  test.each([
    ['delays', 0, 0.1],
    ['pauses', 0.02, 0.4],
    ['load', 0.05, 0.3],
  ])('is named, with the repeats that it needs: %s from %d to %d', async (kind, usual, raised) => {
    const [{ trigger }] = await hunted([chancy((now) => (now[kind] ? raised : usual))]);
    expect(trigger.under.map((one) => one.kind)).toEqual([kind, 'repeat']);
    expect(1 - (1 - raised) ** trigger.under[1].value).toBeGreaterThan(0.8);
    expect(trigger.control.under).toEqual([]);
  });

  test('keeps its repeats, though the first of them has ended a process', async () => {
    const crashed = reporting([
      { title: 'flake', file: 'a.test.js', outcome: 'failed', message: 'boom' },
    ]);
    const alter = (_, { under, purpose }) =>
      purpose === 'trigger-search' && textOf(under) === 'delays=8,repeat=20' ? crashed : undefined;
    const [{ trigger }] = await hunted([chancy(({ delays }) => (delays ? 0.6 : 0))], {}, alter);
    expect(textOf(trigger.under)).toMatch(/^delays=8,repeat=\d+$/);
  });

  test('is named with the file, where the test before it leaves work running', async () => {
    const leaves = { title: 'leaves', run: ({ state, delays }) => void (delays && state.add(1)) };
    const tests = [leaves, chancy(({ state }) => state.size)];
    const [{ trigger }] = await hunted(tests, { hunt: ['flake'] });
    expect([textOf(trigger.under), trigger.tests.map(({ title }) => title)]).toEqual([
      'delays=30',
      ['leaves', 'flake'],
    ]);
  });

  test('is only reported where no series could confirm it in the time', async () => {
    const once = chancy(({ pauses, sample, number }) => +(pauses && sample === 9 && number < 40));
    const slow = (seen, { under }) =>
      under?.[0]?.kind === 'pauses' ? { ...seen, durationMs: 60_000 } : seen;
    const [search] = await hunted([once], {}, slow);
    expect(search).toMatchObject({
      trigger: undefined,
      sightings: [{ kind: 'pauses', failed: 1, counts: true }],
    });
  });
});

describe('a run that hangs', () => {
  /** Stops the runs that `when` picks at their limit, after so many samples. */
  const hanging = (when, samples) => (_, plan) => {
    if (plan.kind !== 'trial' || !when(plan)) return undefined;
    const cases = Array.from({ length: samples }, (__, at) => ({
      ...{ title: 'flake', file: 'a.test.js', runner: 'jest' },
      ...{ outcome: 'passed', isRepeat: at > 0 },
    }));
    const seen = reporting(cases);
    Object.assign(seen.tests.value, { unfinished: ['flake'], complete: false });
    return { ...seen, exitCode: null, durationMs: plan.limitMs };
  };
  const hunt = (tests, alter) => searchOn(tests, { hunt: ['flake'], diagnose: 200_000 }, alter);

  test('is reported, and later processes end well before that sample', async () => {
    const isLong = ({ under }) => repeatsIn(under) > 40;
    const { provoked, searches } = await hunt([{ title: 'flake' }], hanging(isLong, 40));
    expect(provoked.filter(isLong)).toHaveLength(1);
    expect(provoked.some(({ under }) => has(under, 'delays') && has(under, 'repeat'))).toBe(true);
    expect(searches[0].sightings).toMatchObject([
      { kind: 'repeat', failed: 1, failure: { message: expect.stringContaining('did not end') } },
    ]);
  });

  test('has time for a build in Go only where one may be needed', async () => {
    const { provoked } = await hunt([{ title: 'flake', runner: 'go' }], (_, __, number) =>
      number > 40 ? 'OUT_OF_TIME' : undefined,
    );
    const building = provoked.filter(({ limitMs }) => limitMs > 180_000);
    expect(building.map(({ under }) => under[0].kind)).toEqual(['seed', 'ports', 'race']);
  });

  test('is not made again, where the test needs its file', async () => {
    const isAlone = ({ tests }) => tests.tests?.length === 1;
    const tests = [{ title: 'sets up' }, { title: 'flake' }];
    const { provoked, searches } = await hunt(tests, hanging(isAlone, 0));
    expect([provoked.filter(isAlone).length, searches[0].plain.failed]).toEqual([1, 0]);
    expect(searches[0].inVain).toContain('delays');
  });
});

describe('the time of a search', () => {
  const hunt = async (tests, alter) =>
    (await searchOn(tests, { hunt: ['flake'], diagnose: 200_000 }, alter)).provoked;

  test('goes to only two orders of a slow file, after the other conditions', async () => {
    const plans = await hunt([{ title: 'flake' }, { title: 'slow', durationMs: 11_000 }]);
    const kinds = plans.map(({ under }) => under[0]?.kind);
    expect(kinds.filter((kind) => kind === 'shuffle')).toHaveLength(2);
    expect(kinds.indexOf('shuffle')).toBeGreaterThan(kinds.lastIndexOf('tz'));
  });

  test('is not all spent on the failures of other tests', async () => {
    const slow = (seen, { kind }) => (kind === 'trial' ? seen : { ...seen, durationMs: 60_000 });
    const run = await searchOn(
      [{ title: 'flake' }, { title: 'broken', run: ({ onBase }) => !onBase && 'boom' }],
      { hunt: ['flake'], diagnose: 200_000, changes: { 'a.js': 'modified', 'b.js': 'modified' } },
      slow,
    );
    expect(run.plans.filter(({ kind }) => ['comparison', 'search'].includes(kind))).toHaveLength(2);
    expect(run.searches[0].inVain).toContain('delays');
  });

  test('goes to the longest delays only for a test that takes long', async () => {
    const run = await searchOn([{ title: 'quick' }, { title: 'slow', durationMs: 300 }], {
      hunt: ['*'],
    });
    const longest = run.provoked.filter(({ under }) => under[0]?.value === '500');
    expect(new Set(longest.flatMap(({ about }) => about))).toEqual(new Set(['slow']));
  });

  test('is not held against the samples where `pauses` has slowed the start', async () => {
    const isStopped = (under) => under?.some(({ kind, value }) => kind === 'pauses' && !value);
    const slow = (seen, { under }) =>
      isStopped(under) ? { ...seen, durationMs: seen.durationMs + 4000 } : seen;
    const [first, ...later] = (await hunt([{ title: 'flake' }], slow))
      .filter(({ under }) => isStopped(under))
      .map(({ under }) => repeatsIn(under));
    expect(Math.min(...later)).toBeGreaterThan(3 * first);
  });

  const named = (run) => textOf(run.searches[0].trigger.under);
  const search = (run, more) =>
    searchOn([{ title: 'flake', run, ...more }], { hunt: ['flake'], diagnose: 120_000 });

  test('goes to the likeliest conditions before the rate of a rare flake', async () => {
    let samples = 0;
    const run = await search(({ held }) => (held || ++samples === 100) && 'boom');
    expect(named(run)).toBe('pauses=5');
    expect(run.provoked.map(({ under }) => textOf(under)).join(' ')).not.toContain('seed');
  });

  test('goes to no more rows of seeds once a failure has not come again with its seed', async () => {
    const random = seeded(3);
    const { provoked } = await search(() => random() < 0.2 && 'boom');
    expect(provoked.filter(({ under }) => has(under, 'seed') && has(under, 'repeat'))).toHaveLength(
      1,
    );
  });

  test('goes to no more delays once they have found nothing to make late', async () => {
    const quick = (seen, _, number) => (number > 70 ? 'OUT_OF_TIME' : { ...seen, durationMs: 300 });
    const plans = await hunt([{ title: 'flake', durationMs: 0 }], quick);
    const last = (kind) => plans.findLastIndex(({ under }) => has(under, kind));
    expect(last('delays')).toBeLessThan(last('shuffle') - 20);
  });

  test("goes to a stray failure's own hash order, in Python", async () => {
    let unlucky;
    const run = ({ hash, listing }) => (unlucky ??= listing && hash) && hash === unlucky && 'boom';
    expect(named(await search(run, { runner: 'pytest' }))).toBe(`seed=${unlucky}`);
  });

  test('is not reckoned by a first run that had to build', async () => {
    const cold = (seen, { under }) =>
      under?.length === 0 ? { ...seen, durationMs: 30_000 } : seen;
    const plans = await hunt([{ title: 'flake' }, { title: 'other' }], cold);
    expect(Math.max(...plans.map(({ under }) => repeatsIn(under)))).toBeLessThan(400);
  });

  test("goes to the order first, for a test that fails whole processes by the runner's own", async () => {
    const prepares = {
      title: 'prepares',
      run: ({ state, number, shuffle }) => void ((shuffle || number % 2) && state.add('ready')),
    };
    const needy = { title: 'flake', run: ({ state }) => !state.has('ready') && 'boom' };
    const run = await searchOn([prepares, needy], { hunt: ['flake'], diagnose: 120_000 });
    expect(named(run)).toMatch(/^shuffle=/);
    expect(run.provoked.map(({ under }) => textOf(under)).join(' ')).not.toMatch(/pauses|delays/);
  });

  test('goes on after a fixed port, to a race or a deadline that is likelier to be met', async () => {
    expect(named(await search(({ ports, held }) => (ports || held) && 'boom'))).toBe('pauses=5');
    const slack = ({ ports, held }) => (ports || held > 40) && 'boom';
    expect(named(await search(slack))).toBe('pauses=150');
    expect(named(await search(({ ports, tz }) => (ports || tz) && 'boom'))).toBe('ports');
  });

  test('goes to timing twice before most dates, if a start is slow', async () => {
    const slow = (seen) => ({ ...seen, durationMs: seen.durationMs + 3000 });
    const plans = (await hunt([{ title: 'flake' }], slow)).map(({ under }) => textOf(under));
    const at = (start) => plans.findIndex((text) => text.startsWith(start));
    expect(at('pauses=40')).toBeLessThan(at('delays=8'));
    expect(at('tz=')).toBeLessThan(at('pauses=1500'));
    expect(at('clock=2028-02-29')).toBeGreaterThan(at('pauses=1500'));
  });

  test('has room for long pauses only with few tests', async () => {
    const longest = async (count) => {
      const tests = Array.from({ length: count }, (_, at) => ({ title: `flake ${at}` }));
      const { provoked: runs } = await searchOn(
        tests,
        { hunt: ['flake *'], diagnose: 120_000 },
        (_, __, number) => (number > 50 ? 'OUT_OF_TIME' : undefined),
      );
      const held = runs.filter(({ under }) => has(under, 'pauses'));
      return Math.max(...held.map(({ under }) => Number(under[0].value ?? 0)));
    };
    expect([await longest(1), await longest(8), await longest(100)]).toEqual([1500, 150, 0]);
  });
});

describe('a test that does not bear repeats', () => {
  const failing = (when) => ({ title: 'flake', run: (now) => when(now) && 'boom' });

  test.each([
    ['every later run', ({ sample }) => sample > 0, 'twice'],
    ['every other run', ({ sample }) => sample % 2 === 1, 'twice'],
    [
      'runs that go by the numbers that come next',
      ({ sample, seed }) => (seed ? seed === '1007' : [1, 4, 5].includes(sample)),
      'seed=1007',
    ],
    ['its 50th run', ({ sample }) => sample >= 49, undefined],
  ])('and fails %s gets %s', async (_, when, expected) => {
    const [search] = await hunted([failing(when)]);
    expect([conditionOf(search), search.plain.failed]).toEqual([expected, 0]);
  });

  test('gets a process for each sample, and says so, while the others are repeated', async () => {
    const run = await searchOn([failing(({ sample }) => sample >= 3), { title: 'steady' }], {
      hunt: ['*'],
    });
    const under = (name) =>
      run.provoked.filter(
        ({ about, under: [first] }) => about.includes(name) && first?.kind === 'load',
      );
    expect([under('flake')[0].under.length, under('steady')[0].under.length]).toEqual([1, 2]);
    expect(run.searches[0].notTried).toEqual([
      {
        kind: 'repeat',
        why: 'run 4 in one process fails every time, so each sample took a process',
      },
    ]);
  });

  test('is not blamed for what the repeats of the test before it do', async () => {
    const adds = { title: 'adds', run: ({ state }) => void state.add(state.size) };
    const searches = await hunted([adds, failing(({ state }) => state.size > 1)], {
      whyNotUnder: (kind) => (kind === 'repeat' || kind === 'tz' ? undefined : 'no'),
    });
    expect(searches[1]).toMatchObject({ trigger: undefined, sightings: [], plain: { failed: 0 } });
  });

  test('is asked only once if its runner cannot repeat it', async () => {
    const lapses = [{ kind: 'repeat', why: 'it is a doctest' }];
    const run = await searchOn([{ title: 'a' }], { hunt: ['*'] }, (seen) => ({ ...seen, lapses }));
    expect(run.provoked.filter(({ under }) => textOf(under).includes('repeat'))).toHaveLength(1);
    expect(run.searches[0].notTried).toEqual(lapses);
  });

  test('is not repeated by the search where `under` does that', async () => {
    const [{ notTried }] = await hunted([{ title: 'a' }], { under: [{ kind: 'twice' }] });
    expect(notTried.map(({ kind }) => kind)).toEqual(['repeat', 'twice']);
  });
});

test('a test with no time of its own gets few samples at first, if its process is slow', async () => {
  const slow = (seen) => ({ ...seen, durationMs: 5000 });
  const run = await searchOn([{ title: 'a', durationMs: undefined }], { hunt: ['*'] }, slow);
  expect(textOf(run.provoked[1].under)).toBe('repeat=2');
});

test.each([
  ['TestA', 3],
  ['TestA/two', 2],
])("Go's subtests are hunted by a parent: %s", async (item, count) => {
  const titles = ['TestA/one', 'TestA/two/a', 'TestA/two/b', 'TestB'];
  const tests = titles.map((title) => ({ title, runner: 'go' }));
  expect(await hunted(tests, { hunt: [item] })).toHaveLength(count);
});

test.each([
  [300, true],
  [30_000, false],
])('after a first start of %i ms, `race` comes before `pauses`: %s', async (firstMs, isFirst) => {
  const timed = (seen, _, number) => (number === 2 ? { ...seen, durationMs: firstMs } : seen);
  const tests = [{ title: 'TestA', runner: 'go' }];
  const { provoked } = await searchOn(tests, { hunt: ['*'], diagnose: 120_000 }, timed);
  const placeOf = (kind) => provoked.findIndex(({ under }) => has(under, kind));
  expect(placeOf('race') < placeOf('pauses')).toBe(isFirst);
});

test('a Go test gets no more samples than fit, though its first start was a build', async () => {
  const timed = (seen, { under = [] }, number) => ({
    ...seen,
    durationMs: (number <= 2 ? 8000 : 300) + 1000 * repeatsIn(under),
  });
  const tests = [{ title: 'TestA', runner: 'go', durationMs: 1000 }];
  const { provoked } = await searchOn(tests, { hunt: ['*'], diagnose: 120_000 }, timed);
  expect(Math.max(...provoked.map(({ under }) => repeatsIn(under)))).toBeLessThan(10);
});

test.each([
  ['tests/test_a.py::TestCart::test_adds[1]', 1],
  ['*::test_adds', 2],
  ['test_adds', 2],
  ['test_add', 0],
  ['TestCart', 3],
  ['test_a.py::TestCart', 3],
])("pytest's tests are hunted as pytest selects them: %s", async (item, count) => {
  const tests = ['test_adds[1]', 'test_adds[2]', 'test_adds_twice'].map((title) => ({
    ...{ title, runner: 'pytest', file: '/shop/tests/test_a.py' },
    selector: `TestCart::${title}`,
  }));
  expect(
    await hunted(tests, { hunt: [item] }, (_, { under }) => under && 'OUT_OF_TIME'),
  ).toHaveLength(count);
});

test.each([
  ['adds an item', ['cart adds an item', 'list adds an item']],
  ['is empty', ['is empty']],
  ['dds an item', []],
  ['joins', ['pool::tests::joins']],
])('a title is hunted without its groups, unless it is a whole one: %s', async (item, wanted) => {
  const titles = ['cart adds an item', 'list adds an item', 'is empty', 'cart is empty'];
  const tests = [...titles, 'pool::tests::joins'].map((title) => ({ title }));
  const searches = await hunted(tests, { hunt: [item] }, (_, { under }) => under && 'OUT_OF_TIME');
  expect(searches.map(({ target }) => target.test.title)).toEqual(wanted);
});

test('a function of Go that fails between its subtests gets a trigger of its own', async () => {
  const tests = [
    { title: 'TestA/one', runner: 'go' },
    { title: 'TestA', runner: 'go', kind: 'group' },
    { title: 'TestA/deep', runner: 'go', kind: 'group' },
  ];
  const late = (seen, { under, tests: some }) =>
    has(under, 'delays') && some.tests.some(({ title }) => title === 'TestA')
      ? reporting([
          { ...tests[1], file: 'a.test.js', kind: undefined, outcome: 'failed', message: 'race' },
        ])
      : undefined;
  const searches = await hunted(tests, { hunt: ['TestA'] }, late);
  expect(searches.map((one) => [one.target.test.title, conditionOf(one)])).toEqual([
    ['TestA/one', undefined],
    ['TestA', 'delays=8'],
  ]);
});

describe('what fails beside the hunted tests', () => {
  const straysIn = async (tests, alter) =>
    (await hunted([{ title: 'flake' }, ...tests], { hunt: ['flake'] }, alter)).slice(1);
  const crash =
    (message, when, more = []) =>
    (_, plan) =>
      when(plan)
        ? reporting([{ title: 'unhandled', kind: 'outside', outcome: 'failed', message }, ...more])
        : undefined;
  const isLate = ({ under }) => textOf(under ?? []).startsWith('delays=30');

  test('counts if it is outside all tests', async () => {
    const [stray] = await straysIn([], crash('rejected', isLate));
    const [{ failed, runs, ...rest }] = stray.sightings;
    expect(rest).toMatchObject({ kind: 'delays', counts: true, failure: { message: 'rejected' } });
    expect([failed > 0, runs > failed, isLate(stray.lastFailure)]).toEqual([true, true, true]);
  });

  test('is told, and does not count, if it is another test', async () => {
    const victim = { title: 'victim', run: ({ shuffle }) => shuffle === '3' && 'polluted' };
    expect(await straysIn([victim])).toMatchObject([
      {
        target: { test: { title: 'victim' } },
        sightings: [{ kind: 'shuffle', failed: 1, counts: false }],
      },
    ]);
  });

  test('is left out if it comes with every such run, or with a failure of the target', async () => {
    const passed = { title: 'flake', file: 'a.test.js', outcome: 'passed' };
    const isAlone = ({ tests }) => tests.tests?.length === 1;
    expect(await straysIn([{ title: 'other' }], crash('needs set-up', isAlone, [passed]))).toEqual(
      [],
    );
    expect(
      await straysIn(
        [],
        crash('panic', isLate, [{ ...passed, outcome: 'failed', message: 'boom' }]),
      ),
    ).toEqual([]);
  });
});

describe('whose flake it is', () => {
  const changes = { 'a.js': 'modified', 'lock.js': 'modified', 'z.js': 'modified' };
  /** It fails so many of the gate's first attempts, and passes the others. */
  function flake(onBase, here, failures = 1, title = 'flake') {
    const random = seeded(3);
    const run = ({ number, has }) =>
      (number <= 5 ? number <= failures : random() < (has('lock.js') ? here : onBase)) && 'boom';
    return { title, run };
  }
  const weighed = async (tests, more, alter) => {
    const run = await searchOn(tests, { changes, diagnose: 200_000, ...more }, alter);
    return { ...run, ...run.inquiry?.explanations[0], cause: run.cause };
  };
  const rateRuns = ({ plans }) => plans.filter(({ purpose }) => purpose === 'flake-rate').length;
  const onBase =
    (change) =>
    (seen, { purpose, fromBase }) =>
      purpose === 'flake-rate' && fromBase?.length === 3 ? change(seen) : seen;
  const UNREPEATED = { whyNotUnder: () => 'no' };

  test.each([
    [0, 0.2, {}, ['lock.js']],
    [0.08, 0.75, {}, ['lock.js']],
    [0.02, 0.8, UNREPEATED, ['lock.js']],
    [0.01, 0.3, UNREPEATED, []],
    [0.25, 0.5, {}, []],
    [0, 0.2, { changes: { 'lock.js': 'modified' } }, ['lock.js']],
  ])("from %d to %d is the change's: %j", async (before, now, more, culprits) => {
    const run = await weighed([flake(before, now)], more);
    expect(run).toMatchObject({
      status: 'FAILED_FLAKY_TEST',
      cause: 'CHANGE',
      basis: 'flakier-here',
      culprits,
    });
    expect(run.here.failed).toBeGreaterThan(run.onBase.failed);
  });

  test("is the change's if a command with no named tests never passes again", async () => {
    const unnamed = (seen) => ({ ...seen, tests: undefined });
    const run = ({ number, has }) => (number === 1 || (number > 4 && has('lock.js'))) && 'boom';
    expect(await weighed([{ title: 'flake', run }], {}, unnamed)).toMatchObject({
      cause: 'CHANGE',
      test: null,
    });
  });

  test('equal rates are told, and decide nothing', async () => {
    const run = await weighed([flake(0.1, 0.1)]);
    expect([run.cause, run.basis, run.onBase.failed > 0, rateRuns(run)]).toEqual([
      'FLAKE',
      'flaky-here',
      true,
      12,
    ]);
  });

  test.each([
    ['never fails again', flake(0, 0), {}, 0],
    ['never fails again in a process of its own', flake(0, 0), UNREPEATED, 16],
    ['has no changed file', flake(0, 0.5), { changes: {} }, 0],
  ])('is not asked of the base if it %s', async (_, one, more, runs) => {
    const run = await weighed([one], more);
    expect([run.cause, run.onBase, rateRuns(run)]).toEqual([
      'FLAKE',
      { failed: 0, passed: 0 },
      runs,
    ]);
  });

  test.each([
    ['has no such test', 0, () => shows({ other: 'P' })],
    ['does not build', 0, () => 'NO_BUILD'],
    ['took a file from the checkout', 0, (seen) => ({ ...seen, stayed: [{ kind: 'loaded' }] })],
    ['used an old build', 0.3, (seen) => ({ ...seen, builtBefore: ['dist'] })],
  ])('is left open if the base %s', async (_, before, change) => {
    const run = await weighed([flake(before, 0.3)], {}, onBase(change));
    expect([run.cause, run.onBase]).toEqual(['FLAKE', { failed: 0, passed: 0 }]);
  });

  test.each([
    ['NO_BUILD', []],
    ['OUT_OF_TIME', []],
  ])('has no culprit if the mixes meet %s', async (obstacle, culprits) => {
    const alter = (_, { fromBase }) => (fromBase?.length < 3 ? obstacle : undefined);
    expect(await weighed([flake(0, 0.3)], {}, alter)).toMatchObject({ cause: 'CHANGE', culprits });
  });

  test('is not asked where the runs would not fit in the time', async () => {
    const run = await weighed([flake(0, 0.5)], {}, (seen) => ({ ...seen, durationMs: 30_000 }));
    expect([run.cause, rateRuns(run)]).toEqual(['FLAKE', 0]);
  });

  describe('under `allow-known`', () => {
    const known = { onFlaky: 'allow-known', ...remembering({ known: ['flake', 'old'] }) };

    test('blocks if it has failed again and is worse, and then gets its search', async () => {
      const run = await weighed([flake(0.08, 0.75, 2), flake(0.1, 0.1, 1, 'old')], known);
      expect(run).toMatchObject({
        passed: false,
        objection: 'worse-flake',
        cause: 'CHANGE',
        test: 'flake',
      });
      expect(run.searches.map(({ target }) => target.test.name)).toEqual(['flake']);
    });

    test.each([
      ['alone', {}],
      ['only among all tests', { select: false }],
    ])('blocks if it never passes in the search, and has passed %s', async (_, more) => {
      const run = await weighed([flake(0.08, 1, 2), { title: 'other' }], { ...known, ...more });
      expect(run).toMatchObject({ passed: false, objection: 'worse-flake', culprits: ['lock.js'] });
    });

    test.each([
      ['is no worse', flake(0.1, 0.1, 2), {}, 12],
      ['has not failed again', flake(0, 0.5), {}, 0],
      ['has no `diagnose`', flake(0, 0.5, 2), { diagnose: undefined }, 0],
    ])('passes if it %s', async (_, one, more, runs) => {
      const run = await weighed([one], { ...known, ...more });
      expect([run.passed, rateRuns(run)]).toEqual([true, runs]);
    });
  });
});

test.each([
  [[1, 0, 0, 0], {}, [null]],
  [[1, 0, 1, 0], {}, []],
  [[0], {}, []],
  ['FPPP', {}, ['a']],
  ['FPFP', {}, []],
  ['FPPP', remembering({ known: ['a'] }), []],
])(
  'what fails only in the first of the attempts %j may have met cold state',
  async (all, more, names) => {
    const attempts = typeof all === 'string' ? [...all].map((a) => shows({ a })) : all;
    expect(failedOnlyAtFirst(await gate(attempts, more))).toEqual(names);
  },
);
