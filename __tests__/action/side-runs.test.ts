import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { pullRequestClone } from '../support/clone.js';
import { action, cli, until, WINDOWS } from '../support/entries.js';
import { commit, folder, git, read, repository, ROOT, write } from '../support/files.js';
import { sh } from '../workspace/scene.js';

const IGNORE = {
  '.gitignore': 'node_modules\ndist\nbuild\n*.db\n*.stamp\n.env\n',
  'package.json': '{}',
};
const PATH = `${ROOT}/node_modules/.bin${path.delimiter}${process.env.PATH}`;
const AUTO = { 'test-runner': 'auto', 'rerun-when': 'always', reruns: 1 };
const WARN = { ...AUTO, 'on-flaky': 'warn' };

const it = (title, body = '') => `it('${title}', () => { const fs = require('fs'); ${body} });\n`;
const fails = (condition) => `if (${condition}) throw new Error('wrong');`;
const UNLUCKY = fails(`process.env.BINARY_GATE_ATTEMPT === '1'`);
const FLAKE = it('flakes', UNLUCKY);
const prices = (from, value = 1) => it('prices', fails(`require('../${from}') !== ${value}`));
const script = (text) => ({ 'package.json': JSON.stringify({ scripts: { test: text } }) });
const price = (value) => ({ 'src/price.js': `module.exports = ${value};\n` });
/** Has the run with this number wait, in its tests, until the file `go` is in SIGNS. */
const waitsIn = (number, first = '') =>
  it(
    'waits',
    `${first} if (process.env.BINARY_GATE_ATTEMPT !== '${number}') return;
    fs.writeFileSync(process.env.SIGNS + '/waiting', '');
    while (!fs.existsSync(process.env.SIGNS + '/go')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);`,
  );

const WAITS_ON_BASE = waitsIn(3, fails(`require('../src/price') !== 1`));

function gate(run, inputs, { env, meanwhile } = {}) {
  const options = typeof run === 'string' ? { cwd: run } : run;
  return action(
    { command: 'mocha', ...inputs },
    { ...options, meanwhile, env: { ...options.env, PATH, ...env } },
  );
}

/** Options that have `work` done while `waitsIn` holds a run up. */
function whileWaiting(work) {
  const SIGNS = folder();
  const meanwhile = async (child) => {
    await until(() => read(SIGNS, 'waiting') !== undefined);
    await work(child);
    write(SIGNS, { go: '' });
  };
  return { env: { SIGNS, PATH }, meanwhile };
}

async function onCommandLine(cwd, flags, options) {
  const run = await cli(
    ['--json', '--test-runner=auto', '--reruns=1', ...flags, '--', 'mocha', '--timeout=0'],
    { cwd, env: { PATH }, ...options },
  );
  return { ...run, ...JSON.parse(run.stdout) };
}

function onTopic(base, change) {
  const cwd = repository({ ...IGNORE, ...base });
  git(cwd, 'checkout', '-b', 'topic');
  commit(write(cwd, change));
  return cwd;
}

const pull = (base, change) => pullRequestClone({ ...IGNORE, ...base }, change);

(WINDOWS ? describe.skip : describe)('a side run stops at the tests', () => {
  const SECOND = it('holds', fails(`fs.readFileSync('baseline', 'utf8') !== '90\\n'`));

  test.concurrent.each(['workspace', 'process'])(
    'so it writes no baseline for the next attempt, under `%s`',
    async (isolation) => {
      const cwd = write(repository({ ...IGNORE, 'test/a.js': FLAKE, 'i/b.js': SECOND }), {
        baseline: '80\n',
      });
      const run = await gate(cwd, {
        ...WARN,
        isolation,
        command: 'mocha && mocha i && echo 90 > baseline',
      });
      expect([run.verdict, read(cwd, 'baseline')]).toEqual(['RED blocked RETRY', '80\n']);
      expect(run.result.attempts.map(({ exitCode }) => exitCode)).toEqual([1, 0, 1]);
    },
  );

  test.concurrent('and no stamp', async () => {
    const Makefile = 'all: i.stamp\ni.stamp:\n\tmocha\n\tmocha i\n\ttouch $@\n';
    const cwd = repository({
      ...IGNORE,
      Makefile,
      'test/a.js': FLAKE,
      'i/b.js': it('breaks', fails(true)),
    });
    const run = await gate(cwd, { ...WARN, command: 'make' });
    expect([run.verdict, read(cwd, 'i.stamp')]).toEqual(['RED blocked RETRY', undefined]);
  });

  test.concurrent.each([
    ['a test fails', { 'test/a.js': prices('src/price') }, 'mocha'],
    ['a step before them fails', { 'test/a.js': it('passes') }, 'grep -q 1 src/price.js && mocha'],
  ])('and never deploys the base, when %s', async (_, files, command) => {
    const log = path.join(folder(), 'deployed');
    const run = await gate(pull({ ...price(1), ...files }, { ...price(2), notes: '' }), {
      ...AUTO,
      diagnose: '5m',
      command: `${command} && touch ${log}`,
    });
    expect([run.outputs.cause, run.result.explanations[0].culprits, read(log)]).toEqual([
      'CHANGE',
      ['src/price.js'],
      undefined,
    ]);
  });

  test.concurrent('so what fails after them is neither a flake nor the change', async () => {
    const run = await gate(pull({ 'test/a.js': it('passes') }, { notes: '' }), {
      ...AUTO,
      diagnose: '5m',
      command: 'mocha && exit 1',
    });
    expect([run.verdict, run.outputs.cause, run.outputs.flaky]).toEqual([
      'RED blocked RETRY',
      'UNKNOWN',
      'false',
    ]);
    expect(run.summary).toContain('Experiments stop at the tests');
  });

  test.concurrent.each([
    ['diagnose', { diagnose: '5m' }, fails(true), 'RED blocked RETRY'],
    ['tests-first', { 'tests-first': true }, '', 'RED blocked ESCALATE NOT_CHECKED'],
  ])('also where the base has a suite less, under `%s`', async (_, inputs, body, verdict) => {
    const log = path.join(folder(), 'deployed');
    const base = { ...script('mocha'), 'test/a.js': it('stays'), ...price(1) };
    const change = { ...script('mocha && mocha i'), 'i/b.test.js': it('new', body), ...price(2) };
    const command = `npm test && cat src/price.js >> ${log}`;
    const run = await gate(pull(base, change), { ...AUTO, ...inputs, command });
    expect([
      run.verdict,
      run.result.experiments.some(({ filesFromBase }) => filesFromBase),
    ]).toEqual([verdict, true]);
    expect(read(log) ?? '').not.toContain('1');
  });

  test.concurrent(
    'so a suite that the change takes out of the command is not passed over',
    async () => {
      const base = {
        ...script('mocha && mocha i'),
        'test/a.js': it('stays'),
        'i/b.test.js': it('goes'),
      };
      const run = await gate(pull(base, { ...script('mocha'), i: null }), {
        ...AUTO,
        command: 'npm test',
        'on-tests-lost': 'fail',
      });
      expect(run.verdict).toBe('RED blocked ESCALATE NOT_CHECKED');
    },
  );
});

(WINDOWS ? describe.skip : describe)('a command that goes on after a failure', () => {
  const edited = () => pull({ 'test/a.js': it('old') }, { 'test/a.js': it('old') + it('new') });

  test.concurrent.each(['until mocha; do :; done', 'mocha || mocha'])(
    'neither hangs nor doubles its tests, in `%s`',
    async (command) => {
      const run = await gate(edited(), { ...AUTO, command, 'on-tests-lost': 'fail', 'burn-in': 2 });
      expect([run.verdict, run.result.checks.burnIn.repeats]).toEqual(['GREEN passed ADVANCE', 2]);
    },
  );

  test.concurrent('is ended where its tests must fail', async () => {
    const run = await gate(
      pull(
        { ...price(1), 'test/a.js': prices('src/price') },
        { ...price(2), 'test/a.js': prices('src/price', 2) },
      ),
      { ...AUTO, command: 'until mocha; do :; done', 'tests-first': true },
    );
    expect([run.verdict, run.result.checks.testsFirst.failing]).toEqual([
      'GREEN passed ADVANCE',
      ['test/a.js › prices'],
    ]);
  });

  test.concurrent('loses no test to the retries of a red base', async () => {
    const tests = (body) => ({ 'test/a.js': it('stays') + it('mended', body) });
    const run = await gate(pull(tests(fails(true)), tests()), {
      ...AUTO,
      command: 'mocha || mocha',
      'on-tests-lost': 'fail',
    });
    expect([run.verdict, run.result.checks.testsLost.fates]).toEqual(['GREEN passed ADVANCE', []]);
  });

  test.concurrent('owes no retry that it did not need, and still stops at the tests', async () => {
    const log = path.join(folder(), 'deployed');
    const run = await gate(
      repository({
        ...IGNORE,
        'test/a.js': it(
          'flakes',
          `if (!fs.existsSync('${log}.1')) { fs.writeFileSync('${log}.1', ''); throw 1; }`,
        ),
      }),
      {
        ...WARN,
        command: `mocha || mocha; echo $BINARY_GATE_ATTEMPT >> ${log}`,
      },
    );
    expect([run.verdict, read(log)]).toEqual(['FAILED_FLAKY_TEST passed ADVANCE', '1\n3\n']);
  });

  test.concurrent('keeps a second run under other settings, on the base too', async () => {
    const run = await gate(pull({ 'test/a.js': it('breaks', fails(true)) }, { notes: '' }), {
      ...AUTO,
      diagnose: '5m',
      command: 'for zone in UTC CET; do TZ=$zone mocha || code=1; done; exit $code',
    });
    expect(run.result.explanations.map(({ cause }) => cause)).toEqual(['BASE', 'BASE']);
  });

  test.concurrent(
    'is no flake if a repeat trips over what its teardown would have removed',
    async () => {
      const lock = path.join(folder(), 'lock');
      const inputs = { ...AUTO, 'burn-in': 2, command: `mkdir ${lock}; mocha; rmdir ${lock}` };
      const run = await gate(edited(), inputs);
      expect([run.verdict, run.summary]).toEqual([
        'RED blocked ESCALATE NOT_CHECKED',
        expect.stringContaining('do that in `reset-command` too'),
      ]);
      sh(ROOT, `rmdir ${lock}`);
      const mended = await gate(edited(), { ...inputs, 'reset-command': `rm -rf ${lock}` });
      expect(mended.verdict).toBe('GREEN passed ADVANCE');
    },
  );
});

(WINDOWS ? describe.skip : describe)('quarantine excuses its tests and nothing else', () => {
  const files = {
    ...IGNORE,
    'q.yml': `- { test: '*known*', reason: old, until: 2999-01-01 }`,
    'u/a.js': it('known one', fails(true)) + it('known two', fails(true)),
    'good/a.js': it('passes'),
    'bad/a.js': it('breaks', fails(true)),
  };

  test.concurrent.each([
    ['mocha u && mocha good', 'RED passed ADVANCE QUARANTINED', '2', 'good'],
    ['mocha u && mocha bad', 'RED blocked RETRY', '1', 'breaks'],
    ['mocha u && exit 1', 'RED blocked RETRY', '1', 'another part of the command fails'],
    [
      'status=0; (exit 1) || status=1; mocha u || status=1; exit $status',
      'RED blocked RETRY',
      '1',
      'another part',
    ],
  ])('in `%s`', async (command, verdict, code, said) => {
    const run = await gate(repository(files), { ...AUTO, command, quarantine: 'q.yml' });
    expect([run.verdict, run.outputs['exit-code']]).toEqual([verdict, code]);
    expect(run.result.tests.passed === 1 ? 'good' : run.summary).toContain(said);
  });
});

(WINDOWS ? describe.skip : describe)('a gate passes only on the files of the change', () => {
  const broken = () => pull({ ...price(1), 'test/a.js': WAITS_ON_BASE }, price(2));
  const DIAGNOSE = { ...AUTO, diagnose: '5m', command: 'mocha --timeout=0' };

  test.concurrent('so no gate swaps them under one that is still building', async () => {
    const [run, signs] = [broken(), folder()];
    const command = `touch ${signs}/building; until [ -e ${signs}/go ]; do sleep 0.1; done; mocha`;
    const slow = gate(run, { command, 'rerun-when': 'never' });
    await until(() => read(signs, 'building') !== undefined);
    const second = await gate(run, DIAGNOSE);
    write(signs, { go: '' });
    expect([(await slow).verdict, second.outputs.cause]).toEqual(['RED blocked RETRY', 'UNKNOWN']);
    expect(second.summary).toContain('another gate is running in this checkout');
  });

  test.concurrent('so none starts while another is on the base', async () => {
    const run = broken();
    let late;
    const first = await gate(
      run,
      DIAGNOSE,
      whileWaiting(async () => (late = await gate(run, {}))),
    );
    expect([late.verdict, late.outputs.attempts, first.outputs.cause]).toEqual([
      'RED blocked ESCALATE WORKSPACE_CHANGED',
      '0',
      'CHANGE',
    ]);
  });

  test.concurrent(
    'so none starts after one was killed there, until the files are back',
    async () => {
      const run = broken();
      await gate(
        run,
        DIAGNOSE,
        whileWaiting((child) => child.kill('SIGKILL')),
      );
      expect((await gate(run, {})).verdict).toBe('RED blocked ESCALATE RESET_FAILED');
      // What actions/checkout does on a runner that keeps its workspace.
      git(run.cwd, 'reset', '--hard');
      const next = await gate(run, { 'rerun-when': 'never' });
      expect([next.verdict, next.warnings]).toEqual([
        'RED blocked RETRY',
        expect.stringContaining('was killed'),
      ]);
    },
  );
});

(process.platform === 'linux' ? test.concurrent : test.skip)(
  "a green burn-in leaves a server's database to the server",
  async () => {
    const run = pull({}, { 'test/a.js': it('inserts', `fs.appendFileSync('dev.db', 'row\\n');`) });
    const server = spawn('bash', ['-c', 'exec 3>>dev.db; echo ready; read -r; echo server >&3'], {
      cwd: run.cwd,
    });
    await once(server.stdout, 'data');
    const { verdict } = await gate(run, { ...AUTO, 'burn-in': 2 });
    server.stdin.end('\n');
    await once(server, 'close');
    expect([verdict, read(run.cwd, 'dev.db')]).toEqual([
      'GREEN passed ADVANCE',
      'row\nrow\nrow\nserver\n',
    ]);
  },
);

(WINDOWS ? describe.skip : describe)('on the command line, a person may go on working', () => {
  test.concurrent('on files, during a rerun', async () => {
    const cwd = write(repository({ ...IGNORE, README: 'old', 'test/a.js': waitsIn(2, UNLUCKY) }), {
      notes: 'old',
      '.env': 'old',
    });
    const edits = { notes: 'new', '.env': 'new', README: 'new', 'more.js': 'new' };
    const run = await onCommandLine(
      cwd,
      ['--rerun-when=always', '--on-flaky=warn'],
      whileWaiting(() => write(cwd, edits)),
    );
    expect([run.passed, ...Object.keys(edits).map((file) => read(cwd, file))]).toEqual([
      true,
      ...Object.values(edits),
    ]);
  });

  test.concurrent('on another branch, during a burn-in', async () => {
    const cwd = onTopic(price(1), { ...price(2), 'test/a.js': waitsIn(2) });
    const run = await onCommandLine(
      cwd,
      ['--burn-in=5'],
      whileWaiting(() => git(cwd, 'switch', 'main')),
    );
    expect([run.code, run.experiments.length]).toEqual([0, 5]);
    expect(run.stderr).toMatch(/as that attempt found them, and .*src\/price.js.* changed since/);
    expect([git(cwd, 'status', '--porcelain'), read(cwd, 'src/price.js')]).toEqual([
      '',
      price(1)['src/price.js'],
    ]);
  });

  test.concurrent("and edit, stage and commit, while the base's files are tested", async () => {
    const cwd = onTopic({ ...price(1), README: 'old', 'test/a.js': WAITS_ON_BASE }, price(2));
    const run = await onCommandLine(
      cwd,
      ['--diagnose=5m'],
      whileWaiting(() => commit(write(cwd, { README: 'new', 'more.js': 'new' }))),
    );
    expect([run.reason, run.cause, git(cwd, 'status', '--porcelain')]).toEqual([
      null,
      'CHANGE',
      '',
    ]);
    expect(git(cwd, 'show', '--format=', '--name-only')).toBe('README\nmore.js');
  });
});

(WINDOWS ? describe.skip : describe)('the next step finds nothing of the base', () => {
  const LOST = { ...AUTO, 'on-tests-lost': 'fail' };
  const fixed = () =>
    pull(
      { ...price(1), 'test/a.js': prices('build/price') },
      { ...price(2), 'test/a.js': prices('build/price', 2) },
    );
  const BUILD = 'mkdir -p build; cp src/price.js build';

  test.concurrent.each([
    ['that the command made', 'true', ['tests-lost']],
    ['from an earlier step', BUILD, ['tests-lost', 'rebuild']],
  ])('in a build folder %s', async (_, before, purposes) => {
    const [run, log] = [fixed(), path.join(folder(), 'shipped')];
    sh(run.cwd, before);
    const { verdict, result } = await gate(run, {
      ...LOST,
      command: `${BUILD}; mocha; cat build/price.js >> ${log}`,
    });
    const change = price(2)['src/price.js'];
    expect([verdict, read(run.cwd, 'build/price.js'), read(log)]).toEqual([
      'GREEN passed ADVANCE',
      change,
      change,
    ]);
    const made = result.experiments.map(({ purpose }) => purpose);
    expect(made.filter((purpose) => purpose !== 'tests-rewritten')).toEqual(purposes);
  });

  test.concurrent.each([
    ['deep in `node_modules`', 'mkdir -p node_modules/.gen/a', 'node_modules/.gen/a'],
    ['behind a link', 'ln -s $ELSEWHERE build', 'build'],
  ])('in generated code %s', async (_, before, place) => {
    const run = pull(
      { ...price(1), 'test/a.js': prices('src/price') },
      { ...price(2), 'test/a.js': prices('src/price', 2) },
    );
    sh(run.cwd, `ELSEWHERE=${folder()}; ${before}`);
    const { verdict } = await gate(run, { ...LOST, command: `cp src/price.js ${place}; mocha` });
    expect([verdict, read(run.cwd, `${place}/price.js`)]).toEqual([
      'GREEN passed ADVANCE',
      price(2)['src/price.js'],
    ]);
  });

  test.concurrent('or the gate blocks, if only the base writes that file', async () => {
    const run = pull(
      { 'test/a.js': it('a', `fs.writeFileSync('build/app', 'base');`) },
      { 'test/a.js': it('a') },
    );
    write(run.cwd, { 'build/app': 'change' });
    const { verdict, summary } = await gate(run, LOST);
    expect([verdict, summary]).toEqual([
      'RED blocked ESCALATE RESET_FAILED',
      expect.stringContaining('`build/app`'),
    ]);
  });

  const edited = () => pull({ 'test/a.js': it('old') }, { 'test/a.js': it('old') + it('new') });

  test.concurrent('in a report outside the checkout that `test-reports` names', async () => {
    const report = path.join(folder(), 'junit.xml');
    const { verdict } = await gate(edited(), {
      ...LOST,
      command: `mocha -R xunit -O output=${report}`,
      'test-reports': report,
    });
    expect([verdict, read(report)]).toEqual([
      'GREEN passed ADVANCE',
      expect.stringContaining('"new"'),
    ]);
  });

  test.concurrent('in one that it does not name, which gets a warning', async () => {
    const temp = folder();
    const { verdict, warnings } = await gate(
      edited(),
      { ...LOST, command: 'mocha -R xunit -O output="$RUNNER_TEMP/junit.xml"' },
      { env: { RUNNER_TEMP: temp } },
    );
    expect(warnings).toContain('junit.xml`, outside the checkout');
    expect([verdict, read(temp, 'junit.xml')]).toEqual([
      'GREEN passed ADVANCE',
      expect.stringContaining('"new"'),
    ]);
  });
});

(WINDOWS ? describe.skip : describe)('tests that import what an earlier step built', () => {
  const BUILD = 'mkdir -p dist; cp src/price.js dist';
  const built = (change, base = { ...price(1), 'test/a.js': prices('dist/price') }) => {
    const run = pull(base, change);
    sh(run.cwd, BUILD);
    return run;
  };
  const FIRST_ADVICE = '**What to do:** Set `build-command`';
  const skips = { 'test/a.js': prices('dist/price').replace('it(', 'it.skip(') + it('other') };
  const proves = { 'test/a.js': prices('dist/price', 2) };

  test.concurrent.each([
    [
      'a bug',
      { notes: '' },
      { diagnose: '5m' },
      'RED blocked RETRY UNKNOWN',
      'REGRESSION blocked RETRY CHANGE',
    ],
    [
      'a fix',
      proves,
      { 'tests-first': true },
      'RED blocked ESCALATE NOT_CHECKED',
      'GREEN passed ADVANCE',
    ],
    [
      'a skip',
      skips,
      { 'on-tests-lost': 'fail' },
      'RED blocked ESCALATE NOT_CHECKED',
      'RED blocked RETRY TESTS_LOST',
    ],
  ])('show nothing of %s without `build-command`', async (_, change, inputs, without, withIt) => {
    const verdictOf = ({ verdict, outputs }) => `${verdict} ${outputs.cause}`.trim();
    const plain = await gate(built({ ...price(2), ...change }), { ...AUTO, ...inputs });
    expect([verdictOf(plain), plain.summary]).toEqual([
      without,
      expect.stringContaining(FIRST_ADVICE),
    ]);
    expect(plain.summary).toContain('`dist/price.js`');
    const run = built({ ...price(2), ...change });
    expect(verdictOf(await gate(run, { ...AUTO, ...inputs, 'build-command': BUILD }))).toBe(withIt);
    expect(read(run.cwd, 'dist/price.js')).toBe(price(2)['src/price.js']);
  });

  test.concurrent('are known by its path where they start it as a program', async () => {
    const starts = it(
      'prices',
      fails(`require('child_process').execSync('node -p "require(\\'./dist/price\\')"') != '1\\n'`),
    );
    const run = built(price(2), { ...price(1), 'test/a.js': starts });
    const { result } = await gate(run, { ...AUTO, diagnose: '5m' });
    expect(result.explanations).toMatchObject([
      { cause: 'UNKNOWN', builtBefore: ['dist/price.js'] },
    ]);
  });

  test.concurrent('are known by the manifest where no plug-in reports', async () => {
    const base = { ...price(1), 'package.json': '{ "main": "dist/index.js" }' };
    const run = pull(base, price(2));
    sh(run.cwd, 'mkdir dist; cp src/price.js dist/index.js');
    const { outputs } = await gate(run, {
      command: `node -e "process.exit(require('.') - 1)"`,
      diagnose: '5m',
      reruns: 1,
    });
    expect(outputs.cause).toBe('UNKNOWN');
  });

  test.concurrent.each([
    ['the change is to prose', { 'README.md': '' }, 'dist/price'],
    ['they import the source', { 'src/price.js': 'module.exports = 3; // three' }, 'src/price'],
  ])('still give BASE, with no caveat, if %s', async (_, change, from) => {
    const run = await gate(built(change, { ...price(3), 'test/a.js': prices(from) }), {
      ...AUTO,
      diagnose: '5m',
    });
    expect(run.outputs.cause).toBe('BASE');
    expect(run.summary).not.toContain('build-command');
    expect(run.summary).toContain('set `reset-command`');
  });
});

(WINDOWS ? test.skip : test.concurrent).each(['app.lock', 'lock.db'])(
  '`%s`, which the change leaves, does not fail the base',
  async (lock) => {
    const tests =
      it('locks', `require('../src/lock')();`) +
      it('finds no lock', fails(`fs.existsSync('${lock}')`));
    const source = (body) => ({ 'src/lock.js': `module.exports = () => { ${body} };` });
    const cwd = onTopic(
      { ...source(''), 'test/a.js': tests },
      { ...source(`require('fs').writeFileSync('${lock}', '');`), notes: '' },
    );
    const run = await onCommandLine(cwd, ['--diagnose=5m', '--rerun-when=always']);
    expect([run.cause, run.explanations[0].culprits, read(cwd, lock)]).toEqual([
      'CHANGE',
      ['src/lock.js'],
      '',
    ]);
  },
);
