import type { Attempt } from '../attempt.js';
import { allPaths, type Comparison } from '../comparison.js';
import { experimentsFor, obstacleTo } from '../evidence.js';
import { isRetitled, likenessOf } from '../identity.js';
import { isSameRun, type Tests } from '../plan.js';
import { isChore } from '../test-files.js';
import { hasPassed, hasRun, testsIn, type Failure, type Test, type TestRun } from '../tests.js';
import { BASE, CHANGE, withFromBase, type Tree } from '../tree.js';
import {
  ChangeStayed,
  isIn,
  lacking,
  NotChecked,
  requireSwapSeen,
  testsOfFiles,
  toldOfTests,
  type Passing,
} from './check.js';

export interface TestsFirst {
  outcome: 'proved' | 'exempt' | 'no-changed-test' | 'none-fails';
  /** The tests that ran and failed without the change. */
  failing: string[];
  /** What did not even load without it. If both lists are empty, no report said which. */
  notLoading: string[];
  /** Every test that fails without the change is one whose older version fails with it. */
  onlyRewritten?: boolean;
  /** Changed source files with tests of their own, which cannot run without the change. */
  inSource?: string[];
  /** Where there is no proof: the first of the changed files that need it. */
  files?: string[];
}

const MOST_FILES = 100;
const IN_SOURCE = "Rust's tests live in the source files, so they cannot run without the change";
const OF_TYPES = 'the change has tests of types, and no test runner reports their results';
const IN_SHARDS =
  'some changed test files may be in another shard. Check it in a job that runs them all';

export const isUnproven = ({ outcome }: Pick<TestsFirst, 'outcome'>) =>
  outcome !== 'proved' && outcome !== 'exempt';

const needsProof =
  ({ commentsOnly }: Comparison) =>
  (path: string) =>
    !isChore(path) && !commentsOnly.includes(path);

function found(outcome: TestsFirst['outcome'], failing: string[] = [], notLoading: string[] = []) {
  return { outcome, failing, notLoading };
}

/** The changed tests, and the tree that has them on the base's other files. */
export interface Proof {
  tree: Tree;
  tests: Tests;
  isChanged: (test: Test) => boolean;
}

/** What would prove the change, or why nothing needs to or can. */
export function proofFor({
  situation,
  run,
  comparison,
  files,
}: Passing): Proof | 'exempt' | 'no-changed-test' {
  const paths = allPaths(comparison);
  const needing = files.product.filter(needsProof(comparison));
  if (needing.length === 0 && files.product.length > 0) return 'exempt';
  const isRust =
    testsIn(run, ({ runner }) => runner === 'nextest' || runner === 'cargo').length > 0;
  if (isRust && paths.some((path) => path.endsWith('.rs'))) throw new NotChecked(IN_SOURCE);
  const changed = new Set([...files.holding].filter((path) => !files.inSource.has(path)));
  const fromBase = files.product.filter((path) => !(comparison.sharded && files.alike.has(path)));
  if (fromBase.length === 0) return 'exempt';

  // A new row of test data, or a new test in a base class, may be that of any test file.
  const serving = files.support.size + files.helpers.size + comparison.typeTests.length;
  const isAny = changed.size === 0 && serving > 0 && !(comparison.sharded && files.alike.size > 0);
  const isChanged = isAny ? () => true : isIn(changed, comparison);
  const known = testsIn(run, (test) => hasRun(test) && isChanged(test));
  if (known.length === 0) return 'no-changed-test';
  return {
    tree: withFromBase(fromBase, comparison),
    isChanged,
    tests: isAny ? 'all' : testsOfFiles(situation, [...changed], known),
  };
}

/** The failures that could be proof. Undefined if the run did not get as far as the tests. */
export function failuresWithout(attempt: Attempt, { isChanged }: Proof): Failure[] | undefined {
  const { exitCode, failures } = attempt;
  if (toldOfTests(attempt) && (exitCode !== null || failures.length > 0)) {
    return failures.filter((test) => test.kind === 'outside' || isChanged(test));
  }
  if (!exitCode) throw new NotChecked('the changed tests gave no result on the base');
  return undefined;
}

/** The name by which the runs on the change know a failure. Its title may differ in each run. */
function nameHere(failure: Failure, control: TestRun, { situation }: Passing): string {
  const isIt = (test: Test, name: string) =>
    isRetitled(name, situation) && likenessOf({ ...test, name }) === likenessOf(failure);
  return control.tests.has(failure.name)
    ? failure.name
    : (testsIn(control, isIt)[0] ?? failure).name;
}

function outcomeOf(proof: Proof, passing: Passing): TestsFirst {
  const { situation } = passing;
  const runs = experimentsFor(situation, 'tests-first');
  const on = (tree: Tree) => runs.filter(({ plan }) => isSameRun(plan, { ...proof, tree }));
  const [without] = on(proof.tree);
  const failures = without && failuresWithout(without, proof);
  if (!without || !failures) {
    // The changed tests keep the base from building or reporting, if it gets that far without them.
    const hasFailed = without ?? obstacleTo(situation, 'tests-first')?.kind === 'NO_BUILD';
    const plain = on(BASE).find((attempt) => attempt !== without);
    if (!hasFailed || !plain) throw lacking('tests-first', passing);
    if (plain.exitCode === 0 || toldOfTests(plain)) return found('proved');
    throw new NotChecked('the command fails on the base before it gets to any test');
  }

  // A test that fails here too when run like this, or that is flaky, proves nothing.
  const [here] = on(CHANGE);
  if (failures.length > 0 && !here && obstacleTo(situation, 'tests-first'))
    throw lacking('tests-first', passing);
  const control = here ? here.run : passing.run;
  if (!control) throw new NotChecked('the changed tests gave no result when they ran alone');
  const proofs = failures.flatMap((failure) => {
    const [name, outside] = [nameHere(failure, control, passing), failure.kind === 'outside'];
    const isProof = outside
      ? !control.empty && !control.failures.has(name)
      : hasPassed(control.tests.get(name)) && !situation.rules.memory.knownFlake(name);
    return isProof ? { name, outside } : [];
  });
  const named = (wanted: boolean) =>
    proofs.filter(({ outside }) => outside === wanted).map(({ name }) => name);
  if (proofs.length > 0) return found('proved', named(false), named(true));
  requireSwapSeen(without);
  if (without.stayed?.[0]) throw new ChangeStayed(without.stayed[0]);
  return found('none-fails');
}

/** Whether one of the changed tests fails on the base's other files. */
export function testsFirstOf(passing: Passing): TestsFirst {
  const { comparison, files } = passing;
  const proof = proofFor(passing);
  const result = typeof proof === 'string' ? found(proof) : outcomeOf(proof, passing);
  if (!isUnproven(result)) return result;
  if (comparison.typeTests.length > 0) throw new NotChecked(OF_TYPES);
  if (comparison.sharded && files.alike.size > 0) throw new NotChecked(IN_SHARDS);
  return {
    ...result,
    inSource: [...files.inSource],
    files: files.product.filter(needsProof(comparison)).slice(0, MOST_FILES),
  };
}
