// Preloaded into the gate. MISHAP is a signal, an error code or STALL, and the number of the
// write at which it strikes, counted from the start of the first reset.
const fs = require('node:fs');

const [mishap, at] = process.env.MISHAP.split(' ');
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
let count;

for (const name of ['copyFile', 'rename', 'unlink', 'mkdir', 'rmdir', 'lutimes']) {
  const call = fs[`${name}Sync`];
  fs[`${name}Sync`] = (...args) => {
    if (name === 'mkdir' && /snapshot.files.\d+$/.test(args[0])) count ??= 0;
    if (count !== undefined && count++ === Number(at)) {
      fs.writeSync(2, 'mishap\n');
      if (mishap.startsWith('E')) throw Object.assign(new Error(mishap), { code: mishap });
      if (mishap.startsWith('SIG')) process.kill(process.pid, mishap);
      block(mishap === 'STALL' ? 6000 : 100);
    }
    return call(...args);
  };
}
