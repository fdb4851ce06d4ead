import prettyMs from 'pretty-ms';
import { usualTimes } from '../history/times.js';
import type { Host } from '../host/host.js';
import { openHistory } from '../host/open-history.js';
import type { ResultWriter } from '../host/result-writer.js';
import type { Conclusion } from '../result/schema.js';
import type { Settings } from '../settings/groups.js';
import { suiteId } from '../settings/identity.js';
import { counted, quoted } from '../text.js';
import { fewestFor, planFor } from './balance.js';
import { shardOf, writePlan } from './split.js';
import { timingsOf } from './timings.js';

/** For a time for each shard, while no times are known. */
const FIRST_COUNT = 4;

/** Splits a suite by the times in its history. It runs nothing, and needs no checkout. */
export async function planMode(
  settings: Settings['plan'],
  host: Host,
  writer: ResultWriter,
): Promise<Conclusion> {
  const { shards: wish = { count: FIRST_COUNT } } = settings;
  const { name } = writer.gate;
  const id = suiteId(name, host.workflow);
  const history = await openHistory(settings, { id }, host, writer.warn);
  const { files, ...pace } = usualTimes(await history?.times(id));
  const plan =
    'count' in wish || files.size === 0
      ? planFor(files, 'count' in wish ? wish.count : FIRST_COUNT, pace)
      : fewestFor(files, wish.eachMs, pace);
  const { count, expectedMs } = plan;

  const slowestMs = Math.max(...expectedMs);
  if (files.size === 0) {
    const cure = history
      ? `The aggregate job records the times of each complete run, if it has \`history\` and the shards are named ${quoted(name)}.`
      : 'Set `history` here, in the shards and in the aggregate job.';
    writer.warn(
      `No times are known, so the files go to ${counted(count, 'shard')} by a hash of their path. ${cure}`,
    );
  } else if ('eachMs' in wish && slowestMs > wish.eachMs) {
    writer.warn(
      `No number of shards brings each under ${prettyMs(wish.eachMs)}. With ${count} the slowest should take ${prettyMs(slowestMs)}, of which ${prettyMs(pace.overheadMs)} is spent outside the test files.`,
    );
  }
  const times = Array.from(files, ([file, durationMs]) => {
    return { file, durationMs, shard: shardOf(file, plan) };
  });
  return {
    status: 'GREEN',
    passed: true,
    reason: null,
    plan: {
      shards: expectedMs.map((_, at) => `${at + 1}/${count}`),
      text: writePlan(plan),
      files: files.size,
      expectedMs: files.size > 0 ? expectedMs : [],
      ...timingsOf(times, count, pace),
    },
  };
}
