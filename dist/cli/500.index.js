export const id = 500;
export const ids = [500,119];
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

/***/ 1119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseQuarantine: () => (/* binding */ parseQuarantine),
/* harmony export */   readQuarantine: () => (/* binding */ readQuarantine)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8815);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5395);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3305);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3102);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2543);
/* harmony import */ var _reports_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5678);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(322);






const MAX_MIB = 1;
const MAX_PROBLEMS = 20;
const filled = (error) => zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP({ error }).check(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* ._trim */ .WN(), zod_mini__WEBPACK_IMPORTED_MODULE_6__/* ._minLength */ .m9(1, { error }));
const remark = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP({ error: 'must be text' }));
const DATE = 'must be a date as YYYY-MM-DD';
const Entries = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    test: filled('must be the name of a test, or a glob'),
    reason: filled('must say why the test is quarantined'),
    until: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .pipe */ .FsL(filled(DATE), zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .date */ .p6({ error: DATE })),
    owner: remark,
    issue: remark,
}, { error: 'must have `test`, `reason` and `until`, and may have only `owner` and `issue` too' }), { error: 'must be a list of entries, each starting with `- test:`' });
/** `file` is how messages name it. */
function parseQuarantine(source, file) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_1__/* .LineCounter */ .HN();
    const refuse = (faults) => ({
        entries: [],
        problems: faults.slice(0, MAX_PROBLEMS).map(({ offset, message }) => {
            const { line } = lineCounter.linePos(offset);
            return `\`quarantine\` file ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(file)}, line ${line}: ${message}.`;
        }),
    });
    // The failsafe schema keeps `issue: 123` and `test: 404` as the text that was typed.
    const options = { lineCounter, schema: 'failsafe', prettyErrors: false, merge: true };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(source, options);
    const faults = document.errors.map(({ pos, message }) => ({ offset: pos[0], message }));
    // To YAML, a glob that starts with `*` is an alias.
    (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .visit */ .YR)(document, {
        Alias(_, alias) {
            if (alias.resolve(document))
                return;
            const message = `${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(`*${alias.source}`)} must be in quotes`;
            faults.unshift({ offset: alias.range?.[0] ?? 0, message });
        },
    });
    if (faults.length > 0)
        return refuse(faults);
    const parsed = Entries.safeParse(document.toJS() || []);
    if (parsed.success) {
        const entries = parsed.data.map(({ test, until }) => ({ test: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .namePattern */ ._u)(test), until }));
        return { entries, problems: [] };
    }
    return refuse(parsed.error.issues.map(({ path: [index, key], message }) => {
        const { contents } = document;
        const entry = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isSeq */ .oP)(contents) ? contents.get(index, true) : contents;
        const value = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(entry) && key !== undefined ? entry.get(key, true) : undefined;
        const node = value ?? entry;
        const whole = index === undefined ? 'the file' : 'an entry';
        const found = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isScalar */ .jn)(value) ? `, not ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(String(value.value))}` : '';
        return {
            offset: (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(node) ? (node.range?.[0] ?? 0) : 0,
            message: `${key === undefined ? whole : `\`${String(key)}\``} ${message}${found}`,
        };
    }));
}
async function readQuarantine(directory, file) {
    try {
        return parseQuarantine(await (0,_reports_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(directory, file), MAX_MIB), file);
    }
    catch (error) {
        const problem = `\`quarantine\` file ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(file)} cannot be read: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}.`;
        return { entries: [], problems: [problem] };
    }
}


/***/ })

};
