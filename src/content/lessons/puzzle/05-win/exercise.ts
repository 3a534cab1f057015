import { aBoolean, defineExercise } from '#authoring/exercise.ts';
import { GOAL, type Board } from '#games/puzzle/board.ts';
import { boardPicture } from '#games/puzzle/draw-board.ts';
import { isSolved } from '#games/puzzle/rules/is-solved.ts';
import { anyBoard, boardCase, oneSwapFromGoal, swapped, withEachGap } from '../boards.ts';
import { mistakes, signs } from './mistakes.ts';
import { scenario } from './scenario.ts';

/** Boards that are easy to take for the goal: in order round the gap, or with few places wrong. */
function nearMisses(): Board[] {
  const oneSwap = oneSwapFromGoal();
  const twoSwaps = oneSwap.flatMap((board) => [0, 4, 7].map((at) => swapped(board, at, at + 1)));
  return [...withEachGap(GOAL), ...oneSwap, ...twoSwaps];
}

export const exercise = defineExercise({
  solution: isSolved,
  returns: aBoolean,
  scenario,
  hue: 'orange',
  cases: [
    boardCase('123/456/780', { en: 'The goal', zh: '目标局面' }),
    boardCase('123/456/708', { en: 'One move to go', zh: '还差一步' }),
    boardCase('012/345/678', { en: 'In order, but the gap is first', zh: '顺序对，可空位在最前' }),
    boardCase('213/456/780', { en: '1 and 2 swapped', zh: '1 和 2 对调' }),
    boardCase('123/546/780', { en: '4 and 5 swapped', zh: '4 和 5 对调' }),
    boardCase('123/456/870', { en: '7 and 8 swapped', zh: '7 和 8 对调' }),
    boardCase('867/201/345', { en: 'Nothing is home', zh: '全都不在家' }),
  ],
  edges: () => nearMisses().map((board): [Board] => [board]),
  generate: (random): [Board] => [anyBoard(random)],
  mistakes,
  signs,
  drawGiven: (board) => boardPicture(board),
});
