export const id = 4629;
export const ids = [4629];
export const modules = {

/***/ 4629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  skipping: () => (/* binding */ skipping)
});

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/workspace/git.ts
var git = __webpack_require__(3133);
// EXTERNAL MODULE: ./src/plan/waves.ts
var plan_waves = __webpack_require__(88929);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/run/session.ts + 24 modules
var session = __webpack_require__(70709);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/workspace/ignored.ts
var workspace_ignored = __webpack_require__(76543);
// EXTERNAL MODULE: ./src/workspace/test-writes.ts
var test_writes = __webpack_require__(76162);
;// CONCATENATED MODULE: ./src/skip/ignored.ts
// Compares the files that git ignores with those of an earlier result. Each ignored path must be as that run found
// it, or as it left it if the changes in between are known to be the tests' own.






class IgnoredFiles {
    tree;
    files;
    before;
    after;
    static async read(tree) {
        const files = (0,workspace_ignored/* readIgnored */.NS)(tree);
        return new IgnoredFiles(tree, files, await digestsOf(tree, files));
    }
    constructor(tree, files, before) {
        this.tree = tree;
        this.files = files;
        this.before = before;
    }
    /** Looks again after the run. What may have been built by hand meanwhile is not what was tested. */
    async noteEnd(tree) {
        const files = (0,workspace_ignored/* readIgnored */.NS)(tree);
        const after = await digestsOf(tree, files);
        const changes = (0,workspace_ignored/* changesBetween */.iv)(this.files, files).filter(({ place }) => this.before.get(place) !== after.get(place));
        const stateFile = external_node_path_default().join((0,base_files/* stateDir */.Pn)(tree.plan.root), 'test-writes.json');
        const testWrites = new test_writes/* TestWrites */.B((0,disk/* readJson */.Vh)(stateFile));
        for (const { place } of await testWrites.unexplained(changes, this.tree, tree))
            after.set(place, this.before.get(place) ?? '');
        if (changes.length)
            (0,base_files/* writeAtomically */.vK)(stateFile, JSON.stringify(testWrites));
        this.after = after;
    }
    /** `salt` keeps anyone from trying guesses at a file's content against the result. */
    accepted(salt) {
        const { before, after = before } = this;
        const places = [...new Set([...before.keys(), ...after.keys()])];
        return Object.fromEntries(places.map((place) => [place, [before, after].map((digests) => salted(salt, digests.get(place)))]));
    }
    changedSince(accepted, salt) {
        const known = new Map(Object.entries(accepted));
        return [...new Set([...this.before.keys(), ...known.keys()])].filter((place) => !(known.get(place) ?? ['']).includes(salted(salt, this.before.get(place))));
    }
}
function salted(salt, digest) {
    return digest ? (0,base_text/* sha256 */.sc)(salt + digest).slice(0, 32) : '';
}
async function digestsOf({ plan }, ignored) {
    const digests = new Map();
    for (const [place, files] of ignored)
        digests.set(place, await (0,workspace_ignored/* digestOfIgnored */.oK)(plan.root, files));
    return digests;
}

// EXTERNAL MODULE: ./src/build/fingerprint.ts
var fingerprint = __webpack_require__(60320);
// EXTERNAL MODULE: ./src/plan/catalog.ts
var plan_catalog = __webpack_require__(33832);
// EXTERNAL MODULE: ./src/record/coverage.ts
var record_coverage = __webpack_require__(27083);
// EXTERNAL MODULE: ./src/run/assignment.ts + 1 modules
var assignment = __webpack_require__(23001);
// EXTERNAL MODULE: ./src/history/entry-name.ts
var entry_name = __webpack_require__(89206);
// EXTERNAL MODULE: ./src/workspace/layout.ts
var workspace_layout = __webpack_require__(52611);
// EXTERNAL MODULE: ./src/workspace/affects.ts
var affects = __webpack_require__(87167);
// EXTERNAL MODULE: ./src/workspace/syntax.ts
var syntax = __webpack_require__(90102);
;// CONCATENATED MODULE: ./src/skip/inputs.ts
// The keys of a lane's results: digests of the files that can affect them.








/** What Playwright's list showed of a config's files. It is kept with a result, so that the next run need not ask. */
function layoutOf(plan, tree, catalog) {
    const supporting = (0,plan_catalog/* supportingProjects */.AA)(catalog, catalog.projects.map(({ name }) => name));
    const setup = new Set(catalog.tests.filter(({ project }) => supporting.has(project)).map(({ file }) => file));
    const specs = catalog.tests.map(({ file }) => file).filter((file) => !setup.has(file));
    const testDirs = new Set(catalog.projects.map(({ testDir }) => external_node_path_default().relative(plan.root, testDir)));
    return { specs: (0,workspace_layout/* digestsOf */.nw)(tree, specs), setup: [...setup], testDirs: [...testDirs] };
}
class Inputs {
    tree;
    layout;
    environment;
    /** The files that count for every test of the lane. */
    common;
    digest;
    constructor(tree, lane, layout, environment) {
        this.tree = tree;
        this.layout = layout;
        this.environment = environment;
        this.common = new Set([...tree.hashes.keys()].filter((0,affects.affectsAllTests)(tree, lane, layout)));
        this.digest = this.digestOf(environment, [...this.common]);
    }
    /** False if git ignores a spec, such as a generated one, whose edits would go unseen. */
    get areKnown() {
        return [...Object.keys(this.layout.specs), ...this.layout.setup].every((file) => this.tree.hashes.has(file));
    }
    /** A digest of all that the result of these spec files depends on. */
    keyOf(specs) {
        return this.digestOf(this.digest, this.addedBy(specs)).slice(0, 32);
    }
    /** Enough to name the files that differ in a later run. */
    summaryOf(specs) {
        const files = [...this.common, ...this.addedBy(specs)];
        const digestOf = (file) => (0,base_text/* sha256 */.sc)(`${this.environment}${this.tree.hashes.get(file)}`);
        return (0,fingerprint/* summarize */.eh)({ digest: this.digest, parts: new Map(files.map((file) => [file, digestOf(file)])) });
    }
    /** Those of these files that count for the lane, or that are new. */
    among(files) {
        const own = new Set(this.addedBy(files.length ? Object.keys(this.layout.specs) : []));
        return files.filter((file) => this.common.has(file) || own.has(file) || !this.tree.hashes.has(file));
    }
    /**
     * While this and the lane's keys stay the same, Playwright would find the same tests. It covers the files that
     * Playwright loaded, with tests or without, what they import, and the names of all that it could newly take for specs.
     */
    listKey({ loaded }) {
        const { tree, layout } = this;
        const isInTestDir = (file) => layout.testDirs.some((dir) => (0,disk/* isUnder */.Jo)(dir, file));
        const names = [...tree.hashes.keys()].filter((file) => (0,syntax/* isCode */._m)(file) && isInTestDir(file)).sort();
        return this.digestOf((0,base_text/* sha256 */.sc)([this.environment, ...names].join('\0')), this.addedBy(Object.values(loaded).flat()));
    }
    addedBy(specs) {
        return [...this.tree.imports.ofTests(specs).keys()].filter((file) => !this.common.has(file));
    }
    digestOf(start, files) {
        return (0,base_text/* sha256 */.sc)([start, ...files.sort().map((file) => `${file}\0${this.tree.hashes.get(file)}`)].join('\0'));
    }
}

;// CONCATENATED MODULE: ./src/skip/results.ts
/** Tests also depend on what no key holds, such as the date and other people's servers. */
const LIFETIME_MS = 7 * 24 * 60 * 60_000;
/** A pass that needed a retry or a person, or a failure that is excused, may well fail next time. */
function isClean({ status, flaky, excused, tags }) {
    const byHand = tags.includes('@manual') || tags.includes('@assisted');
    return (status === 'pass' && !flaky && !byHand) || status === 'skipped' || excused === 'unattended';
}
/** A row as a later run shows it: without the times and evidence, which belong to its own run. */
function toKeep(row, runId) {
    const { id, lane, project, file, line, title, tags, setup, status, blockedBy, excused } = row;
    const blank = { flaky: false, durationMs: 0, evidence: [], notes: status === 'pass' ? '' : row.notes };
    return { id, lane, project, file, line, title, tags, setup, status, blockedBy, excused, ...blank, reusedFrom: runId };
}
/** The files whose every test was green under the present key, in whichever shard, and failed in none. */
function greenFiles(entries, tests, keyOf) {
    const green = new Map();
    for (const [file, ids] of Object.entries(tests)) {
        const key = keyOf(file);
        const parts = entries
            .flatMap(({ files }) => files[file] ?? [])
            .filter((part) => part.key === key && Date.now() - part.at < LIFETIME_MS);
        if (!parts.length || parts.some(({ rows }) => !rows.length))
            continue;
        const known = new Map(parts.flatMap(({ rows }) => rows.map((row) => [row.id, row])));
        if (!ids.every((id) => known.has(id)))
            continue;
        const rows = ids.length ? ids.flatMap((id) => known.get(id) ?? []) : [...known.values()];
        green.set(file, { key, at: Math.min(...parts.map(({ at }) => at)), rows });
    }
    return green;
}
function groupByFile(items) {
    const groups = new Map();
    for (const item of items) {
        if (!groups.get(item.file)?.push(item))
            groups.set(item.file, [item]);
    }
    return groups;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/base/env.ts
var base_env = __webpack_require__(7238);
// EXTERNAL MODULE: ./src/base/secrets/credentials.ts
var credentials = __webpack_require__(84337);
// EXTERNAL MODULE: ./src/browsers/folder.ts
var folder = __webpack_require__(77573);
// EXTERNAL MODULE: ./src/browsers/source.ts
var source = __webpack_require__(66748);
// EXTERNAL MODULE: ./src/build/variables.ts
var variables = __webpack_require__(95825);
// EXTERNAL MODULE: ./src/build/package-manager.ts
var package_manager = __webpack_require__(12990);
// EXTERNAL MODULE: ./src/base/platform.ts
var platform = __webpack_require__(61138);
// EXTERNAL MODULE: ./src/plan/expand.ts
var expand = __webpack_require__(53279);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/playwright/project.ts + 1 modules
var project = __webpack_require__(16082);
// EXTERNAL MODULE: ./src/workspace/commands.ts
var commands = __webpack_require__(15123);
// EXTERNAL MODULE: ./src/workspace/programs.ts
var programs = __webpack_require__(85776);
// EXTERNAL MODULE: ./src/workspace/variables.ts
var workspace_variables = __webpack_require__(76228);
;// CONCATENATED MODULE: ./src/skip/environment.ts
// What a lane's result depends on besides the repository's files: the plan, the variables and the machine's tools.




















/** Where Playwright looks for the `chrome` and `msedge` channels, and the lists of the system's packages. */
const SYSTEM_FILES = [
    '/opt/google/chrome/chrome',
    '/opt/microsoft/msedge/msedge',
    '/Applications/Google Chrome.app/Contents/Info.plist',
    '/Applications/Microsoft Edge.app/Contents/Info.plist',
];
const PACKAGE_LISTS = ['/var/lib/dpkg/status', '/lib/apk/db/installed', '/var/lib/rpm/rpmdb.sqlite'];
const SECRETS = 'a secret';
const RANDOM_TOKEN = /(?=[\w+/=-]*\d)(?=[\w+/=-]*[a-z])[a-z\d+/=]{24}/i;
/** Undefined if the lane's database cannot be reached. */
async function environmentOf(session, lane, tree) {
    const { plan, ctx, databases, options } = session;
    const nodes = (0,graph/* stackNodes */.Ws)(plan, lane);
    const planText = plan.file ? (0,disk/* readText */.yR)(plan.file) : '';
    const all = { ...ctx.env, E2E_ADMIN_DSN: options.env.E2E_ADMIN_DSN ?? '' };
    const named = [...(0,expand/* namedVariables */.hl)(planText), ...ctx.secretNames];
    const env = await (0,workspace_variables/* keyVariables */.j)(plan.root, all, 'tests', named, (0,affects.isLoadedBy)(await tree, lane));
    const [database, keys, playwright] = await Promise.all([
        nodes.includes('database') ? databases?.check() : undefined,
        buildKeys(session, nodes),
        unpinnedPlaywright(session, lane),
    ]);
    if (database && !database.ok)
        return undefined;
    const secrets = ctx.secretNames.flatMap((name) => env[name] || []);
    const facts = [
        ['the version of e2e-harness', (0,assets/* harnessVersion */.nJ)()],
        ['the system', [(0,platform/* systemName */.N9)(), PACKAGE_LISTS.map((file) => external_node_fs_default().existsSync(file) && (0,base_text/* sha256 */.sc)((0,disk/* readText */.yR)(file)))]],
        ['the version of Node', (0,platform/* projectNodeVersions */.xz)().node],
        ['the version of Playwright', playwright],
        ['the database server', database?.seen],
        ["a build's key", keys],
        ['a browser', [...browsersOf(plan, ctx.env), ...SYSTEM_FILES].map(programs/* digestOfProgram */.q)],
        ['the plan', [planText, lane.name]],
        ['the profile', plan.profile?.name],
        ...(0,programs/* programsNamed */.l)(plan.root, (0,commands/* commandsOfLane */.Sy)(plan, lane).map(({ run }) => run), env),
        ...Object.entries(env).map(([name, value]) => [`$${name}`, value]),
    ];
    // The secrets go into every part, so that the random one hides each of the others.
    const parts = [[SECRETS, ''], ...facts].map(([name, value]) => [name, (0,base_text/* sha256 */.sc)(JSON.stringify([secrets, value]))]);
    const digest = (0,base_text/* sha256 */.sc)(JSON.stringify(facts));
    return {
        digest,
        summary: (0,fingerprint/* summarize */.eh)({ digest, parts: new Map(parts) }),
        variables: Object.keys(env).sort(),
        holdsSecrets: secrets.length > 0 || (0,credentials/* credentialsIn */.Wr)(env).length > 0,
        salted: secrets.some((value) => RANDOM_TOKEN.test(value) && new Set(value).size > 10),
    };
}
function describeDifference(before, now) {
    return before[SECRETS] === now[SECRETS] ? (0,fingerprint/* describeChange */.uQ)(before, now) : SECRETS;
}
/** Whether CI's plan job can work out a lane's environment, although it installs nothing and is another machine. */
function isKnownToPlanJob({ plan, options }, lane) {
    const hasKey = (0,graph/* stackNodes */.Ws)(plan, lane).some((node) => plan.builds.get(node)?.key);
    return !lane.runsOn && !hasKey && !options.env.E2E_ADMIN_DSN && (!!lane.command || isPinned(plan, lane));
}
function isPinned(plan, lane) {
    return plan.install !== false && (0,package_manager/* detectPackageManager */.Lv)((0,project/* configDir */.yF)(plan, lane)) !== undefined;
}
/** A lockfile names Playwright and, through it, its browsers. Without one, the installed copy is asked. */
async function unpinnedPlaywright(session, lane) {
    return lane.command || isPinned(session.plan, lane)
        ? ''
        : (await session.playwright.project(lane)).playwright.version;
}
async function buildKeys(session, nodes) {
    const { plan, ctx } = session;
    const builds = nodes.flatMap((node) => plan.builds.get(node) ?? []).filter(({ key }) => key);
    if (builds.length)
        await session.installed();
    const env = (0,base_env/* withoutSecrets */.cT)(ctx.env, ctx.secretNames);
    return Promise.all(builds.map((build) => (0,fingerprint/* readKey */.YZ)(ctx, build, { ...env, ...(0,variables/* ownEnv */.q5)(ctx, plan, build, undefined, () => undefined) })));
}
function browsersOf(plan, env) {
    const chosen = external_node_path_default().resolve(plan.root, env.E2E_BROWSER || plan.browser);
    return [chosen, ...[folder/* SHELL */.jN, 'chromium'].flatMap((name) => (0,source/* systemProgram */.CA)(name, env) ?? [])];
}

;// CONCATENATED MODULE: ./src/skip/lane-memory.ts
// Loads and saves one lane's results for `skip-unchanged`, and decides which of them still hold.











const MOST_SHARDS = 256;
class LaneMemory {
    session;
    lane;
    tree;
    conditions;
    entries = [];
    listed;
    constructor(session, lane, tree, conditions) {
        this.session = session;
        this.lane = lane;
        this.tree = tree;
        this.conditions = conditions;
    }
    /** Reads the earlier results, and announces what has changed since. */
    async load() {
        const { ignored, environment } = this.conditions;
        const found = (await this.read(this.conditions)).filter((entry) => entry !== undefined);
        const rebuilt = found.map((entry) => ignored.changedSince(entry.ignored, environment.digest));
        this.entries = found.filter((_, at) => !rebuilt[at]?.length);
        const causes = [found[0] ? this.editsSince(found[0]) : await this.environmentChange(), ...new Set(rebuilt.flat())];
        const changed = (0,base_text/* someOf */.yU)(causes.filter(Boolean));
        if (changed)
            this.session.ctx.notice(`Testing ${this.lane.name} again: ${changed} changed.`);
    }
    /** Strikes out the earlier results that these failures contradict: a file's own, or all where set-up failed. */
    async forget(failed) {
        const { store, signal } = this.session.ctx;
        // A cancelled run does not wait for the shared cache.
        const conditions = { localOnly: this.conditions.localOnly || signal.aborted };
        const spoils = (file) => failed.some((row) => row.setup || row.file === file || !file);
        for (const [at, entry] of (await this.read(conditions)).entries()) {
            const spoilt = Object.entries(entry?.files ?? {}).filter(([file, { rows }]) => rows.length && spoils(file));
            for (const [, result] of spoilt)
                result.rows = [];
            if (spoilt.length)
                await store.writeLatest(this.nameOf(at + 1), entry, conditions);
        }
    }
    /** All the lane's rows, if it can be seen without Playwright's list that nothing has to run. */
    wholeLane() {
        const { lane, entries, tree } = this;
        const [entry] = entries;
        if (!entry)
            return undefined;
        const layout = lane.command ? (0,workspace_layout/* guessLayout */.k$)(tree, lane) : entry.layout;
        const { inputs, green, tests } = this.compare(layout, entry.tests);
        if (green.size < Object.keys(tests).length)
            return undefined;
        if (!lane.command && !(entry.coverage && entry.listKey === inputs.listKey(entry.coverage)))
            return undefined;
        const rows = [...this.setupRows(), ...[...green.values()].flatMap((file) => file.rows)];
        return (0,verdict/* laneStatus */.jt)(rows, []) === 'pass' ? rows : undefined;
    }
    /** What the lane's Playwright found when the results of `wholeLane` were made. */
    get coverage() {
        const ran = [...new Set(this.entries.flatMap(({ coverage }) => coverage?.split?.own ?? []))];
        return this.entries.flatMap(({ coverage, layout }, at) => {
            if (!coverage)
                return [];
            // A spec may have been edited or deleted since, and the shards' entries may come from runs that split differently.
            const isAsThen = ({ file }) => !file ||
                (layout.setup.includes(file) ? this.tree.hashes.has(file) : this.tree.hashes.get(file) === layout.specs[file]);
            const split = coverage.split && { all: coverage.split.all, own: at ? [] : ran };
            return { ...coverage, tests: coverage.tests.filter(isAsThen), left: coverage.left.filter(isAsThen), split };
        });
    }
    /** Takes in what Playwright has found of the whole lane. */
    meet({ catalog, decisions, problems }) {
        const { lane, session, tree } = this;
        if (problems.length || catalog.errors.length)
            return;
        if (lane.command) {
            // A command lane runs as a whole, and `wholeLane` has already found that it must.
            this.listed = { ...this.compare((0,workspace_layout/* guessLayout */.k$)(tree, lane), { '': [] }), green: new Map() };
            return;
        }
        const files = [...groupByFile(decisions.map(({ test }) => test))];
        const tests = Object.fromEntries(files.map(([file, own]) => [file, own.map(({ id }) => id)]));
        const comparison = this.compare(layoutOf(session.plan, tree, catalog), tests);
        if (comparison.inputs.areKnown)
            this.listed = comparison;
    }
    /** Takes the green files out of a shard's share. The split into shards never depends on earlier results. */
    reduce(share) {
        const { green } = this.listed ?? {};
        if (!green?.size)
            return share;
        const known = new Map([...green.values()].flatMap(({ rows }) => rows.map((row) => [row.id, row])));
        const tests = share.decisions.map(({ test }) => test);
        const open = share.decisions.filter(({ test }) => !known.has(test.id));
        // What the open tests depend on runs again in any case.
        for (const { id } of (0,plan_catalog/* supportingTests */.zP)(share.catalog, (0,assignment/* testsToRun */.g3)({ decisions: open })))
            known.delete(id);
        const decisions = share.decisions.filter(({ test }) => !known.has(test.id));
        const setup = new Set(decisions.length ? [] : (0,plan_catalog/* supportingTests */.zP)(share.catalog, tests).map(({ id }) => id));
        const carried = [
            ...this.setupRows().filter(({ id }) => setup.has(id) && !known.has(id)),
            ...tests.flatMap(({ id }) => known.get(id) ?? []),
        ];
        return { ...share, decisions, carried };
    }
    /** `changed` are the files that were written while the run went on. */
    async save(shard, { record, rows, coverage }, changed) {
        const { session, listed, lane, conditions } = this;
        if (!listed)
            return;
        const { ctx, plan, runId } = session;
        const { inputs, tests, keyOf, green } = listed;
        const disturbed = inputs.among(changed);
        if (disturbed.length) {
            ctx.notice(`The result of ${lane.name} is not kept for skip-unchanged: ${(0,base_text/* someOf */.yU)(disturbed)} changed while it ran.`);
        }
        const setup = rows.filter((row) => row.setup);
        const judged = plan.skipUnchanged === 'files' ? setup : rows;
        const isSound = !disturbed.length && !record.problems.length && judged.every(isClean);
        const keep = (row) => toKeep(row, row.reusedFrom ?? runId);
        const groups = lane.command ? new Map([['', rows]]) : groupByFile(rows.filter((row) => !row.setup));
        const files = [...groups].map(([file, own]) => {
            const earlier = green.get(file);
            const holds = earlier !== undefined || (isSound && own.every(isClean));
            return [file, { key: keyOf(file), at: earlier?.at ?? Date.now(), rows: holds ? own.map(keep) : [] }];
        });
        const entry = {
            shards: shard.total,
            layout: inputs.layout,
            tests,
            files: Object.fromEntries(files),
            setup: setup.filter(isClean).map(keep),
            ignored: conditions.ignored.accepted(conditions.environment.digest),
            summary: inputs.summaryOf(Object.keys(tests)),
            coverage: coverage && (0,record_coverage/* scrubCoverage */.m)(coverage, ctx.secrets),
            listKey: coverage && !disturbed.length ? inputs.listKey(coverage) : undefined,
        };
        await ctx.store.writeLatest(this.nameOf(shard.index), entry, conditions);
        if (shard.index === 1)
            await ctx.store.writeLatest(this.summaryName(), conditions.environment.summary, conditions);
    }
    editsSince({ layout, tests, summary }) {
        const { lane, tree, conditions } = this;
        const now = lane.command ? (0,workspace_layout/* guessLayout */.k$)(tree, lane) : layout;
        const inputs = new Inputs(tree, lane, now, conditions.environment.digest);
        return (0,fingerprint/* describeChange */.uQ)(summary, inputs.summaryOf(Object.keys(tests)));
    }
    /** Names what differs from the environment of the lane's latest run, whose results are under another key. */
    async environmentChange() {
        const latest = (await this.session.ctx.store.readLatest(this.summaryName(), this.conditions));
        return latest ? describeDifference(latest, this.conditions.environment.summary) : '';
    }
    summaryName() {
        return (0,entry_name/* entryName */.M)(this.session.ctx, this.session.plan, 'environment', this.lane.name);
    }
    /** The stored entry of each shard. */
    async read(conditions) {
        const ofShard = async (index) => {
            const entry = (await this.session.ctx.store.readLatest(this.nameOf(index), conditions));
            return entry?.layout?.specs && entry.tests && entry.files && entry.setup && entry.ignored && entry.summary
                ? entry
                : undefined;
        };
        const first = await ofShard(1);
        const count = Math.min(MOST_SHARDS, first?.shards ?? (Number(this.lane.shards) || 1));
        return [first, ...(await Promise.all(Array.from({ length: count - 1 }, (_, at) => ofShard(at + 2))))];
    }
    compare(layout, tests) {
        const { plan } = this.session;
        const inputs = new Inputs(this.tree, this.lane, layout, this.conditions.environment.digest);
        const files = Object.keys(tests);
        const ofLane = plan.skipUnchanged === 'lanes' ? inputs.keyOf(files) : undefined;
        const keyOf = (file) => ofLane ?? inputs.keyOf([file]);
        const green = greenFiles(this.entries, tests, keyOf);
        for (const [file, { rows }] of green)
            if (this.conditions.attended && rows.some((row) => row.excused))
                green.delete(file);
        return { inputs, tests, keyOf, green: ofLane && green.size < files.length ? new Map() : green };
    }
    setupRows() {
        return [...new Map(this.entries.flatMap(({ setup }) => setup.map((row) => [row.id, row]))).values()];
    }
    nameOf(shard) {
        return (0,entry_name/* entryName */.M)(this.session.ctx, this.session.plan, 'results', this.conditions.environment.digest, shard);
    }
}

;// CONCATENATED MODULE: ./src/skip/policy.ts
// When an earlier result may stand in for a run, and which lanes can leave one.

function canBeSkipped({ plan, adHoc, env }, lane) {
    // What a target, a device or a lasting database holds is in no file.
    const hasOutsideState = lane.target || lane.mobile || env.E2E_FIXED_DSN;
    return plan.skipUnchanged !== 'off' && !adHoc && !hasOutsideState;
}
function mayReuse({ ctx }, options, commit) {
    if (options.defaultBranch ?? commit?.isDefaultBranch)
        return false;
    if (options.allowReuse !== undefined)
        return options.allowReuse;
    // Git did not answer, so this may be the default branch.
    if (!commit && (0,git/* repositoryRoot */.Hn)(options.plan.root))
        return false;
    // The command line in CI, where a checkout often does not show whether this is the default branch.
    const event = ctx.env.GITHUB_EVENT_NAME;
    return event ? event === 'pull_request' : !ctx.ci || commit?.branch !== undefined;
}

// EXTERNAL MODULE: ./src/record/rows.ts
var record_rows = __webpack_require__(30244);
// EXTERNAL MODULE: ./src/workspace/tree.ts
var workspace_tree = __webpack_require__(1109);
;// CONCATENATED MODULE: ./src/skip/skip.ts
// `skip-unchanged`: finds each lane's earlier results before a run, and keeps its new ones afterwards.












const skipping = { memoryOf: (session, options) => new RunMemory(session, options), unchangedLanes };
class RunMemory {
    session;
    options;
    memories = new Map();
    tree;
    ignored;
    /** Whether the run picks single tests. Its passes do not vouch for whole files, so only its failures are kept. */
    picksTests = false;
    constructor(session, options) {
        this.session = session;
        this.options = options;
    }
    /** A lane whose environment cannot be read simply runs, and fails there if something is wrong. */
    async open(lanes, picksTests = false) {
        const { session, options } = this;
        const { plan, ctx } = session;
        this.picksTests = picksTests;
        const eligible = lanes.filter((lane) => canBeSkipped(options, lane));
        if (!eligible.length)
            return;
        await ctx.timed('skip_unchanged', async () => {
            const reading = workspace_tree.Tree.read(plan);
            const [tree, commit, all] = await Promise.all([
                reading,
                options.defaultBranch === undefined ? (0,git/* describeCommit */.XT)(plan.root) : undefined,
                Promise.all(eligible.map(async (lane) => [lane, await environmentOf(session, lane, reading).catch(() => undefined)])),
            ]);
            const ignored = await IgnoredFiles.read(tree);
            [this.tree, this.ignored] = [tree, ignored];
            const known = all.flatMap(([lane, environment]) => (environment ? { lane, ...environment } : []));
            const exposed = known.filter(({ holdsSecrets, salted }) => (holdsSecrets || tree.hasEnvFile) && !salted);
            for (const one of known) {
                const conditions = { environment: one, ignored, localOnly: exposed.includes(one), attended: !!options.person };
                this.memories.set(one.lane, new LaneMemory(session, one.lane, tree, conditions));
            }
            if (exposed.length && ctx.store.shared) {
                const why = 'a secret could be guessed from a key in the shared cache. Add a secret of 32 random letters and digits';
                ctx.notice(`skip-unchanged keeps its results on this machine: ${why}.`, 'warning');
            }
            if (options.verbose)
                ctx.notice(`skip-unchanged counts these variables: ${(0,base_text/* someOf */.yU)(known[0]?.variables ?? [], 500)}.`);
            if (!picksTests && mayReuse(session, options, commit))
                await Promise.all([...this.memories.values()].map((one) => one.load()));
        });
    }
    of(lane) {
        return this.picksTests ? undefined : this.memories.get(lane);
    }
    async save(runs) {
        const { session, tree } = this;
        const ended = runs.filter(({ result }) => result && result.record.status !== 'not-run');
        if (!tree || !ended.length)
            return;
        try {
            if (this.picksTests || session.ctx.signal.aborted)
                return await this.forgetFailures(ended);
            const anyRan = ended.some(({ result }) => result?.record.startedAt);
            const later = anyRan ? await workspace_tree.Tree.read(session.plan) : undefined;
            const changed = later ? tree.changesUntil(later) : [];
            if (later)
                await this.ignored?.noteEnd(later);
            await Promise.all(ended.map(({ lane, shard, result }) => result && this.of(lane)?.save(shard, result, changed)));
        }
        catch (error) {
            session.ctx.notice(`The results are not kept for skip-unchanged: ${(0,errors/* messageOf */.bD)(error)}`, 'warning');
        }
    }
    /** A failure counts even in a run whose passes do not. */
    async forgetFailures(runs) {
        for (const [lane, memory] of this.memories) {
            const rows = runs.flatMap((run) => (run.lane === lane && run.result ? run.result.rows : []));
            const failed = rows.filter((row) => (0,verdict/* hasFailed */.WN)(row) || row.flaky);
            if (failed.length)
                await memory.forget(failed);
        }
    }
}
/** The lanes that need no CI job. A lane qualifies only if this job has the variables and tools that its own had. */
function unchangedLanes(options, waves) {
    return (0,session/* withSession */.fQ)(options, async (session) => {
        const all = new RunMemory(session, options);
        await all.open((0,plan_waves/* lanesOf */.TJ)(waves).filter((lane) => isKnownToPlanJob(session, lane)));
        return waves.flatMap(({ name: wave, lanes }) => lanes.flatMap((lane) => {
            const memory = all.of(lane);
            const rows = memory?.wholeLane() ?? [];
            const [from, tests] = [(0,record_rows/* sourceOf */.vz)(rows), rows.filter(({ status }) => status === 'pass').length];
            return memory && from ? { lane: lane.name, wave, from, tests, coverage: memory.coverage } : [];
        }));
    });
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
