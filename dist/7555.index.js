export const id = 7555;
export const ids = [7555,8325,706];
export const modules = {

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

/***/ 27171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ Imports)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/plan/specs.ts
var specs = __webpack_require__(67195);
// EXTERNAL MODULE: ./src/workspace/references.ts
var workspace_references = __webpack_require__(91111);
// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: ./node_modules/get-tsconfig/dist/index.mjs
var dist = __webpack_require__(2107);
// EXTERNAL MODULE: ./node_modules/resolve-pkg-maps/dist/index.mjs
var resolve_pkg_maps_dist = __webpack_require__(32706);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
;// CONCATENATED MODULE: ./src/workspace/resolver.ts
// Finds the repository's files that an import can mean. It goes by a list of files, not by `node_modules`, so it
// answers alike before and after an install, and for a deleted file. Where tools differ, it gives every answer.






const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.json'];
const CONDITIONS = ['import', 'require'].flatMap((kind) => ['node', 'browser'].map((host) => [kind, host]));
const TSCONFIG = /^[jt]sconfig.*\.json$/;
/** Paths are absolute. */
class Resolver {
    files;
    links;
    manifests = new Map();
    tsconfigs = new Map();
    aliases = new Map();
    listings = new Map();
    installable = new Set();
    /** `links` are the symbolic links among `files`. */
    constructor(files, links) {
        this.files = files;
        this.links = links;
        for (const file of files) {
            const [dir, name] = [external_node_path_default().dirname(file), external_node_path_default().basename(file)];
            if (TSCONFIG.test(name))
                this.tsconfigs.set(dir, [...(this.tsconfigs.get(dir) ?? []), file]);
            if (name !== 'package.json')
                continue;
            const manifest = (0,disk/* readJson */.Vh)(file) ?? {};
            this.manifests.set(dir, manifest);
            const { dependencies, devDependencies, peerDependencies, optionalDependencies } = manifest;
            const all = { ...dependencies, ...devDependencies, ...peerDependencies, ...optionalDependencies };
            for (const dependency of Object.keys(all))
                this.installable.add(dependency);
        }
    }
    /** An empty list for an installed package. Undefined for a name that cannot be resolved, such as a bundler's alias. */
    resolve(from, request) {
        const specifier = request.replace(/\?.*/, '');
        if (/^[./]/.test(specifier))
            return this.modulesAt(external_node_path_default().resolve(external_node_path_default().dirname(from), specifier));
        const folders = (0,files/* ancestors */.T1)(external_node_path_default().dirname(from));
        const [, name = '', subpath = ''] = /^((?:@[^/]*\/)?[^/]*)\/?(.*)/s.exec(specifier) ?? [];
        const found = [
            ...this.settingsOf(from).flatMap((tsconfig) => this.aliasesOf(tsconfig)?.(specifier) ?? []),
            ...(specifier.startsWith('#') ? this.privateImports(folders, specifier) : []),
        ].flatMap((place) => this.modulesAt(place));
        for (const [dir, manifest] of this.manifests) {
            if (manifest.name === name)
                found.push(...this.inWorkspace(dir, manifest, subpath));
        }
        if (found.length || (0,external_node_module_.isBuiltin)(specifier) || this.installable.has(name))
            return found;
        return folders.some((dir) => (0,disk/* lstat */.$1)(external_node_path_default().join(dir, 'node_modules', name))) ? [] : undefined;
    }
    /** The tsconfig files that may say how this file is compiled. A config or a flag can name any of them. */
    settingsOf(file) {
        return (0,files/* ancestors */.T1)(external_node_path_default().dirname(file)).flatMap((dir) => this.tsconfigs.get(dir) ?? []);
    }
    /** The file of exactly this path, or the link through which it lies. */
    fileAt(place) {
        return this.files.has(place) ? [place] : this.links.filter((link) => (0,disk/* isUnder */.Jo)(link, place));
    }
    under(folder) {
        let files = this.listings.get(folder);
        if (!files) {
            files = [...this.fileAt(folder), ...[...this.files].filter((file) => (0,disk/* isUnder */.Jo)(folder, file))];
            this.listings.set(folder, files);
        }
        return files;
    }
    modulesAt(place) {
        const { main } = this.manifests.get(place) ?? {};
        const stems = [place, ...(typeof main === 'string' ? [external_node_path_default().join(place, main)] : [])].flatMap((one) => [
            one.replace(/\.[cm]?jsx?$/, ''),
            external_node_path_default().join(one, 'index'),
        ]);
        const named = stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension));
        return [...this.fileAt(place), ...named.filter((file) => this.files.has(file))];
    }
    /** A package whose entry is not in the repository is built from its folder. */
    inWorkspace(dir, { exports, module }, subpath) {
        const entries = exports
            ? targetsOf((conditions) => (0,resolve_pkg_maps_dist/* resolveExports */.u)(exports, subpath, conditions))
            : [subpath, ...(!subpath && typeof module === 'string' ? [module] : [])];
        const found = entries.map((entry) => this.modulesAt(external_node_path_default().resolve(dir, entry)));
        return found.length && found.every((files) => files.length) ? found.flat() : this.under(dir);
    }
    privateImports(folders, specifier) {
        const dir = folders.find((folder) => this.manifests.has(folder)) ?? '';
        const { imports = {} } = this.manifests.get(dir) ?? {};
        return targetsOf((conditions) => (0,resolve_pkg_maps_dist/* resolveImports */.T)(imports, specifier, conditions)).map((to) => external_node_path_default().resolve(dir, to));
    }
    /** A tsconfig that extends a package cannot be read before the install. Its aliases then stay unresolved. */
    aliasesOf(tsconfig) {
        if (!this.aliases.has(tsconfig)) {
            try {
                this.aliases.set(tsconfig, (0,dist/* createPathsMatcher */.Tm)({ path: tsconfig, config: (0,dist/* parseTsconfig */.Xe)(tsconfig) }));
            }
            catch {
                this.aliases.set(tsconfig, null);
            }
        }
        return this.aliases.get(tsconfig);
    }
}
/** The targets under every set of conditions. The library throws where a map has no entry. */
function targetsOf(resolve) {
    const targets = CONDITIONS.flatMap((conditions) => {
        try {
            return resolve(conditions);
        }
        catch {
            return [];
        }
    });
    return [...new Set(targets)];
}

// EXTERNAL MODULE: ./src/workspace/syntax.ts
var syntax = __webpack_require__(90102);
;// CONCATENATED MODULE: ./src/workspace/imports.ts
// The repository's import graph: which files a file imports or names, directly or through others. Paths are relative to `root`.







const PLAYWRIGHT = /^(@?playwright(\/|$)|e2e-harness\/kit$)/;
/** Parsed files by path. A stack that stays up needs them again for every command. */
const parsed = new Map();
class Imports {
    root;
    hashes;
    workingFolders;
    resolver;
    links = new Map();
    /** `workingFolders` are where a path in a string may start, besides its file's folder. */
    constructor(root, hashes, workingFolders) {
        this.root = root;
        this.hashes = hashes;
        this.workingFolders = workingFolders;
        const files = [...hashes.keys()];
        const absolute = (file) => external_node_path_default().resolve(root, file);
        this.resolver = new Resolver(new Set(files.map(absolute)), files.filter((file) => this.isLink(file)).map(absolute));
    }
    /** What the app's code imports. */
    ofApp(files) {
        return this.follow(files, ({ imported }) => [['imported', imported]]);
    }
    /** All that tests and their config may load or read. */
    ofTests(files) {
        const reach = this.follow(files, ({ imported, named }) => [
            ['imported', imported],
            ['named', named],
        ]);
        const open = [...reach.keys()].find((file) => this.linksOf(file).loadsAnything);
        for (const file of open ? this.hashes.keys() : []) {
            const isModule = ((0,syntax/* isCode */._m)(file) || file.endsWith('.json')) && !(0,specs/* looksLikeSpec */.hP)(file);
            if (isModule && !reach.has(file))
                reach.set(file, `which ${open} may import`);
        }
        return reach;
    }
    usesPlaywright(file) {
        const importsIt = (one) => this.referencesIn(one).imports.some((name) => PLAYWRIGHT.test(name));
        return importsIt(file) || [...this.ofApp([file]).keys()].some(importsIt);
    }
    follow(starts, next) {
        const reach = new Map([...starts].map((file) => [file, '']));
        const origins = new Map();
        for (const [file] of reach) {
            const origin = origins.get(file);
            for (const [verb, others] of next(this.linksOf(file))) {
                for (const other of others.filter((one) => !reach.has(one))) {
                    origins.set(other, origin ?? file);
                    reach.set(other, origin ? `${verb} by ${file}, which ${origin} leads to` : `${verb} by ${file}`);
                }
            }
        }
        return reach;
    }
    linksOf(file) {
        let links = this.links.get(file);
        if (!links)
            this.links.set(file, (links = this.readLinks(file)));
        return links;
    }
    readLinks(file) {
        const { root, resolver } = this;
        const from = external_node_path_default().resolve(root, file);
        const relative = (files) => [...new Set(files)].map((one) => external_node_path_default().relative(root, one));
        if (this.isLink(file)) {
            const behind = external_node_fs_default().existsSync(from) ? resolver.under(external_node_fs_default().realpathSync(from)) : [];
            return { imported: relative(behind), named: [], loadsAnything: false };
        }
        const { imports, paths } = this.referencesIn(file);
        const bases = [...new Set([external_node_path_default().dirname(from), ...this.workingFolders])];
        /** For a path that is partly computed: all in the folder that it is known to start with. */
        const inFolder = (text) => {
            const folder = /^[^/\0][^\0]*\/|^\.\//.exec(text)?.[0];
            const files = folder ? bases.flatMap((base) => resolver.under(external_node_path_default().resolve(base, folder))) : [];
            return files.length ? files.filter((one) => !(0,specs/* looksLikeSpec */.hP)(one)) : undefined;
        };
        const computed = imports.filter((name) => name.includes(workspace_references/* UNKNOWN */.HV)).map(inFolder);
        const written = imports
            .filter((name) => !name.includes(workspace_references/* UNKNOWN */.HV))
            .map((name) => resolver.resolve(from, name) ?? (PLAYWRIGHT.test(name) ? [] : undefined));
        const named = paths.flatMap((text) => {
            if (text.includes(workspace_references/* UNKNOWN */.HV))
                return inFolder(text) ?? [];
            const asModule = text.startsWith('.') ? resolver.resolve(from, text) : [];
            return [...(asModule ?? []), ...bases.flatMap((base) => resolver.fileAt(external_node_path_default().resolve(base, text)))];
        });
        const targets = [...written, ...computed];
        return {
            imported: relative(targets.flatMap((files) => files ?? [])),
            named: relative([...named, ...((0,syntax/* isCode */._m)(file) ? resolver.settingsOf(from) : [])]),
            loadsAnything: targets.includes(undefined),
        };
    }
    referencesIn(file) {
        if (!(0,syntax/* isCode */._m)(file))
            return { imports: [], paths: [] };
        const [absolute, digest = ''] = [external_node_path_default().resolve(this.root, file), this.hashes.get(file)];
        const known = parsed.get(absolute);
        if (digest && known?.digest === digest)
            return known.references;
        const references = (0,workspace_references/* referencesOf */.CL)(file, (0,disk/* readText */.yR)(absolute));
        parsed.set(absolute, { digest, references });
        return references;
    }
    /** A digest starts with git's mode. */
    isLink(file) {
        return this.hashes.get(file)?.startsWith('120000') ?? false;
    }
}


/***/ }),

/***/ 91111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ referencesOf),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90102);
// What one source file names: the modules that it imports, and the strings that may be paths.

/** Stands for a part of a string that only running the code would show. */
const UNKNOWN = '\0';
const READS_FOLDER = /^(readdir|opendir|cp|glob|static)(Sync)?$/;
const HAS_SOURCE = /^(Import|ExportNamed|ExportAll)Declaration$/;
/** A file that cannot be parsed may import anything. */
function referencesOf(file, text) {
    const nodes = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesOf */ .Nh)(file, text);
    if (!nodes)
        return { imports: [UNKNOWN], paths: [] };
    const [imports, paths] = [new Set(), new Set()];
    const specifiers = new Set();
    for (const node of nodes) {
        const specifier = specifierOf(node);
        if (specifier) {
            specifiers.add(specifier);
            if (node.importKind !== 'type' && node.exportKind !== 'type')
                imports.add(textOf(specifier));
        }
        else if (node.type === 'CallExpression' && READS_FOLDER.test((0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node.callee))) {
            const [folder] = node.arguments;
            if (folder)
                paths.add(`${textOf(folder).replace(/[*{].*/s, UNKNOWN)}/${UNKNOWN}`);
        }
        else if (!specifiers.has(node)) {
            // A string with spaces may be a command.
            const whole = textOf(node);
            for (const word of whole === UNKNOWN ? [] : [whole, ...whole.split(/\s+/)])
                if (/^[^/\0].*[./]|^\./.test(word) && word.length < 256)
                    paths.add(word);
        }
    }
    return { imports: [...imports], paths: [...paths] };
}
function specifierOf(node) {
    if (HAS_SOURCE.test(node.type))
        return node.source ?? undefined;
    if (node.type === 'TSExternalModuleReference')
        return node.expression;
    if (node.type !== 'CallExpression')
        return undefined;
    const callee = node.callee;
    const resolves = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(callee) === 'resolve' && ['require', 'meta'].includes((0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(callee.object));
    return callee.type === 'Import' || callee.name === 'require' || resolves ? node.arguments[0] : undefined;
}
/** An expression's value, as far as it is written out. The file's own folder and the working folder are both `.`. */
function textOf(node) {
    switch (node.type) {
        case 'StringLiteral':
            return node.value;
        case 'TemplateLiteral': {
            const values = node.expressions.map(textOf);
            return node.quasis.map((part, at) => `${part.value.raw}${values[at] ?? ''}`).join('');
        }
        case 'BinaryExpression':
            return node.operator === '+' ? textOf(node.left) + textOf(node.right) : UNKNOWN;
        case 'Identifier':
        case 'MemberExpression':
            return /^(__)?dirname$/.test((0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node)) ? '.' : UNKNOWN;
        case 'CallExpression': {
            const name = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node.callee);
            if (name === 'cwd')
                return '.';
            return name === 'join' || name === 'resolve' ? node.arguments.map(textOf).join('/') : UNKNOWN;
        }
        default:
            return UNKNOWN;
    }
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
