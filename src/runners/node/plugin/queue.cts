import timers = require('node:timers');
import type { Test } from './shapes.cjs';
import tree = require('./tree.cjs');

// Tests may mock the timers.
const { setImmediate } = timers;

/** Starts files, suites and tests one at a time, and in an order of ours. */
class Queue {
  private waiting: { rank: number; start: () => void }[] = [];

  /** A subtest is a part of its parent's code, and keeps its place. */
  add(test: Test, rank: number, start: () => Promise<void>): Promise<void> {
    const { parent } = test;
    if (!parent || (parent.parent && !tree.isSuite(parent))) return start();
    // Siblings are started together, and their parent queues them in that order.
    parent.concurrency = 1;
    if (this.waiting.length === 0) setImmediate(this.release.bind(this));
    return new Promise((resolve) => {
      const later = () => {
        resolve(start());
      };
      this.waiting.push({ rank, start: later });
    });
  }

  private release(): void {
    const due = this.waiting.sort((a, b) => a.rank - b.rank);
    this.waiting = [];
    for (const { start } of due) start();
  }
}

export = Queue;
