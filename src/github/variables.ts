// Reads the inputs `env` and `secret-env`.
import * as core from '@actions/core';
import { parse } from 'dotenv';
import type { Env } from '../base/context.js';
import { HarnessError } from '../base/errors.js';
import { input } from './action.js';

/** What the runner has to hide for one value. It masks line by line. */
export function masksOf(value: string): string[] {
  return value
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** As in a shell, `#` starts a comment only after a space. dotenv alone would cut a password or a URL short at it. */
function parseVariables(text: string): Env {
  const entries = Object.entries(parse(text.replace(/(?<=\S)#/g, '\0')));
  return Object.fromEntries(entries.map(([name, value]) => [name, value.replaceAll('\0', '#')]));
}

/** dotenv skips what it cannot read, and a variable that went missing quietly is found only much later. */
function refuseStrayLines(name: string, text: string, parsed: Env): void {
  const quoted = new Set(Object.values(parsed).flatMap(masksOf));
  const stray = text.split(/\r?\n/).findIndex((raw) => {
    const line = raw.trim();
    const closing = line.replace(/\s*["'`]\s*(#.*)?$/, '');
    return closing && !/^(#|(export\s+)?[\w.-]+(\s*=|:\s))/.test(line) && !quoted.has(line) && !quoted.has(closing);
  });
  if (stray < 0) return;
  throw new HarnessError('usage', `Line ${stray + 1} of \`${name}\` is not NAME=value.`, {
    fix: 'Write one NAME=value a line, and put a value that spans lines in quotes.',
  });
}

/** Reads `env` and `secret-env`. Call it first: it masks the secrets. */
export function readVariables(): { plain: Env; secret: Env } {
  const secret = parseVariables(input('secret-env'));
  for (const mask of new Set(Object.values(secret).flatMap(masksOf))) core.setSecret(mask);
  refuseStrayLines('secret-env', input('secret-env'), secret);
  const plain = parseVariables(input('env'));
  refuseStrayLines('env', input('env'), plain);
  return { plain, secret };
}
