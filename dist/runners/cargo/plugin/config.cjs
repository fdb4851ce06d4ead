"use strict";
// cargo has no stable way to print its configuration, so this reads the files, and errs on the side
// of leaving cargo alone.
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const textOf = (file) => fs.existsSync(file) && fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8') : '';
/** The tables of every configuration that applies, each with its header and without comments. */
function tablesOf(command) {
    const folders = [process.env.CARGO_HOME ?? path.join(os.homedir(), '.cargo')];
    for (let at = process.cwd();; at = path.dirname(at)) {
        folders.push(path.join(at, '.cargo'));
        if (at === path.dirname(at))
            break;
    }
    return [
        ...folders.flatMap((at) => ['config', 'config.toml'].map((name) => textOf(path.join(at, name)))),
        ...command.values('--config').map((value) => textOf(value) || value),
    ].flatMap((text) => text.replaceAll(/^\s*#.*/gm, '').split(/^(?=[ \t]*\[)/m));
}
/** Whether `cargo t` is something other than `cargo test`. */
function redefinesT(command) {
    const isAlias = (table) => /^\s*(?:alias\.)?["']?t["']?\s*=/m.test(table);
    return 'CARGO_ALIAS_T' in process.env || tablesOf(command).some(isAlias);
}
const asVariable = (text) => text.toUpperCase().replaceAll(/[-.]/g, '_');
/** Why our wrappers would take the place of the user's own, if they would. */
function obstacle(command, host) {
    const { env } = process;
    const tables = tablesOf(command);
    const sets = (key) => (table) => new RegExp(String.raw `(?:^|[\s.{,])["']?${key}["']?\s*=`).test(table);
    if (env.RUSTDOC || env.CARGO_BUILD_RUSTDOC || tables.some(sets('rustdoc')))
        return 'the project has a rustdoc of its own';
    if (tables.some((table) => sets('include')(table) || /^\s*\[\[include/.test(table)))
        return "cargo's configuration includes other files";
    const chosen = [host, env.CARGO_BUILD_TARGET, ...command.values('--target')];
    const platforms = asVariable([...chosen, ...tables.filter(sets('target'))].join(' '));
    const withRunner = [
        ...Object.keys(env).flatMap((name) => /^CARGO_TARGET_(.+)_RUNNER$/.exec(name)?.[1] ?? []),
        // A `cfg(…)` table gives the empty name, which every platform has.
        ...tables
            .filter(sets('runner'))
            .map((table) => /^\s*\[target\.["']?([\w.-]+)["']?\]/.exec(table)?.[1] ?? ''),
    ];
    return withRunner.some((platform) => platforms.includes(asVariable(platform)))
        ? 'the project has a target runner of its own'
        : undefined;
}
module.exports = { obstacle, redefinesT };
