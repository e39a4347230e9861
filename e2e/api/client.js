import { randomUUID } from 'node:crypto';

/** POSTs when there is a body. Resolves to the status, the parsed answer and any cookie that was set. */
export async function call(path, { body, headers } = {}) {
  const init = { method: body ? 'POST' : 'GET', headers, body: body && JSON.stringify(body) };
  const response = await fetch(`${process.env.E2E_BACKEND_URL}${path}`, init);
  return { status: response.status, json: await response.json(), cookie: response.headers.get('set-cookie') };
}

/** A new team: the path of its tasks in the public API, and a way to call as its logged-in owner. */
export async function newTeam() {
  const body = { name: 'Owner', team: 'API', email: `${randomUUID()}@example.test`, password: randomUUID() };
  const { teamId } = (await call('/internal/e2e/accounts', { body })).json;
  const headers = { cookie: (await call('/api/login', { body })).cookie.split(';')[0] };
  return { tasks: `/api/v1/teams/${teamId}/tasks`, asOwner: (path, body) => call(path, { body, headers }) };
}
