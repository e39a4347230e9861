// Commands that work when pasted. The engine and its records write `e2e-harness COMMAND`, since a record may be read
// on another machine. Each front end puts the reader's own way to call the program in its place.
import type { Finding } from '../base/context.js';
import { shellQuote } from '../base/text.js';
import { isSelectable } from './rows.js';
import type { Problem, Row } from './types.js';

export interface Invocation {
  /** All that comes before the subcommand, such as `cd web && pnpm exec e2e-harness`. */
  program: string;
  /** The value for `--plan`, if the plan would not be found without it. */
  plan?: string;
  profile?: string;
}

const TAKES_NO_PLAN = ['init', 'help'];
const TAKES_PROFILE = ['run', 'plan', 'doctor'];

/** `rest` is quoted already. `--plan` and `--profile` come first, because `test` and `reuse` pass the others on. */
export function commandLine({ program, plan, profile }: Invocation, subcommand: string, rest = ''): string {
  const options = [
    ...(plan && !TAKES_NO_PLAN.includes(subcommand) ? ['--plan', plan] : []),
    ...(profile && profile !== 'default' && TAKES_PROFILE.includes(subcommand) ? ['--profile', profile] : []),
  ];
  return [program, subcommand, ...options.map(shellQuote), rest].filter(Boolean).join(' ');
}

/** The command that runs one test again, or a whole lane. */
export function reproduceCommand(invocation: Invocation, row: Pick<Row, 'lane'> & Partial<Row>): string {
  const test = row.id && isSelectable(row) ? ['--id', row.id] : [];
  return commandLine(invocation, 'run', [row.lane, ...test].map(shellQuote).join(' '));
}

/** Completes each `e2e-harness COMMAND` in backticks. Only for the harness's own words, such as a fix or a notice. */
export function pasteable(text: string, invocation: Invocation): string {
  return text.replace(
    /`e2e-harness ([a-z]+) ?([^`]*)`/g,
    (_, subcommand: string, rest: string) => `\`${commandLine(invocation, subcommand, rest)}\``,
  );
}

export function withPasteableFix<T extends { fix?: string }>(failure: T, invocation: Invocation): T {
  return failure.fix ? { ...failure, fix: pasteable(failure.fix, invocation) } : failure;
}

interface WithFixes {
  problems: Problem[];
  preflight?: Finding[];
  lanes?: object[];
}

/** A copy of a record or a diagnosis, to be shown. What the plan's own checks say stays as it was written. */
export function withPasteableFixes<T extends WithFixes>(result: T, invocation: Invocation): T {
  const finding = (each: Finding): Finding => {
    if (each.fromPlan) return each;
    const verify = each.verify && pasteable(`\`${each.verify}\``, invocation).slice(1, -1);
    return { ...withPasteableFix(each, invocation), verify };
  };
  return {
    ...result,
    problems: result.problems.map((problem) => withPasteableFix(problem, invocation)),
    preflight: result.preflight?.map(finding),
    lanes: result.lanes?.map((lane) => ('problems' in lane ? withPasteableFixes(lane as WithFixes, invocation) : lane)),
  };
}
