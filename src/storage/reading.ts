import type { Words } from '#common/words.ts';

export interface Unreadable {
  ok: false;
  problem: Words;
}

/** What comes of reading something from outside: its content, or why it cannot be used. */
export type Reading<Content> = ({ ok: true } & Content) | Unreadable;

export function refuse(problem: Words): Unreadable {
  return { ok: false, problem };
}
