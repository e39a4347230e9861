export const id = 7516;
export const ids = [7516,8325,706];
export const modules = {

/***/ 63412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   verifyCommand: () => (/* binding */ verifyCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66394);
/* harmony import */ var _record_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13032);
/* harmony import */ var _render_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72367);
/* harmony import */ var _verify_judge_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47746);
/* harmony import */ var _verify_verify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52152);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95230);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42788);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71028);
// `verify`: proves that a spec's tests can fail.









async function verifyCommand(spec, flags) {
    const result = await (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .withProgress */ .E)(flags, (options, { onEvent }) => (0,_verify_verify_js__WEBPACK_IMPORTED_MODULE_4__/* .verifySpec */ .$)({
        ...options,
        spec: node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(spec),
        lane: flags.lane,
        onRound: (message) => onEvent({ type: 'notice', level: 'info', message }),
    }));
    if (flags.json)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .printJson */ .Q2)(result);
    else
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(linesOf(result.tests, (0,_invocation_js__WEBPACK_IMPORTED_MODULE_5__.invocationHere)(flags)));
    return result.ok ? _record_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT_CODES */ .ai.pass : _record_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT_CODES */ .ai.fail;
}
function linesOf(tests, invocation) {
    const { green, red, dim } = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .colorsFor */ .u0)(process.stdout);
    const width = Math.max(...tests.map(({ outcome }) => outcome.length)) + 2;
    const margin = ' '.repeat(width);
    return tests.flatMap(({ outcome, project, title, detail, run }) => {
        const paint = (0,_verify_judge_js__WEBPACK_IMPORTED_MODULE_8__/* .isRefused */ .H0)(outcome) ? red : outcome === 'verified' ? green : dim;
        const notes = [...detail.split('\n'), ...(run ? [`See: ${(0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(invocation, 'report', run)}`] : [])];
        return [
            paint(outcome.replaceAll('-', ' ').padEnd(width)) + (0,_render_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .testLabel */ .xW)({ project, file: '', title }),
            ...notes.map((note) => margin + dim((0,_render_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(note))),
        ];
    });
}


/***/ }),

/***/ 47746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ isRefused),
/* harmony export */   IT: () => (/* binding */ judgeReplays),
/* harmony export */   QW: () => (/* binding */ judgeControls)
/* harmony export */ });
function isRefused(outcome) {
    return !['verified', 'not-checkable', 'skipped'].includes(outcome);
}
/** The finding, if the plain replays settle it, or else the controls that are still to run. */
function judgeReplays(replays, checkpoints) {
    const [first] = replays;
    const failures = replays.filter((trace) => trace?.status === 'failed');
    const passes = replays.filter((trace) => trace?.status === 'passed');
    if (first?.meantToFail)
        return { outcome: 'not-checkable', detail: 'It is marked with test.fail().' };
    if (!passes.length && !failures.length)
        return { outcome: 'skipped', detail: 'It did not run.' };
    if (!passes.length)
        return { outcome: 'fails', detail: `It fails as written. ${failures[0]?.error ?? ''}` };
    if (!first || passes.length < replays.length) {
        return { outcome: 'flaky', detail: `It passed only one of two replays. ${failures[0]?.error ?? ''}`.trim() };
    }
    const final = first.events.findLastIndex((event) => event.kind === 'assertion');
    if (final < 0)
        return { outcome: 'asserts-nothing', detail: 'Its body runs and awaits no expect().' };
    if (!first.events.some((event) => event.kind === 'action')) {
        return { outcome: 'not-checkable', detail: 'It has no action to leave out.' };
    }
    const controls = (checkpoints ?? [undefined]).flatMap((line) => {
        const at = line ? first.events.findIndex((event) => event.kind === 'assertion' && event.line === line) : final;
        const action = first.events.slice(0, Math.max(at, 0)).findLast((event) => event.kind === 'action');
        return action ? [{ action, line }] : [];
    });
    if (!controls.length)
        return { outcome: 'asserts-nothing', detail: 'No assertion follows any of its actions.' };
    // Of several checkpoints after one action, only the first is reached without it.
    return controls
        .filter((control, index) => control.action !== controls[index - 1]?.action)
        .map((control) => (control.action.retried ? everyTime(control) : control));
}
/** Drops every call from the action's site, for an action that is repeated an unpredictable number of times. */
function everyTime(control) {
    return { ...control, action: { ...control.action, nth: 1 } };
}
/** The index of the dropped action among a trace's events, or -1. */
function droppedAt({ events }) {
    return events.findIndex((event) => event.kind === 'action' && event.suppressed);
}
/**
 * What a round of controls shows for each test: a finding, or another control to try instead. A test without an
 * entry needs the same control again, as does the rest of a serial group after its first failure.
 */
function judgeControls(controls, traces, recovered) {
    const judged = new Map();
    let disturbed = false;
    for (const [id, trace] of traces) {
        const control = controls.get(id);
        if (!control)
            continue;
        if (droppedAt(trace) < 0) {
            if (trace.status === 'passed' && control.action.nth > 1)
                judged.set(id, everyTime(control));
            continue;
        }
        // If the test fails with its action too, the cause may be the data that an earlier test's control left.
        if (!disturbed || trace.status === 'passed' || recovered.has(id))
            judged.set(id, judgeControl(control, trace));
        disturbed = true;
    }
    if (judged.size)
        return judged;
    for (const id of controls.keys()) {
        const detail = `A third run did not get as far as its last action. ${traces.get(id)?.error ?? ''}`.trim();
        judged.set(id, { outcome: 'flaky', detail });
    }
    return judged;
}
function judgeControl({ action, line }, trace) {
    const without = `without the ${action.method}${action.line ? ` on line ${action.line}` : ''}`;
    const assertions = trace.events.slice(droppedAt(trace)).filter((event) => event.kind === 'assertion');
    const failure = assertions.find((event) => event.failed);
    if (trace.status === 'failed' && failure && (!line || failure.line === line)) {
        return { outcome: 'verified', detail: `It fails at an assertion ${without}.` };
    }
    if (trace.status === 'passed' || assertions.some((event) => line && event.line === line)) {
        const subject = line ? `The checkpoint on line ${line} holds` : 'It passes';
        return { outcome: 'passes-without-action', detail: `${subject} ${without}. Assert something that it changes.` };
    }
    if (trace.missedMessage)
        return { outcome: 'verified', detail: `It gets no message ${without}.` };
    return { outcome: 'inconclusive', detail: `It stops ${without}, but not at an assertion. ${trace.error ?? ''}` };
}


/***/ }),

/***/ 32209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ play)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/scope.ts
var base_scope = __webpack_require__(1205);
// EXTERNAL MODULE: ./src/run/run.ts + 20 modules
var run = __webpack_require__(87738);
;// CONCATENATED MODULE: ./src/playwright/inside/verify-protocol.ts
// What the engine, the preload in Playwright's workers and the step reporter agree on.
/** Names a private folder. The engine puts `SUPPRESS_FILE` there, and the reporter adds to `TRACES_FILE`. */
const DIR_VARIABLE = 'E2E_HARNESS_VERIFY_DIR';
const SUPPRESS_FILE = 'suppress.json';
const TRACES_FILE = 'traces.jsonl';
/** Starts the title of the empty step by which the preload announces an action. An `Action` follows, as JSON. */
const MARKER = 'e2e-harness action ';

// EXTERNAL MODULE: ./src/verify/trial.ts
var trial = __webpack_require__(10065);
;// CONCATENATED MODULE: ./src/verify/round.ts
// One run of a spec on a fresh stack, with some actions dropped, and what each test did in it.








async function play(options, file, suppressions = {}) {
    const dropped = Object.keys(suppressions).length;
    const scope = new base_scope/* Scope */.H();
    try {
        const dir = (0,files/* tempDir */.yF)(scope, 'verify');
        external_node_fs_default().writeFileSync(external_node_path_default().join(dir, SUPPRESS_FILE), JSON.stringify(suppressions));
        external_node_fs_default().writeFileSync(external_node_path_default().join(dir, TRACES_FILE), '');
        const record = await (0,run.runPlan)({
            ...options,
            // In a control, a test that rightly fails would be announced as failed or flaky.
            onEvent: (event) => (dropped && event.type === 'test-end' ? undefined : options.onEvent?.(event)),
            adHoc: true,
            // A second attempt, with its action, leaves the data that a later test may lean on. Without it, that test
            // would fail for want of the data, and look as if it needed its own action.
            adHocRetries: dropped > 1 ? 1 : 0,
            selection: { files: [external_node_path_default().relative(options.plan.root, file)], lanes: options.lane ? [options.lane] : [] },
            testEnv: { ...options.testEnv, [DIR_VARIABLE]: dir },
            observers: { worker: (0,assets/* runtimeFile */.Pj)('verify-preload.cjs'), reporter: (0,assets/* runtimeFile */.Pj)('verify-steps.cjs') },
        });
        (0,trial/* throwIfBroken */.t)(record, options.signal);
        const lines = external_node_fs_default().readFileSync(external_node_path_default().join(dir, TRACES_FILE), 'utf8').split('\n').filter(Boolean);
        const all = lines.map((line) => JSON.parse(line)).filter((trace) => external_node_fs_default().realpathSync(trace.file) === file);
        return {
            run: record.id,
            traces: new Map(all.filter(({ retry }) => !retry).map((trace) => [trace.id, withError(trace, record.results)])),
            recovered: new Set(all.filter(({ retry, status }) => retry && status === 'passed').map(({ id }) => id)),
        };
    }
    finally {
        await scope.close();
    }
}
/** Takes the error from the record, where it is scrubbed. */
function withError(trace, rows) {
    const row = rows.find(({ title, project }) => title === trace.title && project === trace.project);
    return { ...trace, error: row?.error?.message.split('\n').filter(Boolean).slice(0, 6).join('\n') };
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


/***/ }),

/***/ 52152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ verifySpec)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47746);
/* harmony import */ var _round_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32209);
// Proves that a spec's tests can fail: two plain replays, then negative controls, each on a fresh stack.






async function verifySpec(options) {
    const file = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .projectFile */ .g7)(options.plan.root, options.spec);
    const spec = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(options.plan.root, file);
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file, { throwIfNoEntry: false })?.isFile()) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('usage', `There is no spec ${spec}.`, {
            fix: 'Give the path of one spec file, with no line number. `e2e-harness inspect` lists them.',
        });
    }
    const round = (name, suppressions) => {
        options.onRound?.(name);
        return (0,_round_js__WEBPACK_IMPORTED_MODULE_4__/* .play */ .Z)(options, file, suppressions);
    };
    const replays = [options.replay ?? (await round('replay 1 of 2')), await round('replay 2 of 2')];
    const tests = new Map(replays.flatMap(({ traces }) => [...traces]));
    const findings = new Map();
    const pending = new Map();
    for (const id of tests.keys()) {
        const judged = (0,_judge_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeReplays */ .IT)(replays.map(({ traces }) => traces.get(id)), options.checkpoints);
        const run = replays.find(({ traces }) => traces.get(id)?.status === 'failed')?.run;
        if (Array.isArray(judged))
            pending.set(id, judged);
        else
            findings.set(id, { ...judged, run });
    }
    while (pending.size) {
        const next = new Map([...pending].map(([id, [control]]) => [id, control]));
        const suppressions = Object.fromEntries([...next].map(([id, { action }]) => [id, action]));
        const control = await round('negative control, in which the tests should fail', suppressions);
        for (const [id, judged] of (0,_judge_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeControls */ .QW)(next, control.traces, control.recovered)) {
            const later = pending.get(id).slice(1);
            if ('action' in judged) {
                pending.set(id, [judged, ...later]);
                continue;
            }
            const refused = (0,_judge_js__WEBPACK_IMPORTED_MODULE_5__/* .isRefused */ .H0)(judged.outcome);
            findings.set(id, { ...judged, run: refused ? control.run : undefined });
            if (refused || !later.length)
                pending.delete(id);
            else
                pending.set(id, later);
        }
    }
    const results = [...tests.values()]
        .map(({ id, title, project, line }) => ({ title, project, line, ...findings.get(id) }))
        .sort((a, b) => a.line - b.line);
    if (results.every(({ outcome }) => outcome === 'skipped'))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj('product', `No test of ${spec} ran.`);
    return { spec, ok: !results.some(({ outcome }) => (0,_judge_js__WEBPACK_IMPORTED_MODULE_5__/* .isRefused */ .H0)(outcome)), tests: results };
}


/***/ }),

/***/ 38325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ createBirpc)
/* harmony export */ });
/* unused harmony export createBirpcGroup */
//#region src/utils.ts
function createPromiseWithResolvers() {
	let resolve;
	let reject;
	return {
		promise: new Promise((res, rej) => {
			resolve = res;
			reject = rej;
		}),
		resolve,
		reject
	};
}
const _cacheMap = /* @__PURE__ */ new WeakMap();
function cachedMap(items, fn) {
	return items.map((i) => {
		let r = _cacheMap.get(i);
		if (!r) {
			r = fn(i);
			_cacheMap.set(i, r);
		}
		return r;
	});
}
const random = Math.random.bind(Math);
const urlAlphabet = "useandom-26T198340PX75pxJACKVERYMINDBUSHWOLF_GQZbfghjklqvwyzrict";
function nanoid(size = 21) {
	let id = "";
	let i = size;
	while (i--) id += urlAlphabet[random() * 64 | 0];
	return id;
}
//#endregion
//#region src/main.ts
const DEFAULT_TIMEOUT = 6e4;
const defaultSerialize = (i) => i;
const defaultDeserialize = defaultSerialize;
const { clearTimeout, setTimeout } = globalThis;
function createBirpc($functions, options) {
	const { post, on, off = () => {}, eventNames = [], serialize = defaultSerialize, deserialize = defaultDeserialize, resolver, bind = "rpc", timeout = DEFAULT_TIMEOUT, proxify = true } = options;
	let $closed = false;
	const _rpcPromiseMap = /* @__PURE__ */ new Map();
	let _promiseInit;
	let rpc;
	async function _call(method, args, event, optional) {
		if ($closed) throw new Error(`[birpc] rpc is closed, cannot call "${method}"`);
		const req = {
			m: method,
			a: args,
			t: "q"
		};
		if (optional) req.o = true;
		const send = async (_req) => post(serialize(_req));
		if (event) {
			await send(req);
			return;
		}
		if (_promiseInit) try {
			await _promiseInit;
		} finally {
			_promiseInit = void 0;
		}
		let { promise, resolve, reject } = createPromiseWithResolvers();
		const id = nanoid();
		req.i = id;
		let timeoutId;
		async function handler(newReq = req) {
			if (timeout >= 0) {
				timeoutId = setTimeout(() => {
					try {
						if (options.onTimeoutError?.call(rpc, method, args) !== true) throw new Error(`[birpc] timeout on calling "${method}"`);
					} catch (e) {
						reject(e);
					}
					_rpcPromiseMap.delete(id);
				}, timeout);
				if (typeof timeoutId === "object") timeoutId = timeoutId.unref?.();
			}
			_rpcPromiseMap.set(id, {
				resolve,
				reject,
				timeoutId,
				method
			});
			await send(newReq);
			return promise;
		}
		try {
			if (options.onRequest) await options.onRequest.call(rpc, req, handler, resolve);
			else await handler();
		} catch (e) {
			if (options.onGeneralError?.call(rpc, e) !== true) throw e;
			return;
		} finally {
			clearTimeout(timeoutId);
			_rpcPromiseMap.delete(id);
		}
		return promise;
	}
	const builtinMethods = {
		$call: (method, ...args) => _call(method, args, false),
		$callOptional: (method, ...args) => _call(method, args, false, true),
		$callEvent: (method, ...args) => _call(method, args, true),
		$callRaw: (options) => _call(options.method, options.args, options.event, options.optional),
		$rejectPendingCalls,
		get $closed() {
			return $closed;
		},
		get $meta() {
			return options.meta;
		},
		$close,
		$functions
	};
	if (proxify) rpc = new Proxy({}, { get(_, method) {
		if (Object.hasOwn(builtinMethods, method)) return builtinMethods[method];
		if (method === "then" && !eventNames.includes("then") && !("then" in $functions)) return void 0;
		const sendEvent = (...args) => _call(method, args, true);
		if (eventNames.includes(method)) {
			sendEvent.asEvent = sendEvent;
			return sendEvent;
		}
		const sendCall = (...args) => _call(method, args, false);
		sendCall.asEvent = sendEvent;
		return sendCall;
	} });
	else rpc = builtinMethods;
	function $close(customError) {
		$closed = true;
		_rpcPromiseMap.forEach(({ reject, method }) => {
			const error = /* @__PURE__ */ new Error(`[birpc] rpc is closed, cannot call "${method}"`);
			if (customError) {
				customError.cause ??= error;
				return reject(customError);
			}
			reject(error);
		});
		_rpcPromiseMap.clear();
		off(onMessage);
	}
	function $rejectPendingCalls(handler) {
		const handlerResults = Array.from(_rpcPromiseMap.values()).map(({ method, reject }) => {
			if (!handler) return reject(/* @__PURE__ */ new Error(`[birpc]: rejected pending call "${method}".`));
			return handler({
				method,
				reject
			});
		});
		_rpcPromiseMap.clear();
		return handlerResults;
	}
	async function onMessage(data, ...extra) {
		let msg;
		try {
			msg = deserialize(data);
		} catch (e) {
			if (options.onGeneralError?.call(rpc, e) !== true) throw e;
			return;
		}
		if (msg.t === "q") {
			const { m: method, a: args, o: optional } = msg;
			let result, error;
			let fn = await (resolver ? resolver.call(rpc, method, $functions[method]) : $functions[method]);
			if (optional) fn ||= () => void 0;
			if (!fn) error = /* @__PURE__ */ new Error(`[birpc] function "${method}" not found`);
			else try {
				result = await fn.apply(bind === "rpc" ? rpc : $functions, args);
			} catch (e) {
				error = e;
			}
			if (msg.i) {
				if (error && options.onFunctionError) {
					if (options.onFunctionError.call(rpc, error, method, args) === true) return;
				}
				if (!error) try {
					await post(serialize({
						t: "s",
						i: msg.i,
						r: result
					}), ...extra);
					return;
				} catch (e) {
					error = e;
					if (options.onGeneralError?.call(rpc, e, method, args) !== true) throw e;
				}
				try {
					await post(serialize({
						t: "s",
						i: msg.i,
						e: error
					}), ...extra);
				} catch (e) {
					if (options.onGeneralError?.call(rpc, e, method, args) !== true) throw e;
				}
			}
		} else {
			const { i: ack, r: result, e: error } = msg;
			const promise = _rpcPromiseMap.get(ack);
			if (promise) {
				clearTimeout(promise.timeoutId);
				if (error) promise.reject(error);
				else promise.resolve(result);
			}
			_rpcPromiseMap.delete(ack);
		}
	}
	_promiseInit = on(onMessage);
	return rpc;
}
//#endregion
//#region src/group.ts
function createBirpcGroup(functions, channels, options = {}) {
	const { proxify = true } = options;
	const getChannels = () => typeof channels === "function" ? channels() : channels;
	const getClients = (channels = getChannels()) => cachedMap(channels, (s) => createBirpc(functions, {
		...options,
		...s
	}));
	function _boardcast(options) {
		const clients = getClients();
		return Promise.all(clients.map((c) => c.$callRaw(options)));
	}
	const broadcastBuiltin = {
		$call: (method, ...args) => _boardcast({
			method,
			args,
			event: false
		}),
		$callOptional: (method, ...args) => _boardcast({
			method,
			args,
			event: false,
			optional: true
		}),
		$callEvent: (method, ...args) => _boardcast({
			method,
			args,
			event: true
		}),
		$callRaw: (options) => _boardcast(options)
	};
	const broadcastProxy = proxify ? new Proxy({}, { get(_, method) {
		if (Object.hasOwn(broadcastBuiltin, method)) return broadcastBuiltin[method];
		const callbacks = getClients().map((c) => c[method]);
		const sendCall = (...args) => {
			return Promise.all(callbacks.map((i) => i(...args)));
		};
		sendCall.asEvent = async (...args) => {
			await Promise.all(callbacks.map((i) => i.asEvent(...args)));
		};
		return sendCall;
	} }) : broadcastBuiltin;
	function updateChannels(fn) {
		const channels = getChannels();
		fn?.(channels);
		return getClients(channels);
	}
	getClients();
	return {
		get clients() {
			return getClients();
		},
		functions,
		updateChannels,
		broadcast: broadcastProxy
	};
}
//#endregion



/***/ })

};
