"use strict";
const crypto = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const unmocked = require("./unmocked.cjs");
/**
 * Another commit's files fall into other shards, so a run of named tests ignores its shard. Where
 * one command runs several shards, this gives each thing to the first that asks for it.
 */
function claim(directory, thing, shard) {
    const digest = crypto.createHash('sha256').update(thing).digest('hex');
    return unmocked(() => {
        const file = path.join(directory, `claim-${digest}`);
        try {
            fs.writeFileSync(file, shard, { flag: 'wx' });
            return true;
        }
        catch {
            return fs.readFileSync(file, 'utf8') === shard;
        }
    });
}
module.exports = claim;
