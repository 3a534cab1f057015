import { createHash, createHmac, pbkdf2, randomBytes, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { findMember, type Member, type Pupil, type School } from './school.ts';

/** A school day. A PC that nobody signed out of is safe by the next. */
const TOKEN_MS = 12 * 60 * 60 * 1000;
const PIN_ROUNDS = 100_000;

/** Takes as long wherever the two differ. */
export function isSame(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}

export async function hashPin(
  pin: string,
  salt = randomBytes(16).toString('hex'),
): Promise<string> {
  const hash = await promisify(pbkdf2)(pin, salt, PIN_ROUNDS, 32, 'sha256');
  return `${salt}:${hash.toString('hex')}`;
}

export async function isPin(pin: string, stored: string): Promise<boolean> {
  return isSame(await hashPin(pin, stored.split(':')[0]), stored);
}

/** Signed, so it outlives a restart. The PIN's hash is signed too, so a reset ends it. */
export function tokenFor(school: School, pupil: Pupil, ends = Date.now() + TOKEN_MS): string {
  const claim = `${pupil.id}.${ends}`;
  const signature = createHmac('sha256', school.secret).update(`${claim}.${pupil.pin}`);
  return `${claim}.${signature.digest('base64url')}`;
}

export function holderOf(school: School, token: string): Member | undefined {
  const [pupilId, ends] = token.split('.');
  const member = findMember(school, pupilId);
  const isLive = member?.pupil.pin !== undefined && Number(ends) > Date.now();
  return isLive && isSame(token, tokenFor(school, member.pupil, Number(ends))) ? member : undefined;
}
