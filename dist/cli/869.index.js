export const id = 869;
export const ids = [869,737];
export const modules = {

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
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2543);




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
        const [fault] = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).split(/ (?:in JSON )?at position|, (?:\.\.\.)?"/);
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


/***/ }),

/***/ 1452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ne: () => (/* binding */ changedFile),
/* harmony export */   Yf: () => (/* binding */ textHere),
/* harmony export */   g6: () => (/* binding */ bothSides)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _reports_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5678);
/* harmony import */ var _workspace_git_base_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3737);




/** Empty if there is no such file. */
async function textHere(file) {
    return (0,_reports_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .decode */ .D4)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file).catch(() => Buffer.of())).replaceAll('\r\n', '\n');
}
/** Where a changed file is as the gate found it. */
function changedFile({ root, work }, file) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join((work?.files.includes(file) && work.snapshot) || root, file);
}
/** The text of a changed file on the base, and in the change. */
async function bothSides(base, file) {
    const before = (0,_reports_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .decode */ .D4)((await (0,_workspace_git_base_js__WEBPACK_IMPORTED_MODULE_3__/* .readAtBase */ .z)(base, file)) ?? Buffer.of());
    return [before.replaceAll('\r\n', '\n'), await textHere(changedFile(base, file))];
}


/***/ }),

/***/ 9869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Steps: () => (/* binding */ Steps)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/gate/plan.js
var gate_plan = __webpack_require__(3693);
// EXTERNAL MODULE: ./.build/gate/tree.js
var tree = __webpack_require__(5414);
// EXTERNAL MODULE: ./.build/process/script.js
var process_script = __webpack_require__(9374);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 15 modules
var parser = __webpack_require__(8919);
;// CONCATENATED MODULE: ./.build/process/steps.js
// The steps of a shell script: its simple commands, in the order in which they are written.


/** They do nothing but end a script or a loop, and go by the status of the step before. */
const ENDS = /^(?:exit|return|break|continue)$/;
function commandsIn(node) {
    if (typeof node !== 'object' || node === null)
        return [];
    const { type } = node;
    if (type === 'Command')
        return [node];
    return type === 'Word' ? [] : Object.values(node).flatMap(commandsIn);
}
/** Undefined if the script cannot be read. */
function stepsOf(script) {
    const parsed = (0,parser/* parse */.qg)(script);
    if (parsed.errors?.length)
        return undefined;
    return commandsIn(parsed)
        .map(({ pos, end, name }) => ({ pos, end, name: name?.value ?? '' }))
        .filter(({ pos, end, name }) => name ? !ENDS.test(name) : /\$\(|`/.test(script.slice(pos, end)))
        .sort((a, b) => a.pos - b.pos);
}
function edited(script, edit) {
    return (stepsOf(script) ?? []).reduceRight((text, step, number) => text.slice(0, step.pos) +
        edit(text.slice(step.pos, step.end), step, number) +
        text.slice(step.end), script);
}
/**
 * Makes a file as its command starts, and leaves `$?` and the pipes as they are. It is a
 * redirection, of a descriptor that the script does not seem to use.
 */
function mark(script, file, first = '') {
    const free = ['8', '7', '6', '5', '4'].find((one) => !RegExp(String.raw `\b${one}\b`).test(script));
    return `${free ?? '3'}>>${(0,shlex/* quote */.hD)(file)}${first} ${free ?? '3'}>&-`;
}
/** The script, with each step making the file `stem` plus its number. The pause keeps their times apart. */
function marked(script, stem) {
    return edited(script, (text, { name }, number) => {
        const pause = name && '"$(sleep 0.02 2>/dev/null)"';
        return `${mark(script, stem + String(number), pause)} ${text}`;
    });
}
/** The script, ending at any step that is not `allowed`. It then makes the file `stem` plus that step's number. */
function cutShort(script, allowed, stem) {
    return edited(script, (text, _, number) => allowed.has(number) ? text : `{ ${mark(script, stem + String(number))} exit $?; ${text}; }`);
}

// EXTERNAL MODULE: ./.build/text.js
var _build_text = __webpack_require__(2543);
// EXTERNAL MODULE: ./.build/workspace/files.js + 1 modules
var files = __webpack_require__(9504);
// EXTERNAL MODULE: ./.build/run/commands.js + 1 modules
var commands = __webpack_require__(5570);
// EXTERNAL MODULE: ./node_modules/escape-string-regexp/index.js
var escape_string_regexp = __webpack_require__(8764);
// EXTERNAL MODULE: ./.build/runners/npm-steps.js
var npm_steps = __webpack_require__(3617);
// EXTERNAL MODULE: ./.build/runners/scripts.js
var scripts = __webpack_require__(3530);
// EXTERNAL MODULE: ./.build/run/both-sides.js
var both_sides = __webpack_require__(1452);
;// CONCATENATED MODULE: ./.build/run/inner-steps.js
// The scripts that a command starts. The gate cannot stop inside one, so it reads what follows the tests.






const SHIPS = /^(?:\S+ +){0,2}(?:\S*\/)?(?:deploy|publish|release)\b(?!\S*test)|^(?:git|docker) push\b/;
const TESTS = /(?<![a-z])(?:tests?|specs?|check|e2e|jest|mocha|tox|ava|tap|bats|\w+(?:test|spec|unit))(?![a-z])/i;
const ONLY_READS = /^(?:\[|test|true|false|:|cd|pushd|popd|set|export|unset|local|trap|wait|sleep|kill|echo|printf|cat|grep|diff|cmp|ls|head|tail|wc|rm|mkdir|mktemp)(?: |$)|lint|prettier|\b(?:tsc|ruff|mypy|flake8|vet|fmt|coverage|nyc|c8)\b|^docker.compose down/;
const WRITES = />(?!>?\s*(?:&|\/dev\/))/;
const textsOf = (script) => (stepsOf(script) ?? []).map(({ pos, end }) => script.slice(pos, end));
const shipping = (steps) => steps.slice(1).find((step) => SHIPS.test(step));
function stepAfterTests(steps) {
    const isHarmless = (step) => (ONLY_READS.test(step) && !WRITES.test(step)) || /report|junit/i.test(step);
    const first = steps.findIndex((step) => TESTS.test(step) && !ONLY_READS.test(step));
    const later = first < 0 ? [] : steps.slice(first + 1);
    return shipping(steps) ?? later.find((step) => !TESTS.test(step) && !isHarmless(step));
}
/** The goals of `make`, and for each its prerequisites and recipe, as the steps that they are. */
function stepsOfMake(script, makefile) {
    const words = /\bmake\b([^;&|\n]*)/.exec(script)?.[1]?.split(' ');
    const named = words?.filter((word) => /^\w[\w.-]*$/.test(word) && !/^\d+$/.test(word));
    const goals = named?.length === 0 ? (/^\w[\w.-]*(?=:(?!=))/m.exec(makefile) ?? []) : (named ?? []);
    const asStep = (goal) => `make ${goal}`;
    const rules = goals.map((goal) => {
        const rule = RegExp(String.raw `^${(0,escape_string_regexp/* default */.A)(goal)} *:(?!=)([^#\n]*).*((?:\n\t.*)*)`, 'm');
        const [, before = '', recipe = ''] = rule.exec(makefile) ?? [];
        // A prerequisite with a dot or a slash is a file.
        const targets = before.split(/\s+/).filter((word) => /^[\w-]+$/.test(word));
        const own = textsOf(recipe.replaceAll(/^\t[@-]*/gm, ''));
        return own.some((step) => TESTS.test(step)) ? own : [...targets.map(asStep), ...own];
    });
    return [goals.map(asStep), ...rules];
}
/**
 * A step of an npm script, a shell script or a makefile that may ship what the tests have passed.
 * A check that is not made blocks a good change, so where they `havePassed`, only its name can tell that.
 */
async function innerStepAfterTests(script, cwd, havePassed) {
    const read = (name) => (0,both_sides/* textHere */.Yf)(external_node_path_.resolve(cwd, name));
    const { called, after } = (0,npm_steps/* npmStepsOf */.s)(script, await (0,scripts/* npmScriptsOf */.TK)({ command: script, cwd }));
    const names = [script, ...called].join(' ').split(/[\s;&|'"()]/);
    const files = await Promise.all(names.filter((word) => word.endsWith('.sh')).map(read));
    return [
        ...[...called, ...files].map(textsOf),
        ...after.map((text) => ['npm test', ...textsOf(text)]),
        ...stepsOfMake(script, await read('Makefile')),
    ]
        .map(havePassed ? shipping : stepAfterTests)
        .find(Boolean);
}

;// CONCATENATED MODULE: ./.build/run/steps.js
// Keeps a run on other files from going further than the tests, where no plug-in can stop it.









const MARK = 'step-';
const notMade = (why) => new gate_plan/* Obstacle */.I3('NO_FILES', `the command could go on past its tests with the base's files, since ${why}. Keep only the tests in \`command\``);
/** Learns from a run on the change which steps of the script lead up to the tests. */
class Steps {
    settings;
    /** Each step's text. Unset if there may be several, and they cannot be told apart. */
    texts;
    allowed;
    wasTried = false;
    constructor(settings) {
        this.settings = settings;
        const script = (0,commands/* scriptOf */.Fl)(settings);
        const dialect = settings.command === undefined ? 'posix' : (0,process_script/* dialectOf */.E3)(settings.shell);
        const isChain = /powershell|cmd/.test(dialect) && /[\n;]|&&/.test(String(script).trim());
        if (script !== undefined && dialect === 'posix')
            this.texts = stepsOf(script)?.map(({ pos, end }) => script.slice(pos, end));
        else
            this.texts = isChain ? undefined : [(0,commands/* commandText */.jt)(settings)];
    }
    get areLacking() {
        return Number(this.texts?.length) > 1 && !this.allowed && !this.wasTried;
    }
    /** How a plan's script is to be changed, if at all. Throws an `Obstacle` if it must not run. */
    async editFor(plan, folder, hasPassed) {
        const { texts, allowed } = this;
        const stem = external_node_path_.join(folder, MARK).replaceAll(external_node_path_.sep, '/');
        if ((0,tree/* isChange */.Xb)(plan.tree))
            return this.isMarked(plan) ? (script) => marked(script, stem) : undefined;
        if (!texts)
            throw notMade('the gate cannot tell the steps of this script apart');
        const running = texts.filter((_, number) => allowed?.has(number) ?? true);
        const step = await innerStepAfterTests(running.join('\n'), this.settings.workingDirectory, hasPassed);
        if (step)
            throw notMade(`${(0,_build_text/* quoted */.TL)(step)} follows them in a script`);
        if (texts.length <= 1)
            return undefined;
        if (!allowed)
            throw notMade('no run on the change has shown where they end');
        return (script) => cutShort(script, allowed, stem);
    }
    /** Call after the run. Gives an obstacle if it was ended before it had come to the tests. */
    review(plan, folder, { exitCode }, reports) {
        const taken = (0,files/* namesIn */.wX)(folder).filter((name) => name.startsWith(MARK));
        const numberOf = (name) => Number(name.slice(MARK.length));
        if (!(0,tree/* isChange */.Xb)(plan.tree)) {
            const last = Math.max(...(this.allowed ?? []));
            const early = this.texts?.[taken.map(numberOf).find((number) => number < last) ?? -1];
            return early === undefined ? undefined : notMade(`it would run ${(0,_build_text/* quoted */.TL)(early)} only there`);
        }
        if (!this.isMarked(plan))
            return undefined;
        this.wasTried = true;
        // Where all passes, the tests end with the step that writes their last report.
        const timeOf = (file) => (0,files/* statsOf */.LZ)(file)?.mtimeMs ?? 0;
        const end = exitCode === 0 ? Math.max(...reports.map(timeOf)) : Infinity;
        const upToTests = taken.filter((name) => timeOf(external_node_path_.join(folder, name)) <= end);
        if (upToTests.length > 0)
            this.allowed = new Set(upToTests.map(numberOf));
        return undefined;
    }
    /** An attempt's script is never changed. */
    isMarked(plan) {
        return (0,gate_plan/* isExperiment */.gi)(plan) && Number(this.texts?.length) > 1 && !this.allowed;
    }
}


/***/ }),

/***/ 3737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findBase: () => (/* binding */ findBase),
  z: () => (/* binding */ readAtBase)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/text.js
var _build_text = __webpack_require__(2543);
// EXTERNAL MODULE: ./.build/settings/trigger.js
var trigger = __webpack_require__(8997);
;// CONCATENATED MODULE: ./.build/workspace/git/base-event.js


const SET_BASE = 'set `base` to the revision to compare with';
const isCommit = (text) => /^(?:[\da-f]{40}|[\da-f]{64})$/.test(text ?? '');
const nameOf = (ref = '') => ref.replace(/^refs\/(?:heads|tags)\//, '');
function readBaseHint(env) {
    const event = env.GITHUB_EVENT_NAME;
    if (!event)
        return { kind: 'default branch' };
    const { pull_request: pull, merge_group: group, before, ref } = (0,trigger/* readPayload */.rD)(env);
    const unnamed = {
        why: `the ${(0,_build_text/* quoted */.TL)(event)} event names no base commit; ${SET_BASE}`,
        byNature: false,
    };
    if (event.startsWith('pull_request')) {
        const [tip, head] = [pull?.base?.sha, pull?.head?.sha];
        if (!isCommit(tip) || !isCommit(head))
            return unnamed;
        const merge = event === 'pull_request_target' ? undefined : env.GITHUB_SHA;
        return { kind: 'pull request', tip, head, name: pull?.base?.ref ?? '', merge };
    }
    if (event !== 'merge_group' && event !== 'push') {
        return { why: `a ${(0,_build_text/* quoted */.TL)(event)} run has no base; ${SET_BASE}`, byNature: true };
    }
    const [commit, name] = event === 'push' ? [before, ref] : [group?.base_sha, group?.base_ref];
    if (!isCommit(commit))
        return unnamed;
    if (!/^0+$/.test(commit))
        return { kind: 'commit', commit, name: nameOf(name) };
    const why = `the first push of a branch or tag has no previous commit; ${SET_BASE}`;
    return { why, byNature: true };
}

// EXTERNAL MODULE: ./.build/workspace/git/changes.js
var changes = __webpack_require__(9090);
;// CONCATENATED MODULE: ./.build/workspace/git/default-branch.js
const USUAL = ['HEAD', 'main', 'master'];
const FORMAT = '%(refname) %(objectname) %(symref) %(upstream) %(upstream:remotename) %(HEAD)';
const default_branch_nameOf = (ref) => ref.replace(/^refs\/(?:heads|remotes\/origin|remotes)\//, '');
/**
 * The branches that work may be meant for: each remote's default, and the one that it tracks. With
 * no such remote branch, the local `main` or `master`.
 */
async function defaultBranches(repository, stop) {
    const args = ['for-each-ref', `--format=${FORMAT}`, 'refs/heads', 'refs/remotes'];
    const rows = (await repository.text(args, { stop })).split('\n').map((line) => {
        const [ref = '', commit = '', target, upstream = '', remote = '', star] = line.split(' ');
        return { ref, commit, name: default_branch_nameOf(target || ref), upstream, remote, isCurrent: star === '*' };
    });
    const first = (...refs) => refs.flatMap((wanted) => rows.filter(({ ref }) => ref === wanted)).slice(0, 1);
    const local = first('refs/heads/main', 'refs/heads/master');
    const current = rows.filter(({ isCurrent }) => isCurrent);
    const remotes = new Set([
        'origin',
        'upstream',
        ...[...current, ...local].map((one) => one.remote),
    ]);
    // A branch of the same name there holds the work itself.
    const tracked = current.flatMap(({ name, upstream }) => upstream.startsWith('refs/remotes/') && !upstream.includes(name) ? first(upstream) : []);
    const found = [
        ...[...remotes].flatMap((remote) => first(...USUAL.map((name) => `refs/remotes/${remote}/${name}`))),
        ...tracked,
    ];
    return found.length > 0 ? found : local;
}
/** The latest commit that `heads` share with one of the branches, as far as the clone shows. */
async function latestShared(repository, branches, heads, stop) {
    const git = (...args) => repository.text(['merge-base', ...args], { stop });
    let latest;
    for (const { commit: tip, name } of branches) {
        const commit = await git(tip, ...heads).catch(() => '');
        if (!commit || commit === latest?.commit)
            continue;
        if (!latest || (await git(latest.commit, commit).catch(() => '')) === latest.commit)
            latest = { commit, name };
    }
    return latest;
}

;// CONCATENATED MODULE: ./.build/workspace/git/remote.js

/** How much more history each try fetches. The last number is git's for "all". */
const DEEPER = [50, 1000, 2 ** 31 - 1];
const SETTINGS = {
    'gc.auto': '0',
    'maintenance.auto': 'false',
    'fetch.writeCommitGraph': 'false',
    'http.lowSpeedLimit': '1',
    'http.lowSpeedTime': '60',
};
/** Fetches from `origin`. It adds objects, and moves no branch, tag or FETCH_HEAD. */
class Remote {
    repository;
    access;
    constructor(repository, access) {
        this.repository = repository;
        this.access = access;
    }
    /** Makes sure that the commit is here. A shallow clone gets it without its history. */
    async fetch(commit) {
        if (await this.repository.commit(commit, this.access.stop))
            return;
        await this.download((await this.isShallow()) ? ['--depth=1'] : [], commit);
    }
    /** A partial clone may lack the files in which the commit differs. A diff fetches them at once. */
    async fetchFiles(commit) {
        const setting = ['config', '--get-regexp', String.raw `\.(promisor|partialclone)$`];
        if (!(await this.repository.text(setting).catch(() => '')))
            return;
        await this.ask(['diff-tree', '-r', '--shortstat', commit, 'HEAD', '--']);
    }
    /** The commit of a branch or tag there. */
    async resolve(name) {
        const refs = [name, `refs/tags/${name}`, `refs/heads/${name.replace(/^origin\//, '')}`];
        const wanted = refs.flatMap((ref) => [`${ref}^{}`, ref]);
        const lines = (await this.ask(['ls-remote', 'origin', ...wanted])).split('\n');
        const found = new Map(lines.map((line) => line.split('\t').reverse()));
        return wanted.map((ref) => found.get(ref)).find(Boolean);
    }
    /** Where `head` branched from `tip`. A shallow clone is deepened until that is certain. */
    async mergeBase(head, tip) {
        const { repository } = this;
        const { stop } = this.access;
        for (const depth of [...DEEPER, undefined]) {
            const found = await repository.text(['merge-base', head, tip], { stop }).catch(() => '');
            if (!depth || !(await this.isShallow()))
                return found || undefined;
            // A history that is cut off above this commit may hide a later common one.
            const args = ['rev-list', '--max-parents=0', head, tip, ...(found ? [`^${found}`] : [])];
            const ends = await repository.text(args, { stop });
            if (!ends)
                return found;
            const how = depth === DEEPER.at(-1) ? `--depth=${depth}` : `--deepen=${depth}`;
            // From where it ends, since `origin` may not know the commits above.
            await this.download([how], ...ends.split('\n'), ...(found ? [found] : []));
        }
        return undefined;
    }
    async isShallow() {
        const args = ['rev-parse', '--is-shallow-repository'];
        return (await this.repository.text(args, { stop: this.access.stop })) === 'true';
    }
    async download(how, ...commits) {
        const quietly = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head'];
        await this.ask(['fetch', ...quietly, ...how, 'origin', ...commits]);
    }
    /** With the checkout's own credentials, wherever it keeps them; failing that, with the token. */
    async ask(args) {
        const { env, stop } = this.access;
        const run = (more) => this.repository.text(args, {
            env: withSettings(env, [...Object.entries(SETTINGS), ...more]),
            stop,
            online: true,
        });
        try {
            return await run([]);
        }
        catch (error) {
            const credentials = await this.tokenSettings();
            if (!credentials)
                throw error;
            return await run(credentials).catch((second) => {
                throw new Error(`${(0,_build_text/* messageOf */.bD)(second)}, also with \`github-token\``);
            });
        }
    }
    /** Nothing unless `origin` is on the workflow's own server. */
    async tokenSettings() {
        const { token, env, stop } = this.access;
        const url = await this.repository.text(['ls-remote', '--get-url', 'origin'], { env, stop });
        const [server, remote] = [env.GITHUB_SERVER_URL ?? '', url].map((address) => /^https?:/.test(address) && URL.canParse(address) ? new URL(address).origin : undefined);
        if (!token || !server || server !== remote)
            return undefined;
        const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
        return [
            // An empty value drops the checkout's header; the server refuses a request with two.
            [`http.${server}/.extraheader`, ''],
            [`http.${server}/.extraheader`, `AUTHORIZATION: basic ${basic}`],
            // After a redirect, git would send the header to the new host.
            [`http.${server}/.followRedirects`, 'false'],
        ];
    }
}
/** Settings in the environment are on no command line and in no file. */
function withSettings(env, settings) {
    const all = { ...env };
    let count = Number(env.GIT_CONFIG_COUNT ?? process.env.GIT_CONFIG_COUNT ?? 0);
    for (const [key, value] of settings) {
        all[`GIT_CONFIG_KEY_${count}`] = key;
        all[`GIT_CONFIG_VALUE_${count++}`] = value;
    }
    return { ...all, GIT_CONFIG_COUNT: String(count) };
}

// EXTERNAL MODULE: ./.build/workspace/git/repository.js
var git_repository = __webpack_require__(4595);
// EXTERNAL MODULE: ./.build/workspace/git/status.js
var git_status = __webpack_require__(3045);
;// CONCATENATED MODULE: ./.build/workspace/git/base.js









const FETCH_IT = 'give the job `contents: read`, or fetch it in an earlier step (`fetch-depth: 0` on actions/checkout)';
const unfetched = (commit) => (error) => {
    const cause = (0,_build_text/* messageOf */.bD)(error);
    throw new Error(`the base, ${commit.slice(0, 7)}, cannot be fetched (${cause}); ${FETCH_IT}`);
};
/**
 * The commit that the change is compared with, and what differs from it. Never throws. `status` is
 * the checkout's from before the first attempt: what a test has edited is no part of the change.
 */
async function findBase(options) {
    const { cwd, base, env, stop, work } = options;
    const hint = base ? { kind: 'given', revision: base } : readBaseHint(env);
    if ('why' in hint)
        return hint;
    try {
        const repository = await git_repository/* Repository */.L.open(cwd, stop).catch((error) => {
            throw new Error(`this is no usable git checkout (${(0,_build_text/* messageOf */.bD)(error)})`);
        });
        const head = work?.head ?? (await repository.commit('HEAD', stop));
        if (!head)
            throw new Error('the checkout has no commit yet');
        const search = new Search(repository, head, options);
        const found = await (hint.kind === 'given' ? search.given(hint.revision) : search.follow(hint));
        await search.withFiles(found);
        const status = options.status ?? (await (0,git_status/* statusOf */.c)(repository, { stop }));
        const comparison = await (0,changes/* compareWith */.G)(repository, found.commit, { status, work, stop });
        const isSame = comparison.changes.length + comparison.submodules.length === 0;
        if (hint.kind === 'default branch' && found.commit === head && isSame) {
            const why = `no ${work ? '' : 'tracked '}file differs from ${(0,_build_text/* quoted */.TL)(found.name)}; ${SET_BASE}`;
            return { why, byNature: work !== undefined || comparison.untracked.length === 0 };
        }
        return { ...found, root: repository.root, ...comparison };
    }
    catch (error) {
        const why = stop.aborted ? 'the search for the base was stopped' : (0,_build_text/* messageOf */.bD)(error);
        return { why, byNature: false };
    }
}
/** A file as the base's commit holds it. Undefined if it has no such file; throws on a fault. */
async function readAtBase(base, file) {
    if (/^(?:\.\.)?\/|\/$/.test(file))
        return undefined;
    const repository = await git_repository/* Repository */.L.open(base.root);
    const args = ['--literal-pathspecs', 'ls-tree', '-z', base.commit, '--', file];
    const [entry = ''] = await repository.list(args);
    const blob = /^\d+ blob (\w+)\t/.exec(entry)?.[1];
    return blob ? repository.bytes(['cat-file', 'blob', blob]) : undefined;
}
/** Each way to a base ends with its commit in the checkout, or throws a clause that says why not. */
class Search {
    repository;
    head;
    remote;
    stop;
    constructor(repository, head, access) {
        this.repository = repository;
        this.head = head;
        this.remote = new Remote(repository, access);
        this.stop = access.stop;
    }
    async given(revision) {
        const unknown = `\`base\` is ${(0,_build_text/* quoted */.TL)(revision)}, which names no commit`;
        if (revision.startsWith('-'))
            throw new Error(unknown);
        const isHash = /^[\da-f]{7,64}$/i.test(revision);
        const commit = (await this.repository.commit(revision, this.stop)) ??
            (await this.repository.commit(`origin/${revision}`, this.stop)) ??
            (isHash && revision.length >= 40 ? revision.toLowerCase() : undefined) ??
            (/^HEAD[~^]1?$/.test(revision) ? (await this.parentsOf(this.head))[0] : undefined) ??
            (await this.remote.resolve(revision).catch((error) => {
                throw new Error(`${unknown} here, and \`origin\` cannot be asked (${(0,_build_text/* messageOf */.bD)(error)})`);
            }));
        if (!commit)
            throw new Error(`${unknown} here, and no branch or tag of \`origin\``);
        return this.fetched({ commit, name: isHash ? '' : revision });
    }
    async follow(hint) {
        if (hint.kind === 'commit')
            return this.fetched(hint);
        if (hint.kind === 'default branch')
            return this.sharedWithDefault();
        // The event's own base commit can be older than the one that GitHub merged onto.
        const { name, merge } = hint;
        if (this.head !== hint.head) {
            const [onto, merged] = await this.parentsOf(this.head);
            const isMerge = merged && (merged === hint.head || this.head === merge);
            if (onto && isMerge)
                return this.fetched({ commit: onto, name });
        }
        const elsewhere = `the checkout is neither the pull request's head nor its merge commit; check out one of them, or ${SET_BASE}`;
        if (this.head !== hint.head && !merge)
            throw new Error(elsewhere);
        // An earlier step may have committed on top of the merge commit.
        const [onto, merged] = merge ? await this.parentsOf(merge).catch(() => []) : [];
        const tip = onto && merged === hint.head ? onto : hint.tip;
        const found = await this.branchPoint(await this.fetched({ commit: tip, name }));
        if (found.commit === this.head)
            throw new Error(elsewhere);
        return found;
    }
    async withFiles({ commit }) {
        await this.remote.fetchFiles(commit).catch(unfetched(commit));
    }
    /** From the commit itself, because a shallow clone hides them from every other command. */
    async parentsOf(commit) {
        const text = await this.repository.text(['cat-file', 'commit', commit], { stop: this.stop });
        const [header = ''] = text.split('\n\n');
        return header.match(/(?<=^parent )\w+$/gm) ?? [];
    }
    async fetched({ commit, name }) {
        await this.remote.fetch(commit).catch(unfetched(commit));
        return { commit, name };
    }
    async sharedWithDefault() {
        const { repository, stop } = this;
        const branches = await defaultBranches(repository, stop);
        if (!branches[0])
            throw new Error(`the checkout has no \`origin/HEAD\`, \`main\` or \`master\`; ${SET_BASE}`);
        const merging = await (0,promises_.readFile)(external_node_path_.join(repository.gitDirectory, 'MERGE_HEAD'), 'utf8').catch(() => '');
        const heads = [this.head, ...(merging.match(/\w+/g) ?? [])];
        // This also deepens a shallow clone.
        const usual = this.branchPoint(branches[0]);
        await usual.catch(() => undefined);
        return (await latestShared(repository, branches, heads, stop)) ?? usual;
    }
    async branchPoint({ commit: tip, name }) {
        const commit = await this.remote.mergeBase(this.head, tip).catch((error) => {
            const cause = (0,_build_text/* messageOf */.bD)(error);
            throw new Error(`the history of ${(0,_build_text/* quoted */.TL)(name)} cannot be fetched (${cause}); ${FETCH_IT}`);
        });
        if (!commit)
            throw new Error(`the change shares no commit with ${(0,_build_text/* quoted */.TL)(name)}; ${SET_BASE}`);
        return { commit, name };
    }
}


/***/ })

};
