import type { Comparison } from '../gate/comparison.js';
import type { RunnerName } from '../gate/tests.js';
import type { Leg } from '../result/shards.js';
import { RUNNERS } from '../runners/index.js';
import type { Scope } from '../runners/protocol.js';
import type { SessionReport } from '../runners/read-session.js';
import { tasksLeaveTestsOut } from '../runners/task-caches.js';

/** How much of the suite the command runs. */
export type Extent = Pick<Comparison, 'sharded' | 'leavesTestsOut'>;

/** What a full attempt showed of that. */
export interface Shown extends Pick<SessionReport, 'runs' | 'taskRuns'> {
  log: string;
}

interface Job {
  command: string;
  matrix: Record<string, unknown>;
  /** The one that `test-runner` names. */
  runner: RunnerName | undefined;
  /** The gate splits the suite itself, which leaves no doubt about a test that is absent. */
  isSplit?: boolean;
}

/** A runner that is handed a list of files cannot know of other lists. Such a key declares them. */
const SHARD_KEY = /shard|split|partition|chunk|group|node[_-]?index/i;

function hasShardKey({ matrix }: Job): boolean {
  return Object.entries(matrix).some(
    ([key, value]) => SHARD_KEY.test(key) && /^\d+(?:\/\d+)?$/.test(String(value)),
  );
}

function hasShardFlag({ command }: Job): boolean {
  return Object.values(RUNNERS).some(({ shards }) => shards?.flag.test(command));
}

function reportedShard({ shard, wholeFiles }: Scope, job: Job): Extent['sharded'] {
  if (shard) return shard;
  // In a matrix, a shard flag that the runner never got was for a script that splits the suite.
  const isLeg = Object.keys(job.matrix).length > 0;
  if (!hasShardKey(job) && !(isLeg && hasShardFlag(job))) return false;
  return wholeFiles ? 'by-file' : 'by-test';
}

function declaredShard(runner: RunnerName | undefined, job: Job): Extent['sharded'] {
  const own = runner && RUNNERS[runner].shards;
  if (own?.flag.test(job.command)) return own.by;
  return (hasShardKey(job) || hasShardFlag(job)) && 'by-test';
}

const SHARD_IN_TEXT = /--(?:test-)?shard[= ]+["']?(\d+)\/(\d+)/g;

/** The runners' own shards that the command ran. Where no plug-in reported, by its text. */
export function ownShardsOf(attempts: Shown[], command: string): Leg['shards'] {
  const runs = attempts.flatMap((attempt) => attempt.runs);
  const parts =
    runs.length > 0
      ? runs.flatMap(({ runner = '', scope }) => (scope?.part ? { ...scope.part, runner } : []))
      : [...command.matchAll(SHARD_IN_TEXT)].map(([, index, count]) => {
          return { index: Number(index), count: Number(count), runner: '' };
        });
  const real = parts.filter(({ index, count }) => count > 1 && index >= 1 && index <= count);
  return [...new Map(real.map((part) => [JSON.stringify(part), part])).values()];
}

/** From what the plug-ins reported. Where none did, from the flags that the runners declare. */
export function extentOf(attempts: Shown[], job: Job): Extent {
  const reported = attempts.flatMap(({ runs }) => runs);
  const runs = reported.length > 0 ? reported : [{ runner: job.runner, scope: undefined }];
  const shards = (job.isSplit ? [] : runs).map(({ runner, scope }) =>
    scope ? reportedShard(scope, job) : declaredShard(runner, job),
  );
  const hasAffectedFlag = Object.values(RUNNERS).some(({ affectedFlag }) =>
    affectedFlag?.test(job.command),
  );
  return {
    sharded: shards.includes('by-test') ? 'by-test' : shards.includes('by-file') && 'by-file',
    leavesTestsOut:
      runs.some(({ scope }) => (scope ? scope.affectedOnly : hasAffectedFlag)) ||
      attempts.some(({ taskRuns, log }) => tasksLeaveTestsOut(taskRuns, log, job.command)),
  };
}
