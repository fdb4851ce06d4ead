import type { Comparison, NoBase } from '../gate/comparison.js';
import type { Host } from '../host/host.js';
import type { Settings } from '../settings/groups.js';
import { messageOf } from '../text.js';
import type { Start } from '../workspace/checkpoint/start.js';
import type { Base } from '../workspace/git/base.js';
import type { Auto } from './auto.js';
import { commandText } from './commands.js';
import type { Extent } from './extent.js';
import type { Limits } from './limits.js';
import type { Recorder } from './recorder.js';
import { shardAgainst, type Shard } from './shard.js';
import type { Workplace } from './work.js';

export interface FinderParts {
  settings: Pick<Settings, 'commands' | 'base'>;
  host: Host;
  recorder: Recorder;
  auto: Auto | undefined;
  checkout: Workplace;
  start: Start;
  limits: Limits;
  today: string;
  shard: Shard | undefined;
}

/** Finds the base, and hands it to the parts that need it. Never throws. */
export async function findAndCompare(
  { settings, host, recorder, checkout, start, auto, limits, today, shard }: FinderParts,
  extent: Extent,
  fullAttempts: Parameters<typeof shardAgainst>[3],
): Promise<{ base?: Base; comparison: Comparison | NoBase }> {
  const noBase = (why: string, byNature: boolean) => ({
    comparison: { why: limits.obstacle()?.message ?? why, byNature },
  });
  try {
    const { findBase } = await import('../workspace/git/base.js');
    const base = await findBase({
      cwd: settings.base.workingDirectory,
      base: settings.base.base,
      agent: host.agent,
      status: start.status,
      work: await checkout.uncommitted?.(),
      token: settings.base.githubToken,
      env: host.env,
      stop: limits.stop,
    });
    if ('why' in base) return noBase(base.why, base.byNature);
    recorder.changes = base.changes;
    checkout.compareWith(base);
    const { compare } = await import('./compare.js');
    const job = { ...settings.base, command: commandText(settings.commands) };
    const comparison = await compare(base, job, extent, today, host.secrets);
    if (shard) comparison.shard = await shardAgainst(base, comparison, shard, fullAttempts);
    auto?.compareWith(comparison);
    return { base, comparison };
  } catch (error) {
    return noBase(`the base cannot be read: ${messageOf(error)}`, false);
  }
}
