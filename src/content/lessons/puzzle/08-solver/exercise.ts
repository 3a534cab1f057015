import { aNumber, defineExercise } from '#authoring/exercise.ts';
import type { Board } from '#games/puzzle/board.ts';
import { boardPicture } from '#games/puzzle/draw-board.ts';
import { distanceToGoal } from '#games/puzzle/rules/distance-to-goal.ts';
import { anyBoard, boardCase } from '../boards.ts';
import { stepsHome, tilesAstray, tripHome } from './estimates.ts';
import { scenario } from './scenario.ts';

function sumOverTiles(board: Board, steps: (rows: number, cols: number) => number): number {
  const trips = [1, 2, 3, 4, 5, 6, 7, 8].map((tile) => tripHome(board, tile));
  return trips.reduce((total, { rows, cols }) => total + steps(rows, cols), 0);
}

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
  generate: (random): [Board] => [anyBoard(random)],
  mistakes: [
    {
      id: 'no-estimate',
      like: () => 0,
      message: {
        en: 'Every board is said to be 0 from the goal, so the search has nothing to steer by. Add each tile’s rows and columns from home to `total`.',
        zh: '每个局面都说离目标是 0，搜索就没了方向。把每个方块离家的行数和列数加到 `total` 上。',
      },
    },
    {
      id: 'counts-gap',
      like: (board) => distanceToGoal(board) + stepsHome(board, 0),
      message: {
        en: 'The gap is being counted, which makes one move look like two. Sum over tiles 1 to 8 only.',
        zh: '空位也算进去了，一步就被估成了两步。只加方块 1 到 8。',
      },
    },
    {
      id: 'cancelled',
      like: (board) => sumOverTiles(board, (rows, cols) => rows + cols),
      message: {
        en: 'Distances to the left and to the right are cancelling out. Put each difference inside `Math.abs( )`.',
        zh: '向左和向右的距离互相抵消了。把每个差都放进 `Math.abs( )` 里。',
      },
    },
    {
      id: 'one-abs',
      like: (board) => sumOverTiles(board, (rows, cols) => Math.abs(rows + cols)),
      message: {
        en: 'Rows and columns cancel when they share one `Math.abs`. Give each its own, and add them afterwards.',
        zh: '行和列放在同一个 `Math.abs` 里会互相抵消。各用一个，然后再相加。',
      },
    },
    {
      id: 'rows-only',
      like: (board) => sumOverTiles(board, (rows) => Math.abs(rows)),
      message: {
        en: 'Only rows are counted. A tile must cross columns to get home too.',
        zh: '只算了行。方块回家还要跨过列。',
      },
    },
    {
      id: 'counts-tiles',
      like: tilesAstray,
      message: {
        en: 'This counts the tiles that are away from home. It works, slowly! Add how far away each one is, and the search gets much quicker.',
        zh: '这数的是有几个方块不在家。能用，就是慢！改成加上每个方块离家有多远，搜索会快得多。',
      },
    },
    {
      id: 'last-only',
      like: (board) => stepsHome(board, 8),
      message: {
        en: 'Only tile 8 counts, because `=` replaces the total on each turn. Use `+=` to add to it.',
        zh: '只算了方块 8，因为 `=` 每一轮都把总数换掉了。要用 `+=` 往上加。',
      },
    },
  ],
  signs: [
    {
      id: 'cancelled',
      when: (yours) => yours < 0,
      seen: {
        en: 'Distances to the left and to the right are cancelling out. Put each difference inside `Math.abs( )`.',
        zh: '向左和向右的距离互相抵消了。把每个差都放进 `Math.abs( )` 里。',
      },
    },
  ],
  drawGiven: (board) => boardPicture(board),
});
