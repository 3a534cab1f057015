import type { GameDriver } from './driver.ts';

const SCROLLS_DOWN = ['ArrowDown', ' '];

/** Letters go by their place, so WASD works with Caps Lock, on AZERTY and with an input method on. */
export function keyName({ code, key }: Pick<KeyboardEvent, 'code' | 'key'>): string {
  const letterOrDigit = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  if (letterOrDigit) return letterOrDigit.toLowerCase();
  if (code === 'Space') return ' ';
  if (code === 'Enter' || code.startsWith('Arrow')) return code;
  return key.length === 1 ? key.toLowerCase() : key;
}

/** The game has the keys exactly while its stage has the focus. */
export function bindKeyboard(stage: HTMLElement, driver: GameDriver, signal: AbortSignal): void {
  const { keys } = driver.manual;
  const isPlain = (event: KeyboardEvent): boolean =>
    !event.ctrlKey && !event.metaKey && !event.altKey && !event.defaultPrevented;

  function onStageKey(event: KeyboardEvent): void {
    if (!isPlain(event)) return;
    const key = keyName(event);
    if (key === 'Escape') return stage.blur();
    if (keys.includes(key)) {
      event.preventDefault();
      // Games repeat a held key at their own pace.
      if (!event.repeat) driver.press(key);
    } else if (key === 'p' && driver.mode.value === 'playing') {
      driver.pause();
    } else if (key === 'p' || key === 'Enter' || key === ' ') {
      event.preventDefault();
      driver.play();
    }
  }

  /** A game that has not begun starts on any of its keys that the page has no use for. */
  function onPageKey(event: KeyboardEvent): void {
    if (event.target !== document.body || driver.mode.value !== 'waiting') return;
    if (!isPlain(event)) return;
    const key = keyName(event);
    const scrolls = SCROLLS_DOWN.includes(key) || (key === 'ArrowUp' && scrollY > 0);
    const { top, bottom } = stage.getBoundingClientRect();
    if (scrolls || !keys.includes(key) || bottom <= 0 || top >= innerHeight) return;
    stage.focus({ preventScroll: true });
    onStageKey(event);
  }

  stage.addEventListener('keydown', onStageKey, { signal });
  document.addEventListener('keydown', onPageKey, { signal });
  document.addEventListener('keyup', (event) => driver.release(keyName(event)), { signal });
  stage.addEventListener('focus', () => (driver.hasKeys.value = true), { signal });
  stage.addEventListener('blur', () => (driver.hasKeys.value = false), { signal });
}
