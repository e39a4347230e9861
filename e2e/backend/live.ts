// Live updates as server-sent events. Recent ones are kept, so that a page that connects late misses none.
import { EventEmitter } from 'node:events';
import type { Change, Collections, User } from '../common/model';
import type { Call } from './http';

type Audience = { teamId: number } | { userId: number };
type Event = { id: number; audience: Audience; change: Change };

const recent: Event[] = [];
const bus = new EventEmitter().setMaxListeners(0);
// Starting from the clock keeps ids rising across restarts.
let lastId = Date.now();

export const cursor = () => lastId;

export function publish<Name extends keyof Collections>(audience: Audience, collection: Name, item: Collections[Name]) {
  const event = { id: ++lastId, audience, change: { collection, item } };
  if (recent.push(event) > 1000) recent.shift();
  bus.emit('event', event);
  return item;
}

export function streamEvents(user: User, { request, response, query }: Call) {
  const after = Number(request.headers['last-event-id'] ?? query.get('after'));
  const send = ({ id, audience, change }: Event) => {
    const isForUser = 'userId' in audience ? audience.userId === user.id : audience.teamId === user.teamId;
    if (isForUser && id > after) response.write(`id: ${id}\ndata: ${JSON.stringify(change)}\n\n`);
  };
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }).write(': open\n\n');
  recent.forEach(send);
  bus.on('event', send);
  response.on('close', () => bus.off('event', send));
}
