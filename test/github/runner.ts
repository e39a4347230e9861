// Starts one built action as the runner does, for what act cannot show: reruns, cancels and the v2 cache.
import fs from 'node:fs';
import path from 'node:path';
import yauzl from 'yauzl';
import { parse } from 'yaml';
import { scratch, start } from '../support/project.js';
import { ciBin, repo } from '../support/tools.js';

function readCommandFile(file) {
  const entries = fs.readFileSync(file, 'utf8').matchAll(/^(.+)<<(ghadelimiter.+)\n([^]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

/** `action` is `plan`, `run`, `gate`, or `post` for the run action's post step. */
export function startAction(app, action, inputs = {}, { env = {}, payload = {}, workspace = app.dir } = {}) {
  const temp = scratch();
  const folder = path.join(repo, 'actions', action === 'post' ? 'run' : action);
  const declared = parse(fs.readFileSync(path.join(folder, 'action.yml'), 'utf8')).inputs;
  const files = Object.fromEntries(
    ['OUTPUT', 'STATE', 'PATH', 'STEP_SUMMARY', 'EVENT_PATH'].map((name) => [`GITHUB_${name}`, path.join(temp, name)]),
  );
  for (const file of Object.values(files)) fs.writeFileSync(file, '');
  const repository = { default_branch: 'main', full_name: 'org/app' };
  fs.writeFileSync(files.GITHUB_EVENT_PATH, JSON.stringify({ repository, ...payload }));
  const given = Object.keys(declared).map((name) => [
    `INPUT_${name.toUpperCase()}`,
    inputs[name] ?? declared[name].default ?? '',
  ]);
  const step = start(
    [path.join(ciBin, 'node'), path.join(folder, action === 'post' ? 'post.js' : 'main.js')],
    {
      ...app.env,
      ...files,
      ...Object.fromEntries(given),
      CI: 'true',
      RUNNER_TEMP: temp,
      GITHUB_WORKSPACE: workspace,
      GITHUB_SERVER_URL: 'https://github.com',
      GITHUB_API_URL: 'http://127.0.0.1:9',
      GITHUB_REPOSITORY: 'org/app',
      GITHUB_WORKFLOW: 'ci',
      GITHUB_RUN_ID: '7',
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_REF: 'refs/pull/1/merge',
      GITHUB_SHA: app.git('rev-parse', 'HEAD'),
      ...env,
    },
    workspace,
  );
  const done = step.done.then((result) => ({
    ...result,
    output: result.output.replace(/^::debug::.*\n/gm, ''),
    outputs: readCommandFile(files.GITHUB_OUTPUT),
    state: readCommandFile(files.GITHUB_STATE),
    summary: fs.readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
    addedPath: fs.readFileSync(files.GITHUB_PATH, 'utf8'),
  }));
  return { ...step, done };
}

/** Commits the files on a branch and checks out its merge into main, as GitHub does. Gives the event's payload. */
export function pullRequest(app, files) {
  app.git('checkout', '-q', '--detach', 'main');
  app.write(files);
  app.commit();
  const sha = app.git('rev-parse', 'HEAD');
  app.git('checkout', '-q', '--detach', 'main');
  app.git('merge', '-q', '--no-ff', '-m', 'merge', sha);
  return { number: 1, pull_request: { number: 1, head: { sha, repo: { full_name: 'org/app' } } } };
}

/** Each file of a zip, by name. */
export function unzip(buffer): Promise<Map<string, Buffer>> {
  return new Promise((resolve, reject) =>
    yauzl.fromBuffer(buffer, { lazyEntries: true }, (error, zip) => {
      if (error) return reject(error);
      const files = new Map();
      zip.on('end', () => resolve(files)).on('error', reject);
      zip.on('entry', (entry) =>
        zip.openReadStream(entry, (error, stream) => {
          if (error) return reject(error);
          const chunks = [];
          stream.on('data', (chunk) => chunks.push(chunk));
          stream.on('end', () => (files.set(entry.fileName, Buffer.concat(chunks)), zip.readEntry()));
        }),
      );
      zip.readEntry();
    }),
  );
}
