// Answers the questions of one lane's Playwright, and so settles which tests that lane or shard runs.
import type { Env, Finding } from '../base/context.js';
import type { Catalog, ProjectFacts, TestCase } from '../plan/catalog.js';
import type { Lane } from '../plan/types.js';
import type { Answer, Question } from '../playwright/protocol.js';
import type { Problem } from '../record/types.js';
import { type Assigner, usage } from './assign.js';
import { type Assignment, browserNeeds, possibleProjects, projectsOf, setupFor } from './assignment.js';
import { configMistakes } from './base-url.js';
import { browserFinding, portFinding, webServerPorts } from './preflight/config-needs.js';
import { type Preflight, preflightProblem } from './preflight/preflight.js';
import type { Session } from './session.js';

export interface ChooserParts {
  session: Session;
  assigner: Assigner;
  preflight: Preflight;
  /** This shard's part of the whole lane, less what need not run again. */
  share(whole: Assignment): Assignment;
  /** Resolves when no other lane that this lane could collide with is running. */
  awaitTurn(assignment: Assignment): Promise<void>;
  isSandboxed(): boolean;
}

export class Chooser {
  /** The whole lane's assignment, and this shard's part. Both are absent until Playwright has loaded the tests. */
  whole?: Assignment;
  own?: Assignment;
  /** Why the tests cannot run: mistakes in the plan, or a browser or port that the machine lacks. */
  problems: Problem[] = [];
  private loaded: TestCase[] = [];
  private settling?: Promise<Assignment>;
  /** Set once, before any of the lane's web servers has started. */
  private takenPorts?: Promise<Map<number, Finding>>;

  constructor(
    private readonly parts: ChooserParts,
    private readonly lane: Lane,
  ) {}

  /** The loaded files in which Playwright found no test. A file that fails to load is among them. */
  get emptyFiles(): TestCase[] {
    const withTests = new Set(this.whole?.catalog.tests.map(({ file }) => file));
    return this.whole ? this.loaded.filter(({ file }) => !withTests.has(file)) : [];
  }

  /** A global setup may launch a browser before the tests are known. A missing browser is reported once they are. */
  async browsersForGlobalSetup(forecast: Assignment): Promise<Env> {
    const { lane, parts } = this;
    // The config may have needed a build in order to load.
    const known = forecast.catalog.projects.length ? forecast : await parts.assigner.forecast(lane, 'built');
    const projects = projectsOf(known);
    if (!projects.length && !known.catalog.globalSetup) return {};
    const { browsers, video } = browserNeeds(known, projects.length ? projects : possibleProjects(lane, known.catalog));
    return parts.session.playwright.browserEnv(lane, browsers, video).catch(() => ({}));
  }

  /** `action` says which of the lane's tests this Playwright is for. The first Playwright to ask settles the assignment. */
  async answer(question: Question, action: 'run' | 'assisted'): Promise<Answer> {
    if (question.stage === 'claim') return {};
    const { stage, catalog, env } = question;
    const { parts, lane } = this;
    if (stage === 'config') return this.checkConfig(catalog, env);
    if (stage === 'files') {
      this.loaded = parts.assigner.toLoad(lane, catalog);
      return { keep: this.loaded.map(({ id }) => id) };
    }
    const own = (this.own = await (this.settling ??= this.settle(catalog, env)));
    if (this.problems.length) return { stop: true };
    await parts.awaitTurn(own);
    const ports = await this.takenAmong(catalog, env, projectsOf(own));
    if (!this.passes([...ports, ...(await browserFinding(parts.session, own))])) return { stop: true };

    const tests = own.decisions.filter((decision) => decision.action === action).map(({ test }) => test);
    const setup = setupFor(own.catalog, tests).map(({ id }) => id);
    const { browsers, video } = browserNeeds(own);
    const browserEnv = await parts.session.playwright.browserEnv(lane, browsers, video);
    return { keep: [...setup, ...tests.map(({ id }) => id)], setup, env: browserEnv };
  }

  /** Runs before the web servers and the global setup start, when the lane's projects are not known yet. */
  private async checkConfig(catalog: Catalog, env: Env): Promise<Answer> {
    const { parts, lane } = this;
    const possible = possibleProjects(lane, catalog);
    const mistakes = configMistakes(parts.session.plan, lane, env, catalog, possible);
    this.problems.push(...mistakes.map(usage));
    if (mistakes.length) return { stop: true };
    await parts.awaitTurn({ lane, catalog, decisions: [], problems: [] });
    this.takenPorts ??= this.findTakenPorts(catalog, env, possible);
    const taken = await Promise.all(possible.map((project) => this.takenAmong(catalog, env, [project])));
    if (taken.every((some) => some.length) && !this.passes(taken.flat())) return { stop: true };
    await parts.session.playwright.emptyOutputDirs(catalog);
    return {};
  }

  private async findTakenPorts(catalog: Catalog, env: Env, projects: ProjectFacts[]): Promise<Map<number, Finding>> {
    const { parts, lane } = this;
    const ports = parts.isSandboxed() ? [] : webServerPorts(parts.session.plan, lane, env, catalog, projects);
    const findings = await Promise.all(ports.map(async (port) => [port, await portFinding(port)] as const));
    return new Map(findings.filter(([, { ok }]) => !ok));
  }

  /** The ports that these projects need and that another process held before the web servers started. */
  private async takenAmong(catalog: Catalog, env: Env, projects: ProjectFacts[]): Promise<Finding[]> {
    const taken = await this.takenPorts;
    const ports = webServerPorts(this.parts.session.plan, this.lane, env, catalog, projects);
    return ports.flatMap((port) => taken?.get(port) ?? []);
  }

  /** Adds findings to the run's preflight, and returns whether all are ok. */
  private passes(findings: Finding[]): boolean {
    for (const finding of findings) this.parts.preflight.add(this.lane, finding);
    const missing = findings.filter(({ ok }) => !ok);
    if (!missing.length) return true;
    this.problems.push(preflightProblem(missing));
    // The run's own preflight has ended by now, so the lane gets a timing line of its own.
    this.parts.session.addTiming('preflight', Date.now(), { lane: this.lane.name, status: 1 });
    return false;
  }

  private async settle(catalog: Catalog, env: Env): Promise<Assignment> {
    const whole = (this.whole = await this.parts.assigner.assign(this.lane, catalog, env));
    this.problems.push(...whole.problems);
    if (whole.coverage) {
      const filesOf = (name: string): string[] =>
        this.loaded.filter(({ project }) => project === name).map(({ file }) => file);
      whole.coverage.loaded = Object.fromEntries(catalog.searched.map((name) => [name, filesOf(name)]));
    }
    return this.parts.share(whole);
  }
}
