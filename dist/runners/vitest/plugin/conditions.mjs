// A setup file, which vitest runs in the worker before each test file of a run with conditions.
import { createRequire } from 'node:module';
import * as vitest from 'vitest';
const { plugin, run } = vitest.inject('binary-gate-conditions');
const under = createRequire(plugin)(plugin).of(run);
// The hook's arguments differ from one version to the next.
const current = globalThis.__vitest_worker__
    ?.current;
const hasPassedOnce = new WeakMap();
function titleOf({ name, suite, file }) {
    const group = suite && suite.id !== file.id ? titleOf(suite) : '';
    return group ? `${group} > ${name}` : name;
}
function arrange(task, by) {
    if (by.shuffles)
        task.concurrent = task.shuffle = false;
    // vitest would judge a test that is meant to fail by both runs together.
    if (!task.tasks && by.twice && !task.repeats && !task.fails) {
        task.repeats = 1;
        hasPassedOnce.set(task, false);
    }
    for (const child of task.tasks ?? [])
        arrange(child, by);
    task.tasks &&= by.sorted(task.tasks, (child) => [child.file.filepath, titleOf(child)]);
}
if (under && current) {
    const file = current.file.filepath;
    under.enter(file, Math);
    vitest.beforeAll(() => {
        if (under.twice || under.shuffles)
            arrange(current, under);
        under.reseed(file, 'beforeAll');
    });
    vitest.beforeEach(({ task: own }) => {
        const task = own;
        under.begin(file, titleOf(task).trim(), process.env);
        if (!hasPassedOnce.has(task) || !task.result?.repeatCount)
            return;
        // A skip or a retry in the second run would wipe out the failure of the first.
        if (!hasPassedOnce.get(task))
            throw new Error('The test has failed in its first run.');
        task.meta.isRepeat = true;
    });
    vitest.afterEach(({ task: own }) => {
        const task = own;
        if (hasPassedOnce.has(task) && !task.result?.repeatCount)
            hasPassedOnce.set(task, task.result?.state !== 'fail');
    });
}
