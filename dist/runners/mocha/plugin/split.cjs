"use strict";
const Narrowing = require("./narrow.cjs");
/** Drops the tests of other shards' files. One that names no file runs in every shard. */
function keepOwn({ suite }, share) {
    Narrowing.prune(suite, (test) => {
        const file = Narrowing.fileOf(test);
        return !file || share.has(file);
    });
}
function timeLoading({ suite }, share) {
    suite.on('pre-require', (_, file) => {
        share.turnTo(file);
    });
    suite.on('post-require', () => {
        share.turnTo(undefined);
    });
}
function timeTests(runner, share) {
    runner.on('suite', ({ file, parent }) => {
        if (parent)
            share.turnTo(file);
    });
    runner.on('test', (test) => {
        share.turnTo(Narrowing.fileOf(test));
    });
    // A worker may be ended as soon as it has told its parent.
    runner.prependListener('end', () => {
        share.turnTo(undefined);
    });
}
module.exports = { keepOwn, timeLoading, timeTests };
