export const id = 2773;
export const ids = [2773];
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

/***/ 44121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _action_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66497);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34086);



/** Gives the job's later steps, such as the repository's own `e2e-setup`, each line of `secret-env` as a variable. */
function exportSecrets() {
    for (const [name, value] of Object.entries((0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .readVariables */ .C)().secret))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .exportVariable */ .dN(name, value);
    return 0;
}
const main = () => (0,_action_js__WEBPACK_IMPORTED_MODULE_1__/* .runAction */ .Cs)(async () => exportSecrets());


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

/***/ 88230:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

var j=(e,n)=>()=>{try{return n||e((n={exports:{}}).exports,n),n.exports}catch(t){throw n=0,t}};var R=j((Z,N)=>{function T(e){return typeof e=="string"?!["false","0","no","off",""].includes(e.toLowerCase()):!!e}function U(e=process.env){let n={};for(let t of["ENCODING","PATH","QUIET","DEBUG","OVERRIDE","FAST"]){let r=e[`DOTENV_${t}`]!=null?e[`DOTENV_${t}`]:e[`DOTENV_CONFIG_${t}`];r!=null&&(n[t.toLowerCase()]=t==="ENCODING"||t==="PATH"?r:T(r))}return n}N.exports={parseBoolean:T,optionsFromEnv:U}});var P=j((ee,b)=>{var F=__webpack_require__(79896),_=__webpack_require__(16928),B=__webpack_require__(70857),{URL:L,fileURLToPath:Q}=__webpack_require__(87016),{parseBoolean:$,optionsFromEnv:I}=R(),G=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg,y=new Uint8Array(256);for(let e=48;e<=57;e++)y[e]=1;for(let e=65;e<=90;e++)y[e]=1;for(let e=97;e<=122;e++)y[e]=1;y[45]=1;y[46]=1;y[95]=1;function H(e){let n={},t=e.toString();t=t.replace(/\r\n?/mg,`
`);let r;for(;(r=G.exec(t))!=null;){let o=r[1],i=r[2]||"";i=i.trim();let c=i[0];i=i.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"),c==='"'&&(i=i.replace(/\\n/g,`
`),i=i.replace(/\\r/g,"\r")),n[o]=i}return n}function g(e){return e<=32?e===32||e>=9&&e<=13:e>=160&&(e===160||e===5760||e>=8192&&e<=8202||e===8232||e===8233||e===8239||e===8287||e===12288||e===65279)}function O(e){return e===10||e===8232||e===8233}function V(e){let n={},t=typeof e=="string"?e:e.toString();t.indexOf("\r")!==-1&&(t=t.replace(/\r\n?/g,`
`));let r=t.length,o=0;for(;o<r;){let i=t.charCodeAt(o);for(;o<r&&g(i);)o++,i=t.charCodeAt(o);if(o>=r)break;if(i===35){for(;o<r&&!O(t.charCodeAt(o));)o++;continue}let c=-1;if(i===101&&o+6<r&&t.charCodeAt(o+1)===120&&t.charCodeAt(o+2)===112&&t.charCodeAt(o+3)===111&&t.charCodeAt(o+4)===114&&t.charCodeAt(o+5)===116){let u=t.charCodeAt(o+6);if(g(u)){let s=o+7;for(;s<r&&g(t.charCodeAt(s));)s++;y[t.charCodeAt(s)]&&(c=o+6,o=s)}else i=t.charCodeAt(o)}let E=o,p=0;for(;o<r&&(p=t.charCodeAt(o),y[p]);)o++;if(o===E){for(;o<r&&!O(t.charCodeAt(o));)o++;continue}let k=t.slice(E,o),D=o;if(o>=r&&(p=0),g(p))do o++,p=o<r?t.charCodeAt(o):0;while(g(p));if(p===61)o++;else if(p===58&&o===D&&o+1<r&&g(t.charCodeAt(o+1)))o+=2;else{for(o=c===-1?D:c;o<r&&!O(t.charCodeAt(o));)o++;continue}let d=o,l=o;for(;l<r&&g(t.charCodeAt(l));)l++;let C=t.charCodeAt(l),a,q=!1;if(C===39||C===34||C===96){let u=t[l],s=t.indexOf(u,l+1),f=-1,h=-1;for(;s!==-1;){let x=t.charCodeAt(s-1)===92,w=s+1;for(;w<r&&!O(t.charCodeAt(w))&&g(t.charCodeAt(w));)w++;if((w===r||O(t.charCodeAt(w))||t.charCodeAt(w)===35)&&(f=s,h=w),!x)break;s=t.indexOf(u,s+1)}if(f!==-1){if(a=t.slice(l+1,f),o=h,t.charCodeAt(o)===35)for(;o<r&&!O(t.charCodeAt(o));)o++;q=!0}}if(!q){let u=t.indexOf(`
`,d);u===-1&&(u=r);let s;if(r<4096)s=t.indexOf("#",d),(s===-1||s>u)&&(s=u);else for(s=d;s<u&&t.charCodeAt(s)!==35;)s++;let f=d,h=s;for(;f<h&&g(t.charCodeAt(f));)f++;for(;h>f&&g(t.charCodeAt(h-1));)h--;let x=t.charCodeAt(f);if(a=t.slice(f,h),a.includes("\u2028")||a.includes("\u2029")?a=a.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"):h-f>=2&&(x===39||x===34||x===96)&&t.charCodeAt(h-1)===x&&(a=t.slice(f+1,h-1)),o=s,s<u)for(;o<r&&!O(t.charCodeAt(o));)o++}C===34&&(q||l<o)&&a.indexOf("\\")!==-1&&(a=a.replace(/\\n/g,`
`).replace(/\\r/g,"\r")),n[k]=a}return n}function J(e,n){return n&&$(n.fast)?V(e):H(e)}function v(e){console.log(`\u2506 ${e}`)}function W(e){console.error(`\u25C7 ${e}`)}function S(e){return e[0]==="~"?_.join(B.homedir(),e.slice(1)):e}function K(e={}){let n={...e};for(let t of Object.keys(n))n[t]===void 0&&delete n[t];return{...I(),...n}}function M(e){e=K(e);let n=_.resolve(process.cwd(),".env"),t="utf8",r=process.env;e&&e.processEnv!=null&&(r=e.processEnv);let o=$(e&&e.debug);e&&e.encoding?t=e.encoding:o&&v("no encoding is specified (UTF-8 is used by default)");let i=[n];if(e&&e.path)if(!Array.isArray(e.path))i=[S(e.path)];else{i=[];for(let d of e.path)i.push(S(d))}let c,E={},p={fast:e.fast};for(let d of i)try{let l=A.parse(F.readFileSync(d,{encoding:t}),p);A.populate(E,l,e)}catch(l){o&&v(`failed to load ${d} ${l.message}`),c=l}let k=A.populate(r,E,e),D=$(Object.prototype.hasOwnProperty.call(e,"quiet")?e.quiet:I(r).quiet);if(o||!D){let d=Object.keys(k).length,l=[];for(let C of i)try{let a=_.relative(process.cwd(),C instanceof L?Q(C):C);l.push(a)}catch(a){o&&v(`failed to load ${C} ${a.message}`),c=a}W(`injected env (${d}) from ${l.join(",")}`)}return c?{parsed:E,error:c}:{parsed:E}}function Y(e){return A.configDotenv(e)}function z(e,n,t={}){let r=$(t&&t.debug),o=$(t&&t.override),i={};if(e===null||typeof e!="object"||n===null||typeof n!="object"){let c=new Error("OBJECT_REQUIRED: Please check the processEnv argument being passed to populate");throw c.code="OBJECT_REQUIRED",c}for(let c of Object.keys(n))Object.prototype.hasOwnProperty.call(e,c)?(o===!0&&(e[c]=n[c],i[c]=n[c]),r&&v(o===!0?`"${c}" is already defined and WAS overwritten`:`"${c}" is already defined and was NOT overwritten`)):(e[c]=n[c],i[c]=n[c]);return i}var A={configDotenv:M,config:Y,parse:J,populate:z};b.exports.configDotenv=A.configDotenv;b.exports.config=A.config;b.exports.parse=A.parse;b.exports.populate=A.populate;b.exports=A});var m=P();module.exports=m;module.exports.config=m.config;module.exports.configDotenv=m.configDotenv;module.exports.parse=m.parse;module.exports.populate=m.populate;


/***/ })

};
