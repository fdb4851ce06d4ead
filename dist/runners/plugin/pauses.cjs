"use strict";
// `pauses=MS` on Node. Only a clock or a timer can show that a thread was held up, so it is held at those.
const asyncHooks = require("node:async_hooks");
const patterns = require("./pattern.cjs");
const stall = require("./stall.cjs");
const wrap = require("./wrap.cjs");
const { below } = patterns;
// Bound now, since a test or another condition may replace it.
const nextTick = process.nextTick.bind(process);
/** A timer this long is a runner's limit for the test. */
const LIMIT_MS = 2000;
const watched = new WeakSet();
let asked;
let [left, points, pointsBefore] = [0, 0, 0];
/** See `pauses` in protocol.ts. */
function mayPause() {
    const passed = points++;
    if (!asked || left === 0)
        return;
    const ahead = pointsBefore > passed ? pointsBefore - passed : passed + 2 * left;
    if (below(Math.max(ahead, 2 * left)) >= left)
        return;
    left--;
    stall(asked.ms * (1 - below(100) / 400));
}
function paused(reading) {
    mayPause();
    return reading;
}
function watchReads(owner, name) {
    if (!owner || watched.has(Reflect.get(owner, name)))
        return;
    wrap(owner, name, (read) => function (...args) {
        return paused(read.apply(this, args));
    });
    watched.add(Reflect.get(owner, name));
}
function watchDates(global) {
    if (watched.has(global.Date))
        return;
    watchReads(global.Date, 'now');
    global.Date = global.Date.prototype.constructor = new Proxy(global.Date, {
        construct(plain, args, wanted) {
            const date = Reflect.construct(plain, args, wanted);
            return args.length > 0 ? date : paused(date);
        },
    });
    watched.add(global.Date);
}
/** Node tells of a timer before it starts its count. */
function watchTimers() {
    const init = (_, type, __, timer) => {
        if (type !== 'Timeout' || Number(timer._idleTimeout) >= LIMIT_MS)
            return;
        mayPause();
        nextTick(mayPause);
    };
    asyncHooks.createHook({ init }).enable();
}
/** `global` is the one that the tests see. */
function start({ pauses }, global) {
    if (!asked)
        watchTimers();
    asked = pauses;
    watchDates(global);
    watchReads(Object.getPrototypeOf(performance), 'now');
    watchReads(global.process.hrtime, 'bigint');
    watchReads(global.process, 'hrtime');
}
function beginTest(pattern) {
    left = pattern < 0 ? 0 : Math.max(1, Number(asked?.count) >> (pattern % 4));
    [pointsBefore, points] = [points, 0];
}
module.exports = { start, beginTest };
