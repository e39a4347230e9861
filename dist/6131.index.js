export const id = 6131;
export const ids = [6131,5230];
export const modules = {

/***/ 76131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  downCommand: () => (/* binding */ downCommand),
  reuseCommand: () => (/* binding */ reuseCommand),
  statusCommand: () => (/* binding */ statusCommand),
  upCommand: () => (/* binding */ upCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/plan/locate.ts
var locate = __webpack_require__(44493);
// EXTERNAL MODULE: ./src/local/address.ts
var address = __webpack_require__(49507);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
var external_node_net_default = /*#__PURE__*/__webpack_require__.n(external_node_net_);
// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/local/protocol.ts
var protocol = __webpack_require__(88331);
;// CONCATENATED MODULE: ./src/local/client.ts
// The command line's side of the connection to the supervisor. Each import here slows `reuse`, so there are few.











const START_TIMEOUT_MS = 60_000;
const ANSWER_TIMEOUT_MS = 3 * 60_000;
/** Has the supervisor carry out a request, and starts one if the request needs a stack. */
async function ask(place, request, listener) {
    if (!('cwd' in request)) {
        const socket = await connect(place);
        if (!socket)
            return { code: 0, status: protocol/* NOT_RUNNING */.MU };
        return converse(place, socket.setTimeout(ANSWER_TIMEOUT_MS, () => socket.destroy()), request, listener);
    }
    const socket = (await connect(place, (0,address/* currentBuild */.om)())) ?? (await startSupervisor(place, request.cwd, listener));
    return converse(place, socket, request, listener);
}
async function connect(place, build) {
    const state = (0,address/* readState */.un)(place);
    if (!state || (build && state.build !== build))
        return undefined;
    const socket = external_node_net_default().connect(state.socket);
    return (0,external_node_events_.once)(socket, 'connect').then(() => socket, () => undefined);
}
function converse(place, socket, request, listener) {
    const { onOutput, signal } = listener;
    return new Promise((resolve, reject) => {
        // Closing our half asks the supervisor to stop. It does the same if this process is killed.
        const interrupt = () => void socket.end();
        (0,protocol/* receive */.uZ)(socket, (reply) => {
            if (reply.type === 'done')
                resolve(reply);
            else if (reply.type === 'error')
                reject(new errors/* HarnessError */.tj(reply.fault, reply.message, reply));
            else
                onOutput(reply);
        });
        socket.on('error', () => undefined).on('close', () => reject(supervisorError(place, 'ended without an answer')));
        (0,protocol/* send */.tN)(socket, request);
        if (signal.aborted)
            interrupt();
        signal.addEventListener('abort', interrupt);
    });
}
/** Under a lock, so that commands which start together get one supervisor. */
async function startSupervisor(place, cwd, listener) {
    const { withLock } = await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(9278)]).then(__webpack_require__.bind(__webpack_require__, 59278));
    (0,files/* stateDir */.Pn)(place.root);
    external_node_fs_default().mkdirSync(place.dir, { recursive: true, mode: 0o700 });
    return withLock(external_node_path_default().join(place.dir, 'start'), { signal: listener.signal }, async () => {
        const running = await connect(place, (0,address/* currentBuild */.om)());
        if (running)
            return running;
        await ask(place, { type: 'down' }, listener);
        const log = external_node_fs_default().openSync(supervisorLog(place), 'w', 0o600);
        const child = (0,external_node_child_process_.spawn)(process.execPath, [(0,assets/* packageFile */.nR)('bin', 'supervisor.js'), place.root, place.dir], {
            cwd,
            detached: true,
            stdio: ['ignore', 'pipe', log],
        });
        external_node_fs_default().closeSync(log);
        child.unref();
        // The supervisor closes its output once it listens.
        const deadline = AbortSignal.any([listener.signal, AbortSignal.timeout(START_TIMEOUT_MS)]);
        await (0,external_node_events_.once)(child.stdout.resume(), 'end', { signal: deadline }).catch(() => child.kill());
        const socket = await connect(place);
        if (!socket)
            throw supervisorError(place, 'did not start');
        return socket;
    });
}
function supervisorLog({ dir }) {
    return external_node_path_default().join(dir, 'supervisor.log');
}
function supervisorError(place, what) {
    const log = (0,disk/* readText */.yR)(supervisorLog(place)).split('\n').filter(Boolean).slice(-20);
    return new errors/* HarnessError */.tj('environment', `The process that keeps the stack up ${what}.`, { log, fix: 'Try again.' });
}

// EXTERNAL MODULE: ./src/record/reproduce.ts
var reproduce = __webpack_require__(66394);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/local.ts
var local = __webpack_require__(12701);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/local.ts
// `up`, `reuse`, `restart`, `status` and `down`: requests to the process that keeps a stack up.









async function send(request, flags) {
    const place = (0,address/* placeOf */.$t)((0,locate/* locatePlan */.U)({ cwd: process.cwd(), file: flags.plan }));
    const listener = (0,local/* terminalListener */.fF)();
    return ask(place, request, listener).catch((error) => {
        throw listener.signal.aborted ? listener.signal.reason : error;
    });
}
async function upCommand(type, flags) {
    const { code, status = protocol/* NOT_RUNNING */.MU } = await send({ type, ...(0,local/* callerOf */.$U)(flags) }, flags);
    (0,terminal/* print */.yy)(statusLines(status, flags));
    return code;
}
async function reuseCommand(args, flags) {
    const request = { ...(0,local/* callerOf */.$U)(flags), args, reset: flags.reset, terminal: (0,local/* terminalVariables */.GV)() };
    return (await send({ type: 'reuse', ...request }, flags)).code;
}
async function statusCommand(flags) {
    const { code, status = protocol/* NOT_RUNNING */.MU } = await send({ type: 'status' }, flags);
    if (flags.json)
        (0,terminal/* printJson */.Q2)(status);
    else
        (0,terminal/* print */.yy)(statusLines(status, flags));
    return code;
}
async function downCommand(flags) {
    const { code, status } = await send({ type: 'down' }, flags);
    (0,terminal/* print */.yy)(status ? statusLines(status, flags) : ['The stack is down.']);
    return code;
}
function statusLines({ running, busy, healthy, lane, services, logs = '' }, flags) {
    if (!running)
        return [busy ? 'The stack is starting.' : 'No stack is up.'];
    const { red, dim } = (0,terminal/* colorsFor */.u0)(process.stdout);
    const width = Math.max(4, ...services.map(({ name }) => name.length));
    const mend = () => (0,reproduce/* commandLine */.ay)((0,invocation.invocationHere)(flags), 'up', lane && lane !== 'default' ? `--lane ${lane}` : '');
    const state = busy ? 'is being renewed' : healthy ? 'is up' : `is partly down; \`${mend()}\` mends it`;
    return [
        `The stack${lane === 'default' ? '' : ` of the lane ${lane}`} ${state}.`,
        ...services.map((each) => `  ${each.name.padEnd(width)}  ${each.url}${each.healthy ? '' : red('  stopped')}`),
        dim(`  ${'logs'.padEnd(width)}  ${external_node_path_default().relative(process.cwd(), logs)}`),
    ];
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

/***/ 12701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ callerOf),
/* harmony export */   GV: () => (/* binding */ terminalVariables),
/* harmony export */   fF: () => (/* binding */ terminalListener)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8378);
/* harmony import */ var _render_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72367);
/* harmony import */ var _interrupt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44741);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71028);




function callerOf({ plan, lane, built }) {
    return { cwd: process.cwd(), env: process.env, plan, lane, built };
}
/** Playwright writes to the scrubber's pipe, so these variables tell it that its output ends on a terminal. */
function terminalVariables() {
    const { isTTY, columns, rows } = process.stdout;
    if (!isTTY)
        return {};
    const colors = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .colorsFor */ .u0)(process.stdout).isColorSupported ? {} : { DEBUG_COLORS: '0' };
    return { PLAYWRIGHT_FORCE_TTY: `${columns || 100}x${rows || 40}`, ...colors };
}
function terminalListener() {
    const { dim, yellow } = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .colorsFor */ .u0)(process.stderr);
    return {
        signal: (0,_interrupt_js__WEBPACK_IMPORTED_MODULE_1__/* .interruptSignal */ .C)(),
        onOutput: (output) => {
            if ('text' in output)
                process[output.type].write(output.text);
            else if (output.type === 'notice')
                (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)((0,_render_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .plainLines */ .y1)(output).map(output.level === 'warning' ? yellow : dim), process.stderr);
            else if (output.type === 'timing') {
                const { key, hit, status, durationMs } = output.timing;
                const outcome = status ? 'failed' : hit ? 'cached' : 'done';
                (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)([dim(`[e2e] ${key}: ${outcome} in ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(durationMs)}`)], process.stderr);
            }
        },
    };
}


/***/ }),

/***/ 49507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Ed: () => (/* binding */ stateFile),
/* harmony export */   om: () => (/* binding */ currentBuild),
/* harmony export */   un: () => (/* binding */ readState),
/* harmony export */   vz: () => (/* binding */ SOCKET_FOLDER)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80128);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13876);
// How a command finds the supervisor of its checkout and plan. The state file names a socket and never a process:
// whatever it says, nothing is signalled because of it.




const SOCKET_FOLDER = 'e2e-harness-up-';
function placeOf({ root, file }) {
    return { root, dir: node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, '.e2e-harness', 'up', node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file ?? 'e2e-harness.yml')) };
}
function stateFile({ dir }) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, 'state.json');
}
function currentBuild() {
    const file = (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .packageFile */ .nR)('dist', 'index.js');
    return `${file} ${node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file).mtimeMs}`;
}
/** Undefined unless the socket is in a private folder of this user's, because a request holds the caller's variables. */
function readState(place) {
    const state = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(stateFile(place));
    if (state?.root !== place.root || typeof state.socket !== 'string' || !node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(state.socket))
        return undefined;
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(state.socket);
    const { uid, mode } = node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync(folder);
    const isOurs = node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(folder).startsWith(SOCKET_FOLDER) && uid === process.getuid?.() && !(mode & 0o077);
    return isOurs ? state : undefined;
}


/***/ }),

/***/ 88331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MU: () => (/* binding */ NOT_RUNNING),
/* harmony export */   tN: () => (/* binding */ send),
/* harmony export */   uZ: () => (/* binding */ receive)
/* harmony export */ });
const NOT_RUNNING = { running: false, services: [], variables: {} };
function send(stream, message) {
    if (stream.writable)
        stream.write(`${JSON.stringify(message)}\n`);
}
function receive(stream, onMessage) {
    let partial = '';
    stream.setEncoding('utf8').on('data', (chunk) => {
        const lines = (partial + chunk).split('\n');
        partial = lines.pop() ?? '';
        try {
            for (const line of lines)
                onMessage(JSON.parse(line));
        }
        catch (error) {
            stream.destroy(error);
        }
    });
}


/***/ }),

/***/ 44493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ locatePlan),
/* harmony export */   V: () => (/* binding */ PLAN_FILE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
// Finds the plan's file. Kept apart from `load.ts`, so that a command which needs only the path loads no YAML parser.




const PLAN_FILE = 'e2e-harness.yml';
const STRAY_NAMES = ['e2e-harness.yaml', '.e2e-harness.yml', '.e2e-harness.yaml'];
/** The plan's file, if there is one, and its folder. */
function locatePlan({ cwd, file }) {
    if (file) {
        const named = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, file);
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(named, { throwIfNoEntry: false })?.isFile()) {
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('usage', `There is no plan file ${file}.`, { fix: 'Check the path of the plan.' });
        }
        const root = node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(named));
        return { root, file: node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(named)) };
    }
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(cwd))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('usage', `The folder ${cwd} does not exist.`);
    const start = node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(cwd);
    for (const dir of (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestors */ .T1)(start)) {
        const stray = STRAY_NAMES.find((name) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, name)));
        if (stray) {
            const fix = `Rename it to ${PLAN_FILE}, or name it with --plan.`;
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('usage', `${node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(start, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, stray))} is not read as the plan.`, {
                fix,
            });
        }
        if (node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, PLAN_FILE)))
            return { root: dir, file: node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, PLAN_FILE) };
        if (node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, '.git')))
            break;
    }
    return { root: start };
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


/***/ })

};
