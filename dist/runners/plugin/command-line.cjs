"use strict";
const path = require("node:path");
/** Where an option's value has the same text as a positional argument, it is the one after a flag. */
function without(args, positionals) {
    const rest = [...args];
    for (const word of positionals.map(String)) {
        const sure = rest.findIndex((arg, at) => arg === word && !rest[at - 1]?.startsWith('-'));
        const at = sure >= 0 ? sure : rest.lastIndexOf(word);
        if (at >= 0)
            rest.splice(at, 1);
    }
    return rest.filter((arg) => arg !== '--');
}
/** Undefined if `npx` would start this process's program in the same way. */
function program() {
    const { execArgv, argv } = process;
    return execArgv.length > 0 ? ['node', ...execArgv, path.relative('', argv[1] ?? '')] : undefined;
}
module.exports = { without, program };
