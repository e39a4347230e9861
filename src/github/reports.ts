// How each lane job's report reaches the gate. It travels as a small cache entry, so that a green run uploads no
// artifact. Where the cache does not give it back, as when it is read-only, it travels as an artifact.
import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import pLimit from 'p-limit';
import { succeeds, within } from '../base/async.js';
import { HarnessError, messageOf } from '../base/errors.js';
import { stateDir, writeAtomically } from '../base/files.js';
import { cacheBetweenJobs } from './cache.js';
import { attempt, workspace } from './event.js';
import type { ReportingJobs } from './gate.js';
import type { JobReport } from './summary/job-report.js';

const SAVE = { timeoutMs: 20_000 };
const TRANSFER = { timeoutMs: 120_000 };

/** `stateDir` makes the folder beforehand. If two restores both had tar create it, one could fail. */
function fileOf(name: string): string {
  return path.join(stateDir(workspace()), `report-${name}.json`);
}

const prefixOf = (name: string): string => `e2e-harness-report-${name}-attempt-`;
const read = (name: string): JobReport => JSON.parse(fs.readFileSync(fileOf(name), 'utf8')) as JobReport;

/** The library only logs a refused save, so the entry is read back, as the gate will read it. */
async function saveToCache(name: string): Promise<void> {
  const key = prefixOf(name) + attempt();
  const cache = cacheBetweenJobs();
  await cache?.save([fileOf(name)], key);
  if (!(await cache?.restore([fileOf(name)], key))) throw new Error('The cache did not keep it.');
}

/** Throws if the report cannot reach the gate. */
export async function leaveReport(name: string, report: JobReport, retentionDays: number): Promise<void> {
  const file = fileOf(name);
  writeAtomically(file, JSON.stringify(report));
  if (await succeeds(within(saveToCache(name), SAVE))) return;
  try {
    const { default: client } = await import('@actions/artifact');
    const upload = client.uploadArtifact(prefixOf(name) + attempt(), [file], path.dirname(file), { retentionDays });
    await within(upload, TRANSFER);
  } catch (error) {
    const message = `Neither the cache nor an artifact took this job's report for the gate: ${messageOf(error)}`;
    const fix = "Re-run the job. If it fails again, check the repository's storage for artifacts.";
    throw new HarnessError('environment', message, { fix });
  }
}

async function forEach(names: string[], fetch: (name: string) => Promise<void>): Promise<void> {
  const limit = pLimit(16);
  await Promise.all(names.map((name) => limit(fetch, name)));
}

async function fromCache(names: string[], reports: Map<string, JobReport>): Promise<void> {
  const cache = cacheBetweenJobs();
  await forEach(names, async (name) => {
    const restored = cache?.restore([fileOf(name)], prefixOf(name) + attempt(), [prefixOf(name)]);
    if (await restored?.catch(() => undefined)) reports.set(name, read(name));
  });
}

/** Takes each report that is newer than the one in `reports`. */
async function fromArtifacts(names: string[], reports: Map<string, JobReport>): Promise<void> {
  const { default: client } = await import('@actions/artifact');
  const { artifacts } = await client.listArtifacts();
  await forEach(names, async (name) => {
    for (let at = attempt(); at > (reports.get(name)?.attempt ?? 0); at--) {
      const found = artifacts.find((artifact) => artifact.name === prefixOf(name) + at);
      if (!found) continue;
      await client.downloadArtifact(found.id, { path: path.dirname(fileOf(name)) });
      reports.set(name, read(name));
    }
  });
}

/**
 * Whether a job's newest report tells of its last attempt. A job passes only after leaving a green report. In a wave
 * that did not pass, GitHub does not say which jobs ran again, and one may have died before it could report.
 */
function isCurrent(report: JobReport, { result }: ReportingJobs): boolean {
  return result === 'success' ? report.verdict === 'pass' : report.attempt === attempt();
}

/**
 * The report of each job that has a current one, by the job's `report`. After "Re-run failed jobs", those that had
 * passed have an earlier attempt's.
 */
export async function fetchReports(waves: ReportingJobs[]): Promise<Map<string, JobReport>> {
  const started = waves.filter(({ result }) => result && result !== 'skipped');
  const names = started.flatMap(({ jobs }) => jobs.map((job) => job.report));
  const found = new Map<string, JobReport>();
  const tryTo = (fetching: Promise<void>, source: string): Promise<void> =>
    within(fetching, TRANSFER).catch((error) => core.warning(`No reports from ${source}: ${messageOf(error)}`));
  await tryTo(fromCache(names, found), 'the cache');
  const outdated = names.filter((name) => found.get(name)?.attempt !== attempt());
  if (outdated.length) await tryTo(fromArtifacts(outdated, found), "the run's artifacts");

  const current = new Map<string, JobReport>();
  for (const wave of started) {
    for (const { report: name } of wave.jobs) {
      const report = found.get(name);
      if (report && isCurrent(report, wave)) current.set(name, report);
    }
  }
  return current;
}
