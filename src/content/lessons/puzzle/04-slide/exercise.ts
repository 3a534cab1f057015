import { aNumber, defineExercise, listOf } from '#authoring/exercise.ts';
import { pick } from '#games/engine/random.ts';
import type { Direction } from '#games/engine/types.ts';
import { DIRECTIONS, type Board } from '#games/puzzle/board.ts';
import { boardPicture } from '#games/puzzle/draw-board.ts';
import { slide } from '#games/puzzle/rules/slide.ts';
import { anyBoard, boardFrom, withEachGap } from '../boards.ts';
import { arrayPicture, drawCode } from '../draw-array.ts';
import { mistakes, signs } from './mistakes.ts';
import { scenario } from './scenario.ts';

type Args = [board: Board, direction: Direction];

const on = (rows: string, direction: Direction): Args => [boardFrom(rows), direction];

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
  edges: () =>
    ['123/456/780', '864/275/310']
      .flatMap((rows) => withEachGap(boardFrom(rows)))
      .flatMap((board) => DIRECTIONS.map((direction): Args => [board, direction])),
  generate: (random): Args => [anyBoard(random), pick(random, DIRECTIONS)],
  mistakes,
  signs,
  drawGiven(board, direction) {
    const picture = boardPicture(board);
    const label = drawCode(`'${direction}'`, { x: 52, y: 116 }, 15);
    return { ...picture, height: 126, shapes: [...picture.shapes, label] };
  },
  drawResult: (result, other) =>
    result.length === 9 ? boardPicture(result, other) : arrayPicture(result),
});
