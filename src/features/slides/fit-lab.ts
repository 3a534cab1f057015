import { computed } from '@preact/signals';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { pageWorkbench } from '#components/lesson/workbench-handle.ts';
import { overflows } from './lesson-page.ts';

// What each box gives up, in this order, until the rest fits. slide-lab.css hides them by name.
const GAME = [
  'old-log',
  'log',
  'file',
  'help',
  'timeline',
  'counters',
  'choices',
  'message',
  'controls',
];
const CODE = ['original', 'checks', 'console', 'panels', 'about', 'second-problem', 'message'];

function fitBox(box: HTMLElement, extras: string[]): void {
  const tooFull = (): boolean =>
    [box, ...box.querySelectorAll('.game-under, .lab-result')].some(overflows);
  box.dataset.leftOut = '';
  for (const extra of extras) if (tooFull()) box.dataset.leftOut += ` ${extra}`;
}

/** The game and the verdict change as they run, so they fit by leaving out what matters least. */
export function keepLabFitting(lab: HTMLElement, life: AbortSignal): () => void {
  const [game, code] = [findChild(lab, '.game'), findChild(lab, '.lab-code')];
  const watched: [HTMLElement, string, string[]][] = [
    [game, '.game-under', GAME],
    [code, '.lab-result, .lab-console, .draft-notes, .editor-strays', CODE],
  ];
  for (const [box, changing, extras] of watched) {
    const observer = new MutationObserver(() => fitBox(box, extras));
    const changes = { childList: true, characterData: true, subtree: true };
    for (const child of box.querySelectorAll(changing)) {
      observer.observe(child, { ...changes, attributeFilter: ['open'] });
    }
    onLeave(life, () => observer.disconnect());
  }
  // While the teacher types, the last verdict's pictures make way for more lines of code.
  code.addEventListener('input', () => code.setAttribute('data-editing', ''), { signal: life });
  const runs = computed(() => pageWorkbench.value?.finishedRuns.value);
  const stopCounting = runs.subscribe(() => code.removeAttribute('data-editing'));
  onLeave(life, stopCounting);
  return () => watched.forEach(([box, , extras]) => fitBox(box, extras));
}
