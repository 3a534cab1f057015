import type { Spot } from '#authoring/figure.ts';
import { cellBox, type GridLayout } from '#games/engine/draw-grid.ts';
import type { Cell } from '#games/engine/types.ts';
import { placeName } from '#games/snake/words.ts';

/** Makes each of these cells something to click. */
export function cellSpots<State>(
  layout: GridLayout,
  cells: Cell[],
  choose: (cell: Cell) => State,
): Spot<State>[] {
  return cells.map(({ row, col }) => ({
    ...cellBox(layout, { row, col }),
    label: placeName({ row, col }),
    next: () => choose({ row, col }),
  }));
}
