export const id = 772;
export const ids = [772];
export const modules = {

/***/ 1155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nh: () => (/* binding */ GateResult),
/* harmony export */   RB: () => (/* binding */ QualityReportSchema),
/* harmony export */   nW: () => (/* binding */ Status)
/* harmony export */ });
/* unused harmony exports Next, Reason, Scope, AttemptResult */
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5395);
/* harmony import */ var _binary_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7779);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3914);



const Status = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUSES */ .f);
const Next = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['ADVANCE', 'RETRY', 'RUN_QUALITY_CHECKS', 'ESCALATE']);
const Reason = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
    'PROCESS_KILLED',
    'CANCELLED',
    'INVALID_INPUT',
    'INTERNAL_ERROR',
    'RESET_FAILED',
    'TOTAL_TIMEOUT',
    'NO_REPORT',
    'BAD_REPORT',
    'NO_TESTS',
    'REPORT_SHOWS_FAILURES',
    'ORDER_DEPENDENT',
    'QUARANTINED',
    'NO_MEMBERS',
    'MISSING_MEMBER',
    'WAIT_TIMEOUT',
    'API_ERROR',
    'UNKNOWN_CONCLUSION',
]);
const QualityReportSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    score: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    issues: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), message: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()) })),
});
/** `selected` runs only the failed tests; `confirming` is the full attempt that must follow. */
const Scope = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['full', 'selected', 'confirming']);
const LeftBehind = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    path: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    change: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['created', 'changed', 'deleted']),
});
const AttemptResult = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    scope: Scope,
    status: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_binary_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .GATE_STATUSES */ .l),
    passed: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    reason: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(Reason),
    exitCode: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()),
    signal: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    timedOut: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    durationMs: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    directory: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    leftBehind: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(LeftBehind),
});
/** Why a failure was rerun, or why it was not. */
const RerunDecision = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    granted: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    because: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
        'always',
        'earlier-result',
        'earlier-check',
        'previous-run',
        'known-flakes',
        'never',
        'no-earlier-pass',
    ]),
    evidence: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), url: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
});
const FlakeCount = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ flaked: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), runs: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() });
/** A test that failed at least once, or a failure outside any test. */
const Finding = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    kind: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['test', 'outside']),
    outcome: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['failed', 'flaky']),
    attempts: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['passed', 'failed', 'flaky', 'skipped', 'absent'])),
    message: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    trace: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    location: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ file: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()) })),
    quarantined: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    label: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['new', 'failing-on-base', 'known-flake'])),
    newFailure: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    flakes: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(FlakeCount),
    legs: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const Tests = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    passed: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    failed: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    skipped: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    flaky: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    findings: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Finding),
    slowest: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), durationMs: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() })),
    command: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const Member = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    kind: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['job', 'check', 'result-file']),
    outcome: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    effect: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['blocks', 'waiting', 'forgiven', 'ignored', 'passes']),
    detail: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    url: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const FlakeRow = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    ...FlakeCount.shape,
    recent: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    lastSeen: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    lastCommit: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    rerunMs: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
});
const QuarantineReview = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    expired: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ test: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), until: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
    idle: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    unmatched: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const GateResult = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1),
    mode: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .MODES */ .F),
    gate: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), name: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), label: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    status: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(Status),
    passed: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    next: Next,
    reason: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(Reason),
    exitCode: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()),
    timedOut: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    flaky: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    instructions: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    problems: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    notes: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    command: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    workingDirectory: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    attempts: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(AttemptResult),
    rerun: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(RerunDecision),
    quality: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ...QualityReportSchema.shape, minimum: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()) })),
    tests: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(Tests),
    quarantine: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(QuarantineReview),
    flakeReport: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(FlakeRow),
    members: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Member),
    eventType: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['GatePassed', 'GateFailed'])),
    startedAt: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    durationMs: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    resultFile: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    eventsFile: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    attemptsDirectory: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
});


/***/ }),

/***/ 6772:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cacheStore: () => (/* binding */ cacheStore)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./node_modules/@actions/cache/lib/cache.js + 351 modules
var cache = __webpack_require__(8509);
// EXTERNAL MODULE: ./.build/history/format.js
var format = __webpack_require__(8154);
// EXTERNAL MODULE: ./.build/gate/tests.js
var gate_tests = __webpack_require__(2301);
;// CONCATENATED MODULE: ./.build/history/graft.js


function graftGate(trunk, side, branch) {
    const isOwn = side.runs.map((run) => run.branch === branch);
    const ownRuns = side.runs.filter((_, index) => isOwn[index]);
    const marksIn = ({ tests, runs }) => {
        const strips = (0,format/* stripsOf */.bg)(tests);
        return (name) => strips.get(name) ?? gate_tests/* ABSENT */.sj.repeat(runs.length);
    };
    const [onTrunk, onSide] = [marksIn(trunk), marksIn(side)];
    const names = new Set([...trunk.tests, ...side.tests].map(({ name }) => name));
    return {
        label: trunk.label,
        runs: [...trunk.runs, ...ownRuns],
        tests: [...names].map((name) => ({
            name,
            marks: onTrunk(name) +
                onSide(name).replaceAll(/./g, (mark, at) => (isOwn[at] ? mark : '')),
        })),
        latest: [...trunk.latest, ...side.latest.filter((results) => results.branch === branch)],
    };
}
/** The default branch's history as it is now, followed by the runs of `branch` from its own. */
function graft(trunk, side, branch) {
    const gates = { ...trunk.gates };
    for (const [id, gate] of Object.entries(side.gates)) {
        gates[id] = gates[id] ? graftGate(gates[id], gate, branch) : gate;
    }
    return { ...trunk, gates };
}

// EXTERNAL MODULE: ./.build/history/store.js
var store = __webpack_require__(3528);
// EXTERNAL MODULE: ./.build/reports/text-file.js
var text_file = __webpack_require__(5678);
;// CONCATENATED MODULE: ./.build/github/cache.js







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
function cacheStore(gateId, origin) {
    // The path is part of an entry's identity. Only one inside the workspace is the same on every
    // runner, so the file is there for the length of a call, and never while the command runs.
    const file = `.binary-gate-${gateId}.json`;
    const briefly = async (work) => {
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
    const branch = origin.pullRequest?.base ?? origin.branch;
    const { defaultBranch = branch } = origin;
    // The cache client answers a failed restore as it does a miss, so an earlier hit is kept.
    const restored = new Map();
    const restore = (from) => briefly(async () => {
        const hit = await (0,cache/* restoreCache */.P3)([file], `${prefix(from)}newest`, [prefix(from)]);
        if (hit !== undefined)
            restored.set(from, await (0,text_file/* readText */.yR)(file, store/* MAX_HISTORY_MIB */.B));
        return restored.get(from);
    });
    const load = async (parse) => {
        const own = parse(await restore(branch));
        return branch === defaultBranch ? own : graft(parse(await restore(defaultBranch)), own, branch);
    };
    const update = async (change) => {
        // Restoring again takes in the runs that ended while this one ran.
        const history = change(await load(parseOrStartAfresh));
        await briefly(async () => {
            await (0,promises_.writeFile)(file, JSON.stringify(history), { flag: 'wx' });
            const id = await (0,cache/* saveCache */.Io)([file], prefix(branch) + (0,external_node_crypto_.randomUUID)());
            if (id === -1)
                throw new Error('the cache did not take it; the log says why');
        });
        return history;
    };
    const onBranch = !origin.pullRequest && !origin.branch.startsWith('refs/');
    return {
        place: 'the Actions cache',
        remedy: "If this lasts, delete the `binary-gate-` caches, or set `history` to a file's path.",
        read: () => load(format/* parseHistory */.i6),
        update: onBranch ? update : undefined,
    };
}


/***/ }),

/***/ 4368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ openSet),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   sL: () => (/* binding */ packSet)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);

const BYTES = 6;
/** The first 48 bits of the name's SHA-256. */
function fingerprint(name) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', name, 'binary');
    let value = 0;
    for (let index = 0; index < BYTES; index++)
        value = value * 256 + digest.charCodeAt(index);
    return value;
}
/** Sorted, so that a set can be searched without being built. */
function packSet(fingerprints) {
    const bytes = Buffer.alloc(fingerprints.length * BYTES);
    new Float64Array(fingerprints)
        .sort()
        .forEach((value, index) => bytes.writeUIntBE(value, index * BYTES, BYTES));
    return bytes.toString('base64url');
}
function openSet(packed) {
    const bytes = Buffer.from(packed, 'base64url');
    return (wanted) => {
        let [low, high] = [0, Math.floor(bytes.length / BYTES)];
        while (low < high) {
            const middle = (low + high) >>> 1;
            const value = bytes.readUIntBE(middle * BYTES, BYTES);
            if (value === wanted)
                return true;
            if (value < wanted)
                low = middle + 1;
            else
                high = middle;
        }
        return false;
    };
}


/***/ }),

/***/ 8154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CM: () => (/* binding */ pastOf),
/* harmony export */   Kq: () => (/* binding */ NewerHistoryError),
/* harmony export */   bg: () => (/* binding */ stripsOf),
/* harmony export */   i6: () => (/* binding */ parseHistory),
/* harmony export */   qS: () => (/* binding */ resultsOf)
/* harmony export */ });
/* unused harmony export History */
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3102);
/* harmony import */ var _gate_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1155);
/* harmony import */ var _reports_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5678);
/* harmony import */ var _fingerprints_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4368);




const VERSION = 1;
const Run = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    at: zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$({ offset: true }),
    commit: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    branch: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    pullRequest: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    status: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee(_gate_result_js__WEBPACK_IMPORTED_MODULE_0__/* .Status */ .nW),
    passed: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    exitCodes: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr())),
    named: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    rerunMs: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
});
/** A branch's latest results. Names would not fit, so each test is a fingerprint of its name. */
const Latest = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    branch: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Empty if the code differed from every commit. */
    commit: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    passed: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    failed: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
});
const GateHistory = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    label: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    runs: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Run),
    tests: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), marks: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
    latest: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Latest),
})
    .check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .refine */ .YPB(({ runs, tests }) => tests.every(({ marks }) => marks.length === runs.length), {
    error: 'every test must have one mark for each run',
}));
const History = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(VERSION),
    gates: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), GateHistory),
});
class NewerHistoryError extends Error {
}
/** No text, or the empty file that `touch` makes, is no history yet. */
function parseHistory(text) {
    if (!text)
        return { version: VERSION, gates: {} };
    const document = (0,_reports_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text);
    const { version } = (0,_reports_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .conform */ .fj)(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }), document);
    if (version > VERSION) {
        throw new NewerHistoryError(`it has format version ${version}, from a newer Binary Gate`);
    }
    return (0,_reports_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .conform */ .fj)(History, document);
}
function resultsOf(latest) {
    const [passed, failed] = [(0,_fingerprints_js__WEBPACK_IMPORTED_MODULE_2__/* .openSet */ .FT)(latest.passed), (0,_fingerprints_js__WEBPACK_IMPORTED_MODULE_2__/* .openSet */ .FT)(latest.failed)];
    return (name) => {
        const print = (0,_fingerprints_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprint */ .Rj)(name);
        if (failed(print))
            return 'failed';
        return passed(print) ? 'passed' : undefined;
    };
}
function stripsOf(tests) {
    return new Map(tests.map(({ name, marks }) => [name, marks]));
}
function pastOf({ runs, tests, latest }) {
    return {
        runs,
        strips: stripsOf(tests),
        latest(branch) {
            const found = latest.find((results) => results.branch === branch);
            return found && resultsOf(found);
        },
    };
}


/***/ }),

/***/ 3528:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ MAX_HISTORY_MIB)
/* harmony export */ });
const MAX_HISTORY_MIB = 256;


/***/ }),

/***/ 5678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ checkSize),
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   fj: () => (/* binding */ conform),
/* harmony export */   io: () => (/* binding */ readBytes),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var encoding_sniffer__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6434);
/* harmony import */ var zod_v4_locales_en_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(252);
/* harmony import */ var _render_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2224);




async function checkSize(file, maxMib) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file);
    if (!stats.isFile())
        throw new Error('it is not a regular file');
    if (stats.size > maxMib * 2 ** 20)
        throw new Error(`it is over the limit of ${maxMib} MiB`);
}
async function readBytes(file, maxMib) {
    await checkSize(file, maxMib);
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file);
}
/** UTF-8, or what a byte order mark says. */
function decode(bytes) {
    return (0,encoding_sniffer__WEBPACK_IMPORTED_MODULE_2__/* .decodeBuffer */ .tA)(bytes, { defaultEncoding: 'utf-8', maxBytes: 4 });
}
async function readText(file, maxMib) {
    return decode(await readBytes(file, maxMib));
}
/** V8 gives a fault's offset, or quotes the ten characters on either side of it, or is at the end. */
function offsetOfFault(text, message) {
    const [, token = '', cut, excerpt] = /token '(.+?)', (\.\.\.)?"(.*)"/su.exec(message) ?? [];
    if (excerpt !== undefined)
        return text.indexOf(excerpt) + (cut ? 10 : excerpt.indexOf(token));
    return Number(/at position (\d+)/.exec(message)?.[1] ?? text.length);
}
/** JSON.parse, with the line and column of a fault, and without quoting the file. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        const [fault] = (0,_render_text_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).split(/ (?:in JSON )?at position|, (?:\.\.\.)?"/);
        const lines = text.slice(0, offsetOfFault(text, error.message)).split('\n');
        const column = (lines.at(-1)?.length ?? 0) + 1;
        throw new Error(`line ${lines.length}, column ${column}: ${fault}`, { cause: error });
    }
}
/** Validates, and says where the first fault is. */
function conform(schema, value) {
    const parsed = schema.safeParse(value, { error: (0,zod_v4_locales_en_js__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)().localeError });
    if (parsed.success)
        return parsed.data;
    const [{ path, message } = { path: [], message: '' }] = parsed.error.issues;
    throw new Error(`at \`${path.map(String).join('.') || 'the top level'}\`: ${message}`);
}


/***/ })

};
