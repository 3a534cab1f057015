import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [['[...before];', '[];\nfor (let i = 0; i < before.length; i++) { after.push(before[i]); }']],
  ],
  wrong: [
    ['not-a-copy', ['[...before]', '[60, 120, 90]']],
    ['wrong-argument', ['[...before]', '[before]']],
  ],
};
