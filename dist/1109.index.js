export const id = 1109;
export const ids = [1109,102];
export const modules = {

/***/ 27171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ Imports)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/plan/specs.ts
var specs = __webpack_require__(67195);
// EXTERNAL MODULE: ./src/workspace/references.ts
var workspace_references = __webpack_require__(91111);
// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: ./node_modules/get-tsconfig/dist/index.mjs
var dist = __webpack_require__(2107);
// EXTERNAL MODULE: ./node_modules/resolve-pkg-maps/dist/index.mjs
var resolve_pkg_maps_dist = __webpack_require__(32706);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
;// CONCATENATED MODULE: ./src/workspace/resolver.ts
// Finds the repository's files that an import can mean. It goes by a list of files, not by `node_modules`, so it
// answers alike before and after an install, and for a deleted file. Where tools differ, it gives every answer.






const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.json'];
const CONDITIONS = ['import', 'require'].flatMap((kind) => ['node', 'browser'].map((host) => [kind, host]));
const TSCONFIG = /^[jt]sconfig.*\.json$/;
/** Paths are absolute. */
class Resolver {
    files;
    links;
    manifests = new Map();
    tsconfigs = new Map();
    aliases = new Map();
    listings = new Map();
    installable = new Set();
    /** `links` are the symbolic links among `files`. */
    constructor(files, links) {
        this.files = files;
        this.links = links;
        for (const file of files) {
            const [dir, name] = [external_node_path_default().dirname(file), external_node_path_default().basename(file)];
            if (TSCONFIG.test(name))
                this.tsconfigs.set(dir, [...(this.tsconfigs.get(dir) ?? []), file]);
            if (name !== 'package.json')
                continue;
            const manifest = (0,disk/* readJson */.Vh)(file) ?? {};
            this.manifests.set(dir, manifest);
            const { dependencies, devDependencies, peerDependencies, optionalDependencies } = manifest;
            const all = { ...dependencies, ...devDependencies, ...peerDependencies, ...optionalDependencies };
            for (const dependency of Object.keys(all))
                this.installable.add(dependency);
        }
    }
    /** An empty list for an installed package. Undefined for a name that cannot be resolved, such as a bundler's alias. */
    resolve(from, request) {
        const specifier = request.replace(/\?.*/, '');
        if (/^[./]/.test(specifier))
            return this.modulesAt(external_node_path_default().resolve(external_node_path_default().dirname(from), specifier));
        const folders = (0,files/* ancestors */.T1)(external_node_path_default().dirname(from));
        const [, name = '', subpath = ''] = /^((?:@[^/]*\/)?[^/]*)\/?(.*)/s.exec(specifier) ?? [];
        const found = [
            ...this.settingsOf(from).flatMap((tsconfig) => this.aliasesOf(tsconfig)?.(specifier) ?? []),
            ...(specifier.startsWith('#') ? this.privateImports(folders, specifier) : []),
        ].flatMap((place) => this.modulesAt(place));
        for (const [dir, manifest] of this.manifests) {
            if (manifest.name === name)
                found.push(...this.inWorkspace(dir, manifest, subpath));
        }
        if (found.length || (0,external_node_module_.isBuiltin)(specifier) || this.installable.has(name))
            return found;
        return folders.some((dir) => (0,disk/* lstat */.$1)(external_node_path_default().join(dir, 'node_modules', name))) ? [] : undefined;
    }
    /** The tsconfig files that may say how this file is compiled. A config or a flag can name any of them. */
    settingsOf(file) {
        return (0,files/* ancestors */.T1)(external_node_path_default().dirname(file)).flatMap((dir) => this.tsconfigs.get(dir) ?? []);
    }
    /** The file of exactly this path, or the link through which it lies. */
    fileAt(place) {
        return this.files.has(place) ? [place] : this.links.filter((link) => (0,disk/* isUnder */.Jo)(link, place));
    }
    under(folder) {
        let files = this.listings.get(folder);
        if (!files) {
            files = [...this.fileAt(folder), ...[...this.files].filter((file) => (0,disk/* isUnder */.Jo)(folder, file))];
            this.listings.set(folder, files);
        }
        return files;
    }
    modulesAt(place) {
        const { main } = this.manifests.get(place) ?? {};
        const stems = [place, ...(typeof main === 'string' ? [external_node_path_default().join(place, main)] : [])].flatMap((one) => [
            one.replace(/\.[cm]?jsx?$/, ''),
            external_node_path_default().join(one, 'index'),
        ]);
        const named = stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension));
        return [...this.fileAt(place), ...named.filter((file) => this.files.has(file))];
    }
    /** A package whose entry is not in the repository is built from its folder. */
    inWorkspace(dir, { exports, module }, subpath) {
        const entries = exports
            ? targetsOf((conditions) => (0,resolve_pkg_maps_dist/* resolveExports */.u)(exports, subpath, conditions))
            : [subpath, ...(!subpath && typeof module === 'string' ? [module] : [])];
        const found = entries.map((entry) => this.modulesAt(external_node_path_default().resolve(dir, entry)));
        return found.length && found.every((files) => files.length) ? found.flat() : this.under(dir);
    }
    privateImports(folders, specifier) {
        const dir = folders.find((folder) => this.manifests.has(folder)) ?? '';
        const { imports = {} } = this.manifests.get(dir) ?? {};
        return targetsOf((conditions) => (0,resolve_pkg_maps_dist/* resolveImports */.T)(imports, specifier, conditions)).map((to) => external_node_path_default().resolve(dir, to));
    }
    /** A tsconfig that extends a package cannot be read before the install. Its aliases then stay unresolved. */
    aliasesOf(tsconfig) {
        if (!this.aliases.has(tsconfig)) {
            try {
                this.aliases.set(tsconfig, (0,dist/* createPathsMatcher */.Tm)({ path: tsconfig, config: (0,dist/* parseTsconfig */.Xe)(tsconfig) }));
            }
            catch {
                this.aliases.set(tsconfig, null);
            }
        }
        return this.aliases.get(tsconfig);
    }
}
/** The targets under every set of conditions. The library throws where a map has no entry. */
function targetsOf(resolve) {
    const targets = CONDITIONS.flatMap((conditions) => {
        try {
            return resolve(conditions);
        }
        catch {
            return [];
        }
    });
    return [...new Set(targets)];
}

// EXTERNAL MODULE: ./src/workspace/syntax.ts
var syntax = __webpack_require__(90102);
;// CONCATENATED MODULE: ./src/workspace/imports.ts
// The repository's import graph: which files a file imports or names, directly or through others. Paths are relative to `root`.







const PLAYWRIGHT = /^(@?playwright(\/|$)|e2e-harness\/kit$)/;
/** Parsed files by path. A stack that stays up needs them again for every command. */
const parsed = new Map();
class Imports {
    root;
    hashes;
    workingFolders;
    resolver;
    links = new Map();
    /** `workingFolders` are where a path in a string may start, besides its file's folder. */
    constructor(root, hashes, workingFolders) {
        this.root = root;
        this.hashes = hashes;
        this.workingFolders = workingFolders;
        const files = [...hashes.keys()];
        const absolute = (file) => external_node_path_default().resolve(root, file);
        this.resolver = new Resolver(new Set(files.map(absolute)), files.filter((file) => this.isLink(file)).map(absolute));
    }
    /** What the app's code imports. */
    ofApp(files) {
        return this.follow(files, ({ imported }) => [['imported', imported]]);
    }
    /** All that tests and their config may load or read. */
    ofTests(files) {
        const reach = this.follow(files, ({ imported, named }) => [
            ['imported', imported],
            ['named', named],
        ]);
        const open = [...reach.keys()].find((file) => this.linksOf(file).loadsAnything);
        for (const file of open ? this.hashes.keys() : []) {
            const isModule = ((0,syntax/* isCode */._m)(file) || file.endsWith('.json')) && !(0,specs/* looksLikeSpec */.hP)(file);
            if (isModule && !reach.has(file))
                reach.set(file, `which ${open} may import`);
        }
        return reach;
    }
    usesPlaywright(file) {
        const importsIt = (one) => this.referencesIn(one).imports.some((name) => PLAYWRIGHT.test(name));
        return importsIt(file) || [...this.ofApp([file]).keys()].some(importsIt);
    }
    follow(starts, next) {
        const reach = new Map([...starts].map((file) => [file, '']));
        const origins = new Map();
        for (const [file] of reach) {
            const origin = origins.get(file);
            for (const [verb, others] of next(this.linksOf(file))) {
                for (const other of others.filter((one) => !reach.has(one))) {
                    origins.set(other, origin ?? file);
                    reach.set(other, origin ? `${verb} by ${file}, which ${origin} leads to` : `${verb} by ${file}`);
                }
            }
        }
        return reach;
    }
    linksOf(file) {
        let links = this.links.get(file);
        if (!links)
            this.links.set(file, (links = this.readLinks(file)));
        return links;
    }
    readLinks(file) {
        const { root, resolver } = this;
        const from = external_node_path_default().resolve(root, file);
        const relative = (files) => [...new Set(files)].map((one) => external_node_path_default().relative(root, one));
        if (this.isLink(file)) {
            const behind = external_node_fs_default().existsSync(from) ? resolver.under(external_node_fs_default().realpathSync(from)) : [];
            return { imported: relative(behind), named: [], loadsAnything: false };
        }
        const { imports, paths } = this.referencesIn(file);
        const bases = [...new Set([external_node_path_default().dirname(from), ...this.workingFolders])];
        /** For a path that is partly computed: all in the folder that it is known to start with. */
        const inFolder = (text) => {
            const folder = /^[^/\0][^\0]*\/|^\.\//.exec(text)?.[0];
            const files = folder ? bases.flatMap((base) => resolver.under(external_node_path_default().resolve(base, folder))) : [];
            return files.length ? files.filter((one) => !(0,specs/* looksLikeSpec */.hP)(one)) : undefined;
        };
        const computed = imports.filter((name) => name.includes(workspace_references/* UNKNOWN */.HV)).map(inFolder);
        const written = imports
            .filter((name) => !name.includes(workspace_references/* UNKNOWN */.HV))
            .map((name) => resolver.resolve(from, name) ?? (PLAYWRIGHT.test(name) ? [] : undefined));
        const named = paths.flatMap((text) => {
            if (text.includes(workspace_references/* UNKNOWN */.HV))
                return inFolder(text) ?? [];
            const asModule = text.startsWith('.') ? resolver.resolve(from, text) : [];
            return [...(asModule ?? []), ...bases.flatMap((base) => resolver.fileAt(external_node_path_default().resolve(base, text)))];
        });
        const targets = [...written, ...computed];
        return {
            imported: relative(targets.flatMap((files) => files ?? [])),
            named: relative([...named, ...((0,syntax/* isCode */._m)(file) ? resolver.settingsOf(from) : [])]),
            loadsAnything: targets.includes(undefined),
        };
    }
    referencesIn(file) {
        if (!(0,syntax/* isCode */._m)(file))
            return { imports: [], paths: [] };
        const [absolute, digest = ''] = [external_node_path_default().resolve(this.root, file), this.hashes.get(file)];
        const known = parsed.get(absolute);
        if (digest && known?.digest === digest)
            return known.references;
        const references = (0,workspace_references/* referencesOf */.CL)(file, (0,disk/* readText */.yR)(absolute));
        parsed.set(absolute, { digest, references });
        return references;
    }
    /** A digest starts with git's mode. */
    isLink(file) {
        return this.hashes.get(file)?.startsWith('120000') ?? false;
    }
}


/***/ }),

/***/ 91111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ referencesOf),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90102);
// What one source file names: the modules that it imports, and the strings that may be paths.

/** Stands for a part of a string that only running the code would show. */
const UNKNOWN = '\0';
const READS_FOLDER = /^(readdir|opendir|cp|glob|static)(Sync)?$/;
const HAS_SOURCE = /^(Import|ExportNamed|ExportAll)Declaration$/;
/** A file that cannot be parsed may import anything. */
function referencesOf(file, text) {
    const nodes = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesOf */ .Nh)(file, text);
    if (!nodes)
        return { imports: [UNKNOWN], paths: [] };
    const [imports, paths] = [new Set(), new Set()];
    const specifiers = new Set();
    for (const node of nodes) {
        const specifier = specifierOf(node);
        if (specifier) {
            specifiers.add(specifier);
            if (node.importKind !== 'type' && node.exportKind !== 'type')
                imports.add(textOf(specifier));
        }
        else if (node.type === 'CallExpression' && READS_FOLDER.test((0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node.callee))) {
            const [folder] = node.arguments;
            if (folder)
                paths.add(`${textOf(folder).replace(/[*{].*/s, UNKNOWN)}/${UNKNOWN}`);
        }
        else if (!specifiers.has(node)) {
            // A string with spaces may be a command.
            const whole = textOf(node);
            for (const word of whole === UNKNOWN ? [] : [whole, ...whole.split(/\s+/)])
                if (/^[^/\0].*[./]|^\./.test(word) && word.length < 256)
                    paths.add(word);
        }
    }
    return { imports: [...imports], paths: [...paths] };
}
function specifierOf(node) {
    if (HAS_SOURCE.test(node.type))
        return node.source ?? undefined;
    if (node.type === 'TSExternalModuleReference')
        return node.expression;
    if (node.type !== 'CallExpression')
        return undefined;
    const callee = node.callee;
    const resolves = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(callee) === 'resolve' && ['require', 'meta'].includes((0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(callee.object));
    return callee.type === 'Import' || callee.name === 'require' || resolves ? node.arguments[0] : undefined;
}
/** An expression's value, as far as it is written out. The file's own folder and the working folder are both `.`. */
function textOf(node) {
    switch (node.type) {
        case 'StringLiteral':
            return node.value;
        case 'TemplateLiteral': {
            const values = node.expressions.map(textOf);
            return node.quasis.map((part, at) => `${part.value.raw}${values[at] ?? ''}`).join('');
        }
        case 'BinaryExpression':
            return node.operator === '+' ? textOf(node.left) + textOf(node.right) : UNKNOWN;
        case 'Identifier':
        case 'MemberExpression':
            return /^(__)?dirname$/.test((0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node)) ? '.' : UNKNOWN;
        case 'CallExpression': {
            const name = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node.callee);
            if (name === 'cwd')
                return '.';
            return name === 'join' || name === 'resolve' ? node.arguments.map(textOf).join('/') : UNKNOWN;
        }
        default:
            return UNKNOWN;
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

/***/ 1109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tree: () => (/* binding */ Tree),
/* harmony export */   inputsOfNodes: () => (/* binding */ inputsOfNodes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13876);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _plan_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61312);
/* harmony import */ var _plan_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39619);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63338);
/* harmony import */ var _imports_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27171);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99921);
// The repository's files at one moment. Paths are relative to the plan's folder.








const REPORT_FOLDERS = ['test-results', 'playwright-report', 'blob-report'];
const SAVED_LOGIN = /(^|\/)\.auth\/[^/]*\.json$/;
/** The `inputs` of those nodes that have any. */
function inputsOfNodes(plan, nodes) {
    return nodes.flatMap((node) => {
        const inputs = (node === 'database' ? plan.database : (plan.builds.get(node) ?? plan.services.get(node)))?.inputs;
        return inputs ? [inputs] : [];
    });
}
class Tree {
    plan;
    hashes;
    snapshot;
    written;
    takenAt;
    graph;
    results;
    static async read(plan) {
        const takenAt = Date.now();
        const lanes = [...plan.lanes.values()];
        const lists = [...lanes.flatMap(({ inputs }) => (inputs ? [inputs] : [])), ...inputsOfNodes(plan, (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .nodeNames */ .tJ)(plan))];
        const reports = lanes.flatMap(({ command }) => (command ? [...command.junit, ...command.evidence] : []));
        const written = [...[...plan.builds.values()].flatMap((build) => build.outputs), ...reports];
        // Only `inputs` reach the files that git ignores.
        const [snapshot, ...found] = await Promise.all([
            (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_7__/* .takeSnapshot */ .W9)(plan.root),
            ...[[], ...lists].map((globs) => (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .hashInputs */ ._4)(plan.root, globs, { withoutUntracked: written })),
        ]);
        const hashes = new Map();
        for (const one of found)
            for (const [file, digest] of one.hashes)
                hashes.set(file, digest);
        return new Tree(plan, hashes, snapshot, written, takenAt);
    }
    constructor(plan, hashes, snapshot, 
    /** The outputs of builds, and the reports of command lanes. */
    written, takenAt) {
        this.plan = plan;
        this.hashes = hashes;
        this.snapshot = snapshot;
        this.written = written;
        this.takenAt = takenAt;
    }
    get imports() {
        return (this.graph ??= new _imports_js__WEBPACK_IMPORTED_MODULE_6__/* .Imports */ .l(this.plan.root, this.hashes, [this.plan.root, ...this.configFolders()]));
    }
    /** Whether an ignored `.env` file is among the files, which may hold secrets. */
    get hasEnvFile() {
        return this.snapshot.ignoredFiles.some((file) => node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file).startsWith('.env'));
    }
    /** A copy that also lists these files if they were deleted, with empty digests, so that their importers are found. */
    including(files) {
        const hashes = new Map([...files.map((file) => [file, '']), ...this.hashes]);
        return new Tree(this.plan, hashes, this.snapshot, this.written, this.takenAt);
    }
    /** The files that differ in a later tree. */
    differencesTo(later) {
        const removed = [...this.hashes.keys()].filter((file) => !later.hashes.has(file));
        return [...[...later.hashes.keys()].filter((file) => this.hashes.get(file) !== later.hashes.get(file)), ...removed];
    }
    /** The files that differ in a later tree, and those that were written in between and put back. */
    changesUntil(later) {
        const wasWritten = (file) => {
            const time = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .lstat */ .$1)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(this.plan.root, file))?.mtimeMs ?? 0;
            return time > this.takenAt && time <= Date.now() && !this.written.some((place) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(place, file));
        };
        return [...new Set([...this.differencesTo(later), ...[...this.hashes.keys()].filter(wasWritten)])];
    }
    /** Whether a test run wrote this file: git does not track it, and it lies where Playwright or a command lane reports. */
    isResult(file) {
        const { plan, snapshot } = this;
        const fromTop = node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(snapshot.top, node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(plan.root, file));
        if (snapshot.files.has(fromTop) && !snapshot.untracked.has(fromTop))
            return false;
        return SAVED_LOGIN.test(file) || (this.results ??= this.resultFolders())(file);
    }
    resultFolders() {
        const { plan, hashes } = this;
        const isPackage = (dir) => hashes.has(node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(plan.root, node_path__WEBPACK_IMPORTED_MODULE_0___default().join(dir, 'package.json')));
        const homes = this.configFolders().flatMap((dir) => [dir, (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestors */ .T1)(dir).find(isPackage) ?? dir]);
        const usual = homes.flatMap((dir) => REPORT_FOLDERS.map((name) => node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(plan.root, node_path__WEBPACK_IMPORTED_MODULE_0___default().join(dir, name))));
        const isReport = (0,_plan_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(plan.root, [
            ...usual,
            ...[...plan.lanes.values()].flatMap(({ command }) => (command ? [...command.junit, ...command.evidence] : [])),
        ]);
        // Playwright leaves this file in its `outputDir`, whatever that is called.
        const marked = new Map();
        const isOutputDir = (dir) => {
            if (!marked.has(dir))
                marked.set(dir, !(0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(dir, plan.root) && !!(0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .lstat */ .$1)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(dir, '.last-run.json')));
            return marked.get(dir) ?? false;
        };
        return (file) => isReport(file) || (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestors */ .T1)(node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(plan.root, node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(file))).some(isOutputDir);
    }
    configFolders() {
        const { lanes, defaultLane } = this.plan;
        return [...new Set([defaultLane, ...lanes.values()].flatMap(({ config }) => (config ? node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(config) : [])))];
    }
}


/***/ })

};
