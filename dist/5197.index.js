export const id = 5197;
export const ids = [5197,8325,706];
export const modules = {

/***/ 8761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diagnoseCommand: () => (/* binding */ diagnoseCommand)
/* harmony export */ });
/* harmony import */ var _diagnose_diagnose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9494);
/* harmony import */ var _diagnose_recorded_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70958);
/* harmony import */ var _plan_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91392);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13032);
/* harmony import */ var _render_diagnosis_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94621);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95230);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25372);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42788);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71028);
// `diagnose`: finds out why a test failed.









/** Exits with 0 for any finding, even that the test is broken. */
async function diagnoseCommand(test, flags) {
    const { lane, budget: budgetMs, stacks } = flags;
    const run = flags.run ?? (0,_diagnose_recorded_js__WEBPACK_IMPORTED_MODULE_1__/* .runToDiagnose */ .v0)((0,_plan_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadPlan */ .Y)({ cwd: process.cwd(), file: flags.plan }), test, lane);
    const opened = await (0,_open_js__WEBPACK_IMPORTED_MODULE_6__/* .withRun */ .Y)(run, flags, async (found) => found);
    const { record, jobs } = opened;
    const diagnosis = await (0,_session_js__WEBPACK_IMPORTED_MODULE_7__/* .withProgress */ .E)({ ...flags, profile: record.plan.profile }, (options, { onEvent }) => (0,_diagnose_diagnose_js__WEBPACK_IMPORTED_MODULE_0__.diagnose)({
        ...options,
        record,
        jobs,
        runName: (0,_open_js__WEBPACK_IMPORTED_MODULE_6__/* .runNameOf */ .W)(opened, run),
        test,
        lane,
        budgetMs,
        stacks,
        onProgress: (progress) => onEvent({ type: 'notice', level: 'info', message: (0,_render_diagnosis_js__WEBPACK_IMPORTED_MODULE_4__/* .progressLine */ .oz)(progress) }),
    }));
    if (flags.json)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)(diagnosis);
    else
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)((0,_render_diagnosis_js__WEBPACK_IMPORTED_MODULE_4__/* .diagnosisLines */ .dc)(diagnosis, (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .colorsFor */ .u0)(process.stdout), (0,_invocation_js__WEBPACK_IMPORTED_MODULE_5__.invocationHere)(flags)));
    return _record_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODES */ .ai.pass;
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
