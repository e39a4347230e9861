// What a warm lane costs over bare `playwright test` against a server that is up, beyond that server's own start.
// Usage: node bench/lane.js. ROUNDS sets the number of rounds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { inTurns, machine, median } from './measure.js';
import { makeProject, playwright } from './project.js';

const { cwd, node, cli } = makeProject({ specs: 3, tests: 3 });
const servers = [];

async function startServer() {
  const port = await getPort();
  servers.push(spawn(process.execPath, ['server.cjs'], { cwd, env: { PORT: port } }));
  for (;;) {
    const socket = net.connect(port, '127.0.0.1');
    const connected = await once(socket, 'connect').catch(() => sleep(2));
    socket.destroy();
    if (connected) return `http://127.0.0.1:${port}`;
  }
}

try {
  const E2E_APP_URL = await startServer();
  const sides = { lane: () => cli('run'), bare: () => node([playwright, 'test'], { E2E_APP_URL }), start: startServer };
  const { lane, bare, start } = await inTurns(sides, Number(process.env.ROUNDS ?? 9));
  const ms = (values) => Math.round(median(values));
  console.log(machine());
  console.table({
    'e2e-harness run': ms(lane),
    'bare Playwright': ms(bare),
    "the server's own start": ms(start),
    overhead: ms(lane.map((time, round) => time - bare[round] - start[round])),
  });
} finally {
  for (const server of servers) server.kill();
}
