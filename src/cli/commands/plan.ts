// `plan`: checks the plan and prints its waves and lanes.
import { plural, someOf } from '../../base/text.js';
import { describePlan, type LaneView } from '../../plan/describe.js';
import { loadPlan } from '../../plan/load.js';
import { EXIT_CODES } from '../../record/verdict.js';
import { oneLine } from '../../render/lines.js';
import { problemLines } from '../../render/report.js';
import { listTests, specsOf } from '../../run/list.js';
import { interruptSignal } from '../interrupt.js';
import type { CommonFlags } from '../session.js';
import { colorsFor, print, printJson } from '../terminal.js';

const MOST_SPECS = 8;

export async function planCommand(lanes: string[], flags: CommonFlags): Promise<number> {
  const plan = loadPlan({ cwd: process.cwd(), file: flags.plan }, flags);
  const selection = { lanes: lanes.length ? lanes : [...plan.lanes.keys()] };
  const listing = await listTests({
    plan: { ...plan, install: false },
    env: process.env,
    selection,
    signal: interruptSignal(),
  });
  const listed = listing.waves.flatMap((wave) => wave.lanes).filter((lane) => lane.listed);
  const view = describePlan(plan, lanes, new Map(listed.map((lane) => [lane.name, specsOf(lane.tests)])));
  const mistakes = listing.problems.filter(({ fault }) => fault === 'usage');
  print(
    mistakes.flatMap((problem) => problemLines(problem, colorsFor(process.stderr))),
    process.stderr,
  );
  // Only a test that no lane takes fails the check. A missing project or test may yet come from a build or the global
  // setup.
  if (listing.unassigned.length) return EXIT_CODES.usage;
  const { bold, dim, yellow } = colorsFor(process.stdout);
  const laneLines = (lane: LaneView): string[] => {
    const { name, specs, specsUncertain, run, tags, projects, shards, exclusive, target, stack } = lane;
    const count = `${plural(specs.length, 'spec')}${specsUncertain ? ' by file name, as Playwright cannot list them yet' : ''}`;
    const traits = [
      run ? `runs ${run.trim().split('\n')[0]}` : count,
      tags.length > 0 && `tags ${tags.join(' ')}`,
      projects.length > 0 && `projects ${projects.join(' ')}`,
      shards !== 1 && `shards ${shards}`,
      exclusive && 'exclusive',
      target && `target ${target}`,
      stack.length > 0 && `stack ${stack.join(' ')}`,
    ];
    const more = specs.length > MOST_SPECS ? [dim(`and ${specs.length - MOST_SPECS} more`)] : [];
    return [
      `  ${name}  ${dim(traits.filter(Boolean).join('; '))}`,
      ...[...specs.slice(0, MOST_SPECS), ...more].map((spec) => `    ${oneLine(spec)}`),
      ...(looksEmpty(lane) ? [yellow(`    warning: ${whyEmpty(lane)}`)] : []),
    ];
  };
  const groups = [...view.waves, { name: 'on demand', lanes: view.onDemand }].filter((group) => group.lanes.length);
  const empty = groups.flatMap((group) => group.lanes.filter(looksEmpty));
  const caveat = empty.length
    ? `, but no spec was found for ${someOf(empty.map(({ name }) => name))}`
    : mistakes.length
      ? ', but a run would refuse it as things stand'
      : '';
  const title = view.file
    ? `${view.file} is valid${caveat}.`
    : 'There is no e2e-harness.yml, so the whole suite is one lane.';
  if (flags.json) printJson(view);
  else print([title, ...groups.flatMap((group) => [bold(group.name), ...group.lanes.flatMap(laneLines)])]);
  return 0;
}

function looksEmpty({ run, specs, specsUncertain }: LaneView): boolean {
  return !run && !specs.length && !specsUncertain;
}

/** An empty lane is only a warning, since a build or the global setup may generate its tests. */
function whyEmpty({ patterns }: LaneView): string {
  const what = patterns === 'rest' ? 'The other lanes seem to leave no spec for `rest`' : 'It seems to have no spec';
  return `${what}, and a lane without tests fails the run.`;
}
