import type { RunnerName } from './tests.js';

/**
 * What one start of the command made of the gate's shard. A unit is what is split: a test file or
 * a Go package, by its path from the repository's root.
 */
export interface Share {
  /** This shard's units, each with its time in milliseconds if that was measured. */
  own: Map<string, number | undefined>;
  /** The other shards' units, each with its test files. */
  left: Map<string, string[]>;
  /** The runners that ran whole. */
  unsplit: RunnerName[];
  /** The starts of a runner that had no test, and would have failed for that outside a shard. */
  idle: string[];
  /** How long the runners that were split took. */
  runnerMs: number;
}

/** Whether a run may have no test because other shards have them all. */
export const leavesSome = (share: Share | undefined) => share !== undefined && share.left.size > 0;
