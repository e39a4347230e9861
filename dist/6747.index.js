export const id = 6747;
export const ids = [6747,102,8325,706];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 91233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ cancelSignal),
/* harmony export */   K: () => (/* binding */ stopMainStep)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33838);
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71893);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85015);
// How a cancel reaches the main step. The runner signals the step's process, but in a container job that is only
// `docker exec`, which passes no signal on. There the post step finds the main step still running, and stops it.







/** Enough for a service's `stop` command. The runner gives a cancelled job five minutes in all. */
const STOP_MS = 90_000;
/** Aborts on SIGINT, on SIGTERM and when the post step connects. None of them ends this process. */
function cancelSignal() {
    const controller = new AbortController();
    const abort = () => controller.abort();
    for (const name of ['SIGINT', 'SIGTERM'])
        process.on(name, abort);
    // Nobody reads the log once the runner has given up on the step.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', abort);
    const socket = node_path__WEBPACK_IMPORTED_MODULE_3___default().join((0,_event_js__WEBPACK_IMPORTED_MODULE_5__/* .tempFolder */ .vg)(), `e2e-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}.sock`);
    node_net__WEBPACK_IMPORTED_MODULE_2___default().createServer(abort)
        .on('error', (error) => _actions_core__WEBPACK_IMPORTED_MODULE_4__/* .debug */ .Yz(`The post step cannot stop this one: ${error.message}`))
        .listen(socket)
        .unref();
    _actions_core__WEBPACK_IMPORTED_MODULE_4__/* .saveState */ .LZ('socket', socket);
    return controller.signal;
}
/**
 * Resolves when the main step's process has ended, which closes the connection. If it ended earlier, nothing listens.
 */
async function stopMainStep() {
    const socket = _actions_core__WEBPACK_IMPORTED_MODULE_4__/* .getState */ .Gu('socket');
    if (socket)
        await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_6__/* .succeeds */ .kz)((0,_base_async_js__WEBPACK_IMPORTED_MODULE_6__/* .within */ .ux)((0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(node_net__WEBPACK_IMPORTED_MODULE_2___default().connect(socket).resume(), 'close'), { timeoutMs: STOP_MS }));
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

/***/ 44104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/scope.ts
var scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/history/outcomes.ts
var outcomes = __webpack_require__(75267);
// EXTERNAL MODULE: ./src/history/read.ts
var read = __webpack_require__(18194);
// EXTERNAL MODULE: ./src/record/reproduce.ts
var reproduce = __webpack_require__(66394);
// EXTERNAL MODULE: ./src/record/store.ts + 1 modules
var store = __webpack_require__(96911);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/render/commands.ts
var commands = __webpack_require__(90440);
// EXTERNAL MODULE: ./src/render/report.ts + 1 modules
var report = __webpack_require__(87325);
// EXTERNAL MODULE: ./src/run/quarantine.ts
var quarantine = __webpack_require__(30669);
// EXTERNAL MODULE: ./src/run/run.ts + 20 modules
var run = __webpack_require__(87738);
// EXTERNAL MODULE: ./src/skip/skip.ts + 6 modules
var skip = __webpack_require__(4629);
// EXTERNAL MODULE: ./src/github/action.ts
var action = __webpack_require__(66497);
// EXTERNAL MODULE: ./src/render/problems.ts
var problems = __webpack_require__(5394);
// EXTERNAL MODULE: ./src/render/results.ts
var results = __webpack_require__(97994);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./src/github/summary/job-report.ts
var job_report = __webpack_require__(41090);
// EXTERNAL MODULE: ./src/github/summary/html.ts
var html = __webpack_require__(93431);
;// CONCATENATED MODULE: ./src/github/annotations.ts
// A run's failures and flakes as annotations on the pull request's files.







/** GitHub shows no more errors than this for one step, and no more warnings. */
const MAX_ANNOTATIONS = 10;
function annotate(record, root) {
    const note = (title, text, file, startLine) => ({
        text: (0,html/* clip */.$Q)(text, 2000),
        properties: { title: (0,html/* clip */.$Q)(title, 200), file: file && (0,github_event/* inWorkspace */.ve)(external_node_path_default().resolve(root, file)), startLine },
    });
    const errors = [
        ...(0,problems/* problemsOf */.GW)(record).map(({ source, message, fix, file, line }) => note(source ?? 'e2e-harness', [message, fix].filter(Boolean).join('\n'), file, line)),
        ...(0,job_report/* failuresOf */.dJ)(record).map(({ title, error, notes, file, line }) => note(title, error?.message ?? notes, error?.file ?? file, error?.file ? error.line : line)),
    ];
    const warnings = (0,results/* flakesOf */.ix)(record).map((row) => note(row.title, 'Flaky: it passed only on a retry.', row.file, row.line));
    for (const { text, properties } of errors.slice(0, MAX_ANNOTATIONS))
        core/* error */.z3(text, properties);
    for (const { text, properties } of warnings.slice(0, MAX_ANNOTATIONS))
        core/* warning */.$e(text, properties);
}
function whyMissing({ pullRequest }) {
    if (pullRequest?.fork) {
        return 'A pull request from a fork gets no secrets. If a lane needs one, run it from a branch of this repository.';
    }
    if (process.env.GITHUB_ACTOR === 'dependabot[bot]') {
        return "A run that Dependabot starts gets only the repository's Dependabot secrets. Add the lane's secrets there too.";
    }
    return "Pass a secret as a line of `secret-env`, and another variable in the input `env`. Neither `secrets: inherit` nor the caller's own `env` reaches the reusable workflow's lanes, and a secret that the repository lacks arrives empty.";
}
/** Preflight names a variable that is not set. This adds the likely reason why GitHub did not pass it on. */
function explainMissingVariables({ preflight }, trigger) {
    if (preflight.some(({ ok, name }) => !ok && /^(secret|variable) /.test(name)))
        core/* notice */.lm(whyMissing(trigger));
}

// EXTERNAL MODULE: ./src/github/cancel.ts
var cancel = __webpack_require__(91233);
// EXTERNAL MODULE: ./src/github/changes.ts
var changes = __webpack_require__(87382);
// EXTERNAL MODULE: ./src/github/evidence.ts
var github_evidence = __webpack_require__(56986);
// EXTERNAL MODULE: ./src/github/history.ts
var github_history = __webpack_require__(79163);
// EXTERNAL MODULE: ./src/github/step-inputs.ts + 1 modules
var step_inputs = __webpack_require__(70793);
;// CONCATENATED MODULE: ./src/github/job.ts
// The input `job`: one entry of a matrix from the plan action.



function readJob() {
    if (!(0,action/* input */.hF)('job'))
        return undefined;
    const job = ((0,action/* input */.hF)('job').startsWith('{') ? JSON.parse((0,action/* input */.hF)('job')) : {});
    if (job.lanes && job.report)
        return job;
    throw new errors/* HarnessError */.tj('usage', '`job` is not an entry of a matrix from actions/plan.', {
        fix: 'Pass toJSON(matrix), and take the whole matrix from one of the wave outputs.',
    });
}
/**
 * A job that the workflow wired to other tests than the planned ones must fail, or the gate would count it as green.
 */
function refuseMiswired(job, { plan, env }) {
    const id = process.env.GITHUB_JOB ?? '';
    if (/^wave-\d+$/.test(id) && id !== job.wave) {
        throw new errors/* HarnessError */.tj('usage', `The job ${id} was given the matrix of ${job.wave}.`, {
            fix: `Take its matrix from the output ${id}, both here and in the plan job's \`outputs\`.`,
        });
    }
    if ((0,step_inputs/* planSource */.dp)(plan) !== job.plan) {
        throw new errors/* HarnessError */.tj('usage', `This job reads "${(0,step_inputs/* planSource */.dp)(plan)}", and the plan job read "${job.plan}".`, {
            fix: 'Give both the same `working-directory`, `plan` and `profile`.',
        });
    }
    if (job.database && env.E2E_FIXED_DSN) {
        throw new errors/* HarnessError */.tj('usage', 'This job has E2E_FIXED_DSN and the plan job had not, so its lanes run at once.', {
            fix: 'Pass E2E_FIXED_DSN in `secret-env` or `env`, to the plan job too.',
        });
    }
}
/** What a matrix entry says about the run. */
function jobOptions(job, options) {
    refuseMiswired(job, options);
    const selection = { lanes: (0,step_inputs/* laneNames */.R6)(job.lanes) };
    if (!job.shard)
        return { selection, isJob: true };
    if (!(0,action/* input */.hF)('timings')) {
        throw new errors/* HarnessError */.tj('usage', 'A shard needs `timings`.', { fix: "Pass the plan job's output of that name." });
    }
    const [index = 0, total = 0] = job.shard.split('/').map(Number);
    return { selection, isJob: true, shard: { index, total, timings: JSON.parse((0,action/* input */.hF)('timings')) } };
}

// EXTERNAL MODULE: ./src/github/invocation.ts
var github_invocation = __webpack_require__(17073);
// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 1 modules
var exec = __webpack_require__(41955);
// EXTERNAL MODULE: ./src/base/env.ts
var base_env = __webpack_require__(7238);
// EXTERNAL MODULE: ./src/base/owned.ts
var owned = __webpack_require__(36136);
// EXTERNAL MODULE: ./src/build/package-manager.ts
var package_manager = __webpack_require__(12990);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
;// CONCATENATED MODULE: ./src/github/package-manager.ts
// Installs the project's package manager if the runner lacks it. Runners come with npm, and pnpm, Yarn and Bun are
// all published to npm, so one way to install serves all three.












const TIMEOUT_MS = 5 * 60_000;
function majorFor({ name, lockfile }) {
    const head = (0,disk/* readText */.yR)(lockfile).slice(0, 1000);
    if (name === 'pnpm')
        return { 5: '7', 6: '8' }[Number(/^lockfileVersion: '?(\d+)/m.exec(head)?.[1])] ?? '10';
    return name === 'yarn' && /^__metadata:/m.test(head) ? '4' : '1';
}
function toolFor(manager) {
    const { packageManager = '' } = (0,disk/* readJson */.Vh)(external_node_path_default().join(manager.root, 'package.json')) ?? {};
    const pinned = new RegExp(`^${manager.name}@(\\d+\\.\\d+\\.\\d+[\\w.-]*)`).exec(packageManager)?.[1];
    const version = pinned ?? majorFor(manager);
    const berry = manager.name === 'yarn' && parseInt(version) > 1;
    return {
        spec: `${berry ? '@yarnpkg/cli-dist' : manager.name}@${version}`,
        accepts: (found) => (pinned ? found === pinned : !(berry && found.startsWith('1.'))),
    };
}
/**
 * What a command printed, or why it gave no answer. The library cannot stop a command, so a marker variable finds its
 * processes.
 */
async function package_manager_run(command, cwd, env, signal) {
    const [program = '', ...args] = command;
    const mark = (0,owned/* newMark */.e0)();
    const options = { cwd, env: { ...env, [mark]: '1' }, input: Buffer.alloc(0), silent: true, ignoreReturnCode: true };
    return (0,base_async/* within */.ux)((0,exec/* getExecOutput */.H)(program, args, options), { signal, timeoutMs: TIMEOUT_MS }).catch(async (error) => {
        await (0,owned/* endOwned */.JH)({ mark }, 1000);
        return { exitCode: 1, stdout: '', stderr: (0,errors/* messageOf */.bD)(error) };
    });
}
/** The folder to put on PATH, unless a copy that will do is there already. */
async function provide(manager, env, signal) {
    const { spec, accepts } = toolFor(manager);
    const present = await package_manager_run([manager.name, '--version'], manager.root, env, signal);
    if (signal?.aborted || (!present.exitCode && accepts(present.stdout.trim())))
        return undefined;
    (0,log/* print */.yy)(`Installing ${spec}.`);
    const prefix = external_node_fs_default().mkdtempSync(external_node_path_default().join((0,github_event/* tempFolder */.vg)(), `${manager.name}-`));
    const command = ['npm', 'install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', spec];
    const install = await package_manager_run(command, prefix, env, signal);
    if (!install.exitCode)
        return external_node_path_default().join(prefix, 'bin');
    (0,log/* print */.yy)(install.stderr);
    // Not an error: the engine may need no install, and otherwise its record names the missing program.
    core/* warning */.$e(`${spec} could not be installed. Set it up in an earlier step.`);
    return undefined;
}
/** Gives the run's variables with the package manager of each selected lane on PATH. */
async function providePackageManagers(options) {
    const { plan, selection, secretNames = [], signal } = options;
    const env = { ...options.env };
    const hidden = [...secretNames, ...[...plan.lanes.values()].flatMap((lane) => lane.secrets)];
    const lanes = [...plan.lanes.values()].filter(({ name }) => !selection?.lanes?.length || selection.lanes.includes(name));
    const managers = [...new Set(lanes.map(({ config }) => (config ? external_node_path_default().dirname(config) : plan.root)))]
        .flatMap((dir) => (0,package_manager/* detectPackageManager */.Lv)(dir) ?? [])
        .filter(({ name }) => name !== 'npm');
    for (const manager of new Map(managers.map((each) => [each.name, each])).values()) {
        const bin = await provide(manager, (0,base_env/* withoutSecrets */.cT)((0,base_env/* childEnv */.gf)(env), hidden), signal);
        if (!bin)
            continue;
        core/* addPath */.fM(bin);
        env.PATH = bin + (external_node_path_default()).delimiter + env.PATH;
    }
    return env;
}

// EXTERNAL MODULE: ./src/github/publish.ts
var publish = __webpack_require__(77184);
// EXTERNAL MODULE: ./src/github/reports.ts
var reports = __webpack_require__(61480);
// EXTERNAL MODULE: ./src/github/results.ts
var github_results = __webpack_require__(70617);
// EXTERNAL MODULE: ./src/github/summary/run.ts
var summary_run = __webpack_require__(32805);
;// CONCATENATED MODULE: ./src/github/run-action.ts
// The run action: runs lanes in one job, then uploads the evidence, writes the summary and reports to the gate.

































/** How long the comment and the report for the gate may still take after a cancel. */
const AFTER_CANCEL_MS = 1000;
function retentionDays() {
    if (/^[1-9]\d*$/.test((0,action/* input */.hF)('retention-days')))
        return Number((0,action/* input */.hF)('retention-days'));
    throw new errors/* HarnessError */.tj('usage', '`retention-days` must be a whole number of days, 1 or more.');
}
async function run_action_run() {
    const { options: given, trigger } = await (0,step_inputs/* readStepInputs */.Wn)();
    const job = readJob();
    const options = { ...given, ...(job && jobOptions(job, given)) };
    const { plan } = options;
    const call = job ? undefined : (0,step_inputs/* callName */.AA)(options);
    if (!job && (await (0,changes/* changesOnlyDocs */.N)(plan, trigger))) {
        (0,log/* print */.yy)('Only docs changed, so no lane runs.');
        (0,github_results/* setResults */.P)('skipped', (0,verdict/* countRows */.BO)([]), []);
        await (0,publish/* publish */.m)(() => summary_run/* DOCS_ONLY */.H, call);
        return 0;
    }
    const label = job?.name ?? (options.selection?.lanes?.join(', ') || 'e2e');
    const evidence = (0,github_evidence/* trackEvidence */.NI)(`${plan.name}-${label}`, retentionDays());
    const invocation = (0,github_invocation/* invocationForClone */.H)(plan.root, plan.file, plan.profile?.name);
    let coverage = [];
    const onEvent = (event) => {
        if (event.type === 'run-end')
            ({ coverage } = event);
        evidence.onEvent(event);
        (0,log/* printEvent */.IT)(plan.name, (0,commands/* withPasteableNotice */.s)(event, () => invocation));
    };
    const signal = (0,cancel/* cancelSignal */.B)();
    const env = await providePackageManagers({ ...options, signal });
    const stored = await (0,run.runPlan)({ ...options, env, signal, onEvent, verbose: core/* isDebug */._o() }, skip.skipping);
    const record = (0,reproduce/* withPasteableFixes */.Zh)(stored, invocation);
    (0,github_results/* setResults */.P)(record.verdict, record.counts, (0,job_report/* failedTestsOf */.Sm)(record));
    const dir = external_node_path_default().join((0,store/* runsDir */.AM)(plan.root), record.id);
    core/* setOutput */.uH('run-dir', dir);
    const style = { colors: picocolors_default().createColors(false), dir: (0,github_event/* inWorkspace */.ve)(dir), detailed: true, invocation };
    (0,log/* print */.yy)((0,report/* reportLines */.QS)(stored, style).join('\n'));
    annotate(record, plan.root);
    explainMissingVariables(record, trigger);
    const history = (0,outcomes/* sliceOf */.Mz)(await (0,github_history/* readHistory */.L)((0,step_inputs/* planSource */.dp)(plan), trigger, { env: options.env, signal }), record.results);
    const quarantined = record.results.filter((row) => plan.quarantine.some((entry) => (0,quarantine/* isQuarantined */.fK)(row, entry)));
    const jobHistory = { history, quarantined: quarantined.map(outcomes/* keyOf */.TN) };
    // Without a gate, only this job's artifact can supersede that of a red attempt.
    if ((0,github_evidence/* isWorthUploading */.w2)(record, plan) || (!job && (0,github_event/* attempt */.CD)() > 1))
        evidence.add(read/* HISTORY_FILE */.CX, JSON.stringify(history));
    else
        (0,github_evidence/* discardEvidence */.Sw)(evidence.list);
    // After a cancel this process has seconds to live, so the post step uploads.
    const artifact = await (0,github_evidence/* uploadEvidence */.di)(evidence.list, { signal });
    if (artifact)
        core/* setOutput */.uH('artifact-url', artifact.url);
    const folder = (0,github_event/* inWorkspace */.ve)(plan.root);
    const sources = `${(0,github_event/* repositoryUrl */.Ek)()}/blob/${trigger.sha}`;
    const context = {
        label,
        folder,
        invocation,
        artifact,
        attempt: (0,github_event/* attempt */.CD)(),
        sources,
        jobHistory,
        hasGate: Boolean(job),
    };
    const results = { ...jobHistory, record: stored, invocation, retentionDays: retentionDays() };
    const published = (0,publish/* publish */.m)(() => (0,summary_run/* runSummary */.K)(record, context), call).then(() => job && (0,reports/* leaveReport */.U)(job.report, { ...(0,job_report/* jobReportOf */.Hc)(record, context, coverage), results }, retentionDays()));
    await (0,base_async/* abortable */.ZC)(published, (0,base_async/* delayed */.Nw)(signal, AFTER_CANCEL_MS, new scope/* Scope */.H())).catch((error) => {
        if (record.verdict !== 'pass')
            return core/* warning */.$e((0,errors/* messageOf */.bD)(error));
        // The gate is red without this report, and only a job that failed is run again by "Re-run failed jobs".
        core/* setOutput */.uH('verdict', 'environment-fail');
        throw error;
    });
    if (!job)
        await (0,github_history/* addToHistory */.P)((0,step_inputs/* planSource */.dp)(plan), trigger, [stored], { env: options.env, signal });
    return (0,verdict/* exitCodeOf */.FO)(record);
}
const main = () => (0,action/* runAction */.Cs)(run_action_run);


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
