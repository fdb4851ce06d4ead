import { describe, expect, test } from '@jest/globals';
import { OUTPUTS } from '../../src/github/outputs.js';
import { GateResult, RunEvent } from '../../src/index.js';
import { action, exits } from '../support/entries.js';
import { folder, read } from '../support/files.js';
import { seeded } from '../support/suite.js';

const always = { 'rerun-when': 'always' };
const never = { 'rerun-when': 'never' };

test('a green run sets every output, and sums up in three lines', async () => {
  const run = await action({ command: 'echo hello' });
  expect(run).toMatchObject({ code: 0, verdict: 'GREEN passed ADVANCE', commands: [] });
  expect(Object.keys(run.outputs)).toEqual(Object.keys(OUTPUTS));
  expect(run.outputs).toMatchObject({
    'exit-code': '0',
    attempts: '1',
    flaky: 'false',
    'timed-out': 'false',
    'tests-passed': '',
  });
  expect(run.summary).toMatch(/^## ✅ Passed\n\n`review` · GREEN · \S+\n$/);
  expect(GateResult.parse(run.result)).toEqual(run.result);
  expect(read(run.outputs['attempts-directory'], '1/output.log')).toBe('hello\n');
});

test.concurrent.each([
  [{ command: 'exit 1', ...never }, 'RED blocked RETRY', 1, '`rerun-when` is `never`'],
  [
    { command: 'exit 1', 'earlier-result': 'failure' },
    'RED blocked RETRY',
    1,
    'set `rerun-when: always`',
  ],
  [{ command: 'exit 2', ...never }, 'REGRESSION blocked RETRY', 1, 'make, pytest and mocha'],
  [{ command: 'exit 3', ...always }, 'QUALITY blocked RUN_QUALITY_CHECKS', 1, 'set `test-runner`'],
  [
    { command: 'exit 2', 'test-runner': 'PyTest', ...never },
    'RED blocked RETRY',
    1,
    'collecting the tests failed',
  ],
  [
    { command: 'exit 3', 'test-runner': 'mocha', ...never },
    'RED blocked RETRY',
    1,
    '3 tests or hooks failed',
  ],
  [
    { command: 'exit 5', 'test-runner': 'pytest', 'exit-code-map': '5: green' },
    'GREEN passed ADVANCE',
    1,
    'Passed',
  ],
  [{ command: 'no-such-program', ...never }, 'RED blocked ESCALATE', 1, 'did not find a program'],
  [{ command: 'exit 1', 'earlier-result': ' Success ' }, 'RED blocked RETRY', 4, 'failed 4 of 4'],
  [
    { command: exits(1, 0, 0, 0), 'earlier-result': 'GREEN' },
    'FAILED_FLAKY_TEST blocked RETRY',
    4,
    'race conditions',
  ],
  [
    { command: exits(1, 1, 0), ...always, 'stop-on-pass': 'yes', 'on-flaky': 'warn' },
    'FAILED_FLAKY_TEST passed ADVANCE',
    3,
    'Passed, but flaky',
  ],
  [
    { command: exits(1, 0), ...always, 'reset-command': 'exit 4' },
    'FLAKY_POTENTIAL blocked ESCALATE RESET_FAILED',
    1,
    'exited with 4',
  ],
  [
    { command: exits(1, 0), ...always, 'reset-command': 'sleep 99', timeout: '3s' },
    'FLAKY_POTENTIAL blocked ESCALATE RESET_FAILED',
    1,
    'ran past `timeout`',
  ],
  [
    { command: exits(1, 0), ...always, 'rerun-delay': '1h', 'total-timeout': '3s' },
    'FLAKY_POTENTIAL blocked ESCALATE TOTAL_TIMEOUT',
    1,
    'Raise `total-timeout`',
  ],
])('%j is %s after %i', async (inputs, verdict, attempts, said) => {
  const run = await action(inputs);
  expect(run).toMatchObject({
    verdict,
    code: verdict.includes('passed') ? 0 : 1,
    outputs: { attempts: `${attempts}` },
  });
  expect(run.summary).toContain(said);
});

test('a script that passes or fails by Math.random() ends FAILED_FLAKY_TEST after four attempts', async () => {
  const cwd = folder({
    'coin.js':
      "require('fs').appendFileSync('runs', 'x'); process.exit(Math.random() < 0.5 ? 1 : 0)",
    'seed.js': `Math.random = (${seeded})(process.env.BINARY_GATE_ATTEMPT);`,
  });
  const command = 'node --require ./seed.js coin.js';
  const run = await action({ command, 'earlier-result': 'success' }, { cwd });
  expect(run).toMatchObject({
    code: 1,
    verdict: 'FAILED_FLAKY_TEST blocked RETRY',
    outputs: { attempts: '4', flaky: 'true' },
  });
  expect(read(cwd, 'runs')).toBe('xxxx');
  expect(run.outputs.instructions).toMatch(
    /race conditions and non-deterministic logic[^]*coin\.js/,
  );
});

test('events are written as they happen, FLAKY_POTENTIAL before the first reset', async () => {
  const reset = 'cat "$RUNNER_TEMP"/binary-gate-*/*.jsonl > "seen-$BINARY_GATE_ATTEMPT"';
  const run = await action({ command: exits(1, 0), ...always, reruns: 1, 'reset-command': reset });
  expect(read(run.cwd, 'seen-2')).toMatch(/"FLAKY_POTENTIAL".*\n$/);
  expect(run.commands[0]).toMatchObject({ name: 'warning', title: 'FLAKY_POTENTIAL' });
  expect(run.events.map((event) => RunEvent.parse(event).event_type).join(' ')).toBe(
    'ATTEMPT_STARTED ATTEMPT_FINISHED FLAKY_POTENTIAL ATTEMPT_STARTED ATTEMPT_FINISHED FAILED_FLAKY_TEST VERDICT GateFailed',
  );
});

test('without `enforce` a block leaves the step green, and bad input does not', async () => {
  const blocked = await action({ command: 'exit 1', enforce: 'No', summary: 'false', ...never });
  expect(blocked).toMatchObject({ code: 0, verdict: 'RED blocked RETRY', errors: '', summary: '' });
  expect((await action({ enforce: 'false' })).code).toBe(1);
});

test('every bad input is named at once, and the command never starts', async () => {
  const bad = {
    timeout: '10',
    reruns: '0',
    shell: 'fish',
    'on-flaky': 'maybe',
    checks: 'a',
    'working-directory': 'nowhere',
    quarantine: 'q.yml',
  };
  const cwd = folder();
  const run = await action({ command: `touch "${cwd}/ran"`, ...bad }, { cwd });
  expect(run).toMatchObject({
    code: 1,
    verdict: 'RED blocked ESCALATE INVALID_INPUT',
    outputs: { attempts: '0' },
  });
  for (const [name, value] of Object.entries(bad))
    expect(run.errors).toMatch(RegExp(`\`${name}\`.*${value}`));
  expect(read(cwd, 'ran')).toBeUndefined();
});

test('a crash of ours blocks, with or without a folder to write to', async () => {
  const unwritable = await action(
    { command: 'true', enforce: 'false' },
    { env: { RUNNER_TEMP: `${folder({ file: '' })}/file/x` } },
  );
  expect(unwritable).toMatchObject({ code: 1, verdict: 'RED blocked ESCALATE INTERNAL_ERROR' });
  const command = 'cd "$RUNNER_TEMP"/binary-gate-*/attempts; mkdir -p 2/command.sh; exit 1';
  expect(await action({ command, ...always, enforce: 'false' })).toMatchObject({
    code: 1,
    verdict: 'RED blocked ESCALATE INTERNAL_ERROR',
  });
});

test('a command that cannot start is a failed attempt, and the earlier ones stand', async () => {
  const inputs = {
    command: 'cd ..; rm -r app; exit 1',
    'working-directory': 'app',
    reruns: 1,
    ...always,
  };
  const run = await action(inputs, { cwd: folder({ 'app/x': '' }) });
  expect(run).toMatchObject({
    verdict: 'RED blocked RETRY',
    outputs: { attempts: '2', 'exit-code': '1' },
  });
});

test("the command has a run step's environment", async () => {
  const env = {
    ACTIONS_RUNTIME_TOKEN: 'runtime-token',
    ACTIONS_CACHE_URL: 'http://127.0.0.1:1/',
    RUNNER_TRACKING_ID: 'job',
  };
  const run = await action(
    { command: 'env > env; test "${PWD##*/}" = app', 'working-directory': 'app' },
    { env, cwd: folder({ 'app/x': '' }) },
  );
  expect(run.code).toBe(0);
  expect(read(run.cwd, 'app/env')).not.toMatch(/INPUT_|ACTIONS_RUNTIME|ACTIONS_CACHE|secret-token/);
  expect(read(run.cwd, 'app/env')).toMatch(/^BINARY_GATE_ATTEMPT=1$/m);
  expect(read(run.cwd, 'app/env')).toMatch(/^RUNNER_TRACKING_ID=job$/m);
});

test('gates that differ in leg, name or step have result files of different names', async () => {
  const legs = [
    [{ matrix: '{"os":"a","v":1}' }],
    [{ matrix: '{"v":1,"os":"a"}' }],
    [{ matrix: '{"os":"b","v":1}' }],
    [{ name: '../é' }],
    [{}],
    [{}, { GITHUB_ACTION: 'two' }],
  ];
  const runs = await Promise.all(
    legs.map(([inputs, env]) => action({ command: 'true', ...inputs }, { env })),
  );
  const names = runs.map(({ outputs }) => outputs['result-file'].split(/[\\/]/).at(-1));
  expect(names[0]).toBe(names[1]);
  expect(new Set(names).size).toBe(5);
  expect(runs[0].result.gate.label).toBe('review (a, 1)');
});

describe('a quality report', () => {
  const report = JSON.stringify({
    score: 71,
    issues: [{ path: 'a.ts', line: 3, message: 'unused' }],
  });
  test.concurrent.each([
    ['cp good q.json', { 'min-quality-score': '70' }, 'QUALITY passed ADVANCE', 'score is 71'],
    ['cp good q.json', {}, 'QUALITY blocked RUN_QUALITY_CHECKS', '`a.ts:3`'],
    [
      'cp utf16 q.json',
      { 'min-quality-score': '71.5' },
      'QUALITY blocked RUN_QUALITY_CHECKS',
      'a score of 71.5',
    ],
    ['cp good q.json; exit 1', {}, 'RED blocked RETRY', 'exit code was 1'],
    ['true', {}, 'RED blocked ESCALATE NO_REPORT', 'from before it does not count'],
    ['chmod +x q.json', {}, 'RED blocked ESCALATE NO_REPORT', 'from before it does not count'],
    ['rm q.json', {}, 'RED blocked ESCALATE NO_REPORT', 'did not write'],
    ['head -c 20 good > q.json', {}, 'RED blocked ESCALATE BAD_REPORT', 'line 1, column'],
    [
      `echo '{"score":"9","issues":[]}' > q.json`,
      {},
      'RED blocked ESCALATE BAD_REPORT',
      'at `score`',
    ],
  ])('after `%s` with %j is %s', async (command, inputs, verdict, said) => {
    const cwd = folder({
      good: report,
      utf16: Buffer.from(`\uFEFF${report}`, 'utf16le'),
      'q.json': '{"score":100,"issues":[]}',
    });
    const run = await action({ command, 'quality-report': 'q.json', ...never, ...inputs }, { cwd });
    expect(run.verdict).toBe(verdict);
    expect(run.summary).toContain(said);
  });
});
