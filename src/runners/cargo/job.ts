// What the stand-in for cargo and the wrappers of its test programs say to each other.

/** Something that cargo runs as one program: a test binary, or rustdoc on a library. */
export interface Target {
  /** As nextest names a binary: `shop`, `shop::cart`, `shop::bin/till`. Doctests are `shop::doc/shop`. */
  suite: string;
  kind: 'lib' | 'bin' | 'test' | 'example' | 'bench' | 'doc';
  name: string;
  /** The package's folder. */
  folder: string;
  /** The crate's root file. */
  source: string;
  /** With `harness = false`, nothing is known of its arguments or its log. */
  hasOwnHarness: boolean;
  /** The command may run it. Where that cannot be told, this is true. */
  isExpected: boolean;
  /** It is another shard's. */
  isLeft?: boolean;
}

/** `job.json`, in the folder of one start of `cargo test`. */
export interface Job {
  /** The run's file in `runs/`. */
  run: string;
  /** The workspace's root. */
  root: string;
  targets: Target[];
  /** The user's, which are not for our wrapper. */
  nodeOptions?: string;
  /** `LD_PRELOAD`, if libfaketime was taken out of it for cargo. */
  preload?: string;
}

/** What each wrapper leaves in the job's `results/`. Until its program has ended, it is not whole. */
export interface Result {
  suite: string;
  isWhole: boolean;
  hasFailed: boolean;
}

/** A test's `selector`, as JSON. */
export interface Selector {
  kind: 'libtest' | 'doc' | 'own';
  /** cargo's option for its target, with any value after a space. */
  target: string;
  /** What the command passed to the test program, less the filters. */
  flags: string[];
}
