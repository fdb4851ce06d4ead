import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { testFilesOf } from '../../src/gate/test-files.js';
import { drive, quarantined, remembering, reporting, shows } from '../support/decisions.js';
import { failingIn, gateOn, model } from '../support/model-project.js';

const A = 'a.test.js';
const B = 'b.test.js';
const edited = { [A]: 'modified', 'src.js': 'modified' };
const other = { title: 'other', file: 'z.test.js' };
const verdictOf = ({ status, passed, reason }) =>
  [status, passed ? 'passed' : 'blocked', reason].filter(Boolean).join(' ');
const during = (purpose, change) => (seen, plan, number) =>
  plan.purpose === purpose ? change(seen, plan, number) : seen;

describe('burn-in', () => {
  const burn = (run, settings, alter) =>
    gateOn(
      { changes: edited, suite: () => [other, { title: 'x', run }, { title: 'y' }] },
      { burnIn: 20, ...settings },
      alter,
    );
  const known = { onFlaky: 'allow-known', ...remembering({ known: ['x'] }) };

  test.each([
    ['steady tests', [], {}, 'GREEN passed', 20],
    ['a flake', [5], {}, 'FAILED_FLAKY_TEST blocked', 4],
    ['a flake in the first repeat', [2], {}, 'FAILED_FLAKY_TEST blocked', 2],
    ['a flake under warn', [5], { onFlaky: 'warn' }, 'FAILED_FLAKY_TEST passed', 4],
    [
      'a new flake under allow-known',
      [5],
      { onFlaky: 'allow-known' },
      'FAILED_FLAKY_TEST blocked',
      4,
    ],
    ['an old flake, which hides no new one', [5], known, 'FAILED_FLAKY_TEST passed', 20],
    ['a quarantined flake', [5], quarantined(['x']), 'GREEN passed', 20],
  ])('of %s', async (_, runs, settings, verdict, repeats) => {
    const run = await burn(failingIn(...runs), settings);
    expect([verdictOf(run), run.checks.burnIn.repeats, run.attempts.length]).toEqual([
      verdict,
      repeats,
      1,
    ]);
  });

  test('catches a flake whose name differs on every run', async () => {
    const [run, names] = [failingIn(3), ['a', 'b', 'c', 'd']];
    const suite = () => [{ title: names.shift(), run }];
    expect(verdictOf(await gateOn({ changes: edited, suite }, { burnIn: 3 }))).toBe(
      'FAILED_FLAKY_TEST blocked',
    );
  });

  test('runs the changed files alone, and names the flake', async () => {
    const run = await burn(failingIn(3), { diagnose: 1 });
    expect(run).toMatchObject({
      testsRun: 7,
      cause: 'FLAKE',
      findings: [{ name: 'x', diagnosis: 'flaky' }],
    });
  });

  test('a test that needs another file to run first is a warning, and no finding', async () => {
    const suite = () => [
      { ...other, run: (state) => void state.add('ready') },
      { title: 'x', run: (state) => !state.has('ready') && 'no' },
    ];
    const run = await gateOn({ changes: edited, suite }, { burnIn: 3 });
    expect([verdictOf(run), run.checks.burnIn.dependent, run.findings]).toEqual([
      'GREEN passed',
      ['x'],
      [],
    ]);
  });

  test.each([
    ['by name', ({ files }) => files.length === 0, 2],
    ['with the whole suite, whose other flakes do not count', false, undefined],
  ])('selects %s where it cannot by file', async (_, select, selected) => {
    const suite = ((run) => () => [{ ...other, run }, { title: 'x' }, { title: 'y' }])(
      failingIn(2),
    );
    const run = await gateOn({ changes: edited, suite }, { burnIn: 2, select });
    expect([run.passed, run.plans[1].tests.tests?.length]).toEqual([true, selected]);
  });

  test.each([
    [
      'a crash in one repeat',
      (seen, n) => (n === 4 ? { exitCode: 1 } : seen),
      known,
      'FAILED_FLAKY_TEST blocked',
    ],
    [
      'a hook that fails once',
      (seen, n) => (n === 4 ? shows({ hook: 'O' }) : seen),
      {},
      'FAILED_FLAKY_TEST blocked',
    ],
    ['repeats that run nothing', () => shows({}), {}, 'RED blocked NOT_CHECKED'],
    ['the same under warn', () => shows({}), { onFlaky: 'warn' }, 'GREEN passed'],
    ['`total-timeout`', (seen, n) => (n > 4 ? 'TOTAL_TIMEOUT' : seen), {}, 'GREEN passed'],
    ['a reset that fails', () => 'RESET_FAILED', {}, 'RED blocked NOT_CHECKED'],
    ['a cancellation', () => 'CANCELLED', { onFlaky: 'warn' }, 'RED blocked CANCELLED'],
    [
      "files that stay the base's",
      (seen) => seen,
      { unrestored: () => [{ kind: 'other', problem: 'not built' }] },
      'RED blocked RESET_FAILED',
    ],
  ])('with %s', async (_, change, settings, verdict) => {
    const alter = during('burn-in', (seen, _, number) => change(seen, number));
    expect(verdictOf(await burn(undefined, settings, alter))).toBe(verdict);
  });
});

describe('lost tests', () => {
  const FAIL = { onTestsLost: 'fail' };
  const from = (before, now, changes = edited, rest = {}) => ({
    changes,
    suite: (has) => [other, ...(Object.keys(changes).every(has) ? now : before)],
    ...rest,
  });
  const [x, y] = [{ title: 'x' }, { title: 'y' }];
  const changesIn = ({ checks }) =>
    checks.testsLost.fates.map(({ name, fate }) => `${name} ${fate}`).join(', ');
  const stillThere = { findIn: () => 'code' };

  test.each([
    ['deleted', from([x, y], [y]), 'x deleted', false],
    ['skipped', from([x, y], [{ ...x, skip: true }, y]), 'x skipped', false],
    ['in a deleted file', from([x], [], { [A]: 'deleted' }), 'x deleted', false],
    [
      'in a file that the runner no longer finds',
      from([x], [], { [A]: 'deleted', 'a.js': A }, stillThere),
      'x deleted',
      false,
    ],
    [
      'the same in a shard',
      from([x], [], { [A]: 'deleted', 'a.js': A }, { ...stillThere, sharded: 'by-file' }),
      'x deleted',
      false,
    ],
    [
      'in another shard',
      from([x, y], [y], edited, { ...stillThere, sharded: 'by-test' }),
      'x moved',
      true,
    ],
    [
      'gone from a file that this shard ran whole',
      from([{ ...x, runner: 'jest' }, y], [y], edited, { ...stillThere, sharded: 'by-file' }),
      'x deleted',
      false,
    ],
    [
      'commented out beside a new one',
      from([x], [y], edited, { findIn: () => 'comment' }),
      'x deleted',
      false,
    ],
    [
      'deleted beside one with an id',
      from([x, { title: 'id 1' }], [{ title: 'id 2' }]),
      'x deleted, id 1 replaced',
      false,
    ],
    [
      'skipped by a fixture',
      from([x], [{ ...x, skip: true }], { 'conftest.py': 'added' }),
      'x skipped',
      false,
    ],
    [
      'in a cached task, beside a changed fixture',
      from([x], [], { 'conftest.py': 'added' }, { leavesTestsOut: true }),
      '',
      true,
    ],
    ['replaced', from([x], [y]), 'x replaced', true],
    ['replaced by a skipped one', from([x], [{ ...y, skip: true }]), 'x deleted', false],
    ['two for one', from([x, y], [{ title: 'z' }]), 'x replaced, y deleted', false],
    [
      'given way to one in another file',
      from([x], [{ ...y, file: B }], { [A]: 'modified', [B]: 'added' }),
      'x deleted',
      false,
    ],
    ['failing on the base', from([{ ...x, run: () => 'boom' }, y], [y]), 'x deleted', false],
    ['unchanged', from([x], [x, y]), '', true],
  ])('%s', async (_, project, fates, passed) => {
    const run = await gateOn(project, FAIL);
    expect([changesIn(run), run.passed, run.reason]).toEqual([
      fates,
      passed,
      passed ? null : 'TESTS_LOST',
    ]);
  });

  describe('that moved to another file', () => {
    const named = (seen) =>
      reporting(
        [...seen.tests.value.tests.values()].map((test) => ({ ...test, suite: test.file })),
      );
    const moved = (test, rest) =>
      from([x], [{ ...test, file: B }], { [A]: 'deleted', [B]: 'added' }, rest);
    test.each([
      ['are listed', moved(x), {}, 'moved'],
      ['are lost if skipped there', moved({ ...x, skip: true }), {}, 'skipped'],
      [
        'are lost if quarantined there',
        moved(x, quarantined([])),
        quarantined([`${B} › x`]),
        'quarantined',
      ],
    ])('%s', async (_, project, settings, fate) => {
      expect(changesIn(await gateOn(project, { ...FAIL, ...settings }, named))).toBe(
        `${A} › x ${fate}`,
      );
    });
  });

  test('`warn` lists them and passes', async () => {
    const run = await gateOn(from([x, y], [y]), { onTestsLost: 'warn' });
    expect([verdictOf(run), changesIn(run)]).toEqual(['GREEN passed', 'x deleted']);
  });

  test('a quarantine entry that the change adds loses the test, and an old one does not', async () => {
    const failing = [x, y].map((test) => ({ ...test, run: () => 'boom' }));
    const project = from([x, y], failing, { 'src.js': 'modified' }, quarantined(['y']));
    const run = await gateOn(project, { ...FAIL, ...quarantined(['x', 'y']) });
    expect([verdictOf(run), changesIn(run)]).toEqual(['RED blocked TESTS_LOST', 'x quarantined']);
  });

  test('a `.only` is followed into files that the change did not touch', async () => {
    const project = {
      changes: { [B]: 'added' },
      suite: (has) => (has(B) ? [{ ...y, file: B }] : [x]),
      ...stillThere,
    };
    const focus = during('first', (seen) => ({
      ...seen,
      tests: { ...seen.tests, value: { ...seen.tests.value, focused: true } },
    }));
    expect(changesIn(await gateOn(project, FAIL, focus))).toBe('x skipped');
  });

  test('names that differ on every run are not lost, with history or without', async () => {
    let count = 0;
    const suite = () => [{ title: `id ${++count}` }, { ...other, title: `time ${count}` }];
    const memory = remembering({ base: { 'id 0': 'passed', 'time 0': 'passed' } });
    const run = await gateOn({ changes: edited, suite }, { ...FAIL, ...memory });
    expect([verdictOf(run), run.checks.testsLost.unnamed]).toEqual(['GREEN passed', 0]);
  });

  describe('by history', () => {
    const base = { other: 'passed', x: 'passed', y: 'passed' };
    const config = from([x, y], [], { 'config.js': 'modified' });
    test.each([
      ['are named by a run on the base', config, { base }, [0, 'x deleted, y deleted', 1]],
      ['are not counted in a shard', { ...config, sharded: 'by-test' }, { base }, [0, '', 0]],
      [
        'of another commit are looked for on the base',
        config,
        { base, commit: 'older' },
        [0, 'x deleted, y deleted', 1],
      ],
      [
        'are not counted behind a task cache',
        { ...config, leavesTestsOut: true },
        { base },
        [0, '', 0],
      ],
      [
        'are named if they are skipped',
        from([x, y], [x, { ...y, skip: true }], { 'config.js': 'modified' }),
        { base },
        [0, 'y skipped', 0],
      ],
      [
        'are not made up for by tests of other files',
        from([x, y], [x, { title: 'z', file: B }], { 'config.js': 'modified' }),
        { base },
        [0, 'y deleted', 1],
      ],
      ['are not counted twice', from([x, y], [y]), { base }, [0, 'x deleted', 1]],
    ])('%s', async (_, project, memory, expected) => {
      const run = await gateOn(project, { ...FAIL, ...remembering(memory) });
      expect([run.checks.testsLost.unnamed, changesIn(run), run.count('tests-lost')]).toEqual(
        expected,
      );
    });
  });

  const unloaded = (file) =>
    reporting([{ title: 'load', file, outcome: 'failed', kind: 'outside' }], { complete: false });
  const two = from([x, { ...y, file: B }], [x], { [A]: 'modified', [B]: 'deleted' });
  const emptied = from([x, { ...y, file: B }], [x], { [A]: 'modified', [B]: 'modified' });
  const withA = (tests) => tests === 'all' || tests.files.includes(A);
  test.each([
    ['no result', two, () => ({ exitCode: 1 }), 'NOT_CHECKED'],
    ['a crash', two, () => shows({ x: 'P' }, { complete: false }), 'NOT_CHECKED'],
    ['a linter that fails first', two, () => shows({}, { exitCode: 1 }), 'NOT_CHECKED'],
    [
      'a failure that ends a chain of commands',
      two,
      (seen, { tests }) =>
        withA(tests) ? reporting([{ ...x, file: A, outcome: 'failed' }]) : seen,
      'TESTS_LOST',
    ],
    [
      'a linter that fails first, in a whole run',
      emptied,
      () => shows({}, { exitCode: 1 }),
      'NOT_CHECKED',
    ],
    [
      'a failure that ends a whole run',
      {
        ...emptied,
        suite: (has) => [...emptied.suite(has), { title: 'nowhere', file: undefined }],
      },
      (seen, { tests }) =>
        withA(tests) ? reporting([{ ...x, file: A, outcome: 'failed' }]) : seen,
      'TESTS_LOST',
    ],
    ['no build', two, () => 'NO_BUILD', 'NOT_CHECKED'],
    [
      'other dependencies',
      { ...two, staleDependencies: ['lock'] },
      () => unloaded(A),
      'NOT_CHECKED',
    ],
    [
      'one file that stops the others',
      two,
      (seen, { tests }) => (withA(tests) ? unloaded(A) : seen),
      'TESTS_LOST',
    ],
    ['its only file not loading', from([x], [x]), () => unloaded(A), null],
  ])('with %s on the base', async (_, project, change, reason) => {
    expect((await gateOn(project, FAIL, during('tests-lost', change))).reason).toBe(reason);
  });

  test('are found with the whole suite where files cannot be selected', async () => {
    expect(changesIn(await gateOn(from([x, y], [y]), { ...FAIL, select: false }))).toBe(
      'x deleted',
    );
  });
});

describe('tests first', () => {
  const FIRST = { testsFirst: true };
  const testing = (body, changes = edited, rest = {}) => ({
    changes,
    suite: (has) => [other, { title: 'x', ...body(has) }],
    ...rest,
  });
  const red = (has) => ({ run: () => !has('src.js') && 'boom' });
  const needsOther = {
    changes: edited,
    suite: () => [
      { ...other, run: (state) => void state.add('ready') },
      { title: 'x', run: (state) => !state.has('ready') && 'no' },
    ],
  };

  test.each([
    [
      'a test that fails without the change',
      testing(red),
      { outcome: 'proved', failing: ['x'], notLoading: [] },
    ],
    [
      'a file that does not load without it',
      testing((has) => (has('src.js') ? {} : { title: 'load', broken: 'no' })),
      { outcome: 'proved', failing: [], notLoading: ['load'] },
    ],
    ['a test that passes without it', testing(() => ({})), { outcome: 'none-fails' }],
    ['a test that only lacks its set-up', needsOther, { outcome: 'none-fails' }],
    ['no changed test', testing(red, { 'src.js': 'modified' }), { outcome: 'no-changed-test' }],
    [
      'a new row of test data',
      testing((has) => ({ file: 'tests/a.py', ...red(has) }), {
        'src.js': 'modified',
        'tests/rows.json': 'modified',
      }),
      { outcome: 'proved', failing: ['x'] },
    ],
    [
      'tests and their helper alone',
      testing(() => ({ file: 'tests/test_a.py' }), {
        'tests/test_a.py': 'modified',
        'tests/help.py': 'added',
      }),
      { outcome: 'exempt' },
    ],
    ['test files alone', testing(red, { [A]: 'modified', [B]: 'deleted' }), { outcome: 'exempt' }],
    [
      'code that is only named like a test',
      testing(red, { 'test-data.js': 'modified' }),
      { outcome: 'no-changed-test' },
    ],
  ])('with %s', async (_, project, expected) => {
    const run = await gateOn(project, FIRST);
    const passed = ['proved', 'exempt'].includes(expected.outcome);
    expect(run).toMatchObject({
      passed,
      reason: passed ? null : 'UNPROVEN',
      checks: { testsFirst: expected },
    });
  });

  const onMix = (shown) =>
    during('tests-first', (seen, { fromBase }) => (fromBase?.length === 1 ? shown : seen));
  test.each([
    ['tests that do not build without it', testing(red), {}, onMix('NO_BUILD'), null],
    ['a load error that leaves no report', testing(red), {}, onMix({ exitCode: 1 }), null],
    [
      'a base that does not build',
      testing(red),
      {},
      during('tests-first', () => 'NO_BUILD'),
      'NOT_CHECKED',
    ],
    ['files that cannot be swapped', testing(red), {}, onMix('NO_FILES'), 'NOT_CHECKED'],
    [
      'a command that never starts on the base',
      testing(red),
      {},
      during('tests-first', () => ({ exitCode: 1 })),
      'NOT_CHECKED',
    ],
    [
      'doctests',
      testing(() => ({ file: 'lib.py' }), { 'lib.py': 'modified' }),
      {},
      undefined,
      'UNPROVEN',
    ],
    ['a hang', testing(red), {}, onMix({ exitCode: null }), 'NOT_CHECKED'],
    ['a run of nothing', testing(red), {}, onMix(shows({})), 'NOT_CHECKED'],
    ['a known flake', testing(red), remembering({ known: ['x'] }), undefined, 'UNPROVEN'],
    [
      'Rust',
      testing(() => ({ runner: 'nextest', file: 'lib.rs' }), { 'lib.rs': 'modified' }),
      {},
      undefined,
      'NOT_CHECKED',
    ],
    [
      'a test file in another shard',
      testing(red, { 'src.js': 'modified', [B]: 'added' }, { sharded: 'by-test' }),
      {},
      undefined,
      'NOT_CHECKED',
    ],
  ])('with %s', async (_, project, settings, alter, reason) => {
    expect((await gateOn(project, { ...FIRST, ...settings }, alter)).reason).toBe(reason);
  });
});

describe('all of them', () => {
  const ALL = { burnIn: 5, onTestsLost: 'fail', testsFirst: true };
  const { base } = model({ changes: edited });
  test.each([
    [
      'a run that never has a base',
      { base: { why: 'a schedule', byNature: true } },
      shows({ x: 'P' }),
      'GREEN passed',
    ],
    [
      'an unreachable base',
      { base: { why: 'offline', byNature: false } },
      shows({ x: 'P' }),
      'RED blocked NOT_CHECKED',
    ],
    ['no named tests', { base }, { exitCode: 0 }, 'RED blocked NOT_CHECKED'],
    ['tests that name no file', { base }, shows({ x: 'P' }), 'RED blocked NOT_CHECKED'],
  ])('with %s', async (_, settings, seen, verdict) => {
    const run = await drive({ ...ALL, ...settings }, () => seen);
    expect([verdictOf(run), run.checks.notMade.length, run.plans.length]).toEqual([verdict, 4, 1]);
  });

  test('a change that touches no test file costs no run', async () => {
    const project = {
      changes: { 'src.js': 'modified', 'README.md': 'deleted' },
      suite: () => [other],
    };
    const run = await gateOn(project, {
      ...ALL,
      testsFirst: false,
      ...remembering({ base: { other: 'passed' } }),
    });
    expect([verdictOf(run), run.plans.length]).toEqual(['GREEN passed', 1]);
  });

  test('a change to 2,000 test files costs a run for each check and repeat', async () => {
    const files = Array.from({ length: 2000 }, (_, n) => `${n}.test.js`);
    const changes = Object.fromEntries(files.map((file) => [file, 'modified']));
    const run = await gateOn(
      { changes, suite: () => files.map((file) => ({ title: file, file })) },
      ALL,
    );
    expect([verdictOf(run), run.plans.length]).toEqual(['GREEN passed', 7]);
  });

  test('never turn a block into a pass', async () => {
    const tests = fc.dictionary(fc.constantFrom('a', 'b'), fc.constantFrom(...'PPPPFKSO'), {
      minKeys: 1,
    });
    const step = fc.oneof(
      { weight: 9, arbitrary: tests },
      fc.constantFrom('NO_BUILD', 'TOTAL_TIMEOUT', 'CANCELLED'),
    );
    const settings = fc.record({
      onFlaky: fc.constantFrom('fail', 'warn', 'allow-known'),
      reruns: fc.integer({ min: 1, max: 2 }),
      select: fc.boolean(),
      excused: fc.subarray(['a']),
    });
    const checks = fc.record({
      burnIn: fc.integer({ min: 0, max: 3 }),
      onTestsLost: fc.constantFrom('ignore', 'warn', 'fail'),
      onTestsRewritten: fc.constantFrom(undefined, 'ignore', 'warn', 'fail'),
      testsFirst: fc.constantFrom(false, true, 'warn'),
    });
    const seen = new Set();
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 24, maxLength: 24 }),
      settings,
      checks,
      async (steps, rules, asked) => {
        const run = (more) =>
          drive(
            {
              ...rules,
              ...quarantined(rules.excused),
              base: { ...base, fileOf: () => A },
              ...more,
            },
            (_, n) => (typeof steps[n - 1] === 'string' ? steps[n - 1] : shows(steps[n - 1])),
          );
        const [without, checked] = [await run({}), await run(asked)];
        seen.add(`${without.passed} ${checked.passed}`);
      },
    );
    await fc.assert(property, { seed: 12, numRuns: 2000 });
    expect([...seen].sort()).toEqual(['false false', 'true false', 'true true']);
  });
});

test.each([
  [['src/a.test.js'], 'lib/b.spec.ts', true],
  [['src/a.test.js'], 'src/a.js', false],
  [['src/a.test.js'], 'docs/test-runners.md', false],
  [['a.check.js'], 'deep/b.check.js', true],
  [['test/a.js'], 'test/deep/b.js', true],
  [['test/a.js'], 'test/data.json', false],
  [['checks.py'], 'more.py', true],
  [['tests/test_a.py'], 'tests/helper.py', false],
  [['a_test.go'], 'latest.go', false],
  [['tests/ATest.php'], 'BTest.php', true],
])('beside %j, %s may have held tests: %s', (known, path, expected) => {
  const { value } = reporting(known.map((file) => ({ title: 'x', file, outcome: 'passed' }))).tests;
  expect(testFilesOf(value, model({ changes: { [path]: 'deleted' } }).base).alike.has(path)).toBe(
    expected,
  );
});
