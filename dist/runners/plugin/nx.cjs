"use strict";
const path = require("node:path");
const append = require("./append.cjs");
const onLoad = require("./on-load.cjs");
/** Runs in nx's own process, and tells the gate whether nx left tasks out. */
function start(directory) {
    const tell = (run) => {
        try {
            append(path.join(directory, 'tasks.jsonl'), [{ tool: 'nx', ...run }]);
        }
        catch {
            // The command has emptied the temporary directory, and nx must go on.
        }
    };
    // `nx show projects --affected` runs no task, and picks those of a later command.
    if (process.argv.some((arg) => /^(?:--|print-)?affected\b/.test(arg)))
        tell({ cached: false, affectedOnly: true });
    onLoad(/\/nx\/(?:dist\/)?src\/tasks-runner\/life-cycle\.js$/, ({ exports }) => {
        const { prototype } = exports
            .CompositeLifeCycle;
        const { endTasks } = prototype;
        prototype.endTasks = function (results, ...rest) {
            tell({ cached: results.some(({ status }) => status.includes('cache')) });
            return endTasks.call(this, results, ...rest);
        };
    });
}
module.exports = { start };
