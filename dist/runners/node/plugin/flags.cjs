"use strict";
/** The last value that Node got for a flag, from NODE_OPTIONS or its command line. */
function valueOf(flag) {
    const options = (process.env.NODE_OPTIONS ?? '').replaceAll('"', '').split(' ').filter(Boolean);
    const words = [...options, ...process.execArgv].flatMap((word) => word.startsWith(`${flag}=`) ? [flag, word.slice(flag.length + 1)] : word);
    return words.includes(flag) ? words[words.lastIndexOf(flag) + 1] : undefined;
}
/** Undefined if the run is not one of several shards. */
function shard() {
    const value = valueOf('--test-shard');
    return value?.endsWith('/1') ? undefined : value;
}
function part() {
    const [index, count] = shard()?.split('/').map(Number) ?? [];
    return index && count ? { index, count } : undefined;
}
/** The arguments of Node's own, and the program if that is not `node`. */
function command() {
    const { execArgv } = process;
    // tsx starts Node with two of its own files.
    const isOfTsx = (arg = '') => /[\\/]tsx[\\/]dist[\\/]/.test(arg);
    const own = execArgv.filter((arg, at) => !isOfTsx(arg) && !isOfTsx(execArgv[at + 1]));
    return own.length < execArgv.length ? [own, ['npx', 'tsx', '--test']] : [own];
}
function filtersByName() {
    return ['--test-name-pattern', '--test-skip-pattern'].some((flag) => valueOf(flag));
}
module.exports = { valueOf, shard, part, command, filtersByName };
