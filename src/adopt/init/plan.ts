// The text of a first plan.
import fs from 'node:fs';
import path from 'node:path';
import { isLoopback, portOf } from '../../base/http.js';
import type { Manifest } from '../../build/package-manager.js';
import { readJson } from '../../base/disk.js';
import { type Detected, specFiles } from '../detect.js';
import { scriptNotes } from './scripts.js';
import { scalar } from '../yaml-edit.js';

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

type Config = Detected['configs'][number];

export interface PlanDraft {
  text: string;
  notes: string[];
  /** The plan starts the app as a service. */
  hasService: boolean;
}

export function draftPlan(root: string, detected: Detected): PlanDraft {
  const { configs } = detected;
  const [config] = configs;
  const { lines, target, notes, started } = appOf(root, detected);
  const onTarget = target ? [`target: ${scalar(target)}`, 'risk: mutating'] : [];
  const lanes =
    configs.length > 1
      ? laneNames(configs.map(({ file }) => path.dirname(file))).map(
          (name, at) => `  ${name}: { config: ${scalar(configs[at]?.file ?? '')} }`,
        )
      : lanesOf(root, config).map(([name, specs]) => `  ${name}: { ${[`specs: ${specs}`, ...onTarget].join(', ')} }`);
  const playwright = [
    ...(config && path.dirname(config.file) !== '.' ? [`  config: ${scalar(config.file)}`] : []),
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
  const folders = [...new Set([...configs.map(({ file }) => path.dirname(file)), '.'])];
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
function appOf(
  root: string,
  detected: Detected,
): { lines: string[]; target?: string; notes: string[]; started?: string } {
  const { configs, packageManager = 'npm' } = detected;
  const [config] = configs;
  const addService = 'add the command that starts the app under `services`';
  if (configs.length > 1) {
    const unserved = configs.filter((each) => !each.webServer && (each.baseURL || each.computedBaseURL));
    return { lines: [], notes: unserved.map(({ file }) => `${file} has a baseURL and no webServer: ${addService}.`) };
  }
  const servesItself = config?.webServer || config?.globalSetup;
  const wantsApp = config ? config.baseURL || config.computedBaseURL : !detected.hasSpecs;
  if (servesItself || !wantsApp) return { lines: [], notes: [] };
  const address = config?.baseURL ? portOf(config.baseURL) : undefined;
  const folders = [...new Set([path.dirname(config?.file ?? '.'), '.'])];
  const start = address && !isLoopback(address.host) ? undefined : startScript(root, folders, packageManager);
  if (start) {
    const lines = [
      'services:',
      '  app:',
      `    run: ${start.command}`,
      ...(start.cwd === '.' ? [] : [`    cwd: ${scalar(start.cwd)}`]),
      ...(address ? [`    port: ${address.port} # the config's baseURL names it`] : []),
    ];
    return {
      lines,
      started: start.script,
      notes: [`Check that \`${start.command}\` serves the app on ${address?.port ?? '$PORT'}.`],
    };
  }
  if (!address) return { lines: [], notes: [`No script here seems to start the app: ${addService}.`] };
  const note = `Nothing here starts ${config?.baseURL}, so the lanes take it for an existing environment whose data the tests may change. Run them with E2E_AUTHORIZE=mutating, or say \`risk: read-only\`; or drop \`target\` and ${addService}.`;
  return { lines: [], target: config?.baseURL, notes: [note] };
}

function startScript(
  root: string,
  folders: string[],
  manager: string,
): { script: string; command: string; cwd: string } | undefined {
  for (const cwd of folders) {
    const { scripts = {} } = readJson<Manifest>(path.join(root, cwd, 'package.json')) ?? {};
    // Where there is a build, `start` usually serves its output, and `dev` needs none.
    const name = (scripts.build ? ['dev', 'start', 'serve'] : ['start', 'dev', 'serve']).find((each) => scripts[each]);
    if (!name) continue;
    const flag = PORT_FLAG.test(scripts[name] ?? '') ? `${manager === 'npm' ? ' --' : ''} --port $PORT` : '';
    const script = `${manager} run ${name}`;
    return { script, command: script + flag, cwd };
  }
  return undefined;
}

/** A lane for each of the largest folders of specs, and one for the rest, which is never empty. */
function lanesOf(root: string, config: Config | undefined): [name: string, specs: string][] {
  const testDir = config && path.resolve(root, path.dirname(config.file), config.testDir ?? '.');
  if (!config || !testDir || config.filtersFiles || !fs.existsSync(testDir)) return [['e2e', 'rest']];
  const specs = specFiles(root, config.file)
    .map((file) => path.relative(testDir, path.join(root, file)))
    .filter((file) => !file.startsWith('../'));
  let base = path.dirname(specs[0] ?? '.');
  while (base !== '.' && !specs.every((file) => file.startsWith(`${base}/`))) base = path.dirname(base);

  const sizes = new Map<string, number>();
  for (const file of specs) {
    const [folder = '', ...below] = path.relative(base, file).split('/');
    if (below.length && !/setup|teardown/i.test(folder)) sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
  }
  const largest = [...sizes].sort(([, a], [, b]) => b - a).slice(0, MOST_LANES - 1);
  const loose =
    specs.filter((file) => !/setup|teardown/i.test(file)).length > largest.reduce((sum, [, size]) => sum + size, 0);
  const folders = largest.map(([folder]) => folder).sort();
  if (folders.length + Number(loose) < 2) return [['e2e', 'rest']];
  const names = laneNames(loose ? [...folders, 'other'] : folders);
  return names.map((name, at) => [
    name,
    at === names.length - 1 ? 'rest' : `[${scalar(path.relative(root, path.join(testDir, base, folders[at] ?? '')))}]`,
  ]);
}

/** A distinct, valid name for each folder. */
export function laneNames(folders: string[]): string[] {
  const taken = new Set(RESERVED_LANES);
  return folders.map((folder) => {
    const words =
      folder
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
    for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
    taken.add(name);
    return name;
  });
}
