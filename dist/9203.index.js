export const id = 9203;
export const ids = [9203];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 84344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ gapLine),
/* harmony export */   Br: () => (/* binding */ isErrorLine),
/* harmony export */   Kb: () => (/* binding */ excerpt)
/* harmony export */ });
// Shortens a program's output without hiding that it did, or the lines that tell of an error.
const ERROR_LINE = /error|exception|\b(fatal|panic|traceback|failed|refused|denied|unhandled)\b/i;
const GAP = /^… (\d+) lines? left out$/;
function isErrorLine(line) {
    return ERROR_LINE.test(line);
}
function gapLine(count) {
    return `… ${count} line${count === 1 ? '' : 's'} left out`;
}
/**
 * At most `most` of the lines: the first errors, each with the line after it, and then the last lines. A line in each
 * gap counts what is missing, and an excerpt of an excerpt adds those counts up.
 */
function excerpt(lines, most) {
    const places = lines.flatMap((line, at) => (GAP.test(line) ? [] : at));
    const errors = places.filter((at) => isErrorLine(lines[at]));
    const following = errors.map((at) => at + 1).filter((at) => at < lines.length && !GAP.test(lines[at]));
    const kept = new Set([...new Set([...errors, ...following])].slice(0, Math.floor((most * 2) / 3)));
    for (const at of places.reverse())
        if (kept.size < most)
            kept.add(at);
    const shown = [];
    let missing = 0;
    for (const [at, line] of lines.entries()) {
        if (!kept.has(at))
            missing += Number(GAP.exec(line)?.[1] ?? 1);
        else {
            shown.push(...(missing ? [gapLine(missing)] : []), line);
            missing = 0;
        }
    }
    return missing ? [...shown, gapLine(missing)] : shown;
}


/***/ }),

/***/ 42457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/github/action.ts
var action = __webpack_require__(66497);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/record/coverage.ts
var coverage = __webpack_require__(27083);
;// CONCATENATED MODULE: ./src/github/gate.ts
// The gate's verdict. It rests on `needs` and on the jobs' reports, and whatever it cannot read is red.


function parse(json) {
    try {
        return JSON.parse(json ?? '') ?? undefined;
    }
    catch {
        return undefined;
    }
}
function resultSentence(job, result) {
    const words = { failure: 'failed', cancelled: 'was cancelled', skipped: 'did not run' };
    return `The job ${job} ${words[result ?? ''] ?? 'gave no result'}.`;
}
function noOutput(name) {
    return `The job plan gave no output \`${name}\`. Either the workflow lacks that output, or the runner dropped it for holding a secret.`;
}
function redBecause(reason) {
    return { reasons: [reason], waves: [] };
}
/** Judges by the results and outputs in `needs`. `withReports` completes the judgement. */
function judge(needsJson) {
    const needs = parse(needsJson) ?? {};
    const { plan } = needs;
    if (!plan) {
        return redBecause('The gate needs a job named plan that runs actions/plan, and toJSON(needs) as its input `needs`.');
    }
    if (plan.result !== 'success')
        return redBecause(resultSentence('plan', plan.result));
    const outline = parse(plan.outputs?.plan);
    if (!Array.isArray(outline?.waves) || !Array.isArray(outline.reused)) {
        return redBecause(noOutput('plan'));
    }
    const reasons = [];
    const planned = outline.waves.map((_, index) => `wave-${index + 1}`);
    const waves = outline.waves.map((name, index) => {
        const id = `wave-${index + 1}`;
        const result = needs[id]?.result;
        const jobs = parse(plan.outputs?.[id])?.include ?? [];
        if (!jobs.length)
            reasons.push(noOutput(id));
        else if (!needs[id])
            reasons.push(`The plan has lanes for a job named ${id}, which is not in the gate's \`needs\`.`);
        else if (result !== 'success')
            reasons.push(resultSentence(id, result));
        return { name, result, jobs };
    });
    for (const [id, job] of Object.entries(needs)) {
        const isHarmless = planned.includes(id) || job?.result === 'success' || job?.result === 'skipped';
        if (!isHarmless)
            reasons.push(resultSentence(id, job?.result));
    }
    if (!waves.length && !outline.reused.length && outline.skipped !== 'docs')
        reasons.push('The plan has no lane to run.');
    return { reasons, outline: outline, waves };
}
function reportingJobs({ outline, waves }) {
    const jobs = outline?.report ? [{ name: 'plan', report: outline.report }] : [];
    return [{ result: 'success', jobs }, ...waves];
}
/** Adds what the reports show: a job that left none, a test that fell between the jobs, or no test at all. */
function withReports(judgement, reports) {
    const passed = reportingJobs(judgement).flatMap(({ result, jobs }) => (result === 'success' ? jobs : []));
    const withoutReport = passed.filter((job) => !reports.has(job.report)).map((job) => job.name);
    const fix = 'Re-run this job. If reports have expired, re-run all jobs.';
    const unreported = `The gate has no green report from ${(0,base_text/* someOf */.yU)(withoutReport, 10)}, so it cannot tell what was tested. ${fix}`;
    const gaps = (0,coverage/* coverageGaps */.G)([...reports.values()].flatMap(({ coverage }) => coverage));
    const reasons = [
        ...(withoutReport.length ? [unreported] : []),
        ...gaps.map(({ message, fix }) => `${message} ${fix}`),
    ];
    const isIdle = ({ lanes }) => lanes.length > 0 && lanes.every(({ status }) => status === 'skipped');
    // A command lane has no coverage, and its pass says nothing of the profile's filters.
    const ofPlaywright = [...reports.values()].filter((report) => report.coverage.length || isIdle(report));
    const isOtherwiseGreen = !withoutReport.length && !judgement.reasons.length;
    if (isOtherwiseGreen && ofPlaywright.length && ofPlaywright.every(isIdle)) {
        reasons.push('No job had a Playwright test to run. Check the `projects` and `tags` of the profile.');
    }
    return { ...judgement, reasons: [...judgement.reasons, ...reasons] };
}
/** A red gate is a `fail` unless a cancel, or the environment alone, is known to be the cause. */
function gateVerdict({ reasons, outline, waves }, reports) {
    if (!reasons.length)
        return outline?.skipped ? 'skipped' : 'pass';
    const verdicts = [...reports.values()].map(({ verdict }) => verdict);
    if (verdicts.includes('fail'))
        return 'fail';
    if (verdicts.includes('interrupted') || waves.some(({ result }) => result === 'cancelled'))
        return 'interrupted';
    const lostReport = waves.some(({ result, jobs }) => result === 'success' && jobs.some((job) => !reports.has(job.report)));
    return lostReport || verdicts.includes('environment-fail') ? 'environment-fail' : 'fail';
}

// EXTERNAL MODULE: ./src/github/history.ts
var github_history = __webpack_require__(79163);
// EXTERNAL MODULE: ./src/github/log.ts
var log = __webpack_require__(53385);
// EXTERNAL MODULE: ./src/github/publish.ts
var publish = __webpack_require__(77184);
// EXTERNAL MODULE: ./src/github/reports.ts
var github_reports = __webpack_require__(61480);
// EXTERNAL MODULE: ./src/github/results.ts
var results = __webpack_require__(70617);
// EXTERNAL MODULE: ./src/github/summary/job-report.ts
var job_report = __webpack_require__(41090);
// EXTERNAL MODULE: ./src/record/types.ts
var types = __webpack_require__(3728);
// EXTERNAL MODULE: ./src/github/summary/commands.ts
var commands = __webpack_require__(18480);
// EXTERNAL MODULE: ./src/github/summary/history.ts
var summary_history = __webpack_require__(87748);
// EXTERNAL MODULE: ./src/github/summary/html.ts
var html = __webpack_require__(93431);
// EXTERNAL MODULE: ./src/github/summary/run.ts
var run = __webpack_require__(32805);
// EXTERNAL MODULE: ./src/github/summary/tables.ts
var tables = __webpack_require__(83819);
;// CONCATENATED MODULE: ./src/github/summary/gate.ts
// The gate's summary: the whole run, wave by wave.








function total(counts) {
    const sums = types/* STATES */.x.map((state) => [state, counts.reduce((sum, each) => sum + (each?.[state] ?? 0), 0)]);
    return Object.fromEntries(sums);
}
function linesOf({ name: wave, result }, job, report) {
    if (report) {
        const rerun = report.attempt > 1 ? `attempt ${report.attempt}` : undefined;
        return report.lanes.map((lane) => ({ ...lane, wave, note: lane.note ?? rerun }));
    }
    if (result === 'skipped')
        return [{ name: job.name, wave, status: 'not-run', note: 'did not start' }];
    return [{ name: job.name, wave, note: 'no counts from this attempt: see its job' }];
}
function evidenceLink(report) {
    return report?.artifact ? (0,html/* link */.nf)('report, traces and logs', report.artifact.url) : '';
}
function failures(job, report) {
    const download = report.artifact ? ` · ${evidenceLink(report)}` : '';
    return report.failures.map(({ status, title, message, fix, command, history }) => [
        `<h3>${tables/* ICONS */.Ze[status]} ${(0,html/* text */.Qq)(title)}</h3><p>${(0,html/* text */.Qq)(job.name)}${download}</p>`,
        history && `<p><b>${(0,html/* text */.Qq)(history)}</b></p>`,
        (0,html/* pre */.AS)(message),
        fix && `<p><b>Fix:</b> ${(0,html/* text */.Qq)(fix, 1000)}</p>`,
        command && (0,html/* pre */.AS)(command),
    ]
        .filter(Boolean)
        .join(''));
}
function allLines({ outline, waves }, reports) {
    const ran = waves.flatMap((wave) => wave.jobs.flatMap((job) => linesOf(wave, job, reports.get(job.report))));
    const reused = (outline?.reused ?? []).map(({ lane, wave, from, tests }) => ({
        name: lane,
        wave,
        status: 'pass',
        counts: total([{ pass: tests }]),
        note: `unchanged since run ${from}`,
    }));
    return [...ran, ...reused].sort((a, b) => a.wave.localeCompare(b.wave, 'en', { numeric: true }));
}
function gateCounts(judgement, reports) {
    return total(allLines(judgement, reports).map((lane) => lane.counts));
}
/** `own` is the gate's artifact. */
function gateSummary(judgement, reports, own) {
    const { reasons, outline, waves } = judgement;
    if (!reasons.length && outline?.skipped)
        return run/* DOCS_ONLY */.H;
    const jobs = waves.flatMap((wave) => wave.jobs.map((job) => ({ job, report: reports.get(job.report) })));
    const lanes = allLines(judgement, reports);
    const uncounted = lanes.filter((lane) => !lane.counts).length;
    const counts = (0,tables/* countsLine */.J7)(gateCounts(judgement, reports));
    const flaky = jobs.flatMap(({ job, report }) => (report?.flaky ?? []).map((title) => [(0,html/* text */.Qq)(title), (0,html/* text */.Qq)(job.name), evidenceLink(report)]));
    const results = (0,job_report/* jobResults */.ks)(reports);
    const artifacts = [...jobs.map(({ report }) => report?.artifact), own].filter((each) => each !== undefined);
    const rows = results.flatMap(({ record }) => record.results);
    return [
        [
            `<h2>${reasons.length ? `${tables/* ICONS */.Ze.fail} The gate is red` : `${tables/* ICONS */.Ze.pass} Every planned lane passed`}</h2>`,
            ...(reasons.length ? [`<p>${reasons.map((reason) => (0,html/* text */.Qq)(reason)).join(' ')}</p>`] : []),
            ...(lanes.length ? [`<p>${counts}${uncounted ? ` · ${(0,base_text/* plural */.LS)(uncounted, 'lane')} not counted` : ''}</p>`] : []),
        ],
        (0,tables/* lanesSection */.Zz)(lanes),
        jobs.flatMap(({ job, report }) => (report ? failures(job, report) : [])),
        results[0] ? (0,commands/* commandsSection */.W)(artifacts, rows, results[0].invocation) : [],
        (0,tables/* metricsSection */.Pd)(jobs.flatMap(({ report }) => report?.metrics ?? [])),
        (0,html/* tableSection */.Yc)('Flaky', ['Test', 'Lane', 'Evidence'], flaky),
        ...(0,summary_history/* historySections */.P)(results),
    ];
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/history/outcomes.ts
var outcomes = __webpack_require__(75267);
// EXTERNAL MODULE: ./src/history/read.ts
var read = __webpack_require__(18194);
// EXTERNAL MODULE: ./src/record/join.ts
var join = __webpack_require__(88953);
// EXTERNAL MODULE: ./src/github/evidence.ts
var evidence = __webpack_require__(56986);
;// CONCATENATED MODULE: ./src/github/whole-run.ts
// The gate's artifact: the records of all jobs. Green jobs upload nothing, so without it a downloaded run would lack
// their results.










function otherLanes({ outline, waves }, reports) {
    const lane = (name, wave) => {
        return { name, wave, status: 'not-run', dir: name, problems: [], withheld: [] };
    };
    const unreported = waves.flatMap(({ name: wave, jobs }) => jobs
        .filter((job) => !reports.has(job.report))
        .flatMap(({ lanes, shard }) => lanes.split(' ').map((name) => ({ ...lane(name, wave), shard }))));
    const reused = (outline?.reused ?? []).map(({ lane: name, wave, from }) => {
        return { ...lane(name, wave), status: 'pass', reusedFrom: from };
    });
    return [...unreported, ...reused];
}
/** Uploads nothing for a green first attempt in which no job did. A later attempt must supersede the earlier uploads. */
async function uploadWholeRun(judgement, reports) {
    const jobs = (0,job_report/* jobResults */.ks)(reports);
    const isWorthIt = judgement.reasons.length > 0 || (0,github_event/* attempt */.CD)() > 1 || [...reports.values()].some(({ artifact }) => artifact);
    if (!jobs[0] || !isWorthIt)
        return undefined;
    const records = jobs.map(({ record }) => record);
    const fault = gateVerdict(judgement, reports) === 'fail' ? 'product' : 'environment';
    const run = {
        version: 1,
        call: judgement.outline?.call ?? '',
        attempt: (0,github_event/* attempt */.CD)(),
        records,
        otherLanes: otherLanes(judgement, reports),
        problems: records.every(({ verdict }) => verdict === 'pass')
            ? judgement.reasons.map((message) => ({ fault, source: 'gate', message }))
            : (0,coverage/* coverageGaps */.G)([...reports.values()].flatMap(({ coverage }) => coverage)),
    };
    const contents = { [join/* WORKFLOW_RUN_FILE */.tG]: run, [read/* HISTORY_FILE */.CX]: (0,outcomes/* joinSlices */.ij)(jobs.map(({ history }) => history)) };
    const name = (0,evidence/* artifactName */.Cs)(`${jobs[0].record.plan.name}-all-jobs`);
    const dir = external_node_fs_default().mkdtempSync(external_node_path_default().join((0,github_event/* tempFolder */.vg)(), 'whole-run-'));
    for (const [file, content] of Object.entries(contents))
        external_node_fs_default().writeFileSync(external_node_path_default().join(dir, file), JSON.stringify(content));
    return (0,evidence/* upload */.Se)({ name, retentionDays: jobs[0].retentionDays, dir, files: Object.keys(contents) });
}

;// CONCATENATED MODULE: ./src/github/gate-action.ts
// The gate action: the one required check. It gathers the jobs' reports, decides, and writes the whole run's summary.












async function gate() {
    const byResults = judge((0,action/* input */.hF)('needs'));
    const reports = await (0,github_reports/* fetchReports */.e)(reportingJobs(byResults));
    const judgement = withReports(byResults, reports);
    const { reasons, outline } = judgement;
    for (const reason of reasons)
        core/* error */.z3(reason);
    if (!reasons.length)
        (0,log/* print */.yy)(outline?.skipped ? 'Only docs changed.' : 'Every planned lane passed.');
    const failed = [...reports.values()].flatMap((report) => report.failedTests);
    (0,results/* setResults */.P)(gateVerdict(judgement, reports), gateCounts(judgement, reports), failed);
    const source = judgement.waves[0]?.jobs[0]?.plan ?? '';
    const records = (0,job_report/* jobResults */.ks)(reports).map(({ record }) => record);
    await Promise.all([
        uploadWholeRun(judgement, reports).then((own) => (0,publish/* publish */.m)(() => gateSummary(judgement, reports, own), outline?.call)),
        (0,github_history/* addToHistory */.P)(source, (0,github_event/* readTrigger */.vE)(), records, { env: process.env }),
    ]);
    return reasons.length ? 1 : 0;
}
const main = () => (0,action/* runAction */.Cs)(gate);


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

/***/ 27083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ coverageGaps),
/* harmony export */   m: () => (/* binding */ scrubCoverage)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);

const SAME_EVERYWHERE = 'Have each lane and shard find the same tests';
function scrubCoverage(coverage, secrets) {
    const scrub = (test) => ({ ...test, title: secrets.scrub(test.title) });
    return { ...coverage, tests: coverage.tests.map(scrub), left: coverage.left.map(scrub) };
}
function coverageGaps(all) {
    const lanes = new Map();
    for (const one of all)
        lanes.set(one.lane, [...(lanes.get(one.lane) ?? []), one]);
    const problems = [...[...lanes.values()].flatMap(betweenShards), ...betweenLanes(all, lanes)];
    return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}
function betweenShards(shards) {
    const total = Number(shards[0]?.shard?.split('/')[1]);
    if (shards.length !== total)
        return [];
    const runs = new Map(shards.flatMap(({ split }) => split?.all.map((id) => [id, 0]) ?? []));
    for (const id of shards.flatMap(({ split }) => split?.own ?? []))
        runs.set(id, (runs.get(id) ?? 0) + 1);
    const tests = [...new Map(shards.flatMap((shard) => shard.tests.map((test) => [test.id, test]))).values()];
    const wrong = { 'no shard': (count = 1) => count === 0, 'more than one shard': (count = 1) => count > 1 };
    return Object.entries(wrong).flatMap(([who, applies]) => {
        const names = tests.filter(({ id }) => applies(runs.get(id))).map(nameOf);
        if (!names.length)
            return [];
        const message = `The shards of ${shards[0]?.lane} found different tests, so ${who} ran ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(names, 10)}.`;
        return gap(message, `${SAME_EVERYWHERE}: keep times and random values out of titles, and out of what makes tests.`);
    });
}
function betweenLanes(all, lanes) {
    const views = new Map([...lanes].map(([name, shards]) => [name, new LaneView(shards)]));
    return all.flatMap((finder) => {
        const known = new Set([...finder.tests, ...finder.left].map(({ id }) => id));
        const standingIn = new Set();
        // A test that was left to a lane outside this run cannot be judged.
        const judged = finder.left.filter(({ to }) => to.every((name) => views.has(name)));
        const missed = judged.filter((test) => !test.to.some((name) => views.get(name)?.has(test, finder.config, known, standingIn)));
        if (!missed.length)
            return [];
        const takers = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)([...new Set(missed.flatMap(({ to }) => to))]);
        return gap(`No lane ran ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(missed.map(nameOf), 10)}: the lane ${finder.lane} found it, and the plan gives it to ${takers}, where Playwright does not find it.`, `${SAME_EVERYWHERE}: give both lanes the same \`needs\` and \`env\`, or give it to ${finder.lane}, or keep it out of the config.`);
    });
}
/** What a lane's shards found, indexed. */
class LaneView {
    config;
    loaded = new Set();
    files = new Set();
    byPlace = new Map();
    constructor(shards) {
        this.config = shards[0]?.config;
        for (const [project, files] of shards.flatMap(({ loaded }) => Object.entries(loaded))) {
            for (const file of ['', ...files])
                this.loaded.add(placeOf({ project, file }));
        }
        for (const test of shards.flatMap(({ tests }) => tests)) {
            this.files.add(test.file);
            this.byPlace.set(placeOf(test), (this.byPlace.get(placeOf(test)) ?? new Set()).add(test.id));
        }
    }
    /**
     * A title may hold a lane's own variable. So a test from the same line, which the other lane does not know, stands
     * in for one test; `standingIn` notes those that already do.
     */
    has(test, config, known, standingIn) {
        if (config !== this.config)
            return this.files.has(test.file);
        if (test.line === undefined)
            return this.loaded.has(placeOf(test));
        const ids = this.byPlace.get(placeOf(test)) ?? new Set();
        if (ids.has(test.id))
            return true;
        const other = [...ids].find((id) => !known.has(id) && !standingIn.has(id));
        if (other)
            standingIn.add(other);
        return other !== undefined;
    }
}
function placeOf({ project, file, line }) {
    return JSON.stringify([project, file, line]);
}
function nameOf({ project, file, line, title }) {
    if (!file)
        return `the project "${project}"`;
    return `${project && `[${project}] `}${file}${line === undefined ? '' : ` › ${title}`}`;
}
function gap(message, fix) {
    return { fault: 'product', source: 'coverage', message, fix };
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

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	validateConcurrency(concurrency);

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			queue.dequeue()();
			// Since `pendingCount` has been decreased by one, increase `activeCount` by one.
			activeCount++;
		}
	};

	const next = () => {
		activeCount--;

		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();

		resolve(result);

		try {
			await result;
		} catch {}

		next();
	};

	const enqueue = (function_, resolve, arguments_) => {
		// Queue `internalResolve` instead of the `run` function
		// to preserve asynchronous context.
		new Promise(internalResolve => {
			queue.enqueue(internalResolve);
		}).then(
			run.bind(undefined, function_, resolve, arguments_),
		);

		(async () => {
			// This function needs to wait until the next microtask before comparing
			// `activeCount` to `concurrency`, because `activeCount` is updated asynchronously
			// after the `internalResolve` function is dequeued and called. The comparison in the if-statement
			// needs to happen asynchronously as well to get an up-to-date value for `activeCount`.
			await Promise.resolve();

			if (activeCount < concurrency) {
				resumeNext();
			}
		})();
	};

	const generator = (function_, ...arguments_) => new Promise(resolve => {
		enqueue(function_, resolve, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				queue.clear();
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
	});

	return generator;
}

function limitFunction(function_, option) {
	const {concurrency} = option;
	const limit = pLimit(concurrency);

	return (...arguments_) => limit(() => function_(...arguments_));
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
