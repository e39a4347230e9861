import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call, newTeam } from './client.js';

const withKey = (key) => ({ headers: { authorization: `Bearer ${key}` } });

test('the API is open until the first key is made', async () => {
  const { tasks, asOwner } = await newTeam();
  assert.equal((await call(tasks, { body: { title: 'From a script' } })).status, 200);

  const key = (await asOwner('/api/keys', { name: 'First' })).json;
  assert.equal((await call(tasks)).status, 401);
  assert.equal((await call(tasks, withKey(key.secret))).json[0].title, 'From a script');
});

test("a wrong key and another team's key get 403", async () => {
  const [ours, theirs] = [await newTeam(), await newTeam()];
  await ours.asOwner('/api/keys', { name: 'Ours' });
  const { secret } = (await theirs.asOwner('/api/keys', { name: 'Theirs' })).json;
  assert.equal((await call(ours.tasks, withKey('crew_wrong'))).status, 403);
  assert.equal((await call(ours.tasks, withKey(secret))).status, 403);
});

test('a revoked key gets 403, and the API stays closed', async () => {
  const { tasks, asOwner } = await newTeam();
  const key = (await asOwner('/api/keys', { name: 'Only' })).json;
  await asOwner(`/api/keys/${key.id}/revoke`, {});
  assert.equal((await call(tasks, withKey(key.secret))).status, 403);
  assert.equal((await call(tasks)).status, 401);
});

test('a queued task is claimed once, however many ask', async () => {
  const { tasks } = await newTeam();
  await call(tasks, { body: { title: 'Only one', assignee: 'agent' } });
  const claims = await Promise.all(Array.from({ length: 8 }, () => call(`${tasks}/claim`, { body: {} })));
  assert.deepEqual(
    claims.flatMap(({ json }) => json?.title ?? []),
    ['Only one'],
  );
});

test('a task without a title is refused with the reason', async () => {
  const { status, json } = await call((await newTeam()).tasks, { body: { title: ' ' } });
  assert.deepEqual([status, json.error], [400, 'The title is missing.']);
});

test("a team's channels are closed to everybody else", async () => {
  const [ours, theirs] = [await newTeam(), await newTeam()];
  const path = `/api/channels/${(await ours.asOwner('/api/channels', { name: 'plans' })).json.id}/messages`;
  assert.equal((await ours.asOwner(path)).status, 200);
  assert.equal((await theirs.asOwner(path)).status, 404);
  assert.equal((await call(path)).status, 401);
});
