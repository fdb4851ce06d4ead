export const id = 7251;
export const ids = [7251];
export const modules = {

/***/ 7251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Auto: () => (/* binding */ Auto)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/gate/plan.js
var gate_plan = __webpack_require__(3693);
// EXTERNAL MODULE: ./.build/gate/tests.js
var gate_tests = __webpack_require__(2301);
// EXTERNAL MODULE: ./.build/gate/tree.js
var gate_tree = __webpack_require__(5414);
// EXTERNAL MODULE: ./.build/runners/exit-codes.js
var exit_codes = __webpack_require__(3543);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./.build/text.js
var _build_text = __webpack_require__(2543);
// EXTERNAL MODULE: ./.build/write-whole.js
var write_whole = __webpack_require__(3083);
// EXTERNAL MODULE: ./.build/runners/index.js + 30 modules
var runners = __webpack_require__(9006);
// EXTERNAL MODULE: ./.build/runners/read-run.js + 1 modules
var read_run = __webpack_require__(9355);
// EXTERNAL MODULE: ./.build/gate/share.js
var share = __webpack_require__(9359);
// EXTERNAL MODULE: ./.build/reports/collector.js + 3 modules
var collector = __webpack_require__(1057);
// EXTERNAL MODULE: ./.build/runners/task-caches.js
var task_caches = __webpack_require__(4529);
;// CONCATENATED MODULE: ./.build/runners/read-session.js









/** What tells a start of a runner, or a step of a build, from the command's others. */
function startOf({ runner, place }, step) {
    return `${runner} ${step ?? place}`;
}
function startsOf(run) {
    const { steps, reached, planned, isRetry } = run;
    if (steps.length > 0) {
        return steps.map(({ step, sources = [] }) => ({ name: startOf(run, step), planned, sources }));
    }
    const sources = [...reached].filter((file) => file !== undefined);
    return [{ name: startOf(run), planned, sources, isRetry }];
}
/** Whether a run started where an earlier one had ended, and has no test that the earlier one lacks. */
function repeats(run, earlier) {
    const [{ tests }, known] = [run.tests.soFar, earlier.tests.soFar.tests];
    return (startOf(run) === startOf(earlier) &&
        run.startedAt >= (earlier.endedAt ?? Infinity) &&
        tests.size > 0 &&
        [...tests.keys()].every((name) => known.has(name)));
}
function markRetry(run, earlier, { excuses }) {
    const hasFailed = ({ tests: { soFar } }) => (0,gate_tests/* failuresIn */.xM)(soFar).some((failure) => !excuses?.(failure, soFar));
    if (!earlier.some((one) => hasFailed(one) && repeats(run, one)))
        return;
    run.isRetry = true;
    for (const test of run.tests.soFar.tests.values())
        test.isRetry = true;
}
/** Each run that is not whole stopped at a failed test, or is another package's that was then ended, as under turbo. */
function hasFailedFast(runs) {
    const hasStopped = ({ endedAt, tests, unfinished, fault, crashed }) => endedAt !== undefined &&
        !crashed &&
        tests.hasFailures &&
        unfinished.length === 0 &&
        fault === undefined;
    const stopped = runs.filter(hasStopped);
    const wasEnded = ({ startedAt, place, fault }) => fault === undefined &&
        place !== '' &&
        stopped.some((other) => other.place !== place && startedAt <= Number(other.endedAt));
    return runs.every((run) => run.isWhole || hasStopped(run) || wasEnded(run));
}
function combine(runs, roots) {
    const all = new collector/* Collector */.g(roots);
    let lastEnd = 0;
    for (const { tests, startedAt, endedAt = Infinity } of runs) {
        // Runs that overlap may start in another order next time, so their number would mean nothing.
        all.absorb(tests, startedAt >= lastEnd);
        lastEnd = Math.max(lastEnd, endedAt);
    }
    const sum = (key) => runs.reduce((n, { notRun }) => n + notRun[key], 0);
    const parts = runs.flatMap(({ notRun }) => notRun.parts ?? []);
    return {
        ...all.finish(),
        focused: runs.some(({ focused }) => focused),
        unfinished: runs.flatMap(({ unfinished }) => unfinished),
        notRun: { tests: sum('tests'), files: sum('files'), ...(parts.length > 0 && { parts }) },
        failedFast: hasFailedFast(runs),
        starts: runs.flatMap(startsOf),
    };
}
function shareOf(runs) {
    const all = { own: new Map(), left: new Map(), unsplit: [], idle: [], runnerMs: 0 };
    const starts = new Map();
    let lastEnd = 0;
    for (const run of runs.filter(({ isRetry }) => !isRetry)) {
        const { share, runner, startedAt, endedAt = startedAt } = run;
        if (!share) {
            if (runner && run.hasTests && !all.unsplit.includes(runner))
                all.unsplit.push(runner);
            continue;
        }
        for (const [unit, { isOwn, files = [unit] }] of share.found) {
            const ms = share.times.get(unit);
            if (!isOwn)
                all.left.set(unit, files);
            else
                all.own.set(unit, ms === undefined ? all.own.get(unit) : ms + (all.own.get(unit) ?? 0));
        }
        const start = startOf(run).trim();
        const number = (starts.get(start) ?? 0) + 1;
        starts.set(start, number);
        if (share.needsTests && !run.hasTests)
            all.idle.push(number > 1 ? `${start} (run ${number})` : start);
        // Runners may overlap.
        all.runnerMs += Math.max(0, endedAt - Math.max(startedAt, lastEnd));
        lastEnd = Math.max(lastEnd, endedAt);
    }
    return all;
}
function noticesOf(run, wasEnded) {
    const { notices, fault, endedAt } = run;
    const runner = run.runner ?? 'a test runner';
    if (fault !== undefined) {
        return [
            ...notices,
            `The plug-in for ${runner} gave up, so not all tests are named: ${(0,_build_text/* quoted */.TL)(fault)}. Set \`test-reports\` to name them.`,
        ];
    }
    const cutShort = `A run of ${runner} ended before it had reported all of its tests: it crashed, was killed, or a test ended the process.`;
    return endedAt === undefined && !wasEnded ? [...notices, cutShort] : notices;
}
async function rootsOf({ cwd }) {
    return [cwd, await (0,promises_.realpath)(cwd).catch(() => cwd)];
}
/** The runs that have a file so far, by its name, in the order in which they started. */
async function readRuns(session, roots) {
    const runs = new Map();
    const folder = external_node_path_.join(session.directory, 'runs');
    for (const name of (await (0,promises_.readdir)(folder)).sort()) {
        const run = await (0,read_run/* readRun */.c)((0,read_run/* eventsIn */.p)(external_node_path_.join(folder, name)), roots, session);
        markRetry(run, [...runs.values()], session);
        runs.set(name, run);
    }
    return runs;
}
/**
 * What the runners inside a command have reported, once it has ended. `surplus` runs are left out.
 * `wasEnded` says that the gate itself ended the command.
 */
async function readSession(session, { surplus = [], wasEnded = false } = {}) {
    let runs = [];
    let tests;
    try {
        for (const runner of Object.values(runners/* RUNNERS */.I))
            await runner.collect?.(session);
        const roots = await rootsOf(session);
        runs = [...(await readRuns(session, roots))].flatMap(([name, run]) => surplus.includes(name) ? [] : run);
        runs.flatMap((run) => noticesOf(run, wasEnded)).forEach(session.notice);
        const run = combine(runs, roots);
        // A plug-in's fault leaves its own runner to the exit code, and speaks for no other.
        const others = runs.filter(({ fault }) => fault === undefined);
        const isSound = run.failures.size === 0 && others.every(({ isWhole }) => isWhole);
        // A suite whose tests have no names is not known to be empty. A shard may be empty in any case.
        const isUnnamed = run.empty && runs.some(({ hasUnnamed }) => hasUnnamed) && !(0,share/* leavesSome */.X)(shareOf(runs));
        const isSilent = runs.length === 0 || ((others.length < runs.length || isUnnamed) && isSound);
        tests = isSilent ? undefined : { state: 'read', value: run };
    }
    catch (error) {
        const problem = `What the test runners reported cannot be read: ${(0,_build_text/* messageOf */.bD)(error)}.`;
        tests = { state: 'broken', problem };
    }
    const isListed = runs.every(({ loaded, hasTests }) => loaded.size > 0 || !hasTests);
    return {
        tests,
        runners: [...new Set(runs.flatMap(({ runner }) => runner ?? []))],
        starts: runs.flatMap(startsOf),
        runs: runs.map(({ runner, scope, startedAt, lapses, fault, tests: { startedAs } }) => {
            return { runner, scope, startedAt, lapses, fault, startedAs };
        }),
        share: session.split && shareOf(runs),
        taskRuns: await (0,task_caches/* readTaskRuns */.Uc)(session),
        loaded: isListed ? [...new Set(runs.flatMap(({ loaded }) => [...loaded]))] : [],
    };
}

;// CONCATENATED MODULE: ./.build/runners/exits.js









const POLL_MS = 15;
const MOST_RETRIES = 3;
/** Whether the run that asks is whole, and every failure of the command so far is quarantined. */
function isExcused(session, asking, runs, roots) {
    if (!asking.isWhole || !asking.tests.hasFailures)
        return false;
    const run = combine(runs, roots);
    return !run.ambiguous && (0,gate_tests/* failuresIn */.xM)(run).every((failure) => session.excuses?.(failure, run));
}
/** Answers the plug-ins' questions while `work` runs the command. See `Question`. */
async function steeringExits(session, work) {
    const exits = { stopped: false, surplus: [], ended: false };
    const end = new AbortController();
    if (!session.stopAfter && !session.excuses)
        return [await work(end.signal), exits];
    const folder = external_node_path_.join(session.directory, 'questions');
    const awaited = session.stopAfter && [...session.stopAfter];
    const roots = await rootsOf(session);
    const counted = new Set();
    let retriesDue = session.retries ?? 0;
    /** Notes a run by which the command answers a failure of a side run. */
    function noteLate({ run: name }, run, runs) {
        const isRepeat = runs.some((earlier) => earlier !== run && repeats(run, earlier));
        if (retriesDue-- <= 0 && isRepeat)
            exits.surplus.push(name);
    }
    const tries = new Map();
    const mostTries = (awaited?.length ?? Infinity) + retriesDue + MOST_RETRIES;
    /** Tests that must fail in a side run, or that we make fail, would keep a loop going for ever. */
    function endLoop(run, step) {
        const key = [startOf(run, step), ...[...run.reached].sort()].join();
        tries.set(key, (tries.get(key) ?? 0) + 1);
        exits.ended ||= Number(tries.get(key)) >= mostTries;
        if (exits.ended)
            end.abort();
    }
    async function answer(question) {
        const { runner, step, code } = question;
        const runs = await readRuns(session, roots);
        const events = await runners/* RUNNERS */.I[runner].peek?.(session, question);
        if (events)
            runs.set(question.run, await (0,read_run/* readRun */.c)(events, roots, session));
        const asking = runs.get(question.run);
        if (!asking)
            return code;
        const place = awaited?.indexOf(startOf({ runner, place: asking.place }, step)) ?? -1;
        // A run asks again after each of gotestsum's retries, and is still one start.
        const isNew = step !== undefined || !counted.has(question.run);
        if (isNew)
            endLoop(asking, step);
        if (isNew && awaited && (exits.stopped || asking.isRetry))
            noteLate(question, asking, [...runs.values()]);
        else if (isNew && place >= 0)
            awaited?.splice(place, 1);
        counted.add(question.run);
        if (code !== 0) {
            if (!question.onlyTests || !isExcused(session, asking, [...runs.values()], roots))
                return code;
            exits.excusedCode ??= code;
        }
        if (awaited?.length !== 0)
            return 0;
        exits.stopped = true;
        return code || 1;
    }
    const answered = new Set();
    async function answerAll() {
        for (const name of await (0,promises_.readdir)(folder)) {
            if (!name.endsWith('.json') || answered.has(name))
                continue;
            const text = await (0,promises_.readFile)(external_node_path_.join(folder, name), 'utf8');
            if (!text.endsWith('\n'))
                continue;
            answered.add(name);
            const question = JSON.parse(text);
            const code = await answer(question).catch((error) => {
                session.notice(`What ${question.runner} reported cannot be read: ${(0,_build_text/* messageOf */.bD)(error)}.`);
                return question.code || Number(awaited !== undefined);
            });
            // With an answer, it could start the next try before it is ended.
            if (exits.ended)
                return;
            (0,write_whole/* writeWhole */.f)(external_node_path_.join(folder, `${external_node_path_.basename(name, '.json')}.answer`), String(code));
        }
    }
    await (0,promises_.mkdir)(folder, { recursive: true });
    const done = new AbortController();
    const answering = (async () => {
        while (!done.signal.aborted) {
            // The command may have emptied the temporary directory. Its runners then keep their codes.
            await answerAll().catch(() => undefined);
            await (0,external_node_timers_promises_.setTimeout)(POLL_MS);
        }
    })();
    try {
        return [await work(end.signal), exits];
    }
    finally {
        done.abort();
        await answering;
    }
}

// EXTERNAL MODULE: ./.build/runners/scripts.js
var runners_scripts = __webpack_require__(3530);
;// CONCATENATED MODULE: ./.build/runners/out-of-reach.js
// Runners that `auto` has no way into, and that write a report if they are told to.


const REPORTS = [
    {
        name: 'Deno',
        starts: /\bdeno +test\b/,
        flags: '--junit-path=report.xml',
        report: 'report.xml',
    },
    {
        name: 'Cypress',
        starts: /\bcypress +run\b/,
        flags: "--reporter junit --reporter-options 'mochaFile=reports/[hash].xml'",
        report: 'reports/*.xml',
    },
    {
        name: 'Dart',
        starts: /\b(?:dart|flutter) +test\b/,
        flags: '--file-reporter=json:report.json',
        report: 'report.json',
    },
];
const NONE_SEEN = 'No test runner reported to `test-runner: auto`, so the exit code alone decides. The command may have ended before it started the runner, the runner may be unknown or run in a container, a wrapper may have cleared or replaced its environment variables, or a cached task may have run nothing. To name the tests, set `test-reports`.';
/** The notice for a command in which no runner was seen. */
async function noneSeen(place) {
    const { command } = place;
    const scripts = `${await (0,runners_scripts/* scriptsOf */.S)(place)}\n${await (0,runners_scripts/* npmScriptsOf */.T)(place)}`;
    const known = [command, scripts].flatMap((text) => REPORTS.filter(({ starts }) => starts.test(text)))[0];
    if (!known)
        return NONE_SEEN;
    const { name, starts, flags, report } = known;
    const isTyped = starts.test(command) && !command.includes('\n') && command.length < 200;
    const first = isTyped
        ? `set ${(0,_build_text/* quoted */.TL)(`command: ${command.replace(starts, `$& ${flags}`)}`)}`
        : `add ${(0,_build_text/* quoted */.TL)(flags)} after ${(0,_build_text/* quoted */.TL)(String(starts.exec(scripts)))} in your script`;
    return `\`test-runner: auto\` cannot reach ${name}, so the exit code alone decides. To name its tests, ${first}, and set \`test-reports: ${report}\`.`;
}

// EXTERNAL MODULE: ./.build/runners/node-options.js
var node_options = __webpack_require__(7487);
;// CONCATENATED MODULE: ./.build/runners/session.js






/** Readies the session's folder, and gives the command's environment, with every way in open. */
async function openSession(session) {
    const { directory, selection, split, asked } = session;
    await (0,promises_.mkdir)(directory, { recursive: true });
    // Its files hold the runners' variables.
    await (0,promises_.mkdir)(external_node_path_.join(directory, 'runs'), { recursive: true, mode: 0o700 });
    if (selection)
        await (0,promises_.writeFile)(external_node_path_.join(directory, 'selection.json'), JSON.stringify(selection));
    if (split)
        await (0,promises_.writeFile)(external_node_path_.join(directory, 'shard.json'), JSON.stringify(split));
    if (asked)
        await (0,promises_.writeFile)(external_node_path_.join(directory, 'conditions.json'), JSON.stringify(asked));
    if (session.listLoaded)
        await (0,promises_.writeFile)(external_node_path_.join(directory, 'list-loaded'), '');
    const forNode = { ...(await (0,node_options/* preloadNode */.Y)(session)), ...(0,task_caches/* bypassTaskCaches */.LG)(session) };
    let env = { ...session.env, ...forNode, BINARY_GATE_AUTO: directory };
    for (const [name, runner] of Object.entries(runners/* RUNNERS */.I)) {
        try {
            env = { ...env, ...(await runner.attach?.({ ...session, env })) };
        }
        catch (error) {
            session.notice(`\`test-runner: auto\` cannot reach ${name}: ${(0,_build_text/* messageOf */.bD)(error)}.`);
        }
    }
    return env;
}

// EXTERNAL MODULE: ./.build/run/shard.js
var run_shard = __webpack_require__(4456);
// EXTERNAL MODULE: ./.build/run/site.js
var run_site = __webpack_require__(1249);
;// CONCATENATED MODULE: ./.build/run/auto.js













const GONE_SILENT = 'No test runner reported in this attempt, though one did before. A cached task may have run nothing.';
const WENT_ON = "In an experiment the command started fewer test runners than in the attempts, so the gate could not stop it at the last one. Whatever follows them has run on that experiment's files.";
/** `test-runner: auto` over all of a gate's attempts. */
class Auto {
    place;
    options;
    /** The tests as their runners know them, whatever `test-reports` may say of them. */
    known = [];
    /** Those of the latest full attempt among those that got furthest. */
    starts = [];
    keepsList = false;
    comparison;
    constructor(place, options) {
        this.place = place;
        this.options = options;
    }
    compareWith(comparison) {
        this.comparison = comparison;
    }
    whyNot({ tests }) {
        if (this.known.length === 0)
            return 'no test runner reported its tests';
        return tests.filter(gate_tests/* hasRun */.gb).every(({ name }) => this.lookUp(name))
            ? undefined
            : 'the test runner knows a test by another name than its report does';
    }
    /** Has `start` run the command with the plug-ins attached. */
    async run(plan, slot, site, { env, asked }, start) {
        const session = this.sessionFor(plan, slot, site, env, asked);
        const attached = await openSession(session);
        const [ran, exits] = await steeringExits(session, (end) => start(attached, end));
        const execution = exits.ended ? { ...ran, endedBy: 'itself', exitCode: 1 } : ran;
        const wasEnded = ran.endedBy !== 'itself';
        // A plug-in may have put a file outside the session, which only reading takes away.
        const reported = await readSession(session, { surplus: exits.surplus, wasEnded });
        await (0,promises_.rm)(session.directory, { recursive: true, force: true, maxRetries: 5 });
        const { runners, loaded, starts, runs, taskRuns, share } = reported;
        let { tests } = reported;
        if ((0,gate_plan/* isFullPlan */.XY)(plan) && tests?.state === 'read')
            this.known.push(tests.value.tests);
        if ((0,gate_plan/* isFullPlan */.XY)(plan))
            this.keepsList ||= runs.some(({ scope }) => scope?.cutFromList);
        const isFurthest = (0,gate_tests/* firstTries */.GL)(starts).length >= (0,gate_tests/* firstTries */.GL)(this.starts).length;
        if ((0,gate_plan/* isFullPlan */.XY)(plan) && isFurthest)
            this.starts = starts;
        if (!tests && this.known.length > 0)
            tests = { state: 'missing', problem: GONE_SILENT };
        else if (!tests && runners.length === 0 && !this.options.hasReports)
            session.notice(await noneSeen(session));
        const wentOn = execution.exitCode === 0 && !exits.stopped;
        const isShort = starts.length > 0 && starts.length < (session.stopAfter?.length ?? 0);
        if (wentOn && isShort && (0,gate_plan/* isExperiment */.gi)(plan))
            session.notice(WENT_ON);
        const endedAtTests = session.stopAfter !== undefined && !wentOn;
        return {
            runners,
            tests,
            loaded,
            runs,
            taskRuns,
            share,
            endedAtTests,
            ...this.withoutOurSay(execution, exits, reported),
        };
    }
    sessionFor(plan, slot, site, env, asked) {
        const { hasRerunCommand, quarantine } = this.options;
        const { cwd, root, toSite } = site;
        const isCommand = plan.tests === 'all' || !hasRerunCommand;
        const selection = plan.tests !== 'all' && isCommand ? plan.tests : undefined;
        return {
            ...this.place,
            cwd,
            env,
            directory: external_node_path_.join(this.options.directory, `auto-${slot.number}`),
            selection: selection && {
                tests: selection.tests.map((selected) => {
                    const { runner, file, suite, title, selector } = this.lookUp(selected.name) ?? selected;
                    return (0,run_site/* withPaths */.R1)({ runner, file, suite, title, selector }, toSite);
                }),
                files: selection.files.map((file) => external_node_path_.join(root, file)),
                ordered: selection.ordered,
                keepsList: this.keepsList,
            },
            split: this.splitFor(plan, root),
            // A search for polluters needs its own order.
            asked: asked && selection?.ordered ? { ...asked, shuffle: undefined } : asked,
            isRepeat: slot.number > 1 || asked !== undefined,
            listLoaded: !(0,gate_tree/* isChange */.Xb)(plan.tree) || (this.options.listsLoaded && (0,gate_plan/* isFullPlan */.XY)(plan)),
            stopAfter: isCommand && !(0,gate_plan/* isFullPlan */.XY)(plan) ? this.awaited(plan, site) : undefined,
            retries: this.starts.length - (0,gate_tests/* firstTries */.GL)(this.starts).length,
            excuses: quarantine.isEmpty
                ? undefined
                : (failure, run) => quarantine.covers(failure, run.tests),
        };
    }
    splitFor({ shard }, root) {
        if (!this.options.split || shard === 'every')
            return undefined;
        const split = { ...this.options.split, root };
        return shard === 'own' ? split : (0,run_shard/* withOldNames */.k8)(split, this.comparison?.changes ?? []);
    }
    /** Older scripts do not start a suite that has since been added, so nothing waits for that. */
    awaited({ tree, tests }, { toSite }) {
        const { scripts = [], changes = [] } = this.comparison ?? {};
        const isOlder = (0,gate_tree/* commitOf */.D3)(tree) !== undefined;
        const hasOtherScripts = isOlder || (0,gate_tree/* filesFromBase */.xK)(tree, changes).some((file) => scripts.includes(file));
        const added = new Set(changes.flatMap(({ path: file, kind }) => kind === 'added' ? external_node_path_.join(this.options.root, file) : []));
        const isNew = ({ sources }) => sources.length > 0 &&
            sources.every((source) => added.has(source) || !(0,external_node_fs_.existsSync)(toSite(source)));
        const all = (0,gate_tests/* firstTries */.GL)(this.starts).filter((start) => !hasOtherScripts || !isNew(start));
        // Which others an older commit starts is not known, so its run ends with the tests that matter.
        const files = new Set(isOlder && tests !== 'all' ? tests.tests.map(({ file }) => file) : []);
        const last = all.findLastIndex(({ sources }) => sources.some((source) => files.has(source)));
        return (last < 0 ? all : all.slice(0, last + 1)).map(({ name }) => name);
    }
    withoutOurSay(execution, { stopped, excusedCode }, { tests }) {
        const { hasReports, quarantine } = this.options;
        const run = tests?.state === 'read' ? tests.value : undefined;
        const failedAnyway = run && (!run.complete || (0,gate_tests/* failuresIn */.xM)(run).some((test) => !quarantine.covers(test, run.tests)));
        const isOurs = stopped && !failedAnyway && execution.exitCode !== null;
        const code = isOurs ? 0 : execution.exitCode;
        const exitCode = code === 0 && excusedCode ? (0,exit_codes/* codeThrough */.Jk)(this.place.command, excusedCode) : code;
        const restExitCode = excusedCode || code === 0 ? code : hasReports ? undefined : null;
        return { execution: { ...execution, exitCode }, ending: { stopped, restExitCode } };
    }
    lookUp(name) {
        return this.known.find((tests) => tests.has(name))?.get(name);
    }
}


/***/ }),

/***/ 7487:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ preloadNode),
/* harmony export */   x: () => (/* binding */ asWord)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5637);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3382);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9006);
/* harmony import */ var _shims_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(484);






const SCRIPTS = [
    'package.json',
    '*/package.json',
    '*/*/package.json',
    '{GNUm,m,M}akefile',
    '*.sh',
    'scripts/*.sh',
];
/** That of a gate which has started this one. As in plugin/own-option.cts. */
const OUTER_PRELOAD = / ?--require[ =](?:"(?:[^"\\]|\\.)*|[^\s"]*)binary-gate[\\/]+plugin[\\/]+preload\.cjs"?/g;
/** Coverage tools count, and loaders compile, every file that is not below a node_modules. */
async function copyPlugins({ directory, plugins }) {
    const copy = node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, 'node_modules', 'binary-gate');
    const runners = Object.entries(_index_js__WEBPACK_IMPORTED_MODULE_3__/* .RUNNERS */ .I).flatMap(([name, runner]) => runner.hasNodePreload ? name : []);
    for (const folder of ['', ...runners].map((name) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(name, 'plugin'))) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.cp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(plugins, folder), node_path__WEBPACK_IMPORTED_MODULE_1__.join(copy, folder), { recursive: true });
    }
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(copy, 'runners.json'), JSON.stringify(runners));
    return copy;
}
/** Whether the command, or a script that it may well run, drops our option. */
async function needsShim({ command, cwd }) {
    const files = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_5__.glob)(SCRIPTS, { cwd, absolute: true, ignore: '**/node_modules' });
    const texts = await Promise.all(files.map((file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, 'utf8').catch(() => '')));
    return [command, ...texts].some((text) => /\bNODE_OPTIONS\s*:?=/.test(text));
}
/** Puts our option back after `NODE_OPTIONS=--experimental-vm-modules jest`. */
function shimBody(file) {
    return `case \${NODE_OPTIONS-} in
*${(0,shlex__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(file)}*) ;;
*) export NODE_OPTIONS="\${NODE_OPTIONS:+$NODE_OPTIONS }"${(0,shlex__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(`--require ${file}`)} ;;
esac`;
}
/** NODE_OPTIONS reads quotes as JSON does. Node 10 and `node $NODE_OPTIONS` do not read them. */
function asWord(file) {
    return /^[\w./@+-]+$/.test(file) ? file : JSON.stringify(file);
}
/** The way into every runner that runs on Node. The user's own options stay in front. */
async function preloadNode(session) {
    const file = asWord(node_path__WEBPACK_IMPORTED_MODULE_1__.join(await copyPlugins(session), 'plugin', 'preload.cjs'));
    const shims = (await needsShim(session)) && (await (0,_shims_js__WEBPACK_IMPORTED_MODULE_4__/* .addShims */ .G)(session, 'node', ['node'], shimBody(file)));
    const own = (session.env.NODE_OPTIONS ?? '').replace(OUTER_PRELOAD, '');
    return { ...shims, NODE_OPTIONS: `${own} --require ${file}`.trim() };
}


/***/ })

};
