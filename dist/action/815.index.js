export const id = 815;
export const ids = [815];
export const modules = {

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

/***/ 20815:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HistoryKeeper: () => (/* binding */ HistoryKeeper)
});

// EXTERNAL MODULE: ./.build/process/deadline.js
var deadline = __webpack_require__(27530);
// EXTERNAL MODULE: ./.build/gate/memory.js
var memory = __webpack_require__(5233);
// EXTERNAL MODULE: ./.build/text.js
var _build_text = __webpack_require__(22543);
// EXTERNAL MODULE: ./.build/history/flake-report.js
var flake_report = __webpack_require__(23451);
// EXTERNAL MODULE: ./.build/history/format.js
var format = __webpack_require__(18154);
// EXTERNAL MODULE: ./.build/gate/streaks.js
var streaks = __webpack_require__(44255);
;// CONCATENATED MODULE: ./.build/history/health.js



const [MAX_ROWS, MAX_NAMES] = [100, 10];
/** The tests that one commit has broken for the same owners are one row. */
function rowsOf(tests) {
    const rows = new Map();
    for (const { name, failedAt, passedAt, found, owners } of tests.toSorted((a, b) => a.name < b.name ? -1 : 1)) {
        const answer = found?.isOutside
            ? { outside: true }
            : { brokenBy: found?.commit, subject: found?.subject };
        const key = JSON.stringify([failedAt, answer, owners]);
        const row = rows.get(key) ?? { names: [], count: 0, failedAt, passedAt, ...answer, owners };
        if (row.count++ < MAX_NAMES)
            row.names.push(name);
        rows.set(key, row);
    }
    return [...rows.values()];
}
/** Not by a check on the change's tests, which a run can fail after its command has passed. */
const isRed = ({ passed, status, exitCodes }) => !passed && status !== 'FAILED_FLAKY_TEST' && exitCodes.some((code) => code !== 0);
/** The state of the default branch, once this run of it has been recorded. */
function healthOf(id, gate, { branch, commit }) {
    const places = gate.runs.flatMap((run, at) => run.branch === branch && !run.pullRequest && !run.outdated ? at : []);
    const runs = places.map((at) => gate.runs[at]);
    const known = (0,format/* byName */.nG)(gate.tests);
    // A flake can fail all the attempts of a run.
    const isFlake = ({ name, found }) => {
        const marks = places.map((at) => known.get(name)?.marks[at]).join('');
        const flakes = marks.includes(memory/* MARKS */.j7.flaky) && !(0,streaks/* hasStoppedFlaking */.eN)(marks);
        return flakes && !found && (0,streaks/* failingStreak */.rX)(marks) === 0;
    };
    const own = (gate.broken ?? []).filter((one) => one.branch === branch && !one.quarantined);
    const rows = rowsOf(own.filter((one) => !isFlake(one)));
    const before = runs.findLastIndex((run) => !isRed(run) || run.failures);
    const [last, first] = [runs[before], runs[before + 1]];
    const passedAt = last && !isRed(last) ? last.commit : undefined;
    const whole = first ? [{ names: [], count: 0, failedAt: first.commit, passedAt }] : [];
    return {
        id,
        label: gate.label,
        runs: runs.length,
        isOutdated: runs.at(-1)?.commit !== commit,
        mostFailed: rows.length > 0 && runs.at(-1)?.mostFailed === true,
        failing: [...whole, ...rows].slice(0, MAX_ROWS),
        more: Math.max(0, whole.length + rows.length - MAX_ROWS),
        issue: gate.issue,
    };
}

// EXTERNAL MODULE: ./.build/gate/errors.js
var errors = __webpack_require__(84041);
// EXTERNAL MODULE: ./.build/history/fingerprints.js
var fingerprints = __webpack_require__(54368);
;// CONCATENATED MODULE: ./.build/history/broken.js
// The tests that are failing on a branch: where each last passed, and which commit broke it.



const MAX_BROKEN = 5000;
function foundIn(explanation, error, { secrets }) {
    const commit = explanation?.brokenBy?.commit ?? explanation?.passedAt;
    const subject = explanation?.brokenBy?.subject;
    return commit
        ? {
            commit,
            subject: subject && (secrets?.redact(subject) ?? subject),
            isOutside: explanation?.outside === true,
            error,
        }
        : undefined;
}
/** An entry stays until a run that got to its end has not failed it. Only a run of a branch's own commit counts. */
function nextBroken({ broken = [], latest }, run) {
    const { origin, tests, verdict, secrets } = run;
    if (origin.pullRequest || origin.edited)
        return broken;
    const { branch, defaultBranch } = origin;
    const own = new Map(broken.flatMap((one) => (one.branch === branch ? [[one.name, one]] : [])));
    const [before] = latest.filter((one) => one.branch === branch).map(format/* resultsOf */.qS);
    const explained = new Map(verdict.explanations?.map((one) => [secrets?.redact(one.test ?? '') ?? one.test, one]));
    const failing = [...tests.findings].flatMap(([name, { failure, diagnosis, quarantined }]) => {
        if (diagnosis === 'flaky' || diagnosis === 'passes-alone' || tests.inSuite(name) === 'passed')
            return [];
        const old = own.get(name);
        const passedAt = before?.resultOf(name) === 'passed' ? before.commit : old?.passedAt;
        const error = (0,fingerprints/* fingerprint */.Rj)((0,errors/* exactSignatureOf */.l7)(failure.message));
        const kept = old?.found?.isOutside || old?.found?.error === error ? old.found : undefined;
        const found = foundIn(explained.get(name), error, run) ?? kept;
        const { owners } = run.owningOf?.(name) ?? {};
        const facts = { passedAt, found, owners, quarantined: quarantined === true || undefined };
        const failedAt = before?.resultOf(name) === 'failed' ? undefined : origin.commit;
        return { failedAt, ...old, name, branch, ...facts };
    });
    const unreached = [...own.values()].filter(({ name }) => !tests.findings.has(name) && !tests.inSuite(name) && !verdict.passed && !tests.isComplete);
    return [...failing, ...unreached, ...broken.filter((one) => one.branch !== branch)]
        .filter(({ name }) => !secrets?.areIn(name))
        .sort((a, b) => Number(b.branch === defaultBranch) - Number(a.branch === defaultBranch))
        .slice(0, MAX_BROKEN);
}

// EXTERNAL MODULE: ./.build/history/counts.js
var history_counts = __webpack_require__(89961);
;// CONCATENATED MODULE: ./.build/history/prune.js

const MAX_RUNS = 200;
/** The share of the runs that pull requests and other branches may take from the default one. */
const MAX_SIDE_RUNS = 100;
const MAX_TESTS = 5000;
const MAX_BRANCHES = 4;
const MAX_GATES = 300;
function pruneRuns(gate, defaultBranch) {
    if (gate.runs.length <= MAX_RUNS)
        return gate;
    const side = gate.runs.flatMap(({ pullRequest, branch }, index) => pullRequest || branch !== (defaultBranch ?? branch) ? index : []);
    const drop = side.length > MAX_SIDE_RUNS ? (side[0] ?? 0) : 0;
    const runs = gate.runs.toSpliced(drop, 1);
    const tests = gate.tests.map((test) => ({
        ...test,
        marks: test.marks.slice(0, drop) + test.marks.slice(drop + 1),
    }));
    return pruneRuns({ ...gate, runs, tests }, defaultBranch);
}
/** Flaky tests go last: one run in which everything failed must not push them out. */
function pruneTests(tests) {
    return tests
        .map((test) => ({
        test,
        flaked: test.marks.lastIndexOf(memory/* MARKS */.j7.flaky),
        failed: test.marks.lastIndexOf(memory/* MARKS */.j7.failed),
    }))
        .filter(({ flaked, failed }) => flaked >= 0 || failed >= 0)
        .sort((a, b) => b.flaked - a.flaked || b.failed - a.failed)
        .slice(0, MAX_TESTS)
        .map(({ test }) => test);
}
function pruneGate(gate, defaultBranch) {
    const pruned = pruneRuns(gate, defaultBranch);
    const latest = gate.latest
        .toSorted((a, b) => Number(b.branch === defaultBranch) - Number(a.branch === defaultBranch))
        .slice(0, MAX_BRANCHES);
    return { ...pruned, tests: pruneTests(pruned.tests), latest };
}
function pruneGates(gates) {
    const lastRun = ({ runs }) => Date.parse(runs.at(-1)?.at ?? '') || 0;
    const newestFirst = Object.entries(gates).sort(([, a], [, b]) => lastRun(b) - lastRun(a));
    return Object.fromEntries(newestFirst.slice(0, MAX_GATES));
}

// EXTERNAL MODULE: ./.build/history/times.js
var times = __webpack_require__(87439);
;// CONCATENATED MODULE: ./.build/history/triggers.js

/** Gives each flake the trigger that this run found. Only a witness can replace one, or drop it. */
function withTriggers(tests, { triggers = [], flakeFixes = [] }, isWitness, secrets) {
    const stored = (text) => secrets?.redact(text) ?? text;
    const found = new Map(triggers.map((one) => [stored(String(one.test)), one]));
    const fixed = new Set(flakeFixes.flatMap(({ test, outcome }) => (outcome === 'fixed' ? stored(test) : [])));
    return tests.map((test) => {
        if (!test.marks.includes(memory/* MARKS */.j7.flaky) || (test.trigger && !isWitness))
            return test;
        const trigger = found.get(test.name);
        if (!trigger)
            return fixed.has(test.name) ? { ...test, trigger: undefined } : test;
        const { condition, failed, runs, command, isWholeCommand, holdsInput = isWholeCommand, } = trigger;
        // History holds no input.
        const own = holdsInput ? null : stored(command);
        return { ...test, trigger: { condition, failed, runs, command: own } };
    });
}

;// CONCATENATED MODULE: ./.build/history/record.js









const MAX_ERRORS = 10;
/** So many failures in one run may have one cause, if they are of most of its tests. */
const MANY_FAILURES = 10;
const exactCommit = ({ commit, edited }) => (edited ? '' : commit);
const isWitness = (origin) => (0,memory/* vouches */._L)({ branch: origin.branch, pullRequest: Boolean(origin.pullRequest) }, origin);
function latestOf({ latest }, run) {
    const { tests, origin, shards, secrets, counts = [] } = run;
    const before = latest.find(({ branch }) => branch === origin.branch);
    const named = counts.filter(({ file }) => !secrets?.areIn(file));
    const isWhole = shards?.isSplit ? undefined : true;
    const now = named.map(({ file, ran, content }) => [file, { ran, content, isWhole }]);
    const { passed, failed } = tests.sets();
    const { split, passedByUnit } = shards ?? {};
    return {
        branch: origin.branch,
        commit: exactCommit(origin),
        passed,
        failed,
        split,
        passedByUnit,
        counts: now.length > 0 ? (0,history_counts/* nextCounts */.s)(before?.counts, Object.fromEntries(now)) : undefined,
    };
}
function addMarks({ runs, tests, latest, broken = [] }, { tests: tally, origin, shards }, brokenNow) {
    const sameCode = latest.find(({ branch, commit }) => branch === origin.branch && commit && commit === exactCommit(origin));
    const isAlike = !origin.pullRequest && sameCode?.split === shards?.split;
    const before = sameCode && isAlike ? (0,format/* resultsOf */.qS)(sameCode) : undefined;
    // An outage is no flake, though it gives one commit two results.
    const outside = new Set([...broken, ...brokenNow].flatMap(({ name, found }) => (found?.isOutside ? name : [])));
    const known = (0,format/* byName */.nG)(tests);
    for (const [name, { failure }] of tally.findings) {
        if (failure.kind === 'outside' || known.has(name))
            continue;
        known.set(name, { name, marks: memory/* ABSENT */.sj.repeat(runs.length) });
    }
    return [...known].map(([name, test]) => {
        const finding = tally.findings.get(name);
        // Only a test that is failing now, or has just stopped, can have changed its mind.
        const settled = outside.has(name) || (!finding && !test.marks.includes(memory/* MARKS */.j7.failed));
        const mark = (0,memory/* markFor */.v0)(finding?.diagnosis, tally.inSuite(name), settled ? undefined : before?.resultOf(name));
        const marked = { ...test, marks: test.marks + mark };
        // As a change cannot make its own flake known, it cannot make its own error known.
        if (!finding || mark !== memory/* MARKS */.j7.flaky || !isWitness(origin))
            return marked;
        const error = (0,fingerprints/* fingerprint */.Rj)((0,errors/* signatureOf */.yK)(finding.failure.message));
        return {
            ...marked,
            errors: [...new Set([error, ...(test.errors ?? [])])].slice(0, MAX_ERRORS),
        };
    });
}
function failuresIn({ tests }) {
    const failures = [...tests.findings.values()].filter(({ quarantined }) => !quarantined).length;
    if (failures < MANY_FAILURES)
        return { failures: failures || undefined };
    const { passed, failed } = tests.sets();
    const isMost = 2 * failures > (0,fingerprints/* sizeOfSet */.Pe)(passed) + (0,fingerprints/* sizeOfSet */.Pe)(failed);
    return { failures, mostFailed: isMost || undefined };
}
/** A change cannot say who owns a test that is known already. */
function withOwners(test, { owningOf, origin, secrets }) {
    const owning = isWitness(origin) || !test.file ? owningOf?.(test.name, test.file) : undefined;
    return owning && !secrets?.areIn(JSON.stringify(owning)) ? { ...test, ...owning } : test;
}
/** A job may be run again, wait in a queue, or end after a later push's. */
function isOutdated(own, origin, { runs }) {
    const isLater = ({ id = 0, branch, commit, pullRequest }) => id > own && branch === origin.branch && commit !== origin.commit && !pullRequest;
    return !origin.pullRequest && runs.some(isLater);
}
function recordRun(history, run) {
    const { gate, origin, tests: stored, attempts, shards } = run;
    const old = history.gates[gate.id] ?? { label: '', runs: [], tests: [], latest: [] };
    // An aggregate that is run again has the same legs.
    const isKnown = ({ at, commit }) => at === run.at.toISOString() && commit === origin.commit;
    if (shards && old.runs.some(isKnown))
        return history;
    const id = Number(run.runId) || undefined;
    const outdated = id !== undefined && isOutdated(id, origin, old);
    const setsBase = stored.isComplete && !origin.pullRequest && !outdated;
    const broken = outdated ? (old.broken ?? []) : nextBroken(old, run);
    // A name may have been stored before its secret was known.
    const marked = addMarks(old, run, broken)
        .filter(({ name }) => !run.secrets?.areIn(name))
        .map((test) => withOwners(test, run));
    const updated = {
        ...old,
        label: gate.label,
        ...(run.repository && { repository: run.repository }),
        defaultBranch: origin.defaultBranch ?? old.defaultBranch,
        runs: [
            ...old.runs,
            {
                at: run.at.toISOString(),
                commit: origin.commit,
                branch: origin.branch,
                pullRequest: origin.pullRequest !== undefined,
                status: run.verdict.status,
                passed: run.verdict.passed,
                exitCodes: attempts.flat().map(({ exitCode }) => exitCode),
                named: stored.hasReports,
                ...(origin.edited && { edited: true }),
                rerunMs: attempts
                    .flatMap((list) => list.slice(1))
                    .reduce((sum, { durationMs }) => sum + durationMs, 0),
                firstMs: attempts.reduce((sum, [first]) => sum + (first?.durationMs ?? 0), 0),
                ...failuresIn(run),
                id,
                ...(outdated && { outdated }),
            },
        ],
        tests: withTriggers(marked, run.verdict, isWitness(origin), run.secrets),
        latest: setsBase
            ? [latestOf(old, run), ...old.latest.filter(({ branch }) => branch !== origin.branch)]
            : old.latest,
        broken: broken.length > 0 ? broken : undefined,
        ...(shards?.measured && { times: (0,times/* addTimes */.Q6)(old.times, shards.measured) }),
    };
    const gates = { ...history.gates, [gate.id]: pruneGate(updated, origin.defaultBranch) };
    return { ...history, gates: pruneGates(gates) };
}

// EXTERNAL MODULE: ./.build/history/redacted-names.js
var redacted_names = __webpack_require__(44856);
;// CONCATENATED MODULE: ./.build/history/keeper.js








const PATIENCE_MS = 60_000;
/** A gate's use of its history. Whatever goes wrong is a warning, and leaves it knowing nothing. */
class HistoryKeeper {
    store;
    cancelled;
    warn;
    hung = false;
    constructor(store, cancelled, warn) {
        this.store = store;
        this.cancelled = cancelled;
        this.warn = warn;
    }
    get isWritable() {
        return this.store.update !== undefined;
    }
    async past(gateId, secrets) {
        const history = await this.attempt('read', this.store.read());
        const gate = history?.gates[gateId];
        if (history && !gate) {
            this.warn(`This gate has no history in ${this.store.place} yet, so no flake is known. Runs on the default branch build it.`);
        }
        return gate ? (0,redacted_names/* askedByName */.p)((0,format/* pastOf */.CM)(gate), secrets) : memory/* NO_PAST */.NZ;
    }
    /** Undefined if the history cannot be read, or has none. */
    async times(gateId) {
        return (await this.attempt('read', this.store.read()))?.gates[gateId]?.times;
    }
    /** Stores the run, and gives what history then says. */
    async remember(run) {
        if (this.hung)
            return {};
        const { origin, gate: { id }, } = run;
        const saving = this.store.update?.((history) => recordRun(history, run));
        const gate = saving && (await this.attempt('saved', saving))?.gates[id];
        if (!gate || origin.pullRequest)
            return {};
        const isDefault = origin.branch === origin.defaultBranch;
        return {
            flakeReport: (0,flake_report/* flakeReport */.M)(gate),
            ...(isDefault && { health: [healthOf(id, gate, origin)] }),
        };
    }
    /** So that the next run finds the issue at once, and a pull request can link to it. */
    async rememberIssue(id, issue) {
        const saving = this.store.update?.((history) => {
            const gate = history.gates[id];
            return gate ? { ...history, gates: { ...history.gates, [id]: { ...gate, issue } } } : history;
        });
        if (saving)
            await this.attempt('saved', saving);
    }
    async attempt(verb, work) {
        try {
            const done = await (0,deadline/* within */.u)(work, PATIENCE_MS, this.cancelled);
            this.hung = done === undefined;
            if (this.hung && !this.cancelled.aborted)
                throw new Error('no answer in 60 s');
            return done;
        }
        catch (error) {
            const { place, remedy } = this.store;
            this.warn(`The history in ${place} could not be ${verb}: ${(0,_build_text/* messageOf */.bD)(error)}. ${remedy}`);
            return undefined;
        }
    }
}


/***/ }),

/***/ 87439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ usual),
/* harmony export */   Q6: () => (/* binding */ addTimes),
/* harmony export */   bx: () => (/* binding */ usualTimes)
/* harmony export */ });
const MAX_SAMPLES = 5;
/** The lower median, which no single slow run can move. */
function usual(samples) {
    return samples.toSorted((a, b) => a - b)[(samples.length - 1) >> 1];
}
function addTimes(old, measured) {
    const add = (samples = [], value) => [...samples, value].slice(-MAX_SAMPLES);
    const before = new Map(Object.entries(old?.files ?? {}));
    const files = new Map(measured.isAll ? [] : before);
    for (const [file, ms] of measured.files) {
        const samples = ms === null ? before.get(file) : add(before.get(file), Math.round(ms));
        if (samples)
            files.set(file, samples);
    }
    return {
        ...old,
        files: Object.fromEntries(files),
        overheadMs: add(old?.overheadMs, Math.round(measured.overheadMs)),
        workers: add(old?.workers, Math.round(100 * measured.workers) / 100),
    };
}
function usualTimes(times) {
    const files = Object.entries(times?.files ?? {});
    return {
        files: new Map(files.map(([file, samples]) => [file, usual(samples) ?? 0])),
        overheadMs: usual(times?.overheadMs ?? []) ?? 0,
        workers: Math.max(1, usual(times?.workers ?? []) ?? 1),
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
