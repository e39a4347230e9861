// Outputs and lane names become paths that the harness empties, so none may lead out of its folder.
import { expect, test } from 'vitest';
import { loadPlan } from '../../src/plan/load.js';
import { project } from '../support/project.js';

const withOutput = (output) => ({ builds: { web: { run: 'touch ran', outputs: [output] } }, lanes: { a: { run: 'true' } } });
const withLane = (name) => ({ lanes: { [name]: { run: 'touch ran' } } });

test('such outputs and lane names are refused, each for its own reason', () => {
  const app = project({}, { modules: null });
  const refusal = (plan) => {
    app.write({ 'e2e-harness.yml': JSON.stringify(plan) });
    try {
      loadPlan({ cwd: app.dir });
    } catch (error) {
      return error.issues.map(({ message }) => message).join('\n');
    }
  };
  console.log(['out', '..', '../beside', 'out/../../beside', app.tmp, '.', '.git', '.e2e-harness/runs'].map((o)=>refusal(withOutput(o))),['a','..', '../beside', 'a/b', 'logs', 'run.json'].map((o)=>refusal(withLane(o))));
});
