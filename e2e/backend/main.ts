#!/usr/bin/env node
// `server.cjs` serves the API on $PORT; `server.cjs migrate` brings the database up to date.
import http from 'node:http';
import { pool, row } from './db';
import { router } from './http';
import { migrate } from './migrations';
import { accountRoutes } from './routes/accounts';
import { channelRoutes } from './routes/channels';
import { keyRoutes } from './routes/keys';
import { taskRoutes } from './routes/tasks';
import { testOnlyRoutes } from './routes/test-only';
import { workspaceRoutes } from './routes/workspace';

function serve(port: number) {
  const handler = router({
    'GET /healthz': () => row('SELECT COUNT(*) AS migrations FROM migrations'),
    ...accountRoutes,
    ...workspaceRoutes,
    ...channelRoutes,
    ...taskRoutes,
    ...keyRoutes,
    ...(process.env.TEST_ENDPOINTS && testOnlyRoutes),
  });
  // A client that reuses a connection just as the server closes it sees a reset, so idle ones stay open.
  http
    .createServer({ keepAliveTimeout: 600_000 }, handler)
    .listen(port, '127.0.0.1', () => console.log(`listening on port ${port}`));
}

if (process.argv[2] === 'migrate') migrate().finally(() => pool.end());
else serve(Number(process.env.PORT ?? 8080));
