// Values as JavaScript source. Text stays text, but for secrets and what differs on each run: those become expressions.
import { escapeForQuote } from '../../workspace/code-edits.js';
import type { Chain } from '../recorder/locator.js';
import { type Expressions, splitText } from '../recorder/values.js';

export function literal(value: unknown, expressions: Expressions = new Map()): string {
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, expressions)).join(', ')}]`;
  if (value instanceof RegExp) return String(value);
  if (typeof value === 'object' && value) {
    const entries = Object.entries(value)
      .filter(([, item]) => item !== undefined)
      .map(([key, item]) => `${/^\w+$/.test(key) ? key : literal(key)}: ${literal(item, expressions)}`);
    return `{ ${entries.join(', ')} }`;
  }
  if (typeof value !== 'string') return String(value);
  const parts = splitText(value, expressions);
  if (parts.length === 1) return `'${escapeForQuote(value, "'")}'`;
  const whole = expressions.get(value);
  if (whole) return whole.startsWith('process.env') ? `${whole} ?? ''` : whole;
  return `\`${parts.map((part, index) => (index % 2 ? `\${${expressions.get(part)}}` : escapeForQuote(part, '`'))).join('')}\``;
}

/** The calls, each with its leading dot. */
export function calls(chain: Chain, expressions: Expressions): string {
  return chain.map(([method, ...args]) => `.${method}(${literal(args, expressions).slice(1, -1)})`).join('');
}
