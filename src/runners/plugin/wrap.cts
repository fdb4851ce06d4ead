type Call = (this: unknown, ...args: unknown[]) => unknown;

/** Replaces a method, if there is one, by another with the same name and properties. */
function wrap(owner: object, name: string, around: (call: Call) => Call): void {
  const all = owner as Record<string, Call | undefined>;
  const call = all[name];
  if (typeof call !== 'function') return;
  const value = Object.defineProperties(around(call), Object.getOwnPropertyDescriptors(call));
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
}

export = wrap;
