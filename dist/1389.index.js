export const id = 1389;
export const ids = [1389];
export const modules = {

/***/ 31389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listTests: () => (/* binding */ listTests)
/* harmony export */ });
/* harmony import */ var _plan_catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33832);
/* harmony import */ var _plan_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88929);
/* harmony import */ var _assign_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34300);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63904);
/* harmony import */ var _playwright_breakdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7746);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41956);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6939);
// What a run would do, without a stack or a build.







async function listTests(options, attended = false) {
    const request = await (0,_request_js__WEBPACK_IMPORTED_MODULE_5__/* .readRequest */ ["in"])(options);
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .withSession */ .fQ)(options, async (session) => {
        const { secrets, signal } = session.ctx;
        const assigner = new _assign_js__WEBPACK_IMPORTED_MODULE_2__/* .Assigner */ .nw(session, request, { attended });
        const assignments = await Promise.all((0,_plan_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .lanesOf */ .TJ)(request.waves).map((lane) => assigner.assign(lane)));
        signal.throwIfAborted();
        assigner.keepSelected(assignments);
        const view = ({ id, project, file, line, title, tags }) => ({
            id,
            project,
            file,
            line,
            ...secrets.scrubValue({ title, tags }),
        });
        const testsOf = (assignment) => [
            ...(0,_plan_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .supportingTests */ .zP)(assignment.catalog, (0,_assign_js__WEBPACK_IMPORTED_MODULE_2__/* .testsToRun */ .g3)(assignment)).map((test) => ({
                ...view(test),
                action: 'run',
                setup: true,
            })),
            ...assignment.decisions.map(({ test, ...decision }) => ({ ...view(test), ...decision })),
        ];
        const listed = [...new Map(assignments.filter(({ lane }) => !lane.command).map((one) => [one.catalog, one.lane]))];
        const unassigned = listed.flatMap(([catalog, lane]) => assigner.membership(lane, catalog).unassigned());
        const unloaded = listed.flatMap(([catalog]) => catalog.errors.map((error) => (0,_playwright_breakdown_js__WEBPACK_IMPORTED_MODULE_4__/* .problemOutside */ .lb)(error, [])));
        return {
            waves: request.waves.map(({ name, lanes }) => ({
                name,
                lanes: assignments
                    .filter(({ lane }) => lanes.includes(lane))
                    .map((one) => ({ name: one.lane.name, tests: testsOf(one) })),
            })),
            unassigned: [...new Map(unassigned.map((test) => [test.id, view(test)])).values()],
            projects: [
                ...new Map(listed.flatMap(([catalog]) => catalog.projects).map((project) => [project.name, project])).values(),
            ],
            configServes: listed.some(([{ webServers, globalSetup }]) => webServers.length > 0 || globalSetup),
            problems: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .scrubProblems */ .qE)([...assignments.flatMap(({ problems }) => problems), ...unloaded], secrets),
            selection: request.selection,
        };
    });
}


/***/ })

};
