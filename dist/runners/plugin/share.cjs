"use strict";
const fs = require("node:fs");
const path = require("node:path");
const unmocked = require("./unmocked.cjs");
// Bound now, since a test may replace it.
const nanoseconds = process.hrtime.bigint.bind(process.hrtime);
/** As in shards/split.ts. */
function shardOf(unit, { count, placed }) {
    let hash = 0x811c9dc5;
    for (const byte of Buffer.from(`${unit}////`))
        hash = Math.imul(hash ^ byte, 0x01000193) >>> 0;
    return placed[hash] ?? Math.floor((hash * count) / 2 ** 32) + 1;
}
function unitOf(file, { root }) {
    return unmocked(() => {
        const real = fs.existsSync(file) ? fs.realpathSync.native(file) : path.resolve(file);
        const below = path.relative(root, real);
        return (below.split(path.sep)[0] === '..' ? real : below || '.').replaceAll(path.sep, '/');
    });
}
/** The test files that are one shard's. It tells the gate of every file that it is asked about. */
class Share {
    channel;
    split;
    units = new Map();
    found = new Map();
    running;
    constructor(channel, split) {
        this.channel = channel;
        this.split = split;
    }
    /** Undefined if the run is no shard. */
    static of(channel) {
        const split = Share.splitIn(path.join(channel.file, '..', '..'));
        return split && new Share(channel, split);
    }
    static splitIn(directory) {
        return unmocked(() => {
            const file = path.join(directory, 'shard.json');
            return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined;
        });
    }
    /** Unlike `has`, tells the gate nothing. */
    static isOwn(split, file) {
        return shardOf(unitOf(file, split), split) === split.index;
    }
    static now() {
        return Number(nanoseconds()) / 1e6;
    }
    /** `needsTests`: the runner would fail an empty run, and is being kept from that. */
    announce(needsTests) {
        this.channel.send({ event: 'split', needsTests });
    }
    /** `files` are the test files of a Go package. */
    has(file, files) {
        const unit = this.unitOf(file);
        let isOwn = this.found.get(unit);
        if (isOwn === undefined) {
            this.found.set(unit, (isOwn = shardOf(unit, this.split) === this.split.index));
            this.channel.send({
                event: 'found',
                unit,
                isOwn,
                files: files?.map((one) => this.unitOf(one)),
            });
        }
        return isOwn;
    }
    spent(file, ms) {
        this.channel.send({ event: 'timed', unit: this.unitOf(file), ms });
    }
    /** For a runner that takes one file at a time: from now on the time is this one's, or nobody's. */
    turnTo(file) {
        if (file === this.running?.file)
            return;
        const now = Share.now();
        if (this.running)
            this.spent(this.running.file, now - this.running.since);
        this.running = file === undefined ? undefined : { file, since: now };
    }
    unitOf(file) {
        const unit = this.units.get(file) ?? unitOf(file, this.split);
        this.units.set(file, unit);
        return unit;
    }
}
module.exports = Share;
