export const id = 9278;
export const ids = [9278];
export const modules = {

/***/ 59278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ lock),
/* harmony export */   withLock: () => (/* binding */ withLock)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83648);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34758);
/* harmony import */ var _watchdog_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4634);
// Locks between processes, which the watchdog releases if their holder is killed.






/** Takes a lock shared by all processes that name this file, and returns the function that releases it. */
async function lock(file, { signal, onWait } = {}) {
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file), { recursive: true });
    for (let attempt = 0;; attempt++) {
        signal?.throwIfAborted();
        try {
            // Synchronous, so that the watchdog's journal is never a turn of the event loop behind.
            const release = proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default().lockSync(file, { realpath: false, stale: 30_000, onCompromised: () => undefined });
            const unwatch = (0,_watchdog_js__WEBPACK_IMPORTED_MODULE_5__/* .watch */ .w)({ kind: 'path', path: `${file}.lock` });
            return async () => {
                unwatch();
                try {
                    release();
                }
                catch {
                    // The lock went stale, and another process has taken it.
                }
            };
        }
        catch (error) {
            if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) !== 'ELOCKED')
                throw error;
            if (attempt === 0)
                onWait?.();
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(Math.min(10 + attempt * 5, 100));
        }
    }
}
async function withLock(file, options, work) {
    const release = await lock(file, options);
    try {
        return await work();
    }
    finally {
        await release();
    }
}


/***/ })

};
