import type { Comparison } from './comparison.js';
import type { TestRun } from './tests.js';

const SOURCE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|java|kts?|scala|groovy|[cf]s|vb|dart|swift|c|cc|cpp|exs?)$/;
/** `test_a.py`, `a_test.go`, `a.spec.ts`, `CartTest.php` and their like. */
const USUAL_NAME = /(?:^|[._-])(?:tests?|specs?)[._-]|(?:Tests?|Spec|IT)\.\w+$|^Test[A-Z]/;
const TEST_FOLDER = /^(?:.*\/)?(?:tests?|specs?|__tests__|e2e|checks?|integration|t)\//;
const USUAL_SUPPORT = /(?:^|\/)(?:conftest\.py$|(?:testdata|__snapshots__|__mocks__)\/)/;
const DOUBLE_EXTENSION = /\.[^./]+\.[^./]+$/;

export const isSource = (path: string) => SOURCE.test(path);
const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);
export const isForTests = (path: string) => USUAL_NAME.test(nameOf(path)) || TEST_FOLDER.test(path);
const extensionOf = (path: string) => path.slice(path.lastIndexOf('.'));

/** The changed files, by what they have to do with tests. */
export interface TestFiles {
  /** They hold a test that the passing attempt listed. */
  holding: Set<string>;
  /** They hold none that it listed, but are named like the files that do. */
  alike: Set<string>;
  /** Neither, but they serve the tests alone: helpers, fixtures, base classes, data. */
  support: Set<string>;
  /** Those of `holding` that are the product's own source, as with doctests. */
  inSource: Set<string>;
  /** Some tests name no file, and may be in one that has changed. */
  uncertain: boolean;
}

/**
 * Whether a file held tests on the base shows only by running it there, and most changes must cost
 * no run. So its name decides whether to look: the usual ones, and those that this suite uses.
 */
function namedLike(known: Set<string>): (path: string) => boolean {
  const endings = new Set<string>();
  const folders = new Set<string>();
  for (const path of known) {
    const name = nameOf(path);
    const ending = DOUBLE_EXTENSION.exec(name)?.[0];
    if (ending) endings.add(ending);
    else if (!USUAL_NAME.test(name)) folders.add(path.replace(/[^/]*$/, extensionOf));
  }
  return (path) => {
    if (isSource(path) && USUAL_NAME.test(nameOf(path))) return true;
    if ([...endings].some((ending) => path.endsWith(ending))) return true;
    const parents = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
    return (parents.length > 0 ? parents : ['']).some((dir) =>
      folders.has(dir + extensionOf(path)),
    );
  };
}

export function testFilesOf(run: TestRun, { changes, untracked, fileOf }: Comparison): TestFiles {
  const known = new Set<string>();
  let unplaced = false;
  for (const test of run.tests.values()) {
    if (test.kind) continue;
    const file = fileOf(test);
    if (file === undefined) unplaced = true;
    else known.add(file);
  }
  const paths = changes.map(({ path }) => path);
  const placed = new Set([...known].map(extensionOf));
  const isAlike = namedLike(known);
  const holding = [...paths, ...untracked].filter((path) => known.has(path));
  const others = paths.filter((path) => !known.has(path));
  const folders = [...new Set([...known].flatMap((path) => TEST_FOLDER.exec(path)?.[0] ?? []))];
  const serves = (path: string) =>
    USUAL_SUPPORT.test(path) || folders.some((folder) => path.startsWith(folder));
  return {
    holding: new Set(holding),
    alike: new Set(others.filter(isAlike)),
    support: new Set(others.filter((path) => !isAlike(path) && serves(path))),
    inSource: new Set(holding.filter((path) => !isForTests(path) && !DOUBLE_EXTENSION.test(path))),
    uncertain: unplaced && paths.some((path) => isSource(path) && !placed.has(extensionOf(path))),
  };
}
