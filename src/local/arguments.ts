// The little that the harness must know about a person's arguments for Playwright.
import { Command } from 'commander';
import { HarnessError, messageOf } from '../base/errors.js';

/** Playwright's options that take a value, without which that value would pass for a file. */
const WITH_VALUE = [
  ...['-c, --config <v>', '-g, --grep <v>', '-G, --grep-invert <v>', '-j, --workers <v>', '--project <v...>'],
  ...['-u, --update-snapshots [v]', '--debug [v]', '--only-changed [v]', '--shuffle [v]'],
  ...[
    'add-reporter browser global-timeout last-failed-file max-failures output repeat-each reporter retries run-agents',
    'shard test-list test-list-invert timeout trace tsconfig ui-host ui-port update-source-method',
  ].flatMap((names) => names.split(' ').map((name) => `--${name} <v>`)),
];

export interface Arguments {
  /** As typed, without what follows `--`. */
  own: string[];
  /** `--` and what follows it, which Playwright leaves to the tests. */
  trailing: string[];
  namesFiles: boolean;
  projects: string[];
  config?: string;
  browser?: string;
  output?: string;
  /** Whether Playwright opens a window. */
  windowed: boolean;
  /** Whether this is UI mode or the inspector, which run until a person closes them. */
  interactive: boolean;
  listOnly: boolean;
}

export function readArguments(given: string[]): Arguments {
  const end = given.includes('--') ? given.indexOf('--') : given.length;
  const parser = new Command().exitOverride().configureOutput({ outputError: () => undefined });
  for (const flags of [...WITH_VALUE, '-x', '--headed', '--ui', '--list']) parser.option(flags);
  let rest: string[];
  try {
    const { operands, unknown } = parser.parseOptions(given.slice(0, end));
    rest = [...operands, ...unknown];
  } catch (error) {
    throw new HarnessError('usage', `Playwright's ${messageOf(error).replace(/^error: /, '')}.`);
  }
  const { project = [], config, browser, output, headed, debug, ui, uiHost, uiPort, list } = parser.opts();
  const inTab = uiHost !== undefined || uiPort !== undefined;
  return {
    own: given.slice(0, end),
    trailing: given.slice(end),
    namesFiles: rest.some((word) => !word.startsWith('-')),
    projects: project,
    config,
    browser,
    output,
    windowed: Boolean(headed || debug || (ui && !inTab)),
    interactive: Boolean(debug || ui || inTab),
    listOnly: Boolean(list),
  };
}
