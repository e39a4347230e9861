"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/playwright/inside/start-playwright.entry.ts
var import_node_module3 = require("node:module");

// src/playwright/protocol.ts
var SETTINGS_VARIABLE = "E2E_HARNESS_SETTINGS";
var CHANNEL = 3;

// src/playwright/inside/channel.ts
var import_node_fs = __toESM(require("node:fs"), 1);
var NEWLINE = 10;
function receive() {
  const chunks = [];
  while (chunks.at(-1)?.at(-1) !== NEWLINE) {
    const chunk = Buffer.allocUnsafe(65536);
    const size = import_node_fs.default.readSync(CHANNEL, chunk);
    if (!size) return void 0;
    chunks.push(chunk.subarray(0, size));
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}

// src/playwright/inside/note-secrets.ts
var import_node_child_process = __toESM(require("node:child_process"), 1);
var import_node_diagnostics_channel = require("node:diagnostics_channel");
var import_node_fs4 = __toESM(require("node:fs"), 1);

// src/base/secrets/credentials.ts
var import_node_fs2 = __toESM(require("node:fs"), 1);
var SHORTEST_CREDENTIAL = 8;
var CREDENTIAL_WORD = /(PASSWORD|PASSWD|PASSPHRASE|SECRET|TOKEN|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY)S?(_|\d|$)/;
var CREDENTIAL_END = /(_PWD|(^|_)(PW|PASS|KEY|AUTH|AUTHORIZATION|PAT|JWT|COOKIE|SALT))(_?\d+|_B(ASE)?64)?$/;
var ABOUT_CREDENTIAL = /_(FILE|PATH|DIR|SOCK|URL|URI|ENDPOINT|HOST|NAME|USER|USERNAME|ID|TYPE|MODE|HEADER|ISSUER|TTL|EXPIRY|PROVIDER|STORE)$/;
var PUBLIC = /(^|_)(PUBLIC|PUBLISHABLE)_|(^|_)(CACHE|SORT|PARTITION|PRIMARY|PROJECT|SITE|GPG|GIT_CONFIG)_KEY(_\d+)?$/;
var PLACEHOLDER = /^(undefined|disabled|required|optional|anonymous|password|postgres|changeme|\[object Object\])$/i;
var VARIABLE = /^\$([A-Z_]+|\{\w+\})$/;
var PASSWORD_IN_VALUE = [
  // scheme://user:password@host, and the Go driver's user:password@tcp(host)/name
  /:\/\/(?<user>[^\s:/@]*:)(?<password>[^\s/]+)@/g,
  /^(?<user>[^\s:/@]*:)(?!\/\/)(?<password>.+)@(tcp6?|unix)?(\(.*\))?\/[^/]*$/g,
  // Query strings, and the connection strings of libpq and ODBC
  /(^|[?&;\s])(?<user>(password|passwd|pwd)=(?!\/))(?<password>[^&;\s]+)/gi
];
function namesCredential(name) {
  const words = name.replace(/([a-z])([A-Z])/g, "$1_$2").replace(/\W/g, "_").toUpperCase();
  return (CREDENTIAL_WORD.test(words) || CREDENTIAL_END.test(words)) && !ABOUT_CREDENTIAL.test(words) && !PUBLIC.test(words);
}
function isDistinctive(value) {
  return value.length >= SHORTEST_CREDENTIAL && !PLACEHOLDER.test(value);
}
function credentialsIn(variables) {
  return Object.entries(variables).flatMap(([name, value]) => {
    if (typeof value !== "string") return [];
    const isPath = () => /^\.{0,2}\//.test(value) && import_node_fs2.default.existsSync(value);
    const whole = namesCredential(name) && isDistinctive(value) && !VARIABLE.test(value) && !isPath();
    return whole ? [value, ...passwordsIn(value)] : passwordsIn(value);
  });
}
function passwordsIn(value) {
  if (value.startsWith("{")) return credentialsIn(orElse(() => JSON.parse(value), {}));
  return PASSWORD_IN_VALUE.flatMap((pattern) => [...value.matchAll(pattern)]).flatMap(({ groups }) => {
    const { user = "", password = "" } = groups ?? {};
    if (VARIABLE.test(password)) return [];
    const ordinary = !isDistinctive(password) && /^([a-z]*|\d*|.{0,3})$/.test(password);
    return ordinary ? [user + password] : [password, percentDecoded(password)];
  });
}
function percentDecoded(value) {
  return orElse(() => decodeURIComponent(value), value);
}
function orElse(parse, fallback) {
  try {
    return parse();
  } catch {
    return fallback;
  }
}

// src/base/secrets/traffic.ts
var import_node_util = require("node:util");
var SESSION_NAME = /sess|sid$|auth|token|jwt|[cx]srf|login|remember/i;
var ORDINARY = /^(\/[a-z/-]*$|https?:|[A-Z][a-z]+\/[A-Za-z_/]+$|\d{4}-\d\d-\d\d|(un)?authenticated$|logged.?(in|out)$)/;
var LOGGED_HEADER = /^[ \t]*(?:- )?([\w-]+): (.+)$/gm;
function credentialsInTraffic(value) {
  const found = [];
  visit(value, "", found);
  return found;
}
function credentialsInCallLog(text) {
  const start = text.indexOf("Call log:");
  if (start < 0) return [];
  const lines = [...(0, import_node_util.stripVTControlCharacters)(text.slice(start)).matchAll(LOGGED_HEADER)];
  return lines.flatMap(([, name = "", value = ""]) => inHeader(name, value.trim()));
}
function visit(node2, list, found) {
  if (typeof node2 !== "object" || node2 === null) return;
  if (Array.isArray(node2)) return node2.forEach((item) => visit(item, list, found));
  const { name, value, httpOnly } = node2;
  if (typeof name === "string" && typeof value === "string") {
    if (/headers$/i.test(list)) found.push(...inHeader(name, value));
    else if (list === "cookies") found.push(...inCookie(name, value, httpOnly === true));
    else if (list === "localStorage" && SESSION_NAME.test(name)) found.push(...inCookie(name, value));
  }
  for (const [key, child] of Object.entries(node2)) {
    const named = /headers$|^httpCredentials$/i.test(list) && typeof child === "string";
    if (named) found.push(...inHeader(key, child));
    else if (key !== "html") visit(child, key, found);
  }
}
function inHeader(name, value) {
  if (/^(proxy-)?authorization$/i.test(name)) return inAuthorization(value);
  if (/^cookie$/i.test(name)) return value.split(";").flatMap((pair) => inPair(pair));
  if (/^set-cookie$/i.test(name)) {
    return value.split("\n").flatMap((line) => inPair(line.split(";")[0] ?? "", /;\s*httponly/i.test(line)));
  }
  const credential = namesCredential(name) && !/^(sec-|access-control-|idempotency-|surrogate-)/i.test(name);
  return credential && isDistinctive(value) ? [value] : [];
}
function inAuthorization(value) {
  const [, scheme, token = value] = /^(\S+) +(.+)$/.exec(value) ?? [];
  if (!isDistinctive(token)) return scheme && !/^(undefined|null)$/.test(token) ? [value] : [];
  if (!/^basic$/i.test(scheme ?? "")) return [token];
  const login = Buffer.from(token, "base64").toString("latin1");
  return [token, ...[login, login.slice(login.indexOf(":") + 1)].filter(isDistinctive)];
}
function inPair(pair, httpOnly = false) {
  const [, name, value] = /^\s*([^=]+)=(.*?)\s*$/.exec(pair) ?? [];
  return name && value ? inCookie(name, value, httpOnly) : [];
}
function inCookie(name, quoted, httpOnly = false) {
  const value = quoted.replace(/^"(.*)"$/, "$1");
  const decoded = percentDecoded(value);
  if (ORDINARY.test(decoded)) return [];
  const session = httpOnly || SESSION_NAME.test(name) || namesCredential(name);
  if (!isDistinctive(value)) return session && /\d/.test(value) && value.length > 3 ? [`${name}=${value}`] : [];
  const random = value.length >= 16 || /\d/.test(value) && /[a-z]/i.test(value);
  return session || random ? [value, Buffer.from(decoded).toString("latin1")] : [];
}

// src/base/journal.ts
var import_node_fs3 = __toESM(require("node:fs"), 1);
function appendEntry(journal2, entry) {
  import_node_fs3.default.appendFileSync(journal2, `${JSON.stringify(entry)}
`);
}

// src/playwright/inside/intercept.ts
var import_node_module = require("node:module");
function callAround(owner, methods, wrapper) {
  const members = owner;
  for (const method of methods) {
    const original = members[method];
    if (typeof original !== "function") continue;
    members[method] = new Proxy(original, {
      apply: (target, self, args) => wrapper((given) => Reflect.apply(target, self, given), args, method)
    });
  }
  (0, import_node_module.syncBuiltinESMExports)();
}
function callBefore(owner, methods, listener) {
  callAround(owner, methods, (call, args, method) => {
    listener(args, method);
    return call(args);
  });
}

// src/playwright/inside/note-secrets.ts
var noted = /* @__PURE__ */ new Set();
var lookedAt = /* @__PURE__ */ new Map();
var journal;
function noteSecrets(given) {
  journal = given;
  for (const stream of [process.stdout, process.stderr]) callBefore(stream, ["write"], ([text]) => noteOutput(text));
  callBefore(process, ["send"], ([message]) => isQuietStep(message) || noteOutput(message));
  callBefore(import_node_child_process.default, ["spawnSync", "execSync", "execFileSync"], noteVariables);
  (0, import_node_diagnostics_channel.subscribe)("child_process", noteVariables);
  process.on("exit", noteVariables);
  callBefore(import_node_fs4.default.promises, ["writeFile"], ([, content]) => noteSavedLogin(content));
}
function noteVariables() {
  for (const name of Object.keys(process.env)) {
    const value = process.env[name];
    if (!value || lookedAt.get(name) === value) continue;
    lookedAt.set(name, value);
    if (journal?.declared.includes(name)) note([value, name]);
    for (const credential of credentialsIn({ [name]: value })) note([credential]);
  }
}
function noteOutput(output) {
  noteVariables();
  for (const value of textsIn(output).flatMap(credentialsInCallLog)) note([value]);
}
function noteSavedLogin(content) {
  if (typeof content !== "string" || !/^\{\s*"cookies":/.test(content)) return;
  try {
    for (const value of credentialsInTraffic(JSON.parse(content))) note([value]);
  } catch {
  }
}
function textsIn(value, depth = 8) {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value) || !depth) return [];
  return Object.values(value).flatMap((part) => textsIn(part, depth - 1));
}
function isQuietStep(message) {
  const event = message?.params;
  return (event?.method === "stepBegin" || event?.method === "stepEnd") && !event.params?.error;
}
function note(secret) {
  const key = JSON.stringify(secret);
  if (noted.has(key)) return;
  noted.add(key);
  if (journal && import_node_fs4.default.existsSync(journal.file)) appendEntry(journal.file, secret);
}

// src/playwright/inside/observe-reporters.ts
var import_node_async_hooks = require("node:async_hooks");
var import_node_path = __toESM(require("node:path"), 1);
var BUILT_IN = /^(list|line|dot|failures|json|junit|null|github|html|blob|perfetto)$/;
var EVENTS = "Begin TestBegin StepBegin StepEnd StdOut StdErr TestEnd Error End Exit".split(" ");
var REPORTER_OPTION = /^--(add-)?reporter(=|$)/;
var shared = globalThis;
var inReporter = shared[/* @__PURE__ */ Symbol.for("e2e-harness.in-reporter")] ??= new import_node_async_hooks.AsyncLocalStorage();
function markReporterArguments(args) {
  return args.map((arg, index) => {
    const option = REPORTER_OPTION.exec(arg)?.[0] ?? "";
    const isValue = option ? option.endsWith("=") : /^--(add-)?reporter$/.test(args[index - 1] ?? "");
    const names = arg.slice(option.length).split(",");
    if (!isValue || !names[0]) return arg;
    return option + withMarkers(names.map((name) => [name])).join(",");
  });
}
function withMarkers(reporters) {
  if (reporters.every(([name]) => BUILT_IN.test(name))) return reporters;
  const before = [import_node_path.default.join(__dirname, "before-reporter.cjs")];
  const after = [import_node_path.default.join(__dirname, "after-reporter.cjs")];
  return [after, ...reporters.flatMap((each) => BUILT_IN.test(each[0]) ? [each] : [before, each, after])];
}

// src/playwright/inside/reporter-children.ts
var import_node_child_process2 = __toESM(require("node:child_process"), 1);
var import_node_fs9 = __toESM(require("node:fs"), 1);
var import_node_module2 = require("node:module");
var import_node_path5 = __toESM(require("node:path"), 1);
var import_node_url = require("node:url");
var import_node_worker_threads = __toESM(require("node:worker_threads"), 1);

// src/base/marked-files.ts
var import_node_fs7 = __toESM(require("node:fs"), 1);
var import_node_path3 = __toESM(require("node:path"), 1);

// src/base/disk.ts
var import_node_fs5 = __toESM(require("node:fs"), 1);

// src/base/errors.ts
function codeOf(error) {
  return error?.code;
}

// src/base/disk.ts
var STREAM_FROM_BYTES = 1024 * 1024;
function lstat(file) {
  try {
    return import_node_fs5.default.lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (codeOf(error) === "ENOTDIR") return void 0;
    throw error;
  }
}
function readText(file) {
  try {
    return import_node_fs5.default.readFileSync(file, "utf8");
  } catch {
    return "";
  }
}
function readJson(file) {
  try {
    return JSON.parse(readText(file).trimStart()) ?? void 0;
  } catch {
    return void 0;
  }
}

// src/base/written.ts
var import_node_crypto = require("node:crypto");
var import_node_fs6 = __toESM(require("node:fs"), 1);
var import_node_path2 = __toESM(require("node:path"), 1);
function notePlaces(note2, places) {
  const entries = [...new Set(places)].map((place) => {
    const stamps = stampsIn(place);
    if (stamps[0]?.[0] !== place) return [place, stamps];
    const copy = `${note2}.${(0, import_node_crypto.randomUUID)()}`;
    import_node_fs6.default.copyFileSync(place, copy, import_node_fs6.default.constants.COPYFILE_FICLONE);
    return [place, stamps, copy];
  });
  appendEntry(note2, entries);
}
function stampsIn(file, look = import_node_fs6.default.statSync) {
  try {
    const stat = look(file);
    if (stat.isFile()) return [[file, `${stat.ino}-${stat.birthtimeMs || stat.ctimeMs} ${stat.size} ${stat.ctimeMs}`]];
    if (!stat.isDirectory()) return [];
    return import_node_fs6.default.readdirSync(file).flatMap((name) => stampsIn(import_node_path2.default.join(file, name), import_node_fs6.default.lstatSync));
  } catch {
    return [];
  }
}

// src/base/marked-files.ts
var { S_IRGRP, S_IROTH } = import_node_fs7.default.constants;
var SKIPPED_FOLDERS = /* @__PURE__ */ new Set(["node_modules", ".git", ".e2e-harness"]);
var CLOCK_TICK_MS = 20;
var announced = /* @__PURE__ */ new Set();
function expectMarkedFiles(note2, root) {
  if (announced.has(root)) return;
  announced.add(root);
  appendEntry(searchesOf(note2), [root, Date.now() - CLOCK_TICK_MS, pathsUnder(root)]);
  const earlier = readJson(earlierOf(note2)) ?? [];
  notePlaces(
    note2,
    earlier.filter((file) => lstat(file)?.isFile())
  );
}
function withMarkingUmask(start) {
  const usual = process.umask(63);
  process.umask(usual & (S_IRGRP | S_IROTH) ? usual : usual | S_IRGRP);
  try {
    return start();
  } finally {
    process.umask(usual);
  }
}
function searchesOf(note2) {
  return `${note2}.marked`;
}
function earlierOf(note2) {
  return `${note2}.earlier`;
}
function pathsUnder(dir) {
  try {
    return import_node_fs7.default.readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
      const file = import_node_path3.default.join(dir, entry.name);
      return SKIPPED_FOLDERS.has(entry.name) ? [] : [file, ...entry.isDirectory() ? pathsUnder(file) : []];
    });
  } catch {
    return [];
  }
}

// src/playwright/inside/output-places.ts
var import_node_fs8 = __toESM(require("node:fs"), 1);
var import_node_path4 = __toESM(require("node:path"), 1);
function scrubbable(place) {
  if (!place || typeof place !== "string") return [];
  const stat = import_node_fs8.default.existsSync(place) ? import_node_fs8.default.statSync(place) : void 0;
  if (stat?.isFile()) return [import_node_fs8.default.lstatSync(place).isSymbolicLink() ? import_node_fs8.default.realpathSync(place) : import_node_path4.default.resolve(place)];
  return !stat || stat.isDirectory() ? [import_node_path4.default.resolve(place)] : [];
}

// src/playwright/inside/reporter-children.ts
var NOTE_VARIABLE = "E2E_HARNESS_REPORTER_NOTE";
var SOURCE_FILE = /\.([cm]?[jt]s|py|rb|php|sh|jar|env)$|\/\.env[^/]*$/;
function watchReporterChildren(note2) {
  const preload = import_node_path5.default.join(__dirname, "reporter-child.cjs");
  const observed = (env = process.env) => ({
    ...env,
    [NOTE_VARIABLE]: note2,
    NODE_OPTIONS: `${env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(preload)}`.trim()
  });
  const observedThread = (options = {}) => {
    if (typeof options.env !== "symbol") return { ...options, env: observed(options.env) };
    process.env[NOTE_VARIABLE] = note2;
    return { ...options, execArgv: [...options.execArgv ?? [], "--require", preload] };
  };
  const startProgram = (words, cwd, start) => {
    inReporter.run(false, () => {
      notePlaces(note2, filesNamedIn(words, cwd));
      expectMarkedFiles(note2, checkoutOf(process.cwd()) ?? process.cwd());
    });
    return withMarkingUmask(start);
  };
  callAround(import_node_child_process2.default.ChildProcess.prototype, ["spawn"], (call, args) => {
    if (!inReporter.getStore()) return call(args);
    const spawning = args[0];
    const env = Object.fromEntries(spawning.envPairs.map((pair) => pair.split(/=(.*)/s, 2)));
    const envPairs = Object.entries(observed(env)).map(([name, value]) => `${name}=${value}`);
    return startProgram(spawning.args, spawning.cwd, () => call([{ ...spawning, envPairs }]));
  });
  callAround(import_node_child_process2.default, ["spawnSync", "execSync", "execFileSync"], (call, args) => {
    if (!inReporter.getStore()) return call(args);
    const words = args.filter((arg) => typeof arg === "string" || Array.isArray(arg));
    const options = args.find((arg) => arg && !words.includes(arg));
    const withEnv = { ...options, env: observed(options?.env) };
    return startProgram(words.flat(), options?.cwd, () => call([...words, withEnv]));
  });
  import_node_worker_threads.default.Worker = new Proxy(import_node_worker_threads.default.Worker, {
    construct(Worker, [file, options], newTarget) {
      return Reflect.construct(
        Worker,
        [file, inReporter.getStore() ? observedThread(options) : options],
        newTarget
      );
    }
  });
  (0, import_node_module2.syncBuiltinESMExports)();
}
function checkoutOf(dir) {
  if (import_node_fs9.default.existsSync(import_node_path5.default.join(dir, ".git"))) return dir;
  return dir === import_node_path5.default.dirname(dir) ? void 0 : checkoutOf(import_node_path5.default.dirname(dir));
}
function filesNamedIn(words, cwd) {
  const dir = cwd instanceof URL ? (0, import_node_url.fileURLToPath)(cwd) : cwd ?? ".";
  const names = words.map(String).flatMap((word) => [word, ...word.split(/["']/), ...word.split(/[\s"'=<>|;&()]+/)]);
  const files = [...new Set(names)].map((name) => import_node_path5.default.resolve(dir, name));
  const isData = (stat) => stat.isFile() && !(stat.mode & 73);
  return files.filter((file) => !SOURCE_FILE.test(file) && import_node_fs9.default.existsSync(file) && isData(import_node_fs9.default.statSync(file))).flatMap(scrubbable);
}

// src/playwright/inside/reporter-writes.ts
var import_node_fs10 = __toESM(require("node:fs"), 1);
var import_node_path6 = __toESM(require("node:path"), 1);
var import_node_url2 = require("node:url");
var WRITING = ["writeFile", "appendFile", "truncate", "unlink", "rm", "open", "copyFile", "cp", "rename"];
function noteWrites(note2, isWatching, isResult = (_file) => true) {
  const noted2 = /* @__PURE__ */ new Set();
  let isNoting = false;
  const onCall = (args, method) => {
    if (isNoting || !isWatching()) return;
    const files = targetsOf(method.replace("Sync", ""), args).filter((file) => !noted2.has(file) && isResult(file));
    for (const file of files) noted2.add(file);
    const results = files.filter((file) => !isCompiledCode(file) && !isFolder(file)).flatMap(scrubbable);
    isNoting = true;
    try {
      if (results.length) notePlaces(note2, results);
    } finally {
      isNoting = false;
    }
  };
  callBefore(import_node_fs10.default, [...WRITING, ...WRITING.map((method) => `${method}Sync`)], onCall);
  callBefore(import_node_fs10.default.promises, WRITING, onCall);
}
function targetsOf(method, [first, second]) {
  const file = pathOf(first);
  if (!file || method === "open" && !opensForWriting(second)) return [];
  const destination = ["copyFile", "cp", "rename"].includes(method) && pathOf(second);
  if (!destination) return [file];
  const names = isFolder(file) ? import_node_fs10.default.readdirSync(file, { recursive: true, encoding: "utf8" }) : [""];
  const places = method === "rename" ? [file, destination] : [destination];
  return places.flatMap((place) => names.map((name) => import_node_path6.default.join(place, name)));
}
function opensForWriting(flags) {
  const { O_WRONLY, O_RDWR } = import_node_fs10.default.constants;
  return typeof flags === "number" ? (flags & (O_WRONLY | O_RDWR)) !== 0 : typeof flags === "string" && /[wa+]/.test(flags);
}
function pathOf(target) {
  if (target instanceof URL) return (0, import_node_url2.fileURLToPath)(target);
  return typeof target === "string" || Buffer.isBuffer(target) ? import_node_path6.default.resolve(String(target)) : void 0;
}
function isFolder(file) {
  return import_node_fs10.default.existsSync(file) && import_node_fs10.default.statSync(file).isDirectory();
}
function isCompiledCode(file) {
  const cache = process.env.PWTEST_CACHE_DIR;
  return cache ? file.startsWith(import_node_path6.default.resolve(cache) + import_node_path6.default.sep) : file.includes("/playwright-transform-cache");
}

// src/playwright/inside/start-playwright.entry.ts
var [node = "", , cli = ""] = process.argv;
var load = (0, import_node_module3.createRequire)(cli);
try {
  load("playwright/lib/program");
} catch {
}
var order = receive();
if (!order) process.exit();
var { secrets, reporterFiles, resultsNote = reporterFiles?.note } = JSON.parse(order.settings);
noteSecrets(secrets);
if (resultsNote) {
  noteWrites(resultsNote, () => inReporter.getStore() === true);
  watchReporterChildren(resultsNote);
}
process.argv = [node, cli, ...markReporterArguments(order.args)];
process.env[SETTINGS_VARIABLE] = order.settings;
load(cli);
