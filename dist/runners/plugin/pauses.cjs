"use strict";
// `pauses=MS` on Node. The thread is held up where it reads a clock, sets a timer or starts I/O.
const asyncHooks = require("node:async_hooks");
const patterns = require("./pattern.cjs");
const stall = require("./stall.cjs");
const wrap = require("./wrap.cjs");
const { below } = patterns;
// Bound now, since a test or another condition may replace it.
const nextTick = process.nextTick.bind(process);
/** A timer this long is a runner's limit for the test. */
const LIMIT_MS = 2000;
/** These go on in this thread, and so are held up with it. */
const IN_THREAD = /^(?:PROMISE|TickObject|Microtask)$/;
const visits = new Map();
const watched = new WeakSet();
let asked;
let [left, points, pointsBefore, clocks] = [0, 0, 0, 0];
/** See `pauses` in protocol.ts. */
function mayPause(place) {
    const visit = (visits.get(place) ?? 0) + 1;
    visits.set(place, visit);
    const [weight, passed] = [visit ** -0.5, points];
    points += weight;
    if (!asked || left === 0)
        return;
    const ahead = pointsBefore > passed ? pointsBefore - passed : passed + 2 * left;
    if (below(Math.max(ahead / weight, 2 * left)) >= left)
        return;
    left--;
    stall(asked.ms * (1 - below(100) / 400));
}
function paused(reading, clock) {
    mayPause(clock);
    return reading;
}
function watchReads(owner, name) {
    if (!owner || watched.has(Reflect.get(owner, name)))
        return;
    const clock = clocks++;
    wrap(owner, name, (read) => function (...args) {
        return paused(read.apply(this, args), String(clock));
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
            return args.length > 0 ? date : paused(date, 'Date');
        },
    });
    watched.add(global.Date);
}
/** Node tells of a timer before it starts its count, and of I/O before it hands that over. */
function watchWork() {
    const init = (_, type, __, timer) => {
        const ms = type === 'Timeout' ? Number(timer._idleTimeout) : undefined;
        if (IN_THREAD.test(type) || Number(ms) >= LIMIT_MS)
            return;
        const place = `${type} ${String(ms)}`;
        if (ms !== undefined)
            mayPause(place);
        nextTick(mayPause, place);
    };
    asyncHooks.createHook({ init }).enable();
}
/** `global` is the one that the tests see. */
function start({ pauses }, global) {
    if (!asked)
        watchWork();
    asked = pauses;
    watchDates(global);
    watchReads(Object.getPrototypeOf(performance), 'now');
    watchReads(global.process.hrtime, 'bigint');
    watchReads(global.process, 'hrtime');
}
function beginTest(pattern) {
    left = pattern < 0 ? 0 : Math.max(1, Number(asked?.count) >> (pattern % 4));
    [pointsBefore, points] = [pattern % 8 === 0 ? 0 : points, 0];
    visits.clear();
}
module.exports = { start, beginTest };
