export const id = 7227;
export const ids = [7227];
export const modules = {

/***/ 17227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Conditions: () => (/* binding */ Conditions)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./.build/gate/conditions.js
var conditions = __webpack_require__(95068);
// EXTERNAL MODULE: ./.build/gate/triggers/patterns.js
var triggers_patterns = __webpack_require__(12297);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/runners/index.js + 30 modules
var runners = __webpack_require__(39006);
// EXTERNAL MODULE: ./.build/runners/node-options.js
var node_options = __webpack_require__(47487);
// EXTERNAL MODULE: ./.build/runners/scripts.js
var runners_scripts = __webpack_require__(63530);
// EXTERNAL MODULE: ./.build/settings/clock-time.js
var clock_time = __webpack_require__(21240);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./.build/conditions/faketime.js


/** `-m` picks the library that is safe with threads. */
const THROUGH_FAKETIME = ['-m', '-f', '+0', '/bin/sh', '-c'];
const works = new Map();
/** Only Linux lets the library into every process. */
function hasFaketime({ env: { PATH } }) {
    if (process.platform === 'linux' && !works.has(PATH)) {
        const { status, stderr } = (0,external_node_child_process_.spawnSync)('faketime', [...THROUGH_FAKETIME, ':'], { env: { PATH } });
        works.set(PATH, status === 0 && stderr.length === 0);
    }
    return works.get(PATH) ?? false;
}
/**
 * The library's own program knows where it is, and owns the shared memory that each process would
 * otherwise make and leave behind. So one stays for as long as its stdin is open.
 */
async function shiftByFaketime(offsetMs, { env }) {
    const script = `printf '%s\\n%s' "$LD_PRELOAD" "$FAKETIME_SHARED"; read -r _`;
    const keeper = (0,external_node_child_process_.spawn)('faketime', [...THROUGH_FAKETIME, script], {
        env: { PATH: env.PATH },
        cwd: '/',
        stdio: ['pipe', 'pipe', 'ignore'],
        detached: true,
    });
    const gone = (0,external_node_events_.once)(keeper, 'exit');
    const [said] = (await Promise.race([(0,external_node_events_.once)(keeper.stdout, 'data'), gone]));
    if (!Buffer.isBuffer(said))
        throw new Error('`faketime` did not start');
    const [library, shared] = said.toString().split('\n');
    const seconds = offsetMs / 1000;
    return {
        env: {
            LD_PRELOAD: [env.LD_PRELOAD, library].filter(Boolean).join(':'),
            FAKETIME: `${seconds < 0 ? '' : '+'}${seconds}`,
            FAKETIME_SHARED: shared,
            // A timed wait gives the kernel a deadline by the monotonic clock, which would lie far ahead.
            FAKETIME_DONT_FAKE_MONOTONIC: '1',
            // Or it would end each such wait at once, and Ruby's threads would spin.
            FAKETIME_FORCE_MONOTONIC_FIX: '0',
            // Its versions differ in this. Our own code in each language sees to it.
            FAKE_UTIME: '0',
        },
        async end() {
            keeper.stdin.end();
            await gone;
        },
    };
}

;// CONCATENATED MODULE: ./.build/conditions/in-runner.js
// The conditions that only a runner's plug-in can apply.


function whyNotInRunner(kind, runner, { hasPlugins }) {
    if (!hasPlugins)
        return 'it needs `test-runner: auto`';
    if (!runner)
        return 'no test runner reported to the gate';
    const { conditions = [], hasNodePreload } = runners/* RUNNERS */.I[runner];
    if (conditions.includes(kind))
        return undefined;
    if (kind === 'race')
        return 'only Go has a race detector';
    if (kind === 'listing' && hasNodePreload)
        return "Node sorts a folder's listing";
    return `the gate cannot do that in ${runner}`;
}
/** For a value of a condition that a plug-in applies as each test starts: where none did. */
function unstarted(kind, runs, setting) {
    return (runs.length > 0 ? runs : [{ runner: undefined }]).flatMap(({ runner }) => {
        const why = whyNotInRunner(kind, runner, setting);
        return why === undefined ? [] : { runner, why };
    });
}
function inRunner(kind, apply) {
    return { whyNot: (runner, setting) => whyNotInRunner(kind, runner, setting), apply };
}
function repeating(kind, times) {
    return {
        whyNot: (runner, setting) => whyNotInRunner(kind, runner, setting) ??
            (setting.hasReports
                ? 'the files of `test-reports` cannot tell a repeat from a namesake'
                : undefined),
        apply: (value) => ({ asked: { repeat: times(value) } }),
    };
}
/** Python reads it before any plug-in is loaded. A value of the project's own stays. */
function hashOrder(seed, { env }) {
    return /^\d+$/.test(env.PYTHONHASHSEED ?? '') ? {} : { PYTHONHASHSEED: seed };
}
const IN_RUNNER = {
    repeat: repeating('repeat', Number),
    twice: repeating('twice', () => 2),
    seed: inRunner('seed', (value, start) => ({
        env: hashOrder(value, start),
        asked: { seed: Number(value) },
    })),
    shuffle: inRunner('shuffle', (value) => ({ asked: { shuffle: Number(value) } })),
    delays: inRunner('delays', (value) => ({ asked: { delays: (0,conditions/* longestDelayMs */.qI)(value) } })),
    race: inRunner('race', () => ({ asked: { race: true } })),
    listing: inRunner('listing', () => ({ asked: { listing: true } })),
    ports: inRunner('ports', () => ({ asked: { ports: true } })),
};

;// CONCATENATED MODULE: ./.build/conditions/unwatched.js
const OWN_ENVIRONMENT = /(?:^|[\s;&|(/])(tox|docker|podman|sudo|env -i)(?=\s|$)/;
/** Where no plug-in looks at what the tests get, only the command's text can tell what would drop it. */
function droppedBy({ command }) {
    const program = OWN_ENVIRONMENT.exec(command)?.[1];
    return program ? [{ why: `\`${program}\` may give the tests an environment of its own` }] : [];
}

;// CONCATENATED MODULE: ./.build/conditions/clock.js











const NEEDS_FAKETIME = 'outside Node and Go it needs libfaketime: install `faketime`';
const NEEDS_AUTO = 'in Go it needs `test-runner: auto`';
const SLACK_MS = 2000;
/** Coverage tools count, and loaders compile, every file that is not below a node_modules. */
async function reachNode(shift, { directory, plugins }) {
    const folder = external_node_path_.join(directory, 'node_modules', 'binary-gate-clock');
    const [file, reached] = [external_node_path_.join(folder, 'clock.cjs'), external_node_path_.join(folder, 'reached')];
    await (0,promises_.cp)(external_node_path_.join(plugins, 'plugin', 'clock.cjs'), file);
    await (0,promises_.writeFile)(external_node_path_.join(folder, 'offset.json'), JSON.stringify(shift));
    return { file, option: `--require ${(0,node_options/* asWord */.x)(file)}`, wasReached: () => (0,external_node_fs_.existsSync)(reached) };
}
/** The command's clock starts at another time, and runs on from there. */
const clock = {
    whyNot(runner, setting) {
        if (runner === 'go')
            return setting.hasPlugins ? undefined : NEEDS_AUTO;
        return !runner || runners/* RUNNERS */.I[runner].hasNodePreload || hasFaketime(setting)
            ? undefined
            : NEEDS_FAKETIME;
    },
    async apply(value, start) {
        const { env, plugins } = start;
        const from = Date.now();
        // libfaketime takes whole seconds.
        const offsetMs = 1000 * Math.ceil((0,clock_time/* offsetOf */.b4)(value, from, start.zone ?? env.TZ) / 1000);
        const endsMinute = conditions/* CLOCK_ENDS */.iu.includes(value) || undefined;
        // Every run takes the same way. They shift different things, which would pass for a flake.
        const faked = hasFaketime(start) ? await shiftByFaketime(offsetMs, start) : undefined;
        const { wasReached, ...node } = await reachNode({ date: faked ? 0 : offsetMs, all: offsetMs }, start);
        const forPython = [external_node_path_.join(plugins, 'python', 'plugin', 'clock'), env.PYTHONPATH ?? []];
        return {
            ...faked,
            env: {
                ...faked?.env,
                ...(faked && { PYTHONPATH: forPython.flat().join(external_node_path_.delimiter) }),
                ...(faked && endsMinute && { FAKETIME_NO_CACHE: '1' }),
                NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} ${node.option}`.trim(),
            },
            asked: { clock: node, offsetMs, endsMinute },
            async lapses(runs) {
                const unmoved = endsMinute ? unstarted('clock', runs, start) : [];
                if (unmoved.length > 0)
                    return unmoved;
                if (runs.length === 0) {
                    if (/\bgo test\b|\bgotestsum\b/.test(await (0,runners_scripts/* scriptsOf */.S)(start)))
                        return [{ why: NEEDS_AUTO }];
                    return faked || wasReached() ? droppedBy(start) : [{ why: NEEDS_FAKETIME }];
                }
                // Each runner says when it started, by its own clock. Go's plug-in tells what it cannot do.
                const isShifted = (at) => at >= from - SLACK_MS && at <= Date.now() + SLACK_MS;
                return runs
                    .filter(({ runner, startedAt }) => runner !== 'go' && !isShifted(startedAt - offsetMs))
                    .map(({ runner }) => ({ runner, why: `the shifted clock did not reach ${runner}` }));
            },
        };
    },
};

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./.build/conditions/load.js



const WORKERS_PER_CORE = 4;
const MOST_WORKERS = 64;
/** It ends when its stdin does, and so with the gate, however that ends. */
const WORKER = `
process.title = 'binary-gate-load';
process.stdin.on('close', () => process.exit()).resume();
process.stdout.write('ready');
(function spin() {
  for (const until = performance.now() + 20; performance.now() < until; );
  setImmediate(spin);
})();
`;
function startWorker() {
    // Linux shares the processors out by session first, so each worker needs one of its own.
    const worker = (0,external_node_child_process_.spawn)(process.execPath, ['--eval', WORKER], {
        env: {},
        cwd: external_node_os_.tmpdir(),
        stdio: ['pipe', 'pipe', 'ignore'],
        detached: process.platform !== 'win32',
    });
    const gone = (0,external_node_events_.once)(worker, 'exit').catch(() => undefined);
    const isBusy = Promise.race([
        (0,external_node_events_.once)(worker.stdout, 'data').then(() => true),
        gone.then(() => false),
    ]);
    return { worker, gone, isBusy };
}
/** Busy processes compete with the command for the processors. */
const load = {
    whyNot: () => undefined,
    async apply() {
        const length = Math.min(WORKERS_PER_CORE * external_node_os_.availableParallelism(), MOST_WORKERS);
        const all = Array.from({ length }, startWorker);
        const busy = await Promise.all(all.map(({ isBusy }) => isBusy));
        return {
            async end() {
                for (const { worker } of all)
                    worker.kill('SIGKILL');
                await Promise.all(all.map(({ gone }) => gone));
            },
            lapses: () => (busy.includes(false) ? [{ why: 'its busy processes could not start' }] : []),
        };
    },
};

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./.build/process/deadline.js
var deadline = __webpack_require__(27530);
// EXTERNAL MODULE: ./.build/process/process-tree.js
var process_tree = __webpack_require__(99082);
// EXTERNAL MODULE: ./.build/process/processes-linux.js
var processes_linux = __webpack_require__(24098);
;// CONCATENATED MODULE: ./.build/conditions/pauses.js








const LOOK_MS = 1;
const [SHORTEST_MS, LONGEST_MS] = [150, 450];
/** How long a busy tree runs between two pauses, on average. */
const BUSY_MS = 250;
/** A run takes five times its usual time at most, and this much more. */
const [PAUSED_PER_RUNNING, ALLOWANCE_MS] = [4, 3000];
const LINUX = process.platform === 'linux';
/**
 * Each line tells it what may be stopped from now on, and an empty one that the pauses are over.
 * If the gate dies before that, this ends and continues those processes.
 */
const GUARDIAN = `while read -r line; do stopped=$line; done
[ -z "$stopped" ] || { kill -s TERM -- $stopped; kill -s CONT -- $stopped; }`;
const membersIn = (tree) => LINUX ? (0,process_tree/* membersOf */.lS)((0,processes_linux/* listLinux */.Lb)(tree), new Set()).map(({ pid }) => pid) : [];
/**
 * A test is most easily upset while it waits for something, and a short wait would be missed by
 * chance. A compiler's thread or a reporter may be busy meanwhile, so one process that begins to
 * wait is enough. Gives false if only chance has made a pause due.
 */
async function untilWait(known, ended) {
    const atLatest = (0,deadline/* clock */.p)() - Math.log(1 - Math.random()) * (LINUX ? BUSY_MS : BUSY_MS / 5);
    let [earlier, last] = [[], []];
    do {
        await (0,external_node_timers_promises_.setTimeout)(LOOK_MS, undefined, { signal: ended });
        const busy = known.filter((pid) => (0,processes_linux/* isAtWork */.pG)(pid));
        if (LINUX && busy.length === 0 && known.every(processes_linux/* isWaiting */.Gu))
            return true;
        // A wait that lasts for just one look is seldom a test's.
        if (earlier.some((pid) => !last.includes(pid) && !busy.includes(pid)))
            return true;
        [earlier, last] = [last, busy];
    } while ((0,deadline/* clock */.p)() < atLatest);
    return false;
}
async function pauseAtRandom(tree, ended, onFault) {
    const guardian = (0,external_node_child_process_.spawn)('/bin/sh', ['-c', GUARDIAN], {
        env: {},
        cwd: '/',
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: true,
    });
    const gone = (0,external_node_events_.once)(guardian, 'exit').catch(() => undefined);
    guardian.stdin.on('error', () => undefined);
    const tell = (ids) => new Promise((resolve, reject) => {
        guardian.stdin.write(`${ids.join(' ')}\n`, (error) => {
            if (error)
                reject(error);
            else
                resolve();
        });
    });
    const startedAt = (0,deadline/* clock */.p)();
    let pausedMs = 0;
    let known = [];
    try {
        for (;;) {
            await tell([-tree.root]);
            const hasWaited = await untilWait(known, ended);
            const stoppedAt = (0,deadline/* clock */.p)();
            if (pausedMs > ALLOWANCE_MS + PAUSED_PER_RUNNING * (stoppedAt - startedAt - pausedMs))
                continue;
            let ids = [-tree.root];
            try {
                // The group stops first, since a short wait would be over by the time the tree is listed.
                (0,process_tree/* signal */.vP)(-tree.root, 'SIGSTOP');
                const old = new Set(known);
                known = membersIn(tree);
                // What waited may only have been waiting for a new process.
                if (hasWaited && known.some((pid) => !old.has(pid)))
                    continue;
                ids = [-tree.root, ...known];
                await tell(ids);
                for (const id of known)
                    (0,process_tree/* signal */.vP)(id, 'SIGSTOP');
                const ms = SHORTEST_MS + Math.random() * (LONGEST_MS - SHORTEST_MS);
                await (0,external_node_timers_promises_.setTimeout)(ms, undefined, { signal: ended });
            }
            finally {
                // Children first, so that no shell finds one stopped.
                for (const id of ids.toReversed())
                    (0,process_tree/* signal */.vP)(id, 'SIGCONT');
                pausedMs += (0,deadline/* clock */.p)() - stoppedAt;
            }
        }
    }
    catch {
        if (!ended.aborted)
            onFault();
    }
    finally {
        guardian.stdin.end('\n');
        await gone;
    }
}
/** Stops and continues the command's own processes. With a value, a plug-in holds up the tests. */
const pauses = {
    whyNot: () => (process.platform === 'win32' ? 'Windows cannot stop a process' : undefined),
    apply(value, start) {
        if (value)
            return {
                asked: { pauses: (0,conditions/* pausesOf */.P0)(value) },
                lapses: (runs) => unstarted('pauses', runs, start),
            };
        const lapses = [];
        const onFault = () => lapses.push({ why: 'the process that guards the pauses has gone' });
        return {
            meanwhile: (tree, ended) => pauseAtRandom(tree, ended, onFault),
            lapses: () => lapses,
        };
    },
};

;// CONCATENATED MODULE: ./.build/conditions/tz.js





const SETS_ZONE = /\bTZ\s*:?=(?!["']?\$\{?TZ\b)/;
/** Node carries the zones itself. Other programs take one that they cannot find for UTC. */
function whyNot(runner, { env }) {
    if (runner && runners/* RUNNERS */.I[runner].hasNodePreload)
        return undefined;
    if (process.platform === 'win32')
        return 'on Windows only Node obeys `TZ`';
    return (0,external_node_fs_.existsSync)(external_node_path_.join(env.TZDIR ?? '/usr/share/zoneinfo', 'Pacific'))
        ? undefined
        : 'this machine has no time zones: install `tzdata`';
}
const tz = {
    whyNot,
    apply: (zone, start) => ({
        env: { TZ: zone },
        asked: { tz: zone },
        // Most plug-ins look at each test's zone, and others tell the runner's. Else only the scripts can.
        async lapses(runs) {
            const scripts = (await (0,runners_scripts/* scriptsOf */.S)(start)) + (await (0,runners_scripts/* npmScriptsOf */.T)(start));
            const why = 'the command or its scripts seem to set `TZ`';
            if (runs.length === 0)
                return SETS_ZONE.test(scripts) ? [{ why }] : droppedBy(start);
            return runs
                .filter(({ runner }) => !runner || !runners/* RUNNERS */.I[runner].conditions?.includes('tz'))
                .filter(({ startedAs }) => startedAs ? 'TZ' in startedAs.variables : SETS_ZONE.test(scripts))
                .map(({ runner }) => ({ runner, why }));
        },
    }),
};

;// CONCATENATED MODULE: ./.build/conditions/index.js










const WAYS = { ...IN_RUNNER, tz: tz, clock: clock, pauses: pauses, load: load };
const NO_RUNNER = { runner: undefined, fault: undefined, lapses: [] };
/** Puts starts of the command under conditions. Nothing of them outlasts the start. */
class Conditions {
    setting;
    always;
    constructor(setting, 
    /** Those of `under`, which every start has. */
    always) {
        this.setting = setting;
        this.always = always;
    }
    whyNot = (kind, runner) => WAYS[kind].whyNot(runner, this.setting);
    /** `work` runs the command, and gives what its runners reported. */
    async during(plan, directory, work) {
        const own = plan?.under;
        const all = [...this.always.filter(({ kind }) => !(0,conditions/* has */.zy)(own, kind)), ...(own ?? [])];
        const zone = all.find(({ kind }) => kind === 'tz')?.value;
        const start = { ...this.setting, directory, zone };
        const applied = new Map();
        try {
            for (const one of all)
                applied.set(one, await WAYS[one.kind].apply(one.value ?? '', start));
            const hashed = { env: plan?.hashSeed ? hashOrder(String(plan.hashSeed), start) : {} };
            // Repeats take the patterns in their order. A single run has none before it to go by.
            const patterns = plan?.patterns ?? [
                (0,conditions/* has */.zy)(all, 'repeat') ? 0 : triggers_patterns/* ALONE_EVERY */.QP * (0,external_node_crypto_.randomInt)(2 ** 20),
            ];
            const isPlain = own === undefined && all.length === 0;
            const ran = await work(isPlain ? undefined : this.join([hashed, { asked: { patterns } }, ...applied.values()]));
            const { runs = [] } = ran.attached ?? {};
            const lapses = [...applied].map(([condition, one]) => this.lapsesOf(condition, one, runs));
            return { ...ran, lapses: (await Promise.all(lapses)).flat() };
        }
        finally {
            for (const one of applied.values())
                await one.end?.();
            if (all.length > 0)
                await (0,promises_.rm)(directory, { recursive: true, force: true });
        }
    }
    join(all) {
        const { env, hasPlugins, cwd } = this.setting;
        const variables = Object.assign({}, ...all.map((one) => one.env));
        // `go test` would answer from its cache. Under `auto`, its stand-in sees to that.
        const uncached = hasPlugins ? {} : { GOFLAGS: `-count=1 ${env.GOFLAGS ?? ''}`.trim() };
        return {
            env: { ...uncached, ...variables },
            asked: Object.assign({ variables, root: (0,external_node_fs_.realpathSync)(cwd) }, ...all.map(({ asked }) => asked)),
            meanwhile: all.find(({ meanwhile }) => meanwhile)?.meanwhile,
        };
    }
    async lapsesOf(condition, applied, runs) {
        const { kind } = condition;
        const ofRuns = (runs.length > 0 ? runs : [NO_RUNNER]).flatMap(({ runner, fault, lapses }) => {
            const gaveUp = (0,conditions/* isInRunner */.cz)(condition) && fault !== undefined
                ? `the plug-in for ${runner} gave up`
                : undefined;
            const why = this.whyNot(kind, runner) ?? gaveUp;
            return why === undefined
                ? lapses.filter((lapse) => lapse.kind === kind)
                : { kind, runner, why };
        });
        const own = ((await applied.lapses?.(runs)) ?? []).filter(({ runner }) => !runner || !this.whyNot(kind, runner));
        return [...ofRuns, ...own.map((one) => ({ ...one, kind }))];
    }
}


/***/ }),

/***/ 47487:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ preloadNode),
/* harmony export */   x: () => (/* binding */ asWord)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95637);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73382);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39006);
/* harmony import */ var _shims_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10484);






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
