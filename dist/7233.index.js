export const id = 7233;
export const ids = [7233];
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

/***/ 55572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
var external_node_net_default = /*#__PURE__*/__webpack_require__.n(external_node_net_);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/scope.ts
var scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/local/address.ts
var address = __webpack_require__(49507);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/base/secrets.ts + 4 modules
var base_secrets = __webpack_require__(26261);
// EXTERNAL MODULE: ./src/stack/ports.ts
var ports = __webpack_require__(85792);
// EXTERNAL MODULE: ./src/run/session.ts + 24 modules
var session = __webpack_require__(70709);
// EXTERNAL MODULE: ./src/local/local-stack.ts + 2 modules
var local_stack = __webpack_require__(24797);
// EXTERNAL MODULE: ./src/local/protocol.ts
var protocol = __webpack_require__(88331);
// EXTERNAL MODULE: ./src/local/runner.ts + 1 modules
var runner = __webpack_require__(62252);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/local/staleness.ts
var staleness = __webpack_require__(24977);
;// CONCATENATED MODULE: ./src/local/status.ts
// Describes a running stack for `status` and `up`.



/** The password that the stack made for its own database is shown, since an editor needs it. The user's secrets are not. */
async function describeStack(local) {
    const { session, stack, webServer, invocation, startedAt } = local;
    const { plan, ctx } = session;
    const broken = await local.broken();
    const secrets = new base_secrets/* Secrets */.S();
    secrets.addCredentials(invocation.env);
    for (const name of ctx.secretNames)
        secrets.add(stack.env[name] ?? '');
    const all = Object.entries({ ...stack.variables, ...webServer?.variables, ...local.browserEnv });
    const variables = Object.fromEntries(all.map(([name, value]) => [name, secrets.scrub(value)]));
    if (session.fixedDatabase && variables.E2E_DB_PASSWORD)
        variables.E2E_DB_PASSWORD = base_secrets/* MASK */.v;
    const services = [
        ...stack.nodes
            .filter((name) => plan.services.has(name))
            .map((name) => ({ name, url: variables[(0,graph/* serviceVariable */.ob)(name, 'URL')] ?? '', healthy: !broken.includes(name) })),
        ...(webServer?.urls ?? []).map((url) => ({
            name: 'webServer',
            url: secrets.scrub(url),
            healthy: !broken.includes(staleness/* WEB_SERVER */.h4),
        })),
    ];
    const baseUrl = variables.E2E_BASE_URL;
    return {
        running: true,
        healthy: !broken.length,
        lane: invocation.lane.name,
        startedAt,
        baseUrl,
        services,
        variables,
    };
}

// EXTERNAL MODULE: ./src/local/invocation.ts + 1 modules
var local_invocation = __webpack_require__(48297);
;// CONCATENATED MODULE: ./src/local/stack-manager.ts
// Carries out `up`, `reuse` and `restart` in the supervisor, one at a time: renews the running stack or replaces it.












class StackManager {
    dir;
    running;
    /** The lane that `up` or `restart` named, for the commands that name none. */
    lane;
    /** The command whose turn it is to change the stack. */
    listener;
    queue = (0,p_limit/* default */.A)(1);
    /** How many commands are under way. */
    commands = 0;
    closing;
    secrets = new base_secrets/* Secrets */.S();
    constructor(dir) {
        this.dir = dir;
    }
    get isUp() {
        return this.running !== undefined;
    }
    async handle(request, listener) {
        this.commands++;
        try {
            return await this.carryOut(request, listener);
        }
        finally {
            // Between commands, a person's files among the outputs are where that person left them.
            if (!--this.commands)
                await this.queue(() => (this.commands ? undefined : this.running?.local.session.builds.leftovers.putBack()));
        }
    }
    async carryOut(request, listener) {
        const { running, invocation, status, releaseBuilds } = await this.inTurn(listener, async () => {
            const lane = request.lane ?? (request.type === 'up' ? undefined : this.lane);
            const invocation = (0,local_invocation/* readInvocation */.rm)({ ...request, lane }, request.type === 'reuse' ? request.args : undefined);
            const running = await this.provide(request, invocation, listener.signal);
            if (request.type === 'reuse')
                return { running, invocation, releaseBuilds: running.local.session.builds.hold() };
            this.lane = lane;
            // The status is read before the queue moves on, or it could describe the next command's work.
            return { running, invocation, status: { ...(await this.status()), busy: false } };
        });
        if (request.type === 'reuse')
            return { code: await running.runner.run(invocation, request.terminal, listener).finally(releaseBuilds) };
        return { code: 0, status };
    }
    async status() {
        const { running } = this;
        const own = { pid: process.pid, busy: this.listener !== undefined, logs: external_node_path_default().join(this.dir, 'logs') };
        return { ...(running?.ready ? await describeStack(running.local) : protocol/* NOT_RUNNING */.MU), ...own };
    }
    /** An error that is safe to show. */
    explain(error) {
        return (0,session/* scrubError */.Sz)((0,errors/* toHarnessError */.q$)(error), this.secrets);
    }
    /** Takes the stack down. Returns the clean-up steps that failed. */
    close() {
        this.running?.stop.abort(stopped());
        return (this.closing ??= this.queue(() => this.discard()));
    }
    inTurn(listener, work) {
        return this.queue(() => {
            listener.signal.throwIfAborted();
            this.listener = listener;
            return work().finally(() => {
                this.listener = undefined;
                this.running?.local.session.builds.release();
            });
        });
    }
    /** A stack that is interrupted half-way through a change is not kept. */
    async provide(request, invocation, signal) {
        const interrupt = () => this.running?.stop.abort(signal.reason);
        signal.addEventListener('abort', interrupt);
        try {
            const { running } = this;
            if (running && request.type !== 'restart') {
                const reason = await this.renew(running.local, invocation, request.type === 'reuse' && request.reset === true);
                signal.throwIfAborted();
                if (!reason)
                    return running;
                running.local.session.ctx.notice(`Starting a new stack: ${reason}.`);
            }
            for (const failure of await this.discard())
                this.warn(`Clean-up failed: ${failure}`);
            signal.throwIfAborted();
            return await this.start(invocation, request.type === 'reuse' && request.reset === true);
        }
        catch (error) {
            const reason = this.running?.stop.signal.reason;
            if (reason || !this.running?.ready)
                await this.discard();
            throw reason ?? error;
        }
        finally {
            signal.removeEventListener('abort', interrupt);
        }
    }
    /** Brings the stack up to date, or returns why only a new stack will do. */
    async renew(local, invocation, reset) {
        try {
            return (0,local_invocation/* whyNewStack */.ny)(local.invocation, invocation) ?? (await local.refresh(invocation, reset));
        }
        catch (error) {
            if (error instanceof ports/* PortTaken */.B4)
                return `another process took port ${error.port}`;
            throw error;
        }
    }
    async start(invocation, reset) {
        if (this.closing)
            throw stopped();
        external_node_fs_default().rmSync(external_node_path_default().join(this.dir, 'logs'), { recursive: true, force: true });
        const stop = new AbortController();
        const local = new local_stack/* LocalStack */.E(invocation, { signal: stop.signal, onOutput: (event) => this.listener?.onOutput(event) }, this.dir);
        const running = (this.running = { local, runner: new runner/* Runner */.b(local), stop, ready: false });
        this.secrets = local.session.ctx.secrets;
        if (reset)
            local.refuseFixedReset();
        await local.start();
        running.ready = true;
        return running;
    }
    async discard() {
        const { running } = this;
        this.running = undefined;
        running?.stop.abort(stopped());
        return (await running?.local.session.close()) ?? [];
    }
    warn(message) {
        this.listener?.onOutput({ type: 'notice', level: 'warning', message: this.secrets.scrub(message) });
    }
}
function stopped() {
    return new errors/* HarnessError */.tj('environment', 'Another command stopped the stack.');
}

;// CONCATENATED MODULE: ./src/local/supervisor.ts
// The detached process that holds a stack between commands. It ends when it has no stack and no command to serve.











/** A socket's path holds 104 bytes on macOS and 108 on Linux. */
const LONGEST_TEMP_PATH = 70;
const WATCH_INTERVAL_MS = 2000;
const FIRST_REQUEST_TIMEOUT_MS = 60_000;
async function main() {
    const [root = '', dir = ''] = process.argv.slice(2);
    await new Supervisor({ root, dir }).listen();
    external_node_fs_default().closeSync(1);
    // So that no later file or pipe takes the place of standard output.
    external_node_fs_default().openSync((external_node_os_default()).devNull, 'w');
}
class Supervisor {
    place;
    scope = new scope/* Scope */.H();
    manager;
    clients = new Set();
    server = external_node_net_default().createServer({ allowHalfOpen: true }, (client) => this.serve(client));
    socket = '';
    constructor(place) {
        this.place = place;
        this.manager = new StackManager(place.dir);
    }
    async listen() {
        const { place, scope } = this;
        const temp = external_node_path_default().resolve(external_node_os_default().tmpdir());
        const folder = external_node_fs_default().mkdtempSync(external_node_path_default().join(Buffer.byteLength(temp) > LONGEST_TEMP_PATH ? '/tmp' : temp, address/* SOCKET_FOLDER */.vz));
        (0,files/* removeWith */.p_)(scope, folder);
        this.socket = external_node_path_default().join(folder, 'socket');
        await (0,external_node_events_.once)(this.server.listen(this.socket), 'listening');
        const state = { root: place.root, socket: this.socket, build: (0,address/* currentBuild */.om)() };
        (0,files/* writeAtomically */.vK)((0,address/* stateFile */.Ed)(place), JSON.stringify(state));
        // Once the checkout or its state is gone, nobody could ask for `down`.
        setInterval(() => this.isReachable() || void this.stop(), WATCH_INTERVAL_MS).unref();
        setTimeout(() => this.stopIfIdle(), FIRST_REQUEST_TIMEOUT_MS).unref();
        for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
            process.once(name, () => void this.stop());
    }
    serve(client) {
        const gone = new AbortController();
        const interrupt = () => gone.abort(new errors/* HarnessError */.tj('environment', 'Interrupted.', { source: 'interrupted' }));
        let answering = false;
        this.clients.add(client);
        client.on('error', interrupt).on('end', () => (answering ? interrupt() : client.end()));
        client.on('close', () => {
            interrupt();
            if (!answering)
                this.release(client);
        });
        (0,protocol/* receive */.uZ)(client, async (request) => {
            answering = true;
            const reply = await this.answer(request, client, gone.signal);
            this.release(client);
            // A command that leaves no stack returns only when nothing is left of the supervisor's files.
            if (!this.server.listening)
                await this.stop();
            (0,protocol/* send */.tN)(client, reply);
            client.end();
        });
    }
    async answer(request, client, signal) {
        try {
            if (request.type === 'status')
                return { type: 'done', code: 0, status: await this.manager.status() };
            if ('cwd' in request) {
                const result = await this.manager.handle(request, { signal, onOutput: (output) => (0,protocol/* send */.tN)(client, output) });
                return { type: 'done', ...result };
            }
            const failures = await this.stop();
            if (failures.length)
                throw new errors/* HarnessError */.tj('environment', `Clean-up failed: ${failures.join('; ')}`);
            return { type: 'done', code: 0 };
        }
        catch (error) {
            const { fault, message, fix, log, source } = this.manager.explain(error);
            return { type: 'error', fault, message, fix, log, source };
        }
    }
    release(client) {
        this.clients.delete(client);
        this.stopIfIdle();
    }
    stopIfIdle() {
        if (!this.clients.size && !this.manager.isUp)
            void this.stop();
    }
    isReachable() {
        return (0,address/* readState */.un)(this.place)?.socket === this.socket;
    }
    /** Returns the clean-up steps that failed. */
    async stop() {
        if (this.isReachable())
            external_node_fs_default().rmSync((0,address/* stateFile */.Ed)(this.place), { force: true });
        if (this.server.listening)
            this.server.close();
        return [...(await this.manager.close()), ...(await this.scope.close())];
    }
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


/***/ })

};
