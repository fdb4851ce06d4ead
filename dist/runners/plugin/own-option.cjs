"use strict";
/** The gate's part of NODE_OPTIONS, as node-options.ts writes it or as `first` leaves it. */
const OPTION = / ?--require[ =]((?:"(?:[^"\\]|\\.)*|[^\s"]*)binary-gate[\\/]+plugin[\\/]+preload\.cjs"?)/g;
function without(options) {
    return options.replace(OPTION, '').trim();
}
/** The same options, with the gate's in front and as one word. */
function first(options) {
    const [found] = options.matchAll(OPTION);
    return found ? `--require=${found[1]} ${without(options)}`.trim() : options;
}
module.exports = { first, without };
