export const id = 72;
export const ids = [72];
export const modules = {

/***/ 8182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VN: () => (/* binding */ testChunks),
/* harmony export */   _d: () => (/* binding */ GENERATOR),
/* harmony export */   vA: () => (/* binding */ totalsOf)
/* harmony export */ });
/** Marks the reports that we write, so that our readers take their names as they stand. */
const GENERATOR = 'binary-gate';
const CHUNK_LENGTH = 64 * 1024;
function totalsOf({ counts }) {
    return { ...counts, tests: counts.passed + counts.failed + counts.flaky + counts.skipped };
}
/** The tests as text, in chunks large enough to be worth a write each. */
function* testChunks(run, render) {
    let chunk = '';
    let index = 0;
    for (const test of run.tests()) {
        chunk += render(test, index++);
        if (chunk.length < CHUNK_LENGTH)
            continue;
        yield chunk;
        chunk = '';
    }
    if (chunk)
        yield chunk;
}


/***/ }),

/***/ 72:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   junitChunks: () => (/* binding */ junitChunks)
/* harmony export */ });
/* harmony import */ var _gate_tests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2301);
/* harmony import */ var _finished_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8182);


/** What XML 1.0 cannot hold, not even as a reference. */
const FORBIDDEN = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
/** Nearly all text is, and is written as it stands. */
const PLAIN = /^[ !#-%'-;=?-~]*$/;
const IN_TEXT = /[&<>\r]/g;
/** A parser turns an attribute's tabs and line breaks into spaces. */
const IN_ATTRIBUTE = /[&<>"\t\n\r]/g;
const ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '"': '&quot;',
};
const NO_TEXT = 'The test failed, and its runner gave no message.';
function escaped(text, special) {
    if (PLAIN.test(text))
        return text;
    return text
        .replaceAll(FORBIDDEN, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
        .replaceAll(special, (char) => ENTITIES[char] ?? `&#${char.charCodeAt(0)};`);
}
function attribute(name, value) {
    return value === undefined ? '' : ` ${name}="${escaped(String(value), IN_ATTRIBUTE)}"`;
}
function attributes(values) {
    return Object.entries(values)
        .map(([name, value]) => attribute(name, value))
        .join('');
}
function seconds(durationMs = 0) {
    return (durationMs / 1000).toFixed(3);
}
function outcomeElement({ outcome, message, trace }) {
    if (outcome === 'skipped')
        return `<skipped${attributes({ message })}/>`;
    // Many viewers show only the element's text, and dorny/test-reporter throws if it is blank.
    const text = escaped([trace, message].find((part) => part?.trim()) ?? NO_TEXT, IN_TEXT);
    const about = attributes({ message, type: 'failure' });
    return outcome === 'flaky'
        ? `<flakyFailure${about}><stackTrace>${text}</stackTrace></flakyFailure>`
        : `<failure${about}>${text}</failure>`;
}
function caseElement(test) {
    // The name is split, since the title lacks the number that tells namesakes apart.
    const classname = test.name.startsWith(test.suite + _gate_tests_js__WEBPACK_IMPORTED_MODULE_0__/* .SEPARATOR */ .wv) ? test.suite : '';
    const name = classname ? test.name.slice(classname.length + _gate_tests_js__WEBPACK_IMPORTED_MODULE_0__/* .SEPARATOR */ .wv.length) : test.name;
    const names = attribute('classname', classname) + attribute('name', name);
    const place = attribute('file', test.file) + attribute('line', test.line);
    const start = `    <testcase${names} time="${seconds(test.durationMs)}"${place}`;
    if (test.outcome === 'passed')
        return `${start}/>\n`;
    return `${start}>\n      ${outcomeElement(test)}\n    </testcase>\n`;
}
/** The run as JUnit XML. A flaky test passes and holds a `flakyFailure`, as in Surefire's reports. */
function* junitChunks(run) {
    const { tests, failed, flaky, skipped } = (0,_finished_run_js__WEBPACK_IMPORTED_MODULE_1__/* .totalsOf */ .vA)(run);
    const time = seconds(run.durationMs);
    const totals = attributes({ name: run.name, tests, failures: failed, errors: 0, time });
    // The format's timestamp has no zone.
    const timestamp = new Date(run.startedAt).toISOString().slice(0, 19);
    yield `<?xml version="1.0" encoding="UTF-8"?>
<testsuites${totals}>
  <testsuite${totals}${attributes({ skipped, flakes: flaky, timestamp })}>
    <properties>
      <property name="generator" value="${_finished_run_js__WEBPACK_IMPORTED_MODULE_1__/* .GENERATOR */ ._d}"/>
    </properties>
`;
    yield* (0,_finished_run_js__WEBPACK_IMPORTED_MODULE_1__/* .testChunks */ .VN)(run, caseElement);
    yield '  </testsuite>\n</testsuites>\n';
}


/***/ })

};
