import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['  else lastKey = key;', '  lastKey = key;']]],
  wrong: [
    ['turns-twice', ['else lastKey = key', 'else game = updateWithInput(game, key)']],
    ['no-restart', ["  if (key === 'Enter') newGame();\n  else ", '  ']],
  ],
};
