// Preloaded into the gate, whose cache folder then has room for one file.
const fs = require('node:fs');

const { copyFileSync } = fs;
let count = 0;

fs.copyFileSync = (from, to, mode) => {
  if (to.startsWith(process.env.XDG_CACHE_HOME) && count++ > 0)
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  copyFileSync(from, to, mode);
};
