import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { pruneEvidence } from '../../src/record/prune.js';
import { readRecord } from '../../src/record/store.js';
import { scratch } from '../support/project.js';
import { row, writeRun } from './records.js';

const files = { 'ui/test-results/video.webm': Buffer.alloc(400 * 1024) };
const kept = (dirs) => dirs.map((dir) => fs.existsSync(path.join(dir, 'ui')));

test('the oldest evidence goes, and records and a run in progress stay', async () => {
  const root = scratch();
  const [running, ...dirs] = [0, 1, 2, 3].map((number) => writeRun(root, number, [row('a')], { files }));
  fs.rmSync(path.join(running, 'run.json'));
  await pruneEvidence(root, {});
  expect(kept(dirs)).toEqual([true, true, true]);

  await pruneEvidence(root, { E2E_EVIDENCE_MAX_MB: '1' });
  expect(kept(dirs)).toEqual([false, true, true]);
  dirs.push(writeRun(root, 4, [row('a')], { files }));
  await pruneEvidence(root, { E2E_EVIDENCE_MAX_MB: '1' });
  expect(kept(dirs)).toEqual([false, false, true, true]);

  await pruneEvidence(root, { E2E_EVIDENCE_MAX_MB: '0' }, 'run-0003');
  expect(kept([running, ...dirs])).toEqual([true, false, false, true, true]);
  expect(dirs.map((dir) => readRecord(dir).verdict)).toEqual(['pass', 'pass', 'pass', 'pass']);
});

test('pruning follows no link, and a wrong cap removes nothing', async () => {
  const root = scratch();
  const elsewhere = writeRun(scratch(), 1, [row('a')], { files });
  const dirs = [2, 3].map((number) => writeRun(root, number, [row('a')], { files }));
  fs.symlinkSync(elsewhere, path.join(dirs[0], '../run-0001'));
  fs.symlinkSync(elsewhere, path.join(dirs[0], 'link'));
  await expect(pruneEvidence(root, { E2E_EVIDENCE_MAX_MB: '1GB' })).rejects.toThrow('E2E_EVIDENCE_MAX_MB is "1GB"');
  expect(kept(dirs)).toEqual([true, true]);
  await pruneEvidence(root, { E2E_EVIDENCE_MAX_MB: '0' });
  expect(kept([elsewhere, ...dirs])).toEqual([true, false, true]);
});
