import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  loops: [
    'const piece = [',
    '  [1, 1, 0],',
    '  [0, 1, 0],',
    '  [0, 1, 0],',
    '];',
    'const mirrored = emptyGrid(3, 3);',
    '…',
  ],
};
