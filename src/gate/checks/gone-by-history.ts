import type { Comparison } from '../comparison.js';
import type { BaseResults } from '../memory.js';
import type { TestFiles } from '../test-files.js';
import { hasPassed, hasRun, type TestRun } from '../tests.js';

/** The tests that passed in the base's latest run, and that untouched files no longer run. */
export interface Gone {
  skipped: string[];
  /** History holds no names, so those that are not even listed can only be counted. */
  unnamed: number;
  /** False if only a run on the base can tell. */
  isCertain: boolean;
}

/** `before` is the base's run of the changed files, whose tests are followed by name. */
export function goneByHistory(
  base: BaseResults | undefined,
  now: TestRun,
  before: TestRun | undefined,
  { commit, sharded, leavesTestsOut, fileOf }: Comparison,
  { holding }: TestFiles,
): Gone {
  if (!base || sharded || leavesTestsOut) return { skipped: [], unnamed: 0, isCertain: true };
  const skipped: string[] = [];
  let unnamed = base.passed;
  let hasNewcomers = false;
  for (const [name, test] of now.tests) {
    const passed = base.resultOf(name);
    if (test.kind === 'group') continue;
    if (passed === 'passed') {
      unnamed--;
      if (!hasRun(test) && !before?.tests.has(name)) skipped.push(name);
    } else if (!passed && hasRun(test) && !holding.has(String(fileOf(test)))) {
      // A new name in an untouched file, with a number in it, is an old test with an id or a time.
      if (/\d/.test(test.title)) unnamed--;
      else hasNewcomers = true;
    }
  }
  for (const [name, test] of before?.tests ?? []) {
    const passed = hasPassed(test) || base.resultOf(name) === 'passed';
    if (passed && test.kind !== 'group' && !now.tests.has(name)) unnamed--;
  }
  // History of another commit may hold tests that were gone before this change.
  const isOfBase = base.commit === commit;
  const isCertain =
    (unnamed <= 0 && skipped.length === 0) || (isOfBase && !(hasNewcomers && unnamed > 0));
  return { skipped, unnamed: Math.max(0, unnamed), isCertain };
}
