// Playwright's command line, in two steps: it loads Playwright, and then waits for the arguments. So the loading can be
// done before anybody asks. No file of the project is read until then.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { CHANNEL, SETTINGS_VARIABLE } from './protocol.js';

const [node = '', , cli = ''] = process.argv;
const load = createRequire(cli);
load('playwright/lib/program');

const order = fs.readFileSync(CHANNEL, 'utf8');
if (order) {
  const { args, settings } = JSON.parse(order) as { args: string[]; settings: string };
  process.argv = [node, cli, ...args];
  process.env[SETTINGS_VARIABLE] = settings;
  load(cli);
}
