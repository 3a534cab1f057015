import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      [
        "  if (key === '1') choose(0);\n  if (key === '2') choose(1);\n  if (key === '3') choose(2);\n  if (key === '4') choose(3);",
        '  choose(Number(key) - 1);',
      ],
    ],
  ],
  wrong: [
    ['rolls-again', ["key === ' ' && phase === 'roll'", "key === ' '"]],
    ['wrong-plane', ['choose(0)', 'choose(1)']],
  ],
};
