import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { readLessonData } from '#components/lesson/lesson-data.ts';
import { pageWorkbench } from '#components/lesson/workbench-handle.ts';
import { addWorksheet } from './worksheet.ts';

/** The browser's own Print gives the pupils' worksheet, so the answers never come by accident. */
defineElement('tgl-print', (element, signal) => {
  const main = findChild(document.body, 'main');
  let isPrepared = false;

  function tidy(): void {
    for (const extra of main.querySelectorAll('.on-paper')) extra.remove();
    isPrepared = false;
  }

  function prepare(withAnswers: boolean): void {
    tidy();
    addWorksheet(main, withAnswers);
    isPrepared = true;
  }

  function onClick(withAnswers: boolean): void {
    if (withAnswers) {
      for (const { slug } of readLessonData().exercises)
        pageWorkbench.peek()?.markSawSolution(slug);
    }
    prepare(withAnswers);
    print();
  }

  const button = (action: string): HTMLElement => findChild(element, `[data-action="${action}"]`);
  button('print').addEventListener('click', () => onClick(false), { signal });
  button('print-answers').addEventListener('click', () => onClick(true), { signal });
  addEventListener('beforeprint', () => isPrepared || prepare(false), { signal });
  addEventListener('afterprint', tidy, { signal });
});
