import pc from 'picocolors';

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
