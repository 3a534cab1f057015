import type { Cell } from '#games/engine/types.ts';
import { SIZE } from '#games/puzzle/size.ts';

export function cellOf(index: number): Cell {
  const row = 2 - Math.floor(index / SIZE);
  const col = index % SIZE;
  return { row: row, col: col };
}
