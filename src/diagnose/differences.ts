// Says how a replay or a trial differs from the recorded run.
import { plural, someOf } from '../base/text.js';
import type { Row, RunRecord } from '../record/types.js';

/** `jobs` are the records that were replayed, and `asked` the rows of the tests that were to run again. */
export function differencesOf(jobs: RunRecord[], asked: Row[], now: RunRecord): string[] {
  const lines = jobs.flatMap((then) => [...ofCommit(then, now), ...ofTools(then, now)]);
  // A lane that broke has not looked for its tests.
  const broken = new Set(now.lanes.filter((lane) => lane.problems.length || !lane.startedAt).map(({ name }) => name));
  const found = new Set(now.results.map(({ lane, id }) => `${lane} ${id}`));
  const gone = asked.filter(({ lane, id }) => !found.has(`${lane} ${id}`) && !broken.has(lane));
  if (gone.length && now.verdict !== 'interrupted') {
    const titles = someOf(gone.map(({ title }) => JSON.stringify(title)));
    lines.push(`${plural(gone.length, 'recorded test')} did not run, being no longer in the lane: ${titles}.`);
  }
  return [...new Set(lines)];
}

function ofCommit({ commit: then }: RunRecord, { commit: now }: RunRecord): string[] {
  if (!then) return [];
  const [was, is] = [then.sha.slice(0, 12), now?.sha.slice(0, 12) ?? 'none'];
  return [
    ...(was === is ? [] : [`The commit was ${was}, and here it is ${is}.`]),
    ...(then.dirty ? ['The recorded run had uncommitted changes.'] : []),
    ...(now?.dirty && !then.dirty ? ['There are uncommitted changes here.'] : []),
  ];
}

function ofTools({ tools: then }: RunRecord, { tools: now }: RunRecord): string[] {
  return Object.keys(then)
    .filter((name) => now[name] && now[name] !== then[name])
    .map((name) => `The version of ${name} was ${then[name]}, and here it is ${now[name]}.`);
}

/** Earlier tests that passed in the recorded run and fail now. Such a test may stop before it pollutes anything. */
export function newFailures(before: Row[], failed: Row[]): string[] {
  const rows = before.filter((row) => row.status === 'pass' && failed.some(({ id }) => id === row.id));
  const titles = someOf(rows.map(({ title }) => JSON.stringify(title)));
  return rows.length ? [`${plural(rows.length, 'test')} before it passed then, and failed here: ${titles}.`] : [];
}

export function headOf(message: string): string {
  return message.trim().split('\n')[0] ?? '';
}

/** An error's first line, without the times, ports and counts that vary from run to run. */
export function kindOfError(message: string): string {
  return headOf(message).replace(/\d+/g, '0');
}

export function otherError({ error }: Row, message: string | undefined): string[] {
  if (!error || message === undefined || kindOfError(error.message) === kindOfError(message)) return [];
  return [`The recorded error was another: ${headOf(error.message)}`];
}
