"use strict";
const fs = require("node:fs");
const Share = require("../../plugin/share.cjs");
const again = require("./again.cjs");
const flags = require("./flags.cjs");
const tree = require("./tree.cjs");
/** This file stands in for the project's, and has neither a set-up nor a tear-down. */
const WITHOUT = `--test-global-setup=${__filename}`;
const LIST = 3;
/**
 * Node starts the global set-up before it shows its files. So in a shard a first process lists
 * them, and if all are other shards', one without the set-up takes the place of this one.
 */
function skipIfEmpty(directory) {
    const setUp = flags.valueOf('--test-global-setup');
    // Without isolation, Node shows a file only by loading it.
    if (!setUp || setUp === __filename || flags.valueOf('--test-isolation') === 'none')
        return;
    const split = Share.splitIn(directory);
    if (!split)
        return;
    const listing = again(WITHOUT, { BINARY_GATE_LIST: '1' }, ['ignore', 'ignore', 'ignore', 'pipe']);
    const files = listing.error ? [] : String(listing.output[LIST]).split('\0').slice(0, -1);
    if (files.length === 0 || files.some((file) => Share.isOwn(split, file)))
        return;
    const { status, error } = again(WITHOUT, {}, 'inherit');
    if (!error)
        process.exit(status ?? 1);
}
/** In the process that lists. Node makes a test of every file before it starts any. */
function list(test) {
    if (!test.parent)
        return;
    if (tree.isFile(test))
        fs.writeFileSync(LIST, `${tree.fileOf(test)}\0`);
    queueMicrotask(() => process.exit());
}
module.exports = { skipIfEmpty, list };
