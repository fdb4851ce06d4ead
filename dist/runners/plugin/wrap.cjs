"use strict";
/** Replaces a method, if there is one, by another with the same name and properties. */
function wrap(owner, name, around) {
    const all = owner;
    const call = all[name];
    if (typeof call !== 'function')
        return;
    const value = Object.defineProperties(around(call), Object.getOwnPropertyDescriptors(call));
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
}
module.exports = wrap;
