// A Playwright config with the Playwright that runs it, and the command line that joins the two for a lane.
import fs from 'node:fs';
import path from 'node:path';
import { runtimeFile } from '../base/assets.js';
import type { Context, Env } from '../base/context.js';
import { readJson } from '../base/disk.js';
import { codeOf, HarnessError } from '../base/errors.js';
import { ancestors, removeWith } from '../base/files.js';
import { someOf } from '../base/text.js';
import { findPlaywright, type Playwright } from './installation.js';
import { findConfigs } from '../plan/find-config.js';
import { fixedPorts, nodeNames, stackVariableNames } from '../plan/graph.js';
import type { Lane, Plan } from '../plan/types.js';
import type { Launch } from './launcher.js';
import { followSecrets } from './learnt-secrets.js';
import { OVERLAY_VARIABLE, type SecretsJournal, type Settings, SETTINGS_VARIABLE } from './protocol.js';

export interface Invocation {
  args: string[];
  /** The lane's environment. */
  env: Env;
  settings: Omit<Settings, 'root' | 'playwright' | 'baseUrl' | 'webServer' | 'volatile' | 'secrets'>;
}

/** Variables that would send every lane's report to one place, or open the report. */
const REDIRECTING =
  /^(PLAYWRIGHT_HTML_(REPORT|OUTPUT_DIR|OPEN)|PW_TEST_HTML_REPORT_OPEN|PLAYWRIGHT_LAST_RUN_OUTPUT_FILE)$/;

export function configDir(plan: Plan, lane: Pick<Lane, 'config'>): string {
  return lane.config ? path.dirname(lane.config) : plan.root;
}

/** Projects are passed as a person would pass them, since a config may read its arguments. */
export function projectArgs({ projects }: Lane): string[] {
  return projects.map((name) => `--project=${name}`);
}

/** The arguments for workers and retries. An empty value is left to the config. */
export function limitArgs(workers: number | string = '', retries: number | string = ''): string[] {
  return Object.entries({ workers, retries }).flatMap(([name, value]) => (value === '' ? [] : `--${name}=${value}`));
}

function volatileVariables(plan: Plan, env: Env): string[] {
  const fixed = fixedPorts(plan, nodeNames(plan)).map(({ port }) => String(port));
  const ports = stackVariableNames(plan).filter((name) => name.endsWith('_PORT') && !fixed.includes(env[name] ?? ''));
  return ['E2E_TMP', 'E2E_RUN_ID', 'COMPOSE_PROJECT_NAME', 'E2E_DB_NAME', ...ports];
}

/** As `npx playwright` sets them. Tests read these, and an action is started by no package manager. */
function packageVariables(dir: string): Env {
  const manifests = ancestors(dir).map((each) => readJson<Partial<Env>>(path.join(each, 'package.json')));
  const { name, version } = manifests.find(Boolean) ?? {};
  return { ...(name && { npm_package_name: name }), ...(version && { npm_package_version: version }) };
}

export class PlaywrightProject {
  readonly playwright: Playwright;
  readonly dir: string;
  readonly wrapper: string;
  private readonly secrets: SecretsJournal;

  /** Call it once the packages are installed. The wrapper beside the config goes with the context's scope. */
  constructor(
    private readonly ctx: Context,
    private readonly plan: Plan,
    config: string | undefined,
  ) {
    const candidates = config ? [] : findConfigs(plan.root).map((file) => path.relative(plan.root, file));
    if (candidates.length) {
      const fix = 'Name one as `playwright.config` in e2e-harness.yml, or run in its folder.';
      throw new HarnessError('usage', `There are several Playwright configs: ${someOf(candidates)}.`, { fix });
    }
    this.dir = fs.realpathSync(configDir(plan, { config }));
    this.playwright = findPlaywright(this.dir);
    this.secrets = followSecrets(ctx);
    this.wrapper = this.writeWrapper(config);
  }

  /** The command line and environment of `playwright test` for a lane. */
  command(lane: Lane, { args, env, settings }: Invocation): Launch {
    const { plan, playwright } = this;
    const overrides = lane.target ?? lane.baseUrl;
    const all: Settings = {
      ...settings,
      root: plan.root,
      baseUrl: overrides ? env.E2E_BASE_URL : undefined,
      webServer: lane.webServer && !lane.target,
      playwright: { version: playwright.version, core: playwright.core, cli: playwright.cli },
      secrets: this.secrets,
      volatile: volatileVariables(plan, env),
    };
    const kept = Object.entries(env).filter(([name]) => settings.mode === 'pass' || !REDIRECTING.test(name));
    const overlay = env[OVERLAY_VARIABLE] && `--require ${JSON.stringify(runtimeFile('overlay.cjs'))}`;
    const nodeOptions = [playwright.env.NODE_OPTIONS, env.NODE_OPTIONS, overlay].filter(Boolean).join(' ');
    return {
      command: [
        ...playwright.command,
        settings.mode === 'merge' ? 'merge-reports' : 'test',
        '--config',
        this.wrapper,
        ...args,
      ],
      cwd: this.dir,
      env: {
        NODE_COMPILE_CACHE: path.join(this.ctx.store.dir, 'node-compile-cache'),
        ...(plan.services.size && env.E2E_BASE_URL ? { PLAYWRIGHT_TEST_BASE_URL: env.E2E_BASE_URL } : {}),
        ...packageVariables(this.dir),
        ...Object.fromEntries(kept),
        // As `npx playwright` has it: a `webServer` may name a package's program.
        PATH: [...ancestors(this.dir).map((dir) => path.join(dir, 'node_modules/.bin')), env.PATH].join(path.delimiter),
        ...playwright.env,
        ...(nodeOptions ? { NODE_OPTIONS: nodeOptions } : {}),
        [SETTINGS_VARIABLE]: JSON.stringify(all),
      },
    };
  }

  /**
   * The wrapper stands beside the config, so that relative paths hold. Its name and text repeat from run to run, so that
   * Playwright finds it in its cache of compiled files.
   */
  private writeWrapper(config: string | undefined): string {
    const base = config ? `import * as base from ${JSON.stringify(`./${path.basename(config)}`)};` : 'const base = {};';
    const runtime = JSON.stringify(runtimeFile('wrap-config.bundle'));
    const lines = [
      '// e2e-harness removes this file when its run ends.',
      "import { createRequire } from 'node:module';",
      base,
      `export default createRequire(${runtime})(${runtime}).wrap(base);`,
    ];
    for (let slot = 0; ; slot++) {
      const file = path.join(this.dir, `.e2e-harness-${slot}.config${config ? path.extname(config) : '.js'}`);
      try {
        // Claimed empty, so that a write that fails on a full disk leaves nothing.
        fs.writeFileSync(file, '', { flag: 'wx' });
        removeWith(this.ctx.scope, file);
        fs.writeFileSync(file, `${lines.join('\n')}\n`);
        return file;
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') throw error;
      }
    }
  }
}
