import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      [
        "rect(x - 40, 210, 80, 10, 'black');",
        "circle(x, 220, 20, 'red');\nrect(0, 300, 480, 60, 'green');",
      ],
    ],
  ],
  wrong: [
    ['eyes-together', ['x - 30', 'x'], ['x + 30', 'x']],
    ['parts-missing', ['x - 30', 'x + 210']],
    ['left-behind', ['x - 40', '200']],
  ],
};
