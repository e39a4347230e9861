export const id = 8636;
export const ids = [8636,102,8325,706];
export const modules = {

/***/ 30055:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCommand: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/workspace/files.ts + 1 modules
var files = __webpack_require__(63338);
// EXTERNAL MODULE: ./src/plan/load.ts + 2 modules
var load = __webpack_require__(91392);
// EXTERNAL MODULE: ./src/record/store.ts + 1 modules
var store = __webpack_require__(96911);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/run/changed.ts
var changed = __webpack_require__(7729);
// EXTERNAL MODULE: ./src/run/run.ts + 20 modules
var run = __webpack_require__(87738);
// EXTERNAL MODULE: ./src/skip/skip.ts + 6 modules
var skip = __webpack_require__(4629);
// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
var promises_default = /*#__PURE__*/__webpack_require__.n(promises_);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/render/lines.ts
var render_lines = __webpack_require__(72367);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var cli_terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/person.ts
// The person at the terminal, for @assisted and @manual tests.




function personAtTerminal(progress) {
    if (!(0,cli_terminal/* isAttended */.Mh)())
        return undefined;
    const inTurn = (0,p_limit/* default */.A)(1);
    /** Lanes run side by side, and a person answers one at a time. */
    function converse(intro, signal, talk) {
        return inTurn(() => progress.pause(async () => {
            (0,cli_terminal/* print */.yy)(['', ...intro], process.stderr);
            const terminal = promises_default().createInterface({ input: process.stdin, output: process.stderr, terminal: false });
            const closed = new AbortController();
            terminal.once('close', () => closed.abort());
            const options = { signal: AbortSignal.any([signal, closed.signal]) };
            return talk(async (question) => (await terminal.question(question, options)).trim()).finally(() => terminal.close());
        }));
    }
    return {
        ready: (titles, signal) => converse(['These tests run in a window and wait for you:', ...titles.map((title) => `  ${(0,render_lines/* oneLine */.TN)(title)}`)], signal, async (ask) => {
            await ask('Press Enter to start. ');
        }),
        verdict: ({ title, file, steps, url }, signal) => {
            const intro = [
                `Test by hand: ${(0,render_lines/* oneLine */.TN)(title)} (${(0,render_lines/* oneLine */.TN)(file)})`,
                ...(url ? [`  The app is at ${url}`] : []),
                ...steps.map((step) => `  - ${(0,render_lines/* oneLine */.TN)(step)}`),
            ];
            return converse(intro, signal, async (ask) => {
                for (;;) {
                    const [, word, notes = ''] = /^(pass|p|yes|y|fail|f|no|n)\b\W*(.*)/i.exec(await ask('Type pass or fail, then any notes: ')) ?? [];
                    if (word)
                        return { passed: /^[py]/i.test(word), notes };
                }
            });
        },
    };
}

// EXTERNAL MODULE: ./src/cli/report.ts
var report = __webpack_require__(91086);
// EXTERNAL MODULE: ./src/cli/session.ts + 1 modules
var session = __webpack_require__(42788);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/record/reproduce.ts
var reproduce = __webpack_require__(66394);
// EXTERNAL MODULE: ./src/render/report.ts + 1 modules
var render_report = __webpack_require__(87325);
// EXTERNAL MODULE: ./src/run/list.ts
var list = __webpack_require__(31389);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var invocation = __webpack_require__(95230);
;// CONCATENATED MODULE: ./src/cli/commands/list.ts
// `run --list`: shows what would run, and starts nothing.









const ACTIONS = {
    run: '',
    assisted: 'with a person',
    manual: 'by hand',
    unattended: 'not run',
    skip: 'skipped',
    'left-out': 'left out',
};
async function listRun(selection, flags) {
    const listing = await (0,session/* withProgress */.E)(flags, (options) => (0,list.listTests)({ ...options, selection }, (0,cli_terminal/* isAttended */.Mh)()));
    const { bold, dim } = (0,cli_terminal/* colorsFor */.u0)(process.stdout);
    const testLine = (test) => {
        const note = [test.setup ? 'set-up' : ACTIONS[test.action], test.reason].filter(Boolean).join(': ');
        const line = `    ${test.id}  ${(0,render_lines/* testLabel */.xW)(test)}${note ? `  (${(0,render_lines/* oneLine */.TN)(note)})` : ''}`;
        return test.action === 'left-out' ? dim(line) : line;
    };
    const lines = listing.waves.flatMap(({ name, lanes }) => [
        bold(name),
        ...lanes.flatMap((lane) => {
            const selected = lane.tests.filter(({ action }) => action !== 'left-out');
            return [`  ${lane.name}  ${dim((0,base_text/* plural */.LS)(selected.length, 'test'))}`, ...lane.tests.map(testLine)];
        }),
    ]);
    if (!flags.json)
        (0,cli_terminal/* print */.yy)(lines);
    (0,cli_terminal/* print */.yy)((0,reproduce/* withPasteableFixes */.Zh)(listing, (0,invocation.invocationHere)(flags)).problems.flatMap((problem) => (0,render_report/* problemLines */.pb)(problem, (0,cli_terminal/* colorsFor */.u0)(process.stderr))), process.stderr);
    return { code: (0,verdict/* exitCodeOfFaults */.ch)(listing.problems), json: listing };
}

;// CONCATENATED MODULE: ./src/cli/commands/run.ts
// `run`: runs one plan, or with `--all` every plan under this folder.














/** With `--all`, the exit code is the first of these that any plan gave. */
const WORST_FIRST = [verdict/* EXIT_CODES */.ai.interrupted, verdict/* EXIT_CODES */.ai.usage, verdict/* EXIT_CODES */.ai.fail, verdict/* EXIT_CODES */.ai['environment-fail']];
async function runCommand(lanes, flags) {
    const { tag: tags, id: ids, maxRisk, automation, failed, changed } = flags;
    const selection = { lanes, tags, ids, maxRisk, automation, failed, changed };
    if (flags.junit && !flags.list)
        (0,report/* removeOldJunit */.UC)(flags.junit);
    const plans = flags.all ? await findPlans(lanes, flags) : [flags.plan];
    const results = [];
    for (const plan of plans) {
        if (results.some(({ code }) => code === verdict/* EXIT_CODES */.ai.interrupted))
            break;
        if (flags.all)
            (0,cli_terminal/* print */.yy)([`[e2e] plan ${plan}`], process.stderr);
        const profile = flags.profile ?? (failed ? latestProfile(plan) : undefined);
        const result = (flags.list ? listRun : runOne)(selection, { ...flags, plan, profile });
        results.push(await result.catch((error) => skipForDocs(error, flags)));
    }
    if (flags.json)
        (0,cli_terminal/* printJson */.Q2)(flags.all ? results.map(({ json }) => json) : results[0]?.json);
    return WORST_FIRST.find((code) => results.some((result) => result.code === code)) ?? verdict/* EXIT_CODES */.ai.pass;
}
/** `--failed` runs the tests under the profile that they failed with. */
function latestProfile(file) {
    const { root, name } = (0,load/* loadPlan */.Y)({ cwd: process.cwd(), file });
    return (0,store/* latestRecord */.tr)(root, name)?.record.plan.profile;
}
async function runOne(selection, flags) {
    const { keepGoing, partial } = flags;
    const allowReuse = flags.skip === false ? false : undefined;
    const { record, root } = await (0,session/* withProgress */.E)(flags, async (options, progress) => ({
        record: await (0,run.runPlan)({
            ...options,
            selection,
            keepGoing,
            partial,
            allowReuse,
            person: personAtTerminal(progress),
        }, skip.skipping),
        root: options.plan.root,
    }));
    (0,report/* printReport */.Y_)(record, root, flags);
    if (flags.junit)
        await (0,report/* writeJunit */.UL)(flags.junit, record);
    return { code: (0,verdict/* exitCodeOf */.FO)(record), json: record };
}
/** No record is left, since nothing was tested. */
async function skipForDocs(error, flags) {
    if (!(error instanceof changed/* OnlyDocsChanged */.O))
        throw error;
    (0,cli_terminal/* print */.yy)([error.message], flags.json ? process.stderr : process.stdout);
    // A later step may require the file.
    if (flags.junit && !flags.list)
        await (0,report/* writeJunit */.UL)(flags.junit, { id: '', plan: { name: '' }, lanes: [], results: [], problems: [] });
    return { code: verdict/* EXIT_CODES */.ai.pass, json: { verdict: 'skipped', reason: 'docs' } };
}
/** Every plan in and under this folder that git does not ignore. All are checked before any runs. */
async function findPlans(lanes, { profile }) {
    if (lanes.length)
        throw new errors/* HarnessError */.tj('usage', '--all runs whole plans, and takes no lane names.');
    const plans = await (0,files/* listFiles */.CS)(process.cwd(), ['**/e2e-harness.yml', '**/e2e-harness.*.yml', '**/e2e-harness.yaml']);
    if (!plans.length)
        throw new errors/* HarnessError */.tj('usage', 'There is no e2e-harness.yml or e2e-harness.NAME.yml in or under this folder.');
    for (const file of plans)
        (0,load/* loadPlan */.Y)(file.endsWith('.yaml') ? { cwd: external_node_path_default().dirname(file) } : { cwd: process.cwd(), file }, { profile });
    return plans;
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

/***/ 31389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ specsOf),
/* harmony export */   listTests: () => (/* binding */ listTests)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
/* harmony import */ var _plan_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88929);
/* harmony import */ var _assign_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34300);
/* harmony import */ var _assignment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23001);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95176);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41956);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70709);
// `run --list`: what a run would do, as far as Playwright can tell without a stack or a build.







/** The files of a lane's own tests. */
function specsOf(tests) {
    return [...new Set(tests.filter(({ setup }) => !setup).map(({ file }) => file))].sort();
}
async function listTests(options, attended = false) {
    const request = await (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .readRequest */ ["in"])(options);
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .withSession */ .fQ)(options, async (session) => {
        const { secrets, signal } = session.ctx;
        const assigner = new _assign_js__WEBPACK_IMPORTED_MODULE_2__/* .Assigner */ .nw(session, request, { attended });
        const previews = await Promise.all((0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .lanesOf */ .TJ)(request.waves).map((lane) => assigner.preview(lane)));
        signal.throwIfAborted();
        const problems = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_4__/* .scrubProblems */ .qE)(previews.flatMap((one) => one.problems), secrets);
        if ((request.picksTests || request.narrowsLanes) && !problems.length) {
            const unknown = (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .unknownIds */ .D3)(request, previews);
            if (unknown.length)
                throw (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .noMatch */ .lX)(`--id ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(unknown)}`);
            if (!previews.flatMap(_assignment_js__WEBPACK_IMPORTED_MODULE_3__/* .selectedTests */ .J8).length)
                throw (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .noMatch */ .lX)(request.selection.filters.join(' '));
        }
        const view = ({ id, project, file, line, title, tags }) => ({
            id,
            project,
            file,
            line,
            ...secrets.scrubValue({ title, tags }),
        });
        const testsOf = (one) => [
            ...(0,_assignment_js__WEBPACK_IMPORTED_MODULE_3__/* .setupFor */ .DV)(one.catalog, (0,_assignment_js__WEBPACK_IMPORTED_MODULE_3__/* .testsToRun */ .g3)(one)).map((test) => ({
                ...view(test),
                action: 'run',
                setup: true,
            })),
            ...one.decisions.map(({ test, ...decision }) => ({ ...view(test), ...decision })),
        ];
        const isListed = ({ catalog }) => catalog.projects.length > 0 && !catalog.errors.length;
        const catalogs = previews.map(({ catalog }) => catalog);
        return {
            waves: request.waves.map(({ name, lanes }) => ({
                name,
                lanes: previews
                    .filter(({ lane }) => lanes.includes(lane))
                    .map((one) => ({ name: one.lane.name, listed: isListed(one), tests: testsOf(one) })),
            })),
            unassigned: [...new Map(previews.flatMap((one) => one.unassigned).map((test) => [test.id, view(test)])).values()],
            projects: [...new Map(catalogs.flatMap(({ projects }) => projects).map((one) => [one.name, one])).values()],
            configServes: catalogs.some(({ webServers, globalSetup }) => webServers.length > 0 || globalSetup),
            problems,
            selection: { ...request.selection, filters: secrets.scrubValue(request.selection.filters) },
            playwright: session.tools.playwright,
        };
    });
}


/***/ }),

/***/ 90102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nh: () => (/* binding */ nodesOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   _m: () => (/* binding */ isCode)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
// JavaScript and TypeScript as a list of syntax nodes. Nothing is run, so no package need be installed.

const CODE = /\.([cm]?[jt]sx?|vue|svelte)$/;
const SCRIPT_BLOCK = /<script\b(?:"[^"]*"|[^">])*>([^]*?)<\/script>/g;
function isCode(file) {
    return CODE.test(file);
}
/** Every node, parents first. Nothing where the text cannot be parsed. */
function nodesOf(file, text) {
    const isComponent = /\.(vue|svelte)$/.test(file);
    const sources = isComponent ? [...text.matchAll(SCRIPT_BLOCK)].map(([, script = '']) => script) : [text];
    const plugins = ['decorators-legacy', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
    if (isComponent || /\.[cm]?tsx?$/.test(file))
        plugins.push('typescript');
    // In TypeScript without JSX, `<T>x` is a cast.
    if (/\.([cm]?jsx?|tsx)$/.test(file))
        plugins.push('jsx');
    const nodes = [];
    const visit = (value) => {
        if (Array.isArray(value))
            return value.forEach(visit);
        if (typeof value !== 'object' || value === null || !('type' in value))
            return;
        nodes.push(value);
        Object.values(value).forEach(visit);
    };
    try {
        for (const source of sources) {
            visit((0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(source, { sourceType: 'unambiguous', plugins, errorRecovery: true, attachComment: false }).program);
        }
    }
    catch {
        return undefined;
    }
    return nodes;
}
/** The name of an identifier or a literal key; for `a.b`, that is `b`. */
function nameOf(node) {
    const { name, value, property } = (node ?? {});
    return property ? nameOf(property) : String(name ?? value ?? '');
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
