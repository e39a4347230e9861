export const id = 5978;
export const ids = [5978];
export const modules = {

/***/ 8114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IR: () => (/* binding */ linkBuilds),
/* harmony export */   LK: () => (/* binding */ planVariables),
/* harmony export */   O7: () => (/* binding */ isPerLane),
/* harmony export */   Sh: () => (/* binding */ readsStack),
/* harmony export */   "do": () => (/* binding */ producersOf),
/* harmony export */   q6: () => (/* binding */ askedVariables),
/* harmony export */   yC: () => (/* binding */ writesJointly)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13876);
/* harmony import */ var _expand_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53279);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61312);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39619);
// What a build asks of the plan: other builds, variables, and parts of a lane's stack. Pure.





/** The builds whose outputs an input names. Their fingerprints stand for those files. */
function producersOf(plan, glob) {
    const { base, leavesOut } = (0,_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .parseGlob */ .qF)(plan.root, glob);
    if (leavesOut)
        return [];
    return [...plan.builds.values()]
        .filter((build) => build.outputs.some((output) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(plan.root, output), base)))
        .map((build) => build.name);
}
/** The `env` blocks that services and tests get, and that a build gets only by asking. */
function sharedBlocks(plan) {
    return [plan, ...plan.profiles.values(), ...plan.lanes.values()].map(({ env }) => env);
}
/** Every variable that the plan gives a value or keeps secret. */
function planVariables(plan) {
    const secrets = [plan, ...plan.lanes.values()].flatMap((owner) => owner.secrets);
    return new Set([...(0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .stackVariableNames */ .XZ)(plan), ...secrets, ...sharedBlocks(plan).flatMap(Object.keys)]);
}
/** The variables that a build's `env` names, and those that their values in the plan name in turn. */
function askedVariables(plan, { env }) {
    const own = Object.keys(env);
    const asked = new Set(Object.values(env).flatMap((text, at) => (0,_expand_js__WEBPACK_IMPORTED_MODULE_2__/* .namedVariables */ .hl)(text).filter((name) => !own.slice(0, at).includes(name))));
    const blocks = sharedBlocks(plan);
    for (const name of asked) {
        for (const block of blocks)
            if (Object.hasOwn(block, name))
                (0,_expand_js__WEBPACK_IMPORTED_MODULE_2__/* .namedVariables */ .hl)(block[name]).forEach(asked.add, asked);
    }
    return asked;
}
/** A node and all that it waits for. */
function withNeeds(plan, node) {
    const found = new Set([node]);
    for (const name of found)
        for (const need of (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .needsOf */ .hN)(plan, name))
            found.add(need);
    return found;
}
/** Whether a build, or any build that it needs, waits for a part of a stack or asks for one of these variables. */
function dependsOnStack(plan, name, variables) {
    return [...withNeeds(plan, name)].some((node) => {
        const build = plan.builds.get(node);
        return !build || [...askedVariables(plan, build)].some((asked) => variables.includes(asked));
    });
}
/** Whether a build may read what a stack holds, such as rows of the database. No fingerprint covers that. */
function readsStack(plan, name) {
    const newEachTime = ['E2E_RUN_ID', 'E2E_TMP', 'COMPOSE_PROJECT_NAME', ...(0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .variablesOf */ .ht)(plan, 'database')];
    return dependsOnStack(plan, name, newEachTime);
}
/** The other builds that have one of this build's outputs too. */
function sharingOutputs(plan, name) {
    const outputs = plan.builds.get(name)?.outputs ?? [];
    const others = [...plan.builds.values()].filter((other) => other.name !== name);
    return others.filter((other) => other.outputs.some((output) => outputs.includes(output))).map((other) => other.name);
}
/** Whether a lane has two builds write the same output, so that a file cannot be traced to one build. */
function writesJointly(plan, name) {
    const others = sharingOutputs(plan, name);
    const hasBoth = (nodes) => nodes.includes(name) && others.some((other) => nodes.includes(other));
    return others.length > 0 && [...plan.lanes.values()].some((lane) => hasBoth((0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .stackNodes */ .Ws)(plan, lane)));
}
/** Whether lanes may want different files in a build's outputs. Such a build is put in place for each stack. */
function isPerLane(plan, name) {
    const ofLanes = [...plan.lanes.values()].flatMap((lane) => Object.keys(lane.env));
    const isContested = (build) => sharingOutputs(plan, build).length > 0 && !writesJointly(plan, build);
    return (dependsOnStack(plan, name, [...(0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .stackVariableNames */ .XZ)(plan), ...ofLanes]) ||
        [...withNeeds(plan, name)].some(isContested));
}
/** Adds the `needs` that a build's variables and inputs imply, and has lanes with a build of their own take turns. */
function linkBuilds(plan) {
    const add = (build, need) => {
        if (!build.needs.includes(need) && !withNeeds(plan, need).has(build.name))
            build.needs.push(need);
    };
    for (const build of plan.builds.values()) {
        const asked = askedVariables(plan, build);
        if (plan.database && (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .variablesOf */ .ht)(plan, 'database').some((name) => asked.has(name)))
            add(build, 'database');
        for (const glob of build.inputs ?? [])
            for (const producer of producersOf(plan, glob))
                add(build, producer);
    }
    const perLane = [...plan.builds.keys()].filter((name) => isPerLane(plan, name));
    const ownBuild = (lane) => (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .stackNodes */ .Ws)(plan, lane).find((node) => perLane.includes(node));
    for (const lane of perLane.length ? plan.lanes.values() : []) {
        const build = ownBuild(lane);
        if (build)
            lane.takesTurns ??= `the build ${build} is made for each lane`;
    }
}


/***/ }),

/***/ 53279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   hl: () => (/* binding */ namedVariables),
/* harmony export */   p2: () => (/* binding */ expansionProblem),
/* harmony export */   qO: () => (/* binding */ expandEnv)
/* harmony export */ });
/* unused harmony export MissingVariable */
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);

const REFERENCE = /\$(?:(\$)|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)(\}|:-))/y;
/** Reads from `at` to the end, or inside a default to its closing brace. */
function parse(text, at = 0, inDefault = false) {
    const parts = [];
    while (at < text.length) {
        if (inDefault && text[at] === '}')
            return { parts, end: at + 1 };
        REFERENCE.lastIndex = at;
        const [match, dollar, bare, braced, after] = REFERENCE.exec(text) ?? [];
        if (!match) {
            if (text.startsWith('${', at))
                throw new SyntaxError(`"${text.slice(at, at + 40)}" is not a variable`);
            parts.push(text.charAt(at++));
            continue;
        }
        at += match.length;
        if (after === ':-') {
            const fallback = parse(text, at, true);
            parts.push({ name: braced ?? '', fallback: fallback.parts });
            at = fallback.end;
        }
        else {
            parts.push(dollar ?? { name: bare ?? braced ?? '' });
        }
    }
    if (inDefault)
        throw new SyntaxError('a "${" is never closed');
    return { parts, end: at };
}
/** Why the text cannot be expanded, whatever the variables are. */
function expansionProblem(text) {
    try {
        parse(text);
        return undefined;
    }
    catch (error) {
        return error.message;
    }
}
/** Every variable that a value or a shell command names. */
function namedVariables(text) {
    return [...text.matchAll(/\$\$|\$\{?([A-Za-z_]\w*)/g)].flatMap((match) => match[1] ?? []);
}
class MissingVariable extends _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj {
    variable;
    constructor(variable, where) {
        super('environment', `${variable} is not set, and ${where} needs it.`, { fix: howToSet(variable) });
        this.variable = variable;
    }
}
function howToSet(variable) {
    if (variable.startsWith('E2E_DB_'))
        return 'A stack has it when the plan has a `database`.';
    if (/^E2E_(SMTP|SMS|MAILBOX)_/.test(variable))
        return 'A stack has it when the plan has `mailbox: true`.';
    if (variable === 'PORT')
        return "Only a service's own `env` and commands have PORT. Elsewhere, use $E2E_<SERVICE>_PORT.";
    const set = `Set ${variable}, or give it a default with \${${variable}:-value}. Write $$ for a plain dollar.`;
    return /^E2E_\w+_(URL|PORT)$/.test(variable) ? `No service gives it: check the service's name. ${set}` : set;
}
/** `where` names the place in the plan, for errors. With `onMissing`, an unset variable is reported and left empty. */
function expand(text, scope, where, onMissing) {
    const render = (parts) => parts
        .map((part) => {
        if (typeof part === 'string')
            return part;
        const value = Object.hasOwn(scope, part.name) ? scope[part.name] : undefined;
        if (part.fallback)
            return value || render(part.fallback);
        if (value !== undefined)
            return value;
        if (!onMissing)
            throw new MissingVariable(part.name, where);
        onMissing(new MissingVariable(part.name, where));
        return '';
    })
        .join('');
    return render(parse(text).parts);
}
/** Expands a block in order, so that a value may name the ones above it. Returns the block alone. */
function expandEnv(env, scope, where, onMissing) {
    const visible = { ...scope };
    const expanded = {};
    for (const [name, value] of Object.entries(env)) {
        const key = typeof where === 'string' ? `${where}.${name}` : where(name);
        visible[name] = expanded[name] = expand(value, visible, key, onMissing);
    }
    return expanded;
}


/***/ }),

/***/ 96223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ findConfigs)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
// Finds the Playwright config of a plan that names none.


const NAMES = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map((extension) => `playwright.config.${extension}`);
const DEEPEST = 3;
/** The folder's own Playwright config, else those of the nearest level of subfolders that has any. */
function findConfigs(root) {
    let level = [root];
    for (let depth = 0; depth <= DEEPEST; depth++) {
        const listings = level.map((dir) => ({ dir, entries: readFolder(dir) }));
        const found = listings.flatMap(({ dir, entries }) => {
            const name = NAMES.find((candidate) => entries.some((entry) => entry.name === candidate));
            return name ? node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, name) : [];
        });
        if (found.length)
            return found;
        level = listings.flatMap(({ dir, entries }) => entries
            .filter((entry) => entry.isDirectory() && !/^(\.|node_modules$|vendor$)/.test(entry.name))
            .map((entry) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, entry.name)));
    }
    return [];
}
function readFolder(dir) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(dir, { withFileTypes: true });
    }
    catch {
        return []; // Not ours to read, such as a container's data folder.
    }
}


/***/ }),

/***/ 61312:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hw: () => (/* binding */ FileFinder),
/* harmony export */   fU: () => (/* binding */ globMatcher),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   qF: () => (/* binding */ parseGlob)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
// What a pattern of the plan means, for every key that takes one. It is anchored at the plan's folder and matches
// dotfiles; a folder's name matches all under it; `!` leaves files out; a later pattern overrules an earlier one.



const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.e2e-harness']);
const hasWildcard = (segment = '') => /[*?[{(]/.test(segment);
/** A segment that exists as written, such as `[id]` or `(shop)`, is a name and not a pattern. */
function parseGlob(root, pattern) {
    const text = pattern.replace(/^!/, '');
    const rest = text.split('/').filter(Boolean);
    let base = node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(text) ? '/' : root;
    while (rest[0] && (!hasWildcard(rest[0]) || node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(base, rest[0])))) {
        base = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(base, rest.shift());
    }
    return { base, rest, leavesOut: text !== pattern };
}
/** Tests a path that is relative to `dir`, whether the glob takes it or leaves it out. */
function globMatcher(dir, { base, rest }) {
    const below = pathBelow(dir, base);
    if (!rest.length)
        return (file) => below(file) !== undefined;
    // Folders such as `(group)` are common in web apps; only `@(a|b)` and its kin are groups.
    const pattern = rest.join('/').replace(/(?<![@!+*?\\])\(([^()|]*)\)/g, '\\($1\\)');
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(hasWildcard(rest.at(-1)) ? pattern : [pattern, `${pattern}/**`], { dot: true });
    // Most files are ruled out by their first letters, at a fraction of the cost.
    const start = /^[\w.-]*/.exec(pattern)[0];
    return (file) => {
        const tail = below(file);
        return !!tail && tail.startsWith(start) && matches(tail);
    };
}
/** Turns a path from `dir` into one from `base`, or into nothing if it lies elsewhere. */
function pathBelow(dir, base) {
    const from = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(dir, base);
    const inside = (file) => (file.startsWith('../') ? undefined : file);
    if (!from)
        return inside;
    if (node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(from) === '..')
        return (file) => inside(node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(base, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, file)));
    const prefix = `${from}/`;
    return (file) => (file === from || file.startsWith(prefix) ? file.slice(prefix.length) : undefined);
}
/** Tests a path relative to `root`. Patterns that only leave out start from everything. */
function matcher(root, patterns) {
    const globs = patterns.map((pattern) => parseGlob(root, pattern));
    const rules = globs.map((glob) => ({ takes: !glob.leavesOut, matches: globMatcher(root, glob) }));
    const otherwise = rules.length > 0 && !rules.some(({ takes }) => takes);
    return (file) => rules.findLast(({ matches }) => matches(file))?.takes ?? otherwise;
}
/** Finds files on disk by pattern. Each folder is read once, however many patterns lead into it. */
class FileFinder {
    root;
    trees = new Map();
    constructor(root) {
        this.root = root;
    }
    /** The files that one pattern matches. */
    find(pattern) {
        const glob = parseGlob(this.root, pattern);
        const base = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(this.root, glob.base) || '.';
        if (glob.rest.length)
            return this.under(base).filter(globMatcher(this.root, glob));
        const stat = node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(glob.base, { throwIfNoEntry: false });
        return stat?.isDirectory() ? this.under(base) : stat ? [base] : [];
    }
    findAll(patterns) {
        const positive = patterns.filter((pattern) => !pattern.startsWith('!'));
        const found = [...new Set(positive.flatMap((pattern) => this.find(pattern)))];
        return positive.length < patterns.length ? found.filter(matcher(this.root, patterns)) : found;
    }
    under(folder) {
        let files = this.trees.get(folder);
        if (!files)
            this.trees.set(folder, (files = this.read(folder)));
        return files;
    }
    read(folder) {
        const dir = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.root, folder);
        const entries = node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(dir, { throwIfNoEntry: false })?.isDirectory()
            ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(dir, { withFileTypes: true })
            : [];
        return entries.flatMap((entry) => {
            const file = folder === '.' ? entry.name : `${folder}/${entry.name}`;
            return !entry.isDirectory() ? file : SKIPPED_FOLDERS.has(entry.name) ? [] : this.under(file);
        });
    }
}


/***/ }),

/***/ 39619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ inheritedEnv),
/* harmony export */   HD: () => (/* binding */ buildsNamed),
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   P7: () => (/* binding */ STACK_VARIABLES),
/* harmony export */   QF: () => (/* binding */ buildsBehind),
/* harmony export */   Ws: () => (/* binding */ stackNodes),
/* harmony export */   XZ: () => (/* binding */ stackVariableNames),
/* harmony export */   h$: () => (/* binding */ fixedPorts),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   ht: () => (/* binding */ variablesOf),
/* harmony export */   o3: () => (/* binding */ pathsNamed),
/* harmony export */   ob: () => (/* binding */ serviceVariable),
/* harmony export */   tJ: () => (/* binding */ nodeNames)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _expand_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53279);
// Builds, services, `database` and `mailbox` as the nodes of one graph: which node gives which variable, and what a lane's stack holds.



const DATABASE_VARIABLES = ['URL', 'DSN', 'HOST', 'PORT', 'USER', 'PASSWORD', 'NAME'].map((part) => `E2E_DB_${part}`);
const MAILBOX_VARIABLES = ['E2E_SMTP_HOST', 'E2E_SMTP_PORT', 'E2E_SMS_URL', 'E2E_MAILBOX_URL'];
const STACK_VARIABLES = ['E2E_BASE_URL', 'E2E_LANE', 'E2E_RUN_ID', 'E2E_TMP', 'COMPOSE_PROJECT_NAME'];
/** `serviceVariable('web-api', 'PORT')` is E2E_WEB_API_PORT. */
function serviceVariable(...parts) {
    return ['E2E', ...parts].join('_').toUpperCase().replaceAll('-', '_');
}
function nodeNames(plan) {
    const fixed = [...(plan.database ? ['database'] : []), ...(plan.mailbox ? ['mailbox'] : [])];
    return [...plan.builds.keys(), ...fixed, ...plan.services.keys()];
}
function variablesOf(plan, node) {
    const service = plan.services.get(node);
    if (!service)
        return node === 'database' ? DATABASE_VARIABLES : node === 'mailbox' ? MAILBOX_VARIABLES : [];
    const named = Object.keys(service.ports).map((port) => serviceVariable(node, port, 'PORT'));
    return [serviceVariable(node, 'URL'), serviceVariable(node, 'PORT'), ...named];
}
/** Every variable that some stack of the plan gives. */
function stackVariableNames(plan) {
    return [...STACK_VARIABLES, ...nodeNames(plan).flatMap((node) => variablesOf(plan, node))];
}
/** What a node waits for. A `dev` command needs no builds, but it needs the services and database that those builds need. */
function needsOf(plan, node, dev = false) {
    const service = plan.services.get(node);
    if (service && dev && service.dev) {
        const ofBuilds = buildsBehind(plan, node).flatMap(({ needs }) => needs);
        return [...new Set([...service.needs, ...ofBuilds])].filter((need) => !plan.builds.has(need));
    }
    if (service)
        return service.needs;
    return (node === 'database' ? plan.database : plan.builds.get(node))?.needs ?? [];
}
/** The builds that a node needs, itself or through other builds. */
function buildsBehind(plan, node) {
    const found = new Set(needsOf(plan, node));
    for (const name of found)
        for (const need of plan.builds.get(name)?.needs ?? [])
            found.add(need);
    return [...found].flatMap((name) => plan.builds.get(name) ?? []);
}
/** Each word of a command, taken as a path. */
function pathsNamed(command, cwd) {
    return (command.match(/[^\s'"=;&|<>]+/g) ?? []).map((word) => node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(cwd, word));
}
/** The builds whose outputs a command names. */
function buildsNamed(plan, command, cwd) {
    const named = pathsNamed(command, cwd);
    const isNamed = (output) => named.some((file) => (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(plan.root, output), file));
    return [...plan.builds.values()].filter(({ outputs }) => outputs.some(isNamed)).map(({ name }) => name);
}
/** The texts of a node in which a stack's variable can be named. */
function textsOf(plan, node, dev) {
    const { database } = plan;
    if (node === 'database' && database)
        return [database.migrate, database.seed, ...Object.values(database.env)];
    const service = plan.services.get(node);
    if (!service)
        return Object.values(plan.builds.get(node)?.env ?? {});
    const ofBuilds = buildsBehind(plan, node).flatMap((build) => Object.values(build.env));
    const { ready, afterReady, stop, env } = service;
    const probe = ready.kind === 'run' ? ready.command : ready.kind === 'http' ? ready.path : undefined;
    return [commandOf(service, dev), probe, afterReady, stop, ...Object.values(env), ...ofBuilds];
}
function commandOf(service, dev) {
    return (dev && service.dev) || service.run;
}
/** The plan's `env` less what the lane overrides, so that a lane needs nothing for a value that it never sees. */
function inheritedEnv(plan, lane) {
    const named = new Set([...Object.values(plan.env), ...Object.values(lane.env)].flatMap(_expand_js__WEBPACK_IMPORTED_MODULE_2__/* .namedVariables */ .hl));
    return Object.fromEntries(Object.entries(plan.env).filter(([name]) => !(name in lane.env) || named.has(name)));
}
/** The nodes of a lane's stack: those that it needs, and those whose variables anything in the stack names. */
function stackNodes(plan, lane, dev = false) {
    const all = nodeNames(plan);
    const givers = new Map(all.flatMap((node) => variablesOf(plan, node).map((name) => [name, node])));
    const found = new Set();
    const addNamed = (texts) => {
        for (const name of texts.flatMap((text) => (0,_expand_js__WEBPACK_IMPORTED_MODULE_2__/* .namedVariables */ .hl)(text ?? '')))
            add(givers.get(name));
    };
    const add = (node) => {
        if (node === undefined || found.has(node))
            return;
        found.add(node);
        needsOf(plan, node, dev).forEach(add);
        addNamed(textsOf(plan, node, dev));
    };
    if (lane.target) {
        lane.needs?.forEach(add);
    }
    else {
        // By default a build comes in through what needs it, so one that only a `dev` command replaces stays out.
        const needed = new Set(all.flatMap((node) => needsOf(plan, node)));
        (lane.needs ?? all.filter((node) => !plan.builds.has(node) || !needed.has(node))).forEach(add);
        addNamed([...Object.values(inheritedEnv(plan, lane)), ...Object.values(lane.env)]);
        addNamed([lane.command ? lane.command.run : lane.baseUrl]);
    }
    return all.filter((node) => found.has(node));
}
function fixedPorts(plan, nodes) {
    return nodes.flatMap((name) => {
        const service = plan.services.get(name);
        if (!service)
            return [];
        // A probe that spells out a port shows that the service does not take the one that it is given.
        const probed = service.ready.kind === 'http' && /^https?:\/\/(?:localhost|127\.0\.0\.1):(\d+)/.exec(service.ready.path);
        const ports = new Set([service.port, ...Object.values(service.ports), probed ? Number(probed[1]) : undefined]);
        return [...ports].flatMap((port) => (port ? [{ port, service: name }] : []));
    });
}


/***/ }),

/***/ 8229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ envKeyOf),
/* harmony export */   J: () => (/* binding */ expandMobile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80128);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _expand_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53279);
// `mobile:` as ordinary checks and one step, so that the engine knows nothing of devices.





const PROBE_MS = 60_000;
const TRANSFER_MS = 10 * 60_000;
const PROBES = {
    android: [
        {
            task: 'tools',
            name: 'adb',
            fix: "Install Android's platform-tools, on PATH or under ANDROID_HOME.",
            verify: 'adb version',
        },
        {
            task: 'device',
            name: 'Android device',
            after: ['adb'],
            fix: 'Start one emulator, or connect one device and allow USB debugging on it. Among several, set ANDROID_SERIAL.',
            verify: 'adb devices',
        },
        {
            task: 'reach',
            name: 'host from device',
            after: ['Android device'],
            fix: 'Reconnect the device. It must allow `adb reverse`.',
            verify: 'adb reverse tcp:8080 tcp:8080',
        },
        {
            task: 'artifact',
            name: 'APK',
            needsArtifact: true,
            fix: "Give the right `artifact` and `id`. Android's build-tools read the APK.",
            verify: 'aapt2 dump packagename APP.apk',
        },
        {
            task: 'install',
            name: 'app install',
            needsArtifact: true,
            after: ['Android device', 'APK'],
            fix: 'Free space on the device, or uninstall a copy that has another signature.',
            verify: 'adb install -r APP.apk',
        },
    ],
    ios: [
        {
            task: 'system',
            name: 'macOS',
            fix: 'Run it on a Mac. In CI, give the lane `runs-on: macos-latest`.',
            verify: 'uname',
        },
        {
            task: 'tools',
            name: 'simctl',
            after: ['macOS'],
            fix: 'Install Xcode, and select it with xcode-select.',
            verify: 'xcrun simctl help',
        },
        {
            task: 'device',
            name: 'iOS device',
            after: ['simctl'],
            fix: 'Boot one simulator, or connect one device and trust this Mac on it. Among several, set E2E_IOS_DEVICE.',
            verify: 'xcrun simctl list devices booted',
        },
        {
            task: 'artifact',
            name: 'app bundle',
            needsArtifact: true,
            after: ['macOS'],
            fix: 'Give the right `artifact` and `id`.',
            verify: 'plutil -extract CFBundleIdentifier raw APP.app/Info.plist',
        },
        {
            task: 'install',
            name: 'app install',
            needsArtifact: true,
            after: ['iOS device', 'app bundle'],
            fix: 'Use a simulator build on a simulator, and a signed one on a device.',
            verify: 'xcrun simctl install booted APP.app',
        },
    ],
};
/** The key in the plan that an entry of the lane's `env` comes from. */
function envKeyOf({ name, mobile }, variable) {
    const ofMobile = mobile && /^E2E_MOBILE_(ARTIFACT|ID)$/.exec(variable)?.[1]?.toLowerCase();
    return `lanes.${name}.${ofMobile ? `mobile.${ofMobile}` : `env.${variable}`}`;
}
function expandMobile(plan, lane, { platform, artifact, id }) {
    const command = (...tasks) => [process.execPath, (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .runtimeFile */ .Pj)('mobile.cjs'), platform, ...tasks].map(_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shellQuote */ .ZL).join(' ');
    const outputs = [...plan.builds.values()].flatMap((build) => build.outputs);
    const isBuilt = outputs.some((output) => (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(plan.root, output), node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(plan.root, artifact)));
    const sharesDevice = [...plan.lanes.values()].filter(({ mobile }) => mobile?.platform === platform).length > 1;
    const checks = PROBES[platform]
        .filter(({ needsArtifact }) => !(needsArtifact && isBuilt))
        .map(({ task, needsArtifact, ...probe }) => ({
        ...probe,
        run: command(task),
        explains: true,
        variables: needsArtifact ? (0,_expand_js__WEBPACK_IMPORTED_MODULE_4__/* .namedVariables */ .hl)(artifact) : [],
        timeoutMs: needsArtifact ? TRANSFER_MS : PROBE_MS,
    }));
    // Preflight's install stands, unless the artifact did not exist then or another lane has replaced the app since.
    const install = isBuilt || sharesDevice ? ['artifact', 'install'] : [];
    return {
        ...lane,
        env: { ...lane.env, E2E_MOBILE_ARTIFACT: artifact, E2E_MOBILE_ID: id },
        checks: [...lane.checks, ...checks],
        step: { name: 'device', run: command(...install, 'connect'), undo: command('disconnect'), timeoutMs: TRANSFER_MS },
        takesTurns: 'it drives a device',
    };
}


/***/ })

};
