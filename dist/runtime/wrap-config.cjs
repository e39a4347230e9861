"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/run/playwright/wrap-config.entry.ts
var wrap_config_entry_exports = {};
__export(wrap_config_entry_exports, {
  wrap: () => wrap
});
module.exports = __toCommonJS(wrap_config_entry_exports);
var import_node_diagnostics_channel = require("node:diagnostics_channel");
var import_node_fs = __toESM(require("node:fs"), 1);
var import_node_module = require("node:module");
var import_node_os = __toESM(require("node:os"), 1);
var import_node_path = __toESM(require("node:path"), 1);

// src/run/playwright/protocol.ts
var SETTINGS_VARIABLE = "E2E_HARNESS_SETTINGS";

// src/run/playwright/wrap-config.entry.ts
var many = (value) => Array.isArray(value) ? value : value ? [value] : [];
function wrap(module2) {
  const base = module2.default?.default ?? module2.default ?? { ...module2 };
  if (typeof base !== "object") return base;
  const settings = JSON.parse(process.env[SETTINGS_VARIABLE] ?? "");
  const servers = [];
  const forLane = (part) => {
    const { webServer, ...rest } = part;
    const use = settings.baseUrl ? { use: { ...part.use, baseURL: settings.baseUrl } } : {};
    if (!webServer || !settings.webServer) return { ...rest, ...use };
    servers.push(...many(webServer));
    const own = (server) => ({ ...server, reuseExistingServer: false });
    return { ...rest, ...use, webServer: Array.isArray(webServer) ? webServer.map(own) : own(webServer) };
  };
  const config = { ...forLane(base), ...base.projects && { projects: base.projects.map(forLane) } };
  if (settings.scratchDir) keepTempFoldersIn(settings.scratchDir);
  if (settings.mode === "pass") return forPerson(config, settings);
  if (settings.browserDeaths && process.send) watchBrowsers(settings.browserDeaths);
  const { observers } = settings;
  if (observers && process.send) (0, import_node_module.createRequire)(observers.worker)(observers.worker);
  const ours = [settings.reporter, ...Object.values(observers ?? {})];
  const optIn = (config.projects ?? []).filter((project) => project.default === false);
  if (settings.mode === "list") for (const project of optIn) project.default = true;
  const options = {
    settings,
    webServers: servers.map(({ command, url, port }) => ({
      command,
      url: url ?? (port ? `http://localhost:${port}` : "")
    })),
    optInProjects: optIn.map((project) => project.name ?? "")
  };
  return {
    ...config,
    // Under `verify`, tests fail on purpose.
    ...observers && { failOnFlakyTests: false, maxFailures: 0 },
    shard: null,
    forbidOnly: settings.mode === "run",
    build: {
      ...config.build,
      external: [...config.build?.external ?? [], ...ours.map((file) => `**/${file.split("/").pop()}`)]
    },
    reporter: [
      ...settings.mode === "run" ? withLaneReport(config.reporter, settings) : [],
      ...many(observers && [[observers.reporter]]),
      [settings.reporter, options]
    ]
  };
}
function forPerson(config, { holder, held, only }) {
  const { webServer, ...rest } = config;
  if (holder) {
    const patterns = many(webServer).flatMap(({ wait }) => Object.values(wait ?? {}).map(String));
    const captured = patterns.join().match(/(?<=\(\?<)\w+(?=>)/g)?.map((name) => name.toUpperCase()) ?? [];
    return { webServer, globalSetup: holder, metadata: { captured }, build: { external: ["**/hold-web-server.cjs"] } };
  }
  const served = held ? rest : config;
  if (!only) return served;
  const grep = new RegExp(import_node_fs.default.readFileSync(only, "utf8"));
  return { ...served, grep, ...config.projects && { projects: config.projects.map((each) => ({ ...each, grep })) } };
}
function withLaneReport(reporter, settings) {
  const theirs = typeof reporter === "string" ? [[reporter]] : reporter ?? [["list"]];
  const html = { ...theirs.find(([name]) => name === "html")?.[1], outputFolder: settings.htmlDir, open: "never" };
  return [...theirs.filter(([name]) => name !== "html"), ["html", html]];
}
function watchBrowsers(file) {
  (0, import_node_diagnostics_channel.subscribe)("child_process", (message) => {
    const child = message.process;
    child.once("exit", (code) => {
      const isBrowser = child.spawnargs.some((arg) => /^--?(remote-debugging|juggler|inspector)-pipe$/.test(arg));
      if (isBrowser && code !== 0) import_node_fs.default.appendFileSync(file, `${Date.now()}
`);
    });
  });
}
function keepTempFoldersIn(dir) {
  const { mkdtemp } = import_node_fs.default.promises;
  const own = import_node_path.default.join(import_node_os.default.tmpdir(), "playwright");
  const moved = (prefix) => String(prefix).startsWith(own) ? import_node_path.default.join(dir, import_node_path.default.basename(prefix)) : prefix;
  import_node_fs.default.promises.mkdtemp = ((prefix, options) => mkdtemp(moved(prefix), options));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  wrap
});
