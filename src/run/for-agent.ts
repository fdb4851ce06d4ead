// What the hook of a coding agent must know of a run, besides its result.
import path from 'node:path';
import { ranEveryTest, type Attempt } from '../gate/attempt.js';
import { allPaths } from '../gate/comparison.js';
import { experimentsFor, fullRuns, isFull, type Evidence } from '../gate/evidence.js';
import { hasRun, testsIn } from '../gate/tests.js';
import type { FullRun } from '../host/host.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Start } from '../workspace/checkpoint/start.js';
import { relativeTo } from '../workspace/names.js';
import { textHere } from './both-sides.js';
import type { ProcessExecutor } from './executor.js';

/** Set in a linked worktree. An editable install or a workspace's link may lead its tests there. */
export function mainCheckoutOf({ git }: Start): string | undefined {
  const { gitDirectory, commonDirectory = '' } = git?.repository ?? {};
  const isLinked = gitDirectory !== commonDirectory && path.basename(commonDirectory) === '.git';
  return isLinked ? path.dirname(commonDirectory) : undefined;
}

async function strayAmong(loaded: string[], start: Start): Promise<string | undefined> {
  const main = mainCheckoutOf(start);
  for (const file of main ? loaded : []) {
    const own = relativeTo(String(main), file);
    if (!start.tracked.has(own)) continue;
    if ((await textHere(file)) !== (await textHere(path.join(start.root, own)))) return file;
  }
  return undefined;
}

/** Whether a file that the change has left alone ran fewer tests than on the base, as after an exit in its import. */
async function hasDropped({ run }: Attempt, evidence: Evidence, executor: ProcessExecutor) {
  const before = experimentsFor(evidence, 'base').findLast(isFull)?.run;
  const comparison = before && (await executor.findBase());
  if (!run || !before || !comparison || 'why' in comparison) return false;
  const balance = new Map<string | undefined, number>();
  for (const [side, count] of [
    [before, -1],
    [run, 1],
  ] as const)
    for (const file of testsIn(side, hasRun).map(comparison.fileOf))
      balance.set(file, (balance.get(file) ?? 0) + count);
  for (const file of allPaths(comparison)) balance.delete(file);
  return [...balance].some(([file, count]) => file !== undefined && count < 0);
}

export async function fullRunOf(
  evidence: Evidence,
  executor: ProcessExecutor,
  start: Start,
  { redact }: Secrets,
): Promise<FullRun> {
  const whole = evidence.attempts.findLast(ranEveryTest);
  const run = whole?.run ?? fullRuns(evidence).at(-1);
  const tests = (run ? testsIn(run, () => true) : []).map(
    (test) =>
      [
        redact(test.name),
        { suite: redact(test.suite), title: redact(test.title), hasRun: hasRun(test) },
      ] as const,
  );
  return {
    tests: new Map(tests),
    ranAll: whole !== undefined && !(await hasDropped(whole, evidence, executor)),
    leavesTestsOut: executor.extent().leavesTestsOut,
    stray: await strayAmong(executor.fullAttempts.at(-1)?.loaded ?? [], start),
  };
}
