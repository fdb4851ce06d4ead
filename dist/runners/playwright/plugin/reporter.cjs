"use strict";
const Channel = require("../../plugin/channel.cjs");
const exit = require("../../plugin/exit.cjs");
const hide = require("../../plugin/hide.cjs");
const Share = require("../../plugin/share.cjs");
const filtering = require("./filters.cjs");
const names = require("./names.cjs");
const Narrowing = require("./narrow.cjs");
const optionsIn = require("./options.cjs");
const Splitting = require("./split.cjs");
const OUTSIDE = 'an error outside the tests';
const textOf = (error) => ({
    message: error?.message ?? error?.value,
    trace: error?.stack,
});
function outcomeOf(test) {
    const outcome = test.outcome();
    if (outcome === 'unexpected')
        return 'failed';
    // Playwright is also content with a test that should fail, or that skips itself on a retry.
    const passed = test.expectedStatus !== 'failed' && test.results.some(({ status }) => status === 'passed');
    if (!passed)
        return 'skipped';
    return outcome === 'flaky' ? 'flaky' : 'passed';
}
/** Playwright lays the failure of such a hook at the door of the test beside it. */
function failedGroupHook(steps) {
    const hooks = steps.flatMap((step) => (step.category === 'hook' ? step.steps : []));
    return hooks.find(({ title, error }) => error && /^(?:before|after)All hook$/.test(title));
}
/** The reporter that PW_TEST_REPORTER adds to the project's own. */
class Reporter {
    static directory = '';
    static made = false;
    channel = Channel.open(Reporter.directory, 'playwright', undefined);
    narrowing;
    splitting;
    filtersOf;
    config;
    /** The tests that have not had their last word. */
    open = new Set();
    failed = false;
    brokeOff = false;
    focused = false;
    ended = false;
    static announce(directory, file) {
        if (process.env.PW_TEST_REPORTER) {
            hide();
            const message = 'PW_TEST_REPORTER is set already';
            const channel = Channel.open(directory, 'playwright', undefined);
            channel.send({ event: 'fault', message });
            exit.ask(channel, 'playwright');
            return;
        }
        Reporter.directory = directory;
        process.env.PW_TEST_REPORTER = file;
        process.on('exit', (code) => {
            if (Reporter.made || code === 0)
                return;
            const message = 'Playwright did not start. The log says why.';
            const channel = Channel.open(directory, 'playwright', undefined);
            channel.send({ event: 'test', title: OUTSIDE, outcome: 'failed', kind: 'outside', message }, { event: 'end', at: Date.now(), complete: false });
            channel.ask('playwright', code, false);
        });
    }
    constructor() {
        Reporter.made = true;
        hide();
        delete process.env.PW_TEST_REPORTER;
        process.on('exit', this.end.bind(this));
        exit.ask(this.channel, 'playwright');
        this.channel.tellCommand(optionsIn(process.argv.slice(3)));
        this.channel.guard(() => {
            const selection = Channel.selection(Reporter.directory);
            this.narrowing = selection && new Narrowing(selection, Reporter.directory);
            const share = Share.of(this.channel);
            this.splitting = share && new Splitting(share);
            this.filtersOf = (selection ?? share) && filtering.awaitFilters();
        });
    }
    /** Only this version of the interface has `onConfigure`, which comes before the files load. */
    version() {
        return 'v2';
    }
    printsToStdio() {
        return false;
    }
    onConfigure(config) {
        this.config = config;
        const { current: index = 1, total: count = 1 } = config.shard ?? {};
        // It has no setting for this, and shows the flag to no reporter.
        const affectedOnly = process.argv.some((arg) => /^--only-changed(?:=|$)/.test(arg));
        const shard = count > 1 ? 'by-test' : undefined;
        this.channel.send({ event: 'scope', shard, part: { index, count }, affectedOnly });
        const cause = this.channel.guard(() => {
            const filters = this.filtersOf?.(config);
            this.splitting?.apply(filters, affectedOnly);
            return this.narrowing?.apply(config, filters);
        });
        if (cause)
            this.channel.send({ event: 'notice', message: `Every test ran, because ${cause}.` });
    }
    preprocess({ suite }) {
        // Shards are cut from this order.
        if (!this.config?.shard)
            this.channel.guard(() => this.narrowing?.sort(suite));
    }
    onBegin(root) {
        this.channel.guard(() => {
            const tests = root.allTests();
            this.open = new Set(tests);
            this.splitting?.begin();
            this.focused = tests.some((test) => [test, ...names.suitesAround(test)].some(({ _only }) => _only));
            // After a file that does not load, no test runs.
            this.brokeOff ||= this.failed && tests.length === 0;
            this.channel.send({ event: 'planned', tests: tests.length });
        });
    }
    onTestBegin(test, { retry }) {
        this.channel.guard(() => {
            const { suite, title, file } = names.nameOf(test);
            if (retry === 0)
                this.channel.send({ event: 'begin', suite, title, file });
        });
    }
    onTestEnd(test, result) {
        this.channel.guard(() => {
            const { retry } = result;
            this.splitting?.ended(test, result);
            const last = retry >= test.retries;
            const together = last ? [test] : (names.serialGroupOf(test)?.group.allTests() ?? [test]);
            const isGood = ({ results, expectedStatus }) => results[retry]?.status === expectedStatus;
            // A result that has only begun says `skipped`, as that of a test which is to be skipped will.
            const isOver = together.at(-1) === test;
            if (last || (isOver && together.every(isGood)))
                together.forEach(this.settle);
        });
    }
    onError(error) {
        this.failed = true;
        const { file, line } = error.location ?? {};
        const place = { title: OUTSIDE, file, line };
        this.channel.send({
            event: 'test',
            ...place,
            outcome: 'failed',
            kind: 'outside',
            ...textOf(error),
        });
    }
    onEnd({ status }) {
        this.channel.guard(() => {
            this.open.forEach(this.settle);
            this.ended = status === 'passed' || status === 'failed';
        });
    }
    /** The last call. Playwright then hands its code to `process.exit()`. */
    onExit() {
        process.prependListener('exit', exit.mark);
    }
    settle = (test) => {
        if (!this.open.delete(test))
            return;
        const { results, expectedStatus, location } = test;
        const name = names.nameOf(test);
        const outcome = outcomeOf(test);
        const neverRan = test.outcome() === 'skipped' && expectedStatus !== 'skipped';
        const unlisted = outcome === 'flaky' && this.config?.failOnFlakyTests === true;
        this.brokeOff ||= neverRan || unlisted;
        this.failed ||= outcome === 'failed';
        this.channel.send({
            event: 'test',
            ...name,
            outcome,
            line: location.file === name.file ? location.line : undefined,
            durationMs: results.at(-1)?.duration,
            ...textOf(results.find(({ error }) => error)?.error),
        });
        const hook = outcome === 'failed' && failedGroupHook(results.at(-1)?.steps ?? []);
        if (!hook)
            return;
        const title = `${name.title} › ${hook.title}`;
        this.channel.send({
            event: 'test',
            ...name,
            title,
            outcome,
            kind: 'outside',
            ...textOf(hook.error),
        });
    };
    end(code) {
        const complete = this.ended && !this.brokeOff && (code === 0 || this.failed);
        this.channel.send({ event: 'end', at: Date.now(), complete, focused: this.focused });
    }
}
module.exports = Reporter;
