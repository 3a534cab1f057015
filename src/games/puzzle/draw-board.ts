import type { Hue } from '#common/palette.ts';
import { cellBox, markDifference, type GridLayout } from '../engine/draw-grid.ts';
import { inset, rect, tile } from '../engine/draw.ts';
import type { Box, Picture, Shape } from '../engine/scene.ts';
import { PLACES, type Board } from './board.ts';

/** Tiles that belong in the same row share a colour. */
const ROW_HUES: Hue[] = ['orange', 'yellow', 'cyan'];

/** One tile, in the place `box`. With an `id` it glides about in figures. */
export function drawTile(value: number, box: Box, id?: string): Shape[] {
  const hue = ROW_HUES[Math.floor((value - 1) / 3)] ?? 'red';
  const label = String(value).length > 3 ? '?' : String(value);
  return tile(inset(box, box.width * 0.04), hue, label, { id });
}

/** An empty place. */
export function drawHollow(box: Box): Shape {
  return rect(inset(box, box.width * 0.04), { fill: 'shade', radius: box.width * 0.18 });
}

export function drawTray(layout: GridLayout): Shape[] {
  const { x, y, size } = layout;
  const frame = inset({ x, y, width: size * 3, height: size * 3 }, -size * 0.08);
  return [
    rect(frame, { fill: 'line', radius: size * 0.28 }),
    ...PLACES.map((place) => drawHollow(cellBox(layout, place))),
  ];
}

/** A board standing still in its tray. */
export function drawBoard(board: Board, layout: GridLayout, id?: string): Shape[] {
  const tiles = PLACES.flatMap((place, index) => {
    const value = board[index];
    return value ? drawTile(value, cellBox(layout, place), id && `${id}-${value}`) : [];
  });
  return [...drawTray(layout), ...tiles];
}

/** A board as a whole picture, with a mark on each place that differs from `other`. */
export function boardPicture(board: Board, other: Board = board): Picture {
  const layout = { x: 4, y: 4, size: 32 };
  const marks = PLACES.filter((_, index) => board[index] !== other[index]).flatMap((place) =>
    markDifference(cellBox(layout, place)),
  );
  return { width: 104, height: 104, shapes: [...drawBoard(board, layout), ...marks] };
}
