import { closeSync, openSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cli } from '../support/entries.js';
import { commit, folder, git, read, repository, write } from '../support/files.js';
import {
  AUTO,
  expecting,
  messyShop,
  price,
  shop,
  stateOf,
  testOf,
  TESTS,
} from '../support/working-tree.js';
import { sh } from '../workspace/scene.js';

const DIAGNOSE = ['--diagnose', '5m'];

async function gate(cwd, flags, options) {
  const before = stateOf(cwd);
  const run = await cli(['--json', ...AUTO, ...flags, ...TESTS], { cwd, ...options });
  expect(stateOf(cwd)).toEqual(before);
  return JSON.parse(run.stdout);
}

describe('uncommitted work is the change', () => {
  test.concurrent('for `diagnose`, whatever state it is in', async () => {
    const result = await gate(messyShop(), DIAGNOSE);
    expect(result).toMatchObject({ cause: 'CHANGE', explanations: [{ culprits: ['price.js'] }] });
    expect(result.instructions).toContain('run the gate again');
    expect(result.instructions).not.toMatch(/stash|the job|push again/);
  });

  test.concurrent('an untracked file can be the culprit', async () => {
    const rule = testOf(
      'has no rules',
      "assert.ok(!require('node:fs').existsSync('rules/a.json'));",
    );
    const cwd = write(shop({ 'rules.test.js': rule }), { 'rules/a.json': '{}', 'notes.js': '' });
    expect((await gate(cwd, DIAGNOSE)).explanations[0].culprits).toEqual(['rules/a.json']);
  });

  test.concurrent('a broken test that was only moved is not blamed on it', async () => {
    const cwd = shop(price(99));
    sh(cwd, 'mv price.test.js cost.test.js');
    expect((await gate(cwd, DIAGNOSE)).cause).not.toBe('CHANGE');
  });

  test.concurrent('for `tests-first`, with a new test in a new folder', async () => {
    const cwd = write(shop(), {
      'tax/tax.js': 'exports.tax = 2;',
      'tax/tax.test.js': testOf('taxes', "assert.equal(require('./tax.js').tax, 2);"),
      'CHANGELOG.md': 'Taxes.',
    });
    const result = await gate(cwd, ['--tests-first', '--burn-in', '2']);
    expect(result).toMatchObject({
      passed: true,
      checks: { testsFirst: { outcome: 'proved' }, burnIn: { tests: 1 }, notMade: [] },
    });
  });

  test.concurrent.each([
    ['// In cents.\n', 'exempt'],
    ['// @ts-nocheck\n', 'no-changed-test'],
  ])('for `tests-first`, with only the comment %j', async (comment, outcome) => {
    const cwd = write(shop(), { 'price.js': comment + price(90)['price.js'] });
    expect((await gate(cwd, ['--tests-first'])).checks.testsFirst.outcome).toBe(outcome);
  });

  test.concurrent.each([
    ['TESTS_REWRITTEN', expecting(99)],
    ['TESTS_LOST', { 'price.test.js': '', 'other.test.js': testOf('other', '') }],
  ])('for the check that gives %s', async (reason, files) => {
    const cwd = write(shop(), { ...price(99), ...files });
    const result = await gate(cwd, ['--on-tests-lost', 'fail', '--on-tests-rewritten', 'fail']);
    expect(result.reason).toBe(reason);
    expect(result.instructions).toMatch(/by running the gate with `--on-tests-\w+ warn`/);
  });

  test.concurrent('for `hunt`', async () => {
    const once = testOf(
      'counts',
      'assert.equal(globalThis.count = (globalThis.count ?? 0) + 1, 1);',
    );
    const result = await gate(write(shop(), { 'new.test.js': once }), [
      ...DIAGNOSE,
      '--hunt',
      'changed',
    ]);
    expect(result.triggers).toMatchObject([{ test: 'new.test.js › counts', condition: 'twice' }]);
  });

  test.concurrent('but not what is installed, nor a file that is being written', async () => {
    const needs = "require('dep'); assert.ok(require('node:fs').existsSync('dev.db'));";
    const cwd = shop({ ...price(99), 'needs.test.js': testOf('needs', needs) });
    write(cwd, {
      'node_modules/dep/index.js': '',
      'dev.db': 'rows',
      'needs.test.js': testOf('needs', `${needs};`),
    });
    const held = openSync(path.join(cwd, 'dev.db'), 'a');
    const result = await gate(write(cwd, price(90)), ['--tests-first', 'warn']).finally(() =>
      closeSync(held),
    );
    expect(result).toMatchObject({
      passed: true,
      checks: { testsFirst: { outcome: 'none-fails' } },
    });
    expect(result.experiments[0].filesFromBase).toBe(1);
  });

  test.concurrent('too much of it is refused before any is stored', async () => {
    const cwd = write(shop(), { 'data.bin': '' });
    truncateSync(path.join(cwd, 'data.bin'), 300 * 2 ** 20);
    const run = await cli([...AUTO, '--tests-first', ...TESTS], { cwd });
    expect([run.code, run.stderr]).toEqual([1, expect.stringContaining('over 10,000 or 256 MiB')]);
  });
});

test.concurrent('a pass says if it rests on a fix that is not committed', async () => {
  const cwd = write(shop(price(99)), price(90));
  const said = async () => (await cli(['--quiet', ...TESTS], { cwd })).stderr;
  expect(await said()).toMatch(
    /^Passed \(GREEN\)\. This pass rests on work that is not committed.*`price.js`/,
  );
  commit(cwd);
  expect(await said()).toMatch(/^Passed \(GREEN\)\.\n/);
});

test.concurrent(
  "`--quiet` has the verdict and the failures, and none of the command's output",
  async () => {
    const cwd = shop({
      ...price(99),
      'loud.test.js': "console.log('LOUD'); console.error('LOUD');",
    });
    const run = await cli(['--quiet', ...AUTO, '--rerun-when', 'always', ...TESTS], { cwd });
    expect([run.code, run.stdout]).toEqual([1, '']);
    expect(run.stderr).toMatch(/^Blocked: 1 test failed[^]*- failed: price.test.js › costs/);
    expect(run.stderr).not.toContain('LOUD');
    expect(read(/^Log: (.*)/m.exec(run.stderr)[1])).toContain('LOUD');
  },
);

test.concurrent("in a worktree's git hook, a folder is not taken for the root", async () => {
  const cwd = path.join(folder(), 'linked');
  const main = repository({
    'pkg/price.js': price(90)['price.js'],
    'pkg/price.test.js': expecting(90)['price.test.js'],
  });
  git(main, 'worktree', 'add', '-b', 'topic', cwd);
  const env = { GIT_DIR: git(cwd, 'rev-parse', '--absolute-git-dir') };
  const run = await cli(['--json', ...AUTO, ...DIAGNOSE, ...TESTS], {
    cwd: write(path.join(cwd, 'pkg'), price(99)),
    env,
  });
  expect(JSON.parse(run.stdout).explanations[0].culprits).toEqual(['pkg/price.js']);
  expect(git(cwd, 'status', '--porcelain')).toBe('M pkg/price.js');
});
