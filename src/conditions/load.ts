import { spawn } from 'node:child_process';
import { once } from 'node:events';
import os from 'node:os';
import type { Way } from './way.js';

const WORKERS_PER_CORE = 4;
const MOST_WORKERS = 64;

/** It ends when its stdin does, and so with the gate, however that ends. */
const WORKER = `
process.title = 'binary-gate-load';
process.stdin.on('close', () => process.exit()).resume();
process.stdout.write('ready');
(function spin() {
  for (const until = performance.now() + 20; performance.now() < until; );
  setImmediate(spin);
})();
`;

function startWorker() {
  // Linux shares the processors out by session first, so each worker needs one of its own.
  const worker = spawn(process.execPath, ['--eval', WORKER], {
    env: {},
    cwd: os.tmpdir(),
    stdio: ['pipe', 'pipe', 'ignore'],
    detached: process.platform !== 'win32',
  });
  const gone = once(worker, 'exit').catch(() => undefined);
  const isBusy = Promise.race([
    once(worker.stdout, 'data').then(() => true),
    gone.then(() => false),
  ]);
  return { worker, gone, isBusy };
}

/** Busy processes compete with the command for the processors. */
export const load: Way = {
  whyNot: () => undefined,
  async apply() {
    const length = Math.min(WORKERS_PER_CORE * os.availableParallelism(), MOST_WORKERS);
    const all = Array.from({ length }, startWorker);
    const busy = await Promise.all(all.map(({ isBusy }) => isBusy));
    return {
      async end() {
        for (const { worker } of all) worker.kill('SIGKILL');
        await Promise.all(all.map(({ gone }) => gone));
      },
      lapses: () => (busy.includes(false) ? [{ why: 'its busy processes could not start' }] : []),
    };
  },
};
