import type { Cell } from '../../engine/types.ts';

export function cellOf(index: number): Cell {
  const row = Math.floor(index / 3);
  const col = index % 3;
  return { row: row, col: col };
}
