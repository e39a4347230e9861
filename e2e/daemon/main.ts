#!/usr/bin/env node
// `daemon.cjs TOOL [ARGS…]` works off the tasks that a team hands to its agent. The tool, an LLM's command line,
// reads a prompt on stdin and answers on stdout. API_URL is the team's API, and API_KEY its key.
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Task } from '../common/model';

const { API_URL, API_KEY } = process.env;
const [tool, ...toolArgs] = process.argv.slice(2);
const stopping = new AbortController();

async function post<Answer>(path: string, body = {}): Promise<Answer> {
  const response = await fetch(`${API_URL}${path}`, {
    method: 'POST',
    headers: API_KEY ? { authorization: `Bearer ${API_KEY}` } : {},
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(`The API answered ${response.status}: ${answer.error}`);
  return answer;
}

function askTool(task: Task): Promise<Pick<Task, 'status' | 'result'>> {
  const options = { signal: stopping.signal, timeout: 600_000, env: { ...process.env, API_KEY: undefined } };
  return new Promise((resolve) => {
    const child = execFile(tool, toolArgs, options, (error, stdout, stderr) => {
      if (stopping.signal.aborted) return resolve({ status: 'queued', result: null });
      const result = error ? stderr || error.message : stdout;
      resolve({ status: error ? 'failed' : 'done', result: result.trim().slice(0, 10_000) });
    });
    child.stdin!.on('error', () => undefined).end(`Carry out this task and report the result.\n\n${task.title}\n`);
  });
}

async function work() {
  if (!API_URL || !tool) throw new Error('Usage: API_URL=… [API_KEY=…] daemon.cjs TOOL [ARGS…]');
  console.log('waiting for tasks');
  while (!stopping.signal.aborted) {
    const task = await post<Task | null>('/tasks/claim');
    if (task) {
      const outcome = await askTool(task);
      await post(`/tasks/${task.id}/result`, outcome);
      console.log(`task ${task.id} ${outcome.status}`);
    } else {
      await sleep(200);
    }
  }
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());
work().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
