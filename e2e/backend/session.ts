import type { User } from '../common/model';
import { findToken, issueToken, spendToken } from './credentials';
import { row } from './db';
import { type Call, refuse } from './http';

const ATTRIBUTES = 'Path=/; HttpOnly; SameSite=Lax';

function sessionToken({ request }: Call) {
  return /(?:^|; )session=(\w+)/.exec(request.headers.cookie ?? '')?.[1] ?? '';
}

export function findUser(id: number) {
  return row<User>('SELECT id, team_id AS teamId, name, email, mobile FROM users WHERE id = ?', id);
}

export async function currentUser(call: Call) {
  const session = await findToken('session', sessionToken(call));
  return session && findUser(session.userId);
}

/** A handler that only a logged-in user reaches. */
export function asUser(handle: (user: User, call: Call) => unknown) {
  return async (call: Call) => handle((await currentUser(call)) ?? refuse(401, 'Log in first.'), call);
}

export async function logIn({ response }: Call, userId: number) {
  response.setHeader('set-cookie', `session=${await issueToken('session', userId)}; ${ATTRIBUTES}`);
}

export async function logOut(call: Call) {
  await spendToken('session', sessionToken(call));
  call.response.setHeader('set-cookie', `session=; Max-Age=0; ${ATTRIBUTES}`);
}
