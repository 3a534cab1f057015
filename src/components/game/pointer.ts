import type { GameDriver } from './driver.ts';
import type { Screen } from './screen.ts';

const SWIPE_PIXELS = 26;

/** Taps, clicks and swipes on the game itself. */
export function bindPointer(
  stage: HTMLElement,
  screen: Screen,
  driver: GameDriver,
  signal: AbortSignal,
): void {
  let from: { x: number; y: number } | undefined;
  let swiped = false;

  function onDown(event: PointerEvent): void {
    from = { x: event.clientX, y: event.clientY };
    swiped = false;
  }

  function onMove(event: PointerEvent): void {
    if (!from || !event.buttons || !driver.manual.swipe || driver.mode.value === 'loading') return;
    const [across, down] = [event.clientX - from.x, event.clientY - from.y];
    if (Math.max(Math.abs(across), Math.abs(down)) < SWIPE_PIXELS) return;
    const sideways = across > 0 ? 'ArrowRight' : 'ArrowLeft';
    const upright = down > 0 ? 'ArrowDown' : 'ArrowUp';
    stage.focus({ preventScroll: true });
    driver.tapKey(Math.abs(across) > Math.abs(down) ? sideways : upright);
    from = undefined;
    swiped = true;
  }

  function onClick(event: MouseEvent): void {
    stage.focus({ preventScroll: true });
    const point = screen.pointAt(event);
    if (swiped || !point) return;
    // The click that wakes a moving game is not also a move in it.
    const counts = driver.mode.value === 'playing' || driver.status.value.resting;
    if (counts && !driver.replaying.value) void driver.send({ type: 'tap', ...point });
    else driver.play();
  }

  stage.toggleAttribute('data-swipe', driver.manual.swipe);
  stage.addEventListener('pointerdown', onDown, { signal });
  stage.addEventListener('pointermove', onMove, { signal });
  stage.addEventListener('click', onClick, { signal });
}
