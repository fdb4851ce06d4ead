// Questions about node:test's tree of tests.
import path = require('node:path');
import type { Test } from './shapes.cjs';

// Tests may change both.
const cwd = process.cwd();
const program = path.resolve(process.argv[1] ?? '');

const isSuite = (test: Test) => test.constructor.name === 'Suite';
const isFile = (test: Test) => test.constructor.name === 'FileTest';

/** From the outermost group down to the test. */
function lineage(test: Test): Test[] {
  return test.parent ? [...lineage(test.parent), test] : [];
}

function titleOf(test: Test): string {
  const names = lineage(test).map(({ name }) => name);
  return names.join(' > ');
}

/** The test file, even where another file calls `test()` for it. */
function fileOf(test: Test): string {
  if (isFile(test)) return path.resolve(cwd, test.name);
  return (test.config?.isolation === 'none' && test.entryFile) || program;
}

function durationOf({ startTime, endTime }: Test): number {
  return Number((endTime ?? 0n) - (startTime ?? 0n)) / 1e6;
}

/** Node's own reports name a whole file as it was found. */
function titleOfFile(file: string): string {
  return path.relative(cwd, file).replaceAll('\\', '/');
}

/** Without isolation, Node lists a file that holds no test, or does not load, as a test. */
function standsForFile(test: Test): boolean {
  return (
    !test.parent?.parent && test.loc?.line === 1 && path.resolve(cwd, test.name) === fileOf(test)
  );
}

/** Everything below this, short of what skipped suites hold. */
function below(test: Test): Test[] {
  if (test.filtered || (isSuite(test) && test.skipped)) return [];
  return test.subtests.flatMap((inner) => [inner, ...below(inner)]);
}

export = {
  program,
  titleOfFile,
  isSuite,
  isFile,
  lineage,
  titleOf,
  fileOf,
  durationOf,
  standsForFile,
  below,
};
