import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { nearOrFarBoard } from '../wide-boards.ts';

const forEachTile = (line: string, first = 1): string => `function distanceToGoal(board) {
  let total = 0;
  for (let tile = ${first}; tile <= 8; tile++) {
    const now = cellOf(board.indexOf(tile));
    const home = cellOf((tile + 8) % 9);
    const [rows, cols] = [now.row - home.row, now.col - home.col];
    ${line}
  }
  return total;
}`;

export const answers: Answers = {
  right: [
    `function distanceToGoal(board) {
      let total = 0;
      board.forEach((tile, index) => {
        if (tile === 0) return;
        total += Math.abs(Math.floor(index / 3) - Math.floor((tile - 1) / 3));
        total += Math.abs((index % 3) - ((tile - 1) % 3));
      });
      return total;
    }`,
    `const apart = (a: Cell, b: Cell) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
    const distanceToGoal = (board: number[]) =>
      board.reduce((sum, tile, i) => sum + (tile && apart(cellOf(i), cellOf(tile - 1))), 0);`,
  ],
  wrong: [
    {
      mistake: 'cancelled',
      code: forEachTile('total += rows + cols;'),
    },
    {
      mistake: 'no-estimate',
      code: forEachTile(''),
    },
    {
      mistake: 'one-abs',
      code: forEachTile('total += Math.abs(rows + cols);'),
    },
    {
      mistake: 'rows-only',
      code: forEachTile('total += Math.abs(rows);'),
    },
    {
      mistake: 'counts-tiles',
      code: forEachTile('if (rows !== 0 || cols !== 0) total++;'),
    },
    {
      mistake: 'last-only',
      code: forEachTile('total = Math.abs(rows) + Math.abs(cols);'),
    },
    {
      mistake: 'counts-gap',
      code: forEachTile('total += Math.abs(rows) + Math.abs(cols);', 0),
    },
    { mistake: 'rows-twice', code: forEachTile('total += Math.abs(rows) + Math.abs(rows);') },
    { mistake: 'too-low', code: forEachTile('total += Math.max(Math.abs(rows), Math.abs(cols));') },
  ],
  script: [...presses('s'), ...ticks(20)],
  anyInput: (random) => [nearOrFarBoard(random)],
};
