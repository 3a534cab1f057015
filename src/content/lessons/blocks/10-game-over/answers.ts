import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: [
    'const isGameOver = (piece: Grid, at: Cell) => piece.some((line, r) => line.includes(1) && at.row + r < 2);',
    `function isGameOver(piece, at) {
        const { top } = bounds(piece);
        if (top + at.row > 1) return false;
        return true;
      }`,
  ],
  wrong: [
    { mistake: 'grid-not-blocks', code: 'const isGameOver = (piece, at) => at.row <= 1;' },
    {
      mistake: 'row-0-only',
      code: 'const isGameOver = (piece, at) => at.row + bounds(piece).top === 0;',
    },
    {
      mistake: 'backwards',
      code: 'const isGameOver = (piece, at) => at.row + bounds(piece).top > 1;',
    },
  ],
  script: [...presses(' '), ...ticks(30)],
};
