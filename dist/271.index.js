export const id = 271;
export const ids = [271,5230];
export const modules = {

/***/ 30271:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  snapshotsCommand: () => (/* binding */ snapshotsCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/secrets.ts + 4 modules
var secrets = __webpack_require__(26261);
// EXTERNAL MODULE: ./src/record/snapshots.ts
var snapshots = __webpack_require__(40836);
// EXTERNAL MODULE: ./src/workspace/git.ts
var git = __webpack_require__(3133);
;// CONCATENATED MODULE: ./src/local/snapshots.ts
// The `snapshots` command: compares a run's snapshots with the checkout's, and copies them to where the specs look.






const refused = (reason) => ({ state: 'refused', reason });
/** A record may come from anybody's pull request, so its paths are checked like any input. */
function placeOf(root, file) {
    const checkout = (0,git/* repositoryRoot */.Hn)(root) ?? root;
    try {
        const place = (0,files/* projectFile */.g7)(checkout, external_node_path_default().resolve(root, file));
        const folders = external_node_path_default().relative(checkout, place).toLowerCase().split('/');
        return folders.includes('.git') || folders.includes('node_modules') ? undefined : place;
    }
    catch {
        return undefined;
    }
}
function contentOf({ dir }, { file: made }) {
    const file = external_node_path_default().resolve(dir, made);
    const isThere = external_node_fs_default().statSync(file, { throwIfNoEntry: false })?.isFile() && (0,files/* isInside */.FK)(dir, external_node_fs_default().realpathSync(file));
    return isThere ? external_node_fs_default().readFileSync(file) : undefined;
}
/** Whether git could give the file back. */
async function isKeptByGit(place) {
    const ask = (...args) => (0,git/* git */.$Y)(external_node_path_default().dirname(place), '--literal-pathspecs', ...args, '-z', '--', external_node_path_default().basename(place));
    const [tracked, changed] = await Promise.all([ask('ls-files'), ask('diff', '--name-only')]);
    return (0,git/* records */.V0)(tracked).length > 0 && changed === '';
}
async function judge(run, root, copies) {
    const { place: file, scrubbed } = copies[0].snapshot;
    const place = placeOf(root, file);
    if (!place)
        return refused("It lies outside the checkout's own files.");
    if (file.includes(secrets/* MASK */.v))
        return refused('Its name held a secret, which was scrubbed.');
    const [content, ...others] = copies.map((copy) => contentOf(run, copy));
    if (!content)
        return refused("The run's copy is missing: it was withheld, pruned or not downloaded.");
    if (scrubbed)
        return refused('It held a secret, which was scrubbed.');
    if (others.some((other) => other && !other.equals(content))) {
        return refused('Tests made different versions of it. Give each its own name, or put {projectName} in the template.');
    }
    const present = external_node_fs_default().statSync(place, { throwIfNoEntry: false });
    if (!present)
        return { state: 'new' };
    if (!present.isFile())
        return refused('A folder is in its place.');
    if (external_node_fs_default().readFileSync(place).equals(content))
        return { state: 'same' };
    return (await isKeptByGit(place))
        ? { state: 'changed' }
        : refused('Git has no copy of the present file. Add it to git, or remove it.');
}
async function snapshotChanges(run, root) {
    const byFile = new Map();
    for (const row of run.record.results) {
        for (const each of (0,snapshots/* snapshotsOfRow */.l)(row)) {
            const { place } = each.snapshot;
            byFile.set(place, [...(byFile.get(place) ?? []), { ...each, test: row.title }]);
        }
    }
    const changes = [];
    for (const [file, copies] of byFile) {
        const tests = [...new Set(copies.map(({ test }) => test))];
        changes.push({ file, made: copies[0].file, tests, ...(await judge(run, root, copies)) });
    }
    return changes.sort((a, b) => a.file.localeCompare(b.file));
}
const isDue = ({ state }) => state === 'new' || state === 'changed';
function writeSnapshots({ dir }, root, changes) {
    for (const { file, made } of changes.filter(isDue)) {
        const place = placeOf(root, file);
        external_node_fs_default().mkdirSync(external_node_path_default().dirname(place), { recursive: true });
        external_node_fs_default().writeFileSync(place, external_node_fs_default().readFileSync(external_node_path_default().resolve(dir, made)));
    }
}

// EXTERNAL MODULE: ./src/record/reproduce.ts
var reproduce = __webpack_require__(66394);
// EXTERNAL MODULE: ./src/render/lines.ts
var render_lines = __webpack_require__(72367);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/open.ts
var cli_open = __webpack_require__(25372);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/snapshots.ts
// `snapshots`: lists a run's new and changed snapshots, and writes them.








/** Exits with 1 if a snapshot is refused. The others are still written. */
function snapshotsCommand(name, flags) {
    return (0,cli_open/* withRun */.Y)(name, flags, async (run, root) => {
        const changes = await snapshotChanges(run, root);
        if (flags.write)
            writeSnapshots(run, root, changes);
        const { dim, red } = (0,terminal/* colorsFor */.u0)(process.stdout);
        const lines = changes.flatMap(({ state, file, made, tests, reason }) => [
            `${state.padEnd(7)}  ${(0,render_lines/* oneLine */.TN)(external_node_path_default().relative(process.cwd(), external_node_path_default().resolve(root, file)))}`,
            `         ${reason ? red(reason) : dim((0,render_lines/* oneLine */.TN)(`${(0,base_text/* someOf */.yU)(tests, 2)}: ${external_node_path_default().join(run.shownAs, made)}`))}`,
        ]);
        const due = changes.filter(isDue).length;
        const write = (0,reproduce/* commandLine */.ay)((0,invocation.invocationHere)(flags), 'snapshots', `${(0,base_text/* shellQuote */.ZL)(name)} --write`);
        const ending = flags.write ? `Wrote ${(0,base_text/* plural */.LS)(due, 'snapshot')}.` : `To write ${(0,base_text/* plural */.LS)(due, 'snapshot')}: ${write}`;
        if (flags.json)
            (0,terminal/* printJson */.Q2)({ written: flags.write === true, snapshots: changes });
        else
            (0,terminal/* print */.yy)(changes.length
                ? [...lines, due ? ending : 'There is nothing to write.']
                : ['This run records no new or changed snapshot.']);
        return changes.some(({ state }) => state === 'refused') ? 1 : 0;
    });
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

/***/ 25372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ runNameOf),
/* harmony export */   Y: () => (/* binding */ withRun)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1205);
/* harmony import */ var _plan_locate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44493);
/* harmony import */ var _plan_normalize_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51684);
/* harmony import */ var _record_open_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10796);
// Opens the argument RUN, which is an id, a folder or an artifact.






/**
 * Opens RUN for as long as `work` lasts. `root` is the plan's folder, and `shownAs` becomes relative for a run inside
 * it.
 */
async function withRun(name, flags, work) {
    const cwd = process.cwd();
    const { root, file } = (0,_plan_locate_js__WEBPACK_IMPORTED_MODULE_3__/* .locatePlan */ .U)({ cwd, file: flags.plan });
    const isLatest = name === undefined || name === 'latest';
    const scope = new _base_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .Scope */ .H();
    try {
        const run = await (0,_record_open_js__WEBPACK_IMPORTED_MODULE_5__/* .openRun */ .I)(name, { root, cwd, plan: flags.plan || !isLatest ? (0,_plan_normalize_js__WEBPACK_IMPORTED_MODULE_4__/* .planName */ .V6)(file) : undefined }, scope);
        const shownAs = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(root, run.shownAs) ? node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(cwd, run.shownAs) || '.' : run.shownAs;
        return await work({ ...run, shownAs }, root);
    }
    finally {
        await scope.close();
    }
}
/**
 * How a printed command names a run that was opened by `name`. A path is absolute, as the command may begin with `cd`.
 */
function runNameOf({ isLocal, record }, name = '') {
    return isLocal ? record.id : node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(name);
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

/***/ 88953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ overlaps),
/* harmony export */   Nc: () => (/* binding */ newestAttempts),
/* harmony export */   sU: () => (/* binding */ relocate),
/* harmony export */   t4: () => (/* binding */ joinRecords),
/* harmony export */   tG: () => (/* binding */ WORKFLOW_RUN_FILE)
/* harmony export */ });
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13032);

const WORKFLOW_RUN_FILE = 'workflow-run.json';
const shardCount = ({ shard = '1/1' }) => shard.split('/')[1];
/** Two slices of a lane that was split in different ways may share tests. */
function overlaps(a, b) {
    return a.name === b.name && (a.shard === b.shard || shardCount(a) !== shardCount(b));
}
/** A job that was run again has a record for each attempt. The newest counts. */
function newestAttempts(jobs) {
    const kept = [];
    for (const job of [...jobs].sort((a, b) => b.record.id.localeCompare(a.record.id))) {
        const taken = kept.flatMap(({ record }) => record.lanes);
        if (!job.record.lanes.some((lane) => taken.some((other) => overlaps(lane, other))))
            kept.push(job);
    }
    return kept.reverse();
}
/** A copy whose paths start from another folder. Evidence that does not exist there is left out, but for snapshots. */
function relocate(record, prefix, exists) {
    const moved = (file) => (prefix ? `${prefix}/${file}` : file);
    const moveRow = (row) => ({
        ...row,
        evidence: row.evidence.map(moved).filter(exists),
        attempts: row.attempts?.map((attempt) => ({
            ...attempt,
            attachments: attempt.attachments
                .map((attachment) => ({ ...attachment, file: moved(attachment.file) }))
                .filter(({ file, snapshot }) => snapshot || exists(file)),
        })),
    });
    const lanes = record.lanes.map((lane) => ({
        ...lane,
        dir: moved(lane.dir),
        withheld: lane.withheld.map((each) => ({ ...each, file: moved(each.file) })),
    }));
    return { ...record, lanes, results: record.results.map(moveRow) };
}
function distinct(items) {
    return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
/** `records` are oldest first, and at least one. */
function joinRecords(records, gates) {
    const first = records[0];
    const all = (part) => records.flatMap(part);
    const recorded = all((record) => record.lanes);
    const others = gates.flatMap((gate) => gate.otherLanes);
    const order = ({ wave, name, shard = '' }) => `${wave} ${name} ${shard}`;
    const lanes = [...recorded, ...others.filter((lane) => !recorded.some((other) => overlaps(lane, other)))].sort((a, b) => order(a).localeCompare(order(b), 'en', { numeric: true }));
    const place = new Map(lanes.map(({ name, shard }, index) => [`${name} ${shard}`, index]));
    const placeOf = ({ lane, shard }) => place.get(`${lane} ${shard}`) ?? lanes.length;
    const results = all((record) => record.results).sort((a, b) => placeOf(a) - placeOf(b));
    const problems = distinct([...all((record) => record.problems), ...gates.flatMap((gate) => gate.problems)]);
    const verdicts = records.map(({ verdict }) => verdict);
    const interrupted = verdicts.includes('interrupted') && !verdicts.includes('fail');
    const failures = distinct(all(({ cleanup }) => cleanup.failures));
    return {
        ...first,
        verdict: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)({ interrupted, lanes, results, problems }),
        counts: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .BO)(results),
        lanes,
        results,
        endedAt: all(({ endedAt }) => [endedAt]).reduce((a, b) => (a > b ? a : b)),
        selection: {
            complete: records.some(({ selection }) => selection.complete),
            lanes: distinct(lanes.map(({ name }) => name)),
            filters: distinct(all(({ selection }) => selection.filters)).filter((filter) => !filter.startsWith('shard ')),
        },
        tools: Object.assign({}, ...records.map(({ tools }) => tools)),
        builds: distinct(all(({ builds }) => builds)),
        preflight: distinct(all(({ preflight }) => preflight)),
        problems,
        timings: all(({ timings }) => timings),
        cleanup: { ok: !failures.length, failures },
    };
}


/***/ }),

/***/ 10796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ openRun)
});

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
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/record/join.ts
var join = __webpack_require__(88953);
// EXTERNAL MODULE: ./src/record/store.ts + 1 modules
var store = __webpack_require__(96911);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
;// CONCATENATED MODULE: ./src/record/unzip.ts
// Unpacks a downloaded artifact.




const MAX_FILES = 200_000;
const MAX_GIGABYTES = 20;
/** Writes plain files only, so a link arrives as text. The library refuses names that lead out and sizes that lie. */
async function unzip(file, dir) {
    const { default: yauzl } = await __webpack_require__.e(/* import() */ 663).then(__webpack_require__.t.bind(__webpack_require__, 20663, 19));
    try {
        const zip = await yauzl.openPromise(file);
        let bytes = 0;
        for await (const entry of zip.eachEntry()) {
            bytes += entry.uncompressedSize;
            if (zip.entryCount > MAX_FILES || bytes > MAX_GIGABYTES * 2 ** 30) {
                throw new Error(`it holds over ${MAX_FILES} files or ${MAX_GIGABYTES} GB`);
            }
            if (entry.fileName.endsWith('/'))
                continue;
            const target = external_node_path_default().join(dir, entry.fileName);
            external_node_fs_default().mkdirSync(external_node_path_default().dirname(target), { recursive: true });
            await (0,promises_.pipeline)(await zip.openReadStreamPromise(entry), external_node_fs_default().createWriteStream(target));
        }
        return dir;
    }
    catch (error) {
        if ((0,errors/* isFullDisk */.R0)(error))
            throw error;
        throw new errors/* HarnessError */.tj('usage', `${file} cannot be unpacked: ${(0,errors/* messageOf */.bD)(error).replace(/\.$/, '')}.`, {
            fix: 'Download the artifact again.',
        });
    }
}

;// CONCATENATED MODULE: ./src/record/open.ts
// Opens what a user names as RUN: an id, a run's folder, an artifact's zip, or all artifacts of one workflow run.








const RECORD_NAMES = ['run.json', join/* WORKFLOW_RUN_FILE */.tG];
const DEEPEST = 8;
const WHAT_TO_NAME = "Name a run's id or folder, an artifact's zip, or the folder that `gh run download` made.";
/** Without a name, or with `latest`, the project's latest run. */
async function openRun(name, where, scope) {
    const { root, cwd, plan } = where;
    if (name === undefined || name === 'latest') {
        const latest = (0,store/* latestRecord */.tr)(root, plan);
        if (latest)
            return single(latest.record, external_node_fs_default().realpathSync(latest.dir), latest.dir, root);
        throw new errors/* HarnessError */.tj('usage', 'There is no record here yet.', { fix: 'Make one with `e2e-harness run`.' });
    }
    const named = external_node_path_default().resolve((0,store/* listRuns */.v)(root).includes(name) ? (0,store/* runsDir */.AM)(root) : cwd, name);
    if (!external_node_fs_default().existsSync(named))
        throw new errors/* HarnessError */.tj('usage', `There is no run "${name}".`, { fix: WHAT_TO_NAME });
    const given = RECORD_NAMES.includes(external_node_path_default().basename(named)) ? external_node_path_default().dirname(named) : named;
    const dir = await unpacked(external_node_fs_default().realpathSync(given), scope);
    const folders = foldersWithRecords(dir);
    const having = (file) => folders.filter((folder) => external_node_fs_default().existsSync(external_node_path_default().join(folder, file)));
    const uploaded = having('run.json').map((folder) => ({ folder, record: (0,store/* readRecord */.aE)(folder) }));
    const gates = newestGates(having(join/* WORKFLOW_RUN_FILE */.tG));
    const reported = gates
        .flatMap(({ folder, gate }) => gate.records.map((record) => ({ folder, record })))
        .filter(({ record }) => !uploaded.some((job) => job.record.id === record.id));
    const candidates = ofOneRun([...uploaded, ...reported], given, plan);
    const jobs = (0,join/* newestAttempts */.Nc)(candidates);
    refuseClashingLanes(candidates, jobs, gates.map(({ gate }) => gate), given);
    const ids = new Set(candidates.map(({ record }) => record.id));
    const own = gates.filter(({ gate }) => gate.records.some(({ id }) => ids.has(id)));
    if (jobs.length === 1 && !own.length) {
        const { record, folder } = jobs[0];
        return single(record, folder, external_node_path_default().join(given, external_node_path_default().relative(dir, folder)), root);
    }
    const exists = (file) => external_node_fs_default().existsSync(external_node_path_default().join(dir, file));
    const records = jobs.map(({ record, folder }) => (0,join/* relocate */.sU)(record, external_node_path_default().relative(dir, folder), exists));
    return {
        record: (0,join/* joinRecords */.t4)(records, own.map(({ gate }) => gate)),
        dir,
        shownAs: given,
        isLocal: false,
        jobs: jobs.map(({ record }) => record),
        folders: [...new Set([...jobs, ...own].map(({ folder }) => folder))],
    };
}
function single(record, dir, shownAs, root) {
    const isLocal = external_node_fs_default().existsSync((0,store/* runsDir */.AM)(root)) && external_node_path_default().dirname(dir) === external_node_fs_default().realpathSync((0,store/* runsDir */.AM)(root));
    return { record, dir, shownAs, isLocal, jobs: [record], folders: [dir] };
}
/** A browser downloads each artifact as a zip, so a folder of zips counts too. */
async function unpacked(target, scope) {
    if (!external_node_fs_default().statSync(target).isDirectory())
        return unzip(target, (0,files/* tempDir */.yF)(scope, 'artifact'));
    const zips = external_node_fs_default().readdirSync(target).filter((name) => /^e2e-.*\.zip$/.test(name));
    if (!zips.length || foldersWithRecords(target).length)
        return target;
    const dir = (0,files/* tempDir */.yF)(scope, 'artifact');
    for (const zip of zips)
        await unzip(external_node_path_default().join(target, zip), external_node_path_default().join(dir, zip));
    return dir;
}
/** Follows no link, and does not look inside a run's folder, where a test may have attached anything. */
function foldersWithRecords(dir, depth = 0) {
    const entries = external_node_fs_default().readdirSync(dir, { withFileTypes: true });
    if (entries.some((entry) => entry.isFile() && RECORD_NAMES.includes(entry.name)))
        return [dir];
    return entries
        .filter((entry) => depth < DEEPEST && entry.isDirectory() && !['node_modules', '.git'].includes(entry.name))
        .flatMap((entry) => foldersWithRecords(external_node_path_default().join(dir, entry.name), depth + 1));
}
function readGate(folder) {
    const file = external_node_path_default().join(folder, join/* WORKFLOW_RUN_FILE */.tG);
    try {
        const gate = JSON.parse(external_node_fs_default().readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
        if (gate.version !== 1)
            throw new Error(`its format is version ${String(gate.version)}, not 1`);
        const fault = gate.records.map(store/* inconsistency */.Gv).find(Boolean);
        if (fault)
            throw new Error(fault);
        return gate;
    }
    catch (error) {
        throw new errors/* HarnessError */.tj('usage', `${file} cannot be trusted: ${(0,errors/* messageOf */.bD)(error)}.`, {
            fix: 'Download the artifact again.',
        });
    }
}
function newestGates(folders) {
    const all = folders.map((folder) => ({ folder, gate: readGate(folder) }));
    all.sort((a, b) => a.gate.attempt - b.gate.attempt);
    return [...new Map(all.map((each) => [each.gate.call, each])).values()];
}
/** The jobs of one run share a plan, a profile and a commit. */
function ofOneRun(found, shownAs, plan) {
    if (!found.length)
        throw new errors/* HarnessError */.tj('usage', `${shownAs} holds no run.json.`, { fix: WHAT_TO_NAME });
    const ofPlan = found.filter(({ record }) => record.plan.name === plan);
    const jobs = ofPlan.length ? ofPlan : found;
    const nameOf = ({ record: { plan, commit } }) => [plan.name, plan.profile && `(${plan.profile})`, commit && `at ${commit.sha.slice(0, 12)}`]
        .filter(Boolean)
        .join(' ');
    const runs = [...new Set(jobs.map(nameOf))];
    if (runs.length === 1)
        return jobs;
    throw severalRuns(shownAs, (0,base_text/* someOf */.yU)(runs));
}
/** A later attempt takes a job's place. Another call of the workflow with a lane of the same name must not. */
function refuseClashingLanes(all, kept, gates, shownAs) {
    const callOf = ({ record }) => gates.find((gate) => gate.records.some(({ id }) => id === record.id));
    const attemptOf = ({ folder }) => /-attempt-(\d+)-\w+(\.zip)?$/.exec(folder)?.[1];
    const isOtherCall = (a, b) => Boolean(callOf(a) && callOf(b) && callOf(a) !== callOf(b)) || (attemptOf(a) ?? NaN) === attemptOf(b);
    for (const dropped of all.filter((job) => !kept.includes(job))) {
        const rivals = kept.filter((job) => job.record.id !== dropped.record.id && isOtherCall(job, dropped));
        const others = rivals.flatMap(({ record }) => record.lanes);
        const lane = dropped.record.lanes.find((each) => others.some((other) => (0,join/* overlaps */.$f)(each, other)));
        if (lane)
            throw severalRuns(shownAs, `two calls of the workflow ran a lane named ${lane.name}`);
    }
}
function severalRuns(shownAs, which) {
    return new errors/* HarnessError */.tj('usage', `${shownAs} holds several runs: ${which}.`, {
        fix: "Download one run with the command in its summary, choose a plan with --plan, or name one artifact's folder.",
    });
}


/***/ }),

/***/ 40836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ snapshotsOfRow)
/* harmony export */ });
/** The new and changed snapshots of a test's last attempt, which overrules the earlier attempts. */
function snapshotsOfRow({ attempts }) {
    return attempts?.at(-1)?.attachments.filter((each) => each.snapshot !== undefined) ?? [];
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
