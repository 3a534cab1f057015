import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { anyPiece, anyPlace } from '../any-input.ts';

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
    { mistake: 'place-ignored', code: 'const isGameOver = (piece, at) => bounds(piece).top < 2;' },
    {
      mistake: 'lowest-block',
      code: 'const isGameOver = (piece, at) => at.row + bounds(piece).bottom < 2;',
    },
    {
      mistake: 'row-1-only',
      code: 'const isGameOver = (piece, at) => at.row + bounds(piece).top === 1;',
    },
    {
      mistake: 'row-2-too',
      code: 'const isGameOver = (piece, at) => at.row + bounds(piece).top <= 2;',
    },
    {
      mistake: 'ends-early',
      code: 'const isGameOver = (piece, at) => at.row + (piece[0].includes(1) ? 0 : 1) <= 1;',
    },
    { mistake: 'plays-on', code: 'const isGameOver = (piece, at) => at.row === 0;' },
  ],
  anyInput(random) {
    const piece = anyPiece(random);
    return [piece, anyPlace(random, piece)];
  },
  script: [...presses(' '), ...ticks(30)],
};
