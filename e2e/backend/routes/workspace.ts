import type { Bootstrap, Channel, Member, Notice } from '../../common/model';
import { change, insert, row, rows } from '../db';
import { refuse, type Routes, text } from '../http';
import { cursor, publish, streamEvents } from '../live';
import { asUser, currentUser } from '../session';

const NOTICES = 'SELECT id, text, link, seen FROM notices WHERE user_id = ?';

export function membersOf(teamId: number) {
  return rows<Member>('SELECT id, name, email FROM users WHERE team_id = ?', teamId);
}

/** Puts a notice in a user's inbox. */
export async function notify(userId: number, text: string, link: string) {
  const id = await insert('notices', { user_id: userId, text, link, seen: false });
  publish({ userId }, 'inbox', { id, text, link, seen: 0 });
}

export const workspaceRoutes: Routes = {
  async 'GET /api/bootstrap'(call): Promise<Bootstrap | undefined> {
    const start = cursor();
    const user = await currentUser(call);
    if (!user) return;
    const [team, members, channels, inbox] = await Promise.all([
      row<Bootstrap['team']>('SELECT id, name FROM teams WHERE id = ?', user.teamId),
      membersOf(user.teamId),
      rows<Channel>('SELECT id, name FROM channels WHERE team_id = ?', user.teamId),
      rows<Notice>(NOTICES, user.id),
    ]);
    return { user, team: team!, members, channels, inbox, cursor: start };
  },

  'GET /api/events': asUser(streamEvents),

  'POST /api/inbox/:id/seen': asUser(async (user, { params }) => {
    const notice = (await row<Notice>(`${NOTICES} AND id = ?`, user.id, params.id)) ?? refuse(404, 'No such notice.');
    await change('UPDATE notices SET seen = TRUE WHERE id = ?', notice.id);
    return publish({ userId: user.id }, 'inbox', { ...notice, seen: 1 });
  }),

  'POST /api/feedback': asUser(async (user, { body }) => {
    const feedback = `${text(body, 'topic')} from ${user.name}: ${text(body, 'feedback', 2000)}`;
    for (const { id } of await membersOf(user.teamId)) await notify(id, feedback, '/feedback');
  }),
};
