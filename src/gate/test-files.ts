import type { ChangedFile, Comparison } from './comparison.js';
import type { TestRun } from './tests.js';

const SOURCE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|java|kts?|scala|groovy|[cf]s|vb|dart|swift|c|cc|cpp|exs?)$/;
/** `test_a.py`, `a_test.go`, `a.spec.ts`, `CartTest.php` and their like. */
const USUAL_NAME = /(?:^|[._-])(?:tests?|specs?)[._-]|(?:Tests?|Spec|IT)\.\w+$|^Test[A-Z]/;
const TEST_FOLDER = /^(?:.*\/)?(?:tests?|specs?|__tests__|e2e|checks?|integration|t)\//;
/** Further down, a product has `checks/` and `integration/` of its own. */
const TESTS_OWN_FOLDER = /^(?:(?:.*\/)?(?:tests?|specs?|__tests__|e2e)|checks?|integration|t)\//;
const PLAIN_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|e2e)\//;
/** These take effect on tests that do not name them. */
const AMBIENT = /(?:^|\/)(?:(?:conftest|sitecustomize|usercustomize)\.py$|__mocks__\/)/;
const USUAL_SUPPORT =
  /(?:^|\/)(?:testdata|__\w*(?:snapshots|fixtures)__|[^/]+-snapshots)\/|\.(?:snap|snapshot|ambr|golden|(?:approved|verified)\.\w+)$/;
/** A product may have files of such names too. */
const RECORDED = /(?:^|\/)(?:fixtures?|snapshots?|goldens?|expected|baselines?)[/.]|\.expected\b/;
const FIXTURES = /(?:^|\/)(?:fixtures?|_?testing|mocks|fakes)\//i;
const HELPING =
  /(?:^|\/)(?:test(?:ing)?[-_]?(?:utils?|helpers?|support|setup)\b|setup[-_]?tests?\.|(?:jest|vitest)[.-]setup\.)/i;
/** Names that a product's code seldom has, where `test-data.js` well may. */
const TESTS_OWN_NAME = /_test\.(?:go|py)$|[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*\.py$/;
const AFFIX = /(?<=^|\/)test_|[._-](?:test|spec)(?=\.\w+$)/;
const AFFIXES = /^test_|(?:[._-](?:test|spec))*\.\w+$/g;
const SETTINGS =
  /^(?:\.?(?:pytest|jest|vite|vitest|mocharc|mocha|playwright|phpunit|nextest|rspec|testng|junit-platform)(?:[._-].*)?|setup[-_]?tests?\.\w+)$/i;
const PROSE = [
  /^(?!(?:.*\/)?(?:src|lib|app|templates?|prompts?)\/).*\.(?:md|markdown|rst|adoc)$/i,
  /(?:^|\/)(?:readme|change(?:log|s)|history|news|authors|contribut(?:ors|ing)|licen[cs]e|notice|notes|todo)(?:\.(?:md|rst|txt))?$/i,
  /^(?:docs?|\.changeset|change(?:log|s)(?:\.d)?|news(?:fragments|\.d)?)\//i,
];
/** What sets up CI, git, an editor, a linter or the manual, and what shows the product off. */
const CHORES = [
  /^\.(?:github\/(?!actions\/)|(?:circleci|devcontainer|vscode|idea|husky)\/|(?:gitlab-ci|travis)\.yml$)/,
  /^(?:mkdocs\.yml|noxfile\.py|\.?renovate[^/]*|codecov\.yml|CITATION\.cff|[^/]*\.(?:svg|png|gif)|(?:artwork|logos?|bench(?:marks?)?)\/.*)$/,
  /^(?:requirements[-_/](?:dev|docs?|tests?|lint|style|typing)|(?:dev|docs?|test)[-_]requirements)\.(?:txt|in)$/,
  /(?:^|\/)\.(?:gitignore|gitattributes|nvmrc|markdownlint[^/]*|editorconfig|mailmap|git-blame-ignore-revs|flake8|coveragerc|(?:pre-commit-config|readthedocs|rubocop|golangci|codecov|eslint|prettier)[^/]*)$/,
  /(?:^|\/)(?:CODEOWNERS|tox\.ini|(?:eslint|prettier)\.config\.\w+)$|^docs?\/(?:.*\/)?conf\.py$/,
  // A new dependency is in a manifest too.
  /(?:^|\/)(?:[^/]*\.lock|[^/]*-lock\.(?:json|yaml)|go\.sum)$|^examples?\//,
];
const PLAIN_ENDING = /\.(?:test|spec)\.\w+$/;
const DOUBLE_EXTENSION = /\.[^./]+\.[^./]+$/;

export const isSource = (path: string) => SOURCE.test(path);
const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);
export const isForTests = (path: string) => USUAL_NAME.test(nameOf(path)) || TEST_FOLDER.test(path);
/** Of a test runner. */
export const isSettings = (path: string) => SETTINGS.test(nameOf(path));
export const isAmbient = (path: string) => AMBIENT.test(path);
export const mayServeTests = (path: string) =>
  HELPING.test(path) || FIXTURES.test(path) || (!isSource(path) && RECORDED.test(path));
export const isNamedForTests = (path: string) =>
  isForTests(path) || isAmbient(path) || USUAL_SUPPORT.test(path) || mayServeTests(path);
/** The other names, such as `ab_test.py` and `integration/`, are also those of a product's parts. */
export const isPlainlyForTests = (path: string) =>
  [PLAIN_FOLDER, PLAIN_ENDING, AMBIENT, USUAL_SUPPORT, HELPING].some((usual) => usual.test(path));
/** `price` for `price.py`, and for the names that its tests usually have. */
export const subjectOf = (path: string) => nameOf(path).replaceAll(AFFIXES, '');
export const isProse = (path: string) => !isSource(path) && PROSE.some((usual) => usual.test(path));
/** No test can show what a change to it does. Vite's settings are also those of a build. */
export const isChore = (path: string) =>
  CHORES.some((usual) => usual.test(path)) ||
  (isSettings(path) && /(?:^|\/)(?!vite\.)(?:\.[^/]*|[^/]*\.(?:ini|config\.\w+))$/.test(path));
const extensionOf = (path: string) => path.slice(path.lastIndexOf('.'));

/** The changed files, by what they have to do with tests. */
export interface TestFiles {
  /** They hold a test that the passing attempt listed, or that it left to another shard. */
  holding: Set<string>;
  /** They hold none that it listed, but are named like the files that do. */
  alike: Set<string>;
  /** Neither, but they serve the tests alone: helpers, fixtures, base classes, data. */
  support: Set<string>;
  /** Those of `holding` that are the product's own source, as with doctests. */
  inSource: Set<string>;
  /** Those of `alike` that can be no part of the product, such as a Go package's test helpers. */
  helpers: Set<string>;
  /** Those of `support`, `helpers` and their like that may as well be code. They are in `product` too. */
  doubtful: string[];
  /** The product's side of the change: all but the tests' own files, prose and the quarantine. */
  product: string[];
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

/** Whether a file lies with the tests, and is there for them alone. */
function serving(known: Set<string>): (path: string) => boolean {
  const folders = new Set([...known].flatMap((path) => TESTS_OWN_FOLDER.exec(path)?.[0] ?? []));
  // What has its test beside it is under test, unless the folder's name leaves no doubt.
  const tested = new Set([...known].map((path) => path.replace(AFFIX, '')));
  const isTested = (path: string) => tested.has(path) && !/(?:^|\/|__)tests(?:__)?\//.test(path);
  return (path) =>
    isAmbient(path) ||
    USUAL_SUPPORT.test(path) ||
    (!isTested(path) && [...folders].some((folder) => path.startsWith(folder)));
}

/** Python's doctests are in modules, in a folder of any name. */
const isProductWithTests = (path: string) =>
  path.endsWith('.py')
    ? !USUAL_NAME.test(nameOf(path)) && !TESTS_OWN_FOLDER.test(path)
    : !isForTests(path) && !DOUBLE_EXTENSION.test(path) && !isProse(path);

export function testFilesOf(run: TestRun, comparison: Comparison): TestFiles {
  const { changes, untracked, fileOf, typeTests, quarantineFile } = comparison;
  const known = new Set(comparison.shard?.elsewhere);
  let unplaced = false;
  for (const test of run.tests.values()) {
    if (test.kind) continue;
    const file = fileOf(test);
    if (file === undefined) unplaced = true;
    else known.add(file);
  }
  const paths = changes.map(({ path }) => path);
  const placed = new Set([...known].map(extensionOf));
  const [isAlike, serves] = [namedLike(known), serving(known)];
  const holding = new Set([...paths, ...untracked].filter((path) => known.has(path)));
  const others = paths.filter((path) => !known.has(path) && path !== quarantineFile);
  const alike = new Set(others.filter(isAlike));
  const code = new Set(comparison.code);
  const rest = others.filter((path) => !code.has(path));
  const support = new Set(rest.filter((path) => !alike.has(path) && serves(path)));
  const inSource = new Set(
    [...holding].filter(
      (path) => (code.has(path) && path.endsWith('.py')) || isProductWithTests(path),
    ),
  );
  const helpers = new Set(
    rest.filter((path) => alike.has(path) && (serves(path) || TESTS_OWN_NAME.test(path))),
  );
  const doubtful = comparison.doubtful.filter(
    (path) => support.has(path) || helpers.has(path) || (!holding.has(path) && mayServeTests(path)),
  );
  // A file that is only named like a test may be the very code under test.
  const isTestFile = ({ path, kind }: ChangedFile) =>
    holding.has(path)
      ? !inSource.has(path)
      : support.has(path) ||
        helpers.has(path) ||
        typeTests.includes(path) ||
        (alike.has(path) && kind === 'deleted' && !isProductWithTests(path));
  return {
    holding,
    alike,
    support,
    inSource,
    helpers,
    doubtful,
    product: changes
      .filter((file) => !isTestFile(file) || doubtful.includes(file.path))
      .filter((file) => !isProse(file.path) && file.path !== quarantineFile)
      .map(({ path }) => path),
    uncertain: unplaced && paths.some((path) => isSource(path) && !placed.has(extensionOf(path))),
  };
}
