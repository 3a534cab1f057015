import { parseHTML } from 'linkedom';
import type { IndexedPage, Passage } from '#common/search-index.ts';
import type { BuiltPage } from '../built-site.ts';

/** The reference's entries are indexed one by one. */
const LEFT_OUT = 'script, style, .reference-body';
const NOT_QUOTED = `[hidden], [data-lab], details, template, svg, nav, figure, noscript, .for-slides,
  button, .button, label, [role="status"], .needs-scripts, [data-role="warm-up"], .period-lesson`;
const INLINE = 'a, b, code, em, i, kbd, mark, span, strong, sub, sup, tspan';

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

export function indexPage({ path, html }: BuiltPage): IndexedPage {
  const { document } = parseHTML(html);
  const main = document.querySelector('main');
  if (!main) throw new Error(`The page at /${path} has no <main>, so it cannot be searched.`);
  const passages: Passage[] = [{ heading: '', text: '' }];
  const hidden = { text: '' };

  function read(node: Node, isHidden: boolean): void {
    const into = (): { text: string } => (isHidden ? hidden : passages[passages.length - 1]);
    if (node.nodeType === node.TEXT_NODE) into().text += node.textContent;
    if (node.nodeType !== node.ELEMENT_NODE) return;
    const element = node as Element;
    if (element.matches(LEFT_OUT)) return;
    isHidden ||= element.matches(NOT_QUOTED) || element.localName === 'h1';
    if (!isHidden && element.matches('h2, h3')) {
      const anchor = element.closest('main [id]')?.id;
      passages.push({ heading: tidy(element.textContent), anchor, text: '' });
      return;
    }
    for (const child of element.childNodes) read(child, isHidden);
    if (!element.matches(INLINE)) into().text += ' ';
  }
  read(main, false);

  return {
    path,
    course: document.querySelector('.crumbs a + a')?.textContent,
    exercise: main.querySelector('.lab-switch > code')?.textContent,
    title: tidy(main.querySelector('h1')?.textContent ?? document.title),
    passages: passages
      .map((passage) => ({ ...passage, text: tidy(passage.text) }))
      .filter(({ heading, text }) => heading || text),
    hidden: tidy(hidden.text),
  };
}
