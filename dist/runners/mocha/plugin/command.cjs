"use strict";
const path = require("node:path");
const commandLine = require("../../plugin/command-line.cjs");
/** The loaded files that other files' tests may rely on: those with a root hook, or with no test. */
function helpersOf({ suite, files }) {
    const withTests = new Set();
    suite.eachTest(({ file }) => withTests.add(file));
    const hooks = [suite._beforeAll, suite._beforeEach, suite._afterEach, suite._afterAll].flat();
    const withHooks = new Set(hooks.map(({ file }) => file));
    return files.filter((file) => withHooks.has(file) || !withTests.has(file));
}
/** Call it once the files are loaded, and before any test is dropped. */
function tellCommand(channel, mocha, options, isParallel) {
    const { spec = [], file: first = [] } = options;
    // The value of `--spec` goes with its flag.
    const paths = process.argv.includes('--spec') ? [] : spec;
    const given = new Set(first.map((file) => path.resolve(file)));
    const helpers = (isParallel ? [] : helpersOf(mocha)).filter((file) => !given.has(file));
    const args = commandLine.without(process.argv.slice(2), paths);
    channel.tellCommand([...args, ...helpers], commandLine.program());
}
module.exports = tellCommand;
