"use strict";
const Command = require("./command.cjs");
const Parents = require("./parents.cjs");
const testTitles = require("./titles.cjs");
const { exactly } = testTitles;
const PROGRESS = /^\{(?:"Time":"[^"]*",)?"Action":"(?:run|pause|cont|pass|fail|skip)".*/gm;
/** The files that these name are to stay as the real run wrote them. */
const NO_PROFILES = Object.fromEntries(['blockprofile', 'cpuprofile', 'memprofile', 'mutexprofile', 'o', 'trace'].map((flag) => [
    flag,
    undefined,
]));
/** The packages that failed in one `go test`, each with its failed tests. */
class Failures {
    args;
    packages = new Map();
    parents = new Map();
    constructor(args) {
        this.args = args;
    }
    take(lines) {
        for (const [line] of lines.matchAll(PROGRESS)) {
            const { Action, Package = '', Test } = JSON.parse(line);
            const parents = this.parents.get(Package) ?? new Parents();
            this.parents.set(Package, parents);
            if (Test !== undefined)
                parents.take(Action, Test);
            if (Action !== 'fail')
                continue;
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
            const parents = new Set(titles.flatMap((title) => this.parents.get(name)?.of(title) ?? []));
            const failed = titles
                .filter((title) => !parents.has(title))
                .map((title) => title.split('/').map(exactly).join('/'));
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
