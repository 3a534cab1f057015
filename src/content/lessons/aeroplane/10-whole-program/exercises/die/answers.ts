import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['randomInt(1, 6)', 'Math.floor(Math.random() * 6) + 1']]],
  wrong: [
    ['wrong-faces', ['randomInt(1, 6)', 'randomInt(0, 5)']],
    [
      'stuck',
      [
        '  else turn = nextPlayer(turn, roll);\n}\n\nfunction chooseBest',
        '}\n\nfunction chooseBest',
      ],
    ],
    ['wrong-pips', ['pips += roll', 'pips = roll']],
  ],
};
