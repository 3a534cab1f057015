import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { anyGrid } from '../any-input.ts';

const COPY = '[[...piece[0]], [...piece[1]], [...piece[2]]]';

const withMove = (move: string, size = 3, start = COPY): string => `
function rotate(piece: Grid): Grid {
  const turned = ${start};
  for (let row = 0; row < ${size}; row++) {
    for (let col = 0; col < ${size}; col++) {
      ${move};
    }
  }
  return turned;
}`;

export const answers: Answers = {
  right: [
    'const rotate = (piece) => [2, 1, 0].map((col) => piece.map((row) => row[col]));',
    `export function rotate(p: Grid): Grid {
      const [[a, b, c], [d, e, f], [g, h, i]] = p;
      return [[c, f, i], [b, e, h], [a, d, g]];
    }`,
  ],
  wrong: [
    { mistake: 'mirror', code: withMove('turned[col][row] = piece[row][col]') },
    { mistake: 'clockwise', code: withMove('turned[col][2 - row] = piece[row][col]') },
    { mistake: 'other-mirror', code: withMove('turned[2 - col][2 - row] = piece[row][col]') },
    { mistake: 'upside-down', code: withMove('turned[2 - row][col] = piece[row][col]') },
    { mistake: 'half-turn', code: withMove('turned[2 - row][2 - col] = piece[row][col]') },
    { mistake: 'no-copy', code: withMove('turned[2 - col][row] = turned[row][col]') },
    { mistake: 'lost-blocks', code: withMove('turned[2 - col][row] = piece[row][col]', 2) },
    { mistake: 'ones-only', code: withMove('if (piece[row][col] === 1) turned[2 - col][row] = 1') },
    {
      mistake: 'shared-rows',
      code: withMove('turned[2 - col][row] = piece[row][col]', 3, 'Array(3).fill([])'),
    },
    {
      mistake: 'shared-rows',
      code: withMove('turned[2 - col].push(piece[row][col])', 3, 'new Array(3).fill(new Array())'),
    },
  ],
  anyInput: (random) => [anyGrid(random, 3)],
  script: [...presses('ArrowUp'), ...ticks(30)],
};
