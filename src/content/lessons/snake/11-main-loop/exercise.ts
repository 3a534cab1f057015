import { aGrid, defineExercise, oneOf, recordOf } from '#authoring/exercise.ts';
import { gridFrom, sameCell } from '#games/engine/grid.ts';
import { DIRECTIONS, laySnake } from '#games/snake/body.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { frame } from '#games/snake/rules/frame.ts';
import { updateWithInput } from '#games/snake/rules/update-with-input.ts';
import { updateWithoutInput } from '#games/snake/rules/update-without-input.ts';
import type { SnakeGame } from '#games/snake/types.ts';
import { captioned } from '../shared/pictures.ts';
import type { PracticeState } from '../shared/practice.ts';
import { snakePicture } from '../shared/squares.ts';
import { game } from './scenario.ts';

const GOING_RIGHT: SnakeGame = { grid: gridFrom('...../321../.....'), direction: 'right' };
const GOING_UP: SnakeGame = { grid: gridFrom('...../..1../432..'), direction: 'up' };
const CORNERS = [
  { row: 0, col: 0 },
  { row: 3, col: 4 },
];
const BEHIND = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

export const exercise = defineExercise<[SnakeGame, string], SnakeGame, PracticeState>({
  solution: frame,
  returns: recordOf({ grid: aGrid, direction: oneOf(...DIRECTIONS) }),
  hue: 'green',
  scenario: { game },
  cases: [
    { about: { en: 'No key: it still moves', zh: '不按键也要走' }, args: [GOING_RIGHT, ''] },
    { about: { en: 'W turns it at once', zh: '按 W 马上转向' }, args: [GOING_RIGHT, 'w'] },
    { about: { en: 'A turn to the left', zh: '向左转' }, args: [GOING_UP, 'a'] },
    { about: { en: 'No turning back', zh: '不能掉头' }, args: [GOING_UP, 's'] },
  ],
  // Every key in every direction, from two corners, so that each edge is crossed.
  edges: () =>
    CORNERS.flatMap((head) =>
      DIRECTIONS.flatMap((direction) => {
        const grid = laySnake(4, 5, head, [BEHIND[direction], BEHIND[direction]]);
        return ['', ...'wasdx'].map((key): [SnakeGame, string] => [{ grid, direction }, key]);
      }),
    ),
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
        en: 'The snake moves first and turns afterwards, so every turn comes one cell late. Steer first, then move the game that comes back.',
        zh: '蛇先走、后转向，每次转弯都晚了一格。要先转向，再让转向后的状态走一步。',
      },
      like: (before, key) => updateWithInput(updateWithoutInput(before), key),
    },
    {
      id: 'never-moves',
      message: {
        en: 'The snake turns, but never moves. Give the steered game to `updateWithoutInput`, and return what comes back.',
        zh: '蛇会转向，却一步也不走。把转向后的状态交给 `updateWithoutInput`，再返回它的结果。',
      },
      like: updateWithInput,
    },
    {
      id: 'needs-a-key',
      message: {
        en: 'The snake moves only when a key is pressed. Key or no key, every frame needs `updateWithoutInput`.',
        zh: '只有按了键，蛇才会走。不管有没有按键，每一拍都要调用 `updateWithoutInput`。',
      },
      like: (before, key) => (key === '' ? before : frame(before, key)),
    },
    {
      id: 'one-or-the-other',
      message: {
        en: 'When a key is pressed, the snake does not move. That frame needs both updates, one after the other.',
        zh: '一按键，蛇这一拍就不走了。按了键的那一拍，两种更新也要一先一后都做。',
      },
      like: (before, key) =>
        key === '' ? updateWithoutInput(before) : updateWithInput(before, key),
    },
  ],
  signs: [
    {
      id: 'stands-still',
      seen: {
        en: 'The head is where it was. Key or no key, the snake should move one cell in every frame.',
        zh: '蛇头还在原地。不管有没有按键，蛇每一拍都应该走一格。',
      },
      when: (yours, _expected, before) => String(yours.grid) === String(before.grid),
    },
    {
      id: 'head-astray',
      seen: {
        en: 'The head is not where it should be. In one frame, the snake takes any turn and then moves exactly one cell.',
        zh: '蛇头的位置不对。一拍里，蛇该转向就先转向，然后正好走一格。',
      },
      when: (yours, expected) => !sameCell(findHead(yours.grid), findHead(expected.grid)),
    },
  ],
  drawGiven: ({ grid, direction }, key) =>
    captioned(captioned(snakePicture(grid), `'${direction}'`), `key: '${key}'`),
  drawResult: (result, other) =>
    captioned(snakePicture(result.grid, other.grid), `'${result.direction}'`),
});
