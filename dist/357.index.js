export const id = 357;
export const ids = [357,1389];
export const modules = {

/***/ 60357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planCommand: () => (/* binding */ planCommand)
});

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/plan/specs.ts
var plan_specs = __webpack_require__(67195);
// EXTERNAL MODULE: ./src/plan/waves.ts
var plan_waves = __webpack_require__(88929);
;// CONCATENATED MODULE: ./src/plan/describe.ts
// A plan's waves and lanes, as the `plan` command shows them.




/** `listed` has the spec files of each lane that Playwright has listed. */
function describePlan(plan, names = [], listed = new Map()) {
    const specs = new plan_specs/* SpecFiles */.nP(plan);
    const view = (lane) => ({
        name: lane.name,
        specs: listed.get(lane.name) ?? specs.of(lane),
        specsUncertain: !lane.command && !listed.has(lane.name),
        patterns: lane.specs,
        tags: lane.tags,
        projects: lane.projects,
        shards: lane.shards,
        exclusive: lane.exclusive,
        target: lane.target,
        run: lane.command?.run,
        stack: (0,graph/* stackNodes */.Ws)(plan, lane),
    });
    const waves = (0,plan_waves/* selectWaves */.pC)(plan, names);
    const others = names.length ? [] : [...plan.lanes.values()].filter((lane) => !(0,plan_waves/* lanesOf */.TJ)(waves).includes(lane));
    return {
        name: plan.name,
        file: plan.file && external_node_path_default().basename(plan.file),
        concurrency: plan.concurrency,
        waves: waves.map(({ name, lanes }) => ({ name, lanes: lanes.map(view) })),
        onDemand: others.map(view),
    };
}

// EXTERNAL MODULE: ./src/plan/load.ts + 2 modules
var load = __webpack_require__(91392);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/render/lines.ts
var lines = __webpack_require__(72367);
// EXTERNAL MODULE: ./src/render/report.ts + 1 modules
var report = __webpack_require__(87325);
// EXTERNAL MODULE: ./src/run/list.ts
var list = __webpack_require__(31389);
// EXTERNAL MODULE: ./src/cli/interrupt.ts
var interrupt = __webpack_require__(44741);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/plan.ts
// `plan`: checks the plan and prints its waves and lanes.









const MOST_SPECS = 8;
async function planCommand(lanes, flags) {
    const plan = (0,load/* loadPlan */.Y)({ cwd: process.cwd(), file: flags.plan }, flags);
    const selection = { lanes: lanes.length ? lanes : [...plan.lanes.keys()] };
    const listing = await (0,list.listTests)({
        plan: { ...plan, install: false },
        env: process.env,
        selection,
        signal: (0,interrupt/* interruptSignal */.C)(),
    });
    const listed = listing.waves.flatMap((wave) => wave.lanes).filter((lane) => lane.listed);
    const view = describePlan(plan, lanes, new Map(listed.map((lane) => [lane.name, (0,list/* specsOf */.Q)(lane.tests)])));
    const mistakes = listing.problems.filter(({ fault }) => fault === 'usage');
    (0,terminal/* print */.yy)(mistakes.flatMap((problem) => (0,report/* problemLines */.pb)(problem, (0,terminal/* colorsFor */.u0)(process.stderr))), process.stderr);
    // Only a test that no lane takes fails the check. A missing project or test may yet come from a build or the global
    // setup.
    if (listing.unassigned.length)
        return verdict/* EXIT_CODES */.ai.usage;
    const { bold, dim, yellow } = (0,terminal/* colorsFor */.u0)(process.stdout);
    const laneLines = (lane) => {
        const { name, specs, specsUncertain, run, tags, projects, shards, exclusive, target, stack } = lane;
        const count = `${(0,base_text/* plural */.LS)(specs.length, 'spec')}${specsUncertain ? ' by file name, as Playwright cannot list them yet' : ''}`;
        const traits = [
            run ? `runs ${run.trim().split('\n')[0]}` : count,
            tags.length > 0 && `tags ${tags.join(' ')}`,
            projects.length > 0 && `projects ${projects.join(' ')}`,
            shards !== 1 && `shards ${shards}`,
            exclusive && 'exclusive',
            target && `target ${target}`,
            stack.length > 0 && `stack ${stack.join(' ')}`,
        ];
        const more = specs.length > MOST_SPECS ? [dim(`and ${specs.length - MOST_SPECS} more`)] : [];
        return [
            `  ${name}  ${dim(traits.filter(Boolean).join('; '))}`,
            ...[...specs.slice(0, MOST_SPECS), ...more].map((spec) => `    ${(0,lines/* oneLine */.TN)(spec)}`),
            ...(looksEmpty(lane) ? [yellow(`    warning: ${whyEmpty(lane)}`)] : []),
        ];
    };
    const groups = [...view.waves, { name: 'on demand', lanes: view.onDemand }].filter((group) => group.lanes.length);
    const empty = groups.flatMap((group) => group.lanes.filter(looksEmpty));
    const caveat = empty.length
        ? `, but no spec was found for ${(0,base_text/* someOf */.yU)(empty.map(({ name }) => name))}`
        : mistakes.length
            ? ', but a run would refuse it as things stand'
            : '';
    const title = view.file
        ? `${view.file} is valid${caveat}.`
        : 'There is no e2e-harness.yml, so the whole suite is one lane.';
    if (flags.json)
        (0,terminal/* printJson */.Q2)(view);
    else
        (0,terminal/* print */.yy)([title, ...groups.flatMap((group) => [bold(group.name), ...group.lanes.flatMap(laneLines)])]);
    return 0;
}
function looksEmpty({ run, specs, specsUncertain }) {
    return !run && !specs.length && !specsUncertain;
}
/** An empty lane is only a warning, since a build or the global setup may generate its tests. */
function whyEmpty({ patterns }) {
    const what = patterns === 'rest' ? 'The other lanes seem to leave no spec for `rest`' : 'It seems to have no spec';
    return `${what}, and a lane without tests fails the run.`;
}


/***/ }),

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

/***/ 89206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entryName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);
// Names the cache entries in which runs leave something for later runs.



/** Each plan has its own entries. In CI a plan is known by its path in the repository, since checkouts move. */
function entryName({ ci }, plan, ...parts) {
    const place = ci ? node_path__WEBPACK_IMPORTED_MODULE_0___default().relative((0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryRoot */ .Hn)(plan.root) ?? plan.root, plan.root) : plan.root;
    return `${parts[0]}-${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(JSON.stringify([place, plan.name, ...parts])).slice(0, 16)}`;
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


/***/ }),

/***/ 95176:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ resealLanes),
  Ex: () => (/* binding */ scrubEvent),
  qE: () => (/* binding */ scrubProblems),
  Un: () => (/* binding */ scrubRow),
  Ku: () => (/* binding */ sealFolder),
  ou: () => (/* binding */ sealLane)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/scope.ts
var base_scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/history/entry-name.ts
var entry_name = __webpack_require__(89206);
;// CONCATENATED MODULE: ./src/history/baselines.ts

/** Sets each metric's `baseline`. On the default branch, this run's values then become the new baselines. */
async function addBaselines(ctx, plan, rows, isDefaultBranch) {
    const measured = rows.filter(({ metrics }) => metrics?.length);
    await Promise.all(measured.map(async ({ id, lane, metrics = [] }) => {
        const name = (0,entry_name/* entryName */.M)(ctx, plan, 'metrics', lane, id);
        const latest = new Map(Object.entries((await ctx.store.readLatest(name)) ?? {}));
        for (const metric of metrics)
            if (typeof latest.get(metric.name) === 'number')
                metric.baseline = latest.get(metric.name);
        if (await isDefaultBranch())
            await ctx.store.writeLatest(name, Object.fromEntries(metrics.map((metric) => [metric.name, metric.value])));
    }));
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./src/playwright/inside/trace-errors.ts
// Reads what went wrong in the page out of a trace. Playwright does not promise a trace's format.

const MOST_OF_A_KIND = 10;
const LONGEST_TEXT = 1000;
/** Most of a trace is snapshots, which are not worth parsing. */
const WORTH_PARSING = /^\{"type":"(console|event|resource-snapshot)"/;
function errorIn({ type, messageType, text = '', method, params, snapshot }) {
    // The browser logs each failed request too, without its address.
    if (type === 'console' && messageType === 'error' && !text.startsWith('Failed to load resource'))
        return { kind: 'console', text };
    if (method === 'pageError') {
        const { error, value } = params?.error ?? {};
        const thrown = error ? [error.name, error.message].filter(Boolean).join(': ') : JSON.stringify(value);
        return { kind: 'uncaught', text: thrown ?? '' };
    }
    if (!snapshot || snapshot._wasAborted)
        return undefined;
    const { request, response } = snapshot;
    const outcome = response.status >= 400 ? response.status : response._failureText;
    // A navigation cancels what is still loading.
    if (!outcome || /ABORTED|cancell?ed/i.test(String(outcome)) || request.url.endsWith('/favicon.ico'))
        return undefined;
    return { kind: 'request', text: `${request.method} ${request.url}: ${outcome}` };
}
/** Each once, and the last few of each kind. A trace that cannot be read has none. */
async function pageErrorsIn(trace) {
    const { default: yauzl } = await __webpack_require__.e(/* import() */ 663).then(__webpack_require__.t.bind(__webpack_require__, 20663, 19));
    const found = { uncaught: new Set(), console: new Set(), request: new Set() };
    const zip = await yauzl.openPromise(trace, { autoClose: false }).catch(() => undefined);
    try {
        for await (const entry of zip?.eachEntry() ?? []) {
            if (!/^[^/]+\.(trace|network)$/.test(entry.fileName))
                continue;
            for await (const line of (0,external_node_readline_.createInterface)({ input: await zip.openReadStreamPromise(entry) })) {
                const error = WORTH_PARSING.test(line) && errorIn(JSON.parse(line));
                if (error)
                    found[error.kind].add(error.text.slice(0, LONGEST_TEXT));
            }
        }
    }
    catch {
        // What was read up to there still holds.
    }
    finally {
        zip?.close();
    }
    return Object.entries(found).flatMap(([kind, texts]) => [...texts].slice(-MOST_OF_A_KIND).map((text) => ({ kind: kind, text })));
}

// EXTERNAL MODULE: ./src/record/scrub/index.ts + 11 modules
var scrub = __webpack_require__(72025);
// EXTERNAL MODULE: ./src/run/quarantine.ts
var quarantine = __webpack_require__(30669);
;// CONCATENATED MODULE: ./src/run/evidence.ts
// Makes what a lane leaves behind safe to show: its folder first, since traces teach secrets, then its rows.








const evidence_LONGEST_TEXT = 20_000;
const MOST_TRACES_READ = 50;
/** After a cancel, the second scrubbing gets this long. */
const RESEALING_GRACE_MS = 750;
/** `folder` is relative to the run's. Only the caller's signal cuts the work short, not a lane's time limit. */
async function sealFolder(ctx, runDir, folder, options) {
    const dir = external_node_path_default().join(runDir, folder);
    if (!external_node_fs_default().existsSync(dir))
        return { files: [], withheld: [], locate: () => undefined, wasRewritten: () => false };
    const { files, unchecked, withheld, renamed, rewritten, knew } = await (0,scrub/* scrubFolder */.k)(dir, ctx.secrets, options);
    const kept = new Set([...files, ...unchecked]);
    const nameOf = (file) => external_node_path_default().relative(dir, external_node_path_default().resolve(runDir, file));
    return {
        knew,
        files: files.map((file) => `${folder}/${file}`),
        withheld: withheld.map(({ file, reason }) => ({ file: `${folder}/${file}`, reason })),
        wasRewritten: (file) => rewritten.has(nameOf(file)),
        locate: (file) => {
            const now = renamed.get(nameOf(file)) ?? nameOf(file);
            return kept.has(now) ? `${folder}/${now}` : undefined;
        },
    };
}
/** Scrubs a lane's folder, and returns the lane's rows as the record has them: with quarantine and baselines applied. */
async function sealLane(ctx, run, folder, found) {
    const { plan, signal, adHoc } = run.options;
    const sealed = await sealFolder(ctx, run.dir, folder, { withholdMedia: plan.withholdMedia, signal });
    const located = found.map((row) => locateEvidence(row, sealed));
    await addPageErrors(run.dir, located, signal);
    const rows = located.map((row) => scrubRow((0,quarantine/* applyQuarantine */.P4)(row, adHoc ? [] : plan.quarantine), ctx.secrets));
    if (!adHoc)
        await addBaselines(ctx, plan, rows, run.isDefaultBranch);
    return { rows, sealed };
}
/**
 * A lane's files may hold a token that only the trace of a later lane showed to be one. So each lane that ended before
 * the last secret was known is scrubbed again, and its result is brought up to date.
 */
async function resealLanes(ctx, runDir, lanes, cancel) {
    const scope = new base_scope/* Scope */.H();
    const signal = cancel && (0,base_async/* delayed */.Nw)(cancel, RESEALING_GRACE_MS, scope);
    for (const lane of lanes.filter(({ knew = Infinity }) => knew < ctx.secrets.size)) {
        const { record, rows } = lane;
        const sealed = await sealFolder(ctx, runDir, record.dir, { withholdMedia: false, signal, again: true });
        lane.files = sealed.files;
        record.withheld = [...ctx.secrets.scrubValue(record.withheld), ...sealed.withheld];
        for (const row of rows)
            Object.assign(row, locateEvidence(row, sealed));
    }
    await scope.close();
}
/** A copy of the row with its files' present paths, and without the files that were withheld. */
function locateEvidence(row, { locate, wasRewritten }) {
    const attempts = row.attempts?.map((attempt) => ({
        ...attempt,
        attachments: attempt.attachments.flatMap((attachment) => {
            const file = locate(attachment.file);
            const { snapshot } = attachment;
            const mark = snapshot && wasRewritten(attachment.file) && { snapshot: { ...snapshot, scrubbed: true } };
            return file ? { ...attachment, file, ...mark } : [];
        }),
    }));
    return { ...row, attempts, evidence: row.evidence.flatMap((file) => locate(file) ?? []) };
}
/** Reads the traces of a lane's first failures. The traces are scrubbed by now, so cutting a text leaves no half of a secret. */
async function addPageErrors(runDir, rows, signal) {
    const failed = rows.flatMap((row) => row.attempts ?? []).filter(({ status }) => status === 'fail');
    for (const attempt of failed.slice(0, MOST_TRACES_READ)) {
        const trace = attempt.attachments.find(({ name }) => name === 'trace');
        const found = trace && !signal?.aborted ? await pageErrorsIn(external_node_path_default().join(runDir, trace.file)) : [];
        if (found.length)
            attempt.pageErrors = found;
    }
}
/** Ids, states and the names by which a row is found are never rewritten. */
function scrubRow(row, secrets) {
    const { title, tags, notes, serviceLogs, metrics } = row;
    const scrubError = (error) => {
        const clean = secrets.scrubValue(error);
        const isLong = clean && clean.message.length > evidence_LONGEST_TEXT;
        return isLong ? { ...clean, message: `${clean.message.slice(0, evidence_LONGEST_TEXT)}…` } : clean;
    };
    const attempts = row.attempts?.map((attempt) => ({
        ...attempt,
        attachments: attempt.attachments.map(({ file, ...rest }) => ({ ...secrets.scrubValue(rest), file })),
        error: scrubError(attempt.error),
        serviceLogs: secrets.scrubValue(attempt.serviceLogs),
        pageErrors: attempt.pageErrors?.map(({ kind, text }) => ({ kind, text: secrets.scrub(text) })),
    }));
    const texts = secrets.scrubValue({ title, tags, notes, serviceLogs, metrics });
    return { ...row, ...texts, attempts, error: scrubError(row.error) };
}
/** Events go out before the traces have taught their secrets, so a row in an event has no error, log or file. */
function scrubEvent(event, secrets) {
    if (event.type === 'test-start')
        return { ...event, title: secrets.scrub(event.title) };
    if (event.type !== 'test-end')
        return event;
    const row = { ...event.row, error: undefined, serviceLogs: undefined, attempts: undefined, evidence: [] };
    return { ...event, row: scrubRow(row, secrets) };
}
function scrubProblems(problems, secrets) {
    const distinct = new Map(problems.map((problem) => [problem.message, problem]));
    return [...distinct.values()].map(({ message, fix, log, ...rest }) => ({
        ...rest,
        ...secrets.scrubValue({ message, fix, log }),
    }));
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

/***/ 30669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P4: () => (/* binding */ applyQuarantine),
/* harmony export */   fK: () => (/* binding */ isQuarantined),
/* harmony export */   po: () => (/* binding */ warnOfUnmatched)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);

function isQuarantined(row, { test }) {
    // Reports show a line number after the file, so a pasted name has one.
    const name = test.replaceAll(' > ', ' › ').replace(/:\d+(?= › )/, '');
    return [row.id, row.title, `${row.file} › ${row.title}`].some((known) => known === name || known === test);
}
/** Marks a quarantined test, and excuses its failure until the entry expires. */
function applyQuarantine(row, entries, today = new Date().toISOString().slice(0, 10)) {
    const [entry] = entries
        .filter((candidate) => isQuarantined(row, candidate))
        .sort((a, b) => b.expires.localeCompare(a.expires));
    if (!entry)
        return row;
    const holds = today <= entry.expires;
    const note = `${holds ? 'Quarantined until' : 'Its quarantine expired on'} ${entry.expires}: ${entry.reason}`;
    const excused = holds && row.status === 'fail' ? 'quarantine' : row.excused;
    return { ...row, excused, notes: [row.notes, note].filter(Boolean).join(' ') };
}
function warnOfUnmatched(ctx, entries, rows) {
    const tests = entries.filter((entry) => !rows.some((row) => isQuarantined(row, entry))).map(({ test }) => test);
    if (tests.length)
        ctx.notice(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tests.length, 'quarantine item')} matched no test: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(tests)}.`, 'warning');
}


/***/ })

};
