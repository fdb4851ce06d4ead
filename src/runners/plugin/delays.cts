// The condition `delays` on Node. Work in the thread pool may end in any order, and what a socket or
// a child process gives may come late, but never out of its own order.
import asyncHooks = require('node:async_hooks');
import childProcess = require('node:child_process');
import crypto = require('node:crypto');
import dns = require('node:dns');
import fs = require('node:fs');
import net = require('node:net');
import timers = require('node:timers');
import threads = require('node:worker_threads');
import zlib = require('node:zlib');
import type { Asked } from '../protocol.js';
import earlyTimers = require('./early-timers.cjs');
import patterns = require('./pattern.cjs');
import stall = require('./stall.cjs');
import wrap = require('./wrap.cjs');

const { below } = patterns;
// Bound now, since a test or another condition may replace them.
const { setTimeout: after } = timers;
const { spawnSync } = childProcess;
const now = performance.now.bind(performance);

/** All delays of one test come to so many of the longest, so that it stays within its time limit. */
const BUDGET = 5;
const DELAYS_IN_BUDGET = 8;
/** And so many more are for those that outlast a sleep. */
const BUDGET_IN_SLEEPS = 3;
/** For about so long, a busy system puts a running thread aside. */
const TIME_SLICE_MS = 8;
/** As in gate/conditions.ts. */
const EARLY_TIMERS = 1;
/** start.cts looks for it in each worker thread. */
const FOR_WORKERS = 'binary-gate.delays';
const IN_POOL: [object, string[]][] = [
  [fs, Object.keys(fs).filter((name) => `${name}Sync` in fs)],
  [dns, ['lookup']],
  [zlib, Object.keys(zlib).filter((name) => `${name}Sync` in zlib)],
  [crypto, ['pbkdf2', 'scrypt', 'randomBytes', 'generateKeyPair']],
];

/** These are late to begin too, as on a busy disk, so that whoever does not wait finds them undone. */
const WRITES = /^(?:writeFile|appendFile|copyFile|mkdir|rename|rm|rmdir|unlink)$/;

/** By so much a delay outlasts a sleep that is under way. */
const PAST_SLEEP_MS = 2;
let [longestMs, leftMs, chances, spread] = [0, 0, 0, 0];
let [leftInSleepsMs, sleepEnd] = [0, 0];
let [isOwnTimer, isResting] = [false, false];

/** 0 for a quarter of all calls, or for more where the delays are spread. */
function nextMs(mostMs?: number): number {
  chances++;
  if (below(4) === 0) return 0;
  const asleepMs = Math.ceil(sleepEnd - now()) + PAST_SLEEP_MS;
  if (!mostMs && asleepMs > PAST_SLEEP_MS && asleepMs <= leftInSleepsMs) {
    leftInSleepsMs -= asleepMs;
    return asleepMs;
  }
  if (below(spread + 1) > 0) return 0;
  const ms = Math.min(leftMs, 1 + below(mostMs ?? longestMs));
  leftMs -= ms;
  return ms;
}

function later(work: () => void, ms: number): void {
  isOwnTimer = true;
  after(work, ms);
  isOwnTimer = false;
}

function late(work: () => void): void {
  const ms = nextMs();
  if (ms > 0) later(work, ms);
  else work();
}

/** Timers keep the order of their deadlines, but the thread may be held up between setting two. */
function delayTimers(): void {
  const init = (_: number, type: string, __: number, timer: { _idleTimeout?: number }) => {
    if (type !== 'Timeout' || isOwnTimer) return;
    stall(nextMs(Math.min(longestMs, TIME_SLICE_MS)));
    // Whoever sleeps may count on other work to be done by then.
    const ms = Number(timer._idleTimeout);
    if (ms < longestMs) sleepEnd = now() + ms;
  };
  asyncHooks.createHook({ init }).enable();
}

/** A worker with options of its own does not load our preload. */
function delayWorkers(): void {
  const preload = ['--require', require.resolve('./preload.cjs')];
  const Worker = new Proxy(threads.Worker, {
    construct(plain, [file, options]: [string, threads.WorkerOptions?], kind) {
      threads.setEnvironmentData(FOR_WORKERS, isResting ? undefined : [longestMs, below(2 ** 30)]);
      const own = options?.execArgv && { ...options, execArgv: [...options.execArgv, ...preload] };
      return Reflect.construct(plain, [file, own ?? options], kind) as object;
    },
  });
  Object.assign(threads, { Worker });
}

function delayCallback(owner: object, name: string): void {
  wrap(
    owner,
    name,
    (call) =>
      function (...args) {
        const callback = args.at(-1) as (...results: unknown[]) => void;
        if (typeof callback !== 'function') return call.apply(this, args);
        args[args.length - 1] = (...results: unknown[]) => {
          late(() => {
            callback(...results);
          });
        };
        // A call with wrong arguments must throw at once.
        const isPlain = args
          .slice(0, -1)
          .every((one) => typeof one === 'string' && !one.includes('\0'));
        const isWhole = args.length === (/File|rename/.test(name) ? 3 : 2);
        if (!WRITES.test(name) || !isPlain || !isWhole) return call.apply(this, args);
        late(() => call.apply(this, args));
        return undefined;
      },
  );
}

function delayPromise(owner: object, name: string): void {
  const pause = () => new Promise<void>(late);
  wrap(
    owner,
    name,
    (call) =>
      function (...args) {
        if (WRITES.test(name)) return pause().then(() => call.apply(this, args));
        const result = call.apply(this, args);
        return result instanceof Promise ? result.finally(pause) : result;
      },
  );
}

/** Chunks wait in the socket's own queue. An error comes after what was read before it. */
function delayReads(): void {
  const queues = new WeakMap<object, (() => void)[]>();
  const flush = (socket: object) => {
    const queue = queues.get(socket) ?? [];
    while (queue.length > 0) queue.shift()?.();
    queues.delete(socket);
  };
  wrap(
    net.Socket.prototype,
    'push',
    (push) =>
      function (...args) {
        const socket = this as net.Socket & { fd?: number };
        const give = () => {
          if (!socket.destroyed) push.apply(socket, args);
          // As Node does, so that a socket which nobody reads still ends.
          if (args[0] === null) socket.read(0);
        };
        const waiting = queues.get(socket);
        const ms = waiting || socket.fd === 0 ? 0 : nextMs();
        if (!waiting && ms === 0) return push.apply(socket, args);
        if (ms > 0) later(flush.bind(undefined, socket), ms);
        queues.set(socket, [...(waiting ?? []), give]);
        return true;
      },
  );
  wrap(
    net.Socket.prototype,
    'destroy',
    (destroy) =>
      function (...args) {
        if (args[0]) flush(this as object);
        return destroy.apply(this, args);
      },
  );
}

/** Another process continues it, since this one may block until the child has done its work. */
function startLate(pid: number): void {
  const ms = Math.min(leftMs, longestMs);
  if (ms === 0 || below(2) === 0 || process.platform === 'win32') return;
  leftMs -= ms;
  const script = 'kill -s STOP $0 || exit; (/bin/sleep $1; kill -s CONT $0) &';
  spawnSync('/bin/sh', ['-c', script, String(pid), String(ms / 1000)], {
    stdio: 'ignore',
    env: {},
  });
}

function delayChildren(): void {
  wrap(
    childProcess.ChildProcess.prototype,
    'spawn',
    (spawn) =>
      function (...args) {
        const result = spawn.apply(this, args);
        const { _handle: handle, pid } = this as { _handle?: object; pid: number };
        if (result !== 0 || !handle) return result;
        startLate(pid);
        wrap(handle, 'onexit', (onexit) => (...ending) => {
          late(() => onexit.apply(handle, ending));
        });
        return result;
      },
  );
}

/** Nothing is late before the first test, since the runner itself is still loading then. */
function start({ delays = 0 }: Pick<Asked, 'delays'>): void {
  if (longestMs > 0) return;
  longestMs = delays;
  if (delays === EARLY_TIMERS) return;
  for (const [owner, names] of IN_POOL) for (const name of names) delayCallback(owner, name);
  for (const name of Object.keys(fs.promises)) delayPromise(fs.promises, name);
  delayPromise(dns.promises, 'lookup');
  delayReads();
  delayChildren();
  delayTimers();
  delayWorkers();
}

/** A busy test would spend its budget at once. So every other pattern spreads it, by the calls of the last. */
function beginTest(pattern: number): void {
  isResting = pattern < 0;
  const ms = isResting ? 0 : longestMs;
  earlyTimers.turn(ms === EARLY_TIMERS);
  spread = pattern % 2 === 1 ? Math.floor(chances / DELAYS_IN_BUDGET) : 0;
  [leftMs, leftInSleepsMs, chances] = [BUDGET * ms, BUDGET_IN_SLEEPS * ms, 0];
}

/** In a thread that a test has started. It has one budget for its whole life. */
function startInWorker([delays, pattern]: [number, number]): void {
  start({ delays });
  patterns.follow(pattern);
  beginTest(0);
  stall(nextMs());
}

export = { start, beginTest, startInWorker };
