import { escapeMarkup } from '#render/escape.ts';

/** Plain text as HTML, with `backticks` turned into code. */
export function inlineCode(text: string): string {
  return escapeMarkup(text).replace(/`([^`]+)`/g, '<code translate="no">$1</code>');
}
