import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { clockTime, offsetOf } from '../../src/settings/clock-time.js';
import { conditions } from '../../src/settings/conditions.js';
import { textOf } from '../../src/gate/conditions.js';
import { action, cli, until } from '../support/entries.js';
import { folder, read, write } from '../support/files.js';

const onLinux = process.platform === 'linux' ? describe : describe.skip;
const DAY_MS = 86_400_000;
const node = (script) => `node -e ${JSON.stringify(script)}`;

describe('reading `under`', () => {
  test.each([
    ['Seed = 017, TWICE', 'seed=17,twice'],
    ['- pauses\r\n- tz: pacific/auckland\n', 'pauses,tz=Pacific/Auckland'],
    ['["tz=Asia/Kolkata", "load"]', 'tz=Asia/Kolkata,load'],
    ['tz=utc', 'tz=UTC'],
    ['clock=+400D', 'clock=+400d'],
    ['clock=2028-02-29 23:59', 'clock=2028-02-29T23:59'],
    ['clock=2028-02-29t23:59:30+05:30', 'clock=2028-02-29T23:59:30+05:30'],
  ])('%j', (typed, expected) => {
    expect(textOf(conditions(typed))).toBe(expected);
  });

  test.each(['2027-02-29', '2027-01-01T25:00', 'tomorrow', '400d', '+400', '+900y'])(
    '%s is no time for the clock',
    (typed) => {
      expect(clockTime(typed)).toBeUndefined();
    },
  );

  test.each([
    ['-1d12h', 'UTC', -1.5 * DAY_MS],
    ['1970-01-03', 'UTC', 2 * DAY_MS],
    ['1970-01-03T00:00Z', 'Asia/Tokyo', 2 * DAY_MS],
    ['1970-01-03T09:00', 'Asia/Tokyo', 2 * DAY_MS],
    ['2027-03-14T00:30', 'America/St_Johns', Date.parse('2027-03-14T04:00Z')],
    ['2027-03-14T03:30', 'America/St_Johns', Date.parse('2027-03-14T06:00Z')],
  ])('the clock %s in %s', (time, zone, ms) => {
    expect(offsetOf(time, 0, zone)).toBe(ms);
  });

  test.concurrent.each([
    [{ under: 'slow' }, /`slow` is none\. They are `repeat=N`, `twice`/],
    [{ under: 'tz=Mars/Olympus' }, /`tz` has a known time zone/],
    [{ under: 'tz=+05:00' }, /`tz` has a known time zone/],
    [{ under: 'seed' }, /`seed` has a whole number/],
    [{ under: 'delays=0' }, /`delays` has no value, or the most milliseconds/],
    [{ under: 'load=3' }, /`load` has no value/],
    [{ under: 'pauses=0' }, /`pauses` has no value, or the milliseconds/],
    [{ under: 'pauses=5x' }, /`pauses` has no value, or the milliseconds/],
    [{ under: 'pauses=5x2x2' }, /`pauses` has no value, or the milliseconds/],
    [{ under: 'pauses=40 X 020' }, /`pauses=40x20`, which only a runner's plug-in/],
    [{ under: 'pauses=3' }, /`pauses=3`, which only a runner's plug-in/],
    [{ under: 'repeat=0' }, /`repeat` has a whole number from 1/],
    [{ under: 'twice, repeat=3' }, /`repeat` or `twice`, and not both/],
    [{ under: 'load, load' }, /`load` only once/],
    [{ under: 'twice' }, /Set `test-runner: auto`/],
    [{ hunt: 'known' }, /`hunt` takes its time from `diagnose`/],
  ])('%j is refused', async (inputs, message) => {
    const run = await action({ command: 'touch ran', ...inputs });
    expect([run.verdict, read(run.cwd, 'ran')]).toEqual([
      'RED blocked ESCALATE INVALID_INPUT',
      undefined,
    ]);
    expect(run.outputs.instructions).toMatch(message);
  });
});

test.concurrent(
  'conditions reach the attempts, and not the reset, the gate, or history',
  async () => {
    const note = (file) =>
      node(
        `require('fs').appendFileSync('${file}', process.env.TZ + ' ' + new Date().getFullYear() + ';')`,
      );
    const history = path.join(folder(), 'history.json');
    const run = await action({
      command: `${note('attempts')}; exit 1`,
      'reset-command': note('resets'),
      'rerun-when': 'always',
      reruns: 1,
      under: 'tz=Asia/Tokyo, clock=2040-06-01',
      history,
    });
    expect(read(run.cwd, 'attempts')).toBe('Asia/Tokyo 2040;'.repeat(2));
    expect(read(run.cwd, 'resets')).toBe(`undefined ${new Date().getFullYear()};`);
    expect(Date.parse(run.events.at(-1).timestamp)).toBeLessThanOrEqual(Date.now());
    expect([run.verdict, read(history)]).toEqual(['RED blocked RETRY', undefined]);
    expect(run.summary).toContain('The command ran under `tz=Asia/Tokyo,clock=2040-06-01`.');
    expect(run.summary).toMatch(
      /Not necessarily\. The failure may need[^]*depends on the time zone/,
    );
    expect(run.summary).toContain('binary-gate --under tz=Asia/Tokyo,clock=2040-06-01 --command ');
  },
);

test.concurrent.each([
  ['TZ=UTC true', 'tz=Asia/Tokyo', {}, 'seem to set `TZ`'],
  ['env -i true', 'tz=Asia/Tokyo', {}, 'an environment of its own'],
  [': go test', 'clock=+1d', {}, 'in Go it needs `test-runner: auto`'],
  ['true', 'seed=1', { 'test-runner': 'auto' }, 'no test runner reported to the gate'],
])('a pass of `%s` does not count as one under %s', async (command, under, inputs, why) => {
  const run = await action({ command, under, ...inputs });
  expect(run.verdict).toBe('RED blocked ESCALATE NOT_CHECKED');
  expect(run.summary).toContain('Blocked: a condition could not be applied');
  expect(run.summary).toContain(why);
});

onLinux('processes', () => {
  const stateOf = (pid) => /\) (\w)/.exec(read(`/proc/${pid}/stat`) ?? '')?.[1] ?? 'gone';
  const isOver = (pid) => ['gone', 'Z'].includes(stateOf(pid));
  const childrenOf = (pid) =>
    execFileSync('ps', ['-o', 'pid=,args=', '--ppid', String(pid)], { encoding: 'utf8' })
      .trim()
      .split('\n');
  const pidIn = async (cwd, file) => {
    await until(() => read(cwd, file)?.endsWith('\n'));
    return Number(read(cwd, file));
  };

  test.concurrent.each(['SIGKILL', 'SIGINT'])(
    'nothing stays stopped if the gate gets %s in a pause, and no stranger is stopped',
    async (signal) => {
      const cwd = folder();
      const command = 'setsid sleep 30 & echo $! > apart; echo $$ > shell; sleep 30';
      const seen = { own: [], strangers: new Set() };
      const meanwhile = async (gate) => {
        seen.own = [await pidIn(cwd, 'apart'), await pidIn(cwd, 'shell')];
        // The gate is held still, so that the signal cannot fall between two pauses.
        await until(() => {
          gate.kill('SIGSTOP');
          seen.strangers.add(stateOf(process.ppid));
          return seen.own.every((pid) => stateOf(pid) === 'T') || !gate.kill('SIGCONT');
        });
        gate.kill(signal);
        gate.kill('SIGCONT');
      };
      await cli(['--under', 'pauses', '--command', command], { cwd, meanwhile });
      await until(() => seen.own.every(isOver));
      expect(seen.strangers).not.toContain('T');
    },
  );

  test.each([
    ['keeps starting processes', 'while [ ! -e seen ]; do /bin/true; done'],
    ['never waits', 'while [ ! -e seen ]; do :; done'],
  ])('a command that %s is paused too', async (_, loop) => {
    const cwd = folder();
    const meanwhile = async () => {
      const shell = await pidIn(cwd, 'shell');
      // Only a real pause lasts for so many looks.
      let looks = 0;
      await until(() => (looks = stateOf(shell) === 'T' ? looks + 1 : 0) > 4);
      write(cwd, { seen: '' });
    };
    const command = `echo $$ > shell; ${loop}`;
    expect((await cli(['--under', 'pauses', '--command', command], { cwd, meanwhile })).code).toBe(
      0,
    );
  });

  test.each(['SIGKILL', 'SIGINT', 'none'])(
    'no busy worker outlives a gate that gets %s',
    async (signal) => {
      const cwd = folder();
      let workers = [];
      const meanwhile = async (gate) => {
        const shell = await pidIn(cwd, 'shell');
        workers = childrenOf(gate.pid).filter((line) => line.includes('binary-gate-load'));
        if (signal !== 'none') gate.kill(signal);
        process.kill(shell, 'SIGKILL');
      };
      await cli(['--under', 'load', '--command', 'echo $$ > shell; exec sleep 30'], {
        cwd,
        meanwhile,
      });
      expect(workers.length).toBeGreaterThanOrEqual(4);
      await until(() => workers.every((line) => isOver(parseInt(line))));
    },
  );
});
