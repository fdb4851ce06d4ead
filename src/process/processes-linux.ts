import { randomInt } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';

import type { ProcessRow, Tree } from './process-tree.js';

const PRLIMIT = '/usr/bin/prlimit';

/** A process may end, or be another user's, at any read. */
function peek(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}

function statOf(pid: string) {
  const stat = peek(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const nameEnd = stat.lastIndexOf(')');
  const fields = stat.slice(nameEnd + 2).split(' ');
  const [state = '', parent, , session] = fields;
  return {
    pid: Number(pid),
    name: stat.slice(stat.indexOf('(') + 1, nameEnd),
    // A zombie with threads left is a process whose main thread alone has ended.
    alive: state !== '' && !('ZX'.includes(state) && Number(fields[17]) <= 1),
    state,
    parent: Number(parent),
    session: Number(session),
    started: fields[19] ?? '',
  };
}

function lockLimitsOf(pid: number | 'self'): string[] {
  const limits = peek(() => readFileSync(`/proc/${pid}/limits`, 'latin1'));
  return /^Max file locks\s+(\S+)\s+(\S+)/m.exec(limits)?.slice(1) ?? [];
}

/**
 * A daemon leaves its session and often overwrites its environment, but it keeps its limits. The
 * one on file locks has no effect on today's kernels, so a value of its own marks a whole tree.
 */
export function markByLimit(command: string[]): { command: string[]; lockLimit?: number } {
  if (lockLimitsOf('self')[1] !== 'unlimited' || !existsSync(PRLIMIT)) return { command };
  const lockLimit = randomInt(2 ** 30, 2 ** 31);
  return { command: [PRLIMIT, `--locks=${lockLimit}:`, '--', ...command], lockLimit };
}

export function listLinux({ root, marker, lockLimit, pipes, isOrphaned }: Tree): ProcessRow[] {
  const earliest = isOrphaned ? 0 : Number(statOf('self').started);
  const hasMarker = (pid: number) =>
    peek(() => readFileSync(`/proc/${pid}/environ`, 'latin1')).includes(`${marker}=`);
  const holdsPipe = (pid: number) =>
    [1, 2].some((fd) => pipes.includes(peek(() => readlinkSync(`/proc/${pid}/fd/${fd}`))));
  return readdirSync('/proc')
    .filter((entry) => /^\d+$/.test(entry))
    .map(statOf)
    .filter(({ alive, started }) => alive && Number(started) >= earliest)
    .map((row) => ({
      ...row,
      marked:
        row.session === root ||
        Number(lockLimitsOf(row.pid)[0]) === lockLimit ||
        hasMarker(row.pid) ||
        holdsPipe(row.pid),
    }));
}

/** Whether a thread, by default the main one, is running or waiting for a disk. */
export function isAtWork(pid: number, thread = String(pid)): boolean {
  return /^[RD]$/.test(statOf(`${pid}/task/${thread}`).state);
}

/** Whether no thread of a process is at work. */
export function isWaiting(pid: number): boolean {
  const threads = peek(() => readdirSync(`/proc/${pid}/task`).join()).split(',');
  return threads.every((thread) => !isAtWork(pid, thread));
}
