export const id = 462;
export const ids = [462];
export const modules = {

/***/ 5462:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Api: () => (/* binding */ Api)
});

// EXTERNAL MODULE: ./.build/events/conclusions.js
var conclusions = __webpack_require__(2526);
// EXTERNAL MODULE: ./.build/render/text.js
var render_text = __webpack_require__(2224);
// EXTERNAL MODULE: ./.build/settings/workflow.js
var workflow = __webpack_require__(6993);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 20 modules
var utils = __webpack_require__(5250);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(9735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(6856);
// EXTERNAL MODULE: ./.build/attempt/deadline.js
var deadline = __webpack_require__(1522);
;// CONCATENATED MODULE: ./.build/github/client.js





class ApiError extends Error {
    denied;
    constructor(message, 
    /** The token may not do this. */
    denied = false) {
        super(message);
        this.denied = denied;
    }
}
const REQUEST_TIMEOUT_MS = 10_000;
const RETRIES = 2;
const NOT_RETRIED = [400, 401, 403, 404, 410, 422, 429, 451];
function explain(error, { purpose, permission }) {
    const { status, response } = error;
    const failed = (cause, denied = false) => new ApiError(`Could not ${purpose}: ${cause}`, denied);
    if (!response) {
        return failed(`${(0,render_text/* messageOf */.bD)(error)}. Check that the runner can reach GitHub's API, and re-run`);
    }
    const { headers } = response;
    const answer = `GitHub answered ${status} (${(0,render_text/* messageOf */.bD)(error).split(' - http')[0]})`;
    if (status === 429 || headers['retry-after'] || headers['x-ratelimit-remaining'] === '0') {
        return failed(`${answer}. Re-run when the rate limit has reset`);
    }
    if (status === 401)
        return failed(`${answer}. Give a valid \`github-token\``);
    if (status !== 403 && status !== 404)
        return failed(`${answer}. Re-run the job`);
    const fork = permission.endsWith('write') ? "; a fork's pull request never gets it" : '';
    return failed(`${answer}. Grant \`${permission}\` in the job's \`permissions\`${fork}`, true);
}
/** Octokit takes a body that breaks off for an empty one, and so a lost page for the last. */
async function fetchWhole(url, init, over) {
    const request = new AbortController();
    const hung = new Error(`no answer in ${REQUEST_TIMEOUT_MS / 1000} s`);
    setTimeout(request.abort.bind(request, hung), REQUEST_TIMEOUT_MS).unref();
    const send = utils/* defaults */.NT.request?.fetch;
    const response = await send(url, { ...init, signal: AbortSignal.any([over, request.signal]) });
    const body = await response.text();
    try {
        if (response.ok)
            JSON.parse(body);
    }
    catch {
        throw new Error('the answer is not JSON, or not all of it');
    }
    return Object.assign(response, { text: () => Promise.resolve(body) });
}
function connect(token, until, signal) {
    const worthWaiting = (seconds, _options, _octokit, retries = 0) => retries < RETRIES && Date.now() + seconds * 1000 < until;
    // The throttling plugin heeds `retry-after` only beside certain wordings, so the retry plugin
    // is asked to heed it beside the others.
    const heedRetryAfter = (octokit) => {
        octokit.hook.error('request', (error) => {
            const { request, response } = error;
            const retryAfter = Number(response?.headers['retry-after']);
            if (request && worthWaiting(retryAfter) && !/secondary rate/i.test(error.message)) {
                request.request = { ...request.request, retries: RETRIES, retryAfter };
            }
            throw error;
        });
    };
    const Client = utils/* GitHub */.gq.plugin(heedRetryAfter, dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A);
    return new Client((0,utils/* getOctokitOptions */.EG)(token, {
        retry: { retries: RETRIES, doNotRetry: NOT_RETRIED },
        throttle: { onRateLimit: worthWaiting, onSecondaryRateLimit: worthWaiting },
        request: { fetch: (url, init) => fetchWhole(url, init, signal) },
    }));
}
/** Does some work against the API. Whatever goes wrong comes out as an ApiError with its fix. */
async function callApi(access, call, work) {
    const [owner, repo] = access.repository.split('/');
    if (!access.token || !owner || !repo) {
        const missing = access.token ? 'GITHUB_REPOSITORY' : '`github-token`';
        throw new ApiError(`Could not ${call.purpose}: ${missing} is empty. Set it`);
    }
    const over = new AbortController();
    const patienceMs = call.until - Date.now();
    try {
        const working = work(connect(access.token, call.until, over.signal), { owner, repo });
        const done = await (0,deadline/* within */.ux)(working.then((value) => ({ value })), patienceMs, access.cancelled);
        if (done)
            return done.value;
        const waited = `gave up after ${Math.round(patienceMs / 1000)} s`;
        throw new Error(access.cancelled.aborted ? 'the run was cancelled' : waited);
    }
    catch (error) {
        throw explain(error, call);
    }
    finally {
        over.abort();
    }
}

;// CONCATENATED MODULE: ./.build/github/comment.js
async function upsertComment(octokit, repository, comment) {
    const { issues, users } = octokit.rest;
    const marker = `<!-- binary-gate ${comment.gateId} -->`;
    const body = `${marker}\n${comment.body}`;
    const issue = { ...repository, issue_number: comment.pullRequest };
    const comments = await octokit.paginate(issues.listComments, { ...issue, per_page: 100 });
    const marked = comments.filter((candidate) => candidate.body?.startsWith(marker));
    let own = marked.find(({ user }) => user?.type === 'Bot');
    if (!own && marked.length > 0) {
        // Anyone can type the marker. A person's comment is ours only if the token is theirs.
        const me = await users.getAuthenticated().catch(() => undefined);
        own = marked.find(({ user }) => me && user?.id === me.data.id);
    }
    if (own)
        await issues.updateComment({ ...repository, comment_id: own.id, body });
    // A retry could post twice.
    else if (comment.create)
        await issues.createComment({ ...issue, body, request: { retries: 0 } });
}

;// CONCATENATED MODULE: ./.build/github/api.js





const SEARCH_MS = 20_000;
const PATIENCE_MS = 30_000;
/** A poll that starts as the wait runs out still gets its chance. */
const LAST_POLL_MS = 5000;
const PAGE = { per_page: 100 };
/** The requests that the action makes, in the engine's terms. */
class Api {
    settings;
    workflow;
    cancelled;
    constructor(settings, workflow, cancelled) {
        this.settings = settings;
        this.workflow = workflow;
        this.cancelled = cancelled;
    }
    async findEarlierPass(warn) {
        const { checkRunId, earlierCheck } = this.settings;
        const purpose = 'look for an earlier pass';
        if (!earlierCheck && checkRunId === undefined) {
            warn(`Could not ${purpose}: \`check-run-id\` is empty, as on GitHub Enterprise Server. Set \`earlier-check\` to this job's name, or set \`earlier-result\`.`);
            return undefined;
        }
        const call = { purpose, permission: 'checks: read', until: Date.now() + SEARCH_MS };
        try {
            const ownName = earlierCheck ? undefined : await this.nameOf(checkRunId ?? 0, call);
            const passOn = async (commit) => {
                const checks = await this.checksOn(commit, call, ownName);
                const pass = checks.find(({ id, name, outcome }) => outcome === 'success' &&
                    id !== checkRunId &&
                    (earlierCheck?.some((pattern) => pattern.matches(name)) ?? name === ownName));
                return pass && { name: pass.name, url: pass.url };
            };
            const here = await passOn(this.workflow.checkedCommit);
            const queuedHead = here ? undefined : await this.queuedHead(call);
            return queuedHead ? await passOn(queuedHead) : here;
        }
        catch (error) {
            warn(`${(0,render_text/* messageOf */.bD)(error)}.`);
            return undefined;
        }
    }
    async listChecks(until) {
        const call = this.polling('list the checks', 'checks: read', until);
        const checks = await this.checksOn(this.workflow.checkedCommit, call);
        return { checks, requests: Math.max(1, Math.ceil(checks.length / PAGE.per_page)) };
    }
    async listWorkflowRuns(until) {
        const query = { ...PAGE, head_sha: this.workflow.checkedCommit };
        const runs = await this.call(this.polling('list the workflow runs', 'actions: read', until), (octokit, repo) => octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, { ...repo, ...query })).catch((error) => {
            if (!(error instanceof ApiError && error.denied))
                throw error;
        });
        return runs?.map((run) => ({
            suite: run.check_suite_id,
            workflow: run.workflow_id,
            name: run.name ?? run.path,
            own: String(run.id) === this.workflow.runId,
            completed: run.status === 'completed',
            outcome: run.conclusion ?? run.status ?? '',
            meaning: (0,conclusions/* meaningOf */.Pr)(String(run.conclusion)),
        }));
    }
    async listJobs(runId, attempt) {
        const until = Date.now() + PATIENCE_MS;
        const call = { purpose: "list the run's jobs", permission: 'actions: read', until };
        const query = { ...PAGE, run_id: runId, attempt_number: attempt };
        const jobs = await this.call(call, (octokit, repo) => octokit.paginate(octokit.rest.actions.listJobsForWorkflowRunAttempt, { ...repo, ...query }));
        return jobs.map((job) => ({
            name: job.name,
            checkRunId: Number(/\d+$/.exec(job.check_run_url)?.[0] ?? job.id),
            conclusion: job.conclusion,
            completedAt: job.completed_at,
            url: job.html_url,
        }));
    }
    async comment(comment) {
        const until = Date.now() + PATIENCE_MS;
        const call = { purpose: 'comment', permission: 'pull-requests: write', until };
        await this.call(call, (octokit, repo) => upsertComment(octokit, repo, comment));
    }
    call(call, work) {
        const { cancelled, settings, workflow } = this;
        const access = { token: settings.githubToken, repository: workflow.repository, cancelled };
        return callApi(access, call, work);
    }
    polling(purpose, permission, until) {
        return { purpose, permission, until: Math.max(until, Date.now() + LAST_POLL_MS) };
    }
    async nameOf(id, call) {
        const { data } = await this.call(call, (octokit, repo) => octokit.rest.checks.get({ ...repo, check_run_id: id }));
        return data.name;
    }
    /** In a merge queue, the commit that passed as a pull request. */
    async queuedHead(call) {
        const number = this.workflow.origin.pullRequest?.number;
        if (!this.workflow.payload.merge_group || number === undefined)
            return undefined;
        const { data } = await this.call({ ...call, permission: 'pull-requests: read' }, (octokit, repo) => octokit.rest.pulls.get({ ...repo, pull_number: number }));
        return data.head.sha;
    }
    async checksOn(ref, call, name) {
        const query = { ...PAGE, ref, filter: 'all', ...(name && { check_name: name }) };
        const checks = await this.call(call, (octokit, repo) => octokit.paginate(octokit.rest.checks.listForRef, { ...repo, ...query }));
        return checks.map((check) => {
            const completed = check.status === 'completed';
            const outcome = completed ? String(check.conclusion) : check.status;
            return {
                id: check.id,
                name: check.name,
                app: check.app?.id,
                suite: check.check_suite?.id,
                completed,
                outcome,
                meaning: (0,conclusions/* meaningOf */.Pr)(outcome),
                url: check.html_url ?? (0,workflow/* checkRunUrl */.h)(this.workflow, check.id),
            };
        });
    }
}


/***/ })

};
