"use strict";
// Next.js rebuilds NODE_OPTIONS for its workers, with one value for each option. Of two `--require`
// it makes one path with a space in it, unless the first is spelled with `=`: then the last wins.
const onLoad = require("./on-load.cjs");
const ownOption = require("./own-option.cjs");
function start() {
    // Only here, since a runner's preload may need the user's to have run, as behind Yarn PnP.
    onLoad(/\/next\/dist\/server\/lib\/utils\.js$/, () => {
        const { env } = process;
        if (env.NODE_OPTIONS)
            env.NODE_OPTIONS = ownOption.first(env.NODE_OPTIONS);
    });
}
module.exports = { start };
