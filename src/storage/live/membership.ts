import * as v from 'valibot';
import { readEntry, writeEntry } from '../entry.ts';
import { readText, writeText } from '../store.ts';

const MEMBERSHIP_KEY = 'live:pupil';
const TEACHER_KEY = 'live:teacher';
const MembershipSchema = v.object({ token: v.string(), pupilId: v.string(), name: v.string() });

/** Who has joined a live class in this browser. The work here is theirs. */
export type Membership = v.InferOutput<typeof MembershipSchema>;

export function readMembership(): Membership | undefined {
  return readEntry(MEMBERSHIP_KEY, MembershipSchema);
}

export function writeMembership(membership: Membership): void {
  writeEntry(MEMBERSHIP_KEY, membership);
}

export function signOut(): void {
  writeText(MEMBERSHIP_KEY, undefined);
}

export function readTeacherKey(): string | undefined {
  return readText(TEACHER_KEY);
}

export function writeTeacherKey(key: string | undefined): void {
  writeText(TEACHER_KEY, key);
}
