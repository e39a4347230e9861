export const id = 703;
export const ids = [703];
export const modules = {

/***/ 68329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jr: () => (/* binding */ isAllowed),
/* harmony export */   Mc: () => (/* binding */ entriesOf)
/* harmony export */ });
/* unused harmony export settleView */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13876);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34758);
// Runs inside a sandbox once its processes have ended. An overlay notes replaced and renamed folders in extended
// attributes, which Node cannot read, so the view is compared with the real folder instead.




function readEntries(dir) {
    return new Map(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(dir, { withFileTypes: true }).map((entry) => [entry.name, entry]));
}
/** A folder's entries, by name. Nothing where there is no folder, or it cannot be read. */
function entriesOf(dir) {
    try {
        return readEntries(dir);
    }
    catch {
        return new Map();
    }
}
function isAllowed(file, mode) {
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().accessSync(file, mode);
        return true;
    }
    catch {
        return false;
    }
}
/** Returns what the view no longer shows. Afterwards `upper` holds all that is new, a renamed folder's content too. */
function settleView(view, { mountPoints, since }) {
    const [upperRoot, realRoot] = [path.join(view.folder, 'upper'), path.join(view.folder, 'real')];
    const deleted = [];
    const visit = (dir, isReal) => {
        const shownDir = path.join(view.path, dir);
        if (!isAllowed(shownDir, fs.constants.R_OK | fs.constants.X_OK))
            return;
        // An error here must not read as a folder that was emptied.
        const shown = readEntries(shownDir);
        const upper = entriesOf(path.join(upperRoot, dir));
        const real = isReal ? entriesOf(path.join(realRoot, dir)) : new Map();
        for (const name of real.keys())
            if (!shown.has(name))
                deleted.push(path.join(shownDir, name));
        for (const [name, entry] of shown) {
            const file = path.join(shownDir, name);
            if (mountPoints.includes(file))
                continue;
            if (!upper.has(name)) {
                const stat = lstat(file);
                const original = real.has(name) ? path.join(realRoot, dir, name) : undefined;
                if (!stat || (original && ((lstat(original)?.ctimeMs ?? since) >= since || isSame(file, original))))
                    continue;
                // It came with a renamed folder. Setting its time makes the overlay copy it.
                fs.lutimesSync(file, stat.atime, stat.mtime);
            }
            if (entry.isDirectory())
                visit(path.join(dir, name), real.get(name)?.isDirectory() ?? false);
        }
    };
    try {
        visit('', true);
        return deleted;
    }
    catch (error) {
        // A renamed folder may be without its copy now, so its original has to stay.
        process.stderr.write(`What was deleted in ${view.path} stays there: ${messageOf(error)}\n`);
        return [];
    }
}
/** Across two file systems, an overlay gives folders numbers of its own, so a folder is known by a file in it. */
function isSame(shown, real) {
    const [one, other] = [lstat(shown), lstat(real)];
    if (!one || one.ctimeMs !== other?.ctimeMs)
        return false;
    if (one.ino === other.ino || !one.isDirectory())
        return one.ino === other.ino;
    const entries = [...entriesOf(shown).values()];
    if (entries.length !== entriesOf(real).size)
        return false;
    const file = entries.find((entry) => !entry.isDirectory());
    return (file ? [file] : entries).every(({ name }) => isSame(path.join(shown, name), path.join(real, name)));
}


/***/ }),

/***/ 93044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PY: () => (/* binding */ copyIntoView),
/* harmony export */   eN: () => (/* binding */ findForeign),
/* harmony export */   tC: () => (/* binding */ commonFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13876);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34758);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1524);
/* harmony import */ var _deleted_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68329);
// A user namespace knows one user and one group. An overlay there cannot copy a file or folder with another owner, so
// writing to it gives EOVERFLOW. These files are copied into the view beforehand, as the user's own.






const MAX_FILES = 2000;
const MAX_BYTES = 100 * 1024 * 1024;
/** The readable files and folders under `root` of another user or group, outermost first. Throws if they are too many. */
async function findForeign(root, env) {
    const foreign = ['(', '!', '-uid', `${process.getuid?.()}`, '-o', '!', '-gid', `${process.getgid?.()}`, ')'];
    const command = ['find', root, '-xdev', ...foreign, '(', '-type', 'l', '-o', '-readable', ')', '-printf', '%P\\0'];
    const files = (await (0,_base_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runCommand */ .d1)({ command, cwd: '/', env })).stdout.split('\0').slice(0, -1);
    const sizeOf = (file) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, file))?.size ?? 0;
    if (files.length > MAX_FILES || files.reduce((sum, file) => sum + sizeOf(file), 0) > MAX_BYTES) {
        const example = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, files[0] ?? '');
        const message = `Too much of the checkout belongs to another user or group to copy it, such as ${example}.`;
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj('environment', message, { fix: 'Give those files your own user and group with chown -R.' });
    }
    return files;
}
/** The folders in a temp folder that others made for everyone to write in, such as `.X11-unix`. */
function commonFolders(temp) {
    return [...(0,_deleted_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .Mc)(temp).keys()].filter((name) => {
        const stat = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(temp, name));
        const isOwn = stat?.uid === process.getuid?.() && stat?.gid === process.getgid?.();
        return stat?.isDirectory() && !isOwn && (0,_deleted_js__WEBPACK_IMPORTED_MODULE_5__/* .isAllowed */ .Jr)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(temp, name), (node_fs__WEBPACK_IMPORTED_MODULE_0___default().constants).W_OK);
    });
}
/** Returns the stamp of each copy by its path, so that one which nothing changed is not written back. */
function copyIntoView(dir, view, files) {
    const upper = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, view.folder, 'upper');
    const copy = (file) => {
        const [from, to] = [node_path__WEBPACK_IMPORTED_MODULE_1___default().join(view.path, file), node_path__WEBPACK_IMPORTED_MODULE_1___default().join(upper, file)];
        const stat = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1)(to) ? undefined : (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1)(from);
        if (!stat)
            return;
        copy(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file));
        if (stat.isDirectory()) {
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(to);
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().chmodSync(to, stat.mode | 0o700);
        }
        else if (stat.isFile() || stat.isSymbolicLink()) {
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().cpSync(from, to, { preserveTimestamps: true, verbatimSymlinks: true });
        }
    };
    files.forEach(copy);
    return files.map((file) => [node_path__WEBPACK_IMPORTED_MODULE_1___default().join(upper, file), (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .stampOf */ .Zs)((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(upper, file)))]);
}


/***/ }),

/***/ 81566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ab: () => (/* binding */ askResolver),
/* harmony export */   BG: () => (/* binding */ listenIn),
/* harmony export */   Cf: () => (/* binding */ machineAddresses),
/* harmony export */   Kn: () => (/* binding */ PORTS_FILE),
/* harmony export */   TH: () => (/* binding */ closedPortsTried),
/* harmony export */   Vx: () => (/* binding */ localResolvers),
/* harmony export */   mG: () => (/* binding */ portsOfTheWayOut),
/* harmony export */   oS: () => (/* binding */ PORT_RULES),
/* harmony export */   p3: () => (/* binding */ sharePort)
/* harmony export */ });
/* harmony import */ var node_dgram__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41314);
/* harmony import */ var node_dgram__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_dgram__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13876);
/* harmony import */ var _protocol_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86818);
// The harness's side of a sandbox's network: the few things on this machine that a sandbox may reach.








const DNS_PORT = 53;
const DNS_TIMEOUT_MS = 10_000;
const PROXY_PORTS = { 'http:': 80, 'https:': 443 };
const SOCKS_PORT = 1080;
/** Notes each port that refused a connection, and each that took one. It lives in the sandbox's network alone. */
const PORT_RULES = `table inet ports {
  set refused { type inet_service; flags dynamic; }
  set accepted { type inet_service; flags dynamic; }
  chain output {
    type filter hook output priority 0;
    tcp flags & rst == rst tcp sequence 0 add @refused { tcp sport }
    tcp flags & (syn | ack) == syn | ack add @accepted { tcp sport }
  }
}`;
const PORTS_FILE = 'ports.json';
/** This machine's addresses besides loopback. A sandbox takes them as its own, so that they are no way round. */
function machineAddresses() {
    const entries = Object.values(node_os__WEBPACK_IMPORTED_MODULE_4___default().networkInterfaces()).flatMap((list) => list ?? []);
    return [...new Set(entries.filter((entry) => !entry.scopeid).map((entry) => entry.address))].filter((address) => !isLoopback(address));
}
function isLoopback(address) {
    return address === '::1' || (node_net__WEBPACK_IMPORTED_MODULE_3___default().isIPv4(address) && address.startsWith('127.'));
}
function isThisMachine(host) {
    return (isLoopback(host) || ['localhost', '0.0.0.0', node_os__WEBPACK_IMPORTED_MODULE_4___default().hostname().toLowerCase(), ...machineAddresses()].includes(host));
}
/** The name servers that run on this machine, such as systemd's. */
function localResolvers() {
    const named = [...(0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)('/etc/resolv.conf').matchAll(/^\s*nameserver\s+(\S+)/gm)].map(([, address]) => address);
    return [...new Set(named)].filter((address) => node_net__WEBPACK_IMPORTED_MODULE_3___default().isIP(address) && isThisMachine(address));
}
/** The ports of this machine that the way out needs: those of its own proxies and name servers. */
function portsOfTheWayOut(env) {
    const proxies = Object.entries(env).flatMap(([name, value]) => {
        const url = value.includes('://') ? value : `http://${value}`;
        if (!/(^|_)(https?|all|config)_proxy$/i.test(name) || !URL.canParse(url))
            return [];
        const { hostname, port, protocol } = new URL(url);
        return isThisMachine(hostname.replace(/[[\]]/g, '')) ? Number(port) || (PROXY_PORTS[protocol] ?? SOCKS_PORT) : [];
    });
    return localResolvers().length ? [...proxies, DNS_PORT] : proxies;
}
/** Listens on a socket in a folder, whose path may be longer than a socket's can be, until the scope ends. */
async function listenIn(dir, name, scope) {
    const server = node_net__WEBPACK_IMPORTED_MODULE_3___default().createServer({ allowHalfOpen: true });
    const clients = new Set();
    server.on('connection', (client) => clients.add(client.on('close', () => clients.delete(client))));
    let fd = undefined;
    scope.defer(() => {
        server.close();
        for (const client of clients)
            client.destroy();
        if (fd !== undefined)
            node_fs__WEBPACK_IMPORTED_MODULE_2___default().closeSync(fd);
    });
    fd = node_fs__WEBPACK_IMPORTED_MODULE_2___default().openSync(dir, 'r');
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(server.listen(`/proc/self/fd/${fd}/${name}`), 'listening');
    return server;
}
/** Connects the sandbox's clients of a port to the machine's. Each first sends a line with the address that it dialled. */
async function sharePort(dir, port, scope) {
    const server = await listenIn(dir, (0,_protocol_js__WEBPACK_IMPORTED_MODULE_7__/* .portSocket */ .lp)(port), scope);
    server.on('connection', (client) => {
        client.on('error', () => undefined);
        client.once('data', (chunk) => {
            const end = chunk.indexOf('\n');
            client.pause().unshift(chunk.subarray(end + 1));
            const address = chunk.toString('latin1', 0, end);
            if (!node_net__WEBPACK_IMPORTED_MODULE_3___default().isIP(address))
                return void client.destroy();
            // The relay takes both kinds of localhost, so a client cannot find out for itself which one the server has.
            const others = { '::1': ['127.0.0.1'], '127.0.0.1': ['::1'] }[address] ?? [];
            dial(client, port, [address, ...others]);
        });
    });
}
function dial(client, port, [host, ...others]) {
    if (!host || client.destroyed)
        return void client.destroy();
    const upstream = node_net__WEBPACK_IMPORTED_MODULE_3___default().connect({ host, port, allowHalfOpen: true, noDelay: true });
    const tryNext = () => dial(client, port, others);
    upstream.once('error', tryNext).once('connect', () => (0,_protocol_js__WEBPACK_IMPORTED_MODULE_7__/* .join */ .fj)(client, upstream.off('error', tryNext)));
    client.once('close', () => upstream.destroySoon());
}
/** Passes a DNS query to one of this machine's name servers. Without an answer, the asker's own timeout applies. */
function askResolver(resolver, query, answer) {
    const socket = node_dgram__WEBPACK_IMPORTED_MODULE_0___default().createSocket(node_net__WEBPACK_IMPORTED_MODULE_3___default().isIPv6(resolver) ? 'udp6' : 'udp4').unref();
    const timer = setTimeout(() => socket.close(), DNS_TIMEOUT_MS).unref();
    socket.on('error', () => undefined);
    socket.once('message', (packet) => {
        clearTimeout(timer);
        socket.close();
        answer(packet);
    });
    socket.connect(DNS_PORT, resolver, () => socket.send(query));
}
/** The ports that an ended sandbox tried and never opened itself, and on which this machine listens. */
async function closedPortsTried(dir) {
    const listing = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_5___default().join(dir, PORTS_FILE));
    const ports = (name) => listing?.nftables.find(({ set }) => set?.name === name)?.set?.elem ?? [];
    const missed = ports('refused').filter((port) => !ports('accepted').includes(port));
    if (!missed.length)
        return [];
    const read = (table) => node_fs__WEBPACK_IMPORTED_MODULE_2___default().promises.readFile(table, 'latin1').catch(() => '');
    const tables = await Promise.all(['/proc/net/tcp', '/proc/net/tcp6'].map(read));
    const listening = [...tables.join('').matchAll(/:([0-9A-F]{4}) \S+ 0A /g)].map(([, port]) => parseInt(port, 16));
    return missed.filter((port) => listening.includes(port)).sort((one, other) => one - other);
}


/***/ }),

/***/ 86818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ DEVICES_VARIABLE),
/* harmony export */   LS: () => (/* binding */ talk),
/* harmony export */   et: () => (/* binding */ CONTROL_SOCKET),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   lp: () => (/* binding */ portSocket),
/* harmony export */   yc: () => (/* binding */ SETUP_SCRIPT)
/* harmony export */ });
const SETUP_SCRIPT = 'sandbox-setup.sh';
const CONTROL_SOCKET = 'control';
/** Gives the device that each view's files are really on, as JSON, to sandbox-rename.entry.ts. */
const DEVICES_VARIABLE = 'E2E_HARNESS_SANDBOX_DEVICES';
/** The socket that leads to one of the machine's ports. */
function portSocket(port) {
    return `port-${port}`;
}
/** Hears JSON lines on a socket, and returns the function that sends one. A line that was cut off is dropped. */
function talk(socket, hear) {
    let partial = '';
    socket.on('error', () => undefined);
    socket.setEncoding('utf8').on('data', (chunk) => {
        const lines = chunk.split('\n');
        lines[0] = partial + lines[0];
        partial = lines.pop() ?? '';
        for (const line of lines)
            hear(JSON.parse(line));
    });
    return (value) => void socket.write(`${JSON.stringify(value)}\n`);
}
/** Passes bytes both ways. Each direction ends by itself, and an error ends both. */
function join(one, other) {
    for (const [from, to] of [
        [one, other],
        [other, one],
    ]) {
        from.on('error', () => to.destroy()).pipe(to);
    }
}


/***/ }),

/***/ 50703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ startSandboxed)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/process.ts
var base_process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/base/scope.ts
var base_scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/stack/sandbox/foreign.ts
var foreign = __webpack_require__(93044);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
;// CONCATENATED MODULE: ./src/stack/sandbox/mounts.ts
// Which folders a sandbox sees through a copy-on-write view, and which it shares with the machine.





/** An outer folder comes before those in it. Shared folders that are missing are made. */
function planMounts(checkout, passThrough, env, inUserNamespace) {
    const kinds = new Map();
    const root = external_node_fs_default().realpathSync(checkout);
    for (const dir of existing(['/tmp', external_node_os_default().tmpdir(), env.TMPDIR]))
        kinds.set(dir, 'temp');
    kinds.set(root, 'kept');
    for (const dir of passThrough)
        if (!external_node_fs_default().existsSync(dir))
            external_node_fs_default().mkdirSync(dir, { recursive: true });
    const views = [...kinds.keys()];
    const isInView = (file) => views.some((view) => (0,disk/* isUnder */.Jo)(view, file));
    const shared = existing([...passThrough, ...sessionSockets(env)]).filter(isInView);
    // An overlay does not show what is mounted in its folder, such as a volume for node_modules.
    for (const point of mountPoints()) {
        const outer = views.find((view) => view !== point && (0,disk/* isUnder */.Jo)(view, point));
        if (outer && inUserNamespace) {
            const message = `Only root can make a sandbox's view of ${outer}, because ${point} is mounted in it.`;
            throw new errors/* HarnessError */.tj('environment', message, { fix: 'Unmount it.' });
        }
        if (!outer || kinds.has(point) || shared.some((dir) => (0,disk/* isUnder */.Jo)(dir, point)))
            continue;
        kinds.set(point, (0,disk/* isUnder */.Jo)(root, point) && external_node_fs_default().statSync(point).isDirectory() ? 'kept' : 'shared');
    }
    for (const file of shared)
        if (file !== root)
            kinds.set(file, 'shared');
    return [...kinds]
        .sort(([one], [other]) => one.length - other.length)
        .map(([file, kind], index) => ({ path: file, kind, folder: `${kind}-${index}` }));
}
function existing(files) {
    return files.flatMap((file) => (file && external_node_fs_default().existsSync(file) ? external_node_fs_default().realpathSync(file) : []));
}
/** The sockets of X and of the SSH agent, which usually lie in the temp folder. No socket works through an overlay. */
function sessionSockets(env) {
    const display = /^(?:unix)?:(\d+)/.exec(env.DISPLAY ?? '')?.[1];
    return [display && `/tmp/.X11-unix/X${display}`, env.SSH_AUTH_SOCK];
}
function mountPoints() {
    const unescape = (text) => text.replace(/\\([0-7]{3})/g, (_, code) => String.fromCharCode(parseInt(code, 8)));
    const lines = (0,disk/* readText */.yR)('/proc/self/mountinfo').trim().split('\n');
    return lines.map((line) => unescape(line.split(' ')[4] ?? '')).filter((point) => external_node_fs_default().existsSync(point));
}
/** Makes a mount's folders in the sandbox's folder. A view takes its own mode and owner from `upper`. */
function prepareMount(dir, mount) {
    const [real = '', upper = '', work = ''] = ['real', 'upper', 'work'].map((name) => external_node_path_default().join(dir, mount.folder, name));
    const stat = external_node_fs_default().statSync(mount.path);
    external_node_fs_default().mkdirSync(external_node_path_default().dirname(real));
    if (stat.isDirectory())
        external_node_fs_default().mkdirSync(real);
    else
        external_node_fs_default().writeFileSync(real, '');
    if (mount.kind === 'shared')
        return;
    external_node_fs_default().mkdirSync(work);
    external_node_fs_default().mkdirSync(upper);
    if (process.getuid?.() === 0)
        external_node_fs_default().chownSync(upper, stat.uid, stat.gid);
    external_node_fs_default().chmodSync(upper, stat.mode | 0o700);
}

// EXTERNAL MODULE: ./src/stack/sandbox/network.ts
var network = __webpack_require__(81566);
// EXTERNAL MODULE: ./src/stack/sandbox/protocol.ts
var protocol = __webpack_require__(86818);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/stack/sandbox/script.ts
// The command that makes a sandbox's namespaces, and the script that is their first process. The script builds the
// network and the views, runs the supervisor without privileges, and reaps orphans. When it ends, the kernel ends the rest.



/** Reserved for documentation, so it hides no real host, as the programs' usual 10.0.2.0/24 can. */
const SUBNET = '203.0.113';
const NETWORK = 'network/namespace';
const IN_NETWORK = `nsenter --net=${NETWORK}`;
const MOUNT = 'mount --no-mtab --no-canonicalize --internal-only';
function launchCommand(way, script, hasDisplay) {
    return [
        ...(way.privilege === 'sudo' ? ['sudo', '-n', 'env', `PATH=${way.path}`] : []),
        'unshare',
        ...(way.privilege === 'user' ? ['--map-current-user', '--keep-caps'] : []),
        // A browser shares memory with the machine's X server.
        ...(hasDisplay ? [] : ['--ipc']),
        ...['--mount', '--pid', '--fork', '--kill-child', '--mount-proc'],
        ...['bash', '--noprofile', '--norc', '-e', script],
    ];
}
/** It names the sandbox's own files from its working folder, which stays the real one when a view covers its path. */
function setupScript(way, dir, mounts) {
    const views = mounts.filter((mount) => mount.kind !== 'shared');
    const folders = (name) => views.map((view) => `${view.folder}/${name}`).join(' ');
    const uid = process.getuid?.();
    // The harness has to read and remove what is left, without privileges.
    const handOver = (dirs) => `find ${dirs} -type d \\( ! -perm -700 -o ! -uid ${uid} \\) -exec chown ${uid} {} + -exec chmod u+rwx {} +`;
    const supervisor = [process.execPath, (0,assets/* runtimeFile */.Pj)('sandbox.cjs')].map(base_text/* shellQuote */.ZL).join(' ');
    return [
        `cd ${(0,base_text/* shellQuote */.ZL)(dir)}`,
        'umask 022',
        `trap ${(0,base_text/* shellQuote */.ZL)(`${handOver(folders('work'))} 2> /dev/null`)} ERR`,
        `install -d -m 711 -o ${uid} network`,
        `: > ${NETWORK}`,
        `unshare --net=${NETWORK} true`,
        `(\n${networkLines(way).join('\n')}\n) & network=$!`,
        ...(way.seesPorts ? [`${IN_NETWORK} nft ${(0,base_text/* shellQuote */.ZL)(network/* PORT_RULES */.oS)} & rules=$!`] : []),
        ...mounts.map(({ kind, path, folder }) => {
            return `${MOUNT} ${kind === 'shared' ? '--rbind' : '--bind'} ${(0,base_text/* shellQuote */.ZL)(path)} ${folder}/real`;
        }),
        ...mounts.map((mount) => `${MOUNT} ${mountSource(way, mount)} ${(0,base_text/* shellQuote */.ZL)(mount.path)}`),
        handOver(folders('work')),
        'wait $network',
        ...(way.seesPorts ? ['wait $rules'] : []),
        'set +e',
        `${IN_NETWORK} ${withoutPrivileges(way)} ${supervisor}`,
        'status=$?',
        ...(way.seesPorts ? [`${IN_NETWORK} nft --json list ruleset > ${network/* PORTS_FILE */.Kn} &`] : []),
        `${handOver(folders('upper'))} 2> /dev/null`,
        ...(way.seesPorts ? ['wait $!'] : []),
        'exit $status\n',
    ].join('\n');
}
function mountSource(way, { kind, folder }) {
    if (kind === 'shared')
        return `--rbind ${folder}/real`;
    const layers = `lowerdir=${folder}/real,upperdir=${folder}/upper,workdir=${folder}/work`;
    // Without `volatile`, the end of a sandbox would wait for the whole disk to be flushed.
    const options = `volatile,index=off,metacopy=off,xino=off,${way.privilege === 'user' ? 'userxattr' : 'redirect_dir=on'}`;
    return `-t overlay -o ${layers},${options} overlay`;
}
function networkLines(way) {
    const addresses = (0,network/* machineAddresses */.Cf)().map((address) => `address add ${address} dev lo`);
    const lines = [
        `${IN_NETWORK} ip -batch - <<< ${(0,base_text/* shellQuote */.ZL)(['link set lo up', ...addresses].join('\n'))}`,
        // This setting belongs to the sandbox's network. It lets the supervisor relay a port such as 53.
        `${IN_NETWORK} tee /proc/sys/net/ipv4/ip_unprivileged_port_start <<< 0 > /dev/null`,
    ];
    const orExplain = '|| { cat way-out.log >&2; exit 1; }';
    if (way.wayOut === 'slirp4netns') {
        const options = `--configure --mtu=65520 --cidr=${SUBNET}.0/24 --disable-host-loopback --disable-dns --ready-fd=3`;
        const start = `exec slirp4netns ${options} --netns-type=path ${NETWORK} tap0 3>&1 > way-out.log 2>&1`;
        lines.push(`read -r -n 1 < <(${start}) ${orExplain}`);
    }
    else if (way.wayOut === 'pasta') {
        const address = `--config-net --ipv4-only -a ${SUBNET}.100 -n 24 -g ${SUBNET}.2`;
        const closed = '--no-map-gw -t none -u none -T none -U none';
        // As root it gives up the right to enter a user's private folder, so it starts in one that is open.
        const target = `--netns /proc/self/cwd/namespace --netns-only --no-netns-quit ${way.privilege === 'user' ? '' : '--runas 0:0'}`;
        lines.push(`env -C network pasta --quiet ${address} ${closed} ${target} > way-out.log 2>&1 ${orExplain}`);
    }
    return lines;
}
function withoutPrivileges({ privilege }) {
    if (privilege === 'root')
        return '';
    if (privilege === 'user')
        return 'setpriv --inh-caps=-all --ambient-caps=-all';
    return `setpriv --reuid=${process.getuid?.()} --regid=${process.getgid?.()} --groups=${process.getgroups?.().join(',')}`;
}

;// CONCATENATED MODULE: ./src/stack/sandbox/sandbox.ts
// Runs one command with a loopback, processes and a view of the checkout and the temp folder that are its own.















const START_MS = 60_000;
/** How long the supervisor has to list the changes of a command that was killed. */
const SETTLE_MS = 10_000;
/** Resolves once the command is started. The sandbox ends with the command, the scope or this process. */
async function startSandboxed(spec, scope) {
    if (!external_node_fs_default().existsSync(spec.cwd))
        throw new errors/* HarnessError */.tj('usage', `The folder ${spec.cwd} does not exist.`);
    const dir = (0,files/* tempDir */.yF)(scope, 'sandbox');
    const mounts = planMounts(spec.checkout, spec.passThrough ?? [], spec.env, spec.way.privilege === 'user');
    const since = await nextFileTime(dir);
    const copies = await prepareMounts(spec.way, dir, mounts);
    const start = startOrder(spec, mounts, since);
    await Promise.all(start.ports.map((port) => (0,network/* sharePort */.p3)(dir, port, scope)));
    const server = await (0,network/* listenIn */.BG)(dir, protocol/* CONTROL_SOCKET */.et, scope);
    const script = external_node_path_default().join(dir, protocol/* SETUP_SCRIPT */.yc);
    external_node_fs_default().writeFileSync(script, setupScript(spec.way, dir, mounts));
    const command = launchCommand(spec.way, script, Boolean(spec.env.DISPLAY));
    // When this process is gone, the supervisor ends the sandbox itself, after the clean-up inside.
    const sparedUntil = Number.MAX_SAFE_INTEGER;
    const processScope = new base_scope/* Scope */.H();
    let lingers = false;
    scope.defer(() => lingers || processScope.close());
    const spawning = { command, cwd: '/', env: { PATH: spec.way.path }, log: spec.log, sparedUntil };
    const child = (0,base_process/* startProcess */.kp)(spawning, processScope);
    const { order, ended } = await connect(child, (0,external_node_events_.once)(server, 'connection'), start, spec);
    const exited = ended.then((report) => report?.exit ?? { code: null, signal: 'SIGKILL' });
    const signal = (name) => order({ kind: 'signal', signal: name });
    const end = async () => {
        signal('SIGTERM');
        const grace = { timeoutMs: spec.graceMs ?? 2000, signal: spec.overtime };
        await (0,base_async/* within */.ux)(exited, grace).catch(() => order({ kind: 'leave' }));
        const report = await (0,base_async/* within */.ux)(ended, { timeoutMs: SETTLE_MS }).catch(() => child.stop());
        lingers = report?.lingers ?? false;
        if (lingers) {
            child.release();
            (0,files/* keepUntil */.CU)(dir, child.exited.then(() => processScope.close()));
        }
        return { lingers };
    };
    let stopping;
    const stop = () => (stopping ??= end());
    scope.defer(stop);
    const views = start.kept.map((view) => ({ path: view.path, upper: external_node_path_default().join(dir, view.folder, 'upper') }));
    return {
        stdout: child.process.stdout,
        stderr: child.process.stderr,
        send: (message) => order({ kind: 'message', message }),
        signal,
        exited,
        stop,
        closedPorts: () => exited.then(() => (0,network/* closedPortsTried */.TH)(dir)),
        changes: async () => {
            const report = await stop().then(() => ended);
            return report && { views, deleted: report.deleted, copies, since };
        },
    };
}
/** A time that is later than that of every file written so far. File times advance in steps of some milliseconds. */
async function nextFileTime(dir) {
    const touch = () => {
        external_node_fs_default().chmodSync(dir, 0o700);
        return external_node_fs_default().statSync(dir).ctimeMs;
    };
    for (const first = touch();; await (0,promises_.setTimeout)(1)) {
        const time = touch();
        if (time !== first)
            return time;
    }
}
async function prepareMounts(way, dir, mounts) {
    const copies = [];
    for (const mount of mounts) {
        prepareMount(dir, mount);
        if (way.privilege !== 'user')
            continue;
        if (mount.kind === 'temp')
            (0,foreign/* copyIntoView */.PY)(dir, mount, (0,foreign/* commonFolders */.tC)(mount.path));
        if (mount.kind === 'kept' && way.hasForeignFiles) {
            copies.push(...(0,foreign/* copyIntoView */.PY)(dir, mount, await (0,foreign/* findForeign */.eN)(mount.path, { PATH: way.path })));
        }
    }
    return new Map(copies);
}
function startOrder({ command, cwd, env, sharedPorts = [] }, mounts, since) {
    const preload = `--require ${JSON.stringify((0,assets/* runtimeFile */.Pj)('sandbox-rename.cjs'))}`;
    const views = mounts.filter((mount) => mount.kind !== 'shared');
    const devices = views.map((view) => [view.path, external_node_fs_default().statSync(view.path).dev]).reverse();
    const added = { NODE_OPTIONS: `${preload} ${env.NODE_OPTIONS ?? ''}`, [protocol/* DEVICES_VARIABLE */.$l]: JSON.stringify(devices) };
    return {
        kind: 'start',
        command,
        cwd: external_node_path_default().resolve(cwd),
        env: { ...env, ...added },
        umask: process.umask(),
        ports: [...new Set([...sharedPorts, ...(0,network/* portsOfTheWayOut */.mG)(env)])],
        resolvers: (0,network/* localResolvers */.Vx)(),
        kept: mounts.filter((mount) => mount.kind === 'kept'),
        mountPoints: mounts.map((mount) => mount.path),
        since,
    };
}
/** Has the supervisor start the command. Throws with the set-up's own words if the sandbox ends before that. */
async function connect(child, accepted, start, spec) {
    let complaint = '';
    const note = (chunk) => void (complaint += chunk);
    child.process.stderr?.on('data', note);
    const failed = child.exited.then((exit) => {
        const cause = complaint
            .trim()
            .split(/\s*\n\s*/, 3)
            .join(' ') || `Its set-up ${(0,base_process/* describeExit */.KE)(exit)}.`;
        throw new errors/* HarnessError */.tj('environment', `A sandbox could not be made: ${cause}`, { log: complaint.split('\n') });
    });
    const [socket] = await (0,base_async/* within */.ux)(Promise.race([accepted, failed]), { timeoutMs: START_MS });
    const events = new external_node_events_.EventEmitter();
    let last;
    const order = (0,protocol/* talk */.LS)(socket, (report) => {
        if (report.kind === 'started')
            events.emit('started');
        else if (report.kind === 'message')
            spec.onMessage?.(report.message);
        else if (report.kind === 'ended')
            last = report;
        else {
            const answer = (packet) => order({ kind: 'answer', id: report.id, packet: packet.toString('base64') });
            (0,network/* askResolver */.Ab)(report.resolver, Buffer.from(report.packet, 'base64'), answer);
        }
    });
    const closed = new Promise((resolve) => socket.once('end', () => socket.end()).once('close', resolve));
    order(start);
    await Promise.race([(0,external_node_events_.once)(events, 'started'), failed]);
    child.process.stderr?.off('data', note);
    return { order, ended: closed.then(() => (last?.lingers ? undefined : child.exited)).then(() => last) };
}


/***/ })

};
