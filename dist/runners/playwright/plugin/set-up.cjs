"use strict";
const SET_UP = /^(?:plugin setup|project web server setup|global (?:setup|teardown))/;
/** The files of each project, as the task that loads them finds them before it loads any. */
async function findFiles(load, run, isOwn) {
    let found;
    const stop = (files) => {
        found = files;
        throw new Error('The files are known.');
    };
    const copy = Object.create(run, {
        loadFileFilters: { value: [isOwn] },
        preOnlyTestFilters: { value: [] },
        postShardTestFilters: { value: [] },
        projectFiles: { set: stop },
    });
    await load.setup?.(copy, [], []).catch(() => undefined);
    return found;
}
/**
 * Playwright starts its servers and the global set-up before it looks for files. So a first task
 * looks, and takes those away if every file is another shard's.
 */
function skipIfEmpty(tasks, has) {
    const load = tasks.find(({ title }) => title === 'load tests');
    const setUp = tasks.filter(({ title }) => SET_UP.test(title));
    if (!load)
        return;
    const setup = async (run) => {
        const answers = new Set();
        const found = await findFiles(load, run, (file) => {
            answers.add(has(file));
            return false;
        });
        if (!found || answers.has(true) || !answers.has(false))
            return;
        for (const task of setUp)
            task.setup = task.teardown = undefined;
        // The files of a project that others depend on would be loaded all the same.
        const none = new Map([...found.keys()].map((project) => [project, []]));
        Object.defineProperty(run, 'projectFiles', { get: () => none, set: () => undefined });
    };
    tasks.unshift({ title: "find the shard's files", setup });
}
module.exports = skipIfEmpty;
