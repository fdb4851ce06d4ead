import { execFileSync } from 'node:child_process';
import { folder, ROOT } from '../support/files.js';

/** The yardstick for speed. It kept only the name of a test that passed, and wrote no reports. */
export const BASELINE = '3817128';

/** A folder with that commit's `dist/`. */
export function baseline() {
  const root = folder();
  try {
    execFileSync('git', ['archive', '--output', `${root}/dist.tar`, BASELINE, 'dist'], {
      cwd: ROOT,
      stdio: 'pipe',
    });
  } catch (cause) {
    throw new Error(`Commit ${BASELINE} is missing. Run \`git fetch --unshallow\`.`, { cause });
  }
  execFileSync('tar', ['-xf', 'dist.tar'], { cwd: root });
  return root;
}
