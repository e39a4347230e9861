// Fills in a plan's defaults.
import path from 'node:path';
import { milliseconds } from './duration.js';
import { findConfigs } from './find-config.js';
import { linkBuilds } from './builds.js';
import { buildsNamed } from './graph.js';
import { separateJunitFiles } from './junit-files.js';
import { expandMobile } from './mobile.js';
import type { PlanSource } from './schema.js';
import type { Check, Lane, Plan, Readiness, Service } from './types.js';

type Entry<K extends 'lanes' | 'services'> = NonNullable<PlanSource[K]>[string];

export function list<T>(value: T | T[] | undefined): T[] {
  return value === undefined ? [] : Array.isArray(value) ? [...value] : [value];
}

function globs(value: string | string[] | undefined): string[] {
  return list(value).map((glob) => glob.replace(/^(!?)(\.\/)+/, '$1').replace(/(.)\/$/, '$1') || '.');
}

export function normalize(source: PlanSource, root: string, file?: string): Plan {
  const at = (relative = '.'): string => path.resolve(root, relative);
  const named = <S, T>(entries: Record<string, S>, make: (name: string, entry: S) => T): Map<string, T> =>
    new Map(Object.entries(entries).map(([name, entry]) => [name, make(name, entry)]));
  const { database, playwright = {} } = source;
  const found = playwright.config ? [at(playwright.config)] : findConfigs(root);
  const config = found.length === 1 ? found[0] : undefined;
  const lanes = named(source.lanes ?? { default: {} }, (name, lane) => toLane(name, lane, source, root, config));

  const plan: Plan = {
    file,
    name: planName(file),
    root,
    docs: globs(source.docs),
    install: source.install,
    env: source.env ?? {},
    secrets: list(source.secrets),
    builds: named(source.builds ?? {}, (name, build) => ({
      name,
      run: build.run,
      cwd: at(build.cwd),
      inputs: build.inputs === undefined ? undefined : globs(build.inputs),
      outputs: globs(build.outputs).filter((output) => !output.startsWith('!')),
      spared: globs(build.outputs).flatMap((output) => (output.startsWith('!') ? output.slice(1) : [])),
      caches: globs(build.caches),
      key: build.key,
      env: build.env ?? {},
      needs: list(build.needs),
      timeoutMs: milliseconds(build.timeout ?? '30m'),
    })),
    database: database && {
      engine: database.engine ?? 'mysql',
      migrate: database.migrate,
      seed: database.seed,
      inputs: database.inputs === undefined ? undefined : globs(database.inputs),
      params: database.params ?? {},
      settings: database.settings,
      cwd: at(database.cwd),
      env: database.env ?? {},
      needs: list(database.needs),
      timeoutMs: milliseconds(database.timeout ?? '10m'),
    },
    mailbox: source.mailbox ?? false,
    services: named(source.services ?? {}, (name, service) => toService(name, service, root)),
    playwright: { config },
    lanes,
    waves: source.waves?.map(list) ?? [[...lanes.values()].filter((lane) => !lane.onDemand).map((lane) => lane.name)],
    keepGoing: source['keep-going'] ?? false,
    profiles: named(source.profiles ?? {}, (name, profile) => ({
      name,
      lanes: profile.lanes === undefined ? undefined : String(profile.lanes) === 'all' ? 'all' : list(profile.lanes),
      projects: list(profile.projects),
      tags: list(profile.tags),
      env: profile.env ?? {},
    })),
    upload: source.upload ?? 'failure',
    sharedPorts: source['shared-ports'] ?? [],
    concurrency: source.concurrency ?? 2,
    exclude: globs(source.exclude),
    quarantine: source.quarantine ?? [],
    skipUnchanged: source['skip-unchanged'] ?? 'off',
    browser: source.browser ?? 'auto',
    withholdMedia: source['withhold-media'] ?? false,
    defaultLane: toLane('default', {}, source, root, config),
  };
  for (const lane of lanes.values()) if (lane.mobile) lanes.set(lane.name, expandMobile(plan, lane, lane.mobile));
  addBuildsNamed(plan);
  linkBuilds(plan);
  separateJunitFiles(plan);
  return plan;
}

/** With a forgotten `needs`, a command would start beside the build, on whatever an earlier build left. */
function addBuildsNamed(plan: Plan): void {
  const add = (needs: string[] | undefined, command: string, cwd: string): void => {
    needs?.push(...buildsNamed(plan, command, cwd).filter((build) => !needs.includes(build)));
  };
  const { services, database, lanes } = plan;
  for (const { needs, run, cwd } of services.values()) add(needs, run, cwd);
  if (database) add(database.needs, [database.migrate, database.seed].join(' '), database.cwd);
  for (const { needs, command } of lanes.values()) if (command) add(needs, command.run, command.cwd);
}

export function planName(file: string | undefined): string {
  const stem = path.basename(file ?? '').replace(/\.ya?ml$/, '');
  return stem.replace(/^e2e-harness[.-]?|[.-]e2e-harness$/, '').replace(/[^\w-]+/g, '-') || 'default';
}

function toService(name: string, service: Entry<'services'>, root: string): Service {
  const { ports = [] } = service;
  const pairs = Array.isArray(ports) ? ports.map((port) => [port, 'auto'] as const) : Object.entries(ports);
  return {
    name,
    run: service.run,
    dev: service.dev,
    cwd: path.resolve(root, service.cwd ?? '.'),
    env: service.env ?? {},
    needs: list(service.needs),
    ready: toReadiness(service.ready),
    port: service.port,
    ports: Object.fromEntries(pairs.map(([port, number]) => [port, number === 'auto' ? undefined : number])),
    inputs: service.inputs === undefined ? undefined : globs(service.inputs),
    afterReady: service['after-ready'],
    stop: service.stop,
    stopSignal: service['stop-signal'],
    stopGraceMs: milliseconds(service['stop-grace'] ?? '1.5s'),
    timeoutMs: milliseconds(service.timeout ?? '60s'),
  };
}

function toReadiness(ready: Entry<'services'>['ready']): Readiness {
  if (ready === false) return { kind: 'none' };
  if (typeof ready === 'string') return { kind: 'http', path: ready };
  if (ready && 'log' in ready) return { kind: 'log', pattern: ready.log };
  if (ready && 'run' in ready) return { kind: 'run', command: ready.run };
  return { kind: 'port' };
}

function toChecks(checks: PlanSource['checks'] | false): Check[] {
  return (checks || []).map(({ 'stop-if': stopIf, timeout = '30s', ...check }) => ({
    ...check,
    stopIf,
    timeoutMs: milliseconds(timeout),
  }));
}

/** The plan's `stacks` is for Playwright lanes, and its `auto` means 1 for a lane with a target or a device. */
function inheritedStacks({ run, target, mobile }: Entry<'lanes'>, { stacks = 1 }: PlanSource): Lane['stacks'] {
  return run || (stacks === 'auto' && (target || mobile)) ? 1 : stacks;
}

function toLane(name: string, lane: Entry<'lanes'>, source: PlanSource, root: string, config?: string): Lane {
  const specs = globs(lane.specs);
  return {
    name,
    specs: lane.specs === undefined ? 'all' : specs.length === 1 && specs[0] === 'rest' ? 'rest' : specs,
    tags: list(lane.tags),
    projects: list(lane.projects),
    config: lane.config ? path.resolve(root, lane.config) : config,
    baseUrl: lane['base-url'] ?? source.playwright?.['base-url'],
    webServer: lane['web-server'] ?? source.playwright?.['web-server'] ?? !Object.keys(source.services ?? {}).length,
    workers: lane.workers,
    retries: lane.retries,
    shards: lane.shards ?? 1,
    stacks: lane.stacks ?? inheritedStacks(lane, source),
    traces: lane.traces ?? source.traces ?? 'full',
    needs: lane.needs === undefined ? undefined : list(lane.needs),
    env: lane.env ?? {},
    secrets: [...new Set([...list(source.secrets), ...list(lane.secrets)])],
    checks: toChecks(lane.checks ?? source.checks),
    timeoutMs: milliseconds(lane.timeout ?? '60m'),
    runsOn: lane['runs-on'],
    inputs: lane.inputs === undefined ? undefined : globs(lane.inputs),
    exclusive: lane.exclusive ?? false,
    isolated: lane.isolated ?? false,
    onDemand: lane['on-demand'] ?? false,
    display: lane.display ?? false,
    command: lane.run
      ? {
          run: lane.run,
          cwd: path.resolve(root, lane.cwd ?? '.'),
          junit: globs(lane.junit),
          evidence: globs(lane.evidence),
        }
      : undefined,
    target: lane.target,
    risk: lane.risk,
    mobile: lane.mobile,
  };
}
