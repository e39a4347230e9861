import { expect, test } from 'vitest';
import { actRig } from '../support/act.js';
import { project, scratch } from '../support/project.js';

test("each of the rig's jobs is a new machine, which only caches and artifacts reach", async () => {
  const app = project({
    '.github/workflows/ci.yml': `on: push
jobs:
  first:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with: { path: ~/kept, key: kept }
      - run: mkdir out && echo cached > ~/kept && echo uploaded > out/file && touch ~/lost
      - uses: actions/upload-artifact@v6
        with: { name: part-1, path: out }
  second:
    needs: first
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with: { path: ~/kept, key: kept }
      - uses: actions/download-artifact@v7
        with: { pattern: part-*, merge-multiple: true }
      - run: echo $(ls ~) $(cat ~/kept file) $(ip -o link show up | cut -d' ' -f2)`,
  });
  const { jobs, log } = await actRig(scratch(), app.dir).run('push');
  expect(jobs[1]?.log, log).toMatch(/^kept cached uploaded lo:$/m);
  expect(jobs[1].startedAt).toBeGreaterThanOrEqual(jobs[0].endedAt);
});
