"use strict";
const tree = require("./tree.cjs");
/** Puts the tests of this process under the run's conditions. */
class Conditions {
    under;
    repeatOf = new WeakMap();
    repeats = new WeakSet();
    constructor(under) {
        this.under = under;
    }
    /** Call before the file is loaded, where that can be done. */
    enter() {
        this.under.enter(tree.program, Math);
    }
    configure(root) {
        if (this.under.shuffles)
            Object.assign(root.config ?? {}, { randomize: false });
    }
    /** Has each test declared a second time. A subtest is a part of its parent's code. */
    double(prototype, isOurs) {
        if (!this.under.twice)
            return;
        const { createSubtest } = prototype;
        const { repeatOf, repeats } = this;
        prototype.createSubtest = function (...args) {
            const test = createSubtest.apply(this, args);
            const isInTest = this.parent && !tree.isSuite(this);
            if (isInTest || test.constructor.name !== 'Test' || !isOurs(test))
                return test;
            const repeat = createSubtest.apply(this, args);
            this.concurrency = 1;
            repeats.add(repeat);
            // A suite starts all that it holds. The root starts only what it is handed.
            if (!this.parent)
                repeatOf.set(test, repeat);
            return test;
        };
    }
    /** Call once a test has been started. A file that waits for the test waits for its repeat too. */
    withRepeat(test, started) {
        const repeated = this.repeatOf.get(test)?.start();
        return repeated ? started.then(() => repeated) : started;
    }
    isRepeat(test) {
        return tree.lineage(test).some((one) => this.repeats.has(one));
    }
    rankOf(test) {
        if (!this.under.shuffles)
            return undefined;
        return this.under.rank(tree.fileOf(test), tree.isFile(test) ? '' : tree.titleOf(test));
    }
    begin(test) {
        this.under.begin(tree.fileOf(test), tree.titleOf(test));
        if (!this.repeats.has(test))
            return;
        // Node numbers a test's snapshots as it meets them, and would look for new ones in the repeat.
        const snapshots = test.root?.harness?.snapshotManager;
        for (const file of [snapshots, ...(snapshots?.cache?.values() ?? [])]) {
            for (const name of file?.nameCounts?.keys() ?? [])
                if (name.startsWith(tree.titleOf(test)))
                    file?.nameCounts?.delete(name);
        }
    }
}
module.exports = Conditions;
