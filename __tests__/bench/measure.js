import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { actionEnvironment } from '../support/entries.js';
import { folder, read, ROOT } from '../support/files.js';
import { outputsIn } from '../support/runner-log.js';

const PEAK = `process.on('exit', () => require('fs').writeFileSync(__dirname + '/peak', require('fs').readFileSync('/proc/self/status')));`;

/** Runs a script in this Node. `weigh` also reads the process's peak memory, on Linux. */
export async function measure(args, { cwd = ROOT, env, weigh } = {}) {
  const scale = folder({ 'peak.cjs': PEAK });
  const hook = weigh ? ['--require', path.join(scale, 'peak.cjs')] : [];
  const start = performance.now();
  const child = spawn(process.execPath, [...hook, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let bytes = 0;
  child.stdout.on('data', (chunk) => (bytes += chunk.length));
  const [code] = await once(child, 'close');
  const ms = performance.now() - start;
  return { ms, code, bytes, mib: /VmHWM:\s*(\d+)/.exec(read(scale, 'peak'))?.[1] / 1024 };
}

/** Runs the bundle, and throws unless its outputs are as `expected`: a wrong run is no figure. */
export async function gate(inputs, expected, { cwd, api, weigh, root = ROOT }) {
  const temp = folder({ output: '', summary: '', 'event.json': '{}' });
  const env = { HOME: temp, TMPDIR: temp, ...actionEnvironment(inputs, { cwd, temp, api }) };
  const run = await measure([path.join(root, 'dist/action/index.js')], { cwd, env, weigh });
  const outputs = outputsIn(read(temp, 'output'));
  for (const [name, value] of Object.entries(expected)) {
    if (outputs[name] !== value)
      throw new Error(`${name} is ${outputs[name]}: ${outputs.instructions}`);
  }
  const events = read(outputs['events-file'])
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { ...run, result: JSON.parse(read(outputs['result-file'])), events };
}

/** Takes turns between the runs, so that noise falls on all alike. Median time, highest memory. */
export async function paired(rounds, ...runs) {
  const samples = runs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of runs.entries()) samples[index].push(await run());
  }
  return samples.map((list) => ({
    ms: list.map(({ ms }) => ms).sort((a, b) => a - b)[Math.floor(rounds / 2)],
    mib: Math.max(...list.map(({ mib }) => mib)),
  }));
}
