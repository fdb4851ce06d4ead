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
function filtersByName() {
    return ['--test-name-pattern', '--test-skip-pattern'].some((flag) => valueOf(flag));
}
module.exports = { shard, part, filtersByName };
