import path = require('node:path');
import type { TaskRun } from '../protocol.js';
import append = require('./append.cjs');
import onLoad = require('./on-load.cjs');

interface LifeCycle {
  endTasks: (this: LifeCycle, results: { status: string }[], ...rest: unknown[]) => unknown;
}

/** Runs in nx's own process, and tells the gate whether nx left tasks out. */
function start(directory: string): void {
  const tell = (run: Omit<TaskRun, 'tool'>) => {
    try {
      append(path.join(directory, 'tasks.jsonl'), [{ tool: 'nx', ...run } satisfies TaskRun]);
    } catch {
      // The command has emptied the temporary directory, and nx must go on.
    }
  };
  // `nx show projects --affected` runs no task, and picks those of a later command.
  if (process.argv.some((arg) => /^(?:--|print-)?affected\b/.test(arg)))
    tell({ cached: false, affectedOnly: true });
  onLoad(/\/nx\/(?:dist\/)?src\/tasks-runner\/life-cycle\.js$/, ({ exports }) => {
    const { prototype } = (exports as { CompositeLifeCycle: { prototype: LifeCycle } })
      .CompositeLifeCycle;
    const { endTasks } = prototype;
    prototype.endTasks = function (results, ...rest) {
      tell({ cached: results.some(({ status }) => status.includes('cache')) });
      return endTasks.call(this, results, ...rest);
    };
  });
}

export = { start };
