import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  scan: [
    'const rows = [',
    '  [0, 0, 0],',
    '  [1, 0, 1],',
    '  [1, 1, 1],',
    '];',
    'let row = 2;',
    '…',
  ],
  either: ['const isFull = true;', '…'],
};
