import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';

/** The ladder of help: each hint in turn, then the line puzzle, and only then the model answer. */
defineElement('tgl-hints', (element, signal) => {
  const button = findChild(element, '[data-action="hint"]');
  // A warm-up has no line puzzle, nor has a program, many of whose lines work in any order.
  const afterHints = findChild(element, '[data-help]');

  function showNextHint(): void {
    const [next, afterThat] =
      element.querySelectorAll<HTMLDetailsElement>('.hint:not([data-shown])');
    next.dataset.shown = '';
    next.open = true;
    findChild(button, 'span').textContent = element.dataset.next ?? '';
    if (afterThat) return;
    afterHints.hidden = false;
    afterHints.focus();
    button.hidden = true;
  }

  button.addEventListener('click', showNextHint, { signal });
  const offerSolution = (): void =>
    void (findChild(element, '[data-help="solution"]').hidden = false);
  afterHints.addEventListener('click', offerSolution, { signal });
});
