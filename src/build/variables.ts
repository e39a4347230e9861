// The variables of one build: those that it gets, those that count for its fingerprint, and the secrets among them.
import { scrypt } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { parseEnv, promisify } from 'node:util';
import type { Context, Env } from '../base/context.js';
import { readText } from '../base/disk.js';
import { withoutSecrets } from '../base/env.js';
import { HarnessError } from '../base/errors.js';
import { ancestors, isInside } from '../base/files.js';
import { Secrets } from '../base/secrets.js';
import { askedVariables, planVariables } from '../plan/builds.js';
import { expandEnv, type MissingVariable, namedVariables } from '../plan/expand.js';
import type { Build, Plan } from '../plan/types.js';
import { mayLoad } from '../workspace/commands.js';
import { repositoryRoot } from '../workspace/git.js';
import { isEnvFile } from '../workspace/snapshot.js';
import { keyVariables } from '../workspace/variables.js';
import type { Item } from './entry.js';

/** The prefixes of the variables that bundlers put into a page's code. */
const BAKED = /^(NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|GATSBY|VUE_APP|PUBLIC)_/;
const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|astro|html)$/;

/** The `.env*` files that a build's tools may load by themselves: in `cwd`, above it, and beside the outputs. */
export function envFilesOf(plan: Plan, { cwd, outputs }: Pick<Build, 'cwd' | 'outputs'>): string[] {
  const top = repositoryRoot(plan.root) ?? plan.root;
  const above = ancestors(cwd).filter((dir) => isInside(top, dir));
  const folders = new Set([cwd, ...above, ...outputs.map((output) => path.dirname(path.resolve(plan.root, output)))]);
  return [...folders]
    .flatMap((dir) => (fs.existsSync(dir) ? fs.readdirSync(dir).map((name) => path.join(dir, name)) : []))
    .filter((file) => isEnvFile(file) && fs.statSync(file, { throwIfNoEntry: false })?.isFile());
}

/**
 * A build's own `env`, expanded in `stackEnv`. Without that, it is expanded in the process's variables and those
 * entries of the plan's `env` that the build asks for.
 */
export function ownEnv(
  ctx: Pick<Context, 'env'>,
  plan: Plan,
  build: Build,
  stackEnv?: Env,
  onMissing?: (error: MissingVariable) => void,
): Env {
  const asked = askedVariables(plan, build);
  const entries = Object.fromEntries(Object.entries(plan.env).filter(([name]) => asked.has(name)));
  const scope = stackEnv ?? { ...ctx.env, ...expandEnv(entries, ctx.env, 'env', onMissing) };
  return expandEnv(build.env, scope, `builds.${build.name}.env`, onMissing);
}

export class BuildVariables {
  /** The build's whole environment. */
  readonly env: Env;
  /** Whether the build has asked for a declared secret. */
  readonly hasSecret: boolean;
  private readonly secretNames: string[];

  constructor(
    private readonly ctx: Context,
    private readonly plan: Plan,
    private readonly build: Build,
    private readonly own: Env,
  ) {
    const declared = [plan, ...plan.lanes.values()].flatMap(({ secrets }) => secrets);
    this.secretNames = [...declared, ...ctx.secretNames];
    this.env = { ...withoutSecrets(ctx.env, this.secretNames), ...own };
    const asked = askedVariables(plan, build);
    this.hasSecret = this.secretNames.some((name) => asked.has(name));
  }

  /** The credentials that the build can read: those among its variables, and those in its `.env*` files. */
  credentials(): Secrets {
    const secrets = new Secrets();
    const files = envFilesOf(this.plan, this.build).filter((file) => !/\.(example|sample|template)$/.test(file));
    for (const env of [this.env, ...files.map((file) => parseEnv(readText(file).trimStart()) as Env)]) {
      secrets.addCredentials(env);
      for (const name of this.secretNames) if (env[name]) secrets.add(env[name]);
    }
    return secrets;
  }

  /** The variables for its fingerprint. A key in the remote cache must not let a weak password be guessed quickly. */
  async counted(): Promise<Env> {
    const { ctx, plan, build, own, env } = this;
    const named = [...Object.keys(own), ...namedVariables(`${build.run} ${build.key ?? ''}`)];
    const counted = await keyVariables(plan.root, env, 'app', named, mayLoad(plan, build));
    for (const name of this.withheld()) counted[name] = 'withheld';
    const secrets = ctx.store.shared ? this.credentials() : undefined;
    const hidden = Object.entries(counted).filter(([, value]) => secrets?.contains(value));
    if (!hidden.length) return counted;
    for (const [name] of hidden) delete counted[name];
    const slow = await promisify<string, string, number, Buffer>(scrypt)(JSON.stringify(hidden), build.name, 32);
    return { ...counted, [hidden.map(([name]) => name).join(' or $')]: slow.toString('hex') };
  }

  /** Throws if the build has bundled code that reads a variable of the plan, and did not get that variable. */
  checkBundle(inputs: Iterable<string>, items: Item[]): void {
    const { plan, build } = this;
    const names = this.withheld();
    if (!names.length || !items.some(({ file }) => /\.m?js$/.test(file))) return;
    const reads = new RegExp(`(?:process\\.|import\\.meta\\.)env\\.(${names.join('|')})\\b`);
    for (const file of [...inputs].filter((input) => SOURCE.test(input))) {
      const name = reads.exec(readText(path.join(plan.root, file)))?.[1];
      if (!name) continue;
      throw new HarnessError('usage', `The build ${build.name} does not get ${name}, which ${file} reads.`, {
        fix: `Give the build \`env: { ${name}: $${name} }\`, or leave that file out of its \`inputs\`.`,
        source: build.name,
      });
    }
  }

  /** The plan's variables that are meant for a bundler, and that no build asks for. */
  private withheld(): string[] {
    const { plan, env } = this;
    const isAsked = (name: string): boolean => [...plan.builds.values()].some((build) => name in build.env);
    return [...planVariables(plan)].filter((name) => BAKED.test(name) && !(name in env) && !isAsked(name));
  }
}
