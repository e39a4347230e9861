// The `perf` fixture.
import fs from 'node:fs/promises';
import type { Fixtures, PlaywrightWorkerOptions } from '@playwright/test';
import { enforce, type Finding, gatesDurations, markJudge, refuseIdleBudget, tourJudges } from './budgets.js';
import { Calls } from './calls.js';
import { checkKeys, checkTour } from './check.js';
import { findingsOf } from './findings.js';
import { readMarks } from './marks.js';
import { DEFAULT_TIMEOUT_MS, walk } from './tour.js';
import type { Metric, Observations, Perf } from './types.js';

export interface PerfFixtures {
  perf: Perf;
}

/** For `test.use` at the top of a spec. These are worker options, which a fixture cannot set. */
export const keepEvidence: Pick<PlaywrightWorkerOptions, 'trace' | 'screenshot' | 'video'> = {
  trace: 'retain-on-failure',
  screenshot: 'only-on-failure',
  video: 'retain-on-failure',
};

const ATTACHMENT = 'performance-metrics.json';

export const perfFixtures: Fixtures<PerfFixtures> = {
  perf: async ({}, use, testInfo) => {
    const metrics: Metric[] = [];
    const seen: Observations = { samples: [], shifts: [], loads: [] };
    let toured = false;

    function conclude(findings: Finding[]): Metric[] {
      const found = findings.map(({ metric }) => metric);
      metrics.push(...found);
      enforce(findings);
      return found;
    }

    const perf: Perf = {
      async measure(page, tour) {
        if (toured) throw new Error('perf.measure runs once in a test. Give the second tour a test of its own.');
        toured = true;
        checkTour(tour);
        refuseIdleBudget(tour, process.env);
        const judges = tourJudges(tour.budgets ?? {}, process.env);
        await walk(page, tour, seen, testInfo);
        return conclude(findingsOf(tour, seen, judges));
      },
      async marks(page, budgets, options = {}) {
        checkKeys(options, ['timeoutMs'], 'The third argument of perf.marks');
        // Marks do not depend on the mode, but a wrong value fails wherever it is met.
        gatesDurations(process.env);
        const times = await readMarks(page, Object.keys(budgets), options.timeoutMs ?? DEFAULT_TIMEOUT_MS);
        const judge = (name: string): Metric => markJudge(name, budgets[name]!, process.env)(times[name]!);
        return conclude(Object.keys(budgets).map((name) => ({ metric: judge(name) })));
      },
    };
    const calls = new Calls();
    await use({
      measure: (...args) => calls.track('measure', () => perf.measure(...args)),
      marks: (...args) => calls.track('marks', () => perf.marks(...args)),
    });
    const objection = calls.objection();

    const path = testInfo.outputPath(ATTACHMENT);
    await fs.writeFile(path, JSON.stringify({ metrics, ...seen }, null, 2));
    testInfo.attachments.push({ name: ATTACHMENT, path, contentType: 'application/json' });
    if (testInfo.status !== 'passed') return;
    if (objection) throw objection;
    if (metrics.length === 0) {
      throw new Error('This test uses the perf fixture and measured nothing. Await perf.measure or perf.marks.');
    }
  },
};
