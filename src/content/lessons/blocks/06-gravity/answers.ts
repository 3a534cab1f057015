import type { Answers } from '#authoring/exercise.ts';
import { ticks } from '#games/engine/game.ts';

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
      mistake: 'upwards',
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
  ],
  script: ticks(120),
};
