"use strict";
const fs = require("node:fs");
const path = require("node:path");
const append = require("./append.cjs");
const READ_ONLY = 'local:r,remote:r';
const CACHE_VARIABLES = ['TURBO_FORCE', 'TURBO_REMOTE_ONLY', 'TURBO_REMOTE_CACHE_READ_ONLY'];
const CACHE_SWITCH = /^--(?:force|no-cache|remote-only|remote-cache-read-only)(?:=|$)/;
/** turbo's arguments without those about its caches. What follows `--` is for the tasks. */
function withoutCacheFlags(args) {
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    return args.filter((arg, index) => {
        if (index >= end)
            return true;
        const before = args[index - 1] ?? '';
        const isValue = before === '--cache' || (CACHE_SWITCH.test(before) && /^(?:true|false)$/.test(arg));
        return !isValue && !CACHE_SWITCH.test(arg) && !/^--cache(?:=|$)/.test(arg);
    });
}
function knowsCacheVariable(program) {
    const manifest = fs.readFileSync(path.join(program, '..', '..', 'package.json'), 'utf8');
    const { version } = JSON.parse(manifest);
    return version.localeCompare('2.4', 'en', { numeric: true }) >= 0;
}
/** Overrules the flags and variables of a script. Gives false if the rules cannot be kept. */
function obey({ mayRead, isTrueResult }, program) {
    const { env } = process;
    if (!knowsCacheVariable(program)) {
        if (!mayRead)
            env.TURBO_FORCE = 'true';
        return isTrueResult;
    }
    const args = withoutCacheFlags(process.argv);
    const hasOwnSetting = args.length < process.argv.length || CACHE_VARIABLES.some((n) => env[n]);
    if (!mayRead || hasOwnSetting || env.TURBO_CACHE !== READ_ONLY)
        env.TURBO_CACHE = 'local:,remote:';
    for (const name of CACHE_VARIABLES)
        Reflect.deleteProperty(env, name);
    process.argv = args;
    return true;
}
/** `--affected`, or a filter with a range of commits, such as `...[origin/main]`. */
function runsAffectedOnly(args) {
    return args.some((arg) => /^--affected\b|\[.+\]/.test(arg));
}
/** Runs in the script that starts turbo, where the flags and variables of a script can be seen. */
function start(directory, program) {
    const { env } = process;
    const rules = path.join(directory, 'task-caches.json');
    if (fs.existsSync(rules)) {
        // If its caches cannot be switched off, its tasks must run in full and keep their exit codes.
        delete env.BINARY_GATE_AUTO;
        if (!obey(JSON.parse(fs.readFileSync(rules, 'utf8')), program))
            return;
    }
    // In its strict mode, turbo gives tasks NODE_OPTIONS and little else. 2.5 drops even `TURBO_*`,
    // but it too passes on the variables of JetBrains' editors.
    env.BINARY_GATE_AUTO = env.JB_IDE_BINARY_GATE_AUTO = directory;
    const run = { tool: 'turbo', affectedOnly: runsAffectedOnly(process.argv.slice(2)) };
    append(path.join(directory, 'tasks.jsonl'), [run]);
}
module.exports = { start };
