import { realpath } from 'node:fs/promises';
import path from 'node:path';
import type { Reading } from '../gate/attempt.js';
import type { TestRun } from '../gate/tests.js';
import { messageOf, quoted } from '../text.js';
import type { Secrets } from '../secrets/secrets.js';
import { Collector } from './collector.js';
import { readReport } from './read-report.js';

export interface TestReports {
  /** Undefined if no file is a report. */
  reading: Reading<TestRun> | undefined;
  /** The files that are no test report. */
  passedOver: string[];
}

/** Reads one attempt's reports as one run. One broken file spoils them all. */
export async function readTestReports(
  files: string[],
  cwd: string,
  secrets?: Secrets,
): Promise<TestReports> {
  const roots = [cwd, await realpath(cwd).catch(() => cwd)];
  const all = new Collector(roots);
  const passedOver: string[] = [];
  let problem: string | undefined;
  for (const file of files) {
    try {
      const tests = new Collector(roots, secrets);
      if (await readReport(file, tests)) all.absorb(tests);
      else passedOver.push(file);
    } catch (error) {
      const name = quoted(path.relative(cwd, file));
      problem ??= `The test report ${name} cannot be read: ${messageOf(error)}.`;
    }
  }
  if (problem !== undefined) return { reading: { state: 'broken', problem }, passedOver };
  const found = files.length > passedOver.length;
  return { reading: found ? { state: 'read', value: all.finish() } : undefined, passedOver };
}
