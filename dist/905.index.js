export const id = 905;
export const ids = [905,8325,706];
export const modules = {

/***/ 80128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pj: () => (/* binding */ runtimeFile),
/* harmony export */   nJ: () => (/* binding */ harnessVersion),
/* harmony export */   nR: () => (/* binding */ packageFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
// Finds the files that ship with this package.



/** The package's folder: the nearest one above this module, bundled or not, that holds `bin/e2e-harness.js`. */
function findPackageRoot(dir) {
    const found = node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync([dir, 'bin', 'e2e-harness.js'].join((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep)));
    return found || dir === node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(dir) ? dir : findPackageRoot(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(dir));
}
const packageRoot = findPackageRoot(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)));
/** A file of the package. Joined at run time so that ncc does not copy it into the bundle. */
function packageFile(...parts) {
    return [packageRoot, ...parts].join((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep));
}
/** What `NAME.entry.ts` (as `NAME.cjs`) or `NAME.browser.ts` (as `NAME.js`) was built into. */
function runtimeFile(name) {
    return packageFile('dist', 'runtime', name);
}
function harnessVersion() {
    return JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(packageFile('package.json'), 'utf8')).version;
}


/***/ }),

/***/ 7238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   cT: () => (/* binding */ withoutSecrets),
/* harmony export */   gf: () => (/* binding */ childEnv)
/* harmony export */ });
const WITHHELD = /^(INPUT_|STATE_|ACTIONS_(RUNTIME_|RESULTS_URL|CACHE_URL|ID_TOKEN_)|GITHUB_(STATE|OUTPUT)$|E2E_ADMIN_DSN$|E2E_HARNESS_SETTINGS$)/;
/** What children may see of the process's variables. With a proxy set, loopback still goes directly. */
function childEnv(env) {
    const kept = Object.entries(env).filter(([name, value]) => value !== undefined && !WITHHELD.test(name));
    const visible = Object.fromEntries(kept);
    if (!kept.some(([name, value]) => value && /^(https?|all)_proxy$/i.test(name)))
        return visible;
    const current = visible.no_proxy ?? visible.NO_PROXY;
    const direct = current === '*' ? current : [current, 'localhost,127.0.0.1,::1,[::1]'].filter(Boolean).join(',');
    return { ...visible, no_proxy: direct, NO_PROXY: direct };
}
/** The environment for a command whose result is cached. */
function withoutSecrets(env, secrets) {
    const hidden = new Set([...secrets, 'E2E_FIXED_DSN']);
    return Object.fromEntries(Object.entries(env).filter(([name]) => !hidden.has(name)));
}
/** For switches such as `CI`, which tools also set to `0` or `false`. */
function isOn(value = '') {
    return !['', '0', 'false'].includes(value);
}


/***/ }),

/***/ 34758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   I1: () => (/* binding */ FULL_DISK_FIX),
/* harmony export */   R0: () => (/* binding */ isFullDisk),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   kA: () => (/* binding */ fullDiskIn),
/* harmony export */   mu: () => (/* binding */ FULL_DISK_CODE),
/* harmony export */   q$: () => (/* binding */ toHarnessError),
/* harmony export */   tj: () => (/* binding */ HarnessError)
/* harmony export */ });
/** A failure that the harness understands: it says whose fault it is and what to do. */
class HarnessError extends Error {
    fault;
    fix;
    log;
    source;
    constructor(fault, message, details = {}) {
        super(message, { cause: details.cause });
        this.fault = fault;
        this.fix = details.fix;
        this.log = details.log;
        this.source = details.source;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
    return error?.code;
}
/** Node's names for a full disk and a used-up quota. For a quota, some versions have only the number. */
const FULL_DISK_CODE = /ENOSPC|EDQUOT|Unknown system error -(?:122|69)\b/;
const FULL_DISK_TEXT = /no space left on device|dis[ck] quota exceeded/i;
const FULL_DISK_FIX = 'Free some disk space. If it is the temp folder that is full, TMPDIR names another.';
function isFullDisk(error) {
    return FULL_DISK_CODE.test(codeOf(error) ?? '');
}
/** The error to raise if a program's last lines show that it ran out of space, which is never the product's fault. */
function fullDiskIn(label, details) {
    if (!details.log.some((line) => FULL_DISK_CODE.test(line) || FULL_DISK_TEXT.test(line)))
        return undefined;
    return new HarnessError('environment', `${label} ran out of disk space.`, { ...details, fix: FULL_DISK_FIX });
}
/** Anything unforeseen is the environment's fault: the product is blamed only on evidence. */
function toHarnessError(error, source) {
    if (error instanceof HarnessError)
        return error;
    const fix = isFullDisk(error) ? FULL_DISK_FIX : undefined;
    return new HarnessError('environment', messageOf(error), { fix, source, cause: error });
}


/***/ }),

/***/ 8378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   ej: () => (/* binding */ formatAmount),
/* harmony export */   vk: () => (/* binding */ elapsed)
/* harmony export */ });
// Wording that the console's page shares, so it imports nothing from Node.
function formatDuration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)}ms`;
    if (ms < 60_000)
        return `${Number((ms / 1000).toFixed(1))}s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)}m${seconds % 60 ? ` ${seconds % 60}s` : ''}`;
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** Of a run or a lane, in milliseconds. */
function elapsed({ startedAt, endedAt }) {
    return startedAt && endedAt ? Date.parse(endedAt) - Date.parse(startedAt) : 0;
}
/** A metric's value or budget, as finely as it was judged. */
function formatAmount(value, unit) {
    return `${Number(value.toFixed(unit ? 1 : 4))} ${unit}`.trim();
}


/***/ }),

/***/ 40766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* reexport safe */ _format_js__WEBPACK_IMPORTED_MODULE_1__.LS),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   ZL: () => (/* binding */ shellQuote),
/* harmony export */   a3: () => (/* reexport safe */ _format_js__WEBPACK_IMPORTED_MODULE_1__.a3),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8378);


function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
/** The first few items, and how many more there are. */
function someOf(items, most = 5) {
    return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}
/** One word for a POSIX shell. */
function shellQuote(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}


/***/ }),

/***/ 67195:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hP: () => (/* binding */ looksLikeSpec),
/* harmony export */   nB: () => (/* binding */ takesWholeFiles),
/* harmony export */   nP: () => (/* binding */ SpecFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61312);
// A guess at a plan's specs from the files alone, for where Playwright has not been asked. It decides no verdict.



const SPEC_NAME = /\.(spec|test)\.[cm]?[jt]sx?$/;
const PLAYWRIGHT_IMPORT = /['"](@?playwright\/test|e2e-harness\/kit)['"]|\{[^}]*\btest\b[^}]*\}\s*from\s*['"]\.\.?\//;
function looksLikeSpec(file) {
    return SPEC_NAME.test(file);
}
/** Whether a lane takes every test of the files that it names. */
function takesWholeFiles(lane) {
    return !lane.tags.length && !lane.projects.length;
}
class SpecFiles {
    plan;
    finder;
    namedByLane = new Map();
    others;
    constructor(plan) {
        this.plan = plan;
        this.finder = new _globs_js__WEBPACK_IMPORTED_MODULE_2__/* .FileFinder */ .Hw(plan.root);
    }
    /** A lane's spec files, as far as can be told without loading the config. */
    of(lane) {
        if (lane.command)
            return [];
        if (Array.isArray(lane.specs))
            return this.named(lane);
        if (lane.specs === 'rest')
            return this.unnamed(this.configFolders());
        const included = this.notExcluded();
        return this.candidates(this.configFolders()).filter(included);
    }
    /** Specs that stand beside named ones and that no lane takes. */
    unassigned() {
        const lanes = this.wavedLanes();
        if (lanes.some((lane) => !Array.isArray(lane.specs)))
            return [];
        const named = lanes.flatMap((lane) => this.named(lane));
        const onDemand = new Set([...this.plan.lanes.values()].flatMap((lane) => (lane.onDemand ? this.named(lane) : [])));
        return this.unnamed([...new Set(named.map((file) => node_path__WEBPACK_IMPORTED_MODULE_1___default().posix.dirname(file)))]).filter((file) => !onDemand.has(file));
    }
    named(lane) {
        let files = this.namedByLane.get(lane.name);
        if (!files) {
            const patterns = Array.isArray(lane.specs) ? lane.specs : [];
            const exact = new Set(patterns);
            files = this.finder.findAll(patterns).filter((file) => exact.has(file) || looksLikeSpec(file));
            this.namedByLane.set(lane.name, files);
        }
        return files;
    }
    wavedLanes() {
        return [...this.plan.lanes.values()].filter((lane) => !lane.command && !lane.onDemand);
    }
    unnamed(folders) {
        const whole = this.wavedLanes().filter((lane) => lane.specs !== 'rest');
        const taken = new Set(whole.filter(takesWholeFiles).flatMap((lane) => this.named(lane)));
        const partly = new Set(whole.flatMap((lane) => this.named(lane)));
        const hasRest = this.wavedLanes().some((lane) => lane.specs === 'rest');
        const included = this.notExcluded();
        return this.candidates(folders, hasRest ? taken : partly).filter(included);
    }
    notExcluded() {
        const excluded = (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(this.plan.root, this.plan.exclude);
        return (file) => !excluded(file);
    }
    configFolders() {
        const { root, playwright } = this.plan;
        return (this.others ??= [node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(playwright.config ?? node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, '_'))) || '.']);
    }
    /** Files that are named like specs and import Playwright's `test`, which tells them from unit tests. */
    candidates(folders, known = new Set()) {
        const files = new Set(folders.flatMap((folder) => this.finder.under(folder)));
        return [...files].filter((file) => {
            if (known.has(file) || !looksLikeSpec(file))
                return false;
            const absolute = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.plan.root, file);
            return node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(absolute) && PLAYWRIGHT_IMPORT.test(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(absolute, 'utf8'));
        });
    }
}


/***/ }),

/***/ 30244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OB: () => (/* binding */ rowOf),
/* harmony export */   Zg: () => (/* binding */ isSelectable),
/* harmony export */   Zw: () => (/* binding */ problemOf),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
function rowOf({ lane, shard }, test, outcome) {
    const { id, project, file, line, title, tags } = test;
    const blank = { flaky: false, durationMs: 0, blockedBy: [], evidence: [], notes: '' };
    return { id, lane, shard, project, file, line, title, tags, ...blank, ...outcome };
}
/** Whether `--id` can run this test alone. Only Playwright's own tests have a line, and set-up never runs alone. */
function isSelectable({ line, setup }) {
    return Boolean(line) && !setup;
}
function problemOf({ fault, message, source, fix, log }) {
    return { fault, message, source: source ?? (fault === 'usage' ? 'plan' : undefined), fix, log };
}
/** The newest of the runs that these rows come from. Run ids sort by time. */
function sourceOf(rows) {
    return rows
        .flatMap(({ reusedFrom }) => reusedFrom ?? [])
        .sort()
        .at(-1);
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

/***/ 3728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ STATES)
/* harmony export */ });
const STATES = ['pass', 'fail', 'environment-fail', 'skipped', 'not-run'];


/***/ }),

/***/ 13032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ countRows),
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   Jy: () => (/* binding */ mistakesOf),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   ai: () => (/* binding */ EXIT_CODES),
/* harmony export */   ch: () => (/* binding */ exitCodeOfFaults),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   jt: () => (/* binding */ laneStatus),
/* harmony export */   nF: () => (/* binding */ shardStatus)
/* harmony export */ });
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3728);
// The one place that decides whether a lane and a run are green. Pure.

function countRows(rows) {
    const counts = Object.fromEntries(_types_js__WEBPACK_IMPORTED_MODULE_0__/* .STATES */ .x.map((state) => [state, 0]));
    for (const row of rows)
        counts[row.status]++;
    return counts;
}
/** Whether a row or a lane has nothing left to fix or to run. */
function isGreen(status) {
    return status === 'pass' || status === 'skipped';
}
/** Whether a row or a lane ran and did not pass, whoever's fault that is. */
function hasFailed({ status }) {
    return status === 'fail' || status === 'environment-fail';
}
/** Quarantine excuses a failure of the product; an unattended run excuses a test that waits for a person. */
function blocks({ status, excused }) {
    if (status === 'fail')
        return excused !== 'quarantine';
    if (status === 'not-run')
        return excused !== 'unattended';
    return status === 'environment-fail';
}
function laneStatus(rows, problems) {
    const blocking = rows.filter(blocks).map((row) => row.status);
    // Quarantine excuses a failure, and not the tests that it kept from running.
    const failed = new Set(rows.filter((row) => row.status === 'fail').map((row) => row.id));
    const blockedByProduct = rows.some((row) => blocks(row) && row.blockedBy?.some((id) => failed.has(id)));
    if (blocking.includes('fail') || blockedByProduct || problems.some(({ fault }) => fault !== 'environment'))
        return 'fail';
    if (blocking.includes('environment-fail') || problems.length)
        return 'environment-fail';
    if (blocking.length)
        return 'not-run';
    return rows.some((row) => row.status === 'pass' && !row.setup) ? 'pass' : 'fail';
}
/**
 * `others` are the states of the lane's other shards in this run, undefined for one that has not ended. A shard that
 * tested nothing is `skipped`, unless it is the last to end and none has tested anything.
 */
function shardStatus(rows, problems, others) {
    const status = laneStatus(rows, problems);
    const testedNothing = status === 'fail' && !problems.length && !rows.some(blocks);
    return testedNothing && others.some((other) => other !== 'skipped') ? 'skipped' : status;
}
function verdictOf(run) {
    if (run.interrupted)
        return 'interrupted';
    const states = [...run.lanes, ...run.results.filter(blocks)].map(({ status }) => status);
    if (states.includes('fail') || run.problems.some(({ fault }) => fault !== 'environment'))
        return 'fail';
    if (states.includes('environment-fail') || states.includes('not-run') || run.problems.length) {
        return 'environment-fail';
    }
    return run.lanes.length ? 'pass' : 'fail';
}
const EXIT_CODES = { pass: 0, fail: 1, usage: 2, 'environment-fail': 3, interrupted: 130 };
/** What a run found wrong with the plan, or with how it was started. */
function mistakesOf(record) {
    const problems = [record, ...record.lanes].flatMap((part) => part.problems);
    return record.verdict === 'interrupted' ? [] : problems.filter(({ fault }) => fault === 'usage');
}
function exitCodeOf(record) {
    return EXIT_CODES[mistakesOf(record).length ? 'usage' : record.verdict];
}
/** For a command that leaves no record. */
function exitCodeOfFaults(problems) {
    const codes = { usage: EXIT_CODES.usage, product: EXIT_CODES.fail, environment: EXIT_CODES['environment-fail'] };
    return (Object.entries(codes).find(([fault]) => problems.some((problem) => problem.fault === fault))?.[1] ?? EXIT_CODES.pass);
}


/***/ }),

/***/ 51550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ commandCase),
  M: () => (/* binding */ driveCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/plan/catalog.ts
var catalog = __webpack_require__(33832);
// EXTERNAL MODULE: ./src/record/rows.ts
var record_rows = __webpack_require__(30244);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/lock.ts
var lock = __webpack_require__(59278);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/base/watchdog.ts
var watchdog = __webpack_require__(4634);
// EXTERNAL MODULE: ./src/base/written.ts
var written = __webpack_require__(67254);
// EXTERNAL MODULE: ./src/plan/expand.ts
var expand = __webpack_require__(53279);
// EXTERNAL MODULE: ./src/plan/globs.ts
var globs = __webpack_require__(61312);
// EXTERNAL MODULE: ./src/record/scrub/outside.ts + 1 modules
var outside = __webpack_require__(36514);
;// CONCATENATED MODULE: ./src/run/command/files.ts
// The files that a command lane promises. Only what this run wrote counts.












const MAX_JUNIT_BYTES = 50 * 1024 * 1024;
class CommandFiles {
    ready;
    root;
    junit;
    evidence;
    before = new Map();
    /** Call it before the command starts, with the whole run's scope. Another run that writes the same JUnit files then waits until the lane ends. */
    static async claim(ready, command, run) {
        const { ctx, env } = ready;
        const files = new CommandFiles(ready, command);
        const shared = files.junit.filter((pattern) => !(0,base_files/* isInside */.FK)(env.E2E_TMP ?? '', external_node_path_default().resolve(ctx.root, pattern)));
        for (const pattern of new Set(shared.filter((each) => !each.startsWith('!')).sort())) {
            const onWait = () => ctx.notice(`Waiting for another run that writes ${pattern}.`);
            const name = external_node_path_default().join((0,base_files/* stateDir */.Pn)(ctx.root), `junit-${(0,base_text/* sha256 */.sc)(pattern).slice(0, 12)}`);
            ctx.scope.defer(await (0,lock/* lock */.s)(name, { signal: ctx.signal, onWait }));
        }
        for (const file of files.find([...files.junit, ...files.evidence]))
            files.before.set(file, files.stamp(file));
        if (shared.length)
            files.scrubWithLane(shared, run);
        return files;
    }
    constructor(ready, command) {
        this.ready = ready;
        this.root = ready.ctx.root;
        const resolve = (pattern) => {
            const expanded = (0,expand/* expand */.fT)(pattern, ready.env, `lanes.${ready.lane.name}`);
            return external_node_path_default().isAbsolute(expanded) ? external_node_path_default().relative(this.root, expanded) : expanded;
        };
        this.junit = command.junit.map(resolve);
        this.evidence = command.evidence.map(resolve);
    }
    /** Copies the files into the lane's folder. Hidden files and links stay out. */
    keepEvidence() {
        return this.fresh([...this.junit, ...this.evidence]).flatMap((file) => {
            const source = external_node_path_default().join(this.root, file);
            const tmp = this.ready.env.E2E_TMP ?? this.root;
            const name = (0,base_files/* isInside */.FK)(tmp, source) ? external_node_path_default().relative(tmp, source) : file.replace(/^(\.\.\/)+/, '');
            if (external_node_path_default().basename(name).startsWith('.') || !external_node_fs_default().lstatSync(source).isFile())
                return [];
            const copy = external_node_path_default().join(this.ready.dir, 'test-results', name);
            external_node_fs_default().cpSync(source, copy);
            return copy;
        });
    }
    /** `fault` says how the promise of a JUnit file was broken. */
    async readJunit(retries) {
        if (!this.junit.length)
            return { cases: [] };
        const { parseJunit } = await Promise.all(/* import() */[__webpack_require__.e(1438), __webpack_require__.e(8433)]).then(__webpack_require__.bind(__webpack_require__, 58433));
        const faults = this.junit
            .filter((pattern) => !pattern.startsWith('!') && !this.fresh([pattern]).length)
            .map((pattern) => `${pattern} is ${this.find([pattern]).length ? 'stale: this run did not write it' : 'missing'}.`);
        const cases = this.fresh(this.junit).flatMap((file) => {
            try {
                const absolute = external_node_path_default().join(this.root, file);
                if (external_node_fs_default().statSync(absolute).size > MAX_JUNIT_BYTES)
                    throw new Error('it is larger than the limit of 50 MB');
                const xml = new TextDecoder().decode(external_node_fs_default().readFileSync(absolute)).trim();
                if (!xml)
                    throw new Error('it is empty');
                return parseJunit(xml, { retries });
            }
            catch (error) {
                faults.push(`${file} cannot be read: ${(0,errors/* messageOf */.bD)(error)}`);
                return [];
            }
        });
        if (!cases.length && !faults.length)
            faults.push(`${this.junit.join(', ')} is empty: it holds no test.`);
        const seen = new Map();
        return {
            cases: cases.map((found) => ({ ...found, test: this.toTest(found, seen) })),
            fault: faults.length ? faults.map((fault) => `The JUnit file ${fault}`).join('\n') : undefined,
        };
    }
    /** The JUnit files that outlast the lane are scrubbed as it ends, while its locks are held, and again as the run ends. */
    scrubWithLane(patterns, run) {
        const { ctx, dir } = this.ready;
        const { root } = this;
        const options = { withholdMedia: false, learnFrom: dir };
        const results = new outside/* OutsideFiles */.p(ctx, options, (message) => ctx.notice(message, 'warning'));
        const absolute = (files) => files.map((file) => external_node_path_default().join(root, file));
        // A pattern that is a plain name stands for a file that is not there yet.
        const expected = absolute(patterns).filter((file) => !external_node_fs_default().existsSync(file));
        (0,written/* notePlaces */.RM)(results.note, [...absolute(this.find(patterns)), ...expected]);
        ctx.scope.defer((0,watchdog/* watch */.w)({ kind: 'junit', note: results.note, root, patterns }));
        results.scrubAfter(Promise.resolve());
        results.scrubAgainWith(run);
        ctx.scope.defer(() => (0,written/* noteCreated */.FV)(results.note, absolute(this.fresh(patterns))));
    }
    toTest({ titles, file = '' }, seen) {
        const relative = external_node_path_default().isAbsolute(file) ? external_node_path_default().relative(this.root, file) : file;
        const key = (0,catalog/* testId */.ec)('junit', relative, ...titles);
        const repeats = seen.get(key) ?? 0;
        seen.set(key, repeats + 1);
        const id = repeats ? (0,catalog/* testId */.ec)(key, repeats) : key;
        return { id, project: '', file: relative, title: titles.join(' › '), tags: [], group: id, unit: id };
    }
    find(patterns) {
        return new globs/* FileFinder */.Hw(this.root).findAll(patterns);
    }
    fresh(patterns) {
        return this.find(patterns).filter((file) => this.before.get(file) !== this.stamp(file));
    }
    stamp(file) {
        const { ino, size, mtimeNs } = external_node_fs_default().lstatSync(external_node_path_default().join(this.root, file), { bigint: true });
        return `${ino} ${size} ${mtimeNs}`;
    }
}

;// CONCATENATED MODULE: ./src/run/command/drive.ts
// Runs a command lane: any other test runner, on the lane's stack.







/** With less room than this, a disk counts as full. */
const LEAST_FREE_BYTES = 64 * 1024 * 1024;
/** A command lane as one test, until its JUnit file says more. */
function commandCase(lane) {
    const id = (0,catalog/* testId */.ec)('command', lane.name);
    return { id, project: '', file: '', title: lane.name, tags: [], group: id, unit: id };
}
/** `run` is the scope of the whole run. */
async function driveCommand(ready, command, run) {
    const { ctx, lane, ref, env } = ready;
    const test = commandCase(lane);
    const log = ctx.log('command');
    const files = await CommandFiles.claim(ready, command, run);
    const broken = new AbortController();
    void ready.broken.then((error) => broken.abort(error));
    ready.emit({ type: 'lane-phase', phase: 'testing', ...ref });
    const start = Date.now();
    const signal = AbortSignal.any([ctx.signal, broken.signal]);
    const result = await ctx.timed('command', async (span) => {
        const exit = await (0,process/* runCommand */.d1)({ command: command.run, cwd: command.cwd, env, log, signal }).catch((error) => {
            if (!signal.aborted)
                throw error;
        });
        span.status = exit?.code ?? 1;
        return exit;
    });
    const evidence = [...(log.tail(1).length ? [log.file] : []), ...files.keepEvidence()];
    const whole = { startedAt: new Date(start).toISOString(), durationMs: Date.now() - start, evidence };
    const tail = log.tail();
    let breakdown = broken.signal.reason;
    if (result && !result.ok) {
        breakdown ??= (await ready.fault()) ?? fullDisk(ready, tail);
    }
    if (!result) {
        if (!breakdown)
            return { rows: [(0,record_rows/* rowOf */.OB)(ref, test, { status: 'not-run', blockedBy: ['interrupted'] })], problems: [] };
        const row = (0,record_rows/* rowOf */.OB)(ref, test, { ...whole, status: 'environment-fail', notes: breakdown.message });
        return { rows: [row], problems: [(0,record_rows/* problemOf */.Zw)(breakdown)] };
    }
    const failure = (message, isMachine = false) => ({
        status: breakdown || isMachine ? 'environment-fail' : 'fail',
        error: { message },
        evidence,
        serviceLogs: ready.logsSince(start),
    });
    const exit = `The command ${(0,process/* describeExit */.KE)(result)}.`;
    let report = await files.readJunit(true);
    // The runner has the last word: if it failed, what looked like a retry was another test or did not count.
    if (!result.ok && !report.cases.some(({ status }) => status === 'fail'))
        report = await files.readJunit(false);
    if (result.ok && report.cases.some(({ status }) => status === 'fail'))
        breakdown ??= await ready.fault();
    const rows = report.cases.map(({ test: reported, status, retries, durationMs, message }) => {
        const outcome = status === 'fail' ? failure(message || 'It failed.') : { status, notes: message };
        return (0,record_rows/* rowOf */.OB)(ref, reported, { flaky: status === 'pass' && retries > 0, durationMs, ...outcome });
    });
    if (!rows.length || report.fault) {
        const isMachine = result.code === 127 || result.code === 137 || result.signal === 'SIGKILL';
        const message = [result.ok ? '' : exit, report.fault, ...(result.ok ? [] : tail)].filter(Boolean).join('\n');
        rows.push((0,record_rows/* rowOf */.OB)(ref, test, { ...whole, ...(message ? failure(message, isMachine) : { status: 'pass' }) }));
        return { rows, problems: breakdown ? [(0,record_rows/* problemOf */.Zw)(breakdown)] : [] };
    }
    if (breakdown)
        return { rows, problems: [(0,record_rows/* problemOf */.Zw)(breakdown)] };
    // A non-zero exit is red whatever the file says, and whatever is quarantined.
    const isExplained = rows.some(({ status }) => status === 'fail');
    const problem = { fault: 'product', message: exit, source: 'command', log: isExplained ? undefined : tail };
    return { rows, problems: result.ok ? [] : [problem] };
}
/** An assertion may quote "no space left on device", so the disk itself is asked too. */
function fullDisk({ ctx, env }, log) {
    const isFull = (dir) => {
        if (!dir || !external_node_fs_default().existsSync(dir))
            return false;
        const { bavail, bsize, files, ffree } = external_node_fs_default().statfsSync(dir);
        return bavail * bsize < LEAST_FREE_BYTES || (files > 0 && ffree < 100);
    };
    const error = (0,errors/* fullDiskIn */.kA)('The command', { source: 'command', log });
    return error && ([ctx.root, env.E2E_TMP, env.HOME].some(isFull) || isOverQuota(env.E2E_TMP)) ? error : undefined;
}
/** A disk's free space says nothing of a user's quota, which shows only in a write. */
function isOverQuota(dir) {
    if (!dir)
        return false;
    const probe = external_node_path_default().join(dir, '.quota-probe');
    try {
        external_node_fs_default().writeFileSync(probe, Buffer.alloc(LEAST_FREE_BYTES));
        return false;
    }
    catch (error) {
        return (0,errors/* isFullDisk */.R0)(error);
    }
    finally {
        external_node_fs_default().rmSync(probe, { force: true });
    }
}


/***/ }),

/***/ 76923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ StackRunner)
});

// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/plan/catalog.ts
var plan_catalog = __webpack_require__(33832);
// EXTERNAL MODULE: ./src/record/rows.ts
var record_rows = __webpack_require__(30244);
// EXTERNAL MODULE: ./src/playwright/breakdown.ts
var breakdown = __webpack_require__(24752);
// EXTERNAL MODULE: ./src/playwright/launcher.ts
var launcher = __webpack_require__(6719);
// EXTERNAL MODULE: ./src/playwright/project.ts + 1 modules
var playwright_project = __webpack_require__(16082);
;// CONCATENATED MODULE: ./src/playwright/tally.ts


const RELATIVE_URL = /(goto|apiRequestContext\.\w+): .*invalid URL/i;
const NO_BASE_URL = 'The config has no baseURL: set `playwright.base-url` in the plan.';
function isFailure({ status, expected }) {
    return status !== expected && status !== 'skipped' && status !== 'interrupted';
}
function recorded(attempt) {
    const { status, worker, startedAt, durationMs, attachments, error, serviceLogs, loginExpired } = attempt;
    const common = { worker, startedAt: new Date(startedAt).toISOString(), durationMs, attachments };
    if (isFailure(attempt))
        return { status: 'fail', ...common, error, serviceLogs, loginExpired };
    return { status: status === 'skipped' || status === 'interrupted' ? status : 'pass', ...common };
}
class Tally {
    ref;
    catalog;
    setup;
    entries;
    breakdown;
    constructor(ref, catalog, planned, 
    /** The ids of the tests that run only for the sake of others. */
    setup = new Set()) {
        this.ref = ref;
        this.catalog = catalog;
        this.setup = setup;
        this.entries = new Map(planned.map((test) => [test.id, { test, attempts: [] }]));
    }
    get size() {
        return this.entries.size;
    }
    has(id) {
        return this.entries.has(id);
    }
    /** Forgets tests that another stack runs. */
    drop(ids) {
        for (const id of ids)
            this.entries.delete(id);
    }
    started(id) {
        const entry = this.entries.get(id);
        if (entry)
            entry.since = Date.now();
        return entry?.test;
    }
    /** Returns the test's row once no further attempt is to come. */
    ended(id, attempt, serviceLogs) {
        const entry = this.entries.get(id);
        if (!entry)
            return undefined;
        entry.since = undefined;
        entry.attempts.push({ ...attempt, serviceLogs });
        const isOver = isFailure(attempt) ? !attempt.retriable : attempt.status === attempt.expected;
        return isOver ? this.rowOf(entry, () => []) : undefined;
    }
    /** The environment broke. Tests that are running now are its victims; those that start later never had their turn. */
    break(error) {
        if (this.breakdown)
            return;
        this.breakdown = error;
        for (const entry of this.entries.values())
            if (entry.since)
                entry.victim = true;
    }
    /** `stoppedBy` names what ended the process early, if something did. */
    rows(stoppedBy) {
        const entries = [...this.entries.values()];
        if (this.breakdown && !entries.some((entry) => entry.victim && !this.passed(entry))) {
            // The environment broke between two tests, or under a test that still passed. The victim is the next test to start.
            const hit = (entry) => entry.since !== undefined || entry.attempts.some(({ status }) => status === 'interrupted');
            const next = entries.find((entry) => !this.passed(entry) && hit(entry));
            if (next)
                next.victim = true;
        }
        const failed = entries
            .filter((entry) => !this.passed(entry) && entry.attempts.some(isFailure))
            .map(({ test }) => test);
        return entries.map((entry) => this.rowOf(entry, () => this.blockersOf(entry.test, failed, stoppedBy)));
    }
    passed({ attempts }) {
        const last = attempts.findLast(({ status }) => status !== 'skipped' && status !== 'interrupted');
        return last !== undefined && !isFailure(last);
    }
    rowOf(entry, blockers) {
        const { test, attempts, since } = entry;
        const last = attempts.at(-1);
        const failure = attempts.findLast(isFailure);
        const serviceLogs = failure?.serviceLogs;
        const startedAt = attempts[0]?.startedAt ?? since;
        const base = {
            setup: this.setup.has(test.id) || undefined,
            startedAt: startedAt === undefined ? undefined : new Date(startedAt).toISOString(),
            durationMs: attempts.reduce((sum, attempt) => sum + attempt.durationMs, since ? Date.now() - since : 0),
            evidence: attempts.flatMap((attempt) => attempt.attachments.map(({ file }) => file)),
            worker: attempts[0]?.worker,
            attempts: last && attempts.map(recorded),
            metrics: last?.metrics,
            error: failure?.error,
            serviceLogs,
        };
        const row = (outcome) => (0,record_rows/* rowOf */.OB)(this.ref, test, { ...base, ...outcome });
        if (this.passed(entry))
            return row({ status: 'pass', flaky: failure !== undefined });
        if (entry.victim && this.breakdown) {
            const { message, source, log } = this.breakdown;
            const logs = source && log?.length ? { ...serviceLogs, [source]: log } : serviceLogs;
            return row({
                status: 'environment-fail',
                notes: message,
                error: failure?.error ?? { message },
                serviceLogs: logs,
            });
        }
        if (failure) {
            const message = failure.status === 'passed' ? 'It passed, but is marked as expected to fail.' : 'It failed.';
            const baseUrl = this.catalog.projects.find(({ name }) => name === test.project)?.baseURL;
            const notes = !baseUrl && RELATIVE_URL.test(failure.error?.message ?? '') ? NO_BASE_URL : '';
            return row({ status: 'fail', error: failure.error ?? { message }, notes });
        }
        if (last?.status === 'skipped' && last.expected === 'skipped') {
            return row({ status: 'skipped', notes: last.skipReason ?? 'The spec skips it.' });
        }
        return (0,record_rows/* rowOf */.OB)(this.ref, test, { status: 'not-run', setup: base.setup, blockedBy: blockers() });
    }
    blockersOf(test, failed, stoppedBy) {
        const setup = (0,plan_catalog/* supportingProjects */.AA)(this.catalog, [test.project]);
        const near = [
            failed.filter((other) => other.group === test.group),
            failed.filter((other) => setup.has(other.project)),
        ].find((found) => found.length);
        if (stoppedBy && (!near || this.breakdown))
            return [stoppedBy];
        // With no failure in the group or the set-up, a hook of its file failed, or the config's maxFailures was reached.
        const causes = near ?? [failed.find((other) => other.file === test.file) ?? failed.at(-1) ?? []].flat();
        return causes.length ? causes.map((other) => other.id) : ['playwright'];
    }
}

;// CONCATENATED MODULE: ./src/playwright/drive.ts
// Runs one Playwright process on a ready stack, turns what it reports into rows, and watches the stack under it.










async function drivePlaywright(ready, order, drive) {
    const { ctx, lane, ref } = ready;
    const { project } = drive;
    const scratchDir = (0,files/* tempDir */.yF)(ctx.scope, 'playwright');
    const incidents = external_node_path_default().join(scratchDir, 'incidents');
    const log = ctx.log('playwright');
    const problems = [];
    let catalog = plan_catalog/* EMPTY_CATALOG */.CD;
    let tally = new Tally(ref, catalog, []);
    let deadWebServer;
    let ended = false;
    const broken = new AbortController();
    const breakWith = (error) => {
        if (!error || ended || broken.signal.aborted)
            return;
        tally.break(error);
        broken.abort(error);
    };
    void ready.broken.then(breakWith);
    const signal = AbortSignal.any([ctx.signal, broken.signal]);
    const answer = async (question) => {
        if (question.stage !== 'claim')
            ({ catalog } = question);
        const given = await drive.answer(question);
        if (question.stage === 'claim') {
            if (given.stop)
                tally.drop(question.ids);
            return given;
        }
        const keep = new Set(question.stage === 'tests' ? given.keep : []);
        const planned = catalog.tests.filter(({ id }) => keep.has(id));
        tally = new Tally(ref, catalog, planned, new Set(given.setup));
        return given;
    };
    const hear = async (message) => {
        switch (message.type) {
            case 'begin':
                if (!message.ids.every((id) => tally.has(id)))
                    return breakWith((0,breakdown/* unsupportedError */.qZ)(project.playwright.version));
                return ready.emit({ type: 'lane-phase', phase: 'testing', tests: tally.size, ...ref });
            case 'test-begin': {
                const test = tally.started(message.id);
                return test && ready.emit({ type: 'test-start', id: test.id, file: test.file, title: test.title, ...ref });
            }
            case 'test-end': {
                let { attempt } = message;
                const failed = isFailure(attempt);
                if (failed && signal.aborted) {
                    // The test failed because the run was being stopped, which says nothing about the product.
                    attempt = { ...attempt, status: 'interrupted' };
                }
                else if (failed) {
                    const server = deadWebServer && (0,breakdown/* webServerDied */.gP)(deadWebServer, log.tail());
                    breakWith(server || (await ready.fault()) || (await (0,breakdown/* breakdownIn */.xN)(attempt, incidents)));
                }
                const row = tally.ended(message.id, attempt, failed ? ready.logsSince(attempt.startedAt) : undefined);
                return row && ready.emit({ type: 'test-end', row });
            }
            case 'web-server-exit':
                deadWebServer = message.command;
                return;
            case 'error':
                if (!signal.aborted)
                    problems.push((0,breakdown/* problemOutside */.lb)(message.error, log.tail()));
                return;
            case 'end':
                ended = true;
                return;
            case 'web-servers-held':
        }
    };
    const outputDir = external_node_path_default().join(order.dir, 'test-results');
    const launch = project.command(lane, {
        args: [`--output=${outputDir}`, '--pass-with-no-tests', ...(0,playwright_project/* projectArgs */.LG)(lane), ...order.args],
        env: { ...ready.env, ...order.env },
        settings: {
            mode: 'run',
            outputDir,
            htmlDir: external_node_path_default().join(order.dir, 'playwright-report'),
            incidents,
            scratchDir,
            observers: order.observers,
            lean: lane.traces === 'lean',
            ...order.part,
            reporterFiles: order.part ? undefined : { ...drive.reporterFiles, label: order.label },
        },
    });
    const { exit, refusal } = await ctx.timed('playwright', async (span) => {
        const child = new launcher/* Launcher */.b(ctx.scope).start({ ...launch, log, overtime: ctx.overtime });
        const ending = await (0,launcher/* converse */.i)(child, { answer, hear, signal });
        span.status = ending.exit.code ?? 1;
        return ending;
    });
    if (!ended && !signal.aborted && (exit.signal || exit.code === 130 || exit.code === 137)) {
        const details = { source: 'playwright', fix: breakdown/* MEMORY */.Qy, log: log.tail() };
        breakWith(new errors/* HarnessError */.tj('environment', `Playwright ${(0,process/* describeExit */.KE)(exit)}.`, details));
    }
    if (broken.signal.aborted) {
        const error = broken.signal.reason;
        return { rows: tally.rows(error.source), problems: [...problems, (0,record_rows/* problemOf */.Zw)(error)] };
    }
    if (ctx.signal.aborted)
        return { rows: tally.rows('interrupted'), problems };
    if (refusal)
        problems.push((0,record_rows/* problemOf */.Zw)((0,errors/* toHarnessError */.q$)(refusal)));
    const rows = tally.rows(problems[0]?.source);
    return { rows, problems: problems.length ? problems : unexplained(catalog, rows, exit, ended, log.tail()) };
}
/** Playwright's own verdict counts too: it may fail a run in which no test failed. */
function unexplained(catalog, rows, exit, ended, log) {
    const problem = (message, fault = 'product') => [
        { fault, message, source: 'playwright', log },
    ];
    if (catalog.failOnFlakyTests && rows.some((row) => row.flaky))
        return problem('A test was flaky, and the config sets failOnFlakyTests.');
    if (exit.signal || exit.code === 130)
        return problem(`Playwright ${(0,process/* describeExit */.KE)(exit)}.`, 'environment');
    const fullDisk = exit.code !== 0 && (0,errors/* fullDiskIn */.kA)('Playwright', { source: 'playwright', log });
    if (fullDisk)
        return [(0,record_rows/* problemOf */.Zw)(fullDisk)];
    if (!catalog.projects.length)
        return problem('The Playwright config does not load.');
    if (!ended)
        return problem(`Playwright ${(0,process/* describeExit */.KE)(exit)} before it reported its results.`);
    if (rows.some((row) => row.status === 'fail'))
        return [];
    if (exit.code !== 0)
        return problem(`Playwright ${(0,process/* describeExit */.KE)(exit)}, although no test failed.`);
    const missing = rows.filter((row) => row.status === 'not-run').length;
    return missing ? problem(`Playwright gave no result for ${missing} of the tests that it had found.`) : [];
}

// EXTERNAL MODULE: ./src/stack/stack.ts + 8 modules
var stack = __webpack_require__(11340);
// EXTERNAL MODULE: ./src/run/command/drive.ts + 1 modules
var drive = __webpack_require__(51550);
// EXTERNAL MODULE: ./src/run/preflight/target.ts
var target = __webpack_require__(95756);
// EXTERNAL MODULE: ./src/run/step.ts
var step = __webpack_require__(84335);
;// CONCATENATED MODULE: ./src/run/stack-runner.ts
// A stack that runs batches of tests. All that goes in and comes out is JSON, so that it can work in another process.








class StackRunner {
    ctx;
    session;
    lane;
    ref;
    dir;
    stack;
    givenUp;
    onGiveUp;
    /** `dir` is the stack's folder in the record. */
    constructor(ctx, session, lane, ref, dir) {
        this.ctx = ctx;
        this.session = session;
        this.lane = lane;
        this.ref = ref;
        this.dir = dir;
        this.givenUp = new Promise((resolve) => (this.onGiveUp = resolve));
    }
    /** Starts the stack ahead of its turn. A failure is reported by `makeReady`. */
    start() {
        return (this.stack ??= (0,base_async/* background */.Tp)(stack/* Stack */.B.start(this.ctx, this.session, this.lane)));
    }
    async makeReady() {
        const { ctx, session, lane } = this;
        const { env } = await this.start();
        await (0,base_async/* abortable */.ZC)(session.installed(lane), ctx.signal);
        if (lane.step)
            await (0,step/* runLaneStep */.Y)(ctx, lane.step, { ...env, E2E_RUN_TMP: session.scratchDir() });
        return env;
    }
    async run(order, lead) {
        const { ctx, session, lane, ref, dir } = this;
        const stack = await this.start();
        const ready = {
            ctx,
            lane,
            ref,
            dir,
            env: stack.env,
            broken: Promise.race([stack.died, this.givenUp]),
            fault: () => (0,base_async/* abortable */.ZC)(lane.target ? targetFault(stack) : stack.fault(), ctx.signal).catch(() => undefined),
            logsSince: (time) => stack.logsSince(time),
            emit: (event) => lead.emit(event),
        };
        if (order.kind === 'command')
            return (0,drive/* driveCommand */.M)(ready, lane.command, session.ctx.scope);
        return drivePlaywright(ready, order, {
            project: await session.playwright.project(lane),
            reporterFiles: session.playwright.reporterFiles(),
            answer: (question) => lead.answer(question),
        });
    }
    giveUp({ fault, message, ...details }) {
        this.onGiveUp(new errors/* HarnessError */.tj(fault, message, details));
    }
    /** A stack may die after the last test, and a runner that was stopped never gave its own verdict. */
    async conclude() {
        const error = await Promise.race([(await this.start()).died, this.givenUp, undefined]);
        return error ? [(0,record_rows/* problemOf */.Zw)(error)] : [];
    }
    async settled() {
        await this.stack?.catch(() => undefined);
    }
}
async function targetFault({ env }) {
    const { ok, seen, fix } = await (0,target/* targetFinding */.f)(env.E2E_BASE_URL ?? '', env);
    return ok ? undefined : new errors/* HarnessError */.tj('environment', `The target is gone: ${seen}.`, { fix, source: 'target' });
}


/***/ }),

/***/ 4775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var birpc__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38325);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _record_rows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30244);
// The calls between a lane and its stack in a sandbox.



function link(local, wire, secrets) {
    let told = 0;
    return (0,birpc__WEBPACK_IMPORTED_MODULE_1__/* .createBirpc */ .L)(local, {
        timeout: -1,
        post(call) {
            const news = secrets.list(told);
            told += news.length;
            wire.send({ secrets: news, call });
        },
        on: (listener) => wire.onMessage((envelope) => {
            for (const value of envelope.secrets)
                secrets.add(value);
            listener(envelope.call);
        }),
        serialize: (value) => JSON.stringify(value, encode),
        deserialize: (text) => JSON.parse(text, decode),
    });
}
function encode(_, value) {
    if (value instanceof Map)
        return { $map: [...value] };
    return value instanceof Error ? { $error: (0,_record_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .problemOf */ .Zw)((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .toHarnessError */ .q$)(value)) } : value;
}
function decode(_, value) {
    if (value?.$map)
        return new Map(value.$map);
    return value?.$error ? new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj(value.$error.fault, value.$error.message, value.$error) : value;
}


/***/ }),

/***/ 2213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26261);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70709);
/* harmony import */ var _stack_runner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76923);
/* harmony import */ var _link_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4775);
// The process inside a sandbox. It holds one `StackRunner`, and does what its lane says.





function main() {
    const [cancel, stop] = [new AbortController(), new AbortController()];
    const secrets = new _base_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .Secrets */ .S();
    let session;
    let runner;
    const own = {
        makeReady({ plan, lane: given, who, runId, dir, secretNames, verbose, hasRemoteCache, built }) {
            const remoteCache = hasRemoteCache ? { restore: lane.restore, save: lane.save } : undefined;
            const options = { env: process.env, signal: cancel.signal, secrets, secretNames, verbose, remoteCache };
            const onEvent = (event) => void lane.tell.asEvent(event);
            session = new _session_js__WEBPACK_IMPORTED_MODULE_2__/* .Session */ .Nn({ ...options, plan: { ...plan, install: false }, onEvent }, runId, dir);
            session.builds.adopt(built);
            const { lane: name, shard } = who;
            runner = new _stack_runner_js__WEBPACK_IMPORTED_MODULE_3__/* .StackRunner */ .P(session.laneContext(who, dir, stop.signal), session, given, { lane: name, shard }, dir);
            return runner.makeReady();
        },
        async run(order) {
            const outcome = await runner.run(order, { answer: lane.answer, emit: (event) => void lane.emit.asEvent(event) });
            return { ...outcome, provided: session.ctx.secretNames.filter((name) => secrets.isProvided(name)) };
        },
        giveUp: (problem) => runner?.giveUp(problem),
        abort(reason, isCancel) {
            // The runner hears first of a `giveUp` that came just before.
            setImmediate(() => (isCancel ? cancel : stop).abort(new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj(reason.fault, reason.message, reason)));
        },
        conclude: async () => (await runner?.conclude()) ?? [],
        async close() {
            stop.abort(new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('environment', 'The lane has ended.'));
            await runner?.settled();
            const failures = (await session?.close()) ?? [];
            return { failures, tools: session?.tools ?? {}, built: [...(session?.built.values() ?? [])] };
        },
    };
    const lane = (0,_link_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .n)(own, { send: (envelope) => process.send?.(envelope), onMessage: (listener) => process.on('message', listener) }, secrets);
    return Promise.resolve();
}


/***/ }),

/***/ 38325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ createBirpc)
/* harmony export */ });
/* unused harmony export createBirpcGroup */
//#region src/utils.ts
function createPromiseWithResolvers() {
	let resolve;
	let reject;
	return {
		promise: new Promise((res, rej) => {
			resolve = res;
			reject = rej;
		}),
		resolve,
		reject
	};
}
const _cacheMap = /* @__PURE__ */ new WeakMap();
function cachedMap(items, fn) {
	return items.map((i) => {
		let r = _cacheMap.get(i);
		if (!r) {
			r = fn(i);
			_cacheMap.set(i, r);
		}
		return r;
	});
}
const random = Math.random.bind(Math);
const urlAlphabet = "useandom-26T198340PX75pxJACKVERYMINDBUSHWOLF_GQZbfghjklqvwyzrict";
function nanoid(size = 21) {
	let id = "";
	let i = size;
	while (i--) id += urlAlphabet[random() * 64 | 0];
	return id;
}
//#endregion
//#region src/main.ts
const DEFAULT_TIMEOUT = 6e4;
const defaultSerialize = (i) => i;
const defaultDeserialize = defaultSerialize;
const { clearTimeout, setTimeout } = globalThis;
function createBirpc($functions, options) {
	const { post, on, off = () => {}, eventNames = [], serialize = defaultSerialize, deserialize = defaultDeserialize, resolver, bind = "rpc", timeout = DEFAULT_TIMEOUT, proxify = true } = options;
	let $closed = false;
	const _rpcPromiseMap = /* @__PURE__ */ new Map();
	let _promiseInit;
	let rpc;
	async function _call(method, args, event, optional) {
		if ($closed) throw new Error(`[birpc] rpc is closed, cannot call "${method}"`);
		const req = {
			m: method,
			a: args,
			t: "q"
		};
		if (optional) req.o = true;
		const send = async (_req) => post(serialize(_req));
		if (event) {
			await send(req);
			return;
		}
		if (_promiseInit) try {
			await _promiseInit;
		} finally {
			_promiseInit = void 0;
		}
		let { promise, resolve, reject } = createPromiseWithResolvers();
		const id = nanoid();
		req.i = id;
		let timeoutId;
		async function handler(newReq = req) {
			if (timeout >= 0) {
				timeoutId = setTimeout(() => {
					try {
						if (options.onTimeoutError?.call(rpc, method, args) !== true) throw new Error(`[birpc] timeout on calling "${method}"`);
					} catch (e) {
						reject(e);
					}
					_rpcPromiseMap.delete(id);
				}, timeout);
				if (typeof timeoutId === "object") timeoutId = timeoutId.unref?.();
			}
			_rpcPromiseMap.set(id, {
				resolve,
				reject,
				timeoutId,
				method
			});
			await send(newReq);
			return promise;
		}
		try {
			if (options.onRequest) await options.onRequest.call(rpc, req, handler, resolve);
			else await handler();
		} catch (e) {
			if (options.onGeneralError?.call(rpc, e) !== true) throw e;
			return;
		} finally {
			clearTimeout(timeoutId);
			_rpcPromiseMap.delete(id);
		}
		return promise;
	}
	const builtinMethods = {
		$call: (method, ...args) => _call(method, args, false),
		$callOptional: (method, ...args) => _call(method, args, false, true),
		$callEvent: (method, ...args) => _call(method, args, true),
		$callRaw: (options) => _call(options.method, options.args, options.event, options.optional),
		$rejectPendingCalls,
		get $closed() {
			return $closed;
		},
		get $meta() {
			return options.meta;
		},
		$close,
		$functions
	};
	if (proxify) rpc = new Proxy({}, { get(_, method) {
		if (Object.hasOwn(builtinMethods, method)) return builtinMethods[method];
		if (method === "then" && !eventNames.includes("then") && !("then" in $functions)) return void 0;
		const sendEvent = (...args) => _call(method, args, true);
		if (eventNames.includes(method)) {
			sendEvent.asEvent = sendEvent;
			return sendEvent;
		}
		const sendCall = (...args) => _call(method, args, false);
		sendCall.asEvent = sendEvent;
		return sendCall;
	} });
	else rpc = builtinMethods;
	function $close(customError) {
		$closed = true;
		_rpcPromiseMap.forEach(({ reject, method }) => {
			const error = /* @__PURE__ */ new Error(`[birpc] rpc is closed, cannot call "${method}"`);
			if (customError) {
				customError.cause ??= error;
				return reject(customError);
			}
			reject(error);
		});
		_rpcPromiseMap.clear();
		off(onMessage);
	}
	function $rejectPendingCalls(handler) {
		const handlerResults = Array.from(_rpcPromiseMap.values()).map(({ method, reject }) => {
			if (!handler) return reject(/* @__PURE__ */ new Error(`[birpc]: rejected pending call "${method}".`));
			return handler({
				method,
				reject
			});
		});
		_rpcPromiseMap.clear();
		return handlerResults;
	}
	async function onMessage(data, ...extra) {
		let msg;
		try {
			msg = deserialize(data);
		} catch (e) {
			if (options.onGeneralError?.call(rpc, e) !== true) throw e;
			return;
		}
		if (msg.t === "q") {
			const { m: method, a: args, o: optional } = msg;
			let result, error;
			let fn = await (resolver ? resolver.call(rpc, method, $functions[method]) : $functions[method]);
			if (optional) fn ||= () => void 0;
			if (!fn) error = /* @__PURE__ */ new Error(`[birpc] function "${method}" not found`);
			else try {
				result = await fn.apply(bind === "rpc" ? rpc : $functions, args);
			} catch (e) {
				error = e;
			}
			if (msg.i) {
				if (error && options.onFunctionError) {
					if (options.onFunctionError.call(rpc, error, method, args) === true) return;
				}
				if (!error) try {
					await post(serialize({
						t: "s",
						i: msg.i,
						r: result
					}), ...extra);
					return;
				} catch (e) {
					error = e;
					if (options.onGeneralError?.call(rpc, e, method, args) !== true) throw e;
				}
				try {
					await post(serialize({
						t: "s",
						i: msg.i,
						e: error
					}), ...extra);
				} catch (e) {
					if (options.onGeneralError?.call(rpc, e, method, args) !== true) throw e;
				}
			}
		} else {
			const { i: ack, r: result, e: error } = msg;
			const promise = _rpcPromiseMap.get(ack);
			if (promise) {
				clearTimeout(promise.timeoutId);
				if (error) promise.reject(error);
				else promise.resolve(result);
			}
			_rpcPromiseMap.delete(ack);
		}
	}
	_promiseInit = on(onMessage);
	return rpc;
}
//#endregion
//#region src/group.ts
function createBirpcGroup(functions, channels, options = {}) {
	const { proxify = true } = options;
	const getChannels = () => typeof channels === "function" ? channels() : channels;
	const getClients = (channels = getChannels()) => cachedMap(channels, (s) => createBirpc(functions, {
		...options,
		...s
	}));
	function _boardcast(options) {
		const clients = getClients();
		return Promise.all(clients.map((c) => c.$callRaw(options)));
	}
	const broadcastBuiltin = {
		$call: (method, ...args) => _boardcast({
			method,
			args,
			event: false
		}),
		$callOptional: (method, ...args) => _boardcast({
			method,
			args,
			event: false,
			optional: true
		}),
		$callEvent: (method, ...args) => _boardcast({
			method,
			args,
			event: true
		}),
		$callRaw: (options) => _boardcast(options)
	};
	const broadcastProxy = proxify ? new Proxy({}, { get(_, method) {
		if (Object.hasOwn(broadcastBuiltin, method)) return broadcastBuiltin[method];
		const callbacks = getClients().map((c) => c[method]);
		const sendCall = (...args) => {
			return Promise.all(callbacks.map((i) => i(...args)));
		};
		sendCall.asEvent = async (...args) => {
			await Promise.all(callbacks.map((i) => i.asEvent(...args)));
		};
		return sendCall;
	} }) : broadcastBuiltin;
	function updateChannels(fn) {
		const channels = getChannels();
		fn?.(channels);
		return getClients(channels);
	}
	getClients();
	return {
		get clients() {
			return getClients();
		},
		functions,
		updateChannels,
		broadcast: broadcastProxy
	};
}
//#endregion



/***/ })

};
