// The console's page and its API. Every path starts with the token, because a cookie would also be sent to every other
// port on loopback.
import fs from 'node:fs';
import path from 'node:path';
import { Hono } from 'hono';
import { z } from 'zod';
import { harnessVersion, runtimeFile } from '../base/assets.js';
import { HarnessError, toHarnessError } from '../base/errors.js';
import { decideProposal, listProposals } from '../heal/proposals.js';
import { keyOf } from '../history/outcomes.js';
import { commandLine, withPasteableFix, withPasteableFixes } from '../record/reproduce.js';
import type { ConsoleState, Failure, TestHistory } from './api.js';
import type { Archive } from './archive.js';
import type { Evidence } from './evidence.js';
import { failureOf } from './failure.js';
import { historyBeforeRun, testHistory } from './history.js';
import type { TestLibrary } from './library.js';
import { sameSecret } from './listen.js';
import { metricHistories } from './metrics.js';
import type { Project } from './project.js';
import type { Runner } from './runner.js';
import type { Suggester } from './suggester.js';
import { resultView, runView, type RunContext } from './views.js';

export interface ConsoleParts {
  project: Project;
  archive: Archive;
  library: TestLibrary;
  evidence: Evidence;
  runner: Runner;
  suggester: Suggester;
}

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Crect width='16' height='16' rx='4' fill='%234f46e5'/%3E%3Cpath d='m4 8 3 3 5-6' fill='none' stroke='white' stroke-width='2'/%3E%3C/svg%3E";
const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>e2e-harness</title>
<link rel="icon" href="${ICON}">
<link rel="stylesheet" href="console.css">
<script defer src="console.js"></script>
<body></body>
</html>`;

const rerun = z.object({
  lanes: z.array(z.string()),
  ids: z.array(z.string()).min(1).optional(),
  failuresOf: z.string().optional(),
  profile: z.string().optional(),
});
const result = z.object({ run: z.string(), index: z.int() });
const decision = z.object({ status: z.enum(['approved', 'rejected']) });

async function bodyOf<T>(request: Request, schema: z.ZodType<T>): Promise<T> {
  const parsed = schema.safeParse(await request.json().catch(() => undefined));
  if (!parsed.success) throw new HarnessError('usage', `The request is malformed: ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

function api({ project, archive, library, evidence, runner, suggester }: ConsoleParts): Hono {
  const version = harnessVersion();
  const { artifact } = archive.source;
  const commands = {
    run: commandLine(project.invocation(), 'run'),
    suggest: commandLine(project.invocation(), 'mcp', '--suggestions'),
  };
  const shown = (failure: Failure): Failure => withPasteableFix(failure, project.invocation());
  const contextOf = (id: string): RunContext => {
    const stored = archive.record(id);
    const invocation = project.invocation(stored.plan);
    const record = withPasteableFixes(stored, invocation);
    // A trial's spec may be in no lane, and its failures are meant.
    const runnable = record.selection.adHoc ? [] : project.lanesOf(record.plan.name);
    const historyOf: RunContext['historyOf'] = (row) => historyBeforeRun(archive, id, record, row);
    return { id, record, source: archive.source, evidence, invocation, runnable, historyOf };
  };

  return new Hono()
    .onError((error, c) => c.json(shown(failureOf(error)), toHarnessError(error).fault === 'usage' ? 400 : 500))
    .use((_, next) => archive.refresh().then(next))
    .get('/state', (c) => {
      const proposals = listProposals(project.root);
      const pendingProposals = proposals.filter(({ status }) => status === 'pending').length;
      return c.json<ConsoleState>({
        version,
        project: project.name,
        commands,
        artifact: artifact && path.basename(artifact.path),
        revision: [archive.revision, library.revision, ...proposals.map(({ status }) => status[0])].join(' '),
        unread: archive.unread,
        pendingProposals,
        suggestion: suggester.latest,
        live: runner.live?.failure ? { ...runner.live, failure: shown(runner.live.failure) } : runner.live,
      });
    })
    .get('/runs', (c) => c.json(archive.list(Number.parseInt(c.req.query('page') ?? '') || 0)))
    .get('/runs/:id', (c) => c.json(runView(contextOf(c.req.param('id')))))
    .get('/runs/:id/:index', (c) => c.json(resultView(contextOf(c.req.param('id')), Number(c.req.param('index')))))
    .get('/tests', (c) => {
      if (!runner.busy) library.relist();
      const view = library.view();
      return c.json({ ...view, problems: view.problems.map(shown) });
    })
    .get('/tests/:lane/:id', async (c) => {
      const key = keyOf(c.req.param());
      if (!library.find(key)) {
        // Only Playwright knows a test that never ran.
        if (!runner.busy) library.relist();
        await library.listed;
      }
      const test = library.find(key);
      if (!test) throw new HarnessError('usage', 'There is no such test. It may have been renamed, moved or removed.');
      const plan = library.plan();
      const canRerun = plan?.lanes.has(test.lane) ?? false;
      return c.json<TestHistory>({ ...testHistory(archive, test, plan?.name), test, canRerun });
    })
    .get('/metrics', (c) => {
      const plan = library.plan();
      return c.json(metricHistories(archive.history(plan?.name), plan && [...plan.lanes.keys()]));
    })
    .get('/proposals', (c) => c.json(listProposals(project.root)))
    .post('/proposals/:id', async (c) => {
      const { status } = await bodyOf(c.req.raw, decision);
      return c.json(decideProposal(project.root, c.req.param('id'), status));
    })
    .post('/suggestion', async (c) => {
      const { run, index } = await bodyOf(c.req.raw, result);
      const view = contextOf(run);
      const { row, canSuggest } = resultView(view, index);
      if (!canSuggest) throw new HarnessError('usage', 'No locator can be suggested for this result.');
      if (runner.busy) throw new HarnessError('usage', 'A run is in progress.', { fix: 'Wait for it, or cancel it.' });
      suggester.start(
        { run, index },
        {
          ...project.session(view.record.plan.profile),
          run: { dir: archive.source.dirOf(run), record: view.record },
          row,
        },
      );
      return c.json({});
    })
    .post('/suggestion/cancel', (c) => {
      void suggester.cancel();
      return c.json({});
    })
    .post('/diagnosis', async (c) => {
      const { run, index } = await bodyOf(c.req.raw, result);
      const view = contextOf(run);
      const { row, canDiagnose } = resultView(view, index);
      if (!canDiagnose) throw new HarnessError('usage', 'This result cannot be diagnosed here.');
      suggester.throwIfBusy();
      const record = archive.record(run);
      const recorded = { record, jobs: artifact?.jobs, runName: artifact?.path, test: row.id, lane: row.lane };
      runner.diagnose(row.title, { ...project.session(record.plan.profile), ...recorded }, view.invocation);
      return c.json({});
    })
    .post('/run', async (c) => {
      const { profile, failuresOf, ...selection } = await bodyOf(c.req.raw, rerun);
      suggester.throwIfBusy();
      const failed = failuresOf ? { failed: true, failedIn: archive.record(failuresOf) } : {};
      runner.start(project.session(profile), { ...selection, ...failed }, { ...project.invocation(), profile });
      return c.json({});
    })
    .post('/cancel', (c) => {
      void runner.cancel();
      return c.json({});
    });
}

/** Each of the `tickets` is exchanged for the token once. */
export function consoleApp(token: string, tickets: Set<string>, parts: ConsoleParts): Hono {
  const { origin } = parts.evidence;
  const policy = `default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data: ${origin}; media-src ${origin}; frame-ancestors 'none'; base-uri 'none'; form-action 'none'`;
  const asset = (name: string): string => fs.readFileSync(runtimeFile(name), 'utf8');
  return new Hono()
    .use(async (c, next) => {
      const given = c.req.path.split('/')[1]!;
      if (tickets.delete(given)) return c.redirect(`/${token}/`);
      if (!sameSecret(given, token)) {
        return c.text('Open the address that `e2e-harness console` printed: it holds the token.', 403);
      }
      c.header('Content-Security-Policy', policy);
      c.header('Cross-Origin-Opener-Policy', 'same-origin');
      await next();
    })
    .get(`/${token}`, (c) => c.redirect(`/${token}/`))
    .get(`/${token}/`, (c) => c.html(PAGE))
    .get(`/${token}/console.js`, (c) => c.body(asset('console.js'), 200, { 'Content-Type': 'text/javascript' }))
    .get(`/${token}/console.css`, (c) => c.body(asset('console.css'), 200, { 'Content-Type': 'text/css' }))
    .route(`/${token}/api`, api(parts));
}
