import type { ProgramAnswers } from '#authoring/program.ts';

export const answers: ProgramAnswers = {
  right: [
    [
      ['x: number', 'at'],
      ['x - 10', 'at - 10'],
      ['circle(x', 'circle(at'],
    ],
  ],
  wrong: [
    ['ignores-x', ['x - 10', '90']],
    ['too-few', ['tree(240);\ntree(380);', '']],
    [
      'no-function',
      ['function tree', 'function Tree'],
      ['tree(100);\ntree(240);\ntree(380);', 'Tree(100);'],
    ],
  ],
};
