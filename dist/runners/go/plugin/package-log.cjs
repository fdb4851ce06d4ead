"use strict";
const Parents = require("./parents.cjs");
const PROGRESS = /^=== (?:RUN|PAUSE|CONT|ATTR|ARTIFACTS) +(\S+)/;
const RESULT = /^--- (PASS|FAIL|SKIP): (\S+) \(/;
/** How `t.Log` begins, and goes on. Anything else the test printed by itself. */
const LOG_START = /^ {4}\S.*?:\d+: /;
const LOG_MORE = /^ {8}/;
const indent = (text) => text.replaceAll(/[^\n]*\n|[^\n]+/g, '    $&');
/**
 * Turns the output of a test binary under `-json` into what it prints without. There, a test keeps
 * its subtests' results, and without `-v` its log, until it can print them below its own result.
 */
class PackageLog {
    verbose;
    parents = new Parents();
    held = new Map();
    /** The test that the last line of a verbose log belongs to. */
    speaker = '';
    /** The test whose `t.Log` wrote the last piece, and whether that piece ended its line. */
    logging;
    midLine = false;
    constructor(verbose) {
        this.verbose = verbose;
    }
    /** What is to be printed now, for one `output` event. */
    take(text, test) {
        const { logging, midLine } = this;
        this.logging = undefined;
        this.midLine = !text.endsWith('\n');
        if (test === undefined)
            return text;
        if (PROGRESS.exec(text)?.[1] === test) {
            if (text.startsWith('=== RUN'))
                this.held.set(test, '');
            this.speaker = test;
            return this.verbose ? text : '';
        }
        const [, result, name] = RESULT.exec(text) ?? [];
        if (name === test)
            return this.finish(test, text, result === 'FAIL');
        const goesOn = logging === test && (midLine || LOG_MORE.test(text));
        if (!this.held.has(test) || !(goesOn || LOG_START.test(text)))
            return text;
        this.logging = test;
        if (!this.verbose)
            return this.hold(test, text);
        const heading = this.speaker === test ? '' : `=== NAME  ${test}\n`;
        this.speaker = test;
        return heading + text;
    }
    hold(test, text) {
        this.held.set(test, (this.held.get(test) ?? '') + text);
        return '';
    }
    finish(test, line, failed) {
        const text = line + (this.held.get(test) ?? '');
        this.held.delete(test);
        if (!failed && !this.verbose)
            return '';
        const parent = this.parents.of(test).find((title) => this.held.has(title));
        if (parent !== undefined)
            return this.hold(parent, indent(text));
        this.speaker = test;
        return text;
    }
}
module.exports = PackageLog;
