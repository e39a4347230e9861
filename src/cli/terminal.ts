import pc from 'picocolors';
import { isOn } from '../base/env.js';

/** Colours only where a person sees the stream; picocolors alone would also colour CI logs and pipes. */
export function colorsFor(stream: NodeJS.WriteStream): ReturnType<typeof pc.createColors> {
  const { FORCE_COLOR = '', NO_COLOR, TERM } = process.env;
  return pc.createColors(!NO_COLOR && (!['', '0'].includes(FORCE_COLOR) || (stream.isTTY === true && TERM !== 'dumb')));
}

export function print(lines: string[], stream: NodeJS.WriteStream = process.stdout): void {
  if (lines.length) stream.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print([JSON.stringify(value, null, 2)]);
}

/** Whether somebody is there to answer a question. */
export function isAttended(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY) && !isOn(process.env.CI);
}
