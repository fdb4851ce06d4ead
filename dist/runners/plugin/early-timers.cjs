"use strict";
// `delays=1` on Node. It counts whole milliseconds, so by any finer clock a timer can fire up to one early.
const asyncHooks = require("node:async_hooks");
const wrap = require("./wrap.cjs");
const now = performance.now.bind(performance);
const EARLY_MS = 0.99;
/** The system wakes a process late, the more the longer it sleeps. Longer timers stay longer. */
const shortened = (ms) => Math.floor(Math.max(ms / 2, ms - 4 - ms / 500));
const earliest = new WeakMap();
let isOn = false;
/** Each timer is set to wake too soon, and then waits for the first moment at which it could fire. */
function init(_, type, __, resource) {
    const timer = resource;
    const ms = timer._idleTimeout;
    if (!isOn || type !== 'Timeout' || timer._repeat || ms < 2 || earliest.has(timer))
        return;
    const note = () => earliest.set(timer, now() + ms - EARLY_MS);
    note();
    timer._idleTimeout = shortened(ms);
    wrap(timer, 'refresh', (refresh) => () => {
        note();
        return refresh.call(timer);
    });
}
function before() {
    const due = earliest.get(asyncHooks.executionAsyncResource()) ?? 0;
    while (now() < due)
        ;
}
const hook = asyncHooks.createHook({ init, before });
/** The hook stays, for the timers that it has shortened. */
function turn(on) {
    isOn = on;
    if (on)
        hook.enable();
}
module.exports = { turn };
