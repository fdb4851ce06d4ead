export const id = 584;
export const ids = [584];
export const modules = {

/***/ 4532:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ letGo),
/* harmony export */   o: () => (/* binding */ answerTo)
/* harmony export */ });
/* harmony import */ var _gate_causes_likelihood_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6775);
/* harmony import */ var _render_answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8297);
/* harmony import */ var _render_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8406);
/* harmony import */ var _render_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9412);
/* harmony import */ var _render_headline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1787);
/* harmony import */ var _render_instructions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9038);
/* harmony import */ var _render_terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(387);
/* harmony import */ var _result_consequences_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3126);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2543);
var __webpack_async_dependencies__ = __webpack_handle_async_dependencies__([_render_answer_js__WEBPACK_IMPORTED_MODULE_1__, _render_checks_js__WEBPACK_IMPORTED_MODULE_2__, _render_flags_js__WEBPACK_IMPORTED_MODULE_3__, _render_headline_js__WEBPACK_IMPORTED_MODULE_4__, _render_instructions_js__WEBPACK_IMPORTED_MODULE_5__, _render_terminal_js__WEBPACK_IMPORTED_MODULE_6__]);
([_render_answer_js__WEBPACK_IMPORTED_MODULE_1__, _render_checks_js__WEBPACK_IMPORTED_MODULE_2__, _render_flags_js__WEBPACK_IMPORTED_MODULE_3__, _render_headline_js__WEBPACK_IMPORTED_MODULE_4__, _render_instructions_js__WEBPACK_IMPORTED_MODULE_5__, _render_terminal_js__WEBPACK_IMPORTED_MODULE_6__] = __webpack_async_dependencies__.then ? (await __webpack_async_dependencies__)() : __webpack_async_dependencies__);
// What a Stop hook says to a coding agent, and to the person behind it.









/** It joins the agent's context each time. */
const REASON_BYTES = 2000;
const MAY_STOP = 'So the agent may stop. With no pass, no check was made of what it did to the tests.';
function letGo(...sentences) {
    return {
        systemMessage: (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)((0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .plain */ .pj)(`Binary Gate: ${sentences.filter(Boolean).join(' ')}`), 2000),
    };
}
/** `warnings` are those of the log, which nobody sees behind an agent. */
function answerTo(result, enforce, warnings) {
    const verdict = `${(0,_render_headline_js__WEBPACK_IMPORTED_MODULE_4__/* .headlineOf */ .gD)(result)}.`;
    const said = warnings.map(_render_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .asFlags */ .K);
    if (result.passed) {
        const all = [...(0,_render_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .checkWarnings */ .sq)(result), ...said];
        return all.length > 0 || result.flaky ? letGo(verdict, ...all) : {};
    }
    const why = (0,_render_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .answerOf */ .u)(result);
    const rest = [...said, `Details: ${result.resultFile}`];
    if ((0,_gate_causes_likelihood_js__WEBPACK_IMPORTED_MODULE_0__/* .isShownOlder */ .sf)(result))
        return letGo(verdict, why && `${why.lead} ${why.detail}`, MAY_STOP, ...rest);
    if (!(0,_result_consequences_js__WEBPACK_IMPORTED_MODULE_7__/* .failsStep */ .ug)(result, enforce))
        return letGo(verdict, '`--enforce false` lets the agent stop.', ...rest);
    const log = (0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .logLine */ .BP)(result);
    const instructions = (0,_render_instructions_js__WEBPACK_IMPORTED_MODULE_5__/* .instructionsFor */ .t)(result, REASON_BYTES - Buffer.byteLength(log ?? '') - 1);
    return { decision: 'block', reason: [instructions, log].filter(Boolean).join('\n') };
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } });

/***/ }),

/***/ 1584:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   answerTo: () => (/* reexport safe */ _answer_js__WEBPACK_IMPORTED_MODULE_0__.o),
/* harmony export */   stopHook: () => (/* reexport safe */ _stop_hook_js__WEBPACK_IMPORTED_MODULE_2__.s),
/* harmony export */   wasSentBack: () => (/* reexport safe */ _request_js__WEBPACK_IMPORTED_MODULE_1__.Z)
/* harmony export */ });
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4532);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5645);
/* harmony import */ var _stop_hook_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1162);
var __webpack_async_dependencies__ = __webpack_handle_async_dependencies__([_answer_js__WEBPACK_IMPORTED_MODULE_0__, _stop_hook_js__WEBPACK_IMPORTED_MODULE_2__]);
([_answer_js__WEBPACK_IMPORTED_MODULE_0__, _stop_hook_js__WEBPACK_IMPORTED_MODULE_2__] = __webpack_async_dependencies__.then ? (await __webpack_async_dependencies__)() : __webpack_async_dependencies__);




__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } });

/***/ }),

/***/ 4123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   mR: () => (/* binding */ recordFile),
/* harmony export */   rh: () => (/* binding */ writeRecord)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5395);




const MOST_TREES = 50;
const Stored = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** How many times in a row the agent has been sent back. */
    blocks: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    /** The base of the last block. A commit on the default branch must not move it. */
    base: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    /** The untracked files that changed during the last run. */
    outputs: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    /** Oldest first. `blocked` is the verdict, and `told` what the person heard of a run that let the agent stop. */
    trees: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), blocked: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), told: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })),
});
/** Each set of flags has its own, since what has passed one gate has not passed another. */
function recordFile(gitDirectory, gate) {
    const id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(gate)).digest('hex').slice(0, 16);
    return node_path__WEBPACK_IMPORTED_MODULE_2__.join(gitDirectory, `binary-gate-hook-${id}.json`);
}
/** One that is missing or broken only costs a run. */
function readRecord(file) {
    try {
        return Stored.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, 'utf8')));
    }
    catch {
        return { blocks: 0, outputs: [], trees: [] };
    }
}
function writeRecord(file, { trees, ...rest }) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, JSON.stringify({ ...rest, trees: trees.slice(-MOST_TREES) }));
}


/***/ }),

/***/ 5645:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ wasSentBack)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7075);

/** The agent writes at once. Anyone else may leave the pipe open, and write nothing. */
const WAIT_MS = 500;
/** Whether a hook has already sent the agent back in this turn. Undefined if it does not say. */
async function wasSentBack(stdin) {
    if (stdin.isTTY)
        return undefined;
    let text = '';
    try {
        for await (const chunk of (0,node_stream__WEBPACK_IMPORTED_MODULE_0__.addAbortSignal)(AbortSignal.timeout(WAIT_MS), stdin))
            text += String(chunk);
    }
    catch {
        // What has come by now is all there is.
    }
    const said = /(?<!\\)"stop_hook_active"\s*:\s*(true|false)/.exec(text)?.[1];
    return said === undefined ? undefined : said === 'true';
}


/***/ }),

/***/ 1162:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ stopHook)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2543);
/* harmony import */ var _workspace_checkpoint_lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4181);
/* harmony import */ var _workspace_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9504);
/* harmony import */ var _workspace_git_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4595);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4532);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4123);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4334);
var __webpack_async_dependencies__ = __webpack_handle_async_dependencies__([_answer_js__WEBPACK_IMPORTED_MODULE_4__]);
_answer_js__WEBPACK_IMPORTED_MODULE_4__ = (__webpack_async_dependencies__.then ? (await __webpack_async_dependencies__)() : __webpack_async_dependencies__)[0];







/** An agent that changes something each time, and never the right thing, is let go after so many. */
const MOST_BLOCKS = 5;
const verdictIn = (reason) => reason.split('\n')[0];
/** Where nothing can be remembered, only the agent's own word keeps it from looping. */
function onlyOnce(answer, { wasSentBack }) {
    return answer.decision && wasSentBack
        ? (0,_answer_js__WEBPACK_IMPORTED_MODULE_4__/* .letGo */ .K)(verdictIn(answer.reason), 'The agent has been sent back once, so it may stop.')
        : answer;
}
async function remembering(call, repository, judge) {
    // These may be the base's files, which once passed. The gate will say so.
    if ((0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statsOf */ .LZ)(new _workspace_checkpoint_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .Lock */ .c(repository).folder))
        return onlyOnce((await judge()).answer, call);
    const file = (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .recordFile */ .mR)(repository.gitDirectory, [repository.prefix, ...call.gate]);
    const { trees, outputs, ...last } = (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .readRecord */ .aE)(file);
    const turn = call.wasSentBack === false ? { blocks: 0, base: undefined } : last;
    const before = await (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .treeOf */ .g)(repository, call.cancelled);
    const seen = trees.findLast(({ id }) => id === before.whole);
    if (seen) {
        (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .writeRecord */ .rh)(file, { trees, outputs, blocks: 0 });
        if (seen.blocked === undefined)
            return seen.told ? { systemMessage: seen.told } : {};
        return (0,_answer_js__WEBPACK_IMPORTED_MODULE_4__/* .letGo */ .K)(seen.blocked, 'No file has changed since the agent was sent back for that, so it may stop.');
    }
    const { answer, base } = await judge(turn.base);
    const after = await (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .treeOf */ .g)(repository, call.cancelled);
    const blocked = answer.decision && verdictIn(answer.reason);
    const told = answer.decision ? undefined : answer.systemMessage;
    // The next call finds the reports that this run wrote. But what somebody edited meanwhile is untested.
    const changed = (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .othersChanged */ .C)(before, after);
    const isOutput = (other) => !before.others.has(other) || outputs.includes(other);
    if (before.code === after.code && changed.every(isOutput))
        for (const id of new Set([before.whole, after.whole]))
            trees.push({ id, blocked, told });
    const goesOn = answer.decision && turn.blocks < MOST_BLOCKS;
    const next = goesOn ? { blocks: turn.blocks + 1, base: base ?? turn.base } : { blocks: 0 };
    (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .writeRecord */ .rh)(file, { trees, outputs: changed, ...next });
    return answer.decision && !goesOn
        ? (0,_answer_js__WEBPACK_IMPORTED_MODULE_4__/* .letGo */ .K)(blocked, `The agent has been sent back ${MOST_BLOCKS} times in a row, so it may stop.`)
        : answer;
}
/** Has `judge` run the gate, unless this working tree has had its answer. Never throws. */
async function stopHook(call, judge) {
    let judged;
    const once = (base) => (judged ??= judge(base).catch((error) => ({
        answer: { decision: 'block', reason: `Binary Gate itself failed: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}.` },
    })));
    try {
        return await remembering(call, await _workspace_git_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .Repository */ .L.open(call.cwd), once);
    }
    catch {
        return onlyOnce((await once()).answer, call);
    }
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } });

/***/ }),

/***/ 4334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ othersChanged),
/* harmony export */   g: () => (/* binding */ treeOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _gate_test_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5924);
/* harmony import */ var _workspace_checkpoint_uncommitted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2900);
/* harmony import */ var _workspace_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9504);
/* harmony import */ var _workspace_git_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4595);
/* harmony import */ var _workspace_git_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3045);
/* harmony import */ var _workspace_git_work_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(710);








/** Submodules, and repositories that only lie in the checkout. */
async function innerRepositories(repository, untracked) {
    const entries = await repository.list(['ls-files', '-sz']);
    const submodules = entries.flatMap((entry) => /^160000 [^\t]*\t(.*)/s.exec(entry)?.[1] ?? []);
    return [...submodules, ...untracked.filter((file) => file.endsWith('/'))]
        .map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(repository.root, folder))
        .filter((folder) => (0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, '.git')));
}
async function treeOf(repository, stop) {
    const { root } = repository;
    const [head, status, tracked] = await Promise.all([
        repository.head(),
        (0,_workspace_git_status_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c)(repository, { stop }),
        (0,_workspace_git_status_js__WEBPACK_IMPORTED_MODULE_6__/* .trackedFiles */ .O)(repository, { stop }),
    ]);
    const unwatched = [...tracked].flatMap(([file, isWatched]) => !isWatched && (0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_3__/* .standing */ .JA)(root, file) ? file : []);
    const edited = [...status.uncommitted.keys(), ...unwatched];
    const untracked = (0,_workspace_checkpoint_uncommitted_js__WEBPACK_IMPORTED_MODULE_2__/* .untrackedWork */ .pK)(status, new Set());
    (0,_workspace_checkpoint_uncommitted_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseTooMuch */ .op)(root, untracked);
    const inner = [];
    for (const folder of await innerRepositories(repository, status.untracked))
        inner.push(await treeOf(await _workspace_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .Repository */ .L.in(folder, stop), stop));
    const idOf = async (files, part) => {
        const work = { head, files: [...edited, ...files] };
        const tree = await (0,_workspace_git_work_js__WEBPACK_IMPORTED_MODULE_5__/* .withTreeOf */ .s)(repository, work, { stop, idOnly: true }, (id) => id);
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
            .update([tree, ...inner.map((one) => one[part])].join())
            .digest('hex');
    };
    const [whole, code] = await Promise.all([
        idOf(untracked, 'whole'),
        idOf(untracked.filter(_gate_test_files_js__WEBPACK_IMPORTED_MODULE_7__/* .isSource */ .__), 'code'),
    ]);
    const others = untracked
        .filter((file) => !(0,_gate_test_files_js__WEBPACK_IMPORTED_MODULE_7__/* .isSource */ .__)(file))
        .map((file) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, file))
        .map((file) => [file, (0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_3__/* .stampOf */ .Zs)((0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)(file))]);
    return { whole, code, others: new Map([...others, ...inner.flatMap((one) => [...one.others])]) };
}
/** The untracked files, source aside, that are not as they were. */
function othersChanged(before, after) {
    const files = new Set([...before.others.keys(), ...after.others.keys()]);
    return [...files].filter((file) => before.others.get(file) !== after.others.get(file));
}


/***/ })

};
