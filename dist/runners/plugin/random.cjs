"use strict";
// The condition `seed` on Node: `Math.random`, and the system's random source.
const crypto = require("node:crypto");
const wrap = require("./wrap.cjs");
// Bound now, since a test may replace them.
const { createHash } = crypto;
const { imul } = Math;
const digestOf = (...parts) => createHash('sha256').update(parts.join('\0')).digest();
let [state, key, draws] = [0, '', 0];
/** mulberry32. */
function next() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}
function seed(...parts) {
    [state, key, draws] = [digestOf(...parts).readInt32BE(), parts.join('\0'), 0];
}
/** Its own stream, since ids that 32 bits gave would collide. */
const bytes = (outputLength) => createHash('shake256', { outputLength })
    .update(`${key}\0${String(draws++)}`)
    .digest();
function fill(view, from = 0, count) {
    const { buffer = view, byteOffset = 0, byteLength, BYTES_PER_ELEMENT: unit = 1, } = view;
    const size = count === undefined ? Number(byteLength) - from * unit : count * unit;
    new Uint8Array(buffer, byteOffset + from * unit, size).set(bytes(size));
    return view;
}
function uuid() {
    const hex = bytes(16).toString('hex');
    const variant = '89ab'.charAt(parseInt(hex.charAt(16), 16) % 4);
    return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, `$1-$2-4$3-${variant}$4-`);
}
function integer(args) {
    const [max = 0, min = 0] = args.filter((one) => typeof one === 'number').reverse();
    return min + Math.floor((bytes(6).readUIntBE(0, 6) / 2 ** 48) * (max - min));
}
/** The real call checks the arguments, and then its result is replaced. */
function replace(owner, name, own) {
    wrap(owner, name, (call) => function (...args) {
        const given = [...args];
        const callback = args.at(-1);
        if (typeof callback !== 'function')
            return own(call.apply(this, args), given);
        args[args.length - 1] = (error, result) => {
            callback(error, error ? result : own(result, given));
        };
        return call.apply(this, args);
    });
}
let hasSystem = false;
/** Not before a test file loads: the processes of a runner must not all draw the same ids. */
function takeOverSystem() {
    if (hasSystem)
        return;
    hasSystem = true;
    const web = Object.getPrototypeOf(crypto.webcrypto);
    replace(crypto, 'randomBytes', (buffer) => fill(buffer));
    replace(crypto, 'randomFillSync', (view, [, from, count]) => fill(view, from, count));
    replace(crypto, 'randomInt', (_, args) => integer(args));
    replace(web, 'getRandomValues', (view) => fill(view));
    for (const owner of [crypto, web])
        replace(owner, 'randomUUID', uuid);
}
module.exports = { digestOf, next, seed, takeOverSystem };
