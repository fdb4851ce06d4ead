"use strict";
// How late each thing is under `delays`, within the budget of one test.
const asyncHooks = require("node:async_hooks");
const timers = require("node:timers");
const patterns = require("./pattern.cjs");
const stall = require("./stall.cjs");
const { below } = patterns;
// Bound now, since a test or another condition may replace them.
const { setTimeout: after } = timers;
const now = performance.now.bind(performance);
/** All delays of one test come to so many of the longest, so that it stays within its time limit. */
const BUDGET = 5;
const DELAYS_IN_BUDGET = 8;
/** And so many more are for those that outlast a sleep. */
const BUDGET_IN_SLEEPS = 3;
/** For about so long, a busy system puts a running thread aside. */
const TIME_SLICE_MS = 8;
/** By so much a delay outlasts a sleep that is under way. */
const PAST_SLEEP_MS = 2;
/** Many long delays would only time a test out. So in half of all patterns, a longer one must outlast a sleep. */
const MILD_MS = 120;
let [longestMs, usualMs, leftMs, chances, spread] = [0, 0, 0, 0, 0];
let [leftInSleepsMs, sleepEnd] = [0, 0];
let isOwnTimer = false;
/** 0 for a quarter of all calls, or for more where the delays are spread. */
function nextMs(mostMs) {
    chances++;
    if (below(4) === 0)
        return 0;
    const asleepMs = Math.ceil(sleepEnd - now()) + PAST_SLEEP_MS;
    if (!mostMs && asleepMs > PAST_SLEEP_MS && asleepMs <= leftInSleepsMs) {
        leftInSleepsMs -= asleepMs;
        return asleepMs;
    }
    return below(spread + 1) > 0 ? 0 : take(1 + below(mostMs ?? usualMs));
}
/** As much of `ms` as the budget has left. */
function take(ms = usualMs) {
    const taken = Math.min(leftMs, ms);
    leftMs -= taken;
    return taken;
}
function later(work, ms) {
    isOwnTimer = true;
    after(work, ms);
    isOwnTimer = false;
}
function late(work) {
    const ms = nextMs();
    if (ms > 0)
        later(work, ms);
    else
        work();
}
/** Timers keep the order of their deadlines, but the thread may be held up between setting two. */
function watchTimers() {
    const init = (_, type, __, timer) => {
        if (type !== 'Timeout' || isOwnTimer)
            return;
        stall(nextMs(Math.min(longestMs, TIME_SLICE_MS)));
        // Whoever sleeps may count on other work to be done by then.
        const ms = Number(timer._idleTimeout);
        if (ms <= longestMs)
            sleepEnd = now() + ms;
    };
    asyncHooks.createHook({ init }).enable();
}
/** A busy test would spend its budget at once. So every other pattern spreads it, by the calls of the last. */
function beginTest(ms, pattern) {
    spread = pattern % 2 === 1 ? Math.floor(chances / DELAYS_IN_BUDGET) : 0;
    [longestMs, usualMs, chances] = [ms, pattern % 4 < 2 ? Math.min(ms, MILD_MS) : ms, 0];
    [leftMs, leftInSleepsMs] = [BUDGET * usualMs, BUDGET_IN_SLEEPS * ms];
}
/** Undefined if nothing is to be late there. */
function share() {
    const budgetMs = below(4) === 0 ? 0 : take(2 * usualMs);
    return budgetMs > 0 ? [longestMs, budgetMs, below(2 ** 30)] : undefined;
}
/** No earlier run tells how many calls there will be, so the spread is a guess. */
function beginShare([ms, budgetMs, pattern]) {
    patterns.follow(pattern);
    [longestMs, usualMs, leftMs, leftInSleepsMs] = [ms, Math.ceil(budgetMs / 2), budgetMs, ms];
    spread = 3 ** below(3) - 1;
}
const isOn = () => longestMs > 0;
module.exports = { beginShare, beginTest, isOn, late, later, nextMs, share, take, watchTimers };
