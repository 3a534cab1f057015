import type { Words } from '#common/words.ts';

export interface Refusal {
  ok: false;
  problem: Words;
}

/** What comes of reading something from outside: its content, or why it cannot be used. */
export type Reading<Content> = ({ ok: true } & Content) | Refusal;

export function refuse(problem: Words): Refusal {
  return { ok: false, problem };
}
