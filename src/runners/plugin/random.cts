// The condition `seed` on Node: `Math.random`, and the system's random source.
import crypto = require('node:crypto');
import wrap = require('./wrap.cjs');

// Bound now, since a test may replace them.
const { createHash } = crypto;
const { imul } = Math;

const digestOf = (...parts: unknown[]) => createHash('sha256').update(parts.join('\0')).digest();

let [state, key, draws] = [0, '', 0];

/** mulberry32. */
function next(): number {
  state = (state + 0x6d2b79f5) | 0;
  let mixed = imul(state ^ (state >>> 15), state | 1);
  mixed ^= mixed + imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}

function seed(...parts: unknown[]): void {
  [state, key, draws] = [digestOf(...parts).readInt32BE(), parts.join('\0'), 0];
}

/** Its own stream, since ids that 32 bits gave would collide. */
const bytes = (outputLength: number) =>
  createHash('shake256', { outputLength })
    .update(`${key}\0${String(draws++)}`)
    .digest();

function fill<T>(view: T, from = 0, count?: number): T {
  const {
    buffer = view,
    byteOffset = 0,
    byteLength,
    BYTES_PER_ELEMENT: unit = 1,
  } = view as Partial<Uint8Array>;
  const size = count === undefined ? Number(byteLength) - from * unit : count * unit;
  new Uint8Array(buffer as ArrayBuffer, byteOffset + from * unit, size).set(bytes(size));
  return view;
}

function uuid(): string {
  const hex = bytes(16).toString('hex');
  const variant = '89ab'.charAt(parseInt(hex.charAt(16), 16) % 4);
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, `$1-$2-4$3-${variant}$4-`);
}

function integer(args: unknown[]): number {
  const [max = 0, min = 0] = args.filter((one) => typeof one === 'number').reverse();
  return min + Math.floor((bytes(6).readUIntBE(0, 6) / 2 ** 48) * (max - min));
}

/** The real call checks the arguments, and then its result is replaced. */
function replace(owner: object, name: string, own: (result: never, args: never) => unknown): void {
  wrap(
    owner,
    name,
    (call) =>
      function (...args) {
        const given = [...args] as never;
        const callback = args.at(-1) as (...all: unknown[]) => void;
        if (typeof callback !== 'function') return own(call.apply(this, args) as never, given);
        args[args.length - 1] = (error: unknown, result: never) => {
          callback(error, error ? result : own(result, given));
        };
        return call.apply(this, args);
      },
  );
}

let hasSystem = false;

/** Not before a test file loads: the processes of a runner must not all draw the same ids. */
function takeOverSystem(): void {
  if (hasSystem) return;
  hasSystem = true;
  const web = Object.getPrototypeOf(crypto.webcrypto) as object;
  replace(crypto, 'randomBytes', (buffer) => fill(buffer));
  replace(crypto, 'randomFillSync', (view, [, from, count]: number[]) => fill(view, from, count));
  replace(crypto, 'randomInt', (_, args) => integer(args));
  replace(web, 'getRandomValues', (view) => fill(view));
  for (const owner of [crypto, web]) replace(owner, 'randomUUID', uuid);
}

export = { digestOf, next, seed, takeOverSystem };
