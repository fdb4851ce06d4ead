// `npm run bench [NAME...]`. Exits 1 if a figure misses its target.
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

if (Number.parseInt(process.versions.node) < 24) {
  throw new Error(
    `The benchmark is for Node 24, which GitHub runs, and this is ${process.version}.`,
  );
}
await import('./typescript-hooks.js');
const benchmarks = await import('./benchmarks.js');
const scratch = (process.env.GATE_TEST_SCRATCH = mkdtempSync(
  path.join(os.tmpdir(), 'gate-bench-'),
));

function report(what, value, target = Infinity, unit = '') {
  const missed = !(value <= target);
  if (missed) process.exitCode = 1;
  const against =
    target === Infinity ? '' : ` (target ${target}${unit}${missed ? ', MISSED' : ''})`;
  console.log(`${what}: ${Number(value.toPrecision(3))}${unit}${against}`);
}

console.log(`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`);
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks)) {
    console.log(`\n# ${name}`);
    await benchmarks[name](report);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
