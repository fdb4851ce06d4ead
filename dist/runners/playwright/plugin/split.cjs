"use strict";
const Share = require("../../plugin/share.cjs");
const filtering = require("./filters.cjs");
const names = require("./names.cjs");
const skipIfEmpty = require("./set-up.cjs");
/** Keeps to the files of the gate's shard. A project that others depend on still runs whole for them. */
class Splitting {
    share;
    start = 0;
    /** By its number, when each worker ended its last test. */
    freeSince = new Map();
    tasksOf = filtering.awaitTasks();
    constructor(share) {
        this.share = share;
    }
    apply(filters, isAffectedOnly) {
        const { share } = this;
        const tasks = this.tasksOf();
        if (!filters)
            return;
        const mayBeEmpty = filters.options?.passWithNoTests ?? filters.cliPassWithNoTests;
        share.announce(!mayBeEmpty && !isAffectedOnly);
        filtering.allowNoTests(filters);
        filters.loadFileFilters?.push((file) => share.has(file));
        filters.preOnlyTestFilters.push((test) => share.has(names.nameOf(test).file));
        // Earlier versions cannot list the files without loading them.
        if (tasks && filters.loadFileFilters)
            skipIfEmpty(tasks, (file) => share.has(file));
    }
    begin() {
        this.start = Share.now();
    }
    /** A result's own duration leaves out loading, `beforeAll` and the worker's fixtures. */
    ended(test, { parallelIndex }) {
        const now = Share.now();
        const since = this.freeSince.get(parallelIndex) ?? this.start;
        this.share.spent(names.nameOf(test).file, now - since);
        this.freeSince.set(parallelIndex, now);
    }
}
module.exports = Splitting;
