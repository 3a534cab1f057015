import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['if (bricksLeft === 0) {\n    text', 'if (isOver() && lives > 0) {\n    text']]],
  wrong: [
    ['no-praise', ['if (bricksLeft === 0) {\n    text', 'if (isOver()) {\n    text']],
    ['no-praise', ['if (bricksLeft === 0) {\n    text', 'if (lives === 0) {\n    text']],
  ],
};
