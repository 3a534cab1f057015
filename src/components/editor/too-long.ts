import { MAX_CODE_BYTES } from '#common/limits.ts';

const MOST_LINES = 1000;

/** Whether colouring or searching this text at every key would freeze the page. */
export function isTooLong(text: string): boolean {
  return text.length > MAX_CODE_BYTES || text.split('\n').length > MOST_LINES;
}
