import { lineMarkup } from '#components/code/line-markup.ts';

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** Highlighted code with an element for each line, so that a slide or a page can end between two. */
export function codeLines(code: string): HTMLElement {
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
