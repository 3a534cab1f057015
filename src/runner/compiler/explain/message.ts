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

/** Chinese sets code apart with a space. */
export function spaced(chinese: string): string {
  return chinese.replace(/^`/, ' `');
}

/** That the function `name`, already marked as code, was given too few values or too many. */
export function valuesCounted(name: string, takes: number, given: number): Pair {
  const wanted = ['no values', '1 value'][takes] ?? `${takes} values`;
  const isShort = given < takes;
  return [
    `${name} takes ${wanted}, but this call gives it ${given ? `${isShort ? 'only ' : ''}${given}` : 'none'}.`,
    `${name} ${takes ? `需要 ${takes} 个` : '不需要'}参数，这次调用却${given ? `${isShort ? '只' : ''}给了 ${given} 个` : '一个也没给'}。`,
  ];
}
