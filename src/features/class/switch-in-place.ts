import { IS_OFFLINE } from '#browser/address.ts';
import { loadAsset } from '#browser/assets.ts';
import { findChild } from '#browser/find-child.ts';

interface Hooks {
  beforeSwap(): void;
  onFailure(): void;
}

/** Makes the language link swap the page within this document, so that scripts keep their state. */
export function switchLanguageInPlace(life: AbortSignal, { beforeSwap, onFailure }: Hooks): void {
  const link = findChild<HTMLAnchorElement>(document.body, '[data-action="language"]');

  function swap(html: string): void {
    if (life.aborted) return;
    const page = new DOMParser().parseFromString(html, 'text/html');
    beforeSwap();
    history.replaceState(history.state, '', link.href);
    document.title = page.title;
    document.documentElement.lang = page.documentElement.lang;
    document.body.replaceWith(page.body);
  }

  function onClick(event: MouseEvent): void {
    // These open another tab or window, and leave this page as it is.
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    // There, every link swaps the page.
    if (IS_OFFLINE) return beforeSwap();
    event.preventDefault();
    loadAsset(link.dataset.path ?? '').then(swap, onFailure);
  }

  link.addEventListener('click', onClick, { signal: life });
}
