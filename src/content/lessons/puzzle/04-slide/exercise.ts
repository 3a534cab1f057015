import { aNumber, defineExercise, listOf } from '#authoring/exercise.ts';
import { pick } from '#games/engine/random.ts';
import type { Direction } from '#games/engine/types.ts';
import { DIRECTIONS, sameBoard, type Board } from '#games/puzzle/board.ts';
import { boardPicture } from '#games/puzzle/draw-board.ts';
import { slide } from '#games/puzzle/rules/slide.ts';
import { anyBoard, boardFrom, swapped } from '../boards.ts';
import { arrayPicture, drawCode } from '../draw-array.ts';
import { OFFSETS } from './offsets.ts';
import { scenario } from './scenario.ts';

type Args = [board: Board, direction: Direction];

const on = (rows: string, direction: Direction): Args => [boardFrom(rows), direction];

/** Whether `yours` is the board with the tile `offset` along from the gap moved into it. */
function took(offset: number, yours: Board, board: Board): boolean {
  const gap = board.indexOf(0);
  return sameBoard(yours, swapped(board, gap, gap + offset));
}

export const exercise = defineExercise({
  solution: slide,
  returns: listOf(aNumber),
  scenario,
  hue: 'orange',
  cases: [
    { about: { en: 'Up', zh: '向上' }, args: on('123/405/678', 'up') },
    { about: { en: 'Down', zh: '向下' }, args: on('123/405/678', 'down') },
    { about: { en: 'Left', zh: '向左' }, args: on('123/405/678', 'left') },
    { about: { en: 'Right', zh: '向右' }, args: on('123/405/678', 'right') },
    {
      about: { en: 'No tile to the right', zh: '空位右边没有方块' },
      args: on('123/450/678', 'left'),
    },
    {
      about: { en: 'No tile to the left', zh: '空位左边没有方块' },
      args: on('123/045/678', 'right'),
    },
    { about: { en: 'No tile above', zh: '空位上面没有方块' }, args: on('102/345/678', 'down') },
    { about: { en: 'No tile below', zh: '空位下面没有方块' }, args: on('123/456/708', 'up') },
  ],
  generate: (random): Args => [anyBoard(random), pick(random, DIRECTIONS)],
  signs: [
    {
      id: 'stuck',
      when: (yours, _expected, board) => sameBoard(yours, board),
      seen: {
        en: 'A tile should have moved here, and none did. Is there an `if` for this direction, and does its edge test let this move through?',
        zh: '这里本该有方块移动，结果没动。这个方向有对应的 `if` 吗？它的边界条件是不是把这一步也拦住了？',
      },
    },
    {
      id: 'moved-gap',
      when: (yours, _expected, board, direction) => took(-OFFSETS[direction], yours, board),
      seen: {
        en: 'The gap moved that way, but the key names the way the tile goes. A tile that slides left starts on the right of the gap.',
        zh: '朝这个方向走的是空位，可按键说的是方块的方向。向左滑的方块，原来在空位的右边。',
      },
    },
    {
      id: 'wraps',
      when: (yours, _expected, board, direction) => took(OFFSETS[direction], yours, board),
      seen: {
        en: 'A tile jumped in from another row. Those two places are neighbours in the array, but not on the board: test `col` before moving sideways.',
        zh: '有个方块从另一行跳了过来。这两个位置在数组里相邻，在棋盘上却不相邻：左右移动之前，先检查 `col`。',
      },
    },
    {
      id: 'half-swap',
      when: (yours) => yours.length === 9 && new Set(yours).size < 9,
      seen: {
        en: 'A number now appears twice. A move changes two places: the tile goes into the gap, and 0 goes where the tile was.',
        zh: '有个数出现了两次。走一步要改两个位置：方块进入空位，方块原来的位置写上 0。',
      },
    },
    {
      id: 'wrong-step',
      when: (yours, _expected, board) => [1, -1, 2, -2, 3, -3].some((by) => took(by, yours, board)),
      seen: {
        en: 'The wrong tile moved. The tiles beside the gap are 1 away in the array; those above and below are a whole row away, which is 3.',
        zh: '动错了方块。空位左右的方块在数组里相差 1；上下的方块隔着一整行，相差 3。',
      },
    },
  ],
  drawGiven(board, direction) {
    const picture = boardPicture(board);
    const label = drawCode(`'${direction}'`, { x: 52, y: 116 }, 15);
    return { ...picture, height: 126, shapes: [...picture.shapes, label] };
  },
  drawResult: (result, other) =>
    result.length === 9 ? boardPicture(result, other) : arrayPicture(result),
});
