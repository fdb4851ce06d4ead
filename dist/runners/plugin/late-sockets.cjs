"use strict";
// Under `delays`, what a socket or a watcher gives may come late, but never out of its own order.
const dgram = require("node:dgram");
const fs = require("node:fs");
const net = require("node:net");
const lateness = require("./lateness.cjs");
const wrap = require("./wrap.cjs");
/** Node reads no more at once. */
const MOST_BYTES = 65_536;
/** For a connection that nobody here reads, the ends of writes must not pile up. */
const MOST_ENDS = 64;
const queues = new WeakMap();
/** For each socket: the last chunk in its queue, which may yet grow. */
const tails = new WeakMap();
/** For each direction of a connection: after how many bytes its latest writes ended. */
const writeEnds = new Map();
const writers = new WeakSet();
function flush(source) {
    const queue = queues.get(source) ?? [];
    tails.delete(source);
    while (queue.length > 0)
        queue.shift()?.();
    queues.delete(source);
}
/** False if the work is not to wait, and is left to the caller. */
function holds(source, work) {
    const waiting = queues.get(source);
    if (waiting)
        return waiting.push(work) > 0;
    const ms = lateness.nextMs();
    if (ms === 0)
        return false;
    queues.set(source, [work]);
    lateness.later(flush.bind(undefined, source), ms);
    return true;
}
/** A socket keeps its addresses once it has been asked, and a test may count on its not having them. */
function portsOf({ _handle: handle, encrypted }) {
    if (handle?.constructor.name !== 'TCP' || encrypted)
        return undefined;
    return ['getsockname', 'getpeername'].map((ask) => {
        const address = { port: 0 };
        Reflect.get(handle, ask).call(handle, address);
        return address.port;
    });
}
function noteWrites() {
    wrap(net.Socket.prototype, '_writeGeneric', (write) => function (...args) {
        const socket = this;
        const result = write.apply(socket, args);
        const key = socket.connecting ? undefined : portsOf(socket)?.join();
        if (!key)
            return result;
        // An earlier connection may have had the same ports.
        const ends = (writers.has(socket) && writeEnds.get(key)) || [];
        writers.add(socket);
        writeEnds.set(key, [...ends.slice(-MOST_ENDS), socket._bytesDispatched]);
        return result;
    });
}
/** Two writes may arrive apart. One is never cut, since a short one does not get cut on the way. */
function partsOf(socket, chunk) {
    const start = Number(socket._handle?.bytesRead) - chunk.length;
    const cuts = [...new Set(writeEnds.get(String(portsOf(socket)?.reverse())))]
        .map((end) => end - start)
        .filter((at) => at > 0 && at < chunk.length);
    return [0, ...cuts].map((at, nth) => chunk.subarray(at, cuts[nth]));
}
/** Whoever reads late gets all that has come by then as one chunk. An error comes after it. */
function delayReads() {
    wrap(net.Socket.prototype, 'push', (push) => function (...args) {
        const [socket, [chunk]] = [this, args];
        if (socket.fd === 0)
            return push.apply(socket, args);
        const give = (...given) => {
            if (!socket.destroyed)
                push.apply(socket, given);
            // As Node does, so that a socket which nobody reads still ends.
            if (given[0] === null)
                socket.read(0);
        };
        // Node stops reading when it is told that there is no room, until the stream asks for more.
        const hasRoom = () => Number(queues.get(socket)?.length) < 2;
        if (!Buffer.isBuffer(chunk) || !socket._handle || socket.encrypted) {
            tails.delete(socket);
            return holds(socket, give.bind(undefined, ...args))
                ? hasRoom()
                : push.apply(socket, args);
        }
        const parts = partsOf(socket, chunk);
        const first = parts.findIndex((_, nth) => holdsParts(socket, parts.slice(nth), give));
        if (first < 0)
            return push.apply(socket, args);
        return first === 0 ? hasRoom() : push.call(socket, Buffer.concat(parts.slice(0, first)));
    });
    wrap(net.Socket.prototype, 'destroy', (destroy) => function (...args) {
        if (args[0])
            flush(this);
        return destroy.apply(this, args);
    });
}
function holdsParts(socket, parts, give) {
    const tail = tails.get(socket);
    const bytes = tail && [...tail, ...parts].reduce((sum, { length }) => sum + length, 0);
    if (tail && Number(bytes) <= MOST_BYTES)
        return tail.push(...parts) > 0;
    const isHeld = holds(socket, () => {
        give(Buffer.concat(parts));
    });
    if (isHeld)
        tails.set(socket, parts);
    return isHeld;
}
/** A client may hear that it is connected before the server does. */
function delayAccepts(server) {
    const { _handle: handle = {} } = server;
    wrap(handle, 'onconnection', (accept) => (...args) => {
        const give = () => {
            if (server._handle === handle)
                accept.apply(handle, args);
            else
                args[1]?.close();
        };
        if (!holds(handle, give))
            give();
    });
}
function delayServers() {
    wrap(net.Server.prototype, 'emit', (emit) => function (...args) {
        const [event, socket] = args;
        if (event === 'listening' && this.listening)
            delayAccepts(this);
        // An HTTP server reads past `push`, unless it finds the handle taken.
        if ((event === 'connection' || event === 'secureConnection') && socket?._handle)
            socket._handle._consumed = true;
        return emit.apply(this, args);
    });
}
/** What is still on its way when the emitter is closed never arrives. */
function delayEvent(emitter, event) {
    wrap(emitter, 'emit', (emit) => function (...args) {
        const give = () => emit.apply(this, args);
        return (args[0] === event && holds(this, give)) || give();
    });
    wrap(emitter, 'close', (close) => function (...args) {
        queues.get(this)?.splice(0);
        return close.apply(this, args);
    });
}
function start() {
    noteWrites();
    delayReads();
    delayServers();
    delayEvent(dgram.Socket.prototype, 'message');
    wrap(fs, 'watch', (watch) => (...args) => {
        const watcher = watch.apply(fs, args);
        delayEvent(watcher, 'change');
        return watcher;
    });
}
module.exports = { start };
