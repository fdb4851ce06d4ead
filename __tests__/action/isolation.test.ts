import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { action, cli, WINDOWS } from '../support/entries.js';
import { commit, folder, git, read, repository, ROOT, write } from '../support/files.js';
import { picture, sh } from '../workspace/scene.js';

/** Runs `mess` and fails, then passes only if `check` does. */
async function rerun(cwd, mess, check = 'true', inputs = {}, env = {}) {
  const command = `if [ $BINARY_GATE_ATTEMPT = 1 ]; then\n${mess}\nexit 1\nfi\n${check}`;
  const run = await action({ command, 'rerun-when': 'always', reruns: 1, ...inputs }, { cwd, env });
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

const RESET_FAILED = 'FLAKY_POTENTIAL blocked ESCALATE RESET_FAILED';
const LINUX = process.platform === 'linux';

test.concurrent.each([
  'rm -rf "$RUNNER_TEMP"/*/',
  'rm "$RUNNER_TEMP"/binary-gate-*/snapshot/index',
  'rm -r "$RUNNER_TEMP"/binary-gate-*/snapshot/files',
  ': > "$RUNNER_TEMP"/binary-gate-*/snapshot/files/1',
  'rm -rf .git',
])('after `%s` no file is touched and the gate blocks', async (loss) => {
  const cwd = write(repository({ a: 'a', 'dir/b': 'b', edited: 'old' }), { edited: 'mine' });
  const command = `[ $BINARY_GATE_ATTEMPT != 1 ] || { printf test | tee a edited; ${loss}; exit 1; }`;
  const run = await action({ command, 'rerun-when': 'always', 'on-flaky': 'warn' }, { cwd });
  expect(run.verdict).toBe(RESET_FAILED);
  expect(run.summary).toMatch(/snapshot of the workspace was deleted|not a git repository/);
  expect(['a', 'dir/b', 'edited'].map((file) => read(cwd, file))).toEqual(['test', 'b', 'test']);
});

(WINDOWS ? test.skip : test.concurrent)(
  'a folder that a test made read-only gets its mode back',
  async () => {
    const cwd = repository({ a: 'a', 'd/b': 'b' });
    const before = picture(cwd);
    const run = await rerun(cwd, 'printf test | tee a d/b; chmod 555 d');
    expect([run.verdict, picture(cwd)]).toEqual([FLAKY, before]);
  },
);

test.concurrent(
  "a tool's folder that ignores itself stays, and one that git sees goes",
  async () => {
    const mess = `mkdir -p env __pycache__; echo '*' > env/.gitignore; touch env/pyvenv.cfg __pycache__/a.pyc`;
    const run = await rerun(repository(), mess, 'test -e env/pyvenv.cfg -a ! -e __pycache__');
    expect([run.verdict, run.left]).toEqual([FLAKY, ['created __pycache__']]);
  },
);

test.concurrent('a .gitattributes that a test writes changes no line end', async () => {
  const files = { a: '1\n', b: '2\n', 'dir/.gitattributes': '# none\n', 'dir/c': '3\n' };
  const cwd = repository(files);
  const mess = `echo '* text eol=crlf' | tee .gitattributes dir/.gitattributes; echo x | tee a dir/c
    printf '2\\r\\n' > b`;
  expect((await rerun(cwd, mess)).verdict).toBe(FLAKY);
  expect(Object.keys(files).map((file) => read(cwd, file))).toEqual(Object.values(files));
});

test.concurrent(
  'a new folder is moved whole, but for what is ignored or a repository',
  async () => {
    const cwd = repository({ '.gitignore': '*.log\n' });
    const mess = `mkdir -p whole/empty mixed/part; echo n | tee whole/{.gitignore,n} mixed/{x,x.log,part/y}
    git init -q mixed/nested`;
    const run = await rerun(cwd, mess);
    expect([readdirSync(cwd), readdirSync(path.join(cwd, 'mixed'))]).toEqual([
      ['.git', '.gitignore', 'mixed'],
      ['nested', 'x.log'],
    ]);
    expect(['whole/.gitignore', 'whole/n', 'mixed/x', 'mixed/part/y'].map(run.kept).join('')).toBe(
      'n\n'.repeat(4),
    );
  },
);

describe("in another user's checkout", () => {
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_NOSYSTEM: '1' };
  const command = 'test -e made && exit 0; touch made; exit 1';

  test.concurrent("the job's workspace is trusted, and is reset", async () => {
    const inputs = {
      command,
      'rerun-when': 'always',
      'on-flaky': 'warn',
      'working-directory': 'app',
    };
    const run = await action(inputs, { cwd: repository({ 'app/x': '' }), env });
    expect(run.verdict).toBe('RED blocked RETRY');
  });

  test.concurrent('elsewhere git is not overruled, and the fallback is a warning', async () => {
    const inputs = { command, 'rerun-when': 'always', 'working-directory': repository() };
    expect((await action(inputs, { env })).warnings).toMatch(
      /Isolation was `process`.*(?:ownership|unsafe)/,
    );
    const flags = ['--isolation', 'workspace', '--rerun-when', 'always', '--'];
    const run = await cli([...flags, 'bash', '-c', command], { cwd: repository(), env });
    expect(run.stdout + run.stderr).toContain('Isolation was `process`');
  });
});

(LINUX ? describe : describe.skip)('on Linux', () => {
  test.concurrent('names need not be UTF-8', async () => {
    const cwd = repository();
    sh(cwd, `mkdir $'\\xe9'; echo old | tee $'\\xe9/\\xff' $'edited\\xff'`);
    commit(cwd);
    sh(cwd, `echo mine > $'edited\\xff'`);
    const before = picture(cwd);
    const run = await rerun(cwd, `echo test | tee $'\\xe9/\\xff' edited* $'new\\xfe'`);
    expect([run.verdict, picture(cwd)]).toEqual([FLAKY, before]);
    expect(run.left).toEqual(['changed edited�', 'changed �/�', 'created new�']);
  });

  test.concurrent('the copies may be on another file system', async () => {
    const temp = mkdtempSync('/dev/shm/gate-test-');
    try {
      const cwd = repository({ a: 'a' });
      expect(statSync(temp).dev).not.toBe(statSync(cwd).dev);
      const before = picture(cwd);
      const mess =
        'mkdir out; echo test | tee a out/x; mkfifo out/pipe; head -c 20M /dev/zero > big';
      const run = await rerun(cwd, mess, 'true', {}, { RUNNER_TEMP: temp });
      expect([run.verdict, picture(cwd)]).toEqual([FLAKY, before]);
      expect([run.kept('a'), run.kept('out/x'), run.kept('big').length]).toEqual([
        'test\n',
        'test\n',
        20 * 2 ** 20,
      ]);
    } finally {
      rmSync(temp, { recursive: true });
    }
  });

  test.concurrent('a write that fails leaves every file whole, and is named', async () => {
    const cwd = repository({ a: 'a', big: 'x'.repeat(2 ** 21), z: 'z' });
    const run = await rerun(
      cwd,
      `printf test | tee a big z; prlimit --pid $PPID --fsize=${2 ** 20}`,
    );
    expect(run.verdict).toBe(RESET_FAILED);
    expect(run.summary).toContain('git checkout-index was killed by SIGXFSZ');
    expect(['a', 'big', 'z'].map((file) => read(cwd, file))).toEqual(['test', 'test', 'test']);
  });
});

/** A failing command that passes in any checkout that is not clean, with `mishap` in its reset. */
async function interrupted(mishap, at, inputs) {
  const files = { a: 'a', 'd/b': 'b', 'd/c': 'c', edited: 'mine' };
  const cwd = write(repository({ ...files, edited: 'old' }), files);
  const command = `[ "$(cat a d/b d/c edited)" = abcmine -a ! -e new -a ! -e out ] || exit 0
    mkdir out; printf test | tee a d/b d/c edited new out/x; exit 1`;
  const env = {
    NODE_OPTIONS: `--require ${JSON.stringify(path.join(ROOT, '__tests__/workspace/mishap.cjs'))}`,
    MISHAP: `${mishap} ${at}`,
  };
  const all = { command, 'rerun-when': 'always', reruns: 1, 'on-flaky': 'warn', ...inputs };
  const run = await action(all, { cwd, env });
  expect(run.stderr).toContain('mishap');
  for (const [file, text] of Object.entries(files))
    expect([text, 'test']).toContain(read(cwd, file));
  expect([run.outputs.passed, run.code === 0]).toEqual(['false', false]);
  return run;
}

(WINDOWS ? describe.skip : describe)(
  'a reset leaves every tracked file whole, and never a pass',
  () => {
    const moments = (seed, numRuns) =>
      fc.sample(fc.noBias(fc.integer({ min: 0, max: 23 })), { seed, numRuns });

    test.concurrent.each(moments(1, 5))('if it is killed at write %i', async (at) => {
      expect((await interrupted('SIGKILL', at)).code).toBeNull();
    });

    test.concurrent.each(moments(2, 4))('if write %i fails', async (at) => {
      const run = await interrupted('EACCES', at);
      expect(run.verdict).toBe(RESET_FAILED);
      expect(run.summary).toContain('EACCES');
    });

    test.concurrent('if it is cancelled, and it stops there', async () => {
      const run = await interrupted('SIGINT', 5);
      expect([run.outputs.reason, read(run.cwd, 'd/c')]).toEqual(['CANCELLED', 'test']);
    });

    test.concurrent('if `total-timeout` runs out, and it stops there', async () => {
      const run = await interrupted('STALL', 5, { 'total-timeout': '6s' });
      expect([run.outputs.reason, read(run.cwd, 'd/c')]).toEqual(['TOTAL_TIMEOUT', 'test']);
    });
  },
);
