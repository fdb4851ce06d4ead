// Rows of a table that are named by their place. From a set or a map, they move between runs.
import { isSameError } from './errors.js';
import { failuresIn, type Failure, type Identity, type NamedTest, type TestRun } from './tests.js';

/** A row's place: pytest's `[row3]` or `[case-3]`, the end of a Go subtest, `row 3`, `#3` or JUnit's `[3]`. */
function placePattern({ runner, title }: Identity): RegExp {
  if (runner === 'pytest') return /(?<=[A-Za-z_]-?)\d+(?=[-\]])/;
  return runner === 'go' && title.includes('/')
    ? /(?<=#)\d+|(?<!\d)\d+$/
    : /(?<=\brow ?)\d+|(?<=#)\d+$|(?<=\[)\d+(?=\]$)/;
}

/** The same for the rows of one table. Go numbers all but the first of those with one name. */
function tableOf({ suite, title }: Identity): string {
  const start = title.search(/[[/#]|\brow|$/);
  return `${suite}\0${title.slice(0, start)}${title.slice(start).replaceAll(/#?\d+/g, '')}`;
}

/** Numbers that count rows start at 0 or 1. Those of `[utf8]` and `[utf16]` do not. */
const isFirstRow = (test: Identity) => Number(placePattern(test).exec(test.title)?.[0]) <= 1;

/** The rows of the tables that these tests are in. */
export function tablesOf(tests: Identity[], runs: TestRun[]): NamedTest[][] {
  const tables = new Map(tests.map((test) => [tableOf(test), [] as NamedTest[]]));
  const suites = new Set(tests.map(({ suite }) => suite));
  for (const run of runs) {
    for (const [name, test] of run.tests) {
      if (suites.has(test.suite) && !test.kind) tables.get(tableOf(test))?.push({ ...test, name });
    }
  }
  return [...tables.values()].filter((rows) => rows.some(isFirstRow));
}

function movedIn(
  rows: NamedTest[],
  run: TestRun,
  earlier: Failure[],
): [now: string, before: string][] {
  const names = new Set(rows.map(({ name }) => name));
  const inTable = (failures: Failure[]) => failures.filter(({ name }) => names.has(name));
  const [before, now] = [inTable(earlier), inTable(failuresIn(run))];
  // Rows that only move fail as often each time, and with the same errors.
  if (before.length !== now.length) return [];
  const stays = (failure: Failure, others: Failure[]) =>
    others.some((other) => other.name === failure.name && isSameError(other, failure));
  const left = new Set(before.filter((failure) => !stays(failure, now)));
  const moves = new Map<string, string>();
  for (const failure of now.filter((one) => !stays(one, before))) {
    const old = [...left].find((one) => isSameError(one, failure));
    if (!old) return [];
    left.delete(old);
    moves.set(failure.name, old.name);
  }
  // The passing rows whose names are now taken get those that are now free.
  const taken = new Set(moves.values());
  const free = [...moves.keys()].filter((name) => !taken.has(name));
  const displaced = [...taken].filter((name) => !moves.has(name));
  return [...moves, ...displaced.map((name, at): [string, string] => [name, String(free[at])])];
}

/** For each table, the names that its rows must take for the `earlier` failures to be where they were. */
export function movedRows(run: TestRun, earlier: Failure[]): [now: string, before: string][][] {
  return run.failures.size === 0
    ? []
    : tablesOf(earlier, [run]).map((rows) => movedIn(rows, run, earlier));
}

/** The rows of a failure's table that fail in this run as it does. */
export function rowsFailingAlike(failure: Failure, run: TestRun): Failure[] {
  const alike = failuresIn(run).filter(
    (row) => tableOf(row) === tableOf(failure) && isSameError(row, failure),
  );
  return alike.length > 0 && tablesOf([failure], [run]).length > 0 ? alike : [];
}
