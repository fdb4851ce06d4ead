import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { clock } from '../process/deadline.js';
import { membersOf, signal, type Tree } from '../process/process-tree.js';
import { isWaiting, listLinux } from '../process/processes-linux.js';
import type { Way } from './way.js';

const LOOK_MS = 2;
const [SHORTEST_MS, LONGEST_MS] = [150, 450];
/** How long a busy tree runs between two pauses, on average. */
const BUSY_MS = 250;
/** A run takes five times its usual time at most, and this much more. */
const [PAUSED_PER_RUNNING, ALLOWANCE_MS] = [4, 3000];
const LINUX = process.platform === 'linux';

/**
 * Hears of each pause before it starts, and again when it is over. If the gate dies in between,
 * this ends what the gate had stopped.
 */
const GUARDIAN = `while read -r line; do stopped=$line; done
[ -z "$stopped" ] || { kill -s TERM -- $stopped; kill -s CONT -- $stopped; }`;

const membersIn = (tree: Tree) =>
  LINUX ? membersOf(listLinux(tree), new Set()).map(({ pid }) => pid) : [];

/** A test is most easily upset while it waits for something, and a short one would be missed by chance. */
async function untilPause(tree: Tree, ended: AbortSignal): Promise<void> {
  const atLatest = clock() - Math.log(1 - Math.random()) * (LINUX ? BUSY_MS : BUSY_MS / 5);
  let known: number[] = [];
  do {
    await sleep(LOOK_MS, undefined, { signal: ended });
    // Those that wait may be waiting for a new one.
    if (LINUX && known.every(isWaiting) && (known = membersIn(tree)).every(isWaiting)) return;
  } while (clock() < atLatest);
}

async function pauseAtRandom(tree: Tree, ended: AbortSignal, onFault: () => void): Promise<void> {
  const guardian = spawn('/bin/sh', ['-c', GUARDIAN], {
    env: {},
    cwd: '/',
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  const gone = once(guardian, 'exit').catch(() => undefined);
  guardian.stdin.on('error', () => undefined);
  const tell = (ids: number[]) =>
    new Promise<void>((resolve, reject) => {
      guardian.stdin.write(`${ids.join(' ')}\n`, (error) => {
        if (error) reject(error);
        else resolve();
      });
    });

  const startedAt = clock();
  let pausedMs = 0;
  try {
    for (;;) {
      await untilPause(tree, ended);
      if (pausedMs > ALLOWANCE_MS + PAUSED_PER_RUNNING * (clock() - startedAt - pausedMs)) continue;
      const ids = [-tree.root, ...membersIn(tree)];
      const ms = SHORTEST_MS + Math.random() * (LONGEST_MS - SHORTEST_MS);
      await tell(ids);
      try {
        for (const id of ids) signal(id, 'SIGSTOP');
        await sleep(ms, undefined, { signal: ended });
      } finally {
        // Children first, so that no shell finds one stopped.
        for (const id of ids.toReversed()) signal(id, 'SIGCONT');
        await tell([]);
      }
      pausedMs += ms;
    }
  } catch {
    if (!ended.aborted) onFault();
  } finally {
    guardian.stdin.end();
    await gone;
  }
}

/** Stops and continues the command's own processes. */
export const pauses: Way = {
  whyNot: () => (process.platform === 'win32' ? 'Windows cannot stop a process' : undefined),
  apply() {
    const lapses: { why: string }[] = [];
    const onFault = () => lapses.push({ why: 'the process that guards the pauses has gone' });
    return {
      meanwhile: (tree, ended) => pauseAtRandom(tree, ended, onFault),
      lapses: () => lapses,
    };
  },
};
