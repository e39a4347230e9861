export const id = 1389;
export const ids = [1389];
export const modules = {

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
