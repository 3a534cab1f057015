import { cellsOf } from '#games/engine/grid.ts';
import type { Grid } from '#games/engine/types.ts';

export type Flaw = 'wrong-size' | 'other-numbers' | 'too-few' | 'in-parts';

function isJoinedUp(grid: Grid): boolean {
  const blocks = cellsOf(grid).filter((cell) => cell.value === 1);
  const reached = new Set(blocks.slice(0, 1));
  for (const { row, col } of reached) {
    for (const block of blocks) {
      if (Math.abs(block.row - row) + Math.abs(block.col - col) === 1) reached.add(block);
    }
  }
  return reached.size === blocks.length;
}

/** The first thing that stops a grid from being a piece, if anything does. */
export function flawOf(grid: Grid): Flaw | null {
  const values = grid.flat();
  if (grid.length !== 3 || grid.some((row) => row.length !== 3)) return 'wrong-size';
  if (values.some((value) => value !== 0 && value !== 1)) return 'other-numbers';
  if (values.filter(Boolean).length < 3) return 'too-few';
  return isJoinedUp(grid) ? null : 'in-parts';
}
