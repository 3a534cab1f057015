import { effect, signal } from '@preact/signals';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import type { Language } from '#common/words.ts';
import { mountGame, type MountedGame } from '#components/game/mount-game.tsx';
import type { Point } from '#games/engine/types.ts';
import { BLANK_DRAWING, type KitShape } from '#kit/drawing.ts';
import { paintDrawing } from '#render/stage/paint.ts';
import { Overlay } from './Overlay.tsx';
import type { ProgramGame } from './program-game.ts';
import { bindStagePointer } from './stage-pointer.ts';

interface Options {
  language: Language;
  /** Whether a click on the paused stage asks about a shape. If not, it plays on. */
  canInspect(): boolean;
  /** Undefined when the shape that was picked has left the stage. */
  onPick(shape: KitShape | undefined): void;
}

/** Brings to life the markup of Game.astro, for a whole program. */
export function mountStage(
  panel: HTMLElement,
  game: ProgramGame,
  { language, canInspect, onPick }: Options,
  life: AbortSignal,
): MountedGame {
  const { driver } = game;
  const ruler = signal<Point | undefined>(undefined);
  const clicked = signal<Point | undefined>(undefined);
  const mounted = mountGame(panel, driver, language, life, {
    paint: (canvas) => paintDrawing(canvas, driver.session.shown?.drawing ?? BLANK_DRAWING),
    bindPointer: (stage, screen) =>
      bindStagePointer(stage, screen, { driver, ruler, clicked, canInspect }, life),
  });
  const overlay = <Overlay {...{ game, ruler, clicked, onPick }} />;
  mountView(overlay, findChild(panel, '.stage-overlay'), life);

  const stops = [
    effect(() => {
      const { width, height } = game.frame.value?.drawing ?? BLANK_DRAWING;
      panel.style.setProperty('--aspect', String(width / height));
    }),
    game.frame.subscribe(() => (clicked.value = undefined)),
  ];
  for (const stop of stops) onLeave(life, stop);
  return mounted;
}
