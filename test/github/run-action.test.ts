// What the run action and its post step upload, and what the gate makes of it.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { isAlive, passing, project, scratch, spec } from '../support/project.js';
import { pullRequest, startAction, unzip, workflow } from './runner.js';
import { services } from './services.js';

const BUILD = `builds:\n  tool: { run: mkdir -p out && echo made > out/tool, inputs: [package.json], outputs: [out] }\n`;

function unpack(files) {
  const dir = scratch();
  for (const [name, content] of files) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), content);
  }
  return dir;
}

/** Opens all artifacts as `gh run download` leaves them. */
async function verdictOfDownload(app, github) {
  const files = [];
  for (const artifact of github.artifacts)
    for (const [name, content] of await unzip(github.zip(artifact))) files.push([`${artifact.name}/${name}`, content]);
  return JSON.parse((await app.cli(['report', unpack(files), '--json'])).stdout).verdict;
}

test('"Re-run failed jobs" on the v2 cache: shards keep their tests, and the gate joins the attempts in one comment', async () => {
  const github = await services();
  const third = spec(`test('third', () => expect(process.env.GITHUB_RUN_ATTEMPT).toBe('3'));`);
  const app = project({
    'e2e-harness.yml': `${BUILD}lanes: { ui: { shards: 2 } }`,
    'a.spec.ts': passing('steady'),
    'b.spec.ts': third,
  });
  const { jobs, run, gate } = await workflow(app, github)();
  const first = [await run(jobs[0]), await run(jobs[1])];
  expect(first.map(({ code }) => code).sort(), first[0].output).toEqual([0, 1]);
  expect(first[1].stdout).toMatch(/key=tool_cache .*hit=true/);
  const red = await gate('failure');
  expect(red).toMatchObject({ code: 1, summary: expect.stringMatching(/1 pass.*1 fail.*third.*artifacts\/1/s) });
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('gate is red') }]);
  expect(red.outputs.verdict).toBe('fail');
  expect(JSON.parse(red.outputs.counts)).toMatchObject({ pass: 1, fail: 1 });
  expect(JSON.parse(red.outputs['failed-tests'])).toMatchObject([{ lane: 'ui', file: 'b.spec.ts', title: 'third' }]);

  const failed = jobs[first.findIndex(({ code }) => code)];
  const again = await run(failed, { GITHUB_RUN_ATTEMPT: '2' });
  expect(again.outputs).toMatchObject({
    verdict: 'fail',
    'artifact-url': expect.stringMatching(/runs\/7\/artifacts\/3$/),
  });
  expect(Math.round((Date.parse(github.artifacts[0].expiresAt) - Date.now()) / 86_400_000)).toBe(7);
  const last = await run(failed, { GITHUB_RUN_ATTEMPT: '3' });
  expect(last.summary).toMatch(/1 pass.*third/s);
  expect(github.artifacts.map(({ name }) => /(ui|all-jobs).*attempt-(\d)/.exec(name).slice(1).join(' '))).toEqual([
    ...['ui 1', 'all-jobs 1', 'ui 2'],
  ]);

  const green = await gate('success', { GITHUB_RUN_ATTEMPT: '3' });
  expect(green).toMatchObject({ code: 0, summary: expect.stringMatching(/2 pass.*0 fail.*attempt 3/s) });
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('Every planned lane passed') }]);
  expect(await verdictOfDownload(app, github)).toBe('pass');
});

test('the artifacts of a single job that passed when it was run again open as green', async () => {
  const github = await services();
  const app = project({ 'e2e-harness.yml': 'lanes: { api: { run: test $GITHUB_RUN_ATTEMPT = 2 } }' });
  for (const GITHUB_RUN_ATTEMPT of ['1', '2'])
    await startAction(app, 'run', {}, { env: { ...github.env, GITHUB_RUN_ATTEMPT } }).done;
  expect([github.artifacts.length, await verdictOfDownload(app, github)]).toEqual([2, 'pass']);
});

test('two calls in one run keep their uploads, counts and comments apart, and an artifact is a run folder', async () => {
  const github = await services();
  const lane = (word) => `lanes: { api: { run: 'echo ${word} | tee "shot 10:30.txt"; false', evidence: ["shot*"] } }`;
  const app = project({ 'one/e2e-harness.yml': lane('uno'), 'two/e2e-harness.yml': lane('due') });
  const step = (action, inputs) => startAction(app, action, inputs, { env: github.env, payload }).done;
  const payload = pullRequest(app, {});
  github.author = { type: 'User', login: 'maintainer' };
  for (const folder of ['one', 'two']) {
    const { code } = await step('run', { 'working-directory': folder, comment: 'true', token: 'token' });
    expect(code).toBe(1);
  }
  expect(github.comments).toMatchObject([
    { body: expect.stringContaining('cd one') },
    { body: expect.stringContaining('cd two') },
  ]);
  expect(github.artifacts).toHaveLength(2);

  // With a personal token too, the comment is updated; one that only looks like it is left alone.
  github.comments.push({ ...github.comments[0], id: 3 });
  github.comments[0].user = { type: 'User', login: 'visitor' };
  await step('run', { 'working-directory': 'one', comment: 'true', token: 'token' });
  expect(github.comments.map(({ body }) => /artifacts\/(\d)/.exec(body)[1])).toEqual(['1', '2', '3']);

  const files = await unzip(github.zip(github.artifacts[1]));
  expect(String([...files].find(([name]) => /shot 10.30.*\.txt$/.test(name))?.[1])).toBe('due\n');
  expect((await app.cli(['report', unpack(files)])).output).toMatch(/1 fail/);
});

test("a fork's lane says why it lacks a secret, and a token that may not comment changes no verdict", async () => {
  const github = await services();
  github.fault = (name) => (name.endsWith('comments') ? [403, {}] : undefined);
  const app = project({ 'e2e-harness.yml': `lanes: { locked: { run: 'true', secrets: [ADMIN_PHRASE] } }` });
  const fork = { pull_request: { number: 1, head: { repo: { full_name: 'other/app' } } } };
  const { jobs, run, gate } = await workflow(app, github, fork)();
  const locked = await run(jobs[0]);
  expect(locked).toMatchObject({ code: 3, summary: expect.stringMatching(/environment failed.*ADMIN_PHRASE.*Fix/s) });
  expect(locked.stdout).toMatch(/::notice::.*fork gets no secrets/);

  const { outputs, stdout } = await gate('failure');
  expect(outputs.verdict).toBe('environment-fail');
  expect(stdout).toMatch(/^No comment: the token may not write/m);
});

test("a flaky test's first attempt is uploaded from a green run; a clean run only with `upload: always`", async () => {
  const github = await services();
  const app = project({
    'e2e-harness.yml': `lanes: { ui: { retries: 1 }, clean: { run: 'true' } }`,
    'a.spec.ts': spec(`import fs from 'node:fs';
      test('wobbles', ({}, info) => {
        fs.writeFileSync(info.outputPath('seen.txt'), 'try ' + info.retry);
        expect(info.retry).toBe(1);
      });`),
  });
  const run = (inputs) => startAction(app, 'run', inputs, { env: github.env }).done;
  expect((await run({ lanes: 'ui' })).outputs).toMatchObject({ verdict: 'pass', 'artifact-url': expect.any(String) });
  expect([...(await unzip(github.zip(github.artifacts[0]))).values()].map(String)).toContain('try 0');

  await run({ lanes: 'clean' });
  expect(github.artifacts).toHaveLength(1);
  await run({ lanes: 'clean', upload: 'always' });
  expect(github.artifacts).toHaveLength(2);
  expect(await run({ upload: 'never' })).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('failure or always'),
  });
});

// In a container job no signal arrives, and the post step starts while the main step still runs.
test.each(['SIGINT', 'SIGKILL', 'no signal'])(
  'after a cancel with %s the post step uploads only what has been scrubbed',
  async (signal) => {
    const github = await services();
    const app = project({
      'e2e-harness.yml': `lanes:
  early: { run: 'echo "$PHRASE" > early.txt; false', evidence: [early.txt] }
  late: { run: 'echo "$PHRASE" > late.txt; echo "$PHRASE"; echo $$ > pid; exec sleep 600', evidence: [late.txt] }
concurrency: 1`,
    });
    const main = startAction(app, 'run', { 'secret-env': 'PHRASE=pl4nted-phrase' }, { env: github.env });
    await expect.poll(() => app.exists('pid') && app.read('pid')).toMatch(/\d/);
    if (signal === 'no signal') main.child.stdout.destroy();
    else if (main.child.kill(signal)) await main.done;
    expect(github.artifacts).toEqual([]);

    const post = () => startAction(app, 'post', {}, { env: { ...github.env, ...main.state() } }).done;
    expect([(await post()).code, (await post()).code, github.artifacts.length]).toEqual([0, 0, 1]);
    expect((await main.done).code).toBe(signal === 'SIGKILL' ? null : 130);
    const files = await unzip(github.zip(github.artifacts[0]));
    const names = [...files.keys()];
    expect(names).toContainEqual(expect.stringMatching(/early\.txt$/));
    expect(names.some((name) => name.startsWith('late/'))).toBe(signal !== 'SIGKILL');
    expect(await app.cli(['report', unpack(files)])).toMatchObject({ code: 130 });
    expect([...files.values()].join()).not.toContain('pl4nted');
    await expect.poll(() => isAlive(app.read('pid'))).toBe(false);
  },
);
