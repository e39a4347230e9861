/** Who has to act: the person who typed the command or plan, the product's authors, or whoever keeps the machine. */
export type Fault = 'usage' | 'product' | 'environment';

export interface ErrorDetails {
  /** What to do about it. */
  fix?: string;
  /** The last lines of the output that shows it. */
  log?: string[];
  /** The build, service or step that broke. Tests that could not run are blocked by this name. */
  source?: string;
  cause?: unknown;
}

/** A failure that the harness understands: it says whose fault it is and what to do. */
export class HarnessError extends Error {
  readonly fix?: string;
  readonly log?: string[];
  readonly source?: string;

  constructor(
    readonly fault: Fault,
    message: string,
    details: ErrorDetails = {},
  ) {
    super(message, { cause: details.cause });
    this.fix = details.fix;
    this.log = details.log;
    this.source = details.source;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The error to raise if a program's last lines show that it ran out of space, which is never the product's fault. */
export function fullDiskIn(label: string, details: ErrorDetails & { log: string[] }): HarnessError | undefined {
  if (!details.log.some((line) => /ENOSPC|no space left on device/i.test(line))) return undefined;
  return new HarnessError('environment', `${label} ran out of disk space.`, {
    ...details,
    fix: 'Free some disk space.',
  });
}

/** Anything unforeseen is the environment's fault: the product is blamed only on evidence. */
export function toHarnessError(error: unknown, source?: string): HarnessError {
  if (error instanceof HarnessError) return error;
  const fix = codeOf(error) === 'ENOSPC' ? 'Free some disk space.' : undefined;
  return new HarnessError('environment', messageOf(error), { fix, source, cause: error });
}
