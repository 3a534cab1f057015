import { aBoolean, defineExercise } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { GOAL, type Board } from '#games/puzzle/board.ts';
import { boardPicture } from '#games/puzzle/draw-board.ts';
import { isSolved } from '#games/puzzle/rules/is-solved.ts';
import { boardCase, swapped } from '../boards.ts';
import { scenario } from './scenario.ts';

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
  generate: (random): [Board] => [swapped(GOAL, randomIndex(random, 9), randomIndex(random, 9))],
  mistakes: [
    {
      id: 'always',
      like: () => true,
      message: {
        en: 'Every board counts as a win. Before `return true`, look at each tile, and return `false` at the first that is out of place.',
        zh: '什么局面都算赢了。在 `return true` 之前，要逐个检查方块，一发现不在家的就返回 `false`。',
      },
    },
    {
      id: 'never',
      like: () => false,
      message: {
        en: 'Even the goal is refused. Index `i` should hold `i + 1`, and index 8 holds the gap, not a 9, so stop before it.',
        zh: '连目标局面都没通过。下标 `i` 上应该是 `i + 1`；下标 8 上是空位，不是 9，所以循环要在它之前停下。',
      },
    },
    {
      id: 'first-only',
      like: (board) => board[0] === 1,
      message: {
        en: 'Only the first tile is checked. A `return true` inside the loop ends it on its first turn: move it below the loop’s closing `}`.',
        zh: '只检查了第一个方块。`return true` 写在循环里面，第一轮就结束了：把它移到循环的 `}` 后面。',
      },
    },
    {
      id: 'any-tile',
      like: (board) => board.some((tile, index) => tile === index + 1),
      message: {
        en: 'One tile at home is taken for a win. Turn the test round: one tile away from home is enough for `false`.',
        zh: '有一个方块在家就算赢了。把判断反过来：只要有一个不在家，就返回 `false`。',
      },
    },
    {
      id: 'gap-only',
      like: (board) => board[8] === 0,
      message: {
        en: 'The gap is in its corner, but the tiles can still be jumbled. Check all eight of them.',
        zh: '空位虽然在角上，方块仍然可能是乱的。八个方块都要检查。',
      },
    },
  ],
  signs: [
    {
      id: 'stops-short',
      when: (yours, _expected, board) => yours && board.slice(0, 6).join('') === '123456',
      seen: {
        en: 'The last tiles are not checked. The loop must reach index 7, so let it run while `i < 8`.',
        zh: '最后的方块没有检查到。循环要一直走到下标 7，条件应该是 `i < 8`。',
      },
    },
  ],
  drawGiven: (board) => boardPicture(board),
});
