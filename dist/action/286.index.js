export const id = 286;
export const ids = [286];
export const modules = {

/***/ 5286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Locator: () => (/* binding */ Locator)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1792);
/* harmony import */ var escape_string_regexp__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8764);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3382);





/** `a/b.js:12`, `B.cs:line 12`, and Python's `"b.py", line 12`. */
const LINE = String.raw `(?::|:line |", line )(\d{1,9})`;
const ANY_PATH = String.raw `(?:[A-Za-z]:)?[^\s("'[=:]+\.[A-Za-z]\w*`;
const GO_LOG = /^\s*\w+_test\.go:\d+(?=: )/gm;
const DEPENDENCY = /(?:^|\/)(?:node_modules|vendor|site-packages|\.venv|\.git)\//;
function normal(file) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(file.replaceAll('\\', '/'));
}
function endsWith(long, short) {
    return long === short || long.endsWith(`/${short}`);
}
/** A path may hold spaces and brackets only if it is `known`, or lies in the workspace. */
function framesOf({ message, trace }, workspace, known = '\0') {
    const inWorkspace = String.raw `${(0,escape_string_regexp__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(normal(workspace))}/[^\n:]{1,500}?`;
    const paths = [inWorkspace, (0,escape_string_regexp__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(known), ANY_PATH].join('|');
    const frame = RegExp(String.raw `(?<![^\s("'[=])(${paths})${LINE}`, 'g');
    const text = `${trace}\n${message}`
        .replaceAll(/file:\/\/(?:\/(?=\w:))?(\S+)/g, (_, file) => (0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(file))
        .replaceAll('\\', '/');
    return [...text.matchAll(frame)]
        .map(([, file = '', line]) => ({ file: normal(file), line: Number(line) }))
        .filter(({ file }) => !DEPENDENCY.test(file));
}
/** Finds the file and line of failures. Where two files could be meant, it gives neither. */
class Locator {
    workspace;
    cwd;
    filesByName = new Map();
    constructor(workspace, cwd) {
        this.workspace = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(workspace);
        this.cwd = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(cwd) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd) : cwd;
    }
    locate(failure) {
        const declared = failure.file === undefined ? undefined : normal(failure.file);
        const frames = framesOf(failure, this.workspace, declared);
        // The test's own file is best, at the line that failed in it.
        const inOwnFile = declared
            ? frames.filter(({ file }) => endsWith(file, declared) || endsWith(declared, file))
            : [];
        const places = declared
            ? [...inOwnFile, { file: declared, line: inOwnFile[0]?.line ?? failure.line }]
            : this.ownFirst(frames, `${failure.suite} ${failure.title}`);
        // Go prints a log and a failure alike, so of several lines none is surely the one.
        const unsure = failure.runner === 'go' &&
            new Set(failure.trace.match(GO_LOG)?.map((at) => at.trim())).size > 1;
        const own = declared && node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(declared) ? this.resolve(declared, '') : undefined;
        for (const { file, line } of places) {
            const found = this.resolve(file, failure.suite);
            if (found && (!own || own === found))
                return { file: found, line: unsure ? null : line || null };
        }
        return own ? { file: own, line: failure.line || null } : null;
    }
    /** Frames in a file named like the test's class or module; failing that, all of them. */
    ownFirst(frames, name) {
        const words = name.split(/\W+/);
        const own = frames.filter(({ file }) => words.includes(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.parse(file).name));
        return own.length > 0 ? own : frames;
    }
    /** The path from the workspace's root. */
    resolve(file, suite) {
        if (node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(file))
            return this.inWorkspace(file);
        let matches = this.named(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(file)).filter((found) => endsWith(found, file));
        if (matches.length > 1 && !file.includes('/')) {
            // Go and Java give a bare name. Its folder is named by the end of the test's package.
            const folder = suite.includes('/') ? suite : suite.split('.').slice(0, -1).join('/');
            matches = matches.filter((found) => {
                const directory = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(found);
                return endsWith(folder, directory) || (folder !== '' && endsWith(directory, folder));
            });
        }
        const [only] = matches;
        return only && matches.length === 1 ? this.inWorkspace(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.cwd, only)) : undefined;
    }
    inWorkspace(file) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
            return undefined;
        const relative = node_path__WEBPACK_IMPORTED_MODULE_1__.relative(this.workspace, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file));
        return relative.startsWith('..') || node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(relative) ? undefined : normal(relative);
    }
    named(name) {
        const extension = node_path__WEBPACK_IMPORTED_MODULE_1__.extname(name);
        if (!/^\.\w+$/.test(extension))
            return [];
        let files = this.filesByName.get(extension);
        if (!files) {
            this.filesByName.set(extension, (files = new Map()));
            const options = { cwd: this.cwd, ignore: ['**/node_modules'], followSymbolicLinks: false };
            for (const file of (0,tinyglobby__WEBPACK_IMPORTED_MODULE_4__/* .globSync */ .AZ)(`**/*${extension}`, options)) {
                const base = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(file);
                files.set(base, [...(files.get(base) ?? []), file]);
            }
        }
        return files.get(name) ?? [];
    }
}


/***/ })

};
