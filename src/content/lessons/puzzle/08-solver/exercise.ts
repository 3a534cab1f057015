import { aNumber, defineExercise } from '#authoring/exercise.ts';
import type { Board } from '#games/puzzle/board.ts';
import { boardPicture } from '#games/puzzle/draw-board.ts';
import { distanceToGoal } from '#games/puzzle/rules/distance-to-goal.ts';
import { anyBoard, boardCase, oneSwapFromGoal } from '../boards.ts';
import { mistakes, signs } from './mistakes.ts';
import { scenario } from './scenario.ts';

export const exercise = defineExercise({
  solution: distanceToGoal,
  returns: aNumber,
  scenario,
  hue: 'orange',
  cases: [
    boardCase('123/456/780', { en: 'The goal', zh: '目标局面' }),
    boardCase('123/456/708', { en: 'One column from home', zh: '离家一列' }),
    boardCase('123/450/786', { en: 'One row from home', zh: '离家一行' }),
    boardCase('023/456/781', { en: 'A tile in the far corner', zh: '一个方块在对角' }),
    boardCase('127/456/380', { en: 'Two tiles swapped', zh: '两个方块对调' }),
    boardCase('867/254/301', { en: 'One of the two hardest', zh: '最难的两个局面之一' }),
  ],
  // Between them, these put every tile in every place.
  edges: () => oneSwapFromGoal().map((board): [Board] => [board]),
  generate: (random): [Board] => [anyBoard(random)],
  mistakes,
  signs,
  drawGiven: (board) => boardPicture(board),
});
