import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { renderComment } from '../../src/render/comment.js';
import { pullRequestClone } from '../support/clone.js';
import { action, cli, until } from '../support/entries.js';
import { folder, read, repository, ROOT } from '../support/files.js';

/** It flakes in the first attempt of a run with FLAKE set, and under `twice`. */
const suite = (body = 'runs++') => ({
  'cart.test.js': `const { test } = require('node:test');
const assert = require('node:assert');
let runs = 0;
test('numbers an order', () => {
  const isUnlucky = process.env.FLAKE && process.env.BINARY_GATE_ATTEMPT === '1';
  assert.ok(${body} === 0 && !isUnlucky, 'the number is taken');
});
test('adds an item', () => {});
`,
});
const NAME = 'cart.test.js › numbers an order';
const INPUTS = {
  command: 'node --test',
  'test-runner': 'auto',
  'rerun-when': 'always',
  name: 'unit',
};
const FLAKE = { FLAKE: '1' };

test.concurrent(
  'a blocked flake has its trigger in every output, and changes no count',
  async () => {
    const run = await action(
      { ...INPUTS, diagnose: '5m' },
      { cwd: repository(suite()), env: FLAKE },
    );
    expect([run.verdict, run.outputs.cause]).toEqual(['FAILED_FLAKY_TEST blocked RETRY', 'FLAKE']);
    expect(run.outputs).toMatchObject({ 'tests-flaky': '1', 'tests-failed': '0', attempts: '5' });
    const [trigger] = run.result.triggers;
    expect(trigger).toMatchObject({
      test: NAME,
      condition: 'twice',
      failed: 5,
      runs: 5,
      control: { failed: 0, runs: 5 },
      latent: false,
    });
    const comment = renderComment(run.result, 'https://github.example/run');
    for (const text of [run.summary, run.outputs.instructions, comment]) {
      expect(text).toContain('depends on state that it leaves for itself');
      expect(text).toContain('at `cart.test.js:6`');
      expect(text).toContain('Have it start from fresh state');
      expect(text).toContain(trigger.command);
      expect(text).not.toContain('race conditions');
    }
    expect(run.stdout).toMatch(/Searching 1 test[^]*\(confirming a trigger, under twice\) failed/);

    const merged = await action({ mode: 'aggregate', 'result-files': run.outputs['result-file'] });
    expect(merged.result.triggers).toMatchObject([{ test: NAME, legs: ['unit'] }]);
    expect(merged.summary).toContain(trigger.command);
  },
);

test.concurrent(
  'a nightly hunt fills the flake report, and a change is told that it fixes the flake',
  async () => {
    const history = path.join(folder(), 'history.json');
    const [cwd, inputs] = [repository(suite()), { ...INPUTS, history }];
    await action(inputs, { cwd, env: FLAKE });
    const nightly = await action(
      { ...inputs, hunt: 'known', diagnose: '5m' },
      { cwd, env: { GITHUB_SHA: 'c'.repeat(40) } },
    );
    expect([nightly.verdict, nightly.outputs.flaky]).toEqual(['GREEN passed ADVANCE', 'false']);
    const [{ command }] = nightly.result.triggers;
    expect(nightly.result.flakeReport).toMatchObject([
      { name: NAME, recent: 'KP', trigger: { condition: 'twice', command } },
    ]);
    expect((await cli(['--flake-report', history])).stdout).toContain(
      `fails 5 of 5 under \`twice\`. Have it start from fresh state, or undo what it changes.\n    ${command}`,
    );

    const clone = pullRequestClone(suite(), suite('runs'));
    const fixed = await action({ ...inputs, hunt: 'changed', diagnose: '10m' }, clone);
    expect(fixed.result.flakeFixes).toMatchObject([{ test: NAME, outcome: 'fixed' }]);
    expect(fixed.summary).toMatch(/The change fixes the flake .* 5 of 5 on main .* 0 of 5 here/);
    expect([fixed.verdict, read(clone.cwd, 'cart.test.js')]).toEqual([
      'GREEN passed ADVANCE',
      suite('runs')['cart.test.js'],
    ]);
  },
  600_000,
);

test.concurrent('`changed` warns of a latent flake on its line, and passes', async () => {
  const files = { 'cart.test.js': suite()['cart.test.js'].replace(/test\('adds.*/, '') };
  const clone = pullRequestClone({ notes: '' }, files);
  const run = await action({ ...INPUTS, hunt: 'changed', diagnose: '5m' }, clone);
  expect([run.verdict, run.code]).toEqual(['GREEN passed ADVANCE', 0]);
  expect(run.result.triggers).toMatchObject([{ test: NAME, latent: true }]);
  expect(run.stdout).toMatch(/^::warning title=Latent flake,file=cart.test.js,line=6::/m);
});

test.concurrent('a hunt that matches no test lists near names', async () => {
  const inputs = { ...INPUTS, hunt: 'numbers a order', diagnose: '5m' };
  const run = await action(inputs, { cwd: repository(suite()) });
  expect([run.verdict, run.result.experiments]).toEqual(['GREEN passed ADVANCE', []]);
  expect(run.warnings).toContain(`matches no test that ran. Near names: \`${NAME}\`,`);
});

test.concurrent('a run that the time cuts off is not taken for a crash', async () => {
  const hangs = `const fs = require('node:fs');
test('waits', () => {
  while (fs.existsSync(process.env.MARK));
  fs.writeFileSync(process.env.MARK, '');
});`;
  const command = `node "${ROOT}/node_modules/jest/bin/jest.js"`;
  const run = await action(
    { ...INPUTS, command, hunt: 'waits', diagnose: '10s' },
    {
      cwd: repository({ 'a.test.js': hangs, 'package.json': '{}' }),
      env: { MARK: path.join(folder(), 'ran') },
    },
  );
  expect(run.verdict).toBe('GREEN passed ADVANCE');
  expect(run.stdout).toContain('under no condition) was stopped');
  expect(run.summary).not.toContain('it crashed');
});

test.concurrent('any command can be varied, with a plain command to reproduce it', async () => {
  const cwd = folder({ 'check.sh': 'echo checking; [ "${TZ-}" != Pacific/Pago_Pago ]' });
  const { stdout, stderr, code } = await cli(
    ['--json', '--hunt', '*', '--diagnose', '5m', '--', 'sh', 'check.sh'],
    { cwd },
  );
  const { triggers, instructions } = JSON.parse(stdout);
  expect(instructions).toContain('depends on the time zone');
  expect(instructions).toContain('At other hours it may take `Pacific/Kiritimati`');
  expect(triggers).toMatchObject([{ test: null, command: 'TZ=Pacific/Pago_Pago sh check.sh' }]);
  expect(spawnSync('sh', ['-c', triggers[0].command], { cwd }).status).toBe(1);
  expect(instructions).toContain(
    'Not tried: `repeat`, `twice`, `seed`, `shuffle`, `delays`, `race`, `listing`, `ports` (it needs `--test-runner auto`).',
  );
  expect([code, stderr.match(/^checking$/gm).length]).toEqual([0, 1]);
  expect(stderr).toContain('(looking for a trigger, under tz=Pacific/Kiritimati) passed');
});

const rare = (condition) => ({
  'a.test.js': `let runs = 0;
    require('node:test').test('races', () => { if (${condition}) throw new Error('lost the race'); });`,
});

test.concurrent("a search keeps compilers' caches from run to run, and no other file", async () => {
  const seen = path.join(folder(), 'seen');
  const cwd = repository({
    'a.test.js': `const fs = require('node:fs');
      require('node:test').test('a', () => {});
      require('node:test').test('b', () => {});
      process.chdir(require('node:os').tmpdir());
      if (process.env.BINARY_GATE_ATTEMPT > 1) {
        fs.appendFileSync(${JSON.stringify(seen)}, fs.readdirSync('.') + ';');
        for (const name of ['jest_0', 'lock']) fs.writeFileSync(name, '');
      }`,
  });
  const meanwhile = async (child) => {
    await until(() => read(seen)?.split(';').length > 3);
    child.kill('SIGINT');
  };
  await cli(['--test-runner', 'auto', '--hunt', 'a', '--diagnose', '2m', '--', 'node', '--test'], {
    cwd,
    meanwhile,
  });
  expect(read(seen)).toMatch(/^;(?:jest_0;){2,}$/);
});

test.concurrent('a failure that a hunt sees only once is no plain pass', async () => {
  const cwd = repository(
    rare(
      "++runs === 7 && !require('fs').existsSync(process.env.MARK) && !require('fs').writeFileSync(process.env.MARK, '')",
    ),
  );
  const env = { MARK: path.join(folder(), 'failed') };
  const run = await action({ ...INPUTS, hunt: 'races', diagnose: '25s' }, { cwd, env });
  expect(run.result.searches).toMatchObject([{ found: false, failed: 1 }]);
  const merged = await action({ mode: 'aggregate', 'result-files': run.outputs['result-file'] });
  for (const { summary } of [run, merged]) {
    expect(summary).toMatch(/^## ⚠️ Passed, but 1 test failed in the search/);
    expect(summary).toMatch(/It failed 1 of \d+ runs with no condition, with `.*lost the race/);
    expect(summary).toMatch(/last run that failed:\n\n```sh\n.*--under repeat=10 -- node --test/);
  }
  expect(renderComment(run.result, 'https://github.example/run')).not.toContain('lost the race');
});

test.concurrent('`allow-known` blocks a change that makes a known flake worse', async () => {
  const attempt = '+process.env.BINARY_GATE_ATTEMPT';
  // Evenly spread, so that every process shows the true rate.
  const draw = `((${attempt} + runs++) * 0.618) % 1`;
  const before = {
    ...rare(`${attempt} <= 5 ? [1, 2].includes(${attempt}) : ${draw} < require('./lock')`),
    'lock.js': 'module.exports = 0.01;',
  };
  const inputs = {
    ...INPUTS,
    history: path.join(folder(), 'history.json'),
    'on-flaky': 'allow-known',
  };
  await action(inputs, { cwd: repository(before) });
  const change = { 'lock.js': 'module.exports = 0.5;', 'other.js': '' };
  const run = await action({ ...inputs, diagnose: '5m' }, pullRequestClone(before, change));
  expect(run.result).toMatchObject({ passed: false, cause: 'CHANGE', objection: 'worse-flake' });
  expect(run.summary).toMatch(
    /Your change made .*races.* It fails \d+ of \d+ here and \d+ of \d+ on main .* The change to `lock.js` is enough/,
  );
});

test.concurrent(
  'a failure in the first attempt alone is said to be a cold start, perhaps',
  async () => {
    const cwd = repository(rare("process.env.BINARY_GATE_ATTEMPT === '1'"));
    const inputs = { ...INPUTS, 'on-flaky': 'warn' };
    const { summary } = await action(inputs, { cwd });
    expect(summary).toMatch(/may have met cold state outside the checkout.*`reset-command`/);
    expect(summary).not.toMatch(/You may merge|may be older/);
    expect((await action({ ...inputs, 'reset-command': 'true' }, { cwd })).summary).not.toContain(
      'cold',
    );
  },
);

test.concurrent('a secret in a test that has a trigger is in no stored file', async () => {
  const secret = 'ghp_7Zq2Lm9Xc4Vb8Nn1Kk5Jj3Hh6Gg0Ff2Dd4Ss';
  const files = { 'cart.test.js': suite()['cart.test.js'].replaceAll('number', secret) };
  const history = path.join(folder(), 'history.json');
  const env = { ...FLAKE, API_TOKEN: secret };
  const run = await action({ ...INPUTS, history, diagnose: '5m' }, { cwd: repository(files), env });
  expect(run.result.triggers).toHaveLength(1);
  expect(read(history)).toContain('"trigger"');
  expect(JSON.stringify([run.result, run.events, read(history)])).not.toContain(secret.slice(4));
});
