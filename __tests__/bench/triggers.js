import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { jobEnvironment } from '../e2e/machine.js';
import { FLAKES } from '../flakes/corpus.js';
import { projectOf, RUNNERS, titleIn } from '../flakes/projects.js';
import { cli } from '../support/entries.js';
import { folder, ROOT } from '../support/files.js';
import { falseTriggers, relapses } from '../support/model-flakes.js';

const TIME_MS = 120_000;

async function gate(cwd, runner, flags, env) {
  const args = ['--json', '--test-runner', 'auto', '--command', RUNNERS[runner].command];
  return JSON.parse((await cli([...args, ...flags], { cwd, env: jobEnvironment(env) })).stdout);
}

function hunt(cwd, runner, entries, env) {
  const titles = entries.map(({ title }) => titleIn(runner, title)).join();
  return gate(cwd, runner, ['--hunt', titles, '--diagnose', `${TIME_MS}ms`], env);
}

/** In how many of five runs a printed command fails, and names this test as it does. */
function reproductions(cwd, command, title) {
  const bin = folder();
  symlinkSync(path.join(ROOT, 'dist/cli/index.js'), path.join(bin, 'binary-gate'));
  const env = jobEnvironment({ TMPDIR: folder() });
  const options = { cwd, env: { ...env, PATH: `${bin}:${env.PATH}` }, encoding: 'utf8' };
  const runs = Array.from({ length: 5 }, () => spawnSync('bash', ['-c', command], options));
  return runs.filter(({ status, output }) => status === 1 && output.join().includes(title)).length;
}

export async function triggers(report) {
  const counts = { right: 0, wrong: 0, unreliable: 0 };
  const times = [];
  for (const flake of FLAKES) {
    const { runner, kind, title } = flake;
    const cwd = projectOf(runner, [flake]);
    const {
      triggers: [found],
      durationMs,
    } = await hunt(cwd, runner, [flake]);
    const failures = found && reproductions(cwd, found.command, titleIn(runner, title));
    if (found) counts[found.condition.startsWith(kind) ? 'right' : 'wrong']++;
    if (failures < 4) counts.unreliable++;
    times.push(durationMs / 1000);
    const outcome = found ? `${found.condition}, its command fails ${failures} of 5` : 'none';
    console.log(`  ${runner}, ${kind}: ${outcome} (${Math.round(durationMs / 1000)} s)`);
  }
  report(
    `of ${FLAKES.length} flaky tests, without the right trigger`,
    FLAKES.length - counts.right,
    Math.floor(FLAKES.length / 10),
  );
  report('with a wrong one', counts.wrong, 0);
  report('with a command that fails less than 4 times in 5', counts.unreliable, 0);
  report('median time of the gate', times.sort((a, b) => a - b)[times.length >> 1], Infinity, ' s');
}

const ONE_MS = {
  js: (rate) => `await sleep(1); assert.ok(Math.random() >= ${rate});`,
  pytest: (rate) => `time.sleep(0.001); assert random.random() >= ${rate}`,
  go: (rate) => `time.Sleep(time.Millisecond); if rand.Float64() < ${rate} { t.Fatal("unlucky") }`,
};

export async function samples(report) {
  for (const runner of ['pytest', 'mocha', 'jest', 'go']) {
    const search = async (rate, time) => {
      const entry = { title: 'waits', body: (ONE_MS[runner] ?? ONE_MS.js)(rate) };
      const flags = ['--hunt', titleIn(runner, entry.title), '--diagnose', time];
      return (await gate(projectOf(runner, [entry]), runner, flags)).searches[0];
    };
    const { runs } = await search(0, '1m');
    report(`${runner}: seconds for 5,000 samples with no condition`, (60 * 5000) / runs, 60);
    const { failed } = await search(1 / 500, '30s');
    report(`${runner}: a flake of 1 in 500 that 30 s did not catch`, Number(!failed), 0);
  }
}

export async function chance(report) {
  const all = [];
  for (const rate of [0.003, 0.01, 0.05, 0.1, 0.3, 0.5, 0.7, 0.95])
    for (const bursty of [false, true]) all.push(await falseTriggers(rate, 1000, 1, { bursty }));
  const worst = (key) => Math.max(...all.map((wrong) => wrong[key])) / 10;
  report('false triggers at the worst failure rate', worst('triggers'), 1, '%');
  report('false blame at the worst failure rate', worst('blame'), 1, '%');
  const blocked = async (rates) => (await relapses(rates, 1000, 1)) / 10;
  report('known flakes let in at 40% after 2%', 100 - (await blocked([0.02, 0.4])), 0, '%');
  report('good changes blocked for one that failed again', await blocked([0.02, 0.02]), 1, '%');
}
