// What the tools that take a step have in common: turns, placeholders, and the reply.
import type * as z from 'zod';
import { type WaitLimits, untilQuiet } from '../recorder/frames.js';
import type { Recording } from '../recorder/recording.js';
import { explain, type Tool, tool } from '../tool.js';
import type { OpenRecording } from '../workspace.js';
import { errorLines, expiredLogin, pageText, stepLines } from './report.js';
import { timeout } from './schemas.js';

interface BrowserTool<Shape extends z.ZodRawShape> extends Omit<Tool<Shape>, 'run'> {
  /** The tool does not change the page, so its reply leaves the page out. */
  brief?: boolean;
  /** A returned text is added to the reply. */
  perform(
    args: z.infer<z.ZodObject<Shape>>,
    recording: Recording,
    limits: WaitLimits,
    open: OpenRecording,
  ): Promise<string | void>;
}

/** The reply has the new steps, a person's included, the browser's errors and the page, also if the step fails. */
export function browserTool<Shape extends z.ZodRawShape>({ perform, brief, input, ...rest }: BrowserTool<Shape>): Tool {
  return tool<z.ZodRawShape>({
    ...rest,
    input: { ...input, timeout },
    run: ({ timeout: seconds, ...args }, workspace, { signal }) =>
      workspace.browserTurn(async () => {
        signal.throwIfAborted();
        const open = workspace.current();
        const { recording } = open;
        const fill = (_key: string, value: unknown): unknown =>
          typeof value === 'string' ? recording.options.values.fill(value) : value;
        const filled = JSON.parse(JSON.stringify(args), fill) as never;
        const limits = { signal, timeoutMs: Number(seconds) * 1000 };
        const news = async (): Promise<string[]> => [...(await stepLines(open)), ...(await errorLines(open))];
        try {
          const said = await untilQuiet(recording.page, () => perform(filled, recording, limits, open));
          return [...(await news()), ...(said ? [said] : []), ...(brief ? [] : ['', await pageText(open)])].join('\n');
        } catch (error) {
          const page = await pageText(open);
          const lines = [explain(error), expiredLogin(open, page), ...(await news()), page];
          throw new Error(lines.filter(Boolean).join('\n'), { cause: error });
        }
      }),
  });
}
