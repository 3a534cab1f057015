import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  ask: [
    'const well = emptyGrid(5, 5);',
    'const piece = [',
    '  [1, 1, 0],',
    '  [0, 1, 0],',
    '  [0, 1, 0],',
    '];',
    'let at = { row: 0, col: 2 };',
    '…',
  ],
};
