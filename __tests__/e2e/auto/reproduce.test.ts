import { describe, expect, test } from '@jest/globals';
import { folder, read } from '../../support/files.js';
import { project, TOOLS } from '../machine.js';
import { bare, gated } from './yardstick.js';

// `applies a coupon` fails only under the project's own flag, which sets STRICT. Each test notes its title.
const body = (title) =>
  `fs.appendFileSync(process.env.STATE + '/ran', '${title}\\n');` +
  (title.startsWith('applies a coupon') && !title.endsWith('twice')
    ? "if (process.env.STRICT) throw new Error('strict');"
    : '');
const suite = (header, titles = ['adds', 'applies a coupon']) =>
  `${header}\ndescribe('cart', () => {\n${titles.map((title) => `it('${title}', () => { ${body(title)} });`).join('\n')}\n});`;
const FS = "const fs = require('fs');";
const NODE = `${FS} const { describe, it } = require('node:test');`;
const npm = (script, files) => ({
  'package.json': JSON.stringify({ scripts: { test: script } }),
  'strict.js': "process.env.STRICT = '1';",
  ...files,
});
const jest = (titles) => ({
  'cart.test.js': suite(FS, titles),
  'stock.test.js': suite(FS, ['counts']),
});
const MANY = Array.from({ length: 16 }, (_, n) => `applies a coupon of ${n} percent`);

const PYTHON = `import os, warnings
def note(title):
    with open(os.environ['STATE'] + '/ran', 'a') as file: file.write(title + '\\n')
def test_adds(): note('adds')
def test_coupon(): note('applies a coupon'); warnings.warn('old')
`;
const go = (tests) => ({
  'shop/go.mod': 'module shop\n\ngo 1.21\n',
  'shop/cart/cart_test.go': `//go:build strict
package cart
import ("os"; "testing")
func note(title string) { f, _ := os.OpenFile(os.Getenv("STATE")+"/ran", os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); f.WriteString(title + "\\n") }
func TestOther(t *testing.T) { note("other") }
func TestCart(t *testing.T) { ready := false; _ = ready
${tests}
}`,
});
const GO_TEST = 'cd shop && go test -tags strict -cover ./...';
const COUPON = ['applies a coupon'];

describe('the printed command fails as CI did, and runs no more than it must', () => {
  test.concurrent.each(
    [
      [
        "npx mocha --require ./strict.js test/cart.js -f 'cart applies a coupon'",
        npm('mocha --require ./strict.js test/*.js', {
          'test/cart.js': suite(FS),
          'test/stock.js': suite(FS, ['counts']),
        }),
      ],
      [
        "npx mocha test/hooks.js test/cart.js -f 'cart applies a coupon'",
        npm('mocha', {
          'test/cart.js': suite(FS),
          'test/hooks.js': "before(() => require('../strict.js'));",
        }),
      ],
      [
        "npx jest cart.test.js -t 'cart applies a coupon' --setupFiles ./strict.js",
        npm('jest --coverage --setupFiles ./strict.js', jest()),
      ],
      [
        String.raw`STRICT=1 npx jest cart.test.js -t '^\s*(?:cart applies a coupon)\s*$'`,
        npm('STRICT=1 jest', jest(['applies a coupon', 'applies a coupon twice'])),
      ],
      [
        'STRICT=1 npx jest --runTestsByPath cart.test.js',
        npm('STRICT=1 jest', { ...jest(COUPON), 'old/cart.test.js': suite(FS, ['counts']) }),
      ],
      [
        'STRICT=1 npx jest cart.test.js',
        npm('STRICT=1 jest', jest(['adds', ...MANY])),
        'npm test',
        ['adds', ...MANY],
      ],
      [
        "cd web && STRICT=1 npx jest cart.test.js -t 'cart applies a coupon'",
        {
          'package.json': '{"workspaces":["web"]}',
          'web/package.json': JSON.stringify({ name: 'web', scripts: { test: 'STRICT=1 jest' } }),
          'web/cart.test.js': suite(FS),
        },
        'npm test --workspaces',
      ],
      [
        "STRICT=1 npx vitest run cart.test.mjs -t 'applies a coupon' --globals --no-cache",
        npm('STRICT=1 vitest run --globals --no-cache cart', {
          'cart.test.mjs': suite("import fs from 'node:fs';"),
        }),
      ],
      [
        "node --test --require ./strict.js '--test-name-pattern=applies a coupon' cart.test.js",
        npm('node --test --require ./strict.js *.test.js', { 'cart.test.js': suite(NODE) }),
      ],
      [
        "npx playwright test cart.spec.js -g 'applies a coupon' -c strict.config.js",
        npm('playwright test -c strict.config.js cart', {
          'strict.config.js': "require('./strict.js'); module.exports = {};",
          'cart.spec.js': suite(
            `${FS} const { test: it } = require('@playwright/test'); const { describe } = it;`,
          ),
        }),
      ],
      [
        'python -m pytest tests/test_cart.py::test_coupon -W error::UserWarning',
        { 'tests/test_cart.py': PYTHON },
        `${TOOLS}/pytest-9/bin/python -m pytest -W error::UserWarning --cov tests -k 'adds or coupon' tests`,
      ],
      [
        'cd shop && go test ./cart -run TestCart/coupon -tags strict',
        go(
          't.Run("adds", func(t *testing.T) { note("adds") })\nt.Run("coupon", func(t *testing.T) { note("applies a coupon"); t.Fatal("strict") })',
        ),
        GO_TEST,
      ],
      [
        'cd shop && go test ./cart -run TestCart -tags strict',
        go(
          't.Run("adds", func(t *testing.T) { note("adds"); ready = true })\nt.Run("coupon", func(t *testing.T) { note("applies a coupon"); if !ready { t.Fatal("not set up") }; t.Fatal("strict") })',
        ),
        GO_TEST,
        ['adds', ...COUPON],
      ],
      [
        "rspec './spec/cart_spec.rb[1:2]' -r ./strict",
        {
          'strict.rb': "ENV['STRICT'] = '1'",
          'spec/cart_spec.rb': `note = ->(title) { File.write("#{ENV['STATE']}/ran", "#{title}\\n", mode: 'a') }
          RSpec.describe('cart') { it('adds') { note.('adds') }; it('coupon') { note.('applies a coupon'); raise 'strict' if ENV['STRICT'] } }`,
        },
        'rspec -r ./strict spec',
      ],
      [
        'phpunit --filter CartTest::testCoupon --bootstrap strict.php --do-not-cache-result tests',
        {
          'strict.php': '<?php const STRICT = 1;',
          'tests/CartTest.php': `<?php class CartTest extends PHPUnit\\Framework\\TestCase {
          function note($title) { file_put_contents(getenv('STATE') . '/ran', "$title\\n", FILE_APPEND); }
          function testAdds() { $this->note('adds'); $this->assertTrue(true); }
          function testCoupon() { $this->note('applies a coupon'); $this->assertFalse(defined('STRICT')); } }`,
        },
        'phpunit --bootstrap strict.php --do-not-cache-result tests',
      ],
      [
        "cargo nextest run -E 'test(=coupon)' --features strict",
        {
          'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\n[features]\nstrict = []\n',
          'src/lib.rs': `#[cfg(test)] fn note(title: &str) { use std::io::Write; let path = std::env::var("STATE").unwrap() + "/ran";
          writeln!(std::fs::OpenOptions::new().create(true).append(true).open(path).unwrap(), "{}", title).unwrap(); }
          #[test] fn adds() { note("adds"); }
          #[test] fn coupon() { note("applies a coupon"); assert!(!cfg!(feature = "strict")); }`,
        },
        'cargo nextest run --no-fail-fast --features strict',
      ],
    ].map(([printed, files, command = 'npm test', ran = COUPON]) => [printed, files, command, ran]),
  )('%s', async (printed, files, command, ran) => {
    const cwd = project(files);
    const { result } = await gated(
      cwd,
      command,
      { reruns: 1 },
      { STATE: folder(), COVERAGE_FILE: `${folder()}/data` },
    );
    expect(result.tests.command).toBe(printed);
    const STATE = folder();
    const { code } = await bare(cwd, printed, { STATE });
    expect([code > 0, read(STATE, 'ran').trim().split('\n')]).toEqual([true, ran]);
  });
});

test.concurrent.each([
  ['a variable has two values', 'STRICT= jest && STRICT=1 jest', {}],
  [
    'a wrapper calls the runner',
    'node run.js',
    { 'run.js': "require('./strict.js'); require('jest').run([]);" },
  ],
])('the whole command is printed if %s', async (_, script, files) => {
  const cwd = project(npm(script, { ...jest(), ...files }));
  const { outputs } = await gated(cwd, 'npm test', { 'rerun-when': 'never' }, { STATE: folder() });
  expect([outputs['tests-failed'], outputs.instructions]).toEqual([
    '1',
    expect.stringContaining('To reproduce it:\nnpm test\n'),
  ]);
});

test.concurrent('the notice for Deno gives the two inputs that name its tests', async () => {
  const cwd = project({ 'a.test.js': "Deno.test('adds', () => { throw new Error('wrong'); });" });
  const env = { PATH: `${TOOLS}/deno/bin:${process.env.PATH}`, DENO_NO_UPDATE_CHECK: '1' };
  const first = await gated(cwd, 'deno test a.test.js', { 'rerun-when': 'never' }, env);
  const [, command, reports] = /`command: (.*?)`, and set `test-reports: (.*?)`/.exec(
    first.summary,
  );
  const second = await gated(cwd, command, { 'rerun-when': 'never', 'test-reports': reports }, env);
  expect(second.result.tests.findings).toMatchObject([{ name: expect.stringContaining('adds') }]);
});
