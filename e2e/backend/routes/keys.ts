import type { ApiKey } from '../../common/model';
import { hashOf, newSecret } from '../credentials';
import { change, insert, row, rows } from '../db';
import { type Call, refuse, type Routes, text } from '../http';
import { publish } from '../live';
import { asUser } from '../session';

const KEYS = 'SELECT id, name, revoked FROM api_keys WHERE team_id = ?';

/** A handler of a team's API, which is open until the team makes its first key. Revoking never opens it again. */
export function withKey(handle: (teamId: number, call: Call) => unknown) {
  return async (call: Call) => {
    const teamId = call.params.team;
    if (!(await row('SELECT id FROM teams WHERE id = ?', teamId))) refuse(404, 'No such team.');
    if (await row(KEYS, teamId)) {
      const key = /^Bearer (.+)/.exec(call.request.headers.authorization ?? '')?.[1] ?? refuse(401, 'Send an API key.');
      const isValid = await row(`${KEYS} AND hash = ? AND NOT revoked`, teamId, hashOf(key));
      if (!isValid) refuse(403, 'The API key is wrong or revoked.');
    }
    return handle(teamId, call);
  };
}

export const keyRoutes: Routes = {
  'GET /api/keys': asUser(({ teamId }) => rows(KEYS, teamId)),

  'POST /api/keys': asUser(async ({ teamId }, { body }) => {
    const [name, secret] = [text(body, 'name'), `crew_${newSecret()}`];
    const id = await insert('api_keys', { team_id: teamId, name, hash: hashOf(secret), revoked: false });
    return { ...publish({ teamId }, 'keys', { id, name, revoked: 0 }), secret };
  }),

  'POST /api/keys/:id/revoke': asUser(async ({ teamId }, { params }) => {
    const key = (await row<ApiKey>(`${KEYS} AND id = ?`, teamId, params.id)) ?? refuse(404, 'No such key.');
    await change('UPDATE api_keys SET revoked = TRUE WHERE id = ?', key.id);
    return publish({ teamId }, 'keys', { ...key, revoked: 1 });
  }),
};
