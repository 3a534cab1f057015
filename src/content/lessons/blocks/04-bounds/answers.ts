import type { Answers } from '#authoring/exercise.ts';
import { presses } from '#games/engine/game.ts';

const withRecords = (starts: string, tests: string): string => `
function bounds(piece) {
  let [top, left, bottom, right] = [3, ${starts}];
  for (let row = 0; row < piece.length; row++) {
    for (let col = 0; col < piece.length; col++) {
      if (piece[row][col] === 0) continue;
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
    {
      mistake: 'only-three',
      code: `function bounds(piece) {
        const rows = [0, 1, 2].filter((row) => piece[row].includes(1));
        const cols = [0, 1, 2].filter((col) => piece.some((line) => line[col] === 1));
        return { top: rows[0], left: cols[0], bottom: rows.pop(), right: cols.pop() };
      }`,
    },
    {
      mistake: 'never-moves',
      code: withRecords(
        '0, piece.length - 1, piece.length - 1',
        'if (col < left) left = col; if (row > bottom) bottom = row; if (col > right) right = col;',
      ),
    },
    {
      mistake: 'left-stuck',
      code: withRecords(
        '0, -1, -1',
        'if (col < left) left = col; if (row > bottom) bottom = row; if (col > right) right = col;',
      ),
    },
    {
      mistake: 'last-block',
      code: withRecords('3, -1, -1', 'if (col < left) left = col; bottom = row; right = col;'),
    },
    {
      mistake: 'one-too-far',
      code: withRecords(
        '3, 0, 0',
        'if (col < left) left = col; bottom = row + 1; if (col >= right) right = col + 1;',
      ),
    },
  ],
  script: presses('ArrowRight', 'ArrowRight', 'ArrowRight', ' '),
};
