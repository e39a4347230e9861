// A preload that keeps V8's compiled code of Playwright's large bundles from one process to the next. The tests start
// Playwright over a thousand times, and compiling is a quarter of each start. Node 20 has no such cache, and that of
// later versions leaves out the functions that are compiled on their first call.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { Script } = require('node:vm');

const BUNDLE = /\/playwright(-core)?\/lib\/.*(Bundle|BundleImpl|BundleImpl\/index|matchers\/expect|runner\/index)\.js$/;
const folder = path.join(__dirname, '../../node_modules/.cache/playwright-code');

/** V8 checks only the length of the source, so the name has to tell versions of a file apart. */
function entryFor(file) {
  const key = [process.version, file, fs.statSync(file).mtimeMs].join();
  return path.join(folder, createHash('sha1').update(key).digest('hex'));
}

function save(entry, script) {
  const draft = `${entry}.${process.hrtime.bigint()}`;
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(draft, script.createCachedData());
    fs.renameSync(draft, entry);
  } catch {
    // A process that may not write there must still exit with its own code.
  }
}

const compile = Module.prototype._compile;
Module.prototype._compile = function (source, file, ...rest) {
  if (!BUNDLE.test(file)) return compile.call(this, source, file, ...rest);
  const entry = entryFor(file);
  const cachedData = fs.existsSync(entry) ? fs.readFileSync(entry) : undefined;
  const script = new Script(Module.wrap(source), { filename: file, cachedData });
  if (!cachedData) process.once('exit', () => save(entry, script));
  const run = script.runInThisContext();
  return run.call(this.exports, this.exports, Module.createRequire(file), this, file, path.dirname(file));
};
