// Proposes the files that a project lacks, and writes them. No file that exists is ever changed.
import fs from 'node:fs';
import path from 'node:path';
import { ancestors, projectFile } from '../base/files.js';
import { defaultBranch, git, repositoryRoot } from '../workspace/git.js';
import { packageFile } from '../base/assets.js';
import { lstat, readJson, readText } from '../base/disk.js';
import { findConfigs } from '../plan/find-config.js';
import { readPlan } from '../plan/load.js';
import { locatePlan, PLAN_FILE } from '../plan/locate.js';
import { type Detected, detectProject } from './detect.js';
import { draftPlan, laneNames } from './init/plan.js';
import { CONFIG_TEXT, smokeSpecText } from './init/templates.js';
import { callingWorkflow, ownWorkflow } from './init/workflow.js';

const ADD_PACKAGE: Record<string, string> = { pnpm: 'pnpm add', yarn: 'yarn add', bun: 'bun add' };

export interface SetupFile {
  /** Relative to the proposal's `root`. */
  path: string;
  content: string;
  /** A file is there already, and stays as it is. */
  exists: boolean;
}

export interface SetupProposal {
  /** The project's folder, where the plan goes. */
  root: string;
  detected: Detected;
  files: SetupFile[];
  /** What is left for a person to do or check. */
  notes: string[];
}

/** With `own`, the workflow spells out its jobs and does not call the reusable one, so that a team can add to them. */
export async function proposeSetup(cwd: string, { own = false } = {}): Promise<SetupProposal> {
  const root = projectRoot(cwd);
  const detected = detectProject(root);
  const file = (name: string, content: string): SetupFile => ({
    path: name,
    content,
    exists: lstat(path.join(root, name)) !== undefined,
  });
  const draft = draftPlan(root, detected);
  const plan = file(PLAN_FILE, draft.text);
  const workflow = await draftWorkflow(root, detected, own);
  const needsPlaywright = !detected.configs.length && !plan.exists && !detected.hasSpecs;
  const playwright = needsPlaywright
    ? [file('playwright.config.ts', CONFIG_TEXT), file('e2e/smoke.spec.ts', smokeSpecText(draft.hasService))]
    : [];
  const add = ADD_PACKAGE[detected.packageManager ?? ''] ?? 'npm install';
  const notes = [
    !detected.dependencies['@playwright/test'] && `Add Playwright to the project: ${add} -D @playwright/test`,
    !detected.lockfile && 'Commit a lockfile: the packages are installed by it, here and in CI.',
    ...(plan.exists ? [] : draft.notes),
    ...workflow.notes,
  ];
  return {
    root,
    detected,
    files: [plan, ...playwright, file(workflow.file, workflow.text)],
    notes: notes.filter((note) => typeof note === 'string'),
  };
}

/** Writes the files that do not exist, and returns their paths. */
export function writeSetup({ root, files }: SetupProposal): string[] {
  const top = repositoryRoot(root) ?? root;
  const missing = files
    .filter((file) => !lstat(path.join(root, file.path)))
    .map((file) => ({ ...file, target: projectFile(top, path.join(root, file.path)) }));
  for (const { target, content } of missing) {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, content, { flag: 'wx' });
  }
  return missing.map((file) => file.path);
}

/** The plan's folder; else this one, or the package around it when it holds no Playwright config. */
function projectRoot(cwd: string): string {
  const { root, file } = locatePlan({ cwd });
  const top = repositoryRoot(root) ?? root;
  if (file || findConfigs(root).length) return root;
  return ancestors(root).find((dir) => dir.startsWith(top) && lstat(path.join(dir, 'package.json'))) ?? root;
}

/** The harness's repository as `owner/name`: from the project's git dependency, or as a release's tarball states it. */
function harnessRepository({ dependencies }: Detected): string | undefined {
  const { repository } = readJson<{ repository?: string }>(packageFile('package.json')) ?? {};
  const pattern = /^(?:github:|.*github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?(?<!\.tgz)(?:#.*)?$/;
  return [dependencies['e2e-harness'], repository].map((source) => pattern.exec(source ?? '')?.[1]).find(Boolean);
}

async function draftWorkflow(
  root: string,
  detected: Detected,
  own: boolean,
): Promise<{ file: string; text: string; notes: string[] }> {
  const top = repositoryRoot(root) ?? root;
  const folder = path.relative(top, root);
  const repository = harnessRepository(detected);
  const branch = (await defaultBranch(top)) ?? (await git(top, 'branch', '--show-current'))?.trim();
  const fileOf = (name: string): string => path.relative(root, path.join(top, '.github/workflows', `${name}.yml`));
  // The name is part of the required check's, so it must differ from other workflows' too.
  const stem = `e2e-${folder ? laneNames([folder])[0] : 'lanes'}`;
  let name = 'e2e';
  for (let count = 1; lstat(path.join(root, fileOf(name))); count++) name = count > 1 ? `${stem}-${count}` : stem;
  const caller = {
    name,
    folder,
    repository: repository ?? 'org/e2e-harness',
    branch: branch?.replace(/^origin\//, '') || 'main',
  };
  const { text, check } = own
    ? ownWorkflow(caller, readPlan({ cwd: root }).plan.waves.length || 1)
    : callingWorkflow(caller);
  const present = detected.workflows.find((file) => !own || readText(path.join(root, file)).includes('/actions/plan@'));
  if (present) return { file: present, text, notes: [] };
  const notes = [
    ...(repository ? [] : [`In ${fileOf(name)}, replace \`org\` with the owner of your copy of e2e-harness.`]),
    `Make \`${check}\` a required check of the default branch.`,
    ...detected.workflows.map((file) => `Remove ${file} and its required check, or the suite runs twice.`),
  ];
  return { file: fileOf(name), text, notes };
}
