import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Runner } from '../runner.js';

const FLAG = /--test-rerun-failures(?:=|\s+)["']?([^\s"']+)/g;

function holdsOneRun(file: string): boolean {
  try {
    return (JSON.parse(readFileSync(file, 'utf8')) as unknown[]).length === 1;
  } catch {
    return false;
  }
}

/**
 * Under `--test-rerun-failures`, Node reports a test that has passed before as if it had run. Only
 * its file can show that a run began afresh. The log has the flag where npm or make prints a script.
 */
export const resumes: Runner['resumes'] = ({ log, command, cwd, isRepeat }) =>
  isRepeat &&
  [...`${command}\n${log}`.matchAll(FLAG)].some(
    ([, file = '']) => !holdsOneRun(path.resolve(cwd, file)),
  );
