export const id = 2990;
export const ids = [2990];
export const modules = {

/***/ 71893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nw: () => (/* binding */ delayed),
/* harmony export */   Tp: () => (/* binding */ background),
/* harmony export */   ZC: () => (/* binding */ abortable),
/* harmony export */   Zm: () => (/* binding */ never),
/* harmony export */   a6: () => (/* binding */ Once),
/* harmony export */   kz: () => (/* binding */ succeeds),
/* harmony export */   ux: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8378);
// Waiting with a signal or a deadline, and work that is shared or runs in the background.

/** Stops waiting for a promise that others share, without stopping its work. */
function abortable(promise, signal) {
    return new Promise((resolve, reject) => {
        const onAbort = () => reject(signal.reason);
        if (signal.aborted)
            onAbort();
        signal.addEventListener('abort', onAbort, { once: true });
        void promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
    });
}
/** Stops waiting for a promise when the signal aborts or the time is up. The work itself goes on. */
async function within(promise, { signal, timeoutMs }) {
    let timer;
    const late = new Promise((_, reject) => {
        if (timeoutMs)
            timer = setTimeout(() => reject(new Error(`no answer within ${(0,_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(timeoutMs)}`)), timeoutMs);
    });
    return Promise.race([signal ? abortable(promise, signal) : promise, late]).finally(() => clearTimeout(timer));
}
function never() {
    return new Promise(() => undefined);
}
/** Whether the work succeeded, for steps that a server is free to refuse. */
function succeeds(work) {
    return work.then(() => true, () => false);
}
/** A signal that aborts `ms` after the given signal does. Its timer keeps no process alive. */
function delayed(signal, ms, scope) {
    const controller = new AbortController();
    const start = () => void setTimeout(() => controller.abort(), ms).unref();
    if (signal.aborted)
        start();
    signal.addEventListener('abort', start);
    scope.defer(() => signal.removeEventListener('abort', start));
    return controller.signal;
}
/** Starts work that may be awaited later or never: its failure is heard only by whoever awaits it. */
function background(promise) {
    promise.catch(() => undefined);
    return promise;
}
/** Work that is done once per key, however many ask. */
class Once {
    started = new Map();
    get(key, work) {
        let promise = this.started.get(key);
        if (!promise)
            this.started.set(key, (promise = background(work())));
        return promise;
    }
    /** The work for this key, if it has been started. */
    peek(key) {
        return this.started.get(key);
    }
    forget(key) {
        this.started.delete(key);
    }
    async settled() {
        await Promise.allSettled(this.started.values());
    }
}


/***/ }),

/***/ 13876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ lstat),
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   DC: () => (/* binding */ hashFile),
/* harmony export */   Hh: () => (/* binding */ isOutOfReach),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   wp: () => (/* binding */ scanTree),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34758);
// Reads folders and files as they are on disk. Links are never followed.




const STREAM_FROM_BYTES = 1024 * 1024;
function lstat(file) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_1___default().lstatSync(file, { throwIfNoEntry: false });
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOTDIR')
            return undefined;
        throw error;
    }
}
/** The file went away just now, or is another user's, which a build could not read either. */
function isOutOfReach(error) {
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT' || (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'EACCES';
}
/** Each file, link and folder at or under `tops`, by its path from `root`. A folder comes before its content. */
function scanTree(root, tops, skip = []) {
    const found = new Map();
    const visit = (file) => {
        const stat = skip.includes(file) ? undefined : lstat(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(root, file));
        if (!stat || !(stat.isFile() || stat.isDirectory() || stat.isSymbolicLink()))
            return;
        found.set(file, stat);
        if (stat.isDirectory())
            for (const name of node_fs__WEBPACK_IMPORTED_MODULE_1___default().readdirSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(root, file)).sort())
                visit(`${file}/${name}`);
    };
    tops.forEach(visit);
    return found;
}
/** A text that changes whenever the file is written or replaced. A file with the same stamp need not be read again. */
function stampOf(stat) {
    return stat ? `${stat.ino}:${stat.size}:${stat.mtimeMs}:${stat.ctimeMs}` : '';
}
async function hashFile(file, size, hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')) {
    if (size < STREAM_FROM_BYTES)
        hash.update(node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(file));
    else
        for await (const chunk of node_fs__WEBPACK_IMPORTED_MODULE_1___default().createReadStream(file, { highWaterMark: STREAM_FROM_BYTES }))
            hash.update(chunk);
    return hash.digest('hex');
}
/** A file's SHA-256, a link's target, or nothing for a folder. */
async function contentOf(file, stat) {
    if (stat.isDirectory())
        return '';
    return stat.isSymbolicLink() ? node_fs__WEBPACK_IMPORTED_MODULE_1___default().readlinkSync(file) : hashFile(file, stat.size);
}
/** Whether a path is `dir` or lies in it. Both are normalised, and '' holds everything. */
function isUnder(dir, file) {
    return dir === '' || (file.startsWith(dir) && (file.length === dir.length || file[dir.length] === '/'));
}
/** The text of a file, or nothing where it cannot be read. */
function readText(file) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(file, 'utf8');
    }
    catch {
        return '';
    }
}
/** For state that is only a shortcut: a missing or damaged file reads as absent. */
function readJson(file) {
    try {
        return JSON.parse(readText(file).trimStart()) ?? undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 26774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: () => (/* binding */ keepUntil),
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   Pn: () => (/* binding */ stateDir),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   g7: () => (/* binding */ projectFile),
/* harmony export */   p_: () => (/* binding */ removeWith),
/* harmony export */   vK: () => (/* binding */ writeAtomically),
/* harmony export */   yF: () => (/* binding */ tempDir)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _async_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71893);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34758);
/* harmony import */ var _watchdog_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4634);
// Temp folders, atomic writes and path checks.







const inUse = new Map();
/** Has a file or folder removed when the scope ends, or when this process is killed. */
function removeWith(scope, target) {
    const unwatch = (0,_watchdog_js__WEBPACK_IMPORTED_MODULE_5__/* .watch */ .w)({ kind: 'path', path: target });
    const remove = async () => {
        await node_fs__WEBPACK_IMPORTED_MODULE_1___default().promises.rm(target, { recursive: true, force: true, maxRetries: 3 });
        inUse.delete(target);
        unwatch();
    };
    scope.defer(() => {
        const work = inUse.get(target);
        return work ? void (0,_async_js__WEBPACK_IMPORTED_MODULE_6__/* .background */ .Tp)(work.then(remove)) : remove();
    });
}
/** Delays `removeWith` for work that outlasts the scope. If this process exits first, the watchdog removes the target. */
function keepUntil(target, work) {
    inUse.set(target, Promise.allSettled([inUse.get(target), work]));
}
/** An empty private folder under the system's temp folder, which lives as long as the scope. */
function tempDir(scope, label) {
    const dir = node_path__WEBPACK_IMPORTED_MODULE_3___default().join(node_fs__WEBPACK_IMPORTED_MODULE_1___default().realpathSync(node_os__WEBPACK_IMPORTED_MODULE_2___default().tmpdir()), `e2e-harness-${label}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`);
    removeWith(scope, dir);
    node_fs__WEBPACK_IMPORTED_MODULE_1___default().mkdirSync(dir, { mode: 0o700 });
    return dir;
}
/** Readers see the old content or the new, never a part. A file that exists keeps its mode. */
function writeAtomically(file, content) {
    const temporary = `${file}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}.tmp`;
    node_fs__WEBPACK_IMPORTED_MODULE_1___default().mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_3___default().dirname(file), { recursive: true });
    try {
        const mode = node_fs__WEBPACK_IMPORTED_MODULE_1___default().statSync(file, { throwIfNoEntry: false })?.mode;
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().writeFileSync(temporary, content, { mode });
        // The umask has taken bits from the mode.
        if (mode !== undefined)
            node_fs__WEBPACK_IMPORTED_MODULE_1___default().chmodSync(temporary, mode);
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().renameSync(temporary, file);
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(temporary, { force: true });
    }
}
/** The folder itself, then each one above it. */
function ancestors(dir) {
    return dir === node_path__WEBPACK_IMPORTED_MODULE_3___default().dirname(dir) ? [dir] : [dir, ...ancestors(node_path__WEBPACK_IMPORTED_MODULE_3___default().dirname(dir))];
}
function isInside(dir, file) {
    const relative = node_path__WEBPACK_IMPORTED_MODULE_3___default().relative(dir, file);
    return relative !== '..' && !relative.startsWith('../') && !node_path__WEBPACK_IMPORTED_MODULE_3___default().isAbsolute(relative);
}
/** The absolute path of a file that may not exist yet. Throws if it leads out of the project, also through a link. */
function projectFile(root, file) {
    const target = node_path__WEBPACK_IMPORTED_MODULE_3___default().resolve(root, file);
    const present = ancestors(target).find((each) => node_fs__WEBPACK_IMPORTED_MODULE_1___default().lstatSync(each, { throwIfNoEntry: false })) ?? target;
    const real = node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(present) && node_path__WEBPACK_IMPORTED_MODULE_3___default().join(node_fs__WEBPACK_IMPORTED_MODULE_1___default().realpathSync(present), node_path__WEBPACK_IMPORTED_MODULE_3___default().relative(present, target));
    if (!real || !isInside(node_fs__WEBPACK_IMPORTED_MODULE_1___default().realpathSync(root), real)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .HarnessError */ .tj('usage', `${file} is outside the project.`, { fix: `Name a file under ${root}.` });
    }
    return real;
}
/** The first executable of this name on PATH or in the extra folders. */
function findProgram(name, env, extraDirs = []) {
    return [...(env.PATH ?? '').split((node_path__WEBPACK_IMPORTED_MODULE_3___default().delimiter)).filter(Boolean), ...extraDirs]
        .map((dir) => node_path__WEBPACK_IMPORTED_MODULE_3___default().join(dir, name))
        .find((file) => {
        const stat = node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(file) ? node_fs__WEBPACK_IMPORTED_MODULE_1___default().statSync(file) : undefined;
        return stat?.isFile() && stat.mode & 0o111;
    });
}
/** The folder beside the plan that holds records and state. It ignores itself in git. */
function stateDir(root) {
    const dir = node_path__WEBPACK_IMPORTED_MODULE_3___default().join(root, '.e2e-harness');
    if (!node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_3___default().join(dir, '.gitignore')))
        writeAtomically(node_path__WEBPACK_IMPORTED_MODULE_3___default().join(dir, '.gitignore'), '*\n');
    return dir;
}


/***/ }),

/***/ 36136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JH: () => (/* binding */ endOwned),
/* harmony export */   L0: () => (/* binding */ signalPids),
/* harmony export */   e0: () => (/* binding */ newMark),
/* harmony export */   kN: () => (/* binding */ withMark),
/* harmony export */   pM: () => (/* binding */ isEmptyGroup),
/* harmony export */   yY: () => (/* binding */ ownedPids)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34758);
// Finds and ends the processes that descend from one of ours, including those that left its process group.
// Each child gets a variable with a unique name, its mark, which its descendants inherit. A program that sets its
// title overwrites its variables, so on Linux the mark is also the child's limit on file locks: the kernel ignores
// that limit, hands it down through every fork and exec, and shows it in /proc.





function newMark() {
    return `E2E_HARNESS_OWNER_${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(6).toString('hex')}`;
}
/** The mark as a limit on file locks, far above any real limit. */
function limitOf(mark) {
    return parseInt(`1${mark.slice(-12)}`, 16);
}
/** The program and arguments that run a command with the mark. A string is a script for bash. */
function withMark(command, mark) {
    const limit = process.platform === 'linux' ? `ulimit -Sx ${limitOf(mark)} 2>/dev/null || :; ` : '';
    if (!Array.isArray(command))
        return ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', limit + command];
    // The program's own PATH may lack bash. With -p it reads no file and no function that the variables name.
    return limit
        ? [(bash ??= findBash()), '--norc', '-p', '-c', `${limit}exec -- "$@"`, 'e2e-harness', ...command]
        : command;
}
let bash;
function findBash() {
    const dirs = ['/bin', ...(process.env.PATH ?? '').split(':')];
    return dirs.map((dir) => `${dir}/bash`).find((file) => node_fs__WEBPACK_IMPORTED_MODULE_2___default().existsSync(file)) ?? 'bash';
}
function ownedPids({ group, mark }) {
    return process.platform === 'linux' ? scanProc(group, mark) : scanPs(group, mark);
}
function isEmptyGroup(group) {
    try {
        return !process.kill(-group, 0);
    }
    catch (error) {
        return (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ESRCH';
    }
}
function scanProc(group, mark) {
    const limit = ` ${limitOf(mark)} `;
    return node_fs__WEBPACK_IMPORTED_MODULE_2___default().readdirSync('/proc')
        .filter((entry) => {
        if (!/^\d/.test(entry))
            return false;
        try {
            const stat = node_fs__WEBPACK_IMPORTED_MODULE_2___default().readFileSync(`/proc/${entry}/stat`, 'latin1');
            const [state, , processGroup] = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 3);
            if (state === 'Z' || processGroup === '0')
                return false;
            if (Number(processGroup) === group)
                return true;
            // Signal 0 throws for what `sudo` started, which could not be ended either.
            if (node_fs__WEBPACK_IMPORTED_MODULE_2___default().readFileSync(`/proc/${entry}/limits`, 'latin1').includes(limit))
                return process.kill(Number(entry), 0);
            return node_fs__WEBPACK_IMPORTED_MODULE_2___default().readFileSync(`/proc/${entry}/environ`).includes(`${mark}=`);
        }
        catch {
            return false; // It has just ended, or belongs to another user.
        }
    })
        .map(Number);
}
function scanPs(group, mark) {
    const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('ps', ['-AEww', '-o', 'pid=,pgid=,state=,command='], {
        encoding: 'utf8',
        maxBuffer: Infinity,
    });
    return stdout.split('\n').flatMap((line) => {
        const [pid, processGroup, state] = line.trim().split(/\s+/, 3);
        const ours = Number(processGroup) === group || line.includes(` ${mark}=`);
        return ours && !state?.startsWith('Z') ? [Number(pid)] : [];
    });
}
function signalPids(pids, signal) {
    for (const pid of pids) {
        try {
            process.kill(pid, signal);
        }
        catch {
            // It ended first.
        }
    }
}
/** Signals the owner's processes, waits for the grace period, kills, and confirms that nothing is left. */
async function endOwned(owner, graceMs, overtime) {
    let pids = ownedPids(owner);
    signalPids(pids, owner.signal ?? 'SIGTERM');
    let killAt = Date.now() + graceMs;
    for (let pause = 3; pids.length; pause = Math.min(pause * 1.5, 50)) {
        if (overtime?.aborted)
            killAt = Math.min(killAt, Date.now());
        if (Date.now() >= killAt)
            signalPids(pids, 'SIGKILL');
        if (Date.now() > killAt + 10_000)
            throw new Error(`Process ${pids.join(', ')} survived SIGKILL.`);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(pause);
        pids = ownedPids(owner);
    }
}


/***/ }),

/***/ 1524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ killAll),
/* harmony export */   KE: () => (/* binding */ describeExit),
/* harmony export */   d1: () => (/* binding */ runCommand),
/* harmony export */   eg: () => (/* binding */ runStep),
/* harmony export */   kp: () => (/* binding */ startProcess)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34758);
/* harmony import */ var _owned_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36136);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1205);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40766);
/* harmony import */ var _watchdog_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4634);
// The one module that starts processes. Each gets a process group and a mark, so that all it spawns can be ended.









const MAX_CAPTURE = 256 * 1024 * 1024;
const live = new Set();
/** Kills every process that is still running, without the usual grace: for a second Ctrl-C. */
function killAll() {
    for (const owner of live)
        (0,_owned_js__WEBPACK_IMPORTED_MODULE_5__/* .signalPids */ .L0)((0,_owned_js__WEBPACK_IMPORTED_MODULE_5__/* .ownedPids */ .yY)(owner), 'SIGKILL');
}
/** Starts a process that ends with the scope at the latest. */
function startProcess(spec, scope) {
    if (!node_fs__WEBPACK_IMPORTED_MODULE_2___default().existsSync(spec.cwd))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .HarnessError */ .tj('usage', `The folder ${spec.cwd} does not exist.`);
    let end = async () => undefined;
    let stopping;
    const stop = () => (stopping ??= end());
    scope.defer(stop);
    const owner = { mark: (0,_owned_js__WEBPACK_IMPORTED_MODULE_5__/* .newMark */ .e0)(), signal: spec.endSignal };
    // The watchdog hears of the child before it exists, so that a killed harness can never leave the child behind.
    let unwatch = (0,_watchdog_js__WEBPACK_IMPORTED_MODULE_8__/* .watch */ .w)({ kind: 'process', owner });
    const setGroup = (group) => {
        const withdraw = unwatch;
        owner.group = group;
        unwatch = (0,_watchdog_js__WEBPACK_IMPORTED_MODULE_8__/* .watch */ .w)({ kind: 'process', owner, sparedUntil: spec.sparedUntil });
        withdraw();
    };
    const child = spawnMarked(spec, owner.mark);
    setGroup(child.pid);
    live.add(owner);
    // The number of an empty group is free, and may be a stranger's by the time that the scope ends.
    child.once('exit', () => (0,_owned_js__WEBPACK_IMPORTED_MODULE_5__/* .isEmptyGroup */ .pM)(child.pid) && setGroup(undefined));
    child.stdin?.on('error', () => undefined);
    if (!spec.idleInput)
        child.stdin?.end(spec.input);
    for (const stream of [child.stdout, child.stderr])
        feed(stream, spec.log);
    const exited = waitForExit(child, spec.log);
    let graceMs = spec.graceMs ?? 2000;
    end = async () => {
        if (spec.stopSignal && owner.group && child.exitCode === null && child.signalCode === null) {
            (0,_owned_js__WEBPACK_IMPORTED_MODULE_5__/* .signalPids */ .L0)([-owner.group], spec.stopSignal);
            await Promise.race([exited, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(graceMs, 0, { ref: false, signal: spec.overtime }).catch(() => undefined)]);
        }
        await (0,_owned_js__WEBPACK_IMPORTED_MODULE_5__/* .endOwned */ .JH)(owner, spec.stopSignal ? 500 : graceMs, spec.overtime);
        await exited;
        for (const stream of child.stdio)
            stream?.destroy();
        live.delete(owner);
        unwatch();
    };
    const release = () => {
        for (const stream of child.stdio)
            stream?.destroy();
        child.unref();
    };
    return { process: child, exited, pids: () => (0,_owned_js__WEBPACK_IMPORTED_MODULE_5__/* .ownedPids */ .yY)(owner), stop, setGrace: (ms) => void (graceMs = ms), release };
}
function spawnMarked(spec, mark) {
    const [program = '', ...args] = (0,_owned_js__WEBPACK_IMPORTED_MODULE_5__/* .withMark */ .kN)(spec.command, mark);
    const stdin = spec.interactive ? 'inherit' : spec.input === undefined && !spec.idleInput ? 'ignore' : 'pipe';
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
        cwd: spec.cwd,
        env: { ...spec.env, [mark]: '1' },
        detached: true,
        stdio: [stdin, 'pipe', 'pipe', spec.channel ? 'pipe' : 'ignore'],
        ...spec.user,
    });
}
function feed(stream, log) {
    const input = log?.input();
    stream?.setEncoding('utf8').on('data', (chunk) => input?.write(chunk));
    stream?.on('close', () => input?.end());
}
async function waitForExit(child, log) {
    const closed = new Promise((resolve) => child.once('close', resolve));
    try {
        const [code, signal] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit'));
        // A descendant may hold the pipes open for good, so wait only while output still arrives.
        const pipes = child.stdio.slice(1);
        const received = () => pipes.reduce((sum, pipe) => sum + (pipe?.bytesRead ?? 0), 0);
        for (let round = 0, before = -1; round < 20 && received() !== before; round++) {
            before = received();
            if ((await Promise.race([closed, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(100, 'open', { ref: false })])) !== 'open')
                break;
            await new Promise(setImmediate);
        }
        return { code, signal };
    }
    catch (error) {
        log?.line(error.message);
        return { code: 127, signal: null };
    }
}
/** Runs a command to its end. A non-zero exit is a result, not an error. */
async function runCommand(spec) {
    spec.signal?.throwIfAborted();
    const child = startProcess(spec, spec.scope ?? new _scope_js__WEBPACK_IMPORTED_MODULE_6__/* .Scope */ .H());
    const output = { stdout: '', stderr: '' };
    for (const name of spec.log ? [] : ['stdout', 'stderr']) {
        child.process[name]?.on('data', (chunk) => {
            if (output[name].length < MAX_CAPTURE)
                output[name] += chunk;
        });
    }
    let timedOut = false;
    const stop = () => void child.stop().catch(() => undefined);
    const timeUp = () => {
        timedOut = true;
        stop();
    };
    const timer = spec.timeoutMs && setTimeout(timeUp, spec.timeoutMs);
    spec.signal?.addEventListener('abort', stop);
    const exit = await child.exited;
    clearTimeout(timer);
    spec.signal?.removeEventListener('abort', stop);
    if (!spec.scope || timedOut || spec.signal?.aborted)
        await child.stop();
    spec.signal?.throwIfAborted();
    return { ...exit, ...output, timedOut, ok: exit.code === 0 && !timedOut };
}
function describeExit({ code, signal }) {
    return signal ? `was killed by ${signal}` : `exited with code ${code}`;
}
/**
 * Runs a step of the product's own, such as a build or a migration, and throws if it fails. The fault is the
 * product's unless the machine shows otherwise: a missing tool, a full disk, a kill, or a missed deadline.
 */
async function runStep(label, source, spec) {
    const since = Date.now();
    const result = await runCommand(spec);
    if (result.ok)
        return;
    const log = spec.log.tail(20, since);
    const environment = (message, fix) => new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .HarnessError */ .tj('environment', `${label} ${message}.`, { fix, log, source });
    if (result.timedOut) {
        throw environment(`did not finish within ${(0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .formatDuration */ .a3)(spec.timeoutMs ?? 0)}`, 'Find what it waits for.');
    }
    if (result.code === 127)
        throw environment('needs a tool that is not installed', 'Install it, or put it on PATH.');
    if (result.signal === 'SIGKILL' || result.code === 137) {
        throw environment('was killed', 'Check whether the machine ran out of memory.');
    }
    throw ((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .fullDiskIn */ .kA)(label, { log, source }) ??
        new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .HarnessError */ .tj('product', `${label} ${describeExit(result)}.`, { log, source }));
}


/***/ }),

/***/ 1205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Scope)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);

/** A lifetime. Teardown is registered before set-up, and unwinds in reverse, past errors. */
class Scope {
    steps = [];
    closing;
    /** Throws once the scope is closing, so that nothing starts which nobody would stop. */
    defer(undo) {
        if (this.closing)
            throw new Error('Stopped before this step began.');
        this.steps.push(undo);
    }
    /** A shorter lifetime, which ends with this one at the latest. */
    child() {
        const child = new Scope();
        this.defer(async () => {
            const failures = await child.close();
            if (failures.length)
                throw new Error(failures.join('; '));
        });
        return child;
    }
    /** Never rejects: it resolves to what could not be undone. Later calls share the first one's result. */
    close() {
        return (this.closing ??= this.unwind());
    }
    async unwind() {
        const failures = [];
        for (const undo of this.steps.splice(0).reverse()) {
            try {
                await undo();
            }
            catch (error) {
                failures.push((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
            }
        }
        return failures;
    }
}


/***/ }),

/***/ 4634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ watch)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80128);
/* harmony import */ var _env_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7238);
// Cleans up after a harness that was killed outright. A small shell holds a journal of what is outstanding,
// read from a pipe; when the pipe closes with entries open, it hands them to run/reaper.entry.ts.



const SCRIPT = 'journal=$(cat); case "$journal" in *idle) ;; *) printf %s "$journal" | "$0" "$1" ;; esac';
let journal;
let nextId = 0;
const open = new Set();
function start() {
    const shell = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', SCRIPT, process.execPath, (0,_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .runtimeFile */ .Pj)('reaper.cjs')], {
        cwd: '/',
        env: (0,_env_js__WEBPACK_IMPORTED_MODULE_2__/* .childEnv */ .gf)(process.env),
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    shell.unref();
    return shell.stdin.unref().on('error', () => undefined);
}
/** Has the leftover removed if this process dies first. Returns the function that withdraws it. */
function watch(leftover) {
    const id = nextId++;
    open.add(id);
    const pipe = (journal ??= start());
    pipe.write(`${JSON.stringify([id, leftover])}\n`);
    return () => {
        if (open.delete(id))
            pipe.write(`${JSON.stringify([id])}\n${open.size ? '' : 'idle\n'}`);
    };
}


/***/ }),

/***/ 12990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: () => (/* binding */ dialectOf),
/* harmony export */   IL: () => (/* binding */ npmLockAgrees),
/* harmony export */   Lv: () => (/* binding */ detectPackageManager),
/* harmony export */   h5: () => (/* binding */ binCommand),
/* harmony export */   hk: () => (/* binding */ dependenciesOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40766);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3133);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13876);
// What each package manager is called with, and how to tell that it has already installed a lockfile.







const LOCKFILES = [
    ['pnpm', 'pnpm-lock.yaml'],
    ['yarn', 'yarn.lock'],
    ['bun', 'bun.lock'],
    ['bun', 'bun.lockb'],
    ['npm', 'npm-shrinkwrap.json'],
    ['npm', 'package-lock.json'],
];
/** By the nearest lockfile at or above `dir`, within the repository and below the home folder. */
function detectPackageManager(dir) {
    const top = (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryRoot */ .Hn)(dir);
    for (const root of (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestors */ .T1)(dir)) {
        if (!top && root !== dir && root === node_os__WEBPACK_IMPORTED_MODULE_1___default().homedir())
            break;
        const found = LOCKFILES.filter(([, file]) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(root, file)));
        const declared = found[1] && (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(root, 'package.json'))?.packageManager?.split('@')[0];
        const [name, file] = found.find(([manager]) => manager === declared) ?? found[0] ?? [];
        if (name && file && node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(root, 'package.json'))) {
            return { name, root, lockfile: node_path__WEBPACK_IMPORTED_MODULE_2___default().join(root, file) };
        }
        if (root === top)
            break;
    }
    return undefined;
}
const BIN_RUNNERS = { npm: 'npx --no', pnpm: 'pnpm exec', yarn: 'yarn run', bun: 'bun run' };
/** How a person calls a program of an installed package. None of these downloads a package of that name. */
function binCommand(manager, program) {
    return `${BIN_RUNNERS[manager?.name ?? 'npm']} ${program}`;
}
function dependenciesOf(manifest) {
    return Object.entries({ ...manifest?.devDependencies, ...manifest?.dependencies });
}
const declared = ({ manifests }) => [...manifests.values()].flatMap(dependenciesOf);
/** Whether the lockfile was made from these manifests. `npm ci` refuses otherwise, but `npm install` does not. */
function npmLockAgrees({ lockfile, manifests }) {
    const locked = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)(lockfile)?.packages ?? {};
    return [...manifests].every(([dir, manifest]) => {
        const ranges = new Map(dependenciesOf(locked[dir]));
        return dir in locked && dependenciesOf(manifest).every(([name, range]) => ranges.get(name) === range);
    });
}
const DIALECTS = {
    npm: {
        install: 'npm ci --include=dev --prefer-offline --no-audit --no-fund',
        downloads: 'echo "$(npm config get cache)/_cacache"',
        traces: ['node_modules/.package-lock.json'],
        isInstalled(packages) {
            const present = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(packages.root, 'node_modules/.package-lock.json'))?.packages ?? {};
            const isInPlace = Object.entries((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)(packages.lockfile)?.packages ?? {}).every(([dir, wanted]) => {
                if (!dir.includes('node_modules/'))
                    return true;
                const found = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(packages.root, dir, 'package.json'));
                if (!found)
                    return wanted.optional ?? wanted.devOptional ?? false;
                const source = wanted.integrity ? 'integrity' : 'resolved';
                const isSameSource = !present[dir]?.[source] || present[dir][source] === wanted[source];
                return isSameSource && found.version === (wanted.version ?? found.version);
            });
            return isInPlace && npmLockAgrees(packages);
        },
    },
    pnpm: {
        install: 'pnpm install --frozen-lockfile --prefer-offline --prod=false --config.confirmModulesPurge=false',
        downloads: 'pnpm store path',
        traces: ['node_modules/.pnpm/lock.yaml'],
        isInstalled: (packages) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(packages.root, 'node_modules/.pnpm/lock.yaml')) === packages.lock &&
            declared(packages).every(([name, range]) => new RegExp(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeRegExp */ .Nt)(name)}'?:\\s+specifier: '?${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeRegExp */ .Nt)(range)}'?\\s`).test(packages.lock)),
    },
    yarn: {
        install: 'yarn install --frozen-lockfile --prefer-offline --production=false --non-interactive',
        downloads: 'yarn --silent cache dir',
        traces: ['node_modules/.yarn-integrity'],
        isInstalled(packages) {
            const file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(packages.root, 'node_modules/.yarn-integrity');
            const entries = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)(file)?.lockfileEntries ?? {};
            const urls = new Set(Object.values(entries));
            return ([...packages.lock.matchAll(/^ {2}resolved "?([^"\s]+)/gm)].every(([, url]) => urls.has(url)) &&
                declared(packages).every(([name, range]) => `${name}@${range}` in entries));
        },
    },
    berry: {
        // Without Yarn's ES module loader, Node cannot import Playwright's own loader from its zip file.
        install: 'YARN_PNP_ENABLE_ESM_LOADER=true yarn install --immutable',
        downloads: 'yarn config get cacheFolder',
        traces: ['.pnp.cjs', '.pnp.loader.mjs', 'node_modules/.yarn-state.yml'],
    },
    bun: {
        install: 'bun install --frozen-lockfile',
        downloads: 'bun pm cache',
        traces: ['node_modules'],
    },
};
function dialectOf({ name, lock }) {
    return DIALECTS[name === 'yarn' && /^__metadata:/m.test(lock) ? 'berry' : name];
}


/***/ }),

/***/ 3133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Hn: () => (/* binding */ repositoryRoot),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   QE: () => (/* binding */ gitOrThrow),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   W$: () => (/* binding */ filesMentioning),
/* harmony export */   XT: () => (/* binding */ describeCommit),
/* harmony export */   nt: () => (/* binding */ isUnmentioned)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_env_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7238);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1524);
// Asks git about the checkout: its top folder, its branches and commit, and where a word occurs.






/** A git hook sets these for its own repository and index. */
const REDIRECTING = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/;
/** The top folder of the repository around this one. */
function repositoryRoot(dir) {
    return (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestors */ .T1)(dir).find((folder) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, '.git')));
}
/** Git is told not to take the index's lock, so it never gets in the way of a person's own command. */
function runGit(cwd, args) {
    const env = Object.fromEntries(Object.entries((0,_base_env_js__WEBPACK_IMPORTED_MODULE_5__/* .childEnv */ .gf)(process.env)).filter(([name]) => !REDIRECTING.test(name)));
    return (0,_base_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runCommand */ .d1)({ command: ['git', '--no-optional-locks', ...args], cwd, env, timeoutMs: 120_000 });
}
/** What git printed, or nothing if it failed or is not installed. */
async function git(cwd, ...args) {
    const result = await runGit(cwd, args);
    return result.ok ? result.stdout : undefined;
}
/** What git printed. For a guard, which must not take a failure for an empty answer. */
async function gitOrThrow(cwd, ...args) {
    const { ok, stdout, stderr } = await runGit(cwd, args);
    if (ok)
        return stdout;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('environment', `Git cannot read the checkout in ${cwd}.`, {
        log: stderr.split('\n').filter(Boolean),
        fix: 'Make `git status` work there. In a container job, the image needs git before the checkout.',
    });
}
/** Whether it is certain that no file in the repository has any of these words. */
async function isUnmentioned(dir, words) {
    return (await runGit(dir, ['grep', '-qF', '--untracked', words.join('\n'), '--', ':/'])).code === 1;
}
/** Each place where one of these words stands, by its path from `dir`. Nothing if git cannot tell. */
async function filesMentioning(dir, words) {
    const plain = ['--no-full-name', '--no-line-number', '--no-column', '--no-color'];
    const { code, stdout } = await runGit(dir, ['grep', '-IowzF', ...plain, '--untracked', words.join('\n'), '--', ':/']);
    if (code !== 0 && code !== 1)
        return undefined;
    return [...stdout.matchAll(/([^\0]+)\0(\w+)\n/g)].map(([, file = '', word = '']) => ({ file, word }));
}
/** The items of git's `-z` output. */
function records(output = '') {
    return output.split('\0').slice(0, -1);
}
/** The remote's default branch, such as `origin/main`; without a remote, the local `main` or `master`. */
async function defaultBranch(root) {
    const remote = ['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`);
    const candidates = [...remote, 'refs/heads/main', 'refs/heads/master'];
    const output = await git(root, 'for-each-ref', '--format=%(refname) %(symref)', ...candidates);
    const refs = (output ?? '').split('\n').map((line) => line.split(' '));
    const [name, target] = candidates.map((ref) => refs.find(([found]) => found === ref)).find(Boolean) ?? [];
    return (target || name)?.replace(/^refs\/(heads|remotes)\//, '');
}
/** Nothing outside a repository, or before its first commit. */
async function describeCommit(root) {
    if (!repositoryRoot(root))
        return undefined;
    const [status, main] = await Promise.all([
        git(root, 'status', '--porcelain=v2', '--branch', '--no-ahead-behind', '--untracked-files=normal', '-z'),
        defaultBranch(root),
    ]);
    const lines = records(status);
    const header = (name) => lines.find((line) => line.startsWith(`# branch.${name} `))?.split(' ')[2];
    const [sha, head] = [header('oid'), header('head')];
    if (!sha || sha === '(initial)')
        return undefined;
    const branch = head === '(detached)' ? undefined : head;
    return {
        sha,
        branch,
        dirty: lines.some((line) => !line.startsWith('# ') && !/^\? (.*\/)?\.e2e-harness[-/]/.test(line)),
        isDefaultBranch: branch !== undefined && branch === main?.replace(/^origin\//, ''),
    };
}


/***/ })

};
