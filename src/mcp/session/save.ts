// Saves a recording as a spec, once that spec has passed twice and has failed without its actions.
import fs from 'node:fs';
import path from 'node:path';
import { planRegistration, registerSpec } from '../../adopt/register.js';
import { HarnessError } from '../../base/errors.js';
import { isInside, projectFile } from '../../base/files.js';
import { isLoopback } from '../../base/http.js';
import { Scope } from '../../base/scope.js';
import { authorizedRisks } from '../../run/request.js';
import { type VerifyOptions, verifySpec } from '../../verify/verify.js';
import { loginHintOfRun } from '../login-hint.js';
import type { Recording } from '../recorder/recording.js';
import type { Step } from '../recorder/steps.js';
import { type Body, bodyOf } from '../spec/body.js';
import { literal } from '../spec/literal.js';
import { specSource } from '../spec/source.js';
import { writeDraft } from './draft.js';
import { planFor, type RecordingSetting, SIGNED_OUT } from './setting.js';

export interface SaveRequest {
  file: string;
  title: string;
  lane?: string;
  /** Writes a setup test that saves the login. */
  login?: boolean;
}

export interface Draft extends SaveRequest {
  source: string;
  /** The file in which the spec is proved, and its source there. */
  trial: { file: string; source: string };
  /** The lines of the assertions that negative controls must fail at. */
  checkpoints: number[];
  /** The variables that the spec reads. */
  secrets: string[];
  /** Where a login is saved, as the config would name it. */
  stateFile?: string;
}

type Options = Omit<VerifyOptions, 'spec'>;

const DEFAULT_STATE_FILE = '.e2e-harness/login.json';

export function bodyFor(recording: Recording, setting: RecordingSetting): Body {
  const { values, baseUrl } = recording.options;
  const expressions = recording.expressions();
  return bodyOf(recording.steps, { expressions, values, baseUrl, cwd: setting.cwd, repeatable: !setting.baseUrl });
}

/** Makes every check that needs no run, so that mistakes can be put right while the browser is still open. */
export function draftOf(
  { plan, env }: Options,
  recording: Recording,
  setting: RecordingSetting,
  request: SaveRequest,
): Draft {
  checkMayRepeat(setting, env);
  const file = projectFile(plan.root, request.file);
  checkSteps(recording.steps, recording.options.pages);
  checkFile(plan.root, file, setting, request);
  const { statements, fixtures, kit } = bodyFor(recording, setting);
  const stateFile = request.login
    ? (setting.projectState ?? path.relative(setting.cwd, path.join(plan.root, DEFAULT_STATE_FILE)))
    : undefined;
  const saving = stateFile
    ? ['', `await page.context().storageState({ path: ${literal(stateFile)}, indexedDB: true });`]
    : [];
  const storageState = request.login ? SIGNED_OUT : setting.storageState;
  const body = [...statements.map(({ code }) => code), ...saving];
  const use = storageState && literal({ storageState });
  const sourceAt = (place: string): string =>
    specSource({
      file: place,
      title: request.title,
      body,
      fixtures: [...setting.fixtures, ...fixtures.filter((name) => name !== 'mailbox')],
      mailbox: fixtures.includes('mailbox'),
      kit,
      use,
      ownTest: setting.ownTest,
      after: setting.after,
      setup: request.login,
    });
  const source = sourceAt(file);
  // No project may match a setup file yet, so a login is proved under a spec's name.
  const trialFile = request.login ? path.join(setting.folder, `login-draft${setting.suffix}`) : file;
  const trial = { file: trialFile, source: sourceAt(trialFile) };

  const lines = source.split('\n').map((line) => line.trim());
  const start = lines.findLastIndex((_, at) => body.every((code, index) => lines[at + index] === code.trim()));
  const checkpoints = statements.flatMap(({ proves }, index) => (proves ? [start + index + 1] : []));
  const names = [...recording.options.vault.expressions().values()].filter((name) =>
    new RegExp(`${name}\\b`).test(source),
  );
  const secrets = names.flatMap((name) => /^process\.env\.(\w+)$/.exec(name)?.[1] ?? []);
  const lane = request.lane ?? setting.chosenLane;
  if (!request.login) planRegistration(plan, file, { lane, secrets });
  return { ...request, lane, file, source, trial, checkpoints, secrets, stateFile };
}

/** With no stack to prove it on, the steps are repeated where they were recorded: on data that outlives the proof. */
function checkMayRepeat({ startsApp, baseUrl }: RecordingSetting, env: NodeJS.ProcessEnv): void {
  if (startsApp || !baseUrl || isLoopback(new URL(baseUrl).hostname) || authorizedRisks(env).has('mutating')) return;
  throw new HarnessError('usage', `Proving this test would repeat its steps several times on ${baseUrl}.`, {
    fix: 'A person can allow that by starting the server with E2E_AUTHORIZE=mutating, or give the plan `services`.',
  });
}

function checkSteps(steps: Step[], lent: [string, unknown][]): void {
  const lost = steps.findIndex((step) => step.kind === 'action' && !step.chain);
  const step = steps[lost];
  if (step?.kind === 'action')
    throw new HarnessError('product', `Step ${lost + 1} cannot be replayed.`, { fix: step.advice });
  const tabs = new Set(lent.map(([name]) => name));
  for (const [index, each] of steps.entries()) {
    if (each.kind === 'user') tabs.add(each.tab);
    if (each.kind === 'action' && each.opens) tabs.add(each.opens.tab);
    if (tabs.has(each.tab) || each.kind === 'message') continue;
    throw new HarnessError('usage', `Step ${index + 1} is in the tab ${each.tab}, which no step opens.`, {
      fix: 'Drop it, with the other steps in that tab.',
    });
  }
  if (!steps.some(({ kind }) => kind === 'checkpoint')) {
    throw new HarnessError('usage', 'A test without a checkpoint cannot fail.', {
      fix: 'Call checkpoint after the action.',
    });
  }
}

function checkFile(root: string, file: string, { testDir, suffix }: RecordingSetting, { login }: SaveRequest): void {
  const refuse = (reason: string): never => {
    throw new HarnessError('usage', `${path.relative(root, file)} ${reason}.`, {
      fix: 'Call save_test with another file.',
    });
  };
  if (fs.existsSync(file)) refuse('exists, and is never overwritten');
  if (!/\.[cm]?[jt]sx?$/.test(file)) refuse(`is no spec's name: end it with ${suffix}`);
  if (!login && !isInside(testDir, file)) refuse(`is outside Playwright's testDir, ${path.relative(root, testDir)}`);
}

/** Proves the draft, then writes and registers it. Returns its lane; a login belongs to none. */
export async function proveAndSave(
  options: Options,
  setting: RecordingSetting,
  draft: Draft,
): Promise<string | undefined> {
  const { plan } = options;
  const { file, source, secrets, checkpoints, login } = draft;
  const lane = login ? undefined : planRegistration(plan, file, { lane: draft.lane, secrets }).lane;
  const trial = { ...setting, lane: plan.lanes.get(lane ?? '') ?? setting.lane };
  const spec = draft.trial.file;
  const scope = new Scope();
  let proved = false;
  try {
    writeDraft(scope, spec, draft.trial.source);
    if (draft.stateFile) restoreUnlessProved(scope, path.resolve(setting.cwd, draft.stateFile), () => proved);
    const target = setting.startsApp ? undefined : setting.baseUrl;
    const { tests } = await verifySpec({
      ...options,
      plan: planFor(plan, trial, { target }),
      lane: trial.lane.name,
      spec,
      checkpoints,
    });
    const refused = tests.find(({ outcome }) => outcome !== 'verified');
    if (refused) {
      const fix = refused.run && `${loginHintOfRun(plan, refused.run)}Call read_failure with run ${refused.run}.`;
      throw new HarnessError('product', `The spec was refused (${refused.outcome}). ${refused.detail}`, { fix });
    }
    proved = true;
  } finally {
    await scope.close();
  }
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, source, { flag: 'wx' });
  try {
    return lane && registerSpec(plan, file, { lane, secrets }).lane;
  } catch (error) {
    fs.rmSync(file);
    throw error;
  }
}

/** Trying a login overwrites the saved one, which a refused draft must leave as it was. */
function restoreUnlessProved(scope: Scope, file: string, proved: () => boolean): void {
  const old = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
  scope.defer(() => proved() || (old ? fs.writeFileSync(file, old) : fs.rmSync(file, { force: true })));
}
