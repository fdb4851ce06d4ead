// The tests that are green only because the change edited them, or what they run with.
import type { Attempt } from '../attempt.js';
import { allPaths, isOwnFile } from '../comparison.js';
import { experimentsFor, obstacleTo } from '../evidence.js';
import { likenessOf } from '../identity.js';
import { isSameRun, keyOf, selecting, type Tests } from '../plan.js';
import { isAmbient, isForTests, isProse, isSource, mayServeTests } from '../test-files.js';
import {
  failuresIn,
  hasPassed,
  testsIn,
  type Failure,
  type RunnerName,
  type TestRun,
} from '../tests.js';
import { BASE, withFromBase, type Tree } from '../tree.js';
import { newFilesIn } from './base-runs.js';
import { lacking, NotChecked, requireSwapSeen, toldOfTests, type Passing } from './check.js';
import { followTests, isTestThatRan } from './follow-tests.js';

export interface Rewritten {
  /** Of the base's version of the test, on the change's code. */
  failure: Failure;
  /** The test that has taken its place under another name. */
  now: string | null;
  /** It failed on the base too. Otherwise the change broke it. */
  wasFailing: boolean;
  /** The changed settings and scripts, if it fails only with the base's. */
  settings?: string[];
}

interface Wanted {
  tests: Tests;
  tree: Tree;
}

/** A flake can fail here and pass on the base, but seldom fails so many more times in a row. */
const REPEATS = 2;

const NO_RESULT = "the base's tests do not build or start on the change's code, or gave no result";
const BROKE_OFF = "the base's tests broke off on the change's code before all of them had run";
const OTHER_DEPENDENCIES =
  "the base's tests fail with the change's dependencies on both sides. Set `build-command`";
const IN_SOURCE =
  'the change edits tests that live in the source, such as doctests, and the old ones cannot run on the new code';

const EITHER = (test: string, files: string[]) =>
  `${quotedAll([test])} fails with the base's ${quotedAll(files)}, and nothing shows whether that is code or a helper of the tests. Move a helper to \`tests/\`, or give code a test that is named for it`;
const HIDDEN = (files: string[]) =>
  `the change has git ignore ${quotedAll(files)}, which takes effect on the tests. Commit or delete it`;
const quotedAll = (names: string[]) =>
  names.map((name) => `\`${name.replaceAll('`', "'")}\``).join(', ');

/** These give each test file modules of its own, unless they are told not to. */
const ISOLATING: (RunnerName | undefined)[] = ['jest', 'vitest', 'node'];

const folderOf = (path: string) => path.replace(/[^/]*$/, '');
/** Go tests each package in a process of its own, and Rust cannot replace a function. */
const mayPatch = (path: string, other: string) =>
  path.endsWith('.go') ? folderOf(path) === folderOf(other) : !path.endsWith('.rs');

/** Ends a reading of the attempts where they end. */
class Lack extends Error {
  constructor(readonly wanted: Wanted) {
    super();
  }
}

/** Goes through the check, and takes each run that it needs from those that were made. */
class Reading {
  readonly found: Rewritten[] = [];
  private readonly runs: Attempt[];
  private readonly unread: Set<Attempt>;
  private readonly added: Set<string>;
  /** The changed files that make no difference to a test. */
  private readonly neither: string[];
  /** The changed files that are the tests' own. */
  private testSide: string[];
  /** The base's settings, once they are in place. New code may well not load with them. */
  oldFilters: string[] | undefined;
  /** The check is not made unless the runs with them give an answer. */
  needsOldFilters = false;
  /** What was found rests on taking the doubtful files for helpers. */
  isInDoubt = false;

  constructor(private readonly passing: Passing) {
    const { situation, comparison, files } = passing;
    // `on-tests-lost` may have made the very runs on the base that this check needs.
    const lost = experimentsFor(situation, 'tests-lost').filter(({ plan }) => plan.shard === 'own');
    this.runs = [...lost, ...experimentsFor(situation, 'tests-rewritten')];
    this.unread = new Set(this.runs);
    this.added = newFilesIn(passing);
    const code = new Set([...comparison.code, ...files.doubtful]);
    const mayServe = (path: string) =>
      !code.has(path) && (mayServeTests(path) || comparison.testData.includes(path));
    const product = new Set(files.product.filter((path) => !mayServe(path)));
    const isNeither = (path: string) =>
      path === comparison.quarantineFile ||
      (isProse(path) && !files.holding.has(path) && !files.support.has(path) && !mayServe(path));
    this.neither = allPaths(comparison).filter(isNeither);
    this.testSide = allPaths(comparison).filter((path) => !product.has(path) && !isNeither(path));
  }

  read(): void {
    const { comparison, files } = this.passing;
    const own = this.testSide;
    const reach = this.reach();
    const filters = comparison.filters.filter((path) => !own.includes(path));
    try {
      if (reach) this.sweep(...reach);
    } catch (error) {
      // A new script may name a new test file, and not start without it.
      if (!(error instanceof NotChecked) || filters.length === 0 || own.some(this.isOld))
        throw error;
      this.needsOldFilters = true;
    }

    if (this.found.length === 0 && files.doubtful.length > 0) this.sweepDoubtful();

    // The change's settings may leave an old test out, or record its snapshot anew.
    if (this.found.length > 0 || filters.length === 0) return;
    [this.testSide, this.oldFilters] = [[...own, ...filters], filters];
    this.sweep(...(reach ?? ['all', this.oldFiles()]));
  }

  private sweepDoubtful(): void {
    [this.testSide, this.isInDoubt] = [[...this.testSide, ...this.passing.files.doubtful], true];
    this.sweep('all', this.oldFiles());
    this.isInDoubt = this.found.length > 0;
  }

  private readonly isOld = (path: string) => !this.added.has(path);

  /** It is of an old test file, which the change's own run has not even tried to load. */
  private isLeftOut(failure: Failure): boolean {
    const file = this.passing.comparison.fileOf(failure) ?? '';
    return isForTests(file) && this.isOld(file) && !this.oldFiles().includes(file);
  }

  private oldFiles(): string[] {
    const { run, comparison } = this.passing;
    const all = testsIn(run, () => true).flatMap((test) => comparison.fileOf(test) ?? []);
    return [...new Set(all)].filter(this.isOld);
  }

  /** The base's tests that the change's test files can have bent, and their files. Undefined if none. */
  private reach(): [Tests, string[]] | undefined {
    const { run, comparison, files } = this.passing;
    const isGone = new Set(
      comparison.changes.flatMap(({ path, kind }) => (kind === 'deleted' ? path : [])),
    );
    const holdsTests = (path: string) =>
      files.holding.has(path) || (files.alike.has(path) && isGone.has(path));
    const serving = this.testSide.filter((path) => !holdsTests(path));
    const old = this.oldFiles();
    if (serving.some((path) => this.isOld(path) || isAmbient(path))) return ['all', old];

    // Code that a runner loads can patch the product for the tests of other files.
    const touched = this.testSide.filter((path) => holdsTests(path) && isOwnFile(comparison, path));
    const isShared = testsIn(run, ({ runner }) => !ISOLATING.includes(runner)).length > 0;
    const loaded = [...touched, ...serving.filter(isSource)].filter(
      (path) => !this.isOld(path) || (isShared && !isGone.has(path)),
    );
    const isReached = (file: string) => loaded.some((path) => mayPatch(path, file));
    const wanted = new Set([...touched.filter(this.isOld), ...old.filter(isReached)]);
    return wanted.size > 0 ? [this.testsOf([...wanted]), [...wanted]] : undefined;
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

  /** Where the change leaves the code alone, the base's tests on its code are the base itself. */
  private get tree(): Tree {
    const { comparison } = this.passing;
    const isBase = withFromBase([...this.testSide, ...this.neither], comparison) === BASE;
    return isBase ? BASE : withFromBase(this.testSide, comparison);
  }

  private next(tests: Tests): Attempt {
    const { tree } = this;
    const attempt = [...this.unread].find(({ plan }) => isSameRun(plan, { tests, tree }));
    if (!attempt) throw new Lack({ tests, tree });
    this.unread.delete(attempt);
    return attempt;
  }

  /** The failures of a first run are tried in their own files, and if need be among all of that run's. */
  private judge(first: Attempt): TestRun {
    const { run, exitCode, plan } = first;
    if (!run || exitCode === null) throw new NotChecked(NO_RESULT);
    // What fails in the change's own run too has not been made green.
    const failing = new Set(failuresIn(this.passing.run).map(({ name }) => name));
    const mayCount = (one: Failure) =>
      !this.oldFilters || one.kind !== 'outside' || this.isLeftOut(one);
    let open = first.failures.filter((one) => !failing.has(one.name) && mayCount(one));
    const files = open.map(this.passing.comparison.fileOf);
    // A file that does not load may be one that only serves the tests.
    const isPlaced = files.every((file) => file !== undefined) && open.every(({ kind }) => !kind);
    const own = isPlaced ? this.testsOf([...new Set(files)]) : 'all';
    const ways = [own === 'all' ? plan.tests : own, plan.tests];
    const failedThere = new Set<Failure>();
    for (const tests of new Map(ways.map((way) => [keyOf(way), way])).values()) {
      if (open.length === 0) break;
      const onBase = this.onBase(tests);
      const passed = passingIn(onBase, open);
      for (const failure of open) failedThere[passed.includes(failure) ? 'delete' : 'add'](failure);
      const shown = this.stillFailing(passed, Array<Tests>(REPEATS).fill(tests));
      this.add(shown, onBase);
      open = open.filter((failure) => !shown.includes(failure));
    }
    this.judgeInSuite([...failedThere], plan.tests);
    if (this.found.length === 0) requireSwapSeen(first);
    return run;
  }

  /** What fails on both sides may only need the tests before it, so the whole suite decides. */
  private judgeInSuite(failures: Failure[], tests: Tests): void {
    const held = this.stillFailing(failures, ['all', tests]);
    if (held.length === 0) return;
    const onBase = this.onBase('all');
    const isDoubtful = this.found.length === 0 && passingIn(onBase, held).length === 0;
    if (isDoubtful) requireSwapSeen(onBase);
    if (isDoubtful && this.passing.comparison.staleDependencies.length > 0) {
      this.needsOldFilters = true;
      throw new NotChecked(OTHER_DEPENDENCIES);
    }
    this.add(held, onBase);
  }

  /** Those that fail in each of these runs on the change's code. */
  private stillFailing(failures: Failure[], runs: Tests[]): Failure[] {
    let held = failures;
    for (const tests of runs) {
      if (held.length === 0) break;
      const { run, failures: again } = this.next(tests);
      if (!run) throw new NotChecked(NO_RESULT);
      const alike = new Set(again.map(likenessOf));
      const failed = new Set(again.map(({ name }) => name));
      const isUnreached = ({ name }: Failure) => !run.complete && !run.tests.has(name);
      const before = held;
      held = held.filter((one) =>
        run.tests.has(one.name) ? failed.has(one.name) : alike.has(likenessOf(one)),
      );
      if (held.length + this.found.length === 0 && before.some(isUnreached))
        throw new NotChecked(BROKE_OFF);
    }
    return held;
  }

  private add(failures: Failure[], onBase: Attempt): void {
    const { run: now, comparison } = this.passing;
    const before = onBase.run as TestRun;
    const fates = followTests(
      testsIn(before, isTestThatRan),
      { before, now },
      comparison,
      () => true,
    );
    const successors = new Map(fates.map((fate) => [fate.name, fate.now]));
    const passed = new Set(passingIn(onBase, failures));
    for (const failure of failures) {
      const now = successors.get(failure.name) ?? null;
      this.found.push({
        failure,
        now,
        wasFailing: !passed.has(failure),
        settings: this.oldFilters,
      });
    }
  }

  private onBase(tests: Tests): Attempt {
    const attempt = this.runs.find(({ plan }) => isSameRun(plan, { tests, tree: BASE }));
    if (!attempt) throw new Lack({ tests, tree: BASE });
    if (!toldOfTests(attempt) || attempt.exitCode === null)
      throw new NotChecked('the tests gave no result on the base');
    return attempt;
  }
}

/** Those of the failures that a run on the base does not have. */
function passingIn({ run }: Attempt, failures: Failure[]): Failure[] {
  const before = run as TestRun;
  // A title may hold an id, or a value that the code gives.
  const passed = new Set(testsIn(before, hasPassed).map(likenessOf));
  return failures.filter((failure) => {
    const there = before.tests.get(failure.name);
    // A load error or a hook is listed only when it fails.
    return there ? hasPassed(there) : failure.kind === 'outside' || passed.has(likenessOf(failure));
  });
}

/** What the attempts have shown, and the run that is needed next, if one is. */
export function rewrittenSoFar(passing: Passing): { found: Rewritten[]; lacks?: Wanted } {
  const reading = new Reading(passing);
  let lacks: Wanted | undefined;
  try {
    reading.read();
  } catch (error) {
    if (error instanceof Lack) lacks = error.wanted;
    else if (reading.found.length === 0 && (!reading.oldFilters || reading.needsOldFilters))
      throw error;
  }
  const [first] = reading.found;
  if (first && reading.isInDoubt)
    throw new NotChecked(EITHER(first.failure.name, passing.files.doubtful));
  return { found: reading.found, lacks };
}

export function rewrittenOf(passing: Passing): Rewritten[] {
  const { situation, comparison, files } = passing;
  const { found } = rewrittenSoFar(passing);
  if (found.length > 0) return found;
  if (obstacleTo(situation, 'tests-rewritten')) throw lacking('tests-rewritten', passing);
  if (comparison.hidden.length > 0) throw new NotChecked(HIDDEN(comparison.hidden));
  if (comparison.editedExamples.some((path) => files.inSource.has(path)))
    throw new NotChecked(IN_SOURCE);
  return found;
}
