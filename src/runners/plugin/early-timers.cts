// `delays=1` on Node. It counts whole milliseconds, so by any finer clock a timer can fire up to one early.
import asyncHooks = require('node:async_hooks');
import wrap = require('./wrap.cjs');

const now = performance.now.bind(performance);
const EARLY_MS = 0.99;

interface Timer {
  _idleTimeout: number;
  _repeat: number | null;
}

/** The system wakes a process late, the more the longer it sleeps. Longer timers stay longer. */
const shortened = (ms: number) => Math.floor(Math.max(ms / 2, ms - 4 - ms / 500));

const earliest = new WeakMap<object, number>();
let isOn = false;

/** Each timer is set to wake too soon, and then waits for the first moment at which it could fire. */
function init(_: number, type: string, __: number, resource: object): void {
  const timer = resource as Timer;
  const ms = timer._idleTimeout;
  if (!isOn || type !== 'Timeout' || timer._repeat || ms < 2 || earliest.has(timer)) return;
  const note = () => earliest.set(timer, now() + ms - EARLY_MS);
  note();
  timer._idleTimeout = shortened(ms);
  wrap(timer, 'refresh', (refresh) => () => {
    note();
    return refresh.call(timer);
  });
}

function before(): void {
  const due = earliest.get(asyncHooks.executionAsyncResource()) ?? 0;
  while (now() < due);
}

const hook = asyncHooks.createHook({ init, before });

/** The hook stays, for the timers that it has shortened. */
function turn(on: boolean): void {
  isOn = on;
  if (on) hook.enable();
}

export = { turn };
