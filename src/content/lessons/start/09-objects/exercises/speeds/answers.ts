import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['randomInt(1, 4)', 'randomInt(2, 6) / 2']]],
  wrong: [
    ['jerky', ['prize.y += prize.speed', 'prize.y += randomInt(1, 4)']],
    ['same-speed', ['prize.y += prize.speed', 'prize.y += 2']],
  ],
};
