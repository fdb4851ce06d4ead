import type { Attempt } from '../attempt.js';
import { allPaths } from '../comparison.js';
import type { Planner } from '../evidence.js';
import { Obstacle, type Tests } from '../plan.js';
import { hasPassed, hasRun, testsIn, type Failure, type Test } from '../tests.js';
import { NotChecked, requireSwapSeen, testsOfFiles, type Passing } from './check.js';

export interface TestsFirst {
  outcome: 'proved' | 'exempt' | 'no-changed-test' | 'none-fails';
  /** The tests that ran and failed without the change. */
  failing: string[];
  /** What did not even load without it. If both lists are empty, no report said which. */
  notLoading: string[];
}

const IN_SOURCE =
  "these tests live in the source files, as Rust's and doctests do, so they cannot run without the change";
const IN_SHARDS =
  'some changed test files may be in another shard. Check it in a job that runs them all';

function found(outcome: TestsFirst['outcome'], failing: string[] = [], notLoading: string[] = []) {
  return { outcome, failing, notLoading };
}

const toldOfTests = ({ run }: Attempt) => run !== undefined && run.tests.size > 0;

/**
 * Undefined if the changed tests keep the base from building, or the runner from reporting. That
 * shows only if the base gets that far without them.
 */
function* runOnBase(
  passing: Passing,
  tests: Tests,
  fromBase: string[],
): Planner<Attempt | undefined> {
  try {
    const attempt = yield { purpose: 'tests-first', tests, fromBase };
    if (toldOfTests(attempt) && (attempt.exitCode !== null || attempt.failures.length > 0)) {
      return attempt;
    }
    if (!attempt.exitCode) throw new NotChecked('the changed tests gave no result on the base');
  } catch (error) {
    if (!(error instanceof Obstacle) || error.kind !== 'NO_BUILD') throw error;
  }
  const plain = yield { purpose: 'tests-first', tests, fromBase: allPaths(passing.comparison) };
  if (plain.exitCode === 0 || toldOfTests(plain)) return undefined;
  throw new NotChecked('the command fails on the base before it gets to any test');
}

function* prove(passing: Passing, fromBase: string[]): Planner<TestsFirst> {
  const { situation, run, comparison, files } = passing;
  const changed = new Set([...files.holding].filter((path) => !files.inSource.has(path)));
  // A new row of test data, or a new test in a base class, may be that of any test file.
  const isAny = changed.size === 0 && files.support.size > 0;
  const isChanged = (test: Test) => isAny || changed.has(String(comparison.fileOf(test)));
  const known = testsIn(run, (test) => hasRun(test) && isChanged(test));
  if (known.length === 0) return found('no-changed-test');
  const tests = isAny ? 'all' : testsOfFiles(situation, [...changed], known);

  const without = yield* runOnBase(passing, tests, fromBase);
  if (!without) return found('proved');
  const failures = without.failures.filter((test) => test.kind === 'outside' || isChanged(test));
  if (failures.length === 0) {
    requireSwapSeen(without);
    return found('none-fails');
  }

  // A test that fails here too when run like this, or that is flaky, proves nothing.
  const control = tests === 'all' ? run : (yield { purpose: 'tests-first', tests }).run;
  const isProof = ({ name, kind }: Failure) =>
    kind === 'outside'
      ? control?.empty === false && !control.failures.has(name)
      : hasPassed(control?.tests.get(name)) && !situation.rules.memory.knownFlake(name);
  const proofs = failures.filter(isProof);
  const named = (outside: boolean) =>
    proofs.filter(({ kind }) => (kind === 'outside') === outside).map(({ name }) => name);
  if (proofs.length > 0) return found('proved', named(false), named(true));
  requireSwapSeen(without);
  return found('none-fails');
}

/** Runs the changed test files on the base's other files, where one of them must fail. */
export function* proveTestsFirst(passing: Passing): Planner<TestsFirst> {
  const { run, comparison, files } = passing;
  const paths = allPaths(comparison);
  const isRust = testsIn(run, ({ runner }) => runner === 'nextest').length > 0;
  if (isRust && paths.some((path) => path.endsWith('.rs'))) throw new NotChecked(IN_SOURCE);
  // A file that is only named like a test may be the very code under test.
  const gone = comparison.changes.filter(({ kind }) => kind === 'deleted').map(({ path }) => path);
  const isTestFile = (path: string) =>
    (files.holding.has(path) && !files.inSource.has(path)) ||
    files.support.has(path) ||
    (files.alike.has(path) && (comparison.sharded || gone.includes(path)));
  const fromBase = paths.filter((path) => !isTestFile(path));
  if (fromBase.length === 0) return found('exempt');

  const result = yield* prove(passing, fromBase);
  if (result.outcome === 'proved') return result;
  if (files.inSource.size > 0) throw new NotChecked(IN_SOURCE);
  if (comparison.sharded && files.alike.size > 0) throw new NotChecked(IN_SHARDS);
  return result;
}
