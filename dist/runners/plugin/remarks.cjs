"use strict";
const fs = require("node:fs");
const path = require("node:path");
const append = require("./append.cjs");
const unmocked = require("./unmocked.cjs");
/** What the workers of a run tell their parent, and their runner would not pass on. */
class Remarks {
    file;
    /** `run` is the run's file in `runs/`. */
    constructor(run) {
        this.file = unmocked(() => path.join(run, '..', '..', `remarks-${path.basename(run)}`));
    }
    add(remark) {
        try {
            append(this.file, [remark]);
        }
        catch {
            // The parent misses it, and vouches for nothing.
        }
    }
    all() {
        return unmocked(() => {
            const lines = fs.existsSync(this.file) ? fs.readFileSync(this.file, 'utf8').split('\n') : [];
            return lines.filter(Boolean).map((line) => JSON.parse(line));
        });
    }
}
module.exports = Remarks;
