// Which test is which, where a title does not say: it may hold a seed, or only a row's place.
import { fullRuns, onChange, type Evidence } from './evidence.js';
import type { Plan } from './plan.js';
import { movedRows, tablesOf } from './rows.js';
import { failuresIn, type Failure, type NamedTest, type Test, type TestRun } from './tests.js';
import { isChange } from './tree.js';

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
  for (const row of tablesOf(tests, runs).flat()) all.set(row.name, row);
  return [...all.values()];
}

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
/** A word and its number, such as `pg16`. It is another word than `sqlite3`, where `ab12` is an id. */
const NUMBERED_WORD = /^(?![a-f]+\d)([a-z]+)\d+$/i;

/** A text without what may be a seed, an id or a time. */
export function withoutIds(text: string): string {
  return text
    .replaceAll(UUID, '#')
    .replaceAll(/[a-z\d]+/gi, (word) =>
      /\d/.test(word) ? `${NUMBERED_WORD.exec(word)?.[1] ?? ''}#` : word,
    )
    .replaceAll(/-?#(?:[-.:+]#)*/g, '#');
}

/** The same for two tests whose names differ only in that. */
export function likenessOf({ name, file, kind }: NamedTest): string {
  return [file, kind, withoutIds(name)].join('\0');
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
  const mayVary = (name: string) => isChange(plan.tree) || isRetitled(name, evidence);
  let run = found;
  const all = fullRuns(evidence);
  for (const earlier of all) {
    run = renamed(
      run,
      new Map(retitled(run, earlier, all).filter(([, before]) => mayVary(before))),
    );
  }
  for (const earlier of all) {
    // A failure must never take a name that excuses it.
    const failed = failuresIn(earlier).filter(
      (one) => !evidence.rules.quarantine.covers(one, earlier.tests),
    );
    const tables = movedRows(run, failed).filter((moves) =>
      moves.some(([, name]) => mayVary(name)),
    );
    run = renamed(run, new Map(tables.flat()));
  }
  return run;
}
