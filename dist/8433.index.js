export const id = 8433;
export const ids = [8433];
export const modules = {

/***/ 58433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseJunit: () => (/* binding */ parseJunit),
/* harmony export */   toJunit: () => (/* binding */ toJunit)
/* harmony export */ });
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75824);
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41143);
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20925);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13032);
// JUnit XML: read from other runners, and written from a record.


const children = (parent, name) => parent[name] ?? [];
/** Vitest, Jest and Mocha let two tests have one name, and write only a test's last attempt. So does node:test. */
const ALLOWS_REPEATED_NAMES = /^(vitest|jest|mocha) tests$/i;
const EARLIER_FAILURES = ['flakyFailure', 'flakyError', 'rerunFailure', 'rerunError'];
/**
 * One case for each test, with its retries folded in. Without `retries`, every case that shows a failure stays one.
 * Throws where the text is not a JUnit report.
 */
function parseJunit(xml, { retries = true } = {}) {
    const valid = fast_xml_parser__WEBPACK_IMPORTED_MODULE_1__/* .XMLValidator */ .iI.validate(xml);
    if (valid !== true)
        throw new Error(`line ${valid.err.line}: ${valid.err.msg}`);
    const root = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A({
        ignoreAttributes: false,
        attributesGroupName: 'attributes',
        attributeNamePrefix: '',
        alwaysCreateTextNode: true,
        parseTagValue: false,
        htmlEntities: true,
        processEntities: { enabled: true, maxTotalExpansions: Infinity, maxExpandedLength: xml.length + 1000 },
        isArray: (name, _path, _isLeaf, isAttribute) => !isAttribute && name !== 'attributes',
    }).parse(xml);
    return [...children(root, 'testsuites'), root].flatMap((all) => casesIn(all, [], retries && !ALLOWS_REPEATED_NAMES.test(all.attributes?.name ?? ''), all.attributes?.name));
}
function casesIn(parent, titles, retries, report = '') {
    const inSuites = children(parent, 'testsuite').flatMap((suite) => {
        const { name = '', failures, errors } = suite.attributes ?? {};
        const cases = casesIn(suite, [...titles, name], retries, report);
        // A suite can fail outside its tests, as when its file does not load. Its counters may include retried attempts.
        const own = toCase({ ...suite, attributes: { name } }, titles);
        const retried = cases.reduce((sum, test) => sum + test.retries, 0);
        const counted = Number(failures ?? 0) + Number(errors ?? 0) > retried && cases.every(({ status }) => status === 'pass');
        return own.status === 'fail' || counted ? [...cases, { ...own, status: 'fail' }] : cases;
    });
    const tests = children(parent, 'testcase');
    const isNodeTest = tests.some(({ attributes }) => attributes?.classname === 'test');
    // pytest's names are unique, and it writes an attempt that failed as an empty case.
    const isPytest = report === 'pytest tests' || parent.attributes?.name === 'pytest';
    const repeats = !retries || isNodeTest ? 'other tests' : isPytest ? 'retries' : 'retries of a failure';
    const cases = tests.map((test) => toCase(test, titles, parent.attributes?.file, retries));
    return [...foldRetries(cases, repeats), ...inSuites];
}
function foldRetries(cases, repeats) {
    if (repeats === 'other tests')
        return cases;
    const folded = [];
    const latest = new Map();
    for (const test of cases) {
        const key = JSON.stringify([test.file, test.titles]);
        const earlier = latest.get(key);
        const wasRetried = earlier?.status === 'fail' ? test.status !== 'skipped' : repeats === 'retries';
        if (earlier && wasRetried) {
            earlier.status = test.status;
            earlier.retries += test.retries + 1;
            earlier.durationMs += test.durationMs;
            earlier.message = [...new Set([earlier.message, test.message])].join('\n').trim();
        }
        else {
            latest.set(key, test);
            folded.push(test);
        }
    }
    return folded;
}
function toCase(test, suites, suiteFile, retries = false) {
    const { name = '', classname = '', file = suiteFile, time = '0', status = '', flaky } = test.attributes ?? {};
    const failures = [...children(test, 'failure'), ...children(test, 'error')];
    const skips = children(test, 'skipped');
    const isTodo = skips.some((skip) => skip.attributes?.type === 'todo');
    // Flank and Firebase Test Lab keep the failures of a test that passed in the end, and mark it.
    const recovered = retries && flaky === 'true' ? failures : [];
    const earlier = [...recovered, ...EARLIER_FAILURES.flatMap((kind) => children(test, kind))];
    const failed = (failures.length > recovered.length && !isTodo) || /^(fail|error)/i.test(status);
    const skipped = skips.length > 0 || /^(skip|notrun|disabled|cancel)/i.test(status);
    const said = (failed ? failures : skipped ? skips : earlier).map(({ attributes, '#text': text = '' }) => text.includes(attributes?.message ?? '') ? text : `${attributes?.message}\n${text}`);
    // node:test gives every test the class "test".
    const titles = [...suites, classname === 'test' ? '' : classname, name].map((title) => title.trim());
    return {
        titles: [...new Set(titles.filter(Boolean))],
        file,
        status: failed ? 'fail' : skipped ? 'skipped' : 'pass',
        retries: earlier.length,
        durationMs: Math.round(Number(time.replaceAll(',', '')) * 1000) || 0,
        message: said.join('\n').trim(),
    };
}
/** One suite per lane. Whatever keeps the run from being green shows as a failure or an error. */
function toJunit(record) {
    const suiteOf = (name, rows, problems) => {
        const outside = problems.map(({ source, message }) => ({
            $name: source ?? name,
            $classname: name,
            error: { $message: message },
        }));
        const cases = [...rows.map(caseOf), ...outside];
        const count = (kind) => cases.filter((test) => kind in test).length;
        return {
            $name: name,
            $tests: cases.length,
            $failures: count('failure'),
            $errors: count('error'),
            $skipped: count('skipped'),
            testcase: cases,
        };
    };
    const suites = record.lanes.map(({ name, shard, problems }) => {
        const rows = record.results.filter((row) => row.lane === name && row.shard === shard);
        return suiteOf(shard ? `${name} ${shard}` : name, rows, problems);
    });
    const testsuite = record.problems.length ? [...suites, suiteOf('run', [], record.problems)] : suites;
    const builder = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A({
        ignoreAttributes: false,
        attributeNamePrefix: '$',
        format: true,
        suppressEmptyNode: true,
        suppressBooleanAttributes: false,
    });
    const xml = builder.build({ testsuites: { $name: record.plan.name, $id: record.id, testsuite } });
    // XML cannot hold control characters, even escaped.
    return `<?xml version="1.0" encoding="UTF-8"?>\n${xml.replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '')}`;
}
function caseOf(row) {
    const text = row.error?.message ?? (row.notes || (row.blockedBy.length ? `Blocked by ${row.blockedBy.join(', ')}.` : ''));
    const detail = { $type: row.status, $message: text.split('\n')[0], '#text': text };
    const kind = !(0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(row) ? 'skipped' : row.status === 'fail' ? 'failure' : 'error';
    const $classname = [row.project, row.file].filter(Boolean).join(' › ') || row.lane;
    return {
        $name: row.title,
        $classname,
        $file: row.file,
        $time: row.durationMs / 1000,
        ...(row.status === 'pass' ? {} : { [kind]: detail }),
    };
}


/***/ })

};
