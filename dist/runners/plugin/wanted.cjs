"use strict";
const fs = require("node:fs");
const path = require("node:path");
const unmocked = require("./unmocked.cjs");
/** Runners spell one file differently: with links resolved or not, and with either slash. */
function real(file) {
    try {
        return fs.realpathSync.native(file);
    }
    catch {
        return path.resolve(file);
    }
}
/** The part of a selection that is one runner's, for runners that know a test by file and title. */
class Wanted {
    ordered;
    paths = new Map();
    whole;
    /** By file, then by title. A test that names no file is under '', and may be in any. */
    tests = new Map();
    fileRanks = new Map();
    last;
    constructor(selection, runner) {
        this.ordered = selection.ordered;
        this.whole = new Set(selection.files.map((file) => this.pathOf(file)));
        this.last = selection.tests.length + selection.files.length;
        selection.tests.forEach((test, rank) => {
            if ((test.runner ?? runner) !== runner)
                return;
            const file = test.file ? this.pathOf(test.file) : '';
            const titles = this.tests.get(file) ?? new Map();
            this.tests.set(file, titles);
            titles.set(test.title.trim(), [...(titles.get(test.title.trim()) ?? []), { rank, test }]);
            if (!this.fileRanks.has(file))
                this.fileRanks.set(file, rank);
        });
        [...this.whole].forEach((file, index) => {
            if (!this.fileRanks.has(file))
                this.fileRanks.set(file, selection.tests.length + index);
        });
    }
    /** Whether anything in this file is to run. */
    hasFile(file) {
        return this.fileRanks.has(this.pathOf(file)) || this.fileRanks.has('');
    }
    /** Whether every test in this file is to run. */
    hasWhole(file) {
        return this.whole.has(this.pathOf(file));
    }
    has(file, title) {
        return this.hasWhole(file) || this.find(file, title).length > 0;
    }
    /** The tests of this file that are selected by name. */
    testsIn(file) {
        const titles = this.tests.get(this.pathOf(file))?.values() ?? [];
        return [...titles].flat().map(({ test }) => test);
    }
    /** The titles that are selected in this file, in order. */
    titlesIn(file) {
        const titles = [this.pathOf(file), ''].flatMap((key) => [
            ...(this.tests.get(key)?.keys() ?? []),
        ]);
        return titles.sort((a, b) => this.rank(file, a) - this.rank(file, b));
    }
    /**
     * Another commit's files fall into other shards, so a test whose `selector` names a shard stays
     * in that one. Other files are where the runner now puts them, which `isHere` tells.
     */
    belongsTo(shard, file, isHere) {
        const shards = this.testsIn(file).flatMap(({ selector }) => selector ?? []);
        return shards.length > 0 ? shards.includes(shard) : isHere;
    }
    /** A file's place in the order, or a test's. What has none comes last. */
    rank(file, title) {
        const rank = title === undefined ? this.fileRanks.get(this.pathOf(file)) : this.find(file, title)[0]?.rank;
        return rank ?? this.last;
    }
    find(file, title) {
        return [this.pathOf(file), ''].flatMap((key) => this.tests.get(key)?.get(title.trim()) ?? []);
    }
    pathOf(file) {
        const known = this.paths.get(file) ?? unmocked(() => real(file));
        this.paths.set(file, known);
        return known;
    }
}
module.exports = Wanted;
