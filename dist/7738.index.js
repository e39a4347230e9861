export const id = 7738;
export const ids = [7738];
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

/***/ 15062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hf: () => (/* binding */ learnTimes),
/* harmony export */   Yf: () => (/* binding */ freezeTimes),
/* harmony export */   ZI: () => (/* binding */ thawTimes),
/* harmony export */   fh: () => (/* binding */ readTimes),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   o4: () => (/* binding */ shardCount)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34758);
/* harmony import */ var _entry_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89206);
// How long each test took in earlier runs, kept in the cache to balance shards and stacks.



const UNKNOWN_MS = 1000;
/** Frozen times travel in one variable, which holds 128 KiB. */
const MOST_FROZEN = 6000;
const MOST_AUTO_SHARDS = 16;
const isSplit = ({ shards, stacks }) => shards !== 1 || stacks !== 1;
const short = (id) => id.slice(0, 8);
async function readShard(ctx, plan, lane, index) {
    const value = (await ctx.store.readLatest((0,_entry_name_js__WEBPACK_IMPORTED_MODULE_2__/* .entryName */ .M)(ctx, plan, 'times', lane, index)));
    return value?.ms && Number.isInteger(value.shards) && Object.values(value.ms).every(Number.isFinite)
        ? value
        : undefined;
}
/** The recorded times of the lanes that are split into shards or over stacks. */
async function readTimes(ctx, plan, lanes) {
    const sharded = lanes.filter(isSplit);
    const read = async ({ name, shards }) => {
        const first = await readShard(ctx, plan, name, 1);
        const count = Math.min(256, Math.max(first?.shards ?? 1, shards === 'auto' ? 1 : shards));
        const others = await Promise.all(Array.from({ length: count - 1 }, (_, index) => readShard(ctx, plan, name, index + 2)));
        const oldestFirst = [first, ...others].filter((entry) => entry !== undefined).sort((a, b) => a.at - b.at);
        const all = [...new Map(oldestFirst.flatMap((entry) => Object.entries(entry.ms)))].sort((a, b) => b[1] - a[1]);
        const kept = all.slice(0, MOST_FROZEN / sharded.length);
        const sum = (entries) => entries.reduce((total, [, ms]) => total + ms, 0);
        const typical = all.length > kept.length ? all.slice(kept.length) : all;
        return [
            name,
            { ms: Object.fromEntries(kept), usual: Math.round(sum(typical) / typical.length) || UNKNOWN_MS, total: sum(all) },
        ];
    };
    return Object.fromEntries(await Promise.all(sharded.map(read)));
}
function timeOf(times, lane) {
    const { ms = {}, usual = UNKNOWN_MS } = Object.hasOwn(times, lane.name) ? (times[lane.name] ?? {}) : {};
    return (test) => ms[short(test.id)] ?? usual;
}
/** `auto` adds a shard for each `eachMs` of recorded time. */
function shardCount(times, lane, eachMs, most = MOST_AUTO_SHARDS) {
    if (lane.shards !== 'auto')
        return lane.shards;
    return Math.max(1, Math.min(most, Math.ceil((times[lane.name]?.total ?? 0) / eachMs)));
}
/** The times as one line of text, which the plan job passes to every shard's job so that all split alike. */
function freezeTimes(times) {
    return Object.keys(times).length ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify(times)).toString('base64url') : '';
}
function thawTimes(frozen) {
    try {
        return frozen ? JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(frozen, 'base64url')).toString()) : {};
    }
    catch {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj('usage', 'The timings are not those that the plan job gave.', {
            fix: 'Pass its output unchanged.',
        });
    }
}
/** Stores a shard's times, after a red run too. A test that did not run to its end keeps its earlier time. */
async function learnTimes(ctx, plan, lane, shard, rows, known) {
    if (!isSplit(lane))
        return;
    const ms = rows.flatMap(({ id, status, durationMs, reusedFrom }) => {
        const before = known[lane.name]?.ms[short(id)];
        const measured = !reusedFrom && (status === 'pass' || status === 'skipped' || (status === 'fail' && before === undefined));
        const time = measured ? durationMs : before;
        return time === undefined ? [] : [[short(id), time]];
    });
    const entry = { at: Date.now(), shards: shard.total, ms: Object.fromEntries(ms) };
    if (ms.length)
        await ctx.store.writeLatest((0,_entry_name_js__WEBPACK_IMPORTED_MODULE_2__/* .entryName */ .M)(ctx, plan, 'times', lane.name, shard.index), entry);
}


/***/ }),

/***/ 27083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ coverageGaps),
/* harmony export */   m: () => (/* binding */ scrubCoverage)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);

const SAME_EVERYWHERE = 'Have each lane and shard find the same tests';
function scrubCoverage(coverage, secrets) {
    const scrub = (test) => ({ ...test, title: secrets.scrub(test.title) });
    return { ...coverage, tests: coverage.tests.map(scrub), left: coverage.left.map(scrub) };
}
function coverageGaps(all) {
    const lanes = new Map();
    for (const one of all)
        lanes.set(one.lane, [...(lanes.get(one.lane) ?? []), one]);
    const problems = [...[...lanes.values()].flatMap(betweenShards), ...betweenLanes(all, lanes)];
    return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}
function betweenShards(shards) {
    const total = Number(shards[0]?.shard?.split('/')[1]);
    if (shards.length !== total)
        return [];
    const runs = new Map(shards.flatMap(({ split }) => split?.all.map((id) => [id, 0]) ?? []));
    for (const id of shards.flatMap(({ split }) => split?.own ?? []))
        runs.set(id, (runs.get(id) ?? 0) + 1);
    const tests = [...new Map(shards.flatMap((shard) => shard.tests.map((test) => [test.id, test]))).values()];
    const wrong = { 'no shard': (count = 1) => count === 0, 'more than one shard': (count = 1) => count > 1 };
    return Object.entries(wrong).flatMap(([who, applies]) => {
        const names = tests.filter(({ id }) => applies(runs.get(id))).map(nameOf);
        if (!names.length)
            return [];
        const message = `The shards of ${shards[0]?.lane} found different tests, so ${who} ran ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(names, 10)}.`;
        return gap(message, `${SAME_EVERYWHERE}: keep times and random values out of titles, and out of what makes tests.`);
    });
}
function betweenLanes(all, lanes) {
    const views = new Map([...lanes].map(([name, shards]) => [name, new LaneView(shards)]));
    return all.flatMap((finder) => {
        const known = new Set([...finder.tests, ...finder.left].map(({ id }) => id));
        const standingIn = new Set();
        // A test that was left to a lane outside this run cannot be judged.
        const judged = finder.left.filter(({ to }) => to.every((name) => views.has(name)));
        const missed = judged.filter((test) => !test.to.some((name) => views.get(name)?.has(test, finder.config, known, standingIn)));
        if (!missed.length)
            return [];
        const takers = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)([...new Set(missed.flatMap(({ to }) => to))]);
        return gap(`No lane ran ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(missed.map(nameOf), 10)}: the lane ${finder.lane} found it, and the plan gives it to ${takers}, where Playwright does not find it.`, `${SAME_EVERYWHERE}: give both lanes the same \`needs\` and \`env\`, or give it to ${finder.lane}, or keep it out of the config.`);
    });
}
/** What a lane's shards found, indexed. */
class LaneView {
    config;
    loaded = new Set();
    files = new Set();
    byPlace = new Map();
    constructor(shards) {
        this.config = shards[0]?.config;
        for (const [project, files] of shards.flatMap(({ loaded }) => Object.entries(loaded))) {
            for (const file of ['', ...files])
                this.loaded.add(placeOf({ project, file }));
        }
        for (const test of shards.flatMap(({ tests }) => tests)) {
            this.files.add(test.file);
            this.byPlace.set(placeOf(test), (this.byPlace.get(placeOf(test)) ?? new Set()).add(test.id));
        }
    }
    /**
     * A title may hold a lane's own variable. So a test from the same line, which the other lane does not know, stands
     * in for one test; `standingIn` notes those that already do.
     */
    has(test, config, known, standingIn) {
        if (config !== this.config)
            return this.files.has(test.file);
        if (test.line === undefined)
            return this.loaded.has(placeOf(test));
        const ids = this.byPlace.get(placeOf(test)) ?? new Set();
        if (ids.has(test.id))
            return true;
        const other = [...ids].find((id) => !known.has(id) && !standingIn.has(id));
        if (other)
            standingIn.add(other);
        return other !== undefined;
    }
}
function placeOf({ project, file, line }) {
    return JSON.stringify([project, file, line]);
}
function nameOf({ project, file, line, title }) {
    if (!file)
        return `the project "${project}"`;
    return `${project && `[${project}] `}${file}${line === undefined ? '' : ` › ${title}`}`;
}
function gap(message, fix) {
    return { fault: 'product', source: 'coverage', message, fix };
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

/***/ 87738:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPlan: () => (/* binding */ runPlan)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/history/times.ts
var times = __webpack_require__(15062);
// EXTERNAL MODULE: ./src/plan/waves.ts
var waves = __webpack_require__(88929);
// EXTERNAL MODULE: ./src/record/coverage.ts
var record_coverage = __webpack_require__(27083);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
var promises_default = /*#__PURE__*/__webpack_require__.n(promises_);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/record/store.ts + 1 modules
var store = __webpack_require__(96911);
;// CONCATENATED MODULE: ./src/record/prune.ts
// Keeps the runs folder under a size cap by removing the evidence of the oldest runs. Records stay.






const DEFAULT_CAP_MB = 2048;
function capBytes(env) {
    const megabytes = Number(env.E2E_EVIDENCE_MAX_MB?.trim() || DEFAULT_CAP_MB);
    if (megabytes >= 0)
        return megabytes * 1024 * 1024;
    throw new errors/* HarnessError */.tj('usage', `E2E_EVIDENCE_MAX_MB is "${env.E2E_EVIDENCE_MAX_MB}", not a number, so nothing was pruned.`);
}
/** Links count as themselves. Another run may be pruning too, so a file may vanish. */
async function sizeOf(target) {
    const stat = await promises_default().lstat(target).catch(() => undefined);
    if (!stat?.isDirectory())
        return stat?.size ?? 0;
    const names = await promises_default().readdir(target).catch(() => []);
    return sizeOfAll(names.map((name) => external_node_path_default().join(target, name)));
}
async function sizeOfAll(targets) {
    return (await Promise.all(targets.map(sizeOf))).reduce((sum, size) => sum + size, 0);
}
/** Nothing for a run folder that is a link: what it leads to is somebody else's. */
async function evidenceOf(dir) {
    if (!(await promises_default().lstat(dir)).isDirectory())
        return [];
    return (await promises_default().readdir(dir)).filter((name) => !store/* RECORD_FILES */.sh.includes(name)).map((name) => external_node_path_default().join(dir, name));
}
/**
 * A run in progress has no record yet, and so is not seen here. The newest run and `current` keep their evidence
 * whatever its size. A finished run never grows, so each is measured once.
 */
async function pruneEvidence(root, env, current) {
    const cap = capBytes(env);
    const ids = (0,store/* listRuns */.v)(root);
    if (ids.length < 2)
        return;
    const file = external_node_path_default().join((0,files/* stateDir */.Pn)(root), 'evidence-sizes.json');
    const known = (0,disk/* readJson */.Vh)(file) ?? {};
    const sizes = {};
    let total = 0;
    for (const id of ids) {
        const dir = external_node_path_default().join((0,store/* runsDir */.AM)(root), id);
        sizes[id] = known[id] ?? (await sizeOfAll(await evidenceOf(dir)));
        total += sizes[id];
        if (total <= cap || sizes[id] === 0 || id === ids[0] || id === current)
            continue;
        for (const target of await evidenceOf(dir))
            await promises_default().rm(target, { recursive: true, force: true });
        sizes[id] = 0;
    }
    (0,files/* writeAtomically */.vK)(file, JSON.stringify(sizes));
}

// EXTERNAL MODULE: ./src/record/rows.ts
var record_rows = __webpack_require__(30244);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/workspace/git.ts
var git = __webpack_require__(3133);
// EXTERNAL MODULE: ./src/run/assign.ts
var run_assign = __webpack_require__(34300);
// EXTERNAL MODULE: ./src/run/evidence.ts + 2 modules
var evidence = __webpack_require__(95176);
// EXTERNAL MODULE: ./src/run/assignment.ts + 1 modules
var run_assignment = __webpack_require__(23001);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/watchdog.ts
var watchdog = __webpack_require__(4634);
// EXTERNAL MODULE: ./src/run/base-url.ts
var base_url = __webpack_require__(90612);
// EXTERNAL MODULE: ./src/run/preflight/config-needs.ts
var config_needs = __webpack_require__(32067);
// EXTERNAL MODULE: ./src/run/preflight/preflight.ts + 2 modules
var preflight_preflight = __webpack_require__(51518);
;// CONCATENATED MODULE: ./src/run/chooser.ts





class Chooser {
    parts;
    lane;
    /** The whole lane's assignment, and this shard's part. Both are absent until Playwright has loaded the tests. */
    whole;
    own;
    /** Why the tests cannot run: mistakes in the plan, or a browser or port that the machine lacks. */
    problems = [];
    loaded = [];
    settling;
    /** Set once, before any of the lane's web servers has started. */
    takenPorts;
    constructor(parts, lane) {
        this.parts = parts;
        this.lane = lane;
    }
    /** The loaded files in which Playwright found no test. A file that fails to load is among them. */
    get emptyFiles() {
        const withTests = new Set(this.whole?.catalog.tests.map(({ file }) => file));
        return this.whole ? this.loaded.filter(({ file }) => !withTests.has(file)) : [];
    }
    /** A global setup may launch a browser before the tests are known. A missing browser is reported once they are. */
    async browsersForGlobalSetup(forecast) {
        const { lane, parts } = this;
        // The config may have needed a build in order to load.
        const known = forecast.catalog.projects.length ? forecast : await parts.assigner.forecast(lane, 'built');
        const projects = (0,run_assignment/* projectsOf */.UW)(known);
        if (!projects.length && !known.catalog.globalSetup)
            return {};
        const { browsers, video } = (0,run_assignment/* browserNeeds */.ec)(known, projects.length ? projects : (0,run_assignment/* possibleProjects */.IX)(lane, known.catalog));
        return parts.session.playwright.browserEnv(lane, browsers, video).catch(() => ({}));
    }
    /** `action` says which of the lane's tests this Playwright is for. The first Playwright to ask settles the assignment. */
    async answer(question, action) {
        if (question.stage === 'claim')
            return {};
        const { stage, catalog, env } = question;
        const { parts, lane } = this;
        if (stage === 'config')
            return this.checkConfig(catalog, env);
        if (stage === 'files') {
            this.loaded = parts.assigner.toLoad(lane, catalog);
            return { keep: this.loaded.map(({ id }) => id) };
        }
        const own = (this.own = await (this.settling ??= this.settle(catalog, env)));
        if (this.problems.length)
            return { stop: true };
        await parts.awaitTurn(own);
        const ports = await this.takenAmong(catalog, env, (0,run_assignment/* projectsOf */.UW)(own));
        if (!this.passes([...ports, ...(await (0,config_needs/* browserFinding */.Mr)(parts.session, own))]))
            return { stop: true };
        const tests = own.decisions.filter((decision) => decision.action === action).map(({ test }) => test);
        const setup = (0,run_assignment/* setupFor */.DV)(own.catalog, tests).map(({ id }) => id);
        const { browsers, video } = (0,run_assignment/* browserNeeds */.ec)(own);
        const browserEnv = await parts.session.playwright.browserEnv(lane, browsers, video);
        return { keep: [...setup, ...tests.map(({ id }) => id)], setup, env: browserEnv };
    }
    /** Runs before the web servers and the global setup start, when the lane's projects are not known yet. */
    async checkConfig(catalog, env) {
        const { parts, lane } = this;
        const possible = (0,run_assignment/* possibleProjects */.IX)(lane, catalog);
        const mistakes = (0,base_url/* configMistakes */.Ye)(parts.session.plan, lane, env, catalog, possible);
        this.problems.push(...mistakes.map(run_assign/* usage */.CI));
        if (mistakes.length)
            return { stop: true };
        await parts.awaitTurn({ lane, catalog, decisions: [], problems: [] });
        this.takenPorts ??= this.findTakenPorts(catalog, env, possible);
        const taken = await Promise.all(possible.map((project) => this.takenAmong(catalog, env, [project])));
        if (taken.every((some) => some.length) && !this.passes(taken.flat()))
            return { stop: true };
        await parts.session.playwright.emptyOutputDirs(catalog);
        return {};
    }
    async findTakenPorts(catalog, env, projects) {
        const { parts, lane } = this;
        const ports = parts.isSandboxed() ? [] : (0,config_needs/* webServerPorts */.UM)(parts.session.plan, lane, env, catalog, projects);
        const findings = await Promise.all(ports.map(async (port) => [port, await (0,config_needs/* portFinding */.$C)(port)]));
        return new Map(findings.filter(([, { ok }]) => !ok));
    }
    /** The ports that these projects need and that another process held before the web servers started. */
    async takenAmong(catalog, env, projects) {
        const taken = await this.takenPorts;
        const ports = (0,config_needs/* webServerPorts */.UM)(this.parts.session.plan, this.lane, env, catalog, projects);
        return ports.flatMap((port) => taken?.get(port) ?? []);
    }
    /** Adds findings to the run's preflight, and returns whether all are ok. */
    passes(findings) {
        for (const finding of findings)
            this.parts.preflight.add(this.lane, finding);
        const missing = findings.filter(({ ok }) => !ok);
        if (!missing.length)
            return true;
        this.problems.push((0,preflight_preflight/* preflightProblem */.N)(missing));
        // The run's own preflight has ended by now, so the lane gets a timing line of its own.
        this.parts.session.addTiming('preflight', Date.now(), { lane: this.lane.name, status: 1 });
        return false;
    }
    async settle(catalog, env) {
        const whole = (this.whole = await this.parts.assigner.assign(this.lane, catalog, env));
        this.problems.push(...whole.problems);
        if (whole.coverage) {
            const filesOf = (name) => this.loaded.filter(({ project }) => project === name).map(({ file }) => file);
            whole.coverage.loaded = Object.fromEntries(catalog.searched.map((name) => [name, filesOf(name)]));
        }
        return this.parts.share(whole);
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/run/mobile/installed.ts
// Which artifact was installed. The mobile program notes it, and the lane's record names it.



const SUFFIX = '.sha256';
/** A place in the run's temp folder that belongs to the artifact at this path or URL. */
function placeOf(scratch, source, suffix) {
    return external_node_path_default().join(scratch, `mobile-${(0,external_node_crypto_.createHash)('sha256').update(source).digest('hex').slice(0, 12)}${suffix}`);
}
async function noteInstalled(scratch, source, artifact) {
    fs.writeFileSync(placeOf(scratch, source, SUFFIX), await hashOf(artifact));
}
function installedArtifact(scratch, source = '') {
    const file = placeOf(scratch, source, SUFFIX);
    return external_node_fs_default().existsSync(file) ? { sha256: external_node_fs_default().readFileSync(file, 'utf8') } : undefined;
}
/** The SHA-256 of a file. For a folder, that of the lines which `sha256sum` prints for its files, sorted by name. */
async function hashOf(artifact) {
    const hash = createHash('sha256');
    if (fs.statSync(artifact).isDirectory()) {
        for (const name of fs.readdirSync(artifact, { recursive: true, encoding: 'utf8' }).sort()) {
            const file = path.join(artifact, name);
            if (fs.lstatSync(file).isFile())
                hash.update(`${await hashOf(file)}  ${name}\n`);
        }
    }
    else
        for await (const chunk of fs.createReadStream(artifact))
            hash.update(chunk);
    return hash.digest('hex');
}

// EXTERNAL MODULE: ./src/run/preflight/secrets.ts
var secrets = __webpack_require__(7536);
// EXTERNAL MODULE: ./src/plan/set-up.ts
var set_up = __webpack_require__(29641);
;// CONCATENATED MODULE: ./src/run/lane-status.ts
// Whether a lane or shard that has had its turn is green, and what to tell the user if it tested nothing.



function judgeLane(outcome) {
    const { catalog, selected, rows, problems, otherShards, loneShard } = outcome;
    const projects = selected.map(({ project }) => project);
    const dependencies = (0,set_up/* possibleSetUp */.X2)(catalog, projects);
    // A login that passes must not make a lane green whose real tests were all skipped.
    const counted = rows.map((row) => (dependencies.has(row.project) ? { ...row, setup: true } : row));
    const status = (0,verdict/* shardStatus */.nF)(counted, problems, otherShards);
    const isExplained = problems.length || rows.some((row) => row.status === 'fail' && !row.excused);
    if (status !== 'fail' || isExplained)
        return { status, problems };
    const passed = rows.filter((row) => row.status === 'pass' && !row.setup).map(({ project }) => project);
    return { status, problems: [testedNothing([...new Set(passed)], loneShard)] };
}
/** `passed` are the projects whose passes did not count. */
function testedNothing(passed, loneShard) {
    const besides = passed.length ? ` but ${(0,base_text/* someOf */.yU)(passed)}, which its other tests depend on` : '';
    const what = `tested nothing${besides}: every ${passed.length ? 'other ' : ''}test was skipped or excused.`;
    if (loneShard) {
        const message = `Shard ${loneShard} ${what} Its job cannot see whether another shard tested something, so it is red.`;
        const fix = 'Give the lane fewer `shards`, or keep the tests that skip here out of it, by `tags` or `exclude`.';
        return { fault: 'product', message, fix };
    }
    const fix = passed.length
        ? 'If those are real tests, move the skipped ones to an on-demand lane, or `exclude` them.'
        : 'A lane needs one passing test that is not set-up. The notes of its tests say why each did not count.';
    return { fault: 'product', message: `The lane ${what}`, fix };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: ./src/history/entry-name.ts
var entry_name = __webpack_require__(89206);
;// CONCATENATED MODULE: ./src/history/load.ts
// How busy a lane keeps the machine. `stacks: auto` goes by the latest run.


function read() {
    const times = external_node_os_default().cpus().map((cpu) => cpu.times);
    const busyMs = times.reduce((sum, { user, nice, sys, irq }) => sum + user + nice + sys + irq, 0);
    return { busyMs, totalMs: times.reduce((sum, { idle }) => sum + idle, busyMs) };
}
/** Measures from its making. It sees the whole machine, other lanes included. */
class LoadMeter {
    start = read();
    first;
    last;
    tests = 0;
    /** Set-up tests count as a part of the start. */
    testStarts() {
        this.first ??= read();
    }
    testEnds() {
        this.tests++;
        this.last = read();
    }
    result(stacks) {
        const { start, first, last, tests } = this;
        if (!first || !last || last.totalMs <= first.totalMs)
            return undefined;
        const cpuMs = last.busyMs - first.busyMs;
        return {
            cores: external_node_os_default().availableParallelism(),
            stacks,
            busy: Math.round((100 * cpuMs) / (last.totalMs - first.totalMs)) / 100,
            setupCpuMs: Math.round((first.busyMs - start.busyMs) / stacks),
            testCpuMs: Math.round(cpuMs / tests),
        };
    }
}
async function readLoad(ctx, plan, lane) {
    const load = (await ctx.store.readLatest((0,entry_name/* entryName */.M)(ctx, plan, 'load', lane.name, lane.traces)));
    const { cores, stacks, busy, setupCpuMs, testCpuMs } = load ?? {};
    return [cores, stacks, busy, setupCpuMs, testCpuMs].every(Number.isFinite) ? load : undefined;
}
function learnLoad(ctx, plan, lane, load) {
    return ctx.store.writeLatest((0,entry_name/* entryName */.M)(ctx, plan, 'load', lane.name, lane.traces), load);
}

// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/run/stack-runner.ts + 2 modules
var stack_runner = __webpack_require__(76923);
// EXTERNAL MODULE: ./src/base/process.ts
var base_process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/playwright/launcher.ts
var launcher = __webpack_require__(6719);
;// CONCATENATED MODULE: ./src/playwright/merge.ts
// Gives the config's reporters, and the lane's HTML report, the results of several stacks as one run.




/** A reporter may fail a run, so the result says if Playwright did not end well. */
async function mergeReports(ctx, project, lane, { blobs, dir, label, env, reporterFiles }) {
    if (!external_node_fs_default().readdirSync(blobs).some((name) => name.endsWith('.zip')))
        return undefined;
    const log = ctx.log('playwright');
    const htmlDir = external_node_path_default().join(dir, 'playwright-report');
    const settings = { mode: 'merge', htmlDir, blobs, reporterFiles: { ...reporterFiles, label } };
    const launch = { ...project.command(lane, { args: [blobs], env, settings }), log, overtime: ctx.overtime };
    const errors = [];
    const hear = (said) => void (said.type === 'error' && errors.push(said.error.message));
    const { exit } = await ctx.timed('report', () => (0,launcher/* converse */.i)(new launcher/* Launcher */.b(ctx.scope).start(launch), { hear, signal: ctx.signal }));
    if ((exit.code === 0 && !errors.length) || ctx.signal.aborted)
        return undefined;
    const message = errors[0] ?? `Playwright ${(0,base_process/* describeExit */.KE)(exit)} as it gave the stacks' results to the reporters.`;
    return { fault: 'product', source: 'playwright', message, log: log.tail() };
}

// EXTERNAL MODULE: ./src/stack/sandbox/deleted.ts
var sandbox_deleted = __webpack_require__(68329);
;// CONCATENATED MODULE: ./src/stack/sandbox/write-back.ts
// Leaves in the checkout what its sandboxes' commands would have left there without one.






/** SQLite's companions of a database file, which fit no other copy of it. */
const COMPANIONS = ['-wal', '-shm', '-journal'];
/** `.git`, and the files by which a run holds a build. Outside its sandbox, their process id names another process. */
const NEVER_WRITTEN = /\/\.git$|\/\.e2e-harness\/builds\/[^/]+\/run\.\d+\.\w+$/;
/** The stamps of what this process wrote back, so that another lane does not take it for a person's edit. */
const ownWrites = new Map();
let turn = Promise.resolve();
/**
 * Stops sandboxes that still run. Where they disagree, a file beats its deletion, and the earliest sandbox in the list
 * beats the later ones, so that files which belong together come from one of them. `.git` is never written.
 */
async function writeBack(sandboxes) {
    const all = (await Promise.all(sandboxes.map((sandbox) => sandbox.changes()))).flatMap((changes) => changes ?? []);
    const merged = turn.then(() => new Merge(all).run());
    turn = merged.catch(() => undefined);
    return merged;
}
class Merge {
    all;
    result = { written: [], removed: [], conflicts: [], spared: [], failed: [] };
    since;
    /** For each sandbox, the names that it deleted, by their folder. */
    deleted = new Map();
    /** The real folders that changed while the sandboxes ran. */
    changedFolders = new Set();
    /** Those whose parent changed too. Someone may have moved such a folder here, so its old files are not deleted. */
    perhapsMoved = [];
    constructor(all) {
        this.all = all;
        this.since = Math.min(...all.map((changes) => changes.since));
        for (const changes of all) {
            const names = new Map();
            for (const file of changes.deleted) {
                names.set(external_node_path_default().dirname(file), (names.get(external_node_path_default().dirname(file)) ?? new Set()).add(external_node_path_default().basename(file)));
            }
            this.deleted.set(changes, names);
        }
    }
    async run() {
        for (const root of new Set(this.all.flatMap(({ views }) => views.map((view) => view.path)))) {
            const versions = this.all.flatMap((changes) => changes.views.filter((view) => view.path === root).map(({ upper }) => ({ changes, upper, stat: (0,disk/* lstat */.$1)(upper) })));
            await this.mergeFolder(root, versions, false);
        }
        return this.result;
    }
    /** `isReplaced`: someone put this folder here meanwhile, so even its old files are theirs. */
    async mergeFolder(dir, versions, isReplaced) {
        this.noteChange(dir);
        const byName = new Map();
        for (const { changes, upper, stat } of versions) {
            const deleted = stat ? this.deleted.get(changes)?.get(dir) : new Set((0,sandbox_deleted/* entriesOf */.Mc)(dir).keys());
            for (const name of new Set([...(stat ? (0,sandbox_deleted/* entriesOf */.Mc)(upper).keys() : []), ...(deleted ?? [])])) {
                const version = { changes, upper: external_node_path_default().join(upper, name) };
                const own = deleted?.has(name) ? undefined : (0,disk/* lstat */.$1)(version.upper);
                const isUntouched = !own?.isDirectory() && changes.copies.get(version.upper) === (0,disk/* stampOf */.Zs)(own);
                const isContent = own?.isFile() || own?.isDirectory() || own?.isSymbolicLink();
                if (NEVER_WRITTEN.test(external_node_path_default().join(dir, name)))
                    continue;
                if ((own && isUntouched) || !(isContent || deleted?.has(name)))
                    continue;
                byName.set(name, [...(byName.get(name) ?? []), { ...version, stat: own }]);
            }
        }
        // A name comes before its companions' names.
        const sources = new Map();
        for (const name of [...byName.keys()].sort()) {
            const file = external_node_path_default().join(dir, name);
            const suffix = COMPANIONS.find((each) => name.endsWith(each));
            const source = suffix && sources.get(name.slice(0, -suffix.length));
            const fitting = (byName.get(name) ?? []).filter(({ changes }) => !source || changes === source);
            try {
                if (fitting.length)
                    sources.set(name, await this.mergePath(file, fitting, isReplaced));
            }
            catch (error) {
                this.result.failed.push({ file, reason: (0,errors/* messageOf */.bD)(error) });
            }
        }
    }
    /** Returns the sandbox whose file is there now. */
    async mergePath(file, all, isReplaced) {
        const real = (0,disk/* lstat */.$1)(file);
        const present = all.filter((version) => version.stat);
        if (!present.length)
            return this.remove(file, isReplaced) ? undefined : this.spare(file, []);
        if (present[0]?.stat?.isDirectory()) {
            if (!real?.isDirectory()) {
                if (!this.remove(file, isReplaced))
                    return this.spare(file, present);
                external_node_fs_default().mkdirSync(file, { mode: present[0].stat.mode });
            }
            const folders = all.filter(({ stat }) => !stat || stat.isDirectory());
            await this.mergeFolder(file, folders, isReplaced || (!!real?.isDirectory() && this.wasMovedIn(real)));
            return undefined;
        }
        const distinct = await differing(file, present);
        const [chosen] = distinct;
        if (!chosen)
            return undefined;
        const temporary = external_node_path_default().join(external_node_path_default().dirname(file), `.e2e-harness-${(0,external_node_crypto_.randomBytes)(4).toString('hex')}.tmp`);
        try {
            await copyVersion(chosen.upper, temporary, real);
            // Nothing is awaited between this look at the real file and its replacement.
            const now = (0,disk/* lstat */.$1)(file);
            const isFree = now?.isDirectory() ? this.remove(file, isReplaced) : !now || !this.isEdited(file, isReplaced);
            if (!isFree)
                return this.spare(file, distinct);
            external_node_fs_default().renameSync(temporary, file);
        }
        finally {
            external_node_fs_default().rmSync(temporary, { force: true });
        }
        ownWrites.set(file, (0,disk/* stampOf */.Zs)((0,disk/* lstat */.$1)(file)));
        this.result.written.push(file);
        if (distinct.length > 1)
            this.result.conflicts.push({ file, versions: distinct.map(({ upper }) => upper) });
        return chosen.changes;
    }
    /** Removes all at a path that nobody edited, and says whether the path is free now. */
    remove(file, isReplaced) {
        const stat = (0,disk/* lstat */.$1)(file);
        if (!stat)
            return true;
        if (stat.isDirectory()) {
            if (isReplaced || this.wasMovedIn(stat) || external_node_path_default().basename(file) === '.git')
                return false;
            this.noteChange(file);
            const gone = external_node_fs_default().readdirSync(file).map((name) => this.remove(external_node_path_default().join(file, name), false));
            if (gone.includes(false))
                return false;
            external_node_fs_default().rmdirSync(file);
        }
        else {
            if (this.isEdited(file, isReplaced || this.perhapsMoved.some((dir) => (0,disk/* isUnder */.Jo)(dir, file))))
                return false;
            external_node_fs_default().unlinkSync(file);
        }
        this.result.removed.push(file);
        return true;
    }
    /** Call it before anything is written to the folder. */
    noteChange(dir) {
        if (((0,disk/* lstat */.$1)(dir)?.ctimeMs ?? 0) < this.since)
            return;
        this.changedFolders.add(dir);
        if (this.changedFolders.has(external_node_path_default().dirname(dir)))
            this.perhapsMoved.push(dir);
    }
    spare(file, versions) {
        this.result.spared.push({ file, versions: versions.map(({ upper }) => upper) });
        return 'spared';
    }
    /** An edit of a database may be in its `-wal` file alone. */
    isEdited(file, isReplaced) {
        return [file, ...[`${file}-wal`].filter((external_node_fs_default()).existsSync)].some((each) => {
            const stat = (0,disk/* lstat */.$1)(each);
            return stat && (isReplaced || stat.ctimeMs >= this.since) && ownWrites.get(each) !== (0,disk/* stampOf */.Zs)(stat);
        });
    }
    /** A rename sets a folder's change time alone. A change of its entries sets the time of its content too. */
    wasMovedIn(folder) {
        return folder.ctimeMs >= this.since && folder.ctimeMs !== folder.mtimeMs;
    }
}
/** The versions that differ from the real file and from each other. */
async function differing(file, versions) {
    const real = (0,disk/* lstat */.$1)(file);
    if (!real && versions.length === 1)
        return versions;
    const key = async (at, stat) => `${stat.mode} ${await (0,disk/* contentOf */.$E)(at, stat)}`;
    const seen = new Set(real && versions.some(({ stat }) => stat?.size === real.size) ? [await key(file, real)] : []);
    const distinct = [];
    for (const version of versions.filter(({ stat }) => !stat?.isDirectory())) {
        const content = await key(version.upper, version.stat);
        if (!seen.has(content))
            distinct.push(version);
        seen.add(content);
    }
    return distinct;
}
/** The copy gets the owner of the file that it replaces, or the group where only that is allowed. */
async function copyVersion(from, to, replaced) {
    await external_node_fs_default().promises.cp(from, to, {
        preserveTimestamps: true,
        verbatimSymlinks: true,
        mode: (external_node_fs_default()).constants.COPYFILE_FICLONE,
    });
    if (!replaced)
        return;
    await external_node_fs_default().promises.lchown(to, process.getuid?.() === 0 ? replaced.uid : -1, replaced.gid).catch(() => undefined);
}

// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/base/http.ts
var http = __webpack_require__(26065);
// EXTERNAL MODULE: ./src/stack/database/index.ts + 28 modules
var database = __webpack_require__(16414);
// EXTERNAL MODULE: ./src/stack/sandbox/sandbox.ts + 2 modules
var sandbox_sandbox = __webpack_require__(50703);
// EXTERNAL MODULE: ./src/run/stacks/link.ts
var stacks_link = __webpack_require__(4775);
;// CONCATENATED MODULE: ./src/run/stacks/sandboxed-runner.ts









/** After a cancel, a stack has this long beyond the run's own grace. */
const LAST_CALL_MS = 1000;
class SandboxedRunner {
    ctx;
    session;
    way;
    place;
    shared;
    sandbox;
    stack;
    starting;
    lead;
    /** `shared` are the folders that it writes for real. The sandbox's changes last as long as the context's scope. */
    constructor(ctx, session, way, place, shared) {
        this.ctx = ctx;
        this.session = session;
        this.way = way;
        this.place = place;
        this.shared = shared;
    }
    async makeReady() {
        const { session, ctx } = this;
        const { plan, runId, options } = session;
        const stack = await (this.starting = this.startSandbox());
        const abort = (isCancel) => {
            const reason = (0,record_rows/* problemOf */.Zw)((0,errors/* toHarnessError */.q$)(ctx.signal.reason));
            void stack.abort.asEvent(reason, isCancel).catch(() => undefined);
        };
        ctx.signal.throwIfAborted();
        ctx.signal.addEventListener('abort', () => abort(options.signal?.aborted === true));
        return stack.makeReady({
            ...this.place,
            plan,
            runId,
            secretNames: ctx.secretNames,
            verbose: options.verbose,
            hasRemoteCache: options.remoteCache !== undefined,
            built: [...session.built.values()],
        });
    }
    async run(order, lead) {
        this.lead = lead;
        const { provided, ...outcome } = await this.stack.run(order);
        for (const name of provided)
            this.ctx.secrets.markProvided(name);
        return outcome;
    }
    giveUp(problem) {
        void this.stack?.giveUp.asEvent(problem).catch(() => undefined);
    }
    async conclude() {
        return (await this.stack?.conclude().catch((error) => [(0,record_rows/* problemOf */.Zw)((0,errors/* toHarnessError */.q$)(error))])) ?? [];
    }
    async settled() {
        await this.starting?.catch(() => undefined);
    }
    /** Has the stack tear itself down, and ends the sandbox. Returns what could not be undone. */
    async close() {
        const { session, ctx, stack, sandbox } = this;
        if (!stack || !sandbox)
            return [];
        const closing = stack.close();
        const closed = await (0,base_async/* within */.ux)(closing, { signal: ctx.overtime })
            .catch(() => (0,base_async/* within */.ux)(closing, { timeoutMs: LAST_CALL_MS }))
            .catch(() => undefined);
        const { lingers } = await sandbox.stop();
        if (closed?.tools.database)
            session.noteTool('database', closed.tools.database);
        for (const build of closed?.built ?? [])
            if (!session.built.has(build.name))
                session.built.set(build.name, build);
        return closed?.failures ?? (lingers ? ["A stack's clean-up outlasted the cancel, and goes on for up to 1m"] : []);
    }
    async startSandbox() {
        const { ctx, session, way } = this;
        const { plan, options } = session;
        const server = (0,database/* existingServer */.Po)(plan.database, options.env);
        const log = ctx.log('sandbox');
        let listener;
        const sandbox = (this.sandbox = await ctx.timed('sandbox', () => (0,sandbox_sandbox/* startSandboxed */.t)({
            way,
            command: [process.execPath, (0,assets/* packageFile */.nR)('bin', 'stack.js')],
            cwd: plan.root,
            env: options.env,
            checkout: session.checkout,
            sharedPorts: [...plan.sharedPorts, ...(server && (0,http/* isLoopback */.U9)(server.host) ? [server.port] : [])],
            passThrough: [ctx.store.dir, ...this.shared],
            log,
            onMessage: (envelope) => listener?.(envelope),
            overtime: ctx.overtime,
        }, ctx.scope)));
        const wire = { send: (envelope) => sandbox.send(envelope), onMessage: (given) => (listener = given) };
        const stack = (this.stack = (0,stacks_link/* link */.n)(this.laneSide(), wire, ctx.secrets));
        void sandbox.exited.then((exit) => {
            const details = { source: 'sandbox', log: log.tail(), fix: 'Check that the machine has enough memory.' };
            stack.$close(new errors/* HarnessError */.tj('environment', `A stack's sandbox ${(0,base_process/* describeExit */.KE)(exit)}.`, details));
        });
        return stack;
    }
    laneSide() {
        const { session } = this;
        const { remoteCache } = session.options;
        return {
            answer: (question) => this.lead.answer(question),
            emit: (event) => this.lead?.emit(event),
            restore: (...args) => remoteCache.restore(...args),
            save: (...args) => remoteCache.save(...args),
            tell(event) {
                if (event.type === 'timing')
                    session.timings.push(event.timing);
                session.emit(event);
            },
        };
    }
}

// EXTERNAL MODULE: ./src/plan/catalog.ts
var plan_catalog = __webpack_require__(33832);
// EXTERNAL MODULE: ./src/run/turns.ts
var turns = __webpack_require__(71881);
;// CONCATENATED MODULE: ./src/run/stacks/dealer.ts
/** Units beyond the longest few only fill gaps. */
const MOST_PLANNED = 48;
/** Leaving a batch cannot be undone, so it must gain more than the estimates err. */
const LEAST_GAIN = 1.01;
class Dealer {
    now;
    unitOf = new Map();
    times = new Map();
    /** The units that no stack has, the longest first. */
    open;
    openMs = 0;
    /** For each stack that is still at work: the time of the tests that it has taken and not ended, and since when. */
    loads;
    /** What the ended tests were expected to take, and what they took. */
    done = { expected: 1, took: 1 };
    /** Stacks count from 1. */
    constructor(tests, stacks, timeOf, now = Date.now) {
        this.now = now;
        const units = new Map();
        for (const test of tests) {
            const unit = units.get(test.unit) ?? { at: units.size, ms: 0, passedBy: new Set() };
            const ms = test.skipped ? 0 : timeOf(test);
            unit.ms += ms;
            this.openMs += ms;
            units.set(test.unit, unit);
            this.unitOf.set(test.id, unit);
            this.times.set(test.id, ms);
        }
        this.open = new Set([...units.values()].sort((a, b) => b.ms - a.ms));
        this.loads = new Map(stacks.map((stack) => [stack, { ms: 0, since: now() }]));
    }
    /** Whether this stack is to run these tests. `due` is the stack that must, where that is settled beforehand. */
    claim(stack, ids, due) {
        const units = [...new Set(ids.flatMap((id) => this.unitOf.get(id) ?? []))];
        const owner = units.find((unit) => unit.owner !== undefined)?.owner;
        if (owner !== undefined)
            return owner === stack;
        const taking = this.endIf(units, (other) => other === stack);
        const leaving = this.endIf(units, (other) => other !== stack);
        if (due ? due !== stack : leaving * LEAST_GAIN < taking) {
            for (const unit of units)
                unit.passedBy.add(stack);
            return false;
        }
        for (const unit of units) {
            unit.owner = stack;
            this.open.delete(unit);
            this.openMs -= unit.ms;
            this.addLoad(stack, unit.ms);
        }
        return true;
    }
    ownerOf(id) {
        return this.unitOf.get(id)?.owner;
    }
    ended(id) {
        const [load, ms] = [this.loads.get(this.ownerOf(id) ?? 0), this.times.get(id)];
        if (!load || ms === undefined)
            return;
        this.done.expected += ms;
        this.done.took += this.now() - load.since;
        this.addLoad(this.ownerOf(id), -ms);
        this.times.delete(id);
    }
    /** The stack will ask for nothing more. */
    leave(stack) {
        this.loads.delete(stack);
    }
    addLoad(stack, ms) {
        const load = this.loads.get(stack);
        if (load)
            this.loads.set(stack, { ms: load.ms + ms, since: this.now() });
    }
    /**
     * When the last stack would end, if `asked` went to one that `mayTake` it and each long unit to the least loaded.
     * The units are tried longest first and in Playwright's order, and the better plan counts.
     */
    endIf(asked, mayTake) {
        const pace = this.done.expected / this.done.took;
        const present = [...this.loads].map(([stack, { ms, since }]) => [stack, Math.max(0, ms - (this.now() - since) * pace)]);
        const mean = present.reduce((sum, [, ms]) => sum + ms, this.openMs) / present.length;
        const longest = new Set();
        for (const unit of this.open)
            if (longest.add(unit).size === MOST_PLANNED)
                break;
        const planned = [...new Set([...longest, ...asked])];
        const endOf = (order) => {
            const loads = new Map(present);
            for (const unit of order) {
                const able = [...loads].filter(([stack]) => !unit.passedBy.has(stack) && (!asked.includes(unit) || mayTake(stack)));
                const [stack, load] = able.reduce((a, b) => (b[1] < a[1] ? b : a), [0, Infinity]);
                // One that no stack can reach any more is lost either way.
                if (!stack && asked.includes(unit))
                    return Infinity;
                if (stack)
                    loads.set(stack, load + unit.ms);
            }
            return Math.max(mean, ...loads.values());
        };
        return Math.min(endOf(planned), endOf([...planned].sort((a, b) => a.at - b.at)));
    }
}

;// CONCATENATED MODULE: ./src/run/stacks/shared-batch.ts
// One batch of tests that several stacks share: deals the tests, and joins what the stacks report.




class SharedBatch {
    session;
    terms;
    lead;
    working;
    /** Stacks that were sent home, because Playwright showed that they would collide with the first. */
    dismissed = new Set();
    problems = [];
    told = new Set();
    first;
    constructor(session, terms, lead, count) {
        this.session = session;
        this.terms = terms;
        this.lead = lead;
        this.working = new Set(Array.from({ length: count }, (_, at) => at + 1));
    }
    leadOf(stack) {
        return { answer: (question) => this.answer(stack, question), emit: (event) => this.emit(stack, event) };
    }
    leave(stack) {
        this.working.delete(stack);
        this.first?.dealer.leave(stack);
    }
    /** One row for each test. Set-up has run on every stack, and its worst result stands. */
    join(outcomes) {
        const counted = outcomes.map((outcome, at) => (this.dismissed.has(at + 1) ? { rows: [], problems: [] } : outcome));
        const rows = new Map();
        for (const [at, outcome] of counted.entries()) {
            for (const row of outcome.rows) {
                const known = rows.get(row.id);
                const isOthers = (this.first?.dealer.ownerOf(row.id) ?? at + 1) !== at + 1;
                if (isOthers || (known && severityOf(known) >= severityOf(row)))
                    continue;
                rows.set(row.id, { ...row, stack: row.startedAt ? at + 1 : undefined });
            }
        }
        const inOrder = this.first?.catalog.tests.flatMap(({ id }) => rows.get(id) ?? []) ?? [];
        return { rows: inOrder, problems: [...this.problems, ...counted.flatMap(({ problems }) => problems)] };
    }
    async answer(stack, question) {
        if (question.stage === 'claim')
            return { stop: !this.first?.dealer.claim(stack, question.ids, this.dueOn(question.ids)) };
        const { stage, catalog } = question;
        const answer = await this.lead.answer(question);
        const keep = new Set(stage === 'tests' ? answer.keep : []);
        const tests = catalog.tests.filter(({ id }) => keep.has(id));
        if (answer.stop || this.dismisses(stack, catalog, tests))
            return { stop: true };
        if (stage !== 'tests')
            return answer;
        if (!this.first) {
            const brought = (0,plan_catalog/* supportOf */.Df)(catalog, tests);
            const free = tests.filter(({ project }) => !brought.has(project));
            const dealer = new Dealer(free, [...this.working], this.terms.timeOf);
            this.first = { catalog, dealer, dealt: free.map(({ id }) => id) };
        }
        if (this.differs(this.first.catalog, catalog))
            return { stop: true };
        return { ...answer, dealt: this.first.dealt, last: this.terms.lineup?.trial?.last };
    }
    /** The stack that the lineup gives these tests, unless that has been sent home. */
    dueOn(ids) {
        const stack = (this.terms.lineup?.stacks.findIndex((own) => ids.some((id) => own.includes(id))) ?? -1) + 1;
        return stack && !this.dismissed.has(stack) ? stack : undefined;
    }
    /** Without sandboxes, the stacks were started on a forecast that they cannot collide. */
    dismisses(stack, catalog, tests) {
        const { lane, layout } = this.terms;
        const decisions = tests.map((test) => ({ test, action: 'run' }));
        const reason = stack > 1 && !layout.way && (0,turns/* turnReason */.eH)(this.session, { lane, catalog, decisions, problems: [] });
        if (!reason)
            return false;
        if (!this.dismissed.size)
            this.session.ctx.notice(`${lane.name} runs on one stack: ${reason}.`);
        this.dismissed.add(stack);
        this.leave(stack);
        return true;
    }
    differs(one, other) {
        const onlyIn = (own, theirs) => {
            const ids = new Set(theirs.tests.map(({ id }) => id));
            return own.tests.filter(({ id }) => !ids.has(id)).map(({ file, title }) => `${file} › ${title}`);
        };
        const names = [...onlyIn(one, other), ...onlyIn(other, one)];
        if (!names.length)
            return false;
        const message = `The stacks of ${this.terms.lane.name} found different tests: ${(0,base_text/* someOf */.yU)(names, 10)}.`;
        const fix = 'Keep times and random values out of titles, and out of what makes tests; or set `stacks: 1`.';
        this.problems.push({ fault: 'product', source: 'coverage', message, fix });
        return true;
    }
    /** Whoever watches hears of the start of testing, and of a set-up test that passes, only once. */
    emit(stack, event) {
        const isFirst = (key) => !this.told.has(key) && Boolean(this.told.add(key));
        if (this.dismissed.has(stack) || (event.type === 'lane-phase' && !isFirst(event.phase)))
            return;
        if (event.type !== 'test-end')
            return this.lead.emit(event);
        const { row } = event;
        this.first?.dealer.ended(row.id);
        const isDealt = this.first?.dealer.ownerOf(row.id) !== undefined;
        if (isDealt || isFirst(`${row.id} ${row.status}`))
            this.lead.emit({ ...event, row: { ...row, stack } });
    }
}
/** A stack that never got to a test says less of it than one that ran it. */
function severityOf({ status, flaky }) {
    return ['not-run', 'skipped', 'pass', 'flaky', 'environment-fail', 'fail'].indexOf(flaky ? 'flaky' : status);
}

;// CONCATENATED MODULE: ./src/run/stacks/group.ts
// Several stacks that run one lane's tests between them, and answer as one.










class StackGroup {
    ctx;
    session;
    spec;
    members;
    /** Each stack's Playwright leaves its blob report here. */
    blobs;
    env = {};
    ran;
    ending;
    constructor(ctx, session, spec) {
        this.ctx = ctx;
        this.session = session;
        this.spec = spec;
        const { lane, who, layout } = spec;
        this.blobs = (0,files/* tempDir */.yF)(ctx.scope, 'blobs');
        this.members = Array.from({ length: layout.count }, (_, at) => {
            const dir = this.dirOf(at + 1);
            const ofStack = { ...who, stack: at + 1 };
            const own = session.laneContext(ofStack, dir, ctx.signal, ctx.scope);
            return layout.way
                ? new SandboxedRunner(own, session, layout.way, { lane, who: ofStack, dir }, [spec.dir, this.blobs])
                : new stack_runner/* StackRunner */.P(own, session, lane, { lane: who.lane, shard: who.shard }, dir);
        });
        ctx.scope.defer(async () => {
            const failures = await this.end();
            if (failures.length)
                throw new Error(failures.join('; '));
        });
    }
    get sandboxed() {
        return this.members.filter((member) => member instanceof SandboxedRunner);
    }
    async makeReady() {
        try {
            [this.env = {}] = await Promise.all(this.members.map((member) => member.makeReady()));
            return this.env;
        }
        catch (error) {
            const [closed] = await this.closedPorts();
            throw closed ? closedPortError(closed, (0,errors/* toHarnessError */.q$)(error)) : error;
        }
    }
    async run(order, lead) {
        const { session, spec, members } = this;
        const batch = new SharedBatch(session, spec, lead, members.length);
        const outcomes = await Promise.all(members.map(async (member, at) => {
            const stack = at + 1;
            const own = { ...order, dir: this.dirOf(stack), part: { stack, blobs: this.blobs } };
            const failed = (error) => ({ rows: [], problems: [(0,record_rows/* problemOf */.Zw)((0,errors/* toHarnessError */.q$)(error))] });
            const outcome = await member.run(own, batch.leadOf(stack)).catch(failed);
            batch.leave(stack);
            return outcome;
        }));
        const outcome = batch.join(outcomes);
        this.ran = { order, isGreen: !outcome.problems.length && outcome.rows.every(({ status }) => status !== 'fail') };
        return outcome;
    }
    giveUp(problem) {
        for (const member of this.members)
            member.giveUp(problem);
    }
    /** Ends the sandboxes, and gives the config's reporters the results of all stacks as one run. */
    async conclude() {
        const { ctx, session, spec, ran } = this;
        const problems = (await Promise.all(this.members.map((member) => member.conclude()))).flat();
        for (const port of await this.closedPorts()) {
            const error = closedPortError(port);
            if (ran?.isGreen)
                ctx.notice(`${error.message} ${error.fix}`, 'warning');
            else
                problems.push((0,record_rows/* problemOf */.Zw)(error));
        }
        if (ran?.order.kind !== 'playwright' || spec.lineup?.trial)
            return problems;
        // An interrupted Playwright still writes its reports, so the merge goes on for as long as a cancel allows.
        const signal = ctx.overtime ?? session.ctx.signal;
        if (signal.aborted)
            return problems;
        // A sandbox adds its own options for Node.
        const env = { ...this.env, NODE_OPTIONS: ctx.env.NODE_OPTIONS ?? '', ...ran.order.env };
        const merge = { ...ran.order, env, blobs: this.blobs, reporterFiles: session.playwright.reporterFiles() };
        const refusal = await mergeReports({ ...ctx, signal }, await session.playwright.project(spec.lane), spec.lane, merge);
        return refusal && ran.isGreen && !session.ctx.signal.aborted ? [...problems, refusal] : problems;
    }
    async settled() {
        await Promise.all(this.members.map((member) => member.settled()));
    }
    dirOf(stack) {
        return external_node_path_default().join(this.spec.dir, `stack-${stack}`);
    }
    async closedPorts() {
        await this.end();
        const ports = await Promise.all(this.sandboxed.map(({ sandbox }) => sandbox?.closedPorts() ?? []));
        return [...new Set(ports.flat())];
    }
    /** Ends the sandboxes, and leaves their changes in the checkout. Returns what could not be undone. */
    end() {
        const work = async () => {
            const { ctx, sandboxed } = this;
            if (!sandboxed.length)
                return [];
            await this.settled();
            const failures = await Promise.all(sandboxed.map((member) => member.close()));
            if (this.spec.lineup?.trial)
                return failures.flat();
            const { spared, failed } = await ctx.timed('write_back', () => writeBack(sandboxed.flatMap(({ sandbox }) => sandbox ?? [])));
            const names = spared.map(({ file }) => external_node_path_default().relative(ctx.root, file));
            if (names.length)
                ctx.notice(`The tests changed ${(0,base_text/* someOf */.yU)(names)}, and so did you meanwhile. Your version stays.`, 'warning');
            return [...failures.flat(), ...failed.map(({ file, reason }) => `${file} could not be written: ${reason}`)];
        };
        return (this.ending ??= work());
    }
}
function closedPortError(port, cause) {
    const message = `A stack tried port ${port} of this machine, which is closed to it, since all stacks would share what listens there.`;
    return new errors/* HarnessError */.tj('environment', [cause?.message, message].filter(Boolean).join(' '), {
        source: 'sandbox',
        log: cause?.log,
        fix: `Make it a service, so that each stack has its own. If they can share it, add \`shared-ports: [${port}]\` to the plan.`,
    });
}

// EXTERNAL MODULE: ./src/run/stacks/count.ts
var count = __webpack_require__(79820);
;// CONCATENATED MODULE: ./src/run/stacks/layout.ts
// Decides on how many stacks a lane runs on this machine, and whether they are in sandboxes.







const ONE_STACK = { count: 1 };
/** `neighbours` is the number of lanes and shards, this one included, that may run at once. */
async function chooseLayout(session, forecast, neighbours, lineup) {
    const { lane, decisions } = forecast;
    const one = (why) => {
        session.ctx.notice(`${lane.name} runs on one stack: ${why}`);
        return ONE_STACK;
    };
    if (lane.stacks === 1)
        return ONE_STACK;
    if (lineup?.trial)
        return lineup.trial.inSandbox ? { count: 1, way: (await session.sandboxFor(lane)).way } : ONE_STACK;
    if (decisions.some(({ action }) => action === 'assisted' || action === 'manual'))
        return one('a person must be able to reach it.');
    const wanted = lineup?.stacks.length ?? (await countFor(session, forecast, neighbours));
    const collision = (0,turns/* turnReason */.eH)(session, forecast);
    if (wanted === 1 && (neighbours === 1 || !collision))
        return ONE_STACK;
    const { way, ...lack } = await session.sandboxFor(lane);
    if (way || !collision)
        return { count: wanted, way };
    const why = Object.values(lack).filter(Boolean).join(' ');
    return wanted === 1 ? ONE_STACK : one(`${(0,base_text/* plural */.LS)(wanted, 'stack')} would collide, as ${collision}. ${why}`);
}
async function countFor({ ctx, plan }, forecast, neighbours) {
    const { lane, catalog } = forecast;
    const brought = (0,plan_catalog/* supportOf */.Df)(catalog, (0,run_assignment/* testsToRun */.g3)(forecast));
    const tests = (0,run_assignment/* testsToRun */.g3)(forecast).filter(({ project, skipped }) => !brought.has(project) && !skipped);
    // Where the tests could not be listed yet, their number limits nothing.
    const isListed = !tests.some(plan_catalog/* isWholeFile */.kA);
    const units = isListed ? Math.max(1, new Set(tests.map(({ unit }) => unit)).size) : Infinity;
    if (lane.stacks !== 'auto')
        return Math.min(lane.stacks, units);
    const cores = external_node_os_default().availableParallelism();
    const workers = String(lane.workers ?? ctx.env.E2E_WORKERS ?? '') || String(catalog.workers);
    const earlier = await readLoad(ctx, plan, lane);
    const alone = (0,count/* autoCount */.z)({
        cores,
        freeBytes: process.availableMemory() / neighbours,
        workers: Math.max(1, Math.floor(workers.endsWith('%') ? (parseInt(workers) * cores) / 100 : Number(workers))),
        tests: isListed ? tests.length : tests.length * 10,
        units,
        earlier,
    });
    // An earlier run has measured the machine with the neighbours on it.
    return earlier ? alone : Math.ceil(alone / neighbours);
}

;// CONCATENATED MODULE: ./src/run/stacks/lane-stacks.ts
// The stacks of one lane or shard in a run: how many there are, what runs them, and how busy they keep the machine.






class LaneStacks {
    ctx;
    session;
    place;
    haveStarted = false;
    single;
    group;
    layout = ONE_STACK;
    meter;
    ownIds;
    constructor(ctx, session, place) {
        this.ctx = ctx;
        this.session = session;
        this.place = place;
        const { lane, who, dir } = place;
        this.single = new stack_runner/* StackRunner */.P(ctx, session, lane, { lane: who.lane, shard: who.shard }, dir);
    }
    get runner() {
        return this.group ?? this.single;
    }
    /** Then they cannot collide with anything. */
    get areSandboxed() {
        return this.layout.way !== undefined;
    }
    /** Where Playwright puts traces, relative to the lane's folder. */
    get resultFolders() {
        if (!this.group)
            return ['test-results'];
        return Array.from({ length: this.layout.count }, (_, at) => `stack-${at + 1}/test-results`);
    }
    get facts() {
        const hasStacks = this.haveStarted && this.place.lane.stacks !== 1;
        return { stacks: hasStacks ? this.layout.count : undefined, busy: this.load?.busy };
    }
    get load() {
        return this.meter?.result(this.layout.count);
    }
    /** Starts a lane's one stack ahead of its turn. With `stacks`, their number is not known that early. */
    prepare() {
        if (this.place.lane.stacks !== 1)
            return;
        this.haveStarted = true;
        void this.single.start();
    }
    async arrange(forecast, neighbours, timeOf) {
        const { ctx, session, place } = this;
        const layout = (this.layout = await chooseLayout(session, forecast, neighbours, place.lineup));
        if (layout.way || layout.count > 1 || place.lineup?.trial)
            this.group = new StackGroup(ctx, session, { ...place, layout, timeOf });
    }
    async makeReady() {
        const { ctx, session, place } = this;
        const { plan, builds } = session;
        this.haveStarted = true;
        if (place.lane.stacks !== 1) {
            // Builds are made once, and a sandbox's view of the checkout starts from them.
            const nodes = (0,graph/* stackNodes */.Ws)(plan, place.lane).filter((node) => plan.builds.has(node));
            await (0,base_async/* abortable */.ZC)(Promise.all([session.installed(place.lane), ...nodes.map((node) => builds.ensure(node))]), ctx.signal);
        }
        this.meter = new LoadMeter();
        return this.runner.makeReady();
    }
    measure(event, own) {
        if (event.type === 'test-start') {
            this.ownIds ??= new Set(own?.decisions.map(({ test }) => test.id));
            if (this.ownIds.has(event.id))
                this.meter?.testStarts();
        }
        else if (event.type === 'test-end' && !event.row.setup)
            this.meter?.testEnds();
    }
    /** For the next run's `stacks: auto`. */
    async learnLoad() {
        const { ctx, session, place, load } = this;
        if (load && place.lane.stacks === 'auto' && !ctx.signal.aborted && !session.options.trial)
            await learnLoad(ctx, session.plan, place.lane, load);
    }
}

// EXTERNAL MODULE: ./src/playwright/project.ts + 1 modules
var project = __webpack_require__(16082);
;// CONCATENATED MODULE: ./src/run/test-lane.ts
// Gives each selected test of a ready lane its turn: the automated ones, then those that need a person.




const IN_WINDOW = ['--headed', '--workers=1', '--timeout=0', '--retries=0'];
/** The rows of the tests that are settled without running. */
function settledRows(ref, decisions) {
    return decisions.flatMap(({ test, action, reason: notes }) => {
        if (action === 'skip')
            return (0,record_rows/* rowOf */.OB)(ref, test, { status: 'skipped', notes });
        return action === 'unattended'
            ? (0,record_rows/* rowOf */.OB)(ref, test, { status: 'not-run', excused: 'unattended', blockedBy: ['person'], notes })
            : [];
    });
}
/** A row for each selected test that has no row yet, and for the set-up that such tests would have brought. */
function notRunRows(ref, { catalog, decisions }, blockedBy, have = []) {
    const known = new Set(have.map((row) => row.id));
    const tests = (0,run_assignment/* selectedTests */.J8)({ decisions }).filter((test) => !known.has(test.id));
    const setup = (0,run_assignment/* setupFor */.DV)(catalog, tests).filter((test) => !known.has(test.id));
    return [
        ...setup.map((test) => (0,record_rows/* rowOf */.OB)(ref, test, { status: 'not-run', blockedBy, setup: true })),
        ...tests.map((test) => (0,record_rows/* rowOf */.OB)(ref, test, { status: 'not-run', blockedBy })),
    ];
}
async function testLane(options, testing) {
    const { lane, ctx, ref, runner, chooser, emit } = testing;
    const drive = (action, args) => {
        const folder = action === 'run' ? '' : action;
        const order = {
            dir: external_node_path_default().join(testing.dir, folder),
            label: [ref.lane, ref.shard?.replace('/', '-of-'), folder].filter(Boolean).join('.'),
            args,
            env: { ...testing.browserEnv, ...options.testEnv },
            observers: options.observers,
        };
        const kind = lane.command ? 'command' : 'playwright';
        return runner.run({ kind, ...order }, { answer: (question) => chooser.answer(question, action), emit });
    };
    const limits = (0,project/* limitArgs */.N_)(lane.workers ?? ctx.env.E2E_WORKERS, lane.retries ?? ctx.env.E2E_RETRIES);
    // In a trial, tests may fail on purpose.
    const first = await drive('run', options.adHoc ? [...limits, '--max-failures=0'] : limits);
    const { own } = chooser;
    // Where a spec does not load, a lane that seems to lack tests is only the consequence.
    const hasLoaded = own && !first.problems.length;
    const problems = chooser.problems.length && (hasLoaded || !own) ? [...chooser.problems] : first.problems;
    if (!own)
        return { rows: first.rows, problems };
    const rows = new Map(first.rows.map((row) => [row.id, row]));
    for (const action of ['assisted', 'manual']) {
        const tests = own.decisions.filter((decision) => decision.action === action).map(({ test }) => test);
        if (!tests.length || ctx.signal.aborted || problems.length)
            continue;
        const titles = tests.map(({ title }) => title);
        if (action === 'assisted')
            await options.person?.ready(titles, ctx.signal).catch(() => undefined);
        const outcome = action === 'assisted'
            ? await drive(action, IN_WINDOW)
            : { rows: await askPerson(options, testing, tests), problems: [] };
        problems.push(...outcome.problems);
        // Set-up runs once per process; its first failure stands.
        for (const row of outcome.rows)
            if ((rows.get(row.id)?.status ?? 'pass') === 'pass')
                rows.set(row.id, row);
    }
    const nothingRan = first.problems.length > 0 && !first.rows.some((row) => row.startedAt);
    const unloaded = (nothingRan ? chooser.emptyFiles : []).map((file) => (0,record_rows/* rowOf */.OB)(ref, file, { status: 'not-run', blockedBy: ['playwright'] }));
    return { rows: [...rows.values(), ...unloaded], problems };
}
async function askPerson({ person }, { ctx, ref, env, emit }, tests) {
    const rows = [];
    for (const test of tests) {
        const start = Date.now();
        const question = ctx.secrets.scrubValue({
            title: test.title,
            file: test.file,
            steps: test.steps ?? [],
            url: env.E2E_BASE_URL,
        });
        const answer = ctx.signal.aborted ? undefined : await person?.verdict(question, ctx.signal).catch(() => undefined);
        const notes = `A person's verdict${answer?.notes ? `: ${answer.notes}` : '.'}`;
        const given = { startedAt: new Date(start).toISOString(), durationMs: Date.now() - start, notes };
        const row = (0,record_rows/* rowOf */.OB)(ref, test, answer ? { ...given, status: answer.passed ? 'pass' : 'fail' } : { status: 'not-run', blockedBy: ['person'] });
        emit({ type: 'test-end', row });
        rows.push(row);
    }
    return rows;
}

// EXTERNAL MODULE: ./src/base/lock.ts
var lock = __webpack_require__(59278);
;// CONCATENATED MODULE: ./src/run/turn-lock.ts
// Keeps lanes that could collide from running at once. The schedule avoids that by the forecast; this lock on the
// checkout also holds where the forecast was wrong, and against other runs.






class TurnLock {
    ctx;
    session;
    isSandboxed;
    taking;
    constructor(ctx, session, isSandboxed) {
        this.ctx = ctx;
        this.session = session;
        this.isSandboxed = isSandboxed;
    }
    /** Takes the lock if the assignment calls for it, and holds it until the context's scope ends. */
    async takeFor(assignment) {
        const { ctx, session } = this;
        if (this.isSandboxed() || !(0,turns/* turnReason */.eH)(session, assignment))
            return;
        await (0,base_async/* abortable */.ZC)(session.builds.awaitEarlierRuns((0,graph/* stackNodes */.Ws)(session.plan, assignment.lane)), ctx.signal);
        const onWait = () => ctx.notice('Waiting for another run in this checkout.');
        const take = async () => void ctx.scope.defer(await (0,lock/* lock */.s)(external_node_path_default().join((0,files/* stateDir */.Pn)(ctx.root), 'turn'), { signal: ctx.signal, onWait }));
        await (this.taking ??= take());
    }
    /** Resolves when the lock is no longer being waited for. */
    async settled() {
        await this.taking?.catch(() => undefined);
    }
}

;// CONCATENATED MODULE: ./src/run/lane-run.ts
// The life of one lane, or one shard of it, in a run: wait for the turn, start the stack, test, clean up.


















class LaneRun {
    parts;
    wave;
    forecast;
    shard;
    lineup;
    ref;
    result;
    folder;
    stop = new AbortController();
    ctx;
    stacks;
    chooser;
    turnLock;
    artifact;
    constructor(parts, wave, 
    /** What this lane or shard is expected to run. The forecast stands until the lane's own Playwright has found the tests. */
    forecast, shard = { index: 1, total: 1 }, lineup) {
        this.parts = parts;
        this.wave = wave;
        this.forecast = forecast;
        this.shard = shard;
        this.lineup = lineup;
        const { session, assigner, preflight } = parts;
        const { lane } = forecast;
        const { name } = lane;
        this.ref = { lane: name, shard: shard.total > 1 ? `${shard.index}/${shard.total}` : undefined };
        this.folder = shard.total > 1 ? `${name}/shard-${shard.index}` : name;
        this.ctx = session.laneContext({ wave, ...this.ref }, this.dir, this.stop.signal);
        this.stacks = new LaneStacks(this.ctx, session, { lane, who: { wave, ...this.ref }, dir: this.dir, lineup });
        this.turnLock = new TurnLock(this.ctx, session, () => this.isSandboxed);
        this.chooser = new Chooser({
            session,
            assigner,
            preflight,
            share: (whole) => parts.share(whole, this),
            awaitTurn: (found) => this.turnLock.takeFor(found),
            isSandboxed: () => this.isSandboxed,
        }, lane);
    }
    get lane() {
        return this.forecast.lane;
    }
    get assignment() {
        return this.chooser.own ?? this.forecast;
    }
    /** The whole lane's assignment, once the lane's own Playwright has found the tests. */
    get found() {
        return this.chooser.whole;
    }
    /** Why this lane probably has to take turns. Two lanes with a reason cannot run at once, unless both are in sandboxes. */
    get turn() {
        return (0,turns/* turnReason */.eH)(this.parts.session, this.forecast);
    }
    get isSandboxed() {
        return this.stacks.areSandboxed;
    }
    /** A Playwright lane always needs its stack, since its tests are known only once its stack is up. */
    get needsStack() {
        const { lane, forecast } = this;
        return !forecast.problems.length && (!lane.command || (0,run_assignment/* testsToRun */.g3)(forecast).length > 0);
    }
    /** Whether a filter, or the lane's other shards, have left this lane or shard without tests. That is no fault. */
    get isSpare() {
        const { found, assignment, shard, parts } = this;
        if (!found || assignment.carried?.length || (0,run_assignment/* selectedTests */.J8)(assignment).length)
            return false;
        return shard.index > 1 || (parts.isNarrowed && !(0,run_assignment/* selectedTests */.J8)(found).length);
    }
    get dir() {
        return external_node_path_default().join(this.parts.dir, this.folder);
    }
    /** Starts the stack ahead of the lane's turn. A failure is reported when the lane runs. */
    prepare() {
        this.stacks.prepare();
    }
    /** Sets the forecast and chooses the number of stacks. `neighbours` lanes and shards, this included, may run at once. */
    async expect(forecast, neighbours) {
        this.forecast = forecast;
        await this.stacks.arrange(forecast, neighbours, this.parts.timeOf(this.lane));
    }
    /** `onTesting` is called when the stack is ready. */
    async run(onTesting) {
        const start = Date.now();
        const { ref } = this;
        // If the harness is killed, nobody scrubs these folders, so the watchdog removes them.
        const unwatch = ['playwright-report', 'assisted', ...this.stacks.resultFolders].map((name) => (0,watchdog/* watch */.w)({ kind: 'path', path: external_node_path_default().join(this.dir, name) }));
        let outcome = { rows: [], problems: this.forecast.problems };
        try {
            if (this.needsStack)
                outcome = await this.test(onTesting);
        }
        catch (error) {
            if (!this.parts.options.signal?.aborted)
                outcome.problems = [(0,record_rows/* problemOf */.Zw)((0,errors/* toHarnessError */.q$)(error))];
        }
        const blocker = outcome.problems[0] ? (outcome.problems[0].source ?? 'environment') : 'interrupted';
        const rows = [...outcome.rows, ...settledRows(ref, this.assignment.decisions)];
        // A command's report takes the place of the placeholder test that stood for the command.
        if (!this.lane.command || !rows.length)
            rows.push(...notRunRows(ref, this.assignment, [blocker], rows));
        const result = await this.finish(rows, outcome.problems, start);
        for (const withdraw of unwatch)
            withdraw();
        return result;
    }
    /** Whether all the tests have a result from an earlier run. */
    get isCarried() {
        return Boolean(this.assignment.carried?.length) && !this.assignment.decisions.length;
    }
    /** Ends the lane with the results of an earlier run. */
    carry() {
        return this.finish([], []);
    }
    /** Ends the lane without running it. */
    skip(blockedBy) {
        return this.finish(notRunRows(this.ref, this.assignment, blockedBy), []);
    }
    /** The result for a draft record, written before the lane has had its turn. */
    draftResult() {
        const rows = notRunRows(this.ref, this.assignment, ['interrupted']).map((row) => (0,evidence/* scrubRow */.Un)(row, this.ctx.secrets));
        return { record: this.record('not-run'), rows: [...this.carriedRows(), ...rows], files: [], cleanupFailures: [] };
    }
    /** Leaves no trace of a lane or shard that has ended as a spare. */
    discard() {
        external_node_fs_default().rmSync(this.dir, { recursive: true, force: true });
    }
    /** Ends the stack. Returns what could not be undone. */
    async close() {
        this.stop.abort(new errors/* HarnessError */.tj('environment', 'The lane has ended.'));
        await Promise.all([this.stacks.runner.settled(), this.turnLock.settled()]);
        return this.ctx.scope.close();
    }
    async test(onTesting) {
        const { ctx, lane, ref, dir, stacks, chooser } = this;
        const { runner } = stacks;
        const { session, options } = this.parts;
        await this.turnLock.takeFor(this.forecast);
        this.emit({ type: 'lane-phase', phase: 'preparing', ...ref });
        const timer = setTimeout(() => {
            const error = timeLimitReached(lane);
            runner.giveUp((0,record_rows/* problemOf */.Zw)(error));
            // The runner is told before the abort, so that it can tell a time limit from an interruption.
            setImmediate(() => this.stop.abort(error));
        }, lane.timeoutMs);
        try {
            const env = await stacks.makeReady();
            if (lane.mobile)
                this.artifact = installedArtifact(session.scratchDir(), env.E2E_MOBILE_ARTIFACT);
            const browserEnv = lane.command ? {} : await (0,base_async/* abortable */.ZC)(chooser.browsersForGlobalSetup(this.forecast), ctx.signal);
            if (lane.exclusive)
                await (0,base_async/* abortable */.ZC)(session.quiet(), ctx.signal);
            onTesting();
            const emit = (event) => {
                stacks.measure(event, chooser.own);
                this.emit(event);
            };
            const outcome = await testLane(options, { ctx, lane, ref, dir, env, browserEnv, runner, chooser, emit });
            const late = await runner.conclude();
            if (late.length)
                return { ...outcome, problems: [...outcome.problems, ...late] };
            await stacks.learnLoad();
            const ranThrough = outcome.rows.length && !outcome.problems.length && !ctx.signal.aborted;
            return ranThrough ? { ...outcome, problems: (0,secrets/* secretsNeverSet */.C)(ctx, lane, env) } : outcome;
        }
        finally {
            clearTimeout(timer);
        }
    }
    async finish(found, problems, start) {
        const { ctx, ref } = this;
        const { session } = this.parts;
        if (start)
            this.emit({ type: 'lane-phase', phase: 'cleaning', ...ref });
        const cleanupFailures = await (this.stacks.haveStarted ? ctx.timed('cleanup', () => this.close()) : this.close());
        const { rows, sealed } = await (0,evidence/* sealLane */.ou)(ctx, this.parts, this.folder, found);
        rows.unshift(...this.carriedRows());
        const judged = start || this.isCarried ? this.judge(rows, problems) : { status: 'not-run', problems };
        const { status } = judged;
        const record = {
            ...this.record(status),
            problems: (0,evidence/* scrubProblems */.qE)(judged.problems, ctx.secrets),
            withheld: sealed.withheld,
        };
        if (this.isCarried)
            record.reusedFrom = (0,record_rows/* sourceOf */.vz)(rows);
        if (start) {
            record.startedAt = new Date(start).toISOString();
            record.endedAt = new Date().toISOString();
            session.addTiming('suite', start, { wave: this.wave, ...ref, status: (0,verdict/* isGreen */.gf)(status) ? 0 : 1 });
        }
        session.emit({ type: 'lane-end', lane: record, rows, files: sealed.files });
        const coverage = problems.length ? undefined : this.chooser.own?.coverage;
        return (this.result = { record, rows, files: sealed.files, cleanupFailures, coverage, knew: sealed.knew });
    }
    judge(rows, problems) {
        const others = this.parts.runs().filter((run) => run !== this && run.lane === this.lane);
        // The last shard to end, even a spare one, has to report a lane in which nothing was tested.
        const isAlone = !others.length || !(0,run_assignment/* selectedTests */.J8)(this.found ?? this.forecast).length;
        if (this.isSpare && isAlone && !problems.length)
            return { status: 'skipped', problems };
        const otherShards = others.map(({ result }) => result?.record.status);
        const loneShard = this.parts.options.shard && this.ref.shard;
        const whole = (!this.lineup && this.found) || this.assignment;
        return judgeLane({
            catalog: whole.catalog,
            selected: (0,run_assignment/* selectedTests */.J8)(whole),
            rows,
            problems,
            otherShards,
            loneShard,
        });
    }
    carriedRows() {
        return (this.assignment.carried ?? []).map((row) => ({ ...row, ...this.ref }));
    }
    record(status) {
        return {
            name: this.lane.name,
            shard: this.ref.shard,
            wave: this.wave,
            status,
            dir: this.folder,
            problems: [],
            withheld: [],
            ...this.stacks.facts,
            artifact: this.artifact,
        };
    }
    emit(event) {
        this.parts.session.emit((0,evidence/* scrubEvent */.Ex)(event, this.ctx.secrets));
    }
}
function timeLimitReached({ timeoutMs }) {
    return new errors/* HarnessError */.tj('environment', `The lane reached its time limit of ${(0,base_text/* formatDuration */.a3)(timeoutMs)}.`, {
        fix: 'Find what hangs, which may be the product; or raise the `timeout` of the lane, or give it `shards`.',
        source: 'timeout',
    });
}

;// CONCATENATED MODULE: ./src/run/lane-runs.ts
// The lanes and shards of one run: makes a `LaneRun` for each, and gives each shard its part of the lane's tests.





/** On one machine a shard costs only a stack, so `auto` splits sooner than in CI. */
const LOCAL_SHARD_MS = 20_000;
class LaneRuns {
    waves;
    memory;
    all = [];
    /** How long the tests took in earlier runs. */
    times;
    parts;
    constructor(parts, waves, memory) {
        this.waves = waves;
        this.memory = memory;
        const { shard } = parts.options;
        this.times = shard ? (0,times/* thawTimes */.ZI)(shard.timings) : {};
        this.parts = {
            ...parts,
            share: (whole, run) => this.share(whole, run),
            timeOf: (lane) => (0,times/* timeOf */.nR)(this.times, lane),
            runs: () => this.all,
        };
    }
    /** The lanes and shards that have not ended. */
    get pending() {
        return this.all.filter(({ result }) => !result);
    }
    get pendingWaves() {
        const waves = this.waves.map(({ name }) => this.pending.filter((run) => run.wave === name));
        return waves.filter((wave) => wave.length);
    }
    /** Adds these lanes, and starts what they will need. A lane that `skip-unchanged` spares whole ends at once. */
    async add(lanes) {
        const { session, options, assigner } = this.parts;
        // A shard's share follows from what Playwright finds, so a shard alone cannot be settled this early.
        const carried = new Map(lanes.map((lane) => [lane, options.shard ? undefined : this.memory?.of(lane)?.wholeLane()]));
        const toRun = lanes.filter((lane) => !carried.get(lane));
        for (const lane of toRun) {
            void assigner.forecast(lane);
            void session.sandboxFor(lane);
            session.playwright.expectBrowser(lane);
            if (lane.command)
                this.memory?.of(lane)?.meet(assigner.guess(lane));
        }
        if (!options.shard)
            this.times = { ...this.times, ...(await (0,times/* readTimes */.fh)(session.ctx, session.plan, toRun)) };
        const added = (0,waves/* keepLanes */.ZL)(this.waves, (lane) => lanes.includes(lane)).flatMap((wave) => wave.lanes.flatMap((lane) => this.runsOf(wave.name, lane, carried.get(lane))));
        this.all.push(...added);
        await Promise.all(added.filter((run) => run.isCarried).map((run) => run.carry()));
    }
    /** A shard's or a lineup's part of the whole lane's assignment. */
    partFor({ lineup, shard, lane }, whole) {
        return lineup ? (0,run_assignment/* partOf */.BU)(whole, lineup) : (0,run_assignment/* shareOf */.tC)(whole, shard, this.parts.timeOf(lane));
    }
    /** Takes the lanes and shards that had nothing to run out of the record. */
    dropSpares() {
        const { options, session } = this.parts;
        for (const run of this.all.filter(({ isSpare, result }) => isSpare && result?.record.status === 'skipped')) {
            const laneHasTests = run.found && (0,run_assignment/* selectedTests */.J8)(run.found).length > 0;
            if (laneHasTests)
                session.ctx.notice(`${run.lane.name} has too few independent tests to fill shard ${run.ref.shard}.`);
            // A CI job must report even so.
            if (options.isJob || (laneHasTests && options.shard))
                continue;
            this.all = this.all.filter((other) => other !== run);
            run.discard();
        }
    }
    /** What each lane and shard found, in this run or in the earlier run whose results it carries. */
    coverage() {
        const all = this.all.flatMap(({ lane, found, isCarried, result }) => isCarried && !found ? (this.memory?.of(lane)?.coverage ?? []) : (result?.coverage ?? []));
        return all.map((one) => (0,record_coverage/* scrubCoverage */.m)(one, this.parts.session.ctx.secrets));
    }
    /** One `LaneRun` for each shard. Until Playwright has listed the tests, their files stand in for them. */
    runsOf(wave, lane, carried) {
        const { parts } = this;
        const { session, options } = parts;
        const guess = parts.assigner.guess(lane);
        if (carried)
            return [new LaneRun(parts, wave, { ...guess, decisions: [], carried })];
        if (options.lineups) {
            const own = options.lineups.filter((lineup) => lineup.lane === lane.name);
            return own.map((lineup) => {
                const [index = 1, total = 1] = lineup.shard?.split('/').map(Number) ?? [];
                return new LaneRun(parts, wave, guess, { index, total }, lineup);
            });
        }
        const total = options.shard?.total ?? (0,times/* shardCount */.o4)(this.times, lane, LOCAL_SHARD_MS, session.plan.concurrency);
        const shards = options.shard
            ? [options.shard]
            : Array.from({ length: total }, (_, at) => ({ index: at + 1, total }));
        return shards.map((shard) => new LaneRun(parts, wave, (0,run_assignment/* shareOf */.tC)(guess, shard, (0,times/* timeOf */.nR)({}, lane)), shard));
    }
    share(whole, run) {
        const memory = this.memory?.of(whole.lane);
        memory?.meet(whole);
        const share = this.partFor(run, whole);
        return memory?.reduce(share) ?? share;
    }
}

// EXTERNAL MODULE: ./src/plan/membership.ts
var membership = __webpack_require__(72463);
// EXTERNAL MODULE: ./src/run/request.ts
var run_request = __webpack_require__(41956);
;// CONCATENATED MODULE: ./src/run/narrow-lanes.ts
// Which lanes a run that picks tests has to start. Only `--id` can rule out a Playwright lane before its stack is up.




/**
 * An id is a hash of a test's project, file and title, so any list that has the id proves the project and the file. The plan
 * then says which lanes could take the test: those start `first`. The others could run it only as set-up, and are `deferred`.
 */
function lanesToStart(plan, request, forecasts) {
    const named = namedTests(request, forecasts);
    const isSettled = request.ids.every((id) => named.some((test) => test.id === id)) && !namesSetUp(request, forecasts);
    const lanes = forecasts.filter((one) => !one.lane.command || (0,run_assignment/* selectedTests */.J8)(one).length).map(({ lane }) => lane);
    const deferred = lanes.filter((lane) => isSettled &&
        !lane.command &&
        request.filtersFor(lane).ids?.length &&
        !named.some((test) => couldTake(plan, lane, test)));
    return { first: lanes.filter((lane) => !deferred.includes(lane)), deferred };
}
/** Whether the deferred lanes must run after all, given what the first lanes' own Playwrights have found. */
function needsDeferredLanes(request, found) {
    return (0,run_request/* unknownIds */.D3)(request, found).length > 0 || namesSetUp(request, found);
}
function namedTests({ ids }, lists) {
    return lists.flatMap(({ catalog }) => catalog.tests.filter(({ id }) => ids.includes(id)));
}
/** Whether any project depends on the project of a named test. */
function namesSetUp(request, lists) {
    const dependencies = lists.flatMap(({ catalog }) => [
        ...(0,plan_catalog/* supportingProjects */.AA)(catalog, catalog.projects.map(({ name }) => name)),
    ]);
    return namedTests(request, lists).some(({ project }) => dependencies.includes(project));
}
/** By the plan alone. Only the loaded config knows whether a project has `default: false`, so both cases are tried. */
function couldTake(plan, lane, test) {
    return [true, false].some((isDefault) => {
        const project = {
            name: test.project,
            isDefault,
            isNarrowed: false,
            dependencies: [],
            testDir: '',
            browsers: [],
            video: false,
        };
        return new membership/* Membership */.D(plan, { ...plan_catalog/* EMPTY_CATALOG */.CD, projects: [project] }, lane.config).mayTake(lane, test);
    });
}

// EXTERNAL MODULE: ./src/run/quarantine.ts
var quarantine = __webpack_require__(30669);
// EXTERNAL MODULE: ./src/base/scope.ts
var scope = __webpack_require__(1205);
;// CONCATENATED MODULE: ./src/run/recorder.ts
// Puts a run's record together and writes it.










const DRAFT = '.draft';
/** Each draft has a folder of its own, so that a draft that was cut off never spoils the previous draft. */
const PUBLISH_DRAFT = `for file in ${DRAFT}/*/run.json; do [ -e run.json ] || mv "\${file%/*}/results.csv" "$file" .; done`;
class Recorder {
    session;
    dir;
    selection;
    startedAt = new Date().toISOString();
    drafting = new scope/* Scope */.H();
    drafts = 0;
    constructor(session, dir, selection) {
        this.session = session;
        this.dir = dir;
        this.selection = selection;
        (0,files/* removeWith */.p_)(this.drafting, external_node_path_default().join(dir, DRAFT));
        this.drafting.defer((0,watchdog/* watch */.w)({ kind: 'command', command: PUBLISH_DRAFT, cwd: dir, env: { PATH: session.ctx.env.PATH ?? '' } }));
    }
    /** Writes what is known so far as a draft, which becomes the record only if the harness is killed. */
    draft(state) {
        try {
            const folder = (number) => external_node_path_default().join(this.dir, DRAFT, String(number));
            (0,store/* writeRecord */.rh)(folder(this.drafts + 1), this.compose({ ...state, interrupted: true }));
            external_node_fs_default().rmSync(folder(this.drafts++), { recursive: true, force: true });
        }
        catch {
            // A full disk is reported when the record itself is written.
        }
    }
    async discard() {
        await this.drafting.close();
    }
    /** A run whose record cannot be written is not green. */
    async write(state) {
        const record = this.compose(state);
        const save = async () => (0,store/* writeRecord */.rh)(this.dir, record);
        try {
            // On a full disk, the draft's space may be enough for the record.
            return { record, files: await save().catch(() => this.discard().then(save)) };
        }
        catch (error) {
            const problem = (0,record_rows/* problemOf */.Zw)((0,errors/* toHarnessError */.q$)(error, 'record'));
            return { record: this.compose({ ...state, problems: [...state.problems, problem] }), files: [] };
        }
        finally {
            await this.discard();
        }
    }
    compose(state) {
        const { plan, runId, tools, built, timings, ctx } = this.session;
        const { commit, interrupted, preflight, cleanupFailures = [] } = state;
        // Scrubbed again, because a later lane's traces may have taught more.
        const lanes = state.lanes.map(({ record }) => ({
            ...record,
            problems: (0,evidence/* scrubProblems */.qE)(record.problems, ctx.secrets),
        }));
        const results = state.lanes.flatMap(({ rows }) => rows.map((row) => (0,evidence/* scrubRow */.Un)(row, ctx.secrets)));
        const problems = (0,evidence/* scrubProblems */.qE)(state.problems, ctx.secrets);
        const failures = ctx.secrets.scrubValue([
            ...new Set([...state.lanes.flatMap((lane) => lane.cleanupFailures), ...cleanupFailures]),
        ]);
        return {
            version: 1,
            id: runId,
            verdict: (0,verdict/* verdictOf */.Vj)({ interrupted, lanes, results, problems }),
            counts: (0,verdict/* countRows */.BO)(results),
            startedAt: this.startedAt,
            endedAt: new Date().toISOString(),
            plan: { name: plan.name, file: plan.file && external_node_path_default().basename(plan.file), profile: plan.profile?.name },
            commit: commit && { sha: commit.sha, branch: commit.branch, dirty: commit.dirty },
            selection: { ...this.selection, filters: ctx.secrets.scrubValue(this.selection.filters) },
            tools,
            builds: [...built.values()].map(({ name, fingerprint, hit }) => ({ name, fingerprint, hit })),
            preflight: preflight.map((finding) => ({ ...finding, seen: ctx.secrets.scrub(finding.seen) })),
            problems,
            lanes,
            results,
            timings,
            cleanup: { ok: !failures.length, failures },
        };
    }
}

// EXTERNAL MODULE: ./src/run/reruns.ts
var reruns = __webpack_require__(70418);
;// CONCATENATED MODULE: ./src/run/schedule.ts
// Runs one wave: as many lanes at once as `concurrency` and their turns allow, and then the exclusive lanes one by one.




/** Starts a wave's builds, and the stacks of the lanes that go first, ahead of their turn. */
function prepareWave(session, wave) {
    const { plan } = session;
    const wanted = wave.filter((run) => run.needsStack);
    for (const node of new Set(wanted.flatMap(({ lane }) => (0,graph/* stackNodes */.Ws)(plan, lane)))) {
        if (plan.builds.has(node))
            void (0,base_async/* background */.Tp)(session.builds.ensure(node));
    }
    const shared = wanted.filter(({ lane }) => !lane.exclusive);
    const first = shared.length ? shared.slice(0, plan.concurrency) : wanted.slice(0, 1);
    for (const run of first)
        if (!(0,turns/* sharedByStack */.Br)(session, run.lane))
            run.prepare();
}
/** Returns whether every lane passed. `next` is the wave to prepare meanwhile. */
async function runWave(session, wave, next) {
    const { plan, ctx } = session;
    const queue = wave.filter(({ lane }) => !lane.exclusive).map((run) => ({ run, turn: run.turn }));
    const exclusive = wave.filter(({ lane }) => lane.exclusive);
    const takingTurns = queue.filter(({ turn }) => turn);
    if (takingTurns.length > 1 && takingTurns.some(({ run }) => !run.isSandboxed) && plan.concurrency > 1) {
        const names = takingTurns.map(({ run }) => [run.ref.lane, run.ref.shard].filter(Boolean).join(' '));
        ctx.notice(`${names.join(', ')} take turns: ${[...new Set(takingTurns.map(({ turn }) => turn))].join('; ')}.`);
    }
    const running = new Map();
    const starting = new Set();
    /** Once no lane is starting up, whatever comes next gets ready. */
    const lookAhead = () => {
        if (starting.size || plan.concurrency === 1)
            return;
        const waiting = queue[0] ? [queue[0].run] : exclusive;
        const allWell = wave.every(({ result }) => !result || (0,verdict/* isGreen */.gf)(result.record.status));
        if (waiting.length)
            prepareWave(session, waiting);
        else if (allWell)
            prepareWave(session, next);
    };
    while ((queue.length && !ctx.signal.aborted) || running.size) {
        const holders = [...running.keys()].filter(({ turn }) => turn);
        // A sandbox shows what a lane outside writes to the checkout, and writes its own changes there when it ends.
        const turnIsFreeFor = (run) => holders.every((other) => other.run.isSandboxed && run.isSandboxed);
        const hasRoom = running.size < plan.concurrency && !ctx.signal.aborted;
        const entry = hasRoom ? queue.find(({ run, turn }) => !turn || turnIsFreeFor(run)) : undefined;
        if (!entry) {
            await Promise.race(running.values());
            continue;
        }
        queue.splice(queue.indexOf(entry), 1);
        const { run } = entry;
        starting.add(run);
        const onTesting = () => {
            starting.delete(run);
            lookAhead();
        };
        const onEnd = () => {
            starting.delete(run);
            running.delete(entry);
        };
        running.set(entry, run.run(onTesting).finally(onEnd));
    }
    for (const run of exclusive)
        if (!ctx.signal.aborted)
            await run.run(() => undefined);
    return wave.every(({ result }) => result && (0,verdict/* isGreen */.gf)(result.record.status));
}

// EXTERNAL MODULE: ./src/run/session.ts + 24 modules
var run_session = __webpack_require__(70709);
;// CONCATENATED MODULE: ./src/run/run.ts
// A run from start to end: select, preflight, waves, clean-up, record.























/**
 * Rejects only for a wrong request, which leaves no record. Whatever else goes wrong is in the record. Without
 * `skipping`, the plan's `skip-unchanged` neither spares a test nor learns from this run.
 */
async function runPlan(options, skipping) {
    return new Run(options, await (0,run_request/* readRequest */["in"])(options), skipping).execute();
}
class Run {
    options;
    request;
    start = Date.now();
    session;
    dir;
    assigner;
    preflight;
    lanes;
    recorder;
    memory;
    commit;
    problems = [];
    constructor(options, request, skipping) {
        this.options = options;
        this.request = request;
        const { root } = options.plan;
        const id = (0,store/* newRunId */.F$)();
        const session = (this.session = new run_session/* Session */.Nn(options, id, external_node_path_default().join((0,store/* runsDir */.AM)(root), id)));
        const dir = (this.dir = (0,store/* createRunDir */.dK)(root, id));
        const assigner = (this.assigner = new run_assign/* Assigner */.nw(session, request, { attended: options.person !== undefined }));
        const preflight = (this.preflight = new preflight_preflight/* Preflight */.G(session));
        this.commit = (0,git/* describeCommit */.XT)(root);
        this.memory = options.trial ? undefined : skipping?.memoryOf(session, options);
        const isDefaultBranch = async () => !options.trial && (options.defaultBranch ?? (await this.commit)?.isDefaultBranch ?? false);
        const parts = { session, options, assigner, preflight, dir, isNarrowed: this.isNarrowed, isDefaultBranch };
        this.lanes = new LaneRuns(parts, request.waves, this.memory);
        this.recorder = new Recorder(session, dir, { ...request.selection, adHoc: options.adHoc || options.trial });
    }
    get isNarrowed() {
        return this.request.picksTests || this.request.narrowsLanes;
    }
    async execute() {
        const { session, options, request, lanes, dir } = this;
        session.emit({ type: 'run-start', id: session.runId, dir });
        this.recorder.draft({ lanes: [], problems: [], preflight: [] });
        try {
            const { first, deferred } = await this.select();
            await this.runLanes(first);
            const found = this.foundByAll();
            if (deferred.length && found && needsDeferredLanes(request, found))
                await this.runLanes(deferred);
        }
        catch (error) {
            if (!options.signal?.aborted)
                this.problems.push((0,record_rows/* problemOf */.Zw)((0,errors/* toHarnessError */.q$)(error)));
        }
        const [coverage, found] = [lanes.coverage(), this.foundByAll()];
        lanes.dropSpares();
        const unmatched = this.isNarrowed && found && this.unmatchedFilter(found);
        if (unmatched && !lanes.all.length) {
            await Promise.all([session.close(), this.recorder.discard()]);
            external_node_fs_default().rmSync(dir, { recursive: true, force: true });
            throw unmatched;
        }
        if (unmatched)
            this.problems.push((0,record_rows/* problemOf */.Zw)(unmatched));
        await skip(lanes.pending, options.signal?.aborted ? 'interrupted' : (this.problems[0]?.source ?? 'environment'));
        this.problems.push(...(0,record_coverage/* coverageGaps */.G)(coverage));
        return this.finish(coverage);
    }
    async select() {
        const { request } = this;
        const lanes = (0,waves/* lanesOf */.TJ)(request.waves);
        if (!request.picksTests)
            return { first: lanes, deferred: [] };
        const forecasts = await Promise.all(lanes.map((lane) => this.assigner.forecast(lane)));
        return lanesToStart(this.session.plan, request, forecasts);
    }
    async runLanes(selected) {
        await this.memory?.open(selected, this.request.picksTests);
        await this.lanes.add(selected);
        await this.draft();
        if (await this.passPreflight())
            await this.runWaves();
    }
    /** Whether the waves may run. The first stacks start while Playwright lists the tests and the browsers arrive. */
    async passPreflight() {
        const { session, preflight, options } = this;
        const { pending } = this.lanes;
        const lanes = [...new Set(pending.map(({ lane }) => lane))];
        const mayRun = (lane) => options.partial ? !preflight.blocked.has(lane.name) : !preflight.blocked.size;
        await session.ctx.timed('preflight', async (span) => {
            await Promise.all(lanes.map((lane) => preflight.beforeStacks(lane)));
            prepareWave(session, this.lanes.pendingWaves[0]?.filter(({ lane }) => mayRun(lane)) ?? []);
            const foreseen = await Promise.all(lanes.map(async (lane) => ({ lane, missing: await this.lookAhead(lane) })));
            // A lane that starts checks its own browsers and ports. For a lane that cannot start, the forecast is all there is.
            const warnings = new Set();
            for (const { lane, missing } of foreseen) {
                for (const finding of missing) {
                    if (mayRun(lane))
                        warnings.add(`Tests that need the ${finding.name} will not run. ${finding.seen.split('\n')[0]}`);
                    else
                        preflight.add(lane, finding);
                }
            }
            for (const warning of warnings)
                session.ctx.notice(warning, 'warning');
            span.status = preflight.blocked.size ? 1 : 0;
        });
        if (!preflight.blocked.size)
            return true;
        this.problems.push((0,preflight_preflight/* preflightProblem */.N)(preflight.findings.filter(({ ok }) => !ok)));
        await skip(pending.filter(({ lane }) => !mayRun(lane)), 'preflight');
        return options.partial === true;
    }
    /** Tells a lane's shards what they will probably run. Returns the browsers and ports that they would then lack. */
    async lookAhead(lane) {
        const { session, lanes } = this;
        const forecast = await this.assigner.forecast(lane);
        session.ctx.signal.throwIfAborted();
        const neighboursOf = ({ wave }) => Math.min(session.plan.concurrency, lanes.pending.filter((run) => run.wave === wave && !run.lane.exclusive).length);
        const expecting = lanes.pending
            .filter((run) => run.lane === lane)
            .map((run) => run.expect(lanes.partFor(run, forecast), lane.exclusive ? 1 : neighboursOf(run)));
        const [missing] = await Promise.all([this.preflight.lookAhead(forecast), ...expecting]);
        return missing;
    }
    async runWaves() {
        const { session, options, lanes } = this;
        const waves = lanes.pendingWaves;
        for (const [index, wave] of waves.entries()) {
            await this.draft();
            const name = wave[0]?.wave ?? '';
            const start = Date.now();
            const passed = await runWave(session, wave, waves[index + 1] ?? []);
            session.addTiming('wave', start, { wave: name, status: passed ? 0 : 1 });
            if (options.signal?.aborted)
                return;
            if (!passed && !(options.keepGoing ?? session.plan.keepGoing))
                return skip(lanes.pending, name);
        }
    }
    /** The tests that each lane really has, or nothing if a problem or a cancel kept any lane from finding out. */
    foundByAll() {
        const { all } = this.lanes;
        const sawAll = all.every(({ lane, found, result }) => lane.command || (found && !result?.record.problems.length));
        if (!sawAll || this.problems.length || this.options.signal?.aborted)
            return undefined;
        return all.map((run) => run.found ?? run.forecast);
    }
    /** The error for an id that no lane has, or for filters that leave no lane. */
    unmatchedFilter(found) {
        const { request, options, lanes } = this;
        const unknown = (0,run_request/* unknownIds */.D3)(request, found);
        if (unknown.length)
            return (0,run_request/* noMatch */.lX)(`--id ${(0,base_text/* someOf */.yU)(unknown)}`);
        // A profile's filters do not apply to a command lane, so that lane's pass must not hide that they match nothing.
        const mustMatch = request.narrowsLanes && !request.picksTests && !options.selection?.changed;
        const isPlaywright = ({ lane }) => !lane.command;
        const hasMatch = mustMatch && found.some(isPlaywright) ? lanes.all.some(isPlaywright) : lanes.all.length > 0;
        return hasMatch ? undefined : (0,run_request/* noMatch */.lX)(request.selection.filters.join(' '));
    }
    async state() {
        const lanes = this.lanes.all.map((run) => run.result ?? run.draftResult());
        return { lanes, problems: this.problems, preflight: this.preflight.findings, commit: await this.commit };
    }
    async draft() {
        this.recorder.draft(await this.state());
    }
    async finish(coverage) {
        const { session, options, request, lanes, dir } = this;
        const { ctx, plan } = session;
        if (!options.adHoc && !options.trial && !request.picksTests) {
            const ran = lanes.all.filter(({ result }) => result?.record.startedAt);
            await Promise.all(ran.map(({ lane, shard, result }) => (0,times/* learnTimes */.Hf)(ctx, plan, lane, shard, result?.rows ?? [], lanes.times)));
        }
        await this.memory?.save(lanes.all);
        const cleanupFailures = await ctx.timed('cleanup', () => session.close());
        const logs = await (0,evidence/* sealFolder */.Ku)(ctx, dir, 'logs', { withholdMedia: plan.withholdMedia, signal: options.signal });
        const state = await this.state();
        await (0,evidence/* resealLanes */.i)(ctx, dir, state.lanes, options.signal);
        const rows = state.lanes.flatMap((lane) => lane.rows);
        const sawAll = request.selection.complete && rows.every(({ status }) => status !== 'not-run');
        if (sawAll)
            (0,quarantine/* warnOfUnmatched */.po)(ctx, plan.quarantine, rows);
        const interrupted = options.signal?.aborted === true;
        const whole = { ...state, interrupted, cleanupFailures };
        session.addTiming('full_runner', this.start, { status: (0,verdict/* exitCodeOf */.FO)(this.recorder.compose(whole)) });
        const { record, files } = await this.recorder.write(whole);
        const all = [...files, ...logs.files, ...state.lanes.flatMap((lane) => lane.files)];
        const advice = request.picksTests && !options.adHoc && files.length && (0,reruns/* adviceAfter */.Fq)((0,reruns/* latestRuns */.ee)(plan));
        if (advice)
            ctx.notice(advice, 'warning');
        session.emit({ type: 'run-end', record, dir, files: all, coverage });
        await pruneEvidence(plan.root, options.env, record.id).catch((error) => ctx.notice((0,errors/* messageOf */.bD)(error), 'warning'));
        return record;
    }
}
async function skip(runs, blockedBy) {
    await Promise.all(runs.map((run) => run.skip([blockedBy])));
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

/***/ 79820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ BYTES_PER_WORKER),
/* harmony export */   z: () => (/* binding */ autoCount)
/* harmony export */ });
/** An app, a Playwright and a browser. */
const BYTES_PER_WORKER = 800e6;
const MOST_PER_CORE = 3;
/** What a first run assumes. In public suites, one worker with its browser and app keeps more than a core busy. */
const GUESS = { coresPerWorker: 1.4, testCpuMs: 1500, setupCpuMs: 2500 };
/** A further stack must shorten the run by this much. */
const LEAST_GAIN = 1.05;
/** Stacks that each want `demand` of the machine fill it less than their sum, since they sometimes want it together. */
function busyAt(demand) {
    return demand / (1 + demand ** 4) ** 0.25;
}
function demandAt(busy) {
    return busy / (1 - Math.min(busy, 0.98) ** 4) ** 0.25;
}
function autoCount({ cores, freeBytes, workers, tests, units, earlier }) {
    const demand = earlier
        ? (demandAt(earlier.busy) * earlier.cores) / earlier.stacks / cores
        : (workers * GUESS.coresPerWorker) / cores;
    // Until a run has shown idle cores, a suite with a worker for each is left as it is.
    if (!earlier && workers >= cores)
        return 1;
    const { testCpuMs, setupCpuMs } = earlier ?? GUESS;
    const timeWith = (stacks) => (stacks * setupCpuMs + (tests * testCpuMs) / busyAt(stacks * Math.max(demand, 0.01))) / cores;
    const most = Math.min(units, cores * MOST_PER_CORE, freeBytes / (workers * BYTES_PER_WORKER));
    let count = 1;
    while (count + 1 <= most && timeWith(count + 1) * LEAST_GAIN < timeWith(count))
        count++;
    return count;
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


/***/ })

};
