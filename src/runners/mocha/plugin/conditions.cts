import type Under = require('../../plugin/under.cjs');
import Narrowing = require('./narrow.cjs');
import type { Mocha, Runnable, Suite } from './shapes.cjs';

const keyOf = (test: Runnable): [string, string] => [
  Narrowing.fileOf(test) ?? '',
  test.fullTitle().trim(),
];

/** Puts mocha's tests under the run's conditions. */
class Conditions {
  private readonly repeats = new WeakSet<Runnable>();

  /** Call before mocha loads its files. */
  constructor(
    private readonly under: Under,
    mocha: Mocha,
  ) {
    mocha.suite.on('pre-require', (_: unknown, file: string) => {
      under.enter(file, Math);
    });
  }

  isRepeat(test: Runnable): boolean {
    return this.repeats.has(test);
  }

  /** Gives the repeats that it has added. */
  arrange(suite: Suite): Runnable[] {
    const { under } = this;
    suite.suites = under.sorted(suite.suites, (inner) => [inner.file ?? '', inner.fullTitle()]);
    suite.tests = under
      .sorted(suite.tests, keyOf)
      .flatMap((test) => (under.twice ? [test, this.repeatOf(test)] : test));
    const inner = suite.suites.flatMap((one) => this.arrange(one));
    return [...suite.tests.filter((test) => this.isRepeat(test)), ...inner];
  }

  beginSuite(suite: Suite): void {
    this.under.reseed(suite.file ?? '', suite.fullTitle());
  }

  begin(test: Runnable): void {
    this.under.begin(...keyOf(test));
  }

  private repeatOf(test: Runnable): Runnable {
    // To mocha, a clone is a retry.
    const repeat = Object.assign(test.clone(), { _retriedTest: undefined, pending: test.pending });
    this.repeats.add(repeat);
    return repeat;
  }
}

export = Conditions;
