import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[["100, 180, 160, 120, 'tomato'", "150, 100, 90, 220, 'white'"]]],
  wrong: [
    ['sunk', ['100, 180, 160, 120', '100, 300, 160, 120']],
    ['floats', ['100, 180, 160, 120', '100, 80, 160, 120']],
    ['same-colour', ["'brown'", "'tomato'"]],
    [
      'door-covered',
      ["rect(160, 240, 40, 60, 'brown');", ''],
      ['rect(100', "rect(160, 240, 40, 60, 'brown');\nrect(100"],
    ],
  ],
};
