"use strict";
const fs = require("node:fs");
const path = require("node:path");
const Channel = require("../../plugin/channel.cjs");
const exit = require("../../plugin/exit.cjs");
const hide = require("../../plugin/hide.cjs");
const loaded = require("../../plugin/loaded.cjs");
const Remarks = require("../../plugin/remarks.cjs");
const Share = require("../../plugin/share.cjs");
const Under = require("../../plugin/under.cjs");
const Wanted = require("../../plugin/wanted.cjs");
const Conditions = require("./conditions.cjs");
const Files = require("./files.cjs");
const flags = require("./flags.cjs");
const Narrowing = require("./narrow.cjs");
const Queue = require("./queue.cjs");
const Tests = require("./tests.cjs");
const tree = require("./tree.cjs");
const { now } = Date;
const { program } = tree;
/** Node sets the code for failed tests in a listener of one of these events, by its version. */
function markFailedTests({ reporter }) {
    const emit = reporter.emit.bind(reporter);
    reporter.emit = (event, ...args) => {
        if (event !== 'test:fail' && event !== 'test:summary')
            return emit(event, ...args);
        exit.noteOtherCause();
        const wasHeard = emit(event, ...args);
        exit.mark();
        return wasHeard;
    };
}
/** Under `--test-rerun-failures`, Node reports a test that has passed before, and does not run it. */
function forgetEarlierRuns({ config, harness }, isRepeat) {
    const { rerunFailuresFilePath: file } = Object(config);
    if (!isRepeat && !(file && fs.existsSync(file)))
        return;
    Object.assign(config ?? {}, { rerunFailuresFilePath: undefined });
    // Without isolation, Node has read the file by now.
    Object.assign(harness ?? {}, { previousRuns: null });
}
/** One process of node:test: `node --test`, one of its files, or a file that is run directly. */
class Run {
    channel;
    isChild;
    roots = [];
    narrowing;
    share;
    conditions;
    tests;
    files;
    reveal = hide();
    isRepeat;
    hasOwnTests = false;
    missedThreshold = false;
    filesVouch = false;
    asks = false;
    constructor(channel, directory, isChild) {
        this.channel = channel;
        this.isChild = isChild;
        const selection = Channel.selection(directory);
        const wanted = selection && new Wanted(selection, 'node');
        this.isRepeat = fs.existsSync(path.join(directory, 'node-repeats'));
        // A file's process starts only in its own shard.
        this.share = isChild ? undefined : Share.of(channel);
        this.share?.announce(false);
        this.narrowing =
            (wanted ?? this.share) && new Narrowing(wanted, this.share, channel, directory);
        const under = Under.of(channel.file);
        this.conditions = under && new Conditions(under);
        this.conditions?.enter();
        this.tests = new Tests(channel, directory, this.narrowing, this.conditions);
        this.files = new Files(channel, this.tests);
    }
    /** In a file's process: joins the run of the parent. */
    static join(directory) {
        const file = process.env.BINARY_GATE_NODE;
        delete process.env.BINARY_GATE_NODE;
        if (!file)
            return undefined;
        const channel = new Channel(file);
        loaded.list(file);
        return channel.guard(() => new Run(channel, directory, true));
    }
    static open(directory, root) {
        const watching = process.execArgv.includes('--watch') || process.env.WATCH_REPORT_DEPENDENCIES;
        const known = [root.start, root.report, root.getRunArgs].every((f) => typeof f === 'function');
        if (watching || !known)
            return void hide();
        const channel = Channel.open(directory, 'node', process.versions.node);
        const run = channel.guard(() => new Run(channel, directory, false));
        const asks = exit.ask(channel, 'node', () => run?.filesVouch === true);
        if (run)
            run.asks = asks;
        return run;
    }
    /** The test is still being made. */
    meet(test) {
        this.channel.guard(() => {
            if (tree.isFile(test))
                this.meetFile(test);
            else if (test.parent)
                this.meetOwnTest();
            else if (test.constructor.name === 'Test')
                this.meetRoot(test);
        });
    }
    meetOwnTest() {
        if (this.hasOwnTests)
            return;
        this.hasOwnTests = true;
        loaded.list(this.channel.file);
        if (!this.isChild)
            this.channel.tellCommand(...flags.command());
    }
    meetFile(test) {
        // Otherwise it is a test that has called `run()`.
        if (this.isChild || this.hasOwnTests)
            return;
        if (this.files.all.push(test) === 1) {
            // Without the flag, a script has called `run()`.
            if (process.execArgv.includes('--test'))
                this.channel.tellCommand(...flags.command());
            else
                this.channel.tellCommand([], []);
        }
        const file = tree.fileOf(test);
        if (this.narrowing?.selects(test) !== false)
            this.channel.send({ event: 'planned', files: [file] });
        this.reveal();
        process.env.BINARY_GATE_NODE = this.channel.file;
    }
    tellScope({ config }) {
        const { index = 1, total: count = 1 } = config?.shard ?? {};
        const part = count > 1 ? { index, count } : flags.part();
        this.channel.send({
            event: 'scope',
            shard: part && 'by-file',
            part,
            wholeFiles: !flags.filtersByName(),
        });
    }
    meetRoot(root) {
        if (this.hasOwnTests)
            return;
        if (this.roots.push(root) === 1) {
            this.follow(Object.getPrototypeOf(root));
            process.on('exit', (code) => this.channel.guard(this.end.bind(this, code)));
            if (this.isChild)
                this.asks = exit.atLast(this.channel, this.remarkCause.bind(this));
        }
        if (!this.isChild)
            this.tellScope(root);
        if (this.asks)
            markFailedTests(root);
        forgetEarlierRuns(root, this.isRepeat);
        this.narrowing?.configure(root);
        this.conditions?.configure(root);
        this.files.listen(root);
        root.reporter.on('test:diagnostic', ({ message }) => {
            this.missedThreshold ||= String(message).includes('coverage does not meet threshold');
        });
    }
    /** A whole run wraps only what calls no code of the user's, so no stack trace shows the plug-in. */
    follow(prototype) {
        const { channel, narrowing, conditions, roots, tests, files } = this;
        const { getRunArgs, report, start } = prototype;
        const isOurs = (test) => tree.isFile(test)
            ? files.all.includes(test)
            : roots.includes(tree.lineage(test)[0]?.parent);
        prototype.getRunArgs = function () {
            if (!tree.isFile(this) && isOurs(this))
                channel.guard(tests.begin.bind(tests, this));
            return getRunArgs.call(this);
        };
        prototype.report = function () {
            if (tree.isFile(this))
                files.listed.add(this);
            else if (isOurs(this))
                channel.guard(tests.end.bind(tests, this));
            report.call(this);
        };
        if (!narrowing && !conditions)
            return;
        const queue = new Queue();
        conditions?.multiply(prototype, isOurs);
        prototype.start = function () {
            if (!isOurs(this))
                return start.call(this);
            const rank = narrowing?.admit(this) ?? conditions?.rankOf(this);
            const started = rank === undefined ? start.call(this) : queue.add(this, rank, start.bind(this));
            return conditions?.withRepeats(this, started) ?? started;
        };
    }
    end(code) {
        const failing = Number(process.exitCode ?? code) !== 0;
        for (const root of this.roots)
            this.blame(root, failing);
        const own = this.tests.ending(this.roots);
        if (this.isChild) {
            // Writes what a mock of the file system has held up.
            this.channel.send();
            this.remark(own);
            return;
        }
        // Without isolation, or in a file that is run directly, only the tests have times.
        const timed = this.hasOwnTests
            ? this.roots.flatMap(({ subtests }) => subtests)
            : this.files.all;
        for (const test of timed.filter(({ skipped }) => !skipped))
            this.share?.spent(tree.fileOf(test), tree.durationOf(test));
        const ofFiles = this.files.endings();
        this.filesVouch = ofFiles.every(({ failed, onlyTests }) => !failed || onlyTests);
        const endings = [own, ...ofFiles];
        const explained = !failing || this.missedThreshold || endings.some(({ failed }) => failed);
        const complete = explained && endings.every(({ whole }) => whole);
        const focused = endings.some((ending) => ending.focused);
        this.channel.send({ event: 'end', at: now(), complete, focused });
    }
    /** A file's process keeps its code. Its parent asks, and must know what that code stands for. */
    remarkCause(code, onlyTests) {
        this.channel.guard(() => {
            this.remark({ ...this.tests.ending(this.roots), onlyTests });
        });
        return code;
    }
    remark(ending) {
        new Remarks(this.channel.file).add({ file: program, ...ending });
    }
    /** Node shows these failures nowhere once a test has failed too. */
    blame(root, failing) {
        const hook = root.error?.failureType === 'hookFailed' ? root.error : null;
        if (hook)
            this.tests.failRootHook(program, hook);
        const late = root.diagnostics.find((message) => message.includes('asynchronous activity'));
        if (late && failing)
            this.tests.failFile(program, { message: late });
    }
}
module.exports = Run;
