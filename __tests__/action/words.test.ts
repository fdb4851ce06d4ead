import path from 'node:path';
import { expect, test } from '@jest/globals';
import { readFile } from '../reports/read.js';
import { action } from '../support/entries.js';
import { folder, ROOT } from '../support/files.js';
import { suite } from '../support/suite.js';

const ALWAYS = { 'rerun-when': 'always' };
const MOCHA = `node "${path.join(ROOT, 'node_modules/mocha/bin/mocha.js')}"`;
const mocha = (source, inputs, options) =>
  action(
    { command: MOCHA, 'test-runner': 'auto', ...inputs },
    { cwd: folder({ 'package.json': '{}', 'test/a.js': source }), ...options },
  );

test.concurrent('failures with one error are one row, so that a second bug is seen', async () => {
  const many =
    "for (let n = 0; n < 270; n++) it('t' + n, () => { throw new Error('no row ' + n); });";
  const run = await mocha(`${many} it('apart', () => { throw new Error('second bug'); });`);
  expect(run.summary.match(/\*\*Failed\*\*/g)).toHaveLength(2);
  expect(run.summary).toContain('and 269 more with the same error');
  expect(run.outputs.instructions).toMatch(/269 more with the same error[^]*second bug/);
  expect(run.outputs['tests-failed']).toBe('271');
});

test.concurrent(
  'the test that took the runner down is named, and those that never ran are counted',
  async () => {
    const source =
      "it('a', () => {}); it('dies', () => process.kill(process.pid, 'SIGKILL')); it('c', () => {}); it('d', () => {});";
    const { outputs } = await mocha(source);
    expect(outputs.instructions).toContain(
      'Still running when the runner stopped: `test/a.js › dies`',
    );
    expect(outputs.instructions).toContain('2 tests never ran');
  },
);

test.concurrent('a program that is not found is for a person to look at', async () => {
  const run = await action({ command: 'no-such-program', 'rerun-when': 'never' });
  expect([run.verdict, run.summary]).toEqual([
    'RED blocked ESCALATE',
    expect.stringContaining('a program was not found'),
  ]);
});

test.concurrent(
  "reruns' logs are folded, and a threshold that they miss is no failure",
  async () => {
    const inputs = suite({ a: 'F', b: 'P' }, { a: 'P' }, { a: 'P' });
    const run = await action({
      ...inputs,
      ...ALWAYS,
      reruns: 2,
      'rerun-command': `(${inputs.command}); exit 1`,
    });
    expect(run.summary).toContain(
      'The whole suite failed once, and the failed tests alone passed 2 of 2.',
    );
    expect(
      run.commands.filter(({ name }) => name === 'group').map(({ message }) => message),
    ).toEqual(['Attempt 2 (failed tests only)', 'Attempt 3 (failed tests only)']);
  },
);

test.concurrent(
  'a known flake gets neither yes nor no, and its error is set against those of history',
  async () => {
    const history = path.join(folder(), 'history.json');
    const inputs = { ...ALWAYS, history, 'on-flaky': 'allow-known', reruns: 1 };
    const flake = async (failure, commit, env) => {
      const source = `it('x', () => { if (process.env.BINARY_GATE_ATTEMPT === '1') { ${failure} } });`;
      return mocha(source, inputs, { env: { GITHUB_SHA: commit.repeat(40), ...env } });
    };
    const topic = { GITHUB_REF: 'refs/heads/topic' };
    await flake("throw new Error('too slow');", '1');
    const again = await flake("throw new Error('too slow');", '2', topic);
    const changed = await flake("throw new TypeError('brand new');", '3', topic);
    const crashed = await flake('process.exit(1);', '4', topic);
    expect(again.outputs.instructions).toContain(
      'Is it your change? These tests flaked with the same error before it. Nothing shows',
    );
    expect(changed.outputs.instructions).toContain(
      'It may be. `test/a.js › x` flaked before it, but never with this error.',
    );
    expect([crashed.outputs.passed, crashed.outputs.instructions]).toEqual([
      'false',
      expect.stringContaining('a run crashed'),
    ]);
  },
);

test.concurrent(
  'a failure that the base has too is not followed by "fix the failing tests"',
  async () => {
    const inputs = {
      ...suite({ a: 'F' }),
      'rerun-when': 'never',
      history: path.join(folder(), 'h.json'),
    };
    await action(inputs);
    const { instructions } = (await action(inputs, { env: { GITHUB_REF: 'refs/heads/topic' } }))
      .outputs;
    expect(instructions).toContain('Probably not');
    expect(instructions).not.toContain('Fix the failing tests');
  },
);

test.concurrent.each(['junit.xml', 'ctrf.json'])(
  'the whole run is written as %s, with its flakes marked',
  async (file) => {
    const attempts = suite({ a: 'F', b: 'F', c: 'P', d: 'S' }, { a: 'P', b: 'F', c: 'P', d: 'S' });
    const { outputs } = await action({ ...attempts, ...ALWAYS, reruns: 1 });
    expect((await readFile(path.join(outputs['attempts-directory'], file))).outcomes).toEqual({
      's › a': 'flaky',
      's › b': 'failed',
      's › c': 'passed',
      's › d': 'skipped',
    });
  },
);

test.concurrent(
  'with no runner in the command, auto decides on exit codes and says what to set',
  async () => {
    const run = await action({ command: 'exit 3', 'test-runner': 'auto' });
    expect([run.outputs.status, run.outputs['tests-passed']]).toEqual(['QUALITY', '']);
    expect(run.commands).toContainEqual(
      expect.objectContaining({
        name: 'notice',
        message: expect.stringContaining('`test-reports`'),
      }),
    );
  },
);

test.concurrent.each([
  [
    '`test-reports`',
    { command: `${MOCHA} --reporter json > out.json`, 'test-reports': 'out.json' },
  ],
  ['`rerun-command`', { 'rerun-command': `${MOCHA} "$@"` }],
])('an explicit %s replaces its half of auto', async (_, inputs) => {
  const source =
    "it('x', () => { if (process.env.BINARY_GATE_ATTEMPT === '1') throw new Error(); }); it('y', () => { if (process.env.BINARY_GATE_ATTEMPT !== '1') process.exit(9); });";
  const { result } = await mocha(source, { ...ALWAYS, reruns: 1, ...inputs });
  expect(result.attempts.map(({ scope, passed }) => `${scope} ${passed}`)).toEqual([
    'full false',
    'selected true',
  ]);
});

test.concurrent(
  'a flake does not take the blame for what always fails after the tests',
  async () => {
    const inputs = suite({ a: 'F' }, { a: 'P' });
    const { outputs } = await action({
      ...inputs,
      ...ALWAYS,
      reruns: 1,
      command: `(${inputs.command}) && exit 1`,
    });
    expect(outputs.instructions).toMatch(
      /Attempt 2 failed though no test in it did[^]*besides the tests/,
    );
  },
);
