"use strict";
// Bound now, since a test may replace them.
const { floor, imul } = Math;
let state = 0;
/** Negative if the sample is a control. */
function of({ patterns = [0] }, sample) {
    const own = Number(patterns[sample % patterns.length]);
    return own < 0 ? own : own + floor(sample / patterns.length);
}
function follow(pattern) {
    state = imul(pattern, 0x2c9277b5);
}
/** The pattern's next whole number. A slightly different limit gives nearly the same one. */
function below(limit) {
    state = (state + 0x9e3779b9) | 0;
    const once = imul(state ^ (state >>> 16), 0x85ebca6b);
    const twice = imul(once ^ (once >>> 13), 0xc2b2ae35);
    return floor((((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32) * limit);
}
module.exports = { of, follow, below };
