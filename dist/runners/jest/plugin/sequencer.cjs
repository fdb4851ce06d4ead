"use strict";
const url = require("node:url");
let asked;
/** Stands in front of the project's sequencer, to drop the files that are not to run, or shuffle. */
class Sequencer {
    own;
    wanted = asked.wanted;
    share = asked.share;
    shuffling = asked.shuffling;
    constructor(options) {
        this.own = new asked.Own(options);
    }
    /** Gives the path to use as `testSequencer` in place of this one. */
    static async inFrontOf(file, wishes) {
        const loaded = (await import(url.pathToFileURL(file).href));
        asked = { Own: loaded.default.default ?? loaded.default, ...wishes };
        return __filename;
    }
    static nameOf({ shardIndex, shardCount }) {
        return `shard ${String(shardIndex)}/${String(shardCount)}`;
    }
    async shard(tests, shard) {
        const own = await this.own.shard([...tests], shard);
        const name = Sequencer.nameOf(shard);
        const files = new Set(own.map(({ path }) => path));
        return tests.filter(({ path }) => this.wanted?.belongsTo(name, path, files.has(path)) ?? files.has(path));
    }
    async sort(tests) {
        const { wanted, share, shuffling } = this;
        const kept = (await this.own.sort(tests)).filter(({ path }) => (share?.has(path) ?? true) && (wanted?.hasFile(path) ?? true));
        if (shuffling)
            return shuffling.sorted(kept, ({ path }) => [path]);
        return wanted?.ordered ? kept.sort((a, b) => wanted.rank(a.path) - wanted.rank(b.path)) : kept;
    }
    /** The selection, or the shuffle, has replaced `--onlyFailures`. */
    allFailedTests(tests) {
        return (this.wanted ?? this.shuffling) ? tests : this.own.allFailedTests(tests);
    }
    /** The times of a few tests would mislead the next full run about its files. */
    cacheResults(...args) {
        return (this.wanted ?? this.shuffling) ? undefined : this.own.cacheResults(...args);
    }
}
module.exports = Sequencer;
