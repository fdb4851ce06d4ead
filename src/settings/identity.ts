import { createHash, randomBytes } from 'node:crypto';
import path from 'node:path';
import type { GateResult } from '../result/schema.js';
import type { Settings } from './groups.js';
import type { Workflow } from './workflow.js';

/** `id` is safe in a file name and a cache key. `label` is the name with its matrix leg. */
export function identify(settings: Settings['identity'], workflow: Workflow): GateResult['gate'] {
  const name = settings.name ?? (workflow.job || path.basename(settings.argv[0] ?? 'gate'));
  const values = Object.values(settings.matrix).map((value) =>
    typeof value === 'string' ? value : JSON.stringify(value),
  );
  // Shards that no matrix tells apart must not share a label, or a file.
  const shard = settings.shard ? [`${settings.shard.index}/${settings.shard.count}`] : [];
  const shown = values.length > 0 ? values : shard;
  const label = shown.length > 0 ? `${name} (${shown.join(', ')})` : name;

  // Outside a workflow there is no step, and the command stands in for it.
  const step = settings.name ?? (workflow.step || (settings.command ?? settings.argv));
  const leg = Object.entries(settings.matrix).sort(([a], [b]) => (a < b ? -1 : 1));
  const caller = workflow.caller ? [workflow.caller] : [];
  const identity = JSON.stringify([workflow.name, workflow.job, leg, step, ...caller, ...shard]);
  const digest = createHash('sha256').update(identity).digest('hex').slice(0, 12);
  const slug =
    name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'gate';
  return { id: `${slug.slice(0, 40)}-${digest}`, name, label };
}

/** The id that all calls of a reusable workflow shared, under which their history may be stored. */
export function sharedId(settings: Settings['identity'], workflow: Workflow): string {
  return identify(settings, { ...workflow, caller: undefined }).id;
}

/** The id of the one history that a suite's shards, their plan and their aggregate share. */
export function suiteId(name: string, workflow: Workflow): string {
  const anyJob = { ...workflow, job: '', caller: 'shards' };
  return identify({ name, matrix: {}, argv: [] }, anyJob).id;
}

/**
 * What the gate's files are called. Unless the job is known to have no caller, another may have
 * its id, and a green result must not overwrite a blocked one when both are downloaded.
 */
export function fileStem(id: string, { runId, caller }: Workflow, checkRunId?: number): string {
  return runId && caller !== '' ? `${id}-${checkRunId ?? randomBytes(4).toString('hex')}` : id;
}
