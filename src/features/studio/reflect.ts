import { effect } from '@preact/signals';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import type { Studio } from './studio.ts';

/** Keeps the attributes that styles and outside checks read in step with the studio. */
export function reflect(element: HTMLElement, studio: Studio, life: AbortSignal): void {
  const { running, outcome, ready, finishedRuns, shelf, game } = studio;

  /** The focus goes back to the button that opened a panel, if it was in that panel. */
  function followPanel(name: string, panel: string, action: string, isOpen: boolean): void {
    const hadFocus = findChild(element, panel).contains(document.activeElement);
    element.toggleAttribute(name, isOpen);
    if (!isOpen && hadFocus) findChild(element, `[data-action="${action}"]`).focus();
  }

  const stops = [
    effect(() => {
      const runs = String(finishedRuns.value);
      const resting = outcome.value?.status ?? (ready.value ? 'ready' : 'loading');
      const status = running.value ? 'running' : resting;
      // Queued behind Preact's own render, so these change together with the explanation.
      queueMicrotask(() => queueMicrotask(() => Object.assign(element.dataset, { status, runs })));
    }),
    effect(() => {
      element.toggleAttribute('data-large', studio.isLarge.value);
      element.toggleAttribute(
        'data-play-only',
        shelf.isShared.value && !studio.showsSharedCode.value,
      );
    }),
    effect(() => {
      for (const part of element.querySelectorAll<HTMLElement>('.game-stage, .game-under')) {
        part.inert = !game.code.value;
      }
    }),
    effect(() =>
      followPanel(
        'data-stepping',
        '.lab-stepper',
        'step',
        typeof studio.stepping.value === 'object',
      ),
    ),
    effect(() => followPanel('data-painting', '.studio-painter', 'paint', studio.isPainting.value)),
  ];
  for (const stop of stops) onLeave(life, stop);
}
