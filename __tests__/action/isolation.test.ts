import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { action, WINDOWS } from '../support/doors.js';
import { folder, git, read, repository, write } from '../support/files.js';

/** Runs `mess` and fails, then passes only if `check` does. */
async function rerun(cwd, mess, check = 'true', inputs = {}) {
  const command = `if [ $BINARY_GATE_ATTEMPT = 1 ]; then\n${mess}\nexit 1\nfi\n${check}`;
  const run = await action({ command, 'rerun-when': 'always', reruns: 1, ...inputs }, { cwd });
  const kept = (file) => read(run.outputs['attempts-directory'], '1/left-behind', file);
  const left = run.result.attempts[0].leftBehind
    .map(({ path, change }) => `${change} ${path}`)
    .sort();
  return { ...run, kept, left };
}

const FLAKY = 'FAILED_FLAKY_TEST blocked RETRY';

test.concurrent(
  'a rerun finds the files as the first attempt did, and the changed ones are kept',
  async () => {
    const cwd = repository({
      clean: 'clean',
      edited: 'old',
      staged: 'old',
      removed: 'x',
      'dir/gone': 'gone',
      '[a] é': 'odd',
      'app/x': '',
    });
    write(cwd, { edited: 'mine', staged: 'mine', 'notes/todo': 'todo' });
    git(cwd, 'add', 'staged');
    rmSync(path.join(cwd, 'removed'));
    const before = [git(cwd, 'status', '--porcelain'), git(cwd, 'ls-files', '--stage')];
    const mess = `cd ..; for f in clean staged removed '[a] é' notes/new; do echo test > "$f"; done
    printf old > edited; rm -r dir; mkdir -p out/deep empty/inner; echo test > out/deep/file`;
    const run = await rerun(cwd, mess, 'test ! -e ../out -a ! -e ../empty', {
      'working-directory': 'app',
    });
    expect(run.verdict).toBe(FLAKY);
    expect(
      ['clean', 'edited', 'staged', 'removed', 'dir/gone'].map((file) => read(cwd, file)),
    ).toEqual(['clean', 'mine', 'mine', undefined, 'gone']);
    expect([git(cwd, 'status', '--porcelain'), git(cwd, 'ls-files', '--stage')]).toEqual(before);
    expect(run.left).toEqual([
      'changed [a] é',
      'changed clean',
      'changed edited',
      'changed staged',
      'created notes/new',
      'created out/deep/file',
      'created removed',
      'deleted dir/gone',
    ]);
    expect(['clean', 'edited', 'out/deep/file'].map(run.kept)).toEqual(['test\n', 'old', 'test\n']);
    expect(run.summary).toContain('| 1 | `out/deep/file` | created |');
  },
);

test.concurrent(
  'what was ignored or untracked is never touched, even if a test edits .gitignore',
  async () => {
    const cwd = repository({ '.gitignore': 'deps/\n*.log\n' });
    write(cwd, {
      'deps/lib': 'lib',
      '.git/info/exclude': '.env\n',
      '.env': 'key',
      scratch: 'mine',
    });
    const mess = `echo junk > .gitignore; : > .git/info/exclude; touch junk deps/new new.log; printf test > scratch
    git init -q nested; touch nested/file`;
    const run = await rerun(cwd, mess);
    expect(run.left).toEqual(['changed .gitignore', 'created junk']);
    expect(
      ['deps/lib', 'deps/new', '.env', 'new.log', 'scratch', 'nested/file'].map((file) =>
        read(cwd, file),
      ),
    ).toEqual(['lib', '', 'key', '', 'test', '']);
  },
);

test.concurrent('a commit that a test makes stays, and the files still go back', async () => {
  const cwd = repository({ file: 'first' });
  const run = await rerun(
    cwd,
    'echo test | tee file new; git add .; git -c user.name=t -c user.email=t@example.com commit -qm test',
  );
  expect([read(cwd, 'file'), read(cwd, 'new'), git(cwd, 'log', '-1', '--format=%s')]).toEqual([
    'first',
    undefined,
    'test',
  ]);
  expect(run.kept('new')).toBe('test\n');
});

(WINDOWS ? describe.skip : describe)('links', () => {
  test.concurrent('are moved and never followed', async () => {
    const outside = folder({ file: 'outside' });
    const cwd = repository({ 'dir/file': 'inside', plain: 'plain', swapped: 'file', mode: '' });
    const mess = `rm -r dir plain swapped; ln -s ${outside} dir; ln -s ${outside}/file plain; ln -s ${outside} new
      mkdir swapped; echo test > swapped/inner; chmod +x mode`;
    const run = await rerun(cwd, mess, 'test ! -L dir -a ! -L plain -a ! -L new -a ! -x mode');
    expect(run.verdict).toBe(FLAKY);
    expect([read(cwd, 'dir/file'), read(cwd, 'plain'), read(cwd, 'swapped')]).toEqual([
      'inside',
      'plain',
      'file',
    ]);
    expect([readdirSync(outside), read(outside, 'file'), run.kept('swapped/inner')]).toEqual([
      ['file'],
      'outside',
      'test\n',
    ]);
  });
});

test.concurrent('a sparse checkout stays sparse, and a new .gitignore hides nothing', async () => {
  const cwd = repository({ 'in/a': '', 'out/b': '' });
  git(cwd, 'sparse-checkout', 'set', 'in');
  const run = await rerun(
    cwd,
    'mkdir out; echo x > out/b; echo n > in/.gitignore; touch in/n',
    'test ! -e out/b -a ! -e in/n',
  );
  expect(run.verdict).toBe(FLAKY);
});

test.concurrent('a folder that the repository around it ignores is no checkout', async () => {
  const cwd = write(repository({ '.gitignore': 'tmp/' }), { 'tmp/app/x': '' });
  expect((await rerun(path.join(cwd, 'tmp/app'), 'true')).summary).toContain(
    'around it ignores it',
  );
});

test.concurrent('a report that was there before the gate is never removed', async () => {
  const run = await rerun(folder({ 'q.json': 'mine' }), 'echo {} > q.json', 'exit 1', {
    'quality-report': 'q.json',
  });
  expect(read(run.cwd, 'q.json')).toBe('{}\n');
});

test.concurrent('if a copy cannot be kept, the original stays and the reruns end', async () => {
  const cwd = repository({ file: 'first' });
  const run = await rerun(
    cwd,
    'echo test > file; cd "$RUNNER_TEMP"/binary-gate-*/attempts/1; touch left-behind',
  );
  expect(run.verdict).toBe('FLAKY_POTENTIAL blocked ESCALATE RESET_FAILED');
  expect(read(cwd, 'file')).toBe('test\n');
});

test.concurrent("the last attempt's files stay where they are, and are listed", async () => {
  const run = await action(
    { command: 'touch shot.png; exit 1', 'rerun-when': 'never' },
    { cwd: repository() },
  );
  expect(existsSync(path.join(run.cwd, 'shot.png'))).toBe(true);
  expect(run.summary).toContain('`shot.png`');
});

test.concurrent(
  '`process` leaves the files, and gives each rerun an empty temporary directory',
  async () => {
    const command = `echo "$TMPDIR $TEMP" >> seen; [ $BINARY_GATE_ATTEMPT = 1 ] || ls -A "$TMPDIR" >> seen; touch "$TMPDIR/x"; exit 1`;
    const run = await action(
      { command, 'rerun-when': 'always', isolation: 'process' },
      { cwd: repository() },
    );
    const lines = read(run.cwd, 'seen').trim().split('\n');
    expect([lines.length, new Set(lines).size]).toEqual([4, 4]);
  },
);

test.concurrent('outside a git checkout it is `process`, and the summary says so', async () => {
  const run = await rerun(folder(), 'touch file', 'test -e file');
  expect(run.verdict).toBe(FLAKY);
  expect(run.summary).toContain('Isolation was `process`');
});
