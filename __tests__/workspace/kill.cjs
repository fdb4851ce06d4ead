// Preloaded into the gate, which it kills before its write number KILL_AT. If there are fewer, it
// says how many.
const fs = require('node:fs');

const at = Number(process.env.KILL_AT);
delete process.env.NODE_OPTIONS;
let count = 0;

for (const name of [
  'copyFile',
  'writeFile',
  'rename',
  'link',
  'symlink',
  'unlink',
  'mkdir',
  'rmdir',
  'chmod',
  'lutimes',
]) {
  const call = fs[`${name}Sync`];
  fs[`${name}Sync`] = (...args) => {
    if (count++ === at) process.kill(process.pid, 'SIGKILL');
    return call(...args);
  };
}
process.on('exit', () => fs.writeSync(2, `writes: ${count}\n`));
