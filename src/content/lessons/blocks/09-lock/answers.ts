import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { anyPosition } from '../any-input.ts';

const withVisit = (visit: string, cols = 'piece.length'): string => `
function lock(well, piece, at) {
  for (let r = 0; r < piece.length; r++) {
    for (let c = 0; c < ${cols}; c++) if (piece[r][c] === 1) ${visit};
  }
  return well;
}`;

export const answers: Answers = {
  right: [
    `const lock = (well: Grid, piece: Grid, at: Cell): Grid =>
        well.map((line, row) => line.map((old, col) => old || (piece[row - at.row]?.[col - at.col] ?? 0)));`,
    `function lock(well, piece, at) {
        const n = piece.length;
        for (let i = 0; i < n * n; i++) {
          const [r, c] = [Math.floor(i / n), i % n];
          if (piece[r][c]) well[at.row + r][at.col + c] = 1;
        }
        return well;
      }`,
  ],
  wrong: [
    { mistake: 'only-three', code: withVisit('well[at.row + r][at.col + c] = 1', '3') },
    {
      mistake: 'rubs-out',
      code: `const lock = (well, piece, at) =>
        well.map((line, row) => line.map((old, col) => piece[row - at.row]?.[col - at.col] ?? old));`,
    },
    {
      mistake: 'whole-grid',
      code: `const lock = (well, piece, at) =>
        well.map((line, row) => line.map((old, col) => (piece[row - at.row]?.[col - at.col] >= 0 ? 1 : old)));`,
    },
    {
      mistake: 'top-corner',
      code: 'const lock = (well, piece) => well.map((line, row) => line.map((old, col) => old || (piece[row]?.[col] ?? 0)));',
    },
    { mistake: 'wrong-place', code: withVisit('well[r][at.col + c] = 1') },
    { mistake: 'too-few', code: withVisit('{ well[at.row + r][at.col + c] = 1; return well; }') },
  ],
  anyInput: anyPosition,
  script: [...presses(' '), ...ticks(30)],
};
