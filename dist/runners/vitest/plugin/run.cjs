"use strict";
const fs = require("node:fs");
const path = require("node:path");
const Channel = require("../../plugin/channel.cjs");
const commandLine = require("../../plugin/command-line.cjs");
const exit = require("../../plugin/exit.cjs");
const hide = require("../../plugin/hide.cjs");
const loaded = require("../../plugin/loaded.cjs");
const Wanted = require("../../plugin/wanted.cjs");
const narrow = require("./narrow.cjs");
const Reporter = require("./reporter.cjs");
const split = require("./split.cjs");
const workers = require("./workers.cjs");
/** The first version whose reporters hear of each test. */
const OLDEST = 3;
/** After a failure, which the gate may excuse, vitest would not look at the coverage. */
function checkThresholds({ config: { coverage } }) {
    if (coverage.thresholds)
        coverage.reportOnFailure = true;
}
/** vitest sets its code just before `onTestRunEnd`, in which other reporters may set one too. */
function markFailedTests({ reporters }) {
    reporters.unshift({ onTestRunEnd: exit.mark });
    reporters.push({ onTestModuleEnd: exit.noteOtherCause });
}
/** Has each worker list what it loads. A browser would not, and then a list would mislead. */
function listLoaded({ projects }, directory, run) {
    if (projects.some(({ config }) => config.browser?.enabled))
        return;
    const file = path.join(directory, 'node_modules', `${path.basename(run)}.cjs`);
    const lister = require.resolve('../../plugin/loaded.cjs');
    fs.writeFileSync(file, `require(${JSON.stringify(lister)}).list(${JSON.stringify(run)});`);
    for (const { config } of projects)
        config.execArgv = [...(config.execArgv ?? []), '--require', file];
}
function tellCommand(channel, { config }, filters) {
    // `vitest related` resolves the paths that it is given.
    const related = process.argv.filter((arg) => config.related?.includes(path.resolve(arg)));
    const args = commandLine.without(process.argv.slice(2), [
        'run',
        'related',
        ...filters,
        ...related,
    ]);
    const program = commandLine.program();
    channel.tellCommand(args, program && [...program, 'run']);
}
/** One process of vitest's command line. */
class Run {
    directory;
    reporter;
    constructor(directory) {
        this.directory = directory;
        hide();
    }
    /** Joins vitest when it starts on the tests, with its configuration read. */
    watch(prototype) {
        const { start } = prototype;
        const join = this.join.bind(this);
        let hasStarted = false;
        prototype.start = function (filters) {
            const reporter = hasStarted ? undefined : join(this, filters);
            hasStarted = true;
            const running = start.call(this, filters);
            running.then(() => reporter?.settle(), (error) => reporter?.fail(error));
            return running;
        };
        process.on('uncaughtExceptionMonitor', (error) => {
            if (process.listenerCount('uncaughtException') === 0)
                this.reporter?.fail(error);
        });
        process.on('exit', (code) => {
            this.reporter?.end(code);
            // A run with no end, such as one with a bad configuration, excuses no other run's failures.
            if (hasStarted || code === 0)
                return;
            Channel.open(this.directory, 'vitest', undefined).ask('vitest', code, false);
        });
    }
    join(vitest, filters = []) {
        const { config, version } = vitest;
        const isBenchmark = config.mode === 'benchmark' || config.cliOptions?.benchmarkOnly;
        if (config.watch || isBenchmark || !(parseInt(version, 10) >= OLDEST))
            return undefined;
        const channel = Channel.open(this.directory, 'vitest', version);
        const asks = exit.ask(channel, 'vitest');
        channel.guard(() => {
            const selection = Channel.selection(this.directory);
            const wanted = selection && new Wanted(selection, 'vitest');
            const shard = config.shard && `shard ${String(config.shard.index)}/${String(config.shard.count)}`;
            tellCommand(channel, vitest, filters);
            split(vitest, channel);
            if (wanted)
                narrow(vitest, { wanted, shard, channel, directory: this.directory });
            else if (asks)
                checkThresholds(vitest);
            workers.putUnderConditions(vitest, channel, this.directory);
            if (asks)
                markFailedTests(vitest);
            if (loaded.isWanted(channel.file))
                listLoaded(vitest, this.directory, channel.file);
            this.reporter = new Reporter(channel, vitest, wanted, shard);
        });
        return this.reporter;
    }
}
module.exports = Run;
