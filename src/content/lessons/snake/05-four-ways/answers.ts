import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: [
    `const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
    const nextHead = (head: Cell, direction: Direction): Cell => ({
      row: head.row + STEPS[direction][0],
      col: head.col + STEPS[direction][1],
    });`,
    `function nextHead({ row, col }, direction) {
      switch (direction) {
        case 'up': return { row: row - 1, col };
        case 'down': return { row: row + 1, col };
        case 'left': return { row, col: col - 1 };
        default: return { row, col: col + 1 };
      }
    }`,
  ],
  wrong: [
    {
      mistake: 'stands-still',
      code: `function nextHead({ row, col }, direction) {
        if (direction === 'up') row--;
        if (direction === 'down') row++;
        if (direction === 'left') col - 1;
        if (direction === 'right') col + 1;
        return { row, col };
      }`,
    },
    {
      mistake: 'backwards',
      code: `function nextHead({ row, col }, direction) {
        if (direction === 'up') row++;
        if (direction === 'down') row--;
        if (direction === 'left') col--;
        if (direction === 'right') col++;
        return { row, col };
      }`,
    },
    {
      mistake: 'wrong-axis',
      code: `function nextHead({ row, col }, direction) {
        if (direction === 'up') col--;
        if (direction === 'down') col++;
        if (direction === 'left') row--;
        if (direction === 'right') row++;
        return { row, col };
      }`,
    },
    {
      mistake: 'stops-at-the-edge',
      code: `function nextHead({ row, col }, direction) {
        if (direction === 'up') row = Math.max(0, row - 1);
        if (direction === 'down') row++;
        if (direction === 'left') col = Math.max(0, col - 1);
        if (direction === 'right') col++;
        return { row, col };
      }`,
    },
  ],
  script: [...presses('d'), ...ticks(10), ...presses('s'), ...ticks(10)],
};
