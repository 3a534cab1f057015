import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { nearOrFarBoard } from '../wide-boards.ts';

const INVERTED = 'board[j] !== 0 && board[i] > board[j]';

const counting = (
  test: string,
  answer = 'inversions % 2 === 0',
): string => `function isSolvable(board) {
  let inversions = 0;
  for (let i = 0; i < 9; i++) {
    for (let j = i + 1; j < 9; j++) if (${test}) inversions++;
  }
  return ${answer};
}`;

export const answers: Answers = {
  right: [
    `function isSolvable(board) {
      const tiles = board.filter((tile) => tile !== 0);
      let even = true;
      for (let place = 0; place < 8; place++) {
        if (tiles[place] === place + 1) continue;
        tiles[tiles.indexOf(place + 1)] = tiles[place];
        tiles[place] = place + 1;
        even = !even;
      }
      return even;
    }`,
    `const isSolvable = (board: number[]) =>
      board.flatMap((a, i) => board.slice(i).filter((b) => b > 0 && b < a)).length % 2 === 0;`,
  ],
  wrong: [
    {
      mistake: 'accepts-all',
      code: counting(INVERTED, 'true'),
    },
    {
      mistake: 'backwards',
      code: counting(INVERTED, 'inversions % 2 === 1'),
    },
    {
      mistake: 'no-inversions',
      code: counting(INVERTED, 'inversions === 0'),
    },
    {
      mistake: 'counts-gap',
      code: counting('board[i] > board[j]'),
    },
    {
      mistake: 'neighbours-only',
      code: counting(`j === i + 1 && ${INVERTED}`),
    },
    {
      mistake: 'stops-short',
      code: counting(`j < 8 && ${INVERTED}`),
    },
    {
      mistake: 'adds-gap-row',
      code: counting(INVERTED, '(inversions + Math.floor(board.indexOf(0) / 3)) % 2 === 0'),
    },
    { mistake: 'odd-let-through', code: counting(`i > 0 && ${INVERTED}`) },
  ],
  script: [...presses('ArrowLeft', 'ArrowUp'), ...ticks(20)],
  anyInput: (random) => [nearOrFarBoard(random)],
};
