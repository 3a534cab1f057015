import { boundsBox } from '#games/blocks/draw.ts';
import type { Piece } from '#games/blocks/pieces.ts';
import { COLS, ROWS } from '#games/blocks/state.ts';
import { line, rect } from '#games/engine/draw.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { cutaway, drawHovering } from '../pictures.ts';

/** A piece near the top of the well, with rows 0 and 1 marked off. */
export function dangerPicture(well: Grid, piece: Piece, at: Cell): Picture {
  const last = Math.min(ROWS - 1, Math.max(6, at.row + 2));
  const { width, height, shapes, layout } = cutaway(well, { first: 0, last });
  const zone = boundsBox(layout, { top: 0, bottom: 1, left: 0, right: COLS - 1 });
  const ends = [zone.x, zone.x + zone.width].map((x) => ({ x, y: zone.y + zone.height }));
  return {
    width,
    height,
    shapes: [
      ...shapes,
      rect(zone, { fill: 'red', opacity: 0.15 }),
      line(ends, { stroke: 'red-deep', lineWidth: 2, dash: 7 }),
      ...drawHovering(piece, layout, at, 'piece'),
    ],
  };
}
