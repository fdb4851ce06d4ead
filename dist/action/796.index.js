export const id = 796;
export const ids = [796];
export const modules = {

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

/***/ 1796:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eventMode: () => (/* binding */ eventMode)
});

// EXTERNAL MODULE: ./.build/events/conclusions.js
var conclusions = __webpack_require__(2526);
// EXTERNAL MODULE: ./.build/gate/checks.js
var checks = __webpack_require__(6115);
;// CONCATENATED MODULE: ./.build/gate/event.js

/** The verdict of event mode. */
function decideEvent(meanings) {
    if (meanings.includes('unknown')) {
        return { status: 'RED', passed: false, reason: 'UNKNOWN_CONCLUSION' };
    }
    if (meanings.includes('GateFailed'))
        return { status: 'RED', passed: false, reason: null };
    const passed = meanings.includes('GatePassed');
    return { status: passed ? 'GREEN' : null, passed, reason: null };
}
const EVENT_EFFECTS = {
    GatePassed: 'passes',
    GateFailed: 'blocks',
    unknown: 'blocks',
    ignored: 'ignored',
};
/** A workflow run can fail to start, or be cancelled, with no job to show for it. */
function jobsHideFailure(run, jobs) {
    return (0,checks/* blocks */.B)(run) && !jobs.some(checks/* blocks */.B);
}

// EXTERNAL MODULE: ./.build/gate/verdict.js
var verdict = __webpack_require__(8129);
// EXTERNAL MODULE: ./.build/render/text.js
var render_text = __webpack_require__(2224);
// EXTERNAL MODULE: ./.build/settings/workflow.js
var settings_workflow = __webpack_require__(6993);
;// CONCATENATED MODULE: ./.build/modes/event.js





const WRONG_TRIGGER = '`mode` is `event`, but no `check_run` or `workflow_run` triggered this workflow. Change its `on:`.';
/** Turns the triggering check run, or each job of the triggering workflow run, into an event. */
async function eventMode(host, journal, github) {
    const { workflow } = host;
    const trigger = workflow.payload.check_run ?? workflow.payload.workflow_run;
    if (!trigger)
        return { ...(0,verdict/* noVerdict */.tz)('INVALID_INPUT'), problems: [WRONG_TRIGGER] };
    let subjects;
    try {
        subjects = await subjectsOf(workflow, github);
    }
    catch (error) {
        const reason = host.cancelled.aborted ? 'CANCELLED' : 'API_ERROR';
        return { ...(0,verdict/* noVerdict */.tz)(reason), problems: [`${(0,render_text/* messageOf */.bD)(error)}.`] };
    }
    const problems = [];
    const members = subjects.map(({ name, checkRunId, completedAt, url, ...subject }) => {
        const conclusion = String(subject.conclusion);
        const meaning = (0,conclusions/* meaningOf */.Pr)(conclusion);
        if (meaning === 'unknown') {
            problems.push(`${(0,render_text/* quoted */.TL)(name)} has the unknown conclusion ${(0,render_text/* quoted */.TL)(conclusion)}.`);
        }
        else if (meaning === 'ignored') {
            host.log('info', `Ignored ${(0,render_text/* quoted */.TL)(name)}: its conclusion, ${conclusion}, is non_blocking.`);
        }
        else if (checkRunId !== undefined) {
            journal.emitGateEvent({
                name,
                conclusion,
                checkRunId,
                url: url ?? (0,settings_workflow/* checkRunUrl */.h)(workflow, checkRunId),
                commit: workflow.checkedCommit,
                pullRequest: trigger.pull_requests?.[0]?.number,
                at: new Date(completedAt ?? Date.now()),
            });
        }
        const effect = EVENT_EFFECTS[meaning];
        return { name, kind: 'check', outcome: conclusion, effect, detail: '', url };
    });
    return { ...decideEvent(members.map(({ outcome }) => (0,conclusions/* meaningOf */.Pr)(outcome))), members, problems };
}
async function subjectsOf({ payload }, github) {
    const { check_run: check, workflow_run: run } = payload;
    const trigger = check ?? run;
    const whole = {
        name: trigger?.name || 'unnamed',
        conclusion: trigger?.conclusion ?? null,
        completedAt: check?.completed_at ?? null,
        url: trigger?.html_url ?? null,
    };
    if (check || !run)
        return [{ ...whole, checkRunId: check?.id }];
    const jobs = await github.listJobs(run.id, run.run_attempt ?? 1);
    const meaning = ({ conclusion }) => (0,conclusions/* meaningOf */.Pr)(String(conclusion));
    const ended = whole.conclusion !== null;
    return ended && jobsHideFailure(meaning(whole), jobs.map(meaning)) ? [...jobs, whole] : jobs;
}


/***/ })

};
