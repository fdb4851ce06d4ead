import type { Lapse } from '../gate/conditions.js';
import type { RunnerName } from '../gate/tests.js';
import type { Meanwhile } from '../process/execute.js';
import type { Asked } from '../runners/protocol.js';
import type { SessionReport } from '../runners/read-session.js';
import type { Session } from '../runners/runner.js';

/** What a gate's conditions all start from. */
export interface Setting extends Pick<Session, 'plugins' | 'cwd' | 'command' | 'env'> {
  /** `test-runner` is `auto`. */
  hasPlugins: boolean;
  /** `test-reports` names the tests, so the plug-ins do not. */
  hasReports: boolean;
}

/** One start of the command. */
export interface Start extends Setting {
  /** Outside the workspace, and this start's alone. */
  directory: string;
  /** The zone that `tz` sets for this start. */
  zone: string | undefined;
}

export interface Applied {
  env?: NodeJS.ProcessEnv;
  /** For the runners' plug-ins. */
  asked?: Partial<Asked>;
  meanwhile?: Meanwhile;
  /** Once the command has ended, however it did. */
  end?(): Promise<void>;
  /** Where it did not take hold, beyond what the plug-ins say themselves. */
  lapses?(runs: SessionReport['runs']): Promise<Omit<Lapse, 'kind'>[]> | Omit<Lapse, 'kind'>[];
}

/** How one condition is applied, and where it can be. */
export interface Way {
  /** A clause for the summary. `runner` is unset if none is known. */
  whyNot(runner: RunnerName | undefined, setting: Setting): string | undefined;
  apply(value: string, start: Start): Applied | Promise<Applied>;
}
