"use strict";
const fs = require("node:fs");
const testTitles = require("./titles.cjs");
/** Linux takes 128 KiB in one argument. */
const MAX_PATTERN_BYTES = 100_000;
/** What Go's regular expressions read otherwise than JavaScript's. */
const GO_ONLY = /\(\?[^:]|\[:|\\[ACPQpz]|\\x\{|\[\^?\]/;
const { exactly, withoutParents } = testTitles;
const real = (file) => (fs.existsSync(file) ? fs.realpathSync(file) : file);
/** Go cuts a pattern at each `|` and `/` outside brackets: alternatives, each a list of levels. */
function split(pattern) {
    const alternatives = [];
    let levels = [];
    let level = '';
    let depth = 0;
    for (const [token] of pattern.matchAll(/\\.|\[(?:\\.|[^\]])*\]|./gsu)) {
        depth += Number(token === '(') - Number(token === ')');
        if (depth > 0 || (token !== '|' && token !== '/')) {
            level += token;
            continue;
        }
        levels.push(level);
        level = '';
        if (token === '|') {
            alternatives.push(levels);
            levels = [];
        }
    }
    return [...alternatives, [...levels, level]];
}
/** Patterns for as much of this test as the user's own `-run` lets through. */
function patternsFor(title, own) {
    const names = title.split('/');
    const allows = (level, name) => name === undefined || new RegExp(level.replaceAll(/\s/g, '_')).test(name);
    return own
        .filter((levels) => levels.every((level, index) => allows(level, names[index])))
        .map((levels) => [...names.map(exactly), ...levels.slice(names.length)].join('/'));
}
/**
 * The `-run` pattern for each package that has selected tests. Go takes one pattern for all the
 * packages of a command, which would also run a test of the same name in another.
 */
function narrow(selection, packages, ownPattern = '') {
    if (GO_ONLY.test(ownPattern))
        throw new Error('its own `-run` pattern cannot be narrowed');
    const own = split(ownPattern);
    const wholeFiles = new Set(selection.files.map(real));
    const tests = selection.tests.filter(({ runner = 'go' }) => runner === 'go');
    const patterns = new Map();
    for (const { name, files } of packages) {
        const chosen = files.filter(({ file }) => wholeFiles.has(real(file)));
        const titles = [
            ...withoutParents(tests.filter(({ suite }) => suite === name).map(({ title }) => title)),
            ...chosen.flatMap((file) => file.tests),
        ];
        const pattern = [...new Set(titles.flatMap((title) => patternsFor(title, own)))].join('|');
        if (Buffer.byteLength(pattern) > MAX_PATTERN_BYTES)
            patterns.set(name, ownPattern);
        else if (pattern)
            patterns.set(name, pattern);
    }
    return patterns;
}
module.exports = narrow;
