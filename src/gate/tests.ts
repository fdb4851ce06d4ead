export const RUNNER_NAMES = [
  'jest',
  'vitest',
  'mocha',
  'node',
  'playwright',
  'pytest',
  'go',
  'nextest',
  'rspec',
  'phpunit',
] as const;
/** The build tools are known to `test-runner: auto` alone. */
export type RunnerName = (typeof RUNNER_NAMES)[number] | 'maven' | 'gradle' | 'dotnet';

/** `flaky` is a pass that took the runner's own retries. */
export type Outcome = 'passed' | 'failed' | 'flaky' | 'skipped';

/** What is kept of every test, so that any of them can be selected again. */
export interface Test {
  /** The file, class or package that the title is unique in. May be empty. */
  suite: string;
  /** As the runner spells it, groups included. */
  title: string;
  outcome: Outcome;
  /**
   * `outside`: a load error or hook, which no filter can select. `group`: a passing parent.
   * `file`: a passing file in which the runner saw no test.
   */
  kind?: 'outside' | 'group' | 'file';
  durationMs?: number;
  file?: string;
  /** The runner that wrote the report, where its dialect shows it. */
  runner?: RunnerName;
  /** The runner's own id for the case, where the title cannot select it. */
  selector?: string;
  /** It is of a `RunnerStart` that is a retry. */
  isRetry?: boolean;
}

/** One case of a report, in any format. */
export interface TestCase extends Test {
  message?: string;
  trace?: string;
  line?: number;
}

/** Stands between the suite and the title in a test's name. */
export const SEPARATOR = ' › ';

export interface NamedTest extends Test {
  /** As the summary prints it. */
  name: string;
}

/** A case that failed, be it only before a retry. */
export interface Failure extends NamedTest, TestCase {
  message: string;
  trace: string;
}

export interface Timing {
  name: string;
  durationMs: number;
}

/** All that one attempt's reports say. Tests are keyed by the name that the summary prints. */
export interface TestRun {
  /** In the order in which they ran. */
  tests: Map<string, Test>;
  failures: Map<string, Failure>;
  slowest: Timing[];
  /** False if the report shows that the run broke off, or failed for more than it lists. */
  complete: boolean;
  /** A listed failure may stand for another that the report cannot show. */
  ambiguous: boolean;
  /** No test ran. */
  empty: boolean;
  /** A `.only` kept other tests from running. */
  focused: boolean;
  /** The tests that had started, and not ended, when their runner stopped. */
  unfinished: string[];
  /** What a runner that broke off had still meant to run. */
  notRun: { tests: number; files: number };
  /** Under `auto`, in the order in which they started. */
  starts?: RunnerStart[];
}

/** One start of a runner, or of a build tool's test step. */
export interface RunnerStart {
  /** The runner, and where it ran. The same in every attempt. */
  name: string;
  /** How many tests and files it said that it would run. */
  planned: { tests: number; files: number };
  /** The files or folders of its tests. Absolute. */
  sources: string[];
  /** It follows a start that failed, and has no other tests, as in `pytest || pytest --lf`. */
  isRetry?: boolean;
}

/** A name or glob from the settings. */
export interface NamePattern {
  text: string;
  matches(name: string): boolean;
}

export const SLOWEST_KEPT = 5;

export function slowestOf(timings: Timing[]): Timing[] {
  return timings.toSorted((a, b) => b.durationMs - a.durationMs).slice(0, SLOWEST_KEPT);
}

export function hasPassed(test: Test | undefined): boolean {
  return test?.outcome === 'passed' || test?.outcome === 'flaky';
}

export function hasRun(test: Test | undefined): boolean {
  return test !== undefined && test.outcome !== 'skipped';
}

export function failuresIn(run: TestRun): Failure[] {
  return [...run.failures.values()].filter((failure) => failure.outcome === 'failed');
}

/** The real tests of a run that `wanted` accepts, in the order in which they ran. */
export function testsIn(run: TestRun, wanted: (test: Test, name: string) => boolean): NamedTest[] {
  const found: NamedTest[] = [];
  for (const [name, test] of run.tests) {
    if (!test.kind && wanted(test, name)) found.push({ ...test, name });
  }
  return found;
}

export function firstTries(starts: RunnerStart[] = []): RunnerStart[] {
  return starts.filter(({ isRetry }) => !isRetry);
}
