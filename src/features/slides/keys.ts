import type { Command } from './deck.ts';

const TYPING = '.editor, textarea, select, input:not([type="range"], [type="file"])';
const HAS_OWN_KEYS = `${TYPING}, input, .game-stage, .stepper`;

const CLICKER: Record<string, Command> = { PageDown: 'next', PageUp: 'previous' };
const KEYBOARD: Record<string, Command> = {
  ArrowRight: 'next',
  ArrowDown: 'next',
  ArrowLeft: 'previous',
  ArrowUp: 'previous',
  Home: 'first',
  End: 'last',
};

/** What a key asks of the slides. A clicker's keys work wherever the focus is, unless they type. */
function commandFor(event: KeyboardEvent): Command | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return undefined;
  const isIn = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  // With a Chinese input method on, only the key's place says which it is.
  const is = (letter: string, code: string): boolean =>
    event.key.toLowerCase() === letter || (!/^[ -~]$/.test(event.key) && event.code === code);

  if (event.key in CLICKER) return CLICKER[event.key];
  if (isIn(TYPING)) return undefined;
  if (is('b', 'KeyB') || is('.', 'Period')) return 'blank';
  if (isIn(HAS_OWN_KEYS)) return undefined;
  if (is('a', 'KeyA')) return 'reveal';
  if (is('s', 'KeyS')) return 'skip';
  if (event.key !== ' ') return KEYBOARD[event.key];
  if (isIn('button, summary')) return undefined;
  return event.shiftKey ? 'previous' : 'next';
}

/** Hears keys before the game and the editor can. `other` says whether it used one of the rest. */
export function watchKeys(
  obey: (command: Command) => void,
  other: (event: KeyboardEvent) => boolean,
  signal: AbortSignal,
): void {
  function onKeyDown(event: KeyboardEvent): void {
    const command = commandFor(event);
    if (!command && !other(event)) return;
    event.preventDefault();
    event.stopPropagation();
    const isToggle = command === 'blank' || command === 'reveal';
    if (command && !(isToggle && event.repeat)) obey(command);
  }
  addEventListener('keydown', onKeyDown, { capture: true, signal });
}

/** A clicker's start button sends F5, which would reload the page. Ctrl+F5 and Ctrl+R still do. */
export function isStartKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key === 'F5' && !ctrlKey && !metaKey;
}
