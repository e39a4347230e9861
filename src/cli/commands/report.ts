// `report`: prints a stored run, and writes it as JUnit XML or as one HTML report.
import path from 'node:path';
import { shellQuote } from '../../base/text.js';
import { historyBefore } from '../../history/read.js';
import { exitCodeOf } from '../../record/verdict.js';
import { invocationOf } from '../../render/invocation.js';
import { reportLines } from '../../render/report.js';
import { runNameOf, withRun } from '../open.js';
import { writeJunit } from '../report.js';
import type { CommonFlags } from '../session.js';
import { colorsFor, print, printJson } from '../terminal.js';

interface Outputs {
  junit?: string;
  html?: string;
}

/** Exits as the run did, so that a script can gate on a stored record. */
export function reportCommand(name: string | undefined, flags: CommonFlags & Outputs): Promise<number> {
  return withRun(name, flags, async (run, root) => {
    const { record } = run;
    if (flags.junit) await writeJunit(flags.junit, record);
    if (flags.html)
      await (await import('../../playwright/joined-report.js')).writeJoinedReport(run, path.resolve(flags.html));
    const { id, commit } = record;
    const what = run.jobs.length > 1 ? `A run of ${run.jobs.length} jobs` : `Run ${id}`;
    const title = `${what}${commit ? ` of commit ${commit.sha.slice(0, 12)}${commit.dirty ? ', with uncommitted changes' : ''}` : ''}`;
    const style = {
      colors: colorsFor(process.stdout),
      dir: run.shownAs,
      runName: runNameOf(run, name),
      detailed: flags.verbose === true,
      history: historyBefore(run, root),
      invocation: invocationOf(root, record.plan, { cwd: process.cwd() }),
    };
    const html = flags.html ? [`HTML report: npx playwright show-report ${shellQuote(flags.html)}`] : [];
    if (flags.json) printJson(record);
    else print([title, ...reportLines(record, style), ...html]);
    return exitCodeOf(record);
  });
}
