import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[["'ivory'", "'gold'"]]],
  wrong: [
    ['wrong-size', ['moon.size', '40']],
    ['wrong-place', ['moon.x, moon.y', 'moon.y, moon.x']],
    ['unknown-name', ['moon.x,', 'x,']],
  ],
};
