export const id = 869;
export const ids = [869];
export const modules = {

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
// EXTERNAL MODULE: ./.build/run/commands.js + 10 modules
var commands = __webpack_require__(9993);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./node_modules/escape-string-regexp/index.js
var escape_string_regexp = __webpack_require__(8764);
// EXTERNAL MODULE: ./.build/runners/npm-steps.js
var npm_steps = __webpack_require__(3617);
// EXTERNAL MODULE: ./.build/runners/scripts.js
var scripts = __webpack_require__(3530);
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
    const read = (name) => (0,promises_.readFile)(external_node_path_.resolve(cwd, name), 'utf8').catch(() => '');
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


/***/ })

};
