"use strict";
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const Channel = require("./channel.cjs");
const unmocked = require("./unmocked.cjs");
const patterns = require("./pattern.cjs");
const random = require("./random.cjs");
// Bound now, since a test may replace them.
// eslint-disable-next-line @typescript-eslint/unbound-method
const { relative, resolve } = path;
const { env } = process;
const { digestOf } = random;
/** clock.cts leaves it there. */
const clock = () => Reflect.get(fs, Symbol.for('binary-gate.clock'));
/** What the plug-ins on Node share of putting tests under conditions. See `Asked`. */
class Under {
    asked;
    channel;
    /** How many times each test is to run. */
    times;
    shuffles;
    starts = new Map();
    math;
    patches = [];
    constructor(asked, channel) {
        this.asked = asked;
        this.channel = channel;
        this.times = asked.repeat ?? 1;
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
        math.random = random.next;
        random.seed(seed);
    }
    /** Call before a file is loaded, with the globals that it will see. */
    enter(file, global) {
        this.math = global.Math;
        Under.takeOver(global.Math, this.asked);
        this.reseed(file, '');
        // Loaded only now, since they bring many of Node's own modules with them.
        this.patches = ['delays', 'pauses', 'ports']
            .filter((name) => this.asked[name])
            .map((name) => module.require(`./${name}.cjs`));
        for (const patch of this.patches)
            patch.start(this.asked, global);
        if (this.asked.seed !== undefined)
            random.takeOverSystem();
        Module.syncBuiltinESMExports();
    }
    /** Each test gets numbers of its own, so that it draws the same whatever runs with it. */
    reseed(file, title, sample = 0) {
        const { seed } = this.asked;
        if (seed === undefined)
            return;
        // Namesakes that drew the same would collide, as they never do by chance.
        const key = `${this.nameOf(file)}\0${title}`;
        if (sample === 0)
            this.starts.set(key, (this.starts.get(key) ?? 0) + 1);
        random.seed(seed + sample, key, this.starts.get(key));
    }
    /** Call as a test starts, with the number of its earlier runs. `own` is the environment that it sees. */
    begin(file, title, sample, own = env) {
        const { seed, tz, endsMinute } = this.asked;
        this.reseed(file, title, sample);
        const pattern = patterns.of(this.asked, sample);
        patterns.follow(pattern);
        for (const patch of this.patches)
            patch.beginTest(pattern);
        if (endsMinute)
            clock()?.(pattern);
        if (sample > 0)
            return;
        if (seed !== undefined && this.math?.random !== random.next)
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
        for (const kind of ['repeat', 'twice', 'seed', 'shuffle', 'delays', 'ports'])
            this.lapse({ kind, why });
        if (this.asked.endsMinute)
            this.lapse({ kind: 'clock', why });
        if (this.asked.pauses)
            this.lapse({ kind: 'pauses', why });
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
