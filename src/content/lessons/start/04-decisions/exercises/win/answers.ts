import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['score >= 10', 'score > 9']]],
  wrong: [
    ['no-win', ['score >= 10', 'score > 10']],
    ['both', ['} else {', '}\n{']],
    ['false-win', ['>= 10', '>= 9']],
  ],
};
