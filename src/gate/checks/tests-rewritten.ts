// The tests that the change broke, and then made to agree with it.
import type { Attempt } from '../attempt.js';
import { allPaths, isOwnFile } from '../comparison.js';
import { experimentsFor, obstacleTo } from '../evidence.js';
import { likenessOf } from '../identity.js';
import { isSameRun, keyOf, selecting, type Tests } from '../plan.js';
import { isAmbient, isProse, mayServeTests } from '../test-files.js';
import { hasPassed, testsIn, type Failure, type TestRun } from '../tests.js';
import { BASE, withFromBase, type Tree } from '../tree.js';
import { lacking, NotChecked, requireSwapSeen, toldOfTests, type Passing } from './check.js';
import { followTests } from './follow-tests.js';

export interface Rewritten {
  /** Of the base's version of the test, on the change's code. */
  failure: Failure;
  /** The test that has taken its place under another name. */
  now: string | null;
}

interface Wanted {
  tests: Tests;
  tree: Tree;
}

/** A flake can fail here and pass on the base, but seldom fails so many more times in a row. */
const REPEATS = 2;

const NO_RESULT = "the base's tests do not build or start on the change's code, or gave no result";
const BROKE_OFF = "the base's tests broke off on the change's code before all of them had run";
const IN_SOURCE =
  'the change edits tests that live in the source, such as doctests, and the old ones cannot run on the new code';

/** Ends a reading of the attempts where they end. */
class Lack extends Error {
  constructor(readonly wanted: Wanted) {
    super();
  }
}

/** Goes through the check, and takes each run that it needs from those that were made. */
class Reading {
  readonly found: Rewritten[] = [];
  private readonly unread: Set<Attempt>;
  /** The changed files that are the tests' own. */
  private testSide: string[];
  /** New code may well not load with the base's settings. */
  hasOldFilters = false;

  constructor(private readonly passing: Passing) {
    const { situation, comparison, files } = passing;
    this.unread = new Set(experimentsFor(situation, 'tests-rewritten'));
    const mayServe = (path: string) => mayServeTests(path) || comparison.testData.includes(path);
    const product = new Set(files.product.filter((path) => !mayServe(path)));
    const isNeither = (path: string) =>
      path === comparison.quarantineFile ||
      (isProse(path) && !files.holding.has(path) && !files.support.has(path) && !mayServe(path));
    const paths = allPaths(comparison).filter((path) => !product.has(path) && !isNeither(path));
    // On the base's own code, the base's tests do what they did there.
    this.testSide = product.size > 0 ? paths : [];
  }

  read(): void {
    const { run: now, comparison, files } = this.passing;
    const kinds = new Map(comparison.changes.map(({ path, kind }) => [path, kind]));
    const isOld = (path: string) => kinds.get(path) !== 'added';
    const mayServeAny = (path: string) =>
      !files.holding.has(path) && !(files.alike.has(path) && kinds.get(path) === 'deleted');
    const touched = this.testSide
      .filter((path) => isOld(path) || isAmbient(path))
      .filter((path) => mayServeAny(path) || isOwnFile(comparison, path));
    if (touched.length === 0) return;

    const all = testsIn(now, () => true).flatMap((test) => comparison.fileOf(test) ?? []);
    const isWhole = touched.some(mayServeAny);
    const wanted = isWhole ? [...new Set(all)].filter(isOld) : touched;
    const tests = isWhole ? 'all' : this.testsOf(wanted);
    this.sweep(tests, wanted);

    // The change's settings may leave an old test out, or record its snapshot anew.
    const filters = comparison.filters.filter((path) => !this.testSide.includes(path));
    if (this.found.length > 0 || filters.length === 0) return;
    [this.testSide, this.hasOldFilters] = [[...this.testSide, ...filters], true];
    this.sweep(tests, wanted);
  }

  /** A failure may keep the next runner from starting, and a load error the other files. */
  private sweep(tests: Tests, files: string[]): void {
    const attempt = this.next(tests);
    const run = this.judge(attempt);
    const reached = new Set([...run.tests.values()].map(this.passing.comparison.fileOf));
    const rest = attempt.exitCode === 0 ? [] : files.filter((file) => !reached.has(file));
    const isStuck = rest.length === files.length || this.testsOf(rest) === 'all';
    const isCutShort = !run.complete && ![...run.failures.values()].some(({ kind }) => kind);
    if (this.found.length === 0 && (isCutShort || (rest.length > 0 && isStuck)))
      throw new NotChecked(BROKE_OFF);
    if (rest.length > 0 && !isStuck) this.sweep(this.testsOf(rest), rest);
  }

  private testsOf(files: string[]): Tests {
    const some = selecting([], { files });
    return files.length === 0 || this.passing.situation.whyNot(some) ? 'all' : some;
  }

  private next(tests: Tests, tree = withFromBase(this.testSide, this.passing.comparison)): Attempt {
    const attempt = [...this.unread].find(({ plan }) => isSameRun(plan, { tests, tree }));
    if (!attempt) throw new Lack({ tests, tree });
    this.unread.delete(attempt);
    return attempt;
  }

  /** The failures of a first run are tried in their own files, and if need be among all of that run's. */
  private judge(first: Attempt): TestRun {
    const { run, exitCode, plan } = first;
    if (!run || exitCode === null) throw new NotChecked(NO_RESULT);
    let open = first.failures.filter(({ kind }) => !this.hasOldFilters || kind !== 'outside');
    const files = open.map(this.passing.comparison.fileOf);
    const own = files.every((file) => file !== undefined) && this.testsOf([...new Set(files)]);
    const ways = [own && own !== 'all' ? own : plan.tests, plan.tests];
    for (const tests of new Map(ways.map((way) => [keyOf(way), way])).values()) {
      if (open.length === 0) break;
      const shown = this.confirm(open, tests);
      open = open.filter((failure) => !shown.includes(failure));
    }
    if (this.found.length === 0) requireSwapSeen(first);
    return run;
  }

  /** Those that pass on the base, and fail in each repeat on the change's code. */
  private confirm(failures: Failure[], tests: Tests): Failure[] {
    const { run: now, comparison } = this.passing;
    const onBase = this.onBase(tests);
    const before = onBase.run as TestRun;
    // A title may hold an id, or a value that the code gives.
    const passed = new Set(testsIn(before, hasPassed).map(likenessOf));
    const hasPassedThere = (failure: Failure) => {
      const there = before.tests.get(failure.name);
      // A load error or a hook is listed only when it fails.
      return there
        ? hasPassed(there)
        : failure.kind === 'outside' || passed.has(likenessOf(failure));
    };
    let held = failures.filter(hasPassedThere);
    if (held.length === 0 && this.found.length === 0) requireSwapSeen(onBase);
    for (let count = 0; count < REPEATS && held.length > 0; count++) {
      const { run, failures: again } = this.next(tests);
      if (!run) throw new NotChecked(NO_RESULT);
      const alike = new Set(again.map(likenessOf));
      const failed = new Set(again.map(({ name }) => name));
      held = held.filter((one) =>
        run.tests.has(one.name) ? failed.has(one.name) : alike.has(likenessOf(one)),
      );
    }
    const fates = followTests(testsIn(before, hasPassed), { before, now }, comparison, () => true);
    const successors = new Map(fates.map((fate) => [fate.name, fate.now]));
    for (const failure of held)
      this.found.push({ failure, now: successors.get(failure.name) ?? null });
    return held;
  }

  /** `on-tests-lost` may have made this very run. */
  private onBase(tests: Tests): Attempt {
    const attempt =
      experimentsFor(this.passing.situation, 'tests-lost').find(({ plan }) =>
        isSameRun(plan, { tests, tree: BASE }),
      ) ?? this.next(tests, BASE);
    if (!toldOfTests(attempt) || attempt.exitCode === null)
      throw new NotChecked('the tests gave no result on the base');
    return attempt;
  }
}

/** What the attempts have shown, and the run that is needed next, if one is. */
export function rewrittenSoFar(passing: Passing): { found: Rewritten[]; lacks?: Wanted } {
  const reading = new Reading(passing);
  try {
    reading.read();
    return { found: reading.found };
  } catch (error) {
    if (error instanceof Lack) return { found: reading.found, lacks: error.wanted };
    if (reading.found.length > 0 || reading.hasOldFilters) return { found: reading.found };
    throw error;
  }
}

export function rewrittenOf(passing: Passing): Rewritten[] {
  const { situation, comparison, files } = passing;
  const { found } = rewrittenSoFar(passing);
  if (found.length > 0) return found;
  if (obstacleTo(situation, 'tests-rewritten')) throw lacking('tests-rewritten', passing);
  if (comparison.editedExamples.some((path) => files.inSource.has(path)))
    throw new NotChecked(IN_SOURCE);
  return found;
}
