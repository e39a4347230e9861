// One Playwright HTML report of a whole run, made from the lanes' reports and the record, without running Playwright.
import fs from 'node:fs';
import path from 'node:path';
import { HarnessError, messageOf } from '../base/errors.js';
import { isInside } from '../base/files.js';
import { elapsed } from '../base/format.js';
import type { OpenedRun } from '../record/open.js';
import type { LaneRecord, Row, RunRecord } from '../record/types.js';
import {
  annotated,
  type HtmlReport,
  readHtmlReport,
  type ReportTest,
  testOfRow,
  writeHtmlReport,
} from './inside/html-report.js';

const PAGE = 'index.html';

const titleOf = ({ path, title }: ReportTest): string => [...path, title].join(' › ');

async function readLaneReport(folder: string): Promise<HtmlReport> {
  const file = path.join(folder, PAGE);
  return readHtmlReport(fs.readFileSync(file, 'utf8')).catch((error: unknown) => {
    throw new HarnessError('usage', `The report ${file} cannot be read: ${messageOf(error)}.`);
  });
}

/** The report's tests, under the record's names for their files, and then the rows that the report lacks. */
function testsOfLane(record: RunRecord, lane: LaneRecord, report?: HtmlReport): HtmlReport['tests'] {
  const rows = record.results.filter((row) => row.lane === lane.name && row.shard === lane.shard);
  const left = new Set<Row>(rows);
  const keyOf = (project: string, file: string, title: string): string =>
    [project, path.basename(file), title].join('\n');
  const byKey = new Map<string, Row[]>();
  for (const row of rows) {
    const key = keyOf(row.project, row.file, row.title);
    byKey.set(key, [...(byKey.get(key) ?? []), row]);
  }
  const reported = (report?.tests ?? []).map(({ file, test }) => {
    // The report's paths start from the config's testDir, and the record's from the plan's folder.
    const alike = byKey.get(keyOf(test.projectName, file, titleOf(test)))?.filter((row) => left.has(row)) ?? [];
    const row = alike.find((each) => `/${each.file}`.endsWith(`/${file}`)) ?? alike[0];
    if (row) left.delete(row);
    return { file: row?.file ?? file, test };
  });
  const others = [...left].map((row) => ({ file: row.file || lane.name, test: testOfRow(row, record.startedAt) }));
  const label = [lane.name, lane.shard].filter(Boolean).join(' ');
  const note = { type: 'lane', description: label };
  return [...reported, ...others].map(({ file, test }) => ({
    file,
    // A set-up test runs in every lane and shard.
    test: { ...annotated(test, note), testId: `${test.testId}-${record.lanes.indexOf(lane)}` },
  }));
}

function refuseOccupied(target: string, sources: string[]): void {
  if (!fs.existsSync(target)) return;
  const page = path.join(target, PAGE);
  const isReport = fs.existsSync(page) && fs.readFileSync(page, 'utf8').includes('playwrightReportBase64');
  const isFree = fs.statSync(target).isDirectory() && (isReport || !fs.readdirSync(target).length);
  if (isFree && !sources.includes(fs.realpathSync(target))) return;
  throw new HarnessError('usage', `--html names ${target}, which holds other things.`, {
    fix: 'Name a new folder, or one that holds an earlier report.',
  });
}

export async function writeJoinedReport({ record, dir }: OpenedRun, target: string): Promise<void> {
  const folderOf = (lane: LaneRecord): string | undefined => {
    const page = path.join(dir, lane.dir, 'playwright-report', PAGE);
    const real = fs.existsSync(page) && fs.realpathSync(page);
    return real && isInside(dir, real) ? path.dirname(real) : undefined;
  };
  const folders = record.lanes.map(folderOf);
  const reports = await Promise.all(folders.map((folder) => (folder ? readLaneReport(folder) : undefined)));
  const first = reports.find(Boolean);
  if (!first) {
    throw new HarnessError('usage', 'No lane of this run has a Playwright report to start from.', {
      fix: "Download the artifacts of the run's jobs too. An old run's evidence may have been pruned.",
    });
  }
  const sources = folders.filter((folder) => folder !== undefined);
  refuseOccupied(target, sources);
  const problems = [record, ...record.lanes].flatMap((part) => part.problems.map(({ message }) => message));
  const page = await writeHtmlReport({
    viewer: first.viewer,
    overview: {
      ...first.overview,
      errors: [...new Set(problems)],
      startTime: Date.parse(record.startedAt),
      duration: elapsed(record),
    },
    tests: record.lanes.flatMap((lane, index) => testsOfLane(record, lane, reports[index])),
  });
  // Attachments are named by their content, so no two lanes' files clash.
  const filter = (file: string): boolean => !fs.lstatSync(file).isSymbolicLink();
  for (const folder of sources) fs.cpSync(folder, target, { recursive: true, filter });
  fs.writeFileSync(path.join(target, PAGE), page);
}
