// Everything that the selected lanes need, checked before any test starts. Each thing is looked at once.
import { Once } from '../../base/async.js';
import type { Env, Finding } from '../../base/context.js';
import { someOf } from '../../base/text.js';
import { expandEnv, type MissingVariable } from '../../plan/expand.js';
import { fixedPorts, stackNodes } from '../../plan/graph.js';
import type { Check, Lane } from '../../plan/types.js';
import type { Problem, RunRecord } from '../../record/types.js';
import { nodeEnv } from '../../stack/variables.js';
import { type Assignment, projectsOf } from '../assignment.js';
import type { Session } from '../session.js';
import { checkVariables, runCheck } from './checks.js';
import { browserFinding, failedFinding, portFinding, webServerPorts } from './config-needs.js';
import { programFindings } from './programs.js';
import { secretFinding } from './secrets.js';
import { targetFinding } from './target.js';

export class Preflight {
  private readonly probes = new Once<Finding>();
  private readonly found = new Map<string, RunRecord['preflight'][number]>();

  constructor(private readonly session: Session) {}

  get findings(): RunRecord['preflight'] {
    const { secrets } = this.session.ctx;
    return [...this.found.values()].map(({ ok, lanes, name, seen, fix, verify, fromPlan }) => ({
      ...secrets.scrubValue({ name, seen, fix: ok ? undefined : fix, verify }),
      ok,
      fromPlan,
      lanes,
    }));
  }

  /** The names of the lanes that lack something. */
  get blocked(): Set<string> {
    return new Set([...this.found.values()].filter(({ ok }) => !ok).flatMap(({ lanes }) => lanes));
  }

  /** What the plan alone calls for: secrets, variables, tools, the database, fixed ports, the target and `checks`. */
  async beforeStacks(lane: Lane): Promise<void> {
    const { plan, ctx, databases } = this.session;
    const nodes = stackNodes(plan, lane);
    const missing: MissingVariable[] = [];
    const env = this.session.previewEnv(lane, (error) => missing.push(error));
    for (const node of nodes.filter((name) => name === 'database' || plan.services.has(name))) {
      nodeEnv(plan, node, env, (error) => missing.push(error));
    }
    for (const { name, env: own } of nodes.flatMap((node) => plan.builds.get(node) ?? [])) {
      expandEnv(own, env, `builds.${name}.env`, (error) => missing.push(error));
    }
    const isSet = (name: string): string => `test -n "$${name}"`;
    const loadConfig = (): Promise<unknown> => this.session.playwright.list(`config ${lane.name}`, lane, () => []);
    const unset = new Set<string>();
    for (const name of lane.secrets) {
      const finding = await secretFinding(ctx, name, env, lane.command ? undefined : loadConfig);
      if (!finding.ok) unset.add(name);
      this.add(lane, finding);
    }
    for (const { variable, message, fix } of missing.filter((error) => !unset.has(error.variable))) {
      this.add(lane, { name: `variable ${variable}`, ok: false, seen: message, fix, verify: isSet(variable) });
    }
    await Promise.all([
      this.programs(lane, env),
      databases && nodes.includes('database') && this.probe(lane, 'database', () => databases.check()),
      lane.target &&
        !missing.length &&
        this.probe(lane, `target ${env.E2E_BASE_URL}`, () => targetFinding(env.E2E_BASE_URL ?? '', env)),
      ...fixedPorts(plan, nodes).map(({ port, service }) => this.fixedPort(lane, port, service)),
      this.checks(lane),
    ]);
  }

  /**
   * Checks the packages, and what an early list of tests calls for: browsers and the web servers' ports. The lane's own
   * Playwright may turn out to need other browsers and ports, so the missing ones are returned and block nothing.
   */
  async lookAhead(forecast: Assignment): Promise<Finding[]> {
    const { session } = this;
    const { lane, catalog, problems } = forecast;
    for (const problem of problems.filter(({ fault }) => fault === 'environment'))
      this.add(lane, failedFinding(problem));
    if (lane.command || problems.length) return [];
    const ports = webServerPorts(session.plan, lane, session.previewEnv(lane), catalog, projectsOf(forecast));
    const checkPorts = async (): Promise<Finding[]> =>
      ports.length && !(await session.sandboxFor(lane)).way ? Promise.all(ports.map((port) => portFinding(port))) : [];
    const findings = (await Promise.all([checkPorts(), browserFinding(session, forecast)])).flat();
    for (const finding of findings.filter(({ ok }) => ok)) this.add(lane, finding);
    return findings.filter(({ ok }) => !ok);
  }

  /** The plan's `checks` alone. */
  async checks(lane: Lane): Promise<void> {
    const { plan, ctx } = this.session;
    const unset = new Set<string>();
    const env = this.session.previewEnv(lane, ({ variable }) => unset.add(variable));
    const passed = new Map<string, Promise<boolean>>();
    const make = async (check: Check): Promise<boolean> => {
      if (check.variables?.some((name) => unset.has(name))) return false;
      if ((await Promise.all((check.after ?? []).map((name) => passed.get(name)))).includes(false)) return false;
      const variables = { ...checkVariables(plan, lane, check, env), E2E_RUN_TMP: this.session.scratchDir() };
      return this.probe(lane, JSON.stringify([check.run, check.url, check.stopIf, variables]), async () => {
        if (check.run) await this.session.installed().catch(() => undefined);
        return runCheck(ctx, check, variables);
      });
    };
    const made = lane.checks.map((check) => {
      const result = make(check);
      passed.set(check.name, result);
      return result;
    });
    await Promise.all(made);
  }

  private async programs(lane: Lane, env: Env): Promise<void> {
    let findings = programFindings(this.session, lane, env);
    if (findings.some(({ ok }) => !ok)) {
      // The install may bring the program.
      await this.session.installed().catch(() => undefined);
      findings = programFindings(this.session, lane, env);
    }
    for (const finding of findings) this.add(lane, finding);
  }

  private async fixedPort(lane: Lane, port: number, service: string): Promise<void> {
    // A sandbox has ports of its own.
    if (!(await this.session.sandboxFor(lane)).way)
      await this.probe(lane, `port ${port}`, () => portFinding(port, service));
  }

  private async probe(lane: Lane, key: string, look: () => Promise<Finding>): Promise<boolean> {
    const finding = await this.probes.get(key, look);
    this.add(lane, finding);
    return finding.ok;
  }

  add(lane: Lane, finding: Finding): void {
    const key = `${finding.name}\0${finding.seen}`;
    const known = this.found.get(key) ?? { ...finding, lanes: [] };
    if (!known.lanes.includes(lane.name)) known.lanes.push(lane.name);
    this.found.set(key, known);
  }
}

export function preflightProblem(missing: Pick<Finding, 'name'>[]): Problem {
  return {
    fault: 'environment',
    message: `Preflight failed: ${someOf([...new Set(missing.map(({ name }) => name))], 10)}.`,
    source: 'preflight',
    fix: 'Mend each, then check with `e2e-harness doctor`.',
  };
}
