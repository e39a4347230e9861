export const id = 8743;
export const ids = [8743,102];
export const modules = {

/***/ 48297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  so: () => (/* binding */ changedForServices),
  rm: () => (/* binding */ readInvocation),
  ny: () => (/* binding */ whyNewStack)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/base/variables.ts
var variables = __webpack_require__(81360);
// EXTERNAL MODULE: ./src/build/package-manager.ts
var package_manager = __webpack_require__(12990);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/plan/expand.ts
var expand = __webpack_require__(53279);
// EXTERNAL MODULE: ./src/plan/find-config.ts
var find_config = __webpack_require__(96223);
// EXTERNAL MODULE: ./src/plan/load.ts + 2 modules
var load = __webpack_require__(91392);
// EXTERNAL MODULE: ./src/plan/waves.ts
var waves = __webpack_require__(88929);
// EXTERNAL MODULE: ./src/playwright/project.ts + 1 modules
var project = __webpack_require__(16082);
// EXTERNAL MODULE: ./src/run/request.ts
var request = __webpack_require__(41956);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
;// CONCATENATED MODULE: ./src/local/arguments.ts
// The little that the harness must know about a person's arguments for Playwright.


/** Playwright's options that take a value, without which that value would pass for a file. */
const WITH_VALUE = [
    ...['-c, --config <v>', '-g, --grep <v>', '-G, --grep-invert <v>', '-j, --workers <v>', '--project <v...>'],
    ...['-u, --update-snapshots [v]', '--debug [v]', '--only-changed [v]', '--shuffle [v]'],
    ...[
        'add-reporter browser global-timeout last-failed-file max-failures output repeat-each reporter retries run-agents',
        'shard test-list test-list-invert timeout trace tsconfig ui-host ui-port update-source-method',
    ].flatMap((names) => names.split(' ').map((name) => `--${name} <v>`)),
];
function readArguments(given) {
    const end = given.includes('--') ? given.indexOf('--') : given.length;
    const parser = new esm/* Command */.uB().exitOverride().configureOutput({ outputError: () => undefined });
    for (const flags of [...WITH_VALUE, '-x', '--headed', '--ui', '--list'])
        parser.option(flags);
    let rest;
    try {
        const { operands, unknown } = parser.parseOptions(given.slice(0, end));
        rest = [...operands, ...unknown];
    }
    catch (error) {
        throw new errors/* HarnessError */.tj('usage', `Playwright's ${(0,errors/* messageOf */.bD)(error).replace(/^error: /, '')}.`);
    }
    const { project = [], config, browser, output, headed, debug, ui, uiHost, uiPort, list } = parser.opts();
    const inTab = uiHost !== undefined || uiPort !== undefined;
    return {
        own: given.slice(0, end),
        trailing: given.slice(end),
        namesFiles: rest.some((word) => !word.startsWith('-')),
        projects: project,
        config,
        browser,
        output,
        windowed: Boolean(headed || debug || (ui && !inTab)),
        interactive: Boolean(debug || ui || inTab),
        listOnly: Boolean(list),
    };
}

;// CONCATENATED MODULE: ./src/local/invocation.ts
// One call of `test`, `up` or `reuse` with its plan and lane, and whether the stack of an earlier call can serve it.














const OF_HARNESS = ['E2E_ADMIN_DSN', 'E2E_FIXED_DSN', 'E2E_CACHE_DIR', 'E2E_BROWSER'];
/** `given` are Playwright's arguments, if the command runs it. */
function readInvocation(caller, given) {
    const { cwd, env } = caller;
    const loaded = (0,load/* loadPlan */.Y)({ cwd, file: caller.plan });
    const plan = caller.built ? withoutDev(loaded) : loaded;
    (0,request/* checkOverrides */.yk)(env);
    const args = readArguments(given ?? []);
    const chosen = caller.lane === undefined ? plan.defaultLane : (0,waves/* laneNamed */.Yj)(plan, caller.lane);
    if (given && chosen.command) {
        const fix = `\`e2e-harness run ${chosen.name}\` runs it.`;
        throw new errors/* HarnessError */.tj('usage', `The lane ${chosen.name} runs a command, not Playwright.`, { fix });
    }
    const lane = args.config ? { ...chosen, config: configAt(external_node_path_default().resolve(cwd, args.config)) } : chosen;
    const { builds, database, mailbox, services, playwright, install, browser } = plan;
    const ofLane = [
        lane.env,
        lane.needs,
        lane.target,
        lane.config,
        lane.baseUrl,
        lane.webServer,
        lane.secrets,
        lane.command?.run,
    ];
    const shape = JSON.stringify([
        plan.env,
        [...builds],
        database,
        mailbox,
        [...services],
        playwright,
        install,
        browser,
        ofLane,
    ]);
    const lockfile = (0,package_manager/* detectPackageManager */.Lv)((0,project/* configDir */.yF)(plan, lane))?.lockfile;
    return {
        plan,
        lane,
        named: caller.lane !== undefined,
        env,
        args,
        shape,
        packages: lockfile ? (0,base_text/* sha256 */.sc)((0,disk/* readText */.yR)(lockfile)) : '',
    };
}
function withoutDev(plan) {
    return { ...plan, services: new Map([...plan.services].map(([name, each]) => [name, { ...each, dev: undefined }])) };
}
/** Why the stack that was started for `before` cannot serve `now`, if it cannot. */
function whyNewStack(before, now) {
    if (before.lane.name !== now.lane.name)
        return `the one that is up belongs to the lane ${before.lane.name}`;
    if (before.shape !== now.shape)
        return 'the plan changed';
    if (before.packages !== now.packages)
        return 'the lockfile changed';
    const named = [...(0,expand/* namedVariables */.hl)(now.shape), ...now.lane.secrets, ...OF_HARNESS].filter((name) => name !== 'PWD');
    const changed = changedForServices(before.env, now.env, named).filter((name) => named.includes(name));
    return changed.length ? `${(0,base_text/* someOf */.yU)(changed)} changed` : undefined;
}
/** The changed variables that a service may read, whether or not the plan names them. */
function changedForServices(before, now, named = []) {
    const [old, current] = [(0,variables/* countedVariables */.W)(before, 'app', named), (0,variables/* countedVariables */.W)(now, 'app', named)];
    return Object.keys({ ...old, ...current }).filter((name) => old[name] !== current[name]);
}
function configAt(place) {
    const stat = external_node_fs_default().statSync(place, { throwIfNoEntry: false });
    const [config] = stat?.isDirectory() ? (0,find_config/* findConfigs */.J)(place) : stat ? [place] : [];
    if (!config)
        throw new errors/* HarnessError */.tj('usage', `There is no Playwright config at ${place}.`);
    return external_node_fs_default().realpathSync(config);
}


/***/ }),

/***/ 24797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ LocalStack)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/build/install-scripts.ts
var install_scripts = __webpack_require__(29406);
// EXTERNAL MODULE: ./src/plan/builds.ts
var builds = __webpack_require__(8114);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/stack/stack.ts + 8 modules
var stack = __webpack_require__(11340);
// EXTERNAL MODULE: ./src/run/preflight/preflight.ts + 2 modules
var preflight_preflight = __webpack_require__(51518);
// EXTERNAL MODULE: ./src/run/session.ts + 24 modules
var session = __webpack_require__(70709);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/build/side-files.ts
var side_files = __webpack_require__(70875);
// EXTERNAL MODULE: ./src/plan/specs.ts
var specs = __webpack_require__(67195);
// EXTERNAL MODULE: ./src/workspace/ignored.ts
var ignored = __webpack_require__(76543);
// EXTERNAL MODULE: ./src/workspace/test-writes.ts
var test_writes = __webpack_require__(76162);
// EXTERNAL MODULE: ./src/workspace/tree.ts
var workspace_tree = __webpack_require__(1109);
;// CONCATENATED MODULE: ./src/local/hand-built.ts
// Notices when files that git ignores change under a stack that is up, as they do when an app is rebuilt by hand.
// A change counts, and so restarts the services that may have read the file, unless it is known to be the stack's own.








const SQLITE = /\.(db|sqlite3?)$/;
const SQLITE_JOURNAL = /\.(db|sqlite3?)-(wal|shm|journal)$/;
class HandBuilt {
    /** The ignored files, and all the others, at the latest look. */
    known = new Map();
    tree;
    testWrites = new test_writes/* TestWrites */.B();
    /** The content of the files that changed while tests ran, by file, for as long as the stamp holds. */
    contents = new Map();
    /** The ignored paths that starting the stack writes to, as `npm run build && npm start` does. */
    writtenAtStart = new Set();
    /** What else changed during the latest restart. A service may have read the file just before. */
    changedAtRestart = [];
    /** The paths among those that the latest look reported, if it found no edit. */
    suspects = new Set();
    testsEndedAt = 0;
    running = 0;
    /** Takes the files as they are once the stack, or a part of it, has started. Its start began at `startedAt`. */
    async noteStart(plan, startedAt) {
        const tree = await workspace_tree.Tree.read(plan);
        const present = (0,ignored/* readIgnored */.NS)(tree);
        const changes = (0,ignored/* changesBetween */.iv)(this.known, present).filter(({ now }) => this.tree || now.ctimeMs >= startedAt);
        // A watcher's build follows an edit, so what the next start writes again without one is the start's own work.
        for (const { place } of changes)
            if (!this.tree || this.suspects.has(place))
                this.writtenAtStart.add(place);
        const ofBuilds = new Set(changes.length ? await (0,side_files/* ownSideFiles */.dr)(plan, plan.builds.values()) : []);
        this.changedAtRestart = changes.filter((change) => !this.writtenAtStart.has(change.place) && !ofBuilds.has(change.file) && !isLiveDatabase(change));
        [this.known, this.tree] = [present, tree];
    }
    async whileTesting(tests) {
        this.running++;
        return tests.finally(() => {
            this.running--;
            this.testsEndedAt = Date.now() + 1;
        });
    }
    /** The changes since the latest look that may be a build by hand. Each is reported once. */
    async changes(tree) {
        const { root } = tree.plan;
        const present = (0,ignored/* readIgnored */.NS)(tree);
        const [duringTests, outside] = [[], []];
        for (const change of (0,ignored/* changesBetween */.iv)(this.known, present).filter((each) => !isLiveDatabase(each))) {
            const time = (change.now ?? (0,files/* ancestors */.T1)(external_node_path_default().join(root, change.file)).map(disk/* lstat */.$1).find(Boolean))?.ctimeMs ?? 0;
            if (!this.running && time > this.testsEndedAt)
                outside.push(change);
            else if (await this.differs(root, change))
                duringTests.push(change);
        }
        const before = this.tree ?? tree;
        const unexplained = duringTests.length ? await this.testWrites.unexplained(duringTests, before, tree) : [];
        const atRestart = this.changedAtRestart.splice(0);
        const isEdited = atRestart.length > 0 && before.differencesTo(tree).some((file) => !(0,specs/* looksLikeSpec */.hP)(file));
        this.suspects = new Set(isEdited ? [] : atRestart.map(({ place }) => place));
        [this.known, this.tree] = [present, tree];
        return [...outside, ...[...unexplained, ...atRestart].map((change) => ({ ...change, isDoubtful: true }))];
    }
    /** False where tests wrote a file again with the content that they gave it last time. */
    async differs(root, { file, before, now }) {
        const last = this.contents.get(file);
        const content = now && (await (0,disk/* contentOf */.$E)(external_node_path_default().join(root, file), now).catch(() => undefined));
        if (content === undefined)
            this.contents.delete(file);
        else
            this.contents.set(file, { stamp: (0,disk/* stampOf */.Zs)(now), content });
        return last?.stamp !== (0,disk/* stampOf */.Zs)(before) || last.content !== content;
    }
}
/** SQLite shows a write to every connection, so only a file that was swapped for another leaves a service behind. */
function isLiveDatabase({ file, before, now }) {
    return SQLITE_JOURNAL.test(file) || (SQLITE.test(file) && !!now && (!before || before.ino === now.ino));
}

// EXTERNAL MODULE: ./src/local/staleness.ts
var staleness = __webpack_require__(24977);
// EXTERNAL MODULE: ./src/local/invocation.ts + 1 modules
var local_invocation = __webpack_require__(48297);
// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/base/http.ts
var http = __webpack_require__(26065);
// EXTERNAL MODULE: ./src/base/scope.ts
var scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/stack/ports.ts
var ports = __webpack_require__(85792);
// EXTERNAL MODULE: ./src/playwright/launcher.ts
var launcher = __webpack_require__(6719);
// EXTERNAL MODULE: ./src/playwright/project.ts + 1 modules
var playwright_project = __webpack_require__(16082);
;// CONCATENATED MODULE: ./src/local/web-server.ts
// Keeps the config's `webServer` up between runs. Playwright itself starts and stops it, so all its options hold.









const LOG = 'web-server';
class HeldWebServer {
    session;
    stack;
    overtime;
    /** What Playwright sets for the tests once the server is ready. */
    variables = {};
    /** The addresses that answered once the servers were ready. */
    urls = [];
    /** The commands of the servers that are kept up. */
    commands = [];
    scope = new scope/* Scope */.H();
    running = false;
    constructor(session, stack, 
    /** Cuts the servers' `gracefulShutdown` short. */
    overtime) {
        this.session = session;
        this.stack = stack;
        this.overtime = overtime;
    }
    async start() {
        const { session, stack } = this;
        const { ctx } = session;
        const { lane } = stack;
        const since = Date.now();
        const scope = (this.scope = ctx.scope.child());
        let webServers = [];
        await session.playwright.withProject(lane, async (project) => {
            const launch = project.command(lane, {
                args: ['--reporter=line', `--output=${(0,files/* tempDir */.yF)(scope, LOG)}`, ...(0,playwright_project/* projectArgs */.LG)(lane)],
                env: stack.env,
                settings: { mode: 'pass', holder: (0,assets/* runtimeFile */.Pj)('hold-web-server.cjs') },
            });
            const held = new Promise((resolve) => {
                const ended = (0,launcher/* converse */.i)(new launcher/* Launcher */.b(scope).start({ ...launch, log: ctx.log(LOG), overtime: this.overtime }), {
                    signal: new AbortController().signal,
                    answer: async ({ catalog }) => ((webServers = catalog.webServers), {}),
                    hear: (message) => {
                        if (message.type !== 'web-servers-held')
                            return;
                        ({ commands: this.commands, variables: this.variables } = message);
                        resolve((this.running = true));
                    },
                });
                void ended.catch(() => undefined).then(() => resolve((this.running = false)));
            });
            if (!(await (0,base_async/* abortable */.ZC)(held, ctx.signal)))
                throw this.error('did not start', since);
            ctx.secrets.addCredentials(this.variables);
        });
        const answering = await Promise.all(webServers.map(answers));
        this.urls = webServers.filter((_, index) => answering[index]);
        session.addTiming('web_server_ready', since, {});
    }
    async stop() {
        await this.scope.close();
    }
    async fault() {
        const isUp = this.running && (await Promise.all(this.urls.map(answers))).every(Boolean);
        return isUp ? undefined : this.error('has stopped');
    }
    error(what, since = 0) {
        const log = this.session.ctx.log(LOG).tail(20, since);
        const fix = 'Its own code may be the cause: read its log. Otherwise check its command, and that its port is free.';
        return new errors/* HarnessError */.tj('environment', `The config's webServer ${what}.`, { fix, log, source: 'webServer' });
    }
}
async function answers(url) {
    const port = (0,http/* portOf */.HM)(url)?.port;
    return port !== undefined && (await (0,ports/* listeningHost */.SG)(port)) !== undefined;
}

;// CONCATENATED MODULE: ./src/local/local-stack.ts
// A stack for a person's own Playwright runs: it uses the `dev` commands, and can be brought up to date.















class LocalStack {
    invocation;
    session;
    startedAt = new Date().toISOString();
    /** Whether the stack stays up between commands. */
    stays;
    stack;
    webServer;
    /** The variables by which the latest run found its browsers. */
    browserEnv = {};
    handBuilt = new HandBuilt();
    /** The sources of each healthy node. They are read before it starts, so an edit during its start is not missed. */
    sources;
    /** The stamp of each build's outputs after the latest start or renewal. */
    outputs = new Map();
    /** `dir` is given for a stack that stays up, and takes its logs. */
    constructor(invocation, { signal, onOutput }, dir) {
        this.invocation = invocation;
        this.session = new session/* Session */.Nn({ plan: invocation.plan, env: invocation.env, signal, onEvent: onOutput }, undefined, dir);
        this.stays = dir !== undefined;
    }
    async start() {
        const { session, stays } = this;
        const { plan, lane } = this.invocation;
        await this.preflight((preflight) => preflight.beforeStacks(lane));
        const mayHold = stays && lane.webServer && !lane.target && !lane.command;
        const nodes = [...(0,graph/* stackNodes */.Ws)(plan, lane, true), ...(mayHold ? [staleness/* WEB_SERVER */.h4] : [])];
        if (stays)
            this.sources = await (0,staleness/* readSources */.tW)(session, nodes);
        // The config is read while the stack starts. If that fails, the code that awaits it reports the failure.
        const listing = lane.command ? undefined : (0,base_async/* background */.Tp)(this.readConfig());
        this.stack = await stack/* Stack */.B.start({ ...session.ctx, overtime: this.overtime() }, session, lane, true);
        const catalog = await listing?.catch((error) => {
            session.ctx.signal.throwIfAborted();
            if (mayHold)
                session.ctx.notice(`No webServer was started: ${(0,errors/* messageOf */.bD)(error)}`, 'warning');
        });
        if (mayHold && catalog?.webServers.length) {
            this.webServer = new HeldWebServer(session, this.stack, this.overtime());
            await this.webServer.start();
        }
        if (stays)
            await this.noteOutputs();
    }
    /** The config's projects and web servers, without its tests. The result is kept until the config file changes. */
    readConfig() {
        const { lane } = this.invocation;
        return this.session.playwright.list(`config ${lane.config && (0,disk/* stampOf */.Zs)((0,disk/* lstat */.$1)(lane.config))}`, lane, () => []);
    }
    /** Makes again what went stale. Returns a reason if only a new stack will do. */
    async refresh(invocation, reset) {
        const { session, stack, webServer } = this;
        const { plan, ctx } = session;
        const nodes = [...stack.nodes, ...(webServer ? [staleness/* WEB_SERVER */.h4] : [])];
        if (reset)
            this.refuseFixedReset();
        session.renew(invocation.env);
        await session.builds.leftovers.resume();
        const [sources, broken] = await Promise.all([
            (0,staleness/* readSources */.tW)(session, nodes),
            this.broken(),
            invocation.lane.checks.length && this.preflight((preflight) => preflight.checks(invocation.lane)),
        ]);
        if (broken.includes('database'))
            return 'the database no longer answers';
        const forInstall = this.sources.tree.differencesTo(sources.tree).filter(install_scripts/* isInstallInput */.E1);
        if (forInstall.length && plan.install !== false)
            return `${(0,base_text/* someOf */.yU)(forInstall)} changed, which the install may read`;
        const edits = await (0,staleness/* staleNodes */.RP)(session, this.sources, sources, this.handBuilt);
        const variables = (0,local_invocation/* changedForServices */.so)(this.invocation.env, invocation.env);
        const reasonFor = (node) => {
            const serves = plan.services.has(node) || node === staleness/* WEB_SERVER */.h4;
            if (!this.sources.fingerprints.has(node))
                return 'it failed last time';
            if (broken.includes(node))
                return 'it had stopped';
            if (edits.has(node))
                return edits.get(node);
            // A build that reads the stack is never cached, so its outputs cannot be restored under the running services.
            if (plan.builds.has(node) && (0,builds/* readsStack */.Sh)(plan, node) && this.outputsChanged(node))
                return 'its outputs changed';
            if (reset && node === 'database')
                return '--reset';
            return serves && variables.length ? `${(0,base_text/* someOf */.yU)(variables)} changed` : undefined;
        };
        // Without a `database`, an app keeps its data in the folder of the stack or in memory.
        if (reset && !nodes.includes('database'))
            return 'it has no `database` for --reset to replace';
        const stale = (0,staleness/* withDependents */.hO)(plan, nodes, nodes.filter(reasonFor));
        const toRestore = nodes.filter((node) => !stale.includes(node) && this.outputsChanged(node));
        this.invocation = invocation;
        if (!stale.length && !toRestore.length) {
            this.sources = sources;
            return undefined;
        }
        for (const node of stale)
            ctx.notice(`Renewing ${node}: ${reasonFor(node) ?? 'something that it needs is new'}.`);
        const renewed = [...stale, ...toRestore];
        for (const node of renewed)
            this.sources.fingerprints.delete(node);
        if (stale.includes(staleness/* WEB_SERVER */.h4))
            await webServer?.stop();
        await stack.restart(renewed.filter((node) => node !== staleness/* WEB_SERVER */.h4));
        if (stale.includes(staleness/* WEB_SERVER */.h4))
            await webServer?.start();
        this.sources = sources;
        await this.noteOutputs();
        return undefined;
    }
    async broken() {
        const [nodes, fault] = await Promise.all([this.stack.broken(), this.webServer?.fault()]);
        return fault ? [...nodes, staleness/* WEB_SERVER */.h4] : nodes;
    }
    refuseFixedReset() {
        if (!this.session.fixedDatabase && !this.invocation.lane.target)
            return;
        throw new errors/* HarnessError */.tj('usage', 'A target, or the database in E2E_FIXED_DSN, is never reset.', {
            fix: 'Leave out --reset.',
        });
    }
    /** The signal that cuts a graceful shutdown short. Ctrl-C fires it; `down` and `restart` do not. */
    overtime() {
        const { ctx, options } = this.session;
        const hurry = new AbortController();
        (0,external_node_events_.setMaxListeners)(0, hurry.signal);
        const isCancel = () => (0,errors/* toHarnessError */.q$)(options.signal?.reason).source === 'interrupted';
        ctx.overtime?.addEventListener('abort', () => isCancel() && hurry.abort());
        return hurry.signal;
    }
    outputsChanged(node) {
        return this.outputs.get(node) !== (0,staleness/* stampOfOutputs */.dY)(this.session.plan, node);
    }
    async noteOutputs() {
        const { fingerprints, takenAt } = this.sources;
        const nodes = [...fingerprints.keys()];
        this.outputs = new Map(nodes.map((node) => [node, (0,staleness/* stampOfOutputs */.dY)(this.session.plan, node)]));
        await this.handBuilt.noteStart(this.session.plan, takenAt);
    }
    async preflight(look) {
        const preflight = new preflight_preflight/* Preflight */.G(this.session);
        await look(preflight);
        const failed = preflight.findings.filter(({ ok }) => !ok);
        if (!failed.length)
            return;
        throw new errors/* HarnessError */.tj('environment', `Preflight failed: ${(0,base_text/* someOf */.yU)(failed.map(({ name }) => name))}.`, {
            log: failed.flatMap(({ seen }) => seen.split('\n')),
            fix: failed.flatMap(({ fix }) => fix ?? []).join(' '),
            source: 'preflight',
        });
    }
}


/***/ }),

/***/ 62252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ Runner)
});

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/playwright/launcher.ts
var launcher = __webpack_require__(6719);
// EXTERNAL MODULE: ./src/playwright/project.ts + 1 modules
var playwright_project = __webpack_require__(16082);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/run/assign.ts
var run_assign = __webpack_require__(34300);
// EXTERNAL MODULE: ./src/run/assignment.ts + 1 modules
var assignment = __webpack_require__(23001);
// EXTERNAL MODULE: ./src/run/base-url.ts
var base_url = __webpack_require__(90612);
// EXTERNAL MODULE: ./src/run/step.ts
var step = __webpack_require__(84335);
// EXTERNAL MODULE: ./src/record/scrub/outside.ts + 1 modules
var outside = __webpack_require__(36514);
// EXTERNAL MODULE: ./src/base/env.ts
var base_env = __webpack_require__(7238);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/plan/catalog.ts
var plan_catalog = __webpack_require__(33832);
// EXTERNAL MODULE: ./src/plan/membership.ts
var plan_membership = __webpack_require__(72463);
// EXTERNAL MODULE: ./src/plan/select.ts
var plan_select = __webpack_require__(28451);
// EXTERNAL MODULE: ./src/run/request.ts
var request = __webpack_require__(41956);
;// CONCATENATED MODULE: ./src/local/selection.ts
// Chooses the tests and browsers of a `test` or `reuse` run: the lane's tests, less those whose risk is not authorised.








/** Whether the lane says which tests run. The arguments do where they name files. */
function picksTests({ named, args }) {
    return named && !args.namesFiles;
}
function filesToLoad(invocation, catalog) {
    const { plan, lane } = invocation;
    return picksTests(invocation) ? new plan_membership/* Membership */.D(plan, catalog, lane.config).toLoad(lane, false) : catalog.tests;
}
/** `catalog` holds the tests that the person's own arguments selected. `guarded`: the stack's data outlives the run. */
function narrow(invocation, catalog, guarded) {
    const { plan, lane, args } = invocation;
    const found = catalog.tests.filter((test) => !(0,plan_catalog/* isWholeFile */.kA)(test));
    const picks = picksTests(invocation);
    if (!picks && !guarded)
        return { tests: found };
    const membership = new plan_membership/* Membership */.D(plan, catalog, lane.config);
    const taken = found.filter((test) => !picks || (membership.runs(lane, test) && !(0,plan_catalog/* isNeverAutomatic */.Av)(test)));
    const brought = (0,plan_catalog/* supportOf */.Df)(catalog, taken);
    const candidates = taken.filter(({ project }) => !brought.has(project));
    const refused = guarded ? refusals(invocation, catalog, membership) : new Map();
    const tests = candidates.filter((test) => !refused.has(test));
    const reasons = candidates.flatMap((test) => refused.get(test) ?? []);
    const notice = reasons.length
        ? `Left out: ${(0,base_text/* plural */.LS)(reasons.length, 'test')}. ${[...new Set(reasons)].join(' ')}`
        : undefined;
    // If Playwright found no test, it says why itself. UI mode stays open.
    if (!tests.length && found.length && !args.interactive)
        throw new errors/* HarnessError */.tj('usage', `The lane ${lane.name} has no test that may run.`, { fix: notice });
    return { tests: [...(0,plan_catalog/* supportingTests */.zP)(catalog, tests), ...tests], notice };
}
/** A lane's `risk` speaks for its own tests. Any other test has the risk that its lanes give it, or none that is known. */
function refusals({ plan, lane, env, named }, catalog, membership) {
    const policy = { authorized: (0,request/* authorizedRisks */.A7)(env), attended: true };
    const own = new Set(named ? membership.testsOf(lane) : []);
    const foreign = (tests) => tests.filter((test) => !own.has(test) && !(0,plan_catalog/* isWholeFile */.kA)(test));
    const stating = [...plan.lanes.values()].filter((other) => other.risk && !other.command && other.config === lane.config);
    const judged = [
        [lane, [...own]],
        [{ ...lane, risk: lane.target ? 'mutating' : undefined }, foreign(catalog.tests)],
        ...stating.map((other) => [other, foreign(membership.testsOf(other))]),
    ];
    const decisions = judged.flatMap(([by, tests]) => (0,plan_select/* decide */.L)(by, tests, catalog, {}, policy));
    return new Map(decisions.flatMap(({ test, action, reason = '' }) => (action === 'skip' ? [[test, reason]] : [])));
}
/** The projects that the run may reach, with their set-up. */
function projectsFor({ args, lane }, catalog) {
    if (!args.projects.length)
        return (0,assignment/* possibleProjects */.IX)(lane, catalog);
    const patterns = args.projects.map((name) => new RegExp(`^${name.split('*').map(base_text/* escapeRegExp */.Nt).join('.*')}$`, 'i'));
    const names = catalog.projects.map(({ name }) => name).filter((name) => patterns.some((each) => each.test(name)));
    return (0,assignment/* projectsNamed */.Y1)(catalog, names);
}
/** The browsers of these projects, and the full browsers where a window opens. */
function browsersFor({ args, env }, projects) {
    const chosen = ['chromium', 'firefox', 'webkit'].filter((name) => [name, 'all'].includes(args.browser ?? ''));
    const needs = chosen.length
        ? chosen.map((name) => ({ name, headed: false }))
        : projects.flatMap((project) => project.browsers);
    const isDebugged = (0,base_env/* isOn */.Mp)(env.PWDEBUG);
    // The inspector and UI mode are Chromium windows, whatever the tests use.
    const windows = [...needs, ...(args.interactive || isDebugged ? [{ name: 'chromium' }] : [])];
    return {
        browsers: [...needs, ...(args.windowed || isDebugged ? windows.map((need) => ({ ...need, headed: true })) : [])],
        video: projects.some((project) => project.video),
    };
}

;// CONCATENATED MODULE: ./src/local/runner.ts












class Runner {
    local;
    launcher;
    constructor(local) {
        this.local = local;
        this.launcher = new launcher/* Launcher */.b(local.session.ctx.scope);
    }
    /** `terminal` are the variables that tell Playwright where its output ends up. Returns the exit code. */
    async run(invocation, terminal, listener) {
        const { session, stack, webServer, stays } = this.local;
        const { lane, args } = invocation;
        const { E2E_WORKERS, E2E_RETRIES } = invocation.env;
        const env = { ...terminal, ...stack.env, ...webServer?.variables, ...(await this.earlyBrowsers(invocation)) };
        return session.playwright.withProject(lane, async (project, ctx) => {
            // The lane's step runs every time, since nothing tells whether the app that it puts on a device has changed.
            if (lane.step)
                await (0,step/* runLaneStep */.Y)(ctx, lane.step, { ...stack.env, E2E_RUN_TMP: (0,files/* tempDir */.yF)(ctx.scope, 'step') });
            const limits = (0,playwright_project/* limitArgs */.N_)(E2E_WORKERS || lane.workers, E2E_RETRIES || lane.retries);
            const results = new outside/* OutsideFiles */.p(ctx, { withholdMedia: invocation.plan.withholdMedia }, (message) => listener.onOutput({ type: 'notice', level: 'warning', message }));
            const launch = project.command(lane, {
                args: [...limits, ...args.own, ...(args.projects.length ? [] : (0,playwright_project/* projectArgs */.LG)(lane))],
                env,
                settings: {
                    mode: 'pass',
                    outputDir: args.output,
                    resultsNote: results.note,
                    held: webServer?.commands,
                    scratchDir: (0,files/* tempDir */.yF)(ctx.scope, 'playwright'),
                },
            });
            launch.interactive = !stays;
            // The last `--config` counts, and the wrapper already loads a config that the person named.
            launch.command.push('--config', project.wrapper, ...args.trailing);
            listener.signal.throwIfAborted();
            const child = this.launcher.start(launch);
            results.scrubAfter(child.exited);
            const code = await this.local.handBuilt.whileTesting(this.relay(ctx, child, invocation, listener));
            // The next run's Playwright is preloaded after a delay, so that this command's answer goes out first.
            if (stays)
                setTimeout(() => ctx.signal.aborted || this.launcher.prepare(launch), 20).unref();
            return code;
        });
    }
    /** Workers get their browsers once the tests are known. A global setup and UI mode launch one before that. */
    async earlyBrowsers(invocation) {
        const catalog = await this.local.readConfig().catch(() => undefined);
        if (!catalog || !(catalog.globalSetup || invocation.args.interactive))
            return {};
        const early = this.browsers(invocation, projectsFor(invocation, catalog));
        return invocation.args.interactive ? early : early.catch(() => ({}));
    }
    async browsers(invocation, projects) {
        if (invocation.args.listOnly)
            return {};
        const { browsers, video } = browsersFor(invocation, projects);
        return (this.local.browserEnv = await this.local.session.playwright.browserEnv(invocation.lane, browsers, video));
    }
    async answer(invocation, { stage, catalog, env }, warn) {
        const { plan, lane } = invocation;
        const idsOf = (tests) => tests.map(({ id }) => id);
        if (stage === 'files')
            return { keep: idsOf(filesToLoad(invocation, catalog)) };
        if (stage === 'config') {
            const [mistake] = (0,base_url/* configMistakes */.Ye)(plan, lane, env, catalog, projectsFor(invocation, catalog));
            if (mistake)
                throw new errors/* HarnessError */.tj('usage', mistake.message, mistake);
            return {};
        }
        const { tests, notice } = narrow(invocation, catalog, (0,run_assign/* isGuarded */.JN)(this.local.session, lane));
        if (notice)
            warn(notice);
        const projects = (0,assignment/* projectsNamed */.Y1)(catalog, tests.map(({ project }) => project));
        const [stray] = (0,base_url/* strayBaseUrls */.RE)(plan, lane, env, catalog, projects);
        if (stray)
            throw new errors/* HarnessError */.tj('usage', stray.message, stray);
        return { keep: idsOf(tests), env: await this.browsers(invocation, projects) };
    }
    async relay(ctx, child, invocation, listener) {
        const { args } = invocation;
        const { stack, webServer } = this.local;
        let complaint;
        const flushes = ['stdout', 'stderr'].map((type) => {
            const scrubber = ctx.secrets.stream();
            const show = (text) => void (text && listener.onOutput({ type, text }));
            child.process[type]?.on('data', (chunk) => {
                complaint ??= type === 'stderr' ? chunk : '';
                show(scrubber.write(chunk));
            });
            return () => show(scrubber.end());
        });
        const signal = AbortSignal.any([listener.signal, ctx.signal]);
        const dead = new AbortController();
        // Somebody in UI mode or the inspector keeps their window, and can mend the stack from another terminal.
        if (!args.interactive)
            void stack.died.then((error) => dead.abort(error));
        const warned = new Set();
        const warn = (message) => {
            if (!warned.has(message))
                listener.onOutput({ type: 'notice', level: 'warning', message });
            warned.add(message);
        };
        const { exit, refusal } = await (0,launcher/* converse */.i)(child, {
            answer: (question) => this.answer(invocation, question, warn),
            signal: AbortSignal.any([signal, dead.signal]),
        });
        const death = dead.signal.reason;
        for (const flush of flushes)
            flush();
        signal.throwIfAborted();
        if (refusal)
            throw refusal;
        if (exit.code === 0 && !death)
            return verdict/* EXIT_CODES */.ai.pass;
        const fault = death ?? (await stack.fault()) ?? (await webServer?.fault());
        if (fault)
            throw fault;
        if (exit.signal)
            throw new errors/* HarnessError */.tj('environment', `Playwright ${(0,process/* describeExit */.KE)(exit)}.`);
        if (exit.code === verdict/* EXIT_CODES */.ai.interrupted)
            return exit.code;
        // Playwright exits with 1 for wrong usage too.
        return /^error: (unknown )?option /.test(complaint ?? '') ? verdict/* EXIT_CODES */.ai.usage : verdict/* EXIT_CODES */.ai.fail;
    }
}


/***/ }),

/***/ 24977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RP: () => (/* binding */ staleNodes),
/* harmony export */   dY: () => (/* binding */ stampOfOutputs),
/* harmony export */   h4: () => (/* binding */ WEB_SERVER),
/* harmony export */   hO: () => (/* binding */ withDependents),
/* harmony export */   tW: () => (/* binding */ readSources)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13876);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _build_compiler_caches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57251);
/* harmony import */ var _plan_expand_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53279);
/* harmony import */ var _plan_globs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61312);
/* harmony import */ var _plan_graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39619);
/* harmony import */ var _workspace_affects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87167);
/* harmony import */ var _workspace_commands_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(15123);
/* harmony import */ var _workspace_ignored_sources_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59636);
/* harmony import */ var _workspace_tree_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1109);
// Finds the builds, services and database of a running stack whose files have changed since they started.












/** The config's `webServer`, among a stack's nodes. No node can have this name. */
const WEB_SERVER = "the config's webServer";
/** Any service may load such a file when it starts, whatever its `inputs` or its `dev` command watch. */
const ENV_FILE = /(^|\/)\.env[^/]*$/;
async function readSources(session, nodes) {
    const { plan, builds } = session;
    const takenAt = Date.now();
    const fingerprintOf = async (node) => {
        const [build, [inputs]] = [plan.builds.get(node), (0,_workspace_tree_js__WEBPACK_IMPORTED_MODULE_11__.inputsOfNodes)(plan, [node])];
        if (build)
            return builds.fingerprint(build);
        if (!inputs || !readsFilesOnce(session, node))
            return '';
        return builds.fingerprint({ name: node, run: '', inputs, env: {}, needs: [], withoutIgnoredSources: true });
    };
    // A missing input of a build may yet come from the install or another build. If not, the build reports it.
    const orUnknown = (node) => fingerprintOf(node).catch((error) => (plan.services.has(node) ? Promise.reject(error) : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()));
    const [tree, ...fingerprints] = await Promise.all([
        _workspace_tree_js__WEBPACK_IMPORTED_MODULE_11__.Tree.read(plan),
        ...nodes.map(async (node) => [node, await orUnknown(node)]),
    ]);
    return { takenAt, tree, fingerprints: new Map(fingerprints) };
}
/** The nodes whose files have changed, each with the reason. */
async function staleNodes(session, before, now, handBuilt) {
    const changed = before.tree.differencesTo(now.tree);
    const tree = now.tree.including(changed);
    const rebuilt = await handBuilt.changes(now.tree);
    const filesOf = (node) => {
        const settings = session.plan.services.has(node) ? changed.filter((file) => ENV_FILE.test(file)) : [];
        if (!readsFilesOnce(session, node))
            return settings;
        const ignored = rebuilt.length ? rebuilt.filter(mayHaveRead(tree, node)).map(({ file }) => file) : [];
        return [...new Set([...settings, ...(changed.length ? changed.filter((0,_workspace_affects_js__WEBPACK_IMPORTED_MODULE_8__.affectsNode)(tree, node)) : []), ...ignored])];
    };
    const stale = new Map();
    for (const [node, fingerprint] of now.fingerprints) {
        const files = filesOf(node);
        if (files.length)
            stale.set(node, `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(files, 3)} changed`);
        else if (before.fingerprints.get(node) !== fingerprint)
            stale.set(node, 'its files changed');
    }
    return stale;
}
/** Which ignored files a node may have read. For the database only code counts, since renewing it drops its data. */
function mayHaveRead(tree, node) {
    const { plan } = tree;
    if (node !== 'database' && !(0,_workspace_affects_js__WEBPACK_IMPORTED_MODULE_8__.runsOnlyBuilt)(tree, node))
        return () => true;
    const inputs = plan.database?.inputs;
    const isInput = node !== 'database' ? () => false : inputs ? (0,_plan_globs_js__WEBPACK_IMPORTED_MODULE_6__/* .matcher */ .jN)(plan.root, inputs) : () => true;
    const named = new Map();
    return ({ place, file, isDoubtful }) => {
        if (!named.has(place))
            named.set(place, (0,_workspace_commands_js__WEBPACK_IMPORTED_MODULE_9__/* .namesPath */ .Kw)(plan, node, place));
        return named.get(place) || (!isDoubtful && (0,_workspace_ignored_sources_js__WEBPACK_IMPORTED_MODULE_10__/* .isSource */ .__)(file) && isInput(file));
    };
}
/** Whether a node goes on with the files that it read at its start. A `dev` command keeps itself up to date. */
function readsFilesOnce({ plan, fixedDatabase }, node) {
    const { database, services } = plan;
    if (node === 'database')
        return !fixedDatabase && Boolean(database?.migrate || database?.seed);
    return node === WEB_SERVER || (services.has(node) && !services.get(node)?.dev);
}
/** Changes when a build's outputs are deleted, or written by another run. */
function stampOfOutputs(plan, node) {
    const build = plan.builds.get(node);
    if (!build)
        return '';
    const spared = [...(0,_build_compiler_caches_js__WEBPACK_IMPORTED_MODULE_4__/* .sparedPaths */ .q0)(plan, build), ...(0,_build_compiler_caches_js__WEBPACK_IMPORTED_MODULE_4__/* .dataCaches */ .Qc)(plan, build)].map((place) => node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(plan.root, node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(plan.root, place)));
    const files = [...(0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .scanTree */ .wp)(plan.root, build.outputs, spared).values()];
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(files.map((stat) => (stat.isDirectory() ? '' : (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .stampOf */ .Zs)(stat))).join());
}
/** The stale nodes, and the nodes that depend on them. */
function withDependents(plan, nodes, stale) {
    const found = new Set(stale);
    const services = nodes.flatMap((node) => plan.services.get(node) ?? []);
    const ofDatabase = (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .variablesOf */ .ht)(plan, 'database');
    const users = services.filter((service) => service.needs.includes('database') ||
        [(0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .commandOf */ .Nl)(service, true), ...Object.values(service.env)]
            .flatMap(_plan_expand_js__WEBPACK_IMPORTED_MODULE_5__/* .namedVariables */ .hl)
            .some((name) => ofDatabase.includes(name)));
    for (const node of found) {
        // The database is judged by its own files alone: a new binary with the same migrations keeps the data.
        const dependents = nodes.filter((other) => other === WEB_SERVER ? true : other !== 'database' && (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .needsOf */ .hN)(plan, other, true).includes(node));
        // Where no service says that it uses the database, any of them may.
        const connected = node === 'database' ? (users.length ? users : services).map(({ name }) => name) : [];
        for (const other of [...dependents, ...connected])
            found.add(other);
    }
    return nodes.filter((node) => found.has(node));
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

/***/ 32067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $C: () => (/* binding */ portFinding),
/* harmony export */   Mr: () => (/* binding */ browserFinding),
/* harmony export */   Nc: () => (/* binding */ failedFinding),
/* harmony export */   UM: () => (/* binding */ webServerPorts)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26065);
/* harmony import */ var _record_rows_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30244);
/* harmony import */ var _stack_ports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85792);
/* harmony import */ var _assignment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23001);
/* harmony import */ var _base_url_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90612);






const DOCTOR = 'e2e-harness doctor';
/**
 * The ports that must be free before the config's web servers start. The projects' base URLs count too: where the config
 * starts the app, a server that already answers there is not the app under test.
 */
function webServerPorts(plan, lane, env, catalog, projects) {
    if (!catalog.webServers.length)
        return [];
    const ofStack = (0,_base_url_js__WEBPACK_IMPORTED_MODULE_4__/* .stackPorts */ .v1)(plan, lane, env);
    const addresses = [...catalog.webServers, ...projects.map(({ baseURL = '' }) => baseURL)].map(_base_http_js__WEBPACK_IMPORTED_MODULE_1__/* .portOf */ .HM);
    const ports = addresses.flatMap((address) => (address && (0,_base_http_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoopback */ .U9)(address.host) ? address.port : []));
    return [...new Set(ports)].filter((port) => !ofStack.includes(port));
}
async function portFinding(port, user = "the config's webServer") {
    const { message, fix } = new _stack_ports_js__WEBPACK_IMPORTED_MODULE_2__/* .PortTaken */ .B4(port, user);
    const ok = (await (0,_stack_ports_js__WEBPACK_IMPORTED_MODULE_2__/* .listeningHost */ .SG)(port)) === undefined;
    return {
        name: `port ${port}`,
        ok,
        seen: ok ? 'it is free' : message,
        fix,
        verify: `! lsof -i :${port} -sTCP:LISTEN`,
    };
}
/** Fetches and launches the browsers of an assignment's tests. There is no finding if the tests need no browser. */
async function browserFinding(session, assignment) {
    const { browsers, video } = (0,_assignment_js__WEBPACK_IMPORTED_MODULE_3__/* .browserNeeds */ .ec)(assignment);
    if (!browsers.length)
        return [];
    try {
        await session.playwright.browserEnv(assignment.lane, browsers, video);
        const names = new Set(browsers.map(({ name, channel }) => channel ?? name));
        return [{ name: 'browser', ok: true, seen: `${[...names].sort().join(', ')} can be launched`, verify: DOCTOR }];
    }
    catch (error) {
        session.ctx.signal.throwIfAborted();
        return [failedFinding({ ...(0,_record_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .problemOf */ .Zw)((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .toHarnessError */ .q$)(error)), source: 'browser' })];
    }
}
function failedFinding({ source = 'playwright', message, fix, log = [] }) {
    return { name: source, ok: false, seen: [message, ...log.slice(-10)].join('\n'), fix, verify: DOCTOR };
}


/***/ }),

/***/ 51518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ Preflight),
  N: () => (/* binding */ preflightProblem)
});

// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/plan/expand.ts
var expand = __webpack_require__(53279);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/stack/variables.ts
var variables = __webpack_require__(27433);
// EXTERNAL MODULE: ./src/run/assignment.ts + 1 modules
var assignment = __webpack_require__(23001);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/http.ts
var http = __webpack_require__(26065);
// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
;// CONCATENATED MODULE: ./src/run/preflight/checks.ts






/**
 * What a check sees besides the process's variables: the plan's `env`, and the lane's variables that the check names.
 * A lane's own check sees all of the lane's `env`. So an inherited check that names none is the same probe in every lane.
 */
function checkVariables(plan, lane, check, laneEnv) {
    const given = lane.target ? { E2E_BASE_URL: laneEnv.E2E_BASE_URL ?? '' } : {};
    const named = (0,expand/* namedVariables */.hl)(check.run ?? check.url ?? '');
    const shared = Object.keys((0,variables/* withoutStackEntries */.$E)(plan, plan.env, {}));
    const own = [
        'E2E_LANE',
        'E2E_RUN_ID',
        ...Object.keys({ ...given, ...(0,variables/* withoutStackEntries */.$E)(plan, { ...plan.env, ...lane.env }, given) }),
    ];
    const inherited = plan.defaultLane.checks.some(({ run, url }) => run === check.run && url === check.url);
    const names = [...shared, ...own.filter((name) => named.includes(name) || (!inherited && name in lane.env))];
    return Object.fromEntries(names.map((name) => [name, laneEnv[name] ?? '']));
}
async function runCheck(ctx, check, variables) {
    const { name, run, url = '', stopIf, timeoutMs } = check;
    const fix = check.fix ?? 'Mend what this check looks for.';
    const env = { ...ctx.env, ...variables };
    const judge = (ok, seen, text, probe, inOwnWords = false) => {
        const advice = { fix, verify: check.verify ?? probe, fromPlan: true };
        const stop = stopIf === undefined ? undefined : new RegExp(stopIf).exec(text)?.[0];
        const said = ctx.secrets
            .scrub(stop ?? text)
            .trim()
            .split('\n')
            .slice(-3)
            .join(' ')
            .slice(-300);
        if (stop !== undefined)
            return { name, ok: false, seen: `${seen}, and stop-if matches "${said}"`, ...advice };
        if (inOwnWords && said)
            return { name, ok, seen: said, ...advice };
        return { name, ok, seen: said ? `${seen}: ${said}` : seen, ...advice };
    };
    if (run) {
        // The scope keeps a daemon that the probe starts, such as adb's, until the run ends.
        const result = await (0,process/* runCommand */.d1)({
            command: run,
            cwd: ctx.root,
            env,
            timeoutMs,
            signal: ctx.signal,
            scope: ctx.scope,
        });
        const seen = result.timedOut
            ? `no answer within ${(0,base_text/* formatDuration */.a3)(timeoutMs)}`
            : result.ok
                ? 'it passed'
                : `it ${(0,process/* describeExit */.KE)(result)}`;
        return judge(result.ok, seen, result.stdout + result.stderr, run.trim(), check.explains && !result.timedOut);
    }
    let address;
    try {
        address = (0,expand/* expand */.fT)(url, env, `the check "${name}"`);
    }
    catch (error) {
        const how = "Set that variable. Checks run before any stack exists, so they see no stack's variables.";
        return { name, ok: false, seen: (0,errors/* messageOf */.bD)(error), fix: how, verify: `curl -fsS "${url}"` };
    }
    const answer = await (0,http/* probeUrl */.K7)(address, timeoutMs, ctx.signal, stopIf !== undefined);
    return judge(answer.ok, answer.seen, answer.body, `curl -fsS ${(0,base_text/* shellQuote */.ZL)(address)}`);
}

// EXTERNAL MODULE: ./src/run/preflight/config-needs.ts
var config_needs = __webpack_require__(32067);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/stack/display.ts
var display = __webpack_require__(374);
;// CONCATENATED MODULE: ./src/run/preflight/programs.ts
// The programs that a lane's commands start with.




const SHELL_WORDS = new Set(`alias builtin case cd command declare echo eval exec exit export false for function if kill let local mapfile popd
  printf pushd pwd read readonly set shopt source test time trap true type ulimit umask unset until wait while`.split(/\s+/));
/** The program that a script starts first, where that is plain to see. */
function firstProgram(script) {
    const word = /^\s*(?:exec\s+)?([A-Za-z][\w.+-]*)(?:[ \t]+(?!\()|[ \t]*(?:\n|$))/.exec(script)?.[1];
    return word && !SHELL_WORDS.has(word) ? word : undefined;
}
/** A command that follows a build, or has its own PATH, may get its program from there: those are left to fail later. */
function programFindings({ plan, ctx, fixedDatabase }, lane, laneEnv) {
    const processEnv = ctx.env;
    const nodes = (0,graph/* stackNodes */.Ws)(plan, lane);
    const afterBuild = (needs) => needs.some((need) => plan.builds.has(need) || afterBuild((0,graph/* needsOf */.hN)(plan, need)));
    const users = nodes.flatMap((node) => {
        const database = node === 'database' && !fixedDatabase ? plan.database : undefined;
        const entry = plan.builds.get(node) ?? plan.services.get(node) ?? database;
        if (!entry || 'PATH' in entry.env || afterBuild(entry.needs))
            return [];
        const scripts = 'run' in entry ? [entry.run] : [entry.migrate, entry.seed];
        return scripts.map((script) => ({ user: node, script, env: plan.builds.has(node) ? processEnv : laneEnv }));
    });
    if (!afterBuild(nodes))
        users.push({ user: `the lane ${lane.name}`, script: lane.command?.run, env: laneEnv });
    if ((0,display/* needsXvfb */.Qz)(lane, processEnv))
        users.push({ user: '`display: true`', script: 'Xvfb', env: processEnv });
    return users.flatMap(({ user, script, env }) => {
        const program = firstProgram(script ?? '');
        if (!program)
            return [];
        const found = (0,files/* findProgram */.Kp)(program, env);
        const seen = found ?? `${program} is not on PATH, and ${user} needs it`;
        const ofPackage = !found && (0,files/* findProgram */.Kp)(program, { PATH: external_node_path_default().join(plan.root, 'node_modules/.bin') });
        return {
            name: `tool ${program}`,
            ok: found !== undefined,
            seen,
            fix: ofPackage
                ? `It is a package's program: write \`npx ${program}\`.`
                : `Install ${program}, or put it on PATH.`,
            verify: `command -v ${program}`,
        };
    });
}

// EXTERNAL MODULE: ./src/run/preflight/secrets.ts
var secrets = __webpack_require__(7536);
// EXTERNAL MODULE: ./src/run/preflight/target.ts
var target = __webpack_require__(95756);
;// CONCATENATED MODULE: ./src/run/preflight/preflight.ts
// Everything that the selected lanes need, checked before any test starts. Each thing is looked at once.











class Preflight {
    session;
    probes = new base_async/* Once */.a6();
    found = new Map();
    constructor(session) {
        this.session = session;
    }
    get findings() {
        const { secrets } = this.session.ctx;
        return [...this.found.values()].map(({ ok, lanes, name, seen, fix, verify, fromPlan }) => ({
            ...secrets.scrubValue({ name, seen, fix: ok ? undefined : fix, verify }),
            ok,
            fromPlan,
            lanes,
        }));
    }
    /** The names of the lanes that lack something. */
    get blocked() {
        return new Set([...this.found.values()].filter(({ ok }) => !ok).flatMap(({ lanes }) => lanes));
    }
    /** What the plan alone calls for: secrets, variables, tools, the database, fixed ports, the target and `checks`. */
    async beforeStacks(lane) {
        const { plan, ctx, databases } = this.session;
        const nodes = (0,graph/* stackNodes */.Ws)(plan, lane);
        const missing = [];
        const env = this.session.previewEnv(lane, (error) => missing.push(error));
        for (const node of nodes.filter((name) => name === 'database' || plan.services.has(name))) {
            (0,variables/* nodeEnv */.w1)(plan, node, env, (error) => missing.push(error));
        }
        for (const { name, env: own } of nodes.flatMap((node) => plan.builds.get(node) ?? [])) {
            (0,expand/* expandEnv */.qO)(own, env, `builds.${name}.env`, (error) => missing.push(error));
        }
        const isSet = (name) => `test -n "$${name}"`;
        const loadConfig = () => this.session.playwright.list(`config ${lane.name}`, lane, () => []);
        const unset = new Set();
        for (const name of lane.secrets) {
            const finding = await (0,secrets/* secretFinding */.y)(ctx, name, env, lane.command ? undefined : loadConfig);
            if (!finding.ok)
                unset.add(name);
            this.add(lane, finding);
        }
        for (const { variable, message, fix } of missing.filter((error) => !unset.has(error.variable))) {
            this.add(lane, { name: `variable ${variable}`, ok: false, seen: message, fix, verify: isSet(variable) });
        }
        await Promise.all([
            this.programs(lane, env),
            databases && nodes.includes('database') && this.probe(lane, 'database', () => databases.check()),
            lane.target &&
                !missing.length &&
                this.probe(lane, `target ${env.E2E_BASE_URL}`, () => (0,target/* targetFinding */.f)(env.E2E_BASE_URL ?? '', env)),
            ...(0,graph/* fixedPorts */.h$)(plan, nodes).map(({ port, service }) => this.fixedPort(lane, port, service)),
            this.checks(lane),
        ]);
    }
    /**
     * Checks the packages, and what an early list of tests calls for: browsers and the web servers' ports. The lane's own
     * Playwright may turn out to need other browsers and ports, so the missing ones are returned and block nothing.
     */
    async lookAhead(forecast) {
        const { session } = this;
        const { lane, catalog, problems } = forecast;
        for (const problem of problems.filter(({ fault }) => fault === 'environment'))
            this.add(lane, (0,config_needs/* failedFinding */.Nc)(problem));
        if (lane.command || problems.length)
            return [];
        const ports = (0,config_needs/* webServerPorts */.UM)(session.plan, lane, session.previewEnv(lane), catalog, (0,assignment/* projectsOf */.UW)(forecast));
        const checkPorts = async () => ports.length && !(await session.sandboxFor(lane)).way ? Promise.all(ports.map((port) => (0,config_needs/* portFinding */.$C)(port))) : [];
        const findings = (await Promise.all([checkPorts(), (0,config_needs/* browserFinding */.Mr)(session, forecast)])).flat();
        for (const finding of findings.filter(({ ok }) => ok))
            this.add(lane, finding);
        return findings.filter(({ ok }) => !ok);
    }
    /** The plan's `checks` alone. */
    async checks(lane) {
        const { plan, ctx } = this.session;
        const unset = new Set();
        const env = this.session.previewEnv(lane, ({ variable }) => unset.add(variable));
        const passed = new Map();
        const make = async (check) => {
            if (check.variables?.some((name) => unset.has(name)))
                return false;
            if ((await Promise.all((check.after ?? []).map((name) => passed.get(name)))).includes(false))
                return false;
            const variables = { ...checkVariables(plan, lane, check, env), E2E_RUN_TMP: this.session.scratchDir() };
            return this.probe(lane, JSON.stringify([check.run, check.url, check.stopIf, variables]), async () => {
                if (check.run)
                    await this.session.installed().catch(() => undefined);
                return runCheck(ctx, check, variables);
            });
        };
        const made = lane.checks.map((check) => {
            const result = make(check);
            passed.set(check.name, result);
            return result;
        });
        await Promise.all(made);
    }
    async programs(lane, env) {
        let findings = programFindings(this.session, lane, env);
        if (findings.some(({ ok }) => !ok)) {
            // The install may bring the program.
            await this.session.installed().catch(() => undefined);
            findings = programFindings(this.session, lane, env);
        }
        for (const finding of findings)
            this.add(lane, finding);
    }
    async fixedPort(lane, port, service) {
        // A sandbox has ports of its own.
        if (!(await this.session.sandboxFor(lane)).way)
            await this.probe(lane, `port ${port}`, () => (0,config_needs/* portFinding */.$C)(port, service));
    }
    async probe(lane, key, look) {
        const finding = await this.probes.get(key, look);
        this.add(lane, finding);
        return finding.ok;
    }
    add(lane, finding) {
        const key = `${finding.name}\0${finding.seen}`;
        const known = this.found.get(key) ?? { ...finding, lanes: [] };
        if (!known.lanes.includes(lane.name))
            known.lanes.push(lane.name);
        this.found.set(key, known);
    }
}
function preflightProblem(missing) {
    return {
        fault: 'environment',
        message: `Preflight failed: ${(0,base_text/* someOf */.yU)([...new Set(missing.map(({ name }) => name))], 10)}.`,
        source: 'preflight',
        fix: 'Mend each, then check with `e2e-harness doctor`.',
    };
}


/***/ }),

/***/ 7536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ secretsNeverSet),
/* harmony export */   y: () => (/* binding */ secretFinding)
/* harmony export */ });
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3133);

const SOURCES = ['*.js', '*.ts', '*.[cm][jt]s', ':!*node_modules/*'];
/** `loadConfig` lets the Playwright config set its variables. It is called only if a secret is still missing. */
async function secretFinding(ctx, name, env, loadConfig) {
    const finding = (seen, ok = true) => ({
        name: `secret ${name}`,
        ok,
        seen: `${name} ${seen}`,
        fix: fixFor(name),
        verify: `test -n "$${name}"`,
    });
    if (env[name])
        return finding('is set');
    if (loadConfig && !ctx.secrets.isProvided(name)) {
        const file = await fileThatSets(ctx.root, name);
        if (file)
            return finding(`is left to ${file}`);
        // A config that does not load is reported by whoever lists its tests.
        await loadConfig().catch(() => undefined);
    }
    return ctx.secrets.isProvided(name) ? finding('is set by the project') : finding('is not set', false);
}
/** For after a lane's tests: the secrets that were left to the project's code, which did not set them. */
function secretsNeverSet({ secrets }, lane, env) {
    return lane.secrets
        .filter((name) => !env[name] && !secrets.isProvided(name))
        .map((name) => ({
        fault: 'environment',
        message: `The secret ${name} is not set, and neither the config nor any setup set it.`,
        fix: fixFor(name),
        source: 'secrets',
    }));
}
function fixFor(name) {
    return `Set ${name} in the environment or in a .env file; in CI, add it to the workflow's secret.`;
}
/** A source file that seems to assign the variable. This guess only lets the lane start; `secretsNeverSet` checks it. */
async function fileThatSets(root, name) {
    const assignment = String.raw `env(\.${name}|\[.${name}.\])[[:space:]]*(\?\?|\|\|)?=([^=>]|$)`;
    const search = ['grep', '--no-index', '--exclude-standard', '-lE', assignment, '--', ...SOURCES];
    return (await (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)((0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryRoot */ .Hn)(root) ?? root, ...search))?.split('\n')[0];
}


/***/ }),

/***/ 76543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NS: () => (/* binding */ readIgnored),
/* harmony export */   iv: () => (/* binding */ changesBetween),
/* harmony export */   oK: () => (/* binding */ digestOfIgnored)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13876);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _ignored_sources_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59636);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99921);
// The files that git ignores and no build of the plan makes. One of them may be an app that was built by hand, and its
// sources do not vouch for it: it may be older than they are. No name tells which, so all are watched.






const MOST_BYTES_TO_HASH = 256 * 1024 * 1024;
/** A path that a build's `outputs` leave out with `!` is no output, so it is read too. */
function readIgnored(tree) {
    const { plan, snapshot, hashes, written } = tree;
    const builds = [...plan.builds.values()];
    const tidy = (place) => node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(plan.root, node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(plan.root, place));
    const ofBuilds = [...written, ...builds.flatMap(({ caches }) => caches.map(tidy))];
    const visit = (file, skipped, found) => {
        if ((0,_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .isHarnessFile */ .TR)(file) || hashes.has(file) || skipped.some((place) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnder */ .Jo)(place, file)))
            return;
        const absolute = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(plan.root, file);
        try {
            const stat = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .lstat */ .$1)(absolute);
            if (!stat || (0,_ignored_sources_js__WEBPACK_IMPORTED_MODULE_4__/* .isNoPartOfAnApp */ .kD)(plan.root, file, stat.isDirectory()))
                return;
            if (stat.isFile() || stat.isSymbolicLink())
                found.set(file, stat);
            else if (stat.isDirectory() && !tree.isResult(`${file}/_`))
                for (const name of node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(absolute).sort())
                    visit(`${file}/${name}`, skipped, found);
        }
        catch (error) {
            if (!(0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .isOutOfReach */ .Hh)(error))
                throw error;
        }
    };
    const ignored = new Map();
    const add = (place, skipped) => {
        const found = new Map();
        visit(place, skipped, found);
        for (const file of found.keys())
            if (tree.isResult(file))
                found.delete(file);
        if (found.size)
            ignored.set(place, found);
    };
    for (const fromTop of [...snapshot.ignoredFolders, ...snapshot.ignoredFiles].sort())
        add(node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(plan.root, node_path__WEBPACK_IMPORTED_MODULE_1___default().join(snapshot.top, fromTop)), ofBuilds);
    for (const place of builds.flatMap(({ spared }) => spared))
        add(tidy(place), []);
    return ignored;
}
/** The files whose stamps differ. */
function changesBetween(earlier, later) {
    return [...new Set([...earlier.keys(), ...later.keys()])].flatMap((place) => {
        const [old, present] = [earlier.get(place), later.get(place)];
        return [...new Set([...(old?.keys() ?? []), ...(present?.keys() ?? [])])]
            .map((file) => ({ place, file, before: old?.get(file), now: present?.get(file) }))
            .filter(({ before, now }) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .stampOf */ .Zs)(before) !== (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .stampOf */ .Zs)(now));
    });
}
/** By content, so that it is the same on every machine, unless there is too much to read. */
async function digestOfIgnored(root, files) {
    const isSmall = [...files.values()].reduce((bytes, { size }) => bytes + size, 0) <= MOST_BYTES_TO_HASH;
    const parts = [];
    for (const [file, stat] of files) {
        const content = isSmall ? await (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, file), stat).catch(() => undefined) : undefined;
        parts.push(file, content ?? (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .stampOf */ .Zs)(stat));
    }
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(parts.join('\0'));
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

/***/ 76162:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ TestWrites)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13876);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _plan_specs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67195);
// Tells the ignored files that tests and their stack write, such as uploads or a saved login, from a build that
// somebody ran by hand at the same time. No system call says who wrote a file, so a write counts as a hand build until
// two test runs in a row have written different content there while no source file changed, which no build would do.





const PROGRAM = /\.([cm]?js|py|rb|php|jar|class|dll|so|wasm)$/;
const MOST_CREATED = 20_000;
class TestWrites {
    proven;
    created;
    previous;
    constructor({ proven, created, previous } = {}) {
        this.proven = new Set(proven);
        this.created = new Set(created);
        this.previous = previous;
    }
    /** Learns from what changed during one test run, and returns the changes that may be a hand build. */
    async unexplained(changes, before, after) {
        for (const change of changes)
            if (!change.before)
                this.created.add(change.file);
        const written = new Map();
        for (const change of changes.filter((each) => each.now && !this.proven.has(this.keyOf(each)))) {
            const content = await (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(after.plan.root, change.file), change.now).catch(() => '');
            written.set(this.keyOf(change), (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)([written.get(this.keyOf(change)), change.file, content].join()));
        }
        const sources = written.size ? digestOfSources(after) : '';
        for (const [key, digest] of this.previous?.sources === sources ? this.previous.written : [])
            if ((written.get(key) ?? digest) !== digest)
                this.proven.add(key);
        this.previous =
            written.size && digestOfSources(before) === sources ? { sources, written: [...written] } : undefined;
        return changes.filter((change) => !this.proven.has(this.keyOf(change)) || replacesProgram(change));
    }
    toJSON() {
        return { proven: [...this.proven], created: [...this.created].slice(-MOST_CREATED), previous: this.previous };
    }
    keyOf({ place, file }) {
        return this.created.has(file) ? `${place}/*` : file;
    }
}
function digestOfSources({ hashes }) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)([...hashes].filter(([file]) => !(0,_plan_specs_js__WEBPACK_IMPORTED_MODULE_4__/* .looksLikeSpec */ .hP)(file)).join('\0'));
}
/** A process loads a script or a binary once, so it would go on with the old one. */
function replacesProgram({ file, before, now }) {
    const isExecutable = (stat) => stat.isFile() && (stat.mode & (node_fs__WEBPACK_IMPORTED_MODULE_0___default().constants).S_IXUSR) !== 0;
    return !!before && !!now && (PROGRAM.test(file) || isExecutable(before));
}


/***/ })

};
