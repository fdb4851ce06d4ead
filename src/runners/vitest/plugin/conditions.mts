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

function titleOf({ name, suite, file }: Task): string {
  const group = suite && suite.id !== file.id ? titleOf(suite) : '';
  return group ? `${group} > ${name}` : name;
}

function arrange(task: Task, by: UnderClass): void {
  task.concurrent = task.shuffle = false;
  if (!task.tasks && by.twice) task.repeats ||= 1;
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
    // The errors of all its runs end in one list.
    if (under.twice && task.result?.repeatCount && !task.result.errors?.length)
      task.meta.isRepeat = true;
  });
}
