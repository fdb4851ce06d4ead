// Shifts `Date` and the times of files by the milliseconds in offset.json, in every Node process and
// thread that loads a copy of this. It imports no other file of ours, since it works without
// `test-runner: auto` too.
import fs = require('node:fs');
import Module = require('node:module');
import path = require('node:path');
import vm = require('node:vm');

/** What to add to `Date`, which libfaketime may have shifted already, and to the machine's time. */
interface Shift {
  date: number;
  all: number;
}
type Call = (this: unknown, ...args: unknown[]) => unknown;

/** Stands alone, since its text is also run in each new context. */
function shiftDate(shift: Shift): void {
  const Real = Date;
  const realNow = Real.now.bind(Real);
  const now = () => Math.floor(realNow() + shift.date);
  // A proxy keeps `instanceof`, and the dates that Node itself makes.
  const Shifted = new Proxy(Real, {
    construct: (target, args, wanted) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], wanted) as Date,
    apply: () => new Real(now()).toString(),
  });
  Real.now = now;
  Real.prototype.constructor = globalThis.Date = Shifted;
}

/** jest and jsdom run tests in contexts of their own, each with its own `Date`. */
function shiftContexts(shift: Shift): void {
  const { createContext, isContext, runInContext } = vm;
  vm.createContext = (sandbox, ...rest) => {
    const isNew = typeof sandbox !== 'object' || !isContext(sandbox);
    const context = createContext(sandbox, ...rest);
    // One that is handed our own `Date` has the shifted time already.
    if (isNew && !Object.hasOwn(typeof sandbox === 'object' ? sandbox : {}, 'Date'))
      (runInContext(`(${shiftDate.toString()})`, context) as typeof shiftDate)(shift);
    return context;
  };
}

function wrap(owner: object, name: string, around: (call: Call) => Call): void {
  const all = owner as Record<string, Call>;
  const call = all[name];
  if (call)
    all[name] = Object.defineProperties(around(call), Object.getOwnPropertyDescriptors(call));
}

/** A file that was just written must be new by the shifted clock too. */
function shiftFiles(shift: Shift, isStatShifted: boolean): void {
  const first = isStatShifted ? shift.all : 0;
  const shifted = (stats: unknown) => {
    const times = Object(stats) as Record<string, unknown>;
    const ms = Math.round(shift.all - first);
    for (const name of ['atime', 'mtime', 'ctime', 'birthtime']) {
      const time = times[`${name}Ms`];
      if (typeof time === 'number') times[`${name}Ms`] = time + ms;
      if (typeof time === 'bigint') {
        times[`${name}Ms`] = time + BigInt(ms);
        times[`${name}Ns`] = (times[`${name}Ns`] as bigint) + BigInt(ms) * 1_000_000n;
      }
      if (time !== undefined && Object.hasOwn(times, name))
        times[name] = new Date(Number(times[`${name}Ms`]));
    }
    return stats;
  };
  const unshifted = (time: unknown) =>
    new Date(
      (typeof time === 'object' ? Number(time) : 1000 * Number(time)) - Math.round(shift.all),
    );
  const reading = (call: Call): Call =>
    function (...args) {
      const callback = args.at(-1) as Call;
      if (typeof callback === 'function')
        args[args.length - 1] = (error: unknown, stats: unknown) => callback(error, shifted(stats));
      const result = call.apply(this, args);
      return result instanceof Promise ? result.then(shifted) : shifted(result);
    };
  const writing = (call: Call): Call =>
    function (file, accessed, modified, ...rest) {
      const isValid = [accessed, modified].every((time) => !Number.isNaN(Number(time)));
      const times = isValid ? [accessed, modified].map(unshifted) : [accessed, modified];
      return call.call(this, file, ...times, ...rest);
    };
  for (const stem of ['', 'l', 'f']) {
    for (const [owner, ending] of [
      [fs, ''],
      [fs, 'Sync'],
      [fs.promises, ''],
    ] as const) {
      wrap(owner, `${stem}stat${ending}`, reading);
      wrap(owner, `${stem}utimes${ending}`, writing);
    }
  }
  Module.syncBuiltinESMExports();
}

const MINUTE_MS = 60_000;
const PACKAGE_MANAGER =
  /[\\/](?:npm|npx|pnpm|yarn|corepack|turbo|nx)(?:-cli|-[\d.]+)?(?:\.[cm]?js)?$/;

try {
  const file = path.join(__dirname, 'offset.json');
  const shift = JSON.parse(fs.readFileSync(file, 'utf8')) as Shift;
  // Some versions of libfaketime see how Node asks for a file's times. This one is new.
  const ahead = fs.statSync(file).mtimeMs - (Date.now() + shift.date - shift.all);
  shiftDate(shift);
  shiftContexts(shift);
  shiftFiles(shift, shift.date === 0 && Math.abs(ahead - shift.all) < Math.abs(ahead));
  // For a runner's plug-in: see `endsMinute` in protocol.ts.
  const now = Date.now.bind(Date);
  let movedTo = now();
  const value = (pattern: number) => {
    const tookMs = (now() - movedTo) % MINUTE_MS;
    const endMs = pattern % 8 > 0 ? Math.floor(((pattern * 0.618034) % 1) * tookMs) + 1 : 10;
    const leadMs = pattern < 0 ? 30_500 : endMs;
    const stepMs = (2 * MINUTE_MS - leadMs - (now() % MINUTE_MS)) % MINUTE_MS;
    shift.date += stepMs;
    shift.all += stepMs;
    movedTo = now();
  };
  Object.defineProperty(fs, Symbol.for('binary-gate.clock'), { value, configurable: true });
  // Without a plug-in, this mark is all that shows that the tests may run on Node.
  if (!PACKAGE_MANAGER.test(process.argv[1] ?? ''))
    fs.writeFileSync(path.join(__dirname, 'reached'), '');
} catch {
  // The user's process must go on. The gate sees that the clock did not reach it, and says so.
}
