import type { Task, User } from '../../common/model';
import { change, insert, row, rows } from '../db';
import { type Call, refuse, type Routes, text } from '../http';
import { publish } from '../live';
import { asUser } from '../session';
import { withKey } from './keys';
import { membersOf, notify } from './workspace';

type StoredTask = Task & { creatorId: number | null };
const TASKS =
  'SELECT id, title, creator_id AS creatorId, assignee_id AS assigneeId, status, result FROM tasks WHERE team_id = ?';

const listTasks = (teamId: number) => rows<Task>(`${TASKS} ORDER BY id`, teamId);

async function announce(teamId: number, id: number) {
  const task = (await row<StoredTask>(`${TASKS} AND id = ?`, teamId, id))!;
  publish({ teamId }, 'tasks', task);
  return task;
}

/** The `assignee` is a member's id, `agent`, or nothing. */
async function createTask(teamId: number, body: Call['body'], creator?: User) {
  const title = text(body, 'title');
  const status = body.assignee === 'agent' ? 'queued' : 'open';
  const assignee = (await membersOf(teamId)).find(({ id }) => id === Number(body.assignee));
  if (body.assignee && status === 'open' && !assignee) refuse(400, 'The assignee is not in this team.');
  const people = { creator_id: creator?.id ?? null, assignee_id: assignee?.id ?? null };
  const id = await insert('tasks', { team_id: teamId, title, status, ...people });
  if (assignee && assignee.id !== creator?.id) await notify(assignee.id, `You were assigned: ${title}`, '/tasks');
  return announce(teamId, id);
}

/** Resolves to nothing if the task is no longer in the state `from`, so two callers cannot both move it. */
async function move(
  teamId: number,
  id: number,
  from: Task['status'],
  to: Task['status'],
  result: string | null = null,
) {
  const statement = 'UPDATE tasks SET status = ?, result = ? WHERE team_id = ? AND id = ? AND status = ?';
  return (await change(statement, to, result, teamId, id, from)) ? announce(teamId, id) : undefined;
}

function byUser(from: Task['status'], to: Task['status']) {
  return asUser(
    async ({ teamId }, { params }) =>
      (await move(teamId, params.id, from, to)) ?? refuse(409, `The task is not ${from}.`),
  );
}

export const taskRoutes: Routes = {
  'GET /api/tasks': asUser(({ teamId }) => listTasks(teamId)),
  'POST /api/tasks': asUser((user, { body }) => createTask(user.teamId, body, user)),
  'POST /api/tasks/:id/complete': byUser('open', 'done'),
  'POST /api/tasks/:id/reopen': byUser('done', 'open'),
  'POST /api/tasks/:id/retry': byUser('failed', 'queued'),

  'GET /api/v1/teams/:team/tasks': withKey(listTasks),
  'POST /api/v1/teams/:team/tasks': withKey((teamId, { body }) => createTask(teamId, body)),

  'POST /api/v1/teams/:team/tasks/claim': withKey(async (teamId) => {
    for (const { id } of await rows<Task>(`${TASKS} AND status = 'queued' ORDER BY id`, teamId)) {
      const task = await move(teamId, id, 'queued', 'running');
      if (task) return task;
    }
  }),

  'POST /api/v1/teams/:team/tasks/:id/result': withKey(async (teamId, { params, body }) => {
    const { status } = body;
    if (status !== 'done' && status !== 'failed' && status !== 'queued')
      refuse(400, 'The status is done, failed or queued.');
    const result = body.result ? text(body, 'result', 10_000) : null;
    const task = (await move(teamId, params.id, 'running', status, result)) ?? refuse(409, 'The task is not running.');
    if (task.creatorId && status !== 'queued') {
      await notify(
        task.creatorId,
        `The agent ${status === 'done' ? 'finished' : 'failed at'}: ${task.title}`,
        '/tasks',
      );
    }
    return task;
  }),
};
