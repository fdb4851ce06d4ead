export const id = 175;
export const ids = [175,737];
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

/***/ 6175:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compare: () => (/* binding */ compare)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/gate/quarantine.js
var quarantine = __webpack_require__(4506);
// EXTERNAL MODULE: ./.build/reports/text-file.js
var text_file = __webpack_require__(5678);
// EXTERNAL MODULE: ./.build/workspace/git/base.js + 3 modules
var git_base = __webpack_require__(3737);
// EXTERNAL MODULE: ./.build/run/both-sides.js
var both_sides = __webpack_require__(1452);
// EXTERNAL MODULE: ./.build/gate/test-files.js
var test_files = __webpack_require__(5924);
// EXTERNAL MODULE: ./.build/runners/scripts.js
var runners_scripts = __webpack_require__(3530);
;// CONCATENATED MODULE: ./.build/run/changed-settings.js
// The changed files that may alter which tests the command runs.





const SCRIPT = /(?:^|\/)(?:(?:GNU)?makefile|justfile|Rakefile|tox\.ini|noxfile\.py|pom\.xml|pnpm-workspace\.yaml|composer\.json|[^/]*\.(?:sh|mk|gradle|kts|slnx?|csproj))$/i;
const SETTINGS = /^(?:\.?(?:pytest|jest|vite|vitest|mocharc|mocha|playwright|phpunit|nextest|rspec|testng|junit-platform|taskfile|turbo|nx)(?:[._-].*)?|\.env(?:\..*)?|setup[-_]?tests?\.\w+|project\.json|go\.work|.*\.(?:runsettings|ps1|cmd|bat))$/i;
/** The sections of pyproject.toml and setup.cfg that set up pytest, or a task that starts it. */
const PYTHON_SECTION = /^\[+(?:tool[.:])?(?:pytest|tox|hatch\.envs|poe|pdm\.scripts|pixi|taskipy)\b.*(?:\r?\n(?!\[).*)*/gm;
/** The tables of Cargo.toml that say which targets, members and features there are to test. */
const CARGO_TABLE = /^\[+(?:lib|bin|test|example|bench|features|workspace)\].*(?:\r?\n(?!\[).*)*|^auto\w+\s*=.*/gm;
const CARGO_CONFIG = /(?:^|\/)\.cargo\/config(?:\.toml)?$/;
function fields(text, names) {
    try {
        const manifest = JSON.parse(text);
        return JSON.stringify(names.map((name) => manifest[name]));
    }
    catch {
        return '';
    }
}
const sections = (pattern) => (text) => String(text.match(pattern)).split(/\s+/).join(' ').trim();
/** A new version of a dependency changes these files too, and must not cost a run. */
const PARTS = {
    'package.json': (text) => fields(text, ['jest', 'mocha', 'config', 'nx']),
    'pyproject.toml': sections(PYTHON_SECTION),
    'setup.cfg': sections(PYTHON_SECTION),
    'Cargo.toml': sections(CARGO_TABLE),
    'go.mod': (text) => String(text === ''),
};
/** The command may start a program of the project's, or read its list of tests from a file. */
async function namedByCommand(place) {
    const scripts = fields(await (0,both_sides/* textHere */.Yf)(external_node_path_.join(place.cwd, 'package.json')), ['scripts']);
    const ofTests = scripts.match(/"[^"]*(?:test|check|ci)[^"]*":"(?:\\.|[^"])*"/g) ?? [];
    const words = [await (0,runners_scripts/* scriptsOf */.Sf)(place), ...ofTests].join(' ').split(/[\s;&|'"`()<>=,@\\]+/);
    const cwd = external_node_fs_.realpathSync.native(place.cwd);
    return new Set(words.map((word) => external_node_path_.resolve(cwd, word)));
}
async function changedSettings(base, place) {
    const differs = async (file, part) => {
        const [before, now] = await (0,both_sides/* bothSides */.g6)(base, file);
        return part(before) !== part(now);
    };
    const named = await namedByCommand(place);
    const [scripts, filters] = [[], []];
    for (const { path: file } of base.changes) {
        const name = external_node_path_.posix.basename(file);
        const part = Object.hasOwn(PARTS, name) ? PARTS[name] : undefined;
        const isScript = name === 'package.json'
            ? await differs(file, (text) => fields(text, ['scripts', 'workspaces']))
            : SCRIPT.test(file);
        const isNamed = named.has(external_node_path_.join(base.root, file)) && !(0,test_files/* isProse */.y6)(file);
        if (isScript)
            scripts.push(file);
        const isSettings = SETTINGS.test(name) || CARGO_CONFIG.test(file);
        if (isScript || (part ? await differs(file, part) : isSettings || isNamed))
            filters.push(file);
    }
    return { scripts, filters };
}

// EXTERNAL MODULE: ./.build/run/test-data.js
var test_data = __webpack_require__(479);
;// CONCATENATED MODULE: ./.build/run/unreported-tests.js


const TYPED = /\.(?:[cm]?[jt]sx?|pyi?)$/;
const OF_TYPES = /(?:^|[/._-])(?:(?:test|spec)-d|tst|type[-_]?tests?|(?:tests?|specs?)[/._-]typ(?:es|ings?)|typ(?:es|ings?)[/._-](?:tests?|specs?))[/.]/;
const TYPE_ASSERTION = /^.*(?:\b(?:expectTypeOf|(?:expect|assert)(?:Not)?(?:Type|Assignable)|assert_type|reveal_type)\s*[<(]|@ts-expect-error).*/gm;
/** A doctest's statement with its output, or vitest's block of tests in a source file. */
const EXAMPLE = />>>.*(?:\n[ \t]*(?!>>>|"{3}|'{3})\S.*)*|import\.meta\.vitest[^]*/g;
/** A Rust test function, on one line or more, or a doctest. */
const IN_RUST = /^([ \t]*)#\[[\w:]*test\b[^{]*\{(?:.*\}[ \t]*$|[^]*?^\1\})|^[ \t]*\/\/[/!] ?```[^]*?```/gm;
function lacks(text, other, part) {
    const partsOf = (whole) => (whole.match(part) ?? []).map((one) => one.replaceAll(/\s+/g, ' '));
    const present = new Set(partsOf(text));
    return partsOf(other).some((one) => !present.has(one));
}
async function unreportedTests(base) {
    const [typeTests, editedExamples] = [[], []];
    for (const { path: file } of base.changes.filter((one) => TYPED.test(one.path))) {
        const here = await (0,both_sides/* textHere */.Yf)((0,both_sides/* changedFile */.Ne)(base, file));
        const hasTypes = (0,test_files/* isForTests */.ZI)(file) && here.search(TYPE_ASSERTION) >= 0;
        const mayMatter = hasTypes || here.search(EXAMPLE) >= 0;
        const [before, now] = mayMatter ? await (0,both_sides/* bothSides */.g6)(base, file) : ['', ''];
        if (OF_TYPES.test(file) || (hasTypes && lacks(before, now, TYPE_ASSERTION)))
            typeTests.push(file);
        if (lacks(now, before, EXAMPLE))
            editedExamples.push(file);
    }
    for (const { path: file } of base.changes.filter((one) => one.path.endsWith('.rs'))) {
        const [before, now] = await (0,both_sides/* bothSides */.g6)(base, file);
        if (lacks(now, before, IN_RUST))
            editedExamples.push(file);
    }
    return { typeTests, editedExamples };
}

;// CONCATENATED MODULE: ./.build/run/compare.js









const COMMENTS = /\/\*[^]*?\*\/|^\s*(?:\/\/|#).*/gm;
const posix = (file) => file.replaceAll(external_node_path_.sep, '/');
/** Where a test's file may be, from its report's `file`, or from a suite that names one. */
function candidatesFor({ file, suite }) {
    if (file)
        return [file];
    const modules = suite.split('.').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
    return [suite, ...modules.map((name) => `${name}.py`)].filter((name) => external_node_path_.extname(name));
}
function fileFinder({ root, changes }, workingDirectory) {
    const cwd = (0,external_node_fs_.realpathSync)(workingDirectory);
    const changed = new Set(changes.map((change) => change.path));
    const found = new Map();
    const find = (test) => candidatesFor(test)
        .map((file) => file.startsWith(workingDirectory) ? cwd + file.slice(workingDirectory.length) : file)
        .flatMap((file) => [external_node_path_.resolve(cwd, file), external_node_path_.resolve(root, file)])
        .map((file) => posix(external_node_path_.relative(root, file)))
        .find((file) => changed.has(file) || (0,external_node_fs_.existsSync)(external_node_path_.join(root, file)));
    return (test) => {
        const key = test.file ?? test.suite;
        if (!found.has(key))
            found.set(key, find(test));
        return found.get(key);
    };
}
/** A title may hold its groups and parameters. The source has its last part, as a word or a string. */
function names(source, title) {
    const word = title
        .split(/[[/]| with data set /)[0]
        ?.split('::')
        .at(-1);
    if (/^test/i.test(String(word)) && source.split(/\W+/).includes(String(word)))
        return true;
    const strings = [...source.matchAll(/(['"`])((?:\\.|(?!\1).)+)\1/g)];
    return strings.some(([, , text]) => ` ${title}`.endsWith(` ${text}`));
}
function findIn(file, { title }) {
    const source = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : '';
    if (names(source.replaceAll(COMMENTS, ''), title))
        return 'code';
    return names(source, title) ? 'comment' : undefined;
}
async function quarantineOnBase(base, file, today, { redact }) {
    const bytes = await (0,git_base/* readAtBase */.z)(base, file);
    const { parseQuarantine } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(119)]).then(__webpack_require__.bind(__webpack_require__, 1119));
    return new quarantine/* Quarantine */.B(bytes ? parseQuarantine((0,text_file/* decode */.D4)(bytes), file).entries : [], today, redact);
}
/** The base, in the terms that the decisions need. */
async function compare(base, settings, extent, today, secrets) {
    const { workingDirectory: cwd, quarantine, buildCommand, command } = settings;
    const listed = quarantine && posix(external_node_path_.relative(base.root, (0,external_node_fs_.realpathSync)(external_node_path_.resolve(cwd, quarantine))));
    const quarantineFile = base.changes.find((change) => change.path === listed)?.path;
    const { scripts, filters } = await changedSettings(base, { command, cwd });
    return {
        commit: base.commit,
        changes: base.changes,
        untracked: base.untracked,
        staleDependencies: buildCommand === undefined ? base.dependencies : [],
        ...extent,
        scripts,
        filters: filters.filter((file) => file !== quarantineFile),
        ...(await unreportedTests(base)),
        testData: await (0,test_data/* testDataIn */.W)(base),
        quarantineFile,
        quarantine: quarantineFile
            ? await quarantineOnBase(base, quarantineFile, today, secrets)
            : undefined,
        fileOf: fileFinder(base, cwd),
        findIn: (file, test) => findIn((0,both_sides/* changedFile */.Ne)(base, file), test),
    };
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
