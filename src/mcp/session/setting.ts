// Works out where a recording takes place: its lane, its Playwright project, its login and the test that it continues.
import fs from 'node:fs';
import path from 'node:path';
import { HarnessError } from '../../base/errors.js';
import { projectFile } from '../../base/files.js';
import { someOf } from '../../base/text.js';
import { type ProjectFacts, supportingProjects } from '../../plan/catalog.js';
import type { Lane, Plan } from '../../plan/types.js';
import { type Listing, listTests, type TestView } from '../../run/list.js';
import { configDir } from '../../playwright/project.js';
import { adHocLane } from '../../run/request.js';
import type { SessionOptions } from '../../run/types.js';
import { lacksDisplay } from '../../stack/display.js';
import { type Continued, fixturesOf } from '../spec/continuation.js';
import type { OwnTest } from '../spec/source.js';
import { exportsOf } from '../spec/syntax.js';

export const SIGNED_OUT = { cookies: [], origins: [] };
/** Where Playwright's guide keeps saved logins. */
const USUAL_LOGINS = 'playwright/.auth';

export interface StartRequest {
  headed: boolean;
  baseUrl?: string;
  after?: { file: string; title?: string };
  fixtures?: { file: string; test: string; use: string[] };
  slowMo?: number;
  login?: string;
  lane?: string;
  project?: string;
}

export interface RecordingSetting {
  lane: Lane;
  /** The lane's name, if the agent asked for it. */
  chosenLane?: string;
  project: string;
  /** The config's folder. */
  cwd: string;
  testDir: string;
  /** A new file in this folder, with this ending, is one of the project's specs. */
  folder: string;
  suffix: string;
  headed: boolean;
  /** An app that is already running. */
  baseUrl?: string;
  /** Whether the plan or the config can start the app. */
  startsApp: boolean;
  slowMoMs?: number;
  after?: Continued;
  ownTest?: OwnTest;
  /** What the test asks for, `page` first. */
  fixtures: string[];
  /** Overrides the Playwright project's `storageState`, which is `projectState`. */
  storageState?: string | typeof SIGNED_OUT;
  projectState?: string;
  /** The saved login in use. */
  loggedIn?: string;
}

export async function settingOf(options: SessionOptions, request: StartRequest): Promise<RecordingSetting> {
  const { plan } = options;
  const { headed, baseUrl } = request;
  if (headed && lacksDisplay(options.env)) {
    throw new HarnessError('environment', 'There is no display to show the browser on.', {
      fix: 'Record without headed, or have the client pass DISPLAY and XAUTHORITY to the server.',
    });
  }
  if (request.after && request.fixtures) {
    throw new HarnessError('usage', 'Give either after or fixtures: a test that is continued keeps its own.');
  }
  const continued = request.after && projectFile(plan.root, request.after.file);
  const files = continued ? [path.relative(plan.root, continued)] : [];
  const lane = adHocLane(plan, { lanes: request.lane ? [request.lane] : [], files });
  const listing = await listTests({ ...options, plan: withOnly(plan, { ...lane, specs: 'all' }) });
  const [problem] = listing.problems;
  if (problem && !listing.projects.length) throw new HarnessError(problem.fault, problem.message, problem);

  const tests = listing.waves.flatMap(({ lanes }) => lanes.flatMap((each) => each.tests)).filter(({ setup }) => !setup);
  const earlier = request.after && findTest(tests, files[0]!, request.after.title, request.project);
  const project = findProject(listing, lane, request.project ?? earlier?.project);
  const example = earlier ?? tests.find((test) => test.project === project.name);
  const cwd = configDir(plan, lane);
  const storageState = stateFor(request.login, project, plan.root, cwd);
  const after = continued
    ? { file: continued, source: fs.readFileSync(continued, 'utf8'), line: earlier?.line ?? 0 }
    : undefined;
  const neighbour = example ? fs.readFileSync(path.join(plan.root, example.file), 'utf8') : '';
  return {
    lane,
    chosenLane: request.lane,
    project: project.name,
    cwd,
    testDir: project.testDir,
    folder: example ? path.dirname(path.join(plan.root, example.file)) : project.testDir,
    suffix: /\.\w+\.\w+$/.exec(example?.file ?? '')?.[0] ?? '.spec.ts',
    headed,
    baseUrl,
    startsApp: plan.services.size > 0 || listing.configServes,
    slowMoMs: request.slowMo,
    after,
    ownTest: request.fixtures && ownTestOf(plan.root, request.fixtures, neighbour),
    fixtures: [...new Set(['page', ...(after ? fixturesOf(after) : (request.fixtures?.use ?? []))])],
    storageState,
    projectState: project.storageState,
    loggedIn: typeof storageState === 'object' ? undefined : (storageState ?? project.storageState),
  };
}

/** A plan of just the setting's lane and project, on its own stack or on `target`. */
export function planFor(
  plan: Plan,
  { lane, project }: RecordingSetting,
  changes: { target?: string; timeoutMs?: number },
): Plan {
  const { target, timeoutMs = lane.timeoutMs } = changes;
  const elsewhere = target && { target: target.replaceAll('$', () => '$$'), risk: undefined, needs: [] };
  return withOnly(plan, { ...lane, projects: project ? [project] : [], timeoutMs, ...elsewhere });
}

function withOnly(plan: Plan, lane: Lane): Plan {
  return { ...plan, lanes: new Map([[lane.name, { ...lane, onDemand: false }]]), waves: [[lane.name]], exclude: [] };
}

/** The project's own `test`. Its import gets the file extension that imports in the `neighbour` spec have. */
function ownTestOf(root: string, { file, test }: NonNullable<StartRequest['fixtures']>, neighbour: string): OwnTest {
  const absolute = projectFile(root, file);
  if (!fs.statSync(absolute, { throwIfNoEntry: false })?.isFile()) {
    throw new HarnessError('usage', `There is no file ${file}.`);
  }
  const source = fs.readFileSync(absolute, 'utf8');
  const names = exportsOf(absolute, source);
  if (names.length && !names.includes(test) && !source.includes('export *')) {
    throw new HarnessError('usage', `${file} exports no ${test}.`, { fix: `It exports: ${someOf(names, 20)}.` });
  }
  const ending = /from ['"]\.[^'"]*(\.[jt]s)['"]/.exec(neighbour)?.[1] ?? '';
  const module = absolute.replace(/\.[jt]s$/, (own) => (ending && own === '.js' ? own : ending));
  return { module, name: test, exportsExpect: names.includes('expect') };
}

/** The login of another user: a saved one, or none. */
export function stateOfUser(
  setting: RecordingSetting,
  root: string,
  login: string | undefined,
): RecordingSetting['storageState'] {
  if (login) return path.relative(setting.cwd, projectFile(root, login));
  return setting.loggedIn ? SIGNED_OUT : undefined;
}

function findTest(tests: TestView[], file: string, title: string | undefined, project: string | undefined): TestView {
  const inFile = tests.filter((test) => test.file === file && (project ?? test.project) === test.project);
  const titles = [...new Set(inFile.map((test) => test.title))];
  const wanted = titles.includes(title ?? '') ? [title] : titles.filter((each) => each.includes(title ?? ''));
  if (wanted.length === 1) return inFile.find((test) => test.title === wanted[0])!;
  throw new HarnessError('usage', `${wanted.length || 'No'} tests of ${file} match.`, {
    fix: `Give one title. The file has: ${someOf(titles, 20) || 'no test that Playwright lists'}.`,
  });
}

function findProject(listing: Listing, lane: Lane, name: string | undefined): ProjectFacts {
  const names = listing.projects.map((each) => each.name);
  const supporting = supportingProjects(listing, names);
  const wanted = name ?? lane.projects[0];
  const project = listing.projects.find((each) =>
    wanted === undefined ? each.isDefault && !supporting.has(each.name) : each.name === wanted,
  );
  if (project) return project;
  throw new HarnessError('usage', `There is no project "${wanted ?? ''}".`, {
    fix: `The config has: ${someOf(names, 20)}.`,
  });
}

function stateFor(
  login: string | undefined,
  project: ProjectFacts,
  root: string,
  cwd: string,
): RecordingSetting['storageState'] {
  if (login === 'none') return SIGNED_OUT;
  if (login) return path.relative(cwd, projectFile(root, login));
  const dir = path.join(cwd, USUAL_LOGINS);
  const saved = fs.existsSync(dir) ? fs.readdirSync(dir).filter((name) => name.endsWith('.json')) : [];
  return !project.storageState && saved.length === 1 ? `${USUAL_LOGINS}/${saved[0]}` : undefined;
}
