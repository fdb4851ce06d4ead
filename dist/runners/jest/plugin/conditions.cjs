"use strict";
const repeats = new WeakSet();
function titleOf({ name, parent }) {
    return parent ? `${titleOf(parent)} ${name}`.trim() : '';
}
function repeatOf(test) {
    const repeat = { ...test, errors: [], retryReasons: [] };
    repeats.add(repeat);
    return repeat;
}
function arrange(group, file, under) {
    if (!group.children)
        return;
    for (const child of group.children) {
        child.concurrent = false;
        arrange(child, file, under);
    }
    group.children = under
        .sorted(group.children, (child) => [file, titleOf(child)])
        .flatMap((child) => (under.twice && !child.children ? [child, repeatOf(child)] : child));
}
/** jest numbers a test's snapshots as it meets them, and would look for new ones in the repeat. */
function recountSnapshots({ global }, before, isRepeat) {
    const counters = global[Symbol.for('$$jest-matchers-object')]?.state?.snapshotState?._counters;
    const [from, to] = isRepeat ? [before, counters] : [counters, before];
    to?.clear();
    for (const [name, count] of from ?? [])
        to?.set(name, count);
}
/** Gives the listener for the events of this file. */
function enter(environment, file, under) {
    const { global } = environment;
    const rearranges = under.twice || under.shuffles;
    const counted = new Map();
    under.enter(file, global.Math);
    return ({ name, test, describeBlock }, state) => {
        if (name === 'setup' && rearranges)
            state.randomize = false;
        if (name === 'run_start' && rearranges)
            arrange(state.rootDescribeBlock, file, under);
        if (name === 'run_describe_start' && describeBlock)
            under.reseed(file, titleOf(describeBlock));
        if (name !== 'test_start' || !test || test.mode === 'skip')
            return;
        under.begin(file, titleOf(test), global.process.env);
        if (under.twice)
            recountSnapshots(environment, counted, repeats.has(test));
    };
}
module.exports = { enter };
