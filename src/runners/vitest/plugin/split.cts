import type Channel = require('../../plugin/channel.cjs');
import Share = require('../../plugin/share.cjs');
import type { Task, Vitest } from './api.cjs';

function timeOf(file: Task): number {
  const { prepareDuration, environmentLoad, setupDuration, collectDuration, result } = file;
  const parts = [
    prepareDuration,
    environmentLoad,
    setupDuration,
    collectDuration,
    result?.duration,
  ];
  return parts.reduce((sum: number, part = 0) => sum + part, 0);
}

/** Makes vitest run only the files of the gate's shard, if the run is one. */
function split({ config, specifications, reporters }: Vitest, channel: Channel): void {
  const share = Share.of(channel);
  if (!share) return;
  share.announce(!config.passWithNoTests);
  const findAll = specifications.getRelevantTestSpecifications.bind(specifications);
  specifications.getRelevantTestSpecifications = async (filters) => {
    const own = (await findAll(filters)).filter(({ moduleId }) => share.has(moduleId));
    // Only then, since the same setting lets a file or a group with no test pass.
    if (own.length === 0) config.passWithNoTests = true;
    return own;
  };
  reporters.push({
    onTestModuleEnd: channel.guarded(({ task }: { task: Task }) => {
      share.spent(task.file.filepath, timeOf(task));
    }),
  });
}

export = split;
