import { expect, test } from 'vitest';
import { loadPlan } from '../../src/plan/load.js';
import { selectWaves } from '../../src/plan/waves.js';
import { passing, project } from '../support/project.js';

const PLAN = `profiles:
  default: { projects: [chromium] }
  nightly: { lanes: all }
  quick: { lanes: [slow] }
lanes:
  ui: {}
  gecko: { projects: [firefox] }
  slow: { run: 'true', on-demand: true }`;

test('a profile picks the lanes unless some are named, and `default` applies when none is', () => {
  const cwd = project({ 'e2e-harness.yml': PLAN }, { git: false }).dir;
  const lanes = (profile, named) =>
    selectWaves(loadPlan({ cwd }, { profile }), named).flatMap((wave) => wave.lanes.map(({ name }) => name));
  expect(lanes()).toEqual(['ui']);
  expect(lanes('nightly')).toEqual(['ui', 'gecko', 'slow']);
  expect(lanes('quick')).toEqual(['slow']);
  expect(lanes('quick', ['ui'])).toEqual(['ui']);
  expect(() => lanes('nighty')).toThrow('There is no profile "nighty"');
});

test('a profile that names an unknown lane, or none, is an error of the plan', () => {
  const plan = `profiles: { a: { lanes: [iu] }, b: { lanes: [] } }\nlanes: { ui: {} }`;
  const cwd = project({ 'e2e-harness.yml': plan }, { git: false }).dir;
  expect(() => loadPlan({ cwd })).toThrow(/no lane "iu".*list is empty/s);
});

test('a profile whose projects leave no Playwright lane is an error of the plan', () => {
  const plan = `profiles: { a: { projects: [chromuim] } }\nlanes: { ui: { projects: [chromium] }, unit: { run: 'true' } }`;
  const cwd = project({ 'e2e-harness.yml': plan }, { git: false }).dir;
  expect(() => loadPlan({ cwd })).toThrow('No lane of this profile runs any of these projects');
});

test("`run --profile` gives lanes the profile's variables, and the plan's `keep-going` runs later waves", async () => {
  const app = project({
    'e2e-harness.yml': `keep-going: true
env: { DEPTH: shallow, SHOWN: is $DEPTH }
profiles: { nightly: { lanes: all, env: { DEPTH: deep } } }
lanes: { red: { run: 'test $DEPTH = shallow' }, slow: { run: 'echo "$SHOWN" > seen', on-demand: true } }
waves: [[red], [slow]]`,
  });
  const { code, output } = await app.run(['--profile', 'nightly']);
  expect([code, app.exists('seen') && app.read('seen')], output).toEqual([1, 'is deep\n']);
  expect((await app.run(['--failed'])).record).toMatchObject({ verdict: 'fail', plan: { profile: 'nightly' } });
});

const BROWSERS = {
  'playwright.config.ts': `export default { workers: 1, projects: [{ name: 'one' }, { name: 'two' }] };`,
  'a.spec.ts': passing('quick @smoke', 'slow'),
  'b.spec.ts': passing('other'),
  'e2e-harness.yml': `profiles:
  default: { projects: [one] }
  smoke: { tags: '@smoke' }
  typo: { projects: [one, tow] }
lanes: { a: { specs: a.spec.ts }, b: { specs: rest }, unit: { run: 'true', on-demand: true } }`,
};

test("a profile's projects and tags narrow each lane, and a mistake in them is never green", async () => {
  const app = project(BROWSERS);
  const ran = async (...args) => {
    const { code, record, output } = await app.run(args);
    expect(code, output).toBe(0);
    return record.results.map(({ project, title }) => `${project} ${title}`).sort();
  };
  expect(await ran()).toEqual(['one other', 'one quick @smoke', 'one slow']);
  expect(await ran('--profile', 'smoke')).toEqual(['one quick @smoke', 'two quick @smoke']);
  const refusal = async (profile, ...more) => {
    const { code, output } = await app.cli(['run', 'b', ...more, '--profile', profile]);
    return `${code} ${output}`;
  };
  expect(await refusal('smoke')).toMatch(/^2 .*No test matches --profile smoke/s);
  expect(await refusal('smoke', 'unit')).toMatch(/^2 .*No test matches --profile smoke/s);
  expect(await refusal('typo')).toMatch(/^2 .*profile typo names the project "tow"/s);
});
