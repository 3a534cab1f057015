import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  step: [
    'let game = {',
    '  grid: [',
    '    [0, 0, 0, 0],',
    '    [3, 2, 1, 0],',
    '  ],',
    "  direction: 'right',",
    '};',
    'let isOver = false;',
    "let lastKey = 'w';",
    '…',
    'step();',
  ],
  eat: [
    'const ROWS = 2;',
    'const COLS = 4;',
    'const grid = [',
    '  [0, 0, 0, 0],',
    '  [3, 2, 1, 0],',
    '];',
    'const next = { row: 1, col: 3 };',
    "const result = 'eat';",
    'let isOver = false;',
    'let apple = next;',
    'function freeCell(grid: Grid): Cell {',
    '  return { row: 0, col: 0 };',
    '}',
    '…',
  ],
};
