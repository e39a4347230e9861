import type { Channel, User } from '../../common/model';
import { insert, isDuplicate, row, rows } from '../db';
import { refuse, type Routes, text } from '../http';
import { publish } from '../live';
import { asUser } from '../session';
import { membersOf, notify } from './workspace';

async function findChannel({ teamId }: User, id: number) {
  const channel = await row<Channel>('SELECT id, name FROM channels WHERE id = ? AND team_id = ?', id, teamId);
  return channel ?? refuse(404, 'No such channel.');
}

export const channelRoutes: Routes = {
  'POST /api/channels': asUser(async ({ teamId }, { body }) => {
    const name = text(body, 'name').toLowerCase();
    if (!/^[a-z\d-]+$/.test(name)) refuse(400, 'Use only letters, digits and dashes.');
    const id = await insert('channels', { team_id: teamId, name }).catch((error) => {
      throw isDuplicate(error) ? refuse(409, 'That channel already exists.') : error;
    });
    return publish({ teamId }, 'channels', { id, name });
  }),

  'GET /api/channels/:id/messages': asUser(async (user, { params }) => {
    const channel = await findChannel(user, params.id);
    const query = 'SELECT id, channel_id AS channelId, author, body FROM messages WHERE channel_id = ?';
    return rows(`${query} ORDER BY id DESC LIMIT 200`, channel.id);
  }),

  'POST /api/channels/:id/messages': asUser(async (user, call) => {
    const channel = await findChannel(user, call.params.id);
    const body = text(call.body, 'message', 4000);
    const id = await insert('messages', { channel_id: channel.id, author: user.name, body });
    for (const member of await membersOf(user.teamId)) {
      if (member.id === user.id || !body.includes(`@${member.name}`)) continue;
      await notify(member.id, `${user.name} mentioned you in #${channel.name}`, `/channels/${channel.name}`);
    }
    return publish({ teamId: user.teamId }, 'messages', { id, channelId: channel.id, author: user.name, body });
  }),
};
