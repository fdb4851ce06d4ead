"use strict";
// Reads the log of libtest, which on stable Rust has no other report. Tests can print anything, so
// only the closing list of failures and the counts after it are trusted, and the rest must add up.
const util = require("node:util");
const OPENING = /running (\d+) tests?\n/;
const SUMMARY = /^test result: (?:ok|FAILED)\. (\d+) passed; (\d+) failed; (\d+) ignored; \d+ measured; \d+ filtered out.*\n/gm;
const MODE = '(?: - (?:should panic|compile fail|compile))?';
const RESULT = new RegExp(String.raw `^test (.+?)${MODE} \.\.\. (ok$|FAILED$|ignored\b)`, 'gm');
const BEGUN = new RegExp(String.raw `^test (.+?)${MODE} (?:has been running for over|\.\.\. (?!ok$|FAILED$|ignored\b))`, 'gm');
/** rustdoc has one run for the doctests that it merges, and another for the rest. */
const BETWEEN_RUNS = /(?<=^test result: .*\n\n)(?=\nrunning \d+ tests?\n)/m;
function closingOf(run) {
    const summary = [...run.matchAll(SUMMARY)].at(-1);
    if (!summary)
        return undefined;
    const [passed = 0, failed = 0, skipped = 0] = summary.slice(1).map(Number);
    const before = run.slice(0, summary.index);
    const list = failed > 0 ? before.slice(before.lastIndexOf('\nfailures:\n')) : '';
    const failures = [...list.matchAll(/^ {4}(.+)/gm)].map(([, name = '']) => name);
    const addsUp = passed + failed + skipped === Number(OPENING.exec(run)?.[1]);
    return addsUp && failures.length === failed ? { passed, skipped, failures } : undefined;
}
function hasOnlyResults(run) {
    const [opening = '', count] = OPENING.exec(run) ?? [];
    const after = run.slice(run.indexOf(opening) + opening.length).split('\n', Number(count));
    return after.every((line) => line.search(RESULT) === 0);
}
class Log {
    text;
    planned;
    /** After each opening line there are results and nothing else, so no test has written there. */
    isPlain;
    /** Undefined if the program did not get to the end of its report. */
    closing;
    constructor(raw, isDoc) {
        this.text = util.stripVTControlCharacters(raw.replaceAll('\x1b(B', '').replaceAll('\x0f', ''));
        const runs = isDoc ? this.text.split(BETWEEN_RUNS) : [this.text];
        this.planned = runs.reduce((sum, run) => sum + Number(OPENING.exec(run)?.[1] ?? 0), 0);
        this.isPlain = runs.every(hasOnlyResults);
        this.closing = runs.map(closingOf).reduce((all, one) => all &&
            one && {
            passed: all.passed + one.passed,
            skipped: all.skipped + one.skipped,
            failures: [...all.failures, ...one.failures],
        });
    }
    /** By the lines that look like results. */
    get claimed() {
        const outcomeOf = (word) => word === 'ok' ? 'passed' : word === 'FAILED' ? 'failed' : 'skipped';
        return [...this.text.matchAll(RESULT)].map(([, name = '', word]) => [name, outcomeOf(word)]);
    }
    /** The tests that are known to have started, and have no result. */
    get unfinished() {
        const claimed = new Map(this.claimed);
        const begun = [...this.text.matchAll(BEGUN)].map(([, name = '']) => name);
        return begun.filter((name) => !claimed.has(name));
    }
    agreesWith(outcomes) {
        const named = (wanted) => outcomes.flatMap(([name, outcome]) => (outcome === wanted ? name : []));
        return (named('passed').length === this.closing?.passed &&
            named('skipped').length === this.closing.skipped &&
            util.isDeepStrictEqual(named('failed').sort(), this.closing.failures.toSorted()));
    }
    /** What a failed test printed. Under `--nocapture`, its panic. */
    traceOf(name) {
        const after = (mark) => {
            const at = this.text.indexOf(mark);
            return at < 0 ? undefined : this.text.slice(at + 1);
        };
        const section = after(`\n---- ${name} stdout ----\n`)?.replace(/.*\n/, '');
        const panic = () => after(`\nthread '${name}' `)?.split(/\n(?:thread '|test |FAILED\n)/, 1)[0];
        const rest = section ?? panic() ?? '';
        return rest
            .split(/^(?:---- .* stdout ----|failures:)$/m, 1)
            .join()
            .trim();
    }
}
module.exports = Log;
