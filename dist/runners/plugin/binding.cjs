"use strict";
/** One of the native objects that Node's own modules call. Undefined where that is forbidden. */
function binding(name) {
    // With --pending-deprecation, the call would print a warning or throw.
    const own = Object.getOwnPropertyDescriptor(process, 'noDeprecation');
    if (!own)
        process.noDeprecation = true;
    try {
        return process.binding(name);
    }
    catch {
        return undefined;
    }
    finally {
        if (!own)
            delete process.noDeprecation;
    }
}
module.exports = binding;
