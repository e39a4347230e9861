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

// src/stack/sandbox/sandbox.entry.ts
var import_node_child_process = require("node:child_process");
var import_node_dgram = __toESM(require("node:dgram"), 1);
var import_node_events = require("node:events");
var import_node_fs3 = __toESM(require("node:fs"), 1);
var import_node_net = __toESM(require("node:net"), 1);
var import_promises = require("node:timers/promises");

// src/base/disk.ts
var import_node_fs = __toESM(require("node:fs"), 1);

// src/base/errors.ts
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
  return error?.code;
}

// src/base/disk.ts
var STREAM_FROM_BYTES = 1024 * 1024;
function lstat(file) {
  try {
    return import_node_fs.default.lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (codeOf(error) === "ENOTDIR") return void 0;
    throw error;
  }
}
function readText(file) {
  try {
    return import_node_fs.default.readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

// src/base/owned.ts
function signalPids(pids, signal) {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
    }
  }
}

// src/stack/sandbox/deleted.ts
var import_node_fs2 = __toESM(require("node:fs"), 1);
var import_node_path = __toESM(require("node:path"), 1);
function readEntries(dir) {
  return new Map(import_node_fs2.default.readdirSync(dir, { withFileTypes: true }).map((entry) => [entry.name, entry]));
}
function entriesOf(dir) {
  try {
    return readEntries(dir);
  } catch {
    return /* @__PURE__ */ new Map();
  }
}
function isAllowed(file, mode) {
  try {
    import_node_fs2.default.accessSync(file, mode);
    return true;
  } catch {
    return false;
  }
}
function settleView(view, { mountPoints, since }) {
  const [upperRoot, realRoot] = [import_node_path.default.join(view.folder, "upper"), import_node_path.default.join(view.folder, "real")];
  const deleted = [];
  const visit = (dir, isReal) => {
    const shownDir = import_node_path.default.join(view.path, dir);
    if (!isAllowed(shownDir, import_node_fs2.default.constants.R_OK | import_node_fs2.default.constants.X_OK)) return;
    const shown = readEntries(shownDir);
    const upper = entriesOf(import_node_path.default.join(upperRoot, dir));
    const real = isReal ? entriesOf(import_node_path.default.join(realRoot, dir)) : /* @__PURE__ */ new Map();
    for (const name of real.keys()) if (!shown.has(name)) deleted.push(import_node_path.default.join(shownDir, name));
    for (const [name, entry] of shown) {
      const file = import_node_path.default.join(shownDir, name);
      if (mountPoints.includes(file)) continue;
      if (!upper.has(name)) {
        const stat = lstat(file);
        const original = real.has(name) ? import_node_path.default.join(realRoot, dir, name) : void 0;
        if (!stat || original && ((lstat(original)?.ctimeMs ?? since) >= since || isSame(file, original))) continue;
        import_node_fs2.default.lutimesSync(file, stat.atime, stat.mtime);
      }
      if (entry.isDirectory()) visit(import_node_path.default.join(dir, name), real.get(name)?.isDirectory() ?? false);
    }
  };
  try {
    visit("", true);
    return deleted;
  } catch (error) {
    process.stderr.write(`What was deleted in ${view.path} stays there: ${messageOf(error)}
`);
    return [];
  }
}
function isSame(shown, real) {
  const [one, other] = [lstat(shown), lstat(real)];
  if (!one || one.ctimeMs !== other?.ctimeMs) return false;
  if (one.ino === other.ino || !one.isDirectory()) return one.ino === other.ino;
  const entries = [...entriesOf(shown).values()];
  if (entries.length !== entriesOf(real).size) return false;
  const file = entries.find((entry) => !entry.isDirectory());
  return (file ? [file] : entries).every(({ name }) => isSame(import_node_path.default.join(shown, name), import_node_path.default.join(real, name)));
}

// src/stack/sandbox/protocol.ts
var SETUP_SCRIPT = "sandbox-setup.sh";
var CONTROL_SOCKET = "control";
function portSocket(port) {
  return `port-${port}`;
}
function talk(socket, hear) {
  let partial = "";
  socket.on("error", () => void 0);
  socket.setEncoding("utf8").on("data", (chunk) => {
    const lines = chunk.split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    for (const line of lines) hear(JSON.parse(line));
  });
  return (value) => void socket.write(`${JSON.stringify(value)}
`);
}
function join(one, other) {
  for (const [from, to] of [
    [one, other],
    [other, one]
  ]) {
    from.on("error", () => to.destroy()).pipe(to);
  }
}

// src/stack/sandbox/sandbox.entry.ts
var ORPHAN_MS = 1500;
var WATCHDOG_MS = 65e3;
var LEAVING_MS = 500;
var EVERYONE = -1;
if (!import_node_fs3.default.readFileSync("/proc/1/cmdline", "utf8").endsWith(`/${SETUP_SCRIPT}\0`)) {
  throw new Error("This program kills every other process, so it runs only in a sandbox.");
}
var child;
var reportBy = Infinity;
var queries = 0;
var waiting = /* @__PURE__ */ new Map();
var control = import_node_net.default.connect({ path: CONTROL_SOCKET });
var report = talk(control, (order) => {
  if (order.kind === "start") run(order).catch(fail);
  else if (order.kind === "message") child?.send(order.message, () => void 0);
  else if (order.kind === "signal") child?.kill(order.signal);
  else if (order.kind === "leave") {
    reportBy = Date.now() + LEAVING_MS;
    child?.kill("SIGKILL");
  } else waiting.get(order.id)?.(Buffer.from(order.packet, "base64"));
});
control.on("close", windDown);
process.on("SIGTERM", windDown);
function windDown() {
  if (!child) process.exit(1);
  child.kill("SIGTERM");
  setTimeout(() => child?.kill("SIGKILL"), ORPHAN_MS);
}
function fail(error) {
  process.stderr.write(`${error.message}
`, () => process.exit(1));
}
async function run(start) {
  const { cwd, env, umask, ports, resolvers, kept } = start;
  const [program = "", ...args] = start.command;
  await Promise.all([...ports.map(relayPort), ...resolvers.map(relayQueries)]);
  process.umask(umask);
  child = (0, import_node_child_process.spawn)(program, args, { cwd, env, detached: true, stdio: ["ignore", "inherit", "inherit", "ipc"] });
  child.on("message", (message) => report({ kind: "message", message }));
  report({ kind: "started" });
  const exit = await exitOf(child);
  const deadline = Date.now() + WATCHDOG_MS;
  await waitForWatchdog(() => Math.min(deadline, reportBy));
  const lingers = hasWatchdog() && Date.now() < deadline;
  if (!lingers) await killTheRest(child);
  if (!control.destroyed) {
    const deleted = lingers ? [] : kept.flatMap((view) => settleView(view, start));
    report({ kind: "ended", exit, deleted, lingers });
    await new Promise((resolve) => control.end(resolve));
  }
  if (lingers) await waitForWatchdog(() => deadline);
  process.exit(0);
}
async function exitOf(command) {
  try {
    const [code, signal] = await (0, import_node_events.once)(command, "exit");
    return { code, signal };
  } catch (error) {
    process.stderr.write(`${error.message}
`);
    return { code: 127, signal: null };
  }
}
async function killTheRest(command) {
  signalPids([EVERYONE], "SIGKILL");
  if (command.pid && command.connected) await (0, import_node_events.once)(command, "disconnect");
  await new Promise(setImmediate);
}
async function waitForWatchdog(deadline) {
  while (Date.now() < deadline() && hasWatchdog()) await (0, import_promises.setTimeout)(10);
}
function hasWatchdog() {
  const isWatchdog = (pid) => /^\d/.test(pid) && readText(`/proc/${pid}/cmdline`).endsWith("/reaper.cjs\0");
  return import_node_fs3.default.readdirSync("/proc").some(isWatchdog);
}
async function relayPort(port) {
  const server = import_node_net.default.createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const outside = import_node_net.default.connect({ path: portSocket(port), allowHalfOpen: true });
    outside.write(`${client.localAddress?.replace(/^::ffff:/, "")}
`);
    join(client, outside);
  });
  await (0, import_node_events.once)(server.listen(port), "listening");
}
async function relayQueries(resolver) {
  const socket = import_node_dgram.default.createSocket(import_node_net.default.isIPv6(resolver) ? "udp6" : "udp4", (packet, from) => {
    const id = queries++;
    waiting.set(id, (answer) => {
      waiting.delete(id);
      socket.send(answer, from.port, from.address, () => void 0);
    });
    report({ kind: "query", id, resolver, packet: packet.toString("base64") });
  });
  await (0, import_node_events.once)(socket.bind(53, resolver), "listening");
}
