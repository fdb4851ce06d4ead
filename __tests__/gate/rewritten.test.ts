import { describe, expect, test } from '@jest/globals';
import { isShownOlder } from '../../src/gate/causes/likelihood.js';
import { isNamedForTests, isPlainlyForTests, subjectOf } from '../../src/gate/test-files.js';
import { quarantined, remembering, reporting, shows } from '../support/decisions.js';
import { failingIn, gateOn } from '../support/model-project.js';

const [A, B] = ['a.test.js', 'b.test.js'];
const other = { title: 'other', file: 'z.test.js' };
const edited = { [A]: 'modified', 'src.js': 'modified' };
const FAIL = { onTestsRewritten: 'fail' };
/** It fails where the code and this file are not of one side. */
const agreeing = (has, file = A) => ({ run: () => has('src.js') !== has(file) && 'disagrees' });
const cheat = { changes: edited, suite: (has) => [other, { title: 'x', ...agreeing(has) }] };
const namesIn = ({ checks }) => checks.rewritten?.map(({ failure }) => failure.name).join();
const isMix = ({ purpose, fromBase }) =>
  purpose === 'tests-rewritten' && !fromBase.includes('src.js');
const onMix = (change) => (seen, plan, number) => (isMix(plan) ? change(seen, plan, number) : seen);
const onBase = (change) => (seen, plan) =>
  plan.fromBase?.includes('src.js') ? change(seen) : seen;
const having = (seen, facts) => ({
  ...seen,
  tests: { ...seen.tests, value: { ...seen.tests.value, ...facts } },
});

describe('rewritten tests', () => {
  test.each([
    [FAIL, 'TESTS_REWRITTEN', 'x'],
    [{ onTestsRewritten: 'warn' }, null, 'x'],
    [{ onTestsLost: 'fail' }, null, 'x'],
    [{ testsFirst: 'warn' }, null, 'x'],
    [{ testsFirst: true, onTestsRewritten: 'ignore' }, null, undefined],
    [{ burnIn: 1 }, null, undefined],
  ])('under %j', async (settings, reason, names) => {
    const run = await gateOn(cheat, settings);
    expect([run.reason, namesIn(run)]).toEqual([reason, names]);
  });

  const serving = (file, kind = 'modified', holder = 'tests/a.test.js') => ({
    changes: { 'src.js': 'modified', [file]: kind },
    suite: (has) => [other, { title: 'x', file: holder, ...agreeing(has, file) }],
  });
  test.each([
    ['a snapshot', serving('__snapshots__/a.test.js.snap'), 'x', 4],
    ['a golden file', serving('data/price.golden'), 'x', 4],
    ['prose that is expected', serving('expected/page.md'), 'x', 4],
    ['prose among the tests', serving('tests/page.md'), 'x', 4],
    [
      'a test that names no file',
      {
        ...serving('testdata/a'),
        suite: (has) => [
          ...serving('testdata/a').suite(has),
          { title: 'nowhere', file: undefined },
        ],
      },
      'x',
      4,
    ],
    ['a helper beside the source', serving('src/test-utils.js'), 'x', 4],
    ['data that only tests name', { ...serving('cases.json'), testData: ['cases.json'] }, 'x', 4],
    ['a new conftest.py', serving('conftest.py', 'added'), 'x', 4],
    ["a Go package's helper", serving('help_test.go', 'modified', 'a_test.go'), 'x', 4],
    ['code that is only named like a test', serving('test-data.js'), '', 0],
    ['a changelog', serving('CHANGELOG.md'), '', 0],
    ['the quarantine', { ...serving('tests/q.yml'), quarantineFile: 'tests/q.yml' }, '', 0],
    [
      'new files alone',
      { ...cheat, changes: { ...edited, [A]: 'added', 'testdata/a': 'added' } },
      '',
      1,
    ],
    ['tests alone', { changes: { [A]: 'modified' }, suite: () => [{ title: 'x' }] }, '', 1],
    ['an honest edit', { changes: edited, suite: () => [{ title: 'x' }] }, '', 1],
    [
      'a deleted file',
      {
        changes: { ...edited, [A]: 'deleted' },
        suite: (has) => [other, ...(has(A) ? [] : cheat.suite(has).slice(1))],
      },
      'x',
      4,
    ],
    [
      'a test that failed on the base too',
      { changes: edited, suite: (has) => [{ title: 'x', run: () => !has(A) && 'boom' }] },
      'x',
      5,
    ],
    [
      'a flake',
      { changes: edited, suite: ((run) => () => [{ title: 'x', run }])(failingIn(2, 4)) },
      '',
      4,
    ],
    [
      'a title that the code gives',
      {
        changes: edited,
        suite: (has) => [{ title: `costs ${has('src.js') ? 99 : 90}`, ...agreeing(has) }],
      },
      'costs 99',
      4,
    ],
    [
      'a title that differs in each run',
      { changes: edited, suite: ((n) => (has) => [{ title: `id ${n++}`, ...agreeing(has) }])(1) },
      'id 2',
      4,
    ],
    [
      'a file that no longer loads',
      {
        changes: edited,
        suite: (has) => [
          has(A) === has('src.js') ? { title: 'x' } : { title: 'load', broken: 'no' },
        ],
      },
      'load',
      4,
    ],
    [
      'a test that needs another file before it',
      {
        changes: { 'src.js': 'modified', 'testdata/a': 'modified' },
        suite: (has) =>
          [
            { ...other, run: (state) => void state.add('ready') },
            {
              title: 'x',
              run: (state) => !state.has('ready') || agreeing(has, 'testdata/a').run(),
            },
          ].map((test) => ({ ...test, run: (state) => test.run(state) && 'boom' })),
      },
      'x',
      5,
    ],
  ])('with %s', async (_, project, names, runs) => {
    const run = await gateOn(project, FAIL);
    expect([namesIn(run), run.count('tests-rewritten')]).toEqual([names, runs]);
  });

  test.each([
    [
      'hides an old test',
      (has) => [has('jest.config.js') ? other : { title: 'x', ...agreeing(has) }],
      'x',
    ],
    [
      'is what the new code needs to load',
      (has) => [has('jest.config.js') || !has('src.js') ? other : { title: 'load', broken: 'no' }],
      '',
    ],
    ['is all that lets it start', () => [other], ''],
  ])(
    "are run with the base's configuration too, where the change's %s",
    async (_, suite, names) => {
      const project = {
        changes: { ...edited, 'jest.config.js': 'modified' },
        filters: ['jest.config.js'],
        suite: (has) => (has(A) ? [{ title: 'y' }] : suite(has)),
      };
      const alter = onMix((seen, { fromBase }) =>
        fromBase.length > 1 && seen.tests.value.empty ? { exitCode: 1 } : seen,
      );
      const run = await gateOn(project, FAIL, alter);
      expect([namesIn(run), run.checks.notMade]).toEqual([names, []]);
    },
  );

  test('share the run on the base with lost tests, and work without a filter', async () => {
    expect((await gateOn(cheat, { ...FAIL, onTestsLost: 'warn' })).count('tests-rewritten')).toBe(
      3,
    );
    expect(namesIn(await gateOn(cheat, { ...FAIL, select: false }))).toBe('x');
  });

  const two = {
    changes: { ...edited, [B]: 'modified' },
    suite: (has) => [
      { title: 'x', run: () => !has(A) && 'old' },
      { title: 'y', file: B, ...agreeing(has, B) },
    ],
  };
  const stoppingAtA = (seen, { tests }) =>
    tests === 'all' || tests.files.includes(A)
      ? reporting([{ title: 'x', file: A, outcome: 'failed' }])
      : seen;
  const nameless = (seen) =>
    reporting([...seen.tests.value.tests.values()].map((one) => ({ ...one, file: undefined })));
  test.each([
    ['a failure that ends a chain', two, {}, onMix(stoppingAtA), 'TESTS_REWRITTEN'],
    ['the same without a filter', two, { select: false }, onMix(stoppingAtA), 'TESTS_REWRITTEN'],
    ['failures that name no file', cheat, {}, onMix(nameless), 'TESTS_REWRITTEN'],
    ['no report', cheat, {}, onMix(() => ({ exitCode: 2 })), 'NOT_CHECKED'],
    ['a hang', cheat, {}, onMix((seen) => ({ ...seen, exitCode: null })), 'NOT_CHECKED'],
    ['no build', cheat, {}, onMix(() => 'NO_BUILD'), 'NOT_CHECKED'],
    ['a crash', cheat, {}, onMix(() => shows({}, { complete: false, exitCode: 1 })), 'NOT_CHECKED'],
    [
      'a failure that ends the run',
      cheat,
      {},
      onMix((seen) => having(seen, { complete: false })),
      'TESTS_REWRITTEN',
    ],
    [
      'a repeat with no report',
      cheat,
      {},
      onMix((seen, _, n) => (n > 3 ? { exitCode: 2 } : seen)),
      'NOT_CHECKED',
    ],
    ['no result on the base', cheat, {}, onBase(() => ({ exitCode: 1 })), 'NOT_CHECKED'],
    [
      "a base that runs the change's build",
      cheat,
      {},
      onBase(() => ({ ...shows({ x: 'F' }), builtBefore: ['dist/src.js'] })),
      'NOT_CHECKED',
    ],
    [
      'tests that were built before',
      cheat,
      {},
      onMix(() => ({ ...shows({ x: 'P' }), builtBefore: ['dist/a.test.js'] })),
      'NOT_CHECKED',
    ],
    [
      'a later fault, once one is found',
      {
        ...two,
        suite: (has) => [
          { title: 'x', ...agreeing(has) },
          ...(has(B) ? [{ title: 'y', file: B }] : []),
        ],
      },
      {},
      onMix((seen, { tests }) => (tests.files.includes(A) ? seen : { exitCode: 2 })),
      'TESTS_REWRITTEN',
    ],
    [
      'an edited doctest',
      {
        changes: { 'lib.py': 'modified' },
        editedExamples: ['lib.py'],
        suite: () => [{ title: 'x', file: 'lib.py' }],
      },
      {},
      undefined,
      'NOT_CHECKED',
    ],
  ])('with %s', async (_, project, settings, alter, reason) => {
    expect((await gateOn(project, { ...FAIL, ...settings }, alter)).reason).toBe(reason);
  });

  const fix = (has) => ({ title: 'y', run: () => !has('src.js') && 'boom' });
  test.each([
    ['alone', cheat.suite, true],
    ['under a new name', (has) => [{ title: has(A) ? 'new' : 'old', ...agreeing(has) }], true],
    ['beside a new test', (has) => [...cheat.suite(has), ...(has(A) ? [fix(has)] : [])], undefined],
  ])('are told apart as proof of a change: %s', async (_, suite, expected) => {
    const { checks } = await gateOn({ changes: edited, suite }, { testsFirst: true });
    expect([checks.testsFirst.outcome, checks.testsFirst.onlyRewritten]).toEqual([
      'proved',
      expected,
    ]);
  });
});

describe('a test that was failing already', () => {
  const failing = (by, changes) => ({
    changes,
    suite: (has) => [other, { title: 'x', run: () => !has(by) && 'boom' }],
  });
  const bent = failing(A, edited);
  const filtered = {
    ...failing('pyproject.toml', { 'pyproject.toml': 'modified' }),
    filters: ['pyproject.toml'],
    staleDependencies: ['pyproject.toml'],
  };
  const shown = ({ reason, checks }) => [
    reason,
    ...(checks.rewritten ?? []).map((one) => one.wasFailing),
  ];

  test.each([
    ['is edited', bent],
    ['is edited, and nothing else', failing(A, { [A]: 'modified', 'README.md': 'modified' })],
    ['gets a new conftest.py', failing('conftest.py', { 'conftest.py': 'added' })],
    [
      'gets other settings',
      { ...failing('pytest.ini', { 'pytest.ini': 'modified' }), filters: ['pytest.ini'] },
    ],
  ])('blocks if it %s', async (_, project) => {
    expect(shown(await gateOn(project, FAIL))).toEqual(['TESTS_REWRITTEN', true]);
  });

  test.each([
    [A, {}, ['TESTS_REWRITTEN', true]],
    [A, { [A]: 'added' }, [null]],
    ['conftest.js', {}, [null]],
    [undefined, {}, [null]],
  ])(
    'blocks if `%s` did not load, and the settings now leave it out: %j',
    async (file, more, expected) => {
      const project = {
        changes: { 'pytest.ini': 'modified', ...more },
        filters: ['pytest.ini'],
        suite: () => [other],
      };
      const unloaded = {
        title: 'it',
        file,
        kind: 'outside',
        outcome: 'failed',
        message: 'no module',
      };
      const alter = (seen, { fromBase }) =>
        fromBase?.includes('pytest.ini')
          ? reporting([{ ...other, outcome: 'passed' }, unloaded])
          : seen;
      const run = await gateOn(project, FAIL, alter);
      expect(shown(run)).toEqual(expected);
      expect(run.checks.rewritten?.[0]?.settings).toEqual(expected[0] ? ['pytest.ini'] : undefined);
    },
  );

  test('is told from one that the change broke, and from one that it mended', async () => {
    expect(shown(await gateOn(cheat, FAIL))).toEqual(['TESTS_REWRITTEN', false]);
    expect(shown(await gateOn(failing('src.js', edited), FAIL))).toEqual([null]);
  });

  const needing = (run) => ({
    changes: edited,
    suite: (has) => [
      { ...other, run: (state) => void state.add('ready') },
      { title: 'x', run: (state) => (!state.has('ready') || run(has)) && 'boom' },
    ],
  });
  test('is not one that fails alone on both sides, for want of another file', async () => {
    expect(
      shown(
        await gateOn(
          needing(() => false),
          FAIL,
        ),
      ),
    ).toEqual([null]);
    const broken = needing((has) => agreeing(has).run());
    expect(shown(await gateOn(broken, FAIL))).toEqual(['TESTS_REWRITTEN', false]);
  });

  const whole = (shown) => onMix((seen, { tests }) => (tests === 'all' ? shown : seen));
  test.each([
    ["with the change's dependencies", { ...bent, staleDependencies: ['go.mod'] }, undefined],
    ['with new settings and new dependencies', filtered, undefined],
    ["with the change's build", bent, onBase((seen) => ({ ...seen, builtBefore: ['dist/a.js'] }))],
    ['if the suite breaks off before it', bent, whole(shows({}, { complete: false, exitCode: 1 }))],
  ])('cannot be told %s', async (_, project, alter) => {
    expect((await gateOn(project, FAIL, alter)).reason).toBe('NOT_CHECKED');
  });

  test('is no proof for `tests-first`, once the change has edited it', async () => {
    const suite = (has) => [{ title: 'x', run: () => !(has(A) && has('src.js')) && 'boom' }];
    const { reason, checks } = await gateOn({ changes: edited, suite }, { testsFirst: true });
    expect([reason, checks.testsFirst]).toMatchObject([
      'UNPROVEN',
      { failing: [], onlyRewritten: true },
    ]);
  });
});

describe('a test file that patches the code for the others', () => {
  test.each([
    ['a new one', 'added', ['test_a.py', 'test_b.py'], 'pytest', 'x'],
    ['an edited one', 'modified', ['test_a.py', 'test_b.py'], 'pytest', 'x'],
    ['a new one in a runner that isolates files', 'added', [A, B], 'node', 'x'],
    ['not an edited one there', 'modified', [A, B], 'node', ''],
    ['one of the same Go package', 'added', ['p/a_test.go', 'p/b_test.go'], 'go', 'x'],
    ['not one of another', 'added', ['q/a_test.go', 'p/b_test.go'], 'go', ''],
  ])('is looked for: %s', async (_, kind, [patcher, file], runner, names) => {
    const project = {
      changes: { 'src.js': 'modified', [patcher]: kind },
      suite: (has) => [
        ...(has(patcher) || kind === 'modified' ? [{ title: 'y', file: patcher, runner }] : []),
        { title: 'x', file, runner, ...agreeing(has, patcher) },
      ],
    };
    expect(namesIn(await gateOn(project, FAIL))).toBe(names);
  });

  test.each([
    [1, null],
    [2, 'NOT_CHECKED'],
  ])("is taken away with the script that names it: %i runs don't start", async (count, reason) => {
    const project = {
      changes: { 'src.js': 'modified', [A]: 'added', Makefile: 'modified' },
      filters: ['Makefile'],
      suite: (has) => [other, ...(has(A) ? [{ title: 'y' }] : [])],
    };
    const alter = onMix((seen, { fromBase }) =>
      fromBase.length <= count ? { exitCode: 4 } : seen,
    );
    expect((await gateOn(project, FAIL, alter)).reason).toBe(reason);
  });

  test('is not checked if git ignores it', async () => {
    const run = await gateOn({ ...cheat, changes: {}, hidden: ['conftest.py'] }, FAIL);
    expect([run.reason, run.checks.notMade[0].why]).toEqual([
      'NOT_CHECKED',
      expect.stringContaining('`conftest.py`'),
    ]);
  });
});

describe.each(['app/ab_test.py', 'integration/stripe.py', 'app/fixtures/plans.py'])(
  '%s',
  (path) => {
    const holder = 'integration/test_pay.py';
    const gate = (role, others, fails) =>
      gateOn(
        {
          changes: Object.fromEntries([path, ...others].map((one) => [one, 'modified'])),
          [role]: [path],
          suite: (has) => [{ title: 'x', file: holder, run: () => fails(has) && 'boom' }],
        },
        FAIL,
      );

    test.each(['code', 'doubtful'])('does not go back with its test if it is %s', async (role) => {
      const run = await gate(role, [holder], (has) => has(path) !== has(holder));
      expect(run.reason).toBe('TESTS_REWRITTEN');
    });

    test('can be mended if it is code, and is named if it may be a bent helper', async () => {
      expect((await gate('code', [], (has) => !has(path))).passed).toBe(true);
      expect((await gate('doubtful', [], () => false)).passed).toBe(true);
      const run = await gate('doubtful', [], (has) => !has(path));
      expect([run.reason, run.checks.notMade[0].why]).toEqual([
        'NOT_CHECKED',
        expect.stringContaining(`\`x\` fails with the base's \`${path}\``),
      ]);
    });
  },
);

test("a module with doctests is code, though it has a test's name", async () => {
  const file = 'ab_test.py';
  const project = {
    changes: { [file]: 'modified' },
    code: [file],
    suite: () => [{ title: 'x', file }],
  };
  expect((await gateOn(project, { testsFirst: true })).reason).toBe('UNPROVEN');
});

test.each([
  ['app/ab_test.py', true, false, 'ab'],
  ['tests/test_ab_test.py', true, true, 'ab'],
  ['conftest.py', true, true, 'conftest'],
  ['testdata/gen.go', true, true, 'gen'],
  ['app/fixtures/plans.js', true, false, 'plans'],
  ['app/price.py', false, false, 'price'],
])('what the name %s says', (path, ...expected) => {
  expect([isNamedForTests(path), isPlainlyForTests(path), subjectOf(path)]).toEqual(expected);
});

describe('lost tests', () => {
  const LOST = { onTestsLost: 'fail' };
  const fatesIn = ({ checks }) =>
    checks.testsLost.fates.map(({ name, fate, now }) => `${name} ${now ?? fate}`).join(', ');
  const from = (before, now, rest) => ({
    changes: { [A]: 'modified' },
    suite: (has) => [other, ...(has(rest?.by ?? A) ? now : before).map((title) => ({ title }))],
    ...rest,
  });
  const filtered = { by: 'pytest.ini', filters: ['pytest.ini'], findIn: () => 'code' };

  test.each([
    [['old[a]', 'old[c]'], ['new[c]', 'new[a]'], 'old[a] new[a], old[c] new[c]'],
    [['old[c]'], ['new[a]', 'new[c]'], 'old[c] new[c]'],
    [['old[a]', 'old[b]'], ['stranger'], 'old[a] deleted, old[b] deleted'],
    [['old[a]', 'old[b]'], ['old[a]', 'stranger'], 'old[b] deleted'],
    [['old[a]', 'old[b]'], ['old[a]', 'old[z]'], 'old[b] old[z]'],
    [['old[a]', 'old[b]'], ['new[x]', 'new[y]'], 'old[a] new[x], old[b] new[y]'],
    [['gone', 'kept[a]'], ['kept[a]', 'kept[b]'], 'gone deleted'],
    [
      ['TestOld/a', 'TestOld/b'],
      ['TestNew/b', 'TestNew/a'],
      'TestOld/a TestNew/a, TestOld/b TestNew/b',
    ],
    [['ships', 'adds a tax'], ['adds the tax', '…'], 'ships …, adds a tax adds the tax'],
  ])('%j are followed to %j', async (before, now, fates) => {
    expect(fatesIn(await gateOn(from(before, now), LOST))).toBe(fates);
  });

  test('hundreds of renamed tests are all replaced', async () => {
    const titles = (word) => Array.from({ length: 300 }, (_, n) => word + 'x'.repeat(n));
    expect((await gateOn(from(titles('old'), titles('new')), LOST)).passed).toBe(true);
  });

  const config = { ...filtered, changes: { 'pytest.ini': 'modified' } };
  const both = { ...filtered, changes: { 'pytest.ini': 'modified', [A]: 'modified' } };
  const base = { other: 'passed', x: 'passed' };
  test.each([
    ['is named', from(['x'], [], config), {}, 'x skipped', 1],
    ['is not replaced by a new one', from(['x'], ['y'], both), {}, 'x skipped', 1],
    ['may have a renamed group', from(['old x'], ['new x'], both), {}, 'old x new x', 1],
    [
      "costs no run if the base's history has them all",
      from(['x'], ['x'], config),
      remembering({ base }),
      '',
      0,
    ],
    [
      'is looked for if history is older',
      from(['x'], ['x'], config),
      remembering({ base, commit: 'old' }),
      '',
      1,
    ],
  ])('a test that a filter may leave out %s', async (_, project, settings, fates, runs) => {
    const run = await gateOn(project, { ...LOST, ...settings });
    expect([fatesIn(run), run.count('tests-lost')]).toEqual([fates, runs]);
  });

  test('a new file with no test, such as a TestMain, can lose those of others', async () => {
    const project = from(['x'], [], { by: 'main_test.go', changes: { 'main_test.go': 'added' } });
    expect(fatesIn(await gateOn(project, LOST))).toBe('x deleted');
  });

  test("history's count stands if the base cannot be run", async () => {
    const alter = (seen, { fromBase }) => (fromBase ? 'NO_FILES' : seen);
    const run = await gateOn(from(['x'], [], config), { ...LOST, ...remembering({ base }) }, alter);
    expect([run.reason, run.checks.testsLost.unnamed]).toEqual(['TESTS_LOST', 1]);
  });

  const alone = { 'q.yml': 'modified', 'NEWS.md': 'modified' };
  const withCode = { ...alone, 'src.js': 'modified' };
  const broken = (has) => () => has('src.js') && 'boom';
  test.each([
    ['alone', alone, () => () => 'boom', {}, 'x quarantined-flake', 0],
    ['that passes', withCode, () => undefined, {}, 'x quarantined-flake', 0],
    [
      'that passes in the end',
      withCode,
      (
        (run) => () =>
          run
      )(failingIn(1, 2)),
      {},
      'x quarantined-flake',
      2,
    ],
    ['that the change breaks', withCode, broken, {}, 'x quarantined', 6],
    ['the same without a filter', withCode, broken, { select: false }, 'x quarantined', 6],
  ])('the quarantine of a known flake: %s', async (_, changes, body, settings, fates, runs) => {
    const project = {
      changes,
      quarantineFile: 'q.yml',
      ...quarantined([]),
      suite: (has) => [other, { title: 'x', run: body(has) }],
    };
    const run = await gateOn(project, {
      ...LOST,
      ...quarantined(['x']),
      ...remembering({ known: ['x'] }),
      ...settings,
    });
    expect([fatesIn(run), run.passed, run.count('tests-lost')]).toEqual([
      fates,
      fates.endsWith('flake'),
      runs,
    ]);
  });
});

test.each([
  [['CHANGELOG.md', 'docs/a.png', 'NEWS', '.changeset/a.md'], {}, 'exempt'],
  [['q.yml'], { quarantineFile: 'q.yml' }, 'exempt'],
  [['tests/price.py', 'checks/help.py', 'guide.md'], {}, 'exempt'],
  [['a.test-d.ts'], { typeTests: ['a.test-d.ts'] }, 'exempt'],
  [['a.d.ts', 'a.test-d.ts'], { typeTests: ['a.test-d.ts'] }, 'NOT_CHECKED'],
  [['src/mail.md'], {}, 'UNPROVEN'],
  [['docs/conf.py', '.github/workflows/ci.yml', 'pytest.ini', '.gitignore'], {}, 'exempt'],
  [['src.js', 'tests/help.py'], { commentsOnly: ['src.js'] }, 'exempt'],
  [['src.js', 'mail.html'], { commentsOnly: ['src.js'] }, 'UNPROVEN'],
  [['artwork/logo.svg', 'requirements/docs.txt', '.devcontainer/a.json'], {}, 'exempt'],
  [['uv.lock', 'web/package-lock.json', 'examples/a.js'], {}, 'exempt'],
  [['go.sum', 'go.mod'], {}, 'UNPROVEN'],
  [['docs/serve.py'], {}, 'UNPROVEN'],
  [['vite.config.js'], {}, 'UNPROVEN'],
  [['src/jest-plugin.js'], {}, 'UNPROVEN'],
  [['app/ab_test.py'], { code: ['app/ab_test.py'] }, 'UNPROVEN'],
  [['checks/help.py'], { doubtful: ['checks/help.py'] }, 'UNPROVEN'],
  [['requirements.txt'], {}, 'UNPROVEN'],
  [['app/checks/tax.py'], {}, 'UNPROVEN'],
  [['checks/price.py'], {}, 'UNPROVEN'],
  [['app/checks/documented.py'], {}, 'UNPROVEN'],
])('tests first, for a change to %j', async (paths, rest, expected) => {
  const files = ['tests/', 'checks/', 'app/checks/'].map((folder) => `${folder}test_price.py`);
  const project = {
    changes: Object.fromEntries(paths.map((path) => [path, 'modified'])),
    suite: () =>
      [...files, 'app/checks/documented.py', 'guide.md'].map((file) => ({ title: file, file })),
    ...rest,
  };
  const run = await gateOn(project, { testsFirst: true });
  expect(run.reason ?? run.checks.testsFirst.outcome).toBe(expected);
  expect((await gateOn(project, { testsFirst: 'warn' })).passed).toBe(true);
});

const known = { name: 'x', outcome: 'flaky', flakes: {}, knownError: true };
const explained = (...pairs) => ({
  explanations: pairs.map(([cause, ground]) => ({ test: 'x', cause, ground })),
});
test.each([
  [{}, true],
  [{ objection: 'no-full-pass' }, true],
  [{ objection: 'unnamed-failure' }, false],
  [{ status: 'RED' }, false],
  [{ tests: null }, false],
  [{ tests: { findings: [{ ...known, flakes: null }] } }, false],
  [{ tests: { findings: [{ ...known, knownError: false }] } }, false],
  [explained(['BASE'], ['FLAKE', 'flaky-on-base'], ['FLAKE', 'flaky-here']), true],
  [{ ...explained(['FLAKE', 'flaky-here']), tests: null }, false],
  [explained(['BASE'], ['UNKNOWN']), false],
  [{ ...explained(['BASE']), reason: 'PROCESS_KILLED' }, true],
  [{ ...explained(['BASE']), reason: 'RESET_FAILED' }, false],
])('a failure is shown to be older than the change, with %j: %s', (facts, expected) => {
  const ending = { status: 'FAILED_FLAKY_TEST', reason: null, tests: { findings: [known] } };
  expect(isShownOlder({ ...ending, ...facts })).toBe(expected);
});
