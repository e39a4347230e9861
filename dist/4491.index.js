export const id = 4491;
export const ids = [4491];
export const modules = {

/***/ 26065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HM: () => (/* binding */ portOf),
/* harmony export */   K7: () => (/* binding */ probeUrl),
/* harmony export */   U9: () => (/* binding */ isLoopback)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
// Probes a URL, and reads its host and port.

/** One GET, straight to the host whatever proxy is set. 200 to 399 is ok; redirects are not followed. */
async function probeUrl(url, timeoutMs, signal, readBody = false) {
    const deadline = AbortSignal.timeout(Math.max(1, Math.ceil(timeoutMs)));
    try {
        const { hostname, protocol } = new URL(url);
        const client = protocol === 'https:' ? await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 44708, 23)) : (node_http__WEBPACK_IMPORTED_MODULE_0___default());
        // A development server on this machine has a certificate that nobody signed.
        const rejectUnauthorized = !isLoopback(hostname);
        const options = { agent: false, rejectUnauthorized, signal: AbortSignal.any([signal, deadline]) };
        const response = await new Promise((resolve, reject) => {
            client.get(url, options, resolve).on('error', reject);
        });
        const status = response.statusCode ?? 0;
        const ok = status >= 200 && status < 400;
        let body = '';
        for await (const chunk of ok && !readBody ? [] : response.setEncoding('utf8')) {
            if ((body += String(chunk)).length >= 65_536)
                break;
        }
        response.destroy();
        return { ok, seen: `HTTP ${status}`, body };
    }
    catch (error) {
        signal.throwIfAborted();
        const { code, message } = error;
        return { ok: false, seen: deadline.aborted ? 'no answer in time' : message || String(code), body: '' };
    }
}
function isLoopback(hostname) {
    return /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|::1|\[::1?\])$/.test(hostname);
}
/** The port that a URL leads to, if it is one. */
function portOf(url) {
    if (!URL.canParse(url))
        return undefined;
    const { hostname, port, protocol } = new URL(url);
    return hostname ? { host: hostname, port: Number(port) || (protocol === 'https:' ? 443 : 80) } : undefined;
}


/***/ }),

/***/ 49787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   initCommand: () => (/* binding */ initCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _adopt_init_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51760);
/* harmony import */ var _record_reproduce_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66394);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95230);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71028);
// `init`: shows or writes a first plan and workflow.





async function initCommand(flags) {
    const proposal = await (0,_adopt_init_js__WEBPACK_IMPORTED_MODULE_1__/* .proposeSetup */ .g)(process.cwd(), { own: flags.ownWorkflow });
    const written = flags.write ? (0,_adopt_init_js__WEBPACK_IMPORTED_MODULE_1__/* .writeSetup */ .L)(proposal) : [];
    const { bold, dim } = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .colorsFor */ .u0)(process.stdout);
    const fileLines = (file) => {
        const name = node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(process.cwd(), node_path__WEBPACK_IMPORTED_MODULE_0___default().join(proposal.root, file.path));
        if (file.exists)
            return [`kept ${name}, which exists`];
        const content = file.content.split('\n').map((line) => line && `    ${dim(line)}`);
        return flags.write ? [`wrote ${name}`] : [bold(`would write ${name}`), ...content];
    };
    const isPreview = !flags.write && proposal.files.some((file) => !file.exists);
    const invocation = (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__.invocationHere)({});
    const next = isPreview
        ? `Nothing was written. \`${(0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLine */ .ay)(invocation, 'init', flags.ownWorkflow ? '--own-workflow --write' : '--write')}\` writes these files.`
        : `Then: ${(0,_record_reproduce_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLine */ .ay)(invocation, 'run')}`;
    if (flags.json)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)({ ...proposal, written });
    else
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)([...proposal.files.flatMap(fileLines), '', ...proposal.notes.map((note) => `- ${note}`), next]);
    return 0;
}


/***/ }),

/***/ 95230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   invocationHere: () => (/* binding */ invocationHere)
/* harmony export */ });
/* harmony import */ var _render_invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38088);

/** How to call the program again from this terminal, with the same plan and profile. */
function invocationHere({ plan, profile }) {
    return (0,_render_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .invocationAt */ .Q)({ cwd: process.cwd(), file: plan }, { profile });
}


/***/ })

};
