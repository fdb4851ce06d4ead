"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Runs in every Node process of the command. Each runner's own preload looks at the program that
// the process was started for, and does nothing unless it is that runner.
const fs = require("node:fs");
const path = require("node:path");
const threads = require("node:worker_threads");
const { env } = process;
function realProgram() {
    try {
        return fs.realpathSync(process.argv[1] ?? '');
    }
    catch {
        return process.argv[1] ?? '';
    }
}
/** The shim for `node` has left PATH, and the scripts that this process starts need it too. */
function keepShim(directory) {
    const shims = path.join(directory, 'node', 'shims');
    if (env.PATH && !env.PATH.includes(shims) && fs.existsSync(shims)) {
        env.PATH = `${shims}${path.delimiter}${env.PATH}`;
    }
}
/** A script that has replaced NODE_OPTIONS has dropped the clock's option, as well as ours. */
function shiftClock(directory) {
    const asked = path.join(directory, 'conditions.json');
    if (!fs.existsSync(asked))
        return;
    const { clock } = module.require(asked);
    if (!clock || env.NODE_OPTIONS?.includes(clock.option))
        return;
    module.require(clock.file);
    env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ''} ${clock.option}`.trim();
}
function start(directory) {
    const program = process.argv[1] ? realProgram() : '';
    // node-options.ts lists those that declare `hasNodePreload`.
    const runners = module.require('../runners.json');
    const preloads = runners.map((name) => `../${name}/plugin/preload.cjs`);
    preloads.unshift('./sandboxes.cjs', './next.cjs');
    if (/[\\/]turbo[\\/]bin[\\/]turbo$/.test(program))
        preloads.push('./turbo.cjs');
    if (/[\\/]nx[\\/](?:dist[\\/])?bin[\\/]nx\.js$/.test(program))
        preloads.push('./nx.cjs');
    keepShim(directory);
    // These must see the variables and the built-in modules before the project's code does.
    module.require('./environment.cjs');
    module.require('./unmocked.cjs');
    shiftClock(directory);
    for (const file of preloads) {
        try {
            module.require(file).start(directory, program);
        }
        catch {
            // The user's process must go on. The gate sees no runner, and says so.
        }
    }
}
// late-children.cts leaves it there. Loading that here would slow every process.
const share = threads.isMainThread
    ? env.BINARY_GATE_LATENESS?.split(',').map(Number)
    : threads.getEnvironmentData('BINARY_GATE_LATENESS');
if (Array.isArray(share)) {
    delete env.BINARY_GATE_LATENESS;
    if (threads.isMainThread)
        module.require('./hide.cjs')();
    module.require('./delays.cjs').startInChild(share);
}
else if (threads.isMainThread) {
    // See turbo.cts.
    if (env.JB_IDE_BINARY_GATE_AUTO)
        env.BINARY_GATE_AUTO ??= env.JB_IDE_BINARY_GATE_AUTO;
    delete env.JB_IDE_BINARY_GATE_AUTO;
    if (env.BINARY_GATE_AUTO)
        start(env.BINARY_GATE_AUTO);
}
else if (env.BINARY_GATE_JEST) {
    // jest's worker threads take no options from it, and load this file in any case.
    module.require(path.join(__dirname, '..', 'jest', 'plugin', 'workers.cjs'));
}
