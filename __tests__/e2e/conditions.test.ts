import { readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { FLAKES } from '../flakes/corpus.js';
import { projectOf, RUNNERS, titleIn } from '../flakes/projects.js';
import { folder, git, read, ROOT } from '../support/files.js';
import { bare, gated } from './auto/yardstick.js';
import { ALL_CASES, machine, project, TOOLS } from './machine.js';

const onPath = (...folders) => ({ PATH: [...folders, machine.PATH].join(':') });
const PYTEST = onPath(path.join(TOOLS, 'pytest-9/bin'));
const modulesOf = (name) => name && path.join(TOOLS, name, 'node_modules');
const under = (cwd, command, conditions, env) =>
  gated(cwd, command, { under: conditions, 'rerun-when': 'never' }, env);

/** A machine like this one, but with a `faketime` that does not work. */
function withoutFaketime() {
  const bin = folder();
  symlinkSync('/bin/false', path.join(bin, 'faketime'));
  return onPath(bin);
}

describe('the search', () => {
  const pick = (runner, kind) => FLAKES.find((one) => one.runner === runner && one.kind === kind);
  test.concurrent.each([
    ['mocha', 'shuffle'],
    ['node', 'seed'],
    ['jest', 'twice'],
    ['vitest', ALL_CASES ? 'shuffle' : 'seed'],
    ['pytest', 'clock'],
    ['go', 'twice'],
    ['rspec', ALL_CASES ? 'tz' : 'twice'],
  ])('finds in %s what depends on %s, and its command reproduces that', async (runner, kind) => {
    const flake = pick(runner, kind);
    const [cwd, title] = [projectOf(runner, [flake]), titleIn(runner, flake.title)];
    const hunt = runner === 'pytest' ? `test_shop.py::${title}` : title;
    const { result } = await gated(cwd, RUNNERS[runner].command, { hunt, diagnose: '8m' });
    expect(result.triggers).toMatchObject([{ condition: expect.stringMatching(`^${kind}`) }]);
    expect(git(cwd, 'status', '--porcelain')).toBe('');

    const bin = folder();
    symlinkSync(path.join(ROOT, 'dist/cli/index.js'), path.join(bin, 'binary-gate'));
    const again = await bare(cwd, result.triggers[0].command, { ...onPath(bin), TMPDIR: folder() });
    expect([again.code, again.log]).toEqual([1, expect.stringContaining(title)]);
  });
});

/** Each of six tests notes its number, a random number, the year and its zone's offset. */
const NOTES = {
  js: (n) =>
    `(await import('node:fs')).appendFileSync(process.env.NOTES, [${n}, Math.random(), new Date().getFullYear(), new Date(0).getHours()].join() + '\\n');`,
  pytest: (n) =>
    `print(${n}, random.random() + hash('a'), time.localtime().tm_year, time.localtime(0).tm_hour, sep=',', file=open(os.environ['NOTES'], 'a'), flush=True)`,
  rspec: (n) =>
    `File.write(ENV['NOTES'], [${n}, rand, Time.now.year, Time.at(0).hour].join(',') + "\\n", mode: 'a')`,
  go: (n) => `note(${n})`,
};
const GO_NOTE = `func note(n int) {
  file, _ := os.OpenFile(os.Getenv("NOTES"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
  fmt.Fprintf(file, "%d,%v,%d,%d\\n", n, rand.Float64(), time.Now().Year(), time.Unix(0, 0).Hour())
}`;
const NUMBERS = ['0', '1', '2', '3', '4', '5'];

describe.each([
  ['jest', 'jest'],
  ['jest', 'jest', 'jest-29'],
  ['vitest', 'vitest run'],
  ['vitest', 'vitest run --pool=vmThreads'],
  ['vitest', 'vitest run --pool=threads', 'vitest-5'],
  ['mocha', 'mocha'],
  ['mocha', 'mocha --parallel --jobs 2', 'mocha'],
  ['node', 'node --test'],
  ['node', `${TOOLS}/node-20/bin/node --test`],
  ['pytest', 'pytest'],
  ['pytest', `${TOOLS}/pytest-8/bin/pytest -n 1`],
  ['rspec', 'rspec'],
  ['go', 'go test ./...'],
])('%s as `%s`', (runner, command, modules = undefined) => {
  const isOnNode = !NOTES[runner];
  async function notesUnder(conditions, env) {
    const entries = NUMBERS.map((n) => ({
      title: `notes ${n}`,
      body: (NOTES[runner] ?? NOTES.js)(n),
    }));
    if (runner === 'jest')
      for (const one of entries) one.body = one.body.replace('await import', 'require');
    if (runner === 'go') entries[0].head = GO_NOTE;
    const file = path.join(folder(), 'notes');
    const cwd = projectOf(runner, entries, { modules });
    const run = await under(cwd, modules ? `npx ${command}` : command, conditions, {
      ...env,
      NOTES: file,
    });
    expect([run.verdict, run.outputs['tests-passed'], run.result.notes]).toEqual([
      'GREEN passed ADVANCE',
      '8',
      [],
    ]);
    return read(file)
      .trim()
      .split('\n')
      .map((line) => line.split(','));
  }
  const column = (rows, at) => rows.map((row) => row[at]);

  test.concurrent('a seed gives the same numbers and order in any checkout', async () => {
    const [first, again, other] = [
      await notesUnder('seed=1, shuffle=1'),
      await notesUnder('seed=1, shuffle=1'),
      await notesUnder('seed=2, shuffle=4'),
    ];
    expect(again).toEqual(first);
    expect(column(first, 0).toSorted()).toEqual(NUMBERS);
    expect(column(other, 0)).not.toEqual(column(first, 0));
    expect(column(other, 1).filter((value) => column(first, 1).includes(value))).toEqual([]);
  });

  test.concurrent('tests run twice, in the zone and at the time', async () => {
    const rows = await notesUnder(
      'twice, tz=Asia/Tokyo, clock=2041-06-01',
      isOnNode || runner === 'go' ? withoutFaketime() : {},
    );
    expect(column(rows, 0).toSorted()).toEqual(NUMBERS.flatMap((n) => [n, n]));
    expect(new Set(rows.map((row) => row.slice(2).join()))).toEqual(new Set(['2041,9']));
  });
});

describe('a healthy suite stays green under `twice, seed=1, shuffle=1`', () => {
  const UNIQUE = `const ids = new Set();
    const unique = () => { const id = Math.random(); if (ids.has(id)) throw new Error('taken'); ids.add(id); };`;
  const JEST_LIKE = `${UNIQUE}
    let cart;
    beforeEach(() => { cart = []; });
    describe('cart', () => {
      test('adds', () => { cart.push(1); expect(cart).toMatchSnapshot(); expect(2).toMatchSnapshot('hint'); });
      test.each([[1], [2]])('makes a user', unique);
      test.skip('waits', () => {});
      test.todo('later');
    });`;
  test.concurrent.each([
    ['jest', { 'a.test.js': JEST_LIKE }, 'jest --ci=false', 3],
    ['vitest run --globals', { 'a.test.js': JEST_LIKE }, 'vitest run --globals --update', 3],
    [
      'node --test',
      {
        'a.test.mjs': `import { test, describe, beforeEach } from 'node:test';
          import assert from 'node:assert';
          ${UNIQUE}
          let isOpen = true;
          await test('serves', (t) => { assert(isOpen); t.assert.snapshot(1); });
          isOpen = false;
          describe('cart', () => {
            let cart;
            beforeEach(() => { cart = []; });
            test('adds', () => { assert.equal(cart.push(1), 1); unique(); });
            test('nests', async (t) => { await t.test('inner', unique); });
          });`,
      },
      'node --test --test-update-snapshots',
      3,
    ],
    [
      'pytest',
      {
        'test_a.py': `import pytest, random, unittest
ids, tries = set(), []
@pytest.fixture
def cart():
    id = random.random()
    assert id not in ids
    ids.add(id)
    return []
class TestCart:
    @pytest.mark.parametrize('item', [1, 2])
    def test_adds(self, cart, item):
        assert not cart and not hasattr(self, 'item')
        cart.append(item)
        self.item = item
class Old(unittest.TestCase):
    def setUp(self): self.cart = []
    def test_adds(self): self.assertEqual(self.cart + [1], [1]); self.cart.append(1)
@pytest.mark.flaky(reruns=2)
def test_retries():
    tries.append(1)
    assert len(tries) > 1
`,
      },
      'true',
      3,
    ],
    [
      'go test ./...',
      {
        'go.mod': 'module shop\n\ngo 1.24\n',
        'a_test.go': `// The package shop sells.
package shop_test // at last
import "testing"
func TestMeets(t *testing.T) {
  met := make(chan bool)
  t.Run("sends", func(t *testing.T) { t.Parallel(); met <- true })
  t.Run("takes", func(t *testing.T) { t.Parallel(); <-met })
}`,
      },
      'true',
      2,
    ],
  ])('%s', async (command, files, record, passed) => {
    const cwd = project({ 'package.json': '{}', ...files });
    expect((await bare(cwd, record)).code).toBe(0);
    const run = await under(cwd, command, 'twice, seed=1, shuffle=1', {
      ...PYTEST,
      GOMAXPROCS: '2',
    });
    expect([run.verdict, run.result.tests.passed]).toEqual(['GREEN passed ADVANCE', passed]);
  });
});

describe('no condition hides a failure', () => {
  const vitest = (test) => ({ 'a.test.js': `let n = 0; ${test}; test('other', () => {});` });
  const go = (body) => ({
    'go.mod': 'module shop\n\ngo 1.24\n',
    'a_test.go': `package shop\nimport ("fmt"; "testing")\nvar n int\nfunc TestA(t *testing.T) { n++; ${body} }`,
  });
  const VITEST = [
    vitest("test('x', (c) => { if (n++) c.skip(); throw new Error('boom'); })"),
    vitest("test('x', { retry: 1 }, () => { if (n++ < 2) throw new Error('boom'); })"),
    vitest("test.fails('x', () => { if (n++) throw new Error('boom'); })"),
  ];
  test.concurrent.each([
    ...['vitest-4', 'vitest-5'].flatMap((modules) =>
      VITEST.map((files) => ['npx vitest run --globals', 'twice', files, modules]),
    ),
    ['jest', 'twice', vitest("test('x', () => { if (!n++) throw new Error('boom'); })"), undefined],
    ['go test .', 'seed=1', go('fmt.Printf("%d", "x")'), undefined],
    ['go test -count=5 .', 'twice', go('if n == 3 { t.Fatal(fmt.Sprint(n)) }'), undefined],
  ])('%s under %s: %#', async (command, conditions, files, modules) => {
    const cwd = project({ 'package.json': '{}', ...files }, modulesOf(modules));
    expect((await under(cwd, command, conditions)).verdict).toBe('RED blocked RETRY');
  });
});

describe('a condition that the project overrides, or that cannot be had, does not count as applied', () => {
  const passing = (runner, head, more) =>
    projectOf(runner, [{ title: 'passes', body: runner === 'pytest' ? 'pass' : '', head }], more);
  test.concurrent.each([
    ['jest', 'TZ=UTC jest', 'tz=Asia/Tokyo', '', 'sets `TZ` itself'],
    ['vitest', 'vitest run', 'tz=Asia/Tokyo', "process.env.TZ = 'UTC';", 'sets `TZ` itself'],
    ['mocha', 'mocha', 'seed=1', 'Math.random = () => 0.5;', 'replaces `Math.random`'],
    ['pytest', 'pytest', 'seed=1', 'random.seed(4)', 'calls `random.seed`'],
    ['pytest', 'pytest', 'clock=+1d', '', 'install `faketime`'],
    ['rspec', 'rspec', 'seed=1', 'srand 4', 'calls `srand`'],
    ['go', 'go test .', 'seed=1', 'func init() { rand.Seed(4) }', 'seeds itself'],
    [
      'go',
      'go test .',
      'tz=Asia/Tokyo',
      'func init() { time.Local = time.UTC }',
      'its own time zone',
    ],
    ['jest', 'jest', 'listing', '', "Node sorts a folder's listing"],
  ])('%s: `%s` under %s', async (runner, command, conditions, head, why) => {
    const run = await under(passing(runner, head), command, conditions, withoutFaketime());
    expect(run.verdict).toBe('RED blocked ESCALATE NOT_CHECKED');
    expect(run.outputs.instructions).toContain(why);
  });

  test.concurrent('a search lists it as not tried', async () => {
    const flake = FLAKES.find(({ runner, kind }) => runner === 'mocha' && kind === 'clock');
    const cwd = projectOf('mocha', [{ ...flake, head: `${flake.head} Math.random = () => 0.5;` }]);
    const run = await gated(cwd, 'mocha', { hunt: flake.title, diagnose: '8m' }, withoutFaketime());
    expect(run.result.searches[0].inVain).toEqual([
      'twice',
      'shuffle',
      'pauses',
      'load',
      'delays',
      'ports',
    ]);
    expect(run.summary).toContain('Not tried: `seed` (the project replaces `Math.random` itself).');
  });
});

describe('the clock', () => {
  const inFuture = { title: 'is late', body: 'assert.ok(new Date().getFullYear() === 2041);' };
  test.concurrent.each([
    ['a script that replaces NODE_OPTIONS', withoutFaketime],
    ['libfaketime', () => ({})],
  ])('reaches jest through %s', async (_, env) => {
    const scripts = { test: 'NODE_OPTIONS=--no-warnings jest' };
    const cwd = projectOf('jest', [inFuture], { 'package.json': JSON.stringify({ scripts }) });
    expect((await under(cwd, 'npm test', 'clock=2041-06-01', env())).verdict).toBe(
      'GREEN passed ADVANCE',
    );
  });

  test.concurrent('leaves no shared memory behind, though the command is killed', async () => {
    const cwd = folder();
    await under(cwd, 'echo $FAKETIME_SHARED > shared; kill -9 $$', 'clock=2041-06-01');
    const [owner] = /\d+$/m.exec(read(cwd, 'shared'));
    expect(readdirSync('/dev/shm').filter((name) => name.endsWith(`_${owner}`))).toEqual([]);
  });
});
