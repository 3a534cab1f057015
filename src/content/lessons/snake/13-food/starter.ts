import { sameCell } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';

export function outcome(
  grid: Grid,
  next: Cell,
  food: Cell,
): 'move' | 'eat' | 'crash' {
  // en: What is in the cell called next: the apple,
  // en: nothing, the tail, or the rest of the body?
  // zh: next 这一格里是什么？
  // zh: 苹果、空格子、蛇尾，还是别的蛇身？
  return 'move';
}
