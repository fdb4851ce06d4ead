"use strict";
const Channel = require("../../plugin/channel.cjs");
const again = require("./again.cjs");
const flags = require("./flags.cjs");
/** If tests are selected by name, runs again without the shard, and exits. claim.cts says why. */
function unshard(directory) {
    const shard = flags.shard();
    const named = Channel.selection(directory)?.tests.some(({ runner = 'node' }) => runner === 'node');
    if (!shard || !named)
        return;
    const { status, error } = again('--test-shard=1/1', { BINARY_GATE_SHARD: shard }, 'inherit');
    if (!error)
        process.exit(status ?? 1);
}
module.exports = unshard;
