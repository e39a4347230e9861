export const id = 709;
export const ids = [709,9278];
export const modules = {

/***/ 84344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ gapLine),
/* harmony export */   Br: () => (/* binding */ isErrorLine),
/* harmony export */   Kb: () => (/* binding */ excerpt)
/* harmony export */ });
// Shortens a program's output without hiding that it did, or the lines that tell of an error.
const ERROR_LINE = /error|exception|\b(fatal|panic|traceback|failed|refused|denied|unhandled)\b/i;
const GAP = /^… (\d+) lines? left out$/;
function isErrorLine(line) {
    return ERROR_LINE.test(line);
}
function gapLine(count) {
    return `… ${count} line${count === 1 ? '' : 's'} left out`;
}
/**
 * At most `most` of the lines: the first errors, each with the line after it, and then the last lines. A line in each
 * gap counts what is missing, and an excerpt of an excerpt adds those counts up.
 */
function excerpt(lines, most) {
    const places = lines.flatMap((line, at) => (GAP.test(line) ? [] : at));
    const errors = places.filter((at) => isErrorLine(lines[at]));
    const following = errors.map((at) => at + 1).filter((at) => at < lines.length && !GAP.test(lines[at]));
    const kept = new Set([...new Set([...errors, ...following])].slice(0, Math.floor((most * 2) / 3)));
    for (const at of places.reverse())
        if (kept.size < most)
            kept.add(at);
    const shown = [];
    let missing = 0;
    for (const [at, line] of lines.entries()) {
        if (!kept.has(at))
            missing += Number(GAP.exec(line)?.[1] ?? 1);
        else {
            shown.push(...(missing ? [gapLine(missing)] : []), line);
            missing = 0;
        }
    }
    return missing ? [...shown, gapLine(missing)] : shown;
}


/***/ }),

/***/ 26065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   K7: () => (/* binding */ probeUrl),
/* harmony export */   U9: () => (/* binding */ isLoopback)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
// Probes a URL, and reads its host and port.

/** One GET, straight to the host whatever proxy is set. 200 to 399 is ok; redirects are not followed. */
async function probeUrl(url, timeoutMs, signal, readBody = false) {
    const deadline = AbortSignal.timeout(Math.max(1, Math.ceil(timeoutMs)));
    try {
        const { hostname, protocol } = new URL(url);
        const client = protocol === 'https:' ? await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 44708, 23)) : (node_http__WEBPACK_IMPORTED_MODULE_0___default());
        // A development server on this machine has a certificate that nobody signed.
        const rejectUnauthorized = !isLoopback(hostname);
        const options = { agent: false, rejectUnauthorized, signal: AbortSignal.any([signal, deadline]) };
        const response = await new Promise((resolve, reject) => {
            client.get(url, options, resolve).on('error', reject);
        });
        const status = response.statusCode ?? 0;
        const ok = status >= 200 && status < 400;
        let body = '';
        for await (const chunk of ok && !readBody ? [] : response.setEncoding('utf8')) {
            if ((body += String(chunk)).length >= 65_536)
                break;
        }
        response.destroy();
        return { ok, seen: `HTTP ${status}`, body };
    }
    catch (error) {
        signal.throwIfAborted();
        const { code, message } = error;
        return { ok: false, seen: deadline.aborted ? 'no answer in time' : message || String(code), body: '' };
    }
}
function isLoopback(hostname) {
    return /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|::1|\[::1?\])$/.test(hostname);
}
/** The port that a URL leads to, if it is one. */
function portOf(url) {
    if (!URL.canParse(url))
        return undefined;
    const { hostname, port, protocol } = new URL(url);
    return hostname ? { host: hostname, port: Number(port) || (protocol === 'https:' ? 443 : 80) } : undefined;
}


/***/ }),

/***/ 20670:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ appendEntry),
/* harmony export */   M: () => (/* binding */ entriesOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
// A file of JSON lines, through which several processes tell one reader what they did.

function appendEntry(journal, entry) {
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().appendFileSync(journal, `${JSON.stringify(entry)}\n`);
}
/** A line that has no end yet is left out. */
function entriesOf(journal) {
    const lines = node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(journal) ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(journal, 'utf8').split('\n').slice(0, -1) : [];
    return lines.map((line) => JSON.parse(line));
}


/***/ }),

/***/ 59278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ lock),
/* harmony export */   withLock: () => (/* binding */ withLock)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83648);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34758);
/* harmony import */ var _watchdog_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4634);
// Locks between processes, which the watchdog releases if their holder is killed.






/** Takes a lock shared by all processes that name this file, and returns the function that releases it. */
async function lock(file, { signal, onWait } = {}) {
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file), { recursive: true });
    for (let attempt = 0;; attempt++) {
        signal?.throwIfAborted();
        try {
            // Synchronous, so that the watchdog's journal is never a turn of the event loop behind.
            const release = proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default().lockSync(file, { realpath: false, stale: 30_000, onCompromised: () => undefined });
            const unwatch = (0,_watchdog_js__WEBPACK_IMPORTED_MODULE_5__/* .watch */ .w)({ kind: 'path', path: `${file}.lock` });
            return async () => {
                unwatch();
                try {
                    release();
                }
                catch {
                    // The lock went stale, and another process has taken it.
                }
            };
        }
        catch (error) {
            if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) !== 'ELOCKED')
                throw error;
            if (attempt === 0)
                onWait?.();
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(Math.min(10 + attempt * 5, 100));
        }
    }
}
async function withLock(file, options, work) {
    const release = await lock(file, options);
    try {
        return await work();
    }
    finally {
        await release();
    }
}


/***/ }),

/***/ 61138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ei: () => (/* binding */ projectNode),
/* harmony export */   N9: () => (/* binding */ systemName),
/* harmony export */   Nx: () => (/* binding */ distribution),
/* harmony export */   xz: () => (/* binding */ projectNodeVersions)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _env_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7238);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13876);
// Names the operating system and the project's Node, for cache keys.






/** The Linux distribution, such as `ubuntu` and `24.04`. Both are empty where the system does not say. */
function distribution() {
    const text = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)('/etc/os-release');
    const field = (name) => new RegExp(`^${name}="?([\\w.]+)`, 'm').exec(text)?.[1] ?? '';
    return { id: field('ID'), release: field('VERSION_ID') };
}
/** What downloaded and compiled programs depend on, such as `linux-x64-ubuntu-24.04`. */
function systemName() {
    const { id, release } = distribution();
    const system = process.platform === 'linux' ? [id, release] : [node_os__WEBPACK_IMPORTED_MODULE_2___default().release().split('.')[0]];
    return [process.platform, process.arch, ...system].filter(Boolean).join('-');
}
/** The Node on PATH, for which the project's packages are installed. An action itself runs on the runner's own. */
function projectNode() {
    const found = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findProgram */ .Kp)('node', { PATH: process.env.PATH ?? '' });
    return found && node_fs__WEBPACK_IMPORTED_MODULE_1___default().realpathSync(found) !== process.execPath ? found : process.execPath;
}
let otherVersions;
/** The versions of that Node, and of the interface that native packages are built against. */
function projectNodeVersions() {
    const node = projectNode();
    if (node === process.execPath)
        return process.versions;
    const ask = ['-p', 'JSON.stringify(process.versions)'];
    const options = { env: (0,_env_js__WEBPACK_IMPORTED_MODULE_5__/* .childEnv */ .gf)(process.env), encoding: 'utf8', timeout: 60_000 };
    return (otherVersions ??= JSON.parse((0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)(node, ask, options)));
}


/***/ }),

/***/ 27082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ credentialsInTraffic),
/* harmony export */   g: () => (/* binding */ credentialsInCallLog)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84337);
// Finds the credentials in HTTP headers and cookies.


const SESSION_NAME = /sess|sid$|auth|token|jwt|[cx]srf|login|remember/i;
/** What apps keep in cookies beside credentials: addresses, time zones, dates and states. */
const ORDINARY = /^(\/[a-z/-]*$|https?:|[A-Z][a-z]+\/[A-Za-z_/]+$|\d{4}-\d\d-\d\d|(un)?authenticated$|logged.?(in|out)$)/;
const LOGGED_HEADER = /^[ \t]*(?:- )?([\w-]+): (.+)$/gm;
/** In the headers and cookies anywhere in a value, such as a line of a trace, a HAR file or a config's `use`. */
function credentialsInTraffic(value) {
    const found = [];
    visit(value, '', found);
    return found;
}
/** The error of a failed API call lists the headers of its request and its response. */
function credentialsInCallLog(text) {
    const start = text.indexOf('Call log:');
    if (start < 0)
        return [];
    const lines = [...(0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text.slice(start)).matchAll(LOGGED_HEADER)];
    return lines.flatMap(([, name = '', value = '']) => inHeader(name, value.trim()));
}
function visit(node, list, found) {
    if (typeof node !== 'object' || node === null)
        return;
    if (Array.isArray(node))
        return node.forEach((item) => visit(item, list, found));
    const { name, value, httpOnly } = node;
    if (typeof name === 'string' && typeof value === 'string') {
        if (/headers$/i.test(list))
            found.push(...inHeader(name, value));
        else if (list === 'cookies')
            found.push(...inCookie(name, value, httpOnly === true));
        else if (list === 'localStorage' && SESSION_NAME.test(name))
            found.push(...inCookie(name, value));
    }
    for (const [key, child] of Object.entries(node)) {
        const named = /headers$|^httpCredentials$/i.test(list) && typeof child === 'string';
        if (named)
            found.push(...inHeader(key, child));
        else if (key !== 'html')
            visit(child, key, found);
    }
}
function inHeader(name, value) {
    if (/^(proxy-)?authorization$/i.test(name))
        return inAuthorization(value);
    if (/^cookie$/i.test(name))
        return value.split(';').flatMap((pair) => inPair(pair));
    if (/^set-cookie$/i.test(name)) {
        return value.split('\n').flatMap((line) => inPair(line.split(';')[0] ?? '', /;\s*httponly/i.test(line)));
    }
    const credential = (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .namesCredential */ .si)(name) && !/^(sec-|access-control-|idempotency-|surrogate-)/i.test(name);
    return credential && (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isDistinctive */ .jh)(value) ? [value] : [];
}
function inAuthorization(value) {
    const [, scheme, token = value] = /^(\S+) +(.+)$/.exec(value) ?? [];
    if (!(0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isDistinctive */ .jh)(token))
        return scheme && !/^(undefined|null)$/.test(token) ? [value] : [];
    if (!/^basic$/i.test(scheme ?? ''))
        return [token];
    const login = Buffer.from(token, 'base64').toString('latin1');
    return [token, ...[login, login.slice(login.indexOf(':') + 1)].filter(_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isDistinctive */ .jh)];
}
function inPair(pair, httpOnly = false) {
    const [, name, value] = /^\s*([^=]+)=(.*?)\s*$/.exec(pair) ?? [];
    return name && value ? inCookie(name, value, httpOnly) : [];
}
/** A cookie is a secret when its name or its looks say so. A short one is removed only beside its name. */
function inCookie(name, quoted, httpOnly = false) {
    const value = quoted.replace(/^"(.*)"$/, '$1');
    const decoded = (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .percentDecoded */ .oF)(value);
    if (ORDINARY.test(decoded))
        return [];
    const session = httpOnly || SESSION_NAME.test(name) || (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .namesCredential */ .si)(name);
    if (!(0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isDistinctive */ .jh)(value))
        return session && /\d/.test(value) && value.length > 3 ? [`${name}=${value}`] : [];
    const random = value.length >= 16 || (/\d/.test(value) && /[a-z]/i.test(value));
    return session || random ? [value, Buffer.from(decoded).toString('latin1')] : [];
}


/***/ }),

/***/ 93780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ installPackages),
/* harmony export */   Ul: () => (/* binding */ withPackageLock),
/* harmony export */   tE: () => (/* binding */ asRoot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _env_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7238);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34758);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59278);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1524);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40766);
// The machine's own package manager. Only a CI machine is ever changed.







const TIMEOUT_MS = 5 * 60_000;
/** The system's package manager serves one caller at a time. */
function withPackageLock(ctx, work) {
    return (0,_lock_js__WEBPACK_IMPORTED_MODULE_3__.withLock)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(ctx.store.dir, 'locks', 'system-packages'), { signal: ctx.signal }, work);
}
/** What runs a command as root without a question: nothing for root itself. Undefined where there is no such way. */
async function asRoot({ env, signal }) {
    if (process.getuid?.() === 0)
        return [];
    const { ok } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runCommand */ .d1)({ command: ['sudo', '-n', 'true'], cwd: '/', env, signal, timeoutMs: 30_000 });
    return ok ? ['sudo', '-n'] : undefined;
}
/** Installs packages where apt or Homebrew may. `source` names the log. Returns whether either could be asked. */
async function installPackages(ctx, packages, source) {
    const commands = await installCommands(ctx, packages);
    if (!commands)
        return false;
    const names = packages[commands[0]?.[0] === 'brew' ? 'brew' : 'apt'].join(', ');
    ctx.notice(`Installing ${names}, which this runner lacks.`);
    const log = ctx.log(source);
    const env = { ...(0,_env_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutSecrets */ .cT)(ctx.env, ctx.secretNames), HOMEBREW_NO_AUTO_UPDATE: '1' };
    const run = (command) => (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runCommand */ .d1)({ command, cwd: '/', env, log, signal: ctx.signal, timeoutMs: TIMEOUT_MS });
    for (const command of commands) {
        const { ok, timedOut } = await run(command);
        // One unreachable source fails `apt-get update`, and the others may still serve.
        if (ok || (command.at(-1) === 'update' && !timedOut))
            continue;
        const details = { log: log.tail(), source };
        const outcome = timedOut ? `did not finish within ${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .formatDuration */ .a3)(TIMEOUT_MS)}` : 'failed';
        const fix = 'Run the job again, or install it in an earlier step.';
        throw ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .fullDiskIn */ .kA)(`Installing ${names}`, details) ??
            new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj('environment', `Installing ${names} ${outcome}.`, { ...details, fix }));
    }
    return true;
}
async function installCommands(ctx, { apt, brew }) {
    if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .Kp)('apt-get', ctx.env))
        return (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .Kp)('brew', ctx.env) ? [['brew', 'install', ...brew]] : undefined;
    const root = await asRoot(ctx);
    if (!root)
        return undefined;
    const aptGet = [...root, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-q', '-o', 'DPkg::Lock::Timeout=120'];
    return [
        [...aptGet, 'update'],
        [...aptGet, 'install', '-y', '--no-install-recommends', ...apt],
    ];
}


/***/ }),

/***/ 81360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ countedVariables),
/* harmony export */   z: () => (/* binding */ mayBeTheRunners)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// Which variables can change a result. All can, except those that say where, when and by what a command was started.
// A variable that is unknown here counts, so a gap in these lists gives a cache miss and never a false hit.

const anyOf = (text) => new RegExp(`^(${text.trim().split(/\s+/).join('|')})$`);
const OF_THE_TERMINAL = anyOf(`
  _ PWD OLDPWD SHLVL PS\\d TMPDIR HOSTNAME COLUMNS LINES COLOR COLORTERM COLORFGBG LS_?COLORS EDITOR TERM
  TERM_(PROGRAM|PROGRAM_VERSION|SESSION_ID) TERMINFO TMUX TMUX_PANE STY WINDOWID XAUTHORITY GPG_TTY WSL_INTEROP WT_SESSION
  (ITERM|KITTY|WEZTERM|KONSOLE|ALACRITTY|GHOSTTY|GNOME_TERMINAL|VSCODE|XDG_SESSION)_\\w+ (ATUIN|STARSHIP)_SESSION(_KEY)?
  SSH_(AUTH_SOCK|AGENT_PID|CLIENT|CONNECTION|TTY) DBUS_SESSION_BUS_ADDRESS SECURITYSESSIONID XPC_(FLAGS|SERVICE_NAME)
  FNM_MULTISHELL_PATH INVOCATION_ID JOURNAL_STREAM SYSTEMD_EXEC_PID MEMORY_PRESSURE_\\w+`);
/** What `npm run`, `npx` and their kin add by themselves. A setting given as `npm run x --flag` counts. */
const OF_THE_LAUNCHER = anyOf(`
  INIT_CWD NODE PROJECT_CWD BERRY_BIN_FOLDER PNPM_(SCRIPT_SRC_DIR|PACKAGE_NAME) COREPACK_ROOT
  npm_(command|execpath|node_execpath|lifecycle_\\w+|package_\\w+)
  npm_config_(argv|cache|globalconfig|(global_|local_)?prefix|init_module|loglevel|node_gyp|noproxy|npm_version)
  npm_config_(user_agent|userconfig|yes)`);
/** By name, because GITHUB_CLIENT_ID and its like belong to the app. */
const OF_THE_JOB = anyOf(`
  GITHUB_(ACTION|ACTION_(PATH|REF|REPOSITORY)|ACTOR|ACTOR_ID|TRIGGERING_ACTOR|BASE_REF|HEAD_REF|SHA|TOKEN|WORKSPACE)
  GITHUB_(REF|REF_(NAME|PROTECTED|TYPE)|EVENT_(NAME|PATH)|JOB|RUN_(ATTEMPT|ID|NUMBER)|WORKFLOW|WORKFLOW_(REF|SHA))
  GITHUB_(ARTIFACTS|ARTIFACTS_LIST|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|RETENTION_DAYS)
  RUNNER_(NAME|TEMP|TRACKING_ID|WORKSPACE|PERFLOG|DEBUG) ACTIONS_(ORCHESTRATION_ID|CACHE_\\w+|(STEP|RUNNER)_DEBUG)`);
const OF_THE_TEST_RUNNER = anyOf(`
  PLAYWRIGHT_\\w+ PW(DEBUG|TEST_\\w+|_\\w+) DISPLAY WAYLAND_DISPLAY FORCE_COLOR NO_COLOR
  E2E_(WORKERS|RETRIES|AUTHORIZE|BROWSER|ADMIN_DSN|EVIDENCE_MAX_MB|(CACHE|HARNESS|PERF)_\\w+)`);
/** The runner's variables that are the same from job to job. They count. */
const OF_THE_MACHINE = anyOf(`
  GITHUB_(ACTIONS|(API|GRAPHQL|SERVER)_URL|REPOSITORY(_OWNER)?(_ID)?) RUNNER_(OS|ARCH|ENVIRONMENT|TOOL_CACHE)
  ACTIONS_RUNNER_ACTION_ARCHIVE_CACHE`);
/** Folders that a package manager or a version manager puts on the PATH of one command or one shell. */
const PASSING_FOLDER = /\/(node_modules(\/|$)|yarn--|xfs-|bun-node|fnm_multishells\/)/;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/gi;
/** Sorted, with values as they are to be compared. Those in `named`, such as the plan's and the secrets, always count. */
function countedVariables(env, reader, named = []) {
    const always = new Set(named);
    const lists = [OF_THE_TERMINAL, OF_THE_LAUNCHER, OF_THE_JOB, ...(reader === 'app' ? [OF_THE_TEST_RUNNER] : [])];
    const names = Object.keys(env).filter((name) => env[name] !== undefined && (always.has(name) || !lists.some((list) => list.test(name))));
    return Object.fromEntries(names.sort().map((name) => [name, comparable(name, env)]));
}
/** Whether a later release of GitHub's runner may have added this variable. It may also be the app's. */
function mayBeTheRunners(name) {
    return /^(GITHUB|RUNNER|ACTIONS)_/.test(name) && !OF_THE_MACHINE.test(name);
}
/** Tools and files that actions put in the job's temporary folder have a new path in every job. */
function comparable(name, env) {
    const { [name]: value = '', RUNNER_TEMP: temp } = env;
    const isOfThisJob = (place) => !!temp && place.startsWith(`${temp}/`);
    if (name === 'PATH') {
        const dirs = value.split((node_path__WEBPACK_IMPORTED_MODULE_0___default().delimiter)).filter((dir) => !isOfThisJob(dir) && !PASSING_FOLDER.test(dir));
        return [...new Set(dirs)].join((node_path__WEBPACK_IMPORTED_MODULE_0___default().delimiter));
    }
    return isOfThisJob(value) ? `$RUNNER_TEMP${value.slice(temp?.length).replace(UUID, '')}` : value;
}


/***/ }),

/***/ 67254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FV: () => (/* binding */ noteCreated),
/* harmony export */   PF: () => (/* binding */ restore),
/* harmony export */   RM: () => (/* binding */ notePlaces),
/* harmony export */   wu: () => (/* binding */ writtenSince)
/* harmony export */ });
/* unused harmony export undoWritten */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20670);
// Tells the files that a program wrote from those that were there before, and can undo the writing. A "note" is a journal
// of places (files or folders) as they were before the write. Copies of older files are kept beside the note.




/** Notes what is in these files and folders now. Of several entries for a place, the first counts. */
function notePlaces(note, places) {
    const entries = [...new Set(places)].map((place) => {
        const stamps = stampsIn(place);
        if (stamps[0]?.[0] !== place)
            return [place, stamps];
        const copy = `${note}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().copyFileSync(place, copy, (node_fs__WEBPACK_IMPORTED_MODULE_1___default().constants).COPYFILE_FICLONE);
        return [place, stamps, copy];
    });
    (0,_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .appendEntry */ .D)(note, entries);
}
/** Notes files whose names became known only after they were written. */
function noteCreated(note, files) {
    (0,_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .appendEntry */ .D)(note, files.map((file) => [file, []]));
}
/** For each place of the note that has any, the files that are new or have changed since. */
function writtenSince(note) {
    return firstEntries(note).flatMap(([place, stamps]) => {
        const before = new Map(stamps);
        const files = stampsIn(place).flatMap(([file, stamp]) => (before.get(file) === stamp ? [] : file));
        return files.length ? { place, files } : [];
    });
}
/** Gives the files that `shouldRestore` picks the content that they had when they were noted. */
function restore(note, shouldRestore) {
    for (const [place, stamps, copy] of firstEntries(note)) {
        if (!copy || !shouldRestore(place) || stampsIn(place)[0]?.[1] === stamps[0]?.[1])
            continue;
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(place), { recursive: true });
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().copyFileSync(copy, place);
    }
}
/**
 * After a kill nobody can scrub, so new files are deleted and older files get their earlier content back. Playwright
 * empties an output folder first, so an older file that is still in a noted folder is somebody else's, and stays.
 */
function undoWritten(note) {
    const entries = firstEntries(note);
    const copied = new Set(entries.flatMap(([place, , copy]) => (copy ? place : [])));
    const older = new Set(entries.flatMap(([, stamps]) => stamps.map(identityOf)));
    for (const file of writtenSince(note).flatMap(({ files }) => files)) {
        const stays = copied.has(file) || stampsIn(file).some((stamp) => older.has(identityOf(stamp)));
        if (!stays)
            fs.rmSync(file, { force: true });
    }
    restore(note, () => true);
}
function firstEntries(note) {
    const first = new Map();
    for (const entry of (0,_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .M)(note).flat())
        if (!first.has(entry[0]))
            first.set(entry[0], entry);
    return [...first.values()];
}
/** What stays the same while a file is written to, but not when it is deleted and made again. */
function identityOf([file, stamp]) {
    return `${stamp.split(' ', 1)[0]} ${file}`;
}
/** Only the place itself may be a link. */
function stampsIn(file, look = (node_fs__WEBPACK_IMPORTED_MODULE_1___default().statSync)) {
    try {
        const stat = look(file);
        if (stat.isFile())
            return [[file, `${stat.ino}-${stat.birthtimeMs || stat.ctimeMs} ${stat.size} ${stat.ctimeMs}`]];
        if (!stat.isDirectory())
            return [];
        return node_fs__WEBPACK_IMPORTED_MODULE_1___default().readdirSync(file).flatMap((name) => stampsIn(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(file, name), (node_fs__WEBPACK_IMPORTED_MODULE_1___default().lstatSync)));
    }
    catch {
        return []; // It is not there, or is another user's.
    }
}


/***/ }),

/***/ 77573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ findDownload),
/* harmony export */   Hw: () => (/* binding */ folderNames),
/* harmony export */   Jw: () => (/* binding */ NEWEST_KNOWN_MINOR),
/* harmony export */   R7: () => (/* binding */ linkProgram),
/* harmony export */   Sr: () => (/* binding */ executableIn),
/* harmony export */   Y: () => (/* binding */ markValidated),
/* harmony export */   jN: () => (/* binding */ SHELL),
/* harmony export */   lP: () => (/* binding */ linkRest),
/* harmony export */   tY: () => (/* binding */ linkDownload),
/* harmony export */   vY: () => (/* binding */ ownFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
// Playwright looks for its browsers in one folder. This makes such a folder out of links, so no config needs an edit.




const SHELL = 'chromium-headless-shell';
const COMPLETE = 'INSTALLATION_COMPLETE';
const VALIDATED = 'DEPENDENCIES_VALIDATED';
/** The newest Playwright whose layout is in EXECUTABLES. A later one is asked for its own. */
const NEWEST_KNOWN_MINOR = 66;
const chromeForTesting = 'Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing';
const [linux, mac] = [process.arch === 'x64' ? 'linux64' : 'linux-arm64', `mac-${process.arch}`];
/** Where one version or another expects the program within a download's folder. */
const EXECUTABLES = process.platform === 'darwin'
    ? {
        chromium: ['chrome-mac/Chromium.app/Contents/MacOS/Chromium', `chrome-${mac}/${chromeForTesting}`],
        [SHELL]: ['chrome-mac/headless_shell', `chrome-headless-shell-${mac}/chrome-headless-shell`],
        ffmpeg: ['ffmpeg-mac'],
    }
    : {
        chromium: ['chrome-linux/chrome', `chrome-${linux}/chrome`],
        [SHELL]: ['chrome-linux/headless_shell', `chrome-headless-shell-${linux}/chrome-headless-shell`],
        ffmpeg: ['ffmpeg-linux'],
    };
/** Where `playwright install` puts browsers. */
function ownFolder(playwright, env) {
    const chosen = env.PLAYWRIGHT_BROWSERS_PATH;
    if (chosen)
        return chosen === '0' ? node_path__WEBPACK_IMPORTED_MODULE_2___default().join(playwright.core, '.local-browsers') : node_path__WEBPACK_IMPORTED_MODULE_2___default().resolve(playwright.dir, chosen);
    const home = env.HOME || node_os__WEBPACK_IMPORTED_MODULE_1___default().homedir();
    const caches = process.platform === 'darwin' ? 'Library/Caches' : env.XDG_CACHE_HOME || '.cache';
    return node_path__WEBPACK_IMPORTED_MODULE_2___default().resolve(home, caches, 'ms-playwright');
}
/** The names that a download's folder may have; the usual one comes first. None if Playwright does not download it. */
function folderNames(playwright, name) {
    const download = playwright.downloads.find((entry) => entry.name === name);
    if (!download)
        return [];
    const special = Object.entries(download.revisionOverrides ?? {}).map(([os, id]) => [`${name}_${os}_special`, id]);
    return [[name, download.revision], ...special].map(([prefix, id]) => `${prefix.replaceAll('-', '_')}-${id}`);
}
/** The folder of a finished download within a browsers folder. */
function findDownload(playwright, name, folder) {
    return folderNames(playwright, name)
        .map((dir) => node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, dir))
        .find((dir) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, COMPLETE)));
}
function executableIn(download, name) {
    return EXECUTABLES[name]?.map((file) => node_path__WEBPACK_IMPORTED_MODULE_2___default().join(download, file)).find((file) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file));
}
/** Links a download's content and not its folder, so that the markers which Playwright writes stay out of the cache. */
function linkDownload(folder, download) {
    const dir = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, node_path__WEBPACK_IMPORTED_MODULE_2___default().basename(download));
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(dir);
    for (const name of node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(download)) {
        if (name !== VALIDATED)
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().symlinkSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(download, name), node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, name));
    }
}
/** Makes a program stand in for a download. A script, because through a link some browsers miss their own files. */
function linkProgram(dir, name, program, files = EXECUTABLES[name] ?? []) {
    for (const file of files.map((relative) => node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, relative))) {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(file), { recursive: true });
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(file, `#!/bin/sh\nexec ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shellQuote */ .ZL)(program)} "$@"\n`, { mode: 0o755 });
    }
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, COMPLETE), '');
}
/** Adds whatever else Playwright has installed, for tests that launch a browser of their own choice. */
function linkRest(folder, own) {
    for (const name of node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(own) ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(own) : []) {
        const isNew = /-\d+$/.test(name) && !node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, name));
        if (isNew)
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().symlinkSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(own, name), node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, name));
    }
}
/** Spares Playwright its own search for missing libraries, once the probe has passed. */
function markValidated(dir) {
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, VALIDATED), '');
}


/***/ }),

/***/ 66748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ playwrightEnv),
/* harmony export */   CA: () => (/* binding */ systemProgram),
/* harmony export */   EK: () => (/* binding */ runInstaller),
/* harmony export */   TC: () => (/* binding */ findSource),
/* harmony export */   UR: () => (/* binding */ downloadKey)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71893);
/* harmony import */ var _base_env_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7238);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1524);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40766);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77573);
/* harmony import */ var _base_platform_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61138);
/* harmony import */ var _playwright_inside_installer_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34964);
// Where a browser comes from: Playwright's own folder, the cache, a download, or the system.











const INSTALL_TIMEOUT_MS = 5 * 60_000;
const RETRY_DOWNLOAD_AFTER_MS = 60 * 60_000;
const MAC_APPS = ['/Applications/Chromium.app/Contents/MacOS', '/Applications/Google Chrome.app/Contents/MacOS'];
const CHROMIUMS = [
    'chromium',
    'google-chrome-stable',
    'google-chrome',
    'chromium-browser',
    'Chromium',
    'Google Chrome',
];
const SYSTEM_PROGRAMS = {
    [_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .SHELL */ .jN]: [_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .SHELL */ .jN, 'chrome-headless-shell', ...CHROMIUMS],
    chromium: CHROMIUMS,
    ffmpeg: ['ffmpeg'],
};
function systemProgram(name, env) {
    const extra = process.platform === 'darwin' ? MAC_APPS : [];
    return SYSTEM_PROGRAMS[name]?.map((program) => (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findProgram */ .Kp)(program, env, extra)).find(Boolean);
}
function playwrightEnv(ctx, playwright, more = {}) {
    const NODE_OPTIONS = [playwright.env, ctx.env, more].flatMap((env) => env.NODE_OPTIONS || []).join(' ');
    const host = (0,_playwright_inside_installer_js__WEBPACK_IMPORTED_MODULE_8__/* .hostOverride */ .R7)(playwright.version, ctx.env);
    return { ...(0,_base_env_js__WEBPACK_IMPORTED_MODULE_9__/* .withoutSecrets */ .cT)(ctx.env, ctx.secretNames), ...playwright.env, ...host, ...more, NODE_OPTIONS };
}
/** Runs `playwright install` or `install-deps`. */
async function runInstaller(ctx, playwright, args, more) {
    const log = ctx.log('browser');
    const NODE_OPTIONS = (0,_playwright_inside_installer_js__WEBPACK_IMPORTED_MODULE_8__/* .installerOptions */ .n6)(playwright.version);
    const result = await (0,_base_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runCommand */ .d1)({
        command: [...playwright.command, ...args],
        cwd: playwright.dir,
        env: playwrightEnv(ctx, playwright, { DEBIAN_FRONTEND: 'noninteractive', NODE_OPTIONS, ...more }),
        log,
        signal: ctx.signal,
        timeoutMs: INSTALL_TIMEOUT_MS,
    });
    if (result.ok)
        return;
    const outcome = result.timedOut ? `did not finish within ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .formatDuration */ .a3)(INSTALL_TIMEOUT_MS)}` : 'failed';
    const label = `\`playwright ${args.join(' ')}\``;
    const details = { log: log.tail(), source: 'browser' };
    const unsupported = /does not support \S+ on \S+/.exec(details.log.join('\n'))?.[0];
    if (unsupported) {
        const fix = 'Upgrade @playwright/test, use a system that it supports, or name an installed Chromium in E2E_BROWSER.';
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('environment', `Playwright ${playwright.version} ${unsupported}.`, { ...details, fix });
    }
    const fix = args[0] === 'install'
        ? 'Check the network and HTTPS_PROXY. PLAYWRIGHT_DOWNLOAD_HOST names a mirror, and E2E_BROWSER an installed Chromium.'
        : "It needs root and the system's package mirror. Run the job again, or install the packages in an earlier step.";
    throw (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .fullDiskIn */ .kA)(label, details) ?? new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('environment', `${label} ${outcome}.`, { ...details, fix });
}
const sought = new WeakMap();
/** `mode` is `auto`, `playwright`, `system` or a path. The last two concern Chromium alone. Each is sought once. */
function findSource(ctx, playwright, name, mode) {
    const sources = sought.get(ctx) ?? new _base_async_js__WEBPACK_IMPORTED_MODULE_10__/* .Once */ .a6();
    sought.set(ctx, sources);
    return sources.get(JSON.stringify([playwright.core, name, mode]), () => seek(ctx, playwright, name, mode));
}
async function seek(ctx, playwright, name, mode) {
    if (!(0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .folderNames */ .Hw)(playwright, name).length)
        return { name };
    const program = systemProgram(name, ctx.env);
    const isChosen = mode !== 'auto' && mode !== 'playwright';
    if (isChosen && (name === _folder_js__WEBPACK_IMPORTED_MODULE_6__/* .SHELL */ .jN || name === 'chromium'))
        return { name, program: chosenProgram(ctx, mode, program) };
    const own = (0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .findDownload */ .Gv)(playwright, name, (0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .ownFolder */ .vY)(playwright, ctx.env));
    if (own)
        return { name, download: own };
    if (program && name === 'ffmpeg' && mode !== 'playwright')
        return { name, program };
    if (!program || mode !== 'auto')
        return download(ctx, playwright, name);
    // Offline, each attempt costs seconds, so a developer's machine does not make one on every run.
    const failures = `browser-download-${playwright.version}-${ctx.env.PLAYWRIGHT_DOWNLOAD_HOST}`;
    const failedAt = ctx.ci ? 0 : Number((await ctx.store.readLatest(failures, { localOnly: true })) ?? 0);
    const mayDownload = Date.now() - failedAt > RETRY_DOWNLOAD_AFTER_MS;
    try {
        return await download(ctx, playwright, name, mayDownload);
    }
    catch (error) {
        if (ctx.signal.aborted)
            throw error;
        if (mayDownload)
            await ctx.store.writeLatest(failures, Date.now(), { localOnly: true });
        const outcome = `Playwright's own Chromium could not be downloaded, so the tests use ${program}.`;
        ctx.notice(`${outcome} ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`, 'warning');
        return { name, program };
    }
}
function chosenProgram(ctx, mode, system) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(ctx.root, mode);
    const program = mode === 'system' ? system : (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findProgram */ .Kp)(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file), {}, [node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file)]);
    if (program)
        return program;
    const problem = mode === 'system' ? 'No Chromium or Google Chrome is installed.' : `The browser ${file} is not a program.`;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('environment', problem, {
        fix: 'Set E2E_BROWSER, or `browser` in the plan, to auto, playwright, system or the path of a Chromium.',
        source: 'browser',
    });
}
function downloadKey(playwrightVersion) {
    return [playwrightVersion, (0,_base_platform_js__WEBPACK_IMPORTED_MODULE_7__/* .systemName */ .N9)()].join();
}
/** One entry per browser, so that a lane restores only its own and a newly added one is a plain miss. */
async function download(ctx, playwright, name, allowed = true) {
    const { dir, hit } = await ctx.store.ensure(name, downloadKey(playwright.version), async (folder) => {
        if (!allowed)
            throw new Error('The download failed a short while ago.');
        await runInstaller(ctx, playwright, ['install', name, ...(name === 'chromium' ? ['--no-shell'] : [])], {
            PLAYWRIGHT_BROWSERS_PATH: folder,
            PLAYWRIGHT_SKIP_VALIDATE_HOST_REQUIREMENTS: '1',
            TMPDIR: (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .tempDir */ .yF)(ctx.scope, 'download'),
        });
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, '.links'), { recursive: true, force: true });
        if (!(0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .findDownload */ .Gv)(playwright, name, folder))
            throw new Error(`Playwright did not install ${name}.`);
    });
    return { name, download: (0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .findDownload */ .Gv)(playwright, name, dir), fresh: !hit };
}


/***/ }),

/***/ 57251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ CompilerCaches),
/* harmony export */   Qc: () => (/* binding */ dataCaches),
/* harmony export */   q0: () => (/* binding */ sparedPaths),
/* harmony export */   u3: () => (/* binding */ removeDataCaches)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13876);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26774);
// The folders in which compilers keep their own caches. A miss leaves them in place, and CI carries them between jobs.






const COPY = { recursive: true, preserveTimestamps: true, verbatimSymlinks: true };
/** Next.js's build folders among the outputs. */
function nextFolders(plan, { outputs }) {
    return outputs.filter((output) => node_path__WEBPACK_IMPORTED_MODULE_3___default().basename(output) === '.next').map((dir) => node_path__WEBPACK_IMPORTED_MODULE_3___default().resolve(plan.root, dir));
}
/** The paths within a build's outputs that are no part of its result. `.next/dev` belongs to `next dev`. */
function sparedPaths(plan, build) {
    const ofNext = nextFolders(plan, build).flatMap((dir) => ['cache', 'dev', 'lock'].map((name) => node_path__WEBPACK_IMPORTED_MODULE_3___default().join(dir, name)));
    return [...build.spared, ...build.caches, ...ofNext];
}
/** Where Next.js keeps the data that it has fetched and the pages that it has served. */
function dataCaches(plan, build) {
    return nextFolders(plan, build).flatMap((dir) => [`${dir}/cache/fetch-cache`, `${dir}/server/route-cache`]);
}
/** Without this, Next.js would build and serve pages from an earlier stack's answers. */
function removeDataCaches(plan, build) {
    for (const dir of dataCaches(plan, build))
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(dir, { recursive: true, force: true });
}
/** Each cache folder by a name that is the same on every machine. */
function cacheFolders(plan, build, env) {
    const home = env.HOME || node_os__WEBPACK_IMPORTED_MODULE_2___default().homedir();
    const folders = [
        ...build.caches.map((dir) => node_path__WEBPACK_IMPORTED_MODULE_3___default().resolve(plan.root, dir.replace(/^~(?=\/)/, home))),
        ...nextFolders(plan, build).map((dir) => node_path__WEBPACK_IMPORTED_MODULE_3___default().join(dir, 'cache')),
        ...['.vite', '.cache'].map((name) => node_path__WEBPACK_IMPORTED_MODULE_3___default().join(build.cwd, 'node_modules', name)),
    ];
    const named = new Map(folders.map((dir) => [node_path__WEBPACK_IMPORTED_MODULE_3___default().relative(plan.root, dir), dir]));
    if (/\bgo\s+(-C\s+\S+\s+)?(build|install|run|test|generate)\b/.test(build.run) || usesMakeWithGo(build)) {
        const caches = process.platform === 'darwin' ? `${home}/Library/Caches` : env.XDG_CACHE_HOME || `${home}/.cache`;
        named.set('go', env.GOCACHE || node_path__WEBPACK_IMPORTED_MODULE_3___default().join(caches, 'go-build'));
    }
    return named;
}
function usesMakeWithGo({ run, cwd }) {
    return /\bmake\b/.test(run) && node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_3___default().join(cwd, 'go.mod'));
}
/** Carries a build's cache folders through the remote cache. A failure costs only time, so none is reported. */
class CompilerCaches {
    ctx;
    plan;
    build;
    folders;
    constructor(ctx, plan, build, env) {
        this.ctx = ctx;
        this.plan = plan;
        this.build = build;
        this.folders = ctx.store.shared ? cacheFolders(plan, build, env) : new Map();
    }
    /** The folders that a build has filled. */
    get present() {
        return [...this.folders].filter(([, dir]) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .lstat */ .$1)(dir)?.isDirectory()).map(([name]) => name);
    }
    /** Fills the folders that this machine does not have, from the newest save. */
    async restore() {
        const { store, scope } = this.ctx;
        const absent = [...this.folders].filter(([, dir]) => !(0,_base_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .lstat */ .$1)(dir));
        const newest = absent.length && (await store.readLatest(this.kind));
        const entry = typeof newest === 'string' && (await store.find(this.kind, newest));
        for (const [name, dir] of entry ? absent : []) {
            const [saved, copy] = [node_path__WEBPACK_IMPORTED_MODULE_3___default().join(entry, encodeURIComponent(name)), `${dir}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`];
            if (!(0,_base_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .lstat */ .$1)(saved))
                continue;
            // Moved into place whole, because another build may share the folder.
            (0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .removeWith */ .p_)(scope, copy);
            await node_fs__WEBPACK_IMPORTED_MODULE_1___default().promises
                .cp(saved, copy, COPY)
                .then(() => node_fs__WEBPACK_IMPORTED_MODULE_1___default().promises.rename(copy, dir))
                .catch(() => node_fs__WEBPACK_IMPORTED_MODULE_1___default().promises.rm(copy, { recursive: true, force: true }));
        }
    }
    /** Resolves once the folders are copied. The upload goes on in the background. */
    async save() {
        const { store } = this.ctx;
        const [names, key] = [this.present, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()];
        if (!names.length)
            return;
        const copyAll = async (entry) => {
            for (const name of names)
                await node_fs__WEBPACK_IMPORTED_MODULE_1___default().promises.cp(this.folders.get(name), node_path__WEBPACK_IMPORTED_MODULE_3___default().join(entry, encodeURIComponent(name)), COPY);
            await store.writeLatest(this.kind, key);
        };
        await new Promise((resolve) => {
            store.ensure(this.kind, key, (entry) => copyAll(entry).then(resolve)).then(resolve, resolve);
        });
    }
    get kind() {
        return `compiler-${this.build.name}-${this.plan.name}-${process.platform}-${process.arch}`;
    }
}


/***/ }),

/***/ 60320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ty: () => (/* binding */ changedParts),
/* harmony export */   VZ: () => (/* binding */ differingKeys),
/* harmony export */   YZ: () => (/* binding */ readKey),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   mP: () => (/* binding */ takeFingerprint),
/* harmony export */   uQ: () => (/* binding */ describeChange)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13876);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1524);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40766);
/* harmony import */ var _plan_builds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8114);
/* harmony import */ var _workspace_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63338);
/* harmony import */ var _workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99921);
/* harmony import */ var _install_scripts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29406);
/* harmony import */ var _package_manager_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(12990);
/* harmony import */ var _side_files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70875);
// Fingerprints a command and its inputs. The parts are kept one by one, so that a miss can say which changed.











const KEY_TIMEOUT_MS = 2 * 60_000;
async function takeFingerprint(plan, recipe, known) {
    const { cwd = plan.root, inputs, outputs = [] } = recipe;
    const allOutputs = (0,_side_files_js__WEBPACK_IMPORTED_MODULE_10__/* .buildFolders */ .sR)(plan);
    const notDocs = plan.docs.map((glob) => (glob.startsWith('!') ? glob.slice(1) : `!${glob}`));
    const { hashes, unmatched } = await (0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_6__/* .hashInputs */ ._4)(plan.root, inputs ?? notDocs, {
        without: [...outputs, ...(known.without ?? [])],
        // A tracked file among another build's outputs may be written by hand, and that build's fingerprint does not cover it.
        withoutUntracked: allOutputs,
        fromAll: !inputs,
        ignoredSourcesBut: recipe.withoutIgnoredSources
            ? undefined
            : [...allOutputs, ...(await (0,_side_files_js__WEBPACK_IMPORTED_MODULE_10__/* .ownSideFiles */ .dr)(plan, plan.builds.values()))],
    });
    const missing = inputs && unmatched.filter((glob) => !(0,_plan_builds_js__WEBPACK_IMPORTED_MODULE_5__/* .producersOf */ ["do"])(plan, glob).length);
    if (missing?.length) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('usage', `The inputs of ${recipe.name} match no file: ${missing.join(', ')}.`, {
            fix: "Inputs are relative to the plan's folder. Correct the pattern, or remove it.",
            source: recipe.name,
        });
    }
    const lockfiles = [plan.root, cwd].flatMap((dir) => (0,_package_manager_js__WEBPACK_IMPORTED_MODULE_9__/* .detectPackageManager */ .Lv)(dir)?.lockfile ?? []);
    const patches = lockfiles.flatMap((file) => (0,_workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .walk */ .GG)(node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(file), 'patches').map((patch) => node_path__WEBPACK_IMPORTED_MODULE_0___default().join(file, '..', patch)));
    for (const file of hashes.keys())
        if ((0,_side_files_js__WEBPACK_IMPORTED_MODULE_10__/* .isBuildInfo */ .dR)(file))
            hashes.delete(file);
    const isOutput = (file) => allOutputs.includes(node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(plan.root, file));
    for (const file of new Set([
        ...lockfiles,
        ...patches.filter(_install_scripts_js__WEBPACK_IMPORTED_MODULE_8__/* .isPatch */ .pQ).sort(),
        ...(known.also ?? []).filter((also) => !isOutput(also)),
    ])) {
        hashes.set(node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(plan.root, file), await (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .hashFile */ .DC)(file, (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .lstat */ .$1)(file)?.size ?? 0));
    }
    const facts = [
        ['the command', [recipe.run, node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(plan.root, cwd)]],
        ['the outputs', [outputs, recipe.spared, recipe.caches]],
        ['the platform', [process.platform, process.arch]],
        ['the key', known.key],
        ...(known.programs ?? []),
        ...Object.entries(recipe.env)
            .sort()
            .map(([name, value]) => [`$${name}`, value]),
        ...known.builds.map(([name, digest]) => [`the build ${name}`, digest]),
    ];
    // The space keeps a fact apart from a file of the same name.
    const parts = new Map([
        ...facts.map(([name, value]) => [` ${name}`, (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(JSON.stringify(value))]),
        ...hashes,
    ]);
    let text = '';
    for (const [name, digest] of parts)
        text += `${name}\0${digest}\0`;
    return { digest: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(text), parts };
}
async function readKey(ctx, recipe, env) {
    if (!recipe.key)
        return '';
    const cwd = recipe.cwd ?? ctx.root;
    const result = await (0,_base_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runCommand */ .d1)({ command: recipe.key, cwd, env, signal: ctx.signal, timeoutMs: KEY_TIMEOUT_MS });
    // Some tools, such as `java -version`, answer on stderr alone.
    if (result.ok)
        return result.stdout || result.stderr;
    const outcome = result.timedOut ? 'did not finish within 2m' : (0,_base_process_js__WEBPACK_IMPORTED_MODULE_3__/* .describeExit */ .KE)(result);
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('environment', `The key command of ${recipe.name} ${outcome}.`, {
        fix: `Check that this works here: ${recipe.key}`,
        log: ctx.secrets.scrub(result.stderr).trimEnd().split('\n').slice(-20),
        source: recipe.name,
    });
}
/** The names of the parts that differ. */
function changedParts(before, after) {
    return differingKeys(Object.fromEntries(before.parts), Object.fromEntries(after.parts)).map((name) => name.trimStart());
}
/** Six characters of each part's digest: enough to name what changed, and too few to work a value back from. */
function summarize({ parts }) {
    return Object.fromEntries([...parts].map(([name, digest]) => [name, digest.slice(3, 4) + digest.slice(-5)]));
}
function describeChange(before, after) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .someOf */ .yU)(differingKeys(before, after).map((name) => name.trimStart()));
}
function differingKeys(before, after) {
    return Object.keys({ ...after, ...before }).filter((name) => before[name] !== after[name]);
}


/***/ }),

/***/ 29406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ isInstallInput),
/* harmony export */   N6: () => (/* binding */ hashInstallInputs),
/* harmony export */   Nw: () => (/* binding */ hasInstallScript),
/* harmony export */   pQ: () => (/* binding */ isPatch)
/* harmony export */ });
/* harmony import */ var _workspace_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63338);
// A project's own install scripts, such as `postinstall: patch-package`, and the files that they bake into packages.

const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepublish', 'preprepare', 'prepare', 'postprepare'];
function hasInstallScript(manifests) {
    return [...manifests.values()].some(({ scripts }) => INSTALL_SCRIPTS.some((name) => scripts?.[name]));
}
function isPatch(file) {
    return file.endsWith('.patch') && /(^|\/)patches\//.test(file);
}
/** Whether a file changes the installed packages although the lockfile stays the same. */
function isInstallInput(file) {
    return isPatch(file) || file.endsWith('.prisma');
}
/** The digests of those files, by their paths from `root`. */
async function hashInstallInputs(root) {
    const { hashes } = await (0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_0__/* .hashInputs */ ._4)(root, ['**/*.patch', '**/*.prisma']);
    return Object.fromEntries([...hashes].filter(([file]) => isInstallInput(file)));
}


/***/ }),

/***/ 62495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Ledger)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13876);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
// A checkout's list of the files that one build wrote. The harness deletes only files that are on it.




const MOST_PAST_FILES = 50_000;
/** Paths are relative to the plan's folder. */
class Ledger {
    plan;
    file;
    /** The outputs that the build wrote, or a restore did. */
    files;
    /** The untracked files among the outputs that the build was seen not to write. They may be set aside right now. */
    leftovers;
    /** The content of the ignored files outside the outputs that the build created, such as `next-env.d.ts`. */
    created;
    /** The ignored files outside the outputs that existed before the latest build and changed during it. */
    rewritten;
    /** Files outside the outputs in which a compiler may note what it need not write again. */
    state;
    /** Digests of the name and content of files that the build wrote earlier. */
    past;
    constructor(plan, build) {
        this.plan = plan;
        // Builds that take turns in the same outputs share a ledger, so that each clears away the other's files.
        const first = [...plan.builds.values()].find(({ outputs }) => outputs[0] && String(outputs) === String(build.outputs));
        this.file = node_path__WEBPACK_IMPORTED_MODULE_0___default().join((0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .stateDir */ .Pn)(plan.root), 'builds', (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)((first ?? build).name).slice(0, 16));
        const read = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .Vh)(this.file) ?? {};
        const stored = Array.isArray(read) ? { files: read } : read;
        this.files = new Map(stored.files);
        this.past = new Set(stored.past);
        this.leftovers = new Set(stored.leftovers);
        this.rewritten = new Set(stored.rewritten);
        this.created = new Map(stored.created);
        this.state = new Map(stored.state);
    }
    /** Whether the build has ever given this file this content. A build by hand may have written it again since. */
    wrote(file, content) {
        return this.files.get(file)?.content === content || this.past.has(pastKey(file, content));
    }
    note(file, stamp, content) {
        this.forget(file);
        this.files.set(file, { stamp, content });
    }
    forget(file) {
        const noted = this.files.get(file);
        if (noted)
            this.past.add(pastKey(file, noted.content));
        this.files.delete(file);
    }
    save() {
        const exists = (file) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .lstat */ .$1)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(this.plan.root, file)) !== undefined;
        for (const file of this.files.keys())
            if (!exists(file))
                this.forget(file);
        const stored = {
            files: [...this.files],
            past: [...this.past].slice(-MOST_PAST_FILES),
            leftovers: [...this.leftovers].filter((file) => !this.files.has(file)).slice(-MOST_PAST_FILES),
            created: [...this.created].filter(([file]) => exists(file)),
            rewritten: [...this.rewritten],
            state: [...this.state],
        };
        (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(this.file, JSON.stringify(stored));
    }
}
function pastKey(file, content) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(`${file}\0${content}`).slice(0, 20);
}


/***/ }),

/***/ 70875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gf: () => (/* binding */ watchSideFiles),
/* harmony export */   VD: () => (/* binding */ removeBuildInfo),
/* harmony export */   dR: () => (/* binding */ isBuildInfo),
/* harmony export */   dr: () => (/* binding */ ownSideFiles),
/* harmony export */   sR: () => (/* binding */ buildFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13876);
/* harmony import */ var _workspace_ignored_sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59636);
/* harmony import */ var _workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99921);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62495);
// The files that compilers write outside a build's outputs. Paths are relative to the plan's folder.






/** Code, logs and databases, which hold no compiler's state and which a running program may need. */
const NOT_STATE = /\.([cm]?[jt]sx?|css|html|pyc|log|pid|lock|(db|sqlite3?)(-\w+)?)$|(^|\/)\.DS_Store$/;
function isBuildInfo(file) {
    return file.endsWith('.tsbuildinfo');
}
/** The outputs and compiler caches of all builds. */
function buildFolders(plan) {
    return [...plan.builds.values()].flatMap(({ outputs, caches }) => [...outputs, ...caches]);
}
/** Takes paths from `top`. */
function outsideBuilds(plan, top, files) {
    const places = buildFolders(plan);
    const absolute = [...files].map((file) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(top, file));
    return absolute
        .filter((file) => !places.some((place) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnder */ .Jo)(node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(plan.root, place), file)))
        .map((file) => node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(plan.root, file));
}
/** `tsc --incremental` trusts these files and never looks whether its outputs are there, so they go with the outputs. */
async function removeBuildInfo(plan) {
    const { top, untracked, ignoredFiles, ignoredFolders } = await (0,_workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .takeSnapshot */ .W9)(plan.root);
    const within = (folder, depth) => {
        const isPackages = node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(folder) === 'node_modules';
        const names = depth && (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(top, folder))?.isDirectory() ? namesIn(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(top, folder)) : [];
        return names.flatMap((name) => {
            if (isBuildInfo(name))
                return `${folder}/${name}`;
            return (isPackages ? /^\.(tmp|cache)$/ : /^\.?[^.]+$/).test(name) ? within(`${folder}/${name}`, depth - 1) : [];
        });
    };
    const folders = outsideBuilds(plan, top, ignoredFolders).map((dir) => node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(top, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(plan.root, dir)));
    const files = [...untracked, ...ignoredFiles, ...folders.flatMap((folder) => within(folder, 3))].filter(isBuildInfo);
    for (const file of outsideBuilds(plan, top, files))
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(plan.root, file), { force: true });
}
function namesIn(folder) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(folder);
    }
    catch {
        return []; // Another user's, such as a container's volume.
    }
}
/** Starts to watch the ignored files. The function that it returns notes in the ledger which were written since. */
async function watchSideFiles(plan, ledger) {
    /** The ignored files that lie in no ignored folder. Only those are searched for a compiler's state. */
    let loose = new Set();
    const read = async () => {
        const snapshot = await (0,_workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .takeSnapshot */ .W9)(plan.root);
        loose = new Set(outsideBuilds(plan, snapshot.top, snapshot.ignoredFiles));
        const ignored = new Set([...snapshot.ignoredFiles, ...(0,_workspace_ignored_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoredSources */ .B0)(snapshot, plan.root, buildFolders(plan))]);
        const files = outsideBuilds(plan, snapshot.top, ignored).filter((file) => !(0,_workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .isEnvFile */ .qb)(file) && !isBuildInfo(file));
        return new Map(files.map((file) => [file, (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(plan.root, file))]));
    };
    const before = await read();
    return async () => {
        const rewrittenBefore = ledger.rewritten;
        ledger.rewritten = new Set();
        for (const [file, stat] of await read()) {
            if (!stat || (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .stampOf */ .Zs)(stat) === (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .stampOf */ .Zs)(before.get(file)))
                continue;
            if (!ledger.state.has(file) && !NOT_STATE.test(file) && loose.has(file))
                ledger.state.set(file, 'suspected');
            if (before.has(file) && !ledger.created.has(file)) {
                // A single change may have been a person's or a watcher's, during the build.
                ledger.rewritten.add(file);
                if (!rewrittenBefore.has(file))
                    continue;
            }
            ledger.created.set(file, await (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(plan.root, file), stat).catch(() => ''));
        }
    };
}
/** The files that these builds wrote outside their outputs and that nobody has changed since. They are no inputs. */
async function ownSideFiles(plan, builds) {
    const own = [];
    for (const [file, content] of [...builds].flatMap((build) => [...new _ledger_js__WEBPACK_IMPORTED_MODULE_5__/* .Ledger */ .O(plan, build).created])) {
        const stat = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(plan.root, file));
        if (stat && content === (await (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(plan.root, file), stat)))
            own.push(file);
    }
    return own;
}


/***/ }),

/***/ 95825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aI: () => (/* binding */ BuildVariables),
/* harmony export */   q5: () => (/* binding */ ownEnv),
/* harmony export */   y$: () => (/* binding */ envFilesOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13876);
/* harmony import */ var _base_env_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(7238);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26774);
/* harmony import */ var _base_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26261);
/* harmony import */ var _plan_builds_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8114);
/* harmony import */ var _plan_expand_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53279);
/* harmony import */ var _workspace_commands_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(15123);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3133);
/* harmony import */ var _workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(99921);
/* harmony import */ var _workspace_variables_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(76228);
// The variables of one build: those that it gets, those that count for its fingerprint, and the secrets among them.















/** The prefixes of the variables that bundlers put into a page's code. */
const BAKED = /^(NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|GATSBY|VUE_APP|PUBLIC)_/;
const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|astro|html)$/;
/** The `.env*` files that a build's tools may load by themselves: in `cwd`, above it, and beside the outputs. */
function envFilesOf(plan, { cwd, outputs }) {
    const top = (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_11__/* .repositoryRoot */ .Hn)(plan.root) ?? plan.root;
    const above = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_6__/* .ancestors */ .T1)(cwd).filter((dir) => (0,_base_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)(top, dir));
    const folders = new Set([cwd, ...above, ...outputs.map((output) => node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(node_path__WEBPACK_IMPORTED_MODULE_2___default().resolve(plan.root, output)))]);
    return [...folders]
        .flatMap((dir) => (node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(dir) ? node_fs__WEBPACK_IMPORTED_MODULE_1___default().readdirSync(dir).map((name) => node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, name)) : []))
        .filter((file) => (0,_workspace_snapshot_js__WEBPACK_IMPORTED_MODULE_12__/* .isEnvFile */ .qb)(file) && node_fs__WEBPACK_IMPORTED_MODULE_1___default().statSync(file, { throwIfNoEntry: false })?.isFile());
}
/**
 * A build's own `env`, expanded in `stackEnv`. Without that, it is expanded in the process's variables and those
 * entries of the plan's `env` that the build asks for.
 */
function ownEnv(ctx, plan, build, stackEnv, onMissing) {
    const asked = (0,_plan_builds_js__WEBPACK_IMPORTED_MODULE_8__/* .askedVariables */ .q6)(plan, build);
    const entries = Object.fromEntries(Object.entries(plan.env).filter(([name]) => asked.has(name)));
    const scope = stackEnv ?? { ...ctx.env, ...(0,_plan_expand_js__WEBPACK_IMPORTED_MODULE_9__/* .expandEnv */ .qO)(entries, ctx.env, 'env', onMissing) };
    return (0,_plan_expand_js__WEBPACK_IMPORTED_MODULE_9__/* .expandEnv */ .qO)(build.env, scope, `builds.${build.name}.env`, onMissing);
}
class BuildVariables {
    ctx;
    plan;
    build;
    own;
    /** The build's whole environment. */
    env;
    /** Whether the build has asked for a declared secret. */
    hasSecret;
    secretNames;
    constructor(ctx, plan, build, own) {
        this.ctx = ctx;
        this.plan = plan;
        this.build = build;
        this.own = own;
        const declared = [plan, ...plan.lanes.values()].flatMap(({ secrets }) => secrets);
        this.secretNames = [...declared, ...ctx.secretNames];
        this.env = { ...(0,_base_env_js__WEBPACK_IMPORTED_MODULE_14__/* .withoutSecrets */ .cT)(ctx.env, this.secretNames), ...own };
        const asked = (0,_plan_builds_js__WEBPACK_IMPORTED_MODULE_8__/* .askedVariables */ .q6)(plan, build);
        this.hasSecret = this.secretNames.some((name) => asked.has(name));
    }
    /** The credentials that the build can read: those among its variables, and those in its `.env*` files. */
    credentials() {
        const secrets = new _base_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .Secrets */ .S();
        const files = envFilesOf(this.plan, this.build).filter((file) => !/\.(example|sample|template)$/.test(file));
        for (const env of [this.env, ...files.map((file) => (0,node_util__WEBPACK_IMPORTED_MODULE_3__.parseEnv)((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(file).trimStart()))]) {
            secrets.addCredentials(env);
            for (const name of this.secretNames)
                if (env[name])
                    secrets.add(env[name]);
        }
        return secrets;
    }
    /** The variables for its fingerprint. A key in the remote cache must not let a weak password be guessed quickly. */
    async counted() {
        const { ctx, plan, build, own, env } = this;
        const named = [...Object.keys(own), ...(0,_plan_expand_js__WEBPACK_IMPORTED_MODULE_9__/* .namedVariables */ .hl)(`${build.run} ${build.key ?? ''}`)];
        const counted = await (0,_workspace_variables_js__WEBPACK_IMPORTED_MODULE_13__/* .keyVariables */ .j)(plan.root, env, 'app', named, (0,_workspace_commands_js__WEBPACK_IMPORTED_MODULE_10__/* .mayLoad */ .u1)(plan, build));
        for (const name of this.withheld())
            counted[name] = 'withheld';
        const secrets = ctx.store.shared ? this.credentials() : undefined;
        const hidden = Object.entries(counted).filter(([, value]) => secrets?.contains(value));
        if (!hidden.length)
            return counted;
        for (const [name] of hidden)
            delete counted[name];
        const slow = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_crypto__WEBPACK_IMPORTED_MODULE_0__.scrypt)(JSON.stringify(hidden), build.name, 32);
        return { ...counted, [hidden.map(([name]) => name).join(' or $')]: slow.toString('hex') };
    }
    /** Throws if the build has bundled code that reads a variable of the plan, and did not get that variable. */
    checkBundle(inputs, items) {
        const { plan, build } = this;
        const names = this.withheld();
        if (!names.length || !items.some(({ file }) => /\.m?js$/.test(file)))
            return;
        const reads = new RegExp(`(?:process\\.|import\\.meta\\.)env\\.(${names.join('|')})\\b`);
        for (const file of [...inputs].filter((input) => SOURCE.test(input))) {
            const name = reads.exec((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(plan.root, file)))?.[1];
            if (!name)
                continue;
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .HarnessError */ .tj('usage', `The build ${build.name} does not get ${name}, which ${file} reads.`, {
                fix: `Give the build \`env: { ${name}: $${name} }\`, or leave that file out of its \`inputs\`.`,
                source: build.name,
            });
        }
    }
    /** The plan's variables that are meant for a bundler, and that no build asks for. */
    withheld() {
        const { plan, env } = this;
        const isAsked = (name) => [...plan.builds.values()].some((build) => name in build.env);
        return [...(0,_plan_builds_js__WEBPACK_IMPORTED_MODULE_8__/* .planVariables */ .LK)(plan)].filter((name) => BAKED.test(name) && !(name in env) && !isAsked(name));
    }
}


/***/ }),

/***/ 59361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ LocalCache),
/* harmony export */   a: () => (/* binding */ isLiveUser)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26774);
/* harmony import */ var _base_lock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59278);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40766);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13876);
// The cache's folder. An entry is `entries/ID/files` with a `seal` over its content; `uses/` says who reads it now.








const DAY_MS = 24 * 60 * 60 * 1000;
/** File times advance in ticks, so a stamp says nothing about a file that was written a moment ago. */
const CLOCK_TICK_MS = 20;
class LocalCache {
    dir;
    scope;
    user = `${process.pid}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`;
    constructor(dir, scope) {
        this.dir = dir;
        this.scope = scope;
    }
    entry(id) {
        return node_path__WEBPACK_IMPORTED_MODULE_2___default().join(this.dir, 'entries', id);
    }
    /** Locks an entry, and keeps it from eviction until the scope ends. Returns the function that unlocks it. */
    async open(id, signal) {
        const use = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(this.dir, 'uses', `${id}.${this.user}`);
        for (const name of ['uses', 'entries', 'staging'])
            node_fs__WEBPACK_IMPORTED_MODULE_1___default().mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(this.dir, name), { recursive: true });
        this.scope.defer(() => node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(use, { force: true }));
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().writeFileSync(use, this.user);
        return (0,_base_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .lock */ .s)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(this.dir, 'locks', id), { signal });
    }
    /** A new folder with an empty `files` in it, which `commit` can turn into an entry. */
    stage() {
        const staged = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(this.dir, 'staging', (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(8).toString('hex'));
        (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .removeWith */ .p_)(this.scope, staged);
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(staged, 'files'), { recursive: true });
        return staged;
    }
    async seal(id, staged) {
        const tree = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .scanTree */ .wp)(staged, ['files']);
        const bytes = [...tree.values()].reduce((sum, stat) => sum + stat.size, 0);
        const seal = { digest: await digestOf(id, staged, tree), bytes };
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(staged, 'seal'), JSON.stringify(seal));
    }
    commit(id, staged) {
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().renameSync(staged, this.entry(id));
    }
    /** Whether a folder holds exactly what was sealed under this id. Its files are read only when their stamps changed. */
    async verify(id, folder) {
        try {
            const { digest } = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, 'seal')) ?? {};
            const settledBefore = Date.now() - CLOCK_TICK_MS;
            const tree = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .scanTree */ .wp)(folder, ['files']);
            const stamps = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .sc)(JSON.stringify([id, digest, [...tree].map(([file, stat]) => file + (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .stampOf */ .Zs)(stat))]));
            const checked = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, 'checked');
            if ((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .lstat */ .$1)(checked)?.isFile() === false)
                return false;
            if ((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readText */ .yR)(checked) !== stamps) {
                if (!(0,_base_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .lstat */ .$1)(folder)?.isDirectory() || digest !== (await digestOf(id, folder, tree)))
                    return false;
                const isSettled = [...tree.values()].every((stat) => stat.ctimeMs < settledBefore);
                if (isSettled)
                    await node_fs__WEBPACK_IMPORTED_MODULE_1___default().promises.writeFile(checked, stamps).catch(() => undefined);
            }
            node_fs__WEBPACK_IMPORTED_MODULE_1___default().utimesSync(folder, new Date(), new Date());
            return true;
        }
        catch {
            return false;
        }
    }
    /** Moves the entry aside first, so that an interrupted removal leaves no half of an entry. */
    async remove(id) {
        const aside = this.stage();
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().renameSync(this.entry(id), node_path__WEBPACK_IMPORTED_MODULE_2___default().join(aside, 'removed'));
        await node_fs__WEBPACK_IMPORTED_MODULE_1___default().promises.rm(aside, { recursive: true, force: true });
    }
    /** Removes the entries used longest ago until the rest fits, and what dead runs left behind. */
    async trim(maxBytes) {
        const entries = this.list('entries')
            .map(({ name, file, usedAt }) => ({ name, usedAt, bytes: (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(file, 'seal'))?.bytes ?? 0 }))
            .sort((a, b) => a.usedAt - b.usedAt);
        let total = entries.reduce((sum, entry) => sum + entry.bytes, 0);
        for (const { name, bytes } of entries)
            if (total > maxBytes && (await this.evict(name)))
                total -= bytes;
        const olderThan = (folder, days) => this.list(folder).filter(({ usedAt }) => usedAt < Date.now() - days * DAY_MS);
        const litter = [
            ...this.list('uses').filter(({ name }) => !isLiveUser(name)),
            ...olderThan('staging', 1),
            ...olderThan('transfer', 1),
            ...olderThan('node-compile-cache', 30),
            ...olderThan('latest', 90),
        ];
        for (const { file } of litter)
            await node_fs__WEBPACK_IMPORTED_MODULE_1___default().promises.rm(file, { recursive: true, force: true });
    }
    async evict(id) {
        const busy = new AbortController();
        const options = { signal: busy.signal, onWait: () => busy.abort() };
        const unlock = await (0,_base_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .lock */ .s)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(this.dir, 'locks', id), options).catch(() => undefined);
        try {
            if (!unlock || this.list('uses').some(({ name }) => name.startsWith(`${id}.`) && isLiveUser(name)))
                return false;
            await this.remove(id);
            return true;
        }
        finally {
            await unlock?.();
        }
    }
    list(folder) {
        const dir = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(this.dir, folder);
        return (node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(dir) ? node_fs__WEBPACK_IMPORTED_MODULE_1___default().readdirSync(dir) : []).map((name) => {
            const file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, name);
            return { name, file, usedAt: (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .lstat */ .$1)(file)?.mtimeMs ?? Date.now() };
        });
    }
}
/** Of a mode only the owner's execute bit counts, because unpacking applies the machine's umask. */
async function digestOf(id, folder, tree) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(id);
    for (const [file, stat] of tree) {
        const mode = stat.mode & ((node_fs__WEBPACK_IMPORTED_MODULE_1___default().constants).S_IFMT | (node_fs__WEBPACK_IMPORTED_MODULE_1___default().constants).S_IXUSR);
        hash.update(JSON.stringify([file, mode, await (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .contentOf */ .$E)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, file), stat)]));
    }
    return hash.digest('hex');
}
/** Takes a file name of the form `NAME.PID.RANDOM`, and tells whether that process still runs. */
function isLiveUser(use) {
    try {
        return process.kill(Number(use.split('.')[1]), 0);
    }
    catch (error) {
        return (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'EPERM';
    }
}


/***/ }),

/***/ 50520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ createStore)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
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
// EXTERNAL MODULE: ./src/base/lock.ts
var lock = __webpack_require__(59278);
// EXTERNAL MODULE: ./src/base/scope.ts
var scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/cache/local.ts
var cache_local = __webpack_require__(59361);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
;// CONCATENATED MODULE: ./src/cache/remote.ts
// Puts deadlines and error handling around a remote cache, such as GitHub's.


/** A remote cache that never throws or stalls: after one failure it says so and is left alone. */
class GuardedRemote {
    remote;
    timeoutMs;
    notice;
    signal;
    working = { restore: true, save: true };
    warned = false;
    constructor(remote, timeoutMs, notice, signal) {
        this.remote = remote;
        this.timeoutMs = timeoutMs;
        this.notice = notice;
        this.signal = signal;
    }
    get saves() {
        return this.working.save;
    }
    /** Whether this very key was unpacked to `target`. */
    async restore(target, key) {
        return (await this.call('restore', () => this.remote.restore([target], key))) === key;
    }
    /** Whether the newest entry with this prefix was unpacked to `target`. */
    async restoreNewest(target, prefix) {
        const key = await this.call('restore', () => this.remote.restore([target], prefix, [prefix]));
        return key?.startsWith(prefix) ?? false;
    }
    async save(source, key) {
        await this.call('save', () => this.remote.save([source], key));
    }
    async call(action, request) {
        if (!this.working[action] || this.signal?.aborted)
            return undefined;
        try {
            return await (0,base_async/* within */.ux)(request(), { signal: this.signal, timeoutMs: this.timeoutMs });
        }
        catch (error) {
            // A cache that refuses a save may be read-only, and still worth reading.
            this.working[action] = this.working.save = false;
            if (!this.warned && !this.signal?.aborted) {
                this.notice(`The remote cache failed to ${action} (${(0,errors/* messageOf */.bD)(error)}). Going on without it.`, 'warning');
            }
            this.warned = true;
            return undefined;
        }
    }
}

// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
;// CONCATENATED MODULE: ./src/cache/store.ts
// The cache as the engine sees it: a local folder with a remote cache behind it. No fault of either fails a run.












/** Starts every remote key. A new layout of entries takes a new number. */
const PREFIX = 'e2e-harness-1';
function createStore(options) {
    return new LayeredStore(options);
}
class LayeredStore {
    options;
    home;
    maxBytes;
    remote;
    pending = new Set();
    notInRemote = new Set();
    scope = new scope/* Scope */.H();
    local;
    warned = false;
    constructor(options) {
        this.options = options;
        const { env, remote, notice, signal } = options;
        const caches = env.XDG_CACHE_HOME || external_node_path_default().join(env.HOME || external_node_os_default().homedir(), '.cache');
        const timeoutMs = setting(env, 'E2E_CACHE_TIMEOUT_SECONDS', 120) * 1000;
        this.home = external_node_path_default().resolve(env.E2E_CACHE_DIR || external_node_path_default().join(caches, 'e2e-harness'));
        this.maxBytes = setting(env, 'E2E_CACHE_MAX_MB', 5000) * 1e6;
        this.remote = remote && new GuardedRemote(remote, timeoutMs, notice, signal);
        this.local = new cache_local/* LocalCache */.U(this.home, this.scope);
    }
    get dir() {
        return this.local.dir;
    }
    get shared() {
        return this.remote !== undefined;
    }
    find(kind, key, options) {
        const id = idOf(kind, key);
        return this.withEntry(id, (local) => this.lookUp(local, id, options));
    }
    ensure(kind, key, make, options) {
        const id = idOf(kind, key);
        return this.withEntry(id, async (local) => {
            const found = await this.lookUp(local, id, options);
            if (found)
                return { dir: found, hit: true };
            const staged = this.stage(local);
            await make(external_node_path_default().join(staged, 'files'));
            try {
                await local.seal(id, staged);
                local.commit(id, staged);
            }
            catch (error) {
                this.warn(error);
                return { dir: external_node_path_default().join(staged, 'files'), hit: false };
            }
            if (!options?.localOnly)
                this.upload(id, `${PREFIX}-${id}`, (copy) => linkTree(local.entry(id), copy));
            return { dir: external_node_path_default().join(local.entry(id), 'files'), hit: false };
        });
    }
    async readLatest(name, options) {
        const id = idOf('latest', name);
        const { remote } = this;
        const here = (0,disk/* readJson */.Vh)(external_node_path_default().join(this.dir, 'latest', id));
        if (!remote || options?.localOnly)
            return here?.value;
        const there = await this.transfer(id, async (copy) => (await remote.restoreNewest(copy, `${PREFIX}-${id}-`)) ? (0,disk/* readJson */.Vh)(copy) : undefined);
        return (there && there.at > (here?.at ?? 0) ? there : here)?.value;
    }
    async writeLatest(name, value, options) {
        const id = idOf('latest', name);
        const latest = { at: Date.now(), value };
        const text = JSON.stringify(latest);
        try {
            (0,files/* writeAtomically */.vK)(external_node_path_default().join(this.dir, 'latest', id), text);
        }
        catch (error) {
            this.warn(error);
        }
        const key = `${PREFIX}-${id}-${latest.at}-${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`;
        if (!options?.localOnly)
            this.upload(id, key, (copy) => external_node_fs_default().writeFileSync(copy, text));
    }
    async settled() {
        while (this.pending.size)
            await Promise.allSettled(this.pending);
    }
    async flush() {
        await this.settled();
        if (!this.options.signal?.aborted)
            await this.local.trim(this.maxBytes).catch((error) => this.warn(error));
        const used = this.scope;
        this.scope = new scope/* Scope */.H();
        this.local = new cache_local/* LocalCache */.U(this.home, this.scope);
        await used.close();
    }
    /** Works under an entry's lock. If the cache's folder cannot be written, a temp folder serves for this run. */
    withEntry(id, work) {
        const attempt = async (local) => {
            let unlock;
            try {
                unlock = await local.open(id, this.options.signal);
            }
            catch (error) {
                if (this.options.signal?.aborted || local.dir !== this.home)
                    throw error;
                this.warn(error);
                if (this.local === local)
                    this.local = new cache_local/* LocalCache */.U((0,files/* tempDir */.yF)(this.scope, 'cache'), this.scope);
                return attempt(this.local);
            }
            return work(local).finally(unlock);
        };
        return this.track(attempt(this.local));
    }
    stage(local) {
        try {
            return local.stage();
        }
        catch (error) {
            this.warn(error);
            return new cache_local/* LocalCache */.U((0,files/* tempDir */.yF)(this.scope, 'cache'), this.scope).stage();
        }
    }
    async lookUp(local, id, options) {
        const files = external_node_path_default().join(local.entry(id), 'files');
        const isIntact = async (folder, where) => {
            if (await local.verify(id, folder))
                return true;
            this.options.notice(`The ${where} cache entry ${id} is damaged, so it is not used.`, 'warning');
            return false;
        };
        if ((0,disk/* lstat */.$1)(local.entry(id))) {
            if (await isIntact(local.entry(id), 'local'))
                return files;
            await local.remove(id).catch((error) => this.warn(error));
        }
        const { remote } = this;
        if (!remote || options?.localOnly || this.notInRemote.has(id))
            return undefined;
        const restored = await this.transfer(id, async (copy) => {
            if (!(await remote.restore(copy, `${PREFIX}-${id}`)) || !(await isIntact(copy, 'remote')))
                return undefined;
            local.commit(id, copy);
            return files;
        });
        this.options.signal?.throwIfAborted();
        if (!restored)
            this.notInRemote.add(id);
        return restored;
    }
    upload(id, key, prepare) {
        const { remote } = this;
        if (!remote?.saves)
            return;
        const saved = this.transfer(id, async (copy) => {
            prepare(copy);
            await remote.save(copy, key);
        });
        void this.track(saved);
    }
    /**
     * Lends the path through which an entry travels. It is the same in every job, as the remote cache demands, and is
     * never the entry itself, so a download that was given up cannot write into what a run reads.
     */
    async transfer(id, work) {
        const copy = external_node_path_default().join(this.home, 'transfer', id);
        const clear = () => external_node_fs_default().promises.rm(copy, { recursive: true, force: true });
        try {
            return await (0,lock.withLock)(copy, { signal: this.options.signal }, async () => {
                await clear();
                return work(copy).finally(clear);
            });
        }
        catch (error) {
            this.warn(error);
            return undefined;
        }
    }
    track(work) {
        const tracked = work.finally(() => this.pending.delete(tracked));
        this.pending.add(tracked);
        return tracked;
    }
    warn(error) {
        if (this.warned || this.options.signal?.aborted)
            return;
        this.warned = true;
        const problem = `The cache in ${this.home} cannot be written (${(0,errors/* messageOf */.bD)(error)}).`;
        this.options.notice(`${problem} Going on without it; E2E_CACHE_DIR names another folder.`, 'warning');
    }
}
/** Lower-case and of a fixed length, so that no key is the start of another and none can name a path. */
function idOf(kind, key) {
    const label = kind.toLowerCase().replace(/[^a-z0-9]+/g, '-');
    return `${label.slice(0, 60)}-${(0,base_text/* sha256 */.sc)(`${kind}\0${key}`).slice(0, 40)}`;
}
/** A copy of an entry that shares its files' bytes. */
function linkTree(entry, copy) {
    external_node_fs_default().mkdirSync(copy);
    for (const [file, stat] of (0,disk/* scanTree */.wp)(entry, ['seal', 'files'])) {
        const [from, to] = [external_node_path_default().join(entry, file), external_node_path_default().join(copy, file)];
        if (stat.isDirectory())
            external_node_fs_default().mkdirSync(to, stat.mode);
        else if (stat.isSymbolicLink())
            external_node_fs_default().symlinkSync(external_node_fs_default().readlinkSync(from), to);
        else
            external_node_fs_default().linkSync(from, to);
    }
}
function setting(env, name, fallback) {
    const value = Number(env[name] || fallback);
    if (value > 0 && value <= 1e6)
        return value;
    throw new errors/* HarnessError */.tj('usage', `${name} is "${env[name]}".`, { fix: 'Give a number above 0, up to 1000000.' });
}


/***/ }),

/***/ 33832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AA: () => (/* binding */ supportingProjects),
/* harmony export */   Av: () => (/* binding */ isNeverAutomatic),
/* harmony export */   CD: () => (/* binding */ EMPTY_CATALOG),
/* harmony export */   Df: () => (/* binding */ supportOf),
/* harmony export */   ec: () => (/* binding */ testId),
/* harmony export */   hd: () => (/* binding */ wholeFile),
/* harmony export */   kA: () => (/* binding */ isWholeFile),
/* harmony export */   zP: () => (/* binding */ supportingTests)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
// What one Playwright process has found: its config's projects and their tests.

const EMPTY_CATALOG = {
    projects: [],
    searched: [],
    tests: [],
    webServers: [],
    globalSetup: false,
    components: false,
    workers: 1,
    failOnFlakyTests: false,
    outputDirs: [],
    errors: [],
};
function testId(...parts) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify(parts)).slice(0, 12);
}
/** The entry for a file whose tests are not known. */
function wholeFile(project, file) {
    const id = testId(project, file);
    return { id, project, file, title: file, tags: [], group: id, unit: id };
}
function isWholeFile({ line }) {
    return line === undefined;
}
/** The setup and teardown projects that running these projects brings along. */
function supportingProjects(catalog, names) {
    const found = new Set();
    const visit = (name) => {
        const project = catalog.projects.find((candidate) => candidate.name === name);
        for (const other of [...(project?.dependencies ?? []), ...(project?.teardown ? [project.teardown] : [])]) {
            if (found.has(other))
                continue;
            found.add(other);
            visit(other);
        }
    };
    for (const name of new Set(names))
        visit(name);
    return found;
}
/** The setup and teardown projects that running these tests brings along. */
function supportOf(catalog, tests) {
    return supportingProjects(catalog, new Set(tests.map((test) => test.project)));
}
/** The setup and teardown tests that running these tests brings along. */
function supportingTests(catalog, tests) {
    const projects = supportOf(catalog, tests);
    return catalog.tests.filter((test) => projects.has(test.project) && !isNeverAutomatic(test));
}
function isNeverAutomatic({ tags }) {
    return tags.includes('@retired') || tags.includes('@manual');
}


/***/ }),

/***/ 24752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qy: () => (/* binding */ MEMORY),
/* harmony export */   gP: () => (/* binding */ webServerDied),
/* harmony export */   lb: () => (/* binding */ problemOutside),
/* harmony export */   qZ: () => (/* binding */ unsupportedError),
/* harmony export */   xN: () => (/* binding */ breakdownIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
/* harmony import */ var _base_journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20670);
/* harmony import */ var _protocol_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62091);
// Tells a broken machine from a broken product, by what Playwright reports.





const MEMORY = 'Check that the machine has enough memory, and that nothing else ends its processes.';
const FULL_DISK = {
    pattern: new RegExp(`^(Error: )?([\\w.]+: )?(${_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .FULL_DISK_CODE */ .mu.source})`),
    source: 'disk',
    message: 'The disk is full.',
    fix: _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .FULL_DISK_FIX */ .I1,
};
/** These signs count only in an error that Playwright itself raised. */
const SIGNS = [
    {
        pattern: /^(Error: )?\w+\.launch\w*: [^]*(without having a XServer|Missing X server|no DISPLAY environment|cannot open display)/i,
        source: 'display',
        message: 'The browser is headed (`headless: false`), and there is no display for its window.',
        fix: 'Give the lane `display: true`, which starts one where DISPLAY is not set, or run headless.',
    },
    {
        pattern: /^(\w*Error: )?browserType\.launch\w*: /,
        source: 'browser',
        message: 'The browser did not start.',
        fix: 'Run `e2e-harness doctor`.',
    },
    {
        pattern: /^Error: worker process exited unexpectedly \(code=null, signal=SIG(KILL|TERM)\)/,
        source: 'playwright',
        message: 'A Playwright worker was killed.',
        fix: MEMORY,
    },
    FULL_DISK,
];
const WEB_SERVER = /^Error: (Process from \S*webServer|Timed out waiting \d+ms from \S*webServer|\S+ is already used, make sure that)/;
const FIXES = [
    [/^Error: item focused with '\.only'/, 'Remove `.only`: it would hide the other tests.'],
];
const INCIDENTS = {
    'browser died': 'The browser died.',
    'page crashed': 'A page crashed.',
};
/** What went wrong with the browser or the machine under a failed attempt. `incidents` is the workers' file. */
async function breakdownIn(attempt, incidents) {
    for (const { by, message } of attempt.causes) {
        const signs = { playwright: SIGNS, code: [FULL_DISK], assertion: [] }[by];
        const sign = signs.find(({ pattern }) => pattern.test(message));
        if (sign)
            return new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('environment', sign.message, sign);
    }
    const lostBrowser = /closed|disconnected|crashed/i.test(attempt.error?.message ?? '');
    // The worker may report the failure a moment before it sees the browser's exit.
    if (lostBrowser && !node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(incidents))
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(100);
    const incident = (0,_base_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .M)(incidents).find(({ kind, worker, at }) => worker === attempt.worker &&
        (kind === 'page crashed' ? at >= attempt.startedAt : lostBrowser && at >= attempt.startedAt - 1000));
    return incident && new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('environment', INCIDENTS[incident.kind], { source: 'browser', fix: MEMORY });
}
function unsupportedError(version) {
    const fix = 'Upgrade e2e-harness, or go back to an earlier Playwright.';
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('environment', (0,_protocol_js__WEBPACK_IMPORTED_MODULE_4__/* .unsupported */ .qO)(version), { source: 'playwright', fix });
}
function webServerDied(command, log) {
    const fix = 'Its own code may be the cause: read its output.';
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('environment', `The config's webServer (${command}) died.`, {
        source: 'webServer',
        fix,
        log,
    });
}
/** An error outside any test. */
function problemOutside({ message, file, line }, log) {
    if (WEB_SERVER.test(message)) {
        const fix = "The server's own code may be the cause: read its output. Its port must be free.";
        return { fault: 'environment', message, source: 'webServer', fix, log };
    }
    const sign = SIGNS.find(({ pattern }) => pattern.test(message));
    const fix = FIXES.find(([pattern]) => pattern.test(message))?.[1] ?? sign?.fix;
    return { fault: sign ? 'environment' : 'product', message, source: sign?.source ?? 'playwright', fix, file, line };
}


/***/ }),

/***/ 34964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R7: () => (/* binding */ hostOverride),
/* harmony export */   n6: () => (/* binding */ installerOptions),
/* harmony export */   q3: () => (/* binding */ FIRST_FOR_UBUNTU_26)
/* harmony export */ });
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80128);
/* harmony import */ var _base_platform_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61138);
// What an older Playwright needs to fetch its browsers on a system or a Node that came out after it.


const UBUNTUS = ['ubuntu', 'pop', 'neon', 'tuxedo'];
const FIRST_FOR_UBUNTU_26 = '1.61';
const FIRST_THAT_UNZIPS = '1.60';
function isBefore(version, other) {
    return version.localeCompare(other, 'en', { numeric: true }) < 0;
}
/** Has Playwright take Ubuntu 26.04 for 24.04, where it would otherwise refuse it. The user's own choice stands. */
function hostOverride(version, env) {
    const { id, release } = (0,_base_platform_js__WEBPACK_IMPORTED_MODULE_1__/* .distribution */ .Nx)();
    const isRefused = UBUNTUS.includes(id) && parseInt(release) >= 26 && isBefore(version, FIRST_FOR_UBUNTU_26);
    if (!isRefused || env.PLAYWRIGHT_HOST_PLATFORM_OVERRIDE)
        return {};
    return { PLAYWRIGHT_HOST_PLATFORM_OVERRIDE: `ubuntu24.04-${process.arch}` };
}
/** An addition to NODE_OPTIONS for `playwright install`. */
function installerOptions(version) {
    return isBefore(version, FIRST_THAT_UNZIPS) ? `--require ${JSON.stringify((0,_base_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .runtimeFile */ .Pj)('mend-unzip.cjs'))}` : '';
}


/***/ }),

/***/ 89060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ findPlaywright)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/platform.ts
var platform = __webpack_require__(61138);
;// CONCATENATED MODULE: ./src/playwright/inside/package.ts
// Reads an installed Playwright's version and browser list from its package folders.


/** `find` gives a package's folder as seen from another folder. */
function readInstallation(dir, find) {
    const read = (folder, file) => JSON.parse(external_node_fs_default().readFileSync(external_node_path_default().join(folder, file), 'utf8'));
    const runner = find('@playwright/test', dir) ?? find('playwright', dir);
    const core = runner && find('playwright-core', find('playwright', runner) ?? runner);
    if (!runner)
        return undefined;
    return {
        version: read(runner, 'package.json').version,
        cli: external_node_path_default().join(runner, 'cli.js'),
        core: core ?? runner,
        downloads: core ? read(core, 'browsers.json').browsers : [],
    };
}

;// CONCATENATED MODULE: ./src/playwright/installation.ts
// Finds the project's own Playwright.









const OLDEST_MINOR = 56;
function findPlaywright(dir) {
    const pnp = (0,files/* ancestors */.T1)(dir).find((folder) => external_node_fs_default().existsSync(external_node_path_default().join(folder, '.pnp.cjs')));
    const env = pnp ? plugAndPlayEnv(pnp) : {};
    const found = (pnp && askPlugAndPlay(dir, env)) || readInstallation(dir, findInNodeModules);
    if (!found) {
        throw new errors/* HarnessError */.tj('environment', `@playwright/test is not installed for ${dir}.`, {
            fix: 'Add it to the project, as with `npm install -D @playwright/test`.',
            source: 'playwright',
        });
    }
    const [major = 0, minor = 0] = found.version.split('.').map(Number);
    if (major < 1 || (major === 1 && minor < OLDEST_MINOR)) {
        const message = `The project has Playwright ${found.version}, and e2e-harness needs 1.${OLDEST_MINOR} or later.`;
        throw new errors/* HarnessError */.tj('environment', message, { fix: 'Upgrade @playwright/test.', source: 'playwright' });
    }
    return { ...found, command: [(0,platform/* projectNode */.Ei)(), found.cli], env, dir };
}
/** Node's own resolver remembers that a package was missing, and would not see it after the install. */
function findInNodeModules(name, from) {
    const found = (0,files/* ancestors */.T1)(from)
        .map((folder) => external_node_path_default().join(folder, 'node_modules', name))
        .find((folder) => external_node_fs_default().existsSync(external_node_path_default().join(folder, 'package.json')));
    return found && external_node_fs_default().realpathSync(found);
}
/** The hooks that `yarn run` would give to Node. */
function plugAndPlayEnv(root) {
    const loader = external_node_path_default().join(root, '.pnp.loader.mjs');
    const preload = `--require ${JSON.stringify(external_node_path_default().join(root, '.pnp.cjs'))}`;
    const imports = external_node_fs_default().existsSync(loader) ? ` --experimental-loader ${(0,external_node_url_.pathToFileURL)(loader).href}` : '';
    return { NODE_OPTIONS: preload + imports };
}
/** The packages lie in zip files, which only a process with Yarn's hooks can read. */
function askPlugAndPlay(dir, env) {
    const { stdout, status } = (0,external_node_child_process_.spawnSync)(process.execPath, [(0,assets/* runtimeFile */.Pj)('locate-playwright.cjs'), dir], {
        cwd: dir,
        env,
        encoding: 'utf8',
        timeout: 60_000,
    });
    return status === 0 && stdout ? JSON.parse(stdout) : undefined;
}


/***/ }),

/***/ 6719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Launcher),
/* harmony export */   i: () => (/* binding */ converse)
/* harmony export */ });
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80128);
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71893);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13876);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34758);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1524);
/* harmony import */ var _protocol_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62091);
// The one way to start Playwright and to talk to it.







/** An interrupted Playwright closes its browsers, stops its web servers and writes its reports. */
const GRACE_MS = 30_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const MOST_TESTS = 100_000;
/** Variables that change from one command to the next. */
const OF_SHELL = new Set(['_', 'OLDPWD', _protocol_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_VARIABLE */ .FG]);
/** Yarn's own hooks do not count. */
const PRELOAD = /(^|\s)-(r|-require|-import|-(experimental-)?loader)\b(?! ("[^"]*|\S*)\/\.pnp\.)/;
class Launcher {
    scope;
    spare;
    constructor(scope) {
        this.scope = scope;
    }
    start(launch) {
        const { spare } = this;
        this.spare = undefined;
        const { exitCode, signalCode } = spare?.child.process ?? {};
        const fits = spare?.key === keyOf(launch) && exitCode === null && signalCode === null;
        if (!fits)
            spare?.child.process.kill();
        const child = fits ? spare.child : this.load(launch);
        tell(child, { args: launch.command.slice(2), settings: launch.env[_protocol_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_VARIABLE */ .FG] });
        return child;
    }
    /** Loads Playwright ahead of the next identical launch. Not with a preload, which is the project's code and may change. */
    prepare(launch) {
        if (!PRELOAD.test(launch.env.NODE_OPTIONS ?? ''))
            this.spare ??= { key: keyOf(launch), child: this.load(launch) };
    }
    load({ command: [node = '', cli = ''], ...spec }) {
        const command = [node, (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .runtimeFile */ .Pj)('start-playwright.cjs'), cli];
        const child = (0,_base_process_js__WEBPACK_IMPORTED_MODULE_4__/* .startProcess */ .kp)({ ...spec, command, channel: true, stopSignal: 'SIGINT', graceMs: GRACE_MS }, this.scope);
        // A Playwright that ends before it has read all that it was told resets the channel. Its exit says why.
        channelOf(child).on('error', () => undefined);
        void child.exited.then(() => child.stop()).catch(() => undefined);
        return child;
    }
}
/** Answers and hears a started Playwright, in order, until it has ended. */
async function converse(child, { answer, hear, signal }) {
    const stop = () => void child.stop().catch(() => undefined);
    if (signal.aborted)
        stop();
    signal.addEventListener('abort', stop);
    const over = new AbortController();
    let refusal;
    const reply = async (question) => {
        if (question.stage !== 'claim')
            child.setGrace(Math.min(GRACE_MS + (question.catalog.shutdownMs ?? 0), LONGEST_TIMER_MS));
        if (refusal)
            return { stop: true };
        try {
            if (question.stage !== 'claim')
                checkSize(question);
            return await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_6__/* .abortable */ .ZC)(answer?.(question) ?? Promise.resolve({}), AbortSignal.any([signal, over.signal]));
        }
        catch (error) {
            if (!signal.aborted && !over.signal.aborted)
                refusal = error;
            return { stop: true };
        }
    };
    const handle = async (line) => {
        // A killed Playwright can leave half a line.
        const said = parse(line);
        if (said?.type === 'question')
            tell(child, await reply(said));
        else if (said)
            await hear?.(said);
    };
    let handled = Promise.resolve();
    const lines = node_readline__WEBPACK_IMPORTED_MODULE_0___default().createInterface({ input: channelOf(child) }).on('error', () => undefined);
    lines.on('line', (line) => void (handled = handled.then(() => handle(line))).catch(stop));
    try {
        const exit = await child.exited;
        over.abort();
        await handled;
        return { exit, refusal };
    }
    finally {
        signal.removeEventListener('abort', stop);
        await child.stop();
    }
}
function parse(line) {
    try {
        return JSON.parse(line);
    }
    catch {
        return undefined;
    }
}
function checkSize({ catalog }) {
    if (catalog.tests.length <= MOST_TESTS)
        return;
    const fix = 'Split it into several configs.';
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj('usage', `The config has more than the limit of ${MOST_TESTS} tests.`, { fix });
}
function channelOf(child) {
    return child.process.stdio[_protocol_js__WEBPACK_IMPORTED_MODULE_5__/* .CHANNEL */ .s$];
}
function tell(child, value) {
    channelOf(child).write(`${JSON.stringify(value)}\n`);
}
/** Playwright reads some variables as it loads, so a process serves only a launch that has the very same. */
function keyOf({ command: [node, cli = ''], cwd, env }) {
    const variables = Object.entries(env).filter(([name]) => !OF_SHELL.has(name));
    return JSON.stringify([node, cli, (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .stampOf */ .Zs)((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1)(cli)), cwd, variables.sort()]);
}


/***/ }),

/***/ 16082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zY: () => (/* binding */ PlaywrightProject),
  yF: () => (/* binding */ configDir),
  N_: () => (/* binding */ limitArgs),
  LG: () => (/* binding */ projectArgs)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/playwright/installation.ts + 1 modules
var installation = __webpack_require__(89060);
// EXTERNAL MODULE: ./src/plan/find-config.ts
var find_config = __webpack_require__(96223);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
;// CONCATENATED MODULE: ./src/playwright/learnt-secrets.ts
// The secrets that only Playwright's processes see. inside/note-secrets.ts writes the journal that is read here.



/** Until the context's scope ends, whatever is noted in the journal is a secret before any more text is scrubbed. */
function followSecrets({ scope, secrets, secretNames }) {
    const file = external_node_path_default().join((0,files/* tempDir */.yF)(scope, 'secrets'), 'journal');
    const fd = external_node_fs_default().openSync(file, 'a+', 0o600);
    let position = 0;
    const unfollow = secrets.follow(() => {
        const bytes = Buffer.alloc(external_node_fs_default().fstatSync(fd).size - position);
        if (!bytes.length)
            return;
        external_node_fs_default().readSync(fd, bytes, 0, bytes.length, position);
        const end = bytes.lastIndexOf('\n') + 1;
        position += end;
        // A process that was killed, or a full disk, can leave a part of a line.
        for (const line of bytes.toString('utf8', 0, end).match(/\["(?:[^"\\]|\\.)*"(?:,"\w+")?\]$/gm) ?? []) {
            const [value, name] = JSON.parse(line);
            if (name)
                secrets.addProvided(name, value);
            else
                secrets.add(value);
        }
    });
    scope.defer(() => {
        unfollow();
        external_node_fs_default().closeSync(fd);
    });
    return { file, declared: secretNames };
}

// EXTERNAL MODULE: ./src/playwright/protocol.ts
var protocol = __webpack_require__(62091);
;// CONCATENATED MODULE: ./src/playwright/project.ts
// A Playwright config with the Playwright that runs it, and the command line that joins the two for a lane.












/** Variables that would send every lane's report to one place, or open the report. */
const REDIRECTING = /^(PLAYWRIGHT_HTML_(REPORT|OUTPUT_DIR|OPEN)|PW_TEST_HTML_REPORT_OPEN|PLAYWRIGHT_LAST_RUN_OUTPUT_FILE)$/;
function configDir(plan, lane) {
    return lane.config ? external_node_path_default().dirname(lane.config) : plan.root;
}
/** Projects are passed as a person would pass them, since a config may read its arguments. */
function projectArgs({ projects }) {
    return projects.map((name) => `--project=${name}`);
}
/** The arguments for workers and retries. An empty value is left to the config. */
function limitArgs(workers = '', retries = '') {
    return Object.entries({ workers, retries }).flatMap(([name, value]) => (value === '' ? [] : `--${name}=${value}`));
}
function volatileVariables(plan, env) {
    const fixed = (0,graph/* fixedPorts */.h$)(plan, (0,graph/* nodeNames */.tJ)(plan)).map(({ port }) => String(port));
    const ports = (0,graph/* stackVariableNames */.XZ)(plan).filter((name) => name.endsWith('_PORT') && !fixed.includes(env[name] ?? ''));
    return ['E2E_TMP', 'E2E_RUN_ID', 'COMPOSE_PROJECT_NAME', 'E2E_DB_NAME', ...ports];
}
/** As `npx playwright` sets them. Tests read these, and an action is started by no package manager. */
function packageVariables(dir) {
    const manifests = (0,files/* ancestors */.T1)(dir).map((each) => (0,disk/* readJson */.Vh)(external_node_path_default().join(each, 'package.json')));
    const { name, version } = manifests.find(Boolean) ?? {};
    return { ...(name && { npm_package_name: name }), ...(version && { npm_package_version: version }) };
}
class PlaywrightProject {
    ctx;
    plan;
    playwright;
    dir;
    wrapper;
    secrets;
    /** Call it once the packages are installed. The wrapper beside the config goes with the context's scope. */
    constructor(ctx, plan, config) {
        this.ctx = ctx;
        this.plan = plan;
        const candidates = config ? [] : (0,find_config/* findConfigs */.J)(plan.root).map((file) => external_node_path_default().relative(plan.root, file));
        if (candidates.length) {
            const fix = 'Name one as `playwright.config` in e2e-harness.yml, or run in its folder.';
            throw new errors/* HarnessError */.tj('usage', `There are several Playwright configs: ${(0,base_text/* someOf */.yU)(candidates)}.`, { fix });
        }
        this.dir = external_node_fs_default().realpathSync(configDir(plan, { config }));
        this.playwright = (0,installation/* findPlaywright */.n)(this.dir);
        this.secrets = followSecrets(ctx);
        this.wrapper = this.writeWrapper(config);
    }
    /** The command line and environment of `playwright test` for a lane. */
    command(lane, { args, env, settings }) {
        const { plan, playwright } = this;
        const overrides = lane.target ?? lane.baseUrl;
        const all = {
            ...settings,
            root: plan.root,
            baseUrl: overrides ? env.E2E_BASE_URL : undefined,
            webServer: lane.webServer && !lane.target,
            playwright: { version: playwright.version, core: playwright.core, cli: playwright.cli },
            secrets: this.secrets,
            volatile: volatileVariables(plan, env),
        };
        const kept = Object.entries(env).filter(([name]) => settings.mode === 'pass' || !REDIRECTING.test(name));
        const overlay = env[protocol/* OVERLAY_VARIABLE */.OY] && `--require ${JSON.stringify((0,assets/* runtimeFile */.Pj)('overlay.cjs'))}`;
        const nodeOptions = [playwright.env.NODE_OPTIONS, env.NODE_OPTIONS, overlay].filter(Boolean).join(' ');
        return {
            command: [
                ...playwright.command,
                settings.mode === 'merge' ? 'merge-reports' : 'test',
                '--config',
                this.wrapper,
                ...args,
            ],
            cwd: this.dir,
            env: {
                NODE_COMPILE_CACHE: external_node_path_default().join(this.ctx.store.dir, 'node-compile-cache'),
                ...(plan.services.size && env.E2E_BASE_URL ? { PLAYWRIGHT_TEST_BASE_URL: env.E2E_BASE_URL } : {}),
                ...packageVariables(this.dir),
                ...Object.fromEntries(kept),
                // As `npx playwright` has it: a `webServer` may name a package's program.
                PATH: [...(0,files/* ancestors */.T1)(this.dir).map((dir) => external_node_path_default().join(dir, 'node_modules/.bin')), env.PATH].join((external_node_path_default()).delimiter),
                ...playwright.env,
                ...(nodeOptions ? { NODE_OPTIONS: nodeOptions } : {}),
                [protocol/* SETTINGS_VARIABLE */.FG]: JSON.stringify(all),
            },
        };
    }
    /**
     * The wrapper stands beside the config, so that relative paths hold. Its name and text repeat from run to run, so that
     * Playwright finds it in its cache of compiled files.
     */
    writeWrapper(config) {
        const base = config ? `import * as base from ${JSON.stringify(`./${external_node_path_default().basename(config)}`)};` : 'const base = {};';
        const runtime = JSON.stringify((0,assets/* runtimeFile */.Pj)('wrap-config.bundle'));
        const lines = [
            '// e2e-harness removes this file when its run ends.',
            "import { createRequire } from 'node:module';",
            base,
            `export default createRequire(${runtime})(${runtime}).wrap(base);`,
        ];
        for (let slot = 0;; slot++) {
            const file = external_node_path_default().join(this.dir, `.e2e-harness-${slot}.config${config ? external_node_path_default().extname(config) : '.js'}`);
            try {
                // Claimed empty, so that a write that fails on a full disk leaves nothing.
                external_node_fs_default().writeFileSync(file, '', { flag: 'wx' });
                (0,files/* removeWith */.p_)(this.ctx.scope, file);
                external_node_fs_default().writeFileSync(file, `${lines.join('\n')}\n`);
                return file;
            }
            catch (error) {
                if ((0,errors/* codeOf */.$N)(error) !== 'EEXIST')
                    throw error;
            }
        }
    }
}


/***/ }),

/***/ 62091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FG: () => (/* binding */ SETTINGS_VARIABLE),
/* harmony export */   OY: () => (/* binding */ OVERLAY_VARIABLE),
/* harmony export */   qO: () => (/* binding */ unsupported),
/* harmony export */   s$: () => (/* binding */ CHANNEL)
/* harmony export */ });
const SETTINGS_VARIABLE = 'E2E_HARNESS_SETTINGS';
/** Both sides write lines of JSON to this descriptor of Playwright's main process. */
const CHANNEL = 3;
/** Names a JSON file of pairs: a file's real path, and the text that Playwright loads in its place. */
const OVERLAY_VARIABLE = 'E2E_HARNESS_OVERLAY';
/** Why nothing runs on a Playwright whose inner workings are not those that the harness knows. */
function unsupported(version) {
    return `This version of e2e-harness cannot choose tests in Playwright ${version}, so it runs none.`;
}


/***/ }),

/***/ 72025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ learnFromFolder),
  k: () => (/* binding */ scrubFolder)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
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
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/scope.ts
var base_scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
;// CONCATENATED MODULE: ./src/record/scrub/content.ts
// The bytes that the scrubbers work on, in memory or streamed, and the limits on unpacking them.





/** Anything larger is streamed. */
const IN_MEMORY_BYTES = 4 * 1024 * 1024;
const MOST_UNPACKED_BYTES = 8 * 1024 ** 3;
const MOST_NESTING = 6;
/** A file, or a part of one, cannot be kept. The message is the reason that the record gives. */
class Withheld extends Error {
}
function reasonOf(error) {
    return error instanceof Withheld ? error.message : `it could not be scrubbed: ${(0,errors/* messageOf */.bD)(error)}`;
}
/** The job for the parts of an archive. */
function inside(job) {
    if (job.depth >= MOST_NESTING)
        throw new Withheld(`it nests more than ${MOST_NESTING} archives`);
    return { ...job, depth: job.depth + 1 };
}
function countUnpacked(bytes, job) {
    job.tally.unpackedBytes += bytes;
    if (job.tally.unpackedBytes > MOST_UNPACKED_BYTES)
        throw new Withheld('it unpacks to more than 8 GB');
}
function fileContent(file) {
    const { size } = external_node_fs_default().statSync(file);
    if (size <= IN_MEMORY_BYTES)
        return external_node_fs_default().readFileSync(file);
    return { length: size, file, open: async () => external_node_fs_default().createReadStream(file) };
}
async function* chunksOf(content, job) {
    for await (const chunk of Buffer.isBuffer(content) ? slices(content) : await content.open()) {
        job.signal.throwIfAborted();
        yield chunk;
    }
}
/** Strings of this size die young, which keeps the heap small. */
function* slices(buffer) {
    for (let at = 0; at < buffer.length; at += 65536)
        yield buffer.subarray(at, at + 65536);
}
/** One character per byte, so that whatever is not a secret comes back as it was, in any encoding. */
async function* textOf(content, job) {
    for await (const chunk of chunksOf(content, job))
        yield chunk.toString('latin1');
}
async function headOf(content, length, job) {
    if (Buffer.isBuffer(content))
        return content.toString('latin1', 0, length);
    let head = '';
    for await (const text of textOf(content, job)) {
        head += text;
        if (head.length >= length)
            break;
    }
    return head.slice(0, length);
}
/** Gathers a stream: in memory while it is small, else in a temporary file. */
async function collect(chunks, job) {
    const pending = [];
    let length = 0;
    let file;
    for await (const chunk of chunks) {
        const bytes = typeof chunk === 'string' ? Buffer.from(chunk, 'latin1') : chunk;
        pending.push(bytes);
        length += bytes.length;
        if (length <= IN_MEMORY_BYTES)
            continue;
        file ??= external_node_path_default().join((job.tally.tempDir ??= (0,files/* tempDir */.yF)(job.scope, 'scrub')), (0,external_node_crypto_.randomUUID)());
        for (const part of pending.splice(0))
            external_node_fs_default().appendFileSync(file, part);
    }
    return file ? fileContent(file) : Buffer.concat(pending);
}
/** Like `collect`, for a new version of the original, which is given back if the two are known to be equal. */
async function revise(original, chunks, job) {
    const revised = await collect(chunks, job);
    return Buffer.isBuffer(original) && Buffer.isBuffer(revised) && original.equals(revised) ? original : revised;
}

;// CONCATENATED MODULE: ./src/record/scrub/names.ts
/** A shorter secret is in a name by chance, as `1` is in `test-failed-1.png`. */
const SHORTEST_IN_NAME = 5;
const SHORTEST_ACROSS_FOLDERS = 16;
/** What the artifact service refuses, and the backslash, which its zip would turn into a folder. */
const REFUSED = /["*:<>?|\r\n\\]+/g;
/** What Playwright and the harness name, and look for again by that name. */
const FIXED_NAME = /^(test-results|playwright-report|logs|data|trace|resources|attachments|screencast|index\.html|report\.jsonl?|playwright\.log|error-context\.md|trace\.zip|video(-\d+)?\.webm|test-(failed|finished)-\d+\.png|([\w-]+-)?(test|trace)\.(trace|network|stacks))$/;
/** An id or a file name that Playwright made from a hash or a counter. */
const GENERATED = /^([a-z]+\/)?(([a-z:-]+@)+\d+|([a-z-]+@)?[\da-f]{20,}(-[\da-f]+)?)(\.\w+)?$/;
/** A relative path, without secrets. */
function scrubName(name, secrets) {
    const parts = name.split('/').map((part) => {
        const shortest = GENERATED.test(part) ? SHORTEST_ACROSS_FOLDERS : SHORTEST_IN_NAME;
        return FIXED_NAME.test(part) ? part : secrets.scrub(part, { shortest });
    });
    const clean = secrets.scrub(parts.join('/'), { shortest: SHORTEST_ACROSS_FOLDERS });
    return clean === name ? name : clean.replaceAll('***', '_');
}
function uploadableName(name, secrets) {
    return scrubName(name, secrets).replace(REFUSED, '_');
}

;// CONCATENATED MODULE: ./src/record/scrub/folder.ts
// Lists, renames and removes the files of a folder that is being scrubbed.




/** Everything in a folder but its folders, which are added to `folders`. Links are never followed. */
function listFolder(dir, folders = [], name = '') {
    const file = external_node_path_default().join(dir, name);
    try {
        const stat = (name ? (external_node_fs_default()).lstatSync : (external_node_fs_default()).statSync)(file, { throwIfNoEntry: false });
        if (!stat)
            return [];
        if (stat.isFile())
            return [{ name, size: stat.size }];
        if (!stat.isDirectory())
            return [{ name, size: 0, problem: 'it is a link or a special file' }];
        folders.push(name);
        return external_node_fs_default().readdirSync(file).flatMap((child) => listFolder(dir, folders, external_node_path_default().join(name, child)));
    }
    catch (error) {
        return [{ name, size: 0, problem: reasonOf(error) }];
    }
}
function remove(dir, name) {
    try {
        external_node_fs_default().rmSync(external_node_path_default().join(dir, name), { recursive: true, force: true });
    }
    catch {
        // What another user owns, as a container's files may be, stays. It is not uploaded.
    }
}
/** Renames the files whose names hold a secret or would fail an upload. Those that are `stuck` are removed. */
function renameUnsafe(dir, names, safeName) {
    const renamed = new Map();
    const stuck = new Map();
    for (const name of names) {
        const wanted = safeName(name);
        if (wanted === name)
            continue;
        try {
            const target = freeName(dir, wanted);
            external_node_fs_default().mkdirSync(external_node_path_default().dirname(external_node_path_default().join(dir, target)), { recursive: true });
            external_node_fs_default().renameSync(external_node_path_default().join(dir, name), external_node_path_default().join(dir, target));
            renamed.set(name, target);
        }
        catch (error) {
            stuck.set(name, reasonOf(error));
            remove(dir, name);
        }
    }
    return { renamed, stuck };
}
/** Removes the folders with a secret in their names, which renaming has left empty. */
function removeSecretFolderNames(dir, folders, secrets) {
    for (const name of folders) {
        if (scrubName(name, secrets) !== name && !listFolder(dir, [], name).length)
            remove(dir, name);
    }
}
function freeName(dir, wanted) {
    const { dir: parent, name, ext } = external_node_path_default().parse(wanted);
    let free = wanted;
    for (let count = 2; external_node_fs_default().existsSync(external_node_path_default().join(dir, free)); count++)
        free = external_node_path_default().join(parent, `${name}-${count}${ext}`);
    return free;
}

;// CONCATENATED MODULE: ./src/record/scrub/kinds.ts
const HEAD_BYTES = 1024;
/* eslint-disable no-control-regex */
const SIGNATURES = [
    ['zip', /^PK(\x03\x04|\x05\x06)/],
    ['gzip', /^\x1f\x8b/],
    // xz, zstd, bzip2, 7z, rar, lz4, zlib, tar
    [
        'other-archive',
        /^(\xfd7zXZ|\x28\xb5\x2f\xfd|BZh\d1AY|7z\xbc\xaf|Rar!\x1a|\x04\x22\x4d\x18|x[\x01\x9c\xda]|.{257}ustar[\0 ])/s,
    ],
    // PNG, JPEG, GIF, BMP, TIFF, WebP and AVI, WebM, MP4 and AVIF, Ogg, PDF
    [
        'media',
        /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}(WEBP|AVI )|\x1a\x45\xdf\xa3|\0.{3}ftyp|OggS\0|%PDF-)/s,
    ],
    ['binary', /[\0-\x06\x0e-\x1a]/],
];
/* eslint-enable no-control-regex */
/** Goes by the first bytes, since the names of a trace's entries say nothing of their kind. */
function kindOf(head, name) {
    const kind = SIGNATURES.find(([, signature]) => signature.test(head))?.[0] ?? 'text';
    // Brotli has no signature.
    return name.endsWith('.br') && kind !== 'media' ? 'other-archive' : kind;
}
/** Whether a value is what Playwright's `storageState()` saves. */
function isStorageState(value) {
    if (typeof value !== 'object' || value === null)
        return false;
    const { cookies, origins, ...rest } = value;
    if (Array.isArray(cookies) && Array.isArray(origins))
        return true;
    const first = Array.isArray(cookies) ? cookies[0] : Array.isArray(origins) && origins[0];
    return !Object.keys(rest).length && ['domain', 'localStorage'].some((key) => key in Object(first));
}
/** For a file that is too large to parse, or was cut off. */
function beginsLikeStorageState(head) {
    return /^\s*\{\s*"cookies":\s*\[\s*(\],\s*"origins"|\{\s*"name":[^}]*"value":)/.test(head);
}
/** Among the files of a folder or an archive, the code of Playwright's viewers. It holds nothing of a run. */
function viewerAssets(names) {
    const all = new Set(names);
    return new Set(names.filter((name) => {
        const trace = /^(|.*\/)trace\/(assets\/)?[^/]+\.(js|css|html|ttf|svg|webmanifest)$/.exec(name)?.[1];
        if (trace !== undefined)
            return all.has(`${trace}trace/sw.bundle.js`) && all.has(`${trace}index.html`);
        // Other reporters keep their results in a file of this name.
        const report = /^((?:|.*\/)playwright-report\/)report\.(js|css)$/.exec(name)?.[1];
        return report !== undefined && ['report.js', 'report.css', 'index.html'].every((file) => all.has(report + file));
    }));
}

// EXTERNAL MODULE: ./src/base/secrets/traffic.ts
var traffic = __webpack_require__(27082);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/record/scrub/formats.ts
// Playwright does not promise the formats of its traces and blob reports. In a format that has changed, a search
// could miss the secrets, so a file in an unknown format is withheld.

/** The entries in which Playwright records a run, and how each begins. */
const RECORDINGS = [
    [/^([\w-]+-)?(test|trace)\.trace$/, /^\{"/],
    // Credentials are learnt from these headers.
    [/^([\w-]+-)?trace\.network$/, /^\{.*"snapshot":\{.*"request":\{/],
    [/^report\.jsonl$/, /^\{"/],
];
function unknownFormat(what) {
    return `its format is not that of any ${what} which this version of e2e-harness can search for secrets`;
}
function isRecording(entry) {
    return RECORDINGS.some(([name]) => name.test(entry));
}
/** Throws unless the entry of a zip begins as entries of that name always have. */
function checkRecording(entry, head) {
    if (head && RECORDINGS.some(([name, start]) => name.test(entry) && !start.test(head))) {
        throw new Withheld(unknownFormat('trace or blob report'));
    }
}

;// CONCATENATED MODULE: ./src/record/scrub/archives.ts
// Scrubs zip and gzip files, entry by entry.







const MOST_ENTRIES = 100_000;
const COMPRESSED_ALREADY = /\.(jpe?g|png|webp|webm|zip|gz)$/;
async function withZip(content, job, work) {
    const zip = await openZip(content, job);
    const peek = (entry) => ({
        length: entry.uncompressedSize,
        open: () => zip.openReadStreamPromise(entry),
    });
    const read = async (entry) => {
        countUnpacked(entry.uncompressedSize, job);
        const large = peek(entry);
        return large.length > IN_MEMORY_BYTES ? large : collect(chunksOf(large, job), job);
    };
    try {
        if (zip.entryCount > MOST_ENTRIES)
            throw new Withheld(`it has more than ${MOST_ENTRIES} entries`);
        const entries = [];
        for await (const entry of zip.eachEntry()) {
            job.signal.throwIfAborted();
            entries.push(entry);
        }
        return await work({ comment: zip.comment, entries, read, peek });
    }
    finally {
        zip.close();
    }
}
async function openZip(content, job) {
    const { default: yauzl } = await __webpack_require__.e(/* import() */ 663).then(__webpack_require__.t.bind(__webpack_require__, 20663, 19));
    if (Buffer.isBuffer(content))
        return yauzl.fromBufferPromise(content);
    if (content.file)
        return yauzl.openPromise(content.file, { autoClose: false });
    return openZip(await collect(chunksOf(content, job), job), job);
}
/** An entry that cannot be scrubbed is left out, and the rest are kept. Nothing is written until one changes. */
function scrubZip(content, outer, scrub) {
    const job = inside(outer);
    return withZip(content, job, async (zip) => {
        for (const entry of zip.entries.filter(({ fileName }) => isRecording(fileName))) {
            checkRecording(entry.fileName, await headOf(zip.peek(entry), HEAD_BYTES, job));
        }
        const assets = viewerAssets(zip.entries.map((entry) => entry.fileName));
        async function scrubEntry(entry) {
            const asset = assets.has(entry.fileName);
            const name = asset ? entry.fileName : scrubName(entry.fileName, job.secrets);
            try {
                const before = await zip.read(entry);
                const after = asset ? before : await scrub(before, name, job);
                const changed = after !== before || name !== entry.fileName || job.secrets.contains(entry.fileComment);
                return { changed, kept: [{ entry, name, content: after }] };
            }
            catch (error) {
                job.signal.throwIfAborted();
                job.tally.removed.push({ name, reason: reasonOf(error) });
                return { changed: true, kept: [] };
            }
        }
        async function* rewritten(first, kept) {
            for (const entry of zip.entries.slice(0, first))
                yield { entry, name: entry.fileName, content: await zip.read(entry) };
            yield* kept;
            for (const entry of zip.entries.slice(first + 1))
                yield* (await scrubEntry(entry)).kept;
        }
        for (const [index, entry] of zip.entries.entries()) {
            const { changed, kept } = await scrubEntry(entry);
            if (changed || job.secrets.contains(zip.comment))
                return pack(rewritten(index, kept), job);
        }
        return content;
    });
}
/** Takes each entry only when the one before it has been read, so that few are in memory. */
async function pack(entries, job) {
    const { default: yazl } = await __webpack_require__.e(/* import() */ 3044).then(__webpack_require__.t.bind(__webpack_require__, 70663, 19));
    const zip = new yazl.ZipFile();
    const output = zip.outputStream;
    const fail = (error) => output.destroy(error);
    // yazl keeps what it is given for each entry to the end, so it is given no more than this one function.
    let input;
    const giveInput = (take) => take(null, input);
    const fill = async () => {
        for await (const { entry, name, content } of entries) {
            const options = { mtime: entry.getLastModDate(), mode: entry.externalFileAttributes >>> 16 || undefined };
            if (name.endsWith('/')) {
                zip.addEmptyDirectory(name, options);
                continue;
            }
            input = external_node_stream_.Readable.from(chunksOf(content, job), { objectMode: false });
            zip.addReadStreamLazy(name, { ...options, compress: !COMPRESSED_ALREADY.test(name) }, giveInput);
            await (0,external_node_events_.once)(input, 'end');
        }
        zip.end();
    };
    zip.on('error', fail);
    fill().catch(fail);
    return collect(output, job);
}
function gunzip(content, job) {
    return collect(counted(through((0,external_node_zlib_.createGunzip)(), content, job), job), job);
}
async function scrubGzip(content, name, job, scrub) {
    const before = await gunzip(content, job);
    const after = await scrub(before, name.replace(/\.gz$/, ''), inside(job));
    // The header may hold the original file's name.
    const unchanged = after === before && !job.secrets.contains(await headOf(content, HEAD_BYTES, job));
    return unchanged ? content : collect(through((0,external_node_zlib_.createGzip)(), after, job), job);
}
/** An error on either side reaches whoever reads the result. */
function through(transform, content, job) {
    return (0,external_node_stream_.pipeline)(chunksOf(content, job), transform, () => undefined);
}
async function* counted(chunks, job) {
    for await (const chunk of chunks) {
        job.signal.throwIfAborted();
        countUnpacked(chunk.length, job);
        yield chunk;
    }
}

// EXTERNAL MODULE: ./src/base/secrets.ts + 4 modules
var base_secrets = __webpack_require__(26261);
;// CONCATENATED MODULE: ./src/record/scrub/json.ts
// Scrubs JSON token by token, so that it stays valid and everything else keeps its spelling.




/** In keys, tag names and a viewer's own words, a shorter match is chance. */
const SHORTEST_IN_STRUCTURE = 8;
const SHORTEST_NUMBER = 6;
const SHORTEST_ACROSS_TOKENS = 16;
/** Fields of traces and reports that a viewer compares with its own words, or parses. */
const VOCABULARY = /^(type|class|method|phase|origin|status|expectedStatus|outcome|category|messageType|contentType|mimeType|encoding|doctype|sdkLanguage|browserName|version|playwrightVersion|startTime|startedDateTime|_resourceType)$/;
const REFERENCE = /^(id|path|_?file|_?sha1|snapshotName)$|(Id|Snapshot|[rR]ef)$/;
const WORD = /^([a-z]{1,12}|_*playwright\w+)$/i;
const TAG_NAME = /^[A-Z][A-Z\d]{0,9}$/;
const BASE64 = /^[A-Za-z\d+/]+={0,2}$/;
const DATA_URL = /^data:[^,]{0,100};base64,/;
/** A zip or gzip file in base64, as reporters put their data into a page. */
const EMBEDDED_ARCHIVE = /(?<![A-Za-z\d+/])(?:UEsDB|H4sI)[A-Za-z\d+/]{16}/g;
const BASE64_END = /(?![A-Za-z\d+/])={0,2}/g;
/** Base64, embedded archives and saved logins: a document with one of them is parsed even if no secret shows. */
const MAY_HIDE_SECRET = /"(base64|buffer)": ?"|"(body|text)": ?"[\w+/]{16}|;base64,|UEsDB|H4sI|\\"origins\\"/;
function parseJson(text) {
    if (!/^\s*[[{]/.test(text))
        return undefined;
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Takes and gives valid JSON, with one character per byte. */
async function scrubJson(json, job, scrub) {
    const { secrets } = job;
    let clean = '';
    let done = 0;
    let key = '';
    for (const { start, end, role } of tokensOf(json)) {
        const token = json.slice(start, end);
        if (role === 'key')
            key = token.slice(1, -1);
        const field = role === 'value' ? key : '';
        let replacement;
        if (role === 'number') {
            if (token.length >= SHORTEST_NUMBER && secrets.scrub(token) === base_secrets/* MASK */.v)
                replacement = base_secrets/* MASK */.v;
        }
        else if (secrets.contains(token) || MAY_HIDE_SECRET.test(`"${field}":${token}`)) {
            job.signal.throwIfAborted();
            const value = JSON.parse(Buffer.from(token, 'latin1').toString());
            const structural = role === 'key' || VOCABULARY.test(field) || (role === 'first' && TAG_NAME.test(value));
            const scrubbed = structural ? scrubStructure(value, job) : await scrubString(value, field, job, scrub);
            if (scrubbed !== value)
                replacement = scrubbed;
        }
        if (replacement === undefined)
            continue;
        clean += json.slice(done, start) + Buffer.from(JSON.stringify(replacement)).toString('latin1');
        done = end;
    }
    clean += json.slice(done);
    // A secret that is itself JSON lies across tokens. What is left of such a document becomes one string.
    const whole = secrets.scrub(clean, { shortest: SHORTEST_ACROSS_TOKENS });
    return whole === clean || parseJson(whole) ? whole : JSON.stringify(whole);
}
function* tokensOf(json) {
    const opening = /([:[]?)\s{0,200}("|-?\d[\d.eE+-]*)/g;
    const colon = /\s*:/y;
    for (let match = opening.exec(json); match; match = opening.exec(json)) {
        const [, before, first = ''] = match;
        const start = opening.lastIndex - first.length;
        if (first !== '"') {
            yield { start, end: opening.lastIndex, role: 'number' };
            continue;
        }
        let end = start + 1;
        while (json[end] !== '"')
            end += json[end] === '\\' ? 2 : 1;
        opening.lastIndex = colon.lastIndex = ++end;
        yield { start, end, role: colon.test(json) ? 'key' : before === ':' ? 'value' : before === '[' ? 'first' : 'item' };
    }
}
function scrubStructure(value, job) {
    return WORD.test(value) ? value : job.secrets.scrub(value, { shortest: SHORTEST_IN_STRUCTURE });
}
async function scrubString(value, field, job, scrub) {
    if (REFERENCE.test(field) && GENERATED.test(value))
        return scrubStructure(value, job);
    if (isStorageState(parseJson(value)))
        return base_secrets/* MASK */.v;
    const prefix = DATA_URL.exec(value)?.[0] ?? '';
    const data = value.slice(prefix.length);
    const declared = prefix || field === 'base64' || field === 'buffer';
    const likely = (field === 'body' || field === 'text') && data.length >= 16 && data.length % 4 === 0;
    if (!(declared || likely) || !BASE64.test(data))
        return job.secrets.scrub(await scrubEmbedded(value, job, scrub));
    const encoded = await scrubBase64(data, job, scrub);
    // What only looks like base64 may be a secret as it stands.
    return prefix + job.secrets.scrub(encoded, { shortest: SHORTEST_IN_STRUCTURE });
}
/** Scrubs the archives that are embedded in a text, and drops those that cannot be opened. */
async function scrubEmbedded(text, job, scrub) {
    let clean = '';
    let done = 0;
    for (const { index } of text.matchAll(EMBEDDED_ARCHIVE)) {
        BASE64_END.lastIndex = index;
        BASE64_END.test(text);
        const end = BASE64_END.lastIndex;
        clean += text.slice(done, index) + (await scrubBase64(text.slice(index, end), job, scrub));
        done = end;
    }
    return clean + text.slice(done);
}
function embedsArchive(text) {
    return text.search(EMBEDDED_ARCHIVE) >= 0;
}
async function scrubBase64(data, job, scrub) {
    const before = Buffer.from(data, 'base64');
    try {
        const after = await scrub(before, '', inside(job));
        if (after === before)
            return data;
        const chunks = [];
        for await (const chunk of chunksOf(after, job))
            chunks.push(chunk);
        return Buffer.concat(chunks).toString('base64');
    }
    catch (error) {
        job.signal.throwIfAborted();
        job.tally.removed.push({ name: 'base64', reason: reasonOf(error) });
        return '';
    }
}

;// CONCATENATED MODULE: ./src/record/scrub/text.ts



/** A longer document or line is scrubbed as plain text. */
const LONGEST_JSON = 2 * IN_MEMORY_BYTES;
/** Parses only the documents that are `wanted`: the whole text if it is one, else each line that is one. */
async function* piecesOf(content, job, wanted) {
    const piece = (text) => ({
        text,
        json: /^\s*[[{]/.test(text) && wanted(text) ? parseJson(text) : undefined,
    });
    if (content.length <= LONGEST_JSON) {
        let text = '';
        for await (const chunk of textOf(content, job))
            text += chunk;
        const json = parseJson(text);
        if (json)
            return yield { text, json };
    }
    let partial = '';
    for await (const chunk of textOf(content, job)) {
        const end = chunk.lastIndexOf('\n') + 1;
        if (end) {
            // The odd parts are the lines that may be JSON.
            const parts = (partial + chunk.slice(0, end)).split(/(?<=^|\n)(\{[^\n]*\})(?=\r?\n)/);
            yield* parts.map((text, index) => (index % 2 ? piece(text) : { text }));
            partial = '';
        }
        partial += chunk.slice(end);
        if (partial.length <= LONGEST_JSON)
            continue;
        yield { text: partial, cut: true };
        partial = '';
    }
    yield piece(partial);
}
async function scrubText(content, head, job, scrub) {
    if (holdsStorageState(content, head))
        throw new Withheld('it is a storageState file');
    if (!(await holdsSecret(content, job, {}, MAY_HIDE_SECRET)))
        return content;
    return revise(content, scrubPieces(content, job, scrub), job);
}
function holdsStorageState(content, head) {
    const candidate = Buffer.isBuffer(content) && /"(cookies|origins)"/.test(head);
    const json = candidate ? parseJson(content.toString().trimStart()) : undefined;
    return json ? isStorageState(json) : beginsLikeStorageState(head);
}
async function* scrubPieces(content, job, scrub) {
    const stream = job.secrets.stream();
    let batch = '';
    for await (const { text, json, cut } of piecesOf(content, job, () => true)) {
        if (cut && embedsArchive(text))
            throw new Withheld('it embeds an archive in a line of more than 8 MB');
        if (!json)
            batch += stream.write(await scrubEmbedded(text, job, scrub));
        else if (job.secrets.contains(text) || MAY_HIDE_SECRET.test(text))
            batch += stream.end() + (await scrubJson(text, job, scrub));
        else
            batch += stream.end() + text;
        if (batch.length < 65536)
            continue;
        yield batch;
        batch = '';
    }
    yield batch + stream.end();
}
/** Overwrites secrets where they stand. */
async function scrubBinary(content, job, shortest) {
    if (!(await holdsSecret(content, job, { shortest })))
        return content;
    const stream = job.secrets.stream({ shortest, keepLength: true });
    async function* overwritten() {
        for await (const text of textOf(content, job))
            yield stream.write(text);
        yield stream.end();
    }
    return revise(content, overwritten(), job);
}
/** Whether the content holds a secret, or the pattern. It stops at the first. */
async function holdsSecret(content, job, masking, pattern) {
    const stream = job.secrets.stream(masking);
    let pending = '';
    let previous = '';
    for await (const text of textOf(content, job)) {
        if (pattern?.test(previous + text))
            return true;
        previous = text.slice(-32);
        const clean = stream.write(text);
        pending += text;
        if (pending.slice(0, clean.length) !== clean)
            return true;
        pending = pending.slice(clean.length);
    }
    return stream.end() !== pending;
}

;// CONCATENATED MODULE: ./src/record/scrub/learn.ts
// Finds the credentials that the app gave out during a run, which nobody could have declared.





const RECORDING = /\.(trace|network|har)$/;
const WORTH_PARSING = /"(\w*[hH]eaders|cookies|localStorage|httpCredentials)"/;
function mayShowCredentials(name) {
    return RECORDING.test(name) || /\.(zip|json)$/.test(name);
}
/** Adds the credentials in traces, HAR files and storageState files to the job's secrets. */
async function learn(content, name, job) {
    if (name.endsWith('.zip')) {
        return withZip(content, job, async (zip) => {
            for (const entry of zip.entries) {
                // The archives and JSON files among a trace's resources are the app's own.
                const wanted = RECORDING.test(entry.fileName) || entry.fileName.endsWith('.zip');
                if (wanted)
                    await learn(await zip.read(entry), entry.fileName, inside(job)).catch(() => job.signal.throwIfAborted());
            }
        });
    }
    for await (const { json } of piecesOf(content, job, (text) => WORTH_PARSING.test(text))) {
        if (RECORDING.test(name) || isStorageState(json)) {
            for (const secret of (0,traffic/* credentialsInTraffic */.D)(json))
                job.secrets.add(Buffer.from(secret, 'latin1').toString());
        }
    }
}

;// CONCATENATED MODULE: ./src/record/scrub/report.ts
// Playwright's HTML report is its viewer's code, followed by a zip of the results in base64.


const OPENING = /playwrightReportBase64[^\n]{0,40}?data:application\/zip;base64,/;
const ZIP_IN_BASE64 = 'UEs';
const LONGEST_VIEWER = 2 * 1024 * 1024;
/** The page up to its zip, if it is a report. */
async function viewerOf(content, head, job) {
    if (!head.includes('<title>Playwright Test Report</title>'))
        return undefined;
    const page = await headOf(content, LONGEST_VIEWER, job);
    const opening = OPENING.exec(page);
    const end = opening ? opening.index + opening[0].length : 0;
    if (opening && page.startsWith(ZIP_IN_BASE64, end))
        return page.slice(0, end);
    throw new Withheld(unknownFormat('report'));
}
async function scrubReport(content, viewer, job, scrub) {
    let closing = '';
    async function* decoded() {
        let skip = viewer.length;
        let digits = '';
        for await (const chunk of textOf(content, job)) {
            const text = chunk.slice(skip);
            skip = Math.max(0, skip - chunk.length);
            const stop = closing ? 0 : text.search(/[^\w+/=]|$/);
            closing += text.slice(stop);
            digits += text.slice(0, stop);
            const whole = digits.length - (digits.length % 4);
            yield Buffer.from(digits.slice(0, whole), 'base64');
            digits = digits.slice(whole);
        }
    }
    async function* page(zip) {
        yield viewer;
        let bytes = Buffer.alloc(0);
        for await (const chunk of chunksOf(zip, job)) {
            bytes = Buffer.concat([bytes, chunk]);
            const whole = bytes.length - (bytes.length % 3);
            yield bytes.toString('base64', 0, whole);
            bytes = bytes.subarray(whole);
        }
        yield bytes.toString('base64') + cleanClosing;
    }
    const before = await collect(decoded(), job);
    const after = await scrub(before, 'report.zip', job);
    const [, tag = '', appended = ''] = /^(<\/\w+>|)(.*)$/s.exec(closing) ?? [];
    const cleanClosing = tag + job.secrets.scrub(appended);
    return after === before && cleanClosing === closing ? content : collect(page(after), job);
}

;// CONCATENATED MODULE: ./src/record/scrub/scrub.ts
// Chooses the scrubber for a file, or for a part of one.






/** Shorter secrets turn up in media and binary files by chance. */
const SHORTEST_IN_MEDIA = 8;
const SHORTEST_IN_BINARY = 5;
/** Scrubs anything, by its kind. Containers come back here for their parts. */
const scrub = async (content, name, job) => {
    const head = await headOf(content, HEAD_BYTES, job);
    switch (kindOf(head, name)) {
        case 'zip':
            return scrubZip(content, job, scrub);
        case 'gzip':
            return scrubGzip(content, name, job, scrub);
        case 'other-archive':
            throw new Withheld('it is an archive that cannot be searched for secrets; use zip or gzip without tar');
        case 'media':
            if (job.withholdMedia)
                throw new Withheld('screenshots and video are withheld');
            if (!(await holdsSecret(content, job, { shortest: SHORTEST_IN_MEDIA })))
                return content;
            throw new Withheld('it holds a secret that cannot be removed without breaking it');
        case 'binary':
            if (name.endsWith('.zip'))
                throw new Withheld(unknownFormat('archive'));
            return scrubBinary(content, job, SHORTEST_IN_BINARY);
        case 'text': {
            const viewer = await viewerOf(content, head, job);
            return viewer ? scrubReport(content, viewer, job, scrub) : scrubText(content, head, job, scrub);
        }
    }
};

;// CONCATENATED MODULE: ./src/record/scrub/index.ts
// Scrubs a folder of evidence: learns the credentials in its traces, then rewrites, renames or withholds each file.














/** After a cancel, credentials are still learnt for this long, and logs and small files are still scrubbed for this long. */
const LEARNING_GRACE_MS = 500;
const SCRUBBING_GRACE_MS = 1500;
const SMALL_BYTES = 1024 * 1024;
const CANCELLED = 'the run was cancelled before it was scrubbed';
/** Removes secrets from everything in a folder, in place. Credentials seen in its traces join `secrets` first. */
async function scrubFolder(dir, secrets, options) {
    const scope = new base_scope/* Scope */.H();
    const cancel = options.signal ?? new AbortController().signal;
    const learning = (0,base_async/* delayed */.Nw)(cancel, LEARNING_GRACE_MS, scope);
    const scrubbing = (0,base_async/* delayed */.Nw)(cancel, SCRUBBING_GRACE_MS, scope);
    const { only, again } = options;
    const folders = [...new Set(only?.flatMap(foldersOf))];
    const listed = (only ?? [''])
        .flatMap((name) => listFolder(dir, folders, name))
        .sort((a, b) => Number(isLog(b)) - Number(isLog(a)) || a.size - b.size);
    const assets = viewerAssets(listed.map(({ name }) => name));
    const refused = new Map(listed.flatMap(({ name, problem }) => (problem ? [[name, problem]] : [])));
    const removedParts = new Map();
    const unchecked = new Set();
    const rewritten = new Set();
    let knew;
    const limitFor = (file) => !again && (isLog(file) || file.size <= SMALL_BYTES) ? scrubbing : cancel;
    async function attempt(file, signal, work) {
        if (refused.has(file.name) || assets.has(file.name))
            return;
        const job = newJob(secrets, signal, options.withholdMedia);
        try {
            // Small files are read synchronously; this lets a cancel be heard between them.
            await (0,promises_.setImmediate)();
            signal.throwIfAborted();
            await work(job);
            removedParts.set(file.name, job.tally.removed);
        }
        catch (error) {
            if (again && signal.aborted)
                unchecked.add(file.name);
            else
                refused.set(file.name, signal.aborted ? CANCELLED : reasonOf(error));
        }
        finally {
            await job.scope.close();
        }
    }
    try {
        for (const file of listed.filter(({ name }) => !again && mayShowCredentials(name))) {
            // Whether a file that cannot be read is withheld is decided when it is scrubbed.
            await attempt(file, learning, (job) => learn(fileContent(external_node_path_default().join(dir, file.name)), file.name, job).catch(() => job.signal.throwIfAborted()));
        }
        knew = secrets.size;
        for (const file of listed) {
            await attempt(file, limitFor(file), async (job) => {
                if (await scrubFile(external_node_path_default().join(dir, file.name), job))
                    rewritten.add(file.name);
            });
        }
    }
    finally {
        await scope.close();
    }
    for (const name of refused.keys())
        remove(dir, name);
    const kept = listed.map(({ name }) => name).filter((name) => !refused.has(name));
    const { renamed, stuck } = renameUnsafe(dir, kept.filter((name) => !assets.has(name)), (name) => (options.staysHere ? scrubName : uploadableName)(name, secrets));
    for (const [name, reason] of stuck)
        refused.set(name, reason);
    removeSecretFolderNames(dir, folders, secrets);
    const current = (name) => renamed.get(name) ?? name;
    const withheld = [
        ...[...refused].map(([name, reason]) => ({ file: scrubName(name, secrets), reason })),
        ...[...removedParts].flatMap(([name, parts]) => (refused.has(name) ? [] : summarise(current(name), parts))),
    ].map(({ file, reason }) => ({ file, reason: secrets.scrub(reason) }));
    const files = kept
        .filter((name) => !refused.has(name) && !unchecked.has(name) && !/(^|\/)\./.test(name))
        .map(current);
    return { files: files.sort(), unchecked: [...unchecked].map(current), withheld, renamed, rewritten, knew };
}
/** Adds the credentials in a folder's traces, HAR files and saved logins to `secrets`, and changes no file. */
async function learnFromFolder(dir, secrets, signal = new AbortController().signal) {
    for (const { name } of listFolder(dir).filter((file) => !file.problem && mayShowCredentials(file.name))) {
        const job = newJob(secrets, signal, false);
        await learn(fileContent(external_node_path_default().join(dir, name)), name, job).catch(() => undefined);
        await job.scope.close();
    }
}
function newJob(secrets, signal, withholdMedia) {
    return { secrets, signal, withholdMedia, scope: new base_scope/* Scope */.H(), depth: 0, tally: { unpackedBytes: 0, removed: [] } };
}
/** Returns whether the file was changed. */
async function scrubFile(file, job) {
    const before = fileContent(file);
    const after = await scrub(before, file, job);
    if (after === before)
        return false;
    // A new file, so that another hard link to the old one is left alone.
    const { mode } = external_node_fs_default().statSync(file);
    const temporary = external_node_path_default().join(external_node_path_default().dirname(file), `.${(0,external_node_crypto_.randomUUID)()}.tmp`);
    (0,files/* removeWith */.p_)(job.scope, temporary);
    await external_node_fs_default().promises.writeFile(temporary, chunksOf(after, job), { mode, flag: 'wx' });
    // The umask has taken bits from the mode.
    external_node_fs_default().chmodSync(temporary, mode);
    external_node_fs_default().renameSync(temporary, file);
    return true;
}
function foldersOf(name) {
    return (0,files/* ancestors */.T1)(name).slice(1, -1);
}
function isLog({ name }) {
    return /(^|\/)logs\/|\.log$/.test(name);
}
/** One line for each reason: a trace has hundreds of frames. */
function summarise(file, parts) {
    return [...new Set(parts.map(({ reason }) => reason))].map((reason) => {
        const [first, ...others] = parts.filter((part) => part.reason === reason);
        return { file: `${file}!${first?.name}${others.length ? ` and ${(0,base_text/* plural */.LS)(others.length, 'other')}` : ''}`, reason };
    });
}


/***/ }),

/***/ 36514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ OutsideFiles)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/journal.ts
var journal = __webpack_require__(20670);
// EXTERNAL MODULE: ./src/base/written.ts
var written = __webpack_require__(67254);
;// CONCATENATED MODULE: ./src/base/marked-files.ts
// Finds the files that another program created, whatever its language. The program gets a umask that takes the right to
// read from the group and leaves it to everyone else. Its own children inherit that umask, and nothing else uses such a mode.
// Overwriting a file leaves its mode alone, so the files that earlier runs found are watched by name.





const { S_IRGRP, S_IROTH } = (external_node_fs_default()).constants;
const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.e2e-harness']);
/** File times lag behind the clock by up to a tick. */
const CLOCK_TICK_MS = 20;
const announced = new Set();
/** Gives the note the files that `noteMarkedFiles` found in earlier runs. */
function recallMarkedFiles(note, files) {
    if (files.length)
        external_node_fs_default().writeFileSync(earlierOf(note), JSON.stringify(files));
}
/** Call it before a marking program starts, so that `noteMarkedFiles` searches under `root`. */
function expectMarkedFiles(note, root) {
    if (announced.has(root))
        return;
    announced.add(root);
    appendEntry(searchesOf(note), [root, Date.now() - CLOCK_TICK_MS, pathsUnder(root)]);
    const earlier = readJson(earlierOf(note)) ?? [];
    notePlaces(note, earlier.filter((file) => lstat(file)?.isFile()));
}
/** A program that `start` starts marks the files that it creates. */
function withMarkingUmask(start) {
    const usual = process.umask(0o077);
    // Under a umask that already keeps everyone else out, no mode can serve as the mark.
    process.umask(usual & (S_IRGRP | S_IROTH) ? usual : usual | S_IRGRP);
    try {
        return start();
    }
    finally {
        process.umask(usual);
    }
}
/**
 * Adds the marked files to the note, gives them their usual mode, and returns them. With `new`, a file that took the place of an older
 * one is left out, since undoing it would lose both.
 */
function noteMarkedFiles(note, which) {
    let found = [];
    const searched = new Set();
    for (const [root, since, olderPaths] of (0,journal/* entriesOf */.M)(searchesOf(note))) {
        if (searched.has(root))
            continue;
        searched.add(root);
        const older = new Set(which === 'new' ? olderPaths : []);
        const files = pathsUnder(root).filter((file) => unmark(file, since) === 'file' && !older.has(file));
        (0,written/* noteCreated */.FV)(note, files);
        found = found.concat(files);
    }
    return found;
}
/** Says what was unmarked, if anything. */
function unmark(file, since) {
    try {
        const stat = (0,disk/* lstat */.$1)(file);
        if (!stat || stat.ctimeMs < since || (stat.mode & (S_IRGRP | S_IROTH)) !== S_IROTH)
            return undefined;
        external_node_fs_default().chmodSync(file, stat.mode | S_IRGRP);
        return stat.isFile() ? 'file' : 'folder';
    }
    catch {
        return undefined; // It has just gone, or is another user's.
    }
}
function searchesOf(note) {
    return `${note}.marked`;
}
function earlierOf(note) {
    return `${note}.earlier`;
}
function pathsUnder(dir) {
    try {
        return external_node_fs_default().readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
            const file = external_node_path_default().join(dir, entry.name);
            return SKIPPED_FOLDERS.has(entry.name) ? [] : [file, ...(entry.isDirectory() ? pathsUnder(file) : [])];
        });
    }
    catch {
        return []; // The folder has just gone, or is another user's.
    }
}

// EXTERNAL MODULE: ./src/base/watchdog.ts
var watchdog = __webpack_require__(4634);
// EXTERNAL MODULE: ./src/record/scrub/index.ts + 11 modules
var scrub = __webpack_require__(72025);
;// CONCATENATED MODULE: ./src/record/scrub/outside.ts
// Scrubs the traces, reports and JUnit files that are written outside a run's folder, among the user's other files.









/** This file holds only ids, which `--last-failed` needs as they are. */
const LAST_RUN = '.last-run.json';
/** In the state folder: the files that reporters' programs have created, which they may overwrite in a later run. */
const CREATED_EARLIER = 'reporter-files.json';
class OutsideFiles {
    ctx;
    options;
    onWarning;
    /** The note (see base/written.ts) in which places are listed before they are written to. */
    note;
    folders = [];
    /** Each file's stamp after it was scrubbed. */
    stamps = new Map();
    constructor(ctx, options, onWarning) {
        this.ctx = ctx;
        this.options = options;
        this.onWarning = onWarning;
        this.note = external_node_path_default().join((0,base_files/* tempDir */.yF)(ctx.scope, 'results'), 'note.json');
        recallMarkedFiles(this.note, this.createdEarlier());
    }
    /**
     * Scrubs as the context's scope ends, also after Ctrl-C, which is how UI mode and a served report are left. If this
     * process is killed first, the watchdog undoes the writing.
     */
    scrubAfter(exited) {
        const unwatch = (0,watchdog/* watch */.w)({ kind: 'written', note: this.note });
        this.ctx.scope.defer(async () => {
            await exited;
            await this.scrub().catch((error) => this.warnOfFailure(error));
            unwatch();
        });
    }
    /** For a scope that outlasts the context's and may learn more secrets. A file that was written since is another run's. */
    scrubAgainWith(scope) {
        scope.defer(async () => {
            for (const folder of this.folders) {
                const isUnchanged = (file) => this.stamps.get(file) === (0,disk/* stampOf */.Zs)((0,disk/* lstat */.$1)(file));
                folder.only = folder.only.filter((name) => isUnchanged(external_node_path_default().join(folder.dir, name)));
            }
            await this.scrubFolders(true).catch((error) => this.warnOfFailure(error));
        });
    }
    async scrub() {
        const { note, options, ctx } = this;
        const created = noteMarkedFiles(note, 'all');
        this.folders = byFolder((0,written/* writtenSince */.wu)(note)).map(([dir, only]) => ({ dir, only, knew: 0 }));
        if (options.learnFrom && this.folders.length)
            await (0,scrub/* learnFromFolder */.p)(options.learnFrom, ctx.secrets, ctx.overtime);
        await this.scrubFolders(false);
        // A trace in one folder may show a token that a report in another holds.
        await this.scrubFolders(true);
        const files = new Set(this.folders.flatMap(({ dir, only }) => only.map((name) => external_node_path_default().join(dir, name))));
        for (const file of files)
            this.stamps.set(file, (0,disk/* stampOf */.Zs)((0,disk/* lstat */.$1)(file)));
        // Only what the run wrote is withheld.
        (0,written/* restore */.PF)(note, (file) => files.has(file) && !external_node_fs_default().existsSync(file));
        if (!created.length)
            return;
        const known = [...new Set([...this.createdEarlier(), ...created])].filter((file) => external_node_fs_default().existsSync(file));
        (0,base_files/* writeAtomically */.vK)(external_node_path_default().join((0,base_files/* stateDir */.Pn)(ctx.root), CREATED_EARLIER), JSON.stringify(known));
    }
    createdEarlier() {
        return (0,disk/* readJson */.Vh)(external_node_path_default().join(this.ctx.root, '.e2e-harness', CREATED_EARLIER)) ?? [];
    }
    async scrubFolders(again) {
        const { secrets } = this.ctx;
        for (const folder of this.folders.filter(({ knew }) => !again || knew < secrets.size)) {
            const { dir, only } = folder;
            const options = { ...this.options, only, again, staysHere: true };
            const { withheld, renamed, knew } = await (0,scrub/* scrubFolder */.k)(dir, secrets, options);
            Object.assign(folder, { knew, only: only.map((name) => renamed.get(name) ?? name) });
            for (const { file, reason } of withheld)
                this.warn(`Withheld ${file}: ${reason}`);
        }
    }
    warnOfFailure(error) {
        this.warn(`The traces and reports are not scrubbed: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    warn(message) {
        this.onWarning(this.ctx.secrets.scrub(message));
    }
}
/** The files by the folder that their outermost place is in, and relative to it. */
function byFolder(written) {
    const places = new Set(written.map(({ place }) => place));
    const folders = new Map();
    for (const { place, files } of written) {
        const dir = external_node_path_default().dirname(place);
        if ((0,base_files/* ancestors */.T1)(dir).some((outer) => places.has(outer)))
            continue;
        const names = folders.get(dir) ?? [];
        for (const file of files)
            if (external_node_path_default().basename(file) !== LAST_RUN)
                names.push(external_node_path_default().relative(dir, file));
        if (names.length)
            folders.set(dir, names);
    }
    return [...folders];
}


/***/ }),

/***/ 23001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ec: () => (/* binding */ browserNeeds),
  BU: () => (/* binding */ partOf),
  IX: () => (/* binding */ possibleProjects),
  Y1: () => (/* binding */ projectsNamed),
  UW: () => (/* binding */ projectsOf),
  J8: () => (/* binding */ selectedTests),
  DV: () => (/* binding */ setupFor),
  tC: () => (/* binding */ shareOf),
  g3: () => (/* binding */ testsToRun)
});

// EXTERNAL MODULE: ./src/plan/catalog.ts
var plan_catalog = __webpack_require__(33832);
;// CONCATENATED MODULE: ./src/plan/shard.ts
// Splits a lane's tests into shards that are even in time. The same tests and times always give the same split.

/** Bounds the search for a better split by its work, not by a clock, so that every machine ends at the same split. */
const SEARCH_STEPS = 2_000_000;
class Shard {
    timeOf;
    units = new Set();
    setupUsers = new Map();
    load = 0;
    constructor(timeOf) {
        this.timeOf = timeOf;
    }
    add(unit) {
        this.units.add(unit);
        this.count(unit, 1);
    }
    remove(unit) {
        this.units.delete(unit);
        this.count(unit, -1);
    }
    /** The load that the shard would have with one unit more and one less. */
    loadAfter(more, less) {
        const before = this.load;
        if (more)
            this.count(more, 1);
        if (less)
            this.count(less, -1);
        const { load } = this;
        if (less)
            this.count(less, 1);
        if (more)
            this.count(more, -1);
        this.load = before;
        return load;
    }
    count(unit, change) {
        this.load += change * unit.ms;
        for (const test of unit.setup) {
            const users = this.setupUsers.get(test) ?? 0;
            this.setupUsers.set(test, users + change);
            if (users === 0 || users + change === 0)
                this.load += change * this.timeOf(test);
        }
    }
}
/** Each test's shard, from 0, by its unit. The longest shard comes first; with too few units the last are empty. */
function split(catalog, tests, count, timeOf) {
    const units = new Map();
    const setups = new Map();
    // A shard of skipped tests alone would have tested nothing, so they get no place of their own.
    for (const test of tests.filter(({ skipped }) => !skipped)) {
        if (!setups.has(test.project))
            setups.set(test.project, (0,plan_catalog/* supportingTests */.zP)(catalog, [test]));
        const unit = units.get(test.unit) ?? { key: test.unit, ms: 0, setup: setups.get(test.project) ?? [] };
        unit.ms += Math.max(1, timeOf(test));
        units.set(test.unit, unit);
    }
    const longestFirst = [...units.values()].sort((a, b) => b.ms - a.ms || (a.key < b.key ? -1 : 1));
    const shards = Array.from({ length: Math.min(count, units.size) }, () => new Shard(timeOf));
    longestFirst.forEach((unit, index) => {
        const best = shards[index] ?? shards.reduce((a, b) => (b.loadAfter(unit) < a.loadAfter(unit) ? b : a));
        best.add(unit);
    });
    for (let steps = 0; steps < SEARCH_STEPS && shards.length > 1;) {
        const tried = improve(shards, SEARCH_STEPS - steps);
        if (!tried)
            break;
        steps += tried;
    }
    shards.sort((a, b) => b.load - a.load);
    return new Map(shards.flatMap((shard, index) => [...shard.units].map((unit) => [unit.key, index])));
}
/** Makes one move or swap that evens out a pair of shards. Returns how many it tried, or 0 when none helps. */
function improve(shards, limit) {
    let tried = 0;
    const byLoad = [...shards].sort((a, b) => b.load - a.load);
    for (const [index, from] of byLoad.entries()) {
        for (const to of byLoad.slice(index + 1).reverse()) {
            let best = { load: from.load };
            for (const unit of from.units) {
                for (const other of [...(from.units.size > 1 ? [undefined] : []), ...to.units]) {
                    if (++tried > limit)
                        return 0;
                    const load = Math.max(from.loadAfter(other, unit), to.loadAfter(unit, other));
                    if (load < best.load)
                        best = { load, unit, other };
                }
            }
            if (!best.unit)
                continue;
            from.remove(best.unit);
            to.add(best.unit);
            if (best.other) {
                to.remove(best.other);
                from.add(best.other);
            }
            return tried;
        }
    }
    return 0;
}

;// CONCATENATED MODULE: ./src/run/assignment.ts
// What a lane, or one shard of it, is to do with each of its tests.


function selectedTests({ decisions }) {
    return decisions.filter(({ action }) => action !== 'left-out').map(({ test }) => test);
}
function testsToRun({ decisions }) {
    return decisions.filter(({ action }) => action === 'run' || action === 'assisted').map(({ test }) => test);
}
/** The tests that run only because these depend on them. */
function setupFor(catalog, tests) {
    const own = new Set(tests);
    return (0,plan_catalog/* supportingTests */.zP)(catalog, tests).filter((test) => !own.has(test));
}
/** These projects, with their setup and teardown projects. */
function projectsNamed(catalog, names) {
    const all = new Set([...names, ...(0,plan_catalog/* supportingProjects */.AA)(catalog, names)]);
    return catalog.projects.filter(({ name }) => all.has(name));
}
function projectsOf(assignment) {
    return projectsNamed(assignment.catalog, testsToRun(assignment).map(({ project }) => project));
}
/** The projects in which a lane may turn out to have tests. */
function possibleProjects(lane, catalog) {
    const usual = catalog.projects.filter(({ isDefault }) => isDefault).map(({ name }) => name);
    return projectsNamed(catalog, lane.projects.length ? lane.projects : usual);
}
function browserNeeds(assignment, projects = projectsOf(assignment)) {
    const browsers = projects.flatMap((project) => project.browsers);
    const inWindow = assignment.decisions.some(({ action }) => action === 'assisted');
    return {
        browsers: inWindow ? [...browsers, ...browsers.map((need) => ({ ...need, headed: true }))] : browsers,
        video: projects.some((project) => project.video),
    };
}
/** A lineup's part of a lane. It has no `coverage`, since a lineup leaves tests out on purpose. */
function partOf(assignment, { stacks }) {
    const ids = new Set(stacks.flat());
    const groups = new Set(assignment.catalog.tests.filter(({ id }) => ids.has(id)).map(({ group }) => group));
    const decisions = assignment.decisions.filter(({ test }) => (0,plan_catalog/* isWholeFile */.kA)(test) || groups.has(test.group));
    return { ...assignment, decisions, coverage: undefined };
}
/**
 * One shard's share. A test that will not run goes with its file, or else to the first shard. A test that others depend on
 * runs in each shard that has such dependents, and counts for the first of those shards.
 */
function shareOf(assignment, { index, total }, timeOf) {
    if (total === 1)
        return assignment;
    const { catalog, coverage } = assignment;
    const brought = (0,plan_catalog/* supportOf */.Df)(catalog, testsToRun(assignment));
    const free = testsToRun(assignment).filter(({ project }) => !brought.has(project));
    const places = split(catalog, free, total, timeOf);
    const placeOf = (test) => places.get(test.unit) ?? 0;
    const brings = Array.from({ length: total }, (_, at) => (0,plan_catalog/* supportOf */.Df)(catalog, free.filter((test) => placeOf(test) === at)));
    const shardOf = (test) => brought.has(test.project)
        ? Math.max(0, brings.findIndex((projects) => projects.has(test.project)))
        : placeOf(test);
    const share = { ...assignment, decisions: assignment.decisions.filter(({ test }) => shardOf(test) === index - 1) };
    const [all, own] = [assignment, share].map((one) => selectedTests(one).map(({ id }) => id));
    return { ...share, coverage: coverage && { ...coverage, shard: `${index}/${total}`, split: { all, own } } };
}


/***/ }),

/***/ 70709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nn: () => (/* binding */ Session),
  Sz: () => (/* binding */ scrubError),
  fQ: () => (/* binding */ withSession)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/env.ts
var base_env = __webpack_require__(7238);
// EXTERNAL MODULE: ./src/base/errors.ts
var base_errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/scope.ts
var base_scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/base/secrets.ts + 4 modules
var base_secrets = __webpack_require__(26261);
// EXTERNAL MODULE: ./src/plan/builds.ts
var plan_builds = __webpack_require__(8114);
// EXTERNAL MODULE: ./src/workspace/programs.ts
var workspace_programs = __webpack_require__(85776);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/lock.ts
var base_lock = __webpack_require__(59278);
// EXTERNAL MODULE: ./src/base/process.ts
var base_process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/build/compiler-caches.ts
var compiler_caches = __webpack_require__(57251);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
;// CONCATENATED MODULE: ./src/build/entry.ts
// A build's entry in the cache: a listing, and a copy of each file under the name of its digest.



const { S_IFMT, S_IFDIR, S_IFLNK, S_IFREG, COPYFILE_FICLONE } = (external_node_fs_default()).constants;
const LISTING = 'outputs.json';
const isFolder = ({ mode }) => (mode & S_IFMT) === S_IFDIR;
const isLink = ({ mode }) => (mode & S_IFMT) === S_IFLNK;
function copied(items) {
    return items.filter(({ mode, found }) => (mode & S_IFMT) === S_IFREG && !found);
}
async function writeEntry(entry, root, items) {
    for (const [digest, file] of new Map(copied(items).map((item) => [item.content, item.file])))
        await external_node_fs_default().promises.copyFile(external_node_path_default().join(root, file), external_node_path_default().join(entry, digest), COPYFILE_FICLONE);
    external_node_fs_default().writeFileSync(external_node_path_default().join(entry, LISTING), JSON.stringify(items));
}
/** The entry's listing, unless an item lies outside `tops` or behind a link, where a restore must not write. */
function readEntry(entry, tops) {
    const items = (0,disk/* readJson */.Vh)(external_node_path_default().join(entry, LISTING));
    if (!Array.isArray(items))
        return undefined;
    const folders = new Set();
    const seen = new Set();
    const isSound = items.every((item) => {
        const { file, content } = item;
        const isPlaced = tops.includes(file) || (folders.has(external_node_path_default().dirname(file)) && external_node_path_default().basename(file) !== '..');
        if (!isPlaced || seen.has(file) || external_node_path_default().normalize(file) !== file || file.endsWith('/'))
            return false;
        seen.add(file);
        if (isFolder(item))
            folders.add(file);
        return isFolder(item) || isLink(item) || /^[0-9a-f]{64}$/.test(content);
    });
    const underLink = (top) => [...seen].some((f) => f !== top && !folders.has(f) && (0,disk/* isUnder */.Jo)(f, top));
    return isSound && tops.every((top) => seen.has(top) && !underLink(top)) ? items : undefined;
}
/** The first file that an entry would copy and in which one of these secrets can be read. */
async function fileWithSecret(root, items, secrets) {
    const overlap = 16 * 1024;
    for (const { file } of secrets.some(({ size }) => size) ? copied(items) : []) {
        let tail = '';
        for await (const chunk of external_node_fs_default().createReadStream(external_node_path_default().join(root, file), {
            encoding: 'utf8',
            highWaterMark: 1 << 20,
        })) {
            const text = tail + chunk;
            if (secrets.some((known) => known.contains(text)))
                return file;
            tail = text.slice(-overlap);
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/build/fingerprint.ts
var fingerprint = __webpack_require__(60320);
// EXTERNAL MODULE: ./src/build/ledger.ts
var ledger = __webpack_require__(62495);
// EXTERNAL MODULE: ./src/workspace/git.ts
var git = __webpack_require__(3133);
;// CONCATENATED MODULE: ./src/build/output-tree.ts
// The files at a build's outputs as they are now, and whose they are. Paths are relative to the plan's folder.








class OutputTree {
    build;
    ledger;
    root;
    tops;
    /** Other builds' outputs within these, and the paths that the build leaves out. */
    skipped;
    /** The stamps of the outputs that somebody has made a link to a folder, as to another disk. */
    linked = new Map();
    constructor(plan, build, ledger) {
        this.build = build;
        this.ledger = ledger;
        const tidy = (output) => external_node_path_default().relative(plan.root, external_node_path_default().resolve(plan.root, output));
        this.root = plan.root;
        this.tops = build.outputs.map(tidy);
        const others = [...plan.builds.values()].flatMap((other) => other.outputs);
        this.skipped = [...others, ...(0,compiler_caches/* sparedPaths */.q0)(plan, build)].map(tidy).filter((place) => !this.tops.includes(place));
        for (const top of this.tops) {
            this.checkPlace(top);
            const stat = (0,disk/* lstat */.$1)(this.at(top));
            const isOthersLink = stat?.isSymbolicLink() && !ledger.wrote(top, external_node_fs_default().readlinkSync(this.at(top)));
            if (isOthersLink && external_node_fs_default().existsSync(`${this.at(top)}/.`))
                this.linked.set(top, (0,disk/* stampOf */.Zs)(stat));
        }
    }
    at(file) {
        return external_node_path_default().join(this.root, file);
    }
    /** A folder comes before its content. An output that somebody has linked counts as the folder behind the link. */
    scan() {
        return new Map(this.tops.toSorted().flatMap((top) => {
            if (!this.isLinked(top))
                return [...(0,disk/* scanTree */.wp)(this.root, [top], this.skipped)];
            const children = external_node_fs_default().readdirSync(this.at(top)).sort();
            const within = (0,disk/* scanTree */.wp)(this.root, children.map((name) => `${top}/${name}`), this.skipped);
            return [[top, external_node_fs_default().statSync(this.at(top))], ...within];
        }));
    }
    isLinked(file) {
        return this.linked.has(file) && this.linked.get(file) === (0,disk/* stampOf */.Zs)((0,disk/* lstat */.$1)(this.at(file)));
    }
    /** Whether the file is a link to something that exists outside the outputs. A build may write through it. */
    isLinkToOutside(file) {
        if (!(0,disk/* lstat */.$1)(this.at(file))?.isSymbolicLink())
            return false;
        const place = external_node_path_default().resolve(external_node_path_default().dirname(this.at(file)), external_node_fs_default().readlinkSync(this.at(file)));
        return external_node_fs_default().existsSync(place) && !this.tops.some((top) => place.startsWith(`${this.at(top)}/`));
    }
    async contentOf(file, stat) {
        const noted = this.ledger.files.get(file);
        return noted?.stamp === (0,disk/* stampOf */.Zs)(stat) ? noted.content : (0,disk/* contentOf */.$E)(this.at(file), stat);
    }
    /** Whether the build wrote the file with its present content. */
    async isOwn(file, stat) {
        return this.ledger.wrote(file, await this.contentOf(file, stat));
    }
    /** Whether the path is a file, a link, or an empty folder below an output. */
    isLeaf(file, stat) {
        return !stat.isDirectory() || (!this.tops.includes(file) && !external_node_fs_default().readdirSync(this.at(file)).length);
    }
    async tracked() {
        if (!(0,git/* repositoryRoot */.Hn)(this.root))
            return new Set();
        const args = ['--literal-pathspecs', 'ls-files', '--recurse-submodules', '-z', '--', ...this.tops];
        return new Set((0,git/* records */.V0)(await (0,git/* gitOrThrow */.QE)(this.root, ...args)));
    }
    /** Deletes and returns the candidates that the build wrote and nobody has changed or committed since. */
    async removeOwn(candidates) {
        const tracked = candidates.length ? await this.tracked() : new Set();
        const removed = [];
        for (const [file, stat] of candidates.toReversed()) {
            if (tracked.has(file) || this.isLinked(file) || !(await this.isOwn(file, stat)))
                continue;
            if (!stat.isDirectory())
                external_node_fs_default().unlinkSync(this.at(file));
            else if (!external_node_fs_default().readdirSync(this.at(file)).length)
                external_node_fs_default().rmdirSync(this.at(file));
            removed.push(file);
        }
        return removed;
    }
    /** Removes the folders above these files that have become empty, up to the output. */
    prune(files) {
        const isBelowTop = (dir) => this.tops.some((top) => dir !== top && (0,disk/* isUnder */.Jo)(top, dir));
        for (const file of files) {
            for (let dir = external_node_path_default().dirname(file); isBelowTop(dir); dir = external_node_path_default().dirname(dir)) {
                if (!(0,disk/* lstat */.$1)(this.at(dir))?.isDirectory() || external_node_fs_default().readdirSync(this.at(dir)).length)
                    break;
                external_node_fs_default().rmdirSync(this.at(dir));
            }
        }
    }
    /** A digest of what a link leads to, unless that is among the outputs or the installed packages. */
    async behind(link, target) {
        const place = external_node_path_default().resolve(external_node_path_default().dirname(this.at(link)), target);
        const isCovered = this.tops.some((top) => (0,disk/* isUnder */.Jo)(this.at(top), place)) || /\/node_modules(\/|$)/.test(place);
        if (isCovered && (0,base_files/* isInside */.FK)((0,git/* repositoryRoot */.Hn)(this.root) ?? this.root, place))
            return undefined;
        if (!external_node_fs_default().existsSync(place))
            return 'nothing';
        const real = external_node_fs_default().realpathSync(place);
        // Hashing a folder that holds the project would read the whole checkout.
        if ((0,base_files/* isInside */.FK)(real, this.root))
            return real === place ? 'above' : real;
        const parts = [];
        for (const [file, stat] of (0,disk/* scanTree */.wp)('/', [real]))
            parts.push(file.slice(real.length), await (0,disk/* contentOf */.$E)(file, stat));
        return (0,base_text/* sha256 */.sc)(JSON.stringify(parts));
    }
    checkPlace(top) {
        const home = (0,git/* repositoryRoot */.Hn)(this.root) ?? this.root;
        const parent = (0,base_files/* ancestors */.T1)(external_node_path_default().dirname(this.at(top))).find((dir) => external_node_fs_default().existsSync(dir)) ?? '/';
        const real = external_node_path_default().join(external_node_fs_default().realpathSync(parent), external_node_path_default().relative(parent, this.at(top)));
        const isOffLimits = /(^|\/)\.(git|e2e-harness)(\/|$)/.test(external_node_path_default().relative(home, real));
        const holdsProject = (0,base_files/* isInside */.FK)(external_node_fs_default().existsSync(real) ? external_node_fs_default().realpathSync(real) : real, this.root);
        if ((0,base_files/* isInside */.FK)(home, real) && !holdsProject && !isOffLimits)
            return;
        throw new base_errors/* HarnessError */.tj('usage', `The build ${this.build.name} cannot have ${real} as an output.`, {
            fix: "Name files or folders inside the repository, other than the plan's folder, .git and .e2e-harness.",
            source: this.build.name,
        });
    }
}

// EXTERNAL MODULE: ./src/build/side-files.ts
var side_files = __webpack_require__(70875);
;// CONCATENATED MODULE: ./src/build/joint-outputs.ts
// Runs a build that shares an output folder with another build of its lane. Neither can be cached, but each starts
// without the files that it wrote last time and without anybody else's but the other build's.








/** Notes which build last wrote each file. It is also the lock of all these builds, so only one writes at a time. */
function jointLedgerFile(plan) {
    return external_node_path_default().join((0,base_files/* stateDir */.Pn)(plan.root), 'builds', 'joint');
}
async function runJointly(plan, build, leftovers, run) {
    const ledgerFile = jointLedgerFile(plan);
    const writers = new Map((0,disk/* readJson */.Vh)(ledgerFile));
    const tree = new OutputTree(plan, build, new ledger/* Ledger */.O(plan, build));
    const tracked = await tree.tracked();
    const untrackedFiles = () => [...tree.scan()].filter(([file, stat]) => !stat.isDirectory() && !tracked.has(file));
    const files = [];
    for (const [file, stat] of untrackedFiles()) {
        const writer = writers.get(file);
        if (writer?.stamp !== (0,disk/* stampOf */.Zs)(stat) || !plan.builds.has(writer.build)) {
            if (!leftovers.isWrittenByRun(file, stat) && !tree.isLinkToOutside(file))
                files.push(file);
        }
        else if (writer.build === build.name)
            external_node_fs_default().unlinkSync(tree.at(file));
    }
    leftovers.setAside(ledgerFile, build.name, { files, folders: [] });
    (0,compiler_caches/* removeDataCaches */.u3)(plan, build);
    await (0,side_files/* removeBuildInfo */.VD)(plan);
    const before = tree.scan();
    try {
        await run();
    }
    finally {
        for (const [file, stat] of untrackedFiles())
            if ((0,disk/* stampOf */.Zs)(stat) !== (0,disk/* stampOf */.Zs)(before.get(file)))
                writers.set(file, { build: build.name, stamp: (0,disk/* stampOf */.Zs)(stat) });
        (0,base_files/* writeAtomically */.vK)(ledgerFile, JSON.stringify([...writers].filter(([file]) => (0,disk/* lstat */.$1)(tree.at(file)))));
    }
}

// EXTERNAL MODULE: ./src/base/watchdog.ts
var watchdog = __webpack_require__(4634);
;// CONCATENATED MODULE: ./src/build/aside.ts
// Moves files into a holding folder and back again, so that they are out of a build's way and never lost.







const VERSIONS_KEPT = 10;
/** The watchdog starts a program for each file, and an old build may have left thousands. */
const PUT_BACK_MS = 5 * 60_000;
/** Paths are relative to `root`. */
class Aside {
    root;
    folder;
    /** The files whose place was taken. They are in `.e2e-harness/replaced/`. */
    replaced = [];
    index;
    files;
    /** `folder` may already hold files, from another run or a killed one. */
    constructor(root, folder) {
        this.root = root;
        this.folder = folder;
        this.index = external_node_path_default().join(folder, 'index.json');
        this.files = (0,disk/* readJson */.Vh)(this.index) ?? [];
    }
    /** Has the watchdog put the files back if this process is killed, after `prelude`. Returns the function that cancels. */
    putBackOnKill(prelude = '') {
        const command = `cd ${(0,base_text/* shellQuote */.ZL)(this.folder)} || exit\n${prelude}\nsh put-back.sh`;
        return (0,watchdog/* watch */.w)({ kind: 'command', command, cwd: '/', env: { PATH: process.env.PATH ?? '' }, timeoutMs: PUT_BACK_MS });
    }
    /** Moves files, links and empty folders away until `putBack`. */
    take(files) {
        const from = this.files.length;
        this.files = [...this.files, ...[...files].filter((file) => (0,disk/* lstat */.$1)(this.at(file)))];
        if (this.files.length === from)
            return;
        const lines = this.files.map((file, at) => {
            const [place, parent] = [this.at(file), external_node_path_default().dirname(this.at(file))].map(base_text/* shellQuote */.ZL);
            return `[ -e ${place} ] || { [ -d ${parent} ] || mkdir -p ${parent}; mv ${at} ${place}; }\n`;
        });
        (0,base_files/* writeAtomically */.vK)(this.index, JSON.stringify(this.files));
        (0,base_files/* writeAtomically */.vK)(external_node_path_default().join(this.folder, 'put-back.sh'), lines.reverse().join(''));
        this.files.forEach((file, at) => at >= from && move(this.at(file), external_node_path_default().join(this.folder, String(at))));
    }
    /** Returns the files that went back. Where a file of the same name was written meanwhile, the newer one stays. */
    async putBack() {
        const back = [];
        for (const [at, file] of [...this.files.entries()].reverse()) {
            const [kept, place] = [external_node_path_default().join(this.folder, String(at)), this.at(file)];
            const [stat, inPlace] = [(0,disk/* lstat */.$1)(kept), (0,disk/* lstat */.$1)(place)];
            if (!stat || (inPlace && (await (0,disk/* contentOf */.$E)(kept, stat)) === (await (0,disk/* contentOf */.$E)(place, inPlace))))
                continue;
            try {
                if (inPlace)
                    this.replace(file, kept);
                else
                    move(kept, place);
                if (!inPlace)
                    back.push(file);
            }
            catch (error) {
                // The file's folder has become a file.
                if ((0,base_errors/* codeOf */.$N)(error) !== 'ENOTDIR' && (0,base_errors/* codeOf */.$N)(error) !== 'EEXIST')
                    throw error;
                this.replace(file, kept);
            }
        }
        if (this.files.length)
            external_node_fs_default().rmSync(this.folder, { recursive: true, force: true });
        this.files = [];
        return back;
    }
    /** Moves a file to `.e2e-harness/replaced/` for good. Earlier versions there become `NAME~1`, `NAME~2` and so on. */
    replace(file, from = this.at(file)) {
        const to = external_node_path_default().join((0,base_files/* stateDir */.Pn)(this.root), 'replaced', file.replaceAll('/', '+').slice(-200));
        const version = (age) => (age ? `${to}~${age}` : to);
        external_node_fs_default().rmSync(version(VERSIONS_KEPT - 1), { recursive: true, force: true });
        for (let age = VERSIONS_KEPT - 2; age >= 0; age--)
            if ((0,disk/* lstat */.$1)(version(age)))
                move(version(age), version(age + 1));
        move(from, to);
        this.replaced.push(file);
    }
    at(file) {
        return external_node_path_default().join(this.root, file);
    }
}
function move(from, to) {
    external_node_fs_default().mkdirSync(external_node_path_default().dirname(to), { recursive: true });
    try {
        external_node_fs_default().renameSync(from, to);
    }
    catch (error) {
        if ((0,base_errors/* codeOf */.$N)(error) !== 'EXDEV')
            throw error;
        external_node_fs_default().cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
        external_node_fs_default().rmSync(from, { recursive: true });
    }
}

;// CONCATENATED MODULE: ./src/build/outputs.ts
// Puts a build's outputs in place: by running the build as it would run in a fresh clone, or from a cache entry.











const { S_IFMT: outputs_S_IFMT, COPYFILE_FICLONE: outputs_COPYFILE_FICLONE } = (external_node_fs_default()).constants;
/** Use it under the ledger's lock. */
class Outputs {
    plan;
    build;
    leftovers;
    ledger;
    tree;
    aside;
    /** What the latest `produce` or `restore` put in place. */
    placed = [];
    constructor(plan, build, leftovers) {
        this.plan = plan;
        this.build = build;
        this.leftovers = leftovers;
        this.ledger = new ledger/* Ledger */.O(plan, build);
        this.tree = new OutputTree(plan, build, this.ledger);
        this.aside = new Aside(plan.root, `${this.ledger.file}.aside`);
    }
    /** The files that had another content than the build's, and were moved out of its way. */
    get replaced() {
        return this.aside.replaced.filter((file) => !this.ledger.state.has(file));
    }
    /** The leftovers beside what `produce` or `restore` has put in place. */
    async findLeftovers() {
        const placed = new Set(this.placed.map(({ file }) => file));
        const files = (await this.knownLeftovers()).filter((file) => !placed.has(file));
        const folders = new Set();
        for (const file of files) {
            for (let dir = external_node_path_default().dirname(file); !placed.has(dir) && dir !== external_node_path_default().dirname(dir); dir = external_node_path_default().dirname(dir))
                folders.add(dir);
        }
        return { files, folders: [...folders].sort().reverse() };
    }
    /**
     * Runs the build. A file that it leaves untouched is a leftover, or one that it took to be up to date. To tell
     * which, the build runs once more without those files and without what may be a compiler's state.
     */
    async produce(run, signal) {
        const { ledger, aside, tree } = this;
        await aside.putBack();
        const unwatch = aside.putBackOnKill();
        try {
            this.setAside(await this.knownLeftovers());
            const first = await this.attempt(run);
            const links = first.untouched.filter((file) => tree.isLinkToOutside(file));
            const untouched = first.untouched.filter((file) => !links.includes(file));
            const suspects = this.stateFiles('suspected');
            const isUnclear = untouched.length || (suspects.length && first.isSmaller);
            const { items, doubt } = isUnclear
                ? await this.buildWithout(untouched, suspects, run, signal)
                : first;
            const missing = tree.tops.filter((top) => !links.includes(top) && !items.some(({ file }) => file === top));
            if (missing.length) {
                throw new base_errors/* HarnessError */.tj('product', `The build ${this.build.name} did not make ${missing.join(', ')}.`, {
                    fix: "Make the command write them, or correct `outputs`: plain paths from the plan's folder.",
                    source: this.build.name,
                });
            }
            this.placed = items;
            return { items, doubt: links.length ? `it may write through the link ${links[0]}` : doubt };
        }
        finally {
            await aside.putBack();
            unwatch();
            ledger.save();
        }
    }
    /** Writes the files that differ from the entry. Where the build has to run instead, returns the reason. */
    async restore(entry) {
        const { tree, ledger } = this;
        const items = readEntry(entry, tree.tops);
        if (!items)
            return 'its cache entry does not fit its outputs';
        await this.aside.putBack();
        (0,compiler_caches/* removeDataCaches */.u3)(this.plan, this.build);
        const present = tree.scan();
        const differing = [];
        for (const item of items) {
            const { file, content, found, behind } = item;
            if (isLink(item) && behind !== (await tree.behind(file, content)))
                return `what ${file} leads to has changed`;
            if (await this.matches(item, present.get(file)))
                continue;
            if (found)
                return `${file} has changed`;
            differing.push(item);
        }
        const kinds = new Map(items.map(({ file, mode }) => [file, mode & outputs_S_IFMT]));
        const surplus = [...present].filter(([file, { mode }]) => kinds.get(file) !== (mode & outputs_S_IFMT));
        const inTheWay = differing.filter(({ file }) => present.get(file)?.isDirectory() === false);
        const tracked = surplus.length + inTheWay.length ? await tree.tracked() : new Set();
        for (const [file, stat] of surplus) {
            const isKnown = tracked.has(file) || ledger.leftovers.has(file) || !tree.isLeaf(file, stat);
            if (isKnown || this.leftovers.isWrittenByRun(file, stat))
                continue;
            if (!(await tree.isOwn(file, stat)))
                return `it did not write ${file}`;
        }
        const edited = [];
        for (const { file } of inTheWay) {
            const isOwn = await tree.isOwn(file, present.get(file));
            if (tracked.has(file) || !(isOwn || ledger.files.has(file)))
                return `a restore would overwrite ${file}`;
            if (!isOwn)
                edited.push(file);
        }
        const removed = await tree.removeOwn(surplus);
        const blocked = differing.find((item) => !isFolder(item) && this.isFolderNow(item.file));
        if (blocked)
            return `${blocked.file} is a folder with other files in it`;
        if (removed.length || inTheWay.length)
            await (0,side_files/* removeBuildInfo */.VD)(this.plan);
        // A hand-built file that equals the entry's counts as the build's own from now on.
        const toWrite = new Set(differing);
        const adopted = items.filter((item) => {
            const isNoted = ledger.files.get(item.file)?.stamp === (0,disk/* stampOf */.Zs)(present.get(item.file));
            return !toWrite.has(item) && !item.found && !isFolder(item) && !isNoted;
        });
        for (const { file, content } of adopted)
            ledger.note(file, (0,disk/* stampOf */.Zs)(present.get(file)), content);
        try {
            for (const file of edited)
                this.aside.replace(file);
            for (const item of differing)
                await this.write(entry, item);
            for (const { file, mode } of differing.filter(isFolder).reverse())
                external_node_fs_default().chmodSync(tree.at(file), (mode & 0o777) | 0o700);
        }
        finally {
            if (differing.length || removed.length || adopted.length)
                ledger.save();
        }
        this.placed = items;
        return undefined;
    }
    /** Builds again without these files, and notes in the ledger which are leftovers and which a compiler's state. */
    async buildWithout(untouched, suspects, run, signal) {
        const { ledger, aside } = this;
        this.setAside([...untouched, ...suspects]);
        let doubt;
        const { items } = await this.attempt(run)
            .catch(async (error) => {
            if (signal.aborted || !suspects.length)
                throw error;
            doubt = `it needs ${suspects[0]}, which it does not write`;
            await aside.putBack();
            this.setAside([...untouched, ...(await this.knownLeftovers())]);
            return this.attempt(run);
        })
            .catch((error) => Promise.reject(signal.aborted || !untouched.length ? error : needs(untouched, error)));
        if (!items.some((item) => !isFolder(item) && !item.found))
            doubt ??= 'it wrote no file';
        const back = new Set(await aside.putBack());
        for (const file of doubt ? [] : suspects) {
            if (back.has(file))
                ledger.state.delete(file);
            else
                ledger.state.set(file, 'confirmed');
        }
        for (const file of untouched.filter((name) => back.has(name))) {
            ledger.forget(file);
            ledger.leftovers.add(file);
        }
        return { items, doubt };
    }
    /** The files among the outputs that the build was earlier seen to leave alone. */
    async knownLeftovers() {
        const { tree, ledger } = this;
        const present = [...(ledger.leftovers.size ? tree.scan() : [])].filter(([file, stat]) => ledger.leftovers.has(file) && tree.isLeaf(file, stat) && !this.leftovers.isWrittenByRun(file, stat));
        const tracked = present.length ? await tree.tracked() : new Set();
        return present.flatMap(([file]) => (tracked.has(file) ? [] : file));
    }
    async attempt(run) {
        const { tree, ledger, plan } = this;
        const earlier = [...ledger.files.keys()];
        this.setAside(this.stateFiles('confirmed'));
        await tree.removeOwn([...tree.scan()]);
        (0,compiler_caches/* removeDataCaches */.u3)(plan, this.build);
        await (0,side_files/* removeBuildInfo */.VD)(plan);
        const before = tree.scan();
        const tracked = before.size ? await tree.tracked() : new Set();
        const noteSideFiles = await (0,side_files/* watchSideFiles */.Gf)(plan, ledger);
        const items = [];
        const untouched = [];
        try {
            await run();
        }
        finally {
            // After a failure too, so that the next build starts without the half-written files.
            for (const [file, stat] of tree.scan()) {
                const isAsBefore = (0,disk/* stampOf */.Zs)(stat) === (0,disk/* stampOf */.Zs)(before.get(file)) && tree.isLeaf(file, stat);
                if (isAsBefore && !tracked.has(file) && !this.leftovers.isWrittenByRun(file, stat)) {
                    untouched.push(file);
                    continue;
                }
                const item = { file, mode: stat.mode, content: await tree.contentOf(file, stat) };
                if (isLink(item))
                    item.behind = await tree.behind(file, item.content);
                if (isAsBefore)
                    item.found = true;
                else if (!stat.isDirectory() || !before.has(file))
                    ledger.note(file, (0,disk/* stampOf */.Zs)(stat), item.content);
                items.push(item);
            }
            await noteSideFiles();
        }
        return { items, untouched, isSmaller: earlier.some((file) => !(0,disk/* lstat */.$1)(tree.at(file))) };
    }
    setAside(files) {
        const leaves = files.filter((file) => !this.isFolderNow(file) || !external_node_fs_default().readdirSync(this.tree.at(file)).length);
        this.aside.take(leaves);
        this.tree.prune(leaves);
    }
    stateFiles(certainty) {
        return [...this.ledger.state].flatMap(([file, is]) => (is === certainty && (0,disk/* lstat */.$1)(this.tree.at(file)) ? file : []));
    }
    isFolderNow(file) {
        return this.tree.isLinked(file) || (0,disk/* lstat */.$1)(this.tree.at(file))?.isDirectory() === true;
    }
    async write(entry, item) {
        const { file, mode, content } = item;
        const target = this.tree.at(file);
        // Removed first: a running program cannot be written to, and a link must not be written through.
        if ((0,disk/* lstat */.$1)(target)?.isDirectory() === false)
            external_node_fs_default().unlinkSync(target);
        if (this.tree.tops.includes(file))
            external_node_fs_default().mkdirSync(external_node_path_default().dirname(target), { recursive: true });
        if (isFolder(item))
            external_node_fs_default().mkdirSync(target, { recursive: true });
        else if (isLink(item))
            external_node_fs_default().symlinkSync(content, target);
        else {
            await external_node_fs_default().promises.copyFile(external_node_path_default().join(entry, content), target, outputs_COPYFILE_FICLONE);
            external_node_fs_default().chmodSync(target, mode & 0o777);
        }
        this.ledger.note(file, (0,disk/* stampOf */.Zs)((0,disk/* lstat */.$1)(target)), content);
    }
    async matches({ file, mode, content }, stat) {
        // A checkout's umask decides the mode of what the build did not write.
        const bits = stat?.isFile() ? outputs_S_IFMT | (this.ledger.files.has(file) ? 0o777 : 0o100) : outputs_S_IFMT;
        return !!stat && (stat.mode & bits) === (mode & bits) && (await this.tree.contentOf(file, stat)) === content;
    }
}
/** The failure of a build that succeeded while these files were there. */
function needs(files, failure) {
    const error = (0,base_errors/* toHarnessError */.q$)(failure);
    return new base_errors/* HarnessError */.tj(error.fault, error.message, {
        ...error,
        fix: `It ran without ${(0,base_text/* someOf */.yU)(files)}, as in a fresh clone. Commit what it needs, or move that out of \`outputs\` and name it in \`inputs\`.`,
    });
}

;// CONCATENATED MODULE: ./src/build/build-job.ts
// Puts one build in place: from the cache if possible, and otherwise by running it and caching the result.













class BuildJob {
    ctx;
    plan;
    job;
    constructor(ctx, plan, job) {
        this.ctx = ctx;
        this.plan = plan;
        this.job = job;
    }
    place() {
        const { ctx, plan } = this;
        const { build, leftovers, installed, measure } = this.job;
        const isJoint = (0,plan_builds/* writesJointly */.yC)(plan, build.name);
        const lock = isJoint ? jointLedgerFile(plan) : new ledger/* Ledger */.O(plan, build).file;
        return (0,base_lock.withLock)(lock, { signal: ctx.signal }, async () => {
            leftovers.join(lock);
            if (!build.outputs.length || isJoint) {
                await installed();
                const { digest } = await measure();
                const run = () => this.run();
                await this.withCompilerCaches(isJoint ? () => runJointly(plan, build, leftovers, run) : run);
                return { fingerprint: (0,plan_builds/* readsStack */.Sh)(plan, build.name) ? unique() : digest, hit: false };
            }
            const outputs = new Outputs(plan, build, leftovers);
            const result = await this.restoreOrRun(outputs);
            leftovers.setAside(lock, build.name, await outputs.findLeftovers());
            if (outputs.replaced.length) {
                const moved = `${(0,base_text/* someOf */.yU)(outputs.replaced)} differed from what the build ${build.name} writes`;
                ctx.notice(`${moved}, and went to .e2e-harness/replaced/.`);
            }
            return result;
        });
    }
    async restoreOrRun(outputs) {
        const { ctx, plan } = this;
        const { build, variables, installed, measure, onMiss } = this.job;
        const isCacheable = !(0,plan_builds/* readsStack */.Sh)(plan, build.name);
        const restore = async ({ digest }) => {
            const entry = isCacheable && (await ctx.store.find(this.kind, digest, { localOnly: variables.hasSecret }));
            return entry ? ((await outputs.restore(entry)) ?? true) : '';
        };
        // A restore need not wait for the install, unless they share files. An input that is missing may yet be installed.
        if ([...build.outputs, ...(build.inputs ?? [])].some((file) => /^[^!]*node_modules/.test(file)))
            await installed();
        const early = await measure().catch(() => undefined);
        if (early && (await restore(early)) === true)
            return { fingerprint: early.digest, hit: true };
        onMiss();
        await installed();
        const print = await measure();
        const obstacle = await restore(print);
        if (obstacle === true)
            return { fingerprint: print.digest, hit: true };
        const reason = isCacheable ? obstacle : "it can read the stack's data";
        const [{ items, doubt }] = await Promise.all([
            this.withCompilerCaches(() => outputs.produce(() => this.run(), ctx.signal)),
            reason ? ctx.notice(`Building ${build.name}: ${reason}.`) : this.explainMiss(print),
        ]);
        variables.checkBundle(print.parts.keys(), items);
        if (!isCacheable)
            return { fingerprint: unique(), hit: false };
        const after = await measure();
        const own = new Set(await (0,side_files/* ownSideFiles */.dr)(plan, [build]));
        const changed = (0,fingerprint/* changedParts */.Ty)(print, after).filter((name) => !own.has(name));
        const why = changed.length ? `${(0,base_text/* someOf */.yU)(changed)} changed while it ran` : doubt;
        const failure = why ?? (await this.save(after, items).catch(base_errors/* messageOf */.bD));
        ctx.signal.throwIfAborted();
        if (failure)
            ctx.notice(`The build ${build.name} was not cached: ${failure}.`, 'warning');
        return { fingerprint: why ? unique() : after.digest, hit: false };
    }
    async save({ digest }, items) {
        const { ctx, plan } = this;
        const { build, variables } = this.job;
        const isForRemote = ctx.store.shared && !variables.hasSecret;
        const leak = isForRemote && (await fileWithSecret(plan.root, items, [variables.credentials(), ctx.secrets]));
        if (leak)
            ctx.notice(`The build ${build.name} stays out of the remote cache: ${leak} holds a credential.`);
        const localOnly = variables.hasSecret || Boolean(leak);
        await ctx.store.ensure(this.kind, digest, (entry) => writeEntry(entry, plan.root, items), { localOnly });
        return undefined;
    }
    /** Compilers store their variables and compress what they store, so a cache that could hold a secret is not uploaded. */
    async withCompilerCaches(work) {
        const { ctx, plan } = this;
        const { build, variables, takeFirstSave } = this.job;
        const caches = new compiler_caches/* CompilerCaches */.$i(ctx, plan, build, variables.env);
        await caches.restore();
        const result = await work();
        if (!caches.present.length || !takeFirstSave())
            return result;
        if (!variables.hasSecret && !variables.credentials().size)
            await caches.save();
        else
            ctx.notice(`The compiler cache of ${build.name} stays out of the remote cache: the build sees a credential.`);
        return result;
    }
    async explainMiss(print) {
        const { store, ci, notice } = this.ctx;
        const { name } = this.job.build;
        const memory = `inputs-${name}-${ci ? this.plan.name : this.plan.root}`;
        const options = { localOnly: this.job.variables.hasSecret };
        const before = (await store.readLatest(memory, options));
        const now = (0,fingerprint/* summarize */.eh)(print);
        const change = before && (0,fingerprint/* describeChange */.uQ)(before, now);
        notice(`Building ${name}: ${change ? `${change} changed` : 'it is not in the cache'}.`);
        await store.writeLatest(memory, now, options);
    }
    run() {
        const { name, run: command, cwd, timeoutMs } = this.job.build;
        const { signal } = this.ctx;
        const [env, log] = [this.job.variables.env, this.ctx.log(name)];
        return (0,base_process/* runStep */.eg)(`The build ${name}`, name, { command, cwd, env, log, signal, timeoutMs });
    }
    get kind() {
        return `build-${this.job.build.name}`;
    }
}
function unique() {
    return (0,base_text/* sha256 */.sc)((0,external_node_crypto_.randomUUID)());
}

// EXTERNAL MODULE: ./src/cache/local.ts
var local = __webpack_require__(59361);
;// CONCATENATED MODULE: ./src/build/leftovers.ts
// A leftover is an untracked file among a build's outputs that the build does not write: what an older build by hand
// left, or a person's own file. A fresh clone has none, so they are kept aside until the last run that uses them ends.








const DAY_MS = 24 * 60 * 60_000;
/** Each method's `lock` is the path of the lock under which a build is put in place. */
class Leftovers {
    ctx;
    id = `run.${process.pid}.${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`;
    /** By lock: the functions that cancel the watchdog's put-back. */
    held = new Map();
    /** By lock: what this session has set aside, with the version of each file. */
    taken = new Map();
    /** The version of each file that a step of this session wrote. */
    writtenByRun = new Map();
    startedAt = Date.now() + 1;
    constructor(ctx) {
        this.ctx = ctx;
        ctx.scope.defer(() => this.putBack());
    }
    /** Whether an earlier step of this run wrote the file, as it would in a fresh clone. Then it is no leftover. */
    isWrittenByRun(file, stat) {
        // A file's other times change when it is moved aside and back, as its birth time does in a sandbox.
        if (stat.mtimeMs > this.startedAt && stat.mtimeMs <= Date.now() + 1)
            this.writtenByRun.set(file, this.versionOf(file));
        return this.writtenByRun.get(file) === this.versionOf(file);
    }
    /** Keeps another run from putting back what it has set aside. Call it under the lock. */
    join(lock) {
        if (external_node_fs_default().existsSync(folderOf(lock)))
            this.hold(lock);
    }
    /** Call it under the lock. */
    setAside(lock, build, paths) {
        if (!paths.files.length)
            return;
        const { versions, folders } = this.taken.get(lock) ?? { versions: new Map(), folders: [] };
        for (const file of paths.files)
            versions.set(file, this.versionOf(file));
        this.taken.set(lock, { versions, folders: [...new Set([...paths.folders, ...folders])] });
        this.take(lock, paths);
        const found = `The build ${build} does not write ${(0,base_text/* someOf */.yU)(paths.files)}, which a fresh clone would not have`;
        const advice = `Delete what is old. A file that the tests need stays if \`outputs\` has "!${paths.files[0]}"`;
        this.ctx.notice(`${found}, so it is moved aside while the tests run. ${advice}.`, 'warning');
    }
    /** For the next command of a stack that stays up: sets aside again what `putBack` returned. */
    async resume() {
        this.startedAt = Date.now() + 1;
        for (const [lock, { versions, folders }] of this.taken) {
            await (0,base_lock.withLock)(lock, { signal: this.ctx.signal }, async () => {
                const files = [...versions].flatMap(([file, version]) => (version === this.versionOf(file) ? file : []));
                if (files.length)
                    this.take(lock, { files, folders });
                else
                    this.join(lock);
            });
        }
    }
    /** Puts the files back, unless another run still needs them away. That run then does. */
    async putBack() {
        for (const [lock, unwatch] of this.held) {
            const folder = folderOf(lock);
            this.held.delete(lock);
            external_node_fs_default().rmSync(external_node_path_default().join(folder, this.id), { force: true });
            if (!isHeld(folder))
                await (0,base_lock.withLock)(lock, {}, async () => isHeld(folder) || this.empty(folder));
            unwatch();
        }
    }
    async empty(folder) {
        const aside = new Aside(this.ctx.root, folder);
        await aside.putBack();
        if (aside.replaced.length)
            this.ctx.notice(`The run wrote ${(0,base_text/* someOf */.yU)(aside.replaced)} anew. What was there went to .e2e-harness/replaced/.`);
    }
    take(lock, { files, folders }) {
        const { root } = this.ctx;
        this.hold(lock);
        new Aside(root, folderOf(lock)).take(files);
        for (const dir of folders.map((folder) => external_node_path_default().join(root, folder)))
            if ((0,disk/* lstat */.$1)(dir)?.isDirectory() && !external_node_fs_default().readdirSync(dir).length)
                external_node_fs_default().rmdirSync(dir);
    }
    /** Each run that needs the files away has a file `run.PID.*` in their folder. */
    hold(lock) {
        if (this.held.has(lock))
            return;
        const unlessHeld = `rm -f ${this.id}; for run in run.*; do pid=\${run#run.}; kill -0 "\${pid%.*}" && exit; done`;
        this.held.set(lock, new Aside(this.ctx.root, folderOf(lock)).putBackOnKill(unlessHeld));
        external_node_fs_default().mkdirSync(folderOf(lock), { recursive: true });
        external_node_fs_default().writeFileSync(external_node_path_default().join(folderOf(lock), this.id), '');
    }
    /** Unlike a stamp, this stays the same when the file is moved. */
    versionOf(file) {
        const stat = (0,disk/* lstat */.$1)(external_node_path_default().join(this.ctx.root, file));
        return stat ? `${stat.ino}:${stat.size}:${stat.mtimeMs}` : '';
    }
}
/** After a crash, a process id may come to name another process, so a hold also ends by age. */
function isHeld(folder) {
    const isRecent = (name) => ((0,disk/* lstat */.$1)(external_node_path_default().join(folder, name))?.mtimeMs ?? 0) > Date.now() - DAY_MS;
    const names = external_node_fs_default().existsSync(folder) ? external_node_fs_default().readdirSync(folder) : [];
    return names.some((name) => name.startsWith('run.') && (0,local/* isLiveUser */.a)(name) && isRecent(name));
}
function folderOf(lock) {
    return `${lock}.leftovers`;
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/build/output-users.ts
// Keeps the runs in one checkout from changing a build's outputs under each other.
// A run waits for the earlier ones that may still want an output, and never for a later one, so none waits for ever.









function placesOf({ name, outputs }) {
    return outputs.length ? outputs.map((output) => external_node_path_default().normalize(output)) : [`the build ${name}`];
}
class OutputUsers {
    ctx;
    plan;
    id = `run.${process.pid}.${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`;
    /** The runs that entered before this run. Absent while this run wants no build. */
    earlier;
    uses = {};
    holds = new Set();
    unwatch;
    constructor(ctx, plan) {
        this.ctx = ctx;
        this.plan = plan;
        ctx.scope.defer(() => {
            this.holds.clear();
            this.leave();
        });
    }
    /** Waits until this run may put a build in place. Without `measure`, that is when no other run uses the outputs. */
    async waitFor(build, ctx, measure) {
        const earlier = await (this.earlier ??= this.enter());
        const isBlocked = (wanted) => this.others().some((id) => {
            const uses = (0,disk/* readJson */.Vh)(external_node_path_default().join(this.dir, id)) ?? {};
            const blocks = (use) => use === null ? earlier.includes(id) : !!use && use !== wanted;
            return placesOf(build).some((place) => blocks(uses[place]));
        });
        let hasSaid = false;
        while (isBlocked()) {
            const wanted = await measure?.();
            if (!isBlocked(wanted))
                return;
            if (!hasSaid)
                ctx.notice(`Waiting for another run in this checkout, which uses the build ${build.name}.`);
            hasSaid = true;
            while (isBlocked(wanted)) {
                await (0,promises_.setTimeout)(100);
                ctx.signal.throwIfAborted();
            }
        }
    }
    async isBehindOthers() {
        const earlier = await (this.earlier ??= this.enter());
        return this.others().some((id) => earlier.includes(id));
    }
    /** Says that this run uses the build as it is now, until it leaves. A run that wants the same build may then go on. */
    use(build, fingerprint) {
        for (const place of placesOf(build))
            this.uses[place] = fingerprint;
        this.publish();
    }
    leave() {
        this.earlier = undefined;
        this.uses = {};
        this.publish();
    }
    /** Keeps these builds in place, without wanting any other. Returns the function that lets them go. */
    hold(builds) {
        const uses = Object.fromEntries(builds.flatMap(([build, print]) => placesOf(build).map((place) => [place, print])));
        this.holds.add(uses);
        this.publish();
        return () => void (this.holds.delete(uses) && this.publish());
    }
    enter() {
        return (0,base_lock.withLock)(this.dir, { signal: this.ctx.signal }, async () => {
            const earlier = this.others();
            this.uses = Object.fromEntries([...this.plan.builds.values()].flatMap(placesOf).map((place) => [place, null]));
            this.publish();
            return earlier;
        });
    }
    publish() {
        const uses = Object.assign({}, ...this.holds, this.uses);
        if (!Object.keys(uses).length && !this.unwatch)
            return;
        const file = external_node_path_default().join(this.dir, this.id);
        if (Object.keys(uses).length) {
            this.unwatch ??= (0,watchdog/* watch */.w)({ kind: 'path', path: file });
            return (0,base_files/* writeAtomically */.vK)(file, JSON.stringify(uses));
        }
        external_node_fs_default().rmSync(file, { force: true });
        this.unwatch?.();
        this.unwatch = undefined;
    }
    others() {
        const names = external_node_fs_default().existsSync(this.dir) ? external_node_fs_default().readdirSync(this.dir) : [];
        return names.filter((name) => name !== this.id && !name.endsWith('.tmp') && (0,local/* isLiveUser */.a)(name));
    }
    get dir() {
        return external_node_path_default().join((0,base_files/* stateDir */.Pn)(this.plan.root), 'builds', 'users');
    }
}

// EXTERNAL MODULE: ./src/build/variables.ts
var build_variables = __webpack_require__(95825);
;// CONCATENATED MODULE: ./src/build/builds.ts
// The builds of a run: each is put in place once, or once for each stack if lanes may want different ones.












class Builds {
    ctx;
    plan;
    installed;
    /** The latest result of each build that was put in place. */
    results = new Map();
    leftovers;
    users;
    pending = new Set();
    savedCaches = new Set();
    shared = new Map();
    ofSites = new WeakMap();
    misses = new Map();
    /** `installed` resolves when the project's packages are in place. */
    constructor(ctx, plan, installed) {
        this.ctx = ctx;
        this.plan = plan;
        this.installed = installed;
        this.users = new OutputUsers(ctx, plan);
        this.leftovers = new Leftovers(ctx);
    }
    /**
     * Leaves a build's outputs in place, after those of the builds that it needs, and keeps other runs from changing them.
     * A build that is made for each lane needs a `site`, where what it needs of the stack is up. Without one, this does
     * only what can be done ahead: the shared builds that it needs, and the wait for other runs.
     */
    async ensure(name, site) {
        if (site || !(0,plan_builds/* isPerLane */.O7)(this.plan, name))
            return this.ensureFor(name, [], site);
        const build = this.buildOf(name);
        await Promise.all(build.needs.filter((need) => this.plan.builds.has(need)).map((need) => this.ensure(need)));
        await this.users.waitFor(build, this.ctx);
        return undefined;
    }
    /** Resolves once the builds among these nodes will wait for no earlier run. Call it before taking a lock that an earlier run may need. */
    async awaitEarlierRuns(nodes) {
        const names = nodes.filter((node) => this.plan.builds.has(node));
        if (names.length && (await this.users.isBehindOthers()))
            await Promise.allSettled(names.map((name) => this.ensure(name)));
    }
    /** Takes the shared builds that another process of the run has put in place. */
    adopt(results) {
        for (const result of results.filter(({ name }) => !(0,plan_builds/* isPerLane */.O7)(this.plan, name)))
            this.shared.set(result.name, Promise.resolve(result));
    }
    /** Resolves as soon as `ensure` has found that the build is not in the cache. After a hit it never resolves. */
    async missed(name) {
        const { signal } = this.missOf(name);
        return signal.aborted || (0,external_node_events_.once)(signal, 'abort');
    }
    /**
     * Takes a fingerprint without building; only `key` commands run. `env` is not expanded, except for a shared build
     * of the plan. A needed build that `ensure` has put in place counts with the fingerprint that it had then.
     */
    fingerprint(of) {
        const known = new Map();
        const measure = async (recipe, waiting) => {
            const chain = [...waiting, recipe.name];
            const build = [...this.plan.builds.values()].find((candidate) => candidate === recipe);
            const builds = await Promise.all(this.needsOf(recipe, build ? chain : []).map(async (name) => {
                const ensured = this.shared.get(name)?.then((result) => result.fingerprint);
                if (!known.has(name))
                    known.set(name, ensured ?? measure(this.buildOf(name), build ? chain : []));
                return [name, await known.get(name)];
            }));
            if (build)
                return (await (await this.measurer(build, this.variablesOf(build), builds))()).digest;
            const key = await this.keyOf(recipe, { ...(0,base_env/* withoutSecrets */.cT)(this.ctx.env, this.ctx.secretNames), ...recipe.env });
            return (await (0,fingerprint/* takeFingerprint */.mP)(this.plan, recipe, { builds, key })).digest;
        };
        return measure(of, []);
    }
    /** For a stack that stays up: looks at each build afresh when it is next asked for. */
    renew() {
        [this.shared, this.ofSites, this.misses] = [new Map(), new WeakMap(), new Map()];
        this.release();
    }
    /** For a stack that stays up: lets other runs change the outputs. */
    release() {
        this.users.leave();
    }
    /** For a stack that stays up: keeps other runs from changing the outputs. Returns the function that ends this. */
    hold() {
        return this.users.hold([...this.results.values()].map(({ name, fingerprint }) => [this.buildOf(name), fingerprint]));
    }
    /** Resolves when no build is under way. */
    async settled() {
        while (this.pending.size)
            await Promise.allSettled(this.pending);
    }
    missOf(name) {
        const miss = this.misses.get(name) ?? new AbortController();
        this.misses.set(name, miss);
        return miss;
    }
    ensureFor(name, waiting, given) {
        const site = given && (0,plan_builds/* isPerLane */.O7)(this.plan, name) ? given : undefined;
        if (site && !this.ofSites.has(site))
            this.ofSites.set(site, new Map());
        const started = site ? this.ofSites.get(site) : this.shared;
        let result = started.get(name);
        if (!result) {
            const work = this.make(this.buildOf(name), [...waiting, name], site)
                .catch((error) => {
                throw (site?.ctx ?? this.ctx).signal.aborted ? error : (0,base_errors/* toHarnessError */.q$)(error, name);
            })
                .finally(() => this.pending.delete(work));
            this.pending.add(work);
            started.set(name, (result = (0,base_async/* background */.Tp)(work)));
        }
        return result;
    }
    async make(build, chain, site) {
        const { plan, installed, users, leftovers } = this;
        const { name } = build;
        const ctx = site?.ctx ?? this.ctx;
        const needed = await Promise.all(this.needsOf(build, chain).map((need) => this.ensureFor(need, chain, site)));
        const builds = needed.map((need) => [need.name, need.fingerprint]);
        return ctx.timed(`${name.replaceAll('-', '_')}_cache`, async (span) => {
            span.hit = false;
            const variables = this.variablesOf(build, site);
            const measure = await this.measurer(build, variables, builds);
            const digestNow = async () => (await installed().then(measure)).digest;
            const mayShare = !site && !(0,plan_builds/* writesJointly */.yC)(plan, name);
            await users.waitFor(build, ctx, mayShare ? digestNow : undefined);
            const onMiss = () => this.missOf(name).abort();
            const takeFirstSave = () => !this.savedCaches.has(name) && Boolean(this.savedCaches.add(name));
            const job = new BuildJob(ctx, plan, { build, variables, leftovers, measure, installed, onMiss, takeFirstSave });
            const result = { name, ...(await job.place()) };
            // The next lane may replace a per-lane build, so other runs must go on waiting.
            if (!site)
                users.use(build, result.fingerprint);
            span.hit = result.hit;
            this.results.set(name, result);
            return result;
        });
    }
    variablesOf(build, site) {
        const { ctx, plan } = this;
        const own = site || !(0,plan_builds/* isPerLane */.O7)(plan, build.name) ? (0,build_variables/* ownEnv */.q5)(ctx, plan, build, site?.env) : build.env;
        ctx.secrets.addCredentials(own);
        return new build_variables/* BuildVariables */.aI(ctx, plan, build, own);
    }
    /** Reads the key and the variables once, and returns a function that fingerprints the files as they are then. */
    async measurer(build, variables, builds) {
        const { plan } = this;
        const [key, env] = await Promise.all([this.keyOf(build, variables.env), variables.counted()]);
        const programs = (0,workspace_programs/* programsNamed */.l)(plan.root, [build.run, 'node'], variables.env);
        return async () => {
            const without = await (0,side_files/* ownSideFiles */.dr)(plan, [build]);
            return (0,fingerprint/* takeFingerprint */.mP)(plan, { ...build, env }, { builds, key, programs, without, also: (0,build_variables/* envFilesOf */.y$)(plan, build) });
        };
    }
    async keyOf(recipe, env) {
        if (recipe.key)
            await this.installed();
        return (0,fingerprint/* readKey */.YZ)(this.ctx, recipe, env);
    }
    buildOf(name) {
        const build = this.plan.builds.get(name);
        if (!build)
            throw new Error(`There is no build named ${name}.`);
        return build;
    }
    /** The builds that a recipe names, in `needs` or by their outputs, less those that are waiting for the recipe. */
    needsOf({ needs, inputs = [] }, waiting) {
        const names = new Set([...needs, ...inputs.flatMap((glob) => (0,plan_builds/* producersOf */["do"])(this.plan, glob))]);
        return [...names].filter((name) => this.plan.builds.has(name) && !waiting.includes(name)).sort();
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: ./src/plan/expand.ts
var expand = __webpack_require__(53279);
// EXTERNAL MODULE: ./src/workspace/files.ts + 1 modules
var workspace_files = __webpack_require__(63338);
// EXTERNAL MODULE: ./src/build/install-scripts.ts
var install_scripts = __webpack_require__(29406);
// EXTERNAL MODULE: ./src/build/package-manager.ts
var package_manager = __webpack_require__(12990);
// EXTERNAL MODULE: ./src/base/platform.ts
var platform = __webpack_require__(61138);
;// CONCATENATED MODULE: ./src/build/package-cache.ts
// Carries packages between machines: `node_modules` itself where that is sound, or else the manager's downloads.









/** Local folders and patches, and packages whose install script reads the project or writes outside `node_modules`. */
const REACHES_OUTSIDE = /\bfile:(?![^\s"']*\.tgz)|patchedDependencies|(^|[\s"'/])(@prisma\/client|cypress|puppeteer|@playwright\/browser-\w+)["'@]/m;
/** Packages and commands whose install script only fills the package's own folder, or prints a message. */
const STAYS_INSIDE = /^(esbuild|sharp|fsevents|unrs-resolver|protobufjs|es5-ext|workerd|core-js(-pure)?|@swc\/core|@parcel\/watcher|@tailwindcss\/oxide|@sentry\/cli|@nestjs\/core)$/;
const BUILDS_ADDON = /^(node-gyp|node-pre-gyp|prebuild-install)\b/;
const ARCHIVE = 'packages.tar';
const TIMEOUT_MS = 10 * 60_000;
/** Leaves the packages installed, by `run` where needed. Returns whether the cache had them. */
async function installThroughCache(ctx, packages, { state, env, run }) {
    const modules = [...packages.manifests.keys()].map((dir) => external_node_path_default().join(dir, 'node_modules'));
    const present = () => modules.filter((dir) => (0,disk/* lstat */.$1)(external_node_path_default().join(packages.root, dir)));
    if (!ctx.store.shared || present().length)
        return run().then(() => false);
    // pnpm writes absolute paths into node_modules.
    const modulesKey = isSelfContained(packages) && [(0,platform/* systemName */.N9)(), state, packages.name === 'pnpm' ? packages.root : ''].join();
    if (modulesKey && (await unpack(ctx, 'modules', modulesKey, packages.root, modules)))
        return true;
    const command = (0,package_manager/* dialectOf */.E3)(packages).downloads;
    const answer = await (0,base_process/* runCommand */.d1)({ command, cwd: packages.root, env, signal: ctx.signal, timeoutMs: 60_000 });
    const folder = answer.stdout.trim().split('\n').at(-1) ?? '';
    // A folder that is already filled belongs to a machine that keeps it, and may hold other projects' packages.
    const isOurs = answer.ok && external_node_path_default().isAbsolute(folder) && !holdsFiles(folder);
    const key = [(0,platform/* systemName */.N9)(), packages.name, (0,base_text/* sha256 */.sc)(packages.lock)].join();
    const hit = isOurs && (await unpack(ctx, 'downloads', key, folder, ['.']));
    await run();
    // The packages are packed before a build can write among them. The upload goes on in the background.
    if (modulesKey && present().length && !present().some((dir) => hasUnknownScript(external_node_path_default().join(packages.root, dir)))) {
        await pack(ctx, 'modules', modulesKey, packages.root, present());
    }
    else if (isOurs && !hit && holdsFiles(folder)) {
        await pack(ctx, 'downloads', key, folder, ['.']);
    }
    return hit;
}
/** Whether a package in this folder of packages has an install script that may read the project or write elsewhere. */
function hasUnknownScript(folder) {
    const entries = (0,disk/* lstat */.$1)(folder)?.isDirectory() ? external_node_fs_default().readdirSync(folder, { withFileTypes: true }) : [];
    return entries.some((entry) => {
        const dir = external_node_path_default().join(folder, entry.name);
        if (!entry.isDirectory())
            return false;
        if (/^(@.*|\.pnpm|\.bun|node_modules)$/.test(entry.name))
            return hasUnknownScript(dir);
        const { name = '', scripts = {} } = (0,disk/* readJson */.Vh)(external_node_path_default().join(dir, 'package.json')) ?? {};
        const commands = ['preinstall', 'install', 'postinstall'].flatMap((script) => scripts[script] ?? []);
        const isKnown = STAYS_INSIDE.test(name) || commands.every((command) => BUILDS_ADDON.test(command));
        return !isKnown || hasUnknownScript(external_node_path_default().join(dir, 'node_modules'));
    });
}
/** Whether an install does nothing but fill `node_modules` from what the lockfile pins. */
function isSelfContained(packages) {
    return (!(0,package_manager/* dialectOf */.E3)(packages).traces.includes('.pnp.cjs') &&
        !packages.lockfile.endsWith('.lockb') &&
        !REACHES_OUTSIDE.test(packages.lock) &&
        !(0,install_scripts/* hasInstallScript */.Nw)(packages.manifests));
}
function holdsFiles(dir) {
    if (!external_node_fs_default().existsSync(dir))
        return false;
    return external_node_fs_default().readdirSync(dir, { withFileTypes: true })
        .some((entry) => !entry.name.startsWith('.') && (!entry.isDirectory() || holdsFiles(external_node_path_default().join(dir, entry.name))));
}
async function pack(ctx, kind, key, from, folders) {
    try {
        await ctx.store.ensure(kind, key, (dir) => tar(ctx, from, '-cf', external_node_path_default().join(dir, ARCHIVE), '--', ...folders));
    }
    catch (error) {
        if (!ctx.signal.aborted)
            ctx.notice(`The packages were not cached: ${(0,base_errors/* messageOf */.bD)(error)}`, 'warning');
    }
}
/** `folders` hold nothing yet, so after a failure they can be removed whole. */
async function unpack(ctx, kind, key, to, folders) {
    const entry = await ctx.store.find(kind, key);
    if (!entry)
        return false;
    try {
        external_node_fs_default().mkdirSync(to, { recursive: true });
        await tar(ctx, to, '--no-same-owner', '-xf', external_node_path_default().join(entry, ARCHIVE));
        return true;
    }
    catch (error) {
        for (const folder of folders)
            await external_node_fs_default().promises.rm(external_node_path_default().join(to, folder), { recursive: true, force: true });
        ctx.signal.throwIfAborted();
        ctx.notice(`The cached packages were not used: ${(0,base_errors/* messageOf */.bD)(error)}`, 'warning');
        return false;
    }
}
/** The system's tar, which the remote cache needs anyway, is several times faster than a library on many small files. */
async function tar(ctx, cwd, ...args) {
    const result = await (0,base_process/* runCommand */.d1)({
        command: ['tar', ...args],
        cwd,
        env: ctx.env,
        signal: ctx.signal,
        timeoutMs: TIMEOUT_MS,
    });
    if (!result.ok)
        throw new Error(result.stderr.trim().split('\n')[0] || 'tar failed.');
}

;// CONCATENATED MODULE: ./src/build/install.ts
// Installs a project's packages with its own package manager, unless they already match the lockfile.

















const install_TIMEOUT_MS = 15 * 60_000;
const SETTINGS = ['.npmrc', '.yarnrc', '.yarnrc.yml', 'bunfig.toml', '.bunfig.toml', 'pnpm-workspace.yaml'];
/** A command whose result depends on the lockfile alone, as the default one's does. */
const PLAIN_INSTALL = /^(?:(npm) (?:ci|install)|(pnpm|yarn|bun) install|(yarn))(?: --[a-z-]+| --include=\w+)*$/;
/** Mends an existing node_modules in place, where `npm ci` would empty it first. */
const NPM_UPDATE = 'npm install --no-save --include=dev --prefer-offline --no-audit --no-fund';
const LOCKFILE_DRIFT = /in sync|OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH|lockfile needs to be updated|YN0028|lockfile had changes/;
const PROJECT_BROKEN = /EJSONPARSE|ERESOLVE|ELIFECYCLE|npm (error|ERR!) command failed|Command failed|YN0009|script from/;
/** A package from git or a URL, which the manager refuses or the machine may not read. */
const OFF_REGISTRY = /EALLOW(GIT|REMOTE)|approvedGitRepositories|Repository not found|could not read Username|Permission denied \(publickey/;
const LOGIN = /(?:(?<![A-Za-z\d])_(?:auth|authToken|password)|npm_?Auth_?(?:Token|Ident)|\b(?:token|password))"? *[=:] *(\S+)/gi;
const NETWORK = /ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH|ConnectionRefused|fetch failed/;
/** Installs the packages of the project around `dir`, unless they are up to date. */
async function install(ctx, { dir, command }) {
    if (command === false)
        return;
    const manager = (0,package_manager/* detectPackageManager */.Lv)(command ? ctx.root : dir);
    if (!manager && !command)
        return;
    const env = installEnv(ctx, manager?.root ?? ctx.root);
    const stateFile = external_node_path_default().join((0,base_files/* stateDir */.Pn)(ctx.root), `install-${(0,base_text/* sha256 */.sc)(manager?.root ?? '').slice(0, 8)}`);
    const isPlain = manager && PLAIN_INSTALL.exec(command?.trim() ?? '')?.includes(manager.name);
    const onWait = () => ctx.notice('Waiting for another install in this checkout.');
    await ctx.timed('install', (span) => (0,base_lock.withLock)(stateFile, { signal: ctx.signal, onWait }, async () => {
        if (command && !isPlain)
            return runInstall(ctx, command, ctx.root, env);
        const packages = await readPackages(manager);
        const settings = SETTINGS.map((file) => (0,disk/* readText */.yR)(external_node_path_default().join(packages.root, file)));
        const state = (0,base_text/* sha256 */.sc)(JSON.stringify([command, (0,platform/* projectNodeVersions */.xz)().modules, packages.lock, [...packages.manifests], settings]));
        const inputsFile = `${stateFile}-inputs`;
        const inputs = (0,install_scripts/* hasInstallScript */.Nw)(packages.manifests) ? await (0,install_scripts/* hashInstallInputs */.N6)(packages.root) : {};
        const notedInputs = (0,disk/* readJson */.Vh)(inputsFile);
        const edited = notedInputs ? (0,fingerprint/* differingKeys */.VZ)(notedInputs, inputs) : [];
        span.hit = !edited.length && isUpToDate(packages, state, (0,disk/* readText */.yR)(stateFile));
        if (span.hit)
            return void (notedInputs ?? (0,base_files/* writeAtomically */.vK)(inputsFile, JSON.stringify(inputs)));
        if ((0,disk/* lstat */.$1)(external_node_path_default().join(packages.root, 'node_modules'))?.isSymbolicLink())
            return checkLinked(ctx, packages);
        (0,base_files/* writeAtomically */.vK)(stateFile, 'unfinished');
        // A patch does not apply to files that its earlier version has changed.
        const mayUpdate = !edited.some(install_scripts/* isPatch */.pQ);
        const run = () => runInstall(ctx, command ?? defaultCommand(packages, env, mayUpdate), command ? ctx.root : packages.root, env);
        if (mayLeakPackages(ctx, packages.root, env))
            await run();
        else
            span.hit = await installThroughCache(ctx, packages, { state, env, run });
        (0,base_files/* writeAtomically */.vK)(stateFile, receipt(packages, state));
        (0,base_files/* writeAtomically */.vK)(inputsFile, JSON.stringify(inputs));
    }));
}
/** A linked `node_modules` is never installed into, since others may use it. Packages known to be wrong are an error. */
function checkLinked(ctx, packages) {
    if ((0,package_manager/* dialectOf */.E3)(packages).isInstalled?.(packages) !== false)
        return ctx.notice('node_modules is a link to a folder that others may use, so nothing is installed into it.');
    const message = `node_modules is a link to packages that do not match ${external_node_path_default().basename(packages.lockfile)}.`;
    throw new base_errors/* HarnessError */.tj('environment', message, {
        fix: 'Install them there yourself, or remove the link. `install: false` in the plan uses them as they are.',
        source: 'install',
    });
}
async function readPackages(manager) {
    const read = (file) => (0,disk/* readJson */.Vh)(external_node_path_default().join(manager.root, file)) ?? {};
    const { workspaces = [] } = read('package.json');
    let globs = Array.isArray(workspaces) ? workspaces : (workspaces.packages ?? []);
    const lock = external_node_fs_default().readFileSync(manager.lockfile, 'latin1');
    if (manager.name === 'pnpm') {
        const importers = /^importers:\s*\n((?: .*\n|\r?\n)*)/m.exec(lock.replaceAll('\r', ''))?.[1] ?? '';
        globs = [...importers.matchAll(/^ {2}'?([^\s'].*?)'?:/gm)].map(([, dir]) => Buffer.from(dir, 'latin1').toString());
    }
    const members = globs.filter((glob) => glob !== '.').map((glob) => `${glob}/package.json`);
    const files = ['package.json', ...(members.length ? await (0,workspace_files/* listFiles */.CS)(manager.root, members) : [])];
    return {
        ...manager,
        lock,
        manifests: new Map(files.map((file) => [file.replace(/\/?package\.json$/, ''), read(file)])),
    };
}
/** What the harness notes after an install. It stops matching when the project changes or somebody else installs. */
function receipt(packages, state) {
    const traces = (0,package_manager/* dialectOf */.E3)(packages).traces.map((file) => (0,disk/* stampOf */.Zs)((0,disk/* lstat */.$1)(external_node_path_default().join(packages.root, file))));
    return JSON.stringify([state, ...traces]);
}
function isUpToDate(packages, state, noted) {
    const isPresent = ([dir, manifest]) => {
        const folders = (0,base_files/* ancestors */.T1)(external_node_path_default().join(packages.root, dir));
        return (0,package_manager/* dependenciesOf */.hk)(manifest).every(([name]) => folders.some((folder) => external_node_fs_default().existsSync(external_node_path_default().join(folder, 'node_modules', name))));
    };
    const isPlugAndPlay = external_node_fs_default().existsSync(external_node_path_default().join(packages.root, '.pnp.cjs'));
    if (noted === 'unfinished' || !(isPlugAndPlay || [...packages.manifests].every(isPresent)))
        return false;
    return noted === receipt(packages, state) || ((0,package_manager/* dialectOf */.E3)(packages).isInstalled?.(packages) ?? false);
}
function defaultCommand(packages, env, mayUpdate) {
    if (!(0,base_files/* findProgram */.Kp)(packages.name, env)) {
        throw new base_errors/* HarnessError */.tj('environment', `${packages.lockfile} needs ${packages.name}, which is not on PATH.`, {
            fix: `Install ${packages.name}, or set \`install\` in the plan.`,
            source: 'install',
        });
    }
    const isUpdate = mayUpdate && external_node_fs_default().existsSync(external_node_path_default().join(packages.root, 'node_modules'));
    return packages.name === 'npm' && isUpdate && (0,package_manager/* npmLockAgrees */.IL)(packages) ? NPM_UPDATE : (0,package_manager/* dialectOf */.E3)(packages).install;
}
function registrySettings({ root: planRoot, env }, root) {
    const files = [planRoot, root, env.HOME ?? external_node_os_default().homedir()].flatMap((dir) => SETTINGS.map((f) => external_node_path_default().join(dir, f)));
    return [...files, env.NPM_CONFIG_USERCONFIG ?? env.npm_config_userconfig ?? ''].map(disk/* readText */.yR).join('\n');
}
/** Whether the install logs in to a registry while anybody's fork may read the remote cache. */
function mayLeakPackages(ctx, root, env) {
    const event = (0,disk/* readJson */.Vh)(env.GITHUB_EVENT_PATH ?? '');
    if (!ctx.store.shared || event?.repository?.private)
        return false;
    const lines = [registrySettings(ctx, root), ...Object.entries(env).map((entry) => entry.join('='))].join('\n');
    return [...lines.matchAll(LOGIN)].some(([, value = '']) => {
        const [name] = (0,expand/* namedVariables */.hl)(value);
        // actions/setup-node fills an unset token with X's.
        return !/^[X-]*$/.test(name ? (env[name] ?? '') : value);
    });
}
/** Install scripts are third-party code, so they get only the secrets that a registry's settings name. */
function installEnv(ctx, root) {
    const needed = (0,expand/* namedVariables */.hl)(registrySettings(ctx, root));
    const isNeeded = (name) => needed.includes(name) || /^(YARN_NPM_|NPM_CONFIG_)/i.test(name);
    return (0,base_env/* withoutSecrets */.cT)(ctx.env, ctx.secretNames.filter((name) => !isNeeded(name)));
}
/** An install mostly fails in a download, so the product is blamed only where the log shows its fault. */
async function runInstall(ctx, command, cwd, env) {
    const log = ctx.log('install');
    try {
        await (0,base_process/* runStep */.eg)('The install', 'install', { command, cwd, env, log, signal: ctx.signal, timeoutMs: install_TIMEOUT_MS });
    }
    catch (error) {
        if (!(error instanceof base_errors/* HarnessError */.tj) || error.fault !== 'product')
            throw error;
        const lines = log.tail(200);
        const output = lines.join('\n');
        if (LOCKFILE_DRIFT.test(output)) {
            throw new base_errors/* HarnessError */.tj('product', 'The lockfile does not match package.json.', {
                ...error,
                // npm ends with a page of its usage.
                log: lines.slice(lines.findIndex((line) => LOCKFILE_DRIFT.test(line))).slice(0, 6),
                fix: "Run your package manager's install and commit the lockfile.",
            });
        }
        if (OFF_REGISTRY.test(output)) {
            throw new base_errors/* HarnessError */.tj('environment', 'A package that comes from git or a URL could not be fetched.', {
                ...error,
                fix: "A job's token opens no other private repository, and npm 12 and Yarn 4 refuse git sources. Commit the package's tarball and depend on that file; each release of e2e-harness has one.",
            });
        }
        if (PROJECT_BROKEN.test(output) && !NETWORK.test(output))
            throw error;
        throw new base_errors/* HarnessError */.tj('environment', error.message, {
            ...error,
            fix: `Check the network and the registry's settings, then try: ${command}`,
        });
    }
}

// EXTERNAL MODULE: ./src/cache/store.ts + 1 modules
var cache_store = __webpack_require__(50520);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/record/store.ts + 1 modules
var record_store = __webpack_require__(96911);
// EXTERNAL MODULE: ./src/stack/database/index.ts + 28 modules
var database = __webpack_require__(16414);
// EXTERNAL MODULE: ./src/stack/variables.ts
var variables = __webpack_require__(27433);
// EXTERNAL MODULE: ./src/run/turns.ts
var turns = __webpack_require__(71881);
// EXTERNAL MODULE: ./node_modules/dotenv/dist/index.cjs
var dist = __webpack_require__(88230);
;// CONCATENATED MODULE: ./src/workspace/env-files.ts
// Reads the project's `.env` files, whose values reach configs and services without passing through the harness.






const ENV_FILE = /^\.env|\.env$|^\.dev\.vars$/;
const TEMPLATE = /(^|[._-])(example|sample|template|dist|schema)([._-]|$)/;
/** Far enough for `apps/web/.env`. */
const DEPTH = 2;
const LARGEST_BYTES = 1024 * 1024;
/** Adds the credentials and the `declared` variables of the files near the top, and of those where the plan runs anything. */
function learnEnvFiles(secrets, declared, plan) {
    const { root } = plan;
    const repository = (0,git/* repositoryRoot */.Hn)(root);
    const top = repository && repository !== external_node_os_default().homedir() ? repository : root;
    const lanes = [plan.defaultLane, ...plan.lanes.values()];
    const commands = [
        ...plan.services.values(),
        ...plan.builds.values(),
        plan.database,
        ...lanes.map(({ command }) => command),
    ];
    const dirs = [
        root,
        ...commands.flatMap((each) => each?.cwd ?? []),
        ...lanes.flatMap(({ config }) => (config ? external_node_path_default().dirname(config) : [])),
    ];
    const named = dirs.flatMap((dir) => [dir, ...(0,base_files/* ancestors */.T1)(dir).filter((outer) => outer.startsWith(top))]);
    const files = [
        ...[...new Set([top, root])].flatMap((dir) => envFilesIn(dir, DEPTH)),
        ...[...new Set(named)].flatMap((dir) => envFilesIn(dir, 0)),
    ];
    for (const variables of [...new Set(files)].flatMap(readingsOf)) {
        secrets.addCredentials(variables);
        for (const name of declared)
            secrets.addProvided(name, variables[name] ?? '');
    }
}
function envFilesIn(dir, depth) {
    try {
        return external_node_fs_default().readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
            const file = external_node_path_default().join(dir, entry.name);
            if (!entry.isDirectory())
                return ENV_FILE.test(entry.name) && !TEMPLATE.test(entry.name) ? file : [];
            return depth && !/^(\.(?!env)|node_modules$)/.test(entry.name) ? envFilesIn(file, depth - 1) : [];
        });
    }
    catch {
        return []; // A build has yet to make it, or it is another user's.
    }
}
/** dotenv ends a value at any `#`, and a shell or Compose only at one after a space. */
function readingsOf(file) {
    try {
        const stat = external_node_fs_default().statSync(file);
        // A password manager may put a pipe here, which would wait for its user.
        if (!stat.isFile() || stat.size > LARGEST_BYTES)
            return [];
        const bytes = external_node_fs_default().readFileSync(file);
        const text = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');
        const quoted = text.replace(/^([^#=\r\n]+=)([^\s'"`#]+#[^\s']*)/gm, "$1'$2'");
        return [...new Set([text, quoted])].map((each) => (0,dist.parse)(each));
    }
    catch {
        return []; // What the harness cannot read, the project cannot either.
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/excerpt.ts
var excerpt = __webpack_require__(84344);
// EXTERNAL MODULE: ./src/base/secrets/traffic.ts
var traffic = __webpack_require__(27082);
;// CONCATENATED MODULE: ./src/base/log.ts





const MAX_FILE_BYTES = 100 * 1024 * 1024;
const MAX_LINE_LENGTH = 4000;
const RECENT_LINES = 1000;
const OLDER_ERROR_LINES = 100;
/** The scrubbed output of a command: a file of bounded size, and its latest lines in memory. */
class Log {
    file;
    secrets;
    fd;
    written = 0;
    recent = [];
    lineCount = 0;
    /** How many lines there were before each millisecond in which some arrived. */
    arrivals = [];
    unfinished = '';
    listeners = new Set();
    constructor(file, secrets) {
        this.file = file;
        this.secrets = secrets;
    }
    input() {
        const scrubber = this.secrets.stream();
        let partial = '';
        const accept = (text) => {
            this.append(text);
            const lines = (partial + text).split('\n');
            partial = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH);
            this.unfinished = partial;
            this.remember(lines);
        };
        return {
            write: (chunk) => {
                for (const value of (0,traffic/* credentialsInCallLog */.g)(chunk))
                    this.secrets.add(value);
                accept(scrubber.write(chunk));
            },
            end: () => {
                accept(scrubber.end());
                if (partial)
                    accept('\n');
            },
        };
    }
    line(text) {
        const input = this.input();
        input.write(text);
        input.end();
    }
    /** Returns the function that stops listening. */
    onLine(listener) {
        this.listeners.add(listener);
        return () => this.listeners.delete(listener);
    }
    /** What was printed last, if no line break has followed it yet. */
    get openLine() {
        return plain(this.unfinished);
    }
    /** The last lines, or the last of those printed since a time. */
    tail(count = 20, since = 0) {
        const lines = this.recent.filter((line) => line.at >= since).map((line) => plain(line.text));
        return foldRepeats(lines).slice(-count);
    }
    /** So many of the lines printed since a time, with the errors among them and a count of those left out. */
    excerpt(count, since) {
        let next = this.arrivals.find(({ at }) => at >= since)?.before ?? 0;
        const lines = this.recent
            .filter((line) => line.at >= since)
            .flatMap(({ number, text }) => {
            const forgotten = number - next;
            next = number + 1;
            return forgotten > 0 ? [(0,excerpt/* gapLine */.Bc)(forgotten), plain(text)] : plain(text);
        });
        return (0,excerpt/* excerpt */.Kb)(foldRepeats(lines), count);
    }
    close() {
        if (this.fd === undefined)
            return;
        if (this.written > MAX_FILE_BYTES) {
            this.write(`\n[the log reached its limit of 100 MB; its last lines follow]\n${this.tail(200).join('\n')}\n`);
        }
        external_node_fs_default().closeSync(this.fd);
        this.fd = undefined;
    }
    remember(lines) {
        const at = Date.now();
        for (const listener of this.listeners)
            for (const line of lines)
                listener(plain(line));
        if (this.arrivals.at(-1)?.at !== at)
            this.arrivals.push({ at, before: this.lineCount });
        if (this.arrivals.length > 100 * RECENT_LINES)
            this.arrivals = this.arrivals.slice(-50 * RECENT_LINES);
        // A copy, because a slice of a chunk would keep the whole chunk in memory.
        for (const line of lines)
            this.recent.push({ at, number: this.lineCount++, text: ` ${line}`.slice(1, MAX_LINE_LENGTH) });
        if (this.recent.length <= 2 * RECENT_LINES)
            return;
        const errors = this.recent.slice(0, -RECENT_LINES).filter(({ text }) => (0,excerpt/* isErrorLine */.Br)(text));
        this.recent = [...errors.slice(-OLDER_ERROR_LINES), ...this.recent.slice(-RECENT_LINES)];
    }
    append(text) {
        if (!text || this.written > MAX_FILE_BYTES)
            return;
        this.written += Buffer.byteLength(text);
        this.write(text);
    }
    write(text) {
        try {
            if (this.fd === undefined) {
                external_node_fs_default().mkdirSync(external_node_path_default().dirname(this.file), { recursive: true });
                this.fd = external_node_fs_default().openSync(this.file, 'a');
            }
            external_node_fs_default().writeSync(this.fd, text);
        }
        catch {
            // On a full disk the lines in memory still explain the failure.
        }
    }
}
/** A poll that logs the same line again and again would push out the one that explains a failure. */
function foldRepeats(lines) {
    const runs = [];
    for (const text of lines) {
        const last = runs.at(-1);
        if (text && last?.text === text)
            last.times++;
        else
            runs.push({ text, times: 1 });
    }
    return runs.map(({ text, times }) => (times > 1 ? `${text} (${times} times)` : text));
}
function plain(line) {
    return (0,external_node_util_.stripVTControlCharacters)(line).trimEnd();
}

;// CONCATENATED MODULE: ./src/run/contexts.ts
// Makes the contexts of a session and of its lanes, and passes on what they report.



/** `dir` gives the folder that holds `logs`. It is asked only once something is logged. */
function createContext(base, dir, listener, who = {}) {
    const { secrets, scope, signal } = base;
    const logs = new Map();
    (0,external_node_events_.setMaxListeners)(0, signal);
    scope.defer(() => logs.forEach((log) => log.close()));
    return {
        ...base,
        log: (source) => {
            let log = logs.get(source);
            if (!log) {
                logs.set(source, (log = new Log(external_node_path_default().join(dir(), 'logs', `${source}.log`), secrets)));
                if (listener.options.verbose)
                    log.onLine((line) => listener.emit({ type: 'output', source, line, lane: who.lane }));
            }
            return log;
        },
        notice: (message, level = 'info') => listener.emit({ type: 'notice', level, message: secrets.scrub(message), lane: who.lane }),
        timed: async (key, step) => {
            const start = Date.now();
            const span = {};
            try {
                return await step(span);
            }
            catch (error) {
                span.status = 1;
                throw error;
            }
            finally {
                listener.addTiming(key, start, { ...who, ...span });
            }
        },
    };
}

// EXTERNAL MODULE: ./src/playwright/project.ts + 1 modules
var playwright_project = __webpack_require__(16082);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/browsers/folder.ts
var browsers_folder = __webpack_require__(77573);
// EXTERNAL MODULE: ./src/base/system-packages.ts
var system_packages = __webpack_require__(93780);
// EXTERNAL MODULE: ./src/browsers/source.ts
var source = __webpack_require__(66748);
;// CONCATENATED MODULE: ./src/browsers/fonts.ts
// A screenshot depends on the machine's fonts. Baselines are mostly made with those of `playwright install --with-deps`,
// which take half a minute to install, so in CI only the lanes that compare screenshots get them.






/** Playwright installs these on every Debian and Ubuntu that it knows, so they show that `install-deps` has run. */
const FONTS = [
    'fonts-freefont-ttf',
    'fonts-ipafont-gothic',
    'fonts-liberation',
    'fonts-noto-color-emoji',
    'fonts-tlwg-loma-otf',
    'fonts-wqy-zenhei',
    'xfonts-scalable',
];
const SCRIPT = /\.[cm]?[jt]sx?$/;
const SPEC = /\.(spec|test)\.[cm]?[jt]sx?$/;
/** A baseline in its usual place: the first group is the spec's path. */
const BASELINE = /^(.*)-snapshots\/.*\.(png|jpe?g|webp)$/;
function lacksFonts() {
    const status = (0,disk/* readText */.yR)('/var/lib/dpkg/status');
    return status !== '' && FONTS.some((name) => !status.includes(`Package: ${name}\nStatus: install ok installed`));
}
function compares(source) {
    const comparesBuffers = source.includes('toMatchSnapshot(') && source.includes('.screenshot(');
    return comparesBuffers || /\b(toHaveScreenshot|argosScreenshot)\(/.test(source);
}
/** Whether one of these specs, or a helper under `dir`, compares screenshots. Without `specs`, any spec counts. */
async function comparesScreenshots(dir, specs) {
    const own = new Set(specs);
    const counts = (file) => !specs || own.has(file) || !SPEC.test(file);
    const files = (await (0,workspace_files/* listFiles */.CS)(dir)).filter((file) => !file.startsWith('../')).map((file) => external_node_path_default().join(dir, file));
    for (const file of new Set([...own, ...files])) {
        const spec = BASELINE.exec(file)?.[1];
        if (spec && counts(spec))
            return true;
        if (SCRIPT.test(file) && counts(file) && compares(await external_node_fs_default().promises.readFile(file, 'utf8').catch(() => ''))) {
            return true;
        }
    }
    return false;
}
async function ensureFonts(ctx, playwright, specs) {
    if (!ctx.ci || !lacksFonts() || !(await comparesScreenshots(playwright.dir, specs)))
        return;
    if (!(await (0,system_packages/* asRoot */.tE)(ctx))) {
        const why = 'The tests compare screenshots, and only root can add the fonts of `playwright install-deps`.';
        return ctx.notice(`${why} Baselines that were made with them may differ.`, 'warning');
    }
    await ctx.timed('fonts', () => (0,system_packages/* withPackageLock */.Ul)(ctx, async () => {
        if (!lacksFonts())
            return;
        ctx.notice('The tests compare screenshots. Running `playwright install-deps chromium` for its fonts.');
        await (0,source/* runInstaller */.EK)(ctx, playwright, ['install-deps', 'chromium']);
    }));
}

// EXTERNAL MODULE: ./src/playwright/inside/installer.ts
var installer = __webpack_require__(34964);
;// CONCATENATED MODULE: ./src/browsers/probe.ts
// Proves that a browser starts on this machine, and in CI installs what it lacks.












const probe_TIMEOUT_MS = 60_000;
const MISSING_LIBRARY = /error while loading shared libraries|missing dependencies|cannot open shared object file/;
const MISSING_CHANNEL = /distribution '.*' is not found/;
/** These change when the system's packages do. */
const PACKAGE_RECORDS = ['/etc/ld.so.cache', '/var/lib/dpkg/status', '/Applications'];
/** Returns the browser's version. A pass is remembered on this machine for the day, or until its packages change. */
async function probe(ctx, playwright, candidate, env) {
    const { name, download, program } = candidate;
    const files = [program ? external_node_fs_default().realpathSync(program) : (download ?? ''), ...PACKAGE_RECORDS];
    const state = [new Date().toDateString(), ctx.env.LD_LIBRARY_PATH, ...files.map((f) => (0,disk/* stampOf */.Zs)((0,disk/* lstat */.$1)(f)))].join();
    const memory = `browser-probe-${playwright.version}-${name}-${program ?? download}`;
    const known = (await ctx.store.readLatest(memory, { localOnly: true }));
    if (known?.state === state && known.version)
        return known.version;
    const executable = program ?? (download && (0,browsers_folder/* executableIn */.Sr)(download, name));
    // Loading Chromium shows a missing library in a fiftieth of the time that a launch through Playwright takes.
    const attempt = () => executable ? run(ctx, playwright, [executable, '--version'], env) : launch(ctx, playwright, candidate, env);
    let result = await attempt();
    if (ctx.ci && remedyFor(candidate, result) && !isTooOld(ctx, playwright, candidate)) {
        await (0,system_packages/* withPackageLock */.Ul)(ctx, async () => {
            const remedy = remedyFor(candidate, (result = await attempt()));
            if (!remedy)
                return;
            ctx.notice(`${name} cannot start yet. Running \`playwright ${remedy.join(' ')}\`.`);
            await (0,source/* runInstaller */.EK)(ctx, playwright, remedy);
            result = await attempt();
        });
    }
    const version = result.ok ? /\d+(\.\d+)+/.exec(result.stdout)?.[0] : undefined;
    if (!version)
        throw failure(ctx, playwright, candidate, result);
    await ctx.store.writeLatest(memory, { state, version }, { localOnly: true });
    return version;
}
function launch(ctx, playwright, { name, browser }, env) {
    const channel = name === browsers_folder/* SHELL */.jN || (name === browser && name !== 'chromium') ? [] : [name];
    const command = [process.execPath, (0,assets/* runtimeFile */.Pj)('launch-browser.cjs'), playwright.core, browser, ...channel];
    return run(ctx, playwright, command, { ...env, TMPDIR: (0,base_files/* tempDir */.yF)(ctx.scope, 'probe') });
}
function run(ctx, playwright, command, more) {
    const env = (0,source/* playwrightEnv */.$r)(ctx, playwright, more);
    return (0,base_process/* runCommand */.d1)({ command, cwd: playwright.dir, env, signal: ctx.signal, timeoutMs: probe_TIMEOUT_MS });
}
/** The arguments of the Playwright command that would mend this failure. */
function remedyFor({ name, browser }, { ok, stderr }) {
    if (ok)
        return undefined;
    if (MISSING_LIBRARY.test(stderr))
        return ['install-deps', browser];
    return MISSING_CHANNEL.test(stderr) ? ['install', name] : undefined;
}
/** A WebKit for Ubuntu 24.04 links to versions of libraries that 26.04 has no package for. */
function isTooOld(ctx, playwright, { browser }) {
    return browser === 'webkit' && Object.keys((0,installer/* hostOverride */.R7)(playwright.version, ctx.env)).length > 0;
}
function fixFor(ctx, playwright, candidate, remedy) {
    if (isTooOld(ctx, playwright, candidate)) {
        return `On this Ubuntu, WebKit needs @playwright/test ${installer/* FIRST_FOR_UBUNTU_26 */.q3} or later. Upgrade it, or use Ubuntu 24.04.`;
    }
    if (!remedy)
        return 'Install it again, or choose another with E2E_BROWSER.';
    const variables = Object.entries((0,installer/* hostOverride */.R7)(playwright.version, ctx.env)).map((pair) => pair.join('='));
    const command = [...variables, (0,package_manager/* binCommand */.h5)((0,package_manager/* detectPackageManager */.Lv)(playwright.dir), 'playwright'), ...remedy];
    return `Run \`cd ${(0,base_text/* shellQuote */.ZL)(playwright.dir)} && ${command.join(' ')}\`. It needs root, and asks for it.`;
}
function failure(ctx, playwright, candidate, result) {
    const log = ctx.log('browser');
    log.line(result.stderr);
    const remedy = remedyFor(candidate, result);
    const why = remedy?.[0] === 'install' ? 'is not installed' : remedy ? 'lacks system libraries' : 'does not start';
    const problem = result.timedOut ? 'did not start within a minute' : why;
    return new base_errors/* HarnessError */.tj('environment', `The browser ${candidate.program ?? candidate.name} ${problem}.`, {
        fix: fixFor(ctx, playwright, candidate, remedy),
        log: log.tail(),
        source: 'browser',
    });
}

;// CONCATENATED MODULE: ./src/browsers/browsers.ts
// Makes the browsers that a lane needs ready to launch: finds or downloads each, links them into a folder, probes them.








const started = new WeakMap();
/** Makes the browsers ready to launch. The same request in the same context does no work again. */
async function ensureBrowsers(ctx, playwright, { mode, browsers, video, specs }) {
    const once = started.get(ctx) ?? { browsers: new base_async/* Once */.a6(), fonts: new base_async/* Once */.a6() };
    started.set(ctx, once);
    const wanted = [...new Map(browsers.map((browser) => [installName(browser), browser.name]))].sort();
    const key = JSON.stringify([playwright.dir, mode, wanted, video]);
    const { isStandard, ...ready } = await once.browsers.get(key, () => prepare(ctx, playwright, wanted, mode, video));
    if (isStandard) {
        await once.fonts.get(JSON.stringify([playwright.dir, specs]), () => ensureFonts(ctx, playwright, specs));
    }
    return ready;
}
function prepare(ctx, playwright, wanted, mode, video) {
    return ctx.timed('browser', async (span) => {
        const candidates = await Promise.all(wanted.map(async ([name, browser]) => ({ ...(await (0,source/* findSource */.TC)(ctx, playwright, name, mode)), browser })));
        const sources = [...candidates, ...(await companions(ctx, playwright, candidates, mode, video))];
        const own = (0,browsers_folder/* ownFolder */.vY)(playwright, ctx.env);
        const isAllOwn = sources.every(({ program, download }) => !program && (!download || external_node_path_default().dirname(download) === own));
        const folder = isAllOwn ? undefined : await assemble(ctx, playwright, sources, own);
        const env = {
            ...(0,installer/* hostOverride */.R7)(playwright.version, ctx.env),
            ...(folder && { PLAYWRIGHT_BROWSERS_PATH: folder }),
        };
        const versions = await Promise.all(candidates.map(async (candidate) => {
            const version = await probe(ctx, playwright, candidate, env);
            const dir = folder && (0,browsers_folder/* findDownload */.Gv)(playwright, candidate.name, folder);
            if (dir)
                (0,browsers_folder/* markValidated */.Y)(dir);
            return `${candidate.name} ${version}${candidate.program ? ' (system)' : ''}`;
        }));
        if (sources.some((source) => source.download))
            span.hit = !sources.some((source) => source.fresh);
        return { env, version: versions.join(', '), isStandard: candidates.some(({ program }) => !program) };
    });
}
/** A browser's name for `playwright install`. */
function installName({ name, channel, headed }) {
    if (channel)
        return channel === 'chrome-for-testing' ? 'chromium' : channel;
    return name === 'chromium' && !headed ? browsers_folder/* SHELL */.jN : name;
}
/** ffmpeg and the other Chromium, which a spec may ask for by itself. Only the config's `video` causes a download. */
async function companions(ctx, playwright, sources, mode, video) {
    const installed = (name) => {
        const program = (0,source/* systemProgram */.CA)(name, ctx.env);
        return program ? [{ name, program }] : [];
    };
    const standIn = sources.find((source) => source.program);
    const lacking = standIn ? ['chromium', browsers_folder/* SHELL */.jN].filter((name) => !sources.some((source) => source.name === name)) : [];
    const isPath = mode !== 'auto' && mode !== 'system';
    const chromiums = lacking.flatMap((name) => (isPath ? [{ name, program: standIn?.program }] : installed(name)));
    // Each download brings ffmpeg along.
    const folders = [
        (0,browsers_folder/* ownFolder */.vY)(playwright, ctx.env),
        ...sources.flatMap(({ download }) => (download ? external_node_path_default().dirname(download) : [])),
    ];
    const download = folders.map((folder) => (0,browsers_folder/* findDownload */.Gv)(playwright, 'ffmpeg', folder)).find(Boolean);
    if (download)
        return [...chromiums, { name: 'ffmpeg', download }];
    return [...chromiums, ...(video ? [await (0,source/* findSource */.TC)(ctx, playwright, 'ffmpeg', mode)] : installed('ffmpeg'))];
}
async function assemble(ctx, playwright, sources, own) {
    const folder = (0,base_files/* tempDir */.yF)(ctx.scope, 'browsers');
    for (const { name, download, program } of sources) {
        if (download)
            (0,browsers_folder/* linkDownload */.tY)(folder, download);
        if (!program)
            continue;
        const dir = external_node_path_default().join(folder, (0,browsers_folder/* folderNames */.Hw)(playwright, name)[0] ?? name);
        (0,browsers_folder/* linkProgram */.R7)(dir, name, program, await askForLayout(ctx, playwright, name, dir));
    }
    (0,browsers_folder/* linkRest */.lP)(folder, own);
    return folder;
}
/** A Playwright newer than the known layouts says where it looks, when it finds nothing there. */
async function askForLayout(ctx, playwright, name, dir) {
    const [major, minor = 0] = playwright.version.split('.').map(Number);
    if (name === 'ffmpeg' || (major === 1 && minor <= browsers_folder/* NEWEST_KNOWN_MINOR */.Jw))
        return undefined;
    const memory = `browser-layout-${playwright.version}-${name}-${process.arch}`;
    const known = await ctx.store.readLatest(memory, { localOnly: true });
    if (typeof known === 'string')
        return [known];
    const env = { PLAYWRIGHT_BROWSERS_PATH: external_node_path_default().dirname(dir) };
    const { stderr } = await launch(ctx, playwright, { name, browser: 'chromium' }, env);
    const file = stderr.split(`${dir}/`)[1]?.split('\n')[0];
    if (!file)
        return undefined;
    await ctx.store.writeLatest(memory, file, { localOnly: true });
    return [file];
}

;// CONCATENATED MODULE: ./src/browsers/forecast.ts




const LOCKED_VERSION = /\bplaywright-core["@: ]+(?:npm:)?(\d+\.\d+\.\d+[\w.-]*)/;
/** `dir` is the folder of the Playwright config. Nothing is downloaded. */
async function restoreLikelyBrowser(ctx, dir, mode) {
    if (!ctx.store.shared || (mode !== 'auto' && mode !== 'playwright'))
        return;
    const version = LOCKED_VERSION.exec((0,disk/* readText */.yR)((0,package_manager/* detectPackageManager */.Lv)(dir)?.lockfile ?? ''))?.[1];
    if (version)
        await ctx.store.find(browsers_folder/* SHELL */.jN, (0,source/* downloadKey */.UR)(version));
}

// EXTERNAL MODULE: ./src/plan/specs.ts
var specs = __webpack_require__(67195);
// EXTERNAL MODULE: ./src/playwright/installation.ts + 1 modules
var installation = __webpack_require__(89060);
// EXTERNAL MODULE: ./src/playwright/breakdown.ts
var breakdown = __webpack_require__(24752);
// EXTERNAL MODULE: ./src/playwright/launcher.ts
var launcher = __webpack_require__(6719);
;// CONCATENATED MODULE: ./src/playwright/list.ts





const list_TIMEOUT_MS = 5 * 60_000;
/** Listing runs no test, web server, global setup or reporter of the user's, so a run may find other tests. */
async function listCatalog(ctx, project, lane, env, toLoad = ({ tests }) => tests) {
    let catalog;
    let began = false;
    const errors = [];
    const log = ctx.log('playwright-list');
    const since = Date.now();
    const deadline = AbortSignal.timeout(list_TIMEOUT_MS);
    const args = ['--list', '--pass-with-no-tests', ...(0,playwright_project/* projectArgs */.LG)(lane)];
    const launch = project.command(lane, { args, env, settings: { mode: 'list' } });
    const { exit, refusal } = await (0,launcher/* converse */.i)(new launcher/* Launcher */.b(ctx.scope).start({ ...launch, log, overtime: ctx.overtime }), {
        signal: AbortSignal.any([ctx.signal, deadline]),
        async answer({ stage, catalog: found }) {
            catalog = found;
            if (stage === 'config')
                return { stop: lane.projects.some((name) => !found.projects.some((is) => is.name === name)) };
            return { keep: stage === 'files' ? toLoad(found).map(({ id }) => id) : [] };
        },
        hear(message) {
            if (message.type === 'error')
                errors.push(message.error);
            began ||= message.type === 'begin';
        },
    });
    ctx.signal.throwIfAborted();
    if (refusal)
        throw refusal;
    const details = { log: log.tail(20, since), source: 'playwright' };
    if (deadline.aborted)
        throw new base_errors/* HarnessError */.tj('environment', 'Playwright did not list the tests within 5m.', details);
    if (exit.signal)
        throw new base_errors/* HarnessError */.tj('environment', `Playwright ${(0,base_process/* describeExit */.KE)(exit)} as it listed the tests.`, details);
    if (catalog)
        return { ...catalog, errors };
    if (began)
        throw (0,breakdown/* unsupportedError */.qZ)(project.playwright.version);
    throw ((0,base_errors/* fullDiskIn */.kA)('Playwright', details) ?? new base_errors/* HarnessError */.tj('product', 'The Playwright config does not load.', details));
}

;// CONCATENATED MODULE: ./src/playwright/output-dirs.ts



/**
 * A lane's results go to the run's folder. Reporters and tests may still name the config's own `outputDir`, and count on
 * finding it as Playwright leaves it: there, and empty. A folder that holds the project or its tests is left alone, and so
 * is a link: Playwright never deletes what a linked `outputDir` points to.
 */
async function emptyOutputDir(dir, root, { projects }) {
    if ([root, ...projects.map(({ testDir }) => testDir)].some((kept) => (0,base_files/* isInside */.FK)(dir, kept)))
        return;
    if ((0,disk/* lstat */.$1)(dir)?.isSymbolicLink())
        return;
    await external_node_fs_default().promises.mkdir(dir, { recursive: true });
    const names = await external_node_fs_default().promises.readdir(dir);
    await Promise.all(names.map((name) => external_node_fs_default().promises.rm(`${dir}/${name}`, { recursive: true, force: true })));
}

// EXTERNAL MODULE: ./src/base/journal.ts
var journal = __webpack_require__(20670);
// EXTERNAL MODULE: ./src/base/written.ts
var written = __webpack_require__(67254);
// EXTERNAL MODULE: ./src/record/scrub/outside.ts + 1 modules
var outside = __webpack_require__(36514);
;// CONCATENATED MODULE: ./src/playwright/inside/output-places.ts
// Runs inside Playwright: where it may put its results and its own reporters' files.


/** Where these write by default, beside the nearest package.json. */
const DEFAULT_FOLDERS = (/* unused pure expression or super */ null && (['test-results', 'playwright-report', 'blob-report']));
const FOLDER_VARIABLES = (/* unused pure expression or super */ null && (['PLAYWRIGHT_HTML_OUTPUT_DIR', 'PLAYWRIGHT_HTML_REPORT', 'PLAYWRIGHT_BLOB_OUTPUT_DIR']));
/**
 * `output` is the value of `--output`. The command line may choose other reporters than the config, so the places of
 * all are given. Each is one file, or a folder that Playwright takes for its own.
 */
function outputPlaces(config, output) {
    const { env } = process;
    const reporters = Array.isArray(config.reporter) ? config.reporter : [];
    const places = [
        output,
        ...[config, ...(config.projects ?? [])].map(({ outputDir }) => outputDir),
        ...DEFAULT_FOLDERS.map((name) => path.join(packageDir(process.cwd()), name)),
        ...FOLDER_VARIABLES.map((name) => env[name]),
        ...reporters.flatMap(([name, options]) => [
            options?.outputFile,
            name === 'html' && options?.outputFolder,
            name === 'blob' && options?.outputDir,
        ]),
        ...['JSON', 'JUNIT', 'BLOB', 'PERFETTO'].flatMap((reporter) => {
            const { file, dir = '', name } = outputVariables(reporter);
            return [file, name && path.resolve(dir, name)];
        }),
    ];
    return places.flatMap(output_places_scrubbable);
}
/** The place as an absolute path, unless it is a stream such as /dev/stdout. A link to a file stands for that file. */
function output_places_scrubbable(place) {
    if (!place || typeof place !== 'string')
        return [];
    const stat = fs.existsSync(place) ? fs.statSync(place) : undefined;
    if (stat?.isFile())
        return [fs.lstatSync(place).isSymbolicLink() ? fs.realpathSync(place) : path.resolve(place)];
    return !stat || stat.isDirectory() ? [path.resolve(place)] : [];
}
/**
 * The file of one of Playwright's own reporters, by its rules, and the folder that it would empty first. `blobName`
 * stands in for the name that the blob reporter would make up.
 */
function output_places_reporterFile(reporter, options, blobName) {
    const builtIn = {
        json: {},
        junit: {},
        blob: { dir: 'blob-report', name: blobName },
        perfetto: { dir: 'test-results', name: 'perfetto.json' },
    };
    const usual = builtIn[reporter];
    if (!usual)
        return {};
    const given = outputVariables(reporter);
    const whole = given.file || options.outputFile;
    if (whole)
        return { file: path.resolve(whole) };
    const usualDir = usual.dir ? path.join(packageDir(process.cwd()), usual.dir) : '.';
    const dir = path.resolve(given.dir || options.outputDir || usualDir);
    const name = given.name ?? options.fileName ?? usual.name;
    const empties = reporter === 'blob' && !process.env.PWTEST_BLOB_DO_NOT_REMOVE;
    return { file: name && path.resolve(dir, name), emptied: empties ? dir : undefined };
}
function outputVariables(reporter) {
    const prefix = `PLAYWRIGHT_${reporter.toUpperCase()}_OUTPUT`;
    const [file, dir, name] = ['FILE', 'DIR', 'NAME'].map((key) => process.env[`${prefix}_${key}`]);
    return { file, dir, name };
}
function packageDir(dir) {
    if (fs.existsSync(path.join(dir, 'package.json')))
        return dir;
    return dir === path.dirname(dir) ? process.cwd() : packageDir(path.dirname(dir));
}

;// CONCATENATED MODULE: ./src/playwright/inside/reporter-claims.ts
// Runs inside Playwright: keeps the lanes of a run from writing their own reporters' output to one file.





function labelled(file, label) {
    const { dir, name, ext } = external_node_path_default().parse(file);
    return external_node_path_default().join(dir, `${name}.${label}${ext}`);
}
/** Gives each reporter a file that no other lane writes, and notes the files for scrubbing. */
function withOwnFiles(reporters, { note, claims, label }) {
    const isOurs = (place) => {
        appendEntry(claims, [place, label]);
        return entriesOf(claims).find(([claimed]) => claimed === place)?.[1] === label;
    };
    const placed = reporters.map(([name, options]) => {
        const { file, emptied } = reporterFile(name, options ?? {}, `report.${label}.zip`);
        if (!file || !scrubbable(file).length)
            return [name, options];
        if (emptied && isOurs(emptied))
            removeBlobs(emptied);
        return [name, { ...options, outputFile: isOurs(file) ? file : labelled(file, label) }];
    });
    for (const [name, options] of placed) {
        // Playwright prefers this variable to the option.
        const variable = `PLAYWRIGHT_${name.toUpperCase()}_OUTPUT_FILE`;
        if (process.env[variable] && options?.outputFile)
            process.env[variable] = options.outputFile;
    }
    notePlaces(note, placed.flatMap(([, options]) => scrubbable(options?.outputFile)));
    return placed;
}
/** Removes an earlier run's blobs, once in a run. Left to itself, the blob reporter would empty its folder after every lane. */
function removeBlobs(dir) {
    const names = fs.existsSync(dir) ? fs.readdirSync(dir) : [];
    for (const name of names.filter((each) => each.endsWith('.zip')))
        fs.rmSync(path.join(dir, name), { force: true });
}

;// CONCATENATED MODULE: ./src/playwright/reporter-files.ts
// The files that the config's own reporters write outside the run's folder.






/** The reporters' files are scrubbed as the session ends: then no lane is writing, and every trace has shown its secrets. */
function watchReporterFiles(ctx, options) {
    const results = new outside/* OutsideFiles */.p(ctx, options, (message) => ctx.notice(message, 'warning'));
    const files = { note: results.note, claims: `${results.note}.claims` };
    ctx.scope.defer(() => labelShared(ctx, files));
    results.scrubAfter(Promise.resolve());
    return files;
}
/** Adds the lane to the name of a file that several lanes claimed. The first lane's would pass for the whole run's. */
function labelShared(ctx, { note, claims }) {
    const all = (0,journal/* entriesOf */.M)(claims);
    for (const { place } of (0,written/* writtenSince */.wu)(note)) {
        const [first, second] = new Set(all.filter(([claimed]) => claimed === place).map(([, label]) => label));
        if (!first || !second)
            continue;
        external_node_fs_default().renameSync(place, labelled(place, first));
        const shown = external_node_path_default().relative(ctx.root, place);
        ctx.notice(`Several lanes or shards report to ${shown}, so each has its own file: ${labelled(shown, '*')}`);
    }
}

;// CONCATENATED MODULE: ./src/run/shared-playwright.ts
// What the lanes of one command share of Playwright: each config's project, lists of tests, browsers and output folders.













class SharedPlaywright {
    session;
    projects = new base_async/* Once */.a6();
    catalogs = new base_async/* Once */.a6();
    listing = (0,p_limit/* default */.A)(external_node_os_default().availableParallelism());
    browsers = new base_async/* Once */.a6();
    reported;
    constructor(session) {
        this.session = session;
    }
    /** A lane's config and Playwright, for as long as the session lasts. */
    project(lane) {
        return this.projects.get(lane.config ?? '', () => this.openProject(lane, this.session.ctx));
    }
    /**
     * A project that lasts only as long as `work`, so that its wrapper config leaves the user's folder sooner. A project
     * that is open already is shared instead, so that Playwright compiles one wrapper and not two.
     */
    async withProject(lane, work) {
        const ctx = { ...this.session.ctx, scope: this.session.ctx.scope.child() };
        try {
            return await work(await (this.projects.peek(lane.config ?? '') ?? this.openProject(lane, ctx)), ctx);
        }
        finally {
            await ctx.scope.close();
        }
    }
    /** Playwright's list for a lane, made once for each `key`. Without `env`, stand-ins take the place of the stack. */
    list(key, lane, toLoad, env) {
        const variables = env ?? this.session.previewEnv(lane.target ? lane : { ...lane, needs: undefined });
        return this.catalogs.get(key, () => this.withProject(lane, (project, ctx) => this.listing(() => ctx.timed('list', () => listCatalog(ctx, project, lane, { ...variables, PWDEBUG: '' }, toLoad)))));
    }
    /** Empties each folder once in a run, since a later lane would otherwise remove what an earlier lane's reporters wrote. */
    async emptyOutputDirs(catalog) {
        const { session } = this;
        const empty = (dir) => emptyOutputDir(dir, session.plan.root, catalog);
        await Promise.all(catalog.outputDirs.map((dir) => session.once(`empty ${dir}`, () => empty(dir))));
    }
    /** Starts to restore the browser that a lane will probably need. A failure is reported only if the lane does need it. */
    expectBrowser(lane) {
        const { session } = this;
        if (lane.command || lane.display)
            return;
        const dir = (0,playwright_project/* configDir */.yF)(session.plan, lane);
        void session.once(`browser ${dir}`, () => restoreLikelyBrowser(session.ctx, dir, this.browserMode));
    }
    /** Makes these browsers ready, and returns the variables with which a lane's Playwright finds them. */
    browserEnv(lane, needs, video) {
        const { plan, ctx, tools } = this.session;
        const distinct = new Map(needs.map((need) => [JSON.stringify([need.name, need.channel, need.headed]), need]));
        return this.browsers.get(JSON.stringify([lane.name, lane.config, [...distinct.keys()].sort(), video]), async () => {
            if (!needs.length)
                return {};
            await this.session.installed(lane);
            const playwright = (0,installation/* findPlaywright */.n)(external_node_fs_default().realpathSync((0,playwright_project/* configDir */.yF)(plan, lane)));
            const { env, version } = await ensureBrowsers(ctx, playwright, {
                mode: this.browserMode,
                browsers: [...distinct.values()],
                video,
                specs: new specs/* SpecFiles */.nP(plan).of(lane).map((file) => external_node_path_default().join(plan.root, file)),
            });
            const versions = [tools.browser, version].flatMap((list) => list?.split(', ') ?? []);
            tools.browser = [...new Set(versions)].join(', ');
            return env;
        });
    }
    /** Where lanes note the files that the config's own reporters write. Those files are scrubbed as the session ends. */
    reporterFiles() {
        const { ctx, plan, options } = this.session;
        return (this.reported ??= watchReporterFiles(ctx, { withholdMedia: plan.withholdMedia, signal: options.signal }));
    }
    /** Resolves when no list or browser download is under way. */
    async settled() {
        await Promise.all([this.projects, this.catalogs, this.browsers].map((work) => work.settled()));
    }
    get browserMode() {
        return this.session.ctx.env.E2E_BROWSER || this.session.plan.browser;
    }
    async openProject(lane, ctx) {
        const { session } = this;
        await session.installed(lane);
        const project = new playwright_project/* PlaywrightProject */.zY(ctx, session.plan, lane.config);
        session.tools.playwright = project.playwright.version;
        return project;
    }
}

;// CONCATENATED MODULE: ./src/run/session.ts
// What the lanes of one command share: the context, the install, the builds, the databases and Playwright.






















/** A cancel has 7 s in all. What is left after this is for killing, scrubbing and writing the record. */
const CANCEL_GRACE_MS = 3500;
class Session {
    options;
    runId;
    plan;
    ctx;
    builds;
    playwright = new SharedPlaywright(this);
    databases;
    fixedDatabase;
    timings = [];
    tools = { 'e2e-harness': (0,assets/* harnessVersion */.nJ)(), node: (0,platform/* projectNodeVersions */.xz)().node };
    closing = new AbortController();
    tasks = new base_async/* Once */.a6();
    scratch;
    /** Logs go to `dir/logs`, or without a `dir` to a temp folder that ends with the session. */
    constructor(options, runId = (0,record_store/* newRunId */.F$)(), dir) {
        this.options = options;
        this.runId = runId;
        const { plan, env, remoteCache } = options;
        this.plan = plan;
        const signal = AbortSignal.any([this.closing.signal, ...(options.signal ? [options.signal] : [])]);
        const secretNames = [
            ...new Set([...[plan, ...plan.lanes.values()].flatMap(({ secrets }) => secrets), ...(options.secretNames ?? [])]),
        ];
        const secrets = options.secrets ?? new base_secrets/* Secrets */.S();
        for (const name of secretNames)
            secrets.add(env[name] ?? '');
        secrets.addCredentials(env);
        learnEnvFiles(secrets, secretNames, plan);
        const scope = new base_scope/* Scope */.H();
        const visible = (0,base_env/* childEnv */.gf)(env);
        const store = (0,cache_store/* createStore */.y)({
            env: visible,
            remote: remoteCache,
            signal: options.signal,
            notice: (...args) => this.ctx.notice(...args),
        });
        const ci = (0,base_env/* isOn */.Mp)(env.CI);
        const overtime = options.signal && (0,base_async/* delayed */.Nw)(options.signal, CANCEL_GRACE_MS, scope);
        if (overtime)
            (0,external_node_events_.setMaxListeners)(0, overtime);
        const base = { root: plan.root, env: visible, ci, store, secrets, secretNames, overtime, scope, signal };
        this.ctx = createContext(base, () => dir ?? this.scratchDir(), this);
        this.builds = new Builds(this.ctx, plan, () => this.installed());
        this.fixedDatabase = plan.database !== undefined && (0,database/* databaseMode */.Fd)(env) === 'fixed';
        this.databases = plan.database && (0,database/* createDatabases */.vH)(this.ctx, plan.database, env);
    }
    get built() {
        return this.builds.results;
    }
    emit(event) {
        this.options.onEvent?.(event);
    }
    /** For `reuse`, whose session stays up: takes the variables of a new command, and looks at each build afresh. */
    renew(env) {
        const { ctx, plan } = this;
        // In place, because every context of the session shares the object.
        for (const name of Object.keys(ctx.env))
            delete ctx.env[name];
        Object.assign(ctx.env, (0,base_env/* childEnv */.gf)(env));
        for (const name of ctx.secretNames)
            ctx.secrets.add(env[name] ?? '');
        ctx.secrets.addCredentials(env);
        learnEnvFiles(ctx.secrets, ctx.secretNames, plan);
        this.builds.renew();
    }
    noteTool(name, version) {
        this.tools[name] = version;
    }
    /** A context with its own `logs` folder and its own lifetime, which ends with `within` at the latest. */
    laneContext(who, dir, signal, within = this.ctx.scope) {
        const own = { scope: within.child(), signal: AbortSignal.any([this.ctx.signal, signal]) };
        return createContext({ ...this.ctx, ...own }, () => dir, this, who);
    }
    /** The folder that each sandbox gets a private copy of. */
    get checkout() {
        return (0,git/* repositoryRoot */.Hn)(this.plan.root) ?? this.plan.root;
    }
    /** How a lane's stacks can have sandboxes here, or why they cannot. */
    async sandboxFor(lane) {
        const reason = (0,turns/* whyNoSandbox */.N2)(this, lane);
        if (reason)
            return { reason };
        const { env, ci } = this.ctx;
        const { sandboxSupport } = await Promise.all(/* import() */[__webpack_require__.e(703), __webpack_require__.e(99)]).then(__webpack_require__.bind(__webpack_require__, 80099));
        const { installSandboxPackages } = await __webpack_require__.e(/* import() */ 7739).then(__webpack_require__.bind(__webpack_require__, 57739));
        const provide = (PATH) => installSandboxPackages(this.ctx, PATH);
        return this.once('sandbox', () => sandboxSupport({ checkout: this.checkout, env, ci, provide }));
    }
    /** Resolves when the packages of the plan's Playwright project, or of a lane's own, are in place. */
    async installed(lane) {
        const { plan, ctx } = this;
        const main = (0,playwright_project/* configDir */.yF)(plan, plan.playwright);
        await this.once('install', () => install(ctx, { dir: main, command: plan.install }));
        const dir = lane ? (0,playwright_project/* configDir */.yF)(plan, lane) : main;
        if (dir !== main && plan.install === undefined)
            await this.once(`install ${dir}`, () => install(ctx, { dir }));
    }
    /** A lane's environment with stand-ins for what its stack will give. Unset variables go to `onMissing`. */
    previewEnv(lane, onMissing = () => undefined) {
        const { plan, ctx } = this;
        const given = {
            ...(0,variables/* identityVariables */.or)(lane, this.runId, this.scratchDir()),
            ...(0,variables/* placeholderVariables */.b2)(plan, (0,graph/* stackNodes */.Ws)(plan, lane)),
        };
        const env = { ...ctx.env, ...(0,variables/* laneVariables */.So)(plan, lane, ctx.env, given, onMissing) };
        // The plan's `env` may give a secret its value.
        for (const name of ctx.secretNames)
            if (!(name in given))
                ctx.secrets.add(env[name] ?? '');
        return env;
    }
    /** Waits for the installs, builds and cache saves that are under way. */
    async quiet() {
        await this.tasks.settled();
        await this.builds.settled();
        await this.ctx.store.settled();
    }
    /** Stops what is still under way and undoes everything. Returns what could not be undone. */
    async close() {
        this.closing.abort(new base_errors/* HarnessError */.tj('environment', 'The run has ended.'));
        await Promise.all([this.tasks, this.builds, this.playwright].map((work) => work.settled()));
        const failures = await this.ctx.scope.close();
        await this.ctx.store.flush();
        return failures;
    }
    /** Does a piece of work once for each key. `quiet` and `close` wait for it. */
    once(key, work) {
        return this.tasks.get(key, work);
    }
    /** A temp folder that lasts as long as the session. */
    scratchDir() {
        return (this.scratch ??= (0,base_files/* tempDir */.yF)(this.ctx.scope, 'session'));
    }
    addTiming(key, start, rest) {
        const startedAt = new Date(start).toISOString();
        const timing = {
            key: key.replaceAll('-', '_'),
            ...rest,
            status: rest.status ?? 0,
            startedAt,
            durationMs: Date.now() - start,
        };
        this.timings.push(timing);
        this.emit({ type: 'timing', timing });
    }
}
/** Runs `work` in a session that leaves no record, and closes the session. */
async function withSession(options, work) {
    const session = new Session(options);
    try {
        return await work(session);
    }
    catch (error) {
        throw error instanceof base_errors/* HarnessError */.tj ? scrubError(error, session.ctx.secrets) : error;
    }
    finally {
        for (const failure of await session.close())
            session.ctx.notice(`Clean-up failed: ${failure}`, 'warning');
    }
}
function scrubError({ fault, message, fix, log, source }, secrets) {
    return new base_errors/* HarnessError */.tj(fault, secrets.scrub(message), { ...secrets.scrubValue({ fix, log }), source });
}


/***/ }),

/***/ 71881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ sharedByStack),
/* harmony export */   N2: () => (/* binding */ whyNoSandbox),
/* harmony export */   eH: () => (/* binding */ turnReason)
/* harmony export */ });
/* harmony import */ var _plan_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33832);
/* harmony import */ var _plan_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39619);
/* harmony import */ var _assignment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23001);
// Which lanes could collide on one machine.



/** What a lane's stack shares with other stacks, if anything. Such a stack starts only when the lane has its turn. */
function sharedByStack({ plan, fixedDatabase }, lane) {
    const nodes = (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .stackNodes */ .Ws)(plan, lane);
    const [fixed] = (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedPorts */ .h$)(plan, nodes);
    if (fixed)
        return `${fixed.service} has the fixed port ${fixed.port}`;
    if (lane.takesTurns)
        return lane.takesTurns;
    return fixedDatabase && nodes.includes('database') ? 'E2E_FIXED_DSN names one database' : undefined;
}
/** Why a lane's stacks get no sandboxes, whatever the machine offers. */
function whyNoSandbox({ plan, fixedDatabase }, lane) {
    if (lane.stacks === 1)
        return 'It has one stack.';
    const nodes = (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .stackNodes */ .Ws)(plan, lane);
    if (fixedDatabase && nodes.includes('database'))
        return 'No sandbox can divide that.';
    const contained = nodes.find((node) => /(^|[\s;&|(])(docker|podman)[\s-]/.test(plan.services.get(node)?.run ?? ''));
    return contained && `The service ${contained} runs a container, which a sandbox cannot hold.`;
}
/** Why a lane cannot run beside another lane that has a reason too, by its stack and its config. */
function turnReason(machine, assignment) {
    const { lane, catalog } = assignment;
    const shared = sharedByStack(machine, lane) ?? (catalog.webServers.length ? 'the config has a webServer' : undefined);
    if (shared)
        return shared;
    if (catalog.components)
        return 'component tests share one bundle and one port';
    if (lane.isolated)
        return undefined;
    const waiver = '(`isolated: true` says that it shares no files)';
    if (catalog.globalSetup)
        return `the config has a globalSetup ${waiver}`;
    const [setup] = (0,_plan_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .supportOf */ .Df)(catalog, (0,_assignment_js__WEBPACK_IMPORTED_MODULE_2__/* .testsToRun */ .g3)(assignment));
    return setup === undefined ? undefined : `the config has the setup project "${setup}" ${waiver}`;
}


/***/ }),

/***/ 16414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vH: () => (/* binding */ createDatabases),
  Fd: () => (/* binding */ databaseMode),
  Po: () => (/* binding */ existingServer)
});

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
;// CONCATENATED MODULE: ./src/stack/database/dsn.ts

const PROTOCOLS = {
    mysql: { schemes: ['mysql', 'mariadb'], port: 3306, user: 'root' },
    postgres: { schemes: ['postgres', 'postgresql'], port: 5432, user: 'postgres' },
};
const EXAMPLES = {
    mysql: 'mysql://USER:PASSWORD@HOST:PORT/NAME or USER:PASSWORD@tcp(HOST:PORT)/NAME',
    postgres: 'postgresql://USER:PASSWORD@HOST:PORT/NAME',
};
const NO_SOCKETS = 'names a Unix socket, and a stack needs a host and a port';
class Malformed extends Error {
}
/** Reads the URL form or, for MySQL, the Go driver's form. `variable` names the DSN in errors. */
function parseDsn(text, protocol, variable) {
    try {
        const isGo = protocol === 'mysql' && !/^(mysql|mariadb|postgres|postgresql):\/\//i.test(text.trim());
        const parts = isGo ? goParts(text.trim()) : urlParts(text.trim(), protocol);
        const defaults = PROTOCOLS[protocol];
        const port = Number(parts.port || defaults.port);
        if (!/^\d*$/.test(parts.port) || port < 1 || port > 65535)
            throw new Malformed('has no valid port');
        if (parts.host.startsWith('/'))
            throw new Malformed(NO_SOCKETS);
        if (!/^[\w.:-]*$/.test(parts.host))
            throw new Malformed('has no valid host');
        return { ...parts, protocol, port, user: parts.user || defaults.user, host: parts.host || '127.0.0.1' };
    }
    catch (error) {
        throw new errors/* HarnessError */.tj('usage', `${variable} ${error instanceof Malformed ? error.message : 'cannot be read'}.`, {
            fix: `Write it as ${EXAMPLES[protocol]}. In a URL, percent-encode any of @ / ? # % in the password.`,
        });
    }
}
function urlParts(text, protocol) {
    const url = new URL(text);
    if (!PROTOCOLS[protocol].schemes.includes(url.protocol.slice(0, -1))) {
        throw new Malformed(`is not a ${protocol}:// URL, which the plan's database engine needs`);
    }
    // An unescaped / ? or # ends the password early, and its first half would pass for a host or a port.
    if (url.hash || (url.pathname + url.search).includes('@'))
        throw new Malformed('has a character that must be percent-encoded');
    const parts = {
        user: decodeURIComponent(url.username),
        password: decodeURIComponent(url.password),
        host: decodeURIComponent(url.hostname).replace(/^\[|\]$/g, ''),
        port: url.port,
        database: decodeURIComponent(url.pathname.slice(1)),
    };
    // Clients let these parameters override the rest, which would lead a stack to the admin's account and database.
    const { user, password, host, port, dbname, ...params } = Object.fromEntries(url.searchParams);
    return {
        user: user ?? parts.user,
        password: password ?? parts.password,
        host: host ?? parts.host,
        port: port ?? parts.port,
        database: dbname ?? parts.database,
        params,
    };
}
/** `[USER[:PASSWORD]@][tcp[(HOST[:PORT])]]/[NAME][?PARAMS]`. Nothing before the last slash is escaped. */
function goParts(text) {
    const match = /^(?:(.*)@)?(?:(tcp[46]?|unix)(?:\(([^)]*)\))?)?\/([^/?]*)(?:\?([^/]*))?$/s.exec(text);
    if (!match)
        throw new Malformed('is neither a URL nor in the Go form');
    const [, account = '', network, address = '', database = '', query = ''] = match;
    if (network === 'unix')
        throw new Malformed(NO_SOCKETS);
    const [user = '', ...password] = account.split(':');
    const [, host = address, port = ''] = /^\[(.*)\](?::(.*))?$/.exec(address) ?? /^([^:]*):([^:]*)$/.exec(address) ?? [];
    const params = Object.fromEntries(new URLSearchParams(query));
    return { user, password: password.join(':'), host, port, database: decodeURIComponent(database), params };
}
function addressOf({ host, port }) {
    return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}
function pathOf({ database, params }) {
    // The Go driver splits some values, such as `charset`, at commas without decoding them.
    const encode = (text) => encodeURIComponent(text).replaceAll('%2C', ',');
    const query = Object.entries(params).map((pair) => pair.map(encode).join('='));
    return `/${encodeURIComponent(database)}${query.length ? `?${query.join('&')}` : ''}`;
}
function urlOf(dsn) {
    const password = dsn.password && `:${encodeURIComponent(dsn.password)}`;
    // SQLAlchemy refuses postgres://, and every client takes the long form.
    const scheme = dsn.protocol === 'postgres' ? 'postgresql' : 'mysql';
    return `${scheme}://${encodeURIComponent(dsn.user)}${password}@${addressOf(dsn)}${pathOf(dsn)}`;
}
function variablesOf(dsn) {
    const goForm = `${dsn.user}${dsn.password && `:${dsn.password}`}@tcp(${addressOf(dsn)})${pathOf(dsn)}`;
    return {
        E2E_DB_URL: urlOf(dsn),
        // Go's PostgreSQL drivers take the URL.
        E2E_DB_DSN: dsn.protocol === 'mysql' ? goForm : urlOf(dsn),
        E2E_DB_HOST: dsn.host,
        E2E_DB_PORT: String(dsn.port),
        E2E_DB_USER: dsn.user,
        E2E_DB_PASSWORD: dsn.password,
        E2E_DB_NAME: dsn.database,
    };
}

// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
var external_node_net_default = /*#__PURE__*/__webpack_require__.n(external_node_net_);
// EXTERNAL MODULE: ./src/base/http.ts
var http = __webpack_require__(26065);
;// CONCATENATED MODULE: ./src/stack/database/client.ts
// The harness's own connections, through mysql2 or pg. Every step has a deadline.






const CONNECT_TIMEOUT_MS = 10_000;
const QUERY_TIMEOUT_MS = 120_000;
async function connect(dsn, { signal, timeoutMs = QUERY_TIMEOUT_MS }) {
    const attempt = async (tls) => {
        // The socket is ours because neither driver can drop a connection to a server that has frozen.
        const socket = new (external_node_net_default()).Socket().setNoDelay().on('error', () => undefined);
        const { ready, query, close } = await (dsn.protocol === 'mysql' ? mysqlDriver : postgresDriver)(dsn, socket, tls);
        await (0,base_async/* within */.ux)(ready, { signal, timeoutMs: Math.min(timeoutMs, CONNECT_TIMEOUT_MS) }).catch((error) => {
            socket.destroy();
            throw error;
        });
        return {
            async query(text) {
                signal?.throwIfAborted();
                return (0,base_async/* within */.ux)(query(text), { signal, timeoutMs });
            },
            async close() {
                await (0,base_async/* succeeds */.kz)((0,base_async/* within */.ux)(close(), { timeoutMs: 200 }));
                socket.destroy();
            },
        };
    };
    const mode = tlsMode(dsn);
    return attempt(mode !== 'off').catch((error) => {
        if (mode === 'try' && /does not support (SSL|secure)/.test((0,errors/* messageOf */.bD)(error)))
            return attempt(false);
        throw error;
    });
}
/** For a caller that is about to wait anyway. */
function preloadDriver({ protocol }) {
    void (0,base_async/* background */.Tp)(protocol === 'mysql' ? __webpack_require__.e(/* import() */ 909).then(__webpack_require__.t.bind(__webpack_require__, 20909, 19)) : __webpack_require__.e(/* import() */ 3849).then(__webpack_require__.bind(__webpack_require__, 83849)));
}
async function withSql(dsn, limits, work) {
    const sql = await connect(dsn, limits);
    try {
        return await work(sql);
    }
    finally {
        await sql.close();
    }
}
/** The first value of each row. */
async function column(sql, text) {
    return (await sql.query(text)).map((row) => Object.values(row)[0] ?? '');
}
function answers(dsn) {
    return (0,base_async/* succeeds */.kz)(withSql(dsn, { timeoutMs: 5000 }, (sql) => sql.query('SELECT 1')));
}
function mysqlName(name) {
    return `\`${name.replaceAll('`', '``')}\``;
}
function postgresName(name) {
    return `"${name.replaceAll('"', '""')}"`;
}
function postgresText(text) {
    return `E'${text.replace(/['\\]/g, '\\$&')}'`;
}
/** What the DSN asks for, in the words of libpq, the Go driver, the mysql client, Prisma or mysql2. */
function tlsMode({ host, protocol, params }) {
    const asked = params.sslmode ?? params.tls ?? params['ssl-mode'] ?? params.sslMode ?? params.sslaccept ?? params.ssl;
    if (asked === undefined)
        return protocol === 'mysql' && (0,http/* isLoopback */.U9)(host) ? 'off' : 'try';
    if (/^(disabled?|false|0)$/i.test(asked))
        return 'off';
    if (/^(allow|prefer|preferred)$/i.test(asked))
        return 'try';
    if (/^(required?|skip-verify|no-verify|accept_invalid_certs)$|"rejectUnauthorized":\s*false/i.test(asked)) {
        return 'encrypt';
    }
    return /^verify[-_]ca$/i.test(asked) ? 'verify-ca' : 'verify';
}
async function mysqlDriver(dsn, socket, tls) {
    const { default: mysql } = await __webpack_require__.e(/* import() */ 909).then(__webpack_require__.t.bind(__webpack_require__, 20909, 19));
    const mode = tlsMode(dsn);
    const ca = dsn.params['ssl-ca'];
    const ssl = {
        rejectUnauthorized: mode.startsWith('verify'),
        verifyIdentity: mode === 'verify',
        ca: ca && external_node_fs_default().readFileSync(ca),
    };
    const connection = mysql.createConnection({
        host: dsn.host,
        stream: socket.connect(dsn.port, dsn.host),
        user: dsn.user,
        password: dsn.password,
        database: dsn.database || undefined,
        ssl: tls ? ssl : undefined,
        allowPublicKeyRetrieval: (0,http/* isLoopback */.U9)(dsn.host) || dsn.params.allowPublicKeyRetrieval === 'true',
        connectTimeout: 0,
        typeCast: (field) => field.string('utf8'),
    });
    const client = connection.on('error', () => undefined).promise();
    return {
        ready: client.connect(),
        query: async (text) => (await client.query(text))[0],
        close: () => client.end(),
    };
}
async function postgresDriver(dsn, socket, tls) {
    const { default: pg } = await __webpack_require__.e(/* import() */ 3849).then(__webpack_require__.bind(__webpack_require__, 83849));
    const sslmodes = {
        off: 'disable',
        try: 'prefer',
        encrypt: 'require',
        'verify-ca': 'verify-ca',
        verify: 'verify-full',
    };
    const params = { ...dsn.params, uselibpqcompat: 'true', sslmode: sslmodes[tls ? tlsMode(dsn) : 'off'] };
    const client = new pg.Client({
        connectionString: urlOf({ ...dsn, database: dsn.database || 'postgres', params }),
        stream: () => socket,
        types: { getTypeParser: () => String },
    });
    client.on('error', () => undefined);
    return {
        ready: client.connect(),
        query: async (text) => (await client.query(text)).rows,
        close: () => client.end(),
    };
}

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/stack/database/not-clonable.ts
/** A clone would differ from a fresh migration. The message says how. */
class NotClonable extends Error {
}
function noteNotCloned(stack, reason) {
    stack.notice(stack.secrets.scrub(`The database is migrated for each stack, not cloned: ${reason}.`));
}

;// CONCATENATED MODULE: ./src/stack/database/product.ts
const ACCEPTED = {
    mysql: ['MySQL', 'MariaDB', 'TiDB'],
    mariadb: ['MariaDB'],
    tidb: ['TiDB'],
    postgres: ['PostgreSQL'],
};
function productsFor(engine) {
    return ACCEPTED[engine];
}
/** Reads the answer to `SELECT version()`, or what a server's program prints when asked for its version. */
function identify(banner) {
    const product = ['TiDB', 'MariaDB', 'PostgreSQL'].find((name) => banner.includes(name)) ?? 'MySQL';
    // TiDB gives the version of MySQL that it imitates first.
    const number = (product === 'TiDB' ? /(?<=v)\d+(\.\d+)+/ : /\d+(\.\d+)*/).exec(banner)?.[0];
    return { product, version: number ? `${product} ${number}` : product, banner };
}

;// CONCATENATED MODULE: ./src/stack/database/existing.ts






/** A server that the user named in a variable. */
class ExistingServer {
    ctx;
    engine;
    variable;
    dsn;
    constructor(ctx, engine, variable, dsn) {
        this.ctx = ctx;
        this.engine = engine;
        this.variable = variable;
        this.dsn = dsn;
    }
    /** Asks the server what it is, and refuses one that the plan's engine does not take. */
    async identify(signal) {
        const fix = `Start the server, or correct ${this.variable}.`;
        const [banner = ''] = await this.attempt('does not answer', fix, signal, () => withSql(this.dsn, { signal, timeoutMs: 10_000 }, (sql) => column(sql, 'SELECT version()')));
        const identity = identify(banner);
        if (productsFor(this.engine).includes(identity.product))
            return identity;
        throw this.error(`is ${identity.version}, and the plan says \`engine: ${this.engine}\``, `Point ${this.variable} at another server, or change the engine.`);
    }
    /** Turns a driver's error into one that says what the server failed to do. */
    async attempt(failure, fix, signal, work) {
        try {
            return await work();
        }
        catch (error) {
            signal?.throwIfAborted();
            if (error instanceof errors/* HarnessError */.tj || error instanceof NotClonable)
                throw error;
            throw this.error(`${failure}: ${((0,errors/* messageOf */.bD)(error) || (0,errors/* codeOf */.$N)(error))?.replace(/\.$/, '')}`, fix);
        }
    }
    /** Preflight: the server answers, and passes any further probe. */
    async check(probe) {
        try {
            const { version } = await this.identify(this.ctx.signal);
            await probe?.();
            return { name: 'database', ok: true, seen: `${version} at ${addressOf(this.dsn)} (${this.variable})` };
        }
        catch (error) {
            if (this.ctx.signal.aborted || !(error instanceof errors/* HarnessError */.tj))
                throw error;
            return { name: 'database', ok: false, seen: error.message, fix: error.fix, verify: this.clientCommand() };
        }
    }
    error(what, fix) {
        const message = `The database server at ${addressOf(this.dsn)} (${this.variable}) ${what}.`;
        return new errors/* HarnessError */.tj('environment', this.ctx.secrets.scrub(message), { fix, source: 'database' });
    }
    clientCommand() {
        const { protocol, host, port, user, password, database } = this.dsn;
        const words = protocol === 'mysql'
            ? [
                'mysql',
                '--protocol=tcp',
                '-h',
                host,
                '-P',
                port,
                '-u',
                user,
                password && '-p',
                '-e',
                'SHOW GRANTS',
                database,
            ]
            : ['psql', '-h', host, '-p', port, '-U', user, '-c', '\\du', database || 'postgres'];
        return words.filter(Boolean).map(String).map(base_text/* shellQuote */.ZL).join(' ');
    }
}

;// CONCATENATED MODULE: ./src/stack/database/fixed.ts
// E2E_FIXED_DSN: one existing database, to which the harness itself never writes.





function fixedDatabases(ctx, spec, dsn) {
    if (!dsn.database) {
        throw new errors/* HarnessError */.tj('usage', 'E2E_FIXED_DSN names no database.', {
            fix: 'Put its name after the slash, or use E2E_ADMIN_DSN for a fresh database per stack.',
        });
    }
    const server = new ExistingServer(ctx, spec.engine, 'E2E_FIXED_DSN', dsn);
    return {
        check: () => server.check(),
        reserve: async (stack) => ({
            variables: variablesOf(dsn),
            start: async () => ({ version: (await server.identify(stack.signal)).version, hit: false }),
            async reset() {
                throw new errors/* HarnessError */.tj('usage', 'The database in E2E_FIXED_DSN is never reset.', {
                    fix: 'Unset E2E_FIXED_DSN to get a fresh database.',
                });
            },
            died: (0,base_async/* never */.Zm)(),
            alive: () => answers(dsn),
        }),
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/stack/ports.ts
var ports = __webpack_require__(85792);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
;// CONCATENATED MODULE: ./src/stack/database/contents.ts
// Reads all that a migration left in its databases, as lines of text. The server does the reading, because its files hold
// numbers in binary and long texts compressed.



/** The ids below are those of what PostgreSQL comes with. */
const FIRST_USER_OID = 16384;
const POSTGRES_DEFINITIONS = {
    'a routine': `prosrc AS line FROM pg_proc WHERE oid >= ${FIRST_USER_OID}`,
    'a view': `pg_get_ruledef(oid) AS line FROM pg_rewrite WHERE oid >= ${FIRST_USER_OID}`,
    'a trigger': 'pg_get_triggerdef(oid) AS line FROM pg_trigger WHERE NOT tgisinternal',
    'a constraint': "pg_get_constraintdef(oid) AS line FROM pg_constraint WHERE contype = 'c'",
    "a column's default": 'pg_get_expr(adbin, adrelid) AS line FROM pg_attrdef',
    'a foreign server': 'srvoptions::text AS line FROM pg_foreign_server',
    'a setting': `setconfig::text AS line FROM pg_db_role_setting
    WHERE setdatabase IN (0, (SELECT oid FROM pg_database WHERE datname = current_database()))`,
};
const MYSQL_DEFINITIONS = {
    'a routine': 'routine_definition AS line FROM information_schema.routines WHERE routine_schema',
    'a view': 'view_definition AS line FROM information_schema.views WHERE table_schema',
    'a trigger': 'action_statement AS line FROM information_schema.triggers WHERE trigger_schema',
    'an event': 'event_definition AS line FROM information_schema.events WHERE event_schema',
    "a column's default": 'column_default AS line FROM information_schema.columns WHERE table_schema',
};
/** Calls `visit` for each table and kind of definition. Throws NotClonable if a database cannot be read. */
async function visitContents(dsn, databases, signal, visit) {
    for (const database of databases) {
        const look = async (sql) => {
            for (const source of await (dsn.protocol === 'mysql' ? mysqlSources : postgresSources)(sql))
                await visit(sql, source, database);
        };
        await withSql({ ...dsn, database }, { signal }, look).catch((error) => {
            signal.throwIfAborted();
            throw error instanceof NotClonable ? error : new NotClonable(`it could not be read: ${(0,errors/* messageOf */.bD)(error)}`);
        });
    }
}
async function postgresSources(sql) {
    // Bytes then read as text, and a policy that would hide rows is an error.
    await sql.query("SET bytea_output = 'escape'");
    await sql.query('SET row_security = off');
    const tables = await column(sql, `SELECT oid::regclass FROM pg_class
     WHERE relkind IN ('r', 'm') AND relispopulated AND relpersistence <> 't' AND oid >= ${FIRST_USER_OID}`);
    return [
        ...tables.map((name) => ({
            name: `the table ${name}`,
            select: `SELECT ROW(t.*)::text COLLATE "C" AS line FROM ONLY ${name} t`,
        })),
        ...Object.entries(POSTGRES_DEFINITIONS).map(([name, rest]) => ({ name, select: `SELECT ${rest}` })),
    ];
}
async function mysqlSources(sql) {
    const from = (list) => `FROM information_schema.${list} WHERE table_schema = DATABASE()`;
    const tables = await column(sql, `SELECT table_name ${from('tables')} AND table_type <> 'VIEW'`);
    const columns = await sql.query(`SELECT table_name AS owner, column_name AS name ${from('columns')}`);
    const rowsOf = (table) => {
        const values = columns
            .filter(({ owner }) => owner === table)
            .map(({ name }) => `CAST(${mysqlName(name ?? '')} AS BINARY)`);
        return {
            name: `the table ${table}`,
            select: `SELECT CONCAT_WS(',', ${values.join(', ')}) AS line FROM ${mysqlName(table)}`,
        };
    };
    return [
        ...tables.map(rowsOf),
        ...Object.entries(MYSQL_DEFINITIONS).map(([name, rest]) => ({ name, select: `SELECT ${rest} = DATABASE()` })),
    ];
}

;// CONCATENATED MODULE: ./src/stack/database/dependence.ts
// Finds out whether a migration's result depends on its stack's variables in a form that no search finds: hashed, encrypted
// or encoded. Rows that could hold such a form are digested. A variable is cleared once two migrations with different
// values for it have given the same digests, and a stack gets a clone only if it has the same values for all others.





/** Times and random UUIDs differ in every migration, and come from no variable. */
const INCIDENTAL = [
    '[0-9]{4}-[0-9]{2}-[0-9]{2}',
    '[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?',
    '[0-9a-f]{8}-[0-9a-f]{4}-[147][0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}',
];
/** A long number or word, digits or capitals inside a word, or bytes that are no text. */
const MAY_BE_ENCODED = '[0-9]{4}|[0-9][A-Za-z]|[A-Za-z][0-9]|[a-z][A-Z]|[A-Za-z]{20}|[^[:space:]!-~]';
/** The tables in which migration tools log their own work, with durations and ids that differ each time. */
const TOOL_LOG = /^the table (\w+\.)?"?(\w*migrations?(_lock|History)?|flyway_schema_history|databasechangelog(lock)?|atlas_schema_revisions|ar_internal_metadata|alembic_version|goose_db_version|SequelizeMeta)"?$/i;
/** Other accounts' password hashes, which a private server's clone has too. */
const LOGINS = {
    postgres: 'SELECT rolpassword AS line FROM pg_authid WHERE rolname <> current_user',
    mysql: `SELECT authentication_string AS line FROM mysql.user
    WHERE user NOT IN ('root', 'mysql', SUBSTRING_INDEX(USER(), '@', 1)) AND user NOT REGEXP '^(mysql|mariadb)[.]'`,
};
/** Keeps the hash of a password from being guessed by whoever reads the cache. */
const SECRET_KEY = (0,external_node_crypto_.randomBytes)(16);
/** The first database is the stack's own. `withLogins` also reads the server's accounts. */
async function digestContents(dsn, databases, signal, withLogins = false) {
    const [own = ''] = databases;
    const digests = {};
    const secondsAboutNow = `${String(Date.now()).slice(0, 4)}[0-9]{6}([0-9]{3})?`;
    // MySQL writes the database's name into the definition of a view.
    const ignored = [...INCIDENTAL, secondsAboutNow, `\`${own}\``].join('|');
    const add = async (sql, name, select) => {
        const [digest] = await column(sql, digestQuery(dsn, select, ignored));
        if (digest)
            digests[name] = digest;
    };
    await visitContents(dsn, databases, signal, async (sql, { name, select }, database) => {
        const where = database === own ? '' : ` in ${database.replace(own, 'NAME')}`;
        if (!TOOL_LOG.test(name))
            await add(sql, name + where, select);
    });
    if (withLogins)
        await withSql(dsn, { signal }, (sql) => add(sql, "a user's password", LOGINS[dsn.protocol]));
    return digests;
}
/** A sum of hashes, so that the order of the rows does not count. */
function digestQuery({ protocol }, select, ignored) {
    const [rest, hash] = protocol === 'mysql'
        ? [
            `REGEXP_REPLACE(CONVERT(line USING latin1) COLLATE latin1_bin, _latin1'${ignored}', _latin1'')`,
            'CAST(CONV(LEFT(SHA2(rest, 256), 15), 16, 10) AS UNSIGNED)',
        ]
        : [`regexp_replace(line, '${ignored}', '', 'g')`, 'hashtextextended(rest, 0)'];
    const matches = protocol === 'mysql' ? 'REGEXP _latin1' : '~ ';
    return `SELECT SUM(${hash}) FROM (SELECT ${rest} AS rest FROM (${select}) s) r WHERE rest ${matches}'${MAY_BE_ENCODED}'`;
}
/** What the cache knows about one stack's migration and the results that it may share. */
class Dependence {
    stack;
    localOnly;
    values;
    constructor(stack, { variables = {} }, localOnly) {
        this.stack = stack;
        this.localOnly = localOnly;
        const hash = (value) => stack.secrets.contains(value) ? (0,external_node_crypto_.createHmac)('sha256', SECRET_KEY).update(value).digest('hex') : (0,base_text/* sha256 */.sc)(value);
        this.values = Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, hash(value)]));
    }
    /** Whether the stack's own migration is known to give this result. */
    async allowsClone(digests) {
        if (!this.applies(digests))
            return true;
        const fits = (uncleared) => !!uncleared && Object.entries(uncleared).every(([name, value]) => this.values[name] === value);
        // This machine's record saves a call to the remote cache.
        return fits(await this.read(digests, true)) || fits(await this.read(digests, this.localOnly));
    }
    /** Notes the result of the stack's own migration. Throws NotClonable if it is not the one `expected`. */
    async note(digests, expected = digests) {
        const differing = Object.keys({ ...digests, ...expected }).find((name) => digests[name] !== expected[name]);
        if (differing) {
            const what = "a random value or an encoding of one of the stack's, which `seed` could write instead";
            throw new NotClonable(`${differing} differs from one migration to the next, so it holds ${what}`);
        }
        if (!this.applies(digests))
            return;
        const { values, localOnly } = this;
        const before = (await this.read(digests, localOnly)) ?? values;
        const uncleared = Object.fromEntries(Object.entries(before).filter(([name, value]) => values[name] === value));
        await this.stack.store.writeLatest(recordName(digests), uncleared, { localOnly });
    }
    applies(digests) {
        return Object.keys(digests).length > 0 && Object.keys(this.values).length > 0;
    }
    /** The variables that have had one value in every migration with this result. */
    async read(digests, localOnly) {
        return (await this.stack.store.readLatest(recordName(digests), { localOnly }));
    }
}
/** By the result and not the fingerprint, so that an edit which leaves the result alone costs no further migration. */
function recordName(digests) {
    return `migration-result-${(0,base_text/* sha256 */.sc)(JSON.stringify(Object.entries(digests).sort()))}`;
}

;// CONCATENATED MODULE: ./src/stack/database/clones.ts
// Migrates once per key and hands every other stack a clone, through the cache.






/** An entry with this file is no clone. The file says why its migration cannot be cloned. */
const REFUSAL = 'not-cloned.txt';
const DIGESTS = 'digests.json';
/** Resolves to whether the stack got a clone. */
async function migrateOrClone(stack, migration, cloner) {
    const { fingerprint, localOnly } = await (0,base_async/* within */.ux)(migration.key, stack);
    const dependence = new Dependence(stack, migration, localOnly);
    const key = (0,base_text/* sha256 */.sc)(JSON.stringify([fingerprint, DIGESTS, ...cloner.key]));
    let migrated = false;
    const migrate = async () => {
        await cloner.migrate();
        migrated = true;
    };
    const make = async (dir) => {
        stack.signal.throwIfAborted();
        await migrate();
        try {
            const digests = await cloner.digest();
            await cloner.save(dir);
            external_node_fs_default().writeFileSync(external_node_path_default().join(dir, DIGESTS), JSON.stringify(digests));
            await dependence.note(digests);
        }
        catch (error) {
            if (!(error instanceof NotClonable))
                throw error;
            external_node_fs_default().writeFileSync(external_node_path_default().join(dir, REFUSAL), stack.secrets.scrub(error.message));
            noteNotCloned(stack, error.message);
        }
    };
    const { dir } = await (0,base_async/* within */.ux)(stack.store.ensure('database', key, make, { localOnly }), stack);
    if (migrated)
        return false;
    try {
        const refusal = external_node_path_default().join(dir, REFUSAL);
        if (external_node_fs_default().existsSync(refusal))
            throw new NotClonable(external_node_fs_default().readFileSync(refusal, 'utf8'));
        const saved = JSON.parse(external_node_fs_default().readFileSync(external_node_path_default().join(dir, DIGESTS), 'utf8'));
        if (await dependence.allowsClone(saved)) {
            await cloner.restore(dir);
            return true;
        }
        await migrate();
        await dependence.note(await cloner.digest(), saved);
    }
    catch (error) {
        if (!(error instanceof NotClonable))
            throw error;
        noteNotCloned(stack, error.message);
        if (!migrated)
            await migrate();
    }
    return false;
}

;// CONCATENATED MODULE: ./src/stack/database/stack-values.ts



/** Throws NotClonable if one of the databases holds one of the values: a port, or a random text. */
async function refuseStackValues(dsn, databases, values, signal) {
    if (!Object.keys(values).length)
        return;
    const matches = dsn.protocol === 'mysql' ? 'CONVERT(line USING latin1) REGEXP' : 'line ~';
    await visitContents(dsn, databases, signal, async (sql, { name, select }) => {
        const search = (pattern) => column(sql, `SELECT line FROM (${select}) s WHERE ${matches} '${pattern}'`);
        const variable = await heldValue(search, values);
        if (variable)
            throw new NotClonable(`${name} holds the stack's ${variable}, which \`seed\` could write instead`);
    });
}
async function heldValue(search, values) {
    const all = Object.values(values);
    const lines = await search(all.map((value) => value.replace(/\W/g, '.')).join('|'));
    const number = (pattern) => new RegExp(`(?<![\\w.])${pattern}(?!\\w|\\.\\d)`, 'g');
    for (const [variable, value] of Object.entries(values)) {
        const holding = lines.filter((line) => line.includes(value));
        if (!holding.length)
            continue;
        if (!/^\d{1,5}$/.test(value))
            return variable;
        if (holding.some((line) => new RegExp(`([\\w\\]]:|%3A)${value}(?!\\d)`, 'i').test(line)))
            return variable;
        if (!holding.some((line) => number(value).test(line)))
            continue;
        // A number on its own is the port, unless it is one of many like it, as ids and prices are.
        const similar = `${value.slice(0, -2)}[0-9][0-9]`;
        const numbers = (await search(similar)).flatMap((line) => line.match(number(similar)) ?? []);
        if (numbers.every((each) => all.includes(each)))
            return variable;
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/process.ts
var base_process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/base/system-packages.ts
var system_packages = __webpack_require__(93780);
;// CONCATENATED MODULE: ./src/stack/database/private/installed.ts
// Finds the database server that this machine has.







const mariadbFix = '`sudo apt-get install mariadb-server` or `brew install mariadb`';
const ENGINES = {
    mysql: { programs: ['tidb-server', 'mysqld', 'mariadbd'], install: mariadbFix },
    mariadb: { programs: ['mariadbd', 'mysqld'], install: mariadbFix },
    tidb: { programs: ['tidb-server'], install: '`tiup install tidb`' },
    postgres: { programs: ['postgres'], install: '`sudo apt-get install postgresql` or `brew install postgresql@17`' },
};
/** The `core` packages hold the programs alone, and start no service. */
const PACKAGES = {
    mysql: { apt: ['default-mysql-server-core', 'default-mysql-client-core'], brew: ['mysql@8.4'] },
    mariadb: { apt: ['mariadb-server-core', 'mariadb-client-core'], brew: ['mariadb'] },
    postgres: { apt: ['postgresql'], brew: ['postgresql@17'] },
};
/** A server that suits the engine. A runner of GitHub's, which is thrown away after the job, gets one that it lacks. */
async function findServer(ctx, engine) {
    const packages = PACKAGES[engine];
    const find = () => findInstalled(ctx, engine);
    if (!packages || ctx.env.RUNNER_ENVIRONMENT !== 'github-hosted')
        return find();
    const install = async (missing) => {
        if (!(await (0,system_packages/* installPackages */.R)(ctx, packages, 'database')))
            throw missing;
        return find();
    };
    return find().catch(() => (0,system_packages/* withPackageLock */.Ul)(ctx, () => find().catch(install)));
}
/** The first on PATH, or else where packages put one. */
async function findInstalled(ctx, engine) {
    const { programs, install } = ENGINES[engine];
    const dirs = [...(ctx.env.PATH ?? '').split((external_node_path_default()).delimiter), ...packageDirs(ctx.env)];
    const candidates = dirs.flatMap((dir) => programs.flatMap((name) => (0,files/* findProgram */.Kp)(name, { PATH: dir }) ?? []));
    const passedOver = [];
    for (const program of new Set(candidates)) {
        const identity = await askVersion(ctx, program);
        if (identity && productsFor(engine).includes(identity.product))
            return { ...identity, program };
        passedOver.push(` ${program} ${identity ? `is ${identity.version}` : 'does not run'}.`);
    }
    const wanted = new Intl.ListFormat('en', { type: 'disjunction' }).format(productsFor(engine));
    throw new errors/* HarnessError */.tj('environment', `No ${wanted} server is installed.${passedOver.join('')}`, {
        fix: `Install one with ${install}, or set E2E_ADMIN_DSN to a server that is running.`,
        source: 'database',
    });
}
/** A tool that comes with the server, such as `initdb`. */
function companion({ program, version }, name) {
    const homes = [external_node_path_default().dirname(external_node_fs_default().realpathSync(program)), external_node_path_default().dirname(program)];
    const dirs = homes.flatMap((home) => ['.', '../bin', '../scripts'].map((dir) => external_node_path_default().join(home, dir)));
    const found = (0,files/* findProgram */.Kp)(name, {}, dirs);
    if (found)
        return found;
    throw new errors/* HarnessError */.tj('environment', `${version} at ${program} came without ${name}.`, {
        fix: 'Install the whole server package.',
        source: 'database',
    });
}
/** Servers read many variables, such as PGDATA and MYSQL_HOME, that would make one machine's differ from another's. */
function serverEnv({ PATH = '', LD_LIBRARY_PATH }) {
    return { PATH, ...(LD_LIBRARY_PATH && { LD_LIBRARY_PATH }), LC_ALL: 'C', TZ: 'UTC' };
}
async function askVersion({ env, signal }, program) {
    const name = external_node_path_default().basename(program);
    const command = [program, ...(name.startsWith('m') ? ['--no-defaults'] : []), '-V'];
    const { ok, stdout } = await (0,base_process/* runCommand */.d1)({ command, cwd: '/', env: serverEnv(env), signal, timeoutMs: 30_000 });
    // MySQL and MariaDB print their path first, which says nothing of their version, and TiDB leaves out its name.
    return ok ? identify(name === 'tidb-server' ? `TiDB ${stdout}` : stdout.replace(/^.*\sVer\s/, '').trim()) : undefined;
}
function packageDirs(env) {
    const tiup = env.TIUP_HOME || (env.HOME && external_node_path_default().join(env.HOME, '.tiup'));
    const kegs = ['/opt/homebrew/opt', '/usr/local/opt', '/home/linuxbrew/.linuxbrew/opt'];
    return [
        ...(tiup ? newestFirst(external_node_path_default().join(tiup, 'components/tidb'), /^v\d/) : []),
        ...['/usr/sbin', '/usr/libexec', '/usr/local/sbin'],
        ...[
            ...newestFirst('/usr/lib/postgresql', /^\d/),
            ...newestFirst('/usr', /^pgsql-/),
            ...kegs.flatMap((dir) => newestFirst(dir, /^(mysql|mariadb|postgresql)(@|$)/)),
            '/usr/local/mysql',
            '/Applications/Postgres.app/Contents/Versions/latest',
        ].map((prefix) => external_node_path_default().join(prefix, 'bin')),
    ];
}
function newestFirst(dir, pattern) {
    const names = external_node_fs_default().existsSync(dir) ? external_node_fs_default().readdirSync(dir).filter((name) => pattern.test(name)) : [];
    return names.sort((a, b) => b.localeCompare(a, 'en', { numeric: true })).map((name) => external_node_path_default().join(dir, name));
}

;// CONCATENATED MODULE: ./src/stack/database/private/memory.ts
// What a MySQL or MariaDB server keeps only in memory, and a copy of its data folder would therefore lack.


async function globalSettings(sql) {
    return (await sql.query('SHOW GLOBAL VARIABLES')).map((row) => `${row.Variable_name}=${row.Value}`);
}
/** Saves counters and sequences to the data folder. Throws NotClonable for state that cannot be saved. */
async function settleMemory(sql, settingsBefore) {
    const changed = (await globalSettings(sql)).find((setting) => !settingsBefore.includes(setting));
    if (changed)
        throw new NotClonable(`the migration sets the server's ${changed.split('=')[0]}`);
    // MySQL would otherwise answer from statistics that it keeps for a day. MariaDB skips the comment.
    await sql.query('/*!80003 SET information_schema_stats_expiry = 0 */');
    const tables = await sql.query(`
    SELECT table_schema AS db, table_name AS name, table_type AS type, engine AS engine, auto_increment AS counter
    FROM information_schema.tables
    WHERE table_schema NOT IN ('information_schema', 'performance_schema', 'mysql', 'sys')
      AND (table_type = 'SEQUENCE' OR auto_increment > 1 OR engine = 'MEMORY' AND table_rows > 0)`);
    for (const { db, name, type, engine, counter } of tables) {
        const table = `${mysqlName(db ?? '')}.${mysqlName(name ?? '')}`;
        if (engine === 'MEMORY')
            throw new NotClonable(`the migration fills the MEMORY table ${name}`);
        if (type === 'SEQUENCE')
            await settleSequence(sql, table);
        // InnoDB writes down the highest id that was used, and forgets those that were only set aside.
        else if (engine === 'InnoDB')
            await sql.query(`ALTER TABLE ${table} AUTO_INCREMENT = ${counter}`);
    }
}
/** A restart skips the values that a sequence had set aside, so they are handed back first. */
async function settleSequence(sql, sequence) {
    const [state] = await sql.query(`SELECT * FROM ${sequence}`);
    if (state?.next_not_cached_value === state?.start_value && state?.cycle_count === '0')
        return;
    if (state?.cycle_option !== '0')
        throw new NotClonable(`the migration uses the cycling sequence ${sequence}`);
    const [next] = await column(sql, `SELECT NEXTVAL(${sequence})`).catch(() => []);
    // A sequence that has run out stays so.
    if (next)
        await sql.query(`ALTER SEQUENCE ${sequence} RESTART WITH ${next}`);
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/stack/database/private/image.ts
// A data folder as two files: an index, and the blocks that are not all zeros. Servers allocate their files well
// ahead, so this is a fraction of the folder's size, and putting it back needs no decompression.




const BLOCK = 4096;
const ZEROS = Buffer.alloc(BLOCK);
const MAX_BYTES = 512 * 1024 * 1024;
/** Writes the image of `folder` into `dir`. It refuses a folder that holds the password. */
function saveImage(folder, dir, rules) {
    const names = external_node_fs_default().readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
    const blocks = [];
    let total = 0;
    const index = names
        .filter((name) => !rules.skip?.test(name))
        .map((name) => {
        const stat = external_node_fs_default().lstatSync(external_node_path_default().join(folder, name));
        if (stat.isDirectory())
            return { name };
        if (!stat.isFile() || name.endsWith('.isl'))
            throw new NotClonable('it keeps data outside its data folder');
        if ((total += stat.size) > MAX_BYTES)
            throw new NotClonable('its data folder is larger than 512 MB');
        const content = external_node_fs_default().readFileSync(external_node_path_default().join(folder, name));
        if (content.includes(rules.password))
            throw new NotClonable("it holds the stack's database password");
        const stretches = stretchesOf(content);
        for (const [offset, length] of stretches)
            blocks.push(Buffer.from(content.subarray(offset, offset + length)));
        return { name, size: content.length, stretches };
    });
    external_node_fs_default().writeFileSync(external_node_path_default().join(dir, 'index.json'), JSON.stringify(index));
    external_node_fs_default().writeFileSync(external_node_path_default().join(dir, 'blocks'), Buffer.concat(blocks));
}
function stretchesOf(content) {
    const stretches = [];
    for (let offset = 0; offset < content.length; offset += BLOCK) {
        const block = content.subarray(offset, offset + BLOCK);
        if (block.equals(ZEROS))
            continue;
        const last = stretches.at(-1);
        if (last && last[0] + last[1] === offset)
            last[1] += block.length;
        else
            stretches.push([offset, block.length]);
    }
    return stretches;
}
/** Creates `folder` from the image in `dir`. */
function restoreImage(dir, folder, owner) {
    const index = JSON.parse(external_node_fs_default().readFileSync(external_node_path_default().join(dir, 'index.json'), 'utf8'));
    const blocks = external_node_fs_default().readFileSync(external_node_path_default().join(dir, 'blocks'));
    let position = 0;
    for (const { name, size, stretches = [] } of [{ name: '.' }, ...index]) {
        const file = external_node_path_default().join(folder, name);
        if (!(0,files/* isInside */.FK)(folder, file))
            throw new NotClonable('its cache entry names a file outside the data folder');
        if (size === undefined) {
            external_node_fs_default().mkdirSync(file, { mode: 0o700 });
            if (owner)
                external_node_fs_default().chownSync(file, owner.uid, owner.gid);
        }
        else {
            const fd = external_node_fs_default().openSync(file, 'wx', 0o600);
            try {
                if (owner)
                    external_node_fs_default().fchownSync(fd, owner.uid, owner.gid);
                if (size > (stretches[0]?.[1] ?? 0))
                    external_node_fs_default().ftruncateSync(fd, size);
                for (const [offset, length] of stretches) {
                    if (external_node_fs_default().writeSync(fd, blocks, position, length, offset) < length)
                        throw new Error(`No space left for ${file}.`);
                    position += length;
                }
            }
            finally {
                external_node_fs_default().closeSync(fd);
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/stack/database/private/recipes.ts
// How each kind of server is set up and started. Durability is off: a private server's data never outlives it.


const INIT_FILE = 'init.sql';
const dataDir = (setup) => external_node_path_default().join(setup.home, 'data');
const isRoot = process.getuid?.() === 0;
function mysqlAccountStatements({ dsn }) {
    const account = `'${dsn.user}'@'127.0.0.1'`;
    return [
        `CREATE USER IF NOT EXISTS ${account} IDENTIFIED BY '${dsn.password}';`,
        `ALTER USER ${account} IDENTIFIED BY '${dsn.password}';`,
        `GRANT ALL ON *.* TO ${account} WITH GRANT OPTION;`,
        `CREATE DATABASE IF NOT EXISTS ${dsn.database};`,
    ];
}
const mysqlSettings = ({ settings }) => Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
function mysqld(setup, flags) {
    return [
        setup.installed.program,
        '--no-defaults',
        ...(isRoot ? ['--user=root'] : []),
        `--datadir=${dataDir(setup)}`,
        `--tmpdir=${setup.home}`,
        `--secure-file-priv=${setup.home}`,
        ...flags,
        ...mysqlSettings(setup),
    ];
}
function listenAsMysql(setup) {
    return [
        '--bind-address=127.0.0.1',
        `--port=${setup.dsn.port}`,
        // Relative, because a socket's path holds only about 100 characters.
        '--socket=../socket',
        `--pid-file=${external_node_path_default().join(setup.home, 'pid')}`,
        `--init-file=${external_node_path_default().join(setup.home, INIT_FILE)}`,
        // Without name lookups no TCP client counts as root@localhost, which has no password.
        '--skip-name-resolve',
        '--max-connections=500',
    ];
}
const INNODB = ['--innodb-flush-log-at-trx-commit=0', '--innodb-doublewrite=0', '--innodb-use-native-aio=0'];
const MARIADB = [
    ...INNODB,
    '--innodb-flush-method=nosync',
    '--innodb-log-file-size=16M',
    '--innodb-temp-data-file-path=ibtmp1:4M:autoextend',
    '--character-set-server=utf8mb4',
    '--loose-debug-no-sync',
];
const MYSQL = [
    ...INNODB,
    '--innodb-flush-method=nosync',
    '--loose-innodb-redo-log-capacity=32M',
    '--character-set-server=utf8mb4',
    '--collation-server=utf8mb4_0900_ai_ci',
    '--skip-log-bin',
    '--loose-mysqlx=OFF',
    '--performance-schema=OFF',
];
const mysqlFamily = {
    setPassword: (setup) => ({ initFile: mysqlAccountStatements(setup) }),
    shutdown: 'SIGTERM',
    kill: 'SIGKILL',
    transient: /^(ib_buffer_pool|ibtmp1|#innodb_temp\/.+)$/,
};
const POSTGRES = [
    'fsync=off',
    'synchronous_commit=off',
    'full_page_writes=off',
    // Shared memory in the data folder goes with it, however the server ends.
    'dynamic_shared_memory_type=mmap',
].flatMap((setting) => ['-c', setting]);
/** Runs one statement with no server listening. */
function postgresAlone(setup, statement) {
    const flags = ['--single', '-D', dataDir(setup), ...POSTGRES, '-c', 'exit_on_error=on', 'template1'];
    return { command: [setup.installed.program, ...flags], input: `${statement}\n` };
}
/**
 * The official container sorts by glibc's en_US, which many systems lack and macOS has differently. ICU, which
 * PostgreSQL 15 takes, is the same everywhere, and gives that order once it is told to pass over punctuation.
 */
function initdb(setup) {
    const command = (...locale) => [
        companion(setup.installed, 'initdb'),
        ...['-D', dataDir(setup), '-U', setup.dsn.user, '--auth-local=reject', '--auth-host=scram-sha-256'],
        ...['--encoding=UTF8', '--no-sync', '--wal-segsize=1', ...locale],
    ];
    const anywhere = `--locale=${process.platform === 'darwin' ? 'en_US' : 'C'}.UTF-8`;
    const warning = `${setup.installed.version} has neither ICU nor the locale en_US.UTF-8, so it sorts text by code point.`;
    return {
        command: command(anywhere, '--locale-provider=icu', '--icu-locale=en-US-u-ka-shifted'),
        otherwise: { command: command('--locale=en_US.UTF-8'), otherwise: { command: command(anywhere), warning } },
    };
}
const RECIPES = {
    MariaDB: {
        ...mysqlFamily,
        initialize: (setup) => [
            {
                command: [
                    companion(setup.installed, 'mariadb-install-db'),
                    ...['--no-defaults', `--datadir=${dataDir(setup)}`, '--skip-test-db', '--force'],
                    ...MARIADB,
                    ...mysqlSettings(setup),
                ],
            },
        ],
        serve: (setup) => mysqld(setup, [...MARIADB, ...listenAsMysql(setup)]),
    },
    MySQL: {
        ...mysqlFamily,
        initialize: (setup) => [{ command: mysqld(setup, [...MYSQL, '--initialize-insecure']) }],
        serve: (setup) => mysqld(setup, [...MYSQL, ...listenAsMysql(setup)]),
    },
    TiDB: {
        // TiDB's root may connect from anywhere, and starts with no password.
        setPassword: (setup) => ({
            initFile: [
                ...mysqlAccountStatements(setup),
                `ALTER USER 'root'@'%' IDENTIFIED BY '${setup.dsn.password}';`,
                ...Object.entries(setup.settings).map(([name, value]) => {
                    const literal = /^\d+$/.test(value) ? value : `'${value.replace(/['\\]/g, '\\$&')}'`;
                    return `SET GLOBAL ${name.replaceAll('-', '_')} = ${literal};`;
                }),
            ],
        }),
        serve: (setup) => [
            setup.installed.program,
            '--store=unistore',
            `--path=${dataDir(setup)}`,
            `--temp-dir=${external_node_path_default().join(setup.home, 'tmp')}`,
            '--host=127.0.0.1',
            `-P=${setup.dsn.port}`,
            '--socket=socket',
            '--report-status=false',
            `--initialize-sql-file=${external_node_path_default().join(setup.home, INIT_FILE)}`,
            '-L=warn',
        ],
        shutdown: 'SIGTERM',
        kill: 'SIGKILL',
    },
    PostgreSQL: {
        initialize: (setup) => [initdb(setup), postgresAlone(setup, `CREATE DATABASE ${setup.dsn.database}`)],
        setPassword: (setup) => postgresAlone(setup, `ALTER ROLE ${setup.dsn.user} PASSWORD '${setup.dsn.password}'`),
        serve: (setup) => [
            setup.installed.program,
            ...['-D', dataDir(setup), '-h', '127.0.0.1', '-p', String(setup.dsn.port), '-k', '', '-N', '300'],
            ...POSTGRES,
            ...Object.entries(setup.settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
        ],
        shutdown: 'SIGINT',
        // After SIGKILL it would leave a System V memory segment behind.
        kill: 'SIGQUIT',
        transient: /^postmaster\.(opts|pid)$/,
        user: isRoot ? { uid: 65534, gid: 65534 } : undefined,
    },
};

;// CONCATENATED MODULE: ./src/stack/database/private/settings.ts

/** Where a server listens and keeps its files, and who may connect. */
const RESERVED = /^(port|bind_address|listen_addresses|socket|unix_socket_directories|datadir|data_directory|(external_)?pid_file|init_file|hba_file|config_file|user|skip_(name_resolve|networking|grant_tables))$/;
/** MySQL and MariaDB take these only when the data folder is made. */
const OF_DATA_FOLDER = /^(lower_case_table_names|innodb_page_size)$/;
const plain = (name) => name.toLowerCase().replaceAll('-', '_');
function checkSettings(settings) {
    const name = Object.keys(settings).find((each) => RESERVED.test(plain(each)));
    if (!name)
        return;
    throw new errors/* HarnessError */.tj('usage', `database.settings.${name} cannot be set: the harness chooses it for each stack.`, {
        fix: 'Remove it. The stack has the address in E2E_DB_URL.',
    });
}
function dataFolderSettings(settings) {
    return Object.fromEntries(Object.entries(settings).filter(([name]) => OF_DATA_FOLDER.test(plain(name))));
}
/** The setting that a server's last lines complain of. */
function settingNamedIn(log, settings) {
    const complaints = log.filter((line) => /\b(FATAL|ERROR)\b/i.test(line)).map(plain);
    return Object.keys(settings).find((name) => complaints.some((line) => line.includes(plain(name))));
}

// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
;// CONCATENATED MODULE: ./src/stack/database/private/time-zones.ts
// Named time zones for MySQL and MariaDB, whose official containers have them and whose own set-up leaves them out.
// The system's files are read here, because the packages that hold a server often lack the tool that loads them.



const ZONEINFO = '/usr/share/zoneinfo';
/** Two more copies of every zone, and this machine's own zone. */
const LEFT_OUT = /^(posix|right|localtime)$/;
const HEADER_BYTES = 44;
const ROWS_AT_ONCE = 10_000;
/** Says which release of the zones this system has, if any. */
function timeZoneRelease() {
    const version = (0,disk/* readText */.yR)(external_node_path_default().join(ZONEINFO, '+VERSION')) || (0,disk/* readText */.yR)(external_node_path_default().join(ZONEINFO, 'tzdata.zi'));
    return external_node_fs_default().existsSync(external_node_path_default().join(ZONEINFO, 'UTC')) ? `zones ${version.split('\n', 1)[0]}` : '';
}
async function loadTimeZones(sql) {
    const ids = new Map();
    const rows = {
        time_zone: [],
        time_zone_name: [],
        time_zone_transition: [],
        time_zone_transition_type: [],
    };
    for (const name of namesIn('')) {
        const file = external_node_fs_default().readFileSync(external_node_path_default().join(ZONEINFO, name));
        const content = file.toString('latin1');
        if (!/^TZif[2-9]/.test(content))
            continue;
        if (!ids.has(content)) {
            const id = ids.size + 1;
            const { transitions, types } = parseZone(file);
            ids.set(content, id);
            rows.time_zone.push(`(${id}, 'N')`);
            rows.time_zone_transition.push(...transitions.map((values) => `(${id}, ${values})`));
            rows.time_zone_transition_type.push(...types.map((values) => `(${id}, ${values})`));
        }
        rows.time_zone_name.push(`('${name}', ${ids.get(content)})`);
    }
    for (const [table, list] of Object.entries(rows)) {
        while (list.length)
            await sql.query(`INSERT INTO mysql.${table} VALUES ${list.splice(0, ROWS_AT_ONCE).join()}`);
    }
}
function namesIn(folder) {
    const names = external_node_fs_default().readdirSync(external_node_path_default().join(ZONEINFO, folder))
        .filter((name) => /^[\w+-]+$/.test(name) && !LEFT_OUT.test(name));
    return names.flatMap((name) => {
        const stat = external_node_fs_default().statSync(external_node_path_default().join(ZONEINFO, folder, name), { throwIfNoEntry: false });
        return !stat ? [] : stat.isDirectory() ? namesIn(external_node_path_default().join(folder, name)) : external_node_path_default().join(folder, name);
    });
}
/** The columns of a zone's rows, from a TZif file: a header and a block with 32-bit times, then both again with 64. */
function parseZone(file) {
    const countsAt = (header) => [0, 1, 2, 3, 4, 5].map((at) => file.readUInt32BE(header + 20 + at * 4));
    const sizes = [1, 1, 8, 5, 6, 1];
    const second = countsAt(0).reduce((end, count, at) => end + count * (sizes[at] ?? 0), HEADER_BYTES);
    const [, , , timeCount = 0, typeCount = 0] = countsAt(second);
    const timesAt = second + HEADER_BYTES;
    const typesAt = timesAt + timeCount * 9;
    const transitions = new Map();
    for (let at = 0; at < timeCount; at++) {
        // The servers hold times in 32 bits. Of the changes before that range, the last one holds at its start.
        const time = Math.max(Number(file.readBigInt64BE(timesAt + at * 8)), -(2 ** 31));
        if (time < 2 ** 31 - 1)
            transitions.set(time, file.readUInt8(timesAt + timeCount * 8 + at));
    }
    const types = Array.from({ length: typeCount }, (_, type) => {
        const at = typesAt + type * 6;
        const nameAt = typesAt + typeCount * 6 + file.readUInt8(at + 5);
        const abbreviation = /^[\w+-]*/.exec(file.toString('latin1', nameAt, nameAt + 8))?.[0];
        return `${type}, ${file.readInt32BE(at)}, ${file.readUInt8(at + 4)}, '${abbreviation}'`;
    });
    return { transitions: [...transitions].map((pair) => pair.join(', ')), types };
}

;// CONCATENATED MODULE: ./src/stack/database/private/server.ts
// One stack's own database server: its folder and its process.















const TIMEOUT_MS = 120_000;
class PrivateServer {
    stack;
    recipe;
    died;
    setup;
    /** Made before any service starts, so that the server outlives them all. */
    scope;
    onDeath;
    /** The process, from its start until it is asked to end. */
    child;
    constructor(stack, installed, dsn, settings) {
        this.stack = stack;
        this.recipe = RECIPES[installed.product];
        this.setup = { installed, dsn, settings, home: (0,files/* tempDir */.yF)(stack.scope, 'db') };
        this.scope = stack.scope.child();
        this.died = new Promise((resolve) => (this.onDeath = resolve));
        const { user } = this.recipe;
        if (user)
            external_node_fs_default().chownSync(this.setup.home, user.uid, user.gid);
    }
    get running() {
        return this.child !== undefined;
    }
    /** Ends the server and throws its data away. */
    async discard() {
        await this.release()?.stop();
        await external_node_fs_default().promises.rm(dataDir(this.setup), { recursive: true, force: true });
    }
    async initialize() {
        // Other settings may need what is not there yet, as a default time zone does.
        const setup = { ...this.setup, settings: dataFolderSettings(this.setup.settings) };
        for (const step of this.recipe.initialize?.(setup) ?? [])
            await this.run(step);
        if (setup.dsn.protocol !== 'mysql')
            return;
        if (!timeZoneRelease())
            return this.stack.notice('The database has no named time zones: install tzdata.', 'warning');
        await this.start(setup);
        await withSql(setup.dsn, { signal: this.stack.signal }, loadTimeZones);
        await this.shutDown();
    }
    /** Only while no server runs. */
    save(dir) {
        saveImage(dataDir(this.setup), dir, { skip: this.recipe.transient, password: this.setup.dsn.password });
    }
    restore(dir) {
        restoreImage(dir, dataDir(this.setup), this.recipe.user);
    }
    /** Resolves when a query has been answered. The password is this server's alone, so no stranger can pass for it. */
    async start(setup = this.setup) {
        const since = Date.now();
        preloadDriver(this.setup.dsn);
        const account = this.recipe.setPassword(this.setup);
        if ('command' in account)
            await this.run(account);
        else
            external_node_fs_default().writeFileSync(external_node_path_default().join(this.setup.home, INIT_FILE), `${account.initFile.join('\n')}\n`);
        const scope = this.scope.child();
        const child = (0,base_process/* startProcess */.kp)({ ...this.spec(this.recipe.serve(setup)), stopSignal: this.recipe.kill }, scope);
        this.child = child;
        scope.defer(() => this.release());
        const exited = new AbortController();
        void child.exited.then((exit) => exited.abort(this.failure(`${(0,base_process/* describeExit */.KE)(exit)} while starting`, since)));
        await this.waitForAnswer(AbortSignal.any([this.stack.signal, exited.signal]), since);
        void child.exited.then((exit) => {
            if (this.child === child)
                this.onDeath(this.failure((0,base_process/* describeExit */.KE)(exit), since));
        });
    }
    /** Ends the server with everything written to its data folder. */
    async shutDown() {
        const since = Date.now();
        const child = this.release();
        if (!child)
            return;
        child.process.kill(this.recipe.shutdown);
        const exit = await (0,base_async/* within */.ux)(child.exited, { signal: this.stack.signal, timeoutMs: TIMEOUT_MS }).catch(() => {
            this.stack.signal.throwIfAborted();
            throw this.failure(`did not shut down within ${(0,base_text/* formatDuration */.a3)(TIMEOUT_MS)}`, since);
        });
        await child.stop();
        if (exit.code !== 0)
            throw this.failure(`${(0,base_process/* describeExit */.KE)(exit)} while shutting down`, since);
    }
    release() {
        const { child } = this;
        this.child = undefined;
        return child;
    }
    async waitForAnswer(signal, since) {
        for (;;) {
            try {
                await withSql(this.setup.dsn, { signal }, (sql) => sql.query('SELECT 1'));
                return;
            }
            catch (error) {
                signal.throwIfAborted();
                const waited = Date.now() - since;
                if (waited > TIMEOUT_MS) {
                    throw this.failure(`did not answer within ${(0,base_text/* formatDuration */.a3)(TIMEOUT_MS)} (${(0,errors/* messageOf */.bD)(error)})`, since);
                }
                await (0,promises_.setTimeout)(5 + waited / 50);
            }
        }
    }
    async run({ command, input, otherwise, warning }) {
        if (warning)
            this.stack.notice(warning, 'warning');
        const since = Date.now();
        const result = await (0,base_process/* runCommand */.d1)({ ...this.spec(command), input, signal: this.stack.signal, timeoutMs: TIMEOUT_MS });
        if (result.ok)
            return;
        // A step that was killed says nothing of what the server supports.
        if (otherwise && result.code === 1)
            return this.run(otherwise);
        const outcome = result.timedOut ? `did not finish within ${(0,base_text/* formatDuration */.a3)(TIMEOUT_MS)}` : (0,base_process/* describeExit */.KE)(result);
        throw this.failure(`could not be set up: ${external_node_path_default().basename(command[0] ?? '')} ${outcome}`, since);
    }
    spec(command) {
        const { home } = this.setup;
        const env = { ...serverEnv(this.stack.env), TMPDIR: home };
        return { command, cwd: home, env, user: this.recipe.user, log: this.stack.log('database') };
    }
    failure(what, since) {
        const log = this.stack.log('database').tail(20, since);
        const says = (pattern) => log.some((line) => pattern.test(line));
        if (says(/address already in use/i))
            return new ports/* PortTaken */.B4(this.setup.dsn.port, 'database');
        const setting = /code \d+ while starting/.test(what) && settingNamedIn(log, this.setup.settings);
        if (setting) {
            const message = `${this.setup.installed.version} refuses database.settings.${setting}.`;
            return new errors/* HarnessError */.tj('usage', message, { fix: 'Correct it, or remove it.', log });
        }
        let fix = 'Read its log. To use a server that is already running, set E2E_ADMIN_DSN.';
        if (/SIGKILL/.test(what))
            fix = 'Check whether the machine ran out of memory.';
        if (says(/no space left on device|disk (is )?full/i))
            fix = 'Free some disk space.';
        if (this.recipe.user && says(/EACCES|permission denied/i)) {
            fix = 'It refuses to run as root, so it runs as nobody: let that user reach its programs and TMPDIR.';
        }
        const message = `The database server (${this.setup.installed.version}) ${what}.`;
        return new errors/* HarnessError */.tj('environment', message, { fix, log, source: 'database' });
    }
}

;// CONCATENATED MODULE: ./src/stack/database/private/databases.ts
// The default mode: each stack has a server of its own, started on a copy of a cached data folder.















/** Raise it when a change to the recipes or the image makes cached data folders wrong. */
const FORMAT = 2;
const USER_DATABASES = {
    postgres: 'SELECT datname FROM pg_database WHERE datallowconn',
    mysql: `SELECT schema_name FROM information_schema.schemata
    WHERE schema_name NOT IN ('information_schema', 'performance_schema', 'mysql', 'sys')`,
};
function privateDatabases(ctx, spec) {
    checkSettings(spec.settings ?? {});
    let found;
    const find = () => (found ??= findServer(ctx, spec.engine));
    return {
        async check() {
            try {
                const { version, program } = await find();
                return { name: 'database', ok: true, seen: `${version} at ${program}` };
            }
            catch (error) {
                if (ctx.signal.aborted || !(error instanceof errors/* HarnessError */.tj))
                    throw error;
                return { name: 'database', ok: false, seen: error.message, fix: error.fix, verify: 'e2e-harness doctor' };
            }
        },
        async reserve(stack) {
            const [installed, port] = await Promise.all([find(), (0,ports/* reservePort */.as)(stack.scope)]);
            const password = (0,external_node_crypto_.randomBytes)(16).toString('hex');
            stack.secrets.add(password);
            const protocol = spec.engine === 'postgres' ? 'postgres' : 'mysql';
            // Some PostgreSQL clients insist on TLS unless they are told otherwise.
            const params = protocol === 'postgres' ? { sslmode: 'disable' } : {};
            const dsn = { protocol, host: '127.0.0.1', port, user: 'e2e', password, database: 'e2e', params };
            return new PrivateDatabase(stack, installed, dsn, spec);
        },
    };
}
class PrivateDatabase {
    stack;
    installed;
    dsn;
    spec;
    variables;
    died;
    server;
    /** What a data folder depends on. */
    build;
    constructor(stack, installed, dsn, spec) {
        this.stack = stack;
        this.installed = installed;
        this.dsn = dsn;
        this.spec = spec;
        const { params, settings = {} } = spec;
        this.variables = variablesOf({ ...dsn, params: { ...dsn.params, ...params } });
        this.server = new PrivateServer(stack, installed, dsn, settings);
        this.died = this.server.died;
        const contents = [dataFolderSettings(settings), dsn.protocol === 'mysql' && timeZoneRelease()];
        this.build = ['folder', FORMAT, installed.banner, process.platform, process.arch, ...contents];
    }
    async start(migration) {
        let hit = false;
        if (migration && this.server.recipe.initialize) {
            hit = await this.startMigrated(migration);
        }
        else {
            await this.startEmpty();
            await this.migrate(migration);
        }
        return { version: this.installed.version, hit };
    }
    async reset(migration) {
        await this.server.discard();
        return this.start(migration);
    }
    alive() {
        return answers(this.dsn);
    }
    async startEmpty() {
        const { server, stack } = this;
        if (server.recipe.initialize) {
            let made = false;
            const entry = stack.store.ensure('empty-database', (0,base_text/* sha256 */.sc)(JSON.stringify(this.build)), async (dir) => {
                await server.initialize();
                server.save(dir);
                made = true;
            });
            const { dir } = await (0,base_async/* within */.ux)(entry, stack);
            if (!made)
                server.restore(dir);
        }
        await server.start();
    }
    async startMigrated(migration) {
        const { server, stack, dsn } = this;
        const hasMemory = dsn.protocol === 'mysql';
        const limits = { signal: stack.signal };
        let settings = [];
        // The empty server starts while the build runs.
        const likelyMiss = Promise.race([
            migration.key.then(() => false),
            migration.buildMissed?.then(() => true) ?? (0,base_async/* never */.Zm)(),
        ]);
        let isEmpty = await (0,base_async/* within */.ux)(likelyMiss, limits);
        if (isEmpty)
            await this.startEmpty();
        const clear = async () => {
            isEmpty = false;
            await server.discard();
        };
        const databases = async () => {
            const all = await withSql(dsn, limits, (sql) => column(sql, USER_DATABASES[dsn.protocol]));
            return [...new Set([dsn.database, ...all])].filter((name) => all.includes(name));
        };
        const hit = await migrateOrClone(stack, migration, {
            key: [...this.build, this.spec.params, this.spec.settings],
            migrate: async () => {
                if (!isEmpty)
                    await clear().then(() => this.startEmpty());
                if (hasMemory)
                    settings = await withSql(dsn, limits, globalSettings);
                await this.migrate(migration);
            },
            digest: async () => digestContents(dsn, await databases(), stack.signal, true),
            async save(dir) {
                const own = { E2E_DB_PASSWORD: dsn.password, E2E_DB_PORT: String(dsn.port) };
                await refuseStackValues(dsn, await databases(), { ...own, ...migration.stackValues }, stack.signal);
                if (hasMemory)
                    await withSql(dsn, limits, (sql) => settleMemory(sql, settings));
                await server.shutDown();
                server.save(dir);
            },
            restore: (dir) => clear().then(() => server.restore(dir)),
        });
        if (!server.running)
            await server.start();
        return hit;
    }
    /** A migration that fails because its server died is not the product's fault. */
    async migrate(migration) {
        try {
            await migration?.run();
        }
        catch (error) {
            if (this.stack.signal.aborted || (await this.alive()))
                throw error;
            throw await (0,base_async/* within */.ux)(this.died, { timeoutMs: 2000 }).catch(() => error);
        }
    }
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./src/stack/database/shared/names.ts
// A run's user and lock are called by the run's name, and its databases by that name and a number.


const PREFIX = 'e2e_harness_';
/** The time, random digits and a checksum, in the 32 characters that MySQL allows a user's name. */
function newRunName() {
    const seconds = Math.floor(Date.now() / 1000);
    const start = `${PREFIX}${seconds.toString(16).padStart(8, '0')}${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`;
    return start + checksum(start);
}
/** The run that a database or user belongs to. The checksum keeps out names that only look like ours. */
function runOf(name) {
    const [, start = '', sum] = new RegExp(`^(${PREFIX}[0-9a-f]{16})([0-9a-f]{4})(_\\d+)?$`).exec(name) ?? [];
    return sum === checksum(start) ? start + sum : undefined;
}
function startTimeOf(run) {
    return parseInt(run.slice(PREFIX.length, PREFIX.length + 8), 16) * 1000;
}
function checksum(text) {
    return (0,base_text/* sha256 */.sc)(text).slice(0, 4);
}

;// CONCATENATED MODULE: ./src/stack/database/shared/roles.ts
// The roles that a run's migrations make on a PostgreSQL server. The server does not record who made a role, so a role
// counts as the run's if it appeared during a migration and is tied to the run: by its name, by a `CREATE ROLE` in
// the migration's text, by a right or an object in the run's databases, or by a membership. The list is the comment on
// the run's user, where a later run finds it.



async function read(sql, run) {
    const [comment = ''] = await column(sql, `SELECT shobj_description(oid, 'pg_authid') FROM pg_roles WHERE rolname = '${run}'`);
    const ledger = { roles: [], declared: [], ...(comment.startsWith('{') ? JSON.parse(comment) : {}) };
    // The comment may be another run's, which its migration was free to rewrite.
    ledger.roles = ledger.roles.map(Number);
    ledger.after &&= Number(ledger.after);
    if (ledger.after === undefined)
        return ledger;
    const made = await column(sql, `WITH RECURSIVE
       dbs AS (SELECT oid FROM pg_database WHERE starts_with(datname, '${run}_') OR datdba = '${run}'::regrole),
       fresh AS (${freshRoles(run, ledger.after)}),
       tied AS (
         SELECT oid FROM pg_roles WHERE rolname = '${run}' OR oid IN (
           SELECT oid FROM fresh WHERE starts_with(rolname, '${run}_')
             OR rolname = ANY (ARRAY[${ledger.declared.map(postgresText).join()}]::text[]) OR oid IN (
             SELECT refobjid FROM pg_shdepend
             WHERE dbid IN (TABLE dbs) OR classid = 'pg_database'::regclass AND objid IN (TABLE dbs)))
         UNION
         SELECT fresh.oid FROM tied JOIN pg_auth_members m ON tied.oid IN (m.roleid, m.member)
           JOIN fresh ON fresh.oid IN (m.roleid, m.member))
     SELECT oid FROM tied WHERE oid <> '${run}'::regrole`);
    return { ...ledger, roles: [...new Set([...ledger.roles, ...made.map(Number)])] };
}
function freshRoles(run, after) {
    return `SELECT oid, rolname FROM pg_roles
    WHERE oid > ${after} AND (starts_with(rolname, '${run}_') OR NOT starts_with(rolname, '${PREFIX}'))`;
}
async function write(sql, run, ledger) {
    await sql.query(`COMMENT ON ROLE ${run} IS ${postgresText(JSON.stringify(ledger))}`);
}
/** Call it before a migration, with the roles that its text creates. */
async function watchRoles(sql, run, declared) {
    const [highest] = await column(sql, 'SELECT max(oid) FROM pg_roles');
    const before = await read(sql, run);
    const after = before.after ?? Number(highest);
    await write(sql, run, { after, roles: before.roles, declared: [...new Set([...before.declared, ...declared])] });
}
/** Call it after a migration. Once the `last` has ended, it resolves to the new roles that nothing ties to the run. */
async function noteRoles(sql, run, last) {
    const ledger = await read(sql, run);
    const { roles, after } = ledger;
    await write(sql, run, last ? { roles, declared: [] } : ledger);
    if (!last || after === undefined)
        return [];
    return column(sql, `SELECT rolname FROM (${freshRoles(run, after)}) r WHERE oid <> ALL ('{${roles.join()}}')`);
}
async function madeRoles(sql, run) {
    const { roles } = await read(sql, run);
    return column(sql, `SELECT rolname FROM pg_roles WHERE oid = ANY ('{${roles.join()}}') ORDER BY oid DESC`);
}
/** Resolves to the roles that stay: those that another database uses, and those under which somebody is connected. */
async function dropRoles(sql, run) {
    const connected = await column(sql, 'SELECT DISTINCT usename FROM pg_stat_activity');
    for (const role of await madeRoles(sql, run)) {
        if (!connected.includes(role))
            await (0,base_async/* succeeds */.kz)(sql.query(`DROP ROLE ${postgresName(role)}`));
    }
    return madeRoles(sql, run);
}

;// CONCATENATED MODULE: ./src/stack/database/shared/dialects.ts
// The administrative statements of each protocol. A migration may have named a database; the harness names all else.





/** An anonymous user at localhost, which some installations have, would shadow a user at `%` alone. */
const accounts = (user) => [`'${user}'@'%'`, `'${user}'@'localhost'`];
/** A name in a GRANT, where `_` and `%` are wildcards. */
const exactly = (name) => name.replace(/[\\_%]/g, '\\$&');
const mysql = {
    lock: async (sql, run) => void (await sql.query(`SELECT GET_LOCK('${run}', 0)`)),
    async isLocked(sql, run) {
        // TiDB had GET_LOCK well before IS_USED_LOCK.
        const [taken] = await column(sql, `SELECT GET_LOCK('${run}', 0)`);
        if (taken === '1')
            await sql.query(`SELECT RELEASE_LOCK('${run}')`);
        return taken !== '1';
    },
    databases: (sql) => column(sql, `SHOW DATABASES LIKE '${PREFIX}%'`),
    users: (sql) => column(sql, `SELECT DISTINCT user FROM mysql.user WHERE user LIKE '${PREFIX}%'`),
    owned: (sql, run) => column(sql, `SELECT DISTINCT schema_name FROM information_schema.schemata, information_schema.schema_privileges
       WHERE LOCATE('${run}_', schema_name) = 1 AND LOCATE('${run}', grantee) = 2
         AND CAST(schema_name AS BINARY) LIKE CAST(table_schema AS BINARY) ESCAPE X'5C'`),
    async connections(sql, database) {
        const all = await sql.query('SELECT id AS id, db AS db FROM information_schema.processlist WHERE id <> CONNECTION_ID()');
        return all.filter(({ db }) => db === database).map(({ id }) => id ?? '');
    },
    disconnect: (sql, id) => sql.query(`KILL ${BigInt(id)}`),
    async createUser(sql, user, password) {
        const identified = accounts(user).map((account) => `${account} IDENTIFIED BY '${password}'`);
        await sql.query(`CREATE USER ${identified.join(', ')}`);
        // While the binary log is on, as it is by default in MySQL, only SUPER may create a trigger or a function.
        const [guarded] = await column(sql, 'SELECT @@log_bin AND NOT @@log_bin_trust_function_creators').catch(() => []);
        if (guarded === '1')
            await (0,base_async/* succeeds */.kz)(sql.query(`GRANT SUPER ON *.* TO ${accounts(user).join(', ')}`));
    },
    dropUser: (sql, user) => sql.query(`DROP USER IF EXISTS ${accounts(user).join(', ')}`),
    async create(sql, database, owner) {
        await sql.query(`CREATE DATABASE ${database}`);
        if (owner)
            await sql.query(`GRANT ALL ON ${database}.* TO ${accounts(owner).join(', ')}`);
    },
    drop: (sql, database) => sql.query(`DROP DATABASE IF EXISTS ${mysqlName(database)}`),
};
const lockKey = (run) => BigInt(`0x${(0,base_text/* sha256 */.sc)(run).slice(0, 15)}`);
const postgres = {
    lock: async (sql, run) => void (await sql.query(`SELECT pg_try_advisory_lock(${lockKey(run)})`)),
    async isLocked(sql, run) {
        // An advisory lock belongs to one database, but pg_locks shows those of all.
        const key = '(classid::bigint << 32 | objid::bigint)';
        return ((await sql.query(`SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND ${key} = ${lockKey(run)}`)).length > 0);
    },
    databases: (sql) => column(sql, `SELECT datname FROM pg_database WHERE datname LIKE '${PREFIX}%'`),
    users: (sql) => column(sql, `SELECT rolname FROM pg_roles WHERE rolname LIKE '${PREFIX}%'`),
    async owned(sql, run) {
        const roles = await madeRoles(sql, run);
        const all = await sql.query('SELECT datname AS name, pg_get_userbyid(datdba) AS owner FROM pg_database');
        // Another run may be using a role that this one made.
        const isOwn = (name, owner) => owner === run || (roles.includes(owner) && name.startsWith(run));
        return all.flatMap(({ name, owner }) => (name && isOwn(name, owner ?? '') ? name : []));
    },
    connections: (sql, database) => column(sql, `SELECT pid FROM pg_stat_activity WHERE datname = ${postgresText(database)} AND usesysid IS NOT NULL`),
    disconnect: (sql, id) => sql.query(`SELECT pg_terminate_backend(${BigInt(id)})`),
    async createUser(sql, user, password) {
        await sql.query(`CREATE ROLE ${user} LOGIN PASSWORD '${password}'`);
        // An admin who is no superuser must be a member of a role to give it a database.
        await sql.query(`GRANT ${user} TO CURRENT_USER`);
    },
    async dropUser(sql, user) {
        const [used] = await dropRoles(sql, user);
        if (!used)
            return sql.query(`DROP ROLE IF EXISTS ${user}`);
        // The user stays as the list of those roles, for a later run to drop them.
        await sql.query(`ALTER ROLE ${user} NOLOGIN`);
        throw new Error(`another database uses the role ${used}, which its migration made`);
    },
    create: async (sql, database, owner) => void (await sql.query(`CREATE DATABASE ${database} OWNER ${owner ?? 'DEFAULT'}`)),
    drop: (sql, database) => sql.query(`DROP DATABASE IF EXISTS ${postgresName(database)} WITH (FORCE)`),
};
const DIALECTS = { mysql, postgres };
/** Ends the connections to a database, whose open transactions would hold up dropping or copying it. */
async function disconnectAll(sql, dialect, database) {
    for (const id of await dialect.connections(sql, database))
        await (0,base_async/* succeeds */.kz)(dialect.disconnect(sql, id));
}

;// CONCATENATED MODULE: ./src/stack/database/shared/migrations.ts
// Runs migrations on a shared server, with the right to make further databases, and notes what they made.






/** Only a superuser may create most extensions. An admin who is no superuser may still grant the other two rights. */
const POSTGRES_RIGHTS = ['SUPERUSER', 'CREATEDB', 'CREATEROLE'];
const PRISMA_SHADOW = `${exactly('prisma_migrate_shadow_db_')}%`;
class Migrations {
    tenancy;
    /** How many migrations are running. They share the run's user, who keeps the wider rights until the last one ends. */
    running = 0;
    inOrder = (0,p_limit/* default */.A)(1);
    constructor(tenancy) {
        this.tenancy = tenancy;
    }
    async run(stack, dsn, migration) {
        const { tenancy } = this;
        const step = (work) => this.inOrder(() => tenancy.asAdminEvenIfCancelled(work));
        const hasUser = dsn.user === tenancy.name;
        const declared = (hasUser && dsn.protocol === 'postgres' && (await migration.declaredRoles?.())) || [];
        const isFirst = ++this.running === 1;
        const end = () => {
            const isLast = --this.running === 0;
            return step(async (sql) => {
                await tenancy.noteFurther(sql, dsn.database);
                // An admin who could not give a right cannot take it back either.
                if (hasUser)
                    await (0,base_async/* succeeds */.kz)(this.narrow(sql, stack, dsn, isLast));
            });
        };
        if (hasUser)
            await (0,base_async/* succeeds */.kz)(step((sql) => this.widen(sql, dsn, isFirst, declared)));
        try {
            await migration.run();
        }
        catch (error) {
            await (0,base_async/* succeeds */.kz)(end());
            throw error;
        }
        await end();
    }
    async widen(sql, { protocol, user, database }, isFirst, declared) {
        if (protocol === 'mysql') {
            for (const pattern of [`${exactly(`${database}_`)}%`, PRISMA_SHADOW])
                await grant(sql, pattern, user);
            return;
        }
        if (isFirst)
            for (const right of POSTGRES_RIGHTS)
                await (0,base_async/* succeeds */.kz)(sql.query(`ALTER ROLE ${user} ${right}`));
        await watchRoles(sql, user, declared);
    }
    async narrow(sql, stack, { protocol, user, database }, isLast) {
        if (protocol === 'mysql') {
            for (const name of this.tenancy.furtherOf(database))
                await grant(sql, exactly(name), user);
            for (const pattern of [`${exactly(`${database}_`)}%`, ...(isLast ? [PRISMA_SHADOW] : [])]) {
                await sql.query(`REVOKE ALL ON ${mysqlName(pattern)}.* FROM ${accounts(user).join(', ')}`);
            }
            return;
        }
        if (isLast)
            for (const right of POSTGRES_RIGHTS)
                await (0,base_async/* succeeds */.kz)(sql.query(`ALTER ROLE ${user} NO${right}`));
        const untied = await noteRoles(sql, user, isLast);
        if (!untied.length)
            return;
        const why = "The migration's inputs do not create it and its databases do not use it, so it may be somebody else's, and stays.";
        stack.notice(`The role ${(0,base_text/* someOf */.yU)(untied)} appeared on the server during the migration. ${why}`, 'warning');
    }
}
function grant(sql, pattern, user) {
    return sql.query(`GRANT ALL ON ${mysqlName(pattern)}.* TO ${accounts(user).join(', ')}`);
}

;// CONCATENATED MODULE: ./src/stack/database/shared/dump.ts
// A MySQL or MariaDB database as the statements that make it again, under any name and for any user.


/** Stands for the database's name. */
const DATABASE = '\u0000database\u0000';
const dump_MAX_BYTES = 32 * 1024 * 1024;
const STATEMENT_BYTES = 512 * 1024;
/** What the server writes in place of a value that no literal would give back. */
const INEXACT = 'inexact';
const SESSION = `SET NAMES utf8mb4, sql_mode = 'NO_AUTO_VALUE_ON_ZERO,ALLOW_INVALID_DATES', time_zone = '+00:00',
  foreign_key_checks = 0, sql_quote_show_create = 1, explicit_defaults_for_timestamp = 1`;
/** Reads the connection's database, or throws NotClonable. */
async function dump(sql, dsn) {
    await sql.query(SESSION);
    const list = (columns, from, order) => sql.query(`SELECT ${columns} FROM information_schema.${from} = DATABASE() ORDER BY ${order}`);
    const [event] = await list('event_name AS name', 'events WHERE event_schema', '1');
    if (event)
        throw new NotClonable(`it has the event ${event.name}, which is timed from its creation`);
    const tables = await list('table_name AS name, table_type AS type, engine AS engine', 'tables WHERE table_schema', '1');
    const routines = await list('routine_name AS name, routine_type AS type', 'routines WHERE routine_schema', '1, 2');
    const triggers = await list('trigger_name AS name', 'triggers WHERE trigger_schema', 'action_order, 1');
    const columns = await list(`table_name AS owner, column_name AS name, data_type AS type, character_set_name AS charset,
     generation_expression AS formula`, 'columns WHERE table_schema', 'ordinal_position');
    const [{ collation } = {}] = await list('default_collation_name AS collation', 'schemata WHERE schema_name', '1');
    const [account = ''] = await column(sql, 'SELECT CURRENT_USER()');
    const definer = `DEFINER=${account
        .split(/@(?=[^@]*$)/)
        .map(mysqlName)
        .join('@')}`;
    /** The statement that makes an object, after the settings under which it was made. */
    async function define(type, name) {
        const [row = {}] = await sql.query(`SHOW CREATE ${type} ${mysqlName(name)}`);
        const text = Object.entries(row).find(([key]) => /^(Create |SQL Original)/.test(key))?.[1];
        if (!text)
            throw new NotClonable(`the server does not show how ${name} is made`);
        const { sql_mode: mode, collation_connection: connection, character_set_client: client } = row;
        if (client && !client.startsWith('utf8') && /\P{ASCII}/u.test(text)) {
            throw new NotClonable(`${name} was written in ${client}`);
        }
        const settings = `SET character_set_client = ${client}, collation_connection = ${connection}`;
        const statement = text.replace(definer, 'DEFINER=CURRENT_USER').replaceAll(dsn.database, DATABASE);
        return client ? [`${settings}, sql_mode = '${mode ?? ''}'`, statement] : [statement];
    }
    const result = { statements: [SESSION, `ALTER DATABASE ${DATABASE} COLLATE ${collation}`], views: [] };
    const budget = { bytes: dump_MAX_BYTES };
    for (const { name, type, engine } of tables) {
        if (type === 'VIEW') {
            result.views.push(await define('VIEW', name));
        }
        else if (type === 'BASE TABLE' && /^(InnoDB|MyISAM|Aria|MEMORY)$/.test(engine)) {
            const stored = columns.filter((each) => each.owner === name && !each.formula);
            result.statements.push(...(await define('TABLE', name)), ...(await inserts(sql, name, stored, budget)));
        }
        else {
            throw new NotClonable(`${name} is a ${type === 'BASE TABLE' ? `${engine} table` : type.toLowerCase()}`);
        }
    }
    for (const { name, type } of [...routines, ...triggers]) {
        result.statements.push(...(await define(type ?? 'TRIGGER', name ?? '')));
    }
    refuseOwnValues(result, dsn);
    return result;
}
async function inserts(sql, table, columns, budget) {
    const names = columns.map(({ name }) => mysqlName(name ?? ''));
    const tuple = `CONCAT('(', CONCAT_WS(',', ${columns.map(literalOf).join(', ')}), ')')`;
    // With no index, the rows come in the order in which they are stored.
    const from = `FROM ${mysqlName(table)} USE INDEX ()`;
    const [bytes] = await column(sql, `SELECT SUM(IFNULL(LENGTH(${tuple}), 0)) ${from}`);
    if (bytes === '')
        return [];
    if ((budget.bytes -= Number(bytes)) < 0)
        throw new NotClonable('its rows take more than 32 MB as statements');
    const statements = [];
    for (const row of await column(sql, `SELECT ${tuple} ${from}`)) {
        if (!row || row.includes(INEXACT))
            throw new NotClonable(`${table} holds a value that text cannot carry exactly`);
        const last = statements.at(-1);
        if (last && last.length < STATEMENT_BYTES)
            statements[statements.length - 1] = `${last},${row}`;
        else
            statements.push(`INSERT INTO ${mysqlName(table)} (${names.join(', ')}) VALUES ${row}`);
    }
    return statements;
}
/** An expression by which the server writes a column's value as a literal that loses nothing. */
function literalOf({ name, type, charset }) {
    const value = mysqlName(name ?? '');
    const hex = (prefix, of = value) => `CONCAT('${prefix}X''', HEX(CAST(${of} AS BINARY)), '''')`;
    let literal = hex(charset ? `_${charset} ` : '');
    if (/^(float|double)$/.test(type ?? ''))
        literal = `QUOTE(CAST(${value} + 0e0 AS CHAR))`;
    else if (type === 'bit')
        literal = `CAST(${value} + 0 AS CHAR)`;
    else if (/^((tiny|small|medium|big)?int|decimal|date|datetime|time|timestamp|year|uuid|inet[46])$/.test(type ?? '')) {
        literal = `QUOTE(CAST(${value} AS CHAR))`;
    }
    else if (type === 'json') {
        // MySQL's JSON can hold dates and decimals, which come back from text as strings and doubles.
        const text = `CAST(${value} AS CHAR)`;
        literal = `IF(${value} = CAST(${text} AS JSON), ${hex('_utf8mb4 ', text)}, '${INEXACT}')`;
    }
    // A value that is too long for the server to write comes out as NULL.
    return `IF(${value} IS NULL, 'NULL', IFNULL(${literal}, '${INEXACT}'))`;
}
/** A name or password of this stack would be wrong in another, and a password must stay out of the cache. */
function refuseOwnValues(result, dsn) {
    const text = JSON.stringify(result);
    const own = [dsn.database.replace(/_\d+$/, ''), dsn.password].filter(Boolean);
    const forms = own.flatMap((value) => [value, Buffer.from(value).toString('hex').toUpperCase()]);
    if (forms.some((form) => text.includes(form)))
        throw new NotClonable('it holds its own name, user or password');
}

;// CONCATENATED MODULE: ./src/stack/database/shared/replay.ts
// Clones on a shared MySQL or MariaDB server: a cached dump, replayed and then checked against itself.









/** Raise it when a change to the dump makes cached ones wrong. */
const replay_FORMAT = 2;
/** The server's version, and the settings that shape what a migration makes. */
const SETTINGS = `SELECT @@version, @@GLOBAL.sql_mode, @@collation_server, @@GLOBAL.time_zone, @@system_time_zone,
  @@lower_case_table_names, @@default_storage_engine, @@explicit_defaults_for_timestamp, @@auto_increment_increment`;
/** Resolves to whether the stack got a clone. */
async function migrateOrReplay(stack, tenancy, dsn, migration) {
    const { signal } = stack;
    const file = (dir) => external_node_path_default().join(dir, 'dump.json');
    /** Whatever the server refuses here, a fresh migration does not need. */
    const orNotClonable = (work) => withSql(dsn, { signal }, work).catch((error) => {
        signal.throwIfAborted();
        throw new NotClonable(stack.secrets.scrub((0,errors/* messageOf */.bD)(error)));
    });
    return migrateOrClone(stack, migration, {
        key: ['dump', replay_FORMAT, dsn.params, await tenancy.asAdmin(signal, (sql) => sql.query(SETTINGS))],
        async migrate() {
            await tenancy.drop(dsn.database);
            await tenancy.create(signal, dsn.database, dsn);
            await migration.run();
        },
        digest: () => digestContents(dsn, [dsn.database], signal),
        async save(dir) {
            const [further] = tenancy.furtherOf(dsn.database);
            if (further)
                throw new NotClonable(`it makes a further database, NAME${further.slice(dsn.database.length)}`);
            const contents = await orNotClonable((sql) => dump(sql, dsn));
            await refuseStackValues(dsn, [dsn.database], migration.stackValues ?? {}, signal);
            external_node_fs_default().writeFileSync(file(dir), JSON.stringify(contents));
        },
        async restore(dir) {
            await tenancy.create(signal, dsn.database, dsn);
            const saved = JSON.parse(external_node_fs_default().readFileSync(file(dir), 'utf8'));
            await orNotClonable((sql) => replay(sql, saved, dsn.database));
            if (comparable(await orNotClonable((sql) => dump(sql, dsn))) !== comparable(saved)) {
                throw new NotClonable('a copy made by statements differed from the original');
            }
        },
    });
}
async function replay(sql, { statements, views }, database) {
    const run = async (list) => {
        for (const statement of list)
            await sql.query(statement.replaceAll(DATABASE, database));
    };
    await run(statements);
    for (let waiting = views; waiting.length;) {
        const failed = [];
        for (const view of waiting)
            await run(view).catch((error) => failed.push({ view, error }));
        if (failed.length === waiting.length)
            throw failed[0]?.error;
        waiting = failed.map(({ view }) => view);
    }
}
/** MySQL spells out a column's character set once its collation has been given by name. */
function comparable(contents) {
    return JSON.stringify(contents).replace(/CHARACTER SET \w+ (?=COLLATE )/g, '');
}

;// CONCATENATED MODULE: ./src/stack/database/shared/sweep.ts
// Removes what runs that were killed left on a server.



/** TiDB gives up a lock after an hour or so, and shows only the connections to the node that is asked. */
const TIDB_MIN_AGE_MS = 24 * 60 * 60 * 1000;
/**
 * A run is dead when nobody holds its lock and nobody is connected to any of its databases. The server knows both,
 * so this holds across machines. Resolves to the databases that it dropped.
 */
async function sweep(sql, dialect, product) {
    const databases = await dialect.databases(sql);
    const users = await dialect.users(sql).catch(() => []);
    const dropped = [];
    for (const run of new Set([...databases, ...users].flatMap((name) => runOf(name) ?? []))) {
        if (product === 'TiDB' && Date.now() - startTimeOf(run) < TIDB_MIN_AGE_MS)
            continue;
        if (await dialect.isLocked(sql, run))
            continue;
        const numbered = databases.filter((name) => name !== run && runOf(name) === run);
        const own = new Set([...numbered, ...(await dialect.owned(sql, run).catch(() => []))]);
        let connected = 0;
        for (const name of own)
            connected += (await dialect.connections(sql, name)).length;
        if (connected)
            continue;
        // A run that was killed while it migrated has not listed its roles, and only its databases show them.
        if (product === 'PostgreSQL')
            await (0,base_async/* succeeds */.kz)(noteRoles(sql, run, true));
        // What this admin may not drop is another admin's to sweep.
        for (const name of own)
            if (await (0,base_async/* succeeds */.kz)(dialect.drop(sql, name)))
                dropped.push(name);
        await (0,base_async/* succeeds */.kz)(dialect.dropUser(sql, run));
    }
    return dropped;
}

;// CONCATENATED MODULE: ./src/stack/database/shared/templates.ts
// Clones on a shared PostgreSQL server: a copy of the first migrated databases is the template for the rest of the run.









class Templates {
    tenancy;
    migrations;
    /** By fingerprint. Nothing, where the migration failed or cannot be cloned. */
    made = new Map();
    kept = [];
    /** The stacks that have a database now. */
    live = new Set();
    constructor(tenancy, migrations) {
        this.tenancy = tenancy;
        this.migrations = migrations;
    }
    /** Resolves to whether the stack got a clone. */
    async provide(stack, dsn, migration) {
        const { fingerprint, localOnly } = await (0,base_async/* within */.ux)(migration.key, stack);
        const dependence = new Dependence(stack, migration, localOnly);
        this.live.add(dsn.database);
        const pending = this.made.get(fingerprint);
        if (!pending) {
            const making = this.migrate(stack, dsn, migration).then(() => this.keep(stack, dsn, migration, dependence));
            const forget = () => void this.made.delete(fingerprint);
            this.made.set(fingerprint, making.catch(forget));
            await making;
            return false;
        }
        const template = await (0,base_async/* within */.ux)(pending, stack);
        const isKept = template !== undefined && this.kept.includes(template.name);
        if (isKept && ((await dependence.allowsClone(template.digests)) || (await this.sharesRoles(stack)))) {
            await this.copy(stack, template.name, dsn.database);
            return true;
        }
        await this.migrate(stack, dsn, migration);
        if (isKept)
            await unlessNotClonable(stack, async () => dependence.note(await this.digest(stack, dsn), template.digests));
        return false;
    }
    /** Whether other stacks use roles that a migration made, which a second migration could not make again. */
    async sharesRoles({ signal }) {
        const { tenancy } = this;
        return this.live.size > 1 && (await tenancy.asAdmin(signal, (sql) => madeRoles(sql, tenancy.name))).length > 0;
    }
    digest({ signal }, { database }) {
        return digestContents(this.tenancy.admin, [database, ...this.tenancy.furtherOf(database)], signal);
    }
    /** Call it once the stack's databases are dropped. */
    release(database) {
        this.live.delete(database);
    }
    async migrate(stack, dsn, migration) {
        await (this.live.size > 1 ? this.refuseSharing(stack) : this.clear(stack));
        await this.tenancy.create(stack.signal, dsn.database, dsn);
        await this.migrations.run(stack, dsn, migration).finally(() => this.refuseSharing(stack));
    }
    /** Drops the roles and databases that an earlier migration made under fixed names, so that the next can make them again. */
    async clear({ signal }) {
        const { tenancy } = this;
        const roles = await tenancy.asAdmin(signal, (sql) => madeRoles(sql, tenancy.name));
        const named = await tenancy.asAdmin(signal, (sql) => tenancy.fixedNames(sql));
        if (this.live.size > 1 || !(roles.length || named.length))
            return;
        const templates = roles.length ? this.kept.splice(0) : [];
        await tenancy.asAdmin(signal, async (sql) => {
            for (const name of named)
                await tenancy.dialect.drop(sql, name);
            for (const template of templates)
                await tenancy.drop(template);
            await dropRoles(sql, tenancy.name);
        });
    }
    async refuseSharing({ signal }) {
        // A migration that still runs may have a database for a moment, as Prisma's shadow is.
        if (this.live.size < 2 || this.migrations.running)
            return;
        const named = await this.tenancy.asAdmin(signal, (sql) => this.tenancy.fixedNames(sql));
        if (!named.length || this.migrations.running)
            return;
        throw new errors/* HarnessError */.tj('usage', `The migration makes the database ${(0,base_text/* someOf */.yU)(named)}, which stacks would share.`, {
            fix: 'Name it after the stack, as in ${E2E_DB_NAME}_queue. Or set `concurrency: 1`, or unset E2E_ADMIN_DSN.',
        });
    }
    async keep(stack, dsn, migration, dependence) {
        const { tenancy } = this;
        const { signal } = stack;
        const databases = [dsn.database, ...tenancy.furtherOf(dsn.database)];
        const name = tenancy.nextName();
        const template = await unlessNotClonable(stack, async () => {
            await tenancy.asAdmin(signal, async (sql) => {
                const roles = (await madeRoles(sql, tenancy.name)).filter((role) => role.startsWith(`${dsn.database}_`));
                if (roles.length)
                    throw new NotClonable(`the role ${(0,base_text/* someOf */.yU)(roles)} is named after the stack`);
                const named = await tenancy.fixedNames(sql);
                if (named.length)
                    throw new NotClonable(`the database ${(0,base_text/* someOf */.yU)(named)} is not named after the stack`);
                for (const database of databases)
                    await disconnectAll(sql, tenancy.dialect, database);
            });
            await refuseStackValues(tenancy.admin, databases, { ...migration.stackValues, E2E_DB_NAME: dsn.database }, signal);
            const digests = await this.digest(stack, dsn);
            await this.copy(stack, dsn.database, name);
            await dependence.note(digests);
            return { name, digests };
        });
        if (template)
            this.kept.push(name);
        else
            await tenancy.drop(name);
        return template;
    }
    /** Copies a database, and those that are named after it. */
    copy({ signal }, from, to) {
        const { tenancy } = this;
        return tenancy.createBy(signal, to, async (sql) => {
            try {
                for (const name of [from, ...tenancy.furtherOf(from)])
                    await copyDatabase(sql, name, to + name.slice(from.length));
            }
            finally {
                await tenancy.noteFurther(sql, to);
            }
        });
    }
}
async function unlessNotClonable(stack, work) {
    try {
        return await work();
    }
    catch (error) {
        if (!(error instanceof NotClonable))
            throw error;
        return void noteNotCloned(stack, error.message);
    }
}
/** `TEMPLATE` copies a database's contents, but not its owner, comment, grants or settings, so those are copied here. */
async function copyDatabase(sql, from, to) {
    const source = `FROM pg_database d, (SELECT ${postgresText(to)}::text AS copy) c`;
    const where = `WHERE datname = ${postgresText(from)}`;
    const [options] = await column(sql, `SELECT format('OWNER %s CONNECTION LIMIT %s', datdba::regrole, datconnlimit) ${source} ${where}`);
    await sql.query(`CREATE DATABASE ${postgresName(to)} TEMPLATE ${postgresName(from)} ${options}`);
    const statements = [
        `SELECT format('COMMENT ON DATABASE %I IS %L', copy, shobj_description(d.oid, 'pg_database')) ${source} ${where}`,
        `SELECT format('REVOKE ALL ON DATABASE %I FROM PUBLIC', copy) ${source} ${where} AND datacl IS NOT NULL`,
        `SELECT format('GRANT %s ON DATABASE %I TO %s %s', privilege_type, copy,
       CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END)
     ${source}, aclexplode(datacl) ${where}`,
        // By way of the session, since a list such as search_path is stored in a form that SET would quote again.
        `SELECT format('DO %L', format('BEGIN PERFORM set_config(%1$L, %2$L, true); ALTER %3$s DATABASE %4$I SET %1$I FROM CURRENT; END',
       option_name, option_value, CASE WHEN setrole <> 0 THEN format('ROLE %s IN', setrole::regrole) END, copy))
     ${source}, pg_db_role_setting, pg_options_to_table(setconfig) ${where} AND setdatabase = d.oid`,
    ];
    for (const query of statements) {
        for (const statement of await column(sql, query)) {
            await sql.query(statement).catch((error) => {
                throw new NotClonable(`a copy cannot be given its settings or grants: ${(0,errors/* messageOf */.bD)(error)}`);
            });
        }
    }
}

;// CONCATENATED MODULE: ./src/stack/database/shared/tenancy.ts
// What one run holds on a shared server: its user, its databases, and a lock that shows the run to be alive.





const HEARTBEAT_MS = 15_000;
class Tenancy {
    ctx;
    server;
    name = newRunName();
    dialect;
    scope;
    /** Databases that may exist, each with the statement that creates it. */
    created = new Map();
    further = new Map();
    count = 0;
    locked;
    hasUser = false;
    constructor(ctx, server) {
        this.ctx = ctx;
        this.server = server;
        this.dialect = DIALECTS[server.dsn.protocol];
        // Made before any stack's scope, so that it ends after them all.
        this.scope = ctx.scope.child();
    }
    nextName() {
        return `${this.name}_${++this.count}`;
    }
    /** Runs statements as the admin, on a connection of their own. */
    asAdmin(signal, work) {
        return withSql(this.server.dsn, { signal }, work);
    }
    get admin() {
        return this.server.dsn;
    }
    /** For clean-up statements, which a cancel must not skip. */
    asAdminEvenIfCancelled(work) {
        return withSql(this.server.dsn, { timeoutMs: this.cleanUpMs }, work);
    }
    /** The databases that were made along with this one and are named after it, as NAME_queue is. */
    furtherOf(database) {
        return this.further.get(database) ?? [];
    }
    /** Call it once the further databases are made. A database that a person adds later, such as NAME_copy, is not the run's. */
    async noteFurther(sql, database) {
        const all = await this.dialect.databases(sql);
        this.further.set(database, all.filter((name) => name.startsWith(`${database}_`)));
    }
    /** The databases that a migration made under a name that is the same for every stack. */
    async fixedNames(sql) {
        return (await this.dialect.owned(sql, this.name)).filter((name) => !name.startsWith(this.name));
    }
    /** Creates an empty database for the account. */
    create(signal, database, account) {
        const owner = account?.user === this.name ? this.name : undefined;
        return this.createBy(signal, database, (sql) => this.dialect.create(sql, database, owner));
    }
    async createBy(signal, database, work) {
        const fix = `Let ${this.server.dsn.user} create and drop databases named e2e_harness_*, or use E2E_FIXED_DSN.`;
        await this.server.attempt('did not create a database', fix, signal, async () => {
            await (this.locked ??= this.holdLock());
            signal.throwIfAborted();
            // The statement itself is never cut short: a database that appeared after its clean-up would stay.
            const creating = withSql(this.server.dsn, {}, work);
            this.created.set(database, (0,base_async/* succeeds */.kz)(creating));
            await (0,base_async/* within */.ux)(creating, { signal });
        });
    }
    async drop(database) {
        const creating = this.created.get(database);
        if (!creating)
            return;
        await (0,base_async/* succeeds */.kz)((0,base_async/* within */.ux)(creating, { timeoutMs: this.cleanUpMs }));
        await this.cleanUp(`did not drop ${database}`, async (sql) => {
            const present = await this.dialect.databases(sql);
            await this.dropAll(sql, [...this.furtherOf(database), database].filter((name) => present.includes(name)));
        });
        this.created.delete(database);
        this.further.delete(database);
    }
    async dropAll(sql, databases) {
        for (const name of databases) {
            await disconnectAll(sql, this.dialect, name);
            await this.dialect.drop(sql, name);
        }
    }
    /** A user for this run alone, proven on a first database. Nothing, if the server does not allow one. */
    async createAccount() {
        const { signal, secrets } = this.ctx;
        // The ending meets the password policies that servers apply.
        const account = { user: this.name, password: `${(0,external_node_crypto_.randomBytes)(16).toString('hex')}-Zz9` };
        secrets.add(account.password);
        const database = this.nextName();
        try {
            await (this.locked ??= this.holdLock());
            await this.asAdmin(signal, (sql) => this.dialect.createUser(sql, this.name, account.password));
            this.hasUser = true;
            await this.create(signal, database, account);
            await withSql({ ...this.server.dsn, ...account, database }, { signal }, (sql) => sql.query('SELECT 1'));
            return account;
        }
        catch {
            signal.throwIfAborted();
            return undefined;
        }
        finally {
            await this.drop(database);
        }
    }
    /** Holds the lock until the run ends, and takes it again if the connection is lost. */
    async holdLock() {
        let sql;
        let ended = false;
        const lock = async () => {
            sql ??= await connect(this.server.dsn, { timeoutMs: HEARTBEAT_MS / 2 });
            await (ended ? sql.close() : this.dialect.lock(sql, this.name));
        };
        const beat = async () => {
            if (await (0,base_async/* succeeds */.kz)(lock()))
                return;
            await sql?.close();
            sql = undefined;
            await (0,base_async/* succeeds */.kz)(lock());
        };
        this.scope.defer(async () => {
            ended = true;
            clearInterval(timer);
            await sql?.close();
        });
        const timer = setInterval(() => void beat(), HEARTBEAT_MS).unref();
        this.scope.defer(() => this.dropEverything());
        await lock();
    }
    async dropEverything() {
        for (const database of this.created.keys())
            await this.drop(database);
        const dropUser = this.cleanUp(`did not drop the user ${this.name}`, async (sql) => {
            await this.dropAll(sql, await this.dialect.owned(sql, this.name).catch(() => []));
            await this.dialect.dropUser(sql, this.name);
        });
        // An attempt that failed or was cut short may still have made the user.
        await (this.hasUser ? dropUser : (0,base_async/* succeeds */.kz)(dropUser));
    }
    /** A cancelled run has only seconds. */
    get cleanUpMs() {
        return this.ctx.signal.aborted ? 2000 : 60_000;
    }
    async cleanUp(failure, work) {
        const fix = 'The next run on this server removes it.';
        await this.server.attempt(failure, fix, undefined, () => this.asAdminEvenIfCancelled(work));
    }
}

;// CONCATENATED MODULE: ./src/stack/database/shared/databases.ts
// E2E_ADMIN_DSN: each stack has a database of its own on a server that others may be using too.










function sharedDatabases(ctx, spec, admin) {
    const server = new ExistingServer(ctx, spec.engine, 'E2E_ADMIN_DSN', admin);
    const tenancy = new Tenancy(ctx, server);
    const migrations = new Migrations(tenancy);
    const templates = new Templates(tenancy, migrations);
    let prepared;
    let swept;
    ctx.scope.defer(() => swept);
    async function prepare() {
        const identity = await server.identify(ctx.signal);
        swept = (0,base_async/* succeeds */.kz)(tenancy.asAdmin(ctx.signal, async (sql) => {
            const { length } = await sweep(sql, tenancy.dialect, identity.product);
            if (length)
                ctx.notice(`Dropped ${(0,base_text/* plural */.LS)(length, 'database')} that a killed run had left on the server.`);
        }));
        const account = await tenancy.createAccount();
        if (!account)
            ctx.notice('The database server allows no user for this run, so stacks connect as its admin.');
        return { ...identity, account };
    }
    return {
        check: () => server.check(async () => {
            const database = tenancy.nextName();
            await tenancy.create(ctx.signal, database);
            await tenancy.drop(database);
        }),
        async reserve(stack) {
            const { account, product, version } = await (0,base_async/* within */.ux)((prepared ??= prepare()), stack);
            const dsn = { ...admin, ...account, database: tenancy.nextName() };
            stack.scope.defer(() => tenancy.drop(dsn.database).finally(() => templates.release(dsn.database)));
            async function provide(migration) {
                if (migration && product === 'PostgreSQL') {
                    // A killed run's roles and databases may have the names that this migration will use.
                    if (swept)
                        await (0,base_async/* within */.ux)(swept, stack);
                    return templates.provide(stack, dsn, migration);
                }
                const widened = migration && { ...migration, run: () => migrations.run(stack, dsn, migration) };
                if (widened && product !== 'TiDB')
                    return migrateOrReplay(stack, tenancy, dsn, widened);
                await tenancy.create(stack.signal, dsn.database, dsn);
                await widened?.run();
                return false;
            }
            async function start(migration) {
                try {
                    return { version, hit: await provide(migration) };
                }
                catch (error) {
                    // A migration that fails because the server has gone is not the product's fault.
                    await server.identify(stack.signal);
                    throw error;
                }
            }
            return {
                variables: variablesOf(dsn),
                start,
                reset: (migration) => tenancy.drop(dsn.database).then(() => start(migration)),
                died: (0,base_async/* never */.Zm)(),
                alive: () => answers(dsn),
            };
        },
    };
}

;// CONCATENATED MODULE: ./src/stack/database/index.ts





/** Where databases come from: a server per stack, a database per stack on an existing server, or one that exists. */
function databaseMode(env) {
    if (env.E2E_ADMIN_DSN && env.E2E_FIXED_DSN) {
        throw new errors/* HarnessError */.tj('usage', 'E2E_ADMIN_DSN and E2E_FIXED_DSN are both set.', {
            fix: 'Keep E2E_ADMIN_DSN for a fresh database per stack, or E2E_FIXED_DSN for one that exists.',
        });
    }
    return env.E2E_ADMIN_DSN ? 'admin' : env.E2E_FIXED_DSN ? 'fixed' : 'private';
}
/** The server in `E2E_ADMIN_DSN`, if the plan uses one. */
function existingServer(spec, { E2E_ADMIN_DSN }) {
    return spec && E2E_ADMIN_DSN ? parseDsn(E2E_ADMIN_DSN, protocolOf(spec), 'E2E_ADMIN_DSN') : undefined;
}
function protocolOf({ engine }) {
    return engine === 'postgres' ? 'postgres' : 'mysql';
}
/** The databases of one run. `env` is the process's own environment, which alone holds `E2E_ADMIN_DSN`. */
function createDatabases(ctx, spec, env) {
    const mode = databaseMode(env);
    if (mode === 'private')
        return privateDatabases(ctx, spec);
    const variable = mode === 'admin' ? 'E2E_ADMIN_DSN' : 'E2E_FIXED_DSN';
    const given = parseDsn(env[variable] ?? '', protocolOf(spec), variable);
    ctx.secrets.add(given.password);
    if (Object.keys(spec.settings ?? {}).length)
        ctx.notice(`database.settings do not apply to the server in ${variable}.`);
    const dsn = { ...given, params: { ...spec.params, ...given.params } };
    return (mode === 'admin' ? sharedDatabases : fixedDatabases)(ctx, spec, dsn);
}


/***/ }),

/***/ 85792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B4: () => (/* binding */ PortTaken),
/* harmony export */   G3: () => (/* binding */ accepts),
/* harmony export */   SG: () => (/* binding */ listeningHost),
/* harmony export */   as: () => (/* binding */ reservePort),
/* harmony export */   oC: () => (/* binding */ forwardToIpv6)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var get_port__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97631);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34758);
// Chooses free ports, and finds out whether something listens on one.






const LOOPBACK = ['127.0.0.1', '::1'];
const reserved = new Set();
/** Somebody else listens on a port that a node was to use. A stack starts again on new ports, unless it is fixed. */
class PortTaken extends _base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .HarnessError */ .tj {
    port;
    constructor(port, source) {
        super('environment', `Port ${port}, which ${source} needs, is held by another process.`, {
            fix: `Stop that process. \`lsof -i :${port}\` names it.`,
            source,
        });
        this.port = port;
    }
}
/** A free port. It lies below the range for outgoing connections, which could take a port before the service binds it. */
async function reservePort(scope) {
    const candidates = Array.from({ length: 50 }, () => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(15_000, 32_000));
    const port = await (0,get_port__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .Ay)({ host: '127.0.0.1', port: candidates, exclude: reserved });
    reserved.add(port);
    scope.defer(() => reserved.delete(port));
    return port;
}
/** The loopback address at which something listens on this port. */
async function listeningHost(port) {
    for (const host of LOOPBACK)
        if (await accepts(host, port))
            return host;
    return undefined;
}
function accepts(host, port, timeout = 2000) {
    return new Promise((resolve) => {
        const socket = node_net__WEBPACK_IMPORTED_MODULE_2___default().connect({ host: host.replace(/^\[|\]$/g, ''), port, timeout });
        const settle = (answer) => () => {
            socket.destroy();
            resolve(answer);
        };
        socket.on('connect', settle(true)).on('error', settle(false)).on('timeout', settle(false));
    });
}
/** Makes a server that listens on ::1 alone reachable at 127.0.0.1, where its variables point. */
async function forwardToIpv6(port, scope) {
    const sockets = new Set();
    const server = node_net__WEBPACK_IMPORTED_MODULE_2___default().createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
        sockets.add(client.on('close', () => sockets.delete(client)));
        (0,node_stream__WEBPACK_IMPORTED_MODULE_3__.pipeline)(client, node_net__WEBPACK_IMPORTED_MODULE_2___default().connect({ host: '::1', port, allowHalfOpen: true, noDelay: true }), client, () => undefined);
    });
    scope.defer(() => {
        server.close();
        for (const socket of sockets)
            socket.destroy();
    });
    // If the server has taken 127.0.0.1 as well by now, nothing is needed.
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(server.listen(port, '127.0.0.1'), 'listening').catch(() => undefined);
}


/***/ }),

/***/ 27433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ withoutStackEntries),
/* harmony export */   NP: () => (/* binding */ askedByBuilds),
/* harmony export */   So: () => (/* binding */ laneVariables),
/* harmony export */   a5: () => (/* binding */ portsOf),
/* harmony export */   b2: () => (/* binding */ placeholderVariables),
/* harmony export */   nV: () => (/* binding */ serviceVariables),
/* harmony export */   or: () => (/* binding */ identityVariables),
/* harmony export */   w1: () => (/* binding */ nodeEnv)
/* harmony export */ });
/* harmony import */ var _plan_builds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8114);
/* harmony import */ var _plan_expand_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53279);
/* harmony import */ var _plan_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39619);
/* harmony import */ var _plan_mobile_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8229);




/** A service's ports by their variables, the main one first. Those that are not fixed have no number yet. */
function portsOf({ name, port, ports }) {
    const named = Object.entries(ports).map(([key, fixed]) => [
        (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .serviceVariable */ .ob)(name, key, 'PORT'),
        fixed,
    ]);
    return [[(0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .serviceVariable */ .ob)(name, 'PORT'), port], ...named];
}
/** `numbers` are in the order of `portsOf`. */
function serviceVariables(service, numbers, host = '127.0.0.1') {
    const ports = portsOf(service).map(([variable], index) => [variable, String(numbers[index])]);
    return {
        [(0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .serviceVariable */ .ob)(service.name, 'URL')]: `http://${host}:${numbers[0]}`,
        ...Object.fromEntries(ports),
    };
}
/** Plausible values for a stack that does not exist, so that a config loads and the plan's `env` can be checked. */
function placeholderVariables(plan, nodes) {
    const variables = {};
    for (const node of nodes) {
        const standIn = 65_000 + (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeNames */ .tJ)(plan).indexOf(node);
        const service = plan.services.get(node);
        const scheme = node !== 'database' ? 'http' : plan.database?.engine === 'postgres' ? 'postgres' : 'mysql';
        const values = { PORT: String(standIn), HOST: '127.0.0.1', URL: `${scheme}://127.0.0.1:${standIn}` };
        for (const name of (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .variablesOf */ .ht)(plan, node))
            variables[name] = values[name.split('_').at(-1) ?? ''] ?? 'e2e_placeholder';
        if (service)
            Object.assign(variables, serviceVariables(service, portsOf(service).map(([, fixed]) => fixed ?? standIn)));
    }
    return variables;
}
function identityVariables(lane, runId, tmp) {
    const project = `e2e-${lane.name}-${tmp.slice(-8)}`.toLowerCase();
    return { E2E_LANE: lane.name, E2E_RUN_ID: runId, E2E_TMP: tmp, COMPOSE_PROJECT_NAME: project };
}
/** A block of `env` without the entries that name a variable which only a stack has, and is not `given`. */
function withoutStackEntries(plan, env, given) {
    const ofStack = (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .stackVariableNames */ .XZ)(plan);
    const absent = new Set(ofStack.filter((name) => !(name in given)));
    const entries = Object.entries(env).filter(([name, value]) => {
        const drop = (0,_plan_expand_js__WEBPACK_IMPORTED_MODULE_1__/* .namedVariables */ .hl)(value).some((named) => absent.has(named));
        if (drop)
            absent.add(name);
        return !drop;
    });
    return Object.fromEntries(entries);
}
/** Without `base-url`, the app is the one service that no other uses. */
function frontService(plan, given) {
    const services = [...plan.services.values()].filter(({ name }) => (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .serviceVariable */ .ob)(name, 'URL') in given);
    const uses = (user, used) => (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .needsOf */ .hN)(plan, user.name).includes(used.name) ||
        [user.run, ...[user, ...(0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .buildsBehind */ .QF)(plan, user.name)].flatMap(({ env }) => Object.values(env))]
            .flatMap(_plan_expand_js__WEBPACK_IMPORTED_MODULE_1__/* .namedVariables */ .hl)
            .some((name) => (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .variablesOf */ .ht)(plan, used.name).includes(name));
    const front = services.filter((service) => !services.some((other) => other !== service && uses(other, service)));
    return front.length === 1 ? given[(0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .serviceVariable */ .ob)(front[0]?.name ?? '', 'URL')] : undefined;
}
/** All that a lane adds to the process's variables: what its stack gives, its base URL, and the `env` blocks. */
function laneVariables(plan, lane, processEnv, given, onMissing) {
    const template = lane.target ?? lane.baseUrl;
    const blocks = (known, report) => {
        const inherited = (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .inheritedEnv */ .C2)(plan, lane);
        const shared = lane.target ? withoutStackEntries(plan, inherited, known) : inherited;
        const ofPlan = (0,_plan_expand_js__WEBPACK_IMPORTED_MODULE_1__/* .expandEnv */ .qO)(shared, { ...processEnv, ...known }, 'env', report);
        const ofLane = (0,_plan_expand_js__WEBPACK_IMPORTED_MODULE_1__/* .expandEnv */ .qO)(lane.env, { ...processEnv, ...known, ...ofPlan }, (name) => (0,_plan_mobile_js__WEBPACK_IMPORTED_MODULE_3__/* .envKeyOf */ .E)(lane, name), report);
        return { ...known, ...ofPlan, ...ofLane };
    };
    // The base URL may name an `env` entry, and another entry may name the base URL: hence two passes.
    const scope = { ...processEnv, ...blocks(given, () => undefined) };
    // A command lane's stack need not hold the service that `base-url` names.
    const unused = lane.command && !lane.target && template && !withoutStackEntries(plan, { template }, given).template;
    const where = lane.target ? `lanes.${lane.name}.target` : `base-url of the lane ${lane.name}`;
    const baseUrl = template && !unused ? (0,_plan_expand_js__WEBPACK_IMPORTED_MODULE_1__/* .expand */ .fT)(template, scope, where, onMissing) : frontService(plan, given);
    return blocks(baseUrl === undefined ? given : { ...given, E2E_BASE_URL: baseUrl }, onMissing);
}
/** What a service's builds ask of the plan. Its `dev` command does their work, so it gets these too. */
function askedByBuilds(plan, service, laneEnv) {
    const ofPlan = (0,_plan_builds_js__WEBPACK_IMPORTED_MODULE_0__/* .planVariables */ .LK)(plan);
    const entries = (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .buildsBehind */ .QF)(plan, service).flatMap(({ name, env }) => {
        const asks = (key) => [...(0,_plan_builds_js__WEBPACK_IMPORTED_MODULE_0__/* .askedVariables */ .q6)(plan, { env: { [key]: env[key] ?? '' } })].some((asked) => ofPlan.has(asked));
        const expanded = (0,_plan_expand_js__WEBPACK_IMPORTED_MODULE_1__/* .expandEnv */ .qO)(env, laneEnv, `builds.${name}.env`, () => undefined);
        return Object.entries(expanded).filter(([key]) => asks(key));
    });
    return Object.fromEntries(entries);
}
/** The whole environment of a service, or of the database's commands. */
function nodeEnv(plan, node, laneEnv, onMissing) {
    const service = plan.services.get(node);
    const scope = service ? { ...laneEnv, PORT: laneEnv[(0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .serviceVariable */ .ob)(node, 'PORT')] ?? '' } : laneEnv;
    const own = (service ?? plan.database)?.env ?? {};
    return { ...scope, ...(0,_plan_expand_js__WEBPACK_IMPORTED_MODULE_1__/* .expandEnv */ .qO)(own, scope, service ? `services.${node}.env` : 'database.env', onMissing) };
}


/***/ }),

/***/ 15123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kw: () => (/* binding */ namesPath),
/* harmony export */   LF: () => (/* binding */ isScriptOrConfig),
/* harmony export */   OH: () => (/* binding */ wordsAsPaths),
/* harmony export */   Sy: () => (/* binding */ commandsOfLane),
/* harmony export */   _d: () => (/* binding */ commandsOfNode),
/* harmony export */   u1: () => (/* binding */ mayLoad)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13876);
/* harmony import */ var _plan_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61312);
/* harmony import */ var _plan_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39619);
/* harmony import */ var _plan_specs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67195);
// The commands of a plan's nodes and lanes, and the paths that their words name.





const TOOL_CONFIG = /^(package\.json|Makefile|(?!playwright|vitest|jest).*\.config\.[cm]?[jt]s)$/;
function commandsOfNode(plan, node) {
    const { database } = plan;
    if (node === 'database' && database) {
        return [database.migrate, database.seed].flatMap((run) => (run ? { run, cwd: database.cwd } : []));
    }
    const one = plan.builds.get(node) ?? plan.services.get(node);
    return one ? [one] : [];
}
function commandsOfLane(plan, lane) {
    const ofStack = (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .stackNodes */ .Ws)(plan, lane).flatMap((node) => commandsOfNode(plan, node));
    return lane.command ? [...ofStack, lane.command] : ofStack;
}
/** Whether a command of the node names this path, or something in it. */
function namesPath(plan, node, place) {
    return wordsAsPaths(plan.root, commandsOfNode(plan, node)).some((word) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(place, word));
}
/** Whether these commands may load a file as their script or configuration, whatever their `inputs` say. */
function isScriptOrConfig(root, commands) {
    const words = new Set(wordsAsPaths(root, commands));
    const folders = new Set(commands.map(({ cwd }) => cwd));
    return (file) => words.has(file) || (TOOL_CONFIG.test(node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file)) && folders.has(node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(root, file, '..')));
}
/** Whether a build or migration may load a file: its script or configuration, or an input that is no test. */
function mayLoad(plan, step) {
    return (file) => {
        const isInput = !step.inputs || (0,_plan_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(plan.root, step.inputs)(file);
        const isTest = (0,_plan_specs_js__WEBPACK_IMPORTED_MODULE_4__/* .looksLikeSpec */ .hP)(file) || node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file).startsWith('playwright');
        return (isInput && !isTest) || isScriptOrConfig(plan.root, [step])(file);
    };
}
/** Each word as a path from `root`, with the words of the package scripts that a word names. */
function wordsAsPaths(root, commands) {
    return commands.flatMap(({ run, cwd }) => {
        const { scripts } = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(cwd, 'package.json')) ?? {};
        const words = new Set((0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsNamed */ .o3)(run, cwd));
        for (const word of words) {
            const name = node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(cwd, word);
            for (const script of [name, `pre${name}`, `post${name}`].map((key) => scripts?.[key])) {
                if (typeof script === 'string')
                    for (const other of (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsNamed */ .o3)(script, cwd))
                        words.add(other);
            }
        }
        return [...words].map((word) => node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(root, word));
    });
}


/***/ }),

/***/ 63338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y_: () => (/* binding */ changedFiles),
  _4: () => (/* binding */ hashInputs),
  CS: () => (/* binding */ listFiles)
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
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/workspace/git.ts
var git = __webpack_require__(3133);
// EXTERNAL MODULE: ./src/plan/globs.ts
var plan_globs = __webpack_require__(61312);
// EXTERNAL MODULE: ./src/workspace/snapshot.ts
var workspace_snapshot = __webpack_require__(99921);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
;// CONCATENATED MODULE: ./src/workspace/globs.ts
// Chooses files of a snapshot by a list of globs.





/**
 * The chosen files, by their paths from the snapshot's top, and the globs that matched none. A later glob overrules
 * an earlier one. With `fromAll`, or no glob that adds files, the choice starts from the whole repository.
 * `extra` are ignored files that are treated like the repository's own.
 */
function choose(snapshot, root, globs, fromAll = false, extra = []) {
    const files = new Set(fromAll || globs.every((glob) => glob.startsWith('!')) ? [...everything(snapshot), ...extra] : []);
    const unmatched = [];
    for (const text of globs) {
        const glob = (0,plan_globs/* parseGlob */.qF)(root, text);
        const matches = (0,plan_globs/* globMatcher */.fU)(snapshot.top, glob);
        if (glob.leavesOut) {
            for (const file of files)
                if (matches(file))
                    files.delete(file);
        }
        else {
            const found = [...candidates(snapshot, glob), ...extra].filter(matches);
            for (const file of found)
                files.add(file);
            if (!found.length)
                unmatched.push(text);
        }
    }
    return { files, unmatched };
}
function everything({ files, ignoredFiles }) {
    return [...files.keys(), ...ignoredFiles.filter(workspace_snapshot/* isEnvFile */.qb)];
}
/** An ignored folder is entered only by a glob that spells its name: `web/**` does not mean `web/node_modules`. */
function candidates({ top, files, ignoredFiles, ignoredFolders }, { base, rest }) {
    const from = external_node_path_default().relative(top, base);
    if ((0,workspace_snapshot/* isHarnessFile */.TR)(from) || !(0,disk/* lstat */.$1)(base))
        return [];
    if (!external_node_fs_default().statSync(base, { throwIfNoEntry: false })?.isDirectory())
        return [from];
    const folders = [...ignoredFolders];
    const isListed = !(0,disk/* isUnder */.Jo)('..', from) && external_node_fs_default().realpathSync(base) === external_node_path_default().join(external_node_fs_default().realpathSync(top), from);
    if (!isListed || folders.some((folder) => (0,disk/* isUnder */.Jo)(folder, from)))
        return (0,workspace_snapshot/* walk */.GG)(top, from);
    const words = rest.flatMap((segment) => segment.split(/[{},]/));
    const named = folders.filter((folder) => (0,disk/* isUnder */.Jo)(from, folder) && words.includes(external_node_path_default().basename(folder)));
    return [...files.keys(), ...ignoredFiles, ...named.flatMap((folder) => (0,workspace_snapshot/* walk */.GG)(top, folder))];
}

// EXTERNAL MODULE: ./src/workspace/ignored-sources.ts
var ignored_sources = __webpack_require__(59636);
;// CONCATENATED MODULE: ./src/workspace/files.ts
// The project's files, their content and their changes. Paths are relative to `root`, and sorted.










/** Without globs: the whole repository, less what git ignores, with `.env*` files and submodules. */
async function listFiles(root, globs = []) {
    const snapshot = await (0,workspace_snapshot/* takeSnapshot */.W9)(root);
    return [...choose(snapshot, root, globs).files].map(seenFrom(root, snapshot.top)).sort();
}
/**
 * The files of `listFiles`, each with a digest of its content and mode, which committing it does not change, and the
 * globs that matched nothing.
 */
async function hashInputs(root, globs, { without = [], withoutUntracked = [], fromAll, ignoredSourcesBut } = {}) {
    const snapshot = await (0,workspace_snapshot/* takeSnapshot */.W9)(root);
    const sources = ignoredSourcesBut ? (0,ignored_sources/* ignoredSources */.B0)(snapshot, root, ignoredSourcesBut) : [];
    const { files, unmatched } = choose(snapshot, root, globs, fromAll, sources);
    const within = (places) => {
        const dirs = places.map((place) => external_node_path_default().relative(snapshot.top, external_node_path_default().resolve(root, place)));
        return (file) => dirs.some((dir) => (0,disk/* isUnder */.Jo)(dir, file));
    };
    const [isLeftOut, mustBeTracked] = [within(without), within(withoutUntracked)];
    const counts = (file) => !isLeftOut(file) && (!mustBeTracked(file) || (snapshot.files.has(file) && !snapshot.untracked.has(file)));
    const rename = seenFrom(root, snapshot.top);
    const hashes = [];
    for (const file of files) {
        if (counts(file))
            hashes.push([rename(file), snapshot.files.get(file) ?? (await digest(snapshot, file, counts))]);
    }
    return { hashes: new Map(hashes.sort(([a], [b]) => (a < b ? -1 : 1))), unmatched };
}
/** What differs from the merge base with `ref` (`true`: the default branch), uncommitted and untracked files included. */
async function changedFiles(root, ref) {
    const top = (0,git/* repositoryRoot */.Hn)(root);
    if (!top)
        throw new errors/* HarnessError */.tj('usage', `Changes cannot be found: ${root} is not in a git repository.`);
    const name = ref === true ? await (0,git/* defaultBranch */.OR)(top) : ref;
    const base = name && (await (0,git/* git */.$Y)(top, 'merge-base', '--end-of-options', name, 'HEAD'))?.trim();
    if (!base) {
        throw new errors/* HarnessError */.tj('usage', `Git finds no commit that HEAD shares with ${name ?? 'the default branch'}.`, {
            fix: 'Name a branch or commit that exists here. In a shallow clone, fetch more history first.',
        });
    }
    const outputs = await Promise.all([
        (0,git/* git */.$Y)(top, 'diff', '--name-only', '--no-renames', '--ignore-submodules=none', '-z', base, '--'),
        (0,git/* git */.$Y)(top, 'ls-files', '--others', '--exclude-standard', '-z'),
    ]);
    if (outputs.includes(undefined))
        throw new errors/* HarnessError */.tj('environment', `Git cannot compare the files with ${name}.`);
    const files = new Set(outputs.flatMap((output) => (0,git/* records */.V0)(output)));
    return [...files]
        .filter((file) => !(0,workspace_snapshot/* isHarnessFile */.TR)(file))
        .map(seenFrom(root, top))
        .sort();
}
/** Turns a path from `top` into one from `root`, once per folder. */
function seenFrom(root, top) {
    if (root === top)
        return (file) => file;
    const folders = new Map();
    return (file) => {
        const folder = file.slice(0, file.lastIndexOf('/') + 1);
        if (!folders.has(folder))
            folders.set(folder, `${external_node_path_default().relative(root, external_node_path_default().join(top, folder))}/`.replace(/^\/$/, ''));
        return folders.get(folder) + file.slice(folder.length);
    };
}
/** The files of a folder that a link leads to. A folder that git does not list is read from disk, less its packages. */
function filesBehind({ top, files, ignoredFiles, ignoredFolders }, folder) {
    const listed = () => [...files.keys(), ...ignoredFiles].filter((file) => (0,disk/* isUnder */.Jo)(folder, file));
    // Of a folder above the repository, only the repository counts.
    if (/^(\.\.(\/|$))+$/.test(folder))
        return [...files.keys()];
    const isUnlisted = (0,disk/* isUnder */.Jo)('..', folder) || [...ignoredFolders].some((ignored) => (0,disk/* isUnder */.Jo)(ignored, folder));
    return isUnlisted ? (0,workspace_snapshot/* walk */.GG)(top, folder, 'node_modules') : listed();
}
/** A file's mode and object id, as git's index would have them. A link's digest covers what it leads to. */
async function digest(snapshot, file, counts, through = []) {
    const absolute = external_node_path_default().join(snapshot.top, file);
    try {
        const stat = external_node_fs_default().lstatSync(absolute);
        if (stat.isFile()) {
            const id = await (0,disk/* hashFile */.DC)(absolute, stat.size, (0,external_node_crypto_.createHash)('sha1').update(`blob ${stat.size}\0`));
            return `${stat.mode & 0o100 ? '100755' : '100644'} ${id}`;
        }
        if (!stat.isSymbolicLink())
            return 'special';
        const parts = [external_node_fs_default().readlinkSync(absolute)];
        if (external_node_fs_default().existsSync(absolute) && !through.includes(file)) {
            const real = external_node_fs_default().realpathSync(absolute);
            const target = external_node_path_default().relative(snapshot.top, real);
            const behind = (0,disk/* lstat */.$1)(real)?.isFile() ? [target] : filesBehind(snapshot, target);
            for (const other of behind.filter(counts).sort()) {
                const content = snapshot.files.get(other) ?? (await digest(snapshot, other, counts, [...through, file]));
                parts.push(other.slice(target.length), content);
            }
        }
        return `120000 ${(0,base_text/* sha256 */.sc)(parts.join('\0'))}`;
    }
    catch (error) {
        if ((0,disk/* isOutOfReach */.Hh)(error))
            return 'unreadable';
        throw error;
    }
}


/***/ }),

/***/ 59636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B0: () => (/* binding */ ignoredSources),
/* harmony export */   __: () => (/* binding */ isSource),
/* harmony export */   kD: () => (/* binding */ isNoPartOfAnApp)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13876);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99921);
// Finds the source files that git ignores, such as generated clients and a workspace's hand-built `dist`. A build may
// read them, and tracked files do not say how old they are. Also names the ignored paths that are no part of any app.



const anyPathOf = (text) => new RegExp(`(^|/)(${text.trim().split(/\s+/).join('|')})$`);
/** Packages, which a lockfile stands for; logs; and the caches that editors, interpreters and dev servers keep. */
const NO_PART_OF_AN_APP = anyPathOf(String.raw `
  node_modules \.yarn \.pnp\.[^/]* \.pnpm-store vendor/bundle
  [^/]*\.(log|pid|tsbuildinfo) \.idea \.DS_Store \.[^/]*\.sw[nop] __pycache__ \.(pytest|mypy|ruff)_cache \.eslintcache
  \.turbo \.nx \.parcel-cache \.angular \.astro \.svelte-kit/(generated|types) \.nuxt/dev tmp/cache
  \.next/(cache|dev|trace|lock)`);
/** A folder with one of these is another checkout, holds the packages of Python or PHP, or belongs to `next dev`. */
const MARKERS = ['.git', 'pyvenv.cfg', 'composer/installed.json', 'static/development'];
/** Reports, and the work folders of frameworks. A server may serve these, but no build takes them as its source. */
const NO_SOURCE = anyPathOf(String.raw `
  test-results playwright-report blob-report allure-report lcov-report \.next \.nuxt \.svelte-kit \.output \.vercel`);
const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|s?css|less|wasm|graphql|gql|proto|sql|go|rs|py|rb|php|java|kt|cs|exs?|[ch](pp)?)$/;
/** Bundlers import or copy any kind of file from these folders, such as translations and images. */
const IN_SOURCE_FOLDER = /(^|\/)(src|public|static|assets|content|locales|_*generated_*)\//;
const WRITTEN_BY_TESTS = /(^|\/)\.auth\/|\.(db|sqlite3?)(-\w+)?$/;
/** Outside ignored folders, these may be settings that a build bakes in, such as `amplify_outputs.json`. */
const SETTINGS = /\.(json[c5]?|ya?ml|toml|ini|properties)$/;
/** Hidden files belong to editors and tools. The others are named like what tests, servers and CI steps write. */
const NO_SETTINGS = /(^|\/)\.|(result|report|coverage|stats|timing|cache|state|\bauth|session|cookie|login|\bdb|gha-creds)[^/]*$/i;
function isSource(file) {
    return SOURCE.test(file) || (IN_SOURCE_FOLDER.test(file) && !WRITTEN_BY_TESTS.test(file));
}
function isSettings(file) {
    return SETTINGS.test(file) && !NO_SETTINGS.test(file);
}
/** `file` is a path from `root`. */
function isNoPartOfAnApp(root, file, isFolder) {
    return NO_PART_OF_AN_APP.test(file) || (isFolder && MARKERS.some((name) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .lstat */ .$1)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(root, file, name))));
}
/** By their paths from the snapshot's top. `except` are files and folders from `root`. */
function ignoredSources({ top, ignoredFiles, ignoredFolders }, root, except) {
    const excepted = new Set(except.map((place) => node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(top, node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(root, place))));
    const found = [];
    const visit = (file, isFolder, mayCount = isFolder || isSource(file)) => {
        if (!mayCount || excepted.has(file) || NO_SOURCE.test(file))
            return;
        if (!isFolder)
            return void (isNoPartOfAnApp(top, file, false) || found.push(file));
        if (NO_PART_OF_AN_APP.test(file))
            return;
        const entries = (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(top, file), found.length);
        // Cargo and others mark their work folders with this file.
        if (entries.some(({ name }) => name === 'CACHEDIR.TAG'))
            return;
        if (!entries.length || isNoPartOfAnApp(top, file, true))
            return;
        for (const entry of entries)
            visit(`${file}/${entry.name}`, entry.isDirectory());
    };
    for (const file of ignoredFiles)
        visit(file, false, isSource(file) || isSettings(file));
    for (const folder of ignoredFolders)
        visit(folder, true);
    return found;
}


/***/ }),

/***/ 85776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ programsNamed),
/* harmony export */   q: () => (/* binding */ digestOfProgram)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
// The machine's programs that a plan's commands name, so that a compiler which is upgraded in place changes a cache key.




const HEAD_BYTES = 64 * 1024;
/** A name for messages and a digest, for each word of these commands that is a program outside `root`. */
function programsNamed(root, commands, env) {
    return [...new Set(commands.flatMap((run) => run.match(/[\w./+-]+/g) ?? []))]
        .flatMap((word) => (word.startsWith('/') ? (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findProgram */ .Kp)(word, {}, ['/']) : (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findProgram */ .Kp)(word, env)) ?? [])
        .filter((file) => !(0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(root, file) && !file.includes('/node_modules/.bin/'))
        .map((file) => [`the program ${node_path__WEBPACK_IMPORTED_MODULE_2___default().basename(file)}`, digestOfProgram(file)]);
}
/** A program's size and its first bytes, which hold its build id. Unlike a date, they are the same on every runner. */
function digestOfProgram(file) {
    try {
        const head = Buffer.alloc(HEAD_BYTES);
        const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_1___default().openSync(file, 'r');
        try {
            node_fs__WEBPACK_IMPORTED_MODULE_1___default().readSync(descriptor, head);
            return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
                .update(head)
                .update(`${node_fs__WEBPACK_IMPORTED_MODULE_1___default().fstatSync(descriptor).size}`)
                .digest('hex');
        }
        finally {
            node_fs__WEBPACK_IMPORTED_MODULE_1___default().closeSync(descriptor);
        }
    }
    catch {
        return '';
    }
}


/***/ }),

/***/ 99921:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   TR: () => (/* binding */ isHarnessFile),
/* harmony export */   W9: () => (/* binding */ takeSnapshot),
/* harmony export */   qb: () => (/* binding */ isEnvFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70298);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(ignore__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34758);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3133);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13876);
// What a working tree holds at one moment. Git's index names the content of each unchanged file, so none is read.







const MAX_WALKED_FILES = 1_000_000;
const HARNESS_FILE = /(^|\/)\.e2e-harness(\/|$|-[^/]*$)/;
const PACKAGES = /^(.*?\/)??node_modules(?=\/|$)/;
const upcoming = new Map();
/** The repository around `root`, or else `root` alone. Calls of the same tick share one reading, so none is stale. */
async function takeSnapshot(root) {
    const top = (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryRoot */ .Hn)(root) ?? root;
    const next = upcoming.get(top) ?? (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)().then(() => (upcoming.delete(top), read(top)));
    upcoming.set(top, next);
    const snapshot = await next;
    // A project in an ignored folder is no part of the repository around it.
    const from = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(top, root);
    const isApart = HARNESS_FILE.test(`${from}/`) || [...snapshot.ignoredFolders].some((dir) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnder */ .Jo)(dir, from));
    return isApart ? read(root) : snapshot;
}
function isHarnessFile(file) {
    return file.includes('.e2e-harness') && HARNESS_FILE.test(file);
}
function isEnvFile(file) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file).startsWith('.env');
}
async function read(top) {
    const snapshot = {
        top,
        files: new Map(),
        untracked: new Set(),
        ignoredFiles: [],
        ignoredFolders: new Set(),
    };
    await addRepository(snapshot, '');
    return snapshot;
}
async function addRepository(snapshot, prefix) {
    const dir = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(snapshot.top, prefix);
    const flags = ['--untracked-files=all', '--ignored=matching', '--ignore-submodules=all', '--no-renames'];
    const [index, status] = node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, '.git'))
        ? await Promise.all([
            (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(dir, 'ls-files', '--stage', '-v', '-z'),
            (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(dir, '-c', 'core.fileMode=true', 'status', '--porcelain', '-z', ...flags),
        ])
        : [];
    if (index === undefined || status === undefined)
        return addFolder(snapshot, prefix, []);
    const nested = [];
    const addFromDisk = (file) => {
        const stat = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .lstat */ .$1)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(snapshot.top, file));
        if (stat?.isFile() || stat?.isSymbolicLink())
            snapshot.files.set(file, undefined);
        else
            snapshot.files.delete(file);
    };
    for (const line of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .records */ .V0)(index)) {
        const tab = line.indexOf('\t');
        const file = prefix + line.slice(tab + 1);
        if (isHarnessFile(file))
            continue;
        if (line.startsWith('160000', 2))
            nested.push(`${file}/`);
        // Any other tag is a conflict, or a file whose edits git was told to overlook.
        else if (line[0] === 'H' && line.startsWith('100', 2))
            snapshot.files.set(file, line.slice(2, tab - 2));
        else
            addFromDisk(file);
    }
    for (const line of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .records */ .V0)(status)) {
        const [state, file] = [line.slice(0, 2), prefix + line.slice(3)];
        const packages = state === '??' || state === '!!' ? PACKAGES.exec(file)?.[0] : undefined;
        if (isHarnessFile(file))
            continue;
        if (state === '??')
            snapshot.untracked.add(file);
        if (packages)
            snapshot.ignoredFolders.add(packages);
        else if (state === '!!' && file.endsWith('/'))
            snapshot.ignoredFolders.add(file.slice(0, -1));
        else if (state === '!!')
            snapshot.ignoredFiles.push(file);
        else if (file.endsWith('/'))
            nested.push(file);
        else
            addFromDisk(file);
    }
    const present = nested.filter((folder) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(snapshot.top, folder)));
    await Promise.all(present.map((folder) => addRepository(snapshot, folder)));
}
/** Without git, the `.gitignore` files still apply. */
function addFolder(snapshot, prefix, inherited) {
    const dir = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(snapshot.top, prefix);
    const own = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, '.gitignore'));
    const ignores = own ? [{ prefix, rules: ignore__WEBPACK_IMPORTED_MODULE_3___default()({ ignorecase: false }).add(own) }, ...inherited] : inherited;
    for (const entry of entriesOf(dir, snapshot.files.size)) {
        const file = prefix + entry.name;
        const verdicts = ignores.map((by) => by.rules.test(file.slice(by.prefix.length) + (entry.isDirectory() ? '/' : '')));
        const ignored = verdicts.find((verdict) => verdict.ignored || verdict.unignored)?.ignored;
        snapshot.untracked.add(file);
        if (entry.name === 'node_modules' || (ignored && entry.isDirectory()))
            snapshot.ignoredFolders.add(file);
        else if (entry.isDirectory())
            addFolder(snapshot, `${file}/`, ignores);
        else if (ignored)
            snapshot.ignoredFiles.push(file);
        else
            snapshot.files.set(file, undefined);
    }
}
/** Every file and link under a folder, ignored or not, less those in folders of the name `skip`. */
function walk(top, folder, skip, found = []) {
    for (const entry of entriesOf(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(top, folder), found.length)) {
        if (entry.name === skip)
            continue;
        if (entry.isDirectory())
            walk(top, `${folder}/${entry.name}`, skip, found);
        else
            found.push(`${folder}/${entry.name}`);
    }
    return found;
}
/** A folder's files, folders and links. `seen` is how many files the caller has met so far. */
function entriesOf(dir, seen) {
    if (seen > MAX_WALKED_FILES)
        throw new Error(`There are over a million files to look through, in and around ${dir}.`);
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(dir, { withFileTypes: true })
            .filter((entry) => entry.isFile() || entry.isDirectory() || entry.isSymbolicLink())
            .filter((entry) => entry.name !== '.git' && !isHarnessFile(entry.name));
    }
    catch (error) {
        if ((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .isOutOfReach */ .Hh)(error) || (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ENOTDIR')
            return [];
        throw error;
    }
}


/***/ }),

/***/ 76228:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ keyVariables)
/* harmony export */ });
/* harmony import */ var _base_variables_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81360);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3133);


/** Variables that do not count by themselves, and that code may well act on: the CI event's, and test switches. */
const MAY_BE_READ = /^(GITHUB_(SHA|REF\w*|(HEAD|BASE)_REF|EVENT_NAME|(TRIGGERING_)?ACTOR|RUN_\w+|JOB|WORKFLOW)|PW_\w+|PLAYWRIGHT_(?!BROWSERS_PATH|DOWNLOAD_)\w+)$/;
const NEVER_RUN = /(^|\/)\.github\/|\.mdx?$/;
/**
 * Those of `countedVariables`, less the ones that GitHub's runner has gained since. A variable with one of the
 * runner's prefixes is the project's only if some file of the repository sets or reads it. One such as `GITHUB_SHA`
 * counts if a file mentions it for which `isLoaded` holds; that takes paths from `root`.
 */
async function keyVariables(root, env, reader, named = [], isLoaded = () => false) {
    const usual = (0,_base_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .countedVariables */ .W)(env, reader, named);
    const uncounted = Object.keys(env).filter((name) => MAY_BE_READ.test(name) && !(name in usual));
    const mentions = uncounted.length ? await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .filesMentioning */ .W$)(root, uncounted) : [];
    const read = mentions?.flatMap(({ file, word }) => (!NEVER_RUN.test(file) && isLoaded(file) ? word : [])) ?? uncounted;
    const always = [...named, ...read];
    const counted = (0,_base_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .countedVariables */ .W)(env, reader, always);
    for (const name of Object.keys(counted)) {
        if ((0,_base_variables_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeTheRunners */ .z)(name) && !always.includes(name) && (await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnmentioned */ .nt)(root, [name])))
            delete counted[name];
    }
    return counted;
}


/***/ })

};
