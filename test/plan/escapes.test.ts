// Outputs and lane names become paths that the harness empties, so none may lead out of its folder.
import { expect, test } from 'vitest';
import { project } from '../support/project.js';

test('such outputs and lane names are refused as such, before anything runs', async () => {
  const app = project();
  const outputs = ['..', '../beside', 'out/../../beside', app.tmp, '.', '.git', '.e2e-harness/runs'];
  const lanes = ['..', '../beside', 'a/b', 'logs', 'run.json'];
  const build = (output) => ({ run: 'touch ran', outputs: [output] });
  const cases = [
    ...outputs.map((output) => [
      /cannot (be|have .* as) an output/,
      { builds: { web: build(output) }, lanes: { a: { run: 'true' } } },
    ]),
    ...lanes.map((name) => [/is not a valid name|name "logs" is taken/, { lanes: { [name]: { run: 'touch ran' } } }]),
  ];
  for (const [reason, plan] of cases) {
    app.write({ 'e2e-harness.yml': JSON.stringify(plan) });
    const { code, output } = await app.cli(['run']);
    expect([code, app.exists('ran'), output]).toEqual([2, false, expect.stringMatching(reason)]);
  }
});
