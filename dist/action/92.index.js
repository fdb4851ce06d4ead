export const id = 92;
export const ids = [92];
export const modules = {

/***/ 22092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  builtCopies: () => (/* binding */ builtCopies)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./.build/gate/test-files.js
var test_files = __webpack_require__(35924);
// EXTERNAL MODULE: ./.build/workspace/files.js + 1 modules
var workspace_files = __webpack_require__(39504);
// EXTERNAL MODULE: ./node_modules/escape-string-regexp/index.js
var escape_string_regexp = __webpack_require__(48764);
// EXTERNAL MODULE: ./.build/workspace/names.js
var names = __webpack_require__(17472);
;// CONCATENATED MODULE: ./.build/workspace/named-paths.js






const isTestCode = (file) => ((0,test_files/* isSource */.__)(file) || /\.(?:sh|bats)$/.test(file)) && ((0,test_files/* isForTests */.ZI)(file) || /\.config\./.test(file));
/** As a string or a part of a path, and not as a word of a comment or in `#!/usr/bin/env`. */
function spellingOf(name) {
    const word = (0,escape_string_regexp/* default */.A)(name);
    if (external_node_path_.extname(name))
        return new RegExp(`\\b${word}\\b`);
    return new RegExp(`(?:['"\`]|[.}]/)${word}['"\`/ ]|[ =]${word}/`);
}
/**
 * Tells whether the tests, or their environment, spell a path that leads to an untracked file, as
 * `spawn('dist/cli.js')` does. With no `loaded` files, every test file is read.
 */
function pathsNamedByTests({ root, tracked, listing }, loaded, env) {
    let texts;
    const read = () => {
        const files = loaded.length > 0 ? loaded : [...tracked.keys()].filter(isTestCode);
        const values = Object.values(env).flatMap((value) => value?.split(external_node_path_.delimiter) ?? []);
        return [
            ...values.filter((one) => /[/.]/.test(one)).map((one) => `"${one.replace(root, '.')}"`),
            ...files
                .filter((file) => tracked.has(file) && (0,workspace_files/* standing */.JA)(root, file)?.isFile())
                .map((file) => external_node_fs_.readFileSync((0,names/* raw */.lS)(external_node_path_.join(root, file)), 'utf8')),
        ];
    };
    const known = new Map();
    return (file) => {
        const name = external_node_path_.posix.basename(listing.topOf(file));
        if (!known.has(name)) {
            const spelling = spellingOf(name);
            known.set(name, (texts ??= read()).some((text) => spelling.test(text)));
        }
        return known.get(name) === true;
    };
}

;// CONCATENATED MODULE: ./.build/workspace/built-copies.js







const PROSE = /(?:^|\/)(?:\.|docs?\/)|\.(?:md|mdx|rst|txt|adoc)$|^[^/]*$/i;
const SCHEMA = /\.(?:sql|proto|prisma|graphql)$/;
const NATIVE = /\.(?:so|pyd|dylib|dll|node|wasm|bundle)$/;
const CODE = /\.(?:[cm]?js|py|rb|php|o|obj|a|so|pyd|dylib|dll|exe|node|wasm|class|jar|rlib|rmeta)$/;
const INSTALLED = /^(.*\/)?(?:(?:site|dist)-packages|node_modules)\/(.*)$/;
const C_FAMILY = /\.(?:c|cc|cpp|cxx|h|hpp)$/;
const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];
/**
 * Source that cannot run until it is built, the manifest that says so, where it is built to, and a
 * runner that builds whatever it runs.
 */
const COMPILED = [
    [/\.rs$/, /^Cargo\.toml$/, ['target'], 'cargo'],
    [
        /\.(?:java|kt|scala|groovy)$/,
        /^(?:pom\.xml|build\.(?:sbt|gradle(?:\.kts)?))$/,
        ['target', 'build'],
    ],
    [/\.(?:[cf]s|vb)$/, /\.(?:cs|fs|vb)proj$/, ['bin']],
    [C_FAMILY, /^(?:CMakeLists\.txt|meson\.build|Makefile)$/, ['build', 'builddir', 'out']],
];
const isCode = (file) => ((0,test_files/* isSource */.__)(file) || SCHEMA.test(file) || !PROSE.test(file)) && !(0,test_files/* isForTests */.ZI)(file);
const stemOf = (file) => external_node_path_.posix.basename(file).replace(/\.[^.]*$/, '');
/** Data is copied or compiled under its own name. A schema makes a database, or code. */
const isMadeFrom = (copy, data) => stemOf(copy) === stemOf(data) || (SCHEMA.test(data) && !/(?:^|\/)\.[^/]*$/.test(copy));
const foldersAbove = (file) => ['', ...(0,names/* parents */.M8)(file).map((folder) => `${folder}/`)].reverse();
const stringsIn = (value) => typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
/** Looks for copies of one changed file that a run on the base used, and did not make again. */
class Search {
    start;
    run;
    loaded;
    rebuilt;
    constructor(start, run) {
        this.start = start;
        this.run = run;
        const { root, listing } = start;
        this.loaded = new Set(run.loaded.map((file) => (0,names/* relativeTo */.Mf)(root, file).replaceAll('\\', '/')));
        this.rebuilt = new Set(run.rewritten
            .filter((file) => CODE.test(file) || !external_node_path_.extname(file))
            .map((file) => listing.topOf(file)));
    }
    get hasRebuilt() {
        return this.rebuilt.size > 0;
    }
    copiesOf(changed) {
        const { tracked, checkpoint } = this.start;
        const { ofChange } = this.run;
        const old = [...checkpoint].filter(([file, { isSource, stats }]) => !isSource && stats.isFile() && !ofChange?.has(file));
        const built = old
            .filter(([file, { stats }]) => CODE.test(file) || (stats.mode & 0o100 && !external_node_path_.extname(file)))
            .map(([file]) => file);
        const isNamed = pathsNamedByTests(this.start, [...this.loaded], this.run.env);
        // No plug-in lists a program that the tests start, or a file that they read.
        const named = (file) => (0,test_files/* isSource */.__)(file)
            ? built.find((copy) => this.isOutputFor(file, copy) && isNamed(copy) && this.isOld(copy))
            : old.find(([copy]) => isMadeFrom(copy, file) && isNamed(copy) && this.isOld(copy))?.[0];
        const isOwn = (file) => tracked.has(file) || ofChange?.has(file);
        const others = [...this.loaded].filter((file) => !isOwn(file) && !changed.includes(file));
        const sources = [...this.loaded].filter((file) => isOwn(file) && !(0,test_files/* isForTests */.ZI)(file));
        return changed.flatMap((file) => {
            const namesakes = others.filter((copy) => this.isNamesake(copy, file));
            if (this.loaded.size === 0 && (0,test_files/* isSource */.__)(file)) {
                const isProgram = (copy) => C_FAMILY.test(file) && !CODE.test(copy);
                namesakes.push(...built.filter((copy) => stemOf(copy) === stemOf(file) || isProgram(copy)));
            }
            if (!isCode(file))
                return namesakes;
            if (namesakes.length === 0)
                namesakes.push(...[named(file) ?? []].flat());
            if (this.loaded.has(file))
                return namesakes;
            // Tests that load the files around it do not get it from a bundle.
            const home = this.packageOf(file);
            const top = home + file.slice(home.length).replace(/(?<=\/).*|^[^/]*$/, '');
            const isBypassed = !sources.some((source) => source.startsWith(top));
            const bundles = others.filter((copy) => this.isBuiltFrom(copy, file, isBypassed));
            // Beside a build of its own, the package in node_modules is a release that some tool needs.
            const isRelease = (copy) => copy.includes('node_modules/') && bundles.some((one) => !INSTALLED.test(one));
            return [...namesakes, ...bundles, ...this.declared(file, isBypassed)].filter((copy) => !isRelease(copy));
        });
    }
    isOld(copy) {
        const { root, listing } = this.start;
        const stats = (0,workspace_files/* statsOf */.LZ)(external_node_path_.resolve(root, copy));
        if (INSTALLED.test(copy) || external_node_path_.isAbsolute(copy))
            return Number(stats?.ctimeMs) < this.run.since;
        return stats !== undefined && !this.rebuilt.has(listing.topOf(copy));
    }
    /** `dist/price.js` for `src/price.ts`, or `site-packages/shop/price.py` for `src/shop/price.py`. */
    isNamesake(copy, file) {
        if (stemOf(copy) !== stemOf(file) || !(0,test_files/* isSource */.__)(file))
            return false;
        if (INSTALLED.test(copy))
            return !this.loaded.has(file) && this.isOwnPackage(copy, file);
        const [here, there] = [external_node_path_.posix.dirname(file), external_node_path_.posix.dirname(copy)];
        if (!external_node_path_.isAbsolute(copy))
            return here === there || this.isOutputOf(this.packageOf(file), copy);
        // A language's own library has files of many names.
        const isInLikeFolder = external_node_path_.posix.basename(here) === external_node_path_.posix.basename(there);
        return !this.loaded.has(file) && (isInLikeFolder || /\.[cm]?js$/.test(copy));
    }
    isBuiltFrom(copy, file, isBypassed) {
        if (INSTALLED.test(copy))
            return isBypassed && this.isOwnPackage(copy, file);
        if (external_node_path_.isAbsolute(copy))
            return false;
        if (NATIVE.test(copy))
            return !/\.(?:[cm]?[jt]sx?|py|rb|php)$/.test(file);
        return isBypassed && this.isOutputFor(file, copy);
    }
    isOutputFor(file, copy) {
        const isProgram = !external_node_path_.extname(copy) && this.start.listing.topOf(copy) === copy;
        return isProgram || foldersAbove(file).some((folder) => this.isOutputOf(folder, copy));
    }
    /** Whether it lies in a folder of this one in which nothing is tracked. */
    isOutputOf(folder, copy) {
        const top = this.start.listing.topOf(copy);
        const isPackage = folder === '' || this.packageOf(`${folder}.`) === folder;
        return isPackage && top !== copy && top.replace(/[^/]*$/, '') === folder;
    }
    isOwnPackage(copy, file) {
        const inside = INSTALLED.exec(copy)?.[2] ?? '';
        const home = this.packageOf(file);
        if (copy.includes('node_modules/'))
            return inside.startsWith(`${String(this.manifest(home).name)}/`);
        const isPython = PYTHON_MANIFESTS.some((name) => this.start.tracked.has(home + name));
        const originals = ['', 'src/', 'lib/', 'python/'].map((folder) => home + folder + inside);
        return (isPython && originals.some((one) => this.start.tracked.has(one) && !this.loaded.has(one)));
    }
    /** What the manifests say is built or installed from a file, for tests that start it as a program. */
    declared(file, isBypassed) {
        const { tracked, listing, checkpoint, root } = this.start;
        const home = this.packageOf(file);
        const { bin, main, module, exports } = this.manifest(home);
        const entries = stringsIn([
            bin,
            isBypassed && this.loaded.size === 0 ? [main, module, exports] : [],
        ]);
        const found = entries
            .filter((entry) => !/\.d\.[cm]?ts$/.test(entry))
            .flatMap((entry) => {
            const named = external_node_path_.posix.join(home, entry.replace(/\/?[^/]*\*.*|\/$/, ''));
            return [named, `${named}.js`].filter((one) => !tracked.has(one) && !listing.tracked.has(one));
        });
        for (const [source, manifest, outputs, builder] of COMPILED) {
            if (!source.test(file) || this.run.runners.join() === builder)
                continue;
            for (const folder of foldersAbove(file)) {
                if (!listing.tracked.has(folder.slice(0, -1)))
                    continue;
                if (!external_node_fs_.readdirSync(external_node_path_.join(root, folder)).some((name) => manifest.test(name)))
                    continue;
                found.push(...outputs
                    .map((name) => folder + name)
                    .filter((one) => checkpoint.has(one) && !listing.tracked.has(one)));
            }
        }
        if (this.loaded.size > 0 || !file.endsWith('.py'))
            return found;
        const prefixes = [
            ...(this.run.env.PATH ?? '').split(external_node_path_.delimiter).map((bin) => external_node_path_.dirname(bin)),
            external_node_path_.join(root, home, '.venv'),
        ];
        const inside = file.slice(home.length).replace(/^(?:src|lib|python)\//, '');
        const sites = prefixes.flatMap((cwd) => (0,dist/* globSync */.AZ)(['lib/python*/site-packages', 'Lib/site-packages'], {
            cwd,
            absolute: true,
            onlyDirectories: true,
            expandDirectories: false,
        }));
        const installed = sites.map((site) => external_node_path_.posix.join(site, inside));
        return [...found, ...installed.filter((copy) => this.isOwnPackage(copy, file))];
    }
    /** The nearest folder above a file that has a manifest: empty, or ending in `/`. */
    packageOf(file) {
        const names = ['package.json', ...PYTHON_MANIFESTS];
        return (foldersAbove(file).find((folder) => names.some((name) => this.start.tracked.has(folder + name))) ?? '');
    }
    manifest(folder) {
        try {
            const text = new TextDecoder().decode(external_node_fs_.readFileSync(external_node_path_.join(this.start.root, folder, 'package.json')));
            return { ...JSON.parse(text) };
        }
        catch {
            return {};
        }
    }
}
/**
 * The copies of `changed` files that were built or installed before a run on the base, and that its
 * tests may have used in their place. With any such, the run says nothing of the base. Undefined if
 * none was found, but nothing rules one out.
 */
function builtCopies(start, changed, run) {
    const search = new Search(start, run);
    const found = [...new Set(search.copiesOf(changed))];
    const copies = found.filter((copy) => search.isOld(copy));
    const isRuledOut = run.loaded.length > 0 ||
        search.hasRebuilt ||
        !changed.some(isCode) ||
        start.status.ignored.size === 0;
    return copies.length > 0 || isRuledOut ? copies : undefined;
}


/***/ })

};
