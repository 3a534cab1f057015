import type { Answers } from '#authoring/exercise.ts';
import { ticks } from '#games/engine/game.ts';
import { anyPosition } from '../any-input.ts';

const asking = (place: string, test = 'canMove(well, piece, to)'): string => `
function fall(well, piece, at) {
  const to = ${place};
  return ${test} ? to : at;
}`;

const BELOW = '{ row: at.row + 1, col: at.col }';

export const answers: Answers = {
  right: [
    `const fall = (well: Grid, piece: Grid, { row, col }: Cell): Cell => ({
        col,
        row: canMove(well, piece, { row: row + 1, col }) ? row + 1 : row,
      });`,
    `function fall(well, piece, at) {
        at.row++;
        if (!canMove(well, piece, at)) at.row--;
        return at;
      }`,
  ],
  wrong: [
    {
      mistake: 'no-test',
      code: `function fall(well, piece, at) {
        if (canMove(well, piece, at)) return { row: at.row + 1, col: at.col };
        return at;
      }`,
    },
    {
      mistake: 'floats',
      code: 'const fall = (well, piece, at) => ({ row: at.row - 1, col: at.col });',
    },
    {
      mistake: 'sideways',
      code: 'const fall = (well, piece, at) => ({ row: at.row, col: at.col + 1 });',
    },
    {
      mistake: 'all-the-way',
      code: `function fall(well, piece, at) {
        while (canMove(well, piece, { row: at.row + 1, col: at.col })) at.row++;
        return at;
      }`,
    },
    { mistake: 'slides', code: asking('{ row: at.row, col: at.col - 1 }') },
    { mistake: 'too-far', code: asking('{ row: at.row + 2, col: at.col }') },
    { mistake: 'backwards', code: asking(BELOW, '!canMove(well, piece, to)') },
    { mistake: 'stays', code: asking(BELOW, 'at.row < 13 && canMove(well, piece, to)') },
    { mistake: 'stays', code: asking(BELOW, 'at.row > 0 && canMove(well, piece, to)') },
    { mistake: 'no-room', code: asking(BELOW, 'at.row < 14') },
  ],
  anyInput: anyPosition,
  script: ticks(120),
};
