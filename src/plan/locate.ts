// Finds the plan's file. Kept apart from `load.ts`, so that a command which needs only the path loads no YAML parser.
import fs from 'node:fs';
import path from 'node:path';
import { HarnessError } from '../base/errors.js';
import { ancestors } from '../base/files.js';

export const PLAN_FILE = 'e2e-harness.yml';
const STRAY_NAMES = ['e2e-harness.yaml', '.e2e-harness.yml', '.e2e-harness.yaml'];

export interface PlanLocation {
  cwd: string;
  /** A plan that must exist. Default: e2e-harness.yml here or above, else none. */
  file?: string;
}

/** The plan's file, if there is one, and its folder. */
export function locatePlan({ cwd, file }: PlanLocation): { root: string; file?: string } {
  if (file) {
    const named = path.resolve(cwd, file);
    if (!fs.statSync(named, { throwIfNoEntry: false })?.isFile()) {
      throw new HarnessError('usage', `There is no plan file ${file}.`, { fix: 'Check the path of the plan.' });
    }
    const root = fs.realpathSync(path.dirname(named));
    return { root, file: path.join(root, path.basename(named)) };
  }
  if (!fs.existsSync(cwd)) throw new HarnessError('usage', `The folder ${cwd} does not exist.`);
  const start = fs.realpathSync(cwd);
  for (const dir of ancestors(start)) {
    const stray = STRAY_NAMES.find((name) => fs.existsSync(path.join(dir, name)));
    if (stray) {
      const fix = `Rename it to ${PLAN_FILE}, or name it with --plan.`;
      throw new HarnessError('usage', `${path.relative(start, path.join(dir, stray))} is not read as the plan.`, {
        fix,
      });
    }
    if (fs.existsSync(path.join(dir, PLAN_FILE))) return { root: dir, file: path.join(dir, PLAN_FILE) };
    if (fs.existsSync(path.join(dir, '.git'))) break;
  }
  return { root: start };
}
