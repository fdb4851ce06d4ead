"use strict";
// The condition `ports` on Node: listening on a fixed port fails as if another program had it.
const net = require("node:net");
const os = require("node:os");
const wrap = require("./wrap.cjs");
/** The system has picked these, so a test that uses one again has no fixed port. */
const picked = new Set();
const taken = new Set();
/** A test that looks for another port must find one. */
let hasRefused = false;
let isOn = false;
function inUse(address, port) {
    const error = new Error(`listen EADDRINUSE: address already in use ${address}:${String(port)}`);
    const errno = -os.constants.errno.EADDRINUSE;
    return Object.assign(error, { code: 'EADDRINUSE', errno, syscall: 'listen', address, port });
}
function start() {
    if (isOn)
        return;
    isOn = true;
    // Node keeps this method for those who wrap it. It has the port as a number, in whatever way it was given.
    wrap(net.Server.prototype, '_listen2', (listen) => function (...args) {
        const server = this;
        const [address, port] = args;
        const isFixed = Number(port) > 0 && !picked.has(port);
        if (isFixed && (taken.has(port) || !hasRefused)) {
            taken.add(port);
            hasRefused = true;
            const error = inUse(address ?? '::', Number(port));
            process.nextTick(() => server.emit('error', error));
            return undefined;
        }
        const result = listen.apply(server, args);
        picked.add(server.address()?.port);
        return result;
    });
}
function beginTest() {
    hasRefused = false;
}
module.exports = { start, beginTest };
