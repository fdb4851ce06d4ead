import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { folder, read, repository, ROOT } from '../support/files.js';
import { check, ownCheck, withGitHub } from '../support/github.js';
import { simulate } from '../support/simulation.js';
import { junit } from '../support/suite.js';
import { BASELINE, baseline } from './baseline.js';
import { gate, measure, paired } from './measure.js';

const GREEN = { status: 'GREEN' };

export async function start(report) {
  const [cwd, empty] = [
    repository({ file: '' }),
    path.join(folder({ 'empty.js': '' }), 'empty.js'),
  ];
  const root = baseline();
  await withGitHub({}, async (api, { requests }) => {
    const [bare, before, ours] = await paired(
      31,
      () => measure([empty]),
      () => gate({ command: 'true' }, GREEN, { cwd, api, root }),
      () => gate({ command: 'true' }, GREEN, { cwd, api }),
    );
    report('an empty script', bare.ms, Infinity, ' ms');
    report('a green `true`', ours.ms, Infinity, ' ms');
    report('against the empty script', ours.ms / bare.ms, 4, 'x');
    report(`against ${BASELINE}`, ours.ms / before.ms, 1.1, 'x');
    report('API requests', requests.length, 0);
  });
}

export async function output(report) {
  const floods = {
    lines: `head -c 500000000 < <(yes ${'x'.repeat(79)})`,
    'no newline': "head -c 500000000 /dev/zero | tr '\\0' x",
  };
  for (const [kind, command] of Object.entries(floods)) {
    const { mib, bytes, ms } = await gate({ command }, GREEN, { cwd: repository(), weigh: true });
    if (bytes < 500_000_000) throw new Error(`Only ${bytes} bytes came through.`);
    report(`500 MB, ${kind}, in ${Math.round(ms)} ms`, mib, 150, ' MiB');
  }
}

export async function checks(report) {
  const others = Array.from({ length: 999 }, (_, index) =>
    check(1000 + index, `test ${index}`, 'success'),
  );
  await withGitHub({ checks: [ownCheck(), ...others] }, async (api, { requests }) => {
    await gate({ mode: 'aggregate', checks: '*' }, GREEN, { cwd: folder(), api });
    report('requests in a poll of 1,000 checks', requests.length, 11);
  });
}

/** A report of `count` tests in suites of 100, one test in each failing. */
function bigReport(count) {
  const file = path.join(folder(), 'report.xml');
  const trace = `Error: expected 1 to be 2\n${'    at compute (src/shop/cart/totals.js:12:5)\n'.repeat(10)}`;
  writeFileSync(file, '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n');
  for (let suite = 0; suite < count / 100; suite++) {
    const name = `com.example.shop.module${suite % 50}.Feature${suite}Test`;
    const cases = Array.from({ length: 100 }, (_, index) => {
      const open = `    <testcase classname="${name}" name="handles the case of input number ${suite * 100 + index} correctly" time="0.0${index}"`;
      return index === 7
        ? `${open}><failure message="expected 1 to be 2">${trace}</failure></testcase>\n`
        : `${open}/>\n`;
    });
    appendFileSync(
      file,
      `  <testsuite name="${name}" tests="100">\n${cases.join('')}  </testsuite>\n`,
    );
  }
  appendFileSync(file, '</testsuites>\n');
  return file;
}

/** A gate whose command costs next to nothing, so that all of its time is the gate's own. */
function reading(file, count, inputs, root) {
  const all = {
    command: `ln -f ${file} report.xml; exit 1`,
    'test-reports': 'report.xml',
    'rerun-when': 'never',
    ...inputs,
  };
  return gate(
    all,
    { 'tests-failed': `${count / 100}`, 'tests-passed': `${count * 0.99}` },
    { cwd: repository(), weigh: true, root },
  );
}

export async function reports(report) {
  const [small, large] = [bigReport(100_000), bigReport(1_000_000)];
  const root = baseline();
  const [before, few, many] = await paired(
    5,
    () => reading(small, 100_000, {}, root),
    () => reading(small, 100_000),
    () => reading(large, 1_000_000),
  );
  report(`100,000 tests at ${BASELINE}`, before.ms / 1000, Infinity, ' s');
  report('100,000 tests', few.ms / 1000, Infinity, ' s');
  report(`against ${BASELINE}`, few.ms / before.ms, 1.2, 'x');
  report('memory', few.mib, 200, ' MiB');
  report('1,000,000 tests', many.ms / 1000, Infinity, ' s');
  report('against 100,000', many.ms / few.ms, 10, 'x');
  report('memory', many.mib, 700, ' MiB');
}

export async function quarantine(report) {
  const failures = Array.from({ length: 10_000 }, (_, index) => [`handles case ${index}`, 'F']);
  const globs = Array.from({ length: 100 }, (_, index) => ({
    test: `*case ${index}*x*`,
    reason: 'slow',
    until: '2999-01-01',
  }));
  const cwd = folder({
    'all.xml': junit(Object.fromEntries(failures)),
    'q.yml': JSON.stringify(globs),
  });
  const inputs = {
    command: 'cp all.xml report.xml; exit 1',
    'test-reports': 'report.xml',
    'rerun-when': 'never',
  };
  const run = (more) => () => gate({ ...inputs, ...more }, { 'tests-failed': '10000' }, { cwd });
  const [without, withIt] = await paired(5, run(), run({ quarantine: 'q.yml' }));
  report('100 globs over 10,000 failures, against none', withIt.ms / without.ms, 2, 'x');
}

export async function history(report) {
  const [file, stored] = [bigReport(100_000), path.join(folder(), 'history.json')];
  const remembering = () => reading(file, 100_000, { history: stored });
  await remembering();
  // The one real run is repeated to 200, and its results are held for all four branches.
  const document = JSON.parse(read(stored));
  for (const past of Object.values(document.gates)) {
    past.runs = Array(200).fill(past.runs[0]);
    for (const test of past.tests) test.marks = 'PPKPPPPPPF'.repeat(20);
    past.latest = ['main', 'a', 'b', 'c'].map((branch) => ({
      ...past.latest[0],
      branch,
      commit: 'old',
    }));
  }
  writeFileSync(stored, JSON.stringify(document));
  const [without, withIt] = await paired(5, () => reading(file, 100_000), remembering);
  report('100,000 tests and 200 runs', statSync(stored).size / 1e6, 5, ' MB');
  report("added to the run's own overhead", (100 * (withIt.ms - without.ms)) / without.ms, 50, '%');
}

export async function reruns(report) {
  const slow = (index) =>
    `test('slow ${index}', () => new Promise((done) => setTimeout(done, 1000)));\n`;
  const files = Array.from({ length: 6 }, (_, file) => [
    `t${file}.test.js`,
    Array.from({ length: 10 }, (_, index) => slow(index)).join(''),
  ]);
  files[0][1] += "test('flaky', () => expect(process.env.BINARY_GATE_ATTEMPT).not.toBe('1'));\n";
  const cwd = repository({ 'package.json': '{}', ...Object.fromEntries(files) });
  const jest = [
    path.join(ROOT, 'node_modules/jest/bin/jest.js'),
    '--runInBand',
    '--reporters=summary',
  ];
  const inputs = {
    command: `node ${jest.join(' ')}`,
    'test-runner': 'auto',
    'rerun-when': 'always',
  };
  const flaky = { status: 'FAILED_FLAKY_TEST', attempts: '4', 'tests-flaky': '1' };
  const steady = { ...inputs, command: `BINARY_GATE_ATTEMPT=0 ${inputs.command}` };
  const [alone, green, blocked] = await paired(
    1,
    () => measure(jest, { cwd, env: { TMPDIR: folder() } }),
    () => gate(steady, { ...GREEN, 'tests-passed': '61' }, { cwd }),
    () => gate(inputs, flaky, { cwd }),
  );
  report('the suite alone', alone.ms / 1000, Infinity, ' s');
  report('added to it by a green run under auto', 100 * (green.ms / alone.ms - 1), 3, '%');
  report('a blocked flaky verdict under auto', blocked.ms / alone.ms, 1.1, 'x');
}

export async function simulation(report) {
  const { totals, rows } = await simulate(1000, 1);
  const { flakeRates, ...counts } = totals;
  console.log(counts);
  console.table(rows.map((row) => ({ ...row, suites: Math.round(row.suites) })));
  const [, , , known, , narrowed, burnIn, diagnosed] = rows;
  report('bugs that allow-known let in', known.bugsIn, 0);
  report('good changes that narrowed reruns block', narrowed.goodBlocked, 6);
  const getIn = (runs) => flakeRates.reduce((sum, rate) => sum + (1 - rate) ** runs, 0);
  report('new flakes that their rates let past one run', getIn(1));
  report('and past 20 more', getIn(21));
  report('new flakes that burn-in let in', burnIn.flakesIn);
  report('wrong blame', (100 * diagnosed.wrong) / diagnosed.explained, 1, '%');
}

export * from './experiments.js';
export * from './workspace.js';
export * from './triggers.js';
export * from './shards.js';
