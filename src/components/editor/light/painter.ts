import { lineMarkup } from '#components/code/line-markup.ts';
import type { Marks } from '../surface.ts';
import { isTooLong } from '../too-long.ts';

/** Keeps the coloured lines under the textarea up to date, touching only those that changed. */
export function createPainter(
  scroller: HTMLElement,
  lines: HTMLElement,
): (code: string, marks: Marks) => void {
  let painted = [...lines.children].map((row) => row.innerHTML);
  return (code, marks) => {
    const strays = marks.strays.flatMap(({ start, end }) => [start, end - 1]);
    const isPlain = scroller.toggleAttribute('data-plain', isTooLong(code));
    const markup = isPlain ? [] : lineMarkup(code, new Set(strays));
    const rows = [...lines.children];
    for (const spare of rows.slice(markup.length)) spare.remove();
    markup.forEach((html, index) => {
      const row = rows[index] ?? lines.appendChild(document.createElement('div'));
      if (painted[index] !== html) row.innerHTML = html;
      row.classList.toggle('line', true);
      row.classList.toggle('mark-error', marks.error === index + 1);
      row.classList.toggle('mark-step', marks.step === index + 1);
    });
    painted = markup;
  };
}
