"use strict";
// Tells the gate which files this process loads. The debugger hears of every script, whichever
// loader compiles it, and also of one that throws or is dropped from a cache.
const fs = require("node:fs");
const path = require("node:path");
const timers = require("node:timers");
const url = require("node:url");
const Channel = require("./channel.cjs");
const unmocked = require("./unmocked.cjs");
// Bound now, since a test may replace it.
const { setImmediate } = timers;
const PLUGINS = path.resolve(__dirname, '..') + path.sep;
const seen = new Set();
let unsent = [];
let channel;
function fileOf(script) {
    try {
        const name = script.startsWith('file:') ? url.fileURLToPath(script) : script;
        const file = fs.realpathSync.native(name.replace(/\?[^\\/]*$/, ''));
        return file.startsWith(PLUGINS) ? [] : [file];
    }
    catch {
        return [];
    }
}
function send() {
    const files = unmocked(() => unsent.flatMap(fileOf));
    unsent = [];
    if (files.length > 0)
        channel?.send({ event: 'loaded', files });
}
function note(script) {
    if (seen.has(script) || !(script.startsWith('file:') || path.isAbsolute(script)))
        return;
    seen.add(script);
    // Runners kill their workers, so this cannot wait for the end.
    if (unsent.push(script) === 1)
        setImmediate(send).unref();
}
function listen() {
    const session = new (module.require('node:inspector').Session)();
    session.connect();
    for (const event of ['Debugger.scriptParsed', 'Debugger.scriptFailedToParse']) {
        session.on(event, ({ params }) => {
            note(params.url);
        });
    }
    session.post('Debugger.enable', { maxScriptsCacheSize: 0 });
    session.post('Debugger.setSkipAllPauses', { skip: true });
    Object.keys(require.cache).forEach(note);
    const dlopen = process.dlopen.bind(process);
    process.dlopen = (...args) => {
        note(args[1]);
        dlopen(...args);
    };
    process.on('exit', send);
}
/** `run` is the run's file in `runs/`. */
function isWanted(run) {
    return unmocked(() => fs.existsSync(path.join(run, '..', '..', 'list-loaded')));
}
/** For a process that runs tests, and no other: a list without their imports would mislead. */
function list(run) {
    if (channel?.file === run || !isWanted(run))
        return;
    const isFirst = !channel;
    channel = new Channel(run);
    try {
        if (isFirst)
            listen();
    }
    catch {
        // This Node has no inspector. With no list, the gate goes by the manifest.
    }
}
module.exports = { isWanted, list };
