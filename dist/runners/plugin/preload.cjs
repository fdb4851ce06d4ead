"use strict";
// NODE_OPTIONS loads this into every program of the command that reads that variable: any version
// of Node, and Deno too. So it keeps to old syntax, imports nothing, and lets nothing be thrown.
Object.defineProperty(exports, "__esModule", { value: true });
const OLDEST_NODE = 16;
try {
    const { versions } = process;
    // These only pose as Node, and Deno may ask the user before it lets us look at anything.
    const isNode = !versions.deno && !versions.bun;
    if (isNode && parseInt(versions.node, 10) >= OLDEST_NODE)
        module.require('./start.cjs');
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Node 8 needs the binding.
}
catch (error) {
    // The user's process must go on. The gate sees no runner, and says so.
}
