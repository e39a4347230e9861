export const id = 2313;
export const ids = [2313];
export const modules = {

/***/ 42865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ cacheBetweenJobs),
/* harmony export */   n: () => (/* binding */ remoteCache)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85015);
// GitHub's cache, behind the engine's `RemoteCache` interface.





/** A miss that took longer than this was the library's five tries at a broken service. */
const RETRIED_MS = 20_000;
/**
 * The library packs a file under its path from the workspace, but tells entries apart by these patterns alone. So a
 * comment adds that path, or a runner with another layout would unpack to the wrong place; and `~` stands for the
 * home folder, so that Linux and macOS runners with the same layout share an entry.
 */
function patternsFor(file) {
    const home = node_os__WEBPACK_IMPORTED_MODULE_1___default().homedir();
    const pattern = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(home, file) ? node_path__WEBPACK_IMPORTED_MODULE_2___default().join('~', node_path__WEBPACK_IMPORTED_MODULE_2___default().relative(home, file)) : file;
    const packed = node_path__WEBPACK_IMPORTED_MODULE_2___default().relative((0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .workspace */ .Gl)(), file);
    return (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)((0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .workspace */ .Gl)(), file) ? [packed] : [pattern, `# ${packed}`];
}
/** Loaded on first use, as many jobs never need it. */
function library() {
    // The library gives tar paths with `..` from this folder, which go wrong if the folder is a symbolic link.
    process.env.GITHUB_WORKSPACE = (0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .workspace */ .Gl)();
    return Promise.all(/* import() */[__webpack_require__.e(1438), __webpack_require__.e(3972), __webpack_require__.e(8091)]).then(__webpack_require__.bind(__webpack_require__, 18091));
}
/**
 * The library reports a broken service as a miss, after retrying for half a minute. Throwing then lets the engine
 * leave the cache alone, where it would otherwise wait as long again for every entry.
 */
async function restore(files, key, prefixes) {
    const { restoreCache } = await library();
    const start = Date.now();
    const found = await restoreCache(files.flatMap(patternsFor), key, prefixes);
    if (!found && Date.now() - start > RETRIED_MS)
        throw new Error('the service kept failing');
    return found;
}
/**
 * Unlike a restore, a slow save says nothing of the service: the library packs before it learns that a key is taken.
 */
async function save(files, key) {
    await (await library()).saveCache(files.flatMap(patternsFor), key);
}
/** GitHub's cache, where the runner offers one. */
function remoteCache() {
    return process.env.ACTIONS_RUNTIME_TOKEN ? { restore, save } : undefined;
}
let usesGzip = false;
/**
 * The cache for job reports and history, which jobs on different machines must all read. The library uses zstd where it
 * finds that program and gzip elsewhere, as in most containers, and an entry of one kind is a miss for the other. So
 * this puts a `zstd` that prints no version on PATH, which forces gzip for the rest of the process: call it only after
 * the run.
 */
function cacheBetweenJobs() {
    if (!usesGzip) {
        const bin = node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .tempFolder */ .vg)(), 'gzip-'));
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(bin, 'zstd'), '#!/bin/sh\n', { mode: 0o755 });
        process.env.PATH = bin + (node_path__WEBPACK_IMPORTED_MODULE_2___default().delimiter) + process.env.PATH;
        usesGzip = true;
    }
    return remoteCache();
}


/***/ }),

/***/ 56986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ artifactName),
/* harmony export */   NI: () => (/* binding */ trackEvidence),
/* harmony export */   Se: () => (/* binding */ upload),
/* harmony export */   Sw: () => (/* binding */ discardEvidence),
/* harmony export */   di: () => (/* binding */ uploadEvidence),
/* harmony export */   w2: () => (/* binding */ isWorthUploading)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33838);
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71893);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26774);
/* harmony import */ var _record_store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96911);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13032);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(85015);
// Uploads what the engine has declared safe, and nothing else. The list is kept in a file, so that the post step
// can upload it when a cancel leaves the main step no time.











const DEADLINE_MS = 10 * 60_000;
const WATCHDOG_MS = 5000;
/**
 * An artifact's name can be used only once in a workflow run, even across attempts and by an upload that was cut off.
 */
function unique(name) {
    return `${name}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(3).toString('hex')}`;
}
function artifactName(label) {
    return `e2e-${label.replace(/[^\w.-]+/g, '-').slice(0, 80)}-attempt-${(0,_event_js__WEBPACK_IMPORTED_MODULE_9__/* .attempt */ .CD)()}`;
}
function trackEvidence(label, retentionDays) {
    const name = artifactName(label);
    const list = node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,_event_js__WEBPACK_IMPORTED_MODULE_9__/* .tempFolder */ .vg)(), `${unique(name)}.json`);
    // If this process is killed, the watchdog publishes the record's last draft, which is scrubbed like the record.
    const pending = { name, retentionDays, dir: '', files: _record_store_js__WEBPACK_IMPORTED_MODULE_7__/* .RECORD_FILES */ .sh };
    _actions_core__WEBPACK_IMPORTED_MODULE_4__/* .saveState */ .LZ('evidence', list);
    const update = (change) => {
        try {
            change();
            (0,_base_files_js__WEBPACK_IMPORTED_MODULE_6__/* .writeAtomically */ .vK)(list, JSON.stringify(pending));
        }
        catch (error) {
            _actions_core__WEBPACK_IMPORTED_MODULE_4__/* .warning */ .$e(`The evidence cannot be listed for upload: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        }
    };
    return {
        list,
        onEvent(event) {
            if (event.type === 'run-start')
                update(() => (pending.dir = event.dir));
            else if (event.type === 'lane-end')
                update(() => (pending.files = pending.files.concat(event.files)));
            else if (event.type === 'run-end')
                update(() => (pending.files = event.files));
        },
        add: (file, content) => update(() => {
            (0,_base_files_js__WEBPACK_IMPORTED_MODULE_6__/* .writeAtomically */ .vK)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(pending.dir, file), content);
            pending.files = [...pending.files, file];
        }),
    };
}
/** A failed attempt is worth its evidence even in a green run: a flaky test's, or one in quarantine. */
function isWorthUploading({ verdict, results }, { upload }) {
    const hadFailedAttempt = (row) => !row.reusedFrom && (row.flaky || (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .hasFailed */ .WN)(row));
    return upload === 'always' || verdict !== 'pass' || results.some(hadFailedAttempt);
}
function discardEvidence(list) {
    node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(list, { force: true });
}
/** The post step can start before the watchdog has done its work. */
async function recordPublished({ dir, files }) {
    const isDue = (file) => files.includes(file) && !node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, file));
    const deadline = Date.now() + WATCHDOG_MS;
    while (node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(dir) && _record_store_js__WEBPACK_IMPORTED_MODULE_7__/* .RECORD_FILES */ .sh.some(isDue) && Date.now() < deadline)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(50);
}
/** Does nothing when the list is gone. A cancel keeps the list. */
async function uploadEvidence(list, limits = {}) {
    if (limits.signal?.aborted || !node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(list))
        return undefined;
    const artifact = await upload(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(list, 'utf8')), limits);
    if (!limits.signal?.aborted)
        discardEvidence(list);
    return artifact;
}
/** A failed upload is a warning, and the verdict stands. */
async function upload(pending, { signal, deadlineMs = DEADLINE_MS } = {}) {
    const { name: stem, retentionDays, dir, files } = pending;
    const name = unique(stem);
    try {
        await recordPublished(pending);
        // The library follows links, and a file may have changed since it was listed.
        const paths = files
            .map((file) => node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, file))
            .filter((file) => node_fs__WEBPACK_IMPORTED_MODULE_1___default().lstatSync(file, { throwIfNoEntry: false })?.isFile());
        if (!paths.length)
            return undefined;
        const { default: client } = await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(1438), __webpack_require__.e(3972), __webpack_require__.e(1351), __webpack_require__.e(7935)]).then(__webpack_require__.bind(__webpack_require__, 77935));
        // Traces and videos are compressed already.
        const uploading = client.uploadArtifact(name, paths, dir, { retentionDays, compressionLevel: 1 });
        const { id } = await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_10__/* .within */ .ux)(uploading, { signal, timeoutMs: deadlineMs });
        return { name, url: `${(0,_event_js__WEBPACK_IMPORTED_MODULE_9__/* .runUrl */ .Vp)()}/artifacts/${id}` };
    }
    catch (error) {
        if (!signal?.aborted)
            _actions_core__WEBPACK_IMPORTED_MODULE_4__/* .warning */ .$e(`The evidence could not be uploaded: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        return undefined;
    }
}


/***/ }),

/***/ 79163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readHistory),
/* harmony export */   P: () => (/* binding */ addToHistory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71893);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13876);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26774);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40766);
/* harmony import */ var _history_outcomes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75267);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42865);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(85015);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(53385);
// Keeps the tests' history in GitHub's cache: one ledger for the default branch, and one for each other branch or pull
// request. An entry cannot change, so each state of a ledger has a numbered key, and only one writer gets the next
// number.












const LONGEST_SECONDS = 30;
const MOST_TRIES = 20;
/** The pauses while another job has reserved the next key and is still saving it. */
const WAITS_MS = [250, 750, 1500];
class StoredLedger {
    cache;
    prefix;
    file;
    /** `source` names the plan and its profile. Without a `branch` it is the default branch's. */
    constructor(cache, source, branch) {
        this.cache = cache;
        const name = `history-${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .sc)(JSON.stringify([source, branch])).slice(0, 16)}`;
        this.prefix = `e2e-harness-${name}-`;
        this.file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .stateDir */ .Pn)((0,_event_js__WEBPACK_IMPORTED_MODULE_9__/* .workspace */ .Gl)()), `${name}.json`);
    }
    async read() {
        const key = await this.cache.restore([this.file], this.prefix, [this.prefix]);
        const ledger = key ? (0,_history_outcomes_js__WEBPACK_IMPORTED_MODULE_7__/* .toLedger */ .bP)((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(this.file)) : (0,_history_outcomes_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyLedger */ .Hg)();
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(this.file, { force: true });
        return { ledger, number: Number(key?.slice(this.prefix.length)) || 0 };
    }
    /** The library only logs a refused save, so this saves and reads again until the ledger has the records. */
    async add(records) {
        let [lastNumber, waits] = [-1, 0];
        for (let tries = 0; tries < MOST_TRIES; tries++) {
            const { ledger, number } = await this.read();
            const next = (0,_history_outcomes_js__WEBPACK_IMPORTED_MODULE_7__/* .withRecords */ .lm)(ledger, records);
            if (next === ledger)
                return;
            waits = number === lastNumber ? waits + 1 : 0;
            lastNumber = number;
            if (waits > WAITS_MS.length + 1)
                break;
            if (waits && waits <= WAITS_MS.length) {
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(WAITS_MS[waits - 1]);
                continue;
            }
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(this.file, JSON.stringify(next));
            // A job that died while saving holds its key for good, so after the pauses the present time serves as the number.
            await this.cache.save([this.file], this.prefix + Math.max(number + 1, waits && Date.now()));
        }
        throw new Error('the cache did not keep it');
    }
}
function limits({ env, signal }) {
    return { signal, timeoutMs: Math.min(Number(env.E2E_CACHE_TIMEOUT_SECONDS) || Infinity, LONGEST_SECONDS) * 1000 };
}
function branchOf({ defaultBranch, pullRequest, event }) {
    return defaultBranch ? undefined : pullRequest ? `pull ${pullRequest.number}` : `${event} ${process.env.GITHUB_REF}`;
}
/** Empty where the cache has none, or fails. */
async function readHistory(source, trigger, historyLimits) {
    const read = async (branch) => {
        const cache = historyLimits.signal?.aborted ? undefined : (0,_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .cacheBetweenJobs */ .X)();
        return cache ? (await new StoredLedger(cache, source, branch).read()).ledger : (0,_history_outcomes_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyLedger */ .Hg)();
    };
    const own = branchOf(trigger);
    try {
        const reading = Promise.all([read(), own ? read(own) : (0,_history_outcomes_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyLedger */ .Hg)()]);
        const [defaultBranch, branch] = await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_11__/* .within */ .ux)(reading, limits(historyLimits));
        return { defaultBranch, branch };
    }
    catch (error) {
        if (!historyLimits.signal?.aborted)
            (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .print */ .yy)(`The tests' history could not be read: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}.`);
        return { defaultBranch: (0,_history_outcomes_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyLedger */ .Hg)(), branch: (0,_history_outcomes_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyLedger */ .Hg)() };
    }
}
/** Never throws: history decides no verdict. */
async function addToHistory(source, trigger, records, historyLimits) {
    try {
        const cache = records.length && !historyLimits.signal?.aborted && (0,_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .cacheBetweenJobs */ .X)();
        if (!cache)
            return;
        await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_11__/* .within */ .ux)(new StoredLedger(cache, source, branchOf(trigger)).add(records), limits(historyLimits));
    }
    catch (error) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_10__/* .print */ .yy)(`This run was not added to the tests' history: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}.`);
    }
}


/***/ }),

/***/ 77184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71893);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _action_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66497);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85015);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53385);
/* harmony import */ var _summary_html_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93431);
// Writes a summary to the job's page and to the pull request's comment.









/** GitHub takes 1 MiB for a summary and 65,536 characters for a comment. Masking can make either a little longer. */
const SUMMARY_BYTES = 900_000;
const COMMENT_BYTES = 60_000;
async function comment({ number, head }, call, sections) {
    const { context, getOctokit } = await __webpack_require__.e(/* import() */ 1351).then(__webpack_require__.bind(__webpack_require__, 61351));
    const github = getOctokit((0,_action_js__WEBPACK_IMPORTED_MODULE_4__/* .input */ .hF)('token'));
    const { issues, users } = github.rest;
    const marker = `<!-- e2e-harness ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(call).slice(0, 16)} -->`;
    const body = [marker, (0,_summary_html_js__WEBPACK_IMPORTED_MODULE_7__/* .fit */ .Uj)(sections, COMMENT_BYTES), `<p>${(0,_summary_html_js__WEBPACK_IMPORTED_MODULE_7__/* .link */ .nf)('The run', (0,_event_js__WEBPACK_IMPORTED_MODULE_5__/* .runUrl */ .Vp)())} for ${head}</p>`].join('\n\n');
    const target = { ...context.repo, issue_number: number };
    const all = await github.paginate(issues.listComments, { ...target, per_page: 100 });
    const marked = all.filter((other) => other.body?.startsWith(marker));
    let own = marked.find(({ user }) => user?.type === 'Bot');
    if (!own && marked.length) {
        // A personal token writes as its owner. Anybody else's comment stays theirs, whatever it starts with.
        const me = await users.getAuthenticated().catch(() => undefined);
        own = me && marked.find(({ user }) => user?.login === me.data.login);
    }
    if (own)
        await issues.updateComment({ ...context.repo, comment_id: own.id, body });
    else
        await issues.createComment({ ...target, body });
}
/** Writes the job's summary and, if asked, the pull request's comment for this `call`. Neither can change a verdict. */
async function publish(render, call) {
    try {
        const sections = render();
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().appendFileSync(process.env.GITHUB_STEP_SUMMARY ?? '', `\n${(0,_summary_html_js__WEBPACK_IMPORTED_MODULE_7__/* .fit */ .Uj)(sections, SUMMARY_BYTES)}\n`);
        const { pullRequest } = (0,_event_js__WEBPACK_IMPORTED_MODULE_5__/* .readTrigger */ .vE)();
        if (pullRequest && call && (0,_action_js__WEBPACK_IMPORTED_MODULE_4__/* .isInputOn */ .IG)('comment'))
            await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_8__/* .within */ .ux)(comment(pullRequest, call, sections), { timeoutMs: 30_000 });
    }
    catch (error) {
        const refused = [403, 404].includes(error.status ?? 0);
        if (refused)
            (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)('No comment: the token may not write to this pull request.');
        else
            _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e(`The summary or its comment could not be written: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 61480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ leaveReport),
/* harmony export */   e: () => (/* binding */ fetchReports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33838);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70370);
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71893);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26774);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42865);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85015);
// How each lane job's report reaches the gate. It travels as a small cache entry, so that a green run uploads no
// artifact. Where the cache does not give it back, as when it is read-only, it travels as an artifact.









const SAVE = { timeoutMs: 20_000 };
const TRANSFER = { timeoutMs: 120_000 };
/** `stateDir` makes the folder beforehand. If two restores both had tar create it, one could fail. */
function fileOf(name) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .stateDir */ .Pn)((0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .workspace */ .Gl)()), `report-${name}.json`);
}
const prefixOf = (name) => `e2e-harness-report-${name}-attempt-`;
const read = (name) => JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(fileOf(name), 'utf8'));
/** The library only logs a refused save, so the entry is read back, as the gate will read it. */
async function saveToCache(name) {
    const key = prefixOf(name) + (0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .CD)();
    const cache = (0,_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .cacheBetweenJobs */ .X)();
    await cache?.save([fileOf(name)], key);
    if (!(await cache?.restore([fileOf(name)], key)))
        throw new Error('The cache did not keep it.');
}
/** Throws if the report cannot reach the gate. */
async function leaveReport(name, report, retentionDays) {
    const file = fileOf(name);
    (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .vK)(file, JSON.stringify(report));
    if (await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_7__/* .succeeds */ .kz)((0,_base_async_js__WEBPACK_IMPORTED_MODULE_7__/* .within */ .ux)(saveToCache(name), SAVE)))
        return;
    try {
        const { default: client } = await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(1438), __webpack_require__.e(3972), __webpack_require__.e(1351), __webpack_require__.e(7935)]).then(__webpack_require__.bind(__webpack_require__, 77935));
        const upload = client.uploadArtifact(prefixOf(name) + (0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .CD)(), [file], node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file), { retentionDays });
        await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_7__/* .within */ .ux)(upload, TRANSFER);
    }
    catch (error) {
        const message = `Neither the cache nor an artifact took this job's report for the gate: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`;
        const fix = "Re-run the job. If it fails again, check the repository's storage for artifacts.";
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj('environment', message, { fix });
    }
}
async function forEach(names, fetch) {
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A)(16);
    await Promise.all(names.map((name) => limit(fetch, name)));
}
async function fromCache(names, reports) {
    const cache = (0,_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .cacheBetweenJobs */ .X)();
    await forEach(names, async (name) => {
        const restored = cache?.restore([fileOf(name)], prefixOf(name) + (0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .CD)(), [prefixOf(name)]);
        if (await restored?.catch(() => undefined))
            reports.set(name, read(name));
    });
}
/** Takes each report that is newer than the one in `reports`. */
async function fromArtifacts(names, reports) {
    const { default: client } = await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(1438), __webpack_require__.e(3972), __webpack_require__.e(1351), __webpack_require__.e(7935)]).then(__webpack_require__.bind(__webpack_require__, 77935));
    const { artifacts } = await client.listArtifacts();
    await forEach(names, async (name) => {
        for (let at = (0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .CD)(); at > (reports.get(name)?.attempt ?? 0); at--) {
            const found = artifacts.find((artifact) => artifact.name === prefixOf(name) + at);
            if (!found)
                continue;
            await client.downloadArtifact(found.id, { path: node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(fileOf(name)) });
            reports.set(name, read(name));
        }
    });
}
/**
 * Whether a job's newest report tells of its last attempt. A job passes only after leaving a green report. In a wave
 * that did not pass, GitHub does not say which jobs ran again, and one may have died before it could report.
 */
function isCurrent(report, { result }) {
    return result === 'success' ? report.verdict === 'pass' : report.attempt === (0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .CD)();
}
/**
 * The report of each job that has a current one, by the job's `report`. After "Re-run failed jobs", those that had
 * passed have an earlier attempt's.
 */
async function fetchReports(waves) {
    const started = waves.filter(({ result }) => result && result !== 'skipped');
    const names = started.flatMap(({ jobs }) => jobs.map((job) => job.report));
    const found = new Map();
    const tryTo = (fetching, source) => (0,_base_async_js__WEBPACK_IMPORTED_MODULE_7__/* .within */ .ux)(fetching, TRANSFER).catch((error) => _actions_core__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e(`No reports from ${source}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`));
    await tryTo(fromCache(names, found), 'the cache');
    const outdated = names.filter((name) => found.get(name)?.attempt !== (0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .attempt */ .CD)());
    if (outdated.length)
        await tryTo(fromArtifacts(outdated, found), "the run's artifacts");
    const current = new Map();
    for (const wave of started) {
        for (const { report: name } of wave.jobs) {
            const report = found.get(name);
            if (report && isCurrent(report, wave))
                current.set(name, report);
        }
    }
    return current;
}


/***/ }),

/***/ 70617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ setResults)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _summary_job_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41090);
// The outputs that tell a later step or job how the tests went.


function setResults(verdict, counts, failed) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('verdict', verdict);
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('counts', JSON.stringify(counts));
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('failed-tests', JSON.stringify(failed.slice(0, _summary_job_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FAILED_TESTS */ .fP)));
}


/***/ }),

/***/ 18480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ commandsSection)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
/* harmony import */ var _record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66394);
/* harmony import */ var _record_snapshots_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40836);
/* harmony import */ var _render_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90440);
/* harmony import */ var _render_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97994);
/* harmony import */ var _html_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93431);
// The commands that take a run from its artifacts to a laptop.






const MOST_NAMED = 8;
function commandsSection(artifacts, rows, invocation) {
    const [, repository, id] = /^https?:\/\/(.+)\/actions\/runs\/(\d+)/.exec(artifacts[0]?.url ?? '') ?? [];
    if (!repository)
        return [];
    // Absolute, since a command may begin with `cd`. `gh` overwrites nothing, so each upload gets a folder of its own.
    const dir = `/tmp/e2e-${id}-${artifacts.at(-1).name.slice(-6)}`;
    const chosen = artifacts.length > MOST_NAMED ? ['--pattern', 'e2e-*'] : artifacts.flatMap(({ name }) => ['-n', name]);
    const download = ['gh', 'run', 'download', id, '--repo', repository, '--dir', dir, ...chosen];
    const harness = (subcommand, ...words) => (0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(invocation, subcommand, words.map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL).join(' '));
    const tests = rows.filter(_render_results_js__WEBPACK_IMPORTED_MODULE_3__/* .canDiagnose */ .xG);
    const suspect = tests.find(({ status }) => status === 'fail') ?? tests[0];
    const slice = suspect && ['--lane', suspect.lane, ...(suspect.shard ? ['--shard', suspect.shard] : [])];
    const steps = {
        'Download it, in a clone of the repository': download.map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL).join(' '),
        'Browse its failures, traces and history': harness('console', dir, '--open'),
        'Make one Playwright report': harness('report', dir, '--html', `${dir}-report`),
        'Accept its new and changed snapshots': rows.some((row) => (0,_record_snapshots_js__WEBPACK_IMPORTED_MODULE_5__/* .snapshotsOfRow */ .l)(row).length) && harness('snapshots', dir, '--write'),
        'Run the same tests in the same order': slice && harness('replay', dir, ...slice),
        'Find out why the first test failed': suspect && (0,_render_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .diagnoseCommand */ .S)(invocation, suspect, rows, dir),
    };
    const shown = Object.entries(steps).flatMap(([what, command]) => (command ? `<p>${what}:</p>${(0,_html_js__WEBPACK_IMPORTED_MODULE_4__/* .pre */ .AS)(command)}` : []));
    return [`<h3>Open this run on your machine</h3>${shown.join('')}`];
}


/***/ }),

/***/ 87748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ historySections)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8378);
/* harmony import */ var _base_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26261);
/* harmony import */ var _history_outcomes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75267);
/* harmony import */ var _history_past_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96209);
/* harmony import */ var _html_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93431);
// What earlier runs add to a summary: the flakiest tests, those that got slower, and what to do about quarantine.





const MOST_LISTED = 10;
const QUARANTINE_DAYS = 14;
function trendsIn(record, { history, quarantined }) {
    const after = { ...history, branch: (0,_history_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .withRecords */ .lm)(history.branch, [record]) };
    return record.results.map((row) => ({
        row,
        before: (0,_history_past_js__WEBPACK_IMPORTED_MODULE_2__/* .pastOf */ .CM)(history, row),
        now: (0,_history_past_js__WEBPACK_IMPORTED_MODULE_2__/* .pastOf */ .CM)(after, row),
        isQuarantined: quarantined.includes((0,_history_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(row)),
    }));
}
const rate = ({ now }) => `${now.flakes} of its last ${now.outcomes.length}`;
const nameOf = ({ row }) => [
    (0,_html_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(row.title),
    [(0,_html_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(row.file), (0,_html_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(row.lane), (0,_html_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(row.project)].filter(Boolean).join(' · '),
];
/** An entry for the plan's `quarantine`. A JSON string is also a valid YAML string. */
function quarantineEntry(trend, endedAt) {
    const { id, file, title } = trend.row;
    const expires = new Date(Date.parse(endedAt) + QUARANTINE_DAYS * 24 * 3600_000).toISOString().slice(0, 10);
    const test = file && !title.includes(_base_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v) && title.length < 200 ? `${file} › ${title}` : id;
    return `  - test: ${JSON.stringify(test)}\n    reason: Flaky in ${rate(trend)} runs\n    expires: ${expires}`;
}
function historySections(jobs) {
    const all = jobs.flatMap(({ record, ...known }) => trendsIn(record, known));
    const tests = [...new Map(all.map((trend) => [(0,_history_outcomes_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(trend.row), trend])).values()];
    const share = ({ now }) => now.flakes / now.outcomes.length;
    const flakiest = tests
        .filter(({ before, now }) => now.flakes && before.outcomes.length)
        .sort((a, b) => b.now.flakes - a.now.flakes || share(b) - share(a));
    const entries = flakiest
        .slice(0, MOST_LISTED)
        .filter(({ now, isQuarantined, row }) => now.flakes > 1 && !isQuarantined && !row.setup)
        .map((trend) => quarantineEntry(trend, jobs[0].record.endedAt));
    const paste = (0,_html_js__WEBPACK_IMPORTED_MODULE_3__/* .pre */ .AS)(['quarantine:', ...new Set(entries)].join('\n'), 10_000);
    const added = ({ row, before }) => row.durationMs - (before.usualMs ?? 0);
    const slower = tests.filter(({ row, before }) => (0,_history_past_js__WEBPACK_IMPORTED_MODULE_2__/* .isSlower */ .tp)(row, before)).sort((a, b) => added(b) - added(a));
    const stable = tests.flatMap((trend) => {
        const passes = trend.isQuarantined && (0,_history_past_js__WEBPACK_IMPORTED_MODULE_2__/* .stableFor */ .DF)(trend.row, trend.before);
        return passes ? [[...nameOf(trend), String(passes)]] : [];
    });
    return [
        [
            ...(0,_html_js__WEBPACK_IMPORTED_MODULE_3__/* .tableSection */ .Yc)('The flakiest tests', ['Test', 'Where', '>Flaky runs'], flakiest.map((trend) => [...nameOf(trend), rate(trend) + (trend.isQuarantined ? ', in quarantine' : '')]), MOST_LISTED),
            ...(entries.length ? [(0,_html_js__WEBPACK_IMPORTED_MODULE_3__/* .details */ .zH)('To quarantine them, add this to the plan', paste)] : []),
        ],
        (0,_html_js__WEBPACK_IMPORTED_MODULE_3__/* .tableSection */ .Yc)('Stable again, so they can leave quarantine', ['Test', 'Where', '>Passes in a row'], stable),
        (0,_html_js__WEBPACK_IMPORTED_MODULE_3__/* .tableSection */ .Yc)('Slower than usual', ['Test', 'Where', '>Now', '>Usually'], slower.map((trend) => [
            ...nameOf(trend),
            ...[trend.row.durationMs, trend.before.usualMs ?? 0].map(_base_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3),
        ]), MOST_LISTED),
    ];
}


/***/ }),

/***/ 93431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   AS: () => (/* binding */ pre),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   Yc: () => (/* binding */ tableSection),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
// Summaries are HTML blocks of one line each. Markdown is not read inside such a block, so escaping for HTML is
// all that a test's title or log needs to stay text.

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\n': '&#10;' };
function clip(value, most) {
    const plain = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(value);
    return plain.length > most ? `${plain.slice(0, most)}…` : plain;
}
function escape(value) {
    return value.replace(/\r\n?/g, '\n').replace(/[&<>"\n]/g, (character) => ENTITIES[character] ?? character);
}
/** A zero-width space keeps `@name` and `#12` from notifying anybody. */
function text(value, most = 300) {
    return escape(clip(value, most).replace(/[@#](?=\w)/g, '$&\u200b'));
}
function code(value) {
    return `<code>${escape(clip(value, 300))}</code>`;
}
function pre(value, most = 4000) {
    return `<pre>${escape(clip(value, most))}</pre>`;
}
/** `link`, `details` and `tableSection` take HTML: pass users' text through `text`, `code` or `pre` first. */
function link(label, url) {
    return `<a href="${escape(url)}">${label}</a>`;
}
function details(label, body, open = false) {
    return `<details${open ? ' open' : ''}><summary>${label}</summary>${body}</details>`;
}
/** A column whose heading starts with `>` is aligned right. */
function table(head, rows, most = 100) {
    const line = (tag, cells) => `<tr>${cells.map((cell, index) => `<${tag} align="${head[index]?.startsWith('>') ? 'right' : 'left'}">${cell}</${tag}>`).join('')}</tr>`;
    const headings = head.map((heading) => heading.replace(/^>/, ''));
    const body = rows.slice(0, most).map((cells) => line('td', cells));
    const rest = rows.length > most ? `<p>And ${rows.length - most} more.</p>` : '';
    return `<table>${line('th', headings)}${body.join('')}</table>${rest}`;
}
function tableSection(title, head, rows, most) {
    return rows.length ? [`<h3>${title}</h3>${table(head, rows, most)}`] : [];
}
/** Joins the sections within `bytes`. One section takes two thirds at most, so that a long one hides no other. */
function fit(sections, bytes) {
    const cut = '<p><i>Cut to fit. The record holds the rest.</i></p>';
    const kept = [];
    let left = bytes - sections.length * (cut.length + 2);
    for (const section of sections) {
        let room = Math.min(left, (bytes * 2) / 3);
        for (const block of section) {
            const size = Buffer.byteLength(block) + 2;
            kept.push(size > room ? cut : block);
            if (size > room)
                break;
            room -= size;
            left -= size;
        }
    }
    return kept.join('\n\n');
}


/***/ }),

/***/ 41090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hc: () => (/* binding */ jobReportOf),
/* harmony export */   Ps: () => (/* binding */ metricsOf),
/* harmony export */   Sm: () => (/* binding */ failedTestsOf),
/* harmony export */   VB: () => (/* binding */ planJobReport),
/* harmony export */   dJ: () => (/* binding */ failuresOf),
/* harmony export */   fP: () => (/* binding */ MAX_FAILED_TESTS),
/* harmony export */   iH: () => (/* binding */ laneLines),
/* harmony export */   ks: () => (/* binding */ jobResults)
/* harmony export */ });
/* harmony import */ var _history_past_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96209);
/* harmony import */ var _record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66394);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13032);
/* harmony import */ var _render_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72367);
/* harmony import */ var _render_problems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5394);
/* harmony import */ var _render_results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97994);
/* harmony import */ var _html_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93431);
// A job's report: the part of a record that the gate needs.







const MAX_ITEMS = 10;
const MAX_METRICS = 100;
const MAX_FAILED_TESTS = 50;
function jobResults(reports) {
    return [...reports.values()].flatMap(({ results }) => results ?? []);
}
function failuresOf(record) {
    return record.results.filter(_render_results_js__WEBPACK_IMPORTED_MODULE_5__/* .isBlockingFailure */ .Ih);
}
function failedTestsOf(record) {
    return failuresOf(record)
        .slice(0, MAX_FAILED_TESTS)
        .map(({ id, lane, project, file, line, title }) => ({ id, lane, project, file, line, title: (0,_html_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(title, 300) }));
}
function metricsOf(record) {
    return record.results.flatMap((row) => (row.metrics ?? []).map((metric) => ({ ...metric, test: row.title })));
}
function laneLines(record) {
    const rows = new Map(record.lanes.map((lane) => [(0,_render_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .laneLabel */ .h9)(lane), []]));
    for (const row of record.results)
        rows.get((0,_render_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .laneLabel */ .h9)(row))?.push(row);
    return record.lanes.map(({ name, shard, wave, status, startedAt, endedAt, reusedFrom }) => ({
        name: (0,_render_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .laneLabel */ .h9)({ name, shard }),
        wave,
        status,
        counts: (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .countRows */ .BO)(rows.get((0,_render_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .laneLabel */ .h9)({ name, shard })) ?? []),
        ...(reusedFrom ? { note: `unchanged since run ${reusedFrom}` } : { startedAt, endedAt }),
    }));
}
/** The plan job's report, with the coverage of the unchanged lanes, which get no job. */
function planJobReport(coverage, attempt) {
    return { verdict: 'pass', attempt, lanes: [], failures: [], failedTests: [], flaky: [], metrics: [], coverage };
}
function jobReportOf(record, context, coverage = []) {
    const problems = (0,_render_problems_js__WEBPACK_IMPORTED_MODULE_4__/* .problemsOf */ .GW)(record).map((problem) => {
        const { source = 'Outside any test', message, fix } = problem;
        return { status: (0,_render_problems_js__WEBPACK_IMPORTED_MODULE_4__/* .stateOfProblem */ .yJ)(problem), title: source, message, fix };
    });
    const failures = failuresOf(record)
        .slice(0, MAX_ITEMS)
        .map((row) => ({
        status: row.status,
        title: row.title,
        message: row.error?.message ?? row.notes,
        command: (0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__/* .reproduceCommand */ .nB)(context.invocation, row),
        history: (0,_history_past_js__WEBPACK_IMPORTED_MODULE_0__/* .historyNote */ .Pw)(row, context.jobHistory?.history),
    }));
    return {
        verdict: record.verdict,
        attempt: context.attempt,
        artifact: context.artifact,
        lanes: laneLines(record),
        failures: [...problems, ...failures]
            .slice(0, MAX_ITEMS)
            .map((failure) => ({ ...failure, message: (0,_html_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(failure.message, 600) })),
        failedTests: failedTestsOf(record),
        flaky: (0,_render_results_js__WEBPACK_IMPORTED_MODULE_5__/* .flakesOf */ .ix)(record).map((row) => row.title),
        metrics: metricsOf(record).slice(0, MAX_METRICS),
        coverage,
    };
}


/***/ }),

/***/ 32805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ DOCS_ONLY),
/* harmony export */   K: () => (/* binding */ runSummary)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_excerpt_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(84344);
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(8378);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _history_past_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96209);
/* harmony import */ var _record_reproduce_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66394);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13032);
/* harmony import */ var _render_blockers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91713);
/* harmony import */ var _render_crowding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84385);
/* harmony import */ var _render_failure_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27010);
/* harmony import */ var _render_headline_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(84354);
/* harmony import */ var _render_lines_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72367);
/* harmony import */ var _render_problems_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5394);
/* harmony import */ var _render_results_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(97994);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(18480);
/* harmony import */ var _job_report_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(41090);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(87748);
/* harmony import */ var _html_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(93431);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(83819);
/* harmony import */ var _timeline_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(11337);
// A job's summary: what failed first, then what is flaky or slow, and where the time went.




















const FAILURES_IN_FULL = 25;
const LOG_LINES = 30;
/** `tune` is suggested for a lane that kept a smaller share of the cores busy, and ran at least `WORTH_TUNING_MS`. */
const IDLE_BELOW = 0.7;
const WORTH_TUNING_MS = 60_000;
const DOCS_ONLY = [[`<h2>${_tables_js__WEBPACK_IMPORTED_MODULE_16__/* .ICONS */ .Ze.skipped} Only docs changed, so no lane ran</h2>`]];
const HEADLINES = {
    pass: (label) => `${_tables_js__WEBPACK_IMPORTED_MODULE_16__/* .ICONS */ .Ze.pass} ${label} passed`,
    fail: (label) => `${_tables_js__WEBPACK_IMPORTED_MODULE_16__/* .ICONS */ .Ze.fail} ${label} failed`,
    'environment-fail': (label) => `${_tables_js__WEBPACK_IMPORTED_MODULE_16__/* .ICONS */ .Ze['environment-fail']} ${label}: the environment failed`,
    interrupted: (label) => `${_tables_js__WEBPACK_IMPORTED_MODULE_16__/* .ICONS */ .Ze['not-run']} ${label} was interrupted`,
};
function sourceLink(context, file, line) {
    const address = node_path__WEBPACK_IMPORTED_MODULE_0___default().posix.join(context.folder, file).split('/').map(encodeURIComponent).join('/');
    const label = (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .code */ .aY)(line ? `${file}:${line}` : file);
    return file ? (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .link */ .nf)(label, `${context.sources}/${address}${line ? `#L${line}` : ''}`) : '';
}
const logBlock = (lines) => (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .pre */ .AS)((0,_base_excerpt_js__WEBPACK_IMPORTED_MODULE_17__/* .excerpt */ .Kb)(lines, LOG_LINES)
    .map((line) => line.slice(0, 300))
    .join('\n'), 10_000);
function header(record, { label, artifact }) {
    const time = (0,_base_format_js__WEBPACK_IMPORTED_MODULE_18__/* .formatDuration */ .a3)((0,_base_format_js__WEBPACK_IMPORTED_MODULE_18__/* .elapsed */ .vk)(record));
    const download = artifact && `<p>📦 ${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .link */ .nf)('Download the report, traces and logs', artifact.url)}</p>`;
    return [
        `<h2>${HEADLINES[record.verdict]((0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(label))}</h2><p>${(0,_tables_js__WEBPACK_IMPORTED_MODULE_16__/* .countsLine */ .J7)(record.counts)} · ${time}</p>${download ?? ''}`,
    ];
}
function problems(record, context) {
    return (0,_render_problems_js__WEBPACK_IMPORTED_MODULE_10__/* .problemsOf */ .GW)(record).map(({ fault, source, lanes, message, fix, verify, log, file, line }) => [
        `<h3>${_tables_js__WEBPACK_IMPORTED_MODULE_16__/* .ICONS */ .Ze[(0,_render_problems_js__WEBPACK_IMPORTED_MODULE_10__/* .stateOfProblem */ .yJ)({ fault })]} ${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(source ?? 'Outside any test')}</h3>`,
        lanes.length && record.lanes.length > 1 && `<p>In ${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(lanes))}</p>`,
        file && `<p>${sourceLink(context, file, line)}</p>`,
        (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .pre */ .AS)(message),
        log?.length && (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .details */ .zH)('Its last lines', logBlock(log), true),
        fix && `<p><b>Fix:</b> ${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(fix, 1000)}</p>`,
        verify && `<p>Verify it:</p>${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .pre */ .AS)(verify)}`,
    ]
        .filter(Boolean)
        .join(''));
}
function attempt(row, attemptDetails, context) {
    const { name, status, durationMs, error, sameAs, specLine, hint, pageErrors, services, attachments } = attemptDetails;
    const ending = `${_render_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .ENDINGS */ .J[status]} in ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_18__/* .formatDuration */ .a3)(durationMs)}${sameAs ? ', with the same error' : ''}`;
    const files = attachments.map((each) => `${each.name}: ${each.file}`);
    return [
        name && `<p><b>${name}</b> ${ending}</p>`,
        error && !sameAs && (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .pre */ .AS)([error.message, error.snippet].filter(Boolean).join('\n\n')),
        error?.calls && !sameAs && (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .pre */ .AS)((0,_render_lines_js__WEBPACK_IMPORTED_MODULE_9__/* .callLines */ .Qz)(error).join('\n')),
        specLine && !sameAs && `<p>Called from ${sourceLink(context, row.file, specLine)}</p>`,
        hint && `<p><b>Hint:</b> ${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(hint)}</p>`,
        pageErrors.length && (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .details */ .zH)('Errors in the page', logBlock(pageErrors), !sameAs),
        ...services.map((log, at) => (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .details */ .zH)(`${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .code */ .aY)(log.name)} while the test ran`, logBlock(log.lines), !at && !sameAs)),
        files.length && (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .details */ .zH)('Its files in the artifact', (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .pre */ .AS)(files.join('\n'))),
    ]
        .filter(Boolean)
        .join('');
}
function failure(record, row, context) {
    const { error } = row;
    const where = error?.file ? sourceLink(context, error.file, error.line) : sourceLink(context, row.file, row.line);
    const history = (0,_history_past_js__WEBPACK_IMPORTED_MODULE_2__/* .historyNote */ .Pw)(row, context.jobHistory?.history);
    return [
        `<h3>${_tables_js__WEBPACK_IMPORTED_MODULE_16__/* .ICONS */ .Ze[row.status]} ${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(row.title)}</h3>`,
        `<p>${[where, (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(row.lane), (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(row.project), (0,_base_format_js__WEBPACK_IMPORTED_MODULE_18__/* .formatDuration */ .a3)(row.durationMs)].filter(Boolean).join(' · ')}</p>`,
        history ? `<p><b>${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(history)}</b></p>` : '',
        (0,_render_results_js__WEBPACK_IMPORTED_MODULE_11__/* .notesOf */ .h$)(row) ? (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .pre */ .AS)(row.notes) : '',
        ...(0,_render_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .attemptsOf */ .O)(row).map((attemptDetails) => attempt(row, attemptDetails, context)),
        `<p>Reproduce it:</p>${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .pre */ .AS)((0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_3__/* .reproduceCommand */ .nB)(context.invocation, row))}`,
    ].join('');
}
function notRun(record) {
    const blockersOf = (0,_render_blockers_js__WEBPACK_IMPORTED_MODULE_5__/* .blockersIn */ .h)(record);
    const groups = new Map();
    for (const row of record.results.filter(({ status }) => status === 'not-run')) {
        const blockers = blockersOf(row);
        const all = (part) => [...new Set(blockers.flatMap((each) => each[part] ?? []))].join(', ');
        const cells = [all('name') || row.notes, all('cause'), all('fix')];
        groups.set(cells.join('\n'), { cells, count: (groups.get(cells.join('\n'))?.count ?? 0) + 1 });
    }
    const rows = [...groups.values()].map(({ cells, count }) => [
        ...cells.map((cell) => (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(cell)),
        (0,_base_format_js__WEBPACK_IMPORTED_MODULE_18__/* .plural */ .LS)(count, 'test'),
    ]);
    return (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .tableSection */ .Yc)('Not run', ['Blocked by', 'Cause', 'Fix', '>Tests'], rows);
}
function time(record) {
    const steps = (0,_render_results_js__WEBPACK_IMPORTED_MODULE_11__/* .timelineSteps */ .VO)(record.timings).filter(({ hit, durationMs }) => hit !== undefined || durationMs >= 100);
    const timeline = (0,_timeline_js__WEBPACK_IMPORTED_MODULE_19__/* .bars */ .n)(steps.map(({ startedAt, durationMs }) => ({
        start: Date.parse(startedAt),
        end: Date.parse(startedAt) + durationMs,
    })));
    const rows = steps.map(({ key, lane, shard, hit, durationMs }, index) => [
        (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .code */ .aY)(key) + (lane && record.lanes.length > 1 ? ` ${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)((0,_render_lines_js__WEBPACK_IMPORTED_MODULE_9__/* .laneLabel */ .h9)({ lane, shard }))}` : ''),
        hit === undefined ? '' : hit ? 'hit' : 'miss',
        (0,_base_format_js__WEBPACK_IMPORTED_MODULE_18__/* .formatDuration */ .a3)(durationMs),
        timeline[index] ?? '',
    ]);
    return (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .tableSection */ .Yc)('Where the time went', ['Step', 'Cache', '>Time', 'Timeline'], rows);
}
function cores({ lanes }, { invocation }) {
    return lanes.flatMap((lane) => {
        const { name, busy, stacks = 1 } = lane;
        if (busy === undefined)
            return [];
        const label = (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)((0,_render_lines_js__WEBPACK_IMPORTED_MODULE_9__/* .laneLabel */ .h9)(lane));
        const seen = `While the tests of ${label} ran on ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_18__/* .plural */ .LS)(stacks, 'stack')}, the cores were ${Math.round(busy * 100)}% busy.`;
        const tune = ` To try settings that use the rest:</p>${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .pre */ .AS)((0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_3__/* .commandLine */ .ay)(invocation, 'tune', (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL)(name)))}`;
        return `<p>${seen}${busy < IDLE_BELOW && (0,_base_format_js__WEBPACK_IMPORTED_MODULE_18__/* .elapsed */ .vk)(lane) >= WORTH_TUNING_MS ? tune : '</p>'}`;
    });
}
function runSummary(record, context) {
    const tests = (title, rows, column, cell, most) => (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .tableSection */ .Yc)(title, ['Test', 'Where', column], rows.map((row) => [(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(row.title), sourceLink(context, row.file, row.line), cell(row)]), most);
    const firstLine = (row) => (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)((0,_render_headline_js__WEBPACK_IMPORTED_MODULE_8__/* .headlineOf */ .g)(row), 200);
    const duration = (row) => (0,_base_format_js__WEBPACK_IMPORTED_MODULE_18__/* .formatDuration */ .a3)(row.durationMs);
    const failures = (0,_job_report_js__WEBPACK_IMPORTED_MODULE_13__/* .failuresOf */ .dJ)(record);
    const ran = record.results.filter((row) => row.durationMs && !row.reusedFrom);
    const quarantined = record.results.filter((row) => (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFailed */ .WN)(row) && row.excused);
    const withheld = record.lanes.flatMap((lane) => lane.withheld).map(({ file, reason }) => [(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .code */ .aY)(file), (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(reason)]);
    return [
        header(record, context),
        (0,_render_crowding_js__WEBPACK_IMPORTED_MODULE_6__/* .crowdingHints */ .I)(record, context.invocation).map(({ message, command }) => `<p>${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(message)}</p>${(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .pre */ .AS)(command)}`),
        [...problems(record, context), ...failures.slice(0, FAILURES_IN_FULL).map((row) => failure(record, row, context))],
        tests('More failures', failures.slice(FAILURES_IN_FULL), 'Error', firstLine, 200),
        context.artifact && !context.hasGate ? (0,_commands_js__WEBPACK_IMPORTED_MODULE_12__/* .commandsSection */ .W)([context.artifact], record.results, context.invocation) : [],
        notRun(record),
        tests('Failed in quarantine', quarantined, 'Error', firstLine),
        record.lanes.length > 1 ? (0,_tables_js__WEBPACK_IMPORTED_MODULE_16__/* .lanesSection */ .Zz)((0,_job_report_js__WEBPACK_IMPORTED_MODULE_13__/* .laneLines */ .iH)(record)) : [],
        (0,_tables_js__WEBPACK_IMPORTED_MODULE_16__/* .metricsSection */ .Pd)((0,_job_report_js__WEBPACK_IMPORTED_MODULE_13__/* .metricsOf */ .Ps)(record)),
        tests('Flaky', (0,_render_results_js__WEBPACK_IMPORTED_MODULE_11__/* .flakesOf */ .ix)(record), 'Error', firstLine),
        ...(context.jobHistory ? (0,_history_js__WEBPACK_IMPORTED_MODULE_14__/* .historySections */ .P)([{ record, ...context.jobHistory }]) : []),
        tests('Slowest', ran.sort((a, b) => b.durationMs - a.durationMs).slice(0, 5), '>Time', duration),
        [...time(record), ...cores(record, context)],
        (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .tableSection */ .Yc)('Withheld from the evidence', ['File', 'Why'], withheld, 20),
        (0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .tableSection */ .Yc)('Clean-up failed', ['What'], record.cleanup.failures.map((failure) => [(0,_html_js__WEBPACK_IMPORTED_MODULE_15__/* .text */ .Qq)(failure)]), 20),
    ];
}


/***/ }),

/***/ 83819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J7: () => (/* binding */ countsLine),
/* harmony export */   Pd: () => (/* binding */ metricsSection),
/* harmony export */   Ze: () => (/* binding */ ICONS),
/* harmony export */   Zz: () => (/* binding */ lanesSection)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8378);
/* harmony import */ var _record_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3728);
/* harmony import */ var _html_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93431);
/* harmony import */ var _timeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11337);
// The parts that a job's summary and the gate's have in common.




const ICONS = {
    pass: '✅',
    fail: '❌',
    'environment-fail': '🔌',
    skipped: '⏭️',
    'not-run': '⏸️',
};
function countsLine(counts) {
    return _record_types_js__WEBPACK_IMPORTED_MODULE_1__/* .STATES */ .x.map((state) => (counts[state] ? `<b>${counts[state]} ${state}</b>` : `0 ${state}`)).join(' · ');
}
function lanesSection(lanes) {
    const spans = lanes.map(({ startedAt, endedAt }) => startedAt && endedAt ? { start: Date.parse(startedAt), end: Date.parse(endedAt) } : undefined);
    const timeline = (0,_timeline_js__WEBPACK_IMPORTED_MODULE_2__/* .bars */ .n)(spans);
    const rows = lanes.map(({ name, wave, status, counts, note }, index) => {
        const span = spans[index];
        return [
            wave === lanes[index - 1]?.wave ? '' : (0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(wave.replace(/^wave-/, '')),
            `${status ? ICONS[status] : '❔'}&nbsp;${(0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(name)}`,
            ..._record_types_js__WEBPACK_IMPORTED_MODULE_1__/* .STATES */ .x.map((state) => (counts ? String(counts[state] || '·') : '')),
            span ? (0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(span.end - span.start) : '',
            [timeline[index], note && (0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(note)].filter(Boolean).join(' '),
        ];
    });
    const states = _record_types_js__WEBPACK_IMPORTED_MODULE_1__/* .STATES */ .x.map((state) => `>${state.replace('environment', 'env')}`);
    return (0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .tableSection */ .Yc)('Waves', ['Wave', 'Lane', ...states, '>Time', 'Timeline'], rows, 600);
}
function metricRow({ name, value, unit, budget, baseline, gated, ok }) {
    const amount = (number) => number === undefined ? '' : (0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)((0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAmount */ .ej)(number, unit).replace(' ', '\u00a0'));
    const percent = baseline ? Math.round((value / baseline - 1) * 100) : 0;
    return [
        `${gated ? ICONS[ok ? 'pass' : 'fail'] : '📝'}&nbsp;${(0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(name)}${gated ? '' : ' (not gated)'}`,
        amount(value),
        amount(budget),
        amount(baseline),
        percent ? `${percent > 0 ? '+' : '−'}${Math.abs(percent)}%` : '',
    ];
}
function metricsSection(metrics) {
    return [...new Set(metrics.map(({ test }) => test))].flatMap((test) => (0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .tableSection */ .Yc)(`Performance: ${(0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(test)}`, ['Metric', '>Value', '>Budget', '>Default branch', '>Change'], metrics.filter((metric) => metric.test === test).map(metricRow)));
}


/***/ }),

/***/ 11337:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ bars)
/* harmony export */ });
// Draws a timeline in text characters, since a summary allows no styles.
const WIDTH = 24;
/**
 * One bar of text for each span, on a common scale. Time in which nothing ran is left out, so that a job that was
 * rerun a day later does not shrink the others to nothing.
 */
function bars(spans) {
    const shifted = new Map();
    let idle = 0;
    let reached = 0;
    for (const span of spans.filter((span) => span !== undefined).sort((a, b) => a.start - b.start)) {
        idle += Math.max(0, span.start - reached);
        reached = Math.max(reached, span.end);
        shifted.set(span, { start: span.start - idle, end: span.end - idle });
    }
    const column = (time) => Math.round((time / Math.max(1, reached - idle)) * WIDTH);
    return spans.map((span) => {
        const { start, end } = (span && shifted.get(span)) ?? {};
        if (start === undefined || end === undefined)
            return '';
        const from = Math.min(column(start), WIDTH - 1);
        const length = Math.max(1, column(end) - from);
        return `<code>${'░'.repeat(from)}${'█'.repeat(length)}${'░'.repeat(WIDTH - from - length)}</code>`;
    });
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

/***/ 40836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ snapshotsOfRow)
/* harmony export */ });
/** The new and changed snapshots of a test's last attempt, which overrules the earlier attempts. */
function snapshotsOfRow({ attempts }) {
    return attempts?.at(-1)?.attachments.filter((each) => each.snapshot !== undefined) ?? [];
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


/***/ })

};
