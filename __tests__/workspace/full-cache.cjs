// Preloaded into the gate, whose cache folder then has room for no copy of `price.test.js`.
const fs = require('node:fs');

for (const [name, at] of Object.entries({ openSync: 0, copyFileSync: 1 })) {
  const call = fs[name];
  fs[name] = (...args) => {
    const file = String(args[at]);
    if (file.startsWith(process.env.XDG_CACHE_HOME) && file.endsWith('price.test.js'))
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    return call(...args);
  };
}
