export const id = 999;
export const ids = [999];
export const modules = {

/***/ 7999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recover: () => (/* binding */ recover)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2543);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9504);
/* harmony import */ var _git_head_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7629);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4595);
/* harmony import */ var _git_status_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3045);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7472);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5256);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9864);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7624);
// `--recover`: puts back what a gate that was killed had swapped out.











const BUILD_AGAIN = "What is built or installed may still be the base's, so build again.";
/** Puts one path back, unless that would write over something new. Says whether it is back. */
async function putBack({ file, own, base }, { root, folder, isCommitted, }) {
    const target = node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, file);
    const parked = typeof own === 'string' ? node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, own) : undefined;
    const waiting = parked === undefined ? undefined : (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)(parked);
    // A file returns by losing its second name.
    if (parked !== undefined && !waiting)
        return true;
    if (((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .occupant */ .oG)(root, file)?.relative ?? file) !== file)
        return own === undefined;
    const present = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .standing */ .JA)(root, file);
    if (present?.isDirectory() && typeof own !== 'number') {
        if ((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)(target).length > 0)
            return own === undefined;
        await (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .remove */ .TF)(target);
    }
    else if (present && !present.isDirectory()) {
        const digest = await (0,_journal_js__WEBPACK_IMPORTED_MODULE_6__/* .digestOf */ .ol)(target);
        if (parked && digest === (await (0,_journal_js__WEBPACK_IMPORTED_MODULE_6__/* .digestOf */ .ol)(parked)) && present.mode === waiting?.mode)
            return true;
        if (digest !== base && !isCommitted(file))
            return false;
        if (!parked)
            await (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .remove */ .TF)(target);
    }
    if (typeof own === 'number') {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync((0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .raw */ .lS)(target), { recursive: true });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync((0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .raw */ .lS)(target), own);
    }
    else if (waiting) {
        const version = { stats: waiting, isSource: true, parked };
        await new _work_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .WorkTree */ .W(root).put(file, version, undefined, { keep: folder });
    }
    return true;
}
/** Gives the paths that somebody has written to since. */
async function undo({ head, paths }, repository, folder) {
    const { root } = repository;
    const move = await (0,_git_head_js__WEBPACK_IMPORTED_MODULE_9__/* .moveOfHead */ .p)(repository, head);
    if (move && !move.byCommits) {
        throw new Error(`HEAD has moved since the gate was killed. Go back to ${head.slice(0, 7)} and try again, or delete ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(folder)} to keep the files as they are`);
    }
    const { uncommitted } = await (0,_git_status_js__WEBPACK_IMPORTED_MODULE_10__/* .statusOf */ .c)(repository);
    const tracked = await (0,_git_status_js__WEBPACK_IMPORTED_MODULE_10__/* .trackedFiles */ .O)(repository);
    // Such a file is git's own, as after a `git checkout .` in alarm.
    const isCommitted = (file) => !move && tracked.get(file) === true && !uncommitted.has(file);
    const byPath = paths.toSorted((a, b) => (a.file < b.file ? -1 : 1));
    const going = byPath.filter(({ own }) => own === undefined).reverse();
    const left = [];
    for (const one of [...going, ...byPath.filter(({ own }) => own !== undefined)]) {
        if (!(await putBack(one, { root, folder, isCommitted })))
            left.push((0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .readable */ .HD)(one.file));
    }
    return left;
}
/** May be killed itself, and run again. Throws, with the saved files untouched, where it cannot go on. */
async function recover(cwd) {
    const repository = await _git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .Repository */ .L.open(cwd);
    const lock = new _lock_js__WEBPACK_IMPORTED_MODULE_7__/* .Lock */ .c(repository);
    const { journal, folder } = lock;
    if (lock.isTaken)
        throw new Error('a gate is still running its experiments here');
    const { untracked, ignored } = await (0,_git_status_js__WEBPACK_IMPORTED_MODULE_10__/* .statusOf */ .c)(repository);
    for (const draft of lock.isAlone ? [...untracked, ...ignored].filter(_work_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .isDraft */ .Q) : [])
        await (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .remove */ .TF)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(repository.root, draft));
    if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)(folder))
        return { isWhole: true, message: 'There is nothing to recover.' };
    const [swapping, { ref }] = [journal.read(), journal];
    const left = swapping ? await undo(swapping, repository, folder) : [];
    // Earlier releases leave the folder without a journal.
    const other = swapping ? undefined : await lock.otherSwap();
    if (typeof other === 'object')
        return { isWhole: false, message: `To put the files back, run \`${other.recovery}\`.` };
    await journal.discard(left.length > 0);
    if (left.length === 0)
        return { isWhole: true, message: `Your files are back. ${BUILD_AGAIN}` };
    const message = `Your files are back, but for ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(left)}, which changed after the kill and may be based on the base's version. \`git diff ${ref || 'HEAD'}\` compares with what you had. ${BUILD_AGAIN}`;
    return { isWhole: false, message };
}


/***/ })

};
