"use strict";
const Narrowing = require("./narrow.cjs");
const keyOf = (test) => [
    Narrowing.fileOf(test) ?? '',
    test.fullTitle().trim(),
];
/** Puts mocha's tests under the run's conditions. */
class Conditions {
    under;
    repeats = new WeakSet();
    /** Call before mocha loads its files. */
    constructor(under, mocha) {
        this.under = under;
        mocha.suite.on('pre-require', (_, file) => {
            under.enter(file, Math);
        });
    }
    isRepeat(test) {
        return this.repeats.has(test);
    }
    /** Gives the repeats that it has added. */
    arrange(suite) {
        const { under } = this;
        suite.suites = under.sorted(suite.suites, (inner) => [inner.file ?? '', inner.fullTitle()]);
        suite.tests = under
            .sorted(suite.tests, keyOf)
            .flatMap((test) => (under.twice ? [test, this.repeatOf(test)] : test));
        const inner = suite.suites.flatMap((one) => this.arrange(one));
        return [...suite.tests.filter((test) => this.isRepeat(test)), ...inner];
    }
    beginSuite(suite) {
        this.under.reseed(suite.file ?? '', suite.fullTitle());
    }
    begin(test) {
        this.under.begin(...keyOf(test));
    }
    repeatOf(test) {
        // To mocha, a clone is a retry.
        const repeat = Object.assign(test.clone(), { _retriedTest: undefined, pending: test.pending });
        this.repeats.add(repeat);
        return repeat;
    }
}
module.exports = Conditions;
