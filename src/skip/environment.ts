// What a lane's result depends on besides the repository's files: the plan, the variables and the machine's tools.
import fs from 'node:fs';
import path from 'node:path';
import { harnessVersion } from '../base/assets.js';
import type { Env } from '../base/context.js';
import { withoutSecrets } from '../base/env.js';
import { credentialsIn } from '../base/secrets/credentials.js';
import { sha256 } from '../base/text.js';
import { SHELL } from '../browsers/folder.js';
import { systemProgram } from '../browsers/source.js';
import { describeChange, readKey, summarize } from '../build/fingerprint.js';
import { ownEnv } from '../build/variables.js';
import { detectPackageManager } from '../build/package-manager.js';
import { projectNodeVersions, systemName } from '../base/platform.js';
import { readText } from '../base/disk.js';
import { namedVariables } from '../plan/expand.js';
import { stackNodes } from '../plan/graph.js';
import type { Lane, Plan } from '../plan/types.js';
import { configDir } from '../playwright/project.js';
import type { Session } from '../run/session.js';
import { isLoadedBy } from '../workspace/affects.js';
import { commandsOfLane } from '../workspace/commands.js';
import { digestOfProgram, programsNamed } from '../workspace/programs.js';
import type { Tree } from '../workspace/tree.js';
import { keyVariables } from '../workspace/variables.js';

/** Where Playwright looks for the `chrome` and `msedge` channels, and the lists of the system's packages. */
const SYSTEM_FILES = [
  '/opt/google/chrome/chrome',
  '/opt/microsoft/msedge/msedge',
  '/Applications/Google Chrome.app/Contents/Info.plist',
  '/Applications/Microsoft Edge.app/Contents/Info.plist',
];
const PACKAGE_LISTS = ['/var/lib/dpkg/status', '/lib/apk/db/installed', '/var/lib/rpm/rpmdb.sqlite'];
const SECRETS = 'a secret';
const RANDOM_TOKEN = /(?=[\w+/=-]*\d)(?=[\w+/=-]*[a-z])[a-z\d+/=]{24}/i;

export type Summary = Record<string, string>;

export interface LaneEnvironment {
  digest: string;
  /** A short digest of each part, by which a later run names what changed. */
  summary: Summary;
  /** The names of the variables that count. */
  variables: string[];
  /** A secret went into the digest. */
  holdsSecrets: boolean;
  /** A long random secret went into the digest, so the other secrets cannot be guessed from it. */
  salted: boolean;
}

/** Undefined if the lane's database cannot be reached. */
export async function environmentOf(
  session: Session,
  lane: Lane,
  tree: Promise<Tree>,
): Promise<LaneEnvironment | undefined> {
  const { plan, ctx, databases, options } = session;
  const nodes = stackNodes(plan, lane);
  const planText = plan.file ? readText(plan.file) : '';
  const all = { ...ctx.env, E2E_ADMIN_DSN: options.env.E2E_ADMIN_DSN ?? '' };
  const named = [...namedVariables(planText), ...ctx.secretNames];
  const env = await keyVariables(plan.root, all, 'tests', named, isLoadedBy(await tree, lane));
  const [database, keys, playwright] = await Promise.all([
    nodes.includes('database') ? databases?.check() : undefined,
    buildKeys(session, nodes),
    unpinnedPlaywright(session, lane),
  ]);
  if (database && !database.ok) return undefined;
  const secrets = ctx.secretNames.flatMap((name) => env[name] || []);
  const facts: [string, unknown][] = [
    ['the version of e2e-harness', harnessVersion()],
    ['the system', [systemName(), PACKAGE_LISTS.map((file) => fs.existsSync(file) && sha256(readText(file)))]],
    ['the version of Node', projectNodeVersions().node],
    ['the version of Playwright', playwright],
    ['the database server', database?.seen],
    ["a build's key", keys],
    ['a browser', [...browsersOf(plan, ctx.env), ...SYSTEM_FILES].map(digestOfProgram)],
    ['the plan', [planText, lane.name]],
    ['the profile', plan.profile?.name],
    ...programsNamed(
      plan.root,
      commandsOfLane(plan, lane).map(({ run }) => run),
      env,
    ),
    ...Object.entries(env).map(([name, value]): [string, unknown] => [`$${name}`, value]),
  ];
  // The secrets go into every part, so that the random one hides each of the others.
  const parts = [[SECRETS, ''], ...facts].map(
    ([name, value]) => [name, sha256(JSON.stringify([secrets, value]))] as const,
  );
  const digest = sha256(JSON.stringify(facts));
  return {
    digest,
    summary: summarize({ digest, parts: new Map(parts) }),
    variables: Object.keys(env).sort(),
    holdsSecrets: secrets.length > 0 || credentialsIn(env).length > 0,
    salted: secrets.some((value) => RANDOM_TOKEN.test(value) && new Set(value).size > 10),
  };
}

export function describeDifference(before: Summary, now: Summary): string {
  return before[SECRETS] === now[SECRETS] ? describeChange(before, now) : SECRETS;
}

/** Whether CI's plan job can work out a lane's environment, although it installs nothing and is another machine. */
export function isKnownToPlanJob({ plan, options }: Session, lane: Lane): boolean {
  const hasKey = stackNodes(plan, lane).some((node) => plan.builds.get(node)?.key);
  return !lane.runsOn && !hasKey && !options.env.E2E_ADMIN_DSN && (!!lane.command || isPinned(plan, lane));
}

function isPinned(plan: Plan, lane: Lane): boolean {
  return plan.install !== false && detectPackageManager(configDir(plan, lane)) !== undefined;
}

/** A lockfile names Playwright and, through it, its browsers. Without one, the installed copy is asked. */
async function unpinnedPlaywright(session: Session, lane: Lane): Promise<string> {
  return lane.command || isPinned(session.plan, lane)
    ? ''
    : (await session.playwright.project(lane)).playwright.version;
}

async function buildKeys(session: Session, nodes: string[]): Promise<string[]> {
  const { plan, ctx } = session;
  const builds = nodes.flatMap((node) => plan.builds.get(node) ?? []).filter(({ key }) => key);
  if (builds.length) await session.installed();
  const env = withoutSecrets(ctx.env, ctx.secretNames);
  return Promise.all(
    builds.map((build) => readKey(ctx, build, { ...env, ...ownEnv(ctx, plan, build, undefined, () => undefined) })),
  );
}

function browsersOf(plan: Plan, env: Env): string[] {
  const chosen = path.resolve(plan.root, env.E2E_BROWSER || plan.browser);
  return [chosen, ...[SHELL, 'chromium'].flatMap((name) => systemProgram(name, env) ?? [])];
}
