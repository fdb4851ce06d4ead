export const id = 2129;
export const ids = [2129,8043];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
__webpack_unused_export__ = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
__webpack_unused_export__ = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 38043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Locator: () => (/* binding */ Locator)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./node_modules/escape-string-regexp/index.js
var escape_string_regexp = __webpack_require__(48764);
;// CONCATENATED MODULE: ./.build/reports/frames.js



/** `b.js:12`, `B.cs:line 12`, `"b.py", line 12`, `b.t line 12` and `b.dart 12:3`. */
const LINE = String.raw `(?::|:line |", line | line |(?<=\.dart) (?=\d+:\d))(\d{1,9})`;
const ANY_PATH = String.raw `(?:[A-Za-z]:)?[^\s("'[=:]+\.[A-Za-z]\w*`;
const DEPENDENCY = /(?:^|\/)(?:node_modules|vendor|site-packages|\.venv|\.git)\//;
/** What stands before the bracket of `at com.shop.CartTest.adds(CartTest.java:12)`. */
const JVM_METHOD = /[\s/]((?:\w+\.)+)[A-Z][\w$]*\.[^.(\n]+\($/;
/** A bundler's name for a source file, which source maps lead to. */
const SOURCE_URL = /@?\b(?:webpack:\/\/(?:@[^/\s]+\/)?[^/\s]*\/|turbopack:\/\/\/?\[project\]\/)([^\s?:]+)(?:\?[^\s:]*)?/g;
/** A file as a bundler serves it. Its lines are those of the compiled code. */
const SERVED_URL = /@?\b(?:webpack-internal:\/\/\/(?:\([\w-]+\)\/)?|https?:\/\/(?:localhost|127\.0\.0\.1)(?::\d+)?\/(?:base\/|@fs|absolute(?=\/))?)([^\s?:]+)(?:\?[^\s:]*)?:\d+:\d+/g;
function normal(file) {
    return external_node_path_.posix.normalize(file.replaceAll('\\', '/'));
}
/** A path may hold spaces and brackets only if it is `known`, or lies in the workspace. */
function framesOf({ message, trace }, workspace, known = '\0') {
    const inWorkspace = String.raw `${(0,escape_string_regexp/* default */.A)(normal(workspace))}/[^\n:]{1,500}?`;
    const paths = [inWorkspace, (0,escape_string_regexp/* default */.A)(known), ANY_PATH].join('|');
    const frame = RegExp(String.raw `(?<![^\s("'[=])(${paths})${LINE}`, 'g');
    const text = `${trace}\n${message}`
        .replaceAll(/file:\/\/(?:\/(?=\w:))?(\S+)/g, (_, file) => (0,external_node_querystring_.unescape)(file))
        .replaceAll(SOURCE_URL, ' $1')
        .replaceAll(SERVED_URL, ' $1:0')
        .replaceAll('\\', '/');
    return [...text.matchAll(frame)]
        .map(({ 1: file = '', 2: line, index }) => ({
        file: normal(file),
        line: Number(line),
        jvmPackage: JVM_METHOD.exec(text.slice(Math.max(0, index - 300), index))?.[1]?.slice(0, -1),
    }))
        .filter(({ file }) => !DEPENDENCY.test(file));
}

;// CONCATENATED MODULE: ./.build/reports/locate.js




const GO_LOG = /^\s*\w+_test\.go:\d+(?=: )/gm;
const JVM_FILE = /\.(?:java|kt|scala|groovy)$/;
function endsWith(long, short) {
    return long === short || long.endsWith(`/${short}`);
}
/** Whether the file's folder and the package's path end alike. */
function isFolderOf(file, folder) {
    const directory = external_node_path_.posix.dirname(file);
    return endsWith(folder, directory) || (folder !== '' && endsWith(directory, folder));
}
/** What a file says after a keyword at the start of a line, if it can be read. */
function declaredIn(file, keyword) {
    try {
        const lines = (0,external_node_fs_.readFileSync)(file, 'utf8').matchAll(RegExp(`^\\s*${keyword}\\s+"?([^\\s;"]+)`, 'gm'));
        // Scala may spread a package over several lines.
        return [...lines].map(([, name]) => name).join('.') || undefined;
    }
    catch {
        return undefined;
    }
}
/** Finds the file and line of failures. Where two files could be meant, it gives neither. */
class Locator {
    workspace;
    cwd;
    filesByName = new Map();
    constructor(workspace, cwd) {
        this.workspace = (0,external_node_fs_.realpathSync)(workspace);
        this.cwd = (0,external_node_fs_.existsSync)(cwd) ? (0,external_node_fs_.realpathSync)(cwd) : cwd;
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
        const own = declared && external_node_path_.isAbsolute(declared) ? this.resolve({ file: declared }, '') : undefined;
        for (const { line, ...place } of places) {
            const found = this.resolve(place, failure.suite);
            if (found && (!own || own === found))
                return { file: found, line: unsure ? null : line || null };
        }
        return own ? { file: own, line: failure.line || null } : null;
    }
    /** Frames in a file named like the test's class or module; failing that, all of them. */
    ownFirst(frames, name) {
        const words = name.split(/\W+/);
        const own = frames.filter(({ file }) => words.includes(external_node_path_.posix.parse(file).name));
        return own.length > 0 ? own : frames;
    }
    /** The path from the workspace's root. */
    resolve({ file, jvmPackage }, suite) {
        if (external_node_path_.isAbsolute(file))
            return this.inWorkspace(file);
        let matches = this.named(external_node_path_.posix.basename(file)).filter((found) => endsWith(found, file));
        // Go and Java give a bare name. A file of that name in another package is not the one.
        const suitePackage = suite.split('.').slice(0, -1).join('.');
        const isOwnClass = suite.startsWith(`${suitePackage}.${external_node_path_.posix.parse(file).name}`);
        const inPackage = jvmPackage ?? (isOwnClass ? suitePackage : undefined);
        if (JVM_FILE.test(file) && inPackage) {
            matches = matches.filter((found) => this.inJvmPackage(found, inPackage));
        }
        else if (/^[^/]+_test\.go$/.test(file) && suite.includes('/')) {
            matches = matches.filter((found) => this.inGoPackage(found, suite));
        }
        else if (matches.length > 1 && !file.includes('/')) {
            const folder = suite.includes('/') ? suite : suitePackage.replaceAll('.', '/');
            matches = matches.filter((found) => isFolderOf(found, folder));
        }
        const [only] = matches;
        return only && matches.length === 1 ? this.inWorkspace(external_node_path_.join(this.cwd, only)) : undefined;
    }
    /** Kotlin and Scala need not keep a package in a folder of its name. */
    inJvmPackage(file, name) {
        const declared = declaredIn(external_node_path_.join(this.cwd, file), 'package');
        return declared ? declared === name : isFolderOf(file, name.replaceAll('.', '/'));
    }
    inGoPackage(file, name) {
        const folder = external_node_path_.join(this.cwd, external_node_path_.dirname(file));
        for (let root = folder;; root = external_node_path_.dirname(root)) {
            const module = declaredIn(external_node_path_.join(root, 'go.mod'), 'module');
            if (module)
                return endsWith(normal(`${module}/${external_node_path_.relative(root, folder)}/`).slice(0, -1), name);
            if (root === this.workspace || root === external_node_path_.dirname(root))
                break;
        }
        return !file.includes('/') || isFolderOf(file, name);
    }
    inWorkspace(file) {
        if (!(0,external_node_fs_.existsSync)(file))
            return undefined;
        const relative = external_node_path_.relative(this.workspace, (0,external_node_fs_.realpathSync)(file));
        return relative.startsWith('..') || external_node_path_.isAbsolute(relative) ? undefined : normal(relative);
    }
    named(name) {
        const extension = external_node_path_.extname(name);
        if (!/^\.\w+$/.test(extension))
            return [];
        let files = this.filesByName.get(extension);
        if (!files) {
            this.filesByName.set(extension, (files = new Map()));
            const options = { cwd: this.cwd, ignore: ['**/node_modules'], followSymbolicLinks: false };
            for (const file of (0,dist/* globSync */.AZ)(`**/*${extension}`, options)) {
                const base = external_node_path_.posix.basename(file);
                files.set(base, [...(files.get(base) ?? []), file]);
            }
        }
        return files.get(name) ?? [];
    }
}


/***/ }),

/***/ 92129:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeTriggers: () => (/* binding */ describeTriggers)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _gate_conditions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95068);
/* harmony import */ var _gate_share_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59359);
/* harmony import */ var _gate_triggers_race_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13119);
/* harmony import */ var _gate_triggers_targets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62226);
/* harmony import */ var _reports_locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38043);
/* harmony import */ var _runners_command_under_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43596);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22543);
// The result's account of the searches for triggers, and of `under`.








const NEAR_NAMES = 3;
function commandFor({ under, tests }, run, { settings, reproducer, codes }) {
    const all = [...run.evidence.rules.under, ...under];
    const own = reproducer(tests, all, 'exact');
    return {
        condition: (0,_gate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(under),
        command: own?.command ?? (0,_runners_command_under_js__WEBPACK_IMPORTED_MODULE_3__/* .commandUnder */ .u8)(all, codes.command, settings.commands),
        isWholeCommand: !own,
        holdsInput: own?.isOwn ?? true,
    };
}
function storedTrigger(target, trigger, run, setting) {
    const { settings, workspace } = setting;
    const { failed, runs, control, latent, polluters, failure, isReplayed } = trigger;
    const under = [...run.evidence.rules.under, ...trigger.under];
    return {
        test: (0,_gate_triggers_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(target),
        ...commandFor(trigger, run, setting),
        failed,
        runs,
        control: {
            failed: control.failed,
            runs: control.runs,
            condition: (0,_gate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(control.under) || null,
        },
        ...(isReplayed && { replayed: true }),
        latent,
        polluters: polluters.map(({ name }) => name),
        message: failure?.message ?? null,
        ...((0,_gate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .has */ .zy)(under, 'race') && { races: (0,_gate_triggers_race_js__WEBPACK_IMPORTED_MODULE_6__/* .racingLines */ .m)(failure?.message ?? '') }),
        location: failure
            ? new _reports_locate_js__WEBPACK_IMPORTED_MODULE_2__.Locator(workspace, settings.commands.workingDirectory).locate(failure)
            : null,
    };
}
/** A hunt may be over thousands of tests, nearly all with the same story. */
function grouped(searches, run, setting) {
    const groups = new Map();
    for (const search of searches) {
        const { target, trigger, plain, sightings, inVain, otherError, unconfirmed, notTried } = search;
        const story = {
            found: trigger !== undefined,
            ...plain,
            failures: sightings.map(({ kind, failure, ...seen }) => ({
                condition: kind === 'repeat' ? null : kind,
                ...seen,
                message: failure?.message ?? null,
            })),
            lastFailure: search.lastFailure && commandFor(search.lastFailure, run, setting),
            inVain,
            otherError,
            unconfirmed,
            notTried: notTried.map(({ kind, why }) => ({ condition: kind, why })),
        };
        const key = JSON.stringify(story);
        const group = groups.get(key) ?? { tests: [], ...story };
        group.tests.push((0,_gate_triggers_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(target));
        groups.set(key, group);
    }
    return [...groups.values()];
}
function nearNames({ text }, suite) {
    const wanted = text.replaceAll('*', '').toLowerCase();
    const byText = new Map(suite.flatMap(({ name, title }) => [title, name].map((one) => [one.toLowerCase(), name])));
    const near = new Set([...byText].flatMap(([one, name]) => (one.includes(wanted) ? name : [])));
    while (near.size < NEAR_NAMES && byText.size > 0) {
        const next = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(wanted, [...byText.keys()]);
        near.add(String(byText.get(next)));
        byText.delete(next);
    }
    return [...near].slice(0, NEAR_NAMES);
}
function warnOfUnmatched({ unmatched, noBase }, evidence, writer) {
    const suite = (0,_gate_triggers_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .suiteOf */ .Ee)(evidence);
    const isShard = (0,_gate_share_js__WEBPACK_IMPORTED_MODULE_7__/* .leavesSome */ .X)(evidence.attempts[0]?.share);
    for (const item of unmatched) {
        if (isShard && typeof item !== 'string') {
            writer.note(`\`hunt\` has ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(item.text)}, which matches no test of this shard.`);
        }
        else if (suite.length === 0 && !isShard) {
            writer.warn("`hunt` has no tests to choose from, since none were named. Set `test-runner: auto`, or `hunt: '*'` to vary the whole command.");
        }
        else if (item === 'known') {
            writer.note('`hunt: known` had nothing to search: history has no flake among these tests.', 'notice');
        }
        else if (item !== 'changed') {
            writer.warn(`\`hunt\` has ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(item.text)}, which matches no test that ran. Near names: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(nearNames(item, suite))}.`);
        }
        else if (noBase) {
            writer.note(`\`hunt: changed\` was skipped: ${noBase.why}.`, noBase.byNature ? 'notice' : 'warning');
        }
    }
}
/** Tests that set a condition aside for themselves do not keep a pass from counting. */
function noteLapses({ decision, evidence }, writer) {
    const isInherited = (0,_gate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .has */ .zy)(evidence.rules.under, 'tz') || (0,_gate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .has */ .zy)(evidence.rules.under, 'clock');
    if (decision.passed && isInherited && decision.proof.runners.length === 0) {
        writer.note('No test runner reported to the gate, so it could not check that `under` reached the tests. `test-runner: auto` does that.', 'notice');
    }
    const lapses = decision.passed ? (decision.proof.lapses ?? []) : [];
    for (const why of new Set(lapses.map((one) => one.why))) {
        const some = lapses.filter((one) => one.why === why);
        const where = (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(some.length, some[0]?.title === undefined ? 'file' : 'test');
        writer.note(`\`${some[0]?.kind}\` did not reach ${where}: ${why}.`, 'notice');
    }
}
function describeTriggers(run, setting) {
    const { searched, evidence, notApplied = [] } = run;
    const { under } = evidence.rules;
    const { writer } = setting;
    noteLapses(run, writer);
    const reasons = new Map(notApplied.map(({ kind, why }) => [kind + why, { condition: kind, why }]));
    const command = (0,_runners_command_under_js__WEBPACK_IMPORTED_MODULE_3__/* .commandUnder */ .u8)(under, setting.codes.command, setting.settings.commands);
    const conditions = under.length > 0 && {
        under: { conditions: (0,_gate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(under), notApplied: [...reasons.values()], command },
    };
    if (!searched)
        return { ...conditions };
    const { searches, fixes, stoppedBy } = searched;
    warnOfUnmatched(searched, evidence, writer);
    // A hunt may use all of its time.
    if (stoppedBy && stoppedBy.kind !== 'OUT_OF_TIME')
        writer.warn(`The search for triggers ended early: ${stoppedBy.message}.`);
    return {
        ...conditions,
        triggers: searches.flatMap(({ target, trigger }) => trigger ? storedTrigger(target, trigger, run, setting) : []),
        searches: grouped(searches, run, setting),
        flakeFixes: fixes.map(({ under: own, ...fix }) => ({ ...fix, condition: (0,_gate_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(own) })),
    };
}


/***/ })

};
