// The condition `ports` on Node: listening on a fixed port fails as if another program had it.
import net = require('node:net');
import os = require('node:os');
import wrap = require('./wrap.cjs');

/** The system has picked these, so a test that uses one again has no fixed port. */
const picked = new Set<unknown>();
const taken = new Set<unknown>();
/** A test that looks for another port must find one. */
let hasRefused = false;
let isOn = false;

function inUse(address: string, port: number): Error {
  const error = new Error(`listen EADDRINUSE: address already in use ${address}:${String(port)}`);
  const errno = -os.constants.errno.EADDRINUSE;
  return Object.assign(error, { code: 'EADDRINUSE', errno, syscall: 'listen', address, port });
}

function start(): void {
  if (isOn) return;
  isOn = true;
  // Node keeps this method for those who wrap it. It has the port as a number, in whatever way it was given.
  wrap(
    net.Server.prototype,
    '_listen2',
    (listen) =>
      function (...args) {
        const server = this as net.Server;
        const [address, port] = args as [string | null, number | null];
        const isFixed = Number(port) > 0 && !picked.has(port);
        if (isFixed && (taken.has(port) || !hasRefused)) {
          taken.add(port);
          hasRefused = true;
          const error = inUse(address ?? '::', Number(port));
          process.nextTick(() => server.emit('error', error));
          return undefined;
        }
        const result = listen.apply(server, args);
        picked.add((server.address() as net.AddressInfo | null)?.port);
        return result;
      },
  );
}

function beginTest(): void {
  hasRefused = false;
}

export = { start, beginTest };
