import { realpathSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { quote } from 'shlex';
import { unittest } from '../../../src/runners/unittest/index.js';
import { hashOf, shardOf } from '../../../src/shards/split.js';
import { folder, read } from '../../support/files.js';
import { aggregate, legs } from '../../support/shards.js';
import { jobEnvironment, machine, project, TOOLS } from '../machine.js';
import { attached, bare, expectUnchanged, gated } from './yardstick.js';

const OLD = `${TOOLS}/django-4/bin/python`;
const NEW = `${TOOLS}/django-5/bin/python`;
const UNITTEST = `${NEW} -m unittest`;
const excuses = () => true;

// Each module notes that it is loaded and that its tests run. The test that FAIL names fails, and
// the one that FLAKY names fails in the first attempt.
const NOTES = `import os
def note(kind, text):
    with open(os.environ['STATE'] + '/' + kind, 'a') as file: file.write(text + '\\n')
def ran(name):
    note('ran', name)
    assert name != os.environ.get('FAIL'), 'boom'
    assert (name, '1') != (os.environ.get('FLAKY'), os.environ.get('BINARY_GATE_ATTEMPT'))
`;
const moduleOf = (name, from = 'unittest') => `import time, unittest
from ${from} import TestCase
from notes import note, ran
note('loaded', '${name}')
class Case(TestCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        time.sleep(${name === 'a' ? 0.05 : 0})
    def test_one(self): ran('${name}1')
    def test_one_more(self): ran('${name}2')
if __name__ == '__main__': unittest.main()
`;
const suiteOf = (from) => ({
  '.gitignore': 'node_modules\n__pycache__\n',
  'notes.py': NOTES,
  'tests/__init__.py': '',
  ...Object.fromEntries(['a', 'b', 'c'].map((n) => [`tests/test_${n}.py`, moduleOf(n, from)])),
});
const PLAIN = suiteOf();
const DJANGO = {
  ...suiteOf('django.test'),
  'settings.py': `SECRET_KEY = 'x'
DATABASES = {'default': {'ENGINE': 'django.db.backends.sqlite3', 'NAME': ':memory:'}}`,
  'manage.py': `import os, sys
from django.core.management import execute_from_command_line
os.environ['DJANGO_SETTINGS_MODULE'] = 'settings'
if __name__ == '__main__': execute_from_command_line(sys.argv)`,
};
const ALL = ['a1', 'a2', 'b1', 'b2', 'c1', 'c2'];
const linesOf = (state, kind) => (read(state, kind) ?? '').split('\n').filter(Boolean);
const nameOf = (short) =>
  `tests.test_${short[0]}.Case › test_one${short[1] === '2' ? '_more' : ''}`;

function selected(cwd, short) {
  const [suite, title] = nameOf(short).split(' › ');
  return { runner: 'unittest', suite, title, file: path.join(cwd, `tests/test_${short[0]}.py`) };
}

/** As `attached`, with what the tests have noted. */
async function noted(cwd, command, { env, ...more } = {}) {
  const STATE = folder();
  const run = await attached(cwd, command, { env: { STATE, ...env }, ...more });
  return { ...run, ran: linesOf(STATE, 'ran'), modules: linesOf(STATE, 'loaded') };
}

const KINDS = {
  'lib.py': `def double(n):\n    """\n    >>> double(2)\n    4\n    """\n    return 2 * n\n`,
  'test_kinds.py': `import doctest, os, subprocess, sys, unittest, lib
def load_tests(loader, tests, pattern):
    tests.addTests(doctest.DocTestSuite(lib))
    return tests
class Kinds(unittest.TestCase):
    def test_fails(self):
        print('held back')
        self.assertEqual(1, 2)
    def test_subtests(self):
        for n in range(3):
            with self.subTest(n=n): self.assertNotEqual(n, 1)
    @unittest.skip('no')
    def test_skipped(self): pass
    @unittest.expectedFailure
    def test_expected(self):
        with self.subTest(): pass
        self.fail()
    @unittest.expectedFailure
    def test_unexpected(self): pass
    def test_starts_runners(self):
        self.assertNotIn('BINARY_GATE_AUTO', os.environ)
        subprocess.run([sys.executable, '-m', 'unittest', 'nowhere'], capture_output=True)
        with open(os.devnull, 'w') as quiet:
            runner = unittest.TextTestRunner(quiet)
            unittest.main(None, argv=['', 'nowhere'], exit=False, testRunner=runner)
class Broken(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise ValueError('no class')
    def test_never(self): pass
class Off(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise unittest.SkipTest('off')
    def test_off(self): pass
`,
  'test_import.py': 'import nowhere',
  'test_module.py': `import unittest
def tearDownModule(): raise ValueError('no module')
class Case(unittest.TestCase):
    def test_passes(self): pass`,
  'test_off.py': `import unittest\nraise unittest.SkipTest('off')`,
};

describe('results', () => {
  const commands = [`${OLD} -m unittest -b`, `${NEW} -m coverage run -m unittest -vb`];
  test.concurrent.each([...commands, 'python -m unittest -b'])('%s', async (command) => {
    const { outcomes, run } = await expectUnchanged(project(KINDS), command);
    expect(outcomes).toEqual({
      'test_import › did not load': 'failed',
      'test_kinds › lib.double': 'passed',
      'test_kinds.Broken › setUpClass': 'failed',
      'test_kinds.Kinds › test_expected': 'skipped',
      'test_kinds.Kinds › test_fails': 'failed',
      'test_kinds.Kinds › test_skipped': 'skipped',
      'test_kinds.Kinds › test_starts_runners': 'passed',
      'test_kinds.Kinds › test_subtests': 'failed',
      'test_kinds.Kinds › test_unexpected': 'failed',
      'test_kinds.Off › test_off': 'skipped',
      'test_module › tearDownModule': 'failed',
      'test_module.Case › test_passes': 'passed',
      test_off: 'skipped',
    });
    expect(run.complete).toBe(true);
    expect(run.failures.get('test_kinds.Kinds › test_fails')).toMatchObject({
      message: 'AssertionError: 1 != 2',
      trace: expect.stringContaining('held back'),
      line: 8,
    });
    const outside = [...run.failures.values()].filter(({ kind }) => kind === 'outside');
    expect(outside.map(({ file, message }) => [path.basename(file), message])).toEqual([
      ['test_import.py', "ModuleNotFoundError: No module named 'nowhere'"],
      ['test_kinds.py', 'ValueError: no class'],
      ['test_module.py', 'ValueError: no module'],
    ]);
  });

  const TOX = `[tox]\nskipsdist = true\n[testenv]\npassenv = STATE, FAIL\ncommands = python -m unittest`;
  test.concurrent.each([
    [`${OLD} manage.py test`, DJANGO, ALL],
    [`${NEW} manage.py test --parallel 2`, DJANGO, ALL],
    [`${OLD} -m unittest tests.test_b tests/test_c.py`, PLAIN, ALL.slice(2)],
    [`PYTHONPATH=. python tests/test_b.py`, PLAIN, ['b1', 'b2']],
    [`${TOOLS}/pytest-9/bin/tox -q --workdir "$STATE/tox"`, { ...PLAIN, 'tox.ini': TOX }, ALL],
  ])('%s', async (command, files, tests) => {
    // Workers end in any order, and tox prints a process's number.
    const tidy = (log) => log.replace(/^[.F]{6}$/m, 'dots').replaceAll(/pid=\d+|\(T=.*/g, '');
    const env = { STATE: folder(), FAIL: 'b2' };
    const { outcomes, run } = await expectUnchanged(project(files), command, { env, tidy });
    const expected = tests.map((one) => [nameOf(one), one === 'b2' ? 'failed' : 'passed']);
    expect([outcomes, run.complete]).toEqual([Object.fromEntries(expected), true]);
  });

  test.concurrent('pytest reports its TestCase classes once', async () => {
    const { runners, outcomes } = await noted(project(PLAIN), 'python -m pytest');
    expect([runners, Object.keys(outcomes)]).toEqual([['pytest'], ALL.map(nameOf)]);
  });

  test.concurrent('no test keeps its code 5, and --help is no run', async () => {
    const cwd = project({ 'a.txt': '' });
    const { code, run } = await expectUnchanged(cwd, UNITTEST);
    expect([code, run.empty, run.complete]).toEqual([5, true, true]);
    expect((await expectUnchanged(cwd, `${UNITTEST} --help`)).runners).toEqual([]);
  });

  test.concurrent('fail-fast, a crash and a syntax error leave the report incomplete', async () => {
    const crash = `import os, unittest\nclass C(unittest.TestCase):\n    def test_x(self): os._exit(0)`;
    const cwd = project({ ...PLAIN, 'crash.py': crash });
    const fast = await noted(cwd, `${UNITTEST} -f`, { env: { FAIL: 'a2' }, excuses });
    expect([fast.code, fast.run.complete, fast.run.notRun.tests]).toEqual([1, false, 4]);
    const { code, run } = await attached(cwd, `${UNITTEST} crash`);
    expect([code, run.complete, run.unfinished]).toEqual([0, false, ['crash.C › test_x']]);
    const bad = await expectUnchanged(project({ 'bad.py': '(' }), `${UNITTEST} bad`);
    expect(bad.outcomes).toEqual({ 'unittest › the run broke off': 'failed' });
  });

  test.concurrent('it tells what was loaded, and whether files ran whole', async () => {
    const cwd = project(PLAIN);
    const command = `${UNITTEST} tests.test_a; ${UNITTEST} -k more; ${UNITTEST} tests.test_a.Case`;
    const { loaded, runs } = await noted(cwd, command, { listLoaded: true });
    expect(loaded).toContain(path.join(realpathSync(cwd), 'notes.py'));
    expect(runs.map(({ scope }) => scope.wholeFiles)).toEqual([true, false, false]);
  });
});

describe.each([
  [UNITTEST, PLAIN, '-f'],
  [`${OLD} manage.py test --parallel 2`, DJANGO, '--failfast'],
])('%s', (command, files, failFast) => {
  test.concurrent('a selection loads its files alone, and runs in its order', async () => {
    const cwd = project(files);
    const selection = {
      tests: [selected(cwd, 'c2'), selected(cwd, 'c1')],
      files: [path.join(cwd, 'tests/test_a.py')],
      ordered: true,
    };
    const run = await noted(cwd, `${command} ${failFast}`, { selection, env: { FAIL: 'c2' } });
    expect([run.ran, run.modules]).toEqual([
      ['c2', 'c1', 'a1', 'a2'],
      ['a', 'c'],
    ]);
  });

  test.concurrent('a flake is rerun alone, and the rerun stops at the tests', async () => {
    const STATE = folder();
    const env = { STATE, FLAKY: 'b1' };
    const run = await gated(project(files), `${command} && touch "$STATE/on"`, { reruns: 1 }, env);
    expect(run.verdict).toBe('FAILED_FLAKY_TEST blocked RETRY');
    expect([linesOf(STATE, 'ran').slice(6), read(STATE, 'on') ?? null]).toEqual([['b1'], null]);
  });

  test.concurrent('quarantine excuses a test, and no hook', async () => {
    const options = { env: { FAIL: 'b1' }, excuses };
    const run = await noted(project(files), `${command} && echo went on`, options);
    expect([run.code, run.excusedCode, run.log]).toEqual([
      0,
      1,
      expect.stringContaining('went on'),
    ]);
    const hooked = project({ ...files, 'test_module.py': KINDS['test_module.py'] });
    expect((await noted(hooked, command, options)).code).toBe(1);
  });

  test.concurrent('shards load their own files, are timed, and may be empty', async () => {
    const cwd = project(files);
    const places = Object.entries({ a: 1, b: 2, c: 1 });
    const placed = Object.fromEntries(places.map(([n, at]) => [hashOf(`tests/test_${n}.py`), at]));
    const runs = [];
    for (const index of [1, 2, 3])
      runs.push(
        await noted(cwd, command, { split: { root: realpathSync(cwd), index, count: 3, placed } }),
      );
    expect(runs.map(({ code, ran, modules }) => [code, ran.sort().join(), modules.join()])).toEqual(
      [
        [0, 'a1,a2,c1,c2', 'a,c'],
        [0, 'b1,b2', 'b'],
        [0, '', ''],
      ],
    );
    expect(runs[0].share.own.get('tests/test_a.py')).toBeGreaterThanOrEqual(50);
  });
});

test.concurrent.each([OLD, NEW])("%s times a file in Django's spawned workers", async (python) => {
  const sleeps = (name) =>
    moduleOf(name, 'django.test').replace(`ran('${name}1')`, 'time.sleep(0.3)');
  const cwd = project({
    ...DJANGO,
    'tests/test_b.py': sleeps('b'),
    'tests/test_c.py': sleeps('c'),
    'settings.py': `${DJANGO['settings.py']}
import multiprocessing
multiprocessing.set_start_method('spawn', force=True)`,
  });
  const split = { root: realpathSync(cwd), index: 1, count: 1, placed: {} };
  const { code, run, share } = await noted(cwd, `${python} manage.py test --parallel 3`, { split });
  // Lower bounds only, which no slow machine can break.
  const times = ['b', 'c'].flatMap((name) => [
    share.own.get(`tests/test_${name}.py`),
    run.tests.get(nameOf(`${name}1`)).durationMs,
  ]);
  expect([code, times.filter((ms) => !(ms >= 290))]).toEqual([0, []]);
});

test.concurrent('legs add up where load_tests gathers and copies tests', async () => {
  const cwd = project({
    ...PLAIN,
    'tests/__init__.py': `import copy, os
def load_tests(loader, tests, pattern):
    found = loader.discover(os.path.dirname(__file__), pattern)
    tests.addTests(copy.copy(test) for file in found for case in file for test in case)
    return tests`,
    'test_more.py': `def load_tests(loader, *_): return loader.loadTestsFromName('checks')`,
    'checks.py': moduleOf('d'),
  });
  const STATE = folder();
  const runs = await legs(2, { command: UNITTEST }, { cwd, env: jobEnvironment({ STATE }) });
  const files = ['checks.py', ...['a', 'b', 'c'].map((name) => `tests/test_${name}.py`)];
  const first = files.filter((file) => shardOf(file, { count: 2, placed: {} }) === 1);
  expect(runs[0].result.tests.passed).toBe(2 * first.length);
  expect(linesOf(STATE, 'ran').sort()).toEqual([...ALL, 'd1', 'd2']);
  expect((await aggregate(runs)).verdict).toBe('GREEN passed ADVANCE');
});

test.concurrent(
  'a narrowed run passes without tests, and tells of a package that is broken',
  async () => {
    const cwd = project({ ...PLAIN, 'tests/__init__.py': 'import nowhere' });
    const none = await noted(cwd, `${UNITTEST} gone`, { selection: {} });
    expect([none.code, none.outcomes]).toEqual([0, {}]);
    const { outcomes } = await noted(cwd, UNITTEST, {
      selection: { tests: [selected(cwd, 'a1')] },
    });
    expect(outcomes).toEqual({ 'tests › did not load': 'failed' });
  },
);

describe('conditions', () => {
  const under = (cwd, command, asked, more) =>
    noted(cwd, command, { asked: { root: realpathSync(cwd), ...asked }, ...more });
  const STATEFUL = `import os, random, unittest
from notes import note
seen = []
class Case(unittest.TestCase):
    def test_draws(self): note('ran', str(random.random()))
    def test_leaks(self):
        seen.append(random.random())
        self.assertEqual(len(seen), 1)
    def test_own_self(self):
        self.assertFalse(hasattr(self, 'used'))
        self.used = True
    def test_sets(self):
        random.seed(1)
        os.environ['TZ'] = 'UTC'`;
  const files = { 'notes.py': NOTES, 'test_state.py': STATEFUL };

  test.concurrent('twice fails the test that leaves state for itself', async () => {
    const { run } = await under(project(files), UNITTEST, { repeat: 2 });
    const failed = [...run.failures.values()].map(({ title, isRepeat }) => [title, isRepeat]);
    expect([failed, run.tests.size, run.complete]).toEqual([[['test_leaks', true]], 4, true]);
  });

  test.concurrent(
    "a seed fixes the numbers, and the project's own settings are lapses",
    async () => {
      const cwd = project(files);
      const env = { TZ: 'Asia/Tokyo' };
      const runs = [];
      for (const seed of [1, 1, 2])
        runs.push(await under(cwd, UNITTEST, { seed, tz: env.TZ }, { env }));
      const [first, again, other] = runs.map(({ ran }) => ran[0]);
      expect([first === again, first === other]).toEqual([true, false]);
      const lapses = runs[0].runs[0].lapses.map(({ kind, title }) => `${kind} ${title}`);
      expect(lapses).toEqual(['seed test_sets', 'tz test_sets']);
    },
  );

  test.concurrent('an even shuffle reverses the odd one, also in place of workers', async () => {
    const cwd = project(DJANGO);
    const command = `${NEW} manage.py test --parallel 2`;
    const odd = await under(cwd, command, { shuffle: 1 });
    const even = await under(cwd, command, { shuffle: 2 });
    expect([odd.ran.toSorted(), even.ran]).toEqual([ALL, odd.ran.toReversed()]);
  });
});

test.concurrent.each([
  ['python -m unittest discover -t . -vs tests -k one', PLAIN, 'python -m unittest -v'],
  ['python -m unittest discover -s tests -k one', PLAIN, 'python -m unittest discover -s tests'],
  ['coverage run -m unittest -b tests.test_a tests.test_b', PLAIN, '-m unittest -b'],
  ['python -m tests.test_b -v Case', PLAIN, 'python -m tests.test_b -v'],
  ['python manage.py test tests --parallel', DJANGO, 'python manage.py test --parallel 2'],
])('the arguments that reproduce a test of %s', async (command, files, start) => {
  const cwd = project(files);
  const env = { PATH: `${path.dirname(NEW)}:${machine.PATH}`, DJANGO_TEST_PROCESSES: '2' };
  const { run } = await noted(cwd, command, { env });
  const [{ startedAs: told }] = run.tests.values();
  const words = [...told.program, ...told.args];
  expect(words.join(' ').slice(-start.length)).toBe(start);

  const all = [...run.tests.values()];
  const tests = all.filter(({ suite, title }) => suite.endsWith('b.Case') && title === 'test_one');
  const wish = { tests, others: all.filter((one) => !tests.includes(one)), cwd };
  for (const [args, expected] of [
    [unittest.filter(tests, cwd), ['b1']],
    [unittest.typed({ ...wish, byFile: false }), ['b1']],
    [unittest.typed({ ...wish, byFile: true }), ['b1', 'b2']],
  ]) {
    const STATE = folder();
    const { code } = await bare(cwd, [...words, ...args].map(quote).join(' '), { ...env, STATE });
    expect([code, linesOf(STATE, 'ran')]).toEqual([0, expected]);
  }
});
