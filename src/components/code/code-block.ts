import { createElement } from '#browser/create-element.ts';
import { lineMarkup } from './line-markup.ts';

/** Highlighted code with an element for each line, so that a slide or a page can end between two. */
export function codeBlock(code: string): HTMLElement {
  const sources = code.trimEnd().split('\n');
  const lines = lineMarkup(sources.join('\n')).map((markup, index) => {
    const line = createElement('div', 'code-line');
    line.innerHTML = markup || ' ';
    // A long line wraps further in than it began.
    const hang = Math.max(0, sources[index].search(/\S/)) + 3;
    line.style.cssText = `padding-left: ${hang}ch; text-indent: -${hang}ch; white-space: pre-wrap`;
    return line;
  });
  const block = createElement('div', 'code code-lines', ...lines);
  block.translate = false;
  return block;
}
