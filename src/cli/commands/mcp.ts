import { serve } from '../../mcp/server.js';
import { EXIT_CODES } from '../../record/verdict.js';
import { interruptSignal } from '../interrupt.js';

export async function mcpCommand({
  plan,
  suggestions = false,
}: {
  plan?: string;
  suggestions?: boolean;
}): Promise<number> {
  await serve({
    location: { cwd: process.cwd(), file: plan },
    env: process.env,
    suggestions,
    signal: interruptSignal(),
  });
  return EXIT_CODES.pass;
}
