// Prints and saves the result of a run.
import fs from 'node:fs';
import path from 'node:path';
import { readText } from '../base/disk.js';
import { HarnessError } from '../base/errors.js';
import { writeAtomically } from '../base/files.js';
import type { JunitSource } from '../record/junit.js';
import { runsDir } from '../record/store.js';
import type { RunRecord } from '../record/types.js';
import { differenceLines } from '../render/diagnosis.js';
import { reportLines } from '../render/report.js';
import { invocationHere } from './invocation.js';
import type { CommonFlags } from './session.js';
import { colorsFor, print } from './terminal.js';

/** For a run that has just ended. `differences` say how a replay differed from its record. */
export function printReport(record: RunRecord, root: string, flags: CommonFlags, differences: string[] = []): void {
  const stream = flags.json ? process.stderr : process.stdout;
  const colors = colorsFor(stream);
  const dir = path.relative(process.cwd(), path.join(runsDir(root), record.id));
  const style = { colors, dir, detailed: true, runName: record.id, invocation: invocationHere(flags) };
  print([...reportLines(record, style), ...differenceLines(differences, colors)], stream);
}

function refuseFolder(file: string): void {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isDirectory()) return;
  throw new HarnessError('usage', `--junit names the folder ${file}.`, { fix: 'Name a file, such as junit.xml.' });
}

/** Call it before a run. If the run then ends without a record, an earlier run's file cannot pass for its result. */
export function removeOldJunit(file: string): void {
  refuseFolder(file);
  // A file that is no JUnit report may have been named by mistake, and is not lost to a run that never starts.
  if (/<testsuites\b/.test(readText(file))) fs.rmSync(file);
}

export async function writeJunit(file: string, record: JunitSource): Promise<void> {
  refuseFolder(file);
  writeAtomically(path.resolve(file), (await import('../record/junit.js')).toJunit(record));
}
