// The parts of Playwright's reporter API that the plug-in uses. Names with `_` are its internals.

export interface Location {
  file: string;
  line: number;
}

export interface TestError {
  message?: string;
  stack?: string;
  value?: string;
  location?: Location;
}

export interface Step {
  title: string;
  category: string;
  error?: TestError;
  steps: Step[];
}

export interface Result {
  status: 'passed' | 'failed' | 'timedOut' | 'skipped' | 'interrupted';
  retry: number;
  parallelIndex: number;
  duration: number;
  error?: TestError;
  steps: Step[];
}

export interface Suite {
  title: string;
  parent?: Suite;
  location?: Location;
  allTests(): Test[];
  _type: 'root' | 'project' | 'file' | 'describe';
  _parallelMode?: string;
  _only?: boolean;
  _entries?: Suite[];
}

export interface Test {
  title: string;
  parent: Suite;
  location: Location;
  expectedStatus: Result['status'];
  retries: number;
  results: Result[];
  outcome(): 'skipped' | 'expected' | 'unexpected' | 'flaky';
  _only?: boolean;
}

export interface Config {
  version: string;
  workers: number;
  maxFailures: number;
  failOnFlakyTests?: boolean;
  shard: { current: number; total: number } | null;
  projects: { name: string; dependencies: string[]; teardown?: string }[];
}

/** The lists behind `--grep`, `--test-list` and `--last-failed`, and the object that has them. */
export interface Filters {
  loadFileFilters?: ((file: string) => boolean)[];
  preOnlyTestFilters: ((test: Test) => boolean)[];
  postShardTestFilters: ((test: Test) => boolean)[];
  options?: { passWithNoTests?: boolean; lastFailedTestIds?: string[] };
  cliPassWithNoTests?: boolean;
}

/** A step of Playwright's run. Each is given the object that has the filters. */
export interface Task {
  title: string;
  setup?: (run: Filters, errors: unknown[], softErrors: unknown[]) => Promise<void>;
  teardown?: unknown;
}
