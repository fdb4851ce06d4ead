"use strict";
const FIELD = 'postShardTestFilters';
/** Meets the first object that is given this field, until what it returns is called. */
function awaitOwner(field) {
    let met;
    const meet = (owner, value) => {
        Reflect.deleteProperty(Object.prototype, field);
        met = Object.assign(owner, { [field]: value });
    };
    Object.defineProperty(Object.prototype, field, {
        configurable: true,
        set(value) {
            meet(this, value);
        },
    });
    return () => {
        Reflect.deleteProperty(Object.prototype, field);
        return met;
    };
}
/**
 * Finds Playwright's own filters. Later versions keep them in an object that they make after the
 * reporters, and show to none of them. Call this before, and what it gives once there is a config.
 */
function awaitFilters() {
    const met = awaitOwner(FIELD);
    return (config) => {
        const hidden = Object.getOwnPropertySymbols(config).map((key) => Reflect.get(config, key));
        return (met() ?? hidden.find((value) => FIELD in Object(value)));
    };
}
/** Likewise, the steps of its run. */
function awaitTasks() {
    const met = awaitOwner('_tasks');
    return () => {
        const { _tasks: tasks } = (met() ?? {});
        return Array.isArray(tasks) ? tasks : undefined;
    };
}
function allowNoTests(filters) {
    filters.cliPassWithNoTests = true;
    Object.assign(filters.options ?? {}, { passWithNoTests: true });
}
module.exports = { awaitFilters, awaitTasks, allowNoTests };
