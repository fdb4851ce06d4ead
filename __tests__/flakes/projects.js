// Turns small tests into a project for each real runner.
import path from 'node:path';
import { project, TOOLS } from '../e2e/machine.js';

const JS_HEAD = `const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
/** Work that takes this much of the processor's time, on any machine. */
function work(ms) {
  const start = process.cpuUsage();
  while (process.cpuUsage(start).user + process.cpuUsage(start).system < ms * 1000);
}`;

const js = (file, imports, command) => ({
  command,
  files: (heads, tests) => ({
    [file]: [
      imports,
      JS_HEAD,
      ...heads,
      ...tests.map(([title, body]) => `it('${title}', async () => {\n  ${body}\n});`),
    ].join('\n'),
  }),
});

const REQUIRES = "const assert = require('node:assert');\nconst crypto = require('node:crypto');";
const IMPORTS = "import assert from 'node:assert';\nimport crypto from 'node:crypto';";
const indented = (body) => body.replaceAll(/^/gm, '    ');

export const RUNNERS = {
  mocha: js('test/shop.js', REQUIRES, 'mocha'),
  node: js('shop.test.js', `${REQUIRES}\nconst { it } = require('node:test');`, 'node --test'),
  jest: js('shop.test.js', REQUIRES, 'jest'),
  vitest: js('shop.test.mjs', `${IMPORTS}\nimport { it } from 'vitest';`, 'vitest run'),
  pytest: {
    command: 'pytest',
    files: (heads, tests) => ({
      'test_shop.py': [
        'import datetime, os, random, secrets, threading, time',
        'def work(seconds):\n    start = time.process_time()\n    while time.process_time() - start < seconds: pass',
        ...heads,
        ...tests.map(([title, body]) => `def ${title}():\n${indented(body)}`),
      ].join('\n\n'),
    }),
  },
  unittest: {
    command: 'python -m unittest',
    files: (heads, tests) => ({
      'test_shop.py': [
        'import unittest',
        ...heads,
        'class Shop(unittest.TestCase):',
        ...tests.map(([title, body]) => indented(`def ${title}(self):\n${indented(body)}`)),
      ].join('\n\n'),
    }),
  },
  minitest: {
    command: 'ruby shop_test.rb',
    files: (heads, tests) => ({
      'shop_test.rb': [
        "require 'minitest/autorun'",
        ...heads,
        'class ShopTest < Minitest::Test',
        ...tests.map(([title, body]) => `  def ${title}\n${indented(body)}\n  end`),
        'end',
      ].join('\n'),
    }),
  },
  go: {
    command: 'go test ./...',
    files: (heads, tests) => ({
      'go.mod': 'module shop\n\ngo 1.25\n',
      'shop_test.go': [
        'package shop',
        'import (\n  crypto "crypto/rand"\n  "fmt"\n  "net"\n  "os/exec"\n  "math/rand"\n  "os"\n  "syscall"\n  "testing"\n  "testing/synctest"\n  "time"\n)',
        'var _ = []any{crypto.Read, fmt.Sprint, net.Listen, exec.Command, rand.Intn, os.Getpid, synctest.Wait}',
        'func used() time.Duration {\n  var u syscall.Rusage\n  syscall.Getrusage(0, &u)\n  return time.Duration(u.Utime.Nano() + u.Stime.Nano())\n}',
        'func work(d time.Duration) {\n  for start := used(); used()-start < d; {\n  }\n}',
        ...heads,
        ...tests.map(([title, body]) => `func ${title}(t *testing.T) {\n${indented(body)}\n}`),
      ].join('\n\n'),
    }),
  },
  rspec: {
    command: 'rspec',
    files: (heads, tests) => ({
      Gemfile: "gem 'rspec'\n",
      'spec/shop_spec.rb': [
        "require 'date'\nrequire 'securerandom'",
        'def cpu = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID)',
        'def work(seconds)\n  start = cpu\n  nil while cpu - start < seconds\nend',
        ...heads,
        'RSpec.describe do',
        ...tests.map(([title, body]) => `  it '${title}' do\n${indented(body)}\n  end`),
        'end',
      ].join('\n'),
    }),
  },
};

/** A test's title as this runner needs it, from a few plain words. */
export function titleIn(runner, words) {
  if (['pytest', 'unittest', 'minitest'].includes(runner))
    return `test_${words.replaceAll(' ', '_')}`;
  if (runner !== 'go') return words;
  return `Test${words.replaceAll(/(?:^| )(.)/g, (_, first) => first.toUpperCase())}`;
}

const PASSES = {
  pytest: 'pass',
  unittest: 'pass',
  minitest: 'pass',
  go: '',
  rspec: 'expect(1).to eq(1)',
};

/**
 * A committed project with these entries between two bystanders. An entry has a `title` and a
 * `body`, and may have a `head` for the top of the file, and other tests `before` and `after` it.
 */
export function projectOf(runner, entries, { modules, ...more } = {}) {
  const tests = entries.flatMap(({ title, body, before = [], after = [] }) => [
    ...before,
    [title, body],
    ...after,
  ]);
  const bystander = (title) => [title, PASSES[runner] ?? 'assert.ok(true);'];
  const all = [bystander('opens'), ...tests, bystander('closes')].map(([title, body]) => [
    titleIn(runner, title),
    body,
  ]);
  const heads = entries.flatMap(({ head }) => head ?? []);
  const files = {
    '.gitignore': 'node_modules\n__pycache__\n.pytest_cache\nGemfile.lock\n',
    'package.json': '{}',
    ...RUNNERS[runner].files(heads, all),
    ...more,
  };
  return project(files, modules && path.join(TOOLS, modules, 'node_modules'));
}
