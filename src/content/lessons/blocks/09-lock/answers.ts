import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';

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
    {
      mistake: 'only-three',
      code: `function lock(well, piece, at) {
        for (let r = 0; r < 3; r++) {
          for (let c = 0; c < 3; c++) if (piece[r][c] === 1) well[at.row + r][at.col + c] = 1;
        }
        return well;
      }`,
    },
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
      mistake: 'wrong-place',
      code: 'const lock = (well, piece) => well.map((line, row) => line.map((old, col) => old || (piece[row]?.[col] ?? 0)));',
    },
  ],
  script: [...presses(' '), ...ticks(30)],
};
