import type { Output } from '../process/relay.js';
import type { Progress } from '../events/schemas.js';
import type { EarlierCheck } from '../gate/rerun-decision.js';
import type { HistoryStore } from '../history/store.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Workflow } from '../settings/workflow.js';
import type { Found } from '../workspace/git/base.js';

/** What run mode needs of GitHub. A call that fails throws an error that names the fix. */
export interface GitHub {
  findEarlierPass(warn: (message: string) => void): Promise<EarlierCheck | undefined>;
  historyCache(gateId: string): Promise<HistoryStore>;
}

/** The full attempt that got furthest. */
export interface FullRun {
  /** By their names. These, the suites and the titles are redacted. */
  tests: Map<string, { suite: string; title: string; hasRun: boolean }>;
  /** No failure kept a test from running. */
  ranAll: boolean;
  /** A cache or a filter by changes may leave a test out that is still there. */
  leavesTestsOut: boolean;
  /** In a worktree: a file that the tests took from the main checkout, where it differs. */
  stray: string | undefined;
}

/** The session of a coding agent that the gate is a hook of. */
export interface Agent {
  base: Found | undefined;
  /** The commits that can make a flake known. Undefined if any can. */
  mergedCommits(): Promise<Set<string> | undefined>;
  onFullRun(run: FullRun): void;
}

/** What an entry point gives the engine. The engine itself never prints. */
export interface Host {
  entry: 'action' | 'cli';
  workspace: string;
  workflow: Workflow;
  /** The environment for the command. */
  env: NodeJS.ProcessEnv;
  secrets: Secrets;
  cancelled: AbortSignal;
  /** It waits for the gate's answer no longer than `total-timeout`. */
  agent?: Agent;
  /** The folder of the runners' plug-ins. */
  plugins: string;
  /** Files of the entry point's own, which isolation must leave where they are. */
  ownFiles: string[];
  /** With a title, the output is folded under it where the log can fold. Elsewhere, quiet output is left out. */
  openOutput: (title?: string, isQuiet?: boolean) => Output;
  onProgress(event: Progress): void;
  log(level: 'info' | 'notice' | 'warning', message: string): void;
  github?: GitHub;
}
