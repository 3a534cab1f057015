import type { Cell } from '../../engine/types.ts';
import { SIZE } from '../size.ts';

export function cellOf(index: number): Cell {
  const row = Math.floor(index / SIZE);
  const col = index % SIZE;
  return { row: row, col: col };
}
