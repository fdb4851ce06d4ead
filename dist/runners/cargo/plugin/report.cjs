"use strict";
// Turns one test program's log into events.
const path = require("node:path");
const PANIC = /panicked at (.+?):(\d+):\d+:\n([^]*?)(?=\n(?:note: |stack backtrace:|\n)|$)/g;
const MAX_TRACE = 16 * 1024;
class Report {
    job;
    target;
    harness;
    channel;
    /** The one test of a target with `harness = false`. */
    static WHOLE = '(whole target)';
    common;
    constructor(job, target, harness, channel, isRepeat) {
        this.job = job;
        this.target = target;
        this.harness = harness;
        this.channel = channel;
        const { kind, name, hasOwnHarness, suite } = target;
        const selector = {
            kind: hasOwnHarness ? 'own' : kind === 'doc' ? 'doc' : 'libtest',
            target: kind === 'lib' || kind === 'doc' ? `--${kind}` : `--${kind} ${name}`,
            flags: hasOwnHarness ? harness.args : harness.flags,
        };
        this.common = { suite, selector: JSON.stringify(selector), ...(isRepeat && { isRepeat }) };
    }
    beginWhole() {
        const test = { suite: this.target.suite, title: Report.WHOLE, file: this.target.source };
        this.plan(1);
        this.channel.send({ event: 'begin', ...test });
    }
    endWhole(log, code, durationMs) {
        const test = { ...this.common, title: Report.WHOLE, file: this.target.source, durationMs };
        const failure = { message: `exit code ${String(code)}`, trace: log.text.slice(-MAX_TRACE) };
        const ending = code === 0 ? { outcome: 'passed' } : { outcome: 'failed', ...failure };
        this.channel.send({ event: 'test', ...test, ...ending });
    }
    /** Whether the log tells all that happened. */
    tests(log, code, harness) {
        const { suite } = this.target;
        const failures = log.closing?.failures.length;
        this.plan(log.planned);
        if (failures !== undefined)
            this.send(harness.outcomesIn(log), log);
        // rustdoc of some releases exits with 1 where libtest has 101.
        if (failures !== undefined && (failures > 0 ? [1, 101] : [0]).includes(code))
            return true;
        if (code === 0 && log.planned === 0)
            throw new Error(`the log of ${suite} is not libtest's`);
        if (failures === undefined) {
            this.send(log.claimed, log);
            for (const name of log.unfinished)
                this.channel.send({ event: 'begin', suite, ...this.harness.identify(name) });
        }
        this.channel.send({
            event: 'test',
            suite,
            title: 'the test program',
            kind: 'outside',
            outcome: 'failed',
            message: `It ended with exit code ${String(code)}, ${failures === undefined ? 'before' : 'after'} its tests did.`,
            trace: log.text.slice(-MAX_TRACE),
        });
        return false;
    }
    plan(tests) {
        if (!this.common.isRepeat)
            this.channel.send({ event: 'planned', tests });
    }
    /** In the order in which libtest starts them, and an item's doctests by their lines. */
    send(outcomes, log) {
        const tests = outcomes.map(([name, outcome]) => {
            const test = { ...this.common, ...this.harness.identify(name), outcome };
            return outcome === 'failed' ? { ...test, ...this.failure(log.traceOf(name), test) } : test;
        });
        tests.sort((a, b) => a.title === b.title ? Number(a.line) - Number(b.line) : a.title < b.title ? -1 : 1);
        for (let at = 0; at < tests.length; at += 1000)
            this.channel.send(...tests.slice(at, at + 1000).map((test) => ({ event: 'test', ...test })));
    }
    failure(trace, test) {
        const [, file = '', line, message] = [...trace.matchAll(PANIC)].at(-1) ?? [];
        const isHere = path.resolve(this.job.root, file) === test.file;
        return {
            message: message ?? trace.split('\n', 1).join(),
            trace: trace.slice(-MAX_TRACE),
            line: test.line ?? (isHere ? Number(line) : undefined),
        };
    }
}
module.exports = Report;
