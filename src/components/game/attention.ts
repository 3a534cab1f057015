import { watchSight } from '#browser/watch-sight.ts';

/** Calls `pause` when the player looks away: another tab or window, a scroll, or focus elsewhere. */
export function pauseWhenLeft(panel: HTMLElement, pause: () => void, signal: AbortSignal): void {
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (!(relatedTarget instanceof Node && panel.contains(relatedTarget))) pause();
  };
  panel.addEventListener('focusout', onFocusOut, { signal });
  window.addEventListener('blur', pause, { signal });
  document.addEventListener('visibilitychange', pause, { signal });
  // Word that it has left can come after the page has scrolled back to it.
  const isInSight = (): boolean => {
    const { top, bottom } = panel.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };
  watchSight(panel, (inSight) => inSight || isInSight() || pause(), signal);
}
