// A test's failed attempts, as text for a terminal.
import path from 'node:path';
import type pc from 'picocolors';
import { excerpt } from '../base/excerpt.js';
import { formatDuration } from '../base/format.js';
import type { Row } from '../record/types.js';
import { attemptsOf, type AttemptDetails, ENDINGS } from './failure.js';
import { callLines, oneLine } from './lines.js';

export type Colors = ReturnType<typeof pc.createColors>;

export const MOST_ERROR_LINES = 25;
const SERVICE_LINES = 8;
const MOST_ATTACHMENTS = 8;

/** Each line of users' text gets a bar in front, so that none can pass for a line of ours or a workflow command. */
export function quoted(text: string, colors: Colors, most = Infinity): string[] {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const shown = lines.length > most ? [...lines.slice(0, most), '…'] : lines;
  return shown.map((line) => `    ${colors.dim('│')} ${line.replace(/[^\P{Cc}\t]/gu, '')}`);
}

function details({ error, sameAs, locator, pageErrors, services }: AttemptDetails, colors: Colors): string[] {
  const section = (title: string, lines: string[]): string[] =>
    lines.length ? [`  ${oneLine(title)}:`, ...quoted(lines.join('\n'), colors, MOST_ERROR_LINES)] : [];
  const own = sameAs ? undefined : error;
  const message = own ? quoted(own.message, colors, MOST_ERROR_LINES) : [];
  const isLocatorCut = own && locator && !message.some((line) => line.includes(locator));
  return [
    ...message,
    ...(isLocatorCut ? [`  locator: ${oneLine(locator)}`] : []),
    ...(own?.snippet ? quoted(`\n${own.snippet}`, colors) : []),
    ...section('calls', callLines(own)),
    ...section('the page', pageErrors),
    ...services.flatMap(({ name, lines }) => section(name, excerpt(lines, SERVICE_LINES))),
  ];
}

/** `dir` is the run's folder, as it should be shown. */
export function attemptLines(row: Row, style: { colors: Colors; dir: string; detailed: boolean }): string[] {
  const { colors, dir, detailed } = style;
  return attemptsOf(row).flatMap((attempt) => {
    const { name, status, durationMs, headline, sameAs, specLine, hint, attachments } = attempt;
    const same = sameAs ? `, with the error of ${sameAs === 'First attempt' ? 'the first' : sameAs.toLowerCase()}` : '';
    const title = name ? [colors.bold(`  ${name} ${ENDINGS[status]} in ${formatDuration(durationMs)}${same}`)] : [];
    const trace = attachments.filter(({ file }) => file.endsWith('trace.zip'));
    const few = status === 'pass' || trace.length ? trace : attachments.slice(0, 1);
    const files = detailed && status !== 'pass' ? [...new Set([...trace, ...attachments])] : few;
    return [
      ...title,
      ...(detailed ? details(attempt, colors) : headline && !sameAs ? quoted(headline, colors) : []),
      ...(specLine && !detailed && !sameAs ? [`  called from ${oneLine(row.file)}:${specLine}`] : []),
      ...(hint ? [`  hint: ${hint}`] : []),
      ...files
        .slice(0, MOST_ATTACHMENTS)
        .map((each) => `  evidence:  ${oneLine(path.join(dir, each.file))} ${colors.dim(`(${oneLine(each.name)})`)}`),
    ];
  });
}
