import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { compile } from './transform.js';

const SAVE_COVERAGE = `import { writeFileSync } from 'node:fs';
process.on('exit', () => writeFileSync(process.env.COVERAGE_FILE, JSON.stringify(globalThis.__coverage__)));`;

/** With --coverage, the tests start an instrumented copy of src/ in place of dist/. */
export default function setUp({ collectCoverage, rootDir }) {
  const scratch = realpathSync.native(mkdtempSync(path.join(os.tmpdir(), 'gate-tests-')));
  process.env.GATE_TEST_SCRATCH = scratch;
  // For the private copies that tests make in their own process.
  process.env.XDG_CACHE_HOME = path.join(scratch, 'cache');
  if (!collectCoverage) return;

  const target = path.join(scratch, 'instrumented/dist/src');
  for (const file of readdirSync(path.join(rootDir, 'src'), { recursive: true })) {
    if (!file.endsWith('.ts')) continue;
    const source = path.join(rootDir, 'src', file);
    const output = path.join(target, file.replace(/ts$/, 'js'));
    mkdirSync(path.dirname(output), { recursive: true });
    writeFileSync(output, compile(readFileSync(source, 'utf8'), source, true));
  }
  writeFileSync(path.join(target, 'save-coverage.js'), SAVE_COVERAGE);
  writeFileSync(path.join(target, 'package.json'), '{ "type": "module" }');
  cpSync(path.join(rootDir, 'package.json'), path.join(target, '../../package.json'));
  cpSync(path.join(rootDir, 'dist/runners'), path.join(target, '../runners'), { recursive: true });
  symlinkSync(path.join(rootDir, 'node_modules'), path.join(target, 'node_modules'), 'junction');
  process.env.GATE_TEST_INSTRUMENTED = target;
}
