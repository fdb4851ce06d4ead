"use strict";
const claim = require("../../plugin/claim.cjs");
const tree = require("./tree.cjs");
const LEFT_OUT = 'not selected';
/** Keeps the files, suites and tests that are not selected, or are another shard's, from starting. */
class Narrowing {
    wanted;
    share;
    channel;
    directory;
    /** By file: each selected title, and those of the groups around it, with the last place in it. */
    ranks = new Map();
    /** The one that unshard.cts has taken away. */
    shard = process.env.BINARY_GATE_SHARD;
    constructor(wanted, share, channel, directory) {
        this.wanted = wanted;
        this.share = share;
        this.channel = channel;
        this.directory = directory;
        delete process.env.BINARY_GATE_SHARD;
    }
    /** Switches off what would fail a run of a few tests, or lose by it. */
    configure(root) {
        if (!this.wanted)
            return;
        Object.assign(root.config ?? {}, {
            lineCoverage: 0,
            branchCoverage: 0,
            functionCoverage: 0,
            updateSnapshots: false,
            ...(this.wanted.ordered && { randomize: false }),
        });
    }
    leftOut(test) {
        return test.message === LEFT_OUT;
    }
    /** A subtest is a part of its parent's code, and runs if that does. */
    selects(test) {
        const file = tree.fileOf(test);
        if (this.share?.has(file) === false)
            return false;
        if (!this.wanted)
            return true;
        if (!this.wanted.hasFile(file))
            return false;
        if (this.shard && !claim(this.directory, file, this.shard))
            return false;
        if (tree.isFile(test) || tree.standsForFile(test))
            return true;
        const outer = tree.lineage(test).find((group) => !tree.isSuite(group)) ?? test;
        return this.wanted.hasWhole(file) || this.rankOf(outer) !== undefined;
    }
    /** Call just before a test starts. Gives its place, if the selection has an order. */
    admit(test) {
        if (this.channel.guard(() => this.selects(test)) === false)
            leaveOut(test);
        if (!this.wanted?.ordered || !test.parent)
            return undefined;
        return this.rankOf(test) ?? this.wanted.rank(tree.fileOf(test));
    }
    rankOf(test) {
        const file = tree.fileOf(test);
        const ranks = this.ranks.get(file) ?? this.ranksIn(file);
        this.ranks.set(file, ranks);
        return ranks.get(tree.isFile(test) ? '' : tree.titleOf(test).trim());
    }
    ranksIn(file) {
        const ranks = new Map();
        for (const { title } of this.wanted?.testsIn(file) ?? []) {
            const rank = Number(this.wanted?.rank(file, title));
            const groups = [...title.matchAll(/ (?=> )/g)].map(({ index }) => title.slice(0, index));
            for (const key of ['', ...groups, title].map((text) => text.trim())) {
                ranks.set(key, Math.max(rank, ranks.get(key) ?? 0));
            }
        }
        return ranks;
    }
}
/** Later versions drop a filtered test from the log. Earlier ones can only skip it. */
function leaveOut(test) {
    Object.assign(test, { skipped: true, message: LEFT_OUT, error: null, fn: () => undefined });
    Object.assign(test.hooks, { before: [], after: [] });
    if (test.filteredByName !== undefined)
        test.filteredByName = true;
    if (tree.isSuite(test))
        test.subtests = [];
}
module.exports = Narrowing;
