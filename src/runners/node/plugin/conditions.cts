import type Under = require('../../plugin/under.cjs');
import type { Test } from './shapes.cjs';
import tree = require('./tree.cjs');

/** Puts the tests of this process under the run's conditions. */
class Conditions {
  private readonly repeatOf = new WeakMap<Test, Test>();
  private readonly repeats = new WeakSet<Test>();

  constructor(private readonly under: Under) {}

  /** Call before the file is loaded, where that can be done. */
  enter(): void {
    this.under.enter(tree.program, Math);
  }

  configure(root: Test): void {
    if (this.under.shuffles) Object.assign(root.config ?? {}, { randomize: false });
  }

  /** Has each test declared a second time. A subtest is a part of its parent's code. */
  double(prototype: Test, isOurs: (test: Test) => boolean): void {
    if (!this.under.twice) return;
    const { createSubtest } = prototype;
    const { repeatOf, repeats } = this;
    prototype.createSubtest = function (...args) {
      const test = createSubtest.apply(this, args);
      const isInTest = this.parent && !tree.isSuite(this);
      if (isInTest || test.constructor.name !== 'Test' || !isOurs(test)) return test;
      const repeat = createSubtest.apply(this, args);
      this.concurrency = 1;
      repeats.add(repeat);
      // A suite starts all that it holds. The root starts only what it is handed.
      if (!this.parent) repeatOf.set(test, repeat);
      return test;
    };
  }

  /** Call once a test has been started. A file that waits for the test waits for its repeat too. */
  withRepeat(test: Test, started: Promise<void>): Promise<void> {
    const repeated = this.repeatOf.get(test)?.start();
    return repeated ? started.then(() => repeated) : started;
  }

  isRepeat(test: Test): boolean {
    return tree.lineage(test).some((one) => this.repeats.has(one));
  }

  rankOf(test: Test): number | undefined {
    if (!this.under.shuffles) return undefined;
    return this.under.rank(tree.fileOf(test), tree.isFile(test) ? '' : tree.titleOf(test));
  }

  begin(test: Test): void {
    this.under.begin(tree.fileOf(test), tree.titleOf(test));
    if (!this.repeats.has(test)) return;
    // Node numbers a test's snapshots as it meets them, and would look for new ones in the repeat.
    const snapshots = test.root?.harness?.snapshotManager;
    for (const file of [snapshots, ...(snapshots?.cache?.values() ?? [])]) {
      for (const name of file?.nameCounts?.keys() ?? [])
        if (name.startsWith(tree.titleOf(test))) file?.nameCounts?.delete(name);
    }
  }
}

export = Conditions;
