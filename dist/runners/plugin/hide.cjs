"use strict";
const ownOption = require("./own-option.cjs");
/**
 * Takes the gate out of this process's environment, so that a runner which a test starts is neither
 * reported nor filtered. The function that it returns puts the gate back.
 */
function hide() {
    const { env } = process;
    const { BINARY_GATE_AUTO: directory, NODE_OPTIONS: options = '' } = env;
    const own = ownOption.without(options);
    delete env.BINARY_GATE_AUTO;
    if (own)
        env.NODE_OPTIONS = own;
    else if (options)
        delete env.NODE_OPTIONS;
    return () => {
        if (directory)
            env.BINARY_GATE_AUTO = directory;
        if (options)
            env.NODE_OPTIONS = options;
    };
}
module.exports = hide;
