import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { cli } from '../support/entries.js';
import { commit, folder, git, read, repository, write } from '../support/files.js';
import { AUTO, expecting, price, shop, stateOf, testOf } from '../support/working-tree.js';
import { sh } from '../workspace/scene.js';

const FLAGS = [...AUTO, '--rerun-when', 'always', '--diagnose', '5m'];

/** Plays an agent. `stop` asks for leave to end a turn, and `runs` counts the starts of the command. */
function agentIn(cwd, flags = FLAGS, command = 'node --test') {
  const counter = path.join(folder(), 'runs');
  let active = false;
  return {
    runs: () => read(counter)?.length ?? 0,
    async stop(env) {
      const request = JSON.stringify({ hook_event_name: 'Stop', stop_hook_active: active });
      const args = [
        '--stop-hook',
        ...flags,
        '--command',
        `echo >> ${counter}; echo LOUD; ${command}`,
      ];
      const run = await cli(args, { cwd, env, meanwhile: (child) => child.stdin.end(request) });
      expect([run.code, run.stdout.trim().split('\n').length]).toEqual([0, 1]);
      expect(run.stderr).not.toMatch(/^LOUD/m);
      const answer = JSON.parse(run.stdout);
      active = answer.decision === 'block';
      return answer;
    },
  };
}
const letGo = (why) => ({ systemMessage: expect.stringContaining(why) });
const sentBack = (why) => ({ decision: 'block', reason: expect.stringContaining(why) });

test.concurrent(
  'a break is sent back, its fix passes, and that tree is not run again',
  async () => {
    const cwd = write(shop(), price(99));
    const agent = agentIn(cwd, FLAGS, 'date +%N > report.txt; node --test');
    const { reason } = await agent.stop();
    expect(reason).toMatch(/Your change broke `price.test.js › costs`[^]*`price.js`[^]*99 == 90/);
    write(cwd, { ...price('9 * 10'), 'new.js': '' });
    expect(await agent.stop()).toEqual({});
    const runs = agent.runs();
    expect(await agent.stop()).toEqual({});
    commit(cwd);
    expect([await agent.stop(), agent.runs()]).toEqual([{}, runs]);
  },
);

test.concurrent('the reason is under 2 KiB however much fails', async () => {
  const many = Array.from(
    { length: 60 },
    (_, n) =>
      `require('node:test').test('${'né '.repeat(20)}${n}', () => { throw new Error('${String.fromCharCode(0x4e00 + n).repeat(50)}'); });`,
  );
  const { reason } = await agentIn(write(shop(), { 'many.test.js': many.join('\n') }), AUTO).stop();
  expect(Buffer.byteLength(reason)).toBeLessThan(2048);
  expect(reason).toMatch(/^Blocked: 60 tests failed[^]*- failed: many.test.js[^]*\nLog: /);
});

describe('the agent may stop', () => {
  test.concurrent('if the base is broken', async () => {
    const agent = agentIn(write(shop(price(99)), { 'new.js': '' }));
    expect(await agent.stop()).toEqual(letGo('Not your change'));
  });

  test.concurrent('but not if it has broken something too', async () => {
    const cwd = write(shop(price(99)), { 'new.test.js': testOf('new', 'assert.fail();') });
    expect(await agentIn(cwd).stop()).toEqual(sentBack('new.test.js'));
  });

  test.concurrent.each([
    ['a known flake', true, letGo('flaked with the same error before')],
    ['not for a new flake', false, sentBack('flaky')],
  ])('for %s', async (_, isKnown, expected) => {
    const cwd = shop({
      'flake.test.js': testOf(
        'flakes',
        "assert.ok(process.env.BINARY_GATE_ATTEMPT !== '1', 'unlucky');",
      ),
    });
    const flags = [
      ...AUTO,
      '--rerun-when',
      'always',
      '--name',
      'unit',
      '--history',
      path.join(folder(), 'history.json'),
    ];
    if (isKnown) await cli([...flags, '--', 'node', '--test'], { cwd });
    commit(cwd);
    expect(await agentIn(write(cwd, { 'new.js': '' }), flags).stop()).toEqual(expected);
  });

  test.concurrent('with a word to the person, if a check warns', async () => {
    const agent = agentIn(write(shop(), { ...price(99), ...expecting(99) }), [
      ...AUTO,
      '--on-tests-lost',
      'fail',
    ]);
    for (let turn = 0; turn < 2; turn++)
      expect(await agent.stop()).toEqual(letGo('alters what 1 test expects'));
  });
});

describe('it cannot loop', () => {
  test.concurrent('on one tree', async () => {
    const agent = agentIn(shop(), [], 'date +%N > report.txt; false');
    expect(await agent.stop()).toEqual(sentBack('the command failed'));
    expect([await agent.stop(), agent.runs()]).toEqual([letGo('No file has changed'), 1]);
  });

  test.concurrent('on ever new trees, and counts anew in the next turn', async () => {
    const cwd = shop();
    const agent = agentIn(cwd, [], 'false');
    const decisions = [];
    for (let value = 0; value < 7; value++) {
      write(cwd, price(value));
      decisions.push((await agent.stop()).decision);
    }
    expect(decisions).toEqual([...Array(5).fill('block'), undefined, 'block']);
  });

  test.concurrent('outside a checkout', async () => {
    const agent = agentIn(folder(), [], 'false');
    expect([await agent.stop(), await agent.stop()]).toEqual([
      sentBack('failed'),
      letGo('sent back once'),
    ]);
  });

  test.concurrent.each([
    ['bad usage', ['--reruns', 'many'], {}, '`--reruns` is `many`'],
    ['`--json`', ['--json'], {}, 'Remove `--json`'],
    ['a fault of its own', [], { TMPDIR: '/dev/null/tmp' }, 'Binary Gate itself failed'],
  ])('on %s, which blocks', async (_, flags, env, why) => {
    const agent = agentIn(shop(), flags);
    expect(await agent.stop(env)).toEqual(sentBack(why));
    expect([(await agent.stop(env)).decision, agent.runs()]).toEqual([undefined, 0]);
  });
});

test.concurrent('a flag that takes `--stop-hook` for its value still gets an answer', async () => {
  const { code, stdout } = await cli(['--diagnose', '--stop-hook', '--', 'true'], { cwd: shop() });
  expect([code, JSON.parse(stdout)]).toEqual([0, sentBack('needs a value')]);
});

test.concurrent.each([
  ['an untracked file', 'echo more >> notes.txt'],
  ['a mode', 'chmod +x price.js'],
  ['a deletion', 'rm price.js'],
  [
    'a file that git does not look at',
    'git update-index --assume-unchanged price.js; echo >> price.js',
  ],
  ['a submodule', 'echo more >> inner/a.js'],
  ['what a killed gate left', 'mkdir .git/binary-gate-swap'],
])('a pass is not taken over after a change to %s', async (_, edit) => {
  const cwd = shop();
  git(
    cwd,
    '-c',
    'protocol.file.allow=always',
    'submodule',
    'add',
    repository({ 'a.js': '' }),
    'inner',
  );
  const agent = agentIn(write(cwd, { 'notes.txt': '' }), [], 'true');
  await agent.stop();
  await agent.stop();
  sh(cwd, edit);
  await agent.stop();
  expect(agent.runs()).toBe(2);
});

test.concurrent.each(['price.js', 'untracked.json'])(
  'an edit to %s while the tests run has not passed',
  async (file) => {
    const agent = agentIn(
      write(shop(), { 'untracked.json': '90' }),
      [],
      `grep -q 90 ${file} && echo 99 > ${file}`,
    );
    expect([await agent.stop(), await agent.stop()]).toEqual([{}, sentBack('failed')]);
  },
);

test.concurrent('a commit on the default branch does not make a break the base', async () => {
  const cwd = write(shop(), price(99));
  const agent = agentIn(cwd, ['--diagnose', '5m'], 'grep -q 90 price.js');
  await agent.stop();
  commit(cwd);
  write(cwd, { 'new.js': '' });
  expect(await agent.stop()).toEqual(sentBack('Your change broke'));
});

test.concurrent(
  'a hang on the base that ignores TERM is ended, restored and answered for',
  async () => {
    const cwd = write(shop(), { ...price(99), 'new.js': 'mine' });
    const before = stateOf(cwd);
    const command = "trap '' TERM; sleep $(grep -q 90 price.js && echo 600 || echo never)";
    const answer = await agentIn(
      cwd,
      ['--diagnose', '5m', '--total-timeout', '9s'],
      command,
    ).stop();
    expect([answer, stateOf(cwd)]).toEqual([sentBack('`--total-timeout` ran out'), before]);
  },
);

test.concurrent('a last build that hangs does not keep the answer back', async () => {
  const cwd = write(shop(), price(99));
  const flags = ['--diagnose', '5m', '--total-timeout', '15s', '--reruns', '1'];
  const build = ['--build-command', 'grep -q 90 price.js || sleep 600; : install'];
  const answer = await agentIn(cwd, [...flags, ...build], 'grep -q 90 price.js').stop();
  expect([answer, read(cwd, 'price.js')]).toEqual([
    sentBack('its last run failed (it was stopped). Run it again'),
    price(99)['price.js'],
  ]);
});
