"use strict";
// The condition `delays` on Node. Work in the thread pool may begin late, and end in any order.
const crypto = require("node:crypto");
const dns = require("node:dns");
const fs = require("node:fs");
const Module = require("node:module");
const zlib = require("node:zlib");
const earlyTimers = require("./early-timers.cjs");
const children = require("./late-children.cjs");
const sockets = require("./late-sockets.cjs");
const lateness = require("./lateness.cjs");
const stall = require("./stall.cjs");
const wrap = require("./wrap.cjs");
const { late } = lateness;
/** As in gate/conditions.ts. */
const EARLY_TIMERS = 1;
const inPool = (owner) => Object.keys(owner).filter((name) => `${name}Sync` in owner);
const IN_POOL = [
    [fs, inPool(fs)],
    [dns, ['lookup']],
    [crypto, [...inPool(crypto), 'randomBytes']],
];
/** These are late to begin too, as on a busy disk, so that whoever does not wait finds them undone. */
const WRITES = /^(?:writeFile|appendFile|copyFile|mkdir|rename|rm|rmdir|unlink)$/;
/** By function: how many paths it takes. A call with other arguments may have to throw at once. */
const PATHS = new Map(Object.entries({ copyFile: 2, rename: 2, mkdir: 1, rm: 1, rmdir: 1, unlink: 1 }));
/** `writeFile` and streams go by `open`. */
function isPlainWrite(name, given) {
    const isPath = (one) => typeof one === 'string' && !one.includes('\0');
    if (name !== 'open')
        return given.length === PATHS.get(name) && given.every(isPath);
    const [file, flags, mode = 0o666] = given;
    return isPath(file) && (flags === 'w' || flags === 'a') && mode === 0o666;
}
let longestMs = 0;
/** By the next microtask, the caller has set the timer that it means to sleep on. */
const pause = () => Promise.resolve().then(() => new Promise(late));
function delayCallback(owner, name) {
    wrap(owner, name, (call) => function (...args) {
        const callback = args.at(-1);
        if (typeof callback !== 'function')
            return call.apply(this, args);
        const given = args.slice(0, -1);
        const end = (...results) => {
            late(() => {
                callback(...results);
            });
        };
        if (!lateness.isOn() || !isPlainWrite(name, given))
            return call.call(this, ...given, end);
        pause()
            .then(() => call.call(this, ...given, end))
            .catch(end);
        return undefined;
    });
}
function delayPromise(owner, name) {
    wrap(owner, name, (call) => function (...args) {
        if (lateness.isOn() && WRITES.test(name))
            return pause().then(() => call.apply(this, args));
        const result = call.apply(this, args);
        return result instanceof Promise ? result.finally(pause) : result;
    });
}
/** Each of zlib's streams and of its functions with a callback hands its chunks over here. */
function delayCompression() {
    wrap(Object.getPrototypeOf(Object.getPrototypeOf(zlib.Gzip.prototype)), '_transform', (transform) => function (chunk, encoding, done) {
        return transform.call(this, chunk, encoding, (...results) => {
            late(() => Reflect.apply(done, undefined, results));
        });
    });
}
/** Nothing is late before the first test, since the runner itself is still loading then. */
function start({ delays = 0 }) {
    if (longestMs > 0)
        return;
    longestMs = delays;
    if (delays === EARLY_TIMERS)
        return;
    for (const [owner, names] of IN_POOL)
        for (const name of names)
            delayCallback(owner, name);
    for (const name of Object.keys(fs.promises))
        delayPromise(fs.promises, name);
    delayPromise(dns.promises, 'lookup');
    const subtle = Object.getPrototypeOf(crypto.webcrypto.subtle);
    for (const name of Object.keys(subtle))
        delayPromise(subtle, name);
    delayCompression();
    sockets.start();
    children.start();
    lateness.watchTimers();
}
function beginTest(pattern) {
    const ms = pattern < 0 ? 0 : longestMs;
    earlyTimers.turn(ms === EARLY_TIMERS);
    lateness.beginTest(ms, pattern);
}
/** In a thread or a process that a test has started. */
function startInChild(share) {
    start({ delays: share[0] });
    children.stallAroundMessages();
    Module.syncBuiltinESMExports();
    lateness.beginShare(share);
    stall(lateness.nextMs());
}
module.exports = { start, beginTest, startInChild };
