import { expect, test } from 'vitest';
import { Log } from '../../src/base/log.js';
import { Secrets } from '../../src/base/secrets.js';
import { project } from '../support/project.js';

test('a poll does not push the telling line out of the log lines that a summary shows', () => {
  const log = new Log(project({}, { git: false }).path('backend.log'), new Secrets());
  log.line(`POST /retry 409\n${'GET /poll 200\n'.repeat(100)}`);
  log.close();
  expect(log.tail(5)).toEqual(['POST /retry 409', 'GET /poll 200 (100 times)']);
});
