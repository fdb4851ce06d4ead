"use strict";
const timers = require("node:timers");
const tree = require("./tree.cjs");
// Tests may mock the timers.
const { setImmediate } = timers;
/** Starts files, suites and tests one at a time, and in an order of ours. */
class Queue {
    waiting = [];
    /** A subtest is a part of its parent's code, and keeps its place. */
    add(test, rank, start) {
        const { parent } = test;
        if (!parent || (parent.parent && !tree.isSuite(parent)))
            return start();
        // Siblings are started together, and their parent queues them in that order.
        parent.concurrency = 1;
        if (this.waiting.length === 0)
            setImmediate(this.release.bind(this));
        return new Promise((resolve) => {
            const later = () => {
                resolve(start());
            };
            this.waiting.push({ rank, start: later });
        });
    }
    release() {
        const due = this.waiting.sort((a, b) => a.rank - b.rank);
        this.waiting = [];
        for (const { start } of due)
            start();
    }
}
module.exports = Queue;
