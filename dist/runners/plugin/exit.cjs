"use strict";
// Gives the gate the last word on the exit code of a runner's process. See `Question`.
const fs = require("node:fs");
const path = require("node:path");
const unmocked = require("./unmocked.cjs");
/**
 * Added to the code that stands for failed tests, so that it shows if anything else sets a code
 * too. A shell sees only the low byte.
 */
const MARK = 256;
const OTHER_CAUSE = /"kind":"outside"|"event":"fault"/;
const internals = process;
const steps = [];
let marked;
let hasOtherCause = false;
let ownEmit;
const current = () => Number(process.exitCode ?? 0);
function settle(code) {
    const isMarked = code === marked;
    const onlyTests = isMarked && !hasOtherCause && steps.length === 1;
    marked = undefined;
    return steps.splice(0).reduce((own, step) => step(own, onlyTests), isMarked ? code - MARK : code);
}
/** For a process that ends by itself. Libraries swap `emit` in and out, so it is wrapped late. */
function wrapEmit() {
    const { emit } = internals;
    if (emit === ownEmit)
        return;
    internals.emit = ownEmit = (event, ...args) => {
        const wasHeard = emit.call(process, event, ...args);
        // A test may emit the event too.
        if (event !== 'exit' || !internals._exiting)
            return wasHeard;
        const code = settle(current());
        if (code !== current())
            process.exitCode = code;
        return wasHeard;
    };
}
/** For `process.exit()`, which may also be called by a listener of `exit`. */
function wrapReallyExit() {
    const { reallyExit } = internals;
    internals.reallyExit = (code) => {
        reallyExit.call(process, settle(code));
    };
}
/**
 * Lets `step` replace the code after every listener of `exit` has run. Does nothing, and gives
 * false, if the gate wants no say.
 */
function atLast(channel, step) {
    if (!unmocked(() => fs.existsSync(path.join(channel.file, '..', '..', 'questions'))))
        return false;
    if (steps.push(step) === 1) {
        process.on('beforeExit', wrapEmit).on('uncaughtExceptionMonitor', wrapEmit);
        process.prependListener('exit', wrapReallyExit);
    }
    return true;
}
/** Workers write to the run's file too, so only the file knows all that has gone wrong. */
function showsOnlyTests({ file }) {
    try {
        const events = unmocked(() => fs.readFileSync(file, 'utf8'));
        return events.includes('"complete":true') && !OTHER_CAUSE.test(events);
    }
    catch {
        return false;
    }
}
/** Makes this process exit with the gate's answer. `vouch` may know of another cause to fail. */
function ask(channel, runner, vouch = () => true) {
    return atLast(channel, (code, onlyTests) => channel.ask(runner, code, onlyTests && vouch() && showsOnlyTests(channel)));
}
/** Gives the code to use in place of the one that the runner has for its failed tests. */
function marking(code) {
    if (steps.length === 0 || code === 0 || code === marked)
        return code;
    return (marked = code + MARK);
}
/** The runner has just set the code for its failed tests. */
function mark() {
    if (steps.length > 0 && current() !== 0)
        process.exitCode = marking(current());
}
/** The runner is about to set its code, which would hide one that something else has set. */
function noteOtherCause() {
    hasOtherCause ||= current() !== 0 && current() !== marked;
}
module.exports = { ask, atLast, mark, marking, noteOtherCause };
