export const id = 465;
export const ids = [465];
export const modules = {

/***/ 8100:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ MAX_JSON_MIB),
/* harmony export */   Ar: () => (/* binding */ MAX_TOKEN_MIB),
/* harmony export */   CG: () => (/* binding */ MAX_STREAMED_MIB),
/* harmony export */   R1: () => (/* binding */ MAX_TESTS),
/* harmony export */   kP: () => (/* binding */ checkDepth)
/* harmony export */ });
const MAX_STREAMED_MIB = 2048;
const MAX_JSON_MIB = 256;
/** One XML attribute, or one line of JSON Lines. */
const MAX_TOKEN_MIB = 8;
const MAX_DEPTH = 256;
const MAX_TESTS = 5_000_000;
function checkDepth(depth) {
    if (depth > MAX_DEPTH)
        throw new Error(`it nests deeper than the limit of ${MAX_DEPTH} levels`);
}


/***/ }),

/***/ 4465:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readTestReports: () => (/* binding */ readTestReports)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./.build/render/text.js
var render_text = __webpack_require__(2224);
// EXTERNAL MODULE: ./.build/gate/mark-table.js
var mark_table = __webpack_require__(9842);
// EXTERNAL MODULE: ./.build/gate/tests.js
var tests = __webpack_require__(2301);
;// CONCATENATED MODULE: ./.build/reports/failure-text.js

const MAX_MESSAGE = 400;
const TRACE_HEAD = 1500;
const TRACE_TAIL = 500;
const READ_AT_MOST = 20_000;
function tidy(text = '') {
    const half = READ_AT_MOST / 2;
    const bounded = text.length > READ_AT_MOST ? text.slice(0, half) + text.slice(-half) : text;
    // XML cannot hold an escape character, so writers spell it out.
    return (0,render_text/* plain */.pj)(bounded.replaceAll(/&#(?:27|x0*1b);|#x1B/gi, '\x1b')).trim();
}
/** A short message and a bounded trace. Python names the failing line last, so the end is kept. */
function describeFailure(test) {
    const trace = tidy(test.trace);
    const [beforeStack = ''] = (tidy(test.message) || trace).split(/\n\s*(?:at |❯ )/, 1);
    const isLong = trace.length > TRACE_HEAD + TRACE_TAIL;
    return {
        message: (0,render_text/* clip */.$Q)(beforeStack.trim(), MAX_MESSAGE),
        trace: isLong ? `${(0,render_text/* clip */.$Q)(trace, TRACE_HEAD)}\n${trace.slice(-TRACE_TAIL)}` : trace,
    };
}

// EXTERNAL MODULE: ./.build/reports/limits.js
var limits = __webpack_require__(8100);
;// CONCATENATED MODULE: ./.build/reports/namesakes.js

const WORST_FIRST = [tests/* MARKS */.j7.failed, tests/* MARKS */.j7.flaky, tests/* MARKS */.j7.skipped, tests/* MARKS */.j7.passed, tests/* MARKS */.j7.group];
/**
 * Renames the case called `shared` and the `others` of that name. They cannot be followed from one
 * attempt to the next, so they are numbered worst first: the first is failed while any of them is.
 */
function numberNamesakes({ marks, failures }, shared, others) {
    const first = { mark: marks.get(shared) ?? tests/* MARKS */.j7.failed, failure: failures.get(shared) };
    const all = [first, ...others].sort((a, b) => WORST_FIRST.indexOf(a.mark) - WORST_FIRST.indexOf(b.mark));
    marks.delete(shared);
    failures.delete(shared);
    all.forEach(({ mark, failure }, index) => {
        let name = `${shared} (${index + 1} of ${all.length})`;
        while (marks.has(name))
            name += "'";
        marks.set(name, mark);
        // RSpec's id would select this one alone, and the numbering needs them all to run.
        const selector = failure?.runner === 'rspec' ? undefined : failure?.selector;
        if (failure)
            failures.set(name, { ...failure, name, selector });
    });
}

;// CONCATENATED MODULE: ./.build/reports/collector.js







const MAX_NAME = 1000;
const MAX_TRACES = 1000;
/** Control characters, marks that reorder text, and the separator are among these. */
const UNUSUAL = /[^ -~\xa0-\u2029\u3000-\uffff]/;
function isPlain(text) {
    return !UNUSUAL.test(text) && text.trim().length === text.length;
}
function nameOf({ suite, title }) {
    const parts = [suite, title].map((part) => (isPlain(part) ? part : (0,render_text/* oneLine */.TN)(part)));
    return (0,mark_table/* detached */.ht)((0,render_text/* clip */.$Q)(parts.filter(Boolean).join(mark_table/* SEPARATOR */.wv), MAX_NAME)) || '(no name)';
}
/** Gathers cases into a test run. The readers of all formats write to one. */
class Collector {
    roots;
    run = {
        marks: new mark_table/* MarkTable */.OU(),
        failures: new Map(),
        slowest: [],
        complete: true,
        ambiguous: false,
        empty: true,
    };
    /** Cases whose name was already taken. */
    namesakes = new Map();
    count = 0;
    /** The last case's suite, and how names begin in it if it is a plain one. */
    last = {};
    /** `roots` are the working directory's paths, with and without its links resolved. */
    constructor(roots) {
        this.roots = roots;
    }
    /** A file's path as a name holds it: the same on every machine. */
    relative(file) {
        if (!file)
            return '';
        const root = this.roots.find((candidate) => file.startsWith(candidate + external_node_path_.sep));
        return file
            .slice(root ? root.length + 1 : 0)
            .replaceAll('\\', '/')
            .replace(/^\.\//, '');
    }
    add(test) {
        if (this.addPlainPass(test))
            return;
        const name = nameOf(test);
        this.put(name, this.entryOf(name, test));
    }
    /** For a dialect that lists each try as a case, and shows no failure on those that it retried. */
    addTry(test) {
        if (this.addPlainPass(test))
            return;
        const name = nameOf(test);
        const earlier = this.run.marks.get(name);
        if (earlier === tests/* MARKS */.j7.failed)
            return;
        this.run.marks.delete(name);
        this.run.failures.delete(name);
        const outcome = earlier && test.outcome === 'passed' ? 'flaky' : test.outcome;
        this.put(name, this.entryOf(name, { ...test, outcome }));
    }
    markIncomplete() {
        this.run.complete = false;
    }
    markAmbiguous() {
        this.run.ambiguous = true;
    }
    /** Takes over the cases of another file. */
    absorb({ run, namesakes, count }) {
        const facts = {
            complete: this.run.complete && run.complete,
            ambiguous: this.run.ambiguous || run.ambiguous,
            empty: this.run.empty && run.empty,
            slowest: (0,tests/* slowestOf */.xM)([...this.run.slowest, ...run.slowest]),
        };
        if (this.count === 0) {
            [this.run, this.count] = [run, count];
        }
        else {
            for (const [name, mark] of run.marks) {
                this.put(name, { mark, failure: run.failures.get(name) });
            }
        }
        for (const [name, entries] of namesakes)
            for (const entry of entries)
                this.put(name, entry);
        Object.assign(this.run, facts);
    }
    finish() {
        for (const [name, others] of this.namesakes)
            numberNamesakes(this.run, name, others);
        return this.run;
    }
    /** Nearly every case is a first, unremarkable pass, and is stored without building its name. */
    addPlainPass({ suite, title, outcome, kind, durationMs = 0 }) {
        if (outcome !== 'passed' || kind || this.isSlow(durationMs))
            return false;
        if (suite !== this.last.suite) {
            const prefix = suite && (0,mark_table/* detached */.ht)(suite + mark_table/* SEPARATOR */.wv);
            this.last = { suite, prefix: isPlain(suite) ? prefix : undefined };
        }
        const { prefix } = this.last;
        if (prefix === undefined || !title || prefix.length + title.length > MAX_NAME)
            return false;
        if (!isPlain(title) || !this.run.marks.add(prefix, title, tests/* MARKS */.j7.passed))
            return false;
        this.countOne();
        this.run.empty = false;
        return true;
    }
    isSlow(durationMs) {
        return durationMs > (this.run.slowest[tests/* SLOWEST_KEPT */.zl - 1]?.durationMs ?? 0);
    }
    countOne() {
        if (++this.count > limits/* MAX_TESTS */.R1)
            throw new Error(`it is over the limit of ${limits/* MAX_TESTS */.R1} tests`);
    }
    entryOf(name, test) {
        const { run } = this;
        const { durationMs = 0, outcome, kind } = test;
        if (!kind && outcome !== 'skipped')
            run.empty = false;
        if (!kind && this.isSlow(durationMs)) {
            const others = run.slowest.filter((timing) => timing.name !== name);
            run.slowest = (0,tests/* slowestOf */.xM)([...others, { name, durationMs }]);
        }
        if (outcome === 'passed' || outcome === 'skipped') {
            return { mark: tests/* MARKS */.j7[kind === 'group' ? kind : outcome], failure: undefined };
        }
        const { message, trace } = describeFailure(test);
        const failure = {
            ...test,
            name,
            suite: (0,mark_table/* detached */.ht)(test.suite),
            title: (0,mark_table/* detached */.ht)(test.title),
            file: test.file && (0,mark_table/* detached */.ht)(test.file),
            message: (0,mark_table/* detached */.ht)(message),
            trace: run.failures.size < MAX_TRACES ? (0,mark_table/* detached */.ht)(trace) : '',
        };
        return { mark: tests/* MARKS */.j7[outcome], failure };
    }
    put(name, entry) {
        this.countOne();
        const { marks, failures } = this.run;
        if (!marks.has(name)) {
            marks.set(name, entry.mark);
            if (entry.failure)
                failures.set(name, entry.failure);
        }
        else if (entry.failure?.kind !== 'outside' || failures.get(name)?.kind !== 'outside') {
            const others = this.namesakes.get(name);
            if (others)
                others.push(entry);
            else
                this.namesakes.set(name, [entry]);
        }
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./node_modules/encoding-sniffer/dist/index.js + 22 modules
var dist = __webpack_require__(6434);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 2 modules
var schemas = __webpack_require__(5395);
;// CONCATENATED MODULE: ./.build/reports/go-package.js
const PROGRESS = /^\s*(?:=== (?:RUN|PAUSE|CONT|NAME)|--- (?:FAIL|PASS|SKIP):) .*\n?/gm;
/** The tests of one Go package. Go lists parents beside their subtests; only leaves are tests. */
class GoPackage {
    name;
    results = new Map();
    failedThisRun = new Set();
    outside;
    brokeOff = false;
    /** Whether the report shows where one run of the package ends and its retry begins. */
    showsRuns = false;
    constructor(name) {
        this.name = name;
    }
    get hasFailures() {
        return this.failedThisRun.size > 0 || this.outside !== undefined;
    }
    startRun() {
        this.showsRuns = true;
        this.failedThisRun.clear();
    }
    record(title, outcome, durationMs, output = '') {
        const earlier = this.results.get(title);
        if (outcome === 'failed') {
            this.failedThisRun.add(title);
            this.brokeOff ||= /^panic: /m.test(output);
            this.results.set(title, { outcome, durationMs, output });
        }
        else if (!earlier || earlier.outcome === 'skipped') {
            this.results.set(title, { outcome, durationMs, output: '' });
        }
        else if (earlier.outcome === 'failed' && outcome === 'passed') {
            // A repeat within one run comes from `-count`, and the run fails. Only a later one is a retry.
            if (!this.showsRuns || !this.failedThisRun.has(title))
                earlier.outcome = 'flaky';
        }
    }
    /** The process died, so the tests that it had yet to run are absent. */
    breakOff() {
        this.brokeOff = true;
    }
    /** The package failed to build, or in TestMain. */
    failOutside(output = '') {
        this.outside = output;
    }
    report(tests) {
        const suite = this.name;
        // For each parent, the worst outcome below it.
        const below = new Map();
        for (const [title, { outcome }] of this.results) {
            for (const { index } of title.matchAll(/\//g)) {
                const parent = title.slice(0, index);
                const worst = below.get(parent);
                if (worst !== 'failed' && (worst !== 'flaky' || outcome === 'failed')) {
                    below.set(parent, outcome);
                }
            }
        }
        for (const [title, { outcome, durationMs, output }] of this.results) {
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
            tests.add({ suite, title, outcome, kind, durationMs, trace, runner: 'go' });
        }
        if (this.outside !== undefined) {
            const title = 'the package failed';
            tests.add({ suite, title, outcome: 'failed', kind: 'outside', trace: this.outside });
        }
        if (this.brokeOff)
            tests.markIncomplete();
    }
}

// EXTERNAL MODULE: ./.build/reports/text-file.js
var text_file = __webpack_require__(5678);
;// CONCATENATED MODULE: ./.build/reports/go-json.js





const go_json_text = schemas/* optional */.lqM(schemas/* string */.YjP());
const Event = schemas/* object */.Ikc({
    Action: schemas/* string */.YjP(),
    Package: go_json_text,
    Test: go_json_text,
    Output: go_json_text,
    ImportPath: go_json_text,
    FailedBuild: go_json_text,
    Elapsed: schemas/* optional */.lqM(schemas/* number */.aig()),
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
    package(name) {
        const results = this.packages.get(name) ?? new GoPackage(name);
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
        const outcome = OUTCOMES.get(Action);
        if (!outcome) {
            if (Action === 'run' || !Test || outputs.has(Test))
                extend(outputs, Test, Output);
        }
        else if (Test) {
            results.record(Test, outcome, (event.Elapsed ?? 0) * 1000, outputs.get(Test));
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
        for (const [title, output] of outputs) {
            // A benchmark gets no result. Any other test without one was running when the process died.
            if (!failed && title.startsWith('Benchmark'))
                results.record(title, 'passed', undefined);
            else {
                results.record(title, 'failed', undefined, output + own);
                results.breakOff();
            }
        }
        if (/^panic: /m.test(own))
            results.breakOff();
        if (failed && !results.hasFailures) {
            results.failOutside((this.builds.get(end.FailedBuild ?? '') ?? '') + own);
        }
    }
}
async function* linesOf(chunks) {
    let rest = '';
    for await (const chunk of chunks) {
        const lines = chunk.split('\n');
        lines[0] = rest + (lines[0] ?? '');
        rest = lines.pop() ?? '';
        yield lines;
        if (rest.length > limits/* MAX_TOKEN_MIB */.Ar * 2 ** 20) {
            throw new Error(`a line is over the limit of ${limits/* MAX_TOKEN_MIB */.Ar} MiB`);
        }
    }
    yield [rest];
}
/** `go test -json`. Lines that are no JSON, as from a redirected stderr, are passed over. */
async function readGoJson(chunks, tests) {
    const stream = new GoStream();
    let number = 0;
    try {
        for await (const lines of linesOf(chunks)) {
            for (const line of lines) {
                number++;
                const failedBuild = FAILED_BUILD.exec(line)?.[1];
                if (failedBuild)
                    stream.package(failedBuild).failOutside(line);
                else if (/^\s*\{|"Action"/.test(line))
                    stream.take((0,text_file/* conform */.fj)(Event, JSON.parse(line)));
            }
        }
        const [unfinished] = stream.running.keys();
        if (unfinished !== undefined)
            throw new Error(`the file ends before package ${unfinished} does`);
    }
    catch (error) {
        const fault = error instanceof SyntaxError ? 'this is no whole JSON event' : (0,render_text/* messageOf */.bD)(error);
        throw new Error(`line ${number}: ${fault}`, { cause: error });
    }
    for (const [name, results] of stream.packages) {
        results.report(tests);
        stream.packages.delete(name);
    }
}

;// CONCATENATED MODULE: ./.build/reports/jest.js


const Assertion = schemas/* object */.Ikc({
    fullName: schemas/* string */.YjP(),
    ancestorTitles: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
    status: schemas/* enum */.k5n(['passed', 'focused', 'failed', 'pending', 'skipped', 'todo', 'disabled']),
    duration: schemas/* nullish */.cl6(schemas/* number */.aig()),
    invocations: schemas/* nullish */.cl6(schemas/* number */.aig()),
    failureMessages: schemas/* nullish */.cl6(schemas/* array */.YOg(schemas/* string */.YjP())),
    location: schemas/* nullish */.cl6(schemas/* object */.Ikc({ line: schemas/* int */.Whr() })),
});
const Report = schemas/* object */.Ikc({
    success: schemas/* boolean */.zMY(),
    wasInterrupted: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    numFailedTestSuites: schemas/* optional */.lqM(schemas/* int */.Whr()),
    testResults: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        status: schemas/* string */.YjP(),
        message: schemas/* nullish */.cl6(schemas/* string */.YjP()),
        assertionResults: schemas/* array */.YOg(Assertion),
    })),
});
function outcomeOf(test) {
    if (test.status === 'failed')
        return 'failed';
    if (test.status !== 'passed' && test.status !== 'focused')
        return 'skipped';
    // After a retry jest counts the invocations, and vitest keeps the messages.
    return (test.invocations ?? 1) > 1 || test.failureMessages?.length ? 'flaky' : 'passed';
}
/** vitest counts failed files and groups. One more than the tests explain is a hook that failed. */
function hidesFailedGroup({ testResults, numFailedTestSuites = 0, }) {
    const explained = new Set();
    for (const { name, status, assertionResults } of testResults) {
        if (status === 'failed')
            explained.add(name);
        for (const { ancestorTitles = [] } of assertionResults.filter((t) => t.status === 'failed')) {
            let group = name;
            for (const title of ancestorTitles)
                explained.add((group += `\0${title}`));
        }
    }
    return numFailedTestSuites > explained.size;
}
/** The JSON of jest, and of vitest, which follows it. */
const jest = {
    keys: ['testResults', 'numTotalTests'],
    read(document, tests) {
        const report = (0,text_file/* conform */.fj)(Report, document);
        const runner = report.wasInterrupted === undefined ? 'vitest' : 'jest';
        for (const { name: file, status, message, assertionResults } of report.testResults) {
            const suite = tests.relative(file);
            for (const test of assertionResults) {
                tests.add({
                    suite,
                    title: test.fullName.trim(),
                    outcome: outcomeOf(test),
                    durationMs: test.duration ?? undefined,
                    trace: test.failureMessages?.[0],
                    file,
                    line: test.location?.line,
                    runner,
                });
            }
            // jest's `message` repeats the tests' failures; vitest's holds only the file's own.
            const trace = message ?? '';
            const ownFailure = runner === 'jest' ? trace.includes('Test suite failed to run') : trace !== '';
            const blamed = assertionResults.some((test) => test.status === 'failed');
            if (status === 'failed' && (ownFailure || !blamed)) {
                tests.add({
                    suite,
                    title: 'the file failed',
                    outcome: 'failed',
                    kind: 'outside',
                    trace,
                    file,
                });
            }
        }
        const unexplained = !report.success && report.testResults.every((f) => f.status !== 'failed');
        if (report.wasInterrupted || (unexplained && report.testResults.length > 0)) {
            tests.markIncomplete();
        }
        if (runner === 'vitest' && hidesFailedGroup(report))
            tests.markIncomplete();
    },
};

;// CONCATENATED MODULE: ./.build/reports/mocha.js


const MOCHA_HOOK = /^(?:"(?:before|after) (?:all|each)" hook|Uncaught error outside test)/;
/** Tests may throw anything, and mocha writes it as it is. */
const anyText = schemas/* catch */.MfU(schemas/* optional */.lqM(schemas/* string */.YjP()), undefined);
const Tests = schemas/* array */.YOg(schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    fullTitle: schemas/* string */.YjP(),
    file: schemas/* nullish */.cl6(schemas/* string */.YjP()),
    duration: schemas/* nullish */.cl6(schemas/* number */.aig()),
    currentRetry: schemas/* nullish */.cl6(schemas/* number */.aig()),
    err: schemas/* nullish */.cl6(schemas/* object */.Ikc({ message: anyText, stack: anyText })),
}));
const mocha_Report = schemas/* object */.Ikc({ passes: Tests, failures: Tests, pending: Tests });
const mocha = {
    keys: ['stats', 'passes', 'failures'],
    read(document, tests) {
        const { passes, failures, pending } = (0,text_file/* conform */.fj)(mocha_Report, document);
        const add = (test, outcome) => {
            const file = test.file ?? undefined;
            tests.add({
                suite: tests.relative(file),
                title: test.fullTitle.trim(),
                outcome,
                kind: outcome === 'failed' && MOCHA_HOOK.test(test.title) ? 'outside' : undefined,
                durationMs: test.duration ?? undefined,
                message: test.err?.message,
                trace: test.err?.stack,
                file,
                runner: 'mocha',
            });
        };
        for (const test of failures)
            add(test, 'failed');
        for (const test of passes)
            add(test, test.currentRetry ? 'flaky' : 'passed');
        for (const test of pending)
            add(test, 'skipped');
    },
};

;// CONCATENATED MODULE: ./.build/reports/playwright.js




const Fault = schemas/* object */.Ikc({
    message: schemas/* optional */.lqM(schemas/* string */.YjP()),
    stack: schemas/* optional */.lqM(schemas/* string */.YjP()),
    location: schemas/* optional */.lqM(schemas/* object */.Ikc({ file: schemas/* string */.YjP(), line: schemas/* int */.Whr() })),
});
const Test = schemas/* object */.Ikc({
    projectName: schemas/* optional */.lqM(schemas/* string */.YjP()),
    status: schemas/* enum */.k5n(['expected', 'unexpected', 'flaky', 'skipped']),
    results: schemas/* array */.YOg(schemas/* object */.Ikc({ status: schemas/* optional */.lqM(schemas/* string */.YjP()), duration: schemas/* number */.aig(), error: schemas/* optional */.lqM(Fault) })),
});
// Inner suites are checked as they are reached, so that their depth can be limited.
const Suite = schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    suites: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* unknown */.L5J())),
    specs: schemas/* array */.YOg(schemas/* object */.Ikc({ title: schemas/* string */.YjP(), file: schemas/* string */.YjP(), line: schemas/* int */.Whr(), tests: schemas/* array */.YOg(Test) })),
});
const playwright_Report = schemas/* object */.Ikc({
    config: schemas/* object */.Ikc({ rootDir: schemas/* optional */.lqM(schemas/* string */.YjP()) }),
    suites: schemas/* array */.YOg(schemas/* unknown */.L5J()),
    errors: schemas/* array */.YOg(Fault),
});
const playwright_OUTCOMES = {
    expected: 'passed',
    unexpected: 'failed',
    flaky: 'flaky',
    skipped: 'skipped',
};
/** The same test in two projects is two tests. The selector is how `--grep` sees its file. */
function playwrightSuite(reported, project) {
    const file = reported.replaceAll('\\', '/');
    return {
        suite: project ? `[${project}] › ${file}` : file,
        file,
        selector: `${project} ${file}`.trim(),
    };
}
function readSuite(node, outer, rootDir, tests) {
    (0,limits/* checkDepth */.kP)(outer.length);
    const suite = (0,text_file/* conform */.fj)(Suite, node);
    const titles = [...outer, suite.title];
    const [file = '', ...groups] = titles;
    for (const spec of suite.specs) {
        for (const { projectName = '', status, results } of spec.tests) {
            if (results.some((result) => result.status === 'interrupted'))
                tests.markIncomplete();
            const error = results.find((result) => result.error)?.error;
            tests.add({
                ...playwrightSuite(file, projectName),
                title: [...groups.filter(Boolean), spec.title].join(' › '),
                outcome: playwright_OUTCOMES[status],
                durationMs: results.at(-1)?.duration,
                message: error?.message,
                trace: error?.stack,
                file: external_node_path_.join(rootDir, spec.file),
                line: spec.line,
                runner: 'playwright',
            });
        }
    }
    for (const inner of suite.suites ?? [])
        readSuite(inner, titles, rootDir, tests);
}
const playwright = {
    keys: ['config', 'suites', 'errors'],
    read(document, tests) {
        const { config, suites, errors } = (0,text_file/* conform */.fj)(playwright_Report, document);
        for (const suite of suites)
            readSuite(suite, [], config.rootDir ?? '', tests);
        for (const { message, stack, location } of errors) {
            tests.add({
                suite: tests.relative(location?.file),
                title: 'an error outside the tests',
                outcome: 'failed',
                kind: 'outside',
                message,
                trace: stack,
                ...location,
            });
        }
    },
};

// EXTERNAL MODULE: ./node_modules/sax/dist/esm/index.min.js
var index_min = __webpack_require__(672);
;// CONCATENATED MODULE: ./.build/reports/ampersands.js
/** XML forbids this character, so it can stand in for another. */
const STAND_IN = '\x01';
const BARE = /&(?!#?\w{1,32};)/g;
const UNFINISHED = /&#?\w{0,32}$/;
/**
 * Writers often leave an `&` unescaped. sax recovers by swallowing the character that follows
 * the word after it, even a quote or the `<` of `<failure/>`, so it never gets to see one.
 */
class BareAmpersands {
    held = '';
    seen = false;
    hide(chunk) {
        const text = this.held + chunk;
        if (!text.includes('&'))
            return text;
        this.held = UNFINISHED.exec(text.slice(-34))?.[0] ?? '';
        return text.slice(0, text.length - this.held.length).replaceAll(BARE, () => {
            this.seen = true;
            return STAND_IN;
        });
    }
    restore(text) {
        return this.seen ? text.replaceAll(STAND_IN, '&') : text;
    }
    restoreAll(attributes) {
        if (this.seen) {
            for (const [name, value] of Object.entries(attributes))
                attributes[name] = this.restore(value);
        }
        return attributes;
    }
}

;// CONCATENATED MODULE: ./.build/reports/xml.js




const MAX_TEXT = 64 * 1024;
/** What real writers get wrong without changing which element holds what. */
const HARMLESS = /^(?:Invalid character (?:entity|in entity name)|(?:Invalid )?XML declaration)/;
function child(element, ...path) {
    return path.reduce((parent, name) => parent?.children.find((c) => c.name === name), element);
}
/** Seconds as any locale writes them: the last separator is the decimal one. */
function milliseconds(seconds = '') {
    const plain = Number(seconds);
    if (Number.isFinite(plain))
        return plain * 1000;
    const value = Number(seconds.replaceAll(/[.,\s](?=.*[.,])/g, '').replace(',', '.'));
    return Number.isFinite(value) ? value * 1000 : undefined;
}
function lineNumber(text) {
    return /^\d{1,9}$/.test(text ?? '') ? Number(text) : undefined;
}
/** Streams the document through the format that its root names. False if it names none. */
async function readXml(chunks, formats, tests) {
    const maxBufferLength = limits/* MAX_TOKEN_MIB */.Ar * 2 ** 20;
    const parser = new index_min/* SAXParser */.oH(true, { strictEntities: true, maxBufferLength });
    const ampersands = new BareAmpersands();
    const open = [];
    const state = {};
    const located = (error) => new Error(`line ${parser.line + 1}, column ${parser.column}: ${(0,render_text/* messageOf */.bD)(error)}`);
    parser.onerror = (error) => {
        const [message = ''] = error.message.split('\n');
        parser.resume();
        if (HARMLESS.test(message))
            return;
        const tooLong = message.startsWith('Max buffer');
        state.fault ??= located(tooLong ? `a value is over the limit of ${limits/* MAX_TOKEN_MIB */.Ar} MiB` : message);
    };
    const keepText = (text) => {
        const element = open.at(-1);
        if (element && element.text.length < MAX_TEXT && state.parts?.has(element.name)) {
            element.text += ampersands.restore(text);
        }
        else {
            // With no listener sax gathers no text, and most of a report's is indentation and logs.
            parser.ontext = undefined;
        }
    };
    parser.onopentag = (tag) => {
        const name = tag.name.slice(tag.name.indexOf(':') + 1);
        if (state.foreign)
            return;
        if (!state.reader) {
            const format = formats.find(({ roots }) => roots.includes(name));
            if (format)
                Object.assign(state, { parts: format.parts, reader: format.start(tests) });
            else
                state.foreign = true;
        }
        if (state.parts?.has(name))
            parser.ontext = keepText;
        open.push({ name, attributes: ampersands.restoreAll(tag.attributes), children: [], text: '' });
        (0,limits/* checkDepth */.kP)(open.length);
    };
    parser.oncdata = keepText;
    parser.oncomment = (text) => state.reader?.comment?.(text);
    parser.onclosetag = () => {
        const element = open.pop();
        if (!element || state.fault)
            return;
        const parent = open.at(-1);
        if (state.parts?.has(element.name))
            parent?.children.push(element);
        // Text may go on after a child.
        if (parent?.text)
            parser.ontext = keepText;
        state.reader?.close(element, open);
    };
    for await (const chunk of chunks) {
        try {
            parser.write(ampersands.hide(chunk));
        }
        catch (error) {
            state.fault ??= located(error);
        }
        if (state.foreign)
            return false;
        if (state.fault)
            throw state.fault;
    }
    if (!parser.closedRoot)
        throw located('the file ends before the report does');
    parser.close();
    if (state.fault)
        throw state.fault;
    return true;
}

;// CONCATENATED MODULE: ./.build/reports/junit-dialects.js




function tagged(test, runner, outside) {
    if (test.outcome === 'passed' || test.outcome === 'skipped')
        return test;
    return { ...test, runner, kind: outside ? 'outside' : undefined };
}
function go({ suite, suites, tests }) {
    const properties = child(suites.at(-1), 'properties')?.children ?? [];
    if (!properties.some(({ attributes }) => attributes.name === 'go.version'))
        return undefined;
    const results = new GoPackage(suite.name ?? '');
    return {
        add(test) {
            if (test.title === 'TestMain' && test.outcome === 'failed')
                results.failOutside(test.trace);
            else
                results.record(test.title, test.outcome, test.durationMs, test.trace);
        },
        end: () => {
            results.report(tests);
        },
    };
}
function pytest({ root, suite, tests }) {
    if (suite.name !== 'pytest' && root.attributes.name !== 'pytest tests')
        return undefined;
    return {
        add(test) {
            // The test that was running when the session was interrupted is written without a name.
            if (!test.title) {
                tests.markIncomplete();
                return;
            }
            const outside = test.message === 'collection failure' || test.message === 'internal error';
            if (test.line !== undefined)
                test.line++;
            tests.addTry(tagged(test, 'pytest', outside));
        },
    };
}
function vitest({ root, tests }) {
    if (root.attributes.name !== 'vitest tests')
        return undefined;
    // A hook's failure is a case named after its group, listed after the group's tests.
    const groups = new Set();
    return {
        add(test) {
            const { suite, title } = test;
            const outside = title === suite || groups.has(title) || suite === 'vitest unhandled errors';
            for (const { index } of title.matchAll(/ > /g))
                groups.add(title.slice(0, index));
            test.file ??= suite;
            tests.add(tagged(test, 'vitest', outside));
        },
    };
}
function junit_dialects_playwright({ root, suite, test: sample, tests }) {
    const { id, skipped } = root.attributes;
    const project = suite.hostname;
    if (id === undefined || skipped === undefined || project === undefined)
        return undefined;
    if (sample.classname !== suite.name)
        return undefined;
    return {
        add(test) {
            Object.assign(test, playwrightSuite(test.suite, project));
            tests.add(tagged(test, 'playwright', false));
        },
    };
}
function junit_dialects_mocha({ root, suite, tests }) {
    if (root.name !== 'testsuite')
        return undefined;
    if (suite.name !== 'Mocha Tests' && !suite.timestamp?.endsWith(' GMT'))
        return undefined;
    return {
        add(test) {
            const outside = MOCHA_HOOK.test(test.title);
            test.title = `${test.suite} ${test.title}`.trim();
            test.suite = tests.relative(test.file);
            tests.add(tagged(test, 'mocha', outside));
        },
    };
}
function nextest({ root, tests }) {
    if (root.attributes.name !== 'nextest-run')
        return undefined;
    return {
        add(test) {
            const script = test.suite.startsWith('@setup-script:');
            if (!script || test.outcome === 'failed')
                tests.add(tagged(test, 'nextest', script));
        },
    };
}
function phpunit({ test: sample, tests }) {
    if (sample.class === undefined || sample.assertions === undefined)
        return undefined;
    return {
        add(test, { attributes }) {
            test.suite = attributes.class ?? test.suite;
            const outside = /^(?:(?:setUpBefore|tearDownAfter)Class|Warning|Error)$/.test(test.title);
            tests.add(tagged(test, 'phpunit', outside));
        },
    };
}
function rspec({ suite, tests }) {
    if (!/^rspec\d*$/.test(suite.name ?? ''))
        return undefined;
    return {
        add(test) {
            test.suite = tests.relative(test.file) || test.suite;
            tests.add(tagged(test, 'rspec', false));
        },
    };
}
/** What jest-junit, mocha-junit-reporter, Surefire and Gradle call a failure outside any test. */
const junit_dialects_STAND_IN = /^(?:initializationError|executionError|classMethod|Test suite failed to run)$|^Test execution failure: |"(?:before|after) (?:all|each)" hook/;
function common({ root, suite, tests }) {
    const runner = root.attributes.name === 'jest tests' ? 'jest' : undefined;
    const byMocha = root.attributes.name === 'Mocha Tests';
    return {
        add(test) {
            const [group, title] = [test.suite.trim(), test.title.trim()];
            // jest-junit and mocha-junit-reporter put the test's own name in `classname`.
            const repeats = title === group || (byMocha && title.endsWith(` ${group}`));
            const wholeClass = root.name === 'testsuite' && title === group && title === suite.name;
            const outside = test.outcome === 'failed' &&
                (wholeClass || !title || [title, group].some((name) => junit_dialects_STAND_IN.test(name)));
            // Deno names the file in `classname`.
            if (test.line !== undefined && group.startsWith('./'))
                test.file ??= group;
            test.title = title;
            test.suite = repeats ? tests.relative(test.file) : group || (suite.name ?? '');
            tests.add(tagged(test, runner, outside));
        },
    };
}
const DIALECTS = [go, pytest, vitest, junit_dialects_playwright, junit_dialects_mocha, nextest, phpunit, rspec];
function dialectFor(test, root, suites, tests) {
    const suite = suites.at(-1)?.attributes ?? {};
    const sample = { root, suite, suites, test: test.attributes, tests };
    for (const recognise of DIALECTS) {
        const dialect = recognise(sample);
        if (dialect)
            return dialect;
    }
    return common(sample);
}

;// CONCATENATED MODULE: ./.build/reports/junit-node.js
/**
 * What `node --test` writes. A test with subtests looks like any group, and its own failure is
 * missing from the elements. Only the totals in the closing comments give either away.
 */
class NodeReport {
    tests;
    totals = new Map();
    failures = [];
    groups = new Set();
    failedGroups = new Set();
    constructor(tests) {
        this.tests = tests;
    }
    static wrote(root, test) {
        const bare = root.name === 'testsuites' && Object.keys(root.attributes).length === 0;
        return bare && test.attributes.classname === 'test';
    }
    add(test, suites) {
        const ownName = test.title.replaceAll('\\', '/');
        const titles = [...suites.map(({ attributes }) => attributes.name ?? ''), test.title].map((title) => title.replaceAll('&quot;', '"'));
        test.title = titles.join(' > ');
        test.suite = this.tests.relative(test.file);
        for (const suite of suites)
            this.groups.add(suite);
        // A file that fails as a whole, or runs no test, is listed as a case named after it.
        const topLevel = suites.length === 0;
        if (test.outcome !== 'failed') {
            const named = test.file?.replaceAll('\\', '/').endsWith(ownName) ?? /^(?:\w:)?\//.test(ownName);
            if (topLevel && named && /\.[cm]?[jt]sx?$/.test(ownName))
                test.kind = 'file';
            this.tests.add(test);
            return;
        }
        if (topLevel && /\bexitCode: .*\bsignal: /s.test(test.trace ?? ''))
            test.kind = 'outside';
        for (const suite of suites)
            this.failedGroups.add(suite);
        this.failures.push({ ...test, runner: 'node', selector: titles[0] });
    }
    comment(text) {
        const [, name, count] = /^\s*(\w+) (\d+)\s*$/.exec(text) ?? [];
        if (name)
            this.totals.set(name, Number(count));
    }
    end() {
        const total = (name) => this.totals.get(name) ?? 0;
        const parentTests = Math.max(0, this.groups.size - total('suites'));
        const explained = this.failures.length + Math.min(parentTests, this.failedGroups.size);
        if (total('fail') + total('cancelled') > explained)
            this.tests.markIncomplete();
        // A subtest runs only if its outermost parent is selected.
        for (const test of this.failures) {
            this.tests.add(parentTests > 0 ? test : { ...test, selector: undefined });
        }
    }
}

;// CONCATENATED MODULE: ./.build/reports/junit.js



const FAILURES = ['failure', 'error'];
const FAILED_RETRIES = ['rerunFailure', 'rerunError'];
const RETRIED = ['flakyFailure', 'flakyError'];
const FAILED_STATUS = /^(?:fail(?:ed|ure)?|error(?:ed)?|broken|time(?:d_?)?out|aborted)$/i;
const SKIPPED_STATUS = /^(?:skip(?:ped)?|disabled|not_?run|ignored|pending|suppressed|untested)$/i;
/** CTest lists as skipped the tests that it could not start, and fails for them. */
const NOT_STARTED = /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)$/;
const isSuite = ({ name }) => name === 'testsuite';
function first({ children }, names) {
    return children.find(({ name }) => names.includes(name));
}
function junit_outcomeOf(element) {
    const { status = '', result = '' } = element.attributes;
    if (element.children.length === 0 && !status && !result)
        return 'passed';
    const skipped = child(element, 'skipped');
    // node:test runs its todo tests, and does not mind when they throw.
    if (skipped?.attributes.type === 'todo')
        return 'skipped';
    if (first(element, [...FAILURES, ...FAILED_RETRIES]))
        return 'failed';
    if (FAILED_STATUS.test(status) || FAILED_STATUS.test(result))
        return 'failed';
    if (NOT_STARTED.test(skipped?.attributes.message ?? ''))
        return 'failed';
    if (skipped || SKIPPED_STATUS.test(status) || SKIPPED_STATUS.test(result))
        return 'skipped';
    return first(element, RETRIED) ? 'flaky' : 'passed';
}
function textOf(fault) {
    return { message: fault.attributes.message, trace: (child(fault, 'stackTrace') ?? fault).text };
}
function toCase(element, suite) {
    const { name = '', classname = '', time, file, line, lineno } = element.attributes;
    const test = {
        suite: classname,
        title: name,
        outcome: junit_outcomeOf(element),
        durationMs: milliseconds(time),
        file: file ?? suite?.attributes.file ?? suite?.attributes.filepath,
    };
    if (test.outcome === 'passed' || test.outcome === 'skipped')
        return test;
    const fault = first(element, FAILURES) ?? first(element, [...RETRIED, ...FAILED_RETRIES, 'skipped']);
    // ExUnit puts the line after the file's name, and Pest the test's name.
    const [, path, lineInPath] = /^(.+?):(?:(\d+)$|:)/.exec(test.file ?? '') ?? [];
    const atFault = fault?.attributes.file === undefined ? undefined : fault.attributes;
    return {
        ...test,
        ...(fault && textOf(fault)),
        file: atFault?.file ?? path ?? test.file,
        line: lineNumber(atFault ? atFault.line : (line ?? lineno ?? lineInPath)),
    };
}
class JunitReader {
    tests;
    /** The dialect of the suite whose cases are being read, and of those around it. */
    dialects = new Map();
    /** The open suites in which something has failed, be it only before a retry. */
    troubled = new WeakSet();
    node;
    constructor(tests) {
        this.tests = tests;
    }
    close(element, parents) {
        if (element.name === 'testcase')
            this.closeCase(element, parents);
        else if (element.name === 'testsuite' || element.name === 'testsuites') {
            this.closeSuite(element, parents);
        }
    }
    comment(text) {
        this.node?.comment(text);
    }
    closeCase(element, parents) {
        const root = parents[0] ?? element;
        const suite = parents.findLast(isSuite);
        const test = toCase(element, suite);
        if (test.outcome === 'failed' || test.outcome === 'flaky')
            this.blame(parents);
        let dialect = this.dialects.get(suite);
        if (!dialect && NodeReport.wrote(root, element)) {
            // Its headers count todo tests that threw, so its own totals are checked in their place.
            this.blame(parents);
            (this.node ??= new NodeReport(this.tests)).add(test, parents.filter(isSuite));
            return;
        }
        if (!dialect) {
            dialect = dialectFor(element, root, parents.filter(isSuite), this.tests);
            this.dialects.set(suite, dialect);
        }
        dialect.add(test, element);
    }
    closeSuite(element, parents) {
        this.dialects.get(element)?.end?.();
        this.dialects.delete(element);
        if (parents.length === 0)
            this.node?.end();
        const { name: suite = '', file, errors, failures } = element.attributes;
        const fault = first(element, FAILURES);
        if (fault) {
            const title = 'the suite failed';
            this.tests.add({ suite, title, outcome: 'failed', kind: 'outside', file, ...textOf(fault) });
            this.blame(parents);
        }
        else if (!this.troubled.has(element) && (Number(errors) > 0 || Number(failures) > 0)) {
            // Headers are too often wrong to count by, but a crash may show nowhere else.
            this.tests.markIncomplete();
        }
    }
    blame(suites) {
        for (const suite of suites)
            this.troubled.add(suite);
    }
}
const junit = {
    roots: ['testsuites', 'testsuite'],
    parts: new Set([
        ...FAILURES,
        ...FAILED_RETRIES,
        ...RETRIED,
        'skipped',
        'stackTrace',
        'properties',
        'property',
    ]),
    start: (tests) => new JunitReader(tests),
};

;// CONCATENATED MODULE: ./.build/reports/nunit.js

const PASSED = ['Passed', 'Warning', 'Success'];
const SKIPPED = ['Skipped', 'Inconclusive', 'Ignored'];
function nunit_outcomeOf({ result, executed, success }) {
    // NUnit 2.4 has no `result`.
    if (result === undefined && executed === 'False')
        return 'skipped';
    if (result === undefined)
        return success === 'True' ? 'passed' : 'failed';
    if (PASSED.includes(result))
        return 'passed';
    return SKIPPED.includes(result) ? 'skipped' : 'failed';
}
function nunit_toCase(element) {
    const { fullname, name = '', duration, time } = element.attributes;
    const failure = child(element, 'failure') ?? child(element, 'reason');
    return {
        suite: '',
        title: fullname ?? name,
        outcome: nunit_outcomeOf(element.attributes),
        durationMs: milliseconds(duration ?? time),
        message: child(failure, 'message')?.text,
        trace: child(failure, 'stack-trace')?.text,
    };
}
/** NUnit 3 and later (`test-run`), and NUnit 2 (`test-results`), which Pester writes too. */
const nunit = {
    roots: ['test-run', 'test-results', 'test-suite'],
    parts: new Set(['failure', 'reason', 'message', 'stack-trace']),
    start(tests) {
        /** The suites whose failure something inside them accounts for. */
        const explained = new WeakSet();
        return {
            close(element, parents) {
                const { name, attributes } = element;
                if (name !== 'test-case' && name !== 'test-suite' && name !== 'test-run')
                    return;
                const test = nunit_toCase(element);
                if (attributes.label === 'Cancelled' || attributes.result === 'Cancelled') {
                    tests.markIncomplete();
                }
                if (name === 'test-case') {
                    tests.add(test);
                }
                else {
                    const stated = attributes.result !== undefined || attributes.success !== undefined;
                    if (!stated || test.outcome !== 'failed')
                        return;
                    if (!explained.has(element) || attributes.site === 'TearDown') {
                        tests.add({ ...test, suite: test.title, title: 'the suite failed', kind: 'outside' });
                    }
                }
                if (test.outcome === 'failed')
                    for (const parent of parents)
                        explained.add(parent);
            },
        };
    },
};

;// CONCATENATED MODULE: ./.build/reports/rspec.js


const rspec_Report = schemas/* object */.Ikc({
    messages: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* string */.YjP())),
    summary: schemas/* object */.Ikc({ errors_outside_of_examples_count: schemas/* optional */.lqM(schemas/* int */.Whr()) }),
    examples: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schemas/* optional */.lqM(schemas/* string */.YjP()),
        full_description: schemas/* string */.YjP(),
        status: schemas/* enum */.k5n(['passed', 'failed', 'pending']),
        file_path: schemas/* string */.YjP(),
        line_number: schemas/* nullish */.cl6(schemas/* int */.Whr()),
        run_time: schemas/* nullish */.cl6(schemas/* number */.aig()),
        exception: schemas/* nullish */.cl6(schemas/* object */.Ikc({ message: schemas/* nullish */.cl6(schemas/* string */.YjP()), backtrace: schemas/* nullish */.cl6(schemas/* array */.YOg(schemas/* string */.YjP())) })),
    })),
});
const MAX_OUTSIDE = 1000;
const rspec_rspec = {
    keys: ['examples', 'summary_line'],
    read(document, tests) {
        const { examples, summary, messages = [] } = (0,text_file/* conform */.fj)(rspec_Report, document);
        for (const example of examples) {
            tests.add({
                suite: tests.relative(example.file_path),
                title: example.full_description,
                outcome: example.status === 'pending' ? 'skipped' : example.status,
                durationMs: (example.run_time ?? 0) * 1000,
                message: example.exception?.message ?? undefined,
                trace: example.exception?.backtrace?.join('\n'),
                file: example.file_path,
                line: example.line_number ?? undefined,
                runner: 'rspec',
                selector: example.id,
            });
        }
        const errors = messages.filter((message) => /error occurred|While loading/.test(message));
        const count = Math.min(summary.errors_outside_of_examples_count ?? 0, MAX_OUTSIDE);
        for (let index = 0; index < count; index++) {
            const title = `error ${index + 1} outside the examples`;
            tests.add({ suite: '', title, outcome: 'failed', kind: 'outside', trace: errors[index] });
        }
    },
};

;// CONCATENATED MODULE: ./.build/reports/trx.js

const RESULT = /^(?:(?:Unit|Web|Load|Manual|Generic)?TestResult|TestResultAggregation)$/;
const trx_PASSED = ['Passed', 'PassedButRunAborted', 'Completed', 'Warning'];
const trx_SKIPPED = ['NotExecuted', 'Inconclusive', 'Pending'];
const BROKE_OFF = ['Aborted', 'Error', 'Timeout', 'Disconnected', 'InProgress'];
/** The schema's default outcome is Error, and writers do leave a default out. */
function trx_outcomeOf(outcome = 'Error') {
    if (trx_PASSED.includes(outcome))
        return 'passed';
    return trx_SKIPPED.includes(outcome) ? 'skipped' : 'failed';
}
function durationOf(span = '') {
    const [hours = 0, minutes = 0, seconds = 0] = span.split(':').map((n) => milliseconds(n) ?? 0);
    return hours * 3600 + minutes * 60 + seconds;
}
function trx_toCase(element) {
    const { testName = '', outcome, duration } = element.attributes;
    const error = child(element, 'Output', 'ErrorInfo');
    return {
        suite: '',
        title: testName,
        outcome: trx_outcomeOf(outcome),
        kind: /^\[Test \w+ Cleanup Failure/.test(testName) ? 'outside' : undefined,
        durationMs: durationOf(duration),
        message: child(error, 'Message')?.text,
        trace: child(error, 'StackTrace')?.text,
    };
}
/** Visual Studio's format, as `dotnet test --logger trx` writes it. */
const trx = {
    roots: ['TestRun'],
    parts: new Set(['Output', 'ErrorInfo', 'Message', 'StackTrace', 'TestMethod', 'Text']),
    start(tests) {
        // A result's class is in its definition, which may come before or after it.
        const results = [];
        const classes = new Map();
        /** For a data-driven test, whether any of its rows failed. */
        const rows = new WeakMap();
        const errors = [];
        const endRun = (outcome = '') => {
            const aborted = errors.some((text) => /test run was aborted/i.test(text));
            if (aborted || BROKE_OFF.includes(outcome))
                tests.markIncomplete();
            if (outcome !== 'Failed' && !BROKE_OFF.includes(outcome))
                return;
            if (results.some(({ test }) => test.outcome === 'failed'))
                return;
            const [title, trace] = ['the test run failed', errors.join('\n')];
            tests.add({ suite: '', title, outcome: 'failed', kind: 'outside', trace });
        };
        let runOutcome;
        return {
            close(element, parents) {
                const { name, attributes } = element;
                if (RESULT.test(name)) {
                    const test = trx_toCase(element);
                    const failed = test.outcome === 'failed';
                    for (const parent of parents)
                        rows.set(parent, failed || rows.get(parent) === true);
                    const rowFailed = rows.get(element);
                    if (rowFailed === undefined || (failed && !rowFailed)) {
                        results.push({ id: attributes.testId, test });
                    }
                }
                else if (name === 'UnitTest') {
                    const [className = ''] = child(element, 'TestMethod')?.attributes.className?.split(',') ?? [];
                    classes.set(attributes.id, className);
                }
                else if (name === 'RunInfo' && attributes.outcome === 'Error') {
                    errors.push(child(element, 'Text')?.text ?? '');
                }
                else if (name === 'ResultSummary') {
                    runOutcome = attributes.outcome;
                }
                else if (parents.length === 0) {
                    for (const { id, test } of results) {
                        const className = classes.get(id) ?? '';
                        tests.add({ ...test, suite: test.title.startsWith(`${className}.`) ? '' : className });
                    }
                    endRun(runOutcome);
                }
            },
        };
    },
};

;// CONCATENATED MODULE: ./.build/reports/xunit.js

function xunit_outcomeOf(result) {
    if (result === 'Pass')
        return 'passed';
    return result === 'Skip' || result === 'NotRun' ? 'skipped' : 'failed';
}
/** xUnit.net's own format, in all its versions. */
const xunit = {
    roots: ['assemblies', 'assembly'],
    parts: new Set(['failure', 'message', 'stack-trace', 'source-file', 'source-line']),
    start: (tests) => ({
        close(element) {
            if (element.name !== 'test' && element.name !== 'error')
                return;
            const { name = '', type = '', result, time, ...attributes } = element.attributes;
            const field = (key) => attributes[key] ?? child(element, key)?.text.trim();
            // xUnit writes a line break as the two characters `\n`.
            const failure = (key) => child(element, 'failure', key)?.text.replaceAll(/(?:\\r)?\\n(?=\s|[A-Z]|$)/g, '\n');
            const outside = element.name === 'error';
            tests.add({
                suite: !outside && name.startsWith(type) ? '' : type,
                title: name || 'error',
                outcome: xunit_outcomeOf(result),
                kind: outside ? 'outside' : undefined,
                durationMs: milliseconds(time),
                message: failure('message'),
                trace: failure('stack-trace'),
                file: field('source-file'),
                line: lineNumber(field('source-line')),
            });
        },
    }),
};

;// CONCATENATED MODULE: ./.build/reports/read-report.js















const XML_FORMATS = [junit, trx, nunit, xunit];
const JSON_FORMATS = [jest, mocha, playwright, rspec_rspec];
const HEAD_LENGTH = 32 * 1024;
/** Found only in reports, wherever in the file. */
const TELLTALE = /<(?:testsuites?|TestRun|test-run|test-results|assemblies)[\s>]|"(?:numTotalTestSuites|summary_line|specs)":|"stats":\s*\{\s*"suites":|^\{"Time":"[^"]*","Action":/m;
function decoded(file) {
    const decoder = new dist/* DecodeStream */.HI({ defaultEncoding: 'utf-8' });
    // A read error reaches whoever iterates over the decoder.
    return (0,external_node_stream_.pipeline)((0,external_node_fs_.createReadStream)(file), decoder, () => undefined);
}
async function headOf(file) {
    let head = '';
    for await (const chunk of decoded(file))
        if ((head += chunk).length >= HEAD_LENGTH)
            break;
    return head.trimStart();
}
/** A report behind a banner or a log line must not be passed over: it may hold the failure. */
async function holdsReport(file) {
    let overlap = '';
    for await (const chunk of decoded(file)) {
        if (TELLTALE.test(overlap + chunk))
            return true;
        overlap = chunk.slice(-100);
    }
    return false;
}
async function readJson(file, tests) {
    const document = (0,text_file/* parseJson */.qF)(await (0,text_file/* readText */.yR)(file, limits/* MAX_JSON_MIB */.$q));
    const format = JSON_FORMATS.find(({ keys }) => keys.every((key) => key in document));
    format?.read(document, tests);
    return format !== undefined;
}
/** Reads a report of any format into `tests`. False if it is no report; throws if it is broken. */
async function readReport(file, tests) {
    await (0,text_file/* checkSize */.C1)(file, limits/* MAX_STREAMED_MIB */.CG);
    const head = await headOf(file);
    if (/^\0*$/.test(head))
        throw new Error('line 1: the file is empty');
    if (head.startsWith('<'))
        return readXml(decoded(file), XML_FORMATS, tests);
    if (looksLikeGoJson(head)) {
        await readGoJson(decoded(file), tests);
        return true;
    }
    const isJsonLines = /^\{.*\}\s*\n\s*\S/.test(head);
    if (head.startsWith('{') && !isJsonLines)
        return readJson(file, tests);
    if (await holdsReport(file)) {
        throw new Error('line 1: other text stands around the report. Have the runner write the file');
    }
    return false;
}

;// CONCATENATED MODULE: ./.build/reports/test-reports.js






/** Parsing makes garbage fast, and V8 would answer by growing its nursery by some 50 MiB. */
function keepHeapSmall() {
    (0,external_node_v8_.setFlagsFromString)('--semi-space-growth-factor=1');
    // A small nursery is swept sooner than helper threads can be woken.
    (0,external_node_v8_.setFlagsFromString)('--no-parallel-scavenge');
}
/** Reads one attempt's reports as one run. One broken file spoils them all. */
async function readTestReports(files, cwd) {
    keepHeapSmall();
    const roots = [cwd, await (0,promises_.realpath)(cwd).catch(() => cwd)];
    const all = new Collector(roots);
    const passedOver = [];
    let problem;
    for (const file of files) {
        try {
            const tests = new Collector(roots);
            if (await readReport(file, tests))
                all.absorb(tests);
            else
                passedOver.push(file);
        }
        catch (error) {
            const name = (0,render_text/* quoted */.TL)(external_node_path_.relative(cwd, file));
            problem ??= `The test report ${name} cannot be read: ${(0,render_text/* messageOf */.bD)(error)}.`;
        }
    }
    if (problem !== undefined)
        return { reading: { state: 'broken', problem }, passedOver };
    const found = files.length > passedOver.length;
    return { reading: found ? { state: 'read', value: all.finish() } : undefined, passedOver };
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
