export const id = 1585;
export const ids = [1585];
export const modules = {

/***/ 72463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ Membership)
/* harmony export */ });
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33832);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61312);
/* harmony import */ var _set_up_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29641);
/* harmony import */ var _specs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67195);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49458);
// Which of a catalog's tests each lane takes, and which tests no lane takes.





/** A lane "claims" the tests that its `specs`, `projects` and `tags` select, and "brings" the projects that those depend on. */
class Membership {
    plan;
    catalog;
    config;
    listedBy;
    tagsOf;
    optIn;
    lanes;
    matchers = new Map();
    claims = new Map();
    brought = new Map();
    /**
     * `config` is the config that the catalog comes from. For a lane with another config, `listedBy` has the files in
     * which that config finds the lane's tests. A lane without an entry is assumed to run every file that its `specs` name.
     */
    constructor(plan, catalog, config, listedBy = new Map()) {
        this.plan = plan;
        this.catalog = catalog;
        this.config = config;
        this.listedBy = listedBy;
        this.tagsOf = (0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .groupTags */ .h)(catalog.tests);
        this.optIn = new Set(catalog.projects.filter((project) => !project.isDefault).map((project) => project.name));
        this.lanes = [...plan.lanes.values()].filter((lane) => !lane.command);
    }
    /** Whether a lane could take a test of this project and file, whatever its tags. */
    mayTake(lane, place) {
        if (!this.takesProject(lane, place.project))
            return false;
        if (Array.isArray(lane.specs))
            return this.matches(lane.specs, place.file);
        if (this.matches(this.plan.exclude, place.file))
            return false;
        const takesAll = (other) => other.config === lane.config && !other.tags.length && this.mayTake(other, place);
        return lane.specs === 'all' || !this.beforeRest().some(takesAll);
    }
    /**
     * The files that a lane must load: its own and their set-up. With `orphans`, also those that no other lane would
     * load, to see whether they hold forgotten tests.
     */
    toLoad(lane, orphans) {
        const { tests } = this.catalog;
        const own = new Set(tests.filter((file) => this.mayTake(lane, file)));
        const setup = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .supportOf */ .Df)(this.catalog, [...own]);
        const forgotten = new Set(orphans ? this.unassigned() : []);
        return tests.filter((file) => own.has(file) || setup.has(file.project) || forgotten.has(file));
    }
    /** The tests that the plan gives a lane, apart from the set-up that they bring along. */
    testsOf(lane) {
        const brought = this.broughtBy(lane);
        return [...this.claimOf(lane)].filter((test) => !(0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .isWholeFile */ .kA)(test) && !(brought.has(test.project) && (0,_set_up_js__WEBPACK_IMPORTED_MODULE_2__/* .looksLikeSetUp */ .jt)(this.catalog, test)));
    }
    /** The claimed tests that `testsOf` leaves out on a guess. They must run even when no test that runs depends on them. */
    guessedSetUpOf(lane) {
        const own = new Set(this.testsOf(lane));
        return [...this.claimOf(lane)].filter((test) => !own.has(test) && !(0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .isWholeFile */ .kA)(test) && !(0,_set_up_js__WEBPACK_IMPORTED_MODULE_2__/* .isDeclaredSetUp */ .qY)(this.catalog, test));
    }
    /** Whether a lane runs a test, as its own or as set-up. For an unloaded file: whether the lane would load the file. */
    runs(lane, test) {
        return this.claimOf(lane).has(test) || this.broughtBy(lane).has(test.project);
    }
    /** Tests that no lane runs and `exclude` does not name. */
    unassigned() {
        const inWaves = this.lanes.filter((lane) => !lane.onDemand);
        const onDemand = this.lanes.filter((lane) => lane.onDemand && this.countsAsAssigned(lane));
        // A project does not leave the pull request's run just because an on-demand lane depends on the project.
        const runsOnDemand = (lane, test) => (0,_set_up_js__WEBPACK_IMPORTED_MODULE_2__/* .isDeclaredSetUp */ .qY)(this.catalog, test)
            ? this.runs(lane, test)
            : // Whether the lane's tags cover a whole file shows only once the file is loaded, and the lane may never run.
                this.claimOf(lane).has(test) && !((0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .isWholeFile */ .kA)(test) && lane.tags.length);
        return this.catalog.tests.filter((test) => !this.optIn.has(test.project) &&
            !this.matches(this.plan.exclude, test.file) &&
            !inWaves.some((lane) => this.runs(lane, test)) &&
            !onDemand.some((lane) => runsOnDemand(lane, test)));
    }
    /** The lanes in whose run Playwright looks for a project's tests. */
    searchersOf(project) {
        const searches = (lane) => this.takesProject(lane, project) || (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .supportingProjects */ .AA)(this.catalog, lane.projects).has(project);
        return this.lanes.filter((lane) => lane.config === this.config && !lane.onDemand && searches(lane));
    }
    /** Projects in which no lane's Playwright would notice a forgotten test. */
    unwatchedProjects() {
        const takenWhole = (project) => this.lanes.some((lane) => lane.config === this.config &&
            !Array.isArray(lane.specs) &&
            !lane.tags.length &&
            (lane.projects.includes(project) ||
                ((0,_set_up_js__WEBPACK_IMPORTED_MODULE_2__/* .isDeclaredSetUp */ .qY)(this.catalog, { project, file: '' }) && this.broughtBy(lane).has(project))));
        return this.unsearched().filter((name) => !this.searchersOf(name).length && !takenWhole(name));
    }
    /** The default projects in which this catalog's Playwright did not look. */
    unsearched() {
        const { projects, searched } = this.catalog;
        return projects.filter(({ name, isDefault }) => isDefault && !searched.includes(name)).map(({ name }) => name);
    }
    /** The lanes with another config that name a file in which this config has found tests. */
    lanesOfOtherConfigs() {
        const files = [...new Set(this.catalog.tests.filter((test) => !(0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .isWholeFile */ .kA)(test)).map(({ file }) => file))];
        return this.lanes.filter(({ config, specs }) => config !== this.config && Array.isArray(specs) && files.some((file) => this.matches(specs, file)));
    }
    /** An on-demand lane that takes everything, such as one for staging, would hide every forgotten spec. */
    countsAsAssigned(lane) {
        const hasLaneInWaves = this.lanes.some((other) => !other.onDemand && other.config === this.config);
        return !hasLaneInWaves || Array.isArray(lane.specs) || !(0,_specs_js__WEBPACK_IMPORTED_MODULE_3__/* .takesWholeFiles */ .nB)(lane);
    }
    beforeRest() {
        return this.lanes.filter((lane) => !lane.onDemand && lane.specs !== 'rest');
    }
    takesProject({ projects }, project) {
        return projects.length ? projects.includes(project) : !this.optIn.has(project);
    }
    claimOf(lane) {
        let claim = this.claims.get(lane);
        if (!claim)
            this.claims.set(lane, (claim = new Set(this.catalog.tests.filter(this.claimFilter(lane)))));
        return claim;
    }
    claimFilter(lane) {
        const { specs, tags, projects } = lane;
        if (lane.config !== this.config) {
            const listed = this.listedBy.get(lane);
            return (test) => Array.isArray(specs) &&
                !(0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .isWholeFile */ .kA)(test) &&
                this.matches(specs, test.file) &&
                (listed?.has(test.file) ?? true) &&
                (0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesTags */ .t)(tags, this.tagsOf(test));
        }
        const others = specs === 'rest' ? this.beforeRest() : [];
        const isTaken = (test) => others.some((other) => !projects.length && (0,_set_up_js__WEBPACK_IMPORTED_MODULE_2__/* .looksLikeSetUp */ .jt)(this.catalog, test) ? this.runs(other, test) : this.claimOf(other).has(test));
        return (test) => this.mayTake(lane, test) && ((0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .isWholeFile */ .kA)(test) || ((0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesTags */ .t)(tags, this.tagsOf(test)) && !isTaken(test)));
    }
    /** The projects that run whole in a lane, before or after its own tests. */
    broughtBy(lane) {
        let brought = this.brought.get(lane);
        if (!brought) {
            const unseen = this.catalog.projects
                .map(({ name }) => name)
                .filter((name) => !this.catalog.searched.includes(name) && this.takesProject(lane, name));
            const own = [...unseen, ...[...this.claimOf(lane)].map(({ project }) => project)];
            this.brought.set(lane, (brought = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .supportingProjects */ .AA)(this.catalog, lane.config === this.config ? own : [])));
        }
        return brought;
    }
    matches(patterns, file) {
        let matches = this.matchers.get(patterns);
        if (!matches)
            this.matchers.set(patterns, (matches = (0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(this.plan.root, patterns)));
        return matches(file);
    }
}


/***/ }),

/***/ 26558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   We: () => (/* binding */ forgottenFiles),
/* harmony export */   r8: () => (/* binding */ unknownProjects),
/* harmony export */   xo: () => (/* binding */ unmatchedPatterns)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61312);
/* harmony import */ var _issues_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91439);
// The mistakes in a plan that show only once Playwright has loaded the config and found the tests.




/** Projects that the lane or the profile names and that the config lacks, or that no lane runs. */
function unknownProjects(plan, lane, { projects }) {
    const names = projects.map(({ name }) => name);
    const config = lane.config ? node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(plan.root, lane.config) : 'Playwright';
    const unknown = (owner, named) => named
        .filter((name) => !names.includes(name))
        .map((name) => ({
        message: `${owner} names the project "${name}", which ${config} does not have.`,
        fix: `${(0,_issues_js__WEBPACK_IMPORTED_MODULE_3__/* .didYouMean */ .a)(name, names)}Its projects are: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(names.filter(Boolean), 20) || 'none'}.`,
    }));
    const { profile } = plan;
    const lanes = [...plan.lanes.values()];
    // A project that a lane names may be one of another config, and that lane's own run checks it.
    const unclaimed = profile?.projects.filter((name) => !lanes.some((other) => other.projects.includes(name))) ?? [];
    const unreached = projects.filter(({ name, isDefault }) => !isDefault && unclaimed.includes(name));
    const isMainConfig = lane.config === (plan.playwright.config ?? lane.config);
    return [
        ...unknown(`The lane ${lane.name}`, lane.projects),
        ...unknown(`The profile ${profile?.name}`, isMainConfig ? unclaimed : []),
        ...unreached.map(({ name }) => ({
            message: `The profile ${profile?.name} names the project "${name}", which has \`default: false\` and is in no lane.`,
            fix: "Add it to a lane's `projects`.",
        })),
    ];
}
/** A lane's `specs` patterns that match no test. With `projects`, a pattern may be meant for a project not in the catalog. */
function unmatchedPatterns(plan, lane, { tests }) {
    const named = Array.isArray(lane.specs) && !lane.projects.length ? lane.specs : [];
    const files = [...new Set(tests.map(({ file }) => file))];
    const config = lane.config ? node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(plan.root, lane.config) : 'the config';
    return named
        .filter((pattern) => !pattern.startsWith('!') && !files.some((0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(plan.root, [pattern])))
        .map((pattern) => ({
        message: `"${pattern}" in the lane ${lane.name} matches no test that Playwright lists.`,
        fix: `Check that the file has a test, and the testDir, testMatch and testIgnore of ${config}.`,
    }));
}
/** One mistake for each file with tests in no lane. If only some projects lack a lane for the file, they are named. */
function forgottenFiles(unassigned, { projects, searched, tests }) {
    const files = new Map();
    for (const test of unassigned)
        files.set(test.file, [...(files.get(test.file) ?? []), test]);
    return [...files].map(([file, own]) => {
        const names = new Set(own.map(({ project }) => project));
        const isPartial = searched.length < projects.filter(({ isDefault }) => isDefault).length ||
            tests.some((test) => test.file === file && !names.has(test.project));
        const where = isPartial ? ` in the project${names.size > 1 ? 's' : ''} ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)([...names], 10)}` : '';
        return {
            message: `No lane takes ${file} ("${own[0]?.title}")${where}.`,
            fix: `Add it to a lane's ${isPartial ? '`projects` and ' : ''}\`specs\` or to \`exclude\`, or give a lane \`specs: rest\`.`,
        };
    });
}


/***/ }),

/***/ 28451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decide),
/* harmony export */   l: () => (/* binding */ parseRisk)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33832);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49458);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9898);
// Decides, for each test of a lane, whether it runs. Pure.




function parseRisk(text, where) {
    const risk = _types_js__WEBPACK_IMPORTED_MODULE_2__/* .RISKS */ .F7.find((known) => known === text);
    if (risk)
        return risk;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `"${text}" in ${where} is not a risk.`, { fix: `Use ${_types_js__WEBPACK_IMPORTED_MODULE_2__/* .RISKS */ .F7.join(', ')}.` });
}
function decide(lane, tests, catalog, filters, policy) {
    const tagsOf = (0,_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .groupTags */ .h)(catalog.tests);
    const risksOf = groupRisks(lane, tests, catalog);
    const groupsWith = (wanted) => new Set(tests.filter(wanted).map((test) => test.group));
    const ids = new Set(filters.ids);
    const byId = groupsWith((test) => ids.has(test.id));
    const byRerun = groupsWith((test) => filters.rerun?.(test) ?? true);
    const automationOf = (test) => {
        if (test.tags.includes('@manual'))
            return 'manual';
        return tagsOf(test).has('@assisted') ? 'assisted' : 'automated';
    };
    const whyLeftOut = (test) => {
        const { files, tags = [], maxRisk, automation: kinds = [], profile } = filters;
        const [risk, automation] = [highestOf(risksOf(test)), automationOf(test)];
        const inProjects = !profile?.projects.length || profile.projects.includes(test.project);
        if (profile && !(inProjects && (0,_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesTags */ .t)(profile.tags, tagsOf(test))))
            return `not in the profile ${profile.name}`;
        if (files && !files.includes(test.file))
            return 'not in the given files';
        if (ids.size && !byId.has(test.group))
            return 'not named by --id';
        if (!byRerun.has(test.group))
            return 'did not fail in the latest run';
        if (!(0,_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesTags */ .t)(tags, tagsOf(test)))
            return `does not match --tag ${tags.join(' ')}`;
        if (maxRisk && _types_js__WEBPACK_IMPORTED_MODULE_2__/* .RISKS */ .F7.indexOf(risk) > _types_js__WEBPACK_IMPORTED_MODULE_2__/* .RISKS */ .F7.indexOf(maxRisk))
            return `${risk} is above --max-risk ${maxRisk}`;
        if (kinds.length && !kinds.includes(automation))
            return `${automation} is not in --automation`;
        return undefined;
    };
    return tests.map((test) => {
        const leftOut = whyLeftOut(test);
        if (leftOut)
            return { test, action: 'left-out', reason: leftOut };
        if (test.excludedBy)
            return { test, action: 'skip', reason: `The reporter ${test.excludedBy} excluded it.` };
        const refusal = test.tags.includes('@retired') ? 'It is tagged @retired.' : whyRefused(risksOf(test), policy);
        if (refusal)
            return { test, action: 'skip', reason: refusal };
        const automation = automationOf(test);
        if (automation === 'automated')
            return { test, action: 'run' };
        if (policy.attended)
            return { test, action: automation };
        return { test, action: 'unattended', reason: `It is @${automation}, and nobody is at the terminal.` };
    });
}
/** Running a test runs its serial group and its setup projects, so the test carries their risks too. */
function groupRisks(lane, tests, catalog) {
    const stated = (test) => {
        const tagged = test.tags.filter((tag) => tag.startsWith('@risk:'));
        const risks = tagged.map((tag) => parseRisk(tag.slice('@risk:'.length), `the @risk: tag of "${test.title}"`));
        return risks.length || !lane.risk ? risks : [lane.risk];
    };
    const ofSetup = new Map();
    const ofGroup = new Map();
    for (const test of tests) {
        if (!ofSetup.has(test.project))
            ofSetup.set(test.project, (0,_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .supportingTests */ .zP)(catalog, [test]).flatMap(stated));
        const own = stated(test);
        const risks = [...(own.length ? own : [undefined]), ...(ofSetup.get(test.project) ?? [])];
        ofGroup.set(test.group, new Set([...(ofGroup.get(test.group) ?? []), ...risks]));
    }
    return (test) => [...(ofGroup.get(test.group) ?? [])];
}
/** A test whose risk nobody stated cannot be taken for read-only. */
function highestOf(risks) {
    return _types_js__WEBPACK_IMPORTED_MODULE_2__/* .RISKS */ .F7.findLast((risk) => risks.some((other = 'mutating') => other === risk)) ?? 'mutating';
}
function whyRefused(risks, { authorized }) {
    const refused = risks.filter((risk) => authorized && risk && risk !== 'read-only' && !authorized.has(risk));
    if (!refused.length)
        return undefined;
    const remedy = `E2E_AUTHORIZE=${refused.join(',')} allows it.`;
    return `It or its set-up is ${refused.join(' and ')}, on data that outlives the run. ${remedy}`;
}


/***/ }),

/***/ 29641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X2: () => (/* binding */ possibleSetUp),
/* harmony export */   jt: () => (/* binding */ looksLikeSetUp),
/* harmony export */   qY: () => (/* binding */ isDeclaredSetUp)
/* harmony export */ });
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33832);
/* harmony import */ var _specs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67195);
// Tells a login or a seed from real tests. Playwright does not: to it, both are projects that others depend on.


const SET_UP_FILE = /(set-?up|tear-?down)\.[cm]?[jt]sx?$/i;
/** The config marks the test as set-up, in one of Playwright's own ways: `teardown`, a `setup` project, `auth.setup.ts`. */
function isDeclaredSetUp({ projects }, { project, file }) {
    return projects.some(({ teardown }) => teardown === project) || project === 'setup' || SET_UP_FILE.test(file);
}
/**
 * A guess about a test that others depend on. It labels the test's row and keeps the test out of `rest`. It never keeps a
 * test from running, and never makes a lane green.
 */
function looksLikeSetUp(catalog, test) {
    const isNamedSo = /set-?up/i.test(test.project) || !(0,_specs_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeSpec */ .hP)(test.file);
    return isDeclaredSetUp(catalog, test) || (isNamedSo && isNarrowed(catalog, test.project));
}
/**
 * The dependencies of these projects that could be set-up, whatever their names. A project that takes every spec of the
 * config cannot be.
 */
function possibleSetUp(catalog, projects) {
    return new Set([...(0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .supportingProjects */ .AA)(catalog, projects)].filter((name) => isNarrowed(catalog, name)));
}
function isNarrowed({ projects }, name) {
    return projects.some((project) => project.name === name && project.isNarrowed);
}


/***/ }),

/***/ 49458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ groupTags),
/* harmony export */   t: () => (/* binding */ matchesTags)
/* harmony export */ });
/** True if `tags` has any of the wanted tags, and none of those written with `!`. */
function matchesTags(wanted, tags) {
    const positive = wanted.filter((tag) => !tag.startsWith('!'));
    const leftOut = wanted.some((tag) => tag.startsWith('!') && tags.has(tag.slice(1)));
    return !leftOut && (!positive.length || positive.some((tag) => tags.has(tag)));
}
/** A serial group is selected whole, so each test in the group has the tags of all the others. */
function groupTags(tests) {
    const groups = new Map();
    for (const { group, tags } of tests)
        groups.set(group, new Set([...(groups.get(group) ?? []), ...tags]));
    return (test) => groups.get(test.group) ?? new Set();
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

/***/ 34300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ usage),
/* harmony export */   JN: () => (/* binding */ isGuarded),
/* harmony export */   nw: () => (/* binding */ Assigner)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34758);
/* harmony import */ var _plan_catalog_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33832);
/* harmony import */ var _plan_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39619);
/* harmony import */ var _plan_membership_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72463);
/* harmony import */ var _plan_mistakes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26558);
/* harmony import */ var _plan_select_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28451);
/* harmony import */ var _plan_specs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67195);
/* harmony import */ var _plan_waves_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88929);
/* harmony import */ var _playwright_breakdown_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(24752);
/* harmony import */ var _assignment_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(23001);
/* harmony import */ var _base_url_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(90612);
/* harmony import */ var _command_drive_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(51550);
/* harmony import */ var _record_rows_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(30244);
// Decides what happens to each test that a lane's Playwright has found, by the plan and the request.














/** Whether the lane's data outlives the run, so that only authorised tests may change the data. */
function isGuarded({ plan, fixedDatabase }, lane) {
    return lane.target !== undefined || (fixedDatabase && (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .stackNodes */ .Ws)(plan, lane).includes('database'));
}
class Assigner {
    session;
    request;
    options;
    /** For each lane that was listed as "another config": the files that it loaded. */
    loadedByOthers = new Map();
    constructor(session, request, options) {
        this.session = session;
        this.request = request;
        this.options = options;
    }
    /** An assignment from a lane's file names alone, for use before Playwright has been asked. A command lane has no other. */
    guess(lane, problems = []) {
        const files = new _plan_specs_js__WEBPACK_IMPORTED_MODULE_7__/* .SpecFiles */ .nP(this.session.plan).of(lane);
        const tests = files.length ? files.map((file) => (0,_plan_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeFile */ .hd)('', file)) : [(0,_command_drive_js__WEBPACK_IMPORTED_MODULE_12__/* .commandCase */ .m)(lane)];
        const decisions = lane.command
            ? this.decide(lane, tests, { ..._plan_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_CATALOG */ .CD, tests })
            : tests.map((test) => ({ test, action: 'run' }));
        return { lane, catalog: _plan_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_CATALOG */ .CD, decisions, problems };
    }
    /**
     * What a lane will probably run, by a list that similar lanes share. The forecast starts browser downloads, orders the
     * lanes and names the tests of a lane that never starts. It decides no verdict, and never rejects.
     */
    async forecast(lane, round = '') {
        const { session } = this;
        if (lane.command)
            return this.guess(lane);
        try {
            await session.playwright.project(lane);
        }
        catch (error) {
            return this.guess(lane, [(0,_record_rows_js__WEBPACK_IMPORTED_MODULE_13__/* .problemOf */ .Zw)((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .toHarnessError */ .q$)(error, 'playwright'))]);
        }
        const keyOf = (one) => JSON.stringify([round, one.config, one.projects, one.target, one.baseUrl, one.webServer, one.env]);
        const similar = (0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_8__/* .lanesOf */ .TJ)(this.request.waves).filter((other) => !other.command && keyOf(other) === keyOf(lane));
        try {
            const catalog = await session.playwright.list(keyOf(lane), lane, (files) => similar.flatMap((one) => this.membership(one, files).toLoad(one, false)));
            const decisions = this.decide(lane, this.membership(lane, catalog).testsOf(lane), catalog);
            return { ...(decisions.length ? { lane, decisions, problems: [] } : this.guess(lane)), catalog };
        }
        catch {
            return this.guess(lane);
        }
    }
    /** What a lane would run as things stand, without its stack. Never rejects. */
    async preview(lane) {
        const { session } = this;
        if (lane.command)
            return { ...this.guess(lane), unassigned: [] };
        try {
            const catalog = await session.playwright.list(`lane ${lane.name}`, lane, (files) => this.toLoad(lane, files));
            const checked = await this.assign(lane, catalog, session.previewEnv(lane));
            const unloaded = catalog.errors.map((error) => (0,_playwright_breakdown_js__WEBPACK_IMPORTED_MODULE_9__/* .problemOutside */ .lb)(error, []));
            return unloaded.length ? { ...checked, problems: unloaded } : checked;
        }
        catch (error) {
            return { ...this.guess(lane, [(0,_record_rows_js__WEBPACK_IMPORTED_MODULE_13__/* .problemOf */ .Zw)((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .toHarnessError */ .q$)(error, 'playwright'))]), unassigned: [] };
        }
    }
    /** Of the spec files that Playwright has found, those that the lane must load. */
    toLoad(lane, files) {
        return this.membership(lane, files).toLoad(lane, !this.request.selection.adHoc);
    }
    /** What a lane runs, given what its Playwright found. `env` has the variables of that Playwright. */
    async assign(lane, catalog, env) {
        const { plan } = this.session;
        const unknown = (0,_plan_mistakes_js__WEBPACK_IMPORTED_MODULE_5__/* .unknownProjects */ .r8)(plan, lane, catalog);
        if (unknown.length)
            return { lane, catalog, decisions: [], problems: unknown.map(usage), unassigned: [] };
        const memberships = await this.checkedMemberships(lane, catalog);
        const membership = memberships.listed;
        const own = membership.testsOf(lane);
        const assignment = { lane, catalog, decisions: this.decide(lane, own, catalog), problems: [] };
        const { adHoc } = this.request.selection;
        const unwatched = adHoc ? _plan_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_CATALOG */ .CD : await this.listUnwatched(lane, membership, env);
        // The coverage check does not see the unwatched projects, so there only listed tests count.
        const forgotten = adHoc ? [] : [memberships.possible, (await this.checkedMemberships(lane, unwatched)).listed];
        const unassigned = forgotten.flatMap((one) => one.unassigned()).filter((test) => !(0,_plan_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .isWholeFile */ .kA)(test));
        const problems = [
            ...(0,_plan_mistakes_js__WEBPACK_IMPORTED_MODULE_5__/* .unmatchedPatterns */ .xo)(plan, lane, catalog),
            ...(0,_plan_mistakes_js__WEBPACK_IMPORTED_MODULE_5__/* .forgottenFiles */ .We)(unassigned, catalog),
            ...(0,_base_url_js__WEBPACK_IMPORTED_MODULE_11__/* .strayBaseUrls */ .RE)(plan, lane, env, catalog, (0,_assignment_js__WEBPACK_IMPORTED_MODULE_10__/* .projectsOf */ .UW)(assignment)),
        ].map(usage);
        // A forgotten spec that does not load has no tests by which it could be noticed.
        problems.push(...unwatched.errors.map((error) => (0,_playwright_breakdown_js__WEBPACK_IMPORTED_MODULE_9__/* .problemOutside */ .lb)(error, [])));
        if (!problems.length && !own.length && !this.request.picksTests) {
            const fix = 'Check its `specs`, `tags` and `projects`, and the testDir of the config.';
            problems.push({ fault: 'product', source: 'plan', message: `The lane ${lane.name} has no tests.`, fix });
        }
        return { ...assignment, problems, unassigned, coverage: this.coverage(lane, catalog, memberships, own) };
    }
    decide(lane, own, catalog) {
        const { session, request, options } = this;
        const filters = request.filtersFor(lane);
        const policy = { ...options, authorized: isGuarded(session, lane) ? request.authorized : undefined };
        // Set-up is a candidate too, if a filter could name it or if only a guess calls it set-up.
        const asksByName = filters.ids?.length || filters.tags?.some((tag) => !tag.startsWith('!'));
        const setup = new Set(asksByName ? (0,_assignment_js__WEBPACK_IMPORTED_MODULE_10__/* .setupFor */ .DV)(catalog, own) : this.membership(lane, catalog).guessedSetUpOf(lane));
        const decisions = (0,_plan_select_js__WEBPACK_IMPORTED_MODULE_6__/* .decide */ .L)(lane, [...setup, ...own], catalog, filters, policy);
        const brought = new Set((0,_plan_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .supportingTests */ .zP)(catalog, (0,_assignment_js__WEBPACK_IMPORTED_MODULE_10__/* .testsToRun */ .g3)({ decisions })));
        return decisions.flatMap((decision) => {
            const { test, action } = decision;
            if (!brought.has(test))
                return setup.has(test) && action === 'left-out' ? [] : [decision];
            return setup.has(test) || action === 'left-out' ? [] : [{ test, action: 'run' }];
        });
    }
    membership(lane, catalog, listedBy) {
        return new _plan_membership_js__WEBPACK_IMPORTED_MODULE_4__/* .Membership */ .D(this.session.plan, catalog, lane.config, listedBy);
    }
    /** A lane with another config takes a file only if that config has tests in it, so that config is asked. */
    async checkedMemberships(lane, catalog) {
        const [listedBy, possibleFor] = [new Map(), new Map()];
        for (const other of this.membership(lane, catalog).lanesOfOtherConfigs()) {
            const toLoad = (files) => {
                const loaded = this.membership(other, files).toLoad(other, false);
                this.loadedByOthers.set(other, loaded);
                return loaded;
            };
            const theirs = await this.session.playwright
                .list(`other config ${other.name}`, other, toLoad)
                .catch(() => undefined);
            // If the other config cannot be listed here, the run's coverage check shows whether that lane ran the files.
            if (!theirs || theirs.errors.length)
                continue;
            const tests = this.membership(other, theirs).testsOf(other);
            const listed = [...tests, ...(0,_plan_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .supportingTests */ .zP)(theirs, tests)].map(({ file }) => file);
            // The coverage check judges the files that are still empty, but not for a lane that runs only on demand.
            const withTests = new Set(theirs.tests.filter((test) => !(0,_plan_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .isWholeFile */ .kA)(test)).map(({ file }) => file));
            const loaded = (!other.onDemand && this.loadedByOthers.get(other)) || [];
            listedBy.set(other, new Set(listed));
            possibleFor.set(other, new Set([...listed, ...loaded.flatMap(({ file }) => (withTests.has(file) ? [] : file))]));
        }
        return { listed: this.membership(lane, catalog, listedBy), possible: this.membership(lane, catalog, possibleFor) };
    }
    /** Where every lane names its projects, no lane's Playwright looks at the other projects. So those are listed apart. */
    async listUnwatched(lane, membership, env) {
        const projects = membership.unwatchedProjects();
        if (!projects.length)
            return _plan_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_CATALOG */ .CD;
        const toLoad = (files) => this.membership(lane, files).unassigned();
        return this.session.playwright.list(`unwatched ${lane.name}`, { ...lane, projects }, toLoad, env);
    }
    coverage(lane, catalog, { listed: membership, possible }, own) {
        const { plan } = this.session;
        const asFoundTest = ({ id, project, file, line, title }) => ({
            id,
            project,
            file,
            line,
            title,
        });
        const others = [...plan.lanes.values()].filter((one) => one.name !== lane.name && !one.command && !one.onDemand);
        const tests = new Set([...(0,_assignment_js__WEBPACK_IMPORTED_MODULE_10__/* .setupFor */ .DV)(catalog, own), ...own]);
        const unlisted = new Set(membership.unassigned());
        const takersOf = (test) => others.filter((other) => (unlisted.has(test) ? possible : membership).runs(other, test));
        const left = [
            ...catalog.tests
                .filter((test) => !tests.has(test) && !(0,_plan_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .isNeverAutomatic */ .Av)(test))
                .map((test) => ({ test, to: takersOf(test) })),
            ...membership.unsearched().map((name) => ({ test: (0,_plan_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeFile */ .hd)(name, ''), to: membership.searchersOf(name) })),
        ];
        return {
            lane: lane.name,
            config: node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(plan.root, lane.config ?? plan.root),
            loaded: {},
            tests: [...tests].map(asFoundTest),
            left: left
                .filter(({ to }) => to.length)
                .map(({ test, to }) => ({ ...asFoundTest(test), to: to.map(({ name }) => name) })),
        };
    }
}
function usage(mistake) {
    return { fault: 'usage', source: 'plan', ...mistake };
}


/***/ }),

/***/ 90612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RE: () => (/* binding */ strayBaseUrls),
/* harmony export */   Ye: () => (/* binding */ configMistakes),
/* harmony export */   v1: () => (/* binding */ stackPorts)
/* harmony export */ });
/* harmony import */ var _base_http_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26065);
/* harmony import */ var _plan_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39619);
/* harmony import */ var _plan_mistakes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26558);



/** The ports of a lane's stack, as its variables give them. */
function stackPorts(plan, lane, env) {
    const names = (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .stackNodes */ .Ws)(plan, lane).flatMap((node) => (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .variablesOf */ .ht)(plan, node));
    return names.filter((name) => name.endsWith('_PORT')).map((name) => Number(env[name]));
}
/** The mistakes that are certain before the global setup runs: an unknown project, or a stray base URL in every possible project. */
function configMistakes(plan, lane, env, catalog, possible) {
    const strays = possible.map((project) => strayBaseUrls(plan, lane, env, catalog, [project]));
    return [...(0,_plan_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownProjects */ .r8)(plan, lane, catalog), ...(strays.every((some) => some.length) ? strays.flat() : [])];
}
/** A base URL that no part of the stack serves would test whatever else happens to run there. */
function strayBaseUrls(plan, lane, env, catalog, projects) {
    const urls = [...new Set(projects.flatMap(({ baseURL }) => baseURL ?? []))];
    if (lane.baseUrl && !lane.target && urls.some((url) => !/^[a-z][\w+.-]*:\/\//i.test(url))) {
        const fix = 'Write `$E2E_<SERVICE>_URL`, or start it with http://.';
        return [{ message: `base-url is not a URL: ${lane.baseUrl}`, fix }];
    }
    const configServes = catalog.webServers.length > 0 || (catalog.globalSetup && !plan.services.size);
    if (!plan.file || lane.target || configServes || catalog.components)
        return [];
    const own = new Set(stackPorts(plan, lane, env));
    const strays = urls.filter((url) => {
        const address = (0,_base_http_js__WEBPACK_IMPORTED_MODULE_0__/* .portOf */ .HM)(url);
        // The plan may give a service another host name, but only through `base-url`.
        return address && !(own.has(address.port) && ((0,_base_http_js__WEBPACK_IMPORTED_MODULE_0__/* .isLoopback */ .U9)(address.host) || lane.baseUrl));
    });
    // A plan's `base-url` holds for every lane, which is wrong where they test different apps.
    const key = plan.lanes.size > 1 && plan.services.size > 1 ? `lanes.${lane.name}.base-url` : 'playwright.base-url';
    return strays.map((url) => ({
        message: `The lane ${lane.name} would test ${url}, which neither a service of its stack nor the config's webServer serves.`,
        fix: `Set \`${key}: $E2E_<SERVICE>_URL\`, or give the service that \`port\`. For an existing environment, give the lane a \`target\`.`,
    }));
}


/***/ }),

/***/ 7729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ OnlyDocsChanged),
/* harmony export */   a: () => (/* binding */ changedLanes)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _workspace_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63338);
// The lanes that `--changed` selects.


/** There is nothing to run, and rightly so. The command line takes it for a success. */
class OnlyDocsChanged extends _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj {
    constructor() {
        super('usage', 'Only docs changed, so no lane runs.');
    }
}
/** Throws if no lane is affected. `tell` is given the reason for each selected lane. */
async function changedLanes(plan, lanes, ref, tell) {
    // Loaded late, because these modules bring a JavaScript parser.
    const [{ affectedLanes, areOnlyDocs }, { Tree }, changed] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(2107), __webpack_require__.e(7167), __webpack_require__.e(102)]).then(__webpack_require__.bind(__webpack_require__, 87167)),
        Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(2107), __webpack_require__.e(1109)]).then(__webpack_require__.bind(__webpack_require__, 1109)),
        (0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_1__/* .changedFiles */ .Y_)(plan.root, ref),
    ]);
    const tree = (await Tree.read(plan)).including(changed);
    if (areOnlyDocs(tree, changed))
        throw new OnlyDocsChanged();
    const affected = affectedLanes(tree, lanes, changed);
    for (const [{ name }, why] of affected)
        tell?.(`--changed selects ${name}: ${why}.`);
    if (affected.size)
        return [...affected.keys()];
    const why = changed.length ? 'no change affects a selected lane' : 'nothing has changed';
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `No test matches --changed: ${why}.`);
}


/***/ }),

/***/ 51550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ commandCase),
  M: () => (/* binding */ driveCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/plan/catalog.ts
var catalog = __webpack_require__(33832);
// EXTERNAL MODULE: ./src/record/rows.ts
var record_rows = __webpack_require__(30244);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/lock.ts
var lock = __webpack_require__(59278);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/base/watchdog.ts
var watchdog = __webpack_require__(4634);
// EXTERNAL MODULE: ./src/base/written.ts
var written = __webpack_require__(67254);
// EXTERNAL MODULE: ./src/plan/expand.ts
var expand = __webpack_require__(53279);
// EXTERNAL MODULE: ./src/plan/globs.ts
var globs = __webpack_require__(61312);
// EXTERNAL MODULE: ./src/record/scrub/outside.ts + 1 modules
var outside = __webpack_require__(36514);
;// CONCATENATED MODULE: ./src/run/command/files.ts
// The files that a command lane promises. Only what this run wrote counts.












const MAX_JUNIT_BYTES = 50 * 1024 * 1024;
class CommandFiles {
    ready;
    root;
    junit;
    evidence;
    before = new Map();
    /** Call it before the command starts, with the whole run's scope. Another run that writes the same JUnit files then waits until the lane ends. */
    static async claim(ready, command, run) {
        const { ctx, env } = ready;
        const files = new CommandFiles(ready, command);
        const shared = files.junit.filter((pattern) => !(0,base_files/* isInside */.FK)(env.E2E_TMP ?? '', external_node_path_default().resolve(ctx.root, pattern)));
        for (const pattern of new Set(shared.filter((each) => !each.startsWith('!')).sort())) {
            const onWait = () => ctx.notice(`Waiting for another run that writes ${pattern}.`);
            const name = external_node_path_default().join((0,base_files/* stateDir */.Pn)(ctx.root), `junit-${(0,base_text/* sha256 */.sc)(pattern).slice(0, 12)}`);
            ctx.scope.defer(await (0,lock/* lock */.s)(name, { signal: ctx.signal, onWait }));
        }
        for (const file of files.find([...files.junit, ...files.evidence]))
            files.before.set(file, files.stamp(file));
        if (shared.length)
            files.scrubWithLane(shared, run);
        return files;
    }
    constructor(ready, command) {
        this.ready = ready;
        this.root = ready.ctx.root;
        const resolve = (pattern) => {
            const expanded = (0,expand/* expand */.fT)(pattern, ready.env, `lanes.${ready.lane.name}`);
            return external_node_path_default().isAbsolute(expanded) ? external_node_path_default().relative(this.root, expanded) : expanded;
        };
        this.junit = command.junit.map(resolve);
        this.evidence = command.evidence.map(resolve);
    }
    /** Copies the files into the lane's folder. Hidden files and links stay out. */
    keepEvidence() {
        return this.fresh([...this.junit, ...this.evidence]).flatMap((file) => {
            const source = external_node_path_default().join(this.root, file);
            const tmp = this.ready.env.E2E_TMP ?? this.root;
            const name = (0,base_files/* isInside */.FK)(tmp, source) ? external_node_path_default().relative(tmp, source) : file.replace(/^(\.\.\/)+/, '');
            if (external_node_path_default().basename(name).startsWith('.') || !external_node_fs_default().lstatSync(source).isFile())
                return [];
            const copy = external_node_path_default().join(this.ready.dir, 'test-results', name);
            external_node_fs_default().cpSync(source, copy);
            return copy;
        });
    }
    /** `fault` says how the promise of a JUnit file was broken. */
    async readJunit(retries) {
        if (!this.junit.length)
            return { cases: [] };
        const { parseJunit } = await Promise.all(/* import() */[__webpack_require__.e(1438), __webpack_require__.e(8433)]).then(__webpack_require__.bind(__webpack_require__, 58433));
        const faults = this.junit
            .filter((pattern) => !pattern.startsWith('!') && !this.fresh([pattern]).length)
            .map((pattern) => `${pattern} is ${this.find([pattern]).length ? 'stale: this run did not write it' : 'missing'}.`);
        const cases = this.fresh(this.junit).flatMap((file) => {
            try {
                const absolute = external_node_path_default().join(this.root, file);
                if (external_node_fs_default().statSync(absolute).size > MAX_JUNIT_BYTES)
                    throw new Error('it is larger than the limit of 50 MB');
                const xml = new TextDecoder().decode(external_node_fs_default().readFileSync(absolute)).trim();
                if (!xml)
                    throw new Error('it is empty');
                return parseJunit(xml, { retries });
            }
            catch (error) {
                faults.push(`${file} cannot be read: ${(0,errors/* messageOf */.bD)(error)}`);
                return [];
            }
        });
        if (!cases.length && !faults.length)
            faults.push(`${this.junit.join(', ')} is empty: it holds no test.`);
        const seen = new Map();
        return {
            cases: cases.map((found) => ({ ...found, test: this.toTest(found, seen) })),
            fault: faults.length ? faults.map((fault) => `The JUnit file ${fault}`).join('\n') : undefined,
        };
    }
    /** The JUnit files that outlast the lane are scrubbed as it ends, while its locks are held, and again as the run ends. */
    scrubWithLane(patterns, run) {
        const { ctx, dir } = this.ready;
        const { root } = this;
        const options = { withholdMedia: false, learnFrom: dir };
        const results = new outside/* OutsideFiles */.p(ctx, options, (message) => ctx.notice(message, 'warning'));
        const absolute = (files) => files.map((file) => external_node_path_default().join(root, file));
        // A pattern that is a plain name stands for a file that is not there yet.
        const expected = absolute(patterns).filter((file) => !external_node_fs_default().existsSync(file));
        (0,written/* notePlaces */.RM)(results.note, [...absolute(this.find(patterns)), ...expected]);
        ctx.scope.defer((0,watchdog/* watch */.w)({ kind: 'junit', note: results.note, root, patterns }));
        results.scrubAfter(Promise.resolve());
        results.scrubAgainWith(run);
        ctx.scope.defer(() => (0,written/* noteCreated */.FV)(results.note, absolute(this.fresh(patterns))));
    }
    toTest({ titles, file = '' }, seen) {
        const relative = external_node_path_default().isAbsolute(file) ? external_node_path_default().relative(this.root, file) : file;
        const key = (0,catalog/* testId */.ec)('junit', relative, ...titles);
        const repeats = seen.get(key) ?? 0;
        seen.set(key, repeats + 1);
        const id = repeats ? (0,catalog/* testId */.ec)(key, repeats) : key;
        return { id, project: '', file: relative, title: titles.join(' › '), tags: [], group: id, unit: id };
    }
    find(patterns) {
        return new globs/* FileFinder */.Hw(this.root).findAll(patterns);
    }
    fresh(patterns) {
        return this.find(patterns).filter((file) => this.before.get(file) !== this.stamp(file));
    }
    stamp(file) {
        const { ino, size, mtimeNs } = external_node_fs_default().lstatSync(external_node_path_default().join(this.root, file), { bigint: true });
        return `${ino} ${size} ${mtimeNs}`;
    }
}

;// CONCATENATED MODULE: ./src/run/command/drive.ts
// Runs a command lane: any other test runner, on the lane's stack.







/** With less room than this, a disk counts as full. */
const LEAST_FREE_BYTES = 64 * 1024 * 1024;
/** A command lane as one test, until its JUnit file says more. */
function commandCase(lane) {
    const id = (0,catalog/* testId */.ec)('command', lane.name);
    return { id, project: '', file: '', title: lane.name, tags: [], group: id, unit: id };
}
/** `run` is the scope of the whole run. */
async function driveCommand(ready, command, run) {
    const { ctx, lane, ref, env } = ready;
    const test = commandCase(lane);
    const log = ctx.log('command');
    const files = await CommandFiles.claim(ready, command, run);
    const broken = new AbortController();
    void ready.broken.then((error) => broken.abort(error));
    ready.emit({ type: 'lane-phase', phase: 'testing', ...ref });
    const start = Date.now();
    const signal = AbortSignal.any([ctx.signal, broken.signal]);
    const result = await ctx.timed('command', async (span) => {
        const exit = await (0,process/* runCommand */.d1)({ command: command.run, cwd: command.cwd, env, log, signal }).catch((error) => {
            if (!signal.aborted)
                throw error;
        });
        span.status = exit?.code ?? 1;
        return exit;
    });
    const evidence = [...(log.tail(1).length ? [log.file] : []), ...files.keepEvidence()];
    const whole = { startedAt: new Date(start).toISOString(), durationMs: Date.now() - start, evidence };
    const tail = log.tail();
    let breakdown = broken.signal.reason;
    if (result && !result.ok) {
        breakdown ??= (await ready.fault()) ?? fullDisk(ready, tail);
    }
    if (!result) {
        if (!breakdown)
            return { rows: [(0,record_rows/* rowOf */.OB)(ref, test, { status: 'not-run', blockedBy: ['interrupted'] })], problems: [] };
        const row = (0,record_rows/* rowOf */.OB)(ref, test, { ...whole, status: 'environment-fail', notes: breakdown.message });
        return { rows: [row], problems: [(0,record_rows/* problemOf */.Zw)(breakdown)] };
    }
    const failure = (message, isMachine = false) => ({
        status: breakdown || isMachine ? 'environment-fail' : 'fail',
        error: { message },
        evidence,
        serviceLogs: ready.logsSince(start),
    });
    const exit = `The command ${(0,process/* describeExit */.KE)(result)}.`;
    let report = await files.readJunit(true);
    // The runner has the last word: if it failed, what looked like a retry was another test or did not count.
    if (!result.ok && !report.cases.some(({ status }) => status === 'fail'))
        report = await files.readJunit(false);
    if (result.ok && report.cases.some(({ status }) => status === 'fail'))
        breakdown ??= await ready.fault();
    const rows = report.cases.map(({ test: reported, status, retries, durationMs, message }) => {
        const outcome = status === 'fail' ? failure(message || 'It failed.') : { status, notes: message };
        return (0,record_rows/* rowOf */.OB)(ref, reported, { flaky: status === 'pass' && retries > 0, durationMs, ...outcome });
    });
    if (!rows.length || report.fault) {
        const isMachine = result.code === 127 || result.code === 137 || result.signal === 'SIGKILL';
        const message = [result.ok ? '' : exit, report.fault, ...(result.ok ? [] : tail)].filter(Boolean).join('\n');
        rows.push((0,record_rows/* rowOf */.OB)(ref, test, { ...whole, ...(message ? failure(message, isMachine) : { status: 'pass' }) }));
        return { rows, problems: breakdown ? [(0,record_rows/* problemOf */.Zw)(breakdown)] : [] };
    }
    if (breakdown)
        return { rows, problems: [(0,record_rows/* problemOf */.Zw)(breakdown)] };
    // A non-zero exit is red whatever the file says, and whatever is quarantined.
    const isExplained = rows.some(({ status }) => status === 'fail');
    const problem = { fault: 'product', message: exit, source: 'command', log: isExplained ? undefined : tail };
    return { rows, problems: result.ok ? [] : [problem] };
}
/** An assertion may quote "no space left on device", so the disk itself is asked too. */
function fullDisk({ ctx, env }, log) {
    const isFull = (dir) => {
        if (!dir || !external_node_fs_default().existsSync(dir))
            return false;
        const { bavail, bsize, files, ffree } = external_node_fs_default().statfsSync(dir);
        return bavail * bsize < LEAST_FREE_BYTES || (files > 0 && ffree < 100);
    };
    const error = (0,errors/* fullDiskIn */.kA)('The command', { source: 'command', log });
    return error && ([ctx.root, env.E2E_TMP, env.HOME].some(isFull) || isOverQuota(env.E2E_TMP)) ? error : undefined;
}
/** A disk's free space says nothing of a user's quota, which shows only in a write. */
function isOverQuota(dir) {
    if (!dir)
        return false;
    const probe = external_node_path_default().join(dir, '.quota-probe');
    try {
        external_node_fs_default().writeFileSync(probe, Buffer.alloc(LEAST_FREE_BYTES));
        return false;
    }
    catch (error) {
        return (0,errors/* isFullDisk */.R0)(error);
    }
    finally {
        external_node_fs_default().rmSync(probe, { force: true });
    }
}


/***/ }),

/***/ 41956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ authorizedRisks),
/* harmony export */   D3: () => (/* binding */ unknownIds),
/* harmony export */   KI: () => (/* binding */ adHocLane),
/* harmony export */   "in": () => (/* binding */ readRequest),
/* harmony export */   lX: () => (/* binding */ noMatch),
/* harmony export */   yk: () => (/* binding */ checkOverrides)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _plan_catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33832);
/* harmony import */ var _plan_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39619);
/* harmony import */ var _plan_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61312);
/* harmony import */ var _plan_select_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28451);
/* harmony import */ var _plan_waves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88929);
/* harmony import */ var _assignment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23001);
/* harmony import */ var _changed_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7729);
/* harmony import */ var _command_drive_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51550);
/* harmony import */ var _reruns_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70418);
// Turns what was asked for into the waves to run and the filters for their tests. Nothing is installed or built yet.










function noMatch(what) {
    return new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `No test matches ${what}.`, { fix: '`e2e-harness run --list` shows the tests.' });
}
/** The ids that were asked for and that none of these lanes has. */
function unknownIds({ ids }, assignments) {
    const found = assignments.flatMap(({ catalog, decisions }) => [
        ...decisions.map(({ test }) => test),
        ...(0,_plan_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .supportingTests */ .zP)(catalog, (0,_assignment_js__WEBPACK_IMPORTED_MODULE_6__/* .testsToRun */ .g3)({ decisions })),
    ]);
    const known = new Set(found.map(({ id }) => id));
    return ids.filter((id) => !known.has(id));
}
async function readRequest(options) {
    const { plan, env, adHoc, lineups, selection = {} } = options;
    const { lanes: named = [...new Set(lineups?.map(({ lane }) => lane))], ids = [], failed, changed } = selection;
    const authorized = authorizedRisks(env);
    checkOverrides(env);
    const mayNameCommandTest = ids.length > 0 && [...plan.lanes.values()].some((lane) => lane.command);
    const latest = selection.failedIn ? [selection.failedIn] : failed || mayNameCommandTest ? (0,_reruns_js__WEBPACK_IMPORTED_MODULE_9__/* .latestRuns */ .ee)(plan) : [];
    const reruns = failed ? (0,_reruns_js__WEBPACK_IMPORTED_MODULE_9__/* .rerunsOf */ .Xu)(latest, options.person !== undefined) : undefined;
    // Without names, `--failed` reaches an on-demand lane that failed too.
    const names = reruns && !named.length ? [...reruns.keys()].filter((name) => plan.lanes.has(name)) : named;
    let waves = adHoc && !lineups
        ? [{ name: 'wave-1', lanes: [adHocLane(plan, selection, options.adHocRetries)] }]
        : (0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_5__/* .selectWaves */ .pC)(plan, names);
    if (reruns)
        waves = (0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_5__/* .keepLanes */ .ZL)(waves, (lane) => reruns.has(lane.name));
    if (changed) {
        const tell = (message) => options.onEvent?.({ type: 'notice', level: 'info', message });
        const affected = await (0,_changed_js__WEBPACK_IMPORTED_MODULE_7__/* .changedLanes */ .a)(plan, (0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_5__/* .lanesOf */ .TJ)(waves), changed, tell);
        waves = (0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_5__/* .keepLanes */ .ZL)(waves, (lane) => affected.includes(lane));
    }
    const filters = describeFilters(options);
    // A test that is asked for by itself runs, whatever the profile leaves out.
    const profile = adHoc || failed || lineups || ids.length ? undefined : plan.profile;
    const narrowsLanes = Boolean(profile?.projects.length || profile?.tags.length);
    if (narrowsLanes)
        filters.push(`--profile ${profile?.name}`);
    if (env.E2E_FIXED_DSN)
        refuseStacks(plan, (0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_5__/* .lanesOf */ .TJ)(waves));
    if (!waves.length)
        throw noMatch(filters.join(' ') || 'the plan');
    // A command lane's tests are known only from its last report, and it runs as a whole.
    const commandRows = latest
        .flatMap(({ results }) => results)
        .filter((row) => ids.includes(row.id) && plan.lanes.get(row.lane)?.command);
    const covered = new Set((0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_5__/* .lanesOf */ .TJ)(waves));
    return {
        waves,
        filtersFor: (lane) => ({
            ...selection,
            tags: selection.tags?.map((tag) => tag.replace(/^(!?)@?/, '$1@')),
            ids: commandRows.some((row) => row.lane === lane.name) ? [(0,_command_drive_js__WEBPACK_IMPORTED_MODULE_8__/* .commandCase */ .m)(lane).id] : ids,
            profile: lane.command ? undefined : profile,
            rerun: lane.command ? undefined : reruns?.get(lane.name),
        }),
        picksTests: describeFilters({ ...options, shard: undefined, selection: { ...selection, changed: undefined } }).length > 0,
        narrowsLanes,
        ids: ids.filter((id) => !commandRows.some((row) => row.id === id)),
        authorized,
        selection: {
            complete: !filters.length && [...plan.lanes.values()].every((lane) => lane.onDemand || covered.has(lane)),
            lanes: named,
            filters,
            adHoc,
        },
    };
}
function refuseStacks(plan, lanes) {
    const lane = lanes.find((one) => Number(one.stacks) > 1 && (0,_plan_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .stackNodes */ .Ws)(plan, one).includes('database'));
    if (!lane)
        return;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `The lane ${lane.name} cannot have several stacks: E2E_FIXED_DSN names one database.`, {
        fix: 'Use E2E_ADMIN_DSN, which gives each stack its own; or write `stacks: auto`, which then starts one.',
    });
}
function authorizedRisks(env) {
    const words = (env.E2E_AUTHORIZE ?? '').split(',').map((word) => word.trim());
    return new Set(words.filter(Boolean).map((word) => (0,_plan_select_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRisk */ .l)(word, 'E2E_AUTHORIZE')));
}
function checkOverrides({ E2E_WORKERS, E2E_RETRIES }) {
    if (E2E_WORKERS && !/^[1-9]\d*%?$/.test(E2E_WORKERS)) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `E2E_WORKERS cannot be "${E2E_WORKERS}".`, {
            fix: 'Give a number from 1, or 50%.',
        });
    }
    if (E2E_RETRIES && !/^\d+$/.test(E2E_RETRIES)) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `E2E_RETRIES cannot be "${E2E_RETRIES}".`, { fix: 'Give a number from 0.' });
    }
}
function describeFilters({ selection = {}, shard, lineups }) {
    const { tags = [], ids = [], files = [], automation = [], maxRisk, failed, changed } = selection;
    return [
        ...tags.map((tag) => `--tag ${tag}`),
        ...ids.map((id) => `--id ${id}`),
        ...files,
        maxRisk && `--max-risk ${maxRisk}`,
        automation.length > 0 && `--automation ${automation.join(',')}`,
        failed && '--failed',
        lineups && _reruns_js__WEBPACK_IMPORTED_MODULE_9__/* .REPLAY */ .Wr,
        changed && (changed === true ? '--changed' : `--changed ${changed}`),
        shard && shard.total > 1 && `shard ${shard.index}/${shard.total}`,
    ].filter((filter) => typeof filter === 'string');
}
function adHocLane(plan, { lanes = [], files = [] }, retries = 0) {
    const playwright = [...plan.lanes.values()].filter((lane) => !lane.command && !lane.target);
    const names = (lane) => Array.isArray(lane.specs) && files.some((0,_plan_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(plan.root, lane.specs));
    const lane = lanes[0]
        ? (0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_5__/* .laneNamed */ .Yj)(plan, lanes[0])
        : (playwright.find(names) ??
            playwright.find((other) => !Array.isArray(other.specs) && !other.onDemand) ??
            plan.defaultLane);
    if (lane.command)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `The lane ${lane.name} runs a command, not specs.`);
    return { ...lane, specs: files, tags: [], shards: 1, stacks: 1, traces: 'full', retries };
}


/***/ }),

/***/ 70418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ adviceAfter),
/* harmony export */   Wr: () => (/* binding */ REPLAY),
/* harmony export */   Xu: () => (/* binding */ rerunsOf),
/* harmony export */   ee: () => (/* binding */ latestRuns)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _record_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96911);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13032);
// What `--failed` reruns. A narrowed run settles only its own tests, and does not prove that they pass with the whole lane.




/** The entry in `selection.filters` that marks a record as a replay. */
const REPLAY = 'replay';
const MOST_RUNS = 50;
const keyOf = ({ lane, id }) => `${lane} ${id}`;
function picksTests({ selection }) {
    return selection.filters.some((filter) => !/^(--profile |--changed|shard )/.test(filter));
}
/** The latest runs of one profile, newest first, back to the last run that did not pick tests. */
function latestRuns({ root, name }) {
    const runs = [];
    try {
        for (const { record } of (0,_record_store_js__WEBPACK_IMPORTED_MODULE_2__/* .recordsOf */ .M$)(root, name)) {
            if (record.plan.profile !== (runs[0] ?? record).plan.profile)
                break;
            if (runs.push(record) === MOST_RUNS || !picksTests(record))
                break;
        }
    }
    catch (error) {
        if (!runs.length)
            throw error;
    }
    return runs;
}
/** Each test's rows from the newest run that has the test. */
function newestRows(runs) {
    const seen = new Set();
    return runs.flatMap(({ results }) => {
        // A row without a line stands for a whole file, whose tests were not known.
        const rows = results.filter((row) => !seen.has(row.line ? keyOf(row) : `${row.lane} ${row.file}`));
        for (const row of results)
            seen.add(keyOf(row)).add(`${row.lane} ${row.file}`);
        return rows;
    });
}
/** The tests that failed while other tests of their lane ran, and have since passed only in narrowed runs. */
function passedOnlyAlone(runs) {
    const passed = new Set(newestRows(runs).flatMap((row) => (row.status === 'pass' ? keyOf(row) : [])));
    const inCompany = newestRows(runs.filter((run) => !picksTests(run) || run.selection.filters.includes(REPLAY)));
    const hasCompany = (row) => inCompany.some((other) => other.lane === row.lane && other.status !== 'fail' && !other.setup && other.startedAt);
    return inCompany.filter((row) => (0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .hasFailed */ .WN)(row) && row.line && !row.setup && passed.has(keyOf(row)) && hasCompany(row));
}
/** A warning if the newest run passed a test alone that had failed with the rest of its lane. */
function adviceAfter(runs) {
    const ran = new Set(runs[0]?.results.map(keyOf));
    const rows = passedOnlyAlone(runs).filter((row) => ran.has(keyOf(row)));
    const [row] = rows;
    const run = runs.find(({ results }) => row && results.includes(row));
    if (!row || !run)
        return undefined;
    const slice = [run.id, '--lane', row.lane, ...(row.shard ? ['--shard', row.shard] : [])].map(_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shellQuote */ .ZL).join(' ');
    return [
        `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(rows.length, 'test')} passed here, but failed with the rest of the lane in run ${run.id}.`,
        `To run that lane as it ran: \`e2e-harness replay ${slice}\``,
        `To find the cause: \`e2e-harness diagnose ${row.id}\``,
    ].join('\n');
}
/** `attended` says whether somebody is there for the tests that need a person. */
function rerunsOf(runs, attended) {
    const [latest] = runs;
    if (!latest)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', 'There is no earlier run for --failed to go by.', { fix: 'Run without it.' });
    const results = newestRows(runs);
    const undone = results.filter((row) => !(0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .isGreen */ .gf)(row.status) && (row.excused !== 'unattended' || attended));
    const left = laneByLane(runs, results, undone);
    const reruns = left.size ? left : laneByLane(runs, results, passedOnlyAlone(runs));
    if (!reruns.size)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj('usage', `Nothing is left to rerun: everything passed in run ${latest.id}.`);
    return reruns;
}
function laneByLane(runs, results, undone) {
    const reruns = new Map();
    for (const name of new Set(runs.flatMap(({ lanes }) => lanes.map((lane) => lane.name)))) {
        const run = runs.find(({ lanes }) => lanes.some((lane) => lane.name === name));
        const rows = undone.filter((row) => row.lane === name);
        const isRed = run.lanes.some((lane) => lane.name === name && !(0,_record_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .isGreen */ .gf)(lane.status));
        const ids = new Set(rows.map((row) => row.id));
        const files = new Set(rows.filter((row) => !row.line).map((row) => row.file));
        // The rows of a lane that never started are a forecast of its tests.
        const started = results.some((row) => row.lane === name && row.startedAt);
        if ((started || run.selection.filters.length) && rows.some((row) => !row.setup && row.file))
            reruns.set(name, (test) => ids.has(test.id) || files.has(test.file));
        else if (isRed || rows.length)
            reruns.set(name, undefined);
    }
    return reruns;
}


/***/ })

};
