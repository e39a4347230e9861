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

// src/playwright/inside/reporter-child.entry.ts
var import_node_fs6 = __toESM(require("node:fs"), 1);
var import_node_os = __toESM(require("node:os"), 1);
var import_node_path4 = __toESM(require("node:path"), 1);

// src/base/marked-files.ts
var import_node_fs3 = __toESM(require("node:fs"), 1);

// src/base/disk.ts
var STREAM_FROM_BYTES = 1024 * 1024;

// src/base/journal.ts
var import_node_fs = __toESM(require("node:fs"), 1);
function appendEntry(journal, entry) {
  import_node_fs.default.appendFileSync(journal, `${JSON.stringify(entry)}
`);
}

// src/base/written.ts
var import_node_crypto = require("node:crypto");
var import_node_fs2 = __toESM(require("node:fs"), 1);
var import_node_path = __toESM(require("node:path"), 1);
function notePlaces(note2, places) {
  const entries = [...new Set(places)].map((place) => {
    const stamps = stampsIn(place);
    if (stamps[0]?.[0] !== place) return [place, stamps];
    const copy = `${note2}.${(0, import_node_crypto.randomUUID)()}`;
    import_node_fs2.default.copyFileSync(place, copy, import_node_fs2.default.constants.COPYFILE_FICLONE);
    return [place, stamps, copy];
  });
  appendEntry(note2, entries);
}
function stampsIn(file, look = import_node_fs2.default.statSync) {
  try {
    const stat = look(file);
    if (stat.isFile()) return [[file, `${stat.ino}-${stat.birthtimeMs || stat.ctimeMs} ${stat.size} ${stat.ctimeMs}`]];
    if (!stat.isDirectory()) return [];
    return import_node_fs2.default.readdirSync(file).flatMap((name) => stampsIn(import_node_path.default.join(file, name), import_node_fs2.default.lstatSync));
  } catch {
    return [];
  }
}

// src/base/marked-files.ts
var { S_IRGRP, S_IROTH } = import_node_fs3.default.constants;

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

// src/playwright/inside/observe-reporters.ts
var import_node_async_hooks = require("node:async_hooks");
var EVENTS = "Begin TestBegin StepBegin StepEnd StdOut StdErr TestEnd Error End Exit".split(" ");
var shared = globalThis;
var inReporter = shared[/* @__PURE__ */ Symbol.for("e2e-harness.in-reporter")] ??= new import_node_async_hooks.AsyncLocalStorage();

// src/playwright/inside/output-places.ts
var import_node_fs4 = __toESM(require("node:fs"), 1);
var import_node_path2 = __toESM(require("node:path"), 1);
function scrubbable(place) {
  if (!place || typeof place !== "string") return [];
  const stat = import_node_fs4.default.existsSync(place) ? import_node_fs4.default.statSync(place) : void 0;
  if (stat?.isFile()) return [import_node_fs4.default.lstatSync(place).isSymbolicLink() ? import_node_fs4.default.realpathSync(place) : import_node_path2.default.resolve(place)];
  return !stat || stat.isDirectory() ? [import_node_path2.default.resolve(place)] : [];
}

// src/playwright/inside/reporter-children.ts
var NOTE_VARIABLE = "E2E_HARNESS_REPORTER_NOTE";

// src/playwright/inside/reporter-writes.ts
var import_node_fs5 = __toESM(require("node:fs"), 1);
var import_node_path3 = __toESM(require("node:path"), 1);
var import_node_url = require("node:url");
var WRITING = ["writeFile", "appendFile", "truncate", "unlink", "rm", "open", "copyFile", "cp", "rename"];
function noteWrites(note2, isWatching, isResult = (_file) => true) {
  const noted = /* @__PURE__ */ new Set();
  let isNoting = false;
  const onCall = (args, method) => {
    if (isNoting || !isWatching()) return;
    const files = targetsOf(method.replace("Sync", ""), args).filter((file) => !noted.has(file) && isResult(file));
    for (const file of files) noted.add(file);
    const results = files.filter((file) => !isCompiledCode(file) && !isFolder(file)).flatMap(scrubbable);
    isNoting = true;
    try {
      if (results.length) notePlaces(note2, results);
    } finally {
      isNoting = false;
    }
  };
  callBefore(import_node_fs5.default, [...WRITING, ...WRITING.map((method) => `${method}Sync`)], onCall);
  callBefore(import_node_fs5.default.promises, WRITING, onCall);
}
function targetsOf(method, [first, second]) {
  const file = pathOf(first);
  if (!file || method === "open" && !opensForWriting(second)) return [];
  const destination = ["copyFile", "cp", "rename"].includes(method) && pathOf(second);
  if (!destination) return [file];
  const names = isFolder(file) ? import_node_fs5.default.readdirSync(file, { recursive: true, encoding: "utf8" }) : [""];
  const places = method === "rename" ? [file, destination] : [destination];
  return places.flatMap((place) => names.map((name) => import_node_path3.default.join(place, name)));
}
function opensForWriting(flags) {
  const { O_WRONLY, O_RDWR } = import_node_fs5.default.constants;
  return typeof flags === "number" ? (flags & (O_WRONLY | O_RDWR)) !== 0 : typeof flags === "string" && /[wa+]/.test(flags);
}
function pathOf(target) {
  if (target instanceof URL) return (0, import_node_url.fileURLToPath)(target);
  return typeof target === "string" || Buffer.isBuffer(target) ? import_node_path3.default.resolve(String(target)) : void 0;
}
function isFolder(file) {
  return import_node_fs5.default.existsSync(file) && import_node_fs5.default.statSync(file).isDirectory();
}
function isCompiledCode(file) {
  const cache = process.env.PWTEST_CACHE_DIR;
  return cache ? file.startsWith(import_node_path3.default.resolve(cache) + import_node_path3.default.sep) : file.includes("/playwright-transform-cache");
}

// src/playwright/inside/reporter-child.entry.ts
var note = process.env[NOTE_VARIABLE];
var cwd = process.cwd();
function isToolCache(file) {
  const isInHome = (place) => /^(\.[^./]|Library\/)/.test(import_node_path4.default.relative(import_node_os.default.homedir(), place));
  return file.includes("/node_modules/") || isInHome(file) && !(isInHome(cwd) && file.startsWith(`${cwd}/`));
}
if (note)
  noteWrites(
    note,
    () => import_node_fs6.default.existsSync(import_node_path4.default.dirname(note)),
    (file) => !isToolCache(file)
  );
