"use strict";
const crypto = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const Channel = require("./channel.cjs");
const unmocked = require("./unmocked.cjs");
// Bound now, since a test may replace them.
const { createHash } = crypto;
// eslint-disable-next-line @typescript-eslint/unbound-method
const { relative, resolve } = path;
const { imul } = Math;
const { env } = process;
const digestOf = (...parts) => createHash('sha256').update(parts.join('\0')).digest();
let state = 0;
/** mulberry32. */
function next() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}
/** What the plug-ins on Node share of putting tests under conditions. See `Asked`. */
class Under {
    asked;
    channel;
    twice;
    shuffles;
    starts = new Map();
    math;
    constructor(asked, channel) {
        this.asked = asked;
        this.channel = channel;
        this.twice = asked.twice === true;
        this.shuffles = asked.shuffle !== undefined;
    }
    /** Undefined if the run has no conditions. */
    static asked(directory) {
        return unmocked(() => {
            const file = path.join(directory, 'conditions.json');
            return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined;
        });
    }
    /** `run` is the run's file in `runs/`. */
    static of(run) {
        const asked = Under.asked(unmocked(() => path.join(run, '..', '..')));
        return asked && new Under(asked, new Channel(run));
    }
    /** Call before any of the project's code, which may keep the function that it finds. */
    static takeOver(math, asked) {
        const seed = asked?.seed;
        if (seed === undefined || !Function.prototype.toString.call(math.random).includes('[native'))
            return;
        math.random = next;
        state = digestOf(seed).readInt32BE();
    }
    /** Call before a file is loaded, with the `Math` that it will see. */
    enter(file, math) {
        this.math = math;
        Under.takeOver(math, this.asked);
        this.reseed(file, '');
    }
    /** Each test gets numbers of its own, so that it draws the same whatever runs with it. */
    reseed(file, title) {
        const { seed } = this.asked;
        if (seed === undefined)
            return;
        // Namesakes and repeats that drew the same would collide, as they never do by chance.
        const key = `${this.nameOf(file)}\0${title}`;
        this.starts.set(key, (this.starts.get(key) ?? 0) + 1);
        state = digestOf(seed, key, this.starts.get(key)).readInt32BE();
    }
    /** Call as a test starts. `own` is the environment that it sees. */
    begin(file, title, own = env) {
        const { seed, tz } = this.asked;
        this.reseed(file, title);
        if (seed !== undefined && this.math?.random !== next)
            this.lapse({ kind: 'seed', why: 'the project replaces `Math.random` itself', file, title });
        if (tz !== undefined && (own.TZ !== tz || env.TZ !== tz))
            this.lapse({ kind: 'tz', why: 'the project sets `TZ` itself', file, title });
    }
    /** A place among siblings, whichever of them run. An even seed reverses the odd one before it. */
    rank(file, title = '') {
        const { shuffle = 0 } = this.asked;
        const place = digestOf(Math.ceil(shuffle / 2), this.nameOf(file), title).readUInt32BE();
        return shuffle % 2 === 1 ? place : -place;
    }
    sorted(items, keyOf) {
        if (!this.shuffles)
            return items;
        return items
            .map((item) => ({ item, rank: this.rank(...keyOf(item)) }))
            .sort((a, b) => a.rank - b.rank)
            .map(({ item }) => item);
    }
    /** For tests that the plug-in cannot reach. */
    giveUp(why) {
        for (const kind of ['twice', 'seed', 'shuffle'])
            this.lapse({ kind, why });
    }
    /** A checkout's path differs from one machine to the next. */
    nameOf(file) {
        return relative(this.asked.root, resolve(this.asked.root, file)).replaceAll('\\', '/');
    }
    lapse(lapse) {
        this.channel.send({ event: 'lapse', ...lapse });
    }
}
module.exports = Under;
