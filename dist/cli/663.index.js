export const id = 663;
export const ids = [663];
export const modules = {

/***/ 1155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RB: () => (/* binding */ QualityReportSchema),
/* harmony export */   nW: () => (/* binding */ Status)
/* harmony export */ });
/* unused harmony exports Next, Reason, Scope, AttemptResult, GateResult */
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

/***/ 3663:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readQualityReport: () => (/* binding */ readQualityReport)
/* harmony export */ });
/* harmony import */ var _gate_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1155);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5678);


const MAX_MIB = 64;
async function readQualityReport(file) {
    return (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .conform */ .fj)(_gate_result_js__WEBPACK_IMPORTED_MODULE_0__/* .QualityReportSchema */ .RB, (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(await (0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file, MAX_MIB)));
}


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
