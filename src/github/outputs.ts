// Encodes the plan job's outputs, so that the runner passes them on.
import type { Env } from '../base/context.js';
import { HarnessError } from '../base/errors.js';
import { masksOf } from './variables.js';

/** The gate gets all outputs in one variable, and Linux starts no program with a variable over 128 KiB. */
const MAX_BYTES = 120_000;

function spelledOut(literal: string): string {
  const units = (JSON.parse(literal) as string).split('');
  return `"${units.map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join('')}"`;
}

/**
 * Each value as JSON that will reach the next job. The runner drops an output that holds a masked string, as when a
 * lane is called `admin` and so is a secret user, so such strings are spelled in escapes.
 */
export function encodeOutputs(values: Record<string, unknown>, secret: Env): Env {
  const masks = Object.entries(secret).flatMap(([name, value]) => masksOf(value).map((mask) => ({ name, mask })));
  const masked = (text: string) => masks.find(({ mask }) => text.includes(mask));
  const outputs: Env = {};
  for (const [name, value] of Object.entries(values)) {
    const json = JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"/g, (text) =>
      masked(text) ? spelledOut(text) : text,
    );
    const clash = masked(json);
    if (clash) {
      throw new HarnessError('usage', `A line of the secret ${clash.name} is so short that it masks the plan itself.`, {
        fix: 'Pass a value that is not secret in `env`, and write a secret that holds JSON on one line.',
      });
    }
    outputs[name] = json;
  }
  if (Buffer.byteLength(JSON.stringify(outputs)) <= MAX_BYTES) return outputs;
  throw new HarnessError('usage', 'The plan has more jobs than the outputs of one job can carry.', {
    fix: 'Use fewer shards, or call the workflow once for each set of `lanes`.',
  });
}
