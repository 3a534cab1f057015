import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { pick } from '#games/engine/random.ts';
import { DIRECTIONS } from '#games/puzzle/board.ts';
import { nearOrFarBoard } from '../wide-boards.ts';

const sideways = (left: string, right: string): string => `function slide(board, direction) {
  const gap = board.indexOf(0);
  const col = gap % 3;
  let from = gap;
  if (direction === 'up' && gap < 6) from = gap + 3;
  if (direction === 'down' && gap > 2) from = gap - 3;
  if (direction === 'left') from = ${left};
  if (direction === 'right') from = ${right};
  board[gap] = board[from];
  board[from] = 0;
  return board;
}`;

export const answers: Answers = {
  right: [
    `function slide(board, direction) {
      const gap = board.indexOf(0);
      const [down, across] = { up: [1, 0], down: [-1, 0], left: [0, 1], right: [0, -1] }[direction];
      const row = Math.floor(gap / 3) + down;
      const col = (gap % 3) + across;
      if (row < 0 || row > 2 || col < 0 || col > 2) return board;
      board[gap] = board[row * 3 + col];
      board[row * 3 + col] = 0;
      return board;
    }`,
    `const slide = (board: number[], direction: Direction) => {
      const sources = { up: '345678678', down: '012012345', left: '122455788', right: '001334667' };
      const tile = board[Number(sources[direction][board.indexOf(0)])];
      return board.map((value) => (value === tile ? 0 : value === 0 ? tile : value));
    };`,
  ],
  wrong: [
    {
      mistake: 'not-sideways',
      code: sideways('gap', 'gap'),
    },
    {
      mistake: 'moved-gap',
      code: sideways('col > 0 ? gap - 1 : gap', 'col < 2 ? gap + 1 : gap'),
    },
    {
      mistake: 'wraps',
      code: sideways('gap < 8 ? gap + 1 : gap', 'gap > 0 ? gap - 1 : gap'),
    },
    {
      mistake: 'wrong-tile',
      code: sideways('gap < 6 ? gap + 3 : gap', 'gap > 2 ? gap - 3 : gap'),
    },
    {
      mistake: 'half-swap',
      code: `function slide(board, direction) {
        const gap = board.indexOf(0);
        board[gap] = board[(gap + 3) % 9];
        return board;
      }`,
    },
    { mistake: 'tests-row', code: sideways('gap < 6 ? gap + 1 : gap', 'gap > 2 ? gap - 1 : gap') },
    { mistake: 'stuck', code: sideways('col < 1 ? gap + 1 : gap', 'col > 0 ? gap - 1 : gap') },
    {
      mistake: 'from-another-row',
      code: sideways('gap === 5 || gap === 8 ? gap : gap + 1', 'col > 0 ? gap - 1 : gap'),
    },
  ],
  script: [...presses('ArrowRight'), ...ticks(20)],
  anyInput: (random) => [nearOrFarBoard(random), pick(random, DIRECTIONS)],
};
