"use strict";
// The condition `delays` on Node. Work in the thread pool may end in any order, and what a socket or
// a child process gives may come late, but never out of its own order.
const childProcess = require("node:child_process");
const crypto = require("node:crypto");
const dns = require("node:dns");
const fs = require("node:fs");
const net = require("node:net");
const timers = require("node:timers");
const zlib = require("node:zlib");
const wrap = require("./wrap.cjs");
// Bound now, since a test or another condition may replace them.
const { setTimeout: after } = timers;
const { randomInt } = crypto;
/** All delays of one test come to no more, so that it stays within its runner's time limit. */
const BUDGET_MS = 600;
const [SHORTEST_MS, LONGEST_MS, DELAYS_IN_BUDGET] = [5, 120, 8];
const IN_POOL = [
    [fs, Object.keys(fs).filter((name) => `${name}Sync` in fs)],
    [dns, ['lookup']],
    [zlib, Object.keys(zlib).filter((name) => `${name}Sync` in zlib)],
    [crypto, ['pbkdf2', 'scrypt', 'randomBytes', 'generateKeyPair']],
];
/** These are late to begin too, as on a busy disk, so that whoever does not wait finds them undone. */
const WRITES = /^(?:writeFile|appendFile|copyFile|mkdir|rename|rm|rmdir|unlink)$/;
let [leftMs, tests, chances, spread] = [0, 0, 0, 0];
/** 0 for a quarter of all calls, or for more where the delays are spread. */
function nextMs() {
    chances++;
    if (randomInt(4) === 0 || randomInt(spread + 1) > 0)
        return 0;
    const ms = Math.min(leftMs, randomInt(SHORTEST_MS, LONGEST_MS));
    leftMs -= ms;
    return ms;
}
function late(work) {
    const ms = nextMs();
    if (ms > 0)
        after(work, ms);
    else
        work();
}
function delayCallback(owner, name) {
    wrap(owner, name, (call) => function (...args) {
        const callback = args.at(-1);
        if (typeof callback !== 'function')
            return call.apply(this, args);
        args[args.length - 1] = (...results) => {
            late(() => {
                callback(...results);
            });
        };
        // A call with wrong arguments must throw at once.
        const isPlain = args
            .slice(0, -1)
            .every((one) => typeof one === 'string' && !one.includes('\0'));
        const isWhole = args.length === (/File|rename/.test(name) ? 3 : 2);
        if (!WRITES.test(name) || !isPlain || !isWhole)
            return call.apply(this, args);
        late(() => call.apply(this, args));
        return undefined;
    });
}
function delayPromise(owner, name) {
    const pause = () => new Promise(late);
    wrap(owner, name, (call) => function (...args) {
        if (WRITES.test(name))
            return pause().then(() => call.apply(this, args));
        const result = call.apply(this, args);
        return result instanceof Promise ? result.finally(pause) : result;
    });
}
/** Chunks wait in the socket's own queue. An error comes after what was read before it. */
function delayReads() {
    const queues = new WeakMap();
    const flush = (socket) => {
        const queue = queues.get(socket) ?? [];
        while (queue.length > 0)
            queue.shift()?.();
        queues.delete(socket);
    };
    wrap(net.Socket.prototype, 'push', (push) => function (...args) {
        const socket = this;
        const give = () => {
            if (!socket.destroyed)
                push.apply(socket, args);
            // As Node does, so that a socket which nobody reads still ends.
            if (args[0] === null)
                socket.read(0);
        };
        const waiting = queues.get(socket);
        const ms = waiting || socket.fd === 0 ? 0 : nextMs();
        if (!waiting && ms === 0)
            return push.apply(socket, args);
        if (ms > 0)
            after(flush, ms, socket);
        queues.set(socket, [...(waiting ?? []), give]);
        return true;
    });
    wrap(net.Socket.prototype, 'destroy', (destroy) => function (...args) {
        if (args[0])
            flush(this);
        return destroy.apply(this, args);
    });
}
function delayExits() {
    wrap(childProcess.ChildProcess.prototype, 'spawn', (spawn) => function (...args) {
        const result = spawn.apply(this, args);
        const { _handle: handle } = this;
        if (result !== 0 || !handle)
            return result;
        wrap(handle, 'onexit', (onexit) => (...ending) => {
            late(() => onexit.apply(handle, ending));
        });
        return result;
    });
}
let isOn = false;
/** Nothing is late before the first test, since the runner itself is still loading then. */
function start() {
    if (isOn)
        return;
    isOn = true;
    for (const [owner, names] of IN_POOL)
        for (const name of names)
            delayCallback(owner, name);
    for (const name of Object.keys(fs.promises))
        delayPromise(fs.promises, name);
    delayPromise(dns.promises, 'lookup');
    delayReads();
    delayExits();
}
/** A busy test would spend its budget at once. So every other run spreads it, by the calls of the last. */
function beginTest() {
    spread = (tests++ % 2) * Math.floor(chances / DELAYS_IN_BUDGET);
    [leftMs, chances] = [BUDGET_MS, 0];
}
module.exports = { start, beginTest };
