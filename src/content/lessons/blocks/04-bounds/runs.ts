import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  record: [
    'const piece = [',
    '  [1, 1, 0],',
    '  [0, 1, 0],',
    '  [0, 1, 0],',
    '];',
    'const row = 1;',
    '…',
  ],
};
