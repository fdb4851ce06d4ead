export const id = 537;
export const ids = [537];
export const modules = {

/***/ 537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fileStore: () => (/* binding */ fileStore),
  readFlakeReports: () => (/* binding */ readFlakeReports)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/proper-lockfile/index.js
var proper_lockfile = __webpack_require__(3648);
// EXTERNAL MODULE: ./.build/text.js
var _build_text = __webpack_require__(2543);
// EXTERNAL MODULE: ./.build/write-whole.js
var write_whole = __webpack_require__(3083);
// EXTERNAL MODULE: ./.build/reports/text-file.js + 1 modules
var text_file = __webpack_require__(1052);
// EXTERNAL MODULE: ./.build/history/flake-report.js
var flake_report = __webpack_require__(3451);
// EXTERNAL MODULE: ./.build/history/format.js
var format = __webpack_require__(8154);
;// CONCATENATED MODULE: ./.build/history/store.js
const MAX_HISTORY_MIB = 256;

;// CONCATENATED MODULE: ./.build/history/file-store.js










const LOCK = {
    realpath: false,
    /** A lock this old was left by a gate that was killed. */
    stale: 10_000,
    retries: { retries: 400, factor: 1.2, minTimeout: 10, maxTimeout: 100, randomize: true },
};
/** Renaming would replace a read-only file without complaint. */
async function checkWritable(file) {
    await (0,promises_.access)(external_node_path_.dirname(file), promises_.constants.W_OK);
    if (!(0,external_node_fs_.existsSync)(file))
        return;
    if (((await (0,promises_.stat)(file)).mode & 0o222) === 0)
        throw new Error('the file is read-only');
    await (0,promises_.access)(file, promises_.constants.W_OK);
}
function fileStore(file) {
    let last;
    const read = async () => {
        if (!(0,external_node_fs_.existsSync)(file))
            return (0,format/* parseHistory */.i6)(undefined);
        const bytes = await (0,text_file/* readBytes */.io)(file, MAX_HISTORY_MIB);
        // The file is read again under the lock, and has seldom changed.
        if (!last?.bytes.equals(bytes))
            last = { bytes, history: (0,format/* parseHistory */.i6)((0,text_file/* decode */.D4)(bytes)) };
        return last.history;
    };
    return {
        place: (0,_build_text/* quoted */.TL)(file),
        remedy: 'It is left as it is. Mend or delete it, or point `history` elsewhere.',
        read,
        async update(change) {
            await (0,promises_.mkdir)(external_node_path_.dirname(file), { recursive: true });
            const target = (0,external_node_fs_.existsSync)(file) ? await (0,promises_.realpath)(file) : file;
            await checkWritable(target);
            const lock = {};
            const onCompromised = (error) => (lock.lost = error);
            const release = await proper_lockfile.lock(target, { ...LOCK, onCompromised });
            try {
                const history = change(await read());
                if (lock.lost)
                    throw lock.lost;
                (0,write_whole/* writeWhole */.f)(target, JSON.stringify(history));
                return history;
            }
            finally {
                if (!lock.lost)
                    await release();
            }
        },
    };
}
/** The flake report of every gate in a history file, which must exist. */
async function readFlakeReports(file) {
    const { gates } = (0,format/* parseHistory */.i6)(await (0,text_file/* readText */.yR)(file, MAX_HISTORY_MIB));
    return Object.values(gates).map((gate) => {
        return { label: gate.label, flakes: (0,flake_report/* flakeReport */.M)(gate), file, repository: gate.repository };
    });
}


/***/ }),

/***/ 8154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CM: () => (/* binding */ pastOf),
/* harmony export */   i6: () => (/* binding */ parseHistory),
/* harmony export */   nG: () => (/* binding */ byName),
/* harmony export */   qS: () => (/* binding */ resultsOf)
/* harmony export */ });
/* unused harmony exports History, NewerHistoryError */
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3102);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3305);
/* harmony import */ var _gate_vocabulary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3914);
/* harmony import */ var _result_health_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6070);
/* harmony import */ var _result_open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1180);
/* harmony import */ var _result_shards_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8637);
/* harmony import */ var _result_triggers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8469);
/* harmony import */ var _reports_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1052);
/* harmony import */ var _fingerprints_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4368);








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
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5395);
/* harmony import */ var _gate_conditions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5068);
/* harmony import */ var _gate_triggers_fixes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6875);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1180);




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
