export const id = 6358;
export const ids = [6358];
export const modules = {

/***/ 31857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ looksLikeGoJson),
/* harmony export */   l: () => (/* binding */ readGoJson)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55395);
/* harmony import */ var _go_package_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62169);
/* harmony import */ var _go_parents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78654);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72001);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11052);





const text = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const Event = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    Action: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    Package: text,
    Test: text,
    Output: text,
    ImportPath: text,
    FailedBuild: text,
    Elapsed: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()),
});
const OUTCOMES = new Map([
    ['pass', 'passed'],
    ['bench', 'passed'],
    ['fail', 'failed'],
    ['skip', 'skipped'],
]);
const MAX_OUTPUT = 16 * 1024;
/** Before Go 1.24, a failed build is reported as plain text among the events. */
const FAILED_BUILD = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/;
function looksLikeGoJson(head) {
    return /^[ \t]*\{ ?"(?:Time|Action|ImportPath)": ?"/m.test(head) && head.includes('"Action"');
}
function extend(outputs, key, more = '') {
    const output = outputs.get(key) ?? '';
    // A panic must be seen however much was logged before it.
    if (output.length < MAX_OUTPUT || more.startsWith('panic: '))
        outputs.set(key, output + more);
}
class GoStream {
    packages = new Map();
    /** For each package under way, the output of its unfinished tests, and under '' its own. */
    running = new Map();
    builds = new Map();
    parents = new WeakMap();
    parentsIn(results) {
        const parents = this.parents.get(results) ?? new _go_parents_js__WEBPACK_IMPORTED_MODULE_3__/* .ParentsByEvents */ .S();
        this.parents.set(results, parents);
        return parents;
    }
    package(name) {
        const results = this.packages.get(name) ?? new _go_package_js__WEBPACK_IMPORTED_MODULE_4__/* .GoPackage */ .N(name);
        this.packages.set(name, results);
        return results;
    }
    take(event) {
        const { Action, Test = '', Output, ImportPath } = event;
        if (ImportPath !== undefined) {
            extend(this.builds, ImportPath, Output);
            return;
        }
        // `go tool test2json` names no package.
        const name = event.Package ?? '';
        const results = this.package(name);
        let outputs = this.running.get(name);
        if (!outputs) {
            this.running.set(name, (outputs = new Map()));
            results.startRun();
        }
        if (Test)
            this.parentsIn(results).take(Action, Test);
        const outcome = OUTCOMES.get(Action);
        if (!outcome) {
            if (Action === 'run' || !Test || outputs.has(Test))
                extend(outputs, Test, Output);
        }
        else if (Test) {
            results.record(Test, outcome, (event.Elapsed ?? 0) * 1000, outputs.get(Test));
            if (outcome === 'passed')
                results.blameRaces(outputs.get(Test));
            outputs.delete(Test);
        }
        else {
            this.endRun(results, outputs, event);
            this.running.delete(name);
        }
    }
    endRun(results, outputs, end) {
        const own = outputs.get('') ?? '';
        const failed = end.Action === 'fail';
        outputs.delete('');
        const unfinished = new Map();
        for (const [title, output] of outputs) {
            // A benchmark gets no result, and a subtest's can be lost in output that ends no line.
            const vouched = this.parentsIn(results)
                .of(title)
                .some((p) => !outputs.has(p) && results.endedWell(p));
            if ((vouched && !/^panic: /m.test(output)) || (!failed && title.startsWith('Benchmark'))) {
                const skipped = output.includes(`--- SKIP: ${title} `);
                results.record(title, skipped ? 'skipped' : 'passed', undefined);
            }
            else
                unfinished.set(title, output);
        }
        results.diedUnder(unfinished, own, this.parentsIn(results).of);
        if (/^panic: /m.test(own))
            results.breakOff();
        if (failed)
            results.blameRaces(own);
        if (failed && !results.hasFailures) {
            results.failOutside((this.builds.get(end.FailedBuild ?? '') ?? '') + own);
        }
    }
}
/** `go test -json`. Lines that are no JSON, as from a redirected stderr, are passed over. */
async function readGoJson(chunks, tests) {
    const stream = new GoStream();
    await (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .readLines */ .S)(chunks, {
        line(text) {
            const failedBuild = FAILED_BUILD.exec(text)?.[1];
            if (failedBuild)
                stream.package(failedBuild).failOutside(text);
            else if (/^\s*\{|"Action"/.test(text))
                stream.take((0,_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .conform */ .fj)(Event, JSON.parse(text)));
        },
        end() {
            const [name] = stream.running.keys();
            if (name !== undefined)
                throw new Error(`the file ends before package ${name} does`);
        },
    });
    for (const [name, results] of stream.packages) {
        results.report(tests, stream.parentsIn(results).of);
        stream.packages.delete(name);
    }
}


/***/ }),

/***/ 62169:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ GoPackage),
  G: () => (/* binding */ PROGRESS)
});

;// CONCATENATED MODULE: ./.build/reports/go-crash.js
/** Go prints a crash under whichever test spoke last. Its first stack is that of the goroutine at fault. */
const CRASH = /^(?:panic|fatal error): [^]*?^goroutine [^]*?(?:\n\n|$(?![^]))/m;
const isPaused = (output) => /^=== PAUSE /m.test(output) && !/^=== CONT /m.test(output);
/**
 * The test that ended the process, with its parents, or those that a time-out found running. The
 * others were only cut off. Empty if the stack names none of them, or does not tell several apart.
 */
function atFault(unfinished, crash, parentsOf) {
    const running = [...unfinished].flatMap(([title, output]) => (isPaused(output) ? [] : title));
    const parents = new Set(running.flatMap(parentsOf));
    const leaves = running.filter((title) => !parents.has(title));
    if (/^panic: test timed out/m.test(crash))
        return running;
    const stack = CRASH.exec(crash)?.[0] ?? '';
    const named = new Set(stack.match(/(?<=\.)(?:Test(?!Main\b)|Fuzz|Example)\w*(?=[.(\s])/g));
    const suspects = leaves.filter((title) => named.size === 0 || named.has(title.split('/')[0] ?? ''));
    const [only, other] = suspects;
    if (only === undefined || other !== undefined)
        return [];
    return running.filter((title) => title === only || parentsOf(only).includes(title));
}

;// CONCATENATED MODULE: ./.build/reports/go-package.js

const PROGRESS = /^\s*(?:=== (?:RUN|PAUSE|CONT|NAME)|--- (?:FAIL|PASS|SKIP):) .*\n?/gm;
/** The tests of one Go package. Go lists parents beside their subtests; only leaves are tests. */
class GoPackage {
    name;
    results = new Map();
    failedThisRun = new Set();
    ranThisRun = new Set();
    outside;
    brokeOff = false;
    /** Whether a test of this run has failed by a panic of its own. */
    hasPanicked = false;
    /** Whether the report shows where one run of the package ends and its retry begins. */
    showsRuns = false;
    constructor(name) {
        this.name = name;
    }
    get hasFailures() {
        return this.failedThisRun.size > 0 || this.outside !== undefined;
    }
    /** Whether the test has a result, and did not fail in this run. */
    endedWell(title) {
        return this.results.has(title) && !this.failedThisRun.has(title);
    }
    startRun() {
        this.showsRuns = true;
        this.hasPanicked = false;
        this.failedThisRun.clear();
        this.ranThisRun.clear();
    }
    record(title, outcome, durationMs, output = '') {
        const earlier = this.results.get(title);
        const runs = this.ranThisRun.has(title) ? (earlier?.runs ?? []) : [];
        if (this.showsRuns)
            this.ranThisRun.add(title);
        if (outcome !== 'skipped')
            runs.push(outcome === 'failed' ? output : null);
        if (earlier)
            earlier.runs = runs;
        if (outcome === 'failed') {
            this.failedThisRun.add(title);
            this.hasPanicked ||= /^panic: /m.test(output);
            this.brokeOff ||= this.hasPanicked;
            this.results.set(title, { outcome, durationMs, output, runs });
        }
        else if (!earlier || earlier.outcome === 'skipped') {
            this.results.set(title, { outcome, durationMs, output: '', runs });
        }
        else if (earlier.outcome === 'failed' && outcome === 'passed') {
            // A repeat within one run comes from `-count`, and the run fails. Only a later one is a retry.
            if (!this.showsRuns || !this.failedThisRun.has(title))
                earlier.outcome = 'flaky';
        }
    }
    /** A race that is found once a test has ended fails the package, and go calls the test passed. */
    blameRaces(output = '') {
        const start = output.indexOf('WARNING: DATA RACE');
        if (start < 0)
            return;
        const report = output.slice(start);
        const named = [...report.matchAll(/\.(Test\w*)(?:\(\)|\.func)/g)].map(([, title = '']) => title);
        for (const title of new Set(named)) {
            const result = this.results.get(title);
            if (result?.outcome !== 'passed')
                continue;
            result.runs.pop();
            this.record(title, 'failed', result.durationMs, report);
        }
    }
    /** The process died, so the tests that it had yet to run are absent. */
    breakOff() {
        this.brokeOff = true;
    }
    /** The process died under these tests. One that it only cut off is absent: it has not failed. */
    diedUnder(unfinished, own, parentsOf) {
        if (unfinished.size === 0)
            return;
        this.brokeOff = true;
        const crash = [...unfinished.values(), own].join('').replaceAll(PROGRESS, '');
        // A test may only have printed the word, and the crash be another's.
        if (this.hasPanicked && !/^(?:panic|fatal error): /m.test(crash))
            return;
        const titles = atFault(unfinished, crash, parentsOf);
        if (titles.length === 0)
            this.failOutside(crash);
        const elsewhere = [...unfinished].flatMap(([title, output]) => !titles.includes(title) && /^(?:panic|fatal error): /m.test(output) ? output : []);
        for (const title of titles) {
            this.record(title, 'failed', undefined, [unfinished.get(title), ...elsewhere, own].join(''));
        }
    }
    /** The package failed to build, or in TestMain. */
    failOutside(output = '') {
        this.outside = output;
    }
    report(tests, parentsOf) {
        const suite = this.name;
        // For each parent, the worst outcome below it.
        const below = new Map();
        for (const [title, { outcome }] of this.results) {
            for (const parent of parentsOf(title)) {
                const worst = below.get(parent);
                if (worst !== 'failed' && (worst !== 'flaky' || outcome === 'failed')) {
                    below.set(parent, outcome);
                }
            }
        }
        for (const [title, { outcome, durationMs, output, runs }] of this.results) {
            const worst = below.get(title);
            const trace = output && output.replaceAll(PROGRESS, '');
            // A parent fails with its subtests. What it printed may be a log, or a failure of its own.
            if (worst === 'failed' && outcome === 'failed' && trace.trim())
                tests.markAmbiguous();
            if (worst === 'failed' || (worst === 'flaky' && outcome !== 'failed'))
                continue;
            if (worst && outcome === 'skipped')
                continue;
            const kind = worst && outcome === 'passed' ? 'group' : undefined;
            const isRepeated = runs.length > 1 && outcome !== 'flaky';
            const sampleErrors = isRepeated
                ? runs.map((one) => (one === null ? one : { trace: one.replaceAll(PROGRESS, '') }))
                : undefined;
            tests.add({ suite, title, outcome, kind, durationMs, trace, sampleErrors, runner: 'go' });
        }
        if (this.outside !== undefined) {
            const title = 'the package failed';
            tests.add({ suite, title, outcome: 'failed', kind: 'outside', trace: this.outside });
        }
        if (this.brokeOff)
            tests.markIncomplete();
    }
}


/***/ }),

/***/ 78654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ ParentsByEvents),
/* harmony export */   j: () => (/* binding */ parentsByListing)
/* harmony export */ });
/* harmony import */ var _parents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97903);

/**
 * Exact, from the events of one package: only a test that is running, and is not paused, can start
 * a subtest. The shim, which cannot load this file, has the rule in runners/go/plugin/parents.cts.
 */
class ParentsByEvents {
    running = new Set();
    /** Only the tests whose titles mislead. */
    exceptions = new Map();
    take(action, title) {
        if (action === 'run') {
            const named = (0,_parents_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsOf */ .fY)(title, '/');
            // The last is the test function, whose name has no slash.
            const real = named.filter((name) => this.running.has(name) || name === named.at(-1));
            if (real.length < named.length)
                this.exceptions.set(title, real);
        }
        if (action === 'run' || action === 'cont')
            this.running.add(title);
        else if (['pause', 'pass', 'fail', 'skip'].includes(action))
            this.running.delete(title);
    }
    of = (title) => this.exceptions.get(title) ?? (0,_parents_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsOf */ .fY)(title, '/');
}
/** Writers list tests as they start or as they end. A test function and its subtest show which. */
function listsParentsFirst(listed) {
    for (const test of listed.values()) {
        const top = listed.get((0,_parents_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsOf */ .fY)(test.title, '/').at(-1) ?? '');
        if (top?.outcome === test.outcome)
            return top.place < test.place;
    }
    return undefined;
}
/** As near as a JUnit report of one package shows them. gotestsum sorts its cases by outcome. */
function parentsByListing(cases) {
    const listed = new Map();
    cases.forEach(({ title, outcome }, place) => {
        if (!listed.has(title))
            listed.set(title, { title, outcome, place });
    });
    const parentsFirst = listsParentsFirst(listed);
    function isParent(outer, test) {
        const [above] = (0,_parents_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsOf */ .fY)(outer.title, '/');
        if (above === undefined)
            return true;
        if (test.outcome === 'failed' && outer.outcome !== 'failed')
            return false;
        const isOrdered = outer.outcome === test.outcome && parentsFirst !== undefined;
        if (isOrdered && outer.place < test.place !== parentsFirst)
            return false;
        // Where its own name has a slash, it may be either. Taken for a parent, it could vanish unseen.
        return listed.has(above) || test.outcome === 'failed';
    }
    return (title) => {
        const test = listed.get(title);
        return (0,_parents_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsOf */ .fY)(title, '/').filter((name) => {
            const outer = listed.get(name);
            return outer && test && isParent(outer, test);
        });
    };
}


/***/ }),

/***/ 72001:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readLines)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22543);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28100);


/** Streams a text through a reader, and adds the line's number to whatever that throws. */
async function readLines(chunks, reader) {
    let number = 1;
    let rest = '';
    try {
        for await (const chunk of chunks) {
            const lines = chunk.split('\n');
            lines[0] = rest + (lines[0] ?? '');
            rest = lines.pop() ?? '';
            for (const line of lines) {
                reader.line(line);
                number++;
            }
            if (rest.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_TOKEN_MIB */ .Ar * 2 ** 20) {
                throw new Error(`a line is over the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_TOKEN_MIB */ .Ar} MiB`);
            }
        }
        reader.line(rest);
        reader.end();
    }
    catch (error) {
        const fault = error instanceof SyntaxError ? 'this is no whole JSON event' : (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
        throw new Error(`line ${number}: ${fault}`, { cause: error });
    }
}


/***/ }),

/***/ 97903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   gx: () => (/* binding */ STEPS_FAILED),
/* harmony export */   sz: () => (/* binding */ addLeaves)
/* harmony export */ });
/** What Deno says of a parent that did nothing wrong itself. */
const STEPS_FAILED = /^\d+ test steps? failed/;
/** The titles that the test's parents would have, innermost first. */
function parentsOf(title, joint) {
    const parts = title.split(joint);
    return parts
        .map((_, index) => parts.slice(0, index).join(joint))
        .slice(1)
        .reverse();
}
/**
 * For writers that list a parent beside its subtests. A parent that passed is a group, and one that
 * failed with a subtest is left out, unless `failedItself` says that it did. `joint` is what stands
 * between a parent's title and its subtest's, or gives a test's parents where titles cannot tell.
 */
function addLeaves(cases, joint, tests, failedItself) {
    const blamed = new Map();
    for (const test of cases) {
        const { suite, title, outcome } = test;
        for (const parent of typeof joint === 'string' ? parentsOf(title, joint) : joint(test)) {
            const key = `${suite}\0${parent}`;
            blamed.set(key, outcome === 'failed' || blamed.get(key) === true);
        }
    }
    for (const test of cases) {
        const failedBelow = blamed.get(`${test.suite}\0${test.title}`);
        if (failedBelow && test.outcome === 'failed') {
            const itself = failedItself(test);
            if (itself === 'perhaps')
                tests.markAmbiguous();
            if (itself !== true)
                continue;
        }
        if (failedBelow !== undefined && test.outcome === 'passed')
            test.kind = 'group';
        tests.add(test);
    }
}


/***/ }),

/***/ 66358:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  collect: () => (/* binding */ collect),
  peek: () => (/* binding */ peek)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./.build/text.js
var _build_text = __webpack_require__(22543);
// EXTERNAL MODULE: ./.build/reports/collector.js + 3 modules
var collector = __webpack_require__(51057);
// EXTERNAL MODULE: ./.build/reports/go-json.js
var go_json = __webpack_require__(31857);
// EXTERNAL MODULE: ./.build/reports/go-parents.js
var go_parents = __webpack_require__(78654);
// EXTERNAL MODULE: ./.build/runners/read-run.js + 1 modules
var read_run = __webpack_require__(59355);
// EXTERNAL MODULE: ./.build/gate/triggers/race.js
var race = __webpack_require__(13119);
;// CONCATENATED MODULE: ./.build/runners/go/races.js


const ACCESS = /^(?:previous )?(?:atomic )?(?:read|write) at \S+ by .*:\n((?: {2}.*\n)+)/gim;
const FRAME = /^ {6}(.+:\d+)(?: \+0x\w+)?$/gm;
/** Names the two lines of the detector's first report. The project's own say more than a library's. */
function describeRace(output, cwd) {
    const lines = [...output.matchAll(ACCESS)].slice(0, 2).flatMap(([, stack = '']) => {
        const frames = [...stack.matchAll(FRAME)].map(([, place = '']) => place);
        const own = frames.find((place) => place.startsWith(`${cwd.replaceAll(external_node_path_.sep, '/')}/`));
        return own?.slice(cwd.length + 1) ?? frames[0]?.split('/src/').at(-1) ?? [];
    });
    return lines.length > 0 ? (0,race/* raceMessage */.N)(lines) : undefined;
}

;// CONCATENATED MODULE: ./.build/runners/go/collect.js










/** Takes what the reader of `go test -json` finds, so that names are the same as in a report. */
class Cases extends collector/* Collector */.g {
    all = [];
    whole = true;
    ambiguous = false;
    add(test) {
        this.all.push(test);
    }
    markIncomplete() {
        this.whole = false;
    }
    markAmbiguous() {
        this.ambiguous = true;
    }
}
function follow(line, unfinished) {
    const { Action, Package = '', Test } = JSON.parse(line);
    const { tests = new Map(), parents = new go_parents/* ParentsByEvents */.S() } = unfinished.get(Package) ?? {};
    unfinished.set(Package, { tests, parents });
    if (Test !== undefined)
        parents.take(Action, Test);
    const ended = ['pass', 'fail', 'skip'].includes(Action);
    if (Test === undefined) {
        if (ended)
            unfinished.delete(Package);
    }
    else if (ended)
        tests.delete(Test);
    else
        tests.set(Test, Action !== 'pause');
}
/** The events, with an end for whatever a killed run left open: the reader refuses half a file. */
async function* collect_closed(file, unfinished, saidOk) {
    if (!(0,external_node_fs_.existsSync)(file))
        return;
    for await (const line of (0,external_node_readline_.createInterface)((0,external_node_fs_.createReadStream)(file))) {
        if (/^\{.*?"Action":"(?:start|run|pause|cont|pass|fail|skip)"/.test(line)) {
            follow(line, unfinished);
        }
        else if (line.includes('"Output":"ok  \\t') && !line.includes('[no tests to run]')) {
            const { Package = '', Test } = JSON.parse(line);
            if (Test === undefined)
                saidOk.add(Package);
        }
        yield `${line}\n`;
    }
    for (const [Package, { tests }] of unfinished) {
        for (const Test of [...tests.keys(), undefined]) {
            yield `${JSON.stringify({ Action: 'skip', Package, Test })}\n`;
        }
    }
}
async function stored(file) {
    return (0,external_node_fs_.existsSync)(file) ? JSON.parse(await (0,promises_.readFile)(file, 'utf8')) : undefined;
}
function fileFinder(packages, selected) {
    const files = new Map();
    for (const { name, files: own } of packages) {
        for (const { file, tests } of own)
            for (const test of tests)
                files.set(`${name} ${test}`, file);
    }
    return ({ suite, title, kind, trace = '' }) => {
        if (kind !== 'outside')
            return files.get(`${suite} ${title.split('/')[0] ?? ''}`);
        // A package fails as a whole: the file is the one that the error names, or that was asked for.
        const own = packages.find(({ name }) => name === suite)?.files.map(({ file }) => file);
        const named = new Set(trace.match(/[^\s/]+_test\.go(?=:)/g));
        return (own?.find((file) => named.has(external_node_path_.basename(file))) ??
            own?.find((file) => selected.includes(file)));
    };
}
/** What a program has logged before it crashed is no part of the error, and differs from run to run. */
function crashIn(trace) {
    const start = /^(?:(panic|fatal error)|[ \t]*\S+\.go:\d+): /m.exec(trace);
    return start?.[1] && start.index > 0 ? trace.slice(start.index) : undefined;
}
function withMessage(error, { asked, cwd }) {
    const { trace = '' } = error;
    const race = asked?.race ? describeRace(trace, (0,external_node_fs_.realpathSync)(cwd)) : undefined;
    const message = race ?? crashIn(trace);
    return message ? { ...error, message } : error;
}
async function eventsOf(folder, session) {
    const cases = new Cases([]);
    const unfinished = new Map();
    const saidOk = new Set();
    await (0,go_json/* readGoJson */.l)(collect_closed(external_node_path_.join(folder, 'events'), unfinished, saidOk), cases);
    const packages = await stored(external_node_path_.join(folder, 'packages'));
    const fileOf = fileFinder(packages ?? [], session.selection?.files ?? []);
    const events = cases.all
        .filter(({ suite, title }) => !unfinished.get(suite)?.tests.has(title))
        .map((test) => {
        const sampleErrors = test.sampleErrors?.map((error) => error && withMessage(error, session));
        return { event: 'test', ...withMessage(test, session), sampleErrors, file: fileOf(test) };
    });
    for (const [suite, { tests, parents }] of unfinished) {
        const running = [...tests].flatMap(([title, runs]) => (runs ? title : []));
        for (const title of running) {
            if (running.some((other) => parents.of(other).includes(title)))
                continue;
            events.push({ event: 'begin', suite, title, file: fileOf({ suite, title }) });
        }
    }
    const ending = await stored(external_node_path_.join(folder, 'ending'));
    for (const { suite } of cases.all)
        saidOk.delete(suite);
    if (saidOk.size > 0 && !ending?.isIdle) {
        const message = `\`go test\` said \`ok\` of ${(0,_build_text/* listed */.KE)([...saidOk])} and named no test there, so none is counted. A \`TestMain\` may have skipped the tests, or hidden their output.`;
        events.push({ event: 'unnamed' }, { event: 'notice', message });
    }
    if (ending) {
        const failed = cases.all.some(({ outcome }) => outcome === 'failed');
        const explained = ending.code === 0 || (ending.code === 1 && failed);
        const complete = explained && cases.whole && !ending.cutShort && unfinished.size === 0;
        const { ambiguous, whole } = cases;
        events.push({ event: 'end', at: ending.at, complete, ambiguous, crashed: !whole });
    }
    return events;
}
/** What the shim has announced of one run, and what its events show. */
async function peek(own, session, name) {
    const announced = [];
    for await (const event of (0,read_run/* eventsIn */.p)(external_node_path_.join(session.directory, 'runs', name))) {
        if (event)
            announced.push(event);
    }
    return [...announced, ...(await eventsOf(external_node_path_.join(own, name), session))];
}
/** Adds to each run that the shim announced what its events show. */
async function collect(own, session) {
    for (const name of await (0,promises_.readdir)(own)) {
        try {
            const events = await eventsOf(external_node_path_.join(own, name), session);
            const lines = events.map((event) => `${JSON.stringify(event)}\n`);
            await (0,promises_.appendFile)(external_node_path_.join(session.directory, 'runs', name), lines.join(''));
        }
        catch (error) {
            // The run is left without an end.
            session.notice(`The output of \`go test\` cannot be read: ${(0,_build_text/* messageOf */.bD)(error)}.`);
        }
    }
}


/***/ })

};
