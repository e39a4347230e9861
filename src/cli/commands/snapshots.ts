// `snapshots`: lists a run's new and changed snapshots, and writes them.
import path from 'node:path';
import { plural, shellQuote, someOf } from '../../base/text.js';
import { isDue, snapshotChanges, writeSnapshots } from '../../local/snapshots.js';
import { commandLine } from '../../record/reproduce.js';
import { oneLine } from '../../render/lines.js';
import { invocationHere } from '../invocation.js';
import { withRun } from '../open.js';
import type { CommonFlags } from '../session.js';
import { colorsFor, print, printJson } from '../terminal.js';

/** Exits with 1 if a snapshot is refused. The others are still written. */
export function snapshotsCommand(name: string, flags: CommonFlags & { write?: boolean }): Promise<number> {
  return withRun(name, flags, async (run, root) => {
    const changes = await snapshotChanges(run, root);
    if (flags.write) writeSnapshots(run, root, changes);
    const { dim, red } = colorsFor(process.stdout);
    const lines = changes.flatMap(({ state, file, made, tests, reason }) => [
      `${state.padEnd(7)}  ${oneLine(path.relative(process.cwd(), path.resolve(root, file)))}`,
      `         ${reason ? red(reason) : dim(oneLine(`${someOf(tests, 2)}: ${path.join(run.shownAs, made)}`))}`,
    ]);
    const due = changes.filter(isDue).length;
    const write = commandLine(invocationHere(flags), 'snapshots', `${shellQuote(name)} --write`);
    const ending = flags.write ? `Wrote ${plural(due, 'snapshot')}.` : `To write ${plural(due, 'snapshot')}: ${write}`;
    if (flags.json) printJson({ written: flags.write === true, snapshots: changes });
    else
      print(
        changes.length
          ? [...lines, due ? ending : 'There is nothing to write.']
          : ['This run records no new or changed snapshot.'],
      );
    return changes.some(({ state }) => state === 'refused') ? 1 : 0;
  });
}
