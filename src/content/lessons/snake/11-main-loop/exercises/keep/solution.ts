import { nextHead } from '#games/snake/rules/next-head.ts';
import type { Cell } from '#games/engine/types.ts';

export function upThenLeft(head: Cell): Cell {
  const above = nextHead(head, 'up');
  return nextHead(above, 'left');
}
