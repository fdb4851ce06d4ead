import { execSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import * as library from '../dist/lib/index.js';
import { verdictText } from '../src/render/terminal.js';
import { FLAG_LIST } from '../src/settings/flags.js';
import { cli } from './support/entries.js';
import { folder, read, ROOT } from './support/files.js';

const node = (script, ...args) => ['--', 'node', '-e', script, ...args];

test.concurrent('--help lists every flag, and --version is the package’s', async () => {
  const [help, version] = await Promise.all([cli(['--help']), cli(['--version'])]);
  for (const { name } of FLAG_LIST) expect(help.stdout).toContain(`--${name}`);
  expect(version).toMatchObject({
    code: 0,
    stdout: `${JSON.parse(read(ROOT, 'package.json')).version}\n`,
  });
});

test.concurrent('arguments reach the program as they are, and its streams stay apart', async () => {
  const run = await cli(node('console.log(process.argv[1]); console.error("err")', '$(x) "a" *'));
  expect(run).toMatchObject({ code: 0, stdout: '$(x) "a" *\n' });
  expect(run.stderr).toMatch(/^err\nbinary-gate: Attempt 1 passed/);
  expect(run.stderr).not.toContain('\x1b');
});

test.concurrent(
  '--json leaves the result alone on stdout, and --summary-file has the summary',
  async () => {
    const flags = ['--json', '--summary-file', 'out/summary.md', '--rerun-when=always'];
    const run = await cli([
      ...flags,
      ...node('console.log("noise"); process.exit(process.env.BINARY_GATE_ATTEMPT % 2)'),
    ]);
    expect(run.code).toBe(1);
    expect(library.GateResult.parse(JSON.parse(run.stdout)).status).toBe('FAILED_FLAKY_TEST');
    expect(run.stderr.match(/Attempt \d/g)).toHaveLength(4);
    expect(read(run.cwd, 'out/summary.md')).toMatch(/^## ❌ Blocked: the command is flaky/);
  },
);

test.concurrent('a folder on PATH that cannot be read puts nothing before --json', async () => {
  // Unlike a folder without permissions, a file in a folder's place stops root too.
  const PATH = [path.join(folder({ file: '' }), 'file'), process.env.PATH].join(path.delimiter);
  const { stdout } = await cli(['--json', ...node('')], { env: { PATH } });
  expect(JSON.parse(stdout).status).toBe('GREEN');
});

test.concurrent.each([
  [[], 2, 'There is no command'],
  [['--retries', '--timeout', '5', ...node('')], 2, /`--retries` is no flag[^]*`--timeout` is `5`/],
  [['--command', 'exit 1'], 1, '`--rerun-when always`'],
  [['--', './no-such-program'], 2, 'is no program here'],
  [['--command', 'true', ...node('')], 2, 'two commands'],
  [['--history', 'cache', ...node('')], 2, 'only the action'],
  [['--flake-report', 'none.json'], 2, 'cannot be read'],
  [['--flake-report', 'none.json', ...node('')], 2, 'takes no command'],
  [node('process.exit(2)'), 1, 'REGRESSION'],
  [['--enforce=false', ...node('process.exit(1)')], 0, 'Blocked'],
  [['--summary-file', '.', ...node('')], 0, 'summary could not be written'],
])('%j exits %i', async (args, code, said) => {
  const run = await cli(args);
  expect(run.code).toBe(code);
  expect(run.stderr).toMatch(said);
});

test.each([
  [{ passed: true }, 32],
  [{ passed: true, flaky: true }, 33],
  [{ passed: false }, 31],
])('on a terminal, %j has colour %i', (result, colour) => {
  expect(verdictText({ ...result, instructions: 'a\nb', resultFile: 'f' }, true)).toBe(
    `\x1b[${colour}ma\x1b[39m\nb\nResult file: f`,
  );
});

test("the README's demonstration gives a flaky verdict", () => {
  const [command] = /^node dist\/cli\/.*$/m.exec(read(ROOT, 'README.md'));
  const run = () =>
    execSync(command, { cwd: ROOT, stdio: 'pipe', env: { ...process.env, RUNNER_TEMP: folder() } });
  expect(run).toThrow(/Blocked: the command is flaky \(FAILED_FLAKY_TEST\)/);
});

test('the library exports its contract and nothing else', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'GateEvent GateFailedPayload GatePassedPayload GatePayloadBase GateResult RunEvent UnknownConclusionError evaluate mapCheckRunConclusion',
  );
});

test('a result file of format version 1 opens whole', () => {
  const stored = JSON.parse(read(ROOT, '__tests__/stored/result-1.json'));
  expect(library.GateResult.parse(stored)).toEqual(stored);
});
