import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { pick } from '#games/engine/random.ts';
import { DIRECTIONS } from '#games/snake/body.ts';
import { randomCell } from '../shared/samples.ts';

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
      mistake: 'never-sideways',
      code: `function nextHead({ row, col }, direction) {
        if (direction === 'up') row--;
        if (direction === 'down') row++;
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
      mistake: 'minds-the-edge',
      code: `function nextHead({ row, col }, direction) {
        if (direction === 'up') row = Math.max(0, row - 1);
        if (direction === 'down') row++;
        if (direction === 'left') col = Math.max(0, col - 1);
        if (direction === 'right') col++;
        return { row, col };
      }`,
    },
    {
      mistake: 'minds-the-edge',
      code: `function nextHead({ row, col }, direction) {
        if (direction === 'up') row--;
        if (direction === 'down') row = (row + 1) % 17;
        if (direction === 'left') col--;
        if (direction === 'right') col = (col + 1) % 27;
        return { row, col };
      }`,
    },
    {
      mistake: 'stands-still',
      code: `function nextHead({ row, col }, direction) {
        if (direction === 'up') row--;
        if (direction === 'down') row++;
        if (direction === 'left') col--;
        if (direction === 'right') col += 0;
        return { row, col };
      }`,
    },
    {
      mistake: 'opposite-way',
      code: `function nextHead({ row, col }, direction) {
        if (direction === 'up') row--;
        if (direction === 'down') row--;
        if (direction === 'left') col--;
        if (direction === 'right') col++;
        return { row, col };
      }`,
    },
    {
      mistake: 'other-number-changes',
      code: `function nextHead({ row, col }, direction) {
        if (direction === 'up') row--;
        if (direction === 'down') row++;
        if (direction === 'left') col--;
        if (direction === 'right') row++;
        return { row, col };
      }`,
    },
    {
      mistake: 'assignment-in-condition',
      code: `function nextHead({ row, col }, direction) {
        if (direction === 'up') row -= 1;
        else if (direction === 'down') row += 1;
        else if (direction = 'left') col -= 1;
        else col += 1;
        return { row, col };
      }`,
    },
    {
      mistake: 'backwards-operator',
      code: `function nextHead({ row, col }, direction) {
        if (direction === 'up') row -= 1;
        else if (direction === 'down') row =+ 1;
        else if (direction === 'left') col -= 1;
        else col += 1;
        return { row, col };
      }`,
    },
  ],
  script: [...presses('d'), ...ticks(10), ...presses('s'), ...ticks(10)],
  anyInput: (random) => [randomCell(random, 17, 27), pick(random, DIRECTIONS)],
};
