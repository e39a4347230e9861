import { plural } from '../../base/text.js';
import { describePlan, type LaneView } from '../../plan/describe.js';
import { loadPlan } from '../../plan/load.js';
import type { CommonFlags } from '../session.js';
import { colorsFor, print, printJson } from '../terminal.js';

const MOST_SPECS = 8;

export function planCommand(lanes: string[], flags: CommonFlags): number {
  const view = describePlan(loadPlan({ cwd: process.cwd(), file: flags.plan }), lanes);
  const { bold, dim } = colorsFor(process.stdout);
  const laneLines = ({ name, specs, run, tags, projects, shards, exclusive, target, stack }: LaneView): string[] => {
    const traits = [
      run ? `runs ${run.trim().split('\n')[0]}` : plural(specs.length, 'spec'),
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
      ...[...specs.slice(0, MOST_SPECS), ...more].map((spec) => `    ${spec}`),
    ];
  };
  const groups = [...view.waves, { name: 'on demand', lanes: view.onDemand }].filter((group) => group.lanes.length);
  const title = view.file ? `${view.file} is valid.` : 'There is no e2e-harness.yml, so the whole suite is one lane.';
  if (flags.json) printJson(view);
  else print([title, ...groups.flatMap((group) => [bold(group.name), ...group.lanes.flatMap(laneLines)])]);
  return 0;
}
