"use strict";
const path = require("node:path");
const Channel = require("../../plugin/channel.cjs");
const exit = require("../../plugin/exit.cjs");
const hide = require("../../plugin/hide.cjs");
const loaded = require("../../plugin/loaded.cjs");
const Remarks = require("../../plugin/remarks.cjs");
const Share = require("../../plugin/share.cjs");
const thrown = require("../../plugin/thrown.cjs");
const Under = require("../../plugin/under.cjs");
const tellCommand = require("./command.cjs");
const Conditions = require("./conditions.cjs");
const failures = require("./failures.cjs");
const Listener = require("./listener.cjs");
const Narrowing = require("./narrow.cjs");
const split = require("./split.cjs");
const { now } = Date;
/** One run of mocha's command line, from loading its files to the end of the process. */
class Run {
    channel;
    directory;
    mocha;
    remarks;
    narrowing;
    share;
    conditions;
    listener;
    parallel = false;
    loading;
    /** Whether mocha came to an end, and counted no failure that the report lacks. */
    accounted = false;
    failed = 0;
    fixtureFailures = [];
    constructor(channel, directory, mocha) {
        this.channel = channel;
        this.directory = directory;
        this.mocha = mocha;
        this.remarks = new Remarks(channel.file);
    }
    /** Wraps the two steps of mocha's command line: loading what `--require` names, and the run. */
    static follow(commandLine, directory, version) {
        const { handleRequires, runMocha } = commandLine;
        const open = () => {
            const channel = Channel.open(directory, 'mocha', version);
            exit.ask(channel, 'mocha');
            return channel;
        };
        commandLine.handleRequires = (...args) => {
            hide();
            Under.takeOver(Math, Under.asked(directory));
            return failures.observe(() => handleRequires.apply(commandLine, args), (error) => {
                open().send(failures.outside(error), { event: 'end', at: now(), complete: false });
            });
        };
        commandLine.runMocha = (mocha, options) => {
            Object.assign(commandLine, { handleRequires, runMocha });
            if (options.watch || options.dryRun)
                return runMocha(mocha, options);
            const run = new Run(open(), directory, mocha);
            run.channel.guard(run.prepare.bind(run, options));
            return failures.observe(() => runMocha(mocha, options), run.failToLoad.bind(run));
        };
    }
    prepare(options) {
        const { mocha, directory, channel } = this;
        this.parallel = mocha.options.parallel === true && (mocha.options.jobs ?? 2) > 1;
        channel.send({ event: 'scope', wholeFiles: !mocha.options.grep });
        const selection = Channel.selection(directory);
        this.narrowing = selection && new Narrowing(selection);
        this.share = Share.of(channel);
        this.share?.announce(mocha.options.failZero === true);
        if (this.narrowing ?? this.share)
            this.limitFiles();
        if (this.narrowing?.wanted.ordered) {
            this.runOneAtATime(options);
            mocha.cleanReferencesAfterRun(false);
        }
        const under = Under.of(channel.file);
        if (under?.shuffles)
            this.runOneAtATime(options);
        // A test that is made to fail often leaves its server open.
        if (under)
            options.exit = true;
        this.conditions = under && new Conditions(under, mocha);
        if (this.parallel) {
            mocha.options.binaryGate = { directory, file: channel.file };
            mocha.options.require = [path.join(__dirname, 'worker.cjs'), ...(options.require ?? [])];
        }
        else {
            loaded.list(channel.file);
            if (this.share)
                split.timeLoading(mocha, this.share);
        }
        mocha.suite.on('pre-require', (_, file) => (this.loading = file));
        mocha.suite.on('post-require', () => (this.loading = undefined));
        this.watchFixture('runGlobalSetup', 'global setup');
        this.watchFixture('runGlobalTeardown', 'global teardown');
        const { run } = mocha;
        mocha.run = (done) => {
            const runner = run.call(mocha, (count) => {
                this.accounted = Number(count) <= this.failed + this.fixtureFailures.length;
                done(count);
                // mocha sets its exit code in a listener that it has just added.
                process.removeListener('exit', this.end).on('exit', this.end);
                // With --exit it has set the code already, and any listener may still change it.
                process[options.exit ? 'prependListener' : 'on']('exit', exit.mark);
            });
            channel.guard(this.listen.bind(this, runner));
            runner.prependListener('start', channel.guarded(() => {
                tellCommand(channel, mocha, options, this.parallel);
            }));
            return runner;
        };
        process.on('exit', this.end);
    }
    limitFiles() {
        const { mocha, narrowing, share, parallel: independent } = this;
        mocha.options.failZero = false;
        let files = [];
        const choose = (all) => {
            const own = share ? all.filter((file) => share.has(file)) : all;
            const needed = own.filter((file) => narrowing?.wanted.hasFile(file) ?? true);
            // In one process, any file may hold hooks or globals that the others rely on.
            files = independent || needed.length === 0 ? needed : all;
            if (files.length > 0)
                return;
            Object.assign(mocha.options, { delay: false, globalSetup: [], globalTeardown: [] });
        };
        Object.defineProperty(mocha, 'files', { get: () => files, set: choose });
    }
    runOneAtATime(options) {
        options.parallel = this.parallel = false;
        this.mocha.parallelMode(false);
    }
    watchFixture(step, title) {
        const { mocha } = this;
        const original = mocha[step];
        mocha[step] = (...args) => failures.observe(() => original.apply(mocha, args), (error) => this.fixtureFailures.push(failures.outside(error, undefined, title)));
    }
    listen(runner) {
        const { channel, mocha } = this;
        runner.on('fail', () => this.failed++);
        runner.on('end', () => {
            // Nothing catches an error any more: it ends the process.
            process.on('uncaughtExceptionMonitor', (error) => {
                channel.send(failures.outside(error));
            });
        });
        if (!this.parallel) {
            this.listener = new Listener(channel, mocha, runner, this.narrowing, this.conditions, this.share);
            return;
        }
        channel.send({ event: 'planned', files: mocha.files });
        // The workers report their own tests and hooks. The rest is a worker that failed as a whole.
        runner.on('fail', (runnable, error) => {
            channel.guard(() => {
                // What comes from a worker is plain data, and no emitter.
                if (!('emit' in runnable))
                    return;
                const { message } = thrown(error);
                if (this.remarks.all().some(({ unloadable }) => message && unloadable === message))
                    return;
                channel.send(failures.outside(error, runnable.file));
            });
        });
    }
    /** mocha gives up at the first file that does not load. */
    failToLoad(error) {
        const { loading, narrowing } = this;
        this.channel.send(failures.outside(error, loading));
        this.failed++;
        this.accounted = this.mocha.files.every((file) => file === loading || narrowing?.wanted.hasFile(file) === false);
    }
    end = (code) => {
        this.channel.guard(() => {
            const failing = Number(process.exitCode ?? code) !== 0;
            // Some versions exit with 0 after a global fixture has failed.
            if (failing)
                this.channel.send(...this.fixtureFailures);
            const brokeOff = this.parallel ? this.workersBrokeOff() : this.listener?.brokeOff();
            const explained = !failing || this.failed + this.fixtureFailures.length > 0;
            const complete = this.accounted && explained && !brokeOff;
            this.channel.send({ event: 'end', at: now(), complete, focused: this.listener?.focused });
        });
    };
    /** A bail or a dead worker leaves files that nobody has seen through. */
    workersBrokeOff() {
        return this.remarks.all().filter(({ whole }) => whole).length < this.mocha.files.length;
    }
}
module.exports = Run;
