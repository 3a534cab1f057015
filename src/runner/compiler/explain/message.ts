import type { Problem } from '../../protocol/fault.ts';

export type Message = Pick<Problem, 'kind' | 'what' | 'advice'>;
export type Pair = [en: string, zh: string];

const LONGEST_QUOTE = 48;

/** What went wrong, then what to try. */
export function tell(kind: string, what: Pair, advice: Pair): Message {
  return { kind, what: { en: what[0], zh: what[1] }, advice: { en: advice[0], zh: advice[1] } };
}

/** Marks a piece of the reader's code for a message, on one short line. */
export function code(text: string): string {
  const line = text.replace(/\s+/g, ' ').replaceAll('`', "'").trim();
  return `\`${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}\``;
}
