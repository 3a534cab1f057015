import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  one: [
    'const locked = emptyGrid(5, 5);',
    'const piece = [',
    '  [1, 1, 0],',
    '  [0, 1, 0],',
    '  [0, 1, 0],',
    '];',
    'const at = { row: 2, col: 1 };',
    '…',
  ],
};
