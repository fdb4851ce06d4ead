import { spawnSync } from 'node:child_process';
import { renameSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { jobEnvironment } from '../e2e/machine.js';
import { FLAKES, NO_TRIGGER } from '../flakes/corpus.js';
import { projectOf, RUNNERS, titleIn } from '../flakes/projects.js';
import { cli } from '../support/entries.js';
import { folder, ROOT, write } from '../support/files.js';
import { falseTriggers } from '../support/model-flakes.js';
import { seeded } from '../support/suite.js';

const TIME_MS = 120_000;
const runnersOf = (entries) => [...new Set(entries.map(({ runner }) => runner))];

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

/** The tests of one runner share a project, and the runs of its two minutes. */
export async function untriggered(report) {
  const service = folder({ state: 'up' });
  const random = seeded(1);
  const outside = setInterval(() => {
    write(service, { next: random() < 0.15 ? 'down' : 'up' });
    renameSync(path.join(service, 'next'), path.join(service, 'state'));
  }, 700);
  let wrong = 0;
  for (const runner of runnersOf(NO_TRIGGER)) {
    const entries = NO_TRIGGER.filter((entry) => entry.runner === runner);
    const env = { SERVICE: path.join(service, 'state') };
    const result = await hunt(projectOf(runner, entries), runner, entries, env);
    const searched = result.searches.flatMap(({ tests, inVain }) =>
      inVain.length > 0 ? tests : [],
    );
    console.log(
      `  ${runner}: ${searched.length} tests searched in ${result.experiments.length} runs`,
    );
    for (const { test, condition } of result.triggers) console.log(`  ${test}: ${condition}`);
    wrong += result.triggers.length;
  }
  clearInterval(outside);
  report(`of ${NO_TRIGGER.length} tests with no trigger, given one`, wrong, 0);
}

export async function repeats(report) {
  const rates = [];
  for (const runner of runnersOf(FLAKES)) {
    const entries = FLAKES.filter((entry) => entry.runner === runner);
    const cwd = projectOf(runner, entries);
    const failed = [];
    let runs = 0;
    for (let spentMs = 0; spentMs < TIME_MS; runs++) {
      const { tests, attempts } = await gate(cwd, runner, [], { GOFLAGS: '-count=1' });
      failed.push(...tests.findings.map(({ name }) => name));
      spentMs += attempts[0].durationMs;
    }
    for (const name of new Set(failed)) {
      const count = failed.filter((other) => other === name).length;
      console.log(`  ${name} (${runner}): ${count} of ${runs}`);
      rates.push((100 * count) / runs);
    }
  }
  report(`of ${FLAKES.length} flaky tests, fail at all in plain repeats`, rates.length);
  report('the highest rate', Math.max(...rates), Infinity, '%');
}

export async function chance(report) {
  for (const [what, searches, hunt] of [
    ['search', 2000],
    ['search and hunt', 500, ['flake']],
  ]) {
    const rates = [];
    for (const rate of [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95])
      rates.push((100 * (await falseTriggers(rate, searches, 1, hunt))) / searches);
    report(`${what}: false triggers at the worst failure rate`, Math.max(...rates), 1, '%');
  }
}
