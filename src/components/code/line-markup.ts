import { escapeMarkup } from '#render/escape.ts';
import { tokenizeLines } from './tokenize.ts';

/**
 * The highlighted HTML of each line, for code that is not known until the page runs.
 * The characters at the offsets in `marked` each get a `<mark>`.
 */
export function lineMarkup(code: string, marked = new Set<number>()): string[] {
  let offset = 0;

  function textMarkup(text: string): string {
    const start = offset;
    offset += text.length;
    if (marked.size === 0) return escapeMarkup(text);
    return text.replace(/[^]/gu, (character, index: number) =>
      marked.has(start + index)
        ? `<mark class="stray">${escapeMarkup(character)}</mark>`
        : escapeMarkup(character),
    );
  }

  return tokenizeLines(code).map((tokens) => {
    const parts = tokens.map(({ kind, text }) =>
      kind === 'plain'
        ? textMarkup(text)
        : `<span class="token-${kind}">${textMarkup(text)}</span>`,
    );
    offset += '\n'.length;
    return parts.join('');
  });
}
