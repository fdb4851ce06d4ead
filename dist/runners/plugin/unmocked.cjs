"use strict";
// Tests share their process with a plug-in, and may leave mocks behind. sinon and memfs replace the
// functions of `fs`. mock-fs replaces the native ones below those, so a bound copy would not help.
const fs = require("node:fs");
const path = require("node:path");
const binding = require("./binding.cjs");
/** Where mock-fs switches itself on. The user's own preload may have installed it before ours. */
const MOCK_FS_SWITCH = '_mockedBinding';
function functionsOf(owner) {
    return Object.entries(Object.getOwnPropertyDescriptors(owner))
        .filter(([, { value }]) => typeof value === 'function')
        .map(([key, { value }]) => ({ owner: owner, key, value: value }));
}
const native = (binding('fs') ?? {});
const originals = [
    ...[fs, native, path, JSON].flatMap(functionsOf),
    { owner: native, key: MOCK_FS_SWITCH, value: undefined },
];
/** Sets the mocks aside while `work` runs, which must not wait or call the project's code. */
function unmocked(work) {
    const mocks = originals
        .filter(({ owner, key, value }) => owner[key] !== value)
        .map((original) => ({
        ...original,
        mock: Object.getOwnPropertyDescriptor(original.owner, original.key),
    }));
    for (const { owner, key, value } of mocks) {
        Reflect.defineProperty(owner, key, { value, configurable: true });
    }
    try {
        return work();
    }
    finally {
        for (const { owner, key, mock } of mocks) {
            if (mock)
                Reflect.defineProperty(owner, key, mock);
            else
                Reflect.deleteProperty(owner, key);
        }
    }
}
module.exports = unmocked;
