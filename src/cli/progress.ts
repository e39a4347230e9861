// Progress on stderr: a live line per lane on a terminal, plain lines in a log.
import { isOn } from '../base/env.js';
import { formatDuration } from '../base/text.js';
import { hasFailed } from '../record/verdict.js';
import { formatTiming, MARKS, oneLine, plainLines } from '../render/lines.js';
import { type LaneProgress, RunProgress } from '../render/progress.js';
import { paint } from '../render/report.js';
import type { RunEvent } from '../run/types.js';
import { colorsFor, print } from './terminal.js';

export interface Progress {
  onEvent(event: RunEvent): void;
  /** Clears the live lines for as long as a question is asked. */
  pause<T>(ask: () => Promise<T>): Promise<T>;
  stop(): void;
}

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
/** A lane that has ended has no live line. */
const DOING: Partial<Record<LaneProgress['phase'], string>> = {
  preparing: 'starting its stack',
  testing: 'testing',
  cleaning: 'cleaning up',
};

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
  const progress = new RunProgress();
  const start = Date.now();
  let steps: string[] = [];
  let paused = false;

  const draw = (): void => {
    if (paused) return;
    const spinner = colors.cyan(SPINNER[Math.floor(Date.now() / 80) % SPINNER.length]);
    const lines = progress.lanes().flatMap(({ name, phase, since, total, done, failed, running }) => {
      const doing = DOING[phase];
      if (!doing) return [];
      const count = total ? `${done}/${total}${failed ? `, ${failed} failed` : ''}  ` : '';
      const head = `${name}  ${count}${secondsSince(since)}  `;
      const room = Math.max(0, (process.stderr.columns || 80) - head.length - 3);
      return head + colors.dim(oneLine(running.at(-1) ?? doing).slice(0, room));
    });
    if (!lines.length) lines.push(`preparing  ${secondsSince(start)}  ${colors.dim(steps.join(', '))}`);
    update(lines.map((line) => `${spinner} ${line}`).join('\n'));
  };
  const keep = (lines: string[]): void => {
    update.clear();
    print(lines, process.stderr);
  };
  const timer = setInterval(draw, 80).unref();

  const onEvent = (event: RunEvent): void => {
    progress.onEvent(event);
    switch (event.type) {
      case 'notice':
        return keep(plainLines(event).map(event.level === 'warning' ? colors.yellow : colors.dim));
      case 'timing': {
        const { key, lane, hit, durationMs } = event.timing;
        if (!lane) steps = [...steps.slice(-2), `${key} ${hit ? 'cached' : formatDuration(durationMs)}`];
        return;
      }
      case 'test-end':
        return hasFailed(event.row) ? keep(plainLines(event).map(colors.red)) : undefined;
      case 'lane-end': {
        const { status } = event.lane;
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
