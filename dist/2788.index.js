export const id = 2788;
export const ids = [2788];
export const modules = {

/***/ 44741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ interruptSignal)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1524);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13032);



/**
 * Aborts on Ctrl-C, SIGTERM or a closed terminal. The second signal kills what is still winding down, and the record
 * is still written; the third leaves the clean-up to the watchdog.
 */
function interruptSignal() {
    const controller = new AbortController();
    let count = 0;
    const onSignal = () => {
        controller.abort(new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('environment', 'Interrupted.', { source: 'interrupted' }));
        if (++count === 2)
            (0,_base_process_js__WEBPACK_IMPORTED_MODULE_1__/* .killAll */ .E7)();
        if (count > 2)
            process.exit(_record_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT_CODES */ .ai.interrupted);
    };
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, onSignal);
    return controller.signal;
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

/***/ 42788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ withProgress)
});

// EXTERNAL MODULE: ./src/plan/load.ts + 2 modules
var load = __webpack_require__(91392);
// EXTERNAL MODULE: ./src/render/commands.ts
var commands = __webpack_require__(90440);
// EXTERNAL MODULE: ./src/cli/interrupt.ts
var interrupt = __webpack_require__(44741);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/base/env.ts
var env = __webpack_require__(7238);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/render/lines.ts
var render_lines = __webpack_require__(72367);
// EXTERNAL MODULE: ./src/render/progress.ts
var render_progress = __webpack_require__(80757);
// EXTERNAL MODULE: ./src/render/report.ts + 1 modules
var report = __webpack_require__(87325);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/progress.ts
// Progress on stderr: a live line per lane on a terminal, plain lines in a log.







const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
/** A lane that has ended has no live line. */
const DOING = {
    preparing: 'starting its stack',
    testing: 'testing',
    cleaning: 'cleaning up',
};
async function createProgress(planName, verbose = false) {
    if (process.stderr.isTTY && !verbose && !(0,env/* isOn */.Mp)(process.env.CI) && process.env.TERM !== 'dumb')
        return liveProgress();
    return {
        onEvent: (event) => (0,terminal/* print */.yy)(event.type === 'timing' ? [(0,render_lines/* formatTiming */.iw)(planName, event.timing)] : (0,render_lines/* plainLines */.y1)(event), process.stderr),
        pause: (ask) => ask(),
        stop: () => undefined,
    };
}
async function liveProgress() {
    const update = (await __webpack_require__.e(/* import() */ 5809).then(__webpack_require__.bind(__webpack_require__, 55809))).createLogUpdate(process.stderr, { showCursor: true });
    const colors = (0,terminal/* colorsFor */.u0)(process.stderr);
    const progress = new render_progress/* RunProgress */.t();
    const start = Date.now();
    let steps = [];
    let paused = false;
    const draw = () => {
        if (paused)
            return;
        const spinner = colors.cyan(SPINNER[Math.floor(Date.now() / 80) % SPINNER.length]);
        const lines = progress.lanes().flatMap(({ name, phase, since, total, done, failed, running }) => {
            const doing = DOING[phase];
            if (!doing)
                return [];
            const count = total ? `${done}/${total}${failed ? `, ${failed} failed` : ''}  ` : '';
            const head = `${name}  ${count}${secondsSince(since)}  `;
            const room = Math.max(0, (process.stderr.columns || 80) - head.length - 3);
            return head + colors.dim((0,render_lines/* oneLine */.TN)(running.at(-1) ?? doing).slice(0, room));
        });
        if (!lines.length)
            lines.push(`preparing  ${secondsSince(start)}  ${colors.dim(steps.join(', '))}`);
        update(lines.map((line) => `${spinner} ${line}`).join('\n'));
    };
    const keep = (lines) => {
        update.clear();
        (0,terminal/* print */.yy)(lines, process.stderr);
    };
    const timer = setInterval(draw, 80).unref();
    const onEvent = (event) => {
        progress.onEvent(event);
        switch (event.type) {
            case 'notice':
                return keep((0,render_lines/* plainLines */.y1)(event).map(event.level === 'warning' ? colors.yellow : colors.dim));
            case 'timing': {
                const { key, lane, hit, durationMs } = event.timing;
                if (!lane)
                    steps = [...steps.slice(-2), `${key} ${hit ? 'cached' : (0,base_text/* formatDuration */.a3)(durationMs)}`];
                return;
            }
            case 'test-end':
                return (0,verdict/* hasFailed */.WN)(event.row) ? keep((0,render_lines/* plainLines */.y1)(event).map(colors.red)) : undefined;
            case 'lane-end': {
                const { status } = event.lane;
                return keep((0,render_lines/* plainLines */.y1)(event).map((line) => `${(0,report/* paint */.nI)(colors, status, render_lines/* MARKS */.j7[status])} ${line}`));
            }
            default:
        }
    };
    return {
        onEvent,
        pause: async (ask) => {
            paused = true;
            update.clear();
            return ask().finally(() => (paused = false));
        },
        stop: () => {
            clearInterval(timer);
            update.clear();
        },
    };
}
function secondsSince(time) {
    return `${Math.round((Date.now() - time) / 1000)}s`;
}

;// CONCATENATED MODULE: ./src/cli/session.ts
// What the commands that run the engine share: loading the plan, interrupts and progress.





let signal;
/** Loads the plan, and shows the engine's progress for as long as `work` lasts. */
async function withProgress(flags, work) {
    const plan = (0,load/* loadPlan */.Y)({ cwd: process.cwd(), file: flags.plan }, flags);
    signal ??= (0,interrupt/* interruptSignal */.C)();
    const progress = await createProgress(plan.name, flags.verbose);
    const onEvent = (event) => progress.onEvent((0,commands/* withPasteableNotice */.s)(event, () => (0,invocation.invocationHere)(flags)));
    try {
        return await work({ plan, env: process.env, signal, verbose: flags.verbose, onEvent }, progress);
    }
    catch (error) {
        throw signal.aborted ? signal.reason : error;
    }
    finally {
        progress.stop();
    }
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

/***/ 80757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ RunProgress)
/* harmony export */ });
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13032);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72367);


class RunProgress {
    tracked = new Map();
    lanes() {
        return [...this.tracked].map(([name, { ended, running, ...lane }]) => {
            const done = [...ended.values()].filter(({ status }) => status !== 'not-run');
            return {
                ...lane,
                name,
                done: done.length,
                failed: done.filter(_record_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN).length,
                running: [...running.values()],
            };
        });
    }
    counts() {
        return (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .BO)([...this.tracked.values()].flatMap(({ ended }) => [...ended.values()]));
    }
    onEvent(event) {
        switch (event.type) {
            case 'lane-phase': {
                const lane = this.laneOf(event);
                Object.assign(lane, { phase: event.phase, total: event.tests ?? lane.total });
                break;
            }
            case 'test-start':
                this.laneOf(event).ended.delete(event.id);
                this.laneOf(event).running.set(event.id, event.title);
                break;
            case 'test-end':
                this.laneOf(event.row).ended.set(event.row.id, event.row);
                this.laneOf(event.row).running.delete(event.row.id);
                break;
            case 'lane-end': {
                const { name, shard, status } = event.lane;
                const ended = new Map(event.rows.map((row) => [row.id, row]));
                Object.assign(this.laneOf({ lane: name, shard }), {
                    phase: status,
                    total: ended.size,
                    ended,
                    running: new Map(),
                });
                break;
            }
            case 'run-end': {
                // A lane or shard that turned out to have nothing to run is not in the record.
                const kept = event.record.lanes.map(_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .laneLabel */ .h9);
                for (const name of this.tracked.keys())
                    if (!kept.includes(name))
                        this.tracked.delete(name);
                break;
            }
            default:
        }
    }
    laneOf(ref) {
        const name = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .laneLabel */ .h9)(ref);
        if (!this.tracked.has(name)) {
            this.tracked.set(name, { phase: 'preparing', since: Date.now(), ended: new Map(), running: new Map() });
        }
        return this.tracked.get(name);
    }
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
