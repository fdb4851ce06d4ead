// What the change is, and what a run without it may do.
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { WINDOWS } from '../support/entries.js';
import { commit, folder, git, read, repository, write } from '../support/files.js';
import {
  AUTO,
  expecting,
  holding,
  price,
  resultOf,
  shop,
  testOf,
  TESTS,
} from '../support/working-tree.js';
import { sh } from '../workspace/scene.js';

const DIAGNOSE = ['--diagnose', '5m', '--reruns', '1'];
const GREP = 'grep -q 90 price.js';
const onPosix = WINDOWS ? describe.skip : describe;

function onTopic(cwd, files = {}) {
  git(cwd, 'checkout', '-b', 'topic');
  commit(write(cwd, files));
  return cwd;
}

onPosix.each(['process', 'workspace'])(
  'a part of the change that stays, under `%s`',
  (isolation) => {
    const diagnosed = (cwd, command, ...flags) =>
      resultOf(cwd, ['--isolation', isolation, ...DIAGNOSE, ...flags, '--command', command]);

    test.concurrent.each([
      ['bumped', (cwd) => (commit(path.join(cwd, 'lib')), commit(cwd))],
      ['moved, and that is not committed', (cwd) => commit(path.join(cwd, 'lib'))],
      ['edited', () => {}],
    ])('is named if it is a submodule that is %s', async (_, finish) => {
      const cwd = repository();
      git(
        cwd,
        '-c',
        'protocol.file.allow=always',
        'submodule',
        'add',
        repository(price(90)),
        'lib',
      );
      commit(cwd);
      write(path.join(onTopic(cwd, { 'other.js': '' }), 'lib'), price(99));
      finish(cwd);
      const result = await diagnosed(cwd, 'grep -q 90 lib/price.js', '--build-command', 'true');
      expect([result.cause, result.instructions]).toEqual([
        'UNKNOWN',
        expect.stringContaining('The submodule `lib` stayed'),
      ]);
    });

    test.concurrent.each(['assume-unchanged', 'skip-worktree'])(
      'is no file marked %s',
      async (mark) => {
        const cwd = onTopic(shop(), { 'other.js': '' });
        git(cwd, 'update-index', `--${mark}`, 'price.js');
        const { explanations, instructions } = await diagnosed(write(cwd, price(99)), GREP);
        if (isolation === 'process') expect(explanations[0].culprits).toEqual(['price.js']);
        else
          expect(instructions).toMatch(/unknown.*edits to `price.js`; clear the assume-unchanged/);
        expect(git(cwd, 'ls-files', '-v', 'price.js')).toMatch(/^[hS] /);
      },
    );

    test.concurrent.each(['test.sqlite3', 'data/store.json'])(
      'is named if it is `%s`, which the attempt altered, until `reset-command` renews it',
      async (file) => {
        const migrated = () => {
          const base = {
            '.gitignore': file,
            'steps.txt': 'good\n',
            't.sh': `cat steps.txt >> ${file}; ! grep -q bad ${file}`,
          };
          return write(onTopic(repository(base), { 'steps.txt': 'bad\n' }), { [file]: '' });
        };
        const plain = await diagnosed(migrated(), 'sh t.sh');
        expect(plain.explanations).toMatchObject([
          { cause: 'UNKNOWN', stayed: [{ kind: 'state', path: file }] },
        ]);
        expect(plain.instructions).toContain(
          `Have \`--reset-command\` delete or restore \`${file}\``,
        );
        expect((await diagnosed(migrated(), 'sh t.sh', '--reset-command', 'true')).cause).toBe(
          'UNKNOWN',
        );
        expect(
          (await diagnosed(migrated(), 'sh t.sh', '--reset-command', `: > ${file}`)).cause,
        ).toBe('CHANGE');
      },
    );

    test.concurrent('is named if it is that the attempt deleted an ignored file', async () => {
      const base = { '.gitignore': 'seed.db', 't.sh': 'test -e seed.db' };
      const cwd = onTopic(repository(base), { 't.sh': 'rm -f seed.db; test -e seed.db' });
      expect(
        (await diagnosed(write(cwd, { 'seed.db': '' }), 'sh t.sh')).explanations,
      ).toMatchObject([{ cause: 'UNKNOWN', stayed: [{ kind: 'state', path: 'seed.db' }] }]);
    });

    test.concurrent('is named if an earlier run may have migrated it', async () => {
      const cwd = onTopic(repository({ '.gitignore': '*.db' }), { 'migrations/2.py': '' });
      expect((await diagnosed(write(cwd, { 'dev.db': 'bad' }), '! grep -q bad dev.db')).cause).toBe(
        'UNKNOWN',
      );
    });

    test.concurrent('is no log, coverage or cache', async () => {
      const outputs = {
        'test.log': '',
        '.coverage': '',
        'coverage/a.json': '',
        '.eslintcache': '',
        'unit.coverprofile': '',
        'coverage.txt': '',
      };
      const names = Object.keys(outputs);
      const cwd = onTopic(shop({ ...price(99), '.gitignore': names.join('\n') }), {
        'other.js': '',
      });
      const command = `echo more | tee -a ${names.join(' ')} >/dev/null; ${GREP}`;
      expect((await diagnosed(write(cwd, outputs), command)).cause).toBe('BASE');
    });
  },
);

onPosix('what is mended while the first attempt runs', () => {
  const mended = async (mend, flags, files) => {
    const [cwd, history] = [shop({ ...price(99), ...files }), path.join(folder(), 'history.json')];
    const { wait, meanwhile } = holding(() => write(cwd, mend));
    const script = `const { price } = require('./price.js'); require('child_process').execSync('${wait}'); assert.equal(price, 90);`;
    commit(write(cwd, { 'price.test.js': testOf('costs', script) }));
    const all = [
      ...flags,
      '--rerun-when',
      'always',
      '--reruns',
      '1',
      '--history',
      history,
      ...TESTS,
    ];
    return { ...(await resultOf(cwd, all, { meanwhile })), history: read(history) };
  };
  const loading = (text) => ({ 'price.js': `exports.price = ${text};` });

  test.concurrent.each([
    ['source', price(90), AUTO],
    ['source, with no plug-in', price(90), []],
    [
      'data',
      { 'price.json': '90' },
      AUTO,
      { ...loading("require('./price.json')"), 'price.json': '99' },
    ],
    [
      'a file that was missing',
      { 'price.json': '90' },
      AUTO,
      loading(
        "(() => { try { return require('./price.json'); } catch (error) { console.log(error.message); } })()",
      ),
    ],
    [
      'settings that git ignores',
      { '.env': '90' },
      AUTO,
      { ...loading("+require('fs').readFileSync('.env')"), '.env': '99', '.gitignore': '.env' },
    ],
  ])('is no flake if it is %s', async (_, mend, flags, files) => {
    const result = await mended(mend, flags, files);
    expect(result).toMatchObject({
      passed: false,
      reason: 'WORKSPACE_CHANGED',
      flaky: false,
      history: undefined,
    });
    expect(result.instructions).toContain(
      `\`${Object.keys(mend)}\` changed while the attempts ran`,
    );
    expect(result.instructions).not.toMatch(/same code|flaky/);
  });

  test.concurrent.each([
    ['an untracked page', 'page.html', 'echo 90 > page.html', 'true'],
    [
      'a stash that comes back',
      'price.js',
      'git -c user.name=a -c user.email=a@example.com stash -q',
      'git stash pop -q',
    ],
  ])('is no flake if it is %s, in a rerun', async (_, file, away, back) => {
    const cwd = write(shop(), { ...price(99), 'page.html': '99' });
    const script = `[ $BINARY_GATE_ATTEMPT = 1 ] && exit 1; ${away}; grep -q 90 ${file} && ${back}`;
    const result = await resultOf(cwd, ['--rerun-when=always', '--reruns=1', '--command', script]);
    expect([result.reason, result.editedBetween.files]).toEqual(['WORKSPACE_CHANGED', [file]]);
  });

  test.concurrent("is no flake if it is a program's mode", async () => {
    const cwd = shop({ 'run.sh': '#!/bin/sh\n' });
    const { wait, meanwhile } = holding(() => chmodSync(path.join(cwd, 'run.sh'), 0o755));
    const script = `test -x run.sh || { ${wait}; exit 1; }`;
    const flags = ['--rerun-when=always', '--reruns=1', '--command', script];
    const result = await resultOf(cwd, flags, { meanwhile });
    expect([result.reason, result.editedBetween.files]).toEqual(['WORKSPACE_CHANGED', ['run.sh']]);
  });

  test.concurrent('passes where a flake would too, and history records nothing', async () => {
    const result = await mended(price(90), [...AUTO, '--on-flaky', 'warn']);
    expect(result).toMatchObject({
      status: 'GREEN',
      passed: true,
      flaky: false,
      history: undefined,
      tests: { passed: 1, findings: [] },
    });
  });

  test.concurrent.each([
    ['a marker', 'test -e marker || { touch marker; exit 1; }'],
    ['a tracked file, each time', 'echo . >> count; test "$(wc -l < count)" != 1'],
    ['source, as it was', 'cp price.js old; cp old price.js; test $BINARY_GATE_ATTEMPT != 1'],
  ])('is not what the command writes itself: %s', async (_, command) => {
    const result = await resultOf(shop({ count: '' }), [
      '--rerun-when',
      'always',
      '--command',
      command,
    ]);
    expect([result.status, result.editedBetween]).toEqual(['FAILED_FLAKY_TEST', undefined]);
  });
});

onPosix('the base on the command line', () => {
  const extra = { 'extra.test.js': testOf('extra', '') };
  function merging(onMain) {
    const cwd = onTopic(shop(extra), { 'other.js': '' });
    git(cwd, 'checkout', 'main');
    sh(cwd, onMain);
    commit(cwd);
    git(cwd, 'checkout', 'topic');
    git(cwd, 'merge', '--no-commit', 'main');
    return cwd;
  }

  test.concurrent('counts a merge that is under way', async () => {
    const broken = await resultOf(merging('sed -i s/90/99/ price.js'), [
      ...AUTO,
      ...DIAGNOSE,
      ...TESTS,
    ]);
    const fewer = await resultOf(merging('rm extra.test.js'), [
      ...AUTO,
      '--on-tests-lost',
      'fail',
      ...TESTS,
    ]);
    expect([broken.cause, fewer.passed]).toEqual(['BASE', true]);
  });

  test.concurrent.each([
    ['upstream', 'main', [], 'upstream/main'],
    ['company', 'develop', ['--track'], 'company/develop'],
  ])('is the latest shared with %s/%s, past a stale fork', async (remote, branch, track, name) => {
    const [theirs, cwd] = [shop(), folder()];
    git(cwd, 'clone', theirs, '.');
    git(theirs, 'checkout', '-B', branch);
    const latest = commit(write(theirs, price(99)));
    git(cwd, 'remote', 'add', '--fetch', remote, theirs);
    git(cwd, 'checkout', '--no-track', ...track, '-b', 'topic', name);
    const result = await resultOf(write(cwd, { 'other.js': '' }), [...DIAGNOSE, '--command', GREP]);
    expect(result).toMatchObject({ cause: 'BASE', base: { commit: latest, name } });
  });

  test.concurrent('is not the branch to which the work is pushed', async () => {
    const cwd = folder();
    git(cwd, 'clone', shop(), '.');
    git(onTopic(cwd, price(99)), 'push', '--set-upstream', 'origin', 'topic');
    expect(
      (await resultOf(write(cwd, { 'other.js': '' }), [...DIAGNOSE, '--command', GREP])).cause,
    ).toBe('CHANGE');
  });
});

onPosix("git's hook variables", () => {
  test.concurrent('reach neither the tests nor the copy', async () => {
    const [main, cwd] = [shop(expecting(90)), path.join(folder(), 'linked')];
    git(main, 'worktree', 'add', '-b', 'topic', cwd);
    const GIT_DIR = git(cwd, 'rev-parse', '--absolute-git-dir');
    const before = [read(main, '.git/config'), read(GIT_DIR, 'index')];
    const script = folder({ t: `(cd "$(mktemp -d)"; git init -q; touch a; git add a); ${GREP}` });
    const env = { GIT_DIR, GIT_INDEX_FILE: `${GIT_DIR}/index` };
    const result = await resultOf(write(cwd, price(99)), [...DIAGNOSE, '--', 'sh', `${script}/t`], {
      env,
    });
    expect([result.cause, read(main, '.git/config'), read(GIT_DIR, 'index')]).toEqual([
      'CHANGE',
      ...before,
    ]);
  });
});

onPosix("with no runner in sight, the base's code is not shipped", () => {
  const files = { 'test.sh': GREP, 'deploy.sh': 'cat price.js >> "$LOG"' };
  const NESTED = {
    'ci/all.sh': 'set -e\nsh test.sh\nsh deploy.sh',
    'ci/start.sh': 'exec sh "$(dirname "$0")/all.sh"',
    'package.json': '{ "scripts": { "all": "sh ci/start.sh" } }',
  };
  async function shipping(args, more = {}, change = price(99)) {
    const LOG = path.join(folder(), 'log');
    const cwd = onTopic(shop({ ...files, ...more }), { ...change, 'other.js': '' });
    const result = await resultOf(cwd, args, { env: { LOG } });
    return { ...result, shipped: read(LOG) };
  }

  test.concurrent.each(
    [
      ['--command', 'sh test.sh && sh deploy.sh'],
      ['--isolation=workspace', '--rerun-when=always', '--command', 'sh test.sh && sh deploy.sh'],
      ['--shell=sh', '--command', 'cd .\n# && not a step\nX="a && b" sh test.sh\nsh deploy.sh'],
      ['--command', 'if sh test.sh; then sh deploy.sh; else exit 1; fi'],
      [
        '--command',
        'set +e; sh test.sh | cat; code=${PIPESTATUS[0]}; [ $code = 0 ] || exit $code\nout=$(sh deploy.sh)',
      ],
      ['--command', 'sh test.sh\ncat <<END >> "$LOG"\n$(cat price.js)\nEND'],
      ['--', 'sh', '-ec', 'sh test.sh && sh deploy.sh'],
    ].map((args) => [args]),
  )('by %j', async (args) => {
    const { explanations, shipped } = await shipping([...AUTO, ...DIAGNOSE, ...args]);
    expect([explanations[0].culprits, shipped]).toEqual([['price.js'], undefined]);
  });

  test.concurrent.each([
    [
      'npm test',
      { 'package.json': '{ "scripts": { "test": "sh test.sh && sh deploy.sh" } }' },
      'follows them in a script',
    ],
    [
      'npm test',
      { 'package.json': '{ "scripts": { "test": "sh test.sh", "posttest": "cp price.js $LOG" } }' },
      'follows them in a script',
    ],
    [
      'make ci',
      { Makefile: 'ci: test ship\ntest:\n\tsh test.sh\nship:\n\tsh deploy.sh\n' },
      '`make ship` follows them in a script',
    ],
    [
      'sh all.sh',
      { 'all.sh': 'set -e\nsh test.sh\ncat price.js >> $LOG' },
      'follows them in a script',
    ],
    ['sh ci.sh', { 'ci.sh': 'set -e\nsh test.sh\nsh deploy.sh' }, 'follows them in a script'],
    ...[
      'bash "$PWD/ci/all.sh"',
      'sh ci/start.sh',
      'npm run -s all',
      'env A=1 sh -c "sh test.sh && sh deploy.sh"',
      'eval "sh test.sh && sh deploy.sh"',
      'for step in "sh test.sh" "sh deploy.sh"; do $step; done',
      `trap '[ $? = 0 ] && sh deploy.sh' EXIT; sh test.sh`,
    ].map((command) => [command, NESTED, 'follows them in a script']),
    ['sh test.sh && sh deploy.sh || false', {}, 'would run `sh deploy.sh` only there'],
  ])('by `%s`, where no run is made that could', async (command, more, why) => {
    const { cause, instructions, shipped } = await shipping(
      [...DIAGNOSE, '--command', command],
      more,
    );
    expect([cause, instructions, shipped]).toEqual([
      'UNKNOWN',
      expect.stringContaining(why),
      undefined,
    ]);
  });

  test.concurrent.each([
    [`trap 'rm -f a' EXIT; for one in test lib; do sh -c "sh test.sh"; done`, {}],
    ['sh all.sh', { 'all.sh': 'set -e; cp price.js a; sh test.sh; echo done >&2; rm a' }],
    [
      'make',
      { Makefile: 'test: build\n\t@sh test.sh\nbuild:\n\ttrue\ndeploy: test\n\tsh deploy.sh\n' },
    ],
  ])('by `%s`, in which nothing of note follows the tests', async (command, more) => {
    const { cause, shipped } = await shipping([...DIAGNOSE, '--command', command], more);
    expect([cause, shipped]).toEqual(['CHANGE', undefined]);
  });

  test.concurrent('by a check, which stops after the step that writes the report', async () => {
    const failure = 'cmp -s price.js a.test.js || echo "<failure/>"';
    const report = `echo "<testsuite><testcase file='a.test.js' name='costs'>$(${failure})</testcase></testsuite>"`;
    const command = `${report} > report.xml; ! grep -q failure report.xml && sh deploy.sh`;
    const flags = ['--test-reports=report.xml', '--rerun-command=false', '--on-tests-lost=warn'];
    const agreeing = (value) => ({ ...price(value), 'a.test.js': price(value)['price.js'] });
    const result = await shipping([...flags, '--command', command], agreeing(90), agreeing(99));
    expect(result.checks.rewritten).toHaveLength(1);
    expect(result.shipped).not.toContain('90');
  });
});
