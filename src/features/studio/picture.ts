import { onLeave } from '#browser/define-element.ts';
import { shapeCount } from '#kit/drawing.ts';
import { paintDrawing } from '#render/stage/paint.ts';
import { amendGame } from '#storage/games.ts';
import type { Studio } from './studio.ts';

const LONGER_SIDE = 200;
const AFTER_RUN_MS = 500;

function takePicture({ game, shelf, stagedId }: Studio): void {
  const drawing = game.frame.peek()?.drawing;
  if (!drawing || shapeCount(drawing) === 0 || stagedId !== shelf.id.peek()) return;
  const scale = LONGER_SIDE / Math.max(drawing.width, drawing.height);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(drawing.width * scale);
  canvas.height = Math.ceil(drawing.height * scale);
  paintDrawing(canvas, drawing);
  amendGame(stagedId, () => ({ picture: canvas.toDataURL('image/jpeg', 0.7) }));
}

/** Keeps the stage with its game, soon after each Run and at each pause. */
export function keepPictures(studio: Studio, life: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stops = [
    studio.game.driver.mode.subscribe((mode) => mode === 'paused' && takePicture(studio)),
    studio.finishedRuns.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(() => takePicture(studio), AFTER_RUN_MS);
    }),
    () => clearTimeout(timer),
  ];
  for (const stop of stops) onLeave(life, stop);
}
