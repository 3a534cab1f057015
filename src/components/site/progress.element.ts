import { defineElement, onLeave } from '#browser/define-element.ts';
import { pageLanguage } from '#browser/page-data.ts';
import { progressStrings } from '#content/strings/progress.ts';
import { onProgressChange, progressOfAll } from '#storage/exercise-work.ts';

/** Marks each `[data-lesson]` inside it by the exercises that its `data-required` lists. */
defineElement('tgl-progress', (element, signal) => {
  function update(): void {
    const names = progressStrings[pageLanguage()];
    let passed = 0;
    for (const item of element.querySelectorAll<HTMLElement>('[data-lesson]')) {
      const progress = progressOfAll((item.dataset.required ?? '').split(' '));
      item.dataset.progress = progress;
      const label = item.querySelector('[data-progress-name]');
      if (label) label.textContent = names[progress];
      if (progress.startsWith('passed')) passed++;
    }
    const count = element.querySelector('[data-passed-count]');
    if (count) count.textContent = String(passed);
  }
  update();
  onLeave(signal, onProgressChange(update));
});
