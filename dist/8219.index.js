export const id = 8219;
export const ids = [8219,102,8325,706];
export const modules = {

/***/ 71934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readConfigSource)
/* harmony export */ });
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13876);
/* harmony import */ var _workspace_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90102);
// What a Playwright config seems to say, read from its source: nothing is run, so its packages need not be installed.
// These are guesses, for proposals, hints and `inspect`. No run depends on them.


function readConfigSource(file) {
    const source = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .yR)(file);
    // A config that cannot be parsed says nothing here; Playwright explains it when it runs.
    const nodes = (0,_workspace_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .Nh)(file, source) ?? [];
    const pairs = (type, name, value) => nodes.flatMap((node) => {
        const key = node[name];
        return node.type === type && node[value]
            ? [[key?.name ?? key?.value, node[value]]]
            : [];
    });
    const constants = new Map(pairs('VariableDeclarator', 'id', 'init'));
    const properties = pairs('ObjectProperty', 'key', 'value');
    const valuesOf = (name) => properties.filter(([key]) => key === name).map(([, value]) => value);
    const textsOf = (name) => valuesOf(name).map((node) => defaultOf(node, constants));
    const baseURL = textsOf('baseURL').find(Boolean);
    const testDirs = textsOf('testDir');
    const isForSetup = (node) => /setup|teardown/.test(source.slice(Number(node.start), Number(node.end)));
    return {
        testDir: testDirs.length === 1 ? testDirs[0] : undefined,
        baseURL: baseURL && withScheme(baseURL),
        computedBaseURL: !baseURL && valuesOf('baseURL').length > 0,
        webServer: valuesOf('webServer').length > 0,
        serverCommands: textsOf('command').filter((command) => command !== undefined),
        globalSetup: valuesOf('globalSetup').length > 0,
        storageState: valuesOf('storageState').length > 0,
        filtersFiles: testDirs.length > 1 ||
            testDirs.includes(undefined) ||
            nodes.some(({ type, source: from }) => type === 'ImportDeclaration' && /config/.test(String(from.value))) ||
            ['grep', 'grepInvert', 'testIgnore'].some((name) => valuesOf(name).length) ||
            !valuesOf('testMatch').every(isForSetup),
    };
}
/** A host without a scheme, such as `localhost:3000`, is taken for plain HTTP, as a browser takes it. */
function withScheme(url) {
    return /^([a-z][a-z\d+.-]*:\/)?\//i.test(url) ? url : `http://${url}`;
}
/** An expression's value when no variable of the environment is set. */
function defaultOf(node, constants, depth = 0) {
    const of = (inner) => inner && depth < 10 ? defaultOf(inner, constants, depth + 1) : undefined;
    const joined = (parts) => parts.includes(undefined) ? undefined : parts.join('');
    switch (node.type) {
        case 'StringLiteral':
        case 'NumericLiteral':
            return String(node.value);
        case 'Identifier':
            return of(constants.get(node.name));
        case 'LogicalExpression':
            return node.operator === '&&' ? undefined : (of(node.left) ?? of(node.right));
        case 'BinaryExpression':
            return node.operator === '+' ? joined([of(node.left), of(node.right)]) : undefined;
        case 'CallExpression':
            return /^(Number|String|parseInt)$/.test(String(node.callee.name))
                ? of(node.arguments[0])
                : undefined;
        case 'TemplateLiteral': {
            const inserts = node.expressions;
            const texts = node.quasis;
            return joined(texts.flatMap(({ value }, at) => [value.cooked, inserts[at] ? of(inserts[at]) : '']));
        }
        default:
            return undefined;
    }
}


/***/ }),

/***/ 47800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fx: () => (/* binding */ addKey),
/* harmony export */   d_: () => (/* binding */ scalar),
/* harmony export */   qL: () => (/* binding */ setKey),
/* harmony export */   vH: () => (/* binding */ addToList)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
// Adds to a YAML text in place. Printing a parsed document again would undo its alignment and line breaks.

/** Adds to the list at a path. A lone value becomes a list, and a missing key is made. Aliases are left alone. */
function addToList(text, keys, value) {
    const node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text).getIn(keys, true);
    const item = scalar(value);
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
        return append(text, node, item, '- ');
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node))
        return addKey(text, keys, `[${item}]`);
    const [start = 0, end = 0] = node.range ?? [];
    const items = node.value === null ? item : `${scalar(String(node.value))}, ${item}`;
    return `${text.slice(0, start)}${start === end ? ' ' : ''}[${items}]${text.slice(end)}`;
}
/** Adds the last key of a path, with a value that is already written as YAML. */
function addKey(text, keys, source) {
    const doc = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text);
    const parent = doc.getIn(keys.slice(0, -1), true);
    const pair = `${scalar(String(keys.at(-1)))}: ${source}`;
    if (doc.hasIn(keys))
        return text;
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(parent))
        return append(text, parent, pair, '');
    const empty = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(parent) && parent.source === '' ? parent.range?.[0] : undefined;
    return empty === undefined
        ? text
        : `${text.slice(0, empty).trimEnd()} { ${pair} }${text.slice(empty).replace(/^#/, ' #')}`;
}
/** Like `addKey`, but a plain value that is there already is replaced. */
function setKey(text, keys, source) {
    const node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text).getIn(keys, true);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node))
        return addKey(text, keys, source);
    const [start = 0, end = 0] = node.range ?? [];
    return `${text.slice(0, start)}${start === end ? ' ' : ''}${source}${text.slice(end)}`;
}
function scalar(value) {
    return /^[A-Za-z_][\w./-]*$/.test(value) && !/^(true|false|null)$/i.test(value) ? value : JSON.stringify(value);
}
function append(text, collection, item, bullet) {
    const start = collection.range?.[0] ?? 0;
    const [first, last] = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(collection)
        ? [collection.items[0]?.key, collection.items.at(-1)?.value]
        : [collection.items[0], collection.items.at(-1)];
    const insert = (at, added) => text.slice(0, at) + added + text.slice(at);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(first) || !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(last))
        return insert(start + 1, (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(collection) ? ` ${item} ` : item);
    const newline = text.includes('\r\n') ? '\r\n' : '\n';
    const end = text.slice(0, endOf(last)).trimEnd().length;
    const lineEnd = end + text.slice(end).search(/\r?\n|$/);
    const marginAt = (at) => newline + ' '.repeat(at - text.lastIndexOf('\n', at - 1) - 1);
    if (!collection.flow)
        return insert(lineEnd, marginAt(start) + bullet + item);
    const firstAt = first.range?.[0] ?? start;
    const onePerLine = text.slice(start, firstAt).includes('\n') && (collection.range?.[1] ?? 0) > lineEnd;
    if (!onePerLine)
        return insert(end, `, ${item}`);
    const trailingComma = /^\s*,/.test(text.slice(end, lineEnd));
    const added = insert(lineEnd, marginAt(firstAt) + item + (trailingComma ? ',' : ''));
    return trailingComma ? added : `${added.slice(0, end)},${added.slice(end)}`;
}
/** Where a value's own text ends. A block's range also covers the comments after it. */
function endOf(node) {
    const last = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) ? node.items.at(-1)?.value : (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? node.items.at(-1) : undefined;
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(last) && !node.flow ? endOf(last) : (node.range?.[1] ?? 0);
}


/***/ }),

/***/ 47915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tuneCommand: () => (/* binding */ tuneCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/playwright/inside/reuse-context.ts
/** Has a worker's tests share one browser context, as `use: { reuseContext: true }` does in newer versions. */
const REUSE_CONTEXT_VARIABLE = 'PW_TEST_REUSE_CONTEXT';

// EXTERNAL MODULE: ./src/record/reproduce.ts
var reproduce = __webpack_require__(66394);
// EXTERNAL MODULE: ./src/render/lines.ts
var render_lines = __webpack_require__(72367);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/adopt/config-source.ts
var config_source = __webpack_require__(71934);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/plan/document.ts + 1 modules
var plan_document = __webpack_require__(54762);
// EXTERNAL MODULE: ./src/plan/locate.ts
var locate = __webpack_require__(44493);
// EXTERNAL MODULE: ./src/plan/normalize.ts + 1 modules
var normalize = __webpack_require__(51684);
// EXTERNAL MODULE: ./src/plan/profile.ts
var profile = __webpack_require__(90358);
// EXTERNAL MODULE: ./src/plan/waves.ts
var waves = __webpack_require__(88929);
// EXTERNAL MODULE: ./src/run/list.ts
var list = __webpack_require__(31389);
// EXTERNAL MODULE: ./src/run/run.ts + 20 modules
var run = __webpack_require__(87738);
// EXTERNAL MODULE: ./src/base/format.ts
var format = __webpack_require__(8378);
;// CONCATENATED MODULE: ./src/tune/costs.ts
// The large costs that a run's record shows and no setting of a lane removes. Pure.

/** A cost is large from this share of the run, and from this long. */
const LARGE_SHARE = 0.15;
const LARGE_MS = 2000;
const IDLE_BELOW = 0.6;
const timeOf = (rows) => rows.reduce((sum, { durationMs }) => sum + durationMs, 0);
/** `record` is of a run on warm caches. `serverCommands` are those of the `webServer` entries in effect. */
function costsOf(record, serverCommands) {
    const isLarge = (ms) => ms >= Math.max(LARGE_MS, (0,format/* elapsed */.vk)(record) * LARGE_SHARE);
    const tests = record.results.filter(({ setup, startedAt }) => !setup && startedAt);
    const [lane] = record.lanes;
    if (!lane?.startedAt || !tests.length)
        return [];
    const own = tests.filter((row) => row.lane === lane.name && row.shard === lane.shard);
    const costs = [];
    const missed = new Set(record.builds.filter(({ hit }) => !hit).map(({ name }) => name));
    let buildMs = 0;
    for (const name of missed) {
        const ms = record.timings.find(({ key }) => key === `${name.replaceAll('-', '_')}_cache`)?.durationMs ?? 0;
        buildMs = Math.max(buildMs, ms);
        if (!isLarge(ms))
            continue;
        const message = `The build ${name} ran again although nothing had changed, and took ${(0,format/* formatDuration */.a3)(ms)}.`;
        costs.push({ kind: 'uncached-build', message, fix: 'Give it `inputs` and `outputs`.' });
    }
    const firstTest = tests.reduce((first, { startedAt }) => Math.min(first, Date.parse(startedAt)), Infinity);
    const startMs = firstTest - Date.parse(lane.startedAt) - buildMs;
    const building = serverCommands.find((command) => /(^|[\s:])(build|tsc)\b.*(&&|;)/.test(command));
    if (building) {
        costs.push({
            kind: 'build-in-web-server',
            message: `The webServer command \`${building}\` builds on every stack of every run, and the first test waited ${(0,format/* formatDuration */.a3)(startMs)}.`,
            fix: "Move the build to the plan's `builds`, where it is made once and cached.",
        });
    }
    else if (isLarge(startMs)) {
        costs.push({
            kind: 'start',
            message: `A stack takes ${(0,format/* formatDuration */.a3)(startMs)} to reach its first test.`,
            fix: 'Move work from services, the global setup and setup projects to `builds` or `database.migrate`, which are cached.',
        });
    }
    const { stacks = 1, busy } = lane;
    const files = new Map();
    for (const row of own)
        files.set(row.file, [...(files.get(row.file) ?? []), row]);
    const whole = [...files].filter(([, rows]) => new Set(rows.map(({ stack }) => stack)).size === 1);
    const [longest] = whole.map(([file, rows]) => ({ file, ms: timeOf(rows) })).sort((a, b) => b.ms - a.ms);
    const evenMs = timeOf(own) / stacks;
    if (stacks > 1 && longest && isLarge(longest.ms - evenMs)) {
        costs.push({
            kind: 'long-file',
            message: `${longest.file} bounds the split: it takes ${(0,format/* formatDuration */.a3)(longest.ms)}, where an even share of ${(0,format/* plural */.LS)(stacks, 'stack')} is ${(0,format/* formatDuration */.a3)(evenMs)}.`,
            fix: "Split the file, or give it `test.describe.configure({ mode: 'parallel' })` if its tests are independent.",
        });
    }
    else if (busy !== undefined && busy < IDLE_BELOW && isLarge(evenMs)) {
        costs.push({
            kind: 'idle',
            message: `The cores were ${Math.round(busy * 100)}% busy while the tests ran on ${(0,format/* plural */.LS)(stacks, 'stack')}.`,
            fix: 'The tests mostly wait. Look for `waitForTimeout` and slow outside services.',
        });
    }
    const flaky = tests.filter((row) => row.flaky);
    if (isLarge(timeOf(flaky) / stacks)) {
        const message = `${(0,format/* plural */.LS)(flaky.length, 'test')} passed only on a retry, and took ${(0,format/* formatDuration */.a3)(timeOf(flaky))}.`;
        costs.push({ kind: 'retries', message, fix: `\`e2e-harness report ${record.id}\` names them.` });
    }
    return costs;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/adopt/yaml-edit.ts
var yaml_edit = __webpack_require__(47800);
;// CONCATENATED MODULE: ./src/tune/edits.ts
// Changes to a plan as data, so that a trial runs exactly what is shown and written. Pure.



const listOf = (value) => [value ?? []].flat();
function applyEdits(source, edits) {
    // Through JSON, so that an alias is a copy.
    const copy = JSON.parse(JSON.stringify(source));
    for (const edit of edits) {
        const parent = edit.keys.slice(0, -1).reduce((tree, key) => (tree[key] ??= {}), copy);
        const key = edit.keys.at(-1);
        parent[key] = 'add' in edit ? [...listOf(parent[key]), edit.add] : structuredClone(edit.set);
    }
    return copy;
}
/** They go on the lane, for which alone they are proved. */
function settingEdits(source, lane, settings) {
    const at = source.lanes ? ['lanes', lane] : [];
    return Object.entries(settings).map(([key, set]) => ({ keys: [...at, key], set }));
}
function unsplitName(source, lane) {
    const stem = `${lane.slice(0, 40)}-unsplit`;
    let name = stem;
    for (let count = 2; source.lanes?.[name]; count++)
        name = `${stem}-${count}`;
    return name;
}
/** Another lane with `specs: rest`, which would no longer run the files if they were moved to a lane that names them. */
function laneLosingFiles(source, lane) {
    if (lane.specs !== 'rest' || lane.onDemand)
        return undefined;
    const overlaps = (projects) => !projects.length || !lane.projects.length || lane.projects.some((name) => projects.includes(name));
    return Object.entries(source.lanes ?? {}).find(([name, other]) => name !== lane.name && String(other?.specs) === 'rest' && overlaps(listOf(other?.projects)))?.[0];
}
/** Moves files to a lane that is like their own, in the same waves and profiles, but has one stack. */
function unsplitEdits(source, lane, files) {
    const name = unsplitName(source, lane.name);
    const { shards: _, ...own } = source.lanes?.[lane.name] ?? {};
    const added = { ...own, specs: files, stacks: 1 };
    const specs = ['lanes', lane.name, 'specs'];
    const leaveOut = (patterns) => patterns.map((pattern) => ({ keys: specs, add: `!${pattern}` }));
    const narrow = () => {
        // `rest` leaves out what another lane takes, unless that runs on demand.
        if (lane.specs === 'rest' && !lane.onDemand)
            return [];
        if (Array.isArray(lane.specs))
            return leaveOut(files);
        const isAlone = Object.entries(source.lanes ?? {}).every(([other, one]) => other === lane.name || one?.run);
        if (isAlone && !lane.onDemand)
            return [{ keys: specs, set: 'rest' }];
        return [{ keys: specs, set: [...listOf(source.exclude), ...files].map((pattern) => `!${pattern}`) }];
    };
    const lists = [
        ...(source.waves ?? []).map((wave, at) => [['waves', at], wave]),
        ...Object.entries(source.profiles ?? {}).map(([key, one]) => [
            ['profiles', key, 'lanes'],
            one?.lanes,
        ]),
    ];
    const first = { keys: ['lanes'], set: { [lane.name]: { specs: 'rest' }, [name]: added } };
    return [
        ...(source.lanes ? [...narrow(), { keys: ['lanes', name], set: added }] : [first]),
        ...lists.filter(([, lanes]) => listOf(lanes).includes(lane.name)).map(([keys]) => ({ keys, add: name })),
    ];
}
/** The keys that change, as YAML, each with its whole new value. */
function planLines(source, edits) {
    if (!edits.length)
        return [];
    const edited = applyEdits(source, edits);
    const changed = edits.map((edit) => {
        const keys = edit.keys.filter((key) => typeof key === 'string');
        return { keys, set: keys.reduce((tree, key) => tree[key], edited) };
    });
    const doc = new dist/* Document */.yo(applyEdits({}, changed));
    (0,dist/* visit */.YR)(doc, { Seq: (_, list) => void (list.flow = true) });
    return doc.toString({ flowCollectionPadding: false }).trimEnd().split('\n');
}
/** The text with its comments and layout kept. Undefined if that would change anything else, as through an anchor. */
function editText(original, edits) {
    const read = (text) => (0,dist/* parse */.qg)(text, { merge: true, logLevel: 'error' });
    const mark = original.startsWith('\uFEFF') ? '\uFEFF' : '';
    const newline = original.includes('\r\n') ? '\r\n' : '\n';
    let text = original.slice(mark.length);
    try {
        const wanted = applyEdits(read(text) ?? {}, edits);
        for (const edit of edits) {
            if ('add' in edit)
                text = (0,yaml_edit/* addToList */.vH)(text, edit.keys, edit.add);
            else {
                const value = (0,dist/* stringify */.As)(edit.set, { collectionStyle: 'flow', lineWidth: 0 }).trim();
                const isEmpty = read(text) === null;
                text = isEmpty
                    ? `${text.replace(/(?<=[^\n])$/, newline)}${edit.keys[0]}: ${value}${newline}`
                    : (0,yaml_edit/* setKey */.qL)(text, edit.keys, value);
            }
        }
        return (0,external_node_util_.isDeepStrictEqual)(read(text), wanted) ? mark + text : undefined;
    }
    catch {
        return undefined; // The text is not YAML in UTF-8, or the edit made it so.
    }
}

// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/verify/trial.ts
var verify_trial = __webpack_require__(10065);
;// CONCATENATED MODULE: ./src/tune/compare.ts
const resultOf = ({ status, flaky }) => (flaky ? 'flaky' : status);
function resultsOf(rows) {
    const results = new Map();
    for (const row of rows) {
        const known = results.get(row.id);
        // Each lane and shard runs the set-up, and its worst result stands.
        if (!row.setup)
            results.set(row.id, known ? 'repeated' : resultOf(row));
        else if ((known ?? 'pass') === 'pass')
            results.set(row.id, resultOf(row));
    }
    return results;
}
function differences(before, after) {
    const [was, is] = [resultsOf(before), resultsOf(after)];
    const tests = new Map([...before, ...after].map((row) => [row.id, row]));
    return [...tests.values()]
        .map(({ id, project, file, title }) => {
        return { id, project, file, title, before: was.get(id) ?? 'absent', after: is.get(id) ?? 'absent' };
    })
        .filter(({ before, after }) => before !== after && !(before === 'flaky' && after === 'pass'));
}
/** The spec files in the order in which they began, without set-up. */
function filesInOrder(rows) {
    const ran = rows.filter(({ setup, startedAt }) => !setup && startedAt);
    return [...new Set(ran.sort((a, b) => a.startedAt.localeCompare(b.startedAt)).map(({ file }) => file))];
}
/**
 * `files` and those of `order` that they need, in that order. `hold` runs some files on one stack and tells whether the
 * results are right; it is asked about log2(n) times for each file that is needed. Undefined if no choice holds.
 */
async function withNeededFiles(files, order, hold) {
    const kept = new Set(files);
    const plus = (more) => order.filter((file) => kept.has(file) || more.includes(file));
    const last = order.findLastIndex((file) => kept.has(file));
    let suspects = order.slice(0, last).filter((file) => !kept.has(file));
    while (!(await hold(plus([])))) {
        if (!suspects.length)
            return undefined;
        // The results hold with the suspects from `from` on, and not with those from `to` on.
        let [from, to] = [0, suspects.length];
        if (kept.size === files.length && !(await hold(plus(suspects))))
            return undefined;
        while (to - from > 1) {
            const middle = (from + to) >> 1;
            if (await hold(plus(suspects.slice(middle))))
                from = middle;
            else
                to = middle;
        }
        kept.add(suspects[from]);
        suspects = suspects.slice(from + 1);
    }
    return plus([]);
}

;// CONCATENATED MODULE: ./src/tune/search.ts
// Finds the fastest settings that leave one lane's results as they are. Pure: its caller makes the runs.







/** Single runs differ by a few percent, so a smaller gain is not told from chance. */
const LEAST_GAIN = 1.05;
/** Giving up isolation must be worth more. */
const LEAST_GAIN_OF_REUSE = 1.1;
/** Moving files to a lane of their own can show further tests that leaned on them. */
const MOST_MOVES = 3;
const holds = ({ trial }) => !trial.differences.length && !trial.problem;
const nameOf = (settings) => Object.entries(settings)
    .map((pair) => pair.join(': '))
    .join(', ');
class Search {
    subject;
    found = { trials: [], unstable: [], notes: [] };
    asItIs;
    /** The run whose results count as right. */
    reference;
    hasRepeated = false;
    constructor(subject) {
        this.subject = subject;
    }
    /** `record` is that of the lane with the edits. */
    async find() {
        const { found } = this;
        await this.findReference();
        const best = (await this.findBest()) ?? this.asItIs;
        if (best !== this.asItIs)
            found.chosen = best.trial;
        // Without a browser there is no context.
        if (holds(best) && best.record.tools.browser) {
            const name = best === this.asItIs ? 'reuseContext' : `${best.trial.name}, reuseContext`;
            const reused = await this.compared({ ...best.order, name, reuseContext: true });
            const gain = best.trial.durationMs / reused.trial.durationMs;
            const worthIt = holds(reused) && gain >= LEAST_GAIN_OF_REUSE;
            found.reuseContext = { gain, worthIt, differences: reused.trial.differences };
        }
        return { found, edits: best.order.edits, record: best.record };
    }
    /** A lane that is split already and does not simply pass may owe that to the split, so one stack then decides. */
    async findReference() {
        this.reference = this.asItIs = await this.play({ name: 'as it is', edits: [], lanes: [this.subject.lane.name] });
        const { record, trial } = this.asItIs;
        if (trial.stacks > 1 && (trial.problem || record.results.some((row) => (0,verdict/* blocks */.Bv)(row) || row.flaky)))
            this.reference = await this.play(this.orderFor({ stacks: 1 }));
        const { results, id } = this.reference.record;
        (0,verify_trial/* throwIfBroken */.t)(this.reference.record);
        if (!results.some(({ status, setup }) => status === 'pass' && !setup)) {
            const message = `No test of ${this.subject.lane.name} passes, so its results prove nothing.`;
            throw new errors/* HarnessError */.tj('product', message, { fix: `\`e2e-harness report ${id}\` shows why.` });
        }
        const failing = results.filter(verdict/* blocks */.Bv).map(({ title }) => title);
        if (failing.length)
            this.found.notes.push(`These do not pass on one stack either: ${(0,base_text/* someOf */.yU)(failing)}.`);
        await this.compare(this.asItIs);
    }
    async findBest() {
        const { source, lane } = this.subject;
        const own = source.lanes?.[lane.name];
        const lean = lane.traces === 'full' && !own?.traces ? { traces: 'lean' } : {};
        const isWrong = !holds(this.asItIs);
        const pays = (played) => played !== undefined && holds(played) && (isWrong || played.trial.gain >= LEAST_GAIN);
        const refusal = whyOneStack(lane, own?.stacks === 1);
        if (refusal)
            this.found.notes.push(`Stacks were not tried: ${refusal}.`);
        else if (isWrong) {
            const together = await this.keepTogether(this.asItIs, {});
            return pays(together) ? together : this.reference;
        }
        else if (lane.stacks === 1) {
            const settings = { stacks: 'auto', ...lean };
            const split = await this.compared(this.orderFor(settings));
            if (split.trial.stacks === 1)
                this.found.notes.push('`stacks: auto` started one stack on this machine.');
            else {
                const best = holds(split) ? split : await this.keepTogether(split, settings);
                if (pays(best))
                    return best;
                if (this.found.unsplit)
                    this.found.unsplit = { tests: this.found.unsplit.tests };
            }
        }
        if (!lean.traces)
            return undefined;
        const leanAlone = await this.compared(this.orderFor(lean));
        // What lean traces change on one stack is not the split's doing.
        const isLeans = ({ id }) => leanAlone.trial.differences.some((test) => test.id === id);
        const tests = this.found.unsplit?.tests.filter((test) => !isLeans(test));
        this.found.unsplit = tests?.length ? { tests } : undefined;
        return pays(leanAlone) ? leanAlone : undefined;
    }
    /** Moves the files whose results changed, and those that they lean on, to a lane with one stack. */
    async keepTogether(split, settings) {
        const { source, lane } = this.subject;
        const order = filesInOrder(this.reference.record.results);
        const edits = settingEdits(source, lane.name, settings);
        const name = unsplitName(source, lane.name);
        const tests = new Map();
        let [latest, files] = [split, []];
        for (let move = 0; move < MOST_MOVES && !latest.trial.problem; move++) {
            const changed = latest.trial.differences.filter(({ file }) => order.includes(file));
            if (!changed.length)
                break;
            for (const test of changed)
                tests.set(test.id, test);
            this.found.unsplit = { tests: [...tests.values()] };
            const loser = laneLosingFiles(source, lane);
            if (loser) {
                this.found.notes.push(`A lane for their files would take them from ${loser}, which also has \`specs: rest\`.`);
                break;
            }
            const wanted = [...new Set([...files, ...changed.map(({ file }) => file)])];
            files = await withNeededFiles(wanted, order, (some) => this.holdAlone(some, tests));
            if (!files || files.length === order.length)
                break;
            latest = await this.compared({
                name: [nameOf(settings), `${(0,format/* plural */.LS)(files.length, 'file')} unsplit`].filter(Boolean).join(', '),
                edits: [...edits, ...unsplitEdits(applyEdits(source, edits), lane, files)],
                lanes: [lane.name, name],
            });
            if (!holds(latest))
                continue;
            Object.assign(this.found.unsplit, { lane: name, files });
            return latest;
        }
        return undefined;
    }
    async holdAlone(files, tests) {
        const order = {
            ...this.orderFor({ stacks: 1, ...(this.subject.lane.shards !== 1 && { shards: 1 }) }),
            name: `only ${(0,base_text/* someOf */.yU)(files, 3)}`,
            files,
        };
        const { results } = await this.subject.run(order);
        return !differences(this.reference.record.results, results).some(({ id }) => tests.has(id));
    }
    orderFor(settings) {
        const { source, lane } = this.subject;
        return { name: nameOf(settings), edits: settingEdits(source, lane.name, settings), lanes: [lane.name] };
    }
    async play(order) {
        const record = await this.subject.run(order);
        const durationMs = (0,format/* elapsed */.vk)(record);
        const trial = {
            name: order.name,
            run: record.id,
            durationMs,
            gain: (this.found.trials[0]?.durationMs ?? durationMs) / durationMs,
            stacks: Math.max(1, ...record.lanes.map(({ stacks = 1 }) => stacks)),
            busy: record.lanes[0]?.busy,
            differences: [],
            problem: [record, ...record.lanes].flatMap(({ problems }) => problems)[0],
        };
        this.found.trials.push(trial);
        return { order, record, trial };
    }
    async compared(order) {
        const played = await this.play(order);
        await this.compare(played);
        return played;
    }
    /** The first difference is met with a second run of the reference, to tell chance from the settings. */
    async compare({ record, trial }) {
        const { reference, found } = this;
        const changed = differences(reference.record.results, record.results);
        if (changed.length && !trial.problem && !this.hasRepeated) {
            this.hasRepeated = true;
            const again = await this.play({ ...reference.order, name: `${reference.order.name}, again` });
            (0,verify_trial/* throwIfBroken */.t)(again.record);
            found.unstable = differences(reference.record.results, again.record.results);
        }
        trial.differences = changed.filter(({ id }) => !found.unstable.some((test) => test.id === id));
    }
}
function whyOneStack({ target, mobile, exclusive }, saysSo) {
    if (target || mobile)
        return 'the lane has one app to test';
    if (exclusive)
        return 'the lane is `exclusive`, so it wants the machine to itself';
    return saysSo ? 'the lane says `stacks: 1`' : undefined;
}

;// CONCATENATED MODULE: ./src/tune/tune.ts
// Runs lanes as they are and with faster settings, and proposes the plan lines that leave every result as it was.



















/** Without names, it tunes the Playwright lanes that a run would take. */
async function tune(options, names) {
    const { plan } = options;
    const chosen = (0,waves/* lanesOf */.TJ)((0,waves/* selectWaves */.pC)(plan, names));
    const refused = chosen.find(({ command }) => command && names.length);
    const lanes = chosen.filter(({ command }) => !command);
    if (refused || !lanes.length) {
        const message = refused ? `The lane ${refused.name} runs a command.` : 'The plan has no Playwright lane.';
        throw new errors/* HarnessError */.tj('usage', message, { fix: '`tune` tries settings of Playwright lanes.' });
    }
    const source = sourceOf(plan.file);
    const tunings = [];
    const edits = [];
    for (const lane of lanes) {
        await warmUp(options, lane);
        const run = (order) => runTrial(options, `${lane.name}: ${order.name}`, {
            plan: (0,profile/* applyProfile */.m)((0,normalize/* normalize */.S8)(applyEdits(source, order.edits), plan.root, plan.file), plan.profile?.name),
            selection: { lanes: order.lanes, files: order.files },
            testEnv: order.reuseContext ? { [REUSE_CONTEXT_VARIABLE]: '1' } : undefined,
        });
        const { found, record, edits: own } = await new Search({ source, lane, run }).find();
        const commands = lane.webServer && lane.config ? (0,config_source/* readConfigSource */.a)(lane.config).serverCommands : [];
        const tests = record.results.filter(({ setup }) => !setup).length;
        tunings.push({ lane: lane.name, tests, ...found, costs: costsOf(record, commands) });
        edits.push(...own);
    }
    return { lanes: tunings, lines: planLines(source, edits), write: () => writePlan(plan, source, edits) };
}
function sourceOf(file) {
    return file && external_node_fs_default().existsSync(file) ? (0,plan_document/* readDocument */.u)(file, external_node_path_default().basename(file)).source : {};
}
async function runTrial(options, name, more) {
    options.onEvent?.({ type: 'notice', level: 'info', message: `Trying ${name}` });
    const record = await (0,run.runPlan)({ ...options, ...more, trial: true });
    options.signal?.throwIfAborted();
    return record;
}
/** One test fills the caches. Otherwise the first trial would pay for builds, and each later one look like a gain. */
async function warmUp(options, { name }) {
    const [lane] = (await (0,list.listTests)({ ...options, selection: { lanes: [name] } })).waves.flatMap(({ lanes }) => lanes);
    const test = lane?.tests.find(({ setup, action }) => !setup && action === 'run');
    const one = test && (lane?.listed ? { ids: [test.id] } : { files: [test.file] });
    await runTrial(options, `${name}: a first test, to fill the caches`, { selection: { lanes: [name], ...one } });
}
function writePlan(plan, tuned, edits) {
    const file = plan.file ?? external_node_path_default().join(plan.root, locate/* PLAN_FILE */.V);
    const refuse = (why) => new errors/* HarnessError */.tj('usage', `${external_node_path_default().basename(file)} was left as it is: ${why}.`, { fix: 'Add the lines by hand.' });
    if (!(0,external_node_util_.isDeepStrictEqual)(sourceOf(file), tuned))
        throw refuse('it changed while the trials ran');
    if (external_node_fs_default().existsSync(file) && !(0,external_node_buffer_.isUtf8)(external_node_fs_default().readFileSync(file)))
        throw refuse('it is not saved as UTF-8');
    const text = editText((0,disk/* readText */.yR)(file), edits);
    if (text === undefined)
        throw refuse('an anchor, an alias or its encoding keeps these lines from being added alone');
    (0,files/* writeAtomically */.vK)(external_node_fs_default().existsSync(file) ? external_node_fs_default().realpathSync(file) : file, text);
    return file;
}

// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/session.ts + 1 modules
var session = __webpack_require__(42788);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/tune.ts
// `tune`: prints the trials of faster settings, and the plan lines that they support.









const MOST_TESTS = 10;
async function tuneCommand(names, flags) {
    const { lanes, lines, write } = await (0,session/* withProgress */.E)(flags, (options) => tune(options, names));
    const invocation = (0,cli_invocation.invocationHere)(flags);
    const proposal = lines.length ? ['For the plan:', '', ...lines.map((line) => `  ${line}`), ''] : [];
    const report = [...lanes.flatMap(laneLines).map((line) => (0,reproduce/* pasteable */.yK)(line, invocation)), ...proposal];
    // The trials took long, so their result is shown even if it cannot be written.
    (0,terminal/* print */.yy)(report, flags.json ? process.stderr : process.stdout);
    const written = flags.write && lines.length ? external_node_path_default().relative(process.cwd(), write()) : undefined;
    if (flags.json)
        (0,terminal/* printJson */.Q2)({ lanes, lines, written });
    else if (written)
        (0,terminal/* print */.yy)([`Wrote them to ${written}.`]);
    else if (!lines.length)
        (0,terminal/* print */.yy)(['The plan is best left as it is.']);
    else
        (0,terminal/* print */.yy)([`Add them by hand, or run \`${(0,reproduce/* commandLine */.ay)(invocation, 'tune', ...names, '--write')}\`.`]);
    return 0;
}
const times = (gain) => `${gain.toFixed(2)}x`;
function laneLines({ lane, tests, trials, chosen, unstable, unsplit, reuseContext, notes, costs, }) {
    const { bold } = (0,terminal/* colorsFor */.u0)(process.stdout);
    const width = Math.max(...trials.map(({ name }) => name.length));
    const paragraphs = [
        trials.flatMap((trial) => trialLines(trial, width)),
        chosen ? [`With the lines below it ran ${times(chosen.gain)} as fast, and every result held.`] : [],
        unstable.length ? ['These vary from run to run by themselves, and were left out:', ...testLines(unstable)] : [],
        unsplit ? ['These keep their result only on one stack:', ...testLines(unsplit.tests)] : [],
        unsplit?.files
            ? [
                `The lane ${unsplit.lane} keeps ${(0,base_text/* someOf */.yU)(unsplit.files)} together.`,
                `Where a workflow or a script names ${lane}, it must name ${unsplit.lane} too.`,
            ]
            : [],
        reuseContext ? reuseLines(reuseContext) : [],
        notes,
        ...costs.map(({ message, fix }) => [message, fix]),
    ];
    const body = paragraphs.flatMap((lines) => (lines.length ? [...lines.map((line) => `  ${line}`), ''] : []));
    return [bold(`${lane}: ${(0,base_text/* plural */.LS)(tests, 'test')}`), ...body];
}
function trialLines({ name, run, durationMs, gain, stacks, busy, differences, problem }, width) {
    const facts = [
        (0,base_text/* plural */.LS)(stacks, 'stack'),
        busy !== undefined && `cores ${Math.round(busy * 100)}% busy`,
        differences.length > 0 && `${(0,base_text/* plural */.LS)(differences.length, 'result')} changed in run ${run}`,
    ];
    const head = `${name.padEnd(width)}  ${(0,base_text/* formatDuration */.a3)(durationMs).padStart(7)}  ${times(gain)}`;
    const trouble = problem ? [`  ${(0,render_lines/* oneLine */.TN)(`${problem.message} ${problem.fix ?? ''}`)}`] : [];
    return [`${head}  ${facts.filter(Boolean).join(', ')}`, ...trouble];
}
function testLines(tests) {
    const lines = tests
        .slice(0, MOST_TESTS)
        .map(({ project, file, title, before, after }) => `${(0,render_lines/* testLabel */.xW)({ project, file, title })}: ${before}, then ${after}`);
    const more = tests.length > MOST_TESTS ? [`and ${tests.length - MOST_TESTS} more, which --json lists`] : [];
    return [...lines, ...more].map((line) => `  ${(0,render_lines/* oneLine */.TN)(line)}`);
}
function reuseLines({ gain, worthIt, differences }) {
    if (differences.length)
        return ["Leave Playwright's reuseContext off. It changes these:", ...testLines(differences)];
    if (!worthIt)
        return ["Leave Playwright's reuseContext off: it gives up isolation, and gained too little here."];
    return [
        `Your choice: Playwright's reuseContext was ${times(gain)} as fast again, and every result held.`,
        "It gives up isolation. A worker's tests share one browser context and page, which Playwright clears only in part,",
        'so a later test may pass or fail by what an earlier one left. It is never written for you. To take it, put',
        `\`use: { reuseContext: true }\` in the config, or set ${REUSE_CONTEXT_VARIABLE}=1 where Playwright lacks that option.`,
    ];
}


/***/ }),

/***/ 31389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ specsOf),
/* harmony export */   listTests: () => (/* binding */ listTests)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
/* harmony import */ var _plan_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88929);
/* harmony import */ var _assign_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34300);
/* harmony import */ var _assignment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23001);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95176);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41956);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70709);
// `run --list`: what a run would do, as far as Playwright can tell without a stack or a build.







/** The files of a lane's own tests. */
function specsOf(tests) {
    return [...new Set(tests.filter(({ setup }) => !setup).map(({ file }) => file))].sort();
}
async function listTests(options, attended = false) {
    const request = await (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .readRequest */ ["in"])(options);
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .withSession */ .fQ)(options, async (session) => {
        const { secrets, signal } = session.ctx;
        const assigner = new _assign_js__WEBPACK_IMPORTED_MODULE_2__/* .Assigner */ .nw(session, request, { attended });
        const previews = await Promise.all((0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .lanesOf */ .TJ)(request.waves).map((lane) => assigner.preview(lane)));
        signal.throwIfAborted();
        const problems = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_4__/* .scrubProblems */ .qE)(previews.flatMap((one) => one.problems), secrets);
        if ((request.picksTests || request.narrowsLanes) && !problems.length) {
            const unknown = (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .unknownIds */ .D3)(request, previews);
            if (unknown.length)
                throw (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .noMatch */ .lX)(`--id ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(unknown)}`);
            if (!previews.flatMap(_assignment_js__WEBPACK_IMPORTED_MODULE_3__/* .selectedTests */ .J8).length)
                throw (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .noMatch */ .lX)(request.selection.filters.join(' '));
        }
        const view = ({ id, project, file, line, title, tags }) => ({
            id,
            project,
            file,
            line,
            ...secrets.scrubValue({ title, tags }),
        });
        const testsOf = (one) => [
            ...(0,_assignment_js__WEBPACK_IMPORTED_MODULE_3__/* .setupFor */ .DV)(one.catalog, (0,_assignment_js__WEBPACK_IMPORTED_MODULE_3__/* .testsToRun */ .g3)(one)).map((test) => ({
                ...view(test),
                action: 'run',
                setup: true,
            })),
            ...one.decisions.map(({ test, ...decision }) => ({ ...view(test), ...decision })),
        ];
        const isListed = ({ catalog }) => catalog.projects.length > 0 && !catalog.errors.length;
        const catalogs = previews.map(({ catalog }) => catalog);
        return {
            waves: request.waves.map(({ name, lanes }) => ({
                name,
                lanes: previews
                    .filter(({ lane }) => lanes.includes(lane))
                    .map((one) => ({ name: one.lane.name, listed: isListed(one), tests: testsOf(one) })),
            })),
            unassigned: [...new Map(previews.flatMap((one) => one.unassigned).map((test) => [test.id, view(test)])).values()],
            projects: [...new Map(catalogs.flatMap(({ projects }) => projects).map((one) => [one.name, one])).values()],
            configServes: catalogs.some(({ webServers, globalSetup }) => webServers.length > 0 || globalSetup),
            problems,
            selection: { ...request.selection, filters: secrets.scrubValue(request.selection.filters) },
            playwright: session.tools.playwright,
        };
    });
}


/***/ }),

/***/ 10065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ throwIfBroken)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
// Tells a trial run that says something about its tests from one whose stack or set-up broke.

/** Throws unless a trial run gave its tests a fair turn: a broken stack or set-up says nothing about them. */
function throwIfBroken(record, signal) {
    signal?.throwIfAborted();
    const missing = record.preflight.filter(({ ok }) => !ok);
    if (missing.length) {
        const log = missing.map(({ name, seen }) => `${name}: ${seen}`);
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('environment', 'Preflight failed.', { log, fix: missing.map(({ fix }) => fix).join(' ') });
    }
    const [problem] = [record, ...record.lanes].flatMap(({ problems }) => problems);
    if (problem)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj(problem.fault, problem.message, problem);
    const row = record.results.find(({ status, setup }) => status === 'environment-fail' || (setup && status === 'fail'));
    if (row) {
        const message = `"${row.title}" failed, as run ${record.id} shows. ${row.error?.message ?? row.notes}`;
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj(row.status === 'fail' ? 'product' : 'environment', message);
    }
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
