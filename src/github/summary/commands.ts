// The commands that take a run from its artifacts to a laptop.
import { shellQuote } from '../../base/text.js';
import { commandLine, type Invocation } from '../../record/reproduce.js';
import { snapshotsOfRow } from '../../record/snapshots.js';
import type { Row } from '../../record/types.js';
import { diagnoseCommand } from '../../render/commands.js';
import { canDiagnose } from '../../render/results.js';
import type { Artifact } from '../evidence.js';
import { pre, type Section } from './html.js';

const MOST_NAMED = 8;

export function commandsSection(artifacts: Artifact[], rows: Row[], invocation: Invocation): Section {
  const [, repository, id] = /^https?:\/\/(.+)\/actions\/runs\/(\d+)/.exec(artifacts[0]?.url ?? '') ?? [];
  if (!repository) return [];
  // Absolute, since a command may begin with `cd`. `gh` overwrites nothing, so each upload gets a folder of its own.
  const dir = `/tmp/e2e-${id}-${artifacts.at(-1)!.name.slice(-6)}`;
  const chosen = artifacts.length > MOST_NAMED ? ['--pattern', 'e2e-*'] : artifacts.flatMap(({ name }) => ['-n', name]);
  const download = ['gh', 'run', 'download', id!, '--repo', repository, '--dir', dir, ...chosen];
  const harness = (subcommand: string, ...words: string[]): string =>
    commandLine(invocation, subcommand, words.map(shellQuote).join(' '));
  const tests = rows.filter(canDiagnose);
  const suspect = tests.find(({ status }) => status === 'fail') ?? tests[0];
  const slice = suspect && ['--lane', suspect.lane, ...(suspect.shard ? ['--shard', suspect.shard] : [])];
  const steps = {
    'Download it, in a clone of the repository': download.map(shellQuote).join(' '),
    'Browse its failures, traces and history': harness('console', dir, '--open'),
    'Make one Playwright report': harness('report', dir, '--html', `${dir}-report`),
    'Accept its new and changed snapshots':
      rows.some((row) => snapshotsOfRow(row).length) && harness('snapshots', dir, '--write'),
    'Run the same tests in the same order': slice && harness('replay', dir, ...slice),
    'Find out why the first test failed': suspect && diagnoseCommand(invocation, suspect, rows, dir),
  };
  const shown = Object.entries(steps).flatMap(([what, command]) => (command ? `<p>${what}:</p>${pre(command)}` : []));
  return [`<h3>Open this run on your machine</h3>${shown.join('')}`];
}
