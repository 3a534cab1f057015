import { MAX_NAME_LENGTH } from '#common/limits.ts';

/** One short line, with no control codes and nothing that turns the text after it around. */
export function tidyName(name: string): string {
  const line = name.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  return [...line.slice(0, 2 * MAX_NAME_LENGTH)].slice(0, MAX_NAME_LENGTH).join('').trim();
}
