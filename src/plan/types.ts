// A plan after checking, with defaults filled in. Paths are absolute; globs are relative to `root`.
// `env` values and URLs are as written: they are expanded lane by lane.
import type { Env } from '../base/context.js';

export const RISKS = ['read-only', 'mutating', 'destructive'] as const;
export type Risk = (typeof RISKS)[number];

export const STOP_SIGNALS = [
  'SIGTERM',
  'SIGINT',
  'SIGQUIT',
  'SIGHUP',
  'SIGUSR1',
  'SIGUSR2',
  'SIGWINCH',
  'SIGKILL',
] as const;

export const AUTOMATION = ['automated', 'assisted', 'manual'] as const;
export type Automation = (typeof AUTOMATION)[number];

export const UPLOADS = ['failure', 'always'] as const;

export interface Build {
  name: string;
  run: string;
  cwd: string;
  /** Absent: the whole repository. */
  inputs?: string[];
  /** Files and folders, relative to `root`. Without any, the build runs every time. */
  outputs: string[];
  /** The paths within `outputs` that `!` leaves out. */
  spared: string[];
  /** A compiler's own folders, relative to `root` or to `~`. */
  caches: string[];
  key?: string;
  env: Env;
  needs: string[];
  timeoutMs: number;
}

export interface Database {
  engine: 'mysql' | 'mariadb' | 'tidb' | 'postgres';
  migrate?: string;
  seed?: string;
  /** What the migration's result depends on. Absent: the whole repository. */
  inputs?: string[];
  params: Record<string, string>;
  /** For a private server. */
  settings?: Record<string, string>;
  cwd: string;
  env: Env;
  needs: string[];
  timeoutMs: number;
}

export type Readiness =
  | { kind: 'http'; path: string }
  | { kind: 'port' }
  | { kind: 'log'; pattern: string }
  | { kind: 'run'; command: string }
  | { kind: 'none' };

export interface Service {
  name: string;
  run: string;
  dev?: string;
  cwd: string;
  env: Env;
  needs: string[];
  ready: Readiness;
  /** A fixed port. */
  port?: number;
  /** More ports by name, each fixed or free to choose. */
  ports: Record<string, number | undefined>;
  /** The files whose change makes `reuse` restart this service. */
  inputs?: string[];
  afterReady?: string;
  stop?: string;
  stopSignal?: (typeof STOP_SIGNALS)[number];
  stopGraceMs: number;
  timeoutMs: number;
}

export interface Check {
  name: string;
  run?: string;
  url?: string;
  stopIf?: string;
  fix?: string;
  /** The command to show as its verification. Default: the probe itself. */
  verify?: string;
  /** Earlier checks of the lane that must pass before this check is made. */
  after?: string[];
  /** Variables that must be set for the check to be made. Each unset variable has a finding of its own. */
  variables?: string[];
  /** The check's output says what it found, so the exit code is not shown. */
  explains?: boolean;
  timeoutMs: number;
}

export interface Mobile {
  platform: 'android' | 'ios';
  /** A path or a URL. */
  artifact: string;
  /** The package or bundle id. */
  id: string;
}

export interface Lane {
  name: string;
  specs: string[] | 'all' | 'rest';
  /** Any of these; one that starts with `!` leaves tests out. */
  tags: string[];
  projects: string[];
  /** The Playwright config, where there is one. */
  config?: string;
  /** The lane's own, or else the plan's. Overrides every project's baseURL. */
  baseUrl?: string;
  /** Whether the config's `webServer` starts. */
  webServer: boolean;
  workers?: number | string;
  retries?: number;
  shards: number | 'auto';
  /** The lane's own, or else the plan's. */
  stacks: number | 'auto';
  traces: 'full' | 'lean';
  /** Absent: every node. */
  needs?: string[];
  env: Env;
  /** The plan's and the lane's own. */
  secrets: string[];
  /** The lane's own, or else the plan's. */
  checks: Check[];
  timeoutMs: number;
  runsOn?: string | string[];
  inputs?: string[];
  exclusive: boolean;
  isolated: boolean;
  onDemand: boolean;
  display: boolean;
  /** A command lane runs this in place of Playwright. */
  command?: { run: string; cwd: string; junit: string[]; evidence: string[] };
  target?: string;
  risk?: Risk;
  mobile?: Mobile;
  /** Runs between the start of the stack and the tests, and is undone with the stack. */
  step?: { name: string; run: string; undo: string; timeoutMs: number };
  /** Why the lane must take turns, besides what its stack and its config show. */
  takesTurns?: string;
}

export interface Quarantine {
  /** A test's id, its title, or `FILE › TITLE`. */
  test: string;
  reason: string;
  /** The last day of the quarantine, as YYYY-MM-DD in UTC. */
  expires: string;
}

export interface Profile {
  name: string;
  /** Absent: the lanes that are not on demand. */
  lanes?: string[] | 'all';
  /** These two narrow each Playwright lane. */
  projects: string[];
  tags: string[];
  env: Env;
}

export interface Plan {
  /** Absent when the project has no plan file. */
  file?: string;
  /** `default` for e2e-harness.yml; `ci` for ci.yml or e2e-harness.ci.yml. */
  name: string;
  root: string;
  docs: string[];
  /** Absent: by the lockfile. */
  install?: string | false;
  env: Env;
  secrets: string[];
  builds: Map<string, Build>;
  database?: Database;
  mailbox: boolean;
  services: Map<string, Service>;
  playwright: { config?: string };
  lanes: Map<string, Lane>;
  /** Lane names. On-demand lanes may be in none. */
  waves: string[][];
  keepGoing: boolean;
  profiles: Map<string, Profile>;
  /** The profile that applies. Its variables are in `env` already. */
  profile?: Profile;
  upload: (typeof UPLOADS)[number];
  concurrency: number;
  /** This machine's own ports that a sandboxed stack may reach. */
  sharedPorts: number[];
  exclude: string[];
  quarantine: Quarantine[];
  skipUnchanged: 'off' | 'lanes' | 'files';
  /** `auto`, `playwright`, `system` or a path. `E2E_BROWSER` overrides it. */
  browser: string;
  /** Screenshots and video cannot be scrubbed, so they can be withheld. */
  withholdMedia: boolean;
  /** A lane that sets nothing, for commands that are given none. */
  defaultLane: Lane;
}
