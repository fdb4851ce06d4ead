"use strict";
const fs = require("node:fs");
const path = require("node:path");
const PACKAGE_CLAUSE = /\/\/.*|\/\*[^]*?\*\/|\bpackage\s+([\p{L}\p{N}_]+)/gu;
const OWN_RANDOM = /"math\/rand\/v2"|\brand\.Seed\(/;
/** The seed comes from the environment, so that no new one needs a new build. */
const seeder = (name) => `package ${name}

import (
	binarygaterand "math/rand"
	binarygateos "os"
	binarygatestrconv "strconv"
)

var _ = func() bool {
	seed, _ := binarygatestrconv.ParseInt(binarygateos.Getenv("BINARY_GATE_SEED"), 10, 64)
	binarygaterand.Seed(seed)
	return true
}()
`;
function hasOwnRandom(folder) {
    return fs
        .readdirSync(folder)
        .filter((name) => name.endsWith('.go'))
        .some((name) => OWN_RANDOM.test(fs.readFileSync(path.join(folder, name), 'utf8')));
}
/** Gives each package one more test file, which is not on the disk. */
function writeOverlay(packages, folder, channel) {
    const Replace = {};
    for (const [index, { files }] of packages.entries()) {
        const [first] = files;
        if (!first)
            continue;
        const clauses = [...fs.readFileSync(first.file, 'utf8').matchAll(PACKAGE_CLAUSE)];
        const source = path.join(folder, `seed-${String(index)}.go`);
        fs.writeFileSync(source, seeder(clauses.find(([, name]) => name)?.[1] ?? ''));
        Replace[path.join(first.file, '..', '0_binary_gate_test.go')] = source;
        if (!hasOwnRandom(path.dirname(first.file)))
            continue;
        const why = 'the package seeds itself, or uses `math/rand/v2`, which takes no seed';
        for (const { file } of files)
            channel.send({ event: 'lapse', kind: 'seed', why, file });
    }
    const overlay = path.join(folder, 'overlay.json');
    fs.writeFileSync(overlay, JSON.stringify({ Replace }));
    return overlay;
}
/** The flags that put `go test` under the run's conditions. */
function flagsFor({ twice, shuffle, seed, tz }, place) {
    const { command, env, packages, folder, channel } = place;
    const flags = {
        ...(twice && { count: '2' }),
        ...(shuffle !== undefined && { shuffle: String(shuffle), parallel: '1' }),
    };
    if (tz !== undefined && env.TZ !== tz)
        channel.send({ event: 'lapse', kind: 'tz', why: 'the project sets `TZ` itself' });
    if (seed === undefined)
        return flags;
    if (!packages || command.value('overlay')) {
        const why = packages ? 'the command has an `-overlay` of its own' : '`go list` failed';
        channel.send({ event: 'lapse', kind: 'seed', why });
        return flags;
    }
    env.BINARY_GATE_SEED = String(seed);
    // From Go 1.24 on, `rand.Seed` does nothing without this.
    env.GODEBUG = [env.GODEBUG, 'randseednop=0'].filter(Boolean).join();
    // vet would look for the file on the disk.
    return { ...flags, overlay: writeOverlay(packages, folder, channel), vet: 'off' };
}
module.exports = flagsFor;
