import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Applied, Setting } from './way.js';

/** `-m` picks the library that is safe with threads. */
const THROUGH_FAKETIME = ['-m', '-f', '+0', '/bin/sh', '-c'];

const works = new Map<string | undefined, boolean>();

/** Only Linux lets the library into every process. */
export function hasFaketime({ env: { PATH } }: Setting): boolean {
  if (process.platform === 'linux' && !works.has(PATH)) {
    const { status, stderr } = spawnSync('faketime', [...THROUGH_FAKETIME, ':'], { env: { PATH } });
    works.set(PATH, status === 0 && stderr.length === 0);
  }
  return works.get(PATH) ?? false;
}

/**
 * The library's own program knows where it is, and owns the shared memory that each process would
 * otherwise make and leave behind. So one stays for as long as its stdin is open.
 */
export async function shiftByFaketime(offsetMs: number, { env }: Setting): Promise<Applied> {
  const script = `printf '%s\\n%s' "$LD_PRELOAD" "$FAKETIME_SHARED"; read -r _`;
  const keeper = spawn('faketime', [...THROUGH_FAKETIME, script], {
    env: { PATH: env.PATH },
    cwd: '/',
    stdio: ['pipe', 'pipe', 'ignore'],
    detached: true,
  });
  const gone = once(keeper, 'exit');
  const [said] = (await Promise.race([once(keeper.stdout, 'data'), gone])) as unknown[];
  if (!Buffer.isBuffer(said)) throw new Error('`faketime` did not start');
  const [library, shared] = said.toString().split('\n');
  const seconds = offsetMs / 1000;
  return {
    env: {
      LD_PRELOAD: [env.LD_PRELOAD, library].filter(Boolean).join(':'),
      FAKETIME: `${seconds < 0 ? '' : '+'}${seconds}`,
      FAKETIME_SHARED: shared,
      // A timed wait gives the kernel a deadline by the monotonic clock, which would lie far ahead.
      FAKETIME_DONT_FAKE_MONOTONIC: '1',
      // Or it would end each such wait at once, and Ruby's threads would spin.
      FAKETIME_FORCE_MONOTONIC_FIX: '0',
      // Its versions differ in this. Our own code in each language sees to it.
      FAKE_UTIME: '0',
    },
    async end() {
      keeper.stdin.end();
      await gone;
    },
  };
}
