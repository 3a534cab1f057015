import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[["return 'white'", "return 'saddlebrown'"]]],
  wrong: [
    ['wrong-wall', ['row <= 12', 'row < 12']],
    ['no-crash', ['grid[row][20] = -1', 'grid[row][20] = 99']],
    [
      'apple-in-wall',
      ['  for (let row = 4; row <= 12; row++) grid[row][20] = -1;\n', ''],
      [
        '  apple = freeCell(grid);\n',
        '  apple = freeCell(grid);\n  for (let row = 4; row <= 12; row++) grid[row][20] = -1;\n',
      ],
    ],
  ],
};
