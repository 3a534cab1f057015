import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      [
        '      drawCell(row, col, colourOf(game.grid[row][col]));',
        '      const value = game.grid[row][col];\n      if (value > 0) drawCell(row, col, colourOf(value));',
      ],
    ],
  ],
  wrong: [
    ['wrong-cell', ['drawCell(row, col, colourOf', 'drawCell(col, row, colourOf']],
    ['wrong-argument', ['colourOf(game.grid[row][col])', 'game.grid[row][col]']],
    ['one-colour', ['colourOf(game.grid[row][col])', "game.grid[row][col] ? 'red' : 'grey'"]],
  ],
};
