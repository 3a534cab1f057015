import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { randomCell } from '../shared/samples.ts';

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
    {
      mistake: 'changes-column',
      code: `const moveUp = (head, tail) => ({ row: head.row - 1, col: tail.col });`,
    },
    {
      mistake: 'wrong-row',
      code: `const moveUp = (head, tail) =>
        ({ row: Math.min(head.row, tail.row) - 1, col: head.col });`,
    },
  ],
  script: [...presses('w'), ...ticks(10), ...presses('w'), ...ticks(10)],
  // There is no cell above the top row.
  anyInput(random) {
    const { row, col } = randomCell(random, 16, 27);
    return [{ row: row + 1, col }, randomCell(random, 17, 27)];
  },
};
