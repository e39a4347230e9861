export const id = 341;
export const ids = [341,102,1389];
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

/***/ 92367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ specFiles),
/* harmony export */   p: () => (/* binding */ detectProject)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3133);
/* harmony import */ var _build_package_manager_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12990);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13876);
/* harmony import */ var _plan_find_config_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96223);
/* harmony import */ var _plan_normalize_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51684);
/* harmony import */ var _plan_specs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67195);
/* harmony import */ var _config_source_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71934);
// Detects a project's package manager, Playwright configs and workflows from its files.










function detectProject(root, configs = (0,_plan_find_config_js__WEBPACK_IMPORTED_MODULE_6__/* .findConfigs */ .J)(root)) {
    const top = (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryRoot */ .Hn)(root);
    const dir = configs[0] ? node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(configs[0]) : root;
    const manager = (0,_build_package_manager_js__WEBPACK_IMPORTED_MODULE_4__/* .detectPackageManager */ .Lv)(dir);
    const manifests = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestors */ .T1)(dir)
        .filter((folder) => folder.startsWith(top ?? manager?.root ?? root))
        .map((folder) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'package.json')));
    const ranges = new Map(manifests.reverse().flatMap(_build_package_manager_js__WEBPACK_IMPORTED_MODULE_4__/* .dependenciesOf */ .hk));
    return {
        repository: top && (node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, top) || '.'),
        packageManager: manager?.name,
        lockfile: manager && node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, manager.lockfile),
        configs: configs.map((file) => ({ file: node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, file), ...(0,_config_source_js__WEBPACK_IMPORTED_MODULE_9__/* .readConfigSource */ .a)(file) })),
        hasSpecs: specFiles(root, configs[0]).length > 0,
        dependencies: {
            '@playwright/test': ranges.get('@playwright/test') ?? ranges.get('playwright'),
            'e2e-harness': ranges.get('e2e-harness'),
        },
        workflows: callersOf(root, top ?? root),
    };
}
/** The files beside and under a config that look like Playwright's specs, relative to `root`. */
function specFiles(root, config) {
    const plan = (0,_plan_normalize_js__WEBPACK_IMPORTED_MODULE_7__/* .normalize */ .S8)({ playwright: { config } }, root);
    const specs = new _plan_specs_js__WEBPACK_IMPORTED_MODULE_8__/* .SpecFiles */ .nP(plan).of(plan.defaultLane);
    // Without a config, only an import of Playwright itself tells a spec from a unit test.
    return config ? specs : specs.filter((file) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, file)).includes('playwright/test'));
}
function callersOf(root, top) {
    const dir = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(top, '.github/workflows');
    const files = node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(dir, { throwIfNoEntry: false })?.isDirectory() ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(dir).sort() : [];
    return files
        .map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, name))
        .filter((file) => {
        const text = /\.ya?ml$/.test(file) ? (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file) : '';
        const folders = [...text.matchAll(/^\s*working-directory:\s*['"]?(.*?)['"]?\s*$/gm)].map(([, folder = '']) => folder);
        const calls = /^[\s-]*uses:\s*['"]?\S*(e2e-harness|\/\.github\/workflows\/e2e\.yml|\/actions\/plan@)/m.test(text);
        return calls && (folders.length ? folders : ['.']).some((folder) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(top, folder) === root);
    })
        .map((file) => node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, file));
}


/***/ }),

/***/ 35386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ inspectProject)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39619);
/* harmony import */ var _plan_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91392);
/* harmony import */ var _plan_specs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67195);
/* harmony import */ var _run_list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31389);
/* harmony import */ var _run_session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70709);
/* harmony import */ var _detect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92367);
// What is and is not wired up in a project. It installs, builds and starts nothing, and a wrong plan does not stop it.







/** The plan may be one that `readPlan` found fault with. */
async function inspectProject(options) {
    const { plan } = options;
    const { root, file } = plan;
    const lanes = [...plan.lanes.values()];
    const configs = [...new Set(lanes.flatMap((lane) => lane.config ?? []))];
    const names = [...plan.lanes.keys()];
    const listing = await (0,_run_list_js__WEBPACK_IMPORTED_MODULE_4__.listTests)({
        ...options,
        plan: { ...plan, install: false, waves: [] },
        selection: { lanes: names },
    });
    const listed = listing.waves.flatMap((wave) => wave.lanes);
    const files = new _plan_specs_js__WEBPACK_IMPORTED_MODULE_3__/* .SpecFiles */ .nP(plan);
    const unassigned = listed.some((lane) => lane.listed) ? (0,_run_list_js__WEBPACK_IMPORTED_MODULE_4__/* .specsOf */ .Q)(listing.unassigned) : files.unassigned();
    const detected = (0,_detect_js__WEBPACK_IMPORTED_MODULE_6__/* .detectProject */ .p)(root, configs.length ? configs : undefined);
    return {
        root,
        plan: file && node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file),
        detected: await (0,_run_session_js__WEBPACK_IMPORTED_MODULE_5__/* .withSession */ .fQ)(options, async ({ ctx }) => ctx.secrets.scrubValue(detected)),
        playwright: listing.playwright,
        projects: listing.projects.map(({ name }) => name).filter(Boolean),
        lanes: lanes.map((lane, at) => inspectLane(plan, files, lane, listed[at])),
        unassigned,
        issues: file ? (0,_plan_load_js__WEBPACK_IMPORTED_MODULE_2__/* .readPlan */ .m)({ cwd: root, file }).issues : [],
        problems: listing.problems.filter(({ message }) => !message.startsWith('No lane takes')),
    };
}
function inspectLane(plan, files, lane, found) {
    const wave = plan.waves.findIndex((names) => names.includes(lane.name)) + 1;
    const known = { name: lane.name, wave: wave ? `wave-${wave}` : undefined, stack: (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .stackNodes */ .Ws)(plan, lane) };
    if (lane.command)
        return { ...known, specs: [], run: lane.command.run };
    if (!found?.listed)
        return { ...known, specs: files.of(lane) };
    return { ...known, specs: (0,_run_list_js__WEBPACK_IMPORTED_MODULE_4__/* .specsOf */ .Q)(found.tests), tests: found.tests.filter(({ setup }) => !setup).length };
}


/***/ }),

/***/ 70341:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inspectCommand: () => (/* binding */ inspectCommand)
/* harmony export */ });
/* harmony import */ var _adopt_inspect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35386);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _plan_issues_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91439);
/* harmony import */ var _plan_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91392);
/* harmony import */ var _record_reproduce_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66394);
/* harmony import */ var _render_lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72367);
/* harmony import */ var _render_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87325);
/* harmony import */ var _interrupt_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44741);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95230);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71028);
// `inspect`: shows what was detected in the project, and which lane takes which spec.










/** Exits with 0 whatever it finds. `plan` and `doctor` are the commands that check. */
async function inspectCommand(flags) {
    const { plan } = (0,_plan_load_js__WEBPACK_IMPORTED_MODULE_3__/* .readPlan */ .m)({ cwd: process.cwd(), file: flags.plan });
    const inspection = await (0,_adopt_inspect_js__WEBPACK_IMPORTED_MODULE_0__/* .inspectProject */ .W)({ plan, env: process.env, signal: (0,_interrupt_js__WEBPACK_IMPORTED_MODULE_7__/* .interruptSignal */ .C)() });
    const invocation = (0,_invocation_js__WEBPACK_IMPORTED_MODULE_8__.invocationHere)(flags);
    const { lanes, unassigned, issues, problems } = (0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_4__/* .withPasteableFixes */ .Zh)(inspection, invocation);
    const colors = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .colorsFor */ .u0)(process.stdout);
    const section = (title, lines) => (lines.length ? [colors.bold(title), ...lines] : []);
    const laneLines = ({ name, wave, specs, tests, run, stack }) => {
        const traits = [
            wave ?? 'in no wave',
            run ? `runs ${(0,_render_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(run)}` : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(specs.length, 'spec'),
            tests !== undefined && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(tests, 'test'),
            stack.length > 0 && `stack ${stack.join(' ')}`,
        ];
        return [
            `  ${name}  ${colors.dim(traits.filter(Boolean).join('; '))}`,
            ...specs.map((spec) => `    ${(0,_render_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(spec)}`),
        ];
    };
    if (flags.json)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .printJson */ .Q2)(inspection);
    else
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .print */ .yy)([
            ...section('Detected', factLines(inspection, invocation)),
            ...section('Lanes', lanes.flatMap(laneLines)),
            ...section('Specs that no lane takes', unassigned.map((spec) => `  ${(0,_render_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(spec)}`)),
            ...section('Errors in the plan', issues.length ? [new _plan_issues_js__WEBPACK_IMPORTED_MODULE_2__/* .PlanError */ .W(issues).message] : []),
            ...section('Problems', problems.flatMap((problem) => (0,_render_report_js__WEBPACK_IMPORTED_MODULE_6__/* .problemLines */ .pb)(problem, colors))),
        ]);
    return 0;
}
function factLines({ root, plan, detected, playwright, projects }, invocation) {
    const hint = `\`${(0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_4__/* .commandLine */ .ay)(invocation, 'init')}\` proposes one`;
    const { packageManager, lockfile, configs, workflows } = detected;
    const described = configs.map(({ file, webServer, globalSetup, baseURL }) => [file, webServer && 'webServer', globalSetup && 'globalSetup', baseURL].filter(Boolean).join(', '));
    const facts = {
        folder: root,
        plan: plan ?? `none, so the whole suite is one lane; ${hint}`,
        packages: packageManager ? `${packageManager}, by ${lockfile}` : 'no lockfile, so nothing is installed',
        playwright: playwright ?? 'not found',
        config: described.join('; ') || 'none',
        projects: projects.join(', ') || 'none',
        workflow: workflows.join(', ') || `none; ${hint}`,
    };
    return Object.entries(facts).map(([name, value]) => `  ${name.padEnd(12)}${(0,_render_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(value)}`);
}


/***/ }),

/***/ 44741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ interruptSignal)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1524);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13032);



/**
 * Aborts on Ctrl-C, SIGTERM or a closed terminal. The second signal kills what is still winding down, and the record
 * is still written; the third leaves the clean-up to the watchdog.
 */
function interruptSignal() {
    const controller = new AbortController();
    let count = 0;
    const onSignal = () => {
        controller.abort(new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('environment', 'Interrupted.', { source: 'interrupted' }));
        if (++count === 2)
            (0,_base_process_js__WEBPACK_IMPORTED_MODULE_1__/* .killAll */ .E7)();
        if (count > 2)
            process.exit(_record_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT_CODES */ .ai.interrupted);
    };
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, onSignal);
    return controller.signal;
}


/***/ }),

/***/ 95230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   invocationHere: () => (/* binding */ invocationHere)
/* harmony export */ });
/* harmony import */ var _render_invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38088);

/** How to call the program again from this terminal, with the same plan and profile. */
function invocationHere({ plan, profile }) {
    return (0,_render_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .invocationAt */ .Q)({ cwd: process.cwd(), file: plan }, { profile });
}


/***/ }),

/***/ 89206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entryName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);
// Names the cache entries in which runs leave something for later runs.



/** Each plan has its own entries. In CI a plan is known by its path in the repository, since checkouts move. */
function entryName({ ci }, plan, ...parts) {
    const place = ci ? node_path__WEBPACK_IMPORTED_MODULE_0___default().relative((0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryRoot */ .Hn)(plan.root) ?? plan.root, plan.root) : plan.root;
    return `${parts[0]}-${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(JSON.stringify([place, plan.name, ...parts])).slice(0, 16)}`;
}


/***/ }),

/***/ 84385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ crowdingHints)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8378);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
/* harmony import */ var _record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66394);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72367);
// Points out timeouts that a lane's stacks may have caused: on full cores, each test takes longer than on one stack.




const FULL_FROM = 0.9;
/** One sentence for each such lane or shard, which leads up to its command. */
function crowdingHints({ lanes, results }, invocation) {
    return lanes.flatMap((lane) => {
        const { name, shard, stacks = 1, busy = 0 } = lane;
        const late = results.filter((row) => row.lane === name && row.shard === shard && row.error?.message.startsWith('Test timeout of'));
        if (stacks === 1 || busy < FULL_FROM || !late.length)
            return [];
        const load = `${stacks} stacks kept the cores ${Math.round(busy * 100)}% busy`;
        return {
            message: `${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(late.length, 'test')} of ${(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .laneLabel */ .h9)(lane)} timed out while ${load}, which slows each test. To compare with one stack:`,
            command: (0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(invocation, 'tune', (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(name)),
        };
    });
}


/***/ }),

/***/ 38088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ invocationAt),
/* harmony export */   x: () => (/* binding */ invocationOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80128);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13876);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26774);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40766);
/* harmony import */ var _build_package_manager_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12990);
/* harmony import */ var _plan_locate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44493);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3133);
// How the person who reads a message would call the program.









/** For a plan in `root`, as a record describes it. */
function invocationOf(root, plan, reader) {
    const file = plan.file && node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(root, plan.file);
    const top = (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_8__/* .repositoryRoot */ .Hn)(root);
    // Without a plan, the folder itself is the project. Yarn runs a program only in the package that depends on it.
    const home = (file ? (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestors */ .T1)(root) : [root]).find((dir) => (!top || (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(top, dir)) && dependsOnHarness(dir));
    const program = home ? (0,_build_package_manager_js__WEBPACK_IMPORTED_MODULE_6__/* .binCommand */ .h5)((0,_build_package_manager_js__WEBPACK_IMPORTED_MODULE_6__/* .detectPackageManager */ .Lv)(home), 'e2e-harness') : (reader.fallback ?? thisCopy());
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(reader.cwd), home ?? root).replace(/^-/, './-');
    const named = file && node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(home ?? root, file);
    return {
        program: folder ? `cd ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(folder)} && ${program}` : program,
        plan: named === _plan_locate_js__WEBPACK_IMPORTED_MODULE_7__/* .PLAN_FILE */ .V ? undefined : named,
        profile: plan.profile,
    };
}
/**
 * For the plan that a command was given. Never throws, since the error about a missing plan needs an invocation too.
 */
function invocationAt(location, { profile, ...reader } = {}) {
    try {
        const { root, file } = (0,_plan_locate_js__WEBPACK_IMPORTED_MODULE_7__/* .locatePlan */ .U)(location);
        return invocationOf(root, { file, profile }, { cwd: location.cwd, ...reader });
    }
    catch {
        return { program: reader.fallback ?? thisCopy() };
    }
}
function dependsOnHarness(dir) {
    return (0,_build_package_manager_js__WEBPACK_IMPORTED_MODULE_6__/* .dependenciesOf */ .hk)((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, 'package.json'))).some(([name]) => name === 'e2e-harness');
}
function thisCopy() {
    const bin = (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .packageFile */ .nR)('bin', 'e2e-harness.js');
    // A package manager adds these folders only for the command that it runs.
    const folders = (process.env.PATH ?? '').split((node_path__WEBPACK_IMPORTED_MODULE_1___default().delimiter)).filter((dir) => !dir.includes('node_modules'));
    const onPath = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .Kp)('e2e-harness', {}, folders);
    return onPath && node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(onPath) === bin ? 'e2e-harness' : `node ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(bin)}`;
}


/***/ }),

/***/ 87325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hq: () => (/* binding */ findingLines),
  nI: () => (/* binding */ paint),
  pb: () => (/* binding */ problemLines),
  QS: () => (/* binding */ reportLines)
});

// EXTERNAL MODULE: ./src/base/format.ts
var format = __webpack_require__(8378);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/history/past.ts + 1 modules
var history_past = __webpack_require__(96209);
// EXTERNAL MODULE: ./src/record/reproduce.ts
var reproduce = __webpack_require__(66394);
// EXTERNAL MODULE: ./src/record/types.ts
var types = __webpack_require__(3728);
// EXTERNAL MODULE: ./src/record/verdict.ts
var record_verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/render/blockers.ts
var blockers = __webpack_require__(91713);
// EXTERNAL MODULE: ./src/render/commands.ts
var commands = __webpack_require__(90440);
// EXTERNAL MODULE: ./src/render/crowding.ts
var crowding = __webpack_require__(84385);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/excerpt.ts
var excerpt = __webpack_require__(84344);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/render/lines.ts
var render_lines = __webpack_require__(72367);
;// CONCATENATED MODULE: ./src/render/failure-lines.ts
// A test's failed attempts, as text for a terminal.





const MOST_ERROR_LINES = 25;
const SERVICE_LINES = 8;
const MOST_ATTACHMENTS = 8;
/** Each line of users' text gets a bar in front, so that none can pass for a line of ours or a workflow command. */
function quoted(text, colors, most = Infinity) {
    const lines = text.trimEnd().split(/\r\n?|\n/);
    const shown = lines.length > most ? [...lines.slice(0, most), '…'] : lines;
    return shown.map((line) => `    ${colors.dim('│')} ${line.replace(/[^\P{Cc}\t]/gu, '')}`);
}
function details({ error, sameAs, locator, pageErrors, services }, colors) {
    const section = (title, lines) => lines.length ? [`  ${(0,render_lines/* oneLine */.TN)(title)}:`, ...quoted(lines.join('\n'), colors, MOST_ERROR_LINES)] : [];
    const own = sameAs ? undefined : error;
    const message = own ? quoted(own.message, colors, MOST_ERROR_LINES) : [];
    const isLocatorCut = own && locator && !message.some((line) => line.includes(locator));
    return [
        ...message,
        ...(isLocatorCut ? [`  locator: ${(0,render_lines/* oneLine */.TN)(locator)}`] : []),
        ...(own?.snippet ? quoted(`\n${own.snippet}`, colors) : []),
        ...section('calls', (0,render_lines/* callLines */.Qz)(own)),
        ...section('the page', pageErrors),
        ...services.flatMap(({ name, lines }) => section(name, (0,excerpt/* excerpt */.Kb)(lines, SERVICE_LINES))),
    ];
}
/** `dir` is the run's folder, as it should be shown. */
function attemptLines(row, style) {
    const { colors, dir, detailed } = style;
    return (0,failure/* attemptsOf */.O)(row).flatMap((attempt) => {
        const { name, status, durationMs, headline, sameAs, specLine, hint, attachments } = attempt;
        const same = sameAs ? `, with the error of ${sameAs === 'First attempt' ? 'the first' : sameAs.toLowerCase()}` : '';
        const title = name ? [colors.bold(`  ${name} ${failure/* ENDINGS */.J[status]} in ${(0,format/* formatDuration */.a3)(durationMs)}${same}`)] : [];
        const trace = attachments.filter(({ file }) => file.endsWith('trace.zip'));
        const few = status === 'pass' || trace.length ? trace : attachments.slice(0, 1);
        const files = detailed && status !== 'pass' ? [...new Set([...trace, ...attachments])] : few;
        return [
            ...title,
            ...(detailed ? details(attempt, colors) : headline && !sameAs ? quoted(headline, colors) : []),
            ...(specLine && !detailed && !sameAs ? [`  called from ${(0,render_lines/* oneLine */.TN)(row.file)}:${specLine}`] : []),
            ...(hint ? [`  hint: ${hint}`] : []),
            ...files
                .slice(0, MOST_ATTACHMENTS)
                .map((each) => `  evidence:  ${(0,render_lines/* oneLine */.TN)(external_node_path_default().join(dir, each.file))} ${colors.dim(`(${(0,render_lines/* oneLine */.TN)(each.name)})`)}`),
        ];
    });
}

// EXTERNAL MODULE: ./src/render/problems.ts
var render_problems = __webpack_require__(5394);
// EXTERNAL MODULE: ./src/render/results.ts
var render_results = __webpack_require__(97994);
;// CONCATENATED MODULE: ./src/render/report.ts
// A record as text for a terminal: what went wrong first, the verdict last.













const MOST_DETAILED = 10;
function paint(colors, state, text) {
    const color = {
        pass: colors.green,
        fail: colors.red,
        'environment-fail': colors.magenta,
        skipped: colors.dim,
        'not-run': colors.yellow,
        interrupted: colors.yellow,
    };
    return color[state](text);
}
function problemLines({ fault, message, fix, log = [], file, line, lanes = [] }, colors) {
    const state = (0,render_problems/* stateOfProblem */.yJ)({ fault });
    const [first = '', ...rest] = message.split('\n');
    const where = [(0,base_text/* someOf */.yU)(lanes), file && `${file}:${line ?? 1}`].filter(Boolean).join(', ');
    return [
        `${paint(colors, state, `${render_lines/* MARKS */.j7[state]} ${(0,render_lines/* oneLine */.TN)(first)}`)}${where ? colors.dim(` (${(0,render_lines/* oneLine */.TN)(where)})`) : ''}`,
        ...(rest.length ? quoted(rest.join('\n'), colors, MOST_ERROR_LINES) : []),
        ...(log.length ? quoted(log.join('\n'), colors) : []),
        ...(fix ? [`  fix: ${fix}`] : []),
    ];
}
function findingLines({ name, ok, seen, fix, verify, lanes }, colors) {
    if (ok)
        return [`${colors.green(render_lines/* MARKS */.j7.pass)} ${(0,render_lines/* oneLine */.TN)(name)}: ${colors.dim((0,render_lines/* oneLine */.TN)(seen))}`];
    const [first = '', ...rest] = seen.split('\n');
    return [
        `${paint(colors, 'environment-fail', `${render_lines/* MARKS */.j7['environment-fail']} ${(0,render_lines/* oneLine */.TN)(name)}`)} ${colors.dim(`(${(0,base_text/* someOf */.yU)(lanes)})`)}`,
        `  seen:   ${(0,render_lines/* oneLine */.TN)(first)}`,
        ...(rest.length ? quoted(rest.join('\n'), colors) : []),
        ...(fix ? [`  fix:    ${fix}`] : []),
        ...(verify ? [`  verify: ${verify}`] : []),
    ];
}
function failureLines(row, { results }, style) {
    const { colors, invocation, history, runName } = style;
    const diagnose = runName && (0,render_results/* canDiagnose */.xG)(row) && (0,commands/* diagnoseCommand */.S)(invocation, row, results, runName);
    const past = (0,history_past/* historyNote */.Pw)(row, history);
    const title = row.flaky
        ? colors.yellow(`~ ${(0,render_lines/* testLabel */.xW)(row)}`)
        : paint(colors, row.status, `${render_lines/* MARKS */.j7[row.status]} ${(0,render_lines/* testLabel */.xW)(row)}`);
    return [
        `${title} ${colors.dim(`(${(0,render_lines/* laneLabel */.h9)(row)}, ${row.flaky ? 'flaky' : row.status})`)}`,
        ...((0,render_results/* notesOf */.h$)(row) ? quoted(row.notes, colors, MOST_ERROR_LINES) : []),
        ...attemptLines(row, style),
        ...(past ? [`  history:   ${past}`] : []),
        `  reproduce: ${(0,reproduce/* reproduceCommand */.nB)(invocation, row)}`,
        ...(diagnose ? [`  diagnose:  ${diagnose}`] : []),
    ];
}
function metricLine({ name, value, unit, budget, baseline, gated, ok }, colors) {
    const show = (amount) => (0,format/* formatAmount */.ej)(amount, unit);
    const beside = [
        budget !== undefined && `budget ${show(budget)}${gated ? '' : ', not gated'}`,
        baseline !== undefined && `default branch ${show(baseline)}`,
    ].filter(Boolean);
    const state = ok ? 'pass' : gated ? 'fail' : 'skipped';
    return `  ${paint(colors, state, render_lines/* MARKS */.j7[state])} ${(0,render_lines/* oneLine */.TN)(name)}: ${show(value)} ${colors.dim(`(${beside.join('; ') || 'no budget'})`)}`;
}
/**
 * Tests that were not run, skipped, flaky or carried over, grouped by reason; then withheld files and failed clean-ups.
 */
function otherTestLines(record, colors) {
    const { results, lanes, cleanup } = record;
    const blockersOf = (0,blockers/* blockersIn */.h)(record);
    const titles = new Map(results.map((row) => [row.id, `"${(0,render_lines/* oneLine */.TN)(row.title)}"`]));
    const titleOf = (id) => titles.get(id) ?? id;
    const reasonOf = ({ status, excused, notes, blockedBy, flaky, reusedFrom }) => {
        if (status === 'not-run')
            return excused ? `not run: ${notes}` : `not run, blocked by ${(0,base_text/* someOf */.yU)(blockedBy.map(titleOf), 3)}`;
        if (status === 'skipped')
            return `skipped: ${notes || 'no reason given'}`;
        return flaky ? 'flaky' : reusedFrom && `unchanged since run ${reusedFrom}`;
    };
    const groups = new Map();
    for (const row of results) {
        const reason = reasonOf(row);
        if (!reason)
            continue;
        if (!groups.has(reason))
            groups.set(reason, []);
        groups.get(reason)?.push(row);
    }
    const groupLines = ([reason, rows]) => {
        const names = (0,base_text/* someOf */.yU)(rows.map(({ id }) => titleOf(id)), 3);
        const blockers = rows.filter((row, at) => !row.excused && row.lane !== rows[at - 1]?.lane).flatMap(blockersOf);
        const causes = blockers.flatMap(({ cause, fix }) => (cause ? (0,render_lines/* oneLine */.TN)(`${cause}${fix ? ` Fix: ${fix}` : ''}`) : []));
        return [
            `${(0,format/* plural */.LS)(rows.length, 'test')} ${(0,render_lines/* oneLine */.TN)(reason)} ${colors.dim(`(${names})`)}`,
            ...[...new Set(causes)].slice(0, 3).flatMap((cause) => quoted(cause, colors)),
        ];
    };
    return [
        ...[...groups].slice(0, 20).flatMap(groupLines),
        ...lanes
            .flatMap(({ withheld }) => withheld)
            .slice(0, 20)
            .map(({ file, reason }) => `Withheld ${(0,render_lines/* oneLine */.TN)(file)}: ${reason}`),
        ...cleanup.failures.map((failure) => colors.yellow(`Clean-up failed: ${(0,render_lines/* oneLine */.TN)(failure)}`)),
    ];
}
function reportLines(stored, given) {
    const style = stored.selection.adHoc ? { ...given, runName: undefined } : given;
    const { colors, dir, invocation } = style;
    const record = (0,reproduce/* withPasteableFixes */.Zh)(stored, invocation);
    const { results, counts, verdict, selection } = record;
    const problems = (0,render_problems/* recordedProblems */.p)(record);
    const failures = results.filter(record_verdict/* hasFailed */.WN);
    const flakes = (0,render_results/* flakesOf */.ix)(record).filter(({ error }) => error);
    const took = (0,format/* formatDuration */.a3)((0,format/* elapsed */.vk)(record));
    const [mistake] = (0,record_verdict/* mistakesOf */.Jy)(record);
    const blame = mistake ? `: ${mistake.source === 'plan' ? 'the plan' : 'the plan or a setting'} is wrong` : '';
    const narrowed = [...selection.lanes, ...selection.filters].join(' ');
    const blocks = [
        ...(0,render_problems/* unmetChecks */.R_)(record).map((finding) => findingLines(finding, colors)),
        ...problems.filter(({ lanes }) => !lanes.length).map((problem) => problemLines(problem, colors)),
        ...failures.map((row, index) => failureLines(row, record, { ...style, detailed: style.detailed && index < MOST_DETAILED })),
        ...flakes.slice(0, MOST_DETAILED).map((row) => failureLines(row, record, { ...style, detailed: false })),
        ...problems.filter(({ lanes }) => lanes.length).map((problem) => problemLines(problem, colors)),
        ...results.map((row) => row.metrics?.length ? [(0,render_lines/* testLabel */.xW)(row), ...row.metrics.map((metric) => metricLine(metric, colors))] : []),
        otherTestLines(record, colors),
        (0,crowding/* crowdingHints */.I)(record, invocation).map(({ message, command }) => `${colors.yellow((0,render_lines/* oneLine */.TN)(message))} ${command}`),
        [
            types/* STATES */.x.map((state) => counts[state] ? paint(colors, state, `${counts[state]} ${state}`) : colors.dim(`0 ${state}`)).join(', '),
            `${colors.bold(paint(colors, verdict, verdict))} in ${took}${blame}${selection.complete ? '' : `; incomplete, only ${(0,render_lines/* oneLine */.TN)(narrowed)}`}`,
            colors.dim(`Record: ${dir}`),
        ],
    ];
    return blocks.filter((block) => block.length).flatMap((block) => ['', ...block]);
}


/***/ }),

/***/ 95176:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ resealLanes),
  Ex: () => (/* binding */ scrubEvent),
  qE: () => (/* binding */ scrubProblems),
  Un: () => (/* binding */ scrubRow),
  Ku: () => (/* binding */ sealFolder),
  ou: () => (/* binding */ sealLane)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/scope.ts
var base_scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/history/entry-name.ts
var entry_name = __webpack_require__(89206);
;// CONCATENATED MODULE: ./src/history/baselines.ts

/** Sets each metric's `baseline`. On the default branch, this run's values then become the new baselines. */
async function addBaselines(ctx, plan, rows, isDefaultBranch) {
    const measured = rows.filter(({ metrics }) => metrics?.length);
    await Promise.all(measured.map(async ({ id, lane, metrics = [] }) => {
        const name = (0,entry_name/* entryName */.M)(ctx, plan, 'metrics', lane, id);
        const latest = new Map(Object.entries((await ctx.store.readLatest(name)) ?? {}));
        for (const metric of metrics)
            if (typeof latest.get(metric.name) === 'number')
                metric.baseline = latest.get(metric.name);
        if (await isDefaultBranch())
            await ctx.store.writeLatest(name, Object.fromEntries(metrics.map((metric) => [metric.name, metric.value])));
    }));
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./src/playwright/inside/trace-errors.ts
// Reads what went wrong in the page out of a trace. Playwright does not promise a trace's format.

const MOST_OF_A_KIND = 10;
const LONGEST_TEXT = 1000;
/** Most of a trace is snapshots, which are not worth parsing. */
const WORTH_PARSING = /^\{"type":"(console|event|resource-snapshot)"/;
function errorIn({ type, messageType, text = '', method, params, snapshot }) {
    // The browser logs each failed request too, without its address.
    if (type === 'console' && messageType === 'error' && !text.startsWith('Failed to load resource'))
        return { kind: 'console', text };
    if (method === 'pageError') {
        const { error, value } = params?.error ?? {};
        const thrown = error ? [error.name, error.message].filter(Boolean).join(': ') : JSON.stringify(value);
        return { kind: 'uncaught', text: thrown ?? '' };
    }
    if (!snapshot || snapshot._wasAborted)
        return undefined;
    const { request, response } = snapshot;
    const outcome = response.status >= 400 ? response.status : response._failureText;
    // A navigation cancels what is still loading.
    if (!outcome || /ABORTED|cancell?ed/i.test(String(outcome)) || request.url.endsWith('/favicon.ico'))
        return undefined;
    return { kind: 'request', text: `${request.method} ${request.url}: ${outcome}` };
}
/** Each once, and the last few of each kind. A trace that cannot be read has none. */
async function pageErrorsIn(trace) {
    const { default: yauzl } = await __webpack_require__.e(/* import() */ 663).then(__webpack_require__.t.bind(__webpack_require__, 20663, 19));
    const found = { uncaught: new Set(), console: new Set(), request: new Set() };
    const zip = await yauzl.openPromise(trace, { autoClose: false }).catch(() => undefined);
    try {
        for await (const entry of zip?.eachEntry() ?? []) {
            if (!/^[^/]+\.(trace|network)$/.test(entry.fileName))
                continue;
            for await (const line of (0,external_node_readline_.createInterface)({ input: await zip.openReadStreamPromise(entry) })) {
                const error = WORTH_PARSING.test(line) && errorIn(JSON.parse(line));
                if (error)
                    found[error.kind].add(error.text.slice(0, LONGEST_TEXT));
            }
        }
    }
    catch {
        // What was read up to there still holds.
    }
    finally {
        zip?.close();
    }
    return Object.entries(found).flatMap(([kind, texts]) => [...texts].slice(-MOST_OF_A_KIND).map((text) => ({ kind: kind, text })));
}

// EXTERNAL MODULE: ./src/record/scrub/index.ts + 11 modules
var scrub = __webpack_require__(72025);
// EXTERNAL MODULE: ./src/run/quarantine.ts
var quarantine = __webpack_require__(30669);
;// CONCATENATED MODULE: ./src/run/evidence.ts
// Makes what a lane leaves behind safe to show: its folder first, since traces teach secrets, then its rows.








const evidence_LONGEST_TEXT = 20_000;
const MOST_TRACES_READ = 50;
/** After a cancel, the second scrubbing gets this long. */
const RESEALING_GRACE_MS = 750;
/** `folder` is relative to the run's. Only the caller's signal cuts the work short, not a lane's time limit. */
async function sealFolder(ctx, runDir, folder, options) {
    const dir = external_node_path_default().join(runDir, folder);
    if (!external_node_fs_default().existsSync(dir))
        return { files: [], withheld: [], locate: () => undefined, wasRewritten: () => false };
    const { files, unchecked, withheld, renamed, rewritten, knew } = await (0,scrub/* scrubFolder */.k)(dir, ctx.secrets, options);
    const kept = new Set([...files, ...unchecked]);
    const nameOf = (file) => external_node_path_default().relative(dir, external_node_path_default().resolve(runDir, file));
    return {
        knew,
        files: files.map((file) => `${folder}/${file}`),
        withheld: withheld.map(({ file, reason }) => ({ file: `${folder}/${file}`, reason })),
        wasRewritten: (file) => rewritten.has(nameOf(file)),
        locate: (file) => {
            const now = renamed.get(nameOf(file)) ?? nameOf(file);
            return kept.has(now) ? `${folder}/${now}` : undefined;
        },
    };
}
/** Scrubs a lane's folder, and returns the lane's rows as the record has them: with quarantine and baselines applied. */
async function sealLane(ctx, run, folder, found) {
    const { plan, signal, adHoc } = run.options;
    const sealed = await sealFolder(ctx, run.dir, folder, { withholdMedia: plan.withholdMedia, signal });
    const located = found.map((row) => locateEvidence(row, sealed));
    await addPageErrors(run.dir, located, signal);
    const rows = located.map((row) => scrubRow((0,quarantine/* applyQuarantine */.P4)(row, adHoc ? [] : plan.quarantine), ctx.secrets));
    if (!adHoc)
        await addBaselines(ctx, plan, rows, run.isDefaultBranch);
    return { rows, sealed };
}
/**
 * A lane's files may hold a token that only the trace of a later lane showed to be one. So each lane that ended before
 * the last secret was known is scrubbed again, and its result is brought up to date.
 */
async function resealLanes(ctx, runDir, lanes, cancel) {
    const scope = new base_scope/* Scope */.H();
    const signal = cancel && (0,base_async/* delayed */.Nw)(cancel, RESEALING_GRACE_MS, scope);
    for (const lane of lanes.filter(({ knew = Infinity }) => knew < ctx.secrets.size)) {
        const { record, rows } = lane;
        const sealed = await sealFolder(ctx, runDir, record.dir, { withholdMedia: false, signal, again: true });
        lane.files = sealed.files;
        record.withheld = [...ctx.secrets.scrubValue(record.withheld), ...sealed.withheld];
        for (const row of rows)
            Object.assign(row, locateEvidence(row, sealed));
    }
    await scope.close();
}
/** A copy of the row with its files' present paths, and without the files that were withheld. */
function locateEvidence(row, { locate, wasRewritten }) {
    const attempts = row.attempts?.map((attempt) => ({
        ...attempt,
        attachments: attempt.attachments.flatMap((attachment) => {
            const file = locate(attachment.file);
            const { snapshot } = attachment;
            const mark = snapshot && wasRewritten(attachment.file) && { snapshot: { ...snapshot, scrubbed: true } };
            return file ? { ...attachment, file, ...mark } : [];
        }),
    }));
    return { ...row, attempts, evidence: row.evidence.flatMap((file) => locate(file) ?? []) };
}
/** Reads the traces of a lane's first failures. The traces are scrubbed by now, so cutting a text leaves no half of a secret. */
async function addPageErrors(runDir, rows, signal) {
    const failed = rows.flatMap((row) => row.attempts ?? []).filter(({ status }) => status === 'fail');
    for (const attempt of failed.slice(0, MOST_TRACES_READ)) {
        const trace = attempt.attachments.find(({ name }) => name === 'trace');
        const found = trace && !signal?.aborted ? await pageErrorsIn(external_node_path_default().join(runDir, trace.file)) : [];
        if (found.length)
            attempt.pageErrors = found;
    }
}
/** Ids, states and the names by which a row is found are never rewritten. */
function scrubRow(row, secrets) {
    const { title, tags, notes, serviceLogs, metrics } = row;
    const scrubError = (error) => {
        const clean = secrets.scrubValue(error);
        const isLong = clean && clean.message.length > evidence_LONGEST_TEXT;
        return isLong ? { ...clean, message: `${clean.message.slice(0, evidence_LONGEST_TEXT)}…` } : clean;
    };
    const attempts = row.attempts?.map((attempt) => ({
        ...attempt,
        attachments: attempt.attachments.map(({ file, ...rest }) => ({ ...secrets.scrubValue(rest), file })),
        error: scrubError(attempt.error),
        serviceLogs: secrets.scrubValue(attempt.serviceLogs),
        pageErrors: attempt.pageErrors?.map(({ kind, text }) => ({ kind, text: secrets.scrub(text) })),
    }));
    const texts = secrets.scrubValue({ title, tags, notes, serviceLogs, metrics });
    return { ...row, ...texts, attempts, error: scrubError(row.error) };
}
/** Events go out before the traces have taught their secrets, so a row in an event has no error, log or file. */
function scrubEvent(event, secrets) {
    if (event.type === 'test-start')
        return { ...event, title: secrets.scrub(event.title) };
    if (event.type !== 'test-end')
        return event;
    const row = { ...event.row, error: undefined, serviceLogs: undefined, attempts: undefined, evidence: [] };
    return { ...event, row: scrubRow(row, secrets) };
}
function scrubProblems(problems, secrets) {
    const distinct = new Map(problems.map((problem) => [problem.message, problem]));
    return [...distinct.values()].map(({ message, fix, log, ...rest }) => ({
        ...rest,
        ...secrets.scrubValue({ message, fix, log }),
    }));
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

/***/ 30669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P4: () => (/* binding */ applyQuarantine),
/* harmony export */   fK: () => (/* binding */ isQuarantined),
/* harmony export */   po: () => (/* binding */ warnOfUnmatched)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);

function isQuarantined(row, { test }) {
    // Reports show a line number after the file, so a pasted name has one.
    const name = test.replaceAll(' > ', ' › ').replace(/:\d+(?= › )/, '');
    return [row.id, row.title, `${row.file} › ${row.title}`].some((known) => known === name || known === test);
}
/** Marks a quarantined test, and excuses its failure until the entry expires. */
function applyQuarantine(row, entries, today = new Date().toISOString().slice(0, 10)) {
    const [entry] = entries
        .filter((candidate) => isQuarantined(row, candidate))
        .sort((a, b) => b.expires.localeCompare(a.expires));
    if (!entry)
        return row;
    const holds = today <= entry.expires;
    const note = `${holds ? 'Quarantined until' : 'Its quarantine expired on'} ${entry.expires}: ${entry.reason}`;
    const excused = holds && row.status === 'fail' ? 'quarantine' : row.excused;
    return { ...row, excused, notes: [row.notes, note].filter(Boolean).join(' ') };
}
function warnOfUnmatched(ctx, entries, rows) {
    const tests = entries.filter((entry) => !rows.some((row) => isQuarantined(row, entry))).map(({ test }) => test);
    if (tests.length)
        ctx.notice(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tests.length, 'quarantine item')} matched no test: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(tests)}.`, 'warning');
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


/***/ })

};
