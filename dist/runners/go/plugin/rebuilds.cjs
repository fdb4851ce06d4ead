"use strict";
// A search starts `go test` many times on the same files. These flags spare it what it would do anew each time.
const crypto = require("node:crypto");
const path = require("node:path");
/** For the selected tests of these packages, which an attempt has vetted. */
function sparingRebuilds(packages, { command, flags, env, directory }) {
    const [only, other] = packages;
    // Programs are large, and a search soon comes down to one package.
    if (!only || other || command.value('o'))
        return { vet: 'off' };
    // Two builds that may run at the same time, or in turn, must not share a file.
    const settings = Object.entries(env).filter(([name]) => /^C?GO(?!DEBUG)/.test(name));
    const kind = [flags.race, Boolean(flags.overlay), Boolean(env.BINARY_GATE_SEED)];
    const key = JSON.stringify([only, process.cwd(), command.with({}), settings, kind]);
    const folder = path.join(directory, 'builds', crypto.createHash('sha1').update(key).digest('hex'));
    // The name that go would give it, which a test may read.
    const name = path.posix.basename(only.replace(/\/v(?:[2-9]|[1-9]\d+)$/, ''));
    // go does not link again if the program that it finds there is up to date.
    return { vet: 'off', o: path.join(folder, `${name}.test${path.sep === '/' ? '' : '.exe'}`) };
}
module.exports = sparingRebuilds;
