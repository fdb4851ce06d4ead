import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { read } from '../../support/files.js';
import { project, TOOLS } from '../machine.js';
import { behavesLikeJest, NOTED, outsideOf, watched } from './jest-like.js';
import { attached, expectUnchanged } from './yardstick.js';

// The cache would be in node_modules, which all these projects share.
const command = 'node_modules/.bin/vitest run --globals --no-cache';

describe.each([4, 5])('vitest %i', (version) => {
  const modules = path.join(TOOLS, `vitest-${version}/node_modules`);
  const make = (files, test = {}) =>
    project(
      { 'vitest.config.mjs': `export default ${JSON.stringify({ test })};`, ...files },
      modules,
    );
  const pick = (cwd, file, title) => ({ file: path.join(cwd, file), suite: file, title });

  behavesLikeJest('vitest', {
    modules,
    command,
    serial: '--maxWorkers=1',
    parallel: '--maxWorkers=2',
    failFast: '--bail=1',
    joint: ' > ',
    recipe: '--reporter=default --reporter=junit --outputFile.junit=report.xml',
    report: 'report.xml',
  });

  const COVERED = {
    'sum.js': 'export const one = () => 1;\nexport const two = () => 2;',
    'a.test.js': `import { one, two } from './sum.js';
      it('one', () => expect(one()).toBe(1));
      it('two', () => expect(two()).toBe(+process.env.TWO));`,
  };
  const coverage = {
    coverage: { enabled: true, thresholds: { functions: 100 } },
    reporters: ['verbose', ['junit', { outputFile: 'junit.xml' }]],
  };

  test.concurrent.each([
    ['2', 'passed'],
    ['3', 'failed'],
  ])('changes nothing in a run with coverage and reporters (%s)', async (TWO, outcome) => {
    const cwd = make(COVERED, coverage);
    const tidy = (log) => log.replaceAll(/Duration .*| T$/gm, '');
    const { outcomes, run } = await expectUnchanged(cwd, command, {
      env: { TWO, NO_COLOR: '1' },
      tidy,
    });
    expect(outcomes).toEqual({ 'a.test.js › one': 'passed', 'a.test.js › two': outcome });
    expect([run.complete, read(cwd, 'junit.xml').includes('tests="2"')]).toEqual([true, true]);
  });

  test.concurrent('a coverage threshold is no failure of a test or a narrowed run', async () => {
    const cwd = make(COVERED, coverage);
    const missed = await attached(cwd, `${command} -t one`);
    expect([missed.code, missed.run.complete, missed.run.failures.size]).toEqual([1, true, 0]);
    const tests = [pick(cwd, 'a.test.js', 'one')];
    expect((await attached(cwd, command, { selection: { tests } })).code).toBe(0);
  });

  test.concurrent('sees retries, a focus, and every error outside the tests', async () => {
    const cwd = make(
      {
        'retry.test.js': `let tries = 0;
          it('settles', { retry: 2 }, () => { if (++tries < 3) throw new Error('try ' + tries); });
          it.fails('expected', () => { throw new Error(); });`,
        'focus.test.js': `it.only('in', () => {}); it('out', () => {});`,
        'hook.test.js': `${NOTED}
          describe('early', () => { beforeAll(fail('before')); it('unrun', () => {}); });
          describe('late', () => { afterAll(fail('after')); it('fails', fail('own')); });
          it('leaks', async () => { Promise.reject(new Error('stray')); await new Promise((go) => setTimeout(go, 20)); });`,
        'global.js': `export function teardown() { throw new Error('in the teardown'); }`,
      },
      { globalSetup: './global.js', allowOnly: true },
    );
    const heard = await attached(cwd, command);
    // vitest 4 does not fail for a teardown, and keeps no trace of a focus.
    const teardown = version > 4 ? ['in the teardown'] : [];
    const messages = outsideOf(heard).map(({ message }) => message);
    expect(messages.sort()).toEqual(['after', 'before', ...teardown, 'stray']);
    expect(heard.run.failures.get('retry.test.js › settles')).toMatchObject({
      outcome: 'flaky',
      message: 'try 1',
    });
    expect(heard.outcomes['retry.test.js › expected']).toBe('skipped');
    expect([heard.run.complete, heard.run.focused]).toEqual([true, version > 4]);
  });

  test.concurrent('sees type errors, in tests and outside them', async () => {
    const cwd = make({
      'tsconfig.json':
        '{ "compilerOptions": { "strict": true, "skipLibCheck": true, "types": [] } }',
      'source.ts': 'export const count: number = "one";',
      'a.test-d.ts': `declare function test(name: string, body: () => void): void;
        test('right', () => {});
        test('wrong', () => { const text: string = 1; });
        export {};`,
    });
    const heard = await attached(cwd, `PATH=${modules}/.bin:$PATH ${command} --typecheck.only`);
    expect(heard.outcomes).toMatchObject({
      'a.test-d.ts › right': 'passed',
      'a.test-d.ts › wrong': 'failed',
    });
    expect(outsideOf(heard).map(({ trace }) => trace)).toEqual([
      expect.stringContaining('source.ts'),
    ]);
  });

  test.concurrent.each([
    ['a bad configuration', { 'vitest.config.mjs': 'throw new Error()' }],
    [
      'a worker that is killed',
      { 'a.test.js': `it('ends', () => { process.kill(process.pid, 9); });` },
    ],
    ['being killed', { 'a.test.js': `it('ends', () => { process.kill(process.ppid, 9); });` }],
  ])('%s leaves the run incomplete', async (_, files) => {
    const { code, run } = await attached(make(files), command);
    expect([code > 0 || code === null, run.complete]).toEqual([true, false]);
  });

  test.concurrent('a global setup that throws is a failure outside the tests', async () => {
    const files = { ...COVERED, 'global.js': `export function setup() { throw new Error('no'); }` };
    const heard = await attached(make(files, { globalSetup: './global.js' }), command);
    expect(outsideOf(heard).map(({ message }) => message)).toEqual(['no']);
  });

  test.concurrent(
    'a test that projects share is a test in each, whatever their pools',
    async () => {
      const projects = ['forks', 'threads', 'vmThreads'].map((pool) => ({
        test: { name: pool, pool, globals: true, env: { POOL: pool }, sequence: { shuffle: true } },
      }));
      const source = `${NOTED} noted('other'); noted('two');
      noted('one', () => expect(process.env.POOL).not.toBe('threads'));`;
      const cwd = make({ 'a.test.js': source }, { projects });
      const tests = ['one', 'two'].map((title) => pick(cwd, 'a.test.js', title));
      const run = await watched(cwd, command, { tests, ordered: true });
      expect(run.ran.join(' ')).toBe('one two one two one two');
      expect(Object.values(run.outcomes).sort()).toEqual(['failed', ...Array(5).fill('passed')]);
    },
  );

  test.concurrent(
    "is joined before its program starts, behind a loader such as Yarn's",
    async () => {
      const cwd = make({
        'a.test.js': `it('a', () => {});`,
        // Whatever we import once the program is under way may come too late. Here it always does.
        'loader.mjs': `let hasStarted = false;
        export function resolve(name, context, next) {
          hasStarted ||= name === './dist/cli.js';
          if (hasStarted && context.parentURL?.includes('/binary-gate/vitest/')) throw new Error('late');
          return next(name, context);
        }`,
      });
      const env = { NODE_OPTIONS: '--experimental-loader ./loader.mjs' };
      expect((await attached(cwd, command, { env })).outcomes).toEqual({
        'a.test.js › a': 'passed',
      });
    },
  );

  test.concurrent('reports nothing when it only lists or shows', async () => {
    const modes = ['list --filesOnly', '--version'].map(
      (mode) => `node_modules/.bin/vitest ${mode}`,
    );
    const run = await attached(make(COVERED), modes.join('\n'), { selection: {} });
    expect([run.code, run.runners]).toEqual([0, []]);
    expect(run.log).toContain(`a.test.js\nvitest/${version}.`);
  });
});
