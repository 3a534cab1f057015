import { nextHead } from '#games/snake/rules/next-head.ts';
import type { Cell } from '#games/engine/types.ts';

// en: The head should go up, then left, but the
// en: first step is lost. Find the slip.
// zh: 蛇头应该先向上、再向左，可是第一步白算了。找出
// zh: 错在哪里。
export function upThenLeft(head: Cell): Cell {
  nextHead(head, 'up');
  return nextHead(head, 'left');
}
