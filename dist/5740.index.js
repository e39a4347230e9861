export const id = 5740;
export const ids = [5740];
export const modules = {

/***/ 75267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hg: () => (/* binding */ emptyLedger),
/* harmony export */   Mz: () => (/* binding */ sliceOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   bP: () => (/* binding */ toLedger),
/* harmony export */   ij: () => (/* binding */ joinSlices),
/* harmony export */   jf: () => (/* binding */ WINDOW),
/* harmony export */   lm: () => (/* binding */ withRecords),
/* harmony export */   mt: () => (/* binding */ LETTERS)
/* harmony export */ });
/** How many results of a test are kept. */
const WINDOW = 50;
const FORGOTTEN_AFTER_MS = 90 * 24 * 3600_000;
/** Enough for all jobs of the runs that can still be run again, in most repositories. */
const RECORDS_REMEMBERED = 5000;
const LETTERS = { pass: 'p', flaky: 'k', fail: 'f' };
const keyOf = ({ lane, id }) => `${lane} ${id}`;
const emptyLedger = () => ({ version: 1, records: [], tests: {} });
/** History is a hint, so an unreadable ledger counts as empty. */
function toLedger(value) {
    const { version, records, tests } = (value ?? {});
    if (version !== 1 || !Array.isArray(records) || !tests)
        return emptyLedger();
    const isSound = ([, results]) => typeof results?.outcomes === 'string' && Array.isArray(results.ms);
    return { version, records, tests: Object.fromEntries(Object.entries(tests).filter(isSound)) };
}
/** A result that was carried over, or that the environment spoilt, says nothing about its test. */
function letterOf({ status, flaky, reusedFrom }) {
    if (reusedFrom)
        return undefined;
    if (status === 'pass')
        return flaky ? LETTERS.flaky : LETTERS.pass;
    return status === 'fail' ? LETTERS.fail : undefined;
}
function withResult(before, letter, row, { commit, endedAt }) {
    const sha = commit && !commit.dirty ? commit.sha.slice(0, 12) : undefined;
    const failedHere = sha && before?.failing?.[0] === sha ? before.failing[1] : 0;
    let earlier = before?.outcomes ?? '';
    // The test failed and then passed on one commit, as after "Re-run failed jobs": those failures were flakes.
    if (failedHere && letter !== LETTERS.fail)
        earlier = earlier.slice(0, -failedHere) + LETTERS.flaky.repeat(failedHere);
    return {
        outcomes: (earlier + letter).slice(-WINDOW),
        ms: [...(before?.ms ?? []), ...(letter === LETTERS.pass ? [row.durationMs] : [])].slice(-WINDOW),
        at: Date.parse(endedAt),
        failing: sha && letter === LETTERS.fail ? [sha, failedHere + 1] : undefined,
    };
}
/** A copy of the ledger with these records added, oldest first. Trials break tests on purpose, and are left out. */
function withRecords(ledger, records) {
    const known = new Set(ledger.records);
    const added = records.filter(({ id, selection }) => !known.has(id) && !selection.adHoc);
    if (!added.length)
        return ledger;
    const oldest = Date.parse(added.at(-1).endedAt) - FORGOTTEN_AFTER_MS;
    const tests = new Map(Object.entries(ledger.tests).filter(([, { at }]) => !(at < oldest)));
    for (const record of added) {
        for (const row of record.results) {
            const letter = letterOf(row);
            if (letter)
                tests.set(keyOf(row), withResult(tests.get(keyOf(row)), letter, row, record));
        }
    }
    const ids = [...ledger.records, ...added.map(({ id }) => id)];
    return { version: 1, records: ids.slice(-RECORDS_REMEMBERED), tests: Object.fromEntries(tests) };
}
/** The history of these tests alone. */
function sliceOf({ defaultBranch, branch }, rows) {
    const slice = ({ tests }) => ({
        ...emptyLedger(),
        tests: Object.fromEntries(rows.map(keyOf).flatMap((key) => (tests[key] ? [[key, tests[key]]] : []))),
    });
    return { defaultBranch: slice(defaultBranch), branch: slice(branch) };
}
/** Puts slices together again. */
function joinSlices(slices) {
    const join = (part) => ({
        ...emptyLedger(),
        tests: Object.assign({}, ...slices.map((slice) => slice[part].tests)),
    });
    return { defaultBranch: join('defaultBranch'), branch: join('branch') };
}


/***/ }),

/***/ 96209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pw: () => (/* binding */ historyNote),
  tp: () => (/* binding */ isSlower),
  CM: () => (/* binding */ pastOf),
  DF: () => (/* binding */ stableFor)
});

// UNUSED EXPORTS: familiarity

;// CONCATENATED MODULE: ./src/base/median.ts
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    return sorted.length ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : undefined;
}

// EXTERNAL MODULE: ./src/base/format.ts
var format = __webpack_require__(8378);
// EXTERNAL MODULE: ./src/history/outcomes.ts
var history_outcomes = __webpack_require__(75267);
;// CONCATENATED MODULE: ./src/history/past.ts
// What a test's earlier results say about its present one. Pure, and nothing here decides a verdict.



const OUTCOMES = Object.fromEntries(Object.entries(history_outcomes/* LETTERS */.mt).map(([name, letter]) => [letter, name]));
const ENOUGH_TIMES = 5;
const STABLE_AFTER = 20;
const count = (outcomes, letter) => outcomes.split(letter).length - 1;
/** Without retries a flake shows as a lone failure between passes. A single such failure may be a real break and its fix. */
function withLoneFailuresAsFlakes(outcomes) {
    const lone = /(?<=[pk])f(?=[pk])/g;
    return (outcomes.match(lone) ?? []).length > 1 ? outcomes.replace(lone, history_outcomes/* LETTERS */.mt.flaky) : outcomes;
}
function pastOf({ defaultBranch, branch }, test) {
    const [main, own] = [defaultBranch.tests[(0,history_outcomes/* keyOf */.TN)(test)], branch.tests[(0,history_outcomes/* keyOf */.TN)(test)]];
    const all = (withLoneFailuresAsFlakes(main?.outcomes ?? '') + (own?.outcomes ?? '')).slice(-history_outcomes/* WINDOW */.jf);
    const shared = all.slice(0, Math.max(0, all.length - (own?.outcomes.length ?? 0)));
    const times = [...(main?.ms.length ? main.ms : (own?.ms ?? []))].sort((a, b) => a - b);
    return {
        outcomes: [...all].flatMap((letter) => OUTCOMES[letter] ?? []),
        flakes: count(all, history_outcomes/* LETTERS */.mt.flaky),
        onDefault: { runs: shared.length, flakes: count(shared, history_outcomes/* LETTERS */.mt.flaky) },
        failingOnDefault: /f*$/.exec(main?.outcomes ?? '')[0].length,
        usualMs: times.length >= ENOUGH_TIMES ? median(times) : undefined,
    };
}
function familiarity({ outcomes, flakes, onDefault, failingOnDefault }) {
    const latest = (runs) => (runs === 1 ? 'its last run' : `its last ${runs} runs`);
    if (failingOnDefault) {
        return {
            kind: 'fails-on-default',
            text: `Already fails on the default branch: ${latest(failingOnDefault)} there.`,
        };
    }
    if (flakes) {
        const where = onDefault.runs && !onDefault.flakes ? ', none of them on the default branch' : '';
        return {
            kind: 'known-flake',
            text: `A known flake: ${flakes} of its last ${(0,format/* plural */.LS)(outcomes.length, 'run')}${where}.`,
        };
    }
    if (onDefault.runs) {
        const passes = passesInARow(outcomes.slice(0, onDefault.runs));
        return { kind: 'new', text: `New: it passed ${latest(passes)} on the default branch.` };
    }
    if (outcomes.at(-1) === 'pass')
        return { kind: 'new', text: `New: it passed ${latest(passesInARow(outcomes))}.` };
    return { kind: 'unknown', text: outcomes.length ? 'It failed in its last run too.' : 'It has no earlier result.' };
}
/** A sentence on a test that failed or needed a retry, if it has a past. A broken environment is no test's doing. */
function historyNote(row, history) {
    const past = history && (row.status === 'fail' || row.flaky) ? pastOf(history, row) : undefined;
    return past?.outcomes.length ? familiarity(past).text : undefined;
}
function passesInARow(outcomes) {
    return outcomes.length - 1 - outcomes.findLastIndex((outcome) => outcome !== 'pass');
}
/** Whether a test took at least 50% and one second longer than usual. */
function isSlower(row, { usualMs }) {
    const isTimed = row.status === 'pass' && !row.flaky && !row.reusedFrom;
    return isTimed && usualMs !== undefined && row.durationMs >= Math.max(usualMs * 1.5, usualMs + 1000);
}
/** How often in a row a test has passed without a retry, this time included, if that is enough to leave quarantine. */
function stableFor(row, { outcomes }) {
    const passes = row.status === 'pass' && !row.flaky && !row.reusedFrom ? passesInARow(outcomes) + 1 : 0;
    return passes >= STABLE_AFTER ? passes : undefined;
}


/***/ }),

/***/ 20876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   He: () => (/* binding */ asksForLogin),
/* harmony export */   eG: () => (/* binding */ EXPIRED_LOGIN),
/* harmony export */   gz: () => (/* binding */ pageInErrorContext)
/* harmony export */ });
// A saved login that has expired looks like any element that is missing, until one looks at the page.
const EXPIRED_LOGIN = 'The page asks for a login although a saved one was given, so that login has probably expired. Run its setup test again, or save a new one.';
/** The page's accessibility tree, out of the error-context.md that Playwright writes for a failure. */
function pageInErrorContext(text) {
    return /^```yaml\n(.*?)^```/ms.exec(text)?.[1] ?? '';
}
function asksForLogin(page) {
    const offers = /(button|heading) "[^"]*\b(sign|log) ?in\b/i.test(page);
    const asks = /textbox "[^"]*(password|e-?mail|user)/i.test(page);
    return (offers && asks) || /session (has )?expired|\bunauthori[sz]ed\b/i.test(page);
}


/***/ }),

/***/ 96911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sh: () => (/* binding */ RECORD_FILES),
  dK: () => (/* binding */ createRunDir),
  Gv: () => (/* binding */ inconsistency),
  tr: () => (/* binding */ latestRecord),
  v: () => (/* binding */ listRuns),
  F$: () => (/* binding */ newRunId),
  aE: () => (/* binding */ readRecord),
  M$: () => (/* binding */ recordsOf),
  AM: () => (/* binding */ runsDir),
  rh: () => (/* binding */ writeRecord)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./node_modules/csv-parse/lib/sync.js + 9 modules
var sync = __webpack_require__(25175);
// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var lib_sync = __webpack_require__(96789);
;// CONCATENATED MODULE: ./src/record/csv.ts
// results.csv: a record's rows for a spreadsheet.


const COLUMNS = [
    'id',
    'lane',
    'shard',
    'project',
    'file',
    'title',
    'status',
    'flaky',
    'durationMs',
    'blockedBy',
    'evidence',
    'excused',
    'reusedFrom',
    'notes',
];
function toCsv(rows) {
    const lines = rows.map((row) => ({ ...row, blockedBy: row.blockedBy.join(' '), evidence: row.evidence.join('\n') }));
    return (0,lib_sync/* stringify */.A)(lines, { header: true, columns: COLUMNS, escape_formulas: true, cast: { boolean: String } });
}
/** The first way in which a CSV differs from the rows in their number, keys or states. */
function csvDisagreement(csv, rows) {
    const lines = (0,sync/* parse */.qg)(csv, { columns: true, bom: true, skip_empty_lines: true });
    if (lines.length !== rows.length)
        return `run.json has ${rows.length} rows and results.csv has ${lines.length}`;
    const key = ({ lane, shard = '', id }) => [lane, shard, id].join(' ');
    const states = new Map(lines.map((line) => [key(line), line.status]));
    const row = rows.find((candidate) => states.get(key(candidate)) !== candidate.status);
    return (row &&
        `test ${row.id} of ${row.lane} is ${row.status} in run.json and ${states.get(key(row)) ?? 'missing'} in results.csv`);
}

// EXTERNAL MODULE: ./src/record/types.ts
var types = __webpack_require__(3728);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
;// CONCATENATED MODULE: ./src/record/store.ts
// Run folders: each is made once, and its record is written once.








function runsDir(root) {
    return external_node_path_default().join(root, '.e2e-harness', 'runs');
}
/** Such as `20270102-081500-123-9f3a`: the time in UTC, so that ids sort. */
function newRunId() {
    const time = new Date().toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-');
    return `${time}-${(0,external_node_crypto_.randomBytes)(2).toString('hex')}`;
}
function createRunDir(root, id) {
    (0,files/* stateDir */.Pn)(root);
    const dir = external_node_path_default().join(runsDir(root), id);
    external_node_fs_default().mkdirSync(external_node_path_default().dirname(dir), { recursive: true });
    external_node_fs_default().mkdirSync(dir);
    return dir;
}
const RECORD_FILES = ['results.csv', 'run.json'];
/** Returns the files that it wrote. run.json comes last, so that its presence means a whole record. */
function writeRecord(dir, record) {
    (0,files/* writeAtomically */.vK)(external_node_path_default().join(dir, 'results.csv'), toCsv(record.results));
    (0,files/* writeAtomically */.vK)(external_node_path_default().join(dir, 'run.json'), `${JSON.stringify(record, null, 2)}\n`);
    return RECORD_FILES;
}
/** The ids of the runs that have a record, newest first. */
function listRuns(root) {
    const dir = runsDir(root);
    const ids = external_node_fs_default().existsSync(dir) ? external_node_fs_default().readdirSync(dir) : [];
    return ids
        .filter((id) => external_node_fs_default().existsSync(external_node_path_default().join(dir, id, 'run.json')))
        .sort()
        .reverse();
}
/** A plan's records, newest first, trials aside. Each is read only when it is asked for. */
function* recordsOf(root, planName) {
    for (const id of listRuns(root)) {
        const dir = external_node_path_default().join(runsDir(root), id);
        const record = readRecord(dir);
        if (!record.selection.adHoc && (planName ?? record.plan.name) === record.plan.name)
            yield { dir, record };
    }
}
function latestRecord(root, planName) {
    return recordsOf(root, planName).next().value;
}
/** Reads a run's folder. It refuses a record that is not consistent with itself and with its CSV. */
function readRecord(dir) {
    try {
        const record = JSON.parse(external_node_fs_default().readFileSync(external_node_path_default().join(dir, 'run.json'), 'utf8').replace(/^\uFEFF/, ''));
        const fault = inconsistency(record) ?? csvDisagreement(external_node_fs_default().readFileSync(external_node_path_default().join(dir, 'results.csv'), 'utf8'), record.results);
        if (fault)
            throw new Error(fault);
        return record;
    }
    catch (error) {
        const fix = 'Restore the folder as it was written, or run again.';
        throw new errors/* HarnessError */.tj('usage', `The record in ${dir} cannot be trusted: ${(0,errors/* messageOf */.bD)(error)}.`, { fix });
    }
}
/** How a record contradicts itself, if it does. */
function inconsistency(record) {
    if (record.version !== 1)
        return `its format is version ${String(record.version)}, and this release reads version 1`;
    if (!Array.isArray(record.results) || !Array.isArray(record.lanes))
        return 'it has no results';
    const counts = (0,verdict/* countRows */.BO)(record.results);
    const total = types/* STATES */.x.reduce((sum, state) => sum + record.counts[state], 0);
    if (total !== record.results.length || types/* STATES */.x.some((state) => counts[state] !== record.counts[state])) {
        return 'its counts disagree with its rows';
    }
    return record.verdict === 'pass' && record.results.some(verdict/* blocks */.Bv) ? 'its verdict disagrees with its rows' : undefined;
}


/***/ }),

/***/ 91713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ blockersIn)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13032);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84354);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5394);
// Why a test never had its turn, and what to do about it.




/** Returns the function that explains a row of this record. */
function blockersIn(record) {
    const places = new Map();
    for (const [index, { lane, shard, id }] of record.results.entries())
        places.set(`${lane} ${shard} ${id}`, index);
    const explain = (row, name) => {
        const index = places.get(`${row.lane} ${row.shard} ${name}`);
        if (index !== undefined) {
            const test = record.results[index];
            return [{ name: test.title, index, cause: (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headlineOf */ .g)(test), fix: 'Mend that test first.' }];
        }
        if (name === 'interrupted')
            return [{ name, cause: 'The run was stopped before its turn.' }];
        if (name === 'person')
            return [{ name, cause: row.notes || 'Nobody gave a verdict.' }];
        const missing = name === 'preflight' ? (0,_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .unmetChecks */ .R_)(record) : [];
        const own = missing.filter(({ lanes }) => lanes.includes(row.lane));
        const findings = own.length ? own : missing;
        if (findings.length)
            return findings.map(({ name: what, seen, fix }) => ({ name, cause: firstLine(`${what}: ${seen}`), fix }));
        const red = record.lanes.filter(({ wave, status }) => wave === name && !(0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isGreen */ .gf)(status));
        if (red.length) {
            const lanes = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)([...new Set(red.map((lane) => lane.name))]);
            const fix = 'Mend that first. With `keep-going: true`, later waves run after a failure.';
            return [{ name, cause: `${lanes} did not pass.`, fix }];
        }
        const lane = record.lanes.find((each) => each.name === row.lane && each.shard === row.shard);
        const problems = [...(lane?.problems ?? []), ...record.problems];
        const problem = problems.find(({ source }) => source === name) ?? problems[0];
        return [{ name, cause: problem && firstLine(problem.message), fix: problem?.fix }];
    };
    return (row) => row.blockedBy.flatMap((name) => explain(row, name));
}
function firstLine(text) {
    return text.split('\n', 1)[0];
}


/***/ }),

/***/ 90440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ diagnoseCommand),
/* harmony export */   s: () => (/* binding */ withPasteableNotice)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
/* harmony import */ var _record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66394);
// Commands that front ends print for the reader to paste.


/** `results` are all rows of the run. The lane is named only if another lane has the same test. */
function diagnoseCommand(invocation, row, results, runName) {
    const isShared = results.some(({ id, lane }) => id === row.id && lane !== row.lane);
    const words = [row.id, '--run', runName, ...(isShared ? ['--lane', row.lane] : [])];
    return (0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(invocation, 'diagnose', words.map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL).join(' '));
}
/** Completes the commands in a notice. Other events stay as they are. */
function withPasteableNotice(event, invocation) {
    return event.type === 'notice' ? { ...event, message: (0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__/* .pasteable */ .yK)(event.message, invocation()) } : event;
}


/***/ }),

/***/ 27010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ ENDINGS),
/* harmony export */   O: () => (/* binding */ attemptsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _record_login_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20876);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84354);
// A test's attempts, prepared for display. The terminal, the job summary, the console and the MCP server all show
// these.




const ENDINGS = {
    pass: 'passed',
    fail: 'failed',
    skipped: 'was skipped',
    interrupted: 'was interrupted',
};
const PAGE_ERRORS = {
    uncaught: 'Uncaught',
    console: 'Console error:',
    request: 'Failed request:',
};
/** A command's test, or a row that release 1.0 wrote, has only its files' paths to tell attempts apart. */
function asOneAttempt({ status, flaky, durationMs, evidence }) {
    const nameOf = (file) => {
        const retry = /-retry(\d+)\//.exec(file)?.[1];
        return node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file) + (retry ? ` (retry ${retry})` : '');
    };
    const attachments = evidence.map((file) => ({ name: nameOf(file), file }));
    return { status: status === 'pass' && !flaky ? 'pass' : 'fail', durationMs, attachments };
}
/** A test's attempts, in order. */
function attemptsOf(row) {
    const attempts = row.attempts?.length ? [...row.attempts] : [asOneAttempt(row)];
    // If the environment broke during the last failed attempt, only the row's own error and logs say so.
    const failed = attempts.findLastIndex(({ status }) => status === 'fail');
    const last = failed < 0 ? attempts.length - 1 : failed;
    attempts[last] = { ...attempts[last], error: row.error, serviceLogs: row.serviceLogs };
    const nameAt = (at) => (attempts.length === 1 ? '' : at ? `Retry ${at}` : 'First attempt');
    return attempts.map(({ status, durationMs, error, serviceLogs = {}, pageErrors = [], attachments, loginExpired }, at) => {
        const same = attempts.findIndex((other) => JSON.stringify(other.error) === JSON.stringify(error));
        return {
            name: nameAt(at),
            status,
            durationMs,
            headline: (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headlineOf */ .g)({ error, notes: '' }),
            error: error && { ...error, message: (0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(error.message).trim() },
            sameAs: error && same < at ? nameAt(same) : undefined,
            specLine: error?.file === row.file ? undefined : error?.calls?.find(({ file }) => file === row.file)?.line,
            locator: error && (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .locatorIn */ .y)(error.message),
            hint: loginExpired && !row.setup ? _record_login_js__WEBPACK_IMPORTED_MODULE_3__/* .EXPIRED_LOGIN */ .eG : undefined,
            pageErrors: pageErrors.map(({ kind, text }) => `${PAGE_ERRORS[kind]} ${(0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(text)}`),
            services: Object.entries(serviceLogs).flatMap(([name, lines]) => lines.length ? { name, lines: lines.map((line) => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(line)) } : []),
            attachments: numbered(attachments),
        };
    });
}
/** Playwright calls the screenshot of each page "screenshot". */
function numbered(attachments) {
    return attachments.map((attachment) => {
        const namesakes = attachments.filter(({ name }) => name === attachment.name);
        const number = namesakes.length > 1 ? ` ${namesakes.indexOf(attachment) + 1}` : '';
        return { ...attachment, name: attachment.name + number };
    });
}


/***/ }),

/***/ 84354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ headlineOf),
/* harmony export */   y: () => (/* binding */ locatorIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
// A failure in one line.

/** What Playwright was waiting for, from the error's summary or its call log. */
function locatorIn(message) {
    return /^(?:Locator: +|\s*- waiting for )((?:locator|getBy\w+|frameLocator)\(.*\))/m.exec(message)?.[1];
}
/** One line on why a test did not pass. The first line of a timeout names nothing, so its locator is added. */
function headlineOf({ error, notes }) {
    const message = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(error?.message ?? notes).trim();
    const first = message.split(/[\r\n]/, 1)[0];
    const locator = locatorIn(message);
    return locator && !first.includes(locator) ? `${first} (${locator})` : first;
}


/***/ }),

/***/ 72367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qz: () => (/* binding */ callLines),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   h9: () => (/* binding */ laneLabel),
/* harmony export */   iw: () => (/* binding */ formatTiming),
/* harmony export */   j7: () => (/* binding */ MARKS),
/* harmony export */   xW: () => (/* binding */ testLabel),
/* harmony export */   y1: () => (/* binding */ plainLines)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8378);
// Labels for lanes and tests, and a run's events as the plain lines of a log.

const MARKS = {
    pass: '✓',
    fail: '✗',
    'environment-fail': '!',
    skipped: '-',
    'not-run': '○',
};
/** `ui`, or `ui 1/2` for a shard. */
function laneLabel(lane) {
    const name = 'lane' in lane ? lane.lane : lane.name;
    return lane.shard ? `${name} ${lane.shard}` : name;
}
/** Users' text on one line, with nothing in it that could steer a terminal. */
function oneLine(text) {
    return text.replace(/\p{Cc}+/gu, ' ').trim();
}
function testLabel({ project, file, line, title }) {
    const place = title === file ? '' : line ? `${file}:${line}` : file;
    return oneLine(`${project ? `[${project}] ` : ''}${[place, title].filter(Boolean).join(' › ')}`);
}
function callLines(error) {
    return (error?.calls ?? []).map(({ name, file, line }) => `at ${name ? `${name} (${file}:${line})` : `${file}:${line}`}`);
}
function formatTiming(planName, { key, wave, lane, shard, hit, status, durationMs }) {
    const fields = { key, plan: planName, wave, lane, shard, hit, status, duration_ms: durationMs };
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    return `[e2e:timing] ${given.map(([name, value]) => `${name}=${value}`).join(' ')}`;
}
/** A timing event gives no line here: `formatTiming` makes that line, which needs the plan's name. */
function plainLines(event) {
    const prefix = (who) => `[${who.lane ? laneLabel(who) : 'e2e'}]`;
    switch (event.type) {
        case 'notice':
            return event.message
                .split('\n')
                .map((line) => `${prefix(event)} ${event.level === 'warning' ? 'warning: ' : ''}${line}`);
        case 'output':
            return [`${prefix(event)} ${event.source}: ${oneLine(event.line)}`];
        case 'lane-phase':
            return event.phase === 'testing'
                ? [`${prefix(event)} running${event.tests ? ` ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(event.tests, 'test')}` : ''}`]
                : [];
        case 'test-end': {
            const { row } = event;
            return [
                `${prefix(row)} ${MARKS[row.status]} ${testLabel(row)} (${row.flaky ? 'flaky, ' : ''}${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(row.durationMs)})`,
            ];
        }
        case 'lane-end': {
            const { name: lane, shard, status, startedAt } = event.lane;
            const took = startedAt ? ` in ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)((0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .elapsed */ .vk)(event.lane))}` : '';
            const carried = event.lane.reusedFrom ? `, unchanged since run ${event.lane.reusedFrom}` : '';
            return [`${prefix({ lane, shard })} ${status}${took}${carried}`];
        }
        default:
            return [];
    }
}


/***/ }),

/***/ 5394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   R_: () => (/* binding */ unmetChecks),
/* harmony export */   p: () => (/* binding */ recordedProblems),
/* harmony export */   yJ: () => (/* binding */ stateOfProblem)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72367);

/** The checks that preflight found unmet. */
function unmetChecks({ preflight }) {
    return preflight.filter(({ ok }) => !ok);
}
/** The problems of the run and of its lanes. A problem that several lanes had is listed once. */
function recordedProblems({ problems, lanes }) {
    const distinct = new Map();
    const add = (problem, where) => {
        const key = JSON.stringify([problem.fault, problem.message, problem.file, problem.line]);
        const first = distinct.get(key) ?? { ...problem, lanes: [] };
        distinct.set(key, { ...first, lanes: [...new Set([...first.lanes, ...where])] });
    };
    for (const problem of problems)
        add(problem, []);
    for (const lane of lanes)
        for (const problem of lane.problems)
            add(problem, [(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .laneLabel */ .h9)(lane)]);
    return [...distinct.values()];
}
/** Both kinds in one list. The unmet checks take the place of the problem that only sums them up. */
function problemsOf(record) {
    const checks = unmetChecks(record).map(({ name, seen, fix, verify, lanes }) => {
        return { fault: 'environment', source: 'preflight', message: `${name}: ${seen}`, fix, verify, lanes };
    });
    return [...checks, ...recordedProblems(record).filter(({ source }) => !checks.length || source !== 'preflight')];
}
/** The state whose colour and icon say whose fault a problem is. */
function stateOfProblem({ fault }) {
    return fault === 'environment' ? 'environment-fail' : 'fail';
}


/***/ }),

/***/ 97994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ih: () => (/* binding */ isBlockingFailure),
/* harmony export */   VO: () => (/* binding */ timelineSteps),
/* harmony export */   h$: () => (/* binding */ notesOf),
/* harmony export */   ix: () => (/* binding */ flakesOf),
/* harmony export */   sG: () => (/* binding */ outcomeOf),
/* harmony export */   xG: () => (/* binding */ canDiagnose)
/* harmony export */ });
/* harmony import */ var _record_rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30244);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13032);
// Which of a record's rows and steps a front end shows, and as what. The console's page imports this, so it uses
// nothing from Node.


/** These timings span other steps, and would be counted twice on a timeline. */
const ENCLOSING_STEPS = ['full_runner', 'wave', 'suite'];
function outcomeOf(row) {
    return row.flaky && row.status === 'pass' ? 'flaky' : row.status;
}
/** The test failed, and no quarantine excuses it. */
function isBlockingFailure(row) {
    return (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(row) && (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(row);
}
/** The tests that passed only on a retry in this run. A result that was carried over is no news. */
function flakesOf({ results }) {
    return results.filter((row) => outcomeOf(row) === 'flaky' && !row.reusedFrom);
}
/** Whether `diagnose` has a failure of the product to look into, in a test that it can run alone. */
function canDiagnose(row) {
    return (0,_record_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelectable */ .Zg)(row) && ['fail', 'flaky'].includes(outcomeOf(row));
}
/** The row's notes, unless they only repeat its error. */
function notesOf({ notes, error }) {
    return notes === error?.message ? '' : notes;
}
/** The steps of a timeline, earliest first. */
function timelineSteps(timings) {
    return timings
        .filter(({ key }) => !ENCLOSING_STEPS.includes(key))
        .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
}


/***/ })

};
