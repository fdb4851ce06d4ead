export const id = 2332;
export const ids = [2332];
export const modules = {

/***/ 52332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cacheStore: () => (/* binding */ cacheStore)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/@actions/cache/lib/cache.js + 351 modules
var cache = __webpack_require__(28509);
// EXTERNAL MODULE: ./.build/node_modules/@actions/core/lib/core.js + 3 modules
var core = __webpack_require__(61967);
// EXTERNAL MODULE: ./.build/history/format.js
var format = __webpack_require__(18154);
// EXTERNAL MODULE: ./.build/gate/memory.js
var memory = __webpack_require__(5233);
;// CONCATENATED MODULE: ./.build/history/merge-branch.js


function mergeGate(ofDefault, ofBranch, branch) {
    const isOwn = ofBranch.runs.map((run) => run.branch === branch);
    const ownRuns = ofBranch.runs.filter((_, index) => isOwn[index]);
    const marksIn = ({ tests, runs }) => {
        const known = (0,format/* byName */.nG)(tests);
        return (name) => known.get(name)?.marks ?? memory/* ABSENT */.sj.repeat(runs.length);
    };
    const [onDefault, onBranch] = [marksIn(ofDefault), marksIn(ofBranch)];
    const tests = (0,format/* byName */.nG)([...ofBranch.tests, ...ofDefault.tests]);
    return {
        ...ofDefault,
        runs: [...ofDefault.runs, ...ownRuns],
        tests: [...tests].map(([name, test]) => ({
            ...test,
            marks: onDefault(name) +
                onBranch(name).replaceAll(/./g, (mark, at) => (isOwn[at] ? mark : '')),
        })),
        latest: [
            ...ofDefault.latest,
            ...ofBranch.latest.filter((results) => results.branch === branch),
        ],
        broken: [
            ...(ofDefault.broken ?? []),
            ...(ofBranch.broken ?? []).filter((one) => one.branch === branch),
        ],
    };
}
/** The default branch's history as it is now, followed by the runs of `branch` from its own. */
function mergeBranch(ofDefault, ofBranch, branch) {
    const gates = { ...ofDefault.gates };
    for (const [id, gate] of Object.entries(ofBranch.gates)) {
        gates[id] = gates[id] ? mergeGate(gates[id], gate, branch) : gate;
    }
    return { ...ofDefault, gates };
}

// EXTERNAL MODULE: ./.build/history/store.js
var store = __webpack_require__(23528);
// EXTERNAL MODULE: ./.build/reports/text-file.js + 1 modules
var text_file = __webpack_require__(11052);
;// CONCATENATED MODULE: ./.build/github/cache-access.js
/** On the default branch, github.com gives every other event a read-only token. */
const TRUSTED_EVENTS = [
    'delete',
    'page_build',
    'push',
    'registry_package',
    'repository_dispatch',
    'schedule',
    'workflow_dispatch',
];
const modeOf = (env) => env.ACTIONS_CACHE_MODE?.trim().toLowerCase();
function whyNotReadable(env) {
    const mode = modeOf(env);
    return mode === 'none' || mode === 'write-only'
        ? `this job's \`cache-mode\` is \`${mode}\`, and history needs \`read\` or \`write\``
        : undefined;
}
/** A run that cannot read does not write either, as its entry would hide the stored history. */
function whyNotWritable(env, { event, origin }) {
    const mode = modeOf(env);
    if (mode === 'write')
        return undefined;
    if (mode === 'read')
        return 'this job may only read the cache';
    const isRestricted = Boolean(env.ACTIONS_CACHE_SERVICE_V2) &&
        origin.branch === origin.defaultBranch &&
        !TRUSTED_EVENTS.includes(event);
    const byEvent = `\`${event}\` runs may only read the default branch's cache`;
    return whyNotReadable(env) ?? (isRestricted ? byEvent : undefined);
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./.build/github/cache-gzip.js



const WINDOWS = process.platform === 'win32';
/**
 * Makes one call to the cache client with gzip, which every runner has. The compression is part of
 * an entry's identity, and the client has no setting for it: it takes zstd if `zstd --version`
 * prints anything. So for the length of the call, `zstd` is a program that prints nothing.
 */
async function withGzip(call) {
    const { env } = process;
    const { PATH = '' } = env;
    const folder = await (0,promises_.mkdtemp)(external_node_path_.join(env.RUNNER_TEMP || external_node_os_.tmpdir(), 'binary-gate-gzip-'));
    try {
        const [name, script] = WINDOWS ? ['zstd.cmd', '@exit /b 0\r\n'] : ['zstd', '#!/bin/sh\n'];
        await (0,promises_.writeFile)(external_node_path_.join(folder, name), script, { mode: 0o755 });
        // The client runs Git's tar from there, which finds the gzip beside it only through PATH.
        const git = WINDOWS && env.PROGRAMFILES ? [external_node_path_.join(env.PROGRAMFILES, 'Git/usr/bin')] : [];
        env.PATH = [folder, PATH, ...git].join(external_node_path_.delimiter);
        return await call();
    }
    finally {
        env.PATH = PATH;
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: external "node:diagnostics_channel"
var external_node_diagnostics_channel_ = __webpack_require__(53053);
;// CONCATENATED MODULE: ./.build/github/cache-status.js

const RESPONSES = 'http.client.response.finish';
/**
 * Makes one call to the cache client, and adds the HTTP status of the last answer that it got.
 * The client returns the same for a miss as for a failure, and only this tells them apart.
 */
async function withLastStatus(call) {
    let status;
    const note = (message) => {
        status = message.response.statusCode;
    };
    (0,external_node_diagnostics_channel_.subscribe)(RESPONSES, note);
    try {
        const value = await call();
        return { value, status };
    }
    finally {
        (0,external_node_diagnostics_channel_.unsubscribe)(RESPONSES, note);
    }
}
/** Undefined if the status is no failure. */
function failureOf(status) {
    if (status === undefined)
        return 'the cache service did not answer';
    if (status === 429)
        return "the cache service's rate limit was reached";
    return status >= 400 ? `the cache service answered ${status}` : undefined;
}

;// CONCATENATED MODULE: ./.build/github/cache.js











const NOT_FOUND = 404;
const KEY_TAKEN = 409;
/**
 * Earlier releases saved with the runner's own compression, and on Windows for Windows alone.
 * These are the values of `enableCrossOsArchive` that find such an entry.
 */
const earlierForms = () => (process.platform === 'win32' ? [false, true] : [false]);
/** No one can mend a corrupt entry, and a new one does not overwrite it. */
function parseOrStartAfresh(text) {
    try {
        return (0,format/* parseHistory */.i6)(text);
    }
    catch (error) {
        if (error instanceof format/* NewerHistoryError */.Kq)
            throw error;
        return (0,format/* parseHistory */.i6)(undefined);
    }
}
/** Entries are immutable, so each run saves a new one, and the next restores the newest. */
function cacheStore(gateId, workflow) {
    // The path is part of an entry's identity. Only one inside the workspace is the same on every
    // runner, so the file is there for the length of a call, and never while the command runs.
    const file = `.binary-gate-${gateId}.json`;
    const thenRemoveFile = async (work) => {
        if (!(0,cache/* isFeatureAvailable */.w3)())
            throw new Error('this runner has no cache service');
        try {
            return await work();
        }
        finally {
            await (0,promises_.rm)(file, { force: true });
        }
    };
    const prefix = (branch) => `binary-gate-${gateId}-${(0,external_node_crypto_.hash)('sha256', branch).slice(0, 12)}-`;
    const { origin } = workflow;
    const branch = origin.pullRequest?.base ?? origin.branch;
    const { defaultBranch = branch } = origin;
    // If a failed restore counted as a miss, the next save would replace the history with one run.
    const restored = new Map();
    const restore = (from) => thenRemoveFile(async () => {
        const lookUp = (crossOs) => (0,cache/* restoreCache */.P3)([file], `${prefix(from)}newest`, [prefix(from)], undefined, crossOs);
        const isFirst = !restored.has(from);
        const lookUps = [
            () => withGzip(() => lookUp(true)),
            ...(isFirst ? earlierForms() : []).map((crossOs) => () => lookUp(crossOs)),
        ];
        let text = restored.get(from);
        for (const next of lookUps) {
            const { value: hit, status } = await withLastStatus(next);
            if (hit !== undefined) {
                text = await (0,text_file/* readText */.yR)(file, store/* MAX_HISTORY_MIB */.B);
                break;
            }
            const failure = status === NOT_FOUND ? undefined : failureOf(status);
            if (failure && isFirst)
                throw new Error(failure);
        }
        restored.set(from, text);
        return text;
    });
    const load = async (parse) => {
        const own = parse(await restore(branch));
        return branch === defaultBranch
            ? own
            : mergeBranch(parse(await restore(defaultBranch)), own, branch);
    };
    const read = async () => {
        const refusal = whyNotReadable(process.env);
        if (refusal)
            throw new Error(refusal);
        return load(format/* parseHistory */.i6);
    };
    const update = async (change) => {
        // Restoring again takes in the runs that ended while this one ran.
        const history = change(await load(parseOrStartAfresh));
        await thenRemoveFile(async () => {
            await (0,promises_.writeFile)(file, JSON.stringify(history), { flag: 'wx' });
            const save = () => withLastStatus(() => withGzip(() => (0,cache/* saveCache */.Io)([file], prefix(branch) + (0,external_node_crypto_.randomUUID)(), undefined, true)));
            const first = await save();
            // The client finds its own key taken when it repeats a request whose answer was lost.
            const { value: id, status } = first.status === KEY_TAKEN ? await save() : first;
            const failure = failureOf(status);
            if (failure)
                throw new Error(failure);
            if (id === -1)
                throw new Error('the cache service refused it, for the reason in the log');
        });
        return history;
    };
    const onBranch = !origin.pullRequest && branch !== '' && !branch.startsWith('refs/');
    const readOnly = onBranch ? whyNotWritable(process.env, workflow) : undefined;
    if (readOnly)
        (0,core/* info */.pq)(`This run is not added to the history: ${readOnly}.`);
    return {
        place: 'the Actions cache',
        remedy: "If this lasts, set `history` to a file's path.",
        read,
        update: onBranch && !readOnly ? update : undefined,
    };
}


/***/ }),

/***/ 18154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CM: () => (/* binding */ pastOf),
/* harmony export */   Kq: () => (/* binding */ NewerHistoryError),
/* harmony export */   i6: () => (/* binding */ parseHistory),
/* harmony export */   nG: () => (/* binding */ byName),
/* harmony export */   qS: () => (/* binding */ resultsOf)
/* harmony export */ });
/* unused harmony export History */
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73102);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73305);
/* harmony import */ var _gate_vocabulary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53914);
/* harmony import */ var _result_health_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76070);
/* harmony import */ var _result_open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41180);
/* harmony import */ var _result_shards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78637);
/* harmony import */ var _result_triggers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8469);
/* harmony import */ var _reports_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11052);
/* harmony import */ var _fingerprints_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54368);








const VERSION = 1;
const Run = (0,_result_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openObject */ .M)({
    at: zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .datetime */ .w$({ offset: true }),
    commit: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    branch: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    pullRequest: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
    status: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .nullable */ .mee((0,_result_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openEnum */ .S)(_gate_vocabulary_js__WEBPACK_IMPORTED_MODULE_0__/* .STATUSES */ .f)),
    passed: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
    exitCodes: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr())),
    named: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
    edited: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY()),
    rerunMs: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig(),
    /** Of the first attempt. */
    firstMs: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig()),
    /** How many tests or files failed, outside the quarantine. */
    failures: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr()),
    mostFailed: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY()),
    /** The workflow run's, which grows with each push. */
    id: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr()),
    /** A later push to its branch had been run already. */
    outdated: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY()),
});
/**
 * A branch's latest results. Names would not fit, so each test is the first 6 bytes of its
 * name's SHA-256, and a set is those, sorted, in base64url.
 */
const Latest = (0,_result_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openObject */ .M)({
    branch: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** Empty if the code differed from every commit. */
    commit: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    passed: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    failed: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** For a suite in shards: how it was split. Another split gives a test other neighbours. */
    split: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    /** For a suite in shards: how many passed in each test file or Go package. */
    passedByUnit: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr())),
    /** By test file. `isWhole` if the count is from a run that was not split. */
    counts: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), (0,_result_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openObject */ .M)({ ..._result_shards_js__WEBPACK_IMPORTED_MODULE_2__/* .FileCount */ .g4.shape, isWhole: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY()) }))),
});
/** `errors` holds a fingerprint of each error that the test has lately flaked with. */
const PastTest = (0,_result_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openObject */ .M)({
    name: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** A letter for each run, oldest first: P passed in a full attempt, F failed, K flaky, - not recorded. */
    marks: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    errors: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig())),
    /** Only a run on the default branch replaces or drops it. */
    trigger: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(_result_triggers_js__WEBPACK_IMPORTED_MODULE_3__/* .KnownTrigger */ .Yf),
    /** From the repository's root. */
    file: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    owners: _result_health_js__WEBPACK_IMPORTED_MODULE_1__/* .Owners */ .dc,
});
/** A test that is failing on a branch. `found` is a search's answer, for the error with that fingerprint. */
const Broken = (0,_result_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openObject */ .M)({
    name: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    branch: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    passedAt: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    failedAt: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    quarantined: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY()),
    owners: _result_health_js__WEBPACK_IMPORTED_MODULE_1__/* .Owners */ .dc,
    found: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM((0,_result_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openObject */ .M)({
        commit: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
        subject: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
        isOutside: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(),
        error: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig(),
    })),
});
/** The latest few measurements, oldest first. */
const Samples = zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().check(zod_mini__WEBPACK_IMPORTED_MODULE_9__/* ._gte */ .qm(0)));
/** For a suite in shards. See `Pace`. */
const Times = (0,_result_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openObject */ .M)({
    files: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), Samples),
    overheadMs: Samples,
    workers: Samples,
});
const GateHistory = (0,_result_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openObject */ .M)({
    label: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    runs: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(Run),
    tests: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(PastTest),
    latest: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(Latest),
    times: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(Times),
    broken: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(Broken)),
    /** As `owner/name`. */
    repository: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    defaultBranch: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
    issue: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(_result_health_js__WEBPACK_IMPORTED_MODULE_1__/* .IssueRecord */ .tk),
}).check(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .refine */ .YPB(({ runs, tests }) => tests.every(({ marks }) => marks.length === runs.length), {
    error: 'every test must have one mark for each run',
}));
const History = (0,_result_open_js__WEBPACK_IMPORTED_MODULE_6__/* .openObject */ .M)({
    version: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(VERSION),
    gates: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), GateHistory),
});
class NewerHistoryError extends Error {
}
/** No text, or the empty file that `touch` makes, is no history yet. */
function parseHistory(text) {
    if (!text)
        return { version: VERSION, gates: {} };
    const document = (0,_reports_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
    const { version } = (0,_reports_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .conform */ .fj)(zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ version: zod_mini__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig() }), document);
    if (version > VERSION) {
        throw new NewerHistoryError(`it has format version ${version}, from a newer Binary Gate`);
    }
    return (0,_reports_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .conform */ .fj)(History, document);
}
function resultsOf(latest) {
    const [passed, failed] = [(0,_fingerprints_js__WEBPACK_IMPORTED_MODULE_5__/* .openSet */ .FT)(latest.passed), (0,_fingerprints_js__WEBPACK_IMPORTED_MODULE_5__/* .openSet */ .FT)(latest.failed)];
    return {
        commit: latest.commit,
        passed: (0,_fingerprints_js__WEBPACK_IMPORTED_MODULE_5__/* .sizeOfSet */ .Pe)(latest.passed),
        passedByUnit: latest.passedByUnit,
        counts: latest.counts,
        resultOf(name) {
            const print = (0,_fingerprints_js__WEBPACK_IMPORTED_MODULE_5__/* .fingerprint */ .Rj)(name);
            if (failed(print))
                return 'failed';
            return passed(print) ? 'passed' : undefined;
        },
    };
}
function byName(tests) {
    return new Map(tests.map((test) => [test.name, test]));
}
function pastOf({ runs, tests, latest, broken = [], issue }) {
    const known = byName(tests);
    const failing = new Map(broken.map((one) => [`${one.branch} ${one.name}`, one]));
    return {
        runs,
        issue: issue?.number,
        marks: new Map(tests.map(({ name, marks }) => [name, marks])),
        knowsErrors(name, signatures) {
            const errors = known.get(name)?.errors;
            return errors && signatures.every((signature) => errors.includes((0,_fingerprints_js__WEBPACK_IMPORTED_MODULE_5__/* .fingerprint */ .Rj)(signature)));
        },
        triggerOf: (name) => known.get(name)?.trigger?.condition,
        latest(branch) {
            const found = latest.find((results) => results.branch === branch);
            return found && resultsOf(found);
        },
        passedAt: (name, branch) => failing.get(`${branch} ${name}`)?.passedAt,
        breakOf(name, branch, signature) {
            const found = failing.get(`${branch} ${name}`)?.found;
            return found?.error === (0,_fingerprints_js__WEBPACK_IMPORTED_MODULE_5__/* .fingerprint */ .Rj)(signature) ? found : undefined;
        },
    };
}


/***/ }),

/***/ 23528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ MAX_HISTORY_MIB)
/* harmony export */ });
const MAX_HISTORY_MIB = 256;


/***/ }),

/***/ 8469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yf: () => (/* binding */ KnownTrigger),
/* harmony export */   aZ: () => (/* binding */ Location),
/* harmony export */   l9: () => (/* binding */ Trigger),
/* harmony export */   pe: () => (/* binding */ Under),
/* harmony export */   vj: () => (/* binding */ Search),
/* harmony export */   xK: () => (/* binding */ FlakeFix)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55395);
/* harmony import */ var _gate_conditions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95068);
/* harmony import */ var _gate_triggers_fixes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36875);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41180);




const rate = { failed: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), runs: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() };
const Kind = (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openEnum */ .S)(_gate_conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .CONDITION_KINDS */ .Cv);
const Reason = (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openObject */ .M)({ condition: Kind, why: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const Location = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee((0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openObject */ .M)({ file: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()) }));
const reproduction = {
    /** As `under` takes it. */
    condition: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    command: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** `command` holds the gate's own command, since the test could not be selected. */
    isWholeCommand: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** It holds that command, or the runner's arguments from it. No comment or history has it then. */
    holdsInput: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
};
/** A condition under which a test fails on demand. `test` is null for the whole command. */
const Trigger = (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openObject */ .M)({
    test: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    ...reproduction,
    /** Of samples, as in `control`. */
    ...rate,
    /** Its `condition` is another seed or date, or null for none at all. */
    control: (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openObject */ .M)({ ...rate, condition: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) }),
    /** The rate is that of delays or pauses that fell where they had brought a failure before. */
    replayed: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
    /** The test has never really failed. */
    latent: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    polluters: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** The error under the condition. */
    message: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    location: Location,
    /** For `race`: the two lines, each as `path:line`. */
    races: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())),
    /** In aggregate mode, the gates that found it. */
    legs: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())),
});
/** The failures that a search has seen under one condition. That is null for those with none. */
const Sighting = (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openObject */ .M)({
    condition: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(Kind),
    ...rate,
    /** False for what the condition would do to a sound test too, such as a time-out under load. */
    counts: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    message: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
});
/** What else was tried on these tests, and what could not be. */
const Search = (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openObject */ .M)({
    tests: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())),
    /** Each of them has a trigger. */
    found: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** The samples of each with no condition. */
    failed: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()),
    runs: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()),
    failures: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Sighting)),
    /** With no trigger: how to repeat the last run in which it failed. */
    lastFailure: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM((0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openObject */ .M)(reproduction)),
    inVain: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Kind),
    /** Those of `inVain` under which they failed with an error that does not count. */
    otherError: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Kind),
    /** They failed under these, and the search ended before it could tell why. */
    unconfirmed: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Kind),
    notTried: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Reason),
});
/** A known flake of a changed file under its trigger, on the base and with the change. */
const FlakeFix = (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openObject */ .M)({
    test: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    condition: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    outcome: (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openEnum */ .S)(_gate_triggers_fixes_js__WEBPACK_IMPORTED_MODULE_0__/* .FIX_OUTCOMES */ .UJ),
    onBase: (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openObject */ .M)(rate),
    here: (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openObject */ .M)(rate),
    /** For a trigger that is a seed: with how many others the test has passed. */
    otherSeeds: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()),
});
const Under = (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openObject */ .M)({
    conditions: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** What kept a pass from counting. */
    notApplied: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Reason),
    /** The gate's command, under those conditions. */
    command: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
/** What history keeps of a trigger, and the flake report shows. */
const KnownTrigger = (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .openObject */ .M)({
    condition: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    ...rate,
    command: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
});


/***/ })

};
