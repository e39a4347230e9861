export const id = 7838;
export const ids = [7838];
export const modules = {

/***/ 80128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pj: () => (/* binding */ runtimeFile),
/* harmony export */   nJ: () => (/* binding */ harnessVersion),
/* harmony export */   nR: () => (/* binding */ packageFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
// Finds the files that ship with this package.



/** The package's folder: the nearest one above this module, bundled or not, that holds `bin/e2e-harness.js`. */
function findPackageRoot(dir) {
    const found = node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync([dir, 'bin', 'e2e-harness.js'].join((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep)));
    return found || dir === node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(dir) ? dir : findPackageRoot(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(dir));
}
const packageRoot = findPackageRoot(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)));
/** A file of the package. Joined at run time so that ncc does not copy it into the bundle. */
function packageFile(...parts) {
    return [packageRoot, ...parts].join((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep));
}
/** What `NAME.entry.ts` (as `NAME.cjs`) or `NAME.browser.ts` (as `NAME.js`) was built into. */
function runtimeFile(name) {
    return packageFile('dist', 'runtime', name);
}
function harnessVersion() {
    return JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(packageFile('package.json'), 'utf8')).version;
}


/***/ }),

/***/ 7238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   cT: () => (/* binding */ withoutSecrets),
/* harmony export */   gf: () => (/* binding */ childEnv)
/* harmony export */ });
const WITHHELD = /^(INPUT_|STATE_|ACTIONS_(RUNTIME_|RESULTS_URL|CACHE_URL|ID_TOKEN_)|GITHUB_(STATE|OUTPUT)$|E2E_ADMIN_DSN$|E2E_HARNESS_SETTINGS$)/;
/** What children may see of the process's variables. With a proxy set, loopback still goes directly. */
function childEnv(env) {
    const kept = Object.entries(env).filter(([name, value]) => value !== undefined && !WITHHELD.test(name));
    const visible = Object.fromEntries(kept);
    if (!kept.some(([name, value]) => value && /^(https?|all)_proxy$/i.test(name)))
        return visible;
    const current = visible.no_proxy ?? visible.NO_PROXY;
    const direct = current === '*' ? current : [current, 'localhost,127.0.0.1,::1,[::1]'].filter(Boolean).join(',');
    return { ...visible, no_proxy: direct, NO_PROXY: direct };
}
/** The environment for a command whose result is cached. */
function withoutSecrets(env, secrets) {
    const hidden = new Set([...secrets, 'E2E_FIXED_DSN']);
    return Object.fromEntries(Object.entries(env).filter(([name]) => !hidden.has(name)));
}
/** For switches such as `CI`, which tools also set to `0` or `false`. */
function isOn(value = '') {
    return !['', '0', 'false'].includes(value);
}


/***/ }),

/***/ 34758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   I1: () => (/* binding */ FULL_DISK_FIX),
/* harmony export */   R0: () => (/* binding */ isFullDisk),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   kA: () => (/* binding */ fullDiskIn),
/* harmony export */   mu: () => (/* binding */ FULL_DISK_CODE),
/* harmony export */   q$: () => (/* binding */ toHarnessError),
/* harmony export */   tj: () => (/* binding */ HarnessError)
/* harmony export */ });
/** A failure that the harness understands: it says whose fault it is and what to do. */
class HarnessError extends Error {
    fault;
    fix;
    log;
    source;
    constructor(fault, message, details = {}) {
        super(message, { cause: details.cause });
        this.fault = fault;
        this.fix = details.fix;
        this.log = details.log;
        this.source = details.source;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
    return error?.code;
}
/** Node's names for a full disk and a used-up quota. For a quota, some versions have only the number. */
const FULL_DISK_CODE = /ENOSPC|EDQUOT|Unknown system error -(?:122|69)\b/;
const FULL_DISK_TEXT = /no space left on device|dis[ck] quota exceeded/i;
const FULL_DISK_FIX = 'Free some disk space. If it is the temp folder that is full, TMPDIR names another.';
function isFullDisk(error) {
    return FULL_DISK_CODE.test(codeOf(error) ?? '');
}
/** The error to raise if a program's last lines show that it ran out of space, which is never the product's fault. */
function fullDiskIn(label, details) {
    if (!details.log.some((line) => FULL_DISK_CODE.test(line) || FULL_DISK_TEXT.test(line)))
        return undefined;
    return new HarnessError('environment', `${label} ran out of disk space.`, { ...details, fix: FULL_DISK_FIX });
}
/** Anything unforeseen is the environment's fault: the product is blamed only on evidence. */
function toHarnessError(error, source) {
    if (error instanceof HarnessError)
        return error;
    const fix = isFullDisk(error) ? FULL_DISK_FIX : undefined;
    return new HarnessError('environment', messageOf(error), { fix, source, cause: error });
}


/***/ }),

/***/ 8378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   ej: () => (/* binding */ formatAmount),
/* harmony export */   vk: () => (/* binding */ elapsed)
/* harmony export */ });
// Wording that the console's page shares, so it imports nothing from Node.
function formatDuration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)}ms`;
    if (ms < 60_000)
        return `${Number((ms / 1000).toFixed(1))}s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)}m${seconds % 60 ? ` ${seconds % 60}s` : ''}`;
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** Of a run or a lane, in milliseconds. */
function elapsed({ startedAt, endedAt }) {
    return startedAt && endedAt ? Date.parse(endedAt) - Date.parse(startedAt) : 0;
}
/** A metric's value or budget, as finely as it was judged. */
function formatAmount(value, unit) {
    return `${Number(value.toFixed(unit ? 1 : 4))} ${unit}`.trim();
}


/***/ }),

/***/ 40766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* reexport safe */ _format_js__WEBPACK_IMPORTED_MODULE_1__.LS),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   ZL: () => (/* binding */ shellQuote),
/* harmony export */   a3: () => (/* reexport safe */ _format_js__WEBPACK_IMPORTED_MODULE_1__.a3),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8378);


function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
/** The first few items, and how many more there are. */
function someOf(items, most = 5) {
    return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}
/** One word for a POSIX shell. */
function shellQuote(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}


/***/ }),

/***/ 66497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ runAction),
/* harmony export */   IG: () => (/* binding */ isInputOn),
/* harmony export */   hF: () => (/* binding */ input)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
/* harmony import */ var _plan_issues_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91439);
/* harmony import */ var _record_reproduce_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66394);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13032);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85015);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17073);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53385);
// What every action shares: reading inputs, reporting an error, and exiting.









function input(name) {
    return _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .getInput */ .V4(name);
}
function isInputOn(name) {
    if (/^(true|false|)$/i.test(input(name)))
        return /^true$/i.test(input(name));
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('usage', `\`${name}\` must be true or false.`);
}
function annotateError(thrown) {
    const error = (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .toHarnessError */ .q$)(thrown);
    if (error instanceof _plan_issues_js__WEBPACK_IMPORTED_MODULE_3__/* .PlanError */ .W) {
        (0,_log_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)(error.message);
        for (const { file, line, column, message, hint } of error.issues) {
            const place = {
                file: (0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .inWorkspace */ .ve)(node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve((0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .workspace */ .Gl)(), input('working-directory'), file)),
                startLine: line,
                startColumn: column,
            };
            _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3([message, hint].filter(Boolean).join('\n'), place);
        }
    }
    else {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve((0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .workspace */ .Gl)(), input('working-directory'));
        const { fix } = (0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_4__/* .withPasteableFix */ .fi)(error, (0,_invocation_js__WEBPACK_IMPORTED_MODULE_7__/* .invocationForClone */ .H)(folder, input('plan'), input('profile')));
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3([error.message, ...(error.log ?? []), fix].filter(Boolean).join('\n'));
    }
    return (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .exitCodeOfFaults */ .ch)([error]);
}
/** Runs an action to its exit code. It exits outright, because a stalled service's sockets would hold the step open. */
async function runAction(action) {
    const code = await action().catch(annotateError);
    process.stdout.write('', () => process.exit(code));
}


/***/ }),

/***/ 85015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Ek: () => (/* binding */ repositoryUrl),
/* harmony export */   Gl: () => (/* binding */ workspace),
/* harmony export */   Vp: () => (/* binding */ runUrl),
/* harmony export */   vE: () => (/* binding */ readTrigger),
/* harmony export */   ve: () => (/* binding */ inWorkspace),
/* harmony export */   vg: () => (/* binding */ tempFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
// What started the workflow run, and what follows from that.



function readTrigger(env = process.env) {
    const { GITHUB_EVENT_NAME: event = '', GITHUB_EVENT_PATH: file, GITHUB_REF: ref = '' } = env;
    const { repository, pull_request: pull } = (file ? JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file, 'utf8')) : {});
    const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
    const main = repository?.default_branch;
    const sideBranch = Boolean(branch && main && branch !== main && !branch.startsWith('gh-readonly-queue/'));
    return {
        event,
        sha: env.GITHUB_SHA,
        pullRequest: pull && {
            number: pull.number,
            head: pull.head.sha,
            fork: pull.head.repo?.full_name !== repository?.full_name,
        },
        // Other events carry the default branch's ref too, while they test somebody else's commit.
        defaultBranch: event === 'schedule' || (['push', 'workflow_dispatch'].includes(event) && Boolean(main) && branch === main),
        allowReuse: event === 'pull_request' || (event === 'push' && sideBranch),
    };
}
function workspace() {
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(process.env.GITHUB_WORKSPACE ?? '.');
}
/** A folder that the runner empties after the job. */
function tempFolder() {
    return process.env.RUNNER_TEMP ?? node_os__WEBPACK_IMPORTED_MODULE_1___default().tmpdir();
}
/** A path as annotations and links name it. */
function inWorkspace(file) {
    return node_path__WEBPACK_IMPORTED_MODULE_2___default().relative(workspace(), file);
}
function attempt() {
    return Number(process.env.GITHUB_RUN_ATTEMPT ?? 1);
}
function repositoryUrl() {
    return `${process.env.GITHUB_SERVER_URL}/${process.env.GITHUB_REPOSITORY}`;
}
function runUrl() {
    return `${repositoryUrl()}/actions/runs/${process.env.GITHUB_RUN_ID}`;
}


/***/ }),

/***/ 17073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ invocationForClone)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
/* harmony import */ var _render_invocation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38088);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85015);
// How commands in a summary or a log call the harness. They are pasted on a laptop, in a clone of the repository.



/** A project that uses only the actions has no package to call, so npx fetches the copy that this job ran. */
function actionsCopy() {
    const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, GITHUB_SERVER_URL: server } = process.env;
    if (!repository || !ref)
        return 'npx --no e2e-harness';
    const source = !server || server === 'https://github.com' ? `github:${repository}` : `git+${server}/${repository}`;
    return `npx --yes --allow-git=all ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(`${source}#${ref}`)}`;
}
function invocationForClone(folder, file, profile) {
    return (0,_render_invocation_js__WEBPACK_IMPORTED_MODULE_1__/* .invocationAt */ .Q)({ cwd: folder, file }, { cwd: (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .workspace */ .Gl)(), fallback: actionsCopy(), profile });
}


/***/ }),

/***/ 53385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IT: () => (/* binding */ printEvent),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* unused harmony export inert */
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _render_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72367);
// Writes to the job's log, so that no text of a user's can act as a workflow command.



/**
 * The runner obeys a line that starts with `::`, or that has `##[` anywhere. It compares by locale, which skips
 * invisible characters, so those go first and a visible space breaks each marker.
 */
function inert(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .split(/\r\n|[\r\n]/)
        .map((line) => line
        .replace(/(?!\t)[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '')
        .replace(/^(\s*:)(?=:)/, '$1 ')
        .replaceAll('##[', '## ['))
        .join('\n');
}
/** Use this, and not `core.info`, for any text that a user or a test wrote. */
function print(text) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(inert(text));
}
function printEvent(planName, event) {
    if (event.type === 'timing')
        print((0,_render_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .formatTiming */ .iw)(planName, event.timing));
    for (const line of (0,_render_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLines */ .y1)(event))
        print(line);
}


/***/ }),

/***/ 66394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zh: () => (/* binding */ withPasteableFixes),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   fi: () => (/* binding */ withPasteableFix),
/* harmony export */   nB: () => (/* binding */ reproduceCommand),
/* harmony export */   yK: () => (/* binding */ pasteable)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30244);


const TAKES_NO_PLAN = ['init', 'help'];
const TAKES_PROFILE = ['run', 'plan', 'doctor'];
/** `rest` is quoted already. `--plan` and `--profile` come first, because `test` and `reuse` pass the others on. */
function commandLine({ program, plan, profile }, subcommand, rest = '') {
    const options = [
        ...(plan && !TAKES_NO_PLAN.includes(subcommand) ? ['--plan', plan] : []),
        ...(profile && profile !== 'default' && TAKES_PROFILE.includes(subcommand) ? ['--profile', profile] : []),
    ];
    return [program, subcommand, ...options.map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL), rest].filter(Boolean).join(' ');
}
/** The command that runs one test again, or a whole lane. */
function reproduceCommand(invocation, row) {
    const test = row.id && (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelectable */ .Zg)(row) ? ['--id', row.id] : [];
    return commandLine(invocation, 'run', [row.lane, ...test].map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL).join(' '));
}
/** Completes each `e2e-harness COMMAND` in backticks. Only for the harness's own words, such as a fix or a notice. */
function pasteable(text, invocation) {
    return text.replace(/`e2e-harness ([a-z]+) ?([^`]*)`/g, (_, subcommand, rest) => `\`${commandLine(invocation, subcommand, rest)}\``);
}
function withPasteableFix(failure, invocation) {
    return failure.fix ? { ...failure, fix: pasteable(failure.fix, invocation) } : failure;
}
/** A copy of a record or a diagnosis, to be shown. What the plan's own checks say stays as it was written. */
function withPasteableFixes(result, invocation) {
    const finding = (each) => {
        if (each.fromPlan)
            return each;
        const verify = each.verify && pasteable(`\`${each.verify}\``, invocation).slice(1, -1);
        return { ...withPasteableFix(each, invocation), verify };
    };
    return {
        ...result,
        problems: result.problems.map((problem) => withPasteableFix(problem, invocation)),
        preflight: result.preflight?.map(finding),
        lanes: result.lanes?.map((lane) => ('problems' in lane ? withPasteableFixes(lane, invocation) : lane)),
    };
}


/***/ }),

/***/ 30244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OB: () => (/* binding */ rowOf),
/* harmony export */   Zg: () => (/* binding */ isSelectable),
/* harmony export */   Zw: () => (/* binding */ problemOf),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
function rowOf({ lane, shard }, test, outcome) {
    const { id, project, file, line, title, tags } = test;
    const blank = { flaky: false, durationMs: 0, blockedBy: [], evidence: [], notes: '' };
    return { id, lane, shard, project, file, line, title, tags, ...blank, ...outcome };
}
/** Whether `--id` can run this test alone. Only Playwright's own tests have a line, and set-up never runs alone. */
function isSelectable({ line, setup }) {
    return Boolean(line) && !setup;
}
function problemOf({ fault, message, source, fix, log }) {
    return { fault, message, source: source ?? (fault === 'usage' ? 'plan' : undefined), fix, log };
}
/** The newest of the runs that these rows come from. Run ids sort by time. */
function sourceOf(rows) {
    return rows
        .flatMap(({ reusedFrom }) => reusedFrom ?? [])
        .sort()
        .at(-1);
}


/***/ }),

/***/ 3728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ STATES)
/* harmony export */ });
const STATES = ['pass', 'fail', 'environment-fail', 'skipped', 'not-run'];


/***/ }),

/***/ 13032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ countRows),
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   Jy: () => (/* binding */ mistakesOf),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   ai: () => (/* binding */ EXIT_CODES),
/* harmony export */   ch: () => (/* binding */ exitCodeOfFaults),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   jt: () => (/* binding */ laneStatus),
/* harmony export */   nF: () => (/* binding */ shardStatus)
/* harmony export */ });
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3728);
// The one place that decides whether a lane and a run are green. Pure.

function countRows(rows) {
    const counts = Object.fromEntries(_types_js__WEBPACK_IMPORTED_MODULE_0__/* .STATES */ .x.map((state) => [state, 0]));
    for (const row of rows)
        counts[row.status]++;
    return counts;
}
/** Whether a row or a lane has nothing left to fix or to run. */
function isGreen(status) {
    return status === 'pass' || status === 'skipped';
}
/** Whether a row or a lane ran and did not pass, whoever's fault that is. */
function hasFailed({ status }) {
    return status === 'fail' || status === 'environment-fail';
}
/** Quarantine excuses a failure of the product; an unattended run excuses a test that waits for a person. */
function blocks({ status, excused }) {
    if (status === 'fail')
        return excused !== 'quarantine';
    if (status === 'not-run')
        return excused !== 'unattended';
    return status === 'environment-fail';
}
function laneStatus(rows, problems) {
    const blocking = rows.filter(blocks).map((row) => row.status);
    // Quarantine excuses a failure, and not the tests that it kept from running.
    const failed = new Set(rows.filter((row) => row.status === 'fail').map((row) => row.id));
    const blockedByProduct = rows.some((row) => blocks(row) && row.blockedBy?.some((id) => failed.has(id)));
    if (blocking.includes('fail') || blockedByProduct || problems.some(({ fault }) => fault !== 'environment'))
        return 'fail';
    if (blocking.includes('environment-fail') || problems.length)
        return 'environment-fail';
    if (blocking.length)
        return 'not-run';
    return rows.some((row) => row.status === 'pass' && !row.setup) ? 'pass' : 'fail';
}
/**
 * `others` are the states of the lane's other shards in this run, undefined for one that has not ended. A shard that
 * tested nothing is `skipped`, unless it is the last to end and none has tested anything.
 */
function shardStatus(rows, problems, others) {
    const status = laneStatus(rows, problems);
    const testedNothing = status === 'fail' && !problems.length && !rows.some(blocks);
    return testedNothing && others.some((other) => other !== 'skipped') ? 'skipped' : status;
}
function verdictOf(run) {
    if (run.interrupted)
        return 'interrupted';
    const states = [...run.lanes, ...run.results.filter(blocks)].map(({ status }) => status);
    if (states.includes('fail') || run.problems.some(({ fault }) => fault !== 'environment'))
        return 'fail';
    if (states.includes('environment-fail') || states.includes('not-run') || run.problems.length) {
        return 'environment-fail';
    }
    return run.lanes.length ? 'pass' : 'fail';
}
const EXIT_CODES = { pass: 0, fail: 1, usage: 2, 'environment-fail': 3, interrupted: 130 };
/** What a run found wrong with the plan, or with how it was started. */
function mistakesOf(record) {
    const problems = [record, ...record.lanes].flatMap((part) => part.problems);
    return record.verdict === 'interrupted' ? [] : problems.filter(({ fault }) => fault === 'usage');
}
function exitCodeOf(record) {
    return EXIT_CODES[mistakesOf(record).length ? 'usage' : record.verdict];
}
/** For a command that leaves no record. */
function exitCodeOfFaults(problems) {
    const codes = { usage: EXIT_CODES.usage, product: EXIT_CODES.fail, environment: EXIT_CODES['environment-fail'] };
    return (Object.entries(codes).find(([fault]) => problems.some((problem) => problem.fault === fault))?.[1] ?? EXIT_CODES.pass);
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


/***/ })

};
