"use strict";
const fs = require("node:fs");
const unmocked = require("../../plugin/unmocked.cjs");
const path = require("node:path");
const append = require("../../plugin/append.cjs");
const Share = require("../../plugin/share.cjs");
const workers = require("./workers.cjs");
function outcomeOf({ status, failing }, hasFailedBefore) {
    if (status === 'failed')
        return 'failed';
    if (failing || (status !== 'passed' && status !== 'focused'))
        return 'skipped';
    return hasFailedBefore ? 'flaky' : 'passed';
}
function textOf(error) {
    const { stack, message } = Object(error);
    return stack ?? message ?? String(error);
}
/** Tells the gate what one run of jest does. */
class Reporter {
    channel;
    folder;
    brief;
    wanted;
    share;
    selector;
    /** How many times each test runs. */
    times = 1;
    missedCoverage = false;
    running = new Set();
    drafts = 0;
    filesLeft = 0;
    /** Whether a failure is known that accounts for a failing exit code. */
    isExplained = false;
    isOver = false;
    isBroken = false;
    constructor(channel, folder, brief, wanted, share) {
        this.channel = channel;
        this.folder = folder;
        this.brief = brief;
        this.wanted = wanted;
        this.share = share;
    }
    /** Gives the reporter that jest is to call. None of its methods throws. */
    listenTo(scheduler, tests) {
        this.filesLeft = tests.length;
        this.channel.send({ event: 'planned', files: tests.map((test) => test.path) });
        const guarded = this.channel.guarded.bind(this.channel);
        return {
            onRunStart: guarded((_, options) => {
                // jest shows a status only if it uses workers.
                if (options.showStatus)
                    workers.invite(this.brief);
            }),
            onTestFileStart: guarded((test) => {
                this.running.add({ test, since: Share.now(), errors: new Map(), unfinished: new Set() });
            }),
            onTestCaseStart: guarded(this.startCase.bind(this)),
            onTestCaseResult: guarded(this.endCase.bind(this)),
            onTestFileResult: guarded(this.endFile.bind(this)),
            onRunComplete: guarded(() => {
                this.isOver = true;
                this.isBroken ||= this.filesLeft > 0;
                this.errorsOfReporters = () => scheduler._dispatcher?.getErrors?.() ?? [];
                workers.close();
                for (const file of this.running)
                    this.forget(file);
            }),
        };
    }
    /** jest has returned its results, and has yet to exit. */
    settle({ success, wasInterrupted, snapshot }) {
        this.channel.guard(() => {
            if (!this.isOver)
                throw new Error('this version of jest runs its tests in an unknown way');
            for (const error of this.errorsOfReporters()) {
                if (/^Jest: .*coverage/i.test(error.message))
                    this.isExplained = this.missedCoverage = true;
                else
                    this.outside('a reporter failed', textOf(error));
            }
            if (!success && snapshot?.failure && snapshot.unchecked + snapshot.filesRemoved > 0) {
                this.outside('snapshots are obsolete', 'Remove them with `jest --updateSnapshot`.');
            }
            this.isBroken ||= wasInterrupted || (!success && !this.isExplained);
        });
    }
    /** An error that belongs to no file: in the configuration, a global hook or a stray timer. */
    fail(error) {
        this.outside('jest failed', textOf(error));
    }
    end(exitCode) {
        if (!this.isOver)
            return;
        const complete = !this.isBroken && (exitCode === 0 || this.isExplained);
        const focused = unmocked(() => fs.existsSync(this.brief.focusMark));
        this.channel.send({ event: 'end', at: Date.now(), complete, focused });
    }
    errorsOfReporters = () => [];
    startCase(test, { fullName }) {
        const file = this.find(test);
        file?.unfinished.add(fullName);
        this.draft(file, { event: 'begin', file: test.path, title: fullName.trim() });
    }
    endCase(test, result) {
        const file = this.find(test);
        file?.unfinished.delete(result.fullName);
        if (result.status === 'failed' && !file?.errors.has(result.fullName)) {
            file?.errors.set(result.fullName, result.failureMessages?.[0]);
        }
        this.draft(file, this.eventOf(test, result, file));
    }
    endFile(test, { testResults, testExecError, failureMessage }) {
        const file = this.find(test);
        const isAbsent = ({ status, fullName }) => status === 'pending' && this.wanted?.has(test.path, fullName) === false;
        const results = testResults.filter((result) => !isAbsent(result));
        const counts = new Map();
        const events = results.map((result) => {
            const earlier = counts.get(result.fullName) ?? 0;
            counts.set(result.fullName, earlier + 1);
            return {
                ...this.eventOf(test, result, file),
                isRepeat: earlier % this.times > 0 || undefined,
            };
        });
        for (let at = 0; at < events.length; at += 1000)
            this.channel.send(...events.slice(at, at + 1000));
        this.isExplained ||= results.some(({ status }) => status === 'failed');
        if (testExecError) {
            // These took their worker down.
            for (const title of file?.unfinished ?? []) {
                this.channel.send({ event: 'begin', file: test.path, title: title.trim() });
            }
            const text = failureMessage ?? textOf(testExecError);
            const own = text.slice(Math.max(0, text.indexOf('Test suite failed to run')));
            this.outside('the file failed', own, test.path);
        }
        this.filesLeft--;
        if (file)
            this.share?.spent(test.path, Share.now() - file.since);
        if (file)
            this.forget(file);
    }
    eventOf(test, result, file) {
        const { fullName, status, invocations = 1, failureMessages } = result;
        // When a whole group is retried, its passing tests run again too.
        const hasFailedBefore = invocations > 1 && (!file?.draft || file.errors.has(fullName));
        const outcome = outcomeOf(result, hasFailedBefore);
        const firstError = outcome === 'flaky' ? file?.errors.get(fullName) : undefined;
        return {
            event: 'test',
            file: test.path,
            title: fullName.trim(),
            outcome,
            durationMs: result.duration ?? undefined,
            trace: status === 'failed' ? failureMessages?.[0] : firstError,
            line: result.location?.line,
            selector: this.selector,
        };
    }
    outside(title, trace, file) {
        this.isExplained = true;
        this.channel.send({ event: 'test', title, outcome: 'failed', kind: 'outside', trace, file });
    }
    /** Two projects may run one file at once, and a test's events do not say whose they are. */
    find(test) {
        const same = [...this.running].filter((file) => file.test.path === test.path);
        const file = same.find((candidate) => candidate.test === test) ?? same[0];
        for (const other of same)
            if (file)
                other.errors = file.errors;
        return file;
    }
    draft(file, event) {
        if (!file)
            return;
        file.draft ??= path.join(this.folder, `${String(++this.drafts)}.draft`);
        try {
            append(file.draft, [event]);
        }
        catch {
            // A test in this process has replaced the file system. The file's result is still to come.
        }
    }
    forget(file) {
        this.running.delete(file);
        unmocked(() => {
            if (file.draft)
                fs.rmSync(file.draft, { force: true });
        });
    }
}
module.exports = Reporter;
