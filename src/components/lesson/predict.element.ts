import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';

defineElement('tgl-predict', (element, signal) => {
  function choose({ target }: MouseEvent): void {
    const choice = (target as Element).closest<HTMLElement>('[data-choice]');
    if (!choice) return;
    const right = choice.dataset.choice === 'right';
    choice.dataset.chosen = '';
    findChild(element, '.predict-reply').textContent =
      element.dataset[right ? 'right' : 'wrong'] ?? '';
    if (right) findChild<HTMLDetailsElement>(element, 'details').open = true;
  }
  element.addEventListener('click', choose, { signal });
});
