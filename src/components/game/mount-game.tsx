import { effect } from '@preact/signals';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import type { Language } from '#common/words.ts';
import type { Manual } from '#games/engine/game.ts';
import type { paintCanvas } from '#render/canvas.ts';
import { pauseWhenLeft } from './attention.ts';
import type { GameDriver } from './driver.ts';
import { isWide, stageLabel } from './frame-attributes.ts';
import { GamePanel, KeysBadge } from './GamePanel.tsx';
import { bindKeyboard } from './keyboard.ts';
import { bindPointer } from './pointer.ts';
import { createScreen } from './screen.ts';

export interface MountedGame {
  /** Gives the game the keys, and waits for the first. */
  focus(): void;
  /** Gives the game the keys and sets it going, if it can be seen. */
  takeKeys(): void;
  /** The same, after scrolling to it. */
  reveal(): void;
}

/** For a game that is painted, and pointed at, in a way of its own. */
interface OwnStage {
  paint?: typeof paintCanvas;
  bindPointer: typeof bindPointer;
}

/** Brings the markup of Game.astro to life. */
export function mountGame(
  panel: HTMLElement,
  driver: GameDriver,
  language: Language,
  signal: AbortSignal,
  own: OwnStage = { bindPointer },
): MountedGame {
  const stage = findChild(panel, '.game-stage');
  const canvas = findChild<HTMLCanvasElement>(panel, 'canvas');
  const screen = createScreen(canvas, language, signal, own.paint);
  const focusStage = (): void => stage.focus({ preventScroll: true });
  const props = { game: driver, driver, language, focusStage };

  mountView(<KeysBadge {...props} />, findChild(panel, '.game-badge-row'), signal);
  mountView(<GamePanel {...props} />, findChild(panel, '.game-under'), signal);
  driver.hasKeys.value = document.activeElement === stage;
  bindKeyboard(stage, driver, signal);
  own.bindPointer(stage, screen, driver, signal);
  for (const gesture of ['click', 'keydown', 'touchend']) {
    document.addEventListener(gesture, () => driver.wakeSound(), { signal });
  }
  pauseWhenLeft(panel, () => driver.pause(), signal);

  const stops = [
    effect(() => void (driver.scene.value && screen.show(driver.scene.value))),
    effect(() => canvas.setAttribute('aria-label', driver.status.value.description[language])),
    effect(() => panel.setAttribute('data-mode', driver.mode.value)),
    effect(() => panel.setAttribute('data-phase', driver.status.value.phase)),
    () => driver.pause(),
  ];
  for (const stop of stops) onLeave(signal, stop);

  function takeKeys(): void {
    const { top, bottom } = canvas.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    if (middle <= 0 || middle >= innerHeight) return;
    focusStage();
    if (!driver.failure.value) driver.play();
  }

  return {
    focus: focusStage,
    takeKeys,
    reveal() {
      panel.scrollIntoView({ block: 'nearest' });
      takeKeys();
    },
  };
}

/** Refits the markup of Game.astro, which the build made for one game, to another. */
export function refitPanel(
  panel: HTMLElement,
  { manual, aspect }: { manual: Manual; aspect: number },
  language: Language,
): void {
  panel.toggleAttribute('data-wide', isWide(aspect));
  panel.style.setProperty('--aspect', String(aspect));
  findChild(panel, '.game-stage').setAttribute('aria-label', stageLabel(manual, language));
}
