import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[["80, 'gold'", "150, 'orange'"]]],
  wrong: [
    ['moved', ['240, 180, 80', '80, 180, 20']],
    ['small', ['180, 80', '180, 40']],
    ['huge', ['180, 80', '180, 2080']],
    ['stray-characters', ['180, 80', '180，80']],
  ],
};
