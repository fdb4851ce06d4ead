import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { projectOf, RUNNERS, titleIn } from '../flakes/projects.js';
import { PROVOKED } from '../flakes/provoked.js';
import { folder } from '../support/files.js';
import { attached, gated } from './auto/yardstick.js';
import { ALL_CASES, project, TOOLS } from './machine.js';

const isSound = (title) => title.startsWith('sound');
const marksOf = ({ samples }) => samples.map((failure) => (failure ? 'F' : 'P')).join('');
function expectedOf(title) {
  if (isSound(title)) return /^P{16,}$/;
  if (/^(?:listing|ports)/.test(title)) return /^F{16}$/;
  return title.endsWith('asleep') ? /F.*F/ : /F/;
}
const under = (cwd, command, conditions, env) =>
  gated(cwd, command, { under: conditions, 'rerun-when': 'never' }, env);

/** The runners' tests overlap in time, so each has ports of its own. */
let lastPorts = 2040;

describe.each([
  ...Object.keys(PROVOKED).map((runner) => [runner, RUNNERS[runner].command]),
  ['vitest', 'npx vitest run --pool=threads', 'vitest-5'],
  // Debian's own Python asks for a file's times in a way that libfaketime does not see.
  ['unittest', '/usr/bin/python3 -m unittest'],
])('%s as `%s`', (runner, command, modules = undefined) => {
  const { head, ...bodies } = PROVOKED[runner];
  const titles = Object.keys(bodies);
  // Reading Go's events takes an `import()`, which jest refuses once a test beside this one has ended.
  const inProcess = runner === 'go' ? test : test.concurrent;
  // What the other commands of a runner change is how it repeats, and the clock.
  const timed = ALL_CASES || command === RUNNERS[runner].command ? inProcess : test.skip;
  const ports = String(++lastPorts);
  const bodyOf = (title) => bodies[title].replaceAll(/20_?41/g, ports);
  const projectWith = (wanted) =>
    projectOf(
      runner,
      wanted.map((title, at) => ({ title, body: bodyOf(title), head: at ? [] : head })),
      { modules },
    );
  async function testsUnder(asked, wanted) {
    const cwd = projectWith(wanted);
    const env = { TMPDIR: folder() };
    const { run, code, log } = await attached(cwd, command, {
      env,
      asked: { root: cwd, ...asked },
    });
    expect([code > 0, run?.complete, log]).toEqual([true, true, log]);
    const all = [...run.tests.values()];
    const find = (title) => all.find((one) => one.title.endsWith(titleIn(runner, title)));
    return Object.fromEntries(wanted.map((title) => [title, find(title)]));
  }

  /**
   * These conditions act by chance, in one sample of ten at the least. A test that should fail and
   * has not gets more samples, so many that it would pass them all once in a million runs.
   */
  async function marksUnder(asked, wanted) {
    const tests = Object.entries(await testsUnder(asked, wanted));
    for (const failure of tests.flatMap(([, one]) => one.samples.filter(Boolean)))
      expect(failure.message).toEqual(expect.any(String));
    const marks = Object.fromEntries(tests.map(([title, one]) => [title, marksOf(one)]));
    const spared = wanted.filter(
      (title) => !isSound(title) && !expectedOf(title).test(marks[title]),
    );
    if (spared.length === 0) return marks;
    const more = await testsUnder({ ...asked, repeat: 160 }, spared);
    for (const title of spared) marks[title] += marksOf(more[title]);
    return marks;
  }
  const asExpected = (wanted) =>
    Object.fromEntries(wanted.map((title) => [title, expect.stringMatching(expectedOf(title))]));

  inProcess(
    'each sample has its own result, and draws what the first would with a higher seed',
    async () => {
      const drawn = ({ draws }) => draws.samples.map(({ message }) => /drew \S+/.exec(message)[0]);
      const first = await testsUnder({ repeat: 5, seed: 1 }, ['third', 'draws']);
      expect([marksOf(first.third), first.third.outcome]).toEqual(['PPFPP', 'failed']);
      const parts = drawn(first).flatMap((text) => text.split('_'));
      expect(new Set(parts).size).toBe(parts.length);
      const later = await testsUnder({ repeat: 2, seed: 4 }, ['third', 'draws']);
      expect(drawn(later)).toEqual(drawn(first).slice(3));
    },
  );

  timed('`delays`, `listing` and `ports` break only what depends on them', async () => {
    const wanted = titles.filter((title) => /^(?:delays|listing|ports|sound)/.test(title));
    const asked = { repeat: 16, delays: 120, listing: true, ports: true };
    expect(await marksUnder(asked, wanted)).toEqual(asExpected(wanted));
  });

  timed('`pauses=MS` outlasts a deadline and opens a race, and spares what waits', async () => {
    const wanted = titles.filter((title) => /^(?:pauses|sound (?:io|dates))/.test(title));
    const asked = { repeat: 16, pauses: { ms: 40, count: 7 } };
    expect(await marksUnder(asked, wanted)).toEqual(asExpected(wanted));
  });

  timed('a control is spared, and a pattern falls alike each time', async () => {
    const some = [0, 8, 16, 24, 32, 40, 48, 56];
    const patterns = [...some, -1, -1, -1, ...some, -1];
    const asked = { repeat: patterns.length, patterns, pauses: { ms: 40, count: 7 } };
    const marks = marksOf((await testsUnder(asked, ['pauses expiry']))['pauses expiry']);
    expect(marks).toMatch(/^(?=.*F).{8}PPP.{8}P$/);
    // The runner's own looks at the clock may move a pause now and then.
    expect(some.filter((_, at) => marks[at] === marks[at + 11]).length).toBeGreaterThan(5);
  });

  if (bodies.early) {
    test.concurrent('`delays=1` has timers fire early, by less than a millisecond', async () => {
      const tests = await testsUnder({ repeat: 30, delays: 1 }, ['early', 'sound timers']);
      expect(Object.values(tests).map(marksOf)).toEqual([
        expect.stringMatching(/F/),
        'P'.repeat(30),
      ]);
    });
  }

  test.concurrent(
    '`day-end` ends a day and a minute during the tests, and leaves files and waits sound',
    async () => {
      const wanted = ['day', 'minute', 'sound times'];
      const { result } = await under(projectWith(wanted), command, 'clock=day-end, repeat=12', {
        TMPDIR: folder(),
      });
      const failed = (title) =>
        result.tests.findings.some(({ name }) => name.endsWith(titleIn(runner, title)));
      expect([wanted.filter(failed), result.tests.passed]).toEqual([['day', 'minute'], 3]);
    },
  );
});

test('`repeat` gives a unittest case a new `self`, with what its `__init__` sets', async () => {
  const cwd = project({
    'test_a.py': `import unittest
class Cart(unittest.TestCase):
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.items = []
    def test_adds(self): self.items.append(1); self.assertEqual(self.items, [1])
class Sized(unittest.TestCase):
    def __init__(self, name, size=0): super().__init__(name); self.size = size
    def test_size(self): self.assertEqual(self.size, 2)
def load_tests(*_): return unittest.TestSuite([Cart('test_adds'), Sized('test_size', 2)])
`,
  });
  expect((await under(cwd, 'python -m unittest', 'twice')).verdict).toBe('GREEN passed ADVANCE');
});

test("Go's collector survives the edited scheduler, wherever that is preempted", async () => {
  const cwd = project({
    'go.mod': 'module m\n\ngo 1.25\n',
    'a_test.go': `package m
import ("runtime"; "testing"; "time")
func TestA(t *testing.T) {
  for range 20 {
    done := make(chan bool)
    go func() { runtime.GC(); time.Sleep(time.Millisecond); close(done) }()
    <-done
  }
}`,
  });
  const command = 'go test -gcflags=runtime=-d=maymorestack=runtime.mayMoreStackPreempt';
  expect((await under(cwd, command, 'delays=8, pauses=5')).verdict).toBe('GREEN passed ADVANCE');
});

test("Go's pauses go by a test's own points, and not by those of the test before it", async () => {
  const cwd = project({
    'go.mod': 'module m\n\ngo 1.25\n',
    'a_test.go': `package m
import ("testing"; "time")
func TestBusy(t *testing.T) { for range 50_000 { time.Now() } }
func TestExpires(t *testing.T) {
  if end := time.Now().Add(2 * time.Millisecond); time.Now().After(end) { t.Fail() }
}`,
  });
  const asked = { root: cwd, repeat: 80, pauses: { ms: 4, count: 16 } };
  const { run } = await attached(cwd, 'go test', { asked });
  // Over a third of them fail. By the other's points, one in 5,000 would.
  const expires = [...run.tests.values()].find(({ title }) => title === 'TestExpires');
  expect(marksOf(expires)).toMatch(/(?:F.*){5}/);
});

test("Go's pauses reach an example, and a quiet line beside a busy loop", async () => {
  const cwd = project({
    'go.mod': 'module m\n\ngo 1.25\n',
    'a_test.go': `package m
import ("fmt"; "testing"; "time")
func TestExpires(t *testing.T) {
  for range 900 { time.Now() }
  if end := time.Now().Add(2 * time.Millisecond); time.Now().After(end) { t.Fail() }
}
func Example() {
  start := time.Now()
  for range 100 { time.Now() }
  fmt.Println(time.Since(start) < 2*time.Millisecond)
  // Output: true
}`,
  });
  const asked = { root: cwd, repeat: 200, pauses: { ms: 4, count: 16 } };
  const { run } = await attached(cwd, 'go test', { asked });
  const [expires, example] = run.tests.values();
  // One in eleven fails. With all points alike, one in 120 would.
  expect([marksOf(expires), example.outcome]).toEqual([
    expect.stringMatching(/(?:F.*){6}/),
    'failed',
  ]);
});

test('a Python child with a PYTHONPATH of its own can sleep under `clock`', async () => {
  const cwd = project({
    'lib/own.py': '',
    'test_a.py': `import os, subprocess, sys
def test_a():
    code = "import own, time; time.sleep(0.01); assert time.gmtime().tm_year == 2041"
    subprocess.run([sys.executable, "-c", code], env={**os.environ, "PYTHONPATH": "lib"}, check=True, timeout=20)
`,
  });
  expect((await under(cwd, 'pytest', 'clock=2041-06-01')).verdict).toBe('GREEN passed ADVANCE');
});

test("pytest's repeats print no dots, and end once a test has failed often enough", async () => {
  const cwd = project({ 'test_a.py': 'def test_a(): pass\ndef test_b(): assert False\n' });
  const { run, log } = await attached(cwd, `${TOOLS}/pytest-9/bin/pytest --tb=no`, {
    asked: { root: cwd, repeat: 300 },
  });
  expect([...run.tests.values()].map(({ samples }) => samples.length)).toEqual([300, 52]);
  expect(log).toContain('test_a.py .FFF');
});

test('`seed` reaches NumPy past a seed from the import, and not past one of the test', async () => {
  const cwd = project({
    'test_a.py': `import numpy as np, unittest
np.random.seed(1)
class Draws(unittest.TestCase):
    def test_new(self): self.fail(np.random.default_rng().random())
    def test_old(self): self.fail(np.random.rand())
    def test_own(self): np.random.seed(2); self.fail(np.random.rand())
`,
  });
  const drawn = async (seed) => {
    const { run } = await attached(cwd, '/usr/bin/python3 -m unittest', {
      asked: { root: cwd, repeat: 2, seed },
    });
    return [...run.tests.values()].map(({ samples }) => samples.map(({ message }) => message));
  };
  const [first, next] = [await drawn(1), await drawn(2)];
  expect(first.map(([a, b]) => a === b)).toEqual([false, false, true]);
  expect(next.map(([a]) => a)).toEqual(first.map(([, b]) => b));
});

test.concurrent.each(['mocha', 'jest'])(
  '%s ends though a test that was made to fail leaves its server open',
  async (runner) => {
    const body = "require('node:net').createServer().listen(0); assert.fail();";
    const cwd = projectOf(runner, [{ title: 'leaks', body }]);
    const run = await gated(cwd, runner, { under: 'delays', 'rerun-when': 'never', timeout: '2m' });
    expect(run.verdict).toBe('RED blocked RETRY');
  },
);

test.concurrent.each(['beforeEach', 'afterEach'])(
  "a failure in mocha's %s is one of the sample",
  async (hook) => {
    const cwd = project({
      'test/a.js': `let runs = 0; describe('cart', () => { ${hook}(() => { if (++runs === 3) throw new Error('late'); }); it('adds', () => {}); });`,
    });
    const { run } = await attached(cwd, 'mocha', { asked: { root: cwd, repeat: 5 } });
    const { samples } = run.tests.get('test/a.js › cart adds');
    expect(samples.map((failure) => failure?.message)).toEqual([undefined, undefined, 'late']);
  },
);

test.concurrent.each(['vitest-4', 'vitest-5'])(
  'the conditions reach an environment of %s that is served as a browser is',
  async (modules) => {
    const cwd = projectOf('vitest', [{ title: 'adds', body: '' }], { modules });
    const environment = `export default { name: 'web', viteEnvironment: 'client', setup: () => ({ teardown() {} }) };`;
    writeFileSync(path.join(cwd, 'web.mjs'), environment);
    const { run } = await attached(cwd, 'npx vitest run --environment ./web.mjs', {
      asked: { root: cwd, repeat: 3 },
    });
    expect([...run.tests.values()].map(marksOf)).toEqual(['PPP', 'PPP', 'PPP']);
  },
);

test("`repeat` starts cargo's test program again, and a timed wait ends under `clock`", async () => {
  const cwd = project({
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': `#[test] fn third() {
        let text = std::fs::read_to_string("target/runs").unwrap_or_default() + "x";
        std::fs::write("target/runs", &text).unwrap();
        assert_ne!(text, "xxx");
      }
      #[test] fn waits() {
        let (_sender, receiver) = std::sync::mpsc::channel::<u8>();
        assert!(receiver.recv_timeout(std::time::Duration::from_millis(50)).is_err());
        let seconds = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
        assert_eq!(seconds > 2_200_000_000, std::env::var("FAKETIME").is_ok());
      }`,
  });
  const { run, code } = await attached(cwd, 'cargo test', { asked: { root: cwd, repeat: 4 } });
  expect([code, [...run.tests.values()].map(marksOf)]).toEqual([101, ['PPFP', 'PPPP']]);
  expect((await under(cwd, 'cargo test', 'clock=2041-06-01')).verdict).toBe('GREEN passed ADVANCE');
});

describe('`delays` in cargo', () => {
  const threaded = () =>
    project({
      '.gitignore': 'target\nCargo.lock\n',
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': `#[test] fn hurries() {
          let worker = std::thread::spawn(|| {});
          std::thread::sleep(std::time::Duration::from_millis(4));
          assert!(worker.is_finished());
        }
        #[test] fn joins() {
          let workers: Vec<_> = (0..50).map(|n| std::thread::spawn(move || n)).collect();
          assert_eq!(workers.into_iter().map(|one| one.join().unwrap()).sum::<i32>(), 1225);
        }`,
    });

  test('makes native threads late, which a test that waits for them survives', async () => {
    const cwd = threaded();
    const asked = { root: cwd, repeat: 32, delays: 120 };
    const { run } = await attached(cwd, 'cargo test --lib', { asked });
    const [hurries, joins] = [...run.tests.values()].sort((a, b) => a.title.localeCompare(b.title));
    expect([marksOf(hurries), marksOf(joins)]).toEqual([
      expect.stringMatching(/F.*F/),
      'P'.repeat(32),
    ]);
  });

  test('does not count as applied to a static program', async () => {
    const host = /^host: (.+)/m.exec(execFileSync('rustc', ['-vV']).toString())[1];
    const run = await under(threaded(), `cargo test --lib --target ${host} joins`, 'delays', {
      RUSTFLAGS: '-C target-feature=+crt-static',
    });
    expect([run.verdict, run.outputs.instructions]).toEqual([
      'RED blocked ESCALATE NOT_CHECKED',
      expect.stringContaining('linked statically'),
    ]);
  });
});

describe('`race`', () => {
  const racing = () =>
    projectOf('go', [
      {
        title: 'counts',
        body: 'count, done := 0, make(chan bool)\ngo func() { count++; done <- true }()\ncount++\n<-done',
      },
    ]);

  test('is found as a trigger, which names both lines', async () => {
    const inputs = { hunt: 'TestCounts', diagnose: '8m' };
    const { result, summary } = await gated(racing(), 'go test .', inputs, { CC: 'cc' });
    const [{ condition, races }] = result.triggers;
    const lines = races.map((place) => Number(/^shop_test\.go:(\d+)$/.exec(place)[1])).sort();
    expect([condition, lines[1] - lines[0]]).toEqual(['race', 1]);
    expect(summary).toContain(`\`${races[0]}\` and \`${races[1]}\``);
  });

  test('does not count as applied without a C compiler', async () => {
    const run = await under(racing(), 'go test .', 'race', { CC: path.join(TOOLS, 'no-cc') });
    expect([run.verdict, run.outputs.instructions]).toEqual([
      'RED blocked ESCALATE NOT_CHECKED',
      expect.stringContaining('it needs cgo'),
    ]);
  });
});
