import { randomInt } from 'node:crypto';
import { dropTokens, hashPassword, issueToken, passwordMatches, spendToken } from '../credentials';
import { change, insert, row } from '../db';
import { type Call, refuse, type Routes, text } from '../http';
import { publish } from '../live';
import { mailLink, textCode } from '../outbox';
import { asUser, findUser, logIn, logOut } from '../session';

function emailOf(body: Call['body']) {
  const email = text(body, 'email').toLowerCase();
  return /^[\w.+-]+@[\w.-]+$/.test(email) ? email : refuse(400, 'That is not an email address.');
}

function newPassword(body: Call['body']) {
  const password = text(body, 'password');
  return password.length >= 10 ? hashPassword(password) : refuse(400, 'Use at least 10 characters in the password.');
}

function findAccount(email: string) {
  const query = 'SELECT id, password, verified FROM users WHERE email = ?';
  return row<{ id: number; password: string; verified: number }>(query, email);
}

async function unusedEmail(body: Call['body']) {
  const email = emailOf(body);
  return (await findAccount(email)) ? refuse(409, 'That address already has an account.') : email;
}

async function followLink(kind: 'verify' | 'invite' | 'reset', body: Call['body']) {
  return (await spendToken(kind, text(body, 'token'))) ?? refuse(400, 'This link has expired or was already used.');
}

async function createTeam(name: string) {
  const teamId = await insert('teams', { name });
  await insert('channels', { team_id: teamId, name: 'general' });
  return teamId;
}

/** Without a `teamId`, the user founds a team. */
export async function createUser(body: Call['body'], options: { verified: boolean; teamId?: number }) {
  const [name, email, password] = [text(body, 'name'), await unusedEmail(body), await newPassword(body)];
  const teamId = options.teamId ?? (await createTeam(text(body, 'team')));
  const id = await insert('users', { team_id: teamId, name, email, password, verified: options.verified });
  return { ...publish({ teamId }, 'members', { id, name, email }), teamId };
}

export const accountRoutes: Routes = {
  async 'POST /api/signup'({ body }) {
    const { id, email } = await createUser(body, { verified: false });
    await mailLink('verify', email, await issueToken('verify', id));
  },

  async 'POST /api/verify'(call) {
    const { userId } = await followLink('verify', call.body);
    await change('UPDATE users SET verified = TRUE WHERE id = ?', userId);
    await logIn(call, userId);
  },

  async 'POST /api/login'(call) {
    const account = await findAccount(emailOf(call.body));
    const isRight = account && (await passwordMatches(text(call.body, 'password'), account.password));
    if (!isRight) refuse(401, 'Wrong address or password.');
    if (!account.verified) refuse(403, 'Verify your address first.');
    await logIn(call, account.id);
  },

  'POST /api/logout': logOut,

  async 'POST /api/forgot'({ body }) {
    const account = await findAccount(emailOf(body));
    if (!account) return;
    await dropTokens('reset', account.id);
    await mailLink('reset', emailOf(body), await issueToken('reset', account.id));
  },

  async 'POST /api/reset'(call) {
    const password = await newPassword(call.body);
    const { userId } = await followLink('reset', call.body);
    await change('UPDATE users SET password = ?, verified = TRUE WHERE id = ?', password, userId);
    await dropTokens('session', userId);
    await logIn(call, userId);
  },

  'POST /api/invites': asUser(async (user, { body }) => {
    const email = await unusedEmail(body);
    await mailLink('invite', email, await issueToken('invite', user.id, email));
  }),

  async 'POST /api/invites/accept'(call) {
    // A mistake in the form must not use up the invitation.
    text(call.body, 'name');
    await newPassword(call.body);
    const { userId, address } = await followLink('invite', call.body);
    const { teamId } = (await findUser(userId))!;
    await logIn(call, (await createUser({ ...call.body, email: address }, { verified: true, teamId })).id);
  },

  'POST /api/mobile': asUser(async (user, { body }) => {
    const mobile = text(body, 'mobile');
    if (!/^\+\d{8,15}$/.test(mobile)) refuse(400, 'Write the number with its country code and no spaces.');
    const code = String(randomInt(1e6)).padStart(6, '0');
    await dropTokens('mobile', user.id);
    await issueToken('mobile', user.id, mobile, `${user.id}:${code}`);
    await textCode(mobile, code);
  }),

  'POST /api/mobile/verify': asUser(async (user, { body }) => {
    const found = await spendToken('mobile', `${user.id}:${text(body, 'code')}`);
    // One try for each code, so that it cannot be guessed.
    await dropTokens('mobile', user.id);
    if (!found) refuse(400, 'That code is wrong. Ask for a new one.');
    await change('UPDATE users SET mobile = ? WHERE id = ?', found.address, user.id);
    return { mobile: found.address };
  }),
};
