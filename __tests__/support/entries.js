import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import coverage from 'istanbul-lib-coverage';
import { parse } from 'yaml';
import { folder, read, ROOT } from './files.js';
import { commandsIn, outputsIn } from './runner-log.js';

export const WINDOWS = process.platform === 'win32';
export const OWN_CHECK = 900;
export const SHA = 'a'.repeat(40);

const MACHINE = /^(?:PATH|PATHEXT|SYSTEMROOT|COMSPEC|WINDIR|LANG|GOROOT|CARGO_HOME|RUSTUP_HOME)$/i;

function nodeArguments(door) {
  const instrumented = process.env.GATE_TEST_INSTRUMENTED;
  if (instrumented) {
    const hook = pathToFileURL(path.join(instrumented, 'save-coverage.js')).href;
    return ['--import', hook, path.join(instrumented, `${door}.js`)];
  }
  const file =
    door === 'action'
      ? parse(read(ROOT, 'action.yml')).runs.main
      : JSON.parse(read(ROOT, 'package.json')).bin['binary-gate'];
  return [path.join(ROOT, file)];
}

function addCoverage(json) {
  if (!json) return;
  const all = (globalThis.__coverage__ ??= {});
  for (const [file, counts] of Object.entries(JSON.parse(json))) {
    if (all[file]) {
      const merged = coverage.createFileCoverage(structuredClone(all[file]));
      merged.merge(counts);
      Object.assign(all[file], { s: merged.s, f: merged.f, b: merged.b });
    } else {
      all[file] = counts;
    }
  }
}

async function start(door, args, { cwd, env, temp, meanwhile }) {
  const machine = Object.entries(process.env).filter(([name]) => MACHINE.test(name));
  const child = spawn(process.execPath, [...nodeArguments(door), ...args], {
    cwd,
    env: {
      ...Object.fromEntries(machine),
      HOME: temp,
      TMPDIR: temp,
      TEMP: temp,
      COVERAGE_FILE: path.join(temp, 'coverage.json'),
      ...env,
    },
    // stdin stays open, so that a command that inherited it would hang.
    stdio: 'pipe',
  });
  const streams = { stdout: [], stderr: [] };
  for (const name of ['stdout', 'stderr'])
    child[name].on('data', (data) => streams[name].push(data));
  const [[code]] = await Promise.all([once(child, 'close'), meanwhile?.(child, temp)]);
  addCoverage(read(temp, 'coverage.json'));
  const [stdout, stderr] = Object.values(streams).map((chunks) => Buffer.concat(chunks).toString());
  return { code, stdout, stderr, cwd };
}

/** The environment in which the runner starts the action. Its API is a closed loopback port. */
export function actionEnvironment(inputs, { cwd, temp, api = 'http://127.0.0.1:1' }) {
  const shell = WINDOWS && !inputs.mode ? { shell: 'bash' } : {};
  const all = {
    'github-token': 'secret-token',
    'check-run-id': OWN_CHECK,
    matrix: 'null',
    ...shell,
    ...inputs,
  };
  return {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: cwd,
    RUNNER_TEMP: temp,
    GITHUB_OUTPUT: path.join(temp, 'output'),
    GITHUB_STEP_SUMMARY: path.join(temp, 'summary'),
    GITHUB_EVENT_PATH: path.join(temp, 'event.json'),
    GITHUB_EVENT_NAME: 'push',
    GITHUB_API_URL: api,
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_WORKFLOW: 'CI',
    GITHUB_JOB: 'review',
    GITHUB_ACTION: 'gate',
    GITHUB_RUN_ID: '77',
    GITHUB_REF: 'refs/heads/main',
    GITHUB_SHA: SHA,
    ...Object.fromEntries(
      Object.entries(all).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
    ),
  };
}

/** Runs the action as the runner does, and reads back all that it wrote. */
export async function action(inputs, { cwd = folder(), env, payload, api, meanwhile } = {}) {
  const event = JSON.stringify({ repository: { default_branch: 'main' }, ...payload });
  const temp = folder({ output: '', summary: '', 'event.json': event });
  const environment = { ...actionEnvironment(inputs, { cwd, temp, api }), ...env };
  const run = await start('action', [], { cwd, temp, env: environment, meanwhile });
  const outputs = outputsIn(read(temp, 'output'));
  const commands = commandsIn(run.stdout);
  const stored = (name) => (outputs[name] && read(outputs[name])) || '';
  const messages = (level) =>
    commands
      .filter(({ name }) => name === level)
      .map(({ message }) => message)
      .join('\n');
  return {
    ...run,
    outputs,
    commands,
    warnings: messages('warning'),
    errors: messages('error'),
    summary: read(temp, 'summary'),
    result: JSON.parse(stored('result-file') || 'null'),
    events: stored('events-file')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
    /** Such as `RED blocked ESCALATE NO_REPORT`. */
    verdict: [
      outputs.status,
      outputs.passed === 'true' ? 'passed' : 'blocked',
      outputs.next,
      outputs.reason,
    ]
      .filter(Boolean)
      .join(' '),
  };
}

export function cli(args, { cwd = folder(), env, meanwhile } = {}) {
  return start('cli', args, { cwd, env, meanwhile, temp: folder() });
}

export async function until(condition) {
  for (let waited = 0; !condition(); waited += 20) {
    if (waited > 60_000) throw new Error(`Still false after a minute: ${condition}`);
    await sleep(20);
  }
}

/** For `meanwhile`: signals the gate once its command has made `file`. */
export function signalWhen(cwd, file, signal = 'SIGINT') {
  return async (child) => {
    await until(() => read(cwd, file) !== undefined);
    child.kill(signal);
  };
}

/** A script that exits with the nth code in its nth attempt. */
export function exits(...codes) {
  return `codes=(0 ${codes.join(' ')}); exit "\${codes[$BINARY_GATE_ATTEMPT]}"`;
}

export function pullRequest(number = 5, head = 'b'.repeat(40)) {
  return {
    env: {
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_REF: `refs/pull/${number}/merge`,
      GITHUB_HEAD_REF: `topic-${number}`,
    },
    payload: { pull_request: { number, head: { sha: head }, base: { ref: 'main' } } },
  };
}
