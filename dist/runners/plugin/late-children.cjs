"use strict";
// Under `delays`, the threads and processes that a test starts are late, and so is what they do.
const childProcess = require("node:child_process");
const net = require("node:net");
const threads = require("node:worker_threads");
const lateness = require("./lateness.cjs");
const patterns = require("./pattern.cjs");
const sandboxes = require("./sandboxes.cjs");
const stall = require("./stall.cjs");
const wrap = require("./wrap.cjs");
// Bound now, since a test may replace them.
const { spawnSync } = childProcess;
const { stringify } = JSON;
/** start.cts looks for it, in a thread's data and in a process's environment. */
const SHARE = 'BINARY_GATE_LATENESS';
const PRELOAD = require.resolve('./preload.cjs');
const OPTIONS = 'NODE_OPTIONS=';
/** Any other program would keep our variables, and may be asked to show them. */
const RUNS_NODE = /(?:^|[\\/])(?:node|npm|npx|pnpm|yarn|tsx)(?:\.\w+)?$|[\\/]node_modules[\\/]|\.[cm]?js$/;
/** A worker with options of its own does not load our preload. */
function delayWorkers() {
    const Worker = new Proxy(threads.Worker, {
        construct(plain, [file, options], kind) {
            threads.setEnvironmentData(SHARE, lateness.share());
            const own = options?.execArgv && {
                ...options,
                execArgv: [...options.execArgv, '--require', PRELOAD],
            };
            return Reflect.construct(plain, [file, own ?? options], kind);
        },
    });
    Object.assign(threads, { Worker });
}
/** For a shell, it is the first word of its script. */
function programOf([first, flag, script]) {
    return flag === '-c' ? (/[^\s"']+/.exec(String(script))?.[0] ?? '') : String(first);
}
function reachNode(args, variables) {
    const share = RUNS_NODE.test(programOf(args)) && lateness.share();
    if (!share)
        return;
    const at = variables.findIndex((pair) => String(pair).startsWith(OPTIONS));
    const [own = OPTIONS] = at < 0 ? [] : variables.splice(at, 1);
    variables.push(`${String(own)} --require ${stringify(PRELOAD)}`, `${SHARE}=${share.join()}`);
}
/** Another process continues it, since this one may block until the child has done its work. */
function startLate(pid) {
    const ms = patterns.below(2) === 0 || process.platform === 'win32' ? 0 : lateness.take();
    if (ms === 0)
        return;
    const script = 'kill -s STOP $0 || exit; (/bin/sleep $1; kill -s CONT $0) &';
    spawnSync('/bin/sh', ['-c', script, String(pid), String(ms / 1000)], {
        stdio: 'ignore',
        env: {},
    });
}
function delayProcesses() {
    sandboxes.start();
    sandboxes.onLaunch(reachNode);
    wrap(childProcess.ChildProcess.prototype, 'spawn', (spawn) => function (...args) {
        const result = spawn.apply(this, args);
        const { _handle: handle, pid } = this;
        if (result !== 0 || !handle)
            return result;
        startLate(pid);
        wrap(handle, 'onexit', (onexit) => (...ending) => {
            lateness.late(() => onexit.apply(handle, ending));
        });
        return result;
    });
}
function start() {
    delayWorkers();
    delayProcesses();
}
/** In a child. It may be held up before it tells its parent something, and just after. */
function stallAroundMessages() {
    const senders = [
        [net.Socket.prototype, '_writeGeneric'],
        [process, 'send'],
        [threads.parentPort ?? {}, 'postMessage'],
    ];
    for (const [owner, name] of senders) {
        wrap(owner, name, (send) => function (...args) {
            stall(lateness.nextMs());
            const result = send.apply(this, args);
            stall(lateness.nextMs());
            return result;
        });
    }
}
module.exports = { stallAroundMessages, start };
