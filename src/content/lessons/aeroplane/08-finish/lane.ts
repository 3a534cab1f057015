import { range } from '#authoring/inputs.ts';
import { clamp } from '#common/clamp.ts';
import { FINISH } from '#games/aeroplane/match/positions.ts';
import { drawPlane } from '#games/aeroplane/output/planes.ts';
import { drawStar } from '#games/aeroplane/output/teams.ts';
import { rect, text, tile } from '#games/engine/draw.ts';
import type { Picture, Shape } from '#games/engine/scene.ts';

/** One square of a straight track. Those beyond the finish are only outlines. */
export function drawSquare(position: number, x: number, y: number, size: number): Shape[] {
  const box = { x: x - size / 2, y, width: size, height: size };
  const label = String(position);
  if (position < FINISH) return tile(box, 'red', label);
  if (position === FINISH) {
    const star = drawStar({ x: x + size * 0.42, y: y + size * 0.08 }, size / 5, {
      fill: 'white',
      stroke: 'black',
    });
    return [...tile(box, 'yellow', label), star];
  }
  return [
    rect(box, { stroke: 'grey', dash: 4, radius: size / 5 }),
    text(label, { x, y: y + size / 2 }, { size: size * 0.42, fill: 'muted' }),
  ];
}

/** A plane over its square, with the square on either side. */
export function landingPicture(position: number): Picture {
  const middle = clamp(position, -99, 999);
  const squares = range(-1, 1).flatMap((step) => drawSquare(middle + step, 62 + step * 40, 36, 36));
  return { width: 126, height: 76, shapes: [...squares, ...drawPlane(0, { x: 62, y: 17 }, 0)] };
}
