"use strict";
const Share = require("../../plugin/share.cjs");
function timeOf(file) {
    const { prepareDuration, environmentLoad, setupDuration, collectDuration, result } = file;
    const parts = [
        prepareDuration,
        environmentLoad,
        setupDuration,
        collectDuration,
        result?.duration,
    ];
    return parts.reduce((sum, part = 0) => sum + part, 0);
}
/** Makes vitest run only the files of the gate's shard, if the run is one. */
function split({ config, specifications, reporters }, channel) {
    const share = Share.of(channel);
    if (!share)
        return;
    share.announce(!config.passWithNoTests);
    config.passWithNoTests = true;
    const findAll = specifications.getRelevantTestSpecifications.bind(specifications);
    specifications.getRelevantTestSpecifications = async (filters) => (await findAll(filters)).filter(({ moduleId }) => share.has(moduleId));
    reporters.push({
        onTestModuleEnd: channel.guarded(({ task }) => {
            share.spent(task.file.filepath, timeOf(task));
        }),
    });
}
module.exports = split;
