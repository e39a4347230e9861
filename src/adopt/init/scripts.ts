// Notes on what the project's package scripts do around Playwright. The harness starts Playwright itself, and so skips
// those steps.
import path from 'node:path';
import { readJson } from '../../base/disk.js';
import type { Manifest } from '../../build/package-manager.js';

type Scripts = Record<string, string>;

const RUNNER = '(?:(?:npx|bunx|pnpm|yarn|bun)(?: exec| run| --no| -y)* )?';
/** Playwright's own commands, and steps that start nothing. */
const HARMLESS_STEP = new RegExp(`^(${RUNNER}playwright\\b|(echo|exit|true|cd|sleep)\\b)`);
const CALLS_SCRIPT = /^(?:npm run|npm|pnpm run|pnpm|yarn run|yarn|bun run)(?: -s| --silent)? ([\w:.-]+)/;
/** A step of a shell line, whose quotes may hold separators. */
const STEP = /(?:"[^"]*"|'[^']*'|[<>]&|[^;&|\n])+/g;

/** The steps of a script and of its `pre` hook. A call of another script is expanded only if it leads to Playwright. */
function stepsOf(scripts: Scripts, name: string, callers: string[] = []): string[] {
  const lines = [scripts[`pre${name}`], scripts[name]].filter((line) => typeof line === 'string');
  return (lines.join('\n').match(STEP) ?? []).flatMap((text) => {
    const step = text.trim();
    const called = CALLS_SCRIPT.exec(step)?.[1];
    const inner = called && !callers.includes(called) ? stepsOf(scripts, called, [...callers, name]) : [];
    return inner.some((each) => /\bplaywright\b/.test(each)) ? inner : step || [];
  });
}

/** One note for each script that runs the suite and does more than the plan, whose commands are `planned`. */
export function scriptNotes(root: string, folders: string[], planned: string[]): string[] {
  const noted = new Set(planned);
  return folders.flatMap((folder) => {
    const file = path.join(folder, 'package.json');
    const { scripts = {} } = readJson<Manifest>(path.join(root, file)) ?? {};
    return Object.keys(scripts).flatMap((name) => {
      const steps = stepsOf(scripts, name);
      const runsSuite = /^(test:)?e2e$/.test(name) || steps.some((step) => /\bplaywright test\b/.test(step));
      const isNew = (step: string): boolean =>
        !HARMLESS_STEP.test(step) && !step.includes('e2e-harness') && !noted.has(step);
      const more = runsSuite ? steps.filter(isNew) : [];
      for (const step of more) noted.add(step);
      if (!more.length) return [];
      const list = more.map((step) => `\`${step}\``).join(' and ');
      return `The script "${name}" in ${file} runs ${list}, and the plan does not. Add what the tests need of it under \`builds\`, \`services\`, \`database\` or \`env\`.`;
    });
  });
}
