export const id = 4585;
export const ids = [4585,102];
export const modules = {

/***/ 71934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readConfigSource)
/* harmony export */ });
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13876);
/* harmony import */ var _workspace_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90102);
// What a Playwright config seems to say, read from its source: nothing is run, so its packages need not be installed.
// These are guesses, for proposals, hints and `inspect`. No run depends on them.


function readConfigSource(file) {
    const source = (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .yR)(file);
    // A config that cannot be parsed says nothing here; Playwright explains it when it runs.
    const nodes = (0,_workspace_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .Nh)(file, source) ?? [];
    const pairs = (type, name, value) => nodes.flatMap((node) => {
        const key = node[name];
        return node.type === type && node[value]
            ? [[key?.name ?? key?.value, node[value]]]
            : [];
    });
    const constants = new Map(pairs('VariableDeclarator', 'id', 'init'));
    const properties = pairs('ObjectProperty', 'key', 'value');
    const valuesOf = (name) => properties.filter(([key]) => key === name).map(([, value]) => value);
    const textsOf = (name) => valuesOf(name).map((node) => defaultOf(node, constants));
    const baseURL = textsOf('baseURL').find(Boolean);
    const testDirs = textsOf('testDir');
    const isForSetup = (node) => /setup|teardown/.test(source.slice(Number(node.start), Number(node.end)));
    return {
        testDir: testDirs.length === 1 ? testDirs[0] : undefined,
        baseURL: baseURL && withScheme(baseURL),
        computedBaseURL: !baseURL && valuesOf('baseURL').length > 0,
        webServer: valuesOf('webServer').length > 0,
        serverCommands: textsOf('command').filter((command) => command !== undefined),
        globalSetup: valuesOf('globalSetup').length > 0,
        storageState: valuesOf('storageState').length > 0,
        filtersFiles: testDirs.length > 1 ||
            testDirs.includes(undefined) ||
            nodes.some(({ type, source: from }) => type === 'ImportDeclaration' && /config/.test(String(from.value))) ||
            ['grep', 'grepInvert', 'testIgnore'].some((name) => valuesOf(name).length) ||
            !valuesOf('testMatch').every(isForSetup),
    };
}
/** A host without a scheme, such as `localhost:3000`, is taken for plain HTTP, as a browser takes it. */
function withScheme(url) {
    return /^([a-z][a-z\d+.-]*:\/)?\//i.test(url) ? url : `http://${url}`;
}
/** An expression's value when no variable of the environment is set. */
function defaultOf(node, constants, depth = 0) {
    const of = (inner) => inner && depth < 10 ? defaultOf(inner, constants, depth + 1) : undefined;
    const joined = (parts) => parts.includes(undefined) ? undefined : parts.join('');
    switch (node.type) {
        case 'StringLiteral':
        case 'NumericLiteral':
            return String(node.value);
        case 'Identifier':
            return of(constants.get(node.name));
        case 'LogicalExpression':
            return node.operator === '&&' ? undefined : (of(node.left) ?? of(node.right));
        case 'BinaryExpression':
            return node.operator === '+' ? joined([of(node.left), of(node.right)]) : undefined;
        case 'CallExpression':
            return /^(Number|String|parseInt)$/.test(String(node.callee.name))
                ? of(node.arguments[0])
                : undefined;
        case 'TemplateLiteral': {
            const inserts = node.expressions;
            const texts = node.quasis;
            return joined(texts.flatMap(({ value }, at) => [value.cooked, inserts[at] ? of(inserts[at]) : '']));
        }
        default:
            return undefined;
    }
}


/***/ }),

/***/ 92367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ specFiles),
/* harmony export */   p: () => (/* binding */ detectProject)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3133);
/* harmony import */ var _build_package_manager_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12990);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13876);
/* harmony import */ var _plan_find_config_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96223);
/* harmony import */ var _plan_normalize_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51684);
/* harmony import */ var _plan_specs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67195);
/* harmony import */ var _config_source_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71934);
// Detects a project's package manager, Playwright configs and workflows from its files.










function detectProject(root, configs = (0,_plan_find_config_js__WEBPACK_IMPORTED_MODULE_6__/* .findConfigs */ .J)(root)) {
    const top = (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryRoot */ .Hn)(root);
    const dir = configs[0] ? node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(configs[0]) : root;
    const manager = (0,_build_package_manager_js__WEBPACK_IMPORTED_MODULE_4__/* .detectPackageManager */ .Lv)(dir);
    const manifests = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestors */ .T1)(dir)
        .filter((folder) => folder.startsWith(top ?? manager?.root ?? root))
        .map((folder) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'package.json')));
    const ranges = new Map(manifests.reverse().flatMap(_build_package_manager_js__WEBPACK_IMPORTED_MODULE_4__/* .dependenciesOf */ .hk));
    return {
        repository: top && (node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, top) || '.'),
        packageManager: manager?.name,
        lockfile: manager && node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, manager.lockfile),
        configs: configs.map((file) => ({ file: node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, file), ...(0,_config_source_js__WEBPACK_IMPORTED_MODULE_9__/* .readConfigSource */ .a)(file) })),
        hasSpecs: specFiles(root, configs[0]).length > 0,
        dependencies: {
            '@playwright/test': ranges.get('@playwright/test') ?? ranges.get('playwright'),
            'e2e-harness': ranges.get('e2e-harness'),
        },
        workflows: callersOf(root, top ?? root),
    };
}
/** The files beside and under a config that look like Playwright's specs, relative to `root`. */
function specFiles(root, config) {
    const plan = (0,_plan_normalize_js__WEBPACK_IMPORTED_MODULE_7__/* .normalize */ .S8)({ playwright: { config } }, root);
    const specs = new _plan_specs_js__WEBPACK_IMPORTED_MODULE_8__/* .SpecFiles */ .nP(plan).of(plan.defaultLane);
    // Without a config, only an import of Playwright itself tells a spec from a unit test.
    return config ? specs : specs.filter((file) => (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, file)).includes('playwright/test'));
}
function callersOf(root, top) {
    const dir = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(top, '.github/workflows');
    const files = node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(dir, { throwIfNoEntry: false })?.isDirectory() ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(dir).sort() : [];
    return files
        .map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, name))
        .filter((file) => {
        const text = /\.ya?ml$/.test(file) ? (0,_base_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file) : '';
        const folders = [...text.matchAll(/^\s*working-directory:\s*['"]?(.*?)['"]?\s*$/gm)].map(([, folder = '']) => folder);
        const calls = /^[\s-]*uses:\s*['"]?\S*(e2e-harness|\/\.github\/workflows\/e2e\.yml|\/actions\/plan@)/m.test(text);
        return calls && (folders.length ? folders : ['.']).some((folder) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(top, folder) === root);
    })
        .map((file) => node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(root, file));
}


/***/ }),

/***/ 51760:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ proposeSetup),
  L: () => (/* binding */ writeSetup)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/workspace/git.ts
var git = __webpack_require__(3133);
// EXTERNAL MODULE: ./src/base/assets.ts
var assets = __webpack_require__(80128);
// EXTERNAL MODULE: ./src/base/disk.ts
var disk = __webpack_require__(13876);
// EXTERNAL MODULE: ./src/plan/find-config.ts
var find_config = __webpack_require__(96223);
// EXTERNAL MODULE: ./src/plan/load.ts + 2 modules
var load = __webpack_require__(91392);
// EXTERNAL MODULE: ./src/plan/locate.ts
var locate = __webpack_require__(44493);
// EXTERNAL MODULE: ./src/adopt/detect.ts
var detect = __webpack_require__(92367);
// EXTERNAL MODULE: ./src/base/http.ts
var http = __webpack_require__(26065);
;// CONCATENATED MODULE: ./src/adopt/init/scripts.ts
// Notes on what the project's package scripts do around Playwright. The harness starts Playwright itself, and so skips
// those steps.


const RUNNER = '(?:(?:npx|bunx|pnpm|yarn|bun)(?: exec| run| --no| -y)* )?';
/** Playwright's own commands, and steps that start nothing. */
const HARMLESS_STEP = new RegExp(`^(${RUNNER}playwright\\b|(echo|exit|true|cd|sleep)\\b)`);
const CALLS_SCRIPT = /^(?:npm run|npm|pnpm run|pnpm|yarn run|yarn|bun run)(?: -s| --silent)? ([\w:.-]+)/;
/** A step of a shell line, whose quotes may hold separators. */
const STEP = /(?:"[^"]*"|'[^']*'|[<>]&|[^;&|\n])+/g;
/** The steps of a script and of its `pre` hook. A call of another script is expanded only if it leads to Playwright. */
function stepsOf(scripts, name, callers = []) {
    const lines = [scripts[`pre${name}`], scripts[name]].filter((line) => typeof line === 'string');
    return (lines.join('\n').match(STEP) ?? []).flatMap((text) => {
        const step = text.trim();
        const called = CALLS_SCRIPT.exec(step)?.[1];
        const inner = called && !callers.includes(called) ? stepsOf(scripts, called, [...callers, name]) : [];
        return inner.some((each) => /\bplaywright\b/.test(each)) ? inner : step || [];
    });
}
/** One note for each script that runs the suite and does more than the plan, whose commands are `planned`. */
function scriptNotes(root, folders, planned) {
    const noted = new Set(planned);
    return folders.flatMap((folder) => {
        const file = external_node_path_default().join(folder, 'package.json');
        const { scripts = {} } = (0,disk/* readJson */.Vh)(external_node_path_default().join(root, file)) ?? {};
        return Object.keys(scripts).flatMap((name) => {
            const steps = stepsOf(scripts, name);
            const runsSuite = /^(test:)?e2e$/.test(name) || steps.some((step) => /\bplaywright test\b/.test(step));
            const isNew = (step) => !HARMLESS_STEP.test(step) && !step.includes('e2e-harness') && !noted.has(step);
            const more = runsSuite ? steps.filter(isNew) : [];
            for (const step of more)
                noted.add(step);
            if (!more.length)
                return [];
            const list = more.map((step) => `\`${step}\``).join(' and ');
            return `The script "${name}" in ${file} runs ${list}, and the plan does not. Add what the tests need of it under \`builds\`, \`services\`, \`database\` or \`env\`.`;
        });
    });
}

// EXTERNAL MODULE: ./src/adopt/yaml-edit.ts
var yaml_edit = __webpack_require__(47800);
;// CONCATENATED MODULE: ./src/adopt/init/plan.ts
// The text of a first plan.







const MOST_LANES = 4;
const RESERVED_LANES = ['logs', 'rest'];
/** Servers that take their port as a flag, and ignore `PORT`. */
const PORT_FLAG = /^(vite|astro|ng serve|webpack serve|webpack-dev-server|parcel)\b[^&|;]*$/;
const STACKS = `# Runs a lane on several copies of the app at once. That assumes that no test needs another file to have run first,
# that the plan or the config starts all that the tests change, and that timeouts allow for a busy machine.
# \`e2e-harness tune\` checks it.
stacks: auto`;
const LEAN = `# Assumes that a trace and a screenshot explain a first attempt: only retries record the film strip and video.
traces: lean`;
function draftPlan(root, detected) {
    const { configs } = detected;
    const [config] = configs;
    const { lines, target, notes, started } = appOf(root, detected);
    const onTarget = target ? [`target: ${(0,yaml_edit/* scalar */.d_)(target)}`, 'risk: mutating'] : [];
    const lanes = configs.length > 1
        ? laneNames(configs.map(({ file }) => external_node_path_default().dirname(file))).map((name, at) => `  ${name}: { config: ${(0,yaml_edit/* scalar */.d_)(configs[at]?.file ?? '')} }`)
        : lanesOf(root, config).map(([name, specs]) => `  ${name}: { ${[`specs: ${specs}`, ...onTarget].join(', ')} }`);
    const playwright = [
        ...(config && external_node_path_default().dirname(config.file) !== '.' ? [`  config: ${(0,yaml_edit/* scalar */.d_)(config.file)}`] : []),
        ...(lines.length && !config?.baseURL ? ['  base-url: $E2E_APP_URL'] : []),
    ];
    const blocks = [
        [
            '# Says which test runs where. `e2e-harness plan` checks this file, and `e2e-harness run` runs it.',
            "# docs: ['docs/**', '*.md'] # a pull request that touches only these would need no run",
        ],
        target ? [LEAN] : [STACKS, LEAN],
        lines,
        playwright.length ? ['playwright:', ...playwright] : [],
        [
            configs.length > 1
                ? '# Each lane is one job in CI.'
                : '# Each lane is one job in CI. `rest` is every test that no other lane takes. `shards: 2` splits a lane.',
            'lanes:',
            ...lanes,
        ],
    ];
    const text = blocks.flatMap((block) => (block.length ? `${block.join('\n')}\n` : [])).join('\n');
    const folders = [...new Set([...configs.map(({ file }) => external_node_path_default().dirname(file)), '.'])];
    return {
        text,
        notes: [
            ...notes,
            ...scriptNotes(root, folders, started ? [started] : []),
            ...(target ? [] : ['`stacks: auto` assumes that spec files are independent. Check it with `e2e-harness tune`.']),
        ],
        hasService: lines.length > 0,
    };
}
/** Who serves the app: the config itself, a service made from a package script, or an existing environment. */
function appOf(root, detected) {
    const { configs, packageManager = 'npm' } = detected;
    const [config] = configs;
    const addService = 'add the command that starts the app under `services`';
    if (configs.length > 1) {
        const unserved = configs.filter((each) => !each.webServer && (each.baseURL || each.computedBaseURL));
        return { lines: [], notes: unserved.map(({ file }) => `${file} has a baseURL and no webServer: ${addService}.`) };
    }
    const servesItself = config?.webServer || config?.globalSetup;
    const wantsApp = config ? config.baseURL || config.computedBaseURL : !detected.hasSpecs;
    if (servesItself || !wantsApp)
        return { lines: [], notes: [] };
    const address = config?.baseURL ? (0,http/* portOf */.HM)(config.baseURL) : undefined;
    const folders = [...new Set([external_node_path_default().dirname(config?.file ?? '.'), '.'])];
    const start = address && !(0,http/* isLoopback */.U9)(address.host) ? undefined : startScript(root, folders, packageManager);
    if (start) {
        const lines = [
            'services:',
            '  app:',
            `    run: ${start.command}`,
            ...(start.cwd === '.' ? [] : [`    cwd: ${(0,yaml_edit/* scalar */.d_)(start.cwd)}`]),
            ...(address ? [`    port: ${address.port} # the config's baseURL names it`] : []),
        ];
        return {
            lines,
            started: start.script,
            notes: [`Check that \`${start.command}\` serves the app on ${address?.port ?? '$PORT'}.`],
        };
    }
    if (!address)
        return { lines: [], notes: [`No script here seems to start the app: ${addService}.`] };
    const note = `Nothing here starts ${config?.baseURL}, so the lanes take it for an existing environment whose data the tests may change. Run them with E2E_AUTHORIZE=mutating, or say \`risk: read-only\`; or drop \`target\` and ${addService}.`;
    return { lines: [], target: config?.baseURL, notes: [note] };
}
function startScript(root, folders, manager) {
    for (const cwd of folders) {
        const { scripts = {} } = (0,disk/* readJson */.Vh)(external_node_path_default().join(root, cwd, 'package.json')) ?? {};
        // Where there is a build, `start` usually serves its output, and `dev` needs none.
        const name = (scripts.build ? ['dev', 'start', 'serve'] : ['start', 'dev', 'serve']).find((each) => scripts[each]);
        if (!name)
            continue;
        const flag = PORT_FLAG.test(scripts[name] ?? '') ? `${manager === 'npm' ? ' --' : ''} --port $PORT` : '';
        const script = `${manager} run ${name}`;
        return { script, command: script + flag, cwd };
    }
    return undefined;
}
/** A lane for each of the largest folders of specs, and one for the rest, which is never empty. */
function lanesOf(root, config) {
    const testDir = config && external_node_path_default().resolve(root, external_node_path_default().dirname(config.file), config.testDir ?? '.');
    if (!config || !testDir || config.filtersFiles || !external_node_fs_default().existsSync(testDir))
        return [['e2e', 'rest']];
    const specs = (0,detect/* specFiles */.J)(root, config.file)
        .map((file) => external_node_path_default().relative(testDir, external_node_path_default().join(root, file)))
        .filter((file) => !file.startsWith('../'));
    let base = external_node_path_default().dirname(specs[0] ?? '.');
    while (base !== '.' && !specs.every((file) => file.startsWith(`${base}/`)))
        base = external_node_path_default().dirname(base);
    const sizes = new Map();
    for (const file of specs) {
        const [folder = '', ...below] = external_node_path_default().relative(base, file).split('/');
        if (below.length && !/setup|teardown/i.test(folder))
            sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
    }
    const largest = [...sizes].sort(([, a], [, b]) => b - a).slice(0, MOST_LANES - 1);
    const loose = specs.filter((file) => !/setup|teardown/i.test(file)).length > largest.reduce((sum, [, size]) => sum + size, 0);
    const folders = largest.map(([folder]) => folder).sort();
    if (folders.length + Number(loose) < 2)
        return [['e2e', 'rest']];
    const names = laneNames(loose ? [...folders, 'other'] : folders);
    return names.map((name, at) => [
        name,
        at === names.length - 1 ? 'rest' : `[${(0,yaml_edit/* scalar */.d_)(external_node_path_default().relative(root, external_node_path_default().join(testDir, base, folders[at] ?? '')))}]`,
    ]);
}
/** A distinct, valid name for each folder. */
function laneNames(folders) {
    const taken = new Set(RESERVED_LANES);
    return folders.map((folder) => {
        const words = folder
            .normalize('NFKD')
            .toLowerCase()
            .replace(/\p{M}/gu, '')
            .match(/[a-z\d]+/g) ?? [];
        const stem = words
            .join('-')
            .slice(0, 40)
            .replace(/^(?=\d|$|(true|false|null)$)/, 'e2e-')
            .replace(/-$/, '');
        let name = stem;
        for (let count = 2; taken.has(name); count++)
            name = `${stem}-${count}`;
        taken.add(name);
        return name;
    });
}

;// CONCATENATED MODULE: ./src/adopt/init/templates.ts
// The files that `init` proposes to a project without Playwright.
const CONFIG_TEXT = `import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  use: { screenshot: 'only-on-failure', trace: 'retain-on-failure' },
});
`;
const APP_TEST = `test('the start page opens', async ({ page }) => {
  const response = await page.goto('/');
  expect(response?.status()).toBeLessThan(400);
});`;
const BROWSER_TEST = `// Once the plan has a service, replace this with a test that begins with page.goto('/').
test('the browser shows a page', async ({ page }) => {
  await page.setContent('<h1>Hello</h1>');
  await expect(page.getByRole('heading')).toHaveText('Hello');
});`;
function smokeSpecText(hasApp) {
    return `import { expect, test } from '@playwright/test';\n\n${hasApp ? APP_TEST : BROWSER_TEST}\n`;
}

;// CONCATENATED MODULE: ./src/adopt/init/workflow.ts
// The workflows that `init` proposes: a call of the reusable one, or the same jobs written out.

function head({ name, branch }, check) {
    return `# Make \`${check}\` a required check. Add no \`paths\` filter: the plan's \`docs\` does that job.
name: ${name}

on:
  pull_request:
  merge_group:
  push:
    branches: [${(0,yaml_edit/* scalar */.d_)(branch)}] # fills the caches that pull requests read
  workflow_dispatch:
    inputs:
      lanes:
        description: Lanes to run. Empty runs the whole plan.
        type: string

permissions:
  contents: read

concurrency:
  group: \${{ github.workflow }}-\${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
`;
}
function folderInput({ folder }, indent) {
    return folder ? `${' '.repeat(indent)}working-directory: ${(0,yaml_edit/* scalar */.d_)(folder)}\n` : '';
}
function callingWorkflow(caller) {
    const check = `${caller.name} / gate`;
    const text = `${head(caller, check)}  ${caller.name}:
    uses: ${caller.repository}/.github/workflows/e2e.yml@v1
    with:
${folderInput(caller, 6)}      lanes: \${{ inputs.lanes }}
`;
    return { text, check };
}
function waveJob(caller, wave) {
    const before = `wave-${wave - 1}`;
    const turn = wave > 1 ? ` && (needs.${before}.result == 'success' || needs.plan.outputs.keep-going)` : '';
    const start = `  wave-${wave}:
    needs: [plan${wave > 1 ? `, ${before}` : ''}]
    if: \${{ !cancelled() && needs.plan.result == 'success' && needs.plan.outputs.wave-${wave}${turn} }}
    strategy:
      fail-fast: false
      matrix: \${{ fromJSON(needs.plan.outputs.wave-${wave}) }}
    runs-on: \${{ matrix.runner || 'ubuntu-latest' }}
    timeout-minutes: \${{ matrix.minutes }}
`;
    if (wave > 1)
        return `${start}    permissions: *permissions\n    steps: *steps\n`;
    return `  # Add \`services\` or \`container\` to each wave that needs it.
${start}    permissions: &permissions
      contents: read
      # id-token: write # for OIDC
    steps: &steps
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Toolchains and sign-ins go here.
      - uses: ${caller.repository}/lane@v1
        with:
${folderInput(caller, 10)}          job: \${{ toJSON(matrix) }}
          timings: \${{ needs.plan.outputs.timings }}
`;
}
function ownWorkflow(caller, waves) {
    const check = `${caller.name} gate`;
    const numbers = Array.from({ length: waves }, (_, at) => at + 1);
    const names = numbers.map((wave) => `wave-${wave}`);
    const outputs = ['plan', 'timings', 'keep-going', ...names];
    const text = `${head(caller, check)}  # Give it the same \`env\` and \`secret-env\` as the lanes.
  plan:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    outputs:
${outputs.map((name) => `      ${name}: \${{ steps.plan.outputs.${name} }}\n`).join('')}    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2 # lets a change to docs alone be recognised
          persist-credentials: false
      - id: plan
        uses: ${caller.repository}/actions/plan@v1
        with:
${folderInput(caller, 10)}          lanes: \${{ inputs.lanes }}

${numbers.map((wave) => waveJob(caller, wave)).join('\n')}
  gate:
    # Lanes that were picked by hand must not turn the required check green.
    name: \${{ inputs.lanes && 'named lanes' || '${check}' }}
    needs: [plan, ${names.join(', ')}]
    if: \${{ always() }} # a skipped required check counts as passed
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: ${caller.repository}/actions/gate@v1
        with:
          needs: \${{ toJSON(needs) }}
`;
    return { text, check };
}

;// CONCATENATED MODULE: ./src/adopt/init.ts
// Proposes the files that a project lacks, and writes them. No file that exists is ever changed.













const ADD_PACKAGE = { pnpm: 'pnpm add', yarn: 'yarn add', bun: 'bun add' };
/** With `own`, the workflow spells out its jobs and does not call the reusable one, so that a team can add to them. */
async function proposeSetup(cwd, { own = false } = {}) {
    const root = projectRoot(cwd);
    const detected = (0,detect/* detectProject */.p)(root);
    const file = (name, content) => ({
        path: name,
        content,
        exists: (0,disk/* lstat */.$1)(external_node_path_default().join(root, name)) !== undefined,
    });
    const draft = draftPlan(root, detected);
    const plan = file(locate/* PLAN_FILE */.V, draft.text);
    const workflow = await draftWorkflow(root, detected, own);
    const needsPlaywright = !detected.configs.length && !plan.exists && !detected.hasSpecs;
    const playwright = needsPlaywright
        ? [file('playwright.config.ts', CONFIG_TEXT), file('e2e/smoke.spec.ts', smokeSpecText(draft.hasService))]
        : [];
    const add = ADD_PACKAGE[detected.packageManager ?? ''] ?? 'npm install';
    const notes = [
        !detected.dependencies['@playwright/test'] && `Add Playwright to the project: ${add} -D @playwright/test`,
        !detected.lockfile && 'Commit a lockfile: the packages are installed by it, here and in CI.',
        ...(plan.exists ? [] : draft.notes),
        ...workflow.notes,
    ];
    return {
        root,
        detected,
        files: [plan, ...playwright, file(workflow.file, workflow.text)],
        notes: notes.filter((note) => typeof note === 'string'),
    };
}
/** Writes the files that do not exist, and returns their paths. */
function writeSetup({ root, files }) {
    const top = (0,git/* repositoryRoot */.Hn)(root) ?? root;
    const missing = files
        .filter((file) => !(0,disk/* lstat */.$1)(external_node_path_default().join(root, file.path)))
        .map((file) => ({ ...file, target: (0,base_files/* projectFile */.g7)(top, external_node_path_default().join(root, file.path)) }));
    for (const { target, content } of missing) {
        external_node_fs_default().mkdirSync(external_node_path_default().dirname(target), { recursive: true });
        external_node_fs_default().writeFileSync(target, content, { flag: 'wx' });
    }
    return missing.map((file) => file.path);
}
/** The plan's folder; else this one, or the package around it when it holds no Playwright config. */
function projectRoot(cwd) {
    const { root, file } = (0,locate/* locatePlan */.U)({ cwd });
    const top = (0,git/* repositoryRoot */.Hn)(root) ?? root;
    if (file || (0,find_config/* findConfigs */.J)(root).length)
        return root;
    return (0,base_files/* ancestors */.T1)(root).find((dir) => dir.startsWith(top) && (0,disk/* lstat */.$1)(external_node_path_default().join(dir, 'package.json'))) ?? root;
}
/** The harness's repository as `owner/name`: from the project's git dependency, or as a release's tarball states it. */
function harnessRepository({ dependencies }) {
    const { repository } = (0,disk/* readJson */.Vh)((0,assets/* packageFile */.nR)('package.json')) ?? {};
    const pattern = /^(?:github:|.*github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?(?<!\.tgz)(?:#.*)?$/;
    return [dependencies['e2e-harness'], repository].map((source) => pattern.exec(source ?? '')?.[1]).find(Boolean);
}
async function draftWorkflow(root, detected, own) {
    const top = (0,git/* repositoryRoot */.Hn)(root) ?? root;
    const folder = external_node_path_default().relative(top, root);
    const repository = harnessRepository(detected);
    const branch = (await (0,git/* defaultBranch */.OR)(top)) ?? (await (0,git/* git */.$Y)(top, 'branch', '--show-current'))?.trim();
    const fileOf = (name) => external_node_path_default().relative(root, external_node_path_default().join(top, '.github/workflows', `${name}.yml`));
    // The name is part of the required check's, so it must differ from other workflows' too.
    const stem = `e2e-${folder ? laneNames([folder])[0] : 'lanes'}`;
    let name = 'e2e';
    for (let count = 1; (0,disk/* lstat */.$1)(external_node_path_default().join(root, fileOf(name))); count++)
        name = count > 1 ? `${stem}-${count}` : stem;
    const caller = {
        name,
        folder,
        repository: repository ?? 'org/e2e-harness',
        branch: branch?.replace(/^origin\//, '') || 'main',
    };
    const { text, check } = own
        ? ownWorkflow(caller, (0,load/* readPlan */.m)({ cwd: root }).plan.waves.length || 1)
        : callingWorkflow(caller);
    const present = detected.workflows.find((file) => !own || (0,disk/* readText */.yR)(external_node_path_default().join(root, file)).includes('/actions/plan@'));
    if (present)
        return { file: present, text, notes: [] };
    const notes = [
        ...(repository ? [] : [`In ${fileOf(name)}, replace \`org\` with the owner of your copy of e2e-harness.`]),
        `Make \`${check}\` a required check of the default branch.`,
        ...detected.workflows.map((file) => `Remove ${file} and its required check, or the suite runs twice.`),
    ];
    return { file: fileOf(name), text, notes };
}


/***/ }),

/***/ 47800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fx: () => (/* binding */ addKey),
/* harmony export */   d_: () => (/* binding */ scalar),
/* harmony export */   qL: () => (/* binding */ setKey),
/* harmony export */   vH: () => (/* binding */ addToList)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
// Adds to a YAML text in place. Printing a parsed document again would undo its alignment and line breaks.

/** Adds to the list at a path. A lone value becomes a list, and a missing key is made. Aliases are left alone. */
function addToList(text, keys, value) {
    const node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text).getIn(keys, true);
    const item = scalar(value);
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
        return append(text, node, item, '- ');
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node))
        return addKey(text, keys, `[${item}]`);
    const [start = 0, end = 0] = node.range ?? [];
    const items = node.value === null ? item : `${scalar(String(node.value))}, ${item}`;
    return `${text.slice(0, start)}${start === end ? ' ' : ''}[${items}]${text.slice(end)}`;
}
/** Adds the last key of a path, with a value that is already written as YAML. */
function addKey(text, keys, source) {
    const doc = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text);
    const parent = doc.getIn(keys.slice(0, -1), true);
    const pair = `${scalar(String(keys.at(-1)))}: ${source}`;
    if (doc.hasIn(keys))
        return text;
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(parent))
        return append(text, parent, pair, '');
    const empty = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(parent) && parent.source === '' ? parent.range?.[0] : undefined;
    return empty === undefined
        ? text
        : `${text.slice(0, empty).trimEnd()} { ${pair} }${text.slice(empty).replace(/^#/, ' #')}`;
}
/** Like `addKey`, but a plain value that is there already is replaced. */
function setKey(text, keys, source) {
    const node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text).getIn(keys, true);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node))
        return addKey(text, keys, source);
    const [start = 0, end = 0] = node.range ?? [];
    return `${text.slice(0, start)}${start === end ? ' ' : ''}${source}${text.slice(end)}`;
}
function scalar(value) {
    return /^[A-Za-z_][\w./-]*$/.test(value) && !/^(true|false|null)$/i.test(value) ? value : JSON.stringify(value);
}
function append(text, collection, item, bullet) {
    const start = collection.range?.[0] ?? 0;
    const [first, last] = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(collection)
        ? [collection.items[0]?.key, collection.items.at(-1)?.value]
        : [collection.items[0], collection.items.at(-1)];
    const insert = (at, added) => text.slice(0, at) + added + text.slice(at);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(first) || !(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(last))
        return insert(start + 1, (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(collection) ? ` ${item} ` : item);
    const newline = text.includes('\r\n') ? '\r\n' : '\n';
    const end = text.slice(0, endOf(last)).trimEnd().length;
    const lineEnd = end + text.slice(end).search(/\r?\n|$/);
    const marginAt = (at) => newline + ' '.repeat(at - text.lastIndexOf('\n', at - 1) - 1);
    if (!collection.flow)
        return insert(lineEnd, marginAt(start) + bullet + item);
    const firstAt = first.range?.[0] ?? start;
    const onePerLine = text.slice(start, firstAt).includes('\n') && (collection.range?.[1] ?? 0) > lineEnd;
    if (!onePerLine)
        return insert(end, `, ${item}`);
    const trailingComma = /^\s*,/.test(text.slice(end, lineEnd));
    const added = insert(lineEnd, marginAt(firstAt) + item + (trailingComma ? ',' : ''));
    return trailingComma ? added : `${added.slice(0, end)},${added.slice(end)}`;
}
/** Where a value's own text ends. A block's range also covers the comments after it. */
function endOf(node) {
    const last = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) ? node.items.at(-1)?.value : (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? node.items.at(-1) : undefined;
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(last) && !node.flow ? endOf(last) : (node.range?.[1] ?? 0);
}


/***/ }),

/***/ 38088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ invocationAt),
/* harmony export */   x: () => (/* binding */ invocationOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80128);
/* harmony import */ var _base_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13876);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26774);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40766);
/* harmony import */ var _build_package_manager_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12990);
/* harmony import */ var _plan_locate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44493);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3133);
// How the person who reads a message would call the program.









/** For a plan in `root`, as a record describes it. */
function invocationOf(root, plan, reader) {
    const file = plan.file && node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(root, plan.file);
    const top = (0,_workspace_git_js__WEBPACK_IMPORTED_MODULE_8__/* .repositoryRoot */ .Hn)(root);
    // Without a plan, the folder itself is the project. Yarn runs a program only in the package that depends on it.
    const home = (file ? (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestors */ .T1)(root) : [root]).find((dir) => (!top || (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(top, dir)) && dependsOnHarness(dir));
    const program = home ? (0,_build_package_manager_js__WEBPACK_IMPORTED_MODULE_6__/* .binCommand */ .h5)((0,_build_package_manager_js__WEBPACK_IMPORTED_MODULE_6__/* .detectPackageManager */ .Lv)(home), 'e2e-harness') : (reader.fallback ?? thisCopy());
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(reader.cwd), home ?? root).replace(/^-/, './-');
    const named = file && node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(home ?? root, file);
    return {
        program: folder ? `cd ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(folder)} && ${program}` : program,
        plan: named === _plan_locate_js__WEBPACK_IMPORTED_MODULE_7__/* .PLAN_FILE */ .V ? undefined : named,
        profile: plan.profile,
    };
}
/**
 * For the plan that a command was given. Never throws, since the error about a missing plan needs an invocation too.
 */
function invocationAt(location, { profile, ...reader } = {}) {
    try {
        const { root, file } = (0,_plan_locate_js__WEBPACK_IMPORTED_MODULE_7__/* .locatePlan */ .U)(location);
        return invocationOf(root, { file, profile }, { cwd: location.cwd, ...reader });
    }
    catch {
        return { program: reader.fallback ?? thisCopy() };
    }
}
function dependsOnHarness(dir) {
    return (0,_build_package_manager_js__WEBPACK_IMPORTED_MODULE_6__/* .dependenciesOf */ .hk)((0,_base_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(dir, 'package.json'))).some(([name]) => name === 'e2e-harness');
}
function thisCopy() {
    const bin = (0,_base_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .packageFile */ .nR)('bin', 'e2e-harness.js');
    // A package manager adds these folders only for the command that it runs.
    const folders = (process.env.PATH ?? '').split((node_path__WEBPACK_IMPORTED_MODULE_1___default().delimiter)).filter((dir) => !dir.includes('node_modules'));
    const onPath = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .Kp)('e2e-harness', {}, folders);
    return onPath && node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(onPath) === bin ? 'e2e-harness' : `node ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shellQuote */ .ZL)(bin)}`;
}


/***/ }),

/***/ 90102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nh: () => (/* binding */ nodesOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   _m: () => (/* binding */ isCode)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
// JavaScript and TypeScript as a list of syntax nodes. Nothing is run, so no package need be installed.

const CODE = /\.([cm]?[jt]sx?|vue|svelte)$/;
const SCRIPT_BLOCK = /<script\b(?:"[^"]*"|[^">])*>([^]*?)<\/script>/g;
function isCode(file) {
    return CODE.test(file);
}
/** Every node, parents first. Nothing where the text cannot be parsed. */
function nodesOf(file, text) {
    const isComponent = /\.(vue|svelte)$/.test(file);
    const sources = isComponent ? [...text.matchAll(SCRIPT_BLOCK)].map(([, script = '']) => script) : [text];
    const plugins = ['decorators-legacy', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
    if (isComponent || /\.[cm]?tsx?$/.test(file))
        plugins.push('typescript');
    // In TypeScript without JSX, `<T>x` is a cast.
    if (/\.([cm]?jsx?|tsx)$/.test(file))
        plugins.push('jsx');
    const nodes = [];
    const visit = (value) => {
        if (Array.isArray(value))
            return value.forEach(visit);
        if (typeof value !== 'object' || value === null || !('type' in value))
            return;
        nodes.push(value);
        Object.values(value).forEach(visit);
    };
    try {
        for (const source of sources) {
            visit((0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(source, { sourceType: 'unambiguous', plugins, errorRecovery: true, attachComment: false }).program);
        }
    }
    catch {
        return undefined;
    }
    return nodes;
}
/** The name of an identifier or a literal key; for `a.b`, that is `b`. */
function nameOf(node) {
    const { name, value, property } = (node ?? {});
    return property ? nameOf(property) : String(name ?? value ?? '');
}


/***/ })

};
