import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import type { Workbench } from './workbench.ts';

const PHONE = '(max-width: 859px) and (pointer: coarse)';

/** In one column the game starts above the text, and moves under the verdict once writing begins. */
export function arrangeForPhone(
  element: HTMLElement,
  workbench: Workbench,
  life: AbortSignal,
): void {
  const card = findChild(element, '.lab-code');

  function joinGame(): void {
    const { top } = card.getBoundingClientRect();
    element.setAttribute('data-writing', '');
    // The code stays under the finger that tapped it.
    scrollBy(0, card.getBoundingClientRect().top - top);
  }

  /** A problem with a line of the code leaves the reader at the editor, to mend it. */
  function showReaction(): void {
    const { game, result } = workbench.current.value.lab;
    if (!game || result.value?.problem || !matchMedia(PHONE).matches) return;
    joinGame();
    // This closes the keyboard.
    findChild(element, '.game-stage').focus({ preventScroll: true });
    const output = findChild(card, '.lab-console');
    const height = card.getBoundingClientRect().bottom - output.getBoundingClientRect().top;
    element.style.setProperty('--verdict-height', `${height}px`);
    output.scrollIntoView();
  }

  card.addEventListener('focusin', joinGame, { signal: life });
  // By the next frame the verdict has been drawn, and can be measured.
  const stop = workbench.finishedRuns.subscribe(
    (runs) => runs && requestAnimationFrame(showReaction),
  );
  onLeave(life, stop);
}
