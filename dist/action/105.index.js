export const id = 105;
export const ids = [105];
export const modules = {

/***/ 81105:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aggregateMode: () => (/* binding */ aggregateMode)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./.build/aggregate/members.js
var aggregate_members = __webpack_require__(12769);
;// CONCATENATED MODULE: ./.build/aggregate/replaced.js
const NOT_RUN = ['skipped', 'cancelled', 'stale'];
/** The newer runs of the same workflow, event and branch. `runs` is newest first. */
function newerRuns(suite, runs) {
    const run = runs.find((candidate) => candidate.suite === suite);
    if (!run)
        return [];
    return runs
        .slice(0, runs.indexOf(run))
        .filter(({ workflow, trigger }) => workflow === run.workflow && trigger === run.trigger);
}
/**
 * Whether a newer run has taken the place of a check that did not pass. A run that skips the job,
 * as one started by a label may, says nothing about it, and so the old result stands.
 */
function replacementOf(check, checks, runs) {
    const newer = newerRuns(check.suite, runs);
    const [newest] = newer;
    if (!newest || check.meaning === 'GatePassed')
        return 'none';
    const namesakes = checks.filter(({ name, suite }) => name === check.name && newer.some((run) => run.suite === suite));
    if (namesakes.some(({ outcome }) => outcome === check.outcome || !NOT_RUN.includes(outcome))) {
        return 'replaced';
    }
    if (!newest.completed && !newest.own)
        return 'undecided';
    if (namesakes.length > 0)
        return 'skipped';
    // A job that is cancelled before its matrix is expanded has a name that no later run repeats.
    const isSound = newest.own || newest.meaning === 'GatePassed';
    return isSound && NOT_RUN.includes(check.outcome) ? 'replaced' : 'none';
}
const ranBeside = (older, newer) => Date.parse(newer.startedAt ?? '') < Date.parse(older.completedAt ?? '');
/**
 * Of the checks of one name, app and suite, those that count: the latest, and any older one that
 * is still running, or that failed after the later ones began. A re-run starts after its failure.
 */
function currentAttempts(namesakes, hasFailed) {
    return namesakes.filter((check) => {
        const later = namesakes.filter(({ id }) => id > check.id);
        if (later.length === 0 || !check.completed)
            return true;
        return hasFailed(check) && later.every((next) => ranBeside(check, next) && !hasFailed(next));
    });
}

// EXTERNAL MODULE: ./.build/events/conclusions.js
var conclusions = __webpack_require__(32526);
;// CONCATENATED MODULE: ./.build/aggregate/checks.js


const ABSENT_AFTER_MS = 60_000;
const hasFailed = (run) => run.completed && (0,conclusions/* blocks */.Bv)(run.meaning);
const suitesOf = (runs) => new Set(runs.map(({ suite }) => suite));
const keyOf = ({ app, suite, name }) => JSON.stringify([app, suite, name]);
const isGlob = ({ text }) => /[*?]/.test(text);
/** What one poll shows of the checks that the patterns name. */
class MatchedChecks {
    patterns;
    poll;
    /** The suites of the gate's own workflow. */
    ownSuites;
    ownName;
    /** Each check at its latest attempt, less the gate's own. */
    others;
    /** Those that a pattern names, and that no newer workflow run has replaced. */
    matched;
    /** The latest attempts of the checks that had failed before. */
    retried;
    failedSuites;
    constructor(patterns, poll) {
        this.patterns = patterns;
        this.poll = poll;
        const { checks, workflowRuns, ownId } = poll;
        const own = checks.filter(({ id }) => id === ownId);
        const workflow = workflowRuns.find((run) => run.own)?.workflow;
        this.ownSuites = suitesOf([...own, ...workflowRuns.filter((run) => run.workflow === workflow)]);
        this.ownName = own[0]?.name;
        const byKey = new Map();
        for (const check of checks.toSorted((a, b) => a.id - b.id)) {
            byKey.set(keyOf(check), [...(byKey.get(keyOf(check)) ?? []), check]);
        }
        const current = new Set([...byKey.values()].flatMap((all) => currentAttempts(all, hasFailed)));
        this.others = [...current].filter(({ name, suite }) => !(name === this.ownName && this.ownSuites.has(suite)));
        this.matched = this.others.filter((check) => patterns.some((pattern) => pattern.matches(check.name)) &&
            replacementOf(check, this.others, workflowRuns) !== 'replaced');
        const keys = new Set(checks.filter((run) => hasFailed(run) && !current.has(run)).map(keyOf));
        this.retried = this.others.filter((run) => keys.has(keyOf(run)));
        this.failedSuites = suitesOf(this.others.filter(hasFailed));
    }
    /** Whether the checks alone may mislead, so that the commit's workflow runs should be read. */
    get needsWorkflowRuns() {
        const hasNamesake = (check) => this.matched.some(({ name, suite }) => name === check.name && suite !== check.suite);
        return (this.patterns.some(isGlob) ||
            this.retriedSuites().size > 0 ||
            this.matched.some(({ name }) => name === this.ownName) ||
            this.blocking().some(hasNamesake));
    }
    /** Whether a check blocks. A newer run, which has no check yet, may be about to replace it. */
    get anyBlocks() {
        return this.blocking().length > 0;
    }
    candidates() {
        const retrying = suitesOf(this.retried.filter(({ completed }) => !completed));
        return [
            ...this.matched.map((check) => this.withNewerRun(check, toCandidate(check, this.failedSuites, retrying))),
            ...this.unmatched(),
            ...this.runsBeyondChecks(),
        ];
    }
    blocking() {
        return this.matched.filter((check) => hasFailed(check) || (check.outcome === 'skipped' && this.failedSuites.has(check.suite)));
    }
    withNewerRun(check, candidate) {
        if (candidate.standing !== 'failed' && candidate.standing !== 'skipped')
            return candidate;
        const replacement = replacementOf(check, this.others, this.poll.workflowRuns);
        if (replacement === 'undecided') {
            return { ...candidate, standing: 'pending', detail: 'A newer run may yet start this job.' };
        }
        const detail = 'A newer run did not run this job, so this result stands. Re-run it.';
        return replacement === 'skipped' ? { ...candidate, detail } : candidate;
    }
    retriedSuites() {
        const matched = suitesOf(this.matched);
        return suitesOf(this.retried.filter(({ suite }) => matched.has(suite)));
    }
    unmatched() {
        return this.patterns
            .filter((pattern) => !this.matched.some(({ name }) => pattern.matches(name)))
            .map(({ text }) => ({
            name: text,
            kind: 'check',
            outcome: 'not found',
            standing: this.poll.waitedMs >= ABSENT_AFTER_MS ? 'absent' : 'unseen',
            detail: 'No check on this commit has such a name.',
            url: null,
        }));
    }
    /**
     * Workflow runs that may hold more than their checks show. A job gets its check only when its
     * `needs` are done, and of two jobs with one name the second looks like a re-run of the first.
     */
    runsBeyondChecks() {
        const { workflowRuns } = this.poll;
        const retried = this.retriedSuites();
        const isUnexplained = (run) => hasFailed(run) &&
            !this.failedSuites.has(run.suite) &&
            newerRuns(run.suite, workflowRuns).every(({ outcome }) => outcome === 'skipped');
        return workflowRuns
            .filter(({ suite }) => !this.ownSuites.has(suite))
            .filter(({ suite }) => retried.has(suite) || this.patterns.some(isGlob))
            .filter((run) => !run.completed || isUnexplained(run))
            .map(({ name, completed, outcome }) => ({
            name: `workflow ${name}`,
            kind: 'check',
            outcome,
            standing: completed ? 'failed' : 'pending',
            detail: completed
                ? 'It failed, and no check shows why.'
                : 'It may yet start jobs that match.',
            url: null,
        }));
    }
}
function toCandidate(check, failed, retrying) {
    const { name, outcome, url, meaning, suite } = check;
    const as = (standing, detail = '') => ({
        name,
        kind: 'check',
        outcome,
        url,
        standing,
        detail,
    });
    if (!check.completed)
        return as('pending');
    if (meaning === 'unknown')
        return as('failed', 'The conclusion is none that the gate knows.');
    if (meaning === 'GateFailed')
        return as('failed');
    if (meaning === 'GatePassed')
        return as('passed');
    if (outcome !== 'skipped')
        return as('ignored');
    if (failed.has(suite))
        return as('skipped', 'Skipped in a run in which a job failed.');
    return retrying.has(suite)
        ? as('pending', 'Skipped after a failure that is being re-run.')
        : as('ignored');
}

// EXTERNAL MODULE: ./.build/text.js
var _build_text = __webpack_require__(22543);
;// CONCATENATED MODULE: ./.build/aggregate/aggregate-mode.js




const DEFAULT_TIMEOUT_MS = 60 * 60 * 1000;
/**
 * All of a repository's workflows share 1,000 requests an hour. A poll that finds no change is
 * free, and at this pace a gate whose every poll finds one takes a quarter of them.
 */
const SLOWEST_MS_PER_REQUEST = 15_000;
/** Judges other jobs, checks and gates as one. */
async function aggregateMode(settings, host, writer, github) {
    const jobs = Object.entries(settings.jobs ?? {}).map(([id, job]) => (0,aggregate_members/* jobCandidate */.Df)(id, job.result));
    const legs = await readLegs(settings);
    const settled = [...jobs, ...legs.candidates];
    const checks = settings.checks
        ? await waitForChecks(settings.checks, settled, { settings, host, writer, github })
        : { candidates: [] };
    const candidates = [...settled, ...checks.candidates];
    for (const [input, list] of [
        ['allowed-failures', settings.allowedFailures],
        ['allowed-skips', settings.allowedSkips],
    ]) {
        const unused = checks.problem ? [] : (0,aggregate_members/* unusedPatterns */.w$)(list, candidates);
        if (unused.length > 0)
            writer.warn(`\`${input}\` names no member: ${(0,_build_text/* listed */.KE)(unused)}.`);
    }
    const apiError = checks.problem === undefined ? null : 'API_ERROR';
    const verdict = (0,aggregate_members/* decideAggregate */.cR)(candidates, settings, host.cancelled.aborted ? 'CANCELLED' : apiError);
    const members = (0,aggregate_members/* judgeMembers */.l7)(candidates, settings);
    return {
        ...verdict,
        cause: (0,aggregate_members/* causeOver */.Oz)(members),
        timedOut: verdict.reason === 'WAIT_TIMEOUT',
        flaky: legs.results.some(({ flaky }) => flaky),
        problems: checks.problem === undefined ? [] : [checks.problem],
        members,
        tests: (0,aggregate_members/* mergeTests */.Iv)(legs.results),
        triggers: (0,aggregate_members/* mergeTriggers */.qF)(legs.results),
    };
}
async function readLegs({ resultFiles, workingDirectory, }) {
    if (!resultFiles)
        return { results: [], candidates: [] };
    const { readResultFiles } = await Promise.all(/* import() */[__webpack_require__.e(91), __webpack_require__.e(399)]).then(__webpack_require__.bind(__webpack_require__, 53399));
    return readResultFiles(resultFiles, workingDirectory);
}
/** Polls until no check is awaited, any member blocks, or the time is up. */
async function waitForChecks(patterns, settled, { settings, host, writer, github, }) {
    const ownId = settings.checkRunId;
    if (ownId === undefined) {
        const problem = `\`check-run-id\` is empty, as on GitHub Enterprise Server, so the gate cannot tell its own check from the others. Set it, or use \`jobs\` in place of \`checks\`.`;
        return { candidates: [], problem };
    }
    const start = Date.now();
    const until = start + (settings.timeout ?? DEFAULT_TIMEOUT_MS);
    let candidates = [];
    let counted = 0;
    for (let round = 0;; round++) {
        let cost;
        try {
            const { checks, requests } = await github.listChecks(until);
            const poll = { checks, workflowRuns: [], ownId, waitedMs: Date.now() - start };
            cost = requests - counted;
            counted = requests;
            const { needsWorkflowRuns, anyBlocks } = new MatchedChecks(patterns, poll);
            if (needsWorkflowRuns || anyBlocks) {
                const runs = await github.listWorkflowRuns(until);
                if (!runs && needsWorkflowRuns) {
                    writer.warn('Workflow runs cannot be read, so `checks` may miss jobs that have yet to start, and counts runs that newer ones replaced. Grant `actions: read`.');
                }
                poll.workflowRuns = runs ?? [];
            }
            candidates = new MatchedChecks(patterns, poll).candidates();
        }
        catch (error) {
            return { candidates, problem: `${(0,_build_text/* messageOf */.bD)(error)}.` };
        }
        const waiting = (0,aggregate_members/* awaited */.QZ)((0,aggregate_members/* judgeMembers */.l7)([...settled, ...candidates], settings));
        if (waiting.length === 0 || Date.now() >= until)
            return { candidates };
        host.log('info', `Waiting for ${(0,_build_text/* listed */.KE)(waiting.map(({ name }) => name))}.`);
        const delay = Math.max(1, cost) * Math.min(1000 * 2 ** round, SLOWEST_MS_PER_REQUEST);
        await (0,promises_.setTimeout)(Math.min(delay, until - Date.now()), undefined, { signal: host.cancelled }).catch(() => undefined);
        if (host.cancelled.aborted)
            return { candidates };
    }
}


/***/ }),

/***/ 12769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ jobCandidate),
/* harmony export */   Iv: () => (/* binding */ mergeTests),
/* harmony export */   L1: () => (/* binding */ resultCandidate),
/* harmony export */   Oz: () => (/* binding */ causeOver),
/* harmony export */   QZ: () => (/* binding */ awaited),
/* harmony export */   cR: () => (/* binding */ decideAggregate),
/* harmony export */   eP: () => (/* binding */ missingResult),
/* harmony export */   l7: () => (/* binding */ judgeMembers),
/* harmony export */   qF: () => (/* binding */ mergeTriggers),
/* harmony export */   w$: () => (/* binding */ unusedPatterns)
/* harmony export */ });
/* harmony import */ var _gate_findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12396);
/* harmony import */ var _gate_tests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12301);
/* harmony import */ var _gate_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53914);



function names(pattern, { name, alias = name }) {
    return pattern.matches(name) || pattern.matches(alias);
}
function effectOf(candidate, allowances) {
    const listed = (list) => list.some((pattern) => names(pattern, candidate));
    const mayFail = listed(allowances.allowedFailures);
    const maySkip = mayFail || listed(allowances.allowedSkips);
    const effects = {
        passed: 'passes',
        ignored: 'ignored',
        failed: mayFail ? 'forgiven' : 'blocks',
        skipped: maySkip ? 'forgiven' : 'blocks',
        pending: mayFail ? 'forgiven' : 'waiting',
        unseen: 'waiting',
        absent: maySkip ? 'forgiven' : 'waiting',
        missing: 'blocks',
    };
    return effects[candidate.standing];
}
const ORDER = ['blocks', 'waiting', 'forgiven', 'ignored', 'passes'];
/** The members, blocking ones first. */
function judgeMembers(candidates, allowances) {
    return candidates
        .map((candidate) => {
        const { name, kind, outcome, detail, url, cause } = candidate;
        return { name, kind, outcome, effect: effectOf(candidate, allowances), detail, url, cause };
    })
        .sort((a, b) => ORDER.indexOf(a.effect) - ORDER.indexOf(b.effect));
}
/** The members worth waiting for: none, once any blocks. */
function awaited(members) {
    if (members.some(({ effect }) => effect === 'blocks'))
        return [];
    return members.filter(({ effect }) => effect === 'waiting');
}
function decideAggregate(candidates, allowances, fault) {
    const red = (reason) => ({ status: 'RED', passed: false, reason });
    if (fault)
        return red(fault);
    const blocking = candidates.filter((candidate) => effectOf(candidate, allowances) === 'blocks');
    if (blocking.length > 0) {
        return red(blocking.every(({ standing }) => standing === 'missing') ? 'MISSING_MEMBER' : null);
    }
    if (awaited(judgeMembers(candidates, allowances)).length > 0)
        return red('WAIT_TIMEOUT');
    if (candidates.every(({ standing }) => standing === 'absent'))
        return red('NO_MEMBERS');
    return { status: 'GREEN', passed: true, reason: null };
}
/** The cause over all that blocks, if any leg has one. A member with none is of unknown cause. */
function causeOver(members) {
    const causes = members.filter(({ effect }) => effect === 'blocks').map(({ cause }) => cause);
    if (!causes.some(Boolean))
        return null;
    const known = causes.map((cause) => _gate_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .CAUSES */ .hE.find((word) => word === cause) ?? 'UNKNOWN');
    return _gate_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .CAUSES */ .hE.find((cause) => known.includes(cause)) ?? null;
}
function unusedPatterns(list, candidates) {
    return list
        .filter((pattern) => !candidates.some((candidate) => names(pattern, candidate)))
        .map(({ text }) => text);
}
function jobCandidate(name, result) {
    const unsuccessful = result === 'skipped' ? 'skipped' : 'failed';
    const standing = result === 'success' ? 'passed' : unsuccessful;
    return { name, kind: 'job', outcome: result, standing, detail: '', url: null };
}
function resultCandidate({ gate, status, passed, reason, cause }) {
    return {
        name: gate.label,
        alias: gate.name,
        kind: 'result-file',
        outcome: [status, reason].filter(Boolean).join(', '),
        standing: passed ? 'passed' : 'failed',
        cause,
        detail: '',
        url: null,
    };
}
/** A glob that matches no result file, or a file that cannot be read. */
function missingResult(name, outcome, detail) {
    return { name, kind: 'result-file', outcome, standing: 'missing', detail, url: null };
}
/** One list of tests over all legs. A test that failed on any leg is failed. */
function mergeTests(results) {
    const legs = results.flatMap(({ gate, tests }) => (tests ? [{ ...tests, gate }] : []));
    if (legs.length === 0)
        return null;
    const merged = new Map();
    const ofAllLegs = legs.flatMap(({ gate, findings }) => findings.map((finding) => ({ ...finding, legs: [gate.label] })));
    for (const finding of ofAllLegs.sort(_gate_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .byUrgency */ .td)) {
        const worst = merged.get(finding.name);
        if (!worst)
            merged.set(finding.name, finding);
        else
            worst.legs.push(...finding.legs);
    }
    const findings = [...merged.values()];
    return {
        passed: legs.reduce((sum, leg) => sum + leg.passed, 0),
        skipped: legs.reduce((sum, leg) => sum + leg.skipped, 0),
        ...(0,_gate_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .countFindings */ .Gt)(findings),
        findings,
        slowest: (0,_gate_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .slowestOf */ .Q9)(legs.flatMap((leg) => leg.slowest)),
        command: null,
    };
}
/** The legs' triggers. One that several have found is listed once. */
function mergeTriggers(results) {
    const merged = new Map();
    for (const { gate, triggers = [] } of results) {
        for (const trigger of triggers) {
            const key = JSON.stringify([trigger.test, trigger.condition]);
            const first = merged.get(key) ?? { ...trigger, legs: [] };
            first.legs.push(gate.label);
            merged.set(key, first);
        }
    }
    return [...merged.values()];
}


/***/ })

};
