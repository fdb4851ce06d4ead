import type { Failure, Outcome, Test, TestRun } from '../gate/tests.js';

export interface Entry {
  test: Test;
  failure: Failure | undefined;
}

const WORST_FIRST: Outcome[] = ['failed', 'flaky', 'skipped', 'passed'];

/**
 * Cases in different files keep their numbers from one attempt to the next. Those in one file
 * cannot be followed, so they are numbered worst first: the first is failed while any of them is.
 */
function compare(a: Test, b: Test, byFile: boolean): number {
  const [first = '', second = ''] = byFile ? [a.file, b.file] : [];
  return (
    Number(first > second) - Number(first < second) ||
    WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome) ||
    Number(a.kind === 'group') - Number(b.kind === 'group')
  );
}

export function numbered(
  { test, failure }: Entry,
  name: string,
  occurrence: Test['occurrence'],
): Entry {
  return { test: { ...test, occurrence }, failure: failure && { ...failure, name, occurrence } };
}

/** Renames each case that has `namesakes`, and puts those beside it. */
export function numberNamesakes(run: TestRun, namesakes: Map<string, Entry[]>): void {
  const { tests: before, failures } = run;
  run.tests = new Map();
  for (const [shared, first] of before) {
    const others = namesakes.get(shared);
    if (!others) {
      run.tests.set(shared, first);
      continue;
    }
    const all = [{ test: first, failure: failures.get(shared) }, ...others];
    const byFile = all.every(({ test }) => test.file);
    all.sort((a, b) => compare(a.test, b.test, byFile));
    failures.delete(shared);
    all.forEach((entry, index) => {
      let name = `${shared} (${index + 1} of ${all.length})`;
      while (before.has(name)) name += "'";
      const { test, failure } = numbered(entry, name, { of: shared, number: index + 1 });
      run.tests.set(name, test);
      if (failure) failures.set(name, failure);
    });
  }
}
