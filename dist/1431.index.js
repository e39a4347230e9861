export const id = 1431;
export const ids = [1431];
export const modules = {

/***/ 91431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctorCommand: () => (/* binding */ doctorCommand)
});

// EXTERNAL MODULE: ./src/record/reproduce.ts
var reproduce = __webpack_require__(66394);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/render/report.ts + 1 modules
var report = __webpack_require__(87325);
// EXTERNAL MODULE: ./src/plan/waves.ts
var waves = __webpack_require__(88929);
// EXTERNAL MODULE: ./src/run/assign.ts
var run_assign = __webpack_require__(34300);
// EXTERNAL MODULE: ./src/run/evidence.ts + 2 modules
var evidence = __webpack_require__(95176);
// EXTERNAL MODULE: ./src/run/preflight/preflight.ts + 2 modules
var preflight_preflight = __webpack_require__(51518);
// EXTERNAL MODULE: ./src/run/request.ts
var run_request = __webpack_require__(41956);
// EXTERNAL MODULE: ./src/run/session.ts + 24 modules
var session = __webpack_require__(70709);
;// CONCATENATED MODULE: ./src/run/doctor.ts
// The `doctor` command.






/** The preflight alone. It installs packages and fetches browsers as a run would, but builds and starts nothing. */
async function diagnose(options) {
    const request = await (0,run_request/* readRequest */["in"])(options);
    return (0,session/* withSession */.fQ)(options, async (session) => {
        const assigner = new run_assign/* Assigner */.nw(session, request, { attended: false });
        const preflight = new preflight_preflight/* Preflight */.G(session);
        const found = await Promise.all((0,waves/* lanesOf */.TJ)(request.waves).map(async (lane) => {
            const [assignment] = await Promise.all([assigner.preview(lane), preflight.beforeStacks(lane)]);
            for (const finding of await preflight.lookAhead(assignment))
                preflight.add(lane, finding);
            // A config may fail to load only because a variable is missing.
            return assignment.problems.filter(({ fault }) => fault === 'usage' || !preflight.blocked.has(lane.name));
        }));
        session.ctx.signal.throwIfAborted();
        const problems = (0,evidence/* scrubProblems */.qE)(found.flat(), session.ctx.secrets);
        return { ok: !preflight.blocked.size && !problems.length, preflight: preflight.findings, problems };
    });
}

// EXTERNAL MODULE: ./src/cli/invocation.ts
var invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/session.ts + 1 modules
var cli_session = __webpack_require__(42788);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/doctor.ts
// `doctor`: runs the preflight checks alone.







async function doctorCommand(lanes, flags) {
    const diagnosis = await (0,cli_session/* withProgress */.E)(flags, (options) => diagnose({ ...options, selection: { lanes } }));
    const { ok, preflight, problems } = (0,reproduce/* withPasteableFixes */.Zh)(diagnosis, (0,invocation.invocationHere)(flags));
    const colors = (0,terminal/* colorsFor */.u0)(process.stdout);
    const findings = preflight
        .toSorted((a, b) => Number(b.ok) - Number(a.ok))
        .flatMap((finding) => (0,report/* findingLines */.hq)(finding, colors));
    if (flags.json)
        (0,terminal/* printJson */.Q2)(diagnosis);
    else
        (0,terminal/* print */.yy)([
            ...findings,
            ...problems.flatMap((problem) => (0,report/* problemLines */.pb)(problem, colors)),
            '',
            ok ? 'Ready to run.' : 'Not ready to run.',
        ]);
    return ok ? verdict/* EXIT_CODES */.ai.pass : (0,verdict/* exitCodeOfFaults */.ch)(problems) || verdict/* EXIT_CODES */.ai['environment-fail'];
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

/***/ 32067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $C: () => (/* binding */ portFinding),
/* harmony export */   Mr: () => (/* binding */ browserFinding),
/* harmony export */   Nc: () => (/* binding */ failedFinding),
/* harmony export */   UM: () => (/* binding */ webServerPorts)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26065);
/* harmony import */ var _record_rows_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30244);
/* harmony import */ var _stack_ports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85792);
/* harmony import */ var _assignment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23001);
/* harmony import */ var _base_url_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90612);






const DOCTOR = 'e2e-harness doctor';
/**
 * The ports that must be free before the config's web servers start. The projects' base URLs count too: where the config
 * starts the app, a server that already answers there is not the app under test.
 */
function webServerPorts(plan, lane, env, catalog, projects) {
    if (!catalog.webServers.length)
        return [];
    const ofStack = (0,_base_url_js__WEBPACK_IMPORTED_MODULE_4__/* .stackPorts */ .v1)(plan, lane, env);
    const addresses = [...catalog.webServers, ...projects.map(({ baseURL = '' }) => baseURL)].map(_base_http_js__WEBPACK_IMPORTED_MODULE_1__/* .portOf */ .HM);
    const ports = addresses.flatMap((address) => (address && (0,_base_http_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoopback */ .U9)(address.host) ? address.port : []));
    return [...new Set(ports)].filter((port) => !ofStack.includes(port));
}
async function portFinding(port, user = "the config's webServer") {
    const { message, fix } = new _stack_ports_js__WEBPACK_IMPORTED_MODULE_2__/* .PortTaken */ .B4(port, user);
    const ok = (await (0,_stack_ports_js__WEBPACK_IMPORTED_MODULE_2__/* .listeningHost */ .SG)(port)) === undefined;
    return {
        name: `port ${port}`,
        ok,
        seen: ok ? 'it is free' : message,
        fix,
        verify: `! lsof -i :${port} -sTCP:LISTEN`,
    };
}
/** Fetches and launches the browsers of an assignment's tests. There is no finding if the tests need no browser. */
async function browserFinding(session, assignment) {
    const { browsers, video } = (0,_assignment_js__WEBPACK_IMPORTED_MODULE_3__/* .browserNeeds */ .ec)(assignment);
    if (!browsers.length)
        return [];
    try {
        await session.playwright.browserEnv(assignment.lane, browsers, video);
        const names = new Set(browsers.map(({ name, channel }) => channel ?? name));
        return [{ name: 'browser', ok: true, seen: `${[...names].sort().join(', ')} can be launched`, verify: DOCTOR }];
    }
    catch (error) {
        session.ctx.signal.throwIfAborted();
        return [failedFinding({ ...(0,_record_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .problemOf */ .Zw)((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .toHarnessError */ .q$)(error)), source: 'browser' })];
    }
}
function failedFinding({ source = 'playwright', message, fix, log = [] }) {
    return { name: source, ok: false, seen: [message, ...log.slice(-10)].join('\n'), fix, verify: DOCTOR };
}


/***/ }),

/***/ 51518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ Preflight),
  N: () => (/* binding */ preflightProblem)
});

// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/plan/expand.ts
var expand = __webpack_require__(53279);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/stack/variables.ts
var variables = __webpack_require__(27433);
// EXTERNAL MODULE: ./src/run/assignment.ts + 1 modules
var assignment = __webpack_require__(23001);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/http.ts
var http = __webpack_require__(26065);
// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
;// CONCATENATED MODULE: ./src/run/preflight/checks.ts






/**
 * What a check sees besides the process's variables: the plan's `env`, and the lane's variables that the check names.
 * A lane's own check sees all of the lane's `env`. So an inherited check that names none is the same probe in every lane.
 */
function checkVariables(plan, lane, check, laneEnv) {
    const given = lane.target ? { E2E_BASE_URL: laneEnv.E2E_BASE_URL ?? '' } : {};
    const named = (0,expand/* namedVariables */.hl)(check.run ?? check.url ?? '');
    const shared = Object.keys((0,variables/* withoutStackEntries */.$E)(plan, plan.env, {}));
    const own = [
        'E2E_LANE',
        'E2E_RUN_ID',
        ...Object.keys({ ...given, ...(0,variables/* withoutStackEntries */.$E)(plan, { ...plan.env, ...lane.env }, given) }),
    ];
    const inherited = plan.defaultLane.checks.some(({ run, url }) => run === check.run && url === check.url);
    const names = [...shared, ...own.filter((name) => named.includes(name) || (!inherited && name in lane.env))];
    return Object.fromEntries(names.map((name) => [name, laneEnv[name] ?? '']));
}
async function runCheck(ctx, check, variables) {
    const { name, run, url = '', stopIf, timeoutMs } = check;
    const fix = check.fix ?? 'Mend what this check looks for.';
    const env = { ...ctx.env, ...variables };
    const judge = (ok, seen, text, probe, inOwnWords = false) => {
        const advice = { fix, verify: check.verify ?? probe, fromPlan: true };
        const stop = stopIf === undefined ? undefined : new RegExp(stopIf).exec(text)?.[0];
        const said = ctx.secrets
            .scrub(stop ?? text)
            .trim()
            .split('\n')
            .slice(-3)
            .join(' ')
            .slice(-300);
        if (stop !== undefined)
            return { name, ok: false, seen: `${seen}, and stop-if matches "${said}"`, ...advice };
        if (inOwnWords && said)
            return { name, ok, seen: said, ...advice };
        return { name, ok, seen: said ? `${seen}: ${said}` : seen, ...advice };
    };
    if (run) {
        // The scope keeps a daemon that the probe starts, such as adb's, until the run ends.
        const result = await (0,process/* runCommand */.d1)({
            command: run,
            cwd: ctx.root,
            env,
            timeoutMs,
            signal: ctx.signal,
            scope: ctx.scope,
        });
        const seen = result.timedOut
            ? `no answer within ${(0,base_text/* formatDuration */.a3)(timeoutMs)}`
            : result.ok
                ? 'it passed'
                : `it ${(0,process/* describeExit */.KE)(result)}`;
        return judge(result.ok, seen, result.stdout + result.stderr, run.trim(), check.explains && !result.timedOut);
    }
    let address;
    try {
        address = (0,expand/* expand */.fT)(url, env, `the check "${name}"`);
    }
    catch (error) {
        const how = "Set that variable. Checks run before any stack exists, so they see no stack's variables.";
        return { name, ok: false, seen: (0,errors/* messageOf */.bD)(error), fix: how, verify: `curl -fsS "${url}"` };
    }
    const answer = await (0,http/* probeUrl */.K7)(address, timeoutMs, ctx.signal, stopIf !== undefined);
    return judge(answer.ok, answer.seen, answer.body, `curl -fsS ${(0,base_text/* shellQuote */.ZL)(address)}`);
}

// EXTERNAL MODULE: ./src/run/preflight/config-needs.ts
var config_needs = __webpack_require__(32067);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/stack/display.ts
var display = __webpack_require__(374);
;// CONCATENATED MODULE: ./src/run/preflight/programs.ts
// The programs that a lane's commands start with.




const SHELL_WORDS = new Set(`alias builtin case cd command declare echo eval exec exit export false for function if kill let local mapfile popd
  printf pushd pwd read readonly set shopt source test time trap true type ulimit umask unset until wait while`.split(/\s+/));
/** The program that a script starts first, where that is plain to see. */
function firstProgram(script) {
    const word = /^\s*(?:exec\s+)?([A-Za-z][\w.+-]*)(?:[ \t]+(?!\()|[ \t]*(?:\n|$))/.exec(script)?.[1];
    return word && !SHELL_WORDS.has(word) ? word : undefined;
}
/** A command that follows a build, or has its own PATH, may get its program from there: those are left to fail later. */
function programFindings({ plan, ctx, fixedDatabase }, lane, laneEnv) {
    const processEnv = ctx.env;
    const nodes = (0,graph/* stackNodes */.Ws)(plan, lane);
    const afterBuild = (needs) => needs.some((need) => plan.builds.has(need) || afterBuild((0,graph/* needsOf */.hN)(plan, need)));
    const users = nodes.flatMap((node) => {
        const database = node === 'database' && !fixedDatabase ? plan.database : undefined;
        const entry = plan.builds.get(node) ?? plan.services.get(node) ?? database;
        if (!entry || 'PATH' in entry.env || afterBuild(entry.needs))
            return [];
        const scripts = 'run' in entry ? [entry.run] : [entry.migrate, entry.seed];
        return scripts.map((script) => ({ user: node, script, env: plan.builds.has(node) ? processEnv : laneEnv }));
    });
    if (!afterBuild(nodes))
        users.push({ user: `the lane ${lane.name}`, script: lane.command?.run, env: laneEnv });
    if ((0,display/* needsXvfb */.Qz)(lane, processEnv))
        users.push({ user: '`display: true`', script: 'Xvfb', env: processEnv });
    return users.flatMap(({ user, script, env }) => {
        const program = firstProgram(script ?? '');
        if (!program)
            return [];
        const found = (0,files/* findProgram */.Kp)(program, env);
        const seen = found ?? `${program} is not on PATH, and ${user} needs it`;
        const ofPackage = !found && (0,files/* findProgram */.Kp)(program, { PATH: external_node_path_default().join(plan.root, 'node_modules/.bin') });
        return {
            name: `tool ${program}`,
            ok: found !== undefined,
            seen,
            fix: ofPackage
                ? `It is a package's program: write \`npx ${program}\`.`
                : `Install ${program}, or put it on PATH.`,
            verify: `command -v ${program}`,
        };
    });
}

// EXTERNAL MODULE: ./src/run/preflight/secrets.ts
var secrets = __webpack_require__(7536);
// EXTERNAL MODULE: ./src/run/preflight/target.ts
var target = __webpack_require__(95756);
;// CONCATENATED MODULE: ./src/run/preflight/preflight.ts
// Everything that the selected lanes need, checked before any test starts. Each thing is looked at once.











class Preflight {
    session;
    probes = new base_async/* Once */.a6();
    found = new Map();
    constructor(session) {
        this.session = session;
    }
    get findings() {
        const { secrets } = this.session.ctx;
        return [...this.found.values()].map(({ ok, lanes, name, seen, fix, verify, fromPlan }) => ({
            ...secrets.scrubValue({ name, seen, fix: ok ? undefined : fix, verify }),
            ok,
            fromPlan,
            lanes,
        }));
    }
    /** The names of the lanes that lack something. */
    get blocked() {
        return new Set([...this.found.values()].filter(({ ok }) => !ok).flatMap(({ lanes }) => lanes));
    }
    /** What the plan alone calls for: secrets, variables, tools, the database, fixed ports, the target and `checks`. */
    async beforeStacks(lane) {
        const { plan, ctx, databases } = this.session;
        const nodes = (0,graph/* stackNodes */.Ws)(plan, lane);
        const missing = [];
        const env = this.session.previewEnv(lane, (error) => missing.push(error));
        for (const node of nodes.filter((name) => name === 'database' || plan.services.has(name))) {
            (0,variables/* nodeEnv */.w1)(plan, node, env, (error) => missing.push(error));
        }
        for (const { name, env: own } of nodes.flatMap((node) => plan.builds.get(node) ?? [])) {
            (0,expand/* expandEnv */.qO)(own, env, `builds.${name}.env`, (error) => missing.push(error));
        }
        const isSet = (name) => `test -n "$${name}"`;
        const loadConfig = () => this.session.playwright.list(`config ${lane.name}`, lane, () => []);
        const unset = new Set();
        for (const name of lane.secrets) {
            const finding = await (0,secrets/* secretFinding */.y)(ctx, name, env, lane.command ? undefined : loadConfig);
            if (!finding.ok)
                unset.add(name);
            this.add(lane, finding);
        }
        for (const { variable, message, fix } of missing.filter((error) => !unset.has(error.variable))) {
            this.add(lane, { name: `variable ${variable}`, ok: false, seen: message, fix, verify: isSet(variable) });
        }
        await Promise.all([
            this.programs(lane, env),
            databases && nodes.includes('database') && this.probe(lane, 'database', () => databases.check()),
            lane.target &&
                !missing.length &&
                this.probe(lane, `target ${env.E2E_BASE_URL}`, () => (0,target/* targetFinding */.f)(env.E2E_BASE_URL ?? '', env)),
            ...(0,graph/* fixedPorts */.h$)(plan, nodes).map(({ port, service }) => this.fixedPort(lane, port, service)),
            this.checks(lane),
        ]);
    }
    /**
     * Checks the packages, and what an early list of tests calls for: browsers and the web servers' ports. The lane's own
     * Playwright may turn out to need other browsers and ports, so the missing ones are returned and block nothing.
     */
    async lookAhead(forecast) {
        const { session } = this;
        const { lane, catalog, problems } = forecast;
        for (const problem of problems.filter(({ fault }) => fault === 'environment'))
            this.add(lane, (0,config_needs/* failedFinding */.Nc)(problem));
        if (lane.command || problems.length)
            return [];
        const ports = (0,config_needs/* webServerPorts */.UM)(session.plan, lane, session.previewEnv(lane), catalog, (0,assignment/* projectsOf */.UW)(forecast));
        const checkPorts = async () => ports.length && !(await session.sandboxFor(lane)).way ? Promise.all(ports.map((port) => (0,config_needs/* portFinding */.$C)(port))) : [];
        const findings = (await Promise.all([checkPorts(), (0,config_needs/* browserFinding */.Mr)(session, forecast)])).flat();
        for (const finding of findings.filter(({ ok }) => ok))
            this.add(lane, finding);
        return findings.filter(({ ok }) => !ok);
    }
    /** The plan's `checks` alone. */
    async checks(lane) {
        const { plan, ctx } = this.session;
        const unset = new Set();
        const env = this.session.previewEnv(lane, ({ variable }) => unset.add(variable));
        const passed = new Map();
        const make = async (check) => {
            if (check.variables?.some((name) => unset.has(name)))
                return false;
            if ((await Promise.all((check.after ?? []).map((name) => passed.get(name)))).includes(false))
                return false;
            const variables = { ...checkVariables(plan, lane, check, env), E2E_RUN_TMP: this.session.scratchDir() };
            return this.probe(lane, JSON.stringify([check.run, check.url, check.stopIf, variables]), async () => {
                if (check.run)
                    await this.session.installed().catch(() => undefined);
                return runCheck(ctx, check, variables);
            });
        };
        const made = lane.checks.map((check) => {
            const result = make(check);
            passed.set(check.name, result);
            return result;
        });
        await Promise.all(made);
    }
    async programs(lane, env) {
        let findings = programFindings(this.session, lane, env);
        if (findings.some(({ ok }) => !ok)) {
            // The install may bring the program.
            await this.session.installed().catch(() => undefined);
            findings = programFindings(this.session, lane, env);
        }
        for (const finding of findings)
            this.add(lane, finding);
    }
    async fixedPort(lane, port, service) {
        // A sandbox has ports of its own.
        if (!(await this.session.sandboxFor(lane)).way)
            await this.probe(lane, `port ${port}`, () => (0,config_needs/* portFinding */.$C)(port, service));
    }
    async probe(lane, key, look) {
        const finding = await this.probes.get(key, look);
        this.add(lane, finding);
        return finding.ok;
    }
    add(lane, finding) {
        const key = `${finding.name}\0${finding.seen}`;
        const known = this.found.get(key) ?? { ...finding, lanes: [] };
        if (!known.lanes.includes(lane.name))
            known.lanes.push(lane.name);
        this.found.set(key, known);
    }
}
function preflightProblem(missing) {
    return {
        fault: 'environment',
        message: `Preflight failed: ${(0,base_text/* someOf */.yU)([...new Set(missing.map(({ name }) => name))], 10)}.`,
        source: 'preflight',
        fix: 'Mend each, then check with `e2e-harness doctor`.',
    };
}


/***/ }),

/***/ 7536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ secretsNeverSet),
/* harmony export */   y: () => (/* binding */ secretFinding)
/* harmony export */ });
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3133);

const SOURCES = ['*.js', '*.ts', '*.[cm][jt]s', ':!*node_modules/*'];
/** `loadConfig` lets the Playwright config set its variables. It is called only if a secret is still missing. */
async function secretFinding(ctx, name, env, loadConfig) {
    const finding = (seen, ok = true) => ({
        name: `secret ${name}`,
        ok,
        seen: `${name} ${seen}`,
        fix: fixFor(name),
        verify: `test -n "$${name}"`,
    });
    if (env[name])
        return finding('is set');
    if (loadConfig && !ctx.secrets.isProvided(name)) {
        const file = await fileThatSets(ctx.root, name);
        if (file)
            return finding(`is left to ${file}`);
        // A config that does not load is reported by whoever lists its tests.
        await loadConfig().catch(() => undefined);
    }
    return ctx.secrets.isProvided(name) ? finding('is set by the project') : finding('is not set', false);
}
/** For after a lane's tests: the secrets that were left to the project's code, which did not set them. */
function secretsNeverSet({ secrets }, lane, env) {
    return lane.secrets
        .filter((name) => !env[name] && !secrets.isProvided(name))
        .map((name) => ({
        fault: 'environment',
        message: `The secret ${name} is not set, and neither the config nor any setup set it.`,
        fix: fixFor(name),
        source: 'secrets',
    }));
}
function fixFor(name) {
    return `Set ${name} in the environment or in a .env file; in CI, add it to the workflow's secret.`;
}
/** A source file that seems to assign the variable. This guess only lets the lane start; `secretsNeverSet` checks it. */
async function fileThatSets(root, name) {
    const assignment = String.raw `env(\.${name}|\[.${name}.\])[[:space:]]*(\?\?|\|\|)?=([^=>]|$)`;
    const search = ['grep', '--no-index', '--exclude-standard', '-lE', assignment, '--', ...SOURCES];
    return (await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)((0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryRoot */ .Hn)(root) ?? root, ...search))?.split('\n')[0];
}


/***/ }),

/***/ 95756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ targetFinding)
/* harmony export */ });
/* harmony import */ var _base_http_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26065);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _stack_ports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85792);



/** Whether an existing environment takes connections. Behind a proxy that cannot be told, and is assumed. */
async function targetFinding(url, env) {
    const finding = { name: `target ${url}`, verify: `curl -sS -o /dev/null ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)(url)}` };
    const address = /^https?:\/\//.test(url) ? (0,_base_http_js__WEBPACK_IMPORTED_MODULE_0__/* .portOf */ .HM)(url) : undefined;
    if (!address)
        return { ...finding, ok: false, seen: `"${url}" is not a URL`, fix: 'Give an http:// or https:// URL.' };
    const proxied = !(0,_base_http_js__WEBPACK_IMPORTED_MODULE_0__/* .isLoopback */ .U9)(address.host) && Object.keys(env).some((name) => /^https?_proxy$/i.test(name));
    const ok = proxied || (await (0,_stack_ports_js__WEBPACK_IMPORTED_MODULE_2__/* .accepts */ .G3)(address.host, address.port, 10_000));
    const seen = proxied
        ? 'it is behind a proxy'
        : `${address.host}:${address.port} ${ok ? 'takes' : 'takes no'} connections`;
    return { ...finding, ok, seen, fix: 'Start that environment, or check the URL and the network.' };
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


/***/ }),

/***/ 374:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nq: () => (/* binding */ startXvfb),
/* harmony export */   Qz: () => (/* binding */ needsXvfb),
/* harmony export */   XT: () => (/* binding */ lacksDisplay)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26774);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1524);
// A lane's own X server, for headed and Electron suites on a machine that has no display.







const START_TIMEOUT_MS = 30_000;
function needsXvfb(lane, env) {
    return lane.display && lacksDisplay(env);
}
function lacksDisplay(env) {
    return process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY;
}
/** `onDeath` hears if the server ends unasked. Returns the variables that lead to it. */
async function startXvfb(ctx, onDeath) {
    const XAUTHORITY = node_path__WEBPACK_IMPORTED_MODULE_3___default().join((0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .tempDir */ .yF)(ctx.scope, 'display'), 'Xauthority');
    node_fs__WEBPACK_IMPORTED_MODULE_2___default().writeFileSync(XAUTHORITY, authority());
    const log = ctx.log('xvfb');
    const command = ['Xvfb', '-displayfd', '3', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp', '-auth', XAUTHORITY];
    const child = (0,_base_process_js__WEBPACK_IMPORTED_MODULE_6__/* .startProcess */ .kp)({ command, cwd: ctx.root, env: ctx.env, log, channel: true }, ctx.scope);
    let stopping = false;
    ctx.scope.defer(() => (stopping = true));
    const failure = (what) => new _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .HarnessError */ .tj('environment', `Xvfb ${what}.`, {
        source: 'display',
        log: log.tail(),
        fix: 'Check that Xvfb runs on this machine.',
    });
    const exited = new AbortController();
    void child.exited.then((exit) => {
        exited.abort(failure((0,_base_process_js__WEBPACK_IMPORTED_MODULE_6__/* .describeExit */ .KE)(exit)));
        if (!stopping)
            onDeath(exited.signal.reason);
    });
    try {
        // It picks a free display, and writes its number once it is ready.
        const signal = AbortSignal.any([ctx.signal, exited.signal, AbortSignal.timeout(START_TIMEOUT_MS)]);
        const [number] = await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child.process.stdio[3], 'data', { signal });
        return { DISPLAY: `:${String(number).trim()}`, XAUTHORITY };
    }
    catch {
        ctx.signal.throwIfAborted();
        throw exited.signal.reason ?? failure('did not start within 30s');
    }
}
/** One random cookie for any host and display, so that the machine's other users cannot watch the screen. */
function authority() {
    const field = (data) => Buffer.concat([Buffer.from([0, data.length]), data]);
    const fields = [Buffer.alloc(0), Buffer.alloc(0), Buffer.from('MIT-MAGIC-COOKIE-1'), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(16)];
    return Buffer.concat([Buffer.from([0xff, 0xff]), ...fields.map(field)]);
}


/***/ })

};
