// Shifts `Date` by the milliseconds in offset.json, in every Node process and thread that loads a
// copy of this. It imports no other file of ours, since it works without `test-runner: auto` too.
import fs = require('node:fs');
import path = require('node:path');
import vm = require('node:vm');

/** Stands alone, since its text is also run in each new context. */
function shift(offset: number): void {
  const Real = Date;
  const realNow = Real.now.bind(Real);
  const now = () => realNow() + offset;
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
function shiftContexts(offset: number): void {
  const { createContext, isContext, runInContext } = vm;
  vm.createContext = (sandbox, ...rest) => {
    const isNew = typeof sandbox !== 'object' || !isContext(sandbox);
    const context = createContext(sandbox, ...rest);
    // One that is handed our own `Date` has the shifted time already.
    if (isNew && !Object.hasOwn(typeof sandbox === 'object' ? sandbox : {}, 'Date'))
      runInContext(`(${shift.toString()})(${String(offset)})`, context);
    return context;
  };
}

const PACKAGE_MANAGER =
  /[\\/](?:npm|npx|pnpm|yarn|corepack|turbo|nx)(?:-cli|-[\d.]+)?(?:\.[cm]?js)?$/;

try {
  const offset = Number(fs.readFileSync(path.join(__dirname, 'offset.json'), 'utf8'));
  shift(offset);
  shiftContexts(offset);
  // Without a plug-in, this mark is all that shows that the tests may run on Node.
  if (!PACKAGE_MANAGER.test(process.argv[1] ?? ''))
    fs.writeFileSync(path.join(__dirname, 'reached'), '');
} catch {
  // The user's process must go on. The gate sees that the clock did not reach it, and says so.
}
