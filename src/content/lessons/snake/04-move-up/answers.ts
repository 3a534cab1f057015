import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: [
    `const moveUp = (head: Cell): Cell => ({ ...head, row: head.row - 1 });`,
    `function moveUp(oldHead, oldTail) {
      oldHead.row--;
      return oldHead;
    }`,
  ],
  wrong: [
    {
      mistake: 'tail-column',
      code: `const moveUp = (head, tail) => ({ row: tail.col - 1, col: head.col });`,
    },
    {
      mistake: 'tail-row',
      code: `const moveUp = (head, tail) => ({ row: tail.row - 1, col: head.col });`,
    },
    {
      mistake: 'head-column',
      code: `const moveUp = (head, tail) => ({ row: head.col - 1, col: head.col });`,
    },
    {
      mistake: 'goes-down',
      code: `const moveUp = (head, tail) => ({ row: head.row + 1, col: head.col });`,
    },
  ],
  script: [...presses('w'), ...ticks(10), ...presses('w'), ...ticks(10)],
};
