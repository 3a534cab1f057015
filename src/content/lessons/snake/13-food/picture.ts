import { cellBox, type GridLayout } from '#games/engine/draw-grid.ts';
import { inset, rect } from '#games/engine/draw.ts';
import type { Picture, Shape } from '#games/engine/scene.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { drawApple, middleOf } from '#games/snake/draw-board.ts';
import { drawTarget, PICTURE_LAYOUT, snakePicture } from '../shared/squares.ts';

export function drawFood(layout: GridLayout, food: Cell): Shape[] {
  return [
    rect(inset(cellBox(layout, food), layout.size * 0.15), { fill: 'shade' }),
    ...drawApple(middleOf(layout, food), layout.size * 0.8),
  ];
}

export function choicePicture(grid: Grid, next: Cell, food: Cell): Picture {
  const extras = [...drawFood(PICTURE_LAYOUT, food), drawTarget(PICTURE_LAYOUT, next)];
  return snakePicture(grid, grid, extras);
}
