// Labels for lanes and tests, and a run's events as the plain lines of a log.
import { elapsed, formatDuration, plural } from '../base/format.js';
import type { LaneRecord, Row, RowError, State, Timing } from '../record/types.js';
import type { LaneRef, RunEvent } from '../run/types.js';

export const MARKS: Record<State, string> = {
  pass: '✓',
  fail: '✗',
  'environment-fail': '!',
  skipped: '-',
  'not-run': '○',
};

/** `ui`, or `ui 1/2` for a shard. */
export function laneLabel(lane: LaneRef | Pick<LaneRecord, 'name' | 'shard'>): string {
  const name = 'lane' in lane ? lane.lane : lane.name;
  return lane.shard ? `${name} ${lane.shard}` : name;
}

/** Users' text on one line, with nothing in it that could steer a terminal. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}

export function testLabel({ project, file, line, title }: Pick<Row, 'project' | 'file' | 'line' | 'title'>): string {
  const place = title === file ? '' : line ? `${file}:${line}` : file;
  return oneLine(`${project ? `[${project}] ` : ''}${[place, title].filter(Boolean).join(' › ')}`);
}

export function callLines(error?: RowError): string[] {
  return (error?.calls ?? []).map(
    ({ name, file, line }) => `at ${name ? `${name} (${file}:${line})` : `${file}:${line}`}`,
  );
}

export function formatTiming(planName: string, { key, wave, lane, shard, hit, status, durationMs }: Timing): string {
  const fields = { key, plan: planName, wave, lane, shard, hit, status, duration_ms: durationMs };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `[e2e:timing] ${given.map(([name, value]) => `${name}=${value}`).join(' ')}`;
}

/** A timing event gives no line here: `formatTiming` makes that line, which needs the plan's name. */
export function plainLines(event: RunEvent): string[] {
  const prefix = (who: Partial<LaneRef>): string => `[${who.lane ? laneLabel(who as LaneRef) : 'e2e'}]`;
  switch (event.type) {
    case 'notice':
      return event.message
        .split('\n')
        .map((line) => `${prefix(event)} ${event.level === 'warning' ? 'warning: ' : ''}${line}`);
    case 'output':
      return [`${prefix(event)} ${event.source}: ${oneLine(event.line)}`];
    case 'lane-phase':
      return event.phase === 'testing'
        ? [`${prefix(event)} running${event.tests ? ` ${plural(event.tests, 'test')}` : ''}`]
        : [];
    case 'test-end': {
      const { row } = event;
      return [
        `${prefix(row)} ${MARKS[row.status]} ${testLabel(row)} (${row.flaky ? 'flaky, ' : ''}${formatDuration(row.durationMs)})`,
      ];
    }
    case 'lane-end': {
      const { name: lane, shard, status, startedAt } = event.lane;
      const took = startedAt ? ` in ${formatDuration(elapsed(event.lane))}` : '';
      const carried = event.lane.reusedFrom ? `, unchanged since run ${event.lane.reusedFrom}` : '';
      return [`${prefix({ lane, shard })} ${status}${took}${carried}`];
    }
    default:
      return [];
  }
}
