import { MARKS, type Failure, type Mark, type TestRun } from '../gate/tests.js';

export interface Entry {
  mark: Mark;
  failure: Failure | undefined;
}

const WORST_FIRST: Mark[] = [MARKS.failed, MARKS.flaky, MARKS.skipped, MARKS.passed, MARKS.group];

/**
 * Renames the case called `shared` and the `others` of that name. They cannot be followed from one
 * attempt to the next, so they are numbered worst first: the first is failed while any of them is.
 */
export function numberNamesakes(
  { marks, failures }: TestRun,
  shared: string,
  others: Entry[],
): void {
  const first = { mark: marks.get(shared) ?? MARKS.failed, failure: failures.get(shared) };
  const all = [first, ...others].sort(
    (a, b) => WORST_FIRST.indexOf(a.mark) - WORST_FIRST.indexOf(b.mark),
  );
  marks.delete(shared);
  failures.delete(shared);
  all.forEach(({ mark, failure }, index) => {
    let name = `${shared} (${index + 1} of ${all.length})`;
    while (marks.has(name)) name += "'";
    marks.set(name, mark);
    // RSpec's id would select this one alone, and the numbering needs them all to run.
    const selector = failure?.runner === 'rspec' ? undefined : failure?.selector;
    if (failure) failures.set(name, { ...failure, name, selector });
  });
}
