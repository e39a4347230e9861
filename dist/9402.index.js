export const id = 9402;
export const ids = [9402,8325,706];
export const modules = {

/***/ 69014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replayCommand: () => (/* binding */ replayCommand)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _diagnose_replay_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76057);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13032);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25372);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91086);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42788);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71028);
// `replay`: runs again what a record ran.







async function replayCommand(run, flags) {
    const { lane, shard, stack, id, after, repeat, cpuLoad: load } = flags;
    if (!id && (after || repeat || load))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', '--after, --repeat and --cpu-load are for one test.', {
            fix: 'Name it with --id.',
        });
    const { record, jobs } = await (0,_open_js__WEBPACK_IMPORTED_MODULE_3__/* .withRun */ .Y)(run, flags, async (opened) => opened);
    const own = { ...flags, profile: record.plan.profile };
    const { root, result } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_5__/* .withProgress */ .E)(own, async (options) => ({
        root: options.plan.root,
        result: await (id
            ? (0,_diagnose_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .replayTest */ .S)({ ...options, record, jobs, lane, test: id, after, repeat, load })
            : (0,_diagnose_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .replay */ .e)({ ...options, record, jobs, lane, shard, stack })),
    }));
    (0,_report_js__WEBPACK_IMPORTED_MODULE_4__/* .printReport */ .Y_)(result.record, root, own, result.differences);
    if (flags.json)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .printJson */ .Q2)(result.record);
    return (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .exitCodeOf */ .FO)(result.record);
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

/***/ 70958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ workersOf),
/* harmony export */   UO: () => (/* binding */ findTest),
/* harmony export */   bJ: () => (/* binding */ planFor),
/* harmony export */   f0: () => (/* binding */ predecessors),
/* harmony export */   pp: () => (/* binding */ startedRows),
/* harmony export */   v0: () => (/* binding */ runToDiagnose)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _plan_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91392);
/* harmony import */ var _record_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96911);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13032);
// What a record says of how its tests ran: on which stack, in which order, and how many at once.





/** Playwright's times of two tests in a row may overlap by this much. */
const SLACK_MS = 5;
const startOf = (row) => Date.parse(row.startedAt ?? '');
const endOf = (row) => startOf(row) + Math.max(0, row.durationMs - SLACK_MS);
function wentWrong(row) {
    return (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFailed */ .WN)(row) || row.flaky;
}
/** The plan under the profile that the record ran with. */
function planFor(plan, { plan: { profile = 'default' } }) {
    return (plan.profile?.name ?? 'default') === profile
        ? plan
        : (0,_plan_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadPlan */ .Y)({ cwd: plan.root, file: plan.file }, { profile });
}
/** A lane's or a shard's own tests that had their turn, in the order in which they started. */
function startedRows({ results }, { lane, shard }) {
    return results
        .filter((row) => row.lane === lane && row.shard === shard && row.startedAt && !row.setup && !row.reusedFrom)
        .sort((a, b) => startOf(a) - startOf(b));
}
/** The tests that started on this test's stack before this test ended. */
function predecessors(record, test) {
    const rows = startedRows(record, test).filter(({ stack, status }) => stack === test.stack && status !== 'skipped');
    const place = rows.indexOf(test);
    return rows.filter((row, at) => row !== test && (at < place || startOf(row) < endOf(test)));
}
/** The largest number of these tests that ran at once on one stack. `rows` must be in starting order. */
function workersOf(rows) {
    let running = [];
    let most = 1;
    for (const row of rows) {
        running = [...running.filter((other) => endOf(other) > startOf(row)), row];
        most = Math.max(most, running.filter(({ stack }) => stack === row.stack).length);
    }
    return most;
}
function rowsNamed({ results }, name, lane) {
    const rows = results.filter((row) => row.lane === (lane ?? row.lane));
    const byId = rows.filter(({ id }) => id === name);
    const named = byId.length ? byId : rows.filter(({ title }) => title.includes(name));
    return named.some(wentWrong) ? named.filter(wentWrong) : named;
}
/** Finds a test by its id or a part of its title. Among several, failed and flaky tests are preferred. */
function findTest(record, name, lane) {
    const rows = rowsNamed(record, name, lane);
    const [row] = rows;
    if (!row) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `Run ${record.id} has no test "${name}"${lane ? ` in the lane ${lane}` : ''}.`, {
            fix: "Give a test's id or a part of its title, as `e2e-harness report` shows them.",
        });
    }
    if (rows.every(({ id }) => id === row.id))
        return row;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `Several tests of run ${record.id} match "${name}".`, {
        fix: `Give one's id: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(rows.map(({ id, title }) => `${id} (${JSON.stringify(title)})`))}.`,
    });
}
/** The id of the latest run in which a test went wrong, or else of the latest run that has the test. */
function runToDiagnose({ root, name: plan }, name, lane) {
    let latest;
    for (const { record } of (0,_record_store_js__WEBPACK_IMPORTED_MODULE_3__/* .recordsOf */ .M$)(root, plan)) {
        const rows = rowsNamed(record, name, lane);
        if (rows.some(wentWrong))
            return record.id;
        if (rows.length)
            latest ??= record.id;
    }
    return latest;
}


/***/ }),

/***/ 76057:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ replayTest),
/* harmony export */   e: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _plan_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88929);
/* harmony import */ var _run_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87738);
/* harmony import */ var _trial_runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42315);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62160);
/* harmony import */ var _recorded_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70958);
// Runs what a record ran: the same tests, on the same stacks, in the same order.







async function replay(options) {
    const { record, jobs = [record] } = options;
    const plan = (0,_recorded_js__WEBPACK_IMPORTED_MODULE_6__/* .planFor */ .bJ)(options.plan, record);
    const slices = slicesOf(options);
    const lanes = new Map(plan.lanes);
    for (const name of new Set(slices.map(({ lane }) => lane))) {
        const own = slices.filter(({ lane }) => lane === name);
        lanes.set(name, asRecorded((0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .laneNamed */ .Yj)(plan, name), own));
    }
    const lineups = slices.map(({ lane, shard, stacks }) => ({
        lane,
        shard,
        stacks: stacks.map((rows) => rows.map(({ id }) => id)),
    }));
    const now = await (0,_run_run_js__WEBPACK_IMPORTED_MODULE_3__.runPlan)({ ...options, shard: undefined, plan: { ...plan, lanes }, lineups, keepGoing: true });
    const asked = slices.filter(({ lane }) => !lanes.get(lane)?.command).flatMap(({ stacks }) => stacks.flat());
    const replayed = jobs.filter((job) => slices.some((slice) => job.results.some((row) => isOf(row, slice))));
    const merged = now.lanes
        .filter(({ name: lane, shard, stacks }) => slices.some((slice) => isOf(slice, { lane, shard }) && stacks === 1 && slice.stacks.length > 1))
        .map(({ name }) => `The stacks of ${name} ran as one here. --stack replays each by itself.`);
    return { record: now, differences: [...(0,_differences_js__WEBPACK_IMPORTED_MODULE_5__/* .differencesOf */ .g6)(replayed, asked, now), ...new Set(merged)] };
}
/** Runs one test as a trial does, but in a sandbox only if its lane uses them. Each repeat appears in the record as a shard. */
async function replayTest(options) {
    const { record, jobs = [record], after = [], repeat = 1, load } = options;
    const test = (0,_recorded_js__WEBPACK_IMPORTED_MODULE_6__/* .findTest */ .UO)(record, options.test, options.lane);
    const earlier = (0,_recorded_js__WEBPACK_IMPORTED_MODULE_6__/* .predecessors */ .f0)(record, test);
    const stranger = after.find((name) => !earlier.some(({ id, file }) => name === id || name === file));
    if (stranger) {
        const files = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)([...new Set(earlier.map(({ file }) => file))]) || 'none';
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `${stranger} did not run before that test on its stack.`, {
            fix: `Name a test's id or a file. The files are: ${files}.`,
        });
    }
    const before = earlier.filter(({ id, file }) => after.includes(id) || after.includes(file));
    const runner = await _trial_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .TrialRunner */ .l.open(options, test);
    if (runner.addsSandboxes)
        runner.unsandboxed = 'The lane has none.';
    const now = await runner.run(Array(repeat).fill({ before, load }), options);
    const job = jobs.filter(({ results }) => results.some((row) => isOf(row, test)));
    return { record: now, differences: (0,_differences_js__WEBPACK_IMPORTED_MODULE_5__/* .differencesOf */ .g6)(job, [...before, test], now) };
}
function isOf(row, { lane, shard }) {
    return row.lane === lane && row.shard === shard;
}
function slicesOf({ record, lane, shard, stack }) {
    const all = record.lanes
        .filter(({ startedAt }) => startedAt)
        .map(({ name, shard: own }) => {
        const ref = { lane: name, shard: own };
        const started = (0,_recorded_js__WEBPACK_IMPORTED_MODULE_6__/* .startedRows */ .pp)(record, ref);
        // Where the set-up failed, the tests that it held up bring it along.
        const rows = started.length ? started : record.results.filter((row) => isOf(row, ref) && !row.setup);
        const count = rows.reduce((most, row) => Math.max(most, row.stack ?? 1), 1);
        const stacks = Array.from({ length: count }, (_, at) => rows.filter((row) => (row.stack ?? 1) === at + 1));
        return { ...ref, stacks };
    });
    const chosen = all
        .filter((slice) => isOf(slice, { lane: lane ?? slice.lane, shard: shard ?? slice.shard }))
        .map((slice) => (stack ? { ...slice, stacks: slice.stacks.slice(stack - 1, stack) } : slice))
        .filter(({ stacks }) => stacks.flat().length);
    if (chosen.length)
        return chosen;
    const asked = Object.entries({ lane, shard, stack }).flatMap(([name, value]) => (value ? `${name} ${value}` : []));
    const had = all.map(({ lane, shard, stacks }) => [lane, shard, stacks.length > 1 && `on ${stacks.length} stacks`].filter(Boolean).join(' '));
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `Run ${record.id} ran no tests${asked.length ? ` in ${asked.join(', ')}` : ''}.`, {
        fix: had.length ? `It ran: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(had, 20)}.` : 'Run the plan itself, with `e2e-harness run`.',
    });
}
/** A config often gives CI other workers and retries than a laptop, so the rows decide them. */
function asRecorded(lane, slices) {
    if (lane.command)
        return lane;
    const stacks = slices.flatMap((slice) => slice.stacks);
    const failed = stacks.flat().filter(({ attempts }) => attempts?.some(({ status }) => status === 'fail'));
    const retries = failed.reduce((most, { attempts = [] }) => Math.max(most, attempts.length - 1), 0);
    return {
        ...lane,
        stacks: Math.max(...slices.map((slice) => slice.stacks.length)),
        workers: Math.max(...stacks.map(_recorded_js__WEBPACK_IMPORTED_MODULE_6__/* .workersOf */ .N)),
        retries: failed.length ? retries : lane.retries,
    };
}


/***/ }),

/***/ 42315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ TrialRunner),
  I: () => (/* binding */ shardOf)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/scope.ts
var base_scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/plan/waves.ts
var waves = __webpack_require__(88929);
// EXTERNAL MODULE: ./src/run/assign.ts
var run_assign = __webpack_require__(34300);
// EXTERNAL MODULE: ./src/run/assignment.ts + 1 modules
var assignment = __webpack_require__(23001);
// EXTERNAL MODULE: ./src/run/request.ts
var run_request = __webpack_require__(41956);
// EXTERNAL MODULE: ./src/run/run.ts + 20 modules
var run = __webpack_require__(87738);
// EXTERNAL MODULE: ./src/run/session.ts + 24 modules
var session = __webpack_require__(70709);
// EXTERNAL MODULE: ./src/run/stacks/count.ts
var count = __webpack_require__(79820);
// EXTERNAL MODULE: ./src/base/env.ts
var base_env = __webpack_require__(7238);
// EXTERNAL MODULE: ./src/base/process.ts
var base_process = __webpack_require__(1524);
;// CONCATENATED MODULE: ./src/diagnose/cpu-load.ts
// Slows the machine down, to bring out failures that depend on timing.



const LOOPS_PER_CORE = 2;
/** Keeps every core busy until the scope ends. */
function startCpuLoad(scope, env) {
    for (let count = 0; count < LOOPS_PER_CORE * external_node_os_default().availableParallelism(); count++)
        (0,base_process/* startProcess */.kp)({ command: 'while :; do :; done', cwd: external_node_os_default().tmpdir(), env: (0,base_env/* childEnv */.gf)(env) }, scope);
}

// EXTERNAL MODULE: ./src/diagnose/recorded.ts
var recorded = __webpack_require__(70958);
;// CONCATENATED MODULE: ./src/diagnose/trial-runner.ts
// Runs trials of one test: each on a fresh stack and one worker, with no retry, and several at once in sandboxes.












/** Trials are a load on each other, so each gets two cores where the machine has them. */
function usualWidth() {
    const byCores = Math.min(6, Math.max(2, external_node_os_default().availableParallelism() / 2));
    return Math.max(1, Math.floor(Math.min(byCores, process.availableMemory() / count/* BYTES_PER_WORKER */.v)));
}
/** In the record of a run of trials, each trial appears as a shard of the lane. */
function shardOf(at, total) {
    return total > 1 ? `${at + 1}/${total}` : undefined;
}
class TrialRunner {
    options;
    lane;
    test;
    listed;
    /** Why the trials have no sandboxes, if they have none. */
    unsandboxed;
    constructor(options, lane, test, 
    /** The lane's tests as they are now, in Playwright's order. */
    listed) {
        this.options = options;
        this.lane = lane;
        this.test = test;
        this.listed = listed;
    }
    static async open(given, test) {
        const plan = (0,recorded/* planFor */.bJ)(given.plan, given.record);
        const options = { ...given, plan };
        const lane = (0,waves/* laneNamed */.Yj)(plan, test.lane);
        const request = await (0,run_request/* readRequest */["in"])({ ...options, selection: { lanes: [lane.name] } });
        return (0,session/* withSession */.fQ)({ ...options, onEvent: undefined }, async (session) => {
            refuseUnfit(lane, test, (0,run_assign/* isGuarded */.JN)(session, lane));
            const [forecast, { way, ...lack }] = await Promise.all([
                new run_assign/* Assigner */.nw(session, request, { attended: false }).forecast(lane),
                session.sandboxFor(forTrials(lane)),
            ]);
            session.ctx.signal.throwIfAborted();
            const listed = (0,assignment/* testsToRun */.g3)(forecast).map((each) => ({ ...each, title: session.ctx.secrets.scrub(each.title) }));
            const runner = new TrialRunner(options, lane, test, listed);
            if (!way)
                runner.unsandboxed = Object.values(lack).filter(Boolean).join(' ');
            return runner;
        });
    }
    /** How many trials run at once. */
    get width() {
        return this.unsandboxed || this.lane.exclusive ? 1 : (this.options.stacks ?? usualWidth());
    }
    /** The trials have sandboxes, which the lane does not have in a run. */
    get addsSandboxes() {
        return !this.unsandboxed && this.lane.stacks === 1;
    }
    /** The CPU is kept busy only while a trial with `load` is testing, and not while the first stacks start. */
    async run(trials, listener) {
        const { options, lane, test } = this;
        const lineups = trials.map(({ before }, at) => ({
            lane: lane.name,
            shard: shardOf(at, trials.length),
            stacks: [[...before.map(({ id }) => id), test.id]],
            trial: { last: test.id, inSandbox: !this.unsandboxed },
        }));
        const lanes = new Map(options.plan.lanes).set(lane.name, forTrials(lane));
        const plan = { ...options.plan, lanes, concurrency: this.width };
        const scope = new base_scope/* Scope */.H();
        const loaded = new Set();
        let load;
        const onEvent = (event) => {
            listener.onEvent?.(event);
            if (event.type !== 'lane-phase' || !trials[lineups.findIndex(({ shard }) => shard === event.shard)]?.load)
                return;
            if (event.phase === 'testing')
                loaded.add(event.shard);
            else
                loaded.delete(event.shard);
            if (loaded.size && !load)
                startCpuLoad((load = scope.child()), options.env);
            if (loaded.size)
                return;
            void load?.close();
            load = undefined;
        };
        try {
            return await (0,run.runPlan)({ ...options, plan, signal: listener.signal, onEvent, lineups, adHoc: true });
        }
        finally {
            await scope.close();
        }
    }
}
/** `stacks` only has to differ from 1: the lineup then decides the number of stacks and their sandboxes. */
function forTrials(lane) {
    return { ...lane, stacks: 2, workers: 1, retries: 0 };
}
function refuseUnfit(lane, test, isGuarded) {
    const reasons = [
        [lane.command, `The lane ${lane.name} runs a command, whose tests cannot be run one by one.`],
        [isGuarded || lane.mobile, `The lane ${lane.name} gets no fresh app and data, so its trials would prove nothing.`],
        [test.setup, `"${test.title}" is set-up, which runs before all of the lane's own tests.`],
        [!test.line, `The tests of ${test.file} did not load in that run.`],
    ];
    const [, reason] = reasons.find(([applies]) => applies) ?? [];
    if (reason)
        throw new errors/* HarnessError */.tj('usage', reason, { fix: 'Run the lane as it ran, with `e2e-harness replay`.' });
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
