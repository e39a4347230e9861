// Served only with TEST_ENDPOINTS set, and never through the frontend's proxy.
import { refuse, type Routes } from '../http';
import { latest } from '../outbox';
import { createUser } from './accounts';

const sent = (key: string) => latest.get(key) ?? refuse(404, 'Nothing was sent yet.');

export const testOnlyRoutes: Routes = {
  'POST /internal/e2e/accounts': ({ body }) =>
    createUser(body, { verified: true, teamId: Number(body.teamId) || undefined }),
  'GET /internal/e2e/mailbox/latest': ({ query }) => sent(`${query.get('kind')} ${query.get('email')}`),
  'GET /internal/e2e/mobile-verification/latest': ({ query }) => sent(`mobile ${query.get('mobile')}`),
};
