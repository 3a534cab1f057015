import type { Change } from '#authoring/program.ts';

export const changes: Change[] = [
  [
    '  const grid = startup(ROWS, COLS);\n',
    `  const grid = startup(ROWS, COLS);
  for (let row = 4; row <= 12; row++) grid[row][20] = -1;
`,
  ],
  [
    '  if (value === 0) return EMPTY_COLOUR;\n',
    `  if (value === 0) return EMPTY_COLOUR;
  if (value === -1) return 'white';
`,
  ],
];
