import { aBoolean, defineExercise } from '#authoring/exercise.ts';
import type { Board } from '#games/puzzle/board.ts';
import { boardPicture } from '#games/puzzle/draw-board.ts';
import { isSolvable } from '#games/puzzle/rules/is-solvable.ts';
import { anyBoard, boardCase } from '../boards.ts';
import { inversionsOf, pairsOf } from './inversions.ts';
import { scenario } from './scenario.ts';

const isEven = (pairs: unknown[]): boolean => pairs.length % 2 === 0;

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
  generate: (random): [Board] => [anyBoard(random)],
  mistakes: [
    {
      id: 'accepts-all',
      like: () => true,
      message: {
        en: 'Every deal is let through, as in the article. Add 1 to `inversions` for each pair that is the wrong way round, and return whether the total is even.',
        zh: '所有开局都被放行了，和原文一样。每找到一对顺序反了的方块，就给 `inversions` 加 1，最后返回总数是不是偶数。',
      },
    },
    {
      id: 'backwards',
      like: (board) => !isSolvable(board),
      message: {
        en: 'Every answer is the wrong way round. The goal has 0 inversions, so it is an even count that can be solved.',
        zh: '每个答案都正好反了。目标局面有 0 个逆序对，所以有解的是偶数。',
      },
    },
    {
      id: 'counts-gap',
      like: (board) => isEven(pairsOf(9).filter(([i, j]) => board[i] > board[j])),
      message: {
        en: 'The gap is being counted as a tile, and every tile is bigger than 0. Skip the pair when `board[j]` is 0.',
        zh: '空位被当成方块数进去了，而每个方块都比 0 大。`board[j]` 是 0 时，要跳过这一对。',
      },
    },
    {
      id: 'neighbours-only',
      like: (board) => isEven(inversionsOf(board).filter(([i, j]) => j === i + 1)),
      message: {
        en: 'Only tiles side by side are compared. An inversion can be any distance apart, so compare each tile with every later one.',
        zh: '只比较了紧挨着的方块。逆序对可以隔得很远，每个方块都要和它后面所有的方块比一比。',
      },
    },
    {
      id: 'stops-short',
      like: (board) => isEven(inversionsOf(board.slice(0, 8))),
      message: {
        en: 'Index 8 is never looked at. On a shuffled board it usually holds a tile, so let `j` run while `j < 9`.',
        zh: '下标 8 一直没有看。洗乱以后那里多半是个方块，所以条件要写成 `j < 9`。',
      },
    },
    {
      id: 'no-inversions',
      like: (board) => inversionsOf(board).length === 0,
      message: {
        en: 'Only boards with no inversions pass. Any even number will do: test the remainder, `inversions % 2`.',
        zh: '只有一个逆序对都没有的局面才通过。其实只要是偶数就行：看余数 `inversions % 2`。',
      },
    },
  ],
  drawGiven: (board) => boardPicture(board),
});
