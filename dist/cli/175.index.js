export const id = 175;
export const ids = [175];
export const modules = {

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
// EXTERNAL MODULE: ./.build/reports/text-file.js + 1 modules
var text_file = __webpack_require__(1052);
// EXTERNAL MODULE: ./.build/workspace/git/base.js + 2 modules
var git_base = __webpack_require__(8644);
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


/***/ })

};
