"use strict";
const Command = require("./command.cjs");
const testTitles = require("./titles.cjs");
const { exactly, withoutParents } = testTitles;
/** The files that these name are to stay as the real run wrote them. */
const NO_PROFILES = Object.fromEntries(['blockprofile', 'cpuprofile', 'memprofile', 'mutexprofile', 'o', 'trace'].map((flag) => [
    flag,
    undefined,
]));
/** The packages that failed in one `go test`, each with its failed tests. */
class Failures {
    args;
    packages = new Map();
    constructor(args) {
        this.args = args;
    }
    take(lines) {
        for (const [line] of lines.matchAll(/^\{(?:"Time":"[^"]*",)?"Action":"fail".*/gm)) {
            const { Package = '', Test } = JSON.parse(line);
            const titles = this.packages.get(Package) ?? [];
            this.packages.set(Package, titles);
            if (Test !== undefined)
                titles.push(Test);
        }
    }
    /** For each failed package, the same command without its failed tests. */
    withoutThem(spareProfile) {
        const command = new Command(this.args, process.env.GOFLAGS);
        return [...this.packages].map(([name, titles]) => {
            const failed = withoutParents(titles).map((title) => title.split('/').map(exactly).join('/'));
            const changes = {
                ...NO_PROFILES,
                ...(command.value('coverprofile') && { coverprofile: spareProfile }),
                count: '1',
                skip: [...new Set(failed), command.value('skip')].filter(Boolean).join('|'),
            };
            return command.with(changes, name === 'command-line-arguments' ? undefined : [name]);
        });
    }
}
module.exports = Failures;
