"use strict";
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const url = require("node:url");
const PROGRAM = /^(.*[\\/]vitest)[\\/](?:vitest\.mjs|dist[\\/]cli\.js)$/;
let waiting;
/**
 * A flag would displace the reporters of the configuration, and vitest exports its class only as a
 * type. So this loads the file that holds the class, before the command line does.
 */
async function findClass(root) {
    const chunks = path.join(root, 'dist', 'chunks');
    const name = fs.readdirSync(chunks).find((file) => /^cli-api\..*\.js$/.test(file));
    const loaded = (await import(url.pathToFileURL(path.join(chunks, name ?? '')).href));
    const values = Object.values(loaded);
    return values.find((value) => value?.name === 'Vitest');
}
/** Joins vitest, and gives the address of its program, which is still to be run. */
async function attach() {
    if (!waiting)
        throw new Error('No vitest is waiting to start.');
    const { run, root, program } = waiting;
    // An unknown version runs as it is. The gate sees no runner, and says so.
    const found = await findClass(root).catch(() => undefined);
    if (found)
        run.watch(found.prototype);
    return url.pathToFileURL(program).href;
}
function start(directory, program) {
    const root = PROGRAM.exec(program)?.[1];
    if (!root)
        return;
    waiting = { run: new (module.require('./run.cjs'))(directory), root, program };
    // Behind a loader such as Yarn's, no timer fires until vitest is under way, and an import beside
    // the program would race it. One in its place comes first, and finds the user's loaders set up.
    const { runMain } = Module;
    // With --experimental-default-type, Node does not call `runMain`, and only the race is left.
    const beside = setImmediate(() => void attach().catch(() => undefined));
    Module.runMain = () => {
        clearImmediate(beside);
        Module.runMain = runMain;
        runMain(path.join(__dirname, 'main.mjs'));
    };
}
module.exports = { attach, start };
