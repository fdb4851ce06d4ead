export const id = 258;
export const ids = [258];
export const modules = {

/***/ 6871:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ jobCandidate),
/* harmony export */   Iv: () => (/* binding */ mergeTests),
/* harmony export */   L1: () => (/* binding */ resultCandidate),
/* harmony export */   QZ: () => (/* binding */ awaited),
/* harmony export */   cR: () => (/* binding */ decideAggregate),
/* harmony export */   eP: () => (/* binding */ missingResult),
/* harmony export */   l7: () => (/* binding */ judgeMembers),
/* harmony export */   w$: () => (/* binding */ unusedPatterns)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2396);
/* harmony import */ var _tests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2301);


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
        const { name, kind, outcome, detail, url } = candidate;
        return { name, kind, outcome, effect: effectOf(candidate, allowances), detail, url };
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
function resultCandidate({ gate, status, passed, reason }) {
    return {
        name: gate.label,
        alias: gate.name,
        kind: 'result-file',
        outcome: [status, reason].filter(Boolean).join(', '),
        standing: passed ? 'passed' : 'failed',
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
    const sightings = legs.flatMap(({ gate, findings }) => findings.map((finding) => ({ ...finding, legs: [gate.label] })));
    for (const finding of sightings.sort(_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .byUrgency */ .td)) {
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
        ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .countFindings */ .Gt)(findings),
        findings,
        slowest: (0,_tests_js__WEBPACK_IMPORTED_MODULE_1__/* .slowestOf */ .xM)(legs.flatMap((leg) => leg.slowest)),
        command: null,
    };
}


/***/ }),

/***/ 6115:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ blocks),
/* harmony export */   N: () => (/* binding */ CheckSurvey)
/* harmony export */ });
const ABSENT_AFTER_MS = 60_000;
function blocks(meaning) {
    return meaning === 'GateFailed' || meaning === 'unknown';
}
const hasFailed = (run) => run.completed && blocks(run.meaning);
const suitesOf = (runs) => new Set(runs.map(({ suite }) => suite));
const keyOf = ({ app, suite, name }) => JSON.stringify([app, suite, name]);
const isGlob = ({ text }) => /[*?]/.test(text);
/** What one poll shows of the checks that the patterns name. */
class CheckSurvey {
    patterns;
    poll;
    /** The suites of the gate's own workflow. */
    ownSuites;
    ownName;
    /** Each check at its latest attempt, less the gate's own. */
    others;
    matched;
    /** The latest attempts of the checks that had failed before. */
    retried;
    constructor(patterns, poll) {
        this.patterns = patterns;
        this.poll = poll;
        const { checks, workflowRuns, ownId } = poll;
        const own = checks.filter(({ id }) => id === ownId);
        const workflow = workflowRuns.find((run) => run.own)?.workflow;
        this.ownSuites = suitesOf([...own, ...workflowRuns.filter((run) => run.workflow === workflow)]);
        this.ownName = own[0]?.name;
        const latest = new Map(checks.toSorted((a, b) => a.id - b.id).map((run) => [keyOf(run), run]));
        this.others = [...latest.values()].filter(({ name, suite }) => !(name === this.ownName && this.ownSuites.has(suite)));
        this.matched = this.others.filter(({ name }) => patterns.some((p) => p.matches(name)));
        const replaced = checks.filter((run) => hasFailed(run) && latest.get(keyOf(run)) !== run);
        const keys = new Set(replaced.map(keyOf));
        this.retried = this.others.filter((run) => keys.has(keyOf(run)));
    }
    /** Whether the commit's workflow runs could change what its check runs say. */
    get needsWorkflowRuns() {
        return (this.patterns.some(isGlob) ||
            this.retriedSuites().size > 0 ||
            this.matched.some(({ name }) => name === this.ownName));
    }
    candidates() {
        const failed = suitesOf(this.others.filter(hasFailed));
        const retrying = suitesOf(this.retried.filter(({ completed }) => !completed));
        return [
            ...this.matched.map((check) => toCandidate(check, failed, retrying)),
            ...this.unmatched(),
            ...this.unaccounted(failed),
        ];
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
    unaccounted(failed) {
        const { workflowRuns } = this.poll;
        const retried = this.retriedSuites();
        const isNewest = (run) => workflowRuns.find(({ workflow }) => workflow === run.workflow) === run;
        return workflowRuns
            .filter(({ suite }) => !this.ownSuites.has(suite))
            .filter(({ suite }) => retried.has(suite) || this.patterns.some(isGlob))
            .filter((run) => !run.completed || (hasFailed(run) && !failed.has(run.suite) && isNewest(run)))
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


/***/ }),

/***/ 258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aggregateMode: () => (/* binding */ aggregateMode)
/* harmony export */ });
/* harmony import */ var _attempt_deadline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1522);
/* harmony import */ var _gate_aggregate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6871);
/* harmony import */ var _gate_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6115);
/* harmony import */ var _render_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2224);




const DEFAULT_TIMEOUT_MS = 60 * 60 * 1000;
/** At this pace a waiting gate takes a quarter of the token's 1,000 requests an hour. */
const SLOWEST_MS_PER_REQUEST = 15_000;
/** Judges other jobs, checks and gates as one. */
async function aggregateMode(settings, host, journal, github) {
    const jobs = Object.entries(settings.jobs ?? {}).map(([id, job]) => (0,_gate_aggregate_js__WEBPACK_IMPORTED_MODULE_0__/* .jobCandidate */ .Df)(id, job.result));
    const legs = await readLegs(settings);
    const settled = [...jobs, ...legs.candidates];
    const checks = settings.checks
        ? await waitForChecks(settings.checks, settled, { settings, host, journal, github })
        : { candidates: [] };
    const candidates = [...settled, ...checks.candidates];
    for (const [input, list] of [
        ['allowed-failures', settings.allowedFailures],
        ['allowed-skips', settings.allowedSkips],
    ]) {
        const unused = checks.problem ? [] : (0,_gate_aggregate_js__WEBPACK_IMPORTED_MODULE_0__/* .unusedPatterns */ .w$)(list, candidates);
        if (unused.length > 0)
            journal.warn(`\`${input}\` names no member: ${(0,_render_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(unused)}.`);
    }
    const apiError = checks.problem === undefined ? null : 'API_ERROR';
    const verdict = (0,_gate_aggregate_js__WEBPACK_IMPORTED_MODULE_0__/* .decideAggregate */ .cR)(candidates, settings, host.cancelled.aborted ? 'CANCELLED' : apiError);
    return {
        ...verdict,
        timedOut: verdict.reason === 'WAIT_TIMEOUT',
        flaky: legs.results.some(({ flaky }) => flaky),
        problems: checks.problem === undefined ? [] : [checks.problem],
        members: (0,_gate_aggregate_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeMembers */ .l7)(candidates, settings),
        tests: (0,_gate_aggregate_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeTests */ .Iv)(legs.results),
    };
}
async function readLegs({ resultFiles, workingDirectory, }) {
    if (!resultFiles)
        return { results: [], candidates: [] };
    const { readResultFiles } = await Promise.all(/* import() */[__webpack_require__.e(91), __webpack_require__.e(15)]).then(__webpack_require__.bind(__webpack_require__, 3396));
    return readResultFiles(resultFiles, workingDirectory);
}
/** Polls until no check is awaited, any member blocks, or the time is up. */
async function waitForChecks(patterns, settled, { settings, host, journal, github, }) {
    const ownId = settings.checkRunId;
    if (ownId === undefined) {
        const problem = `\`check-run-id\` is empty, as on GitHub Enterprise Server, so the gate cannot tell its own check from the others. Set it, or use \`jobs\` in place of \`checks\`.`;
        return { candidates: [], problem };
    }
    const start = Date.now();
    const until = start + (settings.timeout ?? DEFAULT_TIMEOUT_MS);
    let candidates = [];
    for (let round = 0;; round++) {
        let cost;
        try {
            const { checks, requests } = await github.listChecks(until);
            const poll = { checks, workflowRuns: [], ownId, waitedMs: Date.now() - start };
            cost = requests;
            if (new _gate_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .CheckSurvey */ .N(patterns, poll).needsWorkflowRuns) {
                const runs = await github.listWorkflowRuns(until);
                if (!runs) {
                    journal.warn('Workflow runs cannot be read, so `checks` may miss jobs that have yet to start. Grant `actions: read`.');
                }
                poll.workflowRuns = runs ?? [];
                cost++;
            }
            candidates = new _gate_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .CheckSurvey */ .N(patterns, poll).candidates();
        }
        catch (error) {
            return { candidates, problem: `${(0,_render_text_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.` };
        }
        const waiting = (0,_gate_aggregate_js__WEBPACK_IMPORTED_MODULE_0__/* .awaited */ .QZ)((0,_gate_aggregate_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeMembers */ .l7)([...settled, ...candidates], settings));
        if (waiting.length === 0 || Date.now() >= until)
            return { candidates };
        host.log('info', `Waiting for ${(0,_render_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(waiting.map(({ name }) => name))}.`);
        const delay = cost * Math.min(1000 * 2 ** round, SLOWEST_MS_PER_REQUEST);
        await (0,_attempt_deadline_js__WEBPACK_IMPORTED_MODULE_3__/* .pause */ .v7)(Math.min(delay, until - Date.now()), host.cancelled);
        if (host.cancelled.aborted)
            return { candidates };
    }
}


/***/ })

};
