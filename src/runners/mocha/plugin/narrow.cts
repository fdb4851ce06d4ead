import Wanted = require('../../plugin/wanted.cjs');
import type { Selection } from '../../protocol.js';
import type { Runnable, Suite } from './shapes.cjs';

/** Cuts mocha's tree of tests down to a selection. */
class Narrowing {
  /** The selector of a test that a hook or another test adds, so that it cannot run alone. */
  static readonly GENERATED = 'generated';

  readonly wanted: Wanted;

  constructor(selection: Selection) {
    this.wanted = new Wanted(selection, 'mocha');
  }

  /** A test made with `new Test()` has no file of its own. */
  static fileOf(test: Runnable): string | undefined {
    return test.file ?? test.parent?.file;
  }

  /** mocha passes over a suite without tests, and so over its hooks. */
  static prune(suite: Suite, keeps: (test: Runnable) => boolean): void {
    suite.tests = suite.tests.filter(keeps);
    for (const inner of suite.suites) Narrowing.prune(inner, keeps);
  }

  canSelectIn(files: string[]): boolean {
    const tests = files.flatMap((file) => this.wanted.testsIn(file));
    return tests.every(({ selector }) => selector !== Narrowing.GENERATED);
  }

  apply(root: Suite): void {
    Narrowing.prune(root, (test) => this.wanted.has(...keyOf(test)));
    neverBail(root);
    if (!this.wanted.ordered) return;
    const tests: Runnable[] = [];
    root.eachTest((test) => tests.push(test));
    tests.sort((a, b) => this.wanted.rank(...keyOf(a)) - this.wanted.rank(...keyOf(b)));
    rearrange(root, tests);
  }
}

function neverBail(suite: Suite): void {
  suite._bail = false;
  suite.suites.forEach(neverBail);
}

function keyOf(test: Runnable): [file: string, title: string] {
  return [Narrowing.fileOf(test) ?? '', test.fullTitle()];
}

/**
 * mocha runs a suite's tests, then its inner suites, and never comes back to one. So each stay in
 * a suite becomes a copy of it, with the same hooks and context.
 */
function rearrange(root: Suite, tests: Runnable[]): void {
  Object.assign(root, { tests: [], suites: [] });
  const enter = (suite: Suite | undefined): Suite => {
    if (!suite || suite === root) return root;
    const parent = enter(suite.parent);
    const latest = parent.suites.at(-1);
    return latest && Object.getPrototypeOf(latest) === suite ? latest : add(parent, suite);
  };
  const add = (parent: Suite, suite: Suite): Suite => {
    const copy = Object.assign(Object.create(suite) as Suite, { parent, tests: [], suites: [] });
    parent.suites.push(copy);
    return copy;
  };
  for (const test of tests) {
    const suite = enter(test.parent);
    (suite.suites.length > 0 ? add(suite, new root.constructor('')) : suite).tests.push(test);
  }
}

export = Narrowing;
