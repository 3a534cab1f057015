import { defineElement } from '#browser/define-element.ts';
import { pageLanguage } from '#browser/page-data.ts';
import { siteStrings } from '#content/strings/site.ts';
import { progressOf } from '#storage/exercise-work.ts';

/** Sent on the document after each Run. */
export const PROGRESS_EVENT = 'tgl-progress';

/** Marks each `[data-lesson]` inside it with how far the reader has got. */
defineElement('tgl-progress', (element, signal) => {
  function update(): void {
    const names = siteStrings[pageLanguage()].progress;
    let passed = 0;
    for (const item of element.querySelectorAll<HTMLElement>('[data-lesson]')) {
      const progress = progressOf(item.dataset.lesson ?? '');
      item.dataset.progress = progress;
      const label = item.querySelector('[data-progress-name]');
      if (label) label.textContent = names[progress];
      if (progress.startsWith('passed')) passed++;
    }
    const count = element.querySelector('[data-passed-count]');
    if (count) count.textContent = String(passed);
  }
  update();
  document.addEventListener(PROGRESS_EVENT, update, { signal });
  // Going back restores a page without running its scripts again.
  window.addEventListener('pageshow', update, { signal });
});
