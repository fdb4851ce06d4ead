"use strict";
const claim = require("../../plugin/claim.cjs");
const Wanted = require("../../plugin/wanted.cjs");
const filtering = require("./filters.cjs");
const names = require("./names.cjs");
/**
 * Adds the selection to Playwright's own filters. Its flags cannot do that: `--grep` and
 * `--test-list` take the place of the user's, and move tests from one shard to another.
 */
class Narrowing {
    directory;
    wanted;
    byName;
    constructor(selection, directory) {
        this.directory = directory;
        this.wanted = new Wanted(selection, 'playwright');
        this.byName = selection.tests.some(({ runner = 'playwright' }) => runner === 'playwright');
    }
    /** Says why, if every test has to run. */
    apply(config, filters) {
        config.maxFailures = 0;
        if (this.wanted.ordered)
            config.workers = 1;
        if (!filters)
            return `the gate cannot select tests in Playwright ${config.version}`;
        const { shard } = config;
        if (shard && !this.byName) {
            filters.postShardTestFilters.push(this.selects);
        }
        else {
            config.shard = null;
            const isHere = (test) => {
                const { suite, file } = names.nameOf(test);
                return !shard || claim(this.directory, suite + file, JSON.stringify(shard));
            };
            filters.loadFileFilters?.push((file) => this.wanted.hasFile(file));
            filters.preOnlyTestFilters.push((test) => this.selects(test) && isHere(test));
        }
        filtering.allowNoTests(filters);
        Object.assign(filters.options ?? {}, { lastFailedTestIds: undefined });
        return undefined;
    }
    /** Within a file, a worker keeps the order in which the tests are written. */
    sort(root) {
        if (!this.wanted.ordered)
            return;
        const rank = ({ location }) => this.wanted.rank(location?.file ?? '');
        for (const project of root._entries ?? [])
            project._entries?.sort((a, b) => rank(a) - rank(b));
    }
    selects = (test) => {
        const { suite, title, file } = names.nameOf(test);
        const serial = names.serialGroupOf(test)?.title;
        const inGroup = (other) => serial === '' || (serial && other.startsWith(`${serial} › `));
        const named = this.wanted.testsIn(file).filter((other) => other.suite === suite);
        return (this.wanted.hasWhole(file) ||
            named.some((other) => other.title === title || inGroup(other.title)));
    };
}
module.exports = Narrowing;
