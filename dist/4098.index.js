export const id = 4098;
export const ids = [4098];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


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

/***/ 56986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ artifactName),
/* harmony export */   NI: () => (/* binding */ trackEvidence),
/* harmony export */   Se: () => (/* binding */ upload),
/* harmony export */   Sw: () => (/* binding */ discardEvidence),
/* harmony export */   di: () => (/* binding */ uploadEvidence),
/* harmony export */   w2: () => (/* binding */ isWorthUploading)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33838);
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71893);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26774);
/* harmony import */ var _record_store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96911);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13032);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(85015);
// Uploads what the engine has declared safe, and nothing else. The list is kept in a file, so that the post step
// can upload it when a cancel leaves the main step no time.











const DEADLINE_MS = 10 * 60_000;
const WATCHDOG_MS = 5000;
/**
 * An artifact's name can be used only once in a workflow run, even across attempts and by an upload that was cut off.
 */
function unique(name) {
    return `${name}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(3).toString('hex')}`;
}
function artifactName(label) {
    return `e2e-${label.replace(/[^\w.-]+/g, '-').slice(0, 80)}-attempt-${(0,_event_js__WEBPACK_IMPORTED_MODULE_9__/* .attempt */ .CD)()}`;
}
function trackEvidence(label, retentionDays) {
    const name = artifactName(label);
    const list = node_path__WEBPACK_IMPORTED_MODULE_2___default().join((0,_event_js__WEBPACK_IMPORTED_MODULE_9__/* .tempFolder */ .vg)(), `${unique(name)}.json`);
    // If this process is killed, the watchdog publishes the record's last draft, which is scrubbed like the record.
    const pending = { name, retentionDays, dir: '', files: _record_store_js__WEBPACK_IMPORTED_MODULE_7__/* .RECORD_FILES */ .sh };
    _actions_core__WEBPACK_IMPORTED_MODULE_4__/* .saveState */ .LZ('evidence', list);
    const update = (change) => {
        try {
            change();
            (0,_base_files_js__WEBPACK_IMPORTED_MODULE_6__/* .writeAtomically */ .vK)(list, JSON.stringify(pending));
        }
        catch (error) {
            _actions_core__WEBPACK_IMPORTED_MODULE_4__/* .warning */ .$e(`The evidence cannot be listed for upload: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        }
    };
    return {
        list,
        onEvent(event) {
            if (event.type === 'run-start')
                update(() => (pending.dir = event.dir));
            else if (event.type === 'lane-end')
                update(() => (pending.files = pending.files.concat(event.files)));
            else if (event.type === 'run-end')
                update(() => (pending.files = event.files));
        },
        add: (file, content) => update(() => {
            (0,_base_files_js__WEBPACK_IMPORTED_MODULE_6__/* .writeAtomically */ .vK)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(pending.dir, file), content);
            pending.files = [...pending.files, file];
        }),
    };
}
/** A failed attempt is worth its evidence even in a green run: a flaky test's, or one in quarantine. */
function isWorthUploading({ verdict, results }, { upload }) {
    const hadFailedAttempt = (row) => !row.reusedFrom && (row.flaky || (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_8__/* .hasFailed */ .WN)(row));
    return upload === 'always' || verdict !== 'pass' || results.some(hadFailedAttempt);
}
function discardEvidence(list) {
    node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(list, { force: true });
}
/** The post step can start before the watchdog has done its work. */
async function recordPublished({ dir, files }) {
    const isDue = (file) => files.includes(file) && !node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, file));
    const deadline = Date.now() + WATCHDOG_MS;
    while (node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(dir) && _record_store_js__WEBPACK_IMPORTED_MODULE_7__/* .RECORD_FILES */ .sh.some(isDue) && Date.now() < deadline)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(50);
}
/** Does nothing when the list is gone. A cancel keeps the list. */
async function uploadEvidence(list, limits = {}) {
    if (limits.signal?.aborted || !node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(list))
        return undefined;
    const artifact = await upload(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(list, 'utf8')), limits);
    if (!limits.signal?.aborted)
        discardEvidence(list);
    return artifact;
}
/** A failed upload is a warning, and the verdict stands. */
async function upload(pending, { signal, deadlineMs = DEADLINE_MS } = {}) {
    const { name: stem, retentionDays, dir, files } = pending;
    const name = unique(stem);
    try {
        await recordPublished(pending);
        // The library follows links, and a file may have changed since it was listed.
        const paths = files
            .map((file) => node_path__WEBPACK_IMPORTED_MODULE_2___default().join(dir, file))
            .filter((file) => node_fs__WEBPACK_IMPORTED_MODULE_1___default().lstatSync(file, { throwIfNoEntry: false })?.isFile());
        if (!paths.length)
            return undefined;
        const { default: client } = await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(1438), __webpack_require__.e(3972), __webpack_require__.e(1351), __webpack_require__.e(7935)]).then(__webpack_require__.bind(__webpack_require__, 77935));
        // Traces and videos are compressed already.
        const uploading = client.uploadArtifact(name, paths, dir, { retentionDays, compressionLevel: 1 });
        const { id } = await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_10__/* .within */ .ux)(uploading, { signal, timeoutMs: deadlineMs });
        return { name, url: `${(0,_event_js__WEBPACK_IMPORTED_MODULE_9__/* .runUrl */ .Vp)()}/artifacts/${id}` };
    }
    catch (error) {
        if (!signal?.aborted)
            _actions_core__WEBPACK_IMPORTED_MODULE_4__/* .warning */ .$e(`The evidence could not be uploaded: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
        return undefined;
    }
}


/***/ }),

/***/ 1968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _action_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66497);
/* harmony import */ var _cancel_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91233);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56986);
// The run action's post step: stops a main step that is still running, and uploads evidence that a cancel left behind.




/** Reads saved state only: inside a composite, a post step can get another step's inputs. */
async function post() {
    await (0,_cancel_js__WEBPACK_IMPORTED_MODULE_2__/* .stopMainStep */ .K)();
    await (0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .uploadEvidence */ .di)(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getState */ .Gu('evidence'));
    return 0;
}
const main = () => (0,_action_js__WEBPACK_IMPORTED_MODULE_1__/* .runAction */ .Cs)(post);


/***/ }),

/***/ 91439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ PlanError),
/* harmony export */   a: () => (/* binding */ didYouMean)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34758);
// Errors in a plan file, each shown with its line and a hint.


const MOST_SHOWN = 50;
/** Everything that is wrong with a plan. */
class PlanError extends _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj {
    issues;
    constructor(issues) {
        const shown = issues.slice(0, MOST_SHOWN).map(formatIssue);
        const more = issues.length > MOST_SHOWN ? [`${issues.length - MOST_SHOWN} more errors are not shown.`] : [];
        super('usage', [...shown, ...more].join('\n\n'));
        this.issues = issues;
    }
}
function formatIssue({ file, line, column, message, hint, source, length }) {
    const from = Math.max(0, column - 80);
    const excerpt = source.slice(from, from + 160).replaceAll('\t', ' ');
    const underline = ' '.repeat(column - 1 - from) + '^'.repeat(Math.max(1, Math.min(length, 80)));
    return [`${file}:${line}:${column}: ${message}`, `    ${excerpt}`, `    ${underline}`, `  hint: ${hint}`].join('\n');
}
/** `Did you mean "x"? `, when one of the known words is near. */
function didYouMean(word, known) {
    const letters = (text) => [...text].sort().join('');
    const swapped = known.find((other) => letters(other) === letters(word));
    const near = swapped ?? (known.length ? (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word, known) : undefined);
    return near && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, near) <= Math.max(2, word.length / 3) ? `Did you mean "${near}"? ` : '';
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


/***/ })

};
