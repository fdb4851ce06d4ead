import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { quote } from 'shlex';
import { node as runner } from '../../../src/runners/node/index.js';
import { folder, read } from '../../support/files.js';
import { project, TOOLS } from '../machine.js';
import { COUNT, expectNarrowReruns, kinds, ODD, printed, recipeOutcomes } from './samples.js';
import { attached, bare, expectUnchanged, gated } from './yardstick.js';

const HEAD = `const { after, before, describe, it, test } = require('node:test');`;
const SUITE = {
  'shared.js': `exports.check = (name) => require('node:test').test(name, () => {});`,
  'a.test.js': `${HEAD}
    console.log('[[a loads]]');
    test('top', () => console.log('[[top]]'));
    describe('cart', () => {
      before(() => console.log('[[cart opens]]'));
      it('adds', () => console.log('[[a adds]]'));
      it('adds twice', () => {});
      it('Adds', () => {});
      it(${JSON.stringify(ODD)}, () => console.log('[[odd]]'));
      it.skip('waits', () => {});
      it.todo('is planned', () => { throw new Error('not yet'); });
    });
    describe('other', () => {
      before(() => console.log('[[other opens]]'));
      it('adds', () => {});
    });
    require('./shared.js').check('shared');`,
  'b.test.mjs': `
    import { describe, it, test } from 'node:test';
    describe('cart', () => void it('adds', () => console.log('[[b adds]]')));
    test('parent', async (t) => {
      await t.test('holds', () => {});
      await t.test('breaks', () => { throw new Error('boom'); });
    });`,
};

const pick = (cwd, file, title) => ({
  runner: 'node',
  file: path.join(cwd, file),
  suite: file,
  title,
});
const noTimes = (log) => log.replaceAll(/duration_ms:? [\d.]+/g, '');

describe.each([
  ['20', path.join(TOOLS, 'node-20/bin/node')],
  ['24', path.join(TOOLS, 'env/bin/node')],
])('node --test, Node %s', (version, node) => {
  const command = `${node} --test`;

  test('a run is unchanged, and its tests are named as in the recipe', async () => {
    const cwd = project(SUITE);
    const covered = `${command} --experimental-test-coverage`;
    const plain = await expectUnchanged(cwd, covered, { tidy: noTimes });
    expect(plain).toMatchObject({ code: 1, runners: ['node'], run: { complete: true } });
    expect([...plain.run.failures.values()]).toMatchObject([
      { name: 'b.test.mjs › parent > breaks', message: 'boom', selector: 'parent', line: 6 },
    ]);

    const reporters =
      '--test-reporter=dot --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=report.xml';
    const own = await expectUnchanged(cwd, `${command} ${reporters}`);
    expect(own.outcomes).toEqual(plain.outcomes);
    // Only Node 24's report names the files.
    await bare(cwd, `node --test ${reporters}`);
    expect(plain.outcomes).toEqual({
      ...(await recipeOutcomes(cwd, 'report.xml')),
      'b.test.mjs › parent': 'passed',
    });
  });

  test('it runs what is selected', async () => {
    const cwd = project(SUITE);
    const narrowed = (selection, flags = '') => attached(cwd, `${command} ${flags}`, { selection });
    const some = await narrowed({
      tests: [
        pick(cwd, 'a.test.js', 'cart > adds'),
        pick(cwd, 'a.test.js', `cart > ${ODD}`),
        pick(cwd, 'a.test.js', 'shared'),
        pick(cwd, 'a.test.js', 'is gone'),
        { ...pick(cwd, 'a.test.js', 'top'), runner: 'mocha' },
        pick(cwd, 'b.test.mjs', 'parent > breaks'),
      ],
    });
    expect(some.run.complete).toBe(true);
    expect(some.outcomes).toEqual({
      'a.test.js › cart > adds': 'passed',
      [`a.test.js › cart > ${ODD}`]: 'passed',
      'shared.js › shared': 'passed',
      'b.test.mjs › parent': 'passed',
      'b.test.mjs › parent > holds': 'passed',
      'b.test.mjs › parent > breaks': 'failed',
    });
    expect(printed(some).join()).toBe('a loads,cart opens,a adds,odd');

    const files = ['a.test.js', 'b.test.mjs', 'gone.test.js'].map((file) => path.join(cwd, file));
    expect(printed(await narrowed({ files: files.slice(1) }))).toEqual(['b adds']);
    expect(printed(await narrowed({ files }, '--test-shard=2/2'))).toEqual(['b adds']);
    // Among another commit's files, the test may have been in the first shard. It runs once.
    const moved = { tests: [pick(cwd, 'b.test.mjs', 'cart > adds')] };
    const shards = await narrowed(
      moved,
      `--test-shard 1/2; echo [[next]]; ${command} --test-shard=2/2`,
    );
    expect(printed(shards)).toEqual(['b adds', 'next']);

    const tests = [
      pick(cwd, 'b.test.mjs', 'cart > adds'),
      pick(cwd, 'a.test.js', `cart > ${ODD}`),
      pick(cwd, 'a.test.js', 'cart > adds'),
      pick(cwd, 'a.test.js', 'top'),
    ];
    const ordered = await narrowed({ ordered: true, tests }, '--test-concurrency=2');
    expect(ordered).toMatchObject({ code: 0, run: { complete: true } });
    expect(printed(ordered).join()).toContain('a loads,cart opens,odd,a adds,top');
    expect(Object.keys(ordered.outcomes)[0]).toBe('b.test.mjs › cart > adds');

    const nothing = await narrowed({});
    expect(nothing).toMatchObject({ code: 0, run: { complete: true } });
    expect([nothing.outcomes, printed(nothing)]).toEqual([{}, []]);
  });

  test('a file that is run directly is reported and narrowed', async () => {
    const cwd = project(SUITE);
    const full = await expectUnchanged(cwd, `${node} b.test.mjs`, { tidy: noTimes });
    expect(full.run.complete).toBe(true);
    expect(kinds(full)).toEqual({ 'b.test.mjs › parent > breaks': 'test' });

    const selection = { tests: [pick(cwd, 'b.test.mjs', 'cart > adds')] };
    const one = await attached(cwd, `${node} a.test.js && ${node} b.test.mjs`, { selection });
    expect(one).toMatchObject({ code: 0, run: { complete: true } });
    expect(one.outcomes).toEqual({ 'b.test.mjs › cart > adds': 'passed' });
  });

  test('errors outside the tests are listed, even beside a failed test', async () => {
    const fails = `${HEAD} test('fails', () => { throw new Error('no'); });`;
    const cwd = project({
      'load.test.js': `require('./gone.js');`,
      'after.test.js': `${fails} after(() => { throw new Error('stuck'); });`,
      'group.test.js': `${HEAD} describe('group', () => { after(() => { throw 1; }); it('a', () => {}); });`,
      'late.test.js': `${fails} test('b', () => void setTimeout(() => { throw new Error('late'); }, 50));`,
      'parent.test.js': `${HEAD} test('parent', async (t) => { await t.test('a', () => {}); throw 1; });`,
      'script.test.js': '',
    });
    const heard = await expectUnchanged(cwd, command, { tidy: noTimes });
    expect(kinds(heard)).toEqual({
      'load.test.js › load.test.js': 'outside',
      'after.test.js › fails': 'test',
      'after.test.js › after.test.js': 'outside',
      'group.test.js › group': 'outside',
      'late.test.js › fails': 'test',
      'late.test.js › late.test.js': 'outside',
      'parent.test.js › parent': 'test',
    });
    expect(heard.run.failures.get('load.test.js › load.test.js').message).toContain('./gone.js');
    expect(heard.run.complete).toBe(true);
  });

  test.each([
    ['a test exits with 0', 'process.exit(0)'],
    ['a file is killed', `process.kill(process.pid, 'SIGKILL')`],
    ['the runner is killed', `process.kill(process.ppid, 'SIGKILL')`],
  ])('the run is incomplete when %s', async (_, last) => {
    const cwd = project({
      'a.test.js': `${HEAD} test('fails', () => { throw 1; }); test('last', () => { ${last} });`,
    });
    const { run, outcomes } = await attached(cwd, command);
    expect(outcomes['a.test.js › fails']).toBe('failed');
    expect(run.complete).toBe(false);
    if (!last.includes('ppid')) expect(run.unfinished).toEqual(['a.test.js › last']);
  });

  test('what a test starts is neither reported nor filtered', async () => {
    const cwd = project({
      'inner.js': `${HEAD} test('inner', () => console.log('ran inside'));`,
      'a.test.js': `${HEAD}
        test('starts Node', () => {
          const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
          const log = require('child_process').execSync('${command} inner.js', { env });
          require('assert').match(String(log), /ran inside/);
        });`,
    });
    const selection = { tests: [pick(cwd, 'a.test.js', 'starts Node')] };
    const { outcomes } = await attached(cwd, `${command} && ${node} a.test.js`, { selection });
    expect(Object.values(outcomes)).toEqual(['passed', 'passed']);
  });

  test('the command to paste runs the failed tests', async () => {
    const cwd = project({
      'a.test.js': `${HEAD}
        test('stands by', () => console.log('[[no]]'));
        describe('a', () => void it(${JSON.stringify(ODD)}, () => { console.log('[[1]]'); throw 1; }));
        describe('b', () => void it('c', (t) => t.test('d', () => { console.log('[[2]]'); throw 1; })));`,
    });
    const { run } = await attached(cwd, command);
    const args = runner.filter([...run.failures.values()], cwd).map(quote);
    expect(printed(await bare(cwd, `${command} ${args.join(' ')}`))).toEqual(['1', '2']);
  });
});

describe('node --test', () => {
  test('a flaky test beside a broken one is rerun, and a bystander is not', async () => {
    const cwd = project(
      {
        'package.json': JSON.stringify({ scripts: { test: 'tsx --test' } }),
        'a.test.ts': `
          import { describe, it } from 'node:test';
          ${COUNT}
          describe('cart', (): void => {
            it(${JSON.stringify(ODD)}, () => { if (count('flaky') === 1) throw new Error('once'); });
            it('breaks', () => { throw new Error('always'); });
            it('stands by', () => void count('bystander'));
          });`,
      },
      path.join(TOOLS, 'mocha/node_modules'),
    );
    await expectNarrowReruns(cwd, 'npm test', [
      'a.test.ts › cart > breaks',
      `a.test.ts › cart > ${ODD}`,
    ]);
  });

  test('without isolation, tests keep their files', async () => {
    const cwd = project({ ...SUITE, 'c.test.js': `throw new Error('no');` });
    const command = 'node --test --test-isolation=none';
    const full = await expectUnchanged(cwd, command, { tidy: noTimes });
    expect(kinds(full)).toEqual({
      'b.test.mjs › parent > breaks': 'test',
      'c.test.js › c.test.js': 'outside',
    });
    const selection = { tests: [pick(cwd, 'b.test.mjs', 'cart > adds')] };
    const one = await attached(cwd, command, { selection });
    expect(one).toMatchObject({ code: 0, run: { complete: true } });
    expect(one.outcomes).toEqual({ 'b.test.mjs › cart > adds': 'passed' });
  });

  test('a narrowed run misses no threshold, loses no snapshot and trusts no earlier run', async () => {
    const cwd = project({
      'lib.js': `exports.unused = () => {\n  return 1;\n};`,
      'a.test.js': `${HEAD} require('./lib.js');
        test('a', (t) => { console.log('[[a]]'); t.assert.snapshot(1); });
        test('b', (t) => t.assert.snapshot(2));`,
    });
    const command =
      'node --test --experimental-test-coverage --test-coverage-lines=100 --test-update-snapshots --test-rerun-failures=state.json';
    expect(await attached(cwd, command)).toMatchObject({ code: 1, run: { complete: true } });
    const snapshots = read(cwd, 'a.test.js.snapshot');
    const one = await attached(cwd, command, {
      selection: { tests: [pick(cwd, 'a.test.js', 'a')] },
    });
    expect([one.code, printed(one), read(cwd, 'a.test.js.snapshot')]).toEqual([
      0,
      ['a'],
      snapshots,
    ]);
  });

  const RESUMES = 'node --test --test-rerun-failures="$STATE/state.json"';
  const WARN = { 'rerun-when': 'always', reruns: 1, 'on-flaky': 'warn' };

  test.each([
    [RESUMES, 'auto', { reason: 'ORDER_DEPENDENT' }],
    [`${RESUMES} --test-isolation=none`, 'auto', { reason: 'ORDER_DEPENDENT' }],
    [RESUMES, 'node', { objection: 'fewer-tests' }],
    ['npm test', 'node', { objection: 'fewer-tests' }],
  ])('no attempt of `%s` under `%s` passes by an earlier one', async (command, name, result) => {
    const cwd = project({
      'package.json': JSON.stringify({ scripts: { test: RESUMES } }),
      'a.test.js': `${HEAD} let dirty = false;
        test('pollutes', () => { dirty = true; });
        test('suffers', () => { if (dirty) throw new Error('polluted'); });`,
    });
    const env = { STATE: folder() };
    // Under `auto`, the next gate does not go by the file that this one has left, either.
    for (let left = name === 'auto' ? 2 : 1; left > 0; left--) {
      const run = await gated(cwd, command, { ...WARN, 'test-runner': name }, env);
      expect(run.result).toMatchObject({ passed: false, ...result });
    }
  });

  test.each([
    [RESUMES, 'auto'],
    ['node --test --test-rerun-failures=state.json', 'node'],
  ])('a flake passes `%s` under `%s`, which begins afresh', async (command, name) => {
    const cwd = project({
      'a.test.js': `${HEAD} test('a', () => { if (process.env.BINARY_GATE_ATTEMPT === '1') throw 1; });`,
    });
    const run = await gated(cwd, command, { ...WARN, 'test-runner': name }, { STATE: folder() });
    expect(run.verdict).toBe('FAILED_FLAKY_TEST passed ADVANCE');
  });

  test('a test may change the arguments and the directory, and a hook may end the process', async () => {
    const cwd = project({
      'a.test.js': `${HEAD} process.argv = []; process.chdir('..');
        test('a', () => {});
        test.only('b', () => {});
        after(() => process.exit(0));`,
    });
    const { run, outcomes } = await attached(cwd, 'node --test --test-only');
    expect(outcomes['a.test.js › b']).toBe('passed');
    expect(run).toMatchObject({ complete: true, focused: true });
  });

  test('a failed global teardown is listed', async () => {
    const cwd = project({
      'setup.js': `exports.globalTeardown = () => { throw new Error('stuck'); };`,
      'a.test.js': `${HEAD} test('fails', () => { throw 1; });`,
    });
    const heard = await attached(cwd, 'node --test --test-global-setup=./setup.js');
    expect(Object.values(kinds(heard))).toEqual(['test', 'outside']);
  });
});
