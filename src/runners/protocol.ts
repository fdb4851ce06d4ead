import type { Lapse } from '../gate/conditions.js';
import type { RunnerCommand, RunnerName, TestCase } from '../gate/tests.js';

// What the gate and its plug-ins say to each other under `test-runner: auto`. The variable
// BINARY_GATE_AUTO names a folder outside the workspace. The gate may put `selection.json` there,
// and each run of a runner appends its events, one JSON object a line, to a file in `runs/`.
// `shard.json` holds a `Split`, if the run is one of the gate's shards.
// `conditions.json` holds an `Asked`, if the run is under conditions or is the control of one.
// If there is a file `list-loaded`, the gate wants `loaded` events. If there is a folder
// `questions/`, it wants a say in the runners' exit codes: see `Question`.

/** A test as its runner reported it. */
export interface SelectedTest {
  runner?: RunnerName;
  /** Absolute. */
  file?: string;
  suite: string;
  title: string;
  selector?: string;
}

/** What a narrowed run is to run. With no `selection.json`, every test runs. */
export interface Selection {
  /** In the order in which they ran in the full attempt. */
  tests: SelectedTest[];
  /** Absolute paths. Every test in them runs. One that holds no test, or is gone, is passed over. */
  files: string[];
  /** The tests are to run one at a time, in the order given, in as few processes as may be. */
  ordered: boolean;
  /** A full run said `cutFromList`, so every file is to be loaded, as it was there. */
  keepsList?: boolean;
}

/** Which test files a shard runs. shards/split.ts has the rule, and each plug-in repeats it. */
export interface Split {
  /** A file's `unit` is its real path from here, with `/`. One outside keeps its whole path. */
  root: string;
  /** From 1 to `count`. */
  index: number;
  count: number;
  /** By the hash of a unit, the shard that the plan gives it. */
  placed: Record<number, number>;
}

/** The part that the plug-ins have in a run's conditions. */
export interface Asked {
  /** The command's working directory, with its links resolved. */
  root: string;
  /** Each test runs so many times in a row. The later `test` events say `isRepeat`. */
  repeat?: number;
  /** Each later run of a test takes the next higher one. */
  seed?: number;
  shuffle?: number;
  /**
   * For each run of a test: the seed of where its delays and pauses fall, and its minute's end. A run
   * with a negative one is a control, and has none of them. The list repeats, each time with seeds that
   * are one higher. It is `[0]` if unset. A multiple of 8 goes by no earlier run, and so falls in any
   * run as in a process's first.
   */
  patterns?: number[];
  /** The longest one, in milliseconds. */
  delays?: number;
  /**
   * A test is held up so often at most, for three quarters of `ms` or more. Many pauses slow all threads
   * alike, so of four patterns each has half the count of the last. They are spread over the points at which
   * one can fall, by those of the run before, and each is passed over half of the time at least. The nth
   * point at one place in the code weighs 1/√n, so that a busy loop does not take them all. Go's and
   * Python's plug-ins say what they add to this.
   */
  pauses?: { ms: number; count: number };
  race?: boolean;
  listing?: boolean;
  ports?: boolean;
  /** By how much the clock is shifted. */
  offsetMs?: number;
  /**
   * As a test starts, the clock moves on to 10 ms before a minute ends. With other patterns than a multiple
   * of 8, that end falls anywhere in the time that the last one took, evenly spread by the golden ratio. A control
   * moves on to the middle of a minute, and of a second.
   */
  endsMinute?: true;
  /** The zone that each test is to find in `TZ`. */
  tz?: string;
  /** For a Node whose NODE_OPTIONS a script has replaced: what shifts its clock. */
  clock?: { file: string; option: string };
  /** What the conditions have set in the environment, for a wrapper that would drop it. */
  variables?: NodeJS.ProcessEnv;
}

/** How much of the suite a run holds, by the runner's settings, wherever they were made. */
export interface Scope {
  /** It is one of several shards. Under `by-file`, no other shard has tests of its files. */
  shard?: 'by-file' | 'by-test';
  /** Which of them. */
  part?: { index: number; count: number };
  /** It runs only the tests that a change affects. */
  affectedOnly?: boolean;
  /** It lists every test of each file that it runs, so a suite that a script splits goes by file. */
  wholeFiles?: boolean;
  /** A plug-in or hook that the gate does not know dropped tests, maybe by their place among all. */
  cutFromList?: boolean;
}

/** A line of `tasks.jsonl`. A tool that answers a task from its cache starts no runner to say so. */
export interface TaskRun {
  tool: 'turbo' | 'nx' | 'gradle';
  /** Whether it answered a task from its cache. Unset if only its log can tell. */
  cached?: boolean;
  affectedOnly?: boolean;
}

/** Without a `suite`, the file's path from the working directory is the suite. */
export type ReportedTest = Omit<TestCase, 'suite' | 'runner' | 'startedAs'> & { suite?: string };

export type RunEvent =
  /** The first line. `at` is in milliseconds since 1970, and `cwd` is the runner's own. */
  | { event: 'start'; runner: RunnerName; version?: string; at: number; cwd?: string }
  /** `environment` has `NAME=value` for each variable that the runner's process was started with. */
  | ({ event: 'command'; environment: string[] } & Omit<RunnerCommand, 'variables' | 'script'>)
  | ({ event: 'scope' } & Scope)
  /** The plug-in obeys the `Split`. With `needsTests`, the runner would have failed an empty run. */
  | { event: 'split'; needsTests?: boolean }
  /** The runner has found a test file, or a Go package with these test files. All are units. */
  | { event: 'found'; unit: string; isOwn: boolean; files?: string[] }
  /** It has spent this much more time on one: loading, setting up or testing. */
  | { event: 'timed'; unit: string; ms: number }
  /** A build tool has run the tests of these folders. It asks after each step, and not once at its end. */
  | { event: 'step'; step: string; sources?: string[] }
  /** The source files, scripts and native modules that the tests have loaded. Absolute paths. */
  | { event: 'loaded'; files: string[] }
  /** The runner means to run this many more tests, or these files. */
  | { event: 'planned'; tests?: number; files?: string[] }
  /** A test has started. If no `test` follows for it, it hung or took the runner down. */
  | ({ event: 'begin' } & Pick<ReportedTest, 'suite' | 'title' | 'file'>)
  /** A test's last word, after the runner's own retries. `file` is absolute. */
  | ({ event: 'test' } & ReportedTest)
  /** A report in one of the formats of `test-reports`, which holds this run's tests. */
  | { event: 'report'; file: string }
  /** The runner has passed a part of the suite without naming its tests. */
  | { event: 'unnamed' }
  /** A condition has not taken hold. `file` is absolute. */
  | ({ event: 'lapse' } & Omit<Lapse, 'runner'>)
  /** Something that the user should know, as a whole sentence. */
  | { event: 'notice'; message: string }
  /** The plug-in cannot do its work, and has left the runner alone. */
  | { event: 'fault'; message: string }
  /**
   * The last line. `complete` is false if the run broke off, or fails for more than it has
   * listed. `focused` is true if a `.only` kept other tests from running, and `ambiguous` if a
   * listed failure may stand for another. `unreached` names the targets that fail-fast left out.
   * After a crash, the tests that were running may be listed as failed.
   */
  | {
      event: 'end';
      at: number;
      complete: boolean;
      focused?: boolean;
      ambiguous?: boolean;
      unreached?: string[];
      crashed?: boolean;
    };

/**
 * Once a runner's report is whole and its exit code is settled, its plug-in writes this to
 * `questions/NAME.json`, as one line with a line end. It then waits for `questions/NAME.answer`,
 * which holds the code to exit with. After two minutes without one it fails: the gate has been
 * killed, and what follows the tests must not run on the base's files.
 */
export interface Question {
  runner: RunnerName;
  /** The name of its file in `runs/`, or the name by which `Runner.peek` finds it. */
  run: string;
  /** As in the `step` event. */
  step?: string;
  code: number;
  /** True if the code would be 0 but for the failed tests: no coverage threshold is missed, say. */
  onlyTests: boolean;
}
