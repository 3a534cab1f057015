import type { Answers } from '#authoring/exercise.ts';
import { presses } from '#games/engine/game.ts';
import { anyPiece } from '../any-input.ts';

const RECORDS =
  'if (col < left) left = col; if (row > bottom) bottom = row; if (col > right) right = col;';

const withRecords = (starts: string, tests = RECORDS, cols = 'piece.length'): string => `
function bounds(piece) {
  let [top, left, bottom, right] = [piece.length, ${starts}];
  for (let row = 0; row < piece.length; row++) {
    for (let col = 0; col < ${cols}; col++) {
      if (piece[row][col] !== 1) continue;
      if (row < top) top = row;
      ${tests}
    }
  }
  return { top, left, bottom, right };
}`;

export const answers: Answers = {
  right: [
    `function bounds(piece: Grid) {
        const rows = [...piece.keys()].filter((row) => piece[row].includes(1));
        const cols = [...piece.keys()].filter((col) => piece.some((line) => line[col] === 1));
        return { left: cols[0], right: Math.max(...cols), top: rows[0], bottom: Math.max(...rows) };
      }`,
    `const bounds = (p) => {
        let [top, left, bottom, right] = [0, 0, p.length - 1, p.length - 1];
        while (!p[top].includes(1)) top++;
        while (!p[bottom].includes(1)) bottom--;
        while (p.every((line) => line[left] === 0)) left++;
        while (p.every((line) => line[right] === 0)) right--;
        return { top, left, bottom, right };
      };`,
  ],
  wrong: [
    { mistake: 'only-three', code: withRecords('piece.length, -1, -1', RECORDS, '3') },
    {
      mistake: 'never-moves',
      code: withRecords('0, piece.length - 1, piece.length - 1'),
    },
    {
      mistake: 'left-stuck',
      code: withRecords('0, -1, -1'),
    },
    {
      mistake: 'last-block',
      code: withRecords('99, -1, -1', 'if (col < left) left = col; bottom = row; right = col;'),
    },
    {
      mistake: 'one-too-far',
      code: withRecords(
        '99, 0, 0',
        'if (col < left) left = col; bottom = row + 1; if (col >= right) right = col + 1;',
      ),
    },
    { mistake: 'right-stuck', code: withRecords('99, piece.length - 1, piece.length - 1') },
    { mistake: 'bottom-stuck', code: withRecords('99, piece.length - 1, -1') },
    { mistake: 'other-side', code: withRecords('2, -1, -1') },
    { mistake: 'other-side', code: withRecords('99, 1, 1') },
  ],
  anyInput: (random) => [anyPiece(random)],
  script: presses('ArrowRight', 'ArrowRight', 'ArrowRight', ' '),
};
