import { execSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { RUNNER_NAMES } from '../../src/gate/tests.js';
import { action } from '../support/entries.js';
import { folder, read, ROOT } from '../support/files.js';
import { machine, project } from './machine.js';
import { SUITES } from './suites.js';

const PAGE = read(ROOT, 'docs/test-runners.md');
const steps = [...PAGE.matchAll(/```yaml\n([^]*?)```/g)].map(([, text]) => parse(text)[0].with);
const rows = [...PAGE.matchAll(/^\| `(\w+)` +\| `(.+?)` +\| `(.+?)` +\|$/gm)].map(
  ([, runner, report, command]) => ({
    'test-runner': runner,
    'test-reports': report,
    command,
    'rerun-command': `${command} "$@"`,
  }),
);

/** The inputs of each recipe in the docs, by runner. */
const RECIPES = Object.fromEntries(
  [...steps, ...rows].map((inputs) => [inputs['test-runner'], inputs]),
);

async function gate(runner, scenario, inputs) {
  const { files, adapt = (command) => command } = SUITES[runner];
  const cwd = project(files);
  const recipe = RECIPES[runner];
  const commands = {
    command: adapt(recipe.command),
    'rerun-command': adapt(recipe['rerun-command']),
  };
  const env = { ...machine, SCENARIO: scenario, STATE: folder() };
  const run = await action(
    { ...recipe, ...commands, 'rerun-when': 'always', ...inputs },
    { cwd, env },
  );
  return { ...run, env, scopes: run.result.attempts.map(({ scope }) => scope).join(' ') };
}

describe.each(RUNNER_NAMES)('the recipe for %s', (runner) => {
  const { flaky, broken, place } = SUITES[runner];

  test.concurrent('reruns a flaky test beside a broken one, and names each', async () => {
    const run = await gate(runner, 'broken', { reruns: 2 });
    expect(run.result.tests.findings.map(({ name, attempts }) => [name, attempts.join()])).toEqual([
      [broken, 'failed,failed,failed'],
      [flaky, 'failed,passed,passed'],
    ]);
    expect([run.verdict, run.scopes]).toEqual(['RED blocked RETRY', 'full selected selected']);
    expect(run.commands.find(({ title }) => title === `Failed: ${broken}`)).toMatchObject(place);
    expect(read(run.env.STATE, 'bystander')).toBe('x');

    const paste = () =>
      execSync(`set -o pipefail; ${run.result.tests.command}`, {
        cwd: run.cwd,
        env: { HOME: folder(), ...run.env },
        shell: 'bash',
        stdio: 'pipe',
      });
    expect(paste).toThrow();
    expect([read(run.env.STATE, 'bystander'), read(run.env.STATE, 'flaky')]).toEqual(['x', 'xxxx']);
  });

  test.concurrent.each([
    ['flaky', 'FAILED_FLAKY_TEST passed ADVANCE'],
    ['ordered', 'RED blocked RETRY ORDER_DEPENDENT'],
  ])('with `on-flaky: warn`, a test that is %s gives %s', async (scenario, verdict) => {
    const run = await gate(runner, scenario, { 'on-flaky': 'warn', 'stop-on-pass': 'true' });
    expect([run.verdict, run.scopes]).toEqual([verdict, 'full selected confirming']);
  });
});

test.concurrent(
  'node reruns a subtest through its parent, and jest a name with spaces around it',
  async () => {
    const flake = "() => { if (process.env.BINARY_GATE_ATTEMPT === '1') throw new Error(); }";
    for (const [runner, source] of [
      ['node', `require('node:test')('parent', (t) => t.test('child', ${flake}));`],
      ['jest', `describe('', () => it(' padded ', ${flake}));`],
    ]) {
      const cwd = folder({ 'package.json': '{"scripts":{"test":"jest"}}', 'a.test.js': source });
      const { outputs, result } = await action(
        { ...RECIPES[runner], 'rerun-when': 'always', reruns: 1 },
        { cwd, env: machine },
      );
      expect([outputs.status, result.attempts[1].scope]).toEqual(['FAILED_FLAKY_TEST', 'selected']);
    }
  },
);

describe('other shells', () => {
  test.concurrent.each([
    ['pwsh', 'exit 3', '3'],
    ['pwsh', 'sh -c "exit 42"', '42'],
    ['pwsh', 'sh -c "exit 7"\nsh -c "exit 0"', '7'],
    ['pwsh', 'sh -c "exit 7" | cat', '7'],
    ['pwsh', 'Get-Item nothing\nexit 0', '1'],
    ['pwsh', 'if ("é".Length -ne 1) { exit 1 }', '0'],
    ['python', 'import sys\nsys.exit(5)', '5'],
  ])('%s: %j exits %s', async (shell, command, code) => {
    expect((await action({ shell, command, 'rerun-when': 'never' })).outputs['exit-code']).toBe(
      code,
    );
  });

  test.concurrent('pwsh takes the filter as @args', async () => {
    const jest = 'node node_modules/jest/bin/jest.js --json --outputFile=report.json';
    const run = await gate('jest', 'flaky', {
      shell: 'pwsh',
      command: jest,
      'rerun-command': `${jest} @args`,
      reruns: 2,
    });
    expect([run.verdict, run.scopes]).toEqual([
      'FAILED_FLAKY_TEST blocked RETRY',
      'full selected selected',
    ]);
    expect(read(run.env.STATE, 'bystander')).toBe('x');
  });
});
