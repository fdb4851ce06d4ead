"use strict";
const asyncHooks = require("node:async_hooks");
const unmocked = require("../../plugin/unmocked.cjs");
/** A field that node:test gives to each of its tests, and that nothing else has. */
const FIELD = 'readySubtests';
/**
 * A reporter of ours would displace the default one, and could not select. But every test of
 * node:test is an AsyncResource, so a setter there meets each as it is made, and costs other
 * programs nothing.
 */
function start(directory) {
    const loadSetUp = () => module.require('./set-up.cjs');
    const onlyLists = process.env.BINARY_GATE_LIST !== undefined;
    if (process.execArgv.includes('--test') && !onlyLists) {
        module.require('./unshard.cjs')(directory);
        loadSetUp().skipIfEmpty(directory);
    }
    const load = () => module.require('./run.cjs');
    let run = process.env.NODE_TEST_CONTEXT ? load().join(directory) : undefined;
    const meet = (test) => {
        if (onlyLists) {
            loadSetUp().list(test);
            return;
        }
        try {
            // Another runner takes the variable away, and then this is a part of its tests.
            if (process.env.BINARY_GATE_AUTO)
                run ??= unmocked(() => load().open(directory, test));
            run?.meet(test);
        }
        catch {
            // The user's process must go on. The gate sees no runner, and says so.
        }
    };
    Object.defineProperty(asyncHooks.AsyncResource.prototype, FIELD, {
        configurable: true,
        set(value) {
            const plain = { value, writable: true, enumerable: true, configurable: true };
            meet(Object.defineProperty(this, FIELD, plain));
        },
    });
    // With --test-isolation=none, the root is made first, and loads this file.
    const current = asyncHooks.executionAsyncResource();
    if (Object.hasOwn(current, FIELD))
        meet(current);
}
module.exports = { start };
