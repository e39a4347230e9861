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

// src/mcp/session/handover.entry.ts
var handover_entry_exports = {};
__export(handover_entry_exports, {
  handOver: () => handOver
});
module.exports = __toCommonJS(handover_entry_exports);
var import_node_events = require("node:events");
var import_node_net = __toESM(require("node:net"), 1);
async function handOver(page, info, socketFile, headed) {
  info.setTimeout(0);
  const { use } = info.project;
  const context = page.context();
  const browser = context.browser();
  const scratch = headed ? await browser.browserType().launch({ ...use.launchOptions, channel: use.channel, headless: true }) : browser;
  const bind = async (each) => (await each.bind("e2e-harness", { host: "127.0.0.1", port: 0 })).endpoint;
  const endpoint = await bind(browser);
  const handover = {
    browserName: browser.browserType().name(),
    endpoint,
    scratchEndpoint: headed ? await bind(scratch) : endpoint,
    context: browser.contexts().indexOf(context),
    page: context.pages().indexOf(page),
    // Playwright sets this variable for a `webServer` that has a port.
    baseUrl: use.baseURL ?? process.env.PLAYWRIGHT_TEST_BASE_URL,
    testIdAttribute: use.testIdAttribute ?? "data-testid"
  };
  const socket = import_node_net.default.connect(socketFile).resume();
  socket.write(`${JSON.stringify(handover)}
`);
  await (0, import_node_events.once)(socket, "close").catch(() => void 0);
  await Promise.allSettled([...context.pages().map((each) => each.close()), headed && scratch.close()]);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  handOver
});
