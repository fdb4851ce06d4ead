"use strict";
const fs = require("node:fs");
const path = require("node:path");
const Channel = require("../../plugin/channel.cjs");
const commandLine = require("../../plugin/command-line.cjs");
const exit = require("../../plugin/exit.cjs");
const hide = require("../../plugin/hide.cjs");
const Share = require("../../plugin/share.cjs");
const Under = require("../../plugin/under.cjs");
const Wanted = require("../../plugin/wanted.cjs");
const circus = require("./circus.cjs");
const Reporter = require("./reporter.cjs");
const Sequencer = require("./sequencer.cjs");
/** With one of these, jest runs no tests or never ends. */
const OTHER_MODES = ['listTests', 'collectTests', 'showConfig', 'clearCache', 'watch', 'watchAll'];
const ONE_AT_A_TIME = { maxWorkers: 1, runInBand: true, workerIdleMemoryLimit: undefined };
/**
 * jest's command line takes its code from here, and sets it in a listener of `exit`. A wrapper that
 * picks its own code may have left something out for the failure, so it is never let off.
 */
function withMarkedCode(ended) {
    exit.noteOtherCause();
    process.on('exit', exit.noteOtherCause);
    const testFailureExitCode = exit.marking(ended.globalConfig.testFailureExitCode);
    return { ...ended, globalConfig: { ...ended.globalConfig, testFailureExitCode } };
}
/** One call of jest's `runCLI`, which its command line and every wrapper go through. */
class Run {
    static current;
    static all = [];
    static schedulers = new WeakSet();
    channel;
    brief;
    wanted;
    share;
    under;
    reporter;
    asks;
    constructor(directory, version) {
        this.channel = Channel.open(directory, 'jest', version);
        const own = path.join(directory, 'jest', path.basename(this.channel.file));
        this.brief = { directory, file: this.channel.file, focusMark: path.join(own, 'focused') };
        this.wanted = this.channel.guard(() => {
            fs.mkdirSync(own, { recursive: true });
            const selection = Channel.selection(directory);
            return selection && new Wanted(selection, 'jest');
        });
        this.under = this.channel.guard(() => Under.of(this.channel.file));
        this.share = this.channel.guard(() => Share.of(this.channel));
        this.reporter = new Reporter(this.channel, own, this.brief, this.wanted, this.share);
        this.asks = exit.ask(this.channel, 'jest', () => !this.reporter.missedCoverage);
    }
    static async around(core, argv, projects) {
        const directory = process.env.BINARY_GATE_AUTO;
        Run.current?.channel.send({ event: 'fault', message: 'two runs share one process at once' });
        if (!directory || OTHER_MODES.some((mode) => argv[mode]))
            return core.runCLI(argv, projects);
        const run = new Run(directory, core.getVersion());
        run.tellCommand(argv);
        // A test that is made to fail often leaves its server open.
        if (run.under)
            Object.assign(argv, { forceExit: true });
        if (Run.all.push(run) === 1)
            Run.watchProcess();
        const reveal = hide();
        Run.current = run;
        circus.follow(run.brief);
        await Run.watchScheduler(core).catch((error) => {
            run.channel.send({ event: 'fault', message: String(error) });
        });
        try {
            const ended = await core.runCLI(argv, projects);
            run.reporter.settle(ended.results);
            return run.asks ? withMarkedCode(ended) : ended;
        }
        catch (error) {
            run.reporter.fail(error);
            throw error;
        }
        finally {
            Run.current = undefined;
            circus.follow(undefined);
            reveal();
        }
    }
    static watchConfigs(reader) {
        const { readConfigs } = reader;
        reader.readConfigs = (argv, projects) => {
            const run = Run.current;
            const read = readConfigs(argv, projects);
            if (!run)
                return read;
            return read.then(async (all) => {
                run.channel.guard(run.tellScope.bind(run, all));
                return { ...all, globalConfig: await run.adapt(all.globalConfig) };
            });
        };
    }
    /** A reporter in the configuration would displace jest's default ones, so it joins later. */
    static async watchScheduler(core) {
        const sample = await core.createTestScheduler({ reporters: [] }, {}, {});
        const prototype = Object.getPrototypeOf(sample);
        if (Run.schedulers.has(prototype))
            return;
        Run.schedulers.add(prototype);
        const { scheduleTests } = prototype;
        prototype.scheduleTests = function (tests, watcher) {
            const run = Run.current;
            run?.channel.guard(() => {
                run.join(this, tests);
            });
            return scheduleTests.call(this, tests, watcher);
        };
    }
    /** A test's stray timer can still fail the process after jest has printed its summary. */
    static watchProcess() {
        process.on('uncaughtExceptionMonitor', (error) => {
            const isHandled = process.listenerCount('uncaughtException') > 0;
            if (!isHandled)
                Run.all.at(-1)?.reporter.fail(error);
        });
        process.on('exit', (code) => {
            for (const { reporter } of Run.all)
                reporter.end(code);
        });
    }
    tellCommand({ _: paths }) {
        const [, script = '', ...args] = process.argv;
        const isJest = /(?:^|[\\/])jest(?:\.js)?$/.test(script) && Array.isArray(paths);
        if (isJest)
            this.channel.tellCommand(commandLine.without(args, paths), commandLine.program());
        else
            this.channel.tellCommand([], []);
    }
    join(scheduler, tests) {
        scheduler.addReporter(this.reporter.listenTo(scheduler, tests));
        const isCircus = ({ context }) => context.config.testRunner?.includes('jest-circus');
        if (!tests.every(isCircus))
            this.under?.giveUp('jest runs without jest-circus');
        else
            this.reporter.times = this.under?.times ?? 1;
        if (this.wanted && !tests.every(isCircus)) {
            const message = 'Without jest-circus, jest reruns whole files and not single tests.';
            this.channel.send({ event: 'notice', message });
        }
    }
    tellScope({ globalConfig, configs }) {
        const { shard, onlyChanged, findRelatedTests } = globalConfig;
        // A file that two projects share may be in two shards.
        const by = configs.length > 1 ? 'by-test' : 'by-file';
        this.channel.send({
            event: 'scope',
            shard: shard && shard.shardCount > 1 ? by : undefined,
            part: shard && { index: shard.shardIndex, count: shard.shardCount },
            affectedOnly: onlyChanged === true || findRelatedTests,
            wholeFiles: true,
        });
    }
    /** Projects' configurations stay as they are, since they are the key to jest's cache. */
    async adapt(config) {
        const { wanted, share } = this;
        const shuffling = this.under?.shuffles ? this.under : undefined;
        this.reporter.selector = config.shard && Sequencer.nameOf(config.shard);
        if (!wanted && !share && !shuffling)
            return config;
        share?.announce(!config.passWithNoTests && !config.onlyChanged);
        try {
            return Object.freeze({
                ...config,
                ...((shuffling ?? wanted?.ordered) && ONE_AT_A_TIME),
                ...(wanted && { bail: 0, collectCoverage: false, passWithNoTests: true }),
                ...(share && { passWithNoTests: true }),
                testSequencer: await Sequencer.inFrontOf(config.testSequencer, {
                    wanted,
                    share,
                    shuffling,
                }),
            });
        }
        catch (error) {
            this.channel.send({ event: 'fault', message: String(error) });
            return config;
        }
    }
}
module.exports = Run;
