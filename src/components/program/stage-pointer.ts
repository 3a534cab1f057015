import type { Signal } from '@preact/signals';
import { findChild } from '#browser/find-child.ts';
import type { Screen } from '#components/game/screen.ts';
import type { Point } from '#games/engine/types.ts';
import type { ProgramGame } from './program-game.ts';

interface Pointing {
  driver: ProgramGame['driver'];
  /** Where the pointer is over the paused stage. */
  ruler: Signal<Point | undefined>;
  /** Where the paused stage was clicked. */
  clicked: Signal<Point | undefined>;
  canInspect(): boolean;
}

/** While the game plays, the pointer is the game's. While it is paused, it asks about the picture. */
export function bindStagePointer(
  stage: HTMLElement,
  screen: Screen,
  { driver, ruler, clicked, canInspect }: Pointing,
  signal: AbortSignal,
): void {
  const canvas = findChild(stage, 'canvas');
  /** The pointer that the game has been told is down. */
  let held: number | undefined;
  let last = { x: 0, y: 0 };

  // A picture that never changes is as good as paused.
  const isInspecting = (): boolean =>
    canInspect() && (driver.mode.value !== 'playing' || driver.status.value.resting);

  function pointOf(event: MouseEvent): Point {
    const { x = 0, y = 0 } = screen.pointAt(event) ?? {};
    return { x: Math.round(x), y: Math.round(y) };
  }

  function tellGame(event: PointerEvent): void {
    last = pointOf(event);
    void driver.send({ type: 'point', ...last, down: held !== undefined });
  }

  function onDown(event: PointerEvent): void {
    if (isInspecting()) {
      ruler.value = clicked.value = pointOf(event);
    } else if (driver.mode.value === 'playing' && held === undefined && event.button === 0) {
      held = event.pointerId;
      canvas.setPointerCapture(held);
      tellGame(event);
    }
  }

  function onMove(event: PointerEvent): void {
    ruler.value = isInspecting() ? pointOf(event) : undefined;
    // A mouse that strays over a replay does not end it.
    const isLive = driver.mode.value === 'playing' && !driver.replaying.value;
    if (!isLive || (held ?? event.pointerId) !== event.pointerId) return;
    tellGame(event);
  }

  function onUp(event: PointerEvent): void {
    if (event.pointerId !== held) return;
    held = undefined;
    const lifted = { type: 'point', ...last, down: false } as const;
    // The driver would set a paused or stopped game going.
    if (driver.mode.value === 'playing') void driver.send(lifted);
    else driver.session.timeline.add(lifted);
  }

  function onClick({ target }: MouseEvent): void {
    stage.focus({ preventScroll: true });
    if (target !== canvas || !canInspect()) driver.play();
  }

  canvas.addEventListener('pointerdown', onDown, { signal });
  canvas.addEventListener('pointermove', onMove, { signal });
  canvas.addEventListener('lostpointercapture', onUp, { signal });
  canvas.addEventListener(
    'pointerleave',
    // A finger leaves as it lifts, and its ruler stays to be read.
    ({ pointerType }) => pointerType === 'touch' || (ruler.value = undefined),
    { signal },
  );
  stage.addEventListener('click', onClick, { signal });
}
