import { setTimeout as sleep } from 'node:timers/promises';
import { clock } from './deadline.js';

/** What gives away the processes of one attempt. */
export interface Tree {
  root: number;
  /** The name of a variable that only this tree has in its environment. */
  marker: string;
  /** On Linux, a limit on file locks that only this tree has. */
  lockLimit?: number;
  startedAt: number;
  /** The paths of the pipes that the tree writes to, where they have paths. */
  pipes: string[];
  /** From TERM to KILL, if not the usual time. */
  graceMs?: number;
  /** An earlier gate started it, so it may be older than this process. */
  isOrphaned?: boolean;
}

export interface ProcessRow {
  pid: number;
  parent: number;
  name: string;
  /** Tells the process from a later one that is given the same id. */
  started: string;
  /** It shows by itself that it belongs to the tree. */
  marked: boolean;
}

export type ListProcesses = (tree: Tree) => ProcessRow[] | Promise<ProcessRow[]>;

const TERM_GRACE_MS = 5000;
const KILL_GRACE_MS = 1000;
/** One listing can outlast the grace, and miss what was started meanwhile. */
const MIN_KILL_ROUNDS = 3;
const POLL_MS = 25;

/** Signals a process, or a group by its negative id. One that is gone or not ours is no error. */
export function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // Whatever is still there shows up in the next listing.
  }
}

const identityOf = ({ pid, started }: ProcessRow) => `${pid} ${started}`;

/** The marked processes, those seen before, and all that descend from either. */
export function membersOf(rows: ProcessRow[], seen: Set<string>): ProcessRow[] {
  const members = new Set(rows.filter((row) => row.marked || seen.has(identityOf(row))));
  for (const { pid } of members) {
    for (const row of rows) if (row.parent === pid) members.add(row);
  }
  return [...members];
}

/** TERM, then KILL after 5 s, until the tree is gone. Returns the names of any survivors. */
export async function endTree(tree: Tree, list: ListProcesses, send = signal): Promise<string[]> {
  const killAt = clock() + (tree.graceMs ?? TERM_GRACE_MS);
  const seen = new Set<string>();
  let giveUpAt = Infinity;
  for (let kills = 0; ;) {
    const members = membersOf(await list(tree), seen);
    const now = clock();
    if (members.length === 0 || (now >= giveUpAt && kills >= MIN_KILL_ROUNDS)) {
      return members.map(({ name, pid }) => `${name} (pid ${pid})`);
    }
    const force = now >= killAt;
    if (force && kills++ === 0) giveUpAt = now + KILL_GRACE_MS;
    // Only the first round gets TERM: what starts later may be the clean-up that TERM asked for.
    if (force || seen.size === 0) {
      for (const { pid } of members) send(pid, force ? 'SIGKILL' : 'SIGTERM');
    }
    for (const member of members) seen.add(identityOf(member));
    await sleep(POLL_MS);
  }
}
