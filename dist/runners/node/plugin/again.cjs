"use strict";
const childProcess = require("node:child_process");
/**
 * Runs this `node --test` once more, with a flag that overrules its own. Node has read its flags
 * before any plug-in can reach them.
 */
function again(flag, variables, stdio) {
    const args = [...process.execArgv, flag, ...process.argv.slice(1)];
    const env = { ...process.env, ...variables };
    return childProcess.spawnSync(process.execPath, args, { env, stdio, maxBuffer: Infinity });
}
module.exports = again;
