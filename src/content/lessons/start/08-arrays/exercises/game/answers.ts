import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      [
        '  if (row >= 0 && row < rows && bricks',
        '  if (row < 0 || row >= bricks.length) { return; }\n  if (bricks',
      ],
    ],
  ],
  wrong: [
    ['run-on-line', ['= [\n  [1, 1, 1, 1, 1, 1, 1, 1],', '= [\n  [1, 1, 1, 1, 1, 1, 1, 1]']],
    ['draws-gaps', ['      if (bricks[row][col] === 1)', '      if (bricks[row][col] >= 0)']],
    ['does-not-break', ['  breakBrick();\n', '']],
    ['no-bounce', ['= 0;\n    speedY = -speedY;', '= 0;']],
    ['past-end', ['row >= 0 && row < rows && ', '']],
    ['bounces-on-air', [' && bricks[row][col] === 1', '']],
  ],
};
