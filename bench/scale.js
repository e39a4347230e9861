// `plan` with 5,000 specs in 100 lanes, and the fingerprint of an unchanged repository of 50,000 files. Each is a
// process of its own, held against a bare `node` plus `git status` in the same repository.
// Usage: node bench/scale.js. ROUNDS sets the number of rounds.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { inTurns, machine, median, repo, run } from './measure.js';
import { makeProject } from './project.js';

async function compare({ cwd, node }, work) {
  // Git reads a file again for as long as it is no older than the index.
  await sleep(1100);
  const status = () => run(['git', 'status', '--porcelain'], { cwd });
  const times = await inTurns({ work, floor: () => [node(['-e', '']), status()] }, Number(process.env.ROUNDS ?? 11));
  const ratio = median(times.work.map((time, round) => time / times.floor[round]));
  return {
    ms: Math.round(median(times.work)),
    'node + git status': Math.round(median(times.floor)),
    ratio: +ratio.toFixed(1),
  };
}

const specs = makeProject({ lanes: 100, specs: 50 });
const large = makeProject({ sources: 50_000 });
const script = path.join(large.home, 'fingerprint.mjs');
buildSync({
  stdin: {
    resolveDir: repo,
    contents: `import { takeFingerprint } from './src/build/fingerprint.js';
      const plan = { root: process.cwd(), builds: new Map(), docs: [] };
      const { parts } = await takeFingerprint(plan, { name: 'all', run: '', env: {}, needs: [] }, { builds: [], key: '' });
      if (parts.size < 50_000) throw new Error('Files are missing.');`,
  },
  banner: { js: "import { createRequire as cr } from 'node:module'; const require = cr(import.meta.url);" },
  bundle: true,
  platform: 'node',
  format: 'esm',
  outfile: script,
});
console.log(machine());
console.table({
  plan: await compare(specs, () => specs.cli('plan')),
  fingerprint: await compare(large, () => large.node([script])),
});
