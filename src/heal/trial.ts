// Runs tests with edits that only Playwright's processes see. No file of the project is written.
import fs from 'node:fs';
import path from 'node:path';
import { projectFile, tempDir } from '../base/files.js';
import { Scope } from '../base/scope.js';
import { OVERLAY_VARIABLE } from '../playwright/protocol.js';
import { readRecord, runsDir } from '../record/store.js';
import type { Row } from '../record/types.js';
import { listTests, specsOf } from '../run/list.js';
import { runPlan } from '../run/run.js';
import type { SessionOptions } from '../run/types.js';
import { play, type Round } from '../verify/round.js';
import { throwIfBroken } from '../verify/trial.js';
import { type VerifiedTest, verifySpec } from '../verify/verify.js';
import type { Edit } from './source.js';
import type { Suite } from './suite.js';

export interface TrialResult {
  round: Round;
  dir: string;
  rows: Row[];
}

export const isSameTest = (a: Pick<Row, 'title' | 'project'>, b: Row): boolean =>
  a.title === b.title && a.project === b.project;

export class Trials {
  /** `target` is the failed test. */
  constructor(
    private readonly session: SessionOptions,
    private readonly suite: Suite,
    private readonly target: Row,
  ) {}

  /** Runs the failed test's whole spec, since a test may need those before it. */
  spec(edits: Edit[]): Promise<TrialResult> {
    const { root } = this.suite;
    return this.withEdits(edits, async (options) => {
      const round = await play({ ...options, lane: this.target.lane }, projectFile(root, this.target.file));
      const dir = path.join(runsDir(root), round.run);
      return { round, dir, rows: readRecord(dir).results };
    });
  }

  /** `replay` is a round of `spec` with the same edits. */
  verify(edits: Edit[], replay: Round): Promise<VerifiedTest | undefined> {
    const { file: spec, lane } = this.target;
    return this.withEdits(edits, async (options) => {
      const { tests } = await verifySpec({ ...options, spec, lane, replay });
      return tests.find((test) => isSameTest(test, this.target));
    });
  }

  /** For each of these specs, the first lane that takes it and starts its own app. */
  async lanesOf(files: string[]): Promise<Map<string, string>> {
    const { plan } = this.session;
    const lanes = [...plan.lanes.values()].filter((lane) => !lane.command && !lane.target).map(({ name }) => name);
    const listing = files.length ? await listTests({ ...this.session, selection: { lanes } }) : undefined;
    const pairs = (listing?.waves.flatMap((wave) => wave.lanes) ?? []).flatMap(({ name, tests }) =>
      specsOf(tests.filter(({ action }) => action !== 'left-out')).map((file): [string, string] => [file, name]),
    );
    return new Map(pairs.filter(([file]) => files.includes(file)).reverse());
  }

  others(edits: Edit[], lanes: Map<string, string>): Promise<Row[]> {
    return this.withEdits(edits, async (options) => {
      const rows: Row[] = [];
      for (const lane of new Set(lanes.values())) {
        const files = [...lanes.keys()].filter((file) => lanes.get(file) === lane);
        const record = await runPlan({ ...options, adHoc: true, selection: { files, lanes: [lane] } });
        throwIfBroken(record, options.signal);
        rows.push(...record.results);
      }
      return rows;
    });
  }

  private async withEdits<T>(
    edits: Edit[],
    work: (options: SessionOptions & { testEnv: Record<string, string> }) => Promise<T>,
  ): Promise<T> {
    const scope = new Scope();
    try {
      const overlay = path.join(tempDir(scope, 'heal'), 'overlay.json');
      const texts = this.suite.edited(edits).map(([file, text]) => [projectFile(this.suite.root, file), text]);
      fs.writeFileSync(overlay, JSON.stringify(texts));
      return await work({ ...this.session, testEnv: { [OVERLAY_VARIABLE]: overlay } });
    } finally {
      await scope.close();
    }
  }
}
