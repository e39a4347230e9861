// Writes a summary to the job's page and to the pull request's comment.
import fs from 'node:fs';
import * as core from '@actions/core';
import { within } from '../base/async.js';
import { messageOf } from '../base/errors.js';
import { sha256 } from '../base/text.js';
import { input, isInputOn } from './action.js';
import { readTrigger, runUrl, type PullRequest } from './event.js';
import { print } from './log.js';
import { fit, link, type Section } from './summary/html.js';

/** GitHub takes 1 MiB for a summary and 65,536 characters for a comment. Masking can make either a little longer. */
const SUMMARY_BYTES = 900_000;
const COMMENT_BYTES = 60_000;

async function comment({ number, head }: PullRequest, call: string, sections: Section[]): Promise<void> {
  const { context, getOctokit } = await import('@actions/github');
  const github = getOctokit(input('token'));
  const { issues, users } = github.rest;
  const marker = `<!-- e2e-harness ${sha256(call).slice(0, 16)} -->`;
  const body = [marker, fit(sections, COMMENT_BYTES), `<p>${link('The run', runUrl())} for ${head}</p>`].join('\n\n');
  const target = { ...context.repo, issue_number: number };
  const all = await github.paginate(issues.listComments, { ...target, per_page: 100 });
  const marked = all.filter((other) => other.body?.startsWith(marker));
  let own = marked.find(({ user }) => user?.type === 'Bot');
  if (!own && marked.length) {
    // A personal token writes as its owner. Anybody else's comment stays theirs, whatever it starts with.
    const me = await users.getAuthenticated().catch(() => undefined);
    own = me && marked.find(({ user }) => user?.login === me.data.login);
  }
  if (own) await issues.updateComment({ ...context.repo, comment_id: own.id, body });
  else await issues.createComment({ ...target, body });
}

/** Writes the job's summary and, if asked, the pull request's comment for this `call`. Neither can change a verdict. */
export async function publish(render: () => Section[], call?: string): Promise<void> {
  try {
    const sections = render();
    fs.appendFileSync(process.env.GITHUB_STEP_SUMMARY ?? '', `\n${fit(sections, SUMMARY_BYTES)}\n`);
    const { pullRequest } = readTrigger();
    if (pullRequest && call && isInputOn('comment'))
      await within(comment(pullRequest, call, sections), { timeoutMs: 30_000 });
  } catch (error) {
    const refused = [403, 404].includes((error as { status?: number }).status ?? 0);
    if (refused) print('No comment: the token may not write to this pull request.');
    else core.warning(`The summary or its comment could not be written: ${messageOf(error)}`);
  }
}
