import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['(left &&', "((keyDown('a') || keyDown('ArrowLeft')) &&"]]],
  wrong: [
    ['leaves-stage', ['(left &&', "(keyDown('ArrowLeft') || keyDown('a') &&"]],
    ['does-not-move', ["|| keyDown('d')", "&& keyDown('d')"]],
  ],
};
