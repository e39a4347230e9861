import type { Task } from '../../../common/model';
import { post } from '../api';
import { Field, Form } from '../form';
import { Action, List } from '../parts';
import { all, useLoaded } from '../store';

const STATES: Record<Task['status'], { label: string; action?: string }> = {
  open: { label: 'Open', action: 'Complete' },
  queued: { label: 'Waiting for the agent' },
  running: { label: 'The agent is working' },
  done: { label: 'Done', action: 'Reopen' },
  failed: { label: 'Failed', action: 'Retry' },
};

function TaskRow({ id, title, assigneeId, status, result }: Task) {
  const { label, action } = STATES[status];
  const detail = result ?? all('members').find((member) => member.id === assigneeId)?.name;
  return (
    <>
      <p>
        {title} {detail && <small>{detail}</small>}
      </p>
      <span class={`badge ${status}`}>{label}</span>
      {action && <Action path={`/tasks/${id}/${action.toLowerCase()}`}>{action}</Action>}
    </>
  );
}

export function Tasks() {
  return (
    <>
      <h1>Tasks</h1>
      <Form inline button="Add task" onSubmit={(values) => post('/tasks', values)}>
        <Field label="Title" name="title" />
        <label>
          Assignee
          <select name="assignee">
            <option value="">Nobody</option>
            <option value="agent">Agent</option>
            {all('members').map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </Form>
      <List label="Tasks" items={useLoaded('tasks', '/tasks')} empty="Nothing to do.">
        {(task) => <TaskRow {...task} />}
      </List>
    </>
  );
}
