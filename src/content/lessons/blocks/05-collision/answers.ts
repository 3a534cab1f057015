import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { anyGrid, anyPiece, anyPlace } from '../any-input.ts';

const withTests = (tests: string, cols = 'piece.length'): string => `
function canMove(well, piece, at) {
  for (let r = 0; r < piece.length; r++) {
    for (let c = 0; c < ${cols}; c++) {
      if (piece[r][c] !== 1) continue;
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
      mistake: 'one-column-too-many',
      code: withTests('if (col < 0 || col > 11 || row > 15 || well[row][col] === 1) return false;'),
    },
    {
      mistake: 'no-floor',
      code: withTests('if (col < 0 || col > 10 || well[row]?.[col] === 1) return false;'),
    },
    {
      mistake: 'no-pile',
      code: withTests('if (col < 0 || col > 10 || row > 15) return false;'),
    },
    {
      mistake: 'stops-short',
      code: withTests(
        'if (col < 0 || col >= 10 || row >= 15 || well[row][col] === 1) return false;',
      ),
    },
    {
      mistake: 'refuses-0',
      code: withTests('if (row < 1 || well[row]?.[col] !== 0) return false;'),
    },
    { mistake: 'walls-only', code: withTests('if (col < 0 || col > 10) return false;') },
    {
      mistake: 'no-right-wall',
      code: withTests('if (col < 0 || row > 15 || well[row][col] === 1) return false;'),
    },
    { mistake: 'first-block-only', code: withTests('return well[row]?.[col] === 0;') },
    {
      mistake: 'right-wall',
      code: withTests('if (col < 0 || col === 11 || row > 15 || well[row].at(col)) return false;'),
    },
    {
      mistake: 'left-wall',
      code: withTests('if (col > 10 || row > 15 || (col >= 0 && well[row][col])) return false;'),
    },
    {
      mistake: 'settled-blocks',
      code: withTests('if (col < 0 || col > 10 || row > 15 || well[r][c]) return false;'),
    },
    {
      mistake: 'too-strict',
      code: withTests('if (col < 0 || col > 10 || row > 10 || well[row][col]) return false;'),
    },
  ],
  anyInput(random) {
    const piece = anyPiece(random);
    return [anyGrid(random, 16, 11), piece, anyPlace(random, piece, 3)];
  },
  script: [...presses(' '), ...ticks(30)],
};
