"use strict";
// A Node that may not read our preload dies before it runs a line of it. So the process that starts
// such a Node leaves the option out.
const binding = require("./binding.cjs");
const ownOption = require("./own-option.cjs");
const SANDBOX = /(?:^|\s)--(?:permission|experimental-permission|experimental-policy)(?:[=\s]|$)/;
const READS_ALL = /(?:^|\s)--allow-fs-read=\*(?:\s|$)/;
const VARIABLE = 'NODE_OPTIONS=';
function spare(args, envPairs) {
    const index = envPairs.findIndex((pair) => String(pair).startsWith(VARIABLE));
    if (index < 0)
        return;
    const options = String(envPairs[index]).slice(VARIABLE.length);
    // A script for a shell is one argument, and may start a runner as well.
    const flags = [...args.filter((arg) => String(arg).startsWith('--')).map(String), options].join(' ');
    if (SANDBOX.test(flags) && !READS_ALL.test(flags))
        envPairs[index] = VARIABLE + ownOption.without(options);
}
/** Every function of `child_process` ends in one of these two, which no stack trace shows. */
function onLaunch(change) {
    const { Process } = (binding('process_wrap') ?? {});
    for (const spawner of [Process?.prototype, binding('spawn_sync')]) {
        if (typeof spawner?.spawn !== 'function')
            continue;
        const { spawn } = spawner;
        spawner.spawn = function (launch, ...more) {
            const { args, envPairs } = launch ?? {};
            if (Array.isArray(args) && Array.isArray(envPairs))
                change(args, envPairs);
            return spawn.call(this, launch, ...more);
        };
    }
}
function start() {
    onLaunch(spare);
}
module.exports = { onLaunch, start };
