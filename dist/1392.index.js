export const id = 1392;
export const ids = [1392];
export const modules = {

/***/ 54762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ readDocument)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/plan/issues.ts
var plan_issues = __webpack_require__(91439);
// EXTERNAL MODULE: ./src/plan/schema.ts
var schema = __webpack_require__(47684);
;// CONCATENATED MODULE: ./src/plan/shape.ts


/** Reports every fault, and returns the plan without the faulty parts. */
function checkShape(data, typed, report) {
    // Top-level keys that start with "x-" only hold anchors.
    if (isMapping(data))
        for (const key of Object.keys(data))
            if (key.startsWith('x-'))
                delete data[key];
    let plan = asMeant(schema/* planSchema */.Fu, data, [], typed);
    for (let round = 0;; round++) {
        const parsed = schema/* planSchema */.Fu.safeParse(plan);
        if (parsed.success)
            return parsed.data;
        const faults = parsed.error.issues.flatMap((issue) => explain(issue, plan));
        if (round === 0)
            for (const { path, message, hint, onKey } of faults)
                report(path, message, hint, onKey);
        for (const fault of faults.reverse())
            plan = without(plan, fault);
    }
}
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function valueAt(plan, path) {
    return path.reduce((at, key) => at?.[key], plan);
}
/** Undoes YAML's typing where it got in the way: `1.10` is text where text is wanted, and `"2"` a number. */
function asMeant(schema, value, path, typed) {
    const { def } = schema._zod;
    const blank = value === null && typed(path) === '';
    const inner = (of, key, item) => of ? asMeant(of, item, [...path, key], typed) : item;
    switch (def.type) {
        case 'optional':
            return asMeant(def.innerType, value, path, typed);
        case 'union': {
            const fits = (option, candidate) => option.safeParse(candidate).success;
            if (def.options.some((option) => fits(option, value)))
                return value;
            const candidates = def.options.map((option) => ({ option, meant: asMeant(option, value, path, typed) }));
            return candidates.find(({ option, meant }) => fits(option, meant))?.meant ?? value;
        }
        case 'array':
            return Array.isArray(value) ? value.map((item, index) => inner(def.element, index, item)) : value;
        case 'object':
        case 'record': {
            if (!isMapping(value))
                return blank ? {} : value;
            const of = (key) => def.type === 'record' ? def.valueType : Object.hasOwn(def.shape, key) ? def.shape[key] : undefined;
            return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(of(key), key, item)]));
        }
        case 'string':
            return blank || typeof value === 'number' || typeof value === 'boolean' ? (typed(path) ?? value) : value;
        case 'number':
            return typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
        case 'boolean':
        case 'literal':
            return value === 'true' || value === 'false' ? value === 'true' : value;
        default:
            return value;
    }
}
/** A faulty lane, build or service is replaced by an empty one, so that references to it cause no further errors. */
const STAND_INS = { lanes: {}, builds: { run: 'true' }, services: { run: 'true' } };
function without(plan, { path, onKey }) {
    const holder = valueAt(plan, path.slice(0, -1));
    const key = path.at(-1);
    if (key === undefined)
        return {};
    if (!holder)
        return plan;
    const standIn = onKey ? undefined : STAND_INS[String(path[0])];
    if (Array.isArray(holder))
        holder.splice(Number(key), 1);
    else if (standIn && path.length === 2)
        holder[key] = { ...standIn };
    else if (standIn && path.length === 3 && key === 'run')
        holder[key] = 'true';
    else if (Object.hasOwn(holder, key))
        delete holder[key];
    else
        return without(plan, { path: path.slice(0, -1), message: '', hint: '' });
    return plan;
}
const KINDS = {
    string: 'text',
    number: 'a number',
    int: 'a whole number',
    boolean: 'true or false',
    array: 'a list',
    object: 'a mapping of keys',
    record: 'a mapping, with one `name: value` per entry',
};
function explain(issue, plan, above = []) {
    const path = [...above, ...issue.path];
    const key = String(path.at(-1));
    const label = path.length ? path.join('.') : 'The plan';
    if (issue.code === 'unrecognized_keys') {
        const known = knownKeys(schema/* planSchema */.Fu, path);
        return issue.keys.map((unknown) => ({
            path: [...path, unknown],
            message: `Unknown key "${unknown}"${path.length ? ` in ${label}` : ''}.`,
            hint: `${(0,plan_issues/* didYouMean */.a)(unknown, known)}The keys here are: ${known.join(', ')}.`,
            onKey: true,
        }));
    }
    if (issue.code === 'invalid_key') {
        return [{ path, message: `"${key}" is not a valid name.`, hint: issue.issues[0]?.message ?? '', onKey: true }];
    }
    if (issue.code === 'invalid_union') {
        // The one branch of the right type knows best what is wrong inside it.
        const fitting = issue.errors.filter((branch) => !branch.some(isOtherType));
        if (fitting.length === 1)
            return fitting.flat().flatMap((inner) => explain(inner, plan, path));
    }
    const value = valueAt(plan, path);
    if (value === undefined)
        return [{ path, message: `${label} is missing.`, hint: `Add "${key}:" here.` }];
    const shown = value === null || value === '' ? 'empty' : JSON.stringify(value).slice(0, 60);
    return [{ path, message: `${label} cannot be ${shown}.`, hint: hintFor(issue, value, path) }];
}
function isOtherType(issue) {
    return !issue.path.length && (issue.code === 'invalid_type' || issue.code === 'invalid_value');
}
function hintFor(issue, value, path) {
    if (issue.code === 'invalid_type' && issue.expected === 'object') {
        return `It must be a mapping, with keys from: ${knownKeys(schema/* planSchema */.Fu, path).join(', ')}.`;
    }
    if (issue.code === 'invalid_value') {
        const options = issue.values.map(String);
        return `${(0,plan_issues/* didYouMean */.a)(String(value), options)}Write one of: ${options.join(', ')}.`;
    }
    const branches = issue.code === 'invalid_union' ? issue.errors.flat() : [issue];
    const kinds = branches.flatMap((branch) => (branch.code === 'invalid_type' ? (KINDS[branch.expected] ?? []) : []));
    return kinds.length && issue.message.startsWith('Invalid input')
        ? `It must be ${kinds.join(' or ')}.`
        : issue.message;
}
function knownKeys(schema, path) {
    const { def } = schema._zod;
    const [step, ...rest] = path;
    if (def.type === 'optional')
        return knownKeys(def.innerType, path);
    if (def.type === 'union')
        return def.options.flatMap((option) => knownKeys(option, path));
    if (def.type === 'array')
        return knownKeys(def.element, rest);
    if (def.type === 'record')
        return knownKeys(def.valueType, rest);
    if (def.type !== 'object')
        return [];
    const inner = step === undefined ? undefined : def.shape[String(step)];
    return inner ? knownKeys(inner, rest) : Object.keys(def.shape);
}

;// CONCATENATED MODULE: ./src/plan/document.ts
// Reads a plan file's YAML into checked data, and knows where each key stands.






function readDocument(file, shownAs) {
    if (external_node_fs_default().statSync(file).size > schema/* LIMITS */.b1.bytes) {
        throw new errors/* HarnessError */.tj('usage', `${shownAs} is larger than the limit of 1 MiB.`, { fix: 'Use globs in `specs`.' });
    }
    const bytes = external_node_fs_default().readFileSync(file);
    const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes).replace(/\r\n?/g, '\n');
    const lineCounter = new dist/* LineCounter */.HN();
    const doc = (0,dist/* parseDocument */.Tp)(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'error' });
    const issues = [];
    const reportAt = (start, end, message, hint) => {
        const { line, col } = lineCounter.linePos(start);
        const source = text.slice(start - col + 1, lineCounter.lineStarts[line]).trimEnd();
        const length = Math.min(end - start, source.length - col + 1);
        const cause = oddSpaceHint(text.slice(start - col + 1, lineCounter.lineStarts[line]));
        issues.push({ file: shownAs, line, column: col, message, hint: cause ?? hint, source, length });
    };
    const report = (path, message, hint, onKey) => {
        const [start = 0, end = 0] = locate(doc, path, onKey)?.range ?? [];
        reportAt(start, end, message, hint);
    };
    for (const error of [...doc.errors, ...doc.warnings])
        reportAt(...error.pos, error.message, syntaxHint(error.code));
    if (issues.length)
        throw new plan_issues/* PlanError */.W(issues);
    let data;
    try {
        // Through JSON, so that an alias is a copy and one entry's repair leaves the others alone.
        data = JSON.parse(JSON.stringify(doc.toJS({ maxAliasCount: schema/* LIMITS */.b1.aliases }) ?? {}, withinLimit()));
    }
    catch (error) {
        const alias = /alias\): (.*)/.exec((0,errors/* messageOf */.bD)(error))?.[1];
        const at = alias ? text.indexOf(`*${alias}`) : 0;
        const message = (0,errors/* messageOf */.bD)(error).split('\n')[0] ?? '';
        reportAt(at, at + 1, message, 'Quote a glob that starts with "*". An alias needs its anchor, and cannot hold itself.');
        throw new plan_issues/* PlanError */.W(issues);
    }
    const typed = (path) => {
        const node = locate(doc, path, false, true);
        return (0,dist/* isScalar */.jn)(node) ? node.source : undefined;
    };
    return { source: checkShape(data, typed, report), issues, report };
}
function withinLimit() {
    let size = 0;
    return (_key, value) => {
        size += typeof value === 'string' ? value.length + 8 : 8;
        if (size > 8 * schema/* LIMITS */.b1.bytes)
            throw new Error('Its aliases expand to more than the limit of 8 MiB.');
        return value;
    };
}
/** Text copied from a web page may have a non-breaking space where YAML needs a space: in the margin, or after a key or a dash. */
function oddSpaceHint(line) {
    const before = /^ *-?(?=[\u00a0\u202f])|(^[ -]*|[{,] *)[\w.-]+:(?=[\u00a0\u202f])/.exec(line);
    if (!before)
        return undefined;
    const column = before.index + before[0].length + 1;
    return `Column ${column} holds a non-breaking space, which YAML reads as a letter. Type a plain space there.`;
}
function syntaxHint(code) {
    if (code === 'DUPLICATE_KEY')
        return 'Give each key once.';
    if (code === 'TAB_AS_INDENT')
        return 'Indent with spaces.';
    if (code === 'MULTIPLE_DOCS')
        return 'A plan is one YAML document.';
    return 'Check the indentation, and quote text that holds ": " or "${", or starts with one of * @ ! [ {.';
}
/** The node at a path, or the nearest one above it. */
function locate(doc, path, onKey = false, exact = false) {
    let node = doc.contents;
    let key;
    for (const step of path) {
        const parent = (0,dist/* isAlias */.Vj)(node) ? node.resolve(doc) : node;
        const pair = (0,dist/* isMap */.jh)(parent) ? findPair(doc, parent, String(step)) : undefined;
        const next = (0,dist/* isSeq */.oP)(parent) ? parent.items[Number(step)] : pair?.value;
        if (!next && !pair)
            return exact ? undefined : (((0,dist/* isScalar */.jn)(parent) ? parent : key) ?? node ?? undefined);
        [node, key] = [next, pair?.key];
    }
    if (exact)
        return ((0,dist/* isAlias */.Vj)(node) ? node.resolve(doc) : node);
    return ((onKey || !(0,dist/* isNode */.Ll)(node) || (0,dist/* isMap */.jh)(node) ? key : undefined) ?? node ?? undefined);
}
function findPair(doc, map, key) {
    const resolved = (0,dist/* isAlias */.Vj)(map) ? map.resolve(doc) : map;
    if ((0,dist/* isSeq */.oP)(resolved))
        return resolved.items.map((item) => findPair(doc, item, key)).find(Boolean);
    if (!(0,dist/* isMap */.jh)(resolved))
        return undefined;
    const named = (name) => resolved.items.find((pair) => (0,dist/* isScalar */.jn)(pair.key) && (pair.key.source === name || String(pair.key.value) === name));
    return named(key) ?? findPair(doc, named('<<')?.value, key);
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

/***/ 91392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ loadPlan),
  m: () => (/* binding */ readPlan)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/plan/document.ts + 1 modules
var plan_document = __webpack_require__(54762);
// EXTERNAL MODULE: ./src/plan/issues.ts
var plan_issues = __webpack_require__(91439);
// EXTERNAL MODULE: ./src/plan/locate.ts
var locate = __webpack_require__(44493);
// EXTERNAL MODULE: ./src/plan/normalize.ts + 1 modules
var normalize = __webpack_require__(51684);
// EXTERNAL MODULE: ./src/plan/profile.ts
var plan_profile = __webpack_require__(90358);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/plan/schema.ts
var schema = __webpack_require__(47684);
// EXTERNAL MODULE: ./src/plan/specs.ts
var plan_specs = __webpack_require__(67195);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/plan/builds.ts
var builds = __webpack_require__(8114);
// EXTERNAL MODULE: ./src/plan/expand.ts
var expand = __webpack_require__(53279);
;// CONCATENATED MODULE: ./src/plan/validate-builds.ts
// The rules for a build's paths and variables.





function checkBuilds(plan, source, report) {
    const ofPlan = (0,builds/* planVariables */.LK)(plan);
    for (const build of plan.builds.values()) {
        const { outputs, caches } = source.builds?.[build.name] ?? {};
        (0,normalize/* list */.p_)(outputs).forEach((output, index) => {
            const hint = outputProblem(plan, build, output);
            if (hint)
                report(['builds', build.name, 'outputs', index], `"${output}" cannot be an output.`, hint);
        });
        (0,normalize/* list */.p_)(caches).forEach((cache, index) => {
            const folder = external_node_path_default().resolve(plan.root, cache);
            const holdsOutput = build.outputs.some((output) => (0,files/* isInside */.FK)(folder, external_node_path_default().resolve(plan.root, output)));
            if (!holdsOutput && !(0,files/* isInside */.FK)(folder, plan.root) && !/^~\/*$|^!|\*|(^|\/)\.git(\/|$)/.test(cache))
                return;
            const hint = "Name the compiler's own folder by a plain path. It may lie in an output, and cannot hold one.";
            report(['builds', build.name, 'caches', index], `"${cache}" cannot be a cache.`, hint);
        });
        for (const key of ['run', 'key']) {
            const command = build[key] ?? '';
            const isProvidedFor = (name) => Object.hasOwn(build.env, name) || new RegExp(`\\{${name}:?-|\\b${name}=(?!"?\\$\\{?${name}\\b)`).test(command);
            const name = (0,expand/* namedVariables */.hl)(command).find((named) => ofPlan.has(named) && !isProvidedFor(named));
            const hint = `A build gets the plan's variables and secrets by asking. Give it \`env: { ${name}: $${name} }\`.`;
            if (name)
                report(['builds', build.name, key], `The build does not get ${name}.`, hint);
        }
    }
}
function outputProblem(plan, { outputs }, output) {
    if (output.startsWith('!')) {
        const target = external_node_path_default().resolve(plan.root, output.slice(1));
        const isPart = outputs.some((top) => (0,files/* isInside */.FK)(external_node_path_default().resolve(plan.root, top), external_node_path_default().dirname(target)));
        return isPart && !output.includes('*') ? undefined : '`!` leaves out a plain path inside another output.';
    }
    const isOffLimits = (0,files/* isInside */.FK)(external_node_path_default().resolve(plan.root, output), plan.root) || output.split('/').includes('.git');
    if (!isOffLimits && !external_node_path_default().isAbsolute(output) && !output.includes('*'))
        return undefined;
    return "Name the files and folders that the build writes, by plain paths from the plan's folder.";
}

;// CONCATENATED MODULE: ./src/plan/validate.ts
// The checks of a plan that go beyond its schema: rules across keys, and files that must exist.











function validate(plan, source, report) {
    const nodes = (0,graph/* nodeNames */.tJ)(plan);
    if (plan.lanes.size > schema/* LIMITS */.b1.lanes || nodes.length > schema/* LIMITS */.b1.nodes) {
        const limits = `${schema/* LIMITS */.b1.lanes} lanes, and ${schema/* LIMITS */.b1.nodes} builds and services`;
        return report([], `The plan is past the limit of ${limits}.`, 'Split it into several plans.');
    }
    checkNames(plan, report);
    checkNeeds(plan, report);
    checkBuilds(plan, source, report);
    checkLanes(plan, source, report);
    checkWaves(plan, report);
    checkProfiles(plan, report);
    checkSpecs(plan, source, report);
    checkChecks(source.checks, ['checks'], report);
}
function pathOf(plan, node) {
    return plan.services.has(node) ? ['services', node] : plan.builds.has(node) ? ['builds', node] : [node];
}
function checkNames(plan, report) {
    const reserved = ['database', 'mailbox', 'install', 'playwright', 'preflight'];
    for (const [kind, entries] of [['builds', plan.builds], ['services', plan.services]]) {
        for (const name of entries.keys()) {
            if (reserved.includes(name))
                report([kind, name], `The name "${name}" is reserved.`, 'Choose another.', true);
            if (kind === 'services' && plan.builds.has(name)) {
                report([kind, name], `A build is named "${name}" too.`, 'Builds and services share one set of names.', true);
            }
        }
    }
    const givers = new Map(graph/* STACK_VARIABLES */.P7.map((variable) => [variable, 'the harness']));
    for (const node of new Set((0,graph/* nodeNames */.tJ)(plan))) {
        const clash = (0,graph/* variablesOf */.ht)(plan, node).find((variable, at, all) => givers.has(variable) || all.indexOf(variable) < at);
        if (clash) {
            const other = givers.get(clash) ?? 'another of its ports';
            report(pathOf(plan, node), `"${node}" and ${other} both give ${clash}.`, 'Rename one of them.', true);
        }
        for (const variable of (0,graph/* variablesOf */.ht)(plan, node))
            givers.set(variable, `"${node}"`);
    }
    const folders = new Set(['logs']);
    for (const name of plan.lanes.keys()) {
        if (folders.has(name.toLowerCase())) {
            const hint = 'A lane names a folder: "logs" is taken, and capitals do not tell names apart.';
            report(['lanes', name], `The lane's name "${name}" is taken.`, hint, true);
        }
        folders.add(name.toLowerCase());
    }
}
function checkNeeds(plan, report) {
    const nodes = (0,graph/* nodeNames */.tJ)(plan);
    const check = (at, needs, onlyBuilds) => {
        needs.forEach((need, index) => {
            if (!nodes.includes(need)) {
                const hint = `${(0,plan_issues/* didYouMean */.a)(need, nodes)}The plan has: ${(0,base_text/* someOf */.yU)(nodes, 20) || 'no builds or services'}.`;
                report([...at, 'needs', index], `Nothing is named "${need}".`, hint);
            }
            else if (onlyBuilds && !plan.builds.has(need)) {
                report([...at, 'needs', index], `"${need}" is not a build.`, onlyBuilds);
            }
        });
    };
    for (const node of new Set(nodes))
        check(pathOf(plan, node), (0,graph/* needsOf */.hN)(plan, node));
    for (const lane of plan.lanes.values()) {
        check(['lanes', lane.name], lane.needs ?? [], lane.target && 'A lane with a target starts no stack.');
    }
    const done = new Set();
    const visit = (node, trail) => {
        if (trail.includes(node)) {
            const cycle = [...trail.slice(trail.indexOf(node)), node].join(' → ');
            const hint = "Drop one `needs`. Naming a node's variable brings it in without waiting for it.";
            return report([...pathOf(plan, node), 'needs'], `These wait for each other: ${cycle}.`, hint);
        }
        if (!done.has(node))
            for (const need of (0,graph/* needsOf */.hN)(plan, node))
                visit(need, [...trail, node]);
        done.add(node);
    };
    for (const node of nodes)
        visit(node, []);
}
const PLAYWRIGHT_KEYS = [
    'specs',
    'tags',
    'projects',
    'config',
    'web-server',
    'workers',
    'retries',
    'shards',
    'stacks',
    'traces',
];
const COMMAND_KEYS = ['junit', 'evidence', 'cwd'];
function checkLanes(plan, source, report) {
    const checkConfig = (at, file) => {
        if (file === undefined || external_node_fs_default().statSync(external_node_path_default().resolve(plan.root, file), { throwIfNoEntry: false })?.isFile())
            return;
        report(at, `There is no file ${file}.`, "Paths are relative to the plan's folder.");
    };
    checkConfig(['playwright', 'config'], source.playwright?.config);
    if (!plan.lanes.size)
        report(['lanes'], 'There are no lanes.', 'Add one, or remove `lanes` to run every spec.');
    for (const [name, lane] of Object.entries(source.lanes ?? {})) {
        const at = ['lanes', name];
        if ((lane.target || lane.mobile) && plan.lanes.get(name)?.stacks !== 1) {
            const why = lane.target ? 'its target is one app, whose data all its tests share' : 'it has one device';
            report(lane.stacks ? [...at, 'stacks'] : at, `The lane cannot have several stacks: ${why}.`, 'Give it `stacks: 1`.');
        }
        for (const key of (lane.run ? PLAYWRIGHT_KEYS : COMMAND_KEYS).filter((other) => lane[other] !== undefined)) {
            const hint = lane.run ? 'A lane with `run` does not start Playwright.' : 'It belongs to a lane with `run`.';
            report([...at, key], `"${key}" has no effect here.`, hint, true);
        }
        if (lane.target !== undefined && !lane.risk) {
            const hint = 'Add `risk:` with read-only, mutating or destructive, for the tests that have no @risk: tag.';
            report([...at, 'target'], 'A lane with a target must state its risk.', hint);
        }
        checkConfig([...at, 'config'], lane.config);
        checkChecks(lane.checks || [], [...at, 'checks'], report);
    }
}
function checkChecks(checks, at, report) {
    checks?.forEach((check, index) => {
        if (!check.run === !check.url)
            report([...at, index], `The check "${check.name}" needs one probe.`, 'Give it `run` or `url`.');
    });
}
function checkWaves(plan, report) {
    const names = [...plan.lanes.keys()];
    const placed = new Set();
    plan.waves.forEach((wave, number) => {
        if (!wave.length && names.length) {
            report(['waves', number], 'A wave has no lanes.', 'Each wave needs a lane that is not on demand.');
        }
        wave.forEach((name, index) => {
            const at = ['waves', number, index];
            if (!plan.lanes.has(name)) {
                report(at, `There is no lane "${name}".`, `${(0,plan_issues/* didYouMean */.a)(name, names)}The lanes are: ${(0,base_text/* someOf */.yU)(names, 20)}.`);
            }
            else if (placed.has(name)) {
                report(at, `The lane "${name}" is listed twice.`, 'A lane belongs to one wave.');
            }
            placed.add(name);
        });
    });
    for (const { name, onDemand } of plan.lanes.values()) {
        const hint = 'Add it to `waves`, or give it `on-demand: true`.';
        if (!onDemand && !placed.has(name))
            report(['lanes', name], `The lane "${name}" is in no wave.`, hint, true);
    }
}
function checkProfiles(plan, report) {
    const names = [...plan.lanes.keys()];
    const playwrightLanes = [...plan.lanes.values()].filter((lane) => !lane.command);
    for (const one of plan.profiles.values()) {
        const { name: profile, lanes } = one;
        if (one.projects.length && !Array.isArray(lanes) && !playwrightLanes.some((lane) => (0,plan_profile/* runsUnnamed */.v)(lane, one))) {
            const hint = "Name a project that is in a lane's `projects`. A lane on demand needs `lanes` in the profile.";
            report(['profiles', profile, 'projects'], 'No lane of this profile runs any of these projects.', hint);
        }
        if (!Array.isArray(lanes))
            continue;
        const at = ['profiles', profile, 'lanes'];
        if (!lanes.length)
            report(at, 'The list is empty.', 'Remove `lanes` to run those that are not on demand.');
        lanes.forEach((name, index) => {
            const hint = `${(0,plan_issues/* didYouMean */.a)(name, names)}The lanes are: ${(0,base_text/* someOf */.yU)(names, 20)}.`;
            if (!plan.lanes.has(name))
                report([...at, index], `There is no lane "${name}".`, hint);
        });
    }
}
function checkSpecs(plan, source, report) {
    const specs = new plan_specs/* SpecFiles */.nP(plan);
    const checkPatterns = (at, patterns) => {
        patterns.forEach((pattern, index) => {
            if (pattern.startsWith('!') || specs.finder.find(pattern).length)
                return;
            // A build may write the folder. If it does not, the lane's Playwright says so.
            const { base, isGlob } = picomatch_default().scan(pattern);
            if (plan.builds.size && !external_node_fs_default().existsSync(external_node_path_default().resolve(plan.root, isGlob ? base : external_node_path_default().dirname(base))))
                return;
            const deeper = specs.finder.under('.').find((file) => file.endsWith(`/${pattern}`));
            const near = deeper
                ? `Did you mean "${deeper}"? `
                : (0,plan_issues/* didYouMean */.a)(pattern, specs.finder.under(external_node_path_default().posix.dirname(pattern)));
            const hint = `${near}Patterns match whole paths from the plan's folder. Was the file renamed?`;
            report([...at, index], `"${pattern}" matches no file.`, hint);
        });
    };
    for (const lane of plan.lanes.values()) {
        if (!Array.isArray(lane.specs))
            continue;
        const at = ['lanes', lane.name, 'specs'];
        if (!(0,normalize/* list */.p_)(source.lanes?.[lane.name]?.specs).length)
            report(at, 'The list is empty.', 'Remove `specs` to take all.');
        checkPatterns(at, lane.specs);
    }
    checkPatterns(['exclude'], plan.exclude);
}

;// CONCATENATED MODULE: ./src/plan/load.ts
// From a folder or a file name to a checked `Plan`.








/** Reads and checks a plan. It starts no process and never loads the Playwright config. */
function loadPlan(location, { profile } = {}) {
    const { plan, issues } = readPlan(location);
    if (issues.length)
        throw new plan_issues/* PlanError */.W(issues);
    return (0,plan_profile/* applyProfile */.m)(plan, profile);
}
/** A plan without its faulty parts, to be shown and not run. It throws only if the file is not YAML. */
function readPlan(location) {
    const { root, file } = (0,locate/* locatePlan */.U)(location);
    if (!file)
        return { plan: (0,normalize/* normalize */.S8)({}, root), issues: [] };
    const { source, issues, report } = (0,plan_document/* readDocument */.u)(file, external_node_path_default().relative(external_node_fs_default().realpathSync(location.cwd), file));
    const plan = (0,normalize/* normalize */.S8)(source, root, file);
    validate(plan, source, report);
    return { plan, issues: issues.sort((a, b) => a.line - b.line || a.column - b.column) };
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

/***/ 51684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p_: () => (/* binding */ list),
  S8: () => (/* binding */ normalize),
  V6: () => (/* binding */ planName)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/plan/duration.ts
var duration = __webpack_require__(72983);
// EXTERNAL MODULE: ./src/plan/find-config.ts
var find_config = __webpack_require__(96223);
// EXTERNAL MODULE: ./src/plan/builds.ts
var builds = __webpack_require__(8114);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/plan/globs.ts
var globs = __webpack_require__(61312);
;// CONCATENATED MODULE: ./src/plan/junit-files.ts
// Which command lanes could write to the same JUnit file. A file does not say which lane wrote it, so such lanes take turns.


const IN_OWN_FOLDER = /^\$(E2E_TMP|\{E2E_TMP\})\//;
function separateJunitFiles({ root, lanes }) {
    const commands = [...lanes.values()].filter(({ command }) => command);
    for (const reader of commands) {
        for (const { pattern, base } of sharedPlaces(root, reader)) {
            // A runner that is set up to write the file also does so in a lane that does not name it.
            const mayWrite = (lane) => !lane.command?.junit.length ||
                sharedPlaces(root, lane).some((other) => (0,files/* isInside */.FK)(base, other.base) || (0,files/* isInside */.FK)(other.base, base));
            const writers = commands.filter((lane) => lane !== reader && mayWrite(lane));
            for (const lane of writers.length ? [reader, ...writers] : []) {
                lane.takesTurns ??= `another lane could write ${pattern} (a \`junit\` under $E2E_TMP is the lane's own)`;
            }
        }
    }
}
/** The file or folder that holds all matches, for each pattern outside the stack's own folder. */
function sharedPlaces(root, { name, command }) {
    const patterns = (command?.junit ?? []).filter((pattern) => !pattern.startsWith('!') && !IN_OWN_FOLDER.test(pattern));
    return patterns.map((pattern) => {
        // Any other variable could be anything.
        const known = pattern
            .replace(/\$(E2E_LANE\b|\{E2E_LANE\})/g, name)
            .replace(/^\$.*/, '/')
            .replace(/\$.*/, '*');
        return { pattern, base: (0,globs/* parseGlob */.qF)(root, known).base };
    });
}

// EXTERNAL MODULE: ./src/plan/mobile.ts
var mobile = __webpack_require__(8229);
;// CONCATENATED MODULE: ./src/plan/normalize.ts
// Fills in a plan's defaults.







function list(value) {
    return value === undefined ? [] : Array.isArray(value) ? [...value] : [value];
}
function normalize_globs(value) {
    return list(value).map((glob) => glob.replace(/^(!?)(\.\/)+/, '$1').replace(/(.)\/$/, '$1') || '.');
}
function normalize(source, root, file) {
    const at = (relative = '.') => external_node_path_default().resolve(root, relative);
    const named = (entries, make) => new Map(Object.entries(entries).map(([name, entry]) => [name, make(name, entry)]));
    const { database, playwright = {} } = source;
    const found = playwright.config ? [at(playwright.config)] : (0,find_config/* findConfigs */.J)(root);
    const config = found.length === 1 ? found[0] : undefined;
    const lanes = named(source.lanes ?? { default: {} }, (name, lane) => toLane(name, lane, source, root, config));
    const plan = {
        file,
        name: planName(file),
        root,
        docs: normalize_globs(source.docs),
        install: source.install,
        env: source.env ?? {},
        secrets: list(source.secrets),
        builds: named(source.builds ?? {}, (name, build) => ({
            name,
            run: build.run,
            cwd: at(build.cwd),
            inputs: build.inputs === undefined ? undefined : normalize_globs(build.inputs),
            outputs: normalize_globs(build.outputs).filter((output) => !output.startsWith('!')),
            spared: normalize_globs(build.outputs).flatMap((output) => (output.startsWith('!') ? output.slice(1) : [])),
            caches: normalize_globs(build.caches),
            key: build.key,
            env: build.env ?? {},
            needs: list(build.needs),
            timeoutMs: (0,duration/* milliseconds */.R)(build.timeout ?? '30m'),
        })),
        database: database && {
            engine: database.engine ?? 'mysql',
            migrate: database.migrate,
            seed: database.seed,
            inputs: database.inputs === undefined ? undefined : normalize_globs(database.inputs),
            params: database.params ?? {},
            settings: database.settings,
            cwd: at(database.cwd),
            env: database.env ?? {},
            needs: list(database.needs),
            timeoutMs: (0,duration/* milliseconds */.R)(database.timeout ?? '10m'),
        },
        mailbox: source.mailbox ?? false,
        services: named(source.services ?? {}, (name, service) => toService(name, service, root)),
        playwright: { config },
        lanes,
        waves: source.waves?.map(list) ?? [[...lanes.values()].filter((lane) => !lane.onDemand).map((lane) => lane.name)],
        keepGoing: source['keep-going'] ?? false,
        profiles: named(source.profiles ?? {}, (name, profile) => ({
            name,
            lanes: profile.lanes === undefined ? undefined : String(profile.lanes) === 'all' ? 'all' : list(profile.lanes),
            projects: list(profile.projects),
            tags: list(profile.tags),
            env: profile.env ?? {},
        })),
        upload: source.upload ?? 'failure',
        sharedPorts: source['shared-ports'] ?? [],
        concurrency: source.concurrency ?? 2,
        exclude: normalize_globs(source.exclude),
        quarantine: source.quarantine ?? [],
        skipUnchanged: source['skip-unchanged'] ?? 'off',
        browser: source.browser ?? 'auto',
        withholdMedia: source['withhold-media'] ?? false,
        defaultLane: toLane('default', {}, source, root, config),
    };
    for (const lane of lanes.values())
        if (lane.mobile)
            lanes.set(lane.name, (0,mobile/* expandMobile */.J)(plan, lane, lane.mobile));
    addBuildsNamed(plan);
    (0,builds/* linkBuilds */.IR)(plan);
    separateJunitFiles(plan);
    return plan;
}
/** With a forgotten `needs`, a command would start beside the build, on whatever an earlier build left. */
function addBuildsNamed(plan) {
    const add = (needs, command, cwd) => {
        needs?.push(...(0,graph/* buildsNamed */.HD)(plan, command, cwd).filter((build) => !needs.includes(build)));
    };
    const { services, database, lanes } = plan;
    for (const { needs, run, cwd } of services.values())
        add(needs, run, cwd);
    if (database)
        add(database.needs, [database.migrate, database.seed].join(' '), database.cwd);
    for (const { needs, command } of lanes.values())
        if (command)
            add(needs, command.run, command.cwd);
}
function planName(file) {
    const stem = external_node_path_default().basename(file ?? '').replace(/\.ya?ml$/, '');
    return stem.replace(/^e2e-harness[.-]?|[.-]e2e-harness$/, '').replace(/[^\w-]+/g, '-') || 'default';
}
function toService(name, service, root) {
    const { ports = [] } = service;
    const pairs = Array.isArray(ports) ? ports.map((port) => [port, 'auto']) : Object.entries(ports);
    return {
        name,
        run: service.run,
        dev: service.dev,
        cwd: external_node_path_default().resolve(root, service.cwd ?? '.'),
        env: service.env ?? {},
        needs: list(service.needs),
        ready: toReadiness(service.ready),
        port: service.port,
        ports: Object.fromEntries(pairs.map(([port, number]) => [port, number === 'auto' ? undefined : number])),
        inputs: service.inputs === undefined ? undefined : normalize_globs(service.inputs),
        afterReady: service['after-ready'],
        stop: service.stop,
        stopSignal: service['stop-signal'],
        stopGraceMs: (0,duration/* milliseconds */.R)(service['stop-grace'] ?? '1.5s'),
        timeoutMs: (0,duration/* milliseconds */.R)(service.timeout ?? '60s'),
    };
}
function toReadiness(ready) {
    if (ready === false)
        return { kind: 'none' };
    if (typeof ready === 'string')
        return { kind: 'http', path: ready };
    if (ready && 'log' in ready)
        return { kind: 'log', pattern: ready.log };
    if (ready && 'run' in ready)
        return { kind: 'run', command: ready.run };
    return { kind: 'port' };
}
function toChecks(checks) {
    return (checks || []).map(({ 'stop-if': stopIf, timeout = '30s', ...check }) => ({
        ...check,
        stopIf,
        timeoutMs: (0,duration/* milliseconds */.R)(timeout),
    }));
}
/** The plan's `stacks` is for Playwright lanes, and its `auto` means 1 for a lane with a target or a device. */
function inheritedStacks({ run, target, mobile }, { stacks = 1 }) {
    return run || (stacks === 'auto' && (target || mobile)) ? 1 : stacks;
}
function toLane(name, lane, source, root, config) {
    const specs = normalize_globs(lane.specs);
    return {
        name,
        specs: lane.specs === undefined ? 'all' : specs.length === 1 && specs[0] === 'rest' ? 'rest' : specs,
        tags: list(lane.tags),
        projects: list(lane.projects),
        config: lane.config ? external_node_path_default().resolve(root, lane.config) : config,
        baseUrl: lane['base-url'] ?? source.playwright?.['base-url'],
        webServer: lane['web-server'] ?? source.playwright?.['web-server'] ?? !Object.keys(source.services ?? {}).length,
        workers: lane.workers,
        retries: lane.retries,
        shards: lane.shards ?? 1,
        stacks: lane.stacks ?? inheritedStacks(lane, source),
        traces: lane.traces ?? source.traces ?? 'full',
        needs: lane.needs === undefined ? undefined : list(lane.needs),
        env: lane.env ?? {},
        secrets: [...new Set([...list(source.secrets), ...list(lane.secrets)])],
        checks: toChecks(lane.checks ?? source.checks),
        timeoutMs: (0,duration/* milliseconds */.R)(lane.timeout ?? '60m'),
        runsOn: lane['runs-on'],
        inputs: lane.inputs === undefined ? undefined : normalize_globs(lane.inputs),
        exclusive: lane.exclusive ?? false,
        isolated: lane.isolated ?? false,
        onDemand: lane['on-demand'] ?? false,
        display: lane.display ?? false,
        command: lane.run
            ? {
                run: lane.run,
                cwd: external_node_path_default().resolve(root, lane.cwd ?? '.'),
                junit: normalize_globs(lane.junit),
                evidence: normalize_globs(lane.evidence),
            }
            : undefined,
        target: lane.target,
        risk: lane.risk,
        mobile: lane.mobile,
    };
}


/***/ }),

/***/ 90358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ applyProfile),
/* harmony export */   v: () => (/* binding */ runsUnnamed)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _issues_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91439);
// Profiles: named ways to run one plan. Pure.



/** The plan as the named profile runs it. With no name, the profile `default` applies if the plan has one. */
function applyProfile(plan, name = 'default') {
    const profile = plan.profiles.get(name);
    if (profile)
        return { ...plan, profile, env: { ...plan.env, ...profile.env } };
    if (name === 'default')
        return plan;
    const names = [...plan.profiles.keys()];
    const fix = names.length
        ? `${(0,_issues_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(name, names)}The profiles are: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(names, 30)}.`
        : 'Add it under `profiles` in the plan.';
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `There is no profile "${name}".`, { fix });
}
/** Whether a run that names no lanes includes this one. */
function runsUnnamed(lane, profile) {
    if (Array.isArray(profile?.lanes))
        return profile.lanes.includes(lane.name);
    if (lane.onDemand && profile?.lanes !== 'all')
        return false;
    const projects = profile?.projects ?? [];
    return !projects.length || !lane.projects.length || lane.projects.some((name) => projects.includes(name));
}


/***/ }),

/***/ 47684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ planSchema),
/* harmony export */   b1: () => (/* binding */ LIMITS)
/* harmony export */ });
/* unused harmony export planJsonSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64377);
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72983);
/* harmony import */ var _expand_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53279);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9898);
// The shape of a plan file, as typed. It also yields the JSON Schema for editors.




const LIMITS = { bytes: 1024 * 1024, aliases: 10_000, lanes: 256, shards: 256, stacks: 64, nodes: 200 };
const hint = (text) => ({ error: text });
/** YAML reads `8080` and `true` as a number and a boolean; where text is meant, they count as typed. */
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP();
const filled = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/\S/, hint('It must not be empty.'));
const expandable = text.check((ctx) => {
    const problem = (0,_expand_js__WEBPACK_IMPORTED_MODULE_1__/* .expansionProblem */ .p2)(ctx.value);
    const message = `${problem}. Write $NAME or \${NAME:-default}, and $$ for a plain dollar.`;
    if (problem)
        ctx.issues.push({ code: 'custom', input: ctx.value, message });
});
const pattern = filled.check((ctx) => {
    try {
        new RegExp(ctx.value);
    }
    catch (error) {
        ctx.issues.push({ code: 'custom', input: ctx.value, message: error.message });
    }
});
const list = (item) => zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item), item]);
const globs = list(filled);
const name = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .regex(/^[A-Za-z0-9][\w-]{0,63}$/, hint('A name is up to 64 letters, digits, "-" and "_", and starts with neither.'));
const variable = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[A-Za-z_]\w*$/, hint('A variable is named by letters, digits and "_".'));
const env = zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(variable, expandable).describe('Variables. Values expand $NAME and ${NAME:-default}.');
const duration = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DURATION */ .f, hint('Write a duration with its unit, such as 90s or 10m.'));
const port = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1).max(65535);
const needs = list(name).describe('The builds and services, `database` or `mailbox`, to wait for.');
const cwd = filled.describe("The folder to run in. Default: the plan's.");
const secrets = list(variable).describe('Variables that must be set. Their values are masked and scrubbed.');
const build = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    run: filled.describe('The command that makes the outputs.'),
    inputs: globs.optional().describe('What it reads. Default: the whole repository.'),
    outputs: globs.optional().describe('The files and folders to cache, less `!path`. Without any, it runs every time.'),
    caches: globs.optional().describe("A compiler's own cache folders, which outlive a miss, in CI too."),
    key: filled.optional().describe("A command whose output joins the fingerprint, such as a compiler's version."),
    env: env.optional(),
    needs: needs.optional(),
    cwd: cwd.optional(),
    timeout: duration.optional().describe('Default: 30m.'),
});
const database = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    engine: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['mysql', 'mariadb', 'tidb', 'postgres']).optional().describe('mysql takes MariaDB and TiDB too.'),
    migrate: filled.optional().describe('Creates the schema. Its result is cached by `inputs`.'),
    seed: filled.optional().describe('Runs for every stack, and is never cached.'),
    inputs: globs.optional().describe('What `migrate` reads. Default: the whole repository.'),
    params: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), text).optional().describe('Added to E2E_DB_URL and E2E_DB_DSN.'),
    settings: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[A-Za-z][\w.-]*$/, hint('Write the name of a setting, such as max_connections.')), text)
        .optional()
        .describe("A private server's own settings, such as max_connections."),
    env: env.optional(),
    needs: needs.optional(),
    cwd: cwd.optional(),
    timeout: duration.optional().describe('For `migrate` and for `seed`. Default: 10m.'),
});
const READY = 'Write a path such as /healthz, { port: true }, { log: REGEX }, { run: COMMAND } or false.';
const service = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    run: filled.describe('The command that serves on $PORT.'),
    dev: filled.optional().describe('Used in place of `run` by `up`, `reuse` and `test`.'),
    ready: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(false),
        expandable.regex(/^(\/|https?:\/\/|\$)/, hint(READY)),
        zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ port: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true) }),
        zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ log: pattern }),
        zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ run: filled }),
    ], hint(READY))
        .optional()
        .describe(READY),
    port: port.optional().describe('A fixed port. Lanes that use it take turns.'),
    ports: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(name), zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(name, zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([port, zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('auto')]))])
        .optional()
        .describe('More ports, as E2E_<SERVICE>_<NAME>_PORT: names, or names with a number or `auto`.'),
    inputs: globs.optional().describe('The files whose change makes `reuse` restart it.'),
    'after-ready': filled.optional().describe('Runs once it is ready, before whatever needs it.'),
    stop: filled.optional().describe('Stops it. With this, `run` may exit with 0 and leave the service detached.'),
    'stop-signal': zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_types_js__WEBPACK_IMPORTED_MODULE_3__/* .STOP_SIGNALS */ .nW).optional().describe('Asks its processes to end. Default: SIGTERM.'),
    'stop-grace': duration.optional().describe('How long they have before they are killed. Default: 1.5s.'),
    env: env.optional(),
    needs: needs.optional(),
    cwd: cwd.optional(),
    timeout: duration.optional().describe('How long it may take to get ready. Default: 60s.'),
});
const checks = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    name: filled,
    run: filled.optional().describe('Passes on exit code 0.'),
    url: expandable.optional().describe('Passes on status 200 to 399.'),
    'stop-if': pattern.optional().describe('Fails when the body or the output matches.'),
    fix: filled.optional().describe('What to do when it fails.'),
    timeout: duration.optional().describe('Default: 30s.'),
}));
const tags = list(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^!?@\S+$/, hint('Write "@tag", or "!@tag" to leave tests out.')));
const profile = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    lanes: list(name).optional().describe('Lane names, or `all`: on-demand lanes too. Default: those not on demand.'),
    projects: list(text).optional().describe('Only the tests of these projects of the Playwright config.'),
    tags: tags.optional().describe('Only the tests with any of these.'),
    env: env.optional(),
});
const stacks = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1).max(LIMITS.stacks), zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('auto')], hint(`Write 1 to ${LIMITS.stacks}, or auto.`))
    .describe("Stacks that share a lane's tests on one machine. Default: 1.");
const traces = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['full', 'lean']).describe('With `lean`, first attempts record no film strip and no video.');
const lane = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    specs: globs.optional().describe('Files and globs, or `rest`: each test that no other lane takes. Default: all.'),
    tags: tags.optional(),
    projects: list(text).optional().describe("Names of the Playwright config's projects. Default: all."),
    config: filled.optional().describe('Its own Playwright config.'),
    'base-url': expandable.optional().describe('As under `playwright`, for this lane.'),
    'web-server': zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('As under `playwright`, for this lane.'),
    workers: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[1-9]\d*%$/)], hint('Write a number, or 50%.')).optional(),
    retries: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(0).optional(),
    stacks: stacks.optional(),
    traces: traces.optional(),
    shards: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1).max(LIMITS.shards), zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('auto')], hint('Write 1 to 256, or auto.')).optional(),
    needs: needs.optional().describe('The nodes of its stack. Default: all.'),
    env: env.optional(),
    secrets: secrets.optional(),
    checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([checks, zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(false)])
        .optional()
        .describe("Replaces the plan's checks; false turns them off."),
    timeout: duration.optional().describe('For its stack and tests together. Default: 60m.'),
    'runs-on': list(filled).optional().describe('The runner label in CI.'),
    inputs: globs.optional().describe('The files that can affect it, for `--changed` and `skip-unchanged`.'),
    exclusive: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Runs alone on its machine.'),
    isolated: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Its set-up shares no files with other lanes.'),
    'on-demand': zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Runs only when named.'),
    display: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Gets its own Xvfb where there is no display.'),
    run: filled.optional().describe('A command to run in place of Playwright.'),
    cwd: cwd.optional(),
    junit: globs.optional().describe('The JUnit files that `run` writes.'),
    evidence: globs.optional().describe('More files of `run` to keep.'),
    target: expandable.optional().describe('An existing environment to test. No stack is started.'),
    risk: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_types_js__WEBPACK_IMPORTED_MODULE_3__/* .RISKS */ .F7).optional().describe('The risk of its tests that have no @risk: tag.'),
    mobile: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        platform: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['android', 'ios']),
        artifact: expandable,
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[\w.-]+$/, hint('Write an id such as com.example.app.')),
    })
        .optional(),
});
const planSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    docs: globs.optional().describe('A pull request that touches only these needs no run.'),
    install: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(false), filled])
        .optional()
        .describe('Default: by the lockfile. false: never.'),
    env: env.optional(),
    secrets: secrets.optional(),
    builds: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(name, build).optional().describe('Run once per fingerprint, then restored from the cache.'),
    database: database.optional().describe('A fresh one per stack.'),
    mailbox: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('An SMTP and SMS sink per stack.'),
    services: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(name, service).optional().describe('Start side by side, as far as `needs` allows.'),
    playwright: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        config: filled.optional().describe("Playwright runs in this file's folder."),
        'base-url': expandable.optional().describe("Overrides every project's baseURL."),
        'web-server': zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe("Keeps the config's webServer beside `services`."),
    })
        .optional(),
    lanes: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(name, lane).optional().describe('Each is a set of tests with a stack of its own.'),
    waves: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(list(name)).optional().describe('Lanes that run together, in order. Default: one wave.'),
    'keep-going': zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Later waves run although one has failed. Default: false.'),
    profiles: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(name, profile).optional().describe('Named ways to run the plan. `default` applies unnamed.'),
    upload: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_types_js__WEBPACK_IMPORTED_MODULE_3__/* .UPLOADS */ .Fu).optional().describe('When CI uploads evidence. Default: failure, flaky attempts included.'),
    stacks: stacks.optional(),
    traces: traces.optional(),
    'shared-ports': zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1).max(65_535))
        .optional()
        .describe("This machine's own ports that a sandboxed stack may reach. Default: none."),
    concurrency: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1).optional().describe('Lanes at once on one machine. Default: 2.'),
    checks: checks.optional().describe('Preflight: what must hold before any test starts.'),
    exclude: globs.optional().describe('Specs that no lane has to take.'),
    quarantine: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
        test: filled.describe('Its id, its title, or "FILE › TITLE".'),
        reason: filled,
        expires: zod__WEBPACK_IMPORTED_MODULE_4__/* .date */ .p6(hint('Write a date as YYYY-MM-DD.')).describe('The last day on which it holds, in UTC.'),
    }))
        .optional()
        .describe('Tests that still run and show, but do not block.'),
    'skip-unchanged': zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['off', 'lanes', 'files']).optional().describe('Reuse green results. Default: off.'),
    browser: filled.optional().describe('auto (the default), playwright, system, or a path.'),
    'withhold-media': zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional().describe('Removes screenshots and video, which cannot be scrubbed.'),
});
function planJsonSchema() {
    const scalar = ['string', 'number', 'boolean'];
    const schema = z.toJSONSchema(planSchema, {
        target: 'draft-7',
        override: ({ zodSchema, jsonSchema }) => {
            if (zodSchema === expandable || zodSchema === text) {
                Object.assign(jsonSchema, { type: scalar });
            }
        },
    });
    return { ...schema, title: 'e2e-harness plan', patternProperties: { '^x-': {} } };
}


/***/ }),

/***/ 67195:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hP: () => (/* binding */ looksLikeSpec),
/* harmony export */   nB: () => (/* binding */ takesWholeFiles),
/* harmony export */   nP: () => (/* binding */ SpecFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61312);
// A guess at a plan's specs from the files alone, for where Playwright has not been asked. It decides no verdict.



const SPEC_NAME = /\.(spec|test)\.[cm]?[jt]sx?$/;
const PLAYWRIGHT_IMPORT = /['"](@?playwright\/test|e2e-harness\/kit)['"]|\{[^}]*\btest\b[^}]*\}\s*from\s*['"]\.\.?\//;
function looksLikeSpec(file) {
    return SPEC_NAME.test(file);
}
/** Whether a lane takes every test of the files that it names. */
function takesWholeFiles(lane) {
    return !lane.tags.length && !lane.projects.length;
}
class SpecFiles {
    plan;
    finder;
    namedByLane = new Map();
    others;
    constructor(plan) {
        this.plan = plan;
        this.finder = new _globs_js__WEBPACK_IMPORTED_MODULE_2__/* .FileFinder */ .Hw(plan.root);
    }
    /** A lane's spec files, as far as can be told without loading the config. */
    of(lane) {
        if (lane.command)
            return [];
        if (Array.isArray(lane.specs))
            return this.named(lane);
        if (lane.specs === 'rest')
            return this.unnamed(this.configFolders());
        const included = this.notExcluded();
        return this.candidates(this.configFolders()).filter(included);
    }
    /** Specs that stand beside named ones and that no lane takes. */
    unassigned() {
        const lanes = this.wavedLanes();
        if (lanes.some((lane) => !Array.isArray(lane.specs)))
            return [];
        const named = lanes.flatMap((lane) => this.named(lane));
        const onDemand = new Set([...this.plan.lanes.values()].flatMap((lane) => (lane.onDemand ? this.named(lane) : [])));
        return this.unnamed([...new Set(named.map((file) => node_path__WEBPACK_IMPORTED_MODULE_1___default().posix.dirname(file)))]).filter((file) => !onDemand.has(file));
    }
    named(lane) {
        let files = this.namedByLane.get(lane.name);
        if (!files) {
            const patterns = Array.isArray(lane.specs) ? lane.specs : [];
            const exact = new Set(patterns);
            files = this.finder.findAll(patterns).filter((file) => exact.has(file) || looksLikeSpec(file));
            this.namedByLane.set(lane.name, files);
        }
        return files;
    }
    wavedLanes() {
        return [...this.plan.lanes.values()].filter((lane) => !lane.command && !lane.onDemand);
    }
    unnamed(folders) {
        const whole = this.wavedLanes().filter((lane) => lane.specs !== 'rest');
        const taken = new Set(whole.filter(takesWholeFiles).flatMap((lane) => this.named(lane)));
        const partly = new Set(whole.flatMap((lane) => this.named(lane)));
        const hasRest = this.wavedLanes().some((lane) => lane.specs === 'rest');
        const included = this.notExcluded();
        return this.candidates(folders, hasRest ? taken : partly).filter(included);
    }
    notExcluded() {
        const excluded = (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(this.plan.root, this.plan.exclude);
        return (file) => !excluded(file);
    }
    configFolders() {
        const { root, playwright } = this.plan;
        return (this.others ??= [node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(playwright.config ?? node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, '_'))) || '.']);
    }
    /** Files that are named like specs and import Playwright's `test`, which tells them from unit tests. */
    candidates(folders, known = new Set()) {
        const files = new Set(folders.flatMap((folder) => this.finder.under(folder)));
        return [...files].filter((file) => {
            if (known.has(file) || !looksLikeSpec(file))
                return false;
            const absolute = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.plan.root, file);
            return node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(absolute) && PLAYWRIGHT_IMPORT.test(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(absolute, 'utf8'));
        });
    }
}


/***/ })

};
