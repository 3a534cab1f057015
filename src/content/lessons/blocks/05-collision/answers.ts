import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

const withTests = (tests: string, size = 'piece.length'): string => `
function canMove(well, piece, at) {
  for (let r = 0; r < ${size}; r++) {
    for (let c = 0; c < ${size}; c++) {
      if (piece[r][c] === 0) continue;
      const [row, col] = [at.row + r, at.col + c];
      ${tests}
    }
  }
  return true;
}`;

export const answers: Answers = {
  right: [
    `const canMove = (well: Grid, piece: Grid, at: Cell) =>
        piece.every((line, r) => line.every((value, c) => !value || well[at.row + r]?.[at.col + c] === 0));`,
    withTests('if (col < 0 || col > 10 || row > 15 || well[row][col]) return false;'),
  ],
  wrong: [
    { mistake: 'only-three', code: withTests('if (well[row]?.[col] !== 0) return false;', '3') },
    {
      mistake: 'right-wall',
      code: withTests('if (col < 0 || col > 11 || row > 15 || well[row][col] === 1) return false;'),
    },
    {
      mistake: 'floor',
      code: withTests('if (col < 0 || col > 10 || well[row]?.[col] === 1) return false;'),
    },
    {
      mistake: 'settled-blocks',
      code: withTests('if (col < 0 || col > 10 || row > 15) return false;'),
    },
    {
      mistake: 'too-strict',
      code: withTests(
        'if (col < 0 || col >= 10 || row >= 15 || well[row][col] === 1) return false;',
      ),
    },
  ],
  script: [...presses(' '), ...ticks(30)],
};
