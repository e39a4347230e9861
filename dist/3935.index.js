export const id = 3935;
export const ids = [3935];
export const modules = {

/***/ 13935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startConsole: () => (/* binding */ startConsole)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/scope.ts
var base_scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/record/open.ts + 1 modules
var record_open = __webpack_require__(10796);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/console/api.ts
function isBusy(live) {
    return live !== undefined && live.state !== 'ended';
}
const RUNS_PER_PAGE = 25;

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/history/outcomes.ts
var history_outcomes = __webpack_require__(75267);
;// CONCATENATED MODULE: ./src/record/metrics.ts
/** A test may measure one thing twice, as a mark on two pages. Baselines and charts go by name, so repeats are numbered. */
function withDistinctNames(metrics) {
    const seen = new Map();
    return metrics.map((metric) => {
        const count = (seen.get(metric.name) ?? 0) + 1;
        seen.set(metric.name, count);
        return count > 1 ? { ...metric, name: `${metric.name} #${count}` } : metric;
    });
}

// EXTERNAL MODULE: ./src/render/results.ts
var render_results = __webpack_require__(97994);
// EXTERNAL MODULE: ./src/record/rows.ts
var rows = __webpack_require__(30244);
;// CONCATENATED MODULE: ./src/console/rows.ts
// Facts about rows that the server and the page both need.

/** Whether a row stands for a whole command or file, whose single tests are not known. */
function isPlaceholder({ lane, file, line, title }) {
    return !line && title === (file || lane);
}
/** A test that cannot be picked by its id runs with its whole lane. */
function rerunOf(test) {
    return { lanes: [test.lane], ids: (0,rows/* isSelectable */.Zg)(test) ? [test.id] : undefined };
}

;// CONCATENATED MODULE: ./src/console/digest.ts
// The digest of a record: the few fields that the archive needs. Reading a large record takes tens of milliseconds, so
// digests are cached on disk.







const FORMAT = 5;
const OUTCOMES = [
    'pass',
    'flaky',
    'fail',
    'environment-fail',
    'skipped',
    'not-run',
    'reused',
];
function digestOf(record) {
    const { verdict, counts, startedAt, endedAt, commit, selection, results } = record;
    const flaky = (0,render_results/* flakesOf */.ix)(record).length;
    const reused = results.filter((row) => row.reusedFrom).length;
    const lanes = [...new Set(results.map((row) => row.lane))];
    // A command's report may end where its service broke.
    const isCutShort = (row) => isPlaceholder(row) || (!row.line && row.status === 'environment-fail');
    const cutShort = new Set(results.filter(isCutShort).map((row) => row.lane));
    return {
        summary: { verdict, counts, startedAt, endedAt, commit, selection, flaky, reused, plan: record.plan.name },
        lanes,
        fullyListedLanes: lanes.filter((lane) => !cutShort.has(lane)),
        keys: results.map(history_outcomes/* keyOf */.TN),
        outcomes: results.map((row) => OUTCOMES.indexOf(row.reusedFrom ? 'reused' : (0,render_results/* outcomeOf */.sG)(row))),
        durations: results.map((row) => Math.round(row.durationMs)),
        metrics: results.flatMap(({ metrics, lane, project, file, title, reusedFrom }, index) => metrics?.length && !reusedFrom ? { index, lane, project, file, title, metrics: withDistinctNames(metrics) } : []),
    };
}
function loadDigest(source, id) {
    if (!source.cacheDir)
        return digestOf(source.read(id));
    const file = external_node_path_default().join(source.cacheDir(), `${id}.json`);
    const stamp = `${FORMAT} ${source.stamp(id)}`;
    try {
        const kept = JSON.parse(external_node_fs_default().readFileSync(file, 'utf8'));
        if (kept.stamp === stamp)
            return kept.digest;
    }
    catch {
        // There is none yet, or it is damaged.
    }
    const digest = digestOf(source.read(id));
    try {
        (0,files/* writeAtomically */.vK)(file, JSON.stringify({ stamp, digest }));
    }
    catch {
        // A read-only project is only slower.
    }
    return digest;
}

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/render/problems.ts
var problems = __webpack_require__(5394);
;// CONCATENATED MODULE: ./src/console/failure.ts
// Errors and problems, in the form in which the page shows them.



const FAULTS = { usage: 'The plan', product: 'The product', environment: 'The environment' };
function failureOf(error) {
    const { message, fix, log } = (0,errors/* toHarnessError */.q$)(error);
    return { message, fix, log };
}
/** All that went wrong in a run outside its tests. */
function causesOf(record) {
    const causes = (0,problems/* problemsOf */.GW)(record).map(({ fault, lanes, file, line, message, fix, log, verify }) => {
        const where = [FAULTS[fault], lanes.length > 0 && `in ${(0,base_text/* someOf */.yU)(lanes)}`, file && `at ${file}:${line ?? 1}`];
        return { message: `${where.filter(Boolean).join(', ')}: ${message}`, fix, log, verify };
    });
    return [...causes, ...record.cleanup.failures.map((message) => ({ message: `Clean-up: ${message}` }))];
}

;// CONCATENATED MODULE: ./src/console/archive.ts
// An index of all runs in memory, for the list of runs and each test's history.




/** How long a request waits for records that are still unread. */
const REFRESH_WAIT_MS = 200;
const RECORDS_KEPT = 8;
/** Every run of a source. They are read newest first and in the background, so that the first page need not wait. */
class Archive {
    source;
    signal;
    ids = [];
    entries = new Map();
    /** By run id, the `Source.stamp` that its record had when it was read. */
    stamps = new Map();
    changes = 0;
    numbers = new Map();
    records = new Map();
    reading = false;
    constructor(source, signal) {
        this.source = source;
        this.signal = signal;
    }
    get unread() {
        return this.ids.filter((id) => !this.entries.has(id)).length;
    }
    get revision() {
        return [this.ids[0], this.ids.length, this.changes, Math.ceil(this.unread / 100)].join(' ');
    }
    /** Notices new runs and changed records, and reads as many as it quickly can. */
    async refresh() {
        this.ids = this.source.ids();
        for (const [id, stamp] of this.stamps) {
            if (stamp === this.source.stamp(id))
                continue;
            this.stamps.delete(id);
            this.entries.delete(id);
            this.changes++;
        }
        const deadline = Date.now() + (this.reading ? 0 : REFRESH_WAIT_MS);
        void this.readRest();
        while (this.reading && Date.now() < deadline)
            await (0,promises_.setImmediate)();
    }
    list(wanted) {
        const page = Math.max(0, Math.min(wanted, Math.ceil(this.ids.length / RUNS_PER_PAGE) - 1));
        const runs = this.ids.slice(page * RUNS_PER_PAGE, (page + 1) * RUNS_PER_PAGE).map((id) => {
            const entry = this.entry(id);
            return 'summary' in entry ? { id, summary: entry.summary } : { id, failure: entry };
        });
        return { total: this.ids.length, page, runs };
    }
    /** The runs read so far that say something about a plan's tests, newest first. Trials break tests on purpose. */
    history(plan) {
        return this.ids
            .map((id) => this.entries.get(id))
            .filter((entry) => entry !== undefined && 'summary' in entry)
            .filter(({ summary }) => !summary.selection.adHoc && (plan ?? summary.plan) === summary.plan);
    }
    /** Newest first. */
    idsBefore(id) {
        return this.ids.filter((other) => other < id);
    }
    /** A small number for a test's key, the same in every run. */
    numberOf(key) {
        if (!this.numbers.has(key))
            this.numbers.set(key, this.numbers.size);
        return this.numbers.get(key);
    }
    /** The whole record. The most recently used ones are kept. */
    record(id) {
        const key = `${id} ${this.stamps.get(id) ?? (this.ids.includes(id) && this.source.stamp(id))}`;
        const record = this.records.get(key) ?? this.source.read(id);
        this.records.delete(key);
        this.records.set(key, record);
        if (this.records.size > RECORDS_KEPT)
            this.records.delete(this.records.keys().next().value);
        return record;
    }
    async readRest() {
        if (this.reading)
            return;
        this.reading = true;
        for (let id; !this.signal.aborted && (id = this.ids.find((each) => !this.entries.has(each)));) {
            this.entry(id);
            await (0,promises_.setImmediate)();
        }
        this.reading = false;
    }
    entry(id) {
        if (!this.entries.has(id))
            this.entries.set(id, this.index(id));
        return this.entries.get(id);
    }
    index(id) {
        try {
            this.stamps.set(id, this.source.stamp(id));
            const { keys, outcomes, durations, ...rest } = loadDigest(this.source, id);
            const tests = new Int32Array(keys.map((key) => this.numberOf(key)));
            return { ...rest, id, tests, outcomes: new Uint8Array(outcomes), durations: new Uint32Array(durations) };
        }
        catch (error) {
            return failureOf(error);
        }
    }
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/@hono/node-server/dist/serve-static.mjs + 1 modules
var serve_static = __webpack_require__(46681);
// EXTERNAL MODULE: ./node_modules/hono/dist/index.js + 24 modules
var dist = __webpack_require__(31894);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
var external_node_http_default = /*#__PURE__*/__webpack_require__.n(external_node_http_);
// EXTERNAL MODULE: ./node_modules/@hono/node-server/dist/index.mjs
var node_server_dist = __webpack_require__(92828);
;// CONCATENATED MODULE: ./src/console/listen.ts
// The HTTP server under both of the console's origins.







function sameSecret(given, expected) {
    return (0,external_node_crypto_.timingSafeEqual)(Buffer.from((0,base_text/* sha256 */.sc)(given)), Buffer.from((0,base_text/* sha256 */.sc)(expected)));
}
/**
 * Serves an app on loopback, on this port or else a free one, and returns its origin. A request must name this server
 * as its host, which stops DNS rebinding, and must not come from a page of another origin.
 */
async function listen(app, port, scope) {
    let hosts = [];
    const guarded = new dist/* Hono */.$().use(async (c, next) => {
        const host = c.req.header('host') ?? '';
        const origin = c.req.header('origin');
        const reads = c.req.method === 'GET' || c.req.method === 'HEAD';
        if (!hosts.includes(host))
            return c.text('This server answers only to its own loopback address.', 403);
        if (origin ? origin !== `http://${host}` : !reads)
            return c.text('This request comes from another origin.', 403);
        await next();
        c.header('X-Content-Type-Options', 'nosniff');
        c.header('Referrer-Policy', 'same-origin');
        c.header('Cache-Control', 'no-store');
    });
    guarded.route('/', app);
    const server = external_node_http_default().createServer((0,node_server_dist/* getRequestListener */.SE)(guarded.fetch, { overrideGlobalObjects: false }));
    scope.defer(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
    const bind = (wanted) => (0,external_node_events_.once)(server.listen(wanted, '127.0.0.1'), 'listening');
    await bind(port).catch((error) => ['EADDRINUSE', 'EACCES'].includes((0,errors/* codeOf */.$N)(error) ?? '') ? bind(0) : Promise.reject(error));
    const bound = server.address().port;
    hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${bound}`).host);
    return `http://${hosts[0]}`;
}

;// CONCATENATED MODULE: ./src/console/evidence.ts
// Serves a run's files. Tests wrote them, so they get an origin of their own, which never learns the console's token.










const LOCAL_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'none'";
/** Playwright's report and trace viewer need storage and a service worker, which a CSP sandbox forbids. */
const PLAYWRIGHT_PAGES = /^[^/]+\/(shard-\d+\/)?playwright-report\/(index\.html$|trace\/)/;
const TEXT = /\.(md|txt|ya?ml)$/i;
const PLAIN_TEXT = 'text/plain; charset=utf-8';
function kindOf(file) {
    if (/\.(png|jpe?g|webp|gif)$/i.test(file))
        return 'image';
    if (/\.(webm|mp4)$/i.test(file))
        return 'video';
    return /trace[^/]*\.zip$/.test(file) ? 'trace' : 'other';
}
function withoutColours(file) {
    async function* lines() {
        const input = external_node_fs_default().createReadStream(file);
        try {
            for await (const line of (0,external_node_readline_.createInterface)({ input, crlfDelay: Infinity }))
                yield Buffer.from(`${(0,external_node_util_.stripVTControlCharacters)(line)}\n`);
        }
        finally {
            input.destroy();
        }
    }
    return external_node_stream_.Readable.toWeb(external_node_stream_.Readable.from(lines(), { objectMode: false }));
}
async function serveEvidence(source, scope) {
    const secret = (0,external_node_crypto_.randomBytes)(32);
    /** A served page can read its own address, so each run has its own key, which opens no other run. */
    const keyOf = (run) => (0,external_node_crypto_.createHmac)('sha256', secret).update(run).digest('hex').slice(0, 32);
    const fileOf = (run, file) => {
        const found = source.find(run, file);
        return found && external_node_fs_default().statSync(found).isFile() ? found : undefined;
    };
    const app = new dist/* Hono */.$().get('/:key/:run/:file{.+}', async (c) => {
        const { key, run, file } = c.req.param();
        if (!sameSecret(key, keyOf(run)))
            return c.text('Open this file from the console.', 403);
        const found = fileOf(run, file);
        if (!found)
            return c.notFound();
        const jobs = source.jobFolders.flatMap((folder) => source.find(run, folder) ?? []);
        const trusted = jobs.some((job) => (0,files/* isInside */.FK)(job, found) && PLAYWRIGHT_PAGES.test(external_node_path_default().relative(job, found)));
        c.header('Content-Security-Policy', trusted ? LOCAL_ONLY : `${LOCAL_ONLY}; sandbox allow-scripts allow-downloads`);
        if (found.endsWith('.log'))
            return c.body(withoutColours(found), 200, { 'Content-Type': PLAIN_TEXT });
        const response = await (0,serve_static/* serveStatic */._)({ path: found })(c, async () => undefined);
        if (TEXT.test(found))
            response?.headers.set('Content-Type', PLAIN_TEXT);
        return response ?? c.notFound();
    });
    const origin = await listen(app, 0, scope);
    const url = (run, file) => fileOf(run, file) && [origin, keyOf(run), ...[run, ...file.split('/')].map(encodeURIComponent)].join('/');
    const describe = (run, laneDir, file) => {
        const described = { name: external_node_path_default().basename(file), kind: kindOf(file), url: url(run, file) };
        if (described.kind !== 'trace' || !described.url)
            return described;
        // The HTML report carries the viewer of the very Playwright that wrote the trace.
        const viewer = url(run, `${laneDir}/playwright-report/trace/index.html`);
        return { ...described, viewer: viewer && `${viewer}?trace=${encodeURIComponent(described.url)}` };
    };
    return {
        origin,
        url,
        describe,
        logs(run, laneDir) {
            const dir = source.find(run, external_node_path_default().join(laneDir, 'logs'));
            const names = dir && external_node_fs_default().statSync(dir).isDirectory() ? external_node_fs_default().readdirSync(dir).sort() : [];
            return names.map((name) => describe(run, laneDir, external_node_path_default().join(laneDir, 'logs', name))).filter((file) => file.url);
        },
    };
}

// EXTERNAL MODULE: ./src/plan/specs.ts
var plan_specs = __webpack_require__(67195);
// EXTERNAL MODULE: ./src/history/past.ts + 1 modules
var past = __webpack_require__(96209);
// EXTERNAL MODULE: ./src/history/read.ts
var read = __webpack_require__(18194);
;// CONCATENATED MODULE: ./src/console/history.ts
// Each test over time.




const RECENT = 12;
const CHART_POINTS = 100;
const hasRun = (outcome) => ['pass', 'flaky', 'fail'].includes(outcome);
/** A result that was carried over, or never had its turn, says nothing new about its test. */
function resultAt(run, index) {
    const outcome = OUTCOMES[run.outcomes[index]];
    return outcome === 'reused' || outcome === 'not-run' ? undefined : { outcome, durationMs: run.durations[index] };
}
/** What CI knew of a test before an artifact's run. */
function earlierInCi({ artifact }, test) {
    return artifact && (0,past/* pastOf */.CM)(artifact.history, test);
}
/** From results that are newest first. */
function trendOf(results, earlier) {
    const outcomes = [...(earlier?.outcomes ?? []), ...results.map(({ outcome }) => outcome).reverse()].slice(-history_outcomes/* WINDOW */.jf);
    const ran = outcomes.filter(hasRun);
    return {
        recent: outcomes.slice(-RECENT),
        flakeRate: ran.length ? ran.filter((outcome) => outcome === 'flaky').length / ran.length : undefined,
        durationMs: results.find(({ outcome }) => hasRun(outcome))?.durationMs,
    };
}
/** The latest results of every test, by its number. */
function latestResults(runs) {
    const byTest = [];
    for (const run of runs) {
        for (let index = 0; index < run.tests.length; index++) {
            const results = (byTest[run.tests[index]] ??= []);
            const result = results.length < history_outcomes/* WINDOW */.jf && resultAt(run, index);
            if (result)
                results.push(result);
        }
    }
    return byTest;
}
/** Newest first. */
function pointsOf(archive, runs, test) {
    const number = archive.numberOf((0,history_outcomes/* keyOf */.TN)(test));
    return runs.flatMap((run) => {
        const index = run.tests.indexOf(number);
        const result = index >= 0 && resultAt(run, index);
        return result ? { ...result, run: run.id, index, startedAt: run.summary.startedAt } : [];
    });
}
function testHistory(archive, test, plan) {
    const points = pointsOf(archive, archive.history(plan), test);
    const earlier = earlierInCi(archive.source, test);
    return { ...trendOf(points, earlier), earlier, points: points.slice(0, CHART_POINTS).reverse() };
}
/**
 * One test's history before the run `id`: CI's for an artifact, and otherwise this machine's. It equals what
 * `localHistory` gives the terminal, but comes from the archive's index, since reading the records would take seconds.
 */
function historyBeforeRun(archive, id, record, row) {
    if (archive.source.artifact)
        return archive.source.artifact.history;
    const number = archive.numberOf((0,history_outcomes/* keyOf */.TN)(row));
    const counted = new Set(archive.idsBefore(id).slice(0, read/* LOCAL_RECORDS */.L7));
    const records = archive.history(record.plan.name).flatMap((run) => {
        const result = counted.has(run.id) && run.tests.includes(number) && resultAt(run, run.tests.indexOf(number));
        if (!result)
            return [];
        const flaky = result.outcome === 'flaky';
        const status = result.outcome === 'flaky' ? 'pass' : result.outcome;
        const { selection, commit, endedAt } = run.summary;
        const results = [{ ...row, status, flaky, durationMs: result.durationMs, reusedFrom: undefined }];
        return [{ ...record, id: run.id, selection, commit, endedAt, results }];
    });
    return { defaultBranch: (0,history_outcomes/* emptyLedger */.Hg)(), branch: (0,history_outcomes/* withRecords */.lm)((0,history_outcomes/* emptyLedger */.Hg)(), records.reverse()) };
}

;// CONCATENATED MODULE: ./src/console/library.ts
// The data of the Tests page.





/** Playwright is asked again when the library is opened, but not more often than this. */
const LIST_AGE_MS = 10_000;
function infoOf({ id, lane, project, file, line, title, tags, setup }) {
    return { id, lane, project, file, line, title, tags, setup };
}
/** `listed` are the untaken specs that only Playwright's list shows, as when lanes pick tests by tag. */
function untakenSpecs(plan, listed) {
    const specs = new plan_specs/* SpecFiles */.nP(plan);
    const taken = new Set([...plan.lanes.values()].flatMap((lane) => specs.of(lane)));
    const excluded = specs.finder.findAll(plan.exclude).filter((file) => (0,plan_specs/* looksLikeSpec */.hP)(file) && !taken.has(file));
    return [
        ...[...new Set([...specs.unassigned(), ...listed])].map((file) => ({ file, excluded: false })),
        ...excluded.map((file) => ({ file, excluded: true })),
    ];
}
/** The project's tests: Playwright's own list, and the records for each lane that it has not listed. */
class TestLibrary {
    project;
    archive;
    signal;
    /** Counts the lists that have arrived. */
    revision = 0;
    /** Resolves when no listing is under way. */
    listed = Promise.resolve();
    listing = false;
    listedAt = 0;
    tests = [];
    unassigned = [];
    problems = [];
    constructor(project, archive, signal) {
        this.project = project;
        this.archive = archive;
        this.signal = signal;
    }
    /** An artifact may be of any commit, so the project's plan says nothing about it. */
    plan() {
        return this.archive.source.artifact ? undefined : this.project.draft();
    }
    /** Starts to ask Playwright, unless its last answer is recent. */
    relist() {
        const stale = !this.listing && Date.now() > this.listedAt + LIST_AGE_MS;
        if (stale && !this.archive.source.artifact && this.project.exists())
            this.listed = this.list();
    }
    /** Looks for a test in Playwright's last list, or else in any run. */
    find(key) {
        const listed = this.tests.find((test) => (0,history_outcomes/* keyOf */.TN)(test) === key);
        const number = this.archive.numberOf(key);
        const run = listed
            ? undefined
            : this.archive.history(this.plan()?.name).find(({ tests }) => tests.includes(number));
        return run ? infoOf(this.archive.record(run.id).results[run.tests.indexOf(number)]) : listed;
    }
    view() {
        const plan = this.plan();
        const runs = this.archive.history(plan?.name);
        const results = latestResults(runs);
        const lanes = plan ? [...plan.lanes.keys()] : [...new Set(runs.flatMap((run) => run.lanes))];
        const tests = lanes
            .flatMap((lane) => this.testsOf(lane, runs, plan))
            .map((test) => {
            const own = results[this.archive.numberOf((0,history_outcomes/* keyOf */.TN)(test))] ?? [];
            return { ...test, ...trendOf(own, earlierInCi(this.archive.source, test)) };
        });
        const { listing, problems } = this;
        return {
            tests,
            lanes,
            listing,
            problems,
            untaken: plan ? untakenSpecs(plan, this.unassigned) : [],
            canRerun: Boolean(plan),
        };
    }
    /** A lane's tests: from the list, or else from its fullest recent run. Placeholders are the last resort. */
    testsOf(lane, runs, plan) {
        const listed = this.tests.filter((test) => test.lane === lane);
        const isOneTest = plan?.lanes.get(lane)?.command?.junit.length === 0;
        if (listed.some((test) => isOneTest || !isPlaceholder(test)))
            return listed;
        const whole = runs.filter(({ fullyListedLanes }) => fullyListedLanes.includes(lane));
        const run = whole.find(({ summary }) => summary.selection.filters.length === 0) ??
            whole[0] ??
            runs.find(({ lanes }) => lanes.includes(lane));
        const rows = run ? this.archive.record(run.id).results.filter((row) => row.lane === lane) : [];
        const real = rows.filter((row) => !isPlaceholder(row));
        const tests = [real, listed, rows].find(({ length }) => length) ?? [];
        return [...new Map(tests.map((test) => [test.id, infoOf(test)])).values()];
    }
    async list() {
        this.listing = true;
        let mistakes = [];
        try {
            const { listTests } = await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(8356), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(1585), __webpack_require__.e(1389)]).then(__webpack_require__.bind(__webpack_require__, 31389));
            const { session, error } = this.project.sessionToList();
            if (error)
                mistakes = [failureOf(error)];
            const selection = { lanes: [...session.plan.lanes.keys()] };
            const { waves, problems, unassigned } = await listTests({ ...session, selection, signal: this.signal });
            const lanes = waves.flatMap((wave) => wave.lanes);
            this.tests = lanes.flatMap(({ name, tests }) => tests.map((test) => infoOf({ ...test, lane: name })));
            const others = problems.filter(({ source }) => !error || source !== 'plan');
            this.problems = [...mistakes, ...new Map(others.map((problem) => [problem.message, problem])).values()];
            this.unassigned = unassigned.map((test) => test.file);
        }
        catch (error) {
            this.problems = mistakes.length ? mistakes : [failureOf(error)];
        }
        this.listing = false;
        this.listedAt = Date.now();
        this.revision++;
    }
}

// EXTERNAL MODULE: ./src/plan/document.ts + 1 modules
var plan_document = __webpack_require__(54762);
// EXTERNAL MODULE: ./src/plan/load.ts + 2 modules
var load = __webpack_require__(91392);
// EXTERNAL MODULE: ./src/plan/locate.ts
var locate = __webpack_require__(44493);
// EXTERNAL MODULE: ./src/plan/normalize.ts + 1 modules
var normalize = __webpack_require__(51684);
// EXTERNAL MODULE: ./src/render/invocation.ts
var invocation = __webpack_require__(38088);
;// CONCATENATED MODULE: ./src/console/project.ts






/** The project that the console was started in. Its plan is read anew each time, since it may be edited meanwhile. */
class Project {
    location;
    env;
    root;
    name;
    constructor(location, env) {
        this.location = location;
        this.env = env;
        this.root = (0,locate/* locatePlan */.U)(location).root;
        this.name = external_node_path_default().basename(this.root);
    }
    /** For the terminal that the console was started in. A record may come from another plan of the folder. */
    invocation(plan) {
        return plan ? (0,invocation/* invocationOf */.x)(this.root, plan, this.location) : (0,invocation/* invocationAt */.Q)(this.location);
    }
    /** Throws if the plan is wrong. */
    session(profile) {
        return { plan: (0,load/* loadPlan */.Y)(this.location, { profile }), env: this.env };
    }
    /** A plan that is wrong, as with a spec in no lane, still has tests to show. */
    sessionToList() {
        try {
            return { session: this.session() };
        }
        catch (error) {
            return { session: { plan: (0,load/* readPlan */.m)(this.location).plan, env: this.env }, error };
        }
    }
    /** The plan without validation, which a spec in no lane would fail. Absent when there is nothing to run. */
    draft() {
        try {
            const { root, file } = (0,locate/* locatePlan */.U)(this.location);
            const plan = (0,normalize/* normalize */.S8)(file ? (0,plan_document/* readDocument */.u)(file, file).source : {}, root, file);
            return file || plan.playwright.config ? plan : undefined;
        }
        catch {
            return undefined;
        }
    }
    /** Whether there is a plan, right or wrong, or a Playwright config. */
    exists() {
        return Boolean((0,locate/* locatePlan */.U)(this.location).file ?? this.draft());
    }
    /** The lanes of the project's plan, if that plan has this name. */
    lanesOf(planName) {
        const plan = this.draft();
        return plan && plan.name === planName ? [...plan.lanes.keys()] : [];
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/heal/proposals.ts
var heal_proposals = __webpack_require__(81537);
// EXTERNAL MODULE: ./src/record/reproduce.ts
var reproduce = __webpack_require__(66394);
;// CONCATENATED MODULE: ./src/console/metrics.ts

/** Whether `run` would have run every test of a lane that `earlier` ran. */
function covers(run, earlier, lane) {
    const isShared = (filter) => filter.startsWith('--profile ') && earlier.summary.selection.filters.includes(filter);
    return run.fullyListedLanes.includes(lane) && run.summary.selection.filters.every(isShared);
}
/** Whether a run after `last` no longer had the test, or had it pass without the metric. */
function isRetired(runs, last, lane, test) {
    return runs.slice(0, runs.indexOf(last)).some((run) => {
        const index = run.tests.indexOf(test);
        if (index < 0)
            return covers(run, last, lane);
        return ['pass', 'flaky'].includes(resultAt(run, index)?.outcome ?? '');
    });
}
/** `runs` are newest first. `lanes` are the plan's, if there is one. */
function metricHistories(runs, lanes) {
    const tests = new Map();
    for (const run of runs) {
        for (const { index, metrics, ...about } of run.metrics) {
            const number = run.tests[index];
            const test = tests.get(number) ?? { ...about, series: [] };
            tests.set(number, test);
            for (const metric of metrics) {
                const point = { ...metric, run: run.id, index, startedAt: run.summary.startedAt };
                const series = test.series.find(({ points }) => points[0].name === metric.name);
                if (!series) {
                    const retired = lanes?.includes(about.lane) === false || isRetired(runs, run, about.lane, number);
                    test.series.push({ points: [point], retired });
                }
                else if (series.points.length < CHART_POINTS)
                    series.points.unshift(point);
            }
        }
    }
    return [...tests.values()];
}

// EXTERNAL MODULE: ./src/heal/lost.ts
var lost = __webpack_require__(94470);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/render/blockers.ts
var blockers = __webpack_require__(91713);
// EXTERNAL MODULE: ./src/render/failure.ts
var failure = __webpack_require__(27010);
// EXTERNAL MODULE: ./src/render/headline.ts
var headline = __webpack_require__(84354);
;// CONCATENATED MODULE: ./src/console/views.ts
// A record, shaped for the run page and the result page.












/** Says why there are no files where some would be expected. */
function missingEvidence({ id, record, source }) {
    const started = record.lanes.filter(({ startedAt }) => startedAt);
    const bare = started.filter(({ dir }) => !source.find(id, dir));
    if (!bare.length)
        return undefined;
    if (source.artifact)
        return 'Some jobs have no files here: they uploaded none, or theirs were not downloaded.';
    const hadFiles = id !== source.ids()[0] || record.results.some(({ evidence }) => evidence.length);
    return hadFiles && bare.length === started.length
        ? 'This run’s reports, traces and logs are no longer here. Old evidence is pruned; its record stays.'
        : undefined;
}
function runView(context) {
    const { id, record, source, evidence, runnable } = context;
    const blockersOf = (0,blockers/* blockersIn */.h)(record);
    const reasonOf = (row) => {
        const blockers = blockersOf(row).map(({ name, cause }) => (cause ? `${name}: ${cause}` : name));
        return (0,headline/* headlineOf */.g)(row) || (blockers.length ? `Blocked by ${blockers.join(', ')}` : '');
    };
    const line = (row, index) => {
        const { lane, shard, project, file, title, durationMs, excused, reusedFrom } = row;
        const same = { lane, shard, project, file, title, durationMs, excused, reusedFrom };
        return {
            ...same,
            index,
            reason: reasonOf(row).slice(0, 300),
            outcome: (0,render_results/* outcomeOf */.sG)(row),
            isFailure: (0,render_results/* isBlockingFailure */.Ih)(row),
        };
    };
    const { profile } = record.plan;
    const canRerunFailures = record.lanes.some(({ name, status }) => !(0,verdict/* isGreen */.gf)(status) && runnable.includes(name));
    return {
        ...record,
        lanes: record.lanes.map((lane) => ({
            ...lane,
            report: evidence.url(id, `${lane.dir}/playwright-report/index.html`),
            logs: evidence.logs(id, lane.dir),
            rerun: runnable.includes(lane.name) ? { lanes: [lane.name], profile } : undefined,
        })),
        results: record.results.map(line),
        metrics: record.results.flatMap(({ title, lane, project, metrics }) => metrics?.length ? { title, lane, project, metrics } : []),
        causes: causesOf(record),
        logs: source.jobFolders.flatMap((folder) => evidence.logs(id, folder).map((log) => ({ ...log, name: external_node_path_default().join(folder, log.name) }))),
        csv: evidence.url(id, 'results.csv'),
        missingEvidence: missingEvidence(context),
        failures: canRerunFailures ? { lanes: [], failuresOf: id, profile } : undefined,
    };
}
function resultView(context, index) {
    const { id, record, evidence, runnable, invocation } = context;
    const row = record.results[index];
    if (!row)
        throw new errors/* HarnessError */.tj('usage', 'This run has no such result.');
    const lane = record.lanes.find(({ name, shard }) => name === row.lane && shard === row.shard);
    const dir = lane?.dir ?? row.lane;
    return {
        row,
        runStartedAt: record.startedAt,
        blockedBy: (0,blockers/* blockersIn */.h)(record)(row),
        attempts: (0,failure/* attemptsOf */.O)(row).map(({ attachments, ...attempt }) => ({
            ...attempt,
            files: attachments.map(({ name, file }) => ({ ...evidence.describe(id, dir, file), name })),
        })),
        historyNote: record.selection.adHoc ? undefined : (0,past/* historyNote */.Pw)(row, context.historyOf(row)),
        logs: evidence.logs(id, dir),
        withheld: row.error ? (lane?.withheld ?? []) : [],
        canSuggest: runnable.includes(row.lane) && row.status === 'fail' && Boolean((0,lost/* awaitedBy */.nX)(row)),
        canDiagnose: runnable.includes(row.lane) && (0,render_results/* canDiagnose */.xG)(row),
        command: (0,reproduce/* reproduceCommand */.nB)(invocation, row),
        rerun: runnable.includes(row.lane) ? { ...rerunOf(row), profile: record.plan.profile } : undefined,
    };
}

;// CONCATENATED MODULE: ./src/console/routes.ts
// The console's page and its API. Every path starts with the token, because a cookie would also be sent to every other
// port on loopback.














const ICON = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Crect width='16' height='16' rx='4' fill='%234f46e5'/%3E%3Cpath d='m4 8 3 3 5-6' fill='none' stroke='white' stroke-width='2'/%3E%3C/svg%3E";
const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>e2e-harness</title>
<link rel="icon" href="${ICON}">
<link rel="stylesheet" href="console.css">
<script defer src="console.js"></script>
<body></body>
</html>`;
const rerun = schemas/* object */.Ikc({
    lanes: schemas/* array */.YOg(schemas/* string */.YjP()),
    ids: schemas/* array */.YOg(schemas/* string */.YjP()).min(1).optional(),
    failuresOf: schemas/* string */.YjP().optional(),
    profile: schemas/* string */.YjP().optional(),
});
const result = schemas/* object */.Ikc({ run: schemas/* string */.YjP(), index: schemas/* int */.Whr() });
const decision = schemas/* object */.Ikc({ status: schemas/* enum */.k5n(['approved', 'rejected']) });
async function bodyOf(request, schema) {
    const parsed = schema.safeParse(await request.json().catch(() => undefined));
    if (!parsed.success)
        throw new errors/* HarnessError */.tj('usage', `The request is malformed: ${core_errors/* prettifyError */.S1(parsed.error)}`);
    return parsed.data;
}
function api({ project, archive, library, evidence, runner, suggester }) {
    const version = (0,assets/* harnessVersion */.nJ)();
    const { artifact } = archive.source;
    const commands = {
        run: (0,reproduce/* commandLine */.ay)(project.invocation(), 'run'),
        suggest: (0,reproduce/* commandLine */.ay)(project.invocation(), 'mcp', '--suggestions'),
    };
    const shown = (failure) => (0,reproduce/* withPasteableFix */.fi)(failure, project.invocation());
    const contextOf = (id) => {
        const stored = archive.record(id);
        const invocation = project.invocation(stored.plan);
        const record = (0,reproduce/* withPasteableFixes */.Zh)(stored, invocation);
        // A trial's spec may be in no lane, and its failures are meant.
        const runnable = record.selection.adHoc ? [] : project.lanesOf(record.plan.name);
        const historyOf = (row) => historyBeforeRun(archive, id, record, row);
        return { id, record, source: archive.source, evidence, invocation, runnable, historyOf };
    };
    return new dist/* Hono */.$()
        .onError((error, c) => c.json(shown(failureOf(error)), (0,errors/* toHarnessError */.q$)(error).fault === 'usage' ? 400 : 500))
        .use((_, next) => archive.refresh().then(next))
        .get('/state', (c) => {
        const proposals = (0,heal_proposals/* listProposals */.wV)(project.root);
        const pendingProposals = proposals.filter(({ status }) => status === 'pending').length;
        return c.json({
            version,
            project: project.name,
            commands,
            artifact: artifact && external_node_path_default().basename(artifact.path),
            revision: [archive.revision, library.revision, ...proposals.map(({ status }) => status[0])].join(' '),
            unread: archive.unread,
            pendingProposals,
            suggestion: suggester.latest,
            live: runner.live?.failure ? { ...runner.live, failure: shown(runner.live.failure) } : runner.live,
        });
    })
        .get('/runs', (c) => c.json(archive.list(Number.parseInt(c.req.query('page') ?? '') || 0)))
        .get('/runs/:id', (c) => c.json(runView(contextOf(c.req.param('id')))))
        .get('/runs/:id/:index', (c) => c.json(resultView(contextOf(c.req.param('id')), Number(c.req.param('index')))))
        .get('/tests', (c) => {
        if (!runner.busy)
            library.relist();
        const view = library.view();
        return c.json({ ...view, problems: view.problems.map(shown) });
    })
        .get('/tests/:lane/:id', async (c) => {
        const key = (0,history_outcomes/* keyOf */.TN)(c.req.param());
        if (!library.find(key)) {
            // Only Playwright knows a test that never ran.
            if (!runner.busy)
                library.relist();
            await library.listed;
        }
        const test = library.find(key);
        if (!test)
            throw new errors/* HarnessError */.tj('usage', 'There is no such test. It may have been renamed, moved or removed.');
        const plan = library.plan();
        const canRerun = plan?.lanes.has(test.lane) ?? false;
        return c.json({ ...testHistory(archive, test, plan?.name), test, canRerun });
    })
        .get('/metrics', (c) => {
        const plan = library.plan();
        return c.json(metricHistories(archive.history(plan?.name), plan && [...plan.lanes.keys()]));
    })
        .get('/proposals', (c) => c.json((0,heal_proposals/* listProposals */.wV)(project.root)))
        .post('/proposals/:id', async (c) => {
        const { status } = await bodyOf(c.req.raw, decision);
        return c.json((0,heal_proposals/* decideProposal */.R9)(project.root, c.req.param('id'), status));
    })
        .post('/suggestion', async (c) => {
        const { run, index } = await bodyOf(c.req.raw, result);
        const view = contextOf(run);
        const { row, canSuggest } = resultView(view, index);
        if (!canSuggest)
            throw new errors/* HarnessError */.tj('usage', 'No locator can be suggested for this result.');
        if (runner.busy)
            throw new errors/* HarnessError */.tj('usage', 'A run is in progress.', { fix: 'Wait for it, or cancel it.' });
        suggester.start({ run, index }, {
            ...project.session(view.record.plan.profile),
            run: { dir: archive.source.dirOf(run), record: view.record },
            row,
        });
        return c.json({});
    })
        .post('/suggestion/cancel', (c) => {
        void suggester.cancel();
        return c.json({});
    })
        .post('/diagnosis', async (c) => {
        const { run, index } = await bodyOf(c.req.raw, result);
        const view = contextOf(run);
        const { row, canDiagnose } = resultView(view, index);
        if (!canDiagnose)
            throw new errors/* HarnessError */.tj('usage', 'This result cannot be diagnosed here.');
        suggester.throwIfBusy();
        const record = archive.record(run);
        const recorded = { record, jobs: artifact?.jobs, runName: artifact?.path, test: row.id, lane: row.lane };
        runner.diagnose(row.title, { ...project.session(record.plan.profile), ...recorded }, view.invocation);
        return c.json({});
    })
        .post('/run', async (c) => {
        const { profile, failuresOf, ...selection } = await bodyOf(c.req.raw, rerun);
        suggester.throwIfBusy();
        const failed = failuresOf ? { failed: true, failedIn: archive.record(failuresOf) } : {};
        runner.start(project.session(profile), { ...selection, ...failed }, { ...project.invocation(), profile });
        return c.json({});
    })
        .post('/cancel', (c) => {
        void runner.cancel();
        return c.json({});
    });
}
/** Each of the `tickets` is exchanged for the token once. */
function consoleApp(token, tickets, parts) {
    const { origin } = parts.evidence;
    const policy = `default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data: ${origin}; media-src ${origin}; frame-ancestors 'none'; base-uri 'none'; form-action 'none'`;
    const asset = (name) => external_node_fs_default().readFileSync((0,assets/* runtimeFile */.Pj)(name), 'utf8');
    return new dist/* Hono */.$()
        .use(async (c, next) => {
        const given = c.req.path.split('/')[1];
        if (tickets.delete(given))
            return c.redirect(`/${token}/`);
        if (!sameSecret(given, token)) {
            return c.text('Open the address that `e2e-harness console` printed: it holds the token.', 403);
        }
        c.header('Content-Security-Policy', policy);
        c.header('Cross-Origin-Opener-Policy', 'same-origin');
        await next();
    })
        .get(`/${token}`, (c) => c.redirect(`/${token}/`))
        .get(`/${token}/`, (c) => c.html(PAGE))
        .get(`/${token}/console.js`, (c) => c.body(asset('console.js'), 200, { 'Content-Type': 'text/javascript' }))
        .get(`/${token}/console.css`, (c) => c.body(asset('console.css'), 200, { 'Content-Type': 'text/css' }))
        .route(`/${token}/api`, api(parts));
}

// EXTERNAL MODULE: ./src/render/commands.ts
var commands = __webpack_require__(90440);
// EXTERNAL MODULE: ./src/render/diagnosis.ts
var render_diagnosis = __webpack_require__(94621);
// EXTERNAL MODULE: ./src/render/progress.ts
var progress = __webpack_require__(80757);
;// CONCATENATED MODULE: ./src/console/live.ts
// What the live page shows of the run at hand: each lane's progress, and the latest lines of its log.


const LOG_LINES = 200;
class LiveFeed {
    progress = new progress/* RunProgress */.t();
    log = [];
    view() {
        return { lanes: this.progress.lanes(), counts: this.progress.counts(), log: this.log };
    }
    onEvent(event) {
        this.progress.onEvent(event);
        if (event.type === 'notice')
            this.log.push({ text: event.message });
        if (event.type === 'test-end')
            this.log.push({ outcome: (0,render_results/* outcomeOf */.sG)(event.row), text: event.row.title });
        this.log.splice(0, this.log.length - LOG_LINES);
    }
}

;// CONCATENATED MODULE: ./src/console/runner.ts







/** Runs the plan or diagnoses a test for the console, one thing at a time. */
class Runner {
    status;
    feed = new LiveFeed();
    abort = new AbortController();
    ended = Promise.resolve();
    get live() {
        return this.status && { ...this.status, ...this.feed.view() };
    }
    get busy() {
        return isBusy(this.status);
    }
    start(session, selection, invocation) {
        this.begin(invocation, async (options) => {
            const { runPlan } = await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(8356), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(1585), __webpack_require__.e(807), __webpack_require__.e(703), __webpack_require__.e(7738), __webpack_require__.e(8325)]).then(__webpack_require__.bind(__webpack_require__, 87738));
            const { skipping } = await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(8356), __webpack_require__.e(2107), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(7167), __webpack_require__.e(4629), __webpack_require__.e(8858)]).then(__webpack_require__.bind(__webpack_require__, 4629));
            const record = await runPlan({
                ...session,
                ...options,
                selection,
                // Somebody who reruns failures of several waves wants to hear of them all.
                keepGoing: true,
                // And somebody who reruns a part of the plan wants it to run.
                allowReuse: selection.lanes?.length || selection.failed ? false : undefined,
            }, skipping);
            return {
                result: { run: record.id, verdict: record.verdict, causes: causesOf((0,reproduce/* withPasteableFixes */.Zh)(record, invocation)) },
            };
        });
    }
    diagnose(title, options, invocation) {
        this.begin(invocation, async ({ signal, onEvent }) => {
            const { diagnose } = await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(8356), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(1585), __webpack_require__.e(807), __webpack_require__.e(703), __webpack_require__.e(7738), __webpack_require__.e(9494), __webpack_require__.e(706)]).then(__webpack_require__.bind(__webpack_require__, 9494));
            const diagnosis = await diagnose({
                ...options,
                signal,
                onEvent: (event) => event.type === 'notice' && onEvent(event),
                onProgress: (progress) => onEvent({ type: 'notice', level: 'info', message: (0,render_diagnosis/* progressLine */.oz)(progress) }),
            }).catch((error) => {
                if (!signal.aborted)
                    throw error;
            });
            return diagnosis
                ? { diagnosis: { ...diagnosis, command: (0,reproduce/* commandLine */.ay)(invocation, 'replay', diagnosis.replay) } }
                : {};
        }, title);
    }
    /** Resolves when the run has cleaned up. */
    cancel() {
        if (this.status?.state === 'running')
            this.status.state = 'cancelling';
        this.abort.abort();
        return this.ended;
    }
    begin(invocation, work, diagnosing) {
        if (this.busy)
            throw new errors/* HarnessError */.tj('usage', 'A run is in progress.', { fix: 'Wait for it, or cancel it.' });
        const status = (this.status = { startedAt: new Date().toISOString(), state: 'running', diagnosing });
        const feed = (this.feed = new LiveFeed());
        this.abort = new AbortController();
        this.ended = work({
            signal: this.abort.signal,
            onEvent: (event) => feed.onEvent((0,commands/* withPasteableNotice */.s)(event, () => invocation)),
        })
            .catch((error) => ({ failure: failureOf(error) }))
            .then((ending) => void Object.assign(status, ending, { state: 'ended' }));
    }
}

// EXTERNAL MODULE: ./src/record/store.ts + 1 modules
var store = __webpack_require__(96911);
;// CONCATENATED MODULE: ./src/console/source.ts
// Where the console finds runs: the project's runs folder, or what was downloaded of one workflow run.






const ARTIFACT_ID = 'artifact';
function realPath(file) {
    try {
        return external_node_fs_default().realpathSync.native(file);
    }
    catch {
        return undefined;
    }
}
function findIn(dir, file) {
    const real = realPath(file);
    return real && (0,files/* isInside */.FK)(dir, real) && !/(^|\/)\./.test(external_node_path_default().relative(dir, real)) ? real : undefined;
}
function noSuchRun(id) {
    throw new errors/* HarnessError */.tj('usage', `There is no run ${id} here.`);
}
function projectSource(root) {
    const find = (id, file) => {
        const runs = realPath((0,store/* runsDir */.AM)(root));
        if (!runs || id !== external_node_path_default().basename(id) || id.startsWith('.'))
            return undefined;
        // Until it has a record, a run's files may not have been scrubbed.
        const dir = external_node_path_default().join(runs, id);
        return findIn(dir, external_node_path_default().join(dir, 'run.json')) && findIn(dir, external_node_path_default().join(dir, file));
    };
    const dirOf = (id) => find(id, '') ?? noSuchRun(id);
    return {
        ids: () => (0,store/* listRuns */.v)(root),
        dirOf,
        read: (id) => (0,store/* readRecord */.aE)(dirOf(id)),
        stamp: (id) => store/* RECORD_FILES */.sh.map((name) => external_node_fs_default().statSync(external_node_path_default().join((0,store/* runsDir */.AM)(root), id, name), { throwIfNoEntry: false }))
            .flatMap((stat) => [stat?.size, stat?.mtimeMs])
            .join(' '),
        find,
        jobFolders: ['.'],
        cacheDir: () => external_node_path_default().join((0,files/* stateDir */.Pn)(root), 'console'),
    };
}
/** The folder that was named may hold other things, so only the jobs' own folders are served. */
function artifactSource(run, root, given) {
    const { dir, folders, record } = run;
    return {
        ids: () => [ARTIFACT_ID],
        read: (id) => (id === ARTIFACT_ID ? record : noSuchRun(id)),
        dirOf: () => dir,
        stamp: () => '',
        find: (id, file) => id === ARTIFACT_ID ? folders.map((folder) => findIn(folder, external_node_path_default().join(dir, file))).find(Boolean) : undefined,
        jobFolders: folders.map((folder) => external_node_path_default().relative(dir, folder) || '.'),
        artifact: { path: given, jobs: run.jobs, history: (0,read/* historyBefore */.qu)(run, root) },
    };
}

;// CONCATENATED MODULE: ./src/console/suggester.ts


/** Looks for new locators for the console, for one failure at a time. */
class Suggester {
    latest;
    abort = new AbortController();
    ended = Promise.resolve();
    /** A suggestion's trials start the app, so no run may start while they last. */
    throwIfBusy() {
        if (this.latest?.step)
            throw new errors/* HarnessError */.tj('usage', 'A suggestion is being tried.', { fix: 'Wait for it, or cancel it.' });
    }
    start(result, options) {
        this.throwIfBusy();
        this.latest = { ...result, step: 'Reading the failure', ids: [] };
        this.abort = new AbortController();
        this.ended = this.search(this.latest, options);
    }
    /** Resolves when the trial has cleaned up. */
    cancel() {
        this.abort.abort();
        return this.ended;
    }
    async search(suggestion, options) {
        const { signal } = this.abort;
        try {
            const { suggestLocators } = await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(8356), __webpack_require__.e(2107), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(1585), __webpack_require__.e(807), __webpack_require__.e(703), __webpack_require__.e(7738), __webpack_require__.e(3612), __webpack_require__.e(7555)]).then(__webpack_require__.bind(__webpack_require__, 53612));
            const proposals = await suggestLocators({ ...options, signal, onStep: (step) => (suggestion.step = step) });
            suggestion.ids = proposals.map(({ id }) => id);
        }
        catch (error) {
            if (!signal.aborted)
                suggestion.failure = failureOf(error);
        }
        suggestion.step = undefined;
    }
}

;// CONCATENATED MODULE: ./src/console/server.ts
// Starts the console: puts its parts together, and serves them.













const DEFAULT_PORT = 9327;
const newToken = () => (0,external_node_crypto_.randomBytes)(16).toString('hex');
async function startConsole(options) {
    const { cwd, planFile, env, port = DEFAULT_PORT, runDir } = options;
    const project = new Project({ cwd, file: planFile }, env);
    const scope = new base_scope/* Scope */.H();
    const close = async () => void (await scope.close());
    try {
        const { root } = project;
        const opened = runDir && (await (0,record_open/* openRun */.I)(runDir, { root, cwd, plan: project.draft()?.name }, scope));
        // One of the project's own runs is shown among the others.
        const given = external_node_path_default().resolve(cwd, runDir ?? '').replace(/\/run\.json$/, '');
        const source = opened && !opened.isLocal ? artifactSource(opened, root, given) : projectSource(root);
        const closing = new AbortController();
        const archive = new Archive(source, closing.signal);
        const library = new TestLibrary(project, archive, closing.signal);
        const runner = new Runner();
        const suggester = new Suggester();
        scope.defer(() => {
            closing.abort();
            return Promise.all([runner.cancel(), suggester.cancel(), library.listed]);
        });
        const evidence = await serveEvidence(source, scope);
        const token = newToken();
        const tickets = new Set();
        const origin = await listen(consoleApp(token, tickets, { project, archive, library, evidence, runner, suggester }), port, scope);
        const page = opened ? `#/runs/${encodeURIComponent(opened.isLocal ? external_node_path_default().basename(opened.dir) : ARTIFACT_ID)}` : '';
        const singleUseUrl = () => {
            const ticket = newToken();
            tickets.add(ticket);
            return `${origin}/${ticket}/${page}`;
        };
        return { url: `${origin}/${token}/${page}`, singleUseUrl, close };
    }
    catch (error) {
        await close();
        throw error;
    }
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

/***/ 80757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ RunProgress)
/* harmony export */ });
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13032);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72367);


class RunProgress {
    tracked = new Map();
    lanes() {
        return [...this.tracked].map(([name, { ended, running, ...lane }]) => {
            const done = [...ended.values()].filter(({ status }) => status !== 'not-run');
            return {
                ...lane,
                name,
                done: done.length,
                failed: done.filter(_record_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN).length,
                running: [...running.values()],
            };
        });
    }
    counts() {
        return (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .BO)([...this.tracked.values()].flatMap(({ ended }) => [...ended.values()]));
    }
    onEvent(event) {
        switch (event.type) {
            case 'lane-phase': {
                const lane = this.laneOf(event);
                Object.assign(lane, { phase: event.phase, total: event.tests ?? lane.total });
                break;
            }
            case 'test-start':
                this.laneOf(event).ended.delete(event.id);
                this.laneOf(event).running.set(event.id, event.title);
                break;
            case 'test-end':
                this.laneOf(event.row).ended.set(event.row.id, event.row);
                this.laneOf(event.row).running.delete(event.row.id);
                break;
            case 'lane-end': {
                const { name, shard, status } = event.lane;
                const ended = new Map(event.rows.map((row) => [row.id, row]));
                Object.assign(this.laneOf({ lane: name, shard }), {
                    phase: status,
                    total: ended.size,
                    ended,
                    running: new Map(),
                });
                break;
            }
            case 'run-end': {
                // A lane or shard that turned out to have nothing to run is not in the record.
                const kept = event.record.lanes.map(_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .laneLabel */ .h9);
                for (const name of this.tracked.keys())
                    if (!kept.includes(name))
                        this.tracked.delete(name);
                break;
            }
            default:
        }
    }
    laneOf(ref) {
        const name = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .laneLabel */ .h9)(ref);
        if (!this.tracked.has(name)) {
            this.tracked.set(name, { phase: 'preparing', since: Date.now(), ended: new Map(), running: new Map() });
        }
        return this.tracked.get(name);
    }
}


/***/ })

};
