export const id = 8858;
export const ids = [8858];
export const modules = {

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

/***/ 88929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TJ: () => (/* binding */ lanesOf),
/* harmony export */   Yj: () => (/* binding */ laneNamed),
/* harmony export */   ZL: () => (/* binding */ keepLanes),
/* harmony export */   pC: () => (/* binding */ selectWaves)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _issues_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91439);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90358);
// Which lanes a run has, in which waves.




function laneNamed(plan, name) {
    const lane = plan.lanes.get(name);
    if (lane)
        return lane;
    const names = [...plan.lanes.keys()];
    const spec = /[./]/.test(name) ? ' To run one file, use `e2e-harness test FILE`.' : '';
    const fix = `${(0,_issues_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .a)(name, names)}The lanes are: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(names, 30)}.${spec}`;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `There is no lane "${name}".`, { fix });
}
/**
 * The waves of a run: the named lanes, else those of the plan's profile. A wave keeps its number from the plan,
 * an empty one is left out, and a lane that is in no wave joins the first.
 */
function selectWaves(plan, names = []) {
    const unnamed = [...plan.lanes.values()].filter((lane) => (0,_profile_js__WEBPACK_IMPORTED_MODULE_3__/* .runsUnnamed */ .v)(lane, plan.profile));
    const chosen = new Set(names.length ? names.map((name) => laneNamed(plan, name)) : unnamed);
    const placed = new Set(plan.waves.flat());
    const loose = [...chosen].filter((lane) => !placed.has(lane.name));
    return (plan.waves.length ? plan.waves : [[]])
        .map((wave, index) => ({
        name: `wave-${index + 1}`,
        lanes: [
            ...wave.map((name) => laneNamed(plan, name)).filter((lane) => chosen.has(lane)),
            ...(index === 0 ? loose : []),
        ],
    }))
        .filter((wave) => wave.lanes.length);
}
function lanesOf(waves) {
    return waves.flatMap((wave) => wave.lanes);
}
/** A wave that keeps no lane is left out. */
function keepLanes(waves, wanted) {
    return waves.map((wave) => ({ ...wave, lanes: wave.lanes.filter(wanted) })).filter((wave) => wave.lanes.length);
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


/***/ })

};
