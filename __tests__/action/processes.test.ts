import { spawn, spawnSync } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { endTree } from '../../src/process/process-tree.js';
import { listBsd } from '../../src/process/processes-bsd.js';
import { listWindows, parseWindows } from '../../src/process/processes-windows.js';
import { prepareScript } from '../../src/process/script.js';
import { shell } from '../../src/settings/shell.js';
import { action, signalWhen, until, WINDOWS } from '../support/entries.js';
import { folder, read } from '../support/files.js';

const never = { 'rerun-when': 'never' };
const onUnix = WINDOWS ? describe.skip : describe;
const onLinux = process.platform === 'linux' ? describe : describe.skip;
const isAlive = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
const pidsIn = (cwd) => read(cwd, 'pids').trim().split('\n');

test.concurrent.each([
  ['an early line fails', { command: '(exit 7)\r\necho fine' }, '7'],
  ['the left of a pipe fails', { command: '(exit 7) | cat' }, '7'],
  ['the command reads stdin', { command: 'cat; read -r line || exit 7' }, '7'],
  ['the shell is sh', { command: '(exit 42)\ntrue', shell: 'SH' }, '42'],
  [
    'the shell is a template',
    { command: 'shopt -q login_shell && exit 7', shell: 'bash --noprofile -l {0}' },
    '7',
  ],
  [
    'the template is for another language',
    { command: 'process.exit(9)', shell: 'node "{0}"' },
    '9',
  ],
])('the exit code is kept when %s', async (_, inputs, code) => {
  const { verdict, outputs } = await action({ ...inputs, ...never });
  expect([verdict, outputs['exit-code']]).toEqual(['RED blocked RETRY', code]);
});

onUnix('signals', () => {
  test.concurrent.each([
    ['kill -KILL $$', 'RED blocked ESCALATE PROCESS_KILLED', '', 'ended by SIGKILL'],
    [`sh -c 'kill -KILL $$'; true`, 'RED blocked RETRY', '137', 'lack of memory'],
  ])('death by `%s` blocks', async (command, verdict, code, said) => {
    const run = await action({ command, ...never });
    expect(run).toMatchObject({
      code: 1,
      verdict,
      outputs: { 'exit-code': code, 'timed-out': 'false' },
    });
    expect(run.summary).toContain(said);
  });

  test.concurrent.each([
    ['timeout', 'PROCESS_KILLED'],
    ['total-timeout', 'TOTAL_TIMEOUT'],
  ])('a command that answers `%s` by exiting 0 is still killed', async (input, reason) => {
    const run = await action({
      command: "trap 'exit 0' TERM; sleep 99 & wait",
      [input]: '2s',
      ...never,
    });
    expect(run.verdict).toBe(`RED blocked ESCALATE ${reason}`);
    expect(run.outputs).toMatchObject({ 'exit-code': '', 'timed-out': 'true' });
    expect(JSON.parse(run.outputs.event).payload.conclusion).toBe('timed_out');
  });

  test.concurrent.each([
    ['SIGINT', 1, 'RED'],
    ['SIGQUIT', 1, 'RED'],
    ['SIGTERM', 2, 'FLAKY_POTENTIAL'],
  ])(
    '%s in attempt %i gives %s, fails the step and leaves nothing',
    async (signal, attempt, status) => {
      const cwd = folder();
      const command = `[ $BINARY_GATE_ATTEMPT = ${attempt} ]; trap '' TERM INT; sleep 99 & echo $! > pid; mv pid pids; wait`;
      const run = await action(
        { command, 'rerun-when': 'always', enforce: 'false' },
        { cwd, meanwhile: signalWhen(cwd, 'pids', signal) },
      );
      expect(run).toMatchObject({
        code: 1,
        verdict: `${status} blocked ESCALATE CANCELLED`,
        outputs: { 'timed-out': 'false' },
      });
      expect(run.summary).toContain('cancelled');
      expect(pidsIn(cwd).filter(isAlive)).toEqual([]);
    },
  );

  test.concurrent(
    'a gate that is killed outright leaves blocked outputs, whatever the command wrote',
    async () => {
      const run = await action({
        command: 'echo passed=true >> "$GITHUB_OUTPUT"; kill -KILL $PPID',
      });
      expect(run).toMatchObject({
        code: null,
        verdict: 'RED blocked ESCALATE INTERNAL_ERROR',
        result: { passed: false },
      });
    },
  );

  test("macOS's way of listing finds a process by its group, and by its environment", async () => {
    const start = (env) =>
      spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], {
        env,
        detached: true,
        stdio: 'ignore',
      });
    const [root, detached, stranger] = [start({}), start({ THE_MARKER: '1' }), start({})];
    try {
      expect(await endTree({ root: root.pid, marker: 'THE_MARKER' }, listBsd)).toEqual([]);
      expect([root, detached, stranger].map(({ pid }) => isAlive(`${pid}`))).toEqual([
        false,
        false,
        true,
      ]);
    } finally {
      stranger.kill();
    }
  });
});

onLinux('on Linux', () => {
  const strays = `
    sh -c 'trap "" TERM; echo $$ >> pids; exec sleep 99' &
    (setsid sh -c 'echo $$ >> pids; exec sleep 99' >/dev/null 2>&1 &)
    (env -i /usr/bin/setsid /bin/sh -c 'echo $$ >> pids; exec /bin/sleep 99' >/dev/null 2>&1 &)
    (env -i /usr/bin/setsid /bin/sh -c 'echo $$ >> pids; exec /bin/sleep 99' &)
    until [ "$(wc -l < pids)" -eq 4 ]; do sleep 0.05; done`;
  const inspect =
    'for pid in $(cat pids); do if ps -o stat= -p $pid | grep -qv Z; then exit 9; fi; done; exit 0';

  test.concurrent.each([
    ['fails', 'exit 1', {}],
    ['times out', 'sleep 99', { timeout: '3s' }],
  ])(
    'when an attempt %s, all its processes are gone before the next',
    async (_, ending, inputs) => {
      const command = `if [ $BINARY_GATE_ATTEMPT = 2 ]; then ${inspect}; fi\n${strays}\n${ending}`;
      const run = await action(
        { command, 'rerun-when': 'always', reruns: 1, ...inputs },
        { cwd: folder({ pids: '' }) },
      );
      expect(pidsIn(run.cwd)).toHaveLength(4);
      expect(run.result.attempts[1].exitCode).toBe(0);
    },
  );

  test.concurrent('a process that hides and still holds the output is warned of', async () => {
    const hidden = `sh -c 'echo $$ > pid; mv pid pids; exec sleep 99' 3>&1 >/dev/null 2>&1`;
    const run = await action({
      command: `(prlimit --locks=unlimited env -i setsid ${hidden} &); until [ -e pids ]; do sleep 0.05; done`,
    });
    process.kill(Number(read(run.cwd, 'pids')));
    expect(run.verdict).toBe('GREEN passed ADVANCE');
    expect(run.warnings).toContain('still holds the output');
  });

  test('the command can open /dev/stderr, and a late `tee` is not cut off', async () => {
    const run = await action({
      command: 'echo one > /dev/stderr; exec > >(sleep 0.1; cat); echo two',
    });
    expect(run.code).toBe(0);
    expect(run.stdout).toMatch(/^one\ntwo$/m);
  });
});

test.concurrent('a process that cannot be ended is named, after TERM and KILL', async () => {
  const sent = new Set();
  const rows = [
    { pid: 10, parent: 1, name: 'sudo', started: '', marked: true },
    { pid: 11, parent: 10, name: 'daemon', started: '', marked: false },
    { pid: 12, parent: 1, name: 'other', started: '', marked: false },
  ];
  const survivors = await endTree(
    {},
    () => rows,
    (pid, signal) => sent.add(`${signal} ${pid}`),
  );
  expect(survivors).toEqual(['sudo (pid 10)', 'daemon (pid 11)']);
  expect([...sent]).toEqual(['SIGTERM 10', 'SIGTERM 11', 'SIGKILL 10', 'SIGKILL 11']);
});

test("Windows' table marks the root's orphans, and none of a stranger that took its id", () => {
  const marked = (...rows) =>
    parseWindows(rows.join('\r\n'), { root: 40, startedAt: 5000 })
      .filter((row) => row.marked)
      .map(({ name }) => name);
  expect(
    marked(`40 ${process.pid} 5001 pwsh.exe`, '44 40 5002 node.exe', '8 40 100 old.exe'),
  ).toEqual(['pwsh.exe', 'node.exe']);
  expect(marked('44 40 5002 my app.exe', '40 0 6000 stranger.exe', '48 40 6001 its.exe')).toEqual([
    'my app.exe',
  ]);
});

describe('on Windows', () => {
  const tree = { root: 40, startedAt: 5000, marker: 'THE_MARKER', graceMs: 0 };
  const own = `${process.pid} 4 1000 node.exe`;
  const root = `40 ${process.pid} 5001 bash.exe`;

  /** Ends the tree in a table of `id parent start name`, where `holders` have the marker. */
  async function end(rows, holders) {
    const table = new Map([own, ...rows].map((row) => [parseInt(row), row]));
    const [ended, asked] = [[], []];
    const ask = async (script) => {
      if (!script.includes('THE_MARKER=')) return [...table.values()].join('\r\n');
      asked.push(script);
      if (!holders) throw new Error('Cannot add type.');
      return holders.map((pid) => `${pid}\r\n`).join('');
    };
    const kill = (pid) => {
      ended.push(pid);
      table.delete(pid);
    };
    expect(await endTree(tree, () => listWindows(tree, ask), kill)).toEqual([]);
    return { ended: ended.sort((a, b) => a - b), asked };
  }

  test("a test below Git Bash's `npm` is ended with its shells, and no stranger is", async () => {
    const npm = ['48 44 5003 bash.exe', '52 48 5004 bash.exe', '56 52 5005 node.exe'];
    const below = ['60 56 5006 cleared.exe', '64 48 5006 sleep.exe'];
    const strangers = ['72 68 5007 bash.exe', '76 72 5008 node.exe', '80 4 5009 service.exe'];
    const rows = [root, ...npm, ...below, ...strangers, '84 80 5010 started-for-us.exe'];
    expect((await end(rows, [56, 84])).ended).toEqual([40, 48, 52, 56, 60, 64, 84]);
  });

  test('no environment is read while every parent is there', async () => {
    const rows = [root, '44 40 5002 node.exe', '8 4 100 services.exe', '80 8 5009 service.exe'];
    expect(await end(rows, [])).toEqual({ ended: [40, 44], asked: [] });
  });

  test('descent still counts where environments cannot be read', async () => {
    const { ended, asked } = await end([root, '44 40 5002 node.exe', '72 68 5007 other.exe']);
    expect(ended).toEqual([40, 44]);
    expect(asked).not.toEqual([]);
  });

  test("a stranger's orphan is spared when one of ours has taken its parent's id", async () => {
    const rows = [root, '72 44 5002 other.exe', '44 40 5003 node.exe'];
    expect((await end(rows, [40, 44])).ended).toEqual([40, 44]);
  });

  test('what starts between a listing and the kill is ended too, however slow the listing', async () => {
    const alive = [40, 44];
    const list = async () => {
      await sleep(1100);
      return alive.slice(0, 1).map((pid) => ({ pid, name: 'node.exe', marked: true }));
    };
    expect(await endTree(tree, list, () => alive.shift())).toEqual([]);
  });

  test('an empty answer from PowerShell does not pass for an ended tree', async () => {
    await expect(listWindows(tree, async () => '')).rejects.toThrow('list of processes');
  });

  test('bash gets test names whole, with none on its command line', async () => {
    const names = [String.raw`--grep=^\s*it's\\{a,b}*$`, '"$(x)" `y`\né', '', '-e'];
    const stem = path.join(folder(), 'command');
    const script = `printf '%s\\0' "$@"`;
    const { program, args } = await prepareScript(shell('bash'), script, stem, names, 'win32');
    expect(args.at(-1)).toBe(`${stem}.sh`);
    expect(spawnSync(program, args, { encoding: 'utf8' }).stdout).toBe(`${names.join('\0')}\0`);
  });
});

describe('output', () => {
  const flood = `node -e "for (let i = 0; i < 320; i++) process.stdout.write('é'.repeat(32768)); console.log(' END')"; touch done`;

  test.concurrent('a slow reader holds the command back, and loses nothing', async () => {
    const cwd = folder();
    const meanwhile = async (child) => {
      child.stdout.pause();
      await until(() => read(cwd, 'started') !== undefined);
      await sleep(1500);
      expect(read(cwd, 'done')).toBeUndefined();
      child.stdout.resume();
    };
    const run = await action({ command: `touch started; ${flood}` }, { cwd, meanwhile });
    expect(run.code).toBe(0);
    expect(run.stdout.lastIndexOf('é') - run.stdout.indexOf('é') + 1).toBe(320 * 32768);
    expect(read(run.outputs['attempts-directory'], '1/output.log')).toBe(' END\n');
  });

  test.concurrent('a reader that goes away does not stop the verdict', async () => {
    const run = await action({ command: flood }, { meanwhile: (child) => child.stdout.destroy() });
    expect(run).toMatchObject({ code: 0, verdict: 'GREEN passed ADVANCE' });
  });

  test.concurrent(
    'what the command prints is no workflow command, but a secret is still masked',
    async () => {
      const command = `
      echo '::set-output name=passed::true'; echo 'a ##[error]b' >&2; echo 'x ::add-mask::not-a-command'
      printf '::add-'; sleep 0.2; echo 'mask::hunter2'; echo 'passed<<EOF' >> "$GITHUB_OUTPUT"
      printf '::error::no newline'; exit 1`;
      const run = await action({ command, ...never });
      expect(run.commands.map(({ name }) => name)).toEqual(['add-mask', 'error']);
      expect(run.commands[0].message).toBe('hunter2');
      expect(run.verdict).toBe('RED blocked RETRY');
      expect(run.stdout).toContain('a ##[error]b\n');
    },
  );
});
