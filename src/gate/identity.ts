// Which test is which, where a title does not say: it may hold a seed, or only a row's place.
import { isSameError } from './errors.js';
import { fullRuns, onChange, type Evidence } from './evidence.js';
import { isExperiment, type Plan } from './plan.js';
import {
  failuresIn,
  hasPassed,
  type Failure,
  type Identity,
  type NamedTest,
  type Test,
  type TestRun,
} from './tests.js';

/** A row's place: pytest's `[row3]`, the end of a Go subtest, `#3` or JUnit's `[3]`. */
function placePattern({ runner, title }: Identity): RegExp {
  if (runner === 'pytest') return /(?<=[A-Za-z_])\d+(?=[-\]])/g;
  return runner === 'go' && title.includes('/') ? /#\d+|(?<!\d)\d+$/g : /(?:#\d+|\[\d+\])$/g;
}

/** The same for the rows of one table. */
const tableOf = (test: Identity) => `${test.suite}\0${test.title.replace(placePattern(test), '')}`;

/** Numbers that count rows start at 0 or 1. Those of `[utf8]` and `[utf16]` do not. */
const isFirstRow = (test: Identity) =>
  test.title.match(placePattern(test))?.every((place) => /^\D*0*[01]\D*$/.test(place)) === true;

/** The rows of the tables that these tests are in, by table. */
function rowsBeside(tests: Identity[], runs: TestRun[]): Map<string, NamedTest[]> {
  const tables = new Map(tests.map((test) => [tableOf(test), [] as NamedTest[]]));
  const suites = new Set(tests.map(({ suite }) => suite));
  for (const run of runs) {
    for (const [name, test] of run.tests) {
      if (suites.has(test.suite) && !test.kind) tables.get(tableOf(test))?.push({ ...test, name });
    }
  }
  return new Map([...tables].filter(([, rows]) => rows.some(isFirstRow)));
}

/**
 * These tests, and those that must run with them to be told apart. Namesakes keep their numbers only
 * if they all run, and rows from a set come in another order each time.
 */
export function withRelatives(tests: NamedTest[], evidence: Evidence): NamedTest[] {
  const runs = fullRuns(evidence);
  const shared = new Set(tests.flatMap(({ occurrence }) => occurrence?.of ?? []));
  const all = new Map(tests.map((test) => [test.name, test]));
  for (const run of shared.size > 0 ? runs : []) {
    for (const [name, test] of run.tests) {
      if (shared.has(test.occurrence?.of ?? name)) all.set(name, { ...test, name });
    }
  }
  for (const row of [...rowsBeside(tests, runs).values()].flat()) all.set(row.name, row);
  return [...all.values()];
}

/** For each of the `earlier` failures that passes in `run`: the row that fails in its stead. */
export function movedRows(run: TestRun, earlier: Failure[]): [Failure, Failure][] {
  const passing = earlier.filter(({ name }) => hasPassed(run.tests.get(name)));
  const known = new Set(earlier.map(({ name }) => name));
  const fresh = new Set(failuresIn(run).filter(({ name }) => !known.has(name)));
  if (fresh.size === 0) return [];
  const tables = rowsBeside(passing, [run]);
  return passing.flatMap((before) => {
    const rows = tables.get(tableOf(before))?.flatMap(({ name }) => run.failures.get(name) ?? []);
    const now = rows?.find((row) => fresh.has(row) && isSameError(row, before));
    return now && fresh.delete(now) ? [[before, now] as [Failure, Failure]] : [];
  });
}

/** The same for two names that differ only in words with a digit: a seed, an id or a time. */
export function likenessOf({ name, file, kind }: NamedTest): string {
  const masked = name.replaceAll(/[\w.:+-]+/g, (word) => (/\d/.test(word) ? '#' : word));
  return [file, kind, masked].join('\0');
}

function byLikeness(tests: Map<string, Test>, wanted: (name: string) => boolean) {
  const groups = new Map<string, string[]>();
  for (const [name, test] of tests) {
    if (!wanted(name)) continue;
    const key = likenessOf({ ...test, name });
    if (groups.get(key)?.push(name) === undefined) groups.set(key, [name]);
  }
  return groups;
}

/** Pairs the names that have come with those that have gone, where there are as many of each. */
function retitled(run: TestRun, earlier: TestRun, all: TestRun[]): [now: string, before: string][] {
  const come = byLikeness(run.tests, (name) => !all.some(({ tests }) => tests.has(name)));
  if (come.size === 0) return [];
  const pairs = [...byLikeness(earlier.tests, (name) => !run.tests.has(name))].flatMap(
    ([key, gone]) => {
      const names = come.get(key) ?? [];
      return names.length === gone.length
        ? gone.map((name, at): [string, string] => [String(names[at]), name])
        : [];
    },
  );
  // Two runs that broke off may each have reached tests that the other did not.
  const isWhole = run.complete || earlier.complete;
  return pairs.filter(
    ([now, before]) => isWhole || (run.failures.has(now) && earlier.failures.has(before)),
  );
}

function renamed(run: TestRun, names: Map<string, string>): TestRun {
  if (names.size === 0) return run;
  const [tests, failures] = [new Map<string, Test>(), new Map<string, Failure>()];
  for (const [own, test] of run.tests) {
    const name = names.get(own) ?? own;
    const failure = run.failures.get(own);
    tests.set(name, name === own ? test : { ...test, isRetitled: true });
    if (failure) failures.set(name, { ...failure, name });
  }
  return { ...run, tests, failures };
}

/** Whether two runs on the change's own files have given this test different titles. */
export function isRetitled(name: string, evidence: Evidence): boolean {
  return onChange(evidence).some(({ run }) => run?.tests.get(name)?.isRetitled);
}

/**
 * Gives each test of a new run the name that the full attempts know it by. On other files a title
 * may differ because the test does, so there it takes a title that was seen to vary.
 */
export function recognise(found: TestRun, plan: Plan, evidence: Evidence): TestRun {
  const isSameCode = !isExperiment(plan) || !plan.fromBase;
  const mayVary = (name: string) => isSameCode || isRetitled(name, evidence);
  let run = found;
  const all = fullRuns(evidence);
  for (const earlier of all) {
    run = renamed(
      run,
      new Map(retitled(run, earlier, all).filter(([, before]) => mayVary(before))),
    );
  }
  // A failure must never take a name that excuses it.
  const failed = all.flatMap((earlier) =>
    failuresIn(earlier).filter((one) => !evidence.rules.quarantine.covers(one, earlier.tests)),
  );
  const swaps = movedRows(run, [...new Map(failed.map((one) => [one.name, one])).values()])
    .filter(([before]) => mayVary(before.name))
    .flatMap(([{ name: a }, { name: b }]): [string, string][] => [
      [a, b],
      [b, a],
    ]);
  return renamed(run, new Map(swaps));
}
