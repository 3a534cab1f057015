import { aBoolean, defineExercise } from '#authoring/exercise.ts';
import { GOAL, type Board } from '#games/puzzle/board.ts';
import { boardPicture } from '#games/puzzle/draw-board.ts';
import { isSolvable } from '#games/puzzle/rules/is-solvable.ts';
import { anyBoard, boardCase, oneSwapFromGoal, withEachGap } from '../boards.ts';
import { mistakes, signs } from './mistakes.ts';
import { scenario } from './scenario.ts';

export const exercise = defineExercise({
  solution: isSolvable,
  returns: aBoolean,
  scenario,
  hue: 'orange',
  cases: [
    boardCase('123/456/780', { en: 'The goal: no inversions', zh: '目标局面：没有逆序对' }),
    boardCase('123/456/870', { en: '7 and 8 swapped: one', zh: '7 和 8 对调：1 个' }),
    boardCase('123/456/708', { en: 'The gap does not count', zh: '空位不算' }),
    boardCase('123/450/786', { en: 'One move away: two', zh: '只差一步：2 个' }),
    boardCase('213/456/780', { en: '1 and 2 swapped: one', zh: '1 和 2 对调：1 个' }),
    boardCase('012/345/687', { en: 'The last place counts', zh: '最后一个位置也要算' }),
    boardCase('876/543/210', { en: 'Backwards: 28', zh: '完全倒过来：28 个' }),
  ],
  edges: () => [...withEachGap(GOAL), ...oneSwapFromGoal()].map((board): [Board] => [board]),
  generate: (random): [Board] => [anyBoard(random)],
  mistakes,
  signs,
  drawGiven: (board) => boardPicture(board),
});
