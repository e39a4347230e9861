// Progress on stderr: a live line per lane on a terminal, plain lines in a log.
import { isOn } from '../base/env.js';
import { formatDuration } from '../base/text.js';
import { hasFailed } from '../record/verdict.js';
import { formatTiming, laneLabel, MARKS, oneLine, plainLines } from '../render/lines.js';
import { paint } from '../render/report.js';
import type { LaneRef, RunEvent } from '../run/types.js';
import { colorsFor, print } from './terminal.js';

export interface Progress {
  onEvent(event: RunEvent): void;
  /** Clears the live lines for as long as a question is asked. */
  pause<T>(ask: () => Promise<T>): Promise<T>;
  stop(): void;
}

interface LaneState {
  since: number;
  doing: string;
  total?: number;
  done: Set<string>;
  failed: number;
}

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const DOING = { preparing: 'starting its stack', testing: 'testing', cleaning: 'cleaning up' };

export async function createProgress(planName: string, verbose = false): Promise<Progress> {
  if (process.stderr.isTTY && !verbose && !isOn(process.env.CI) && process.env.TERM !== 'dumb') return liveProgress();
  return {
    onEvent: (event) =>
      print(event.type === 'timing' ? [formatTiming(planName, event.timing)] : plainLines(event), process.stderr),
    pause: (ask) => ask(),
    stop: () => undefined,
  };
}

async function liveProgress(): Promise<Progress> {
  const update = (await import('log-update')).createLogUpdate(process.stderr, { showCursor: true });
  const colors = colorsFor(process.stderr);
  const lanes = new Map<string, LaneState>();
  const start = Date.now();
  let steps: string[] = [];
  let paused = false;

  const draw = (): void => {
    if (paused) return;
    const spinner = colors.cyan(SPINNER[Math.floor(Date.now() / 80) % SPINNER.length]);
    const lines = [...lanes].map(([name, { since, doing, total, done, failed }]) => {
      const count = total ? `${done.size}/${total}${failed ? `, ${failed} failed` : ''}  ` : '';
      const head = `${name}  ${count}${secondsSince(since)}  `;
      const room = Math.max(0, (process.stderr.columns || 80) - head.length - 3);
      return head + colors.dim(doing.slice(0, room));
    });
    if (!lines.length) lines.push(`preparing  ${secondsSince(start)}  ${colors.dim(steps.join(', '))}`);
    update(lines.map((line) => `${spinner} ${line}`).join('\n'));
  };
  const keep = (lines: string[]): void => {
    update.clear();
    print(lines, process.stderr);
  };
  const timer = setInterval(draw, 80).unref();

  const stateOf = (ref: LaneRef): LaneState => {
    const name = laneLabel(ref);
    if (!lanes.has(name)) lanes.set(name, { since: Date.now(), doing: '', done: new Set(), failed: 0 });
    return lanes.get(name)!;
  };
  const onEvent = (event: RunEvent): void => {
    switch (event.type) {
      case 'notice':
        return keep(plainLines(event).map(event.level === 'warning' ? colors.yellow : colors.dim));
      case 'timing': {
        const { key, lane, hit, durationMs } = event.timing;
        if (!lane) steps = [...steps.slice(-2), `${key} ${hit ? 'cached' : formatDuration(durationMs)}`];
        return;
      }
      case 'lane-phase':
        stateOf(event).doing = DOING[event.phase];
        if (event.tests) stateOf(event).total = event.tests;
        return;
      case 'test-start':
        stateOf(event).doing = oneLine(event.title);
        return;
      case 'test-end':
        stateOf(event.row).done.add(event.row.id);
        if (!hasFailed(event.row)) return;
        stateOf(event.row).failed++;
        return keep(plainLines(event).map(colors.red));
      case 'lane-end': {
        const { name: lane, shard, status } = event.lane;
        lanes.delete(laneLabel({ lane, shard }));
        return keep(plainLines(event).map((line) => `${paint(colors, status, MARKS[status])} ${line}`));
      }
      default:
    }
  };

  return {
    onEvent,
    pause: async (ask) => {
      paused = true;
      update.clear();
      return ask().finally(() => (paused = false));
    },
    stop: () => {
      clearInterval(timer);
      update.clear();
    },
  };
}

function secondsSince(time: number): string {
  return `${Math.round((Date.now() - time) / 1000)}s`;
}
