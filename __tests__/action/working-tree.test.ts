import { closeSync, openSync, rmSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cli, until } from '../support/entries.js';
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
const ourRefs = (cwd) => git(cwd, 'for-each-ref', '--format=%(refname)', 'refs/binary-gate');

async function gate(cwd, flags, options) {
  const before = stateOf(cwd);
  const run = await cli(['--json', ...AUTO, ...flags, ...TESTS], { cwd, ...options });
  expect([stateOf(cwd), ourRefs(cwd)]).toEqual([before, '']);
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

describe("while the base's files are in place", () => {
  /** On the base, the test waits until `interfere` is done. */
  async function onBase(interfere) {
    const signs = folder();
    const wait = `const fs = require('node:fs');
    if (require('./price.js').price === 90) { fs.writeFileSync('${signs}/there', '');
      while (!fs.existsSync('${signs}/go')) await new Promise((go) => setTimeout(go, 20)); }
    assert.equal(require('./price.js').price, 90);`;
    const cwd = messyShop({ 'price.test.js': testOf('costs', wait) });
    const before = stateOf(cwd);
    const run = await cli([...AUTO, ...DIAGNOSE, ...TESTS], {
      cwd,
      async meanwhile(child, temp) {
        await until(() => read(signs, 'there') !== undefined);
        try {
          await interfere(cwd, child, temp);
        } finally {
          write(signs, { go: '' });
        }
      },
    });
    return { ...run, before };
  }
  const killed = () =>
    onBase((_, child, temp) => {
      child.kill('SIGKILL');
      rmSync(temp, { recursive: true, maxRetries: 5 });
    });
  const recover = (cwd) => cli(['--recover'], { cwd });

  test.concurrent('the work is under a ref, and a cancellation puts it back', async () => {
    const run = await onBase(async (cwd, child) => {
      expect(git(cwd, 'show', `${ourRefs(cwd)}:new/deep/key`)).toBe('secret');
      expect((await recover(cwd)).stderr).toContain('still running');
      child.kill('SIGINT');
    });
    expect([stateOf(run.cwd), ourRefs(run.cwd)]).toEqual([run.before, '']);
  });

  test.concurrent('after a kill nothing runs until `--recover`', async () => {
    const { cwd, before } = await killed();
    const refused = await cli(TESTS, { cwd });
    expect([refused.code, refused.stderr]).toEqual([
      1,
      expect.stringContaining('Run `binary-gate --recover`'),
    ]);
    expect(refused.stderr).not.toContain('git -C');
    expect((await recover(path.join(cwd, 'gone'))).code).toBe(0);
    expect([stateOf(cwd), ourRefs(cwd)]).toEqual([before, '']);
    expect((await recover(cwd)).stderr).toContain('nothing to recover');
  });

  test.concurrent(
    '`--recover` writes over no later edit, and keeps the earlier version',
    async () => {
      const { cwd, before } = await killed();
      write(cwd, price(7));
      const run = await recover(cwd);
      expect([run.code, run.stderr]).toEqual([1, expect.stringContaining('but for `price.js`')]);
      expect(stateOf(cwd).files).toEqual({
        ...before.files,
        'price.js': '644 exports.price = 7;\n',
      });
      expect(git(cwd, 'show', `${ourRefs(cwd)}:price.js`)).toBe('exports.price = 99;');
    },
  );

  test.concurrent('`--recover` brings the work back after a `git reset --hard`', async () => {
    const { cwd, before } = await killed();
    git(cwd, 'reset', '--hard');
    expect([(await recover(cwd)).code, stateOf(cwd).files]).toEqual([0, before.files]);
  });

  test.concurrent('`--recover` waits while another commit is checked out', async () => {
    const { cwd, before } = await killed();
    git(cwd, 'checkout', '--force', '--detach', 'stash');
    expect((await recover(cwd)).stderr).toContain('HEAD has moved');
    git(cwd, 'checkout', '--force', 'main');
    expect([(await recover(cwd)).code, stateOf(cwd).files]).toEqual([0, before.files]);
  });

  test.concurrent('an edit gives way to the work, and is kept and named', async () => {
    const run = await onBase((cwd) => write(cwd, { 'both.txt': 'typed meanwhile' }));
    expect(stateOf(run.cwd)).toEqual(run.before);
    const kept = /undid changes to `both.txt`.* kept in `(.*)\/\*\*/.exec(run.stderr)[1];
    expect(sh(kept, 'grep -rl "typed meanwhile"')).toContain('left-behind/both.txt');
  });

  test.concurrent('a switch of branches loses no work', async () => {
    const run = await onBase((cwd) => git(cwd, 'checkout', '--force', '--detach', 'stash'));
    const ref = ourRefs(run.cwd);
    expect(run.stderr).toContain(`git show ${ref}`);
    expect([read(run.cwd, 'new/deep/key'), git(run.cwd, 'show', `${ref}:added.txt`)]).toEqual([
      'secret\n',
      'staged\nmore',
    ]);
  });
});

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

test.concurrent('work that git cannot store is not swapped', async () => {
  const cwd = messyShop();
  write(cwd, { '.git/refs/binary-gate': '' });
  const result = await cli(['--json', ...AUTO, ...DIAGNOSE, ...TESTS], { cwd }).then(({ stdout }) =>
    JSON.parse(stdout),
  );
  expect([result.cause, read(cwd, 'price.js')]).toEqual(['UNKNOWN', price(99)['price.js']]);
  expect(result.experimentsStopped).toContain('cannot be put in place');
});

test.concurrent('`--recover` takes no command', async () => {
  expect((await cli(['--recover', ...TESTS], { cwd: shop() })).code).toBe(2);
});
