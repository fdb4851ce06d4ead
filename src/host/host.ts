import type { Output } from '../process/relay.js';
import type { Progress } from '../events/schemas.js';
import type { EarlierCheck } from '../gate/rerun-decision.js';
import type { HistoryStore } from '../history/store.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Workflow } from '../settings/workflow.js';

/** What run mode needs of GitHub. A call that fails throws an error that names the fix. */
export interface GitHub {
  findEarlierPass(warn: (message: string) => void): Promise<EarlierCheck | undefined>;
  historyCache(gateId: string): Promise<HistoryStore>;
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
  /** Whoever started the gate waits for its answer no longer than `total-timeout`. */
  isAwaited?: boolean;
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
