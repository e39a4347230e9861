// Playwright's command line, in two steps: it loads Playwright, and then reads its arguments from the harness. So
// `reuse` can have the loading done before anybody asks. No file of the project is read until then.
import { createRequire } from 'node:module';
import { type Settings, SETTINGS_VARIABLE } from '../protocol.js';
import { receive } from './channel.js';
import { noteSecrets } from './note-secrets.js';
import { inReporter, markReporterArguments } from './observe-reporters.js';
import { watchReporterChildren } from './reporter-children.js';
import { noteWrites } from './reporter-writes.js';

const [node = '', , cli = ''] = process.argv;
const load = createRequire(cli);
try {
  load('playwright/lib/program');
} catch {
  // Playwright does not promise this module. Without it, the command line below only takes longer.
}

const order = receive<{ args: string[]; settings: string }>();
if (!order) process.exit();
const { secrets, reporterFiles, resultsNote = reporterFiles?.note } = JSON.parse(order.settings) as Settings;
noteSecrets(secrets);
if (resultsNote) {
  noteWrites(resultsNote, () => inReporter.getStore() === true);
  watchReporterChildren(resultsNote);
}
process.argv = [node, cli, ...markReporterArguments(order.args)];
process.env[SETTINGS_VARIABLE] = order.settings;
load(cli);
