// Points out timeouts that a lane's stacks may have caused: on full cores, each test takes longer than on one stack.
import { plural } from '../base/format.js';
import { shellQuote } from '../base/text.js';
import { commandLine, type Invocation } from '../record/reproduce.js';
import type { RunRecord } from '../record/types.js';
import { laneLabel } from './lines.js';

const FULL_FROM = 0.9;

/** One sentence for each such lane or shard, which leads up to its command. */
export function crowdingHints(
  { lanes, results }: RunRecord,
  invocation: Invocation,
): { message: string; command: string }[] {
  return lanes.flatMap((lane) => {
    const { name, shard, stacks = 1, busy = 0 } = lane;
    const late = results.filter(
      (row) => row.lane === name && row.shard === shard && row.error?.message.startsWith('Test timeout of'),
    );
    if (stacks === 1 || busy < FULL_FROM || !late.length) return [];
    const load = `${stacks} stacks kept the cores ${Math.round(busy * 100)}% busy`;
    return {
      message: `${plural(late.length, 'test')} of ${laneLabel(lane)} timed out while ${load}, which slows each test. To compare with one stack:`,
      command: commandLine(invocation, 'tune', shellQuote(name)),
    };
  });
}
