import { aGrid, defineExercise, oneOf, recordOf } from '#authoring/exercise.ts';
import { gridFrom, sameCell } from '#games/engine/grid.ts';
import { pick } from '#games/engine/random.ts';
import { DIRECTIONS, laySnake } from '#games/snake/body.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { frame } from '#games/snake/rules/frame.ts';
import { updateWithInput } from '#games/snake/rules/update-with-input.ts';
import { updateWithoutInput } from '#games/snake/rules/update-without-input.ts';
import type { SnakeGame } from '#games/snake/types.ts';
import { captioned } from '../shared/pictures.ts';
import type { PracticeState } from '../shared/practice.ts';
import { randomCell } from '../shared/samples.ts';
import { snakePicture } from '../shared/squares.ts';
import { game } from './scenario.ts';

const GOING_RIGHT: SnakeGame = { grid: gridFrom('...../321../.....'), direction: 'right' };
const GOING_UP: SnakeGame = { grid: gridFrom('...../..1../432..'), direction: 'up' };
const BEHIND = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

export const exercise = defineExercise<[SnakeGame, string], SnakeGame, PracticeState>({
  solution: frame,
  returns: recordOf({ grid: aGrid, direction: oneOf(...DIRECTIONS) }),
  hue: 'green',
  scenario: { game },
  cases: [
    { about: { en: 'W turns it at once', zh: '按 W 马上转向' }, args: [GOING_RIGHT, 'w'] },
    { about: { en: 'No key: it still moves', zh: '不按键也要走' }, args: [GOING_RIGHT, ''] },
    { about: { en: 'A turn to the left', zh: '向左转' }, args: [GOING_UP, 'a'] },
    { about: { en: 'No turning back', zh: '不能掉头' }, args: [GOING_UP, 's'] },
  ],
  generate(random): [SnakeGame, string] {
    const direction = pick(random, DIRECTIONS);
    const grid = laySnake(4, 5, randomCell(random, 4, 5), [BEHIND[direction], BEHIND[direction]]);
    return [{ grid, direction }, pick(random, ['w', 'a', 's', 'd', ''])];
  },
  mistakes: [
    {
      id: 'key-unused',
      message: {
        en: 'The key has no effect. `updateWithInput` hands back a new game: keep it, and move that one.',
        zh: '按键没有起作用。`updateWithInput` 会返回一个新的游戏状态，要把它存下来，再让它走。',
      },
      like: (before) => updateWithoutInput(before),
    },
    {
      id: 'turns-late',
      message: {
        en: 'The snake moves first and turns afterwards, so every turn comes one cell late. Swap the two calls.',
        zh: '蛇先走、后转向，每次转弯都晚了一格。把两次调用换个顺序。',
      },
      like: (before, key) => updateWithInput(updateWithoutInput(before), key),
    },
  ],
  signs: [
    {
      id: 'stands-still',
      seen: {
        en: 'The snake has not moved. Key or no key, every frame ends with `updateWithoutInput`.',
        zh: '蛇没有走。不管有没有按键，每一帧最后都要调用 `updateWithoutInput`。',
      },
      when: (yours, _expected, before) => sameCell(findHead(yours.grid), findHead(before.grid)),
    },
  ],
  drawGiven: ({ grid, direction }, key) =>
    captioned(captioned(snakePicture(grid), `'${direction}'`), `key: '${key}'`),
  drawResult: (result, other) =>
    captioned(snakePicture(result.grid, other.grid), `'${result.direction}'`),
});
