// `doctor`: runs the preflight checks alone.
import { withPasteableFixes } from '../../record/reproduce.js';
import { EXIT_CODES, exitCodeOfFaults } from '../../record/verdict.js';
import { findingLines, problemLines } from '../../render/report.js';
import { diagnose } from '../../run/doctor.js';
import { invocationHere } from '../invocation.js';
import { type CommonFlags, withProgress } from '../session.js';
import { colorsFor, print, printJson } from '../terminal.js';

export async function doctorCommand(lanes: string[], flags: CommonFlags): Promise<number> {
  const diagnosis = await withProgress(flags, (options) => diagnose({ ...options, selection: { lanes } }));
  const { ok, preflight, problems } = withPasteableFixes(diagnosis, invocationHere(flags));
  const colors = colorsFor(process.stdout);
  const findings = preflight
    .toSorted((a, b) => Number(b.ok) - Number(a.ok))
    .flatMap((finding) => findingLines(finding, colors));
  if (flags.json) printJson(diagnosis);
  else
    print([
      ...findings,
      ...problems.flatMap((problem) => problemLines(problem, colors)),
      '',
      ok ? 'Ready to run.' : 'Not ready to run.',
    ]);
  return ok ? EXIT_CODES.pass : exitCodeOfFaults(problems) || EXIT_CODES['environment-fail'];
}
