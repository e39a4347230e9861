export const id = 4595;
export const ids = [4595,5230];
export const modules = {

/***/ 84344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ gapLine),
/* harmony export */   Br: () => (/* binding */ isErrorLine),
/* harmony export */   Kb: () => (/* binding */ excerpt)
/* harmony export */ });
// Shortens a program's output without hiding that it did, or the lines that tell of an error.
const ERROR_LINE = /error|exception|\b(fatal|panic|traceback|failed|refused|denied|unhandled)\b/i;
const GAP = /^… (\d+) lines? left out$/;
function isErrorLine(line) {
    return ERROR_LINE.test(line);
}
function gapLine(count) {
    return `… ${count} line${count === 1 ? '' : 's'} left out`;
}
/**
 * At most `most` of the lines: the first errors, each with the line after it, and then the last lines. A line in each
 * gap counts what is missing, and an excerpt of an excerpt adds those counts up.
 */
function excerpt(lines, most) {
    const places = lines.flatMap((line, at) => (GAP.test(line) ? [] : at));
    const errors = places.filter((at) => isErrorLine(lines[at]));
    const following = errors.map((at) => at + 1).filter((at) => at < lines.length && !GAP.test(lines[at]));
    const kept = new Set([...new Set([...errors, ...following])].slice(0, Math.floor((most * 2) / 3)));
    for (const at of places.reverse())
        if (kept.size < most)
            kept.add(at);
    const shown = [];
    let missing = 0;
    for (const [at, line] of lines.entries()) {
        if (!kept.has(at))
            missing += Number(GAP.exec(line)?.[1] ?? 1);
        else {
            shown.push(...(missing ? [gapLine(missing)] : []), line);
            missing = 0;
        }
    }
    return missing ? [...shown, gapLine(missing)] : shown;
}


/***/ }),

/***/ 14595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reportCommand: () => (/* binding */ reportCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _history_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18194);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13032);
/* harmony import */ var _render_invocation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38088);
/* harmony import */ var _render_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87325);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25372);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91086);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71028);
// `report`: prints a stored run, and writes it as JUnit XML or as one HTML report.









/** Exits as the run did, so that a script can gate on a stored record. */
function reportCommand(name, flags) {
    return (0,_open_js__WEBPACK_IMPORTED_MODULE_6__/* .withRun */ .Y)(name, flags, async (run, root) => {
        const { record } = run;
        if (flags.junit)
            await (0,_report_js__WEBPACK_IMPORTED_MODULE_7__/* .writeJunit */ .UL)(flags.junit, record);
        if (flags.html)
            await (await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(9861)]).then(__webpack_require__.bind(__webpack_require__, 39861))).writeJoinedReport(run, node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(flags.html));
        const { id, commit } = record;
        const what = run.jobs.length > 1 ? `A run of ${run.jobs.length} jobs` : `Run ${id}`;
        const title = `${what}${commit ? ` of commit ${commit.sha.slice(0, 12)}${commit.dirty ? ', with uncommitted changes' : ''}` : ''}`;
        const style = {
            colors: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .colorsFor */ .u0)(process.stdout),
            dir: run.shownAs,
            runName: (0,_open_js__WEBPACK_IMPORTED_MODULE_6__/* .runNameOf */ .W)(run, name),
            detailed: flags.verbose === true,
            history: (0,_history_read_js__WEBPACK_IMPORTED_MODULE_2__/* .historyBefore */ .qu)(run, root),
            invocation: (0,_render_invocation_js__WEBPACK_IMPORTED_MODULE_4__/* .invocationOf */ .x)(root, record.plan, { cwd: process.cwd() }),
        };
        const html = flags.html ? [`HTML report: npx playwright show-report ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)(flags.html)}`] : [];
        if (flags.json)
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)(record);
        else
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)([title, ...(0,_render_report_js__WEBPACK_IMPORTED_MODULE_5__/* .reportLines */ .QS)(record, style), ...html]);
        return (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .exitCodeOf */ .FO)(record);
    });
}


/***/ }),

/***/ 95230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   invocationHere: () => (/* binding */ invocationHere)
/* harmony export */ });
/* harmony import */ var _render_invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38088);

/** How to call the program again from this terminal, with the same plan and profile. */
function invocationHere({ plan, profile }) {
    return (0,_render_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .invocationAt */ .Q)({ cwd: process.cwd(), file: plan }, { profile });
}


/***/ }),

/***/ 25372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ runNameOf),
/* harmony export */   Y: () => (/* binding */ withRun)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1205);
/* harmony import */ var _plan_locate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44493);
/* harmony import */ var _plan_normalize_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51684);
/* harmony import */ var _record_open_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10796);
// Opens the argument RUN, which is an id, a folder or an artifact.






/**
 * Opens RUN for as long as `work` lasts. `root` is the plan's folder, and `shownAs` becomes relative for a run inside
 * it.
 */
async function withRun(name, flags, work) {
    const cwd = process.cwd();
    const { root, file } = (0,_plan_locate_js__WEBPACK_IMPORTED_MODULE_3__/* .locatePlan */ .U)({ cwd, file: flags.plan });
    const isLatest = name === undefined || name === 'latest';
    const scope = new _base_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .Scope */ .H();
    try {
        const run = await (0,_record_open_js__WEBPACK_IMPORTED_MODULE_5__/* .openRun */ .I)(name, { root, cwd, plan: flags.plan || !isLatest ? (0,_plan_normalize_js__WEBPACK_IMPORTED_MODULE_4__/* .planName */ .V6)(file) : undefined }, scope);
        const shownAs = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(root, run.shownAs) ? node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(cwd, run.shownAs) || '.' : run.shownAs;
        return await work({ ...run, shownAs }, root);
    }
    finally {
        await scope.close();
    }
}
/**
 * How a printed command names a run that was opened by `name`. A path is absolute, as the command may begin with `cd`.
 */
function runNameOf({ isLocal, record }, name = '') {
    return isLocal ? record.id : node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(name);
}


/***/ }),

/***/ 91086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UC: () => (/* binding */ removeOldJunit),
/* harmony export */   UL: () => (/* binding */ writeJunit),
/* harmony export */   Y_: () => (/* binding */ printReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13876);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26774);
/* harmony import */ var _record_store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96911);
/* harmony import */ var _render_diagnosis_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94621);
/* harmony import */ var _render_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87325);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95230);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71028);
// Prints and saves the result of a run.










/** For a run that has just ended. `differences` say how a replay differed from its record. */
function printReport(record, root, flags, differences = []) {
    const stream = flags.json ? process.stderr : process.stdout;
    const colors = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .colorsFor */ .u0)(stream);
    const dir = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(process.cwd(), node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,_record_store_js__WEBPACK_IMPORTED_MODULE_5__/* .runsDir */ .AM)(root), record.id));
    const style = { colors, dir, detailed: true, runName: record.id, invocation: (0,_invocation_js__WEBPACK_IMPORTED_MODULE_8__.invocationHere)(flags) };
    (0,_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .print */ .yy)([...(0,_render_report_js__WEBPACK_IMPORTED_MODULE_7__/* .reportLines */ .QS)(record, style), ...(0,_render_diagnosis_js__WEBPACK_IMPORTED_MODULE_6__/* .differenceLines */ .Ze)(differences, colors)], stream);
}
function refuseFolder(file) {
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file, { throwIfNoEntry: false })?.isDirectory())
        return;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj('usage', `--junit names the folder ${file}.`, { fix: 'Name a file, such as junit.xml.' });
}
/** Call it before a run. If the run then ends without a record, an earlier run's file cannot pass for its result. */
function removeOldJunit(file) {
    refuseFolder(file);
    // A file that is no JUnit report may have been named by mistake, and is not lost to a run that never starts.
    if (/<testsuites\b/.test((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(file)))
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(file);
}
async function writeJunit(file, record) {
    refuseFolder(file);
    (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .vK)(node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(file), (await Promise.all(/* import() */[__webpack_require__.e(1438), __webpack_require__.e(8433)]).then(__webpack_require__.bind(__webpack_require__, 58433))).toJunit(record));
}


/***/ }),

/***/ 62160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ otherError),
/* harmony export */   OK: () => (/* binding */ kindOfError),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   g6: () => (/* binding */ differencesOf),
/* harmony export */   gy: () => (/* binding */ newFailures)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
// Says how a replay or a trial differs from the recorded run.

/** `jobs` are the records that were replayed, and `asked` the rows of the tests that were to run again. */
function differencesOf(jobs, asked, now) {
    const lines = jobs.flatMap((then) => [...ofCommit(then, now), ...ofTools(then, now)]);
    // A lane that broke has not looked for its tests.
    const broken = new Set(now.lanes.filter((lane) => lane.problems.length || !lane.startedAt).map(({ name }) => name));
    const found = new Set(now.results.map(({ lane, id }) => `${lane} ${id}`));
    const gone = asked.filter(({ lane, id }) => !found.has(`${lane} ${id}`) && !broken.has(lane));
    if (gone.length && now.verdict !== 'interrupted') {
        const titles = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(gone.map(({ title }) => JSON.stringify(title)));
        lines.push(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(gone.length, 'recorded test')} did not run, being no longer in the lane: ${titles}.`);
    }
    return [...new Set(lines)];
}
function ofCommit({ commit: then }, { commit: now }) {
    if (!then)
        return [];
    const [was, is] = [then.sha.slice(0, 12), now?.sha.slice(0, 12) ?? 'none'];
    return [
        ...(was === is ? [] : [`The commit was ${was}, and here it is ${is}.`]),
        ...(then.dirty ? ['The recorded run had uncommitted changes.'] : []),
        ...(now?.dirty && !then.dirty ? ['There are uncommitted changes here.'] : []),
    ];
}
function ofTools({ tools: then }, { tools: now }) {
    return Object.keys(then)
        .filter((name) => now[name] && now[name] !== then[name])
        .map((name) => `The version of ${name} was ${then[name]}, and here it is ${now[name]}.`);
}
/** Earlier tests that passed in the recorded run and fail now. Such a test may stop before it pollutes anything. */
function newFailures(before, failed) {
    const rows = before.filter((row) => row.status === 'pass' && failed.some(({ id }) => id === row.id));
    const titles = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(rows.map(({ title }) => JSON.stringify(title)));
    return rows.length ? [`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rows.length, 'test')} before it passed then, and failed here: ${titles}.`] : [];
}
function headOf(message) {
    return message.trim().split('\n')[0] ?? '';
}
/** An error's first line, without the times, ports and counts that vary from run to run. */
function kindOfError(message) {
    return headOf(message).replace(/\d+/g, '0');
}
function otherError({ error }, message) {
    if (!error || message === undefined || kindOfError(error.message) === kindOfError(message))
        return [];
    return [`The recorded error was another: ${headOf(error.message)}`];
}


/***/ }),

/***/ 18194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CX: () => (/* binding */ HISTORY_FILE),
/* harmony export */   Kk: () => (/* binding */ localHistory),
/* harmony export */   L7: () => (/* binding */ LOCAL_RECORDS),
/* harmony export */   qu: () => (/* binding */ historyBefore)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13876);
/* harmony import */ var _record_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96911);
/* harmony import */ var _outcomes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75267);
// Reads the history of a run: from the artifact for a CI run, and from earlier records for a local run.




/** The file in an artifact, beside the record, that holds the history. */
const HISTORY_FILE = 'history.json';
const LOCAL_RECORDS = 100;
/** The tests' results before this run, for `pastOf`. */
function historyBefore(run, root) {
    if (run.isLocal)
        return localHistory(root, run.record);
    const slices = run.folders.map((folder) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, HISTORY_FILE)));
    return (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .joinSlices */ .ij)(slices.map((slice) => ({ defaultBranch: (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .toLedger */ .bP)(slice?.defaultBranch), branch: (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .toLedger */ .bP)(slice?.branch) })));
}
/** The history in the project's older records of the same plan. */
function localHistory(root, { id, plan }) {
    const earlier = (0,_record_store_js__WEBPACK_IMPORTED_MODULE_2__/* .listRuns */ .v)(root)
        .filter((other) => other < id)
        .slice(0, LOCAL_RECORDS)
        .map((other) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join((0,_record_store_js__WEBPACK_IMPORTED_MODULE_2__/* .runsDir */ .AM)(root), other, 'run.json')))
        .filter((record) => record?.version === 1 && record.plan?.name === plan.name);
    return { defaultBranch: (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyLedger */ .Hg)(), branch: (0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .withRecords */ .lm)((0,_outcomes_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyLedger */ .Hg)(), earlier.reverse()) };
}


/***/ }),

/***/ 44493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ locatePlan),
/* harmony export */   V: () => (/* binding */ PLAN_FILE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
// Finds the plan's file. Kept apart from `load.ts`, so that a command which needs only the path loads no YAML parser.




const PLAN_FILE = 'e2e-harness.yml';
const STRAY_NAMES = ['e2e-harness.yaml', '.e2e-harness.yml', '.e2e-harness.yaml'];
/** The plan's file, if there is one, and its folder. */
function locatePlan({ cwd, file }) {
    if (file) {
        const named = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, file);
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(named, { throwIfNoEntry: false })?.isFile()) {
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('usage', `There is no plan file ${file}.`, { fix: 'Check the path of the plan.' });
        }
        const root = node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(named));
        return { root, file: node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(named)) };
    }
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(cwd))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('usage', `The folder ${cwd} does not exist.`);
    const start = node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(cwd);
    for (const dir of (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestors */ .T1)(start)) {
        const stray = STRAY_NAMES.find((name) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, name)));
        if (stray) {
            const fix = `Rename it to ${PLAN_FILE}, or name it with --plan.`;
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('usage', `${node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(start, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, stray))} is not read as the plan.`, {
                fix,
            });
        }
        if (node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, PLAN_FILE)))
            return { root: dir, file: node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, PLAN_FILE) };
        if (node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, '.git')))
            break;
    }
    return { root: start };
}


/***/ }),

/***/ 51684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p_: () => (/* binding */ list),
  S8: () => (/* binding */ normalize),
  V6: () => (/* binding */ planName)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/plan/duration.ts
var duration = __webpack_require__(72983);
// EXTERNAL MODULE: ./src/plan/find-config.ts
var find_config = __webpack_require__(96223);
// EXTERNAL MODULE: ./src/plan/builds.ts
var builds = __webpack_require__(8114);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/plan/globs.ts
var globs = __webpack_require__(61312);
;// CONCATENATED MODULE: ./src/plan/junit-files.ts
// Which command lanes could write to the same JUnit file. A file does not say which lane wrote it, so such lanes take turns.


const IN_OWN_FOLDER = /^\$(E2E_TMP|\{E2E_TMP\})\//;
function separateJunitFiles({ root, lanes }) {
    const commands = [...lanes.values()].filter(({ command }) => command);
    for (const reader of commands) {
        for (const { pattern, base } of sharedPlaces(root, reader)) {
            // A runner that is set up to write the file also does so in a lane that does not name it.
            const mayWrite = (lane) => !lane.command?.junit.length ||
                sharedPlaces(root, lane).some((other) => (0,files/* isInside */.FK)(base, other.base) || (0,files/* isInside */.FK)(other.base, base));
            const writers = commands.filter((lane) => lane !== reader && mayWrite(lane));
            for (const lane of writers.length ? [reader, ...writers] : []) {
                lane.takesTurns ??= `another lane could write ${pattern} (a \`junit\` under $E2E_TMP is the lane's own)`;
            }
        }
    }
}
/** The file or folder that holds all matches, for each pattern outside the stack's own folder. */
function sharedPlaces(root, { name, command }) {
    const patterns = (command?.junit ?? []).filter((pattern) => !pattern.startsWith('!') && !IN_OWN_FOLDER.test(pattern));
    return patterns.map((pattern) => {
        // Any other variable could be anything.
        const known = pattern
            .replace(/\$(E2E_LANE\b|\{E2E_LANE\})/g, name)
            .replace(/^\$.*/, '/')
            .replace(/\$.*/, '*');
        return { pattern, base: (0,globs/* parseGlob */.qF)(root, known).base };
    });
}

// EXTERNAL MODULE: ./src/plan/mobile.ts
var mobile = __webpack_require__(8229);
;// CONCATENATED MODULE: ./src/plan/normalize.ts
// Fills in a plan's defaults.







function list(value) {
    return value === undefined ? [] : Array.isArray(value) ? [...value] : [value];
}
function normalize_globs(value) {
    return list(value).map((glob) => glob.replace(/^(!?)(\.\/)+/, '$1').replace(/(.)\/$/, '$1') || '.');
}
function normalize(source, root, file) {
    const at = (relative = '.') => external_node_path_default().resolve(root, relative);
    const named = (entries, make) => new Map(Object.entries(entries).map(([name, entry]) => [name, make(name, entry)]));
    const { database, playwright = {} } = source;
    const found = playwright.config ? [at(playwright.config)] : (0,find_config/* findConfigs */.J)(root);
    const config = found.length === 1 ? found[0] : undefined;
    const lanes = named(source.lanes ?? { default: {} }, (name, lane) => toLane(name, lane, source, root, config));
    const plan = {
        file,
        name: planName(file),
        root,
        docs: normalize_globs(source.docs),
        install: source.install,
        env: source.env ?? {},
        secrets: list(source.secrets),
        builds: named(source.builds ?? {}, (name, build) => ({
            name,
            run: build.run,
            cwd: at(build.cwd),
            inputs: build.inputs === undefined ? undefined : normalize_globs(build.inputs),
            outputs: normalize_globs(build.outputs).filter((output) => !output.startsWith('!')),
            spared: normalize_globs(build.outputs).flatMap((output) => (output.startsWith('!') ? output.slice(1) : [])),
            caches: normalize_globs(build.caches),
            key: build.key,
            env: build.env ?? {},
            needs: list(build.needs),
            timeoutMs: (0,duration/* milliseconds */.R)(build.timeout ?? '30m'),
        })),
        database: database && {
            engine: database.engine ?? 'mysql',
            migrate: database.migrate,
            seed: database.seed,
            inputs: database.inputs === undefined ? undefined : normalize_globs(database.inputs),
            params: database.params ?? {},
            settings: database.settings,
            cwd: at(database.cwd),
            env: database.env ?? {},
            needs: list(database.needs),
            timeoutMs: (0,duration/* milliseconds */.R)(database.timeout ?? '10m'),
        },
        mailbox: source.mailbox ?? false,
        services: named(source.services ?? {}, (name, service) => toService(name, service, root)),
        playwright: { config },
        lanes,
        waves: source.waves?.map(list) ?? [[...lanes.values()].filter((lane) => !lane.onDemand).map((lane) => lane.name)],
        keepGoing: source['keep-going'] ?? false,
        profiles: named(source.profiles ?? {}, (name, profile) => ({
            name,
            lanes: profile.lanes === undefined ? undefined : String(profile.lanes) === 'all' ? 'all' : list(profile.lanes),
            projects: list(profile.projects),
            tags: list(profile.tags),
            env: profile.env ?? {},
        })),
        upload: source.upload ?? 'failure',
        sharedPorts: source['shared-ports'] ?? [],
        concurrency: source.concurrency ?? 2,
        exclude: normalize_globs(source.exclude),
        quarantine: source.quarantine ?? [],
        skipUnchanged: source['skip-unchanged'] ?? 'off',
        browser: source.browser ?? 'auto',
        withholdMedia: source['withhold-media'] ?? false,
        defaultLane: toLane('default', {}, source, root, config),
    };
    for (const lane of lanes.values())
        if (lane.mobile)
            lanes.set(lane.name, (0,mobile/* expandMobile */.J)(plan, lane, lane.mobile));
    addBuildsNamed(plan);
    (0,builds/* linkBuilds */.IR)(plan);
    separateJunitFiles(plan);
    return plan;
}
/** With a forgotten `needs`, a command would start beside the build, on whatever an earlier build left. */
function addBuildsNamed(plan) {
    const add = (needs, command, cwd) => {
        needs?.push(...(0,graph/* buildsNamed */.HD)(plan, command, cwd).filter((build) => !needs.includes(build)));
    };
    const { services, database, lanes } = plan;
    for (const { needs, run, cwd } of services.values())
        add(needs, run, cwd);
    if (database)
        add(database.needs, [database.migrate, database.seed].join(' '), database.cwd);
    for (const { needs, command } of lanes.values())
        if (command)
            add(needs, command.run, command.cwd);
}
function planName(file) {
    const stem = external_node_path_default().basename(file ?? '').replace(/\.ya?ml$/, '');
    return stem.replace(/^e2e-harness[.-]?|[.-]e2e-harness$/, '').replace(/[^\w-]+/g, '-') || 'default';
}
function toService(name, service, root) {
    const { ports = [] } = service;
    const pairs = Array.isArray(ports) ? ports.map((port) => [port, 'auto']) : Object.entries(ports);
    return {
        name,
        run: service.run,
        dev: service.dev,
        cwd: external_node_path_default().resolve(root, service.cwd ?? '.'),
        env: service.env ?? {},
        needs: list(service.needs),
        ready: toReadiness(service.ready),
        port: service.port,
        ports: Object.fromEntries(pairs.map(([port, number]) => [port, number === 'auto' ? undefined : number])),
        inputs: service.inputs === undefined ? undefined : normalize_globs(service.inputs),
        afterReady: service['after-ready'],
        stop: service.stop,
        stopSignal: service['stop-signal'],
        stopGraceMs: (0,duration/* milliseconds */.R)(service['stop-grace'] ?? '1.5s'),
        timeoutMs: (0,duration/* milliseconds */.R)(service.timeout ?? '60s'),
    };
}
function toReadiness(ready) {
    if (ready === false)
        return { kind: 'none' };
    if (typeof ready === 'string')
        return { kind: 'http', path: ready };
    if (ready && 'log' in ready)
        return { kind: 'log', pattern: ready.log };
    if (ready && 'run' in ready)
        return { kind: 'run', command: ready.run };
    return { kind: 'port' };
}
function toChecks(checks) {
    return (checks || []).map(({ 'stop-if': stopIf, timeout = '30s', ...check }) => ({
        ...check,
        stopIf,
        timeoutMs: (0,duration/* milliseconds */.R)(timeout),
    }));
}
/** The plan's `stacks` is for Playwright lanes, and its `auto` means 1 for a lane with a target or a device. */
function inheritedStacks({ run, target, mobile }, { stacks = 1 }) {
    return run || (stacks === 'auto' && (target || mobile)) ? 1 : stacks;
}
function toLane(name, lane, source, root, config) {
    const specs = normalize_globs(lane.specs);
    return {
        name,
        specs: lane.specs === undefined ? 'all' : specs.length === 1 && specs[0] === 'rest' ? 'rest' : specs,
        tags: list(lane.tags),
        projects: list(lane.projects),
        config: lane.config ? external_node_path_default().resolve(root, lane.config) : config,
        baseUrl: lane['base-url'] ?? source.playwright?.['base-url'],
        webServer: lane['web-server'] ?? source.playwright?.['web-server'] ?? !Object.keys(source.services ?? {}).length,
        workers: lane.workers,
        retries: lane.retries,
        shards: lane.shards ?? 1,
        stacks: lane.stacks ?? inheritedStacks(lane, source),
        traces: lane.traces ?? source.traces ?? 'full',
        needs: lane.needs === undefined ? undefined : list(lane.needs),
        env: lane.env ?? {},
        secrets: [...new Set([...list(source.secrets), ...list(lane.secrets)])],
        checks: toChecks(lane.checks ?? source.checks),
        timeoutMs: (0,duration/* milliseconds */.R)(lane.timeout ?? '60m'),
        runsOn: lane['runs-on'],
        inputs: lane.inputs === undefined ? undefined : normalize_globs(lane.inputs),
        exclusive: lane.exclusive ?? false,
        isolated: lane.isolated ?? false,
        onDemand: lane['on-demand'] ?? false,
        display: lane.display ?? false,
        command: lane.run
            ? {
                run: lane.run,
                cwd: external_node_path_default().resolve(root, lane.cwd ?? '.'),
                junit: normalize_globs(lane.junit),
                evidence: normalize_globs(lane.evidence),
            }
            : undefined,
        target: lane.target,
        risk: lane.risk,
        mobile: lane.mobile,
    };
}


/***/ }),

/***/ 88953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ overlaps),
/* harmony export */   Nc: () => (/* binding */ newestAttempts),
/* harmony export */   sU: () => (/* binding */ relocate),
/* harmony export */   t4: () => (/* binding */ joinRecords),
/* harmony export */   tG: () => (/* binding */ WORKFLOW_RUN_FILE)
/* harmony export */ });
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13032);

const WORKFLOW_RUN_FILE = 'workflow-run.json';
const shardCount = ({ shard = '1/1' }) => shard.split('/')[1];
/** Two slices of a lane that was split in different ways may share tests. */
function overlaps(a, b) {
    return a.name === b.name && (a.shard === b.shard || shardCount(a) !== shardCount(b));
}
/** A job that was run again has a record for each attempt. The newest counts. */
function newestAttempts(jobs) {
    const kept = [];
    for (const job of [...jobs].sort((a, b) => b.record.id.localeCompare(a.record.id))) {
        const taken = kept.flatMap(({ record }) => record.lanes);
        if (!job.record.lanes.some((lane) => taken.some((other) => overlaps(lane, other))))
            kept.push(job);
    }
    return kept.reverse();
}
/** A copy whose paths start from another folder. Evidence that does not exist there is left out, but for snapshots. */
function relocate(record, prefix, exists) {
    const moved = (file) => (prefix ? `${prefix}/${file}` : file);
    const moveRow = (row) => ({
        ...row,
        evidence: row.evidence.map(moved).filter(exists),
        attempts: row.attempts?.map((attempt) => ({
            ...attempt,
            attachments: attempt.attachments
                .map((attachment) => ({ ...attachment, file: moved(attachment.file) }))
                .filter(({ file, snapshot }) => snapshot || exists(file)),
        })),
    });
    const lanes = record.lanes.map((lane) => ({
        ...lane,
        dir: moved(lane.dir),
        withheld: lane.withheld.map((each) => ({ ...each, file: moved(each.file) })),
    }));
    return { ...record, lanes, results: record.results.map(moveRow) };
}
function distinct(items) {
    return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
/** `records` are oldest first, and at least one. */
function joinRecords(records, gates) {
    const first = records[0];
    const all = (part) => records.flatMap(part);
    const recorded = all((record) => record.lanes);
    const others = gates.flatMap((gate) => gate.otherLanes);
    const order = ({ wave, name, shard = '' }) => `${wave} ${name} ${shard}`;
    const lanes = [...recorded, ...others.filter((lane) => !recorded.some((other) => overlaps(lane, other)))].sort((a, b) => order(a).localeCompare(order(b), 'en', { numeric: true }));
    const place = new Map(lanes.map(({ name, shard }, index) => [`${name} ${shard}`, index]));
    const placeOf = ({ lane, shard }) => place.get(`${lane} ${shard}`) ?? lanes.length;
    const results = all((record) => record.results).sort((a, b) => placeOf(a) - placeOf(b));
    const problems = distinct([...all((record) => record.problems), ...gates.flatMap((gate) => gate.problems)]);
    const verdicts = records.map(({ verdict }) => verdict);
    const interrupted = verdicts.includes('interrupted') && !verdicts.includes('fail');
    const failures = distinct(all(({ cleanup }) => cleanup.failures));
    return {
        ...first,
        verdict: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)({ interrupted, lanes, results, problems }),
        counts: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .BO)(results),
        lanes,
        results,
        endedAt: all(({ endedAt }) => [endedAt]).reduce((a, b) => (a > b ? a : b)),
        selection: {
            complete: records.some(({ selection }) => selection.complete),
            lanes: distinct(lanes.map(({ name }) => name)),
            filters: distinct(all(({ selection }) => selection.filters)).filter((filter) => !filter.startsWith('shard ')),
        },
        tools: Object.assign({}, ...records.map(({ tools }) => tools)),
        builds: distinct(all(({ builds }) => builds)),
        preflight: distinct(all(({ preflight }) => preflight)),
        problems,
        timings: all(({ timings }) => timings),
        cleanup: { ok: !failures.length, failures },
    };
}


/***/ }),

/***/ 10796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ openRun)
});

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
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/record/join.ts
var join = __webpack_require__(88953);
// EXTERNAL MODULE: ./src/record/store.ts + 1 modules
var store = __webpack_require__(96911);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
;// CONCATENATED MODULE: ./src/record/unzip.ts
// Unpacks a downloaded artifact.




const MAX_FILES = 200_000;
const MAX_GIGABYTES = 20;
/** Writes plain files only, so a link arrives as text. The library refuses names that lead out and sizes that lie. */
async function unzip(file, dir) {
    const { default: yauzl } = await __webpack_require__.e(/* import() */ 663).then(__webpack_require__.t.bind(__webpack_require__, 20663, 19));
    try {
        const zip = await yauzl.openPromise(file);
        let bytes = 0;
        for await (const entry of zip.eachEntry()) {
            bytes += entry.uncompressedSize;
            if (zip.entryCount > MAX_FILES || bytes > MAX_GIGABYTES * 2 ** 30) {
                throw new Error(`it holds over ${MAX_FILES} files or ${MAX_GIGABYTES} GB`);
            }
            if (entry.fileName.endsWith('/'))
                continue;
            const target = external_node_path_default().join(dir, entry.fileName);
            external_node_fs_default().mkdirSync(external_node_path_default().dirname(target), { recursive: true });
            await (0,promises_.pipeline)(await zip.openReadStreamPromise(entry), external_node_fs_default().createWriteStream(target));
        }
        return dir;
    }
    catch (error) {
        if ((0,errors/* isFullDisk */.R0)(error))
            throw error;
        throw new errors/* HarnessError */.tj('usage', `${file} cannot be unpacked: ${(0,errors/* messageOf */.bD)(error).replace(/\.$/, '')}.`, {
            fix: 'Download the artifact again.',
        });
    }
}

;// CONCATENATED MODULE: ./src/record/open.ts
// Opens what a user names as RUN: an id, a run's folder, an artifact's zip, or all artifacts of one workflow run.








const RECORD_NAMES = ['run.json', join/* WORKFLOW_RUN_FILE */.tG];
const DEEPEST = 8;
const WHAT_TO_NAME = "Name a run's id or folder, an artifact's zip, or the folder that `gh run download` made.";
/** Without a name, or with `latest`, the project's latest run. */
async function openRun(name, where, scope) {
    const { root, cwd, plan } = where;
    if (name === undefined || name === 'latest') {
        const latest = (0,store/* latestRecord */.tr)(root, plan);
        if (latest)
            return single(latest.record, external_node_fs_default().realpathSync(latest.dir), latest.dir, root);
        throw new errors/* HarnessError */.tj('usage', 'There is no record here yet.', { fix: 'Make one with `e2e-harness run`.' });
    }
    const named = external_node_path_default().resolve((0,store/* listRuns */.v)(root).includes(name) ? (0,store/* runsDir */.AM)(root) : cwd, name);
    if (!external_node_fs_default().existsSync(named))
        throw new errors/* HarnessError */.tj('usage', `There is no run "${name}".`, { fix: WHAT_TO_NAME });
    const given = RECORD_NAMES.includes(external_node_path_default().basename(named)) ? external_node_path_default().dirname(named) : named;
    const dir = await unpacked(external_node_fs_default().realpathSync(given), scope);
    const folders = foldersWithRecords(dir);
    const having = (file) => folders.filter((folder) => external_node_fs_default().existsSync(external_node_path_default().join(folder, file)));
    const uploaded = having('run.json').map((folder) => ({ folder, record: (0,store/* readRecord */.aE)(folder) }));
    const gates = newestGates(having(join/* WORKFLOW_RUN_FILE */.tG));
    const reported = gates
        .flatMap(({ folder, gate }) => gate.records.map((record) => ({ folder, record })))
        .filter(({ record }) => !uploaded.some((job) => job.record.id === record.id));
    const candidates = ofOneRun([...uploaded, ...reported], given, plan);
    const jobs = (0,join/* newestAttempts */.Nc)(candidates);
    refuseClashingLanes(candidates, jobs, gates.map(({ gate }) => gate), given);
    const ids = new Set(candidates.map(({ record }) => record.id));
    const own = gates.filter(({ gate }) => gate.records.some(({ id }) => ids.has(id)));
    if (jobs.length === 1 && !own.length) {
        const { record, folder } = jobs[0];
        return single(record, folder, external_node_path_default().join(given, external_node_path_default().relative(dir, folder)), root);
    }
    const exists = (file) => external_node_fs_default().existsSync(external_node_path_default().join(dir, file));
    const records = jobs.map(({ record, folder }) => (0,join/* relocate */.sU)(record, external_node_path_default().relative(dir, folder), exists));
    return {
        record: (0,join/* joinRecords */.t4)(records, own.map(({ gate }) => gate)),
        dir,
        shownAs: given,
        isLocal: false,
        jobs: jobs.map(({ record }) => record),
        folders: [...new Set([...jobs, ...own].map(({ folder }) => folder))],
    };
}
function single(record, dir, shownAs, root) {
    const isLocal = external_node_fs_default().existsSync((0,store/* runsDir */.AM)(root)) && external_node_path_default().dirname(dir) === external_node_fs_default().realpathSync((0,store/* runsDir */.AM)(root));
    return { record, dir, shownAs, isLocal, jobs: [record], folders: [dir] };
}
/** A browser downloads each artifact as a zip, so a folder of zips counts too. */
async function unpacked(target, scope) {
    if (!external_node_fs_default().statSync(target).isDirectory())
        return unzip(target, (0,files/* tempDir */.yF)(scope, 'artifact'));
    const zips = external_node_fs_default().readdirSync(target).filter((name) => /^e2e-.*\.zip$/.test(name));
    if (!zips.length || foldersWithRecords(target).length)
        return target;
    const dir = (0,files/* tempDir */.yF)(scope, 'artifact');
    for (const zip of zips)
        await unzip(external_node_path_default().join(target, zip), external_node_path_default().join(dir, zip));
    return dir;
}
/** Follows no link, and does not look inside a run's folder, where a test may have attached anything. */
function foldersWithRecords(dir, depth = 0) {
    const entries = external_node_fs_default().readdirSync(dir, { withFileTypes: true });
    if (entries.some((entry) => entry.isFile() && RECORD_NAMES.includes(entry.name)))
        return [dir];
    return entries
        .filter((entry) => depth < DEEPEST && entry.isDirectory() && !['node_modules', '.git'].includes(entry.name))
        .flatMap((entry) => foldersWithRecords(external_node_path_default().join(dir, entry.name), depth + 1));
}
function readGate(folder) {
    const file = external_node_path_default().join(folder, join/* WORKFLOW_RUN_FILE */.tG);
    try {
        const gate = JSON.parse(external_node_fs_default().readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
        if (gate.version !== 1)
            throw new Error(`its format is version ${String(gate.version)}, not 1`);
        const fault = gate.records.map(store/* inconsistency */.Gv).find(Boolean);
        if (fault)
            throw new Error(fault);
        return gate;
    }
    catch (error) {
        throw new errors/* HarnessError */.tj('usage', `${file} cannot be trusted: ${(0,errors/* messageOf */.bD)(error)}.`, {
            fix: 'Download the artifact again.',
        });
    }
}
function newestGates(folders) {
    const all = folders.map((folder) => ({ folder, gate: readGate(folder) }));
    all.sort((a, b) => a.gate.attempt - b.gate.attempt);
    return [...new Map(all.map((each) => [each.gate.call, each])).values()];
}
/** The jobs of one run share a plan, a profile and a commit. */
function ofOneRun(found, shownAs, plan) {
    if (!found.length)
        throw new errors/* HarnessError */.tj('usage', `${shownAs} holds no run.json.`, { fix: WHAT_TO_NAME });
    const ofPlan = found.filter(({ record }) => record.plan.name === plan);
    const jobs = ofPlan.length ? ofPlan : found;
    const nameOf = ({ record: { plan, commit } }) => [plan.name, plan.profile && `(${plan.profile})`, commit && `at ${commit.sha.slice(0, 12)}`]
        .filter(Boolean)
        .join(' ');
    const runs = [...new Set(jobs.map(nameOf))];
    if (runs.length === 1)
        return jobs;
    throw severalRuns(shownAs, (0,base_text/* someOf */.yU)(runs));
}
/** A later attempt takes a job's place. Another call of the workflow with a lane of the same name must not. */
function refuseClashingLanes(all, kept, gates, shownAs) {
    const callOf = ({ record }) => gates.find((gate) => gate.records.some(({ id }) => id === record.id));
    const attemptOf = ({ folder }) => /-attempt-(\d+)-\w+(\.zip)?$/.exec(folder)?.[1];
    const isOtherCall = (a, b) => Boolean(callOf(a) && callOf(b) && callOf(a) !== callOf(b)) || (attemptOf(a) ?? NaN) === attemptOf(b);
    for (const dropped of all.filter((job) => !kept.includes(job))) {
        const rivals = kept.filter((job) => job.record.id !== dropped.record.id && isOtherCall(job, dropped));
        const others = rivals.flatMap(({ record }) => record.lanes);
        const lane = dropped.record.lanes.find((each) => others.some((other) => (0,join/* overlaps */.$f)(each, other)));
        if (lane)
            throw severalRuns(shownAs, `two calls of the workflow ran a lane named ${lane.name}`);
    }
}
function severalRuns(shownAs, which) {
    return new errors/* HarnessError */.tj('usage', `${shownAs} holds several runs: ${which}.`, {
        fix: "Download one run with the command in its summary, choose a plan with --plan, or name one artifact's folder.",
    });
}


/***/ }),

/***/ 84385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ crowdingHints)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8378);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
/* harmony import */ var _record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66394);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72367);
// Points out timeouts that a lane's stacks may have caused: on full cores, each test takes longer than on one stack.




const FULL_FROM = 0.9;
/** One sentence for each such lane or shard, which leads up to its command. */
function crowdingHints({ lanes, results }, invocation) {
    return lanes.flatMap((lane) => {
        const { name, shard, stacks = 1, busy = 0 } = lane;
        const late = results.filter((row) => row.lane === name && row.shard === shard && row.error?.message.startsWith('Test timeout of'));
        if (stacks === 1 || busy < FULL_FROM || !late.length)
            return [];
        const load = `${stacks} stacks kept the cores ${Math.round(busy * 100)}% busy`;
        return {
            message: `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(late.length, 'test')} of ${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .laneLabel */ .h9)(lane)} timed out while ${load}, which slows each test. To compare with one stack:`,
            command: (0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(invocation, 'tune', (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(name)),
        };
    });
}


/***/ }),

/***/ 94621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ze: () => (/* binding */ differenceLines),
/* harmony export */   dc: () => (/* binding */ diagnosisLines),
/* harmony export */   oz: () => (/* binding */ progressLine)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8378);
/* harmony import */ var _diagnose_differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62160);
/* harmony import */ var _record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66394);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72367);
// A diagnosis as text for a terminal.




function progressLine({ doing, total, done, failed }) {
    return (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(done ? `  ${done} of ${total} done, ${failed} failed` : `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(total, 'trial')}: ${doing}`);
}
function differenceLines(differences, colors) {
    if (!differences.length)
        return [];
    return ['', colors.yellow('Not as in the recorded run:'), ...differences.map((line) => `  ${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(line)}`)];
}
function diagnosisLines(diagnosis, colors, invocation) {
    const { finding, summary, advice, thin, counts, trials, evidence, test, run } = diagnosis;
    const shares = counts.map(({ failed, trials: made }) => `${failed} of ${made}`);
    const width = Math.max(...shares.map(({ length }) => length));
    const others = trials - counts.reduce((sum, count) => sum + count.trials, 0);
    const show = (0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(invocation, 'replay', diagnosis.replay);
    return [
        '',
        `${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .testLabel */ .xW)(test)} ${colors.dim(`(${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .laneLabel */ .h9)(test)}, run ${run})`)}`,
        `${colors.bold(finding)}: ${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(summary)}`,
        thin ? colors.yellow(`The evidence is thin. ${thin}`) : advice,
        '',
        ...counts.map(({ condition }, at) => `  failed ${shares[at]?.padStart(width)}  ${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(condition)}`),
        ...(others ? [colors.dim(`  and ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(others, 'trial')} to narrow it down`)] : []),
        '',
        ...(evidence
            ? [
                `  error:     ${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_diagnose_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .headOf */ .Uo)(evidence.error))}`,
                `  evidence:  ${(0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(invocation, 'report', evidence.run)}`,
                `  reproduce: ${show}`,
            ]
            : [`  try: ${show}`]),
        ...differenceLines(diagnosis.differences, colors),
    ];
}


/***/ }),

/***/ 38088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ invocationAt),
/* harmony export */   x: () => (/* binding */ invocationOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80128);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13876);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26774);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40766);
/* harmony import */ var _build_package_manager_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12990);
/* harmony import */ var _plan_locate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44493);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3133);
// How the person who reads a message would call the program.









/** For a plan in `root`, as a record describes it. */
function invocationOf(root, plan, reader) {
    const file = plan.file && node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(root, plan.file);
    const top = (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_8__/* .repositoryRoot */ .Hn)(root);
    // Without a plan, the folder itself is the project. Yarn runs a program only in the package that depends on it.
    const home = (file ? (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestors */ .T1)(root) : [root]).find((dir) => (!top || (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(top, dir)) && dependsOnHarness(dir));
    const program = home ? (0,_build_package_manager_js__WEBPACK_IMPORTED_MODULE_6__/* .binCommand */ .h5)((0,_build_package_manager_js__WEBPACK_IMPORTED_MODULE_6__/* .detectPackageManager */ .Lv)(home), 'e2e-harness') : (reader.fallback ?? thisCopy());
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(reader.cwd), home ?? root).replace(/^-/, './-');
    const named = file && node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(home ?? root, file);
    return {
        program: folder ? `cd ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(folder)} && ${program}` : program,
        plan: named === _plan_locate_js__WEBPACK_IMPORTED_MODULE_7__/* .PLAN_FILE */ .V ? undefined : named,
        profile: plan.profile,
    };
}
/**
 * For the plan that a command was given. Never throws, since the error about a missing plan needs an invocation too.
 */
function invocationAt(location, { profile, ...reader } = {}) {
    try {
        const { root, file } = (0,_plan_locate_js__WEBPACK_IMPORTED_MODULE_7__/* .locatePlan */ .U)(location);
        return invocationOf(root, { file, profile }, { cwd: location.cwd, ...reader });
    }
    catch {
        return { program: reader.fallback ?? thisCopy() };
    }
}
function dependsOnHarness(dir) {
    return (0,_build_package_manager_js__WEBPACK_IMPORTED_MODULE_6__/* .dependenciesOf */ .hk)((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, 'package.json'))).some(([name]) => name === 'e2e-harness');
}
function thisCopy() {
    const bin = (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .packageFile */ .nR)('bin', 'e2e-harness.js');
    // A package manager adds these folders only for the command that it runs.
    const folders = (process.env.PATH ?? '').split((node_path__WEBPACK_IMPORTED_MODULE_1___default().delimiter)).filter((dir) => !dir.includes('node_modules'));
    const onPath = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .Kp)('e2e-harness', {}, folders);
    return onPath && node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(onPath) === bin ? 'e2e-harness' : `node ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(bin)}`;
}


/***/ }),

/***/ 87325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hq: () => (/* binding */ findingLines),
  nI: () => (/* binding */ paint),
  pb: () => (/* binding */ problemLines),
  QS: () => (/* binding */ reportLines)
});

// EXTERNAL MODULE: ./src/base/format.ts
var format = __webpack_require__(8378);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/history/past.ts + 1 modules
var history_past = __webpack_require__(96209);
// EXTERNAL MODULE: ./src/record/reproduce.ts
var reproduce = __webpack_require__(66394);
// EXTERNAL MODULE: ./src/record/types.ts
var types = __webpack_require__(3728);
// EXTERNAL MODULE: ./src/record/verdict.ts
var record_verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/render/blockers.ts
var blockers = __webpack_require__(91713);
// EXTERNAL MODULE: ./src/render/commands.ts
var commands = __webpack_require__(90440);
// EXTERNAL MODULE: ./src/render/crowding.ts
var crowding = __webpack_require__(84385);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/excerpt.ts
var excerpt = __webpack_require__(84344);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/render/lines.ts
var render_lines = __webpack_require__(72367);
;// CONCATENATED MODULE: ./src/render/failure-lines.ts
// A test's failed attempts, as text for a terminal.





const MOST_ERROR_LINES = 25;
const SERVICE_LINES = 8;
const MOST_ATTACHMENTS = 8;
/** Each line of users' text gets a bar in front, so that none can pass for a line of ours or a workflow command. */
function quoted(text, colors, most = Infinity) {
    const lines = text.trimEnd().split(/\r\n?|\n/);
    const shown = lines.length > most ? [...lines.slice(0, most), '…'] : lines;
    return shown.map((line) => `    ${colors.dim('│')} ${line.replace(/[^\P{Cc}\t]/gu, '')}`);
}
function details({ error, sameAs, locator, pageErrors, services }, colors) {
    const section = (title, lines) => lines.length ? [`  ${(0,render_lines/* oneLine */.TN)(title)}:`, ...quoted(lines.join('\n'), colors, MOST_ERROR_LINES)] : [];
    const own = sameAs ? undefined : error;
    const message = own ? quoted(own.message, colors, MOST_ERROR_LINES) : [];
    const isLocatorCut = own && locator && !message.some((line) => line.includes(locator));
    return [
        ...message,
        ...(isLocatorCut ? [`  locator: ${(0,render_lines/* oneLine */.TN)(locator)}`] : []),
        ...(own?.snippet ? quoted(`\n${own.snippet}`, colors) : []),
        ...section('calls', (0,render_lines/* callLines */.Qz)(own)),
        ...section('the page', pageErrors),
        ...services.flatMap(({ name, lines }) => section(name, (0,excerpt/* excerpt */.Kb)(lines, SERVICE_LINES))),
    ];
}
/** `dir` is the run's folder, as it should be shown. */
function attemptLines(row, style) {
    const { colors, dir, detailed } = style;
    return (0,failure/* attemptsOf */.O)(row).flatMap((attempt) => {
        const { name, status, durationMs, headline, sameAs, specLine, hint, attachments } = attempt;
        const same = sameAs ? `, with the error of ${sameAs === 'First attempt' ? 'the first' : sameAs.toLowerCase()}` : '';
        const title = name ? [colors.bold(`  ${name} ${failure/* ENDINGS */.J[status]} in ${(0,format/* formatDuration */.a3)(durationMs)}${same}`)] : [];
        const trace = attachments.filter(({ file }) => file.endsWith('trace.zip'));
        const few = status === 'pass' || trace.length ? trace : attachments.slice(0, 1);
        const files = detailed && status !== 'pass' ? [...new Set([...trace, ...attachments])] : few;
        return [
            ...title,
            ...(detailed ? details(attempt, colors) : headline && !sameAs ? quoted(headline, colors) : []),
            ...(specLine && !detailed && !sameAs ? [`  called from ${(0,render_lines/* oneLine */.TN)(row.file)}:${specLine}`] : []),
            ...(hint ? [`  hint: ${hint}`] : []),
            ...files
                .slice(0, MOST_ATTACHMENTS)
                .map((each) => `  evidence:  ${(0,render_lines/* oneLine */.TN)(external_node_path_default().join(dir, each.file))} ${colors.dim(`(${(0,render_lines/* oneLine */.TN)(each.name)})`)}`),
        ];
    });
}

// EXTERNAL MODULE: ./src/render/problems.ts
var render_problems = __webpack_require__(5394);
// EXTERNAL MODULE: ./src/render/results.ts
var render_results = __webpack_require__(97994);
;// CONCATENATED MODULE: ./src/render/report.ts
// A record as text for a terminal: what went wrong first, the verdict last.













const MOST_DETAILED = 10;
function paint(colors, state, text) {
    const color = {
        pass: colors.green,
        fail: colors.red,
        'environment-fail': colors.magenta,
        skipped: colors.dim,
        'not-run': colors.yellow,
        interrupted: colors.yellow,
    };
    return color[state](text);
}
function problemLines({ fault, message, fix, log = [], file, line, lanes = [] }, colors) {
    const state = (0,render_problems/* stateOfProblem */.yJ)({ fault });
    const [first = '', ...rest] = message.split('\n');
    const where = [(0,base_text/* someOf */.yU)(lanes), file && `${file}:${line ?? 1}`].filter(Boolean).join(', ');
    return [
        `${paint(colors, state, `${render_lines/* MARKS */.j7[state]} ${(0,render_lines/* oneLine */.TN)(first)}`)}${where ? colors.dim(` (${(0,render_lines/* oneLine */.TN)(where)})`) : ''}`,
        ...(rest.length ? quoted(rest.join('\n'), colors, MOST_ERROR_LINES) : []),
        ...(log.length ? quoted(log.join('\n'), colors) : []),
        ...(fix ? [`  fix: ${fix}`] : []),
    ];
}
function findingLines({ name, ok, seen, fix, verify, lanes }, colors) {
    if (ok)
        return [`${colors.green(render_lines/* MARKS */.j7.pass)} ${(0,render_lines/* oneLine */.TN)(name)}: ${colors.dim((0,render_lines/* oneLine */.TN)(seen))}`];
    const [first = '', ...rest] = seen.split('\n');
    return [
        `${paint(colors, 'environment-fail', `${render_lines/* MARKS */.j7['environment-fail']} ${(0,render_lines/* oneLine */.TN)(name)}`)} ${colors.dim(`(${(0,base_text/* someOf */.yU)(lanes)})`)}`,
        `  seen:   ${(0,render_lines/* oneLine */.TN)(first)}`,
        ...(rest.length ? quoted(rest.join('\n'), colors) : []),
        ...(fix ? [`  fix:    ${fix}`] : []),
        ...(verify ? [`  verify: ${verify}`] : []),
    ];
}
function failureLines(row, { results }, style) {
    const { colors, invocation, history, runName } = style;
    const diagnose = runName && (0,render_results/* canDiagnose */.xG)(row) && (0,commands/* diagnoseCommand */.S)(invocation, row, results, runName);
    const past = (0,history_past/* historyNote */.Pw)(row, history);
    const title = row.flaky
        ? colors.yellow(`~ ${(0,render_lines/* testLabel */.xW)(row)}`)
        : paint(colors, row.status, `${render_lines/* MARKS */.j7[row.status]} ${(0,render_lines/* testLabel */.xW)(row)}`);
    return [
        `${title} ${colors.dim(`(${(0,render_lines/* laneLabel */.h9)(row)}, ${row.flaky ? 'flaky' : row.status})`)}`,
        ...((0,render_results/* notesOf */.h$)(row) ? quoted(row.notes, colors, MOST_ERROR_LINES) : []),
        ...attemptLines(row, style),
        ...(past ? [`  history:   ${past}`] : []),
        `  reproduce: ${(0,reproduce/* reproduceCommand */.nB)(invocation, row)}`,
        ...(diagnose ? [`  diagnose:  ${diagnose}`] : []),
    ];
}
function metricLine({ name, value, unit, budget, baseline, gated, ok }, colors) {
    const show = (amount) => (0,format/* formatAmount */.ej)(amount, unit);
    const beside = [
        budget !== undefined && `budget ${show(budget)}${gated ? '' : ', not gated'}`,
        baseline !== undefined && `default branch ${show(baseline)}`,
    ].filter(Boolean);
    const state = ok ? 'pass' : gated ? 'fail' : 'skipped';
    return `  ${paint(colors, state, render_lines/* MARKS */.j7[state])} ${(0,render_lines/* oneLine */.TN)(name)}: ${show(value)} ${colors.dim(`(${beside.join('; ') || 'no budget'})`)}`;
}
/**
 * Tests that were not run, skipped, flaky or carried over, grouped by reason; then withheld files and failed clean-ups.
 */
function otherTestLines(record, colors) {
    const { results, lanes, cleanup } = record;
    const blockersOf = (0,blockers/* blockersIn */.h)(record);
    const titles = new Map(results.map((row) => [row.id, `"${(0,render_lines/* oneLine */.TN)(row.title)}"`]));
    const titleOf = (id) => titles.get(id) ?? id;
    const reasonOf = ({ status, excused, notes, blockedBy, flaky, reusedFrom }) => {
        if (status === 'not-run')
            return excused ? `not run: ${notes}` : `not run, blocked by ${(0,base_text/* someOf */.yU)(blockedBy.map(titleOf), 3)}`;
        if (status === 'skipped')
            return `skipped: ${notes || 'no reason given'}`;
        return flaky ? 'flaky' : reusedFrom && `unchanged since run ${reusedFrom}`;
    };
    const groups = new Map();
    for (const row of results) {
        const reason = reasonOf(row);
        if (!reason)
            continue;
        if (!groups.has(reason))
            groups.set(reason, []);
        groups.get(reason)?.push(row);
    }
    const groupLines = ([reason, rows]) => {
        const names = (0,base_text/* someOf */.yU)(rows.map(({ id }) => titleOf(id)), 3);
        const blockers = rows.filter((row, at) => !row.excused && row.lane !== rows[at - 1]?.lane).flatMap(blockersOf);
        const causes = blockers.flatMap(({ cause, fix }) => (cause ? (0,render_lines/* oneLine */.TN)(`${cause}${fix ? ` Fix: ${fix}` : ''}`) : []));
        return [
            `${(0,format/* plural */.LS)(rows.length, 'test')} ${(0,render_lines/* oneLine */.TN)(reason)} ${colors.dim(`(${names})`)}`,
            ...[...new Set(causes)].slice(0, 3).flatMap((cause) => quoted(cause, colors)),
        ];
    };
    return [
        ...[...groups].slice(0, 20).flatMap(groupLines),
        ...lanes
            .flatMap(({ withheld }) => withheld)
            .slice(0, 20)
            .map(({ file, reason }) => `Withheld ${(0,render_lines/* oneLine */.TN)(file)}: ${reason}`),
        ...cleanup.failures.map((failure) => colors.yellow(`Clean-up failed: ${(0,render_lines/* oneLine */.TN)(failure)}`)),
    ];
}
function reportLines(stored, given) {
    const style = stored.selection.adHoc ? { ...given, runName: undefined } : given;
    const { colors, dir, invocation } = style;
    const record = (0,reproduce/* withPasteableFixes */.Zh)(stored, invocation);
    const { results, counts, verdict, selection } = record;
    const problems = (0,render_problems/* recordedProblems */.p)(record);
    const failures = results.filter(record_verdict/* hasFailed */.WN);
    const flakes = (0,render_results/* flakesOf */.ix)(record).filter(({ error }) => error);
    const took = (0,format/* formatDuration */.a3)((0,format/* elapsed */.vk)(record));
    const [mistake] = (0,record_verdict/* mistakesOf */.Jy)(record);
    const blame = mistake ? `: ${mistake.source === 'plan' ? 'the plan' : 'the plan or a setting'} is wrong` : '';
    const narrowed = [...selection.lanes, ...selection.filters].join(' ');
    const blocks = [
        ...(0,render_problems/* unmetChecks */.R_)(record).map((finding) => findingLines(finding, colors)),
        ...problems.filter(({ lanes }) => !lanes.length).map((problem) => problemLines(problem, colors)),
        ...failures.map((row, index) => failureLines(row, record, { ...style, detailed: style.detailed && index < MOST_DETAILED })),
        ...flakes.slice(0, MOST_DETAILED).map((row) => failureLines(row, record, { ...style, detailed: false })),
        ...problems.filter(({ lanes }) => lanes.length).map((problem) => problemLines(problem, colors)),
        ...results.map((row) => row.metrics?.length ? [(0,render_lines/* testLabel */.xW)(row), ...row.metrics.map((metric) => metricLine(metric, colors))] : []),
        otherTestLines(record, colors),
        (0,crowding/* crowdingHints */.I)(record, invocation).map(({ message, command }) => `${colors.yellow((0,render_lines/* oneLine */.TN)(message))} ${command}`),
        [
            types/* STATES */.x.map((state) => counts[state] ? paint(colors, state, `${counts[state]} ${state}`) : colors.dim(`0 ${state}`)).join(', '),
            `${colors.bold(paint(colors, verdict, verdict))} in ${took}${blame}${selection.complete ? '' : `; incomplete, only ${(0,render_lines/* oneLine */.TN)(narrowed)}`}`,
            colors.dim(`Record: ${dir}`),
        ],
    ];
    return blocks.filter((block) => block.length).flatMap((block) => ['', ...block]);
}


/***/ })

};
