import { findChild } from '#browser/find-child.ts';
import { isForInputMethod } from '#browser/input-method.ts';

export function isRunKey(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !isForInputMethod(event);
}

/** The keys that mean the same in both editors: Ctrl/Cmd+Enter runs, and Esc then Tab leaves. */
export function watchSharedKeys(root: HTMLElement, onRun: () => void, signal: AbortSignal): void {
  const view = findChild(root, '.editor-view');
  let isLeaving = false;

  function onKeyDown(event: KeyboardEvent): void {
    if (isForInputMethod(event) || event.key === 'Shift') return;
    if (isRunKey(event)) {
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) onRun();
    }
    // An editor that never hears of the Tab leaves it to the browser.
    if (event.key === 'Tab' && isLeaving) event.stopPropagation();
    isLeaving = event.key === 'Escape';
  }

  // The way out is shown to whoever arrives by Tab or presses it, until they type on.
  function onKeyUp({ key }: KeyboardEvent): void {
    if (key !== 'Shift' && key !== 'Escape') root.toggleAttribute('data-tabbed', key === 'Tab');
  }

  function reset(): void {
    isLeaving = false;
    root.removeAttribute('data-tabbed');
  }

  view.addEventListener('keydown', onKeyDown, { capture: true, signal });
  view.addEventListener('keyup', onKeyUp, { capture: true, signal });
  view.addEventListener('pointerdown', reset, { signal });
}
