// From a folder or a file name to a checked `Plan`.
import fs from 'node:fs';
import path from 'node:path';
import { readDocument } from './document.js';
import { PlanError, type PlanIssue } from './issues.js';
import { locatePlan, type PlanLocation } from './locate.js';
import { normalize } from './normalize.js';
import { applyProfile } from './profile.js';
import type { Plan } from './types.js';
import { validate } from './validate.js';

/** Reads and checks a plan. It starts no process and never loads the Playwright config. */
export function loadPlan(location: PlanLocation, { profile }: { profile?: string } = {}): Plan {
  const { plan, issues } = readPlan(location);
  if (issues.length) throw new PlanError(issues);
  return applyProfile(plan, profile);
}

/** A plan without its faulty parts, to be shown and not run. It throws only if the file is not YAML. */
export function readPlan(location: PlanLocation): { plan: Plan; issues: PlanIssue[] } {
  const { root, file } = locatePlan(location);
  if (!file) return { plan: normalize({}, root), issues: [] };
  const { source, issues, report } = readDocument(file, path.relative(fs.realpathSync(location.cwd), file));
  const plan = normalize(source, root, file);
  validate(plan, source, report);
  return { plan, issues: issues.sort((a, b) => a.line - b.line || a.column - b.column) };
}
