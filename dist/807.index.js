export const id = 807;
export const ids = [807];
export const modules = {

/***/ 29383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ undoWith)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _async_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71893);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1524);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1205);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40766);
/* harmony import */ var _watchdog_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4634);
// Runs a clean-up command, such as a service's `stop`, so that neither a cancel nor a kill cuts it short.







/** The shortest wait for the command, even if a cancel's grace is already over. */
const LEAST_MS = 1000;
/** Takes the command's output once this process no longer does, or its next line would end it with SIGPIPE. */
const OUTLIVE_READER = 'exec > >(cat || cat >/dev/null) 2>&1; ';
/**
 * Has a command run when the context's scope ends, or by the watchdog if this process is killed first. A cancel ends
 * the wait for it, and not the command: half of a `docker compose down` would leave containers behind.
 */
function undoWith(ctx, label, spec) {
    const { command, cwd, env, timeoutMs } = spec;
    const unwatch = (0,_watchdog_js__WEBPACK_IMPORTED_MODULE_5__/* .watch */ .w)({ kind: 'command', command, cwd, env, timeoutMs });
    ctx.scope.defer(async () => {
        const scope = new _scope_js__WEBPACK_IMPORTED_MODULE_3__/* .Scope */ .H();
        try {
            const launch = { ...spec, command: OUTLIVE_READER + command, sparedUntil: Date.now() + timeoutMs };
            const child = (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .startProcess */ .kp)(launch, scope);
            unwatch();
            let hung = false;
            const timer = setTimeout(() => ((hung = true), void scope.close()), timeoutMs).unref();
            const ended = child.exited.finally(() => (clearTimeout(timer), scope.close()));
            const exit = await Promise.race([ended, overtimeOf(ctx)]);
            if (!exit) {
                child.release();
                if (env.E2E_TMP)
                    (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .keepUntil */ .CU)(env.E2E_TMP, ended);
                throw new Error(`${label} outlasted the cancel, and goes on for up to ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(timeoutMs)}`);
            }
            if (hung || exit.code !== 0)
                throw new Error(`${label} ${hung ? 'hung' : (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .describeExit */ .KE)(exit)}`);
        }
        finally {
            unwatch();
        }
    });
}
async function overtimeOf({ overtime }) {
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(LEAST_MS, undefined, { ref: false });
    await (overtime ? (0,_async_js__WEBPACK_IMPORTED_MODULE_6__/* .abortable */ .ZC)((0,_async_js__WEBPACK_IMPORTED_MODULE_6__/* .never */ .Zm)(), overtime).catch(() => undefined) : (0,_async_js__WEBPACK_IMPORTED_MODULE_6__/* .never */ .Zm)());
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

/***/ 84335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ runLaneStep)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1524);
/* harmony import */ var _base_undo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29383);



const UNDO_TIMEOUT_MS = 5000;
/** Runs what a lane needs between its stack and its tests. It prepares the machine, so a failure is the machine's. */
async function runLaneStep(ctx, { name, run, undo, timeoutMs }, env) {
    const spec = { cwd: ctx.root, env, log: ctx.log(name) };
    (0,_base_undo_js__WEBPACK_IMPORTED_MODULE_2__/* .undoWith */ .Z)(ctx, `Undoing the ${name} step`, { ...spec, command: undo, timeoutMs: UNDO_TIMEOUT_MS });
    const result = await ctx.timed(name, () => (0,_base_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runCommand */ .d1)({ ...spec, command: run, timeoutMs, signal: ctx.signal, scope: ctx.scope }));
    if (result.ok)
        return;
    const message = `The ${name} step ${result.timedOut ? 'did not finish in time' : (0,_base_process_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExit */ .KE)(result)}.`;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('environment', message, {
        source: name,
        log: spec.log.tail(),
        fix: 'Run `e2e-harness doctor`.',
    });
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


/***/ }),

/***/ 11340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ Stack)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/scope.ts
var scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/plan/builds.ts
var plan_builds = __webpack_require__(8114);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/workspace/files.ts + 1 modules
var workspace_files = __webpack_require__(63338);
// EXTERNAL MODULE: ./src/stack/ports.ts
var ports = __webpack_require__(85792);
;// CONCATENATED MODULE: ./src/stack/addresses.ts
// The host and ports of a stack's services, where Next.js or a build that bakes in a URL restricts the choice.







/** Below the ports that are chosen at random, and above the last one that browsers refuse. */
const STEADY = { first: 10_100, count: 4900 };
const taken = new Set();
/**
 * The host in the services' URLs. Next.js takes itself to be `localhost`: its dev server refuses other origins, and its
 * redirects lead there, away from the cookies. All services get the same host, so that they are the same site.
 */
async function serviceHost(root) {
    const files = (await (0,workspace_files/* listFiles */.CS)(root)).filter((file) => external_node_path_default().basename(file) === 'package.json');
    const manifests = files.map((file) => (0,disk/* readJson */.Vh)(external_node_path_default().join(root, file)));
    return manifests.some((found) => found?.dependencies?.next ?? found?.devDependencies?.next)
        ? 'localhost'
        : '127.0.0.1';
}
/** Whether a build of this stack may bake in the address of a service or of the mailbox. */
function isBakedIn(plan, nodes, node) {
    const asked = nodes.flatMap((name) => plan.builds.get(name) ?? []).map((build) => (0,plan_builds/* askedVariables */.q6)(plan, build));
    return [...(0,graph/* variablesOf */.ht)(plan, node), 'E2E_BASE_URL'].some((name) => asked.some((names) => names.has(name)));
}
/** The same free port for the same name in every run and on every machine, so that a build which holds it is a hit. */
async function reserveSteadyPort(name, scope) {
    for (let attempt = 0;; attempt++) {
        const port = STEADY.first + (parseInt((0,base_text/* sha256 */.sc)(`${name} ${attempt}`).slice(0, 8), 16) % STEADY.count);
        if ((await (0,ports/* listeningHost */.SG)(port)) || taken.has(port))
            continue;
        taken.add(port);
        scope.defer(() => taken.delete(port));
        return port;
    }
}

;// CONCATENATED MODULE: ./src/stack/blame.ts

/** The error to raise for a step that failed. `fault` is what was found wrong with a node that the step relies on. */
function blameOn(fault, error) {
    if (!fault || !(error instanceof errors/* HarnessError */.tj) || error.fault === 'usage')
        return error;
    const { fix, source } = fault;
    const log = [...(fault.log ?? []), ...(error.log ?? [])];
    return new errors/* HarnessError */.tj('environment', `${fault.message} ${(0,errors/* messageOf */.bD)(error)}`, { fix, log, source, cause: error });
}

// EXTERNAL MODULE: ./src/base/process.ts
var base_process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/plan/expand.ts
var expand = __webpack_require__(53279);
// EXTERNAL MODULE: ./src/workspace/commands.ts
var commands = __webpack_require__(15123);
// EXTERNAL MODULE: ./src/workspace/variables.ts
var variables = __webpack_require__(76228);
;// CONCATENATED MODULE: ./src/stack/declared-roles.ts
// The PostgreSQL roles that a migration's own text creates. The server does not record who created a role.



const LARGEST_FILE_BYTES = 4 * 1024 * 1024;
const CREATE_ROLE = /\bCREATE\s+(?:ROLE|USER|GROUP)\s+(?:\\?"([^"\\\n]+)\\?"|([\w${}]+))/gi;
/** In the `migrate` command and its inputs. A name may be one of the variables in `env`. */
async function declaredRoles(root, { migrate = '', inputs }, env) {
    const files = (await (0,workspace_files/* listFiles */.CS)(root, inputs)).map((file) => external_node_path_default().join(root, file));
    const expanded = (name) => name.replace(/\$\{?(\w+)\}?/g, (all, key) => env[key] ?? all);
    const rolesIn = (text) => [...text.matchAll(CREATE_ROLE)].map(([, quoted, bare = '']) => quoted ? expanded(quoted) : expanded(bare).toLowerCase());
    const inFiles = files.flatMap((file) => ((0,disk/* lstat */.$1)(file)?.size ?? 0) > LARGEST_FILE_BYTES ? [] : rolesIn((0,disk/* readText */.yR)(file)));
    return [...new Set([...rolesIn(migrate), ...inFiles])];
}

// EXTERNAL MODULE: ./src/stack/variables.ts
var stack_variables = __webpack_require__(27433);
;// CONCATENATED MODULE: ./src/stack/database-steps.ts
// The plan's `migrate` and `seed`, as one stack runs them.









/** `ready` resolves when all that the database `needs` is there. */
function databaseSteps(ctx, resources, lane, laneEnv, ready) {
    const { plan, fixedDatabase } = resources;
    const spec = fixedDatabase ? undefined : plan.database;
    if (!spec)
        return { migration: undefined, seed: async () => undefined };
    const seedEnv = (0,stack_variables/* nodeEnv */.w1)(plan, 'database', laneEnv);
    ctx.secrets.addCredentials(seedEnv);
    // Lanes share a migration, so `migrate` gets E2E_LANE only if the plan names that variable.
    const migrateEnv = { ...seedEnv };
    if (!namedBy(plan, spec, lane).includes('E2E_LANE'))
        delete migrateEnv.E2E_LANE;
    const step = async (name) => {
        const command = spec[name];
        if (!command)
            return;
        await ready;
        const { cwd, timeoutMs } = spec;
        const env = name === 'migrate' ? migrateEnv : seedEnv;
        await (0,base_process/* runStep */.eg)(`database.${name}`, name, { command, cwd, env, timeoutMs, log: ctx.log(name), signal: ctx.signal });
    };
    const key = () => (0,base_async/* background */.Tp)((0,base_async/* abortable */.ZC)(migrationKey(ctx, resources, spec, lane, laneEnv), ctx.signal));
    const buildMissed = Promise.race(spec.needs.map((need) => resources.builds.missed(need)));
    const given = (0,graph/* stackVariableNames */.XZ)(plan).filter((name) => name in migrateEnv);
    const facts = {
        stackValues: valuesOf(plan, laneEnv),
        variables: Object.fromEntries(given.map((name) => [name, migrateEnv[name] ?? ''])),
        declaredRoles: () => declaredRoles(ctx.root, spec, migrateEnv),
    };
    const migration = spec.migrate ? { ...facts, key: key(), buildMissed, run: () => step('migrate') } : undefined;
    return { migration, seed: () => step('seed') };
}
function namedBy(plan, spec, lane) {
    return [spec.migrate ?? '', ...[plan.env, lane.env, spec.env].flatMap((block) => Object.values(block))].flatMap(expand/* namedVariables */.hl);
}
/** The part of each variable that differs from stack to stack, the database's own aside. */
function valuesOf(plan, env) {
    const fixed = (0,graph/* fixedPorts */.h$)(plan, (0,graph/* nodeNames */.tJ)(plan)).map(({ port }) => String(port));
    const ports = (0,graph/* stackVariableNames */.XZ)(plan).flatMap((name) => {
        const port = /^E2E_(?!DB_|BASE_URL)\w+_(URL|PORT)$/.test(name) && /(?:^|:)(\d+)(?:\/|$)/.exec(env[name] ?? '')?.[1];
        return port && !fixed.includes(port) ? [[name, port]] : [];
    });
    // COMPOSE_PROJECT_NAME ends as E2E_TMP does.
    const texts = Object.entries({ E2E_TMP: env.E2E_TMP?.slice(-9), E2E_RUN_ID: env.E2E_RUN_ID });
    return Object.fromEntries([...ports, ...texts.filter((entry) => Boolean(entry[1]))]);
}
/**
 * A build's fingerprint, plus the `env` blocks that `migrate` sees, the process's variables, which of a stack's
 * variables it has, and the fixed ports.
 * A result that a secret may have shaped, if only as a hash, stays on this machine.
 */
async function migrationKey(ctx, { plan, builds }, spec, lane, laneEnv) {
    const run = spec.migrate ?? '';
    const blocks = [plan.env, lane.env, spec.env];
    const ofStack = new Set((0,graph/* stackVariableNames */.XZ)(plan));
    const named = namedBy(plan, spec, lane);
    const counted = await (0,variables/* keyVariables */.j)(ctx.root, ctx.env, 'app', [...named, ...ctx.secretNames], (0,commands/* mayLoad */.u1)(plan, { ...spec, run }));
    const outside = Object.entries(counted).filter(([name]) => !ofStack.has(name));
    const perLane = named.includes('E2E_LANE') ? lane.name : '';
    const shape = [[...ofStack].filter((name) => name in laneEnv), (0,graph/* fixedPorts */.h$)(plan, (0,graph/* nodeNames */.tJ)(plan))];
    const env = { variables: (0,base_text/* sha256 */.sc)(JSON.stringify([blocks, outside, perLane, shape, spec.params])) };
    const { cwd, inputs, needs } = spec;
    const fingerprint = await builds.fingerprint({ name: 'database', run, cwd, inputs, env, needs });
    return { fingerprint, localOnly: outside.some(([, value]) => ctx.secrets.contains(value)) };
}

// EXTERNAL MODULE: ./src/stack/display.ts
var display = __webpack_require__(374);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
var external_node_http_default = /*#__PURE__*/__webpack_require__.n(external_node_http_);
;// CONCATENATED MODULE: ./src/stack/mailbox.ts
// A stack's SMTP and SMS sink. It delivers nothing; tests read it over HTTP. docs/kit.md describes the API.



const HOST = '127.0.0.1';
const MB = 1024 * 1024;
const LIMITS = { mailBytes: 25 * MB, smsBytes: 64 * 1024, messages: 10_000, keptBytes: 100 * MB };
function mailboxVariables(ports) {
    const url = `http://${HOST}:${ports.http}`;
    return { E2E_SMTP_HOST: HOST, E2E_SMTP_PORT: String(ports.smtp), E2E_SMS_URL: `${url}/sms`, E2E_MAILBOX_URL: url };
}
/** Listens on both ports until the scope ends. A taken port rejects with Node's EADDRINUSE error. */
async function startMailbox(ports, scope) {
    const inbox = new Inbox();
    await listen(await smtpServer(inbox), ports.smtp, scope);
    await listen(httpServer(inbox), ports.http, scope);
}
/** A message that is turned away, with the HTTP status that says why. */
class Refusal extends Error {
    status;
    constructor(status, message) {
        super(message);
        this.status = status;
    }
}
/** Addresses match in any case, and numbers in any spacing. */
function recipientKey(kind, to) {
    return kind === 'mails' ? to.toLowerCase() : to.replace(/[\s().+-]/g, '');
}
class Inbox {
    /** A message's id is its position, from 1. */
    entries = [];
    bytes = 0;
    /** Why the last message was turned away, for the test that waits for it in vain. */
    refused;
    add(kind, recipients, fields) {
        const json = JSON.stringify({ id: this.entries.length + 1, receivedAt: new Date(), ...fields });
        if (this.entries.length >= LIMITS.messages || this.bytes + json.length > LIMITS.keptBytes) {
            const limit = `${LIMITS.messages} messages or ${LIMITS.keptBytes / MB} MB of text`;
            throw new Refusal(507, `The mailbox is full: it holds ${limit}.`);
        }
        this.bytes += json.length;
        this.entries.push({ kind, recipients: recipients.map((to) => recipientKey(kind, to)), json });
    }
    /** As JSON, oldest first. */
    list(kind, to, after) {
        const key = to === null ? undefined : recipientKey(kind, to);
        const found = this.entries
            .slice(after)
            .filter((entry) => entry.kind === kind && (key === undefined || entry.recipients.includes(key)));
        return `{"messages":[${found.map((entry) => entry.json).join()}],"refused":${JSON.stringify(this.refused ?? null)}}`;
    }
}
/** Reads to the end even past the limit, so that the sender gets to hear the refusal. */
async function readLimited(stream, limit) {
    const chunks = [];
    let size = 0;
    for await (const chunk of stream) {
        size += chunk.length;
        if (size <= limit)
            chunks.push(chunk);
    }
    if (size > limit)
        throw new Refusal(413, `A message of ${size} bytes is over the limit of ${limit}.`);
    return Buffer.concat(chunks);
}
async function smtpServer(inbox) {
    const { SMTPServer } = await __webpack_require__.e(/* import() */ 4725).then(__webpack_require__.bind(__webpack_require__, 94725));
    async function receive(stream, to) {
        const raw = await readLimited(stream, LIMITS.mailBytes);
        const { default: PostalMime } = await __webpack_require__.e(/* import() */ 5765).then(__webpack_require__.bind(__webpack_require__, 85765));
        const mail = await PostalMime.parse(raw);
        inbox.add('mails', to, {
            from: mail.from?.address ?? '',
            to,
            subject: mail.subject ?? '',
            text: mail.text ?? '',
            html: mail.html ?? '',
            attachments: mail.attachments.map(({ filename, mimeType, content }) => ({
                filename: filename ?? '',
                contentType: mimeType,
                size: Buffer.byteLength(content),
            })),
        });
    }
    const smtp = new SMTPServer({
        // Clients that see STARTTLS use it, and then refuse the certificate.
        disabledCommands: ['STARTTLS'],
        disableReverseLookup: true,
        size: LIMITS.mailBytes,
        authOptional: true,
        authMethods: ['PLAIN', 'LOGIN', 'CRAM-MD5', 'XOAUTH2'],
        onAuth: (_auth, _session, done) => done(null, { user: 'anyone' }),
        onData(stream, session, done) {
            const to = session.envelope.rcptTo.map(({ address }) => address);
            receive(stream, to).then(() => done(), (error) => {
                inbox.refused = (0,errors/* messageOf */.bD)(error);
                done(Object.assign(new Error(inbox.refused), { responseCode: 552 }));
            });
        },
    });
    // A client that hangs up is no fault of the mailbox, and `listen` sees a taken port for itself.
    smtp.on('error', () => undefined);
    return smtp.server;
}
function parseSms(raw) {
    try {
        const { to, body } = JSON.parse(raw);
        if (typeof to === 'string' && to && typeof body === 'string')
            return { to, body };
    }
    catch {
        // The refusal below says what is expected.
    }
    throw new Refusal(400, 'An SMS is JSON with the strings "to" and "body".');
}
function httpServer(inbox) {
    async function answer(request) {
        const { pathname, searchParams } = new URL(request.url ?? '/', `http://${HOST}`);
        const route = `${request.method} ${pathname}`;
        if (route === 'POST /sms') {
            const sms = parseSms(String(await readLimited(request, LIMITS.smsBytes)));
            inbox.add('sms', [sms.to], sms);
            return '{}';
        }
        if (route !== 'GET /mails' && route !== 'GET /sms') {
            throw new Refusal(404, 'The mailbox answers GET /mails, GET /sms and POST /sms.');
        }
        const after = searchParams.get('after') ?? '0';
        if (!/^\d+$/.test(after))
            throw new Refusal(400, '"after" is the id of a message.');
        return inbox.list(pathname.slice(1), searchParams.get('to'), Number(after));
    }
    return external_node_http_default().createServer((request, response) => {
        response.setHeader('content-type', 'application/json');
        answer(request).then((json) => response.end(json), (error) => {
            if (request.method === 'POST')
                inbox.refused = (0,errors/* messageOf */.bD)(error);
            response.statusCode = error instanceof Refusal ? error.status : 400;
            response.end(JSON.stringify({ error: (0,errors/* messageOf */.bD)(error) }));
        });
    });
}
async function listen(server, port, scope) {
    const sockets = new Set();
    server.on('connection', (socket) => {
        sockets.add(socket);
        socket.on('close', () => sockets.delete(socket));
    });
    scope.defer(async () => {
        await listening.catch(() => undefined);
        const closed = new Promise((resolve) => server.close(resolve));
        for (const socket of sockets)
            socket.destroy();
        await closed;
    });
    const listening = (0,external_node_events_.once)(server.listen(port, HOST), 'listening');
    await listening;
}

// EXTERNAL MODULE: ./src/base/undo.ts
var undo = __webpack_require__(29383);
;// CONCATENATED MODULE: ./src/stack/listeners.ts
// Who listens on a port, so that another program's answer never counts as a service being ready.


const LISTEN = '0A';
/** True only when the system shows listeners on the port and none is among these processes. */
async function heldByOthers(port, pids, env) {
    if (process.platform !== 'linux') {
        const command = ['lsof', '-nP', '-t', `-iTCP:${port}`, '-sTCP:LISTEN'];
        const holders = (await (0,base_process/* runCommand */.d1)({ command, cwd: '/', env, timeoutMs: 10_000 })).stdout.match(/\d+/g) ?? [];
        return holders.length > 0 && !holders.some((pid) => pids.includes(Number(pid)));
    }
    let isHeld = false;
    // The kernel takes tens of milliseconds for each table.
    for (const table of ['/proc/net/tcp', '/proc/net/tcp6'].filter((file) => external_node_fs_default().existsSync(file))) {
        const sockets = listeningSockets(await external_node_fs_default().promises.readFile(table, 'latin1'), port);
        if (sockets.size && pids.some((pid) => mayHold(pid, sockets)))
            return false;
        isHeld ||= sockets.size > 0;
    }
    return isHeld;
}
function listeningSockets(table, port) {
    const suffix = `:${port.toString(16).toUpperCase().padStart(4, '0')}`;
    const lines = table.split('\n');
    const rows = lines.filter((line) => line.includes(suffix)).map((line) => line.trim().split(/\s+/));
    return new Set(rows.filter((row) => row[1]?.endsWith(suffix) && row[3] === LISTEN).map((row) => `socket:[${row[9]}]`));
}
function mayHold(pid, sockets) {
    const dir = `/proc/${pid}/fd`;
    const target = (fd) => {
        try {
            return external_node_fs_default().readlinkSync(`${dir}/${fd}`);
        }
        catch {
            return ''; // Closed since the folder was read.
        }
    };
    try {
        return external_node_fs_default().readdirSync(dir).some((fd) => sockets.has(target(fd)));
    }
    catch (error) {
        return error.code === 'EACCES';
    }
}

// EXTERNAL MODULE: ./src/base/http.ts
var http = __webpack_require__(26065);
;// CONCATENATED MODULE: ./src/stack/readiness.ts




const PROBE_TIMEOUT_MS = 15_000;
/** Create it before the service starts, so that no log line is missed. */
function createProbe(ctx, service, port, env) {
    const { ready } = service;
    const closed = { ready: false, seen: `nothing listens on port ${port}`, pauseMs: 10 };
    switch (ready.kind) {
        case 'none':
            return async () => ({ ready: true, seen: '', pauseMs: 0 });
        case 'port':
            return async () => ({ ...closed, ready: (await (0,ports/* listeningHost */.SG)(port)) !== undefined });
        case 'log': {
            const pattern = new RegExp(ready.pattern);
            let matched = false;
            const log = ctx.log(service.name);
            const stopListening = log.onLine((line) => {
                if ((matched ||= pattern.test(line)))
                    stopListening();
            });
            ctx.scope.defer(stopListening);
            return async () => ({
                ready: matched || (log.openLine !== '' && pattern.test(log.openLine)),
                seen: `no line of its output matches /${ready.pattern}/`,
                pauseMs: 10,
            });
        }
        case 'run':
            return async (timeLeftMs, signal) => {
                const timeoutMs = Math.min(timeLeftMs, PROBE_TIMEOUT_MS);
                const result = await (0,base_process/* runCommand */.d1)({ command: ready.command, cwd: service.cwd, env, timeoutMs, signal });
                const said = ctx.secrets
                    .scrub(result.stdout + result.stderr)
                    .trim()
                    .split('\n')
                    .at(-1)
                    ?.slice(0, 200);
                const outcome = result.timedOut ? 'gave no answer in time' : (0,base_process/* describeExit */.KE)(result);
                return { ready: result.ok, seen: `\`${ready.command}\` ${outcome}${said ? `: ${said}` : ''}`, pauseMs: 100 };
            };
        case 'http': {
            const path = (0,expand/* expand */.fT)(ready.path, env, `services.${service.name}.ready`);
            return async (timeLeftMs, signal) => {
                let url = path;
                if (path.startsWith('/')) {
                    const host = await (0,ports/* listeningHost */.SG)(port);
                    if (!host)
                        return closed;
                    url = `http://${host === '::1' ? '[::1]' : host}:${port}${path}`;
                }
                const { ok, seen, body } = await (0,http/* probeUrl */.K7)(url, Math.min(timeLeftMs, PROBE_TIMEOUT_MS), signal);
                const said = ctx.secrets.scrub(body).replace(/\s+/g, ' ').trim().slice(0, 200);
                return { ready: ok, seen: `GET ${url}: ${seen}${said ? ` ${said}` : ''}`, pauseMs: 50 };
            };
        }
    }
}

;// CONCATENATED MODULE: ./src/stack/service.ts
// One service, from its start to its stop.










const STOP_TIMEOUT_MS = 60_000;
const DAEMON_POLL_MS = 1000;
/** Commands whose port is opened by a daemon, and not by a child of the command. */
const DELEGATING = /\b(docker|podman|nerdctl|sudo|systemctl)\b/;
const OTHER_PORT = 'Make it listen on $PORT, or name the port that it uses as `port`.';
const OWN_CODE = 'Its own code may be the cause: read its log. Otherwise check its command and the machine.';
class RunningService {
    ctx;
    service;
    launch;
    /** Resolves only if the service ends by itself. */
    died;
    child;
    probe;
    startedAt = Date.now();
    host;
    isDaemon = false;
    /** Starts the service and waits until it is ready. It stops with the context's scope. */
    static async start(ctx, service, launch) {
        for (const port of launch.ports)
            if (await (0,ports/* listeningHost */.SG)(port))
                throw new ports/* PortTaken */.B4(port, service.name);
        const running = new RunningService(ctx, service, launch);
        await running.untilReady();
        if (service.afterReady) {
            const { cwd, name, timeoutMs } = service;
            const spec = { command: service.afterReady, cwd, env: launch.env, log: ctx.log(name), timeoutMs };
            await (0,base_process/* runStep */.eg)(`The after-ready command of ${name}`, name, {
                ...spec,
                signal: ctx.signal,
                overtime: ctx.overtime,
                scope: ctx.scope,
            }).catch(async (error) => {
                ctx.signal.throwIfAborted();
                throw blameOn(await running.fault(), error);
            });
        }
        return running;
    }
    constructor(ctx, service, launch) {
        this.ctx = ctx;
        this.service = service;
        this.launch = launch;
        const { command, env, port } = launch;
        let stopping = false;
        this.probe = createProbe(ctx, service, port, env);
        // Python holds back what it prints to a pipe, a line that `ready` waits for included.
        const spec = { cwd: service.cwd, env: { PYTHONUNBUFFERED: '1', ...env }, log: ctx.log(service.name) };
        const ending = { endSignal: service.stopSignal, graceMs: service.stopGraceMs, overtime: ctx.overtime };
        this.child = (0,base_process/* startProcess */.kp)({ ...spec, ...ending, command, idleInput: true }, ctx.scope);
        if (service.stop) {
            (0,undo/* undoWith */.Z)(ctx, `The stop command of ${service.name}`, {
                ...spec,
                command: service.stop,
                timeoutMs: STOP_TIMEOUT_MS,
            });
        }
        ctx.scope.defer(() => (stopping = true));
        this.died = this.child.exited.then(async (exit) => {
            if (exit.code === 0 && service.stop)
                return (0,base_async/* never */.Zm)();
            // A command that exits with 0 may have left a daemon, which is then the service.
            while (exit.code === 0 && !stopping && this.hasProcesses()) {
                this.isDaemon = true;
                await (0,promises_.setTimeout)(DAEMON_POLL_MS, undefined, { ref: false });
            }
            return stopping ? (0,base_async/* never */.Zm)() : this.exitError(exit);
        });
    }
    /** What is wrong with the service now, if anything. */
    async fault() {
        if (this.host && !(await (0,ports/* accepts */.G3)(this.host, this.launch.port, 10_000))) {
            return this.error(`no longer accepts connections on port ${this.launch.port}`);
        }
        return this.isDaemon && !this.hasProcesses() ? this.error('has ended') : undefined;
    }
    /** Looks twice, because one look can miss a daemon that is forking just then. */
    hasProcesses() {
        return this.child.pids().length > 0 || this.child.pids().length > 0;
    }
    async untilReady() {
        const { ctx, service, launch } = this;
        const exited = new AbortController();
        void this.died.then((error) => exited.abort(error));
        const signal = AbortSignal.any([ctx.signal, exited.signal]);
        const deadline = Date.now() + service.timeoutMs;
        try {
            for (;;) {
                const { ready, seen, pauseMs } = await this.probe(Math.max(deadline - Date.now(), 1000), signal);
                if (ready)
                    break;
                if (Date.now() >= deadline) {
                    const usesPort = service.ready.kind === 'port' || service.ready.kind === 'http';
                    const fix = usesPort && !(await (0,ports/* listeningHost */.SG)(launch.port)) ? `${OTHER_PORT} ${OWN_CODE}` : OWN_CODE;
                    throw this.error(`was not ready within ${(0,base_text/* formatDuration */.a3)(service.timeoutMs)}. Last probe: ${seen}`, fix);
                }
                await (0,base_async/* abortable */.ZC)((0,promises_.setTimeout)(pauseMs), signal);
            }
        }
        catch (error) {
            ctx.signal.throwIfAborted();
            await this.checkPortsAreOwn();
            throw error;
        }
        await this.checkPortsAreOwn();
        this.host = await (0,ports/* listeningHost */.SG)(launch.port);
        if (this.host === '::1')
            await (0,ports/* forwardToIpv6 */.oC)(launch.port, ctx.scope);
    }
    async checkPortsAreOwn() {
        const { service, launch } = this;
        if (service.stop || DELEGATING.test(launch.command))
            return;
        const pids = this.child.pids();
        for (const port of launch.ports) {
            if (await heldByOthers(port, pids, launch.env))
                throw new ports/* PortTaken */.B4(port, service.name);
        }
    }
    exitError(exit) {
        if (this.isDaemon)
            return this.error('has ended');
        if (exit.code === 127)
            return this.error('needs a program that is not there', 'Install it, or build it in `needs`.');
        const { E2E_DB_PORT: port } = this.launch.env;
        const output = this.ctx.log(this.service.name).tail(20, this.startedAt).join();
        if (port && output.includes(port) && !this.service.needs.includes('database')) {
            return this.error((0,base_process/* describeExit */.KE)(exit), `To wait for the database, add \`needs: [database]\`. ${OWN_CODE}`);
        }
        const detach = 'It left no process running. A service that runs elsewhere, as in a container, needs a `stop` command.';
        return this.error((0,base_process/* describeExit */.KE)(exit), exit.code === 0 ? `${detach} ${OWN_CODE}` : OWN_CODE);
    }
    error(what, fix = OWN_CODE) {
        const { name } = this.service;
        const log = this.ctx.log(name).tail(20, this.startedAt);
        return new errors/* HarnessError */.tj('environment', `The service ${name} ${what}.`, { fix, log, source: name });
    }
}

;// CONCATENATED MODULE: ./src/stack/stack.ts
// The running app of one lane: its nodes start side by side, as far as `needs` allows.

















const PORT_ATTEMPTS = 4;
class Stack {
    ctx;
    resources;
    lane;
    dev;
    nodes;
    /** What the stack adds to the process's variables. */
    variables = {};
    /** Resolves only when one of the stack's processes ends by itself. */
    died;
    onDeath;
    database;
    shared;
    site;
    databaseWasStarted = false;
    started = new base_async/* Once */.a6();
    services = new Map();
    /**
     * Starts a lane's stack, which ends with the context's scope. `dev` uses the services' `dev` commands.
     * `onEnv` hears of its variables before any node starts.
     */
    static async start(ctx, resources, lane, dev = false, onEnv) {
        for (let attempt = 1;; attempt++) {
            const scope = ctx.scope.child();
            const failed = new AbortController();
            const stack = new Stack({ ...ctx, scope, signal: AbortSignal.any([ctx.signal, failed.signal]) }, resources, lane, dev);
            try {
                await stack.reserve();
                onEnv?.(stack.env);
                await Promise.race([stack.startNodes(), stack.died.then((error) => Promise.reject(error))]);
                return stack;
            }
            catch (error) {
                failed.abort(error);
                await stack.started.settled();
                await scope.close();
                // Other nodes already hold the lost port in their variables, so the whole stack starts again.
                const lost = error instanceof ports/* PortTaken */.B4 &&
                    !(0,graph/* fixedPorts */.h$)(resources.plan, stack.nodes).some(({ port }) => port === error.port);
                if (!lost || attempt === PORT_ATTEMPTS)
                    throw error;
                ctx.notice(`Another process took port ${error.port}; starting again on new ports.`);
            }
        }
    }
    constructor(ctx, resources, lane, dev) {
        this.ctx = ctx;
        this.resources = resources;
        this.lane = lane;
        this.dev = dev;
        this.nodes = (0,graph/* stackNodes */.Ws)(resources.plan, lane, dev);
        this.resetDied();
    }
    /** The whole environment of its tests. */
    get env() {
        return { ...this.ctx.env, ...this.variables };
    }
    /** What is broken now, if anything. A failed test asks this before the product is blamed. */
    async fault() {
        const services = [...this.services.values()].map(({ running }) => running?.fault());
        const faults = await Promise.all([this.databaseFault(), ...services]);
        const fault = faults.find(Boolean);
        // An exit, if that is what happened, says more, and is heard a moment later.
        return Promise.race([this.died, fault && (0,promises_.setTimeout)(500, fault)]);
    }
    /** The nodes that have died or no longer answer. */
    async broken() {
        const faults = [...this.services].map(async ([name, { running }]) => !running || (await Promise.race([running.died, running.fault()])) ? [name] : []);
        const [database, ...services] = await Promise.all([this.databaseFault(), ...faults]);
        return [...(database ? ['database'] : []), ...services.flat()];
    }
    /** Restarts these nodes with the same variables. A build is checked again, and the database is reset. */
    async restart(nodes) {
        await this.stopServices(nodes);
        this.resetDied();
        this.site = undefined;
        for (const node of nodes)
            this.started.forget(node);
        try {
            await Promise.all(nodes.map((node) => this.ensure(node, this.shared)));
        }
        finally {
            await this.started.settled();
        }
    }
    /** What each service printed since a time. */
    logsSince(time) {
        const logs = [...this.services.keys()].map((name) => [name, this.ctx.log(name).excerpt(30, time)]);
        return Object.fromEntries(logs.filter(([, lines]) => lines.length));
    }
    resetDied() {
        this.died = new Promise((resolve) => (this.onDeath = resolve));
    }
    /** Every variable is known before any node starts, so that nodes can name each other's. */
    async reserve() {
        const { ctx, lane, nodes } = this;
        const { plan, databases, runId } = this.resources;
        const portOf = async (node, name, fixed) => fixed ?? (isBakedIn(plan, nodes, node) ? reserveSteadyPort(name, ctx.scope) : (0,ports/* reservePort */.as)(ctx.scope));
        const host = plan.services.size ? (0,base_async/* background */.Tp)(serviceHost(plan.root)) : undefined;
        const given = (0,stack_variables/* identityVariables */.or)(lane, runId, (0,files/* tempDir */.yF)(ctx.scope, 'stack'));
        if (lane.display) {
            // A desktop app keeps its profile there, so each stack's starts empty.
            given.XDG_CONFIG_HOME = external_node_path_default().join(given.E2E_TMP ?? '', 'config');
            external_node_fs_default().mkdirSync(given.XDG_CONFIG_HOME);
        }
        if ((0,display/* needsXvfb */.Qz)(lane, ctx.env))
            Object.assign(given, await (0,display/* startXvfb */.Nq)(ctx, (error) => this.onDeath(error)));
        if (databases && nodes.includes('database')) {
            this.database = await databases.reserve(ctx);
            void this.database.died.then((error) => this.onDeath(error));
            Object.assign(given, this.database.variables);
        }
        if (nodes.includes('mailbox'))
            Object.assign(given, mailboxVariables({ smtp: await portOf('mailbox', 'smtp'), http: await portOf('mailbox', 'http') }));
        for (const service of nodes.flatMap((node) => plan.services.get(node) ?? [])) {
            const ports = await Promise.all((0,stack_variables/* portsOf */.a5)(service).map(([name, fixed]) => portOf(service.name, name, fixed)));
            Object.assign(given, (0,stack_variables/* serviceVariables */.nV)(service, ports, await host));
        }
        this.variables = (0,stack_variables/* laneVariables */.So)(plan, lane, ctx.env, given);
        ctx.secrets.addCredentials(this.variables);
        for (const name of ctx.secretNames)
            ctx.secrets.add(this.variables[name] ?? '');
    }
    async startNodes() {
        // The mailbox and whatever the database's commands leave running outlive the services, which stop all at once.
        this.shared = this.ctx.scope.child();
        this.ctx.scope.defer(() => this.stopServices([...this.services.keys()]));
        await Promise.all(this.nodes.map((node) => this.ensure(node, this.shared)));
    }
    async stopServices(names) {
        const failures = (await Promise.all(names.map((name) => this.services.get(name)?.scope.close() ?? []))).flat();
        if (failures.length)
            throw new Error(failures.join('; '));
    }
    ensure(node, scope) {
        return this.started.get(node, () => this.startNode(node, scope).catch(async (error) => Promise.reject(await this.explain(node, error))));
    }
    /** A node's own failure is blamed on a node that it needs, if that one has broken since it became ready. */
    async explain(node, error) {
        const { plan } = this.resources;
        const sources = node === 'database' ? ['migrate', 'seed'] : [node];
        if (this.ctx.signal.aborted || !(error instanceof errors/* HarnessError */.tj) || !sources.includes(error.source ?? ''))
            return error;
        const needed = new Set(node === 'database' ? [node] : (0,graph/* needsOf */.hN)(plan, node, this.dev));
        for (const need of needed)
            for (const next of (0,graph/* needsOf */.hN)(plan, need, this.dev))
                needed.add(next);
        const faults = [...needed].map(async (need) => need === 'database' ? this.databaseFault() : this.services.get(need)?.running?.fault());
        return blameOn((await Promise.all(faults)).find(Boolean), error);
    }
    async startNode(node, scope) {
        const { ctx, resources } = this;
        const { plan, builds } = resources;
        const isBuild = plan.builds.has(node);
        if (isBuild && !(0,plan_builds/* isPerLane */.O7)(plan, node))
            return void (await (0,base_async/* abortable */.ZC)(builds.ensure(node), ctx.signal));
        if (node === 'mailbox')
            return this.startMailbox(scope);
        const needs = (0,graph/* needsOf */.hN)(plan, node, this.dev).map((need) => this.ensure(need, scope));
        if (isBuild) {
            await (0,base_async/* abortable */.ZC)(Promise.all(needs), ctx.signal);
            return void (await builds.ensure(node, (this.site ??= { ctx, env: this.env })));
        }
        const ready = (0,base_async/* background */.Tp)((0,base_async/* abortable */.ZC)(Promise.all([resources.installed(), ...needs]), ctx.signal));
        const service = plan.services.get(node);
        if (service)
            return ready.then(() => this.startService(service));
        const { migration, seed } = databaseSteps({ ...ctx, scope }, resources, this.lane, this.env, ready);
        await ctx.timed('database', async (span) => {
            const how = this.databaseWasStarted ? 'reset' : 'start';
            this.databaseWasStarted = true;
            const { version = '', hit } = (await this.database?.[how](migration)) ?? {};
            resources.noteTool('database', version);
            if (migration)
                span.hit = hit;
            await seed();
        });
        await ready;
    }
    async startMailbox(scope) {
        const { E2E_SMTP_PORT, E2E_MAILBOX_URL = '' } = this.variables;
        try {
            await startMailbox({ smtp: Number(E2E_SMTP_PORT), http: Number(new URL(E2E_MAILBOX_URL).port) }, scope);
        }
        catch (error) {
            throw (0,errors/* codeOf */.$N)(error) === 'EADDRINUSE' ? new ports/* PortTaken */.B4(error.port, 'mailbox') : error;
        }
    }
    async startService(service) {
        const { plan } = this.resources;
        const ofBuilds = this.dev && service.dev ? (0,stack_variables/* askedByBuilds */.NP)(plan, service.name, this.env) : {};
        const env = (0,stack_variables/* nodeEnv */.w1)(plan, service.name, { ...this.env, ...ofBuilds });
        this.ctx.secrets.addCredentials(env);
        const ports = (0,stack_variables/* portsOf */.a5)(service).map(([name]) => Number(this.variables[name]));
        const [port = 0] = ports;
        const entry = { scope: new scope/* Scope */.H() };
        this.ctx.signal.throwIfAborted();
        this.services.set(service.name, entry);
        const launch = { command: (0,graph/* commandOf */.Nl)(service, this.dev), env, port, ports };
        entry.running = await this.ctx.timed(`${service.name}_ready`, () => RunningService.start({ ...this.ctx, scope: entry.scope }, service, launch));
        void entry.running.died.then((error) => this.explain(service.name, error)).then((error) => this.onDeath(error));
    }
    async databaseFault() {
        if (!this.database || (await this.database.alive()))
            return undefined;
        const log = this.ctx.log('database').tail();
        const fix = 'Check the database server, and that the machine has memory and disk space left.';
        return new errors/* HarnessError */.tj('environment', 'The database no longer answers.', { fix, log, source: 'database' });
    }
}


/***/ })

};
