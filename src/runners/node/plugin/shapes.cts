// The parts of node:test's own objects that the plug-in touches. Those of later versions are optional.
import type { EventEmitter } from 'node:events';

export interface Failure extends Error {
  failureType?: string;
  /** What killed the process of a file. */
  signal?: string | null;
}

interface SnapshotCounts {
  nameCounts?: Map<string, number>;
}

/** A test, a suite, a hook, a file that runs in a process of its own, or the root of them. */
export interface Test {
  name: string;
  parent: Test | null;
  subtests: Test[];
  root?: {
    harness?: { snapshotManager?: SnapshotCounts & { cache?: Map<string, SnapshotCounts> } };
  };
  /** Only the root has it. */
  harness?: { previousRuns?: unknown };
  /** Where `test()` was called. */
  loc?: { file: string; line: number };
  /** The test file that was loading. */
  entryFile?: string | null;
  reporter: EventEmitter;
  config?: {
    isolation?: string;
    /** From any source: a flag, node.config.json or `run()`. */
    shard?: { index: number; total: number };
  };
  hooks: Record<'before' | 'after', unknown[]>;
  fn: () => unknown;
  concurrency: number;
  startTime: bigint | null;
  endTime: bigint | null;
  finished: boolean;
  passed: boolean;
  skipped: boolean;
  isTodo?: boolean;
  expectFailure?: unknown;
  filtered?: boolean;
  filteredByName?: boolean;
  message: string | null;
  error: Failure | null;
  diagnostics: string[];
  createSubtest: (this: Test, ...args: unknown[]) => Test;
  start: (this: Test) => Promise<void>;
  report: (this: Test) => void;
  getRunArgs: (this: Test) => unknown;
}

/** How the tests of one process ended. A file's process remarks this to its parent. */
export interface Ending {
  file: string;
  /** Whether every test came to an end. */
  whole: boolean;
  /** Whether a failure was reported. */
  failed: boolean;
  /** Whether failed tests were the only cause of its exit code. Known only if the gate asks. */
  onlyTests?: boolean;
  focused: boolean;
}
