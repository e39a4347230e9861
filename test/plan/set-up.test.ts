// No name of a file or project lets a test go unrun, or makes a lane green.
import { expect, test } from 'vitest';
import { EMPTY_CATALOG } from '../../src/plan/catalog.js';
import { Membership } from '../../src/plan/membership.js';
import { normalize } from '../../src/plan/normalize.js';
import { Assigner } from '../../src/run/assign.js';
import { judgeLane } from '../../src/run/lane-status.js';
import { scratch } from '../support/project.js';

/** The project `web` depends on the project `first`, which has one test in `file`. */
function catalogOf(first, file, isNarrowed) {
  const one = (project, id, tags = []) => ({ id, project, file: id, line: 1, title: id, tags, group: id, unit: id });
  return {
    ...EMPTY_CATALOG,
    projects: [
      { name: first, dependencies: [], isDefault: true, isNarrowed },
      { name: 'web', dependencies: [first], isDefault: true, isNarrowed: false },
    ],
    searched: [first, 'web'],
    tests: [one(first, file), one('web', 'web.spec.ts', ['@slow'])],
  };
}

test("a dependency's pass alone is green only if its project takes every spec of the config", () => {
  const judge = (catalog) => {
    const rows = catalog.tests.map((one) => ({ ...one, status: one.project === 'web' ? 'skipped' : 'pass' }));
    return judgeLane({ catalog, selected: catalog.tests, rows, problems: [], otherShards: [] });
  };
  expect(judge(catalogOf('auth', 'login.spec.ts', true))).toMatchObject({
    status: 'fail',
    problems: [{ message: expect.stringContaining('tested nothing but auth, which its other tests depend on') }],
  });
  expect(judge(catalogOf('main', 'cart.e2e.ts', false))).toEqual({ status: 'pass', problems: [] });
});

test.each([
  ['main', 'setup-wizard.spec.ts', true],
  ['account-setup', 'wizard.spec.ts', true],
  ['auth', 'auth.setup.ts', false],
  ['setup', 'login.spec.ts', false],
])('whether [%s] %s needs a lane when only an on-demand lane depends on it: %s', (first, file, needsLane) => {
  const lanes = { other: { specs: ['other.spec.ts'] }, nightly: { projects: ['web'], 'on-demand': true } };
  const membership = new Membership(normalize({ lanes }, scratch()), catalogOf(first, file, true), undefined);
  expect(membership.unassigned().map((one) => one.file)).toEqual(needsLane ? [file] : []);
});

test.each([
  ['api', 'orders.e2e.ts', ['orders.e2e.ts']],
  ['api', 'setup-wizard.spec.ts', ['setup-wizard.spec.ts']],
  ['auth', 'auth.setup.ts', []],
])('when a filter leaves out all that depends on [%s] %s, what runs is %j', async (first, file, running) => {
  const plan = normalize({ lanes: { all: {} } }, scratch());
  const request = { filtersFor: () => ({ tags: ['!@slow'] }), selection: {}, picksTests: true };
  const assigner = new Assigner({ plan }, request, { attended: false });
  const { decisions } = await assigner.assign(plan.lanes.get('all'), catalogOf(first, file, true), {});
  expect(decisions.filter(({ action }) => action === 'run').map(({ test: one }) => one.file)).toEqual(running);
});
