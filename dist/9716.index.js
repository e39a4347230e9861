export const id = 9716;
export const ids = [9716];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 80128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pj: () => (/* binding */ runtimeFile),
/* harmony export */   nJ: () => (/* binding */ harnessVersion),
/* harmony export */   nR: () => (/* binding */ packageFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
// Finds the files that ship with this package.



/** The package's folder: the nearest one above this module, bundled or not, that holds `bin/e2e-harness.js`. */
function findPackageRoot(dir) {
    const found = node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync([dir, 'bin', 'e2e-harness.js'].join((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep)));
    return found || dir === node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(dir) ? dir : findPackageRoot(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(dir));
}
const packageRoot = findPackageRoot(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)));
/** A file of the package. Joined at run time so that ncc does not copy it into the bundle. */
function packageFile(...parts) {
    return [packageRoot, ...parts].join((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep));
}
/** What `NAME.entry.ts` (as `NAME.cjs`) or `NAME.browser.ts` (as `NAME.js`) was built into. */
function runtimeFile(name) {
    return packageFile('dist', 'runtime', name);
}
function harnessVersion() {
    return JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(packageFile('package.json'), 'utf8')).version;
}


/***/ }),

/***/ 7238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   cT: () => (/* binding */ withoutSecrets),
/* harmony export */   gf: () => (/* binding */ childEnv)
/* harmony export */ });
const WITHHELD = /^(INPUT_|STATE_|ACTIONS_(RUNTIME_|RESULTS_URL|CACHE_URL|ID_TOKEN_)|GITHUB_(STATE|OUTPUT)$|E2E_ADMIN_DSN$|E2E_HARNESS_SETTINGS$)/;
/** What children may see of the process's variables. With a proxy set, loopback still goes directly. */
function childEnv(env) {
    const kept = Object.entries(env).filter(([name, value]) => value !== undefined && !WITHHELD.test(name));
    const visible = Object.fromEntries(kept);
    if (!kept.some(([name, value]) => value && /^(https?|all)_proxy$/i.test(name)))
        return visible;
    const current = visible.no_proxy ?? visible.NO_PROXY;
    const direct = current === '*' ? current : [current, 'localhost,127.0.0.1,::1,[::1]'].filter(Boolean).join(',');
    return { ...visible, no_proxy: direct, NO_PROXY: direct };
}
/** The environment for a command whose result is cached. */
function withoutSecrets(env, secrets) {
    const hidden = new Set([...secrets, 'E2E_FIXED_DSN']);
    return Object.fromEntries(Object.entries(env).filter(([name]) => !hidden.has(name)));
}
/** For switches such as `CI`, which tools also set to `0` or `false`. */
function isOn(value = '') {
    return !['', '0', 'false'].includes(value);
}


/***/ }),

/***/ 34758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   I1: () => (/* binding */ FULL_DISK_FIX),
/* harmony export */   R0: () => (/* binding */ isFullDisk),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   kA: () => (/* binding */ fullDiskIn),
/* harmony export */   mu: () => (/* binding */ FULL_DISK_CODE),
/* harmony export */   q$: () => (/* binding */ toHarnessError),
/* harmony export */   tj: () => (/* binding */ HarnessError)
/* harmony export */ });
/** A failure that the harness understands: it says whose fault it is and what to do. */
class HarnessError extends Error {
    fault;
    fix;
    log;
    source;
    constructor(fault, message, details = {}) {
        super(message, { cause: details.cause });
        this.fault = fault;
        this.fix = details.fix;
        this.log = details.log;
        this.source = details.source;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
    return error?.code;
}
/** Node's names for a full disk and a used-up quota. For a quota, some versions have only the number. */
const FULL_DISK_CODE = /ENOSPC|EDQUOT|Unknown system error -(?:122|69)\b/;
const FULL_DISK_TEXT = /no space left on device|dis[ck] quota exceeded/i;
const FULL_DISK_FIX = 'Free some disk space. If it is the temp folder that is full, TMPDIR names another.';
function isFullDisk(error) {
    return FULL_DISK_CODE.test(codeOf(error) ?? '');
}
/** The error to raise if a program's last lines show that it ran out of space, which is never the product's fault. */
function fullDiskIn(label, details) {
    if (!details.log.some((line) => FULL_DISK_CODE.test(line) || FULL_DISK_TEXT.test(line)))
        return undefined;
    return new HarnessError('environment', `${label} ran out of disk space.`, { ...details, fix: FULL_DISK_FIX });
}
/** Anything unforeseen is the environment's fault: the product is blamed only on evidence. */
function toHarnessError(error, source) {
    if (error instanceof HarnessError)
        return error;
    const fix = isFullDisk(error) ? FULL_DISK_FIX : undefined;
    return new HarnessError('environment', messageOf(error), { fix, source, cause: error });
}


/***/ }),

/***/ 8378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   ej: () => (/* binding */ formatAmount),
/* harmony export */   vk: () => (/* binding */ elapsed)
/* harmony export */ });
// Wording that the console's page shares, so it imports nothing from Node.
function formatDuration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)}ms`;
    if (ms < 60_000)
        return `${Number((ms / 1000).toFixed(1))}s`;
    const seconds = Math.round(ms / 1000);
    return `${Math.floor(seconds / 60)}m${seconds % 60 ? ` ${seconds % 60}s` : ''}`;
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** Of a run or a lane, in milliseconds. */
function elapsed({ startedAt, endedAt }) {
    return startedAt && endedAt ? Date.parse(endedAt) - Date.parse(startedAt) : 0;
}
/** A metric's value or budget, as finely as it was judged. */
function formatAmount(value, unit) {
    return `${Number(value.toFixed(unit ? 1 : 4))} ${unit}`.trim();
}


/***/ }),

/***/ 40766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* reexport safe */ _format_js__WEBPACK_IMPORTED_MODULE_1__.LS),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   ZL: () => (/* binding */ shellQuote),
/* harmony export */   a3: () => (/* reexport safe */ _format_js__WEBPACK_IMPORTED_MODULE_1__.a3),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8378);


function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
/** The first few items, and how many more there are. */
function someOf(items, most = 5) {
    return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}
/** One word for a POSIX shell. */
function shellQuote(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}


/***/ }),

/***/ 79716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/record/reproduce.ts
var reproduce = __webpack_require__(66394);
// EXTERNAL MODULE: ./src/record/verdict.ts
var verdict = __webpack_require__(13032);
// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/plan/duration.ts
var duration = __webpack_require__(72983);
// EXTERNAL MODULE: ./src/plan/types.ts
var types = __webpack_require__(9898);
;// CONCATENATED MODULE: ./src/cli/program.ts
// The commands, their options and their help, grouped by job. Each command's code is loaded only when it runs.




/** A parser for an option that can be repeated and takes comma-separated values. */
function values(allowed) {
    return (text, earlier = []) => {
        const given = text.split(',').map((value) => value.trim());
        if (given.some((value) => !value))
            throw new esm/* InvalidArgumentError */.Di('It must not be empty.');
        if (allowed && given.some((value) => !allowed.includes(value)))
            throw new esm/* InvalidArgumentError */.Di(`Use ${allowed.join(', ')}.`);
        return [...earlier, ...given];
    };
}
function port(text) {
    if (/^\d+$/.test(text) && Number(text) <= 65535)
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di('Give a number from 0 to 65535.');
}
function count(text) {
    if (/^[1-9]\d{0,2}$/.test(text))
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di('Give a number from 1 to 999.');
}
function program_duration(text) {
    if (duration/* DURATION */.f.test(text))
        return (0,duration/* milliseconds */.R)(text);
    throw new esm/* InvalidArgumentError */.Di('Write a duration with its unit, such as 90s or 10m.');
}
const plan = () => new esm/* Option */.c$('--plan <file>', 'the plan to use (default: e2e-harness.yml, here or above)');
const json = (what = 'JSON') => new esm/* Option */.c$('--json', `print ${what}`);
const profile = () => new esm/* Option */.c$('--profile <name>', "one of the plan's profiles");
const junit = () => new esm/* Option */.c$('--junit <file>', 'also write the results as JUnit XML');
const verbose = () => new esm/* Option */.c$('--verbose', 'show the output of builds, services and tests');
const stackLane = () => new esm/* Option */.c$('--lane <name>', "use this lane's stack, variables and config");
function createProgram(finish) {
    const program = new esm/* Command */.uB('e2e-harness')
        .description('Runs a Playwright suite with its app, services and database, from one plan file.')
        .version((0,assets/* harnessVersion */.nJ)())
        .enablePositionalOptions()
        .addOption(plan())
        .exitOverride()
        .hook('preAction', (top, chosen) => {
        if (!chosen.getOptionValue('plan'))
            chosen.setOptionValue('plan', top.getOptionValue('plan'));
    });
    const add = (usage, description, example) => {
        const command = program.command(usage).description(description);
        command.addHelpText('after', `\nExample:\n  e2e-harness ${example}`);
        return command.name() === 'init' ? command : command.addOption(plan());
    };
    const groups = {
        'Set up a project:': addSetupCommands,
        'Run the suite as CI does:': addRunCommands,
        'Write and debug tests:': addLocalCommands,
        'Understand a failure:': addFailureCommands,
    };
    for (const [heading, addCommands] of Object.entries(groups)) {
        program.commandsGroup(heading);
        addCommands(add, finish);
    }
    return program.commandsGroup('Help:').helpCommand('help [command]', "show a command's options and an example");
}
function addSetupCommands(add, finish) {
    add('init', 'propose a plan and a workflow for this project', 'init --write')
        .option('--write', 'write the files that do not exist yet')
        .option('--own-workflow', "write out the workflow's jobs, to add services, a container or OIDC")
        .addOption(json())
        .action(async (flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(2640), __webpack_require__.e(5429), __webpack_require__.e(2990), __webpack_require__.e(5978), __webpack_require__.e(1392), __webpack_require__.e(4585), __webpack_require__.e(4491)]).then(__webpack_require__.bind(__webpack_require__, 49787))).initCommand(flags)));
    add('inspect', "show what was detected, each lane's specs, and the specs that no lane takes", 'inspect --json')
        .addOption(json())
        .action(async (flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(2631), __webpack_require__.e(8356), __webpack_require__.e(4006), __webpack_require__.e(2640), __webpack_require__.e(5429), __webpack_require__.e(2990), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(5978), __webpack_require__.e(1585), __webpack_require__.e(1392), __webpack_require__.e(5740), __webpack_require__.e(341)]).then(__webpack_require__.bind(__webpack_require__, 70341))).inspectCommand(flags)));
    add('plan [lanes...]', 'check the plan and print its waves and lanes', 'plan --profile nightly')
        .addOption(profile())
        .addOption(json())
        .action(async (lanes, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(2631), __webpack_require__.e(8356), __webpack_require__.e(4006), __webpack_require__.e(2640), __webpack_require__.e(2990), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(5978), __webpack_require__.e(1585), __webpack_require__.e(1392), __webpack_require__.e(5740), __webpack_require__.e(357)]).then(__webpack_require__.bind(__webpack_require__, 60357))).planCommand(lanes, flags)));
    add('doctor [lanes...]', 'check that this machine has what the lanes need', 'doctor checkout')
        .addOption(profile())
        .addOption(json())
        .action(async (lanes, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(2631), __webpack_require__.e(8356), __webpack_require__.e(4006), __webpack_require__.e(2640), __webpack_require__.e(2990), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(5978), __webpack_require__.e(1585), __webpack_require__.e(1392), __webpack_require__.e(5740), __webpack_require__.e(2788), __webpack_require__.e(1431)]).then(__webpack_require__.bind(__webpack_require__, 91431))).doctorCommand(lanes, flags)));
    add('tune [lanes...]', 'try faster settings, compare the results, and propose plan lines', 'tune checkout --write')
        .option('--write', 'put the lines into the plan')
        .addOption(json())
        .action(async (lanes, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(2631), __webpack_require__.e(8356), __webpack_require__.e(4006), __webpack_require__.e(2640), __webpack_require__.e(5429), __webpack_require__.e(2990), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(5978), __webpack_require__.e(1585), __webpack_require__.e(1392), __webpack_require__.e(807), __webpack_require__.e(5740), __webpack_require__.e(703), __webpack_require__.e(7738), __webpack_require__.e(2788), __webpack_require__.e(8219)]).then(__webpack_require__.bind(__webpack_require__, 47915))).tuneCommand(lanes, flags)));
}
function addRunCommands(add, finish) {
    add('run [lanes...]', 'run the plan, or the named lanes, in wave order', 'run checkout --tag @smoke')
        .addOption(profile())
        .option('--list', 'show what would run and what is left out; start and build nothing')
        .addOption(json('the record as JSON'))
        .addOption(junit())
        .option('--keep-going', 'run later waves although one has failed')
        .option('--partial', 'run the lanes that pass preflight; the run is still not green')
        .option('--no-skip', 'run every test, although the plan sets skip-unchanged')
        .option('--tag <tag>', 'only tests with this tag; !@tag leaves tests out', values())
        .option('--id <id>', 'only the test with this id', values())
        .addOption(new esm/* Option */.c$('--max-risk <risk>', 'only tests up to this risk').choices(types/* RISKS */.F7))
        .option('--automation <kind>', `only these kinds of test: ${types/* AUTOMATION */.q9.join(', ')}`, values(types/* AUTOMATION */.q9))
        .option('--failed', 'only what did not pass in the latest run')
        .option('--changed [ref]', 'only the lanes that the changes since REF can affect (default: the default branch)')
        .addOption(new esm/* Option */.c$('--all', 'run every plan in and under this folder').conflicts(['plan', 'junit']))
        .addOption(verbose())
        .showHelpAfterError('`run --help` lists the options. `run` takes no Playwright flags: `e2e-harness test` passes any on.')
        .action(async (lanes, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(2631), __webpack_require__.e(8356), __webpack_require__.e(4006), __webpack_require__.e(2640), __webpack_require__.e(5429), __webpack_require__.e(2107), __webpack_require__.e(2990), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(5978), __webpack_require__.e(1585), __webpack_require__.e(1392), __webpack_require__.e(807), __webpack_require__.e(5740), __webpack_require__.e(703), __webpack_require__.e(7738), __webpack_require__.e(7167), __webpack_require__.e(2788), __webpack_require__.e(4629), __webpack_require__.e(8636)]).then(__webpack_require__.bind(__webpack_require__, 30055))).runCommand(lanes, flags)));
}
function addLocalCommands(add, finish) {
    const local = () => Promise.all(/* import() */[__webpack_require__.e(2990), __webpack_require__.e(6131)]).then(__webpack_require__.bind(__webpack_require__, 76131));
    add('test [args...]', 'run Playwright with any arguments, on a fresh stack', 'test e2e/cart.spec.ts --headed')
        .addOption(stackLane())
        .option('--built', "test the built app, as CI does, and not the services' dev commands")
        .allowUnknownOption()
        .action(async (args, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(2631), __webpack_require__.e(8356), __webpack_require__.e(4006), __webpack_require__.e(2640), __webpack_require__.e(5429), __webpack_require__.e(2107), __webpack_require__.e(2990), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(5978), __webpack_require__.e(1585), __webpack_require__.e(1392), __webpack_require__.e(807), __webpack_require__.e(7167), __webpack_require__.e(8743), __webpack_require__.e(4048)]).then(__webpack_require__.bind(__webpack_require__, 4048))).testCommand(args, flags)));
    add('reuse [args...]', 'run Playwright with any arguments, on a stack that stays up', 'reuse --ui')
        .addOption(stackLane())
        .option('--reset', 'give it a fresh database first')
        .allowUnknownOption()
        .action(async (args, flags) => finish(await (await local()).reuseCommand(args, flags)));
    add('up', 'start the stack that stays up, or bring it up to date', 'up --lane checkout')
        .addOption(stackLane())
        .action(async (flags) => finish(await (await local()).upCommand('up', flags)));
    add('restart', 'replace the running stack with a fresh one', 'restart')
        .addOption(stackLane())
        .action(async (flags) => finish(await (await local()).upCommand('restart', flags)));
    add('status', "show the running stack's services and URLs", 'status --json')
        .addOption(json('JSON, with its variables'))
        .action(async (flags) => finish(await (await local()).statusCommand(flags)));
    add('down', 'stop the running stack', 'down').action(async (flags) => finish(await (await local()).downCommand(flags)));
    add('verify <spec>', "prove that a spec's tests can fail", 'verify e2e/cart.spec.ts')
        .option('--lane <name>', 'the lane whose stack to use')
        .addOption(json())
        .action(async (spec, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(2631), __webpack_require__.e(8356), __webpack_require__.e(4006), __webpack_require__.e(2640), __webpack_require__.e(2990), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(5978), __webpack_require__.e(1585), __webpack_require__.e(1392), __webpack_require__.e(807), __webpack_require__.e(5740), __webpack_require__.e(703), __webpack_require__.e(7738), __webpack_require__.e(2788), __webpack_require__.e(7516)]).then(__webpack_require__.bind(__webpack_require__, 63412))).verifyCommand(spec, flags)));
    add('mcp', 'let a coding agent run and record tests, over stdio', 'mcp --suggestions')
        .option('--suggestions', 'add the tools that propose locators')
        .action(async (flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(2631), __webpack_require__.e(8356), __webpack_require__.e(4006), __webpack_require__.e(2640), __webpack_require__.e(5429), __webpack_require__.e(2107), __webpack_require__.e(6539), __webpack_require__.e(2990), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(5978), __webpack_require__.e(1585), __webpack_require__.e(1392), __webpack_require__.e(807), __webpack_require__.e(5740), __webpack_require__.e(703), __webpack_require__.e(7738), __webpack_require__.e(7167), __webpack_require__.e(4629), __webpack_require__.e(9494), __webpack_require__.e(3612), __webpack_require__.e(4585), __webpack_require__.e(4801), __webpack_require__.e(9583)]).then(__webpack_require__.bind(__webpack_require__, 59583))).mcpCommand(flags)));
}
function addFailureCommands(add, finish) {
    add('report [run]', "print a run: the latest, or one by its id, its folder or CI's artifacts", 'report /tmp/run --html /tmp/html')
        .option('--html <dir>', 'also write one Playwright report of all lanes and shards')
        .addOption(json('the record as JSON'))
        .addOption(junit())
        .option('--verbose', "show each failure's whole error and the services' logs")
        .action(async (run, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(2631), __webpack_require__.e(4006), __webpack_require__.e(2990), __webpack_require__.e(5978), __webpack_require__.e(5740), __webpack_require__.e(4595)]).then(__webpack_require__.bind(__webpack_require__, 14595))).reportCommand(run, flags)));
    add('console [path]', "browse and rerun tests in a local page; PATH is a CI artifact's zip or folder", 'console --open')
        .option('--open', 'open it in the browser')
        .option('--port <port>', 'the port to try first', port)
        .action(async (path, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(2631), __webpack_require__.e(4006), __webpack_require__.e(2640), __webpack_require__.e(5429), __webpack_require__.e(9049), __webpack_require__.e(2990), __webpack_require__.e(5978), __webpack_require__.e(1392), __webpack_require__.e(5740), __webpack_require__.e(3935), __webpack_require__.e(4801), __webpack_require__.e(7534)]).then(__webpack_require__.bind(__webpack_require__, 41632))).consoleCommand(path, flags)));
    add('diagnose <id>', 'say why a test failed, from trials on fresh stacks; ID may be a part of its title', 'diagnose "adds a note" --budget 5m')
        .option('--run <run>', 'the record to go by (default: the latest in which it failed)')
        .option('--lane <name>', 'its lane, if several ran it')
        .option('--budget <time>', 'stop after this time (default: 10m)', program_duration)
        .option('--stacks <number>', 'how many trials run at once (default: by the machine)', count)
        .addOption(json())
        .action(async (id, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(2631), __webpack_require__.e(8356), __webpack_require__.e(4006), __webpack_require__.e(2640), __webpack_require__.e(2990), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(5978), __webpack_require__.e(1585), __webpack_require__.e(1392), __webpack_require__.e(807), __webpack_require__.e(5740), __webpack_require__.e(703), __webpack_require__.e(7738), __webpack_require__.e(2788), __webpack_require__.e(9494), __webpack_require__.e(5197)]).then(__webpack_require__.bind(__webpack_require__, 8761))).diagnoseCommand(id, flags)));
    add('replay <run>', 'run what a record ran: the same tests, on the same stacks, in the same order', 'replay /tmp/run --lane checkout --shard 1/2')
        .option('--lane <name>', 'only this lane')
        .option('--shard <1/2>', 'only this shard')
        .option('--stack <number>', "only this stack's tests", count)
        .addOption(new esm/* Option */.c$('--id <id>', 'only this test, on a fresh stack and with no retry').conflicts(['shard', 'stack']))
        .option('--after <file or id>', 'with --id: first run this, which ran before it; repeatable', (name, earlier = []) => [...earlier, name])
        .option('--repeat <times>', 'with --id: so often, each time on a fresh stack', count)
        .option('--cpu-load', 'with --id: keep the CPU busy meanwhile')
        .addOption(json('the record as JSON'))
        .addOption(verbose())
        .action(async (run, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(5744), __webpack_require__.e(3648), __webpack_require__.e(2631), __webpack_require__.e(8356), __webpack_require__.e(4006), __webpack_require__.e(2640), __webpack_require__.e(2990), __webpack_require__.e(6261), __webpack_require__.e(709), __webpack_require__.e(5978), __webpack_require__.e(1585), __webpack_require__.e(1392), __webpack_require__.e(807), __webpack_require__.e(5740), __webpack_require__.e(703), __webpack_require__.e(7738), __webpack_require__.e(2788), __webpack_require__.e(9402)]).then(__webpack_require__.bind(__webpack_require__, 69014))).replayCommand(run, flags)));
    add('snapshots <run>', "show a run's new and changed snapshots", 'snapshots /tmp/run --write')
        .option('--write', 'put them where the specs look')
        .addOption(json())
        .action(async (run, flags) => finish(await (await Promise.all(/* import() */[__webpack_require__.e(2631), __webpack_require__.e(4006), __webpack_require__.e(2990), __webpack_require__.e(6261), __webpack_require__.e(5978), __webpack_require__.e(271)]).then(__webpack_require__.bind(__webpack_require__, 30271))).snapshotsCommand(run, flags)));
}

// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/main.ts
// The command line's entry point: runs one command, and turns its outcome into an exit code.






async function main() {
    // A reader that leaves early, as `head` does, must not cut a run's clean-up short.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => undefined);
    let flags = {};
    try {
        if (process.platform === 'win32') {
            throw new errors/* HarnessError */.tj('environment', 'e2e-harness runs on Linux and macOS.', {
                fix: 'On Windows, use it inside WSL 2.',
            });
        }
        await createProgram((code) => (process.exitCode = code))
            .hook('preAction', (_, command) => {
            flags = command.opts();
            // Until the command gives its own code, so that work which is dropped unfinished cannot exit green.
            // Not set earlier, because Commander's `help` exits with the current code.
            process.exitCode = verdict/* EXIT_CODES */.ai['environment-fail'];
        })
            .parseAsync();
    }
    catch (error) {
        process.exitCode =
            error instanceof esm/* CommanderError */.b7 ? error.exitCode && verdict/* EXIT_CODES */.ai.usage : await explain(error, flags);
    }
}
async function explain(thrown, flags) {
    const { invocationHere } = await Promise.all(/* import() */[__webpack_require__.e(2990), __webpack_require__.e(5230)]).then(__webpack_require__.bind(__webpack_require__, 95230));
    const error = (0,errors/* toHarnessError */.q$)(thrown);
    const { red, dim } = (0,terminal/* colorsFor */.u0)(process.stderr);
    const isBug = thrown instanceof TypeError || thrown instanceof RangeError;
    const log = isBug ? (thrown.stack?.split('\n') ?? []) : (error.log ?? []);
    (0,terminal/* print */.yy)([
        `${red('error:')} ${error.message}`,
        ...log.map((line) => `    ${dim('│')} ${line}`),
        ...(error.fix ? [`  fix: ${(0,reproduce/* pasteable */.yK)(error.fix, invocationHere(flags))}`] : []),
    ], process.stderr);
    return error.source === 'interrupted' ? verdict/* EXIT_CODES */.ai.interrupted : (0,verdict/* exitCodeOfFaults */.ch)([error]);
}


/***/ }),

/***/ 71028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mh: () => (/* binding */ isAttended),
/* harmony export */   Q2: () => (/* binding */ printJson),
/* harmony export */   u0: () => (/* binding */ colorsFor),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_env_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7238);


/** Colours only where a person sees the stream; picocolors alone would also colour CI logs and pipes. */
function colorsFor(stream) {
    const { FORCE_COLOR = '', NO_COLOR, TERM } = process.env;
    return picocolors__WEBPACK_IMPORTED_MODULE_0___default().createColors(!NO_COLOR && (!['', '0'].includes(FORCE_COLOR) || (stream.isTTY === true && TERM !== 'dumb')));
}
function print(lines, stream = process.stdout) {
    if (lines.length)
        stream.write(`${lines.join('\n')}\n`);
}
function printJson(value) {
    print([JSON.stringify(value, null, 2)]);
}
/** Whether somebody is there to answer a question. */
function isAttended() {
    return Boolean(process.stdin.isTTY && process.stderr.isTTY) && !(0,_base_env_js__WEBPACK_IMPORTED_MODULE_1__/* .isOn */ .Mp)(process.env.CI);
}


/***/ }),

/***/ 72983:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ milliseconds),
/* harmony export */   f: () => (/* binding */ DURATION)
/* harmony export */ });
// Times as people write them, such as 90s or 1m 30s.
const DURATION = /^(?=.*[1-9])(\d+(\.\d+)?(ms|s|m|h) ?)+$/;
const UNITS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** A longer timer would overflow and fire at once. */
const LONGEST_MS = 2 ** 31 - 1;
function milliseconds(duration) {
    const parts = [...duration.matchAll(/([\d.]+)(ms|s|m|h)/g)];
    const total = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNITS[unit] ?? 0), 0);
    return Math.min(Math.ceil(total), LONGEST_MS);
}


/***/ }),

/***/ 9898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ RISKS),
/* harmony export */   Fu: () => (/* binding */ UPLOADS),
/* harmony export */   nW: () => (/* binding */ STOP_SIGNALS),
/* harmony export */   q9: () => (/* binding */ AUTOMATION)
/* harmony export */ });
const RISKS = ['read-only', 'mutating', 'destructive'];
const STOP_SIGNALS = [
    'SIGTERM',
    'SIGINT',
    'SIGQUIT',
    'SIGHUP',
    'SIGUSR1',
    'SIGUSR2',
    'SIGWINCH',
    'SIGKILL',
];
const AUTOMATION = ['automated', 'assisted', 'manual'];
const UPLOADS = ['failure', 'always'];


/***/ }),

/***/ 66394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zh: () => (/* binding */ withPasteableFixes),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   fi: () => (/* binding */ withPasteableFix),
/* harmony export */   nB: () => (/* binding */ reproduceCommand),
/* harmony export */   yK: () => (/* binding */ pasteable)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40766);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30244);


const TAKES_NO_PLAN = ['init', 'help'];
const TAKES_PROFILE = ['run', 'plan', 'doctor'];
/** `rest` is quoted already. `--plan` and `--profile` come first, because `test` and `reuse` pass the others on. */
function commandLine({ program, plan, profile }, subcommand, rest = '') {
    const options = [
        ...(plan && !TAKES_NO_PLAN.includes(subcommand) ? ['--plan', plan] : []),
        ...(profile && profile !== 'default' && TAKES_PROFILE.includes(subcommand) ? ['--profile', profile] : []),
    ];
    return [program, subcommand, ...options.map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL), rest].filter(Boolean).join(' ');
}
/** The command that runs one test again, or a whole lane. */
function reproduceCommand(invocation, row) {
    const test = row.id && (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .isSelectable */ .Zg)(row) ? ['--id', row.id] : [];
    return commandLine(invocation, 'run', [row.lane, ...test].map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL).join(' '));
}
/** Completes each `e2e-harness COMMAND` in backticks. Only for the harness's own words, such as a fix or a notice. */
function pasteable(text, invocation) {
    return text.replace(/`e2e-harness ([a-z]+) ?([^`]*)`/g, (_, subcommand, rest) => `\`${commandLine(invocation, subcommand, rest)}\``);
}
function withPasteableFix(failure, invocation) {
    return failure.fix ? { ...failure, fix: pasteable(failure.fix, invocation) } : failure;
}
/** A copy of a record or a diagnosis, to be shown. What the plan's own checks say stays as it was written. */
function withPasteableFixes(result, invocation) {
    const finding = (each) => {
        if (each.fromPlan)
            return each;
        const verify = each.verify && pasteable(`\`${each.verify}\``, invocation).slice(1, -1);
        return { ...withPasteableFix(each, invocation), verify };
    };
    return {
        ...result,
        problems: result.problems.map((problem) => withPasteableFix(problem, invocation)),
        preflight: result.preflight?.map(finding),
        lanes: result.lanes?.map((lane) => ('problems' in lane ? withPasteableFixes(lane, invocation) : lane)),
    };
}


/***/ }),

/***/ 30244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OB: () => (/* binding */ rowOf),
/* harmony export */   Zg: () => (/* binding */ isSelectable),
/* harmony export */   Zw: () => (/* binding */ problemOf),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
function rowOf({ lane, shard }, test, outcome) {
    const { id, project, file, line, title, tags } = test;
    const blank = { flaky: false, durationMs: 0, blockedBy: [], evidence: [], notes: '' };
    return { id, lane, shard, project, file, line, title, tags, ...blank, ...outcome };
}
/** Whether `--id` can run this test alone. Only Playwright's own tests have a line, and set-up never runs alone. */
function isSelectable({ line, setup }) {
    return Boolean(line) && !setup;
}
function problemOf({ fault, message, source, fix, log }) {
    return { fault, message, source: source ?? (fault === 'usage' ? 'plan' : undefined), fix, log };
}
/** The newest of the runs that these rows come from. Run ids sort by time. */
function sourceOf(rows) {
    return rows
        .flatMap(({ reusedFrom }) => reusedFrom ?? [])
        .sort()
        .at(-1);
}


/***/ }),

/***/ 3728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ STATES)
/* harmony export */ });
const STATES = ['pass', 'fail', 'environment-fail', 'skipped', 'not-run'];


/***/ }),

/***/ 13032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ countRows),
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   Jy: () => (/* binding */ mistakesOf),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   ai: () => (/* binding */ EXIT_CODES),
/* harmony export */   ch: () => (/* binding */ exitCodeOfFaults),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   jt: () => (/* binding */ laneStatus),
/* harmony export */   nF: () => (/* binding */ shardStatus)
/* harmony export */ });
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3728);
// The one place that decides whether a lane and a run are green. Pure.

function countRows(rows) {
    const counts = Object.fromEntries(_types_js__WEBPACK_IMPORTED_MODULE_0__/* .STATES */ .x.map((state) => [state, 0]));
    for (const row of rows)
        counts[row.status]++;
    return counts;
}
/** Whether a row or a lane has nothing left to fix or to run. */
function isGreen(status) {
    return status === 'pass' || status === 'skipped';
}
/** Whether a row or a lane ran and did not pass, whoever's fault that is. */
function hasFailed({ status }) {
    return status === 'fail' || status === 'environment-fail';
}
/** Quarantine excuses a failure of the product; an unattended run excuses a test that waits for a person. */
function blocks({ status, excused }) {
    if (status === 'fail')
        return excused !== 'quarantine';
    if (status === 'not-run')
        return excused !== 'unattended';
    return status === 'environment-fail';
}
function laneStatus(rows, problems) {
    const blocking = rows.filter(blocks).map((row) => row.status);
    // Quarantine excuses a failure, and not the tests that it kept from running.
    const failed = new Set(rows.filter((row) => row.status === 'fail').map((row) => row.id));
    const blockedByProduct = rows.some((row) => blocks(row) && row.blockedBy?.some((id) => failed.has(id)));
    if (blocking.includes('fail') || blockedByProduct || problems.some(({ fault }) => fault !== 'environment'))
        return 'fail';
    if (blocking.includes('environment-fail') || problems.length)
        return 'environment-fail';
    if (blocking.length)
        return 'not-run';
    return rows.some((row) => row.status === 'pass' && !row.setup) ? 'pass' : 'fail';
}
/**
 * `others` are the states of the lane's other shards in this run, undefined for one that has not ended. A shard that
 * tested nothing is `skipped`, unless it is the last to end and none has tested anything.
 */
function shardStatus(rows, problems, others) {
    const status = laneStatus(rows, problems);
    const testedNothing = status === 'fail' && !problems.length && !rows.some(blocks);
    return testedNothing && others.some((other) => other !== 'skipped') ? 'skipped' : status;
}
function verdictOf(run) {
    if (run.interrupted)
        return 'interrupted';
    const states = [...run.lanes, ...run.results.filter(blocks)].map(({ status }) => status);
    if (states.includes('fail') || run.problems.some(({ fault }) => fault !== 'environment'))
        return 'fail';
    if (states.includes('environment-fail') || states.includes('not-run') || run.problems.length) {
        return 'environment-fail';
    }
    return run.lanes.length ? 'pass' : 'fail';
}
const EXIT_CODES = { pass: 0, fail: 1, usage: 2, 'environment-fail': 3, interrupted: 130 };
/** What a run found wrong with the plan, or with how it was started. */
function mistakesOf(record) {
    const problems = [record, ...record.lanes].flatMap((part) => part.problems);
    return record.verdict === 'interrupted' ? [] : problems.filter(({ fault }) => fault === 'usage');
}
function exitCodeOf(record) {
    return EXIT_CODES[mistakesOf(record).length ? 'usage' : record.verdict];
}
/** For a command that leaves no record. */
function exitCodeOfFaults(problems) {
    const codes = { usage: EXIT_CODES.usage, product: EXIT_CODES.fail, environment: EXIT_CODES['environment-fail'] };
    return (Object.entries(codes).find(([fault]) => problems.some((problem) => problem.fault === fault))?.[1] ?? EXIT_CODES.pass);
}


/***/ })

};
