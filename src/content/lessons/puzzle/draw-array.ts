import type { Label } from '#common/words.ts';
import { cellBox, markDifference, type GridLayout } from '#games/engine/draw-grid.ts';
import { centreOf, text } from '#games/engine/draw.ts';
import type { Box, Picture, Shape } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { drawHollow, drawTile } from '#games/puzzle/draw-board.ts';

export function slotBox(layout: GridLayout, index: number): Box {
  return cellBox(layout, { row: 0, col: index });
}

/** An array as a row of tiles. The gap is drawn as the 0 that it really is. */
export function drawArray(values: number[], layout: GridLayout, id?: string): Shape[] {
  return values.flatMap((value, index) => {
    const box = slotBox(layout, index);
    if (value !== 0) return drawTile(value, box, id && `${id}-${value}`);
    const zero = text('0', centreOf(box), { size: layout.size * 0.46, fill: 'muted' });
    return [drawHollow(box), zero];
  });
}

/** The index of each slot, under a row of tiles. */
export function drawIndexes(count: number, layout: GridLayout): Shape[] {
  return Array.from({ length: count }, (_, index) => {
    const at = { x: centreOf(slotBox(layout, index)).x, y: layout.y + layout.size + 11 };
    return text(String(index), at, { size: 14, fill: 'muted', mono: true });
  });
}

/** A line of code. */
export function drawCode(code: Label, at: Point, size = 16): Shape {
  return text(code, at, { size, mono: true });
}

/** A few quiet words that name part of a picture. */
export function drawNote(note: Label, at: Point): Shape {
  return text(note, at, { size: 14, fill: 'muted' });
}

/** An array as a whole picture, with a mark on each slot that `isWrong` picks out. */
export function arrayPicture(values: number[], isWrong?: (index: number) => boolean): Picture {
  const layout = { x: 1, y: 1, size: 30 };
  const shown = values.slice(0, 12);
  const marks = shown.flatMap((_, index) =>
    isWrong?.(index) ? markDifference(slotBox(layout, index)) : [],
  );
  return {
    width: Math.max(1, shown.length) * layout.size + 2,
    height: layout.size + 2,
    shapes: [...drawArray(shown, layout), ...marks],
  };
}

/** The board's array, in the strip under a lesson's puzzle. */
export const STRIP: GridLayout = { x: 19, y: 286, size: 38 };

export function drawStrip(board: number[], heading: Label = 'board'): Shape[] {
  return [
    drawCode(heading, { x: 190, y: 272 }, 15),
    ...drawArray(board, STRIP),
    ...drawIndexes(board.length, STRIP),
  ];
}
