"use strict";
const childProcess = require("node:child_process");
const Channel = require("../../plugin/channel.cjs");
const flags = require("./flags.cjs");
/**
 * If tests are selected by name, runs `node --test` again without its shard, and exits. Node has
 * read the flag before any plug-in can reach it. See claim.cts for the reason.
 */
function unshard(directory) {
    const shard = flags.shard();
    const named = Channel.selection(directory)?.tests.some(({ runner = 'node' }) => runner === 'node');
    if (!shard || !named)
        return;
    const { status, error } = childProcess.spawnSync(process.execPath, [...process.execArgv, '--test-shard=1/1', ...process.argv.slice(1)], {
        env: { ...process.env, BINARY_GATE_SHARD: shard },
        stdio: 'inherit',
    });
    if (!error)
        process.exit(status ?? 1);
}
module.exports = unshard;
