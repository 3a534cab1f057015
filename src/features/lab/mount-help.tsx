import { signal, type Signal } from '@preact/signals';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { Ladder, type Rung } from './Ladder.tsx';
import type { Workbench } from './workbench.ts';

/**
 * Answers the buttons that open an exercise, its line puzzle or its model answer. Those in the
 * lesson's text belong to the exercise around them, and those in the verdict to the open one.
 */
export function mountHelp(element: HTMLElement, workbench: Workbench, life: AbortSignal): void {
  const rungs = new Map<string, Signal<{ name: Rung }>>();

  function showRung(slug: string, name: Rung): void {
    workbench.open(slug);
    if (name === 'solution') workbench.markSawSolution(slug);
    const rung = rungs.get(slug) ?? signal({ name });
    rung.value = { name };
    if (rungs.has(slug)) return;
    rungs.set(slug, rung);
    const host = findChild(document.body, `[data-slug="${slug}"] [data-ladder]`);
    const { lab } = workbench.find(slug);
    mountView(<Ladder lab={lab} rung={rung} />, host, life);
  }

  function onClick({ target }: MouseEvent): void {
    const button = (target as Element).closest<HTMLElement>(
      'button[data-help], button[data-opens]',
    );
    if (!button) return;
    const { help, opens } = button.dataset;
    if (opens) {
      workbench.open(opens);
      workbench.current.value.lab.editor.focus();
      findChild(element, '.lab-code').scrollIntoView({ block: 'nearest' });
    } else if (help === 'puzzle' || help === 'solution') {
      const slug = button.closest<HTMLElement>('[data-slug]')?.dataset.slug;
      showRung(slug ?? workbench.current.value.lab.exercise.slug, help);
    }
  }

  // A slide opens a hint with no click on its button.
  function onToggle({ target }: Event): void {
    const hints = (target as Element).closest('.hint[open]')?.closest<HTMLElement>('[data-slug]');
    if (hints?.dataset.slug) workbench.find(hints.dataset.slug).lab.store.markSawHint();
  }

  document.addEventListener('click', onClick, { signal: life });
  document.addEventListener('toggle', onToggle, { capture: true, signal: life });
}
