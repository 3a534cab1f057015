import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [[['x += 3', 'x += 5']]],
  wrong: [
    ['key-does-nothing', ['||', '&&']],
    ['double-speed', [" || keyDown('d')) {", ") { x += 3; }\n  if (keyDown('d')) {"]],
    ['never-stops', ["keyDown('d')", 'x']],
  ],
};
