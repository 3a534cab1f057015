import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  deal: ['let board = [1, 2, 3, 4, 5, 6, 7, 8, 0];', '…'],
  move: [
    'const SIZE = 3;',
    "const TUNE = 'C5 E5 G5 C6';",
    'let board = [1, 2, 3, 4, 0, 5, 7, 8, 6];',
    'let before = board;',
    'let progress = 1;',
    'let moves = 0;',
    'function countMove() {',
    '  moves++;',
    '}',
    '…',
    "move('left');",
  ],
};
