// Times the example's suite under act: the harness against two hand-written workflows. docs/speed.md has the method.
// Usage: npm run bench -- [--sides a,b] [--scenarios a,b] [--pairs N] [--out FOLDER]
// Samples are added to FOLDER/samples.jsonl, and the tables cover all of them. `--pairs 0` only prints those.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { browserServer } from '../test/support/browser-server.js';
import { startRegistry } from './ci/registry.js';
import { report } from './ci/report.js';
import { openSide, SCENARIOS, SIDES } from './ci/side.js';
import { machine, repo, workFolder } from './measure.js';

const defaults = {
  sides: SIDES.join(),
  scenarios: SCENARIOS.join(),
  pairs: '3',
  out: path.join(repo, '.e2e-harness/bench', new Date().toISOString().replaceAll(':', '-')),
};
const options = Object.entries(defaults).map(([name, value]) => [name, { type: 'string', default: value }]);
const { values } = parseArgs({ options: Object.fromEntries(options) });

function chosen(flag, known) {
  const names = values[flag].split(',');
  if (names.some((name) => !known.includes(name))) throw new Error(`--${flag} takes ${known.join(', ')}.`);
  return known.filter((name) => names.includes(name));
}

const [sides, scenarios] = [chosen('sides', SIDES), chosen('scenarios', SCENARIOS)];
const samplesFile = path.join(values.out, 'samples.jsonl');
fs.mkdirSync(values.out, { recursive: true });
fs.appendFileSync(samplesFile, '');
const supplies = { registry: await startRegistry(), browsers: await browserServer(), logs: values.out };
console.log(`${machine()}\nSamples and logs go to ${values.out}`);

for (let pair = 0; pair < Number(values.pairs); pair++) {
  const round = new Date().toISOString();
  const players = new Map();
  for (const side of sides) players.set(side, await openSide(side, workFolder(), supplies));
  for (const scenario of new Set(['cold', ...scenarios])) {
    for (const side of pair % 2 ? sides.toReversed() : sides) {
      // The recipe has no cache to warm.
      if (side === 'recipe' && !scenarios.includes(scenario)) continue;
      const times = await players
        .get(side)?.(scenario)
        .catch((error) => {
          // Its caches are no longer those that the later scenarios start from.
          console.error(error.message);
          players.delete(side);
          process.exitCode = 1;
        });
      if (!times) continue;
      console.log(
        `${pair + 1} ${scenario} ${side}: path ${times.path.toFixed(1)} s, total ${times.total.toFixed(1)} s`,
      );
      const sample = { round, scenario, side, ...times, machine: machine() };
      if (scenarios.includes(scenario)) fs.appendFileSync(samplesFile, `${JSON.stringify(sample)}\n`);
    }
  }
}
await supplies.browsers.close();
report(
  fs
    .readFileSync(samplesFile, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line)),
);
