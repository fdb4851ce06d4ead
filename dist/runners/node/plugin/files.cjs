"use strict";
const path = require("node:path");
const Remarks = require("../../plugin/remarks.cjs");
const tree = require("./tree.cjs");
const KEPT_OUTPUT = 10_000;
/** The files that run in processes of their own. Each reports its tests; this reports the rest. */
class Files {
    channel;
    tests;
    all = [];
    /** Those that Node lists by their own name: they failed as a whole, or showed no test. */
    listed = new WeakSet();
    errorOutput = new Map();
    constructor(channel, tests) {
        this.channel = channel;
        this.tests = tests;
    }
    /** Node's own error for a file that does not load is "test failed". The cause is in its output. */
    listen(root) {
        root.reporter.on('test:stderr', ({ file, message }) => {
            const key = path.resolve(file);
            const all = (this.errorOutput.get(key) ?? '') + message;
            // The rest of a word that is cut goes too: half of a secret would not be masked.
            const kept = all.length > KEPT_OUTPUT ? all.slice(-KEPT_OUTPUT).replace(/^\S+/, '') : all;
            this.errorOutput.set(key, kept);
        });
    }
    endings() {
        const remarks = new Remarks(this.channel.file).all();
        const endings = new Map(remarks.map((ending) => [ending.file, ending]));
        const started = this.all.filter(({ skipped }) => !skipped);
        return started.map((test) => this.account(test, endings.get(tree.fileOf(test))));
    }
    account(test, ending) {
        const { error } = test;
        const file = tree.fileOf(test);
        const killed = Boolean(error?.signal) ||
            /^(?:testTimeout|cancelled|testAborted)/.test(error?.failureType ?? '');
        if (error && (killed || !ending?.failed)) {
            const trace = this.errorOutput.get(file);
            const thrown = killed ? undefined : /^\w*Error\b.*/m.exec(trace ?? '')?.[0];
            this.tests.failFile(file, { message: thrown ?? error.message, trace });
        }
        else if (!error && this.listed.has(test)) {
            const title = tree.titleOfFile(file);
            this.channel.send({ event: 'test', title, file, outcome: 'passed', kind: 'file' });
        }
        if (!ending && test.finished && !error && !this.listed.has(test)) {
            throw new Error(`the tests of ${test.name} ran out of its reach`);
        }
        const whole = test.finished && !killed && ending?.whole !== false;
        const { focused = false, onlyTests } = ending ?? {};
        return { whole, failed: Boolean(error), focused, onlyTests };
    }
}
module.exports = Files;
