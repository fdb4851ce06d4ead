"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// With --parallel, each worker is told to `--require` this, and appends to its parent's run.
const path = require("node:path");
const Channel = require("../../plugin/channel.cjs");
const loaded = require("../../plugin/loaded.cjs");
const Remarks = require("../../plugin/remarks.cjs");
const Share = require("../../plugin/share.cjs");
const thrown = require("../../plugin/thrown.cjs");
const Under = require("../../plugin/under.cjs");
const Conditions = require("./conditions.cjs");
const failures = require("./failures.cjs");
const Listener = require("./listener.cjs");
const Narrowing = require("./narrow.cjs");
let joined;
const conditionsOf = new WeakMap();
function join(line) {
    const channel = new Channel(line.file);
    loaded.list(line.file);
    const narrowing = channel.guard(() => {
        const selection = Channel.selection(line.directory);
        return selection && new Narrowing(selection);
    });
    const under = channel.guard(() => Under.of(line.file));
    const share = channel.guard(() => Share.of(channel));
    return { channel, narrowing, share, under, remarks: new Remarks(line.file) };
}
/** A worker makes a Mocha for each file. One that a test makes has no line to the gate. */
function follow(prototype) {
    const { loadFilesAsync, run } = prototype;
    prototype.loadFilesAsync = function (...args) {
        const load = () => loadFilesAsync.apply(this, args);
        if (!this.options.binaryGate)
            return load();
        const { channel, remarks, share, under } = (joined ??= join(this.options.binaryGate));
        share?.turnTo(this.files[0]);
        if (under)
            conditionsOf.set(this, new Conditions(under, this));
        return failures.observe(load, (error) => {
            share?.turnTo(undefined);
            channel.send(failures.outside(error, this.files[0]));
            remarks.add({ whole: true, unloadable: thrown(error).message });
        });
    };
    prototype.run = function (done) {
        const runner = run.call(this, done);
        if (!this.options.binaryGate || !joined)
            return runner;
        const { channel, narrowing, remarks, share } = joined;
        const listener = new Listener(channel, this, runner, narrowing, conditionsOf.get(this), share);
        runner.prependListener('end', () => {
            remarks.add({ whole: !listener.brokeOff() });
        });
        return runner;
    };
}
// The worker's program is lib/nodejs/worker.js, and has loaded lib/mocha.js. Either may be .cjs.
const program = process.argv[1] ?? '';
const library = path.join(program, '..', '..', `mocha${path.extname(program)}`);
const exported = require.cache[library]?.exports;
if (exported?.prototype)
    follow(exported.prototype);
