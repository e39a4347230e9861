export const id = 9494;
export const ids = [9494];
export const modules = {

/***/ 9494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  diagnose: () => (/* binding */ diagnose)
});

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/diagnose/trial-runner.ts + 1 modules
var trial_runner = __webpack_require__(42315);
;// CONCATENATED MODULE: ./src/diagnose/statistics.ts
// The statistics by which `diagnose` reads counts of trials. Pure.
/** No rate counts as 0 or 1, so one trial never outweighs any number of others. */
const LEAST_RATE = 0.02;
function rateOf({ trials, hits }) {
    return trials ? hits / trials : 0;
}
function choose(n, k) {
    let ways = 1;
    for (let step = 1; step <= k; step++)
        ways *= (n - k + step) / step;
    return k > n ? 0 : ways;
}
/** How likely `one` would have this many hits, or more, if both samples had the same rate: Fisher's one-sided test. */
function chanceOfExcess(one, other) {
    const hits = one.hits + other.hits;
    let ways = 0;
    for (let own = one.hits; own <= Math.min(hits, one.trials); own++)
        ways += choose(one.trials, own) * choose(other.trials, hits - own);
    return ways / choose(one.trials + other.trials, hits);
}
/** How many times likelier a sample is at the rate of `high` than at that of `low`. */
function oddsOf({ trials, hits }, high, low) {
    const likelihood = (of) => {
        const rate = Math.min(1 - LEAST_RATE, Math.max(LEAST_RATE, rateOf(of)));
        return rate ** hits * (1 - rate) ** (trials - hits);
    };
    return likelihood(high) / likelihood(low);
}
/** How many trials show an event of this rate at least once, 19 times out of 20. */
function trialsToSee(rate) {
    return Math.max(1, Math.ceil(Math.log(0.05) / Math.log(1 - rate)));
}
/** The highest rate that stays unseen in so many trials, one time out of 20. */
function rateUnseenIn(trials) {
    return 1 - 0.05 ** (1 / trials);
}

// EXTERNAL MODULE: ./src/diagnose/differences.ts
var differences = __webpack_require__(62160);
;// CONCATENATED MODULE: ./src/diagnose/trial-log.ts
const ALONE = { before: [] };
const LOADED = { before: [], load: true };
class OutOfTime extends Error {
}
function filesOf(units) {
    return [...new Set(units.map(({ file }) => file))];
}
function keyOf({ before, load }) {
    return `${load ? 'load' : ''} ${before.map(({ id }) => id).join()}`;
}
class TrialLog {
    runTrials;
    outcomes = new Map();
    constructor(runTrials) {
        this.runTrials = runTrials;
    }
    /** The number of trials that gave an outcome. */
    get size() {
        return [...this.outcomes.values()].flat().filter(Boolean).length;
    }
    /** How often this trial has been run, with or without an outcome. */
    made(trial) {
        return this.outcomes.get(keyOf(trial))?.length ?? 0;
    }
    sample(trial, hit = 'fail') {
        const all = this.outcomes.get(keyOf(trial))?.filter(Boolean) ?? [];
        return { trials: all.length, hits: all.filter((outcome) => outcome === hit).length };
    }
    /** Runs each trial until it has been run the given number of times, all in one round. */
    async fill(doing, ...wanted) {
        const trials = wanted.flatMap(([trial, count]) => Array(Math.max(0, count - this.made(trial))).fill(trial));
        if (!trials.length)
            return;
        const { outcomes, isLast } = await this.runTrials(trials, doing);
        for (const [at, key] of trials.map(keyOf).entries())
            this.outcomes.set(key, [...(this.outcomes.get(key) ?? []), outcomes[at]]);
        if (isLast)
            throw new OutOfTime();
    }
}

// EXTERNAL MODULE: ./src/diagnose/recorded.ts
var diagnose_recorded = __webpack_require__(70958);
;// CONCATENATED MODULE: ./src/diagnose/order-hypothesis.ts
// Tests the hypothesis that earlier tests cause a test's outcome, and narrows them down to the fewest that do.



/** A difference counts if chance explains it this seldom. */
const BEYOND_CHANCE = 0.02;
/** A stricter limit for a test that also varies alone, where a flake is the simpler explanation. */
const BEYOND_FLAKE = 0.005;
/** The number of trials of each condition when the first few disagree. */
const WHEN_UNCLEAR = 12;
/** A step of the search goes on when one answer is this many times likelier than the other. */
const ENOUGH_ODDS = 40;
class OrderHypothesis {
    log;
    all;
    outcome;
    width;
    /** The fewest tests seen to cause the outcome. Absent while there is no sign that any do. */
    least;
    /** No test can be dropped from `least`, and further trials have borne that out. */
    isSettled = false;
    /** After `all`, the test is thought to end as `outcome`. `width` is the number of trials that run at once. */
    constructor(log, all, outcome, width) {
        this.log = log;
        this.all = all;
        this.outcome = outcome;
        this.width = width;
    }
    /** `trials` is how often to try all the earlier tests before the hypothesis is dropped. */
    async investigate(trials) {
        if (!this.all.length || !(await this.holds(trials)))
            return;
        // A step may have erred, where the outcome varies. The second search knows the rates better.
        for (const more of [WHEN_UNCLEAR, 2 * WHEN_UNCLEAR]) {
            const least = await this.narrow();
            if (!least)
                return;
            if (await this.confirm(least)) {
                this.least = least;
                this.isSettled = least.length === 1 || this.isSteady(least);
                return;
            }
            if (!(await this.holds(more)))
                return;
        }
    }
    sample(before) {
        return this.log.sample({ before }, this.outcome);
    }
    /** Whether the outcome has so far always come after `all` and after `some`, and never alone. */
    isSteady(some = this.all) {
        const always = [this.all, some].every((units) => rateOf(this.sample(units)) === 1);
        return always && !this.sample([]).hits && !this.log.sample(LOADED, this.outcome).hits;
    }
    differs(after, alone) {
        return chanceOfExcess(after, alone) <= (alone.hits ? BEYOND_FLAKE : BEYOND_CHANCE);
    }
    /** Whether the outcome is more frequent after all the earlier tests than alone. */
    async holds(trials) {
        const { log, all } = this;
        const doing = `after the ${(0,base_text/* plural */.LS)(filesOf(all).length, 'file')} before it`;
        await log.fill(doing, [{ before: all }, trials]);
        let holds = this.sample(all).hits > 0;
        if (holds && !this.isSteady()) {
            const count = Math.max(trials, WHEN_UNCLEAR);
            await log.fill(`${doing}, and alone`, [{ before: all }, count], [ALONE, count + WHEN_UNCLEAR / 2]);
            holds = this.differs(this.sample(all), this.sample([]));
        }
        this.least = holds ? all : undefined;
        return holds;
    }
    /** Narrows the cause down to files, and then within each file to tests. */
    async narrow() {
        const ofFile = (file) => this.all.filter((unit) => unit.file === file);
        let least = await this.fewest(filesOf(this.all).map(ofFile), []);
        for (const file of filesOf(least ?? [])) {
            const others = least?.filter((unit) => unit.file !== file);
            const tests = ofFile(file).map((unit) => [unit]);
            least = others && (await this.fewest(tests, others));
        }
        return least;
    }
    /** `kept` plus the fewest `parts` that cause the outcome. A single part is tried first: that is usual, and quick to find. */
    async fewest(parts, kept) {
        let one = await this.single(parts, kept);
        if (!one && !(await this.stillHolds()))
            return undefined;
        one ??= await this.single(parts, kept);
        return this.inOrder([...kept, ...(one ?? (await this.several(parts, kept)))]);
    }
    /** Checks the hypothesis again, since the first trials may have agreed by luck. */
    async stillHolds() {
        const { least } = this;
        if (!(await this.holds(5)))
            return false;
        this.least = least;
        return true;
    }
    /** Looks for one guilty part: splits the parts, and tries all groups but one at once. If none shows the outcome, that one must. */
    async single(parts, kept) {
        if (parts.length === 1)
            return (await this.probe([[...kept, ...parts[0]]]))[0] ? parts[0] : undefined;
        const [rest, ...tried] = split(parts, Math.min(this.width, 2) + 1);
        const shown = await this.probe(tried.map((share) => [...kept, ...share.flat()]));
        return this.single(tried[shown.lastIndexOf(true)] ?? rest, kept);
    }
    /** Delta debugging: where neither half causes the outcome alone, each is narrowed with the other in place. */
    async several(parts, kept) {
        if (parts.length === 1)
            return parts[0];
        const halves = split(parts, 2);
        const shown = await this.probe(halves.map((half) => [...kept, ...half.flat()]));
        const enough = halves[shown.lastIndexOf(true)];
        if (enough)
            return this.several(enough, kept);
        const early = await this.several(halves[0], [...kept, ...halves[1].flat()]);
        return [...early, ...(await this.several(halves[1], [...kept, ...early]))];
    }
    /** Whether each set of tests causes the outcome. One trial decides where the outcome has never varied, and more where it has. */
    async probe(sets) {
        const { log } = this;
        const trials = sets.map((set) => ({ before: this.inOrder(set) }));
        const odds = ({ before }) => oddsOf(this.sample(before), this.sample(this.all), this.sample([]));
        const isOpen = (trial) => Math.max(odds(trial), 1 / odds(trial)) < ENOUGH_ODDS && log.made(trial) < WHEN_UNCLEAR;
        try {
            for (let open = trials.filter(isOpen); open.length; open = open.filter(isOpen)) {
                const doing = `after ${open.map(({ before }) => sizeOf(before)).join(', and after ')}`;
                await log.fill(doing, ...open.map((trial) => [trial, log.made(trial) + 1]));
            }
        }
        finally {
            for (const { before } of trials.filter((trial) => odds(trial) > 1))
                if (before.length < (this.least?.length ?? 0))
                    this.least = before;
        }
        return trials.map((trial) => odds(trial) > 1);
    }
    async confirm(least) {
        const { log } = this;
        const [trial, doing] = [{ before: least }, `again after ${sizeOf(least)}`];
        // One polluter that strikes only sometimes can look like several, so several get more trials.
        await log.fill(doing, [trial, least.length > 1 ? 6 : 3]);
        const [after, alone] = [this.sample(least), this.sample([])];
        if (this.isSteady(least))
            return this.differs(after, alone);
        // The trials so far chose these tests, so only new ones can speak for them.
        const since = (then, now) => ({
            trials: now.trials - then.trials,
            hits: now.hits - then.hits,
        });
        for (let round = 0; round < 2; round++) {
            const more = (each) => [each, log.made(each) + WHEN_UNCLEAR];
            await log.fill(`${doing}, and alone`, more(trial), more(ALONE));
            if (this.differs(since(after, this.sample(least)), since(alone, this.sample([]))))
                return true;
        }
        return false;
    }
    inOrder(units) {
        const chosen = new Set(units);
        return this.all.filter((unit) => chosen.has(unit));
    }
}
function sizeOf(units) {
    const files = filesOf(units);
    return `${(0,base_text/* plural */.LS)(units.length, 'test')} of ${files.length > 2 ? `${files.length} files` : files.join(' and ')}`;
}
/** Splits into at most `most` groups of nearly equal size, none empty. */
function split(items, most) {
    const count = Math.min(most, items.length);
    const edge = (at) => Math.ceil((at * items.length) / count);
    return Array.from({ length: count }, (_, at) => items.slice(edge(at), edge(at + 1)));
}

;// CONCATENATED MODULE: ./src/diagnose/search.ts
// Chooses the trials and draws the conclusion. The search starts no process, so it can be tested against a model.




/** The numbers of trials in the first checks. */
const FIRST = { alone: 6, loaded: 4, after: 2 };
/** For a rare failure, the trials alone go on to these totals, and those under load to half of them. */
const FURTHER = [12, 20];
/** The numbers of trials in the last checks, before a test is said never to fail after others, or never to pass. */
const LAST = { after: 6, alone: 10 };
async function search({ recorded, earlier, width }, runTrials) {
    const log = new TrialLog(runTrials);
    const pollution = new OrderHypothesis(log, recorded, 'fail', width);
    const dependence = new OrderHypothesis(log, earlier, 'pass', width);
    try {
        await log.fill('alone', [ALONE, FIRST.alone]);
        if (neverPassesAlone(log))
            await dependence.investigate(FIRST.after);
        if (!dependence.least && neverPassesAlone(log))
            await log.fill('alone', [ALONE, LAST.alone]);
        if (!dependence.least && !neverPassesAlone(log))
            await whyItVaries(log, pollution);
        return conclude(log, pollution, dependence, false);
    }
    catch (error) {
        if (!(error instanceof OutOfTime))
            throw error;
        return conclude(log, pollution, dependence, true);
    }
}
async function whyItVaries(log, pollution) {
    await log.fill('alone, under CPU load', [LOADED, FIRST.loaded]);
    await pollution.investigate(FIRST.after);
    const failures = () => log.sample(ALONE).hits + log.sample(LOADED).hits;
    for (const count of FURTHER) {
        if (pollution.least || failsUnderLoad(log))
            return;
        await log.fill('alone', [ALONE, count]);
        await log.fill('alone, under CPU load', [LOADED, count / 2]);
        if (log.sample(ALONE).hits && rateOf(log.sample(LOADED)) < 2 * rateOf(log.sample(ALONE)))
            return;
    }
    if (!failures())
        await pollution.investigate(LAST.after);
}
function neverPassesAlone(log) {
    const { trials, hits } = log.sample(ALONE);
    return hits > 0 && hits === trials;
}
function failsUnderLoad(log) {
    return chanceOfExcess(log.sample(LOADED), log.sample(ALONE)) <= BEYOND_CHANCE;
}
function conclude(log, pollution, dependence, isCutShort) {
    const cause = [pollution, dependence].find(({ least }) => least);
    const by = cause?.least ?? [];
    const whole = ({ all }, where) => [
        `after the ${(0,base_text/* plural */.LS)(filesOf(all).length, 'file')} before it ${where}`,
        { before: all },
    ];
    const named = [
        ['alone', ALONE],
        ['alone, under CPU load', LOADED],
        whole(pollution, 'in the run'),
        whole(dependence, 'in its lane'),
        [`after ${sizeOf(by)}`, { before: by }],
    ];
    const made = named
        .filter(([, trial], at) => named.findIndex(([, other]) => keyOf(other) === keyOf(trial)) === at)
        .map(([condition, trial]) => ({ condition, trial, ...log.sample(trial) }))
        .filter(({ trials }) => trials);
    const failing = made.filter(({ hits }) => hits).sort((a, b) => rateOf(b) - rateOf(a));
    const passed = made.some(({ trials, hits }) => hits < trials);
    const plain = !failing.length ? 'not-reproduced' : passed ? 'flaky' : 'broken';
    const finding = cause ? (cause === pollution ? 'polluted' : 'dependent') : plain;
    const failsAlone = failing.some(({ trial }) => !trial.before.length);
    const trial = cause ? { before: cause === pollution ? by : [] } : failing[0]?.trial;
    const lacksTurns = [ALONE, LOADED, { before: pollution.all }, { before: dependence.all }].some((each) => log.sample(each).trials < log.made(each) / 2);
    const doubts = [
        [isCutShort, `The time ran out after ${(0,base_text/* plural */.LS)(log.size, 'trial')}.`],
        [cause?.isSettled === false, 'Its outcome varies too much to tell which of the earlier tests matter.'],
        [
            finding === 'flaky' && !failsAlone,
            'It failed only after other tests, but too seldom to tell whether they are the cause.',
        ],
        [!cause && lacksTurns, 'In many trials the test had no turn, since something before it failed.'],
    ];
    return {
        finding,
        by,
        isSmallest: cause?.isSettled ?? false,
        underLoad: finding === 'flaky' && failsUnderLoad(log),
        thin: doubts.find(([applies]) => applies)?.[1],
        counts: made.map(({ condition, trials, hits }) => ({ condition, trials, failed: hits })),
        trials: log.size,
        shownBy: trial && { trial, repeat: trialsToSee(rateOf(log.sample(trial))) },
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/record/store.ts + 1 modules
var store = __webpack_require__(96911);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/verify/trial.ts
var trial = __webpack_require__(10065);
;// CONCATENATED MODULE: ./src/diagnose/trial-rounds.ts
// Runs the search's trials round by round: reports progress, reads their outcomes, and keeps to the time budget.









const BUDGET_MS = 600_000;
function outcomeOf(row) {
    if (row?.status === 'fail' || row?.flaky)
        return 'fail';
    return row?.status === 'pass' ? 'pass' : undefined;
}
class TrialRounds {
    options;
    runner;
    test;
    /** The record of the first trials. */
    first;
    runs = [];
    failures = new Map();
    otherFailures = new Map();
    told = new Set();
    signal;
    constructor(options, runner, test) {
        this.options = options;
        this.runner = runner;
        this.test = test;
        const budget = AbortSignal.timeout(options.budgetMs ?? BUDGET_MS);
        this.signal = AbortSignal.any([budget, ...(options.signal ? [options.signal] : [])]);
    }
    runTrials = async (trials, doing) => {
        let round = await this.round(trials, doing);
        if (!this.first) {
            if (await this.leavesSandboxes(round.outcomes))
                round = await this.round(trials, doing);
            this.first = round.record;
            if (!round.outcomes.some(Boolean) && !this.signal.aborted)
                this.refuse(round.record);
        }
        return { outcomes: round.outcomes, isLast: this.signal.aborted };
    };
    evidenceOf(trial) {
        return this.failures.get(keyOf(trial));
    }
    /** The other tests that failed in the latest run of this trial. */
    othersFailed(trial) {
        return this.otherFailures.get(keyOf(trial)) ?? [];
    }
    /** Removes the trials' records, except the run `kept`. */
    discard(kept) {
        for (const id of this.runs.filter((other) => other !== kept))
            external_node_fs_default().rmSync(external_node_path_default().join((0,store/* runsDir */.AM)(this.options.plan.root), id), { recursive: true, force: true });
    }
    /** Stops using sandboxes if the test ends differently outside one: its lane may need something that a sandbox shuts out. */
    async leavesSandboxes(inside) {
        const { runner } = this;
        if (inside.includes('pass') || !runner.addsSandboxes || this.signal.aborted)
            return false;
        const errorKind = () => (0,differences/* kindOfError */.OK)(this.evidenceOf(ALONE)?.error ?? '');
        const kindInside = errorKind();
        runner.unsandboxed =
            'The test ends otherwise in one. If it needs a port of this machine, name it in `shared-ports`.';
        const [outside] = (await this.round([ALONE], 'alone, with no sandbox')).outcomes;
        const differs = outside === 'pass' || errorKind() !== kindInside;
        if (!differs)
            runner.unsandboxed = undefined;
        return differs;
    }
    async round(trials, doing) {
        const { options, test, signal } = this;
        const progress = { doing, total: trials.length, done: 0, failed: 0 };
        const onEvent = (event) => {
            const isNews = event.type === 'notice' && event.level === 'warning' && !this.told.has(event.message);
            if (isNews && this.told.add(event.message))
                options.onEvent?.(event);
            if (event.type !== 'lane-end' || signal.aborted)
                return;
            progress.done++;
            if (outcomeOf(event.rows.find(({ id }) => id === test.id)) === 'fail')
                progress.failed++;
            options.onProgress?.({ ...progress });
        };
        options.onProgress?.({ ...progress });
        const record = await this.runner.run(trials, { signal, onEvent });
        this.runs.push(record.id);
        options.signal?.throwIfAborted();
        const outcomes = trials.map((trial, at) => {
            const rows = record.results.filter(({ shard }) => shard === (0,trial_runner/* shardOf */.I)(at, trials.length));
            const row = rows.find(({ id }) => id === test.id);
            this.otherFailures.set(keyOf(trial), rows.filter((other) => other !== row && (0,verdict/* hasFailed */.WN)(other)));
            const outcome = outcomeOf(row);
            if (outcome === 'fail')
                this.failures.set(keyOf(trial), { run: record.id, error: row?.error?.message ?? '' });
            return outcome;
        });
        return { record, outcomes };
    }
    /** Says why the test had no turn in any trial, and keeps the run that shows it. */
    refuse(record) {
        this.runs.splice(this.runs.indexOf(record.id), 1);
        (0,trial/* throwIfBroken */.t)(record);
        const row = record.results.find(({ id }) => id === this.test.id);
        const blocker = record.results.find(({ id }) => row?.blockedBy.includes(id));
        const why = blocker ? `"${blocker.title}" (${blocker.id}) fails before it.` : row?.notes;
        throw new errors/* HarnessError */.tj('usage', `"${this.test.title}" does not run here. ${why || 'It is no longer in its lane.'}`);
    }
}

;// CONCATENATED MODULE: ./src/diagnose/diagnose.ts
// Says why a test failed, from trials on fresh stacks.









/** A printed `replay` command names up to this many tests by id. With more, it names their files. */
const MOST_IDS = 8;
const NO_SANDBOXES = 'The trials had no sandboxes, so what one left on this machine was there for the next.';
/** Rejects if it is interrupted, or if the test cannot be run here. */
async function diagnose(options) {
    const { record, jobs = [record], runName = record.id } = options;
    const test = (0,diagnose_recorded/* findTest */.UO)(record, options.test, options.lane);
    const runner = await trial_runner/* TrialRunner */.l.open(options, test);
    const { listed, width } = runner;
    const place = listed.findIndex(({ id }) => id === test.id);
    const before = (0,diagnose_recorded/* predecessors */.f0)(record, test);
    // Playwright may not list the tests without a stack.
    const earlier = place < 0 ? before : listed.slice(0, place);
    const groups = new Map(listed.map(({ id, group }) => [id, group]));
    const groupOf = ({ id }) => groups.get(id) ?? id;
    const unitsOf = (tests) => {
        const seen = new Set([groupOf(test)]);
        return tests.filter((each) => !seen.has(groupOf(each)) && seen.add(groupOf(each)));
    };
    const recorded = unitsOf(before);
    const trials = new TrialRounds(options, runner, test);
    let evidence;
    try {
        const found = await search({ recorded, earlier: unitsOf(earlier), width }, trials.runTrials);
        if (!found.trials) {
            throw new errors/* HarnessError */.tj('usage', 'The time ran out before the first trial had ended.', {
                fix: 'Give it more with --budget.',
            });
        }
        evidence = found.shownBy && trials.evidenceOf(found.shownBy.trial);
        const culprits = new Set(found.isSmallest ? found.by.map(groupOf) : []);
        const known = new Map([...earlier, ...before].map((each) => [each.id, each]));
        const byTests = [...known.values()].filter((each) => culprits.has(groupOf(each))).map(nameOf);
        const workers = (0,diagnose_recorded/* workersOf */.N)((0,diagnose_recorded/* startedRows */.pp)(record, test));
        const job = jobs.filter(({ lanes }) => lanes.some(({ name, shard }) => name === test.lane && shard === test.shard));
        return {
            finding: found.finding,
            by: filesOf(found.by),
            byTests,
            underLoad: found.underLoad,
            ...explain(found, byTests),
            thin: found.thin,
            counts: found.counts,
            trials: found.trials,
            replay: [runName, '--lane', test.lane, ...replayArguments(test, found)].map(base_text/* shellQuote */.ZL).join(' '),
            evidence,
            differences: [
                ...(0,differences/* differencesOf */.g6)(job, [], trials.first),
                ...(runner.unsandboxed ? [`${NO_SANDBOXES} ${runner.unsandboxed}`] : []),
                ...(0,differences/* newFailures */.gy)(before, trials.othersFailed({ before: recorded })),
                ...(workers > 1 ? [`The recorded run had ${workers} tests at once on a stack, and a trial has one.`] : []),
                ...(0,differences/* otherError */.$L)(test, evidence?.error),
            ],
            test: { ...nameOf(test), lane: test.lane, shard: test.shard },
            run: record.id,
        };
    }
    finally {
        trials.discard(evidence?.run);
    }
}
function nameOf({ id, project, file, line, title }) {
    return { id, project, file, line, title };
}
/** If no trial failed, replaying the recorded lane is the best chance to see the failure. */
function replayArguments({ id, shard }, { shownBy }) {
    if (!shownBy)
        return shard ? ['--shard', shard] : [];
    const { before, load } = shownBy.trial;
    const names = before.length > MOST_IDS ? filesOf(before) : before.map((unit) => unit.id);
    return [
        ...['--id', id],
        ...names.flatMap((name) => ['--after', name]),
        ...(load ? ['--cpu-load'] : []),
        ...(shownBy.repeat > 1 ? ['--repeat', String(shownBy.repeat)] : []),
    ];
}
function explain(found, byTests) {
    const { finding, underLoad, trials } = found;
    const names = byTests.length
        ? byTests.map(({ file, title }) => `${JSON.stringify(title)} of ${file}`)
        : filesOf(found.by);
    const others = (0,base_text/* someOf */.yU)(names) + (byTests.length > 1 ? ', together' : '');
    switch (finding) {
        case 'polluted':
            return {
                summary: `It fails after ${others}.`,
                advice: 'Find what is left behind there. Clean it up, or give this test data of its own.',
            };
        case 'dependent':
            return {
                summary: `It fails alone, and passes only after ${others}.`,
                advice: 'Have this test make what it needs, in a fixture or a setup project.',
            };
        case 'broken':
            return {
                summary: 'It fails in every trial, also alone on a fresh stack.',
                advice: 'The fault is in the product or in the test, and not in the order of the tests.',
            };
        case 'flaky':
            return underLoad
                ? {
                    summary: 'It fails when the CPU is busy.',
                    advice: 'Look for a fixed wait, a tight timeout, or a check that does not wait for the page.',
                }
                : {
                    summary: 'It passes and fails under the same conditions.',
                    advice: 'Look for a race, and for what depends on chance or the clock.',
                };
        case 'not-reproduced': {
            const rare = `${Math.ceil(100 * rateUnseenIn(trials))}%`;
            return {
                summary: `It passed ${(0,base_text/* plural */.LS)(trials, 'trial')}, which can miss a failure that comes in under ${rare} of runs.`,
                advice: 'It may be mended already, or need something that only the recorded run had.',
            };
        }
    }
}


/***/ }),

/***/ 70958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ workersOf),
/* harmony export */   UO: () => (/* binding */ findTest),
/* harmony export */   bJ: () => (/* binding */ planFor),
/* harmony export */   f0: () => (/* binding */ predecessors),
/* harmony export */   pp: () => (/* binding */ startedRows),
/* harmony export */   v0: () => (/* binding */ runToDiagnose)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _plan_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91392);
/* harmony import */ var _record_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96911);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13032);
// What a record says of how its tests ran: on which stack, in which order, and how many at once.





/** Playwright's times of two tests in a row may overlap by this much. */
const SLACK_MS = 5;
const startOf = (row) => Date.parse(row.startedAt ?? '');
const endOf = (row) => startOf(row) + Math.max(0, row.durationMs - SLACK_MS);
function wentWrong(row) {
    return (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFailed */ .WN)(row) || row.flaky;
}
/** The plan under the profile that the record ran with. */
function planFor(plan, { plan: { profile = 'default' } }) {
    return (plan.profile?.name ?? 'default') === profile
        ? plan
        : (0,_plan_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadPlan */ .Y)({ cwd: plan.root, file: plan.file }, { profile });
}
/** A lane's or a shard's own tests that had their turn, in the order in which they started. */
function startedRows({ results }, { lane, shard }) {
    return results
        .filter((row) => row.lane === lane && row.shard === shard && row.startedAt && !row.setup && !row.reusedFrom)
        .sort((a, b) => startOf(a) - startOf(b));
}
/** The tests that started on this test's stack before this test ended. */
function predecessors(record, test) {
    const rows = startedRows(record, test).filter(({ stack, status }) => stack === test.stack && status !== 'skipped');
    const place = rows.indexOf(test);
    return rows.filter((row, at) => row !== test && (at < place || startOf(row) < endOf(test)));
}
/** The largest number of these tests that ran at once on one stack. `rows` must be in starting order. */
function workersOf(rows) {
    let running = [];
    let most = 1;
    for (const row of rows) {
        running = [...running.filter((other) => endOf(other) > startOf(row)), row];
        most = Math.max(most, running.filter(({ stack }) => stack === row.stack).length);
    }
    return most;
}
function rowsNamed({ results }, name, lane) {
    const rows = results.filter((row) => row.lane === (lane ?? row.lane));
    const byId = rows.filter(({ id }) => id === name);
    const named = byId.length ? byId : rows.filter(({ title }) => title.includes(name));
    return named.some(wentWrong) ? named.filter(wentWrong) : named;
}
/** Finds a test by its id or a part of its title. Among several, failed and flaky tests are preferred. */
function findTest(record, name, lane) {
    const rows = rowsNamed(record, name, lane);
    const [row] = rows;
    if (!row) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `Run ${record.id} has no test "${name}"${lane ? ` in the lane ${lane}` : ''}.`, {
            fix: "Give a test's id or a part of its title, as `e2e-harness report` shows them.",
        });
    }
    if (rows.every(({ id }) => id === row.id))
        return row;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `Several tests of run ${record.id} match "${name}".`, {
        fix: `Give one's id: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(rows.map(({ id, title }) => `${id} (${JSON.stringify(title)})`))}.`,
    });
}
/** The id of the latest run in which a test went wrong, or else of the latest run that has the test. */
function runToDiagnose({ root, name: plan }, name, lane) {
    let latest;
    for (const { record } of (0,_record_store_js__WEBPACK_IMPORTED_MODULE_3__/* .recordsOf */ .M$)(root, plan)) {
        const rows = rowsNamed(record, name, lane);
        if (rows.some(wentWrong))
            return record.id;
        if (rows.length)
            latest ??= record.id;
    }
    return latest;
}


/***/ }),

/***/ 42315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ TrialRunner),
  I: () => (/* binding */ shardOf)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/scope.ts
var base_scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/plan/waves.ts
var waves = __webpack_require__(88929);
// EXTERNAL MODULE: ./src/run/assign.ts
var run_assign = __webpack_require__(34300);
// EXTERNAL MODULE: ./src/run/assignment.ts + 1 modules
var assignment = __webpack_require__(23001);
// EXTERNAL MODULE: ./src/run/request.ts
var run_request = __webpack_require__(41956);
// EXTERNAL MODULE: ./src/run/run.ts + 20 modules
var run = __webpack_require__(87738);
// EXTERNAL MODULE: ./src/run/session.ts + 24 modules
var session = __webpack_require__(70709);
// EXTERNAL MODULE: ./src/run/stacks/count.ts
var count = __webpack_require__(79820);
// EXTERNAL MODULE: ./src/base/env.ts
var base_env = __webpack_require__(7238);
// EXTERNAL MODULE: ./src/base/process.ts
var base_process = __webpack_require__(1524);
;// CONCATENATED MODULE: ./src/diagnose/cpu-load.ts
// Slows the machine down, to bring out failures that depend on timing.



const LOOPS_PER_CORE = 2;
/** Keeps every core busy until the scope ends. */
function startCpuLoad(scope, env) {
    for (let count = 0; count < LOOPS_PER_CORE * external_node_os_default().availableParallelism(); count++)
        (0,base_process/* startProcess */.kp)({ command: 'while :; do :; done', cwd: external_node_os_default().tmpdir(), env: (0,base_env/* childEnv */.gf)(env) }, scope);
}

// EXTERNAL MODULE: ./src/diagnose/recorded.ts
var recorded = __webpack_require__(70958);
;// CONCATENATED MODULE: ./src/diagnose/trial-runner.ts
// Runs trials of one test: each on a fresh stack and one worker, with no retry, and several at once in sandboxes.












/** Trials are a load on each other, so each gets two cores where the machine has them. */
function usualWidth() {
    const byCores = Math.min(6, Math.max(2, external_node_os_default().availableParallelism() / 2));
    return Math.max(1, Math.floor(Math.min(byCores, process.availableMemory() / count/* BYTES_PER_WORKER */.v)));
}
/** In the record of a run of trials, each trial appears as a shard of the lane. */
function shardOf(at, total) {
    return total > 1 ? `${at + 1}/${total}` : undefined;
}
class TrialRunner {
    options;
    lane;
    test;
    listed;
    /** Why the trials have no sandboxes, if they have none. */
    unsandboxed;
    constructor(options, lane, test, 
    /** The lane's tests as they are now, in Playwright's order. */
    listed) {
        this.options = options;
        this.lane = lane;
        this.test = test;
        this.listed = listed;
    }
    static async open(given, test) {
        const plan = (0,recorded/* planFor */.bJ)(given.plan, given.record);
        const options = { ...given, plan };
        const lane = (0,waves/* laneNamed */.Yj)(plan, test.lane);
        const request = await (0,run_request/* readRequest */["in"])({ ...options, selection: { lanes: [lane.name] } });
        return (0,session/* withSession */.fQ)({ ...options, onEvent: undefined }, async (session) => {
            refuseUnfit(lane, test, (0,run_assign/* isGuarded */.JN)(session, lane));
            const [forecast, { way, ...lack }] = await Promise.all([
                new run_assign/* Assigner */.nw(session, request, { attended: false }).forecast(lane),
                session.sandboxFor(forTrials(lane)),
            ]);
            session.ctx.signal.throwIfAborted();
            const listed = (0,assignment/* testsToRun */.g3)(forecast).map((each) => ({ ...each, title: session.ctx.secrets.scrub(each.title) }));
            const runner = new TrialRunner(options, lane, test, listed);
            if (!way)
                runner.unsandboxed = Object.values(lack).filter(Boolean).join(' ');
            return runner;
        });
    }
    /** How many trials run at once. */
    get width() {
        return this.unsandboxed || this.lane.exclusive ? 1 : (this.options.stacks ?? usualWidth());
    }
    /** The trials have sandboxes, which the lane does not have in a run. */
    get addsSandboxes() {
        return !this.unsandboxed && this.lane.stacks === 1;
    }
    /** The CPU is kept busy only while a trial with `load` is testing, and not while the first stacks start. */
    async run(trials, listener) {
        const { options, lane, test } = this;
        const lineups = trials.map(({ before }, at) => ({
            lane: lane.name,
            shard: shardOf(at, trials.length),
            stacks: [[...before.map(({ id }) => id), test.id]],
            trial: { last: test.id, inSandbox: !this.unsandboxed },
        }));
        const lanes = new Map(options.plan.lanes).set(lane.name, forTrials(lane));
        const plan = { ...options.plan, lanes, concurrency: this.width };
        const scope = new base_scope/* Scope */.H();
        const loaded = new Set();
        let load;
        const onEvent = (event) => {
            listener.onEvent?.(event);
            if (event.type !== 'lane-phase' || !trials[lineups.findIndex(({ shard }) => shard === event.shard)]?.load)
                return;
            if (event.phase === 'testing')
                loaded.add(event.shard);
            else
                loaded.delete(event.shard);
            if (loaded.size && !load)
                startCpuLoad((load = scope.child()), options.env);
            if (loaded.size)
                return;
            void load?.close();
            load = undefined;
        };
        try {
            return await (0,run.runPlan)({ ...options, plan, signal: listener.signal, onEvent, lineups, adHoc: true });
        }
        finally {
            await scope.close();
        }
    }
}
/** `stacks` only has to differ from 1: the lineup then decides the number of stacks and their sandboxes. */
function forTrials(lane) {
    return { ...lane, stacks: 2, workers: 1, retries: 0 };
}
function refuseUnfit(lane, test, isGuarded) {
    const reasons = [
        [lane.command, `The lane ${lane.name} runs a command, whose tests cannot be run one by one.`],
        [isGuarded || lane.mobile, `The lane ${lane.name} gets no fresh app and data, so its trials would prove nothing.`],
        [test.setup, `"${test.title}" is set-up, which runs before all of the lane's own tests.`],
        [!test.line, `The tests of ${test.file} did not load in that run.`],
    ];
    const [, reason] = reasons.find(([applies]) => applies) ?? [];
    if (reason)
        throw new errors/* HarnessError */.tj('usage', reason, { fix: 'Run the lane as it ran, with `e2e-harness replay`.' });
}


/***/ }),

/***/ 10065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ throwIfBroken)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
// Tells a trial run that says something about its tests from one whose stack or set-up broke.

/** Throws unless a trial run gave its tests a fair turn: a broken stack or set-up says nothing about them. */
function throwIfBroken(record, signal) {
    signal?.throwIfAborted();
    const missing = record.preflight.filter(({ ok }) => !ok);
    if (missing.length) {
        const log = missing.map(({ name, seen }) => `${name}: ${seen}`);
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('environment', 'Preflight failed.', { log, fix: missing.map(({ fix }) => fix).join(' ') });
    }
    const [problem] = [record, ...record.lanes].flatMap(({ problems }) => problems);
    if (problem)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj(problem.fault, problem.message, problem);
    const row = record.results.find(({ status, setup }) => status === 'environment-fail' || (setup && status === 'fail'));
    if (row) {
        const message = `"${row.title}" failed, as run ${record.id} shows. ${row.error?.message ?? row.notes}`;
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj(row.status === 'fail' ? 'product' : 'environment', message);
    }
}


/***/ })

};
