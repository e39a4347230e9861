// Passwords, and the tokens behind sessions, mailed links and phone codes. Only hashes are stored.
import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { change, insert, row } from './db';

const MINUTES = { session: 7 * 24 * 60, invite: 7 * 24 * 60, verify: 24 * 60, reset: 60, mobile: 10 };
type Kind = keyof typeof MINUTES;

export const newSecret = () => randomBytes(24).toString('hex');
export const hashOf = (secret: string) => createHash('sha256').update(secret).digest('hex');

export async function hashPassword(password: string, salt = newSecret()) {
  const key = (await promisify(scrypt)(password, salt, 32)) as Buffer;
  return `${salt}:${key.toString('hex')}`;
}

export async function passwordMatches(password: string, stored: string) {
  return timingSafeEqual(Buffer.from(await hashPassword(password, stored.split(':')[0])), Buffer.from(stored));
}

export async function issueToken(kind: Kind, userId: number, address = '', token = newSecret()) {
  const expiresAt = Date.now() + MINUTES[kind] * 60_000;
  await insert('tokens', { hash: hashOf(token), kind, user_id: userId, address, expires_at: expiresAt });
  return token;
}

export function findToken(kind: Kind, token: string) {
  const query = 'SELECT user_id AS userId, address FROM tokens WHERE hash = ? AND kind = ? AND expires_at > ?';
  return row<{ userId: number; address: string }>(query, hashOf(token), kind, Date.now());
}

/** Of two requests with one token, only the first gets it. */
export async function spendToken(kind: Kind, token: string) {
  const found = await findToken(kind, token);
  return found && (await change('DELETE FROM tokens WHERE hash = ?', hashOf(token))) ? found : undefined;
}

export async function dropTokens(kind: Kind, userId: number) {
  await change('DELETE FROM tokens WHERE kind = ? AND user_id = ?', kind, userId);
}
