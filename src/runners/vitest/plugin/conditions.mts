// A setup file, which vitest runs in the worker before each test file of a run with conditions.
import { createRequire } from 'node:module';
import * as vitest from 'vitest';
import type UnderClass from '../../plugin/under.cjs';
import type { Task } from './api.cjs';

const { plugin, run } = vitest.inject('binary-gate-conditions' as never) as Record<
  'plugin' | 'run',
  string
>;
const under = (createRequire(plugin)(plugin) as typeof UnderClass).of(run);
// The hook's arguments differ from one version to the next.
const current = (globalThis as { __vitest_worker__?: { current?: Task } }).__vitest_worker__
  ?.current;

const hasPassedOnce = new WeakMap<Task, boolean>();

function titleOf({ name, suite, file }: Task): string {
  const group = suite && suite.id !== file.id ? titleOf(suite) : '';
  return group ? `${group} > ${name}` : name;
}

function arrange(task: Task, by: UnderClass): void {
  if (by.shuffles) task.concurrent = task.shuffle = false;
  // vitest would judge a test that is meant to fail by both runs together.
  if (!task.tasks && by.twice && !task.repeats && !task.fails) {
    task.repeats = 1;
    hasPassedOnce.set(task, false);
  }
  for (const child of task.tasks ?? []) arrange(child, by);
  task.tasks &&= by.sorted(task.tasks, (child) => [child.file.filepath, titleOf(child)]);
}

if (under && current) {
  const file = current.file.filepath;
  under.enter(file, Math);
  vitest.beforeAll(() => {
    if (under.twice || under.shuffles) arrange(current, under);
    under.reseed(file, 'beforeAll');
  });
  vitest.beforeEach(({ task: own }) => {
    const task = own as unknown as Task;
    under.begin(file, titleOf(task).trim(), process.env);
    if (!hasPassedOnce.has(task) || !task.result?.repeatCount) return;
    // A skip or a retry in the second run would wipe out the failure of the first.
    if (!hasPassedOnce.get(task)) throw new Error('The test has failed in its first run.');
    task.meta.isRepeat = true;
  });
  vitest.afterEach(({ task: own }) => {
    const task = own as unknown as Task;
    if (hasPassedOnce.has(task) && !task.result?.repeatCount)
      hasPassedOnce.set(task, task.result?.state !== 'fail');
  });
}
