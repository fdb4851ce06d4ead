"use strict";
const FIELD = 'postShardTestFilters';
/**
 * Finds Playwright's own filters. Later versions keep them in an object that they make after the
 * reporters, and show to none of them. Call this before, and what it gives once there is a config.
 */
function awaitFilters() {
    let met;
    const meet = (filters, value) => {
        Reflect.deleteProperty(Object.prototype, FIELD);
        met = Object.assign(filters, { [FIELD]: value });
    };
    Object.defineProperty(Object.prototype, FIELD, {
        configurable: true,
        set(value) {
            meet(this, value);
        },
    });
    return (config) => {
        Reflect.deleteProperty(Object.prototype, FIELD);
        const hidden = Object.getOwnPropertySymbols(config).map((key) => Reflect.get(config, key));
        return met ?? hidden.find((value) => FIELD in Object(value));
    };
}
function allowNoTests(filters) {
    filters.cliPassWithNoTests = true;
    Object.assign(filters.options ?? {}, { passWithNoTests: true });
}
module.exports = { awaitFilters, allowNoTests };
