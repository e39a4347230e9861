// `inspect`: shows what was detected in the project, and which lane takes which spec.
import { type InspectedLane, type Inspection, inspectProject } from '../../adopt/inspect.js';
import { plural } from '../../base/text.js';
import { PlanError } from '../../plan/issues.js';
import { readPlan } from '../../plan/load.js';
import { commandLine, type Invocation, withPasteableFixes } from '../../record/reproduce.js';
import { oneLine } from '../../render/lines.js';
import { problemLines } from '../../render/report.js';
import { interruptSignal } from '../interrupt.js';
import { invocationHere } from '../invocation.js';
import type { CommonFlags } from '../session.js';
import { colorsFor, print, printJson } from '../terminal.js';

/** Exits with 0 whatever it finds. `plan` and `doctor` are the commands that check. */
export async function inspectCommand(flags: CommonFlags): Promise<number> {
  const { plan } = readPlan({ cwd: process.cwd(), file: flags.plan });
  const inspection = await inspectProject({ plan, env: process.env, signal: interruptSignal() });
  const invocation = invocationHere(flags);
  const { lanes, unassigned, issues, problems } = withPasteableFixes(inspection, invocation);
  const colors = colorsFor(process.stdout);
  const section = (title: string, lines: string[]): string[] => (lines.length ? [colors.bold(title), ...lines] : []);
  const laneLines = ({ name, wave, specs, tests, run, stack }: InspectedLane): string[] => {
    const traits = [
      wave ?? 'in no wave',
      run ? `runs ${oneLine(run)}` : plural(specs.length, 'spec'),
      tests !== undefined && plural(tests, 'test'),
      stack.length > 0 && `stack ${stack.join(' ')}`,
    ];
    return [
      `  ${name}  ${colors.dim(traits.filter(Boolean).join('; '))}`,
      ...specs.map((spec) => `    ${oneLine(spec)}`),
    ];
  };
  if (flags.json) printJson(inspection);
  else
    print([
      ...section('Detected', factLines(inspection, invocation)),
      ...section('Lanes', lanes.flatMap(laneLines)),
      ...section(
        'Specs that no lane takes',
        unassigned.map((spec) => `  ${oneLine(spec)}`),
      ),
      ...section('Errors in the plan', issues.length ? [new PlanError(issues).message] : []),
      ...section(
        'Problems',
        problems.flatMap((problem) => problemLines(problem, colors)),
      ),
    ]);
  return 0;
}

function factLines({ root, plan, detected, playwright, projects }: Inspection, invocation: Invocation): string[] {
  const hint = `\`${commandLine(invocation, 'init')}\` proposes one`;
  const { packageManager, lockfile, configs, workflows } = detected;
  const described = configs.map(({ file, webServer, globalSetup, baseURL }) =>
    [file, webServer && 'webServer', globalSetup && 'globalSetup', baseURL].filter(Boolean).join(', '),
  );
  const facts = {
    folder: root,
    plan: plan ?? `none, so the whole suite is one lane; ${hint}`,
    packages: packageManager ? `${packageManager}, by ${lockfile}` : 'no lockfile, so nothing is installed',
    playwright: playwright ?? 'not found',
    config: described.join('; ') || 'none',
    projects: projects.join(', ') || 'none',
    workflow: workflows.join(', ') || `none; ${hint}`,
  };
  return Object.entries(facts).map(([name, value]) => `  ${name.padEnd(12)}${oneLine(value)}`);
}
