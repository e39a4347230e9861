export const id = 7200;
export const ids = [7200,102,8858];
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

/***/ 87382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ changesOnlyDocs)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3133);
/* harmony import */ var _workspace_affects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87167);
/* harmony import */ var _workspace_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1109);
// Whether a pull request changes only the files that the plan calls `docs`.




/**
 * A pull request is checked out as a merge commit, whose difference from its first parent is all that merging would
 * change. Unlike the API's list, that has no size limit and needs no permission. Any other checkout gives no answer.
 */
async function changedFiles(root, { event, sha, pullRequest }) {
    if (event !== 'pull_request')
        return [];
    const answer = await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, 'rev-parse', '--show-toplevel', 'HEAD', 'HEAD^@');
    const [top = '', merge, base, head] = answer?.split('\n') ?? [];
    if (!base || merge !== sha || head !== pullRequest?.head)
        return [];
    const names = await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(top, 'diff', '--name-only', '--no-renames', '--ignore-submodules=none', '-z', base, 'HEAD');
    return (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_1__/* .records */ .V0)(names).map((name) => node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(root, node_path__WEBPACK_IMPORTED_MODULE_0___default().join(top, name)));
}
async function changesOnlyDocs(plan, trigger) {
    if (!plan.docs.length)
        return false;
    const files = await changedFiles(plan.root, trigger);
    return files.length > 0 && (0,_workspace_affects_js__WEBPACK_IMPORTED_MODULE_2__.areOnlyDocs)((await _workspace_tree_js__WEBPACK_IMPORTED_MODULE_3__.Tree.read(plan)).including(files), files);
}


/***/ }),

/***/ 84821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/base/env.ts
var base_env = __webpack_require__(7238);
// EXTERNAL MODULE: ./src/cache/store.ts + 1 modules
var cache_store = __webpack_require__(50520);
// EXTERNAL MODULE: ./src/plan/waves.ts
var plan_waves = __webpack_require__(88929);
// EXTERNAL MODULE: ./src/history/times.ts
var history_times = __webpack_require__(15062);
;// CONCATENATED MODULE: ./src/run/jobs.ts
// Splits a run into the jobs of a CI matrix.




/** Each job pays for a machine and a stack, so `auto` gives it this much testing. */
const JOB_MS = 2 * 60_000;
/** A run as the jobs of a CI matrix. It installs, builds and starts nothing. */
async function planJobs(options, skipping) {
    const { plan, env, selection, remoteCache, signal, onEvent } = options;
    const selected = (0,plan_waves/* selectWaves */.pC)(plan, selection?.lanes);
    const mayReuse = skipping && plan.skipUnchanged !== 'off' && options.allowReuse !== false;
    const reused = mayReuse ? await skipping.unchangedLanes(options, selected) : [];
    const waves = (0,plan_waves/* keepLanes */.ZL)(selected, (lane) => !reused.some((one) => one.lane === lane.name));
    const store = (0,cache_store/* createStore */.y)({
        env: (0,base_env/* childEnv */.gf)(env),
        remote: remoteCache,
        signal,
        notice: (message, level = 'info') => onEvent?.({ type: 'notice', level, message }),
    });
    const times = await (0,history_times/* readTimes */.fh)({ store, ci: true }, plan, (0,plan_waves/* lanesOf */.TJ)(waves));
    await store.flush();
    return {
        waves: waves.map(({ name, lanes }) => ({
            name,
            jobs: lanes.flatMap((lane) => {
                const total = (0,history_times/* shardCount */.o4)(times, lane, JOB_MS);
                const job = { lane: lane.name, runsOn: lane.runsOn, timeoutMs: lane.timeoutMs };
                return Array.from({ length: total }, (_, at) => (total > 1 ? { ...job, shard: `${at + 1}/${total}` } : job));
            }),
        })),
        timings: (0,history_times/* freezeTimes */.Yf)(times),
        reused,
    };
}

// EXTERNAL MODULE: ./src/skip/skip.ts + 6 modules
var skip = __webpack_require__(4629);
// EXTERNAL MODULE: ./src/github/action.ts
var action = __webpack_require__(66497);
// EXTERNAL MODULE: ./src/github/changes.ts
var changes = __webpack_require__(87382);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
;// CONCATENATED MODULE: ./src/github/inputs.ts
// The one table of inputs and outputs. scripts/generate.js writes the actions, the workflow and the docs from it.
/** How many wave jobs the reusable workflow has. */
const MAX_WAVES = 6;
const INPUTS = {
    lanes: {
        description: 'Lanes to run, separated by spaces or commas. Empty runs the whole plan.',
        of: ['workflow', 'root', 'plan', 'run'],
    },
    lane: { description: 'The lane to run. Give this or `job`.', of: ['lane'] },
    'working-directory': {
        description: 'The folder of the plan, or of the Playwright config when there is no plan.',
        of: ['workflow', 'root', 'lane', 'plan', 'run', 'node'],
        default: '.',
    },
    plan: {
        description: 'A plan file other than `e2e-harness.yml`, relative to the working directory.',
        of: ['workflow', 'root', 'lane', 'plan', 'run'],
    },
    profile: {
        description: "One of the plan's `profiles`. Empty takes `default`, if the plan has it.",
        of: ['workflow', 'root', 'lane', 'plan', 'run'],
    },
    'keep-going': {
        description: "Run later waves although one has failed, as the plan's `keep-going` does.",
        of: ['workflow', 'root', 'plan', 'run'],
        default: false,
    },
    upload: {
        description: "When to upload evidence: `failure`, which includes flaky tests, or `always`. Empty takes the plan's.",
        of: ['workflow', 'root', 'lane', 'run'],
    },
    'node-version': {
        description: 'The Node version for the project. Empty takes the nearest `.nvmrc` or `.node-version`, else 24.',
        of: ['workflow', 'root', 'lane', 'node'],
    },
    'runs-on': {
        description: 'The runner label for every job whose lane names none.',
        of: ['workflow'],
        default: 'ubuntu-latest',
    },
    environment: { description: 'The GitHub environment of the plan job and the lanes.', of: ['workflow'] },
    submodules: {
        description: 'Check out submodules: `true` or `recursive`.',
        of: ['workflow'],
        default: 'false',
    },
    lfs: { description: 'Download Git LFS files.', of: ['workflow'], default: false },
    'checkout-token': {
        description: "A token that can read private submodules. Empty takes the job's own.",
        of: ['workflow'],
        secret: true,
    },
    'retention-days': {
        description: 'How long uploads are kept.',
        of: ['workflow', 'root', 'lane', 'run'],
        default: 7,
    },
    env: {
        description: 'Plain variables, one `NAME=value` a line.',
        of: ['workflow', 'root', 'lane', 'plan', 'run'],
    },
    'secret-env': {
        description: 'Secret variables in dotenv form. Each value is masked in the log and scrubbed from the evidence.',
        of: ['workflow', 'root', 'lane', 'plan', 'run', 'secrets'],
        secret: true,
    },
    comment: {
        description: 'Keep the summary in one comment on the pull request. Needs `pull-requests: write`.',
        of: ['workflow', 'root', 'run', 'gate'],
        default: false,
    },
    token: {
        description: 'The token that writes the comment.',
        of: ['root', 'run', 'gate'],
        default: '${{ github.token }}',
    },
    job: { description: 'One entry of a matrix from `actions/plan`: `toJSON(matrix)`.', of: ['lane', 'run'] },
    timings: { description: 'The `timings` output of `actions/plan`. A shard needs it.', of: ['lane', 'run'] },
    needs: {
        description: 'The results of the plan job and the wave jobs: `toJSON(needs)`.',
        of: ['gate'],
        required: true,
    },
};
/** @public Read by scripts/generate.js. */
const OUTPUTS = {
    verdict: {
        description: '`pass`, `fail`, `environment-fail` or `interrupted`; `skipped` when only docs changed.',
        of: ['workflow', 'root', 'lane', 'run', 'gate'],
    },
    counts: {
        description: 'The number of tests in each state, as JSON: `pass`, `fail`, `environment-fail`, `skipped`, `not-run`.',
        of: ['workflow', 'root', 'lane', 'run', 'gate'],
    },
    'failed-tests': {
        description: 'The first 50 failed tests, as a JSON list of `id`, `lane`, `project`, `file`, `line` and `title`.',
        of: ['workflow', 'root', 'lane', 'run', 'gate'],
    },
    'run-dir': { description: 'The folder that holds the record.', of: ['root', 'lane', 'run'] },
    'artifact-url': { description: 'The uploaded evidence, if there is any.', of: ['root', 'lane', 'run'] },
    plan: { description: 'What was planned, for the gate.', of: ['plan'] },
    timings: { description: 'Recorded test times, frozen so that all shards of the run split alike.', of: ['plan'] },
    'keep-going': { description: 'Set when later waves are to run although one has failed.', of: ['plan'] },
    ...Object.fromEntries(Array.from({ length: MAX_WAVES }, (_, index) => [
        `wave-${index + 1}`,
        { description: "That wave's matrix; empty when there is no such wave.", of: ['plan'] },
    ])),
};

;// CONCATENATED MODULE: ./src/github/matrix.ts
// The plan action's outputs, which the run action and the gate read.



const MAX_JOBS_PER_WAVE = 256;
/** Beyond its lanes' own limits, a job has this long for checkout, toolchains and upload. */
const SLACK_MINUTES = 20;
function usesDatabase(plan, job) {
    const lane = plan.lanes.get(job.lane);
    return lane !== undefined && (0,graph/* stackNodes */.Ws)(plan, lane).includes('database');
}
/** One CI job for one or more of the engine's jobs. Several run in turn inside it, shards included. */
function draft(jobs) {
    const lanes = [...new Set(jobs.map((job) => job.lane))];
    const shard = jobs.length === 1 ? jobs[0]?.shard : undefined;
    return {
        name: shard ? `${lanes[0]} ${shard}` : lanes.join(', '),
        lanes: lanes.join(' '),
        shard,
        runner: jobs[0]?.runsOn,
        minutes: Math.ceil(jobs.reduce((sum, job) => sum + job.timeoutMs, 0) / 60_000) + SLACK_MINUTES,
    };
}
function sideBySide(plan, jobs) {
    const users = jobs.filter((job) => usesDatabase(plan, job));
    const concurrent = (job) => users.length > 1 && users.includes(job);
    return [jobs.map((job) => ({ ...draft([job]), database: concurrent(job) ? 'concurrent' : undefined }))];
}
/**
 * With `E2E_FIXED_DSN`, the lanes that use the database share one job. Lanes for another runner follow in a new wave.
 */
function inTurn(plan, jobs) {
    const byRunner = new Map();
    const others = [];
    for (const job of jobs) {
        const runner = String(job.runsOn);
        if (usesDatabase(plan, job))
            byRunner.set(runner, [...(byRunner.get(runner) ?? []), job]);
        else
            others.push(draft([job]));
    }
    const [first = [], ...later] = [...byRunner.values()].map((group) => [draft(group)]);
    return [[...first, ...others], ...later];
}
/** `id` is new for each run of the plan job, and so keeps apart the reports of two calls in one run. */
function toMatrices(plan, waves, { id, source, fixedDatabase }) {
    const stages = waves.flatMap(({ name, jobs }) => (fixedDatabase ? inTurn : sideBySide)(plan, jobs).map((drafts) => ({ wave: name, drafts })));
    if (stages.length > MAX_WAVES) {
        throw new errors/* HarnessError */.tj('usage', `This run needs ${stages.length} waves, and a workflow has ${MAX_WAVES}.`, {
            fix: 'Join some waves, call the workflow once for each set of `lanes`, or use the root action, which has no such limit.',
        });
    }
    return stages.map(({ wave, drafts }, stage) => {
        if (drafts.length > MAX_JOBS_PER_WAVE) {
            throw new errors/* HarnessError */.tj('usage', `${wave} has ${drafts.length} jobs, and a matrix holds ${MAX_JOBS_PER_WAVE}.`, {
                fix: 'Use fewer shards, or move lanes to another wave.',
            });
        }
        const include = drafts.map((job, index) => ({
            ...job,
            wave: `wave-${stage + 1}`,
            plan: source,
            report: `${id}-${stage}-${index}`,
        }));
        return { wave, matrix: { name: include.map((job) => job.name), include } };
    });
}

// EXTERNAL MODULE: ./src/github/variables.ts
var variables = __webpack_require__(34086);
;// CONCATENATED MODULE: ./src/github/outputs.ts


/** The gate gets all outputs in one variable, and Linux starts no program with a variable over 128 KiB. */
const MAX_BYTES = 120_000;
function spelledOut(literal) {
    const units = JSON.parse(literal).split('');
    return `"${units.map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join('')}"`;
}
/**
 * Each value as JSON that will reach the next job. The runner drops an output that holds a masked string, as when a
 * lane is called `admin` and so is a secret user, so such strings are spelled in escapes.
 */
function encodeOutputs(values, secret) {
    const masks = Object.entries(secret).flatMap(([name, value]) => (0,variables/* masksOf */.J)(value).map((mask) => ({ name, mask })));
    const masked = (text) => masks.find(({ mask }) => text.includes(mask));
    const outputs = {};
    for (const [name, value] of Object.entries(values)) {
        const json = JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"/g, (text) => masked(text) ? spelledOut(text) : text);
        const clash = masked(json);
        if (clash) {
            throw new errors/* HarnessError */.tj('usage', `A line of the secret ${clash.name} is so short that it masks the plan itself.`, {
                fix: 'Pass a value that is not secret in `env`, and write a secret that holds JSON on one line.',
            });
        }
        outputs[name] = json;
    }
    if (Buffer.byteLength(JSON.stringify(outputs)) <= MAX_BYTES)
        return outputs;
    throw new errors/* HarnessError */.tj('usage', 'The plan has more jobs than the outputs of one job can carry.', {
        fix: 'Use fewer shards, or call the workflow once for each set of `lanes`.',
    });
}

// EXTERNAL MODULE: ./src/github/reports.ts
var reports = __webpack_require__(61480);
// EXTERNAL MODULE: ./src/github/step-inputs.ts + 1 modules
var step_inputs = __webpack_require__(70793);
// EXTERNAL MODULE: ./src/github/summary/job-report.ts
var job_report = __webpack_require__(41090);
;// CONCATENATED MODULE: ./src/github/plan-action.ts
// The plan action: turns the plan into one matrix of jobs for each wave.













/** As long as GitHub lets a run be run again. */
const REPORT_DAYS = 30;
async function plan() {
    const { options, trigger, secret } = await (0,step_inputs/* readStepInputs */.Wn)();
    const [jobs, docsOnly] = await Promise.all([
        planJobs({ ...options, onEvent: (event) => (0,log/* printEvent */.IT)(options.plan.name, event) }, skip.skipping),
        (0,changes/* changesOnlyDocs */.N)(options.plan, trigger),
    ]);
    const id = (0,external_node_crypto_.randomBytes)(8).toString('hex');
    const stages = toMatrices(options.plan, jobs.waves, {
        id,
        source: (0,step_inputs/* planSource */.dp)(options.plan),
        fixedDatabase: Boolean(options.env.E2E_FIXED_DSN),
    }).filter(() => !docsOnly);
    const reused = docsOnly ? [] : jobs.reused;
    const report = reused.length ? `${id}-plan` : undefined;
    const coverage = reused.flatMap((lane) => lane.coverage);
    if (report)
        await (0,reports/* leaveReport */.U)(report, (0,job_report/* planJobReport */.VB)(coverage, (0,github_event/* attempt */.CD)()), REPORT_DAYS);
    const outline = {
        call: (0,step_inputs/* callName */.AA)(options),
        waves: stages.map(({ wave }) => wave),
        reused: reused.map(({ coverage, ...lane }) => lane),
        report,
        skipped: docsOnly ? 'docs' : undefined,
    };
    const matrices = Object.fromEntries(stages.map(({ matrix }, index) => [`wave-${index + 1}`, matrix]));
    const keepGoing = options.plan.keepGoing && { 'keep-going': true };
    const outputs = encodeOutputs({ plan: outline, timings: jobs.timings, ...keepGoing, ...matrices }, secret);
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
    if (docsOnly)
        (0,log/* print */.yy)('Only docs changed, so no lane runs.');
    for (const { wave, matrix } of stages)
        (0,log/* print */.yy)(`${wave}: ${matrix.name.join(' | ')}`);
    for (const { lane, from } of outline.reused)
        (0,log/* print */.yy)(`${lane} is unchanged since it passed in run ${from}.`);
    return 0;
}
const main = () => (0,action/* runAction */.Cs)(plan);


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

/***/ 70793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AA: () => (/* binding */ callName),
  R6: () => (/* binding */ laneNames),
  dp: () => (/* binding */ planSource),
  Wn: () => (/* binding */ readStepInputs)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/workspace/git.ts
var git = __webpack_require__(3133);
// EXTERNAL MODULE: ./src/plan/load.ts + 2 modules
var load = __webpack_require__(91392);
// EXTERNAL MODULE: ./src/plan/locate.ts
var locate = __webpack_require__(44493);
// EXTERNAL MODULE: ./src/plan/types.ts
var types = __webpack_require__(9898);
// EXTERNAL MODULE: ./src/github/action.ts
var action = __webpack_require__(66497);
// EXTERNAL MODULE: ./src/github/cache.ts
var cache = __webpack_require__(42865);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
;// CONCATENATED MODULE: ./src/github/checkout.ts
// The job's checkout: letting git read it, and checking that it holds the change under test.







/** A repository's top folder, and those of its submodules. */
function withSubmodules(top) {
    const paths = [...(0,disk/* readText */.yR)(external_node_path_default().join(top, '.gitmodules')).matchAll(/^\s*path\s*=\s*"?(.+?)"?\s*$/gm)];
    const folders = paths.map(([, folder = '']) => external_node_path_default().join(top, folder)).filter((dir) => dir.startsWith(`${top}/`));
    return [top, ...folders.flatMap(withSubmodules)];
}
/**
 * In a container job the checkout belongs to the runner's user, and git refuses it. This has git trust that one
 * checkout, for this step and the commands that it starts. It takes a file, since git before 2.38 reads
 * `safe.directory` from nowhere else.
 */
function trustCheckout(cwd) {
    const top = (0,git/* repositoryRoot */.Hn)(cwd);
    if (!top || [top, external_node_path_default().join(top, '.git')].every((dir) => external_node_fs_default().statSync(dir).uid === process.getuid?.()))
        return;
    const { GIT_CONFIG_GLOBAL: named, XDG_CONFIG_HOME: configs = external_node_path_default().join(external_node_os_default().homedir(), '.config') } = process.env;
    const usual = named ? [named] : [external_node_path_default().join(configs, 'git/config'), external_node_path_default().join(external_node_os_default().homedir(), '.gitconfig')];
    const lines = [
        ...usual.map((file) => `[include] path = ${JSON.stringify(file)}`),
        ...withSubmodules(top).map((dir) => `[safe] directory = ${JSON.stringify(dir)}`),
    ];
    const file = external_node_path_default().join((0,github_event/* tempFolder */.vg)(), 'e2e-harness.gitconfig');
    external_node_fs_default().writeFileSync(file, `${lines.join('\n')}\n`);
    process.env.GIT_CONFIG_GLOBAL = file;
}
/**
 * On pull_request_target the usual checkout is the base branch. Only the pull request's head, or a merge of it, passes.
 */
async function refuseBaseBranch(cwd, { event, pullRequest }) {
    if (event !== 'pull_request_target')
        return;
    const head = (await (0,git/* gitOrThrow */.QE)(cwd, 'rev-parse', 'HEAD')).trim();
    // A shallow clone hides a commit's parents from every other command.
    const [headers = ''] = (await (0,git/* gitOrThrow */.QE)(cwd, 'cat-file', 'commit', 'HEAD')).split('\n\n');
    const parents = [...headers.matchAll(/^parent (\w+)$/gm)].map(([, sha]) => sha);
    if (pullRequest && [head, ...parents].includes(pullRequest.head))
        return;
    throw new errors/* HarnessError */.tj('usage', 'On pull_request_target the checkout is the base branch, not the pull request.', {
        fix: 'Trigger the workflow with pull_request.',
    });
}

// EXTERNAL MODULE: ./src/github/variables.ts
var variables = __webpack_require__(34086);
;// CONCATENATED MODULE: ./src/github/step-inputs.ts
// What the plan action and the run action both read from their inputs and their event.














function laneNames(text) {
    return text.split(/[\s,]+/).filter(Boolean);
}
function workingDirectory() {
    const cwd = external_node_path_default().resolve((0,github_event/* workspace */.Gl)(), (0,action/* input */.hF)('working-directory'));
    if (external_node_fs_default().existsSync(cwd) && external_node_fs_default().readdirSync(cwd).length)
        return cwd;
    throw new errors/* HarnessError */.tj('usage', `The working directory ${cwd} is missing or empty.`, {
        fix: 'Run actions/checkout before this step, and give `working-directory` relative to the repository.',
    });
}
/** With neither a plan nor a config here, the likely mistake is a forgotten `working-directory`. */
async function suggestFolder({ file, root, playwright }) {
    if (file || playwright.config)
        return;
    const found = (0,git/* records */.V0)(await (0,git/* git */.$Y)(root, 'ls-files', '-z', `*/${locate/* PLAN_FILE */.V}`, '*/playwright.config.*'));
    const folders = [...new Set(found.map((name) => (0,github_event/* inWorkspace */.ve)(external_node_path_default().dirname(external_node_path_default().join(root, name)))))];
    if (!folders.length)
        return;
    core/* warning */.$e(`There is no plan or Playwright config here. Try \`working-directory\`: ${(0,base_text/* someOf */.yU)(folders, 5)}.`);
}
/** The plan under the input `profile`, with the inputs that overrule its keys. */
function planOfInputs(cwd) {
    const plan = (0,load/* loadPlan */.Y)({ cwd, file: (0,action/* input */.hF)('plan') || undefined }, { profile: (0,action/* input */.hF)('profile') || undefined });
    const upload = types/* UPLOADS */.Fu.find((known) => known === ((0,action/* input */.hF)('upload') || plan.upload));
    if (!upload)
        throw new errors/* HarnessError */.tj('usage', `\`upload\` must be ${types/* UPLOADS */.Fu.join(' or ')}.`);
    return { ...plan, upload, keepGoing: (0,action/* isInputOn */.IG)('keep-going') || plan.keepGoing };
}
async function readStepInputs() {
    const { plain, secret } = (0,variables/* readVariables */.C)();
    // An earlier step may have exported the secrets. The engine alone decides which commands get them.
    for (const name of Object.keys(secret))
        delete process.env[name];
    const trigger = (0,github_event/* readTrigger */.vE)();
    const cwd = workingDirectory();
    trustCheckout(cwd);
    await refuseBaseBranch(cwd, trigger);
    const plan = planOfInputs(cwd);
    await suggestFolder(plan);
    const options = {
        plan,
        env: { ...process.env, ...plain, ...secret },
        secretNames: Object.keys(secret),
        remoteCache: (0,cache/* remoteCache */.n)(),
        selection: { lanes: laneNames((0,action/* input */.hF)('lanes')) },
        allowReuse: trigger.allowReuse,
        defaultBranch: trigger.defaultBranch,
    };
    return { options, trigger, secret };
}
/** The plan's file, or the folder of a project that has none, and the profile. */
function planSource({ file, root, profile }) {
    return ((0,github_event/* inWorkspace */.ve)(file ?? root) || '.') + (profile ? ` (profile ${profile.name})` : '');
}
/** Tells this call apart from others in the same workflow, and is the same for every push. */
function callName({ plan, selection }) {
    return [process.env.GITHUB_WORKFLOW, planSource(plan), ...(selection?.lanes ?? [])].join(' ');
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

/***/ 34086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readVariables),
/* harmony export */   J: () => (/* binding */ masksOf)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var dotenv__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88230);
/* harmony import */ var dotenv__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(dotenv__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
/* harmony import */ var _action_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66497);
// Reads the inputs `env` and `secret-env`.




/** What the runner has to hide for one value. It masks line by line. */
function masksOf(value) {
    return value
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .filter(Boolean);
}
/** As in a shell, `#` starts a comment only after a space. dotenv alone would cut a password or a URL short at it. */
function parseVariables(text) {
    const entries = Object.entries((0,dotenv__WEBPACK_IMPORTED_MODULE_1__.parse)(text.replace(/(?<=\S)#/g, '\0')));
    return Object.fromEntries(entries.map(([name, value]) => [name, value.replaceAll('\0', '#')]));
}
/** dotenv skips what it cannot read, and a variable that went missing quietly is found only much later. */
function refuseStrayLines(name, text, parsed) {
    const quoted = new Set(Object.values(parsed).flatMap(masksOf));
    const stray = text.split(/\r?\n/).findIndex((raw) => {
        const line = raw.trim();
        const closing = line.replace(/\s*["'`]\s*(#.*)?$/, '');
        return closing && !/^(#|(export\s+)?[\w.-]+(\s*=|:\s))/.test(line) && !quoted.has(line) && !quoted.has(closing);
    });
    if (stray < 0)
        return;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('usage', `Line ${stray + 1} of \`${name}\` is not NAME=value.`, {
        fix: 'Write one NAME=value a line, and put a value that spans lines in quotes.',
    });
}
/** Reads `env` and `secret-env`. Call it first: it masks the secrets. */
function readVariables() {
    const secret = parseVariables((0,_action_js__WEBPACK_IMPORTED_MODULE_3__/* .input */ .hF)('secret-env'));
    for (const mask of new Set(Object.values(secret).flatMap(masksOf)))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq(mask);
    refuseStrayLines('secret-env', (0,_action_js__WEBPACK_IMPORTED_MODULE_3__/* .input */ .hF)('secret-env'), secret);
    const plain = parseVariables((0,_action_js__WEBPACK_IMPORTED_MODULE_3__/* .input */ .hF)('env'));
    refuseStrayLines('env', (0,_action_js__WEBPACK_IMPORTED_MODULE_3__/* .input */ .hF)('env'), plain);
    return { plain, secret };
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

/***/ 75267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hg: () => (/* binding */ emptyLedger),
/* harmony export */   Mz: () => (/* binding */ sliceOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   bP: () => (/* binding */ toLedger),
/* harmony export */   ij: () => (/* binding */ joinSlices),
/* harmony export */   jf: () => (/* binding */ WINDOW),
/* harmony export */   lm: () => (/* binding */ withRecords),
/* harmony export */   mt: () => (/* binding */ LETTERS)
/* harmony export */ });
/** How many results of a test are kept. */
const WINDOW = 50;
const FORGOTTEN_AFTER_MS = 90 * 24 * 3600_000;
/** Enough for all jobs of the runs that can still be run again, in most repositories. */
const RECORDS_REMEMBERED = 5000;
const LETTERS = { pass: 'p', flaky: 'k', fail: 'f' };
const keyOf = ({ lane, id }) => `${lane} ${id}`;
const emptyLedger = () => ({ version: 1, records: [], tests: {} });
/** History is a hint, so an unreadable ledger counts as empty. */
function toLedger(value) {
    const { version, records, tests } = (value ?? {});
    if (version !== 1 || !Array.isArray(records) || !tests)
        return emptyLedger();
    const isSound = ([, results]) => typeof results?.outcomes === 'string' && Array.isArray(results.ms);
    return { version, records, tests: Object.fromEntries(Object.entries(tests).filter(isSound)) };
}
/** A result that was carried over, or that the environment spoilt, says nothing about its test. */
function letterOf({ status, flaky, reusedFrom }) {
    if (reusedFrom)
        return undefined;
    if (status === 'pass')
        return flaky ? LETTERS.flaky : LETTERS.pass;
    return status === 'fail' ? LETTERS.fail : undefined;
}
function withResult(before, letter, row, { commit, endedAt }) {
    const sha = commit && !commit.dirty ? commit.sha.slice(0, 12) : undefined;
    const failedHere = sha && before?.failing?.[0] === sha ? before.failing[1] : 0;
    let earlier = before?.outcomes ?? '';
    // The test failed and then passed on one commit, as after "Re-run failed jobs": those failures were flakes.
    if (failedHere && letter !== LETTERS.fail)
        earlier = earlier.slice(0, -failedHere) + LETTERS.flaky.repeat(failedHere);
    return {
        outcomes: (earlier + letter).slice(-WINDOW),
        ms: [...(before?.ms ?? []), ...(letter === LETTERS.pass ? [row.durationMs] : [])].slice(-WINDOW),
        at: Date.parse(endedAt),
        failing: sha && letter === LETTERS.fail ? [sha, failedHere + 1] : undefined,
    };
}
/** A copy of the ledger with these records added, oldest first. Trials break tests on purpose, and are left out. */
function withRecords(ledger, records) {
    const known = new Set(ledger.records);
    const added = records.filter(({ id, selection }) => !known.has(id) && !selection.adHoc);
    if (!added.length)
        return ledger;
    const oldest = Date.parse(added.at(-1).endedAt) - FORGOTTEN_AFTER_MS;
    const tests = new Map(Object.entries(ledger.tests).filter(([, { at }]) => !(at < oldest)));
    for (const record of added) {
        for (const row of record.results) {
            const letter = letterOf(row);
            if (letter)
                tests.set(keyOf(row), withResult(tests.get(keyOf(row)), letter, row, record));
        }
    }
    const ids = [...ledger.records, ...added.map(({ id }) => id)];
    return { version: 1, records: ids.slice(-RECORDS_REMEMBERED), tests: Object.fromEntries(tests) };
}
/** The history of these tests alone. */
function sliceOf({ defaultBranch, branch }, rows) {
    const slice = ({ tests }) => ({
        ...emptyLedger(),
        tests: Object.fromEntries(rows.map(keyOf).flatMap((key) => (tests[key] ? [[key, tests[key]]] : []))),
    });
    return { defaultBranch: slice(defaultBranch), branch: slice(branch) };
}
/** Puts slices together again. */
function joinSlices(slices) {
    const join = (part) => ({
        ...emptyLedger(),
        tests: Object.assign({}, ...slices.map((slice) => slice[part].tests)),
    });
    return { defaultBranch: join('defaultBranch'), branch: join('branch') };
}


/***/ }),

/***/ 96209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Pw: () => (/* binding */ historyNote),
  tp: () => (/* binding */ isSlower),
  CM: () => (/* binding */ pastOf),
  DF: () => (/* binding */ stableFor)
});

// UNUSED EXPORTS: familiarity

;// CONCATENATED MODULE: ./src/base/median.ts
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    return sorted.length ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : undefined;
}

// EXTERNAL MODULE: ./src/base/format.ts
var format = __webpack_require__(8378);
// EXTERNAL MODULE: ./src/history/outcomes.ts
var history_outcomes = __webpack_require__(75267);
;// CONCATENATED MODULE: ./src/history/past.ts
// What a test's earlier results say about its present one. Pure, and nothing here decides a verdict.



const OUTCOMES = Object.fromEntries(Object.entries(history_outcomes/* LETTERS */.mt).map(([name, letter]) => [letter, name]));
const ENOUGH_TIMES = 5;
const STABLE_AFTER = 20;
const count = (outcomes, letter) => outcomes.split(letter).length - 1;
/** Without retries a flake shows as a lone failure between passes. A single such failure may be a real break and its fix. */
function withLoneFailuresAsFlakes(outcomes) {
    const lone = /(?<=[pk])f(?=[pk])/g;
    return (outcomes.match(lone) ?? []).length > 1 ? outcomes.replace(lone, history_outcomes/* LETTERS */.mt.flaky) : outcomes;
}
function pastOf({ defaultBranch, branch }, test) {
    const [main, own] = [defaultBranch.tests[(0,history_outcomes/* keyOf */.TN)(test)], branch.tests[(0,history_outcomes/* keyOf */.TN)(test)]];
    const all = (withLoneFailuresAsFlakes(main?.outcomes ?? '') + (own?.outcomes ?? '')).slice(-history_outcomes/* WINDOW */.jf);
    const shared = all.slice(0, Math.max(0, all.length - (own?.outcomes.length ?? 0)));
    const times = [...(main?.ms.length ? main.ms : (own?.ms ?? []))].sort((a, b) => a - b);
    return {
        outcomes: [...all].flatMap((letter) => OUTCOMES[letter] ?? []),
        flakes: count(all, history_outcomes/* LETTERS */.mt.flaky),
        onDefault: { runs: shared.length, flakes: count(shared, history_outcomes/* LETTERS */.mt.flaky) },
        failingOnDefault: /f*$/.exec(main?.outcomes ?? '')[0].length,
        usualMs: times.length >= ENOUGH_TIMES ? median(times) : undefined,
    };
}
function familiarity({ outcomes, flakes, onDefault, failingOnDefault }) {
    const latest = (runs) => (runs === 1 ? 'its last run' : `its last ${runs} runs`);
    if (failingOnDefault) {
        return {
            kind: 'fails-on-default',
            text: `Already fails on the default branch: ${latest(failingOnDefault)} there.`,
        };
    }
    if (flakes) {
        const where = onDefault.runs && !onDefault.flakes ? ', none of them on the default branch' : '';
        return {
            kind: 'known-flake',
            text: `A known flake: ${flakes} of its last ${(0,format/* plural */.LS)(outcomes.length, 'run')}${where}.`,
        };
    }
    if (onDefault.runs) {
        const passes = passesInARow(outcomes.slice(0, onDefault.runs));
        return { kind: 'new', text: `New: it passed ${latest(passes)} on the default branch.` };
    }
    if (outcomes.at(-1) === 'pass')
        return { kind: 'new', text: `New: it passed ${latest(passesInARow(outcomes))}.` };
    return { kind: 'unknown', text: outcomes.length ? 'It failed in its last run too.' : 'It has no earlier result.' };
}
/** A sentence on a test that failed or needed a retry, if it has a past. A broken environment is no test's doing. */
function historyNote(row, history) {
    const past = history && (row.status === 'fail' || row.flaky) ? pastOf(history, row) : undefined;
    return past?.outcomes.length ? familiarity(past).text : undefined;
}
function passesInARow(outcomes) {
    return outcomes.length - 1 - outcomes.findLastIndex((outcome) => outcome !== 'pass');
}
/** Whether a test took at least 50% and one second longer than usual. */
function isSlower(row, { usualMs }) {
    const isTimed = row.status === 'pass' && !row.flaky && !row.reusedFrom;
    return isTimed && usualMs !== undefined && row.durationMs >= Math.max(usualMs * 1.5, usualMs + 1000);
}
/** How often in a row a test has passed without a retry, this time included, if that is enough to leave quarantine. */
function stableFor(row, { outcomes }) {
    const passes = row.status === 'pass' && !row.flaky && !row.reusedFrom ? passesInARow(outcomes) + 1 : 0;
    return passes >= STABLE_AFTER ? passes : undefined;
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

/***/ 72983:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ milliseconds),
/* harmony export */   f: () => (/* binding */ DURATION)
/* harmony export */ });
// Times as people write them, such as 90s or 1m 30s.
const DURATION = /^(?=.*[1-9])(\d+(\.\d+)?(ms|s|m|h) ?)+$/;
const UNITS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** A longer timer would overflow and fire at once. */
const LONGEST_MS = 2 ** 31 - 1;
function milliseconds(duration) {
    const parts = [...duration.matchAll(/([\d.]+)(ms|s|m|h)/g)];
    const total = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNITS[unit] ?? 0), 0);
    return Math.min(Math.ceil(total), LONGEST_MS);
}


/***/ }),

/***/ 9898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ RISKS),
/* harmony export */   Fu: () => (/* binding */ UPLOADS),
/* harmony export */   nW: () => (/* binding */ STOP_SIGNALS),
/* harmony export */   q9: () => (/* binding */ AUTOMATION)
/* harmony export */ });
const RISKS = ['read-only', 'mutating', 'destructive'];
const STOP_SIGNALS = [
    'SIGTERM',
    'SIGINT',
    'SIGQUIT',
    'SIGHUP',
    'SIGUSR1',
    'SIGUSR2',
    'SIGWINCH',
    'SIGKILL',
];
const AUTOMATION = ['automated', 'assisted', 'manual'];
const UPLOADS = ['failure', 'always'];


/***/ }),

/***/ 88929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TJ: () => (/* binding */ lanesOf),
/* harmony export */   Yj: () => (/* binding */ laneNamed),
/* harmony export */   ZL: () => (/* binding */ keepLanes),
/* harmony export */   pC: () => (/* binding */ selectWaves)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _issues_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91439);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90358);
// Which lanes a run has, in which waves.




function laneNamed(plan, name) {
    const lane = plan.lanes.get(name);
    if (lane)
        return lane;
    const names = [...plan.lanes.keys()];
    const spec = /[./]/.test(name) ? ' To run one file, use `e2e-harness test FILE`.' : '';
    const fix = `${(0,_issues_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(name, names)}The lanes are: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(names, 30)}.${spec}`;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `There is no lane "${name}".`, { fix });
}
/**
 * The waves of a run: the named lanes, else those of the plan's profile. A wave keeps its number from the plan,
 * an empty one is left out, and a lane that is in no wave joins the first.
 */
function selectWaves(plan, names = []) {
    const unnamed = [...plan.lanes.values()].filter((lane) => (0,_profile_js__WEBPACK_IMPORTED_MODULE_3__/* .runsUnnamed */ .v)(lane, plan.profile));
    const chosen = new Set(names.length ? names.map((name) => laneNamed(plan, name)) : unnamed);
    const placed = new Set(plan.waves.flat());
    const loose = [...chosen].filter((lane) => !placed.has(lane.name));
    return (plan.waves.length ? plan.waves : [[]])
        .map((wave, index) => ({
        name: `wave-${index + 1}`,
        lanes: [
            ...wave.map((name) => laneNamed(plan, name)).filter((lane) => chosen.has(lane)),
            ...(index === 0 ? loose : []),
        ],
    }))
        .filter((wave) => wave.lanes.length);
}
function lanesOf(waves) {
    return waves.flatMap((wave) => wave.lanes);
}
/** A wave that keeps no lane is left out. */
function keepLanes(waves, wanted) {
    return waves.map((wave) => ({ ...wave, lanes: wave.lanes.filter(wanted) })).filter((wave) => wave.lanes.length);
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

/***/ 96911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sh: () => (/* binding */ RECORD_FILES),
  dK: () => (/* binding */ createRunDir),
  Gv: () => (/* binding */ inconsistency),
  tr: () => (/* binding */ latestRecord),
  v: () => (/* binding */ listRuns),
  F$: () => (/* binding */ newRunId),
  aE: () => (/* binding */ readRecord),
  M$: () => (/* binding */ recordsOf),
  AM: () => (/* binding */ runsDir),
  rh: () => (/* binding */ writeRecord)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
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
// EXTERNAL MODULE: ./node_modules/csv-parse/lib/sync.js + 9 modules
var sync = __webpack_require__(25175);
// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var lib_sync = __webpack_require__(96789);
;// CONCATENATED MODULE: ./src/record/csv.ts
// results.csv: a record's rows for a spreadsheet.


const COLUMNS = [
    'id',
    'lane',
    'shard',
    'project',
    'file',
    'title',
    'status',
    'flaky',
    'durationMs',
    'blockedBy',
    'evidence',
    'excused',
    'reusedFrom',
    'notes',
];
function toCsv(rows) {
    const lines = rows.map((row) => ({ ...row, blockedBy: row.blockedBy.join(' '), evidence: row.evidence.join('\n') }));
    return (0,lib_sync/* stringify */.A)(lines, { header: true, columns: COLUMNS, escape_formulas: true, cast: { boolean: String } });
}
/** The first way in which a CSV differs from the rows in their number, keys or states. */
function csvDisagreement(csv, rows) {
    const lines = (0,sync/* parse */.qg)(csv, { columns: true, bom: true, skip_empty_lines: true });
    if (lines.length !== rows.length)
        return `run.json has ${rows.length} rows and results.csv has ${lines.length}`;
    const key = ({ lane, shard = '', id }) => [lane, shard, id].join(' ');
    const states = new Map(lines.map((line) => [key(line), line.status]));
    const row = rows.find((candidate) => states.get(key(candidate)) !== candidate.status);
    return (row &&
        `test ${row.id} of ${row.lane} is ${row.status} in run.json and ${states.get(key(row)) ?? 'missing'} in results.csv`);
}

// EXTERNAL MODULE: ./src/record/types.ts
var types = __webpack_require__(3728);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
;// CONCATENATED MODULE: ./src/record/store.ts
// Run folders: each is made once, and its record is written once.








function runsDir(root) {
    return external_node_path_default().join(root, '.e2e-harness', 'runs');
}
/** Such as `20270102-081500-123-9f3a`: the time in UTC, so that ids sort. */
function newRunId() {
    const time = new Date().toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-');
    return `${time}-${(0,external_node_crypto_.randomBytes)(2).toString('hex')}`;
}
function createRunDir(root, id) {
    (0,files/* stateDir */.Pn)(root);
    const dir = external_node_path_default().join(runsDir(root), id);
    external_node_fs_default().mkdirSync(external_node_path_default().dirname(dir), { recursive: true });
    external_node_fs_default().mkdirSync(dir);
    return dir;
}
const RECORD_FILES = ['results.csv', 'run.json'];
/** Returns the files that it wrote. run.json comes last, so that its presence means a whole record. */
function writeRecord(dir, record) {
    (0,files/* writeAtomically */.vK)(external_node_path_default().join(dir, 'results.csv'), toCsv(record.results));
    (0,files/* writeAtomically */.vK)(external_node_path_default().join(dir, 'run.json'), `${JSON.stringify(record, null, 2)}\n`);
    return RECORD_FILES;
}
/** The ids of the runs that have a record, newest first. */
function listRuns(root) {
    const dir = runsDir(root);
    const ids = external_node_fs_default().existsSync(dir) ? external_node_fs_default().readdirSync(dir) : [];
    return ids
        .filter((id) => external_node_fs_default().existsSync(external_node_path_default().join(dir, id, 'run.json')))
        .sort()
        .reverse();
}
/** A plan's records, newest first, trials aside. Each is read only when it is asked for. */
function* recordsOf(root, planName) {
    for (const id of listRuns(root)) {
        const dir = external_node_path_default().join(runsDir(root), id);
        const record = readRecord(dir);
        if (!record.selection.adHoc && (planName ?? record.plan.name) === record.plan.name)
            yield { dir, record };
    }
}
function latestRecord(root, planName) {
    return recordsOf(root, planName).next().value;
}
/** Reads a run's folder. It refuses a record that is not consistent with itself and with its CSV. */
function readRecord(dir) {
    try {
        const record = JSON.parse(external_node_fs_default().readFileSync(external_node_path_default().join(dir, 'run.json'), 'utf8').replace(/^\uFEFF/, ''));
        const fault = inconsistency(record) ?? csvDisagreement(external_node_fs_default().readFileSync(external_node_path_default().join(dir, 'results.csv'), 'utf8'), record.results);
        if (fault)
            throw new Error(fault);
        return record;
    }
    catch (error) {
        const fix = 'Restore the folder as it was written, or run again.';
        throw new errors/* HarnessError */.tj('usage', `The record in ${dir} cannot be trusted: ${(0,errors/* messageOf */.bD)(error)}.`, { fix });
    }
}
/** How a record contradicts itself, if it does. */
function inconsistency(record) {
    if (record.version !== 1)
        return `its format is version ${String(record.version)}, and this release reads version 1`;
    if (!Array.isArray(record.results) || !Array.isArray(record.lanes))
        return 'it has no results';
    const counts = (0,verdict/* countRows */.BO)(record.results);
    const total = types/* STATES */.x.reduce((sum, state) => sum + record.counts[state], 0);
    if (total !== record.results.length || types/* STATES */.x.some((state) => counts[state] !== record.counts[state])) {
        return 'its counts disagree with its rows';
    }
    return record.verdict === 'pass' && record.results.some(verdict/* blocks */.Bv) ? 'its verdict disagrees with its rows' : undefined;
}


/***/ }),

/***/ 72367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qz: () => (/* binding */ callLines),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   h9: () => (/* binding */ laneLabel),
/* harmony export */   iw: () => (/* binding */ formatTiming),
/* harmony export */   j7: () => (/* binding */ MARKS),
/* harmony export */   xW: () => (/* binding */ testLabel),
/* harmony export */   y1: () => (/* binding */ plainLines)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8378);
// Labels for lanes and tests, and a run's events as the plain lines of a log.

const MARKS = {
    pass: '✓',
    fail: '✗',
    'environment-fail': '!',
    skipped: '-',
    'not-run': '○',
};
/** `ui`, or `ui 1/2` for a shard. */
function laneLabel(lane) {
    const name = 'lane' in lane ? lane.lane : lane.name;
    return lane.shard ? `${name} ${lane.shard}` : name;
}
/** Users' text on one line, with nothing in it that could steer a terminal. */
function oneLine(text) {
    return text.replace(/\p{Cc}+/gu, ' ').trim();
}
function testLabel({ project, file, line, title }) {
    const place = title === file ? '' : line ? `${file}:${line}` : file;
    return oneLine(`${project ? `[${project}] ` : ''}${[place, title].filter(Boolean).join(' › ')}`);
}
function callLines(error) {
    return (error?.calls ?? []).map(({ name, file, line }) => `at ${name ? `${name} (${file}:${line})` : `${file}:${line}`}`);
}
function formatTiming(planName, { key, wave, lane, shard, hit, status, durationMs }) {
    const fields = { key, plan: planName, wave, lane, shard, hit, status, duration_ms: durationMs };
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    return `[e2e:timing] ${given.map(([name, value]) => `${name}=${value}`).join(' ')}`;
}
/** A timing event gives no line here: `formatTiming` makes that line, which needs the plan's name. */
function plainLines(event) {
    const prefix = (who) => `[${who.lane ? laneLabel(who) : 'e2e'}]`;
    switch (event.type) {
        case 'notice':
            return event.message
                .split('\n')
                .map((line) => `${prefix(event)} ${event.level === 'warning' ? 'warning: ' : ''}${line}`);
        case 'output':
            return [`${prefix(event)} ${event.source}: ${oneLine(event.line)}`];
        case 'lane-phase':
            return event.phase === 'testing'
                ? [`${prefix(event)} running${event.tests ? ` ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(event.tests, 'test')}` : ''}`]
                : [];
        case 'test-end': {
            const { row } = event;
            return [
                `${prefix(row)} ${MARKS[row.status]} ${testLabel(row)} (${row.flaky ? 'flaky, ' : ''}${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(row.durationMs)})`,
            ];
        }
        case 'lane-end': {
            const { name: lane, shard, status, startedAt } = event.lane;
            const took = startedAt ? ` in ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)((0,_base_format_js__WEBPACK_IMPORTED_MODULE_0__/* .elapsed */ .vk)(event.lane))}` : '';
            const carried = event.lane.reusedFrom ? `, unchanged since run ${event.lane.reusedFrom}` : '';
            return [`${prefix({ lane, shard })} ${status}${took}${carried}`];
        }
        default:
            return [];
    }
}


/***/ }),

/***/ 5394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   R_: () => (/* binding */ unmetChecks),
/* harmony export */   p: () => (/* binding */ recordedProblems),
/* harmony export */   yJ: () => (/* binding */ stateOfProblem)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72367);

/** The checks that preflight found unmet. */
function unmetChecks({ preflight }) {
    return preflight.filter(({ ok }) => !ok);
}
/** The problems of the run and of its lanes. A problem that several lanes had is listed once. */
function recordedProblems({ problems, lanes }) {
    const distinct = new Map();
    const add = (problem, where) => {
        const key = JSON.stringify([problem.fault, problem.message, problem.file, problem.line]);
        const first = distinct.get(key) ?? { ...problem, lanes: [] };
        distinct.set(key, { ...first, lanes: [...new Set([...first.lanes, ...where])] });
    };
    for (const problem of problems)
        add(problem, []);
    for (const lane of lanes)
        for (const problem of lane.problems)
            add(problem, [(0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .laneLabel */ .h9)(lane)]);
    return [...distinct.values()];
}
/** Both kinds in one list. The unmet checks take the place of the problem that only sums them up. */
function problemsOf(record) {
    const checks = unmetChecks(record).map(({ name, seen, fix, verify, lanes }) => {
        return { fault: 'environment', source: 'preflight', message: `${name}: ${seen}`, fix, verify, lanes };
    });
    return [...checks, ...recordedProblems(record).filter(({ source }) => !checks.length || source !== 'preflight')];
}
/** The state whose colour and icon say whose fault a problem is. */
function stateOfProblem({ fault }) {
    return fault === 'environment' ? 'environment-fail' : 'fail';
}


/***/ }),

/***/ 97994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ih: () => (/* binding */ isBlockingFailure),
/* harmony export */   VO: () => (/* binding */ timelineSteps),
/* harmony export */   h$: () => (/* binding */ notesOf),
/* harmony export */   ix: () => (/* binding */ flakesOf),
/* harmony export */   sG: () => (/* binding */ outcomeOf),
/* harmony export */   xG: () => (/* binding */ canDiagnose)
/* harmony export */ });
/* harmony import */ var _record_rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30244);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13032);
// Which of a record's rows and steps a front end shows, and as what. The console's page imports this, so it uses
// nothing from Node.


/** These timings span other steps, and would be counted twice on a timeline. */
const ENCLOSING_STEPS = ['full_runner', 'wave', 'suite'];
function outcomeOf(row) {
    return row.flaky && row.status === 'pass' ? 'flaky' : row.status;
}
/** The test failed, and no quarantine excuses it. */
function isBlockingFailure(row) {
    return (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(row) && (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(row);
}
/** The tests that passed only on a retry in this run. A result that was carried over is no news. */
function flakesOf({ results }) {
    return results.filter((row) => outcomeOf(row) === 'flaky' && !row.reusedFrom);
}
/** Whether `diagnose` has a failure of the product to look into, in a test that it can run alone. */
function canDiagnose(row) {
    return (0,_record_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelectable */ .Zg)(row) && ['fail', 'flaky'].includes(outcomeOf(row));
}
/** The row's notes, unless they only repeat its error. */
function notesOf({ notes, error }) {
    return notes === error?.message ? '' : notes;
}
/** The steps of a timeline, earliest first. */
function timelineSteps(timings) {
    return timings
        .filter(({ key }) => !ENCLOSING_STEPS.includes(key))
        .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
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


/***/ })

};
