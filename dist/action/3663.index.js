export const id = 3663;
export const ids = [3663];
export const modules = {

/***/ 13663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readQualityReport: () => (/* binding */ readQualityReport)
/* harmony export */ });
/* harmony import */ var _result_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96391);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11052);


const MAX_MIB = 64;
async function readQualityReport(file) {
    return (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .conform */ .fj)(_result_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .QualityReportSchema */ .RB, (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(await (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file, MAX_MIB)));
}


/***/ }),

/***/ 96391:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nh: () => (/* binding */ GateResult),
  RB: () => (/* binding */ QualityReportSchema)
});

// UNUSED EXPORTS: AttemptResult, Cause, Next, ReasonWord, Scope, Status

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 2 modules
var schemas = __webpack_require__(55395);
// EXTERNAL MODULE: ./.build/gate/binary-gate.js
var binary_gate = __webpack_require__(37779);
// EXTERNAL MODULE: ./.build/gate/vocabulary.js
var vocabulary = __webpack_require__(53914);
// EXTERNAL MODULE: ./.build/result/open.js
var result_open = __webpack_require__(41180);
// EXTERNAL MODULE: ./.build/result/triggers.js
var triggers = __webpack_require__(8469);
;// CONCATENATED MODULE: ./.build/result/experiments.js




const names = schemas/* array */.YOg(schemas/* string */.YjP());
const ExperimentResult = (0,result_open/* openObject */.M)({
    number: schemas/* int */.Whr(),
    purpose: (0,result_open/* openEnum */.S)(vocabulary/* EXPERIMENTS */.Rv),
    /** How many tests, and how many whole files, were selected. Null for the whole command. */
    tests: schemas/* nullable */.mee(schemas/* int */.Whr()),
    testFiles: schemas/* nullable */.mee(schemas/* int */.Whr()),
    /** Null if the files were the change's own. */
    filesFromBase: schemas/* nullable */.mee(schemas/* int */.Whr()),
    /** Set if they were those of an older commit, or of a part of it. */
    commit: schemas/* optional */.lqM(schemas/* string */.YjP()),
    /** In a run about a trigger: its conditions, which may be none. */
    under: schemas/* optional */.lqM(schemas/* string */.YjP()),
    passed: schemas/* boolean */.zMY(),
    exitCode: schemas/* nullable */.mee(schemas/* int */.Whr()),
    timedOut: schemas/* boolean */.zMY(),
    durationMs: schemas/* number */.aig(),
    directory: schemas/* string */.YjP(),
});
const BaseResult = (0,result_open/* openObject */.M)({
    commit: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    /** Whether `build-command` installed and built for it. */
    rebuilt: schemas/* boolean */.zMY(),
    /** The lock files, manifests and submodules that the change touches. */
    dependencies: names,
    /** Whether `reset-command` ran before each run on it. */
    reset: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    /** Behind an agent: it is where the session began, and `commit` may not be in the repository. */
    isSessionStart: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    /** The run had no base, and a search among its commits has given it this one. */
    isFound: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
});
/** A part of the change that a run on other files may have met. */
const Stayed = (0,result_open/* openObject */.M)({ kind: (0,result_open/* openEnum */.S)(vocabulary/* STAYING */.E$), path: schemas/* string */.YjP() });
const Count = (0,result_open/* openObject */.M)({ failed: schemas/* int */.Whr(), passed: schemas/* int */.Whr() });
/**
 * Lines of the change's version of a file, or of `commit`'s. Those that were only removed are placed
 * on the line before. Both are 0 for a binary file.
 */
const Hunk = (0,result_open/* openObject */.M)({
    path: schemas/* string */.YjP(),
    start: schemas/* int */.Whr(),
    end: schemas/* int */.Whr(),
    commit: schemas/* optional */.lqM(schemas/* string */.YjP()),
});
/** `diff` has ten of its old and ten of its new lines at most, redacted. */
const ShownHunk = (0,result_open/* openObject */.M)({ ...Hunk.shape, diff: schemas/* string */.YjP() });
/** The commit that broke the branch. It holds no e-mail address. */
const BrokenBy = (0,result_open/* openObject */.M)({
    commit: schemas/* string */.YjP(),
    subject: schemas/* string */.YjP(),
    author: schemas/* string */.YjP(),
    date: schemas/* string */.YjP(),
    isMerge: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
});
/** What is left of a search that named no commit. With no `passesAt`, it fails on so many `commits`. */
const Range = (0,result_open/* openObject */.M)({
    failsAt: schemas/* string */.YjP(),
    passesAt: schemas/* nullable */.mee(schemas/* string */.YjP()),
    commits: schemas/* int */.Whr(),
    why: (0,result_open/* openEnum */.S)(vocabulary/* RANGE_ENDS */.xC),
    stayed: schemas/* optional */.lqM(Stayed),
    builtBefore: schemas/* optional */.lqM(schemas/* string */.YjP()),
});
/** What the experiments found out about one failure. `test` is null for the whole command. */
const Explanation = (0,result_open/* openObject */.M)({
    test: schemas/* nullable */.mee(schemas/* string */.YjP()),
    cause: (0,result_open/* openEnum */.S)(vocabulary/* CAUSES */.hE),
    ground: (0,result_open/* openEnum */.S)(Object.keys(vocabulary/* CAUSE_BY_BASIS */.L5)),
    here: Count,
    onBase: Count,
    polluters: names,
    culprits: names,
    smallest: schemas/* boolean */.zMY(),
    /** It reproduces the failure. */
    command: schemas/* nullable */.mee(schemas/* string */.YjP()),
    /** Copies of the source, built or installed before the gate, that the base's tests may have used. Empty if that is ruled out. */
    builtBefore: schemas/* optional */.lqM(names),
    stayed: schemas/* optional */.lqM(schemas/* array */.YOg(Stayed)),
    hunks: schemas/* optional */.lqM(schemas/* array */.YOg(Hunk)),
    /** Undoing the hunks, or any one set of them, does not mend the test. */
    hasMore: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    /** So many runs have named no culprit. */
    searchedInVain: schemas/* optional */.lqM(schemas/* int */.Whr()),
    brokenBy: schemas/* optional */.lqM(BrokenBy),
    /** Its failures on that commit, and its passes on the parent. Unset if history had the answer. */
    confirmed: schemas/* optional */.lqM(Count),
    /** It now fails at `passedAt`, where history saw it pass. */
    outside: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    passedAt: schemas/* optional */.lqM(schemas/* string */.YjP()),
    range: schemas/* optional */.lqM(Range),
    /** Its error says that a server did not answer. */
    noServer: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
});
const Checks = (0,result_open/* openObject */.M)({
    testsLost: schemas/* optional */.lqM((0,result_open/* openObject */.M)({
        fates: schemas/* array */.YOg((0,result_open/* openObject */.M)({ name: schemas/* string */.YjP(), fate: (0,result_open/* openEnum */.S)(vocabulary/* TEST_CHANGES */.rO), now: schemas/* nullable */.mee(schemas/* string */.YjP()) })),
        unnamed: schemas/* int */.Whr(),
    })),
    /** The base's tests that fail on the change's code, and not in the change's own run. */
    rewritten: schemas/* optional */.lqM(schemas/* array */.YOg((0,result_open/* openObject */.M)({
        name: schemas/* string */.YjP(),
        /** `outside` is a file that does not load, or a hook. */
        kind: (0,result_open/* openEnum */.S)(['test', 'outside']),
        /** The test that has taken its place under another name. */
        now: schemas/* nullable */.mee(schemas/* string */.YjP()),
        /** It failed on the base too. Otherwise the change broke it. */
        wasFailing: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
        /** The changed settings and scripts, if it fails only with the base's. */
        settings: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
        message: schemas/* string */.YjP(),
        isHarmless: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
        /** The line is that of the base's version of the file. */
        location: triggers/* Location */.aZ,
    }))),
    testsFirst: schemas/* optional */.lqM((0,result_open/* openObject */.M)({
        outcome: (0,result_open/* openEnum */.S)(['proved', 'exempt', 'no-changed-test', 'none-fails']),
        failing: names,
        notLoading: names,
        onlyRewritten: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
        inSource: schemas/* optional */.lqM(names),
        files: schemas/* optional */.lqM(names),
    })),
    burnIn: schemas/* optional */.lqM((0,result_open/* openObject */.M)({
        tests: schemas/* int */.Whr(),
        repeats: schemas/* int */.Whr(),
        flaky: names,
        dependent: names,
        crashed: schemas/* boolean */.zMY(),
        cutShort: schemas/* boolean */.zMY(),
    })),
    notMade: schemas/* array */.YOg((0,result_open/* openObject */.M)({
        check: (0,result_open/* openEnum */.S)(vocabulary/* CHECKS */.ui),
        why: schemas/* string */.YjP(),
        blocks: schemas/* boolean */.zMY(),
        byNature: schemas/* boolean */.zMY(),
        /** One such copy as in an explanation, if that is why. */
        builtBefore: schemas/* optional */.lqM(schemas/* string */.YjP()),
        stayed: schemas/* optional */.lqM(Stayed),
    })),
});

// EXTERNAL MODULE: ./.build/result/health.js
var health = __webpack_require__(76070);
// EXTERNAL MODULE: ./.build/result/shards.js
var shards = __webpack_require__(78637);
;// CONCATENATED MODULE: ./.build/result/schema.js








// Version 1 grows by optional fields alone, so that every stored result still opens.
const Status = schemas/* enum */.k5n(vocabulary/* STATUSES */.f);
const Next = schemas/* enum */.k5n(['ADVANCE', 'RETRY', 'RUN_QUALITY_CHECKS', 'ESCALATE']);
const QualityReportSchema = schemas/* object */.Ikc({
    score: schemas/* number */.aig(),
    issues: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), message: schemas/* string */.YjP(), line: schemas/* optional */.lqM(schemas/* number */.aig()) })),
});
/** `selected` runs only the failed tests; `confirming` is the full attempt that must follow. */
const Scope = (0,result_open/* openEnum */.S)(['full', 'selected', 'confirming']);
const ReasonWord = (0,result_open/* openEnum */.S)(vocabulary/* REASONS */.ez);
const Cause = (0,result_open/* openEnum */.S)(vocabulary/* CAUSES */.hE);
const LeftBehind = (0,result_open/* openObject */.M)({
    path: schemas/* string */.YjP(),
    change: (0,result_open/* openEnum */.S)(['created', 'changed', 'deleted']),
});
const AttemptResult = (0,result_open/* openObject */.M)({
    number: schemas/* int */.Whr(),
    scope: Scope,
    /** It ran without the plug-ins of `auto`, to see whether they are at fault. */
    withoutPlugins: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    status: schemas/* enum */.k5n(binary_gate/* GATE_STATUSES */.l),
    passed: schemas/* boolean */.zMY(),
    reason: schemas/* nullable */.mee(ReasonWord),
    exitCode: schemas/* nullable */.mee(schemas/* int */.Whr()),
    signal: schemas/* nullable */.mee(schemas/* string */.YjP()),
    timedOut: schemas/* boolean */.zMY(),
    durationMs: schemas/* number */.aig(),
    directory: schemas/* string */.YjP(),
    leftBehind: schemas/* array */.YOg(LeftBehind),
});
/** Why a failure was rerun, or why it was not. */
const RerunDecision = (0,result_open/* openObject */.M)({
    granted: schemas/* boolean */.zMY(),
    because: (0,result_open/* openEnum */.S)(vocabulary/* RERUN_GROUNDS */.gs),
    evidence: schemas/* optional */.lqM((0,result_open/* openObject */.M)({ name: schemas/* string */.YjP(), url: schemas/* string */.YjP() })),
});
const FlakeCount = (0,result_open/* openObject */.M)({ flaked: schemas/* int */.Whr(), runs: schemas/* int */.Whr() });
const TestResult = schemas/* enum */.k5n(['passed', 'failed', 'flaky', 'skipped', 'absent']);
/** A test that failed at least once, or a failure outside any test. */
const Finding = (0,result_open/* openObject */.M)({
    name: schemas/* string */.YjP(),
    kind: schemas/* enum */.k5n(['test', 'outside']),
    outcome: schemas/* enum */.k5n(['failed', 'flaky']),
    attempts: schemas/* array */.YOg(TestResult),
    /** Its results in the last repeats of `burn-in`, if that found it. */
    repeats: schemas/* optional */.lqM(schemas/* array */.YOg(TestResult)),
    message: schemas/* string */.YjP(),
    /** Nothing in `message` may be a secret, so a comment can hold it. */
    isHarmless: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    trace: schemas/* string */.YjP(),
    location: triggers/* Location */.aZ,
    quarantined: schemas/* boolean */.zMY(),
    label: schemas/* nullable */.mee((0,result_open/* openEnum */.S)(['new', 'failing-on-base', 'known-flake'])),
    newFailure: schemas/* boolean */.zMY(),
    flakes: schemas/* nullable */.mee(FlakeCount),
    legs: schemas/* array */.YOg(schemas/* string */.YjP()),
    diagnosis: schemas/* optional */.lqM((0,result_open/* openEnum */.S)(vocabulary/* DIAGNOSES */.Uq)),
    /** What later attempts failed with, where it differs from `message`. */
    otherErrors: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
    errorOnBase: schemas/* optional */.lqM(schemas/* nullable */.mee(schemas/* string */.YjP())),
    /** For a known flake, whether history has seen this error. Null if it holds none. */
    knownError: schemas/* optional */.lqM(schemas/* nullable */.mee(schemas/* boolean */.zMY())),
    cause: schemas/* optional */.lqM(schemas/* nullable */.mee(Cause)),
    polluters: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
    culprits: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
    hunks: schemas/* optional */.lqM(schemas/* array */.YOg(Hunk)),
    /** False if a search was cut short, so that the cause is only among its polluters or culprits. */
    smallest: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    /** The commit that broke it. */
    brokenBy: schemas/* optional */.lqM(schemas/* string */.YjP()),
    /** The folder in which its runner was started, if that is below the working directory. */
    package: schemas/* optional */.lqM(schemas/* string */.YjP()),
    /** Its file, from the repository's root. */
    file: schemas/* optional */.lqM(schemas/* string */.YjP()),
    owners: health/* Owners */.dc,
    /** The last day of a quarantine entry that would have excused it. */
    expired: schemas/* optional */.lqM(schemas/* string */.YjP()),
});
const Tests = (0,result_open/* openObject */.M)({
    passed: schemas/* int */.Whr(),
    failed: schemas/* int */.Whr(),
    skipped: schemas/* int */.Whr(),
    flaky: schemas/* int */.Whr(),
    findings: schemas/* array */.YOg(Finding),
    slowest: schemas/* array */.YOg((0,result_open/* openObject */.M)({ name: schemas/* string */.YjP(), durationMs: schemas/* number */.aig() })),
    command: schemas/* nullable */.mee(schemas/* string */.YjP()),
    /** The tests that were running when a runner stopped. */
    unfinished: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
    /** What never ran, if no full attempt got to its end. `parts` are packages, modules or targets. */
    notRun: schemas/* optional */.lqM(schemas/* nullable */.mee((0,result_open/* openObject */.M)({ tests: schemas/* int */.Whr(), files: schemas/* int */.Whr(), parts: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())) }))),
    focused: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
});
const Member = (0,result_open/* openObject */.M)({
    name: schemas/* string */.YjP(),
    kind: schemas/* enum */.k5n(['job', 'check', 'result-file']),
    outcome: schemas/* string */.YjP(),
    effect: schemas/* enum */.k5n(['blocks', 'waiting', 'forgiven', 'ignored', 'passes']),
    detail: schemas/* string */.YjP(),
    url: schemas/* nullable */.mee(schemas/* string */.YjP()),
    cause: schemas/* optional */.lqM(schemas/* nullable */.mee(Cause)),
});
/** How many files there are, and the first of them. */
const SomeFiles = (0,result_open/* openObject */.M)({ count: schemas/* int */.Whr(), files: schemas/* array */.YOg(schemas/* string */.YjP()) });
/** It counts the runs of the default branch. */
const FlakeRow = (0,result_open/* openObject */.M)({
    name: schemas/* string */.YjP(),
    ...FlakeCount.shape,
    /** Its marks in the last runs, as in history. */
    recent: schemas/* string */.YjP(),
    lastSeen: schemas/* string */.YjP(),
    lastCommit: schemas/* string */.YjP(),
    rerunMs: schemas/* number */.aig(),
    trigger: schemas/* optional */.lqM(triggers/* KnownTrigger */.Yf),
    /** The runs that it has blocked, on any branch, and their time with that of all its reruns. */
    blocked: schemas/* optional */.lqM(schemas/* int */.Whr()),
    costMs: schemas/* optional */.lqM(schemas/* number */.aig()),
    /** So many runs without a failure are too many for luck, and `hasStopped` once it has had them. */
    quietRuns: schemas/* optional */.lqM(schemas/* int */.Whr()),
    hasStopped: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    owners: health/* Owners */.dc,
});
const GateResult = (0,result_open/* openObject */.M)({
    version: schemas/* literal */.euz(1),
    mode: schemas/* enum */.k5n(vocabulary/* MODES */.FN),
    gate: (0,result_open/* openObject */.M)({ id: schemas/* string */.YjP(), name: schemas/* string */.YjP(), label: schemas/* string */.YjP() }),
    status: schemas/* nullable */.mee(Status),
    passed: schemas/* boolean */.zMY(),
    next: Next,
    reason: schemas/* nullable */.mee(ReasonWord),
    exitCode: schemas/* nullable */.mee(schemas/* int */.Whr()),
    timedOut: schemas/* boolean */.zMY(),
    flaky: schemas/* boolean */.zMY(),
    instructions: schemas/* string */.YjP(),
    problems: schemas/* array */.YOg(schemas/* string */.YjP()),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()),
    command: schemas/* nullable */.mee(schemas/* string */.YjP()),
    workingDirectory: schemas/* string */.YjP(),
    attempts: schemas/* array */.YOg(AttemptResult),
    rerun: schemas/* nullable */.mee(RerunDecision),
    quality: schemas/* nullable */.mee((0,result_open/* openObject */.M)({ ...QualityReportSchema.shape, minimum: schemas/* nullable */.mee(schemas/* number */.aig()) })),
    tests: schemas/* nullable */.mee(Tests),
    quarantine: schemas/* nullable */.mee(shards/* QuarantineReview */.F8),
    flakeReport: schemas/* array */.YOg(FlakeRow),
    members: schemas/* array */.YOg(Member),
    eventType: schemas/* nullable */.mee(schemas/* enum */.k5n(['GatePassed', 'GateFailed'])),
    startedAt: schemas/* string */.YjP(),
    durationMs: schemas/* number */.aig(),
    resultFile: schemas/* string */.YjP(),
    eventsFile: schemas/* string */.YjP(),
    attemptsDirectory: schemas/* string */.YjP(),
    /** Whether the texts name the action's inputs or the command line's flags. */
    door: schemas/* optional */.lqM((0,result_open/* openEnum */.S)(['action', 'cli'])),
    /** On the default branch, where nothing waits to be merged: whether a push started the run. */
    merged: schemas/* optional */.lqM((0,result_open/* openEnum */.S)(['push', 'other'])),
    /** Why a flaky run is blocked. ../gate/vocabulary.ts has this and the other lists of words. */
    objection: schemas/* optional */.lqM(schemas/* nullable */.mee((0,result_open/* openEnum */.S)(vocabulary/* OBJECTIONS */.JI))),
    /** Under `auto`, after a failure outside the tests: whether the plug-ins brought it. */
    plugins: schemas/* optional */.lqM((0,result_open/* openEnum */.S)(vocabulary/* PLUGIN_FINDINGS */.pG)),
    cause: schemas/* optional */.lqM(schemas/* nullable */.mee(Cause)),
    base: schemas/* optional */.lqM(schemas/* nullable */.mee(BaseResult)),
    /** They are never in `attempts`. */
    experiments: schemas/* optional */.lqM(schemas/* array */.YOg(ExperimentResult)),
    /** The one that gives `cause` comes first. */
    explanations: schemas/* optional */.lqM(schemas/* array */.YOg(Explanation)),
    /** The lines of their first 20 hunks. */
    diffs: schemas/* optional */.lqM(schemas/* array */.YOg(ShownHunk)),
    /** What ended the experiments early. */
    experimentsStopped: schemas/* optional */.lqM(schemas/* nullable */.mee(schemas/* string */.YjP())),
    /** The `build-command` that `--init` would write, where the gate lacked one. */
    suggestedBuild: schemas/* optional */.lqM(schemas/* string */.YjP()),
    checks: schemas/* optional */.lqM(schemas/* nullable */.mee(Checks)),
    triggers: schemas/* optional */.lqM(schemas/* array */.YOg(triggers/* Trigger */.l9)),
    searches: schemas/* optional */.lqM(schemas/* array */.YOg(triggers/* Search */.vj)),
    /** The flakes that failed in the first attempt and never again, with no `reset-command`. Null is the command. */
    onlyAtFirst: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* nullable */.mee(schemas/* string */.YjP()))),
    flakeFixes: schemas/* optional */.lqM(schemas/* array */.YOg(triggers/* FlakeFix */.xK)),
    under: schemas/* optional */.lqM(triggers/* Under */.pe),
    /** The run of GitHub's that it is from. `sha` is `GITHUB_SHA`, and `judgedCommit` may be empty. */
    workflowRun: schemas/* optional */.lqM((0,result_open/* openObject */.M)({ id: schemas/* string */.YjP(), event: schemas/* string */.YjP(), sha: schemas/* string */.YjP(), judgedCommit: schemas/* string */.YjP() })),
    /** On the default branch: one for each history that the run, or its legs, have written. */
    health: schemas/* optional */.lqM(schemas/* array */.YOg(health/* Health */.Xk)),
    /** The gate's issue, where history knows it. */
    issue: schemas/* optional */.lqM((0,result_open/* openObject */.M)({ number: schemas/* int */.Whr(), url: schemas/* string */.YjP() })),
    leg: schemas/* optional */.lqM(shards/* Leg */.tR),
    suites: schemas/* optional */.lqM(schemas/* array */.YOg(shards/* Suite */.l7)),
    plan: schemas/* optional */.lqM(shards/* ShardPlan */.Y$),
    /** On the command line: the files that differed from HEAD or were untracked. */
    uncommitted: schemas/* optional */.lqM(SomeFiles),
    /** Those that changed between attempts which disagree, so that these show no flake. */
    editedBetween: schemas/* optional */.lqM(SomeFiles),
    /** Those that are no longer as the passing attempt found them. */
    editedSince: schemas/* optional */.lqM(SomeFiles),
});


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
