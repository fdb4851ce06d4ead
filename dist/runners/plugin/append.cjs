"use strict";
const fs = require("node:fs");
const unmocked = require("./unmocked.cjs");
/** Adds these values to a file, as a line of JSON each. */
function append(file, values) {
    unmocked(() => {
        fs.appendFileSync(file, values.map((value) => `${JSON.stringify(value)}\n`).join(''));
    });
}
module.exports = append;
