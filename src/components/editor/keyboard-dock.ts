import './keyboard-dock.css';

// Browser bars come and go by less than this many pixels, and keyboards by more.
const SMALLEST_KEYBOARD = 150;

/**
 * While a phone's keyboard is open for the editor, fits `card` into the screen that is left, so
 * that the code, Run and the verdict all stay in view.
 */
export function dockAboveKeyboard(card: HTMLElement, signal: AbortSignal): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  // Holds the card's place in the page, so that nothing has moved when it comes back.
  const place = document.createElement('div');
  let full = { width: innerWidth, height: innerHeight };

  const update = (): void => {
    // Some browsers shrink the window itself for a keyboard, so its full height is remembered.
    if (innerWidth !== full.width) full = { width: innerWidth, height: 0 };
    full.height = Math.max(full.height, innerHeight);
    const hasFocus = card.contains(document.activeElement);
    const isDocked =
      matchMedia('(pointer: coarse)').matches &&
      hasFocus &&
      full.height - viewport.height * viewport.scale > SMALLEST_KEYBOARD;

    const wasDocked = place.isConnected;
    if (!isDocked) place.remove();
    else if (!wasDocked) {
      place.style.height = `${card.getBoundingClientRect().height}px`;
      card.before(place);
    }
    card.toggleAttribute('data-docked', isDocked);
    // The browser may have scrolled the page behind the card meanwhile.
    if (wasDocked && !isDocked && hasFocus) card.scrollIntoView({ block: 'nearest' });
    card.style.setProperty('--dock-top', `${viewport.offsetTop}px`);
    card.style.setProperty('--dock-height', `${viewport.height}px`);
  };

  viewport.addEventListener('resize', update, { signal });
  viewport.addEventListener('scroll', update, { signal });
  document.addEventListener('focusin', update, { signal });
  card.addEventListener(
    'mousedown',
    (event) => {
      // A button that took the focus would close the keyboard, and slide away from under the finger.
      if (place.isConnected && event.target !== document.activeElement) event.preventDefault();
    },
    { signal },
  );
}
