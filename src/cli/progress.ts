// Progress on stderr: a live line per lane on a terminal, plain lines in a log.
import { isOn } from '../base/env.js';
import { formatDuration } from '../base/text.js';
import { formatTiming, laneLabel, MARKS, oneLine, plainLines } from '../render/lines.js';
import { paint } from '../render/report.js';
import type { RunEvent } from '../run/types.js';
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
      const head = `${name}  ${count}${Math.round((Date.now() - since) / 1000)}s  `;
      return `${spinner} ${head}${colors.dim(doing.slice(0, Math.max(0, (process.stderr.columns || 80) - head.length - 3)))}`;
    });
    update(
      (lines.length
        ? lines
        : [`${spinner} preparing  ${Math.round((Date.now() - start) / 1000)}s  ${colors.dim(steps.join(', '))}`]
      ).join('\n'),
    );
  };
  const keep = (lines: string[]): void => {
    update.clear();
    print(lines, process.stderr);
  };
  const timer = setInterval(draw, 80).unref();

  const onEvent = (event: RunEvent): void => {
    if (event.type === 'notice') keep(plainLines(event).map(event.level === 'warning' ? colors.yellow : colors.dim));
    if (event.type === 'timing' && !event.timing.lane) {
      const { key, hit, durationMs } = event.timing;
      steps = [...steps.slice(-2), `${key} ${hit ? 'cached' : formatDuration(durationMs)}`];
    }
    if (event.type === 'lane-phase') {
      const state = lanes.get(laneLabel(event)) ?? { since: Date.now(), done: new Set<string>(), failed: 0 };
      lanes.set(laneLabel(event), {
        total: event.tests,
        ...state,
        ...(event.tests ? { total: event.tests } : {}),
        doing: DOING[event.phase],
      });
    }
    const state =
      event.type === 'test-end'
        ? lanes.get(laneLabel(event.row))
        : event.type === 'test-start'
          ? lanes.get(laneLabel(event))
          : undefined;
    if (state && event.type === 'test-start') state.doing = oneLine(event.title);
    if (state && event.type === 'test-end') {
      state.done.add(event.row.id);
      if (event.row.status.endsWith('fail')) {
        state.failed++;
        keep(plainLines(event).map(colors.red));
      }
    }
    if (event.type === 'lane-end') {
      const { name: lane, shard, status } = event.lane;
      lanes.delete(laneLabel({ lane, shard }));
      keep(plainLines(event).map((line) => `${paint(colors, status, MARKS[status])} ${line}`));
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
