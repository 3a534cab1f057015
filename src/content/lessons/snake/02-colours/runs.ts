import type { Runs } from '#authoring/runs.ts';

export const runs: Runs = {
  'every-cell': [
    'const grid = [',
    '  [0, 0, 0, 0],',
    '  [3, 2, 1, 0],',
    '];',
    'const rows = 2;',
    'const cols = 4;',
    'function paint(row: number, col: number, hue: number) {',
    "  const colour = 'hsl(' + hue + ' 100% 55%)';",
    '  rect(col * 100, row * 100, 96, 96, colour);',
    '}',
    '…',
  ],
};
