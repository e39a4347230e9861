export const id = 4048;
export const ids = [4048];
export const modules = {

/***/ 4048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  testCommand: () => (/* binding */ testCommand)
});

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/run/session.ts + 24 modules
var session = __webpack_require__(70709);
// EXTERNAL MODULE: ./src/local/local-stack.ts + 2 modules
var local_stack = __webpack_require__(24797);
// EXTERNAL MODULE: ./src/local/runner.ts + 1 modules
var runner = __webpack_require__(62252);
// EXTERNAL MODULE: ./src/local/invocation.ts + 1 modules
var local_invocation = __webpack_require__(48297);
;// CONCATENATED MODULE: ./src/local/fresh.ts





/** Runs Playwright on a new stack, and takes that down afterwards. Returns the exit code. */
async function testOnFreshStack(caller, args, terminal, listener) {
    const invocation = (0,local_invocation/* readInvocation */.rm)(caller, args);
    const local = new local_stack/* LocalStack */.E(invocation, listener);
    const { ctx } = local.session;
    try {
        await local.start();
        return await new runner/* Runner */.b(local).run(invocation, terminal, listener);
    }
    catch (error) {
        throw listener.signal.aborted ? listener.signal.reason : (0,session/* scrubError */.Sz)((0,errors/* toHarnessError */.q$)(error), ctx.secrets);
    }
    finally {
        for (const failure of await local.session.close())
            ctx.notice(`Clean-up failed: ${failure}`, 'warning');
    }
}

// EXTERNAL MODULE: ./src/cli/local.ts
var local = __webpack_require__(12701);
;// CONCATENATED MODULE: ./src/cli/commands/test.ts


function testCommand(args, flags) {
    return testOnFreshStack((0,local/* callerOf */.$U)(flags), args, (0,local/* terminalVariables */.GV)(), (0,local/* terminalListener */.fF)());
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

/***/ 12701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ callerOf),
/* harmony export */   GV: () => (/* binding */ terminalVariables),
/* harmony export */   fF: () => (/* binding */ terminalListener)
/* harmony export */ });
/* harmony import */ var _base_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8378);
/* harmony import */ var _render_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72367);
/* harmony import */ var _interrupt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44741);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71028);




function callerOf({ plan, lane, built }) {
    return { cwd: process.cwd(), env: process.env, plan, lane, built };
}
/** Playwright writes to the scrubber's pipe, so these variables tell it that its output ends on a terminal. */
function terminalVariables() {
    const { isTTY, columns, rows } = process.stdout;
    if (!isTTY)
        return {};
    const colors = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .colorsFor */ .u0)(process.stdout).isColorSupported ? {} : { DEBUG_COLORS: '0' };
    return { PLAYWRIGHT_FORCE_TTY: `${columns || 100}x${rows || 40}`, ...colors };
}
function terminalListener() {
    const { dim, yellow } = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .colorsFor */ .u0)(process.stderr);
    return {
        signal: (0,_interrupt_js__WEBPACK_IMPORTED_MODULE_1__/* .interruptSignal */ .C)(),
        onOutput: (output) => {
            if ('text' in output)
                process[output.type].write(output.text);
            else if (output.type === 'notice')
                (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)((0,_render_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .plainLines */ .y1)(output).map(output.level === 'warning' ? yellow : dim), process.stderr);
            else if (output.type === 'timing') {
                const { key, hit, status, durationMs } = output.timing;
                const outcome = status ? 'failed' : hit ? 'cached' : 'done';
                (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)([dim(`[e2e] ${key}: ${outcome} in ${(0,_base_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(durationMs)}`)], process.stderr);
            }
        },
    };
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
