export const id = 7167;
export const ids = [7167];
export const modules = {

/***/ 87167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   affectedLanes: () => (/* binding */ affectedLanes),
/* harmony export */   affectsAllTests: () => (/* binding */ affectsAllTests),
/* harmony export */   affectsNode: () => (/* binding */ affectsNode),
/* harmony export */   areOnlyDocs: () => (/* binding */ areOnlyDocs),
/* harmony export */   isLoadedBy: () => (/* binding */ isLoadedBy),
/* harmony export */   runsOnlyBuilt: () => (/* binding */ runsOnlyBuilt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13876);
/* harmony import */ var _plan_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61312);
/* harmony import */ var _plan_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39619);
/* harmony import */ var _plan_specs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67195);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15123);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52611);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90102);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1109);
// Which files can affect a lane or a part of a stack, and why. `--changed`, `docs`, `skip-unchanged` and `reuse` all
// ask here. A file counts unless there is a reason to leave it out, and what imports it overrules every such reason.









const INFRASTRUCTURE = /(^|\/)(\.github\/(workflows|actions)\/|(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|[^/]+\.lockb?|go\.sum|e2e-harness[^/]*\.ya?ml|playwright[^/]*\.config\.[cm]?[jt]s)$)/;
const ANY_FILE = "in nobody's inputs";
/** The lanes that these changes can affect, each with its first reason: "web/price.ts, imported by e2e/a.spec.ts". */
function affectedLanes(tree, lanes, changed) {
    const affected = new Map();
    const layouts = new Map();
    // Git names a submodule, and not the files in it.
    const folders = changed.filter((file) => !tree.hashes.get(file) && (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .lstat */ .$1)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(tree.plan.root, file)));
    const files = [...changed, ...[...tree.hashes.keys()].filter((file) => folders.some((dir) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(dir, file)))];
    for (const lane of lanes) {
        const kind = lane.command ? 'command' : lane.config;
        const layout = layouts.get(kind) ?? (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .guessLayout */ .k$)(tree, lane);
        layouts.set(kind, layout);
        const own = new Set(Object.keys(layout.specs).filter((0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .mayTake */ .zL)(tree.plan, lane)));
        const [shared, ofSpecs] = [affectsAllTests(tree, lane, layout), lazily(() => tree.imports.ofTests(own))];
        const why = (file) => (own.has(file) ? 'its spec' : (shared(file) ?? ofSpecs(file)));
        const file = files.find(why);
        if (file)
            affected.set(lane, `${file}, ${why(file)}`);
    }
    return affected;
}
/** Whether something changed and all of it is `docs` that no lane reads. */
function areOnlyDocs(tree, changed) {
    const { plan } = tree;
    if (!changed.length || !changed.every(isDocs(plan)))
        return false;
    return !affectedLanes(tree, [...plan.lanes.values()], changed).size;
}
/** What counts for every test of a lane. Each spec file adds itself and `tree.imports.ofTests` of it. */
function affectsAllTests(tree, lane, layout) {
    const { plan, imports } = tree;
    const nodes = (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .stackNodes */ .Ws)(plan, lane);
    const readsAll = nodes.find((node) => plan.builds.has(node) && !plan.builds.get(node)?.inputs);
    const migratesAll = nodes.includes('database') && (plan.database?.migrate ?? plan.database?.seed) && !plan.database?.inputs;
    const narrows = lane.inputs && !readsAll && !migratesAll;
    const commands = (0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .commandsOfLane */ .Sy)(plan, lane);
    const named = namedBy(tree, inputsOfLane(plan, lane), commands, !!narrows);
    const config = lane.config && !lane.command ? [node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(plan.root, lane.config)] : [];
    const loaded = lazily(() => imports.ofTests([...config, ...layout.setup]), 'its config or set-up');
    const readsSpecs = readsAll ?? (lane.command && (!lane.inputs || runsPlaywright(plan, lane.command)) && lane.name);
    const [docs, infrastructure, besideTests] = [isDocs(plan), isInfrastructure(plan), isBesideTests(layout)];
    const ofOthers = narrows ? isClaimed(plan) : () => false;
    const byItself = (file) => {
        if (Object.hasOwn(layout.specs, file))
            return readsSpecs ? `which ${readsSpecs} may read` : undefined;
        if (infrastructure(file))
            return 'which decides how every lane runs';
        if (besideTests(file))
            return 'a snapshot or a test';
        if (docs(file) || ofOthers(file))
            return undefined;
        return narrows ? ANY_FILE : 'and the lane or its stack has no inputs';
    };
    return (file) => named.directly(file) ?? byItself(file) ?? loaded(file) ?? named.byImport(file);
}
/** Whether a file's code runs for a lane: its config, any spec, its commands' scripts, and what those import. */
function isLoadedBy(tree, lane) {
    const { plan, imports, hashes } = tree;
    const isOfCommand = (0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .isScriptOrConfig */ .LF)(plan.root, (0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .commandsOfLane */ .Sy)(plan, lane));
    const ofTests = lazily(() => {
        const { specs, setup } = (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .guessLayout */ .k$)(tree, lane);
        const config = lane.config ? [node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(plan.root, lane.config)] : [];
        return imports.ofTests([...config, ...setup, ...Object.keys(specs)]);
    });
    const ofCommands = lazily(() => imports.ofApp([...hashes.keys()].filter(isOfCommand)));
    return (file) => (ofTests(file) ?? ofCommands(file)) !== undefined;
}
/** What a running service or database was made from, besides its builds. Any other name stands for a `webServer`. */
function affectsNode(tree, node) {
    const { plan, imports } = tree;
    const inputs = (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__.inputsOfNodes)(plan, [node]);
    const narrows = inputs.length > 0 || runsOnlyBuilt(tree, node);
    const named = namedBy(tree, inputs, (0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .commandsOfNode */ ._d)(plan, node), narrows);
    const [docs, ofOthers] = [isDocs(plan), narrows ? isClaimed(plan) : () => false];
    const isTest = (file) => (0,_plan_specs_js__WEBPACK_IMPORTED_MODULE_4__/* .looksLikeSpec */ .hP)(file) && (!tree.hashes.get(file) || imports.usesPlaywright(file));
    const isSnapshot = (file) => {
        const spec = /^(.*)-snapshots\//.exec(file)?.[1] ?? '';
        return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_7__/* .isCode */ ._m)(spec) && tree.hashes.has(spec) && imports.usesPlaywright(spec);
    };
    const byItself = (file) => !inputs.length && !docs(file) && !ofOthers(file) && !isTest(file) && !isSnapshot(file) && !tree.isResult(file);
    return (file) => named.directly(file) ?? (byItself(file) ? ANY_FILE : named.byImport(file));
}
/** Whether a service's command names an output of its builds and no source file, so other nodes' sources cannot affect it. */
function runsOnlyBuilt({ plan, hashes }, node) {
    const outputs = plan.services.get(node)?.needs.flatMap((need) => plan.builds.get(need)?.outputs ?? []) ?? [];
    const isBuilt = (word) => outputs.some((output) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(output, word));
    const isSource = (word) => !isBuilt(word) && [...hashes.keys()].some((file) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(word, file));
    const words = (0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsAsPaths */ .OH)(plan.root, (0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .commandsOfNode */ ._d)(plan, node));
    return words.some(isBuilt) && !words.some(isSource);
}
/** What `inputs` and commands name. The imports of all `inputs` are followed only where those leave files out. */
function namedBy(tree, lists, commands, narrows) {
    const { plan, hashes } = tree;
    const [isInput, words] = [anyOf(plan, lists), new Set((0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsAsPaths */ .OH)(plan.root, commands))];
    const isStart = (file) => words.has(file) || (narrows && isInput(file));
    return {
        directly: (file) => (isInput(file) ? 'in its inputs' : words.has(file) ? 'named by a command' : undefined),
        byImport: lazily(() => tree.imports.ofApp([...hashes.keys()].filter(isStart))),
    };
}
/** No file is parsed until an answer depends on it. `asStart` is said of the files that the search starts from. */
function lazily(search, asStart = 'in its inputs') {
    let reach;
    return (file) => {
        const how = (reach ??= search()).get(file);
        return how === '' ? asStart : how;
    };
}
function runsPlaywright(plan, command) {
    return (0,_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .wordsAsPaths */ .OH)(plan.root, [command]).some((word) => node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(word).includes('playwright'));
}
function inputsOfLane(plan, lane) {
    return [...(lane.inputs ? [lane.inputs] : []), ...(0,_tree_js__WEBPACK_IMPORTED_MODULE_8__.inputsOfNodes)(plan, (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .stackNodes */ .Ws)(plan, lane))];
}
function anyOf(plan, lists) {
    const matchers = lists.map((patterns) => (0,_plan_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(plan.root, patterns));
    return (file) => matchers.some((matches) => matches(file));
}
/** Files that a lane claims: those in its `inputs`, and helpers among its `specs`. An on-demand lane claims none. */
function isClaimed(plan) {
    const lanes = [...plan.lanes.values()].filter(({ onDemand }) => !onDemand);
    const isInput = anyOf(plan, [...new Set(lanes.flatMap((lane) => inputsOfLane(plan, lane)))]);
    const amongSpecs = anyOf(plan, lanes.flatMap(({ specs }) => (Array.isArray(specs) ? [specs] : [])));
    return (file) => isInput(file) || ((0,_syntax_js__WEBPACK_IMPORTED_MODULE_7__/* .isCode */ ._m)(file) && amongSpecs(file));
}
/** The plan, workflows, lockfiles and Playwright configs. */
function isInfrastructure(plan) {
    const own = [plan.file, ...[...plan.lanes.values()].map((lane) => lane.config)];
    const files = new Set(own.flatMap((file) => (file ? node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(plan.root, file) : [])));
    return (file) => files.has(file) || INFRASTRUCTURE.test(file);
}
/** Files that match `docs` and are not also infrastructure, a spec or a named input. */
function isDocs(plan) {
    const [docs, infrastructure] = [(0,_plan_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(plan.root, plan.docs), isInfrastructure(plan)];
    const ofLanes = [...plan.lanes.values()].flatMap(({ inputs, specs }) => [inputs, specs].filter(Array.isArray));
    const named = anyOf(plan, [...ofLanes, ...(0,_tree_js__WEBPACK_IMPORTED_MODULE_8__.inputsOfNodes)(plan, (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .nodeNames */ .tJ)(plan))]);
    return (file) => docs(file) && !infrastructure(file) && !(0,_plan_specs_js__WEBPACK_IMPORTED_MODULE_4__/* .looksLikeSpec */ .hP)(file) && !named(file);
}
/** Snapshots, and files that Playwright might take for tests. Neither `docs` nor `inputs` can leave these out. */
function isBesideTests({ specs, setup, testDirs }) {
    const names = new Set([...Object.keys(specs), ...setup].map((file) => node_path__WEBPACK_IMPORTED_MODULE_0___default().posix.basename(file)));
    const endingOf = (name) => name.replace(/^.*?(?=(\.[^.]+){1,2}$)/, '');
    const endings = new Set([...names].map(endingOf));
    return (file) => {
        const folders = file.split('/');
        const name = folders.pop() ?? '';
        const mayBeTest = testDirs.some((dir) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(dir, file)) && ((0,_plan_specs_js__WEBPACK_IMPORTED_MODULE_4__/* .looksLikeSpec */ .hP)(name) || endings.has(endingOf(name)));
        return mayBeTest || folders.some((folder) => names.has(folder.replace(/-snapshots$/, '')));
    };
}


/***/ }),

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

/***/ 52611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k$: () => (/* binding */ guessLayout),
/* harmony export */   nw: () => (/* binding */ digestsOf),
/* harmony export */   zL: () => (/* binding */ mayTake)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13876);
/* harmony import */ var _plan_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61312);
/* harmony import */ var _plan_specs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67195);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91111);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90102);
// Guesses from a Playwright config's text which files are specs and which are set-up, for use before Playwright has
// been asked. In doubt a file is taken for set-up, which counts for every lane.







function digestsOf(tree, files) {
    return Object.fromEntries(files.map((file) => [file, tree.hashes.get(file) ?? '']));
}
/** Whether the plan can give the lane a test of this spec file. */
function mayTake(plan, lane) {
    if (lane.command)
        return () => false;
    if (Array.isArray(lane.specs))
        return (0,_plan_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(plan.root, lane.specs);
    // The rest of an opt-in project includes the files that other lanes name.
    if (lane.specs === 'all' || lane.projects.length)
        return () => true;
    const taken = [...plan.lanes.values()]
        .filter((other) => !other.onDemand && other.config === lane.config && (0,_plan_specs_js__WEBPACK_IMPORTED_MODULE_3__/* .takesWholeFiles */ .nB)(other))
        .flatMap(({ specs }) => (Array.isArray(specs) ? (0,_plan_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(plan.root, specs) : []));
    return (file) => !taken.some((takes) => takes(file));
}
/** For a command lane, the specs are those of every config. */
function guessLayout(tree, lane) {
    const { plan } = tree;
    const lanes = [...plan.lanes.values()].filter((one) => !one.command && (lane.command || one.config === lane.config));
    const files = [...tree.hashes.keys()].filter(_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .isCode */ ._m);
    const [specs, setup] = [new Set(), new Set()];
    for (const config of new Set(lanes.flatMap((one) => one.config ?? []))) {
        const { isTest, isSetup } = readConfig(tree, config);
        const takers = lanes.filter((one) => one.config === config).map((one) => mayTake(plan, one));
        for (const file of files) {
            if (isSetup(file))
                setup.add(file);
            else if (isTest(file) && takers.some((takes) => takes(file)))
                specs.add(file);
        }
    }
    if (!lane.command)
        return { specs: digestsOf(tree, [...specs]), setup: [...setup], testDirs: [] };
    // The command may run unit tests, whose files are named alike.
    const ofPlaywright = [...specs, ...setup].filter((file) => (0,_plan_specs_js__WEBPACK_IMPORTED_MODULE_3__/* .looksLikeSpec */ .hP)(file) && tree.imports.usesPlaywright(file));
    return { specs: digestsOf(tree, ofPlaywright), setup: [], testDirs: [] };
}
/** Reads `testDir`, `testMatch` and the projects from the object literals of the config and of the files that it imports. */
function readConfig(tree, config) {
    const { root } = tree.plan;
    const sources = [...tree.imports.ofApp([node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(root, config)]).keys()].filter(_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .isCode */ ._m);
    const objects = sources
        .flatMap((file) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .nodesOf */ .Nh)(file, (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(root, file))) ?? [])
        .filter(({ type }) => type === 'ObjectExpression')
        .map(({ properties }) => new Map(properties.map(({ key, value }) => [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(key), value])));
    const valuesOf = (key) => objects.flatMap((object) => itemsOf(object.get(key)));
    const dirOf = (node) => node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(config), (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(node));
    const within = (dirs) => dirs.some((dir) => dir.includes(_references_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV))
        ? () => true
        : (file) => dirs.some((dir) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(dir, node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(root, file)));
    const matching = (patterns) => {
        const tests = patterns.map(patternOf);
        if (tests.includes(undefined))
            return (file) => tree.imports.usesPlaywright(file);
        return (file) => tests.some((matches) => matches?.(node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(root, file)));
    };
    const inReach = within([node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(config), ...valuesOf('testDir').map(dirOf)]);
    const isMatched = matching(valuesOf('testMatch'));
    const isTest = (file) => inReach(file) && ((0,_plan_specs_js__WEBPACK_IMPORTED_MODULE_3__/* .looksLikeSpec */ .hP)(file) || isMatched(file));
    const isWrittenOut = valuesOf('testMatch').every(patternOf);
    const supporting = [...valuesOf('dependencies'), ...valuesOf('teardown')].map(_references_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6).flatMap((name) => {
        const projects = objects.filter((object) => object.get('name')?.value === name);
        if (!projects.length)
            return isTest;
        return projects.map((project) => {
            const [dir, patterns] = [project.get('testDir'), itemsOf(project.get('testMatch'))];
            const [isIn, matches] = [dir ? within([dirOf(dir)]) : inReach, patterns.length ? matching(patterns) : isTest];
            return (file) => isIn(file) && matches(file);
        });
    });
    // With a computed `testMatch`, a file with another name than a spec's may be a helper, a spec or set-up.
    const isUnclear = (file) => !isWrittenOut && !(0,_plan_specs_js__WEBPACK_IMPORTED_MODULE_3__/* .looksLikeSpec */ .hP)(file) && isTest(file);
    return { isTest, isSetup: (file) => isUnclear(file) || supporting.some((takes) => takes(file)) };
}
function itemsOf(node) {
    return node?.type === 'ArrayExpression' ? node.elements.filter(Boolean) : node ? [node] : [];
}
/** Tests an absolute path as Playwright does. Nothing for a pattern that is not written out. */
function patternOf(node) {
    if (node.type === 'RegExpLiteral') {
        return (file) => new RegExp(node.pattern, node.flags).test(file);
    }
    const glob = (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(node);
    if (glob.includes(_references_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV))
        return undefined;
    return picomatch__WEBPACK_IMPORTED_MODULE_6___default()(glob.startsWith('**/') ? glob : `**/${glob}`, { dot: true, nocase: true });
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
