import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  try: [
    'const well = emptyGrid(5, 5);',
    'let piece = [[1, 1]];',
    'let at = { row: 0, col: 2 };',
    'const shape = piece;',
    'const down = 1;',
    'const by = 1;',
    '…',
  ],
  land: [
    "const TUNE = 'C5 E5 G5 C6';",
    'let well = emptyGrid(4, 3);',
    'let piece = [[1, 1, 1]];',
    'let at = { row: 3, col: 0 };',
    'let points = 0;',
    'let isOver = false;',
    'function bringNext() {',
    "  console.log('bringNext');",
    '}',
    '…',
  ],
};
