// The mistakes in a plan that show only once Playwright has loaded the config and found the tests.
import path from 'node:path';
import { someOf } from '../base/text.js';
import type { Catalog, TestCase } from './catalog.js';
import { matcher } from './globs.js';
import { didYouMean } from './issues.js';
import type { Lane, Plan } from './types.js';

export interface Mistake {
  message: string;
  fix: string;
}

/** Projects that the lane or the profile names and that the config lacks, or that no lane runs. */
export function unknownProjects(plan: Plan, lane: Lane, { projects }: Pick<Catalog, 'projects'>): Mistake[] {
  const names = projects.map(({ name }) => name);
  const config = lane.config ? path.relative(plan.root, lane.config) : 'Playwright';
  const unknown = (owner: string, named: string[]): Mistake[] =>
    named
      .filter((name) => !names.includes(name))
      .map((name) => ({
        message: `${owner} names the project "${name}", which ${config} does not have.`,
        fix: `${didYouMean(name, names)}Its projects are: ${someOf(names.filter(Boolean), 20) || 'none'}.`,
      }));
  const { profile } = plan;
  const lanes = [...plan.lanes.values()];
  // A project that a lane names may be one of another config, and that lane's own run checks it.
  const unclaimed = profile?.projects.filter((name) => !lanes.some((other) => other.projects.includes(name))) ?? [];
  const unreached = projects.filter(({ name, isDefault }) => !isDefault && unclaimed.includes(name));
  const isMainConfig = lane.config === (plan.playwright.config ?? lane.config);
  return [
    ...unknown(`The lane ${lane.name}`, lane.projects),
    ...unknown(`The profile ${profile?.name}`, isMainConfig ? unclaimed : []),
    ...unreached.map(({ name }) => ({
      message: `The profile ${profile?.name} names the project "${name}", which has \`default: false\` and is in no lane.`,
      fix: "Add it to a lane's `projects`.",
    })),
  ];
}

/** A lane's `specs` patterns that match no test. With `projects`, a pattern may be meant for a project not in the catalog. */
export function unmatchedPatterns(plan: Plan, lane: Lane, { tests }: Catalog): Mistake[] {
  const named = Array.isArray(lane.specs) && !lane.projects.length ? lane.specs : [];
  const files = [...new Set(tests.map(({ file }) => file))];
  const config = lane.config ? path.relative(plan.root, lane.config) : 'the config';
  return named
    .filter((pattern) => !pattern.startsWith('!') && !files.some(matcher(plan.root, [pattern])))
    .map((pattern) => ({
      message: `"${pattern}" in the lane ${lane.name} matches no test that Playwright lists.`,
      fix: `Check that the file has a test, and the testDir, testMatch and testIgnore of ${config}.`,
    }));
}

/** One mistake for each file with tests in no lane. If only some projects lack a lane for the file, they are named. */
export function forgottenFiles(unassigned: TestCase[], { projects, searched, tests }: Catalog): Mistake[] {
  const files = new Map<string, TestCase[]>();
  for (const test of unassigned) files.set(test.file, [...(files.get(test.file) ?? []), test]);
  return [...files].map(([file, own]) => {
    const names = new Set(own.map(({ project }) => project));
    const isPartial =
      searched.length < projects.filter(({ isDefault }) => isDefault).length ||
      tests.some((test) => test.file === file && !names.has(test.project));
    const where = isPartial ? ` in the project${names.size > 1 ? 's' : ''} ${someOf([...names], 10)}` : '';
    return {
      message: `No lane takes ${file} ("${own[0]?.title}")${where}.`,
      fix: `Add it to a lane's ${isPartial ? '`projects` and ' : ''}\`specs\` or to \`exclude\`, or give a lane \`specs: rest\`.`,
    };
  });
}
